"""The keys of an order file and of gm.yaml, with their other spellings."""

import re
from collections.abc import Iterable
from typing import NamedTuple, get_args

from processor.game.codes import CODES
from processor.game.orders import WEEKS, Verb
from processor.reading.complaints import nearest
from processor.reading.values import spelt

BULLET = r"(?:[-*+](?= |$)|-(?=[^\W\d])|[–—‐‑−](?!\d)|[•◦‣▪●○■·]|\d{1,2}[.)](?= )|o(?=  ))"
_KEYED = re.compile(
    rf"((?:{BULLET} *+)*+)[*_\"'“‘]{{0,2}}"
    r"([^\W\d_][\w .'’‐‑–-]{0,79}?)[*_\"'”’]{0,2} *+[:：](?:\*\*?(?= |$))? *"
)


class Keyed(NamedTuple):
    """A line of the form `key: value`. `key` is empty if what was `written` is not one."""

    bullet: str
    written: str
    key: str
    value: str


class Vocabulary:
    def __init__(
        self,
        keys: Iterable[str],
        also: dict[str, str],
        free_text: Iterable[str],
        headings: Iterable[str],
        pairs: Iterable[str] = (),
        phrases: Iterable[str] = (),
    ) -> None:
        self.keys = tuple(keys)
        self.free_text = frozenset(free_text)
        self.headings = frozenset(headings)  # keys that have other keys under them
        self.pairs = frozenset(pairs)  # keys whose items are `name: value`
        self.phrases = frozenset(phrases)  # short free text, with YAML's quotes and comments
        spellings = {key: key for key in self.keys} | also
        self._spellings = {spelt(written).replace(" ", ""): key for written, key in spellings.items()}

    def key_for(self, written: str) -> str:
        return self._spellings.get(spelt(written).replace(" ", ""), "")

    def split(self, text: str) -> Keyed | None:
        if not (found := _KEYED.match(text)):
            return None
        return Keyed(found[1], found[2], self.key_for(found[2]), text[found.end() :])

    def near(self, written: str, cutoff: float = 0.8) -> str | None:
        word = spelt(written).replace(" ", "")
        alike = [key for key in self._spellings if key[0] == word[:1] or key[-2:] == word[-2:]]
        return self._spellings.get(nearest(word, alike, cutoff) or "")

    def opening(self, text: str) -> str:
        """The key that a line with no colon starts with, if any."""
        words = spelt(text[:60]).split()
        return next(filter(None, (self._spellings.get("".join(words[:n])) for n in (3, 2, 1))), "")


VERBS: tuple[Verb, ...] = get_args(Verb)
CODE_PLAN_KEYS = {key.replace("_", " "): code for code in CODES.values() for key in code.plan_keys}
PLAN_KEYS = ("weapons", "terms", "seconds", "accept apology", "shots", *CODE_PLAN_KEYS)
DUEL_KEYS = frozenset((*VERBS, *PLAN_KEYS))
WEEK_KEYS = tuple(f"week {number}" for number in range(1, WEEKS + 1))

ORDERS = Vocabulary(
    (
        "character", "month", "key", "pay", "buy", "insult", "second for", "weeks", *WEEK_KEYS,
        "conspicuous", "physician", "fight when injured", "duels", *VERBS, *PLAN_KEYS,
        "standing weeks", "standing answer", "standing terms", "standing shots",
        "away until", "new character", "pronouns", "history", "to the gm", "press",
    ),
    also={
        "second": "seconds", "weapon": "weapons", "shot": "shots", "term": "terms", "duel": "duels",
        "range": "paces", "apologise to": "apologise", "to gm": "to the gm",
        "accept apologies": "accept apology",
        "week one": "week 1", "week two": "week 2", "week three": "week 3", "week four": "week 4",
    },
    free_text=("to the gm", "press"),
    headings=("duels",),
)  # fmt: skip

SECTIONS = {
    "causes": ("for", "against", "why"),
    "adjust": ("character", "sp", "cash", "skill", "level", "health", "reason"),
    "sword duels": ("between", "winner", "damage"),
    "challenges": (
        "challenger",
        "challenged",
        "against",
        "between",
        "weapons",
        "paces",
        "terms",
        "field",
        "accepted",
    ),
    "cancel affair": ("between",),
    "revive": ("character", "health"),
}
RULINGS = Vocabulary(
    dict.fromkeys([*SECTIONS, "notice", *(key for keys in SECTIONS.values() for key in keys)]),
    also={
        "cause": "causes", "adjustments": "adjust", "sword duel": "sword duels",
        "cancel affairs": "cancel affair", "social level": "level", "sl": "level", "pistol skill": "skill",
        "status points": "sp", "crowns": "cash", "weapon": "weapons",
    },
    free_text=("notice", "reason", "why"),
    headings=SECTIONS,
    pairs=("damage",),
    phrases=("reason", "why"),
)  # fmt: skip
