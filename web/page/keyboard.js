import { canvas } from "page/elements.js";
import { postNow } from "page/frames.js";

const NAMED_KEYS =
  /^(Arrow(Up|Down|Left|Right)|PageUp|PageDown|Enter|Escape|Tab|Backspace|Delete|Home|End)$/;

/** The character or name of a key that the game may use, else "". @param {KeyboardEvent} event */
function keyName({ key, code }) {
  if (/^[ -~]$/.test(key)) return key.toLowerCase();
  if (NAMED_KEYS.test(key)) return key;
  return code.startsWith("Key") ? code[3].toLowerCase() : ""; // a layout without Latin letters
}

/**
 * @param {"KEYDOWN" | "KEYUP"} type
 * @param {KeyboardEvent} event
 */
function forwardKey(type, event) {
  const key = keyName(event);
  const command = event.ctrlKey || event.metaKey;
  const isBrowserShortcut = event.altKey || (command && key !== "z" && key !== "y");
  if (!key || (isBrowserShortcut && type === "KEYDOWN")) return;
  event.preventDefault();
  if (!event.repeat) postNow({ type, key, shift: event.shiftKey, command });
}

export function watchKeyboard() {
  canvas.addEventListener("keydown", (event) => forwardKey("KEYDOWN", event));
  canvas.addEventListener("keyup", (event) => forwardKey("KEYUP", event));
  canvas.focus({ preventScroll: true });
}
