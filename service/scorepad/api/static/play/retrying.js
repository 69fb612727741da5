// An activity that tries again by itself once the service can be reached again.
import { Activity } from "../shared/activity.js";
import { call, Refusal, UNREACHABLE } from "../shared/api.js";

/** @import { Work } from "../shared/activity.js" */

// A browser says when it is online again, but not when a router or the service is.
const MILLISECONDS_BETWEEN_TRIES = 3000;

export class RetryingActivity extends Activity {
  #hasFailed = false;

  /**
   * @param {string} message
   * @param {Work} step
   * @param {() => string} [preface]
   */
  run(message, step, preface) {
    /** @type {Work} */
    const retried = async (isCurrent) => {
      try {
        await step(isCurrent);
      } catch (error) {
        this.#hasFailed ||= isCurrent();
        if (error instanceof Refusal && error.code === UNREACHABLE) {
          untilReachable(isCurrent).then(() => {
            if (isCurrent()) this.run(message, step, preface);
          });
        }
        throw error;
      }
    };
    this.#hasFailed = false;
    return super.run(message, retried, preface);
  }

  /** Drops the work, and what was said of its failure. */
  cancel() {
    if (this.#hasFailed) this.alert.replaceChildren();
    this.#hasFailed = false;
    super.cancel();
  }
}

/** @param {() => boolean} isWanted */
async function untilReachable(isWanted) {
  do await pause();
  while (isWanted() && !(await call("healthz").catch(() => false)));
}

/** Waits for the next try, or for the browser to be online again. */
function pause() {
  const signal = AbortSignal.timeout(MILLISECONDS_BETWEEN_TRIES);
  return new Promise((resolve) => {
    signal.addEventListener("abort", resolve);
    addEventListener("online", resolve, { signal });
  });
}
