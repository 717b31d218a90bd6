"""The parts of an imagined game: its draws, its odds, and the sums that it keeps."""

from collections import Counter

import pytest

from kami.bots.bot import bot_state_of
from kami.bots.bot_state import KEPT_ODDS
from kami.bots.master.bot import master_search
from kami.bots.master.luck import Luck, draw, set_luck
from kami.bots.master.planner import make_plans
from kami.bots.master.plans import sketch_plan
from kami.bots.master.search_state import appraise
from kami.bots.master.value.odds import chance_of_none_above
from kami.bots.master.value.survey import take_survey
from kami.bots.matches.arena import Arena, Player
from kami.engine.dice import Dice
from kami.engine.position import Stat, other
from kami.engine.secrets import guess_hand
from kami.game.game import event_text, position_of
from kami.native import clone
from kami.sets import default_set, edition_set


def played(game_set):
    arena = Arena(game_set, Player("adept"), Player("adept"))
    return arena.game(arena.play(1))


def moments(game, phase):
    earlier = (game.rewound(count) for count in range(len(game.events) // 2, len(game.events)))
    return (each for each in earlier if each.phase == phase)


def drawn(game, position, seeds):
    luck = Luck()
    luck.copies = bot_state_of("master", game.game_set, position).copies
    for seed in seeds:
        set_luck(luck, seed, 1)
        yield event_text(game, draw(position, luck))


@pytest.mark.parametrize("phase", ["draw", "refill"])
def test_imagined_draws_have_the_true_odds(phase):
    game = next(moments(played(default_set()), phase))
    seen = Counter(drawn(game, position_of(game), range(2000)))
    expected = {
        e: 2000 * n / sum(game.odds()) for e, n in zip(game.legal(), game.odds(), strict=True)
    }
    assert set(seen) <= set(expected)
    assert sum((seen[e] - n) ** 2 / n for e, n in expected.items()) < 2 * len(expected) + 10


def test_a_bag_that_lacks_a_tile_draws_all_the_others_alike():
    game = next(moments(played(default_set()), "draw"))
    whole, short = position_of(game), clone(position_of(game))
    kind = next(kind for kind in range(len(short.tiles)) if short.tiles[kind].bag)
    short.tiles[kind].bag -= 1
    short.bag[short.tiles[kind].shape] -= 1
    pairs = zip(drawn(game, whole, range(300)), drawn(game, short, range(300)), strict=True)
    assert sum(one != other for one, other in pairs) < 20


def test_its_odds_are_about_those_of_the_hands_that_it_guesses():
    position = clone(position_of(next(moments(played(default_set()), "march"))))
    clan, dice, bests = position.clans[other(position.mover)], Dice(), []
    dice.state = 1
    for _ in range(600):
        guess_hand(position, other(position.mover), dice, KEPT_ODDS)
        hand = [position.cards[kind] for kind in clan.hand[: clan.hand_size]]
        bests.append(max((card.bonus for card in hand if card.stat == Stat.DEFEND), default=0))
    for bonus in range(5):
        share = sum(best <= bonus for best in bests) / len(bests)
        assert chance_of_none_above(position, Stat.DEFEND, bonus) == pytest.approx(share, abs=0.1)


def test_sums_that_are_kept_give_the_values_of_new_ones():
    game = next(moments(played(edition_set("gods")), "march"))
    position = position_of(game)
    search = master_search(bot_state_of("master", game.game_set, position), 600)
    make_plans(position, search, True)
    assert search.plans.count > 3
    for plan in search.plans.items[: search.plans.count]:
        sketch_plan(position, search.trial, plan)
        take_survey(position, search.bot, search.survey)
        assert appraise(search.trial, search) == plan.value
