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
 * @property {"helped" | "repeated" | null} voided Why a win would be no record. It outlasts undo and restart.
 *
 * @typedef {object} Tally What undo does not take back.
 * @property {number} began
 * @property {number | null} ended
 * @property {number} moves The player's own, wrong and undone ones too.
 * @property {string[]} hints
 * @property {number} strikes
 */

/** A move that the rules do not allow. Its message reads on from the move's name. */
export class Refusal extends Error {}

/** @type {(deal: Deal, voided?: Round["voided"]) => Round} */
export function begun(deal, voided = null) {
  const tally = { began: Date.now(), ended: null, moves: 0, hints: [], strikes: 0 };
  return { deal, view: deal.view, moves: [], bySolver: [], tally, voided };
}

/** @param {Round} round */
export const isStruckOut = ({ deal, tally }) => tally.strikes >= (deal.strikes ?? Infinity);

/** @param {Round} round */
export const isOver = (round) => round.view.standing === "won" || isStruckOut(round);

/** @param {Round} round */
const voidedAfter = (round) => round.voided ?? (round.view.standing === "won" ? "repeated" : null);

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
  return tallied({ ...round, view, moves, bySolver, voided: isSolver ? "helped" : voidedAfter(round) }, {});
}

/**
 * In a game with strikes, a losing move costs one and is not kept.
 * @type {(round: Round, move: string) => Promise<Round>}
 */
export async function played(round, move) {
  const next = await movedTo(round, [...round.moves, move], false);
  const { moves, strikes } = round.tally;
  const isStrike = round.deal.strikes && next.view.standing === "lost";
  return isStrike ? tallied(round, { moves: moves + 1, strikes: strikes + 1 }) : tallied(next, { moves: moves + 1 });
}

/** @type {(round: Round, moves: string[], signal?: AbortSignal) => Promise<Round>} */
export const playedBySolver = (round, moves, signal) => movedTo(round, [...round.moves, ...moves], true, signal);

/** @type {(round: Round, signal?: AbortSignal) => Promise<Round>} */
export const undone = (round, signal) => movedTo(round, round.moves.slice(0, -1), false, signal);

/** @param {Round} round */
export const restarted = (round) => begun(round.deal, voidedAfter(round));

/**
 * The same hint twice counts once.
 * @type {(round: Round, move: string) => Round}
 */
export const hinted = (round, move) => tallied(round, { hints: [...new Set([...round.tally.hints, move])] });
