"""Any text is a query, and --exact is complete."""

import re
import sqlite3
from datetime import datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lib.archive.postings import Postings
from lib.archive.query import EVERYTHING
from lib.archive.words import indexed, name_parts
from lib.recall.filters import Filters
from lib.recall.output import Output
from lib.recall.request import Request
from lib.recall.scope import Scope
from lib.recall.search.hits import search
from lib.recall.search.question import Question
from lib.recall.search.ranker import Ranking
from support import Skill

SAID = {
    "operators": "Try a OR wrong-book, then NEAR(x) AND NOT y",
    "call": "f() returned nothing",
    "path": "The bug is in src/a_b.py on line 7",
    "other path": "a b py src are just letters",
    "address": "It listens on 10.0.0.1:8443 now",
    "other address": "8443 1 0 0 10",
    "quote": 'The parser stops at "open and waits',
    "flag": "Push with --force next time",
    "no flag": "Force is not needed, force is bad",
    "language": "The engine is written in C++ for speed",
    "letter": "Plan C is plan C",
    "camel": "Call reconcileLedgerEntries after parseHTTPReply",
    "snake": "Set max_retry_backoff higher",
    "brand": "It is hosted on GitHub",
    "hash": "Reverted in 9fceb02d0ae598e95dc970b74767f19372d61af8",
    "long word": "Internationalization is postponed",
    "spelling": "The kubernetes manifest needs a rollback",
    "stop words": "To be or not to be",
    "emoji": "Shipped🚀today with \u26a0\ufe0fcaveats",
    "arrow": "map(x => x)",
    "percent": "Disk at 100% again",
    "chinese": "我们把redis缓存的过期时间改成了十分钟",
    "japanese": "データベースの接続がタイムアウトしました",
    "korean": "캐시를 삭제하고 서버를 재시작했습니다",
    "thai": "ฉันลบฐานข้อมูลเก่าแล้ว",
    "hindi": "मैंने किताब मेज़ पर रखी",
    "other hindi": "कातिब आया",
    "french": "Le café de Zoë est fermé",
    "decomposed": "Un re\u0301sume\u0301 bref",
    "german": "Die Straße in Łódź",
    "greek": "Καλημέρα κόσμε",
    "russian": "ОШИБКА подключения к серверу",
    "turkish": "Bu s\u0131n\u0131f bo\u015f",
    "verb": "She bought a bicycle",
    "wrapped": "the lease was\n    renewed by the broker",
    "backslash": r"Saved to C:\temp\new_dir",
    "long": "x" * 60_000 + " tail",
}


@pytest.fixture(scope="module")
def archived(tmp_path_factory):
    skill = Skill(tmp_path_factory.mktemp("query"))
    skill.chat(*SAID.values())
    return skill


def found(skill, query, exact=False, limit=10):
    scope = Scope(named_files=[str(skill.folder / "*.db")])
    return [hit.message.text for hit in Ranking(scope, Filters(scope), [query], exact).hits(limit)]


@pytest.fixture(autouse=True)
def scratch_home(archived, monkeypatch):
    monkeypatch.setattr("os.environ", archived.env)


FIRST_HITS = {
    "operators": ["a OR wrong-book", "NEAR(x)", "AND NOT"],
    "call": ["f()"],
    "path": ["src/a_b.py", "a_b.py", "Where is the bug?"],
    "address": ["10.0.0.1:8443", ":8443"],
    "quote": ['"open'],
    "flag": ["--force"],
    "language": ["C++", "c++"],
    "camel": [
        "LedgerEntries",
        "ledger",
        "entry ledger",
        "reconcileledgerentries",
        "http",
        "reconcile_ledger",
        "edgerEn",
    ],
    "snake": ["retry_backoff", "backoff", "maxRetryBackoff"],
    "brand": ["github", "GITHUB"],
    "hash": ["9fceb02", "9fc", "reverted 9fceb02", "5dc970b7"],
    "long word": ["nationaliz", "ationaliz postponed"],
    "spelling": ["kuberntes", "kubrenetes", "kubernettes", "cubernetes", "manifset rolback"],
    "stop words": ["to be or not to be", "not to"],
    "emoji": ["🚀", "\u26a0", "today", "caveats"],
    "arrow": ["=>"],
    "percent": ["%", "100%"],
    "chinese": ["缓", "缓存", "redis缓存", "redis", "缓存的过期时间是多少\uff1f"],
    "japanese": ["接続", "タイムアウト", "ﾀｲﾑｱｳﾄ"],
    "korean": ["캐시", "서버 재시작", "\u110f\u1162\u1109\u1175"],
    "thai": ["ฐานข้อมูล", "ลบ"],
    "hindi": ["किताब"],
    "french": ["CAFE", "zoe ferme", "cafe\u0301"],
    "decomposed": ["résumé", "resume"],
    "german": ["strasse", "lodz"],
    "greek": ["καλημερα", "ΚΟΣΜΕ"],
    "russian": ["ошибка", "подключение", "шибк"],
    "verb": ["What did she buy?"],
    "wrapped": ["ease was renewed by the bro"],
    "backslash": [r"C:\temp\new_dir"],
}


@pytest.mark.parametrize(("name", "query"), [(name, q) for name, queries in FIRST_HITS.items() for q in queries])
def test_the_first_hit(archived, name, query):
    assert found(archived, query)[:1] == [SAID[name]]


@pytest.mark.parametrize(
    "query", ["zeppelin", "火车", "存缓", "🐙", "<=>", '"renewed lease"', "9fceb03", "\udcff", "\0"]
)
def test_what_is_absent_has_no_hits(archived, query):
    assert found(archived, query) == []


def test_hindi_words_are_not_split_at_their_vowels(archived):
    assert found(archived, "किताब") == [SAID["hindi"]]


def test_quotes_make_a_phrase(archived):
    assert found(archived, '"force next"') == found(archived, "“force next”") == [SAID["flag"]]
    assert found(archived, 'bad "force next"')[0] == SAID["flag"]


@settings(max_examples=200)
@given(st.text(min_size=1) | st.text('"*^:-+(){}, \n%_\\aORNEAR缓\u0301', min_size=1), st.booleans())
def test_no_text_is_a_syntax_error(archived, query, exact):
    assert set(found(archived, query, exact)) <= set(SAID.values())


@settings(max_examples=300)
@given(st.sampled_from(list(SAID.values())), st.integers(0, 40), st.integers(1, 20), st.booleans())
def test_exact_finds_every_text_that_holds_the_query(archived, text, start, length, in_capitals):
    query = text[start % len(text) :][:length]
    if in_capitals and len(query.upper()) == len(query):
        query = query.upper()
    holders = [each for each in SAID.values() if re.search(re.escape(query), each, re.IGNORECASE)]
    assert text in holders
    assert sorted(found(archived, query, exact=True, limit=100)) == sorted(holders)


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ("x" * 55_000 + " TAIL", ["long"]),
        ("x" * 55_000 + " head", []),
        ("SINIF", ["turkish"]),
        ("cafe", []),
        ("a%b", []),
        ("10_0", []),
        ('"open', ["quote"]),
        ("was renewed", []),
    ],
    ids=lambda value: str(value)[-12:],
)
def test_exact_takes_every_character_as_it_is(archived, query, names):
    assert found(archived, query, exact=True) == [SAID[name] for name in names]


def test_a_pasted_page_is_a_query(archived):
    page = " ".join(f"word{number}" for number in range(9000))
    assert archived.hits(f"kubernetes manifest {page}")[0]["snippet"] == SAID["spelling"]


def test_a_long_question_in_chinese_is_a_query(archived):
    question = "".join(map(chr, range(0x5000, 0x5100))) + "缓存的过期时间"
    assert found(archived, question)[0] == SAID["chinese"]


def test_the_splitter_gives_what_its_version_says():
    """If this changes, raise SPLITTER_VERSION."""
    assert indexed("getUserID, getUserID 缓存é🚀—ß").split() == [
        *("getUserID,", "getUserID", "缓", "存", "e", "u1f680u", "ss"),
        *("get", "User", "ID"),
    ]


def test_lengths_are_read_from_the_index(skill):
    skill.chat("ant", "ant " * 7 + "bee " * 300, "ant " * 20_000, "bee")
    [file] = Scope(named_files=[str(skill.folder / "*.db")]).files
    postings = Postings(file, EVERYTHING)
    assert (postings.texts, postings.words, postings.counts(['"ant"'])) == (4, 20_309, [3])
    sizes = postings.sizes(list(postings.matching('"ant"')))
    assert sorted(length for _, length, _ in sizes) == [1, 307, 20_000], sqlite3.sqlite_version


@pytest.mark.parametrize(
    ("query", "typed", "other"),
    [
        ("суббота", "Суббота выходной", "Выкатываем субботу"),
        ("база", "База знаний", "Перенеси базу"),
        ("заказы", "Новые заказы", "Список заказов"),
        ("πελάτης", "Ένας πελάτης", "Δύο πελάτες"),
        ("Tabellen", "Alle Tabellen", "Eine Tabelle"),
        ("Bestellung", "Eine Bestellung", "Viele Bestellungen"),
        ("tabela", "Nowa tabela", "Napraw tabelę"),
        ("fattura", "Una fattura", "Due fatture"),
    ],
)
def test_other_endings_are_found_after_the_typed_one(skill, query, typed, other):
    skill.chat(other, "ok", typed)
    assert found(skill, query) == [typed, other]


@pytest.mark.parametrize("query", ["4be91c7d02aa58f3c1e97b6604d2f8a35c7e1b90", "who made 4BE91C7D02?"])
def test_a_longer_hash_finds_a_shorter(skill, query):
    skill.chat("[main 4be91c7] Round half to even", "[main 4be91c8] Another", "4be91c")
    assert found(skill, query)[0] == "[main 4be91c7] Round half to even"
    assert found(skill, "4be91c7e") == ["[main 4be91c7] Round half to even"]


JUNE_13 = ["2026-06-13", "20260613", "13.06.2026", "6/13/2026", "13 June", "Jun 13th, 2026", "the 13th of June"]


@pytest.mark.parametrize("spelling", JUNE_13)
def test_a_day_is_the_same_however_it_is_spelled(spelling):
    period = Question([f"what failed on {spelling}?"]).period
    nearness = {day: period.nearness(int(datetime(2026, 6, day, 12).timestamp() * 1000)) for day in (12, 13, 14, 20)}
    assert nearness[13] == 1 > nearness[14] > nearness[12] == nearness[20] == 0


@pytest.mark.parametrize(("spelling", "back"), [("today", 0), ("yesterday", 1), ("3 days ago", 3), ("last week", 7)])
def test_a_day_can_be_named_from_today(spelling, back):
    period, noon = Question([spelling]).period, datetime.now().replace(hour=12)
    moments = [int((noon - timedelta(days)).timestamp() * 1000) for days in (back, back + 8)]
    assert list(map(period.nearness, moments)) == [1, 0]


@pytest.mark.parametrize("query", ["we may retry", "port 2026", "mar the output", "version 1.2.3", "dec and hex"])
def test_other_words_and_numbers_name_no_day(query):
    assert Question([query]).period is None


def test_a_vast_archive_is_scanned_in_part_and_says_so(skill, monkeypatch):
    skill.chat("the oldest has a megalodon", *(f"filler number {n}" for n in range(20)), "the newest has a triceratops")
    monkeypatch.setattr("lib.recall.search.corpus._MOST_WORDS_IN_LAST_RESORT", 30)
    monkeypatch.setattr("lib.archive.substrings.TEXTS_AT_ONCE", 2)

    def answer(query, exact=False, **filters):
        scope = Scope(named_files=[str(skill.folder / "*.db")])
        request = Request(query=[query], exact=exact, **filters)
        return search(Output(scope, request=request), Filters(scope, request))

    assert "triceratops" in answer("icerat")
    assert "megalodon" not in answer("galod") and "may be missing" in answer("galod")
    for whole in (answer("galod", exact=True), answer("galod", role=["user"]), answer("megalodon oldest")):
        assert "megalodon" in whole and "may be missing" not in whole


def test_a_quote_of_very_many_words_comes_first(skill):
    words = [f"w{number}" for number in range(300)]
    skill.chat(*(" ".join(words[::-1] + [str(n)]) for n in range(100)), "filler " * 5000 + " ".join(words))
    assert found(skill, " ".join(words))[0].startswith("filler")


@given(st.text("abAB1é", min_size=1))
def test_a_name_is_split_at_its_humps(name):
    assert name_parts(name) == re.split(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})", name)


def test_a_search_loads_nothing_that_is_slow_to_load(skill):
    skill.chat("why does parseHTTPReply fail?", "It gets a 404.")
    wordings = "--query=why does parseHTTPReply fail", "--query=HTTP 404 reply", "--query=parse a reply"
    done = skill.run("search", *wordings, env={"PYTHONPROFILEIMPORTTIME": "1"})
    ours = done.stderr.rpartition("| site\n")[2]
    imported = {line.rpartition("|")[2].strip() for line in ours.splitlines()}
    assert "It gets a 404." in done.stdout and "sqlite3" in imported
    assert imported.isdisjoint({"re", "json", "argparse", "typing", "lib.redaction"})


def warnings_of(skill, query):
    scope = Scope(named_files=[str(skill.folder / "*.db")])
    assert Ranking(scope, Filters(scope), [query]).hits(5)
    return " ".join(scope.warnings)


@pytest.mark.parametrize(
    ("limit", "query"),
    [
        ("_MOST_WORDS_SCANNED", "bicycle"),
        ("_MOST_WORDS_SCANNED", "bought icyc"),
        ("_MOST_WORDS_IN_LAST_RESORT", "tail"),
    ],
)
def test_a_search_says_when_it_did_not_look_inside_every_word(archived, monkeypatch, limit, query):
    assert not warnings_of(archived, query)
    monkeypatch.setattr(f"lib.recall.search.corpus.{limit}", 1)
    assert "inside longer words may be missing" in warnings_of(archived, query)


def test_a_search_says_when_it_left_out_older_matches(skill):
    skill.chat(*(f"Remark {number} about the weather" for number in range(10_001)), "a storm")
    assert "only the newer were ranked" in skill.search("weather")["warnings"][0]
    assert "inside longer words may be missing" in skill.search("eathe", "--sort", "oldest")["warnings"][0]
    assert skill.search("--exact", "eathe", "--sort", "oldest")["hits"][0]["snippet"].startswith("Remark 0 ")
    assert skill.search("--exact", "weather")["warnings"] == skill.search("storm")["warnings"] == []
