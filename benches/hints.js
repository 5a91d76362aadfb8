// The first hint on every board, in Chromium: from the static site's module, and from `searchlab serve`.
// SEARCHLAB=BINARY node benches/hints.js BOARDS MODULE.wasm

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { binary, lab, launch } from "../tests/browser/browser.js";
import { ARCHIVE, published, served } from "../tests/browser/hosts.js";

const MOST_MILLISECONDS = 3000;

/**
 * Runs in the page: plays the day, asks for a hint, and returns its time and the line that it begins.
 * @param {number} index
 */
async function firstHint(index) {
  const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
  /** @type {(button: string, watched: string, isDone: (text: string) => boolean) => Promise<void>} */
  const press = (button, watched, isDone) =>
    new Promise((done) => {
      new MutationObserver((_, observer) => {
        if (isDone(element(watched).textContent)) done(observer.disconnect());
      }).observe(element(watched), { childList: true });
      element(button).click();
    });
  const day = /** @type {HTMLSelectElement} */ (element("day")).options[index];
  day.selected = true;
  await press("play-day", "caption", (text) => text === day.text);
  const began = performance.now();
  await press("hint", "message", (text) => !["", "Thinking…"].includes(text));
  const milliseconds = performance.now() - began;
  /** @type {{moves: string[], shortest: boolean}} */
  const { moves, shortest } = Reflect.get(globalThis, "latestWin");
  return { board: day.value, said: element("message").textContent, milliseconds, moves, shortest };
}

/** Runs in the page, and keeps the solver's latest answer from either source. */
function overhear() {
  /** @param {{win?: object}} reply */
  const note = (reply) => (reply.win && Object.assign(globalThis, { latestWin: reply.win }), reply);
  const { json } = Response.prototype;
  Response.prototype.json = function () {
    return json.call(this).then(note);
  };
  globalThis.Worker = class extends Worker {
    /** @param {string | URL} script */
    constructor(script) {
      super(script);
      this.addEventListener("message", ({ data }) => note(data.reply));
    }
  };
}

const [boards, module] = process.argv.slice(2).map((path) => resolve(path));
assert.ok(module, "usage: SEARCHLAB=BINARY node benches/hints.js BOARDS MODULE.wasm");
/** @type {Function[]} */
const endings = [];
const scope = { after: (/** @type {Function | undefined} */ end) => void (end && endings.unshift(end)) };
try {
  const cwd = lab(scope, {}, [["daily", "import", boards, ...ARCHIVE]]);
  const browser = await launch(scope);
  for (const [name, { address }] of Object.entries({ module: await published(scope, cwd, module), serve: await served(scope, cwd) })) {
    const page = await browser.newPage();
    await page.addInitScript(overhear);
    await page.goto(new URL("tic-tac-go.html", address).href);
    await page.getByRole("img").waitFor();
    const hints = [];
    for (let index = 0, days = await page.locator("#day option").count(); index < days; index++) {
      hints.push(await page.evaluate(firstHint, index));
    }
    for (const { board, said, moves } of hints) {
      assert.ok(said.startsWith(`Hint: ${moves[0]}`), said);
      execFileSync(binary(), ["verify", "-", moves.join("")], { input: board });
    }
    const times = hints.map((hint) => hint.milliseconds).sort((one, other) => one - other);
    const [median, slowest] = [times[times.length >> 1], Math.max(...times)];
    const proven = hints.filter((hint) => hint.shortest).length;
    console.log(`${name}: ${hints.length} replay, ${proven} proven shortest; median ${median.toFixed(1)} ms, slowest ${slowest.toFixed(0)} ms`);
    if (slowest > MOST_MILLISECONDS) process.exitCode = 1;
    await page.close();
  }
} finally {
  for (const end of endings) await end();
}
