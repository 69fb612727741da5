// One game of a sheet: its scorecard grid, its findings and its ranking.
import { counted, element } from "./elements.js";

const isError = (finding) => finding.severity === "error";
const nameOf = (result, index) => result.player ?? `Card ${index + 1}`;

export const countFaults = (game) =>
  game.results.reduce((sum, result) => sum + result.findings.filter(isError).length + (result.findings_omitted ?? 0), 0);

export function gameView(game, rules, open) {
  const winners = game.winners.map((index) => nameOf(game.results[index], index)).join(" and ");
  const state = !game.valid ? counted(countFaults(game), "fault") : game.complete ? "Valid" : "Valid so far";
  const summary = element(
    "summary",
    {},
    element("h3", {}, game.name === game.tab ? game.name : /^\d/.test(game.name) ? `Game ${game.name}` : game.name),
    element("span", { class: "quiet" }, winners ? `Won by ${winners}` : counted(game.results.length, "card")),
    element("span", { class: `badge ${game.valid ? "valid" : "faulty"}` }, state),
  );
  const view = element("details", { class: `panel game ${game.valid ? "valid" : "faulty"}` }, summary);
  // A workbook may hold thousands of cards, so a game is drawn when it is first opened.
  const draw = () => {
    if (view.children.length > 1) return;
    const side = element("div", {}, findingList(game), ranking(game));
    view.append(element("div", { class: "game-body" }, grid(game, rules), side));
  };
  view.addEventListener("toggle", draw);
  if (open) draw();
  view.open = open;
  return view;
}

// Where a result holds the value of each kind of row, and whether the row stands once for each column.
const KINDS = {
  category: { style: "box", inColumns: true, read: (result, id) => result.boxes[id] },
  section: { style: "sum", inColumns: true, read: (result, id) => result.sections[id] },
  bonus: { style: "sum", inColumns: true, read: (result, id) => result.bonuses[id].points },
  award: { style: "sum", read: (result, id) => result.awards[id] },
  total: { style: "total", read: (result, id) => result[id] },
};

// The rows of the grid. Each has the ids that findings name.
function lines(rules) {
  const columns = rules.definition.columns?.length > 1 ? rules.definition.columns : [null];
  const rows = rules.rows.flatMap(({ id, kind, label }) => {
    const { style, inColumns, read } = KINDS[kind];
    const row = { label, style, read, ids: inColumns && columns[0] ? columns.map((column) => `${id}.${column.id}`) : [id] };
    if (id !== "total" || !columns[0]) return [row];
    return [{ label: "Column Total", style: "sum", ids: columns.map((c) => c.id), read: (r, id) => r.columns[id] }, row];
  });
  return { columns, rows };
}

function grid(game, rules) {
  const { columns, rows } = lines(rules);
  const names = game.results.map((r, i) => element("th", { scope: "col", colspan: columns.length }, nameOf(r, i)));
  const head = [element("tr", {}, element("td", {}), names)];
  if (columns[0]) {
    const headings = game.results.flatMap(() => columns.map((c) => element("th", { scope: "col" }, c.name ?? c.id)));
    head.push(element("tr", { class: "quiet" }, element("td", {}), headings));
  }
  const body = rows.map((row) => {
    const cells = game.results.flatMap((r) => row.ids.map((id) => cell(r, id, row, columns.length / row.ids.length)));
    return element("tr", { class: row.style }, element("th", { scope: "row" }, row.label), cells);
  });
  const table = element("table", { class: "grid" }, element("thead", {}, head), element("tbody", {}, body));
  return element("div", { class: "scroller", tabindex: "0", role: "region", "aria-label": `Scorecards of ${game.name}` }, table);
}

function cell(result, id, row, colspan) {
  const value = row.read(result, id);
  const faults = result.findings.filter((finding) => isError(finding) && (finding.box ?? finding.sum) === id);
  if (!faults.length) return element("td", { colspan }, value === null ? "" : String(value));
  const [{ written, expected, code }] = faults;
  const corrected = code === "wrong_total" || code === "points_mismatch";
  const shown = corrected ? [element("s", {}, String(written)), ` ${expected}`] : String(value ?? written ?? "?");
  const explanation = faults.map((fault) => `${fault.cell}: ${fault.detail}`).join(" ");
  return element("td", { colspan, class: "fault", title: explanation }, shown, element("span", { class: "unseen" }, ` Fault. ${explanation}`));
}

function findingList(game) {
  const items = game.results.flatMap((result, index) => [
    ...result.findings.map((finding) =>
      element(
        "li",
        { class: finding.severity },
        element("code", {}, `${finding.tab}!${finding.cell}`),
        element("strong", {}, nameOf(result, index)),
        element("p", {}, finding.detail),
      ),
    ),
    ...(result.findings_omitted ? [element("li", {}, `${nameOf(result, index)}: ${result.findings_omitted} more`)] : []),
  ]);
  return items.length ? [element("h4", {}, "What to look at"), element("ul", { class: "findings" }, items)] : null;
}

function ranking(game) {
  const rows = game.results
    .map((result, index) => ({ result, name: nameOf(result, index) }))
    .sort((a, b) => a.result.rank - b.result.rank)
    .map(({ result, name }) =>
      element(
        "tr",
        {},
        element("td", { class: "rank" }, String(result.rank)),
        element("th", { scope: "row" }, name, result.valid ? null : element("span", { class: "badge faulty" }, "has faults")),
        element("td", {}, "award_total" in result ? `${result.award_total} (${result.total})` : String(result.total)),
      ),
    );
  return [element("h4", {}, game.winners.length ? "Ranking" : "Provisional ranking"), element("table", { class: "ranking" }, rows)];
}
