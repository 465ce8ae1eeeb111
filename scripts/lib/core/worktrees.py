"""Which repository a removed worktree belonged to, where git's files or a recorded remote show it."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from functools import cache

from lib.core.projects import Project, lineage, of_folder

_REMOTE_URL = r'(?m)^\s*\[remote "[^"\n]*"\][^\[]*?^\s*url\s*=\s*"?([^"\s]+)'
_BEFORE_HOST = r"^(?:[\w+]+://)?(?:[^/@]*@)?"  # https://user@, ssh://git@ or git@


def repository_of(removed: str, remote: str | None, known: Iterable[str]) -> Project | None:
    """It is looked for among the `known` folders, and beside the removed one. Two that fit are no answer."""
    folders = {*known, *_beside(os.path.dirname(removed))}
    repositories = [folder for folder in folders if os.path.isabs(folder) and _git_dir(folder)]
    around = set(lineage(removed))
    found = [each for each in repositories if not around.isdisjoint(_worktrees(each))]
    if not found and remote:
        found = [each for each in repositories if _plain(remote) in _remotes(each)]
    projects = {project.id: project for project in map(of_folder, found)}
    return projects.popitem()[1] if len(projects) == 1 else None


@cache
def _beside(parent: str) -> list[str]:
    return [os.path.join(parent, name) for name in _names(parent)]


@cache
def _git_dir(repository: str) -> str | None:
    return next(filter(os.path.isdir, (os.path.join(repository, name) for name in (".git", ".bare"))), None)


@cache
def _worktrees(repository: str) -> set[int]:
    """Until they are pruned, each has a file `gitdir` that names the `.git` in it."""
    folder = os.path.join(_git_dir(repository) or "", "worktrees")
    links = ((name, _text(os.path.join(folder, name, "gitdir")).strip()) for name in _names(folder))
    return {Project(os.path.dirname(os.path.realpath(os.path.join(folder, *link)))).id for link in links}


@cache
def _remotes(repository: str) -> set[str]:
    return set(map(_plain, re.findall(_REMOTE_URL, _text(os.path.join(_git_dir(repository) or "", "config")))))


def _plain(url: str) -> str:
    return re.sub(_BEFORE_HOST, "", url).replace(":", "/").rstrip("/").removesuffix(".git")


def _names(folder: str) -> list[str]:
    try:
        return os.listdir(folder)
    except OSError:
        return []


def _text(path: str) -> str:
    try:
        if not os.path.isfile(path):
            return ""
        with open(path, encoding="utf-8", errors="surrogateescape") as file:
            return file.read().replace("\0", "")
    except OSError:
        return ""
