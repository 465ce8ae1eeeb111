"""--sessions, --outline, and the filters --file, --branch and --commit."""

import re
import shlex

import pytest

from claude_session import ClaudeSession
from support import texts

REFUSAL = "The user doesn't want to proceed with this tool use. The tool use was rejected."
PULL = "https://github.com/acme/shop/pull/12"


def edit(session, path, output="ok", failed=False):
    return session.tool("Edit", {"file_path": str(session.folder / path), "new_string": "b"}, output, failed)


@pytest.fixture
def rounding(skill):
    session = ClaudeSession(skill, branch="main").user("Why are totals off?")
    session.tool("Read", {"file_path": str(skill.project / "src/tax.py")}).reply("They round up.")
    session.branch = "fix-rounding"
    edit(session.user("Round half to even"), "src/money.py").reply("Changing it.")
    session.run("git commit -am 'Round half to even'", "[fix-rounding 4be91c7] Round half to even\n 1 file changed")
    session.run("gh pr create --fill", PULL).reply("It is up for review.")
    edit(session.user("And the tax?"), "src/tax.py", "String to replace not found", True)
    edit(session, "src/vat.py", REFUSAL, True).reply("I left it.")
    later = ClaudeSession(skill, number=2, branch="main", day="2026-03-04").user("Add cents")
    edit(edit(later, "lib/money.py"), "src/oldmoney.py").reply("Added.")
    later.record(type="custom-title", customTitle="Pangolin rollout")
    skill.archive()
    return session, later


def requests(skill, *arguments, **options):
    return [turn["request"] for turn in skill.search(*arguments, **options)["turns"]]


def test_a_card_tells_what_a_session_did_and_how_to_resume_it(skill, rounding):
    session, later = rounding
    titled, card = skill.search("--sessions")["sessions"]
    assert titled["title"] == "Pangolin rollout"
    assert {name: card[name] for name in ("title", "branches", "files", "commits", "pull_requests", "last_reply")} == {
        **{"title": "Why are totals off?", "branches": ["main", "fix-rounding"]},
        **{"files": [str(skill.project / "src/money.py")], "commits": ["4be91c7 Round half to even"]},
        **{"pull_requests": [PULL], "last_reply": "I left it."},
    }
    assert card["resume"] == f"claude --resume {session.id}" and card["continues"] is None
    assert skill.search("--sessions", "--commit", "4be91c7")["sessions"] == [card]
    text = skill.run("search", "--sessions", "--commit", "4be91c7").stdout
    assert "Changed: src/money.py\n" in text and "Turns that match: 2. In those:" in text and later.id not in text


def test_a_card_does_not_credit_a_branch_with_the_work_of_another(skill, rounding):
    text = skill.run("search", "--sessions", "--branch", "main", "--session", rounding[0].id).stdout
    assert "Turns that match: 1\n" in text and "4be91c7" not in text and f"of other turns: {PULL}" in text


def test_a_card_has_the_work_of_its_subagents_and_theirs_name_it(skill):
    session = ClaudeSession(skill).user("Delegate it")
    edit(session.subagent("a1").user("Rename it"), "src/a.py").reply("Renamed.")
    skill.archive()
    top, helper = skill.search("--sessions")["sessions"]
    assert top["files"] == helper["files"] == [str(skill.project / "src/a.py")]
    assert (top["parent"], helper["parent"], helper["resume"]) == (None, session.id, None)


@pytest.mark.parametrize(("query", "expected"), [("pangolins", [1]), ("totals", [0]), ("aardvark", [])])
def test_sessions_are_found_by_title_and_by_what_was_said(skill, rounding, query, expected):
    found = skill.search("--sessions", query)["sessions"]
    assert [card["session"] for card in found] == [rounding[number].id for number in expected]
    assert skill.search("--sessions", query, "--until", "2026-02-01")["sessions"] == []


def test_the_outline_has_each_request_and_what_came_of_it(skill, rounding):
    turns = skill.search("--outline", "--session", rounding[0].id[:8])["turns"]
    assert [(turn["turn"], turn["request"], len(turn["files"]), turn["commits"], turn["reply"]) for turn in turns] == [
        (1, "Why are totals off?", 0, [], "They round up."),
        (2, "Round half to even", 1, ["4be91c7 Round half to even"], "It is up for review."),
        (3, "And the tax?", 0, [], "I left it."),
    ]
    assert texts(skill.search("--show", turns[1]["id"])["messages"]) == ["Round half to even"]
    assert requests(skill, "--outline", "--sort", "newest", "--limit", 2) == ["Add cents", "And the tax?"]
    assert requests(skill, "--outline", "cents") == ["Add cents"]


@pytest.mark.parametrize(
    ("filters", "expected"),
    [
        ("--file money.py", ["Round half to even", "Add cents"]),
        ("--file ./src/money.py", ["Round half to even"]),
        ("--file ~/project/lib/money.py", ["Add cents"]),
        (r"--file 'lib\money.py'", ["Add cents"]),
        ("--file lib/", ["Add cents"]),
        ("--file src/money.py --file oldmoney.py", ["Round half to even", "Add cents"]),
        ("--file oney.py", []),
        ("--file %", []),
        ("--file tax.py", []),
        ("--file vat.py", []),
        ("--branch main", ["Why are totals off?", "Add cents"]),
        ("--branch fix", []),
        ("--branch main --file money.py", ["Add cents"]),
        ("--branch main --branch fix-rounding --file money.py", ["Round half to even", "Add cents"]),
        ("--commit 4BE91", ["Round half to even"]),
        ("--commit 4be91c7d02aa58f3c1e97b6604d2f8a35c7e1b90", ["Round half to even"]),
        ("--commit 4be91c8", []),
        ("--file money.py --since 2026-03-02", ["Add cents"]),
    ],
)
def test_filters_choose_turns(skill, rounding, filters, expected):
    assert requests(skill, *shlex.split(filters)) == expected


def test_a_request_that_was_queued_ran_on_the_branch_too(skill):
    session = ClaudeSession(skill, branch="main").user("Start").reply("Started.")
    session.user("And then", gitBranch=None).reply("Done.").archive()
    assert requests(skill, "--branch", "main") == ["Start", "And then"]


def test_what_git_said_of_the_branch_holds_until_the_host_names_another(skill):
    session = ClaudeSession(skill, branch="main").user("Start")
    session.user("Branch off").run("git switch -c fix", "Switched to a new branch 'fix'").user("Go on")
    session.run("git -C /srv/other commit -a", "[aside 1234567] Other").user("And on")
    session.branch = "next"
    session.user("Last").archive()
    assert requests(skill, "--branch", "fix") == ["Branch off", "Go on", "And on"]
    assert requests(skill, "--branch", "main") == ["Start", "Branch off"]
    assert requests(skill, "--branch", "aside") == ["Go on"]
    assert "1234567" not in skill.run("search", "--sessions", "--branch", "fix").stdout
    assert set(skill.search("--sessions")["sessions"][0]["branches"]) == {"main", "fix", "aside", "next"}


@pytest.mark.parametrize("asked", ["Rounding", "origin/fix-rounding"])
def test_a_branch_that_is_nearly_named_is_suggested(skill, rounding, asked):
    assert skill.search("--branch", asked)["warnings"][0].endswith("Try: fix-rounding")


def test_a_commit_comes_with_the_turns_that_led_to_it(skill):
    session = edit(ClaudeSession(skill).user("Older work"), "a.py").run("git commit -a", "[main 1111111] Older")
    edit(session.user("Cache the rates"), "b.py").user("A question").reply("An answer.")
    session.user("yes").run("git commit -a", "[main 2222222] Cache").archive()
    text = skill.run("search", "--commit", "2222222").stdout
    assert "Cache the rates" in text and "Older" not in text and "A question" not in text
    assert requests(skill, "--commit", "2222222") == ["yes"]
    assert f"claude --resume {session.id}" in text


def test_one_busy_turn_does_not_hide_an_earlier_reversal(skill):
    session = ClaudeSession(skill).user("Drop the session timeout").reply("Dropped.").user("Tidy the tests")
    for name in ("alpha", "bravo", "charlie", "delta", "echo", "foxtrot"):
        session.reply(f"The {name} case still names the session timeout")
    session.archive()
    found = skill.hits("session timeout", "--sort", "newest", "--limit", 5)
    assert [hit["turn"] for hit in found][:3] == [2, 2, 1]


def test_words_that_work_followed_are_not_called_the_reply(skill):
    ClaudeSession(skill).user("Test").run("make").reply("It passes.").user("Ship").reply("Now I push:").run("git push")
    skill.archive()
    outline, card = (skill.run("search", mode).stdout for mode in ("--outline", "--sessions"))
    assert re.findall(r"(Reply|Said midway) \[", outline) == ["Reply", "Said midway"] and "Last said, midway" in card


def test_the_filters_work_in_every_mode(skill, rounding):
    assert {hit["turn"] for hit in skill.hits("round", "--branch", "main")} == {1}
    assert texts(skill.export("--file", "money.py"), "user") == ["Round half to even", "Add cents"]
    assert "hex digits" in skill.search("--commit", "HEAD", code=2)["error"]


def test_a_turn_may_end_in_the_live_tail(skill):
    session = ClaudeSession(skill, branch="main").user("Fix both")
    edit(session, "a.py").reply("One is done.").tool("Edit", {"file_path": str(skill.project / "b.py")}, None)
    skill.archive()
    refused = {"type": "tool_result", "tool_use_id": f"toolu_{session.count - 1}", "content": REFUSAL, "is_error": True}
    edit(session.add("user", [refused]), "c.py").reply("All done.")
    [turn] = skill.search("--file", "c.py", "--branch", "main", env=session.env)["turns"]
    assert (turn["request"], turn["reply"]) == ("Fix both", "All done.")
    assert turn["files"] == [str(skill.project / name) for name in ("a.py", "c.py")]


def test_a_change_of_branch_in_the_live_tail_counts(skill):
    session = ClaudeSession(skill, branch="main").user("Before").archive()
    session.branch = "fix"
    session.user("After")
    assert requests(skill, "--branch", "main", env=session.env) == ["Before"]


def test_an_undone_turn_leaves_the_outline_and_the_card(skill):
    session = ClaudeSession(skill, branch="main").user("Start").reply("Started.")
    kept, session.branch = session.last, "mongo"
    edit(session.user("Use MongoDB"), "mongo.py").reply("Done.")
    session.last, session.branch = kept, "main"
    session.user("Use SQLite").reply("Fine.")
    skill.archive()
    assert requests(skill, "--outline") == ["Start", "Use SQLite"]
    assert requests(skill, "--file", "mongo.py") == requests(skill, "--branch", "mongo") == []
    [card] = skill.search("--sessions")["sessions"]
    assert (card["files"], card["branches"]) == ([], ["main"])
    assert "user (undone)" in skill.run("search", "MongoDB").stdout


def test_a_turn_that_forks_share_comes_once(skill):
    first = ClaudeSession(skill).user("Shared").reply("Yes.")
    fork = ClaudeSession(skill, number=2, day="2026-03-02")
    fork.path.write_text(first.path.read_text().replace(first.id, fork.id))
    fork.last = first.last
    fork.user("Only here")
    skill.archive()
    assert requests(skill, "--outline") == ["Shared", "Only here"]
    assert requests(skill, "--outline", "--session", fork.id) == ["Shared", "Only here"]


def test_the_outline_pages_within_the_budget_by_the_command_that_it_prints(skill):
    session = ClaudeSession(skill)
    for number in range(12):
        session.user(f"request-{number} " + "word " * 100).reply("reply " * 100)
    skill.archive()
    arguments, seen = ["--outline", "--sort", "newest", "--session", session.id], []
    while arguments:
        out = skill.run("search", *arguments, "--max-chars", 1800).stdout
        assert len(out) <= 1800 and "--project" not in out
        seen += [word for word in out.split() if word.startswith("request-")]
        arguments = shlex.split(out.splitlines()[-2])[3:] if "More: " in out else None
    assert seen == [f"request-{number}" for number in reversed(range(12))]


def test_a_card_larger_than_the_budget_says_what_it_left_out(skill):
    session = ClaudeSession(skill).user("Rename it everywhere")
    for number in range(150):
        edit(session, f"src/module_{number}.py")
    skill.archive()
    [card] = skill.search("--sessions")["sessions"]
    assert card["files"] and len(card["files"]) + card["left_out"]["files"] == 150
    assert len(skill.search("--sessions", "--max-chars", 0)["sessions"][0]["files"]) == 150
    assert "Changed: src/module_99.py, " in skill.run("search", "--sessions", "--file", "module_99.py").stdout


def test_an_agent_does_not_leave_its_project_by_naming_a_session(skill):
    current = ClaudeSession(skill).say("ours")
    other = ClaudeSession(skill, skill.home / "other", number=2).say("a zebra contract")
    skill.archive("--all-projects")
    assert skill.hits("zebra", "--session", other.id)
    assert "--project" in skill.search("zebra", "--session", other.id, env=current.env)["warnings"][0]
    assert not skill.hits("zebra", "--session", other.id, env=current.env)


def test_a_short_name_in_a_heading_finds_its_session_and_its_live_tail(skill):
    sessions = [ClaudeSession(skill, number=number) for number in (1, 2)]
    sessions[1].id = sessions[0].id[:10] + sessions[1].id[10:]
    sessions[1].path = sessions[1].path.with_stem(sessions[1].id)
    sessions[0].say("an okapi")
    sessions[1].say("a tapir")
    skill.archive()
    sessions[0].reply("not archived yet")
    name = skill.run("search", "okapi").stdout.partition(" session ")[2].split()[0]
    shown = skill.search("--session", name, "--turn", 1, env=sessions[0].env)["messages"]
    assert len(name) == 11 and texts(shown) == ["an okapi", "not archived yet"]
