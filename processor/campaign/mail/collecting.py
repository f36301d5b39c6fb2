"""Going through the mailbox: what is new, and then what the server withheld before."""

from contextlib import suppress
from datetime import datetime, timedelta

from processor.campaign import clock
from processor.campaign.mail.sorting import Sorter
from processor.mail.imap import Mailbox, Withheld
from processor.reading.text import one_line
from processor.store.mail import mailboxes
from processor.store.mail.mailboxes import Unfetched

_OLD_IN_A_ROW = 50  # past so many, the rest are taken to be older than the campaign too


class Collection:
    def __init__(self, mailbox: Mailbox, name: str, sorter: Sorter) -> None:
        self._mailbox, self._name, self._sorter = mailbox, name, sorter
        self._folder, self._now = sorter.now.folder, clock.now()
        with self._folder.database.reading() as connection:
            self._position = mailboxes.position_in(connection, name)
            self._before = {it.uid: it for it in mailboxes.unfetched_in(connection, name)}
        # Handed on from one message to the next, so that a run of them cannot put the month off for ever.
        waits = (it.since for it in self._before.values() if it.month == self._folder.month)
        self._since = min([self._now, *waits])

    def make(self) -> None:
        mailbox, position = self._mailbox, self._position
        if position and position.uidvalidity == mailbox.uidvalidity:
            # Whatever its date, and whatever our clock says, what has come in since is new.
            again = sorted(self._before)
            present = mailbox.after(min([position.last_uid, *(uid - 1 for uid in again)]))
            for uid in (uid for uid in present if uid > position.last_uid):
                self._take(uid, furthest=uid)
            for uid in again:
                self._take(uid, listed=uid in present)
        else:
            # A renumbered mailbox is read again from the start, and what was handled is known by its digest.
            self._first_look()

    def _first_look(self) -> None:
        """The position is saved only at the end, since until then older mail must be told from newer."""
        latest = self._mailbox.latest()
        began, dates = self._when_the_campaign_began(latest)
        recent = sorted({*self._mailbox.after(0, began), *(uid for uid in dates if dates[uid] >= began)})
        withheld = {uid for uid in recent if not self._take(uid, not_before=began)}
        with self._folder.database.writing() as connection:
            mailboxes.forget_unfetched(connection, self._name, self._before.keys() - withheld)
            if self._mailbox.uidvalidity is not None:
                furthest = max(latest, default=self._mailbox.before_latest)
                mailboxes.save_position(connection, self._name, self._mailbox.uidvalidity, furthest)

    def _when_the_campaign_began(self, latest: list[int]) -> tuple[datetime, dict[int, datetime]]:
        """Our clock may have been fast when it was made. Mail with a player's key shows that it had begun."""
        began, old, dates = self._folder.facts.created, 0, {}
        if began > self._now:
            began = self._now - timedelta(days=1)
        for uid in reversed(latest):
            with suppress(Withheld):
                if received := self._mailbox.received(uid):
                    dates[uid] = received
                if received and received < began:
                    old += 1
                    if self._sorter.has_a_key(self._mailbox.message(uid, self._now)):
                        began, old = received, 0
            if old == _OLD_IN_A_ROW:
                break
        return began, dates

    def _take(
        self, uid: int, furthest: int | None = None, not_before: datetime = datetime.min, listed: bool = True
    ) -> bool:
        """Says whether the message is done with. One that is neither given nor `listed` has been deleted."""
        arrival, unfetched = None, None
        try:
            arrival = self._mailbox.message(uid, self._now)
        except Withheld as why:
            unfetched = self._described(uid, str(why)) if listed else None
        with self._folder.database.writing() as connection:
            if arrival and arrival.received >= not_before:
                self._sorter.handle(arrival, connection)
            mailboxes.forget_unfetched(connection, self._name, [uid])
            if unfetched:
                mailboxes.save_unfetched(connection, self._name, unfetched)
            if furthest and self._position:
                mailboxes.save_position(connection, self._name, self._position.uidvalidity, furthest)
        return not unfetched

    def _described(self, uid: int, said: str) -> Unfetched:
        sender, subject = (one_line(text)[:200] for text in self._mailbox.sender_and_subject(uid))
        earlier = self._before.get(uid)
        # A renumbered mailbox may have given its number to another's message.
        if earlier and (sender == earlier.sender or not (sender and earlier.sender)):
            since = min(earlier.since, self._now)
            known = (sender or earlier.sender, subject or earlier.subject)
            return Unfetched(uid, earlier.month, since, *known, one_line(said), earlier.to_tell)
        to_tell = not self._sorter.by_hand
        return Unfetched(uid, self._folder.month, self._since, sender, subject, one_line(said), to_tell)
