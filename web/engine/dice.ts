// Dice that are summed or counted, and what their faces come to.
import { rulesError } from "./errors";
import { FEWEST_EXPLODING_SIDES, MOST_DICE, MOST_SIDES, SPARE_EXPLOSIONS } from "./limits";
import type { Dice, Fields } from "./types";
import { asList, asNumber, copied, dictionary, field, present, sum } from "./values";

export interface Result {
  total: number;
  faces: number[];
  hits: number;
  ones: number;
}

const FLAT = /^\s*-?\d+\s*$/;
const WRITTEN = /^\s*(\d*)\s*d\s*(\d+)\s*(?:([+-])\s*(\d+))?\s*$/i;

/** What `parts` leaves out is as for plain, summed dice. */
export function diceWith(parts: unknown, changes: Partial<Dice> = {}): Dice {
  const usual = {
    count: Math.max(0, asNumber(field(parts, "count"))),
    sides: asNumber(field(parts, "sides")),
    plus: field(parts, "plus") ?? 0,
    difficulty: field(parts, "difficulty"),
    onesCancel: Boolean(field(parts, "onesCancel")),
    top: field(parts, "top") ?? "plain",
  };
  const dice = copied<Fields>(usual, changes, dictionary()) as unknown as Dice;
  const fewestSides = dice.top === "explode" ? FEWEST_EXPLODING_SIDES : 2;
  if (dice.count > MOST_DICE || dice.sides < fewestSides || dice.sides > MOST_SIDES) {
    throw rulesError("dice", { dice: diceText(dice) });
  }
  return dice;
}

/** JSON holds dice as text, such as `3d6+1`, or as an object. */
export function storedDice(stored: unknown): Dice | null {
  if (typeof stored !== "string") return stored === null ? null : diceWith(stored);
  if (!stored.trim()) return null;
  if (FLAT.test(stored)) return diceWith({ count: 0, sides: 2, plus: Number(stored) + 0 });
  const parts = WRITTEN.exec(stored);
  if (!parts) throw rulesError("dice", { dice: stored });
  const [, count, sides, sign, plus] = parts;
  return diceWith({ count: Number(count || 1), sides: Number(sides), plus: sign ? Number(sign + plus) + 0 : 0 });
}

/** Of dice that are rolled together. */
export function diceList(value: unknown): Dice[] {
  const several = asList<Dice>(value);
  if (several.length > MOST_DICE) throw rulesError("dice", { dice: `${several.length}d\u2026` });
  return several.map(present);
}

export function isDice(value: unknown): value is Dice {
  return typeof field(value, "onesCancel") === "boolean";
}

export function diceText({ count, sides, plus, difficulty }: Dice): string {
  if (!count && difficulty === null) return String(plus);
  return `${count}d${sides}${plus > 0 ? "+" : ""}${plus || ""}`;
}

export function mostDice(dice: Dice): number {
  return dice.top === "explode" && dice.count ? 2 * dice.count + SPARE_EXPLOSIONS : dice.count;
}

/** How many more dice the throw needs. */
export function missing(dice: Dice, faces: number[]): number {
  const added = dice.top === "explode" ? faces.filter((face) => face === dice.sides).length : 0;
  return Math.max(0, Math.min(dice.count + added, mostDice(dice)) - faces.length);
}

export function hitsOf(dice: Dice, face: number): number {
  if (dice.difficulty === null || face < dice.difficulty) return 0;
  return dice.top === "double" && face === dice.sides ? 2 : 1;
}

export function onesOf(dice: Dice, face: number): number {
  return face === 1 && !hitsOf(dice, face) ? 1 : 0;
}

export function worthOf(dice: Dice, face: number): number {
  if (dice.difficulty === null) return face;
  return hitsOf(dice, face) - (dice.onesCancel ? onesOf(dice, face) : 0);
}

export function totalOf(dice: Dice, worth: number): number {
  return dice.difficulty === null ? worth + dice.plus : Math.max(0, worth + dice.plus);
}

export function bareResult(total: number): Result {
  return { total, faces: [], hits: 0, ones: 0 };
}

export function resultOf(dice: Dice, faces: number[]): Result {
  const over = (measure: typeof worthOf) => sum(faces.map((face) => measure(dice, face)));
  return { total: totalOf(dice, over(worthOf)), faces: faces.slice(), hits: over(hitsOf), ones: over(onesOf) };
}
