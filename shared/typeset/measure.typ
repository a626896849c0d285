// Reports the height of each paragraph of the data.
#import "/content.typ": draw-paragraph, set-up
#let data = json("/data.json")
#show: set-up.with(data.language)

#let measure-height(paragraph) = measure(draw-paragraph(paragraph), width: paragraph.width * 1pt).height.pt()
#context [#metadata(data.paragraphs.map(measure-height)) <heights>]
