// Draws the data of `sheet.ts`.
#import "/content.typ": draw-answer, draw-figure, draw-paragraph, draw-ruled-lines, set-up
#let data = json("/data.json")
#let min-text-size = data.minTextSize * 1pt

// In a scope of its own, so that a new title leaves the cached layout of the pages valid.
#[#set document(title: data.title); #metadata(none)]

#show: set-up.with(data.language)
#set page(
  width: data.paper.width * 1pt,
  height: data.paper.height * 1pt,
  margin: data.margins.pairs().map(((side, length)) => (side, length * 1pt)).to-dict(),
  footer: context align(center, text(size: 8.5pt, str(here().page()))),
)

#let draw-field(label) = block(
  width: 100%,
  stroke: (bottom: 0.6pt),
  inset: (bottom: 3pt),
  text(size: 8.5pt, label),
)

#let draw-header(header, gap) = block(height: header.height * 1pt - gap, below: gap, align(
  bottom,
  grid(
    columns: (header.titleWidth * 1pt, 12pt, 2fr, 10pt, 1fr),
    draw-paragraph(header.title),
    ..header.fields.map(label => (none, draw-field(label))).flatten(),
  ),
))

// Opposite sides run the same way, so that the dashes of neighboring cards coincide.
#let draw-cut-lines(width, height) = {
  set line(stroke: (thickness: 0.5pt, dash: (3pt, 3pt)))
  for x in (0pt, width) { place(line(start: (x, 0pt), end: (x, height))) }
  for y in (0pt, height) { place(line(start: (0pt, y), end: (width, y))) }
}

#let draw-item(item) = if item.type == "paragraph" {
  draw-paragraph(item.paragraph)
} else if item.type == "figure" {
  draw-figure(item.figure)
} else if item.type == "note" {
  align(right, text(size: 8.5pt, item.text))
} else if item.type == "ruledLines" {
  draw-ruled-lines(item.height * 1pt)
} else if item.type == "cutLines" {
  draw-cut-lines(item.width * 1pt, item.height * 1pt)
} else {
  line(length: 100%, stroke: 0.6pt)
}

#let draw-page(fixed-page, gap) = {
  draw-header(fixed-page.header, gap)
  block(width: 100%, above: 0pt, for item in fixed-page.items {
    place(dx: item.x * 1pt, dy: item.y * 1pt, block(width: item.width * 1pt, draw-item(item)))
  })
}

#let draw-step(paragraph) = if paragraph.at("isSupposed", default: false) {
  // The steps under a hypothesis are set off by a dotted line.
  let stroke = (left: (thickness: 1pt, dash: "dotted"))
  pad(left: 6pt, block(stroke: stroke, outset: (y: 2pt), inset: (left: 6pt), draw-paragraph(paragraph)))
} else { draw-paragraph(paragraph) }

#let draw-section(section) = block(above: 12pt, below: 12pt, {
  set text(size: 9.5pt)
  let rows = section.paragraphs.map(draw-step)
  if "answer" in section {
    let is-long = section.answer.at("rows", default: ()).len() > 12
    let answer = draw-answer(section.answer, min-ruby-size: min-text-size)
    if section.isCompact {
      rows = (grid.cell(breakable: false, grid(columns: (auto, 1fr), gutter: 14pt, answer, rows.join())),)
    } else {
      rows.insert(0, grid.cell(breakable: is-long, inset: (bottom: 2pt), answer))
    }
  }
  if "heading" in section { rows.insert(0, grid.header(draw-paragraph(section.heading))) }
  grid(columns: 100%, row-gutter: 4.5pt, ..rows)
})

#let draw-answer-cell(cell) = grid.cell(breakable: false, {
  if "heading" in cell { draw-paragraph(cell.heading) + v(4pt) }
  block(spacing: 0pt, text(size: 10.5pt, draw-answer(cell.answer)))
})

#let draw-flow-block(flow-block) = if flow-block.type == "title" {
  block(above: 22pt, below: 10pt, sticky: true, draw-paragraph(flow-block.paragraph))
} else if flow-block.type == "paragraph" {
  block(spacing: 8pt, sticky: true, draw-paragraph(flow-block.paragraph))
} else if flow-block.type == "section" {
  draw-section(flow-block)
} else {
  block(spacing: 12pt, grid(
    columns: (1fr,) * flow-block.columnCount,
    column-gutter: 16pt,
    row-gutter: 12pt,
    ..flow-block.cells.map(draw-answer-cell),
  ))
}

#for fixed-page in data.pages { page(draw-page(fixed-page, data.headerGap * 1pt)) }
#for flow-block in data.appendix { draw-flow-block(flow-block) }
