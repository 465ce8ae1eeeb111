// Finds the messages that hold every word and quoted phrase of a query, ignoring case.

/**
 * Spares a search most of the archive. Each text gets a set of bits, one for each run of three characters in it,
 * and a text that lacks a bit of the query's cannot match. One that is not sifted yet is simply read.
 */
class Sieve {
  static BITS = 4096;
  filled = 0;
  table = Array.from({ length: Sieve.BITS / 32 }, () => new Int32Array(texts.length));
  // Folds case as a regular expression does, and gives 0 for white space.
  folded = Uint16Array.from({ length: 0x10000 }, (_, code) => {
    const upper = String.fromCharCode(code).toUpperCase();
    return upper.length > 1 ? code : upper.trim() ? upper.charCodeAt(0) : 0;
  });

  bitsOf(text) {
    const bits = new Int32Array(Sieve.BITS / 32);
    const { folded } = this;
    for (let at = 0, first = 0, second = 0; at < text.length; at++) {
      const third = folded[text.charCodeAt(at)];
      if (!third) continue;
      if (first) {
        const bit = Math.imul((first << 16) ^ (second << 8) ^ third, 0x9e3779b1) >>> 20;
        bits[bit >> 5] |= 1 << bit;
      }
      first = second;
      second = third;
    }
    return bits;
  }

  /** A few milliseconds at a time, so that the page stays responsive. */
  fill() {
    const { table } = this;
    const until = performance.now() + 8;
    for (; this.filled < texts.length; this.filled++) {
      if (performance.now() > until) return void setTimeout(() => this.fill());
      const number = this.filled;
      this.bitsOf(texts[number]).forEach((word, at) => (table[at][number] = word));
    }
  }

  /** By each text's number: 1 if it may hold all these terms, and 0 if it cannot. */
  passing(terms) {
    const passes = new Uint8Array(texts.length).fill(1);
    for (const term of terms) {
      this.bitsOf(term).forEach((wanted, at) => {
        const words = this.table[at];
        for (let number = 0; wanted && number < this.filled; number++) if (wanted & ~words[number]) passes[number] = 0;
      });
    }
    return passes;
  }
}

const sieve = new Sieve();
const searched = [...notes, ...sessions.flatMap((session) => session.messages)];
const searchedTexts = Int32Array.from(searched, (message) => message.text);

class Search {
  constructor(query, withTools) {
    const pieces = query.replace(/[“”„]/g, '"').split('"');
    const words = pieces.flatMap((piece, at) => (at % 2 ? piece.trim() : piece.split(/\s+/))).filter(Boolean);
    const terms = words.length ? words : [query.trim()];
    const sources = terms.map((term) => term.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\s+/g, "\\s+"));
    const patterns = sources.map((source) => new RegExp(source, "i"));
    const holds = sieve.passing(terms).map((may, number) => may && patterns.every((each) => each.test(texts[number])));
    this.any = new RegExp(sources.toSorted((a, b) => b.length - a.length).join("|"), "gi");
    this.found = searched.filter((message, at) => holds[searchedTexts[at]] && (withTools || !isTool(message)));
  }

  /** The words round the first match. */
  snippet(message) {
    const text = textOf(message);
    const start = Math.max(text.search(this.any) - 60, 0);
    const cut = oneLine(text.slice(start), 280);
    return start ? `…${cut.replace(/^\S{1,20} /, "")}` : cut;
  }

  /** Marks the matches in the archived text below an element. One may run over several nodes, as in "a **b**". */
  mark(element) {
    for (const part of element.querySelectorAll(".text")) {
      const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
      const nodes = [];
      while (walker.nextNode()) if (!walker.currentNode.parentElement.closest(".tools")) nodes.push(walker.currentNode);
      const matches = [
        ...nodes
          .map((node) => node.data)
          .join("")
          .matchAll(this.any),
      ].slice(0, 1000);
      let next = 0;
      let passed = 0;
      for (let node of nodes) {
        const end = passed + node.length;
        while (passed < end && matches[next]?.index < end) {
          const matchEnd = matches[next].index + matches[next][0].length;
          const [from, to] = [Math.max(matches[next].index, passed), Math.min(matchEnd, end)];
          const matched = node.splitText(from - passed);
          node = matched.splitText(to - from);
          matched.replaceWith(make("mark", matched.data));
          passed = to;
          if (to === matchEnd) next++;
        }
        passed = end;
      }
    }
  }
}

function unmark(element) {
  for (const mark of element.querySelectorAll("mark")) mark.replaceWith(mark.textContent);
  element.normalize();
}
