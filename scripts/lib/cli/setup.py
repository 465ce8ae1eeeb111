"""`--setup`: shows or makes the changes that install the skill and wire its hook in, or that take them out."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Iterable, Iterator

from lib.archive.folder import refuse_unmarked
from lib.cli.common import for_person, megabytes
from lib.cli.summary import archived
from lib.commands import copies, install
from lib.commands.archive import archive_discovered
from lib.commands.job import Job, Report
from lib.core import paths
from lib.core.display import command_line, counted, printable, python_name
from lib.core.errors import BadInput, Failure, Refused, as_failure
from lib.hosts import HOSTS, discovery, plugins, wiring
from lib.hosts.plan import Plan
from lib.hosts.wiring import agents_md, mcp_clients
from lib.redaction import without_secrets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from argparse import Namespace
    from typing import Any


class _Stopped(Failure):
    exit_code = 130


def setup(args: Namespace, report: Report, parse: Callable[[list[str]], Namespace]) -> int:
    plan, is_for_person = Plan(), for_person(args.json)
    settings = ["--output-dir", paths.archive_dir(args.output_dir)] if args.output_dir else []
    settings += ["--allow-insecure-storage"] if args.allow_insecure_storage else []
    if paths.archiving_disabled() and not args.remove:
        report.status = "disabled"
        plan.next_steps.append("Nothing is set up while INFINITY_CONTEXT_NO_ARCHIVE is set.")
    apply = args.apply and not args.dry_run and report.status == "ok"
    try:
        folders = _fill(plan, args, settings) if report.status == "ok" else {}
        history = _history_job(plan, report, settings, parse) if folders else None
        if apply:
            plan.apply()
    except OSError as error:
        raise Refused(
            f"Cannot use {error.filename or 'a file'}: {error.strerror}. "
            "Check its permissions, and run this in your own terminal, outside the host's sandbox."
        ) from None
    if is_for_person:
        _say(_changes(plan, list(folders), apply))
    for folder in set(folders.values()) if apply else ():
        copies.compile_scripts(folder)
    if history:
        _archive_history(history, apply, is_for_person)
    if args.remove and apply:
        plan.next_steps += [
            f"{name} still runs the hook as a plugin. Switch that off in its list of plugins."
            for name, host in HOSTS.items()
            if args.setup in (name, "all") and plugins.is_enabled(host)
        ]
    if (plan.changes or history) and not apply:
        plan.next_steps.insert(0, "Nothing was changed. Run this again with --apply to make these changes.")

    fields = report.fields()
    fields["warnings"] = list(map(without_secrets, fields["warnings"]))
    if report.failures:
        fields.update(status="error", error=without_secrets(str(report.failures[0])))
    fields.update(host=args.setup, applied=apply, changes=plan.changes, next_steps=plan.next_steps)
    if is_for_person:
        _say(_outcome(fields, folders))
    else:
        print(json.dumps({**fields, "installed": folders} if args.setup == "all" else fields, indent=2))
    return next((failure.exit_code for failure in report.failures), 0)


def _fill(plan: Plan, args: Namespace, settings: list[str]) -> dict[str, str]:
    """Returns the copy that `--setup all` gives each host."""
    if args.setup == "all" and args.remove:
        install.uninstall(plan)
    elif args.setup == "all":
        return install.install(plan, settings)
    elif args.setup == agents_md.AGENTS_MD:
        agents_md.arrange(plan, args.project, not args.remove)
    elif args.setup == mcp_clients.DESKTOP and args.remove:
        mcp_clients.unwire(plan, args.setup)
    elif args.setup == mcp_clients.DESKTOP:
        mcp_clients.wire(plan, args.setup, [*wiring.script_in(paths.SKILL_DIR), *settings], args.project)
    elif args.remove:
        wiring.unwire(plan, HOSTS[args.setup])
    else:
        wiring.wire(plan, HOSTS[args.setup], wiring.hook_command(HOSTS[args.setup], paths.SKILL_DIR, settings))
    return {}


def _history_job(
    plan: Plan, report: Report, settings: list[str], parse: Callable[[list[str]], Namespace]
) -> Job | None:
    """It archives where the hooks will. A bad rules file or archive folder stops set-up here, before any change."""
    shared = settings or install.shared_settings()
    if shared is None:
        plan.next_steps.append("Your hooks' settings differ, so archive earlier history yourself, with --all-projects.")
        return None
    args = parse(list(shared))
    job = Job(report, args.output_dir, days=args.retention_days, allow_insecure=args.allow_insecure_storage)
    refuse_unmarked(job.path)
    return job


def _archive_history(job: Job, apply: bool, is_for_person: bool) -> None:
    report = job.report
    sizes = [os.path.getsize(path) for path in discovery.discover() if os.path.isfile(path)]
    report.details["history"] = {"files": len(sizes), "bytes": sum(sizes)}
    if is_for_person and sizes:
        history = f"{counted(len(sizes), 'transcript')} on this machine ({megabytes(sum(sizes))})"
        _say([f"Reading the {history}. It is safe to interrupt this." if apply else f"Would read the {history}."])
    if apply and sizes:
        try:
            archive_discovered(job, all_projects=True)
        except KeyboardInterrupt:
            report.failures.insert(0, _Stopped("It was interrupted. Run this again to archive the rest."))
        except Exception as error:  # the user must still hear what is left to do
            report.failures.append(as_failure(error))
        # The install has worked, even if some old transcript cannot be read.
        report.warnings += [str(each) for each in report.failures if isinstance(each, BadInput)]
        report.failures = [each for each in report.failures if not isinstance(each, BadInput)]


def _changes(plan: Plan, hosts: list[str], apply: bool) -> Iterator[str]:
    if hosts:
        yield f"The files match checksums.txt. Hosts: {', '.join(hosts)}."
    yield (
        ("Changed:" if apply else "Would change (--json shows each entry):")
        if plan.changes
        else "There is nothing to change."
    )
    for change in plan.changes:
        yield f"  {change['file']}: {_described(change)}"


def _described(change: dict[str, Any]) -> str:
    if "install" in change:
        return f"copy {counted(change['install'], 'file')}"
    if "upgrade" in change:
        return f"update {counted(change['upgrade'], 'file')}, and delete {change['stale']} of an older release"
    if "delete" in change:
        return "delete"
    entries = change.get("set", change.get("remove"))
    keys = [key.partition(".")[0] for key in entries if "." in key] if isinstance(entries, dict) else []
    if "remove" in change:
        return f"take out our {' and '.join(dict.fromkeys(keys)) or 'entry'}"
    return f"set our {' and '.join(dict.fromkeys(keys))}" if keys else "write"


def _outcome(report: dict[str, Any], folders: dict[str, str]) -> Iterator[str]:
    if report["sessions"]:
        yield archived(report)
    yield from (f"Warning: {warning}" for warning in report["warnings"])
    if "error" in report:
        yield f"Error: The skill is installed, but archiving did not finish. {report['error']}"
    if report["applied"] and report["next_steps"]:
        yield from ("Left for you:", *(f"  {step}" for step in report["next_steps"]))
    elif report["next_steps"]:
        yield from (report["next_steps"][0], *(f"  Then: {step}" for step in report["next_steps"][1:]))
    if report["applied"] and folders:
        search = os.path.join(next(iter(folders.values())), "scripts", "search.py")
        yield f"To search, in a project's folder: {command_line(python_name(), search)} WORDS"


def _say(lines: Iterable[str]) -> None:
    for line in lines:
        print(printable(line), flush=True)
