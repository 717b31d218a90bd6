"""Forgetting and guessing what a clan cannot see: the other hand, and a face-down choice."""

from kami.engine.cards import add_to_hand
from kami.engine.dice import Dice, below
from kami.engine.position import Clan, Position, Stat
from kami.native import compiled

# Land and Move cards get played, so a card that stayed in a hand is likelier a battle card.
_KEPT_BATTLE_CARD_ODDS = 4


@compiled
def return_hand(position: Position, clan: Clan) -> None:
    """Afterwards the position holds nothing of what the hand was."""
    for slot in range(clan.hand_size):
        position.cards[clan.hand[slot]].deck += 1
    for slot in range(position.options.hand):
        clan.hand[slot] = 0
    position.deck += clan.hand_size
    clan.hand_size = 0
    position.battle.laid = 0


@compiled
def _weight(position: Position, kind: int, attacks: int, defends: int, kept: bool) -> int:
    card = position.cards[kind]
    if card.stat > Stat.DEFEND:
        return card.deck
    room = attacks if card.stat == Stat.ATTACK else defends
    return 0 if room <= 0 else card.deck * (_KEPT_BATTLE_CARD_ODDS if kept else 1)


@compiled
def guess_hand(position: Position, owner: int, dice: Dice) -> None:
    """Deals a clan a new hand that agrees with what the other clan has seen of its play."""
    clan = position.clans[owner]
    size, attacks, defends = clan.hand_size, clan.at_most[Stat.ATTACK], clan.at_most[Stat.DEFEND]
    return_hand(position, clan)
    for kind in range(len(position.cards)):
        card = position.cards[kind]
        for _ in range(card.known[owner]):
            add_to_hand(position, clan, kind)
            attacks -= card.stat == Stat.ATTACK
            defends -= card.stat == Stat.DEFEND
    while clan.hand_size < size:
        kept, total = clan.hand_size < size - clan.fresh, 0
        for kind in range(len(position.cards)):
            total += _weight(position, kind, attacks, defends, kept)
        pick, kind = below(dice, total), -1
        while pick >= 0:
            kind += 1
            pick -= _weight(position, kind, attacks, defends, kept)
        add_to_hand(position, clan, kind)
        attacks -= position.cards[kind].stat == Stat.ATTACK
        defends -= position.cards[kind].stat == Stat.DEFEND
