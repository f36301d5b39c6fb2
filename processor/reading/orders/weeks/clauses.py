"""The clauses that a week in the town can be written in, each with what it says."""

from typing import NamedTuple

_HIS_LADY = "(?:my |his |her |their |the )?(?:new )?(?:mistress|wife|paramour|lady|lover|spouse)"
_TAKING = "(?:take|taking|bring|bringing|escort|escorting|accompanied by)"
_SEEING = "(?:visit|visiting|see|seeing|call (?:on|upon))"
_AT_HOME = "(?:(?:stay )?(?:at )?home|(?:stay|night|evening) in)"
_PROPOSING = "(?:propose(?: marriage)?|proposal|marry|wed)"
_CROWNS = "(?: (?:crs?|crowns?|livres?))"
_EACH = "(?: (?:each|apiece|a time|a bet|per bet|each time))?"
_BETS = "(?:bets?|wagers?|rounds?|hands?|games?|throws?)"
_GIFTS = "(?:(?:extra|additional|more) )?(?:gifts?|presents?)"
_TIMES = {"once": "1", "twice": "2", "thrice": "3"}


class Clause(NamedTuple):
    """Its words, and then perhaps a name and more words. Named groups are figures that it gives.

    `names` is the field of the week that the name fills.
    """

    words: str
    says: str = ""
    names: str = ""
    then: str = ""


# An activity's name says that activity. Any other word in `says` is an extra, or a hint of the place.
CLAUSES = (
    Clause("(?:toady|toadies|toadying|guest|suck up)(?: (?:up )?(?:to|of|with|on))?", "toady", "other"),
    Clause("", "toady", "other", "s (?:guest|club|table)|(?:s )?(?:party|dinner)"),
    Clause("(?:court|courts|courting|woo|wooing|win back|pay (?:court|suit))(?: to)?", "court", "courted"),
    Clause(f"{_PROPOSING}(?: to)?", "propose", "lady"),
    Clause(f"{_PROPOSING}(?: to)? {_HIS_LADY}", "propose"),
    Clause(_PROPOSING, "propose"),
    Clause("ask", "propose", "lady", "to marry me"),
    Clause(f"{_SEEING} {_HIS_LADY}", "visit mistress", "lady"),
    Clause(f"{_SEEING} {_HIS_LADY}", "visit mistress"),
    Clause(f"{_AT_HOME} with {_HIS_LADY}", "visit mistress"),
    Clause(f"{_AT_HOME} with", "visit mistress", "lady"),
    Clause(f"{_TAKING}(?: out)? {_HIS_LADY}(?: out| along)?", "taking her"),
    Clause(f"{_TAKING}(?: out)?", "taking her", "lady", "(?:out|along)?"),
    Clause(f"(?:with )?{_HIS_LADY}", "with her", "lady"),
    Clause(f"(?:with )?{_HIS_LADY}", "with her"),
    Clause("with", "with her", "lady"),
    Clause("with her", "with her"),
    Clause(f"{_TAKING} her(?: out| along)?", "taking her"),
    Clause(
        "(?:(?:apply|application|ask) to join|join|joining|apply|enlist|enrol|enroll|sign up|try)"
        "(?: (?:to|for|in|with))?(?: the)?(?: regiment)?",
        "join regiment",
        "regiment",
    ),
    Clause(
        "(?:as|(?:buy|buying|purchase)(?: up to)?)?(?: ?(?:an?|the))?(?: ?(?:rank|commission)(?: of| as)?)?",
        names="rank",
    ),
    Clause(
        "(?:on |week of )?(?:(?:reg|regiment|regimental|guard|military) )?(?:duty|duties)"
        "(?: with (?:the |my )?regiment)?",
        "duty",
    ),
    Clause(
        "(?:(?:pistols?|shooting|target) )?practi[cs](?:e|ing)"
        "(?: (?:with |at )?(?:my |the )?(?:pistols?|shooting))?",
        "practice",
    ),
    Clause(
        "(?:rest (?:up )?and )?(?:recover|recuperate)(?: from (?:my )?(?:wounds?|injuries))?"
        "|convalesce|rest up|rest|resting|stay (?:at )?home|stay in|do nothing",
        "rest",
    ),
    Clause("bawdy ?houses?|bawdy|brothel|bordello|whore ?house|house of ill (?:repute|fame)", "bawdyhouse"),
    Clause(
        "(?:(?:buy|find|get|seek|have|hire) )?(?:some )?(?:female )?compan(?:y|ion|ionship)|fc|women",
        "company",
    ),
    Clause(
        "carous(?:e|es|ing)|(?:(?:have )?(?:a few|few|some|a) )?drinks?|drinking|get drunk|booze", "carouse"
    ),
    Clause(
        rf"(?P<count>\d+) (?:x|times|{_BETS})(?: (?:of|at|for|x))? (?P<stake>\d+){_CROWNS}?"
        f"(?: {_BETS})?{_EACH}"
    ),
    Clause(rf"(?P<count>{'|'.join(_TIMES)})(?: (?:at|for))? (?P<stake>\d+){_CROWNS}?{_EACH}"),
    Clause(rf"(?P<stake>\d+){_CROWNS}? (?P<count>\d+(?= times)|{'|'.join(_TIMES)})(?: times)?"),
    Clause(rf"(?P<stake>\d+){_CROWNS} x (?P<count>\d+)"),
    Clause(rf"(?:give |send |buy )?(?:her )?(?P<gifts>\d+|an?|no) (?:x )?{_GIFTS}"),
    Clause(rf"{_GIFTS} (?:x )?(?P<gifts>\d+)"),
    Clause(rf"(?:a bet of )?(?P<stake>\d+){_CROWNS}?"),
    Clause("gambl(?:e|es|ing)|bet|betting|wager", "gamble"),
    Clause(
        r"(?:cut|cuts|cutting)(?: (?:on|at|from))?(?: an?)? (?P<cut>\d+)"
        "(?: (?:or|and) (?:more|higher|above|over|up)| plus|(?<=5) (?:or|and) 6|(?: 5(?: or| and)?| to)? 6)?"
    ),
    Clause("(?P<cut>no|never|without|do not|don t) (?:cut|cuts|cutting)"),
    Clause(
        "(?:her )?(?:own )?club|(?:host|hold|throw|give) a party"
        "|(?:receive|receiving|entertain|entertaining|host|hosting) (?:my )?guests",
        "a club",
    ),
    Clause("(?:no|without) (?:carousing|drinking)", "sober"),
    Clause("(?:no|no more|without) (?:gambling|betting|bets)", "no bets"),
    Clause("", "a club", "club"),
    Clause(_SEEING, "visit mistress", "lady"),
    Clause(
        "and|then|also|plus|to|at|in|as|with|for|the|a|some|my|his|their|own|again|i|ll|will|shall|please|be|go|goes"
        "|going|off|visit|visiting|attend|do|perform|report|make|place|try|attempt|spend|time|week|evening|there"
        "|discreetly|quietly|secretly|as usual|usual|just|only|instead|actually|make that"
    ),
)


def figure_of(written: str) -> int:
    return int({**_TIMES, "a": "1", "an": "1", "no": "0"}.get(written, written))
