// Which control gets a key or a touch, and that each is within reach. These run against `serve` alone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./browser.js";
import { button, enter, middle, paste, position, says, sitDown, solution, type } from "./player.js";
import { settle } from "./wire.js";

/** @typedef {import("playwright-core").Page} Page */

/** What every control of the page is set to. @param {Page} page */
const settings = (page) =>
  page.locator("input, select, details").evaluateAll((controls) => controls.map((/** @type {any} */ own) => [own.value, own.checked, own.open]));

/** @type {(page: Page, selector: string) => Promise<[number, number]>} */
async function centre(page, selector) {
  const { x, y, width, height } = (await page.locator(selector).boundingBox()) ?? assert.fail(selector);
  return [x + width / 2, y + height / 2];
}

test("after a click on any control, the keys play the game and leave the control alone", async (t) => {
  const { page, problems } = await sitDown(t, "ball-sort.html");
  for (const control of ["#autoplay", "#autoplay-words", "#sounds", "#blur", "summary", "#restart", "#difficulty", "#domain", "#background"]) {
    for (const key of ["Space", "ArrowRight"]) {
      await page.locator(control).click();
      // This closes a list, with no choice made.
      if (await page.locator("select:open").count()) await type(page, "Escape");
      await page.locator("select:open").waitFor({ state: "detached" });
      const before = [await settings(page), await page.locator("#board svg").innerHTML()];
      await type(page, key);
      assert.deepEqual(await settings(page), before[0], `${control} ${key}`);
      assert.notEqual(await page.locator("#board svg").innerHTML(), before[1], `${control} ${key}`);
      await type(page, "Escape");
    }
  }
  assert.deepEqual(problems, []);
});

test("a control that is reached by Tab keeps its keys, and the paste box always does", async (t) => {
  const { page } = await sitDown(t, "ball-sort.html");
  await page.getByRole("switch").click();
  await type(page, "Tab ArrowDown Shift+Tab Space");
  assert.deepEqual([await page.locator("#difficulty").inputValue(), await page.getByRole("switch").isChecked()], ["medium", true]);
  await page.getByText("Paste one").click();
  await page.locator("#text").click();
  await type(page, "z Space 1");
  assert.equal(await page.locator("#text").inputValue(), "z 1");
  assert.equal(await page.locator(".chosen, .cursor").count(), 0);
});

test("a tap on the banner, or two, reaches nothing beneath it", async (t) => {
  const { page, problems } = await sitDown(t, "ball-sort.html", { ...PHONE, viewport: { width: 360, height: 300 } });
  const address = page.url();
  for (const [beneath, wait] of /** @type {const} */ ([["a[href='calendar.html']", 10_000], ["#difficulty", 10_000], ["#autoplay", 40_000]])) {
    await page.locator(beneath).evaluate((control) => scrollBy(0, control.getBoundingClientRect().top - 6));
    await page.clock.runFor(wait);
    const [spot, before] = [await centre(page, beneath), await settings(page)];
    assert.equal(await page.evaluate(([x, y]) => document.elementFromPoint(x, y)?.id, spot), "idle");
    for (const _ of ["tap", "and again"]) await page.touchscreen.tap(...spot);
    await settle(page);
    assert.deepEqual([page.url(), await settings(page), await page.locator("#idle:visible, :focus").count()], [address, before, 0]);
  }
  assert.deepEqual(problems, []);
});

test("a double tap, click or key that stops the solver plays no move, and the way back stays", async (t) => {
  const { page, problems } = await sitDown(t, "tic-tac-go.html", PHONE);
  await paste(page, "P-------\n--------\n--------\n--------\n--------\n--------\n--------\n------OO");
  await says(page, "caption", "Pasted");
  await type(page, "d");
  await says(page, "count", "1 move");
  const [mine, tile] = [await position(page), await middle(page, 56)];
  const inputs = [() => page.touchscreen.tap(...tile), () => page.mouse.click(...tile), () => button(page, "Down").tap(), () => type(page, "s")];
  for (const input of inputs) {
    await page.clock.runFor(40_000);
    await says(page, "count", "2 moves");
    for (let press = 0; press < 3; press++) {
      await input();
      await page.clock.runFor(300);
    }
    await settle(page);
    assert.equal(await page.locator("#count").textContent(), "2 moves");
    await button(page, "Back to where I left it").tap();
    await page.getByRole("img", { name: mine }).waitFor();
  }
  assert.deepEqual(problems, []);
});

test("the clock stands while the server takes no move", async (t) => {
  const { page } = await sitDown(t, "sudoku.html");
  const moves = await solution(page);
  await page.route("**/api/**", (route) => route.abort(), { times: 1 });
  await enter(page, moves.slice(0, 1));
  await says(page, "message", "The server does not answer.");
  await page.clock.runFor(9000);
  await enter(page, moves.slice(0, 1));
  await says(page, "count", "0:00 · 1 move");
  await page.clock.runFor(2000);
  await says(page, "count", "0:02");
});

test("every control fits a screen of 320 px", async (t) => {
  const { page } = await sitDown(t, "tic-tac-go.html", { ...PHONE, viewport: { width: 320, height: 568 } });
  for (const game of ["tic-tac-go", "ball-sort", "sudoku"]) {
    await page.goto(new URL(`${game}.html`, page.url()).href);
    await page.getByRole("img").waitFor();
    await page.evaluate(() => {
      for (const row of document.querySelectorAll("#solver-played, #in-progress")) row.removeAttribute("hidden");
      document.querySelector("details")?.setAttribute("open", "");
      document.querySelector("#unfinished")?.append(new Option("Challenging · puzzle of 2026-06-08 · 100 moves"));
    });
    const misfits = await page.locator("main :is(button, select, input, textarea, label, table):visible").evaluateAll((controls) => {
      const { left, right } = /** @type {Element} */ (document.querySelector("main")).getBoundingClientRect();
      const fits = (/** @type {Element} */ own, box = own.getBoundingClientRect()) =>
        box.left >= left - 1 && box.right <= right + 1 && (own.tagName !== "BUTTON" || own.scrollWidth <= own.clientWidth);
      return controls.filter((own) => !fits(own)).map((own) => own.outerHTML);
    });
    assert.deepEqual([misfits, await page.evaluate(() => document.documentElement.scrollWidth)], [[], 320], game);
  }
});
