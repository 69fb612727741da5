// Correcting the cell of a finding: with one press, or by typing.
import { button, element } from "../shared/elements.js";
import { addressOf } from "../shared/findings.js";
import { t } from "../shared/language.js";
import { nameOfCard, Places, placeOf } from "../shared/lines.js";
import { textField } from "./fields.js";
import { fileOf } from "./intake.js";

/** @import { Finding, SheetGame } from "contract" */
/** @import { Rules } from "../shared/api.js" */
/** @import { Child } from "../shared/child.d.ts" */
/** @import { Correction, Instructions, SheetCell } from "./instructions.js" */

/** @typedef {{finding: Finding, cell: SheetCell | null, seat: number}} CardFinding */

const ABOUT_A_TOTAL = ["wrong_total", "total_differs", "extra_assumed"];
// These point to a line or a card, so their own cell is not what needs to change.
const NOT_ABOUT_A_VALUE = [
  "missing_category",
  "duplicate_label",
  "swapped_boxes",
  "order_unverified",
  "reading_assumed",
];

/**
 * @param {Finding} finding
 * @returns {SheetCell | null}
 */
export const cellOf = ({ code, file, tab, cell }) =>
  tab && cell && !NOT_ABOUT_A_VALUE.includes(code) ? { file, tab, cell } : null;

/**
 * Returns a text that names one place of one card among those that the page draws.
 * @type {(game: SheetGame, seat: number, place: string) => string}
 */
export const drawnAt = (game, seat, place) => JSON.stringify([game.tab, game.name, seat, place]);

/**
 * Returns the findings on a game's cards, each with the cell that can be corrected.
 * @param {SheetGame} game
 * @param {Rules} rules
 * @returns {CardFinding[]}
 */
export function findingsOfGame(game, rules) {
  const places = new Places(rules);
  return game.results.flatMap((result, seat) =>
    result.findings.map((finding) => {
      const [cell, place, name] = [cellOf(finding), placeOf(finding), nameOfCard(result, seat)];
      const about = place ? `${name}, ${places.get(place).name}` : name;
      const shown = finding.candidates?.[0];
      return { finding, seat, cell: cell && { ...cell, about, shown, drawnAt: place && drawnAt(game, seat, place) } };
    }),
  );
}

/** @param {Correction["value"] | undefined} value */
export const valueInWords = (value) => String(value ?? "") || t("blank");

/** @param {string} text */
export const valueOfText = (text) => (/^-?\d{1,9}$/.test(text) ? Number(text) : text || null);

/**
 * Returns a button that corrects the cell. It shows as pressed until the report has caught up.
 * @param {string} label
 * @param {Correction} correction
 * @param {Instructions} instructions
 */
export function choice(label, correction, instructions) {
  const isChosen = instructions.correctionOf(correction)?.value === correction.value;
  return button(label, () => instructions.correct(correction), {
    class: "small",
    "aria-label": `${label}: ${correction.about ?? addressOf(correction)}`,
    "aria-pressed": String(isChosen),
    "data-key": `${keyOf(correction, instructions)} ${correction.value}`,
  });
}

/**
 * Returns a button for each value that the service offers for the cell.
 * @param {Finding} finding
 * @param {SheetCell} cell
 * @param {Instructions} instructions
 */
export function offeredValues({ code, candidates, suggested, expected, nearest }, cell, instructions) {
  if (candidates) return candidates.map((value) => choice(valueInWords(value), { ...cell, value }, instructions));
  const certain = suggested ?? (ABOUT_A_TOTAL.includes(code) ? expected : undefined);
  const values = certain === undefined ? (nearest ?? []) : [certain];
  return values.map((value) => {
    const offer = choice(t("Use {value}", { value }), { ...cell, value }, instructions);
    offer.classList.toggle("primary", value === suggested);
    return offer;
  });
}

/**
 * Returns a field for what the cell should hold.
 * @param {SheetCell} cell
 * @param {Instructions} instructions
 * @param {{part: string, written?: string | number, placeholder?: string}} options `part` tells fields of one cell apart.
 */
export function cellField(cell, instructions, { part, written, placeholder }) {
  const correction = instructions.correctionOf(cell);
  const value = String((correction ? correction.value : written) ?? "");
  /** @param {string} text */
  const take = (text) => instructions.correct({ ...cell, value: valueOfText(text) });
  const place = cell.about ? `${cell.about} (${addressOf(cell)})` : addressOf(cell);
  return textField(`${part} ${keyOf(cell, instructions)}`, value, take, {
    class: "screen-only",
    placeholder,
    "aria-label": t("Correct {place}", { place }),
  });
}

/** @type {(cell: SheetCell, instructions: Instructions) => string} */
function keyOf(cell, instructions) {
  const { name, fingerprint } = fileOf(instructions.files, cell);
  return `${fingerprint} ${name}:${cell.tab}!${cell.cell}`;
}

/**
 * Returns a button that exchanges a card's two impossible entries, as the note `swapped_boxes` advises.
 * @param {CardFinding[]} ofTheCard
 * @param {Instructions} instructions
 */
export function exchange(ofTheCard, instructions) {
  const pair = ofTheCard.flatMap(({ finding: { code, written }, cell }) =>
    code === "impossible_score" && cell && written !== undefined ? [{ ...cell, value: written }] : [],
  );
  if (pair.length !== 2) return null;
  const [one, other] = pair;
  const swap = () => instructions.correct({ ...one, value: other.value }, { ...other, value: one.value });
  return button(t("Exchange them"), swap, { class: "small primary" });
}

/** @param {Child[]} controls */
export const remedyRow = (...controls) => element("div", { class: "actions remedies screen-only" }, controls);
