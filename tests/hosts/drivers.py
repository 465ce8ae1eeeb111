"""Drives each real host from its command line. The skill is installed, wired and used by the commands in its docs."""

import json
import os
import re
import socket
import subprocess
import sys
import time
import uuid

from model import NEARLY_FULL, Reply, last_result, strings

SMALL_TALK = "Now tidy the changelog, keeping its headings as they are. " * 60  # long enough to be worth compacting


def shell_blocks(page, heading):
    section = page.read_text(encoding="utf-8").partition(f"## {heading}\n")[2]
    return re.findall(r"```sh\n(.*?)```", section, re.DOTALL)


class Driver:
    name = ""
    sandboxed = False
    asks = False  # before a command that no rule allows. With nobody to answer, that command does not run
    project_arguments = ()

    def __init__(self, home, release, model):
        self.home, self.release, self.model = home, release, model
        self.project = home / "project"
        self.project.mkdir()
        self.env = {"HOME": str(home), "PATH": os.environ["PATH"], "SHELL": "/bin/bash", "LANG": "C.UTF-8"}
        self.page = release / "references" / "hosts.md"
        skills = re.search(rf"`{self.name}` \|.*?`~/([^`]*skills)`", self.page.read_text(encoding="utf-8"))[1]
        self.skill = str(home / skills / "infinity-context")
        self.follow("Install")
        self.session = None
        self.configure()

    def run(self, *command, cwd=None, **env):
        done = subprocess.run(
            command,
            cwd=cwd or self.project,
            env={**self.env, **env},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=300,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        self.stderr = done.stderr
        return done.stdout

    def follow(self, heading):
        if heading == "Install":  # its first line is an example of `dest`
            script = shell_blocks(self.page.with_name("install.md"), "By hand")[0].partition("\n")[2]
        else:
            script = shell_blocks(self.page, heading)[0]
        return self.run("sh", "-ec", script, cwd=self.release, host=self.name, dest=self.skill)

    def write(self, name, text):
        (self.home / name).parent.mkdir(parents=True, exist_ok=True)
        (self.home / name).write_text(text, encoding="utf-8")

    def say(self, prompt, *replies):
        """One turn, and the requests that it made."""
        seen = len(self.model.requests)
        self.model.script = list(replies)
        self.send(prompt)
        assert not self.model.script
        return self.model.requests[seen:]

    def execute(self, command):
        """Has the agent run a command, and returns what the model is shown."""
        return last_result(self.say("Go on.", Reply(call=self.shell_call(command)))[-1])

    def compact(self):
        """Fills the context in mid-turn, and returns the first request that can carry the brief after that."""
        return self.say(SMALL_TALK, Reply(call=self.shell_call("echo tidied"), tokens=NEARLY_FULL))[1]

    def search_command(self, query):
        [line] = re.findall(r"python3 DIR/scripts/search.py --query [^#\n]*", (self.release / "SKILL.md").read_text())
        line = re.sub(r'".*"', f'"{query}"', line).replace("DIR", self.skill)
        return " ".join([line, *self.project_arguments])

    def archived(self):
        """The archive's messages. The off switch keeps the live tail out of it."""
        search = "python3", f"{self.skill}/scripts/search.py", "--all-projects", "--export", "jsonl"
        return list(map(json.loads, self.run(*search, INFINITY_CONTEXT_NO_ARCHIVE="1").splitlines()))

    def stop(self):
        pass


class ClaudeCode(Driver):
    name = "claude-code"
    asks = True

    def configure(self):
        self.env.update(
            ANTHROPIC_BASE_URL=self.model.url, ANTHROPIC_API_KEY="none", CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC="1"
        )

    def send(self, prompt):
        flag = "--resume" if self.session else "--session-id"
        self.session = self.session or str(uuid.uuid4())
        self.run("claude", "-p", prompt, flag, self.session)

    def shell_call(self, command):
        return "Bash", {"command": command}


class SandboxedClaudeCode(ClaudeCode):
    sandboxed = True  # it still asks before it runs Python

    def configure(self):
        super().configure()
        self.write(".claude/settings.json", json.dumps({"sandbox": {"enabled": True}}))


class Codex(Driver):
    name = "codex"
    sandboxed = True
    trust = ("--dangerously-bypass-hook-trust",)  # stands in for the user's answer when Codex asks

    def configure(self):
        self.env["SCRIPTED_KEY"] = "none"
        provider = f'name = "scripted", base_url = "{self.model.url}/v1", wire_api = "responses"'
        self.write(
            ".codex/config.toml",
            f'model_provider = "scripted"\nmodel_providers.scripted = {{ {provider}, env_key = "SCRIPTED_KEY" }}\n',
        )

    def send(self, prompt):
        codex = "codex", "exec", "--json", "--skip-git-repo-check", *self.trust
        events = self.run(*codex, *(("resume", self.session) if self.session else ()), prompt)
        self.session = json.loads(events.partition("\n")[0])["thread_id"]

    def shell_call(self, command):
        return "exec", f"const r = await tools.exec_command({json.dumps({'cmd': command})}); text(r.output);"


class Dsh(Driver):
    name = "dsh"
    sandboxed = True

    def configure(self):
        self.env.update(
            DSH_HOME=str(self.home / ".dsh"),
            DEEPSEEK_BASE_URL=self.model.url,
            DEEPSEEK_API_KEY="none",
            DSH_TELEMETRY_MODE="DISABLED",
        )
        self.write(".dsh/cordis.patch.yml", "- id: compaction-basic\n  config:\n    retainTokens: 50\n")

    def send(self, prompt):
        before = set(self.home.glob(".dsh/sessions/*/*"))
        self.run("dsh", "--profile", "headless", *(("--session-id", self.session) if self.session else ()), prompt)
        self.session = self.session or (set(self.home.glob(".dsh/sessions/*/session-*")) - before).pop().name

    def shell_call(self, command):
        return "bash", {"command": command, "description": "Run a command"}


class OpenClaw(Driver):
    name = "openclaw"
    chat = "agent:main:main"
    gateway = None

    def configure(self):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        model = {"id": "scripted", "name": "scripted", "contextWindow": 200_000, "maxTokens": 4000}
        provider = {"api": "anthropic-messages", "baseUrl": self.model.url, "apiKey": "none", "models": [model]}
        agent = {"model": "local/scripted", "skipBootstrap": True, "heartbeat": {"every": "0m"}}
        settings = {
            "gateway": {"mode": "local", "port": port, "auth": {"mode": "token", "token": uuid.uuid4().hex}},
            "discovery": {"mdns": {"mode": "off"}},
            "update": {"checkOnStart": False},
            "models": {"providers": {"local": provider}},
            "agents": {"defaults": {**agent, "compaction": {"mode": "default", "keepRecentTokens": 50}}},
        }
        self.write(".openclaw/openclaw.json", "// JSON5, as people write it\n" + json.dumps(settings, indent=2))

    def send(self, prompt):
        self.start()
        self.run("openclaw", "agent", "--agent", "main", "--session-key", self.chat, "--message", prompt)

    def start(self):
        log = self.home / "gateway.log"
        if not self.gateway:
            with open(log, "w") as output:
                command = "openclaw", "gateway", "run"
                self.gateway = subprocess.Popen(command, env=self.env, cwd=self.home, stdout=output, stderr=output)
        deadline = time.monotonic() + 300
        while not re.search(r"gateway\W+ready", log.read_text()):
            assert self.gateway.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.5)

    def stop(self):
        if self.gateway:
            self.gateway.terminate()
            self.gateway.wait(120)
            self.gateway = None

    def compact(self):
        self.say(SMALL_TALK)
        return self.say("Go on.", Reply(overflow=True))[1]

    def shell_call(self, command):
        return "exec", {"command": command}

    @property
    def project_arguments(self):
        """Read from the `Runtime:` line, as SKILL.md tells the agent to."""
        return "--project", re.search(r"Runtime:.*\bsession=([^\s|]+)", strings(self.model.requests[-1]))[1]


class Continuing(Driver):
    """A host whose `command` takes a prompt last, and goes on with the newest session when given `resume`."""

    command = resume = ()

    def send(self, prompt):
        program, *arguments = self.command
        self.run(program, *arguments[:-1], *(self.resume if self.session else ()), arguments[-1], prompt)
        self.session = "the newest"

    def compact_and_step(self):
        """For a host that compacts or runs the hook in the background, or has no event after a compaction."""
        steps = [
            Reply(call=self.shell_call(f"python3 {self.skill}/scripts/search.py --version"), seconds=2)
            for _ in range(3)
        ]
        steps[0].tokens = NEARLY_FULL
        return self.say(SMALL_TALK, *steps)[-1]


class QwenCode(Continuing):
    name = "qwen-code"
    tools = ()
    command, resume = ("qwen", "-p"), ("--continue",)
    compact = Continuing.compact_and_step

    def configure(self):
        self.env.update(OPENAI_BASE_URL=f"{self.model.url}/v1", OPENAI_API_KEY="none", OPENAI_MODEL="scripted")
        settings = {"security": {"auth": {"selectedType": "openai"}}, "privacy": {"usageStatisticsEnabled": False}}
        settings["memory"] = {"enableManagedAutoMemory": False}  # its own requests would use up the script
        self.write(".qwen/settings.json", json.dumps({**settings, "tools": dict(self.tools)}))

    def shell_call(self, command):
        return "run_shell_command", {"command": command}


class AskingQwenCode(QwenCode):
    """In the stricter mode that asks the user, where its default asks a model."""

    asks = True
    tools = (("approvalMode", "default"),)


class Pi(Continuing):
    name = "pi"
    command, resume = ("pi", "--provider", "scripted", "--model", "scripted", "-p"), ("-c",)

    def configure(self):
        self.env["PI_OFFLINE"] = "1"
        provider = {"baseUrl": f"{self.model.url}/v1", "api": "openai-completions", "apiKey": "none"}
        models = {"providers": {"scripted": {**provider, "models": [{"id": "scripted"}]}}}
        self.write(".pi/agent/models.json", json.dumps(models))
        self.write(".pi/agent/settings.json", json.dumps({"compaction": {"keepRecentTokens": 50}}))

    def shell_call(self, command):
        return "bash", {"command": command}


class OpenCode(Continuing):
    name = "opencode"
    command, resume = ("opencode", "run", "--"), ("--continue",)

    def configure(self):
        self.env.update({f"OPENCODE_DISABLE_{name}": "1" for name in ("MODELS_FETCH", "DEFAULT_PLUGINS", "AUTOUPDATE")})
        self.env["npm_config_offline"] = "true"  # before it loads any plugin, it tries to fetch a package for plugins
        provider = {
            "npm": "@ai-sdk/openai-compatible",
            "options": {"baseURL": f"{self.model.url}/v1", "apiKey": "none"},
            "models": {"scripted": {"limit": {"context": 200_000, "output": 4000}}},
        }
        settings = {"model": "scripted/scripted", "provider": {"scripted": provider}}
        self.write(".config/opencode/opencode.json", json.dumps(settings))

    def shell_call(self, command):
        return "bash", {"command": command, "description": "Run a command"}


class GeminiCli(Continuing):
    name = "gemini-cli"
    asks = True
    command, resume = ("gemini", "-m", "gemini-2.5-flash", "-p"), ("--resume", "latest")
    compact = Continuing.compact_and_step

    def configure(self):
        self.env.update(GEMINI_API_KEY="none", GOOGLE_GEMINI_BASE_URL=self.model.url, GEMINI_CLI_TRUST_WORKSPACE="true")
        settings = {
            "security": {"auth": {"selectedType": "gemini-api-key"}},
            "privacy": {"usageStatisticsEnabled": False},
        }
        self.write(".gemini/settings.json", "// It allows comments\n" + json.dumps(settings))

    def shell_call(self, command):
        return "run_shell_command", {"command": command}


class CopilotCli(Continuing):
    name = "copilot-cli"
    asks = True
    command, resume = ("copilot", "-s", "-p"), ("--continue",)
    compact = Continuing.compact_and_step

    def configure(self):
        self.env.update(
            COPILOT_OFFLINE="true", COPILOT_PROVIDER_BASE_URL=f"{self.model.url}/v1", COPILOT_MODEL="scripted"
        )
        self.env["SSL_CERT_FILE"] = f"{sys.prefix}/ssl/cacert.pem"  # it will not start with none

    def shell_call(self, command):
        return "bash", {"command": command, "description": "Run a command"}


class Hermes(Continuing):
    name = "hermes"
    command, resume = ("hermes", "chat", "-Q", "-q"), ("--continue",)

    def configure(self):
        self.env["HERMES_ACCEPT_HOOKS"] = "1"  # stands in for the user's answer when Hermes asks
        model = f"default: scripted, provider: custom, base_url: '{self.model.url}/v1', api_key: none"
        compression = "compression: {protect_first_n: 0, protect_last_n: 2}"
        self.write(".hermes/config.yaml", f"model: {{{model}, context_length: 200000}}\n{compression}\nhooks: {{}}\n")

    def compact(self):
        super().compact()
        return self.say("Go on.")[0]

    def shell_call(self, command):
        return "terminal", {"command": command}


DRIVERS = {
    "claude-code-sandbox": SandboxedClaudeCode,
    "qwen-code-asking": AskingQwenCode,
    **{each.name: each for each in (ClaudeCode, Codex, Dsh, OpenClaw, *Continuing.__subclasses__())},
}
