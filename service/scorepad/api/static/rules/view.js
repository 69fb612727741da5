// The view that changes a game's rules, with no JSON in sight.
import { Activity } from "../shared/activity.js";
import * as api from "../shared/api.js";
import { Chooser } from "../shared/chooser.js";
import { button, byId, element, fill, find, listed, onFilesChosen } from "../shared/elements.js";
import { DEFAULT_GAME } from "../shared/games.js";
import { t } from "../shared/language.js";
import { onSavedRulesChange } from "../shared/saved-rules.js";
import { isSame } from "../shared/values.js";
import { offerComparison, withdrawComparison } from "./comparison.js";
import { Editing } from "./editing.js";
import { formFields } from "./form.js";
import { dropUnmetNeeds, entriesMissing, playAgain, unmetNeeds } from "./needs.js";
import { showSaved, showUnsaved } from "./saved-lists.js";
import { isALinkToRules, linkTo, rulesInTheFile, rulesInTheLink } from "./sources.js";
import { allUnsaved, discard, onUnsavedChangeElsewhere } from "./unsaved.js";
import { offerUses, withdrawUses } from "./uses.js";
import { introduction, needInWords, rulesInWords } from "./words.js";

/** @import { Variant } from "contract" */
/** @import { Work } from "../shared/activity.js" */
/** @import { Rules } from "../shared/api.js" */
/** @import { Handed } from "../shared/hand-over.js" */
/** @import { Need } from "./needs.js" */
/** @import { Unsaved } from "./unsaved.js" */

// Typing a number should cost one request. Safari also limits how often the address may change.
const MILLISECONDS_BETWEEN_KEYS = 150;

const view = byId("rules-view");
const activity = new Activity(view);
const chooser = new Chooser(find("#rules-game", HTMLSelectElement), DEFAULT_GAME, () => startFrom(chooser.variant));

/** @type {Editing} Until there is one, the form has no fields and its uses are disabled. */
let editing;

/** @param {Handed} handed */
export function open({ variant }) {
  const atThisAddress = allUnsaved().find(({ id }) => id === history.state?.unsaved);
  const [newest] = allUnsaved();
  if (variant) edit(() => variant);
  else if (atThisAddress) resume(atThisAddress);
  else if (isALinkToRules()) receive(rulesInTheLink, t("The rules in this link cannot be used."));
  else if (editing) showInTheAddress();
  else if (newest) resume(newest);
  else edit(() => chooser.variant);
}

/** @param {Variant} variant */
function startFrom(variant) {
  const unsaved = allUnsaved().find(({ start }) => isSame(start, variant));
  return unsaved ? resume(unsaved) : edit(() => variant);
}

/** @param {Unsaved} unsaved */
function resume(unsaved) {
  const notice = () => [
    element("p", {}, t("Your changes that are not saved yet are back in the form.")),
    button(t("Discard them"), () => askToDiscard(editing.unsaved ?? unsaved), { class: "small" }),
  ];
  return edit(() => unsaved.start, { unsaved, notice });
}

/**
 * Opens rules from a link or a file, and says at the top how they differ from their base.
 * @param {() => Variant | Promise<Variant>} read
 * @param {string} preface
 */
function receive(read, preface) {
  const notice = () => [element("p", {}, introduction(editing.startRules, editing.baseRules))];
  return edit(read, { preface, notice });
}

/**
 * @param {() => Variant | Promise<Variant>} read
 * @param {{unsaved?: Unsaved, preface?: string, notice?: () => HTMLElement[]}} options
 */
function edit(read, { unsaved, preface = "", notice = () => [] } = {}) {
  /** @type {Work} */
  const step = async (isCurrent) => {
    const opened = await Editing.of(await read(), unsaved ?? null);
    if (!isCurrent()) return;
    editing = opened;
    withdrawUses();
    withdrawComparison();
    chooser.choose(editing.start);
    fill(byId("rules-notice"), notice());
    drawForm();
    if (unsaved) await judge(isCurrent);
    else showPlayable(editing.startRules);
  };
  return activity.run(t("Loading the rules…"), step, () => preface);
}

function drawForm() {
  fill(byId("rules-fields"), formFields(editing.draft, editing.startRules.definition.dice, editing.titleOf));
}

function onEdit() {
  const hadChanges = editing.unsaved?.id;
  editing.keepChanges();
  if (editing.unsaved?.id !== hadChanges) showInTheAddress();
  if (!isSame(chooser.variant, editing.start)) chooser.choose(editing.start);
  listUnsaved();
  withdrawUses();
  withdrawComparison();
  activity.run("", async (isCurrent) => {
    await new Promise((resolve) => setTimeout(resolve, MILLISECONDS_BETWEEN_KEYS));
    if (isCurrent()) await judge(isCurrent);
  });
}

/** @type {Work} Shows the draft in words, or why it cannot be played. */
async function judge(isCurrent) {
  const showUnplayable = () => fill(byId("rules-words"), element("h2", {}, t("These rules cannot be used yet")));
  const needs = unmetNeeds(editing.draft);
  if (needs.length) {
    showUnplayable();
    return offerToMeet(needs);
  }
  try {
    if (!editing.draft.definition.name) throw new api.Refusal(t("Give them a name."));
    if (byId("rules-form").matches(":invalid")) throw new api.Refusal(t("Put a whole number in each field."));
    const rules = await api.getRules(editing.draft.definition);
    if (isCurrent()) showPlayable(rules);
  } catch (error) {
    if (isCurrent()) showUnplayable();
    throw error;
  }
}

/** @param {Need[]} needs */
function offerToMeet(needs) {
  const { draft, titleOf } = editing;
  const missing = [...new Set(needs.flatMap((need) => entriesMissing(draft, need)))];
  /** @param {() => void} change */
  const settleBy = (change) => () => {
    change();
    drawForm();
    byId(`played-${missing[0]}`).focus({ preventScroll: true });
    onEdit();
  };
  const playMissing = () => {
    for (const id of missing) playAgain(draft, id);
  };
  activity.warn(
    needs.map((need) => needInWords(need, titleOf)).join(" "),
    element(
      "div",
      { class: "actions" },
      button(
        needs.length > 1 ? t("Drop those too") : t("Drop that too"),
        settleBy(() => dropUnmetNeeds(draft)),
      ),
      button(t("Keep {boxes}", { boxes: listed(missing.map(titleOf)) }), settleBy(playMissing)),
    ),
  );
}

/** @param {Rules} rules */
function showPlayable(rules) {
  const { draft, baseRules } = editing;
  fill(byId("rules-words"), rulesInWords(rules, baseRules));
  offerUses(draft.definition, onSaved);
  offerComparison(draft.definition, baseRules);
  showInTheAddress();
}

/** Puts the rules in the address, and names their unsaved changes there, so that a reload comes back to them. */
function showInTheAddress() {
  if (!view.hidden) history.replaceState({ unsaved: editing.unsaved?.id }, "", linkTo(editing.draft.definition));
}

function onSaved() {
  editing.markSaved();
  chooser.choose(editing.start);
  fill(byId("rules-notice"));
  listUnsaved();
}

/** @param {Unsaved} unsaved */
function askToDiscard({ id, start }) {
  if (!confirm(t("Discard these changes? That cannot be undone."))) return;
  discard(id);
  listUnsaved();
  if (id === editing?.unsaved?.id) edit(() => start);
}

const listUnsaved = () => showUnsaved(resume, askToDiscard);
const listSaved = () => showSaved((definition) => edit(() => definition));

byId("rules-fields").addEventListener("input", onEdit);
byId("rules-form").addEventListener("submit", (event) => event.preventDefault());
onFilesChosen("rules-file", ([file]) =>
  receive(() => rulesInTheFile(file), t("{file} cannot be used.", { file: file.name })),
);
onSavedRulesChange(listSaved);
onUnsavedChangeElsewhere(listUnsaved);
listSaved();
listUnsaved();
