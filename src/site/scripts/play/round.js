// One puzzle being played. A round is a plain value: each step gives a new one, and changes nothing.

import { viewAfter } from "./calls.js";

/**
 * @typedef {import("./calls.js").Deal & {title: string, isDaily: boolean}} Deal
 *
 * @typedef {object} Round
 * @property {Deal} deal
 * @property {import("./calls.js").View} view
 * @property {string[]} moves Those that stand.
 * @property {boolean[]} bySolver For each of them.
 * @property {Tally} tally
 * @property {Left} [left] The player's game as the solver found it, until the player moves on.
 * @property {Pick<Round, "moves" | "bySolver" | "tally" | "left">[]} restarts What each restart took away, oldest first.
 *
 * @typedef {object} Left
 * @property {string[]} moves
 * @property {boolean[]} bySolver
 * @property {boolean} [hasReturned] Whether the player has since taken back a move of the solver's.
 *
 * @typedef {object} Tally What undo and restart do not take back.
 * @property {number} attempt Goes up when a game that is over starts again, with a new tally.
 * @property {number} moves The player's own, wrong and undone ones too.
 * @property {string[]} hints The moves that were given away, each once.
 * @property {string[]} strikes The wrong moves, each once.
 */

const MOST_RESTARTS = 20;

/** A move that the rules do not allow. Its message reads on from the move's name. */
export class Refusal extends Error {}

/**
 * Whether something from storage has the shape of a round.
 * @param {any} value
 * @returns {value is Round}
 */
export function isRound(value) {
  const hasLists = (/** @type {any} */ own) =>
    [own?.moves, own?.bySolver, own?.tally?.hints, own?.tally?.strikes].every(Array.isArray);
  const { deal, view, restarts } = value ?? {};
  const hasDeal = typeof deal?.puzzle === "string" && deal.view?.frame && view?.frame;
  return Boolean(hasDeal) && Array.isArray(restarts) && [value, ...restarts].every(hasLists);
}

/** @type {(deal: Deal, attempt?: number) => Round} */
export function begun(deal, attempt = 0) {
  const tally = { attempt, moves: 0, hints: [], strikes: [] };
  return { deal, view: deal.view, moves: [], bySolver: [], tally, restarts: [] };
}

/** @param {Round} round */
export const isStruckOut = ({ deal, tally }) => tally.strikes.length >= (deal.strikes ?? Infinity);

/** @param {Round} round */
export const isOver = (round) => round.view.standing === "won" || isStruckOut(round);

/**
 * Whether the player has put something into it, and has yet to finish. The solver cannot finish it for them.
 * @param {Round} round
 */
export const isInProgress = (round) => Boolean(round.left) || (!isOver(round) && round.tally.moves + round.tally.hints.length > 0);

/** @param {Round} round */
export const canUndo = (round) => round.moves.length + round.restarts.length > 0 && !isStruckOut(round);

/**
 * A game with strikes is scored by all the moves that the player has entered, and any other by those that stand.
 * @param {Round} round
 */
export const movesCounted = ({ deal, moves, tally }) => (deal.strikes ? tally.moves : moves.length);

/** @type {(whole: string[], start: string[]) => boolean} */
export const startsWith = (whole, start) => start.every((move, index) => whole[index] === move);

/** @type {(round: Round, change: Partial<Tally>) => Round} */
const tallied = (round, change) => ({ ...round, tally: { ...round.tally, ...change } });

/** @type {(round: Round, signal?: AbortSignal) => Promise<Round>} */
async function viewed(round, signal) {
  const view = await viewAfter(round.deal, round.moves, signal);
  if ("refused" in view) throw new Refusal(view.refused);
  return { ...round, view };
}

/** @type {(round: Round, moves: string[], isSolver: boolean) => Round} */
function extended(round, moves, isSolver) {
  return { ...round, moves: [...round.moves, ...moves], bySolver: [...round.bySolver, ...moves.map(() => isSolver)] };
}

/**
 * In a game with strikes, a losing move costs one and is not kept.
 * @type {(round: Round, move: string) => Promise<Round>}
 */
export async function played(round, move) {
  const { moves, strikes } = round.tally;
  // Or a double click would cost two.
  if (strikes.includes(move)) throw new Refusal("has cost you a strike already");
  const next = await viewed({ ...extended(round, [move], false), left: undefined });
  const isStrike = round.deal.strikes && next.view.standing === "lost";
  return tallied(isStrike ? round : next, { moves: moves + 1, strikes: isStrike ? [...strikes, move] : strikes });
}

/**
 * Notes where the player has left the game. An earlier note stays if the player has done nothing since, or if it
 * alone has moves that the solver undid.
 * @type {(round: Round) => Round}
 */
function handedOver(round) {
  const { moves, bySolver, left } = round;
  const isNoted = left && !(left.hasReturned && startsWith(moves, left.moves));
  return isNoted || !bySolver.includes(false) || isOver(round) ? round : { ...round, left: { moves, bySolver } };
}

/** @type {(round: Round, moves: string[], signal?: AbortSignal) => Promise<Round>} */
export const playedBySolver = (round, moves, signal) => viewed(extended(handedOver(round), moves, true), signal);

/** @type {(round: Round, signal?: AbortSignal) => Promise<Round>} */
export const undoneBySolver = (round, signal) => withoutMove(handedOver(round), round.moves.length - 1, signal);

/** @type {(round: Round) => Round | Promise<Round>} */
export function handedBack(round) {
  const { left } = round;
  return left ? viewed({ ...round, moves: left.moves, bySolver: left.bySolver, left: undefined }) : round;
}

/** @type {(round: Round, index: number, signal?: AbortSignal) => Promise<Round>} */
function withoutMove(round, index, signal) {
  /** @type {(item: unknown, own: number) => boolean} */
  const stays = (_, own) => own !== index;
  return viewed({ ...round, moves: round.moves.filter(stays), bySolver: round.bySolver.filter(stays) }, signal);
}

/**
 * The player takes back a move. That is moving on, unless it is one that the solver has made since they left.
 * @type {(round: Round, index: number) => Promise<Round>}
 */
export async function takenBack(round, index) {
  const { moves, bySolver, left } = round;
  const next = await withoutMove(round, index);
  if (!left) return next;
  const isSince = bySolver[index] && !startsWith(left.moves, moves.slice(0, index + 1));
  const isBack = next.moves.join() === left.moves.join();
  return { ...next, left: isSince && !isBack ? { ...left, hasReturned: true } : undefined };
}

/**
 * Takes back the last move or, with none left, the restart.
 * @type {(round: Round) => Promise<Round>}
 */
export function undone(round) {
  const earlier = round.restarts.at(-1);
  if (round.moves.length || !earlier) return takenBack(round, round.moves.length - 1);
  const tally = earlier.tally.attempt === round.tally.attempt ? round.tally : earlier.tally;
  return viewed({ ...round, ...earlier, left: earlier.left, tally, restarts: round.restarts.slice(0, -1) });
}

/** @type {(round: Round) => Round} */
export function restarted(round) {
  const { deal, moves, bySolver, tally, left } = round;
  if (!moves.length && !isStruckOut(round)) return round;
  const restarts = [...round.restarts, { moves, bySolver, tally, left }].slice(-MOST_RESTARTS);
  return isOver(round) ? { ...begun(deal, tally.attempt + 1), restarts } : { ...begun(deal), tally, restarts };
}

/** @type {(round: Round, move: string) => Round} */
export const hinted = (round, move) => tallied(round, { hints: [...new Set([...round.tally.hints, move])] });
