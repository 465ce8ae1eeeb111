"""The last hook failure. A hook must not disturb its host, so the health report and searches tell of it instead."""

from __future__ import annotations

import json
import os
import time

from lib.core import paths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _path() -> str:
    return os.path.join(paths.data_home(), "hook-failure.json")


def last_failure() -> dict[str, Any] | None:
    """`host`, `time` (ISO), `error`, and `recovered`, which is true once a later hook run has archived."""
    try:
        with open(_path(), "rb") as file:
            stored = json.load(file)
        return {**{name: str(stored[name]) for name in ("host", "time", "error")}, "recovered": stored["recovered"]}
    except (OSError, ValueError, LookupError, TypeError):
        return None


def record_failure(host: str, error: Exception) -> None:
    from lib.core.errors import as_failure
    from lib.core.times import iso
    from lib.redaction import without_secrets

    message = without_secrets(str(as_failure(error)))
    _write({"host": host, "time": iso(int(time.time() * 1000)), "error": message, "recovered": False})


def record_success() -> None:
    failure = last_failure()
    if failure and not failure["recovered"]:
        _write({**failure, "recovered": True})


def _write(failure: dict[str, Any]) -> None:
    from lib.hosts.files import write_whole

    write_whole(_path(), json.dumps(failure) + "\n", private=True)
