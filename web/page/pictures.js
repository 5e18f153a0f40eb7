// Decodes an author's pictures, which the page's pygame cannot.

import { post } from "page/frames.js";
import { typesetterServices } from "page/typesetter.js";

const MOST_KEPT = 4;

/** @type {Map<number, ImageBitmap | "decoding" | "damaged">} By checksum, the oldest first. */
const decoded = new Map();

/** @type {(checksum: number, file: ArrayBuffer) => Promise<void>} */
async function decode(checksum, file) {
  decoded.set(checksum, "decoding");
  for (const old of [...decoded.keys()].slice(0, -MOST_KEPT)) decoded.delete(old);
  const bitmap = await createImageBitmap(new Blob([file])).catch(() => null);
  decoded.set(checksum, bitmap ?? "damaged");
  post({ type: "MEDIA_ARRIVED" });
}

export const pictureServices = {
  /** @type {(checksum: number, width: number, height: number, file: ArrayBuffer) => unknown} */
  picture(checksum, width, height, file) {
    if (!decoded.has(checksum)) decode(checksum, file);
    const bitmap = decoded.get(checksum);
    if (bitmap === "decoding") return undefined;
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const pen = canvas.getContext("2d", { willReadFrequently: true });
    if (!(bitmap instanceof ImageBitmap && pen && typesetterServices.canReadCanvas())) {
      return new Uint8Array(4 * width * height);
    }
    const scale = Math.max(width / bitmap.width, height / bitmap.height);
    const [across, down] = [bitmap.width * scale, bitmap.height * scale];
    pen.imageSmoothingQuality = "high";
    pen.drawImage(bitmap, (width - across) / 2, (height - down) / 2, across, down);
    return new Uint8Array(pen.getImageData(0, 0, width, height).data.buffer);
  },
};
