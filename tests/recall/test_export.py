import shlex
from html.parser import HTMLParser

from claude_session import ClaudeSession

HOSTILE = '</script><script>document.title = "run"</script> <img src="x" onerror="alert(1)"> &amp; ``` <!--'


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(source)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.texts.append((self.tags[-1][0] if self.tags else "", data))


def exported(skill, form, *arguments):
    return skill.run("search", "--export", form, *arguments).stdout


def test_the_page_loads_nothing_and_shows_text_as_typed(skill):
    skill.archive("--session-file", skill.chat(HOSTILE, "reply", archive=False), "--session-key", '"><img src=x>')
    page = Page(exported(skill, "html"))
    assert ("div", HOSTILE) in page.texts
    assert [tag for tag, _ in page.tags].count("script") == 1
    links = [value for _, attributes in page.tags for name, value in attributes.items() if name in ("src", "href")]
    assert links == ["#s0"]
    assert any(attributes.get("content", "").startswith("default-src 'none'") for _, attributes in page.tags)


def test_the_page_folds_tool_output_and_marks_compactions(skill):
    ClaudeSession(skill).say("request").run("ls", "output").add("user", "so far", isCompactSummary=True)
    skill.archive()
    page = Page(exported(skill, "html"))
    assert [tag for tag, _ in page.tags].count("details") == 3
    assert {("h2", "2026-03-01"), ("h3", "Turn 1"), ("b", "Compacted here")} <= set(page.texts)


def test_the_pages_command_approves_a_pending_note(skill):
    skill.archive("--note", HOSTILE, "--type", "decision")
    page = Page(exported(skill, "html"))
    assert ("div", HOSTILE) in page.texts
    [command] = [text for tag, text in page.texts if tag == "code" and text.strip()]
    skill.archive(*shlex.split(command)[2:], cwd=skill.home)
    assert [note["status"] for note in skill.search("--notes")["notes"]] == ["active"]


def test_markdown_fences_text_so_that_it_cannot_break_out(skill):
    skill.chat(f"```\n# heading\n````\n{HOSTILE}")
    assert f"\n`````text\n```\n# heading\n````\n{HOSTILE}\n`````\n" in exported(skill, "markdown")


def test_the_notes_file_has_active_notes_and_no_absolute_path(skill):
    text = f"Run {skill.project}/ship.sh with {skill.home}/keys"
    skill.archive("--note", text, "--type", "command", "--status", "active")
    skill.archive("--note", "not approved", "--type", "note")
    skill.chat("only said")
    expected = "# Notes\n\n## Command\n\n```text\nRun ./ship.sh with ~/keys\n```\n"
    assert exported(skill, "markdown", "--role", "note") == expected
