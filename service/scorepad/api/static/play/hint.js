// The best few choices. Tapping one follows it.
import { button, element } from "../shared/elements.js";
import { locale, t } from "../shared/language.js";
import { asPercent } from "./chances.js";

/** @import { Advice, Choice } from "contract" */
/** @import { Places } from "../shared/lines.js" */
/** @import { Slots } from "./slots.js" */
/** @import { Tray } from "./tray.js" */

const MOST_CHOICES = 3;

const withOneDecimal = new Intl.NumberFormat(locale, { minimumFractionDigits: 1, maximumFractionDigits: 1 }).format;

/**
 * @param {Advice} advice
 * @param {boolean} isToWin Whether that was asked for. The service may have aimed at the most points all the same.
 * @param {Places} places
 * @param {Tray} tray
 * @param {(choice: Choice) => void} follow
 */
export function hintView(advice, isToWin, places, tray, follow) {
  const items = advice.choices.slice(0, MOST_CHOICES).map((choice) => {
    const parts = [
      element("span", {}, inWords(choice, places, tray.slots)),
      " ",
      element("small", {}, worth(choice, advice)),
    ];
    return element(
      "li",
      {},
      button(parts, () => follow(choice)),
    );
  });
  const remarks = [
    isToWin && advice.aim !== "win" && t("Too much is still open to play to win, so this aims at the best total."),
    expectation(advice, tray),
    !advice.choices.some((choice) => choice.keep) && t("For what to keep, choose an earlier roll."),
  ];
  return [element("ol", {}, items), element("p", { class: "quiet" }, remarks.filter(Boolean).join(" "))];
}

/**
 * @param {Choice} choice
 * @param {Advice} advice
 */
function worth({ wins, chance, loss }, { exact }) {
  if (wins) return t("wins the game");
  if (chance !== undefined) return t("{chance} to win", { chance: asPercent(chance, exact) });
  return loss ? t("costs {points}", { points: withOneDecimal(loss) }) : t("best");
}

/**
 * @param {Advice} advice
 * @param {Tray} tray
 */
function expectation({ aim, exact, expected_total }, tray) {
  if (aim === "win") return t("The others are taken to play for their best total.");
  if (exact)
    return t("With best play, the card ends on {total} on average.", { total: withOneDecimal(expected_total) });
  return tray.hasSpareRolls
    ? t("This is an estimate, which leaves out what spare rolls are worth later.")
    : t("This is an estimate, as the game is too large to solve.");
}

/**
 * @param {Choice} choice
 * @param {Places} places
 * @param {Slots} slots
 */
function inWords(choice, places, slots) {
  if (choice.box) return t("Score {points} in {box}", { points: choice.points ?? 0, box: places.get(choice.box).name });
  const dice = slots.set.inWords(slots.keptBy(choice));
  if (!choice.announce) return dice ? t("Keep {dice}", { dice }) : t("Roll all the dice again");
  const box = places.get(choice.announce).name;
  return dice
    ? t("Keep {dice}, and announce {box}", { dice, box })
    : t("Roll all the dice again, and announce {box}", { box });
}
