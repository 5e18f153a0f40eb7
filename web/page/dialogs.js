import { canvas, element, isTouchScreen } from "page/elements.js";
import { post } from "page/frames.js";
import { pixelOnCanvas } from "page/mouse.js";

const TOAST_MILLISECONDS = 2000;

const dialog = element("dialog", HTMLDialogElement);
const form = element("dialog-form", HTMLFormElement);
const textBox = element("dialog-text", HTMLTextAreaElement);
let toastTimer = 0;

/** @param {string} message */
function showToast(message) {
  const toast = element("toast", HTMLElement);
  toast.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => toast.replaceChildren(), TOAST_MILLISECONDS);
}

/**
 * @param {string} text
 * @param {{title: string, hint?: string, ok?: string, cancel: string}} labels no `ok`: read-only
 * @param {number} rows
 */
function openDialog(text, labels, rows) {
  for (const part of /** @type {const} */ (["title", "hint", "ok", "cancel"])) {
    element(`dialog-${part}`, HTMLElement).textContent = labels[part] ?? "";
  }
  Object.assign(textBox, { value: text, readOnly: !labels.ok, rows });
  if (!dialog.open) dialog.showModal();
  textBox.focus();
  textBox.select();
  textBox.scrollTop = 0;
}

/**
 * Try the clipboard, which a frame or a page without HTTPS lacks; then offer selectable text.
 * @param {string} text
 * @param {Record<string, string>} labels
 */
export async function copyText(text, labels) {
  try {
    await navigator.clipboard.writeText(text);
    showToast(labels.copied);
  } catch {
    openDialog(text, { title: labels.title, hint: labels.select, cancel: labels.close }, 5);
  }
}

export const dialogServices = {
  /** @type {(text: string, labels: Record<string, string>) => void} */
  share(text, labels) {
    // A desktop's sheet often has no way to copy.
    if (!navigator.share || !isTouchScreen()) return void copyText(text, labels);
    navigator.share({ text }).catch((error) => {
      const playerDeclined = error.name === "AbortError";
      if (!playerDeclined) copyText(text, labels);
    });
  },
  /** @type {(text: string, limit: number, labels: {title: string, cancel: string}) => void} */
  askText(text, limit, labels) {
    textBox.maxLength = limit;
    const isParagraph = limit > 100;
    openDialog(text, labels, isParagraph ? 4 : 1);
    if (isParagraph) textBox.selectionStart = text.length; // so that one key does not replace it
  },
  /** @param {string} text */
  announce(text) {
    element("announcer", HTMLElement).textContent = text;
  },
};

export function watchDialog() {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!textBox.readOnly) post({ type: "TEXT_ENTERED", text: textBox.value });
    dialog.close();
  });
  textBox.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    if (event.repeat) return;
    post({ type: "DIALOG_CONFIRMED" });
    form.requestSubmit();
  });
  element("dialog-cancel", HTMLElement).addEventListener("click", () => dialog.close());
  connectToGame(dialog);
}

/**
 * The game hears of each press, to know a double tap's second half, and gets the keys back.
 * @param {HTMLDialogElement} dialog
 */
export function connectToGame(dialog) {
  dialog.addEventListener("click", (event) => {
    const tap = { type: "DIALOG_TAPPED", pos: pixelOnCanvas(event) };
    post(event.detail ? tap : { type: "DIALOG_CONFIRMED" }); // a key's click counts none
  });
  dialog.addEventListener("close", () => canvas.focus({ preventScroll: true }));
}
