"""A small town with the court on, and short ways to give its dice."""

from msgspec.structs import replace

from processor.game.army import Strangers
from processor.game.house_rules.front import GENERALS
from processor.game.house_rules.ladies import Lady
from processor.game.month import play_month
from processor.game.month.forecast import forecast
from processor.game.record import Inputs
from processor.game.rulings import Rulings
from processor.game.subjects.court.applications import SoughtPost
from processor.reports.forms import Briefings
from processor.reports.receipt import receipt_for
from tests.game.subjects.front.flanders import F13, MARCH, Flanders, Fought, WarDice, soldier
from tests.game.subjects.paris import LADIES

STATE, WAR, CHANCELLOR = "Minister of State", "Minister of War", "Chancellor"
SINECURE, SAFETY = "Minister without Portfolio", "Commissioner of Public Safety"
AIDE, BRIGADE_MAJOR, ADJUTANT = "Aide to a General", "Brigade Major", "Regimental Adjutant"
SECOND_ARMY, SECOND_DIVISION, SECOND_FOOT = "Second Army", "Second Division", "2nd Foot"  # above the 13th


def officer(slug, rank, regiment=F13, post="", unit="", until="1792-02", **figures):
    """His monthly SP hold his level, and do not raise it."""
    regiment = "" if rank in ("", *GENERALS) else regiment
    level = figures.setdefault("level", 5)
    held = {"post": post, "post_unit": unit, "post_until": until, "posts_held": (post,)} if post else {}
    return soldier(slug, regiment, rank, **{"monthly_sp": level, "cash": 5000, "horses": 3} | held | figures)


def noble(slug, title="Count", level=12, **figures):
    return officer(slug, "", title=title, level=level, **figures)


class CourtDice(WarDice):
    """`{"ames/post/chancellor": 4, "ames/title": 6, "13th-fusiliers/vacancies": 2}`.

    Every roll of a man's own must be given. Unless a test says otherwise, a regiment's die is a 6.
    """

    def roll(self, label, sides):
        if not label.startswith("court/"):
            return super().roll(label, sides)
        label = label.removeprefix("court/").partition("-to-17")[0]
        face = self.left.pop(label, 6 if label.endswith("/vacancies") else None)
        assert face, f"unscripted roll: {label}"
        return face


class Versailles(Flanders):
    """`favours` are this season's, and anyone left out has none. Nor are there strangers, unless given."""

    def __init__(self, *characters, month=MARCH, favours=None, strangers=None, is_new=False, **rest):
        ladies = LADIES | {"Flore": Lady(7, influential=True), "Gilda": Lady(12, influential=True)}
        super().__init__(*characters, month=month, **{"court": True, "ladies": ladies} | rest)
        if is_new:
            return
        ends = self.state.season.ends
        self.state.strangers = Strangers(
            ends, {name: {} for name in self.rules.regiments} | (strangers or {})
        )
        for slug, who in self.state.characters.items():
            self.state.characters[slug] = replace(
                who, favours=(favours or {}).get(slug, ()), favours_until=ends
            )

    def month(self, dice=None, duels=(), gm="", roster=(), **texts):
        sent = {slug: self.orders(slug, text) for slug, text in texts.items()}
        rulings, script = self.rulings(gm) if gm else Rulings(), CourtDice(dice or {}, *duels)
        assert not gm or [it for it in self.problems if it.severity == "error"] == []
        record = play_month(self.state, Inputs(sent, rulings, list(roster), self.players), self.rules, script)
        assert not script.left, f"scripted but never rolled: {script.left}"
        self.state = record.closing
        return Heard(record)

    def receipt(self, slug, text):
        """What is said back, and the warnings, each as one text."""
        orders = self.orders(slug, text)
        expected = forecast(self.context.directory, orders)
        it = receipt_for(orders, self.state.month, [], expected, self.state, self.rules, lambda _: ("", 0))
        return " ".join(it.lines), " ".join(warning.message for warning in it.warnings)


class Heard(Fought):
    @property
    def posts(self):
        return {
            slug: str(who.appointment) for slug, who in self.record.closing.characters.items() if who.post
        }

    @property
    def rolled_for(self):
        return [(it.character, it.post) for it in self.record.notes if isinstance(it, SoughtPost)]

    def note(self, slug, kind):
        (only,) = self.notes(slug, kind)
        return only

    def briefing(self, slug):
        return Briefings(self.record.closing, self.record.month_ahead, self.record.rules).of(slug, "KEY")
