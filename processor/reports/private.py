"""One character's month, as his player may see it."""

from typing import Any, NamedTuple

from msgspec import Struct

from processor.game.calendar import Month
from processor.game.codes import CODES
from processor.game.events import Note
from processor.game.ledger import ACCOUNTS, Account, Figures, Line
from processor.game.names import Slug
from processor.game.record import AffairRecord, MonthRecord
from processor.problems import errors_in
from processor.reports.forms import Briefing, Briefings, label_of
from processor.reports.rendering import figure, macros, sentence, signed
from processor.reports.stories import Paper, Story
from processor.reports.wording import Wording


class OwnAffair(Struct):
    """The public story, and then what only this side knows."""

    story: Story
    working: list[str]


class Statement(NamedTuple):
    title: str
    opening: str
    lines: tuple[tuple[str, str], ...]
    closing: str


class Letter(Struct):
    campaign: str
    month: Month
    revision: int
    next_deadline: str | None
    briefing: Briefing
    urgent: list[str]
    affairs: list[OwnAffair]
    notes: list[str]
    statements: list[Statement]


def recipients(record: MonthRecord) -> list[Slug]:
    """The living, those who left this month, and the dead whose players wrote."""
    wrote = {sent.character for sent in record.inputs.submissions}
    return [
        slug
        for slug, who in record.closing.characters.items()
        if who.alive or who.left == record.month or slug in wrote
    ]


class Letters:
    """Sorts a month's record by character once, so that each letter costs the same in any size of game."""

    def __init__(self, record: MonthRecord, paper: Paper) -> None:
        self._record, self._gazette = record, paper.gazette
        self._code = CODES[record.closing.code]
        self._wording = Wording(record.closing.characters)
        self._briefings = Briefings(record.closing, record.outlook, record.rules)
        self._titles = {
            "sp": "Status Points",
            "cash": "Crowns",
            "skill": "Pistol Skill",
            "health": label_of(self._code.health_column),
            "level": "Social Level",
        }
        self._lines: dict[Slug, list[Line]] = {}
        self._notes: dict[Slug, list[Note]] = {}
        self._affairs: dict[Slug, list[tuple[AffairRecord, Story]]] = {}
        for line in record.ledger:
            self._lines.setdefault(line.character, []).append(line)
        for note in record.notes:
            self._notes.setdefault(note.character, []).append(note)
        for affair, story in zip(record.affairs, paper.stories, strict=True):
            for slug in affair.sides:
                self._affairs.setdefault(slug, []).append((affair, story))
        self._troubles: dict[Slug, list[str]] = {}
        words = macros("words/letter.txt")
        for sent in record.inputs.submissions:
            if not (sent.character and (errors := errors_in(sent.problems))):
                continue
            if sent.used:
                troubles = [words.not_understood(error) for error in errors]
            else:
                troubles = [words.unusable(errors, doubled=sent.character in self._troubles)]
            self._troubles[sent.character] = [sentence(trouble) for trouble in troubles]

    def to(self, slug: Slug, key: str) -> Letter:
        briefing, gazette, words = self._briefings.of(slug, key), self._gazette, macros("words/letter.txt")
        urgent = [sentence(words.challenge(affair)) for affair in briefing.to_answer]
        if not briefing.who.alive:
            urgent.append(
                sentence(words.departed(briefing.who, self._wording.name(briefing.who.successor or "")))
            )
        return Letter(
            gazette.campaign,
            gazette.month,
            gazette.revision,
            gazette.next_deadline,
            briefing,
            urgent + self._troubles.get(slug, []),
            [OwnAffair(story, self.working(affair, slug)) for affair, story in self._affairs.get(slug, ())],
            self.notes(slug),
            self.statements(slug),
        )

    def notes(self, slug: Slug) -> list[str]:
        return [self._wording.note(note) for note in self._notes.get(slug, ())]

    def working(self, affair: AffairRecord, slug: Slug) -> list[str]:
        own: list[Any] = [known for event in affair.events if (known := self._code.known_to(event, slug))]
        explain = macros(f"{self._code.name}/working.txt").explain
        rival = self._wording.name(affair.challenged if slug == affair.challenger else affair.challenger)
        told = [explain(type(event).__name__, event, self._record.rules, affair.paces) for event in own]
        told.append(
            macros("words/letter.txt").true_reason(
                affair.result, affair.why, slug in affair.by, rival, bool(affair.events)
            )
        )
        return [words for words in map(sentence, told) if words]

    def statements(self, slug: Slug) -> list[Statement]:
        who, opening = self._record.closing.characters[slug], self._record.opening.get(slug, Figures())
        lines: dict[Account, list[tuple[str, str]]] = {"sp": [], "cash": []}
        for line in self._lines.get(slug, ()):
            lines.setdefault(line.account, []).append((self._wording.reason(line), signed(line.amount)))
        return [
            Statement(
                self._titles[name],
                figure(getattr(opening, name)),
                tuple(lines[name]),
                figure(getattr(who, name)),
            )
            for name in ACCOUNTS
            if name in lines
        ]
