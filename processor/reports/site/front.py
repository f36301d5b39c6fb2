"""What the site's form tells each character of the front, from the last gazette alone."""

from msgspec import Struct

from processor.game.army import Army
from processor.game.calendar import Month
from processor.game.characters.soldiering import MOST_TARGET, NEITHER, every_conduct
from processor.game.orders import keys_for_a_soldier
from processor.game.subjects.front.foresight import campaign_of
from processor.game.subjects.front.odds import Oddsmaker, Prospect
from processor.reports.public import Gazette
from processor.reports.rendering import sentence, words
from processor.reports.words.typing_out import plain


class Soldier(Struct, frozen=True, omit_defaults=True):
    """`odds` is a place in the list of them. With an `until`, he is at the front or must march to it."""

    words: str
    odds: int
    until: Month | None = None
    has_marched: bool = False


class Front(Struct, frozen=True):
    """`odds` has his chances in words, under each order such as "bravery: by 2", and under "" for none."""

    men: dict[str, Soldier] = {}
    odds: list[dict[str, str]] = []
    orders_there: list[str] = []  # the fields that are of use to him
    orders_on_marching: list[str] = []


def front_in(gazette: Gazette) -> Front:
    if not ((town := gazette.town) and town.season):
        return Front()
    army, said, most = Army(town.season, town.rules), words(), town.rules.campaigning.most_bravery
    maker, places, men = Oddsmaker(army, gazette.next_month, town.muster), dict[Prospect, int](), {}
    for who in (who for who in town.muster if not who.absence and who.slug not in town.season.excused):
        prospect = maker.prospect_of(who)
        state = "there" if who.service else "marching" if army.is_due_to_march(who) else "in town"
        men[plain(who.name)] = Soldier(
            sentence(said["on_the_sites_form"](campaign_of(prospect, army), state)),
            places.setdefault(prospect, len(places)),
            town.season.ends if who.service or army.must_march(who) else None,
            who.at_the_front,
        )
    conducts = {"": NEITHER} | {
        f"{manner}: {it}": it for manner in MOST_TARGET for it in every_conduct(manner, most)
    }
    return Front(
        men,
        [
            {order: sentence(said["chances"](maker.odds(prospect, it))) for order, it in conducts.items()}
            for prospect in places
        ],
        sorted(keys_for_a_soldier(has_marched=True)),
        sorted(keys_for_a_soldier(has_marched=False)),
    )
