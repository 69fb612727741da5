// Taking files that are chosen or dropped.
import { Refusal } from "../shared/api.js";
import { byId } from "../shared/elements.js";
import { handOver } from "../shared/hand-over.js";

const MAX_BYTES = 5 * 2 ** 20;

export function acceptFiles(view, replace, add) {
  for (const [id, take] of [
    ["files", replace],
    ["more-files", add],
  ]) {
    byId(id).addEventListener("change", ({ target }) => {
      if (target.files.length) take([...target.files]);
      target.value = ""; // so that the same file, once mended, can be chosen again
    });
  }
  // Anywhere on the page, or the browser would leave it to show the file.
  for (const type of ["dragover", "dragleave", "drop"]) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      byId("drop-zone").classList.toggle("active", type === "dragover");
      if (type !== "drop" || !event.dataTransfer.files.length) return;
      replace([...event.dataTransfer.files]);
      if (view.hidden) handOver("check", {});
    });
  }
}

// A browser refuses to read a file again once it has changed on disk, so each is copied at once.
export function hold(file) {
  const content = file.size <= MAX_BYTES ? file.arrayBuffer().catch(() => null) : null;
  return { name: file.name, size: file.size, content };
}

export async function copiesOf(held) {
  if (held.reduce((sum, file) => sum + file.size, 0) > MAX_BYTES) {
    throw new Refusal("That is past the limit of 5 MiB. Check fewer files, or save just the scores.");
  }
  return Promise.all(held.map(copyOf));
}

async function copyOf({ name, content }) {
  const bytes = await content;
  if (!bytes) throw new Refusal(`${name} cannot be opened. If it is a folder, choose the files in it.`);
  return new File([bytes], name);
}
