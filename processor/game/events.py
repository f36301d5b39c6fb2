"""What happens outside a duel. The game says what happened, and templates say it in words.

Each kind of note is declared beside the rule that leaves it. Its class's name is stored, and names its
macro in templates/month/.
"""

import re
from collections.abc import Callable
from functools import cache
from typing import Any, Literal

from msgspec import Struct

from processor.game.activities import Week
from processor.game.calendar import Month
from processor.game.names import Slug

Why = Literal[
    "cash", "dead", "gone", "same_player", "owned", "no_affair", "not_challenger", "not_challenged",
    "withdrawn", "ruled", "top_skill", "level", "unknown", "alive", "once", "name_taken", "no_offer",
    "both_sides", "is_second", "no_duel", "absent",
    "debt", "no_debt", "limit", "default", "no_club", "member", "not_member", "officer", "turned_away",
    "no_lady", "not_yours", "own_lady", "left_town", "married", "out_of_reach", "not_at_home", "too_soon",
    "no_regiment", "in_regiment", "horse", "step", "vacancy", "stake", "top_expertise",
]  # fmt: skip


class Note(Struct, frozen=True, tag=True, gc=False):
    """What befell a character, or became of an order. Only its player and the GM see it."""

    character: Slug


class Skipped(Note, frozen=True):
    """An order that could not be carried out. `order` is its key, and `other` is whom it named."""

    order: str
    why: Why
    other: Slug = ""


class Happening(Note, frozen=True):
    """What befell him in the town, in that week or outside the weeks. turn.json lists these."""

    week: int | None

    @property
    def kind(self) -> str:
        return _kind_of(type(self).__name__)

    def facts(self, name: Callable[[Slug], str]) -> dict[str, object]:
        """Its own fields, with each character by name."""

        def told(field: str, value: Any) -> object:
            if field in ("host", "guest", "keeper", "rival", "enemy", "against"):
                return name(value) if value else None
            return (
                value.as_ordered(name)
                if isinstance(value, Week)
                else str(value)
                if field == "condition"
                else value
            )

        return {field: told(field, getattr(self, field)) for field in self.__struct_fields__[2:]}


@cache
def _kind_of(name: str) -> str:
    return re.sub("(?<=.)(?=[A-Z])", "_", name).lower()


class Mishap(Happening, frozen=True):
    """One that a receipt warns of."""


class News(Struct, frozen=True, tag=str.lower, tag_field="kind"):
    """What the whole town hears. Its kind names its macro in templates/words/town.txt."""

    character: Slug

    @property
    def kind(self) -> str:
        return type(self).__name__.lower()


class Joined(News, frozen=True):
    pass


class Retired(News, frozen=True):
    pass


class Revived(News, frozen=True):
    pass


class Died(News, frozen=True):
    killer: Slug = ""
    why: str = ""  # in the GM's words


class Insult(News, frozen=True):
    insulted: Slug


class Rose(News, frozen=True):
    pass


class Fell(News, frozen=True):
    pass


class Away(News, frozen=True):
    until: Month


class Absent(News, frozen=True):
    until: Month
    why: str


class Hearsay(News, frozen=True):
    """The GM's words for the gazette, about an order that he has ruled on."""

    text: str


def kinds_of(base: type[Struct]) -> list[type[Struct]]:
    """Every class of event below `base` that has been imported."""
    return [kind for child in base.__subclasses__() for kind in (child, *kinds_of(child))]
