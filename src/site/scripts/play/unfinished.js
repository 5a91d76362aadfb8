// The list of games in progress, to be resumed or given up.

import { part, plural } from "../page.js";
import { isInProgress, movesCounted } from "./round.js";
import { discard, games, idOf, kept } from "./shelf.js";

/** @typedef {import("./round.js").Round} Round */

/**
 * Games that were kept under one title get a letter each, in an order that playing them does not change.
 * @type {(round: Round, all: Round[]) => string}
 */
function nameOf({ deal }, all) {
  const namesakes = all.filter((other) => other.deal.title === deal.title).map((other) => idOf(other.deal)).sort();
  return namesakes.length > 1 ? `${deal.title} (${(10 + namesakes.indexOf(idOf(deal))).toString(36)})` : deal.title;
}

/**
 * Returns a function that lists the games, but for the one on the table.
 * @param {string[]} domains
 * @param {(round: Round) => void} resume
 * @param {(round: Round) => void} givenUp
 * @returns {(current: import("./round.js").Deal) => void}
 */
export function offerUnfinished(domains, resume, givenUp) {
  const [row, list] = [part("in-progress", HTMLElement), part("unfinished", HTMLSelectElement)];

  part("resume", HTMLElement).onclick = () => {
    const round = kept(list.value);
    if (round) resume(round);
  };
  part("discard", HTMLElement).onclick = () => {
    const [option] = list.selectedOptions;
    if (!confirm(`Give up “${option.text}”? This cannot be undone.`)) return;
    const round = kept(option.value);
    // First, so that a full storage has room for whatever the game notes of it.
    discard(option.value);
    if (round) givenUp(round);
    option.remove();
    row.hidden = !list.length;
  };

  return (current) => {
    const all = games(domains).filter(isInProgress);
    const others = all.filter((round) => idOf(round.deal) !== idOf(current));
    const options = others.map((round) => new Option(`${nameOf(round, all)} · ${plural(movesCounted(round), "move")}`, idOf(round.deal)));
    const words = (/** @type {Iterable<HTMLOptionElement>} */ own) => [...own].map(({ value, text }) => value + text).join();
    // Or a list that is open would close.
    if (words(options) !== words(list.options)) list.replaceChildren(...options);
    row.hidden = !others.length;
  };
}
