// The last check of this tab, so that it is still there after a reload or a link. Losing it only costs a new upload.

/** @import { Checked } from "./report.js" */

const STORE = "checks";
const KEPT_MILLISECONDS = 24 * 60 * 60 * 1000;

// A tab's key is the time of its first check. IndexedDB holds the check itself, as files are too large for a session.
function keyOfThisTab() {
  sessionStorage["scorepad.check"] ??= Date.now();
  return Number(sessionStorage["scorepad.check"]);
}

/** @type {<Outcome>(request: IDBRequest<Outcome>) => Promise<Outcome>} */
const settled = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/**
 * @template Outcome
 * @param {(store: IDBObjectStore) => IDBRequest<Outcome>} step
 */
async function withStore(step) {
  try {
    database ??= openDatabase();
    const store = (await database).transaction(STORE, "readwrite").objectStore(STORE);
    return await settled(step(store));
  } catch {
    return null;
  }
}

function openDatabase() {
  const request = indexedDB.open("scorepad");
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  return settled(request);
}

/** @param {Checked | null} checked */
export const remember = (checked) => withStore((store) => store.put(checked, keyOfThisTab()));

/** @returns {Promise<Checked | null | undefined>} */
export const recall = () =>
  withStore((store) => {
    store.delete(IDBKeyRange.upperBound(Date.now() - KEPT_MILLISECONDS));
    return store.get(keyOfThisTab());
  });
