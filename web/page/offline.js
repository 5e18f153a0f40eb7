import { config, hasOwnAddress } from "page/elements.js";

/** Call once the game plays, so that storing it takes nothing from the first load. */
export async function keepForOffline() {
  if (!config.serviceWorker || !hasOwnAddress) return;
  try {
    await navigator.serviceWorker.register(config.serviceWorker);
  } catch {
    // Without HTTPS or storage there is no offline play, and nothing else is lost.
  }
}

/** @type {RequestCache} A damaged copy in a cache must not fail a retry too. */
export const cacheMode = history.state?.isRetry ? "reload" : "default";
if (history.state?.isRetry) history.replaceState(null, "");

export function retry() {
  history.replaceState({ isRetry: true }, "");
  location.reload();
}
