import shutil
from contextlib import ExitStack

import pytest

from processor.desk.server import Desk
from tests.campaign.mail.conftest import authority, connect, imap, imap_server, passwords, smtp, smtp_server
from tests.desk.seats import Seat
from tests.gm import Gm

__all__ = ["authority", "connect", "imap", "imap_server", "passwords", "smtp", "smtp_server"]


@pytest.fixture
def sit(browser):
    """Gives a function that opens the desk on a folder, in a browser as wide as a phone."""
    seats = []
    with ExitStack() as stack:

        def sit(where):
            desk = stack.enter_context(Desk(where.root if isinstance(where, Gm) else where))
            context = stack.enter_context(browser.new_context(viewport={"width": 390, "height": 800}))
            seats.append(Seat(desk, context))
            return seats[-1]

        yield sit
    assert [fault for seat in seats for fault in seat.faults] == []


@pytest.fixture
def town(full_demo, tmp_path):
    """The full demo, with its last month taken back."""
    gm = Gm(shutil.copytree(full_demo.root, tmp_path / "town"))
    gm("undo", "--force")
    return gm
