// Showing that photos are being read, which takes seconds for each.
import { byId, find } from "../shared/elements.js";
import { plural } from "../shared/language.js";

const panel = byId("reading-photos");

/** @type {ReturnType<typeof setInterval> | undefined} */
let clock;

/** @param {number} count How many photos are being read. With none, the panel is hidden. */
export function showProgress(count) {
  clearInterval(clock);
  panel.hidden = !count;
  if (!count) return;
  const started = Date.now();
  const tick = () => {
    const seconds = Math.round((Date.now() - started) / 1000);
    find("p", HTMLElement, panel).textContent = plural(
      seconds,
      "{count} second so far. Each photo takes several seconds.",
      "{count} seconds so far. Each photo takes several seconds.",
    );
  };
  find("label", HTMLElement, panel).textContent = plural(count, "Reading {count} photo", "Reading {count} photos");
  tick();
  clock = setInterval(tick, 1000);
  panel.scrollIntoView({ block: "nearest" });
}
