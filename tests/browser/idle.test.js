// The countdown and the autoplay, under a clock that only the test moves.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./browser.js";
import { dealSudoku, enter, position, says, sitDown, walkAway } from "./player.js";

/** @typedef {import("playwright-core").Page} Page */

/** @param {Page} page */
const banner = (page) => page.locator("#idle").textContent();

/**
 * Lets whatever the page has asked for arrive.
 * @param {Page} page
 */
const settle = (page) => page.evaluate(async () => void (await (await fetch("site.css")).text()));

test("a countdown of 30 s starts after 10 s, and any input stops it", async (t) => {
  const { page, problems } = await sitDown(t, "tic-tac-go.html", PHONE);
  for (const input of [() => page.keyboard.press("Shift"), () => page.mouse.move(9, 9), () => page.touchscreen.tap(5, 5)]) {
    await page.clock.runFor(9999);
    assert.equal(await page.locator("#idle").isVisible(), false);
    await page.clock.runFor(1);
    assert.equal(await banner(page), "The solver takes over in 30 s");
    await page.clock.runFor(29_000);
    assert.equal(await banner(page), "The solver takes over in 1 s");
    await input();
    await page.locator("#idle").waitFor({ state: "hidden" });
    await page.clock.runFor(0);
  }
  await says(page, "count", "0 moves");
  assert.deepEqual(problems, []);
});

test("autoplay makes a move a second, and stops at once even with a reply in flight", async (t) => {
  const { page, problems } = await sitDown(t, "ball-sort.html");
  await page.clock.runFor(40_000);
  await says(page, "count", "1 move");
  await page.clock.runFor(999);
  await settle(page);
  assert.equal(await page.locator("#count").textContent(), "1 move");

  /** @type {Promise<import("playwright-core").Route>} */
  const held = new Promise((resolve) => {
    void page.route("**/move", (route) => (route.request().postDataJSON().moves.length === 3 ? resolve(route) : route.continue()));
  });
  await page.clock.runFor(1);
  await says(page, "count", "2 moves");
  const route = await held;
  await page.clock.runFor(1000);
  await page.keyboard.press("Shift");
  assert.equal(await page.locator("#idle").isVisible(), false);
  await route.continue();
  await page.clock.runFor(9000);
  await settle(page);
  assert.equal(await page.locator("#count").textContent(), "2 moves");
  assert.deepEqual(problems, []);
});

test("the switch turns it off, and is remembered", async (t) => {
  const { page } = await sitDown(t, "sudoku.html");
  await page.getByRole("switch").uncheck();
  for (const next of [() => page.reload(), () => page.getByRole("switch").check()]) {
    await page.getByRole("img").waitFor();
    await page.clock.runFor(60_000);
    assert.equal(await banner(page), "");
    await next();
  }
  await page.clock.runFor(10_000);
  assert.match((await banner(page)) ?? "", /takes over/);
});

test("Tic Tac Go undoes a lost game to where it can be won, and finishes it", async (t) => {
  const { page, problems } = await sitDown(t, "tic-tac-go.html");
  const played = [];
  for (const [index, key] of [..."adwa"].entries()) {
    await page.keyboard.press(key);
    await says(page, "count", `${index + 1} move`);
    played.push(await position(page));
  }
  assert.deepEqual((await walkAway(page)).slice(0, 3), [played[3], played[2], played[1]]);
  assert.deepEqual((await page.locator("#yours li").allInnerTexts()).slice(0, 2), ["Left", "Right"]);
  await page.clock.runFor(60_000);
  assert.equal(await banner(page), "");
  assert.deepEqual(problems, []);
});

test("Ball Sort finishes from the player's position", async (t) => {
  const { page, problems } = await sitDown(t, "ball-sort.html");
  await page.keyboard.type("15");
  await says(page, "count", "1 move");
  assert.match((await walkAway(page)).at(-1) ?? "", /^Tubes, bottom first: ((empty|(\w+) \3 \3 \3)(; |$)){6}/);
  assert.equal(await page.locator("#yours li").first().innerText(), "1→5");
  assert.deepEqual(problems, []);
});

test("Sudoku finishes in the solver's order, and sets no record", async (t) => {
  const { page, problems } = await sitDown(t, "sudoku.html");
  await enter(page, (await dealSudoku(page)).slice(-3));
  await says(page, "count", "3 moves");
  const advice = page.waitForResponse("**/solve").then((reply) => reply.json());
  assert.equal((await walkAway(page)).length, 38);
  assert.deepEqual(await page.locator("#yours i").allInnerTexts(), (await advice).win.moves);
  assert.equal(await page.evaluate(() => localStorage.getItem("searchlab.sudoku-records")), null);
  assert.deepEqual(problems, []);
});
