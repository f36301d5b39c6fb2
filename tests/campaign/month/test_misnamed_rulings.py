"""Rulings under another name stop the run, and nothing else is taken for them."""

import openpyxl
import pytest

ADJUST = "adjust:\n  - character: Armand\n    sp: 3\n    reason: Promoted\n"
SHEET = "character,sp,reason\nArmand,3,Promoted\n"
ARMANDS = "character: Armand\nweeks: practice\n"


def stopped_by(gm):
    gm.orders(armand=ARMANDS)
    said = gm("run", "--force", status=1).stderr
    assert not (gm.root / "reports/1791-03").exists()
    assert [it["file"] for it in gm.json("check", "--json", status=1) if it["character"]] == ["armand.yaml"]
    return [line.partition(": ")[0] for line in said.splitlines() if "looks like your rulings" in line]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("gm (conflicted copy).yaml", ADJUST),
        ("gm (1).yaml", "character: Armand\nsp: 3"),
        ("gm-LAPTOP.yaml", "adjsut: 3"),
        ("Copy of GM.txt", "nonsense"),
        ("gm.yaml.bak", ADJUST),
        ("gm.docx", b"PK\x03\x04"),
        ("march.yaml", ADJUST),
        ("march.yaml", ADJUST.replace("adjust", "awards")),
        ("march.yaml", ADJUST.encode("utf-16")),
        ("march.yaml", ADJUST * 6000),
        ("march.yaml", f"notice: |\n  Month: a wet one\n  Key: lost\n{ADJUST}"),
        ("march.txt", "Notice: The King is dead."),
        ("march.yml", "causes:\n- for: Armand\n  against: Morel"),
        ("march.json", '{"adjust": [{"character": "Armand", "sp": 3}]}'),
        ("adjust (1).csv", SHEET),
        ("adjust.ods", b"PK\x03\x04"),
        ("awards.csv", "March\n\nName;Crowns\nArmand;5"),
        ("awards.txt", SHEET.replace(",", "\t")),
    ],
    ids=lambda value: ascii(value[:25]),
)
def test_they_stop_even_a_forced_run(gm, name, text):
    gm.write(f"orders/1791-03/{name}", text)
    assert stopped_by(gm) == [name]


def test_a_workbook_of_adjustments_stops_it(gm):
    book = openpyxl.Workbook()
    book.active.append(["Character", "SP"])
    book.save(gm.root / "orders/1791-03/Book1.xlsx")
    assert stopped_by(gm) == ["Book1.xlsx"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("gm-npc.yaml", ARMANDS),
        ("gm orders.yaml", f"{ARMANDS}nonsense: 3"),
        ("armand.yaml", ARMANDS + ADJUST.replace("character", "who")),
        ("armand.yaml", f"Notice: this mail is private\n\n{ARMANDS}"),
        ("armand.yaml", f"{ARMANDS}press: |\n  adjust:\n  notice: I resign"),
    ],
)
def test_orders_are_not_taken_for_them(gm, name, text):
    gm.write(f"orders/1791-03/{name}", text)
    gm.write("orders/1791-03/gm map.png", b"\x89PNG")
    gm.write("orders/1791-03/cast.csv", gm("roster", "export", "--format", "csv").stdout)
    assert "1 set of orders" in gm("run", "--force").stdout
