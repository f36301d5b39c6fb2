"""The month in the town as a story, week by week. It groups people, and leaves out the dull."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from msgspec.structs import replace

from processor.game.calendar import Month
from processor.game.events import Circular, Dispatch, TownNews
from processor.game.names import Slug
from processor.reports.people import People, Person
from processor.reports.public import Town
from processor.reports.rendering import listed, macros, sentence, words
from processor.reports.words.picking import Picker

_MOST_OF_A_KIND = 6  # in a week, of those that take a sentence each
_MOST_NAMED = 12  # in a list


class Chapter(NamedTuple):
    title: str
    paragraphs: tuple[str, ...]


class Introducer:
    """Gives a character in full the first time, and by his surname after that."""

    def __init__(self, people: People) -> None:
        self.people, self._met = people, set[Slug]()

    def __call__(self, slug: Slug, style: str = "full") -> Person:
        """Where the news is of his rank or his title, `style` can be "titled" or "name" to leave that out."""
        who, is_known = self.people[slug], slug in self._met
        self._met.add(slug)
        return who if is_known else replace(who, short=getattr(who, style))

    def all(self, slugs: Iterable[Slug], style: str = "full") -> str:
        everyone = list(dict.fromkeys(slugs))
        named = everyone if len(everyone) <= _MOST_NAMED else everyone[: _MOST_NAMED - 1]
        others = [f"{len(everyone) - len(named):,} others"] * (len(named) < len(everyone))
        return listed([*(self(slug, style) for slug in named), *others])


def chapters_in(told: Iterable[str], new_paragraph: str) -> list[Chapter]:
    """Each text is a title and then its paragraphs. One that has none is left out."""
    parts = ([*filter(None, map(sentence, str(text).split(new_paragraph)))] for text in told)
    return [Chapter(title, tuple(paragraphs)) for title, *paragraphs in filter(None, parts) if paragraphs]


def chapters_of(town: Town, month: Month) -> list[Chapter]:
    said, who, pick = macros("words/week-by-week.txt"), Introducer(town.people), Picker(f"{month}/town")
    weeks: dict[int, dict[type[TownNews], list[TownNews]]] = {}
    for news in (
        news for news in town.news if not (news.is_to_come or isinstance(news, Dispatch | Circular))
    ):
        weeks.setdefault(news.week, {}).setdefault(type(news), []).append(news)

    def told(name: str, items: list[Any]) -> str:
        noun = words()["counted_as"].get(name)
        most = _MOST_OF_A_KIND if noun else _MOST_NAMED * 2
        more = said.more(noun or "such item", len(items) - most)
        return f"{words()[f'news_{name}'](items[:most], who, pick)} {more}"

    chapters, told_before = [], set[object]()
    for week, kinds in sorted(weeks.items()):
        paragraphs, stories = dict[int, list[str]](), list[Any]()
        for kind in sorted(kinds, key=lambda kind: (kind.paragraph, -kind.interest)):
            for name, items in kind.gathered(kinds[kind], told_before).items():
                if kind.stands_alone:
                    stories += [(name, [item]) for item in items]
                elif items:
                    paragraphs.setdefault(kind.paragraph, []).append(told(name, items))
        # The stories come last, or a line about someone at a club would seem to go on from one.
        texts = [*map(" ".join, paragraphs.values()), *(told(*story) for story in stories)]
        if written := tuple(filter(None, map(sentence, texts))):
            chapters.append(Chapter(sentence(said.title(week)), written))
    return chapters


def diary_of(town: Town) -> list[str]:
    """What is announced for next month, week by week."""
    to_come: list[Any] = [news for news in town.news if news.is_to_come]
    return [diary_entry(news, town) for news in sorted(to_come, key=lambda news: news.for_week)]


def diary_entry(news: TownNews, town: Town) -> str:
    return sentence(words()[f"diary_{news.kind}"](news, town.people, lambda slug: town.people[slug].name))
