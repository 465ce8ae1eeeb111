// dsh's plugin for infinity-context. Unlike the agent's shell, it runs outside the sandbox and so can write the archive.
import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";

const TIME_LIMIT_MS = 20_000;
const EVENTS = { "turn/end": "Stop", "compaction/start": "PreCompact" };

export const name = "infinity-context";
export const inject = ["sessions"];

/** `config.command` is the argument list that runs `session_to_sqlite.py --hook dsh`. */
export function apply(ctx, config) {
  const briefed = new WeakSet();
  const compacted = new WeakSet();
  const running = new Set();

  async function hook(session, event, source) {
    try {
      await ctx.sessions.flush(session); // the file lags behind the events
      const payload = { hook_event_name: event, session_id: session.id, cwd: session.header.cwd, source };
      return await run(config.command, payload);
    } catch (error) {
      ctx.logger.warn(`the hook did not run (${error.signal ?? error.code ?? error.name}); run --setup again`);
      return "";
    }
  }

  ctx.on("session/event", (session, { type }) => {
    if (type === "compaction/summary") compacted.add(session);
    if (!EVENTS[type]) return;
    const done = Promise.resolve()
      .then(() => hook(session, EVENTS[type]))
      .finally(() => running.delete(done));
    running.add(done);
  });
  ctx.effect(() => () => Promise.all(running), "infinity-context: finish archiving before dsh exits");

  // Compaction happens inside this same chain, so the brief is added after the rest of it has run.
  ctx.on(
    "agent/pre-step",
    async ({ agent: { session }, step }, next) => {
      const decision = await next();
      if (decision.kind === "reject" || (step === 1 && decision.messages.length === 0)) return decision;
      let text = "";
      if (compacted.delete(session)) text = await hook(session, "SessionStart", "compact");
      else if (!briefed.has(session))
        text = await hook(session, session.header.origin === "subagent" ? "SubagentStart" : "SessionStart");
      briefed.add(session);
      if (!text) return decision;
      const brief = { id: randomUUID(), role: "user", content: [{ type: "text", text }], source: { kind: name } };
      return { ...decision, messages: [brief, ...decision.messages] };
    },
    { prepend: true },
  );
}

function run([python, ...words], payload) {
  return new Promise((resolve, reject) => {
    const options = { timeout: TIME_LIMIT_MS, killSignal: "SIGKILL", windowsHide: true };
    const child = execFile(python, words, options, (error, output) => (error ? reject(error) : resolve(output.trim())));
    child.stdin.on("error", () => {}).end(JSON.stringify(payload));
  });
}
