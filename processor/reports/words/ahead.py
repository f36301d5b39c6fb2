"""The month ahead, as one character's letter puts it."""

from collections.abc import Callable
from functools import cache

import msgspec

from processor.game.declarations import arranged
from processor.game.house_rules import HouseRules
from processor.game.names import Slug
from processor.game.record import Hints
from processor.reports.rendering import rows_from, sentence, words


class HintWriter:
    def __init__(self, rules: HouseRules, name: Callable[[Slug], str]) -> None:
        self._rules, self._name = rules, name
        self._rows_for = cache(self._worded)  # all of one level have the same within reach

    def rows(self, hints: Hints) -> list[tuple[str, str]]:
        """The label and text of each row under "The month ahead"."""
        rows = [("SP to count on", sentence(words()["sp_to_count_on"](hints)))] if hints.budget else []
        named = {name: (name, offer) for name, offer in (hints.offers | hints.facts).items()}
        for name, offer in arranged(named, words()["in_the_month_ahead"]):
            rows += self._rows_for(name, msgspec.json.encode(offer))
        return rows

    @staticmethod
    def table(hints: Hints) -> list[tuple[str, ...]]:
        """The figures that stand below those rows, under a row of headings."""
        return [row for name, fact in hints.facts.items() for row in rows_from(f"table_{name}", fact)]

    def _worded(self, name: str, offer: bytes) -> list[tuple[str, str]]:
        rows = rows_from(f"ahead_{name.replace(' ', '_')}", msgspec.json.decode(offer), self._rules)
        return [(label, sentence(text)) for label, text in rows]

    def urgent(self, hints: Hints) -> list[tuple[str, str]]:
        """Each line for the top of his letter, with any words for the subject of its mail."""
        return [
            (sentence(text), call)
            for name, fact in hints.facts.items()
            for text, call in rows_from(f"urgent_{name}", fact, self._name)
        ]
