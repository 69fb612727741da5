// The findings on the cards of one game. Each leads to its cell.
import { button, element } from "./elements.js";
import { isError, nameOfCard, placeOf } from "./lines.js";

/** @import { Finding, Ignored, Result } from "contract" */
/** @import { Grid } from "./grid.js" */

/**
 * Returns the service's sentence for a player, or else that for a programmer, without its markup.
 * @param {{message?: string, detail: string}} finding
 */
export const messageOf = ({ message, detail }) => message ?? detail.replace(/`(\w+)`/g, "$1");

/**
 * Tells whether a finding is an error, and not just a sum that another slip has made wrong.
 * @param {Finding} finding
 */
export const isOwnFault = (finding) => isError(finding) && !finding.follows_from;

/** @param {Result[]} results */
export const countFaults = (results) =>
  results.reduce((sum, result) => sum + result.findings.filter(isOwnFault).length + (result.findings_omitted ?? 0), 0);

/** @param {Finding | Ignored} remark */
export function whereIs({ file, tab, cell }) {
  const place = cell ? `${tab}!${cell}` : tab;
  return tab ? element("code", {}, file ? `${file}: ${place}` : place) : null;
}

/**
 * @param {Result[]} results
 * @param {Grid} grid
 */
export function findingList(results, grid) {
  const items = results.flatMap((result, seat) => {
    const name = nameOfCard(result, seat);
    const listed = result.findings.map((finding) => item(finding, name, grid.cellOf(seat, placeOf(finding))));
    return result.findings_omitted
      ? [...listed, element("li", {}, `${name}: ${result.findings_omitted} more`)]
      : listed;
  });
  return items.length ? element("ul", { class: "findings" }, items) : null;
}

/**
 * @param {Finding} finding
 * @param {string} name
 * @param {HTMLElement} [cell]
 */
function item(finding, name, cell) {
  const lead =
    cell && button("Show", () => goTo(cell), { class: "link screen-only", "aria-label": `Show: ${messageOf(finding)}` });
  const who = element("strong", {}, name);
  return element(
    "li",
    { class: finding.severity },
    who,
    " ",
    whereIs(finding),
    element("p", {}, messageOf(finding), " ", lead),
  );
}

/** @param {HTMLElement} cell */
function goTo(cell) {
  const input = cell.querySelector("input");
  if (!input) cell.tabIndex = -1;
  (input ?? cell).focus({ preventScroll: true });
  cell.scrollIntoView({ block: "center", inline: "end" });
}
