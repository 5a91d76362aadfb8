// Sounds and backgrounds.

import assert from "node:assert/strict";
import { test } from "node:test";
import { enter, says, sitDown, solution, wrong } from "./player.js";

/** Runs in the page, and notes the pitch of each tone that starts. */
function listen() {
  const { start } = OscillatorNode.prototype;
  /** @type {number[]} */
  const heard = [];
  Object.assign(globalThis, { heard });
  OscillatorNode.prototype.start = function (when) {
    heard.push(this.frequency.value);
    start.call(this, when);
  };
}

test("a right digit, a wrong one and a win sound different, until they are muted", async (t) => {
  const { page, problems } = await sitDown(t, "sudoku.html", { prepare: listen });
  const [first, second, ...rest] = await solution(page);
  const heard = () => page.evaluate("heard.splice(0).join()");
  const tunes = [];
  for (const [move, count] of [[first, "1 move"], [wrong(second), "2 moves"]]) {
    await enter(page, [move]);
    await says(page, "count", count);
    tunes.push(await heard());
  }
  await page.getByLabel("Sounds").uncheck();
  await page.reload();
  await says(page, "count", "2 moves");
  await enter(page, rest);
  await says(page, "count", `${rest.length + 2} moves`);
  assert.equal(await heard(), "");
  await page.getByLabel("Sounds").check();
  tunes.push(await heard());
  await enter(page, [second]);
  await says(page, "message", "You won");
  assert.equal(new Set([...tunes, await heard(), ""]).size, 5);
  assert.deepEqual(problems, []);
});

test("backgrounds cross-fade and take turns, and the choice and the blur hold for every game", async (t) => {
  const { page, problems } = await sitDown(t, "ball-sort.html");
  const shown = () => page.locator("#scenery .shown").getAttribute("data-name");
  const fades = await page.locator("#background").evaluate((/** @type {HTMLSelectElement} */ choice) => {
    for (const animation of document.getAnimations()) animation.finish();
    choice.value = "stars";
    choice.dispatchEvent(new Event("change"));
    return document.getAnimations().length;
  });
  assert.equal(fades, 2);
  await page.getByLabel("Blur").fill("9");
  await page.goto(new URL("tic-tac-go.html?day=20260530", page.url()).href);
  assert.equal(await shown(), "stars");
  assert.equal(await page.locator("#scenery .shown").evaluate((picture) => getComputedStyle(picture).filter), "blur(9px)");
  await page.getByLabel("Background").selectOption("All in turn");
  const before = await shown();
  await page.clock.runFor(60_000);
  assert.notEqual(await shown(), before);
  assert.deepEqual(problems, []);
});
