"""A week that was not understood, which the GM puts into the rules' words for its player."""

from msgspec import Struct

from processor.campaign.editing.orders import paste_orders
from processor.campaign.editing.rulings import add_ruling
from processor.campaign.folder.paths import Folder
from processor.campaign.month.open_month import OpenMonth
from processor.campaign.month.order_files import Gathered
from processor.game.activities import OTHER
from processor.reading.errors import Unclear
from processor.reading.orders.reader import OrderReader
from processor.reading.rulings.worksheet import WorksheetRow
from processor.reading.text import one_line
from processor.reports.forms import as_typed
from processor.reports.rendering import macros, sentence


class Rewording(Struct):
    name: str
    amendment: str
    advice: str


def rewording_of(row: WorksheetRow, words: str, now: OpenMonth, gathered: Gathered) -> Rewording:
    if row.typed:
        raise Unclear("Either put the week in other words, or rule on it. Empty one or the other.")
    if row.character not in gathered.orders:
        raise Unclear("This is a standing order, and no orders have come. Paste some in, or rule on it.")
    name = now.context.cast.name_of(row.character)
    amendment = f"character: {as_typed(name)}\namend: yes\nweek {row.week}: {one_line(words)}\n"
    reading = OrderReader(now.context).read(amendment, "", now.month)
    if reading.problems:
        raise Unclear(reading.problems[0].message.replace(", so it goes to the GM for a ruling", ""))
    week = reading.orders.weeks[-1] if reading.orders and reading.orders.weeks else None
    if week is None or week.activity == OTHER:
        raise Unclear('Write a week that the rules provide, such as "rest".')
    meant = week.as_ordered(now.context.cast.name_of)
    return Rewording(name, amendment, sentence(macros("words/letter.txt").reworded(row.order, meant)))


def reword(folder: Folder, it: Rewording) -> None:
    """His letter tells him, or he would write the same again next month."""
    paste_orders(folder, it.amendment, replacing=False)
    add_ruling(folder, "letters", {"to": [it.name], "text": [it.advice]})
