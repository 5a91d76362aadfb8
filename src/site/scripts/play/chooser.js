// The ways to a new puzzle: generated, today's, a day of the archive, or pasted. A page has those that it needs.

import { part } from "../page.js";
import { dealt } from "./server.js";

/** @typedef {import("./server.js").Deal} Deal */

/** Short enough to type into `searchlab generate --seed`. */
const SEEDS = 1_000_000_000;

/** @param {Deal} deal */
function describe({ difficulty = "", date, seed }) {
  return `${difficulty.replace(/./, (first) => first.toUpperCase())} · ${date ? `puzzle of ${date}` : `seed ${seed}`}`;
}

/**
 * @param {(deal: import("./round.js").Deal) => void} begin
 * @param {(text: string) => void} say
 */
export function offerPuzzles(begin, say) {
  const domain = /** @type {HTMLInputElement | HTMLSelectElement} */ (part("domain", HTMLElement));
  const difficulty = part("difficulty", HTMLSelectElement);
  const days = document.querySelector("select#day");
  let latest = 0;

  /** @type {(wish: import("./server.js").Wish, title?: string, complain?: typeof say) => Promise<void>} */
  async function deal(wish, title, complain = say) {
    const own = ++latest;
    const rule = domain instanceof HTMLSelectElement ? [domain.selectedOptions[0].text] : [];
    complain("Setting up…");
    try {
      const made = await dealt(domain.value, wish);
      if (own !== latest) return;
      complain("");
      begin({ ...made, title: [title ?? describe(made), ...rule].join(" · ") });
      part("board", HTMLElement).focus({ preventScroll: true });
      scrollTo(0, 0);
    } catch (error) {
      if (own === latest) complain(/** @type {Error} */ (error).message);
    }
  }

  const next = () => deal({ difficulty: difficulty.value, seed: Math.floor(Math.random() * SEEDS) });
  /** @param {HTMLOptionElement} option */
  const dealDay = (option) => deal({ text: option.value }, option.text);

  document.getElementById("today")?.addEventListener("click", () => deal({ difficulty: difficulty.value }));
  if (days instanceof HTMLSelectElement) part("play-day", HTMLElement).onclick = () => dealDay(days.selectedOptions[0]);
  document.getElementById("play-text")?.addEventListener("click", () => {
    // Beside the text, since on a phone the table's own line is out of sight from there.
    const complain = (/** @type {string} */ text) => void (part("fault", HTMLOutputElement).value = text);
    void deal({ text: part("text", HTMLTextAreaElement).value }, "Pasted", complain);
  });

  /**
   * Deals the day that the address names. Without one, it goes on with the old puzzle and says so, or else
   * deals the newest day or a generated puzzle.
   * @param {Deal} [old]
   */
  function resumes(old) {
    const offered = days instanceof HTMLSelectElement ? [...days.options] : [];
    const wanted = new URLSearchParams(location.search).get("day");
    const named = offered.find((option) => option.dataset.file === `${wanted}.html`);
    // Or a reload would deal it again.
    history.replaceState(null, "", location.pathname);
    if (old && wanted === null) {
      domain.value = old.domain;
      difficulty.value = old.difficulty ?? difficulty.value;
      return true;
    }
    const day = named ?? offered.at(0);
    if (day) day.selected = true;
    void (day ? dealDay(day) : next()).then(() => {
      if (wanted !== null && !named) setTimeout(say, 0, `The archive has no day ${wanted}.`);
    });
    return false;
  }

  return { resumes, next };
}
