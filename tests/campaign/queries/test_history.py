"""`history` and `sql`. The figures are those of the demo's orders, worked out on paper."""

import csv
import io
import shutil

import pytest

from processor.problems import Refusal
from processor.store.queries import run_query
from tests.gm import Gm


@pytest.fixture
def paris(demos):
    return demos["engarde"]


def ask(gm, *arguments):
    return gm.json("history", *arguments, "--format", "json")


def test_a_career_has_each_month_and_ends_with_death(paris):
    career = ask(paris, "character", "Gaspard")
    assert [(row["month"], row["alive"]) for row in career] == [("1791-03", True), ("1791-04", False)]
    assert [row["month"] for row in ask(paris, "character", "Armand", "--from", "April 1791")] == [
        "1791-04",
        "1791-05",
    ]


def test_where_did_the_crowns_go(paris):
    lines = ask(paris, "ledger", "--character", "Honorine", "--account", "cash", "--month", "1791-03")
    assert [line["amount"] for line in lines] == [60, -50, -25, -25, -25, -3, 45, -6]
    assert (lines[0]["reason"], lines[0]["balance"]) == ("Received from Éloïse de Saint-Aubin", 180 + 60)


@pytest.mark.parametrize(("code", "month"), [("engarde", "1791-04"), ("d20", "1412-11")])
def test_history_agrees_with_turn_json(demos, code, month):
    gm, turn = demos[code], demos[code].turn(month)
    for job, listed in (("ledger", turn["ledger"]), ("duels", turn["duels"])):
        for row, entry in zip(ask(gm, job, "--month", month), listed, strict=True):
            shared = row.keys() & entry.keys()
            assert len(shared) >= 4
            assert (row["month"], {key: row[key] for key in shared}) == (
                month,
                {key: entry[key] for key in shared},
            )
    sheets = {who["name"]: who for who in turn["characters"] if who["alive"]}
    standings = ask(gm, "standings", "--month", month)
    assert {row["name"] for row in standings} == sheets.keys()
    assert all(row[key] == sheets[row["name"]][key] for row in standings for key in ("cash", "pistol_skill"))
    assert [row["social_level"] for row in standings] == sorted(
        (r["social_level"] for r in standings), reverse=True
    )


def test_duels_are_filtered_by_character_and_result(paris):
    def months(*filters):
        return [row["month"] for row in ask(paris, "duels", *filters)]

    assert months("--character", "Armand", "--result", "won") == ["1791-03"]
    assert months("--character", "Armand", "--result", "lost") == ["1791-05"]
    assert months("--result", "refused") == ["1791-05"]
    assert months("--character", "Armand", "--to", "1791-04") == ["1791-03"]


def test_one_duel_shot_by_shot(paris):
    text = paris("history", "duels", "--month", "1791-03", "--duel", "1", "--format", "csv").stdout
    shots = [(shot["by"], shot["action"], shot["numbers"]) for shot in csv.DictReader(io.StringIO(text))]
    assert shots[:2] == [("Bertrand Lefèvre", "flinch", ""), ("Armand de Valcourt", "aim", "12, 13")]


def test_a_rivalry_gives_the_score(paris):
    assert len(ask(paris, "rivalry", "Armand", "Bertrand")) == 2
    assert (
        "Armand de Valcourt has won 1, and Bertrand Lefèvre has won 1"
        in paris("history", "rivalry", "Armand", "Bertrand").stdout
    )


def test_a_doubtful_name_or_month_is_refused(paris):
    assert "Victoire d'Orsay" in paris("history", "character", "Orsay", status=1).stderr
    assert "has not been run" in paris("history", "standings", "--month", "1800-01", status=1).stderr


def test_no_cell_can_become_a_formula_or_move_the_cursor(gm):
    gm("roster", "add", "=cmd()|x")
    gm.play(gm="adjust:\n- character: Armand\n  cash: -5\n  reason: '@SUM(A1)'")
    for command in (["history", "ledger"], ["history", "standings"], ["sql", "SELECT * FROM ledger"]):
        cells = [
            cell for row in csv.reader(io.StringIO(gm(*command, "--format", "csv").stdout)) for cell in row
        ]
        assert "'=cmd()|x" in cells
        assert not [cell for cell in cells if cell[:1] in ("=", "@", "+")]
    assert ",-5," in gm("history", "ledger", "--format", "csv").stdout
    assert "\x1b" not in gm("sql", "SELECT char(27) || '[2J'").stdout


def test_the_views_answer_for_both_codes(demos):
    for gm in demos.values():
        for view in ("characters", "sheets", "ledger", "duels", "shots"):
            assert gm.json("sql", f"SELECT count(*) AS n FROM {view}", "--format", "json")[0]["n"] > 1
    query = "SELECT pistol_skill FROM sheets WHERE slug = 'honorine-vasseur' AND month = '1791-03'"
    assert demos["engarde"].json("sql", query, "--format", "json") == [{"pistol_skill": 3.75 + 0.75}]


@pytest.mark.parametrize(
    "query",
    [
        "DELETE FROM months",
        "DROP VIEW ledger",
        "ATTACH '{}' AS other",
        "VACUUM INTO '{}'",
        "PRAGMA user_version = 7",
        "CREATE TEMP TABLE t (x)",
        "SELECT 1; DELETE FROM months",
        "SELECT load_extension('{}')",
        "SELEKT",
        "",
    ],
)
def test_sql_can_only_read(paris, tmp_path, query):
    gm = Gm(shutil.copytree(paris.root, tmp_path / "copy"))
    before = (gm.root / "campaign.db").read_bytes()
    assert gm("sql", query.format(tmp_path / "out.db"), status=1).stderr
    assert (gm.root / "campaign.db").read_bytes() == before
    assert not (tmp_path / "out.db").exists()


def test_sql_cannot_read_the_secret(paris):
    assert paris.json("sql", "SELECT secret FROM campaign", "--format", "json") == [{"secret": None}]


def test_an_endless_query_is_stopped(paris):
    endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT max(i) FROM n"
    with pytest.raises(Refusal, match="stopped after"):
        run_query(paris.root / "campaign.db", endless, seconds=0.05)


def test_a_rivalry_is_counted_across_a_change_of_name(gm):
    win = "sword duels:\n- between: Valcourt, Bertrand\n  winner: Valcourt"
    gm.play(gm=win)
    gm("roster", "set", "Armand", "name=Comte de Valcourt")
    gm.play("1791-04", gm=win)
    assert "Comte de Valcourt has won 2" in gm("history", "rivalry", "Comte", "Bertrand").stdout
    assert "two characters" in gm("history", "rivalry", "Comte", "Valcourt", status=1).stderr


def test_any_answer_is_whole_json(paris):
    assert paris.json("sql", "SELECT 1 a, 2 a, 1e999 b, x'ff' c", "--format", "json") == [
        {"a": 1, "a:2": 2, "b": None, "c": "ff"}
    ]


@pytest.mark.parametrize("public", [[], ["--public"]])
@pytest.mark.parametrize(
    "question",
    ["character Armand", "standings", "ledger", "duels", "duels --shots", "rivalry Armand Bertrand --shots"],
)
def test_an_empty_csv_answer_has_the_header_of_a_full_one(paris, question, public):
    asked = ("history", *question.split(), *public, "--format", "csv")
    header, _ = paris(*asked).stdout.split("\n", 1)
    assert paris(*asked, "--from", "1799-01").stdout == f"{header}\n"


def test_csv_has_a_header_before_any_month_is_run(gm):
    ledger = gm("history", "ledger", "--format", "csv").stdout
    assert ledger == "month,character,account,amount,balance,reason\n"
    assert gm("sql", "SELECT name, cash FROM sheets", "--format", "csv").stdout == "name,cash\n"
