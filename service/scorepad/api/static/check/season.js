// The season's table, by player and by team, with a small chart of each one's totals.
import { button, element, shape } from "../shared/elements.js";

const FIGURES = { played: "Played", wins: "Wins", average: "Average", best: "Best", total: "Total", faulty: "Faulty" };
const CHART = { width: 120, height: 28, margin: 4, mostDots: 24 };

export function seasonPanel(report, { downloadTable }) {
  if (report.games.length < 2 && !report.teams) return null;
  const download = (table, label) => button(label, () => downloadTable(table), { class: "small" });
  return element(
    "section",
    { class: "panel", id: "season" },
    element("h3", {}, "The season"),
    table(report.season, "player", "Player"),
    report.teams ? table(report.teams, "team", "Team") : null,
    element("p", { class: "quiet" }, "Only complete cards count, with their totals as worked out."),
    element(
      "div",
      { class: "actions screen-only" },
      download("season", "Download the season"),
      report.teams ? download("teams", "Download the teams") : null,
    ),
  );
}

function table(records, field, heading) {
  const totals = records.flatMap((record) => record.totals);
  const scale = { low: Math.min(...totals), high: Math.max(...totals) };
  const headings = [heading, "Game by game", ...Object.values(FIGURES)].map((text) =>
    element("th", { scope: "col" }, text),
  );
  const rows = records.map((record) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, record[field] ?? "No name"),
      element("td", {}, chart(record.totals, scale)),
      Object.keys(FIGURES).map((figure) =>
        element("td", {}, record[figure]?.toFixed(figure === "average" ? 1 : 0) ?? "–"),
      ),
    ),
  );
  const whole = element(
    "table",
    { class: "ranking" },
    element("thead", {}, element("tr", {}, headings)),
    element("tbody", {}, rows),
  );
  return element("div", { class: "wide", tabindex: 0, role: "group", "aria-label": `The season by ${field}` }, whole);
}

// All charts of a table share one scale, so that they can be compared.
function chart(totals, { low, high }) {
  if (!totals.length) return null;
  const { width, height, margin, mostDots } = CHART;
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
