// Where the mouse is: also once it has left the page, and while it is locked.

import { canvas } from "page/elements.js";
import { postNow } from "page/frames.js";

/** @type {number[] | null} Left, top, width and height in pixels, while the game wants a lock. */
let area = null;
let place = [0, 0];
let lastStep = [0, 0];

export const isLocked = () => document.pointerLockElement === canvas;

/** As shares of its width and height. @param {MouseEvent} event */
export function placeOnCanvas({ clientX, clientY }) {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return [(clientX - left) / width, (clientY - top) / height];
}

/** @param {MouseEvent} event */
export function pixelOnCanvas(event) {
  const [x, y] = placeOnCanvas(event);
  return [Math.floor(x * canvas.width), Math.floor(y * canvas.height)];
}

/** The mouse's pixel after this event. @param {MouseEvent} event */
export function followMouse(event) {
  const before = place;
  place = area && isLocked() ? moveWithin(area, event) : pixelOnCanvas(event);
  const step = place.map((value, axis) => value - before[axis]);
  if (step.some(Boolean)) lastStep = step;
  return place;
}

/** @type {(area: number[], event: MouseEvent) => number[]} */
function moveWithin(area, { movementX, movementY }) {
  const density = canvas.width / canvas.clientWidth;
  return [movementX, movementY].map((moved, axis) =>
    Math.max(area[axis], Math.min(area[axis] + area[axis + 2], place[axis] + moved * density)),
  );
}

/**
 * No move follows this event, and it may name the last place inside. The mouse then went on as it
 * was going, to the edge.
 * @param {MouseEvent} event
 */
export function placeOfLeaving(event) {
  const start = followMouse(event);
  const size = [canvas.width, canvas.height];
  const stepsToEdge = lastStep.map((step, axis) =>
    step ? ((step > 0 ? size[axis] : 0) - start[axis]) / step : Infinity,
  );
  const steps = Math.min(...stepsToEdge);
  if (steps <= 0 || steps === Infinity) return start;
  return start.map((value, axis) => Math.round(value + steps * lastStep[axis]));
}

/** The browser grants this only in a gesture, so each click asks again. */
export async function lockIfWanted() {
  try {
    if (area && !isLocked()) await canvas.requestPointerLock();
  } catch {
    // The mouse steers unlocked until then.
  }
}

/** @type {(isHidden: boolean, lockedTo: number[] | null) => void} */
export function setMouse(isHidden, lockedTo) {
  canvas.style.cursor = isHidden ? "none" : "";
  area = lockedTo;
  if (!area && isLocked()) document.exitPointerLock();
  lockIfWanted();
}

export function watchLock() {
  document.addEventListener("pointerlockchange", () => {
    if (isLocked() && !area) document.exitPointerLock(); // granted too late
    // Escape ends a lock, and the page never hears the key.
    if (!isLocked() && area) postNow({ type: "WINDOWFOCUSLOST" });
  });
}
