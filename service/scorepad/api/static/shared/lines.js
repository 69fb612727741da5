// The lines of a card, from the `rows` of /v1/rules, and where a result holds the value of each.

const KINDS = {
  category: { inEachColumn: true, read: (result, id) => result.boxes[id] },
  section: { inEachColumn: true, read: (result, id) => result.sections[id] },
  bonus: { inEachColumn: true, read: (result, id) => result.bonuses[id].points },
  award: { inEachColumn: false, read: (result, id) => result.awards[id] },
  total: { inEachColumn: false, read: (result, id) => result[id] },
};

// None, for a game of one column.
export function columnsOf(rules) {
  const columns = rules.definition.columns ?? [];
  return columns.length > 1 ? columns.map(({ id, name }) => ({ id, name: name ?? id })) : [];
}

// Each line has a place for each column, or one for the whole card. A place has the id that findings name.
export function linesOfCard(rules) {
  const columns = columnsOf(rules);
  return rules.rows.map((row) => {
    const { inEachColumn, read } = KINDS[row.kind];
    const inColumns = columns.map(({ id, name }) => ({
      id: `${row.id}.${id}`,
      name: `${row.label}, ${name}`,
      column: name,
    }));
    const places = inEachColumn && columns.length ? inColumns : [{ id: row.id, name: row.label }];
    return { ...row, read, places };
  });
}

export function lineOfColumnTotals(rules) {
  const places = columnsOf(rules).map(({ id, name }) => ({ id, name }));
  return { kind: "column", label: "Column Total", read: (result, id) => result.columns[id], places };
}

export const placesById = (rules) =>
  new Map(
    linesOfCard(rules).flatMap((line) => line.places.map((place) => [place.id, { ...place, label: line.label }])),
  );

export const nameOfCard = (result, seat) => result.player ?? `Card ${seat + 1}`;

export const isError = (finding) => finding.severity === "error";

export const placeOf = (finding) => finding.box ?? finding.sum;
