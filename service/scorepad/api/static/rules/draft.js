// House rules while they are edited: a definition, beside the whole definition of the game that it extends.
// Only what the form touches is changed, so rules that it has no field for are kept.
import { isSame } from "../shared/values.js";

/** @import { Award, Bonus, Category, Column, Definition, Joker, Ranking } from "contract" */
/** @import { NamedRules } from "../shared/saved-rules.js" */

/** @typedef {{categories: Category, bonuses: Bonus, columns: Column, awards: Award}} Entries */
/** @typedef {keyof Entries} Kind */
/** @typedef {{[Each in Kind]?: Entries[Each][]}} Lists */

export const KINDS = /** @type {const} */ (["categories", "bonuses", "columns", "awards"]);

const JOKER_FIELDS = /** @type {const} */ (["category", "rule", "places"]);

/** @type {<Each extends Kind>(definition: Lists, kind: Each) => Entries[Each][]} */
const listOf = (definition, kind) => definition[kind] ?? [];

// JSON leaves out a field that is undefined.
/** @type {<Item>(list: Item[]) => Item[] | undefined} */
const unlessEmpty = (list) => (list.length ? list : undefined);

export class Draft {
  /**
   * @param {NamedRules} definition
   * @param {Definition} base
   * @param {Lists} unticked The definition's own entries for what is not played, in case it is ticked again.
   */
  constructor(definition, base = {}, unticked = {}) {
    this.definition = structuredClone(definition);
    this.base = base;
    this.unticked = structuredClone(unticked);
  }

  /**
   * Returns every entry of a kind as it now stands, those that are not played included.
   * @template {Kind} Each
   * @param {Each} kind
   * @returns {Entries[Each][]}
   */
  entries(kind) {
    const byId = new Map(listOf(this.base, kind).map((entry) => [entry.id, entry]));
    for (const entry of [...listOf(this.definition, kind), ...listOf(this.unticked, kind)]) {
      byId.set(entry.id, { ...this.inherited(kind, entry.id, entry), ...entry });
    }
    return [...byId.values()];
  }

  /**
   * @template {Kind} Each
   * @param {Each} kind
   */
  played(kind) {
    return this.entries(kind).filter((entry) => this.isPlayed(entry.id));
  }

  /**
   * Returns the entry of the game that is extended. A bonus that is given another kind inherits nothing.
   * @template {Kind} Each
   * @param {Each} kind
   * @param {string} id
   * @param {object | undefined} own
   */
  inherited(kind, id, own = listOf(this.definition, kind).find((entry) => entry.id === id)) {
    const entry = listOf(this.base, kind).find((each) => each.id === id);
    return entry && own && "kind" in own && own.kind !== Reflect.get(entry, "kind") ? undefined : entry;
  }

  /** @param {string} id */
  isPlayed(id) {
    /** @param {Lists} lists */
    const isIn = (lists) => KINDS.some((kind) => listOf(lists, kind).some((entry) => entry.id === id));
    return isIn(this.definition) || !(isIn(this.unticked) || this.definition.remove?.includes(id));
  }

  /**
   * @param {string} id
   * @param {boolean} isPlayed
   */
  setPlayed(id, isPlayed) {
    const removed = (this.definition.remove ?? []).filter((other) => other !== id);
    const mustBeRemoved = !isPlayed && KINDS.some((kind) => listOf(this.base, kind).some((entry) => entry.id === id));
    this.definition.remove = unlessEmpty(mustBeRemoved ? [...removed, id] : removed);
    const [from, to] = isPlayed ? [this.unticked, this.definition] : [this.definition, this.unticked];
    for (const kind of KINDS) {
      const moved = listOf(from, kind).filter((entry) => entry.id === id);
      if (!moved.length) continue;
      from[kind] = unlessEmpty(listOf(from, kind).filter((entry) => entry.id !== id));
      to[kind] = [...listOf(to, kind), ...moved];
    }
  }

  /**
   * Sets fields of an entry. One that is as inherited again is left out, and so is an entry that changes nothing.
   * @template {Kind} Each
   * @param {Each} kind
   * @param {string} id
   * @param {Partial<Entries[Each]>} fields
   */
  change(kind, id, fields) {
    const inherited = this.inherited(kind, id) ?? {};
    const entries = listOf(this.definition, kind);
    const entry = entries.find((each) => each.id === id) ?? /** @type {Entries[Each]} */ ({ id });
    if (!entries.includes(entry)) entries.push(entry);
    for (const [field, value] of Object.entries(structuredClone(fields))) {
      if (isSame(value, Reflect.get(inherited, field) ?? null)) Reflect.deleteProperty(entry, field);
      else Reflect.set(entry, field, value);
    }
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

  /** @type {Ranking | null | undefined} */
  get ranking() {
    return this.definition.ranking === undefined ? this.base.ranking : this.definition.ranking;
  }

  set ranking(ranking) {
    this.definition.ranking = isSame(ranking, this.base.ranking) ? undefined : ranking;
  }
}
