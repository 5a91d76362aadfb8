// One puzzle being played. A round is a plain value: each step gives a new one, and changes nothing.

import { viewAfter } from "./server.js";

/**
 * @typedef {import("./server.js").Deal & {title: string}} Deal
 *
 * @typedef {object} Round
 * @property {Deal} deal
 * @property {import("./server.js").View} view
 * @property {string[]} moves Those that stand.
 * @property {boolean[]} bySolver For each of them.
 * @property {Tally} tally
 *
 * @typedef {object} Tally What undo and restart do not take back.
 * @property {number} began
 * @property {number | null} ended
 * @property {number} moves The player's own, wrong and undone ones too.
 * @property {string[]} hints The moves that were given away, each once.
 * @property {string[]} strikes The wrong moves, each once.
 */

/** A move that the rules do not allow. Its message reads on from the move's name. */
export class Refusal extends Error {}

/** @type {(deal: Deal) => Round} */
export function begun(deal) {
  const tally = { began: Date.now(), ended: null, moves: 0, hints: [], strikes: [] };
  return { deal, view: deal.view, moves: [], bySolver: [], tally };
}

/** @param {Round} round */
export const isStruckOut = ({ deal, tally }) => tally.strikes.length >= (deal.strikes ?? Infinity);

/** @param {Round} round */
export const isOver = (round) => round.view.standing === "won" || isStruckOut(round);

/** @type {(round: Round, change: Partial<Tally>) => Round} */
function tallied(round, change) {
  const next = { ...round, tally: { ...round.tally, ...change } };
  next.tally.ended = isOver(next) ? Date.now() : null;
  return next;
}

/** @type {(round: Round, moves: string[], isSolver: boolean, signal?: AbortSignal) => Promise<Round>} */
async function movedTo(round, moves, isSolver, signal) {
  const view = await viewAfter(round.deal, moves, signal);
  if ("refused" in view) throw new Refusal(view.refused);
  const bySolver = moves.map((_, index) => round.bySolver[index] ?? isSolver);
  return tallied({ ...round, view, moves, bySolver }, {});
}

/**
 * In a game with strikes, a losing move costs one and is not kept.
 * @type {(round: Round, move: string) => Promise<Round>}
 */
export async function played(round, move) {
  const { moves, strikes } = round.tally;
  // Or a double click would cost two.
  if (strikes.includes(move)) throw new Refusal("has cost you a strike already");
  const next = await movedTo(round, [...round.moves, move], false);
  const isStrike = round.deal.strikes && next.view.standing === "lost";
  return tallied(isStrike ? round : next, { moves: moves + 1, strikes: isStrike ? [...strikes, move] : strikes });
}

/** @type {(round: Round, moves: string[], signal?: AbortSignal) => Promise<Round>} */
export const playedBySolver = (round, moves, signal) => movedTo(round, [...round.moves, ...moves], true, signal);

/** @type {(round: Round, signal?: AbortSignal) => Promise<Round>} */
export const undone = (round, signal) => movedTo(round, round.moves.slice(0, -1), false, signal);

/** @type {(round: Round) => Round} */
export const restarted = (round) => (isOver(round) ? begun(round.deal) : { ...begun(round.deal), tally: round.tally });

/** @type {(round: Round, move: string) => Round} */
export const hinted = (round, move) => tallied(round, { hints: [...new Set([...round.tally.hints, move])] });
