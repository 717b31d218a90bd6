"""The parts that several reasons share."""

from kami.bots.teacher.reasons.odds import BattleOdds
from kami.bots.teacher.reasons.sites import Site
from kami.sets import STATS
from kami.words import Phrase, phrase


def points(count: int) -> Phrase:
    return phrase("table.points", count=count)


def when(rounds: int) -> Phrase:
    return phrase("reasons.when", count=rounds)


def wins(share: float) -> Phrase:
    tenths = round(10 * share)
    how_many = {0: "none", 10: "all"}.get(tenths, "some")
    return phrase(f"reasons.battles.{how_many}", count=tenths)


def wins_and_ties(odds: BattleOdds) -> Phrase:
    """Names the ties too, where the wins alone would make a battle look worse than it is."""
    ties = round(10 * (1 - odds.wins - odds.losses))
    if odds.wins >= 0.5 or ties < 2:
        return wins(odds.wins)
    key = "all_ties" if ties == 10 else "with_ties" if round(10 * odds.wins) else "some_ties"
    return phrase(f"reasons.battles.{key}", wins=wins(odds.wins), count=ties)


def stat_name(stat: int) -> Phrase:
    return phrase(f"terms.stat.{STATS[stat]}")


def gain(site: Site) -> Phrase:
    """Says what a temple gives: its points, any at the end, and any change to a stat."""
    words = points(site.points)
    if site.at_end > 0:
        words = phrase("reasons.gain.at_end", points=words, count=site.at_end)
    for stat, change in enumerate(site.stats):
        if change:
            amount = f"{change:+}".replace("-", "−")
            words = phrase("reasons.gain.stat", points=words, stat=stat_name(stat), change=amount)
    return words


def stat_change(site: Site, stat: int) -> Phrase:
    """Tells of a stat that the better line's temple raises, or that the worse line's lowers."""
    key = "reasons.raises_stat" if site.stats[stat] > 0 else "reasons.lowers_stat"
    return phrase(key, pawn=site.pawn, stat=stat_name(stat), count=abs(site.stats[stat]))


def otherwise(is_hint: bool) -> Phrase:
    """Starts a sentence about the worse line. A hint shows no such line."""
    return phrase("reasons.otherwise" if is_hint else "reasons.other_way")
