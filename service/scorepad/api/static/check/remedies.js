// What a person can do about each kind of doubt about a sheet.
import { button } from "../shared/elements.js";
import { nameOfGame } from "../shared/games.js";
import { handOver } from "../shared/hand-over.js";
import { t } from "../shared/language.js";
import { placeOf } from "../shared/lines.js";
import { cellField, cellOf, choice, offeredValues, remedyRow } from "./cells.js";
import { fileOf } from "./intake.js";
import { labelForm, labelOf, passOver } from "./labels.js";

/** @import { Finding } from "contract" */
/** @import { Child } from "../shared/child.d.ts" */
/** @import { SheetCell } from "./instructions.js" */
/** @import { Shown } from "./report.js" */

/** @typedef {(finding: Finding, shown: Shown, cell: SheetCell) => Child} Remedy */

/** @type {(label: string, onclick: () => void) => HTMLElement} */
const small = (label, onclick) => button(label, onclick, { class: "small" });

/** @type {Remedy} */
const setTheLabel = (finding, shown) =>
  finding.written !== undefined && labelForm(labelOf(finding), shown, placeOf(finding));

/** @type {Remedy} */
const typeTheValue = (_, { instructions }, cell) =>
  cellField(cell, instructions, { part: "doubt", placeholder: t("Right value") });

/** @type {Remedy} */
const typeTheName = (_, { instructions }, cell) =>
  cellField(cell, instructions, { part: "doubt", placeholder: t("Right name") });

/** @type {Record<string, Remedy>} By the finding's code. */
const REMEDIES = {
  label_assumed: setTheLabel,
  unexplained_line: setTheLabel,
  card_skipped: setTheLabel,
  unsaved_value: typeTheValue,

  extra_assumed: (finding, shown, cell) => [
    offeredValues(finding, cell, shown.instructions),
    typeTheValue(finding, shown, cell),
  ],

  total_differs: (finding, shown, cell) => [
    offeredValues(finding, cell, shown.instructions),
    choice(t("Pass it over"), { ...cell, value: null }, shown.instructions),
    typeTheValue(finding, shown, cell),
  ],

  unfinished_card: (finding, shown, cell) => [
    small(t("Blanks are zeros"), () => shown.instructions.set({ blanks: "zero" })),
    finding.box !== undefined && [
      choice(t("Use {value}", { value: 0 }), { ...cell, value: 0 }, shown.instructions),
      choice(t("It is still open"), { ...cell, value: null }, shown.instructions),
      typeTheValue(finding, shown, cell),
    ],
  ],

  similar_players: ({ written, similar_to: other = "" }, { instructions }) => {
    const name = String(written);
    return [
      small(t("Both are {name}", { name: other }), () => instructions.setPerson(name, other)),
      small(t("Both are {name}", { name }), () => instructions.setPerson(other, name)),
      small(t("They are two people"), () => instructions.setPerson(name, name)),
    ];
  },

  player_assumed: (finding, shown, cell) => {
    const label = labelOf(finding);
    const name = label.text;
    const isAPlayer = shown.report.season.some(({ player }) => player === name);
    // A card with no line for names is pointed to by its first score, which a name must not replace.
    if (!isAPlayer && !label.isCell && !/\p{L}{2}/u.test(name)) return null;
    return [
      typeTheName(finding, shown, cell),
      isAPlayer && small(t("{name} is a person", { name }), () => shown.instructions.setPerson(name, name)),
      finding.written !== undefined && passOver(label, shown),
    ];
  },

  game_assumed: (finding, shown, cell) => [
    typeTheName(finding, shown, cell),
    finding.written !== undefined &&
      choice(t("That is right"), { ...cell, value: finding.written }, shown.instructions),
  ],

  variant_assumed: (finding, { instructions, variant }) => {
    const game = finding.definition ?? finding.variant ?? variant;
    return finding.doubt && small(t("It is {game}", { game: nameOfGame(game) }), () => instructions.checkAs(game));
  },

  rules_in_doubt: (_, { variant }) => small(t("Change its rules"), () => handOver("rules", { variant })),

  duplicate_file: (finding, { instructions, removeFile }) =>
    small(t("Leave this file out"), () => removeFile(fileOf(instructions.files, finding))),
};

/**
 * Returns the controls that settle a finding about the sheet itself, if there are any.
 * @param {Finding} finding
 * @param {Shown} shown
 */
export function remediesFor(finding, shown) {
  const cell = cellOf(finding) ?? { tab: "", cell: "" };
  const controls = REMEDIES[finding.code]?.(finding, shown, cell);
  return controls ? remedyRow(controls) : null;
}
