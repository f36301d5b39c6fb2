"""A sword duel as a story that follows its moves. A long one is told by its turning points."""

from collections.abc import Sequence
from itertools import accumulate, groupby
from typing import TypeAlias

from processor.game.names import Slug
from processor.game.swords.fight import Fight
from processor.reports.fights import SeenBlow, SeenFight, TurnRow, turn_rows
from processor.reports.public import PublicAffair
from processor.reports.rendering import macros, sentence
from processor.reports.words.picking import Picker

_TOLD_WHOLE = 7  # passes
_A_PARAGRAPH = 4

Pass: TypeAlias = list[SeenBlow]  # the blows of one turn


def paragraphs_of(affair: PublicAffair, fight: SeenFight, pick: Picker) -> list[str]:
    said = macros("words/swordplay.txt")
    passes = [list(blows) for _, blows in groupby(fight.blows, lambda blow: blow.turn)]
    told, last = [], -1
    for place in _turning_points(passes):
        if between := [blow for blows in passes[last + 1 : place] for blow in blows]:
            lead = said.passed_over(affair, between, pick)
        else:
            pause = passes[place][0].turn - (passes[last][0].turn if last >= 0 else 0) - 1
            lead = said.pause(pause, last < 0, pick)
        told.append(f"{lead} {said.a_pass(affair, passes[place], pick)}")
        last = place
    paragraphs = [" ".join(told[start : start + _A_PARAGRAPH]) for start in range(0, len(told), _A_PARAGRAPH)]
    paragraphs = paragraphs or [said.no_blow(fight.turns)]
    paragraphs[-1] += f" {said.ending(affair, pick)}"
    return paragraphs


def _turning_points(passes: list[Pass]) -> Sequence[int]:
    """The first and last, and each man's first wound given and his worst."""
    if len(passes) <= _TOLD_WHOLE:
        return range(len(passes))
    wounds: dict[Slug, list[tuple[int, int]]] = {}
    for place, blow in ((place, blow) for place, blows in enumerate(passes) for blow in blows if blow.wound):
        wounds.setdefault(blow.by, []).append((-blow.gravity, place))
    given = (place for his in wounds.values() for _, place in (his[0], min(his)))
    points = {0, *given, len(passes) - 1}
    # To pass over a single one would take as many words as to tell it.
    return sorted(points | {place + 1 for place in points if place + 2 in points})


def table_of(affair: PublicAffair, reader: Slug = "", own: Fight | None = None) -> list[TurnRow]:
    """A duellist's has him first, with the figures of the blows that were aimed at him."""
    if not affair.fight:
        return []
    said, first = macros("words/swordplay.txt").in_a_row, reader or affair.challenger.slug
    at_him = {it.turn: it for it in own.blows if it.by != reader} if own else {}
    taken = dict(zip(at_him, accumulate(it.damage for it in at_him.values()), strict=True))

    def outcome(blow: SeenBlow) -> str:
        if own and blow.by != reader:
            return sentence(said(blow, "You", at_him[blow.turn], own.health[reader] - taken[blow.turn]))
        return sentence(said(blow, affair.facing(blow.by), None, None))

    return turn_rows(affair.fight, (first, affair.facing(first).slug), outcome)
