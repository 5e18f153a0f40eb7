// Runs before the page's own script, and records what the benchmark needs to know.
{
  const probe = { frames: [], presents: 0, memory: null };
  window.probe = probe;

  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...args) => {
    const { exports } = await instantiate(...args);
    probe.memory = exports.memory;
    const frame = () => {
      const start = performance.now();
      const status = exports.frame();
      probe.frames?.push([start, performance.now() - start]);
      return status;
    };
    return { exports: { ...exports, frame } };
  };

  const context = CanvasRenderingContext2D.prototype;
  const putImageData = context.putImageData;
  context.putImageData = function (...args) {
    probe.presents++;
    putImageData.apply(this, args);
  };

  /** The start and duration of every frame in the next `seconds`, in milliseconds. */
  probe.record = async (seconds) => {
    probe.frames = [];
    await new Promise((wake) => setTimeout(wake, seconds * 1000));
    return probe.frames;
  };

  /** Counts, in `probe.lag`, the frames from a finger's next move until the paddle has moved. */
  probe.watchFinger = () => {
    const count = async () => {
      const [x, frames] = [carom.state().paddle.x, probe.frames.length];
      while (carom.state().paddle.x === x) await new Promise(requestAnimationFrame);
      return probe.frames.length - frames;
    };
    probe.lag = new Promise((resolve) =>
      addEventListener("pointermove", () => resolve(count()), { once: true, capture: true }),
    );
  };
}
