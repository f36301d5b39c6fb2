"""The keys of gm.yaml, with their other spellings."""

from collections.abc import Mapping

from processor.game.house_rules import OwnColumn
from processor.reading.syntax.vocabulary import Vocabulary

PLAN_KEYS = ("weapons", "paces", "terms", "field")
# In the order that they are judged, since one ruling can make another possible.
SECTIONS = {
    "revive": ("character", "health"),
    "deaths": ("character", "why"),
    "causes": ("for", "against", "why"),
    "cancel affair": ("between",),
    "challenges": ("challenger", "challenged", "against", "between", *PLAN_KEYS, "accepted"),
    "adjust": ("character", "sp", "cash", "skill", "level", "health", "reason"),
    "sword duels": ("between", "winner", "damage", "account"),
    "end monthly": ("character", "name"),
    "monthly": ("character", "name", "cash", "sp", "until"),
    "end absences": ("character",),
    "absences": ("character", "until", "why"),
    "letters": ("to", "text"),
    "articles": ("headline", "text"),
    "reminders": ("month", "text"),
}
_ALSO = {
    "cause": "causes", "adjustments": "adjust", "sword duel": "sword duels",
    "cancel affairs": "cancel affair",
    "social level": "level", "sl": "level", "pistol skill": "skill", "status points": "sp", "crowns": "cash",
    "weapon": "weapons", "death": "deaths", "absence": "absences", "end absence": "end absences",
    "letter": "letters", "article": "articles", "reminder": "reminders",
}  # fmt: skip
_PHRASES = ("reason", "why", "name", "headline", "text", "account")


def ruling_words(columns: Mapping[str, OwnColumn]) -> Vocabulary:
    """With the GM's own columns, which are keys of `adjust`."""
    phrases = (*_PHRASES, *(name for name, column in columns.items() if column.kind == "text"))
    return Vocabulary(
        dict.fromkeys([*SECTIONS, "notice", *(key for keys in SECTIONS.values() for key in keys), *columns]),
        also=_ALSO,
        free_text=("notice", *phrases),
        headings=SECTIONS,
        pairs=("damage",),
        phrases=phrases,
    )


RULINGS = ruling_words({})
