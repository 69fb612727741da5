// The games of a report, each with its cards, findings and ranking.
import { counted, element, listed } from "../shared/elements.js";
import { countFaults, findingList } from "../shared/findings.js";
import { Grid } from "../shared/grid.js";
import { isError, linesOfCard, nameOfCard } from "../shared/lines.js";
import { rankingView } from "../shared/ranking.js";

/** @import { Sheet, SheetGame } from "contract" */
/** @import { Rules } from "../shared/api.js" */

const OPEN_AT_FIRST = 3;

/** @type {WeakMap<Element, () => void>} */
const drawers = new WeakMap();

/** @param {SheetGame} game */
const needsALook = (game) => !game.valid || !game.complete;

/**
 * @param {Sheet} report
 * @param {(game: SheetGame) => Rules} rulesOf
 */
export function gameList({ games }, rulesOf) {
  const wanting = games.filter(needsALook);
  const opened = new Set((wanting.length ? wanting : games).slice(0, OPEN_AT_FIRST));
  const hasTabs = new Set(games.map((game) => game.tab)).size > 1;
  const views = games.map((game) => gameView(game, titleOf(game, hasTabs), rulesOf(game), opened.has(game)));
  const checkbox = element("input", {
    type: "checkbox",
    id: "only-wanting",
    checked: games.length > 2 * OPEN_AT_FIRST,
  });
  const canFilter = wanting.length > 0 && wanting.length < games.length;
  const filter = canFilter && element("label", { class: "screen-only" }, checkbox, " Only games that need a look");
  return element(
    "section",
    { id: "games" },
    element("div", { class: "heading" }, element("h3", {}, "The games"), filter),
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

/**
 * @param {SheetGame} game
 * @param {boolean} hasTabs
 */
function titleOf({ file, tab, name }, hasTabs) {
  const own = name !== tab && /^\d+$/.test(name) ? `Game ${name}` : name;
  return [file, hasTabs && !name.startsWith(tab) && tab, own].filter(Boolean).join(" · ");
}

/**
 * @param {SheetGame} game
 * @param {string} title
 * @param {Rules} rules
 * @param {boolean} open
 */
function gameView(game, title, rules, open) {
  const winners = listed(game.winners.map((seat) => nameOfCard(game.results[seat], seat)));
  const summary = element(
    "summary",
    {},
    element("h4", {}, title),
    element("span", { class: "quiet" }, winners ? `Won by ${winners}` : counted(game.results.length, "card")),
    !game.valid && element("span", { class: "badge faulty" }, counted(countFaults(game.results), "fault")),
    !game.complete && element("span", { class: "badge unsure" }, "Unfinished"),
    !needsALook(game) && element("span", { class: "badge valid" }, "Valid"),
  );
  const draw = () => {
    if (view.children.length === 1) view.append(gameBody(game, title, rules));
  };
  const view = element(
    "details",
    { class: `panel game ${needsALook(game) ? "" : "settled"}`, open, ontoggle: draw },
    summary,
  );
  drawers.set(view, draw);
  if (open) draw();
  return view;
}

/**
 * @param {SheetGame} game
 * @param {string} title
 * @param {Rules} rules
 */
function gameBody(game, title, rules) {
  const grid = new Grid(withLinesForFaultySums(rules, game), game.results.map(nameOfCard), `Cards of ${title}`);
  grid.show(game.results);
  const key = !game.complete && element("p", { class: "quiet key" }, "Hatched boxes are still open.");
  const side = element("div", {}, findingList(game.results, grid), rankingView(game, rules), key);
  return element("div", { class: "game-body" }, grid.view, side);
}

/**
 * Returns the rules with a row for each wrong sum of a section that the printed card has no line for.
 * @param {Rules} rules
 * @param {SheetGame} game
 */
function withLinesForFaultySums(rules, game) {
  const printed = new Set(linesOfCard(rules).map((line) => line.id));
  const faulty = game.results.flatMap(({ findings, sections }) =>
    findings.filter(isError).flatMap(({ sum }) => (sum && sum in sections ? [sum] : [])),
  );
  const sections = new Set(faulty.map((sum) => sum.split(".")[0]).filter((id) => !printed.has(id)));
  const added = [...sections].map((id) => ({ id, kind: "section", label: `Sum of ${id}`, description: "" }));
  return {
    ...rules,
    rows: rules.rows.toSpliced(
      rules.rows.findIndex((row) => row.id === "total"),
      0,
      ...added,
    ),
  };
}
