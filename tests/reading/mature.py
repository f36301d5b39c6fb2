"""A reader for the mature campaign in tests/cases, which has everything on."""

import shutil

from processor.campaign.month.open_month import OpenMonth
from processor.campaign.open import looking
from tests.gm import CASES, Gm, tenpaces

MAY = "1665-05"


def found_mature(root, cases=CASES / "mature"):
    tenpaces("init", root, "--name", "Paris 1665", "--start", MAY, "--secret", "test")
    shutil.copy(CASES / "mature/campaign.yaml", root)
    shutil.copy(cases / "ladies.csv", root)
    gm = Gm(root)
    gm("roster", "import", cases / "roster.csv")
    return gm


def context_of(gm):
    return OpenMonth(looking(gm.root)).context
