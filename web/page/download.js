const STALL_SECONDS = 12;

/**
 * Fetch one of our gzip files as a `body` of inflated bytes, which fails unless the whole file
 * arrives. `failure` then says why: a browser rewords an error that passes through a Response.
 * @param {import("./elements.js").Download} file
 * @param {RequestCache} cache
 * @param {(bytes: number) => void} onProgress
 * @returns {{body: ReadableStream<Uint8Array>, failure?: Error}}
 */
export function download(file, cache, onProgress) {
  const request = new AbortController();
  const chunks = inflatedChunks(file, { cache, signal: request.signal });
  const body = new ReadableStream({
    async pull(stream) {
      const stall = setTimeout(() => request.abort(), STALL_SECONDS * 1000);
      try {
        const { done, value } = await chunks.next();
        if (done) return stream.close();
        onProgress(value.length);
        stream.enqueue(value);
      } catch (error) {
        let cause = "was cut short or damaged on the way";
        if (error instanceof Refusal) cause = error.message;
        if (request.signal.aborted) cause = `stalled: nothing arrived for ${STALL_SECONDS} seconds`;
        result.failure = new Error(`${file.name} ${cause}.`);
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

class Refusal extends Error {}

/** @param {number} status itch.io answers 403 for a file that it does not have */
function describeStatus(status) {
  if ([403, 404, 410].includes(status)) return `is missing (HTTP ${status})`;
  if (status >= 500 || status === 429) {
    return `is unavailable: the server is busy or down (HTTP ${status}). Try again later`;
  }
  return `was refused by the server (HTTP ${status})`;
}

/**
 * @param {import("./elements.js").Download} file
 * @param {RequestInit} options
 */
async function* inflatedChunks(file, options) {
  const response = await fetch(file.url, options).catch(() => {
    throw new Refusal("could not be reached. Check the connection");
  });
  if (!response.ok || !response.body) throw new Refusal(describeStatus(response.status));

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
