// Watches a page's calls of the rules and the solver, whether a server or a worker answers them.

/**
 * @typedef {import("playwright-core").Page} Page
 * @typedef {{action: string, body: {moves?: string[]}}} Call
 */

/** Runs in the page. `wire.holds` picks the calls that must wait for `release`. */
export function tap() {
  const wire = { calls: /** @type {Call[]} */ ([]), holds: "", held: /** @type {(() => void)[]} */ ([]), ended: 0 };
  Object.assign(globalThis, { wire });
  /** @type {(call: Call, send: () => void) => void} */
  function pass(call, send) {
    wire.calls.push(call);
    if (wire.holds === `${call.action} ${call.body.moves?.length}`) wire.held.push(send);
    else send();
  }
  const [{ fetch }, { postMessage, terminate }] = [globalThis, Worker.prototype];
  globalThis.fetch = async (address, options) => {
    const call = options?.body && { action: String(address).split("/")[2], body: JSON.parse(String(options.body)) };
    if (call) await new Promise((resolve) => pass(call, () => resolve(null)));
    return fetch(address, options);
  };
  Worker.prototype.postMessage = function (/** @type {{request: Call}} */ message) {
    pass(message.request, () => postMessage.call(this, message));
  };
  Worker.prototype.terminate = function () {
    wire.ended++;
    terminate.call(this);
  };
}

/** @type {(page: Page, action: string, moves: number) => Promise<unknown>} */
export const holdBack = (page, action, moves) => page.evaluate(`wire.holds = "${action} ${moves}"`);

/** @param {Page} page */
export const release = (page) => page.evaluate("wire.holds = ''; wire.held.splice(0).forEach((send) => send())");

/** @type {(page: Page, action: string) => Promise<number>} */
export const asked = (page, action) => page.evaluate(`wire.calls.filter((call) => call.action === "${action}").length`);

/**
 * Makes a call as the page would.
 * @type {(page: Page, name: "dealt" | "viewAfter" | "adviceAfter", ...values: unknown[]) => Promise<any>}
 */
export const call = (page, name, ...values) =>
  page.evaluate(`import("./scripts/play/calls.js").then((calls) => calls.${name}(...${JSON.stringify(values)}))`);

/**
 * Lets whatever the page has asked for arrive.
 * @param {Page} page
 */
export async function settle(page) {
  for (let trip = 0; trip < 3; trip++) await call(page, "dealt", "sudoku", { difficulty: "normal", seed: 1 });
}
