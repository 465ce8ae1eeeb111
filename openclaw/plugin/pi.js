// pi's part. The brief is added to each request, and never to the session's file.
export default function (pi) {
  let source, text;

  const about = (name, { cwd, sessionManager }) => ({
    hook_event_name: name,
    session_id: sessionManager.getSessionId(),
    transcript_path: sessionManager.getSessionFile(),
    cwd,
  });
  const renew = (reason) => void ([source, text] = [reason, undefined]);

  pi.on("session_start", ({ reason }, { sessionManager }) => {
    const hasHistory = sessionManager.getEntries().some(({ type }) => type === "message");
    renew(hasHistory ? "resume" : reason === "new" ? "clear" : "startup");
  });
  pi.on("session_tree", () => renew("resume"));
  pi.on("session_compact", () => renew("compact"));

  pi.on("context", async ({ messages }, context) => {
    text ??= await brief({ ...about("SessionStart", context), source });
    if (!text) return undefined;
    const added = { role: "custom", customType: "infinity-context", content: text, display: false, timestamp: 0 };
    return { messages: [added, ...messages] };
  });

  pi.on("agent_end", async (_, context) => {
    if (context.sessionManager.getSessionFile()) await hook(about("Stop", context)); // --no-session saves none
  });
}
