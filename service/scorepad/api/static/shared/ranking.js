// The ranking of one game.
import { element } from "./elements.js";
import { nameOfCard } from "./lines.js";

/** @import { RankedResult, Standings } from "contract" */

const SCORES = /** @type {const} */ ([
  { field: "stake_total", heading: "Stakes" },
  { field: "award_total", heading: "Awards" },
  { field: "total", heading: "Total" },
]);

/** @param {Standings} standings */
export function rankingTable({ results, winners }) {
  const scores = SCORES.filter(({ field }) => field in results[0]);
  const headings = scores.map(({ heading }) => element("th", { scope: "col" }, heading));
  const rows = results
    .map((result, seat) => ({ result, name: nameOfCard(result, seat) }))
    .sort((a, b) => a.result.rank - b.result.rank)
    .map(({ result, name }) =>
      element(
        "tr",
        {},
        element("th", { scope: "row" }, element("span", { class: "rank" }, String(result.rank)), name, badge(result)),
        scores.map(({ field }) => element("td", {}, String(result[field]))),
      ),
    );
  const title = element("th", { scope: "col" }, winners.length ? "Ranking" : "Ranking so far");
  return element(
    "table",
    { class: "ranking" },
    element("thead", {}, element("tr", {}, title, headings)),
    element("tbody", {}, rows),
  );
}

/** @param {RankedResult} result */
function badge(result) {
  if (!result.valid) return element("span", { class: "badge faulty" }, "has faults");
  return result.won ? element("span", { class: "badge valid" }, "won outright") : null;
}
