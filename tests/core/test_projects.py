import pytest

from claude_session import ClaudeSession
from support import ROOT, texts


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
