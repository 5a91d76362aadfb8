// The key or touch that stops the solver does nothing else.

/** A hand that reaches for the mouse moves it, which stops the solver a moment before the click that was meant to. */
const REACH = 600;

/** What a key would do to the page, beside what it does in a game. */
const PAGE_KEYS = /^( |Enter|Arrow.*)$/;

/**
 * Must be called before anything else listens.
 * @param {() => boolean} isPlaying
 */
export function swallowInterruptions(isPlaying) {
  let [isSwallowing, reachedAt] = [false, -Infinity];

  /** @type {(name: string, listener: (event: any) => void) => void} */
  const first = (name, listener) => addEventListener(name, listener, { capture: true });

  first("pointermove", () => {
    if (isPlaying()) reachedAt = performance.now();
  });
  first("pointerdown", (/** @type {PointerEvent} */ event) => {
    isSwallowing = isPlaying() || performance.now() - reachedAt < REACH;
    reachedAt = -Infinity;
    if (isSwallowing) event.stopPropagation();
  });
  first("keydown", (/** @type {KeyboardEvent} */ event) => {
    isSwallowing = isPlaying() || (isSwallowing && event.repeat);
    if (!isSwallowing) return;
    event.stopPropagation();
    if (PAGE_KEYS.test(event.key) && !event.altKey && !event.metaKey) event.preventDefault();
  });
  // Links and the switch still work.
  first("click", (/** @type {MouseEvent} */ event) => {
    if ((isSwallowing || isPlaying()) && event.target instanceof HTMLButtonElement) event.stopPropagation();
    isSwallowing = false;
  });
}
