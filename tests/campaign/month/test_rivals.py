"""Rivals in a campaign: adding them, reading and overruling their orders, and handing one over."""

import shutil
import sqlite3

import pytest

from tests.campaign.mail.letters import ARMAND, text_of, written
from tests.gm import Gm

PLAYERS = ("Armand de Valcourt", "Bertrand Lefèvre", "Claude Morel", "Claude d'Orsay")


@pytest.fixture
def town(gm):
    gm.settings("mail:\n  from: gm@example.org\nrules:\n  town: yes\n")
    gm("roster", "rivals", 3)
    gm.rivals = [name for name in gm.roster() if name not in PLAYERS]
    return gm


def orders_of(gm, names, month="1791-03"):
    return [it for it in gm.turn(month)["orders"] if it["character"] in names]


def test_they_are_marked_and_owe_no_orders_and_get_no_mail(town):
    assert len(town.rivals) == 3
    assert "Awaited from 4" in town("status").stdout
    turn = town.play(armand="character: Armand")
    assert {who["name"] for who in turn["characters"] if who["rival"]} == set(town.rivals)
    assert [who["nmr"] for who in turn["characters"] if who["rival"]] == [0, 0, 0]
    gazette = town.json_file("reports/1791-03/gazette.json")
    assert {row["name"] for row in gazette["standings"] if row["rival"]} == set(town.rivals)
    assert town.read("reports/1791-03/gazette.txt").count("0-0-0 rival") == 3
    assert town.read("reports/1791-03/gazette.html").count(">rival</span>") == 3
    assert set(written(town)) == {row["email"] for row in town.roster().values()} - {None}
    assert "1 replayed" in town("audit").stdout


def test_their_orders_are_the_same_in_check_preview_and_run_whatever_the_other_orders(town, tmp_path):
    other = Gm(shutil.copytree(town.root, tmp_path / "other"))
    checked = [it["orders"] for it in town.checked()]
    town("run", "--preview", "--force")
    town.play(armand="character: Armand")
    other("roster", "set", "Armand", "cash=9999", "pistol skill=9")
    other.play(
        armand=f"character: Armand\nchallenge: {town.rivals[0]}\npay: 500 to {town.rivals[1]}",
        gm=f"adjust:\n  - {{character: {town.rivals[2]}, cash: 100, reason: luck}}",
    )
    assert len(checked) == 3
    assert checked == orders_of(town, town.rivals) == orders_of(other, town.rivals)


def test_and_whatever_the_dice(tmp_path):
    """The secret also deals their names and figures, so the second campaign is given the first one's."""
    first, second = (Gm.found(tmp_path / it, secret=it, roster=None) for it in ("one", "other"))
    first("roster", "rivals", 6)
    with sqlite3.connect(second.root / "campaign.db") as database:
        database.execute("ATTACH ? AS first", [str(first.root / "campaign.db")])
        for table in ("roster_changes", "identities"):
            database.execute(f"INSERT INTO {table} SELECT * FROM first.{table}")
    database.close()
    for gm in (first, second):
        gm("run")
    assert len(first.turn()["orders"]) == 6
    assert first.turn()["orders"] == second.turn()["orders"]
    assert len({gm.json_file("reports/1791-03/gazette.json")["seed"] for gm in (first, second)}) == 2


def test_an_order_file_takes_the_place_of_his_orders_for_that_month(town):
    name = town.rivals[0]
    town.play(his=f"character: {name}\nweeks: rest")
    assert orders_of(town, [name]) == [{"character": name, "weeks": ["rest"]}]
    town.play("1791-04")
    assert orders_of(town, [name], "1791-04")[0]["weeks"] != ["rest"]


def test_what_the_gm_reads_of_them_is_in_check_and_on_his_page(town):
    said = town("check").stdout
    assert all(f"{name} will:" in said for name in town.rivals)
    assert "0 files, 3 rivals, 0 errors" in said
    town.play()
    assert town.read("reports/1791-03/gm.html").count(" (rival)</p>") == 3


def test_a_month_with_players_and_no_files_must_still_be_forced(town):
    assert "There are no files" in town("run", status=1).stderr


def test_rivals_do_not_make_a_campaign_with_no_addresses_forget_its_nmrs(tmp_path):
    gm = Gm.found(tmp_path, roster=None)
    gm("roster", "add", "Denis Roche")
    gm("roster", "rivals", 2)
    gm.play()
    assert gm.sheet("Denis Roche")["nmr"] == 1


def test_another_takes_the_place_of_one_who_dies_but_not_of_one_who_is_retired(town):
    dead, retired, _ = town.rivals
    town("roster", "retire", retired)
    town.play(gm=f"deaths:\n  - {{character: {dead}, why: of a fever}}")
    assert "is dead" in town("roster", "set", dead, "--email", "new@example.org", status=1).stderr
    for month in ("1791-04", "1791-05"):
        living = [who["name"] for who in town.play(month)["characters"] if who["rival"] and who["alive"]]
        assert len(living) == 2
    assert len({*living} - {*town.rivals}) == 1
    town("undo", "--force")
    town("undo", "--force")
    assert [
        who["name"] for who in town.play("1791-04")["characters"] if who["rival"] and who["alive"]
    ] == living


def test_an_address_hands_him_to_a_player(town):
    name = town.rivals[0]
    town.play()
    written(town)
    assert (
        "played by a player (was the program)"
        in town("roster", "set", name, "--email", "new@example.org").stdout
    )
    (welcome,) = written(town)["new@example.org"]
    assert f"You play {name}" in text_of(welcome)
    town.play("1791-04")
    assert (town.sheet(name, "1791-04")["rival"], town.sheet(name, "1791-04")["nmr"]) == (False, 1)
    assert ARMAND in written(town)


def test_importing_an_export_leaves_them_rivals_and_a_column_called_rival_is_the_gms_own(town):
    town("roster", "set", "Armand", "rival=yes")
    town("roster", "export", "--to", "all.csv")
    assert "0 changed, 7 unchanged" in town("roster", "import", town.root / "all.csv").stdout
    assert {who["name"] for who in town.play()["characters"] if who["rival"]} == set(town.rivals)


@pytest.mark.parametrize("number", [0, 1001])
def test_too_few_or_too_many_are_refused(gm, number):
    assert "1 to 1,000 rivals" in gm("roster", "rivals", number, status=1).stderr
    assert len(gm.roster()) == 4


def test_the_years_demo_is_mostly_rivals_and_a_third_of_its_duels_are_with_pistols(year_demo):
    turns = [year_demo.turn(f"1643-{number:02}") for number in range(1, 13)]
    duels = [duel for turn in turns for duel in turn["duels"] if duel["result"] in ("won", "draw")]
    with_pistols = [duel for duel in duels if duel["weapons"] != "swords"]
    shots = [shot for duel in with_pistols for shot in duel["shots"]]
    assert len(with_pistols) * 3 >= len(duels) > len(with_pistols)
    assert {duel["paces"] for duel in with_pistols} == {10, 20, 30}
    assert {"aim", "flinch", "misfire"} <= {shot[key] for shot in shots for key in ("action", "hit")}
    assert (
        [who["rival"] for who in turns[0]["characters"]].count(True) == 12 == len(turns[0]["characters"]) - 4
    )
    assert not any(who["nmr"] for turn in turns for who in turn["characters"])
    assert any(turn["battles"] for turn in turns)

    last = year_demo.json_file("reports/1643-12/gazette.json")
    (fatal,) = (duel for duel in last["duels"] if (duel["paces"], duel["terms"]) == (10, "death"))
    assert {fatal["challenger"], fatal["challenged"]} & {*last["deaths"]}
    assert "12 replayed" in year_demo("audit").stdout
