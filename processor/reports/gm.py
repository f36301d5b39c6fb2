"""The GM's page: everything, with what needs him at the top."""

from msgspec import Struct

from processor.game.activities import Week
from processor.game.characters import Character
from processor.game.month.month_end import Succeeded
from processor.game.month.rulings import ChargeUnpaid, RulingLimited
from processor.game.month.weeks import WeekSpent
from processor.game.names import Slug
from processor.game.record import AffairRecord, MonthRecord
from processor.problems import Problem
from processor.reports.private import Letter, Statement
from processor.reports.rendering import macros, sentence
from processor.reports.stories import Paper, Story
from processor.reports.wording import Wording


class FullAffair(Struct):
    story: Story
    why: str
    working: list[tuple[str, str]]


class Dossier(Struct):
    who: Character
    notes: list[str]
    statements: list[Statement]
    sent: list[tuple[str, str]]


class GmPage(Struct):
    problems: list[Problem]
    nmrs: list[Character]
    held_over: set[Slug]
    messages: list[tuple[str, str]]
    awaited: list[str]
    affairs: list[FullAffair]
    dossiers: list[Dossier]
    other_files: list[tuple[str, str]]


def dossier_of(letter: Letter) -> Dossier:
    return Dossier(letter.briefing.who, letter.notes, letter.statements, [])


def gm_page(record: MonthRecord, paper: Paper, dossiers: list[Dossier]) -> GmPage:
    wording, inputs = Wording(record.closing.characters), record.inputs
    by_slug = {dossier.who.slug: dossier for dossier in dossiers}
    other_files: list[tuple[str, str]] = []
    for sent in inputs.submissions:
        (by_slug[sent.character].sent if sent.character else other_files).append((sent.file, sent.text))
    return GmPage(
        problems=[problem for sent in inputs.submissions for problem in sent.problems],
        nmrs=[
            who for who in record.closing.characters.values() if who.alive and who.nmr and not who.away_until
        ],
        held_over={slug for slug, prospect in record.outlook.prospects.items() if prospect.held_over},
        messages=[
            (wording.name(slug), sent.to_the_gm) for slug, sent in inputs.orders.items() if sent.to_the_gm
        ],
        awaited=rulings_awaited(record),
        affairs=[
            FullAffair(story, affair.why, _working(affair, record, wording))
            for affair, story in zip(record.affairs, paper.stories, strict=True)
        ],
        dossiers=dossiers,
        other_files=other_files,
    )


def rulings_awaited(record: MonthRecord) -> list[str]:
    words, name = macros("words/gm.txt"), Wording(record.closing.characters).name
    awaited = [
        words.swords(*map(name, affair.sides), affair.left_to_gm, record.outlook.swords_wait)
        for affair in record.closing.affairs
        if affair.left_to_gm
    ]
    for note in record.notes:
        match note:
            case WeekSpent(week=Week(activity="other")):
                awaited.append(words.other(name(note.character), note.number, note.week.text))
            case Succeeded():
                awaited.append(words.newcomer(name(note.heir), name(note.character)))
            case ChargeUnpaid():
                awaited.append(words.unpaid(name(note.character), note.amount, note.reason))
            case RulingLimited():
                awaited.append(words.limited(name(note.character), note.account))
    return [sentence(text) for text in awaited]


def _working(affair: AffairRecord, record: MonthRecord, wording: Wording) -> list[tuple[str, str]]:
    explain = macros(f"{record.closing.code}/working.txt").explain
    return [
        (wording.name(event.by), sentence(explain(type(event).__name__, event, record.rules, affair.paces)))
        for event in affair.events
    ]
