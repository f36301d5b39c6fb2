"""The subject, text and HTML of the mail that players get."""

from urllib.parse import quote

from css_inline import CSSInliner
from msgspec import Struct

from processor.game.calendar import Month
from processor.reports.forms import Briefing
from processor.reports.private import Letter
from processor.reports.rendering import Look, macros, render, sentence, stylesheet
from processor.reports.stories import Paper


class Post(Struct):
    subject: str
    text: str
    html: str | None = None


class Writer:
    """`reply_to` is the campaign's address, for the link that opens a filled-in form."""

    def __init__(self, campaign: str, look: Look, reply_to: str | None) -> None:
        self._campaign, self._look, self._reply_to = campaign, look, reply_to
        self._subjects = macros("mail/subjects.txt")
        self._inliner = CSSInliner(load_remote_stylesheets=False)
        self._gazettes: dict[Month, tuple[str, str]] = {}

    def report(self, letters: list[Letter], paper: Paper) -> Post:
        """One message for a player: a letter for each of his characters, and then the gazette."""
        gazette = paper.gazette
        if gazette.month not in self._gazettes:
            html, text = (
                render(f"reports/gazette.{kind}", paper=paper, look=self._look) for kind in ("html", "txt")
            )
            self._gazettes[gazette.month] = self._inlined(html), text
        html, text = self._gazettes[gazette.month]
        pages = [
            macros("reports/letter.html").letter(letter, self._link(letter.briefing)) for letter in letters
        ]
        return self._post(
            self._subjects.report(self._campaign, gazette),
            [*(macros("reports/letter.txt").letter(letter) for letter in letters), text],
            [*map(self._inlined, pages), html],
        )

    def welcome(self, briefings: list[Briefing], **facts: object) -> Post:
        return self._about_briefings("welcome", briefings, facts)

    def reminder(self, briefings: list[Briefing], **facts: object) -> Post:
        return self._about_briefings("reminder", briefings, facts)

    def _about_briefings(self, kind: str, briefings: list[Briefing], facts: dict[str, object]) -> Post:
        words = render(
            f"mail/{kind}.txt", campaign=self._campaign, briefings=briefings, address=self._reply_to, **facts
        )
        heading, *paragraphs = (sentence(part) for part in words.strip().split("\n\n"))
        view = {
            "heading": heading,
            "paragraphs": paragraphs,
            "briefings": [(briefing, self._link(briefing)) for briefing in briefings],
            "with_sheet": kind == "welcome",
        }
        subject = getattr(self._subjects, kind)(self._campaign, briefings)
        html = self._inlined(render("mail/with-forms.html", **view))
        return self._post(subject, [render("mail/with-forms.txt", **view)], [html])

    def _post(self, subject: str, texts: list[str], pages: list[str]) -> Post:
        # The inlined styles are for programs that drop this sheet; the rest use its rules for wide screens.
        html = macros("reports/page.html").page(sentence(subject), "\n".join(pages), stylesheet(self._look))
        return Post(sentence(subject), "\n\n".join(texts), str(html))

    def _inlined(self, html: str) -> str:
        return self._inliner.inline_fragment(str(html).strip(), str(stylesheet(self._look)))

    def _link(self, briefing: Briefing) -> str:
        if not (self._reply_to and briefing.form):
            return ""
        subject = sentence(self._subjects.orders(self._campaign, briefing))
        body = briefing.form.replace("\n", "\r\n")
        return f"mailto:{quote(self._reply_to, '@')}?subject={quote(subject, '')}&body={quote(body, '')}"
