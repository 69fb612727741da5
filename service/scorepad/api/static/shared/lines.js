// The lines of a card, from the `rows` of /v1/rules, and where a result holds the value of each.
import { t } from "./language.js";

/** @import { Finding, Result } from "contract" */
/** @import { Rules } from "./api.js" */

/** @typedef {(result: Result, id: string) => number | null | undefined} Read */
/** @typedef {{id: string, name: string, column?: string}} Place */
/** @typedef {{id: string, kind: string, label: string, description?: string, read: Read, places: Place[]}} Line */

/** @type {Record<string, {inEachColumn: boolean, read: Read}>} */
const KINDS = {
  category: { inEachColumn: true, read: (result, id) => result.boxes[id] },
  section: { inEachColumn: true, read: (result, id) => result.sections[id] },
  bonus: { inEachColumn: true, read: (result, id) => result.bonuses[id].points },
  award: { inEachColumn: false, read: (result, id) => result.awards?.[id] },
  total: { inEachColumn: false, read: (result, id) => (id === "total" ? result.total : result.award_total) },
};

/**
 * Returns the columns, or none for a game of one column.
 * @param {Rules} rules
 */
export function columnsOf(rules) {
  const columns = rules.definition.columns ?? [];
  return columns.length > 1
    ? columns.map(({ id, name }) => ({ id, name: rules.column_labels?.[id] ?? name ?? id }))
    : [];
}

/**
 * Returns the lines. Each has a place for each column, or one for the whole card, with the id that findings name.
 * @param {Rules} rules
 * @returns {Line[]}
 */
export function linesOfCard(rules) {
  const columns = columnsOf(rules);
  return rules.rows.map((row) => {
    const { inEachColumn, read } = KINDS[row.kind];
    const inColumns = columns.map(({ id, name }) => ({
      id: `${row.id}.${id}`,
      name: `${row.label}, ${name}`,
      column: name,
    }));
    const places = inEachColumn && columns.length ? inColumns : [{ id: row.id, name: row.label }];
    return { ...row, read, places };
  });
}

/** @type {(rules: Rules) => Line} */
export function lineOfColumnTotals(rules) {
  const places = columnsOf(rules);
  return {
    id: "columns",
    kind: "column",
    label: t("Column Total"),
    read: (result, id) => result.columns?.[id],
    places,
  };
}

/** The places of a card, by their ids. */
export class Places {
  #byId;

  /** @param {Rules} rules */
  constructor(rules) {
    const places = linesOfCard(rules).flatMap(({ label, places }) => places.map((place) => ({ ...place, label })));
    this.#byId = new Map(places.map((place) => [place.id, place]));
  }

  /**
   * Returns the place. One that the card lacks, as a stored game may name, is called by its id.
   * @param {string} id
   */
  get(id) {
    return this.#byId.get(id) ?? { id, name: id, label: id };
  }
}

/**
 * @param {Result} result
 * @param {number} seat
 */
export const nameOfCard = (result, seat) => result.player ?? t("Card {number}", { number: seat + 1 });

/** @param {Finding} finding */
export const isError = (finding) => finding.severity === "error";

/** @param {Finding} finding */
export const placeOf = (finding) => finding.box ?? finding.sum;
