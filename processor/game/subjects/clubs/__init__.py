"""Clubs: belonging to one, going to it as a member or a guest, and carousing."""

from processor.game.characters import Character
from processor.game.subjects.clubs import carousing, membership, toadying
from processor.game.subjects.subject import OrderRule, Subject, Table
from processor.game.turn import Turn


def _supposes(turn: Turn, who: Character) -> dict[str, object]:
    orders = turn.orders_of(who.slug)
    return {
        "hosts": any(isinstance(note, toadying.Toadied) for note in turn.notes),
        "guests": orders.guests not in ((), "nobody") or orders.treat_guests,
    }


CLUBS = Subject(
    name="clubs",
    switch="town",
    tables=(Table("clubs", "club", loosely_named=True), Table("hosting", "difference", "sp")),
    orders=(
        OrderRule("join_club", membership.join_club, offer=membership.clubs_open_to),
        OrderRule("leave_club", membership.resign_from_club, offer=lambda who, _: who.club),
        OrderRule("guests", offer=membership.could_have_a_club),
        OrderRule("treat_guests", offer=membership.could_have_a_club),
    ),
    activities=(membership.CLUB, toadying.TOADY, carousing.CAROUSE),
    weekly={
        "guests": toadying.receive_guests,
        "arrival": toadying.arrive_at_the_clubs,
        "going out": carousing.carouse_together,
    },
    bill=membership.dues_of,
    on_unpaid_bill=membership.strike_off,
    sp=(membership.sp_for_club,),
    supposes=_supposes,
)
