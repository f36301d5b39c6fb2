"""Pen names, and keeping press out of the gazette whenever it would name a writer who asks not to be."""

import re
from typing import Any

from processor.game.names import Slug, fold
from processor.game.orders import ANONYMOUS
from processor.reading import limits, values
from processor.reading.context import Context
from processor.reading.errors import Complaints, Unclear, shown
from processor.reading.kinds import guarded

_NAMELESS = r"(?:ann?on(?:[iy]mo?us(?:ly)?)?|unsigned|unattributed|incognito)"
_PRINT = r"(?:print|publish|post|run|keep|make|leave|sign|send|submit)"
_THIS = r"(?:this|it|me|the following|the above|my press)(?: \w+)?"
_NO_MORE = r"(?= ?(?:[.,;:!)]|$|please|(?:on|with|to|in|of|under) (?:this|it|the gazette)\b))"
# Each is a request about this very text. A story may well speak of a lady who shall remain anonymous.
_ASKS_FOR_NO_NAME = re.compile(
    "|".join(
        (
            rf"\b(?:{_PRINT} {_THIS}|please {_PRINT}|be \w+ed) (?:as )?{_NAMELESS}\b",
            rf"\b(?:this|it)(?: is| be| \w+ be) {_NAMELESS}\b",
            rf"(?:^|[.(] ?){_PRINT} {_NAMELESS}\b|\b{_NAMELESS},? please\b",
            rf"\bi(?:.d)? (?:\w+ ){{1,3}}(?:remain|stay|be) {_NAMELESS}\b",
            # A label or a signature.
            rf"^[^\w\n]{{0,9}}(?:signed,? )?{_NAMELESS}(?: press)?(?:[^\w\n]{{0,9}}$| ?[:)\]]| [-–—])",
            rf"(?:[-–—~(\[]|\bsigned[,:]?) ?{_NAMELESS}[^\w\n]{{0,9}}$",
            rf"\b(?:(?:don.?t|do not) \w+|without|not over|not under) my name{_NO_MORE}",
            rf"\b(?:(?:leave|keep) my name (?:off|out)|no byline|no name|not from me){_NO_MORE}",
            r"\b(?:don.?t|do not) (?:sign (?:this|it)|say (?:that )?(?:it.s|it is|this is) from me)\b",
            r"\b(?:knew|know|knows) (?:that )?i wrote (?:this|it)\b",
            rf"\b{_PRINT} (?:this |it )?under (?:a|the) (?:pen.?name|pseudonym|false name|name)\b",
        )
    ),
    re.IGNORECASE | re.MULTILINE,
)
_FOR_THE_GM = re.compile(rf"(?i)\b(?:{_NAMELESS}|pen.?name|pseudonym)\b")
_SIGNED = re.compile(r"(?im)^[^\w\n#>]{0,20}signed[*_ ]{0,3}: *(\S.{0,200})")
_NO_NAME = re.compile(rf"{_NAMELESS}(?: please)?|no|no name|no one|nobody")


def pen_name(text: str, context: Context) -> str:
    if _NO_NAME.fullmatch(fold(text)):
        return ANONYMOUS
    name = guarded(values.phrase(text, limits.NAME), "all", context)
    if not any(letter.isalpha() for letter in name):
        raise Unclear(f'{shown(text)} has no letters. Give a pen name, or write "anonymous".')
    if slug := context.cast.only(name):
        raise Unclear(
            f"{shown(text)} could be taken for {context.cast.name_of(slug)}. Choose a pen name that is no "
            "character's. To print your press over your own name, leave this line out."
        )
    return name


def wish_for_no_name(press: str, beside: str) -> str:
    """The words, if any, in which he asks not to be named: in the press, or in other words `beside` it."""
    texts = (press, " ".join(press.split()), beside)
    asked = next(filter(None, map(_ASKS_FOR_NO_NAME.search, texts)), None) or _FOR_THE_GM.search(beside)
    return asked[0] if asked else ""


def unused_signature(text: str, writer: Slug | None, context: Context) -> str:
    """A line that signs another name than his own, and was out of its place or was not understood."""
    signings = (it for it in _SIGNED.finditer(text) if fold(it[1]) not in ("none", ""))
    return next((it[0] for it in signings if context.cast.only(it[1]) != writer), "")


def hold_back_press(
    given: dict[str, Any],
    press: str,
    note: str,
    wish: str,
    line: int,
    context: Context,
    complaints: Complaints,
) -> None:
    """Make the press a note to the GM, who can print it as an article of his own."""
    given["to the gm"] = f"{note}\n\nPress that is not to be signed:\n{press}".strip()
    given["press"] = ""  # in an amendment, this also takes away the press that was sent before
    cause, remedy = (
        "Press is always printed over your name",
        "To print it signed, send it again without those words.",
    )
    if context.rules.unsigned_press:
        cause = "This press would be printed over your name"
        remedy = 'To print it, send it again with a line above it: "signed: anonymous", or a pen name.'
    complaints.warn(
        line,
        f"{cause}, and you write {shown(wish)}. It will not be printed, and goes to the GM instead. {remedy}",
    )
