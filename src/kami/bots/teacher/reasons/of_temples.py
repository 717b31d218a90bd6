"""Reasons about temples: those built now, those that pawns wait for, and the last of all."""

from collections.abc import Iterator

from kami.bots.teacher.reasons.outlook import Outlook
from kami.bots.teacher.reasons.sites import Site, last_of, stats_of, waits_of
from kami.bots.teacher.reasons.weights import Reason, Worths
from kami.bots.teacher.reasons.wording import gain, otherwise, points, stat_change, stat_name, when
from kami.engine.ending import final_lead
from kami.engine.stats import pawns_allowed
from kami.engine.temples import temples_left
from kami.game.power_views import own_powers
from kami.sets import STATS
from kami.sets.sentences import sentence_of
from kami.words import Phrase, phrase

_LATE = 0.5  # Who leads a goal is told only once this share of the game has been played.


def of_the_end(best: Outlook, other: Outlook, worths: Worths, is_hint: bool) -> Iterator[Reason]:
    """Explains a last temple that is built now, or that one line leaves unbuilt."""
    ours, theirs = (temples_left(each.position, each.owner) == 0 for each in (best, other))
    lead, other_lead = (final_lead(each.position, each.owner) for each in (best, other))
    has_secrets = _has_secrets(best)
    weight = 2 * worths.game
    if ours and lead > 0 and not (theirs and other_lead > 0):
        if best.is_over and not has_secrets:
            yield Reason(weight, "temples", phrase("reasons.wins"))
        else:
            key = "reasons.ends_unseen" if has_secrets else "reasons.ends_ahead"
            yield Reason(weight, "temples", phrase(key, points=points(lead)))
    elif theirs and not ours and other_lead < 0:
        words = phrase(
            "reasons.ends_behind.hint" if is_hint else "reasons.ends_behind.review",
            points=points(-other_lead),
        )
        yield Reason(weight, "temples", words)


def of_the_last_turn(best: Outlook, other: Outlook, worths: Worths) -> Iterator[Reason]:
    """Explains points that take the lead when the clan will not play again."""
    lead, other_lead = (final_lead(each.position, each.owner) for each in (best, other))
    if lead > 0 >= other_lead and not best.is_over and not best.has_turn_left(best.owner):
        key = "reasons.last_lead_unseen" if _has_secrets(best) else "reasons.last_lead"
        yield Reason(worths.game, "temples", phrase(key, points=points(lead)))


def _has_secrets(outlook: Outlook) -> bool:
    return any(card.is_goal for card in outlook.game_set.cards)


def of_points(best: Outlook, other: Outlook, worths: Worths, start: Outlook) -> Iterator[Reason]:
    """Explains the temples and the points that a line has at once."""
    more, gained = best.clan.built - other.clan.built, best.lead - other.lead
    if more > 0:
        key = "builds_more" if other.clan.built > start.clan.built else "builds"
        scored = points(best.clan.score - other.clan.score)
        weight = max(0, gained) + worths.temple * more
        yield Reason(weight, "temples", phrase(f"reasons.{key}", count=more, points=scored))
        if pawns_allowed(best.position, best.owner) > pawns_allowed(other.position, other.owner):
            yield Reason(weight - 0.1, "pawns", phrase("reasons.unlocks"))
    elif gained > 0:
        key = "scores" if other.lead == start.lead else "scores_more"
        yield Reason(gained, "temples", phrase(f"reasons.{key}", points=points(gained)))


def of_holding_back(best: Outlook, other: Outlook, worths: Worths) -> Iterator[Reason]:
    """Explains an opening that passes up a temple."""
    if other.clan.built <= best.clan.built:
        return
    if best.lead < 0 <= other.lead:
        for own in own_powers(best.position, best.owner):
            holder, _, power = best.game_set.held_powers[own["power"]]
            if "behind" in power.conditions and not power.harms:
                words = phrase("reasons.stays_behind", sentence=sentence_of(power, holder))
                yield Reason(worths.pawn, "temples", words)
    stats = (stats_of(each.position, each.owner) for each in (best, other))
    for stat, (kept, lowered) in enumerate(zip(*stats, strict=True)):
        if kept > lowered:
            words = phrase("reasons.keeps_stat", stat=stat_name(stat), count=lowered)
            yield Reason(worths.stat(stat, kept - lowered), "temples", words)


def of_the_race(best: Outlook, other: Outlook, worths: Worths, is_hint: bool) -> Iterator[Reason]:
    """Explains a line that brings its own last temple nearer, or puts off the rival's."""
    if ours := best.last_temple:
        is_nearer = not other.last_temple or ours.rounds < other.last_temple.rounds
        if is_nearer or is_hint:
            words = phrase("reasons.last_temple", pawn=ours.pawn, when=when(ours.rounds))
            yield Reason(worths.game / 2 if is_nearer else worths.temple, "sites", words)
        elif _tiles_waited_on(best) > _tiles_waited_on(other):
            yield Reason(worths.pawn, "sites", phrase("reasons.spare_site"))
    feared, later = other.rival_last_temple, last_of(best.rival_sites)
    if feared and (not later or later.rounds > feared.rounds):
        words = phrase(
            "reasons.puts_off_end", otherwise=otherwise(is_hint), when=when(feared.rounds)
        )
        yield Reason(worths.game, "rival", words, is_fault=True)


def _tiles_waited_on(outlook: Outlook) -> int:
    """Counts those beyond the last temple too."""
    return len({at for _, _, at in waits_of(outlook.position, outlook.owner)})


def of_rival_sites(best: Outlook, other: Outlook, worths: Worths) -> Iterator[Reason]:
    """Explains what a card does to the rival's pawns."""
    left = {site.cell: site for site in best.rival_sites}
    slips = [
        left[site.cell].rounds - site.rounds for site in other.rival_sites if site.cell in left
    ]
    weight = sum(map(worths.site, other.rival_sites)) - sum(map(worths.site, best.rival_sites))
    if best.rival.on_map < other.rival.on_map:
        yield Reason(worths.pawn + max(0, weight), "rival", phrase("reasons.banishes"))
    elif spoiled := [site for site in other.rival_sites if site.cell not in left]:
        site = max(spoiled, key=worths.site)
        words = phrase("reasons.spoils", points=points(site.points))
        yield Reason(max(weight, worths.round) if weight > 0 else 0.2, "rival", words)
    elif sum(slips) > 0:
        words = phrase("reasons.delays", count=max(slips))
        yield Reason(worths.round * sum(slips), "rival", words)


def _only_in(one: Outlook, another: Outlook) -> list[Site]:
    alike = {(site.cell, site.rounds) for site in another.sites}
    return [site for site in one.sites if (site.cell, site.rounds) not in alike]


def _site_words(site: Site, key: str = "site") -> Phrase:
    return phrase(f"reasons.{key}", pawn=site.pawn, when=when(site.rounds), gain=gain(site))


def of_new_sites(best: Outlook, start: Outlook, worths: Worths) -> Iterator[Reason]:
    """Tells of the temples that a line waits for, with no other line to set against it."""
    new = _only_in(best, start)
    for site in best.sites:
        if site in new:
            yield Reason(worths.round / 2 + worths.site(site), "sites", _site_words(site))
        else:
            yield Reason(0.45 + 0.01 / site.rounds, "sites", _site_words(site, "keeps_waiting"))
    yield from _of_goals(best, start, worths)


def of_waits_given_up(
    best: Outlook, other: Outlook, worths: Worths, start: Outlook
) -> Iterator[Reason]:
    """Tells of a wait that the other line throws away, or begins too late."""
    loss = sum(map(worths.site, best.sites)) - sum(map(worths.site, other.sites))
    lost = {site.cell for site in _only_in(best, other)}
    for site in start.sites:
        has_waited = start.clan.pawns[site.pawn - 1].waited > 0
        stays, leaves = (each.clan.pawns[site.pawn - 1] for each in (best, other))
        is_kept = stays.waited > 0 and leaves.waited == 0 and site.cell in lost
        if has_waited and is_kept and loss > 0:
            words = phrase("reasons.gives_up", pawn=site.pawn, gain=gain(site))
            yield Reason(
                loss + worths.round + worths.site(site) / 100, "sites", words, is_fault=True
            )
    if loss > 0 and len(other.late_pawns) > len(best.late_pawns):
        pawn = min({*other.late_pawns} - {*best.late_pawns})
        words = phrase("reasons.too_late", pawn=pawn)
        yield Reason(loss + worths.round / 2, "late", words, is_fault=True)


def of_better_sites(best: Outlook, other: Outlook, worths: Worths) -> Iterator[Reason]:
    """Compares the temples that two lines wait for."""
    yield from _of_goals(best, other, worths)
    ours, theirs = _only_in(best, other), _only_in(other, best)
    if len(ours) > len(theirs):
        if any(attack.odds.wins > 0.5 for attack in other.attacks):
            return  # The other line is likely to win a tile to wait on.
        weight = max(worths.temple, sum(map(worths.site, ours)) - sum(map(worths.site, theirs)))
        if len(ours) == 1:
            words = _site_words(ours[0], "one_more_site" if other.sites else "only_site")
        else:
            key = "reasons.more_sites" if other.sites else "reasons.only_sites"
            worth = points(sum(site.points for site in best.sites))
            words = phrase(key, count=len(best.sites), points=worth, other=len(other.sites))
        yield Reason(weight, "sites", words)
        return
    sooner = [late.rounds - soon.rounds for soon, late in zip(ours, theirs, strict=False)]
    if sum(sooner) > 0:
        words = phrase("reasons.sooner", count=max(sooner))
        yield Reason(worths.round * sum(sooner), "sites", words)
    total, other_total = (sum(s.points + s.at_end for s in each.sites) for each in (best, other))
    if total > other_total:
        has_goals = any(site.at_end for site in (*best.sites, *other.sites))
        key = "reasons.richer_with_goals" if has_goals else "reasons.richer"
        words = phrase(key, points=points(total), other=other_total)
        yield Reason(total - other_total, "sites", words)
    if best.last_temple:
        return  # The game ends before a stat could help.
    # A stat is seldom the cause if the temples are worth less even with it.
    is_poorer = sum(map(worths.site, ours)) < sum(map(worths.site, theirs))
    for stat in range(len(STATS)):
        change = sum(site.stats[stat] for site in ours) - sum(site.stats[stat] for site in theirs)
        if change > 0:
            raising = [site for site in ours if site.stats[stat] > 0]
            site = max(raising or theirs, key=lambda each: abs(each.stats[stat]))
            weight = worths.stat(stat, change) / (3 if is_poorer else 1)
            yield Reason(weight, "stats", stat_change(site, stat), is_fault=not raising)


def _of_goals(best: Outlook, other: Outlook, worths: Worths) -> Iterator[Reason]:
    if (more := best.income - other.income) > 0:
        yield Reason(1.5 * more, "income", phrase("reasons.income", points=points(more)))
    for goal in sorted({*best.contests, *other.contests}) if worths.progress >= _LATE else ():
        lead, before = best.contests.get(goal, 0), other.contests.get(goal, 0)
        if lead > before:
            holder, _, power = best.game_set.held_powers[goal]
            change = "level" if lead == 0 else "changes_hands" if before else "leads"
            words = phrase(f"reasons.goal.{change}", sentence=sentence_of(power, holder))
            yield Reason(worths.progress * (lead - before), "goals", words)
