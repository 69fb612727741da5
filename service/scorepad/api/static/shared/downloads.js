// Handing a file to the person.
import { element } from "./elements.js";

const MILLISECONDS_TO_SAVE = 60_000;

export function download(content, name) {
  const href = URL.createObjectURL(content);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), MILLISECONDS_TO_SAVE);
}

export const fileNameFor = (title, extension) =>
  `${
    title
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "scorepad"
  }.${extension}`;
