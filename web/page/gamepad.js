import { unlockSound } from "page/audio.js";
import { post, postNow } from "page/frames.js";

// SDL's number for each button of the web's standard layout. The triggers, -1, are axes in SDL.
const STANDARD_BUTTONS = [0, 1, 2, 3, 9, 10, -1, -1, 4, 6, 7, 8, 11, 12, 13, 14, 5];
// Other pads agree on little: face buttons come first, then shoulders, and Start is 7 or 9.
const OTHER_BUTTONS = [0, 1, 0, 1, 9, 10, -1, 6, -1, 6];
// SDL's D-pad buttons for the eight positions of a hat, which run from -1 to 1, clockwise from up.
const HAT_BUTTONS = [[11], [11, 14], [14], [14, 12], [12], [12, 13], [13], [13, 11]];
const AXIS_STEPS = 64; // coarse enough that a stick at rest does not wake the game
const POLL_MILLISECONDS = 50;

/**
 * @typedef {object} Pad
 * @property {Set<number>} pressed by SDL's numbers
 * @property {number[]} leans as last posted: x and y of one stick, then of another
 * @property {Set<number>} centred the axes that rest in the middle; a trigger rests at -1
 * @property {number} hat the axis that rests beyond 1, or -1
 */

/** @type {Map<number, Pad>} */
const pads = new Map();
let poller = 0;

/**
 * Without the standard mapping, the first two axes that rest in the middle are a stick and the
 * last two are the D-pad or another stick.
 * @type {(pad: Pad, axes: readonly number[]) => number[]}
 */
function guessSticks(pad, axes) {
  axes.forEach((value, axis) => {
    if (value > 1.1) pad.hat = axis;
    if (Math.abs(value) < 0.01) pad.centred.add(axis); // it may have been held at first
  });
  const leans = axes.filter((_, axis) => pad.centred.has(axis));
  return leans.length < 4 ? leans.slice(0, 2) : [...leans.slice(0, 2), ...leans.slice(-2)];
}

/** @type {(index: number, pad: Pad, leans: number[]) => void} */
function postLeans(index, pad, leans) {
  leans.forEach((lean, place) => {
    const value = Math.round((Math.round(lean * AXIS_STEPS) / AXIS_STEPS) * 32767);
    if (value === (pad.leans[place] ?? 0)) return;
    pad.leans[place] = value;
    // Each stick counts as a device, so that one that is stuck cannot overrule the other.
    const instance_id = 2 * index + (place >> 1);
    post({ type: "CONTROLLERAXISMOTION", instance_id, axis: place % 2, value });
  });
}

/** @type {(index: number, pad: Pad, pressed: Set<number>) => void} */
function postButtons(index, pad, pressed) {
  for (const button of new Set([...pad.pressed, ...pressed])) {
    const isDown = pressed.has(button);
    if (button < 0 || isDown === pad.pressed.has(button)) continue;
    if (isDown) unlockSound();
    const type = isDown ? "CONTROLLERBUTTONDOWN" : "CONTROLLERBUTTONUP";
    post({ type, instance_id: 2 * index, button });
  }
  pad.pressed = pressed;
}

/** @param {Gamepad} gamepad */
function poll({ index, mapping, buttons, axes }) {
  const pad = pads.get(index);
  if (!pad) return;
  const isStandard = mapping === "standard";
  postLeans(index, pad, isStandard ? axes.slice(0, 2) : guessSticks(pad, axes));
  const numbers = isStandard ? STANDARD_BUTTONS : OTHER_BUTTONS;
  const pressed = numbers.filter((_, position) => buttons[position]?.pressed);
  const hat = HAT_BUTTONS[Math.round((axes[pad.hat] + 1) * 3.5)] ?? [];
  postButtons(index, pad, new Set([...pressed, ...hat]));
}

/** Browsers send no events for a gamepad's controls. */
export function pollGamepads() {
  if (!pads.size || document.hidden) return;
  for (const gamepad of navigator.getGamepads()) if (gamepad) poll(gamepad);
}

export function watchGamepads() {
  addEventListener("gamepadconnected", ({ gamepad: { index, axes } }) => {
    const centred = new Set([...axes.keys()].filter((axis) => Math.abs(axes[axis]) < 0.5));
    pads.set(index, { pressed: new Set(), leans: [], centred, hat: -1 });
    poller ||= setInterval(pollGamepads, POLL_MILLISECONDS); // for when no frames run
  });
  addEventListener("gamepaddisconnected", ({ gamepad: { index } }) => {
    const pad = pads.get(index);
    if (pad) postLeans(index, pad, [0, 0, 0, 0]);
    pads.delete(index);
    postNow({ type: "WINDOWFOCUSLOST" }); // a flat battery must not cost a ball
    if (pads.size) return;
    clearInterval(poller);
    poller = 0;
  });
}
