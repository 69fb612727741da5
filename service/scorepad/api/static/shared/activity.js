// One line of work in a view. It says that it is working, and why it failed. A newer step replaces an older one.
import { Refusal, UNREACHABLE } from "./api.js";
import { button, element, fill } from "./elements.js";

export class Activity {
  #latest = 0;

  constructor(view) {
    this.status = view.querySelector(":scope > [role=status]");
    this.alert = view.querySelector(":scope > [role=alert]");
  }

  // The step gets a function that says whether it is still the newest. `preface` goes before a refusal.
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

  warn(text, ...remedies) {
    fill(this.alert, element("p", {}, text), remedies);
    this.alert.scrollIntoView({ block: "nearest" });
  }

  #explain(error, preface, again) {
    const reason = error instanceof Refusal ? error.message : "The page has a fault. Reload it, and try again.";
    this.warn(`${preface} ${reason}`.trim(), error.code === UNREACHABLE && button("Try again", again));
  }
}
