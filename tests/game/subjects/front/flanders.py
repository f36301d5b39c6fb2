"""A small town with the front on, and short ways to give its dice."""

from msgspec.structs import replace

from processor.game.army import ALL, season_of
from processor.game.characters.soldiering import Service
from processor.game.month import play_month
from processor.game.record import Inputs
from processor.game.rulings import Rulings
from processor.game.subjects.front.battle import Battle
from processor.game.subjects.front.fortunes import Fortune
from processor.reading.context import Context
from processor.reading.rulings.reader import read_rulings
from tests.game.subjects.paris import Paris, TownDice
from tests.game.table import CAST, Played, man

MARCH, APRIL, MAY, JUNE, JULY, AUGUST, SEPTEMBER, OCTOBER, NOVEMBER = (f"1791-{n:02}" for n in range(3, 12))
KM, RM, F13, DG = "King's Musketeers", "Royal Marines", "13th Fusiliers", "Dragoon Guards"


def soldier(slug, regiment=F13, rank="private", **figures):
    """The 13th Fusiliers add nothing to any target, and nor does a private."""
    return man(slug, regiment=regiment, rank=rank, **{"military_ability": 3, "joined": "1791-01"} | figures)


def civilian(slug, **figures):
    return soldier(slug, "", "", **figures)


class WarDice(TownDice):
    """`{"13th-fusiliers/battle": 4, "ames/death": 9}`, where a man's figure is the sum of two dice.

    Unless a test says otherwise no brigade is called, the mission is a siege, a stranger has MA 3 and
    rolls 4, which is a result of 3, and each die of a man's own shows 1.
    """

    def __init__(self, given, *duels):
        faces = {}
        for label, figure in given.items():
            if label.endswith(("/death", "/mention", "/promotion", "/plunder")):
                faces |= {f"{label}-1": figure // 2, f"{label}-2": figure - figure // 2}
            else:
                faces[label] = figure
        super().__init__(faces, *duels)

    def roll(self, label, sides):
        if not label.startswith("front/"):
            return super().roll(label, sides)
        label = label.removeprefix("front/").partition("-to-")[0]
        return self.left.pop(label, {"commander": 3, "battle": 4}.get(label.rpartition("/")[2], 1))


class Flanders(Paris):
    """`out` are the units that have been called out, and `away` the men who left as the season began."""

    def __init__(self, *characters, month=JUNE, out=(), away=None, mission="siege", **house_rules):
        super().__init__(*map(civilian, CAST), *characters, **{"front": True} | house_rules)
        season = season_of(month, self.rules)
        theatres = ("First Army", "Second Army") if season.is_summer else (ALL,)
        missions = dict.fromkeys(theatres, mission) if mission else {}
        self.state.month = month
        self.state.season = replace(season, summonses=dict.fromkeys(out, "called"), missions=missions)
        for slug, unit in (away or {}).items():
            self.state.characters[slug].service = Service(unit, season.begins, season.ends)

    def rulings(self, text):
        rulings, self.problems = read_rulings(text.encode(), "gm.yaml", self.context)
        return rulings

    @property
    def context(self):
        return Context(self.state, self.rules, {}, self.players)

    def month(self, dice=None, duels=(), gm="", roster=(), **texts):
        sent = {slug: self.orders(slug, text) for slug, text in texts.items()}
        rulings, script = self.rulings(gm) if gm else Rulings(), WarDice(dice or {}, *duels)
        assert not gm or [it for it in self.problems if it.severity == "error"] == []
        record = play_month(self.state, Inputs(sent, rulings, list(roster), self.players), self.rules, script)
        assert not script.left, f"scripted but never rolled: {script.left}"
        self.state = record.closing
        return Fought(record)


def at_the_battle(*men, **rest):
    """August, with each of these men away with his own regiment, or else with the Frontier."""
    away = {who.slug: who.regiment or "Frontier" for who in men}
    return Flanders(*men, **{"month": AUGUST, "out": {*away.values()} - {"Frontier"}, "away": away} | rest)


class Fought(Played):
    @property
    def battles(self):
        return {it.unit: it for it in self.record.news if isinstance(it, Battle)}

    @property
    def away(self):
        return {slug: who.service.unit for slug, who in self.record.closing.characters.items() if who.service}

    def fortune(self, slug):
        (only,) = self.notes(slug, Fortune)
        return only.facts(str)

    def needed(self, slug):
        return tuple(
            self.fortune(slug)[f"{it}_needed"] for it in ("death", "mention", "promotion", "plunder")
        )
