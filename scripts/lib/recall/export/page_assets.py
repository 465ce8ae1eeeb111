"""The exported page's look and its filter box."""

STYLE = """
:root { color-scheme: light dark; --page: #fff; --ink: #1f2328; --dim: #59636e; --line: #d1d9e0; --soft: #f6f8fa;
  --user: #e7f1ff; --mark: #9a6700; --bad: #cf222e }
@media (prefers-color-scheme: dark) { :root { --page: #0d1117; --ink: #e6edf3; --dim: #9198a1; --line: #3d444d;
  --soft: #151b23; --user: #12263f; --mark: #d29922; --bad: #ff7b72 } }
[hidden] { display: none !important }
body { margin: 0; height: 100vh; display: grid; grid-template: auto 1fr / 17rem 1fr;
  font: 15px/1.5 system-ui, sans-serif; background: var(--page); color: var(--ink) }
header { grid-column: 1 / -1; display: flex; gap: 1rem; align-items: center; padding: .6rem 1rem;
  border-bottom: 1px solid var(--line) }
h1 { flex: 1; margin: 0; font-size: 1rem }
h1, nav a, summary { overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
input { width: 18rem; max-width: 45vw; padding: .35rem .6rem; font: inherit }
nav, main { overflow: auto; padding: 0 1rem 2rem }
nav { border-right: 1px solid var(--line); background: var(--soft) }
nav a { display: block; padding: .15rem 0; color: inherit; text-decoration: none }
nav h2, h3 { margin: 1rem 0 .3rem; font-size: .8rem; color: var(--dim) }
main h2 { margin: 1.5rem 0 0; font-size: 1.15rem }
small, summary, output { color: var(--dim) }
article { margin: .25rem 0; padding: .3rem .7rem; border-radius: 6px; content-visibility: auto;
  contain-intrinsic-size: auto 2rem }
article div, code { white-space: pre-wrap; overflow-wrap: anywhere }
summary { cursor: pointer; font-size: .85rem }
details div, code { display: block; margin-top: .3rem; padding: .5rem; background: var(--soft);
  font: 13px/1.4 ui-monospace, monospace }
.user, .task { background: var(--user) }
.summary, .note { border: 1px dashed var(--mark) }
.summary b { color: var(--mark) }
.failed b { color: var(--bad) }
@media (max-width: 45rem) { body { grid-template-columns: 100% } nav { display: none } }
"""

FILTER = """
const all = selector => [...document.querySelectorAll(selector)];
const box = document.getElementById("filter"), articles = all("article");
let texts;
box.oninput = () => {
  const words = box.value.toLowerCase().split(/\\s+/).filter(Boolean);
  texts ??= articles.map(article => article.textContent.toLowerCase());
  articles.forEach((article, n) => article.hidden = !words.every(word => texts[n].includes(word)));
  for (const part of all("section")) part.hidden = !part.querySelector("article:not([hidden])");
  for (const link of all("nav a")) link.hidden = document.querySelector(link.hash).hidden;
  const shown = articles.filter(article => !article.hidden).length;
  document.getElementById("count").value = words.length ? `${shown} of ${articles.length}` : "";
};
"""
