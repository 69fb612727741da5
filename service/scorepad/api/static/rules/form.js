// The fields of the form. They follow from the definition; the service says whether it can be played.
import { element } from "../shared/elements.js";
import { t } from "../shared/language.js";
import { bonusAmounts, fixedScores, tierAmounts } from "./amounts.js";
import { playAgain } from "./needs.js";

/** @import { Joker } from "contract" */
/** @import { Draft, Entries, Kind } from "./draft.js" */

/** @typedef {{value: string, text: string}} SelectOption */
/** @typedef {(id: string) => string} TitleOf */

/** @type {(SelectOption & {way: Joker | null})[]} */
const JOKER_CHOICES = [
  { value: "", text: t("No joker"), way: null },
  { value: "forced", text: t("Forced: its own face first"), way: { rule: "forced" } },
  { value: "free", text: t("Free: any open box"), way: { rule: "free" } },
  { value: "anywhere", text: t("Anywhere, for top score"), way: { rule: "anywhere" } },
];

/**
 * @param {Draft} draft
 * @param {number} dice How many the game has.
 * @param {TitleOf} titleOf
 */
export function formFields(draft, dice, titleOf) {
  const name = element("input", { id: "rules-name", value: draft.definition.name, maxlength: 100, required: true });
  name.addEventListener("input", () => {
    draft.definition.name = name.value.trim();
  });
  /**
   * @template {Kind} Each
   * @param {string} legend
   * @param {Each} kind
   * @param {(draft: Draft, entry: Entries[Each], title: string) => HTMLElement[]} amountsOf
   */
  function group(legend, kind, amountsOf) {
    const rows = draft.entries(kind).map((entry) => {
      const title = titleOf(entry.id);
      return entryRow(draft, entry.id, title, amountsOf(draft, entry, title));
    });
    return rows.length > 0 && element("fieldset", {}, element("legend", {}, legend), rows);
  }
  return [
    element("div", { class: "field" }, element("label", { for: name.id }, t("Name of these rules")), name),
    group(t("Boxes that are played"), "categories", fixedScores),
    group(t("Bonuses"), "bonuses", bonusAmounts),
    group(t("Awards"), "awards", (_, award, title) => tierAmounts(draft, "awards", award, title)),
    jokerFields(draft, dice, titleOf),
  ];
}

/**
 * @param {Draft} draft
 * @param {string} id
 * @param {string} title
 * @param {HTMLElement[]} amounts
 */
function entryRow(draft, id, title, amounts) {
  const numbers = element("fieldset", { class: "amounts", disabled: !draft.isPlayed(id) }, amounts);
  const played = element("input", { type: "checkbox", id: `played-${id}`, checked: draft.isPlayed(id) });
  played.addEventListener("input", () => {
    if (played.checked) playAgain(draft, id);
    else draft.setPlayed(id, false);
    numbers.disabled = !played.checked;
  });
  return element("div", { class: "entry" }, element("label", {}, played, " ", title), amounts.length > 0 && numbers);
}

/**
 * @param {Draft} draft
 * @param {number} dice
 * @param {TitleOf} titleOf
 */
function jokerFields(draft, dice, titleOf) {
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
  const choices = [
    ...JOKER_CHOICES,
    ...(places ? [{ value: "places", text: t("Its own places"), way: { places } }] : []),
  ];
  const rule = select("joker-rule", choices, places ? "places" : draft.joker?.rule);
  const box = select(
    "joker-box",
    categories.map((each) => ({ value: each.id, text: titleOf(each.id) })),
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
  return element("div", { class: "pair", oninput }, field(t("Joker"), rule), field(t("For a further roll of"), box));
}
