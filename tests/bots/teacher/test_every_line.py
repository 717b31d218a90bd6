import pytest

from kami.bots.matches.arena import Arena, Player
from kami.bots.teacher.every_line import every_line
from kami.bots.teacher.lines import after_line, goes_on, played_lines
from kami.sets import edition_set


def end_of(game, line):
    after = after_line(game, line)
    clans = after.view(game.to_act)["clans"].values()
    pawns = [sorted((p["at"], p["waited"]) for p in c["pawns"] if p["at"]) for c in clans]
    return str((pawns, [c["hand"] for c in clans], after.score, after.phase))


def all_orders(game, line=()):
    after = after_line(game, line)
    if line and not goes_on(game, after):
        yield line
    else:
        for event in after.legal():
            yield from all_orders(game, (*line, event))


@pytest.mark.parametrize("edition", ["prototype", "gods"])
def test_it_reaches_the_ends_of_all_orders_of_events(edition):
    game_set = edition_set(edition).with_rules({"move": 1, "hand": 1, "round_limit": 3})
    arena = Arena(game_set, Player("adept"), Player("adept"))
    placings = [
        each for each in played_lines(arena.game(arena.play(2))) if each[0].phase == "place"
    ]
    marches = [after_line(game, line[:1]) for game, line in placings if line[1:]]
    assert marches
    for game in marches[:3]:
        ends = [end_of(game, line) for line in every_line(game)]
        assert len(ends) == len(set(ends))
        assert set(ends) == {end_of(game, line) for line in all_orders(game)}
