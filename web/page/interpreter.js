import { present } from "page/screen.js";
import { systemCalls } from "page/wasi.js";

/**
 * What Python may call. A service takes JSON values, then any bytes that came with them.
 * It returns bytes, a JSON value or nothing.
 * @typedef {Record<string, (...args: any[]) => unknown>} Services
 */

/**
 * Connect the wasm module to the page. The other side is runtime/c/.
 * @param {WebAssembly.Module} module
 * @param {Services} services
 */
export async function createInterpreter(module, services) {
  const decoder = new TextDecoder();
  const encoder = new TextEncoder();
  const memory = () => wasm.memory.buffer; // a new object whenever memory grows
  /** @type {(start: number, length: number) => string} */
  const text = (start, length) => decoder.decode(new Uint8Array(memory(), start, length));

  /** @type {Uint8Array} */
  let reply;
  /** @type {Record<string, (...args: number[]) => unknown>} */
  const page = {
    call(name, nameLength, json, jsonLength, payload, payloadLength) {
      const args = JSON.parse(text(json, jsonLength));
      if (payload) args.push(memory().slice(payload, payload + payloadLength));
      const result = services[text(name, nameLength)](...args);
      if (result === undefined) return -1;
      reply = result instanceof Uint8Array ? result : encoder.encode(JSON.stringify(result));
      return reply.length;
    },
    copyReply: (destination) => new Uint8Array(memory()).set(reply, destination),
    present(pixels, x, y, width, height) {
      const rgba = new Uint8ClampedArray(memory(), pixels, width * height * 4);
      present(new ImageData(rgba, width), x, y);
    },
  };

  let errorOutput = "";
  let line = "";
  const wasi = systemCalls(memory, (written, isError) => {
    if (isError) {
      errorOutput += written;
      return;
    }
    const lines = (line + written).split("\n");
    line = lines.pop() ?? "";
    for (const complete of lines) console.log(complete);
  });

  const instance = await WebAssembly.instantiate(module, { page, wasi_snapshot_preview1: wasi });
  const wasm = /** @type {{memory: WebAssembly.Memory} & Record<string, () => number>} */ (
    instance.exports
  );
  wasm._initialize();

  /**
   * Call an export of runtime/c/. Returns its truth, or throws Python's traceback.
   * @param {"start" | "frame" | "reportState" | "usePlainBlitters"} name
   */
  return function enterPython(name) {
    let status = -1;
    try {
      status = wasm[name]();
    } catch (trap) {
      errorOutput += String(trap);
    }
    const output = errorOutput.trim();
    errorOutput = "";
    if (status < 0) throw new Error(output);
    if (output) console.warn(output);
    return status > 0;
  };
}
