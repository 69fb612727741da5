// What the page keeps in the browser. Each record has a `format`, and every later release must read format 1.

export const FORMAT = 1;

/**
 * Returns the record, if any. One that cannot be read is set aside under another key, so that nothing overwrites it.
 * @template Stored
 * @param {string} key
 * @param {(record: Stored) => unknown} isWhole It may throw on a record of another shape.
 * @returns {Stored | null}
 */
export function load(key, isWhole) {
  const text = attempt(() => localStorage.getItem(key));
  if (text === null) return null;
  const record = attempt(() => JSON.parse(text));
  if (record?.format === FORMAT && attempt(() => isWhole(record))) return record;
  attempt(() => localStorage.setItem(`${key}.unread`, text));
  return null;
}

/**
 * Stores a record. Returns false where the browser keeps nothing, or is full.
 * @param {string} key
 * @param {object} record
 */
export const store = (key, record) =>
  attempt(() => localStorage.setItem(key, JSON.stringify({ format: FORMAT, ...record }))) !== null;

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
