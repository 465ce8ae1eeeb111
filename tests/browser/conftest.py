import pytest
import sample
from chromium import SCREENS, export, launched, new_context
from playwright.sync_api import expect

from claude_session import ClaudeSession
from support import Skill, write_jsonl

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser():
    with launched() as browser:
        yield browser


@pytest.fixture(scope="session", params=SCREENS)
def context(request, browser):
    return new_context(browser, request.param, permissions=["clipboard-read", "clipboard-write"])


@pytest.fixture
def page(context):
    """Every test also fails on a script's error, a breach of the policy, a dialog, or a request beyond the file."""
    page, faults = context.new_page(), []
    page.on("pageerror", lambda error: faults.append(error.stack))
    page.on("console", lambda message: faults.append(message.text))
    page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
    page.on("request", lambda request: request.url.endswith(".html") or faults.append(request.url))
    yield page
    page.close()
    assert faults == []


@pytest.fixture
def skill(tmp_path):
    return Skill(tmp_path)


class History:
    def __init__(self, skill, session):
        self.skill = skill
        self.home = export(skill)
        self.session = f"{self.home}#session={session.id}"
        self.messages = skill.export()

    def id_of(self, text):
        return next(message["id"] for message in self.messages if text in message["text"])


@pytest.fixture(scope="session")
def shop(tmp_path_factory):
    skill = Skill(tmp_path_factory.mktemp("shop"))
    return History(skill, sample.write(skill))


@pytest.fixture(scope="session")
def long(tmp_path_factory):
    """One session of 4,000 messages of uneven height, with enough output that some is packed."""
    skill = Skill(tmp_path_factory.mktemp("long"))
    session, records = ClaudeSession(skill), []
    for turn in range(1, 1001):
        call = {"type": "tool_use", "id": f"call{turn}", "name": "Bash", "input": {"command": f"make step{turn}"}}
        phrase = ("Connection refused", "refused connection", "connection\nrefused", "connection was refused")[turn % 4]
        output = "a line of the log\n" * 80 + f"{phrase} in run {turn}."
        records += [
            session.row("user", f"Request {turn}."),
            session.row("assistant", [call]),
            session.row("user", [{"type": "tool_result", "tool_use_id": call["id"], "content": output}]),
            session.row("assistant", f"Reply {turn}." + "\n\nMore." * (turn * 7 % 13)),
        ]
    write_jsonl(session.path, records)
    skill.archive()
    return History(skill, session)
