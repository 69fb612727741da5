// One turn with dice: the legal boxes for the throw, a hint on request, and the move.
import * as api from "../shared/api.js";
import { button, byId, element, fill, find } from "../shared/elements.js";
import { t } from "../shared/language.js";
import { Places } from "../shared/lines.js";
import { MOST_CARDS_IN_A_FORECAST } from "./chances.js";
import { hintView } from "./hint.js";
import { askForOffers, offersView } from "./options.js";
import { Tray } from "./tray.js";

/** @import { Choice } from "contract" */
/** @import { Activity, Work } from "../shared/activity.js" */
/** @import { Rules } from "../shared/api.js" */
/** @import { Draft, Match } from "./match.js" */
/** @import { Change } from "./view.js" */

const playsToWin = find("#play-to-win", HTMLInputElement);

export class Turn {
  // What the service was last asked about, so that drawing the same again asks nothing.
  #asked = "";
  #hinted = "";

  /**
   * @param {Match} match
   * @param {Rules} rules
   * @param {Change} change
   * @param {Activity} activity One for all turns, so that a new game drops the answers to the last one.
   */
  constructor(match, rules, change, activity) {
    this.match = match;
    this.rules = rules;
    this.change = change;
    this.activity = activity;
    this.places = new Places(rules);
    this.tray = new Tray(rules, (fields) => this.#enter(fields));
    this.mayPlayToWin = match.players.length > 1 && match.players.length <= MOST_CARDS_IN_A_FORECAST;
    byId("hint-aim").hidden = !this.mayPlayToWin;
    byId("ask-for-hint").onclick = () => this.#hint();
    playsToWin.onchange = () => this.#hinted && this.#hint();
    this.#clear();
  }

  /**
   * @param {Match} match
   * @param {number | null} allowedRolls
   */
  show(match, allowedRolls) {
    this.match = match;
    this.tray.show(match.draft, this.#scorecard, allowedRolls);
    const { box } = match.draft;
    const question = JSON.stringify([this.#request, box, match.steps.length]);
    if (question === this.#asked) return;
    this.#asked = question;
    if (box && this.tray.slots.areFull) this.#score(box);
    else this.#listOptions();
  }

  get #scorecard() {
    return this.match.scorecards[this.match.next.seat];
  }

  get #request() {
    return { variant: this.match.variant, scorecard: this.#scorecard, ...this.tray.thrown };
  }

  /**
   * Stores a part of the throw. A box that was chosen for other dice no longer holds.
   * @param {Draft} fields
   */
  #enter(fields) {
    this.change((match) => {
      match.draft = { ...match.draft, box: undefined, ...fields };
    });
  }

  #clear() {
    this.#hinted = "";
    byId("hint-controls").hidden = true;
    fill(byId("hint"));
    fill(byId("options"));
  }

  #listOptions() {
    this.#clear();
    if (!this.tray.slots.areFull) {
      const advice = t("Tap in every die, and the boxes that they may go to appear here.");
      fill(byId("options"), element("p", { class: "quiet" }, advice));
      return this.activity.cancel();
    }
    return this.activity.run(t("Finding the boxes…"), async (isCurrent) => {
      const offers = await askForOffers(this.#request, this.rules, this.tray.isAtTheUsualRoll);
      if (!isCurrent()) return;
      byId("hint-controls").hidden = false;
      fill(
        byId("options"),
        offersView(offers, this.rules, ({ box, roll }) => this.#enter({ box, roll })),
      );
    });
  }

  /** @param {string} box */
  #score(box) {
    const { next, steps } = this.match;
    const stepsBefore = steps.length;
    const request = { ...this.#request, box };
    const turn = { ...this.tray.thrown, box };
    this.#hinted = "";
    for (const option of byId("options").querySelectorAll("button")) {
      option.classList.toggle("chosen", option.dataset.choice === `${box} ${turn.roll}`);
    }
    /** @type {Work} */
    const step = async (isCurrent) => {
      const move = await api.makeMove(request).catch((error) => isCurrent() && this.#chooseAgain(error));
      if (!move || !isCurrent()) return;
      this.change((match) => {
        // Another tab may have written this move down already.
        if (match.steps.length !== stepsBefore || match.draft.box !== box) return;
        const { boxes, bonus_counts } = move.scorecard;
        match.steps.push({ seat: next.seat, box, entry: boxes?.[box], bonus_counts, turn });
        match.draft = {};
      });
      if (byId("throwing").checkVisibility()) byId("whose-turn").focus();
    };
    const preface = () => t("The move into {box} is not written down yet.", { box: this.places.get(box).name });
    return this.activity.run(t("Writing the move down…"), step, preface);
  }

  /**
   * Offers the boxes again if the service has refused the move, as it may after the card was corrected.
   * @param {unknown} error
   */
  #chooseAgain(error) {
    if (!(error instanceof api.Refusal) || error.code === api.UNREACHABLE) throw error;
    this.#enter({ box: undefined });
    this.activity.warn(error.message);
    return null;
  }

  /**
   * Shows the best choices. Advice spends any roll that it is given, so a spare one is held back until it is asked for.
   * @param {boolean} spendsASpareRoll
   */
  #hint(spendsASpareRoll = this.tray.hasSpareRolls && this.match.next.round === this.rules.box_ids.length) {
    const { tray, rules, match } = this;
    if (match.draft.box) return;
    const rolls_left = spendsASpareRoll || rules.definition.save_rolls ? tray.rollsLeft : undefined;
    const isToWin = this.mayPlayToWin && playsToWin.checked;
    const rivals = isToWin ? match.scorecards.toSpliced(match.next.seat, 1) : undefined;
    const request = { ...this.#request, rolls_left, rivals };
    if (this.#hinted === JSON.stringify(request)) return;
    this.#hinted = JSON.stringify(request);
    fill(byId("hint"));
    /** @param {Choice} choice */
    const follow = (choice) => (choice.box ? this.#enter({ box: choice.box }) : tray.keep(choice));
    this.activity.run(t("Working out the best move…"), async (isCurrent) => {
      const advice = await api.getAdvice(request).catch((error) => {
        if (isCurrent()) this.#hinted = "";
        throw error;
      });
      if (!isCurrent()) return;
      const mayAskAgain = !spendsASpareRoll && tray.hasOnlyASpareRollLeft;
      fill(
        byId("hint"),
        hintView(advice, isToWin, this.places, tray, follow),
        mayAskAgain && button(t("Hint with a spare roll"), () => this.#hint(true)),
      );
    });
  }
}
