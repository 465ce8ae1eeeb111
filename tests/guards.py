#!/usr/bin/env python3
"""Takes out each guard of a promise, in a copy of the project, and checks that its test then fails.

.venv/bin/python tests/guards.py [WORD...]    only the guards whose file or test has one of the words
"""

import os
import re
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
    (
        2,
        "ingest/cleaning.py",
        "self.redactor.redact(without_own_output(text), cue, learn)",
        "text, 0",
        "no_planted_secret",
    ),
    (2, "redaction/engine.py", "spans += bared.find(view, cue)", "pass", "what_a_command_prints"),
    (2, "redaction/context.py", "spans += private.find(view)", "pass", "marked_private"),
    (2, "redaction/user_patterns.py", "ITIMER_VIRTUAL, seconds)", "ITIMER_VIRTUAL, 0)", "never_end_is_stopped"),
    (2, "redaction/user_rules.py", "key in seen and", "False and", "silently_not_match"),
    (2, "ingest/placement.py", "cleaner.label(transcript.path)", "transcript.path", "no_planted_secret"),
    (2, "ingest/placement.py", "stem_for(cleaner.label(", "stem_for(str(", "secret_in_a_session_key"),
    (2, "ingest/cleaning.py", "secrets.remove_from(m.text)", "m.text, 0", "after_the_message_that_named_it"),
    (
        2,
        "ingest/cleaning.py",
        "= self.text(message.text, message.cue,",
        '= self.text(message.text, "",',
        "with_its_call",
    ),
    (2, "ingest/intake.py", "relearn(family, self._learn)", "False", "live_tail_knows_what_the_archived"),
    (2, "ingest/intake.py", "if self._must_scrub:", "if False:", "reaches_back_over_many_batches"),
    (2, "ingest/families.py", "lineage(host_key, parents)", "[host_key]", "wherever_and_whenever"),
    (2, "archive/texts.py", 'if place and table != "messages"', "if False", "titles_and_commits_lose_it_too"),
    (2, "ingest/live_tail.py", "if part.scrub:", "if False:", "hidden_in_the_archived_part"),
    (
        2,
        "ingest/cleaning.py",
        "line if line in cleaned else self.detail(line, secrets)",
        "line",
        "test_they_are_redacted",
    ),
    (2, "ingest/intake.py", "cleaner.detail(value, secrets)", "value", "test_they_are_redacted"),
    (
        2,
        "ingest/families.py",
        "task.fills_gaps and is_upgraded is not None and",
        "False and",
        "secrets_and_facts_are_put_right",
    ),
    (2, "commands/re_redact.py", "if secrets.values:", "if False:", "actions_come_from_the_stored_text"),
    (5, "archive/writer.py", " if fact[1] not in gone]", "]", "erased_with_their_message_and_stay_out"),
    (5, "commands/upgrade.py", "task.may_extend = False", "pass", "nothing_that_was_said_since"),
    (9, "ingest/intake.py", "self._has_advanced and self.is_past_deadline()", "False", "a_late_hook_commits"),
    (9, "ingest/intake.py", "self.is_hurried and is_costly", "False and is_costly", "a_costly_message_waits"),
    (2, "ingest/intake.py", "if task.corrects or not (", "if not (", "too_costly_for_the_hook_that_upgrades"),
    (4, "ingest/live_tail.py", "if session in self._in_use", "if True", "naming_another_session"),
    (9, "commands/upgrade.py", "1 if intake.is_hurried", "1 if False", "upgrades_some_more"),
    (2, "commands/pipeline.py", "self._passed_over += batch", "pass", "expired_start_of_several_batches"),
    (9, "commands/catch_up.py", "if could_write and not", "if not", "could_not_write_leaves"),
    (9, "ingest/families.py", "is_waiting and not is_hurried", "False", "a_costly_message_waits"),
    (9, "ingest/costs.py", "* step > _MOST_SECRETS * _SAMPLE", "< 0", "a_dump_of_secrets_waits"),
    (9, "ingest/costs.py", "len(secrets.values) > _MOST_SECRETS", "False", "recalls_only_the_start_of_a_dump"),
    (2, "commands/note.py", "without_session_secrets(cleaned, job.cleaner)", "cleaned, 0", "a_note_that_quotes_it"),
    (2, "ingest/actions/__init__.py", 'started.get("cue", result.cue)', "result.cue", "a_slow_command"),
    (2, "ingest/identify.py", "self._actions.relayed_cue(action)", '""', "prints_it_to_its_output_file"),
    ("damage", "archive/reader.py", "database.value(_MISFILED_SESSION)", "False", "disagrees_with_its_index"),
    (9, "commands/event.py", "if event.starts and", "if False and", "this_projects_other_sessions"),
    (3, "archive/writer.py", " if (entry.id, session) not in placed]", "]", "outlives_its_source"),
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
    (5, "commands/job.py", "copies.adopt(folder, self.ledger)", "[]", "sync_tools_copy"),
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
    (5, "archive/index.py", "len(structure) > _LONGEST_STRUCTURE", "False", "levels_are_bounded"),
    (
        6,
        "archive/database.py",
        "PRAGMA secure_delete = ON",
        "PRAGMA journal_mode = OFF",
        "no_room_to_grow or a_full_disk",
    ),
    (6, "archive/ledger.py", "sessions)\n            self.make_sweep_due()", "sessions)", "after_a_killed_forget"),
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
    (8, "recall/scope.py", "open_folder(self.folder, *wanted)", "open_folder(self.folder)", "one_name_stay_apart"),
    (8, "recall/export/page/notes.py", "[] if filters.arguments else ", "", "holds_nothing_else"),
    (8, "recall/export/page/notes.py", ", query=filters.query", "", "rejected_note_is_on_no_page"),
    (8, "recall/export/page/sessions.py", " if deed.id in counted", "", "holds_nothing_else"),
    (8, "recall/export/page/blocks.py", '.replace("<", ', '.replace("<<", ', "holds_text_as_data"),
    (8, "hosts/failures.py", "if is_own else", "if True else", "cause_shows_only_in_its_project"),
    (8, "hosts/events.py", "not in _HERMES_OWNER_PLATFORMS", "is None", "never_in_its_gateway"),
    (8, "hosts/approval.py", "word.startswith(WIDENING_FLAGS)", "False", "spared_a_prompt"),
    (8, "hosts/wiring/permissions.py", '"ask", f"', '"other", f"', "a_wider_one_asks"),
    ("ranking", "recall/search/sieve.py", "if done < tied and", "if False and", "left_out_older_matches"),
    ("ranking", "recall/search/corpus.py", "if is_cut:", "if False:", "did_not_look_inside_every_word"),
    ("ranking", "recall/search/scoring.py", "if each.is_undone:", "if False:", "found_marked_and_lower"),
    ("ranking", "recall/search/ranker.py", " and not hit.message.undone", "", "first_page_but_does_not_lead"),
    (8, "recall/answer.py", "stays=True", "stays=False", "does_not_leave_its_project"),
    ("views", "archive/query.py", "Query(undone=False)", "Query()", "undone_turn_leaves_the_outline"),
    ("brief", "recall/brief/layout.py", "MOST_BYTES = 9000", "MOST_BYTES = 90000", "the_limit_is_in_bytes"),
    ("brief", "recall/brief/words.py", "Query(roles=[role]) & STANDING", "Query(roles=[role])", "taken_back_is_left"),
    ("brief", "recall/brief/words.py", " and not _has_paste(text):", ":", "paste_keeps_what_was_typed"),
    ("brief", "recall/brief/plan.py", 'result.outcome == "ok" and (', "result.outcome and (", "plan_that_was_approved"),
    ("brief", "recall/brief/previous.py", "if likeness > best_likeness:", "if not best:", "only_of_its_own_branch"),
    ("brief", "recall/brief/compose.py", 'self.occasion == "clear"', "False", "session_that_just_ended"),
    ("actions", "ingest/actions/outcome.py", 'expected["kind"] != "run"', "False", "what_a_file_says_is_no"),
    ("actions", "ingest/actions/outcome.py", " or re.search(_VERDICT, text)", "", "where_the_exit_code_is_hidden"),
    ("views", "recall/work.py", '["failed", "rejected"]', "[]", "card_tells_what_a_session_did"),
    ("views", "recall/views/cards.py", " and deed.turn in chosen", "", "does_not_credit_a_branch"),
    ("views", "recall/views/fixes.py", ' and run.result.outcome == "ok" and waiting', "", "between_the_first_failure"),
    ("views", "recall/views/mistakes.py", " and not failed_tests(result.text)", "", "bug_being_fixed"),
    ("views", "recall/views/mistakes.py", " and not changes(self._scope, between)", "", "only_after_an_edit"),
    ("guards", "commands/guard.py", " in met if trigger.blocks]", " in met]", "only_block_denies"),
    ("guards", "commands/guard.py", 'Query(status="active")', "Query()", "only_while_its_note_is_active"),
    ("guards", "commands/guard.py", "folder, project.id, GLOBAL.id)", "folder)", "guard_never_fires"),
    ("guards", "archive/guards.py", "return is_first", "return True", "once_between_compactions_in"),
    ("guards", "commands/guard.py", "guards.forget_showings(ledger, session)", "pass", "once_between_compactions_in"),
    ("guards", "commands/note.py", 'and change[1] != "active":', "and False:", "gains_a_guard_only_with_approval"),
    ("notes", "commands/note.py", "pattern), False)", "pattern), note.blocks)", "pending_ones_that_block_nothing"),
    ("notes", "cli/mcp_note.py", 'kind, "pending"', 'kind, "active"', "no_call_approves"),
    ("notes", "commands/review.py", "now - told < _WEEK_MS", "False", "once_a_week"),
    ("install", "commands/checksums.py", "    if changed:", "    if False:", "differs_from_the_release"),
    ("install", "commands/checksums.py", " if _is_inside(name)]", "]", "outside_its_folder"),
    ("install", "commands/copies.py", "if folder not in all_places():", "if False:", "the_users_own_is_never"),
    ("install", "commands/copies.py", 'join(folder, ".git")', 'join(folder, "none")', "the_users_own_is_never"),
    ("install", "commands/install.py", "wired.get(host, shared)", "()", "an_upgrade_replaces"),
    ("install", "hosts/plan.py", "_check_writable(os.path.realpath(path))", "pass", "a_failed_check_for_any_host"),
    ("install", "hosts/plugins.py", "return bool(command) and", "return False and", "the_plugin_yields"),
    ("install", "hosts/events.py", '"dangerouslyDisableSandbox"', '"other"', "the_plugin_approves"),
]


def tests_named(root, names):
    """pytest's ids of the tests whose names hold one of `names`, which are joined by " or "."""
    wanted = re.compile(rf"^def (?=\w*(?:{names.replace(' or ', '|')}))(test_\w+)", re.MULTILINE)
    files = sorted(root.glob("tests/**/test_*.py"))
    return [f"{path}::{name}" for path in files for name in wanted.findall(path.read_text(encoding="utf-8"))]


def outcome(copy, tests):
    """pytest's exit code: 0 if they passed, 1 if one failed."""
    command = [sys.executable, "-m", "pytest", "-x", "--basetemp", copy.with_name("tests"), *tests]
    env = {"HOME": str(copy), "PATH": os.environ["PATH"], "LANG": "C.UTF-8"}
    return subprocess.run(command, cwd=copy, env=env, capture_output=True).returncode


def verdict(copy, name, guard, replacement, test):
    path, tests = copy / "scripts" / "lib" / name, tests_named(copy, test)
    if not (tests and path.exists() and guard in (source := path.read_text(encoding="utf-8"))):
        return "STALE"
    if outcome(copy, tests):
        return "FAILS ANYWAY"
    mutated = source.replace(guard, replacement)
    compile(mutated, path, "exec")  # any test would notice a syntax error
    path.write_text(mutated, encoding="utf-8")
    noticed = outcome(copy, tests) == 1
    path.write_text(source, encoding="utf-8")
    return "noticed" if noticed else "NOT NOTICED"


def main(words):
    chosen = [guard for guard in GUARDS if not words or any(word in f"{guard[1]} {guard[-1]}" for word in words)]
    faults = not chosen
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(ROOT, Path(scratch) / "project", ignore=shutil.ignore_patterns(".[!c]*", "__pycache__"))
        for promise, name, guard, *rest in chosen:
            print(found := verdict(copy, name, guard, *rest), promise, name, repr(guard.strip()), flush=True)
            faults |= found != "noticed"
    return faults


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
