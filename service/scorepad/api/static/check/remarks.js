// What a report says about the sheet itself: other games that fit, doubts, what was skipped and what was assumed.
import { button, element, prose } from "../shared/elements.js";
import { whereIs } from "../shared/findings.js";
import { nameOfGame } from "../shared/games.js";
import { labelForm } from "./labels.js";
import { doubtsOf, skippedOf } from "./verdict.js";

/** @import { Finding, Ignored, Sheet } from "contract" */
/** @import { Rules } from "../shared/api.js" */
/** @import { Actions } from "./report.js" */

const ABOUT_A_LABEL = ["label_assumed", "unexplained_line"];
const MOST_LISTED = 200;

/** @param {Finding} finding */
const isALead = (finding) => finding.code === "better_variant";

/**
 * @param {Sheet} report
 * @param {Actions} actions
 */
export function leadsToOtherGames(report, { checkAs }) {
  const leads = report.findings.filter(isALead).flatMap((lead) => {
    const game = lead.definition ?? lead.variant;
    return game ? [{ ...lead, game }] : [];
  });
  const oneForEachGame = new Map(leads.map((lead) => [JSON.stringify(lead.game), lead]));
  return [...oneForEachGame.values()].map((lead) =>
    element(
      "div",
      { class: "panel unsure lead" },
      element("p", {}, whereIs(lead), " ", prose(lead.detail)),
      button(`Check as ${nameOfGame(lead.game)}`, () => checkAs(lead.game), { class: "primary screen-only" }),
    ),
  );
}

/**
 * @param {Sheet} report
 * @param {Rules} rules
 * @param {Actions} actions
 */
export function doubtsPanel(report, rules, actions) {
  const doubts = doubtsOf(report);
  if (!doubts.length) return null;
  return element(
    "section",
    { class: "panel faulty", id: "doubts" },
    element("h3", {}, "Doubts"),
    element("p", { class: "quiet" }, "Another reading could change a total, a player or a winner."),
    remarkList(doubts, (doubt) => note(doubt, rules, actions)),
  );
}

/** @param {Sheet} report */
export function skippedPanel(report) {
  const skipped = skippedOf(report);
  if (!skipped.length) return null;
  return element(
    "section",
    { class: "panel unsure", id: "skipped" },
    element("h3", {}, "Skipped"),
    remarkList(skipped, part),
  );
}

/**
 * @param {Sheet} report
 * @param {Rules} rules
 * @param {Actions} actions
 */
export function readingPanel(report, rules, actions) {
  const notes = report.findings.filter((finding) => !finding.doubt && !isALead(finding));
  const harmless = report.ignored.filter((each) => each.harmless);
  return element(
    "details",
    { class: "panel", id: "reading" },
    element("summary", {}, element("h3", {}, "How it was read")),
    remarkList(notes, (each) => note(each, rules, actions)),
    remarkList(harmless, part),
    labelForm(null, rules, actions.setLabel),
  );
}

/**
 * @template Remark
 * @param {Remark[]} remarks
 * @param {(remark: Remark) => HTMLElement} draw
 */
function remarkList(remarks, draw) {
  if (!remarks.length) return null;
  const more = remarks.length > MOST_LISTED && element("li", {}, `And ${remarks.length - MOST_LISTED} more.`);
  return element("ul", { class: "findings" }, remarks.slice(0, MOST_LISTED).map(draw), more);
}

/**
 * @param {Finding} finding
 * @param {Rules} rules
 * @param {Actions} actions
 */
function note(finding, rules, { setLabel }) {
  const isSettable = ABOUT_A_LABEL.includes(finding.code) && finding.written;
  const form = isSettable ? labelForm(String(finding.written), rules, setLabel, finding.box ?? finding.sum) : null;
  return element(
    "li",
    { class: finding.doubt ? "error" : "" },
    whereIs(finding),
    element("p", {}, prose(finding.detail)),
    form,
  );
}

/** @param {Ignored} skipped */
const part = (skipped) => element("li", {}, whereIs(skipped), ` ${skipped.reason}`);
