// The page of a game: it holds the round, shows it, and does what the player or the solver asks.

import { part, plural } from "../page.js";
import { offerBackgrounds } from "./backgrounds.js";
import { offerPuzzles } from "./chooser.js";
import { advise, setback } from "./guide.js";
import { INPUTS, whenIdle } from "./idle.js";
import { listen } from "./inputs.js";
import { showOutcome } from "./outcome.js";
import { remark } from "./remark.js";
import { Refusal, begun, canUndo, hinted, isInProgress, isOver, movesCounted } from "./round.js";
import { handedBack, played, playedBySolver, restarted, undone, undoneBySolver } from "./round.js";
import { hold, idOf, isFree, isHeld, keep, kept, letGo } from "./shelf.js";
import { offerSounds, sound } from "./sounds.js";
import { whenStale } from "./storage.js";
import { showBoard } from "./waiting.js";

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
 * @property {(round: Round, before: Round | undefined, isLive: boolean) => void} [shown] A round is live if it has
 *   just come about in this tab.
 * @property {(round: Round) => string | undefined} [stake] What autoplay would cost, if more than the solution.
 * @property {(round: Round) => void} [givenUp]
 * @property {(move: string, candidates?: string[]) => string} [hint] Shows a hint, and returns its words.
 * @property {() => string} [near] Where the player is looking.
 */

const GLIDING = 0.6;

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
  #tellAutoplay = whenIdle((signal) => this.#solversMove(signal));
  #chooser = offerPuzzles((deal) => this.#begin(deal), (text) => this.say(text), (round) => this.#game.givenUp?.(round));

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
  }

  /** Takes up the round that was interrupted, or else starts one. */
  open() {
    const actions = { undo: () => this.#undo(), restart: () => this.turn(restarted), hint: () => this.#hint() };
    listen(this.#game, { ...actions, "hand-back": () => this.turn(handedBack), solve: () => this.#solve(), new: this.#chooser.next });
    offerSounds();
    offerBackgrounds();
    this.#share();
    void this.#chooser.open((round) => this.#show(round));
  }

  /** A game belongs to the tab where it was last touched, and passes to another when that one goes out of sight. */
  #share() {
    const takeOver = () => {
      if (!this.round || isHeld(this.round)) return;
      hold(this.round);
      this.#catchUp();
    };
    const leave = () => this.round && letGo(this.round);
    for (const event of [...INPUTS, "pageshow"]) addEventListener(event, takeOver, { capture: true, passive: true });
    // Not captured, so that the clock has been read before the game is let go.
    addEventListener("visibilitychange", () => (document.hidden ? leave() : takeOver()));
    addEventListener("pagehide", leave);
    whenStale(() => (this.round && isFree(this.round) ? takeOver() : this.#catchUp()));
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
    this.turn(async (round) => {
      if (isOver(round) || round.view.standing === "lost") return round;
      sound("entry");
      const next = await played(round, move).catch((error) => {
        throw error instanceof Refusal ? new Error(`${this.#game.name(move)} ${error.message}.`) : error;
      });
      if (next.view.standing === "won") sound("win");
      else if (next.view.standing === "lost" || next.tally.strikes.length > round.tally.strikes.length) sound("wrong");
      else if (round.deal.strikes) sound("right");
      return next;
    });
  }

  /**
   * Steps wait for each other, so that quick keys all count, and in order.
   * @param {(round: Round) => Round | Promise<Round>} step
   */
  turn(step) {
    const take = async () => {
      this.#catchUp();
      const { round } = this;
      const next = round && (await step(round));
      if (next && next !== round) this.#advance(round, next);
    };
    this.#turns = this.#turns.then(take).catch((error) => this.say(error.message));
  }

  /**
   * A puzzle that has been begun goes on where it was, and one that is over starts again.
   * @param {import("./round.js").Deal} deal
   */
  #begin(deal) {
    this.#turns = this.#turns.then(() => {
      const old = kept(idOf(deal));
      // A day's board is no less a daily one for being pasted.
      const round = old ? { ...old, deal: old.deal.isDaily && !deal.isDaily ? old.deal : deal } : begun(deal);
      if (this.round) letGo(this.round);
      this.round = undefined;
      this.#show(isOver(round) && !isInProgress(round) ? restarted(round) : round);
    });
  }

  #undo() {
    this.turn((round) => (canUndo(round) ? undone(round) : round));
  }

  /** Takes up what another tab has done to this game. */
  #catchUp() {
    const { round } = this;
    if (!round) return;
    const stored = kept(idOf(round.deal));
    if (stored && JSON.stringify(stored) !== JSON.stringify(round)) this.#display({ ...stored, deal: this.#sameDeal(stored) }, false);
    else this.#tellOthers(round);
  }

  /**
   * The drawing and the solver's line belong to a deal, and last as long as that stays the same object.
   * @param {Round} stored
   */
  #sameDeal({ deal }) {
    return this.round && JSON.stringify(this.round.deal) === JSON.stringify(deal) ? this.round.deal : deal;
  }

  /**
   * Makes a step, unless the game has moved on while it was worked out.
   * @param {Round} from
   * @param {Round} to
   */
  #advance(from, to) {
    this.#catchUp();
    if (this.round === from) this.#show(to);
  }

  /**
   * Asks the solver outside the turns, so that the player can play on while it thinks.
   * @param {(round: Round, advice: import("./calls.js").Advice, moves: string[]) => Round | Promise<Round>} use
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
      else this.turn((now) => (now === round ? use(round, advice, win.moves) : now));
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
      return round;
    }, this.#game.near?.());
  }

  #solve() {
    const stake = this.round?.deal.isDaily && this.#game.stake?.(this.round);
    if (stake && !confirm(`Let the solver finish today’s puzzle? The solution is shown, and ${stake}.`)) return;
    void this.#consult((round, _, moves) => playedBySolver(round, moves));
  }

  /** @type {import("./idle.js").NextMove} */
  async #solversMove(signal) {
    const round = /** @type {Round} */ (this.round);
    try {
      const advice = await advise(round, signal);
      if (!advice.win) throw new Error(setback(round, advice));
      const { undo, moves } = advice.win;
      const next = await (undo ? undoneBySolver(round, signal) : playedBySolver(round, moves.slice(0, 1), signal));
      return () => this.#advance(round, next);
    } catch (error) {
      if (!signal.aborted) this.say(/** @type {Error} */ (error).message);
      return undefined;
    }
  }

  /** @param {Round} round */
  #show(round) {
    if (!this.round || !isHeld(round)) hold(round);
    part("unsaved", HTMLElement).hidden = keep(round);
    this.#display(round, this.round !== undefined);
  }

  /**
   * @param {Round} round
   * @param {boolean} isLive
   */
  #display(round, isLive) {
    const before = this.round?.deal === round.deal ? this.round : undefined;
    const { deal, moves, view } = round;
    this.round = round;
    this.#current.abort();
    this.#current = new AbortController();

    if (!before || !this.#drawing) {
      this.#drawing = this.#game.draw(/** @type {never} */ (deal.view.frame));
      showBoard(this.#drawing.element);
      this.#chooser.follow(deal);
      part("caption", HTMLElement).textContent = deal.title;
    }
    const isStep = before && Math.abs(moves.length - before.moves.length) === 1;
    this.#drawing.show(/** @type {never} */ (view.frame), isStep ? GLIDING * this.#drawing.pace : 0);
    this.mark("hinted");
    part("count", HTMLElement).textContent = plural(movesCounted(round), "move");
    // Not `disabled`, which would drop the keyboard's focus.
    part("undo", HTMLElement).ariaDisabled = String(!canUndo(round));
    part("solver-played", HTMLElement).hidden = !round.left;
    part("hint", HTMLElement).ariaDisabled = String(isOver(round));

    this.say(remark(round, !before, this.#game.loss));
    void showOutcome(round, this.#game.name, this.#current.signal);
    this.#game.shown?.(round, before, isLive);
    this.#tellOthers(round);
  }

  /** @param {Round} round */
  #tellOthers(round) {
    const stake = this.#game.stake?.(round) ?? "will give the solution away";
    this.#tellAutoplay({ isWanted: !isOver(round) && isHeld(round), daily: round.deal.isDaily ? round.deal.domain : undefined, stake });
    this.#chooser.listOthers(round.deal);
  }
}
