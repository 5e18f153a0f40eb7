import { config, hasOwnAddress } from "page/elements.js";

let language = "en";
let isRegistered = false;

/** Call once the game plays, so that storing it takes nothing from the first load. */
export async function keepForOffline() {
  if (!config.serviceWorker || !hasOwnAddress) return;
  try {
    await navigator.serviceWorker.register(config.serviceWorker);
    navigator.serviceWorker.addEventListener("controllerchange", tellLanguage);
    isRegistered = true;
    tellLanguage();
  } catch {
    // Without HTTPS or storage there is no offline play, and nothing else is lost.
  }
}

/** Have the catalogue of this language kept too. @param {string} tag */
export function keepLanguage(tag) {
  language = tag;
  if (isRegistered) tellLanguage();
}

/** By its tag, since the worker may be of a newer version, whose catalogue is another file. */
async function tellLanguage() {
  (await navigator.serviceWorker.ready).active?.postMessage(language);
}

/** @type {RequestCache} A damaged copy in a cache must not fail a retry too. */
export const cacheMode = history.state?.isRetry ? "reload" : "default";
if (history.state?.isRetry) history.replaceState(null, "");

export function retry() {
  history.replaceState({ isRetry: true }, "");
  location.reload();
}
