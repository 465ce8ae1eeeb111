"""Every tuned number of the ranking. Measure a change with tests/bench/recall.py."""

# BM25's saturation and length penalty, and the power to which it raises a term's rarity.
K1, B, RARITY = 0.55, 0.78, 0.6

# What a term is worth beside a plain word of the query.
TERM = {"joined": 0.6, "speaker": 0.35, "date": 0.4, "name part": 0.4, "character": 0.5}
SHARED_BY_CHUNK = 0.2  # the words of a path, say, are each worth their number to minus this power
SHARED_BY_WORDINGS = 0.5  # a term is worth the number of wordings that use it, to this power

# What a match is worth beside the word itself.
MATCH = {"short hash": 0.9, "verb form": 0.8, "ending": 0.6, "prefix": 0.7, "fragment": 0.5, "typo": 0.5}

# How much of a neighbour's words a message takes for its own, and how much more for a word that both hold.
LENT = {"question": 0.95, "retelling": 0.72, "call": 0.7, "talk": 0.55, "sequel": 0.45, "result": 0.35, "other": 0.24}
REPEATED = 0.4

# All that follows is added to a score in which the best match of words is 1.
KIND = {
    "user": 0.26,
    "note": 0.26,
    "memory": 0.15,
    "assistant": 0.1,
    "command": 0.02,
    "task": 0.0,
    "tool_call": -0.05,
    "output": -0.08,
    "tool_result": -0.1,
    "thinking": -0.15,
    "summary": -0.3,
}
CUED = {
    "request": ("user", 0.42),
    "reason": ("assistant", 0.35),
    "command": ("command", 0.42),
    "output": ("output", 0.22),
}
BONUS = {
    "date": 0.85,
    "phrase": 0.4,
    "verbatim": 0.3,
    "speaker": 0.42,
    "turn": 0.3,
    "wanted error": 0.41,
    "session": 0.2,
    "error": 0.17,
    "repeats": 0.7,
    "one wording": 0.15,
    "close together": 0.55,
    "early": 0.1,
    "current session": 0.05,
    "recent": 0.01,
    "undone": -0.6,
}
# For each step in the logarithm of a text's length: too few words say little, and too many are about something else.
SHORT, LONG, LONG_REQUEST = -0.11, -0.1, -0.24

# In order of time, and among sessions, a hit is good when it has these shares of what the best ones have.
GOOD = {"score": 0.6, "words": 0.4}

# The work that one search may do. It gets two more seeds, and reads one more text, for each hit that it ranks.
WORK = {
    "sifted": 8000,  # matches of the rarest terms, or a third of the texts if that is more
    "terms": 4,  # are sifted however common they are
    "sized": 14,  # texts for each seed
    "seeds": 50,
    "surrounded": 35,  # seeds whose neighbours are loaded
    "read": 14,
}
