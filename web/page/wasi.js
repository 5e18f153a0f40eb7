const SUCCESS = 0;
const BAD_DESCRIPTOR = 8;
const NOT_IMPLEMENTED = 52;
const CHARACTER_DEVICE = 2;
const STDERR = 2;

/**
 * The system calls that CPython makes when it has clocks, output and no files.
 * @param {() => ArrayBuffer} memory
 * @param {(text: string, isError: boolean) => void} write
 */
export function systemCalls(memory, write) {
  const view = () => new DataView(memory());
  const decoder = new TextDecoder();

  /** @type {(size: number, typeOffset: number) => (descriptor: number, stat: number) => number} */
  const describeStream = (size, typeOffset) => (descriptor, stat) => {
    if (descriptor > STDERR) return BAD_DESCRIPTOR;
    new Uint8Array(memory(), stat, size).fill(0)[typeOffset] = CHARACTER_DEVICE;
    return SUCCESS;
  };

  /** @type {Record<string | symbol, (...args: number[]) => number>} */
  const calls = {
    fd_write(descriptor, vectors, count, written) {
      let total = 0;
      for (let vector = vectors; vector < vectors + count * 8; vector += 8) {
        const length = view().getUint32(vector + 4, true);
        const bytes = new Uint8Array(memory(), view().getUint32(vector, true), length);
        write(decoder.decode(bytes, { stream: true }), descriptor === STDERR);
        total += length;
      }
      view().setUint32(written, total, true);
      return SUCCESS;
    },
    clock_time_get(clock, _precision, result) {
      const milliseconds = clock === 0 ? Date.now() : performance.now();
      view().setBigUint64(result, BigInt(Math.round(milliseconds * 1e6)), true);
      return SUCCESS;
    },
    random_get(start, length) {
      crypto.getRandomValues(new Uint8Array(memory(), start, length));
      return SUCCESS;
    },
    environ_sizes_get(count, size) {
      view().setUint32(count, 0, true);
      view().setUint32(size, 0, true);
      return SUCCESS;
    },
    fd_fdstat_get: describeStream(24, 0),
    fd_filestat_get: describeStream(64, 16),
    fd_prestat_get: () => BAD_DESCRIPTOR,
    proc_exit(status) {
      throw new Error(`Python exited with status ${status}`);
    },
  };
  return new Proxy(calls, { get: (_, name) => calls[name] ?? (() => NOT_IMPLEMENTED) });
}
