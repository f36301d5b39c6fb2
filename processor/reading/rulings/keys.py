"""The keys of gm.yaml, with their other spellings."""

from processor.reading.syntax.vocabulary import Vocabulary

PLAN_KEYS = ("weapons", "paces", "terms", "field")
SECTIONS = {
    "causes": ("for", "against", "why"),
    "adjust": ("character", "sp", "cash", "skill", "level", "health", "reason"),
    "sword duels": ("between", "winner", "damage"),
    "challenges": ("challenger", "challenged", "against", "between", *PLAN_KEYS, "accepted"),
    "cancel affair": ("between",),
    "revive": ("character", "health"),
}
RULINGS = Vocabulary(
    dict.fromkeys([*SECTIONS, "notice", *(key for keys in SECTIONS.values() for key in keys)]),
    also={
        "cause": "causes", "adjustments": "adjust", "sword duel": "sword duels",
        "cancel affairs": "cancel affair", "social level": "level", "sl": "level", "pistol skill": "skill",
        "status points": "sp", "crowns": "cash", "weapon": "weapons",
    },
    free_text=("notice", "reason", "why"),
    headings=SECTIONS,
    pairs=("damage",),
    phrases=("reason", "why"),
)  # fmt: skip
