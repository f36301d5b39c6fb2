"""A party, as its host words it: "Ball at my mansion, all officers invited, I pay".

Its title and guest list are taken out first, since capitals and commas matter in those. The rest is clauses.
"""

import re
from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace

from processor.game.activities import PARTY, Week
from processor.game.guests import Admitted
from processor.game.names import fold
from processor.game.subjects.parties import GIVING_A_PARTY
from processor.reading.context import Context
from processor.reading.errors import NearMiss, Unclear, shown
from processor.reading.kinds import guarded
from processor.reading.orders.grammars.guest_lists import GuestListReader
from processor.reading.orders.weeks.clauses import Clause
from processor.reading.orders.weeks.phrases import LONGEST, PhraseReader
from processor.reading.orders.weeks.titles import title_in
from processor.reading.text import straight

_LADIES = "(?:ladies|mistresses|wives|women)"
_THE_WINE = "(?:the |their )?(?:drinks?|carousing(?: costs)?|wine|booze|costs?|expenses|bill)"
_ALL_OF_THEM = (
    f"(?:everything|everyone|everybody|(?:all )?(?:(?:my |the )?guests(?: {_THE_WINE})?|{_THE_WINE})|all)"
)
_CLAUSES = (
    Clause(
        "(?:no|without) treat(?:ing)?|guests (?:to )?pay(?: their own way| for themselves)?"
        "|(?:but )?i (?:am|m) not paying",
        "no treat",
    ),
    Clause(
        f"(?:stand |standing )?treat(?:ing)?(?: {_ALL_OF_THEM})?"
        f"|(?:i (?:am|m) |host )?pay(?:s|ing)?(?: (?:for )?{_ALL_OF_THEM}|(?! (?:for|my|own) ))"
        f"|(?:cover|meet|pick up) {_ALL_OF_THEM}|at my expense"
        f"|free {_THE_WINE}|(?:all )?{_THE_WINE} (?:is |are )?(?:on me|free|paid(?: for)?)",
        "treat",
    ),
    Clause(
        f"(?:but )?(?:no|without) {_LADIES}(?: allowed| admitted)?|(?:gentle)?men only|stag"
        f"|leave (?:the|your) {_LADIES} at home",
        "no ladies",
    ),
    Clause(
        f"(?:bring |with |and |plus )(?:your |their )?{_LADIES}(?: welcome| too)?"
        f"|bring (?:your|a) (?:mistress|lady|wife)"
        f"|{_LADIES} (?:(?:are )?(?:most )?(?:welcome|invited|allowed|ok)|too)",
        "ladies",
    ),
)
# "I pay for all" opens the purse, and not the door.
_BEFORE_A_LIST = re.compile(
    r"(?i)\b(?:(?<!pay )(?<!pays )(?<!paying )(?<!paid )(?<!drinks )(?<!wine )(?<!carousing )for"
    r"|invit(?:e|ing)|admit(?:ting)?|open to|guests?(?: list)? ?:)(?!\w)"
)
_PERHAPS_BEFORE_A_LIST = re.compile(r"(?i)[,;.!:(]|\s-\s|\s(?=(?:all|every\w+|sl|officers)\b)")
_NEXT_IN_A_LIST = re.compile(r"(?i)(?:[\s,;&+(]|(?:and|or|except|but)\b)+([^,;.]*?)(?= and |[,;.]|$)")
_WELCOMED = re.compile(r"(?i)\b(?:welcome|invited|admitted|only)$")


class PartyReader:
    def __init__(self, context: Context, town: PhraseReader) -> None:
        homes = "|".join(["house|home|place|residence", *map(re.escape, map(fold, context.rules.houses))])
        at_home = Clause(f"my (?:own |new )?(?:{homes})|home|chez moi|at mine", "at home")
        self._context, self._town, self._lists = context, town, GuestListReader(context)
        self._phrases = PhraseReader(context, PARTY, (*_CLAUSES, at_home))

    @staticmethod
    def is_about_one(text: str) -> bool:
        """Whether it gives a party, perhaps as one branch of a condition."""
        return bool(re.search(rf"\b(?:{GIVING_A_PARTY}|(?:then|otherwise) {PARTY})\b", fold(text[:LONGEST])))

    def week(self, text: str) -> Week | None:
        """None if it is not about giving a party."""
        if not self.is_about_one(text):
            return None
        title, rest = title_in(text)
        try:
            party = self._party(text, straight(rest))
        except Unclear:
            with suppress(Unclear):
                if (anothers := self._town.week(text)) and anothers.activity == "toady":
                    return anothers
            raise
        if party.place == "home" and party.gamble:
            raise NearMiss(
                f"In {shown(text)}, a house has no gambling. Leave that out, or hold it at your club."
            )
        try:
            return replace(party, called=guarded(title, "all", self._context))
        except Unclear as unclear:
            raise NearMiss(str(unclear)) from None

    def _party(self, text: str, rest: str) -> Week:
        faults: list[Unclear] = []
        for guests, unread, after_the_list in self._ways_to_part(rest):
            try:
                if (party := self._phrases.week(text, unread)) and party.activity == PARTY:
                    return replace(party, guests=guests)
            except Unclear as unclear:
                faults.append(self._fault_in_the_list(after_the_list) or unclear)
        raise (
            faults[0]
            if faults
            else NearMiss(f'{shown(text)} was not understood. Write it like "party for all".')
        )

    def _ways_to_part(self, text: str) -> Iterator[tuple[Admitted, str, str]]:
        """Into a guest list and the rest. The third of each is what follows the list."""
        if opener := _BEFORE_A_LIST.search(text, 0, LONGEST):
            guests, end = self._lists.opening(listed := text[opener.end() :])
            if not guests:
                raise self._lists.fault_in(listed)
            yield guests, f"{text[: opener.start()]} {listed[end:]}", listed[end:]
            return
        yield (), text, ""
        for mark in _PERHAPS_BEFORE_A_LIST.finditer(text, 0, LONGEST):
            guests, end = self._lists.opening(listed := text[mark.end() :])
            # In "party - Morel", the party may as well be Morel's.
            if guests and (not isinstance(guests, tuple) or _WELCOMED.search(listed[:end])):
                yield guests, f"{text[: mark.start()]} {listed[end:]}", ""

    def _fault_in_the_list(self, after_it: str) -> Unclear | None:
        """If the list stopped at words that are no clause, they were most likely meant for a guest."""
        if not (found := _NEXT_IN_A_LIST.match(after_it)):
            return None
        try:
            self._phrases.week(f"{PARTY} {found[1]}")
        except Unclear:
            return self._lists.fault_in(after_it)
        return None
