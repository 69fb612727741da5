// What a person has said about the files and the league. Each change is stored at once, and all tabs share it.
import { AUTO } from "../shared/chooser.js";
import { latestVersionOf } from "../shared/saved-rules.js";
import { load, onChangeElsewhere, StoredList, store } from "../shared/storage.js";
import { fileOf } from "./intake.js";

/** @import { League, Sheet, Variant } from "contract" */
/** @import { HeldFile } from "./intake.js" */

/**
 * A cell of a sheet.
 * @typedef {object} SheetCell
 * @property {string} [file]
 * @property {string} tab
 * @property {string} cell
 * @property {string} [about] Its player and its line, in words.
 * @property {number | null} [shown] What the page said that a photo's cell holds, where the writing was unsure.
 * @property {string} [drawnAt] Where it is among the cards that the page draws.
 */
/** @typedef {SheetCell & {value: string | number | null}} Correction */

/**
 * @typedef {object} Label
 * @property {string} text With `isCell`, an address like `Sheet1!A5`.
 * @property {boolean} isCell The line has no label, so it is named by the cell where that would stand.
 * @property {string | null} meaning An id or one of `HEADINGS`. Null passes the line over.
 * @property {string} [title] The meaning in words.
 * @property {string} game The id of the game that it was set for.
 * @property {string} [file]
 */

/** @typedef {{variant?: Variant, encoding?: string, blanks?: "zero"}} Settings Those for all files of a check. */

/**
 * What was said about one content of one file. `outdated` are corrections of an earlier content.
 * @typedef {{name: string, fingerprint: string, settings: Settings, labels: Label[]}} FileSettings
 * @typedef {FileSettings & {corrections: Correction[], outdated: Correction[]}} FileRecord
 */
/** @typedef {{players: [name: string, person: string][], league: League}} Club */

export const HEADINGS = ["player", "team", "game"];

const SHEETS_KEY = "scorepad.sheets";
const CLUB_KEY = "scorepad.league";

/** @type {StoredList<FileRecord>} The one that was changed last comes last. */
const records = new StoredList(
  SHEETS_KEY,
  "files",
  ({ settings, labels, corrections, outdated }) =>
    settings && [...labels].every(Boolean) && [...corrections, ...outdated].every(Boolean),
);

/** @param {Club} club */
const isWhole = (club) => club.league && club.players.every(Array.isArray);

/** @returns {Club} */
const loadClub = () => load(CLUB_KEY, isWhole) ?? { players: [], league: {} };

/** @param {() => void} listener */
export function onInstructionsFromElsewhere(listener) {
  for (const key of [SHEETS_KEY, CLUB_KEY]) onChangeElsewhere(key, listener);
}

/** @type {(record: FileRecord, file: HeldFile) => boolean} */
const isOf = (record, file) => record.name === file.name && record.fingerprint === file.fingerprint;

/** @type {(one: SheetCell, other: SheetCell) => boolean} */
const isSameCell = (one, other) => one.tab === other.tab && one.cell === other.cell;

/** @type {(older: Correction[], newer: Correction[]) => Correction[]} */
const merged = (older, newer) => [...older.filter((old) => !newer.some((each) => isSameCell(old, each))), ...newer];

/** @param {FileRecord} record */
const saysAnything = ({ settings, labels, corrections, outdated }) =>
  Object.values(settings).some(Boolean) || labels.length + corrections.length + outdated.length > 0;

/**
 * Changes the record of each file, as it is stored now.
 * @param {HeldFile[]} files
 * @param {(record: FileRecord) => Partial<FileRecord>} change
 */
function changeRecords(files, change) {
  records.update((all) => {
    const changed = files.map((file) => {
      const { name, fingerprint } = file;
      const blank = { name, fingerprint, settings: {}, labels: [], corrections: [], outdated: [] };
      const record = all.find((each) => isOf(each, file)) ?? blank;
      return { ...record, ...change(record), name, fingerprint };
    });
    // An emptied record stays, or the file would take over that of an earlier content again.
    const kept = changed.filter((record) => saysAnything(record) || all.some(({ name }) => name === record.name));
    return [...all.filter((record) => !files.some((file) => isOf(record, file))), ...kept];
  });
}

/**
 * Gives a file what was said about the same content under another name, or about an earlier content of its name.
 * Cells may have moved since, so whatever names a cell is not applied to a new content unasked.
 * @param {HeldFile} file
 */
export function takeOverInstructions(file) {
  const all = records.items;
  if (all.some((record) => isOf(record, file))) return;
  const renamed = all.findLast((record) => record.fingerprint === file.fingerprint);
  const earlier = all.findLast((record) => record.name === file.name && !file.isPhoto);
  if (renamed) {
    changeRecords([file], () => renamed);
  } else if (earlier) {
    const labels = earlier.labels.filter((label) => !label.isCell);
    const outdated = merged(earlier.outdated, earlier.corrections);
    changeRecords([file], () => ({ settings: earlier.settings, labels, outdated }));
  }
}

/** The instructions for some files, as they stood when it was made. Its methods change those that are stored. */
export class Instructions {
  #onChange;

  /**
   * @param {HeldFile[]} files
   * @param {() => void} onChange
   */
  constructor(files, onChange = () => {}) {
    const all = records.items;
    const own = files.flatMap((file) => all.filter((record) => isOf(record, file)));
    /** @type {Settings} */
    const settings = Object.assign({}, ...own.map((record) => record.settings).reverse());
    const labels = own.flatMap(({ name, labels }) => labels.map((label) => ({ ...label, file: name })));
    const club = loadClub();
    this.#onChange = onChange;
    this.files = files;
    this.variant = latestVersionOf(settings.variant ?? AUTO);
    this.encoding = settings.encoding;
    this.blanks = settings.blanks;
    /** @type {Label[]} */
    this.labels = [...new Map(labels.map((label) => [this.keyOf(label), label])).values()];
    this.corrections = own.flatMap(({ name, corrections }) => corrections.map((each) => ({ ...each, file: name })));
    this.outdated = own.flatMap(({ name, outdated }) => outdated.map((each) => ({ ...each, file: name })));
    this.players = club.players;
    this.league = club.league;
  }

  /**
   * Returns the label as the API takes it.
   * @param {Label} label
   */
  keyOf({ text, isCell, file }) {
    return isCell && this.files.length > 1 ? `${file}:${text}` : text;
  }

  /** @param {SheetCell} cell */
  correctionOf(cell) {
    const { name } = fileOf(this.files, cell);
    return this.corrections.find((each) => each.file === name && isSameCell(each, cell));
  }

  /** @param {Settings} settings One that is undefined is taken back. */
  set(settings) {
    this.#change(this.files, (record) => ({ settings: { ...record.settings, ...settings } }));
  }

  /** @param {Variant} variant */
  checkAs(variant) {
    this.set({ variant: variant === AUTO ? undefined : variant });
  }

  /** @param {Correction[]} corrections They are all of one file. */
  correct(...corrections) {
    this.#change([fileOf(this.files, corrections[0])], (record) => ({
      corrections: merged(record.corrections, corrections),
    }));
  }

  /** @param {SheetCell} cell */
  undoCorrection(cell) {
    this.#change([fileOf(this.files, cell)], ({ corrections }) => ({
      corrections: corrections.filter((each) => !isSameCell(each, cell)),
    }));
  }

  applyOutdated() {
    this.#change(this.files, ({ outdated, corrections }) => ({
      corrections: merged(outdated, corrections),
      outdated: [],
    }));
  }

  forgetOutdated() {
    this.#change(this.files, () => ({ outdated: [] }));
  }

  /** @param {Label} label */
  setLabel(label) {
    this.#change(label.isCell ? [fileOf(this.files, label)] : this.files, ({ labels }) => ({
      labels: [...labels.filter(({ text }) => text !== label.text), label],
    }));
  }

  /**
   * Forgets the label for other files too, or the next one would get it from them.
   * @param {Label} label
   */
  forgetLabel({ text, isCell, file }) {
    /** @param {FileRecord} record */
    const without = (record) => ({ ...record, labels: record.labels.filter((each) => each.text !== text) });
    records.update((all) => all.map((record) => (isCell && record.name !== file ? record : without(record))));
    this.#onChange();
  }

  /**
   * Returns the labels that were set for other files of this game, and that the service is unsure of here too.
   * @param {Sheet} report
   */
  labelsFromOtherFiles(report) {
    const known = records.items.flatMap(({ name, labels }) => labels.map((label) => ({ ...label, file: name })));
    const unsure = new Set(report.findings.map((finding) => finding.written));
    return known.filter(
      (label) =>
        label.game === report.variant &&
        unsure.has(this.keyOf(label)) &&
        (!label.isCell || this.files.some(({ name, isPhoto }) => name === label.file && !isPhoto)) &&
        !this.labels.some((own) => this.keyOf(own) === this.keyOf(label)),
    );
  }

  /**
   * Says who a name is. Given for itself, it is a person of their own. With no person, it is read as usual again.
   * @param {string} name
   * @param {string} [person]
   */
  setPerson(name, person) {
    const club = loadClub();
    const players = club.players.filter(([each]) => each !== name);
    store(CLUB_KEY, { ...club, players: person ? [...players, [name, person]] : players });
    this.#onChange();
  }

  /** @param {League} rules One that is undefined is taken back. */
  setLeague(rules) {
    const club = loadClub();
    store(CLUB_KEY, { ...club, league: { ...club.league, ...rules } });
    this.#onChange();
  }

  /** @type {typeof changeRecords} */
  #change = (files, change) => {
    changeRecords(files, change);
    this.#onChange();
  };
}
