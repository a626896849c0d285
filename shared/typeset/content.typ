// Draws the data of `content.ts`. A template imports this file as "/content.typ".
// Strings from the data are only ever placed as text, and never evaluated.

// Each list has every family, so that a character that any font has can be set in both.
#let sans = ("Source Sans 3", "BIZ UDPGothic", "Source Serif 4", "BIZ UDPMincho", "Noto Emoji")
#let serif = ("Source Serif 4", "BIZ UDPMincho", "Source Sans 3", "BIZ UDPGothic", "Noto Emoji")
// Japanese in bold is set in the gothic face, as is usual.
#let serif-bold = ("Source Serif 4", "BIZ UDPGothic", "Source Sans 3", "BIZ UDPMincho", "Noto Emoji")

// The settings under which paragraphs are measured. Apply with `#show: set-up.with(language)`.
#let set-up(language, body) = {
  // Without a date, equal data gives equal bytes.
  set document(date: none)
  // Fixed edges make a line's height independent of its fonts.
  set text(font: sans, size: 10pt, lang: language, top-edge: 0.8em, bottom-edge: -0.2em)
  set text(hyphenate: false, overhang: false, cjk-latin-spacing: none)
  set par(leading: if language == "ja" { 0.45em } else { 0.32em }, spacing: 0.6em)
  body
}

#let draw-ruby(base, reading, size) = context {
  let annotation = text(size: size, weight: "regular", top-edge: 0.8em, reading)
  let annotation-width = measure(annotation).width
  // A reading may overhang its neighbors a little.
  let width = calc.max(measure(base).width, annotation-width - size * 0.4)
  // A box stands on the baseline with its bottom edge, which is 0.2 em below that of its text.
  box(width: width, baseline: 0.2em, {
    place(top + center, box(width: annotation-width + 1pt, align(center, annotation)))
    align(center, base)
  })
}

#let draw-svg(svg, ..size) = image(bytes(svg), format: "svg", fit: "stretch", ..size)

// Returns the space above each line of `rich-text` for its furigana.
#let get-ruby-height(rich-text, ruby-size) = {
  let has-ruby = type(rich-text) != str and rich-text.any(segment => "reading" in segment)
  if has-ruby { ruby-size + 0.1em } else { 0pt }
}

#let draw-picture(svg) = {
  box(width: 1.4em, place(dy: -0.97em, draw-svg(svg, width: 1.25em, height: 1.25em)))
  // A word joiner keeps the picture on the line of its name.
  sym.wj
}

#let kana = regex("[ぁ-ヿ]")
#let symbols = regex("[○□×+−÷]")
#let marks = regex("[○×]")

#let enlarge-symbols(string, pattern) = {
  show pattern: set text(font: "BIZ UDPGothic")
  string
}

// The symbols of the Latin fonts look too small among Japanese, and as the marks of a cross table.
#let draw-string(string) = if not string.contains(symbols) { string } else if string.contains(kana) {
  enlarge-symbols(string, symbols)
} else { enlarge-symbols(string, if "○" in string { marks } else { "□" }) }

// Draws a `RichText`.
#let draw-text(rich-text, min-ruby-size: 0pt) = if type(rich-text) == str { draw-string(rich-text) } else {
  context {
    let ruby-size = calc.max(text.size / 2, min-ruby-size)
    set text(top-edge: 0.8em + get-ruby-height(rich-text, ruby-size))
    for segment in rich-text {
      if "picture" in segment { draw-picture(segment.picture) }
      if "reading" in segment { draw-ruby(segment.text, segment.reading, ruby-size) } else { draw-string(segment.text) }
    }
  }
}

// Word joiners would do the same, but PDF.js extracts no text for a glyph that has preceded one.
#let keep-words-whole(body) = {
  show regex("\\p{Katakana}[\\p{Katakana}ー]*|\\p{Han}+"): box.with(baseline: 0.2em)
  body
}

// Draws a `Paragraph`, as a block with no space around it.
#let draw-paragraph(paragraph) = {
  let is-bold = paragraph.at("isBold", default: false)
  let is-serif = paragraph.at("font", default: "sans") == "serif"
  let size = paragraph.size * 1pt
  let min-ruby-size = paragraph.at("minRubySize", default: 0) * 1pt
  let indent = paragraph.at("indent", default: 0) * 1pt
  set text(
    size: size,
    font: if not is-serif { sans } else if is-bold { serif-bold } else { serif },
    weight: if is-bold { "bold" } else { "regular" },
  )
  set par(leading: paragraph.at("leading", default: 0.3) * 1em)
  let draw-bold = text.with(font: sans, weight: "bold")
  block(width: 100%, spacing: 0pt, inset: (left: indent), {
    if "marker" in paragraph {
      let ruby-height = get-ruby-height(paragraph.text, calc.max(size / 2, min-ruby-size))
      place(top + right, dx: -100% - 0.5em, dy: ruby-height, draw-bold(paragraph.marker))
    }
    if "lead" in paragraph { draw-bold(paragraph.lead) + h(0.6em) }
    let body = draw-text(paragraph.text, min-ruby-size: min-ruby-size)
    // A word with furigana is in a box already.
    let is-plain = type(paragraph.text) == str
    if is-plain and paragraph.at("keepsWordsWhole", default: false) { keep-words-whole(body) } else { body }
  })
}

#let draw-labels(group, width) = {
  // With both edges halfway up the capitals, a label has no height and is placed by its middle.
  set text(
    size: group.fontSize * 1pt,
    weight: if group.at("isBold", default: false) { "bold" } else { "regular" },
    top-edge: 0.33em,
    bottom-edge: 0.33em,
  )
  let (alignment, fraction) = (start: (left, 0), middle: (center, 0.5), end: (right, 1)).at(
    group.anchor,
  )
  let angle = group.at("rotation", default: 0) * 1deg
  let corner = top + alignment
  let origin = width * fraction
  for (x, y, label) in group.items {
    let body = if angle == 0deg { label } else { rotate(angle, origin: corner, label) }
    place(corner, dx: (x - origin) * 1pt, dy: y * 1pt, body)
  }
}

// Draws a `ScaledFigure`.
#let draw-figure(figure) = {
  let (width, height, bleed) = (figure.width * 1pt, figure.height * 1pt, figure.bleed * 1pt)
  set text(font: sans, style: "normal")
  block(width: width, height: height, spacing: 0pt, breakable: false, pdf.artifact({
    let paths = draw-svg(figure.svg, width: width + 2 * bleed, height: height + 2 * bleed)
    place(top + left, dx: -bleed, dy: -bleed, paths)
    for (svg, x, y, size) in figure.pictures {
      place(top + left, dx: x * 1pt, dy: y * 1pt, draw-svg(svg, width: size * 1pt, height: size * 1pt))
    }
    for group in figure.labelGroups { draw-labels(group, figure.width) }
  }))
}

// Draws an `AnswerContent`, at the current text size.
#let draw-answer(answer, min-ruby-size: 0pt) = {
  let draw-cell = draw-text.with(min-ruby-size: min-ruby-size)
  if answer.type == "figure" {
    draw-figure(answer.figure)
  } else if answer.type == "line" {
    draw-cell(answer.text)
  } else {
    let (headings, ..rows) = answer.rows
    table(
      columns: headings.len(),
      align: left + bottom,
      inset: (x: 0.5em, y: 0.3em),
      stroke: (_, y) => (bottom: 0.4pt + luma(55%), top: if y == 0 { 0.8pt } else { none }),
      fill: (_, y) => if y == 0 { luma(89%) },
      table.header(..headings.map(heading => text(font: sans, weight: "bold", draw-cell(heading)))),
      ..rows.sum(default: ()).map(draw-cell),
    )
  }
}

// Fills `height` with lines to write on, which are `pitch` apart.
#let draw-ruled-lines(height, pitch: 22pt) = block(width: 100%, height: height, spacing: 0pt, {
  for index in range(calc.floor(height / pitch + 0.01)) {
    place(top, dy: (index + 1) * pitch, line(length: 100%, stroke: 0.4pt + luma(60%)))
  }
})
