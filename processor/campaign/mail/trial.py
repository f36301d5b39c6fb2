"""Trying both servers before the players' mail depends on them."""

from contextlib import closing

from msgspec import Struct

from processor.campaign import clock
from processor.campaign.folder.paths import Folder
from processor.campaign.mail.notices import notice
from processor.campaign.servers import gm_address, sender_of, server_for
from processor.mail.imap import Mailbox
from processor.mail.outgoing import Correspondent, compose
from processor.mail.refusals import Undelivered, account_refused
from processor.mail.servers import Server
from processor.mail.smtp import Courier
from processor.problems import Refusal


class Tried(Struct):
    protocol: str
    server: Server | None
    trouble: Refusal | None = None
    sent_to: str = ""


def try_servers(folder: Folder) -> list[Tried]:
    results = [Tried(protocol, server_for(folder, protocol)) for protocol in ("smtp", "imap")]
    for tried in results:
        try:
            if not tried.server:
                raise Refusal(f'not set. Add "{tried.protocol}" under "mail" in campaign.yaml.')
            if tried.protocol == "smtp":
                tried.sent_to = _write_to_the_gm(folder, tried.server)
            elif settings := folder.settings.mail.imap:
                Mailbox(tried.server, settings.folder).close()
        except Refusal as trouble:
            tried.trouble = trouble
    return results


def _write_to_the_gm(folder: Folder, server: Server) -> str:
    """A server may take the login, and refuse the account only when it has seen a message."""
    sender, gm, item = sender_of(folder), Correspondent("", gm_address(folder)), notice(folder, "trial")
    message = compose(sender, gm, item.subject, item.body, None, item.message_id, clock.now())
    with closing(Courier(server)) as courier:
        try:
            courier.deliver(sender.address, gm.address, message)
        except Undelivered as why:
            if why.fault == "account":
                raise account_refused(server, str(why)) from why
            raise Refusal(
                f"{server} did not take a message for {gm.address} ({why}). "
                'Check "gm" and "from" in campaign.yaml, or try again later.'
            ) from why
    return gm.address
