"""A stranger's `join: NAME`."""

import re

from msgspec import Struct

from processor.game.characters import A_PRONOUN
from processor.game.names import fold
from processor.reading import values
from processor.reading.syntax.lines import lines_of
from processor.reading.syntax.mail.quotes import without_quotes
from processor.reading.syntax.vocabulary import Vocabulary
from processor.reading.text import one_line, straight, tidy

_WORDS = Vocabulary(("join", "pronouns"), also={}, free_text=(), headings=())
_TOP = 20_000  # characters: it is a short letter


class Application(Struct):
    name: str
    pronouns: str = ""


def application_in(subject: str, text: str) -> Application | None:
    """Raises Unclear if no character could have that name."""
    own = without_quotes(lines_of(tidy(text[:_TOP])), True, _WORDS).own
    given: dict[str, str] = {}
    for line in (*(it.text for it in own), one_line(subject)):
        if (keyed := _WORDS.split(line)) and keyed.key and keyed.value:
            given.setdefault(keyed.key, straight(keyed.value))
    if "join" not in given:
        return None
    pronouns = values.by_spelling(A_PRONOUN.choices) | dict(A_PRONOUN.also)
    name = values.new_name(re.sub(r'^"([^"]*)"$', r"\1", given["join"]))
    return Application(name, pronouns.get(fold(given.get("pronouns", "")), ""))
