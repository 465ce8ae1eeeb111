"""What our own SQLite files and other programs' both need."""

from __future__ import annotations

import os
from collections.abc import Iterable


def file_uri(path: str, mode: str) -> str:
    escaped = os.path.abspath(path).replace(os.sep, "/").replace("%", "%25").replace("?", "%3f").replace("#", "%23")
    return f"file://{'' if escaped.startswith('/') else '/'}{escaped}?mode={mode}"


def number_list(numbers: Iterable[int]) -> str:
    """For `IN (...)`: integers need no binding, and so meet no limit on variables. SQLite is quickest in order."""
    return str(sorted(map(int, numbers)))[1:-1]
