// What only the static site has: the module, its workers, and a second browser.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { binary, lab } from "./browser.js";
import { published } from "./hosts.js";
import { MODULE, archive, paste, says, sitDown, type } from "./player.js";

const module = MODULE ?? assert.fail("set GAMES_MODULE, or use `cargo test`");

test("the module is under 1 MB gzipped", () => {
  const { length } = gzipSync(readFileSync(module));
  assert.ok(length < 1_000_000, `${length} bytes`);
});

test("a move does not wait for a long solve, and ends its worker", async (t) => {
  const { page, problems } = await sitDown(t, "ball-sort.html");
  const flags = ["--colours", "24", "--capacity", "10", "--empty", "6", "--count", "1"];
  await page.locator("#domain").selectOption({ label: "One ball" });
  await paste(page, String(execFileSync(binary(), ["generate", "ball-sort", ...flags])));
  await says(page, "caption", "Pasted");
  const ended = await page.evaluate("wire.ended");
  await type(page, "h");
  await says(page, "message", "Thinking");
  await type(page, "1 ArrowRight ArrowLeft Space");
  await says(page, "count", "1 move");
  assert.equal(await page.evaluate("wire.ended"), Number(ended) + 1);
  assert.deepEqual(problems, []);
});

/** Runs in a page beside the games. It asks each for a hint, and reports what they say. */
async function visit() {
  const said = [];
  for (const game of ["tic-tac-go", "ball-sort", "sudoku"]) {
    const frame = document.body.appendChild(Object.assign(document.createElement("iframe"), { src: `${game}.html` }));
    const find = (/** @type {string} */ selector) => frame.contentDocument?.querySelector(selector);
    const moment = () => new Promise((resolve) => setTimeout(resolve, 50));
    while (!find("#board svg")) await moment();
    find("#hint")?.dispatchEvent(new Event("click"));
    while (/^(Thinking…)?$/.test(find("#message")?.textContent ?? "")) await moment();
    said.push(find("#message")?.textContent);
  }
  await fetch(`said?${encodeURIComponent(said.join("\n"))}`);
}

test("the games start and give hints in Firefox", { timeout: 120_000 }, async (t) => {
  const cwd = archive(t);
  const { address, server } = await published(t, cwd, module);
  writeFileSync(`${cwd}/public/visit.html`, `<!DOCTYPE html><meta charset="utf-8"><body><script>(${visit})()</script>`);
  const said = new Promise((resolve) => server.on("request", ({ url = "" }) => url.includes("said?") && resolve(url.split("?")[1])));
  /** @type {(() => unknown)[]} */
  const removals = [];
  // With our host for its proxy and no names, Firefox's own services reach nothing else.
  const proxy = ["http", "ssl"].flatMap((kind) => [[`proxy.${kind}`, address.hostname], [`proxy.${kind}_port`, Number(address.port)]]);
  const network = [...proxy, ["proxy.type", 1], ["proxy.failover_direct", false], ["proxy.allow_bypass", false], ["dns.disabled", true]];
  const settings = { "user.js": network.map(([name, value]) => `user_pref("network.${name}", ${JSON.stringify(value)});\n`).join("") };
  const profile = lab({ after: (remove) => void removals.push(/** @type {() => unknown} */ (remove)) }, settings, []);
  const flags = ["--headless", "--no-remote", "--profile", profile, new URL("visit.html", address).href];
  const firefox = spawn(process.env.FIREFOX ?? "firefox-esr", flags, { env: { ...process.env, HOME: profile }, stdio: "ignore", detached: true });
  await once(firefox, "spawn");
  t.after(async () => {
    process.kill(-Number(firefox.pid), "SIGKILL");
    await once(firefox, "exit");
    for (const remove of removals) remove();
  });
  assert.match(decodeURIComponent(await said), /^Hint: .*\nHint: .*\nHint: .*$/);
});
