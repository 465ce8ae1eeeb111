// A list of any length that scrolls with the window, and holds elements only for the rows near the screen.

const TOP = 64; // pixels that the header covers, and a little air
const MARGIN = 600; // pixels that are built beyond each edge of the screen

class Rows {
  built = new Map();
  above = make("div.spacer");
  below = make("div.spacer");

  /** `build` makes the element for a row's number. `guess` gives a height to stand in until it has been measured. */
  constructor(parent, count, build, guess) {
    this.build = build;
    this.heights = new Float64Array(count);
    for (let row = 0; row < count; row++) this.heights[row] = guess(row);
    parent.replaceChildren(this.above, this.below);
  }

  /** The row that lies so many pixels under the header, and how far its top is from the header. */
  place(depth = 1) {
    const { heights } = this;
    let offset = this.above.getBoundingClientRect().top - TOP;
    let row = 0;
    while (row < heights.length - 1 && offset + heights[row] <= depth) offset += heights[row++];
    return { row, offset };
  }

  /** After a scroll, or a change in a row's height. */
  update() {
    this.measure();
    const place = this.place();
    const isAtEnd = scrollY > 0 && scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
    const wasBuilt = this.built.has(this.heights.length - 1);
    this.show(place);
    // End aims at a guessed height, and must arrive whatever the last rows turn out to measure.
    if (isAtEnd && !wasBuilt) scrollTo(0, document.documentElement.scrollHeight);
  }

  show({ row, offset }) {
    row = Math.min(row, this.heights.length - 1);
    while (this.cover(...this.around(row, offset))) this.measure();
    const drift = this.built.get(row).getBoundingClientRect().top - TOP - offset;
    if (Math.abs(drift) >= 1) scrollBy(0, drift);
  }

  around(row, offset) {
    const { heights } = this;
    let [first, end] = [row, row + 1];
    for (let top = offset; first > 0 && top > -MARGIN;) top -= heights[--first];
    for (let bottom = offset + heights[row]; end < heights.length && bottom < innerHeight + MARGIN;)
      bottom += heights[end++];
    return [first, end];
  }

  /** Leaves exactly these rows built, and tells whether any is new. */
  cover(first, end) {
    const { built, heights } = this;
    let [isChanged, isGrown] = [false, false];
    for (const [row, element] of built) {
      if (row >= first && row < end) continue;
      element.remove();
      isChanged = built.delete(row);
    }
    for (let row = end - 1; row >= first; row--) {
      if (built.has(row)) continue;
      built.set(row, make("div.row", this.build(row)));
      (built.get(row + 1) ?? this.below).before(built.get(row));
      isChanged = isGrown = true;
    }
    if (isChanged) {
      let [above, below] = [0, 0];
      for (let row = 0; row < first; row++) above += heights[row];
      for (let row = end; row < heights.length; row++) below += heights[row];
      this.above.style.height = `${above}px`;
      this.below.style.height = `${below}px`;
    }
    return isGrown;
  }

  measure() {
    for (const [row, element] of this.built) this.heights[row] = element.getBoundingClientRect().height;
  }
}
