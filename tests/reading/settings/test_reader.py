"""campaign.yaml."""

import re
from datetime import datetime
from decimal import Decimal

import pytest

from processor.game.activities import Activity
from processor.game.dice import Throw
from processor.game.house_rules import Range, Weapon
from processor.reading.settings.shape import Interval, NamedAddress, ServerSettings
from tests.gm import Gm, tenpaces
from tests.reading.readers import defaults, only_error, settings


def uncommented(text):
    """A paragraph of comments that starts with a heading is settings. The others are prose."""
    paragraphs = text.split("\n\n")
    return "\n\n".join(re.sub(r"(?m)^# ", "", p) if re.match(r"# \w+:\n", p) else p for p in paragraphs)


@pytest.mark.parametrize("code", ["engarde", "d20"])
def test_the_file_that_init_writes_shows_the_defaults(tmp_path, code):
    text = Gm.found(tmp_path, code, roster=None).read("campaign.yaml")
    assert settings(text, code) == (defaults(code), [])
    live = uncommented(text)
    found, problems = settings(live, code)
    assert "\nrules:\n  society:" in live
    assert (found.rules, problems) == (defaults(code).rules, [])
    assert found.mail.smtp == ServerSettings("smtp.gmail.com", 465, "tls")
    assert (found.schedule.remind, found.schedule.unattended) == (Interval(days=2), False)
    assert found.gazette.motto == defaults(code).gazette.motto


@pytest.mark.parametrize("name", ["Paris: 1791 # 2", "1791", "null", "*Étoile*", 'The "Duel"', "巴黎 😀"])
def test_any_campaign_name_is_written_so_that_it_reads_back(tmp_path, name):
    tenpaces("init", tmp_path, "--name", name, "--start", "1791-03")
    found, problems = settings(Gm(tmp_path).read("campaign.yaml"))
    assert (found.name, problems) == (name, [])


def test_mail_and_schedule():
    found, problems = settings(
        "Mail:\n  from: Paris 1791 <gm@example.org>\n  imap: {host: imap.example.org, port: 993}\n"
        "schedule:\n\tdeadline: 2027-01-10 18:00\n\tevery: 2 weeks\n\tUnattended: Yes\n"
    )
    assert problems == []
    assert found.mail.sender == NamedAddress("Paris 1791", "gm@example.org")
    assert found.mail.imap == ServerSettings("imap.example.org", 993)
    assert (found.schedule.deadline, found.schedule.every) == (datetime(2027, 1, 10, 18), Interval(days=14))
    assert found.schedule.unattended


def test_a_table_row_is_changed_or_added_and_the_rest_stay():
    found, problems = settings(
        "rules:\n  weapons:\n    Dueling Pistols: {price: 80}\n  ranges: {15: {die: 15, sp: 5}}\n"
        "  activities:\n    pray: {cost-per-SL: 1, skill: 0.1}\n  defaults: {cash: 2d6 + 100}\n"
    )
    rules = found.rules
    assert problems == []
    assert rules.weapons == {"pistols": Weapon(50, 10, 10), "duelling pistols": Weapon(80, 12, 12)}
    assert (sorted(rules.ranges), rules.ranges[15]) == ([10, 15, 20, 30], Range(15, 5))
    assert rules.activities["pray"] == Activity(cost_per_sl=1, skill=Decimal("0.1"))
    assert rules.defaults.cash == Throw(2, 6, 100)


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("rules:\n  socity: no", 'Did you mean "society"?'),
        ("rules:\n  society: maybe", "yes or no"),
        ("rules:\n  fees: {physician: -5}", "out of range"),
        ("rules:\n  ranges: {15: {die: 1}}", "from 2 to 100"),
        ("rules:\n  weapons: {musket: {die: 8}}", '"price"'),
        ("rules:\n  weapons: {swords: {price: 8}}", "another name"),
        ("rules:\n  defaults: {pistol skill: 11}", "from 1 to 10"),
        ("rules:\n  defaults: {social level: 0}", "from 1 to 1,000"),
        ("rules:\n  defaults: {cash: lots}", "dice like"),
        ("rules:\n  sp: 3", "settings of its own"),
        ("name: A\nname: B", "already set on line 1"),
        ("name: A\ncode: d20", "cannot change"),
        ("name: A\nstart: 1791-04", "cannot change"),
        ("name: A\nname: B: C", "not valid YAML"),
        ("schedule:\n  timezone: Europe/Pariss", "Europe/Paris"),
        ("schedule:\n  deadline: 2027-02-30 18:00", "date and time"),
        ("schedule:\n  every: 0 days", "length of time"),
        ("mail:\n  password: secret", "not a setting"),
        ("mail:\n  smtp: {host: example.org, port: 70000}", "65,535"),
        ("mail:\n  smtp: {host: example.org, security: none}", "expose the password"),
    ],
)
def test_an_unknown_or_impossible_setting_is_named_with_its_line(text, says):
    line, message = only_error(settings(text)[1])
    assert (line, says in message) == (2, True), message


@pytest.mark.parametrize(
    "written",
    [
        "2027-01-10 18:00",
        "2027/1/10T18.00",
        "2027-01-10 18:00:00",
        "10 Jan 2027 18:00",
        "Sunday 10th January 2027 at 6pm",
        "January 10, 2027, 6.00 PM",
        "18:00 on 10-Jan-2027",
        "10 jan 2027 18h00",
    ],
)
def test_a_deadline_however_it_is_written(written):
    found, problems = settings(f"schedule:\n  deadline: {written}")
    assert (found.schedule.deadline, problems) == (datetime(2027, 1, 10, 18), [])


@pytest.mark.parametrize("written", ["13/01/2027 00:00", "1/13/2027 0:00", "13.01.2027 00.00"])
def test_a_deadline_in_figures_that_can_mean_only_one_day(written):
    assert settings(f"schedule:\n  deadline: {written}")[0].schedule.deadline == datetime(2027, 1, 13)


@pytest.mark.parametrize(
    ("written", "says"),
    [
        ("01/02/2027 18:00", "1 February or 2 January"),
        ("18:00 01.02.2027", "1 February or 2 January"),
        ("2027-01-10", "time of day"),
        ("10 Jan 2027 6", "not a date and time"),
        ("10 Jan 2027 18:00 19:00", "time of day"),
        ("10 Jan 18:00", "year"),
        ("10 Jan 27 18:00", "year"),
        ("Jan 2027 18:00", "a day"),
        ("Friday 18:00", "a day"),
        ("Monday 10 Jan 2027 18:00", "Sunday"),
        ("10 Jan 2027 18:00 CET", '"timezone"'),
        ("2027-01-10T18:00+01:00", '"timezone"'),
        ("2027-13-01 18:00", "not a date"),
        ("soon", "not a date"),
    ],
)
def test_a_deadline_is_never_guessed(written, says):
    line, message = only_error(settings(f"schedule:\n  deadline: {written}")[1])
    assert (line, says in message) == (2, True), message
