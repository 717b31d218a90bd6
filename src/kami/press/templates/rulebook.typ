#import "style.typ": *
#show: base.with(say("press.rulebook"))
#set page(margin: (x: 18mm, top: 16mm, bottom: 19mm), footer: context if here().page() > 1 {
  small(game + " · " + say("press.rulebook"))
  h(1fr)
  small(counter(page).display())
})

// What is ours is named in the margin.
#let marked(mark, body) = block(breakable: false, spacing: 0.95em, grid(
  columns: (1fr, 21mm), column-gutter: 3mm,
  body,
  if mark != none {
    let fill = if mark == "ruling" { colour("blue") } else { accent }
    grid.cell(
      stroke: (left: 1pt + fill), inset: (left: 1.6mm), align: horizon,
      small(say("rulebook.mark." + mark), fill: fill),
    )
  },
))

#let heights = (pieces: 50mm, start: 66mm, terrain: 56mm, coast: 58mm, march: 42mm, battle: 50mm, island: 42mm)
#let picture(each) = block(breakable: false, spacing: 1.3em, grid(
  columns: (auto, 1fr), column-gutter: 6mm, align: horizon,
  image(job.figures.at(each.figure), height: heights.at(each.figure), alt: each.text),
  small(each.text, size: 8.5pt),
))

#let blocks(chapter) = for each in chapter.blocks {
  if each.kind == "heading" { heading(level: 2, each.text) }
  else if each.kind == "figure" { picture(each) }
  else if each.kind == "step" { marked(each.mark, bullet(each.text)) }
  else if each.kind == "note" {
    block(fill: tint, stroke: if job.ink_saving { hairline }, inset: 3mm, width: 100%, text(9pt, each.text))
  } else { marked(each.mark, each.text) }
}

#block(width: 100%, stroke: 1pt + ink, {
  image(job.cover, width: 100%)
  place(top + center, dy: 9mm, align(center, {
    heavy(game, size: 36pt)
    v(-1mm)
    text(11pt, tracking: 0.25em, fill: accent, upper("Clan Wars · " + say("press.rulebook")))
  }))
})
#heading(section("story").title)
#blocks(section("story"))
#v(1fr)
#block(height: 27mm, columns(2, outline(title: none, depth: 1)))
#pagebreak()

// A section starts a new page rather than break across two.
#for chapter in job.sections.slice(1, -1) {
  block(breakable: chapter.id == "turn", above: 2em, {
    heading(chapter.title)
    blocks(chapter)
  })
}

#pagebreak()
#heading(section("summary").title)
#set text(11pt)
#let signs = (("pawn-red", "pawn-blue"), ("land", "move"), ("attack", "defend"), ("temple-red", "temple-blue"))
#for (group, pair) in summary.zip(signs) {
  block(fill: tint, stroke: hairline, inset: 4mm, width: 100%, spacing: 4mm, breakable: false, grid(
    columns: (26mm, 1fr), column-gutter: 4mm, align: (center + horizon, left),
    pair.map(name => art(name, if "-" in name { 15mm } else { 11mm })).join(h(1mm)),
    summary-group(group),
  ))
}
