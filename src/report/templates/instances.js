// The per-instance tables. Only one page of rows is in the document, so a large report opens at once.

/**
 * An index into `classes`, then a value for each measure if the run was answered.
 * @typedef {[number, ...(number | null)[]]} Cell
 * @typedef {{name: string, ranked: boolean}} Measure
 * @typedef {{classes: string[], instances: string[], measures: Measure[], strategies: string[]}} Headings
 * @typedef {{headings: Headings, columns: Cell[][]}} Data
 */

const PAGE_ROWS = 25;
const PROVEN_SHORTEST = 0;
/** The column of the instances' names. */
const NAMES = -1;

/**
 * Strings among `children` become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<NoInfer<HTMLElementTagNameMap[Tag]>>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * @param {Element} place
 * @param {Data} data
 */
function mount(place, { headings, columns }) {
  const { classes, instances, measures, strategies } = headings;
  const measure = element("select", { ariaLabel: "Measure" }, ...measures.map(({ name }) => new Option(name)));
  const filter = element("input", { type: "search", placeholder: "Find an instance", ariaLabel: "Find an instance" });
  const position = element("output", {});
  const previous = element("button", { onclick: () => show(first - PAGE_ROWS) }, "Previous");
  const next = element("button", { onclick: () => show(first + PAGE_ROWS) }, "Next");
  const titles = ["Instance", ...strategies].map((name, index) =>
    element("th", { scope: "col" }, element("button", { onclick: () => sortBy(NAMES + index) }, name)),
  );
  const body = element("tbody", {});

  let [sorted, descending, first] = [NAMES, false, 0];
  /** @type {number[]} */
  let order = [];

  /** @param {Cell} cell */
  const value = (cell) => cell[1 + measure.selectedIndex] ?? null;

  /** @param {number} column */
  function sortBy(column) {
    descending = column === sorted && !descending;
    sorted = column;
    arrange();
  }

  function arrange() {
    const wanted = filter.value.trim().toLowerCase();
    order = [...instances.keys()].filter((row) => instances[row].toLowerCase().includes(wanted));
    // A run with no value is dearer than any that has one.
    const keys = instances.map((_, row) => (sorted === NAMES ? row : (value(columns[sorted][row]) ?? Number.MAX_VALUE)));
    order.sort((a, b) => (descending ? keys[b] - keys[a] : keys[a] - keys[b]));
    titles.forEach((title, index) => {
      title.ariaSort = NAMES + index !== sorted ? null : descending ? "descending" : "ascending";
    });
    show(0);
  }

  /** @param {number} row */
  function line(row) {
    const cells = columns.map((column) => column[row]);
    const values = cells.map(value);
    const least = Math.min(...values.map((own) => own ?? Infinity));
    const ranked = measures[measure.selectedIndex].ranked && values.some((own) => own !== least);
    const shown = cells.map(([kind, ...measured], column) => {
      const own = values[column];
      if (own === null && measured.length) return element("td", { className: "faint", title: classes[kind] }, "–");
      if (own === null) return element("td", { className: "faint" }, classes[kind].toLowerCase());
      const text = own.toLocaleString("en", { maximumFractionDigits: 4 }) + (kind === PROVEN_SHORTEST ? "*" : "");
      return element("td", { className: ranked && own === least ? "best" : "", title: classes[kind] }, text);
    });
    return element("tr", {}, element("th", { scope: "row" }, instances[row]), ...shown);
  }

  /** @param {number} from */
  function show(from) {
    first = from;
    const rows = order.slice(first, first + PAGE_ROWS);
    body.replaceChildren(...rows.map(line));
    position.value = rows.length ? `${first + 1}–${first + rows.length} of ${order.length}` : "No such instance";
    previous.disabled = first === 0;
    next.disabled = first + PAGE_ROWS >= order.length;
  }

  measure.onchange = filter.oninput = arrange;
  const table = element("table", {}, element("thead", {}, element("tr", {}, ...titles)), body);
  place.append(
    element("div", { className: "controls" }, measure, filter, position, previous, next),
    element("div", { className: "scroll" }, table),
  );
  arrange();
}

for (const place of document.querySelectorAll(".instances")) {
  mount(place, JSON.parse(place.querySelector("script")?.text ?? ""));
}
