import { copyText } from "page/dialogs.js";
import { config, element } from "page/elements.js";
import { retry } from "page/offline.js";

const progress = element("progress", HTMLProgressElement);
progress.max = config.runtime.size + config.game.size;

/** @param {number} bytes */
export function addProgress(bytes) {
  progress.value += bytes;
}

export function showGame() {
  document.body.dataset.state = "playing";
}

/**
 * @param {string} title
 * @param {unknown} error
 */
export function showFailure(title, error) {
  const message = error instanceof Error ? error.message : String(error);
  console.error(message);
  document.body.dataset.state = "failed";
  element("failure-title", HTMLElement).textContent = title;
  const detail = element("failure-detail", HTMLElement);
  detail.textContent = message;
  detail.scrollTop = detail.scrollHeight; // a traceback ends with its cause
  element("copy-error", HTMLElement).onclick = () =>
    copyText(`${message}\n\n${navigator.userAgent}`, {
      title: "Copy error",
      copied: "Copied",
      select: "Select this text and copy it.",
      close: "Close",
    });
  element("retry", HTMLElement).onclick = retry;
}
