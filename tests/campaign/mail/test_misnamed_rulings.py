"""Mail leaves the GM's misnamed rulings alone, and cannot pass for them."""

import pytest

from tests.campaign.mail.letters import FILED, GM, hand_in, letter, orders, words

ADJUST = "adjust:\n  - character: Armand\n    sp: 3\n"


@pytest.mark.parametrize("name", ["orders/1791-03/gm (conflicted copy).yaml", FILED])
def test_mailed_orders_do_not_move_them_aside(paris, name):
    paris.write(name, ADJUST)
    for week in ("rest", "practice"):
        hand_in(paris, letter(orders(paris, f"weeks: {week}")))
    assert paris.read(name) == ADJUST
    (his,) = (it for it in paris.json("check", "--json", status=1) if it["character"])
    assert his["orders"]["weeks"] == ["practice"]


def test_they_stop_an_unattended_tick(paris, connect, smtp, time):
    connect(paris, "deadline: 2091-01-10 18:00, unattended: yes").orders(**{"gm (1)": ADJUST})
    time.set("2091-01-10 18:00")
    paris("tick", status=1)
    (notice,) = smtp.take()[GM]
    assert "gm (1).yaml" in words(notice)
    assert not (paris.root / "reports/1791-03").exists()


@pytest.mark.parametrize("above", ["adjust:", "revive:\n- sp: 3", "notice: Hear ye\nadjust:", "character,sp"])
@pytest.mark.parametrize("new_key", [False, True])
def test_nothing_that_a_player_mails_stops_the_run(paris, above, new_key):
    hand_in(paris, letter(f"BEGIN ORDERS\n{above}\n{orders(paris, 'sp: 3')}END ORDERS\n"))
    assert above in paris.read(FILED)
    if new_key:
        paris("roster", "set", "Armand", "--new-key")
    assert "1 set of orders" in paris("run", "--force").stdout
