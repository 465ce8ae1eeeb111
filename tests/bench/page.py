"""Measures the exported page in Chromium: its size, and what opening, scrolling and searching cost.

    tests/browser/run tests/bench/page.py LARGE.html SMALL.html

Export a whole project as the large page, and one ordinary session of it as the small one. Costs are CPU time of the
page's main thread, which holds up on a busy machine. Opening also has wall time, which does not.
"""

import statistics
import sys
import time
from pathlib import Path

from chromium import frames, launched, new_context

QUERIES = ["error", "go test", '"pull request"', "internal/sync", "xyzzy"]
ROUNDS = 3
WHEEL_STEPS = 60


def measure(browser, path):
    with new_context(browser, "desktop") as context:
        page = context.new_page()
        page.set_default_timeout(120_000)
        tools = context.new_cdp_session(page)
        tools.send("Performance.enable", {"timeDomain": "threadTicks"})

        def spent(name="TaskDuration"):
            return 1000 * next(m["value"] for m in tools.send("Performance.getMetrics")["metrics"] if m["name"] == name)

        def cost(step):
            before = spent()
            step()
            frames(page)
            return spent() - before

        def rest():
            while cost(lambda: page.wait_for_timeout(300)) > 10:
                pass

        start = time.perf_counter()
        page.goto(path.resolve().as_uri())
        while not page.evaluate("Boolean(document.querySelector('h1'))"):
            frames(page)
        figures = {"megabytes": path.stat().st_size / 1e6, "open, wall ms": (time.perf_counter() - start) * 1000}
        figures["open, process CPU ms"] = spent("ProcessTime")
        rest()
        figures["with background work, process CPU ms"] = spent("ProcessTime")
        page.evaluate("""() => {
            const all = [...document.querySelectorAll("script.session")];
            const longest = all.reduce((a, b) => a.text.length > b.text.length ? a : b);
            location.hash = "session=" + encodeURIComponent(JSON.parse(longest.text).address);
        }""")
        page.mouse.move(700, 400)
        rest()
        figures["wheel step, ms"] = statistics.mean(cost(lambda: page.mouse.wheel(0, 100)) for _ in range(WHEEL_STEPS))
        box = page.get_by_role("searchbox")
        for query in QUERIES:
            box.fill("")
            keys = [cost(lambda key=key: page.keyboard.type(key)) for key in query]
            figures[f"key of {query}, ms"] = statistics.mean(keys)
        figures["key, mean ms"] = statistics.mean(figures[f"key of {query}, ms"] for query in QUERIES)
        return figures


if __name__ == "__main__":
    with launched() as browser:
        rounds = [[measure(browser, Path(name)) for name in sys.argv[1:3]] for _ in range(ROUNDS)]
    print(f"{'median of ' + str(ROUNDS):40}{'large':>10}{'small':>10}{'ratio':>8}")
    for name in rounds[0][0]:
        large, small = (statistics.median(each[side][name] for each in rounds) for side in (0, 1))
        print(f"{name:40}{large:10.1f}{small:10.1f}{large / small:8.1f}")
