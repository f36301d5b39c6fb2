"""The roster as it stands, in the columns that an import reads."""

from typing import Any

from processor.campaign.folder.paths import Folder
from processor.campaign.month.open_month import OpenMonth


def export_roster(folder: Folder) -> list[dict[str, Any]]:
    now = OpenMonth(folder)
    code, characters = folder.code, now.roster_context.cast.characters.values()
    extras = list(dict.fromkeys(column for who in characters for column in who.extras))
    return [
        {
            "name": who.name,
            "player": now.identities[who.slug].player or None,
            "email": now.address_of(who.slug) or None,
            "pronouns": who.pronouns,
            "social_level": who.level,
            "cash": who.cash,
            "income": who.income,
            "monthly_sp": who.monthly_sp,
            "pistol_skill": float(who.skill),
            "weapons": list(who.weapons),
            code.health_column: who.max_health,
            **{trait: who.traits.get(trait) for trait in code.traits},
            "current_health": who.health,
            **({"disabilities": list(who.disabilities)} if code.disabilities else {}),
            "fate": who.fate,
            **{column: who.extras.get(column) for column in extras},
            "key": now.keys[who.slug],
        }
        for who in characters
    ]
