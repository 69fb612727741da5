// The last check of this tab, so that it is still there after a reload or a link. Losing it only costs a new upload.

const STORE = "checks";
const KEPT_MILLISECONDS = 24 * 60 * 60 * 1000;

// A tab's key is the time of its first check. IndexedDB holds the check itself, as files are too large for a session.
const keyOfThisTab = () => Number((sessionStorage["scorepad.check"] ??= Date.now()));

const settled = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

let database;

async function withStore(step) {
  try {
    database ??= settled(Object.assign(indexedDB.open("scorepad"), { onupgradeneeded: createStore }));
    const store = (await database).transaction(STORE, "readwrite").objectStore(STORE);
    return await settled(step(store));
  } catch {
    return null;
  }
}

const createStore = ({ target }) => target.result.createObjectStore(STORE);

export const remember = (checked) => withStore((store) => store.put(checked, keyOfThisTab()));

export const recall = () =>
  withStore((store) => {
    store.delete(IDBKeyRange.upperBound(Date.now() - KEPT_MILLISECONDS));
    return store.get(keyOfThisTab());
  });
