"""secure_fs.py's arguments and report."""

from __future__ import annotations

from collections.abc import Iterator

from lib.archive.folder import existing_archive
from lib.cli.arguments import Parser, refuse_empty
from lib.cli.common import error_printer, for_person, megabytes, run
from lib.commands import checksums
from lib.commands.health import Health, check_hosts
from lib.core.display import counted, printable, styled, to_json
from lib.hosts import failures

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


_WELL = "All is well."


def parser() -> Parser:
    parser = Parser(
        "secure_fs.py",
        "Reports on the archive's permissions and health, the hooks and the install.",
        examples=[("", "say whether all is well"), ("--fix", "make the archive owner-only again")],
    )
    option = parser.add_argument
    option("--archive-dir", metavar="DIR", help="default: ~/.infinity-context/archive")
    option("--fix", action="store_true", help="repair permissions, and roll back a write that a crash interrupted")
    option("--json", action="store_true", help="print one JSON object")
    return parser


def main(arguments: list[str]) -> int:
    return run(lambda: _check(arguments), error_printer(arguments))


def _check(arguments: list[str]) -> int:
    args = parser().parse_args(arguments)
    refuse_empty(args)
    folder = existing_archive(args.archive_dir, mend=args.fix)
    health = Health(folder, args.fix)
    changed = checksums.mismatches()
    hosts, broken_hooks = check_hosts()
    problems = [*health.problems, *broken_hooks]
    hook_failures = failures.recorded()
    report = {
        "status": "error" if problems else "ok",
        "archive_dir": folder,
        "marker": health.marked,
        "owner_only": health.owner_only,
        "files": health.files,
        "last_run": health.last_run,
        "last_hook_failure": hook_failures[-1] if hook_failures else None,
        "hook_failures": hook_failures,
        "hosts": hosts,
        "checksums": {"ok": not changed, "mismatches": changed},
        "fixed": health.fixed,
        "problems": list(map(str, problems)),
    }
    if args.json:
        print(to_json(report))
    else:
        verdict = printable(_verdict(report))
        print(styled(verdict, "green" if verdict == _WELL else "red") if for_person() else verdict)
        print(printable("\n".join(_lines(report))))
    return next((problem.exit_code for problem in problems), 0)


def _verdict(report: dict[str, Any]) -> str:
    concerns = [counted(len(report["problems"]), "problem")] if report["problems"] else []
    concerns += [
        f"the {each['host']} hook's last run failed" for each in report["hook_failures"] if not each["recovered"]
    ]
    if not report["checksums"]["ok"]:
        concerns.append("the installed files differ from the release")
    return f"Not all is well: {'; '.join(concerns)}. See below." if concerns else _WELL


def _lines(report: dict[str, Any]) -> Iterator[str]:
    if report["marker"]:
        access = "owner-only" if report["owner_only"] else "NOT owner-only"
        yield f"Archive: {report['archive_dir']}, marked, {access}. Last run: {report['last_run']}"
    else:
        yield f"Archive: none yet at {report['archive_dir']}"
    for file in report["files"]:
        parts = [megabytes(file["bytes"]), "sound" if file["integrity"] == "ok" else "NOT sound"]
        if "messages" in file:
            kept = f"kept {file['retention_days']} days" if file["retention_days"] else "kept for good"
            parts += [f"{file['messages']} messages", kept, file["project"]]
        yield f"  {file['path'][len(report['archive_dir']) + 1 :]}: {', '.join(parts)}"
    states = [
        f"{host['host']} ({'wired' if host['wired'] else 'not wired'})" for host in report["hosts"] if host["found"]
    ]
    yield f"Hosts: {', '.join(states) or 'none found'}"
    for failure in report["hook_failures"]:
        since = " A later run succeeded." if failure["recovered"] else ""
        yield f"Last hook failure: {failure['host']}, {failure['time']}: {failure['error']}{since}"
    changed = report["checksums"]["mismatches"]
    yield f"Install: differs from checksums.txt: {', '.join(changed)}" if changed else "Install: matches checksums.txt"
    yield from (f"Fixed: {fixed}" for fixed in report["fixed"])
    yield from (f"Problem: {problem}" for problem in report["problems"])
