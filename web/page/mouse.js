// Where the mouse is, locked or not, and whether it shows.

import { canvas } from "page/elements.js";
import { postNow } from "page/frames.js";

const RETRY_MILLISECONDS = 400;

// Places are shares of the canvas, whose pixels may change under a mouse that stands still.
/** @type {number[] | null} Left, top, width and height, while the game wants a lock. */
let area = null;
let place = [0, 0];

/** @param {number[]} shares */
const toPixel = ([x, y]) => [Math.floor(x * canvas.width), Math.floor(y * canvas.height)];

export const isLocked = () => document.pointerLockElement === canvas;

/** As shares of its width and height. @param {MouseEvent} event */
export function placeOnCanvas({ clientX, clientY }) {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return [(clientX - left) / width, (clientY - top) / height];
}

/** @param {MouseEvent} event */
export const pixelOnCanvas = (event) => toPixel(placeOnCanvas(event));

/** The mouse's pixel after this event. @param {MouseEvent} event */
export function followMouse(event) {
  place = area && isLocked() ? moveWithin(area, event) : placeOnCanvas(event);
  return toPixel(place);
}

/** @type {(area: number[], event: MouseEvent) => number[]} */
function moveWithin(area, { movementX, movementY }) {
  return [movementX / canvas.clientWidth, movementY / canvas.clientHeight].map((moved, axis) =>
    Math.max(area[axis], Math.min(area[axis] + area[axis + 2], place[axis] + moved)),
  );
}

/** The browser grants this only in a gesture, so each click asks again. */
export async function lockIfWanted() {
  try {
    if (area && !isLocked()) await canvas.requestPointerLock();
  } catch {
    // Chrome refuses for a second after Escape, and a gesture lasts longer than that.
    if (navigator.userActivation?.isActive) setTimeout(lockIfWanted, RETRY_MILLISECONDS);
  }
}

/** @type {(isHidden: boolean, lockedTo: number[] | null) => void} */
export function setMouse(isHidden, lockedTo) {
  canvas.style.cursor = isHidden ? "none" : "";
  area = lockedTo?.map((pixels, n) => pixels / (n % 2 ? canvas.height : canvas.width)) ?? null;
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
