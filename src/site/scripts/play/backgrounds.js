// The picture behind a game. backgrounds.html draws them, and play.css fades one into the next.

import { part } from "../page.js";
import { remembered, whenStale } from "./storage.js";

/** How long each stays when they take turns. */
const TURN = 60_000;

const chosen = remembered("localStorage", "background", "hills");
const blur = remembered("localStorage", "blur", 2);

export function offerBackgrounds() {
  const [scenery, choice] = [part("scenery", HTMLElement), part("background", HTMLSelectElement)];
  const slider = part("blur", HTMLInputElement);
  const pictures = [...scenery.querySelectorAll("svg")];
  let turn = 0;

  function refresh() {
    choice.value = chosen.get();
    slider.valueAsNumber = blur.get();
    slider.disabled = choice.value === "plain";
    scenery.style.setProperty("--blur", `${slider.value}px`);
    const name = choice.value === "all" ? pictures[turn % pictures.length].dataset.name : choice.value;
    for (const picture of pictures) picture.classList.toggle("shown", picture.dataset.name === name);
  }

  /** @param {() => unknown} change */
  const refreshing = (change) => () => {
    change();
    refresh();
  };
  choice.onchange = refreshing(() => chosen.set(choice.value));
  slider.oninput = refreshing(() => blur.set(slider.valueAsNumber));
  setInterval(refreshing(() => turn++), TURN);
  whenStale(refresh);
  refresh();
}
