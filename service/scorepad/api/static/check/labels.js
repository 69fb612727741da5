// Saying what a label on the sheet means.
import { button, element } from "../shared/elements.js";
import { t } from "../shared/language.js";
import { drafted, forgetDraft } from "./fields.js";

/** @import { Finding } from "contract" */
/** @import { Label } from "./instructions.js" */
/** @import { Shown } from "./report.js" */

/** @typedef {Pick<Label, "text" | "isCell" | "file">} Written */

const PASS_OVER = "";
const HEADINGS = { player: t("The players’ names"), team: t("The teams"), game: t("The games") };

/**
 * Returns the label that a finding is about. For a line that has none, the service gives its cell.
 * @param {Finding} finding
 * @returns {Written}
 */
export function labelOf({ written, file, tab, cell }) {
  const address = `${tab}!${cell}`;
  const isCell = String(written).endsWith(address);
  return { text: isCell ? address : String(written), isCell, file };
}

/**
 * @param {Written} label
 * @param {Shown} shown
 */
export const passOver = (label, { instructions, report }) =>
  button(t("Pass it over"), () => instructions.setLabel({ ...label, meaning: null, game: report.variant }), {
    class: "small",
    "aria-label": `${t("Pass it over")}: ${label.text}`,
  });

/**
 * Returns a form that asks what a label means. With no label, it asks for that too.
 * @param {Written | null} label
 * @param {Shown} shown
 * @param {string} [assumed]
 */
export function labelForm(label, { rules, report, instructions }, assumed) {
  /** @type {(value: string, title: string) => HTMLOptionElement} */
  const option = (value, title) => element("option", { value, selected: value === assumed }, title);
  const list = element(
    "select",
    { "aria-label": label ? t("What {label} means", { label: label.text }) : t("What that label means") },
    option(PASS_OVER, t("Nothing: pass it over")),
    element(
      "optgroup",
      { label: t("A line of the card") },
      rules.rows.map((row) => option(row.id, row.label)),
    ),
    element(
      "optgroup",
      { label: t("A heading") },
      Object.entries(HEADINGS).map((heading) => option(...heading)),
    ),
  );
  const meaning = drafted(`meaning ${label?.text ?? ""}`, list);
  const typed = drafted(
    "label",
    element("input", {
      "aria-label": t("A label on the sheet"),
      placeholder: t("Any other label"),
      required: true,
      pattern: ".*\\S.*",
      maxlength: 100,
    }),
  );
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    for (const field of label ? [meaning] : [meaning, typed]) forgetDraft(field);
    const written = label ?? { text: typed.value.trim(), isCell: false };
    const title = meaning.selectedOptions[0].text;
    instructions.setLabel({
      ...written,
      meaning: meaning.value === PASS_OVER ? null : meaning.value,
      title,
      game: report.variant,
    });
  };
  const name = label ? t("Set {label}", { label: label.text }) : t("Set that label");
  return element(
    "form",
    { class: "actions screen-only", onsubmit },
    label ? t("“{label}” means", { label: label.text }) : typed,
    meaning,
    element("button", { "aria-label": name }, t("Set")),
  );
}
