"""The suggested month on the site's form, in a real browser."""

import pytest

from processor.campaign.month.open_month import OpenMonth
from processor.campaign.open import looking
from processor.game.rivals import Adviser
from processor.reports.values import orders_json
from tests.gm import Gm
from tests.reading.mature import found_mature
from tests.reports.form.test_order_form import opened


@pytest.mark.parametrize("game", ["pistols", "mature"])
def test_each_characters_start_is_read_as_the_judgement_meant_it(browser, tmp_path, game):
    gm = found_mature(tmp_path / "paris") if game == "mature" else Gm.found(tmp_path / "paris")
    gm("roster", "add", "Cœur, dit le Brave", "--social-level", 4)
    gm("roster", "rivals", 8)
    for _ in range(5):
        gm("run", "--force")
    gm("site")
    context = OpenMonth(looking(gm.root)).context
    players = [who for who in context.directory.in_town.values() if not who.rival]
    page, seen = opened(browser, gm), set()
    page.get_by_label("Key", exact=True).fill("AAAA-AAAA")
    for who in players:
        page.get_by_label("Character", exact=True).first.select_option(label=who.name)
        page.get_by_role("button", name="Start from a suggested month").click()
        assert "No longer on offer" not in page.inner_text("#news")
        (sent,) = gm.checked(gm.write("sent.txt", page.inner_text("#text").replace("key: ", "# ")))
        assert sent["errors"] == []
        assert sent["orders"] == orders_json(
            Adviser(context.directory).start_for(who.slug), context.cast.name_of
        )
        seen |= {week.split()[0] for week in sent["orders"]["weeks"] if week}
    assert seen >= ({"club", "toady", "join", "bawdyhouse"} if game == "mature" else {"practice", "carouse"})
