"""Guest lists as players word them."""

import pytest
from msgspec.structs import replace

from processor.game.house_rules import HouseRules
from processor.reading.context import Context
from processor.reading.orders.reader import OrderReader
from processor.reports.values import orders_json
from tests.reading.readers import LIVING, MONTH, context, only_error

MOREL, DENIS = "Claude Morel", "Denis Roche"


def read(text, *more_names):
    town = Context(context(living=(*LIVING, *more_names)).state, replace(HouseRules(), town=True), {}, {})
    reading = OrderReader(town).read(f"character: Armand de Valcourt\n{text}", "orders", MONTH)
    return orders_json(reading.orders, town.cast.name_of), reading.problems


MEANINGS = {
    "SL 9+": ["SL9+", "sl 9 +", "9+", "All SL 9+ welcome.", "SL 9 and up", "SL >= 9", "at least SL 9",
        "anyone of Social Level 9 or more", "level 9 plus", "SL 9+, SL 12+", "min SL 9"],
    "officers": ["all officers", "Officers only", "any officer"],
    "SL 9+, officers except Cardinal's Guard": ["SL 9+, officers except CG",
        "officers & SL 9+ but not the CG",
        "SL 9+ or officers (except the Cardinal’s Guard)", "officers, SL 9+, no CG",
        "\n- officers\n- 9+\n- except CG"],
    "SL 8+ except Cardinal's Guard": ["anyone of SL 8 or more, but not the Cardinal's Guard"],
    "Guards brigade": ["Guards", "the Guards", "the guards brigade", "members of the Guards"],
    "Horse Guards brigade, Dragoon Guards": ["DG and Horse Guards"],
    "1st Foot brigade, 13th Fusiliers, Royal Marines": ["the 13th, 1st Foot, the Marines"],
    f"all except {MOREL}, {DENIS}": ["all but Morel and Denis", "except Denis, Morel",
        "everyone except DR + Morel",
        "anyone, not Morel or Denis", "all except Morel, except Denis"],
    f"King's Musketeers, {MOREL}": ["KM, Morel", "Morel and anyone in the King's Musketeers"],
    f"all, {MOREL}": ["Morel, everyone"],
}  # fmt: skip


@pytest.mark.parametrize(
    ("meant", "written"), [(meant, it) for meant, ways in MEANINGS.items() for it in (meant, *ways)]
)
def test_a_list_is_read_as_it_was_meant(meant, written):
    orders, problems = read(f"guests: {written}\nstanding guests: {written}")
    assert (orders["guests"], orders["standing_guests"], problems) == (meant, meant, [])


@pytest.mark.parametrize(
    ("written", "meant"),
    [("Morel and Denis", [MOREL, DENIS]), ("Morel and Denis only", [MOREL, DENIS]),
     ("all are welcome", "all"),
     ("no one", "nobody"), ("none except Morel", [MOREL])],
)  # fmt: skip
def test_a_list_of_names_or_of_one_word_keeps_its_old_json(written, meant):
    assert read(f"guests: {written}")[0]["guests"] == meant


@pytest.mark.parametrize(
    ("written", "remedy"),
    [
        ("SL 9", 'Write "SL 9+" for 9 and up'),
        ("SL 8 or less", '"all except SL 9+"'),
        ("KM, officers only", "any one part of it"),
        ("nobody except KM except Morel", "not clear who is let in"),
        ("SL 0+", "from 1 to 1,000"),
        ("SL 5-8", "A guest list can have"),
        ("officers of the KM", "A guest list can have"),
        ("KM officers", "A guest list can have"),
        ("SL 9+ officers", "A guest list can have"),
        ("officers, Morl", "Did you mean Claude Morel?"),
        ("officers, Claude", "could be Claude d'Orsay or Claude Morel"),
        ("the King", 'Did you mean "King\'s Musketeers"?'),
        ("the Dragoons", "A guest list can have"),
        ("officers, not Morel, Denis", 'Put them last, after "except"'),
        ("all except", "A guest list can have"),
        ("my regiment", "write its name"),
        (" and ".join(["KM"] * 51), "limit of 50"),
    ],
)
def test_a_list_that_is_in_doubt_is_an_error_and_admits_nobody_by_guesswork(written, remedy):
    orders, problems = read(f"guests: {written}")
    assert "guests" not in orders
    assert remedy in only_error(problems)[1]


def test_a_word_that_names_a_character_means_that_character():
    names = "Karl Mayer", "Hugh Guards", "Tom, Dick and Harry"
    orders, _ = read("guests: KM, Guards, officers, Tom, Dick and Harry except CG", *names)
    assert (
        orders["guests"] == "officers, Hugh Guards, Karl Mayer, Tom, Dick and Harry except Cardinal's Guard"
    )
    assert read("guests: Guards brigade", *names)[0]["guests"] == "Guards brigade"
