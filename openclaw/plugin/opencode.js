// OpenCode's part. It has no variable that names the session in the agent's shell, so this sets one.
export const InfinityContext = async ({ directory }) => {
  const starts = new Map();
  const briefs = new Map();
  const running = new Set();
  const about = (name, id) => ({ hook_event_name: name, session_id: id, cwd: directory });

  return {
    "shell.env": async ({ sessionID }, { env }) => {
      if (sessionID) env.OPENCODE_SESSION_ID = sessionID;
    },

    "experimental.chat.system.transform": async ({ sessionID: id }, { system }) => {
      if (!id) return;
      if (!briefs.has(id)) briefs.set(id, brief({ ...about("SessionStart", id), source: "resume", ...starts.get(id) }));
      const text = await briefs.get(id);
      if (text) system.push(text);
    },

    event: async ({ event: { type, properties } }) => {
      const id = properties?.sessionID;
      if (type === "session.created") {
        const parent = properties.info?.parentID;
        starts.set(id, parent ? about("SubagentStart", parent) : { source: "startup" });
      } else if (type === "session.compacted") {
        starts.set(id, { source: "compact" });
        briefs.delete(id);
      } else if (type === "session.idle") {
        const done = hook(about("Stop", id)).then(() => running.delete(done));
        running.add(done);
      }
    },

    dispose: () => Promise.all(running),
  };
};
