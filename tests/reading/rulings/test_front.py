"""`call out` and `excuse`."""

import pytest
from msgspec.structs import replace

from processor.game.army import CallOut, Excuse
from processor.game.characters import Absence
from processor.game.house_rules import OwnColumn
from tests.game.subjects.front.flanders import AUGUST, F13, JULY, KM, OCTOBER, Flanders, soldier
from tests.game.table import A, B, C


@pytest.mark.parametrize(
    ("written", "units"),
    [
        ("Guards", ["Guards"]),
        ("the Guards Brigade", ["Guards"]),
        ("Dragoon Guards", ["Dragoon Guards"]),
        ("km, 13F", [KM, F13]),
        ("Kings Musketeers", [KM]),
        ("first army", ["First Army"]),
        ("all", ["all"]),
    ],
)
def test_a_unit(written, units):
    town = Flanders()
    assert (town.rulings(f"excuse:\n- unit: {written}").excuse, town.problems) == ([*map(Excuse, units)], [])


def test_a_mission_can_stand_alone():
    assert Flanders().rulings("call out:\n- mission: Defense").call_out == [CallOut(mission="defence")]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("call out:\n- unit: Musketeers", "could be"),
        ("call out:\n- unit: Guards\n  mission: seige", 'Did you mean "siege"?'),
        ("call out:\n- unit: Frontier", "This calls out nobody."),
        ("call out:\n- unit: Guards\n  since: May", "This season began in June 1791."),
        ("call out:\n- unit: Guards\n  since: August", "name a month from then to July 1791"),
        ("call out:\n- character: Ames", "Ames is at the front already."),
        ("call out:\n- character: Bell", 'Add an "end absences" ruling.'),
        ("call out:\n- unit: KM\nexcuse:\n- unit: KM", "Keep one."),
        (
            "call out:\n- {unit: KM, mission: siege}\n- {unit: DG, mission: assault}",
            "An army has one mission",
        ),
        ("excuse:\n- unit: Frontier", "The Frontier is always in the field."),
        ("excuse:\n- character: Cole\n  mission: siege", 'Put it under "call out:".'),
    ],
)
def test_what_cannot_be_obeyed(text, said):
    town = Flanders(
        soldier(A), soldier(B, "Royal Marines", absence=Absence(AUGUST)), month=JULY, out=[F13], away={A: F13}
    )
    town.rulings(text)
    assert [said in it.message for it in town.problems if it.severity == "error"] == [True]


def test_two_armies_can_have_two_missions_but_only_in_summer():
    text, summer, autumn = (
        "call out:\n- {unit: KM, mission: siege}\n- {unit: Gas, mission: assault}",
        Flanders(),
        Flanders(month=OCTOBER),
    )
    assert [len(town.rulings(text).call_out) for town in (summer, autumn)] == [2, 1]


def test_the_gm_is_told_of_an_absent_man_in_a_unit_that_he_calls_out():
    town = Flanders(soldier(C, KM, absence=Absence(AUGUST)))
    town.rulings("call out:\n- unit: Guards")
    assert [(it.severity, it.message[:15]) for it in town.problems] == [("warning", "Cole is absent,")]


def test_without_the_front_its_keys_are_free_for_the_gms_columns():
    town = Flanders()
    town.rules = replace(town.rules, front=False, columns={"mission": OwnColumn()})
    assert town.rulings("adjust:\n- character: Ames\n  mission: to Rome").reword[0].text == "to Rome"
    assert (town.rulings("call out:\n- character: Ames").call_out, bool(town.problems)) == ([], True)
