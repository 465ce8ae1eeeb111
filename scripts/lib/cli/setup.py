"""`--setup HOST`: shows or makes the change that wires the hook in, or takes it out."""

from __future__ import annotations

import json
import os
import sys

from lib.core import paths
from lib.core.errors import Refused
from lib.hosts import HOSTS, wiring
from lib.hosts.plan import Plan

TYPE_CHECKING = False
if TYPE_CHECKING:
    from argparse import Namespace

    from lib.commands.job import Report


def setup(args: Namespace, report: Report) -> str:
    """The report, laid out for the person who has to approve the change."""
    host, plan = HOSTS[args.setup], Plan()
    apply = args.apply and not args.dry_run
    try:
        if args.remove:
            wiring.unwire(plan, host)
        elif paths.archiving_disabled():
            report.status, apply = "disabled", False
        else:
            wiring.wire(plan, host, _command(args))
        if apply:
            plan.apply()
    except OSError as error:
        raise Refused(
            f"Cannot use {error.filename or host.folder()}: {error.strerror}. "
            "Check its permissions, and run this in your own terminal, outside the host's sandbox."
        ) from None
    if plan.changes and not apply:
        plan.next_steps.insert(0, "Nothing was changed. Run this again with --apply to make these changes.")
    shown = {"host": host.name, "applied": apply, "changes": plan.changes, "next_steps": plan.next_steps}
    return json.dumps({**report.fields(), **shown}, indent=2)


def _command(args: Namespace) -> list[str]:
    command = [_interpreter(), paths.script("session_to_sqlite.py"), "--hook", args.setup]
    if args.output_dir:
        command += ["--output-dir", paths.archive_dir(args.output_dir)]
    return [*command, "--allow-insecure-storage"] if args.allow_insecure_storage else command


def _interpreter() -> str:
    """By its full path, since a host's PATH may differ. A virtual environment may not last, so its base is taken."""
    if sys.prefix == sys.base_prefix:
        return sys.executable
    return os.path.realpath(getattr(sys, "_base_executable", sys.executable))
