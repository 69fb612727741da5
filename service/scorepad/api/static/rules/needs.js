// Which parts of a definition name others, so that leaving one out need not be a dead end.
// This knows the format's fields, and no rule. The service still says whether the result can be played.
import { isSame } from "../shared/values.js";

/** @import { Award, Bonus } from "contract" */
/** @import { Draft, Kind } from "./draft.js" */

/**
 * A part of the rules that names something that is not played.
 * @typedef {object} Need
 * @property {"entry" | "joker" | "link"} kind An entry or the joker must go whole. A link only loses the name.
 * @property {string} id The part's own.
 * @property {string[]} missing The ids of the categories, sections or bonuses that it lacks.
 */

/**
 * A field that names categories or sections, and that can do without any one of them.
 * @typedef {{id: string, value: Names, inherited: Names, set: (value: Names) => void}} Link
 * @typedef {string | string[] | string[][] | null | undefined} Names
 */

/**
 * Returns what names something that is not played.
 * @param {Draft} draft
 * @returns {Need[]}
 */
export function unmetNeeds(draft) {
  const gone = idsNotPlayed(draft);
  /** @type {(kind: Need["kind"], id: string, names: Names | Names[]) => Need} */
  const need = (kind, id, names) => ({ kind, id, missing: namesIn(names).filter((name) => gone.has(name)) });
  const entries = [
    ...draft.played("bonuses").map((bonus) => need("entry", bonus.id, readBy(bonus))),
    ...draft
      .played("awards")
      .filter((award) => measuresOnly(award, gone))
      .map((award) => need("entry", award.id, award.categories)),
  ];
  const others = links(draft).filter((link) => !entries.some(({ id }) => id === link.id));
  return [
    ...entries,
    need("joker", "joker", draft.joker?.category),
    ...others.map((link) => need("link", link.id, link.value)),
  ].filter(({ missing }) => missing.length);
}

/**
 * Drops what needs something that is not played, and then what needed that.
 * @param {Draft} draft
 */
export function dropUnmetNeeds(draft) {
  const whole = unmetNeeds(draft).filter((need) => need.kind !== "link");
  for (const { kind, id } of whole) {
    if (kind === "joker") draft.joker = null;
    else draft.setPlayed(id, false);
  }
  if (whole.length) return dropUnmetNeeds(draft);
  const gone = idsNotPlayed(draft);
  for (const link of links(draft)) {
    if (namesIn(link.value).some((name) => gone.has(name))) link.set(without(link.value, gone));
  }
}

/**
 * Plays an entry again, and puts it back in the inherited links that had only lost what was left out.
 * @param {Draft} draft
 * @param {string} id
 */
export function playAgain(draft, id) {
  const before = idsNotPlayed(draft);
  draft.setPlayed(id, true);
  const after = idsNotPlayed(draft);
  for (const link of links(draft)) {
    const wasTrimmed = !isSame(link.value, link.inherited) && isSame(link.value, without(link.inherited, before));
    if (link.inherited && wasTrimmed) link.set(without(link.inherited, after));
  }
}

/**
 * Returns the ids of the entries that would have to be played again to meet the need.
 * @param {Draft} draft
 * @param {Need} need
 */
export const entriesMissing = (draft, { missing }) =>
  missing.flatMap((name) => {
    const ofTheSection = draft.entries("categories").filter((category) => sectionOf(category) === name);
    return ofTheSection.length ? ofTheSection.map(({ id }) => id) : [name];
  });

/** @param {{section?: string | null}} category */
const sectionOf = (category) => category.section ?? "lower";

/** @param {Draft} draft */
function idsNotPlayed(draft) {
  const entries = [...draft.entries("categories"), ...draft.entries("bonuses")].map(({ id }) => id);
  const sections = draft.entries("categories").map(sectionOf);
  const playedSections = draft.played("categories").map(sectionOf);
  return new Set([
    ...entries.filter((id) => !draft.isPlayed(id)),
    ...sections.filter((section) => !playedSections.includes(section)),
  ]);
}

/** @param {Bonus} bonus */
const readBy = (bonus) => [bonus.section, bonus.bonus, bonus.plus, bonus.minus, bonus.times, bonus.category];

/** @type {(award: Award, ids: Set<string>) => boolean} */
const measuresOnly = (award, ids) => award.categories?.every((id) => ids.has(id)) ?? false;

/** @param {Names | Names[]} names */
const namesIn = (names) => [...new Set([names].flat(3).filter((name) => typeof name === "string"))];

/**
 * Returns the names without those ids. A list that is left empty goes too.
 * @param {Names} names
 * @param {Set<string>} ids
 * @returns {Names}
 */
function without(names, ids) {
  if (!Array.isArray(names)) return names && !ids.has(names) ? names : null;
  const left = names.map((each) => without(each, ids)).filter(Boolean);
  return left.length ? /** @type {Names} */ (left) : null;
}

/**
 * @param {Draft} draft
 * @returns {Link[]}
 */
function links(draft) {
  /** @type {(kind: Kind, field: string) => Link[]} */
  const linksIn = (kind, field) =>
    draft.played(kind).map((entry) => ({
      id: entry.id,
      value: Reflect.get(entry, field),
      inherited: Reflect.get(draft.inherited(kind, entry.id) ?? {}, field),
      set: (value) => draft.change(kind, entry.id, { [field]: value }),
    }));
  /** @type {Link} */
  const ties = {
    id: "total",
    value: draft.ranking?.ties ?? null,
    inherited: draft.base.ranking?.ties,
    set: (value) => {
      draft.ranking = { ...draft.ranking, ties: /** @type {string[] | null} */ (value) };
    },
  };
  return [
    ...["requires", "beats", "after"].flatMap((field) => linksIn("categories", field)),
    ...linksIn("columns", "paths"),
    ...linksIn("awards", "categories"),
    ties,
  ];
}
