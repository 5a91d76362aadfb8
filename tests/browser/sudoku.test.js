// Sudoku's strikes, hints and records.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE } from "./browser.js";
import { button, dealSudoku, enter, middle, position, says, sitDown, solution, type, wrong } from "./player.js";

/** @typedef {import("playwright-core").Page} Page */

const KEY = "searchlab.sudoku-records";

/** @type {(page: Page, level: string) => Promise<string[]>} */
const record = (page, level) => page.locator("#records tr", { hasText: level }).locator("td").allInnerTexts();

/** @type {(page: Page, text: string) => Promise<unknown>} */
const store = (page, text) =>
  page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, text]).then(() => page.reload());

test("wins are recorded, each best by itself, and outlast a reload", async (t) => {
  const { page, problems } = await sitDown(t, "sudoku.html", { permissions: ["clipboard-read", "clipboard-write"] });
  await page.getByRole("switch").uncheck();
  const moves = await dealSudoku(page);
  await page.clock.fastForward(65_000);
  await enter(page, [wrong(moves[0]), wrong(moves[0]), ...moves]);
  await says(page, "message", "You won in 1:05!");
  assert.deepEqual(await record(page, "Normal"), ["1", "1:05", "41", "0", "1"]);

  await button(page, "Undo").click();
  await enter(page, moves.slice(-1));
  await says(page, "message", /^You won!$/);

  const others = await dealSudoku(page, "normal", 0.25);
  await page.clock.fastForward(90_000);
  await page.keyboard.press("h");
  await says(page, "count", "1 hint");
  await button(page, "Restart").click();
  await enter(page, others);
  await says(page, "message", "You won in 1:30!");
  await page.reload();
  await says(page, "message", "You won!");
  assert.deepEqual(await record(page, "Normal"), ["2", "1:05", "40", "0", "0"]);
  assert.deepEqual(await record(page, "Expert"), ["0", "–", "–", "–", "–"]);

  await button(page, "Copy records").click();
  await says(page, "records-note", "Copied.");
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /^Level\t.*\nNormal\t2\t1:05\t40\t0\t0\n/);
  assert.deepEqual(problems, []);
});

test("each level strikes out at its own count, and undo takes no strike back", async (t) => {
  const { page, problems } = await sitDown(t, "sudoku.html");
  for (const [level, strikes] of Object.entries({ normal: 3, challenging: 3, expert: 2, diabolical: 1 })) {
    const [first, second, third] = await dealSudoku(page, level);
    await enter(page, [first]);
    await says(page, "count", "1 move");
    const before = await position(page);
    for (let strike = 1; strike <= strikes; strike++) {
      await enter(page, [wrong(second, strike)]);
      await says(page, "count", `strikes ${strike} of ${strikes}`);
      await says(page, "message", strike < strikes ? "That is a strike." : "You have struck out.");
    }
    await enter(page, [third]);
    await page.keyboard.press("z");
    await page.clock.fastForward(60_000);
    await page.reload();
    await says(page, "message", "You have struck out.");
    assert.equal(await position(page), before);
    assert.equal(await page.locator("#difficulty").inputValue(), level);
  }
  assert.deepEqual(problems, []);
});

test("today's puzzle is played by touch, with the hint nearest the selected cell", async (t) => {
  const { page, problems } = await sitDown(t, "sudoku.html", PHONE);
  await button(page, "Today’s").tap();
  await says(page, "caption", /^Normal · puzzle of \d{4}-\d\d-\d\d$/);
  await dealSudoku(page);
  const hints = [];
  for (const corner of [0, 80]) {
    await page.touchscreen.tap(...(await middle(page, corner)));
    await button(page, "Hint").tap();
    await says(page, "count", `${hints.length + 1} hint`);
    hints.push((await page.locator("#message").innerText()).match(/\d/g)?.map(Number) ?? []);
  }
  const [[row, column], [farRow, farColumn, digit]] = hints;
  assert.ok(row + column < farRow + farColumn);
  await button(page, String(digit)).tap();
  await says(page, "count", "1 move · 2 hints · strikes 0 of 3");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  assert.deepEqual(problems, []);
});

test("the solve button sets no record, not even after an undo or a new deal of the same puzzle", async (t) => {
  const { page, problems } = await sitDown(t, "sudoku.html");
  const moves = await dealSudoku(page);
  await button(page, "Solve").click();
  await says(page, "message", "The solver finished it.");
  await button(page, "Undo").click();
  await enter(page, moves.slice(-1));
  await says(page, "message", "You won!");
  await enter(page, await dealSudoku(page));
  await says(page, "message", "You won!");
  await says(page, "voided", "sets no record");
  assert.equal((await record(page, "Normal"))[0], "0");
  assert.deepEqual(problems, []);
});

test("records of format 1 open, and those that cannot be read are never written over", async (t) => {
  const { page, problems } = await sitDown(t, "sudoku.html");
  await store(page, readFileSync("tests/fixtures/records-v1.json", "utf8"));
  await says(page, "records", "25:00");
  assert.deepEqual(await record(page, "Normal"), ["7", "5:12", "40", "0", "2"]);

  await store(page, '{"format": 1, "levels": {"normal": null}}');
  await says(page, "records-note", "damaged");
  await store(page, '{"format": 2}');
  await says(page, "records-note", "a newer searchlab");
  await enter(page, await dealSudoku(page));
  await says(page, "message", "You won!");
  assert.equal(await page.evaluate((key) => localStorage.getItem(key), KEY), '{"format": 2}');
  assert.deepEqual(problems, []);
});

test("Backspace erases the selected digit, but no clue", async (t) => {
  const { page, problems } = await sitDown(t, "sudoku.html");
  const [first, second] = await solution(page);
  await enter(page, [second]);
  await says(page, "count", "1 move");
  const expected = await position(page);
  await type(page, "Backspace");
  await enter(page, [first, second]);
  await says(page, "count", "3 moves");
  await enter(page, [first]);
  await type(page, "Backspace");
  await page.getByRole("img", { name: expected }).waitFor();
  await page.mouse.click(...(await middle(page, expected.split(": ")[1].split(/;? /).findIndex((cell) => cell !== "blank"))));
  await button(page, "Erase").click();
  await says(page, "message", "is a clue");
  assert.deepEqual(problems, []);
});

test("the records are reset only after a yes", async (t) => {
  const { page } = await sitDown(t, "sudoku.html");
  await store(page, readFileSync("tests/fixtures/records-v1.json", "utf8"));
  for (const [answer, solves] of /** @type {const} */ ([["dismiss", "7"], ["accept", "0"]])) {
    page.once("dialog", (dialog) => dialog[answer]());
    await button(page, "Reset records").click();
    assert.equal((await record(page, "Normal"))[0], solves);
  }
});

test("a win has one count of moves, and keeps the reason that it set no record", async (t) => {
  const { page, problems } = await sitDown(t, "sudoku.html");
  const moves = await solution(page);
  /** @param {RegExp} reason */
  async function endsWith(reason) {
    for (const next of [() => page.reload(), () => {}]) {
      await says(page, "message", "You won");
      await page.locator("#shortest li").first().waitFor();
      assert.match((await page.locator("#voided").textContent()) ?? "", reason);
      assert.deepEqual((await page.locator(".puzzle").innerText()).match(/\d+ moves/g), [await counted()]);
      await next();
    }
  }
  const counted = async () => (await page.locator("#count").innerText()).split(" · ")[1];

  await enter(page, [wrong(moves[0]), ...moves]);
  await endsWith(/^$/);
  await type(page, "z");
  await enter(page, moves.slice(-1));
  await says(page, "count", `${moves.length + 2} moves`);
  await endsWith(/ended it before/);

  const others = await dealSudoku(page);
  await enter(page, [wrong(others[0]), others[0]]);
  await says(page, "count", "2 moves");
  await dealSudoku(page, "normal", 0.25);
  await says(page, "unfinished", "2 moves");
  await button(page, "Resume").click();
  await says(page, "count", "2 moves");
  await page.evaluate((key) => localStorage.setItem(key, "damaged"), KEY);
  await enter(page, others.slice(1));
  await endsWith(/could not be written/);
  assert.deepEqual(problems, []);
});
