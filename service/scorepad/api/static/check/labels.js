// Saying what a label on the sheet means.
import { element } from "../shared/elements.js";

const PASS_OVER = "";
const HEADINGS = { player: "The players' names", team: "The teams", game: "The games" };

// With no `text`, the form asks for that too.
export function labelForm(text, rules, setLabel, assumed) {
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
  const typed =
    !text && element("input", { "aria-label": "A label on the sheet", placeholder: "Any other label", required: true });
  const onsubmit = (event) => {
    event.preventDefault();
    setLabel(text ?? typed.value, meaning.value === PASS_OVER ? null : meaning.value);
  };
  const submit = element("button", { "aria-label": `Set ${text ?? "that label"}` }, "Set");
  return element(
    "form",
    { class: "actions screen-only", onsubmit },
    typed,
    text ? `“${text}” means` : "means",
    meaning,
    submit,
  );
}
