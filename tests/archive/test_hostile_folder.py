"""Links, special files, other owners and a careless umask, met as a user other than root."""

import json
import os
import resource
import stat
from functools import partial

import pytest

from faults import CLEAN_UP, WRITER, assert_clear, expected_marks, marks, run_hook, session_id, transcript

MARKER = ".infinity-context-archive"
PLANTS = {
    "link": lambda path, target: path.symlink_to(target),
    "dangling link": lambda path, target: path.symlink_to(target.with_name("not-there")),
    "fifo": lambda path, target: os.mkfifo(path),
    "folder": lambda path, target: path.mkdir(),
}
needs_root = pytest.mark.skipif(os.geteuid(), reason="only root can give a file to another user")


def mode(path):
    return stat.S_IMODE(path.lstat().st_mode)


def snapshot(folder):
    return {path: (mode(path), path.is_file() and path.read_bytes()) for path in [folder, *folder.rglob("*")]}


@pytest.fixture
def outside(user):
    """A folder that no run may change. It holds another project's archive file."""
    folder = user.home / "outside"
    source = transcript(user, "private", 2, project=user.home / "client")
    user.archive("--session-file", source, "--output-dir", folder)
    for path in folder.iterdir():
        path.chmod(0o644)
    before = snapshot(folder)
    yield next(folder.glob("*.db"))
    assert snapshot(folder) == before


def test_these_tests_do_not_run_as_root(user):
    user.chat("hello")
    assert user.folder.stat().st_uid != 0


@pytest.mark.parametrize("side", ["", "-journal"])
@pytest.mark.parametrize("plant", PLANTS)
def test_what_is_planted_as_an_archive_file_is_refused_and_the_others_are_used(user, outside, plant, side):
    user.archive("--session-file", transcript(user, "first", 2), "--session-key", "first")
    transcript(user, "first", 2, first=2)
    transcript(user, "kept", 2)
    path = next(user.folder.glob("first-*.db"))
    path = path.with_name(path.name + side)
    path.unlink(missing_ok=True)
    PLANTS[plant](path, outside)
    report = user.archive(code=3)
    assert path.name in report["error"]
    assert_clear(report["error"])
    assert report["added_messages"] == 2
    answer = user.search("lighthouse")
    assert marks(answer["hits"]) == expected_marks(kept=2)
    assert path.name in answer["warnings"][0]
    assert path.name in user.run(WRITER, "--dry-run", code=None).stdout
    assert path.name in user.run(*CLEAN_UP).stdout
    assert path.name in user.run("secure_fs", "--fix", code=3).stdout
    assert os.path.lexists(path)


@pytest.mark.parametrize("name", ["ledger.sqlite", MARKER])
@pytest.mark.parametrize("plant", PLANTS)
def test_what_is_planted_as_the_ledger_or_the_marker_stops_writers(user, outside, plant, name):
    user.archive("--session-file", transcript(user, "kept", 2))
    (user.folder / name).unlink()
    PLANTS[plant](user.folder / name, outside.with_name(name))
    transcript(user, "kept", 2, first=2)
    assert_clear(user.archive(code=3)["error"])
    answer = user.search("lighthouse")
    assert marks(answer["hits"]) == expected_marks(kept=2)
    assert name == MARKER or name in answer["warnings"][0]
    user.run("secure_fs", "--fix", code=3)


@pytest.mark.parametrize("plant", ["link", "folder"])
def test_a_false_marker_does_not_get_a_folder_adopted(user, outside, plant):
    folder = user.home / "documents"
    folder.mkdir()
    folder.chmod(0o755)
    PLANTS[plant](folder / MARKER, outside.with_name(MARKER))
    before = snapshot(folder)
    user.archive("--session-file", transcript(user, "kept", 2), "--output-dir", folder, code=3)
    user.run(*CLEAN_UP, "--archive-dir", folder, code=3)
    assert snapshot(folder) == before


def test_the_archive_folder_itself_may_be_a_link(user):
    (user.home / "disk").mkdir()
    user.folder.parent.mkdir()
    user.folder.symlink_to(user.home / "disk")
    user.chat("the lighthouse")
    assert len(user.hits("lighthouse")) == 1
    assert mode(user.home / "disk") == 0o700


@needs_root
@pytest.mark.parametrize("marked", [False, True])
def test_a_folder_of_someone_elses_is_refused_though_it_is_writable(user, marked):
    folder = user.home / "theirs"
    folder.mkdir()
    folder.chmod(0o777)
    if marked:
        (folder / MARKER).touch()
    user.others = {folder, folder / MARKER}
    before = snapshot(folder)
    report = user.archive("--session-file", transcript(user, "kept", 2), "--output-dir", folder, code=3)
    assert "another user" in report["error"]
    user.run("secure_fs", "--fix", "--archive-dir", folder, code=3)
    assert snapshot(folder) == before


@needs_root
@pytest.mark.parametrize("permissions", [0o600, 0o666])
def test_a_file_of_someone_elses_is_not_written(user, permissions):
    user.archive("--session-file", transcript(user, "kept", 2))
    path = next(user.folder.glob("*.db"))
    os.chown(path, 0, 0)
    path.chmod(permissions)
    user.others = {path}
    before = path.read_bytes()
    transcript(user, "kept", 2, first=2)
    assert "another user" in user.archive(code=3)["error"]
    assert "another user" in user.run("secure_fs", "--fix", code=3).stdout
    assert (path.read_bytes(), mode(path)) == (before, permissions)


def test_a_folder_that_cannot_be_entered_gives_a_message(user):
    user.archive("--session-file", transcript(user, "kept", 2))
    user.folder.chmod(0)
    try:
        for command in ([WRITER], ["search", "--json", "lighthouse"], ["cleanup", "--json"], ["secure_fs", "--json"]):
            assert "No permission" in json.loads(user.run(*command, code=3).stdout)["error"]
    finally:
        user.folder.chmod(0o700)


def test_a_file_that_cannot_be_read_gives_a_message_and_is_mended(user):
    user.archive("--session-file", transcript(user, "kept", 2))
    next(user.folder.glob("*.db")).chmod(0)
    assert "secure_fs.py --fix" in user.search("lighthouse", code=3)["error"]
    user.run("secure_fs", "--fix")
    assert len(user.hits("lighthouse")) == 2


def test_with_a_umask_of_0_everything_is_owner_only_from_the_start(user):
    """A limit on file size fails the run early, which leaves files as they were when they were made."""
    source = transcript(user, "kept", 2)
    user.archive(umask=0, code=5, preexec_fn=partial(resource.setrlimit, resource.RLIMIT_FSIZE, (0, 0)))
    assert {mode(path) for path in user.folder.iterdir()} == {0o600}
    user.archive(umask=0)
    user.archive("--forget", user.export()[0]["id"], umask=0)
    user.run(WRITER, "--hook", "claude-code", stdin=f"not JSON {source}", umask=0)
    made = [user.folder.parent, *user.folder.parent.rglob("*")]
    assert len(made) == 6  # two folders, the marker, the ledger, the archive file and the hook's failure
    assert all(mode(path) == (0o700 if path.is_dir() else 0o600) for path in made)


@pytest.fixture(params=["fifo", "device"])
def special(request, user):
    """Reading either would never end."""
    path = user.home / "special.jsonl"
    if request.param == "fifo":
        os.mkfifo(path)
        yield path
    else:
        terminal = os.openpty()
        path.symlink_to(os.ttyname(terminal[1]))
        yield path
        for descriptor in terminal:
            os.close(descriptor)


def test_a_special_file_as_input_is_refused(user, special):
    assert "not a regular file" in user.archive("--session-file", special, code=4)["error"]
    assert not user.folder.parent.exists()
    assert_clear(user.search("lighthouse", "--db", special, code=4)["error"])
    assert_clear(user.archive("--redact-file", special, "--allow-dir", user.home, code=None)["error"])
    rules = {"INFINITY_CONTEXT_REDACT_RULES": str(special)}
    assert "not a regular file" in user.archive(env=rules, code=2)["error"]
    run_hook(user, special)


def test_a_special_file_among_transcripts_costs_only_itself(user, special):
    source = transcript(user, "kept", 2)
    special.rename(source.with_name(f"{session_id('special')}.jsonl"))
    assert "not a regular file" in user.archive()["warnings"][0]
    assert user.archive("--session-file", source.parent)["sessions"] == 1
    assert len(user.hits("lighthouse", env={"CLAUDE_CODE_SESSION_ID": session_id("special")})) == 2


def test_more_archive_files_than_a_process_may_open_at_first(user):
    """macOS starts with a limit of 256, and OpenClaw has a file for each chat."""
    for number in range(40):
        transcript(user, f"chat{number}x", 1, project=user.home / str(number))
    limits = 32, resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    few = {"preexec_fn": partial(resource.setrlimit, resource.RLIMIT_NOFILE, limits)}
    assert user.archive("--all-projects", **few)["added_messages"] == 40
    assert not user.archive("--all-projects", **few)["warnings"]
    assert len(user.export("--db", *user.folder.glob("*.db"), **few)) == 40
    user.archive("--forget", user.export("--all-projects", **few)[39]["id"], **few)


@pytest.mark.parametrize("name", ["it's 100% #1?", "caf\udce9"], ids=["punctuation", "not UTF-8"])
def test_an_odd_folder_name_does_not_stop_erasing(user, name):
    user.folder = user.home / name / "archive"
    try:
        user.folder.parent.mkdir()
    except OSError:
        pytest.skip("this file system takes only UTF-8 names")
    user.env["INFINITY_CONTEXT_HOME"] = str(user.folder.parent)
    user.archive("--session-file", transcript(user, "kept", 2))
    user.archive("--forget", user.export()[1]["id"])
    assert b"keptmark1" not in user.stored_bytes()
