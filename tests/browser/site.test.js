// The replay pages, used from file:// by mouse, keyboard and touch.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, lab } from "./browser.js";
import { open } from "./page.js";

/** @typedef {import("playwright-core").Page} Page */

const MARKUP = "</script><script>console.error(1)</script><b>&amp;";
const BOARDS = [
  { id: "20260530", name: "Corner", puzzle: "P--X/-W--/--OO" },
  { id: "20260607", name: "Walled in", puzzle: "PWO/WWW/O--" },
  { id: "20260608", name: MARKUP, puzzle: "P---/-OO-/----" },
];
const LEVEL = { id: "level", capacity: 2, tubes: [["red", MARKUP], [MARKUP, "red"], []] };
const CONFIG = 'name = "mine"\ndatasets = ["*.jsonl"]\nstrategies = ["bfs"]\n[report]\nreplays = true\n';

/** @param {object[]} records */
const lines = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join("");

/** @param {import("./browser.js").Test} t */
function site(t) {
  const steps = [["daily", "import", "boards.jsonl"], ["daily", "solve"], ["site", "--out", "site"]];
  const commands = steps.map((step) => [...step, "--archive", "archive.sqlite"]);
  return `${lab(t, { "boards.jsonl": lines(BOARDS) }, commands)}/site`;
}

/** @param {Page} page */
const status = (page) => page.locator("#status").textContent();

/** @param {Page} page */
const position = (page) => page.getByRole("img").getAttribute("aria-label");

/** @param {Page} page */
async function reveal(page) {
  await page.getByText("Show the solution").click();
  await page.locator("#play:focus").waitFor();
}

/**
 * Where shapes have come to rest on the screen.
 * @param {Page} page
 * @param {string} selector
 */
function places(page, selector) {
  return page.locator(selector).evaluateAll((shapes) => {
    for (const animation of document.getAnimations()) animation.finish();
    const boxes = shapes.map((shape) => shape.getBoundingClientRect());
    return boxes.map(({ x, y, width, height }) => [Math.round(x + width / 2), Math.round(y + height / 2)]);
  });
}

test("a past day is found in the calendar and plays to the win", async (t) => {
  const { page, problems } = await open(t, `${site(t)}/index.html`);
  assert.equal(await page.locator("h1").textContent(), MARKUP);
  await page.getByRole("link", { name: "Calendar" }).click();
  await page.getByRole("link", { name: "Corner" }).click();
  await page.waitForURL(/20260530/);
  assert.match(await page.locator("#verdict").innerText(), /^3 moves, proven shortest/);
  assert.equal(await page.locator("tbody tr").count(), 4);

  await page.keyboard.press("ArrowRight");
  assert.equal(await page.locator("#moves").isVisible(), false);
  assert.match((await position(page)) ?? "", /P--X \/ -W-- \/ --OO/);

  await reveal(page);
  await page.getByRole("button", { name: "Play" }).click();
  await page.clock.runFor(5000);
  assert.equal(await status(page), "Solved in 3");
  assert.equal(await page.locator("#play").textContent(), "Play");
  assert.equal(await page.locator(".win.shown").count(), 1);
  const heights = (await places(page, "#board circle")).map(([, y]) => y);
  assert.deepEqual(heights, Array(3).fill(heights[0]));
  assert.deepEqual(problems, []);
});

test("the replay pauses, steps, scrubs and follows the keyboard", async (t) => {
  const { page, problems } = await open(t, `${site(t)}/20260530.html`);
  await reveal(page);
  await page.keyboard.press("Space");
  await page.keyboard.press("Space");
  await page.clock.runFor(5000);
  assert.equal(await status(page), "Move 1 of 3");

  const keys = [["ArrowRight", "Move 2 of 3"], ["End", "Solved in 3"], ["ArrowLeft", "Move 2 of 3"], ["Home", "Start"]];
  for (const [key, expected] of keys) {
    await page.keyboard.press(key);
    assert.equal(await status(page), expected);
  }
  await page.getByRole("slider").fill("2");
  assert.match((await position(page)) ?? "", /---X \/ -W-- \/ P-OO/);
  await page.getByRole("button", { name: "Previous move" }).click();
  assert.equal(await status(page), "Move 1 of 3");

  await page.getByText("Hide the solution").click();
  await page.getByRole("img", { name: "P--X" }).waitFor();
  assert.deepEqual(problems, []);
});

test("after a click on a button or the list of speeds, the keys still work the replay", async (t) => {
  const { page } = await open(t, `${site(t)}/20260530.html`);
  await reveal(page);
  const speed = await page.locator("#speed").inputValue();
  await page.locator("#speed").click();
  await page.keyboard.press("Escape");
  await page.locator("select:open").waitFor({ state: "detached" });
  await page.keyboard.press("ArrowRight");
  assert.deepEqual([await status(page), await page.locator("#speed").inputValue()], ["Move 1 of 3", speed]);
  await page.getByRole("button", { name: "Previous move" }).click();
  await page.keyboard.press("Space");
  assert.equal(await page.locator("#play").textContent(), "Pause");
});

test("pieces glide unless the user prefers no motion", async (t) => {
  const { page } = await open(t, `${site(t)}/20260530.html`);
  await reveal(page);
  const step = () => {
    document.getElementById("forward")?.click();
    return document.getAnimations().length;
  };
  assert.equal(await page.evaluate(step), 1);
  await page.emulateMedia({ reducedMotion: "reduce" });
  assert.equal(await page.evaluate(step), 0);
});

test("every kind of page fits a phone", async (t) => {
  const { page, problems } = await open(t, `${site(t)}/index.html`, PHONE);
  const width = () => page.evaluate(() => document.documentElement.scrollWidth);
  await reveal(page);
  await page.getByRole("button", { name: "Next move" }).tap();
  assert.deepEqual([await status(page), await width()], ["Solved in 1", PHONE.viewport.width]);
  await page.getByRole("link", { name: "Calendar" }).tap();
  await page.waitForURL(/calendar/);
  assert.equal(await width(), PHONE.viewport.width);
  await page.getByRole("link", { name: "Walled in" }).tap();
  await page.getByRole("img").waitFor();
  assert.equal(await page.locator("#solution").count(), 0);
  assert.equal(await width(), PHONE.viewport.width);
  assert.deepEqual(problems, []);
});

test("a report leads to a replay that sorts balls, each colour with its own symbol", async (t) => {
  const folder = lab(t, { "levels.jsonl": lines([LEVEL]), "mine.toml": CONFIG }, [["run", "mine.toml"]]);
  const { page, problems } = await open(t, `${folder}/results/mine/index.html`);
  await page.getByRole("link", { name: "Replays" }).click();
  await page.getByRole("link", { name: "level 3 moves" }).click();
  await page.getByRole("img").waitFor();
  await reveal(page);
  await page.keyboard.press("Space");
  await page.clock.runFor(5000);
  assert.equal(await status(page), "Solved in 3");

  const columns = (await places(page, ".ball circle")).map(([x]) => x);
  const looks = await page.locator(".ball").evaluateAll((balls) =>
    balls.map((ball) => [ball.querySelector("title")?.textContent, ball.querySelector("path")?.getAttribute("d")]),
  );
  assert.deepEqual(new Set(looks.map(([name]) => name)), new Set(["red", MARKUP]));
  assert.equal(new Set(looks.map(([, symbol]) => symbol)).size, 2);
  assert.equal(new Set(looks.map((look, index) => `${look} ${columns[index]}`)).size, 2);
  assert.deepEqual(problems, []);
});
