"""The public archive. It is built from gazettes alone, so it can hold nothing that they do not."""

from collections.abc import Iterator

from markupsafe import Markup
from msgspec import Struct

from processor.game.calendar import Month, month_name
from processor.game.names import Slug
from processor.reports.data import as_json, gazette_json
from processor.reports.markdown import rulebook_html
from processor.reports.people import Person
from processor.reports.public import Departure, Placing, PublicAffair
from processor.reports.rendering import Look, macros, render, stylesheet
from processor.reports.site.town import Annals, path_of, town_pages
from processor.reports.words.stories import Paper, Story
from processor.reports.words.swordplay import table_of

_CHART_WIDTH, _CHART_HEIGHT = 300, 90


class Career(Struct):
    who: Person
    months: list[tuple[Month, Placing]] = []
    stories: list[Story] = []
    departure: tuple[Month, Departure] | None = None

    @property
    def latest(self) -> Placing:
        return self.months[-1][1]


class Chart(Struct):
    """Points in the drawing's own units, each with its month and figure."""

    least: int
    most: int
    points: list[tuple[float, float, Month, int]]


def chart_of(figures: list[tuple[Month, int]]) -> Chart:
    least = min(0, *(figure for _, figure in figures))
    most = max(least + 1, *(figure for _, figure in figures))
    points = []
    for index, (month, figure) in enumerate(figures):
        across = index / (len(figures) - 1) if len(figures) > 1 else 0.5
        down = (most - figure) / (most - least)
        points.append((round(across * _CHART_WIDTH, 1), round(down * _CHART_HEIGHT, 1), month, figure))
    return Chart(least, most, points)


def duel_path(affair: PublicAffair) -> str:
    return f"duels/{affair.month}-{affair.challenger.slug}--{affair.challenged.slug}.html"


def _careers(papers: list[Paper]) -> dict[Slug, Career]:
    careers: dict[Slug, Career] = {}
    for paper in papers:
        gazette = paper.gazette
        gone = {departure.standing.who.slug: departure for departure in gazette.departures}
        rows = {row.who.slug: row for row in (*gazette.standings, *(item.standing for item in gone.values()))}
        for slug, row in rows.items():
            career = careers.setdefault(slug, Career(row.who))
            career.who = row.who
            career.months.append((gazette.month, row))
            career.departure = (gazette.month, gone[slug]) if slug in gone else None
        for story in paper.told(gazette.duels + gazette.settled):
            for side in story.affair.sides:
                careers[side.slug].stories.append(story)
    return dict(sorted(careers.items()))


def site_files(papers: list[Paper], rulebook: str, look: Look) -> Iterator[tuple[str, str]]:
    careers = _careers(papers)
    duels = [story for paper in papers for story in paper.told(paper.gazette.duels)]

    annals, town = Annals([paper.gazette for paper in papers]), papers[-1].gazette.town

    def page(path: str, title: str, template: str, **view: object) -> tuple[str, str]:
        root = "../" * path.count("/")
        body = render(
            template, root=root, look=look, duel_path=duel_path, path_of=path_of, annals=annals, **view
        )
        return path, str(
            macros("site/frame.html").frame(f"{title} | {look.masthead}", Markup(body), root, town)
        )

    yield "style.css", str(stylesheet(look, "site/site.css", "site/chart.css"))
    yield page("index.html", "Archive", "site/index.html", papers=papers)
    yield page("standings.html", "The Greasy Pole", "site/standings.html", gazette=papers[-1].gazette)
    yield page("characters.html", "Who is who", "site/characters.html", careers=careers.values())
    yield page("duels.html", "Duels", "site/duels.html", stories=duels)
    dead = [career for career in careers.values() if career.departure and career.departure[1].died]
    yield page("dead.html", "Roll of the dead", "site/dead.html", careers=dead)
    yield page("rules.html", "Rules", "site/rules.html", rules=rulebook_html(rulebook))
    for path, title, template, view in town_pages(papers[-1].gazette):
        yield page(path, title, template, **view)
    for paper in papers:
        month = paper.gazette.month
        yield page(
            f"gazettes/{month}.html", month_name(month), "site/gazette.html", paper=paper, papers=papers
        )
        yield f"gazettes/{month}.json", as_json(gazette_json(paper)).decode()
    for story in duels:
        yield page(
            duel_path(story.affair),
            story.headline,
            "site/duel.html",
            story=story,
            turns=table_of(story.affair),
        )
    for slug, career in careers.items():
        charts = {
            "Social Level": chart_of([(month, row.level) for month, row in career.months]),
            "Status Points": chart_of([(month, row.sp) for month, row in career.months]),
        }
        yield page(
            f"characters/{slug}.html", career.who.name, "site/character.html", career=career, charts=charts
        )
