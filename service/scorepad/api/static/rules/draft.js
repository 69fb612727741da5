// House rules while they are edited: a definition, beside the whole definition of the game that it extends.
// Only what the form touches is changed, so rules that it has no field for are kept.

const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export class Draft {
  constructor(definition, base = {}) {
    this.definition = structuredClone(definition);
    this.base = base;
  }

  // Every category or bonus as it now stands, those that are not played included.
  entries(kind) {
    const own = this.definition[kind] ?? [];
    const ids = new Set([...(this.base[kind] ?? []), ...own].map((entry) => entry.id));
    return [...ids].map((id) => ({ ...this.#inherited(kind, id), ...own.find((entry) => entry.id === id) }));
  }

  isInherited(kind, id) {
    return this.#inherited(kind, id) !== undefined;
  }

  isPlayed(id) {
    return !this.definition.remove?.includes(id);
  }

  setPlayed(kind, id, isPlayed) {
    const removed = (this.definition.remove ?? []).filter((other) => other !== id);
    this.#setList("remove", isPlayed ? removed : [...removed, id]);
    if (!isPlayed)
      this.#setList(
        kind,
        (this.definition[kind] ?? []).filter((entry) => entry.id !== id),
      );
  }

  // A field that is as inherited again is left out, and so is an entry that changes nothing.
  change(kind, id, field, value) {
    const entries = this.definition[kind] ?? [];
    const entry = entries.find((each) => each.id === id) ?? { id };
    if (!entries.includes(entry)) entries.push(entry);
    entry[field] = value;
    if (isSame(value, this.#inherited(kind, id)?.[field])) delete entry[field];
    this.#setList(
      kind,
      entries.filter((each) => Object.keys(each).length > 1),
    );
  }

  get joker() {
    const joker = { ...this.base.joker, ...this.definition.joker };
    return this.definition.joker === null || !joker.rule ? null : joker;
  }

  set joker(joker) {
    const inherited = this.base.joker ?? null;
    const isInherited = joker?.rule === inherited?.rule && joker?.category === inherited?.category;
    if (isInherited) delete this.definition.joker;
    else this.definition.joker = joker;
  }

  #inherited(kind, id) {
    return this.base[kind]?.find((entry) => entry.id === id);
  }

  #setList(field, list) {
    if (list.length) this.definition[field] = list;
    else delete this.definition[field];
  }
}
