"""A made-up project's history, for the tests and the README's picture."""

from claude_session import ClaudeSession

REPLY = """## Why it happened

The payment provider **retries** a webhook that takes over 5 seconds, and `handle_payment` charged again each time.

| Delivery | Before | Now |
|---|---|---|
| First | Charged | Charged |
| Retry | Charged *again* | Ignored |

1. Each event's id is now recorded.
   - A repeat returns early.
2. See [the provider's guide](https://example.com/webhooks).

```python
if not events.claim(event.id):  # seen before
    return
```"""
OLD = "def handle_payment(event):\n    charge(event.order)\n    send_receipt(event.order)"
NEW = (
    "def handle_payment(event):\n    if not events.claim(event.id):\n        return\n"
    "    charge(event.order, key=event.id)\n    send_receipt(event.order)"
)
DIFF = "- a list\ndiff --git a/x b/x\n--- a/x\n+++ b/x\n@@ -1,2 +1,2 @@\n kept\n-timeout = 5\n+timeout = 30\n"
TASK = "Check the other webhooks for the same fault"


def write(skill):
    """Archives it, and gives the main session."""
    for number, day, branch, request, reply in [
        (2, "02", "main", "Move the product images to object storage", "All 1,204 images have moved."),
        (3, "03", "checkout-speed", "Why is the checkout page slow?", "It ran one query for each item in the basket."),
        (4, "03", "main", "Review the open pull request", "The tax rounding is wrong for refunds."),
        (6, "04", "main", "Review the open pull request", "No findings this time."),
    ]:
        other = ClaudeSession(skill, number=number, branch=branch, day=f"2026-03-{day}")
        other.count = number * 4700
        other.say(request, reply)
    session = ClaudeSession(
        skill, number=0x9E3779B97F4A7C15F39CC0605CEDC835, branch="fix-double-charge", day="2026-03-05"
    )
    webhooks = f"{skill.project}/shop/webhooks.py"
    session.user("Some customers were charged twice last night. Can you find out why and fix it?")
    session.record(type="ai-title", aiTitle="Stop charging twice when a webhook is retried")
    session.tool("Read", {"file_path": webhooks}, OLD)
    session.run("pytest tests/test_webhooks.py", "FAILED test_retry - assert 2 == 1\n1 failed, 11 passed", failed=True)
    session.tool(
        "Edit", {"file_path": webhooks, "old_string": OLD, "new_string": NEW, "replace_all": False}, "Updated."
    )
    session.run("pytest tests/test_webhooks.py", "12 passed in 0.41s").reply(REPLY)
    fork = session.fork(7)
    fork.count = 15_000
    fork.say("Try a unique index instead", "The index works too, but needs a migration.")
    kept, session.count = session.last, 400
    session.say("Refund everyone automatically", "I will write a refund script.")
    session.last, session.count = kept, 700
    session.user("List the affected orders, and look at the other webhooks")
    session.run("python manage.py duplicates", "".join(f"order {1000 + n} charged twice\n" for n in range(400)))
    session.tool("Agent", {"description": "Check webhooks", "prompt": TASK}, "The others are safe.")
    helper = session.subagent("a1")
    helper.say(TASK, "The others are safe.")
    session.reply("400 orders were affected.")
    session.count = 2100
    session.add("user", "The retry fault is fixed. The commit is still to be made.", isCompactSummary=True)
    session.user("Commit it").run("git diff", DIFF)
    session.run("git commit -am 'Ignore retried webhooks'", "[fix-double-charge 4be91c7] Ignore retried webhooks")
    session.tool("Bash", {"command": "git push"}, None)
    skill.archive()
    cited = next(message["id"] for message in skill.export() if message["text"] == REPLY)
    skill.archive("--note", "Every webhook handler must be safe to run twice.", "--type", "decision", "--cites", cited)
    skill.archive(
        "--note", "Write commit subjects in the imperative.", "--global", "--when", "git commit*", "--status", "active"
    )
    return session
