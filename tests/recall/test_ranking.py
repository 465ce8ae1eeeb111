"""The order of hits, what a hit says, and the budget."""

import json

import pytest

from claude_session import ClaudeSession
from support import needs_faketime, write_jsonl


def user(text, **more):
    return {"role": "user", "content": text, **more}


def assistant(text, **more):
    return {"role": "assistant", "content": text, **more}


def calls(tool, *arguments):
    made = [{"id": f"{tool} {each}", "name": tool, "arguments": {"input": each}} for each in arguments]
    return {"role": "assistant", "tool_calls": made}


def result(tool, argument, text):
    return {"role": "tool", "name": tool, "tool_call_id": f"{tool} {argument}", "content": text}


def archive(skill, *records, name="chat", own_file=False, **options):
    path = write_jsonl(skill.home / "chats" / f"{name}.jsonl", records)
    skill.archive("--session-file", path, *["--session-key", name] * own_file, **options)


def snippets(hits):
    return [hit["snippet"] for hit in hits]


def chatter(count, topic="weather"):
    return [assistant(f"Remark {number} about the {topic}") for number in range(count)]


def test_a_verbatim_message_comes_before_those_that_share_its_words(skill):
    wanted = "filler " * 400 + "could not open the socket" + " filler" * 400
    shared = [user(f"open socket, socket open, could not {number}") for number in range(300)]
    archive(skill, result("read", "log", wanted), *shared)
    assert "could not open the socket" in skill.hits("Could not open the socket")[0]["snippet"]


@pytest.mark.parametrize("role", ["assistant", "thinking", "summary"])
def test_a_request_comes_before_its_retelling(skill, role):
    retold = "The user wants the invoice export in UTC. I will change the invoice export so that it writes UTC times."
    archive(skill, *chatter(9), user("invoice export should be UTC"), {"role": role, "content": retold})
    assert [hit["role"] for hit in skill.hits("utc invoice export")[:2]] == ["user", role]


def test_a_summary_comes_after_the_reply_that_it_summarises(skill):
    summary = {"role": "summary", "content": "Decided: queue is Postgres. Postgres queue replaces the broker."}
    archive(skill, assistant("We will keep the queue in Postgres."), *chatter(9), summary)
    assert [hit["role"] for hit in skill.hits("postgres queue broker")[:2]] == ["summary", "assistant"]
    assert [hit["role"] for hit in skill.hits("queue postgres")[:2]] == ["assistant", "summary"]


def test_a_result_is_found_by_its_call_however_many_were_made_at_once(skill):
    commands = ["pytest billing --cov", *(f"ls {number}" for number in range(5))]
    results = [result("bash", command, f"{number}1 percent") for number, command in enumerate(commands)]
    archive(skill, *chatter(9), calls("bash", *commands), *results)
    assert "01 percent" in snippets(skill.hits("billing pytest output")[:2])
    assert snippets(skill.hits("pytest billing", "--role", "tool_result")) == ["01 percent"]


def test_a_result_is_found_by_the_reply_that_follows(skill):
    reply = assistant("So the staging certificate has expired.")
    archive(skill, *chatter(9), calls("bash", "check"), result("bash", "check", "notAfter=Jan 3"), reply)
    assert "notAfter=Jan 3" in snippets(skill.hits("certificate staging output")[:2])


def test_an_answer_is_found_by_its_question(skill):
    archive(skill, *chatter(9), assistant("Which region hosts the database?"), user("Frankfurt"))
    assert "Frankfurt" in snippets(skill.hits("database region name")[:2])


def test_one_word_finds_only_the_messages_that_hold_it(skill):
    archive(skill, user("Any zebra?"), calls("bash", "zoo"), result("bash", "zoo", "none"), assistant("No"))
    assert snippets(skill.hits("zebra")) == ["Any zebra?"]


def test_a_named_speaker_and_a_named_date_count(skill):
    said = [("Ada", "2026-03-05"), ("Bo", "2026-03-05"), ("Ada", "2026-06-20"), ("Bo", "2026-06-20")]
    for number, (name, day) in enumerate(said):
        archive(skill, user(f"I repaired bicycle {number}", name=name, timestamp=day), name=f"chat{number}")
    assert snippets(skill.hits("What did Ada repair in March?"))[0] == "I repaired bicycle 0"
    assert snippets(skill.hits("Bo repair 2026-03-05"))[0] == "I repaired bicycle 1"


def test_many_reads_of_a_file_are_one_hit(skill):
    def read(number):
        lines = ["import os", "", "def rotate_token(): rotate(token)", "    pass", f"VERSION = {number}"]
        return result("read", number, "\n".join(f"{number + at}\t{line}" for at, line in enumerate(lines)))

    remark = "Once the release is out, and not before, " + "we really must " * 20 + "rotate that token"
    archive(skill, assistant(remark), *chatter(5), *map(read, range(300)))
    hits = skill.hits("token rotate")
    assert sorted((hit["role"], hit.get("count", 1)) for hit in hits) == [("assistant", 1), ("tool_result", 300)]


def test_results_that_differ_in_a_number_stay_apart(skill):
    archive(skill, result("bash", 1, "12 passed"), result("bash", 2, "13 passed"))
    assert sorted(snippets(skill.hits("passed"))) == ["12 passed", "13 passed"]


def test_a_name_deep_in_a_long_text_is_found_by_its_parts(skill):
    archive(skill, result("read", 1, "filler " * 2000 + "reconcileLedgerEntries"), user("entries"))
    for query in ("LedgerEntries", "ledger", "ledger entries"):
        assert any("reconcileLedgerEntries" in snippet for snippet in snippets(skill.hits(query)))


def test_all_the_words_together_outweigh_the_role(skill):
    output = result("bash", 1, "filler " * 100 + "timeout in the upload worker " + "filler " * 100)
    archive(skill, user("start the worker"), *chatter(9), output)
    assert skill.hits("worker upload timeout")[0]["role"] == "tool_result"


def test_repeats_fold_across_files_and_exact_lists_them_all(skill):
    archive(skill, user("ship it"), assistant("ship it later?"), user("ship it"), name="one", own_file=True)
    archive(skill, user("ship it"), name="two", own_file=True)
    assert {hit["snippet"]: hit.get("count") for hit in skill.hits("ship")} == {"ship it": 3, "ship it later?": None}
    assert "3 times" in skill.run("search", "ship").stdout
    exact = skill.search("--exact", "SHIP IT")
    assert exact["total"] == len({hit["id"] for hit in exact["hits"]}) == 4
    cut = skill.run("search", "--exact", "ship it", "--limit", 2).stdout
    assert "2 of 4" in cut
    assert "later" in cut


def test_of_equal_hits_the_current_session_wins_and_then_the_newer(skill):
    for name, day in {"middle": 2, "new": 3, "old": 1}.items():
        archive(skill, user(f"the port is {day}", timestamp=f"2026-05-0{day}"), name=name)
    assert [hit["session"] for hit in skill.hits("port")] == ["new", "middle", "old"]
    hits = skill.hits("port", env={"CLAUDE_CODE_SESSION_ID": "old"})
    assert [hit["session"] for hit in hits] == ["old", "new", "middle"]


def test_scores_do_not_depend_on_which_file_holds_a_message(skill):
    chats = {
        "large": [*chatter(40, "cache"), assistant("cache eviction " + "and so on " * 30)],
        "small": [assistant("eviction from the cache"), assistant("eviction eviction")],
    }
    answers = []
    for own_file in (False, True):
        project = ["--project", skill.home / str(own_file)]
        for name, records in chats.items():
            path = write_jsonl(skill.home / str(own_file) / f"{name}.jsonl", records)
            skill.archive("--session-file", path, *project, *["--session-key", name] * own_file)
        hits = skill.hits("eviction policy cache", "--explain", "--limit", 3, *project)
        answers.append([(hit["snippet"], hit["explain"]) for hit in hits])
    assert len(list(skill.folder.glob("*.db"))) == 3
    assert answers[0] == answers[1]


def test_a_neighbour_can_be_in_the_live_tail(skill):
    session = ClaudeSession(skill).say("hello", "Which region hosts the database?")
    skill.archive()
    assert "Frankfurt" in snippets(skill.hits("database region name", env=session.user("Frankfurt").env))


@pytest.mark.parametrize("query", [["deploy"], ["deploy", "canary"], ["--exact", "deploy"], ["eplo"]])
def test_a_filter_applies_before_any_cut(skill, query):
    weak = [user(f"deploy {number} " + "and so on " * 50) for number in range(8)]
    archive(skill, *weak[:2], *(assistant(f"deploy deploy {n}") for n in range(2500)), assistant("canary"))
    archive(skill, *weak[2:], name="small", own_file=True)
    assert [hit["role"] for hit in skill.search(*query, "--role", "user")["hits"]] == ["user"] * 8


def test_a_high_limit_lists_every_match(skill):
    archive(skill, *chatter(400), assistant("a storm"))
    assert len(skill.hits("storm weather", "--limit", 1000, "--max-chars", 0)) == 401


@needs_faketime
def test_expired_text_neither_shows_nor_crowds(skill):
    archive(skill, *(assistant(f"deploy deploy {number}") for number in range(400)))
    archive(skill, user("deploy " + "and so on " * 50), name="later", days=20)
    assert [hit["session"] for hit in skill.hits("deploy soon", days=40)] == ["later"]


def test_a_partial_match_says_so_without_echoing_the_query(skill):
    archive(skill, user("rotate the certificate"))
    text = skill.run("search", "certificate", "xylophone").stdout
    assert "Only some of the words matched" in text
    assert "1 of 2 words: certificate" in text
    assert "xylophone" not in text
    assert "partial" not in skill.hits("certificate rotate")[0]
    assert skill.search("certifcate")["notes"] == ["A near spelling stands in for certifcate."]


@pytest.mark.parametrize("padding", ["lorem ipsum ", "ße\u0301 ", "缓存", "x"])
@pytest.mark.parametrize("query", [["needle", "haystack"], ["haystack", "needles"], ["--exact", "dle hay"]])
def test_the_snippet_is_cut_around_the_match(skill, padding, query):
    archive(skill, user(f"needle {padding * 3000}. The NEEDLE haystack. {padding * 3000}"))
    [snippet] = snippets(skill.search(*query)["hits"])
    assert "NEEDLE haystack" in snippet
    assert len(snippet) < 600


def test_snippets_shrink_before_hits_are_dropped(skill):
    archive(skill, *(user(f'{number} "quoted" \\ ' * 300 + "marker " + "\\ " * 300) for number in range(30)))
    for budget, count in {8000: 10, 4000: 10, 1000: 2}.items():
        text = skill.run("search", "marker", "--json", "--max-chars", budget).stdout
        assert len(text) <= budget
        assert ["marker" in snippet for snippet in snippets(json.loads(text)["hits"])] == [True] * count


def test_no_hits_says_what_was_searched_and_how_to_widen_it(skill):
    nothing = skill.run("search", "zeppelin").stdout
    assert "nothing is archived" in nothing
    assert "session_to_sqlite.py" in nothing
    archive(skill, user("hello"))
    text = skill.run("search", "zeppelin", "--role", "user", "--exact").stdout
    assert all(part in text for part in (str(skill.project), "--role user", "no --exact", "--all-projects"))
