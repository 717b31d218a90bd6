"""Games of the default set at the moments that tests of rooms, servers and pages need."""

from kami import Game


def dealt(red="A1 A2 D1 L1 V1", blue="A3 D2 D3 L2 V2", **rules):
    """A game at red's first choice, with both homes in row 1 and Move enough to cross the map."""
    game = Game(rules={"move": 5, **rules})
    while game.to_act == "chance":
        game.apply(game.legal()[0])
    return after(game, "home -1,1", "home 5,1", *(f"card {c}" for c in f"{red} {blue}".split()))


def marching(**hands):
    """Red is to march."""
    return after(dealt(**hands), "done", "tile C7", "place 0,-1")


def battle(**hands):
    """Blue has attacked red's pawn at 2,1, and neither clan has chosen its cards."""
    game = after(marching(**hands), *["step 1 E"] * 3, "done")
    return after(game, "done", "tile C7", "place 1,-1", *["step 1 W"] * 3, "done", "fight 2,1")


def after(game, *events):
    for event in events:
        game.apply(event)
    return game


def waited(rounds, **rules):
    """Red's opening, after its pawn has stood at 0,1 for some rounds. A temple there takes one."""
    game = after(marching(**rules), "step 1 E", "done")
    for number in range(rounds):
        if number:
            after(game, "done", "tile C4", f"place {number},4", "done")
        after(game, "done", "tile C5", f"place {number + 1},-1", "done")
    return game
