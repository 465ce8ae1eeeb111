"""The MCP prompts. Each has a description, what the model is asked to do, and the reads that come with that."""

from lib.recall.request import Request

_NOTING = (
    "Propose each with the note tool: one fact a note, with no secret, citing its message. With no such tool, list "
    "them for me."
)

PROMPTS = {
    "start_task": (
        "Begins a task with the project's notes, its open work, and what was said of the task before.",
        "I am starting a task. Follow the active notes below. Before you ask me what we may have settled already, "
        "search for it.",
        [Request(brief=True)],
    ),
    "end_task": (
        "Ends a task by proposing what is worth a note.",
        "The task is done. Look back for decisions, preferences of mine and commands that a later session will need, "
        f"and that neither the code nor the notes below record. There may be none. {_NOTING}",
        [Request(notes=True)],
    ),
    "review_notes": (
        "Goes through the pending notes, the stale ones and what may be worth a new one.",
        "Go through the pending notes and the candidates below with me, and say for each whether you would keep it. "
        "Only I can approve or retire a note, so end with the commands for that: "
        f"{{script}} --set-status active|archived|expired ID... Some candidates may deserve a new note. {_NOTING}",
        [Request(notes=True, status="pending"), Request(candidates=True)],
    ),
}
