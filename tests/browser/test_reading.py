import pytest
from chromium import export
from playwright.sync_api import expect

from claude_session import ClaudeSession


def unfold(page, text):
    row = page.locator("article", has=page.locator("summary", has_text=text)).first
    row.locator("summary").click()
    expect(row.locator(".body")).to_be_visible()
    return row


def style(locator, name):
    return locator.first.evaluate("(element, name) => getComputedStyle(element)[name]", name)


def test_markdown_is_rendered(page, shop):
    page.goto(f"{shop.home}#{shop.id_of('Why it happened')}")
    reply = page.locator(".target .prose")
    for selector, texts in {
        "h3": ["Why it happened"],
        "strong": ["retries"],
        "th": ["Delivery", "Before", "Now"],
        "td em": ["again"],
        "ol > li > ul > li": ["A repeat returns early."],
        "a[href='https://example.com/webhooks']": ["the provider's guide"],
        "pre .comment": ["# seen before"],
    }.items():
        expect(reply.locator(selector)).to_have_text(texts)
    assert not any(mark in reply.inner_text() for mark in ("##", "**", "|", "`"))
    assert "monospace" in style(reply.locator("pre"), "fontFamily")


def test_what_only_looks_like_markdown_keeps_every_character(page, skill):
    texts = ["snake_case_name and __init__.py", "2 * 3 * 4", "src/**/*.py and *.js, *.css", "handlers[name](event)"]
    texts += ["f(*args, **kwargs)", "a | b", "#5 is open", "C:\\new\\table", "<b>bold</b> &amp;", "an ` alone"]
    skill.chat("**as** typed\n# too", "\n\n".join(texts))
    page.goto(export(skill))
    expect(page.locator(".prose p")).to_have_text(texts)
    assert page.locator(".typed").inner_text() == "**as** typed\n# too"


def test_each_call_is_one_line_with_its_outcome(page, shop):
    page.goto(shop.session)
    rows = page.locator(".call summary")
    expected = [("shop/webhooks.py", "✓"), ("pytest tests/test_webhooks.py", "failed"), ("shop/webhooks.py", "✓")]
    for number, (line, outcome) in enumerate(expected):
        expect(rows.nth(number).locator(".line")).to_have_text(line)
        expect(rows.nth(number).locator(".outcome")).to_have_text(outcome)
        assert rows.nth(number).bounding_box()["height"] < 36
        assert rows.nth(number).locator(".line").bounding_box()["width"] > 150
    page.keyboard.press("End")
    expect(page.locator("summary", has_text="git push").locator(".outcome")).to_have_text("no result")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_an_edit_is_a_diff_in_two_colours(page, shop, scheme):
    page.emulate_media(color_scheme=scheme)
    page.goto(shop.session)
    row = unfold(page, "Edit")
    assert row.locator(".removed").all_text_contents() == ["-    charge(event.order)\n"]
    assert row.locator(".added").text_content().count("\n+") == 2
    expect(row.locator(".size")).to_have_text("+3−1")
    assert len({style(row.locator(kind), "backgroundColor") for kind in (".added", ".removed", ".same")}) == 3
    assert (int(style(page.locator("body"), "backgroundColor")[4:].split(",")[0]) < 128) == (scheme == "dark")
    row.get_by_role("button", name="As archived").click()
    expect(row.get_by_text("old_string:")).to_be_visible()


def test_other_changes_are_diffs_only_where_the_text_is_sure(page, skill):
    path, patch = "/work/a.yml", "*** Begin Patch\n*** Update File: a.yml\n@@\n-old\n+new\n*** End Patch"
    edits = [{"oldText": "a", "newText": "b"}, {"oldText": "c", "newText": "d\npath: other"}]
    calls = [
        ("apply_patch", {"input": patch}, ["-old\n", "+new\n"]),
        ("edit", {"path": path, "edits": edits}, ["-a\n", "+b\n", "-c\n", "+d\n+path: other\n"]),
        ("Write", {"content": "one\nfile: b", "file_path": path}, ["+one\n+file: b\n"]),
        ("Edit", {"file_path": path, "old_string": "a\nnew_string: b", "new_string": "c"}, []),
        ("Write", {"file_path": path, "content": "a\nreplace_all: true\nb"}, []),
        ("Bash", {"command": "cat > a.yml <<END\npath: a.yml\ncontent: b\nEND"}, []),
    ]
    session = ClaudeSession(skill).user("go")
    for name, arguments, _ in calls:
        session.tool(name, arguments)
    skill.archive()
    page.goto(export(skill))
    for number, (_, _, expected) in enumerate(calls):
        row = page.locator(".call").nth(number)
        row.locator("summary").click()
        row.locator(".body").wait_for()
        assert row.locator(".added, .removed").all_text_contents() == expected


def test_a_diff_in_output_is_coloured_and_a_list_is_not(page, shop):
    page.goto(f"{shop.home}#{shop.id_of('diff --git')}")
    expect(page.locator(".target").locator(".removed, .added")).to_have_text(["-timeout = 5", "+timeout = 30"])


def test_long_output_scrolls_in_its_own_box(page, shop):
    page.goto(f"{shop.home}#{shop.id_of('order 1399')}")
    box = page.locator(".target .scrolls").last
    assert box.bounding_box()["height"] < 400 < 4000 < box.evaluate("box => box.scrollHeight")


def test_undone_turns_are_marked(page, shop):
    page.goto(f"{shop.home}#{shop.id_of('Refund everyone')}")
    expect(page.locator("article.undone .text")).to_have_text(
        ["Refund everyone automatically", "I will write a refund script."]
    )
    expect(page.locator(".rewound")).to_contain_text("Undone")


def test_hostile_text_runs_and_loads_nothing(page, skill):
    hostile = """</script><script>alert(1)</script> <img src="x.png" onerror="alert(2)"> <!-- <svg onload=alert(3)>

[a](javascript:alert(4)) [b](JaVaScRiPt:alert(5)) [c](<javascript:alert(6)>) [d](data:text/html,x) [e](file:///x)
[f]( javascript:alert(7)) [g](//example.invalid) ![h](https://example.invalid/h.png) ![i](i.png) [j](#notes)
[k](https://example.invalid/"onclick="alert(8))

| <iframe src=x> | <style>*{display:none}</style> |
|---|---|

```"><link rel=stylesheet href=x>
<meta http-equiv=refresh content=0;url=x>
```"""
    session = ClaudeSession(skill, branch="<img src=b>").say(hostile, hostile)
    session.tool("<img src=t>", {"command": hostile}, hostile).record(type="ai-title", aiTitle=hostile)
    skill.archive()
    skill.archive("--note", hostile)
    page.goto(export(skill))

    def check():
        expect(page.locator("main")).to_contain_text("</script><script>alert(1)</script>")
        assert page.locator("body").locator("img, svg, iframe, style, link, meta, [onclick], [onerror]").count() == 0
        links = page.locator("a").evaluate_all("links => links.map(link => link.getAttribute('href'))")
        assert all(link.startswith(("#", "https://example.invalid/")) for link in links)

    check()
    page.locator("a.card").click()
    expect(page.locator(".prose a")).to_have_text(["Image: h", "k"])
    for label in page.locator(".prose .path").all():
        label.click()
    unfold(page, "<img src=t>")
    check()
    page.goto(f"{export(skill)}#notes")
    expect(page.locator(".note")).to_be_visible()
    check()
    page.get_by_role("searchbox").fill("<script>alert(")
    expect(page.locator(".hit mark").first).to_have_text("<script>alert(")
    check()


def test_text_made_to_stall_a_parser_is_shown(page, skill):
    pieces = ["> ", "- ", "*a ", "[", "[a](", "`", "` ``", "|", "_a ", "**a `b` ", "http://a(", " ", "```x\n"]
    skill.chat("```x\n" * 5000, "\n\n".join(piece * 5000 + "x" for piece in pieces) + "\nThe end.")
    page.goto(export(skill))
    page.keyboard.press("End")
    expect(page.locator(".prose")).to_contain_text("The end.")
