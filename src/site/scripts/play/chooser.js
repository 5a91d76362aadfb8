// The ways to another puzzle: generated, today's, a day of the archive, pasted, under another rule, or a game in
// progress. A page has those that it needs.

import { part } from "../page.js";
import { dealt, reachRules } from "./calls.js";
import { offerPasting } from "./paste.js";
import { games, idOf, interrupted, kept, tidy } from "./shelf.js";
import { offerUnfinished } from "./unfinished.js";
import { showFailure } from "./waiting.js";

/**
 * @typedef {import("./round.js").Deal} Deal
 * @typedef {{request: import("./calls.js").NewGame, title?: string, isDaily?: boolean}} Order
 */

/** Short enough to type into `searchlab generate --seed`. */
const SEEDS = 1_000_000_000;

/** @param {import("./calls.js").Deal} deal */
function describe({ difficulty = "", date, seed }) {
  return `${difficulty.replace(/./, (first) => first.toUpperCase())} · ${date ? `puzzle of ${date}` : `seed ${seed}`}`;
}

/** @type {(option: HTMLOptionElement) => Order} */
const ofDay = ({ value, text }) => ({ request: { text: value }, title: text, isDaily: true });

/**
 * @param {(deal: Deal) => void} begin
 * @param {(text: string) => void} say
 * @param {(round: import("./round.js").Round) => void} givenUp
 */
export function offerPuzzles(begin, say, givenUp) {
  const domain = /** @type {HTMLInputElement | HTMLSelectElement} */ (part("domain", HTMLElement));
  const rules = domain instanceof HTMLSelectElement ? [...domain.options] : [];
  const domains = rules.length ? rules.map(({ value }) => value) : [domain.value];
  const difficulty = part("difficulty", HTMLSelectElement);
  const days = document.querySelector("select#day");
  let dealing = new AbortController();
  /** The deal that is on the table, or on its way there. @type {Deal | undefined} */
  let current;

  /** How a title ends, where there are several rules. @param {string} name */
  const ending = (name) => rules.flatMap(({ value, text }) => (value === name ? ` · ${text}` : [])).join("");

  /** A pasted puzzle is numbered, unless it has a name here already. @param {import("./calls.js").Deal} made */
  function titleOfPasted(made) {
    const numbers = games(domains).map(({ deal }) => Number(deal.title.match(/^Pasted (\d+)/)?.[1] ?? 0));
    return kept(idOf(made))?.deal.title ?? `Pasted ${1 + Math.max(0, ...numbers)}${ending(made.domain)}`;
  }

  /** @type {(order: Order, signal?: AbortSignal) => Promise<Deal>} */
  async function make({ request, title, isDaily = false }, signal) {
    const made = await dealt(domain.value, request, signal);
    const isPasted = "text" in request && !title;
    return { ...made, isDaily, title: isPasted ? titleOfPasted(made) : (title ?? describe(made)) + ending(made.domain) };
  }

  /** @param {Deal} chosen */
  function lay(chosen) {
    begin((current = chosen));
    tidy(domains);
  }

  /** @param {Deal} chosen */
  function take(chosen) {
    dealing.abort();
    lay(chosen);
    part("board", HTMLElement).focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  /** @param {Order} order */
  async function deal(order, complain = say) {
    dealing.abort();
    const { signal } = (dealing = new AbortController());
    complain("Setting up…");
    try {
      const made = await make(order, signal);
      if (signal.aborted) return;
      complain("");
      take(made);
    } catch (error) {
      if (!signal.aborted) complain(/** @type {Error} */ (error).message);
    }
  }

  /** @returns {Order} */
  const atRandom = () => ({ request: { difficulty: difficulty.value, seed: Math.floor(Math.random() * SEEDS) } });

  document.getElementById("today")?.addEventListener("click", () => deal({ request: { difficulty: difficulty.value }, isDaily: true }));
  if (days instanceof HTMLSelectElement) part("play-day", HTMLElement).onclick = () => deal(ofDay(days.selectedOptions[0]));
  offerPasting((request, complain) => deal({ request }, complain));
  const listOthers = offerUnfinished(domains, (round) => take(round.deal), givenUp);
  // The rules differ in how many balls a move carries, so a level starts alike under each.
  domain.onchange = () => {
    if (!current) return;
    dealing.abort();
    const title = current.title.replace(ending(current.domain), ending(domain.value));
    const moved = { ...current, domain: domain.value, title };
    lay(kept(idOf(moved))?.deal ?? moved);
  };

  /**
   * Sets the lists to a deal that has come on the table.
   * @param {Deal} shown
   */
  function follow(shown) {
    current = shown;
    domain.value = shown.domain;
    difficulty.value = shown.difficulty ?? difficulty.value;
    // Or a reload would leave this game for the day that the address names.
    history.replaceState(null, "", location.pathname);
  }

  /**
   * Deals the day that the address names. Without one, it goes on with the interrupted game, or deals an easy one.
   * It gives way to a puzzle that the player chooses meanwhile.
   * @param {(round: import("./round.js").Round) => void} goOn
   */
  async function open(goOn) {
    const offered = days instanceof HTMLSelectElement ? [...days.options] : [];
    const wanted = new URLSearchParams(location.search).get("day");
    const day = offered.find((option) => option.dataset.file === `${wanted}.html`);
    const old = day ? undefined : interrupted(domains);
    if (day) day.selected = true;
    try {
      if (old) {
        await reachRules(old.deal);
        if (!current) goOn(kept(idOf(old.deal)) ?? old);
      } else {
        const first = await make(day ? ofDay(day) : atRandom());
        if (!current) lay(first);
      }
      if (wanted !== null && !day) setTimeout(say, 0, `The archive has no day ${wanted}.`);
    } catch (error) {
      showFailure(/** @type {Error} */ (error).message);
    }
  }

  return { open, next: () => deal(atRandom()), follow, listOthers };
}
