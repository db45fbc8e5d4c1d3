// One attack: the dice that it needs, the steps to its result, and its odds.
import { engineOf } from "./engine";
import { isRefusal, placed } from "./errors";
import { finished, lineOf } from "./lines";
import { type Chance, outcomeOf } from "./odds";
import { withDefaults } from "./options";
import type {
  Attack,
  Character,
  Division,
  Faces,
  Harm,
  Line,
  Outcome,
  PossibleOutcome,
  Refused,
  Resolution,
  Rules,
  Situation,
} from "./types";
import { copied, field, isEmpty, sortedBy, sum } from "./values";
import type { Said } from "./walk";
import { condition, harmed, isPutOut } from "./wounds";

const MISS = "miss";

export function attack(rules: Rules, situation: Situation): Attack | Refused {
  try {
    return allowedAttack(rules, situation);
  } catch (thrown) {
    if (isRefusal(thrown)) return { refusal: lineOf(thrown.refusal.id, thrown.refusal.values) };
    throw thrown;
  }
}

function allowedAttack(rules: Rules, situation: Situation): Attack {
  const engine = engineOf(rules);
  const { attacker, defender } = situation;
  const targets = [defender].concat(situation.bystanders || []);
  const weapon = situation.weapon || rules.bare_hands;
  const inputs = { attacker, defender, targets, weapon, option: withDefaults(rules.options, situation.request) };
  const walk = (faces: Faces) => engine.walk("attack", inputs, faces);
  const opening = walk({});

  function division(faces: Faces): Division | null {
    const [offer] = walk(faces).said.filter(({ verb }) => verb === "offer");
    if (!offer) return null;
    const [successes, best, most] = offer.values as [number, number[], number];
    return { successes, best, most };
  }

  function resolve(faces: Faces): Resolution {
    let steps: Line[] = [];
    const reached: Outcome[] = [];
    for (const said of finished(walk(faces))) {
      if (said.verb === "say") steps.push(lineOf(said.id, said.named));
      if (said.verb !== "outcome") continue;
      const outcome = outcomeIn(said);
      for (const victim of said.target === null ? targets : [targets[said.target]]) {
        reached.push(outcome);
        steps = steps.concat(fall(rules, victim, outcome.harm));
      }
    }
    return {
      outcome: reached[0].id,
      steps,
      harms: reached.map(({ harm }) => copied(harm, {})),
      outcomes: reached.map(({ id }) => id),
    };
  }

  // By target.
  const chances: Chance[][] = [];
  const possible: PossibleOutcome[][] = [];

  function chancesFor(target: number): Chance[] {
    chances[target] ??= sortedBy(engine.chances(inputs, target), ({ outcome }) => severity(outcome));
    return chances[target];
  }

  function outcomes(target = 0): PossibleOutcome[] {
    possible[target] ??= chancesFor(target).map(({ outcome: { id, size, harm }, chance }) => {
      return { id, size, harm, chance, putsOut: isPutOut(rules, targets[target], harm) };
    });
    return possible[target];
  }

  function odds(target = 0): Record<string, number> {
    const byId: Record<string, number> = {};
    for (const { outcome, chance } of chancesFor(target)) byId[outcome.id] = Number(field(byId, outcome.id)) + chance;
    return byId;
  }

  return {
    rolls: opening.wanted,
    simultaneous: opening.said.some(({ verb, id }) => verb === "say" && id === rules.roles.simultaneous),
    more: (faces) => walk(faces).wanted,
    division,
    resolve,
    outcomes,
    odds,
    putsOut: (target) => sum(outcomes(target).map(({ chance, putsOut }) => (putsOut ? chance : 0))),
  };
}

function outcomeIn({ values, named, at }: Said): Outcome {
  try {
    return outcomeOf(values, named);
  } catch (thrown) {
    throw placed(thrown, at);
  }
}

function severity({ id, harm, size }: Outcome): number[] {
  return [id === MISS ? 0 : 1, isEmpty(harm) ? 0 : 1, size];
}

/** The line that says so, where the harm leaves the victim out or dead. */
function fall(rules: Rules, victim: Character, harm: Harm): Line[] {
  const changes = harmed(rules, victim, harm);
  const after = isEmpty(changes) ? "able" : condition(rules, copied(victim, changes));
  return after === "able" ? [] : [{ id: after, values: { name: victim.name } }];
}
