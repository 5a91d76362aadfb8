// Small things that the browser remembers for us. Each is a convenience, so storage that is denied, full or
// damaged only makes it forget.

/** Goes up when the shape of one of them changes, so that a page never takes up what an older version left. */
const FORMAT = 1;

/**
 * @template Value
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} name
 * @param {Value} initial
 */
export function remembered(storage, name, initial) {
  const key = `searchlab.${name}`;
  return {
    /** @returns {Value} */
    get() {
      try {
        const { format, value } = JSON.parse(window[storage].getItem(key) ?? "");
        return format === FORMAT ? value : initial;
      } catch {
        return initial;
      }
    },
    /** @param {Value} value */
    set(value) {
      try {
        window[storage].setItem(key, JSON.stringify({ format: FORMAT, value }));
      } catch {
        // It holds for this page only.
      }
    },
  };
}
