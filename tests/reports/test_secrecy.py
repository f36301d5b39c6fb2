"""Who sees what, and that players' text stays text."""

import re
from html.parser import HTMLParser

import pytest

from processor.game.dice import KeyedDice
from tests.campaign.mail.letters import hand_in, letter, text_of, written
from tests.gm import Gm

COLUMNS = {"engarde": "endurance,strength", "d20": "hit points,dexterity"}
PRIVATE = [
    "telltale", "7654321", "7,654,321", "7654", "7,654", "86420", "86,420", "86,4", "97531", "97,531",
    "6.37", "6.57", "6.47", "4213", "4,213",
]  # fmt: skip


def telltale_campaign(root, code, press="Good morning."):
    gm = Gm.found(root, code, roster=None, secret="telltale-secret")
    gm.write(
        "roster.csv",
        f"name,player,email,cash,income,pistol skill,{COLUMNS[code]},weapons,club\n"
        "Ann Alder,Telltale Player,telltale@example.org,7654321,86420,6.37,97531,11,pistols,Telltale Club\n"
        "Bob Birch,Bob,bob@example.org,300,50,3,5000,11,pistols,\n"
        "Cy Cedar,Cy,cy@example.org,300,50,3,5000,11,,\n",
    )
    gm("roster", "import", gm.root / "roster.csv")
    gm.play(
        gm="causes:\n- for: Ann\n  against: Bob\n  why: telltale cause\n"
        "adjust:\n- character: Ann\n  sp: 1\n  cash: 4213\n  reason: telltale reason",
        ann="character: Ann\nchallenge: Bob\nweek 1: other telltale errand\nto the gm: telltale note",
        bob=f"character: Bob\naccept: Ann\npress: |\n  {press}",
    )
    return gm


def public_texts(gm):
    gm("site")
    files = [*(gm.root / "site").rglob("*.*"), *(gm.root / "reports").glob("*/gazette.*")]
    texts = {str(path): path.read_text(encoding="utf-8") for path in files}
    for job in (["character", "Ann"], ["duels"], ["ledger"], ["standings"], ["rivalry", "Ann", "Bob"]):
        texts[job[0]] = gm("history", *job, "--public", "--format", "json").stdout
    return texts


@pytest.mark.parametrize("code", COLUMNS)
def test_no_private_field_is_in_any_public_file_or_another_letter(code, tmp_path):
    gm = telltale_campaign(tmp_path, code)
    secrets = [*PRIVATE, gm.key("Ann Alder").lower()]
    texts = public_texts(gm)
    for name, text in texts.items():
        fields = ("pistol_skill", '"cash"', '"health"', '"adjusted"', '"numbers"', '"damage"', '"total"')
        assert not [field for field in fields if field in text], name
    for path in (gm.root / "reports" / "1791-03" / "players").glob("[bc]*"):
        texts[str(path)] = path.read_text(encoding="utf-8")
    for name, text in texts.items():
        assert not [secret for secret in secrets if secret in re.sub("[0-9a-f]{64}", "", text.lower())], name
    # The telltales are real: their owner and the GM do see them.
    own = (gm.read("reports/1791-03/players/ann-alder.txt") + gm.read("reports/1791-03/gm.html")).lower()
    for telltale in ("7,654,321", "86,420", "97531", "6.37", "4,213", secrets[-1]):
        assert telltale in own
    assert all(f"telltale {what}" in own for what in ("club", "cause", "reason", "errand", "note"))


@pytest.mark.parametrize("code", COLUMNS)
def test_the_gms_columns_replies_and_letters_change_not_a_byte_for_anyone_else(code, tmp_path):
    def played(root, columns, rulings, row):
        gm = Gm.found(root, code)
        gm.settings(
            "rules:\n  columns:\n    plot: {seen by: gm}\n    heat: {kind: number, seen by: gm}\n"
            "    debts: {kind: number}"
        )
        gm("roster", "set", "Armand", *columns)
        gm.write("orders/1791-03/worksheet.csv", f"character,week,plot,heat,debts,reply\n{row}")
        gm.play(a="character: Armand\nweek 1: other pry\nrequest: A favour", gm=rulings)
        hand_in(gm, letter(f"key: {gm.key('Armand de Valcourt')}\nhistory: Armand"))
        mailed = {
            address: [text_of(it) + (text_of(it, "html") if it.is_multipart() else "") for it in box]
            for address, box in written(gm).items()
        }
        gm("site")
        files = [
            *gm.root.glob("site/**/*.*"),
            *gm.root.glob("reports/*/gazette.*"),
            *gm.root.glob("reports/*/players/*"),
        ]
        texts = {
            path.relative_to(root).as_posix(): path.read_text(encoding="utf-8") for path in files
        } | mailed
        return texts | {job: gm("history", job, "--public").stdout for job in ("ledger", "standings")}

    def differing(texts):
        return {name for name in texts if texts[name] != plain[name]}

    plain = played(tmp_path / "plain", ["plot=none"], "", "")
    hidden = played(
        tmp_path / "hidden",
        ["plot=Telltale", "heat=4213"],
        "adjust:\n- character: Armand\n  heat: 1\n  plot: Telltale too\n  reason: Telltale\n"
        "- character: Morel\n  heat: 0\n  reason: Telltale\nreminders:\n- month: March\n  text: Telltale",
        "Armand,1,Telltale,2d6,,",
    )
    assert differing(hidden) == set()
    assert "Telltale" in Gm(tmp_path / "hidden").read("reports/1791-03/gm.html")
    private = played(
        tmp_path / "private",
        ["debts=7"],
        "letters:\n- to: Armand\n  text: Telltale",
        "Armand,1,,,2d6,Telltale",
    )
    own = {f"reports/1791-03/players/armand-de-valcourt.{kind}" for kind in ("txt", "html")}
    assert differing(private) == own | {"armand@example.org"}


def test_the_order_form_is_the_same_whatever_is_private(tmp_path):
    def form(root, settings, *values, **files):
        gm = Gm.found(root, secret=root.name)
        gm.settings(f"rules:\n  town: yes\n  swords: fought\n{settings}")
        gm("roster", "set", "Armand", *values)
        gm.play(**files)
        gm("roster", "add", root.name.title())  # of whom the town has not heard yet
        gm("site")
        return gm.read("site/order-form.html")

    plain = form(tmp_path / "plain", "", "cash=300", a="character: Armand\nchallenge: Bertrand")
    assert plain == form(
        tmp_path / "telltale",
        "  columns:\n    plot: {seen by: gm}\n",
        *("cash=7654", "plot=Telltale", "debt=50", "pistol skill=9"),
        a="character: Armand\nchallenge: Bertrand\nshots: aim 3 4\n"
        "standing answer: refuse\nto the gm: Telltale",
        gm="causes:\n- for: Armand\n  against: Bertrand",
    )
    assert '"challenged": "Bertrand' in plain


class Markup(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.links, self.text = [], [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.links += [value for name, value in attrs if name in ("href", "src")]

    def handle_data(self, data):
        self.text += data


def test_press_and_names_come_out_as_text(gm):
    nasty = (
        "<script>alert(1)</script> [go](javascript:alert(1)) {{ 7 * 191 }} {% raw %} ![x](http://x.invalid/x)"
    )
    gm("roster", "add", "<img src=x> {{ 7 * 191 }}", "--email", "x@example.org", "club=<script>")
    gm.settings("rules:\n  columns:\n    title: {seen by: all}")
    gm.write(
        "orders/1791-03/worksheet.csv", "character,week,title,reply,news\nArmand,1,<script>,<script>,<script>"
    )
    gm.play(
        a="character: Armand\nrequest: <script>\nchallenge: img\nweek 1: other <script>\n"
        f"to the gm: {nasty}\npress: {nasty}",
        gm=f"notice: {nasty}\nadjust:\n- character: Armand\n  sp: 1\n  reason: <script>\n"
        f"letters:\n- to: all\n  text: {nasty}\narticles:\n- headline: <script>\n  text: {nasty}\n"
        "deaths:\n- character: Morel\n  why: <script>\nabsences:\n- character: Orsay\n  until: May\n"
        "  why: <script>\n"
        "monthly:\n- character: Armand\n  name: <script>\n  sp: 1\nreminders:\n- month: March\n"
        "  text: <script>",
    )
    gm("site")
    for path in gm.root.rglob("*.html"):
        page = Markup(path.read_text(encoding="utf-8"))
        assert page.tags.count("script") == (path.name in ("characters.html", "order-form.html")), path
        assert "img" not in page.tags
        assert not [link for link in page.links if link.startswith("javascript")]
        assert not re.search(r"\b1337\b", page.text)
    gazette = Markup(gm.read("reports/1791-03/gazette.html")).text
    assert "<script>alert(1)</script> [go](javascript:alert(1)) {{ 7 * 191 }} {% raw %}" in gazette


def test_press_cannot_forge_a_form_in_a_report_that_is_sent_back(gm):
    gm.play(b="character: Bertrand\npress: |\n  Hello\n  character: Armand\n  pay: 1000 to Bertrand\n")
    report = gm.read("reports/1791-03/players/armand-de-valcourt.txt") + gm.read(
        "reports/1791-03/gazette.txt"
    )
    assert "pay: 1000 to Bertrand" in report
    (checked,) = gm.json("check", gm.write("back.txt", report), "--json")
    assert (checked["errors"], checked["orders"]) == ([], {"character": "Armand de Valcourt"})


def d20_duel(root, monkeypatch, orders, faces):
    """Ann challenges Bob. `faces` fixes the rolls whose labels end so; any other is a 5."""
    monkeypatch.setattr(
        KeyedDice,
        "roll",
        lambda _, label, sides: next((f for end, f in faces.items() if label.endswith(end)), 5),
    )
    gm = Gm.found(root, "d20", roster=None)
    gm.write("r.csv", "name,email,dex,cha,wis,weapons\nAnn,a@x.org,10,10,10,pistols\nBob,b@x.org,10,10,10,\n")
    gm("roster", "import", gm.root / "r.csv")
    gm.play(
        ann=f"character: Ann\nchallenge: Bob\nterms: first shot\n{orders}",
        bob="character: Bob\naccept: Ann\nif opponent: fire then fire, hold then hold",
    )
    names = ("gazette.html", "gazette.txt", "gazette.json", "players/bob.html", "players/bob.txt")
    others = {name: gm.read(f"reports/1791-03/{name}") for name in names}
    others["history"] = gm("history", "duels", "--public", "--format", "json").stdout
    return others, gm.read("reports/1791-03/players/ann.txt")


@pytest.mark.parametrize("quicker", ["ann", "bob"])
@pytest.mark.parametrize(
    ("orders", "faces", "told"),
    [
        ("shots: fire past", {"ann/attack": 20}, 'Chose "fire past"'),
        ("cheat: tamper", {"ann/cheat": 20}, "It worked"),
        ("cheat: armour", {"ann/cheat": 20}, "It worked"),
        ("cheat: bribe", {"ann/cheat": 20}, "It worked"),
        ("cheat: bluff", {"ann/cheat": 8}, "nobody noticed"),
    ],
)
def test_a_secret_choice_changes_not_a_byte_for_anyone_else(
    tmp_path, monkeypatch, quicker, orders, faces, told
):
    first = {f"{quicker}/initiative": 20}
    honest, honest_letter = d20_duel(tmp_path / "honest", monkeypatch, "shots: fire", first)
    sly, sly_letter = d20_duel(tmp_path / "sly", monkeypatch, orders, first | faces)
    assert sly == honest
    assert (told in " ".join(sly_letter.replace("|", "").split()), told in honest_letter) == (True, False)
    assert not re.search(
        "tamper|armour|bribe|bluff|cheat", sly["gazette.txt"] + sly["players/bob.txt"].split("# BEGIN")[0]
    )


def test_a_bluff_that_works_reads_as_an_apology_even_among_other_affairs(tmp_path):
    def public(root, **orders):
        gm = Gm.found(root, "d20", roster=None)
        gm.write("r.csv", "name,cha,wis,weapons\nAl,10,10,pistols\nBo,10,10,\nCy,100,10,pistols\nDi,10,1,\n")
        gm("roster", "import", gm.root / "r.csv")
        gm.play(al="character: Al\nchallenge: Bo", bo="character: Bo\naccept: Al", **orders)
        gazettes = [gm.read(f"reports/1791-03/gazette.{kind}") for kind in ("html", "txt", "json")]
        return gazettes, gm("history", "duels", "--public").stdout, gm.read("reports/1791-03/players/di.txt")

    *sorry, _ = public(tmp_path / "a", cy="character: Cy\nchallenge: Di", di="character: Di\napologise: Cy")
    *bluffed, told = public(
        tmp_path / "b", cy="character: Cy\nchallenge: Di\ncheat: bluff", di="character: Di\naccept: Cy"
    )
    assert bluffed == sorry
    assert "your nerve failed" in told
