// Handing a file to the person.
import { element } from "./elements.js";

const MILLISECONDS_TO_SAVE = 60_000;

/**
 * @param {Blob} content
 * @param {string} name
 */
export function download(content, name) {
  const href = URL.createObjectURL(content);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), MILLISECONDS_TO_SAVE);
}

/**
 * @param {string} title
 * @param {string} extension
 */
export function fileNameFor(title, extension) {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["scorepad"];
  return `${words.join("-")}.${extension}`;
}
