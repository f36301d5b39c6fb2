"""The month ahead in the town, as one character's letter puts it."""

from functools import cache, cached_property
from typing import TypeAlias

from processor.game.characters import Character
from processor.game.house_rules import HouseRules
from processor.game.record import Outlook, Prospect, State
from processor.reports.rendering import capitalised, macros, sentence

Rows: TypeAlias = list[tuple[str, str]]


class Prospects:
    """What is within reach is the same for all of one level, and so is worded once for them."""

    def __init__(self, state: State, outlook: Outlook, rules: HouseRules) -> None:
        self._state, self._outlook, self._rules = state, outlook, rules
        self._said = macros("words/prospects.txt")
        self._ladies, self._regiments = cache(self._ladies_at), cache(self._regiments_at)

    def rows(self, who: Character, prospect: Prospect) -> Rows:
        if not (it := prospect.town):
            return []
        said, choices = self._said, it.choices
        rows = [
            ("SP to count on", sentence(said.sp(it, prospect))),
            ("Clubs open to you", sentence(said.clubs(choices.clubs, self._rules))),
            ("Next rank", choices.rank and sentence(said.rank(choices))),
            *(self._regiments(who.level) if "join regiment" in choices.activities else ()),
            *(self._ladies(who.level) if "court" in choices.activities else ()),
            ("Credit", f"{choices.credit:,} Cr" * bool(choices.credit)),
        ]
        return [row for row in rows if row[1]]

    def urgent(self, prospect: Prospect) -> list[str]:
        lapsing = prospect.town.lapsing if prospect.town else []
        said = [self._said.loan(loan) for loan in prospect.loans_due]
        said += [
            self._said.lapsing(self._state.characters[slug].name, cost) for slug, cost in lapsing if cost
        ]
        return list(map(sentence, said))

    def on_the_sheet(self, who: Character) -> dict[str, tuple[str, str]]:
        """In place of the plain figures."""
        return {
            "rank": ("Rank", capitalised(who.rank)),
            "horses": ("Horses", str(who.horses or "")),
            "debt": ("Debt", sentence(self._said.debt(who)) if who.loans else ""),
            "birth": ("Birth", capitalised(sentence(self._said.birth(who.birth))) if who.birth else ""),
        }

    @cached_property
    def _keepers(self) -> dict[str, Character]:
        return {who.lady: who for who in self._state.characters.values() if who.lady}

    def _ladies_at(self, level: int) -> Rows:
        def described(name: str) -> str:
            return sentence(self._said.lady(name, self._rules.ladies[name], self._keepers.get(name)))

        # A natural 1 fails.
        within_reach = self._outlook.openings[level].ladies.items()
        return self._by_roll("Ladies", {described(name): max(needed, 2) for name, needed in within_reach})

    def _regiments_at(self, level: int) -> Rows:
        within_reach = self._outlook.openings[level].regiments.items()
        return self._by_roll("Regiments", {name: max(needed, 1) for name, needed in within_reach})

    def _by_roll(self, kind: str, needed: dict[str, int]) -> Rows:
        return [
            (sentence(self._said.on_a_roll(kind, roll)), ", ".join(it for it in needed if needed[it] == roll))
            for roll in sorted(set(needed.values()), reverse=True)
        ]
