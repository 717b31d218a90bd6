"""Explains in a few sentences why one line is better than another.

Master's value gives no reasons. So each reason here is a factual difference between the outlooks of
the two lines. Each has a rough weight in points, and the heaviest one or two are told.
"""

from collections.abc import Iterator, Sequence

from kami.bots.teacher.reasons import of_battles, of_cards, of_temples, of_tiles
from kami.bots.teacher.reasons.odds import HandGuesses
from kami.bots.teacher.reasons.outlook import Outlook
from kami.bots.teacher.reasons.weights import Reason, Worths
from kami.bots.teacher.reasons.wording import when
from kami.game import Game
from kami.game.game import position_of
from kami.sets import CLANS
from kami.words import LANGUAGES, Phrase, phrase

_SECOND = 0.6  # A second reason is told only if it has this share of the first one's weight.
_ROOM = 190  # It must also fit, with the rest, in this many letters of English.


def reason_for(
    game: Game, best: Sequence[str], played: Sequence[str] | None
) -> dict[str, str] | None:
    """Returns the reason in each language, or None if no fact favours the best line.

    If `played` is None, the best line is compared with doing nothing, or with the obvious choice.
    """
    position = position_of(game)
    worths = Worths(game.game_set, position)
    guesses = HandGuesses(position, CLANS.index(str(game.to_act)))
    found = _reasons(game, [*best], None if played is None else [*played], worths, guesses)
    aside = []
    is_march = game.phase in ("place", "march") and best[-1] == "done"
    if is_march and of_cards.spends_a_card_for_nothing(game, best):
        aside = [
            phrase("reasons.fresh_card.hint" if played is None else "reasons.fresh_card.review")
        ]
    told = _heaviest(found, worths, _ROOM - len(_text(aside)))
    # Alone, the aside would pass for the cause.
    if aside and (told or not played or of_cards.differ_only_in_cards(game, best, played)):
        told += aside
    return {language: _text(told, language) for language in LANGUAGES} if told else None


def _heaviest(found: Iterator[Reason], worths: Worths, room: int) -> list[Phrase]:
    reasons = sorted((each for each in found if each.weight > 0), key=lambda each: -each.weight)
    told = reasons[:1]
    others = (each for each in reasons if each.topic != reasons[0].topic)
    if second := next((each for each in others if not (each.is_fault and told[0].is_fault)), None):
        matters = second.weight >= max(worths.round / 2, _SECOND * reasons[0].weight)
        if matters and len(_text([reasons[0].words, second.words])) <= room:
            told.append(second)
    return [each.words for each in sorted(told, key=lambda each: each.is_fault)]


def _text(sentences: Sequence[Phrase], language: str = "en") -> str:
    return " ".join(sentence.text(language) for sentence in sentences)


def _reasons(
    game: Game, line: list[str], played: list[str] | None, worths: Worths, guesses: HandGuesses
) -> Iterator[Reason]:
    if game.phase == "patron":
        return of_cards.of_patron(game, line[0])
    if game.phase == "commit":
        return of_battles.of_battle_cards(game, guesses, line[0], played[0] if played else None)
    start, is_hint = Outlook(game, [], guesses), played is None
    if game.phase == "fight":
        return of_battles.of_first_battle(game, start, line[0])
    best = Outlook(game, line, guesses)
    alternative = _obvious_choice(game, line) if played is None else played
    other = Outlook(game, alternative, guesses) if alternative else start
    if game.phase == "home":
        return of_tiles.of_home(best, other, worths)
    compare = {"opening": _of_opening, "tie": _of_tie}.get(game.phase, _of_march)
    return compare(best, other, worths, start, is_hint)


def _every_build(game: Game) -> list[str]:
    game, line = game.copy(), []
    while builds := [*game.build_points()]:
        game.apply(builds[0])
        line.append(builds[0])
    return line


def _obvious_choice(game: Game, line: list[str]) -> list[str]:
    """Returns what a player might do in place of a hint. It is empty if that is to do nothing."""
    legal = game.legal()
    if game.phase == "tie":
        return [event for event in legal if event != line[0]][:1]
    if line == ["done"] and game.phase == "opening":
        return _every_build(game) or [event for event in legal if event == "deploy"]
    return []


def _of_opening(
    best: Outlook, other: Outlook, worths: Worths, start: Outlook, is_hint: bool
) -> Iterator[Reason]:
    yield from of_temples.of_the_end(best, other, worths, is_hint)
    yield from of_temples.of_the_last_turn(best, other, worths)
    yield from of_temples.of_points(best, other, worths, start)
    yield from of_temples.of_holding_back(best, other, worths)
    yield from of_temples.of_rival_sites(best, other, worths)
    if best.clan.on_map > other.clan.on_map:
        yield Reason(worths.pawn, "pawns", phrase("reasons.deploys", count=best.clan.on_map))
    elif "deploy" in other.line and "deploy" not in best.line:
        yield Reason(worths.round / 2, "pawns", phrase("reasons.marches"))
    if is_hint and other is start:
        yield Reason(0.1, "temples", phrase("reasons.nothing_to_build"))


def _of_tie(
    best: Outlook, other: Outlook, worths: Worths, start: Outlook, is_hint: bool
) -> Iterator[Reason]:
    yield from of_battles.of_standoffs(best, other, worths, is_hint)
    yield from of_temples.of_the_race(best, other, worths, is_hint)
    if is_hint:
        yield from of_temples.of_new_sites(best, start, worths)
        yield from _of_no_time(best)
    else:
        yield from of_temples.of_better_sites(best, other, worths)
        yield from of_battles.of_dangers(best, other, worths, is_hint)


def _of_march(
    best: Outlook, other: Outlook, worths: Worths, start: Outlook, is_hint: bool
) -> Iterator[Reason]:
    yield from of_temples.of_the_last_turn(best, other, worths)
    yield from of_temples.of_points(best, other, worths, start)
    yield from of_temples.of_rival_sites(best, other, worths)
    yield from of_tiles.of_own_reach(best, other, worths, is_hint)
    if best.clan.on_map > other.clan.on_map:
        yield Reason(worths.pawn, "pawns", phrase("reasons.deploys", count=best.clan.on_map))
    if best.line[-1] == "draw" and other.line[-1:] != ["draw"]:
        key = "reasons.draws_by_card" if len(best.hand) < len(other.hand) else "reasons.draws"
        yield Reason(worths.round / 2, "draws", phrase(key))
    if best.has_marched or not other.has_marched:
        yield from of_tiles.of_rival_reach(best, other, worths, is_hint)
    if other.has_marched:
        yield from of_temples.of_waits_given_up(best, other, worths, start)
        yield from of_battles.of_rash_attacks(best, other, worths)
        yield from of_battles.of_dangers(best, other, worths, is_hint=False)
    if best.has_marched:
        yield from of_temples.of_the_race(best, other, worths, not other.has_marched)
        yield from of_battles.of_attacks(best, other, worths)
        yield from of_tiles.of_walls(best, other, worths)
    if best.has_marched and other.has_marched:
        yield from of_temples.of_better_sites(best, other, worths)
    elif best.has_marched:
        yield from of_temples.of_new_sites(best, start, worths)
        yield from of_battles.of_dangers(best, start, worths, is_hint=True)
    elif other.has_marched:
        yield from of_tiles.of_haste(best, other, worths, start)
    if is_hint:
        yield from _of_no_time(best)
    else:
        yield from of_cards.of_kept_cards(best, other, worths)


def _of_no_time(best: Outlook) -> Iterator[Reason]:
    """Says why a hint has no temple to offer."""
    if not best.has_turn_left(best.owner):
        yield Reason(0.6, "end", phrase("reasons.last_turn"))
    elif last := best.rival_last_temple:
        yield Reason(0.6, "end", phrase("reasons.rival_ends", when=when(last.rounds)))
    elif best.tile and not best.has_marched:
        yield Reason(0.1, "tiles", phrase("reasons.more_tiles"))
