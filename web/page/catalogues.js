// Downloads a language's catalogue when it is asked for. The game chooses the language.

import { download } from "page/download.js";
import { config } from "page/elements.js";
import { post } from "page/frames.js";
import { cacheMode, keepLanguage } from "page/offline.js";
import { warmUp } from "page/typesetter.js";
import { say, useWords } from "page/words.js";

const STALL_SECONDS = 4;
const GRACE_MILLISECONDS = 1000; // the game starts in English rather than wait longer
const VISIT_KEY = `${config.storagePrefix}language`;

/** @type {Map<string, {compiled: Uint8Array, words: Record<string, string>}>} */
const arrived = new Map();
/** @type {Map<string, Promise<boolean>>} */
const onTheWay = new Map();
let cache = cacheMode;
let hasGameChosen = false;

/** @param {string} tag */
async function receive(tag) {
  try {
    const { body } = download(config.languages.catalogues[tag], cache, STALL_SECONDS);
    const compiled = new Uint8Array(await new Response(body).arrayBuffer());
    arrived.set(tag, { compiled, words: JSON.parse(new TextDecoder().decode(compiled)).page });
  } catch {
    cache = "reload"; // a damaged copy in a cache must not fail the next try too
  }
  onTheWay.delete(tag);
  return arrived.has(tag);
}

/** Resolves to whether it has arrived. @param {string} tag */
function request(tag) {
  const arrival = onTheWay.get(tag) ?? receive(tag);
  onTheWay.set(tag, arrival);
  return arrival;
}

/** Begin with the likely one. Returns a function that waits for it, briefly. */
export function loadFirstCatalogue() {
  const tag = document.body.dataset.firstLanguage ?? "en";
  if (tag === "en") return () => {};
  const shown = request(tag).then((hasArrived) => {
    if (!hasArrived || hasGameChosen) return;
    useWords(tag, arrived.get(tag)?.words);
    warmUp(say("saves untouched"), tag);
  });
  return () => Promise.race([shown, new Promise((wake) => setTimeout(wake, GRACE_MILLISECONDS))]);
}

/** What a link asked for outlasts a reload, though the link is gone from the address. */
export function visitLanguage() {
  try {
    return sessionStorage.getItem(VISIT_KEY) ?? "";
  } catch {
    return "";
  }
}

export const catalogueServices = {
  /** @param {string} tag */
  catalogue(tag) {
    if (arrived.has(tag)) return arrived.get(tag)?.compiled;
    request(tag).then((has_arrived) => post({ type: "CATALOGUE_SETTLED", tag, has_arrived }));
    return undefined;
  },
  /** @param {string} tag */
  declareLanguage(tag) {
    hasGameChosen = true;
    useWords(tag, arrived.get(tag)?.words);
    keepLanguage(tag);
  },
  /** @param {string} tag */
  keepVisitLanguage(tag) {
    try {
      sessionStorage.setItem(VISIT_KEY, tag);
    } catch {
      // Where storage is blocked, it lasts until a reload.
    }
  },
};
