import { post } from "page/frames.js";

// SDL's number for each button of the web's standard layout. The triggers, -1, are axes in SDL.
const SDL_BUTTONS = [0, 1, 2, 3, 9, 10, -1, -1, 4, 6, 7, 8, 11, 12, 13, 14, 5];
const AXIS_STEPS = 64; // coarse enough that a stick at rest does not wake the game
const POLL_MILLISECONDS = 50;

/** @type {Map<string, number>} */
const lastValues = new Map();
/** @type {Set<number>} */
const connected = new Set();
let poller = 0;

/** @type {(control: string, value: number) => boolean} */
function hasChanged(control, value) {
  const changed = (lastValues.get(control) ?? 0) !== value;
  lastValues.set(control, value);
  return changed;
}

/** @type {(index: number, pad: Pick<Gamepad, "buttons" | "axes">) => void} */
function postChanges(index, { buttons, axes }) {
  SDL_BUTTONS.forEach((button, position) => {
    const pressed = buttons[position]?.pressed ?? false;
    if (button >= 0 && hasChanged(`${index} button ${button}`, Number(pressed))) {
      post({ type: pressed ? "CONTROLLERBUTTONDOWN" : "CONTROLLERBUTTONUP", button });
    }
  });
  for (const axis of [0, 1, 2, 3]) {
    const value = Math.round((Math.round((axes[axis] ?? 0) * AXIS_STEPS) / AXIS_STEPS) * 32767);
    if (hasChanged(`${index} axis ${axis}`, value)) {
      post({ type: "CONTROLLERAXISMOTION", axis, value });
    }
  }
}

/** Browsers send no events for a gamepad's controls. */
export function pollGamepads() {
  if (!connected.size || document.hidden) return;
  for (const pad of navigator.getGamepads()) if (pad) postChanges(pad.index, pad);
}

export function watchGamepads() {
  addEventListener("gamepadconnected", ({ gamepad }) => {
    connected.add(gamepad.index);
    poller ||= setInterval(pollGamepads, POLL_MILLISECONDS); // for when no frames run
  });
  addEventListener("gamepaddisconnected", ({ gamepad }) => {
    postChanges(gamepad.index, { buttons: [], axes: [] });
    connected.delete(gamepad.index);
    if (connected.size) return;
    clearInterval(poller);
    poller = 0;
  });
}
