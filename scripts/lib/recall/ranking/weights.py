"""Every tuned number of the ranking. tests/bench/recall.py measures a change to them."""

WEIGHTS: dict[str, float] = {
    "joined": 0.5, "shared": 0.3, "cue word": 0.5, "verb form": 0.8, "name part": 0.25, "character": 0.3,
    "prefix": 0.7, "typo": 0.5, "fragment": 0.5, "rarity": 0.7,
    "ranked": 3000, "seed user": 1.5, "seed assistant": 1.2, "pool": 100, "read": 30,
    "k1": 1.0, "b": 0.6, "usual length": 1.0,
    "previous": 0.5, "question": 0.85, "next": 0.45, "two before": 0.3, "two after": 0.3, "call": 0.7, "result": 0.4,
    "tool previous": 0.3, "tool next": 0.4, "tool two": 0.2, "retold": 0.6,
    "session": 0.2, "turn": 0.1, "speaker": 0.4, "speaker word": 0.2, "date": 0.6, "close": 0.2, "adjacent": 0.15, "literal": 0.1, "quoted": 0.5,
    "user": 0.15, "task": 0.0, "assistant": 0.05, "thinking": -0.1, "summary": -0.15, "tool_call": 0.0, "tool_result": -0.05,
    "note": 0.15, "memory": 0.1,
    "request": 0.2, "reason": 0.1, "command": 0.15, "output": 0.15, "failed": 0.05, "file read": -0.1, "similar": 0.2, "length": 0.0,
    "wordless": 0.0, "whole word": 0.2,
}
