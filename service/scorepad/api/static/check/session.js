// Short texts that belong to this tab and outlive a reload. A browser may refuse to keep them.

/** @type {Map<string, string | null>} */
const refused = new Map();

export const session = {
  /** @param {string} key */
  get(key) {
    try {
      return refused.get(key) ?? sessionStorage.getItem(key);
    } catch {
      return null;
    }
  },

  /**
   * @param {string} key
   * @param {string | null} text Null removes it.
   */
  set(key, text) {
    try {
      if (text === null) sessionStorage.removeItem(key);
      else sessionStorage.setItem(key, text);
      refused.delete(key);
    } catch {
      refused.set(key, text);
    }
  },
};
