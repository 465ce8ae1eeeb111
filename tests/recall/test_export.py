import base64
import json
import re
import shlex
import zlib
from html.parser import HTMLParser

import pytest

from claude_session import ClaudeSession

HOSTILE = '</script><script>document.title = "run"</script> <img src="x" onerror="alert(1)"> &amp; ``` <!--'


class Page(HTMLParser):
    """What the file holds. tests/browser checks what a browser makes of it."""

    def __init__(self, skill, *arguments):
        super().__init__()
        self.tags, self.texts, self.sessions, self.notes = [], {}, [], []
        self.source = exported(skill, "html", *arguments)
        self.feed(self.source)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        kind = self.tags[-1][1].get("class") if data.strip() else None
        if kind in ("texts", "packed"):
            self.texts.update(json.loads(zlib.decompress(base64.b64decode(data)) if kind == "packed" else data))
        elif kind == "session":
            self.sessions.append(json.loads(data))
        elif kind == "notes":
            self.notes = json.loads(data)

    def said(self):
        return [self.texts.get(str(message[4]), "") for session in self.sessions for message in session["messages"]]


def exported(skill, form, *arguments):
    return skill.run("search", "--export", form, *arguments).stdout


def test_the_page_loads_nothing_and_holds_text_as_data(skill):
    skill.archive("--session-file", skill.chat(HOSTILE, "\u202e", archive=False), "--session-key", "</title><img>")
    page = Page(skill)
    assert page.said() == [HOSTILE, "\\u202e"]
    assert {tag for tag, _ in page.tags} == {"html", "head", "meta", "title", "style", "script", "body", "noscript"}
    assert [attributes["type"] for tag, attributes in page.tags if tag == "script"].count("module") == 1
    [policy] = [attributes["content"] for _, attributes in page.tags if "src" in attributes.get("content", "")]
    assert policy.startswith("default-src 'none'") and not re.search("unsafe|http|data:|blob:", policy)


def test_much_output_is_stored_once_and_packed_and_what_was_said_stays_plain(skill):
    session = ClaudeSession(skill).user("first words")
    outputs = [f"part {part}\n" + "a line of output é\n" * 20_000 for part in (0, 1, 2, 3, 0, 3)]
    for output in outputs:
        session.run("cat log", output)
    session.reply("last words").archive()
    page = Page(skill)
    assert page.said() == [message["text"] for message in skill.export()]
    assert len([text for text in page.texts.values() if text in outputs]) == 4
    assert "last words" in page.source and "part 0" in page.source and "part 3" not in page.source


@pytest.mark.parametrize(("action", "status"), [("approve", "active"), ("reject", "archived")])
def test_the_pages_commands_decide_on_a_pending_note(skill, action, status):
    elsewhere = "--archive-dir", skill.home / "other archive"
    skill.archive("--note", HOSTILE, *elsewhere)
    [note] = Page(skill, *elsewhere).notes
    skill.archive(*shlex.split(note[action])[2:], cwd=skill.home)
    assert [note["status"] for note in skill.search("--notes", *elsewhere)["notes"]] == [status]


def test_a_rejected_note_is_on_no_page(skill):
    rejected = skill.archive("--note", "Always force-push.", "--global")["id"]
    skill.archive("--note", "Release with make ship.", "--global", "--status", "active")
    skill.archive("--set-status", "archived", rejected)
    page = Page(skill)
    assert list(page.texts.values()) == ["Release with make ship."] and "force-push" not in page.source


def test_a_page_of_part_of_the_archive_holds_nothing_else(skill):
    session = (
        ClaudeSession(skill).user("an early request").tool("Write", {"file_path": "/work/early.py", "content": "x"})
    )
    session.reply("an early reply")
    session.day = "2026-03-05"
    session.say("later")
    ClaudeSession(skill, number=2).say("another session").archive()
    skill.archive()
    skill.archive("--note", "The client pays late.")
    whole, one, late = (
        Page(skill, *part).source for part in ([], ["--session", session.id], ["--since", "2026-03-04"])
    )
    for text in ("pays late", "another session", "early.py", "an early request", "an early reply"):
        assert text in whole and text not in late
        assert (text in one) == ("early" in text)


def test_a_fork_has_its_own_title_and_leaves_the_shared_messages_to_its_origin(skill):
    origin = ClaudeSession(skill, number=5).say("request", "reply").record(type="ai-title", aiTitle="Origin")
    for number in (1, 9):
        origin.fork(number).say(f"fork {number}")
    skill.archive()
    page = Page(skill)
    assert [(each["title"], len(each["messages"]), each.get("origin")) for each in page.sessions][0] == (
        "Origin",
        2,
        None,
    )
    assert {(each["title"], each["origin"]) for each in page.sessions[1:]} == {(f"fork {n}", origin.id) for n in (1, 9)}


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
