import { canvas } from "page/elements.js";
import { postNow } from "page/frames.js";

/** @type {(prefix: string, names: string) => string[]} */
const each = (prefix, names) => names.split(" ").map((name) => prefix + name);

/** The keys that the game may use, in runs. Each starts at this scancode of SDL's, and of USB's. */
const RUNS = {
  4: [
    ...each("Key", "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z"),
    ...each("Digit", "1 2 3 4 5 6 7 8 9 0"),
    ...each("", "Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash"),
  ],
  51: each("", "Semicolon Quote Backquote Comma Period Slash"),
  73: [
    ...each("", "Insert Home PageUp Delete End PageDown"),
    ...each("Arrow", "Right Left Down Up"),
  ],
  84: [
    ...each("Numpad", "Divide Multiply Subtract Add Enter 1 2 3 4 5 6 7 8 9 0 Decimal"),
    "IntlBackslash",
  ],
};
const SCANCODES = new Map(
  Object.entries(RUNS).flatMap(([first, codes]) => codes.map((code, n) => [code, +first + n])),
);

/** What is printed on a key: a Latin letter where the layout has none. @param {KeyboardEvent} event */
function keyName({ key, code }) {
  if (/^[ -ÿ]$/.test(key)) return key.toLowerCase();
  return code.startsWith("Key") ? code[3].toLowerCase() : key;
}

/**
 * @param {"KEYDOWN" | "KEYUP"} type
 * @param {KeyboardEvent} event
 */
function forwardKey(type, event) {
  const key = keyName(event);
  const scancode = SCANCODES.get(event.code) ?? 0; // 0 too from a keyboard on the screen
  const command = event.ctrlKey || event.metaKey;
  const isBrowsers = event.altKey || (command && key !== "z" && key !== "y");
  const isOurs = scancode || key.length === 1 || SCANCODES.has(key);
  if (!isOurs || (isBrowsers && type === "KEYDOWN")) return;
  event.preventDefault();
  if (!event.repeat) postNow({ type, key, scancode, shift: event.shiftKey, command });
}

export function watchKeyboard() {
  canvas.addEventListener("keydown", (event) => forwardKey("KEYDOWN", event));
  canvas.addEventListener("keyup", (event) => forwardKey("KEYUP", event));
  canvas.focus({ preventScroll: true });
}
