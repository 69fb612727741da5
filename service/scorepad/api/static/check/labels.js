// Saying what a label on the sheet means.
import { element } from "../shared/elements.js";

/** @import { Rules } from "../shared/api.js" */
/** @import { Actions } from "./report.js" */

const PASS_OVER = "";
const HEADINGS = { player: "The players' names", team: "The teams", game: "The games" };

/**
 * Returns a form that asks what a label means. With no `text`, it asks for the label too.
 * @param {string | null} text
 * @param {Rules} rules
 * @param {Actions["setLabel"]} setLabel
 * @param {string} [assumed]
 */
export function labelForm(text, rules, setLabel, assumed) {
  /** @type {(value: string, label: string) => HTMLOptionElement} */
  const option = (value, label) => element("option", { value, selected: value === assumed }, label);
  const meaning = element(
    "select",
    { "aria-label": text ? `What ${text} means` : "What that label means" },
    option(PASS_OVER, "Nothing: pass it over"),
    element(
      "optgroup",
      { label: "A line of the card" },
      rules.rows.map((row) => option(row.id, row.label)),
    ),
    element(
      "optgroup",
      { label: "A heading" },
      Object.entries(HEADINGS).map((heading) => option(...heading)),
    ),
  );
  const typed = element("input", {
    "aria-label": "A label on the sheet",
    placeholder: "Any other label",
    required: true,
  });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    setLabel(text ?? typed.value, meaning.value === PASS_OVER ? null : meaning.value);
  };
  const submit = element("button", { "aria-label": `Set ${text ?? "that label"}` }, "Set");
  return element(
    "form",
    { class: "actions screen-only", onsubmit },
    !text && typed,
    text ? `“${text}” means` : "means",
    meaning,
    submit,
  );
}
