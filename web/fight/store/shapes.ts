// Whether what a file or the browser's storage holds is a log that can be replayed.
import { type FightEvent, SIDES, type Step } from "../model/events";
import type { Change } from "../page";

type Test = (value: unknown) => boolean;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const text: Test = (value) => typeof value === "string";
const flag: Test = (value) => typeof value === "boolean";
const whole: Test = Number.isInteger;
const side: Test = (value) => SIDES.some((one) => one === value);
const maybe = (test: Test) => (value: unknown) => value === null || test(value);
const optional = (test: Test) => (value: unknown) => value === undefined || test(value);
const list = (test: Test) => (value: unknown) => Array.isArray(value) && value.every(test);
const shape = (tests: Record<string, Test>) => (value: unknown) =>
  isRecord(value) && Object.entries(tests).every(([name, test]) => test(value[name]));

const key = text;
const texts = list(text);
const gear = list(shape({ entry: shape({ id: text, name: text }) }));
const dice: Test = (value) => isRecord(value) && Object.values(value).every(text);
const result = shape({
  id: text,
  setup: shape({ action: optional(text), attacker: key, weapon: text, targets: texts, options: isRecord, dice }),
  title: text,
  lines: texts,
  hint: text,
  blows: list(shape({ key, outcome: text, harm: isRecord, used: isRecord })),
  effects: optional(list(shape({ key, path: text }))),
  statuses: optional(
    list(shape({ key, id: text, isGiven: flag, rounds: maybe(whole), minutes: maybe(Number.isFinite) })),
  ),
  together: texts,
  shared: isRecord,
});
const sheet = shape({ id: text, name: text, weapons: gear, armour: gear });
const condition = shape({ key, id: text, note: text, rounds: maybe(whole), minutes: maybe(Number.isFinite) });

const EVENTS: Record<FightEvent["type"], Record<string, Test>> = {
  add: { key, side, sheet, written: maybe(isRecord), twins: texts },
  remove: { key },
  return: { key },
  name: { key, name: text },
  side: { key, side },
  hide: { key, hidden: flag },
  score: { key, group: text, id: text, value: whole },
  wield: { key, weapon: text, given: (value) => value === undefined || gear([value]) },
  wear: { key, armour: maybe(gear) },
  initiative: { key, value: maybe(whole), typed: flag },
  declare: { key, values: isRecord },
  wounds: { key, from: isRecord, to: isRecord },
  written: { key, wounds: isRecord },
  stands: { key, wounds: isRecord, supplies: optional(isRecord) },
  supply: { key, path: text },
  moments: { done: texts },
  note: { title: text },
  condition: { key, condition },
  cure: { key, condition: text },
  check: { key, title: text, lines: texts },
  minutes: { count: whole },
  turn: { round: whole, phase: whole, done: texts },
  result: { result },
  apply: { id: text },
  discard: { id: text },
};

const event: Test = (value) =>
  Object.entries(EVENTS).some(([type, tests]) => isRecord(value) && value.type === type && shape(tests)(value));

const change = shape({
  id: text,
  character: text,
  name: text,
  source: text,
  at: whole,
  from: optional(isRecord),
  to: optional(isRecord),
  overrules: optional(texts),
  of: optional(text),
});

export const areChanges = (value: unknown): value is Change[] => list(change)(value);

export const isLog = (value: unknown): value is Step[] =>
  list(shape({ id: text, at: whole, events: list(event), changes: optional(areChanges) }))(value);
