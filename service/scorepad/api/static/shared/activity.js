// Runs a view's requests, and shows that one is under way or why it failed. A newer step replaces an older one.
import { Refusal, UNREACHABLE } from "./api.js";
import { button, element, fill, find } from "./elements.js";
import { t } from "./language.js";

/** @import { Child } from "./child.d.ts" */

/** @typedef {(isCurrent: () => boolean) => Promise<void>} Work */

export class Activity {
  #latest = 0;

  /** @param {HTMLElement} view */
  constructor(view) {
    this.status = find(":scope > [role=status]", HTMLElement, view);
    this.alert = find(":scope > [role=alert]", HTMLElement, view);
  }

  /**
   * Runs a step, and shows the message meanwhile.
   * @param {string} message
   * @param {Work} step It gets a function that says whether it is still the newest.
   * @param {() => string} preface It goes before a refusal.
   */
  async run(message, step, preface = () => "") {
    const mine = ++this.#latest;
    const isCurrent = () => mine === this.#latest;
    fill(this.alert);
    this.status.textContent = message;
    try {
      await step(isCurrent);
    } catch (error) {
      if (!(error instanceof Refusal)) reportError(error);
      if (isCurrent()) this.#explain(error, preface(), () => this.run(message, step, preface));
    }
    if (isCurrent()) this.status.textContent = "";
  }

  cancel() {
    this.#latest++;
    this.status.textContent = "";
  }

  /**
   * @param {string} text
   * @param {Child[]} remedies
   */
  warn(text, ...remedies) {
    fill(this.alert, element("p", {}, text), remedies);
    this.alert.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {unknown} error
   * @param {string} preface
   * @param {() => void} again
   */
  #explain(error, preface, again) {
    const refusal =
      error instanceof Refusal ? error : new Refusal(t("The page has a fault. Reload it, and try again."));
    this.warn(`${preface} ${refusal.message}`.trim(), refusal.code === UNREACHABLE && button(t("Try again"), again));
  }
}
