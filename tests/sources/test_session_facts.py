"""Titles, branches and what a session continues or was forked from, in every source that records them."""

import sqlite3
from contextlib import closing

import pytest
from passes import facts, one_pass

import dsh_records as dsh
import openclaw_records as pi
import writers
from hermes_records import rows
from host_records import copilot, dsh_file, gemini, qwen
from support import write_jsonl
from writers import SESSION, exchanges, write_json


def altered(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)
    return path


def opencode(skill, title):
    path = writers.opencode_1(skill.home, skill.project, exchanges(1))
    return altered(path, f"ALTER TABLE session ADD title DEFAULT '{title}'")


def qwen_title(skill, source):
    payload = {"customTitle": "T", "titleSource": source}
    return qwen(skill, ("system", [], {"subtype": "custom_title", "systemPayload": payload}))


def dsh_title(skill, source):
    return dsh_file(skill, dsh.event("session/title", {"title": "T", "source": {"kind": source}}))


def file_of(skill, *records):
    return write_jsonl(skill.home / "a.jsonl", records)


def export(skill, **conversation):
    return write_json(skill.home / "conversations.json", [conversation])


TITLE, NAME, FORK = {"title": "T"}, {"name": "T"}, {"forked_from": "origin"}


@pytest.mark.parametrize(
    ("write", "expected"),
    [
        (lambda s: gemini(s, {"$set": {"summary": "T"}}), TITLE),
        (lambda s: qwen_title(s, "auto"), TITLE),
        (lambda s: qwen_title(s, "manual"), NAME),
        (lambda s: qwen(s, ("user", [{"text": "go"}], {"forkedFrom": {"sessionId": "origin"}})), FORK),
        (lambda s: file_of(s, pi.header(pi.ONE, "/work"), pi.entry("session_info", name="T")), NAME),
        (lambda s: file_of(s, pi.header(pi.ONE, "/work", parentSession="/s/2026-01-01Z_origin.jsonl")), FORK),
        (lambda s: dsh_title(s, "provider"), TITLE),
        (lambda s: dsh_title(s, "user"), NAME),
        (lambda s: dsh_title(s, "fallback"), {}),
        (lambda s: file_of(s, dsh.header(s, parentSession="origin")), FORK),
        (lambda s: opencode(s, "T"), TITLE),
        (lambda s: opencode(s, "New session - 2026-01-01T00:00:00.000Z"), {}),
        (lambda s: writers.cursor_bubbles(s.home, [{"type": 1, "text": "go"}], name="T"), TITLE),
        (lambda s: altered(writers.ollama(s.home, s.project, exchanges(1)), "UPDATE chats SET title = 'T'"), TITLE),
        (lambda s: export(s, id="c", title="T", mapping={}), TITLE),
        (lambda s: export(s, uuid="c", name="T", chat_messages=[]), TITLE),
    ],
)
def test_a_sessions_facts(skill, write, expected):
    assert facts(write(skill)) == expected


@pytest.mark.parametrize(("settings", "relation"), [("{}", "continues"), ('{"_branched_from": "a"}', "forked_from")])
def test_a_hermes_session_has_its_title_branch_and_parent(skill, settings, relation):
    sessions = [("a", "cli", None), (SESSION, "cli", "a")]
    path = writers.hermes_rows(skill.home, skill.project, rows(["one"], session="a") + rows(["two"], 9), sessions)
    for column, value in {"title": "T", "git_branch": "main", "model_config": settings}.items():
        altered(path, f"ALTER TABLE sessions ADD {column} DEFAULT '{value}'")
    reading, [message] = one_pass(path, session=SESSION)
    assert (reading.facts, message.branch) == ({"title": "T", relation: "a"}, "main")


def test_a_qwen_message_has_its_branch_and_folder(skill):
    [message] = one_pass(qwen(skill, ("user", [{"text": "go"}], {"gitBranch": "main"})))[1]
    assert (message.branch, message.folder) == ("main", str(skill.project))


def test_copilots_branch_outlasts_a_run_without_being_in_the_cursor(skill):
    asked = "user.message", {"content": "go"}
    events = [asked, ("session.context_changed", {"cwd": "/elsewhere", "branch": "topic"}), asked]
    reading, found = one_pass(copilot(skill, *events))
    found += one_pass(copilot(skill, *events, asked), reading.cursor)[1]
    assert [(one.branch, one.folder) for one in found] == [(None, str(skill.project)), *[("topic", "/elsewhere")] * 2]
    assert "topic" not in reading.cursor
