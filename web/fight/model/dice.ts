// Dice as the GM types them, and those that the page throws.
import type { Character, Dice, Faces, Roll } from "../../engine";
import { attempt, engine, page, rules } from "../page";

const anyOf = (faces: number[]) => faces[Math.floor(Math.random() * faces.length)];

/** A choice gets its usual answer. */
export const thrown = (roll: Roll) =>
  roll.usual ? [roll.usual] : Array.from({ length: roll.count }, () => anyOf(engine.facesOf(roll)));

export function rolledTotal(dice: Dice): number {
  const faces: number[] = [];
  for (let [next] = engine.nextDice("", dice); next; [next] = engine.nextDice("", dice, faces))
    faces.push(...thrown(next));
  return engine.total(dice, faces);
}

/** A card is not one of those that are `dealt`, while the deck lasts. */
export function rolledInitiative(body: Character, dealt: (number | null)[]): number {
  const dice = engine.initiative(rules, body);
  const left = dice.form === "card" ? engine.facesOf(dice).filter((card) => !dealt.includes(card + dice.plus)) : [];
  return left.length ? anyOf(left) + dice.plus : rolledTotal(dice);
}

/** The dice that this game counts one by one. A lone number for them is never a total. */
const pools = [
  attempt(() => engine.initiative(rules, page.ordinary), null),
  attempt(() => engine.check(rules, page.ordinary, []), null),
].filter((dice) => dice && dice.difficulty !== null);
export const isPool = ({ sides, form }: Roll) =>
  form === "fudge" || form === "digits" || pools.some((dice) => dice?.sides === sides);

/** Faces that add up to the total: as even as can be, or as uneven. */
function spread(total: number, { count, sides }: Roll, isEven: boolean): number[] {
  return Array.from({ length: count }, (_, die) =>
    isEven
      ? Math.floor((total + die) / count)
      : 1 + Math.max(0, Math.min(sides - 1, total - count - die * (sides - 1))),
  );
}

interface Reading {
  faces: number[];
  /** Where a total was typed: other faces that give it. */
  or?: number[];
}

function read(text: string, roll: Roll): Reading | null {
  if (roll.form === "fudge") {
    const signs = text.replaceAll("\u2212", "-").match(/[+-]1?|[^\s,;.]/g) ?? [];
    const faces = signs.map((sign) => Number(/^[+-]$/.test(sign) ? `${sign}1` : sign));
    return faces.every((face) => Math.abs(face) <= 1) ? { faces } : null;
  }
  let parts = text.split(/[\s,;.+]+/).filter(Boolean);
  if (!parts.every((part) => /^\d+$/.test(part))) return null;
  if (parts.length === 1 && roll.count > 1) {
    const total = Number(parts[0]);
    if (!isPool(roll)) {
      if (total < roll.count || total > roll.count * roll.sides) return null;
      return { faces: spread(total, roll, true), or: spread(total, roll, false) };
    }
    // A number pad has no space bar. Within a run of digits, a ten is 0.
    if (roll.sides <= 10 && parts[0] !== "10") parts = [...parts[0]];
  }
  const faces = parts.map((part) => Number(part) || (roll.sides === 10 || roll.sides === 100 ? roll.sides : 0));
  return faces.every((face) => face >= 1 && face <= roll.sides) ? { faces } : null;
}

export interface Settled {
  faces: Faces;
  /** The same, with other faces for each total that was typed. Null where none was. */
  otherFaces: Faces | null;
  /** As typed, with what the page threw. */
  texts: Record<string, string>;
  /** Each roll as it was first asked for. */
  rolls: Roll[];
  /** A roll that is mistyped, with the number of dice that it takes. */
  wrong?: Roll;
  /** A roll with nothing typed, which the page was not to throw. */
  open?: Roll;
}

/** Asks `more` for dice until it has all. */
export function settle(
  more: (faces: Faces) => Roll[],
  typed: Record<string, string>,
  mayThrow: (roll: Roll) => boolean,
): Settled {
  const settled: Settled = { faces: {}, otherFaces: null, texts: { ...typed }, rolls: [] };
  const { faces, texts, rolls } = settled;
  const others: Faces = {};
  for (let [roll] = more(faces); roll; [roll] = more(faces)) {
    const { id } = roll;
    if (!rolls.some((one) => one.id === id)) rolls.push(roll);
    const first = rolls.find((one) => one.id === id) ?? roll;
    const had = faces[id] ?? [];
    const count = had.length + roll.count;
    if (typed[id]?.trim()) {
      const reading = read(typed[id], first);
      if (!reading || reading.faces.length < count) return { ...settled, wrong: { ...roll, count } };
      faces[id] = reading.faces.slice(0, count);
      if (reading.or) others[id] = reading.or;
    } else if (mayThrow(first)) {
      faces[id] = [...had, ...thrown(roll)];
      texts[id] = faces[id].join(" ");
    } else return { ...settled, open: roll };
  }
  for (const roll of rolls) {
    const { length: count } = faces[roll.id];
    if (read(texts[roll.id], roll)?.faces.length !== count) return { ...settled, wrong: { ...roll, count } };
  }
  return { ...settled, otherFaces: Object.keys(others).length ? { ...faces, ...others } : null };
}
