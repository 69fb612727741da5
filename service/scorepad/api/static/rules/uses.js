// What can be done with rules that are playable: saving them, passing them on, and using them in another view.
import { download, fileNameFor } from "../shared/downloads.js";
import { byId, find } from "../shared/elements.js";
import { handOver } from "../shared/hand-over.js";
import { t } from "../shared/language.js";
import { savedUnder, saveRules } from "../shared/saved-rules.js";
import { isSame } from "../shared/values.js";
import { asFile, linkTo } from "./sources.js";

/** @import { NamedRules } from "../shared/saved-rules.js" */

const link = find("#rules-link", HTMLInputElement);
const uses = find("#rules-uses", HTMLFieldSetElement);

/** @type {NamedRules} The buttons are disabled while there are none. */
let rules;
let onSaved = () => {};

/**
 * @param {NamedRules} definition
 * @param {() => void} whenSaved
 */
export function offerUses(definition, whenSaved) {
  rules = structuredClone(definition);
  onSaved = whenSaved;
  link.value = linkTo(rules);
  uses.disabled = false;
}

export function withdrawUses() {
  uses.disabled = true;
  link.value = "";
  say("");
}

/** @param {string} text */
function say(text) {
  byId("rules-done").textContent = text;
}

byId("save-rules").addEventListener("click", () => {
  const { name } = rules;
  const former = savedUnder(name);
  if (former && !isSame(former, rules) && !confirm(t("Replace the saved rules “{name}”?", { name }))) return;
  onSaved();
  if (saveRules(rules)) say(t("“{name}” is now in every list of games.", { name }));
  else say(t("This browser keeps nothing for the page. Save the rules as a file instead."));
});
byId("download-rules").addEventListener("click", () => download(asFile(rules), fileNameFor(rules.name, "json")));
byId("copy-link").addEventListener("click", async () => {
  link.select();
  const isCopied = await navigator.clipboard?.writeText(link.value).then(
    () => true,
    () => false,
  );
  say(isCopied ? t("The link is copied.") : t("The link is selected, ready for you to copy."));
});
for (const other of ["check", "play", "pad"]) {
  const use = find(`[data-use=${other}]`, HTMLButtonElement);
  use.addEventListener("click", () => handOver(other, { variant: structuredClone(rules) }));
}
