"""A sword duel as a story that follows its moves. A long one is told by its turning points."""

from itertools import accumulate, groupby

from processor.game.names import Slug
from processor.game.swords.fight import Fight
from processor.reports.fights import SeenBlow, SeenFight, TurnRow, turn_rows
from processor.reports.public import PublicAffair
from processor.reports.rendering import macros, sentence
from processor.reports.words.picking import Picker
from processor.reports.words.turning_points import in_paragraphs, turning_points

_TOLD_WHOLE = 7  # passes, each being the blows of one turn
_A_PARAGRAPH = 4


def paragraphs_of(affair: PublicAffair, fight: SeenFight, pick: Picker) -> list[str]:
    said = macros("words/swordplay.txt")
    passes = [list(blows) for _, blows in groupby(fight.blows, lambda blow: blow.turn)]
    told, last = [], -1
    for place in turning_points([{it.by: it.gravity for it in blows} for blows in passes], _TOLD_WHOLE):
        words, pause = "", passes[place][0].turn - (passes[last][0].turn if last >= 0 else 0) - 1
        if between := [blow for blows in passes[last + 1 : place] for blow in blows]:
            words, pause = pick.fresh(affair.sides, said.passed_over, affair, between) + " ", -1
        told.append(words + pick.fresh(affair.sides, said.a_pass, affair, passes[place], pause, last < 0))
        last = place
    return in_paragraphs(told or [pick.fresh(affair.sides, said.no_blow, affair)], _A_PARAGRAPH)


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
