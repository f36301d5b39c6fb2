"""One side's wishes for a duel, as far as every code shares them."""

from typing import Annotated, Literal, Self, get_args

from msgspec import Struct
from msgspec.structs import asdict

from processor.game.declarations import Arms, Key, OneOf, Routines, RowOf, Several, Shots, Someone, YesOrNo
from processor.game.names import Slug

Terms = Literal["first shot", "blood", "surrender", "death"]
Answer = Literal["accept", "refuse", "apologise"]

TERMS: tuple[Terms, ...] = get_args(Terms)  # mildest first
SWORDS = "swords"
WIFE = "wife"  # the Cause that bars them
MOST_SECONDS = 3
MOST_ROUTINES = 24
A_BLADE = RowOf("a blade", "blades")

_NAMES = (*zip(TERMS, TERMS, strict=True), ("first blood", "blood"), ("1st shot", "first shot"))
ONE_OF_THE_TERMS = OneOf(
    "one of the terms",
    TERMS,
    tuple((lead + words, terms) for lead in ("", "to ", "to the ", "the ") for words, terms in _NAMES),
)


class Action(Struct, frozen=True, omit_defaults=True):
    """What a duellist does in one exchange."""

    verb: str
    numbers: tuple[int, ...] = ()

    def __str__(self) -> str:
        return " ".join([self.verb, *map(str, self.numbers)])


class Threshold(Struct, frozen=True):
    amount: int
    percent: bool

    def __str__(self) -> str:
        return f"{self.amount}%" if self.percent else str(self.amount)


class Plan(Struct, frozen=True, omit_defaults=True, tag="any", tag_field="code"):
    """A code with keys of its own has a kind of plan of its own, tagged with the code's name."""

    weapons: Annotated[str | None, Key(Arms(), ("alive",), also=("weapon",), seen_by="all")] = None
    terms: Annotated[Terms | None, Key(ONE_OF_THE_TERMS, ("alive",), also=("term",), seen_by="all")] = None
    seconds: Annotated[
        tuple[Slug, ...], Key(Several(Someone(), most=MOST_SECONDS), ("alive",), also=("second",))
    ] = ()
    accept_apology: Annotated[bool | None, Key(YesOrNo(), also=("accept apologies",))] = None
    shots: Annotated[tuple[Action, ...], Key(Shots(), ("alive",), also=("shot",))] = ()
    blade: Annotated[str | None, Key(A_BLADE, ("alive",), needs="swords_fought")] = None
    routines: Annotated[
        tuple[str, ...], Key(Routines(), ("alive",), also=("routine",), needs="swords_fought")
    ] = ()

    @classmethod
    def of(cls, plan: "Plan") -> Self:
        """A plan that names nothing of this code's own is one of its plans too."""
        return plan if isinstance(plan, cls) else cls(**asdict(plan))

    @property
    def is_blank(self) -> bool:
        return self == type(self)()

    @property
    def threshold(self) -> Threshold | None:
        """Under a code in which he can say when he will give in."""
        return None

    @property
    def named_doctor(self) -> Slug | None:
        """Under a code in which a character can be one."""
        return None


NO_PLAN = Plan()
