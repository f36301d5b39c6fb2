"""The worksheet's `company` column, from the cell to the letter."""

import pytest

TOWN = "rules:\n  town: yes\n"
PICNIC = "character: Armand\nweek 2: other a picnic"


def rule(gm, settings, cell):
    gm.settings(settings)
    gm.write("orders/1791-03/armand.yaml", PICNIC)
    gm.write("orders/1791-03/worksheet.csv", f"character,week,order,company\nArmand,2,a picnic,{cell}\n")


@pytest.mark.parametrize(("cell", "is_company"), [("Yes", True), ("no", False), ("-", False)])
def test_a_week_that_is_ruled_to_be_company_spares_him_the_want_of_it(gm, cell, is_company):
    rule(gm, TOWN, cell)
    gm("run")
    letter = gm.read("reports/1791-03/players/armand-de-valcourt.txt")
    assert ("it counted as company" in letter, "Want of company" in letter) == (is_company, not is_company)


def test_a_cell_that_is_not_yes_or_no_stops_the_month(gm):
    rule(gm, TOWN, "Fifi")
    assert 'line 2: company: "Fifi" is not clear. Write yes or no.' in gm("run", status=1).output


def test_a_column_that_the_gm_has_declared_keeps_its_meaning(gm):
    rule(gm, f"{TOWN}  columns: {{company: {{}}}}\n", "yes")
    gm("run")
    letter = gm.read("reports/1791-03/players/armand-de-valcourt.txt")
    assert ('company is now "yes"' in letter, "Want of company" in letter) == (True, True)


@pytest.mark.parametrize(("settings", "last"), [(TOWN, "company"), ("", "play as")])
def test_only_the_town_has_the_column(gm, settings, last):
    gm.settings(settings)
    gm("worksheet", "--format", "csv")
    assert gm.read("orders/1791-03/worksheet.csv").splitlines()[0].endswith(f",{last}")
