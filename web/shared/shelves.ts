// A bestiary's shelves, for the menus that filter it.

const MANY_OPPONENTS = 30;

/** `Challenge 1/4` comes before `Challenge 2`, and that before `Challenge 10`. */
function rank(shelf: string): number {
  const [, number, under = 1] = /(\d+(?:\.\d+)?)(?:\/(\d+))?$/.exec(shelf) ?? [];
  return number ? Number(number) / Number(under) : Number.MAX_SAFE_INTEGER;
}

/** None, where there are too few opponents to need them. */
export function shelvesOf(cast: { shelf: string }[]): string[] {
  const shelves = cast.map(({ shelf }) => shelf).filter(Boolean);
  if (shelves.length < MANY_OPPONENTS) return [];
  return [...new Set(shelves)].sort((a, b) => rank(a) - rank(b) || a.localeCompare(b));
}
