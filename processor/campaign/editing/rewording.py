"""A week that was not understood, which the GM puts into the rules' words for its player."""

from msgspec import Struct

from processor.campaign.editing.orders import paste_orders
from processor.campaign.editing.rulings import add_ruling
from processor.campaign.folder.paths import Folder
from processor.campaign.month.open_month import OpenMonth
from processor.campaign.month.order_files import Gathered
from processor.game.activities import OTHER
from processor.reading.errors import LeftToTheGm, Unclear
from processor.reading.orders.weeks.reader import WeekReader
from processor.reading.orders.weeks.shorthand import Shorthand
from processor.reading.rulings.worksheet import WorksheetRow
from processor.reading.text import one_line, straight
from processor.reports.forms import as_typed
from processor.reports.rendering import macros, sentence


class RewordedWeek(Struct):
    name: str
    amendment: str
    advice: str


class Reworder:
    """It takes each character's weeks in order, since one may lean on another that has just been reworded."""

    def __init__(self, now: OpenMonth, gathered: Gathered) -> None:
        self._context, self._shorthand = now.context, Shorthand(WeekReader(now.context), now.context)
        self._weeks = {
            slug: {number: week for number, week in enumerate(orders.weeks, 1) if week}
            for slug, orders in gathered.orders.items()
        }

    def rewording(self, row: WorksheetRow, words: str) -> RewordedWeek:
        if row.typed:
            raise Unclear("Either put the week in other words, or rule on it. Empty one or the other.")
        if row.character not in self._weeks:
            raise Unclear("This is a standing order, and no orders have come. Paste some in, or rule on it.")
        who, number, weeks = (
            self._context.cast.characters[row.character],
            row.week or 0,
            self._weeks[row.character],
        )
        try:
            week = self._shorthand.week(straight(one_line(words)), number, weeks, who)
        except LeftToTheGm as unclear:
            raise Unclear(str(unclear).replace(", so it goes to the GM for a ruling", "")) from None
        if week.activity == OTHER:
            raise Unclear('Write a week that the rules provide, such as "rest".')
        weeks[number], meant = week, week.as_ordered(self._context.cast.name_of)
        amendment = f"character: {as_typed(who.name)}\namend: yes\nweek {number}: {as_typed(meant)}\n"
        return RewordedWeek(
            who.name, amendment, sentence(macros("words/letter.txt").reworded(row.order, meant))
        )


def reword(folder: Folder, it: RewordedWeek) -> None:
    """His letter tells him, or he would write the same again next month."""
    paste_orders(folder, it.amendment, replacing=False)
    add_ruling(folder, "letters", {"to": [it.name], "text": [it.advice]})
