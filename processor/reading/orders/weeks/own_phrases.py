"""A campaign's own words for a week, such as "down the pub". A word in capitals is a blank for a name."""

import re
from collections.abc import Iterator

from processor.game.activities import Week
from processor.game.names import fold
from processor.reading.context import Context
from processor.reading.names import LONGEST_NAME, Names

# Each with the table that its name comes from. NAME is a character's.
BLANKS = {"NAME": "", "LADY": "ladies", "CLUB": "clubs", "REGIMENT": "regiments"}
BLANK = re.compile(rf"\b({'|'.join(BLANKS)})\b")


def names_for(blank: str, context: Context) -> Names:
    return context.rows(BLANKS[blank]) if BLANKS[blank] else context.cast


def _words_of(wording: str) -> list[str]:
    return [word for it in BLANK.split(wording) for word in ([it] if it in BLANKS else fold(it).split())]


class OwnPhrases:
    def __init__(self, context: Context) -> None:
        self._context = context
        phrases = ((_words_of(wording), meaning) for wording, meaning in context.rules.phrases.items())
        self._phrases = sorted(phrases, key=lambda phrase: -len(phrase[0]))

    def meanings(self, text: str) -> Iterator[str]:
        """The text in the rules' words, for each phrase that it begins with. The rest may be extras."""
        words = fold(text).split()
        for wording, meaning in self._phrases:
            for names, rest in self._matches(wording, words):
                filled = "".join(names.get(part, part) for part in BLANK.split(meaning))
                yield " ".join([filled, *rest])

    def _matches(self, wording: list[str], words: list[str]) -> Iterator[tuple[dict[str, str], list[str]]]:
        """Each way that the words can begin with it: the name for each blank, and the words left over."""
        if not wording:
            yield {}, words
        elif wording[0] not in BLANKS:
            yield from self._matches(wording[1:], words[1:]) if words[:1] == wording[:1] else ()
        else:
            known = names_for(wording[0], self._context)
            for count in range(min(len(words), LONGEST_NAME), 0, -1):
                if key := known.only(" ".join(words[:count])):
                    for names, rest in self._matches(wording[1:], words[count:]):
                        yield names | {wording[0]: known.name_of(key)}, rest


def with_any_names(phrase: str, context: Context) -> str:
    """With each blank filled, so that it can be tried."""

    def any_name(blank: re.Match[str]) -> str:
        table = BLANKS[blank[0]]
        names = (
            getattr(context.rules, table) if table else (it.name for it in context.cast.characters.values())
        )
        return next(iter(names), blank[0])

    return BLANK.sub(any_name, phrase)


def phrase_for(text: str, week: Week, context: Context) -> tuple[str, str]:
    """A player's words and their meaning, with a blank for each name that is in both."""
    words, meaning = fold(text).split(), week.as_ordered(context.cast.name_of)
    branches = [week, *filter(None, [week.otherwise])]
    named = {key for it in branches for key in (it.other, it.row, it.club, it.lady) if key}
    for blank in BLANKS:
        known = names_for(blank, context)
        spans = (
            (start, start + count, key)
            for count in range(LONGEST_NAME, 0, -1)
            for start in range(len(words) - count + 1)
            if BLANKS.keys().isdisjoint(words[start : start + count])
            and words[start] not in ("the", "a", "and")
            and words[start + count - 1] not in ("the", "a", "and", "de", "du", "d", "la", "le")
            and (key := known.only(" ".join(words[start : start + count]))) in named
        )
        if span := next(spans, None):
            words[span[0] : span[1]], meaning = [blank], meaning.replace(known.name_of(span[2] or ""), blank)
    return " ".join(words), meaning
