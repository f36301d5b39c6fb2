"""The mail that goes out: its headers, its form, and whose secrets it holds."""

import re
from datetime import datetime
from email import message_from_bytes, policy

import pytest

from processor.mail.outgoing import Correspondent, compose
from tests.campaign.mail.letters import (
    ARMAND,
    BERTRAND,
    CLAUDE,
    GM,
    PLAYERS,
    answer_to,
    counts,
    hand_in,
    letter,
    links,
    orders,
    text_of,
    words,
    written,
)
from tests.gm import Gm

TOKEN, NOW = "0" * 24, datetime(2027, 1, 2)


@pytest.mark.parametrize(
    "name",
    [
        "Sam\r\nBcc: spy@example.org",
        "Sam\u2028Bcc: spy@example.org\x85\x00",
        "=?utf-8?q?Sam=0ABcc:_spy@example.org?=",
        'Sam" <spy@example.org>, "',
        "Élodie de la Très-Longue-Particule, spy@example.org, comtesse d'Été " * 3,
        "A long plain name, with a comma, spy@example.org, and then more words " * 3,
        "決闘" * 60,
    ],
)
def test_no_name_can_add_a_header_or_a_recipient(name):
    data = compose(Correspondent(name, GM), Correspondent(name, ARMAND), name, "Text", None, TOKEN, NOW, name)
    message = message_from_bytes(data, policy=policy.default)
    assert "Bcc" not in message
    assert [it.addr_spec for header in ("From", "To") for it in message[header].addresses] == [GM, ARMAND]
    assert message["Subject"].isprintable()
    assert data.isascii()
    assert all(len(line) <= 998 and b"\n" not in line for line in data.split(b"\r\n"))


def test_a_line_break_in_the_roster_does_not_reach_a_header(paris, connect, smtp):
    sheet = 'name,player,email\n"Denis\nBcc Roche","Sam\nBcc: spy@example.org",denis@example.org\n'
    paris("roster", "import", paris.write("more.csv", sheet))
    connect(paris)("send")
    ((address, message),) = smtp.received
    assert (address, message["Bcc"]) == ("denis@example.org", None)
    assert [it.addr_spec for it in message["To"].addresses] == [address]


def test_an_answer_keeps_a_long_message_id_as_it_is():
    asked = f"<{'A' * 60}@DB9PR01MB1234.eurprd01.prod.example.org>"
    data = compose(
        Correspondent("", GM), Correspondent("", ARMAND), "Answer", "Text", None, TOKEN, NOW, asked
    )
    assert f"In-Reply-To: {asked}\r\n".encode() in data


def test_with_no_server_send_writes_files_and_says_so(gm):
    assert "No SMTP server is set. 4 messages written" in gm("send").stdout
    assert len(list(gm.root.glob("outbox/*.eml"))) == 4


def test_the_link_opens_a_form_that_is_valid_orders(paris, welcomed):
    paris.play(bertrand="character: Bertrand\nchallenge: Armand\n")
    (welcome,), (report,) = welcomed[1][ARMAND], written(paris)[ARMAND]
    for message, month in ((welcome, "March 1791"), (report, "April 1791")):
        ((address, form),) = links(message)
        assert address == GM
        assert f"month: {month}\r\nkey: {paris.key('Armand de Valcourt')}\r\n" in form
        assert form.replace("\r\n", "\n").strip() in text_of(message)
    assert "Bertrand Lefèvre" in form
    assert "orders accepted" in answer_to(paris, letter(form))["Subject"]


def test_a_report_has_the_gazette_in_text_and_in_html_with_inlined_styles(paris):
    paris.play(bertrand="character: Bertrand\npress: A <b>bold</b> claim.\n")
    (report,) = written(paris)[ARMAND]
    assert words(paris.read("reports/1791-03/gazette.txt")) in words(report)
    page = text_of(report, "html")
    assert "A &lt;b&gt;bold&lt;/b&gt; claim." in page
    assert "max-width" in page.partition("</style>")[2]
    assert "http" not in page


def test_a_player_with_two_characters_gets_one_message(paris):
    paris("roster", "set", "Bertrand", "--email", ARMAND)
    paris.play()
    (report,) = written(paris)[ARMAND]
    assert len(links(report)) == 2


def test_resend(paris):
    def resent(*arguments):
        paris("resend", "Morel", *arguments)
        boxes = written(paris)
        assert counts(boxes) == {CLAUDE: 1}
        return boxes[CLAUDE][0]["Subject"]

    assert "welcome" in resent()
    paris.play("1791-03")
    paris.play("1791-04")
    written(paris)
    assert "April 1791" in resent()
    assert "March 1791" in resent("1791-03")
    assert "welcome" in resent("welcome")
    assert "has not been run" in paris("resend", "Morel", "1791-05", status=1).stderr
    assert "Zorro" in paris("resend", "Zorro", status=1).stderr


def test_no_players_mail_holds_anothers_private_data(gm, time):
    """Each has figures and words that could come from nowhere else."""
    rows, secrets = ["name,email,cash,pistol skill,endurance,regiment"], {}
    for n, (address, name) in enumerate(PLAYERS.items(), 1):
        rows.append(f"{name},{address},{n}7531,{n}.37,{n}43,Regiment{n}x")
        secrets[address] = {
            address,
            gm.key(name),
            f"{n}7531",
            f"{n}.37",
            f"{n}43",
            f"Regiment{n}x",
            f"Aside{n}x",
        }
    gm("roster", "import", gm.write("secrets.csv", "\n".join(rows)))
    gm.settings(f"mail: {{from: {GM}}}\nschedule: {{deadline: 2091-01-02 12:00}}\n")
    gm("tick")
    duel = {ARMAND: "challenge: Bertrand\nshots: aim 12 13", BERTRAND: "accept: Armand\nshots: aim 10 11"}
    for n, address in enumerate(PLAYERS, 1):
        lines = f"weeks: other Aside{n}x\n{duel.get(address, '')}\nto the gm: Aside{n}x"
        hand_in(gm, letter(orders(gm, lines, address), address))
    gm("run")
    assert gm.turn()["duels"][0]["shots"]
    for address in PLAYERS:
        hand_in(gm, letter(orders(gm, f"history: {', '.join(PLAYERS.values())}", address), address))
    # Armand tries for Bertrand's with a key that he has somehow learnt.
    hand_in(gm, letter(orders(gm, "history: Bertrand", BERTRAND, "April 1791"), ARMAND))

    boxes = written(gm)
    assert counts(boxes) == dict.fromkeys(PLAYERS, 5) | {ARMAND: 6}
    for address, messages in boxes.items():
        parts = [part.get_content() for it in messages for part in it.walk() if not part.is_multipart()]
        headers = [value for message in messages for value in message.values()]
        seen = set(re.findall(r"\w(?:[\w.@-]*\w)?", re.sub(r"(?<=\d),(?=\d)", "", " ".join(parts + headers))))
        found = {owner: private & seen for owner, private in secrets.items() if private & seen}
        assert found == {address: secrets[address]}


def test_a_d20_campaign_is_played_from_its_welcome_letter(tmp_path):
    gm = Gm.found(tmp_path / "d20", "d20", roster=None)
    gm.settings(f"mail: {{from: {GM}}}\n")
    gm("roster", "add", "Armand de Valcourt", "--email", ARMAND)
    (welcome,) = written(gm)[ARMAND]
    assert "raise your Social Level" not in words(welcome)
    assert "orders accepted" in answer_to(gm, letter(links(welcome)[0][1]))["Subject"]
    gm("run")
    written(gm)
    assert "1791-03" in words(answer_to(gm, letter(orders(gm, "history: Armand"))))
