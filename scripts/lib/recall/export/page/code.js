// Code, output and diffs. A line of a diff is a pair: its class, and its text.

const KEYWORDS =
  "as async await break case catch class const continue def defer do done elif else enum except export false False " +
  "fi finally fn for from func function if impl import in interface let match nil None null package pub raise range " +
  "return struct switch then throw true True try type use var while with yield";
const HASH_COMMENTS = /^(py|python|sh|bash|zsh|shell|rb|ruby|ya?ml|toml|make|makefile|dockerfile)$/;
const SLASH_COMMENTS = /^(c|cpp|cs|go|java|[jt]sx?|javascript|typescript|jsonc?|kotlin|php|rs|rust|swift)$/;
const LONGEST_COLOURED = 50_000;
const MOST_COMPARED = 1_000_000; // old lines times new lines

function codeBlock(text, language = "") {
  const name = language.toLowerCase();
  const body =
    name === "diff" || name === "patch" ? diffOf(unifiedLines(text, true)) : make("pre", coloured(text, name));
  return make("div.code", make("div.tools", make("span", language), copyButton("Copy", text)), body);
}

/** Only what these languages have in common: comments, strings, numbers and keywords. */
function coloured(text, language) {
  const opener = HASH_COMMENTS.test(language) ? "#" : SLASH_COMMENTS.test(language) && "//";
  if (!opener || text.length > LONGEST_COLOURED) return text;
  const kinds = {
    comment: `(?<!\\S)${opener}.*`,
    string: String.raw`"(?:[^"\\\n]|\\.){0,500}"|(?<![\w&<])'(?:[^'\\\n]|\\.){0,500}'`,
    number: String.raw`(?<![\w./-])\d[\d._]*(?![\w/-])`,
    keyword: String.raw`(?<![\w./-])(?:${KEYWORDS.replaceAll(" ", "|")})(?![\w/-])`,
  };
  const names = Object.keys(kinds);
  const pieces = text.split(
    new RegExp(
      Object.values(kinds)
        .map((kind) => `(${kind})`)
        .join("|"),
    ),
  );
  return pieces.map((piece, at) => (piece && at % 5 ? make(`span.${names[(at % 5) - 1]}`, piece) : piece));
}

/** What a tool printed, with any diff in it coloured. */
function output(text) {
  return /^(@@ -\d|\*\*\* Begin Patch)/m.test(text) ? diffOf(unifiedLines(text)) : make("pre", text);
}

/** Lines of one class that follow each other share an element. */
function diffOf(lines) {
  const runs = [];
  for (const [kind, text] of lines) {
    if (runs.at(-1)?.kind !== kind) runs.push({ kind, text: "" });
    runs.at(-1).text += `${text}\n`;
  }
  return make(
    "pre.diff",
    runs.map(({ kind, text }) => make(`span.${kind}`, text)),
  );
}

/** A `+` or `-` counts only inside a hunk, since lists and test reports begin lines with them too. */
function unifiedLines(text, isAllDiff = false) {
  let inHunk = isAllDiff;
  return text
    .trimEnd()
    .split("\n")
    .map((line, at, lines) => {
      const namesFile = line.startsWith("--- ")
        ? lines[at + 1]?.startsWith("+++ ")
        : line.startsWith("+++ ") && lines[at - 1]?.startsWith("--- ");
      if (namesFile || /^(@@|diff --git |\*\*\* )/.test(line)) {
        inHunk = !line.startsWith("*** End Patch");
        return ["heading", line];
      }
      inHunk = isAllDiff || (inHunk && /^([-+ \\\r]|$)/.test(line));
      return [(inHunk && { "+": "added", "-": "removed" }[line[0]]) || "same", line];
    });
}

/** The change that a call asks for, as lines of a diff, or nothing if its text does not tell for sure. */
function changeIn(text, { file, isCommand }) {
  const edits = !isCommand && editsIn(text, file);
  if (edits) {
    const lines = edits.flatMap((edit, at) => [...(at ? [["heading", "⋯"]] : []), ...compared(...edit)]);
    const isEverywhere = edits.length === 1 && /^(replace_?all|allow_multiple): true$/im.test(text);
    return isEverywhere ? [["heading", "At every occurrence"], ...lines] : lines;
  }
  // A script holds its patch in a string.
  const [quoted] = text.match(/(?<=")\*\*\* Begin Patch\\n(?:[^"\\]|\\["\\nt])*(?=")/) ?? [];
  const unquoted = quoted?.replace(/\\(.)/g, (_, letter) => ({ n: "\n", t: "\t" })[letter] ?? letter);
  const [patch] = (unquoted ?? text).match(/\*\*\* Begin Patch\n[^]*/) ?? [];
  return patch?.includes(file) ? unifiedLines(patch.replace(/(?<=\n\*\*\* End Patch)[^]*/, "")) : undefined;
}

const EDIT_ARGUMENTS = [
  String.raw`(?<side>old|new)_?(?:string|str|text): `,
  String.raw`(?<whole>content|contents|file_text): `,
  String.raw`\w*(?:path|file): (?<path>.+)$`,
  String.raw`(?:replace_?all|allow_multiple): (?:true|false)$|expected_replacements: \d+$|edits:$`,
  String.raw`command: (?:create|str_replace)$|mode: replace$|instruction: .*$(?=\nold_string: )`,
].join("|");

/** A call is stored as `name: value` lines, and a value runs on to the next name. Gives pairs of old and new text. */
function editsIn(text, file) {
  const indent = text.includes("\nedits:\n  - ") ? "(?:  - |    )?" : "";
  const found = [...text.matchAll(new RegExp(`\\n${indent}(?:${EDIT_ARGUMENTS})`, "gim"))];
  // A line of the file may look like an argument. A real path names the file that was changed, and comes once.
  const starts = found.filter(({ groups }) => !groups.path || groups.path.endsWith(file));
  const values = { old: [], new: [], whole: [], other: [] };
  starts.forEach(({ 0: name, index, groups }, at) => {
    const kind = groups.whole ? "whole" : (groups.side?.toLowerCase() ?? "other");
    values[kind].push(text.slice(index + name.length, starts[at + 1]?.index));
  });
  const { old, new: fresh, whole, other } = values;
  if (other.some(Boolean) || starts.filter(({ groups }) => groups.path).length !== 1) return;
  if (whole.length) return whole.length === 1 && !old.length && !fresh.length ? [["", whole[0]]] : undefined;
  const isSure = old.length && old.length === fresh.length && (indent || old.length === 1);
  return isSure ? old.map((each, at) => [each, fresh[at]]) : undefined;
}

/** By the longest common subsequence of lines. */
function compared(oldText, newText) {
  const [before, after] = [oldText, newText].map((text) => (text ? text.replace(/\n$/, "").split("\n") : []));
  const isSmall = before.length * after.length <= MOST_COMPARED;
  const width = after.length + 1;
  const common = new Uint16Array(isSmall ? (before.length + 1) * width : 0);
  for (let i = before.length - 1; isSmall && i >= 0; i--) {
    for (let j = after.length - 1, at = i * width + j; j >= 0; j--, at--) {
      common[at] = before[i] === after[j] ? common[at + width + 1] + 1 : Math.max(common[at + width], common[at + 1]);
    }
  }
  const lines = [];
  for (let i = 0, j = 0; i < before.length || j < after.length;) {
    const at = i * width + j;
    if (before[i] === after[j]) {
      lines.push(["same", ` ${before[i++]}`]);
      j++;
    } else if (i < before.length && (j === after.length || !isSmall || common[at + width] >= common[at + 1])) {
      lines.push(["removed", `-${before[i++]}`]);
    } else {
      lines.push(["added", `+${after[j++]}`]);
    }
  }
  return lines;
}
