"""The plan that the user approved, and the to-dos that are still open."""

from __future__ import annotations

import re

from lib.archive.query import STANDING, Query
from lib.core.action import NEW_LIST
from lib.core.display import one_line
from lib.core.ids import to_hex
from lib.recall.brief.layout import DETAIL, STATE, Entry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.reader import Stored
    from lib.recall.sessions import Session

_CLOSED = ("completed", "done", "cancelled", "canceled", "deleted")
_APPROVAL = "Implement the plan."  # of a plan in the reply before it
_PROPOSAL = "<proposed_plan>"
_SHORT_PLAN, _OUTLINE = 500, 1600  # characters
_STEP_WIDTH = 140
_FIRST_TO_DOS = 8


def is_plan(task: Stored) -> bool:
    """A host hands an approved plan to a fresh context as another agent's request, with a line that says so."""
    return "plan" in task.text[:_SHORT_PLAN].partition("\n")[0].lower().replace(":", " ").split()


def approved(session: Session, milestones: list[Stored], handed: list[Stored], requests: list[Stored]) -> list[Entry]:
    """The latest, if there is one. `handed` are the tasks that are plans."""
    plans = [(task, task.text.partition("\n")[2]) for task in handed]
    calls = {call.id: call for call in milestones if call.action.kind == "plan" and call.action.description}
    for result in milestones:
        # A result holds the plan too where the user could edit it.
        if result.outcome == "ok" and (holder := calls.get(result.id) or calls.get(result.call_id or 0)):
            plans.append((holder, holder.action.description))
    for approval in [request for request in requests if request.text == _APPROVAL][-1:]:
        proposing = Query(roles=["assistant"], containing=_PROPOSAL) & STANDING
        for reply in session.messages(proposing, last=approval.position, limit=1, from_end=True):
            plans.append((reply, reply.text.partition(_PROPOSAL)[2].partition(_PROPOSAL.replace("<", "</"))[0]))
    if not plans:
        return []
    holder, text = max(plans, key=lambda plan: plan[0].position)
    outline = " ".join(text.split()) if len(text) <= _SHORT_PLAN else _outline(text)
    forms = {STATE: one_line(outline, _SHORT_PLAN), DETAIL: one_line(outline, _OUTLINE)}
    return [Entry(holder, forms, f"turn {holder.turn}", mark=f"[{to_hex(holder.id)}]")]


def _outline(plan: str) -> str:
    """Its headings and the items of its numbered lists. Where those are too many, the headings that are steps do."""
    prose = "\n".join(plan.split("```")[::2])
    marked = re.findall(r"(?m)^(#+|\d+[.)]|[-*] \[.\]) +(.+)", prose)
    if all(mark[0] == "#" for mark, _ in marked) and not any(re.search(r"\d", text) for _, text in marked[1:]):
        marked = re.findall(r"(?m)^(#+|[-*]) +(.+)", prose)
    headings = [(mark, text) for mark, text in marked if mark[0] == "#"]
    if sum(len(text) for _, text in marked) > _OUTLINE and sum(mark.startswith("###") for mark, _ in headings) > 1:
        marked = headings
    steps = (f"{mark} {text}" if mark[0].isdigit() else text for mark, text in marked)
    return " · ".join(one_line(step.replace("**", ""), _STEP_WIDTH) for step in steps) or plan


def to_dos(milestones: list[Stored]) -> tuple[list[Entry], str]:
    """The open ones, and a remark on the list."""
    spoiled = {result.call_id for result in milestones if result.outcome in ("failed", "rejected")}
    items: dict[str, tuple[Stored, str, str]] = {}
    for message in milestones:
        for step in () if message.id in spoiled else message.action.steps:
            if step == NEW_LIST:
                items.clear()
                continue
            key, status, text = (*step.split(" ", 2), "-", "-")[:3]
            _, old_status, old_text = items.get(key, (message, "pending", "-"))
            items[key] = message, old_status if status == "-" else status, old_text if text == "-" else text
    entries: list[Entry] = []
    for key, (message, status, text) in items.items():
        if status not in _CLOSED and text != "-":
            forms = {STATE if len(entries) < _FIRST_TO_DOS else DETAIL: one_line(text, _STEP_WIDTH)}
            entries.append(Entry(message, forms, status, len(entries), mark=f"#{one_line(key, 20)}"))
    done = sum(status in ("completed", "done") for _, status, _ in items.values())
    updated = max((message.turn for message, _, _ in items.values()), default=0)
    return entries, f"{done} done, last updated in turn {updated}"
