"""The keys of an order file: those that are declared, the verbs of a duel, and one for each week."""

from typing import Any, get_args

from processor.game.activities import WEEKS
from processor.game.codes import CODES
from processor.game.declarations import Key, NewName, PenName, Place, PlayerKey, Requests, Text, declared
from processor.game.duelling.code import Code
from processor.game.house_rules import HouseRules
from processor.game.orders import Heading, Orders, Verb
from processor.reading import limits
from processor.reading.syntax.vocabulary import Vocabulary

VERBS: tuple[Verb, ...] = get_args(Verb)
WEEK_KEYS = tuple(f"week {number}" for number in range(1, WEEKS + 1))
ANY_WORDS = PlayerKey | NewName | PenName | Place  # the kinds that take any one line
_ALSO = {
    "apologise to": "apologise",
    "decline": "refuse",
    **{f"week {word}": key for word, key in zip(("one", "two", "three", "four"), WEEK_KEYS, strict=True)},
    **{f"{short} {key[-1]}": key for key in WEEK_KEYS for short in ("wk", "w")},
}


def month_keys(rules: HouseRules) -> dict[str, Key]:
    """Those that are no part of a plan."""
    keys = (*declared(Heading, Key), *declared(Orders, Key))
    return {key.name: key for key in keys if key.is_in_play(rules)}


def plan_keys(code: Code[Any], rules: HouseRules) -> dict[str, Key]:
    return {key.name: key for key in declared(code.plan, Key) if key.is_in_play(rules)}


def code_with(key: str, rules: HouseRules) -> Code[Any]:
    return next(code for code in CODES.values() if key in plan_keys(code, rules))


def order_words(rules: HouseRules) -> Vocabulary:
    """It has every code's keys, so that one of the wrong code can be named as such."""
    of_plans = {name: key for code in CODES.values() for name, key in plan_keys(code, rules).items()}
    keys = month_keys(rules) | of_plans
    requests = [name for name, key in keys.items() if isinstance(key.kind, Requests)]
    a_week = limits.ORDER + 2 * limits.NAME
    return Vocabulary(
        (*keys, *WEEK_KEYS, *VERBS),
        also=_ALSO | {written: name for name, key in keys.items() for written in key.also},
        free_text=[name for name, key in keys.items() if key.kind == Text("prose")] + requests,
        printed=[name for name, key in keys.items() if key.kind == Text("prose") and key.seen_by == "all"],
        phrases=requests,
        longest=dict.fromkeys(WEEK_KEYS, a_week) | dict.fromkeys(("weeks", "standing weeks"), WEEKS * a_week),
        headings=("duels",),
        verbs=VERBS,
        one_line=[name for name, key in keys.items() if isinstance(key.kind, ANY_WORDS)],
        duel_keys=(*VERBS, *of_plans),
    )
