// One set of rules that is open in the form: where it started, its draft, and the stored state of its changes.
import * as api from "../shared/api.js";
import { t } from "../shared/language.js";
import { isSame } from "../shared/values.js";
import { Draft, KINDS } from "./draft.js";
import { keep, release } from "./unsaved.js";

/** @import { Variant } from "contract" */
/** @import { Rules } from "../shared/api.js" */
/** @import { NamedRules } from "../shared/saved-rules.js" */
/** @import { Unsaved } from "./unsaved.js" */

export class Editing {
  /**
   * Returns the rules, ready to be edited. The service checks the start, so it is one that can be played.
   * @param {Variant} start
   * @param {Unsaved | null} unsaved Changes to go on with.
   */
  static async of(start, unsaved) {
    const definition = typeof start === "string" ? { extends: start } : start;
    const rules = await api.getRules(definition);
    const baseRules = definition.extends ? await api.getRules(definition.extends) : null;
    const usualName = baseRules ? t("Our {game}", { game: baseRules.definition.name }) : rules.definition.name;
    const name = definition.name?.trim() ? definition.name : usualName;
    return new Editing(start, { ...definition, name }, rules, baseRules, unsaved);
  }

  /**
   * @param {Variant} start
   * @param {NamedRules} unchanged
   * @param {Rules} rules Those of the start.
   * @param {Rules | null} baseRules
   * @param {Unsaved | null} unsaved
   */
  constructor(start, unchanged, rules, baseRules, unsaved) {
    this.start = start;
    this.unchanged = unchanged;
    this.startRules = { ...rules, definition: { ...rules.definition, name: unchanged.name } };
    this.baseRules = baseRules;
    this.unsaved = unsaved;
    this.draft = new Draft(unsaved?.definition ?? unchanged, baseRules?.definition, unsaved?.unticked);
  }

  /** Stores the draft as it now stands, or forgets it if it is back where it started. */
  keepChanges() {
    if (isSame(this.draft.definition, this.unchanged)) this.#release();
    else this.unsaved = keep(this.start, this.draft, this.unsaved);
  }

  /** Makes the draft the new start. */
  markSaved() {
    this.start = this.unchanged = JSON.parse(JSON.stringify(this.draft.definition));
    this.#release();
  }

  /**
   * Returns what people call a line or a column.
   * @param {string} id
   */
  titleOf = (id) => {
    const row = [...this.startRules.rows, ...(this.baseRules?.rows ?? [])].find((each) => each.id === id);
    const entries = KINDS.flatMap((kind) => this.draft.entries(kind));
    return row?.label ?? this.startRules.column_labels?.[id] ?? entries.find((entry) => entry.id === id)?.name ?? id;
  };

  #release() {
    if (this.unsaved) release(this.unsaved);
    this.unsaved = null;
  }
}
