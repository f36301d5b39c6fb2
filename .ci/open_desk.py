"""Opens the installed desk on a campaign, and reads each page and file that its first page names."""

import html
import re
import subprocess
import sys
from urllib.parse import urljoin
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

command = [sys.executable, "-I", "-m", "processor", "-C", sys.argv[1], "desk", "--no-browser"]
browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())
with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as desk:
    try:
        address = desk.stdout.readline().strip()
        home = browser.open(address, timeout=120).read().decode()
        links = {html.unescape(link) for link in re.findall(r'(?:href|src)="(/[^"]*)"', home)}
        if "/rulings" not in links:
            raise SystemExit(f"This is not the desk of a campaign:\n{home}")
        for link in sorted(links):
            browser.open(urljoin(address, link), timeout=120).read()  # which raises for any failure
        print(f"The desk served its first page, and the {len(links)} that it names.")
    finally:
        desk.kill()
