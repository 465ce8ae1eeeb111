"""Opens exported pages, as files, in the machine's own Chromium."""

import contextlib
import shutil
import sys

from playwright.sync_api import sync_playwright

SCREENS = {
    "desktop": {"viewport": {"width": 1360, "height": 860}},
    "phone": {"viewport": {"width": 375, "height": 740}, "is_mobile": True, "has_touch": True},
}


@contextlib.contextmanager
def launched():
    program = shutil.which("chromium") or shutil.which("chromium-browser") or sys.exit("Put Chromium on PATH.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


def new_context(browser, screen, **options):
    return browser.new_context(**SCREENS[screen], locale="en-GB", timezone_id="UTC", **options)


def export(skill, *arguments, name="page"):
    """The address of a new page."""
    path = skill.home / f"{name}.html"
    path.write_text(skill.run("search", "--export", "html", *arguments).stdout, encoding="utf-8")
    return path.as_uri()


def frames(page):
    """Waits until what was asked for is drawn."""
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
