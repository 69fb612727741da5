// House rules in words: what differs from the game that they extend, and the whole card.
import { element, listed } from "../shared/elements.js";
import { messageOf } from "../shared/findings.js";
import { t } from "../shared/language.js";
import { differencesBetween, isARule } from "./differences.js";

/** @import { Rules } from "../shared/api.js" */
/** @import { Difference } from "./differences.js" */
/** @import { TitleOf } from "./form.js" */
/** @import { Need } from "./needs.js" */

/** @param {Difference} difference */
const item = ({ label, now, before }) =>
  element(
    "li",
    {},
    element("strong", {}, label),
    ` ${now} `,
    before && element("p", { class: "quiet" }, t("Before: {before}", { before })),
  );

/**
 * @param {Rules} rules
 * @param {Rules | null} baseRules
 */
export function rulesInWords(rules, baseRules) {
  const lines = rules.rows.filter((row) => isARule(row) || (row.id === "total" && rules.definition.ranking));
  const items = lines.map(({ label, description }) => item({ label, now: description }));
  const wholeCard = element("ul", { class: "findings" }, items);
  const notes = rules.findings.map((finding) => element("p", { class: "quiet" }, messageOf(finding)));
  if (!baseRules) return [element("h2", {}, rules.definition.name), wholeCard, notes];
  const differences = differencesBetween(baseRules, rules);
  return [
    element("h2", {}, t("What differs from {game}", { game: baseRules.definition.name })),
    differences.length
      ? element("ul", { class: "findings", id: "changes" }, differences.map(item))
      : element("p", { class: "quiet" }, t("No line of the card differs yet.")),
    notes,
    element("details", {}, element("summary", {}, t("The whole card")), wholeCard),
  ];
}

/**
 * Returns one sentence on rules that came by a link or in a file.
 * @param {Rules} rules
 * @param {Rules | null} baseRules
 */
export function introduction(rules, baseRules) {
  const { name } = rules.definition;
  if (!baseRules) return t("“{name}” is a game of its own, and extends no other.", { name });
  const game = baseRules.definition.name;
  const labels = differencesBetween(baseRules, rules).map(({ label }) => label);
  return labels.length
    ? t("“{name}” differs from {game} in: {parts}.", { name, game, parts: listed(labels) })
    : t("“{name}” is played just as {game} is.", { name, game });
}

/**
 * @param {Need} need
 * @param {TitleOf} titleOf
 */
export function needInWords({ kind, id, missing }, titleOf) {
  const values = { part: titleOf(id), missing: listed(missing.map(titleOf)) };
  if (kind === "joker") return t("The joker needs {missing}.", values);
  return kind === "entry" ? t("{part} needs {missing}.", values) : t("A rule of {part} names {missing}.", values);
}
