"""Games at the moments that the tests need, beside those of tests.server.seats."""

from tests.server.seats import after, marching, open_record


def at_table(server, game, opponent="novice", clan="red"):
    return open_record(server, game.record(), opponent=opponent, clan=clan)


def waited(rounds, **rules):
    """Red's opening, after its pawn has stood at 0,1 for some rounds. A temple there takes one."""
    game = after(marching(**rules), "step 1 E", "done")
    for number in range(rounds):
        if number:
            after(game, "done", "tile C4", f"place {number},4", "done")
        after(game, "done", "tile C5", f"place {number + 1},-1", "done")
    return game
