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
    assert skill.search("certifcate")["notes"] == ["A near spelling stands in: certificate for certifcate."]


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


def test_several_wordings_are_ranked_together(skill):
    said = ["the cache is slow", "eviction was added", "cache eviction takes the oldest entry", "rotate the numbat key"]
    for number, text in enumerate(said):
        archive(skill, user(text), name=f"chat{number}")
    hits = snippets(skill.hits("cache policy", "--query", "eviction order", "--query", "numbat"))
    assert hits.index(said[2]) < min(hits.index(said[0]), hits.index(said[1]))
    assert sorted(hits) == sorted(said)
    assert skill.search("--exact", "--query", "is slow", "--query", "numbat")["total"] == 2


def test_a_quoted_error_is_found_among_vaguer_wordings(skill):
    wanted = "filler " * 400 + "could not open the socket" + " filler" * 400
    archive(skill, result("bash", "log", wanted), *(assistant(f"open socket {number}") for number in range(1500)))
    hits = skill.hits("socket trouble", "--query", "could not open the socket", "--query", "port is not open")
    assert any("could not open the socket" in snippet for snippet in snippets(hits[:5]))


def test_outputs_that_differ_only_in_numbers_are_one_hit(skill):
    runs = [result("bash", number, f"build {number} ok; port scan; test passed") for number in range(100, 300)]
    archive(skill, user("hello"), user("for the build I changed the port used in each test to 7431"), *runs)
    hits = skill.hits("test port build")
    assert sorted((hit["role"], hit.get("varies")) for hit in hits) == [("tool_result", True), ("user", None)]
    assert "times, with other numbers" in skill.run("search", "test port build").stdout
    assert snippets(skill.hits("test build 217"))[0] == "build 217 ok; port scan; test passed"


def test_a_failed_run_is_not_folded_into_passing_ones(skill):
    session = ClaudeSession(skill).user("go")
    for failures in (1, 2, 3, 4):
        session.run(f"./probe {failures}", f"probe saw {failures} quokkas", failed=failures == 4)
    skill.archive()
    hits = skill.hits("quokkas")
    assert sorted((hit["outcome"] == "failed", hit.get("count", 1)) for hit in hits) == [(False, 3), (True, 1)]


@pytest.mark.parametrize("options", [[], ["--exact"], ["--sort", "oldest"]])
def test_pages_neither_skip_nor_repeat(skill, options):
    archive(skill, *(assistant(f"deploy {number} " + "and on " * (number % 9)) for number in range(75)))
    paged, offset = [], 0
    while offset is not None:
        page = skill.search("deploy", "--limit", 25, "--offset", offset, "--max-chars", 0, *options)
        paged, offset = paged + page["hits"], page["next_offset"]
    assert len(paged) == len({hit["id"] for hit in paged}) == 75
    text = skill.run("search", "deploy", *options).stdout
    assert "More: add --offset 5" in text
    assert text.count("\n[") - 1 == 5 and all(hit["id"][:8] in text for hit in paged[:5])
    assert "More" not in skill.run("search", "deploy", "--offset", 70, *options).stdout


def test_sort_gives_the_good_hits_in_order_of_time(skill):
    decided = [user(f"queue in redis, point {n}", timestamp=f"2026-01-01T10:{n % 60:02}:00Z") for n in range(1, 400)]
    first = user("Shall the queue go in redis, do you think, or somewhere else?", timestamp="2025-12-01")
    reversal = user("On reflection, take the queue out of redis and use a table for it", timestamp="2026-03-01")
    weak = assistant("The printer has a queue of its own, " + "and so on " * 40, timestamp="2026-04-01")
    for name, records in {"reversal": [reversal], "first": [first], "decided": decided, "weak": [weak]}.items():
        archive(skill, *records, name=name)
    newest, oldest = (skill.hits("redis queue", "--sort", order) for order in ("newest", "oldest"))
    assert (newest[0]["session"], oldest[0]["session"]) == ("reversal", "first")
    times = [hit["time"] for hit in newest]
    assert times == sorted(times, reverse=True)
    assert skill.hits("queue", "--exact", "--sort", "newest")[0]["session"] == "weak"


def test_a_named_day_is_found_among_many_better_matches(skill):
    archive(skill, *(user(f"deploy {number}", timestamp="2026-01-05") for number in range(100, 1600)), name="many")
    archive(skill, user("We could deploy the small fix before lunch", timestamp="2026-03-09T12:00:00Z"), name="day")
    assert skill.hits("deploy on 9 March")[0]["session"] == "day"


def test_a_snippet_keeps_the_opening_of_a_reply(skill):
    archive(skill, assistant("No, it is not safe. " + "And so on. " * 300 + "That is the lease. " + "More. " * 300))
    [snippet] = snippets(skill.hits("lease"))
    assert snippet.startswith("No, it is not safe.") and "That is the lease." in snippet


def test_a_session_that_repeats_a_text_of_another_is_listed(skill):
    for name in ("one", "two"):
        archive(skill, user("roll out the pangolin"), assistant(name), name=name)
    assert len(skill.search("--sessions", "--query", "pangolin")["sessions"]) == 2


def test_sort_leaves_out_a_message_that_only_stands_beside_a_good_one(skill):
    good = assistant("I will disable the proxy keepalive probe", timestamp="2026-03-01T10:00:00Z")
    archive(skill, *chatter(9, "proxy"), good, user("and the proxy?", timestamp="2026-03-01T10:01:00Z"))
    assert snippets(skill.hits("probe keepalive proxy disable", "--sort", "newest")) == [good["content"]]


def test_an_undone_message_is_found_marked_and_lower(skill):
    session = ClaudeSession(skill).say("hello", "hi")
    before = session.last
    session.say("use quokka", "ok").last = before
    session.say("now that I think of it, never use quokka for this", "ok")
    skill.archive()
    assert [hit.get("undone") for hit in skill.hits("quokka use")] == [None, True]
    assert "(undone)" in skill.run("search", "quokka").stdout


def test_a_text_that_was_undone_and_said_again_stands(skill):
    session = ClaudeSession(skill).say("hello", "hi", "use quokka", "ok")
    before = session.last
    session.say("use quokka", "fine").last = before
    session.say("go on", "ok")
    skill.archive()
    assert [hit.get("undone") for hit in skill.hits("quokka")] == [None]


def test_a_quote_of_an_undone_message_is_on_the_first_page_but_does_not_lead(skill):
    session = ClaudeSession(skill).say("hello", "hi")
    before = session.last
    session.say("keep the cache in quokka", "ok").last = before
    for kind in ("page", "font", "image", "query", "build", "token"):
        session.say(f"quokka will not keep the {kind} cache", "ok")
    skill.archive()
    marks = [hit.get("undone") for hit in skill.hits("keep the cache in quokka")]
    assert marks[:4] == [None, None, None, True]
