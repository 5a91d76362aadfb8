// Headless Chromium, and `searchlab` in an empty folder. Both go away with the test.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("node:test").TestContext} Test */

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export const binary = () => process.env.SEARCHLAB ?? assert.fail("set SEARCHLAB to the binary, or use `cargo test`");

/**
 * Runs each command in a new folder that holds `files`, and returns the folder.
 * @param {Test} test
 * @param {Record<string, string>} files
 * @param {string[][]} commands
 */
export function lab(test, files, commands) {
  const cwd = mkdtempSync(join(tmpdir(), "searchlab-"));
  test.after(() => rmSync(cwd, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  for (const command of commands) execFileSync(binary(), command, { cwd, stdio: "pipe" });
  return cwd;
}

/**
 * Opens a file or an address under a clock that only the test moves, and with the same luck on every run. `problems`
 * gathers what a user would find in the console, and each request that would leave the disk or that server.
 * @param {Test} test
 * @param {string | URL} place
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export async function open(test, place, options = {}) {
  const address = place instanceof URL ? place : pathToFileURL(place);
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath.find(existsSync) ?? assert.fail("install chromium, or set CHROMIUM"),
    args: ["--disable-gpu", "--disable-quic", "--disable-sync", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  });
  test.after(() => browser.close());
  const page = await browser.newPage(options);
  page.setDefaultTimeout(120_000);
  /** @type {string[]} */
  const problems = [];
  page.on("console", (message) => problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(error.message));
  // A test's own `page.route` relies on this one. Chromium takes a moment to start intercepting on a page that is already
  // loaded, and the next request can slip past. With a function for its pattern, this one has every request intercepted.
  await page.route(
    (url) => url.host !== address.host,
    (route) => {
      problems.push(route.request().url());
      return route.abort();
    },
  );
  await page.addInitScript(() => void (Math.random = () => 0.125));
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.goto(address.href);
  return { page, problems };
}
