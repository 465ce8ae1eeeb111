"""Hands a request to its view. Each is imported only when it is asked for."""

from __future__ import annotations

from lib.recall.filters import Filters
from lib.recall.output import Output
from lib.recall.request import Request
from lib.recall.scope import Scope


def open_scope(request: Request) -> Scope:
    return Scope(
        request.archive_dir,
        request.project,
        session=request.session,
        all_projects=request.all_projects,
        named_files=request.db,
        live=not request.notes,  # no transcript holds a note
        stays=True,  # an agent reads its own project freely, and its host asks before --project
    )


def answer(output: Output) -> str:
    request = output.request
    filters = Filters(output.scope, request, output.for_person)
    mode = request.mode()
    output.highlights = request.query if request.exact else " ".join(request.query).replace('"', " ").split()
    if mode == "query":
        from lib.recall.search.hits import search as view
    elif mode == "brief":
        from lib.recall.brief.compose import show_brief as view
    elif mode == "show":
        from lib.recall.views.show import show as view
    elif mode == "turn":
        from lib.recall.views.show import show_turn as view
    elif mode == "sessions":
        from lib.recall.views.cards import list_sessions as view
    elif mode == "outline":
        from lib.recall.views.outline import outline as view
    elif mode == "fixes":
        from lib.recall.views.fixes import list_fixes as view
    elif mode == "notes":
        from lib.recall.views.notes import list_notes as view
    elif mode == "candidates":
        from lib.recall.views.candidates import list_candidates as view
    else:
        from lib.recall.views.latest import list_latest as view
    return view(output, filters)
