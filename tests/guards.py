#!/usr/bin/env python3
"""Takes out each guard of a promise, in a copy of the project, and checks that its test then fails.

Run it with the Python that tests/run set up: .venv/bin/python tests/guards.py
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# By the promise's number in references/privacy.md: a file, the guard in it, what replaces that, and the test.
GUARDS = [
    (1, "archive/folder.py", "os.mkdir(path, 0o700)", "os.mkdir(path)", "owner_only_from_the_moment"),
    (1, "archive/folder.py", "os.O_EXCL, 0o600", "os.O_EXCL, 0o666", "owner_only_from_the_moment"),
    (1, "core/permissions.py", "    return is_owner_only(path)", "    return True", "permissions_do_not_hold"),
    (1, "archive/folder.py", "self._remove_created()", "pass", "permissions_do_not_hold"),
    (1, "archive/folder.py", "            refuse_unmarked(self.path)", "", "never_adopted"),
    (2, "cleaning.py", "self.redactor.redact(without_own_output(text))", "text, 0", "no_planted_secret"),
    (2, "redaction/engine.py", "spans += bared.find(view, cue)", "pass", "what_a_command_prints"),
    (2, "redaction/context.py", "spans += private.find(view)", "pass", "marked_private"),
    (2, "redaction/user_patterns.py", "ITIMER_VIRTUAL, seconds)", "ITIMER_VIRTUAL, 0)", "never_end_is_stopped"),
    (2, "redaction/user_rules.py", "key in seen and", "False and", "silently_not_match"),
    (2, "ingest/placement.py", "cleaner.label(transcript.path)", "transcript.path", "no_planted_secret"),
    (2, "ingest/placement.py", "stem_for(cleaner.label(", "stem_for(str(", "secret_in_a_session_key"),
    (3, "archive/writer.py", " or (message.id, session) in placed", "", "outlives_its_source"),
    (3, "sources/containers/jsonl.py", "== fingerprint", ">= 0", "same_length_is_read_again"),
    (1, "core/permissions.py", "if macos.grants_access(path)", "if False", "inherited_access_list"),
    (3, "archive/folder.py", "                self._part_from_backup()", "", "hard_link_backup"),
    (3, "archive/folder.py", "return bool(names) and all(", "return False and all(", "lost_marker"),
    (4, "archive/ledger.py", 'f"day < {first_kept_day(days)}"', '"1"', "clock_that_is_ahead"),
    (4, "archive/retention.py", "THEN {written} ELSE", "THEN day ELSE", "clock_that_is_behind"),
    (
        5,
        "archive/ledger.py",
        "UNION ALL SELECT 1 FROM withheld_sessions WHERE key IN ({listed})",
        "",
        "off_switch_stays",
    ),
    (5, "archive/ledger.py", ' | self._among("barred", ids)', "", "fork_of_a_forgotten"),
    (5, "ingest/selection.py", "any(not placed.chat for placed in new)", "False", "what_its_parent_said_after"),
    (5, "ingest/chats.py", "under_any_name or self._is_barred(chat)", "under_any_name", "download_of_a_forgotten"),
    (5, "commands/job.py", "copies.adopt(self.folder, self.ledger)", "[]", "sync_tools_copy"),
    (5, "ingest/placement.py", "self.is_project_barred(ledger) or ", "", "goes_with_its_name"),
    (5, "commands/forget_project.py", "job.ledger.erase_names(", "bool(", "goes_with_its_name"),
    (
        5,
        "ingest/backups.py",
        "any(map(ledger.keeps_project_out",
        "all(map(ledger.keeps_project_out",
        "under_another_path",
    ),
    (8, "ingest/renames.py", "            if old.id in former:", "            if True:", "not_told_its_name"),
    (4, "archive/postings.py", "file.where(query)", "query.sql()", "expired_text_neither_shows"),
    (4, "archive/reader.py", "m.day >= {first_kept_day(self.retention_days)}", "1", "not_shown_even_before"),
    (4, "archive/retention.py", "ledger.expire(row[1:] for row in page)", "pass", "expired_text_never_returns"),
    (4, "commands/archive.py", "job.sweep()", "()", "purges_other_projects"),
    (4, "commands/purge.py", "job.ledger.set_folder_retention(job.days)", "pass", "holds_for_the_folder"),
    (
        4,
        "archive/retention.py",
        "ledger.expire(database.rows",
        "list(database.rows",
        "cleanup_deleted_is_not_archived_again",
    ),
    (5, "archive/retention.py", "index.drop_deleted_words(database)", "pass", "in_no_byte_and_does_not_return"),
    (5, "archive/retention.py", "index.match_splitter(database)", "pass", "another_word_splitter"),
    (5, "archive/index.py", "len(structure) > _LONGEST_STRUCTURE", "False", "years_of_daily_purges"),
    (
        6,
        "archive/database.py",
        "PRAGMA secure_delete = ON",
        "PRAGMA journal_mode = OFF",
        "no_room_to_grow or a_full_disk",
    ),
    (6, "archive/ledger.py", "            self.make_sweep_due()", "", "after_a_killed_forget"),
    (7, "sources/programs/claude_code_records.py", " and not may_imitate", "", "imitates_the_host"),
    (7, "sources/programs/claude_code_records.py", 'elif tool == "question"', "elif True", "imitates_the_host"),
    (7, "sources/programs/claude_code_rewinds.py", 'state["strayed"] = True', "pass", "undoes_every_turn_after"),
    (
        7,
        "sources/programs/claude_code_rewinds.py",
        "uuid in prompts and uuid not in standing",
        "uuid not in standing",
        "parallel_calls_undo_nothing",
    ),
    (7, "sources/programs/gemini.py", 'result.tool == "ask_user" and ', "", "wording_stays_output"),
    (7, "sources/programs/copilot.py", "message.failed and ", "", "wording_stays_output"),
    (7, "sources/programs/dsh.py", "if is_answer and ", "if ", "wording_stays_output"),
    (7, "sources/branches.py", 'reading.state["went_back"] = True', "pass", "finds_the_same_turn_undone"),
    (7, "sources/programs/chat.py", "if not re.search(_PART_TYPES, kind)", "if False", "refused_by_name"),
    (7, "sources/programs/codex_records.py", "if self._is_automatic", "if False", "runs_for_itself"),
    (7, "sources/programs/codex_records.py", "if self._needs_turn:", "if False:", "from_the_start_of_its_turn"),
    (7, "sources/programs/codex_records.py", " and not is_models", "", "a_goal_is_the_users"),
    (7, "sources/programs/codex_undone.py", "-1) >= end", "-1) >= 0", "an_edited_prompt_undoes"),
    (7, "sources/transcript.py", "self.skipped += 1", "pass", "one_bad_record"),
    (7, "sources/containers/jsonl.py", 'if fault and not line.endswith(b"\\n")', "if False", "where_runs_fall"),
    (
        7,
        "sources/containers/jsonl.py",
        "readline(MAX_RECORD_BYTES + 1)",
        "readline()",
        "over_the_size_limit or no_line_end",
    ),
    (8, "recall/library.py", "open_folder(self.folder, *scope)", "open_folder(self.folder)", "one_name_stay_apart"),
    (8, "hosts/failures.py", "if is_own else", "if True else", "cause_shows_only_in_its_project"),
    (8, "hosts/events.py", "not in _HERMES_OWNER_PLATFORMS", "is None", "never_in_its_gateway"),
    (8, "hosts/approval.py", "word.startswith(WIDENING_FLAGS)", "False", "spared_a_prompt"),
    (8, "hosts/wiring/permissions.py", '"ask", f"', '"other", f"', "a_wider_one_asks"),
    ("ranking", "recall/search/scoring.py", "if each.is_undone:", "if False:", "found_marked_and_lower"),
    ("ranking", "recall/search/ranker.py", " and not hit.message.undone", "", "first_page_but_does_not_lead"),
]


def outcome(copy, test):
    """pytest's exit code: 0 if it passed, 1 if it failed."""
    command = [sys.executable, "-B", "-m", "pytest", "-x", "-k", test]
    env = {"HOME": str(copy), "PATH": os.environ["PATH"], "LANG": "C.UTF-8"}
    return subprocess.run(command, cwd=copy, env=env, capture_output=True).returncode


def unnoticed(copy):
    if outcome(copy, " or ".join(guard[-1] for guard in GUARDS)):
        sys.exit("The tests fail with every guard in place.")
    for promise, name, guard, replacement, test in GUARDS:
        path = copy / "scripts" / "lib" / name
        source = path.read_text(encoding="utf-8")
        path.write_text(source.replace(guard, replacement), encoding="utf-8")
        noticed = guard in source and outcome(copy, test) == 1
        path.write_text(source, encoding="utf-8")
        print("noticed" if noticed else "NOT NOTICED", promise, name, guard.strip(), flush=True)
        yield not noticed


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(ROOT, Path(scratch) / "project", ignore=shutil.ignore_patterns(".*", "__pycache__"))
        sys.exit(sum(unnoticed(copy)))
