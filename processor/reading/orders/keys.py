"""The keys of an order file, with their other spellings."""

from typing import get_args

from processor.game.codes import CODES
from processor.game.orders import WEEKS, Verb
from processor.reading.syntax.vocabulary import Vocabulary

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
    verbs=VERBS,
    duel_keys=DUEL_KEYS,
)  # fmt: skip
