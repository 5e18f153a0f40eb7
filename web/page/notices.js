import { connectToGame } from "page/dialogs.js";
import { element } from "page/elements.js";
import { offerDownload } from "page/files.js";
import { label } from "page/words.js";

const NOTICES = "notices.txt";
const KIT = "relink-kit.tar.xz";

const dialog = element("licences", HTMLDialogElement);
const list = element("licence-list", HTMLElement);
const parsed = new Promise((resolve) => {
  if (document.readyState !== "loading") resolve(0);
  addEventListener("DOMContentLoaded", resolve);
});

/** A site has files beside its page. The single file carries them. @param {string} name */
export const carried = (name) => parsed.then(() => document.getElementById(name)?.textContent);

/** @type {(tag: string, textContent: string) => HTMLElement} */
const create = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });

async function fetchNotices() {
  const reply = await fetch(NOTICES);
  if (!reply.ok) throw new Error(reply.statusText);
  return reply.text();
}

async function fillList() {
  const text = (await carried(NOTICES)) ?? (await fetchNotices());
  // Full lines are joined, to wrap at the screen's own width.
  const [introduction, ...parts] = text
    .split(/^={79}\n/m)
    .map((part) => part.trim().replace(/(.{50})\n *(?=[a-z"(])/gi, "$1 "));
  list.textContent = `${introduction}\n\n`;
  while (parts.length) {
    const [heading, licence] = parts.splice(0, 2);
    const details = list.appendChild(create("details", ""));
    details.append(create("summary", heading), create("p", licence));
  }
}

element("save-kit", HTMLElement).onclick = async () => {
  const data = await carried(KIT);
  offerDownload(KIT, data ? await (await fetch(data)).blob() : KIT);
};
element("close-licences", HTMLElement).onclick = () => dialog.close();
connectToGame(dialog);

export const noticeServices = {
  showNotices() {
    if (!dialog.open) dialog.showModal();
    fillList().catch(() => {
      const apology = Object.assign(create("span", ""), { lang: document.documentElement.lang });
      label(apology, "no licences", { file: NOTICES });
      list.replaceChildren(apology);
    });
  },
};
