// A page with one of each common element. Typesetting it makes V8 compile the functions of Typst.
#import "/content.typ": *
#show: set-up.with("en")

#let paragraph = (text: "Each owner has a different pet. " * 8, size: 10, font: "serif", marker: "1.", indent: 15)
#let svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z" stroke="#000"/></svg>`
#let labels = (fontSize: 10, anchor: "start", rotation: -90, items: ((0, 0, "cat"),))

#context place(dy: measure(draw-paragraph(paragraph), width: 100pt).height, draw-paragraph(paragraph))
#draw-figure((width: 9, height: 9, bleed: 0, svg: svg.text, pictures: (), labelGroups: (labels,)))
#draw-ruled-lines(22pt)
