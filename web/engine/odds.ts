// The odds: the steps run from roll to roll over every result, and equal states are worked out once.
import { guarded } from "./compiler";
import { bareResult, diceList } from "./dice";
import { isRulesError, placed, refusal, rulesError } from "./errors";
import { countedThrows, type Frame, keyOfSlots, putRoll, spend } from "./frame";
import { OBJECT_WORK, RESULT_WORK } from "./limits";
import type { RollStep } from "./program";
import type { Script } from "./script";
import { summedThrows, type Throws } from "./throws";
import type { Asked, Dice, Fields, Harm, Outcome } from "./types";
import { asList, asNumber, dictionary, isTrue, keyOf, present, sum, valuesOf } from "./values";

/** Where the steps stop: at an outcome, or before a roll. Equal stops have the same key. */
type Stop = { key: string; outcome: Outcome } | Pause;

interface Pause {
  key: string;
  step: RollStep;
  dice: unknown;
  /** The values of the slots that later steps read. */
  kept: unknown[];
  keptKey: string;
  rest: Action[];
}

type Action = (frame: Frame) => Stop | null;

export interface Chance {
  outcome: Outcome;
  chance: number;
}

/** By the outcome's key. */
type Spread = Record<string, Chance>;

export function outcomeOf([id, size, asked = []]: unknown[], harm: Fields): Outcome {
  return { id: String(present(id)), size: asNumber(size), harm: harm as Harm, asked: asked as Asked[] };
}

/** Of one attack on one target. */
export function chancesOf(scripts: Script[], frame: Frame, target: number): Chance[] {
  const spreads = dictionary<Spread>();
  const nextStops = dictionary<Record<string, Stop>>();

  function chain(steps: Script[], after: Action[]): Action[] {
    return steps.reduceRight<Action[]>(
      (later, script) => [guarded(actionOf(script, later.concat(after)), script.step.at, script.work)].concat(later),
      [],
    );
  }

  function actionOf(script: Script, rest: Action[]): Action {
    const { step } = script;
    const [steps, otherwise] = [chain(script.steps, rest), chain(script.otherwise, rest)];
    return () => {
      switch (step.do) {
        case "let":
          frame.slots[step.slot] = script.value(frame);
          return null;
        case "when":
          return run(isTrue(script.test(frame)) ? steps : otherwise);
        case "each":
          asList(script.value(frame)).forEach((item, index) => {
            frame.slots[step.slot] = item;
            frame.slots[step.position] = index + 1;
            spend(frame, 1);
            run(steps);
          });
          return null;
        case "targets":
          frame.slots[step.slot] = asList(script.value(frame))[target];
          frame.slots[step.position] = target + 1;
          return run(steps);
        case "roll":
          return pause(script, step, rest);
        case "refuse":
          throw refusal({ id: step.id, values: script.named(frame) });
        case "emit":
          return null;
        case "outcome": {
          const outcome = outcomeOf(script.values(frame), script.named(frame));
          spend(frame, OBJECT_WORK * Object.keys(outcome.harm).length);
          return { key: JSON.stringify(outcome), outcome };
        }
      }
    };
  }

  function pause(script: Script, step: RollStep, rest: Action[]): Pause | null {
    if (!isTrue(script.test(frame))) {
      putRoll(frame, step.slot, bareResult(0), null);
      return null;
    }
    const dice = present(script.value(frame));
    if (step.several) spend(frame, diceList(dice).length);
    const { live = [] } = step;
    spend(frame, OBJECT_WORK + live.length);
    const keptKey = `${step.slot} ${keyOfSlots(frame, live)}`;
    const kept = live.map((slot) => frame.slots[slot]);
    return { key: `${keptKey} ${keyOf(dice, frame.seen)}`, step, dice, kept, keptKey, rest };
  }

  function run(actions: Action[]): Stop | null {
    for (const action of actions) {
      const stop = action(frame);
      if (stop) return stop;
    }
    return null;
  }

  function advance(actions: Action[]): Stop {
    // The checker sees that every path has an outcome.
    return run(actions) as Stop;
  }

  function spreadOf(stop: Stop): Spread {
    if (!spreads[stop.key]) {
      spreads[stop.key] = "outcome" in stop ? certain(stop.key, stop.outcome) : placedRoll(stop);
    }
    return spreads[stop.key];
  }

  function placedRoll(stop: Pause): Spread {
    try {
      return rolled(stop);
    } catch (thrown) {
      throw placed(thrown, stop.step.at);
    }
  }

  function summed(several: Dice[]): Throws {
    const each = several.map((dice) => countedThrows(frame, dice));
    spend(frame, sum(each.map(({ results }) => results.length)) ** 2);
    return summedThrows(each);
  }

  function rolled({ key, step, dice, kept, keptKey, rest }: Pause): Spread {
    const { live = [] } = step;
    const { results, whole } = step.several ? summed(dice as Dice[]) : countedThrows(frame, dice as Dice, step.detail);
    spend(frame, RESULT_WORK * results.length);
    // What follows a result seldom depends on the dice that gave it, so other pools have met it already.
    const situation = step.reads_dice ? key : keptKey;
    nextStops[situation] ??= dictionary();
    const known = nextStops[situation];
    const reached = dictionary<{ stop: Stop; weight: number }>();
    for (const { result, weight } of results) {
      const thrown = `${result.total} ${result.hits} ${result.ones} ${result.faces}`;
      if (!known[thrown]) {
        for (let index = 0; index < live.length; index++) frame.slots[live[index]] = kept[index];
        putRoll(frame, step.slot, result, dice);
        known[thrown] = advance(rest);
      }
      const stop = known[thrown];
      reached[stop.key] ??= { stop, weight: 0 };
      reached[stop.key].weight += weight;
    }
    const total = dictionary<Chance>();
    for (const { stop, weight } of valuesOf(reached)) {
      const later = spreadOf(stop);
      const keys = Object.keys(later);
      spend(frame, keys.length);
      for (const one of keys) {
        total[one] ??= { outcome: later[one].outcome, chance: 0 };
        total[one].chance += (weight / whole) * later[one].chance;
      }
    }
    return total;
  }

  try {
    return valuesOf(spreadOf(advance(chain(scripts, []))));
  } catch (thrown) {
    throw isRulesError(thrown) && thrown.id === "too-much-work" ? rulesError("too-many-states", {}, thrown.at) : thrown;
  }
}

function certain(key: string, outcome: Outcome): Spread {
  const spread = dictionary<Chance>();
  spread[key] = { outcome, chance: 1 };
  return spread;
}
