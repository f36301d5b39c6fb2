"""Keeping a player's words as one of the campaign's phrases, once the GM has played them as some week."""

from processor.campaign.editing.settings import changed_settings, sheet_of_table
from processor.campaign.editing.yaml_edits import Changes
from processor.campaign.folder.paths import Folder
from processor.game.rulings import Decision
from processor.problems import Mistakes
from processor.reading import limits
from processor.reading.context import Context
from processor.reading.errors import Unclear
from processor.reading.orders.weeks.own_phrases import phrase_for
from processor.reading.orders.weeks.reader import WeekReader


def with_phrases(folder: Folder, context: Context, lessons: dict[str, Decision | None]) -> bytes:
    """What campaign.yaml would be with a phrase for each ruling. `lessons` is by the field of each tick."""
    phrases, mistakes = dict[str, str](), Mistakes({})
    for field, decision in lessons.items():
        try:
            wording, meaning = _phrase_of(decision, folder, context)
            if phrases.setdefault(wording, meaning) != meaning:
                raise Unclear("You have played these words as something else too. Keep only one of them.")
        except Unclear as unclear:
            mistakes.by_field[field] = str(unclear)
    if mistakes.by_field:
        raise mistakes
    changes: Changes = {("rules", "phrases", wording): meaning for wording, meaning in phrases.items()}
    return changed_settings(folder, changes, lambda _: next(iter(lessons)))[0]


def _phrase_of(decision: Decision | None, folder: Folder, context: Context) -> tuple[str, str]:
    if not (decision and decision.play_as):
        raise Unclear("Say what to play it as, or take this tick away.")
    if sheet := sheet_of_table(folder, "phrases"):
        raise Unclear(f"Your phrases are kept in {sheet}. Add it there, and take this tick away.")
    wording, meaning = phrase_for(decision.order, decision.play_as, context)
    if len(wording) > limits.NAME:
        raise Unclear(f"A phrase can have at most {limits.NAME} characters. Take this tick away.")
    taught = WeekReader(context.with_phrases({wording: meaning}))
    if taught.in_own_words(decision.order) != decision.play_as:
        raise Unclear(
            "These words have a meaning of their own, or none without this man. Take this tick away."
        )
    return wording, meaning
