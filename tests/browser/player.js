// `searchlab serve` on a free port, and what a player does with its pages.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { binary, lab, open } from "./browser.js";

/** @typedef {import("playwright-core").Page} Page */

export const MARKUP = "</option><script>console.error(1)</script>";

const DAYS = [
  { id: "20260530", name: "Corner", puzzle: "P--X/-W--/--OO" },
  { id: "20260607", name: "Crosses", puzzle: "X-X/-X-/-P-/O-O" },
  { id: "20260608", name: MARKUP, puzzle: "----/-O--/-P--/---O" },
];

/**
 * Opens a page of a new server, and waits for its puzzle.
 * @param {import("./browser.js").Test} test
 * @param {string} path
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export async function sitDown(test, path, options = {}) {
  const archive = ["--archive", "archive.sqlite"];
  const cwd = lab(test, { "days.json": JSON.stringify(DAYS) }, [["daily", "import", "days.json", ...archive]]);
  const server = spawn(binary(), ["serve", "--port", "0", ...archive], { cwd });
  test.after(() => server.kill());
  const [line] = await once(server.stdout, "data");
  const opened = await open(test, new URL(path, String(line).split(" ")[1]), options);
  await opened.page.getByRole("img").waitFor();
  return { ...opened, server };
}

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
  const puzzle = (await position(page)).replaceAll("blank", ".").replace(/[^.\d]/g, "");
  const reply = await page.request.post(new URL("api/sudoku/solve", page.url()).href, { data: { puzzle, moves: [] } });
  return (await reply.json()).win.moves;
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
