// What a player does with the games' pages. With GAMES_MODULE they are the static site's, and else those of `serve`.

import { lab } from "./browser.js";
import { open } from "./page.js";
import { ARCHIVE, published, served } from "./hosts.js";
import { call, tap } from "./wire.js";

/** @typedef {import("playwright-core").Page} Page */

export const MODULE = process.env.GAMES_MODULE;
export const MARKUP = "</option><script>console.error(1)</script>";

const DAYS = [
  { id: "20260530", name: "Corner", puzzle: "P--X/-W--/--OO" },
  { id: "20260607", name: "Crosses", puzzle: "X-X/-X-/-P-/O-O" },
  { id: "20260608", name: MARKUP, puzzle: "----/-O--/-P--/---O" },
];

/** @param {import("./browser.js").Test} test */
export const archive = (test) => lab(test, { "days.json": JSON.stringify(DAYS) }, [["daily", "import", "days.json", ...ARCHIVE]]);

/**
 * Opens a page of a new host, and waits for its puzzle.
 * @param {import("./browser.js").Test} test
 * @param {string} path
 * @param {import("./page.js").Options} options
 */
export async function sitDown(test, path, options = {}) {
  const host = await (MODULE ? published(test, archive(test), MODULE) : served(test, archive(test)));
  const opened = await open(test, new URL(path, host.address), { prepare: tap, ...options });
  await opened.page.getByRole("img").waitFor();
  return { ...opened, host };
}

/** @type {(page: Page, path: string) => Promise<Page>} */
export async function newTab(page, path) {
  const tab = await page.context().newPage();
  await tab.goto(new URL(path, page.url()).href);
  await tab.getByRole("img").waitFor();
  return tab;
}

/** @type {(page: Page, keys: string) => Promise<void>} */
export async function type(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/** @type {(move: string, by?: number) => string} */
export const wrong = (move, by = 1) => `${move.slice(0, 5)}${((Number(move[5]) + by - 1) % 9) + 1}`;

/** @type {(page: Page, isHidden: boolean) => Promise<void>} */
export const hide = (page, isHidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, isHidden);

/** @type {(page: Page, id: string, text: string | RegExp) => Promise<void>} */
export const says = (page, id, text) => page.locator(`#${id}`, { hasText: text }).waitFor();

/** @type {(page: Page, name: string) => import("playwright-core").Locator} */
export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** @param {Page} page */
export const position = async (page) => (await page.getByRole("img").getAttribute("aria-label")) ?? "";

/**
 * The middle of a spot, for a real click or tap on whatever is drawn over it.
 * @type {(page: Page, spot: number) => Promise<[number, number]>}
 */
export async function middle(page, spot) {
  await page.locator("#board").scrollIntoViewIfNeeded();
  const { x = 0, y = 0, width = 0, height = 0 } = (await page.locator(`[data-spot="${spot}"]`).boundingBox()) ?? {};
  return [x + width / 2, y + height / 2];
}

/** @type {(page: Page, text: string) => Promise<void>} */
export async function paste(page, text) {
  if (!(await page.locator("#text").isVisible())) await page.getByText("Paste one").click();
  await page.locator("#text").fill(text);
  await button(page, "Play it").click();
}

/**
 * Deals a Sudoku of this level, the same on every run, and returns the moves that solve it.
 * @type {(page: Page, level?: string, luck?: number) => Promise<string[]>}
 */
export async function dealSudoku(page, level = "normal", luck = 0.5) {
  const began = await page.locator("#board svg").elementHandle();
  await page.evaluate((fixed) => void (Math.random = () => fixed), luck);
  await page.locator("#difficulty").selectOption(level);
  await button(page, "New puzzle").click();
  await began?.waitForElementState("hidden");
  return solution(page);
}

/** @type {(page: Page) => Promise<string[]>} */
export async function solution(page) {
  const puzzle = (await position(page)).replaceAll("blank", ".").replace(/[^.\d]/g, "");
  return (await call(page, "adviceAfter", { domain: "sudoku", puzzle }, [])).win.moves;
}

/**
 * Enters Sudoku moves such as `r4c5=7`, by mouse and keyboard.
 * @type {(page: Page, moves: string[]) => Promise<void>}
 */
export async function enter(page, moves) {
  for (const move of moves) {
    await page.mouse.click(...(await middle(page, 9 * (Number(move[1]) - 1) + Number(move[3]) - 1)));
    await page.keyboard.press(move[5]);
  }
}

/**
 * Stays away until the solver has finished, and returns each position that it showed.
 * @param {Page} page
 */
export async function walkAway(page) {
  const shown = [await position(page)];
  for (let wait = 40_000; await page.locator("#outcome").isHidden(); wait = 1000) {
    await page.clock.runFor(wait);
    await page.locator(`#board svg:not([aria-label="${shown.at(-1)}"])`).waitFor();
    shown.push(await position(page));
  }
  await says(page, "message", "The solver finished it.");
  return shown;
}
