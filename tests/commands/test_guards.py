"""Notes that act at a tool call."""

import json
import shutil
import subprocess
import sys

import pytest

from claude_session import ClaudeSession
from lib.core.projects import of_folder
from lib.ingest.guarded import Call
from support import ROOT, SCRIPTS

RULE = "Migrations are generated, so edit the models."
PATCH = "*** Begin Patch\n*** Update File: {}\n@@\n-a\n+b\n*** End Patch"


def guard(skill, pattern, *flags, text=RULE, status="active", **options):
    return skill.archive("--note", text, "--when", pattern, "--status", status, *flags, **options)


def event(skill, name, *flags, host="claude-code", env=None, **fields):
    payload = {"hook_event_name": name, "session_id": "s1", "cwd": str(skill.project), **fields}
    done = skill.run("session_to_sqlite", "--hook", host, *flags, stdin=json.dumps(payload), env=env)
    assert not done.stderr
    return done.stdout


def before(skill, command, *flags, tool="Bash", **fields):
    arguments = {"command": command} if isinstance(command, str) else command
    printed = event(skill, "PreToolUse", *flags, tool_name=tool, tool_input=arguments, **fields)
    return json.loads(printed)["hookSpecificOutput"] if printed else {}


def is_warning(reply):
    return reply.keys() == {"hookEventName", "additionalContext"} and RULE in reply["additionalContext"]


def is_denial(reply):
    return reply.get("permissionDecision") == "deny" and RULE in reply["permissionDecisionReason"]


@pytest.mark.parametrize(
    ("pattern", "command", "matches"),
    [
        ("git push*", "git push origin main", True),
        ("git push *", "git push", True),
        ("git push*", "make && cd api; git   push | tail", True),
        ("git push*", "A=1 sudo -u me /usr/bin/git push", True),
        ("git push*", "git -C api -c a=b push", True),
        ("git push*", "bash -lc 'git push'", True),
        ("git push*", 'echo "$(git pu"sh")"', True),
        ("git push*", "git \\\n  push", True),
        ("sudo *", "env A=1 sudo ls", True),
        ("*--force*", "git push --force", True),
        ("*prod.example*", "ssh prod.example.org", True),
        ("curl * | sh", "curl -s x |  sh", True),
        ("git push*", "echo git push", False),
        ("git push*", "git commit -m 'then; git push'", False),
        ("git push*", "cat <<END\ngit push\nEND", False),
        ("git * --force", "git status && rm --force", False),
        ("make", "make test", False),
        ("rm -R *", "rm -r x", False),
        ("migrations/*", "sed -i s/a/b/ migrations/app/1.py", True),
        ("migrations/*", "cd migrations && echo x > 1.py", True),
        ("migrations/*", "rm -r migrations", True),
        ("./migrations/", "touch migrations/1.py", True),
        ("**/migrations/*.py", "touch migrations/1.py", True),
        ("app/[id]/*", "touch app/[id]/page.tsx", True),
        ("v[12].sql", "touch v2.sql", True),
        ("*.lock", "rm web/yarn.lock", True),
        ("*.lock", "cat yarn.lock; git add yarn.lock", False),
        ("**/migrations/*", "ls app/migrations/", False),
        ("migrations/*", "cat migrations/1.py", False),
        ("migrations/*", "touch vendor/migrations/1.py", False),
        ("*.py", "touch ../other/1.py", False),
        ("/etc/*", "echo x >> /etc/hosts", True),
    ],
)
def test_what_a_glob_matches(tmp_path, pattern, command, matches):
    call = Call("Bash", {"command": command}, str(tmp_path))
    assert call.matches(pattern, of_folder(str(tmp_path)).id) is matches
    assert call.matches(pattern, None) or not matches


@pytest.mark.parametrize("host", ["claude-code", "codex", "qwen-code"])
def test_only_block_denies_and_it_does_so_every_time(skill, host):
    guard(skill, "migrations/*")
    assert is_warning(before(skill, "touch migrations/1.py", host=host))
    assert guard(skill, "migrations/*", "--block")["guards"] == [{"when": "migrations/*", "block": True}]
    assert all(is_denial(before(skill, 'touch mig"rations"/1.py', host=host)) for _ in range(2))
    assert not before(skill, "touch models.py", host=host)


def test_edits_and_patches_count_and_reads_do_not(skill):
    guard(skill, "migrations/*", "--block")
    path = str(skill.project / "migrations" / "1.py")
    assert is_denial(before(skill, {"file_path": path, "old_string": "a"}, tool="Edit"))
    assert is_denial(before(skill, PATCH.format("migrations/1.py"), tool="apply_patch", host="codex"))
    assert not before(skill, {"file_path": path}, tool="Read")
    assert not before(skill, {"file_path": str(skill.project / "a.md"), "content": path}, tool="Write")


def test_a_warning_comes_once_between_compactions_in_each_context(skill):
    guard(skill, "make*")
    assert is_warning(before(skill, "make"))
    assert not before(skill, "make test")
    assert is_warning(before(skill, "make", session_id="s2"))
    assert is_warning(before(skill, "make", agent_id="helper"))
    event(skill, "SessionStart", source="resume")
    assert not before(skill, "make")
    for name, fields in (("SessionStart", {"source": "compact"}), ("PreCompact", {})):
        event(skill, name, **fields)
        assert is_warning(before(skill, "make"))
        assert not before(skill, "make")
    assert not before(skill, "make", session_id="s2")


def test_warnings_that_do_not_fit_come_with_the_next_call(skill):
    for letter in "甲乙":
        guard(skill, "make", text=letter * 2000)
    assert [before(skill, "make").get("additionalContext", " ")[-1] for _ in range(3)] == ["甲", "乙", " "]


def test_a_guard_acts_only_while_its_note_is_active(skill):
    report = skill.archive("--note", RULE, "--when", "make*", "--block")
    assert report["note_status"] == "pending" and "does nothing" in report["warnings"][0]
    assert not before(skill, "make")
    assert "blocks `make*`" in skill.run("search", "--notes").stdout
    guard(skill, "make", text="An active one that matches too.")
    assert "permissionDecision" not in before(skill, "make")
    skill.archive("--set-status", "active", report["id"])
    assert is_denial(before(skill, "make"))
    skill.archive("--set-status", "archived", report["id"])
    assert not before(skill, "make")


def test_writing_a_guard_says_when_no_host_would_apply_it(skill):
    assert "--setup" in guard(skill, "make")["warnings"][0]
    skill.archive("--setup", "claude-code", "--apply")
    assert guard(skill, "make")["warnings"] == []
    [group] = json.loads((skill.home / ".claude/settings.json").read_text())["hooks"]["PreToolUse"]
    assert {"Bash", "Edit", "Write"} < set(group["matcher"].split("|"))


def test_an_active_note_gains_a_guard_only_with_approval(skill):
    skill.archive("--note", RULE, "--status", "active")
    guard(skill, "make*", "--block", status="pending", code=2)
    assert not before(skill, "make")
    guard(skill, "make*", "--block")
    assert [each["when"] for each in guard(skill, "just*")["guards"]] == ["make*", "just*"]


def test_another_projects_guard_never_fires_and_a_global_one_does(skill):
    inner, other = skill.project / "inner", skill.home / "other"
    for folder in (inner, other):
        folder.mkdir()
    guard(skill, "make*", "--block")
    assert not before(skill, "make", cwd=str(inner)) and not before(skill, "make", cwd=str(other))
    guard(skill, "src/*", "--block", "--global")
    assert is_denial(before(skill, "touch src/a", cwd=str(other)))


def test_a_session_keeps_its_guards_wherever_it_has_gone(skill):
    session = ClaudeSession(skill).say("one", "two")
    guard(skill, "db/*", "--when", "make", "--block")
    about = {"session_id": session.env["CLAUDE_CODE_SESSION_ID"], "transcript_path": str(session.path)}
    assert is_denial(before(skill, "touch 1.sql", cwd=str(skill.project / "db"), **about))
    skill.archive()
    assert is_denial(before(skill, "make", cwd=str(skill.home), **about))


def test_paths_count_from_a_worktree_and_through_a_link_to_the_project(skill):
    (skill.project / ".git").mkdir()
    tree = skill.project / ".claude" / "worktrees" / "a"
    tree.mkdir(parents=True)
    (tree / ".git").write_text(f"gitdir: {skill.project}/.git/worktrees/a\n")
    (skill.home / "link").symlink_to(skill.project)
    guard(skill, "db/*", "--block")
    assert all(is_denial(before(skill, "touch db/1", cwd=str(each))) for each in (tree, skill.home / "link"))


def test_a_failure_lets_the_call_through_and_is_recorded(skill):
    [path] = guard(skill, "make*", "--block")["databases"]
    assert not before(skill, ["make"]) and not before(skill, None)
    with open(path, "r+b") as file:
        file.write(b"damage" * 9)
    assert not before(skill, "make")
    assert "damaged" in (skill.folder.parent / "hook-failure-claude-code.json").read_text()


def test_under_the_off_switch_guards_act_and_nothing_is_written(skill):
    guard(skill, "make*")
    stored = skill.stored_bytes()
    assert is_warning(before(skill, "make", env={"INFINITY_CONTEXT_NO_ARCHIVE": "1"}))
    assert skill.stored_bytes() == stored


def test_a_guard_is_erased_and_merged_with_its_note(skill):
    note = guard(skill, "zebra*", "--block")
    (skill.home / "backup.jsonl").write_text(skill.run("search", "--export", "jsonl").stdout)
    for backup in (skill.home / "backup.jsonl", note["databases"][0]):
        shutil.rmtree(skill.home / "new", ignore_errors=True)
        skill.archive("--session-file", backup, "--output-dir", skill.home / "new")
        assert is_denial(before(skill, "zebra", "--output-dir", skill.home / "new"))
    skill.archive("--forget", note["id"])
    assert b"zebra" not in skill.stored_bytes() and not before(skill, "zebra")


@pytest.mark.parametrize(
    ("flags", "code"),
    [
        (["--when", "a"], 2),
        (["--note", "a", "--block"], 2),
        (["--note", "a", "--when", " "], 2),
        (["--note", "a", "--when", "*.{js,ts}"], 2),
        (["--note", "a", "--when", "mysql -u app -p" + "Vq7mZk2" + "Rw9tLp4x"], 3),
    ],
)
def test_a_bad_guard_is_refused(skill, flags, code):
    skill.archive(*flags, code=code)
    assert not skill.folder.exists()


@pytest.mark.parametrize("archive", ["none", "guarded", "format 1"])
def test_a_call_that_matches_nothing_loads_little_and_writes_nothing(skill, archive):
    if archive == "guarded":
        guard(skill, "git push*", "--when", "migrations/*")
    elif archive == "format 1":
        shutil.copytree(ROOT / "tests/fixtures/format-1/archive", skill.folder)
        next(skill.folder.glob("*.db")).rename(skill.folder / f"p-{of_folder(str(skill.project)).id % 2**64:016x}.db")
    stored = skill.stored_bytes()
    call = {"tool_name": "Bash", "tool_input": {"command": "git status", "timeout": 5}}
    payload = json.dumps({"hook_event_name": "PreToolUse", "session_id": "s", "cwd": str(skill.project), **call})
    command = [sys.executable, "-S", "-X", "importtime", SCRIPTS / "session_to_sqlite.py", "--hook", "codex"]
    done = subprocess.run(command, input=payload, env=skill.env, capture_output=True, text=True, check=True)
    loaded = {line.split()[-1] for line in done.stderr.splitlines()}
    assert "lib.archive.guards" in loaded and not loaded & {"re", "json", "lib.cli.hook", "lib.sources"}
    assert not done.stdout and skill.stored_bytes() == stored
