// The view that checks scoresheets.
import { Activity } from "../shared/activity.js";
import { Refusal, UNREACHABLE } from "../shared/api.js";
import { AUTO, Chooser } from "../shared/chooser.js";
import { download } from "../shared/downloads.js";
import { button, byId, chip, fill, find } from "../shared/elements.js";
import { nameOfGame } from "../shared/games.js";
import { t } from "../shared/language.js";
import { betterEncoding, showEncodings } from "./encodings.js";
import { Instructions, onInstructionsFromElsewhere, takeOverInstructions } from "./instructions.js";
import { acceptFiles, hold, together } from "./intake.js";
import { recall, recallLatest, remember } from "./memory.js";
import { showProgress } from "./progress.js";
import { redraw, untilStill } from "./redrawing.js";
import { namesOfFiles, reportParts } from "./report.js";
import { checkSheets, findGame, getFeatures, getSample, getTable, questionOf } from "./requests.js";
import { session } from "./session.js";
import { settledPanel } from "./settled.js";

/** @import { Sheet, Variant } from "contract" */
/** @import { Handed } from "../shared/hand-over.js" */
/** @import { HeldFile } from "./intake.js" */
/** @import { Check } from "./memory.js" */
/** @import { TableName } from "./requests.js" */

const NEXT_GAME = "scorepad.check.next-game";
const MILLISECONDS_FOR_ANOTHER_TAP = 1200;

const view = byId("check-view");
const activity = new Activity(view);
const chooser = new Chooser(find("#check-game", HTMLSelectElement), AUTO, () => {
  if (!check.files.length || nextGame()) setNextGame(chooser.variant);
  currentInstructions().checkAs(chooser.variant);
});

/** @type {Check} */
let check = { files: [] };
/** @type {Promise<unknown> | undefined} Files are taken in the order in which they came, after those of last time. */
let intake;
/** @type {Promise<unknown>} */
let lastRequest = Promise.resolve();
/** @type {string | null} The question that is being asked, or that was refused. */
let asked = null;
let isReportAwaited = false;

const currentInstructions = () => new Instructions(check.files, update);

/** @param {Handed} handed */
export function open({ files, variant }) {
  if (files) takeFiles(files, () => [], variant ?? AUTO);
  else inTurn(() => (variant ? checkByHandedRules(variant) : update()));
}

/** @param {() => unknown} step */
function inTurn(step) {
  intake = (intake ?? restore()).then(step).catch(reportError);
}

async function restore() {
  offerPhotos();
  const last = await recall();
  if (!last) return offerLatest();
  check = last;
  remember(check);
}

async function offerLatest() {
  const latest = await recallLatest();
  if (!latest) return;
  const label = t("Open the last check: {files}", { files: namesOfFiles(latest.files) });
  fill(
    byId("last-check"),
    button(label, () => setCheck(latest), { class: "link" }),
  );
}

async function offerPhotos() {
  const features = await getFeatures().catch(() => addEventListener("online", offerPhotos, { once: true }));
  for (const part of view.querySelectorAll(".for-photos")) part.toggleAttribute("hidden", !features?.photos);
}

/**
 * Returns the game that was chosen for files that are yet to come. Any other choice belongs to its own files.
 * @returns {Variant | null}
 */
const nextGame = () => JSON.parse(session.get(NEXT_GAME) ?? "null");

/** @param {Variant} variant */
const setNextGame = (variant) => session.set(NEXT_GAME, variant === AUTO ? null : JSON.stringify(variant));

/** @param {Variant} variant */
function checkByHandedRules(variant) {
  setNextGame(variant);
  currentInstructions().checkAs(variant);
}

/**
 * @param {File[]} chosen
 * @param {() => HeldFile[]} kept Those that stay beside them.
 * @param {Variant} [variant]
 */
function takeFiles(chosen, kept, variant) {
  const copies = Promise.all(chosen.map(hold));
  inTurn(async () => {
    const files = together(kept(), await copies);
    for (const file of files) takeOverInstructions(file);
    const named = variant ?? nextGame();
    if (named) new Instructions(files).checkAs(named);
    setNextGame(AUTO);
    setCheck({ files });
  });
}

/** @param {Check} next */
function setCheck(next) {
  check = next;
  asked = null;
  isReportAwaited = true;
  lastRequest = Promise.resolve();
  remember(check);
  fill(byId("last-check"));
  fill(byId("report"));
  update();
}

/** Shows the instructions as they are now, and has the files checked by them if that is not yet done. */
function update() {
  const instructions = currentInstructions();
  const question = questionOf(instructions);
  showChoices(instructions);
  draw();
  if (question === asked) return;
  asked = question;
  showProgress(0);
  if (!instructions.files.length || question === check.checked?.question) return void activity.run("", async () => {});
  const files = namesOfFiles(instructions.files);
  activity.run(
    t("Checking {files}…", { files }),
    (isCurrent) => ask(instructions, isCurrent),
    () => t("{files} could not be checked.", { files }),
  );
}

/**
 * @param {Instructions} instructions
 * @param {() => boolean} isCurrent
 */
async function ask(instructions, isCurrent) {
  const earlier = check.checked?.report;
  const photos = instructions.files.filter((file) => file.isPhoto).length;
  // Each request reads the photos again, so taps that follow each other are sent as one.
  if (photos && earlier) {
    await Promise.all([lastRequest, new Promise((resolve) => setTimeout(resolve, MILLISECONDS_FOR_ANOTHER_TAP))]);
  }
  if (!isCurrent()) return;
  if (!earlier) showProgress(photos);
  const request = checkSheets(instructions, earlier);
  lastRequest = request.catch(() => null);
  try {
    const checked = await request;
    if (!isCurrent()) return;
    check = { ...check, checked };
    remember(check);
    if (!earlier && addWhatIsKnown(checked.report)) return update();
    await draw();
  } catch (error) {
    if (error instanceof Refusal && isCurrent()) offerRemedy(error, instructions, isCurrent);
    throw error;
  } finally {
    if (isCurrent()) showProgress(0);
  }
}

/**
 * Adds what the first report on some files shows to be wanted, and returns whether there was anything.
 * @param {Sheet} report
 */
function addWhatIsKnown(report) {
  const instructions = new Instructions(check.files);
  const labels = instructions.labelsFromOtherFiles(report);
  const encoding = betterEncoding(report, instructions.files);
  for (const label of labels) instructions.setLabel(label);
  if (encoding) instructions.set({ encoding });
  return labels.length > 0 || Boolean(encoding);
}

/**
 * @param {Refusal} refusal
 * @param {Instructions} instructions
 * @param {() => boolean} isCurrent
 */
async function offerRemedy({ code }, instructions, isCurrent) {
  if (code === UNREACHABLE) return;
  const mayBeAnotherGame = code === "unreadable_sheet" && instructions.variant !== AUTO;
  const game = mayBeAnotherGame ? await findGame(instructions).catch(() => null) : await untilStill();
  if (!isCurrent()) return;
  if (game) {
    activity.alert.append(button(t("Check as {game}", { game: nameOfGame(game) }), () => instructions.checkAs(game)));
  } else if (check.checked && document.getElementById("settled")) {
    activity.alert.append(button(t("Show what you have set"), () => byId("settled").focus()));
  }
}

/** @param {Instructions} instructions */
function showChoices(instructions) {
  chooser.choose(instructions.files.length ? instructions.variant : (nextGame() ?? AUTO));
  showEncodings(instructions);
  byId("chosen").hidden = !instructions.files.length;
  byId("last-check").hidden = !byId("last-check").hasChildNodes();
  fill(
    find("#chosen ul", HTMLElement),
    instructions.files.map((file) => chip(file.name, () => removeFile(file))),
  );
}

/** @param {HeldFile} file */
const removeFile = (file) => setCheck({ files: check.files.filter((each) => each !== file) });

async function draw() {
  await untilStill();
  const instructions = currentInstructions();
  const { checked } = check;
  const report = byId("report");
  const isBehind = Boolean(checked) && checked?.question !== questionOf(instructions);
  redraw(
    report,
    checked
      ? reportParts({ ...checked, instructions, isBehind, downloadTable, removeFile })
      : settledPanel(instructions),
  );
  report.ariaBusy = String(isBehind);
  if (!checked) return;
  if (isReportAwaited && document.activeElement !== chooser.select) byId("verdict").focus();
  else if (!isBehind) byId("check-news").textContent = byId("verdict").textContent;
  isReportAwaited = false;
}

/** @param {TableName} table */
const downloadTable = (table) =>
  activity.run(t("Preparing the table…"), async () =>
    download(await getTable(currentInstructions(), table), `${table}.csv`),
  );

acceptFiles(view, {
  replace: (files) => takeFiles(files, () => []),
  add: (files) => takeFiles(files, () => check.files),
  // A photo may exist nowhere else, so the next one does not replace it.
  photograph: (files) => takeFiles(files, () => (check.files.some((file) => file.isPhoto) ? check.files : [])),
});

onInstructionsFromElsewhere(() => intake && inTurn(update));

// A request that the lost connection left hanging may never end, so it is not waited for.
addEventListener("online", () => {
  asked = null;
  lastRequest = Promise.resolve();
  if (intake) inTurn(update);
});

byId("check-encoding").addEventListener("change", () =>
  currentInstructions().set({ encoding: find("#check-encoding", HTMLSelectElement).value || undefined }),
);

function checkTheSample() {
  activity.run(t("Loading the sample…"), async (isCurrent) => {
    asked = null; // this step takes the place of any check
    showProgress(0);
    const sample = await getSample();
    if (isCurrent()) takeFiles([sample], () => [], AUTO);
  });
}

// It waits its turn, or the check of last time would take its place.
byId("sample").addEventListener("click", () => inTurn(checkTheSample));
