"""The values in a plan for a duel."""

import re
from collections.abc import Callable

from processor.game.codes import CODES
from processor.game.declarations import MOST_POINTS
from processor.game.duelling.meeting import MOST_EXCHANGES
from processor.game.names import fold
from processor.game.plans import SWORDS, Action, Threshold
from processor.reading import limits, values
from processor.reading.context import Context
from processor.reading.errors import Unclear, either, shown
from processor.reading.kinds import guarded, row_reader
from processor.reading.orders.grammars.fencing import blade_named, blades_by_spelling

_ALSO = {
    "duck": "flinch",
    "fire in air": "fire in the air",
    "fire into the air": "fire in the air",
    "hold fire": "hold",
    "run away": "run",
    "fires": "fire",
    "fires past": "fire past",
    "fires in the air": "fire in the air",
    "holds": "hold",
    "runs": "run",
}
_BLADE = re.compile(r"sword|rapier|sab(re|er)|epee|\bfoils?\b|cutlass|dagger|blade|steel|fenc|kni[fv]e")
_FILLERS = ("at", "and", "or", "on", "for", "number", "numbers")
_NEXT_ACTION = re.compile(r"\bthen\b|(?<=\d)[ .]+(?=(?:and )?(?:fire|aim|flinch))", re.IGNORECASE)


def arms_reader(context: Context) -> Callable[[str], str]:
    code, pairs = context.code, context.rules.weapons
    read = row_reader("a weapon", [*pairs, *[SWORDS] * code.allows_swords])

    blades = blades_by_spelling(context.rules) if context.rules.swords_fought else {}

    def arms(text: str) -> str:
        try:
            return read(text)
        except Unclear:
            if blade := blade_named(text, blades):
                return blade
            if not _BLADE.search(fold(text)):
                raise
        if blades:
            raise Unclear(f"{shown(text)} is not a blade. Write {either([SWORDS, *context.rules.blades])}.")
        if code.allows_swords:
            raise Unclear(
                f'{shown(text)} is not a choice of weapons. For any kind of blade, write "{SWORDS}".'
            )
        raise Unclear(f"The {code.title} code has no sword duels. Write {either(pairs)}.")

    return arms


def paces(text: str, context: Context) -> int:
    paces, ranges = values.whole(text, 1, 1000), context.code.ranges(context.rules)
    if paces not in ranges:
        raise Unclear(f"There is no range of {paces} paces. Write {either(map(str, ranges))}.")
    return paces


def threshold(text: str) -> Threshold:
    if fold(text) == "half":
        return Threshold(50, percent=True)
    amount, percent = re.subn(r"(%|per ?cent)\.?$", "", text.lower())
    return Threshold(values.whole(amount.strip(), 0, 100 if percent else MOST_POINTS), bool(percent))


def place(text: str, context: Context) -> str:
    name = guarded(values.phrase(text, limits.NAME), "all", context)
    return next((known for known in context.rules.fields if _bare(known) == _bare(name)), name)


def _bare(name: str) -> str:
    return fold(name).removeprefix("the ")


def shots(items: list[str], context: Context) -> tuple[Action, ...]:
    written: list[str] = []
    for part in (part.strip() for item in items for part in _NEXT_ACTION.split(item)):
        if written and fold(part).isdecimal():
            written[-1] += f" {part}"  # the comma in "aim 12, 13"
        elif fold(part) not in ("", "and"):
            written.append(part)
    if not 0 < len(written) <= MOST_EXCHANGES:
        raise Unclear(f"List from 1 to {MOST_EXCHANGES} shots. The last one repeats.")
    return tuple(_action(text, context) for text in written)


def _action(text: str, context: Context) -> Action:
    if re.match(r"\W*\d", text):
        raise Unclear(f'{shown(text)} starts with a number. List the actions in order, like "fire, fire".')
    words = [word for word in re.findall(r"\d+|[^\d ]+", fold(text)) if word not in _FILLERS]
    verb = _verb(" ".join(word for word in words if not word.isdecimal()) or text, context)
    figures = [word for word in words if word.isdecimal()]
    most = context.code.actions[verb]
    if len(figures) > most:
        takes = ("no number", "one number", "two numbers")[most]
        raise Unclear(f'{shown(text)} has too many numbers: "{verb}" takes {takes}.')
    if re.search(r"^\D*-\d", text):
        raise Unclear(f"{shown(text)} has a minus sign. Nominate a number on the die, from 1 up.")
    numbers = tuple(values.whole(figure, 1, 1000) for figure in figures)
    if len(numbers) == 2 and abs(numbers[0] - numbers[1]) != 1:
        raise Unclear(
            f"In {shown(text)} the numbers are not adjacent. Write, say, "
            f'"{verb} {numbers[0]} {numbers[0] + 1}".'
        )
    return Action(verb, numbers)


def _verb(text: str, context: Context) -> str:
    code, verb = context.code, _ALSO.get(fold(text), fold(text))
    if verb in code.actions:
        return verb
    for other in CODES.values():
        if verb in other.actions:
            raise Unclear(f"{other_code(verb, other.title, context)} Write {either(code.actions)}.")
    return values.one_of(text, values.by_spelling(code.actions), "an action")


def other_code(order: str, title: str, context: Context) -> str:
    return f'"{order}" belongs to the {title} code, and this campaign plays {context.code.title} duels.'


def reactions(items: list[str], context: Context) -> tuple[tuple[str, str], ...]:
    reactions: dict[str, str] = {}
    for item in filter(None, items):
        halves = re.split(r"\bthen\b|-+>|=>|→", item, flags=re.IGNORECASE)
        if len(halves) != 2:
            raise Unclear(f'{shown(item)} is not a reaction. Write it like "run then hold".')
        seen, answer = (_verb(half.strip(), context) for half in halves)
        if looks := context.code.disguises.get(seen):
            raise Unclear(f'To you, "{seen}" looks exactly like "{looks}". React to "{looks}" instead.')
        if reactions.setdefault(seen, answer) != answer:
            raise Unclear(f'There are two reactions to "{seen}". Keep one.')
    return tuple(sorted(reactions.items()))
