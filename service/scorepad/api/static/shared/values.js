// Comparing plain data, and making ids for it.

/**
 * Tells whether two values have the same JSON, so the order of their fields counts.
 * @type {(one: unknown, other: unknown) => boolean}
 */
export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

// crypto.randomUUID is missing where the page is served without TLS.
export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");
