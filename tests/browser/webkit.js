// WebKitGTK on a screen of its own, driven by WebDriver. It goes away with the test.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** @typedef {import("./browser.js").Test} Test */

/** The driver cannot choose a port and say which. */
async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/**
 * Starts the driver, and returns its address once it answers.
 * @param {Test} test
 */
async function startDriver(test) {
  const home = mkdtempSync(join(tmpdir(), "searchlab-"));
  /** @type {import("node:child_process").ChildProcess[]} */
  const started = [];
  test.after(async () => {
    for (const child of started.reverse().filter(({ pid, exitCode, signalCode }) => pid && (exitCode ?? signalCode) === null)) {
      process.kill(-Number(child.pid));
      await once(child, "exit");
    }
    rmSync(home, { recursive: true, maxRetries: 5 });
  });
  /** @type {(program: string, flags: string[], env: NodeJS.ProcessEnv) => Promise<import("node:stream").Readable>} */
  async function start(program, flags, env) {
    const child = spawn(program, flags, { env, stdio: ["ignore", "pipe", "ignore"], detached: true });
    started.push(child);
    await once(child, "spawn");
    return child.stdout;
  }

  const env = { PATH: process.env.PATH, HOME: home };
  const [display] = await once(await start("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x1024x24"], env), "data");
  const port = await freePort();
  const screen = { DISPLAY: `:${String(display).trim()}`, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  (await start("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], { ...env, ...screen })).resume();
  const address = `http://127.0.0.1:${port}`;
  while (!(await fetch(`${address}/status`).catch(() => false))) await sleep(50, null, { signal: test.signal });
  return address;
}

/** @param {Test} test */
export async function openWebKit(test) {
  const driver = await startDriver(test);
  /** @type {(path: string, body: object) => Promise<any>} */
  async function post(path, body) {
    const response = await fetch(`${driver}/session${path}`, { method: "POST", body: JSON.stringify(body), signal: test.signal });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${value?.error}: ${value?.message}`);
    return value;
  }
  const { sessionId } = await post("", { capabilities: {} });
  /** @type {(command: string, body?: object) => Promise<any>} */
  const send = (command, body = {}) => post(`/${sessionId}/${command}`, body);
  /** @param {string} selector */
  const find = async (selector) => Object.values(await send("element", { using: "css selector", value: selector }))[0];
  /** @type {(script: string, ...values: unknown[]) => Promise<any>} */
  const run = (script, ...args) => send("execute/sync", { script, args });

  return {
    run,
    /** @param {URL} address */
    goto: (address) => send("url", { url: address.href }),
    /** @param {string} selector */
    click: async (selector) => send(`element/${await find(selector)}/click`),
    /** @param {string} keys */
    type(keys) {
      const actions = [...keys].flatMap((value) => [{ type: "keyDown", value }, { type: "keyUp", value }]);
      return send("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    /**
     * Waits for a part of the page to say this, and returns the match.
     * @type {(id: string, pattern: RegExp) => Promise<RegExpMatchArray>}
     */
    async says(id, pattern) {
      for (;;) {
        const text = await run("return document.getElementById(arguments[0]).textContent", id);
        const match = text.match(pattern);
        if (match) return match;
        await sleep(50, null, { signal: test.signal }).catch(() => assert.fail(`#${id} says "${text}", not ${pattern}`));
      }
    },
  };
}
