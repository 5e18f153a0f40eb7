const BLOCK = 512;

/**
 * Index the tar file that pygbag packed, by path below its "assets/".
 * @param {Uint8Array} tar
 */
export function readArchive(tar) {
  const text = new TextDecoder();
  /** @type {(start: number, length: number) => string} */
  const field = (start, length) => text.decode(tar.subarray(start, start + length)).split("\0")[0];

  /** @type {Map<string, Uint8Array>} */
  const files = new Map();
  for (let header = 0; tar[header]; ) {
    const size = Number.parseInt(field(header + 124, 12), 8);
    const start = header + BLOCK;
    files.set(field(header, 100).replace("assets/", ""), tar.subarray(start, start + size));
    header = start + Math.ceil(size / BLOCK) * BLOCK;
  }
  return files;
}
