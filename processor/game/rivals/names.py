"""Names for rivals, and the roster rows that bring new ones to town."""

from collections.abc import Iterable
from itertools import count

from processor.game.characters import Character, RosterRow
from processor.game.dice import KeyedDice, face_of
from processor.game.house_rules import HouseRules
from processor.game.names import fold, slug_of

_GIVEN = """
Achille Adhémar Adrien Aimery Alexis Amaury Ambroise Anatole Anselme Antoine Aristide Aubert Augustin
Balthazar Barnabé Basile Baudouin Benoît Blaise Boniface Casimir Clovis Constant Corentin Cyprien Damien
Désiré Donatien Edmond Eloi Enguerrand Ernest Étienne Eustache Évariste Fabrice Ferréol Florent Foulques
Fulbert Gautier Geoffroy Germain Gervais Gilles Godefroy Gontran Grégoire Guilhem Hector Hilaire Hippolyte
Honoré Hugues Ignace Jérôme Joachim Josselin Justin Lazare Léandre Lothaire Ludovic Marius Mathurin Maxence
Médard Narcisse Norbert Olivier Pascal Philibert Prosper Rainier Renaud Rodolphe Romain Saturnin Séverin
Sylvestre Tancrède Théodore Thierry Tristan Urbain Valentin Vivien Xavier
""".split()  # noqa: SIM905
_SURNAMES = """
Abadie Aigremont Allard Ancelin Arbaud Aubanel Auvray Bachelet Barbeau Bardin Baudry Beaufils Beaulieu
Belcastel Bellegarde Berthier Besnard Blanchet Boisrobert Bonnefoy Bossuet Bouchard Bourdon Brémond Brossard
Cabanis Cadenet Capdeville Castagnet Cavaillé Chabert Chalais Chambry Charnay Chastel Chauvelin Chevreuse
Clairac Cordier Courcy Crespin Dalbret Darcourt Dauzat Delorme Desforges Dorival Drouet Duchesne Dufresne
Duplessis Escudier Esparre Estrade Falaise Faucheux Fayolle Ferrières Flamand Fontenay Fougères Fresnel
Gaillard Galland Gassion Gaudin Girardon Gondrin Gourville Grandval Guérin Harcourt Hautefort Hébrard
Houdart Imbert Isambert Jarnac Joubert Jussac Kerjean Lacombe Lagarde Lalande Langlois Larcher Lavardin
Lenoir Lestrange Lusignan Maillard Malherbe Marchand Marsac Mauclair Ménard Mercoeur Mirepoix Montbrun
Montfort Morlaix Navailles Nérac Noailles Nogaret Ollivet Orsini Pardaillan Pasquier Pellerin Peyrac
Poitevin Pontis Puylaurens Quesnel Rambert Rancourt Ravignan Reynaud Ribérac Rochebrune Roquelaure Rouvray
Sabran Salignac Sancerre Savary Serrant Soubise Talmont Tessier Thouars Tournon Tréville Turenne Urfé
Vaillant Valette Varenne Vaudrey Verneuil Villars Vitry Voisin Yvetot
""".split()  # noqa: SIM905


def _words_in(*names: str) -> set[str]:
    return {word for name in names for word in fold(name).split()}


class NameBook:
    """Deals names that nobody has had.

    Players name a man by one word, so no word is used twice until they run out. Then those of the departed
    come first, and those of players' characters and of ladies last.
    """

    def __init__(self, characters: Iterable[Character], rules: HouseRules) -> None:
        everyone = [*characters]
        self._taken = {slug for who in everyone for slug in (who.slug, slug_of(who.name))}
        self._of_others = _words_in(
            *(who.name for who in everyone if not who.rival), *rules.ladies, *rules.clubs
        )
        self._of_the_living = _words_in(*(who.name for who in everyone if who.alive))
        self._of_anyone = _words_in(*(who.name for who in everyone))

    def deal(self, seed: bytes) -> str:
        name = f"{self._word(_GIVEN, seed, 'given')} {self._word(_SURNAMES, seed, 'surname')}"
        for attempt in count():
            if slug_of(name) not in self._taken:
                break
            name += "-" + self._word(_SURNAMES, seed, f"surname/{attempt}")
        self._taken.add(slug_of(name))
        self._of_the_living |= _words_in(name)
        return name

    def _word(self, words: list[str], seed: bytes, label: str) -> str:
        for in_use in (self._of_others, self._of_the_living, self._of_anyone):
            words = [word for word in words if fold(word) not in in_use] or words
        return words[face_of(seed, label, len(words)) - 1]


def blank_rivals(
    how_many: int, characters: Iterable[Character], rules: HouseRules, dice: KeyedDice
) -> list[RosterRow]:
    """Rows that have only a name. The rest is filled in as for any newcomer."""
    everyone = [*characters]
    book, numbers = NameBook(everyone, rules), range(len(everyone), len(everyone) + how_many)
    names = (book.deal(str(dice.draw(f"rival/{number}", 2**64)).encode()) for number in numbers)
    return [RosterRow(slug_of(name), name, rival=True) for name in names]
