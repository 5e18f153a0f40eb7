// Draws the lines that the game's font cannot. The other half is game/host/browser.py.

/** @typedef {[words: string, size: number, language: string, isRightToLeft: boolean]} Line */
/** @typedef {{left: number, width: number, above: number, below: number}} Box */

const FAMILIES = '"Noto Sans", "Noto Sans Arabic", system-ui, sans-serif';
const EM = 200; // every line is scaled from this size, as finding fonts anew for each is slow
const MOST_REACH = 2; // ems from the baseline; only a heap of marks goes further
const SLIGHT_NOISE = 8; // of 255. Brave and Safari add less than this to what is read back
const WARM_UP_SIZE = 96; // so large that the canvas need not grow later, and the pixel loop compiles
const UNASSIGNED = ["\u0378", "\u{50000}"]; // Firefox's box is wider for the second kind

/** @type {Map<string, CanvasRenderingContext2D>} */
const contexts = new Map();
/** @type {Intl.Segmenter | undefined} */
let segmenter;
let isReadable = false;

/**
 * A canvas for each language, as a browser may keep the fonts that it first chose for one.
 * @param {string} language
 */
function contextFor(language) {
  let context = contexts.get(language);
  if (!context) {
    const canvas = Object.assign(document.createElement("canvas"), { lang: language });
    context = /** @type {CanvasRenderingContext2D} */ (
      canvas.getContext("2d", { willReadFrequently: true })
    );
    contexts.set(language, context);
  }
  return context;
}

/** @param {Line} line */
function prepare([, , language, isRightToLeft]) {
  return Object.assign(contextFor(language), {
    lang: language,
    font: `bold ${EM}px ${FAMILIES}`,
    direction: isRightToLeft ? "rtl" : "ltr",
    textAlign: "left",
  });
}

/** @type {(line: Line) => Box} */
function measureLine(line) {
  const [words, size] = line;
  const ink = prepare(line).measureText(words);
  /** @param {number} reach */
  const pixels = (reach) => Math.ceil((Math.max(reach, 0) * size) / EM);
  /** @param {number} reach */
  const rows = (reach) => pixels(Math.min(reach, MOST_REACH * EM)) + 1;
  const left = pixels(ink.actualBoundingBoxLeft);
  return {
    left,
    width: left + pixels(Math.max(ink.width, ink.actualBoundingBoxRight)),
    above: rows(ink.actualBoundingBoxAscent),
    below: rows(ink.actualBoundingBoxDescent),
  };
}

/** @type {(line: Line, box: Box, colour: number[]) => Uint8Array} */
function drawLine(line, { left, width, above, below }, [red, green, blue]) {
  const [words, size, language] = line;
  const height = above + below;
  const { canvas } = contextFor(language);
  if (canvas.width < width) canvas.width = width;
  if (canvas.height < height) canvas.height = height;
  const context = prepare(line);
  context.clearRect(0, 0, width, height);
  context.fillStyle = `rgb(${red} ${green} ${blue})`;
  context.setTransform(size / EM, 0, 0, size / EM, left, above);
  context.fillText(words, 0, 0);
  context.resetTransform();
  const { buffer } = context.getImageData(0, 0, width, height).data;
  // A clear pixel takes the ink's colour, or scaling would darken the letters' edges.
  const pixels = new Uint32Array(buffer);
  const clear = red | (green << 8) | (blue << 16);
  for (let index = 0; index < pixels.length; index++) {
    if (pixels[index] >>> 24 < SLIGHT_NOISE) pixels[index] = clear;
  }
  return new Uint8Array(buffer);
}

/** Firefox with resistFingerprinting, and Tor Browser, answer with noise or with white. */
function readsBackTrue() {
  const [side, expected] = [8, [40, 120, 200, 255]];
  const context = contextFor("");
  context.fillStyle = `rgb(${expected.slice(0, 3).join(" ")})`;
  context.fillRect(0, 0, side, side);
  try {
    const { data } = context.getImageData(0, 0, side, side);
    return data.every((value, index) => Math.abs(value - expected[index % 4]) < SLIGHT_NOISE);
  } catch {
    return false; // an extension forbids it
  }
}

/** @param {string} words */
function splitClusters(words) {
  const composed = words.normalize();
  if (!Intl.Segmenter) {
    // Firefox before 125. A joiner or Devanagari's virama holds on to the next letter.
    return composed.match(/\p{RI}{2}|.(?:[\u200d\u094d]\S|\p{M}|\p{EMod})*/gsu) ?? [];
  }
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(composed), ({ segment }) => segment);
}

/**
 * No browser tells. A letter is missing if it measures exactly as the box for a non-letter does.
 * @type {(words: string, language: string) => boolean}
 */
function hasLetters(words, language) {
  /** @param {string} letter */
  const shape = (letter) => JSON.stringify(measureLine([letter, EM, language, false]));
  const boxes = UNASSIGNED.map(shape);
  const letters = new Set(words.match(/[^\p{M}\p{Z}\p{Cf}]/gu));
  return ![...letters].some((letter) => boxes.includes(shape(letter)));
}

/**
 * A browser takes a while to find a script's fonts. This has it do so while the runtime downloads.
 * @type {(words: string, language: string) => void}
 */
export function warmUp(words, language) {
  if (/\p{Script=Latin}/u.test(words)) return; // the game's font will do
  if (!typesetterServices.canReadCanvas()) return;
  splitClusters(words);
  hasLetters(words, language);
  const line = /** @type {Line} */ ([`${words} · 1`, WARM_UP_SIZE, language, false]);
  drawLine(line, measureLine(line), [0, 0, 0]);
}

export const typesetterServices = {
  canReadCanvas() {
    isReadable ||= readsBackTrue(); // a refusal may not last: the player can allow it
    return isReadable;
  },
  splitClusters,
  hasLetters,
  measureLine,
  drawLine,
};
