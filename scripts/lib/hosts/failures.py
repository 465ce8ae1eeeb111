"""Each host's last hook failure. A hook must not disturb its host, so the health report and searches tell of it."""

from __future__ import annotations

import os
import time

from lib.core import paths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_PREFIX = "hook-failure"  # a file for each host, so that two hosts never write the same one


def recorded() -> list[dict[str, Any]]:
    """Oldest first: `host`, `time` (ISO), `error`, and `recovered`, true once a later run of that hook has archived."""
    return [{name: each[name] for name in ("host", "time", "error", "recovered")} for each in _stored().values()]


def warnings(project_id: int | None) -> list[str]:
    """For a search. An error may name a client's folder, so only the project that it happened in is told the cause."""
    found = []
    for failure in _stored().values():
        if not failure["recovered"]:
            is_own = project_id is not None and failure.get("project") == project_id
            cause = f": {failure['error']}" if is_own else ". secure_fs.py says why."
            found.append(f"The {failure['host']} hook failed at {failure['time']}{cause}")
    return found


def record_failure(host: str, project_id: int | None, error: Exception) -> None:
    from lib.core.errors import as_failure
    from lib.core.times import iso
    from lib.redaction import without_secrets

    now, message = iso(int(time.time() * 1000)), without_secrets(str(as_failure(error)))
    failure = {"host": host, "time": now, "error": message, "recovered": False, "project": project_id}
    _write(os.path.join(paths.data_home(), f"{_PREFIX}-{host}.json"), failure)


def record_success(host: str) -> None:
    """A hook that could not tell its host from its arguments counts as mended by any."""
    for path, failure in _stored().items():
        if failure["host"] in (host, "unknown") and not failure["recovered"]:
            _write(path, {**failure, "recovered": True})


def forget(project_ids: set[int]) -> None:
    for path, failure in _stored().items():
        if failure.get("project") in project_ids:
            os.remove(path)


def _stored() -> dict[str, dict[str, Any]]:
    folder, found = paths.data_home(), {}
    try:
        names = [name for name in os.listdir(folder) if name.startswith(_PREFIX)]
    except OSError:
        return {}
    for path in filter(os.path.isfile, (os.path.join(folder, name) for name in names)):
        import json  # most searches find no file, and need no JSON

        try:
            with open(path, "rb") as file:
                stored = json.load(file)
            texts = {name: str(stored[name]) for name in ("host", "time", "error")}
            found[path] = {**stored, **texts, "recovered": bool(stored["recovered"])}
        except (OSError, ValueError, LookupError, TypeError):
            continue
    return dict(sorted(found.items(), key=lambda item: item[1]["time"]))


def _write(path: str, failure: dict[str, Any]) -> None:
    import json

    from lib.hosts.files import write_whole

    write_whole(path, json.dumps(failure) + "\n", private=True)
