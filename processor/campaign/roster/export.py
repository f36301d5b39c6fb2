"""The roster as it stands, in the columns that an import reads."""

from typing import Any

from processor.campaign.folder.paths import Folder
from processor.campaign.month.open_month import OpenMonth
from processor.game.characters import value_in
from processor.reports.values import in_json


def export_roster(folder: Folder) -> list[dict[str, Any]]:
    now = OpenMonth(folder)
    characters, (_, *columns) = now.roster_context.cast.characters.values(), folder.code.columns(now.rules)
    extras = list(dict.fromkeys(column for who in characters for column in who.extras))
    name = now.roster_context.cast.name_of
    return [
        {
            "name": who.name,
            "player": now.identities[who.slug].player or None,
            "email": now.address_of(who.slug) or None,
            **{column.key: in_json(column.kind, value_in(who, column), name) for column in columns},
            **{column: who.extras.get(column) for column in extras},
            "key": now.keys[who.slug],
        }
        for who in characters
    ]
