"""guards.py takes minutes to run, so this notices at once when its code or its test has moved."""

import pytest

import guards


@pytest.mark.parametrize("guard", guards.GUARDS, ids=lambda guard: guard[1])
def test_a_guard_names_code_that_exists(guard):
    _, name, code, replacement, _ = guard
    source = (guards.ROOT / "scripts" / "lib" / name).read_text(encoding="utf-8")
    assert code in source
    compile(source.replace(code, replacement), name, "exec")


def test_every_guard_names_a_test_that_exists():
    names = {name for guard in guards.GUARDS for name in guard[-1].split(" or ")}
    found = " ".join(guards.tests_named(guards.ROOT, " or ".join(names)))
    assert not [name for name in names if name not in found]
