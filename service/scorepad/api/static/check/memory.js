// The files and the report of this tab, so that they are still there after a reload or a link.
import { AUTO } from "../shared/chooser.js";
import { Instructions } from "./instructions.js";
import { hold } from "./intake.js";
import { session } from "./session.js";

/** @import { Variant } from "contract" */
/** @import { HeldFile } from "./intake.js" */
/** @import { Checked } from "./requests.js" */

/**
 * @typedef {object} Check
 * @property {HeldFile[]} files
 * @property {Checked} [checked] The last answer for these files, which may be older than the instructions.
 */
/**
 * What the first releases stored.
 * @typedef {{files: File[], variant: Variant, labels: Map<string, string | null>}} FirstRequest
 * @typedef {Omit<Checked, "question" | "wasFound"> & {request: FirstRequest}} FirstRecord
 */

const STORE = "checks";
const KEY = "scorepad.check";
const LEFT = "scorepad.check.left";
const DAY = 24 * 60 * 60 * 1000;
const DAYS_KEPT = 9; // until next week's games

// A duplicated tab gets a copy of the session storage, and must not write over the check of the tab that it came from.
// LEFT is set only between leaving the page and coming back, so a reloaded tab finds it and a duplicate does not.
let ownsItsKey = session.get(LEFT) !== null;
session.set(LEFT, null);
addEventListener("pagehide", () => session.set(LEFT, ownsItsKey ? "true" : null));
addEventListener("pageshow", () => session.set(LEFT, null));

/** @type {<Outcome>(request: IDBRequest<Outcome>) => Promise<Outcome>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/**
 * Returns what the step gives, or null where the browser keeps nothing.
 * @template Outcome
 * @param {(store: IDBObjectStore) => Promise<Outcome>} step
 */
async function withStore(step) {
  try {
    database ??= openDatabase();
    return await step((await database).transaction(STORE, "readwrite").objectStore(STORE));
  } catch {
    return null;
  }
}

function openDatabase() {
  const request = indexedDB.open("scorepad");
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  return resultOf(request);
}

/**
 * Stores the check of this tab. Its key is a time within the last day, by which old checks are cleared away.
 * @param {Check} check
 */
export function remember(check) {
  const earlier = ownsItsKey ? Number(session.get(KEY)) : 0;
  const key = earlier > Date.now() - DAY ? earlier : Date.now() + Math.random();
  session.set(KEY, String(key));
  ownsItsKey = true;
  return withStore(async (store) => {
    store.delete(earlier);
    if (check.files.length) store.put(check, key);
  });
}

/** Returns the check of this tab, if it has one. */
export async function recall() {
  const key = Number(session.get(KEY));
  const record = await withStore((store) => {
    const own = resultOf(store.get(key));
    store.delete(IDBKeyRange.upperBound(Date.now() - DAYS_KEPT * DAY));
    return own;
  });
  return asCheck(record);
}

/** Returns the last check of any tab, which may have been closed since. */
export async function recallLatest() {
  const cursor = await withStore((store) => resultOf(store.openCursor(null, "prev")));
  return asCheck(cursor?.value);
}

/**
 * @param {Check | FirstRecord | null | undefined} record
 * @returns {Promise<Check | null>}
 */
async function asCheck(record) {
  if (!record || !("request" in record)) return record ?? null;
  const { request, ...answer } = record;
  const files = await Promise.all(request.files.map(hold));
  const instructions = new Instructions(files);
  if (instructions.variant === AUTO) instructions.checkAs(request.variant);
  for (const [key, meaning] of request.labels) {
    if (instructions.labels.some((label) => instructions.keyOf(label) === key)) continue;
    const file = files.find(({ name }) => key.startsWith(`${name}:`))?.name;
    const text = file ? key.slice(file.length + 1) : key;
    instructions.setLabel({ text, isCell: /![A-Z]+\d+$/.test(text), meaning, game: answer.report.variant, file });
  }
  return { files, checked: { ...answer, question: "", wasFound: request.variant === AUTO } };
}
