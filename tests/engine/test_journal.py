"""What each event says that it did."""

from hypothesis import given

from kami import Game
from kami.sets import CLANS
from tests.scenes import Scene, attack, race, strait, tile
from tests.strategies import examples, games


def journal(scene, *kinds):
    [entry] = scene.game.log(None, -1)
    return [each for each in entry.get("outcomes", []) if not kinds or each["kind"] in kinds]


def values(outcomes, *names):
    return [tuple(each[name] for name in names) for each in outcomes]


def test_a_temple_reports_its_points_its_stat_and_its_pawn():
    row = [tile("Bog", points=4, stat="move", change=-3)]
    scene = Scene(row=row, pawn_unlocks=[1, 1]).turn("step 1 E").wait().play("build 0,1")
    red, site = {"clan": "red"}, {"at": [0, 1], "points": 4}
    assert journal(scene) == [
        {"kind": "temple", **red, **site, "tile": "Bog", "island": False, "built": 1, "left": 14},
        {"kind": "points", **red, **site, "cause": "temple", "score": 4},
        {"kind": "stat", **red, "stat": "move", "change": -3, "total": 1},
        {"kind": "unlock", **red, "pawns": 2, "allowed": 3},
    ]
    assert scene.clan("red")["stats"]["move"] == {"base": 2, "changes": [-3], "sum": -1, "total": 1}


def test_a_crossing_and_an_islands_points_have_causes_of_their_own():
    scene = strait(island_bonus=2).play("step 1 N")
    assert values(journal(scene), "cause", "origin", "at") == [("crossing", [0, -1], [0, -2])]
    scene.turn().wait().play("build 0,-2")
    scored = values(journal(scene, "points"), "cause", "points", "score")
    assert scored == [("temple", 1, 1), ("island", 2, 3)]


def test_a_battle_reports_each_part_of_both_totals_then_the_losses_and_the_prize():
    scene = attack(red="A1 A3", blue="D2", pawns=(2, 2), battle_prize=5).fight("3,1", "A1 A3", "D2")
    assert values(journal(scene, "strength"), "clan", "source", "amount", "total") == [
        ("red", "attack", 3, 3),
        ("red", "A1", 1, 4),
        ("red", "A3", 3, 7),
        ("blue", "defend", 3, 3),
        ("blue", "D2", 2, 5),
    ]
    battle, *losses, prize = journal(scene, "battle", "pawn", "points")
    assert values([battle], "winner", "attack", "defend") == [("red", 7, 5)]
    assert values(losses, "clan", "pawn", "at") == [("blue", 2, None), ("blue", 1, None)]
    assert values([prize], "clan", "cause", "points") == [("red", "battle_prize", 5)]


def test_the_largest_battle_fits_the_journal():
    rules = {"move": 99, "pawn_unlocks": [0] * 9, "battle_prize": 1, "refill": "one"}
    scene = Scene(red="D1 D2 " * 6, blue="A1 A3 " * 6, **rules).play(*["deploy"] * 18)
    for side in "EW":
        scene.turn(*(f"step {pawn} {side}" for pawn in range(1, 11) for _ in range(3)))
    scene.fight("2,1", "A1 " * 4 + "A3 " * 6, "D1 " * 4 + "D2 " * 6)
    assert len(journal(scene, "card")) == 20
    assert len(journal(scene, "pawn")) == 10


def test_a_head_start_is_reported_before_the_first_event():
    assert Game().view(None)["set_up"] == []
    set_up = Game(rules={"blue_bonus": 2}).view(None)["set_up"]
    assert values(set_up, "clan", "cause", "points") == [("blue", "blue_bonus", 2)]


def test_the_end_names_its_cause_its_winner_and_who_finished():
    scene = race(temples=1, ending="round").play("build 0,1").turn().play("build 4,1")
    assert journal(scene, "end") == [
        {"kind": "end", "winner": "blue", "reason": "temples", "finisher": "red"}
    ]
    assert journal(Scene(round_limit=1).wait(2)) == [
        {"kind": "end", "winner": None, "reason": "limit", "finisher": None}
    ]


@examples(25)
@given(games)
def test_the_journal_alone_accounts_for_a_game(game):
    view = game.view(None)
    outcomes = view["set_up"] + [
        each for entry in game.log(None) for each in entry.get("outcomes", [])
    ]

    def of(kind, clan):
        return [each for each in outcomes if each["kind"] == kind and each["clan"] == clan]

    for clan in CLANS:
        own = view["clans"][clan]
        assert sum(each["points"] for each in of("points", clan)) == own["score"]
        stand = {each["pawn"]: each["at"] for each in of("pawn", clan)}
        assert [stand.get(pawn["number"]) for pawn in own["pawns"]] == [
            pawn["at"] for pawn in own["pawns"]
        ]
        assert len(of("temple", clan)) == own["temples_built"]
        for stat in own["stats"].values():
            powers = sum(part["amount"] for part in stat.get("powers", []))
            assert stat["base"] + sum(stat["changes"]) + powers == stat["sum"]
    laid = [each for each in outcomes if each["kind"] == "tile"]
    assert values(laid, "at", "tile", "sea") == values(view["map"], "at", "tile", "sea")
    ends = values([each for each in outcomes if each["kind"] == "end"], "winner", "reason")
    assert ends == values([game.result] if game.result else [], "winner", "reason")
