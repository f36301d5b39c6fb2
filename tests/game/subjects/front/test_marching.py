"""Who goes to the front, what he can do there, and his coming home."""

import pytest
from msgspec.structs import replace

from processor.game.army import season_of
from processor.game.characters import Absence, Loan, RosterRow
from processor.game.house_rules import HouseRules
from processor.game.house_rules.regiments import REGIMENTS, Regiment
from processor.game.month.attendance import NoOrders
from processor.game.month.weeks import WeekSpent
from processor.game.subjects.front.marching import CameHome
from processor.game.subjects.front.summonses import Decree, StoodDown
from processor.reading.orders.reader import OrderReader
from tests.game.script import body, miss
from tests.game.subjects.front.flanders import (
    APRIL,
    AUGUST,
    DG,
    F13,
    JULY,
    JUNE,
    KM,
    MARCH,
    MAY,
    NOVEMBER,
    OCTOBER,
    RM,
    SEPTEMBER,
    Flanders,
    at_the_battle,
    civilian,
    soldier,
)
from tests.game.subjects.paris import spent
from tests.game.table import A, B, C, D, cause

EVERYONE_HAS_A_PLAYER = {A: 1, B: 2, C: 3, D: 4}


def debtor(slug, owed=200, cash=0, **figures):
    return civilian(slug, cash=cash, loans=(Loan(owed, owed, MARCH, defaulted=True),), **figures)


# Seasons and the summer's call.


@pytest.mark.parametrize(
    ("summer", "month", "begins", "ends", "is_summer"),
    [
        (6, "1791-07", "1791-06", "1791-08", True),
        (6, "1791-05", "1791-03", "1791-05", False),
        (6, "1792-01", "1791-12", "1792-02", False),
        (12, "1792-02", "1791-12", "1792-02", True),
        (7, "1791-06", "1791-04", "1791-06", False),
    ],
)
def test_seasons_are_three_months(summer, month, begins, ends, is_summer):
    season = season_of(month, HouseRules(summer_begins=summer))
    assert (season.begins, season.ends, season.is_summer) == (begins, ends, is_summer)


@pytest.mark.parametrize(
    ("regiment", "brigade", "needed"),
    [(KM, "guards", 3), (DG, "horse-guards", 3), (RM, "1st-foot", 2), (F13, "2nd-foot", 2)],
)
@pytest.mark.parametrize("face", [1, 2, 3])
def test_a_brigade_is_called_out_at_the_end_of_may_and_marches_in_june(regiment, brigade, needed, face):
    town = Flanders(soldier(A, regiment), month=MAY)
    assert town.month({f"{brigade}/call": face}).away == {}
    assert town.month().away == ({A: regiment} if face >= needed else {})


@pytest.mark.parametrize(
    ("face", "mission"),
    [(1, "siege"), (2, "defence"), (3, "assault"), (4, "siege"), (5, "defence"), (6, "field operations")],
)
def test_each_army_has_its_mission_in_summer_and_one_roll_serves_all_at_other_times(face, mission):
    summer = Flanders(month=MAY).month({"first-army/mission": face, "second-army/mission": 3})
    assert summer.record.closing.season.missions == {"First Army": mission, "Second Army": "assault"}
    autumn = Flanders(month=AUGUST).month({"all/mission": face})
    assert (autumn.record.closing.season.missions, autumn.record.closing.season.summonses) == (
        {"all": mission},
        {},
    )


def test_a_season_that_began_before_the_switch_has_no_call_and_its_mission_waits_until_it_is_needed():
    town = Flanders(soldier(A), month=JUNE)
    town.state.season = None
    assert (town.month().record.rolls, town.state.season.missions) == ([], {})
    played = town.month({"second-army/mission": 6}, bell="volunteer: yes")
    assert (played.away, town.state.season.missions) == ({B: "Frontier"}, {"Second Army": "field operations"})


def test_a_new_brigade_and_a_regiment_with_none_are_in_the_frontier_division_and_can_be_called():
    regiments = REGIMENTS | {"Scots": Regiment(8, brigade="Foreign"), "Swiss": Regiment(8)}
    town = Flanders(soldier(A, "Scots"), soldier(B, "Swiss"), month=MAY, regiments=regiments)
    town.month({"foreign/call": 2, "swiss/call": 2})
    assert town.month().away == {A: "Scots", B: "Swiss"}
    town.month()
    under = {unit: it.under for unit, it in town.month().battles.items()}
    assert (under["Scots"], under["Foreign"], under["Swiss"]) == ("Foreign", *["Frontier Division"] * 2)


# Volunteers.


def test_a_volunteer_goes_with_his_own_unit_if_it_is_out_and_otherwise_with_the_frontier():
    town = Flanders(soldier(A), soldier(B, KM, "captain"), out=["2nd Foot"])
    played = town.month(
        ames="volunteer: yes", bell="volunteer: yes", cole="volunteer: yes", dunn="volunteer: no"
    )
    assert played.away == {A: F13, B: "Frontier", C: "Frontier"}
    assert (played[B].regiment, played[B].rank, played[C].rank) == (KM, "captain", "")
    assert [played.cash(slug) for slug in (B, C)] == [{"pay": 16}, {"pay": 2}]


def test_a_colonel_volunteers_his_regiment_for_next_month_and_its_men_may_resign():
    town = Flanders(soldier(A, RM, "colonel"), soldier(B, RM), soldier(C, RM), month=SEPTEMBER)
    assert town.month(ames="volunteer: regiment").away == {}
    played = town.month(bell="resign: yes")
    assert (played.away, played[B].regiment) == ({A: RM, C: RM}, "")
    assert [*town.month().battles] == [RM]


def test_a_regiment_that_volunteers_in_summer_takes_its_usual_place():
    town = Flanders(soldier(A, RM, "colonel"), soldier(B, "Picardy Musketeers"), month=JULY)
    town.month(ames="volunteer: regiment")
    played = town.month()
    assert [*played.battles][:4] == ["First Army", "First Division", "1st Foot", RM]
    assert ("Picardy Musketeers" in played.battles, spent(played, B)) == (False, ["rest"] * 4)


@pytest.mark.parametrize(("last", "whys"), [("1790-09", []), ("1790-10", ["volunteered_lately"])])
def test_a_unit_volunteers_at_most_once_in_twelve_months(last, whys):
    town = Flanders(soldier(A, RM, "colonel"), month=SEPTEMBER)
    town.state.season = replace(town.state.season, last_volunteered={RM: last})
    assert town.month(ames="volunteer: regiment").whys(A) == whys


def test_the_twelve_months_are_remembered_from_season_to_season():
    town = Flanders(soldier(A, RM, "colonel"), month=OCTOBER)
    town.month(ames="volunteer: regiment")
    town.month()
    assert town.month(ames="volunteer: regiment").whys(A) == ["volunteered_lately"]


def test_only_a_commander_can_volunteer_a_unit_and_not_one_that_is_out():
    men = soldier(A, RM, "major"), soldier(B, RM, "colonel"), soldier(C, F13, "colonel")
    played = Flanders(*men, out=[F13]).month(
        ames="volunteer: regiment", bell="volunteer: brigade", cole="volunteer: regiment"
    )
    assert [played.whys(slug) for slug in (A, B, C)] == [["no_command"], ["no_command"], ["in_the_field"]]


# Debtors.


def test_a_debtor_goes_in_the_month_after_his_default_unless_he_has_repaid():
    owing = {"cash": 0, "loans": (Loan(100, 110, MARCH),)}
    town = Flanders(civilian(A, **owing), civilian(B, **owing), civilian(C, **owing), month=MARCH)
    assert town.month().away == {}
    played = town.month(dunn="pay: 110 to Bell\npay: 109 to Cole", bell="repay: all", cole="repay: 109")
    assert played.away == {A: "Frontier", C: "Frontier"}


def test_a_debtor_pays_what_he_can_at_each_seasons_end_and_comes_home_when_that_clears_him():
    town = Flanders(debtor(A, 200, income=40), month=APRIL)
    assert town.month()[A].debt == 200
    played = town.month()
    assert (played[A].debt, played[A].cash, played.away) == (200 - 2 * 42, 0, {A: "Frontier"})
    assert (played[A].service.left, played[A].service.until) == (JUNE, AUGUST)
    town.month()
    town.month()
    played = town.month()
    assert (played[A].debt, played[A].cash, played.away) == (0, 5 * 42 - 200, {})


def test_plunder_goes_to_his_default_and_a_loan_that_is_not_in_default_waits():
    who = debtor(A, 200)
    who.loans += (Loan(50, 55, JULY),)
    played = at_the_battle(who).month({"ames/plunder": 12, "ames/crowns-1": 2, "ames/crowns-2": 3})
    assert (played.cash(A), played[A].debt, played.away) == (
        {"pay": 2, "plunder": 500, "repaid": -200},
        55,
        {},
    )


def test_a_debtor_who_repays_at_the_front_still_serves_to_the_seasons_end():
    town = Flanders(debtor(A, cash=300), month=JULY, away={A: "Frontier"})
    assert town.month(ames="repay: all").away == {A: "Frontier"}
    assert town.month().away == {}


# The GM.


def test_the_gm_calls_out_a_brigade_a_regiment_or_a_man_and_fixes_the_mission():
    town = Flanders(soldier(A, KM), soldier(B, RM), soldier(D, "Picardy Musketeers"), month=OCTOBER)
    played = town.month(gm="call out:\n- unit: Guards\n  mission: assault\n- unit: RM\n- character: Cole")
    assert played.away == {A: KM, B: RM, C: "Frontier"}
    assert {(it.unit, it.under, it.mission) for it in town.month().battles.values()} == {
        *((name, "Guards", "assault") for name in ("Royal Foot Guards", "Cardinal's Guard", KM)),
        *((name, "", "assault") for name in ("Guards", RM, "Frontier")),
    }


def test_in_summer_a_mission_is_fixed_for_one_army():
    town = Flanders()
    town.month(gm="call out:\n- unit: Heavy\n  mission: defence")
    assert town.state.season.missions == {"First Army": "defence", "Second Army": "siege"}


def test_the_excused_stay_or_come_home_for_that_season_alone():
    men = soldier(A, KM), soldier(B, KM), soldier(C, "Cardinal's Guard"), debtor(D)
    town = Flanders(*men, month=JULY, out=["Guards"], away={B: KM})
    played = town.month(gm="excuse:\n- character: Bell, Dunn\n- unit: CG", bell="volunteer: yes")
    assert (played.away, played.whys(B), spent(played, B)) == ({A: KM}, ["excused"], ["rest"] * 4)
    assert "Cardinal's Guard" not in town.month().battles
    assert town.month().away == {D: "Frontier"}


def test_a_summer_is_called_off_but_for_the_frontier_and_any_exception():
    men = soldier(A, KM), soldier(B), soldier(C, RM)
    town = Flanders(*men, out=["Guards", "2nd Foot"], away={A: KM, D: "Frontier"})
    played = town.month(gm="call out:\n- unit: RM\nexcuse:\n- unit: all")
    assert played.away == {C: RM, D: "Frontier"}


def test_an_absence_holds_a_man_back_or_takes_him_from_the_field_and_he_marches_when_it_ends():
    town = Flanders(soldier(A, absence=Absence(JUNE)), soldier(B), out=[F13], away={B: F13})
    assert town.month(gm="absences:\n- character: Bell\n  until: August").away == {}
    assert town.month()[A].service.left == JULY


def test_men_who_are_away_already_move_in_with_no_duel_and_no_lateness():
    town = Flanders(soldier(A, absence=Absence(AUGUST)), soldier(C), month=AUGUST, mission=None)
    town.state.season = None
    played = town.month(
        gm="end absences: Ames\ncall out:\n- unit: 2nd Foot\n  since: June\n  mission: siege\n"
        "- character: Bell\n  since: July\n- character: Dunn",
        ames="borrow: 10",
    )
    assert [played.needed(slug)[1] for slug in (A, B, C, D)] == [12, 13, 12, 14]
    assert played.whys(A) == ["at_the_front"]


# Marching.


def test_he_marches_whatever_his_nmrs_or_being_away_and_is_counted_no_nmr():
    men = soldier(A, nmr=2), soldier(B, away_until=AUGUST), soldier(C)
    town = Flanders(*men, out=[F13], players=EVERYONE_HAS_A_PLAYER)
    for played in (town.month(cole="away until: July"), town.month()):
        assert played.away == dict.fromkeys((A, B, C), F13)
        assert [played[slug].nmr for slug in (A, B)] == [0, 0]
        assert {note.character for note in played.record.notes if isinstance(note, NoOrders)} <= {D}


def test_he_leaves_after_premonthly_orders_and_duels_and_has_his_sp_on_his_return():
    town = Flanders(soldier(A), out=[F13], month=JULY, causes=[cause(A, B, since=JULY)])
    duel = "terms: first shot\npaces: 10"
    played = town.month(
        duels=[body(A), miss(B)],
        ames=f"buy rank: subaltern\nweek 1: practice\nchallenge: Bell\n{duel}",
        bell=f"accept: Ames\n{duel}",
    )
    assert (played.affair.winner, played[A].rank, played.whys(A)) == (A, "subaltern", ["at_the_front"])
    assert played.sp(A) == {"win": 2, "pistol_win": 2, "range": 6, "carried": -10}
    assert (played.notes(A, WeekSpent), town.month().sp(A)) == ([], {})
    played = town.month(ames="week 1: duty")
    assert (played.sp(A), played[A].lifetime_sp) == ({"brought_back": 10, "rank": 1}, 11)


def test_sp_that_he_lost_are_carried_too():
    town = Flanders(soldier(A), out=[F13], month=AUGUST)
    assert town.month(ames="challenge: Bell").sp(A) == {"no_cause": -2, "carried": 2}
    assert town.month(bell="refuse: Ames").sp(A)["brought_back"] == -2


def test_he_cannot_resign_from_the_day_that_his_unit_is_called_out():
    town = Flanders(soldier(A), soldier(B), soldier(C, RM), month=MAY)
    assert town.month({"2nd-foot/call": 6}, bell="resign: yes")[B].regiment == ""
    played = town.month(gm="call out:\n- unit: RM", ames="resign: yes", cole="resign: yes")
    assert (played.whys(A), played.whys(C), played.away) == (["called_out"], ["called_out"], {A: F13, C: RM})


def test_a_recruit_leaves_when_his_week_ends_with_what_he_has_gained():
    town = Flanders(civilian(A, club="Red Phillips"), out=[F13], month=JULY)
    played = town.month({"ames/week-2/application": 6}, ames="weeks: carouse, join 13F, practice, practice")
    assert (spent(played, A), played.whys(A), played.away) == (
        ["carouse", "join regiment"],
        ["at_the_front"],
        {A: F13},
    )
    assert (played[A].sp_carried, played.cash(A)) == (1, {"activity": -5, "pay": 4})


# At the front.


def test_money_comes_in_and_nothing_else_changes():
    sheet = {
        "income": 20,
        "monthly_sp": 9,
        "horses": 3,
        "club": "Hunter's",
        "mistress": "Cecile",
        "health": 300,
    }
    who = soldier(A, rank="major", loans=(Loan(50, 55, JUNE),), **sheet)
    town = Flanders(who, out=[F13], away={A: F13}, company=True, fees={"upkeep_per_sl": 2})
    played = town.month()
    assert (played.cash(A), played.sp(A)) == ({"income": 20, "pay": 14, "allowance": 8}, {})
    assert (played[A].level, played[A].debt, played[A].health) == (5, 55, 400)


def test_he_can_write_pay_repay_ask_and_set_standing_orders_and_nothing_else():
    town = Flanders(soldier(A, loans=(Loan(50, 55, NOVEMBER),)), out=[F13], away={A: F13})
    played = town.month(
        ames="pay: 10 to Bell\nrepay: 5\nrequest: A cask\nstanding answer: refuse\nbravery: 1\n"
        "borrow: 9\nbuy: duelling pistols\njoin club: Red Phillips\nbuy rank: subaltern\ninsult: Bell\n"
        "volunteer: yes\nconspicuous: yes\nchallenge: Cole\npress: Mud."
    )
    assert (played.cash(A), played.record.press) == ({"paid": -10, "repaid": -5, "pay": 4}, {A: "Mud."})
    assert (played[A].standing.answer, played[A].conduct.figure) == ("refuse", 1)
    assert (played.whys(A), played.record.affairs, played.causes) == (["at_the_front"] * 8, [], set())


@pytest.mark.parametrize(
    "week", ["at the front", "At front", "on campaign", "the front", "away at the wars", "still at the front"]
)
def test_words_for_being_there_are_understood(week):
    town = Flanders(soldier(A), out=[F13], unknown_weeks="gm")
    played = town.month(ames=f"weeks: {week} x4", bell=f"week 1: {week}")
    assert (played.whys(A), played.whys(B)) == ([], ["in_town"])


def test_his_affairs_wait_and_he_can_be_no_second_or_host():
    town = Flanders(soldier(A, club="Red Phillips"), out=[F13], away={A: F13}, month=AUGUST)
    played = town.month(
        bell="challenge: Ames", ames="accept: Bell\nterms: first shot", cole="week 1: toady Ames"
    )
    assert (played.outcome, played.whys(C)) == (("postponed", "absent"), ["other_at_the_front"])


def test_his_lady_can_be_won_from_him():
    town = Flanders(soldier(A, mistress="Anne"), out=[F13], away={A: F13})
    played = town.month({"bell/week-1/suit": 6}, bell="week 1: court Anne")
    assert (played[A].mistress, played[B].mistress) == ("", "Anne")


def test_an_invitation_is_not_sent_for_a_month_in_which_he_must_march():
    town = Flanders(soldier(A, club="Red Phillips"), month=MAY, parties=True)
    played = town.month({"2nd-foot/call": 6}, ames="invite: week 1, party")
    assert (played.whys(A), played[A].invitations) == (["will_march"], ())


# The switch.


def test_turning_it_off_brings_them_home_with_no_battle_and_keeps_what_they_have_won():
    general = civilian(B, mentions=2, horses=3)
    general.rank = "general"
    town = Flanders(soldier(A, sp_carried=4), general, month=AUGUST, out=[F13], away={A: F13})
    town.rules = replace(town.rules, front=False)
    played = town.month(ames="weeks: duty, duty")
    assert (played.away, played.battles, town.state.season) == ({}, {}, None)
    assert (played.sp(A), played.sp(B), played.cash(B)) == ({"brought_back": 4}, {}, {})
    town.rules = replace(town.rules, front=True)
    assert town.month().sp(B) == {"rank": 10, "mentions": 2}


def test_a_man_whose_regiment_is_removed_goes_on_with_the_frontier():
    town = Flanders(soldier(A), out=[F13], away={A: F13})
    town.rules = replace(town.rules, regiments={name: it for name, it in REGIMENTS.items() if name != F13})
    assert town.month().away == {A: "Frontier"}


def test_a_man_keeps_the_unit_that_he_marched_with():
    town = Flanders(soldier(A), away={A: "Frontier"}, month=JULY)
    assert town.month(gm="call out:\n- unit: 13F", roster=[RosterRow(A, rank="colonel")]).away == {
        A: "Frontier"
    }
    assert town.month().battles[F13].character == ""


def test_only_one_who_was_to_march_is_told_that_he_has_been_stood_down():
    played = Flanders(soldier(A), out=[F13]).month(gm="excuse:\n- unit: all")
    assert [len(played.notes(slug, StoodDown)) for slug in (A, B)] == [1, 0]


def test_a_mission_for_a_regiment_that_is_out_is_news_of_its_army_and_no_new_call():
    played = Flanders(soldier(A), out=[F13]).month(gm="call out:\n- unit: 13F\n  mission: assault")
    decrees = [(it.unit, it.summons, it.mission) for it in played.record.news if isinstance(it, Decree)]
    assert decrees == [("Second Army", None, "assault")]


def test_one_who_asks_to_join_the_frontier_is_told_how_to_go():
    town = Flanders()
    reading = OrderReader(town.context).read(f"character: {A}\nweek 1: join frontier regiment", "a.txt", JUNE)
    assert ['"volunteer: yes"' in it.message for it in reading.problems] == [True]


def test_the_men_of_a_volunteered_regiment_may_resign_though_the_gm_calls_it_out_too():
    town = Flanders(soldier(A, rank="colonel"), soldier(B), month=MARCH)
    town.month(**{A: "volunteer: regiment"})
    assert town.month(gm="call out:\n- unit: 13F\n  mission: assault", **{B: "resign: yes"}).away == {A: F13}


def test_a_debtor_whose_regiment_is_sent_home_stays_with_the_frontier_and_is_not_late():
    debtor = soldier(A, cash=0, loans=(Loan(400, 440, MAY, defaulted=True),))
    played = at_the_battle(debtor, soldier(B), month=JULY).month(gm="excuse:\n- unit: 13F")
    assert (played.away, played[A].service.left) == ({A: "Frontier"}, JUNE)
    assert [len(played.notes(slug, CameHome)) for slug in (A, B)] == [0, 1]


def test_to_end_his_bravery_leaves_him_with_his_standing_poltroonery():
    town = Flanders(soldier(A), out=[F13])
    town.month(**{A: "standing poltroonery: to 12\nbravery: 2"})
    assert town.month(**{A: "bravery: none"})[A].conduct.manner == "poltroonery"
