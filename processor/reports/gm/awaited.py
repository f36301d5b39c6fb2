"""What a month leaves for the GM to do, and what he should know of his own rulings."""

from processor.game.month.month_end import Succeeded
from processor.game.month.rulings.adjustments import ChargeUnpaid, RulingLimited
from processor.game.month.rulings.recurring import ItemUnpaid
from processor.game.month.rulings.worksheet import Requested, Ruled
from processor.game.month.weeks import WeekSpent
from processor.game.record import MonthRecord
from processor.reports.rendering import macros, sentence
from processor.reports.words.wording import Wording


def rulings_awaited(record: MonthRecord) -> list[str]:
    """Sword duels, and the orders whose rows of the worksheet were left blank."""
    words, name = macros("words/gm.txt"), Wording(record.closing.characters).name
    ruled = {(it.character, it.week or it.order) for it in record.inputs.rulings.worksheet}
    awaited = [
        words.swords(*map(name, affair.sides), affair.left_to_gm, record.outlook.swords_wait)
        for affair in record.closing.affairs
        if affair.left_to_gm
    ]
    for note in record.notes:
        match note:
            case WeekSpent(slug, number, week) if record.rules.is_ruled(week) and (slug, number) not in ruled:
                awaited.append(words.unruled(name(slug), number, week.as_put_to_the_gm(name)))
            case Requested(slug, text) if (slug, text) not in ruled:
                awaited.append(words.unruled(name(slug), None, text))
    return [sentence(text) for text in awaited]


def worth_knowing(record: MonthRecord) -> list[str]:
    words, name = macros("words/gm.txt"), Wording(record.closing.characters).name
    told = [words.reminder(it, record.month) for it in record.reminders]
    told += [
        words.reminder(it, record.month)
        for it in record.closing.reminders
        if it.month == record.closing.month
    ]
    for note in record.notes:
        match note:
            case Succeeded():
                told.append(words.newcomer(name(note.heir), name(note.character)))
            case ChargeUnpaid():
                told.append(words.unpaid(name(note.character), note.amount, note.reason))
            case ItemUnpaid():
                told.append(words.item_unpaid(name(note.character), note.item))
            case RulingLimited():
                told.append(words.limited(name(note.character), note.account))
    told += [
        words.in_default(who.name, sum(loan.owed for loan in who.loans if loan.defaulted))
        for who in record.closing.characters.values()
        if record.rules.town and who.alive and who.in_default
    ]
    carried_out = {(note.character, note.week) for note in record.notes if isinstance(note, Ruled)}
    told += [
        words.unused(name(it.character), it.week, record.closing.characters[it.character].alive)
        for it in record.inputs.rulings.worksheet
        if (it.character, it.week) not in carried_out
    ]
    return [sentence(text) for text in told]
