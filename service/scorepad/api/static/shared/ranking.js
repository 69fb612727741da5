// The ranking of one game.
import { element } from "./elements.js";
import { nameOfCard } from "./lines.js";

const SCORES = { stake_total: "Stakes", award_total: "Awards", total: "Total" };

export function rankingTable({ results, winners }) {
  const scores = Object.keys(SCORES).filter((score) => score in results[0]);
  const headings = scores.map((score) => element("th", { scope: "col" }, SCORES[score]));
  const rows = results
    .map((result, seat) => ({ result, name: nameOfCard(result, seat) }))
    .sort((a, b) => a.result.rank - b.result.rank)
    .map(({ result, name }) =>
      element(
        "tr",
        {},
        element("th", { scope: "row" }, element("span", { class: "rank" }, String(result.rank)), name, badge(result)),
        scores.map((score) => element("td", {}, String(result[score]))),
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

function badge(result) {
  if (!result.valid) return element("span", { class: "badge faulty" }, "has faults");
  return result.won ? element("span", { class: "badge valid" }, "won outright") : null;
}
