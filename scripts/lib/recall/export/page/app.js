// The frame round the views, and moving between them. The address says what is shown. The history's state adds the
// query, the place and what is unfolded, so that Back and reload return to the same spot.

const box = make("input", { type: "search", placeholder: "Search", ariaLabel: "Search", spellcheck: false });
const toolSwitch = make("input", { type: "checkbox", checked: true });
const counter = make("output");
const stepper = make(
  "div.stepper",
  { hidden: true },
  counter,
  make("button", { type: "button", ariaLabel: "Previous match", onclick: () => stepMatch(-1) }, "↑"),
  make("button", { type: "button", ariaLabel: "Next match", onclick: () => stepMatch(1) }, "↓"),
);
const side = make("nav.sessions", { popover: "auto", ariaLabel: "Sessions" }, sessionList());
const outline = make("nav.outline", { popover: "auto", ariaLabel: "Outline" });
const outlineButton = make("button.opens-outline", { type: "button", popoverTargetElement: outline }, "Outline");
const main = make("main", { tabIndex: -1 });
document.body.append(
  make(
    "header.bar",
    make("button.opens-sessions", { type: "button", popoverTargetElement: side, ariaLabel: "Sessions" }, "☰"),
    make("a.home", { href: "#", tabIndex: -1 }, TITLE),
    make("search", box, stepper),
    make("label", { title: "Show and search tool calls and their output" }, toolSwitch, "Tools"),
    outlineButton,
  ),
  side,
  outline,
  main,
);

let shown, rows, search, target, saving;
/** Where the reader was before the search, to return to when it is cleared. */
let beforeSearch;

const isSearching = () => location.hash.startsWith("#find=");

function state() {
  const place = rows?.place();
  const id = shown?.items[place.row]?.id;
  return { query: box.value, withTools: toolSwitch.checked, place, id, unfolded: [...unfolded], beforeSearch };
}

function save() {
  clearTimeout(saving);
  if (rows) history.replaceState(state(), "");
}

function go(hash, { replace = false, saved = {} } = {}) {
  if (!replace) save();
  const next = { ...state(), place: undefined, ...saved };
  history[replace || hash === (location.hash || "#") ? "replaceState" : "pushState"](next, "", hash);
  return render();
}

/** The view that the address names, and the message in it, if it names one. */
function route(address, withTools) {
  if (!isWhole) return [homeView("This file is cut short. Export it again.")];
  const session = sessionsByAddress.get(address.get("session"));
  const [name = ""] = address.keys();
  const message = messageById(name.toLowerCase());
  if (name === "find" && search) return [resultsView(search, withTools)];
  if (name === "notes" || message?.role === "note") return [notesView(), message];
  if (message && isTool(message)) toolSwitch.checked = true;
  if (message || session) return [sessionView(message?.session ?? session, toolSwitch.checked), message];
  if (name && name !== "find") return [homeView("What this link names is not on this page.")];
  return [sessions.length === 1 && !notes.length ? sessionView(sessions[0], withTools) : homeView()];
}

async function render() {
  clearTimeout(saving);
  // The list of sessions needs no tool's text, so it does not wait.
  if (location.hash || sessions.length === 1 || history.state?.query) await unpacked();
  const saved = history.state ?? {};
  const address = new URLSearchParams(location.hash.slice(1));
  const query = address.get("find") ?? saved.query ?? "";
  if (box.value !== query) box.value = query;
  toolSwitch.checked = saved.withTools ?? true;
  beforeSearch = saved.beforeSearch;
  for (const id of saved.unfolded ?? []) unfolded.add(id);
  search = query.trim() ? new Search(query, toolSwitch.checked) : undefined;

  const previous = shown;
  [shown, target] = route(address, toolSwitch.checked);
  const holder = target?.holder ?? target;
  if (holder && !saved.place) unfolded.add(holder.id);
  rows = new Rows(main, shown.items.length, drawRow, shown.guess);
  if (saved.place) {
    const row = saved.id ? shown.items.findIndex((item) => item.id === saved.id) : saved.place.row;
    rows.show(row < 0 ? { row: 0, offset: 0 } : { row, offset: saved.place.offset });
  } else {
    rows.show(holder ? { row: shown.items.indexOf(holder), offset: 24 } : { row: 0, offset: 0 });
    if (target) reveal();
  }
  document.title = shown.title;
  showFrame(previous);
  settle();
}

function drawRow(row) {
  const element = make("div", shown.draw(row));
  search?.mark(element);
  if (target && shown.items[row] === (target.holder ?? target))
    element.querySelector("article").classList.add("target");
  return element;
}

/** A match may lie deep in a long message, or in output that scrolls by itself. */
function reveal() {
  const element = document.getElementById(target.id);
  const marks = [...element.querySelectorAll(element.matches(".call") ? ".part:first-child mark" : "mark")];
  const visible = () => marks.find((each) => each.checkVisibility());
  if (marks.length && !visible()) element.querySelector(".swap")?.click();
  const mark = visible();
  const scroller = mark?.closest(".scrolls");
  if (scroller) scroller.scrollTop = mark.getBoundingClientRect().top - scroller.getBoundingClientRect().top - 60;
  const { top } = (mark ?? element).getBoundingClientRect();
  if (top > innerHeight * 0.8) scrollBy(0, top - innerHeight / 2);
}

function showFrame(previous) {
  const { session, landmarks = [] } = shown;
  if (session !== previous?.session) {
    outline.replaceChildren(make("div", make("h2", "Outline"), landmarks.map(outlineEntry)));
    outline.scrollTop = 0;
  }
  outline.hidden = outlineButton.hidden = !landmarks.length;
  const hash = session ? sessionLink(session) : target ? "#notes" : location.hash || "#";
  setCurrent(
    side,
    [...side.querySelectorAll("a")].find((link) => link.getAttribute("href") === hash),
  );
  const at = search?.found.indexOf(target) ?? -1;
  stepper.hidden = at < 0;
  counter.value = at < 0 ? "" : `${at + 1} of ${search.found.length}`;
}

function setCurrent(list, link) {
  const old = list.querySelector("[aria-current]");
  if (old === (link ?? null)) return;
  old?.removeAttribute("aria-current");
  if (!link) return;
  link.ariaCurrent = "true";
  // Each list is one stop for Tab, and the arrows move within it.
  list.querySelector("a:not([tabindex='-1'])").tabIndex = -1;
  link.tabIndex = 0;
  const top = link.offsetTop - list.scrollTop;
  if (top < 0 || top + link.offsetHeight > list.clientHeight) list.scrollTop = link.offsetTop - list.clientHeight / 2;
}

/** After anything that moves the rows. */
function settle() {
  if (!rows) return;
  rows.update();
  if (shown.landmarks?.length) {
    const { turn = 0 } = shown.items[rows.place(40).row];
    const at = shown.landmarks.findLastIndex((message) => isRequest(message) && message.turn <= turn);
    setCurrent(outline, outline.firstChild.children[Math.max(at, 0) + 1]);
  }
  clearTimeout(saving);
  saving = setTimeout(save, 150);
}

function find() {
  if (box.value.trim()) {
    if (!isSearching()) {
      const saved = { ...state(), query: history.state?.query ?? "" };
      history.replaceState(saved, "");
      beforeSearch = { hash: location.hash || "#", place: saved.place, id: saved.id };
      history.pushState(null, "");
    }
    go(`#find=${encodeURIComponent(box.value.toWellFormed())}`, { replace: true });
  } else if (isSearching()) {
    const { hash = "#", ...saved } = beforeSearch ?? {};
    go(hash, { replace: true, saved });
  } else {
    search = undefined;
    stepper.hidden = true;
    unmark(main);
    save();
  }
}

function stepMatch(step) {
  const found = search?.found ?? [];
  const at = Math.max(found.indexOf(target) + step, -1);
  if (found.length) go(`#${found.at(at % found.length).id}`, { replace: !isSearching() });
}

function stepTurn(step) {
  const { row, offset } = rows.place();
  const isStop = (item) => !shown.session || isRequest(item) || item.role === "summary";
  const next =
    step > 0
      ? shown.items.findIndex((item, at) => at > row && isStop(item))
      : shown.items.findLastIndex((item, at) => (at < row || (at === row && offset < -1)) && (!at || isStop(item)));
  if (next >= 0) rows.show({ row: next, offset: 0 });
}

function switchTools() {
  // The place may be a row that is about to go, so the nearest one that stays takes over.
  const { place } = state();
  const kept = shown.items.findLast((item, at) => at <= place.row && !isTool(item));
  const saved = isSearching()
    ? {}
    : { id: kept.id, place: kept === shown.items[place.row] ? place : { row: 0, offset: 0 } };
  go(target?.session && isTool(target) ? sessionLink(target.session) : location.hash || "#", { replace: true, saved });
}

const KEYS = {
  "/": () => (box.focus(), box.select()),
  j: () => stepTurn(1),
  k: () => stepTurn(-1),
  n: () => stepMatch(1),
  N: () => stepMatch(-1),
  t: () => toolSwitch.click(),
  Home: () => rows.show({ row: 0, offset: 0 }),
  End: () => rows.show({ row: shown.items.length - 1, offset: -rows.heights.at(-1) }),
};

function onKey(event) {
  const { key, target: focused } = event;
  const list = focused.closest("nav");
  if (!rows || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (focused === box) {
    if (key !== "Enter") return;
    if (!isSearching()) find();
    main.focus({ preventScroll: true });
  } else if (list && (key === "ArrowDown" || key === "ArrowUp")) {
    const links = [...list.querySelectorAll("a")].filter((link) => link.checkVisibility());
    links[links.indexOf(focused) + (key === "ArrowDown" ? 1 : -1)]?.focus();
  } else if (Object.hasOwn(KEYS, key) && !(key.length > 1 && focused.closest("nav, .scrolls"))) {
    KEYS[key]();
  } else {
    return;
  }
  event.preventDefault();
}

function onClick(event) {
  const link = event.target.closest("a[href^='#']");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  link.closest(":popover-open")?.hidePopover();
  go(link.getAttribute("href"), { saved: link.matches(".permalink") ? state() : {} });
  main.focus({ preventScroll: true });
}

history.scrollRestoration = "manual";
box.oninput = find;
toolSwitch.onchange = switchTools;
main.addEventListener("filled", (event) => search?.mark(event.detail));
new ResizeObserver(() => requestAnimationFrame(settle)).observe(main);
addEventListener("scroll", settle);
addEventListener("resize", settle);
addEventListener("popstate", render);
addEventListener("keydown", onKey);
addEventListener("click", onClick);
addEventListener("beforeprint", () => rows.cover(0, shown.items.length));
addEventListener("afterprint", settle);
await render();
// Once the first screen is painted.
requestAnimationFrame(() => setTimeout(() => unpacked().then(() => sieve.fill())));
