// The rules and the solver: those of the module that the page names, or else the server's.

import { askModule } from "./module.js";

/**
 * @typedef {{frame: unknown, standing: "open" | "won" | "lost"}} View
 * @typedef {{text: string} | {difficulty: string, seed?: number}} NewGame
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
  const reply = await (MODULE ? askModule(MODULE, { game, action, body }, signal) : askServer(`api/${game}/${action}`, body, signal));
  if (reply.error) throw new Error(reply.error);
  return reply;
}

/** @type {(domain: string, request: NewGame, signal?: AbortSignal) => Promise<Deal>} */
export const dealt = async (domain, request, signal) => ({ domain, ...(await call(domain, "new", request, signal)) });

/** @type {(deal: Deal, moves: string[], signal?: AbortSignal) => Promise<View | {refused: string}>} */
export const viewAfter = ({ domain, puzzle }, moves, signal) => call(domain, "move", { puzzle, moves }, signal);

/** @type {(deal: Deal, moves: string[], signal?: AbortSignal, near?: string) => Promise<Advice>} */
export const adviceAfter = ({ domain, puzzle }, moves, signal, near) => call(domain, "solve", { puzzle, moves, near }, signal);
