import { canvas, element, isTouchScreen } from "page/elements.js";
import { postNow } from "page/frames.js";

// willReadFrequently keeps the canvas off the GPU. There, each putImageData stalls WebKit.
const context = /** @type {CanvasRenderingContext2D} */ (
  canvas.getContext("2d", { alpha: false, willReadFrequently: true })
);
let lastMeasured = "";

/** @type {(pixels: ImageData, x: number, y: number) => void} */
export const present = (pixels, x, y) => context.putImageData(pixels, x, y);

function measure() {
  const { width, height } = canvas.getBoundingClientRect();
  const style = getComputedStyle(element("safe-area", HTMLElement));
  const insets = [style.paddingLeft, style.paddingTop, style.paddingRight, style.paddingBottom];
  const ratio = devicePixelRatio;
  return { width, height, ratio, insets: insets.map(Number.parseFloat), touch: isTouchScreen() };
}

export const screenServices = {
  measureViewport() {
    const viewport = measure();
    lastMeasured = JSON.stringify(viewport);
    return viewport;
  },
  /** @type {(width: number, height: number) => void} */
  resizeCanvas(width, height) {
    Object.assign(canvas, { width, height });
  },
  toggleFullscreen() {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
    change.catch(() => {}); // a gamepad's press is no gesture, so the browser may refuse
  },
};

export function watchScreen() {
  const redraw = () => postNow({ type: "WINDOWSIZECHANGED" });
  const redrawIfChanged = () => JSON.stringify(measure()) !== lastMeasured && redraw();
  // Moving to another monitor can change the pixel ratio and nothing else.
  const watchRatio = () => {
    const current = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    current.addEventListener("change", watchRatio, { once: true });
    redrawIfChanged();
  };
  watchRatio();
  new ResizeObserver(redrawIfChanged).observe(canvas);
  // Half a turn changes no size, but moves the notch.
  screen.orientation?.addEventListener("change", () => {
    postNow({ type: "SCREEN_TURNED" });
    redrawIfChanged();
  });
  canvas.addEventListener("contextrestored", redraw); // a phone may drop a hidden page's pixels
}
