// The paste box, the rule list and the games in progress.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, newTab, paste, position, says, sitDown, type } from "./player.js";

/** @typedef {import("playwright-core").Page} Page */

/** @param {Page} page */
const unfinished = async (page) => (await page.locator("#unfinished option").allTextContents()).sort();

test("each pasted game has a name of its own, also those that were kept under one", async (t) => {
  const { page, problems } = await sitDown(t, "tic-tac-go.html");
  const boards = ["P--/---/-OO", "P--/-OO/X--"];
  for (const [index, board] of boards.entries()) {
    await paste(page, board);
    await says(page, "caption", `Pasted ${index + 1}`);
    await type(page, "d");
    await says(page, "count", "1 move");
  }
  await paste(page, boards[0]);
  await says(page, "caption", "Pasted 1");
  await type(page, "Shift+N");
  await says(page, "caption", "Easy");
  assert.deepEqual(await unfinished(page), ["Pasted 1 · 1 move", "Pasted 2 · 1 move"]);

  await page.evaluate(() => {
    for (const [key, value] of Object.entries(localStorage)) localStorage.setItem(key, value.replace(/Pasted \d/, "Pasted"));
  });
  assert.deepEqual(await unfinished(await newTab(page, "tic-tac-go.html")), ["Pasted (a) · 1 move", "Pasted (b) · 1 move"]);
  assert.deepEqual(problems, []);
});

test("the paste box advises its own boxes and never a flag, and the boxes do what the flags do", async (t) => {
  const { page } = await sitDown(t, "ball-sort.html");
  const topFirst = page.getByLabel("Top ball first");
  const refusals = /** @type {const} */ ([
    ["# listed top to bottom\na b\nb a\n-", "tick"],
    ["3;2;a,b;b,a;e,e;", "tick"],
    ['[[null, "a"], ["a", "b"], [null, "b"]]', "tick"],
    ['[["a", null], ["a", "b"], ["b", null]]', "untick"],
    ['{"top_first": false, "tubes": [["a", "b"], ["b", "a"], []]}', "untick"],
  ]);
  await page.getByText("Paste one").click();
  for (const [text, advice] of refusals) {
    await topFirst.setChecked(advice === "untick");
    await paste(page, text);
    await says(page, "fault", new RegExp(`^That cannot be played: (?!.*(--|file)).* ${advice} “Top ball first”\\.$`));
  }
  await paste(page, refusals[0][0]);
  await page.getByRole("img", { name: "b a; a b; empty" }).waitFor();

  await topFirst.uncheck();
  await page.getByLabel("Colours need not fill whole tubes").check();
  await paste(page, "capacity: 3\nred blue blue\nblue red\n-");
  await says(page, "caption", "Pasted 2");
  await page.reload();
  await says(page, "caption", "Pasted 2");
  await type(page, "1 3");
  await says(page, "count", "1 move");
  await type(page, "h");
  await says(page, "message", "Hint:");
});

test("a flag that the page has no box for is left out, and the player's own words are kept", async (t) => {
  const { page } = await sitDown(t, "ball-sort.html");
  /** @param {string} words */
  const reworded = (words) => page.evaluate(`import("./scripts/play/paste.js").then((own) => own.forPlayer(${JSON.stringify(words)}))`);
  assert.equal(await reworded("it is odd; add --any-flag"), "it is odd");
  assert.equal(await reworded("it is odd; put ; between tubes, as in a;b"), "it is odd; put ; between tubes, as in a;b");
  assert.equal(
    await reworded("a colour is short; add --partial-colours or the field `partial_colours`"),
    "a colour is short; correct any mistake, or tick “Colours need not fill whole tubes”",
  );
  await paste(page, JSON.stringify([["the file; --any-flag", "b"], ["b"], []]));
  await says(page, "fault", '"the file; --any-flag"');
});

test("the rule list is always that of the game, and a level has a game under each rule", async (t) => {
  const { page, problems } = await sitDown(t, "ball-sort.html");
  const rule = page.getByLabel("Rule");
  await paste(page, "red blue blue; blue; red red");
  await says(page, "caption", "Pasted 1 · Pour");
  await type(page, "1 2");
  await says(page, "count", "1 move");
  const poured = await position(page);

  await rule.selectOption({ label: "One ball" });
  await says(page, "caption", "Pasted 1 · One ball");
  await button(page, "Restart").click();
  await type(page, "1 2");
  await page.getByRole("img", { name: "red blue; blue blue; red red" }).waitFor();

  await button(page, "Resume").click();
  await page.getByRole("img", { name: poured }).waitFor();
  assert.equal(await rule.inputValue(), "ball-sort");
  await rule.selectOption({ label: "One ball" });
  await says(page, "caption", "One ball");
  await page.reload();
  await says(page, "count", "1 move");
  assert.deepEqual([await rule.inputValue(), await unfinished(page)], ["ball-sort-single", ["Pasted 1 · Pour · 1 move"]]);
  assert.deepEqual(problems, []);
});
