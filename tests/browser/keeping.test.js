// A game is never lost by accident.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { button, dealSudoku, enter, hide, middle, newTab, position, says, sitDown, solution, type, walkAway, wrong } from "./player.js";
import { settle } from "./wire.js";

test("a game outlasts its page, a restart and a new puzzle", async (t) => {
  const { page: first, problems } = await sitDown(t, "tic-tac-go.html?day=20260530");
  await type(first, "d d");
  await says(first, "count", "2 moves");
  const played = await position(first);
  const page = await newTab(first, "20260530.html");
  await first.close();
  await page.getByRole("link", { name: "Play this board" }).click();
  await says(page, "message", "This is where you left off.");

  await type(page, "Shift+R Shift+R s");
  await says(page, "count", "1 move");
  await page.reload();
  await says(page, "count", "1 move");
  await type(page, "z z");
  await says(page, "count", "2 moves");
  assert.equal(await position(page), played);

  await type(page, "Shift+N");
  await says(page, "unfinished", "2026-05-30 · Corner · 2 moves");
  await button(page, "Resume").click();
  await says(page, "caption", "Corner");
  assert.equal(await position(await newTab(page, "tic-tac-go.html")), played);

  await type(page, "Shift+N");
  page.once("dialog", (dialog) => dialog.accept());
  await button(page, "Give up").click();
  await page.goto(new URL("?day=20260530", page.url()).href);
  await says(page, "count", "0 moves");
  assert.deepEqual(problems, []);
});

test("today's Sudoku goes on with its strikes, hints and time, and the clock stops out of sight", async (t) => {
  const { page, problems } = await sitDown(t, "sudoku.html");
  await button(page, "Today’s").click();
  await says(page, "caption", "puzzle of");
  const moves = await solution(page);
  await enter(page, [moves[0], wrong(moves[1])]);
  await type(page, "h");
  await says(page, "count", "1 hint");
  await page.clock.fastForward(20_000);
  await hide(page, true);
  await page.clock.fastForward(600_000);
  await hide(page, false);
  await dealSudoku(page);
  await page.clock.fastForward(5000);
  await button(page, "Today’s").click();
  await says(page, "count", "0:20 · 2 moves · 1 hint · strikes 1 of 3");
  await enter(page, moves.slice(1));
  await says(page, "records", `Normal10:20${moves.length + 1}11`);
  assert.deepEqual(problems, []);
});

test("two tabs on one puzzle share its game, its clock and its one record", async (t) => {
  const { page, problems } = await sitDown(t, "sudoku.html");
  const moves = await solution(page);
  await enter(page, moves.slice(0, 1));
  await says(page, "count", "1 move");
  const second = await newTab(page, "sudoku.html");
  await enter(second, [moves[1], wrong(moves[2])]);
  await says(page, "count", "3 moves · 0 hints · strikes 1");
  await page.clock.runFor(8000);
  await page.bringToFront();
  await enter(page, moves.slice(2));
  await says(page, "message", "You won in 0:08");
  await says(second, "message", "You won");
  await says(second, "records", `Normal10:08${moves.length + 1}01`);
  assert.deepEqual(problems, []);
});

test("the clock runs on in the tab that stays in sight", async (t) => {
  const { page } = await sitDown(t, "sudoku.html");
  const second = await newTab(page, "sudoku.html");
  await hide(second, true);
  await settle(page);
  await page.clock.runFor(8000);
  await says(page, "count", "0:08");
});

test("two tabs on different puzzles each keep their own", async (t) => {
  const { page, problems } = await sitDown(t, "tic-tac-go.html?day=20260530");
  const second = await newTab(page, "tic-tac-go.html?day=20260608");
  await type(page, "d d");
  await type(second, "a");
  for (const [tab, count] of /** @type {const} */ ([[page, "2 moves"], [second, "1 move"]])) {
    await says(tab, "count", count);
    await tab.reload();
    await says(tab, "count", count);
  }
  assert.deepEqual(problems, []);
});

test("games and settings of format 1 open, and damaged ones give way to a new game", async (t) => {
  const { page, problems } = await sitDown(t, "index.html");
  /** @type {Record<string, object>} */
  const stored = JSON.parse(readFileSync("tests/fixtures/storage-v1.json", "utf8"));
  /** @param {[string, object][]} entries */
  const store = (entries) => entries.forEach(([key, value]) => localStorage.setItem(key, JSON.stringify(value)));
  await page.evaluate(store, Object.entries(stored));
  const sudoku = await newTab(page, "sudoku.html");
  await says(sudoku, "count", "1:05 · 3 moves · 1 hint · strikes 1 of 3");
  await type(sudoku, "z z");
  await says(sudoku, "count", "3 moves");
  assert.equal(await sudoku.locator("#background").inputValue(), "sea");
  assert.equal(await sudoku.locator("#sounds").isChecked(), false);
  await sudoku.close();

  await page.evaluate(store, Object.keys(stored).map((key) => /** @type {[string, object]} */ ([key, { format: 1, value: { deal: 1 } }])));
  await says(await newTab(page, "sudoku.html"), "count", "0:00 · 0 moves");
  assert.deepEqual(problems, []);
});

test("where nothing can be stored, the game goes on and says so", async (t) => {
  const prepare = () => void (Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); });
  const { page, problems } = await sitDown(t, "tic-tac-go.html?day=20260530", { prepare });
  await type(page, "s s d");
  await says(page, "message", "You won!");
  assert.ok(await page.locator("#unsaved").isVisible());
  assert.deepEqual(problems, []);
});

test("with the storage full, a game that was given up stays away, and sets no record", async (t) => {
  const { page, problems } = await sitDown(t, "sudoku.html");
  const moves = await dealSudoku(page);
  await enter(page, moves.slice(0, 1));
  await says(page, "count", "1 move");
  await page.evaluate(() => {
    for (let [size, filler] = [1 << 23, ""]; size; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // The next piece is half as large.
      }
    }
  });
  await enter(page, moves.slice(1, 2));
  await page.locator("#unsaved").waitFor();
  await dealSudoku(page, "normal", 0.25);
  page.once("dialog", (dialog) => dialog.accept());
  await button(page, "Give up").click();
  await page.reload();
  await says(page, "count", "0 moves");
  assert.equal(await page.locator("#unfinished option").count(), 0);
  await dealSudoku(page);
  await says(page, "voided", "sets no record");
  assert.deepEqual(problems, []);
});

test("the way back leads to where the player last left the game, also after an undo", async (t) => {
  const { page, problems } = await sitDown(t, "sudoku.html");
  const [first, second] = await solution(page);
  const back = button(page, "Back to where I left it");
  /** Lets the solver fill a cell, and stops it. */
  async function stepAway() {
    const before = await position(page);
    await page.clock.runFor(40_000);
    await page.locator(`#board svg:not([aria-label="${before}"])`).waitFor();
    await type(page, "Escape");
  }
  /** @param {string} key */
  async function takeBack(key) {
    const before = await position(page);
    await type(page, key);
    await page.locator(`#board svg:not([aria-label="${before}"])`).waitFor();
    return position(page);
  }
  /** @param {string} expected */
  async function leadsTo(expected) {
    await back.click();
    await back.waitFor({ state: "hidden" });
    assert.equal(await position(page), expected);
  }
  await enter(page, [first, second]);
  await says(page, "count", "2 moves");
  const mine = await position(page);

  // Undoing some of the solver's moves keeps the way back, and undoing them all is being back.
  for (const step of [stepAway, stepAway, () => takeBack("z"), () => leadsTo(mine), stepAway, () => takeBack("z")]) await step();
  assert.equal(await back.isVisible(), false);

  for (const step of [stepAway, stepAway]) await step();
  const undone = await takeBack("z");
  await stepAway();
  await leadsTo(undone);

  await stepAway();
  await page.mouse.click(...(await middle(page, 9 * (Number(first[1]) - 1) + Number(first[3]) - 1)));
  const erased = await takeBack("Backspace");
  assert.equal(await back.isVisible(), false);
  await stepAway();
  await leadsTo(erased);
  assert.deepEqual(problems, []);
});

test("moves that the solver undid can be had back after the player has undone one of the solver's", async (t) => {
  const { page } = await sitDown(t, "tic-tac-go.html?day=20260608");
  await page.getByRole("switch").check();
  await type(page, "a d w a");
  await says(page, "count", "4 moves");
  const mine = await position(page);
  const solved = await walkAway(page);
  await type(page, "z");
  await page.getByRole("img", { name: solved.at(-2) }).waitFor();
  await walkAway(page);
  await button(page, "Back to where I left it").click();
  await page.getByRole("img", { name: mine }).waitFor();
});
