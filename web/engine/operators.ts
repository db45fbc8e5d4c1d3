// The operators whose parts are all worked out first.
import { diceText, diceWith, isPlain, repeated, storedDice, summed, termsOf } from "./dice";
import { rulesError } from "./errors";
import { LARGEST_NUMBER, LONGEST_RANGE } from "./limits";
import type { Dice, Entry, Fields } from "./types";
import {
  asList,
  asNumber,
  copied,
  dictionary,
  field,
  isSame,
  isTrue,
  keyOf,
  namesOf,
  present,
  range,
  sum,
} from "./values";

export type Operator<Gives = unknown> = (...parts: unknown[]) => Gives;
export type ListReader = (items: unknown[], other: unknown) => unknown;

function ofNumbers<Gives>(apply: (first: number, second: number) => Gives): Operator<Gives> {
  return (first, second) => apply(asNumber(first), asNumber(second));
}

function asDice(value: unknown): Dice {
  return present(value) as Dice;
}

function withoutNegativeZero(number: number): number {
  return number === 0 ? 0 : number;
}

function bounded(number: number): number {
  if (Math.abs(number) > LARGEST_NUMBER) throw rulesError("too-large");
  return number;
}

function times(first: number, second: number): number {
  return withoutNegativeZero(bounded(first * second));
}

function divided(first: unknown, second: unknown): number {
  if (second === 0) throw rulesError("division-by-zero");
  return withoutNegativeZero(Math.floor(asNumber(first) / asNumber(second)));
}

/** A half goes to the even side, as in Python. */
function rounded(number: number): number {
  return Math.abs(number % 1) === 0.5 ? 2 * Math.round(number / 2) : Math.round(number);
}

function record(...parts: unknown[]): Fields {
  const made = dictionary();
  for (let index = 0; index < parts.length; index += 2) made[parts[index] as string] = parts[index + 1];
  return made;
}

function item(items: unknown, position: unknown): unknown {
  const index = asNumber(position) - 1;
  if (index < 0 || index >= asList(items).length) throw rulesError("off-table", { value: position });
  return asList(items)[index];
}

function score(character: unknown, id: unknown, ...groups: unknown[]): unknown {
  for (const group of groups) {
    const found = field(field(present(character), group), id);
    if (found !== null) return found;
  }
  return null;
}

function band(rows: unknown[], value: unknown): unknown {
  for (const row of rows) {
    const [low, high] = [field(present(row), "min"), field(row, "max")];
    const isHighEnough = low === null || asNumber(low) <= asNumber(value);
    if (isHighEnough && (high === null || asNumber(value) <= asNumber(high))) return row;
  }
  throw rulesError("off-table", { value });
}

function plainPart(dice: unknown, part: unknown): unknown {
  if (!isPlain(asDice(dice))) throw rulesError("not-plain", { dice: diceText(asDice(dice)) });
  return field(dice, part);
}

/** Who it is or who carries it, from 0 for the actor, and its position among their items. Null for one that is lent. */
function place(owner: unknown, kind: unknown, actor: unknown, targets: unknown): number[] | null {
  const positions = [actor]
    .concat(asList(targets))
    .map((party) => (kind ? asList(field(party, kind)) : [party]).indexOf(present(owner)));
  const [found] = positions.map((position, who) => [who, position]).filter(([, position]) => position >= 0);
  return found ?? null;
}

export function unique(items: unknown[]): unknown[] {
  const met = dictionary<boolean>();
  const seen: unknown[] = [];
  return items.filter((one) => {
    const key = keyOf(one, seen);
    const isNew = !met[key];
    met[key] = true;
    return isNew;
  });
}

export function position(items: unknown[], wanted: unknown): number {
  for (let index = 0; index < items.length; index++) {
    if (isSame(items[index], wanted)) return index + 1;
  }
  return 0;
}

function extreme(pick: (one: number, other: number) => number): ListReader {
  return (items) => (items.length ? items.map(asNumber).reduce((one, other) => pick(one, other)) : 0);
}

export const OPERATORS: Record<string, Operator> = {
  "+": ofNumbers((first, second) => bounded(first + second)),
  "-": ofNumbers((first, second) => bounded(first - second)),
  "*": ofNumbers(times),
  "/": divided,
  mod: (first, second) => 0 - divided(first, second) * asNumber(second) + asNumber(first),
  // In hundredths, so that 1.15 times 20 is 23 and not 22.
  scale: ofNumbers((number, factor) => divided(times(number, rounded(factor * 100)), 100)),
  abs: (value) => Math.abs(asNumber(value)),
  clamp: (value, low, high) => Math.min(asNumber(high), Math.max(asNumber(low), asNumber(value))),
  "<": ofNumbers((first, second) => first < second),
  "<=": ofNumbers((first, second) => first <= second),
  ">": ofNumbers((first, second) => first > second),
  ">=": ofNumbers((first, second) => first >= second),
  not: (value) => !isTrue(value),
  fresh: (value) => value,
  present: (value) => value !== null,
  needed: present,
  list: (...items) => items,
  record,
  get: field,
  at: field,
  whole: (text) => (typeof text === "string" && /^-?[0-9]{1,6}$/.test(text) ? withoutNegativeZero(Number(text)) : 0),
  item,
  name: (entry) => (entry === null ? null : namesOf(entry as Entry)),
  score,
  // Something to word, which only Python does.
  shown: (kind, ...parts) => record("kind", kind, "parts", parts),
  dice: (count, sides) => diceWith({ count, sides }),
  pool: (count, sides, difficulty, onesCancel, top) =>
    diceWith({ count, sides, difficulty: asNumber(difficulty), onesCancel: isTrue(onesCancel), top }),
  exploding: (dice) =>
    termsOf(asDice(dice))
      .map((term) => diceWith(term, { top: "explode" }))
      .reduce(summed),
  kept: (end, dice, count) => diceWith(asDice(dice), { keep: asNumber(end) * Math.max(1, asNumber(count)) }),
  repeated: (dice, times) => repeated(asDice(dice), asNumber(times)),
  card: (sides) => diceWith({ count: 1, sides, form: "card" }),
  "dice-sum": (first, second) => summed(asDice(first), asDice(second)),
  "plain-part": plainPart,
  place,
  "dice-plus": (dice, more) => diceWith(dice, { plus: bounded(asDice(dice).plus + asNumber(more)) }),
  "dice-part": (dice, part) => field(asDice(dice), part),
  "dice-of": storedDice,
};

// These cost as much work as their result is long.
export const LIST_MAKERS: Record<string, Operator<unknown[]>> = {
  "..": ofNumbers((first, last) => {
    if (last - first >= LONGEST_RANGE) throw rulesError("too-long");
    return range(first, last);
  }),
  // A record's rows, each with its key as its id.
  rows: (owner, ...ids) => ids.map((id) => copied(present(field(owner, id)) as Fields, { id }, dictionary())),
  flat: (lists) => asList(lists).reduce<unknown[]>((all, items) => all.concat(asList(items)), []),
  concat: (first, second) => asList(first).concat(asList(second)),
};

// These cost as much work as their first part is long.
export const LIST_READERS: Record<string, ListReader> = {
  min: extreme(Math.min),
  max: extreme(Math.max),
  sum: (items) => bounded(sum(items.map(asNumber))),
  count: (items) => items.length,
  any: (items) => items.some(isTrue),
  all: (items) => items.every(isTrue),
  first: (items) => (items.length ? items[0] : null),
  take: (items, count) => items.slice(0, Math.max(0, asNumber(count))),
  band,
};
