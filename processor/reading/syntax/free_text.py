"""Where press and other free text ends. Whatever is in doubt there, the writer is told."""

import re
from collections.abc import Callable
from itertools import takewhile

from processor.reading.errors import Complaints, Unreadable, shown
from processor.reading.syntax import prose
from processor.reading.syntax.conditions import heads_orders, is_an_end_if, is_set_out_as_a_heading
from processor.reading.syntax.layout import Block
from processor.reading.syntax.lines import QUOTED_MAIL, TextLine
from processor.reading.syntax.mail.signatures import (
    is_a_contact,
    is_a_delimiter,
    is_an_advertisement,
    signs_off,
)
from processor.reading.syntax.vocabulary import Keyed, Vocabulary
from processor.reading.syntax.yaml_nodes import NO_ANCHORS, NULLS

FENCE = re.compile(r"(```|~~~)\w*")
WILL_BE_PRINTED = "will be printed as the end of your press"
_COMMENT = re.compile(r"(?<!\S)#(?!\S)")
_BLOCK_SIGN = re.compile(r"([|>])[-+\d]{0,2}(\s+#.*)?")
_YAML_MAGIC = re.compile(r"!!(python|str|binary|int|map|seq|set)\b|&\w+( |$)|\*\w+$")


class FreeText:
    """The text of one key. `is_an_order` says whether the lines from some index make sense as one."""

    def __init__(
        self,
        block: Block,
        start: int,
        opening: Keyed,
        words: Vocabulary,
        is_an_order: Callable[[int], bool] | None,
        complaints: Complaints,
    ) -> None:
        self.end = start  # the index of the first line after it
        self._lines, self._marked, self._words = block.lines, block.marked, words
        self._is_an_order, self._complaints = is_an_order, complaints
        self._key, self._at = opening.key, block.lines[start - 1]
        self._column = self._at.indent + len(opening.bullet)
        self._phrase, self._value = opening.key in words.phrases, opening.value
        if _YAML_MAGIC.match(self._value):
            raise Unreadable(NO_ANCHORS, self._at.number)
        if self._phrase and self._value[:1] not in ("'", '"'):
            self._value = _COMMENT.split(self._value)[0].rstrip()
        sign = _BLOCK_SIGN.fullmatch(self._value)
        self._sign, self._value = (sign[1], "") if sign else ("", self._value)
        # Only a program puts a key in quotation marks, and then it does the same to every value.
        self._as_yaml = self._phrase or self._at.text[len(opening.bullet)] in "'\""
        self._body: list[TextLine] = []
        self._indented = False
        self._last = self._at if self._value else None  # its last line that says anything
        self._markers = (
            "BEGIN PRESS and END PRESS round the press" if self._key == "press" else "a space before it"
        )
        self.aside = ""  # what follows press, and is for the GM alone

    def read(self) -> str:
        while self.end < len(self._lines) and self._take(self._lines[self.end]):
            self.end += 1
        if self._key == "press" and self._is_loose:
            self._keep_an_aside_private()
        if (
            self._key == "press"
            and self._is_loose
            and not (self._marked or self.aside)
            and self._runs_to_the_end()
        ):
            self._mind_the_signature()
        if self._sign == ">":
            return prose.folded(self._body)
        if not self._sign and (quoted := prose.in_quotes(self._value, self._body, self._as_yaml)) is not None:
            return quoted
        if self._value:
            return prose.unwrapped(self._at, self._value, self._body)
        return "\n".join(prose.as_laid_out(self._body)).strip("\n")

    @property
    def _is_loose(self) -> bool:
        """It has begun, and neither indentation nor quotation marks show where it ends."""
        closed = self._last and self._value[:1] in ("'", '"') and self._last.text[-1] == self._value[0]
        return bool(self._last) and not (
            self._indented or self._phrase or closed or self._value in (*NULLS, "[]")
        )

    def _take(self, line: TextLine) -> bool:
        """Says whether the text goes on."""
        deeper, keyed = line.indent > self._column, self._words.split(line.text)
        if line.marks("press") or line.text == QUOTED_MAIL:
            return False
        if line.text and not deeper:
            if self._is_ended_by(line, keyed):
                return False
            if self._is_a_comment(line):
                return True
        if (
            keyed
            and self._complaints.can_warn
            and (key := keyed.key or (not deeper and self._words.near(keyed.written)))
        ):
            remedy = (
                "correct it, and put it above that text"
                if key == keyed.key and not deeper
                else (f'write "{key}:" at the very start of a line')
            )
            self._warn(line, f"is read as part of the text above it. If it is an order, {remedy}.")
        elif (
            self._phrase
            and self._last
            and not deeper
            and not prose.was_wrapped(self._last, line)
            and (key := self._words.asked_for(line.text))
        ):
            self._warn(line, f'is read as part of the text above it. If it is an order, write "{key}:".')
        self._body.append(line)
        if line.text:
            self._indented = deeper and (self._indented or self._last in (None, self._at))
            self._last = line
        return True

    def _is_ended_by(self, line: TextLine, keyed: Keyed | None) -> bool:
        if keyed and keyed.key:
            return self._is_ended_by_an_order(line, keyed)
        if keyed and (
            self._phrase or (not keyed.value and (self._indented or not self._sign) and self._heads())
        ):
            return True  # a misspelt key, which must not be swallowed
        if self._is_an_order and (is_an_end_if(line.text) or self._heads_an_order(line)):
            return True
        if FENCE.fullmatch(line.text) or is_an_advertisement(line.text):
            return True
        if line.text == "..." or (line.text == "---" and self._indented):
            return not (self._is_loose and self._next_filled())
        if line.is_quoted:
            return self._is_ended_by_a_quotation(line)
        if is_a_delimiter(line.text) and self._marked and self._is_loose:
            return False
        if is_a_delimiter(line.text) or (signs_off(line.text) and not self._marked):
            after = self._next_filled()
            lost = signs_off(line.text) or (after and not (self._starts_an_order(after) or after.is_quoted))
            if self._is_loose and lost:
                self._warn(
                    line, f"was taken to start your signature, which is left out. {self._to_keep_it()}"
                )
            return True
        return False

    def _heads_an_order(self, line: TextLine) -> bool:
        """Whether it is plainly a condition on the order below it. Prose has many an "if" that is not."""
        if not (heads_orders(line.text) and (after := self._next_filled())):
            return False
        keyed = self._words.split(after.text)
        if not (keyed.value if keyed and keyed.key else after.text.startswith("IF ")):
            return False
        is_prose = line.text[-1] in ".!" or (
            self._last and (line.text[0].islower() or prose.was_wrapped(self._last, line))
        )
        return is_set_out_as_a_heading(line.text) or not is_prose

    def _is_ended_by_an_order(self, line: TextLine, keyed: Keyed) -> bool:
        if not (self._is_an_order and self._last and self._complaints.can_warn):
            return True
        # A mail program that wraps an indented line does not indent the rest of it.
        broken_off = self._indented and self._lines[self.end - 1].text and prose.was_wrapped(self._last, line)
        if not (self._is_loose or (broken_off and self._last.text[-1] not in ".!?'\"")):
            return True
        if keyed.key in self._words.free_text:
            if self._key == keyed.key and keyed.value and not self._marked and is_a_contact(keyed.value):
                return False  # a signature's, which goes with the rest of it
            doubtful = bool(keyed.value) and prose.was_wrapped(self._last, line)
        elif not self._is_an_order(self.end):
            return False
        else:
            after = self._next_filled()
            doubtful = bool(
                keyed.value or (after and not self._starts_an_order(after) and after.text[0] != "#")
            )
        if doubtful:
            self._warn(
                line, f"is obeyed as an order. If it is part of the text above it, put {self._markers}."
            )
        return True

    def _is_ended_by_a_quotation(self, line: TextLine) -> bool:
        """One that is set apart at the very end may be of some mail that was not recognised."""
        if not self._is_loose:
            return self._indented or self._phrase or bool(self._last)
        if self._marked or self._lines[self.end - 1].text:
            return False
        rest = (self._lines[index] for index in range(self.end, len(self._lines)))
        if any(it.text and not it.is_quoted for it in rest):
            return False
        self._warn(line, f"was taken for quoted mail, and is left out. {self._to_keep_it()}")
        return True

    def _is_a_comment(self, line: TextLine) -> bool:
        """With more text below it, "# News" is a heading. An order that is struck out never is."""
        if line.text[0] != "#":
            return False
        if (struck_out := self._words.split(line.text.lstrip("# "))) and struck_out.key:
            return True
        if line.text[1:2] not in ("", " "):
            return False
        if self._indented or self._phrase:
            return True
        rest = (self._lines[index] for index in range(self.end + 1, min(self.end + 50, len(self._lines))))
        after = next((it for it in rest if it.text and it.text[0] != "#"), None)
        if after and self._starts_an_order(after):
            return True
        if after is None or after.text == QUOTED_MAIL or is_an_advertisement(after.text):
            if self._last:
                self._warn(line, f"was taken for a comment, and is left out. {self._to_keep_it()}")
            return True
        return False

    def _runs_to_the_end(self) -> bool:
        rest = takewhile(lambda it: it.text != QUOTED_MAIL, self._lines[self.end : self.end + 50])
        return not any(line.text and not is_an_advertisement(line.text) for line in rest)

    def _keep_an_aside_private(self) -> None:
        if (blank := prose.start_of_an_aside(self._body)) is not None:
            said = "was taken to start a note to the GM, which will not be printed."
            self._warn(self._body[blank + 1], f"{said} If it is press, put {self._markers}.")
            self.aside = "\n".join(line.text for line in self._body[blank:]).strip()
            del self._body[blank:]

    def _mind_the_signature(self) -> None:
        """Nothing shows where the press ends, so a signature with no delimiter would be printed."""
        body = self._body
        contact = next((n for n, line in enumerate(body) if line.text and is_a_contact(line.text)), None)
        blank = contact and next((n for n in reversed(range(contact)) if not body[n].text), None)
        if blank is not None and contact and (self._value or any(line.text for line in body[:blank])):
            self._warn(
                body[blank + 1], f"was taken to start your signature, which is left out. {self._to_keep_it()}"
            )
            del body[blank:]
        filled = [
            line for line in (self._at._replace(text=self._value and self._at.text), *body) if line.text
        ]
        if len(filled) > 1 and not (body[0].text and all(map(prose.was_wrapped, filled, filled[1:]))):
            self._warn(filled[-1], f"{WILL_BE_PRINTED}. If it is not, put {self._markers}.")

    def _heads(self) -> bool:
        return (
            self.end + 1 < len(self._lines)
            and self._lines[self.end + 1].indent > self._lines[self.end].indent
        )

    def _next_filled(self) -> TextLine | None:
        return next((line for line in self._lines[self.end + 1 : self.end + 50] if line.text), None)

    def _starts_an_order(self, line: TextLine) -> bool:
        keyed = self._words.split(line.text)
        return bool(keyed and keyed.key) or bool(line.marks("press"))

    def _to_keep_it(self) -> str:
        return f"To keep it, put {self._markers}."

    def _warn(self, line: TextLine, what: str) -> None:
        self._complaints.warn(line.number, f"{shown(line.text)} {what}")
