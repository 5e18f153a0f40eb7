import { canvas } from "page/elements.js";
import { post, postNow } from "page/frames.js";
import { followMouse, isLocked, lockIfWanted, placeOnCanvas } from "page/mouse.js";

const PIXELS_IN_A_NOTCH = 100;

/**
 * @param {"DOWN" | "MOTION" | "UP"} action
 * @param {PointerEvent} event
 */
function translate(action, event) {
  if (event.pointerType !== "mouse") {
    const [x, y] = placeOnCanvas(event);
    return { type: `FINGER${action}`, finger_id: event.pointerId, x, y };
  }
  const mouse = { pos: followMouse(event), touch: false };
  if (action !== "MOTION") {
    return { type: `MOUSEBUTTON${action}`, button: event.button + 1, ...mouse };
  }
  const buttons = [1, 4, 2].map((bit) => Number((event.buttons & bit) > 0));
  return { type: "MOUSEMOTION", buttons, ...mouse };
}

export function watchPointer() {
  canvas.addEventListener("pointerdown", (event) => {
    canvas.focus({ preventScroll: true }); // takes the keys back from a page around our frame
    post(translate("DOWN", event));
    if (event.isTrusted && !isLocked()) canvas.setPointerCapture(event.pointerId);
    if (event.pointerType === "mouse") lockIfWanted();
  });
  canvas.addEventListener("pointermove", (event) => {
    const isHoveringPen = event.pointerType === "pen" && !event.buttons;
    if (!isHoveringPen) post(translate("MOTION", event));
  });
  // No move comes from outside a frame, but this event says where a flick ended.
  canvas.addEventListener("pointerleave", (event) => {
    if (event.pointerType === "mouse") post(translate("MOTION", event));
  });
  canvas.addEventListener("pointerup", (event) => postNow(translate("UP", event)));
  canvas.addEventListener("pointercancel", () => postNow({ type: "WINDOWFOCUSLOST" }));
  canvas.addEventListener(
    "wheel",
    (event) => {
      const notches = -event.deltaY / (event.deltaMode ? 3 : PIXELS_IN_A_NOTCH);
      post({ type: "MOUSEWHEEL", x: 0, y: Math.sign(notches), precise_y: notches });
    },
    { passive: true },
  );
  // No scrolling, zooming or menu, and no click that follows a tap into a dialog it opened.
  for (const type of ["touchstart", "touchend", "wheel", "contextmenu"]) {
    canvas.addEventListener(type, (event) => event.cancelable && event.preventDefault(), {
      passive: false,
    });
  }
}
