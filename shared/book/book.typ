// Draws the pages that `build-book.ts` has laid out. Each item has its position on its page.
#import "/content.typ": *

#let data = json("/data.json")
#show: set-up.with(data.language)
#set document(title: data.title, author: if data.author == "" { () } else { data.author })
#set page(width: data.width * 1pt, height: data.height * 1pt, margin: 0pt)

#let alignments = (left: left, center: center, right: right)

#let draw-label(label) = {
  let is-bold = label.at("isBold", default: false)
  let variant = label.at("variant", default: none)
  // Japanese has no italics, so its digits are upright too.
  let is-italic = variant == "italic" and data.language != "ja"
  text(
    font: if label.font == "sans" { sans } else if is-bold { serif-bold } else { serif },
    size: label.size * 1pt,
    weight: if is-bold { "bold" } else { "regular" },
    style: if is-italic { "italic" } else { "normal" },
    tracking: if variant == "capitals" { 0.07em } else { 0em },
    fill: luma(label.at("gray", default: 0) * 100%),
    if variant == "capitals" { upper(label.text) } else { label.text },
  )
}

#let draw-item(item) = if item.type == "figure" {
  draw-figure(item.figure)
} else if item.type == "rectangle" {
  rect(width: item.width * 1pt, height: item.height * 1pt, fill: luma(item.gray * 100%))
} else {
  let body = if item.type == "label" { draw-label(item) } else { draw-paragraph(item.paragraph) }
  block(width: item.width * 1pt, align(alignments.at(item.at("align", default: "left")), body))
}

#for (items,) in data.pages {
  page(for item in items {
    place(top + left, dx: item.x * 1pt, dy: item.y * 1pt, draw-item(item))
  })
}
