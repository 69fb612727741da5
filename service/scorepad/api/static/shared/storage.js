// What the page keeps in the browser. Each record has a `format`, and every later release must read format 1.
//
// Another tab may have changed a record, so load, change and store it in one go, and never store an older copy.
import { element, find } from "./elements.js";
import { t } from "./language.js";

const FORMAT = 1;

/** @type {Map<string, string>} What the browser would not take. It stands in for what is stored, and is tried again. */
const unsaved = new Map();
/** @type {Map<string, string>} Records that cannot be read and are not yet set aside, so must not be replaced. */
const unread = new Map();

const warning = element("div", { id: "storage-warning", class: "refusal screen-only" });

/**
 * Returns the record, if any. One that cannot be read is set aside under another key, so that nothing overwrites it.
 * @template Stored
 * @param {string} key
 * @param {(record: Stored) => unknown} isWhole It may throw on a record of another shape.
 * @returns {Stored | null}
 */
export function load(key, isWhole) {
  const text = unsaved.get(key) ?? attempt(() => localStorage.getItem(key));
  if (text === null) return null;
  const record = attempt(() => JSON.parse(text));
  if (record?.format === FORMAT && attempt(() => isWhole(record))) return record;
  if (!setAside(key, text) && !unsaved.has(key)) unread.set(key, text);
  return null;
}

/**
 * Stores a record, and returns whether the browser kept it.
 * If it did not, the page says so, and `load` still gives the record for as long as the tab is open.
 * @param {string} key
 * @param {object} record
 */
export function store(key, record) {
  unsaved.set(key, JSON.stringify({ ...record, format: FORMAT }));
  saveAll();
  return !unsaved.has(key);
}

/**
 * Stores a record that can be made again, if there is room.
 * @param {string} key
 * @param {object} record
 */
export function cache(key, record) {
  attempt(() => localStorage.setItem(key, JSON.stringify({ ...record, format: FORMAT })));
}

/** @param {string} key */
export function remove(key) {
  unsaved.delete(key);
  if (!unread.has(key)) attempt(() => localStorage.removeItem(key));
  saveAll();
}

/**
 * Returns the keys that start with the prefix, without those of records that were set aside.
 * @param {string} prefix
 */
export function keysUnder(prefix) {
  const keys = new Set([...(attempt(() => Object.keys(localStorage)) ?? []), ...unsaved.keys()]);
  return [...keys].filter((key) => key.startsWith(prefix) && !key.includes(".unread"));
}

/**
 * Calls the listener whenever another tab changes a record whose key is this, or starts with it and a full stop.
 * @param {string} key
 * @param {(changed: string) => void} listener
 */
export function onChangeElsewhere(key, listener) {
  addEventListener("storage", (event) => {
    const changed = event.key ?? key; // null if all was cleared
    if (`${changed}.`.startsWith(`${key}.`)) listener(changed);
  });
}

/**
 * A list in one record. An item that cannot be read is passed over and stays stored, so it costs no other item.
 * @template Item
 */
export class StoredList {
  /**
   * @param {string} key
   * @param {string} field The record's field that holds the list.
   * @param {(item: Item) => unknown} isWhole It may throw on an item of another shape.
   */
  constructor(key, field, isWhole) {
    this.key = key;
    this.field = field;
    /** @param {Item} item */
    this.isWhole = (item) => Boolean(attempt(() => isWhole(item)));
  }

  get items() {
    return this.#record[this.field].filter(this.isWhole);
  }

  /**
   * Changes the items as they are stored now, and returns whether the browser kept the result.
   * @param {(items: Item[]) => Item[]} change
   */
  update(change) {
    const record = this.#record;
    const all = record[this.field];
    const others = all.filter((item) => !this.isWhole(item));
    return store(this.key, { ...record, [this.field]: [...change(all.filter(this.isWhole)), ...others] });
  }

  /** @returns {Record<string, Item[]>} */
  get #record() {
    /** @param {Record<string, Item[]>} record */
    const hasTheList = (record) => Array.isArray(record[this.field]);
    return load(this.key, hasTheList) ?? { [this.field]: [] };
  }
}

function saveAll() {
  for (const [key, text] of unread) {
    if (setAside(key, text)) unread.delete(key);
  }
  for (const [key, text] of unsaved) {
    if (!unread.has(key) && write(key, text)) unsaved.delete(key);
  }
  if (!unsaved.size) warning.remove();
  else if (!warning.isConnected) warn();
}

function warn() {
  warning.role = "alert";
  warning.textContent = t(
    "This browser’s storage is full or switched off. What you enter lasts only while this tab is open, so download what you want to keep.",
  );
  find("main", HTMLElement).before(warning);
}

/**
 * Copies the text to the first of `key.unread`, `key.unread.2` and so on that holds no other. Returns whether it did.
 * @param {string} key
 * @param {string} text
 */
function setAside(key, text) {
  for (let number = 1; ; number++) {
    const place = number === 1 ? `${key}.unread` : `${key}.unread.${number}`;
    const held = attempt(() => localStorage.getItem(place));
    if (held === null || held === text) return write(place, text);
  }
}

/**
 * @param {string} key
 * @param {string} text
 */
const write = (key, text) => attempt(() => localStorage.setItem(key, text)) !== null;

/**
 * @template Outcome
 * @param {() => Outcome} step
 */
function attempt(step) {
  try {
    return step();
  } catch {
    return null;
  }
}

addEventListener("beforeunload", (event) => {
  saveAll();
  if (unsaved.size) event.preventDefault();
});
