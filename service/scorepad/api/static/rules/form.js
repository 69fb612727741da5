// The fields of the form. They follow from the numbers in the definition; the service says whether it can be played.
import { element } from "../shared/elements.js";

/** @import { Bonus, Category, Joker } from "contract" */
/** @import { Draft, Kind } from "./draft.js" */

/** @typedef {{value: string, text: string}} SelectOption */

/** @type {(SelectOption & {way: Joker | null})[]} */
const JOKER_CHOICES = [
  { value: "", text: "No joker", way: null },
  { value: "forced", text: "Forced: its own face first", way: { rule: "forced" } },
  { value: "free", text: "Free: any open box", way: { rule: "free" } },
  { value: "anywhere", text: "Anywhere, for top score", way: { rule: "anywhere" } },
];

/**
 * @param {Draft} draft
 * @param {number} dice How many the game has.
 */
export function formFields(draft, dice) {
  const name = element("input", { id: "rules-name", value: draft.definition.name, maxlength: 100, required: true });
  name.addEventListener("input", () => {
    draft.definition.name = name.value.trim();
  });
  const boxes = draft
    .entries("categories")
    .map((category) => entryRow(draft, "categories", category, fixedScores(draft, category)));
  const bonuses = draft
    .entries("bonuses")
    .map((bonus) => entryRow(draft, "bonuses", bonus, bonusAmounts(draft, bonus)));
  return [
    element("div", { class: "field" }, element("label", { for: name.id }, "Name of these rules"), name),
    element("fieldset", {}, element("legend", {}, "Boxes that are played"), boxes),
    bonuses.length > 0 && element("fieldset", {}, element("legend", {}, "Bonuses"), bonuses),
    jokerFields(draft, dice),
  ];
}

/** @param {Category | Bonus} entry */
const titleOf = (entry) => entry.name ?? entry.id;

/**
 * @param {Draft} draft
 * @param {Kind} kind
 * @param {Category | Bonus} entry
 * @param {HTMLElement[]} amounts
 */
function entryRow(draft, kind, entry, amounts) {
  const numbers = element("fieldset", { class: "amounts", disabled: !draft.isPlayed(entry.id) }, amounts);
  const played = element("input", {
    type: "checkbox",
    checked: draft.isPlayed(entry.id),
    disabled: !draft.isInherited(kind, entry.id),
  });
  played.addEventListener("input", () => {
    draft.setPlayed(kind, entry.id, played.checked);
    numbers.disabled = !played.checked;
    // The amounts that still stand in the fields count again.
    if (played.checked) for (const field of numbers.elements) field.dispatchEvent(new Event("input"));
  });
  return element(
    "div",
    { class: "entry" },
    element("label", {}, played, " ", titleOf(entry)),
    amounts.length > 0 && numbers,
  );
}

/**
 * @param {string} word
 * @param {string} name
 * @param {number | undefined} value
 * @param {(value: number) => void} onValue
 */
function amount(word, name, value, onValue) {
  const input = element("input", { type: "number", value, step: 1, required: true, "aria-label": name });
  input.addEventListener("input", () => input.validity.valid && onValue(input.valueAsNumber));
  return element("label", {}, element("span", { class: "quiet" }, word), input);
}

/**
 * Returns a field for each fixed score. Cases that pay the same share one.
 * @param {Draft} draft
 * @param {Category} category
 */
function fixedScores(draft, category) {
  const cases = structuredClone(category.cases ?? []);
  const byPoints = Map.groupBy(
    cases.filter((each) => each.points !== undefined),
    (each) => each.points,
  );
  return [...byPoints].map(([points, alike], index) => {
    const word = index ? "or" : alike[0].add ? "dice plus" : "scores";
    return amount(word, `${titleOf(category)} ${word}`, points, (value) => {
      for (const each of alike) each.points = value;
      draft.change("categories", category.id, "cases", structuredClone(cases));
    });
  });
}

/**
 * @param {Draft} draft
 * @param {Bonus} bonus
 */
function bonusAmounts(draft, bonus) {
  const title = titleOf(bonus);
  if (bonus.points !== undefined) {
    return [
      amount("pays", `${title} pays`, bonus.points, (value) => draft.change("bonuses", bonus.id, "points", value)),
    ];
  }
  const tiers = structuredClone(bonus.tiers ?? []);
  return tiers.map((tier, index) => {
    /** @type {(word: string, key: "points" | "from") => HTMLElement} */
    const field = (word, key) =>
      amount(word, `${title}${index ? `, tier ${index + 1},` : ""} ${word}`, tier[key], (value) => {
        tier[key] = value;
        draft.change("bonuses", bonus.id, "tiers", structuredClone(tiers));
      });
    return element("div", {}, field("pays", "points"), field("from", "from"));
  });
}

/**
 * @param {Draft} draft
 * @param {number} dice
 */
function jokerFields(draft, dice) {
  /** @type {(id: string, choices: SelectOption[], chosen?: string) => HTMLSelectElement} */
  const select = (id, choices, chosen) =>
    element(
      "select",
      { id },
      choices.map(({ value, text }) => element("option", { value, selected: value === chosen }, text)),
    );
  const categories = draft.entries("categories");
  // Where the game has no joker, the likeliest box is one that a bonus names, or else one that needs every die alike.
  const likeliest =
    draft.entries("bonuses").find((bonus) => bonus.category)?.category ??
    categories.find((category) => category.cases?.some((each) => each.groups?.[0] === dice))?.id;
  // The form cannot edit a list of places, but it offers the one that the rules came with.
  const places = draft.joker?.places;
  const choices = [...JOKER_CHOICES, ...(places ? [{ value: "places", text: "Its own places", way: { places } }] : [])];
  const rule = select("joker-rule", choices, places ? "places" : draft.joker?.rule);
  const box = select(
    "joker-box",
    categories.map((each) => ({ value: each.id, text: titleOf(each) })),
    draft.joker?.category ?? likeliest,
  );
  box.disabled = !rule.value;
  const oninput = () => {
    const { way } = choices[rule.selectedIndex];
    draft.joker = way && { category: box.value, ...way };
    box.disabled = !rule.value;
  };
  /** @type {(label: string, control: HTMLElement) => HTMLElement} */
  const field = (label, control) =>
    element("div", { class: "field" }, element("label", { for: control.id }, label), control);
  return element("div", { class: "pair", oninput }, field("Joker", rule), field("For a further roll of", box));
}
