"""Why a room says no, beyond what the rules forbid. Nothing has changed."""

from kami.words import BadInput


class NotSeated(BadInput):
    """Only a player may do that."""


class NotAllowed(BadInput):
    """Not in this kind of game, or not before it is over."""


class NotFound(BadInput):
    pass


class Conflict(BadInput):
    """The game has moved on, or waits for someone else."""


class Unavailable(BadInput):
    """The host cannot do it now, but may later."""
