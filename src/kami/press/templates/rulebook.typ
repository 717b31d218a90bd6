#import "style.typ": *
#show: base.with(say("press.rulebook"))
#set page(margin: (x: 18mm, top: 16mm, bottom: 19mm), footer: context if here().page() > 1 {
  small(game + " · " + say("press.rulebook"))
  h(1fr)
  small(counter(page).display())
})

// What is ours is named in the margin.
#let marked(mark, body) = block(breakable: false, spacing: 1.1em, grid(
  columns: (1fr, 21mm), column-gutter: 3mm,
  body,
  if mark != none {
    let fill = (ruling: colour("blue"), addition: colour("plum")).at(mark, default: accent)
    grid.cell(
      stroke: (left: 1pt + fill), inset: (left: 1.6mm), align: horizon,
      small(say("rulebook.mark." + mark), fill: fill),
    )
  },
))

#let widths = (pieces: 124mm, start: 100%, terrain: 96mm, coast: 120mm, march: 96mm, battle: 100mm, island: 120mm)
// A set's own may be tall, or only a few tiles wide.
#let starting-map(drawn) = layout(room => {
  let (width, height) = measure(drawn())
  align(center, drawn(width: calc.min(room.width, width * 0.6, 135mm * (width / height))))
})
#let picture(each) = {
  let drawn = image.with(job.figures.at(each.figure), alt: each.text)
  let width = widths.at(each.figure)
  block(breakable: false, spacing: 1.4em, grid(
    columns: if width == 100% { 1 } else { (auto, 1fr) }, column-gutter: 6mm, row-gutter: 3mm, align: horizon,
    if width == 100% { starting-map(drawn) } else { drawn(width: width) },
    small(each.text, size: 9pt),
  ))
}

#let blocks(chapter) = for each in chapter.blocks {
  if each.kind == "heading" { heading(level: 2, each.text) }
  else if each.kind == "figure" { picture(each) }
  else if each.kind == "step" { marked(each.mark, bullet(each.text)) }
  else if each.kind == "note" {
    block(fill: tint, stroke: if job.ink_saving { hairline }, inset: 3mm, width: 100%, text(9pt, each.text))
  } else { marked(each.mark, each.text) }
}

#let chapter(id) = {
  heading(section(id).title)
  blocks(section(id))
}

#fitted({
  block(width: 100%, {
    image(job.cover, width: 100%)
    place(top + center, dy: 9mm, heavy(game, size: 36pt))
    let subtitle = upper("Clan Wars · " + say("press.rulebook"))
    place(top + center, dy: 24mm, text(10pt, tracking: 0.25em, fill: accent, subtitle))
  })
  text(11.5pt, chapter("story"))
  block(height: calc.ceil(job.sections.len() / 2) * 5.2mm, above: 10mm, columns(2, outline(title: none, depth: 1)))
})

#set text(10.5pt)
#for ids in (("pieces",), ("setup",), ("turn",), ("laying",), ("marching", "battle"), ("temples", "end")) {
  page(fitted(ids.map(chapter).join()))
}

#if job.glossary != () {
  // These two take as many pages as they need.
  page(chapter("powers") + heading(section("glossary").title) + glossary(job.glossary))
}

#let signs = (
  ("pawn-red", "pawn-blue"), ("land", "move"), ("attack", "defend"), ("temple-red", "temple-blue"),
)
#page(fitted({
  heading(section("summary").title)
  set text(12pt)
  for (group, pair) in summary.zip(signs) {
    block(fill: tint, stroke: hairline, inset: 5mm, width: 100%, spacing: 4mm, grid(
      columns: (26mm, 1fr), column-gutter: 4mm, align: (center + horizon, left),
      pair.map(name => art(name, if "-" in name { 15mm } else { 11mm })).join(h(1mm)),
      summary-group(group),
    ))
  }
}))
