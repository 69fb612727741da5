// The games of a report, each with its cards, findings and ranking.
import { byId, element, listed } from "../shared/elements.js";
import { countFaults, findingList, isOwnFault } from "../shared/findings.js";
import { Grid } from "../shared/grid.js";
import { plural, t } from "../shared/language.js";
import { isError, linesOfCard, nameOfCard, placeOf } from "../shared/lines.js";
import { rankingView } from "../shared/ranking.js";
import { cellField, drawnAt, exchange, findingsOfGame, offeredValues, remedyRow } from "./cells.js";
import { fileOf } from "./intake.js";
import { wasOpen } from "./redrawing.js";
import { countDoubts } from "./verdict.js";

/** @import { Finding, Sheet, SheetGame } from "contract" */
/** @import { Rules } from "../shared/api.js" */
/** @import { CardFinding } from "./cells.js" */
/** @import { Instructions, SheetCell } from "./instructions.js" */
/** @import { Shown } from "./report.js" */

const OPEN_AT_FIRST = 3;

/** @type {WeakMap<Element, () => void>} */
const drawers = new WeakMap();

/** @param {SheetGame} game */
const needsALook = (game) => !game.valid || !game.complete || countDoubts(game) > 0;

/** @type {(game: SheetGame, shown: Shown) => Rules} */
export const rulesOf = (game, { otherRules, rules }) => otherRules?.get(game.variant) ?? rules;

/** @param {Shown} shown */
export function gameList(shown) {
  const { games } = shown.report;
  const toLookAt = games.filter(needsALook);
  const first = new Set((toLookAt.length ? toLookAt : games).slice(0, OPEN_AT_FIRST));
  const views = titlesOf(shown.report).map((title, index) => {
    const [game, id] = [games[index], `game-${index}`];
    return gameView(game, { id, title, open: wasOpen(id) ?? first.has(game) }, shown);
  });
  const earlier = document.getElementById("only-wanting");
  const checked = earlier instanceof HTMLInputElement ? earlier.checked : games.length > 2 * OPEN_AT_FIRST;
  const checkbox = element("input", { type: "checkbox", id: "only-wanting", checked });
  const canFilter = toLookAt.length > 0 && toLookAt.length < games.length;
  const filter =
    canFilter && element("label", { class: "screen-only" }, checkbox, " ", t("Only games that need a look"));
  return element(
    "section",
    { id: "games" },
    element("div", { class: "heading" }, element("h3", {}, t("The games")), filter),
    views,
  );
}

/**
 * Draws the games that are not drawn yet.
 * A workbook may hold thousands of cards, so a game is drawn only when it is opened, printed or saved.
 * @param {HTMLElement} report
 */
export function drawEveryGame(report) {
  for (const view of report.querySelectorAll(".game")) drawers.get(view)?.();
}

/** @param {number} index */
export function goToGame(index) {
  const view = byId(`game-${index}`);
  view.toggleAttribute("open", true);
  drawers.get(view)?.();
  view.querySelector("summary")?.focus({ preventScroll: true });
  view.scrollIntoView();
}

/** @param {Sheet} report */
export function titlesOf({ games }) {
  const hasTabs = new Set(games.map((game) => game.tab)).size > 1;
  return games.map(({ file, tab, name }) => {
    const own = name !== tab && /^\d+$/.test(name) ? t("Game {number}", { number: name }) : name;
    return [file, hasTabs && !name.startsWith(tab) && tab, own].filter(Boolean).join(" · ");
  });
}

/**
 * @param {SheetGame} game
 * @param {{id: string, title: string, open: boolean}} options
 * @param {Shown} shown
 */
function gameView(game, { id, title, open }, shown) {
  const winners = listed(game.winners.map((seat) => nameOfCard(game.results[seat], seat)));
  const cards = plural(game.results.length, "{count} card", "{count} cards");
  const doubts = countDoubts(game);
  /** @type {(tone: string, text: string) => HTMLElement} */
  const badge = (tone, text) => element("span", { class: `badge ${tone}` }, text);
  const summary = element(
    "summary",
    { "data-key": id },
    element("h4", {}, title),
    element("span", { class: "quiet" }, winners ? t("Won by {winners}", { winners }) : cards),
    !game.valid && badge("faulty", plural(countFaults(game.results), "{count} fault", "{count} faults")),
    doubts > 0 && badge("unsure", plural(doubts, "{count} doubt", "{count} doubts")),
    !game.complete && badge("unsure", t("Unfinished")),
    !needsALook(game) && badge("valid", t("Valid")),
  );
  const draw = () => {
    if (view.children.length === 1) view.append(gameBody(game, title, shown));
  };
  const view = element(
    "details",
    { id, class: `panel game ${needsALook(game) ? "" : "settled"}`, open, ontoggle: draw },
    summary,
  );
  drawers.set(view, draw);
  if (open) draw();
  return view;
}

/**
 * @param {SheetGame} game
 * @param {string} title
 * @param {Shown} shown
 */
function gameBody(game, title, shown) {
  const { instructions } = shown;
  const rules = withLinesForFaultySums(rulesOf(game, shown), game);
  const grid = new Grid(rules, game.results.map(nameOfCard), t("Cards of {game}", { game: title }));
  grid.show(game.results);
  const found = findingsOfGame(game, rules);
  addFields(grid, found, instructions);
  markCorrections(grid, game, rules, instructions);

  /** @type {(finding: Finding, seat: number) => HTMLElement | null} */
  const remediesFor = (finding, seat) => {
    const ofTheCard = found.filter((each) => each.seat === seat);
    const cell = ofTheCard.find((each) => each.finding === finding)?.cell;
    if (finding.code === "swapped_boxes") return remedyRow(exchange(ofTheCard, instructions));
    if (!cell || !isError(finding)) return null;
    const isDrawn = grid.cellOf(seat, placeOf(finding));
    const field = !isDrawn && cellField(cell, instructions, { part: "list", placeholder: t("Right value") });
    return remedyRow(offeredValues(finding, cell, instructions), field);
  };
  // Doubts about writing are settled beside their photo.
  const listedHere = game.results.map((each) => ({ ...each, findings: each.findings.filter(({ doubt }) => !doubt) }));
  const keys = [
    !game.complete && element("p", { class: "quiet key" }, t("Hatched boxes are still open.")),
    grid.view.querySelector("input") &&
      element("p", { class: "quiet key screen-only" }, t("Type into a marked cell to correct it.")),
  ];
  const side = element("div", {}, findingList(listedHere, grid, remediesFor), rankingView(game, rules), keys);
  return element("div", { class: "game-body" }, grid.view, side);
}

/**
 * Puts a field into each cell with a fault or a doubt.
 * @param {Grid} grid
 * @param {CardFinding[]} found
 * @param {Instructions} instructions
 */
function addFields(grid, found, instructions) {
  for (const { finding, cell, seat } of found) {
    const drawn = grid.cellOf(seat, placeOf(finding));
    if (!drawn || !cell || !(finding.doubt || isOwnFault(finding))) continue;
    if (finding.doubt) drawn.classList.add("doubt");
    addField(drawn, cell, finding.written, instructions);
  }
}

/**
 * Marks the cells that were corrected, and lets them be typed into again.
 * @param {Grid} grid
 * @param {SheetGame} game
 * @param {Rules} rules
 * @param {Instructions} instructions
 */
function markCorrections(grid, game, rules, instructions) {
  const { name } = fileOf(instructions.files, game);
  const corrections = new Map(
    instructions.corrections.filter(({ file }) => file === name).map((each) => [each.drawnAt, each]),
  );
  const places = corrections.size ? linesOfCard(rules).flatMap((line) => line.places) : [];
  for (const seat of game.results.keys()) {
    for (const { id } of places) {
      const correction = corrections.get(drawnAt(game, seat, id));
      const drawn = correction && grid.cellOf(seat, id);
      if (!correction || !drawn) continue;
      drawn.classList.add("corrected");
      addField(drawn, { ...correction, file: game.file }, undefined, instructions);
    }
  }
}

/**
 * The cell's own content stays, for print and for the saved report.
 * @param {HTMLElement} drawn
 * @param {SheetCell} cell
 * @param {Finding["written"]} written
 * @param {Instructions} instructions
 */
function addField(drawn, cell, written, instructions) {
  if (drawn.querySelector("input")) return;
  const field = cellField(cell, instructions, { part: "grid", written });
  field.size = 3;
  if (drawn.classList.contains("fault")) field.ariaInvalid = "true";
  drawn.append(element("span", { class: "as-read" }, [...drawn.childNodes]), field);
}

/**
 * Returns the rules with a row for each wrong sum of a section that the printed card has no line for.
 * @param {Rules} rules
 * @param {SheetGame} game
 */
function withLinesForFaultySums(rules, game) {
  const printed = new Set(linesOfCard(rules).map((line) => line.id));
  const faulty = game.results.flatMap(({ findings, sections }) =>
    findings.filter(isOwnFault).flatMap(({ sum }) => (sum && sum in sections ? [sum] : [])),
  );
  const sections = new Set(faulty.map((sum) => sum.split(".")[0]).filter((id) => !printed.has(id)));
  const added = [...sections].map((id) => ({
    id,
    kind: "section",
    label: t("Sum of {section}", { section: id }),
    description: "",
  }));
  const total = rules.rows.findIndex((row) => row.id === "total");
  return { ...rules, rows: rules.rows.toSpliced(total, 0, ...added) };
}
