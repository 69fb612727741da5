// Taking files that are chosen, dropped or photographed.
import { Refusal } from "../shared/api.js";
import { byId, onFilesChosen } from "../shared/elements.js";
import { handOver } from "../shared/hand-over.js";
import { t } from "../shared/language.js";

/**
 * A copy of a file, as a browser refuses to read one again once it has changed on disk.
 * @typedef {object} HeldFile
 * @property {string} name
 * @property {number} size
 * @property {boolean} isPhoto
 * @property {ArrayBuffer | null} bytes Null for a folder, and for a file that is too large to be sent.
 * @property {string} fingerprint It changes with the content.
 */

const MEBIBYTE = 2 ** 20;
const MOST_MEBIBYTES = { sheets: 5, photo: 12, all: 24 };
const LONGEST_NAME = 80; // so that the service does not cut it short
const PHOTO_NAME = /\.(jpe?g|png|webp|hei[cf]|pdf)$/i;

/**
 * @param {HTMLElement} view
 * @param {Record<"replace" | "add" | "photograph", (files: File[]) => void>} takers
 */
export function acceptFiles(view, { replace, add, photograph }) {
  onFilesChosen("files", replace);
  onFilesChosen("more-files", add);
  onFilesChosen("camera", photograph);
  byId("files").dispatchEvent(new Event("change")); // for files that were chosen while the scripts were loading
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
 * Returns a copy of the file, under a name that a form can carry unchanged.
 * @param {File} file
 * @returns {Promise<HeldFile>}
 */
export async function hold(file) {
  const bytes = file.size <= MOST_MEBIBYTES.photo * MEBIBYTE ? await file.arrayBuffer().catch(() => null) : null;
  const name = [...file.name.replace(/["\\\s]+/g, " ")].slice(-LONGEST_NAME).join("").trim() || t("File");
  const isPhoto = file.type.startsWith("image/") || PHOTO_NAME.test(name);
  return { name, size: file.size, isPhoto, bytes, fingerprint: `${file.size}-${bytes ? hashOf(bytes) : ""}` };
}

/**
 * Returns the FNV-1a hash. The browser's own digests are missing on a page that is served without HTTPS.
 * @param {ArrayBuffer} bytes
 */
const hashOf = (bytes) =>
  new Uint8Array(bytes).reduce((hash, byte) => Math.imul(hash ^ byte, 16777619), 2166136261) >>> 0;

/**
 * Returns both lists as one, with a name of its own for each file.
 * A sheet replaces an earlier one of its name, as it was probably mended. A phone may give all its photos one name.
 * @param {HeldFile[]} earlier
 * @param {HeldFile[]} added
 */
export function together(earlier, added) {
  /** @type {(file: HeldFile, by: HeldFile) => boolean} */
  const isReplaced = (file, by) => (by.isPhoto ? file.fingerprint === by.fingerprint : file.name === by.name);
  const files = earlier.filter((file) => !added.some((by) => isReplaced(file, by)));
  for (const file of added) {
    const taken = new Set(files.map(({ name }) => name.toLowerCase()));
    let name = file.name;
    for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${file.name} (${number})`;
    files.push({ ...file, name });
  }
  return files;
}

/**
 * Throws a refusal for files that are not worth sending.
 * @param {HeldFile[]} files
 */
export function refuseWhatCannotBeSent(files) {
  /** @param {HeldFile[]} some */
  const mebibytes = (some) => some.reduce((sum, file) => sum + file.size, 0) / MEBIBYTE;
  const { sheets, photo, all } = MOST_MEBIBYTES;
  if (mebibytes(files.filter((file) => !file.isPhoto)) > sheets) {
    const limit = sheets;
    throw new Refusal(
      t("That is past the limit of {limit} MiB. Check fewer files, or save just the scores.", { limit }),
    );
  }
  for (const file of files) {
    const { name } = file;
    if (mebibytes([file]) > photo) {
      throw new Refusal(t("{name} is past the limit of {limit} MiB for a photo.", { name, limit: photo }));
    }
    if (!file.bytes)
      throw new Refusal(t("{name} cannot be opened. If it is a folder, choose the files in it.", { name }));
  }
  if (mebibytes(files) > all) {
    throw new Refusal(t("That is past the limit of {limit} MiB. Check fewer photos at a time.", { limit: all }));
  }
}

/**
 * Returns the file that a part of a report is in. The service names it only where there are several.
 * @param {HeldFile[]} files
 * @param {{file?: string}} part
 */
export const fileOf = (files, { file }) => files.find(({ name }) => name === file) ?? files[0];
