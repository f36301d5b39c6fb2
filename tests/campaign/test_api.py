"""The public Python API. Later releases must go on passing these tests as they stand."""

import pytest

import processor


def test_the_api_is_three_names():
    assert processor.__all__ == ["Campaign", "Refusal", "open_campaign"]


def test_open_run_and_query(gm):
    gm.orders(a="character: Armand\nweeks: practice\nchallenge: Bertrand")
    campaign = processor.open_campaign(str(gm.root))
    assert isinstance(campaign, processor.Campaign)
    assert campaign.check()[0]["character"] == "Armand de Valcourt"
    preview = campaign.run(preview=True)
    assert campaign.month == "1791-03"
    assert campaign.run() == preview == gm.turn()
    assert campaign.month == "1791-04"
    assert campaign.standings("1791-03")[0]["cash"] == 640 + 50 - 14
    assert "cash" not in campaign.standings(public=True)[0]
    assert [duel["result"] for duel in campaign.duels("Bertrand", public=True)] == ["queued"]
    assert campaign.sql("SELECT pistol_skill FROM characters WHERE name LIKE 'Armand%'") == [
        {"pistol_skill": 4.5}
    ]


def test_a_refusal_has_the_problems(gm, tmp_path):
    with pytest.raises(processor.Refusal, match="no campaign"):
        processor.open_campaign(tmp_path / "nowhere")
    gm.orders(a="character: Armand\nweeks: fence")
    with pytest.raises(processor.Refusal) as refusal:
        processor.open_campaign(gm.root).run()
    (problem,) = refusal.value.problems
    assert (problem.file, problem.line, problem.severity) == ("a.yaml", 2, "error")
    assert "fence" in problem.message
    assert processor.open_campaign(gm.root).run(force=True)["month"] == "1791-03"
