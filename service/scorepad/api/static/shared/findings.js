// The findings on the cards of one game. Each leads to its cell.
import { button, element } from "./elements.js";
import { plural, t } from "./language.js";
import { isError, nameOfCard, placeOf } from "./lines.js";

/** @import { Finding, Result } from "contract" */
/** @import { Child } from "./child.d.ts" */
/** @import { Grid } from "./grid.js" */

/** @typedef {{file?: string, tab?: string, cell?: string | null}} Address */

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

/** @param {Address} address */
export function addressOf({ file, tab = "", cell }) {
  const place = cell ? `${tab}!${cell}` : tab;
  return file ? `${file}: ${place}` : place;
}

/** @param {Address} address */
export const whereIs = (address) => (address.tab ? element("code", {}, addressOf(address)) : null);

/**
 * Returns the list, in which sums that only follow from a slip are a remark on that slip.
 * @param {Result[]} results
 * @param {Grid} grid
 * @param {(finding: Finding, seat: number) => Child} remediesFor
 */
export function findingList(results, grid, remediesFor = () => null) {
  const items = results.flatMap((result, seat) => {
    const name = nameOfCard(result, seat);
    const listed = result.findings
      .filter((finding) => !finding.follows_from)
      .map((finding) =>
        element(
          "li",
          { class: finding.severity },
          element("strong", {}, name),
          " ",
          whereIs(finding),
          element("p", {}, messageOf(finding), " ", linkToCell(finding, grid.cellOf(seat, placeOf(finding)))),
          consequences(finding, result),
          remediesFor(finding, seat),
        ),
      );
    const count = result.findings_omitted;
    return count ? [...listed, element("li", {}, `${name}: `, t("And {count} more.", { count }))] : listed;
  });
  return items.length ? element("ul", { class: "findings" }, items) : null;
}

/**
 * @param {Finding} slip
 * @param {Result} result
 */
function consequences({ suggested: value, cell, pointer }, { findings }) {
  const sums = findings.filter((finding) => finding.follows_from && finding.follows_from === (cell ?? pointer)).length;
  if (!sums) return null;
  if (value === undefined) return element("p", { class: "quiet" }, t("The slip was carried on into later sums."));
  const text = plural(
    sums,
    "With {value} here, {count} sum that seems wrong is right.",
    "With {value} here, {count} sums that seem wrong are right.",
    { value },
  );
  return element("p", { class: "quiet" }, text);
}

/**
 * @param {Finding} finding
 * @param {HTMLElement} [cell]
 */
const linkToCell = (finding, cell) =>
  cell &&
  button(t("Show"), () => goTo(cell), {
    class: "link screen-only",
    "aria-label": `${t("Show")}: ${messageOf(finding)}`,
  });

/** @param {HTMLElement} cell */
function goTo(cell) {
  const input = cell.querySelector("input");
  if (!input) cell.tabIndex = -1;
  (input ?? cell).focus({ preventScroll: true });
  cell.scrollIntoView({ block: "center", inline: "end" });
}
