// Tic Tac Go and Ball Sort, played by keyboard, mouse and touch.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { PHONE, binary } from "./browser.js";
import { MARKUP, MODULE, button, middle, paste, position, says, sitDown, type } from "./player.js";
import { asked, call, holdBack, settle } from "./wire.js";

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
  const { page, problems } = await sitDown(t, "tic-tac-go.html?day=20260608");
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
  await paste(page, "P--/---/-OO");
  await says(page, "caption", "Pasted");
  await holdBack(page, "solve", 0);
  await type(page, "h h h");
  await says(page, "message", "Thinking");
  await type(page, "d");
  await says(page, "count", "1 move");
  assert.equal(await asked(page, "solve"), 1);
});

test("after the undos that a hint asked for, the hints follow a shortest solution", async (t) => {
  const { page } = await sitDown(t, "tic-tac-go.html?day=20260608");
  await type(page, "a d w a h");
  await says(page, "message", "Undo 2 moves");
  await type(page, "z z");
  await says(page, "count", "2 moves");
  for (const _ of ["asks again", "keeps to the new line"]) {
    await type(page, "h");
    await says(page, "message", "Hint:");
    await settle(page);
    assert.equal(await asked(page, "solve"), 2);
  }
});

test("a newcomer gets an easy board, and the paste box speaks to a player", async (t) => {
  const { page, problems } = await sitDown(t, "tic-tac-go.html");
  await says(page, "caption", /^Easy/);
  await paste(page, " ");
  await says(page, "fault", "Type or paste a puzzle first.");
  await says(page, "notation", "P is you");
  await paste(page, "hello");
  await says(page, "fault", /^That cannot be played: "hello" is not a board; draw rows of W, -, X, O and P\.$/);
  await page.goto(new URL("ball-sort.html", page.url()).href);
  await page.getByRole("img").waitFor();
  await paste(page, "red blue red\nblue red blu\n-");
  await says(page, "fault", /^That cannot be played: the colour "blue" has 2 balls[^`]*$/);
  assert.deepEqual(problems.filter((problem) => !problem.includes("422")), []);
});

test("the board and its buttons fit a phone held sideways", async (t) => {
  const viewport = { width: 667, height: 320 };
  const { page } = await sitDown(t, "index.html", { ...PHONE, viewport });
  for (const game of ["tic-tac-go", "ball-sort", "sudoku"]) {
    await page.goto(new URL(`${game}.html`, page.url()).href);
    for (const shown of await page.locator("#undo, #hint, .pad button").all().then((all) => [page.getByRole("img"), ...all])) {
      const { x = 0, y = 0, width = NaN, height = NaN } = (await shown.boundingBox()) ?? {};
      assert.ok(x + width <= viewport.width && y + height <= viewport.height, `${game}: ${shown}`);
    }
  }
});

test("a pasted board is won on a phone by a swipe and a tap, and a bad one leaves the game as it was", async (t) => {
  const { page, host } = await sitDown(t, "tic-tac-go.html", PHONE);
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

  await host.stop();
  await button(page, "Undo").click();
  await (MODULE ? says(page, "count", "1 move") : says(page, "message", "The server does not answer."));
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

test("every colour of a level has a paint of its own, whatever its name", async (t) => {
  const { page } = await sitDown(t, "ball-sort.html");
  const names = ["L_BLUE", "L_GREEN", "red", "crimson", "gray", "grey", "aqua", "cyan", "transparent", "inherit", "blue"];
  names.push(...Array.from({ length: 19 }, (_, number) => `ball${number}`));
  const tubes = names.map((name, at) => [name, names[(at + 1) % names.length]]);
  await paste(page, JSON.stringify({ capacity: 2, tubes: [...tubes, []] }));
  await says(page, "caption", "Pasted");
  const paints = await page.locator(".ball circle").evaluateAll((balls) => balls.map((ball) => getComputedStyle(ball).fill));
  assert.equal(new Set(paints.filter((paint) => paint.startsWith("rgb("))).size, names.length);
  assert.equal(await page.locator(".ball", { hasText: /^red$/ }).first().locator("circle").getAttribute("fill"), "#d9483b");
});

test("a seed gives the puzzle that the command line makes", async (t) => {
  const { page } = await sitDown(t, "sudoku.html");
  for (const [domain, difficulty] of [["tic-tac-go", "easy"], ["tic-tac-go", "hard"], ["sudoku", "diabolical"]]) {
    const made = execFileSync(binary(), ["generate", domain, "--difficulty", difficulty, "--seed", "7", "--count", "1"]);
    const cells = (/** @type {string} */ text) => text.match(/[-WXOP]{9,}|[.\d]{81}/)?.[0] ?? assert.fail(text);
    assert.equal(cells((await call(page, "dealt", domain, { difficulty, seed: 7 })).puzzle), cells(String(made)));
  }
});
