// The best few choices. Tapping one follows it.
import { button, element } from "../shared/elements.js";

/** @import { Advice, Choice } from "contract" */
/** @import { Places } from "../shared/lines.js" */

const MOST_CHOICES = 3;

/**
 * @param {Advice} advice
 * @param {Places} places
 * @param {(choice: Choice) => void} follow
 */
export function hintView({ choices, exact, expected_total }, places, follow) {
  const items = choices.slice(0, MOST_CHOICES).map((choice) => {
    const cost = choice.loss ? `costs ${choice.loss.toFixed(1)}` : "best";
    const parts = [
      element("span", {}, inWords(choice, places)),
      " ",
      element("small", {}, choice.wins ? "wins the game" : cost),
    ];
    return element(
      "li",
      {},
      button(parts, () => follow(choice)),
    );
  });
  const outlook = exact
    ? `With best play, the card ends on ${expected_total.toFixed(1)} on average.`
    : "This is an estimate, as the game is too large to solve.";
  const onKeeping = choices.some((choice) => choice.keep) ? "" : " For what to keep, choose an earlier roll.";
  return [element("ol", {}, items), element("p", { class: "quiet" }, outlook, onKeeping)];
}

/**
 * @param {Choice} choice
 * @param {Places} places
 */
function inWords({ box, points, keep = [], announce }, places) {
  if (box) return `Score ${points} in ${places.get(box).name}`;
  const kept = keep.length ? `Keep ${keep.join(" ")}` : "Roll all the dice again";
  return announce ? `${kept}, and announce ${places.get(announce).name}` : kept;
}
