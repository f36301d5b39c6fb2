"""IF, ELSE and ENDIF on lines round one week, which say what that week's own condition would."""

import re
from collections.abc import Sequence

from processor.reading.syntax.conditions import is_an_end_if
from processor.reading.syntax.lines import TextLine
from processor.reading.syntax.vocabulary import Keyed, Vocabulary
from processor.reading.syntax.week_lines import labelled

MOST_LINES = 14  # with a blank one after each
_IF = re.compile(r"(?i)[-*• ]*((?:if|unless)\b.*?)[ ,:]*(?:\bthen\b[ :]*)?")
_ELSE = re.compile(r"(?i)[-*• ]*(?:else|otherwise)\b[ ,:]*")
_THEN = re.compile(r"(?i)then\b[ ,:]*")


def week_in_a_block(lines: Sequence[TextLine], words: Vocabulary) -> tuple[Keyed, int] | None:
    """The week that these lines open with, as if on one line, and how many of them it takes.

    Its label can stand above the IF, or on each branch. A block with anything else in it is no week.
    """
    parts: list[list[str]] = [[]]  # what is written for each branch
    test, numbers = "", set[int]()
    for count, line in enumerate(lines, 1):
        text = line.text
        if test and is_an_end_if(text):
            break
        if test and (otherwise := _ELSE.match(text)):
            parts.append([])
            text = text[otherwise.end() :]
        text = text[then.end() :] if (then := _THEN.match(text)) else text
        if (week := labelled(text)) and not week.is_only_a_number:
            numbers, text = numbers | {*week.numbers}, week.text
        elif (keyed := words.split(text)) and keyed.key:
            return None
        if not test and (found := _IF.fullmatch(text)):
            test = found[1]
        elif text and not test:
            return None
        elif text:
            parts[-1].append(text)
        # With no ENDIF, only a blank line or the end shows that nothing more is under the ELSE.
        if parts[1:] and parts[-1] and not any(it.text for it in lines[count : count + 1]):
            following = next((n for n, it in enumerate(lines[count:], count + 1) if it.text), 0)
            if not any(is_an_end_if(it.text) for it in lines[count:]) or not following:
                break
    else:
        return None
    if len(numbers) != 1 or len(parts) > 2 or any(len(part) != 1 for part in parts):
        return None
    branches = " otherwise ".join(part[0].rstrip(".") for part in parts)
    return Keyed("", "week", f"week {numbers.pop()}", f"{test} then {branches}"), count
