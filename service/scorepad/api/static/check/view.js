// The view that checks scoresheets.
import { Activity } from "../shared/activity.js";
import * as api from "../shared/api.js";
import { AUTO, Chooser } from "../shared/chooser.js";
import { download } from "../shared/downloads.js";
import { button, byId, chip, fill, find, listed } from "../shared/elements.js";
import { nameOfGame } from "../shared/games.js";
import { acceptFiles, copiesOf, hold } from "./intake.js";
import { recall, remember } from "./memory.js";
import { reportParts } from "./report.js";

/** @import { Variant } from "contract" */
/** @import { Work } from "../shared/activity.js" */
/** @import { SheetRequest, TableName } from "../shared/api.js" */
/** @import { Handed } from "../shared/hand-over.js" */
/** @import { HeldFile } from "./intake.js" */
/** @import { Checked } from "./report.js" */

const MOST_FILES_NAMED = 3;

const view = byId("check-view");
const activity = new Activity(view);
const chooser = new Chooser(find("#check-game", HTMLSelectElement), AUTO, () =>
  checkAs(chooser.variant, { moveFocus: false }),
);

/** @type {HeldFile[]} */
let held = [];
/** @type {SheetRequest["labels"]} */
let labels = new Map();
let isUntouched = true;

/** @param {Handed} handed */
export function open(handed) {
  if (handed.files) setFiles(handed.files.map(hold));
  if (handed.variant) checkAs(handed.variant);
  else if (isUntouched) restore();
}

async function restore() {
  const last = await recall();
  if (!last || !isUntouched) return;
  isUntouched = false;
  setFiles(last.request.files.map(hold));
  labels = last.request.labels;
  chooser.choose(last.request.variant);
  showRequest();
  showReport(last);
}

/** @param {HeldFile[]} next */
function setFiles(next) {
  held = next;
  byId("report").hidden = true;
}

/** @param {File[]} chosen */
function checkFiles(chosen) {
  labels = new Map();
  setFiles(chosen.map(hold));
  check();
}

/**
 * Adds files. One of the same name replaces the earlier one, as it was probably mended.
 * @param {File[]} chosen
 */
function addFiles(chosen) {
  const others = held.filter(({ name }) => chosen.every((file) => file.name !== name));
  setFiles([...others, ...chosen.map(hold)]);
  check();
}

/** @param {number} index */
function removeFile(index) {
  setFiles(held.toSpliced(index, 1));
  check();
}

/**
 * Checks the files as another game. It forgets the ids that labels were given, as they belong to the former one.
 * @param {Variant} variant
 * @param {{moveFocus: boolean}} [options]
 */
function checkAs(variant, options) {
  chooser.choose(variant);
  labels = new Map([...labels].filter(([, meaning]) => [null, "player", "team", "game"].includes(meaning)));
  check(options);
}

/**
 * @param {string} text
 * @param {string | null} [meaning] Null passes the label over. With none, the label is read as usual again.
 */
function setLabel(text, meaning) {
  if (meaning === undefined) labels.delete(text);
  else labels.set(text, meaning);
  check();
}

function check({ moveFocus = true } = {}) {
  isUntouched = false;
  showRequest();
  remember(null);
  if (!held.length) return activity.run("", async () => {});
  const subject = held.length > MOST_FILES_NAMED ? `${held.length} files` : listed(held.map((file) => file.name));
  byId("report").inert = true;
  /** @type {Work} */
  const step = async (isCurrent) => {
    /** @type {SheetRequest} */
    const request = { files: [], variant: chooser.variant, labels: new Map(labels) };
    try {
      request.files = await copiesOf(held);
      const checked = await checkedWithRules(request);
      if (!isCurrent()) return;
      showReport(checked);
      remember(checked);
      if (moveFocus) byId("verdict").focus();
    } catch (error) {
      if (isCurrent()) byId("report").hidden = true;
      const isUnreadable = error instanceof api.Refusal && error.code === "unreadable_sheet";
      if (isUnreadable && request.variant !== AUTO) offerAnotherGame(request, isCurrent);
      throw error;
    }
  };
  return activity.run(`Checking ${subject}…`, step, () => `${subject} could not be checked.`);
}

/** @type {(request: SheetRequest) => Promise<Checked>} */
async function checkedWithRules(request) {
  const report = await api.checkSheets(request);
  const variant = request.variant === AUTO ? (report.definition ?? report.variant) : request.variant;
  /** @type {NonNullable<Checked["otherRules"]>} */
  const otherRules = new Map();
  for (const game of report.games) {
    if (game.variant !== report.variant && !otherRules.has(game.variant)) {
      otherRules.set(game.variant, await api.getRules(game.definition ?? game.variant));
    }
  }
  return { request, report, variant, rules: await api.getRules(variant), otherRules };
}

/**
 * @param {SheetRequest} request
 * @param {() => boolean} isCurrent
 */
async function offerAnotherGame(request, isCurrent) {
  const found = await api.checkSheets({ ...request, variant: AUTO }).catch(() => null);
  if (!found || !isCurrent()) return;
  const variant = found.definition ?? found.variant;
  activity.alert.append(button(`Check as ${nameOfGame(variant)}`, () => checkAs(variant)));
}

function showRequest() {
  byId("chosen").hidden = !held.length;
  fill(
    find("#chosen ul", HTMLElement),
    held.map(({ name }, index) => chip(name, () => removeFile(index))),
  );
  const given = [...labels].map(([text, meaning]) =>
    chip(`${text} → ${meaning ?? "passed over"}`, () => setLabel(text)),
  );
  fill(byId("given-labels"), given);
}

/** @param {Checked} checked */
function showReport(checked) {
  /** @param {TableName} table */
  const downloadTable = (table) =>
    activity.run("Preparing the table…", async () =>
      download(await api.getTable(checked.request, table), `${table}.csv`),
    );
  fill(byId("report"), reportParts(checked, { checkAs, setLabel, downloadTable }));
  byId("report").hidden = byId("report").inert = false;
}

acceptFiles(view, checkFiles, addFiles);

byId("sample").addEventListener("click", () =>
  activity.run("Loading the sample…", async (isCurrent) => {
    const sample = await api.getSample();
    if (!isCurrent()) return;
    chooser.choose(AUTO);
    checkFiles([sample]);
  }),
);
