"""Mail saved on disk: a message, an mbox, or a folder of either."""

import io
import mailbox
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import Protocol

from processor.mail.incoming import HEADER_BYTES, MOST_BYTES, Arrival, time_in


class _Stream(Protocol):
    def read(self, size: int, /) -> bytes: ...


def saved_mail(path: Path, now: datetime) -> Iterator[Arrival]:
    """Oldest first, as far as can be told."""
    if path.is_dir():
        files = _mail_in(path)
        for file in sorted(files, key=lambda file: (_sent(file) or now, file.name)):
            yield from saved_mail(file, now)
        return
    with path.open("rb") as stream:
        if path.suffix.lower() == ".emlx":
            # Apple Mail's own files give the message's length, and then follow it with other things.
            length = stream.readline(20).strip()
            yield _arrival(
                io.BytesIO(stream.read(min(int(length) if length.isdigit() else 0, MOST_BYTES + 1))), now
            )
            return
        if stream.read(5) != b"From ":
            stream.seek(0)
            yield _arrival(stream, now)
            return
    with closing(mailbox.mbox(path, create=False)) as box:
        for key in box.iterkeys():
            arrival = _arrival(box.get_file(key), now)
            # An mbox puts ">" before a line that starts with "From", which would pass for a quote.
            arrival.data = arrival.data.replace(b"\n>From ", b"\nFrom ")
            yield arrival


def _mail_in(folder: Path) -> list[Path]:
    """The mbox that Apple Mail exports is a folder, with the real one inside it."""
    within = (path for box in folder.iterdir() if box.suffix.lower() == ".mbox" for path in box.rglob("*"))
    return [
        file
        for file in (*folder.iterdir(), *within)
        if (file.suffix.lower() in (".eml", ".emlx", ".mbox") or file.name == "mbox")
        and file.name[0] != "."
        and file.is_file()
    ]


def _arrival(stream: _Stream, now: datetime) -> Arrival:
    data = stream.read(MOST_BYTES + 1)
    # The Date header is the sender's own clock, which must not outrank orders that came later.
    received = min(time_in(data, "Received") or now, now)
    return Arrival(data[:HEADER_BYTES], received, True) if len(data) > MOST_BYTES else Arrival(data, received)


def _sent(file: Path) -> datetime | None:
    with file.open("rb") as stream:
        top = stream.read(HEADER_BYTES)
    return time_in(top, "Received") or time_in(top, "Date")
