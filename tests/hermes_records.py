"""Hermes's rows, for tests."""

from writers import START

SUMMARY = "[CONTEXT COMPACTION — REFERENCE ONLY] so far"
END = "\n\n--- END OF CONTEXT SUMMARY — respond to the message below, not the summary above ---"


def rows(said, start=0, **more):
    """A message in capitals is the assistant's."""
    roles = ["assistant" if one.isupper() else "user" for one in said]
    return [
        {"role": role, "content": one, "timestamp": START + start + n, **more}
        for n, (role, one) in enumerate(zip(roles, said))
    ]
