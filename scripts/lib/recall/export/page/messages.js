// How each kind of message looks.

const LONG_REQUEST = 1500; // characters
const OUTCOMES = { ok: "✓", failed: "failed", rejected: "rejected", unknown: "outcome unknown" };
const STEP_MARKS = { completed: "☑", in_progress: "▸", cancelled: "☒", deleted: "☒" };
const SPEAKERS = {
  user: "You",
  task: "Task from an agent",
  assistant: "Agent",
  thinking: "Thinking",
  summary: "Summary",
  memory: "Memory",
  note: "Note",
};

/** The ids of the rows that are unfolded. A row may be thrown away and built again, so it cannot remember. */
const unfolded = new Set();

function speakerOf(message) {
  if (isTool(message)) return `${message.tool ?? "Tool"} ${message.role === "tool_call" ? "call" : "output"}`;
  return message.speaker ?? SPEAKERS[message.role] ?? message.role;
}

const permalink = (message, label) =>
  make("a.permalink", { href: `#${message.id}`, title: `Link to ${message.id}`, tabIndex: -1 }, label || "#");

function messageRow(message, previous) {
  const kind = isTool(message) ? "call" : isRequest(message) ? "request" : message.role;
  const draw = { call: callRow, request: requestRow, thinking: thinkingRow, summary: summaryRow }[kind] ?? replyRow;
  const row = make(`article.${kind}`, { id: message.id }, draw(message, previous));
  row.classList.toggle("undone", Boolean(message.undone));
  const startsUndone = message.undone && (!previous?.undone || isRequest(message));
  return [startsUndone && make("p.rewound", badge("Undone", "warn"), " This was rewound or edited away."), row];
}

/** The body is made only once it is unfolded. */
function folding(message, summary, body) {
  const details = make("details", { open: unfolded.has(message.id) }, make("summary", summary));
  const fill = () => details.open && details.children.length === 1 && details.appendChild(make("div.body", body()));
  details.ontoggle = () => {
    unfolded[details.open ? "add" : "delete"](message.id);
    const added = fill();
    if (added) details.dispatchEvent(new CustomEvent("filled", { bubbles: true, detail: added }));
  };
  fill();
  return details;
}

function requestRow(message, previous) {
  const text = textOf(message);
  const when = (day(message.time) === day(previous?.time) ? clock : moment)(message.time);
  const heading = make(
    "header",
    make("b", speakerOf(message)),
    permalink(message, labels(`Turn ${message.turn}`, when)),
  );
  const body = (message.role === "user" ? asTyped : markdown)(text);
  const isLong = text.length > LONG_REQUEST || text.split("\n", 30).length === 30;
  if (!isLong || unfolded.has(message.id)) return [heading, body];
  body.classList.add("clamped");
  const more = make("button.more", { type: "button" }, "Show all");
  more.onclick = () => {
    unfolded.add(message.id);
    body.classList.remove("clamped");
    more.remove();
  };
  return [heading, body, more];
}

function replyRow(message) {
  const tools = make("div.tools", permalink(message, clock(message.time)), copyButton("Copy", textOf(message)));
  return [tools, message.speaker && make("b", message.speaker), markdown(textOf(message))];
}

function thinkingRow(message) {
  const summary = [make("b", "Thinking"), make("span.line", plainLine(textOf(message), 200))];
  return folding(message, summary, () => [markdown(textOf(message)), permalink(message, moment(message.time))]);
}

function summaryRow(message) {
  const summary = [make("b", "The conversation was compacted here"), make("span.line", clock(message.time))];
  return folding(message, summary, () => [markdown(textOf(message)), permalink(message, moment(message.time))]);
}

/** A call with its results, or a result whose call is not on the page. */
function callRow(message) {
  const isCall = message.role === "tool_call";
  const text = textOf(message);
  const line = texts[message.line] ?? (isCall ? "" : oneLine(text.match(/<summary>([^<]+)/)?.[1] ?? text, 200));
  const change = message.file && changeIn(text, message);
  const size = (tag, sign, kind) => {
    const count = change.filter(([each]) => each === kind).length;
    return count && make(tag, sign + count);
  };
  const outcome = message.outcome ?? "missing";
  const summary = [
    make("b", message.tool ?? "Output"),
    make("span.line.text", { title: line }, line),
    change && make("span.size", size("ins", "+", "added"), size("del", "−", "removed")),
    make(`span.outcome.${outcome}`, { title: outcome === "ok" ? "Succeeded" : "" }, OUTCOMES[outcome] ?? "no result"),
  ];
  const results = isCall ? (message.results ?? []) : [message];
  const subagent = message.kind === "delegate" && startedBy(message);
  return [
    folding(message, summary, () => [isCall && callPart(message, change), results.map(resultPart)]),
    subagent && make("a.delegated", { href: sessionLink(subagent) }, badge("Subagent", "agent"), subagent.title),
  ];
}

/** The next subagent whose task is, word for word, in the call. */
function startedBy(call) {
  return call.session.subagents.find((subagent) => {
    const task = subagent.rows.find(isRequest);
    return task && task.time >= call.time && textOf(call).includes(textOf(task));
  });
}

function part(message, label, ...body) {
  const tools = make(
    "div.tools",
    make("span", label),
    permalink(message, clock(message.time)),
    copyButton("Copy", textOf(message)),
  );
  return make("section.part", tools, make("div.text.scrolls", body));
}

function callPart(call, change) {
  const text = textOf(call);
  const given = text.startsWith(call.tool) ? text.slice(call.tool.length + 1) : text;
  const steps =
    call.steps?.[0] === "*" && call.kind === "plan" && make("pre", call.steps.slice(1).map(stepLine).join("\n"));
  const shown = (change && diffOf(change)) || steps;
  const section = part(call, change ? "Change" : "Input", shown || output(given || "(none)"));
  if (shown) {
    const archived = make("pre", { hidden: true }, given);
    const swap = make("button.swap", { type: "button" }, "As archived");
    swap.onclick = () => {
      [shown.hidden, archived.hidden] = [archived.hidden, shown.hidden];
      swap.ariaPressed = shown.hidden;
    };
    shown.after(archived);
    section.querySelector(".permalink").after(swap);
  }
  return section;
}

function stepLine(step) {
  const [, status, ...words] = step.split(" ");
  return `${Object.hasOwn(STEP_MARKS, status) ? STEP_MARKS[status] : "☐"} ${words.join(" ")}`;
}

function resultPart(result) {
  const section = part(result, "Output", output(textOf(result) || "(none)"));
  if (result.holder) section.id = result.id;
  return section;
}

function noteRow(note) {
  const cited = messagesById.get(note.cites);
  const scope = note.global ? "Every project" : `Project ${note.project}`;
  const source = cited
    ? make(
        "a.cited",
        { href: `#${cited.id}` },
        make("b", `${speakerOf(cited)}: `),
        (cited.role === "assistant" ? plainLine : oneLine)(textOf(cited), 200),
      )
    : note.cites && make("p.cited", `It cites message ${note.cites}, which is not on this page.`);
  return make(
    "article.note.card",
    { id: note.id },
    make(
      "header",
      badge(note.type, note.status === "pending" ? "warn" : "plain"),
      labels(scope, permalink(note, moment(note.time))),
    ),
    make("div.text.typed", textOf(note)),
    note.guards?.map((guard) => make("p.guard", guard)),
    source,
    note.approve && command("Copy to approve", note.approve),
    note.reject && command(note.status === "active" ? "Copy to retire" : "Copy to reject", note.reject),
  );
}
