"""What happens outside a duel. The game says what happened; templates/words/ says it in words."""

from typing import Literal

from msgspec import Struct

from processor.game.names import Slug

NoteKind = Literal[
    "nmr", "away", "standing_changed", "cause_gained", "cause_lapsed", "ruling_limited",
    "paid", "received", "bought", "challenged", "crossed", "answered", "plan_replaced", "offered",
    "apology_rejected", "swords_barred", "cannot_serve", "treated", "untreated",
    "week", "conspicuous", "upkeep_unpaid", "insulted", "succeeded", "skipped",
]  # fmt: skip

Why = Literal[
    "", "standing", "default", "cash", "dead", "gone", "same_player", "owned", "no_affair", "not_challenger",
    "not_challenged", "withdrawn", "ruled", "top_skill", "level", "unknown", "declined", "alive", "once",
    "name_taken", "no_offer", "both_sides", "is_second", "no_duel",
]  # fmt: skip


class Note(Struct, frozen=True, array_like=True, gc=False):
    """What became of an order. Only its character's player and the GM see it."""

    character: Slug
    kind: NoteKind
    other: Slug = ""
    what: str = ""
    number: int = 0
    why: Why = ""


NewsKind = Literal["joined", "retired", "revived", "died", "insult", "rose", "fell", "away"]


class News(Struct, frozen=True, omit_defaults=True):
    """What the whole town hears."""

    kind: NewsKind
    character: Slug
    other: Slug = ""
    what: str = ""
