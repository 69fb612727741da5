// Games as a CSV file, laid out as pads one below another, which the checker reads back.
import { fileNameFor } from "../shared/downloads.js";
import { columnsOf, linesOfCard } from "../shared/lines.js";
import { pointsOf } from "./match.js";
import { toldApart } from "./names.js";

/** @import { Standings } from "contract" */
/** @import { Rules } from "../shared/api.js" */
/** @import { Line, Place } from "../shared/lines.js" */
/** @import { Match, Written } from "./match.js" */

/** @typedef {string | number | null | undefined} Cell */
/** @typedef {{match: Match, rules: Rules, standings: Standings, isUpToDate: boolean}} ScoredMatch */

// A spreadsheet runs text that starts like a formula, and may start a cell after a semicolon or a tab too.
const FORMULA_START = /(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;
const BYTE_ORDER_MARK = "\ufeff";

/**
 * @param {ScoredMatch[]} games
 * @param {(player: string) => string} nameOf What each player is called in the file.
 */
export function cardsAsFile(games, nameOf = (player) => player) {
  const rows = games.flatMap((game, index) => [
    ...(index ? [[]] : []),
    // The title is all that tells some games from others, such as Forced Yatzy from Yatzy.
    [`Game ${index + 1}: ${game.rules.definition.name} (${dayOf(game.match.started)})`],
    ...padOf(game, toldApart(game.match.players).map(nameOf)),
  ]);
  const text = rows.map((row) => `${row.map(asCell).join(",")}\r\n`).join("");
  const names = new Set(games.map(({ rules }) => rules.definition.name));
  const title = names.size === 1 ? [...names][0] : "scorepad";
  return new File([BYTE_ORDER_MARK, text], fileNameFor(title, "csv"), { type: "text/csv" });
}

/**
 * Returns the rows of one game. A sum is the one that was typed, or else the service's unless that is out of date.
 * @param {ScoredMatch} game
 * @param {string[]} names
 * @returns {Cell[][]}
 */
function padOf({ match, rules, standings, isUpToDate }, names) {
  const columns = columnsOf(rules).map((column) => column.name);
  /** @type {(values: Cell[]) => Cell[]} */
  const acrossACard = (values) => [...values, ...Array(Math.max(columns.length - values.length, 0)).fill(null)];
  const cards = match.scorecardsAsWritten;
  /** @type {(line: Line, place: Place, seat: number) => Cell} */
  const valueAt = (line, { id }, seat) => {
    const { boxes, claimed, bonus_counts } = cards[seat];
    if (line.kind === "category") return match.mistypedIn(seat, id) ?? withItsDice(boxes[id]) ?? pointsOf(boxes[id]);
    return claimed[id] ?? (isUpToDate ? line.read(standings.results[seat], id) : bonus_counts[id]);
  };
  return [
    ["Player", ...names.flatMap((name) => acrossACard([name]))],
    ...(columns.length ? [[null, ...names.flatMap(() => columns)]] : []),
    ...linesOfCard(rules).map((line) => [
      line.label,
      ...cards.flatMap((_, seat) => acrossACard(line.places.map((place) => valueAt(line, place, seat)))),
    ]),
  ];
}

/**
 * Returns the local date, as in 2026-01-31.
 * @param {number} time
 */
function dayOf(time) {
  const date = new Date(time);
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/**
 * Returns an entry in words if it has dice, as only the box that won a game outright does.
 * @param {Written} [entry]
 */
function withItsDice(entry) {
  if (typeof entry !== "object" || !entry?.dice) return null;
  return `${entry.points} (${entry.dice.join(" ")}, roll ${entry.roll}${entry.served ? ", served" : ""})`;
}

/** @param {Cell} value */
function asCell(value) {
  if (typeof value !== "string") return value ?? "";
  return `"${value.replace(FORMULA_START, "$1'").replaceAll('"', '""')}"`;
}
