// The key or touch that stops the solver does nothing else, and neither does a touch on the countdown.

/** A hand that reaches for the mouse moves it, which stops the solver a moment before the click that was meant to. */
const REACH = 600;

/** A press within these milliseconds and pixels of the last one belongs to it, as in a double tap. */
const [SOON, NEAR] = [500, 48];

/** What a key would do to the page, beside what it does in a game. */
const PAGE_KEYS = /^( |Enter|Arrow.*)$/;

/** @typedef {{key?: string, clientX?: number, clientY?: number}} Press */

/** @type {(one: Press, other: Press) => boolean} */
function isAlike(one, other) {
  const distance = Math.hypot((one.clientX ?? 0) - (other.clientX ?? 0), (one.clientY ?? 0) - (other.clientY ?? 0));
  return one.key === other.key && distance < NEAR;
}

/**
 * Must be called before anything else listens.
 * @param {() => boolean} isPlaying
 * @param {HTMLElement} banner It is gone before the finger lifts, so the tap would land on whatever it covered.
 */
export function swallowInterruptions(isPlaying, banner) {
  /**
   * Of the present press. Where only its moves are swallowed, links and switches still work.
   * @type {"nothing" | "moves" | "all"}
   */
  let swallowed = "nothing";
  /** The last press, if it was swallowed. @type {{press: Press, at: number} | undefined} */
  let last;
  let reachedAt = -Infinity;

  /** @type {(name: string, listener: (event: any) => void) => void} */
  const first = (name, listener) => addEventListener(name, listener, { capture: true });

  /** @type {(press: PointerEvent | KeyboardEvent, stopsSolver: boolean) => void} */
  function judge(press, stopsSolver) {
    const at = performance.now();
    const isAgain = last && at - last.at < SOON && isAlike(last.press, press);
    if (isAgain || press.target === banner) swallowed = "all";
    else swallowed = stopsSolver ? "moves" : "nothing";
    last = swallowed === "nothing" ? undefined : { press, at };
    if (last) press.stopPropagation();
  }

  first("pointermove", () => {
    if (isPlaying()) reachedAt = performance.now();
  });
  first("pointerdown", (/** @type {PointerEvent} */ event) => {
    judge(event, isPlaying() || performance.now() - reachedAt < REACH);
    reachedAt = -Infinity;
  });
  first("keydown", (/** @type {KeyboardEvent} */ event) => {
    judge(event, isPlaying() || (swallowed !== "nothing" && event.repeat));
    if (swallowed !== "nothing" && PAGE_KEYS.test(event.key) && !event.altKey && !event.metaKey) event.preventDefault();
  });
  // A list opens before the click.
  first("mousedown", (/** @type {MouseEvent} */ event) => {
    if (swallowed === "all") event.preventDefault();
  });
  first("touchend", (/** @type {TouchEvent} */ event) => {
    if (swallowed !== "all" || !event.cancelable) return;
    // No click follows this.
    event.preventDefault();
    swallowed = "nothing";
  });
  first("click", (/** @type {MouseEvent} */ event) => {
    const isMove = (swallowed === "moves" || isPlaying()) && event.target instanceof HTMLButtonElement;
    if (swallowed === "all") event.preventDefault();
    if (swallowed === "all" || isMove) event.stopPropagation();
    swallowed = "nothing";
  });
}
