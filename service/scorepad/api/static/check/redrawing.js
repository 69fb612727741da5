// Drawing a report anew, so that the person stays where they were in it.
import { element, fill } from "../shared/elements.js";

/** @import { Child } from "../shared/child.d.ts" */

const LONGEST_PRESS_MILLISECONDS = 600; // an open list of options may swallow the release

let pressEnded = Promise.resolve();

addEventListener("pointerdown", () => {
  pressEnded = new Promise((resolve) => {
    addEventListener("pointerup", () => resolve(), { once: true });
    setTimeout(resolve, LONGEST_PRESS_MILLISECONDS);
  });
});

/** Waits until a press or a move of the focus is over. A button that is replaced in mid-press gets no click. */
export async function untilStill() {
  await pressEnded;
  await new Promise((resolve) => setTimeout(resolve));
}

/**
 * Returns whether the part with this id is unfolded in the report that is being replaced, or undefined if it is new.
 * @param {string} id
 */
export const wasOpen = (id) => document.getElementById(id)?.hasAttribute("open");

/**
 * Returns a panel that is folded at first, and stays as the person has left it when the report is redrawn.
 * @param {{id: string, title: string, isPrinted?: boolean}} options
 * @param {Child[]} content
 */
export const foldingPanel = ({ id, title, isPrinted }, ...content) =>
  element(
    "details",
    { class: isPrinted ? "panel" : "panel screen-only", id, open: wasOpen(id) },
    element("summary", { "data-key": id }, element("h3", {}, title)),
    content,
  );

/**
 * Fills the report. The focus returns to the control with the same `data-key`, or else to the part that it was in.
 * @param {HTMLElement} report
 * @param {Child} parts
 */
export function redraw(report, parts) {
  const focused = report.contains(document.activeElement) ? document.activeElement : null;
  const surroundings = [];
  for (let part = focused; part && part !== report; part = part.parentElement) {
    const selector = selectorOf(part);
    if (selector) surroundings.push({ selector, top: part.getBoundingClientRect().top });
  }
  const sideways = [...report.querySelectorAll("[role=group]")].filter((part) => part.scrollLeft);
  const scrolled = new Map(sideways.map((part) => [part.ariaLabel, part.scrollLeft]));
  const [start, end] = focused instanceof HTMLInputElement ? [focused.selectionStart, focused.selectionEnd] : [];

  report.toggleAttribute("data-redrawing", true);
  fill(report, parts);
  report.toggleAttribute("data-redrawing", false);

  for (const part of report.querySelectorAll("[role=group]")) {
    if (scrolled.has(part.ariaLabel)) part.scrollLeft = Number(scrolled.get(part.ariaLabel));
  }
  for (const { selector, top } of surroundings) {
    const part = report.querySelector(selector);
    if (!(part instanceof HTMLElement)) continue;
    if (part.tabIndex < 0) part.tabIndex = -1;
    part.focus({ preventScroll: true });
    if (part instanceof HTMLInputElement && typeof start === "number") part.setSelectionRange(start, end ?? start);
    scrollBy(0, part.getBoundingClientRect().top - top);
    return;
  }
  if (focused) report.querySelector("h2")?.focus({ preventScroll: true });
}

/** @param {Element} part */
function selectorOf(part) {
  const key = part.getAttribute("data-key");
  return key ? `[data-key="${CSS.escape(key)}"]` : part.id && `#${CSS.escape(part.id)}`;
}
