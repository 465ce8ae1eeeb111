// The part that infinity-context's plugins for pi and OpenCode share. Set-up joins it with the host's own part, below a
// line that sets COMMAND: the argument list that runs `session_to_sqlite.py --hook HOST`.
import { execFile } from "node:child_process";

const TIME_LIMIT_MS = 20_000;
const PREFACE = "Written when this session last started or was compacted. Later messages take precedence.\n\n";

/** What the hook prints. If it cannot run, the host goes on without it, and secure_fs.py says why. */
function hook(payload) {
  return new Promise((resolve) => {
    const options = { timeout: TIME_LIMIT_MS, killSignal: "SIGKILL", windowsHide: true };
    const child = execFile(COMMAND[0], COMMAND.slice(1), options, (error, output) => resolve(error ? "" : output.trim()));
    child.stdin.on("error", () => {}).end(JSON.stringify(payload));
  }).catch(() => "");
}

/** A brief goes with every request and stays the same until the next compaction, so that the prompt cache holds. */
async function brief(payload) {
  const text = await hook(payload);
  return text && PREFACE + text;
}
