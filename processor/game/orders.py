"""A player's orders for one month, as understood, and the declaration of each key."""

from typing import Annotated, Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from processor.game.activities import REST, Invitation, Source, Week
from processor.game.calendar import Month
from processor.game.characters import A_PRONOUN, Challenging, Character, Standing
from processor.game.codes import AnyPlan
from processor.game.declarations import (
    MOST_CROWNS,
    AMonth,
    Amount,
    AmountOrAll,
    Arms,
    Duels,
    Guests,
    HealthLeft,
    Invitations,
    Key,
    Kind,
    NewName,
    OneOf,
    OrNone,
    Payments,
    PlayerKey,
    Requests,
    Routines,
    RowOf,
    Several,
    Shots,
    Someone,
    Text,
    Weeks,
    YesOrNo,
    given_in,
)
from processor.game.guests import Admitted
from processor.game.house_rules import HouseRules
from processor.game.names import Pronouns, Slug
from processor.game.plans import A_BLADE, NO_PLAN, ONE_OF_THE_TERMS, Action, Answer, Terms, Threshold

Verb = Literal["challenge", "accept", "refuse", "apologise", "withdraw", "plan for"]

LONGEST_ABSENCE = 3
_CROWNS = Amount(1, MOST_CROWNS, unit="Cr")
_AN_ANSWER = OneOf("an answer", get_args(Answer))
_WHOM_TO_CHALLENGE = OneOf(
    "whom to challenge",
    get_args(Challenging),
    (
        ("everyone", "all"),
        ("always", "all"),
        ("yes", "all"),
        ("enemy", "enemies"),
        ("never", "none"),
        ("no", "none"),
    ),
)


class DuelOrder(Struct, frozen=True, omit_defaults=True):
    verb: Verb
    opponent: Slug
    plan: AnyPlan = NO_PLAN
    unclear: bool = False  # a line of its plan was not understood


class Payment(Struct, frozen=True):
    amount: int
    to: Slug


class Heading(Struct, frozen=True):
    """What a set of orders says besides the orders themselves. None of it is stored."""

    month: Annotated[Month | None, Key(AMonth())] = None
    key: Annotated[str | None, Key(PlayerKey())] = None
    history: Annotated[tuple[Slug, ...], Key(Several(Someone()))] = ()
    amend: Annotated[bool, Key(YesOrNo(), also=("amendment",))] = False


def _of_the_town(kind: Kind) -> Key:
    return Key(kind, ("alive",), needs="town")


class Orders(Struct, frozen=True, omit_defaults=True):
    """For a standing order, None leaves it as it is, and `"none"` or an empty tuple ends it."""

    character: Annotated[Slug, Key(Someone())]
    pay: Annotated[tuple[Payment, ...], Key(Payments(), ("alive",))] = ()
    buy: Annotated[tuple[str, ...], Key(Several(RowOf("a weapon", "weapons")), ("alive",))] = ()
    insult: Annotated[Slug | None, Key(Someone(), ("alive",), seen_by="all")] = None
    second_for: Annotated[tuple[Slug, ...], Key(Several(Someone(), unordered=True), ("alive",))] = ()
    weeks: Annotated[tuple[Week | None, ...], Key(Weeks(), ("alive",))] = ()
    conspicuous: Annotated[bool | None, Key(YesOrNo(), also=("conspicuous consumption",))] = None
    physician: Annotated[bool, Key(YesOrNo())] = True
    fight_when_injured: Annotated[bool, Key(YesOrNo())] = False
    duels: Annotated[tuple[DuelOrder, ...], Key(Duels(), ("alive",), also=("duel",))] = ()
    standing_weeks: Annotated[tuple[Week | None, ...] | None, Key(OrNone(Weeks(), ()))] = None
    standing_answer: Annotated[Literal[Answer, "none"] | None, Key(OrNone(_AN_ANSWER, "none"))] = None
    standing_terms: Annotated[Literal[Terms, "none"] | None, Key(OrNone(ONE_OF_THE_TERMS, "none"))] = None
    standing_weapons: Annotated[str | None, Key(OrNone(Arms(), "none"), also=("standing weapon",))] = None
    standing_challenge: Annotated[
        Literal[Challenging, "none"] | None,
        Key(OrNone(_WHOM_TO_CHALLENGE, "none"), also=("standing challenges",), needs="town"),
    ] = None
    standing_shots: Annotated[tuple[Action, ...] | None, Key(OrNone(Shots(), ()))] = None
    standing_guests: Annotated[Admitted | None, Key(OrNone(Guests(), ()), needs="town")] = None
    standing_conspicuous: Annotated[bool | None, Key(OrNone(YesOrNo(), False), needs="town")] = None
    standing_blade: Annotated[str | None, Key(OrNone(A_BLADE, "none"), needs="swords_fought")] = None
    standing_routines: Annotated[
        tuple[str, ...] | None, Key(OrNone(Routines(), ()), needs="swords_fought")
    ] = None
    standing_surrender_at: Annotated[
        Threshold | Literal["none"] | None, Key(OrNone(HealthLeft(), "none"), needs="swords_fought")
    ] = None
    borrow: Annotated[int | None, _of_the_town(_CROWNS)] = None
    repay: Annotated[int | Literal["all"] | None, _of_the_town(AmountOrAll(_CROWNS))] = None
    join_club: Annotated[str | None, _of_the_town(RowOf("a club", "clubs"))] = None
    leave_club: Annotated[bool, _of_the_town(YesOrNo(or_row_of="clubs"))] = False
    guests: Annotated[Admitted, _of_the_town(Guests())] = ()
    treat_guests: Annotated[bool, _of_the_town(YesOrNo())] = False
    give_way: Annotated[bool | None, _of_the_town(YesOrNo(or_always_and_never=True))] = None
    buy_rank: Annotated[str | None, _of_the_town(RowOf("a rank", "ranks"))] = None
    resign: Annotated[bool, _of_the_town(YesOrNo(or_row_of="regiments"))] = False
    invite: Annotated[
        tuple[Invitation, ...],
        Key(Invitations(), ("alive",), also=("invitation", "invitations"), needs="parties", seen_by="all"),
    ] = ()
    sell_house: Annotated[bool, Key(YesOrNo(or_row_of="houses"), ("alive",), needs="parties")] = False
    away_until: Annotated[Month | None, Key(AMonth(), seen_by="all")] = None
    new_character: Annotated[str | None, Key(NewName(), ("dead",), seen_by="all")] = None
    pronouns: Annotated[Pronouns | None, Key(A_PRONOUN, ("dead",), seen_by="all")] = None
    request: Annotated[tuple[str, ...], Key(Requests(), ("alive", "dead"), also=("requests",))] = ()
    to_the_gm: Annotated[str, Key(Text("prose"), ("alive", "dead"), also=("to gm",))] = ""
    press: Annotated[str, Key(Text("prose"), ("alive",), seen_by="all")] = ""

    def standing_after(self, before: Standing) -> Standing:
        """Each `standing_` key sets the field of `Standing` that it names."""
        changes = {
            key.field.removeprefix("standing_"): None if value == "none" else value
            for key, value in given_in(self)
            if isinstance(key.kind, OrNone)
        }
        return replace(before, **changes) if changes else before


def week_for(
    ordered: tuple[Week | None, ...], who: Character, number: int, rules: HouseRules
) -> tuple[Week, Source]:
    """The order for that week, else a party that he has announced, else the standing order, else rest."""
    if number <= len(ordered) and (week := ordered[number - 1]):
        return week, "order"
    if rules.parties and (invitation := who.invitation_for(number)):
        return invitation.party, "invitation"
    if number <= len(who.standing.weeks) and (week := who.standing.weeks[number - 1]):
        return week, "standing"
    return REST, "default"
