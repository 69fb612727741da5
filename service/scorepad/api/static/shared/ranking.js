// The ranking of one game, and that of a season.
import { element, shape } from "./elements.js";
import { locale, t } from "./language.js";
import { nameOfCard } from "./lines.js";

/** @import { PlayerSeason, RankedResult, Standings, TeamSeason } from "contract" */
/** @import { Rules } from "./api.js" */

const SCORES = /** @type {const} */ ([
  { field: "stake_total", heading: t("Stakes") },
  { field: "award_total", heading: t("Awards") },
  { field: "total", heading: t("Total") },
]);
const COUNTED = /** @type {const} */ ({ field: "counted_total", heading: t("Counted") });

// Those that decide the ranks come first, so that a phone shows them without scrolling.
const FIGURES = /** @type {const} */ ([
  { field: "points", heading: t("Points"), format: { maximumFractionDigits: 2 } },
  { field: "wins", heading: t("Wins"), format: {} },
  { field: "average", heading: t("Average"), format: { minimumFractionDigits: 1 } },
  { field: "total", heading: t("Total"), format: {} },
  { field: "best", heading: t("Best"), format: {} },
  { field: "played", heading: t("Played"), format: {} },
  { field: "faulty", heading: t("Faulty"), format: {} },
]);
const CHART = { width: 120, height: 28, margin: 4, mostDots: 24 };

/**
 * Returns the table, and the service's words on who wins where that is not simply the highest score.
 * @param {Standings} standings
 * @param {Rules} rules
 */
export function rankingView(standings, { definition, rows }) {
  const howToWin = definition.ranking && rows.find((row) => row.id === "total")?.description;
  return [rankingTable(standings), howToWin && element("p", { class: "quiet key" }, `${t("Total")}: ${howToWin}`)];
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
  const title = element("th", { scope: "col" }, winners.length ? t("Ranking") : t("Ranking so far"));
  return element(
    "table",
    { class: "ranking" },
    element("thead", {}, element("tr", {}, title, headings)),
    element("tbody", {}, rows),
  );
}

/** @param {RankedResult} result */
function badge(result) {
  if (!result.valid) return element("span", { class: "badge faulty" }, t("has faults"));
  return result.won ? element("span", { class: "badge valid" }, t("won outright")) : null;
}

/**
 * Returns a season's table, by player or by team, with a small chart of each one's totals.
 * @param {(PlayerSeason | TeamSeason)[]} records
 * @param {string} heading That of the names.
 */
export function seasonTable(records, heading) {
  const totals = records.flatMap((record) => record.totals);
  const scale = { low: Math.min(...totals), high: Math.max(...totals) };
  const figures = FIGURES.filter(({ field }) => records.some((record) => field in record));
  const headings = [heading, ...figures.map((figure) => figure.heading), t("Game by game")].map((text) =>
    element("th", { scope: "col" }, text),
  );
  const rows = records.map((record) =>
    element(
      "tr",
      {},
      element(
        "th",
        { scope: "row" },
        element("span", { class: "rank" }, String(record.rank ?? "–")),
        element("span", { class: "who" }, "team" in record ? record.team : (record.player ?? t("No name"))),
      ),
      figures.map(({ field, format }) =>
        element("td", {}, record[field]?.toLocaleString(locale, { ...format, useGrouping: false }) ?? "–"),
      ),
      element("td", {}, chart(record.totals, scale)),
    ),
  );
  const whole = element(
    "table",
    { class: "ranking season" },
    element("thead", {}, element("tr", {}, headings)),
    element("tbody", {}, rows),
  );
  const label = `${t("The season")}: ${heading}`;
  return element(
    "div",
    {},
    element("p", { class: "scroll-sign on-a-phone screen-only" }, t("Scroll sideways for more →")),
    element("div", { class: "wide", tabindex: 0, role: "group", "aria-label": label }, whole),
  );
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
    shape("title", {}, t("Totals: {totals}", { totals: totals.join(", ") })),
    shape("polyline", { points: points.join(" ") }),
    dots,
  );
}
