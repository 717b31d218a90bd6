"""Reasons about battles: attacks, dangers, standoffs, and the cards to lay."""

from collections.abc import Iterator

from kami.bots.teacher.reasons.odds import BattleOdds, HandGuesses, battle_odds, cards_at
from kami.bots.teacher.reasons.outlook import Encounter, Outlook
from kami.bots.teacher.reasons.weights import Reason, Worths
from kami.bots.teacher.reasons.wording import otherwise, points, wins, wins_and_ties
from kami.engine.events import subject_of
from kami.engine.points import lead_of
from kami.engine.temples import is_site
from kami.game import Game
from kami.game.game import event_number, position_of
from kami.sets import CLANS
from kami.words import Phrase, phrase

_CLEAR = 0.2  # Two shares of battles must differ by this much to be a reason.
_RIVAL_ATTACKS = 0.8  # how often the rival is taken to make an attack that it would win


def _prize(outlook: Outlook, at: int, attacker: int, winner: int) -> int:
    after = outlook.after_battle(at, attacker, winner)
    return lead_of(after, winner) - lead_of(outlook.position, winner)


def _attack_worth(outlook: Outlook, attack: Encounter, worths: Worths) -> float:
    at, owner = attack.cell, outlook.owner
    pawns = outlook.position.cells[at].pawns
    won = _prize(outlook, at, owner, owner) + worths.pawn * pawns[outlook.enemy]
    won += sum(worths.site(site) for site in outlook.rival_sites if site.cell == at)
    won += worths.pawn * (pawns[outlook.enemy] == outlook.rival.on_map)
    won += worths.game * outlook.win_puts_off_end(at)
    lost = _prize(outlook, at, owner, outlook.enemy) + worths.pawn * pawns[owner]
    return attack.odds.wins * won - attack.odds.losses * lost


def attack_words(outlook: Outlook, attack: Encounter) -> Phrase:
    """Tells an attack's odds, and what a win brings."""
    at, owner = attack.cell, outlook.owner
    prize = _prize(outlook, at, owner, owner)
    spoiled = next((site for site in outlook.rival_sites if site.cell == at), None)
    if outlook.win_puts_off_end(at):
        brings = phrase("reasons.win.puts_off_end")
    elif not outlook.has_turn_left(outlook.enemy) and prize > 0:
        brings = phrase("reasons.win.scores", points=points(prize))
    else:
        if not outlook.after_battle(at, owner, owner).clans[outlook.enemy].on_map:
            brings = phrase("reasons.win.clears")
        elif spoiled:
            brings = phrase("reasons.win.spoils", points=points(spoiled.points))
        else:
            brings = phrase("reasons.win.sends_back")
        if prize > 0:
            brings = phrase("reasons.win.scores_and", points=points(prize), more=brings)
    odds = attack.odds
    if spoiled and 1 - odds.wins - odds.losses >= odds.wins + _CLEAR:
        words = wins_and_ties(odds)
        return phrase(
            "reasons.attacks_to_tie", pawn=attack.pawn, wins=words, points=points(spoiled.points)
        )
    return phrase("reasons.attacks", pawn=attack.pawn, wins=wins_and_ties(odds), brings=brings)


def of_attacks(best: Outlook, other: Outlook, worths: Worths) -> Iterator[Reason]:
    rivals = {attack.cell: attack for attack in other.attacks}
    shared = {attack.cell for attack in best.attacks}
    instead = [_attack_worth(other, a, worths) for a in other.attacks if a.cell not in shared]
    for attack in best.attacks:
        weight = _attack_worth(best, attack, worths)
        if same := rivals.get(attack.cell):
            if attack.odds.wins - same.odds.wins >= _CLEAR / 2:
                odds = {"wins": wins(attack.odds.wins), "other": wins(same.odds.wins)}
                words = phrase("reasons.attacks_harder", pawn=attack.pawn, **odds)
                yield Reason(weight - _attack_worth(other, same, worths), "attacks", words)
        elif attack.odds.losses < 0.95 or not best.has_turn_left(best.owner):
            # A line that attacks does so on purpose, even at poor odds.
            weight = max(weight, 0) - max([0, *instead]) / 2 + worths.round
            yield Reason(weight, "attacks", attack_words(best, attack))


def of_rash_attacks(best: Outlook, other: Outlook, worths: Worths) -> Iterator[Reason]:
    for attack in other.attacks:
        odds = attack.odds
        if odds.wins <= 0.5 and attack.cell not in {each.cell for each in best.attacks}:
            weight = 2 * worths.temple * (1 - odds.wins) + 2 * worths.pawn * odds.losses
            words = phrase("reasons.rash", pawn=attack.pawn, wins=wins(odds.wins))
            yield Reason(weight, "sites", words, is_fault=True)


def _risk(danger: Encounter) -> float:
    return danger.chance * danger.odds.losses


def _danger_worth(outlook: Outlook, danger: Encounter, worths: Worths) -> float:
    at, enemy = danger.cell, outlook.enemy
    stake: float = _prize(outlook, at, enemy, enemy)
    if outlook.has_turn_left(outlook.owner):
        stake += worths.pawn * outlook.position.cells[at].pawns[outlook.owner]
    for site in (site for site in outlook.sites if site.cell == at):
        stake += worths.site(site) + (worths.game / 2 if outlook.last_temple else 0)
    # The rival does not start a battle that it is more likely to lose.
    return _RIVAL_ATTACKS * danger.chance * max(0, danger.odds.losses - danger.odds.wins) * stake


def of_dangers(best: Outlook, other: Outlook, worths: Worths, is_hint: bool) -> Iterator[Reason]:
    """Tells of an attack that the other line leaves open. The best one may not have moved yet."""
    left = best.dangers if best.has_marched or best.line[0].startswith("withdraw") else []
    worst = max((_danger_worth(best, danger, worths) for danger in left), default=0)
    for danger in other.dangers:
        alike = [each for each in left if danger.pawn == each.pawn or danger.cell == each.cell]
        if _risk(danger) - max(map(_risk, alike), default=0) >= _CLEAR / 2:
            is_needed = other.last_temple and any(s.cell == danger.cell for s in other.sites)
            pawn = phrase(
                "reasons.pawn.last" if is_needed else "reasons.pawn.any", pawn=danger.pawn
            )
            how = "with_card" if danger.needs_card else "at_once"
            attack = phrase(f"reasons.can_attack.{how}", pawn=pawn)
            words = phrase(
                "reasons.danger.hint" if is_hint else "reasons.danger.review",
                attack=attack,
                wins=wins(danger.odds.losses),
            )
            weight = _danger_worth(other, danger, worths) - worst / 2
            yield Reason(weight, "dangers", words, is_fault=True)


def of_standoffs(best: Outlook, other: Outlook, worths: Worths, is_hint: bool) -> Iterator[Reason]:
    """Explains staying on a tile with the rival, or leaving it."""
    for clash in (each for each in other.standoffs if each.cell not in best.shared):
        odds = clash.odds
        if odds.losses > odds.wins:
            words = phrase(
                "reasons.standoff.loses", otherwise=otherwise(is_hint), wins=wins(odds.losses)
            )
            yield Reason(
                2 * worths.pawn * (odds.losses - odds.wins), "dangers", words, is_fault=True
            )
        if is_site(other.position.cells[clash.cell]):
            words = phrase("reasons.standoff.stuck", otherwise=otherwise(is_hint), pawn=clash.pawn)
            yield Reason(worths.temple, "dangers", words, is_fault=True)
    for clash in (each for each in best.standoffs if each.cell not in other.shared):
        odds = clash.odds
        if odds.wins > odds.losses:
            words = phrase("reasons.standoff.wins", pawn=clash.pawn, wins=wins(odds.wins))
            yield Reason(2 * worths.pawn * (odds.wins - odds.losses), "attacks", words)
        if is_site(best.position.cells[clash.cell]) and best.clan.pawns[clash.pawn - 1].waited:
            words = phrase("reasons.standoff.keeps_wait", pawn=clash.pawn)
            yield Reason(worths.round, "sites", words)
        for site in (site for site in other.rival_sites if site.cell == clash.cell):
            words = phrase("reasons.standoff.blocks", pawn=clash.pawn, points=points(site.points))
            yield Reason(worths.round + worths.site(site), "rival", words)


def of_first_battle(game: Game, start: Outlook, best: str) -> Iterator[Reason]:
    """Explains which battle to fight first."""
    attack = start.attack_on(subject_of(event_number(game, best)))
    yield Reason(1, "attacks", attack_words(start, attack))


def of_battle_cards(
    game: Game, guesses: HandGuesses, best: str, played: str | None
) -> Iterator[Reason]:
    """Compares the cards with those played, or in a hint with the strongest that could be laid."""
    clan, position = str(game.to_act), position_of(game)
    totals, hands = game.battle_totals(clan), guesses.now(position)

    def odds_of(event: str) -> BattleOdds:
        laid = cards_at(hands[0][0], subject_of(event_number(game, event)))
        at = position.battle.cell
        return battle_odds(position, CLANS.index(clan), position.mover, at, hands, laid)

    alternative = played or max(totals, key=totals.__getitem__)
    ours, theirs = odds_of(best), odds_of(alternative)
    words = None if played else phrase("reasons.lay.best", wins=wins_and_ties(ours))
    if played and round(10 * ours.wins) > round(10 * theirs.wins):
        words = phrase("reasons.lay.more", wins=wins(ours.wins), other=wins(theirs.wins))
    elif played and round(10 * ours.losses) < round(10 * theirs.losses):
        words = phrase("reasons.lay.safer", wins=wins(ours.losses), other=wins(theirs.losses))
    elif totals[best] < totals[alternative]:
        if theirs.wins < _CLEAR and ours.wins < _CLEAR:
            words = phrase("reasons.lay.hopeless", wins=wins(theirs.wins))
        else:
            words = phrase("reasons.lay.less", wins=wins(ours.wins))
    if words:
        yield Reason(1, "cards", words)
