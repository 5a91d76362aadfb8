// The page of a game: it holds the round, shows it, and does what the player or the solver asks.

import { part, plural } from "../page.js";
import { offerPuzzles } from "./chooser.js";
import { advise, recalled, setback } from "./guide.js";
import { whenIdle } from "./idle.js";
import { listen } from "./inputs.js";
import { showOutcome } from "./outcome.js";
import { Refusal, begun, hinted, isOver, isStruckOut, played, playedBySolver, restarted, undone } from "./round.js";
import { remembered } from "./storage.js";

/**
 * @typedef {import("./round.js").Round} Round
 *
 * @typedef {object} Game What differs between the games. A spot is a part of the drawing that can be pointed at.
 * @property {(start: never) => import("../svg.js").Drawing<never>} draw
 * @property {(key: string) => boolean} press Returns whether it used the key.
 * @property {(spot: number) => void} point
 * @property {(right: number, down: number) => void} [swipe]
 * @property {(move: string) => string} name
 * @property {string} loss What to say in a position that the rules call lost.
 * @property {(round: Round, before?: Round) => void} [shown]
 * @property {(move: string, candidates?: string[]) => string} [hint] Shows a hint, and returns its words.
 * @property {() => string} [near] Where the player is looking.
 */

const GLIDING = 0.6;

/** Each game's round outlasts a reload, and a visit to another page. */
const kept = remembered("sessionStorage", `round${location.pathname}`, /** @type {Round | null} */ (null));

export class Table {
  /** @type {Round | undefined} */
  round;
  #game;
  /** @type {import("../svg.js").Drawing<never> | undefined} */
  #drawing;
  #turns = Promise.resolve();
  /** Aborted when the round changes, for whatever was being worked out for the old one. */
  #current = new AbortController();
  /** The round that the solver is thinking about. @type {Round | undefined} */
  #pondered;
  #wantAutoplay = whenIdle((signal) => this.#solversMove(signal));

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
  }

  /** Takes up the round that was interrupted, or else starts one. */
  open() {
    const chooser = offerPuzzles((deal) => this.#begin(deal), (text) => this.say(text));
    const actions = { undo: () => this.#undo(), restart: () => this.#turn(restarted), hint: () => this.#hint() };
    listen(this.#game, { ...actions, solve: () => this.#solve(), new: chooser.next });
    const round = kept.get();
    if (chooser.resumes(round?.deal) && round) this.#show(round);
  }

  /** @param {string} text */
  say(text) {
    part("message", HTMLOutputElement).value = text;
  }

  /**
   * Gives a class to these spots, and takes it from all others.
   * @param {"chosen" | "hinted" | "cursor" | "wrong"} look
   * @param {(number | undefined)[]} spots
   */
  mark(look, ...spots) {
    for (const spot of this.#drawing?.element.querySelectorAll(".spot") ?? []) {
      spot.classList.toggle(look, spots.includes(Number(spot.getAttribute("data-spot"))));
    }
  }

  /** @param {string} move */
  play(move) {
    this.#turn(async (round) => {
      if (isOver(round) || round.view.standing === "lost") return round;
      return played(round, move).catch((error) => {
        throw error instanceof Refusal ? new Error(`${this.#game.name(move)} ${error.message}.`) : error;
      });
    });
  }

  /** @param {import("./round.js").Deal} deal */
  #begin(deal) {
    this.#turns = this.#turns.then(() => this.#show(begun(deal)));
  }

  #undo() {
    this.#turn((round) => (round.moves.length && !isStruckOut(round) ? undone(round) : round));
  }

  /**
   * Steps wait for each other, so that quick keys all count, and in order.
   * @param {(round: Round) => Round | Promise<Round>} step
   */
  #turn(step) {
    const take = async () => {
      const next = this.round && (await step(this.round));
      if (next && next !== this.round) this.#show(next);
    };
    this.#turns = this.#turns.then(take).catch((error) => this.say(error.message));
  }

  /**
   * Asks the solver outside the turns, so that the player can play on while it thinks.
   * @param {(round: Round, advice: import("./server.js").Advice, moves: string[]) => Round | Promise<Round>} use
   * @param {string} [near]
   */
  async #consult(use, near) {
    await this.#turns;
    const { round } = this;
    const { signal } = this.#current;
    if (!round || round.view.standing === "won" || round === this.#pondered) return;
    this.#pondered = round;
    this.say("Thinking…");
    try {
      const advice = await advise(round, signal, near);
      const { win } = advice;
      if (signal.aborted) return;
      if (!win || win.undo) this.say(setback(round, advice));
      else this.#turn((now) => (now === round ? use(round, advice, win.moves) : now));
    } catch (error) {
      if (!signal.aborted) this.say(/** @type {Error} */ (error).message);
    } finally {
      if (this.#pondered === round) this.#pondered = undefined;
    }
  }

  #hint() {
    if (this.round && isOver(this.round)) return;
    void this.#consult((round, { hint }, [first]) => {
      const move = hint?.move ?? first;
      const next = hinted(round, move);
      this.#show(next);
      this.say(this.#game.hint?.(move, hint?.candidates) ?? `Hint: ${this.#game.name(move)}.`);
      return next;
    }, this.#game.near?.());
  }

  #solve() {
    void this.#consult((round, _, moves) => playedBySolver(round, moves));
  }

  /** @type {import("./idle.js").NextMove} */
  async #solversMove(signal) {
    const round = /** @type {Round} */ (this.round);
    try {
      const advice = await advise(round, signal);
      if (!advice.win) throw new Error(setback(round, advice));
      const { undo, moves } = advice.win;
      const next = await (undo ? undone(round, signal) : playedBySolver(round, moves.slice(0, 1), signal));
      return () => this.round === round && this.#show(next);
    } catch (error) {
      if (!signal.aborted) this.say(/** @type {Error} */ (error).message);
      return undefined;
    }
  }

  /**
   * @param {Round} round
   * @param {boolean} isNew
   */
  #remark(round, isNew) {
    const { deal, view, moves, bySolver } = round;
    if (view.standing === "won" && !moves.length) return "It starts solved.";
    if (view.standing === "won") return bySolver.at(-1) ? "The solver finished it." : "You won!";
    if (view.standing === "lost") return `${this.#game.loss}${moves.length ? " Undo, or restart." : ""}`;
    const advice = recalled(round);
    if (advice?.win?.undo) return setback(round, advice);
    return isNew ? (deal.warnings ?? []).map((warning) => `Note: ${warning}.`).join(" ") : "";
  }

  /** @param {Round} round */
  #show(round) {
    const before = this.round?.deal === round.deal ? this.round : undefined;
    const { deal, moves, view } = round;
    this.round = round;
    this.#current.abort();
    this.#current = new AbortController();
    kept.set(round);

    if (!before || !this.#drawing) {
      this.#drawing = this.#game.draw(/** @type {never} */ (deal.view.frame));
      part("board", HTMLElement).replaceChildren(this.#drawing.element);
      part("caption", HTMLElement).textContent = deal.title;
    }
    const isStep = before && Math.abs(moves.length - before.moves.length) === 1;
    this.#drawing.show(/** @type {never} */ (view.frame), isStep ? GLIDING * this.#drawing.pace : 0);
    this.mark("hinted");
    part("count", HTMLElement).textContent = plural(moves.length, "move");
    // Not `disabled`, which would drop the keyboard's focus.
    part("undo", HTMLElement).ariaDisabled = String(!moves.length || isStruckOut(round));
    part("hint", HTMLElement).ariaDisabled = String(isOver(round));

    this.say(this.#remark(round, !before));
    void showOutcome(round, this.#game.name, this.#current.signal);
    this.#game.shown?.(round, before);
    this.#wantAutoplay(!isOver(round));
  }
}
