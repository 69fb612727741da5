// What a report says about the sheet itself: other games that fit, doubts, what was left out and what was assumed.
import { button, element } from "../shared/elements.js";
import { messageOf, whereIs } from "../shared/findings.js";
import { nameOfGame } from "../shared/games.js";
import { t } from "../shared/language.js";
import { remedyRow } from "./cells.js";
import { labelForm, passOver } from "./labels.js";
import { foldingPanel } from "./redrawing.js";
import { remediesFor } from "./remedies.js";
import { doubtsOf, skippedOf } from "./verdict.js";
import { writingIn } from "./writing.js";

/** @import { Finding, Ignored } from "contract" */
/** @import { Shown } from "./report.js" */

const MOST_LISTED = 200;

/** @param {Finding} finding */
const suggestsAnotherGame = (finding) => finding.code === "better_variant";

/** @param {Shown} shown */
export function otherGamePanels({ report, instructions }) {
  const suggestions = report.findings.filter(suggestsAnotherGame).flatMap((finding) => {
    const game = finding.definition ?? finding.variant;
    return game ? [{ ...finding, game }] : [];
  });
  const oneForEachGame = new Map(suggestions.map((finding) => [JSON.stringify(finding.game), finding]));
  return [...oneForEachGame.values()].map(({ game, ...finding }) =>
    element(
      "div",
      { class: "panel unsure other-game" },
      element("p", {}, whereIs(finding), " ", messageOf(finding)),
      button(t("Check as {game}", { game: nameOfGame(game) }), () => instructions.checkAs(game), {
        class: "primary screen-only",
      }),
    ),
  );
}

/** @param {Shown} shown */
export function doubtsPanel(shown) {
  const doubts = doubtsOf(shown.report);
  if (!doubts.length) return null;
  return element(
    "section",
    { class: "panel faulty", id: "doubts" },
    element("h3", {}, t("Doubts")),
    element("p", { class: "quiet" }, t("Another reading could change a total, a player or a winner.")),
    remarkList(doubts, (doubt) => note(doubt, shown)),
  );
}

/** @param {Shown} shown */
export function skippedPanel(shown) {
  const { report } = shown;
  const skipped = skippedOf(report);
  if (!skipped.length && !report.ignored_omitted) return null;
  /** @param {Ignored} each */
  const withItsRemedy = (each) =>
    part(
      each,
      each.code === "unknown_label" && each.label
        ? remedyRow(passOver({ text: each.label, isCell: false }, shown))
        : null,
    );
  return element(
    "section",
    { class: "panel unsure", id: "skipped" },
    element("h3", {}, t("Skipped")),
    remarkList(skipped, withItsRemedy, report.ignored_omitted),
  );
}

/** @param {Shown} shown */
export function passedOverPanel({ report }) {
  const harmless = report.ignored.filter((each) => each.harmless);
  if (!harmless.length) return null;
  return element(
    "section",
    { class: "panel", id: "passed-over" },
    element("h3", {}, t("Passed over")),
    remarkList(harmless, (each) => part(each)),
  );
}

/** @param {Shown} shown */
export function readingPanel(shown) {
  const notes = shown.report.findings.filter(
    (each) => !each.doubt && !suggestsAnotherGame(each) && each.code !== "cell_corrected",
  );
  return foldingPanel(
    { id: "reading", title: t("How it was read"), isPrinted: true },
    remarkList(notes, (each) => note(each, shown)),
    labelForm(null, shown),
  );
}

/**
 * @template Remark
 * @param {Remark[]} remarks
 * @param {(remark: Remark) => HTMLElement} draw
 * @param {number} omitted How many the service has left out.
 */
export function remarkList(remarks, draw, omitted = 0) {
  const count = Math.max(remarks.length - MOST_LISTED, 0) + omitted;
  const more = count > 0 && element("li", {}, t("And {count} more.", { count }));
  if (!remarks.length && !more) return null;
  return element("ul", { class: "findings" }, remarks.slice(0, MOST_LISTED).map(draw), more);
}

/**
 * @param {Finding} finding
 * @param {Shown} shown
 */
function note(finding, shown) {
  const remedies = remediesFor(finding, shown);
  return element(
    "li",
    { class: finding.doubt ? "error" : "" },
    whereIs(finding),
    element("p", {}, messageOf(finding)),
    remedies && finding.code !== "variant_assumed" && writingIn(finding, shown.report),
    remedies,
  );
}

/**
 * @param {Ignored} skipped
 * @param {HTMLElement | null} [remedies]
 */
const part = (skipped, remedies) =>
  element("li", {}, whereIs(skipped), ` ${skipped.message ?? skipped.reason}`, remedies);
