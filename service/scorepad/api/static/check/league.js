// The form for how the league is ranked, who is who, and what a blank means.
import { element } from "../shared/elements.js";
import { locale, plural, t } from "../shared/language.js";
import { drafted, forgetDraft, labelled, textField } from "./fields.js";
import { foldingPanel } from "./redrawing.js";
import { inForce } from "./requests.js";

/** @import { League } from "contract" */
/** @import { Instructions } from "./instructions.js" */
/** @import { Shown } from "./report.js" */

/** @typedef {NonNullable<League["rank_by"]>[number]} Figure */

/** @type {Record<Figure, string>} */
const FIGURES = { points: t("Points"), wins: t("Wins"), average: t("Average"), total: t("Total"), best: t("Best") };
// The contract's limits. A value past them would be remembered, and have every later file refused.
const LARGEST = 100_000;
const MOST_PLACES = 100;

/**
 * Returns a sentence for each rule that is set.
 * @param {League} league
 * @returns {{rule: keyof League, text: string}[]}
 */
export function leagueInWords(league) {
  const { place_points: points, rank_by: order, best_of: best, min_games: least } = inForce(league);
  /** @type {[keyof League, string | 0 | undefined][]} */
  const sentences = [
    [
      "place_points",
      points &&
        t("Points for the places: {points}.", {
          points: points.map((each) => each.toLocaleString(locale)).join(" – "),
        }),
    ],
    ["rank_by", order && t("Ranked by: {figures}.", { figures: order.map((figure) => FIGURES[figure]).join(", ") })],
    [
      "best_of",
      best && plural(best, "Each player’s best {count} game counts.", "Each player’s best {count} games count."),
    ],
    [
      "min_games",
      least && plural(least, "A rank needs at least {count} game.", "A rank needs at least {count} games."),
    ],
  ];
  return sentences.flatMap(([rule, text]) => (text ? [{ rule, text }] : []));
}

/** @param {Shown} shown */
export function leaguePanel({ report, instructions }) {
  const names = report.season.flatMap(({ player }) => player ?? []).sort(new Intl.Collator(locale).compare);
  const blanks = element("input", {
    type: "checkbox",
    id: "blanks-are-zeros",
    checked: instructions.blanks === "zero",
    onchange: () => instructions.set({ blanks: blanks.checked ? "zero" : undefined }),
  });
  return foldingPanel(
    { id: "league", title: t("League, names and blanks") },
    element(
      "div",
      { class: "form" },
      element("p", { class: "quiet" }, t("This browser remembers the league’s rules and the names for next time.")),
      element(
        "div",
        { class: "pair" },
        labelled(t("Points for each place"), placePointsField(instructions)),
        labelled(t("Count only this many best games"), countField("best_of", instructions)),
        labelled(t("Games needed for a rank"), countField("min_games", instructions)),
      ),
      element("div", { class: "pair" }, orderFields(instructions)),
      names.length > 1 && joinForm(names, instructions),
      element("label", {}, blanks, " ", t("In these files, a blank box is a zero")),
    ),
  );
}

/** @param {Instructions} instructions */
function placePointsField(instructions) {
  /** @param {string} text */
  const take = (text) => {
    const points = text
      .split(/[\s,;]+/)
      .filter(Boolean)
      .map(Number);
    if (points.length > MOST_PLACES || !points.every((each) => Math.abs(each) <= LARGEST)) {
      return t("Write a number for each place, such as 3, 2, 1, 0.5.");
    }
    return instructions.setLeague({ place_points: points.length ? points : undefined });
  };
  return textField("place_points", instructions.league.place_points?.join(", ") ?? "", take, {
    placeholder: t("Such as 3, 2, 1"),
    maxlength: null,
  });
}

/**
 * @param {"best_of" | "min_games"} rule
 * @param {Instructions} instructions
 */
function countField(rule, instructions) {
  /** @param {string} text */
  const take = (text) =>
    /^\d*$/.test(text) && Number(text) <= LARGEST
      ? instructions.setLeague({ [rule]: Number(text) || undefined })
      : t("Write a whole number up to {largest}, or nothing.", { largest: LARGEST.toLocaleString(locale) });
  return textField(rule, String(instructions.league[rule] ?? ""), take, { inputmode: "numeric" });
}

/**
 * Returns a list for each figure that the league is ranked by, and one for the next.
 * @param {Instructions} instructions
 */
function orderFields(instructions) {
  const order = inForce(instructions.league).rank_by ?? [];
  const figures = /** @type {Figure[]} */ (Object.keys(FIGURES)).filter(
    (each) => each !== "points" || instructions.league.place_points,
  );
  const usual = instructions.league.place_points ? t("Points, wins, then average") : t("Wins, then average");
  return [...order, null].slice(0, figures.length).map((chosen, position) => {
    const before = order.slice(0, position);
    const options = figures
      .filter((figure) => !before.includes(figure))
      .map((figure) => element("option", { value: figure, selected: figure === chosen }, FIGURES[figure]));
    const onchange = () => {
      const figure = figures.find((each) => each === list.value);
      const next = figure ? [...new Set([...before, figure, ...order.slice(position + 1)])] : before;
      instructions.setLeague({ rank_by: next.length ? next : undefined });
    };
    const none = element("option", { value: "" }, position ? t("Nothing more") : usual);
    const list = element("select", { "data-key": `rank_by ${position}`, onchange }, none, options);
    return labelled(position ? t("Then by") : t("Rank by"), list);
  });
}

/**
 * @param {string[]} names
 * @param {Instructions} instructions
 */
function joinForm(names, instructions) {
  const [name, person] = ["join name", "join person"].map((key) => {
    const options = ["", ...names].map((value) => element("option", { value }, value));
    return drafted(key, element("select", { required: true }, options));
  });
  const oninput = () => person.setCustomValidity(name.value === person.value ? t("Choose two different names.") : "");
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    for (const field of [name, person]) forgetDraft(field);
    instructions.setPerson(name.value, person.value);
  };
  return element(
    "form",
    { class: "pair", oninput, onsubmit },
    labelled(t("This name"), name),
    labelled(t("Is the same person as"), person),
    element("button", { "data-key": "join" }, t("Join the names")),
  );
}
