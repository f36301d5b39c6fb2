"""Answering those who have asked to join."""

from processor.campaign.folder.paths import Folder
from processor.campaign.month.open_month import OpenMonth
from processor.campaign.roster.edit import Entered, add_character
from processor.game.names import fold
from processor.problems import Refusal, Remedy
from processor.reading.errors import either, shown
from processor.store.mail.applicants import Applicant, drop_applicants, load_applicants


def admit(folder: Folder, who: str, cells: dict[str, str]) -> Entered:
    """`cells` are columns of the roster, which stand in place of what he wrote and of the dice."""
    applicant = _applicant(folder, who)
    asked = {"name": applicant.name, "player": applicant.player, "pronouns": applicant.pronouns}
    cells = {column: text for column, text in asked.items() if text} | {"email": applicant.email} | cells
    if OpenMonth(folder).roster_context.cast.exactly(cells["name"]):
        raise Refusal(
            f'There is a character called "{cells["name"]}" already. Admit this one with "name=ANOTHER NAME".'
        )
    entered = add_character(folder, cells.pop("name"), cells, asked_to_join=True)
    _take_off_the_list(folder, applicant)  # he may have been given another address
    return entered


def decline(folder: Folder, who: str) -> Applicant:
    applicant = _applicant(folder, who)
    _take_off_the_list(folder, applicant)
    return applicant


def _take_off_the_list(folder: Folder, applicant: Applicant) -> None:
    with folder.database.writing() as connection:
        drop_applicants(connection, {applicant.email})


def _applicant(folder: Folder, who: str) -> Applicant:
    """By his address, the name that he asked for, or any of its words."""
    with folder.database.reading() as connection:
        waiting = load_applicants(connection)
    words = set(fold(who).split())
    fits = (
        [it for it in waiting if it.email == who.strip().lower()]
        or [it for it in waiting if fold(it.name) == fold(who)]
        or [it for it in waiting if words and words <= set(fold(it.name).split())]
    )
    if len(fits) > 1:
        raise Refusal(
            f"{shown(who)} could be {either(f'{it.name} ({it.email})' for it in fits)}. Give the address."
        )
    if not fits:
        raise Refusal(f"Nobody has asked to join as {shown(who)}. See who has.", remedies=[Remedy("status")])
    return fits[0]
