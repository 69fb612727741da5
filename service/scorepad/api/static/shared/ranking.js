// The ranking of one game.
import { element } from "./elements.js";
import { nameOfCard } from "./lines.js";

/** @import { RankedResult, Standings } from "contract" */
/** @import { Rules } from "./api.js" */

const SCORES = /** @type {const} */ ([
  { field: "stake_total", heading: "Stakes" },
  { field: "award_total", heading: "Awards" },
  { field: "total", heading: "Total" },
]);
const COUNTED = /** @type {const} */ ({ field: "counted_total", heading: "Counted" });

/**
 * Returns the table, and the service's words on who wins where that is not simply the highest score.
 * @param {Standings} standings
 * @param {Rules} rules
 */
export function rankingView(standings, { definition, rows }) {
  const howToWin = definition.ranking && rows.find((row) => row.id === "total")?.description;
  return [rankingTable(standings), howToWin && element("p", { class: "quiet key" }, `Total: ${howToWin}`)];
}

/** @param {Standings} standings */
function rankingTable({ results, winners }) {
  const scores = SCORES.filter(({ field }) => field in results[0]);
  const countsOtherwise = results.some((each) => "counted_total" in each && each.counted_total !== each.total);
  const columns = countsOtherwise ? [...scores, COUNTED] : scores;
  const headings = columns.map(({ heading }) => element("th", { scope: "col" }, heading));
  const rows = results
    .map((result, seat) => ({ result, name: nameOfCard(result, seat) }))
    .sort((a, b) => a.result.rank - b.result.rank)
    .map(({ result, name }) =>
      element(
        "tr",
        {},
        element("th", { scope: "row" }, element("span", { class: "rank" }, String(result.rank)), name, badge(result)),
        columns.map(({ field }) => element("td", {}, String(result[field] ?? "–"))),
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
