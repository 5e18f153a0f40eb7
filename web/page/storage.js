import { config } from "page/elements.js";
import { post } from "page/frames.js";

const RETRY_MILLISECONDS = 3000;

// Keys have a prefix because all games on a portal share one origin.
const { storagePrefix } = config;
let retryTimer = 0;
let hasAskedToPersist = false;

const postStorageChanged = () => post({ type: "STORAGE_CHANGED" });

/**
 * Even naming localStorage throws where it is blocked.
 * @param {() => unknown} access
 */
function attempt(access) {
  try {
    return { value: access() ?? null };
  } catch (error) {
    return { error: /** @type {DOMException} */ (error).name };
  }
}

/** @type {(key: string, text: string, spare: number) => void} */
function writeItem(key, text, spare) {
  if (!text) return localStorage.removeItem(key);
  // Only a write tells how much room there is. The game ignores trailing spaces.
  if (spare) localStorage.setItem(key, text + " ".repeat(spare));
  localStorage.setItem(key, text);
  askToPersist();
}

/** Against eviction. Firefox would put the question to the player; the others decide silently. */
function askToPersist() {
  if (hasAskedToPersist || navigator.userAgent.includes("Firefox/")) return;
  hasAskedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}

export const storageServices = {
  storedKeys: () =>
    attempt(() =>
      Object.keys(localStorage)
        .filter((key) => key.startsWith(storagePrefix))
        .map((key) => key.slice(storagePrefix.length)),
    ),
  /** @param {string} key */
  load: (key) => attempt(() => localStorage.getItem(storagePrefix + key)),
  /** @type {(key: string, text: string, spare: number) => unknown} */
  store(key, text, spare) {
    const outcome = attempt(() => writeItem(storagePrefix + key, text, spare));
    if (outcome.error) {
      clearTimeout(retryTimer);
      retryTimer = setTimeout(postStorageChanged, RETRY_MILLISECONDS);
    }
    return outcome;
  },
};

export function watchStorage() {
  addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith(storagePrefix)) postStorageChanged();
  });
  // A page in the background may be frozen, and miss those events.
  document.addEventListener("visibilitychange", () => document.hidden || postStorageChanged());
}
