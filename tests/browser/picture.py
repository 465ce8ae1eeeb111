"""Makes references/page.png anew: tests/browser/run tests/browser/picture.py"""

import tempfile
from pathlib import Path

import sample
from chromium import export, launched, new_context

from support import ROOT, Skill

with tempfile.TemporaryDirectory() as folder, launched() as browser:
    skill = Skill(Path(folder))
    skill.project = skill.project.rename(skill.home / "shop")
    session = sample.write(skill)
    page = new_context(browser, "desktop").new_page()
    page.set_viewport_size({"width": 1360, "height": 960})
    page.goto(f"{export(skill)}#session={session.id}")
    page.locator("summary", has_text="Edit").click()
    page.mouse.move(0, 0)
    page.locator(".diff").wait_for()
    page.screenshot(path=ROOT / "references" / "page.png")
