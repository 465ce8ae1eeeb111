// The Markdown that agents write, as elements. HTML in it stays text, and an image becomes a link.
// Every pattern's repeats are bounded or cannot overlap, so that no text can stall the page.

const FENCE = /^( *)(`{3,}(?=[^`]*$)|~{3,}) *([\w+#.-]*)/;
const HEADING = /^ {0,3}(#{1,6}) (.*)/;
const RULE = /^ {0,3}([-*_])(?: {0,3}\1){2,200} *$/;
const QUOTE = /^ {0,3}> ?/;
const ITEM = /^( *)([-*+]|\d{1,9}[.)])( {1,4})(?=\S)/;
const DEEPEST = 12;

const INLINE = new RegExp(
  [
    String.raw`\\(?<escaped>[\\\x60*_[\]|~#<>])`,
    String.raw`(?<!\x60)(?<ticks>\x60{1,3})(?!\x60)(?<code>.{1,1000}?)(?<!\x60)\k<ticks>(?!\x60)`,
    String.raw`(?<image>!)?\[(?<label>[^[\]\n]{0,300})\]\((?<target>(?:[^()\n]|\([^()\n]{0,200}\)){1,1000})\)`,
    String.raw`(?<address>\bhttps?://(?:[^\s<>()"\x60*]|\([^\s()]{0,200}\)){1,1000}(?<![.,:;!?'\]]))`,
    String.raw`(?<![\w*/])(?<stars>\*{1,3})(?![\s*/.,)])(?<starred>(?:\x60[^\x60\n]{1,200}\x60|[^\x60]){1,600}?)(?<![\s*])\k<stars>(?!\*)`,
    String.raw`(?<![\w/.])(?<bars>_|~~)(?![\s_])(?<barred>[^\x60\n]{1,300}?)(?<![\s_])\k<bars>(?!\w)`,
  ].join("|"),
  "g",
);

function markdown(text) {
  if (/^\{\s*"[^]*\}$/.test(text.trim())) return make("div.text.data", codeBlock(text, "json"));
  return make("div.text.prose", blocksOf(text.replace(/\r\n/g, "\n").split("\n"), 0));
}

/** What a person typed is often pasted output, so only its fences count. */
function asTyped(text) {
  const pieces = text.split(/^```([\w+#.-]*)\r?\n([^]*?)\n```$\n?/m);
  const parts = pieces.map((piece, at) => [piece, "", at % 3 === 2 && codeBlock(piece, pieces[at - 1])][at % 3]);
  return make("div.text.typed", parts);
}

/** Each reader takes the lines and a place in them, and gives an element and the place after it, or nothing. */
function blocksOf(lines, depth) {
  if (depth > DEEPEST) return [make("p", lines.join("\n"))];
  const elements = [];
  for (let at = 0; at < lines.length;) {
    if (!lines[at].trim()) {
      at++;
      continue;
    }
    for (const read of [readFence, readHeading, readRule, readQuote, readList, readTable, readParagraph]) {
      const found = read(lines, at, depth + 1);
      if (!found) continue;
      elements.push(found[0]);
      at = found[1];
      break;
    }
  }
  return elements;
}

function endOf(lines, at, goesOn) {
  while (at < lines.length && goesOn(lines[at], at)) at++;
  return at;
}

const indentOf = (line) => line.search(/[^ ]|$/);
const outdented = (line, width) => line.slice(Math.min(width, indentOf(line)));

function readFence(lines, at) {
  const [, indent, fence, language] = lines[at].match(FENCE) ?? [];
  if (!fence) return;
  const end = endOf(lines, at + 1, (line) => !(line.includes(fence) && /^(`+|~+)$/.test(line.trim())));
  const code = lines.slice(at + 1, end).map((line) => outdented(line, indent.length));
  return [codeBlock(code.join("\n"), language), end + 1];
}

function readHeading(lines, at) {
  const found = lines[at].match(HEADING);
  return found && [make(`h${Math.min(found[1].length + 1, 6)}`, inline(found[2])), at + 1];
}

function readRule(lines, at) {
  return RULE.test(lines[at]) && [make("hr"), at + 1];
}

function readQuote(lines, at, depth) {
  const end = endOf(lines, at, (line) => QUOTE.test(line));
  const quoted = lines.slice(at, end).map((line) => line.replace(QUOTE, ""));
  return end > at && [make("blockquote", blocksOf(quoted, depth)), end];
}

/** A numbered item keeps the number that it was given, since later messages refer to it. */
function readList(lines, at, depth) {
  const isNumbered = (item) => item[2].length > 1;
  const first = lines[at].match(ITEM);
  if (!first) return;
  const list = make(isNumbered(first) ? "ol" : "ul");
  for (let item = first; item && isNumbered(item) === isNumbered(first); item = lines[at]?.match(ITEM)) {
    const end = endOf(lines, at + 1, (line) => !line.trim() || indentOf(line) > item[1].length + 1);
    const opening = lines[at]
      .slice(item[0].length)
      .replace(/^\[ \] /, "☐ ")
      .replace(/^\[x\] /i, "☑ ");
    const rest = lines.slice(at + 1, end).map((line) => outdented(line, item[0].length));
    list.append(make("li", isNumbered(item) ? { value: parseInt(item[2]) } : {}, blocksOf([opening, ...rest], depth)));
    at = end;
  }
  return [list, at];
}

const cellsOf = (line) =>
  line
    .trim()
    .replace(/^\||(?<!\\)\|$/g, "")
    .split(/(?<!\\)\|/)
    .map((cell) => cell.trim());

function startsTable(lines, at) {
  const rule = lines[at].includes("|") && lines[at + 1]?.includes("|") && cellsOf(lines[at + 1]);
  return rule && rule.every((cell) => /^:?-+:?$/.test(cell));
}

function readTable(lines, at) {
  if (!startsTable(lines, at)) return;
  const sides = cellsOf(lines[at + 1]).map((rule) =>
    !rule.endsWith(":") ? "" : rule[0] === ":" ? ".centre" : ".right",
  );
  const cell = (tag) => (text, column) => make(tag + (sides[column] ?? ""), inline(text.replaceAll("\\|", "|")));
  const row = (line, tag) => make("tr", cellsOf(line).map(cell(tag)));
  const end = endOf(lines, at + 2, (line) => line.includes("|"));
  const body = lines.slice(at + 2, end).map((line) => row(line, "td"));
  return [make("div.table", make("table", make("thead", row(lines[at], "th")), make("tbody", body))), end];
}

function readParagraph(lines, at) {
  const startsBlock = (line) => [FENCE, HEADING, RULE, QUOTE, ITEM].some((pattern) => pattern.test(line));
  const end = endOf(lines, at + 1, (line, next) => line.trim() && !startsBlock(line) && !startsTable(lines, next));
  return [make("p", inline(lines.slice(at, end).join("\n"))), end];
}

function inline(text, depth = 0) {
  if (depth > 3) return [text];
  const nodes = [];
  let passed = 0;
  for (const found of text.matchAll(INLINE)) {
    nodes.push(text.slice(passed, found.index), span(found, depth + 1));
    passed = found.index + found[0].length;
  }
  return [...nodes, text.slice(passed)];
}

function span(found, depth) {
  const { escaped, code, image, label, target, address, stars, starred, bars, barred } = found.groups;
  if (escaped) return escaped;
  if (code) return make("code", code.replace(/^ (.+) $/, "$1"));
  if (address) return webLink(address, address);
  if (bars) return make(bars === "_" ? "em" : "del", inline(barred, depth));
  if (stars) {
    const inner = inline(starred, depth);
    return stars === "*" ? make("em", inner) : make("strong", stars === "**" ? inner : make("em", inner));
  }
  // `handlers[name](event)` is code, though it has the shape of a link.
  if (!/[/:.#]/.test(target)) return found[0];
  const plain = target.replace(/ "[^"]*"$/, "").replace(/^<(.*)>$/, "$1");
  return webLink(plain, image && "Image: ", label ? inline(label, depth) : plain);
}

/** For a preview, which has no room for formatting. */
function plainLine(text, width) {
  const opening = text.slice(0, width * 3).replace(/\[([^[\]]*)\]\([^()]*\)/g, "$1");
  const untabled = opening.replace(/^\|.*\|$/gm, (row) => row.replaceAll("|", " "));
  return oneLine(untabled.replace(/^(#+ |```.*|[-|: ]{3,}$)|\*\*|`/gm, "").replace(/\s+/g, " "), width);
}
