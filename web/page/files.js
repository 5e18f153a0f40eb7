import { element } from "page/elements.js";
import { post } from "page/frames.js";

const picker = element("file-picker", HTMLInputElement);
/** @type {Uint8Array[]} The content of each FILE_OPENED event that Python has not yet taken. */
const openedFiles = [];

/** @type {(name: string, source: Blob | string) => void} A string is the file's address. */
export function offerDownload(name, source) {
  const href = source instanceof Blob ? URL.createObjectURL(source) : source;
  Object.assign(document.createElement("a"), { href, download: name }).click();
  if (source instanceof Blob) setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const fileServices = {
  /** @param {number} maxBytes */
  watchFiles(maxBytes) {
    /** @param {File | undefined} file */
    const open = async (file) => {
      if (!file) return;
      // A folder or an unreadable file arrives empty, and the game says that it holds nothing.
      const read = file.slice(0, maxBytes).arrayBuffer();
      openedFiles.push(new Uint8Array(await read.catch(() => new ArrayBuffer(0))));
      post({ type: "FILE_OPENED", name: file.name });
    };
    picker.addEventListener("change", async () => {
      await open(picker.files?.[0]);
      picker.value = ""; // so that the same file can be picked again
    });
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      open(event.dataTransfer?.files[0]);
    });
  },
  takeOpenedFile: () => openedFiles.shift(),
  pickFile: () => picker.click(),
  /** @type {(name: string, content: ArrayBuffer) => void} */
  saveFile(name, content) {
    offerDownload(name, new Blob([content], { type: "application/octet-stream" }));
  },
};
