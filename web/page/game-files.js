// The files of the game's folder, and the page's own parts for "Export as game".

import { download } from "page/download.js";
import { config } from "page/elements.js";
import { post } from "page/frames.js";
import { carried } from "page/notices.js";
import { cacheMode } from "page/offline.js";

const STALL_SECONDS = 20;
const NOTHING = new Uint8Array();

/** @type {Map<string, Uint8Array | undefined>} By name; undefined while it is on its way. */
const arrived = new Map();
let cache = cacheMode;

/** @param {import("./elements.js").Download} file */
async function receive(file) {
  const url = file === config.kit ? ((await carried(file.name)) ?? file.url) : file.url;
  const { body } = download({ ...file, url }, cache, STALL_SECONDS);
  return new Uint8Array(await new Response(body).arrayBuffer());
}

/** @param {import("./elements.js").Download} file @param {() => void} [announce] its arrival */
function read(file, announce) {
  if (!arrived.has(file.name)) {
    arrived.set(file.name, undefined);
    receive(file)
      .catch(() => {
        cache = "reload"; // a damaged copy in a cache must not fail the next try too
        return NOTHING;
      })
      .then((content) => {
        arrived.set(file.name, content);
        announce?.();
      });
  }
  return arrived.get(file.name);
}

/** @param {Record<string, string>} texts the files that came before the game's start */
export const gameFileServices = (texts) => ({
  /** @param {string} name */
  readGameFile(name) {
    if (Object.hasOwn(config.media, name)) {
      return read(config.media[name], () => post({ type: "MEDIA_ARRIVED" }));
    }
    return Object.hasOwn(texts, name) ? new TextEncoder().encode(texts[name]) : NOTHING;
  },
  /** Once: it is large, and a part that failed is fetched again. @param {string} name */
  readPagePart(name) {
    const { runtime, game, blank, kit, languages } = config;
    const file = { runtime, game, blank, kit }[name] ?? languages.catalogues[name];
    const content = read(file);
    if (content) arrived.delete(file.name);
    return content;
  },
});
