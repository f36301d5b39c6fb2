"""gm.yaml, a ruling at a time. It is changed line by line, since it need not be strict YAML."""

import json
import re
from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct

from processor.campaign.editing.rolling import with_dice_rolled
from processor.campaign.editing.stamps import Stale
from processor.campaign.editing.texts import as_saved, comments_in, text_in
from processor.campaign.folder.files import keep_earlier, write_whole
from processor.campaign.folder.paths import Folder
from processor.campaign.month.open_month import OpenMonth
from processor.campaign.month.order_files import files_in, kind_of_file
from processor.problems import Mistakes, Problem, errors_in
from processor.reading import limits
from processor.reading.rulings.keys import PLAN_KEYS, SECTIONS
from processor.reading.rulings.reader import read_rulings
from processor.reading.rulings.written import WrittenRuling, rulings_as_written
from processor.reading.text import one_line, tidy

KINDS_OF_RULING = ("notice", *SECTIONS)
_PROSE = ("text", "account")


class RulingsFile(Struct):
    """Each ruling is with its problems, and `others` are those that belong to none."""

    rulings: list[tuple[WrittenRuling, list[Problem]]]
    others: list[Problem]


def rulings_path(folder: Folder) -> Path:
    files = (it for it in files_in(folder.orders(folder.month)) if kind_of_file(it) == "rulings")
    return next(files, folder.orders(folder.month) / "gm.yaml")


def rulings_text(folder: Folder) -> str:
    return text_in(rulings_path(folder), limits.SHEET_BYTES)


def _problems(text: str, now: OpenMonth) -> list[Problem]:
    return read_rulings(text.encode(), rulings_path(now.folder).name, now.context)[1]


def rulings_file(folder: Folder) -> RulingsFile:
    now, text = OpenMonth(folder), rulings_text(folder)
    problems = _problems(text, now)
    rulings = [
        (it, [problem for problem in problems if it.line <= problem.line <= it.last])
        for it in rulings_as_written(text, now.context)
    ]
    placed = {problem for _, found in rulings for problem in found}
    return RulingsFile(rulings, [problem for problem in problems if problem not in placed])


def ruling_at(folder: Folder, line: int) -> WrittenRuling:
    for ruling in rulings_as_written(rulings_text(folder), OpenMonth(folder).context):
        if ruling.line == line and ruling.alone:
            return ruling
    raise Stale


def keys_of_ruling(folder: Folder, section: str) -> list[str]:
    if section == "challenges":
        plan = [key for key in PLAN_KEYS if key in folder.code.plan.__struct_fields__]
        return ["challenger", "challenged", *plan, "accepted"]
    own = folder.settings.rules.columns if section == "adjust" else ()
    return [*SECTIONS.get(section, ["text"]), *own]


def _lines_of(key: str, values: list[str]) -> list[str]:
    if key in _PROSE or key == "notice":
        return [f"{key}: |", *(f"  {line}".rstrip() for line in values[0].split("\n"))]
    values = [one_line(value) for value in values]
    if len(values) > 1:
        return [f"{key}: {json.dumps(values, ensure_ascii=False)}"]
    is_plain = re.fullmatch(r"[+-]?\w[^#]*", values[0])
    return [f"{key}: {values[0] if is_plain else json.dumps(values[0], ensure_ascii=False)}"]


def _without(text: str, ruling: WrittenRuling) -> str:
    """His comments stay."""
    lines, words = text.split("\n"), "\n".join(ruling.given.values())
    for index in {*range(ruling.line - 1, min(ruling.last, len(lines))), ruling.heading - 1} - {-1}:
        lines[index] = "\n".join(it for it in comments_in(lines[index]) if it not in words) or "\0"
    return "\n".join(line for line in lines if line != "\0")


def add_ruling(
    folder: Folder, section: str, typed: Mapping[str, list[str]], instead_of: int | None = None
) -> None:
    """`instead_of` is the line of a ruling that this one replaces."""
    now, before = OpenMonth(folder), rulings_text(folder)
    known = {it.message for it in _problems(before, now)}
    text = _without(before, ruling_at(folder, instead_of)) if instead_of else before
    for ruling in with_dice_rolled(now, typed) if section == "adjust" else [typed]:
        text = _with_ruling(now, known, text, section, ruling)
    write_whole(rulings_path(folder), as_saved(text, limits.SHEET_BYTES))


def _with_ruling(
    now: OpenMonth, known: set[str], text: str, section: str, typed: Mapping[str, list[str]]
) -> str:
    """An error that is `known`, since the file had it already, is not held against this ruling."""
    lines = text.rstrip().split("\n") if text.strip() else []
    start, keys, key_at = len(lines) + 1, keys_of_ruling(now.folder, section), dict[int, str]()
    lines += [] if section == "notice" else [f"{section}:"]
    for key in keys:
        if values := [tidy(it).strip() for it in typed.get(key, ()) if it.strip()]:
            first, *rest = _lines_of("notice" if section == "notice" else key, values)
            if section != "notice":
                first, rest = ("    " if key_at else "  - ") + first, [f"    {it}".rstrip() for it in rest]
            key_at |= dict.fromkeys(range(len(lines) + 1, len(lines) + len(rest) + 2), key)
            lines += [first, *rest]
    if not key_at:
        raise Mistakes({keys[0]: "Fill in the ruling."})
    text, mistakes = "\n".join(lines), Mistakes({})
    for error in errors_in(_problems(text, now)):
        if error.line in key_at and (lacking := [key for key in keys if f'has no "{key}"' in error.message]):
            mistakes.by_field[lacking[0]] = "This is needed."
        elif error.line in key_at:
            mistakes.by_field[key_at[error.line]] = error.message
        elif error.line >= start or error.message not in known:
            mistakes.problems.append(error)
    if mistakes.by_field or mistakes.problems:
        raise mistakes
    return text


def remove_ruling(folder: Folder, line: int) -> None:
    text = _without(rulings_text(folder), ruling_at(folder, line))
    keep_earlier(path := rulings_path(folder))
    write_whole(path, as_saved(text, limits.SHEET_BYTES))


def save_rulings_text(folder: Folder, text: str) -> None:
    if errors := errors_in(_problems(text, OpenMonth(folder))):
        raise Mistakes({"text": str(errors[0])}, errors[1:])
    write_whole(rulings_path(folder), as_saved(text, limits.SHEET_BYTES))
