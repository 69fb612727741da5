// When two names are one player's, as the checker reads them.

/**
 * Returns a name whatever its case, spacing or trailing full stop.
 * @param {string} name
 */
export const identityOfName = (name) =>
  name
    .normalize("NFKC")
    .toUpperCase() // so that ß and ss are alike
    .toLowerCase()
    .replace(/\s+/g, "")
    .replace(/\.+$/, "")
    .replace(/(?<=\d)[.,]0+$/, "");

/**
 * Returns the first names that are one player's, if there are any.
 * @param {string[]} names
 */
export const likeNames = (names) => [...Map.groupBy(names, identityOfName).values()].find((alike) => alike.length > 1);

/**
 * Returns the names with a number after each that is like an earlier one, as a stored game may have such.
 * @param {string[]} names
 */
export function toldApart(names) {
  const identities = names.map(identityOfName);
  return names.map((name, seat) => (identities.indexOf(identities[seat]) < seat ? `${name} (${seat + 1})` : name));
}
