// Turns a node into a function of the frame, under one set of tables.
import { isPlain } from "./dice";
import { bestDivision } from "./division";
import { placed } from "./errors";
import { countedThrows, type Frame, keyOfSlots, putRoll, spend, weigh } from "./frame";
import { ITEM_WORK, OBJECT_WORK } from "./limits";
import { LIST_MAKERS, LIST_READERS, type ListReader, OPERATORS, type Operator, position, unique } from "./operators";
import type { Detail, Formula, Node } from "./program";
import type { Dice, Entry, Rules } from "./types";
import { asList, asNumber, dictionary, field, isSame, isTrue, present, sortedBy, sum } from "./values";

export type Compiled<Gives = unknown> = (frame: Frame) => Gives;

export interface Compiler {
  node(node: Node): Compiled;
  /** Its parameters must be in their slots. */
  formula(name: string): Compiled;
}

// The nodes that leave an object in memory.
const MAKERS = ["list", "record", "shown", "dice", "pool", "exploding", "dice-plus", "dice-sum", "for", "chance"];

/** What it costs to work out these nodes once. */
export function sizeOf(nodes: Node[]): number {
  const own = (node: Node[]): number => (MAKERS.indexOf(node[0] as string) < 0 ? 1 : OBJECT_WORK + node.length);
  const count = (node: Node): number => (Array.isArray(node) ? own(node) + sum(node.map(count)) : 0);
  return 1 + sum(nodes.map(count));
}

export function compilerFor(rules: Rules): Compiler {
  const formulas = dictionary<Compiled>();
  const indexes = dictionary<Record<string, Entry>>();

  // The operators that choose when to work out their parts, or that read the tables.
  const forms: Record<string, (...parts: never[]) => Compiled> = {
    var: (slot: number) => (frame) => frame.slots[slot],
    constant: (name: string) => always(field(rules.constants, name)),
    ruling: (name: string) => always(field(rules.rulings, name)),
    table: (name: string) => always(field(rules, name)),
    entry: (table: string, id: Node) => applied((wanted) => field(indexOf(table), wanted), [node(id)]),
    entries: (table: string, ids: Node) => applied((wanted) => entriesOf(table, asList(wanted)), [node(ids)]),
    call: (name: string, ...given: Node[]) => called(formula(name), paramsOf(name), given.map(node)),
    if: (test: Node, yes: Node, no: Node) => chosen(node(test), node(yes), node(no)),
    either: (first: Node, second: Node) => either(node(first), node(second)),
    once: (slot: number, value: Node) => once(slot, node(value)),
    "=": (first: Node, second: Node) => equals(node(first), node(second)),
    "!=": (first: Node, second: Node) => applied((same) => !same, [equals(node(first), node(second))]),
    unique: (items: Node) => applied((all) => unique(asList(all)), [compared(node(items))]),
    position: (items: Node, wanted: Node) => positionIn(node(items), node(wanted)),
    results: (dice: Node) => making(totalsOf(node(dice))),
    mean: (dice: Node) => meanOf(node(dice)),
    for: loop,
    average: weighed,
    chance: weighed,
    divide,
  };

  function node(tree: Node): Compiled {
    if (!Array.isArray(tree)) return always(tree);
    const name = tree[0] as string;
    const parts = tree.slice(1);
    if (forms[name]) return forms[name](...(parts as never[]));
    const values = parts.map(node);
    if (LIST_MAKERS[name]) return making(applied(LIST_MAKERS[name], values));
    if (LIST_READERS[name]) return reading(LIST_READERS[name], values[0], values[1] ?? always(null));
    return applied(OPERATORS[name], values);
  }

  function formula(name: string): Compiled {
    if (!formulas[name]) {
      const { body, at, remember } = rules.program.formulas[name];
      const value = guarded(node(body), at, sizeOf([body]));
      formulas[name] = remember ? remembering(value, remember) : value;
    }
    return formulas[name];
  }

  function paramsOf(name: string): number[] {
    return rules.program.formulas[name].params;
  }

  function indexOf(table: string): Record<string, Entry> {
    if (!indexes[table]) {
      const index = dictionary<Entry>();
      for (const entry of asList<Entry>(field(rules, table))) index[entry.id] = entry;
      indexes[table] = index;
    }
    return indexes[table];
  }

  /** An id that the table lacks counts for nothing. */
  function entriesOf(table: string, ids: unknown[]): unknown[] {
    return ids.map((id) => field(indexOf(table), id)).filter((entry) => entry !== null);
  }

  /** The item is in `slot`, and its position in the next. */
  function loop(slot: number, source: Node, where: Node, body: Node, order: Node): Compiled {
    const [readItems, isKept, readItem, readRank] = [source, where, body, order].map(node);
    const work = sizeOf([where, body, order]) + (order === null ? ITEM_WORK : OBJECT_WORK);
    return (frame) => {
      const items = asList(readItems(frame));
      const found: { rank: number; item: unknown }[] = [];
      spend(frame, work * items.length);
      items.forEach((item, index) => {
        frame.slots[slot] = item;
        frame.slots[slot + 1] = index + 1;
        if (!isTrue(isKept(frame))) return;
        found.push({ rank: order === null ? 0 : asNumber(readRank(frame)), item: readItem(frame) });
      });
      return (order === null ? found : sortedBy(found, ({ rank }) => [rank])).map(({ item }) => item);
    };
  }

  /** The mean of the body over every throw. */
  function weighed(slot: number, detail: Detail, source: Node, body: Node): Compiled {
    const [readDice, readValue] = [node(source), node(body)];
    const work = sizeOf([body]);
    return (frame) => {
      const dice = present(readDice(frame)) as Dice;
      const { results, whole } = countedThrows(frame, dice, detail);
      spend(frame, work * results.length);
      let total = 0;
      for (const { result, weight } of results) {
        putRoll(frame, slot, result, dice);
        total += weight * asNumber(readValue(frame));
      }
      return total / whole;
    };
  }

  function divide(name: string, total: Node, mostParts: Node): Compiled {
    const [readWorth, readTotal, readMost] = [formula(name), node(total), node(mostParts)];
    const [beforeSlot, sizeSlot] = paramsOf(name);
    return (frame) => {
      const [whole, most] = [readTotal(frame), readMost(frame)].map(asNumber);
      spend(frame, Math.floor(Math.max(0, whole) ** 3 / 10));
      return bestDivision(whole, most, (before, size) => {
        frame.slots[beforeSlot] = before;
        frame.slots[sizeSlot] = size;
        return asNumber(readWorth(frame));
      });
    };
  }

  return { node, formula };
}

function always(value: unknown): Compiled {
  return () => value;
}

function applied<Gives>(operator: Operator<Gives>, values: Compiled[]): Compiled<Gives> {
  const [first, second] = values;
  if (values.length === 1) return (frame) => operator(first(frame));
  if (values.length === 2) return (frame) => operator(first(frame), second(frame));
  return (frame) => operator(...values.map((value) => value(frame)));
}

function called(body: Compiled, params: number[], values: Compiled[]): Compiled {
  return (frame) => {
    // An argument may call the same formula, so no slot is filled until all are known.
    const given = values.map((value) => value(frame));
    for (let index = 0; index < given.length; index++) frame.slots[params[index]] = given[index];
    return body(frame);
  };
}

function chosen(test: Compiled, yes: Compiled, no: Compiled): Compiled {
  return (frame) => (isTrue(test(frame)) ? yes(frame) : no(frame));
}

function either(first: Compiled, second: Compiled): Compiled {
  return (frame) => first(frame) ?? second(frame);
}

function once(slot: number, value: Compiled): Compiled {
  return (frame) => {
    frame.slots[slot] ??= value(frame);
    return frame.slots[slot];
  };
}

function compared(read: Compiled): Compiled {
  return (frame) => {
    const value = read(frame);
    if (Array.isArray(value)) weigh(frame, value);
    return value;
  };
}

function equals(first: Compiled, second: Compiled): Compiled {
  return applied(isSame, [compared(first), second]);
}

function positionIn(readItems: Compiled, readWanted: Compiled): Compiled {
  return (frame) => {
    const items = asList(readItems(frame));
    spend(frame, items.length);
    const wanted = readWanted(frame);
    if (Array.isArray(wanted)) weigh(frame, items);
    return position(items, wanted);
  };
}

function totalsOf(read: Compiled): Compiled<number[]> {
  return (frame) => countedThrows(frame, present(read(frame)) as Dice).results.map(({ result }) => result.total);
}

function meanOf(read: Compiled): Compiled {
  return (frame) => {
    const dice = present(read(frame)) as Dice;
    if (dice.difficulty === null && dice.top === "plain" && isPlain(dice))
      return (dice.count * (dice.sides + 1)) / 2 + dice.plus;
    const { results, whole } = countedThrows(frame, dice);
    spend(frame, results.length);
    return sum(results.map(({ result, weight }) => result.total * weight)) / whole;
  };
}

function making(make: Compiled<unknown[]>): Compiled {
  return (frame) => {
    const made = make(frame);
    spend(frame, ITEM_WORK * made.length);
    return made;
  };
}

function reading(reader: ListReader, source: Compiled, other: Compiled): Compiled {
  return (frame) => {
    const items = asList(source(frame));
    spend(frame, items.length);
    return reader(items, other(frame));
  };
}

/** Counts the work, and gives its place to an error that has none. */
export function guarded<Gives>(body: Compiled<Gives>, at: string, work: number): Compiled<Gives> {
  return (frame) => {
    try {
      spend(frame, work);
      return body(frame);
    } catch (thrown) {
      throw placed(thrown, at);
    }
  };
}

function remembering(body: Compiled, { slot, key }: NonNullable<Formula["remember"]>): Compiled {
  return (frame) => {
    frame.memories[slot] ??= dictionary();
    const known = frame.memories[slot];
    const asked = keyOfSlots(frame, key);
    if (!(asked in known)) {
      frame.work += OBJECT_WORK + key.length;
      known[asked] = body(frame);
    }
    return known[asked];
  };
}
