// Tic Tac Go and Ball Sort, played by keyboard, mouse and touch.

import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { PHONE } from "./browser.js";
import { MARKUP, button, middle, paste, position, says, sitDown } from "./player.js";

/** @type {(page: import("playwright-core").Page, keys: string) => Promise<void>} */
async function type(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

test("a day is won by keyboard, and the moves stand beside the shortest", async (t) => {
  const { page, problems } = await sitDown(t, "20260530.html");
  await page.getByRole("link", { name: "Play this board" }).click();
  await says(page, "caption", "2026-05-30 · Corner");
  await type(page, "ArrowUp");
  await says(page, "message", "Up walks into a wall.");
  await type(page, "ArrowRight ArrowRight z a ArrowDown s d");
  await says(page, "message", "You won!");
  await says(page, "shortest", "Shortest: 3 moves");
  assert.deepEqual(await page.locator("#yours li").allInnerTexts(), ["Right", "Left", "Down", "Down", "Right"]);
  assert.deepEqual(await page.locator("#shortest li").allInnerTexts(), ["Down", "Down", "Right"]);

  await type(page, "Shift+R");
  await says(page, "count", "0 moves");
  assert.equal(await page.locator("#outcome").isVisible(), false);
  await type(page, "Shift+N");
  await says(page, "caption", /^Easy · seed \d+$/);
  assert.deepEqual(problems, []);
});

test("a hint gives the next move, or how far to undo", async (t) => {
  const { page, problems } = await sitDown(t, "tic-tac-go.html");
  await says(page, "caption", MARKUP);
  await type(page, "a d w a s h");
  await says(page, "message", "This can no longer be won. Undo 3 moves");
  await type(page, "z");
  await says(page, "message", "This can no longer be won. Undo 2 moves");
  await page.reload();
  await says(page, "count", "4 moves");
  await type(page, "z z");
  await says(page, "count", "2 moves");
  while (await page.locator("#outcome").isHidden()) {
    await button(page, "Hint").click();
    await says(page, "message", "Hint:");
    await page.mouse.click(...(await middle(page, Number(await page.locator(".hinted").getAttribute("data-spot")))));
    await page.locator(".hinted").waitFor({ state: "detached" });
  }
  await says(page, "message", "You won!");

  await page.locator("#day").selectOption({ label: "2026-06-07 · Crosses" });
  await button(page, "Play this day").click();
  await says(page, "caption", "Crosses");
  await button(page, "Up").click();
  await says(page, "message", "Three Xs in a line");
  assert.deepEqual(problems, []);
});

test("a hint that is slow is asked for once, and the player plays on", async (t) => {
  const { page } = await sitDown(t, "tic-tac-go.html");
  let asked = 0;
  await page.route("**/solve", () => void asked++);
  await type(page, "h h h");
  await says(page, "message", "Thinking");
  await type(page, "a");
  await says(page, "count", "1 move");
  assert.equal(asked, 1);
});

test("a pasted board is won on a phone by a swipe and a tap, and a bad one leaves the game as it was", async (t) => {
  const { page, server } = await sitDown(t, "tic-tac-go.html", PHONE);
  const before = await position(page);
  await paste(page, "PP-\n-OO\n---");
  await says(page, "fault", "found 2 players");
  assert.equal(await position(page), before);
  await paste(page, "P--\n---\n-OO");
  await says(page, "caption", "Pasted");

  const [x, y] = await middle(page, 1);
  const finger = await page.context().newCDPSession(page);
  await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  await finger.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x, y: y + 80 }] });
  await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await says(page, "count", "1 move");
  await page.touchscreen.tap(...(await middle(page, 16)));
  await says(page, "shortest", "Shortest: 2 moves");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);

  server.kill();
  await once(server, "exit");
  await button(page, "Undo").click();
  await says(page, "message", "The server does not answer.");
});

test("Ball Sort is won by mouse and keyboard, under the chosen rule", async (t) => {
  const { page, problems } = await sitDown(t, "ball-sort.html");
  await page.locator("#domain").selectOption({ label: "One ball" });
  await paste(page, "red blue blue; blue; red red");
  await says(page, "caption", "Pasted");
  await type(page, "1 3");
  await says(page, "message", "1→3 puts blue on red.");
  for (const tube of [0, 1]) await page.mouse.click(...(await middle(page, tube)));
  await says(page, "count", "1 move");
  assert.match(await position(page), /red blue; blue blue; red red/);
  await type(page, "h");
  await says(page, "message", "Hint: from tube 1 to tube 2.");
  await type(page, "ArrowRight Space ArrowRight Enter 1 3");
  await says(page, "message", "You won!");
  await says(page, "shortest", "Shortest: 3 moves");
  assert.deepEqual(problems, []);
});

test("each ball colour has a symbol, and nothing moves for those who prefer no motion", async (t) => {
  const { page, problems } = await sitDown(t, "ball-sort.html", { ...PHONE, reducedMotion: "reduce" });
  const symbols = await page.locator(".ball path").evaluateAll((paths) => paths.map((path) => path.getAttribute("d")));
  assert.deepEqual([symbols.length, new Set(symbols).size], [16, 4]);
  for (const tube of [0, 5]) await page.touchscreen.tap(...(await middle(page, tube)));
  await says(page, "count", "1 move");
  assert.equal(await page.evaluate(() => document.getAnimations().length), 0);
  assert.deepEqual(problems, []);
});
