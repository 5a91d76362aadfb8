// The games that this browser keeps, one for each puzzle. Tabs that show the same puzzle share its game.

import { isInProgress, isOver, isRound } from "./round.js";
import { namesAfter, remembered } from "./storage.js";

/** @typedef {import("./round.js").Round} Round */

/**
 * Of the games that are over or not begun, only the latest are kept. One in progress is never dropped, nor is an
 * open daily puzzle, whose time counts though nothing is entered.
 */
const MOST_OTHERS = 20;

/** Only has to differ between the pages that are open at once. */
const TAB = crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @param {import("./calls.js").Deal} deal */
export const idOf = ({ domain, puzzle }) => `${domain} ${puzzle.trim()}`;

/**
 * Several values and not one, so that a tab that writes the time or takes a game over can never put back old moves.
 * @param {string} id
 */
const stored = (id) => ({
  round: remembered("localStorage", `game ${id}`, /** @type {Round | null} */ (null)),
  times: remembered("localStorage", `times ${id}`, /** @type {number[]} */ ([])),
  holder: remembered("localStorage", `holder ${id}`, { tab: "", order: 0 }),
  voided: remembered("localStorage", `voided ${id}`, ""),
});

/** The game that this tab last showed on this page. */
const shown = remembered("sessionStorage", `shown ${location.pathname}`, "");

/** @param {string} id */
export function kept(id) {
  const round = stored(id).round.get();
  return isRound(round) && idOf(round.deal) === id ? round : undefined;
}

/**
 * Returns whether it will outlast the page.
 * @param {Round} round
 */
export const keep = (round) => stored(idOf(round.deal)).round.set(round);

/**
 * The milliseconds of each attempt at a puzzle.
 * @param {Round} round
 */
export const timesOf = ({ deal }) => stored(idOf(deal)).times;

/**
 * Why the game sets no record, if it does not.
 * @param {Round} round
 */
export const voidingOf = ({ deal }) => stored(idOf(deal)).voided;

/**
 * Whether this is the tab where the game was last played. Only that one runs its clock and its autoplay.
 * @param {Round} round
 */
export const isHeld = ({ deal }) => stored(idOf(deal)).holder.get().tab === TAB;

/** @param {string} id */
const orderOf = (id) => stored(id).holder.get().order;

/** @param {Round} round */
export const isFree = ({ deal }) => !stored(idOf(deal)).holder.get().tab;

/**
 * A tab that is out of sight only notes which game is its own.
 * @param {Round} round
 */
export function hold({ deal }) {
  const order = 1 + Math.max(0, ...namesAfter("holder ").map(orderOf));
  if (!document.hidden) stored(idOf(deal)).holder.set({ tab: TAB, order });
  shown.set(idOf(deal));
}

/** @param {Round} round */
export function letGo(round) {
  const { holder } = stored(idOf(round.deal));
  if (isHeld(round)) holder.set({ ...holder.get(), tab: "" });
}

/**
 * The games of these domains, the last one held first.
 * @param {string[]} domains
 */
export function games(domains) {
  const ids = namesAfter("game ").filter((id) => domains.includes(id.split(" ")[0]));
  return ids.sort((one, other) => orderOf(other) - orderOf(one)).flatMap((id) => kept(id) ?? []);
}

/**
 * The game to go on with: this tab's own, or else the last one shown unless that is over, or else any in progress.
 * @param {string[]} domains
 */
export function interrupted(domains) {
  const all = games(domains);
  return kept(shown.get()) ?? all.find((round, place) => isInProgress(round) || (place === 0 && !isOver(round)));
}

/** @param {string} id */
export function discard(id) {
  for (const value of Object.values(stored(id))) value.forget();
}

/** @param {string[]} domains */
export function tidy(domains) {
  const others = games(domains).filter((round) => !isInProgress(round) && (isOver(round) || !round.deal.isDaily));
  for (const { deal } of others.slice(MOST_OTHERS)) discard(idOf(deal));
}
