"""Takes a real host through a compaction, and checks what it recalls."""

from model import SUMMARY, Reply, last_result, strings

from lib.core.marks import BEGIN, END

PASSWORD = "Vq7" + "mZk2Rw9" + "tLp4x"
FACT = "The staging database listens on port 7431"
# A form that OpenClaw does not mask by itself.
OPENING = f"{FACT}. Log in with mysql -u app -p{PASSWORD} and never restart it."


def newest_brief(request):
    text = strings(request)
    assert BEGIN in text
    return text.rpartition(BEGIN)[2].partition(END)[0]


def compacted(host):
    [first] = host.say(OPENING)
    assert "infinity-context" in strings(first).replace(str(host.home), "").replace(BEGIN, ""), (
        "the skill is not listed"
    )
    request = host.compact()
    assert SUMMARY in strings(request)
    return request


def assert_recalls(host):
    search = Reply(call=host.shell_call(host.search_command("staging")))
    found = last_result(host.say("The staging cache is called heron.", search)[-1])
    assert "called heron" in found, "the live tail lacks this turn"
    assert FACT in found and "[REDACTED:" in found and PASSWORD not in found
    if host.sandboxed:
        host.execute('touch "$HOME/outside"')
        assert not (host.home / "outside").exists()
