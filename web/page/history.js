// Back, and links that arrive while the game runs. While the game has a screen to go back to, spare
// entries in the history catch Back. A frame shares its host page's history, so it adds none.

import { isTopPage, pageAddress } from "page/elements.js";
import { postNow } from "page/frames.js";

let wanted = 0;
let lastDepth = 0;
let isUnwinding = false;
let isLinkSpent = false;

/** How many spare entries lie between here and the one that the visit began with. */
const depth = () => Number(history.state?.depth ?? 0);

export function fragmentParameters() {
  const fragment = location.hash.slice(1).replaceAll("+", "%2B");
  return Object.fromEntries(new URLSearchParams(fragment));
}

/** The entries below this one may hold the link too; each loses it when it is reached. */
export function forgetLink() {
  isLinkSpent = true;
  if (location.hash) history.replaceState(history.state, "", pageAddress);
}

/** @param {number} most entries to have ready */
function keepSpares(most) {
  if (!isTopPage || isUnwinding) return;
  if (!history.state) history.replaceState({ depth: 0 }, ""); // only a new link has no state
  while (depth() < Math.min(most, wanted)) history.pushState({ depth: depth() + 1 }, "");
  lastDepth = depth();
  isUnwinding = !wanted && depth() > 0;
  if (isUnwinding) history.go(-depth());
}

/** @param {number} count how many times Back may have to be caught; 0 lets it leave */
export function expectBacks(count) {
  wanted = count;
  keepSpares(1);
}

function onNavigation() {
  const isBack = !isUnwinding && depth() < lastDepth;
  isUnwinding = false;
  isLinkSpent &&= Boolean(history.state);
  if (isLinkSpent) forgetLink();
  const dialog = document.querySelector("dialog[open]");
  if (!history.state) postNow({ type: "LINK_OPENED", parameters: fragmentParameters() });
  else if (isBack && dialog instanceof HTMLDialogElement) dialog.close();
  else if (isBack) postNow({ type: "WENT_BACK" });
  keepSpares(1);
}

export function watchHistory() {
  isLinkSpent = !location.hash;
  keepSpares(1); // a reload may have begun on one
  addEventListener("popstate", onNavigation);
  // Back skips an entry that was added without a gesture, so each gesture lays in all of them.
  for (const type of ["pointerup", "keydown"]) addEventListener(type, () => keepSpares(wanted));
}
