// Correcting a cell that is not marked, by its address.
import { element } from "../shared/elements.js";
import { addressOf } from "../shared/findings.js";
import { t } from "../shared/language.js";
import { valueOfText } from "./cells.js";
import { drafted, forgetDraft, labelled } from "./fields.js";
import { foldingPanel } from "./redrawing.js";

/** @import { Shown } from "./report.js" */

/** @param {Shown} shown */
export function anyCellPanel({ report, instructions }) {
  const tabs = new Map(report.games.map(({ file, tab }) => [addressOf({ file, tab }), { file, tab }]));
  const options = [...tabs.keys()].map((value) => element("option", { value }, value));
  const tab = drafted("any tab", element("select", {}, options));
  const cell = drafted(
    "any cell",
    element("input", { required: true, pattern: "[A-Za-z]{1,3}[1-9][0-9]{0,5}", placeholder: "C5" }),
  );
  const value = drafted("any value", element("input", { maxlength: 100, placeholder: t("blank") }));
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    for (const field of [cell, value]) forgetDraft(field);
    const chosen = [...tabs.values()][tab.selectedIndex];
    instructions.correct({ ...chosen, cell: cell.value.toUpperCase(), value: valueOfText(value.value.trim()) });
  };
  return foldingPanel(
    { id: "any-cell", title: t("Correct another cell") },
    element(
      "form",
      { class: "pair", onsubmit },
      tabs.size > 1 && labelled(t("Tab"), tab),
      labelled(t("Cell"), cell),
      labelled(t("Right value"), value),
      element("button", { "data-key": "any correction" }, t("Correct it")),
    ),
  );
}
