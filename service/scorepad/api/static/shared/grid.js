// The cards of one game side by side, with their faults marked.
import { element, fill } from "./elements.js";
import { isOwnFault, messageOf } from "./findings.js";
import { t } from "./language.js";
import { columnsOf, lineOfColumnTotals, linesOfCard, placeOf } from "./lines.js";

/** @import { Finding, Result } from "contract" */
/** @import { Rules } from "./api.js" */
/** @import { Line, Place } from "./lines.js" */

/** @typedef {(seat: number, line: Line, place: Place) => HTMLInputElement | null} InputFor */
/** @typedef {{name: string, seat: number}} Seat */

const MOST_COLUMNS_IN_A_TABLE = 14; // as many as print across a page

const overflowWatcher = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    const scroller = target.closest(".scroller");
    scroller?.parentElement?.classList.toggle("overflows", scroller.scrollWidth > scroller.clientWidth + 1);
  }
});

export class Grid {
  /** @type {{cell: HTMLElement, seat: number, line: Line, place: Place, input: HTMLInputElement | null}[]} */
  #cells = [];

  /**
   * @param {Rules} rules
   * @param {string[]} names
   * @param {string} title
   * @param {InputFor} inputFor It may give a field that stands in a cell in place of a box's value, or above a sum's.
   */
  constructor(rules, names, title, inputFor = () => null) {
    this.columns = columnsOf(rules);
    this.lines = linesOfCard(rules);
    if (this.columns.length) {
      this.lines.splice(
        this.lines.findIndex((line) => line.id === "total"),
        0,
        lineOfColumnTotals(rules),
      );
    }
    this.width = this.columns.length || 1;
    this.inputFor = inputFor;
    const perTable = Math.max(Math.floor(MOST_COLUMNS_IN_A_TABLE / this.width), 1);
    const seats = names.map((name, seat) => ({ name, seat }));
    /** @type {Seat[][]} */
    const groups = [];
    while (seats.length) groups.push(seats.splice(0, perTable));
    /** @param {Seat[]} group */
    const titleOf = (group) => (groups.length > 1 ? t("{title}, from {name}", { title, name: group[0].name }) : title);
    this.view = element(
      "div",
      { class: "grids" },
      groups.map((group) => scrolling(this.#table(group), titleOf(group))),
    );
  }

  /** @param {Result[]} results */
  show(results) {
    for (const { cell, seat, line, place, input } of this.#cells) {
      const result = results[seat];
      const faults = result.findings.filter((finding) => isOwnFault(finding) && placeOf(finding) === place.id);
      const value = line.read(result, place.id);
      const isOpen = value === null && !faults.length && !result.complete;
      cell.className = faults.length ? "fault" : isOpen ? "open" : "";
      cell.title = faults.map(messageOf).join(" ");
      if (input) {
        input.ariaInvalid = String(faults.length > 0);
        cell.querySelector(".worked-out")?.replaceChildren(String(value ?? ""));
      } else if (faults.length) {
        fill(cell, asFaulted(value, faults[0]), unseen(` ${t("Fault.")} ${cell.title}`));
      } else {
        fill(cell, isOpen ? unseen(t("open")) : value?.toString());
      }
    }
  }

  /**
   * @param {number} seat
   * @param {string} [id]
   */
  cellOf(seat, id) {
    return this.#cells.find((each) => each.seat === seat && each.place.id === id)?.cell;
  }

  /** @param {Seat[]} group */
  #table(group) {
    const names = group.map(({ name }) =>
      element("th", { scope: "col", colspan: this.width, class: "name", title: name }, element("span", {}, name)),
    );
    const headings = group.map(() => this.columns.map((column) => element("th", { scope: "col" }, column.name)));
    const head = element(
      "thead",
      {},
      element("tr", {}, element("td", {}), names),
      this.columns.length > 0 && element("tr", { class: "columns" }, element("td", {}), headings),
    );
    const rows = this.lines.map((line) => {
      const cells = group.map(({ seat }) => line.places.map((place) => this.#cell(seat, line, place)));
      return element(
        "tr",
        { class: line.kind },
        element("th", { scope: "row", title: line.description }, line.label),
        cells,
      );
    });
    return element("table", { class: "grid" }, head, element("tbody", {}, rows));
  }

  /**
   * @param {number} seat
   * @param {Line} line
   * @param {Place} place
   */
  #cell(seat, line, place) {
    const input = this.inputFor(seat, line, place);
    const workedOut = input && line.kind !== "category" && element("span", { class: "worked-out" });
    const cell = element("td", { colspan: this.width / line.places.length }, input, workedOut);
    this.#cells.push({ cell, seat, line, place, input });
    return cell;
  }
}

/** @param {string} text */
const unseen = (text) => element("span", { class: "unseen" }, text);

/**
 * Returns what was written, struck out beside the right value.
 * That of a sum may include its bonus, as the sheet's does.
 * @param {number | null | undefined} value
 * @param {Finding} fault
 */
function asFaulted(value, { written, expected }) {
  if (expected === undefined || written === undefined) return String(value ?? written ?? "?");
  return [element("s", {}, String(written)), ` ${expected}`];
}

/**
 * @param {HTMLTableElement} table
 * @param {string} title
 */
function scrolling(table, title) {
  const scroller = element("div", { class: "scroller", tabindex: 0, role: "group", "aria-label": title }, table);
  overflowWatcher.observe(scroller);
  overflowWatcher.observe(table);
  return element(
    "div",
    {},
    element("p", { class: "scroll-sign screen-only" }, t("Scroll sideways for more →")),
    scroller,
  );
}
