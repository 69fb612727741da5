// House rules while they are edited: a definition, beside the whole definition of the game that it extends.
// Only what the form touches is changed, so rules that it has no field for are kept.

/** @import { Bonus, Category, Definition, Joker } from "contract" */
/** @import { NamedRules } from "../shared/games.js" */

/** @typedef {{categories: Category, bonuses: Bonus}} Entries */
/** @typedef {keyof Entries} Kind */
/** @typedef {{[Each in Kind]?: Entries[Each][]}} Lists */

const JOKER_FIELDS = /** @type {const} */ (["category", "rule", "places"]);

/** @type {(one: unknown, other: unknown) => boolean} */
export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @type {<Each extends Kind>(definition: Lists, kind: Each) => Entries[Each][]} */
const listOf = (definition, kind) => definition[kind] ?? [];

// JSON leaves out a field that is undefined.
/** @type {<Item>(list: Item[]) => Item[] | undefined} */
const unlessEmpty = (list) => (list.length ? list : undefined);

export class Draft {
  /**
   * @param {NamedRules} definition
   * @param {Definition} base
   */
  constructor(definition, base = {}) {
    this.definition = structuredClone(definition);
    this.base = base;
  }

  /**
   * Returns every category or bonus as it now stands, those that are not played included.
   * @template {Kind} Each
   * @param {Each} kind
   * @returns {Entries[Each][]}
   */
  entries(kind) {
    const byId = new Map(listOf(this.base, kind).map((entry) => [entry.id, entry]));
    for (const entry of listOf(this.definition, kind)) byId.set(entry.id, { ...byId.get(entry.id), ...entry });
    return [...byId.values()];
  }

  /**
   * @param {Kind} kind
   * @param {string} id
   */
  isInherited(kind, id) {
    return listOf(this.base, kind).some((entry) => entry.id === id);
  }

  /** @param {string} id */
  isPlayed(id) {
    return !this.definition.remove?.includes(id);
  }

  /**
   * @param {Kind} kind
   * @param {string} id
   * @param {boolean} isPlayed
   */
  setPlayed(kind, id, isPlayed) {
    const removed = (this.definition.remove ?? []).filter((other) => other !== id);
    this.definition.remove = unlessEmpty(isPlayed ? removed : [...removed, id]);
    const others = listOf(this.definition, kind).filter((entry) => entry.id !== id);
    if (!isPlayed) this.definition[kind] = unlessEmpty(others);
  }

  /**
   * Sets a field of an entry. One that is as inherited again is left out, and so is an entry that changes nothing.
   * @template {Kind} Each
   * @template {keyof Entries[Each]} Field
   * @param {Each} kind
   * @param {string} id
   * @param {Field} field
   * @param {Entries[Each][Field]} value
   */
  change(kind, id, field, value) {
    const inherited = listOf(this.base, kind).find((each) => each.id === id);
    const entries = listOf(this.definition, kind);
    const entry = entries.find((each) => each.id === id) ?? /** @type {Entries[Each]} */ ({ id });
    if (!entries.includes(entry)) entries.push(entry);
    entry[field] = value;
    if (isSame(value, inherited?.[field])) delete entry[field];
    this.definition[kind] = unlessEmpty(entries.filter((each) => Object.keys(each).length > 1));
  }

  /** @type {Joker | null} It has a `rule` or `places`. Either, if given, replaces what is inherited. */
  get joker() {
    const { joker: own } = this.definition;
    const { rule, places } = (own?.rule || own?.places ? own : this.base.joker) ?? {};
    if (own === null || !(rule || places)) return null;
    return { category: own?.category ?? this.base.joker?.category, rule, places };
  }

  set joker(joker) {
    const inherited = this.base.joker;
    const isInherited = JOKER_FIELDS.every((field) => isSame(joker?.[field], inherited?.[field]));
    this.definition.joker = isInherited ? undefined : joker;
  }
}
