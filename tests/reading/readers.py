"""The readers with a cast of characters, and no campaign folder."""

from processor.game.affairs import Affair
from processor.game.characters import Character
from processor.game.codes import CODES
from processor.game.names import slug_of
from processor.game.record import State
from processor.problems import errors_in
from processor.reading.context import Context
from processor.reading.orders.mailed import orders_in_message
from processor.reading.orders.reader import OrderReader
from processor.reading.rulings.reader import read_rulings
from processor.reading.settings.reader import read_settings
from processor.reading.settings.shape import Settings

MONTH = "1791-03"
KEY = "7KQ2-M9XD"
LIVING = ("Armand de Valcourt", "Bertrand Lefèvre", "Claude Morel", "Claude d'Orsay", "Denis Roche")
DEAD = ("Émile Fabre", "Gaston Huet")
ARMAND, BERTRAND, MOREL, ORSAY, DENIS, EMILE, GASTON = map(slug_of, LIVING + DEAD)


def context(code="engarde", living=LIVING):
    """Armand's key is KEY. Denis has challenged each of the two Claudes."""
    characters = {
        slug_of(name): Character(slug_of(name), name, cash=5000, fate="dead" if name in DEAD else "alive")
        for name in (*living, *DEAD)
    }
    affairs = [Affair(challenger=DENIS, challenged=rival, issued=MONTH) for rival in (MOREL, ORSAY)]
    state = State(code=code, month=MONTH, characters=characters, affairs=affairs)
    return Context(state, CODES[code].house_rules, {ARMAND: KEY}, {})


def as_bytes(text):
    return text if isinstance(text, bytes) else text.encode()


def sets_in(message, code="engarde"):
    return orders_in_message(message, OrderReader(context(code))).sets


def read(text, code="engarde"):
    return OrderReader(context(code)).read_file(as_bytes(text), "orders.yaml", MONTH)


def armand(text, code="engarde"):
    """Armand's orders, which start on line 2."""
    return read(f"character: Armand\n{text}", code)


def understood(text, code="engarde"):
    reading = armand(text, code)
    assert reading.problems == []
    return reading.orders


def rulings(text, code="engarde"):
    return read_rulings(as_bytes(text), "gm.yaml", context(code))


def defaults(code="engarde"):
    return Settings("Paris 1791", code, MONTH, CODES[code].house_rules)


def settings(text, code="engarde", sheets=None):
    return read_settings(as_bytes(text), "campaign.yaml", defaults(code), lambda name: as_bytes(sheets[name]))


def only_error(problems):
    (error,) = errors_in(problems)
    return error.line, error.message
