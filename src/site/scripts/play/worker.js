// A worker that answers the games' calls from the WebAssembly module. src/play/exports.rs is the other side.

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} searchlab_buffer
 * @property {() => number} searchlab_answer
 */

/** @type {Exports | undefined} */
let solver;

/** @param {MessageEvent<{module: WebAssembly.Module, request: object}>} message */
self.onmessage = ({ data: { module, request } }) => {
  const imports = { page: { milliseconds: () => performance.now() } };
  solver ??= /** @type {Exports} */ (new WebAssembly.Instance(module, imports).exports);
  const { memory, searchlab_buffer, searchlab_answer } = solver;
  /** @param {number} length */
  function buffer(length) {
    // First, since it may grow the memory, which detaches the old one.
    const address = searchlab_buffer(length) >>> 0;
    return new Uint8Array(memory.buffer, address, length);
  }
  const bytes = new TextEncoder().encode(JSON.stringify(request));
  buffer(bytes.length).set(bytes);
  const reply = JSON.parse(new TextDecoder().decode(buffer(searchlab_answer())));
  self.postMessage({ reply, bytes: memory.buffer.byteLength });
};
