"""Failures that a user can act on. Each message names the cause and the next step, and quotes no content."""

import os


class Failure(Exception):
    """Ends a command with a message instead of a traceback."""

    exit_code = 1


class UsageError(Failure):
    """The arguments or a rules file are wrong."""

    exit_code = 2


class Refused(Failure):
    """A safety check said no."""

    exit_code = 3


class BadInput(Failure):
    """An input is unreadable, in no known format or past a limit."""

    exit_code = 4


class ArchiveError(Failure):
    """An archive file is busy, damaged, full or from a newer version."""

    exit_code = 5


class Busy(ArchiveError):
    """Another run holds a lock for longer than we may wait."""


class Damaged(ArchiveError):
    """SQLite, or a check of ours, found the file at `path` corrupt."""

    def __init__(self, message: str, path: str) -> None:
        super().__init__(message)
        self.path = path


class Vanished(ArchiveError):
    """Cleanup deleted the file while it was being read. All of it had expired, so a reader can do without it."""


class Interrupted(ArchiveError):
    """A killed writer left a journal, which a reader may not roll back."""


class BadPath(Failure):
    """A path cannot be used at all."""

    exit_code = 8


def as_failure(error: Exception) -> Failure:
    """An unexpected error is told by its kind and place, since its message may quote a transcript."""
    if isinstance(error, Failure):
        return error
    if isinstance(error, OSError) and error.strerror:
        return Failure(f"Cannot use {error.filename or 'a file'}: {error.strerror}. Mend that and run again.")
    trace = error.__traceback__
    while trace and trace.tb_next:
        trace = trace.tb_next
    place = f" at {os.path.basename(trace.tb_frame.f_code.co_filename)}:{trace.tb_lineno}" if trace else ""
    return Failure(f"Unexpected {type(error).__name__}{place}. Run secure_fs.py to check the archive, and report this.")
