// House rules in words: the service's description of each line that differs from the game they extend.
import { element } from "../shared/elements.js";
import { isSame } from "./draft.js";

/** @import { Row } from "contract" */
/** @import { Rules } from "../shared/api.js" */

/** @param {Row} row */
const isARule = (row) => row.kind !== "section" && row.kind !== "total";

/** @param {{label: string, description: string}} row */
const described = (row) => element("li", {}, element("strong", {}, row.label), ` ${row.description}`);

/**
 * @param {Rules} rules
 * @param {Rules | null} baseRules
 */
export function rulesInWords(rules, baseRules) {
  const lines = rules.rows.filter((row) => isARule(row) || (row.id === "total" && rules.definition.ranking));
  const wholeCard = element("ul", { class: "findings" }, lines.map(described));
  const notes = rules.findings.map((finding) => element("p", { class: "quiet" }, finding.detail));
  if (!baseRules) return [element("h2", {}, rules.definition.name), wholeCard, notes];
  const changes = changesBetween(baseRules, rules);
  return [
    element("h2", {}, `What differs from ${baseRules.definition.name}`),
    changes.length
      ? element("ul", { class: "findings", id: "changes" }, changes)
      : element("p", { class: "quiet" }, "No line of the card differs yet."),
    notes,
    element("details", {}, element("summary", {}, "The whole card"), wholeCard),
  ];
}

/**
 * @param {Rules} before
 * @param {Rules} after
 */
function changesBetween(before, after) {
  /** @type {(rules: Rules, row: Row, fields: (keyof Row)[]) => boolean} */
  const isIn = (rules, row, fields) => rules.rows.some((other) => fields.every((field) => other[field] === row[field]));
  const dropped = before.rows.filter((row) => isARule(row) && !isIn(after, row, ["id"]));
  const changed = after.rows.filter((row) => isARule(row) && !isIn(before, row, ["id", "description"]));
  const lostItsJoker = before.definition.joker && !after.definition.joker;
  const ranksOtherwise = !isSame(before.definition.ranking, after.definition.ranking);
  return [
    ...changed.map(described),
    ...after.rows.filter((row) => row.id === "total" && ranksOtherwise).map(described),
    ...dropped.map((row) => described({ ...row, description: "Is not played." })),
    ...(lostItsJoker ? [described({ label: "Joker", description: "There is none." })] : []),
  ];
}
