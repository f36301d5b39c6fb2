"""Mail that was set aside for the GM to deal with."""

import re
from pathlib import Path

from msgspec import Struct

from processor.campaign import clock
from processor.campaign.folder.paths import Folder
from processor.campaign.mail.fetch import Fetched, fetch
from processor.campaign.mail.finding_orders import contents_of, words_of_message
from processor.campaign.mail.sorting import parked_file
from processor.campaign.month.open_month import OpenMonth
from processor.mail.incoming import Arrival, open_message
from processor.problems import Refusal
from processor.reading.orders.reader import OrderReader
from processor.reading.text import one_line, tidy
from processor.store.mail import inbox

_MOST_SHOWN = 20_000  # characters


class Parked(Struct):
    sender: str
    subject: str
    text: str
    orders: list[str]
    characters: list[str]  # those of the address that it says it is from
    reason: str


def _file(folder: Folder, digest: str) -> Path:
    if not (re.fullmatch(r"[0-9a-f]{64}", digest) and parked_file(folder, digest).is_file()):
        raise Refusal("That message is not in the folder of parked mail. Look for it in the mailbox.")
    return parked_file(folder, digest)


def parked_message(folder: Folder, digest: str) -> Parked:
    message = open_message(Arrival(_file(folder, digest).read_bytes(), clock.now()))
    now = OpenMonth(folder)
    sendings = contents_of(message, OrderReader(now.context)).sendings
    living = (who for who in now.state.characters.values() if who.alive and message.sender)
    his = [who.name for who in living if now.address_of(who.slug) == message.sender]
    with folder.database.reading() as connection:
        reason = next(
            (it.reason for it in inbox.needing_the_gm(connection, now.month) if it.digest == digest), ""
        )
    text = tidy(words_of_message(message)[:_MOST_SHOWN])
    return Parked(
        one_line(message.sender),
        one_line(message.subject),
        text,
        [it.reading.text for it in sendings],
        his,
        reason,
    )


def try_again(folder: Folder, digest: str) -> Fetched:
    return fetch(folder, _file(folder, digest))


def dismiss(folder: Folder, digest: str) -> None:
    with folder.database.writing() as connection:
        inbox.dismiss(connection, digest)
