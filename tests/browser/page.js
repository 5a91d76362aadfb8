// A page with storage, a clock and a console of its own. Chromium is slow to start, so the tests of a file share it.

import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { launch } from "./browser.js";

/**
 * @typedef {import("./browser.js").Test} Test
 * @typedef {import("playwright-core").BrowserContextOptions & {hasPageCache?: boolean, prepare?: () => void}} Options
 *   `prepare` runs in each page before the page's own scripts.
 */

/** @type {Promise<import("playwright-core").Browser> | undefined} */
let shared;
after(async () => (await shared)?.close());

/**
 * Opens a file or an address under a clock that only the test moves, and with the same luck on every run. `problems`
 * gathers what a user would find in the console, and each request that would leave the disk or that server.
 * @param {Test} test
 * @param {string | URL} place
 * @param {Options} options
 */
export async function open(test, place, { hasPageCache, prepare, ...options } = {}) {
  const address = place instanceof URL ? place : pathToFileURL(place);
  const browser = await (hasPageCache ? launch(test, true) : (shared ??= launch({ after() {} })));
  const context = await browser.newContext(options);
  test.after(() => context.close());
  context.setDefaultTimeout(Number(process.env.PATIENCE ?? 120_000));
  /** @type {string[]} */
  const problems = [];
  context.on("console", (message) => problems.push(message.text()));
  context.on("weberror", (error) => problems.push(error.error().message));
  context.on("request", (request) => {
    if (new URL(request.url().replace(/^blob:/, "")).host !== address.host) problems.push(request.url());
  });
  await context.addInitScript(() => void (Math.random = () => 0.125));
  if (prepare) await context.addInitScript(prepare);
  await context.clock.install({ time: 0 });
  await context.clock.pauseAt(3_600_000);
  const page = await context.newPage();
  await page.goto(address.href);
  return { page, problems };
}
