"""What the site says of the ladies, the clubs and the regiments."""

from collections.abc import Iterator
from typing import TypeAlias

from processor.game.calendar import Month
from processor.game.names import slug_of
from processor.game.town.enemies import regiments_that_are
from processor.game.town.news import Luck, Seen
from processor.reports.public import Gazette, Placing
from processor.reports.rendering import macros, sentence

Subject: TypeAlias = tuple[str, str]  # "character", "lady", "club" or "regiment", and which
_ABOUT = {
    "character": "character", "keeper": "character", "enemy": "character", "lady": "lady", "given_up": "lady",
    "club": "club", "regiment": "regiment",
}  # fmt: skip


class Annals:
    """For each subject, what the gazettes have told of it, the latest month first."""

    def __init__(self, gazettes: list[Gazette]) -> None:
        self._lines: dict[Subject, dict[Month, list[str]]] = {}
        said = macros("words/doings.txt").for_the_record
        for month, town in ((it.month, it.town) for it in reversed(gazettes) if it.town):
            for doing in (it for it in town.doings if not isinstance(it, Seen | Luck)):
                line = sentence(said(doing, town.people))
                subjects = [(kind, getattr(doing, field, "")) for field, kind in _ABOUT.items()]
                for subject in (*subjects, *(("character", slug) for slug in getattr(doing, "rivals", ()))):
                    self._lines.setdefault(subject, {}).setdefault(month, []).append(line)

    def of(self, kind: str, name: str) -> dict[Month, list[str]]:
        return self._lines.get((kind, name), {})


def path_of(kind: str, name: str) -> str:
    return f"{kind}s/{slug_of(name)}.html"


def town_pages(gazette: Gazette) -> Iterator[tuple[str, str, str, dict[str, object]]]:
    """Each page's path, title, template and view, as of that gazette."""
    if not (town := gazette.town):
        return
    rules, held = town.rules, dict[Subject, list[Placing]]()
    for row in gazette.standings:
        if it := row.position:
            for subject in (("club", it.club), ("regiment", it.regiment), ("lady", it.wife or it.mistress)):
                held.setdefault(subject, []).append(row)
    seen: dict[str, list[Seen]] = {}
    for doing in (it for it in town.doings if isinstance(it, Seen)):
        seen.setdefault(doing.club, []).append(doing)
    view: dict[str, object] = {"rules": rules, "held": held, "month": gazette.month, "people": town.people}
    yield "town.html", "The town", "site/town.html", view
    yield "ladies.html", "The ladies", "site/ladies.html", view
    for name in rules.clubs:
        yield path_of("club", name), name, "site/club.html", view | {"name": name, "seen": seen.get(name, [])}
    for name in rules.regiments:
        feelings = {"Friends": regiments_that_are("friend", name, rules)}
        feelings["Enemies"] = regiments_that_are("enemy", name, rules)
        yield (
            path_of("regiment", name),
            name,
            "site/regiment.html",
            view | {"name": name, "feelings": feelings},
        )
