// The best few choices. Tapping one follows it.
import { button, element } from "../shared/elements.js";

/** @import { Advice, Choice } from "contract" */
/** @import { Places } from "../shared/lines.js" */
/** @import { Slots } from "./slots.js" */
/** @import { Tray } from "./tray.js" */

const MOST_CHOICES = 3;

/**
 * @param {Advice} advice
 * @param {Places} places
 * @param {Tray} tray
 * @param {(choice: Choice) => void} follow
 */
export function hintView({ choices, exact, expected_total }, places, tray, follow) {
  const items = choices.slice(0, MOST_CHOICES).map((choice) => {
    const cost = choice.loss ? `costs ${choice.loss.toFixed(1)}` : "best";
    const parts = [
      element("span", {}, inWords(choice, places, tray.slots)),
      " ",
      element("small", {}, choice.wins ? "wins the game" : cost),
    ];
    return element(
      "li",
      {},
      button(parts, () => follow(choice)),
    );
  });
  const estimate = tray.hasSpareRolls
    ? "This is an estimate, which leaves out what spare rolls are worth later."
    : "This is an estimate, as the game is too large to solve.";
  const outlook = exact ? `With best play, the card ends on ${expected_total.toFixed(1)} on average.` : estimate;
  const onKeeping = choices.some((choice) => choice.keep) ? "" : " For what to keep, choose an earlier roll.";
  return [element("ol", {}, items), element("p", { class: "quiet" }, outlook, onKeeping)];
}

/**
 * @param {Choice} choice
 * @param {Places} places
 * @param {Slots} slots
 */
function inWords(choice, places, slots) {
  if (choice.box) return `Score ${choice.points} in ${places.get(choice.box).name}`;
  const kept = slots.keptBy(choice);
  const keeping = kept.size ? `Keep ${slots.set.inWords(kept)}` : "Roll all the dice again";
  return choice.announce ? `${keeping}, and announce ${places.get(choice.announce).name}` : keeping;
}
