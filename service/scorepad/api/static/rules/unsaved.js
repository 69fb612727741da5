// Changes to rules that are not saved yet. They are kept in the browser from the first key on, playable or not.

import { onChangeElsewhere, StoredList } from "../shared/storage.js";
import { isSame, newId } from "../shared/values.js";

/** @import { Variant } from "contract" */
/** @import { NamedRules } from "../shared/saved-rules.js" */
/** @import { Draft, Lists } from "./draft.js" */

/**
 * @typedef {object} Unsaved
 * @property {string} id
 * @property {Variant} start The game or the rules that the changes were made to.
 * @property {NamedRules} definition
 * @property {Lists} unticked
 * @property {number} changed When, in milliseconds since 1970.
 */

const KEY = "scorepad.unsaved-rules";

/** @type {StoredList<Unsaved>} */
const list = new StoredList(KEY, "drafts", (each) => each.id && each.start && typeof each.definition.name === "string");

/** Returns them all, the newest first. */
export const allUnsaved = () => list.items;

/** @param {() => void} listener */
export const onUnsavedChangeElsewhere = (listener) => onChangeElsewhere(KEY, listener);

/** @param {string} id */
export const discard = (id) => list.update((all) => all.filter((each) => each.id !== id));

/**
 * Stores a draft in place of its earlier state, and returns the new state.
 * If another tab has gone on from that state meanwhile, both are kept.
 * @param {Variant} start
 * @param {Draft} draft
 * @param {Unsaved | null} earlier
 * @returns {Unsaved}
 */
export function keep(start, { definition, unticked }, earlier) {
  const isUntouched = earlier && list.items.some((each) => isSame(each, earlier));
  const id = isUntouched ? earlier.id : newId();
  const state = structuredClone({ id, start, definition, unticked, changed: Date.now() });
  list.update((all) => [state, ...all.filter((each) => each.id !== id)]);
  return state;
}

/**
 * Discards a state that is no longer needed, unless another tab has gone on from it.
 * @param {Unsaved} state
 */
export const release = (state) => list.update((all) => all.filter((each) => !isSame(each, state)));
