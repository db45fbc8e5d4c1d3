// A three-way merge of plain data. It uses nothing of Foundry.

const isRecord = (value) => value !== null && typeof value === "object" && !Array.isArray(value);

export function same(a, b) {
  if (a === null || b === null || typeof a !== "object" || typeof b !== "object") return a === b;
  return Object.keys(a).length === Object.keys(b).length && Object.keys(a).every((key) => same(a[key], b[key]));
}

/** What differs from `base` in `local` stays; the rest follows `fresh`. */
export function merged(base, local, fresh) {
  if (fresh === undefined) return local;
  if (isRecord(local) && isRecord(fresh)) {
    const gained = Object.entries(fresh).filter(([key]) => !(key in local));
    return Object.fromEntries([...gained, ...Object.entries(local).map(([key, value]) => [key, merged(base?.[key], value, fresh[key])])]);
  }
  if (base === undefined || same(base, local)) return fresh;
  const isNamed = [base, local, fresh].every((rows) => Array.isArray(rows) && rows.every((row) => isRecord(row) && "name" in row));
  if (isNamed) return mergedByName(base, local, fresh);
  return [base, local, fresh].every(Array.isArray) ? mergedLines(base, local, fresh) : local;
}

/** As `merged`, with only the keys of `fresh`: an update that leaves the rest of `local` alone. */
export function followed(base, local, fresh) {
  return Object.fromEntries(Object.keys(fresh).map((key) => [key, merged(base[key], local[key], fresh[key])]));
}

/** Takes from `local` what `fresh` has lost, and adds what it has gained, unless `local` has gained it too. */
function mergedLines(base, local, fresh) {
  const without = (lines, taken) => taken.reduce((left, line) => left.filter((_, index) => index !== left.findIndex((each) => same(each, line))), lines);
  return [...without(local, without(base, fresh)), ...without(without(fresh, base), without(local, base))];
}

function mergedByName(base, local, fresh) {
  const twin = (rows, { name }) => rows.find((row) => row.name === name);
  const kept = local.flatMap((row) => {
    if (!twin(base, row)) return [row];
    if (twin(fresh, row)) return [merged(twin(base, row), row, twin(fresh, row))];
    return same(row, twin(base, row)) ? [] : [row];
  });
  return [...kept, ...fresh.filter((row) => !twin(base, row) && !twin(local, row))];
}
