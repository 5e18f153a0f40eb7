import { copyText } from "page/dialogs.js";
import { config, element } from "page/elements.js";
import { retry } from "page/offline.js";
import { label, Problem, say } from "page/words.js";

const progress = element("progress", HTMLProgressElement);
progress.max = config.runtime.size + config.game.size + config.folder.size;

/** @param {number} bytes */
export function addProgress(bytes) {
  progress.value += bytes;
}

export function showGame() {
  document.body.dataset.state = "playing";
}

/**
 * @param {string} title the id of its words
 * @param {unknown} error
 */
export function showFailure(title, error) {
  const message = error instanceof Error ? error.message : String(error);
  console.error(message);
  document.body.dataset.state = "failed";
  label(element("failure-title", HTMLElement), title);
  const detail = element("failure-detail", HTMLElement);
  if (error instanceof Problem) label(detail, error.id, error.fields);
  else detail.textContent = message;
  detail.scrollTop = detail.scrollHeight; // a traceback ends with its cause
  element("copy-error", HTMLElement).onclick = () =>
    copyText(`${message}\n\n${navigator.userAgent}`, {
      title: say("copy error"),
      copied: say("copied"),
      select: say("select"),
      close: say("close"),
    });
  element("retry", HTMLElement).onclick = retry;
}
