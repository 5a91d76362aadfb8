// Headless Chromium, and `searchlab` in an empty folder. Both go away with the scope that they are given.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** @typedef {import("node:test").TestContext} Test */

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** A name for loopback that a browser does not trust as it does 127.0.0.1. */
export const PLAIN_HOST = "games.test";

export const binary = () => process.env.SEARCHLAB ?? assert.fail("set SEARCHLAB to the binary, or use `cargo test`");

/**
 * Runs each command in a new folder that holds `files`, and returns the folder.
 * @param {Pick<Test, "after">} test
 * @param {Record<string, string>} files
 * @param {string[][]} commands
 */
export function lab(test, files, commands) {
  const cwd = mkdtempSync(join(tmpdir(), "searchlab-"));
  test.after(() => rmSync(cwd, { recursive: true, maxRetries: 5 }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  for (const command of commands) execFileSync(binary(), command, { cwd, stdio: "pipe" });
  return cwd;
}

/**
 * @param {Pick<Test, "after">} test
 * @param {boolean} hasPageCache Whether the back/forward cache is on, as it is for users.
 */
export async function launch(test, hasPageCache = false) {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const names = `MAP ${PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`;
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath.find(existsSync) ?? assert.fail("install chromium, or set CHROMIUM"),
    args: ["--disable-gpu", "--disable-quic", "--disable-sync", `--host-resolver-rules=${names}`],
    ignoreDefaultArgs: hasPageCache ? ["--disable-back-forward-cache"] : [],
  });
  test.after(() => browser.close());
  return browser;
}
