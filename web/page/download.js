import { Problem } from "page/words.js";

/**
 * Fetch one of our gzip files as a `body` of inflated bytes, which fails unless the whole file
 * arrives. `failure` then says why: a browser rewords an error that passes through a Response.
 * @param {import("./elements.js").Download} file
 * @param {RequestCache} cache
 * @param {number} stallSeconds how long it may go without a byte
 * @param {(bytes: number) => void} [onProgress]
 * @returns {{body: ReadableStream<Uint8Array>, failure?: Error}}
 */
export function download(file, cache, stallSeconds, onProgress) {
  const request = new AbortController();
  const chunks = inflatedChunks(file, { cache, signal: request.signal });
  const body = new ReadableStream({
    async pull(stream) {
      const stall = setTimeout(() => request.abort(), stallSeconds * 1000);
      try {
        const { done, value } = await chunks.next();
        if (done) return stream.close();
        onProgress?.(value.length);
        stream.enqueue(value);
      } catch (error) {
        const fields = { file: file.name, seconds: stallSeconds };
        if (request.signal.aborted) result.failure = new Problem("stalled", fields);
        else result.failure = error instanceof Problem ? error : new Problem("damaged", fields);
        throw error;
      } finally {
        clearTimeout(stall);
      }
    },
  });
  /** @type {ReturnType<typeof download>} */
  const result = { body };
  return result;
}

/** @param {number} status itch.io answers 403 for a file that it does not have */
function problemWith(status) {
  if ([403, 404, 410].includes(status)) return "missing";
  return status >= 500 || status === 429 ? "busy" : "refused";
}

/**
 * @param {import("./elements.js").Download} file
 * @param {RequestInit} options
 */
async function* inflatedChunks(file, options) {
  const response = await fetch(file.url, options).catch(() => {
    throw new Problem("unreachable", { file: file.name });
  });
  const { ok, status } = response;
  if (!ok || !response.body) throw new Problem(problemWith(status), { file: file.name, status });

  // Some hosts have the browser inflate a gzip file and some do not; the first byte tells.
  const [sample, body] = response.body.tee();
  const sampler = sample.getReader();
  const isGzip = (await sampler.read()).value?.[0] === 0x1f;
  sampler.cancel().catch(() => {});

  const reader = (isGzip ? body.pipeThrough(new DecompressionStream("gzip")) : body).getReader();
  let received = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    received += chunk.value.length;
    yield chunk.value;
  }
  if (received !== file.size) throw new RangeError("wrong size");
}
