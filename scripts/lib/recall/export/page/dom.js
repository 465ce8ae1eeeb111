// Elements, and the words for times and counts. Archived text only ever becomes a text node: nothing parses HTML.

/** make("a.chip", {href}, "text", child). Children that are empty or false are left out. */
function make(name, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  if (children[0]?.constructor === Object) Object.assign(element, children.shift());
  for (const child of children.flat(Infinity)) if (child) element.append(child);
  return element;
}

/** The only way for an archived address to become a link. Any but a web address stays text. */
function webLink(address, ...label) {
  if (!/^https?:\/\/\S+$/i.test(address)) return make("span.path", { title: address }, label);
  return make("a", { href: address, title: address, target: "_blank", rel: "noopener noreferrer" }, label);
}

function copyButton(label, text) {
  const button = make("button.copy", { type: "button", onclick: copy }, label);
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      button.textContent = "Copied";
    } catch {
      button.textContent = "The browser refused";
    }
    setTimeout(() => (button.textContent = label), 1500);
  }
  return button;
}

const command = (label, text) => make("div.command", make("code", text), copyButton(label, text));
const badge = (label, kind = "plain") => make(`span.badge.${kind}`, label);
const labels = (...parts) =>
  make(
    "span.labels",
    parts
      .flat()
      .filter(Boolean)
      .map((part) => make("span", part)),
  );

const NUMBER = new Intl.NumberFormat("en");
const counted = (count, noun, plural = `${noun}s`) => `${NUMBER.format(count)} ${count === 1 ? noun : plural}`;

function timeFormat(options) {
  const format = new Intl.DateTimeFormat(undefined, options);
  return (time) => (time ? format.format(time) : "");
}
const clock = timeFormat({ timeStyle: "short" });
const day = timeFormat({ weekday: "short", day: "numeric", month: "short", year: "numeric" });
const moment = timeFormat({ dateStyle: "medium", timeStyle: "short" });

const oneLine = (text, width) => text.slice(0, width).replace(/\s+/g, " ").trim() + (text.length > width ? "…" : "");
