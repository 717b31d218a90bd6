"""How much the server takes from one client. docs/hosting.md lists these for users."""

import math
import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager

from kami.server.http.errors import HttpError
from kami.words import phrase

KB = 1024
MB = 1024 * KB

MAX_BODY = 64 * KB
MAX_SET_BODY = 2 * MB  # a request that may hold a whole set
MAX_FEEDBACK_BODY = 128 * KB
MAX_WORKSHOP_BODY = 64 * MB
MAX_LIVE_MESSAGE = 1 * KB

MAX_LISTED = 500

GAMES_A_MINUTE = 1200  # from one address
BYTES_A_GAME = 50 * KB  # a large record or set counts as one more game for each of these
MESSAGES_A_MINUTE = 60  # from one seat
FEEDBACK_A_MINUTE = 20  # from one address

MAX_CONNECTIONS = 10_000
MAX_CHANNELS = 4000
CHANNELS_AN_ADDRESS = 2000
MAX_REVIEWS = 20  # running or waiting

PATIENCE = 10.0  # seconds for which a push channel may stall
STALL_SECONDS = 30.0  # for which a request may


def too_large(limit: int) -> HttpError:
    size = f"{limit / MB:.0f} MB" if limit >= MB else f"{limit / KB:.0f} kB"
    return HttpError(413, phrase("server.too_large", limit=size))


class Allowance:
    """So many a minute for each key, which may all be spent at once."""

    def __init__(self, a_minute: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._a_minute = a_minute
        self._clock = clock
        # When each key's allowance will be whole again, least recently spent first.
        self._whole_at: OrderedDict[Hashable, float] = OrderedDict()

    def spend(self, key: Hashable, cost: int = 1) -> None:
        now = self._clock()
        while self._whole_at and next(iter(self._whole_at.values())) <= now:
            self._whole_at.popitem(last=False)
        whole_at = max(now, self._whole_at.get(key, now)) + cost * 60 / self._a_minute
        if (wait := whole_at - now - 60) > 1e-6:
            raise HttpError(429, phrase("server.too_fast"), retry_after=math.ceil(wait))
        self._whole_at[key] = whole_at
        self._whole_at.move_to_end(key)


class Occupancy:
    """So many at once, in all and for each key."""

    def __init__(self, in_all: int, each: int) -> None:
        self._in_all = in_all
        self._each = each
        self._held: Counter[Hashable] = Counter()

    @contextmanager
    def place(self, key: Hashable) -> Iterator[None]:
        if self._held[key] >= self._each or self._held.total() >= self._in_all:
            raise HttpError(429, phrase("server.crowded"))
        self._held[key] += 1
        try:
            yield
        finally:
            self._held[key] -= 1
            if not self._held[key]:
                del self._held[key]
