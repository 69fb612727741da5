// The season's table, by player and by team, with a small chart of each one's totals.
import { button, element, shape } from "../shared/elements.js";

/** @import { PlayerSeason, Sheet, TeamSeason } from "contract" */
/** @import { TableName } from "../shared/api.js" */
/** @import { Actions } from "./report.js" */

const FIGURES = /** @type {const} */ ([
  { field: "played", heading: "Played" },
  { field: "wins", heading: "Wins" },
  { field: "average", heading: "Average" },
  { field: "best", heading: "Best" },
  { field: "total", heading: "Total" },
  { field: "faulty", heading: "Faulty" },
]);
const CHART = { width: 120, height: 28, margin: 4, mostDots: 24 };

/**
 * @param {Sheet} report
 * @param {Actions} actions
 */
export function seasonPanel(report, { downloadTable }) {
  if (report.games.length < 2 && !report.teams) return null;
  /** @type {(table: TableName, label: string) => HTMLElement} */
  const download = (table, label) => button(label, () => downloadTable(table), { class: "small" });
  return element(
    "section",
    { class: "panel", id: "season" },
    element("h3", {}, "The season"),
    table(report.season, "Player"),
    report.teams ? table(report.teams, "Team") : null,
    element("p", { class: "quiet" }, "A card counts if it is complete, and no fault leaves its total open."),
    element(
      "div",
      { class: "actions screen-only" },
      download("season", "Download the season"),
      report.teams ? download("teams", "Download the teams") : null,
    ),
  );
}

/**
 * @param {(PlayerSeason | TeamSeason)[]} records
 * @param {string} heading
 */
function table(records, heading) {
  const totals = records.flatMap((record) => record.totals);
  const scale = { low: Math.min(...totals), high: Math.max(...totals) };
  const headings = [heading, "Game by game", ...FIGURES.map((figure) => figure.heading)].map((text) =>
    element("th", { scope: "col" }, text),
  );
  const rows = records.map((record) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, "team" in record ? record.team : (record.player ?? "No name")),
      element("td", {}, chart(record.totals, scale)),
      FIGURES.map(({ field }) => element("td", {}, record[field]?.toFixed(field === "average" ? 1 : 0) ?? "–")),
    ),
  );
  const whole = element(
    "table",
    { class: "ranking" },
    element("thead", {}, element("tr", {}, headings)),
    element("tbody", {}, rows),
  );
  const label = `The season by ${heading.toLowerCase()}`;
  return element("div", { class: "wide", tabindex: 0, role: "group", "aria-label": label }, whole);
}

/**
 * Returns a line through the totals.
 * @param {number[]} totals
 * @param {{low: number, high: number}} scale All charts of a table share one, so that they can be compared.
 */
function chart(totals, { low, high }) {
  if (!totals.length) return null;
  const { width, height, margin, mostDots } = CHART;
  /** @type {(part: number, whole: number) => number} */
  const share = (part, whole) => (whole ? part / whole : 0.5);
  const points = totals.map((total, index) => [
    margin + (width - 2 * margin) * share(index, totals.length - 1),
    margin + (height - 2 * margin) * share(high - total, high - low),
  ]);
  const dots = totals.length <= mostDots ? points.map(([cx, cy]) => shape("circle", { cx, cy, r: 2.5 })) : [];
  const attributes = { class: "chart", viewBox: `0 0 ${width} ${height}`, role: "img" };
  return shape(
    "svg",
    attributes,
    shape("title", {}, `Totals: ${totals.join(", ")}`),
    shape("polyline", { points: points.join(" ") }),
    dots,
  );
}
