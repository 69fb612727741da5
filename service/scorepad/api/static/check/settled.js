// The list of all that a person has corrected or set. Each can be taken back.
import { button, element, listed } from "../shared/elements.js";
import { addressOf, whereIs } from "../shared/findings.js";
import { plural, t } from "../shared/language.js";
import { remedyRow, valueInWords } from "./cells.js";
import { leagueInWords } from "./league.js";

/** @import { Sheet } from "contract" */
/** @import { Correction, Instructions } from "./instructions.js" */

/** @typedef {{where?: Correction, text: string, undo: () => void}} Entry */

/**
 * @param {Instructions} instructions
 * @param {{report: Sheet}} [checked]
 */
export function settledPanel(instructions, checked) {
  const entries = [
    ...corrections(instructions, checked?.report),
    ...labels(instructions),
    ...names(instructions),
    ...settings(instructions),
  ];
  if (!entries.length) return null;
  const items = entries.map(({ where, text, undo }) =>
    element(
      "li",
      {},
      where && [whereIs(where), " "],
      text,
      " ",
      button(t("Undo"), undo, { class: "link screen-only", "aria-label": `${t("Undo")}: ${text}` }),
    ),
  );
  return element(
    "section",
    { class: "panel", id: "settled", tabindex: -1 },
    element("h2", {}, instructions.files.length ? t("Corrections and settings") : t("Remembered for your next sheets")),
    element("ul", { class: "findings" }, items),
  );
}

/**
 * Returns the correction, with its file only where there are several.
 * @type {(correction: Correction, instructions: Instructions) => Correction}
 */
const asInAReport = (correction, { files }) => (files.length > 1 ? correction : { ...correction, file: undefined });

/** @type {(instructions: Instructions, report?: Sheet) => Entry[]} */
function corrections(instructions, report) {
  const notes = report?.findings.filter(({ code }) => code === "cell_corrected");
  const byAddress = new Map(notes?.map((note) => [addressOf(note), note]));
  return instructions.corrections.map((correction) => {
    const where = asInAReport(correction, instructions);
    const note = byAddress.get(addressOf(where));
    const written = correction.shown === undefined ? note?.written : correction.shown;
    const [before, after] = [valueInWords(written), valueInWords(correction.value)];
    const change = before === after ? t("{value}, confirmed", { value: after }) : `${before} → ${after}`;
    const text = [correction.about, note ? change : `→ ${after}`].filter(Boolean).join(": ");
    return { where, text, undo: () => instructions.undoCorrection(correction) };
  });
}

/** @type {(instructions: Instructions) => Entry[]} */
const labels = (instructions) =>
  instructions.labels.map((each) => {
    const label = instructions.keyOf(each);
    const text =
      each.meaning === null
        ? t("“{label}” is passed over.", { label })
        : t("“{label}” means {meaning}.", { label, meaning: each.title ?? each.meaning });
    return { text, undo: () => instructions.forgetLabel(each) };
  });

/** @type {(instructions: Instructions) => Entry[]} */
const names = (instructions) =>
  instructions.players.map(([name, person]) => ({
    text:
      name === person ? t("{name} is a person of their own.", { name }) : t("{name} is {person}.", { name, person }),
    undo: () => instructions.setPerson(name),
  }));

/** @type {(instructions: Instructions) => Entry[]} */
function settings(instructions) {
  const { blanks, encoding, league } = instructions;
  return [
    blanks && { text: t("Blank boxes are zeros."), undo: () => instructions.set({ blanks: undefined }) },
    encoding && {
      text: t("The text is read as {encoding}.", { encoding }),
      undo: () => instructions.set({ encoding: undefined }),
    },
    ...leagueInWords(league).map(({ rule, text }) => ({
      text,
      undo: () => instructions.setLeague({ [rule]: undefined }),
    })),
  ].filter((entry) => typeof entry === "object");
}

/**
 * Returns the offer to apply the corrections that were made before a file changed.
 * @param {Instructions} instructions
 */
export function outdatedPanel(instructions) {
  const { outdated } = instructions;
  if (!outdated.length) return null;
  const changes = outdated.map((each) => `${addressOf(asInAReport(each, instructions))} → ${valueInWords(each.value)}`);
  const text = plural(
    outdated.length,
    "The file has changed since you made {count} correction, so it is not applied: {changes}.",
    "The file has changed since you made {count} corrections, so they are not applied: {changes}.",
    { changes: listed(changes) },
  );
  return element(
    "section",
    { class: "panel unsure screen-only", id: "outdated" },
    element("p", {}, text),
    remedyRow(
      button(t("Apply to the new file"), () => instructions.applyOutdated(), { class: "small" }),
      button(t("Forget"), () => instructions.forgetOutdated(), { class: "small" }),
    ),
  );
}
