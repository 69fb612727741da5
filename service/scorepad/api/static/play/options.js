// The boxes that a throw may go to, as buttons.
import * as api from "../shared/api.js";
import { button, element } from "../shared/elements.js";
import { t } from "../shared/language.js";
import { Places } from "../shared/lines.js";

/** @import { MoveRequest, Option } from "contract" */
/** @import { Rules } from "../shared/api.js" */

/** @typedef {Omit<MoveRequest, "box"> & {roll: number}} Request */
/** @typedef {Option & {roll: number, wins: boolean}} Offer */
/** @typedef {{offers: Offer[], onOtherRolls: Offer[]}} Offers */

/**
 * Returns the legal boxes, and those that would score otherwise after a roll that the rules name.
 * @param {Request} request
 * @param {Rules} rules
 * @param {boolean} triesOtherRolls
 * @returns {Promise<Offers>}
 */
export async function askForOffers(request, rules, triesOtherRolls) {
  const named = new Set(rules.definition.categories.flatMap(({ cases }) => cases.flatMap(({ roll }) => roll ?? [])));
  const earlier = triesOtherRolls ? [...named].filter((roll) => roll < request.roll).sort((a, b) => a - b) : [];
  const [offers, ...others] = await Promise.all(
    [request.roll, ...earlier].map((roll) => offersFor({ ...request, roll }, rules)),
  );
  /** @param {Offer} other */
  const differs = (other) =>
    !offers.some(({ box, points, wins }) => box === other.box && points === other.points && wins === other.wins);
  return { offers, onOtherRolls: others.flat().filter(differs) };
}

/**
 * @param {Request} request
 * @param {Rules} rules
 */
async function offersFor(request, { definition }) {
  const mayWin = definition.categories.filter(({ cases }) => cases.some(({ wins }) => wins)).map(({ id }) => id);
  /** @param {Option} option */
  const wins = async ({ box }) =>
    mayWin.includes(box.split(".")[0]) && Boolean((await api.makeMove({ ...request, box })).result.won);
  const { options } = await api.listOptions(request);
  return Promise.all(options.map(async (option) => ({ ...option, roll: request.roll, wins: await wins(option) })));
}

/**
 * @param {Offers} offers
 * @param {Rules} rules
 * @param {(offer: Offer) => void} choose
 */
export function offersView({ offers, onOtherRolls }, rules, choose) {
  const places = new Places(rules);

  /**
   * @param {Offer} offer
   * @param {string} name
   * @param {string} label
   */
  function item(offer, name, label) {
    const { box, points, roll } = offer;
    const remark = remarkOn(offer);
    const parts = [
      element("span", {}, label, remark && element("small", {}, remark)),
      element("strong", {}, String(points)),
    ];
    const attributes = {
      class: points > 0 || rules.definition.ranking?.lowest ? "" : "nothing",
      "aria-label": `${name}: ${points} ${remark}`.trim(),
      "data-choice": `${box} ${roll}`,
    };
    return element(
      "li",
      {},
      button(parts, () => choose(offer), attributes),
    );
  }

  /** @param {Offer} offer */
  function onItsRoll(offer) {
    const name = t("{box} on roll {roll}", { box: places.get(offer.box).name, roll: offer.roll });
    return item(offer, name, name);
  }

  /** @param {Offer} offer */
  const asThrown = (offer) => item(offer, places.get(offer.box).name, places.get(offer.box).label);

  const byColumn = Map.groupBy(offers, (offer) => places.get(offer.box).column);
  return [
    onOtherRolls.length > 0 && element("ul", { class: "other-rolls" }, onOtherRolls.map(onItsRoll)),
    [...byColumn].map(([column, inColumn]) => [
      column && element("h3", {}, column),
      element("ul", {}, inColumn.map(asThrown)),
    ]),
    !offers.length && t("Only announced boxes are open. Choose the one that was announced."),
  ];
}

/** @param {Offer} offer */
function remarkOn({ points, joker, gain, wins }) {
  const change = `${gain < 0 ? "−" : "+"}${Math.abs(gain)}`;
  const remarks = [wins && t("wins the game"), joker && t("joker"), gain !== points && t("total {change}", { change })];
  return remarks.filter(Boolean).join(", ");
}
