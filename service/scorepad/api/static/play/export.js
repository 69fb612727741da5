// The cards as a CSV file, laid out as a pad, which the checker reads back.
import { fileNameFor } from "../shared/downloads.js";
import { columnsOf, linesOfCard } from "../shared/lines.js";

/** @import { Standings } from "contract" */
/** @import { Rules } from "../shared/api.js" */
/** @import { Line, Place } from "../shared/lines.js" */
/** @import { Match, Written } from "./match.js" */

/** @typedef {string | number | null | undefined} Cell */

// A spreadsheet runs text that starts like a formula, and may start a cell after a semicolon or a tab too.
const FORMULA_START = /(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;
const BYTE_ORDER_MARK = "\ufeff";

/**
 * @param {Match} match
 * @param {{rules: Rules, standings: Standings}} answers
 */
export function cardsAsFile(match, { rules, standings }) {
  const columns = columnsOf(rules).map((column) => column.name);
  /** @type {(values: Cell[]) => Cell[]} */
  const acrossACard = (values) => [...values, ...Array(Math.max(columns.length - values.length, 0)).fill(null)];
  const cards = match.scorecards;
  /** @type {(line: Line, place: Place, seat: number) => Cell} */
  const valueAt = (line, place, seat) =>
    withItsDice(cards[seat].boxes[place.id]) ?? line.read(standings.results[seat], place.id);
  const rows = [
    ["Player", ...match.players.flatMap((player) => acrossACard([player]))],
    ...(columns.length ? [[null, ...match.players.flatMap(() => columns)]] : []),
    ...linesOfCard(rules).map((line) => [
      line.label,
      ...cards.flatMap((_, seat) => acrossACard(line.places.map((place) => valueAt(line, place, seat)))),
    ]),
  ];
  const text = rows.map((row) => `${row.map(asCell).join(",")}\r\n`).join("");
  return new File([BYTE_ORDER_MARK, text], fileNameFor(rules.definition.name, "csv"), { type: "text/csv" });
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
