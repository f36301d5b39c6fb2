"""The month's biggest story, which goes first. A duel's weight on this scale is `PublicAffair.weight`."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from processor.game.town.news import Conquest, Scandal, Wedding
from processor.reports.public import Gazette
from processor.reports.rendering import macros, sentence
from processor.reports.words.picking import Picker

_DEATH, _ARTICLE, _WEDDING, _WIFE, _SCANDAL, _NEW_AT_THE_TOP, _LADY_TAKEN = 85, 65, 55, 52, 45, 42, 40


class Lead(NamedTuple):
    """A duel or an article leads as it stands. Any other `news` gets a headline and a few words."""

    kind: Literal["duel", "article", "news", ""]
    headline: str = ""
    text: str = ""


def lead_of(gazette: Gazette, pick: Picker) -> Lead:
    said = macros("words/lead.txt")
    *_, name, about = max(_stories(gazette), key=lambda it: it[:2], default=(0, 0, "", ()))
    if name in ("duel", "article", ""):
        return Lead("duel" if name == "duel" else "article" if name else "")
    headline, text = (sentence(getattr(said, name + part)(*about, pick)) for part in ("_headline", ""))
    return Lead("news", headline, text)


def _stories(gazette: Gazette) -> Iterator[tuple[int, int, str, tuple[object, ...]]]:
    """Each with its weight, the Social Level that breaks a tie, its macro's name and what that is given."""
    yield from ((affair.weight, 0, "duel", ()) for affair in gazette.duels[:1])
    yield from ((_ARTICLE, 0, "article", ()) for _ in gazette.articles[:1])
    yield from ((_DEATH, it.standing.level, "death", (it,)) for it in gazette.obituaries if not it.killer)
    for top in (top for top in gazette.standings[:1] if top.moved):
        fallen = next((row for row in gazette.standings if row.place == 1 - (row.moved or 0) > 1), None)
        yield _NEW_AT_THE_TOP, 0, "at_the_top", (top, fallen)
    if not (town := gazette.town):
        return
    levels = {row.who.slug: row.level for row in gazette.standings}
    for it in town.doings:
        level, about = levels.get(it.character, 0), (it, town.people)
        if isinstance(it, Wedding):
            yield _WEDDING, level, "wedding", about
        elif isinstance(it, Scandal):
            yield _WIFE if it.wife else _SCANDAL, level, "scandal", about
        elif isinstance(it, Conquest) and it.keeper:
            yield _LADY_TAKEN, level, "conquest", about
