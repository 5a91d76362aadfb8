// What drawings are made of, and what each must offer.

/**
 * A puzzle on the screen. It knows no rule: `show` takes any position, and works out what has moved.
 * @template Position
 * @typedef {object} Drawing
 * @property {SVGSVGElement} element
 * @property {(position: Position, milliseconds: number) => void} show Takes that long; 0 jumps.
 * @property {number} pace The milliseconds that one move takes at normal speed.
 */

/** @typedef {[x: number, y: number]} Point */

/**
 * Strings among `children` become text, never markup.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/**
 * A part of a drawing that a player can point at, and that a game's page can light up.
 * @param {number} number
 * @param {Record<string, string | number>} rectangle
 */
export function spot(number, rectangle) {
  return shape("rect", { class: "spot", "data-spot": number, fill: "transparent", ...rectangle });
}

/**
 * Moves a shape to the end of `route` by way of its other points, or at once for those who prefer no motion.
 * @param {SVGElement} moved
 * @param {Point[]} route
 * @param {number} milliseconds
 */
export function glide(moved, route, milliseconds) {
  const stops = route.map(([x, y]) => `translate(${x}px, ${y}px)`);
  const from = moved.style.transform;
  for (const unfinished of moved.getAnimations()) unfinished.cancel();
  moved.style.transform = stops[stops.length - 1];
  if (from && milliseconds > 0 && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
    moved.animate({ transform: [from, ...stops] }, { duration: milliseconds, easing: "ease-in-out" });
  }
}
