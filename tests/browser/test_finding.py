import pytest
from chromium import export, frames
from playwright.sync_api import expect

from claude_session import ClaudeSession


def top_of(page, message_id):
    frames(page)
    return page.locator(f"[id='{message_id}']").bounding_box()["y"]


def find(page, query):
    page.get_by_role("searchbox").fill(query)


def test_a_quoted_phrase_finds_the_messages_that_hold_it(page, long):
    page.goto(long.home)
    exact = long.skill.run("search", "--exact", "--query", "refused connection").stdout
    assert "of 250 exact" in exact
    for query, count in [
        ('"refused connection"', "250 messages"),
        ("“CONNECTION REFUSED”", "500 messages"),  # over a line's end too
        ("refused connection", "1,000 messages"),
        ('was "in run 999."', "1 message"),
        ('"run 99.*"', "No message matches"),
        ('"', "No message matches"),
    ]:
        find(page, query)
        expect(page.locator("h1")).to_have_text(count)


def test_a_search_at_once_waits_for_the_packed_output(page, skill):
    session = ClaudeSession(skill).user("go").run("cat a", "a line\n" * 200_000).run("cat b", "the needle")
    session.archive().skill.chat("another session")
    page.goto(export(skill))
    assert "the needle" not in (skill.home / "page.html").read_text("utf-8")
    find(page, "needle")
    expect(page.locator(".hit mark")).to_have_text("needle")


def test_case_is_ignored_beyond_ascii(page, skill):
    skill.chat("Привет, ÉCOLE", "数据库迁移 done 🎉")
    page.goto(export(skill))
    for query, marked in [("пРИВЕТ", "Привет"), ("école", "ÉCOLE"), ("据库迁", "据库迁"), ("🎉", "🎉")]:
        find(page, query)
        expect(page.locator(".hit mark")).to_have_text([marked])


def test_a_match_has_a_snippet_and_leads_to_its_place_in_folded_output(page, long):
    page.goto(long.home)
    find(page, '"in run 950."')
    expect(page.locator(".hit mark")).to_have_text(["in run 950."])
    expect(page.locator(".hit mark")).to_be_in_viewport()
    page.locator(".hit").click()
    expect(page.locator(".target mark")).to_be_in_viewport(ratio=0.9)
    expect(page.get_by_text("Reply 950.")).to_be_attached()
    page.go_back()
    expect(page.locator(".hit mark")).to_have_text(["in run 950."])


def test_matches_can_be_stepped_through_and_are_marked_in_markdown(page, shop):
    page.goto(shop.home)
    find(page, '"other webhooks"')
    page.locator(".hit").first.click()
    expect(page.locator("output")).to_have_text("1 of 3")
    page.get_by_role("button", name="Next match").click()
    expect(page.locator("output")).to_have_text("2 of 3")
    find(page, "retries")
    page.locator(".hit").click()
    expect(page.locator(".target strong mark")).to_have_text("retries")


def test_tool_output_can_be_left_out(page, shop):
    page.goto(shop.home)
    find(page, "charged")
    expect(page.locator("h1")).to_have_text("3 messages")
    page.get_by_label("Tools").uncheck()
    expect(page.locator("h1")).to_have_text("2 messages")
    page.locator(".hit").first.click()
    expect(page.locator("article.assistant").first).to_be_attached()
    expect(page.locator(".call")).to_have_count(0)


def test_clearing_the_search_keeps_the_place(page, long):
    reply = long.id_of("Reply 500.")
    page.goto(f"{long.home}#{reply}")
    page.locator(".target").wait_for()
    page.evaluate("scrollBy(0, -130)")
    before = top_of(page, reply)
    page.get_by_role("searchbox").press_sequentially("reply 7")
    expect(page.locator(".hit").first).to_be_visible()
    find(page, "")
    assert top_of(page, reply) == pytest.approx(before, abs=2)

    find(page, '"Reply 20."')
    page.locator(".hit").click()
    before = top_of(page, long.id_of("Reply 20."))
    find(page, "")
    expect(page.locator("mark")).to_have_count(0)
    assert top_of(page, long.id_of("Reply 20.")) == pytest.approx(before, abs=2)


@pytest.mark.parametrize(("text", "length"), [("Request 700.", 16), ("in run 990.", 16), ("Reply 1000.", 8)])
def test_an_id_opens_its_message(page, long, text, length):
    page.goto(f"{long.home}#{long.id_of(text)[:length]}")
    expect(page.locator(".target")).to_contain_text(text)
    expect(page.locator(".target")).to_be_in_viewport()


def test_the_place_survives_reload_and_back(page, long):
    page.goto(long.session)
    request = long.id_of("Request 300.")
    page.goto(f"{long.home}#{request}")
    page.locator("summary", has_text="make step300").click()
    page.evaluate("scrollBy(0, -200)")
    before = top_of(page, request)
    page.wait_for_timeout(600)  # the place is noted once scrolling has paused
    page.reload()
    assert top_of(page, request) == pytest.approx(before, abs=2)
    expect(page.get_by_text("in run 300.")).to_be_attached()
    page.goto(f"{long.home}#{long.id_of('Request 800.')}")
    expect(page.get_by_text("Reply 800.")).to_be_attached()
    page.go_back()
    assert top_of(page, request) == pytest.approx(before, abs=2)


def test_a_messages_time_is_its_link(page, shop):
    page.goto(shop.session)
    page.locator(".request .permalink").first.click()
    expect(page).to_have_url(f"{shop.home}#{shop.id_of('charged twice last night')}")


def test_a_link_to_nothing_says_so(page, shop):
    page.goto(f"{shop.home}#0123456789abcdef")
    expect(page.get_by_text("is not on this page")).to_be_visible()
