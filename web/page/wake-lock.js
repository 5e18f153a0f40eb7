// A gamepad's input does not keep a phone's screen awake.

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

// Where a frame's host forbids it, Chrome answers with an error in the console.
const policy = /** @type {{featurePolicy?: {allowsFeature(name: string): boolean}}} */ (document);
const isAllowed = policy.featurePolicy?.allowsFeature("screen-wake-lock") ?? true;

/** @param {boolean} isWanted */
export function keepAwake(isWanted) {
  if (isWanted && isAllowed) {
    // Without HTTPS or on a low battery, the screen keeps its own timer.
    lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
    return;
  }
  lock?.then((sentinel) => sentinel?.release());
  lock = undefined;
}

export function watchWakeLock() {
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || !lock) return;
    lock = undefined; // hiding the page released it
    keepAwake(true);
  });
}
