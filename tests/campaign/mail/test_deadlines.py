"""When the next month's orders are due."""

import pytest


def schedule(gm, deadline, every="14 days", zone="Europe/Paris"):
    gm.settings(
        f"schedule:\n  deadline: {deadline}\n  every: {every}\n  timezone: {zone}\n  unattended: yes\n"
    )


def deadline(gm):
    return gm("status").stdout.splitlines()[1]


@pytest.mark.parametrize(
    ("first", "second", "utc"),
    [
        ("2027-03-21 18:00", "4 April 2027, 18:00", "2027-04-04 16:00"),
        ("2027-10-24 18:00", "7 November 2027, 18:00", "2027-11-07 17:00"),
    ],
)
def test_the_hour_stays_across_a_change_of_summer_time(paris, time, first, second, utc):
    schedule(paris, first)
    time.set(first)
    paris("tick")
    assert second in deadline(paris)
    time.set(utc)
    time.wait(minutes=-1)
    assert "has been run" not in paris("tick").stdout
    time.wait(minutes=1)
    assert "April 1791 has been run" in paris("tick").stdout


@pytest.mark.parametrize(
    ("first", "every", "following"),
    [
        ("2027-01-31 18:00", "1 month", ["28 February 2027, 18:00", "31 March 2027, 18:00"]),
        ("2027-03-21 02:30", "1 week", ["28 March 2027, 03:30", "4 April 2027, 02:30"]),
    ],
)
def test_a_day_or_an_hour_that_does_not_exist_moves_one_deadline_only(paris, time, first, every, following):
    schedule(paris, first, every)
    time.set(first)
    for expected in following:
        paris("run", "--force")
        assert expected in deadline(paris)


def test_a_late_run_leaves_the_players_time(paris, time):
    schedule(paris, "2027-01-10 18:00")
    time.set("2027-01-23 12:00")
    paris("run", "--force")
    assert "7 February 2027, 18:00" in deadline(paris)


def test_with_no_interval_an_early_run_leaves_the_next_month_without_a_deadline(paris, time):
    schedule(paris, "2027-01-10 18:00", every="")
    time.set("2027-01-08 12:00")
    paris("run", "--force")
    assert "none is set" in deadline(paris)


def test_editing_the_schedule(paris, time):
    schedule(paris, "2027-01-10 18:00")
    time.set("2027-01-10 18:00")
    paris("tick")
    schedule(paris, "2027-01-10 18:00", "3 weeks", "Europe/London")
    assert deadline(paris) == "Deadline: Sunday 24 January 2027, 18:00 (Europe/London)."
    paris("run", "--force")
    assert "14 February 2027, 18:00" in deadline(paris)
    schedule(paris, "2027-02-16 20:00")
    assert "16 February 2027, 20:00" in deadline(paris)


def test_a_month_that_is_run_again_keeps_the_deadline_that_players_were_told(paris, time):
    schedule(paris, "2027-01-10 18:00")
    time.set("2027-01-10 18:00")
    paris("tick")
    paris("undo", "--force")
    time.set("2027-01-20 12:00")
    paris("run", "--force")
    assert "24 January 2027, 18:00" in deadline(paris)
