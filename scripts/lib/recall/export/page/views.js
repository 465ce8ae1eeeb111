// What the page can show. A view has `items`, one to a row, and can `draw` each and `guess` its height.

const TITLE = document.title;
const NOTE_HEADINGS = {
  pending: "Waiting for your approval",
  active: "Approved",
  archived: "Rejected",
  expired: "Expired",
};
const SHOWN_WORK = 6;

/** The user's own sessions come first, by day. */
const LATER_GROUPS = ["No date", "Subagents of sessions that are not on this page", "Imported memory"];
const laterGroup = (session) => [!session.started, session.subagent, session.isMemory].findLastIndex(Boolean);
const groupOf = (session) => LATER_GROUPS[laterGroup(session)] ?? day(session.started);
const topSessions = sessions.filter((session) => !session.parent).sort((a, b) => laterGroup(a) - laterGroup(b));
const startsGroup = (session, previous) => !previous?.address || groupOf(previous) !== groupOf(session);
const spansProjects = sessions.some((session) => session.project !== sessions[0].project);
const descendants = (session) => session.subagents.flatMap((each) => [each, ...descendants(each)]);

function kindBadge(session) {
  if (session.subagent) return badge("Subagent", "agent");
  return session.shared ? badge("Fork", "agent") : session.continues && badge("Continued", "agent");
}

function sessionLabels(session, when) {
  const { source, branches, turnCount, compactions, subagents, project } = session;
  return labels(
    when,
    source,
    spansProjects && project,
    oneLine(branches.join(", "), 80),
    turnCount && counted(turnCount, "turn"),
    compactions && counted(compactions, "compaction"),
    subagents.length && counted(descendants(session).length, "subagent"),
  );
}

function workCounts({ files, commits, pulls } = {}) {
  const lists = [
    [files, "file"],
    [commits, "commit"],
    [pulls, "pull request"],
  ];
  return lists.map(([list, noun]) => list && counted(list.length, noun));
}

function workList({ files, commits, pulls } = {}) {
  const entry = (label, items, draw) => {
    const rest = items.slice(SHOWN_WORK);
    const more = rest.length && make("details", make("summary", `and ${rest.length} more`), rest.map(draw));
    return [make("dt", label), make("dd", items.slice(0, SHOWN_WORK).map(draw), more)];
  };
  return [
    files && entry("Changed", files, (path) => make("code", path)),
    commits &&
      entry("Commits", commits, (commit) => make("div", make("code", commit.slice(0, 7)), commit.replace(/^\S+/, ""))),
    pulls && entry("Pull requests", pulls, (address) => make("div", webLink(address, address))),
  ];
}

function heading(title, ...rest) {
  return make("header.heading", make("h1", title), rest);
}

/** The first item of every view is its heading, already made. */
function view(top, items, draw, guess, more) {
  const all = [top, ...items];
  return {
    items: all,
    draw: (row) => (row ? draw(all[row], all[row - 1], all[row + 1]) : top),
    guess: (row) => (row ? guess(all[row]) : 150),
    ...more,
  };
}

function homeView(problem) {
  const dates = sessions.map((session) => session.started).filter(Boolean);
  const span = dates.length && [...new Set([dates.at(-1), dates[0]].map(day))].join(" to ");
  const pending = notes.filter((note) => note.status === "pending").length;
  const subagents = sessions.filter((session) => session.subagent).length;
  const own = sessions.filter((session) => !session.subagent && !session.isMemory).length;
  const top = heading(
    TITLE,
    labels(
      counted(own, "session"),
      subagents && counted(subagents, "subagent"),
      counted(searched.length, "message"),
      span,
      ending.filters?.join(" "),
    ),
    problem && make("p.notice", problem),
    pending &&
      make("a.notice", { href: "#notes" }, `${counted(pending, "note waits", "notes wait")} for your approval`),
    isWhole && !searched.length && make("p", "Nothing is archived here."),
  );
  const card = (session, previous) => [
    startsGroup(session, previous) && make("h2.group", groupOf(session)),
    make(
      "a.card",
      { href: sessionLink(session) },
      make("h3", kindBadge(session), session.title),
      sessionLabels(session, clock(session.started)),
      session.reply && make("p.preview", plainLine(textOf(session.reply), 260)),
      make("div.work", labels(workCounts(session.work))),
    ),
  ];
  return view(top, topSessions, card, () => 150, { title: TITLE });
}

function sessionView(session, withTools) {
  const { started, ended, parent, origin, shared } = session;
  const until = moment(started) === moment(ended) ? "" : ` to ${(day(started) === day(ended) ? clock : moment)(ended)}`;
  const link = (other, href = sessionLink(other)) => make("a", { href }, other.title);
  const fact = (label, ...value) => [make("dt", label), make("dd", value)];
  const top = heading(
    [kindBadge(session), session.title],
    sessionLabels(session, moment(started) + until),
    make(
      "dl",
      parent && fact("Started by", link(parent)),
      shared
        ? fact("Forked from", link(origin, `#${shared}`))
        : session.continues && fact("Continues", origin ? link(origin) : session.continues),
      workList(session.work),
      session.resume ? fact("Resume", command("Copy", session.resume)) : fact("Session", session.name),
    ),
  );
  const rows = withTools ? session.rows : session.rows.filter((message) => !isTool(message));
  const draw = (message, previous, next) => {
    const work = next?.turn !== message.turn && session.turnCount > 1 && session.turns[message.turn];
    return [messageRow(message, previous), work && make("dl.done", workList(work))];
  };
  const guess = (message) => {
    if (isTool(message) || message.role === "thinking" || message.role === "summary") return 28;
    return isRequest(message) ? 120 : 40 + textOf(message).length / 2.5;
  };
  const landmarks = rows.filter((message) => isRequest(message) || message.role === "summary");
  return view(top, rows, draw, guess, { title: session.title, session, landmarks });
}

function notesView() {
  const draw = (note, previous) => [
    note.status !== previous.status && make("h2.group", NOTE_HEADINGS[note.status]),
    noteRow(note),
  ];
  const top = heading("Notes", labels("This page changes nothing. Copy a command, and run it in a terminal."));
  return view(top, notes, draw, () => 180, { title: "Notes" });
}

function resultsView(search, withTools) {
  const { found } = search;
  const advice = `Every word must be in the same message.${withTools ? "" : " Tool calls and their output were left out."}`;
  const top = heading(
    found.length ? counted(found.length, "message") : "No message matches",
    !found.length && make("p", advice),
  );
  const draw = (message, previous) => {
    const { session } = message;
    const isFirst = previous === top || previous.session !== session;
    const outcome =
      message.role === "tool_result" && ["failed", "rejected"].includes(message.outcome) && message.outcome;
    return [
      isFirst &&
        make("h2.group", session ? [kindBadge(session), labels(session.title, day(session.started))] : "Notes"),
      make(
        isTool(message) ? "a.hit.of-tool" : "a.hit",
        { href: `#${message.id}` },
        labels(
          make("b", speakerOf(message)),
          message.turn && `Turn ${message.turn}`,
          clock(message.time),
          outcome,
          message.undone && "undone",
        ),
        make("p.text", search.snippet(message)),
      ),
    ];
  };
  return view(top, found, draw, () => 100, { title: "Search" });
}

/** The list at the side. Sessions with one title are told apart by how they ended. */
function sessionList() {
  const titles = Map.groupBy(sessions, (session) => session.title);
  const entry = (session) =>
    make(
      "a",
      { href: sessionLink(session), tabIndex: -1 },
      make("span.title", session.title),
      titles.get(session.title).length > 1 &&
        session.reply &&
        make("span.ending", plainLine(textOf(session.reply), 80)),
      labels(
        kindBadge(session),
        clock(session.started),
        session.turnCount && counted(session.turnCount, "turn"),
        session.branches.at(-1) ?? session.source,
      ),
    );
  return [
    make("a", { href: "#" }, make("span.title", "All sessions")),
    notes.length && make("a", { href: "#notes", tabIndex: -1 }, make("span.title", `Notes (${notes.length})`)),
    topSessions.map((session, at) => [
      startsGroup(session, topSessions[at - 1]) && make("h2", groupOf(session)),
      make(
        "div.family",
        entry(session),
        session.subagents.length && make("div.subagents", descendants(session).map(entry)),
      ),
    ]),
  ];
}

function outlineEntry(message, at) {
  const attributes = { href: `#${message.id}`, tabIndex: at ? -1 : 0 };
  if (message.role === "summary") return make("a.compaction", attributes, labels("Compacted", clock(message.time)));
  const work = message.undone ? "undone" : workCounts(message.session.turns[message.turn]);
  return make(
    message.undone ? "a.undone" : "a",
    attributes,
    make("span.title", oneLine(textOf(message), 120)),
    labels(`Turn ${message.turn}`, clock(message.time), work),
  );
}
