"""The gazette's sections, from which come its printing, its shortening for mail and its corrections.

Each has a macro of its name in both `gazette-items` templates, which prints one of its items.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from msgspec import Struct

from processor.game.record import PublishedDice
from processor.reports.words.stories import Paper

_AN_AFFAIR = "The report of an affair of honour has changed."


class Section(NamedTuple):
    """One part of the gazette. One with no `title` has a place of its own in the gazette's templates."""

    name: str
    items: Callable[[Paper], list[Any]]
    counted_as: tuple[str, str]  # one item, and several
    title: str = ""
    corrected: str = ""  # what a correction says if it has changed
    share: int = 2  # of a shortened copy; one that needs less leaves the rest to the others
    shortest_first: bool = False  # no item matters most, so one that is long must not keep out many


# In the order of printing.
SECTIONS = (
    Section("changed_duels", lambda paper: paper.gazette.changed_duels, ("changed duel", "changed duels")),
    Section(
        "articles", lambda paper: paper.gazette.articles, ("article", "articles"),
        corrected="The news has changed.", shortest_first=True,
    ),
    Section(
        "duels", lambda paper: paper.told(paper.gazette.duels), ("duel", "duels"),
        corrected=_AN_AFFAIR, share=3,
    ),
    Section(
        "settled", lambda paper: paper.told(paper.gazette.settled),
        ("affair settled without a shot", "affairs settled without a shot"),
        "Settled without a shot", _AN_AFFAIR,
    ),
    Section(
        "pending", lambda paper: paper.told(paper.gazette.pending),
        ("pending challenge", "pending challenges"), "Challenges pending", _AN_AFFAIR,
    ),
    Section(
        "dispatches", lambda paper: paper.dispatches, ("dispatch", "dispatches"),
        "Dispatches from the front", "The dispatches have changed.", share=3,
    ),
    Section(
        "obituaries", lambda paper: paper.obituaries, ("obituary", "obituaries"),
        "Obituaries", "The obituaries have changed.",
    ),
    Section(
        "circular", lambda paper: paper.circular, ("item of court news", "items of court news"),
        "The court circular", "The court circular has changed.",
    ),
    Section(
        "town", lambda paper: paper.town, ("part of the month in town", "parts of the month in town"),
        "The month in town", "The story of the month in town has changed.", share=3,
    ),
    Section(
        "talk", lambda paper: paper.talk, ("item of gossip", "items of gossip"),
        "The talk of the town", "The talk of the town has changed.", shortest_first=True,
    ),
    Section(
        "diary", lambda paper: paper.diary, ("party to come", "parties to come"),
        "The diary for next month", "The diary has changed.", shortest_first=True,
    ),
    Section(
        "press", lambda paper: paper.gazette.press, ("piece of press", "pieces of press"),
        "From our correspondents", "The players' press has changed.", shortest_first=True,
    ),
    Section(
        "standings", lambda paper: paper.gazette.standings, ("row of the standings", "rows of the standings")
    ),
)  # fmt: skip


class Contents(Struct):
    """What one copy of a gazette prints. `left_out` counts what each section has lost in the mail."""

    notice: str
    printed: dict[str, list[Any]]
    dice: list[PublishedDice]
    left_out: dict[str, int] = {}
    sections: tuple[Section, ...] = SECTIONS


def contents_of(paper: Paper) -> Contents:
    """The whole gazette."""
    gazette = paper.gazette
    printed = {section.name: section.items(paper) for section in SECTIONS}
    return Contents(gazette.notice, printed, gazette.earlier_dice + ([gazette.dice] if gazette.dice else []))
