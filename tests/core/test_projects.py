import os

import pytest

from claude_session import ClaudeSession
from lib.core import projects
from support import ROOT, texts, write_jsonl


def folder(skill, *parts):
    path = skill.home.joinpath(*parts)
    path.mkdir(parents=True, exist_ok=True)
    return path


def test_two_folders_with_one_name_stay_apart(skill):
    first, second = folder(skill, "a", "app"), folder(skill, "b", "app")
    ClaudeSession(skill, first, 1).say("first client")
    ClaudeSession(skill, second, 2).say("second client")
    assert skill.archive(cwd=first)["added_messages"] == 1
    assert len(skill.archive("--all-projects")["databases"]) == 2
    assert texts(skill.export(cwd=first)) == ["first client"]
    assert texts(skill.export("--project", second, cwd=first)) == ["second client"]
    assert skill.export() == skill.export("--archive-dir", skill.folder) == []
    skill.search("--show", skill.export(cwd=first)[0]["id"], cwd=second, code=2)
    assert {hit["project"] for hit in skill.hits("client", "--all-projects")} == {str(first), str(second)}


def test_named_files_of_several_projects_say_so(skill):
    for number in (1, 2):
        ClaudeSession(skill, folder(skill, f"p{number}"), number).say("client")
    files = skill.archive("--all-projects")["databases"]
    out = skill.run("search", "--db", *files, "--query", "client").stdout
    assert "several projects" in out and str(skill.home / "p1") in out and str(skill.home / "p2") in out


def test_subfolders_and_worktrees_are_their_repository(skill):
    worktree = folder(skill, "elsewhere")
    (worktree / ".git").write_text(f"gitdir: {folder(skill, 'project', '.git', 'worktrees', 'w')}\n")
    ClaudeSession(skill, folder(skill, "project", "src"), 1).say("subfolder")
    ClaudeSession(skill, worktree, 2).say("worktree")
    skill.archive()
    assert sorted(texts(skill.export(cwd=worktree))) == ["subfolder", "worktree"]


def test_a_repository_at_home_does_not_swallow_projects(skill):
    folder(skill, ".git")
    ClaudeSession(skill, folder(skill, "other")).say("other")
    skill.archive("--all-projects")
    assert skill.export() == []


def test_a_session_keeps_its_first_project(skill):
    session = ClaudeSession(skill, folder(skill, "project", "src")).say("one")
    skill.archive("--all-projects")
    folder(skill, "project", ".git")
    session.say("two")
    skill.archive("--all-projects")
    assert {message["project"] for message in skill.export("--all-projects")} == {str(session.folder)}


def test_one_session_id_in_two_folders_is_kept_in_both(skill):
    for name in "ab":
        ClaudeSession(skill, folder(skill, name)).say(f"said in {name}")
    skill.archive("--all-projects")
    assert sorted(texts(skill.export("--all-projects"))) == ["said in a", "said in b"]


@pytest.mark.parametrize("archived", [True, False])
def test_one_current_session_id_in_two_folders_means_this_folders(skill, archived):
    sessions = [ClaudeSession(skill, folder(skill, name)).say(f"said in {name}") for name in "ab"]
    if archived:
        skill.archive("--all-projects")
    assert [texts(skill.export(cwd=each.folder, env=each.env)) for each in sessions] == [["said in a"], ["said in b"]]


def test_the_current_session_names_the_project_wherever_the_agent_stands(skill):
    session = ClaudeSession(skill).say("one")
    assert skill.archive(cwd=skill.home, env=session.env)["added_messages"] == 1
    assert texts(skill.export(cwd=skill.home, env=session.env)) == ["one"]


def test_the_skills_own_folder_is_unfiled(skill):
    skill.archive("--session-file", skill.chat("one", archive=False), cwd=ROOT / "scripts")
    assert [message["project"] for message in skill.export("--project", "unfiled")] == ["unfiled"]


@pytest.mark.parametrize("archived_first", [True, False])
def test_a_renamed_folder_takes_its_archive_along(skill, archived_first):
    old = folder(skill, "old")
    ClaudeSession(skill, old, 1).say("before")
    skill.archive(cwd=old)
    ClaudeSession(skill, old, 2).say("never archived")
    ClaudeSession(skill, skill.project, 3).say("after")
    if archived_first:
        skill.archive()
    old.rmdir()
    assert skill.archive("--move-project", old)["moved_files"] == 1
    skill.archive("--all-projects")
    assert sorted(texts(skill.export())) == ["after", "before", "never archived"]
    assert skill.export("--project", old) == []
    skill.archive("--move-project", old, code=2)


def test_a_renamed_folder_is_told_how_to_bring_its_history(skill):
    old = folder(skill, "old")
    if not projects.folder_identity(str(old)):
        pytest.skip("this file system does not tell when a folder was made")
    ClaudeSession(skill, old).say("before").hook()
    new = old.rename(skill.home / "new")
    ClaudeSession(skill, new, 2).say("after").hook()
    [advice] = skill.search("before", cwd=new)["warnings"]
    assert advice.endswith(f"--move-project {old}")
    skill.archive("--move-project", old, cwd=new)
    assert len(skill.hits("before", cwd=new)) == 1 and skill.search("before", cwd=new)["warnings"] == []


def test_a_folder_that_only_may_be_a_deleted_ones_is_not_told_its_name(skill):
    old = folder(skill, "acmecorp", "site")
    ClaudeSession(skill, old).say("before").hook()
    old.rmdir()
    assert skill.search("before", cwd=folder(skill, "unrelated"))["warnings"] == []
    [advice] = skill.search("before", cwd=folder(skill, "disk", "site"))["warnings"]
    assert "--move-project" in advice and "acmecorp" not in advice


@pytest.mark.parametrize("relative", [False, True])
def test_a_removed_worktree_joins_the_repository_that_still_lists_it(skill, relative):
    removed, entry = skill.home / "a" / "tree", folder(skill, "z", "shop", ".git", "worktrees", "tree")
    (entry / "gitdir").write_text(f"{os.path.relpath(removed, entry) if relative else removed}/.git\n")
    ClaudeSession(skill, removed / "src").say("worktree")
    ClaudeSession(skill, skill.home / "a" / "other", 2).say("unrelated")
    ClaudeSession(skill, skill.home / "z" / "shop", 3).say("main")
    skill.archive("--all-projects")
    assert sorted(texts(skill.export(cwd=skill.home / "z" / "shop"))) == ["main", "worktree"]


@pytest.mark.parametrize(("clones", "expected"), [(["project"], ["worktree"]), (["project", "twin"], [])])
def test_a_pruned_worktree_joins_the_one_repository_with_its_remote(skill, clones, expected):
    for clone in clones:
        (folder(skill, clone, ".git") / "config").write_text('[remote "origin"]\n\turl = git@example.com:o/shop.git\n')
    meta = {"id": "1", "cwd": str(skill.home / "tree"), "git": {"repository_url": "https://example.com/o/shop"}}
    said = {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "worktree"}]}
    records = [{"type": "session_meta", "payload": meta}, {"type": "response_item", "payload": said}]
    write_jsonl(skill.home / ".codex" / "sessions" / "rollout-1.jsonl", records)
    assert skill.archive("--all-projects")["added_messages"] == 1
    assert texts(skill.export()) == expected


def test_case_and_unicode_form_follow_the_file_system(tmp_path, monkeypatch):
    kept, typed = tmp_path / "Cafe\u0301" / "Shop", tmp_path / "caf\u00e9" / "SHOP"
    kept.mkdir(parents=True)
    if not typed.exists():
        assert projects.of_folder(str(typed)).label == str(typed)
        listdir = os.listdir  # from here on, a file system that takes any spelling
        monkeypatch.setattr(os.path, "lexists", lambda path: True)
        monkeypatch.setattr(os, "listdir", lambda path: listdir(path.replace("caf\u00e9", "Cafe\u0301")))
    assert projects.of_folder(str(typed)).label == str(kept)
