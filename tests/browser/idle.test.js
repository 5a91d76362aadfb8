// The countdown and the autoplay, under a clock that only the test moves.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./browser.js";
import { button, dealSudoku, enter, hide, middle, newTab, position, says, sitDown, solution, walkAway } from "./player.js";
import { holdBack, release, settle } from "./wire.js";

/** @typedef {import("playwright-core").Page} Page */

/** @param {Page} page */
const banner = (page) => page.locator("#idle").textContent();

/**
 * Leaves for the calendar and comes back, and returns whether the page came out of the back/forward cache.
 * @param {Page} page
 * @param {() => Promise<unknown>} meanwhile
 */
async function awayAndBack(page, meanwhile) {
  await page.evaluate(() => Object.assign(window, { isCached: true }));
  // The countdown covers the link until the mouse moves.
  await page.mouse.move(0, 0);
  await page.getByRole("link", { name: "Calendar" }).click();
  await page.getByRole("heading", { name: "Calendar" }).waitFor();
  await meanwhile();
  await page.goBack({ waitUntil: "commit" });
  await page.locator("#board svg").waitFor();
  return page.evaluate(() => "isCached" in window);
}

test("a countdown of 30 s starts after 10 s, and any input stops it", async (t) => {
  const { page, problems } = await sitDown(t, "tic-tac-go.html", PHONE);
  for (const input of [() => page.keyboard.press("Shift"), () => page.mouse.move(9, 9), () => page.touchscreen.tap(5, 5)]) {
    await page.clock.runFor(9999);
    assert.equal(await page.locator("#idle").isVisible(), false);
    await page.clock.runFor(1);
    assert.match((await banner(page)) ?? "", /^The solver takes over in 30 s, and will give the solution away\./);
    await page.clock.runFor(29_000);
    assert.match((await banner(page)) ?? "", /^The solver takes over in 1 s,/);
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

  await holdBack(page, "move", 3);
  await page.clock.runFor(1);
  await says(page, "count", "2 moves");
  await page.clock.runFor(1000);
  await page.keyboard.press("Shift");
  assert.equal(await page.locator("#idle").isVisible(), false);
  await release(page);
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
  const { page, problems } = await sitDown(t, "tic-tac-go.html?day=20260608");
  await page.getByRole("switch").check();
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

  const later = await newTab(page, "tic-tac-go.html");
  await button(later, "Back to where I left it").click();
  await later.getByRole("img", { name: played[3] }).waitFor();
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
  const advice = await solution(page);
  assert.equal((await walkAway(page)).length, 38);
  assert.deepEqual(await page.locator("#yours i").allInnerTexts(), advice);
  assert.equal(await page.locator("#board .solver").count(), advice.length);
  assert.equal(await page.evaluate(() => localStorage.getItem("searchlab.sudoku-records")), null);
  assert.deepEqual(problems, []);
});

test("the touch or key that stops the solver plays no move, and the next one does", async (t) => {
  const { page, problems } = await sitDown(t, "sudoku.html", PHONE);
  const moves = await solution(page);
  const inputs = [() => button(page, "Undo").tap(), () => page.keyboard.press("z"), () => button(page, "Undo").click()];
  for (const input of inputs) {
    await page.clock.runFor(40_000);
    await page.locator("#board .solver").waitFor();
    const before = await position(page);
    await input();
    await settle(page);
    assert.deepEqual([await banner(page), await position(page)], ["", before]);
    // Any sooner, it would be the second half of a double tap.
    await page.clock.runFor(500);
    await input();
    await page.locator("#board .solver").waitFor({ state: "detached" });
  }
  await page.clock.runFor(40_000);
  await says(page, "idle", "is playing");
  await page.locator("#board .solver").waitFor();
  await page.touchscreen.tap(...(await middle(page, 80)));
  assert.match((await page.locator("#board").getAttribute("aria-label")) ?? "", new RegExp(moves[0].slice(0, 4)));
  assert.deepEqual(problems, []);
});

test("the countdown names the record at stake, and a daily puzzle is played only by choice", async (t) => {
  const { page, problems } = await sitDown(t, "sudoku.html");
  await page.clock.runFor(10_000);
  await says(page, "idle", "this puzzle will then set no record");
  await button(page, "Today’s").click();
  await says(page, "caption", "puzzle of");
  const day = await newTab(page, "tic-tac-go.html?day=20260608");
  await page.clock.runFor(45_000);
  for (const tab of [page, day]) assert.deepEqual([await banner(tab), await tab.getByRole("switch").isChecked()], ["", false]);
  await day.getByRole("switch").check();
  await button(page, "Solve").click();
  await page.clock.runFor(45_000);
  assert.deepEqual([await banner(page), await page.locator("#board .solver").count()], ["", 0]);
  await page.getByRole("switch", { name: "daily puzzles" }).check();
  await page.clock.runFor(40_000);
  await page.locator("#board .solver").waitFor();
  assert.deepEqual(problems, []);
});

test("the solver plays neither out of sight, nor in a second tab of the player's game", async (t) => {
  const { page, problems } = await sitDown(t, "ball-sort.html");
  const second = await newTab(page, "ball-sort.html");
  await settle(page);
  await page.clock.runFor(10_000);
  await says(second, "idle", "in 30 s");
  assert.equal(await banner(page), "");
  for (const tab of [page, second]) await hide(tab, true);
  await page.clock.runFor(45_000);
  assert.deepEqual([await banner(page), await banner(second)], ["", ""]);
  assert.deepEqual(problems, []);
});

for (const hasPageCache of [false, true]) {
  test(`Back keeps the game, the clock, the switch and the countdown, with the cache ${hasPageCache ? "on" : "off"}`, async (t) => {
    const { page, problems } = await sitDown(t, "sudoku.html", { hasPageCache });
    await enter(page, (await solution(page)).slice(0, 1));
    await says(page, "count", "1 move");
    await page.clock.runFor(20_000);
    assert.equal(await awayAndBack(page, () => page.clock.fastForward(600_000)), hasPageCache);
    await page.clock.runFor(9000);
    assert.equal(await banner(page), "");
    await says(page, "count", "0:29 · 1 move");
    await page.clock.runFor(1000);
    await says(page, "idle", "in 30 s");

    await awayAndBack(page, async () => {
      const other = await newTab(page, "ball-sort.html");
      await other.getByRole("switch").uncheck();
      await other.close();
    });
    await page.goForward({ waitUntil: "commit" });
    await page.getByRole("heading", { name: "Calendar" }).waitFor();
    await page.goBack({ waitUntil: "commit" });
    await page.locator("#board svg").waitFor();
    await page.clock.runFor(45_000);
    assert.deepEqual([await banner(page), await page.locator("#autoplay").isChecked()], ["", false]);
    assert.deepEqual(problems, []);
  });
}
