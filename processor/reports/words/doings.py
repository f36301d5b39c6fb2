"""The month in the town as a story, week by week. It groups people, and leaves out the dull."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from msgspec.structs import replace

from processor.game.calendar import Month
from processor.game.names import Slug
from processor.game.town.news import Seen
from processor.reports.people import People, Person
from processor.reports.public import Town
from processor.reports.rendering import listed, macros, sentence
from processor.reports.words.picking import Picker

_MOST_OF_A_KIND = 6  # in a week, of those that take a sentence each
_MOST_NAMED = 12  # in a list
# Each paragraph's kinds of news, the most talked of first.
_PARAGRAPHS = (
    ("wedding", "scandal", "doorstep", "conquest", "parting"),
    ("elected", "unclubbed", "party", "party_again", "escort", "feud", "luck", "robbery", "default"),
    ("promotion", "recruit", "resignation"),
)
_A_SENTENCE_EACH = ("wedding", "scandal", "doorstep", "feud", "party")


class Chapter(NamedTuple):
    title: str
    paragraphs: tuple[str, ...]


class Party(NamedTuple):
    character: Slug
    club: str
    guests: tuple[Slug, ...]


class _Mentions:
    """A character has his whole name the first time, and his surname after that."""

    def __init__(self, people: People) -> None:
        self._people, self._met = people, set[Slug]()

    def __call__(self, slug: Slug) -> Person:
        who, is_known = self._people[slug], slug in self._met
        self._met.add(slug)
        return who if is_known else replace(who, short=who.name)

    def all(self, slugs: Iterable[Slug]) -> str:
        everyone = list(dict.fromkeys(slugs))
        named = everyone if len(everyone) <= _MOST_NAMED else everyone[: _MOST_NAMED - 1]
        others = [f"{len(everyone) - len(named):,} others"] * (len(named) < len(everyone))
        return listed([*map(self, named), *others])


def chapters_of(town: Town, month: Month) -> list[Chapter]:
    said, who, pick = macros("words/doings.txt"), _Mentions(town.people), Picker(f"{month}/town")
    weeks: dict[int, dict[str, list[Any]]] = {}
    for doing in town.doings:
        weeks.setdefault(doing.week, {}).setdefault(doing.kind, []).append(doing)
    chapters, told_before = [], set[object]()
    for week, kinds in sorted(weeks.items()):
        kinds |= _at_the_clubs(kinds.pop("seen", []), told_before)

        def told(kind: str, items: list[Any]) -> str:
            most = _MOST_OF_A_KIND if kind in _A_SENTENCE_EACH else _MOST_NAMED * 2
            return f"{getattr(said, kind)(items[:most], who, pick)} {said.more(kind, len(items) - most)}"

        paragraphs = (
            sentence(" ".join(told(kind, kinds[kind]) for kind in subject if kinds.get(kind)))
            for subject in _PARAGRAPHS
        )
        if written := tuple(filter(None, paragraphs)):
            chapters.append(Chapter(sentence(said.title(week)), written))
    return chapters


def _at_the_clubs(seen: list[Seen], told_before: set[object]) -> dict[str, list[Any]]:
    """A member who sat alone is no news, nor a couple who have been seen already this month."""
    guests: dict[tuple[Slug, str], list[Slug]] = {}
    for it in (it for it in seen if it.host):
        guests.setdefault((it.host, it.club), []).append(it.character)
    parties = sorted(
        (Party(*host, tuple(his)) for host, his in guests.items()), key=lambda it: -len(it.guests)
    )
    kinds: dict[str, list[Any]] = {
        "party": [it for it in parties if it not in told_before],
        "party_again": [it for it in parties if it in told_before],
        "escort": [it for it in seen if it.lady and (it.character, it.lady) not in told_before],
    }
    told_before.update(parties, ((it.character, it.lady) for it in seen))
    return kinds
