// The page's own words, from game/text/page.py. An element names its words in `data-words`.

import { config } from "page/elements.js";

/** @typedef {Record<string, string | number>} Fields */

const english = config.languages.english;
let words = english;

/** @type {(sentence: string, fields: Fields) => string} */
const filled = (sentence, fields) => sentence.replace(/\{(\w+)\}/g, (_, name) => `${fields[name]}`);

/** @type {(id: string, fields?: Fields) => string} */
export const say = (id, fields = {}) => filled(words[id], fields);

/** An error that players read in their language. Its `message`, for a bug report, is English. */
export class Problem extends Error {
  /**
   * @param {string} id
   * @param {Fields} fields
   */
  constructor(id, fields) {
    super(filled(english[id], fields));
    this.id = id;
    this.fields = fields;
  }
}

/**
 * Give an element words that follow the language from now on.
 * @type {(element: HTMLElement, id: string, fields?: Fields) => void}
 */
export function label(element, id, fields = {}) {
  Object.assign(element.dataset, { words: id, fields: JSON.stringify(fields) });
  element.textContent = say(id, fields);
}

/**
 * @param {string} tag
 * @param {Record<string, string>} translated
 */
export function useWords(tag, translated = english) {
  const page = document.documentElement;
  if (page.lang === tag) return;
  words = translated;
  page.lang = tag;
  page.dir = config.languages.rightToLeft.includes(tag) ? "rtl" : "ltr";
  for (const element of document.querySelectorAll("[data-words]")) {
    const { words: id = "", fields = "{}" } = /** @type {HTMLElement} */ (element).dataset;
    element.textContent = say(id, JSON.parse(fields));
  }
}
