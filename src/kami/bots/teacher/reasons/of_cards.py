"""Reasons about cards outside a battle, and about patrons."""

from collections import Counter
from collections.abc import Iterator, Sequence

from kami.bots.teacher.lines import after_line
from kami.bots.teacher.reasons.outlook import Outlook
from kami.bots.teacher.reasons.weights import Reason, Worths
from kami.bots.teacher.reasons.wording import points
from kami.game import Game, IllegalEvent
from kami.sets.sentences import sentence_of
from kami.words import phrase


def of_kept_cards(best: Outlook, other: Outlook, worths: Worths) -> Iterator[Reason]:
    if not Counter(best.hand) - Counter(other.hand):
        return
    if (lost := best.goal_points - other.goal_points) > 0:
        words = phrase("reasons.keeps_goal", points=points(lost))
        yield Reason(lost, "cards", words, is_fault=True)
    elif len(best.hand) > len(other.hand) and best.pawns == other.pawns:
        yield Reason(worths.round / 8, "cards", phrase("reasons.keeps_card"))


def differ_only_in_cards(game: Game, best: Sequence[str], played: Sequence[str]) -> bool:
    return played[-1] == "done" and _ending(game, best[:-1]) == _ending(game, played[:-1])


def _ending(game: Game, events: Sequence[str]) -> object:
    clans = after_line(game, events).view(None)["clans"].values()
    return [(c["score"], [(p["at"], p["wait_left"]) for p in c["pawns"]]) for c in clans]


def spends_a_card_for_nothing(game: Game, line: Sequence[str]) -> bool:
    """Whether a march would end the same without one of its cards."""
    march = line[:-1]
    for index, event in enumerate(march):
        if event.startswith(("play", "invoke", "discard")):
            try:
                if _ending(game, [*march[:index], *march[index + 1 :]]) == _ending(game, march):
                    return True
            except IllegalEvent:
                continue
    return False


def of_patron(game: Game, best: str) -> Iterator[Reason]:
    for holder, name, power in game.game_set.held_powers:
        if (holder, f"patron {name}") == ("patron", best) and not power.harms:
            words = phrase("reasons.patron", sentence=sentence_of(power, holder))
            yield Reason(1, "patron", words)
