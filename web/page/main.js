import { readArchive } from "page/archive.js";
import { audioServices, setQuiet, watchSpeaker } from "page/audio.js";
import { catalogueServices, loadFirstCatalogue, visitLanguage } from "page/catalogues.js";
import { dialogServices, watchDialog } from "page/dialogs.js";
import { download } from "page/download.js";
import { canvas, config, hasOwnAddress, isTouchScreen, pageAddress } from "page/elements.js";
import { fileServices } from "page/files.js";
import { beginFrame, postNow, setResting, startFrames } from "page/frames.js";
import { gameFileServices } from "page/game-files.js";
import { pollGamepads, watchGamepads } from "page/gamepad.js";
import { expectBacks, forgetLink, fragmentParameters, watchHistory } from "page/history.js";
import { createInterpreter } from "page/interpreter.js";
import { watchKeyboard } from "page/keyboard.js";
import { setMouse, watchLock } from "page/mouse.js";
import { musicServices } from "page/music.js";
import { noticeServices } from "page/notices.js";
import { cacheMode, keepForOffline } from "page/offline.js";
import { isInForeignFrame, ownTabServices, storageLasts, takeCarriedSaves } from "page/own-tab.js";
import { pictureServices } from "page/pictures.js";
import { watchPointer } from "page/pointer.js";
import { screenServices, watchScreen } from "page/screen.js";
import { addProgress, showFailure, showGame } from "page/status.js";
import { storageServices, watchStorage } from "page/storage.js";
import { typesetterServices } from "page/typesetter.js";
import { keepAwake, watchWakeLock } from "page/wake-lock.js";

const STALL_SECONDS = 12;

/** @type {unknown} */
let reportedState;

// Chrome ignores `vibrate` in another site's frame, and Firefox everywhere.
const canVibrate =
  "vibrate" in navigator &&
  isTouchScreen() &&
  !isInForeignFrame() &&
  !navigator.userAgent.includes("Firefox");

const pageServices = {
  describePage: () => ({
    title: config.title,
    parameters: fragmentParameters(),
    address: hasOwnAddress ? pageAddress : "",
    languages: navigator.languages,
    visitLanguage: visitLanguage(),
    reducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
    fullscreen: Boolean(document.fullscreenEnabled),
    vibration: canVibrate,
    pointerLock: "requestPointerLock" in canvas && matchMedia("(any-pointer: fine)").matches,
    inFrame: isInForeignFrame(),
    storageLasts,
    carriedSaves: takeCarriedSaves(),
  }),
  forgetLink,
  beginFrame() {
    pollGamepads();
    return beginFrame();
  },
  /** @param {boolean} isResting */
  setResting(isResting) {
    setResting(isResting);
    setQuiet(isResting);
  },
  /** @type {(backs: number, awake: boolean, hidesCursor: boolean, area: number[] | null) => void} */
  meetNeeds(backs, awake, hidesCursor, mouseArea) {
    expectBacks(backs);
    keepAwake(awake);
    setMouse(hidesCursor, mouseArea);
  },
  /** @param {unknown} state */
  reportState(state) {
    reportedState = state;
  },
  /** @param {number} milliseconds */
  vibrate(milliseconds) {
    // Before the first tap, Chrome refuses with an error in the console.
    if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate(milliseconds);
  },
};

function watchPage() {
  const interrupt = () => postNow({ type: "WINDOWFOCUSLOST" });
  addEventListener("blur", interrupt);
  addEventListener("pagehide", interrupt);
  document.addEventListener("visibilitychange", () => document.hidden && interrupt());
}

/** All files download at once, and the interpreter compiles as it arrives. */
async function load() {
  const waitForCatalogue = loadFirstCatalogue();
  const runtime = download(config.runtime, cacheMode, STALL_SECONDS, addProgress);
  const game = download(config.game, cacheMode, STALL_SECONDS, addProgress);
  const folder = download(config.folder, cacheMode, STALL_SECONDS, addProgress);
  const headers = { "Content-Type": "application/wasm" };
  const [module, tar, texts] = await Promise.all([
    WebAssembly.compileStreaming(new Response(runtime.body, { headers })),
    new Response(game.body).arrayBuffer(),
    new Response(folder.body).json(),
  ]).catch((error) => {
    throw runtime.failure ?? game.failure ?? folder.failure ?? error;
  });
  const files = readArchive(new Uint8Array(tar));
  await waitForCatalogue();
  return createInterpreter(module, {
    readFile: (path) => files.get(path),
    ...gameFileServices(texts),
    ...pageServices,
    ...pictureServices,
    ...screenServices,
    ...typesetterServices,
    ...audioServices,
    ...musicServices,
    ...storageServices,
    ...ownTabServices,
    ...dialogServices,
    ...fileServices,
    ...noticeServices,
    ...catalogueServices,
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
      showFailure("stopped", error);
    }
    return false;
  };
  if (fragmentParameters().blitters === "plain") enterPython("usePlainBlitters");
  if (!keepsRunning("start")) return;

  showGame();
  startFrames(() => keepsRunning("frame"));
  watchPage();
  watchHistory();
  watchStorage();
  watchScreen();
  watchPointer();
  watchLock();
  watchKeyboard();
  watchWakeLock();
  const state = () => enterPython("reportState") && reportedState;
  Object.assign(window, { carom: Object.freeze({ state }) });
  performance.mark("playable");
  keepForOffline();
}

if (document.body.dataset.state === "loading") {
  watchDialog();
  watchSpeaker();
  watchGamepads();
  load().then(play, (error) => showFailure("not loaded", error));
}
