"""A character's sheet, and the order form that goes with it."""

import json
import re
from functools import cache
from typing import Any
from urllib.parse import quote, urlencode

from msgspec import Struct
from msgspec.structs import replace

from processor.cells import text_of
from processor.game.activities import WEEKS
from processor.game.characters import Character, Standing, own_columns, value_in
from processor.game.codes import CODES
from processor.game.declarations import Key, declared
from processor.game.duelling.code import Code
from processor.game.house_rules import HouseRules
from processor.game.names import Slug
from processor.game.orders import Orders
from processor.game.record import Choices, OpenAffair, Outlook, Prospect, State
from processor.reports.prospects import Prospects
from processor.reports.rendering import capitalised, figure, macros, sentence, wrapped
from processor.reports.values import arranged, on_a_sheet
from processor.reports.words.wording import words

_PLAIN_NAME = re.compile(r"[^\W\d_][^#:\"]*")
_ON_THE_SHEET = (
    "level", "sp_needed", "monthly_sp", "lifetime_sp", "cash", "income", "debt", "club", "regiment",
    "rank", "horses", "mistress", "wife", "skill", "max_health", "*", "disabilities", "weapons", "duels",
    "causes", "standing", "birth",
)  # fmt: skip


class Form(Struct):
    """An order form, with its names as they must be typed."""

    name: str
    month: str
    key: str
    affairs: list[tuple[str, str]]  # each verb and opponent
    plan: str  # the empty lines below each affair
    blanks: str  # those for the rest of the month
    shortened: bool = False

    def text(self) -> str:
        return str(macros("orders/form.txt").form(self))


class Briefing(Struct):
    """What a character's player has before him as a month opens. It is private."""

    who: Character
    month: str
    key: str
    affairs: list[OpenAffair]  # with each opponent's name in place of the slug
    sheet: list[tuple[str, str]]
    form: Form | None
    ahead: list[tuple[str, str]] = []  # what the town holds for him
    urgent: list[str] = []
    loan_is_due: bool = False
    cause_will_lapse: bool = False  # at a cost

    def form_on(self, site: str) -> str:
        """A browser keeps what follows the # from the site's host. The key is in no link."""
        whose = urlencode({"character": self.who.name, "month": self.month}, quote_via=quote)
        return f"{site}order-form.html#{whose}"

    @property
    def to_answer(self) -> list[OpenAffair]:
        return [affair for affair in self.affairs if affair.verb != "plan for"]


def as_typed(name: str) -> str:
    """A name as it must be written to be read back."""
    plain = _PLAIN_NAME.fullmatch(name) and name.lower() != "null"
    return name if plain else json.dumps(name, ensure_ascii=False)


class Briefings:
    def __init__(self, state: State, outlook: Outlook, rules: HouseRules) -> None:
        self.state, self.outlook, self.rules = state, outlook, rules
        self.code: Code[Any] = CODES[state.code]
        self._causes: dict[Slug, dict[Slug, str]] = {}
        for cause in state.causes:
            self._causes.setdefault(cause.holder, {})[cause.against] = cause.why
        self._columns = [
            (it.trait or it.blade or it.field, it.label or capitalised(it.name), it)
            for it in self.code.columns(rules)
            if it.label != "" and it.seen_by != "gm"
        ]
        self._hint = cache(self._hint_for)
        self._plan_lines = self._lines(self.code.plan, "alive", "plan_on_the_form").strip()
        self._blank_orders = cache(lambda fate, choices: self._lines(Orders, fate, "on_the_form", choices))
        self._prospects = Prospects(state, outlook, rules)

    def _hint_for(self, field: str, choices: Choices | None) -> str:
        macro = words(self.code.name).get(f"hint_{field}")
        hint = sentence(macro(self.rules, choices) if choices else macro(self.rules)) if macro else ""
        return (wrapped(hint, "# ", "# ") + "\n") * bool(hint)

    def _lines(self, orders: type[Struct], fate: str, order: str, choices: Choices | None = None) -> str:
        """A line for each key on the form, below its hint. Of the town's, only those that he can use."""
        said, lines = words(self.code.name), {}
        for key in declared(orders, Key):
            of_the_town = key.needs == "town"
            if choices and key.field == "weeks":
                weeks = "".join(f"week {number}:\n" for number in range(1, WEEKS + 1))
                lines["weeks"] = self._hint("weeks_in_town", choices) + weeks
            elif of_the_town and not (choices and key.field in choices.orders):
                continue
            elif fate in key.on_form and key.is_in_play(self.rules):
                lines[key.field] = self._hint(key.field, choices if of_the_town else None) + f"{key.name}:\n"
        if "press" in lines:
            lines["press"] += macros("orders/form.txt").room_for_press()
        if "duels" in lines:
            lines["duels"] = macros("orders/form.txt").challenge(self._plan_lines)
        return "".join(arranged(lines, said[order]))

    def of(self, slug: Slug, key: str) -> Briefing:
        who = self.state.characters[slug]
        prospect = self.outlook.prospects.get(slug)
        affairs = [
            replace(affair, opponent=self._name(affair.opponent))
            for affair in (prospect.affairs if prospect else ())
        ]
        form = None
        if who.alive or (who.fate == "dead" and not who.successor):
            form = Form(
                as_typed(who.name),
                self.state.month,
                key,
                [(affair.verb, as_typed(affair.opponent)) for affair in affairs],
                self._plan_lines,
                self._blank_orders(who.fate, prospect.town.choices if prospect and prospect.town else None),
            )
        briefing = Briefing(who, self.state.month, key, affairs, self._sheet(who, prospect), form)
        if prospect:
            briefing.ahead, briefing.urgent = (
                self._prospects.rows(who, prospect),
                self._prospects.urgent(prospect),
            )
        if prospect and prospect.town:
            briefing.loan_is_due = any(it.due <= self.state.month for it in prospect.loans_due)
            briefing.cause_will_lapse = any(cost for _, cost in prospect.town.lapsing)
        return briefing

    def _name(self, slug: Slug) -> str:
        return self.state.characters[slug].name

    def _sheet(self, who: Character, prospect: Prospect | None) -> list[tuple[str, str]]:
        rows = {
            name: (label, on_a_sheet(column.kind, value_in(who, column), self._name))
            for name, label, column in self._columns
        }
        causes = self._causes.get(who.slug, {}).items()
        rows |= {
            "lifetime_sp": ("Lifetime SP", figure(who.lifetime_sp)),
            "max_health": (rows["max_health"][0], f"{who.health} of {who.max_health}"),
            "weapons": (rows["weapons"][0], rows["weapons"][1] or "none"),
            "duels": ("Duels", f"{who.won} won, {who.lost} lost, {who.drawn} drawn"),
            "causes": (
                "Cause against",
                "; ".join(self._name(it) + f" ({why})" * bool(why) for it, why in causes),
            ),
        }
        if prospect and self.rules.society:
            rows["sp_needed"] = "SP to stay, to rise", f"{prospect.sp_to_stay}, {prospect.sp_to_rise}"
        else:
            del rows["monthly_sp"]
        if self.rules.town:
            rows |= self._prospects.on_the_sheet(who)
            rows |= {} if who.monthly_sp else {"monthly_sp": ("", "")}
        if who.standing != Standing():
            standing = replace(
                who.standing, weeks=tuple(it and self.rules.told(it) for it in who.standing.weeks)
            )
            rows["standing"] = "Standing orders", sentence(words()["standing"](standing, self._name))
        own = own_columns(who, self.rules, "player") | who.extras
        more = [(capitalised(column), text_of(value)) for column, value in own.items()]
        if who.absence:
            more.append(("Absent", sentence(words()["absence"](who.absence))))
        more += [(item.name, sentence(words()["monthly_item"](item))) for item in who.monthly if who.alive]
        return [row for row in (*arranged(rows, _ON_THE_SHEET), *more) if row[1]]


def label_of(column: str) -> str:
    return column.replace("_", " ").capitalize()
