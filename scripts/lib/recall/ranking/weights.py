"""Every tuned number of the ranking. Measure a change with tests/bench/recall.py."""

# BM25's saturation and length penalty, and the power to which it raises a term's rarity.
K1, B, RARITY = 0.6, 0.73, 0.6

# What a term is worth beside a plain word of the query.
TERM = {"joined": 0.6, "cue": 0.65, "speaker": 0.3, "name part": 0.4, "character": 0.45}
SHARED_BY_CHUNK = 0.2  # the words of a path, say, are each worth their number to minus this power

# What a match is worth beside the word itself.
MATCH = {"verb form": 0.8, "prefix": 0.7, "fragment": 0.5, "typo": 0.5}

# How much of a neighbour's words a message takes for its own, and how much more for a word that both hold.
LENT = {"question": 0.95, "retelling": 0.75, "call": 0.7, "talk": 0.55, "sequel": 0.5, "result": 0.4, "other": 0.28}
REPEATED = 0.35

# All that follows is added to a score in which the best match of words is 1.
KIND = {
    **{"user": 0.2, "note": 0.2, "memory": 0.15, "assistant": 0.09, "shell call": 0.04, "task": 0.0},
    **{"call": -0.02, "shell result": -0.06, "result": -0.1, "thinking": -0.15, "summary": -0.3},
}
CUED = {
    "request": ("user", 0.35),
    "reason": ("assistant", 0.3),
    "command": ("shell call", 0.35),
    "output": ("shell result", 0.24),
}
BONUS = {
    **{"date": 0.6, "speaker": 0.35, "phrase": 0.4, "turn": 0.23, "session": 0.16, "no words": 0.1},
    **{"whole words": 0.2, "side by side": 0.15, "close together": 0.1, "punctuation": 0.1, "early": 0.07},
    **{"error": 0.12, "wanted error": 0.2, "current session": 0.05, "recent": 0.01},
}
# For each step of the logarithm of a text's words: too few say little, and too many are mostly about something else.
SHORT, LONG, LONG_REQUEST = -0.09, -0.09, -0.16

# The work that one search may do: matches ranked by FTS5, seeds, seeds given neighbours, and texts read.
# A search also gets two more seeds, and reads one more text, for each hit that is asked for.
WORK = {"ranked": 500, "seeds": 50, "surrounded": 40, "read": 14}
