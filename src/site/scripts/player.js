// Plays the frames that a page holds: buttons, slider, list of moves and keyboard.

import { returnKeys } from "./focus.js";
import { part } from "./page.js";

/** The part of a move's time spent moving; the rest is a pause before the next. */
const MOVING = 0.8;

/**
 * Draws the page's puzzle, and offers its solution if it has one.
 * @template Position
 * @param {(start: Position) => import("./svg.js").Drawing<Position>} draw
 */
export function mount(draw) {
  /** @type {Position[]} */
  const frames = JSON.parse(part("frames", HTMLScriptElement).text);
  const drawing = draw(frames[0]);
  part("board", HTMLElement).replaceChildren(drawing.element);
  if (frames.length > 1) control(drawing, frames);
}

/**
 * @template Position
 * @param {import("./svg.js").Drawing<Position>} drawing
 * @param {Position[]} frames
 */
function control(drawing, frames) {
  const solution = part("solution", HTMLDetailsElement);
  const slider = part("slider", HTMLInputElement);
  const speed = part("speed", HTMLSelectElement);
  const status = part("status", HTMLOutputElement);
  const list = part("moves", HTMLOListElement);
  const [play, back, forward] = ["play", "back", "forward"].map((id) => part(id, HTMLButtonElement));
  const moves = [...list.querySelectorAll("button")];
  const last = frames.length - 1;
  let [current, timer] = [0, 0];

  const pace = () => drawing.pace / Number(speed.value);

  /** @param {number} wanted */
  function show(wanted) {
    const next = Math.max(0, Math.min(last, wanted));
    if (next !== current) drawing.show(frames[next], Math.abs(next - current) === 1 ? MOVING * pace() : 0);
    current = next;
    slider.valueAsNumber = current;
    status.value = current === last ? `Solved in ${last}` : current ? `Move ${current} of ${last}` : "Start";
    // Not `disabled`, which would drop the keyboard's focus.
    back.ariaDisabled = String(current === 0);
    forward.ariaDisabled = String(current === last);
    moves.forEach((move, index) => {
      move.ariaCurrent = index + 1 === current ? "step" : null;
    });
    list.scrollTop = (moves[current - 1]?.offsetTop ?? 0) - list.clientHeight / 2;
  }

  /** @param {boolean} playing */
  function setPlaying(playing) {
    clearTimeout(timer);
    timer = playing ? window.setTimeout(advance, pace()) : 0;
    play.textContent = playing ? "Pause" : "Play";
    status.ariaLive = playing ? "off" : "polite";
  }

  function advance() {
    setPlaying(current + 1 < last);
    show(current + 1);
  }

  /** @param {number} frame */
  function stopAt(frame) {
    setPlaying(false);
    show(frame);
  }

  function toggle() {
    if (timer) return setPlaying(false);
    if (current < last) return advance();
    show(0);
    setPlaying(true);
  }

  const stepBack = () => stopAt(current - 1);
  const stepForward = () => stopAt(current + 1);
  /** @type {Record<string, (() => void) | undefined>} */
  const keys = { " ": toggle, ArrowLeft: stepBack, ArrowRight: stepForward, Home: () => stopAt(0), End: () => stopAt(last) };

  play.onclick = toggle;
  back.onclick = stepBack;
  forward.onclick = stepForward;
  slider.oninput = () => stopAt(slider.valueAsNumber);
  moves.forEach((move, index) => {
    move.onclick = () => {
      stopAt(index + 1);
      slider.focus({ preventScroll: true });
    };
  });
  solution.ontoggle = () => {
    stopAt(0);
    if (solution.open) play.focus({ preventScroll: true });
  };
  returnKeys(slider);
  document.addEventListener("keydown", (event) => {
    const action = keys[event.key];
    // A control that has the focus keeps the keys that it uses itself.
    const owners = event.key === " " ? "button, summary, select" : "select";
    const isTaken = document.activeElement?.matches(owners);
    if (!action || !solution.open || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  });
  part("controls", HTMLElement).hidden = false;
  show(0);
}
