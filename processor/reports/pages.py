"""A month's set of report files."""

import io
from collections.abc import Iterator, Mapping

from processor.game.calendar import month_name
from processor.game.names import Slug
from processor.game.record import Edition, MonthRecord
from processor.reports.data import as_json, gazette_json, turn_json
from processor.reports.gm.page import dossier_of, gm_page
from processor.reports.private import Letters, recipients
from processor.reports.public import gazette_of
from processor.reports.rendering import Look, environment, framed, in_a_frame, macros, render, stylesheet
from processor.reports.words.stories import paper_of


def page(title: str, body: str, look: Look) -> str:
    return framed(title, body, stylesheet(look))


def report_files(
    record: MonthRecord, edition: Edition, keys: Mapping[Slug, str], look: Look
) -> Iterator[tuple[str, bytes]]:
    """Each file's path within the month's folder, and its text. They come one at a time, to save memory."""
    yield from _pages(record, edition, keys, look)
    yield "turn.json", turn_json(record)


def _pages(
    record: MonthRecord, edition: Edition, keys: Mapping[Slug, str], look: Look
) -> Iterator[tuple[str, bytes]]:
    paper = paper_of(gazette_of(record, edition))
    title = f"{look.masthead}, {month_name(record.month)}"
    yield "gazette.html", page(title, render("reports/gazette.html", paper=paper, look=look), look).encode()
    yield "gazette.txt", render("reports/gazette.txt", paper=paper, look=look).encode()
    yield "gazette.json", as_json(gazette_json(paper))

    letters, dossiers = Letters(record, paper, edition.changed_in_private), []
    as_html, as_text = macros("reports/letter.html").letter, macros("reports/letter.txt").letter
    for slug in recipients(record):
        letter = letters.to(slug, keys[slug])
        dossiers.append(dossier_of(letter, letters, record.rules))
        yield (
            f"players/{slug}.html",
            page(letter.briefing.who.name, as_html(letter, "", look.site), look).encode(),
        )
        yield f"players/{slug}.txt", as_text(letter, look.site).encode()

    # It is as long as all the letters together, so it is encoded as it is made.
    pieces = (
        environment()
        .get_template("reports/gm.html")
        .generate(gm=gm_page(record, paper, dossiers), gazette=paper.gazette)
    )
    text = io.BytesIO()
    text.writelines(
        it.encode() for it in in_a_frame(f"For the GM: {title}", pieces, stylesheet(look, "reports/gm.css"))
    )
    yield "gm.html", text.getvalue()
