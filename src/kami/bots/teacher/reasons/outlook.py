"""Facts about where a line leaves a clan. The engine works out each, from what the clan can see."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from kami.bots.teacher.reasons.odds import BattleOdds, HandGuesses, able_to_go, battle_odds, hand_of
from kami.bots.teacher.reasons.sites import (
    FreeTile,
    Site,
    at_next_march,
    goal_points,
    is_free,
    last_of,
    moves_to,
    pawn_cells,
    prospects_of,
    sites_of,
    waits_of,
)
from kami.engine.battles import win_battle, withdraw
from kami.engine.ending import final_lead, is_too_late, round_is_played_out
from kami.engine.events import Verb, side_of, verb_of
from kami.engine.gifts import give_at_turn
from kami.engine.pawns import deploy
from kami.engine.points import lead_of
from kami.engine.position import NOWHERE, Phase, Position, Stat, other
from kami.engine.referee import try_event
from kami.engine.secrets import return_hand
from kami.engine.stats import stat_of
from kami.game import Game
from kami.game.game import position_of
from kami.game.notation import notation_of
from kami.native import clone
from kami.sets import CLANS

_FAR = 1000  # more moves than any route takes
_MOST_CARD_MOVES = 8  # A pawn that is further than this beyond the rival's Move counts as safe.


class Encounter(NamedTuple):
    """A battle that is due, or that the rival could start."""

    pawn: int  # the number of the clan's own pawn in it
    cell: int
    odds: BattleOdds
    chance: float = 1.0  # the share of the rival's hands that can bring it about
    needs_card: bool = False


class Outlook:
    """The position at the end of a line, before any battle, refill or next turn.

    The rival's hand is taken out of it, so no fact can rest on a hidden card.
    """

    def __init__(self, game: Game, line: Sequence[str], guesses: HandGuesses) -> None:
        self.game_set, self.line, self._guesses = game.game_set, line, guesses
        self.owner = CLANS.index(str(game.to_act))
        self.enemy = other(self.owner)
        self.position = position = position_of(game)
        self._in_march = game.phase in ("place", "march")
        self.has_marched = self._in_march and line[-1:] == ["done"]
        self.tile = NOWHERE  # the cell where it laid the tile in hand
        return_hand(position, position.clans[self.enemy])
        for text in line[: -1 if self.has_marched else None]:
            self._play(notation_of(game.game_set).parse(position, text))
        self.clan, self.rival = position.clans[self.owner], position.clans[self.enemy]
        self.is_over = position.phase == Phase.OVER
        self.lead = lead_of(position, self.owner)
        self.pawns = pawn_cells(position, self.owner)
        self.hand = hand_of(position, self.owner)
        self.shared = {*self.pawns.values()} & {*pawn_cells(position, self.enemy).values()}

    def _play(self, event: int) -> None:
        """Plays an event, but not the change of turn that may follow it."""
        position, verb = self.position, verb_of(event)
        if verb == Verb.DEPLOY:
            deploy(position, self.owner)
        elif verb == Verb.WITHDRAW:
            withdraw(position, side_of(event))
        elif verb not in (Verb.STAY, Verb.FIGHT):
            try_event(position, event)
        if verb == Verb.PLACE:
            self.tile = position.laid[position.laid_count - 1]

    def has_turn_left(self, clan: int) -> bool:
        return not is_too_late(self.position, clan, 1)

    # Temples

    def _sites(self, position: Position, clan: int) -> tuple[list[Site], Position]:
        blocked = self.shared if clan == self.owner else ()
        return sites_of(position, self.game_set, clan, position.options.round_limit, blocked)

    @cached_property
    def rival_sites(self) -> list[Site]:
        return self._sites(self.position, self.enemy)[0]

    def _winning_last(self, position: Position, clan: int) -> Site | None:
        """Returns a clan's last temple, if it would be built first and with the lead."""
        sites, built = self._sites(position, clan)
        if not (last := last_of(sites)):
            return None
        plays_first = other(clan) != position.mover or round_is_played_out(position, clan)
        theirs, _ = self._sites(position, other(clan))
        before = [site for site in theirs if site.rounds < last.rounds + plays_first]
        is_beaten = last_of(before) and not round_is_played_out(position, clan)
        is_ahead = final_lead(built, clan) > sum(site.points + site.at_end for site in before)
        return last if is_ahead and not is_beaten else None

    @cached_property
    def last_temple(self) -> Site | None:
        return self._winning_last(self.position, self.owner)

    @cached_property
    def rival_last_temple(self) -> Site | None:
        return self._winning_last(self.position, self.enemy)

    @cached_property
    def _sites_in_time(self) -> tuple[list[Site], Position]:
        position, last = self.position, self.rival_last_temple
        if not last or self.shared:
            return self._sites(position, self.owner)
        plays_first = self.owner != position.mover or round_is_played_out(position, self.enemy)
        return sites_of(position, self.game_set, self.owner, last.rounds - 1 + plays_first)

    @property
    def sites(self) -> list[Site]:
        """The sites that it can build on before the last round, or the rival, ends the game."""
        return self._sites_in_time[0]

    @cached_property
    def late_pawns(self) -> list[int]:
        """The pawns whose wait outlasts the game."""
        if last_of(self.sites):
            return []
        counted = {site.cell for site in self.sites} | self.shared
        return [pawn for _, pawn, at in waits_of(self.position, self.owner) if at not in counted]

    @cached_property
    def goal_points(self) -> int:
        """What the goals that are not contested would give it now."""
        return sum(goal_points(self.position, self.game_set, self.owner, contested=False).values())

    @cached_property
    def contests(self) -> dict[int, int]:
        """What each contested goal adds to its lead, once it has built on its sites."""
        built = self._sites_in_time[1]
        ours = goal_points(built, self.game_set, self.owner, contested=True)
        theirs = goal_points(built, self.game_set, self.enemy, contested=True)
        return {goal: ours.get(goal, 0) - theirs.get(goal, 0) for goal in sorted({*ours, *theirs})}

    @cached_property
    def income(self) -> int:
        """What it would score at the start of its next turn."""
        later = clone(self.position)
        later.round += self.owner <= later.mover
        later.mover = self.owner
        if self.has_turn_left(self.owner):
            give_at_turn(later, self.owner)
        return later.clans[self.owner].score - self.clan.score

    # Free tiles

    @cached_property
    def prospects(self) -> list[FreeTile]:
        """The free tiles in reach without a card: in this march, or else in the next."""
        if self._in_march and not self.has_marched:
            return prospects_of(self.position, self.position.turn.moves)
        return self._next_prospects(self.owner)

    @cached_property
    def rival_prospects(self) -> list[FreeTile]:
        return self._next_prospects(self.enemy)

    @cached_property
    def rival_room(self) -> int:
        """How many free tiles the rival can get to without a battle, in any number of turns."""
        later = at_next_march(self.position, self.game_set, self.enemy)
        starts = pawn_cells(later, self.enemy)
        cells = (later.cells[at] for at in {at for n in starts for at in moves_to(later, n, _FAR)})
        return sum(map(is_free, cells))

    def _next_prospects(self, clan: int) -> list[FreeTile]:
        if not self.has_turn_left(clan):
            return []
        return prospects_of(at_next_march(self.position, self.game_set, clan))

    # Battles

    def _first_pawns(self) -> dict[int, int]:
        return {at: pawn for pawn, at in reversed(self.pawns.items())}

    def attack_on(self, at: int) -> Encounter:
        hands = self._guesses.now(self.position)
        odds = battle_odds(self.position, self.owner, self.owner, at, hands)
        return Encounter(self._first_pawns()[at], at, odds)

    @cached_property
    def attacks(self) -> list[Encounter]:
        entered = {at for pawn, at in self.pawns.items() if self.clan.pawns[pawn - 1].has_moved}
        return [self.attack_on(at) for at in sorted(entered & self.shared) if self._in_march]

    @cached_property
    def standoffs(self) -> list[Encounter]:
        """The battles that open the next turn, on tiles where both clans stay."""
        position, attacker = self.position, other(self.position.mover)
        cells = self.shared - {attack.cell for attack in self.attacks}
        if not cells or not self.has_turn_left(attacker):
            return []
        hands, pawns = self._guesses.after_refill(position), self._first_pawns()
        return [
            Encounter(pawns[at], at, battle_odds(position, self.owner, attacker, at, hands))
            for at in sorted(cells)
        ]

    @cached_property
    def dangers(self) -> list[Encounter]:
        """The attacks that the rival could make next turn, even if it needs a card to reach."""
        if self.position.mover != self.owner or not self.has_turn_left(self.enemy):
            return []
        later, found = at_next_march(self.position, self.game_set, self.enemy), []
        move = stat_of(later, self.enemy, Stat.MOVE)
        reach = [moves_to(later, n, move + _MOST_CARD_MOVES) for n in pawn_cells(later, self.enemy)]
        for at, pawn in self._first_pawns().items():
            costs = [moves[at] for moves in reach if at in moves]
            if costs and at not in self.shared:
                hands, short = self._guesses.after_refill(self.position), min(costs) - move
                if able := able_to_go(later, hands, short):
                    odds = battle_odds(later, self.owner, self.enemy, at, able)
                    found.append(Encounter(pawn, at, odds, len(able) / len(hands), short > 0))
        return found

    def after_battle(self, at: int, attacker: int, winner: int) -> Position:
        position = clone(self.position)
        position.mover, position.battle.cell = attacker, at
        win_battle(position, winner, 0, 0)
        position.mover = self.position.mover
        return position

    def win_puts_off_end(self, at: int) -> bool:
        """Whether an attack that wins here delays the temple with which the rival would win."""
        if not (last := self.rival_last_temple):
            return False
        sites, _ = self._sites(self.after_battle(at, self.owner, self.owner), self.enemy)
        return not (then := last_of(sites)) or then.rounds > last.rounds
