/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new TypeError(`The page has no #${id}`);
  return found;
}

export const canvas = element("screen", HTMLCanvasElement);

/**
 * What the build wrote into the page.
 * @typedef {{name: string, url: string, size: number}} Download `size` counts inflated bytes
 * @typedef {{english: Record<string, string>, catalogues: Record<string, Download>,
 *   rightToLeft: string[]}} Languages
 * @type {{title: string, storagePrefix: string, runtime: Download, game: Download,
 *   folder: Download, media: Record<string, Download>, blank: Download, kit: Download,
 *   languages: Languages, serviceWorker: string}}
 */
export const config = JSON.parse(element("config", HTMLScriptElement).text);

export const isTopPage = window.top === window;

/** False in a frame or a local file, whose address is of no use to anyone else. */
export const hasOwnAddress = isTopPage && location.protocol.startsWith("http");

/** Without its parameters. */
export const pageAddress = location.href.split("#")[0];

/** Whether a finger is the main pointer. A laptop with a touch screen has a finer one. */
export const isTouchScreen = () => matchMedia("(pointer: coarse)").matches;
