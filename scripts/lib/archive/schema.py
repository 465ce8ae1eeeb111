"""An archive file's tables, and how a released format becomes this one. references/archive-format.md explains them."""

from lib.archive.database import Schema
from lib.archive.words import TOKENIZER
from lib.core.action import Action

DEFAULT_RETENTION_DAYS = 30
POSITION_BITS = 32  # a message's row number is its session's, shifted by this, plus its position in the session
LAST_POSITION = (1 << POSITION_BITS) - 1
# For `messages m` and `sessions s`. It is a range of the primary key, where `m.session` has no index.
IN_SESSION = f"m.n BETWEEN s.n << {POSITION_BITS} AND (s.n << {POSITION_BITS}) + {LAST_POSITION}"

ACTION_COLUMNS = (*Action.VOCABULARY, *Action.TEXTS, *Action.LISTS)  # a list is stored as lines
# These columns hold our own words and numbers. Redaction covers every other column of text, in the ledger too.
FIXED_WORDS = {
    *("settings.name", "sessions.source", "messages.role", "cursors.stamp", "cursors.state", "clues.cue", "facts.name"),
    *("notes.type", "notes.status", "note_changes.status", "note_changes.host", "chats.opening", "chats.session"),
    *(f"actions.{name}" for name in Action.VOCABULARY),
}
# The actions that are rare, and matter however long ago they were. SQLite uses their index only for these very words.
IS_MILESTONE = "(kind IN ('plan', 'delegate') OR steps || commits || pushes || pull_requests || branch != '')"

_FORMAT_1 = (
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value) WITHOUT ROWID",
    """CREATE TABLE sessions (
        n INTEGER PRIMARY KEY, key INTEGER NOT NULL UNIQUE,
        host_key INTEGER NOT NULL, name_key INTEGER NOT NULL, parent_key INTEGER,
        name TEXT NOT NULL, source TEXT NOT NULL, origin TEXT NOT NULL,
        length INTEGER NOT NULL DEFAULT 0, turn INTEGER NOT NULL DEFAULT 0, reset INTEGER NOT NULL DEFAULT 0)""",
    "CREATE TABLE texts (n INTEGER PRIMARY KEY, digest INTEGER NOT NULL UNIQUE, text TEXT NOT NULL)",
    """CREATE TABLE messages (
        n INTEGER PRIMARY KEY, session INTEGER NOT NULL, id INTEGER NOT NULL, text INTEGER NOT NULL, day INTEGER,
        turn INTEGER NOT NULL, role TEXT NOT NULL, time INTEGER, tool TEXT, speaker TEXT,
        call INTEGER, failed INTEGER NOT NULL, source_id TEXT, record INTEGER NOT NULL)""",
    "CREATE INDEX messages_by_id ON messages (id)",
    "CREATE INDEX messages_by_text ON messages (text)",
    "CREATE TABLE cursors (key INTEGER PRIMARY KEY, session INTEGER NOT NULL, stamp TEXT NOT NULL, state TEXT)",
    "CREATE TABLE notes (id INTEGER PRIMARY KEY, type TEXT NOT NULL, status TEXT NOT NULL, cites INTEGER)",
    """CREATE TABLE note_changes (
        id INTEGER NOT NULL, time INTEGER NOT NULL, status TEXT NOT NULL, host TEXT, session TEXT)""",
    f"""CREATE VIRTUAL TABLE words USING fts5 (text, content = '', tokenize = "{TOKENIZER}")""",
    # One segment for each batch, merged less often than by default.
    "INSERT INTO words (words, rank) VALUES ('hashsize', 8000000), ('automerge', 12)",
)
_FORMAT_2 = (
    f"CREATE TABLE actions (id INTEGER PRIMARY KEY, {', '.join(f'{name} TEXT NOT NULL' for name in ACTION_COLUMNS)})",
    f"CREATE INDEX milestones ON actions (id) WHERE {IS_MILESTONE}",
    """CREATE TABLE facts (
        session INTEGER, name TEXT, id INTEGER, value TEXT NOT NULL, PRIMARY KEY (session, name, id)) WITHOUT ROWID""",
    "CREATE TABLE undone (session INTEGER, id INTEGER, PRIMARY KEY (session, id)) WITHOUT ROWID",
    """CREATE TABLE clues (
        session INTEGER, cursor INTEGER, message INTEGER, cue TEXT NOT NULL, offset INTEGER NOT NULL,
        records_before INTEGER NOT NULL, record INTEGER NOT NULL, is_scrubbed INTEGER NOT NULL,
        PRIMARY KEY (session, cursor, message)) WITHOUT ROWID""",
    """CREATE TABLE guards (
        id INTEGER, pattern TEXT, blocks INTEGER NOT NULL, PRIMARY KEY (id, pattern)) WITHOUT ROWID""",
    "CREATE TABLE waiting (cursor INTEGER PRIMARY KEY, session INTEGER NOT NULL)",
    "CREATE TABLE outdated (session INTEGER PRIMARY KEY, is_upgraded INTEGER NOT NULL)",
    "INSERT INTO outdated SELECT n, 0 FROM sessions WHERE turn > 0 OR n IN (SELECT session FROM cursors)",
    "DELETE FROM cursors",
)
SCHEMA = Schema(_FORMAT_1, _FORMAT_2)
