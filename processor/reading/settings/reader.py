"""Reading campaign.yaml over the defaults, so that each unknown or impossible setting has its line."""

import ipaddress
import re
from collections.abc import Callable
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

import yaml
from msgspec import inspect
from msgspec.structs import asdict

from processor.game.characters import MOST_LEVEL
from processor.game.codes import CODES
from processor.game.declarations import MOST_CROWNS, MOST_POINTS
from processor.game.house_rules import OwnColumn, Throw
from processor.game.names import fold
from processor.game.plans import SWORDS
from processor.problems import Problem
from processor.reading import limits, values
from processor.reading.errors import Complaints, Unclear, Unreadable, either, nearest, shown
from processor.reading.settings.moments import moment
from processor.reading.settings.own_columns import check_column_name
from processor.reading.settings.shape import Interval, NamedAddress, ServerSettings, Settings
from processor.reading.syntax.yaml_nodes import NULLS, NotYaml, compose
from processor.reading.text import decode, one_line, tidy

_FIGURES = {
    "social level": (1, MOST_LEVEL),
    "pistol skill": (1, 10),
    "abilities": (1, 100),
    "hit points": (1, MOST_POINTS),
}
_UNITS = {"hour": (1, 0, 0), "day": (0, 1, 0), "week": (0, 7, 0), "fortnight": (0, 14, 0), "month": (0, 0, 1)}


def read_settings(data: bytes, file: str, defaults: Settings) -> tuple[Settings, list[Problem]]:
    """`defaults` has the campaign's own name, code and start."""
    complaints, settings = Complaints(file), defaults
    with complaints.whole_file():
        try:
            node = compose(tidy(decode(data, limits.SETTINGS_BYTES)).expandtabs(2))
        except NotYaml as why:
            remedy = "Check its indentation, and put quotation marks round a value that holds a colon."
            raise Unreadable(f"This is not valid YAML ({why}). {remedy}", why.line) from None
        if node:
            settings = _Walker(complaints, defaults).read(node, _shape(), defaults, "campaign.yaml")
    return settings, complaints.problems


@cache
def _shape() -> inspect.Type:
    return inspect.type_info(Settings)


def _throw(text: str) -> Throw:
    if throw := values.dice(text):
        return throw
    try:
        return Throw(plus=values.whole(text, 0, 1_000_000))
    except Unclear:
        raise Unclear(
            f"{shown(text)} is not a figure. Write a number up to a million, or dice like 1d6+1."
        ) from None


def _within_reach(throw: Throw, name: str) -> Throw:
    least, most = _FIGURES.get(name, (0, MOST_CROWNS))
    if not least <= throw.highest <= most:
        raise Unclear(
            f'"{throw}" is out of range. Write a figure or dice that give from {least} to {most:,}.'
        )
    return throw


def _interval(text: str) -> Interval:
    found = re.fullmatch(r"(?:([1-9]\d{0,2})|an?|one)? ?(hour|day|week|fortnight|month)s?", text.lower())
    if not found:
        raise Unclear(
            f'{shown(text)} is not a length of time. Write it like "14 days", "2 weeks" or "1 month".'
        )
    return Interval(*(int(found[1] or 1) * unit for unit in _UNITS[found[2]]))


def _named_address(text: str) -> NamedAddress:
    return NamedAddress(text.rpartition("<")[0].strip(' "'), values.address("<" + text.rpartition("<")[2]))


def _timezone(text: str) -> str:
    try:
        return ZoneInfo(text).key
    except (LookupError, ValueError, OSError):
        near = nearest(text, available_timezones()) or "Europe/Paris"
        raise Unclear(f'{shown(text)} is not a time zone. Write one like "{near}".') from None


def _host(text: str) -> str:
    if not re.fullmatch(r"([a-z0-9-]{1,63}\.)*[a-z0-9-]{1,63}|[0-9a-f]*:[0-9a-f]*:[0-9a-f:]*", text.lower()):
        raise Unclear(f"{shown(text)} is not a host name. Write only the name, like smtp.gmail.com.")
    return text.lower()


def _site(text: str) -> str:
    if not re.fullmatch(r"https?://[^\s/?#<>][^\s?#<>]{0,300}", text, re.IGNORECASE):
        raise Unclear(f"{shown(text)} is not a site's address. Write one like https://example.org/paris/.")
    return text.removesuffix("index.html")


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


_WRITTEN_AS_TEXT: dict[type, Callable[[str], object]] = {
    Throw: _throw,
    Interval: _interval,
    NamedAddress: _named_address,
}


class _Walker:
    def __init__(self, complaints: Complaints, defaults: Settings) -> None:
        self.complaints = complaints
        self.code = CODES[defaults.code]
        self.special: dict[str, Callable[[str], str]] = {
            "timezone": _timezone,
            "host": _host,
            "site": _site,
            "code": lambda text: _fixed(fold(text).replace(" ", ""), defaults.code),
            "start": lambda text: _fixed(values.month(text), defaults.start),
        }

    def read(self, node: yaml.Node, shape: inspect.Type, default: Any, name: str) -> Any:
        if isinstance(shape, inspect.UnionType):
            shape = shape.types[0]  # the other is None
        if _blank(node):
            return default
        with self.complaints.at(node.start_mark.line + 1, name):
            nested = isinstance(shape, inspect.StructType) and shape.cls not in _WRITTEN_AS_TEXT
            if not (nested or isinstance(shape, inspect.DictType)):
                if not isinstance(node, yaml.ScalarNode):
                    raise Unclear("This takes one value, not a list.")
                return self._scalar(one_line(node.value), shape, name)
            if not isinstance(node, yaml.MappingNode):
                raise Unclear('This takes settings of its own, each on an indented line as "name: value".')
            if isinstance(shape, inspect.StructType):
                return self._struct(node, shape, default)
            if isinstance(shape, inspect.DictType) and isinstance(shape.value_type, inspect.IntType):
                return self._fees(node, shape.value_type, default)
            if isinstance(shape, inspect.DictType):
                return self._table(node, shape, default)
        return default

    def _pairs(self, node: yaml.MappingNode) -> list[tuple[int, str, yaml.Node]]:
        pairs: dict[str, tuple[int, str, yaml.Node]] = {}
        for key, value in node.value:
            line, written = (
                key.start_mark.line + 1,
                one_line(key.value) if isinstance(key.value, str) else "?",
            )
            first = pairs.setdefault(values.spelt(written), (line, written, value))
            if first[2] is not value:
                self.complaints.error(line, f"{shown(written)} was already set on line {first[0]}. Keep one.")
        return list(pairs.values())

    def _struct(self, node: yaml.MappingNode, shape: inspect.StructType, default: Any) -> Any:
        fields = {values.spelt(field.encode_name): field for field in shape.fields}
        given = asdict(default) if default else {}
        attempted = set()
        for line, written, value in self._pairs(node):
            if field := fields.get(values.spelt(written)):
                attempted.add(None if _blank(value) else field.name)
                given[field.name] = self.read(value, field.type, given.get(field.name), fold(written))
                continue
            self._unknown(line, written, [field.encode_name for field in shape.fields])
        for field in shape.fields:
            if field.required and given.get(field.name) is None:
                if field.name in attempted:
                    return default  # what is wrong with it has been said
                raise Unclear(f'This needs a "{fold(field.encode_name)}".')
        made = shape.cls(**{name: value for name, value in given.items() if value is not None})
        if isinstance(made, ServerSettings) and made.security == "none" and not _is_loopback(made.host):
            raise Unclear(
                '"security: none" would expose the password and the reports. Write tls or starttls.'
            )
        return made

    def _unknown(self, line: int, written: str, settings: list[str]) -> None:
        names = values.by_spelling(map(fold, settings))
        near = nearest(values.spelt(written), names)
        remedy = f'Did you mean "{names[near]}"?' if near else f"Here you can set {either(names.values())}."
        self.complaints.error(line, f"{shown(written)} is not a setting. {remedy}")

    def _fees(self, node: yaml.MappingNode, shape: inspect.Type, default: dict[str, int]) -> dict[str, int]:
        """Those of another code may be set too, and do nothing."""
        known = values.by_spelling(name for code in CODES.values() for name in code.house_rules.fees)
        fees = dict(default)
        for line, written, value in self._pairs(node):
            if name := known.get(values.spelt(written)):
                fees[name] = self.read(value, shape, fees.get(name), fold(written))
            else:
                self._unknown(line, written, list(default))
        return {name: fees[name] for name in default}

    def _table(
        self, node: yaml.MappingNode, shape: inspect.DictType, default: dict[Any, Any]
    ) -> dict[Any, Any]:
        table = dict(default)
        known = {values.spelt(str(name)): name for name in default}
        for line, written, value in self._pairs(node):
            with self.complaints.at(line):
                name = known.get(values.spelt(written)) or self._row_name(written, shape.key_type)
                blank = yaml.MappingNode("", [], value.start_mark, value.end_mark)
                if getattr(shape.value_type, "cls", None) is OwnColumn:
                    check_column_name(written, self.code)
                row = self.read(value if value.value else blank, shape.value_type, table.get(name), written)
                table |= {name: row} if row else {}
        return table

    def _row_name(self, written: str, shape: inspect.Type) -> object:
        if isinstance(shape, inspect.StrType) and (
            re.search(r"[,;:#]", written) or values.spelt(written) in ("", SWORDS, *values.NOTHING)
        ):
            raise Unclear(f"{shown(written)} could not be told apart in orders. Choose another name.")
        return self._scalar(values.phrase(written, limits.NAME), shape, "")

    def _scalar(self, text: str, shape: inspect.Type, name: str) -> object:
        match shape:
            case inspect.StructType():
                value = _WRITTEN_AS_TEXT[shape.cls](text)
                return _within_reach(value, name) if isinstance(value, Throw) else value
            case inspect.BoolType():
                return values.yes_or_no(text)
            case inspect.IntType():
                return values.whole(text, shape.ge or 0, shape.le or MOST_CROWNS)
            case inspect.DecimalType():
                return values.number(text, 0, 10, places=2)
            case inspect.LiteralType():
                return values.one_of(text, values.by_spelling(map(str, shape.values)), "one of the choices")
            case inspect.DateTimeType():
                return moment(text)
        return self.special.get(name, values.phrase)(text)


def _blank(node: yaml.Node) -> bool:
    return node.value == "" or (node.value in NULLS and not getattr(node, "style", None))


def _fixed(written: str, actual: str) -> str:
    if written != actual:
        raise Unclear(f'This cannot change once a campaign is made. Put it back to "{actual}".')
    return actual
