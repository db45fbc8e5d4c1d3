// What an action changes in those who take part in it, and in their items. vttbridge/rules/changes.py does the same.

import { rulesError } from "./errors";
import { LONGEST_RANGE } from "./limits";
import type { Asked, Change, Character, Effects, Fields, Option, StatusChange } from "./types";
import { asList, copied, dictionary, field, isSame, valuesOf } from "./values";

/** One change for each field. Every step reads the old value, so two changes to one number add up. */
export function gathered(parties: Character[], steps: Asked[]): Effects {
  const changes = dictionary<{ change: Change; low: number | null; high: number | null }>();
  const statuses: StatusChange[] = [];
  for (const step of steps) {
    const [verb, id, place, kind, , low, high] = step;
    if (!place) continue;
    const [who, position] = place;
    if (verb === "give" || verb === "end") {
      statuses.push({ who, id, isGiven: verb === "give", rounds: low, minutes: high });
      continue;
    }
    const before = field(kind ? asList(parties[who][kind])[position] : parties[who], id);
    const key = [who, kind, position, id].join("/");
    const after = valueAfter(step, before, changes[key] ? changes[key].change.after : before);
    changes[key] = { change: { who, kind, position, field: id, before, after }, low, high };
  }
  const bounded = valuesOf(changes).map(({ change, low, high }) => {
    if (low !== null && high !== null) change.after = Math.min(high, Math.max(low, Number(change.after)));
    return change;
  });
  return { changes: bounded.filter(({ before, after }) => !isSame(before, after)), statuses };
}

function valueAfter([verb, id, , , value, low]: Asked, before: unknown, now: unknown): unknown {
  if (verb === "set") return low === null ? value : Number(now) + Number(value) - Number(before);
  if (verb === "remove") return withoutLast(asList(now), value);
  if (asList(now).length >= LONGEST_RANGE) throw rulesError("too-many-held", { name: id });
  return asList(now).concat([value]);
}

export function withoutLast(held: unknown[], value: unknown): unknown[] {
  const last = held.lastIndexOf(value);
  return held.filter((_, index) => index !== last);
}

/** The same object where nothing changes. */
export function applied(party: Character, who: number, { changes, statuses }: Effects): Character {
  const withValue = <T extends Fields>(owner: T, key: string, value: unknown): T => {
    const copy = copied<Fields>(owner, {});
    copy[key] = value;
    return copy as T;
  };
  let now = party;
  for (const { kind, position, field: key, after } of changes.filter((one) => one.who === who)) {
    const items = kind ? asList<Fields>(now[kind]) : [];
    const changed = items.map((item, index) => (index === position ? withValue(item, key, after) : item));
    now = kind ? withValue(now, kind, changed) : withValue(now, key, after);
  }
  for (const { id, isGiven } of statuses.filter((one) => one.who === who)) {
    now = withValue(now, "status", withValue((now.status ?? {}) as Fields, id, isGiven));
  }
  return now;
}

/** A value, changed as `before` was changed into `after`. Undoing a change is the same with the two swapped. */
export function shifted(now: unknown, before: unknown, after: unknown, bounds?: Pick<Option, "low" | "high">): unknown {
  if (isSame(now, before)) return after;
  if (typeof after === "number") {
    const value = Number(now) + after - Number(before);
    return Math.min(bounds?.high ?? Infinity, Math.max(bounds?.low ?? Math.min(0, after), value));
  }
  if (!Array.isArray(after)) return after;
  const without = (items: unknown, taken: unknown) => asList(taken).reduce<unknown[]>(withoutLast, asList(items));
  return without(now, without(before, after)).concat(without(after, before));
}
