"""What people, their mail programs and other programs do to a file of keys and values."""

import json
import re
import textwrap
import unicodedata

import yaml

FREE_TEXT = ("to the gm", "press", "notice", "reason")
PROGRAMS = {
    "sorted yaml": yaml.safe_dump,
    "narrow yaml": lambda data: yaml.safe_dump(data, width=30, allow_unicode=True, explicit_start=True),
    "flow yaml": lambda data: yaml.safe_dump(data, default_flow_style=True, allow_unicode=True, width=40),
    "mixed yaml": lambda data: yaml.safe_dump(data, default_flow_style=None, indent=4),
    "single quotes": lambda data: yaml.safe_dump(_without_types(data), default_style="'", width=50),
    "double quotes": lambda data: yaml.safe_dump(_without_types(data), default_style='"', width=50),
    "json": json.dumps,
    "indented json": lambda data: json.dumps(data, indent=2, sort_keys=True, ensure_ascii=False),
}


def _without_types(data):
    """In a quoted style PyYAML would put a tag on each number."""
    return yaml.load(yaml.safe_dump(data), yaml.BaseLoader)


def typed(data, rng):
    """As a person might type it."""
    bullet = rng.choice(("- ", "– ", "• ", "* ", "  "))
    spell = rng.choice((str, str.upper, str.capitalize, lambda key: key.replace(" ", rng.choice("_-"))))
    colon, wrap = rng.choice((": ", ":", " : ", ":   ")), rng.random() < 0.3

    def lines(key, value):
        head = spell(key.replace("apologise", rng.choice(("apologise", "apologize")))) + colon
        if key in FREE_TEXT:
            return (
                [f"{head}|", *(f"  {line}" for line in value.split("\n"))]
                if "\n" in value
                else [head + value]
            )
        if isinstance(value, dict):
            return [head, *(f"  {name}: {figure}" for name, figure in value.items())]
        if isinstance(value, list) and isinstance(value[0], dict):
            items = [[line for pair in item.items() for line in lines(*pair)] for item in value]
            return [
                head,
                *(f"  {'  ' if n else bullet}{line}" for item in items for n, line in enumerate(item)),
            ]
        if isinstance(value, list):
            style = rng.choice((", ", "; ", "bullets", "numbers", "weeks"))
            if style == "weeks" and key == "weeks":
                return [f"week {n}: {item}" for n, item in enumerate(value, 1)]
            if style in ("bullets", "numbers"):
                marks = [f"{n}. " if style == "numbers" else bullet for n in range(1, len(value) + 1)]
                return [head, *(f"  {mark}{item}" for mark, item in zip(marks, value, strict=True))]
            value = style.replace("weeks", ", ").join(value)
        elif rng.random() < 0.15:
            value = rng.choice(("“{}”", '"{}"', "{}  # a comment")).format(value)
            return [head + value.replace("“", " “")]
        if wrap and ":" not in str(value):
            return textwrap.wrap(f"{head}{value}", 45, break_on_hyphens=False)
        return [f"{head}{value}"]

    return "\n".join(line for pair in data.items() for line in lines(*pair)) + "\n"


def in_a_letter(text, rng):
    return rng.choice((
        "{}",
        "Hi Sam,\n\nHere they are.\n\n{}\nCheers,\nAlex\n",
        "Dear GM,\n```yaml\n{}```\n",
        "{}\n-- \nAlex Smith\nTel: 555 0100\n",
        "{}\nSent from my iPhone\n",
        "Note: late again!\n# BEGIN ORDERS\n{}# END ORDERS\nPS: no rush\n",
        "{}\nOn 3 Jan 2027, at 10:15, GM <gm@example.org> wrote:\n> character: Armand\n> weeks: rest\n",
    )).format(text)  # fmt: skip


def mangled(text, rng):
    """As it might arrive."""
    indentation = rng.choice((str, lambda _: "", lambda s: f"    {s}", lambda s: s.replace("  ", "\t")))
    text = re.sub(r"(?m)^ *(?=\S)", lambda found: indentation(found[0]), text)
    for chance, change in (
        (0.2, lambda text: text.replace("\n", "\n\n")),
        (0.2, lambda text: text.replace("\n", "  \n")),
        (0.3, lambda text: re.sub(" ", lambda _: rng.choice(" \xa0\u202f\u2009"), text)),
        (0.2, lambda text: re.sub("(?=[ae:])", lambda _: rng.choice(("", "\u200b", "\ufeff", "\xad")), text)),
        (0.2, lambda text: unicodedata.normalize("NFD", text)),
        (0.5, lambda text: text.replace("\n", rng.choice(("\r\n", "\r", "\u2028")))),
    ):
        text = change(text) if rng.random() < chance else text
    try:
        return text.encode(rng.choice(("utf-8", "utf-8-sig", "utf-16", "cp1252")))
    except UnicodeEncodeError:
        return text.encode()
