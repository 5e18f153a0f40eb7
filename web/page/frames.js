// Decides when Python runs a frame, and holds events until it does.

/** @typedef {{type: string} & Record<string, unknown>} GameEvent `type` is pygame's name for it */

/** @type {GameEvent[]} */
let events = [];
/** @type {(() => boolean) | null} Returns false once the program has ended. */
let runFrame = null;
let frameTime = 0;
let inFrame = false;
let resting = false;
let scheduled = false;

/** @param {() => boolean} frame */
export function startFrames(frame) {
  runFrame = frame;
  schedule();
}

/** Queue an event for the next animation frame. @param {GameEvent} event */
export function post(event) {
  events.push(event);
  schedule();
}

/**
 * Have the game handle an event before this returns: while the player's gesture still allows a
 * keyboard or a share sheet to open, or before a closing page is gone.
 * @param {GameEvent} event
 */
export function postNow(event) {
  events.push(event);
  if (!inFrame) step(performance.now());
}

export function beginFrame() {
  frameTime ||= performance.now(); // the first frame runs as part of start-up
  const frame = [frameTime / 1000, events];
  events = [];
  return frame;
}

/** @param {boolean} isResting */
export function setResting(isResting) {
  resting = isResting;
}

/** @param {number} time */
function step(time) {
  if (!runFrame) return;
  frameTime = Math.max(frameTime, time); // an animation frame's stamp may precede postNow's
  inFrame = true;
  if (!runFrame()) runFrame = null;
  inFrame = false;
  if (!resting || events.length) schedule();
}

/** Ask for one more frame, even while the game rests. */
export function schedule() {
  if (scheduled || !runFrame) return;
  scheduled = true;
  requestAnimationFrame((time) => {
    scheduled = false;
    step(time);
  });
}
