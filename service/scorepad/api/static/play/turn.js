// One turn with dice: the legal boxes for the throw, a hint on request, and the move.
import { Activity } from "../shared/activity.js";
import * as api from "../shared/api.js";
import { button, byId, element, fill } from "../shared/elements.js";
import { Places } from "../shared/lines.js";
import { hintView } from "./hint.js";
import { Tray } from "./tray.js";

/** @import { Choice, Option } from "contract" */
/** @import { Work } from "../shared/activity.js" */
/** @import { Rules } from "../shared/api.js" */
/** @import { Match, Step } from "./match.js" */
/** @import { Thrown } from "./tray.js" */

/** @type {Activity} */
let activity; // one for all turns, so that a new game drops the answers to the last one

export class Turn {
  /**
   * @param {HTMLElement} view
   * @param {Match} match
   * @param {Rules} rules
   * @param {(step: Step) => void} take
   */
  constructor(view, match, rules, take) {
    this.match = match;
    this.rules = rules;
    this.take = take;
    this.places = new Places(rules);
    activity ??= new Activity(view);
    this.tray = new Tray(rules, () => this.#listOptions());
    this.begin();
  }

  /** @param {Partial<Thrown>} [thrown] */
  begin(thrown) {
    const filled = this.#scorecard.boxes;
    const { max_rolls = 3, last_turn_rolls } = this.rules.definition;
    const usualRolls = (this.#isTheLast && last_turn_rolls) || max_rolls;
    this.tray.reset((box) => !Object.hasOwn(filled, box), usualRolls, thrown);
  }

  /** @param {number | null} rolls */
  allowRolls(rolls) {
    this.tray.allowRolls(rolls);
  }

  get #scorecard() {
    return this.match.scorecards[this.match.next.seat];
  }

  get #isTheLast() {
    return this.match.next.round === this.rules.box_ids.length;
  }

  get #request() {
    return { variant: this.match.variant, scorecard: this.#scorecard, ...this.tray.thrown };
  }

  #listOptions() {
    fill(byId("hint"));
    fill(byId("options"));
    if (!this.tray.slots.areFull) {
      fill(
        byId("options"),
        element("p", { class: "quiet" }, "Tap in every die, and the boxes that they may go to appear here."),
      );
      return activity.cancel();
    }
    return activity.run("", async (isCurrent) => {
      const { options } = await api.listOptions(this.#request);
      if (!isCurrent()) return;
      fill(
        byId("hint"),
        button("Hint", () => this.#hint()),
      );
      fill(
        byId("options"),
        options.length
          ? this.#optionLists(options)
          : "Only announced boxes are open. Choose the one that was announced.",
      );
    });
  }

  /** @param {Option[]} options */
  #optionLists(options) {
    const byColumn = Map.groupBy(options, (option) => this.places.get(option.box).column);
    return [...byColumn].map(([column, inColumn]) => [
      column && element("h3", {}, column),
      element(
        "ul",
        {},
        inColumn.map((option) => element("li", {}, this.#optionButton(option))),
      ),
    ]);
  }

  /** @param {Option} option */
  #optionButton({ box, points, joker, gain }) {
    const { name, label } = this.places.get(box);
    const remark = [joker && "joker", gain !== points && `total ${gain < 0 ? "−" : "+"}${Math.abs(gain)}`]
      .filter(Boolean)
      .join(", ");
    const parts = [
      element("span", {}, label, remark && element("small", {}, remark)),
      element("strong", {}, String(points)),
    ];
    return button(parts, () => this.#score(box), {
      class: points > 0 || this.rules.definition.ranking?.lowest ? "" : "nothing",
      "aria-label": `${name}: ${points} ${remark}`.trim(),
    });
  }

  /** @param {string} box */
  #score(box) {
    const { seat } = this.match.next;
    const turn = { ...this.tray.thrown, box };
    /** @type {Work} */
    const step = async (isCurrent) => {
      const { scorecard } = await api.makeMove({ ...this.#request, box });
      if (!isCurrent()) return;
      this.take({ seat, box, entry: scorecard.boxes?.[box], bonus_counts: scorecard.bonus_counts, turn });
      this.begin();
      byId("whose-turn").focus();
    };
    return activity.run("", step, () => "The move was not written down.");
  }

  /**
   * Shows the best choices. Advice spends any roll that it is given, so a spare one is held back until it is asked for.
   * @param {boolean} spendsASpareRoll
   */
  #hint(spendsASpareRoll = this.tray.hasSpareRolls && this.#isTheLast) {
    const { tray, rules } = this;
    const rolls_left = spendsASpareRoll || rules.definition.save_rolls ? tray.rollsLeft : undefined;
    return activity.run("Working out the best move…", async (isCurrent) => {
      const advice = await api.getAdvice({ ...this.#request, rolls_left });
      if (!isCurrent()) return;
      /** @param {Choice} choice */
      const follow = (choice) => (choice.box ? this.#score(choice.box) : tray.keep(choice));
      fill(
        byId("hint"),
        hintView(advice, this.places, tray, follow),
        !spendsASpareRoll && tray.hasOnlyASpareRollLeft && button("Hint with a spare roll", () => this.#hint(true)),
      );
      byId("hint").querySelector("button")?.focus();
    });
  }
}
