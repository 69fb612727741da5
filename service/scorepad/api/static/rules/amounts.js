// The number fields of a box, a bonus or an award. They follow from the numbers in its definition.
import { element } from "../shared/elements.js";
import { t } from "../shared/language.js";

/** @import { Award, Bonus, Case, Category, Tier } from "contract" */
/** @import { Draft } from "./draft.js" */

/**
 * @typedef {object} Amount
 * @property {string} before The word before the field.
 * @property {string} [after] The words after it.
 * @property {number | undefined} value
 * @property {number | undefined} inherited
 * @property {(value: number) => void} set
 */

/**
 * Returns a field, which says what its number was while that differs from the inherited one.
 * @param {string} title Of the entry, for those who hear the field alone.
 * @param {Amount} amount
 */
function field(title, { before, after, value, inherited, set }) {
  const name = [title, before, after].filter(Boolean).join(" ");
  const input = element("input", { type: "number", value, step: 1, required: true, "aria-label": name });
  const was = element("span", { class: "was" });
  const compare = () => {
    was.textContent =
      inherited === undefined || inherited === input.valueAsNumber ? "" : t("was {inherited}", { inherited });
  };
  input.addEventListener("input", () => {
    if (input.validity.valid) set(input.valueAsNumber);
    compare();
  });
  compare();
  /** @param {string} [text] */
  const words = (text) => text && element("span", { class: "quiet" }, text);
  return element("label", {}, was, words(before), input, words(after));
}

/**
 * Returns a field for each fixed score. Cases that pay the same share one, unless they differ in the base game.
 * @param {Draft} draft
 * @param {Category} category
 * @param {string} title
 */
export function fixedScores(draft, category, title) {
  const cases = structuredClone(category.cases ?? []);
  const inheritedCases = draft.inherited("categories", category.id)?.cases;
  /** @param {Case} each */
  const inheritedPoints = (each) =>
    inheritedCases?.length === cases.length ? inheritedCases[cases.indexOf(each)].points : undefined;
  const groups = Map.groupBy(
    cases.filter((each) => each.points !== undefined),
    (each) => `${each.points} ${inheritedPoints(each)}`,
  );
  return [...groups.values()].map((alike, index) =>
    field(title, {
      before: index ? t("or") : alike[0].add ? t("dice plus") : t("scores"),
      after: occasionOf(alike),
      value: alike[0].points,
      inherited: inheritedPoints(alike[0]),
      set: (value) => {
        for (const each of alike) each.points = value;
        draft.change("categories", category.id, { cases });
      },
    }),
  );
}

/**
 * Returns when these cases pay, if that tells them from the others of their box.
 * @param {Case[]} cases
 */
function occasionOf(cases) {
  const [{ roll }] = cases;
  if (roll && cases.every((each) => each.roll === roll)) return t("on roll {roll}", { roll });
  return cases.every((each) => each.served) ? t("when served") : undefined;
}

/**
 * @param {Draft} draft
 * @param {Bonus} bonus
 * @param {string} title
 */
export function bonusAmounts(draft, bonus, title) {
  if (bonus.points === undefined) return tierAmounts(draft, "bonuses", bonus, title);
  /** @param {number} points */
  const set = (points) => draft.change("bonuses", bonus.id, { points });
  const inherited = draft.inherited("bonuses", bonus.id)?.points;
  return [field(title, { before: t("pays"), value: bonus.points, inherited, set })];
}

/**
 * Returns whether a tier simply multiplies what it measures, as −567 at −63 and 9 more for each point does.
 * @param {Tier} tier
 */
const isAMultiple = (tier) => tier.per_point !== undefined && tier.points === tier.per_point * tier.from;

/**
 * Returns a line of fields for each tier.
 * @param {Draft} draft
 * @param {"bonuses" | "awards"} kind
 * @param {Bonus | Award} entry
 * @param {string} title
 */
export function tierAmounts(draft, kind, entry, title) {
  const tiers = structuredClone(entry.tiers ?? []);
  const inheritedTiers = draft.inherited(kind, entry.id)?.tiers;
  return tiers.map((tier, index) => {
    const multiplies = isAMultiple(tier);
    /** @type {(key: keyof Tier, before: string, after?: string) => HTMLElement} */
    const tierField = (key, before, after) =>
      field(index ? t("{title}, tier {number},", { title, number: index + 1 }) : title, {
        before,
        after,
        value: tier[key],
        inherited: inheritedTiers?.length === tiers.length ? inheritedTiers[index][key] : undefined,
        set: (value) => {
          tier[key] = value;
          if (multiplies) tier.points = (tier.per_point ?? 0) * tier.from;
          draft.change(kind, entry.id, { tiers });
        },
      });
    const pays = multiplies ? tierField("per_point", t("pays"), t("times the sum")) : tierField("points", t("pays"));
    const grows = !multiplies && tier.per_point !== undefined;
    const more = grows && tierField("per_point", t("plus"), t("for each point over"));
    return element("div", {}, pays, tierField("from", t("from")), more);
  });
}
