// Goes through a block's steps with the faces thrown so far, and notes what they say and which dice they still need.
import { bareResult, diceList, type Result, resultOf, termsOf, together, wantedOf } from "./dice";
import { isRulesError, placed, refusal } from "./errors";
import { type Frame, putRoll, spend, weigh } from "./frame";
import type { RollStep } from "./program";
import type { Script } from "./script";
import type { Dice, Faces, Fields, Roll } from "./types";
import { asList, asNumber, copied, dictionary, field, isTrue, present, sum, valuesOf } from "./values";

// What a test that reads a die may keep a step from.
const GUARDED = ["nothing", "division-by-zero", "off-table"];

export interface Said {
  verb: string;
  id: string;
  values: unknown[];
  named: Fields;
  /** The target's position from 0, within `each victim in targets`. */
  target: number | null;
  at: string;
}

export interface Walk {
  said: Said[];
  wanted: Roll[];
  /** How many of `said` come before the first die that is missing. */
  sure: number;
}

/** A step that depends on a missing roll is passed over; where it is a choice, both ways are searched for dice. */
export function walk(block: Script[], frame: Frame, faces: Faces): Walk {
  const said: Said[] = [];
  const wanted: Roll[] = [];
  const isMissing = dictionary<boolean>();
  let target: number | null = null;
  let sure = 0;

  function waitsFor(rolls: number[] = []): boolean {
    return rolls.some((slot) => isMissing[slot]);
  }

  /** True where an outcome has ended it. */
  function run(scripts: Script[]): boolean {
    return scripts.some((script) => {
      try {
        spend(frame, script.work);
        return waitsFor(script.step.after) ? passOver(script) : take(script);
      } catch (thrown) {
        throw placed(thrown, script.step.at);
      }
    });
  }

  function passOver({ step, steps, otherwise }: Script): boolean {
    if (step.do === "when") return [run(steps), run(otherwise)].every(Boolean);
    if (step.do === "roll") isMissing[step.slot] = true;
    return step.do === "outcome";
  }

  function take(script: Script): boolean {
    const { step } = script;
    switch (step.do) {
      case "let":
        frame.slots[step.slot] = script.value(frame);
        return false;
      case "when":
        return run(isTrue(script.test(frame)) ? script.steps : script.otherwise);
      case "each":
      case "targets":
        asList(script.value(frame)).forEach((item, index) => {
          frame.slots[step.slot] = item;
          frame.slots[step.position] = index + 1;
          if (step.do === "targets") target = index;
          run(script.steps);
        });
        if (step.do === "targets") target = null;
        return step.do === "targets";
      case "roll":
        (step.is_choice ? choose : roll)(script, step);
        return false;
      case "refuse":
        note(script, "refuse", step.id);
        throw refusal({ id: step.id, values: said[said.length - 1].named });
      case "emit":
        note(script, step.verb, step.id);
        return false;
      case "outcome":
        note(script, "outcome", "");
        return true;
    }
  }

  function note(script: Script, verb: string, id: string): void {
    const [named, values] = [script.named(frame), script.values(frame)];
    weigh(frame, values.concat(valuesOf(named)), true);
    said.push({ verb, id, named, values, target, at: script.step.at });
    if (!wanted.length) sure = said.length;
  }

  function roll(script: Script, step: RollStep): void {
    const isSure = !waitsFor(step.test_after);
    isMissing[step.slot] = false;
    if (isSure && !isTrue(script.test(frame))) {
      putRoll(frame, step.slot, bareResult(0), null);
      return;
    }
    const dice = script.value(frame);
    if (step.several) {
      const terms = diceList(dice).reduce<Dice[]>((all, one) => all.concat(termsOf(one)), []);
      const totals = terms.map((one, index) => thrown(step, `-${target ?? 0}-${index}`, one).total);
      putRoll(frame, step.slot, bareResult(sum(totals)), null);
    } else {
      const results = termsOf(present(dice) as Dice).map((term, index) => thrown(step, suffixOf(index), term));
      putRoll(frame, step.slot, together(results), dice);
    }
    if (!isSure) isMissing[step.slot] = true;
  }

  function suffixOf(term: number): string {
    return term ? `-${target ?? 0}-${term}` : target ? `-${target}` : "";
  }

  /** It is asked only once all the dice before it are known. */
  function choose(script: Script, step: RollStep): void {
    isMissing[step.slot] = waitsFor(step.test_after);
    if (isMissing[step.slot]) return;
    const id = step.id + suffixOf(0);
    const choices = isTrue(script.test(frame)) ? asList(script.value(frame)) : [];
    const position = choices.length === 1 ? 1 : (asList<number>(field(faces, id) ?? [])[0] ?? 0);
    if (!choices.length || (position >= 1 && position <= choices.length)) {
      frame.slots[step.slot] = choices.length ? choices[position - 1] : script.step.values?.[1];
      return;
    }
    isMissing[step.slot] = true;
    if (wanted.length) return;
    const usual = asNumber(script.values(frame)[0]);
    const asked = { id, count: 1, sides: choices.length, isDefenders: step.defends };
    wanted.push(copied<Fields>(asked, { form: "choice", choices: choices.map(labelOf), usual }) as unknown as Roll);
  }

  function thrown(step: RollStep, suffix: string, dice: Dice): Result {
    const id = step.id + suffix;
    const own = dice.count ? asList<number>(field(faces, id) ?? []) : [];
    for (const roll of wantedOf(id, dice, own, step.defends)) {
      wanted.push(roll);
      isMissing[step.slot] = true;
    }
    return resultOf(dice, own);
  }

  try {
    run(block);
  } catch (thrown) {
    // The missing dice may never lead there. If they do, it comes again once they are thrown.
    if (!isRulesError(thrown) || !wanted.length || GUARDED.indexOf(thrown.id) < 0) throw thrown;
  }
  return { said, wanted, sure };
}

/** An item, an entry or a character goes by its name. */
function labelOf(choice: unknown): unknown {
  const named = field(choice, "entry") ?? choice;
  return typeof choice === "object" ? (field(named, "names") ?? field(named, "name")) : choice;
}
