// The ways to another puzzle: generated, today's, a day of the archive, pasted, or a game in progress. A page has
// those that it needs.

import { part, plural } from "../page.js";
import { dealt } from "./calls.js";
import { isInProgress } from "./round.js";
import { discard, games, idOf, interrupted, kept, tidy } from "./shelf.js";

/** @typedef {import("./round.js").Deal} Deal */

/** Short enough to type into `searchlab generate --seed`. */
const SEEDS = 1_000_000_000;

/** @param {import("./calls.js").Deal} deal */
function describe({ difficulty = "", date, seed }) {
  return `${difficulty.replace(/./, (first) => first.toUpperCase())} · ${date ? `puzzle of ${date}` : `seed ${seed}`}`;
}

/**
 * A reader's refusal, without the place and the advice that are meant for the author of a file.
 * @param {string} refusal
 */
function forPlayer(refusal) {
  const [, cause] = refusal.match(/^the puzzle(?:, line \d+)?(?: \(.*?\))?: (.*)/s) ?? refusal.match(/^(found .*)/) ?? [];
  const forFiles = / or the title of one|, or [^,;]*`.*|, and read as a letter[^;]*/g;
  return cause ? `That cannot be played: ${cause.replace(forFiles, "").replace("the file", "the text")}.` : refusal;
}

/**
 * @param {(deal: Deal) => void} begin
 * @param {(text: string) => void} say
 * @param {(round: import("./round.js").Round) => void} givenUp
 */
export function offerPuzzles(begin, say, givenUp) {
  const domain = /** @type {HTMLInputElement | HTMLSelectElement} */ (part("domain", HTMLElement));
  const domains = domain instanceof HTMLSelectElement ? [...domain.options].map(({ value }) => value) : [domain.value];
  const [difficulty, unfinished] = [part("difficulty", HTMLSelectElement), part("unfinished", HTMLSelectElement)];
  const days = document.querySelector("select#day");
  let dealing = new AbortController();

  /** @param {Deal} chosen */
  function take(chosen) {
    dealing.abort();
    begin(chosen);
    part("board", HTMLElement).focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  /**
   * @param {import("./calls.js").NewGame} request
   * @param {{title?: string, isDaily?: boolean}} about
   */
  async function deal(request, { title, isDaily = false } = {}, complain = say) {
    dealing.abort();
    const { signal } = (dealing = new AbortController());
    const rule = domain instanceof HTMLSelectElement ? [domain.selectedOptions[0].text] : [];
    complain("Setting up…");
    try {
      const made = await dealt(domain.value, request, signal);
      if (signal.aborted) return;
      complain("");
      take({ ...made, isDaily, title: [title ?? describe(made), ...rule].join(" · ") });
      tidy(domains);
    } catch (error) {
      if (!signal.aborted) complain(/** @type {Error} */ (error).message);
    }
  }

  const next = () => deal({ difficulty: difficulty.value, seed: Math.floor(Math.random() * SEEDS) });
  /** @param {HTMLOptionElement} option */
  const dealDay = (option) => deal({ text: option.value }, { title: option.text, isDaily: true });

  document.getElementById("today")?.addEventListener("click", () => deal({ difficulty: difficulty.value }, { isDaily: true }));
  if (days instanceof HTMLSelectElement) part("play-day", HTMLElement).onclick = () => dealDay(days.selectedOptions[0]);
  document.getElementById("play-text")?.addEventListener("click", () => {
    // Beside the text, since on a phone the table's own line is out of sight from there.
    const complain = (/** @type {string} */ text) => void (part("fault", HTMLOutputElement).value = forPlayer(text));
    const text = part("text", HTMLTextAreaElement).value;
    if (text.trim()) void deal({ text }, { title: "Pasted" }, complain);
    else complain("Type or paste a puzzle first. The grey one is only an example.");
  });
  part("resume", HTMLElement).onclick = () => {
    const round = kept(unfinished.value);
    if (round) take(round.deal);
  };
  part("discard", HTMLElement).onclick = () => {
    const [option] = unfinished.selectedOptions;
    if (!confirm(`Give up “${option.text}”? This cannot be undone.`)) return;
    const round = kept(option.value);
    if (round) givenUp(round);
    discard(option.value);
    option.remove();
    part("in-progress", HTMLElement).hidden = !unfinished.length;
  };

  /**
   * Lists the games in progress, but for the one on the table.
   * @param {Deal} current
   */
  function listOthers(current) {
    const others = games(domains).filter((round) => isInProgress(round) && idOf(round.deal) !== idOf(current));
    const options = others.map(({ deal, moves }) => new Option(`${deal.title} · ${plural(moves.length, "move")}`, idOf(deal)));
    const words = (/** @type {Iterable<HTMLOptionElement>} */ list) => [...list].map(({ value, text }) => value + text).join();
    // Or a list that is open would close.
    if (words(options) !== words(unfinished.options)) unfinished.replaceChildren(...options);
    part("in-progress", HTMLElement).hidden = !others.length;
  }

  /**
   * Deals the day that the address names. Without one, it goes on with the interrupted game, or deals an easy one.
   * @param {(round: import("./round.js").Round) => void} goOn
   */
  async function open(goOn) {
    const offered = days instanceof HTMLSelectElement ? [...days.options] : [];
    const wanted = new URLSearchParams(location.search).get("day");
    const day = offered.find((option) => option.dataset.file === `${wanted}.html`);
    const old = interrupted(domains);
    // Or a reload would leave the game on the table for it.
    history.replaceState(null, "", location.pathname);
    if (day) {
      day.selected = true;
      return dealDay(day);
    }
    domain.value = old?.deal.domain ?? domains[0];
    difficulty.value = old?.deal.difficulty ?? difficulty.options[0].value;
    await (old ? goOn(old) : next());
    if (wanted !== null) setTimeout(say, 0, `The archive has no day ${wanted}.`);
  }

  return { open, next, listOthers };
}
