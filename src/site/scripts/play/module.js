// The games' calls without a server. Each call has a worker to itself, so none waits for another, and a call that is
// abandoned ends with its worker.

/** A module's memory never shrinks, so a worker that has grown beyond this is not used again. */
const MOST_BYTES = 64 << 20;
const MOST_IDLE = 2;

/** @type {Worker[]} */
const idle = [];
/** @type {Promise<{module: WebAssembly.Module, script: string}> | undefined} */
let loading;

/** @param {string | URL} address */
async function download(address) {
  const response = await fetch(address, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${response.url} gives status ${response.status}`);
  return response.arrayBuffer();
}

/**
 * Both files are kept, so that a game goes on without the network, whatever types the host gives them.
 * @param {string} address
 */
async function load(address) {
  try {
    const [bytes, text] = await Promise.all([address, new URL("worker.js", import.meta.url)].map(download));
    const script = URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
    return { module: await WebAssembly.compile(bytes), script };
  } catch (cause) {
    loading = undefined;
    throw new Error(`The game could not be loaded: ${/** @type {Error} */ (cause).message}.`, { cause });
  }
}

function today() {
  const now = new Date();
  return now.getFullYear() * 10_000 + (now.getMonth() + 1) * 100 + now.getDate();
}

/**
 * @param {string} address
 * @param {{game: string, action: string, body: object}} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function askModule(address, request, signal) {
  const { module, script } = await (loading ??= load(address));
  signal?.throwIfAborted();
  const worker = idle.pop() ?? new Worker(script);
  if (!idle.length) idle.push(new Worker(script));
  const settled = new AbortController();
  let isReusable = false;
  try {
    return await new Promise((resolve, reject) => {
      signal?.addEventListener("abort", () => reject(signal.reason), { signal: settled.signal });
      worker.onerror = ({ message }) => reject(new Error(`The solver failed (${message ?? "it could not start"}). Your game is as it was.`));
      worker.onmessage = ({ data }) => {
        isReusable = data.bytes <= MOST_BYTES;
        resolve(data.reply);
      };
      worker.postMessage({ module, request: { ...request, today: today() } });
    });
  } finally {
    settled.abort();
    if (isReusable && idle.length < MOST_IDLE) idle.push(worker);
    else worker.terminate();
  }
}
