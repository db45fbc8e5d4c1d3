// Dice that are summed or counted, and what their faces come to.
import { rulesError } from "./errors";
import { FEWEST_EXPLODING_SIDES, MOST_DICE, MOST_SIDES, MOST_TERMS_OF_DICE, SPARE_EXPLOSIONS } from "./limits";
import type { Dice, Fields, Roll } from "./types";
import { asList, asNumber, copied, dictionary, field, isTrue, present, range, sortedBy, sum } from "./values";

export interface Result {
  total: number;
  faces: number[];
  hits: number;
  ones: number;
}

const TERM = /^([+-]?)(?:(\d{0,3})d(\d{1,4}|f)(?:k([hl])(\d{0,3}))?(!?)|(\d{1,9}))(?=[+-]|$)/;

/** What `parts` leaves out is as for plain, summed dice. */
export function diceWith(parts: unknown, changes: Partial<Dice> = {}): Dice {
  const part = (key: keyof Dice) => changes[key] ?? field(parts, key);
  const usual = {
    count: Math.max(0, asNumber(part("count"))),
    sides: asNumber(part("sides")),
    plus: part("plus") ?? 0,
    difficulty: part("difficulty"),
    onesCancel: Boolean(part("onesCancel")),
    top: part("top") ?? "plain",
  };
  const dice = copied<Fields>(usual, {}, dictionary()) as unknown as Dice;
  if (part("keep")) dice.keep = asNumber(part("keep"));
  if (part("form")) dice.form = part("form") as Dice["form"];
  if (isTrue(part("more"))) dice.more = asList(part("more")).map((term) => diceWith(term));
  const fewestSides = dice.top === "explode" ? FEWEST_EXPLODING_SIDES : 2;
  const isOdd =
    ((dice.keep || dice.form === "digits" || dice.form === "card") &&
      (dice.top !== "plain" || dice.difficulty !== null)) ||
    (dice.form === "digits" && dice.count !== 2);
  if (isOdd || dice.count > MOST_DICE || dice.sides < fewestSides || dice.sides > MOST_SIDES) {
    throw rulesError("dice", { dice: diceText(dice) });
  }
  return dice;
}

/** JSON holds dice as text, such as `3d6+1`, or as an object. */
export function storedDice(stored: unknown): Dice | null {
  if (typeof stored !== "string") return stored === null ? null : diceWith(stored);
  let rest = stored.toLowerCase().replace(/\s/g, "");
  let dice = diceWith({ count: 0, sides: 2 });
  if (!rest) return null;
  while (rest) {
    const match = TERM.exec(rest);
    if (!match || (match[1] === "-" && !match[7])) throw rulesError("dice", { dice: stored });
    dice = match[7] ? diceWith(dice, { plus: dice.plus + Number(match[1] + match[7]) }) : summed(dice, termIn(match));
    rest = rest.slice(match[0].length);
  }
  return dice;
}

function termIn([, , count, sides, end, kept, isOpen]: string[]): Dice {
  if (sides === "66" && !(count || end || isOpen)) return diceWith({ count: 2, sides: 6, form: "digits" });
  return diceWith({
    count: Number(count || 1),
    sides: sides === "f" ? 3 : Number(sides),
    top: isOpen ? "explode" : "plain",
    keep: end ? Number(kept || 1) * (end === "h" ? 1 : -1) : 0,
    form: sides === "f" ? "fudge" : isOpen ? "open" : "",
  });
}

/** Each kind of die on its own. The first has what is added. */
export function termsOf(dice: Dice): Dice[] {
  return dice.more ? [diceWith(dice, { more: [] })].concat(dice.more) : [dice];
}

/** Whether its count, its sides and its plus say all of it. */
export function isPlain({ keep, more, form }: Dice): boolean {
  return !keep && !more && (!form || form === "card");
}

export function summed(first: Dice, second: Dice): Dice {
  const thrown = termsOf(first).concat(termsOf(second));
  const terms = thrown.filter(({ count }) => count).map((term) => diceWith(term, { plus: 0 }));
  if (terms.length > MOST_TERMS_OF_DICE || first.difficulty !== null || second.difficulty !== null) {
    throw rulesError("dice", { dice: `${diceText(first)}+${diceText(second)}` });
  }
  return diceWith(terms[0] ?? first, { plus: first.plus + second.plus, more: terms.slice(1) });
}

/** Each die so many times, and what is added once. */
export function repeated(dice: Dice, times: number): Dice {
  const factor = Math.max(0, times);
  const terms = termsOf(dice).map((one) =>
    diceWith(one, { count: one.count * factor, keep: (one.keep ?? 0) * factor }),
  );
  return diceWith(terms[0], { more: factor ? terms.slice(1) : [] });
}

export function facesOf({ sides, form }: Pick<Roll, "sides" | "form">): number[] {
  return form === "fudge" ? [-1, 0, 1] : range(1, sides);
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

export function diceText({ count, sides, plus, difficulty, keep = 0, form, more = [] }: Dice): string {
  if (!count && difficulty === null) return String(plus);
  const own = form === "digits" ? "d66" : `${count}d${form === "fudge" ? "F" : sides}`;
  const ending = (keep ? `k${keep > 0 ? "h" : "l"}${Math.abs(keep)}` : "") + (form === "open" ? "!" : "");
  return `${[own + ending].concat(more.map(diceText)).join("+")}${plus > 0 ? "+" : ""}${plus || ""}`;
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

/** Of one term. */
export function resultOf(dice: Dice, faces: number[]): Result {
  const over = (measure: typeof worthOf, some = faces) => sum(some.map((face) => measure(dice, face)));
  const { keep } = dice;
  const kept = keep ? sortedBy(faces, (face) => [keep > 0 ? -face : face]).slice(0, Math.abs(keep)) : faces;
  const tens = dice.form === "digits" && faces.length ? 9 * faces[0] : 0;
  const total = totalOf(dice, over(worthOf, kept) + tens);
  return { total, faces: faces.slice(), hits: over(hitsOf), ones: over(onesOf) };
}

/** Of the terms of one roll. */
export function together(results: Result[]): Result {
  return results.reduce((one, other) => ({
    total: one.total + other.total,
    faces: one.faces.concat(other.faces),
    hits: 0,
    ones: one.ones + other.ones,
  }));
}

/** The faces of a whole roll, term by term. */
export function facesByTerm(dice: Dice, faces: number[]): number[][] {
  const left = faces.slice();
  return termsOf(dice).map((term, index, all) => {
    const own: number[] = [];
    while (left.length && (missing(term, own) || index === all.length - 1)) own.push(left.shift() as number);
    return own;
  });
}

/** Of one term: the dice that it still needs, if any. */
export function wantedOf(id: string, dice: Dice, faces: number[], isDefenders: boolean): Roll[] {
  const roll: Roll = { id, count: missing(dice, faces), sides: dice.sides, isDefenders };
  if (dice.form) roll.form = dice.form;
  return roll.count ? [roll] : [];
}
