// The view that changes a game's rules, with no JSON in sight.
import { Activity } from "../shared/activity.js";
import * as api from "../shared/api.js";
import { Chooser } from "../shared/chooser.js";
import { download, fileNameFor } from "../shared/downloads.js";
import { byId, chip, element, fill, find, onFilesChosen } from "../shared/elements.js";
import { catalog, DEFAULT_GAME, forgetRules, savedRules, saveRules } from "../shared/games.js";
import { handOver } from "../shared/hand-over.js";
import { Draft } from "./draft.js";
import { formFields } from "./form.js";
import { asFile, isALinkToRules, linkTo, rulesInTheFile, rulesInTheLink } from "./sources.js";
import { rulesInWords } from "./words.js";

/** @import { Variant } from "contract" */
/** @import { Work } from "../shared/activity.js" */
/** @import { Rules } from "../shared/api.js" */
/** @import { Handed } from "../shared/hand-over.js" */

const view = byId("rules-view");
const activity = new Activity(view);
const chooser = new Chooser(find("#rules-game", HTMLSelectElement), DEFAULT_GAME, () => edit(() => chooser.variant));
const link = find("#rules-link", HTMLInputElement);
const uses = find("#rules-uses", HTMLFieldSetElement);

/** @type {Draft} Until there is one, the form has no fields and its uses are disabled. */
let draft;
/** @type {Rules | null} */
let baseRules = null;

/** @param {Handed} handed */
export function open({ variant }) {
  if (variant) edit(() => variant);
  else if (isALinkToRules()) edit(rulesInTheLink, "The rules in this link cannot be used.");
  else if (!draft) edit(() => chooser.variant);
}

/**
 * Draws the form. The service checks a definition first, so it is only ever drawn from one that can be played.
 * @param {() => Variant | Promise<Variant>} read
 */
function edit(read, preface = "") {
  /** @type {Work} */
  const step = async (isCurrent) => {
    const variant = await read();
    const definition = typeof variant === "string" ? { extends: variant } : variant;
    const rules = await api.getRules(definition);
    const base = definition.extends ? await api.getRules(definition.extends) : null;
    if (!isCurrent()) return;
    const name = definition.name ?? (base ? `Our ${base.definition.name}` : rules.definition.name);
    draft = new Draft({ ...definition, name }, base?.definition);
    baseRules = base;
    chooser.choose(variant);
    fill(byId("rules-fields"), formFields(draft, rules.definition.dice));
    showResult(rules);
  };
  return activity.run("Loading the rules…", step, () => preface);
}

function describe() {
  uses.disabled = true;
  say("");
  return activity.run("", async (isCurrent) => {
    try {
      if (!draft.definition.name || byId("rules-form").matches(":invalid")) {
        throw new api.Refusal("Give them a name, and a whole number in each field.");
      }
      const rules = await api.getRules(draft.definition);
      if (isCurrent()) showResult(rules);
    } catch (error) {
      if (isCurrent()) fill(byId("rules-words"), element("h2", {}, "These rules cannot be used yet"));
      throw error;
    }
  });
}

/**
 * Shows the rules in words, and puts them in the address, so that a reload keeps them.
 * @param {Rules} rules
 */
function showResult(rules) {
  fill(byId("rules-words"), rulesInWords(rules, baseRules));
  link.value = linkTo(draft.definition);
  uses.disabled = false;
  if (!view.hidden) history.replaceState(null, "", link.value);
}

function showSaved() {
  /** @param {string} name */
  const forget = (name) => confirm(`Remove “${name}” from this browser?`) && forgetRules(name);
  fill(
    byId("saved-rules"),
    savedRules().map(({ name }) => chip(name, () => forget(name))),
  );
}

/** @param {string} text */
function say(text) {
  byId("rules-done").textContent = text;
}

byId("rules-fields").addEventListener("input", describe);
byId("rules-form").addEventListener("submit", (event) => event.preventDefault());
byId("save-rules").addEventListener("click", () => {
  const { name } = draft.definition;
  const former = savedRules().find((saved) => saved.name === name);
  const differs = former && JSON.stringify(former) !== JSON.stringify(draft.definition);
  if (differs && !confirm(`Replace the saved rules “${name}”?`)) return;
  if (saveRules(draft.definition)) say(`“${name}” is now in every list of games.`);
  else activity.warn("This browser keeps nothing for the page. Save the rules as a file instead.");
});
byId("download-rules").addEventListener("click", () =>
  download(asFile(draft.definition), fileNameFor(draft.definition.name, "json")),
);
byId("copy-link").addEventListener("click", async () => {
  link.select();
  const isCopied = await navigator.clipboard?.writeText(link.value).then(
    () => true,
    () => false,
  );
  say(isCopied ? "The link is copied." : "The link is selected, ready for you to copy.");
});
onFilesChosen("rules-file", ([file]) => edit(() => rulesInTheFile(file), `${file.name} cannot be used.`));
for (const other of ["check", "play", "pad"]) {
  const use = find(`[data-use=${other}]`, HTMLButtonElement);
  use.addEventListener("click", () => handOver(other, { variant: structuredClone(draft.definition) }));
}
catalog.addEventListener("change", showSaved);
showSaved();
