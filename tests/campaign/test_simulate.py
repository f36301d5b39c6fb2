"""`simulate`: its figures, its page, and that it changes nothing."""

from itertools import islice

import pytest

from processor.game.month.simulation import months_of_rivals, year_of
from tests.game.rivals.towns import newcomers, rules_of
from tests.game.script import body, misfire
from tests.game.table import A, B, C, D, Table, man
from tests.gm import Gm

KEYS = {
    "median_sl",
    "top_sl",
    "changed_level",
    "median_cash",
    "duels",
    "pistol_duels",
    "deaths",
    "titled",
    "posts",
}
DEAR = "rules:\n  fees: {upkeep per sl: 500}\n"


def years(gm, *options):
    return gm.json("simulate", "--years", 2, "--format", "json", *options)["years"]


def files_of(gm):
    return {path: path.read_bytes() for path in gm.root.rglob("*") if path.is_file()}


def test_a_years_figures_are_counted_as_on_paper():
    # Ames earns 18 SP a month, which takes him from 5 to 6 and keeps him there. Dunn has none, and falls.
    table = Table(
        man(A, monthly_sp=18, cash=100, income=10),
        man(B, monthly_sp=5, cash=200),
        man(C, monthly_sp=5, cash=900),
        man(D, level=3, cash=300),
        society=True,
        fees={"upkeep_per_sl": 0},
    )
    year = year_of(1, [table.play().record for _ in range(12)])
    assert (year.until, year.living, year.median_sl, year.top_sl, year.changed_level) == (
        "1792-02",
        4,
        5,
        6,
        2,
    )
    assert (year.median_cash, year.duels, year.deaths) == (260, 0, 0)


def test_a_duel_and_a_death_are_counted():
    table = Table(man(B, max_health=10))
    year = year_of(1, [table.duel(body(A), misfire(B)).record])
    assert (year.duels, year.pistol_duels, year.deaths, year.living) == (1, 1, 1, 3)


def test_it_changes_nothing_and_the_same_seed_gives_the_same_years(gm):
    gm.play()
    before, first = files_of(gm), years(gm)
    assert [year.keys() >= KEYS for year in first] == [True, True]
    assert [year["until"] for year in first] == ["1792-03", "1793-03"]
    assert first == years(gm) != years(gm, "--seed", "another")
    assert files_of(gm) == before


def test_its_dice_owe_nothing_to_the_campaigns_secret(tmp_path):
    one, other = (Gm.found(tmp_path / it, secret=it, roster=None) for it in ("one", "other"))
    assert years(one, "--rivals", 8) == years(other, "--rivals", 8)


def test_with_rivals_it_starts_from_those_alone(gm):
    assert all(10 < year["living"] <= 12 for year in years(gm, "--rivals", 12))


def test_a_rule_that_is_tried_stands_beside_the_present_one_and_is_not_adopted(gm):
    settings = gm.read("campaign.yaml")
    said = gm("simulate", "--years", 2, "--rules", gm.write("dear.yaml", DEAR)).stdout
    assert "With the present rules" in said
    page = gm.read("simulation/index.html")
    assert "<td>Fees: upkeep per sl</td><td>2</td><td><b>500</b></td>" in page
    assert page.count('<g class="behind">') == page.count("<svg") == 7
    # Nobody can pay that, so all fall a level a month.
    assert [year["top_sl"] for year in years(gm, "--rules", gm.root / "dear.yaml")] == [1, 1]
    assert years(gm)[-1]["top_sl"] > 1
    assert gm.read("campaign.yaml") == settings


def test_so_does_one_that_is_saved_and_has_yet_to_be_played(gm):
    gm.play()
    assert "present rules" not in gm("simulate", "--years", 1).stdout
    gm.settings(DEAR)
    assert "With the present rules" in gm("simulate", "--years", 1).stdout


def test_the_page_never_replaces_a_file_of_the_gms_and_a_seed_stays_text(gm):
    gm.write("simulation/index.html", "mine")
    gm("simulate", "--years", 1, "--seed", "<b>x</b>")
    assert gm.read("set-aside/simulation/index.html") == "mine"
    assert "“&lt;b&gt;x&lt;/b&gt;”" in gm.read("simulation/index.html")


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--years", 0], "1 to 50 years"),
        (["--years", 51], "1 to 50 years"),
        (["--rivals", 0], "1 to 1,000 rivals"),
        (["--rivals", 1001], "1 to 1,000 rivals"),
        (["--seed", "x" * 81], "80"),
        (["--rules", "wrong.yaml"], "wrong.yaml line 2"),
        (["--rules", "missing.yaml"], "missing.yaml"),
    ],
)
def test_what_cannot_be_played_is_refused(gm, options, said):
    gm.write("wrong.yaml", "rules:\n  town: perhaps\n")
    assert said in gm("simulate", *options, status=1).stderr


def test_a_campaign_with_nobody_in_it_needs_rivals(tmp_path):
    assert "no living characters" in Gm.found(tmp_path, roster=None)("simulate", status=1).stderr


def test_the_long_dead_are_left_behind_so_that_a_year_takes_no_longer_than_the_last():
    *_, last = islice(months_of_rivals(newcomers("all", 8), rules_of("all"), "test"), 60)
    assert all(who.alive or who.left >= "1653-12" for who in last.closing.characters.values())
    assert any(who.joined > "1650-01" and who.joined < "1653-12" for who in last.closing.characters.values())
