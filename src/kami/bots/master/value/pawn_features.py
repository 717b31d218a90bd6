"""What the value function sees of one pawn: its place, its dangers and its rivals."""

from kami.bots.bot_state import WAITS, BotState
from kami.bots.heuristic.estimates import FAR, moves_between, rounds_to_build
from kami.bots.master.value.network import InputList, mix_key, note, note_one_of, start_list
from kami.bots.master.value.odds import weigh_attack
from kami.bots.master.value.pawn_inputs import STATES, ClanFacts, PawnFacts, PawnInput, Prospect
from kami.bots.master.value.site_features import describe_place
from kami.bots.master.value.survey import FARTHER, Survey, surroundings_of
from kami.engine.ending import rounds_to_spare
from kami.engine.position import NOWHERE, Position, other
from kami.engine.powers import has_ground
from kami.native import Summands, compiled, inlined

_BUSY = 0.6  # A waiting pawn is less likely to attack, since it would lose its wait.


@compiled
def _is_first_to_build(position: Position, owner: int, number: int) -> bool:
    pawns = position.clans[owner].pawns
    first = True
    for mate in range(position.options.pawns):
        ahead = pawns[mate].waited * 16 - mate > pawns[number].waited * 16 - number
        first &= not (ahead and pawns[mate].cell == pawns[number].cell)
    return first


@inlined
def wait_of(position: Position, owner: int, number: int) -> int:
    pawn = position.clans[owner].pawns[number]
    crowded = position.cells[pawn.cell].pawns[owner] > 1
    if crowded and not _is_first_to_build(position, owner, number):
        return 0
    return rounds_to_build(position, owner, pawn)


@compiled
def _battle(
    position: Position,
    owner: int,
    at: int,
    own: ClanFacts,
    enemy: ClanFacts,
    terms: Summands,
    base: int,
) -> float:
    """Notes a pawn's coming battle, and returns the chance that it survives.

    After a tie, the other clan attacks.
    """
    mover, cell, odds = position.mover, position.cells[at], own.battle
    weigh_attack(position, mover, at, cell.pawns[mover], cell.pawns[other(mover)], odds)
    answering = enemy if owner == mover else own
    wins = odds.win + odds.tie * (1 - answering.odds - answering.ties / 2)
    alive = wins if owner == mover else 1 - wins
    note(terms, base + PawnInput.COMPANY + 1, 1.0)
    note(terms, base + PawnInput.COMPANY + 2, 2 - 4 * alive)
    note(terms, base + PawnInput.COMPANY + 3, 2 * odds.tie)
    return alive


@inlined
def _chance_to_reach(enemy: ClanFacts, beyond: int) -> float:
    return 1.0 if beyond <= 0 else enemy.farther[beyond - 1] if beyond <= FARTHER else 0.0


@inlined
def _dangers(
    position: Position, owner: int, at: int, enemy: ClanFacts, terms: Summands, base: int
) -> float:
    """Notes the enemies near a pawn, and returns the rough chance that one attacks it."""
    cell, pawns = position.cells[at], position.clans[other(owner)].pawns
    free, busy, attackers = FAR, FAR, 0
    for number in range(position.options.pawns):
        if pawns[number].cell != NOWHERE:
            beyond = moves_between(position, other(owner), pawns[number].cell, cell) - enemy.reach
            attackers += beyond <= 0
            if enemy.waits[number] <= 1:
                free = min(free, beyond)
            else:
                busy = min(busy, beyond)
    for kind in range(2):
        beyond = busy if kind else free
        first = base + (PawnInput.BUSY_ENEMY if kind else PawnInput.FREE_ENEMY)
        if beyond <= 3:
            note_one_of(terms, first, beyond + 1, 5)
            note(terms, first + 5, (2 * enemy.odds - 1) * (1.0 if beyond <= 0 else 0.5 / beyond))
    note(terms, base + PawnInput.ATTACKERS, attackers > 1)
    return max(_chance_to_reach(enemy, free), _BUSY * _chance_to_reach(enemy, busy))


@inlined
def _is_contested(position: Position, owner: int, prospect: Prospect, enemy: ClanFacts) -> bool:
    pawns, site, contested = (
        position.clans[other(owner)].pawns,
        position.cells[prospect.cell],
        False,
    )
    for number in range(position.options.pawns):
        if pawns[number].cell != NOWHERE and enemy.waits[number] <= 1:
            away = moves_between(position, other(owner), pawns[number].cell, site)
            contested |= away <= prospect.cost + 1
    return contested


@inlined
def _rivals(
    position: Position,
    owner: int,
    number: int,
    own: ClanFacts,
    enemy: ClanFacts,
    pawn: PawnFacts,
    terms: Summands,
    base: int,
) -> None:
    quick, wanted = pawn.prospects[0], pawn.prospects[WAITS]
    own.wanted[number] = wanted.cell
    if quick.cell != NOWHERE:
        note(terms, base + PawnInput.RIVALS, _is_contested(position, owner, quick, enemy))
    if wanted.cell != NOWHERE:
        shared = False
        for mate in range(number):
            shared |= own.wanted[mate] == wanted.cell
        note(terms, base + PawnInput.RIVALS + 1, _is_contested(position, owner, wanted, enemy))
        note(terms, base + PawnInput.RIVALS + 2, shared)


@inlined
def _place_key(position: Position, survey: Survey, owner: int, at: int, key: int) -> int:
    around, taken = surroundings_of(position, survey, owner, at), 0
    for index in range(around.count):
        cell = position.cells[around.sites[index]]
        taken = 2 * taken + (cell.pawns[0] + cell.pawns[1] > 0)
    here = mix_key(at, 2 * taken + position.cells[at].mainland)
    return mix_key(mix_key(key, here), around.key)


@inlined
def describe_pawn(
    position: Position,
    bot: BotState,
    survey: Survey,
    owner: int,
    number: int,
    own: ClanFacts,
    enemy: ClanFacts,
    pawn: PawnFacts,
    inputs: InputList,
    key: int,
) -> None:
    """Notes all the inputs of one pawn. `key` is a hash of all that no march changes."""
    clan, wait, terms = position.clans[owner], own.waits[number], inputs.changing
    at = clan.pawns[number].cell
    cell, alive = position.cells[at], 1.0
    base = (STATES * (owner != position.mover) + min(wait, STATES - 1)) * PawnInput.COUNT
    if start_list(inputs, _place_key(position, survey, owner, at, mix_key(key, 2 * wait + owner))):
        describe_place(position, bot, survey, owner, number, own, enemy, pawn, inputs.steady, base)
    note(terms, base + PawnInput.COMPANY, cell.pawns[owner] > 1)
    if cell.pawns[other(owner)]:
        alive = _battle(position, owner, at, own, enemy, terms, base)
        own.lost += 1 - alive
    elif at != clan.home:
        exposed = _dangers(position, owner, at, enemy, terms, base)
        threat = exposed * enemy.odds
        if exposed and has_ground(position, at):
            weigh_attack(position, other(owner), at, 1, 1, own.battle)
            threat = exposed * own.battle.win
        own.threat = max(own.threat, threat)
        note(terms, base + PawnInput.THREAT, 2 * threat)
        note(terms, base + PawnInput.THREAT + 1, threat * pawn.points / 3)
        note(terms, base + PawnInput.THREAT + 2, threat * min(wait, 1) * clan.pawns[number].waited)
        note(terms, base + PawnInput.THREAT + 3, 2 * exposed * enemy.ties)
    _rivals(position, owner, number, own, enemy, pawn, terms, base)
    own.steps += pawn.nearest * (wait <= 1)
    if wait and rounds_to_spare(position, owner, wait) >= 0:
        own.temples[min(wait, 4) - 1] += alive
        own.points[min(wait, 4) - 1] += alive * pawn.points
        own.windfall += alive * pawn.windfall / wait
