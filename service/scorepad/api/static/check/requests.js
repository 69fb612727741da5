// What this view asks the service.
import { asBlob, call, getRules } from "../shared/api.js";
import { AUTO } from "../shared/chooser.js";
import { language } from "../shared/language.js";
import { asUnicode } from "./encodings.js";
import { HEADINGS } from "./instructions.js";
import { refuseWhatCannotBeSent } from "./intake.js";

/** @import { Features, League, Sheet, SheetRequest, Variant } from "contract" */
/** @import { Rules } from "../shared/api.js" */
/** @import { Instructions } from "./instructions.js" */

/** @typedef {NonNullable<SheetRequest["table"]>} TableName */

/**
 * @typedef {object} Checked
 * @property {string} question The `questionOf` the instructions that it answers.
 * @property {Sheet} report
 * @property {Variant} variant That of most cards.
 * @property {boolean} wasFound The game was not named.
 * @property {Rules} rules
 * @property {Rules} [baseRules] Where house rules were found, those of the game that they extend.
 * @property {Map<string, Rules>} [otherRules] By id, where some tabs are of other games.
 */

const LONGEST_WAIT_MILLISECONDS = 5 * 60_000; // for a dozen photos, sent from a phone

/** @type {() => Promise<Features>} */
export const getFeatures = () => call("v1/features");

export const getSample = async () => new File([await call("static/sample.csv", {}, asBlob)], "sample.csv");

/**
 * Returns the rules without a ranking by points while no place has any, which the service would refuse.
 * @param {League} league
 * @returns {League}
 */
export function inForce(league) {
  const order = league.rank_by?.filter((figure) => figure !== "points" || league.place_points);
  return { ...league, rank_by: order?.length ? order : undefined };
}

/**
 * Returns the fields of the form, but for the files.
 * @param {Instructions} instructions
 * @param {Rules} [named] The rules of a game that was named. Labels for lines that it lacks are left out.
 */
function fieldsOf(instructions, named) {
  const meanings = named && [null, ...HEADINGS, ...named.rows.map((row) => row.id)];
  const labels = instructions.labels.filter(({ meaning }) => meanings?.includes(meaning) ?? true);
  return {
    variant: instructions.variant,
    lang: language,
    labels: Object.fromEntries(labels.map((label) => [instructions.keyOf(label), label.meaning])),
    corrections: Object.fromEntries(
      instructions.corrections.map((each) => [`${each.file}:${each.tab}!${each.cell}`, each.value]),
    ),
    players: Object.fromEntries(instructions.players),
    blanks: instructions.blanks ?? "open",
    league: inForce(instructions.league),
  };
}

/**
 * Returns a text that is the same for any two sets of instructions that get the same report.
 * @param {Instructions} instructions
 */
export const questionOf = (instructions) =>
  JSON.stringify([
    instructions.files.map((file) => [file.name, file.fingerprint]),
    instructions.encoding,
    fieldsOf(instructions),
  ]);

/**
 * @param {Instructions} instructions
 * @param {Record<string, string | object>} fields
 */
function formOf(instructions, fields) {
  refuseWhatCannotBeSent(instructions.files);
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) {
    form.append(name, typeof value === "string" ? value : JSON.stringify(value));
  }
  for (const file of instructions.files) form.append("file", asUnicode(file, instructions.encoding));
  return form;
}

/** @type {(form: FormData) => Promise<Sheet>} */
const getReport = (form) =>
  call("v1/sheet", { method: "POST", body: form, signal: AbortSignal.timeout(LONGEST_WAIT_MILLISECONDS) });

/** @param {Instructions} instructions */
const rulesIfNamed = async ({ variant }) => (variant === AUTO ? undefined : getRules(variant));

/**
 * Returns the report, with the rules by which its cards are drawn.
 * @param {Instructions} instructions
 * @param {Sheet} [earlier] A report on the same files, whose pictures need not be sent again.
 * @returns {Promise<Checked>}
 */
export async function checkSheets(instructions, earlier) {
  const named = await rulesIfNamed(instructions);
  const report = await getReport(
    formOf(instructions, { ...fieldsOf(instructions, named), previews: String(!earlier?.photos) }),
  );
  for (const [index, photo] of (report.photos ?? []).entries()) photo.preview ??= earlier?.photos?.[index]?.preview;
  const variant = named ? instructions.variant : (report.definition ?? report.variant);
  /** @type {NonNullable<Checked["otherRules"]>} */
  const otherRules = new Map();
  for (const game of report.games) {
    if (game.variant !== report.variant && !otherRules.has(game.variant)) {
      otherRules.set(game.variant, await getRules(game.definition ?? game.variant));
    }
  }
  const rules = named ?? (await getRules(variant));
  const baseRules = !named && report.definition ? await getRules(report.variant) : undefined;
  return { question: questionOf(instructions), report, variant, wasFound: !named, rules, baseRules, otherRules };
}

/**
 * Returns the game that the service would find by itself.
 * @param {Instructions} instructions
 */
export async function findGame(instructions) {
  const report = await getReport(formOf(instructions, { ...fieldsOf(instructions), variant: AUTO }));
  return report.definition ?? report.variant;
}

/**
 * @param {Instructions} instructions
 * @param {TableName} table
 */
export async function getTable(instructions, table) {
  const body = formOf(instructions, { ...fieldsOf(instructions, await rulesIfNamed(instructions)), table });
  return call("v1/sheet", { method: "POST", body, headers: { Accept: "text/csv" } }, asBlob);
}
