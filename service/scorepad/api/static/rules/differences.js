// How house rules differ from the game that they extend. Lines of the card are told in the service's words.
import { listed } from "../shared/elements.js";
import { t } from "../shared/language.js";
import { isSame } from "../shared/values.js";

/** @import { Column, Row } from "contract" */
/** @import { Rules } from "../shared/api.js" */

/** @typedef {{label: string, now: string, before?: string}} Difference */
/** @typedef {Rules["definition"]} Whole */

/** @type {[string, (definition: Whole) => string][]} What is true of the whole game, and stands on no line. */
const SETTINGS = [
  [t("Dice"), diceInWords],
  [t("Dice that count"), (game) => String(game.scored_dice ?? t("all"))],
  [t("Rolls in a turn"), (game) => String(game.max_rolls)],
  [t("Rolls in the last turn"), (game) => String(game.last_turn_rolls ?? t("as in the others"))],
  [t("Spare rolls"), (game) => String(game.spare_rolls ?? 0)],
  [t("Unused rolls are saved"), (game) => (game.save_rolls ? t("yes") : t("no"))],
];

/** @param {Row} row */
export const isARule = (row) => row.kind !== "section" && row.kind !== "total";

/**
 * @param {Rules} before
 * @param {Rules} after
 * @returns {Difference[]}
 */
export function differencesBetween(before, after) {
  const settings = SETTINGS.map(([label, tell]) => ({
    label,
    now: tell(after.definition),
    before: tell(before.definition),
  }));
  const lostItsJoker = before.definition.joker && !after.definition.joker;
  return [
    ...settings.filter((setting) => setting.now !== setting.before),
    ...changedLines(before, after),
    ...changedColumns(before, after),
    ...changedOrder(before, after),
    ...before.rows
      .filter((row) => isARule(row) && !rowOf(after, row.id))
      .map(({ label }) => ({ label, now: t("Is not played.") })),
    ...(lostItsJoker ? [{ label: t("Joker"), now: t("There is none.") }] : []),
  ];
}

/** @type {(rules: Rules, id: string) => Row | undefined} */
const rowOf = (rules, id) => rules.rows.find((row) => row.id === id);

/** @param {Whole} game */
function diceInWords({ dice, sides, dice_set }) {
  const kinds = dice_set?.map(({ count, faces }) => `${count ?? 1} × (${faces.join(" ")})`);
  return kinds ? listed(kinds) : `${dice} × (1–${sides})`;
}

/**
 * @param {Rules} before
 * @param {Rules} after
 * @returns {Difference[]}
 */
function changedLines(before, after) {
  const ranksOtherwise = !isSame(before.definition.ranking, after.definition.ranking);
  const lines = after.rows.filter((row) => isARule(row) || (row.id === "total" && ranksOtherwise));
  return lines.flatMap(({ id, label, description }) => {
    const former = rowOf(before, id);
    if (!former) return [{ label, now: `${t("Is new.")} ${description}` }];
    const [one, other] = [before, after].map(({ definition }) => definition.categories.find((each) => each.id === id));
    const notes = [
      former.label !== label && t("Was called {name}.", { name: former.label }),
      one?.section !== other?.section && t("Stands in another section."),
      !isSame(one?.labels, other?.labels) && t("Has other labels on a sheet."),
    ].filter(Boolean);
    if (former.description !== description) {
      return [{ label, now: [description, ...notes].join(" "), before: former.description }];
    }
    return notes.length ? [{ label, now: notes.join(" ") }] : [];
  });
}

/**
 * @param {Rules} before
 * @param {Rules} after
 * @returns {Difference[]}
 */
function changedColumns(before, after) {
  const [former, present] = [before, after].map(({ definition }) => definition.columns ?? []);
  const titles = { ...before.column_labels, ...after.column_labels };
  /** @param {Column} column */
  const label = (column) => t("Column {name}", { name: titles[column.id] ?? column.name ?? column.id });
  const changed = present.flatMap((column) => {
    const was = former.find(({ id }) => id === column.id);
    const now = columnInWords(column, after);
    if (!was) return [{ label: label(column), now: `${t("Is new.")} ${now}` }];
    return isSame(was, column) ? [] : [{ label: label(column), now, before: columnInWords(was, before) }];
  });
  const dropped = former.filter((column) => !present.some(({ id }) => id === column.id));
  return [...changed, ...dropped.map((column) => ({ label: label(column), now: t("Is not played.") }))];
}

/**
 * @param {Column} column
 * @param {Rules} rules
 */
function columnInWords({ order, paths, multiplier, max_rolls, served, stake }, rules) {
  const orders = {
    free: t("Is filled in any order."),
    down: t("Is filled from the top down."),
    up: t("Is filled from the bottom up."),
    announced: t("Each box must be announced."),
  };
  const ways = paths?.map((path) => path.map((id) => rowOf(rules, id)?.label ?? id).join(" → ")).join("; ");
  return [
    ways ? t("Is filled in this order: {ways}.", { ways }) : orders[order ?? "free"],
    multiplier && multiplier > 1 && t("Counts {multiplier} times.", { multiplier }),
    max_rolls && t("Scores only up to roll {roll}.", { roll: max_rolls }),
    served && t("Scores only when served."),
    stake && t("Has a stake of {stake}.", { stake }),
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * @param {Rules} before
 * @param {Rules} after
 * @returns {Difference[]}
 */
function changedOrder(before, after) {
  const [former, present] = [before, after].map(({ definition }) => definition.categories.map(({ id }) => id));
  const kept = present.filter((id) => former.includes(id));
  if (
    isSame(
      kept,
      former.filter((id) => present.includes(id)),
    )
  )
    return [];
  return [{ label: t("Order of the boxes"), now: present.map((id) => rowOf(after, id)?.label).join(", ") }];
}
