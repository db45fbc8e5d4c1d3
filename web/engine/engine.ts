// A game's rules under one set of tables, compiled as they are first needed.
import { compilerFor } from "./compiler";
import { type Frame, newFrame } from "./frame";
import { type Chance, chancesOf } from "./odds";
import { type Script, scriptsOf } from "./script";
import type { Faces, Fields, Rules } from "./types";
import { dictionary } from "./values";
import { type Said, type Walk, walk } from "./walk";

export interface Engine {
  rules: Rules;
  value(formula: string, ...given: unknown[]): unknown;
  walk(block: string, inputs: Fields, faces: Faces): Walk;
  /** Nothing, where the game has no such block. */
  said(block: string, inputs: Fields): Said[];
  chances(block: string, inputs: Fields, target: number): Chance[];
}

// ES5 has no weak map, so only the latest few are kept.
const MOST_KEPT = 8;
let latest: Engine[] = [];

export function engineOf(rules: Rules): Engine {
  for (const engine of latest) {
    if (engine.rules === rules) return engine;
  }
  latest = [newEngine(rules)].concat(latest).slice(0, MOST_KEPT);
  return latest[0];
}

function newEngine(rules: Rules): Engine {
  const { slots, formulas, blocks } = rules.program;
  const compiler = compilerFor(rules);
  const scripts = dictionary<Script[]>();
  const oddsScripts = dictionary<Script[]>();

  function frameFor(block: string, inputs: Fields): Frame {
    const frame = newFrame(slots);
    const places = blocks[block].inputs;
    for (const name of Object.keys(places)) frame.slots[places[name]] = inputs[name] ?? null;
    return frame;
  }

  function walkBlock(block: string, inputs: Fields, faces: Faces): Walk {
    scripts[block] ??= scriptsOf(compiler, blocks[block].steps);
    return walk(scripts[block], frameFor(block, inputs), faces);
  }

  return {
    rules,
    value(formula, ...given) {
      const frame = newFrame(slots);
      const { params } = formulas[formula];
      for (let index = 0; index < params.length; index++) frame.slots[params[index]] = given[index];
      return compiler.formula(formula)(frame);
    },
    walk: walkBlock,
    said: (block, inputs) => (blocks[block] ? walkBlock(block, inputs, {}).said : []),
    chances(block, inputs, target) {
      oddsScripts[block] ??= scriptsOf(compiler, blocks[block].odds);
      return chancesOf(oddsScripts[block], frameFor(block, inputs), target);
    },
  };
}
