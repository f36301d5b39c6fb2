"""The site and the reports in a real browser, at the width of a phone and of a laptop."""

from pathlib import Path
from urllib.parse import urldefrag, urlparse
from urllib.request import url2pathname

import pytest


def walk(browser, starts, width):
    """Open every page that can be reached. Gives the files visited and whatever was wrong."""
    page = browser.new_page(viewport={"width": width, "height": 800})
    faults, seen, waiting = [], set(), [path.as_uri() for path in starts]
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("request", lambda request: request.url.startswith("file:") or faults.append(request.url))
    while waiting:
        url = urldefrag(waiting.pop()).url
        path = Path(url2pathname(urlparse(url).path))
        if not (url.startswith("file:") and path.is_file()):
            faults.append(f"broken link to {url}")
        elif path not in seen and path.suffix == ".html":
            seen.add(path)
            page.goto(url)
            links, wide = page.evaluate(
                "[[...document.links].map(a => a.href), document.documentElement.scrollWidth]"
            )
            waiting += links
            faults += [f"{url} scrolls sideways"] * (wide > width)
    page.close()
    return seen, faults


@pytest.mark.parametrize("width", [390, 1000])
@pytest.mark.parametrize("code", ["engarde", "d20", "full"])
def test_the_site_has_no_broken_link_error_or_sideways_scroll(browser, demos, full_demo, code, width):
    site = demos.get(code, full_demo).root / "site"
    assert walk(browser, [site / "index.html"], width) == (set(site.rglob("*.html")), [])


def test_the_reports_fit_a_phone(browser, demos, full_demo):
    months = [max((gm.root / "reports").iterdir()) for gm in (*demos.values(), full_demo)]
    seen, faults = walk(
        browser, [month / name for month in months for name in ("gm.html", "gazette.html")], 390
    )
    assert (seen, faults) == ({path for month in months for path in month.rglob("*.html")}, [])


def test_the_search_finds_a_name_without_its_accents(browser, demos):
    page = browser.new_page()
    page.goto((demos["engarde"].root / "site" / "characters.html").as_uri())
    page.get_by_label("Search by name").fill("eloise")
    assert page.locator("#names li:visible a").all_inner_texts() == ["Éloïse de Saint-Aubin"]
    page.locator("#names li:visible a").click()
    assert page.locator("svg.chart").count() == 2
    page.close()
