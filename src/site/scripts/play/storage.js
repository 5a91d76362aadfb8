// What the browser remembers for us. Where storage is denied or full, a value holds for this page only.

/** Every later version must read what this one stores: tests/fixtures/storage-v1.json has a value of each kind. */
const FORMAT = 1;
const PREFIX = "searchlab.";

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * @template Value
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} name
 * @param {Value} initial Stands in for a value that is missing or damaged.
 */
export function remembered(storage, name, initial) {
  const key = PREFIX + name;
  return {
    /** @returns {Value} */
    get() {
      if (unsaved.has(key)) return /** @type {Value} */ (unsaved.get(key));
      try {
        const { format, value } = JSON.parse(window[storage].getItem(key) ?? "");
        return format === FORMAT && value.constructor === Object(initial).constructor ? value : initial;
      } catch {
        return initial;
      }
    },
    /**
     * Returns whether it will outlast the page.
     * @param {Value} value
     */
    set(value) {
      try {
        window[storage].setItem(key, JSON.stringify({ format: FORMAT, value }));
        unsaved.delete(key);
      } catch {
        unsaved.set(key, value);
      }
      return !unsaved.has(key);
    },
    forget() {
      unsaved.delete(key);
      try {
        // A full storage may hold an older value than the unsaved one.
        window[storage].removeItem(key);
      } catch {
        // Denied, so it holds nothing.
      }
    },
  };
}

/**
 * What follows `start` in the names in local storage that begin with it.
 * @param {string} start
 */
export function namesAfter(start) {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    // Denied, so the unsaved ones are all.
  }
  return [...keys].filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice((PREFIX + start).length));
}

/**
 * Calls `refresh` whenever another tab or page may have changed something. A page in the back/forward cache hears
 * of no change, and one that is loaded afresh may have its controls put back as they were.
 * @param {() => void} refresh
 */
export function whenStale(refresh) {
  for (const event of ["storage", "pageshow"]) addEventListener(event, refresh);
}
