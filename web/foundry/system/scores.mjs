// @ts-check
// A group of scores as a sheet lists it. It uses nothing of Foundry.

/**
 * @typedef {object} Score
 * @property {"known" | "added" | "listed" | "free"} place Whether the system, the campaign, a list or a user names it.
 * @property {string} path What a roll asks for it by.
 * @property {string} id What it is stored under.
 * @property {string} label
 * @property {string} [word] The key of its label, unless a user named it.
 * @property {number | null} value
 * @property {number} [index] Its row among the free scores. A listed score that has none yet is given one past the end.
 */

/** @typedef {{known: Record<string, number | null>, free: {name: string, value: number}[]}} Stored */

/** @param {string} name */
const folded = (name) =>
  name
    .normalize("NFD")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toLowerCase();

/**
 * The game's lists, then all other scores. A listed score that no rule names is stored as a free one.
 * @param {import("./fields.mjs").Field} field
 * @param {Stored} stored
 * @param {{say: (key: string) => string, campaignLanguage: string}} view
 * @returns {{legend: string, scores: Score[]}[]}
 */
export function listsOf({ key, label = "", source, known = [], added = [], listed = [] }, stored, view) {
  /** @type {(place: Score["place"], id: string, value?: number | null) => Score} */
  const named = (place, id, value = null) => ({
    place,
    path: `${key}.${place}.${id}`,
    id,
    label: view.say(`${source}.${id}`),
    word: `${source}.${id}`,
    value,
  });
  /** @type {Score[]} */
  const free = stored.free.map(({ name, value }, index) => ({
    place: "free",
    path: `${key}.free.${index}`,
    id: name,
    label: name,
    value,
    index,
  }));
  const unlisted = new Set([
    ...known.map((id) => named("known", id, stored.known[id])),
    ...added.map((id) => named("added", id, free.filter((score) => score.id === id).at(-1)?.value)),
    ...free.filter(({ id }) => !added.includes(id)),
  ]);
  let spare = free.length;
  const lists = listed.map((list) => ({
    legend: view.say(list.label),
    scores: list.scores.map(({ id, names, also }) => {
      const spellings = [id, ...Object.values(names), ...also].map(folded);
      const held = [...unlisted].find((score) => spellings.includes(folded(score.id)));
      if (held) unlisted.delete(held);
      if (held && held.place !== "free") return held;
      const row = held ?? {
        path: `${key}.listed.${id}`,
        id: names[view.campaignLanguage],
        value: null,
        index: spare++,
      };
      const word = `${list.source}.${id}`;
      return /** @type {Score} */ ({ ...row, place: "listed", label: view.say(word), word });
    }),
  }));
  const legend = view.say(label);
  if (lists.length === 1) return [{ legend, scores: [...lists[0].scores, ...unlisted] }];
  return [...lists, { legend, scores: [...unlisted] }];
}
