// In another site's frame, Safari takes every write and erases it on quitting. The same page in a
// tab of its own has storage that lasts, and fetches the saves from the frame that opened it.

import { config, pageAddress } from "page/elements.js";
import { post } from "page/frames.js";

/** @typedef {{caromHandOver?: (asker: Window, storagePrefix: string) => string[]}} Opener */

export function isInForeignFrame() {
  try {
    return window.top?.location.origin !== location.origin;
  } catch {
    return true;
  }
}

// Every browser on an iPhone is Safari inside. Those that only claim to be also name Chrome.
const isWebKit = /AppleWebKit/.test(navigator.userAgent) && !/Chrome/.test(navigator.userAgent);

export const storageLasts = !(isWebKit && isInForeignFrame());

export const ownTabServices = {
  /** @param {string[]} saves */
  openOwnTab(saves) {
    const tab = window.open(pageAddress);
    // A call and not a message, because a phone suspends this page once the other is in front.
    /** @type {Opener} */ (window).caromHandOver = (asker, storagePrefix) => {
      if (asker !== tab || storagePrefix !== config.storagePrefix) return [];
      post({ type: "CARRIED_OVER" });
      return saves.splice(0);
    };
    return tab !== null;
  },
};

export function takeCarriedSaves() {
  try {
    const frame = /** @type {Opener | null} */ (window.opener);
    return frame?.caromHandOver?.(window, config.storagePrefix) ?? [];
  } catch {
    return []; // another site opened this tab
  }
}
