// The per-instance tables. Only one page of rows is in the document, so a large report opens at once.

/**
 * An index into `classes`, then a value for each measure if the run was answered.
 * @typedef {[number, ...(number | null)[]]} Cell
 * @typedef {{name: string, best: string, ranked: boolean}} Measure
 * @typedef {{classes: string[], instances: string[], titles: string[], chosen: number, measures: Measure[], strategies: string[]}} Headings
 * @typedef {{headings: Headings, columns: Cell[][]}} Data
 */

const PAGE_ROWS = matchMedia("(max-width: 960px)").matches ? 10 : 25;
const [PROVEN_SHORTEST, SOLVED] = [0, 1];
/** The columns before those of the strategies. The count of solvers stands between these two. */
const [NAMES, BEST] = [-3, -1];
const MONTHS = "january february march april may june july august september october november december".split(" ");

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
 * Whether a search is for the date that an id begins with, or for its month. With the year first, the month comes
 * next. Otherwise day and month may stand either way round, so 6/8 finds both 8 June and 6 August.
 * @param {string} wanted
 * @param {string} id
 */
function isDateOf(wanted, id) {
  const [year, month, day] = /^(\d{4})-?(\d\d)-?(\d\d)/.exec(id)?.slice(1).map(Number) ?? [];
  const words = wanted.replace(/(\d)(st|nd|rd|th)\b|\b(of|the)\b/g, "$1").match(/\d+|\p{L}+/gu) ?? [];
  if (!year || !words.length) return false;
  /** @type {Record<string, (word: string) => boolean>} */
  const parts = {
    y: (word) => Number(word) === year || (words.length === 3 && word === String(year).slice(2)),
    m: (word) => (words.length > 1 && Number(word) === month) || (word.length > 2 && MONTHS[month - 1]?.startsWith(word)),
    d: (word) => Number(word) === day,
  };
  const fits = (/** @type {string} */ order) => order.length === words.length && words.every((word, at) => parts[order[at]](word));
  return ["ymd", "dmy", "mdy", "ym", "my", "dm", "md", "m"].some(fits);
}

/** @param {number} value */
const figure = (value) => value.toLocaleString("en", { maximumFractionDigits: 4 });

/**
 * Lower case, and without accents.
 * @param {string} text
 */
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();

/**
 * @param {Element} place
 * @param {Data} data
 */
function mount(place, { headings, columns }) {
  const { classes, instances, titles, chosen, measures, strategies } = headings;
  const measure = element("select", { ariaLabel: "Measure" }, ...measures.map(({ name }) => new Option(name)));
  measure.selectedIndex = chosen;
  const filter = element("input", { type: "search", placeholder: "Id, title or date", ariaLabel: "Find an instance" });
  const position = element("output", {});
  const previous = element("button", { onclick: () => show(first - PAGE_ROWS) }, "Previous");
  const next = element("button", { onclick: () => show(first + PAGE_ROWS) }, "Next");
  const sorters = ["Instance", "Solved by", "", ...strategies].map((name, index) =>
    element("button", { onclick: () => sortBy(NAMES + index) }, name),
  );
  const heads = sorters.map((sorter) => element("th", { scope: "col" }, sorter));
  const scroller = element("div", { className: "scroll" });
  const hint = element("p", {}, "The table scrolls sideways.");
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

  /** @param {number} row */
  const solvers = (row) => columns.filter((column) => column[row][0] <= SOLVED).length;

  /** @param {number} row */
  const least = (row) => Math.min(...columns.map((column) => value(column[row]) ?? Infinity));

  /** @param {number} row */
  function key(row) {
    if (sorted < 0) return [row, solvers(row), Math.min(least(row), Number.MAX_VALUE)][sorted - NAMES];
    // A run with no value is dearer than any that has one.
    return value(columns[sorted][row]) ?? Number.MAX_VALUE;
  }

  function arrange() {
    const wanted = folded(filter.value.trim());
    const matches = (/** @type {number} */ row) =>
      folded(`${instances[row]} ${titles[row]}`).includes(wanted) || isDateOf(wanted, instances[row]);
    order = [...instances.keys()].filter(matches);
    sorters[BEST - NAMES].textContent = measures[measure.selectedIndex].best;
    const keys = instances.map((_, row) => key(row));
    order.sort((a, b) => (descending ? keys[b] - keys[a] : keys[a] - keys[b]));
    heads.forEach((head, index) => {
      head.ariaSort = NAMES + index !== sorted ? null : descending ? "descending" : "ascending";
    });
    show(0);
  }

  /** @param {number} row */
  function line(row) {
    const cells = columns.map((column) => column[row]);
    const values = cells.map(value);
    const best = least(row);
    const ranked = measures[measure.selectedIndex].ranked && values.some((own) => own !== best);
    const shown = cells.map(([kind, ...measured], column) => {
      const own = values[column];
      if (own === null && measured.length) return element("td", { className: "faint", title: classes[kind] }, "–");
      if (own === null) return element("td", { className: "faint" }, classes[kind].toLowerCase());
      const text = figure(own) + (kind === PROVEN_SHORTEST ? "*" : "");
      return element("td", { className: ranked && own === best ? "best" : "", title: classes[kind] }, text);
    });
    const name = element("th", { scope: "row" }, instances[row], element("small", {}, titles[row]));
    const totals = [`${solvers(row)} of ${columns.length}`, best === Infinity ? "–" : figure(best)];
    const all = [...totals.map((text) => element("td", {}, text)), ...shown];
    all.forEach((cell, column) => (cell.dataset.label = sorters[column + 1].textContent ?? ""));
    return element("tr", {}, name, ...all);
  }

  /** Other rows make other widths, which can push the sorted column out of sight or under the pinned one. */
  function revealSorted() {
    if (sorted === NAMES) return;
    const [frame, pinned, head] = [scroller, heads[0], heads[sorted - NAMES]].map((part) => part.getBoundingClientRect());
    scroller.scrollLeft += Math.min(Math.max(0, head.right - frame.right), head.left - pinned.right);
  }

  /** @param {number} from */
  function show(from) {
    first = from;
    const rows = order.slice(first, first + PAGE_ROWS);
    body.replaceChildren(...rows.map(line));
    position.value = rows.length ? `${first + 1}–${first + rows.length} of ${order.length}` : "No such instance";
    previous.disabled = first === 0;
    next.disabled = first + PAGE_ROWS >= order.length;
    revealSorted();
    hint.hidden = scroller.scrollWidth <= scroller.clientWidth;
  }

  measure.onchange = filter.oninput = arrange;
  scroller.append(element("table", { className: "stacks" }, element("thead", {}, element("tr", {}, ...heads)), body));
  place.append(element("div", { className: "controls" }, measure, filter, position, previous, next), hint, scroller);
  arrange();
}

for (const place of document.querySelectorAll(".instances")) {
  mount(place, JSON.parse(place.querySelector("script")?.text ?? ""));
}
