"""What a player's choices on the form mean, as `check --json` would put it. It never sees the order text."""

from processor.game.activities import Bets, Condition, Week
from processor.game.guests import Circle, GuestList, in_short
from processor.game.names import slug_of

ACTIVITIES = {
    "Petition the King for a title": "petition",
    "Go to my club": "club",
    "Be someone’s guest (toady)": "toady",
    "Go to the bawdyhouse": "bawdyhouse",
    "Court a lady": "court",
    "Visit my mistress or wife": "visit mistress",
    "Propose to my mistress": "propose",
    "Apply to a regiment": "join regiment",
    "Give a party": "party",
    "Buy a house": "buy house",
    "Regimental duty": "duty",
    "Something else, for the GM to rule on": "other",
}
TESTS = ("mistress", "married", "company", "injured", "regiment", "cash", "SP")


def one_line(text):
    return " ".join(text.split())


def chosen(state, name):
    return state.get(name, {}).get("chosen", "")


def circle(items):
    said = [it["chosen"] for it in items]
    given = [it.get("then") or {} for it in items]
    units = sorted({it for it in said if it not in ("All", "Officers") and not it.endswith("…")})
    return Circle(
        "All" in said,
        min((int(it["level"]) for it in given if "level" in it), default=0),
        "Officers" in said,
        tuple(it.removesuffix(" brigade") for it in units if it.endswith(" brigade")),
        tuple(it for it in units if not it.endswith(" brigade")),
        tuple(sorted({chosen(it, "who") for it in given if "who" in it}, key=slug_of)),
    )


def guests(state):
    more = state.get("then") or {}
    if "admitted" in more:
        return in_short(GuestList(circle(more["admitted"]), circle(more["excepted"])))
    names = tuple(sorted((it["chosen"] for it in more.get("names", ())), key=slug_of))
    return {"All": "all", "Nobody": "nobody"}.get(state["chosen"], names)


def guests_in_json(admitted):
    if isinstance(admitted, GuestList):
        return admitted.as_ordered(str)
    return admitted if isinstance(admitted, str) else sorted(admitted)


def week(state):
    if not state["chosen"]:
        return None
    more = state.get("then") or {}
    more = more | (more.get("place", {}).get("then") or {})
    bets, condition, otherwise = None, None, None
    if chosen(more, "gamble"):
        bet = more["gamble"]["then"]
        bets = Bets(int(chosen(more, "gamble")), int(bet["stake"]), int(chosen(bet, "cut")[:1] or 0) or None)
    if said := chosen(more, "condition"):
        branch = more["condition"]["then"]
        otherwise = week(branch["otherwise"])
        for test in (it for it in TESTS if it in said):
            denied = any(word in said for word in (" no ", " not ", "below"))
            condition = Condition(test.lower(), denied, int(branch.get("figure", 0)))
    regiments = [it["chosen"] for it in more.get("join regiment", ())] or [""]
    return Week(
        ACTIVITIES.get(state["chosen"], state["chosen"].lower()),
        text=one_line(more.get("words", "")),
        other=chosen(more, "toady"),
        row=chosen(more, "court") or regiments[0] or chosen(more, "blade") or chosen(more, "buy house"),
        with_lady=more.get("with mistress", False),
        carouse=more.get("carouse", False),
        gamble=bets,
        gifts=int(chosen(more, "gifts") or 0),
        other_regiments=tuple(regiments[1:]),
        rank=chosen(more, "rank"),
        place={"At my club": "club", "At home": "home", "": ""}[chosen(more, "place")],
        guests=guests(more["guests"]) if chosen(more, "guests") else (),
        called=one_line(more.get("called", "")).replace('"', "'"),
        treat=more.get("treat") or None,
        no_ladies=more.get("no ladies", False),
        condition=condition,
        otherwise=otherwise,
    )


def weeks(states):
    told = [it and it.as_ordered(str) for it in map(week, states)]
    while told and not told[-1]:
        told.pop()
    return told


def shot(state):
    number = (state.get("then") or {}).get("number")
    numbers = [int(number), int(number) + 1][: 1 + (state["chosen"] == "aim")] if number else []
    return " ".join([state["chosen"], *map(str, numbers)])


SORTED = ("second_for", "guests", "standing_guests", "recruits", "standing_recruits", "reject", "dismiss")
ROLLS = {"Joining a regiment": "regiment", "Unseating an officer": "unseat", "A title": "title"}


def influence(state, himself):
    classes = sorted(it["chosen"] for it in (state["favours"].get("then") or {}).get("classes", ()))
    whom = chosen(state["whom"].get("then") or {}, "who") or himself
    roll = ROLLS.get(chosen(state, "roll"), chosen(state, "roll"))
    way = "against" if chosen(state, "whom") == "Against…" else "for"
    return f"{', '.join(classes) or 'all'} {way} {whom}" + f" on {roll}" * bool(roll)


def nomination(state):
    return chosen(state, "who") + f" as {chosen(state, 'post')}" * bool(chosen(state, "post"))


def value(field, state):
    """None if it is no order."""
    if isinstance(state, str):
        return int(state) if field == "borrow" and state else one_line(state) or None
    if isinstance(state, list):
        if field == "pay":
            return [{"amount": int(it["amount"]), "to": chosen(it, "to")} for it in state] or None
        if field == "if_opponent":
            return {chosen(it, "seen"): chosen(it, "answer") for it in state} or None
        items = [shot(it) if field.endswith("shots") else it["chosen"] for it in state]
        return (sorted(items) if field in SORTED else items) or None
    said, more = state["chosen"], state.get("then") or {}
    if said == "None: end it":
        ended = {"conspicuous": False, "weeks": [], "shots": [], "routines": [], "guests": [], "recruits": []}
        return ended.get(field.removeprefix("standing_"), "none")
    if field == "standing_weeks" and said:
        return weeks(more["new"].values())
    if "admitted" in more:
        return guests_in_json(guests(state))
    for name, kind in (("amount", int), ("points", str), ("share", "{}%".format), ("place", one_line)):
        if name in more:
            return kind(more[name])
    if more:
        return value(field, *more.values())
    plain = {"": None, "yes": True, "no": False, "All": "all", "Nobody": "nobody"}
    plain |= {"Myself, this month": "yes", "The regiment that I command, from next month": "regiment"}
    plain |= {"The brigade that I command, from next month": "brigade"}
    return plain.get(said, int(said) if said.isdecimal() else said)


def orders_in(draft, himself=""):
    meant = {}
    for field, state in draft.items():
        if field == "weeks":
            meant[field] = weeks(it["value"] for it in state.values()) or None
        elif field == "duels":
            meant[field] = sorted(map(duel, state), key=lambda it: it["opponent"]) or None
        elif field == "invite":
            meant[field] = (
                sorted((invitation(it["value"]) for it in state), key=lambda it: it["week"]) or None
            )
        elif field == "influence":
            meant[field] = [influence(it["value"], himself) for it in state] or None
        elif field == "appoint":
            meant[field] = [*dict.fromkeys(nomination(it["value"]) for it in state)] or None
        elif field == "request":
            meant[field] = [*dict.fromkeys(one_line(it["value"]) for it in state)] or None
        elif field == "new_character":
            meant |= (
                orders_in({"name": state[field], "pronouns": state["pronouns"]})
                if state[field]["value"]
                else {}
            )
            meant[field] = meant.pop("name", None)
        elif isinstance(state, bool | str):
            meant[field] = state or None
        else:
            meant[field] = value(field, state["value"])
    return {field: it for field, it in meant.items() if it is not None}


def duel(state):
    verb = "plan for" if "plan" in state["chosen"] else state["chosen"].split()[0].lower()
    more = state["then"]
    return {"verb": verb, "opponent": chosen(more, "opponent"), **orders_in(more.get("plan", {}))}


def invitation(state):
    party = week({"chosen": "party", "then": state})
    return {"week": int(chosen(state, "week")[-1]), "party": party.as_ordered(str)}
