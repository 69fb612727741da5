// The view that changes a game's rules, with no JSON in sight.
import { Activity } from "../shared/activity.js";
import * as api from "../shared/api.js";
import { Chooser } from "../shared/chooser.js";
import { download, fileNameFor } from "../shared/downloads.js";
import { byId, chip, element, fill } from "../shared/elements.js";
import { catalog, DEFAULT_GAME, forgetRules, savedRules, saveRules } from "../shared/games.js";
import { handOver } from "../shared/hand-over.js";
import { Draft } from "./draft.js";
import { formFields } from "./form.js";
import { asFile, isALinkToRules, linkTo, rulesInTheFile, rulesInTheLink } from "./sources.js";
import { rulesInWords } from "./words.js";

const view = byId("rules-view");
const activity = new Activity(view);
const chooser = new Chooser(byId("rules-game"), DEFAULT_GAME, () => edit(() => chooser.variant));

let draft = null;
let baseRules = null;

export function open({ variant }) {
  if (variant) edit(() => variant);
  else if (isALinkToRules()) edit(rulesInTheLink, "The rules in this link cannot be used.");
  else if (!draft) edit(() => chooser.variant);
}

// The service checks a definition first, so the form is only ever drawn from one that can be played.
function edit(read, preface = "") {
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
    fill(byId("rules-fields"), formFields(draft));
    showResult(rules);
  };
  return activity.run("Loading the rules…", step, () => preface);
}

function describe() {
  byId("rules-uses").disabled = true;
  byId("rules-done").textContent = "";
  return activity.run("", async (isCurrent) => {
    try {
      if (byId("rules-form").matches(":invalid"))
        throw new api.Refusal("Give them a name, and a whole number in each field.");
      const rules = await api.getRules(draft.definition);
      if (isCurrent()) showResult(rules);
    } catch (error) {
      if (isCurrent()) fill(byId("rules-words"), element("h2", {}, "These rules cannot be used yet"));
      throw error;
    }
  });
}

// The address follows the rules, so that a reload keeps them.
function showResult(rules) {
  fill(byId("rules-words"), rulesInWords(rules, baseRules));
  byId("rules-link").value = linkTo(draft.definition);
  byId("rules-uses").disabled = false;
  if (!view.hidden) history.replaceState(null, "", byId("rules-link").value);
}

function showSaved() {
  const forget = (name) => confirm(`Remove “${name}” from this browser?`) && forgetRules(name);
  fill(
    byId("saved-rules"),
    savedRules().map(({ name }) => chip(name, () => forget(name))),
  );
}

const say = (text) => (byId("rules-done").textContent = text);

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
  byId("rules-link").select();
  const isCopied = await navigator.clipboard?.writeText(byId("rules-link").value).then(
    () => true,
    () => false,
  );
  say(isCopied ? "The link is copied." : "The link is selected, ready for you to copy.");
});
byId("rules-file").addEventListener("change", ({ target }) => {
  const [file] = target.files;
  if (file) edit(() => rulesInTheFile(file), `${file.name} cannot be used.`);
  target.value = "";
});
for (const use of view.querySelectorAll("[data-use]")) {
  use.addEventListener("click", () => handOver(use.dataset.use, { variant: structuredClone(draft.definition) }));
}
catalog.addEventListener("change", showSaved);
showSaved();
