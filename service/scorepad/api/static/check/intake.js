// Taking files that are chosen or dropped.
import { Refusal } from "../shared/api.js";
import { byId, onFilesChosen } from "../shared/elements.js";
import { handOver } from "../shared/hand-over.js";

/** @typedef {{name: string, size: number, content: Promise<ArrayBuffer | null> | null}} HeldFile */

const MAX_BYTES = 5 * 2 ** 20;

/**
 * @param {HTMLElement} view
 * @param {(files: File[]) => void} replace
 * @param {(files: File[]) => void} add
 */
export function acceptFiles(view, replace, add) {
  onFilesChosen("files", replace);
  onFilesChosen("more-files", add);
  // Anywhere on the page, or the browser would leave it to show the file.
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      byId("drop-zone").classList.toggle("active", type === "dragover");
      if (type !== "drop" || !event.dataTransfer.files.length) return;
      replace([...event.dataTransfer.files]);
      if (view.hidden) handOver("check", {});
    });
  }
}

/**
 * Starts to copy a file, as a browser refuses to read one again once it has changed on disk.
 * @param {File} file
 * @returns {HeldFile}
 */
export function hold(file) {
  const content = file.size <= MAX_BYTES ? file.arrayBuffer().catch(() => null) : null;
  return { name: file.name, size: file.size, content };
}

/** @param {HeldFile[]} held */
export async function copiesOf(held) {
  if (held.reduce((sum, file) => sum + file.size, 0) > MAX_BYTES) {
    throw new Refusal("That is past the limit of 5 MiB. Check fewer files, or save just the scores.");
  }
  return Promise.all(held.map(copyOf));
}

/** @param {HeldFile} file */
async function copyOf({ name, content }) {
  const bytes = await content;
  if (!bytes) throw new Refusal(`${name} cannot be opened. If it is a folder, choose the files in it.`);
  return new File([bytes], name);
}
