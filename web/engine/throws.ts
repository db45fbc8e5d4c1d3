// Every result that dice can give, with its weight.
import {
  bareResult,
  facesOf,
  hitsOf,
  mostDice,
  onesOf,
  type Result,
  resultOf,
  termsOf,
  together,
  totalOf,
  worthOf,
} from "./dice";
import { rulesError } from "./errors";
import { MOST_THROWS, MOST_WORK, RESULT_WORK } from "./limits";
import type { Detail } from "./program";
import type { Dice } from "./types";
import { dictionary, keyOf, range, sortedBy, sum } from "./values";

/** The weights add up to `whole`. They are numbers of ways while a float holds those exactly, and chances beyond. */
export interface Throws {
  results: { result: Result; weight: number }[];
  whole: number;
}

/** A weight for each sum. */
type Weights = Record<string, number>;

const LARGEST_EXACT = 2 ** 53;
// Hits and ones travel as one number: hits times HIT, plus ones.
const HIT = 1_000;
const MOST_KEPT = 1_000;
const MOST_KEPT_WORK = 300_000;

let kept = dictionary<Throws>();
let keptCount = 0;

function needsFaces(dice: Dice, detail: Detail): boolean {
  return detail === "faces" || (detail === "counts" && dice.difficulty === null);
}

/** Roughly what `throwsOf` costs. Past the limit, it throws. */
export function workOf(dice: Dice, detail: Detail): number {
  const terms = termsOf(dice);
  if (needsFaces(dice, detail)) {
    const throws = terms.reduce((product, term) => product * term.sides ** mostDice(term), 1);
    if (throws > MOST_THROWS) throw rulesError("too-many-states");
    return throws * (MOST_WORK / MOST_THROWS / 2);
  }
  const most = (measure: (term: Dice) => number) => Math.max(1, ...terms.map(measure));
  const [count, sides] = [sum(terms.map((term) => term.count)), most((term) => term.sides)];
  // Each die adds each of its worths to each sum so far.
  const pairs = dice.difficulty === null ? sides * sides : 10 * (detail === "counts" ? count : 1);
  const work = count * count * pairs * most(({ keep = 0 }) => Math.abs(keep)) + sides * RESULT_WORK;
  if (work > MOST_WORK) throw rulesError("too-many-states");
  return work;
}

/** Lowest first, unless single faces are asked for. */
export function throwsOf(dice: Dice, detail: Detail = "total"): Throws {
  const found = () => (needsFaces(dice, detail) ? everyThrow(dice) : mergedThrows(dice, detail));
  if (workOf(dice, detail) > MOST_KEPT_WORK) return found();
  const key = detail + keyOf(dice, []);
  if (!kept[key]) {
    if (++keptCount > MOST_KEPT) {
      kept = dictionary();
      keptCount = 1;
    }
    kept[key] = found();
  }
  return kept[key];
}

/** Of rolls that only count through their sum. */
export function summedThrows(several: Throws[]): Throws {
  let chances: Weights = { 0: 1 };
  for (const { results, whole } of several) {
    const own: Weights = {};
    for (const { result, weight } of results) own[result.total] = weight / whole;
    chances = added(chances, own);
  }
  return { results: listed(chances, bareResult), whole: 1 };
}

/** Each item of the first, joined with each of the second. */
function crossed<T>(firsts: T[][], seconds: T[]): T[][] {
  const found: T[][] = [];
  for (const first of firsts) {
    for (const second of seconds) found.push(first.concat([second]));
  }
  return found;
}

function everyThrow(dice: Dice): Throws {
  const each = termsOf(dice).map((term) =>
    range(1, term.count)
      .reduce<number[][]>((throws) => crossed(throws, facesOf(term)), [[]])
      .map((faces) => resultOf(term, faces)),
  );
  const throws = each.reduce<Result[][]>(crossed, [[]]);
  return { results: throws.map((parts) => ({ result: together(parts), weight: 1 })), whole: throws.length };
}

function mergedThrows(dice: Dice, detail: Detail): Throws {
  if (dice.more) return summedThrows(termsOf(dice).map((term) => mergedThrows(term, "total")));
  if (dice.form === "digits") {
    const { results, whole } = everyThrow(dice);
    return { results: results.map(({ result, weight }) => ({ result: bareResult(result.total), weight })), whole };
  }
  const ways = range(1, mostDice(dice)).reduce((product) => product * dice.sides, 1);
  const [faceWeight, whole] = ways <= LARGEST_EXACT ? [1, ways] : [1 / dice.sides, 1];
  const faces = facesOf(dice);
  if (detail === "counts") {
    const worths = faces.map((face) => hitsOf(dice, face) * HIT + onesOf(dice, face));
    return { results: listed(sums(dice, worths, faceWeight), (both) => countedResult(dice, both)), whole };
  }
  const worths = faces.map((face) => worthOf(dice, face));
  const totals: Weights = {};
  each(sums(dice, worths, faceWeight), (worth, weight) => add(totals, totalOf(dice, worth), weight));
  return { results: listed(totals, bareResult), whole };
}

function countedResult(dice: Dice, both: number): Result {
  const [hits, ones] = [Math.floor(both / HIT), both % HIT];
  return { total: totalOf(dice, hits - (dice.onesCancel ? ones : 0)), faces: [], hits, ones };
}

function sums(dice: Dice, worths: number[], faceWeight: number): Weights {
  const { count, sides } = dice;
  if (dice.keep) return keptSums(count, Math.abs(dice.keep), dice.keep > 0 ? worths.reverse() : worths, faceWeight);
  const most = mostDice(dice);
  const die = tally(worths, faceWeight);
  if (most === count) return powers(die, count)[count];

  // A throw ends at its last die that does not explode, or at the cap with fewer such dice.
  const settledSums = powers(tally(worths.slice(0, -1), faceWeight), count);
  const found: Weights = {};
  const end = (settled: number, tops: number, orders: number) => {
    const unthrown = (sides * faceWeight) ** (most - settled - tops);
    const factor = orders * faceWeight ** tops * unthrown;
    each(settledSums[settled], (worth, weight) => add(found, worth + tops * worths[sides - 1], weight * factor));
  };
  for (const tops of range(0, most - count)) end(count, tops, combinations(count + tops - 1, tops));
  for (const settled of range(0, count - 1)) end(settled, most - settled, combinations(most, settled));
  return found;
}

/** Face after face, the best first: how many dice show it. Only the first `keep` dice count. */
function keptSums(count: number, keep: number, worths: number[], faceWeight: number): Weights {
  let byDice = range(0, count).map((used): Weights => (used ? {} : { 0: 1 }));
  for (const worth of worths) {
    const after = byDice.map((): Weights => ({}));
    byDice.forEach((totals, used) => {
      for (const showing of range(0, count - used)) {
        const more = worth * Math.max(0, Math.min(showing, keep - used));
        const factor = combinations(count - used, showing) * faceWeight ** showing;
        each(totals, (total, weight) => add(after[used + showing], total + more, weight * factor));
      }
    });
    byDice = after;
  }
  return byDice[count];
}

function combinations(among: number, chosen: number): number {
  return range(1, chosen).reduce((ways, next) => (ways * (among - chosen + next)) / next, 1);
}

function tally(worths: number[], faceWeight: number): Weights {
  const weights: Weights = {};
  for (const worth of worths) add(weights, worth, faceWeight);
  return weights;
}

/** The sums of no die, of one, and so on up to `count`. */
function powers(die: Weights, count: number): Weights[] {
  const found: Weights[] = [{ 0: 1 }];
  for (let thrown = 0; thrown < count; thrown++) found.push(added(found[thrown], die));
  return found;
}

function added(first: Weights, second: Weights): Weights {
  const others = Object.keys(second).map(Number);
  const weights: Weights = {};
  each(first, (one, weight) => {
    for (const other of others) add(weights, one + other, weight * second[other]);
  });
  return weights;
}

function add(weights: Weights, value: number, weight: number): void {
  weights[value] = (weights[value] || 0) + weight;
}

function each(weights: Weights, visit: (value: number, weight: number) => void): void {
  for (const value of Object.keys(weights)) visit(Number(value), weights[value]);
}

function listed(weights: Weights, resultFor: (value: number) => Result): Throws["results"] {
  const results = Object.keys(weights).map((value) => ({ result: resultFor(Number(value)), weight: weights[value] }));
  return sortedBy(results, ({ result }) => [result.total, result.hits, result.ones]);
}
