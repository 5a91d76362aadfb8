// A control that was clicked or tapped keeps the focus, and would take the keys that are meant for the board.

/** The keys that a control or a board may have a use for. */
const WORKING_KEYS = /^(.|Enter|Escape|Backspace|Delete|Home|End|Arrow.*)$/;

/**
 * Moves the focus to `home` at the first key after a pointer has used a control, so a handler must look at
 * `document.activeElement`, and not at the key's target. A control that was reached by Tab keeps its keys. The focus
 * cannot move at the click itself: that would close a list, and nothing tells when one is closed without a choice.
 * @param {HTMLElement} home
 */
export function returnKeys(home) {
  /** @type {Element | null} */
  let pointed = null;

  /** @param {PointerEvent} event */
  function note({ target }) {
    if (target instanceof Element) pointed = target.closest("label")?.control ?? target.closest("a, button, input, select, summary");
  }

  /** @param {KeyboardEvent} event */
  function redirect(event) {
    if (event.key === "Tab") pointed = null;
    if (event.target !== pointed || !WORKING_KEYS.test(event.key)) return;
    home.focus({ preventScroll: true });
    const isForBrowser = event.altKey || event.ctrlKey || event.metaKey;
    if (document.activeElement === home && !isForBrowser) event.preventDefault();
  }

  addEventListener("pointerdown", note, { capture: true });
  addEventListener("keydown", redirect, { capture: true });
}
