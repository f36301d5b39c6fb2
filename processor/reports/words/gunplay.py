"""A pistol duel as a story that follows its shots. A long one is told by its turning points."""

from itertools import groupby

from processor.reports.public import PublicAffair
from processor.reports.rendering import macros
from processor.reports.words.picking import Picker
from processor.reports.words.turning_points import in_paragraphs, turning_points

_TOLD_WHOLE = 3  # exchanges
_A_PARAGRAPH = 3


def preliminaries_of(affair: PublicAffair, code: str, pick: Picker) -> str:
    before = [sight for sight in affair.sights if not sight.exchange]
    return (
        pick.fresh(affair.sides, macros(f"{code}/story.txt").preliminaries, affair, before) if before else ""
    )


def paragraphs_of(affair: PublicAffair, code: str, pick: Picker) -> list[str]:
    own, common = macros(f"{code}/story.txt"), macros("words/affairs.txt")
    exchanges = [list(sights) for number, sights in groupby(affair.sights, lambda it: it.exchange) if number]
    wounds = [
        {it.by: own.gravity.get(it.result, 0) for it in sights if it.place not in own.no_wound}
        for sights in exchanges
    ]
    told, last = [], -1
    for place in turning_points(wounds, _TOLD_WHOLE):
        words = ""
        if count := place - last - 1:
            sights = [sight for between in exchanges[last + 1 : place] for sight in between]
            hits = [slug for moment in wounds[last + 1 : place] for slug in moment if moment[slug]]
            words = pick.fresh(affair.sides, common.passed_over, affair, count, hits, sights) + " "
        told.append(words + pick.fresh(affair.sides, own.exchange, affair, place + 1, exchanges[place]))
        last = place
    return in_paragraphs(told, _A_PARAGRAPH)
