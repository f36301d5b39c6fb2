import shutil

import pytest

from tests.campaign.folder.paris import MARCH, copy_of
from tests.gm import Gm


@pytest.fixture(scope="session")
def undisturbed(founded, tmp_path_factory):
    """March, run with nothing in its way. It is shared, so a test must not change it."""
    gm = Gm(shutil.copytree(founded, tmp_path_factory.mktemp("undisturbed") / "paris"))
    assert [duel["result"] in ("won", "draw") for duel in gm.play(**MARCH)["duels"]] == [True, True]
    return gm


@pytest.fixture
def ordered(gm):
    """March's orders are in."""
    gm.orders(**MARCH)
    return gm


@pytest.fixture
def played(undisturbed, tmp_path):
    """March has been run, and its mail has not gone."""
    return copy_of(undisturbed, tmp_path / "played")
