// What only the static site has: the module, its workers, and other browsers.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { PLAIN_HOST, binary, lab } from "./browser.js";
import { open } from "./page.js";
import { ARCHIVE, published } from "./hosts.js";
import { MODULE, archive, button, paste, says, sitDown, type } from "./player.js";
import { openWebKit } from "./webkit.js";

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

test("the records are copied on a plain http host", async (t) => {
  const { address } = await published(t, archive(t), module);
  address.hostname = PLAIN_HOST;
  const { page, problems } = await open(t, new URL("sudoku.html", address));
  assert.equal(await page.evaluate("isSecureContext"), false);
  await button(page, "Copy records").click();
  await says(page, "records-note", "Copied.");
  await page.getByRole("link", { name: "Ball Sort" }).click();
  await page.getByText("Paste one").click();
  await page.locator("#text").press("ControlOrMeta+v");
  assert.match(await page.locator("#text").inputValue(), /^Level\tSolves\t.*\nNormal\t0\t/);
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

test("the games are played, kept and replayed in WebKit", { timeout: 240_000 }, async (t) => {
  const cwd = archive(t);
  execFileSync(binary(), ["daily", "solve", ...ARCHIVE], { cwd, stdio: "pipe" });
  const { address } = await published(t, cwd, module);
  const webkit = await openWebKit(t);

  await webkit.goto(new URL("tic-tac-go.html?day=20260530", address));
  await webkit.says("caption", /Corner/);
  // Here the clock is the real one, and a slow machine would look like a player who has left.
  await webkit.run(`localStorage.setItem("searchlab.autoplay", '{"format": 1, "value": false}')`);
  await webkit.type("s");
  await webkit.says("count", /^1 move/);
  await webkit.goto(new URL("tic-tac-go.html", address));
  await webkit.says("message", /This is where you left off/);
  await webkit.type("sd");
  await webkit.says("shortest", /Shortest: 3 moves/);

  await webkit.goto(new URL("ball-sort.html", address));
  await webkit.says("caption", /^Easy/);
  await webkit.click("#sounds");
  await webkit.type(" 5");
  await webkit.says("count", /^1 move/);
  assert.equal(await webkit.run("return document.getElementById('sounds').checked"), false);

  await webkit.goto(new URL("sudoku.html", address));
  await webkit.says("caption", /^Normal/);
  await webkit.click("#hint");
  const [, digit] = await webkit.says("message", /^Hint: .* (\d)\.$/);
  await webkit.click(`[data-key="${digit}"]`);
  await webkit.says("count", /1 move · 1 hint · strikes 0/);
  await webkit.click("#copy");
  await webkit.says("records-note", /^Copied/);

  await webkit.goto(new URL("20260530.html", address));
  await webkit.click("#solution summary");
  await webkit.click("#play");
  await webkit.says("status", /Solved in 3/);
});
