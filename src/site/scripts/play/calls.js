// The rules and the solver: those of the module that the page names, or else the server's.

import { askModule } from "./module.js";

/**
 * @typedef {{frame: unknown, standing: "open" | "won" | "lost"}} View
 * @typedef {{text: string, top_first?: boolean, partial_colours?: boolean} | {difficulty: string, seed?: number}} NewGame
 *
 * @typedef {object} Deal A puzzle as it starts.
 * @property {string} domain
 * @property {string} puzzle
 * @property {View} view
 * @property {string} [difficulty]
 * @property {number | null} [seed]
 * @property {string | null} [date]
 * @property {number | null} [strikes]
 * @property {string[]} [warnings]
 *
 * @typedef {object} Advice
 * @property {number | null} lost_after That many of the player's moves are proven to leave no win.
 * @property {{undo: number, moves: string[], shortest: boolean} | null} win
 * @property {{move: string, candidates: string[]} | null} hint
 */

const MODULE = document.querySelector("meta[name=games-module]")?.getAttribute("content");

/** Neither the module nor the server has answered, as against an answer that is an error. */
class Silence extends Error {}

let isSilent = false;

/** Whether the last call went unanswered, so that a move cannot be expected to work. */
export const areRulesOutOfReach = () => isSilent;

/** @type {(path: string, body: object, signal?: AbortSignal) => Promise<any>} */
async function askServer(path, body, signal) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(path, { method: "POST", headers, body: JSON.stringify(body), signal }).catch((cause) => {
    throw new Error("The server does not answer. Start “searchlab serve” again, and play on.", { cause });
  });
  return response.json();
}

/** @type {(game: string, action: string, body: object, signal?: AbortSignal) => Promise<any>} */
async function call(game, action, body, signal) {
  const asked = MODULE ? askModule(MODULE, { game, action, body }, signal) : askServer(`api/${game}/${action}`, body, signal);
  const reply = await asked.catch((cause) => {
    signal?.throwIfAborted();
    isSilent = true;
    throw new Silence(cause.message, { cause });
  });
  isSilent = false;
  if (reply.error) throw new Error(reply.error);
  return reply;
}

/** @type {(domain: string, request: NewGame, signal?: AbortSignal) => Promise<Deal>} */
export const dealt = async (domain, request, signal) => ({ domain, ...(await call(domain, "new", request, signal)) });

/** @type {(deal: Deal, moves: string[], signal?: AbortSignal) => Promise<View | {refused: string}>} */
export const viewAfter = ({ domain, puzzle }, moves, signal) => call(domain, "move", { puzzle, moves }, signal);

/**
 * Waits until the rules answer, and throws if they do not. Any answer will do, so a kept game can always be looked at.
 * @param {Deal} deal
 */
export async function reachRules(deal) {
  await viewAfter(deal, []).catch((error) => {
    if (error instanceof Silence) throw error;
  });
}

/** @type {(deal: Deal, moves: string[], signal?: AbortSignal, near?: string) => Promise<Advice>} */
export const adviceAfter = ({ domain, puzzle }, moves, signal, near) => call(domain, "solve", { puzzle, moves, near }, signal);
