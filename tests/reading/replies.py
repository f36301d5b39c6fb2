"""Replies as mail programs might lay them out, put together at random from parts in several languages."""

import textwrap

SENDERS = ("Paris 1791 <gm@example.org>", "gm@example.org", '"Paris 1791" [mailto:gm@example.org]')
STAMPS = (
    "Sat, 2 Jan 2027 09:00:00 +0000",
    "02.01.2027 09:00",
    "1/2/27 9:00 AM",
    "2027年1月2日 9:00",
    "2 janv. 2027 à 09h00",
)
LABELS = (
    ("From", "Sent", "To", "Subject"),
    ("De ", "Date ", "Pour ", "Sujet "),
    ("Mittente", "Spedito", "Destinatario", "Oggetto"),
    ("От кого", "Дата", "Кому", "Тема"),
    ("Lähettäjä", "Lähetetty", "Vastaanottaja", "Aihe"),
    ("보낸 사람", "보낸 날짜", "받는 사람", "제목"),
)
RULES = (
    "",
    "_" * 32,
    "-----Original Message-----",
    "-------- Alkuperäinen viesti --------",
    "=== 原始邮件 ===",
)
ATTRIBUTIONS = (
    "On {stamp}, {sender} wrote:",
    "---- On {stamp} {sender} wrote ----",
    "{stamp} tarihinde {sender} şunu yazdı:",
    "{stamp}, {sender}:",
    "Ar {stamp}, scríobh {sender}:",
    "{stamp} Paris 1791:",
    "Quoting <gm@example.org>:",
    ">>> {sender} {stamp} >>>",
)
SIGNATURES = (
    "",
    "\nSam\n",
    "\n-- \nSam Tolliver, Example Theatre\nPress: 01632 960001\nPronouns: they/them\n",
    "\nBest wishes,\nSam\nPhone: +44 1632 960001\nWeb: https://example.org\n",
    "\nSent from my iPhone\n",
    "\nSam Tolliver\nActuary\nTel 01632 960001\n\nThis message is private.\n",
)
OUR_WORDS = (
    "",
    "To Armand de Valcourt, in private\nParis 1791, February 1791\n\nYOUR SHEET\n  Cash   600 Cr\n\n",
)


def headers(rng):
    labels, values = (
        rng.choice(LABELS),
        [rng.choice(SENDERS), rng.choice(STAMPS), "Sam", "Paris 1791: your report"],
    )
    if rng.random() < 0.3:
        values[0] = "Paris 1791"
    fields = [f"{label}: {value}" for label, value in zip(labels, values, strict=True)]
    rng.shuffle(fields)
    return rng.choice(("\n", " ", "")).join([rng.choice(RULES), *fields[: rng.choice((3, 4))]]).strip()


def attribution(rng):
    text = rng.choice(ATTRIBUTIONS).format(stamp=rng.choice(STAMPS), sender=rng.choice(SENDERS))
    return textwrap.fill(
        text,
        200 if text[0] == ">" else rng.choice((200, 45, 30)),
        break_long_words=False,
        break_on_hyphens=False,
    )


def quoting(older, rng):
    """A quote of some older orders, in or out of one of our letters."""
    older = rng.choice(OUR_WORDS) + rng.choice(("{}", "# BEGIN ORDERS\n{}# END ORDERS\n")).format(older)
    introduction = rng.choice((headers, attribution))(rng)
    if rng.random() < 0.3 and not introduction.startswith(">"):
        older = "".join(f"> {line}\n" for line in older.splitlines())
    return f"{introduction}\n\n{older}"


def replying(text, older, rng):
    return f"{text}{rng.choice(SIGNATURES)}\n{quoting(older, rng)}"
