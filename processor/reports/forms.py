"""A character's sheet, and the order form that goes with it."""

import json
import re
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from processor.game.characters import Character
from processor.game.codes import CODES
from processor.game.duelling.code import Code
from processor.game.house_rules import HouseRules
from processor.game.names import Slug
from processor.game.record import OpenAffair, Outlook, Prospect, State
from processor.reports.rendering import capitalised, figure, macros, render, sentence

_PLAIN_NAME = re.compile(r"[^\W\d_][^#:\"]*")


class Briefing(Struct):
    """What a character's player has before him as a month opens. It is private."""

    who: Character
    month: str
    key: str
    affairs: list[OpenAffair]  # with each opponent's name in place of the slug
    sheet: list[tuple[str, str]]
    form: str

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
        self._plan_lines = str(macros(f"{state.code}/form.txt").plan(rules)).strip()
        self._blank_orders = render("orders/form-body.txt", rules=rules, plan=self._plan_lines)

    def of(self, slug: Slug, key: str) -> Briefing:
        who = self.state.characters[slug]
        prospect = self.outlook.prospects.get(slug)
        affairs = [
            replace(affair, opponent=self.state.characters[affair.opponent].name)
            for affair in (prospect.affairs if prospect else ())
        ]
        form = ""
        if who.alive or (who.fate == "dead" and not who.successor):
            form = macros("orders/form.txt").form(
                as_typed(who.name),
                who.alive,
                self.state.month,
                key,
                [(affair.verb, as_typed(affair.opponent)) for affair in affairs],
                self._plan_lines,
                self._blank_orders,
            )
        return Briefing(who, self.state.month, key, affairs, self._sheet(who, prospect), str(form))

    def _sheet(self, who: Character, prospect: Prospect | None) -> list[tuple[str, str]]:
        causes = [
            self.state.characters[rival].name + (f" ({why})" if why else "")
            for rival, why in self._causes.get(who.slug, {}).items()
        ]
        society = prospect if self.rules.society else None
        rows = [
            ("Social Level", str(who.level)),
            ("SP to stay, to rise", f"{society.sp_to_stay}, {society.sp_to_rise}" if society else ""),
            ("Monthly SP", str(who.monthly_sp) if society else ""),
            ("Lifetime SP", figure(who.lifetime_sp)),
            ("Cash", f"{who.cash:,} Cr"),
            ("Income", f"{who.income:,} Cr"),
            ("Pistol Skill", figure(who.skill)),
            (label_of(self.code.health_column), f"{who.health} of {who.max_health}"),
            *((label_of(name), str(who.traits[name])) for name in self.code.traits if name in who.traits),
            ("Disabled for good", ", ".join(who.disabilities)),
            ("Weapons", ", ".join(who.weapons) or "none"),
            ("Duels", f"{who.won} won, {who.lost} lost, {who.drawn} drawn"),
            ("Cause against", "; ".join(causes)),
            ("Standing orders", standing_orders(who)),
            *((capitalised(column), text) for column, text in who.extras.items()),
        ]
        return [row for row in rows if row[1]]


def label_of(column: str) -> str:
    return column.replace("_", " ").capitalize()


def standing_orders(who: Character) -> str:
    standing = who.standing
    if not (standing.weeks or standing.answer or standing.terms or standing.shots):
        return ""
    return sentence(macros("words/orders.txt").standing(standing))
