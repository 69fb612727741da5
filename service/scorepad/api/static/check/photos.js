// Each photo with its faults and doubts outlined, and beside it the writing of each, to be settled with a tap.
import { byId, element, fill, shape } from "../shared/elements.js";
import { isOwnFault, messageOf } from "../shared/findings.js";
import { t } from "../shared/language.js";
import { cellField, cellOf, choice, findingsOfGame, offeredValues, remedyRow, valueInWords } from "./cells.js";
import { rulesOf } from "./games.js";
import { fileOf } from "./intake.js";
import { doubtsOf } from "./verdict.js";
import { idOfImage, isOn, slantOf, writingIn } from "./writing.js";

/** @import { Finding, Photo, PhotoCell } from "contract" */
/** @import { SheetCell } from "./instructions.js" */
/** @import { Shown } from "./report.js" */

/** @typedef {{cell: SheetCell, findings: Finding[]}} Marked */

/** @type {Map<string, string>} The cell that was last tapped on each photo. */
const tapped = new Map();
/**
 * All cells of each photo that have been marked since the page opened.
 * Those that are settled keep their place in the list, or the next would move away from under a finger.
 * @type {Map<string, Map<string, Marked>>}
 */
const everMarked = new Map();
/** @type {Map<string, SheetCell[]>} Where the names belong on each photo that came with none. */
const nameCells = new Map();

/** @param {Shown} shown */
export function photoPanels(shown) {
  const { photos = [], games } = shown.report;
  return photos.map((photo, index) => {
    const found = games
      .filter((game) => isOn(game, photo))
      .flatMap((game) => findingsOfGame(game, rulesOf(game, shown)));
    const toSettle = found.flatMap(({ finding, cell }) =>
      cell && (finding.doubt || isOwnFault(finding)) ? [{ finding, cell }] : [],
    );
    const marked = [...Map.groupBy(toSettle, ({ cell }) => cell.cell).values()].map((ofOneCell) => ({
      cell: ofOneCell[0].cell,
      findings: ofOneCell.map(({ finding }) => finding),
    }));
    return new PhotoPanel(photo, `photo-${index}`, marked, shown).view;
  });
}

class PhotoPanel {
  /**
   * @param {Photo} photo
   * @param {string} id
   * @param {Marked[]} marked
   * @param {Shown} shown
   */
  constructor(photo, id, marked, shown) {
    this.photo = photo;
    this.id = id;
    this.marked = marked;
    this.shown = shown;
    this.key = `${fileOf(shown.instructions.files, photo).fingerprint} ${photo.tab}`;
    this.editor = element("div", { class: "tapped screen-only" });
    this.#showTapped();
    const hasPages = shown.report.photos?.some((other) => other !== photo && other.file === photo.file);
    const title = hasPages ? `${photo.file} · ${photo.tab}` : photo.file;
    const asThisGame = `${this.key} ${shown.report.variant}`;
    const listed = everMarked.get(asThisGame) ?? new Map();
    for (const each of marked) listed.set(each.cell.cell, each);
    everMarked.set(asThisGame, listed);
    const items = [...listed.values()].map((each) => this.#item(each));
    const list = element(
      "div",
      {},
      items.length > 0 && element("ul", { class: "findings" }, items),
      !marked.length && element("p", { class: "quiet" }, t("No score on this photo is faulty or in doubt.")),
    );
    this.view = element(
      "section",
      { class: "panel photo", id },
      element("h3", {}, title),
      element("div", { class: "picture" }, this.#picture(title), legend(), this.editor, this.#names()),
      list,
    );
  }

  /** @param {string} title */
  #picture(title) {
    const { photo, shown } = this;
    const { width, height, preview, cells } = photo;
    // A card that was photographed on its side is turned so that it can be read.
    const quarters = cells.length ? Math.round(slantOf(cells[0]) / 90) : 0;
    const [across, down] = quarters % 2 ? [height, width] : [width, height];
    const transform = `translate(${across / 2} ${down / 2}) rotate(${-90 * quarters}) translate(${-width / 2} ${-height / 2})`;
    const id = idOfImage(photo, shown.report);
    const image = shape("image", { id, href: preview, width, height, preserveAspectRatio: "none" });
    const outlines = cells.map((cell) =>
      shape("polygon", { points: cell.corners.join(" "), class: this.#markOf(cell), onclick: () => this.#tap(cell) }),
    );
    const label = t("{file}, with its faults and doubts outlined", { file: title });
    const attributes = { viewBox: `0 0 ${across} ${down}`, role: "img", "aria-label": label };
    return shape("svg", attributes, shape("g", { transform }, image, outlines));
  }

  /** Returns a field for each card's name, if the photo has none. */
  #names() {
    const { report, instructions } = this.shown;
    const notes = report.findings.filter((each) => each.reason === "no_name" && !each.doubt && isOn(each, this.photo));
    if (notes.length)
      nameCells.set(
        this.key,
        notes.flatMap((note) => cellOf(note) ?? []),
      );
    const fields = nameCells.get(this.key)?.map((cell, index) => {
      const about = t("Card {number}", { number: index + 1 });
      return cellField({ ...cell, about }, instructions, { part: "name", placeholder: about });
    });
    if (!fields) return null;
    return element(
      "fieldset",
      { class: "names screen-only" },
      element("legend", {}, t("Whose cards are these?")),
      remedyRow(fields),
    );
  }

  /** @param {PhotoCell} photoCell */
  #markOf({ cell }) {
    const { photo, shown } = this;
    const findings = this.marked.find((each) => each.cell.cell === cell)?.findings ?? [];
    const isDoubted = doubtsOf(shown.report).some((doubt) => isOn(doubt, photo) && doubt.cell === cell);
    if (findings.some(isOwnFault)) return "fault";
    if (findings.length || isDoubted) return "doubt";
    return shown.instructions.correctionOf({ file: photo.file, tab: photo.tab, cell }) ? "corrected" : null;
  }

  /** @param {Marked} marked */
  #item(marked) {
    const { cell, findings } = marked;
    const isSettled = !this.marked.includes(marked);
    const tone = findings.some(isOwnFault) ? "error" : "doubt";
    const { instructions, report } = this.shown;
    // Where the writing is unsure, its candidates come first, and the fault may go with the doubt.
    const offers = findings
      .toSorted((a, b) => Number(!a.doubt) - Number(!b.doubt))
      .flatMap((each) => offeredValues(each, cell, instructions));
    // A sum may be a stray note, and a card needs none.
    if (findings[0].sum) offers.push(choice(valueInWords(null), { ...cell, value: null }, instructions));
    const distinct = [...Map.groupBy(offers, (offer) => offer.dataset.key).values()].map(([first]) => first);
    return element(
      "li",
      { class: isSettled ? "done screen-only" : tone, id: `${this.id}-${cell.cell}`, tabindex: -1 },
      element("strong", {}, cell.about),
      " ",
      element("code", {}, cell.cell),
      isSettled && element("span", { class: "badge valid" }, t("Settled")),
      findings.map((finding) => element("p", {}, messageOf(finding))),
      element(
        "div",
        { class: "beside" },
        writingIn(cell, report),
        remedyRow(distinct, cellField(cell, instructions, { part: "photo", placeholder: t("Other") })),
      ),
    );
  }

  /** @param {PhotoCell} photoCell */
  #tap({ cell }) {
    if (this.marked.some((each) => each.cell.cell === cell)) return byId(`${this.id}-${cell}`).focus();
    tapped.set(this.key, cell);
    this.#showTapped();
    this.editor.querySelector("input")?.focus();
  }

  #showTapped() {
    const { photo, shown } = this;
    const read = photo.cells.find(({ cell }) => cell === tapped.get(this.key));
    if (!read)
      return fill(this.editor, element("p", { class: "quiet" }, t("Tap any cell of the picture to correct it.")));
    const cell = { file: photo.file, tab: photo.tab, cell: read.cell };
    const field = cellField(cell, shown.instructions, { part: "tapped", written: read.text });
    fill(
      this.editor,
      element("div", { class: "beside" }, element("code", {}, read.cell), writingIn(cell, shown.report), field),
    );
  }
}

const legend = () =>
  element(
    "p",
    { class: "legend quiet" },
    element("span", { class: "fault" }, t("Fault")),
    element("span", { class: "doubt" }, t("Doubt")),
    element("span", { class: "corrected" }, t("Corrected")),
  );
