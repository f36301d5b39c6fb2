"""Writing a player's mail, and reading the campaign's."""

from email import message_from_bytes, policy
from email.message import EmailMessage
from email.utils import make_msgid
from urllib.parse import parse_qs, urlsplit

import lxml.html

ARMAND, BERTRAND, CLAUDE, ORSAY = (
    f"{name}@example.org" for name in ("armand", "bertrand", "claude", "orsay")
)
PLAYERS = {
    ARMAND: "Armand de Valcourt",
    BERTRAND: "Bertrand Lefèvre",
    CLAUDE: "Claude Morel",
    ORSAY: "Claude d'Orsay",
}
GM = "gm@example.org"
FILED = "orders/1791-03/armand-de-valcourt.yaml"


def letter(text=None, sender=ARMAND, html=None, subject="Orders", headers=None):
    message = EmailMessage(policy.SMTP)
    message["From"], message["To"], message["Subject"] = sender, GM, subject
    message["Message-ID"] = make_msgid(domain="example.org")
    for name, value in (headers or {}).items():
        message[name] = value
    if text is not None:
        message.set_content(text)
    if html:
        (message.set_content if text is None else message.add_alternative)(html, subtype="html")
    return message


def orders(gm, lines="weeks: rest", who=ARMAND, month="March 1791"):
    name = PLAYERS.get(who, who)
    return f"character: {name}\nmonth: {month}\nkey: {gm.key(name)}\n{lines}\n"


def hand_in(gm, message):
    """Fetch one saved message."""
    data = message if isinstance(message, bytes) else message.as_bytes()
    return gm("fetch", "--from", gm.write("saved.eml", data))


def written(gm):
    """Send with no server, and take what was written, by recipient."""
    gm("send")
    boxes = {}
    for path in sorted(gm.root.glob("outbox/*.eml")):
        message = message_from_bytes(path.read_bytes(), policy=policy.default)
        boxes.setdefault(message["To"].addresses[0].addr_spec, []).append(message)
        path.unlink()
    return boxes


def answer_to(gm, message, address=ARMAND):
    hand_in(gm, message)
    boxes = written(gm)
    assert counts(boxes) == {address: 1}
    return boxes[address][0]


def counts(boxes):
    return {address: len(messages) for address, messages in boxes.items()}


def text_of(message, kind="plain"):
    return message.get_body(kind).get_content().replace("\r\n", "\n")


def words(text):
    """Without its line breaks, to look for a phrase in it."""
    return " ".join((text if isinstance(text, str) else text_of(text)).split())


def links(message, marked="ORDERS"):
    """The address and body of each `mailto:` link to a form, or to a SUGGESTION."""
    found = lxml.html.fromstring(text_of(message, "html")).xpath("//a[starts-with(@href, 'mailto:')]/@href")
    opened = [(parts.path, parse_qs(parts.query)["body"][0]) for parts in map(urlsplit, found)]
    return [(address, body) for address, body in opened if f"BEGIN {marked}" in body]


def filed(gm):
    return sorted(path.relative_to(gm.root).as_posix() for path in gm.root.glob("orders/*/*.yaml"))


def meaning(gm, path):
    (checked,) = gm.json("check", "--json", gm.root / path)
    assert checked["errors"] == []
    return checked["orders"]
