// OpenClaw's hook for infinity-context. It runs inside the gateway, so it never throws and never blocks the event loop.
import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const TIME_LIMIT_MS = 20_000;
const REMEMBERED_CHATS = 500;
const PREFACE = "Written when this session last started or was compacted. Later messages take precedence.\n\n";

// The brief goes into the system prompt. Were it new on every turn, the provider's prompt cache would never hit.
const briefs = new Map();

/** What --setup saved beside the installed copy; else the script of the skill that this file lies in. */
async function command() {
  try {
    return JSON.parse(await readFile(new URL("command.json", import.meta.url), "utf8"));
  } catch {
    const script = fileURLToPath(new URL("../scripts/session_to_sqlite.py", import.meta.url));
    return [process.platform === "win32" ? "python" : "python3", script, "--hook", "openclaw"];
  }
}

async function run(payload) {
  const [python, ...words] = await command();
  return new Promise((resolve, reject) => {
    const options = { timeout: TIME_LIMIT_MS, killSignal: "SIGKILL", windowsHide: true };
    const child = execFile(python, words, options, (error, output) => (error ? reject(error) : resolve(output.trim())));
    child.stdin.on("error", () => {}).end(JSON.stringify(payload));
  });
}

export default async function handler(event) {
  try {
    const { type, action, sessionKey, context = {} } = event;
    const sessionId = (context.previousSessionEntry ?? context.sessionEntry ?? context).sessionId;
    const starts = action === "bootstrap";
    if (action.startsWith("compact")) briefs.delete(sessionKey);
    // A reset can keep the session's id, and must not bring the old conversation back as the current one.
    if (["new", "reset", "auto-reset"].includes(action)) briefs.set(sessionKey, { sessionId, text: "" });
    const known = briefs.get(sessionKey);
    const kept = known?.sessionId === sessionId ? known?.text : undefined;

    const archived = run({ type, action, sessionKey, context: { sessionId, hasBrief: kept !== undefined } });
    if (!starts) return void (await archived);
    if (kept !== undefined) archived.catch(warn); // this turn need not wait for the last one to be archived
    const text = kept ?? (await archived);

    briefs.delete(sessionKey);
    briefs.set(sessionKey, { sessionId, text });
    if (briefs.size > REMEMBERED_CHATS) briefs.delete(briefs.keys().next().value);
    if (text) {
      const name = "INFINITY-CONTEXT.md";
      const path = join(context.workspaceDir ?? "", name);
      context.bootstrapFiles.push({ name, path, content: PREFACE + text, missing: false });
    }
  } catch (error) {
    warn(error);
  }
}

function warn(error) {
  const cause = error.signal ?? error.code ?? error.name;
  console.warn(`[infinity-context] the hook did not run (${cause}); run --setup again`);
}
