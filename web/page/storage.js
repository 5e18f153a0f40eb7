import { config } from "./elements.js";

/**
 * Even naming localStorage throws where it is blocked.
 * @param {() => unknown} access
 */
function attempt(access) {
  try {
    return { value: access() ?? null };
  } catch (error) {
    return { error: String(error) };
  }
}

// Keys have a prefix because all games on a portal share one origin.
export const storageServices = {
  /** @param {string} key */
  load: (key) => attempt(() => localStorage.getItem(config.storagePrefix + key)),
  /** @type {(key: string, text: string) => unknown} */
  store: (key, text) =>
    attempt(() =>
      text
        ? localStorage.setItem(config.storagePrefix + key, text)
        : localStorage.removeItem(config.storagePrefix + key),
    ),
};
