"""Reading a record of the first layout as one of today's. The stored bytes never change.

The figures here are those of the release that wrote such records, whatever the rules have since become.
"""

from decimal import Decimal
from math import ceil
from typing import Any

import msgspec

Json = dict[str, Any]


def in_todays_layout(stored: bytes) -> bytes:
    record: Json = msgspec.json.decode(stored)
    record["outlook"] = _outlook(record["closing"], record["rules"])
    return msgspec.json.encode(record)


def _outlook(state: Json, rules: Json) -> Json:
    characters = state["characters"]
    prospects: Json = {
        slug: {
            "sp_to_stay": who["level"],
            "sp_to_rise": 3 * (who["level"] + 1),
            "held_over": who.get("nmr", 0) >= 3,
            "affairs": [],
        }
        for slug, who in characters.items()
        if who.get("fate", "alive") == "alive"
    }
    causes = {(cause["holder"], cause["against"]) for cause in state["causes"]}
    for affair in state["affairs"]:
        sides = affair["challenger"], affair["challenged"]
        for slug, rival in (sides, sides[::-1]):
            who, has_cause, verb = characters[slug], (rival, slug) in causes, "plan for"
            if slug == affair["challenged"] and not affair.get("answer"):
                verb = who.get("standing", {}).get("answer") or ("accept" if has_cause else "refuse")
            free = not has_cause or who.get("health", 0) * 2 <= who["max_health"]
            cost = ceil(who["level"] * Decimal(rules["sp"]["backing_out_per_sl"]))
            prospects[slug]["affairs"].append(
                {
                    "opponent": rival,
                    "verb": verb,
                    "against_cause": has_cause,
                    "cost_of_refusing": 0 if free else cost,
                    "waits": state["month"] <= (who.get("away_until") or "") or who.get("nmr", 0) >= 2,
                }
            )
    return {"prospects": prospects, "swords_wait": 2}
