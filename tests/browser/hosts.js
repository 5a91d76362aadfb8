// The two ways to the games: `searchlab serve`, and the static site on a host that knows nothing of it.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { binary } from "./browser.js";

/**
 * @typedef {Pick<import("./browser.js").Test, "after">} Test
 * @typedef {{address: URL, stop: () => Promise<unknown>}} Host
 */

export const ARCHIVE = ["--archive", "archive.sqlite"];

const SUB_PATH = "/some body/puzzles/";
/** A plain host need not know WebAssembly. @type {Record<string, string | undefined>} */
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };

/** @type {(test: Test, cwd: string) => Promise<Host>} */
export async function served(test, cwd) {
  const server = spawn(binary(), ["serve", "--port", "0", ...ARCHIVE], { cwd });
  test.after(() => server.kill());
  const [line] = await once(server.stdout, "data");
  return { address: new URL(String(line).split(" ")[1]), stop: () => (server.kill(), once(server, "exit")) };
}

/** @type {(test: Test, cwd: string, module: string) => Promise<Host & {server: import("node:http").Server}>} */
export async function published(test, cwd, module) {
  execFileSync(binary(), ["site", "--out", "public", "--games", module, ...ARCHIVE], { cwd });
  const server = createServer(async (request, response) => {
    const path = decodeURI(new URL(request.url ?? "", "http://host").pathname);
    const file = join(cwd, "public", path.slice(SUB_PATH.length));
    const body = path.startsWith(SUB_PATH) && (await readFile(file).catch(() => false));
    response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" });
    response.end(body || "");
  });
  const stop = async () => server.close().closeAllConnections();
  test.after(stop);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { address: new URL(SUB_PATH, `http://127.0.0.1:${port}`), stop, server };
}
