import hashlib
import json
import re
import shlex
import shutil
import sqlite3

import pytest

import memory_stores as stores
from claude_session import ClaudeSession
from memory_stores import TIME, WRITERS, database, text_file
from support import ROOT, Skill, needs_faketime, texts, write_jsonl

SECRET = "ghp" + "_" + "a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8"


def bring(skill, *paths, **options):
    return skill.archive("--project", skill.project, "--import-memory", *paths, **options)


def held(skill, *args, **options):
    return texts(skill.export(*args, **options), "memory")


def claude_memory(skill, project):
    return skill.home / ".claude/projects" / re.sub("[^a-zA-Z0-9]", "-", str(project)) / "memory"


@pytest.mark.parametrize("write", WRITERS, ids=lambda write: write.__name__)
def test_an_import_follows_its_store(skill, write):
    def last_lines():
        return [text.splitlines()[-1] for text in held(skill)]

    store = skill.home / "store"
    path = write(store, {"a": "port is oldvalue", "b": "likes pineapple", "c": f"缓存 {SECRET}"})
    before = path.read_bytes()
    assert "--project" in skill.archive("--import-memory", path, code=2)["error"]
    assert bring(skill, path, "--dry-run")["sources"][0]["added_messages"] == 3
    assert not skill.folder.parent.exists()

    report = bring(skill, path)
    assert (report["added_messages"], report["redactions"], report["warnings"]) == (3, 1, [])
    assert last_lines()[:2] == ["port is oldvalue", "likes pineapple"]
    assert not any(word.encode() in skill.stored_bytes() for word in (SECRET, "leftout"))
    assert path.read_bytes() == before
    assert bring(skill, store)["added_messages"] == 0
    message = skill.search("--show", skill.hits("pineapple")[0]["id"])["messages"][0]
    assert (message["role"], message["source"], message["file"]) == ("memory", WRITERS[write], str(path))
    assert path.suffix == ".md" or message["time"] == f"{TIME}.000Z"
    assert skill.search("--sessions")["sessions"] == held(skill, cwd=skill.home) == []

    write(store, {"a": "port is newvalue", "c": f"缓存 {SECRET}", "d": "fresh"})
    for arguments in (["--dry-run"], []):
        report = bring(skill, path, *arguments)
        assert (report["added_messages"], report["removed_messages"]) == (2, 2)
    assert [line[:3] for line in last_lines()] == ["por", "缓存 ", "fre"]
    assert not any(word in skill.stored_bytes() for word in (b"oldvalu", b"pineappl"))


@pytest.mark.parametrize(
    ("text", "sections"),
    [
        (
            "-----META-START-----\nheat: 1\n-----META-END-----\n# A\na",
            ["-----META-START-----\nheat: 1\n-----META-END-----\n# A\na"],
        ),
        ("intro\n# A\none\n## B\ntwo", ["intro", "# A\none", "## B\ntwo"]),
        ("\ufeff# A\r\none\r\n# B\r\ntwo\r\n", ["# A\none", "# B\ntwo"]),
        ("# Title\n\n## A\none\n## B", ["# Title\n\n## A\none", "## B"]),
        ("# A\n```sh\n# comment\n```\n# B\n#tag", ["# A\n```sh\n# comment\n```", "# B\n#tag"]),
        ("````\n```\n# in\n````\n# B\n~~~\n# in", ["````\n```\n# in\n````", "# B\n~~~\n# in"]),
        ("```x``` inline\n# B\nb", ["```x``` inline", "# B\nb"]),
        ("A\n===\none\n\nB\n---\ntwo\n\n---\nend", ["A\n===\none", "B\n---\ntwo\n\n---\nend"]),
        ("---\nname: x\n# why\n---\n# A\none\n# B\nb", ["---\nname: x\n# why\n---\n# A\none", "# B\nb"]),
        ('fact\n\n<!-- MEMORY_FIELDS\n{"version": 1}\n-->\n', ["fact"]),
        ("fact\n<!-- MEMORY_FIELDS -->\nmore", ["fact\n<!-- MEMORY_FIELDS -->\nmore"]),
        ("# one\n§\nsee § 5\n# more\r\n§\r\nthree", ["# one", "see § 5\n# more", "three"]),
        (" \n", []),
    ],
)
def test_text_is_split_where_a_reader_would(skill, text, sections):
    bring(skill, text_file(skill.home / "notes.md", text))
    assert held(skill) == sections


def test_an_unchanged_section_keeps_its_id_and_follows_its_line(skill):
    def place():
        message = skill.search("--show", skill.hits("stable")[0]["id"])["messages"][0]
        return message["id"], message["record"], message["time"]

    path = text_file(skill.project / "2026-02-03.md", "\n# A\nstable\n")
    skill.archive("--import-memory", path.name)
    first = place()
    text_file(path, "# New\ntext\n\n# A\nstable\n")
    skill.archive("--import-memory", path.name)
    assert (first[1:], place()) == ((2, "2026-02-03T00:00:00.000Z"), (first[0], 4, first[2]))


def test_with_no_path_the_projects_own_memory_comes_and_the_rest_is_listed(skill):
    (skill.project / ".git").mkdir()
    own = ["CLAUDE.md", "CLAUDE.local.md", "AGENTS.md", "GEMINI.md", ".claude/rules/a/b.md", "api/AGENTS.md"]
    own = [skill.project / name for name in own]
    own += [claude_memory(skill, skill.project) / "topic.md", skill.home / ".gemini/tmp/p/memory/MEMORY.md"]
    others = [skill.project / "README.md", skill.project / "memory/README.md", skill.home / ".claude/CLAUDE.md"]
    others += [claude_memory(skill, skill.home / "other") / "MEMORY.md", skill.home / ".gemini/tmp/o/memory/MEMORY.md"]
    for number, path in enumerate(own + others):
        text_file(path, f"file {number}")
    text_file(skill.home / ".gemini/tmp/p/.project_root", str(skill.project))
    text_file(skill.home / ".gemini/tmp/o/.project_root", str(skill.home / "other"))
    stores.mem0(skill.home / ".mem0", {"a": "from mem0"})
    stores.mempalace(skill.home / ".config/mempalace/palace", {"a": "from the palace"})
    text_file(skill.home / ".hermes/memories/USER.md", "from hermes")

    report = skill.archive("--import-memory", cwd=skill.project / "api")
    expected = {f"file {number}" for number in range(len(own))}
    assert set(held(skill)) == expected
    for store in report["other_stores"]:
        skill.archive(*shlex.split(store["command"])[2:])
    assert set(held(skill)) - expected == {"file 10", "from mem0", "from the palace", "from hermes"}
    assert held(skill, cwd=skill.home) == ["file 10"]

    own[0].unlink()
    shutil.rmtree(claude_memory(skill, skill.project).parent)
    assert skill.archive("--import-memory")["removed_messages"] == 2
    assert expected - set(held(skill)) == {"file 0", "file 6"}


def test_global_with_no_path_takes_the_users_files_and_never_the_projects(skill):
    text_file(skill.project / "CLAUDE.md", "the client's")
    text_file(skill.home / ".codex/AGENTS.md", "mine")
    skill.archive("--import-memory", "--global")
    assert held(skill, "--all-projects") == ["mine"]


def test_claude_memory_that_two_projects_share_is_left_out(skill):
    first, second = skill.home / "客户甲", skill.home / "客户乙"
    memory = text_file(claude_memory(skill, first) / "MEMORY.md", "the first client's").parent
    write_jsonl(memory.parent / "s.jsonl", [ClaudeSession(skill, first).row("user", "hello")])
    assert "another project" in skill.archive("--import-memory", "--project", second)["warnings"][-1]
    assert held(skill, "--all-projects") == []
    assert skill.archive("--import-memory", "--project", first)["added_messages"] == 1


def test_an_openclaw_workspace_belongs_to_the_main_chat_alone(skill):
    workspace = skill.home / ".openclaw/workspace"
    for name in ("SOUL.md", "MEMORY.md", "memory/2026-01-02.md", "skills/x/SKILL.md"):
        text_file(workspace / name, name)
    report = skill.archive("--import-memory", "--project", "agent:main:telegram:group:7", cwd=workspace)
    assert (report["added_messages"], [store["source"] for store in report["other_stores"]]) == (0, ["OpenClaw"])
    skill.archive("--import-memory", "--project", "agent:main:main")
    assert sorted(held(skill, "--project", "agent:main:main")) == ["MEMORY.md", "SOUL.md", "memory/2026-01-02.md"]
    for path in list(workspace.rglob("*.md")):
        path.unlink()
    assert skill.archive("--import-memory", "--project", "agent:main:main")["removed_messages"] == 3


def test_no_link_leads_out_and_a_linked_file_comes_once(skill):
    outside = text_file(skill.home / "other/private.md", "another client's")
    text_file(skill.project / "AGENTS.md", "ours")
    (skill.project / "CLAUDE.md").symlink_to("AGENTS.md")
    (skill.project / "GEMINI.md").symlink_to(outside)
    (skill.project / ".claude").mkdir()
    (skill.project / ".claude/rules").symlink_to(outside.parent)
    for paths, added in (([], 1), (["."], 0)):
        report = skill.archive("--import-memory", *paths)
        assert report["added_messages"] == added
        assert "links to somewhere outside" in report["warnings"][0]
    assert held(skill) == ["ours"]


def test_markdown_from_elsewhere_is_never_guessed_into_a_project(skill):
    path = text_file(skill.home / "other/CLAUDE.md", "whose?")
    for folder in (skill.project, skill.home, ROOT):
        skill.archive("--import-memory", path, cwd=folder, code=2)
    skill.archive("--import-memory", path, "--global")
    assert held(skill) == held(skill, cwd=skill.home) == ["whose?"]


def test_a_folder_gives_its_memory_and_loses_what_was_deleted(skill):
    root = skill.home / "viking"
    for name in ("u/memories/a.md", "u/memories/b.md", "u/.abstract.md", "_system/keys.md", ".git/x.md", "x.json"):
        text_file(root / name, name)
    database(root / "other.db", "CREATE TABLE history (url)")
    bring(skill, root, text_file(skill.home / "viking2/c.md", "beside it"))
    assert sorted(held(skill)) == ["beside it", "u/memories/a.md", "u/memories/b.md"]
    (root / "u/memories/a.md").rename(root / "u/memories/renamed.md")
    (root / "u/memories/b.md").unlink()
    (skill.home / "viking2/c.md").unlink()
    bring(skill, root)
    assert sorted(held(skill)) == ["beside it", "u/memories/a.md"]
    assert b"b.md" not in skill.stored_bytes()
    shutil.rmtree(root / "u")
    assert bring(skill, root)["removed_messages"] == 1
    assert "holds no memory" in bring(skill, root, code=4)["error"]


def test_a_vault_gives_each_project_only_its_own(skill):
    vault = skill.home / "vault"
    key = f"project-{hashlib.sha256(bytes(skill.project)).hexdigest()[:16]}"
    stores.across(vault, {"a": "the user's"})
    ours = stores.across(vault, {"a": "ours"}, key)
    theirs = stores.across(vault, {"a": "theirs"}, f"project-{'0' * 16}")
    skill.archive("--import-memory", vault, "--global")
    assert held(skill) == ["the user's"]
    assert skill.archive("--import-memory", ours)["added_messages"] == 1
    skill.archive("--import-memory", theirs, code=2)
    assert "another project's" in bring(skill, vault)["warnings"][0]
    assert set(held(skill, "--all-projects")) == {"the user's", "ours"}
    ours.write_text("")
    assert bring(skill, vault / "projects" / key)["removed_messages"] == 1


@pytest.mark.parametrize("step", [700, 800], ids=["overlapping", "abutting"])
def test_a_secret_that_mempalace_cut_in_two_is_redacted(skill, step):
    words = " ".join(f"w{number}" for number in range(600))
    text = f"{words[: step - 12]} {SECRET} {words[step:]}"
    drawers = {start: text[start : start + 800] for start in range(0, len(text) - 800 + step, step)}
    bring(skill, stores.mempalace(skill.home, drawers, one_file=True))
    [joined] = held(skill)
    assert re.sub(r"\[REDACTED:[\w-]+\]", SECRET, joined) == text != joined


def test_drawers_that_ended_by_themselves_stay_apart(skill):
    bring(skill, stores.mempalace(skill.home, {"a": "> one\nanswer", "b": "> two\nanswer"}, one_file=True))
    assert held(skill) == ["> one\nanswer", "> two\nanswer"]


def test_mempalace_times_are_local(skill):
    bring(skill, stores.mempalace(skill.home, {"a": "x"}), env={"TZ": "JST-9"})
    assert skill.export()[0]["time"] == "2026-03-03T20:06:07.000Z"


def test_graphs_and_chats_read_as_sentences(skill):
    palace = database(
        skill.home / "knowledge_graph.sqlite3",
        """CREATE TABLE entities (id, name);
        CREATE TABLE triples (id, subject, predicate, object, valid_from, valid_to, extracted_at)""",
        entities=[("shop_api", "Shop API")],
        triples=[
            ("t1", "shop_api", "uses", "pg", None, None, TIME),
            ("t2", "shop_api", "on", "vm", "2024", "2025", TIME),
        ],
    )
    memori = database(
        skill.home / "app.db",
        stores.MEMORI,
        memori_process_attribute=[("a", "Answers billing questions", TIME)],
        memori_conversation=[("c1", "About tea", TIME, None), ("c2", None, TIME, None)],
        memori_conversation_message=[("m1", "user", "yes", TIME), ("m2", "assistant", "yes", TIME)],
        memori_subject=[(1, "user")],
        memori_predicate=[(2, "lives in")],
        memori_object=[(3, "Lisbon")],
        memori_knowledge_graph=[("k", 1, 2, 3, TIME)],
    )
    old = database(
        skill.home / "old.db",
        "CREATE TABLE chat_history (chat_id, user_input, ai_output, timestamp)",
        chat_history=[("c", "asked", "answered", TIME)],
    )
    assert bring(skill, palace, memori, old)["warnings"] == []
    assert {(message.get("speaker"), message["text"]) for message in skill.export()} == {
        *((None, text) for text in ("Shop API uses pg", "Shop API on vm (from 2024) (ended 2025)", "About tea")),
        *((None, text) for text in ("Answers billing questions", "user lives in Lisbon")),
        *[("user", "yes"), ("assistant", "yes"), ("user", "asked"), ("assistant", "answered")],
    }


def test_a_store_in_use_is_read_with_its_log(skill):
    path = stores.memori(skill.home, {"a": "checkpointed"})
    program = sqlite3.connect(path, isolation_level=None)
    program.execute("PRAGMA journal_mode = WAL")
    program.execute("INSERT INTO memori_entity_fact (uuid, content) VALUES ('b', 'in the log')")
    program.execute("BEGIN")
    program.execute("INSERT INTO memori_entity_fact (uuid, content) VALUES ('c', 'uncommitted')")
    bring(skill, path)
    program.close()
    assert held(skill) == ["checkpointed", "in the log"]


def test_a_store_that_cannot_be_read_loses_nothing_and_stops_no_other(skill):
    path = stores.mem0(skill.home, {"a": "kept"})
    bring(skill, path)
    database(path, "CREATE TABLE history (memory_id, event, text_of_a_later_version)")
    report = bring(skill, path, text_file(skill.home / "a.md", "other"), code=4)
    assert "mem0" in report["error"]
    assert "version" in report["error"]
    path.write_bytes(path.read_bytes()[:100] + b"\xff" * 8000)
    assert "damaged" in bring(skill, path, code=4)["error"]
    path.unlink()
    bring(skill, path, code=4)
    assert sorted(held(skill)) == ["kept", "other"]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.md", "# A".encode("utf-16"), "UTF-8"),
        ("a.md", "café".encode("cp1252"), "UTF-8"),
        ("a.png", b"\x89PNG", "known format"),
        ("chat.jsonl", b'{"role": "user", "content": "hello"}\n', "--session-file"),
    ],
)
def test_a_file_that_is_no_memory_is_an_error_and_creates_nothing(skill, name, content, cause):
    (skill.home / name).write_bytes(content)
    assert cause in bring(skill, skill.home / name, code=4)["error"]
    assert not skill.folder.parent.exists()


def test_one_bad_record_costs_one_record(skill):
    vault = stores.across(skill.home, {"a": "one"})
    odd = json.dumps({"id": "x", "scope": "global", "text": ["not", "text"]})
    vault.write_text(f'{{}}\n{vault.read_text()}\n{{broken\n{odd}\n{{"id": "y", "text": "two"}}\n')
    report = bring(skill, vault, stores.memori(skill.home, {"a": b"\0binary", "b": "three"}))
    assert (report["skipped_records"], sorted(held(skill))) == (4, ["one", "three", "two"])


def test_what_was_forgotten_stays_out(skill):
    path = stores.markdown(skill.project, {"A": "regrettable", "B": "fine"})
    bring(skill, path)
    skill.archive("--forget", skill.hits("regrettable")[0]["id"])
    assert bring(skill, path.rename(path.with_name("renamed.md")).parent)["added_messages"] == 1
    assert b"regrettabl" not in skill.stored_bytes()
    skill.archive("--forget-session", "renamed.md")
    text_file(skill.project / "renamed.md", "new text")
    assert "forgotten" in bring(skill, skill.project)["warnings"][0]
    assert held(skill) == []


@needs_faketime
def test_memory_expires_and_can_be_imported_anew(skill):
    text_file(skill.project / "AGENTS.md", "ephemeral")
    skill.archive("--import-memory")
    assert held(skill, days=32) == []
    skill.archive("--purge-only", days=32)
    assert b"ephemer" not in skill.stored_bytes()
    assert skill.archive("--import-memory", days=32)["added_messages"] == 1
    skill.archive("--purge-only", days=33)
    assert held(skill, days=33) == ["ephemeral"]


def test_edits_are_followed_after_the_project_has_moved(skill):
    text_file(skill.project / "AGENTS.md", "before")
    skill.archive("--import-memory")
    new = skill.project.rename(skill.home / "renamed")
    skill.archive("--move-project", skill.project, cwd=new)
    text_file(new / "AGENTS.md", "after")
    skill.archive("--import-memory", cwd=new)
    assert held(skill, cwd=new) == ["after"]


def test_only_the_command_imports_memory(skill):
    text_file(skill.project / "CLAUDE.md", "not by itself")
    assert skill.archive("--import-memory", env={"INFINITY_CONTEXT_NO_ARCHIVE": "1"})["status"] == "disabled"
    event = {"hook_event_name": "SessionStart", "source": "startup", "session_id": "s", "cwd": str(skill.project)}
    skill.archive()
    skill.run("session_to_sqlite", "--hook", "claude-code", "--import-memory", stdin=json.dumps(event))
    skill.run("session_to_sqlite", "--hook", "claude-code", stdin=json.dumps(event))
    assert held(skill, "--all-projects") == []


def test_memory_is_not_the_last_session(skill):
    skill.chat("the question", "the answer")
    bring(skill, text_file(skill.home / "a.md", "imported later"))
    brief = skill.run("search", "--brief").stdout
    assert "the question" in brief
    assert "imported later" not in brief


def test_a_store_of_many_batches_is_followed(skill):
    entries = {number: f"fact {number}" for number in range(9000)}
    bring(skill, stores.memori(skill.home, entries))
    del entries[10]
    report = bring(skill, stores.memori(skill.home, {**entries, 5000: "changed"}))
    assert (report["added_messages"], report["removed_messages"]) == (1, 2)
    assert held(skill) == list({**entries, 5000: "changed"}.values())


def test_memarys_folder_gives_its_chat_entities_and_personas_in_local_time(skill):
    folder = skill.home / "data"
    text_file(folder / "past_chat.json", json.dumps([{"role": "user", "content": "Who is Ada?"}]))
    text_file(folder / "entity_knowledge_store.json", json.dumps([{"entity": "Ada", "count": 2, "date": TIME}]))
    text_file(folder / "user_persona.txt", "A student")
    text_file(folder / "memory_stream.json", "[]")
    bring(skill, folder, env={"TZ": "EST5"})
    assert sorted(held(skill)) == ["A student", "Ada (mentions: 2)", "Who is Ada?"]
    assert "2026-03-04T10:06:07.000Z" in [message["time"] for message in skill.export()]


def test_a_teammate_gets_exported_notes_as_pending_ones_that_block_nothing(skill, tmp_path):
    quoted = "Run:\n```sh\n## Decision\nmake\n```"
    skill.archive("--note", quoted, "--type", "command", "--status", "active", "--global")
    skill.archive("--note", "Ask first", "--type", "decision", "--status", "active", "--when", "git push*", "--block")
    exported = skill.run("search", "--export", "markdown", "--role", "note").stdout
    other = Skill(tmp_path / "teammate")
    added = f"\nSee the wiki.\n\n```text\n{SECRET}\n```\n"
    (other.project / "NOTES.md").write_bytes(("\ufeff" + exported + added).replace("\n", "\r\n").encode())
    assert other.archive("--import-memory", "NOTES.md", "--dry-run")["pending_notes"] == 2
    assert not other.folder.exists()

    report = other.archive("--import-memory", "NOTES.md")
    assert (report["added_messages"], report["skipped_records"], len(report["warnings"])) == (2, 1, 3)
    notes = other.search("--notes")["notes"]
    assert [(each["type"], each["text"], each["status"], each["global"], each.get("guards")) for each in notes] == [
        ("decision", "Ask first", "pending", False, [{"when": "git push*", "block": False}]),
        ("command", quoted, "pending", False, None),
    ]
    other.archive("--set-status", "expired", notes[0]["id"])
    assert other.archive("--import-memory", "NOTES.md")["added_messages"] == 0
    assert [each["status"] for each in other.search("--notes")["notes"]] == ["pending", "expired"]
    assert not held(other) and SECRET.encode() not in other.stored_bytes()


def test_other_markdown_that_is_called_notes_is_memory(skill):
    bring(skill, text_file(skill.project / "NOTES.md", "# Notes\n\n## Build\n\n```text\nmake\n```\n"))
    assert len(held(skill)) == 1 and not skill.search("--notes")["notes"]
