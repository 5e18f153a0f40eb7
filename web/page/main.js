import { readArchive } from "page/archive.js";
import { audioServices, setQuiet, watchGestures } from "page/audio.js";
import { dialogServices, watchDialog } from "page/dialogs.js";
import { download } from "page/download.js";
import { config, hasOwnAddress, pageAddress } from "page/elements.js";
import { fileServices } from "page/files.js";
import { beginFrame, post, postNow, setResting, startFrames } from "page/frames.js";
import { pollGamepads, watchGamepads } from "page/gamepad.js";
import { createInterpreter } from "page/interpreter.js";
import { watchKeyboard } from "page/keyboard.js";
import { noticeServices } from "page/notices.js";
import { cacheMode, keepForOffline } from "page/offline.js";
import { isInForeignFrame, ownTabServices, storageLasts, takeCarriedSaves } from "page/own-tab.js";
import { watchPointer } from "page/pointer.js";
import { screenServices, watchScreen } from "page/screen.js";
import { addProgress, showFailure, showGame } from "page/status.js";
import { storageServices, watchStorage } from "page/storage.js";

/** @type {unknown} */
let reportedState;

function fragmentParameters() {
  const fragment = location.hash.slice(1).replaceAll("+", "%2B");
  return Object.fromEntries(new URLSearchParams(fragment));
}

const pageServices = {
  describePage: () => ({
    title: config.title,
    parameters: fragmentParameters(),
    address: hasOwnAddress ? pageAddress : "",
    reducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
    fullscreen: Boolean(document.fullscreenEnabled),
    vibration: "vibrate" in navigator && navigator.maxTouchPoints > 0,
    inFrame: isInForeignFrame(),
    storageLasts,
    carriedSaves: takeCarriedSaves(),
  }),
  forgetLink() {
    if (location.hash) history.replaceState(history.state, "", pageAddress);
  },
  beginFrame() {
    pollGamepads();
    return beginFrame();
  },
  /** @param {boolean} isResting */
  setResting(isResting) {
    setResting(isResting);
    setQuiet(isResting);
  },
  /** @param {unknown} state */
  reportState(state) {
    reportedState = state;
  },
  /** @param {number} milliseconds */
  vibrate(milliseconds) {
    // Before the first tap, Chrome refuses with an error in the console.
    if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(milliseconds);
  },
};

function watchPage() {
  const interrupt = () => postNow({ type: "WINDOWFOCUSLOST" });
  addEventListener("blur", interrupt);
  addEventListener("pagehide", interrupt);
  document.addEventListener("visibilitychange", () => document.hidden && interrupt());
  addEventListener("hashchange", () =>
    post({ type: "LINK_OPENED", parameters: fragmentParameters() }),
  );
}

/** Both files download at once, and the interpreter compiles as it arrives. */
async function load() {
  const runtime = download(config.runtime, cacheMode, addProgress);
  const game = download(config.game, cacheMode, addProgress);
  const headers = { "Content-Type": "application/wasm" };
  const [module, tar] = await Promise.all([
    WebAssembly.compileStreaming(new Response(runtime.body, { headers })),
    new Response(game.body).arrayBuffer(),
  ]).catch((error) => {
    throw runtime.failure ?? game.failure ?? error;
  });
  const files = readArchive(new Uint8Array(tar));
  return createInterpreter(module, {
    readFile: (path) => files.get(path),
    ...pageServices,
    ...screenServices,
    ...audioServices,
    ...storageServices,
    ...ownTabServices,
    ...dialogServices,
    ...fileServices,
    ...noticeServices,
  });
}

/** @param {Awaited<ReturnType<typeof load>>} enterPython */
function play(enterPython) {
  /** @param {"start" | "frame"} name */
  const keepsRunning = (name) => {
    try {
      if (enterPython(name)) return true;
      document.body.dataset.ended = "";
    } catch (error) {
      showFailure("The game stopped with an error", error);
    }
    return false;
  };
  if (fragmentParameters().blitters === "plain") enterPython("usePlainBlitters");
  if (!keepsRunning("start")) return;

  showGame();
  startFrames(() => keepsRunning("frame"));
  watchPage();
  watchStorage();
  watchScreen();
  watchPointer();
  watchKeyboard();
  const state = () => enterPython("reportState") && reportedState;
  Object.assign(window, { carom: Object.freeze({ state }) });
  performance.mark("playable");
  keepForOffline();
}

if (document.body.dataset.state === "loading") {
  watchDialog();
  watchGestures();
  watchGamepads();
  load().then(play, (error) => showFailure("The game could not load", error));
}
