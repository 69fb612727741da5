// The cards as a CSV file, laid out as a pad, which the checker reads back.
import { fileNameFor } from "../shared/downloads.js";
import { columnsOf, linesOfCard } from "../shared/lines.js";

// A spreadsheet runs text that starts like a formula, and may start a cell after a semicolon or a tab too.
const FORMULA_START = /(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;
const BYTE_ORDER_MARK = "\ufeff";

export function cardsAsFile(match, { rules, standings }) {
  const columns = columnsOf(rules).map((column) => column.name);
  const acrossACard = (values) => [...values, ...Array(Math.max(columns.length - values.length, 0)).fill(null)];
  const cards = match.scorecards;
  const valueOf = (line, place, seat) =>
    withItsDice(cards[seat].boxes[place.id]) ?? line.read(standings.results[seat], place.id);
  const rows = [
    ["Player", ...match.players.flatMap((player) => acrossACard([player]))],
    ...(columns.length ? [[null, ...match.players.flatMap(() => columns)]] : []),
    ...linesOfCard(rules).map((line) => [
      line.label,
      ...cards.flatMap((_, seat) => acrossACard(line.places.map((place) => valueOf(line, place, seat)))),
    ]),
  ];
  const text = rows.map((row) => `${row.map(asCell).join(",")}\r\n`).join("");
  return new File([BYTE_ORDER_MARK, text], fileNameFor(rules.definition.name, "csv"), { type: "text/csv" });
}

// Only the box that won a game outright keeps its dice.
function withItsDice(entry) {
  if (!entry?.dice) return null;
  return `${entry.points} (${entry.dice.join(" ")}, roll ${entry.roll}${entry.served ? ", served" : ""})`;
}

function asCell(value) {
  if (typeof value !== "string") return value ?? "";
  return `"${value.replace(FORMULA_START, "$1'").replaceAll('"', '""')}"`;
}
