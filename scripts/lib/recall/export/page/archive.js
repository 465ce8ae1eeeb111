// The archive, read from the blocks that blocks.py wrote.

/** A file that was cut short would show conversations with holes in them, so it shows none. */
const isWhole = document.querySelector("script.end")?.textContent.endsWith("}");
const blocks = (name) => (isWhole ? [...document.querySelectorAll(`script.${name}`)] : []);
const parsed = (name) => blocks(name).map((block) => JSON.parse(block.textContent));
const [ending = {}] = parsed("end");

/** Each distinct text, by its number. Tools' texts are complete only after `unpacked()`. */
const texts = Object.assign(Array(1 + (ending.texts ?? 0)).fill(""), ...parsed("texts"));
const textOf = (message) => texts[message.text];
let unpacking;
const unpacked = () => (unpacking ??= Promise.all(blocks("packed").map(unpack)));

async function unpack(block) {
  const binary = atob(block.textContent);
  block.remove();
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"));
  Object.assign(texts, await new Response(stream).json());
}

const isRequest = (message) => message.role === "user" || message.role === "task";
const isTool = (message) => message.role === "tool_call" || message.role === "tool_result";

const messagesById = new Map();
/** The newest first. */
const sessions = parsed("session")
  .map(readSession)
  .reverse()
  .sort((a, b) => (b.started ?? 0) - (a.started ?? 0));
const sessionsByAddress = new Map(sessions.map((session) => [session.address, session]));
const notes = parsed("notes").flat().map(readNote);

for (const session of sessions.toReversed()) {
  session.origin = sessionsByAddress.get(session.origin);
  const parent = sessionsByAddress.get(session.parent);
  session.parent = parent && topOf(parent) !== session ? parent : undefined;
  session.parent?.subagents.push(session);
}

/** The session that the user began, above any number of subagents. */
function topOf(session) {
  return typeof session.parent === "object" ? topOf(session.parent) : session;
}

/** `rows` is `messages` without the results, which are shown inside their calls. */
function readSession(entry) {
  const session = { title: entry.name, branches: [], turns: {}, ...entry, rows: [], subagents: [] };
  session.messages = entry.messages.map(([id, role, time, turn, text, more]) => {
    const message = { id, role, time, turn, text, session, ...more };
    messagesById.set(id, message);
    const [call, starter] = [more.call, more.startedBy].map((other) => messagesById.get(other));
    if (call?.session === session) {
      message.holder = call;
      (call.results ??= []).push(message);
      call.outcome = message.outcome;
    } else {
      session.rows.push(message);
    }
    if (starter?.session === session) {
      // This asked after a slow command, which only now may have an outcome.
      (message.holder ?? message).line = starter.line;
      if (message.outcome !== "unknown") starter.outcome = message.outcome;
    }
    return message;
  });
  const standing = session.rows.filter((message) => !message.undone);
  session.started = session.messages.find((message) => message.time)?.time;
  session.ended = session.messages.findLast((message) => message.time)?.time;
  session.turnCount = new Set(standing.filter((message) => message.turn).map((message) => message.turn)).size;
  session.compactions = standing.filter((message) => message.role === "summary").length;
  session.reply = standing.findLast((message) => message.role === "assistant");
  session.isMemory = session.messages[0].role === "memory";
  return session;
}

function readNote(entry) {
  const note = { ...entry, role: "note" };
  messagesById.set(note.id, note);
  return note;
}

/** The start of an id will do, as on the command line, if only one has it. */
function messageById(id) {
  if (messagesById.has(id) || !/^[0-9a-f]{4,}$/.test(id)) return messagesById.get(id);
  const found = [...messagesById.keys()].filter((each) => each.startsWith(id));
  return found.length === 1 ? messagesById.get(found[0]) : undefined;
}

const sessionLink = (session) => `#session=${encodeURIComponent(session.address)}`;
