// The round track, and each clan's page of tracks with its player aid. A space fits a marker.
#import "style.typ": *

#let space = 13mm
#let track(rows, width: space, height: space, start: none, colour: ink) = grid(
  columns: (width,) * rows.first().len(), rows: height, align: center + horizon,
  ..rows.flatten().map(number => {
    let digits = if number < 0 { "−" } + str(calc.abs(number))
    let body = text(if calc.abs(number) > 999 { 8pt } else { 12pt }, digits)
    grid.cell(stroke: 0.6pt + colour, fill: tint, if number == start {
      circle(radius: 5.4mm, inset: 0mm, stroke: 1.6pt + colour, align(center + horizon, body))
    } else { body })
  }),
)
#let titled(sign, name, note, body) = block(breakable: false, spacing: 3mm, {
  block(below: 1.2mm, grid(
    columns: (auto, auto, 1fr), column-gutter: 2mm, align: horizon,
    art(sign, 5mm), heavy(name), align(right, small(note)),
  ))
  body
})

#let round-page = page({
  [#heading(say("press.track.rounds")) <tracks>]
  par(say("press.track.rounds_help", limit: job.rules.round_limit))
  if job.round_markers > 1 { par(say("press.track.digits")) }
  track(job.rounds, width: 18.2mm, height: 18.2mm)
})

#let score-track(own) = {
  let scored = titled.with("points", say("press.track.score"))
  if not job.below_zero {
    return scored(say("press.track.digits"), track(job.score, width: 18.2mm, colour: own))
  }
  scored(say("press.track.digits") + " " + say("press.track.minus"), grid(
    columns: (15mm, 2mm, auto), align: center + horizon,
    grid.cell(stroke: 0.6pt + own, fill: tint, heavy("−", size: 20pt)), [],
    track(job.score, width: 16.5mm, colour: own),
  ))
}

#let clan-page(clan) = page({
  let own = colour(clan)
  grid(
    columns: (auto, auto, 1fr), column-gutter: 3mm, align: horizon,
    art("crest-" + clan, 11mm),
    heavy(say("terms.clan." + clan), size: 20pt, fill: own),
    align(right, small(say("press.track.help"))),
  )
  for stat in job.stats.at(clan) {
    let note = if stat.name in ("land", "move") { say("press.track.floor") } else { "" }
    let body = track(stat.rows, start: stat.base, colour: own)
    titled(stat.name, say("terms.stat." + stat.name), note, body)
  }
  score-track(own)
  // Very long tracks leave no room for the aid, which powers make longer.
  let rows = job.score.len() + job.stats.at(clan).map(stat => stat.rows.len()).sum()
  let crowded = job.glossary != () and job.paper.at(1) * 1mm - rows * space < 160mm
  if crowded or job.score.len() > 3 { pagebreak() }
  fitted(block(width: 100%, stroke: 0.8pt + own, inset: 3mm, {
    set text(9pt)
    set par(leading: 0.5em, spacing: 0.62em)
    show heading: it => block(above: 0.9em, below: 0.6em, heavy(it.body, size: 9.5pt, fill: own))
    place(top + right, small(say("press.track.aid")))
    let (turn, map, battle, temples) = summary.map(summary-group)
    grid(columns: (1fr, 1fr), column-gutter: 5mm, turn + battle, map + temples)
  }))
})
