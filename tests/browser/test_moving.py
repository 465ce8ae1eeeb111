"""Sessions, notes, keys, phones and size."""

import re
import shlex

import pytest
from chromium import export, frames
from playwright.sync_api import expect

from claude_session import ClaudeSession


def opened(page, name):
    """On a phone, the list is behind a button."""
    page.locator("main .row").first.wait_for()
    if page.viewport_size["width"] < 720:
        page.get_by_role("button", name=name).click()
    return page.get_by_role("navigation", name=name)


def test_cards_tell_sessions_apart(page, shop):
    page.goto(shop.home)
    card = page.locator("a.card", has_text="Stop charging twice")
    for text in ("fix-double-charge", "3 turns", "1 compaction", "1 subagent", "1 file", "1 commit", "400 orders"):
        expect(card).to_contain_text(text)
    expect(page.locator("a.card", has_text="Try a unique index")).to_contain_text(re.compile("^Fork.*1 turn"))
    expect(page.locator("a.card", has_text="Try a unique index")).not_to_contain_text("1 file")
    alike = opened(page, "Sessions").get_by_role("link", name="Review the open pull request")
    expect(alike).to_contain_text(["No findings", "tax rounding"])
    alike.last.click()
    expect(page.locator(".prose")).to_have_text("The tax rounding is wrong for refunds.")
    page.reload()
    expect(page.locator(".prose")).to_be_in_viewport()
    page.go_back()
    expect(card).to_be_visible()


def test_a_fork_has_its_own_time_and_leads_to_where_it_left(page, skill):
    fork = ClaudeSession(skill).say("origin", "shared reply").fork(2)
    fork.day = "2026-03-09"
    fork.say("another way")
    skill.archive()
    page.goto(f"{export(skill)}#session={fork.id}")
    expect(page.locator(".heading > .labels")).to_contain_text("9 Mar 2026, 10:00")
    page.locator(".heading").get_by_role("link", name="origin").click()
    expect(page.locator(".target .prose")).to_have_text("shared reply")


def test_a_subagent_is_reached_from_its_call_and_is_not_the_user(page, shop):
    page.goto(f"{shop.home}#{shop.id_of('List the affected')}")
    page.locator(".delegated").click()
    expect(page.locator("h1 .badge")).to_have_text("Subagent")
    expect(page.locator(".request b")).to_have_text("Task from an agent")
    expect(page.locator(".heading dl")).to_contain_text("Started byStop charging twice")
    expect(opened(page, "Sessions").locator(".subagents a")).to_be_visible()


def test_the_outline_lists_turns_and_compactions(page, shop):
    page.goto(shop.session)
    links = opened(page, "Outline").get_by_role("link")
    expect(links).to_contain_text(["1 file", "undone", "List the affected", "Compacted", "1 commit"])
    links.nth(3).click()
    expect(page.get_by_text("The retry fault is fixed")).to_be_in_viewport()


def test_a_note_has_its_time_scope_source_and_commands(page, shop):
    page.goto(shop.home)
    page.get_by_role("link", name="1 note waits").click()
    pending, approved = page.locator(".note").first, page.locator(".note").last
    expect(pending.locator("header")).to_contain_text(re.compile(r"decisionProject /.*\d{4}, \d\d:\d\d"))
    expect(approved.locator("header")).to_contain_text("Every project")
    expect(approved.locator(".guard")).to_contain_text("git commit*")
    for label, status in (("Copy to approve", "active"), ("Copy to reject", "archived")):
        pending.get_by_role("button", name=label).click()
        expect(pending.get_by_role("button", name=label)).to_have_count(0)
        words = shlex.split(page.evaluate("navigator.clipboard.readText()"))
        assert words[2:5] == ["--set-status", status, pending.get_attribute("id")]
    pending.locator(".cited").click()
    expect(page.locator(".target")).to_contain_text("Why it happened")


def test_nothing_is_wider_than_the_screen(page, shop):
    for address in (shop.home, shop.session, f"{shop.home}#notes", f"{shop.home}#find=webhooks"):
        page.goto(address)
        page.locator("main .row").nth(1).wait_for()
        frames(page)
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def test_keys_work_from_the_start(page, long):
    page.goto(long.home)
    expect(page.locator("h1")).to_be_in_viewport()
    page.keyboard.press("PageDown")
    expect(page.locator("h1")).not_to_be_in_viewport()
    page.wait_for_timeout(500)  # it glides
    page.keyboard.press("End")
    expect(page.get_by_text("Reply 1000.")).to_be_in_viewport()
    page.keyboard.press("Home")
    for key in "jjjjk":
        page.keyboard.press(key)
    assert 60 < page.locator(".request", has_text="Request 3.").bounding_box()["y"] < 100
    page.keyboard.type("/step77")
    expect(page.locator("h1")).to_have_text("11 messages")


def test_only_what_is_near_the_screen_is_built_and_can_take_focus(page, long):
    page.goto(f"{long.home}#{long.id_of('Request 500.')}")
    page.locator(".target").wait_for()
    assert page.locator("article").count() < 50
    stops = "[...document.querySelectorAll('a, button, input, summary')].filter(each => each.tabIndex >= 0).length"
    assert page.evaluate(stops) < 50


def test_scrolling_up_through_unmeasured_rows_does_not_jump(page, long):
    page.goto(f"{long.home}#{long.id_of('Request 600.')}")
    page.locator(".target").wait_for()
    on_screen = "[...document.querySelectorAll('article')].find(each => each.getBoundingClientRect().top > 0).id"
    for _ in range(12):
        row = page.locator(f"[id='{page.evaluate(on_screen)}']")
        before = row.bounding_box()["y"]
        page.evaluate("scrollBy(0, -300)")
        frames(page)
        assert row.bounding_box()["y"] == pytest.approx(before + 300, abs=2)


def test_an_empty_archive_and_a_cut_file_say_so(page, skill):
    page.goto(export(skill))
    expect(page.get_by_text("Nothing is archived here.")).to_be_visible()
    skill.chat("hello", "there")
    address, path = export(skill, name="cut"), skill.home / "cut.html"
    path.write_text(path.read_text("utf-8").rpartition("there")[0], "utf-8")
    page.goto(address)
    expect(page.get_by_text("This file is cut short")).to_be_visible()


def test_printing_builds_the_whole_session(page, long):
    page.goto(long.home)
    page.locator("article").first.wait_for()
    printed = "dispatchEvent(new Event('beforeprint')), document.querySelectorAll('article').length"
    assert page.evaluate(printed) == 3000
