"""Making a new campaign."""

import secrets
from functools import partial
from pathlib import Path

from processor.campaign import clock
from processor.campaign.folder.files import DATABASE, SETTINGS, write_whole
from processor.campaign.folder.lock import locked
from processor.campaign.folder.swap import replace_database
from processor.campaign.folder.syncing import refuse_if_in_icloud
from processor.game.calendar import Month
from processor.game.codes import CODES
from processor.game.dice import KeyedDice
from processor.game.house_rules import WITHOUT_BIRTH
from processor.game.names import fold
from processor.game.subjects import SUBJECTS
from processor.game.subjects.town.birth import roll_lady
from processor.problems import Refusal
from processor.reading import limits, values
from processor.reading.errors import Unclear, either, refusing
from processor.reading.text import one_line
from processor.reports.rendering import render
from processor.reports.words.typing_out import as_typed
from processor.store.campaign import CampaignFacts, save_facts
from processor.store.database import Database
from processor.store.upgrading import upgrade

_TO_PLAY = ("town", "swords", "parties", "front", "court")
_LADIES = (
    "Adèle Vernier", "Agathe Roussin", "Aurore Delmas", "Blanche Carrel", "Camille Toussaint",
    "Céleste Maupin", "Clarisse Daumier", "Colette Ferrand", "Delphine Arnaud", "Diane Lescure",
    "Estelle Brissac", "Eugénie Corbel", "Fanchon Petit", "Félicité Garnier", "Gabrielle Sorel",
    "Héloïse Marot", "Hortense Vidal", "Inès Calvet", "Joséphine Tavel", "Léonie Prévost",
    "Lucile Amiot", "Manon Gerbier", "Mathilde Orvain", "Ninon Sabatier", "Odile Ravenel",
    "Pauline Jourdan", "Rosalie Quentin", "Sidonie Bellac", "Thérèse Naudin", "Violette Esnault",
)  # fmt: skip


def mistakes_in(name: str, start: str) -> dict[str, str]:
    """What `found` would refuse, by the name of each."""
    mistakes = {}
    for key, text, read in (
        ("name", name, partial(values.phrase, limit=limits.NAME)),
        ("start", start, values.month),
    ):
        try:
            if not (one_line(text) and read(one_line(text))):
                raise Unclear("This is needed.")
        except Unclear as unclear:
            mistakes[key] = str(unclear)
    return mistakes


def subjects_to_play(written: str, code: str) -> set[str]:
    """Those in a list such as "town, swords", with whatever each needs."""
    possible = {
        it.name: it
        for it in SUBJECTS
        if it.name in _TO_PLAY and (CODES[code].allows_swords or not it.is_a_way_to_duel)
    }
    with refusing():
        known = values.by_spelling((*_TO_PLAY, "all"))
        named = {
            values.one_of(word, known, "a part of the game") for word in fold(written).split() or [written]
        }
    if impossible := named - {*possible, "all"}:
        raise Refusal(f"The {CODES[code].title} code has no {either(impossible)}. Leave that out.")
    named = set(possible) if "all" in named else named
    while more := {possible[name].needs for name in named} & (possible.keys() - named):
        named |= more
    return named


def found(
    root: Path,
    name: str,
    start: str,
    code: str,
    secret: str | None = None,
    full: bool = False,
    play: str | None = None,
) -> Month:
    """Returns the first month. A campaign.yaml that is there already is kept."""
    with refusing():
        name, month = values.phrase(one_line(name), limits.NAME), values.month(start)
    if not name or (secret is not None and not (secret and secret.isprintable())):
        raise Refusal(
            "The name and the secret must be some printable text. Give one, or leave the secret out."
        )
    subjects = set() if play is None else subjects_to_play(play, code)
    root.mkdir(parents=True, exist_ok=True)
    with locked(root):
        refuse_if_in_icloud(root / DATABASE, root / SETTINGS)
        if (root / DATABASE).exists():
            raise Refusal(f"There is a campaign in {root} already. Choose another folder.")
        if (full or subjects) and (root / SETTINGS).exists():
            raise Refusal(
                f"There is a {SETTINGS} in {root} already, so the full game cannot be written to it. "
                'Move it away, or put "town: yes" in its rules yourself.'
            )
        secret = secret or secrets.token_hex(32)
        # The database appears last and whole, so a folder that has one is a campaign.
        unfinished = root / f".{DATABASE}.part"
        unfinished.unlink(missing_ok=True)
        upgrade(unfinished)
        with Database(unfinished).writing() as connection:
            save_facts(connection, CampaignFacts(name, code, month, secret, clock.now()))
        if not (root / SETTINGS).exists():
            settings = render(
                f"settings/{SETTINGS}",
                name=as_typed(name),
                start=month,
                code=CODES[code],
                rules=CODES[code].house_rules,
                usual=WITHOUT_BIRTH,
                ladies={
                    name: roll_lady(name, KeyedDice(secret, month)) for name in _LADIES if full or subjects
                },
                subjects=subjects,
            )
            write_whole(root / SETTINGS, settings.encode())
        (root / "orders" / month).mkdir(parents=True, exist_ok=True)
        replace_database(root, unfinished)
    return month
