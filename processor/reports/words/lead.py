"""The month's biggest story, which goes first. Duels and the town's news each give their own `weight`."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from processor.reports.public import Gazette
from processor.reports.rendering import sentence, words
from processor.reports.words.picking import Picker

_DEATH, _ARTICLE, _NEW_AT_THE_TOP = 85, 65, 42


class Lead(NamedTuple):
    """A duel or an article leads as it stands. Any other `news` gets a headline and a few words."""

    kind: Literal["duel", "article", "news", ""]
    headline: str = ""
    text: str = ""


def lead_of(
    gazette: Gazette, of_the_front: Iterable[tuple[int, str, tuple[object, ...]]], pick: Picker
) -> Lead:
    stories = [*_stories(gazette), *((weight, 0, name, about) for weight, name, about in of_the_front)]
    *_, name, about = max(stories, key=lambda story: story[:2], default=(0, 0, "", ()))
    if name in ("duel", "article", ""):
        return Lead("duel" if name == "duel" else "article" if name else "")
    headline, text = (sentence(words()[f"{part}_{name}"](*about, pick)) for part in ("headline", "lead"))
    return Lead("news", headline, text)


def _stories(gazette: Gazette) -> Iterator[tuple[int, int, str, tuple[object, ...]]]:
    """Each candidate's weight, the Social Level that breaks a tie, its macro's name and its arguments."""
    yield from ((affair.weight, 0, "duel", ()) for affair in gazette.duels[:1])
    yield from ((_ARTICLE, 0, "article", ()) for _ in gazette.articles[:1])
    yield from (
        (_DEATH, gone.standing.level, "death", (gone,)) for gone in gazette.obituaries if not gone.killer
    )
    for top in (top for top in gazette.standings[:1] if top.moved):
        fallen = next((row for row in gazette.standings if row.place == 1 - (row.moved or 0) > 1), None)
        yield _NEW_AT_THE_TOP, 0, "at_the_top", (top, fallen)
    if not (town := gazette.town):
        return
    levels = {row.who.slug: row.level for row in gazette.standings}
    for news in (news for news in town.news if news.weight):
        yield news.weight, levels.get(news.character, 0), news.kind, (news, town.people)
