// A game's page before it can be played, and when it cannot.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { open } from "./page.js";
import { published } from "./hosts.js";
import { MODULE, archive, enter, paste, says, sitDown, solution } from "./player.js";

/** @typedef {import("playwright-core").Page} Page */

const module = MODULE ?? assert.fail("set GAMES_MODULE, or use `cargo test`");

/**
 * Waits for these words in the board's place, and lets a minute pass in which no game may start.
 * @type {(page: Page, words: RegExp) => Promise<void>}
 */
async function waits(page, words) {
  await page.locator("#waiting output", { hasText: words }).waitFor();
  await page.clock.runFor(60_000);
  assert.doesNotMatch(await page.locator("#waiting").innerText(), /JavaScript/);
  assert.equal(await page.locator("#board:visible, #idle:visible, #moving:not([inert])").count(), 0);
}

test("a kept game and its clock wait for the module, and a failure is named and can be tried again", async (t) => {
  const { page } = await sitDown(t, "sudoku.html");
  const [first, second] = await solution(page);
  await enter(page, [first]);
  await says(page, "count", "1 move");

  const download = new Promise((resolve) => void page.route("**/games.wasm", resolve, { times: 1 }));
  await page.reload();
  await waits(page, /^Loading/);
  await (await download).fulfill({ status: 503 });
  await waits(page, /could not be loaded.*503/);
  await page.getByRole("link", { name: "Try again" }).click();
  await says(page, "count", "0:00 · 1 move");
  await enter(page, [second]);
  await says(page, "count", "2 moves");

  await page.route("**/worker.js", (route) => route.fulfill({ body: "throw new Error('no room')" }));
  await page.reload();
  await waits(page, /The solver failed.*no room/);
});

test("a day that failed to load is still the one to try again, and a bad paste meanwhile does not hold it up", async (t) => {
  const { page } = await sitDown(t, "tic-tac-go.html");
  await page.route("**/games.wasm", (route) => route.fulfill({ body: "<html>" }), { times: 1 });
  await page.goto(new URL("?day=20260530", page.url()).href);
  await waits(page, /could not be loaded/);

  const download = new Promise((resolve) => void page.route("**/games.wasm", resolve, { times: 1 }));
  await page.getByRole("link", { name: "Try again" }).click();
  await waits(page, /^Loading/);
  await paste(page, "hello");
  await (await download).continue();
  await says(page, "fault", "is not a board");
  await says(page, "caption", "Corner");
});

test("a page whose scripts do not run says why, and blames JavaScript only if that is off", async (t) => {
  const cwd = archive(t);
  const address = new URL("sudoku.html", (await published(t, cwd, module)).address).href;
  const { page } = await open(t, pathToFileURL(`${cwd}/public/sudoku.html`));
  await waits(page, /need a web address/);
  await page.route("**/round.js", (route) => route.abort());
  await page.goto(address);
  await waits(page, /scripts could not be loaded/);

  const plain = await (page.context().browser() ?? assert.fail()).newPage({ javaScriptEnabled: false });
  t.after(() => plain.close());
  await plain.goto(address);
  assert.equal(await plain.locator("#waiting").innerText(), "Playing needs JavaScript.");
});
