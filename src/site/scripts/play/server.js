// The server's routes. It has the rules and the solver, and keeps no game.

/**
 * @typedef {{frame: unknown, standing: "open" | "won" | "lost"}} View
 * @typedef {{text: string} | {difficulty: string, seed?: number}} Wish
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

/**
 * @param {string} path
 * @param {object} request
 * @param {AbortSignal} [signal]
 */
async function call(path, request, signal) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(`api/${path}`, { method: "POST", headers, body: JSON.stringify(request), signal }).catch(
    (cause) => {
      throw new Error("The server does not answer. Start “searchlab serve” again, and play on.", { cause });
    },
  );
  const reply = await response.json();
  if (!response.ok) throw new Error(reply.error);
  return reply;
}

/** @type {(domain: string, wish: Wish) => Promise<Deal>} */
export const dealt = async (domain, wish) => ({ domain, ...(await call(`${domain}/new`, wish)) });

/** @type {(deal: Deal, moves: string[], signal?: AbortSignal) => Promise<View | {refused: string}>} */
export const viewAfter = ({ domain, puzzle }, moves, signal) => call(`${domain}/move`, { puzzle, moves }, signal);

/** @type {(deal: Deal, moves: string[], signal?: AbortSignal, near?: string) => Promise<Advice>} */
export const adviceAfter = ({ domain, puzzle }, moves, signal, near) =>
  call(`${domain}/solve`, { puzzle, moves, near }, signal);
