// The lists of saved rules and of unsaved changes. Each entry can be opened or removed.
import { button, byId, element, fill, find } from "../shared/elements.js";
import { locale, t } from "../shared/language.js";
import { forgetRules, savedRules } from "../shared/saved-rules.js";
import { allUnsaved } from "./unsaved.js";

/** @import { NamedRules } from "../shared/saved-rules.js" */
/** @import { Unsaved } from "./unsaved.js" */

const TIME = new Intl.DateTimeFormat(locale, { day: "numeric", month: "short", hour: "numeric", minute: "numeric" });

/** @param {(definition: NamedRules) => void} open */
export function showSaved(open) {
  const chips = savedRules().map((definition) => {
    const { name } = definition;
    const forget = () => confirm(t("Remove “{name}” from this browser?", { name })) && forgetRules(name);
    return element(
      "li",
      {},
      button(name, () => open(definition), { class: "link" }),
      button("×", forget, { "aria-label": t("Remove {name}", { name }) }),
    );
  });
  showList("saved-rules", chips);
}

/**
 * @param {(unsaved: Unsaved) => void} open
 * @param {(unsaved: Unsaved) => void} discard
 */
export function showUnsaved(open, discard) {
  const chips = allUnsaved().map((unsaved) => {
    const name = unsaved.definition.name || t("Rules with no name");
    return element(
      "li",
      {},
      button(name, () => open(unsaved), { class: "link" }),
      element("small", {}, TIME.format(unsaved.changed)),
      button("×", () => discard(unsaved), { "aria-label": t("Discard the changes to {name}", { name }) }),
    );
  });
  showList("unsaved-rules", chips);
}

/**
 * @param {string} id
 * @param {HTMLElement[]} chips
 */
function showList(id, chips) {
  fill(byId(id), chips);
  find(`:has(> #${id})`, HTMLElement).hidden = !chips.length;
}
