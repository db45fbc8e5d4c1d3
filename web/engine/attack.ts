// One action, such as an attack: the dice that it needs, the steps to its result, and its odds.
import { applied, gathered } from "./changes";
import { engineOf } from "./engine";
import { isRefusal, isRulesError, placed, refusal } from "./errors";
import { finished, lineOf } from "./lines";
import { type Chance, outcomeOf } from "./odds";
import { withDefaults } from "./options";
import { sampled } from "./sampling";
import type {
  Action,
  Asked,
  Attack,
  Carried,
  Character,
  Division,
  Faces,
  Fields,
  Line,
  Outcome,
  PossibleOutcome,
  Refused,
  Resolution,
  Rules,
  Situation,
} from "./types";
import { asList, copied, field, isEmpty, isSame, isTrue, range, sortedBy, sum } from "./values";
import type { Said } from "./walk";
import { condition, harmed, isPutOut } from "./wounds";

const MISS = "miss";
const ATTACK = "attack";

export function attack(rules: Rules, situation: Situation): Attack | Refused {
  try {
    return allowedAttack(rules, situation);
  } catch (thrown) {
    if (isRefusal(thrown)) return { refusal: lineOf(thrown.refusal.id, thrown.refusal.values) };
    throw thrown;
  }
}

export function actionOf(rules: Rules, id: string): Action | undefined {
  return rules.gameActions.filter((one) => one.id === id)[0];
}

/** The actions that can be taken with this item. */
export function actionsWith(rules: Rules, kind: string, item: Carried): Action[] {
  const suits = ({ only }: Action) => !only || isTrue(engineOf(rules).value(`carried ${kind}.${only}`, item));
  return rules.gameActions.filter((one) => one.kind === kind && suits(one));
}

/** A change finds whom it is for by their being the very same object. */
function partiesOf(rules: Rules, block: string, situation: Situation): { actor: Character; targets: Character[] } {
  const { attacker, defender, weapon, position } = situation;
  const action = actionOf(rules, block);
  const named = defender ? [defender].concat(situation.bystanders || []) : [];
  const isItemGiven = action?.kind && weapon && position !== undefined;
  // Only where it must be: a copy reads every field, and the macros ask for each that is read.
  const actor = isItemGiven || named.indexOf(attacker) >= 0 ? copied(attacker, {}) : attacker;
  if (isItemGiven) {
    actor[action.kind ?? ""] = asList(attacker[action.kind ?? ""]).map((item, index) =>
      index === position ? weapon : item,
    );
  }
  if (!action || action.targets === "none" || !defender) return { actor, targets: [actor] };
  return { actor, targets: named.map((one) => (one === attacker && block !== ATTACK ? actor : one)) };
}

function optionOf(rules: Rules, block: string, request?: Fields): Fields {
  const [option, action] = [withDefaults(rules.options, request), actionOf(rules, block)];
  for (const { id, default: usual } of rules.options) {
    const names = field(action?.unread, id);
    if (names && !isSame(option[id], usual)) {
      throw refusal({ id: "unused-option", values: { option: names, action: action?.names } });
    }
  }
  return option;
}

function allowedAttack(rules: Rules, situation: Situation): Attack {
  const engine = engineOf(rules);
  const block = situation.action ?? ATTACK;
  const { actor, targets } = partiesOf(rules, block, situation);
  const parties = [actor].concat(targets);
  const whoOf = (target: number) => (targets[target] === actor ? 0 : target + 1);
  const option = optionOf(rules, block, situation.request);
  const inputs: Fields = {
    attacker: actor,
    actor,
    self: actor,
    defender: targets[0],
    target: targets[0],
    targets,
    option,
  };
  inputs[rules.program.blocks[block].item ?? ""] = situation.weapon || rules.bare_hands;
  const walk = (faces: Faces) => engine.walk(block, inputs, faces);
  const opening = walk({});
  /** The target with the changes so far, and not yet harmed. */
  const reachedBy = ({ asked }: Outcome, target: number) =>
    applied(targets[target], whoOf(target), gathered(parties, asked));

  function division(faces: Faces): Division | null {
    const [offer] = walk(faces).said.filter(({ verb }) => verb === "offer");
    if (!offer) return null;
    const [successes, best, most] = offer.values as [number, number[], number];
    return { successes, best, most };
  }

  function resolve(faces: Faces): Resolution {
    let steps: Line[] = [];
    const reached: Outcome[] = [];
    const asked: Asked[] = [];
    for (const said of finished(walk(faces))) {
      if (said.verb === "say") steps.push(lineOf(said.id, said.named));
      else if (said.verb === "outcome") {
        const outcome = outcomeIn(said, asked.slice());
        for (const target of said.target === null ? range(0, targets.length - 1) : [said.target]) {
          const victim = reachedBy(outcome, target);
          const wounds = harmed(rules, victim, outcome.harm);
          reached.push(outcome);
          steps = steps.concat(fall(rules, targets[target], isEmpty(wounds) ? victim : copied(victim, wounds)));
        }
      } else if (said.verb !== "offer") asked.push(([said.verb, said.id] as unknown[]).concat(said.values) as Asked);
    }
    const effects = gathered(parties, asked);
    return {
      outcome: reached[0].id,
      steps: whoOf(0) ? steps.concat(fall(rules, actor, applied(actor, 0, effects))) : steps,
      harms: reached.map(({ harm }) => copied(harm, {})),
      outcomes: reached.map(({ id }) => id),
      changes: effects.changes,
      statuses: effects.statuses,
    };
  }

  function told(faces: Faces): Line[] {
    const { said, sure } = walk(faces);
    return said
      .slice(0, sure)
      .filter(({ verb }) => verb === "say")
      .map(({ id, named }) => lineOf(id, named));
  }

  // By target.
  const chances: Chance[][] = [];
  const possible: PossibleOutcome[][] = [];

  function chancesFor(target: number): Chance[] {
    chances[target] ??= sortedBy(exactOrSampled(target), ({ outcome }) => severity(outcome));
    return chances[target];
  }

  let margin = 0;

  function exactOrSampled(target: number): Chance[] {
    try {
      return engine.chances(block, inputs, target);
    } catch (thrown) {
      if (!isRulesError(thrown) || thrown.id !== "too-many-states") throw thrown;
      const sample = sampled(walk, (said, asked) => (said.target ?? target) === target && outcomeIn(said, asked));
      if (!sample) throw thrown;
      margin = Math.max(margin, sample.margin);
      return sample.chances;
    }
  }

  function outcomes(target = 0): PossibleOutcome[] {
    possible[target] ??= chancesFor(target).map(({ outcome, chance }) => {
      const { id, size, harm } = outcome;
      return { id, size, harm, chance, putsOut: isPutOut(rules, reachedBy(outcome, target), harm) };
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
    told,
    division,
    resolve,
    outcomes,
    odds,
    margin: () => margin,
    putsOut: (target) => sum(outcomes(target).map(({ chance, putsOut }) => (putsOut ? chance : 0))),
  };
}

function outcomeIn({ values, named, at }: Said, asked: Asked[]): Outcome {
  try {
    return outcomeOf([values[0], values[1], asked], named);
  } catch (thrown) {
    throw placed(thrown, at);
  }
}

function severity({ id, harm, size }: Outcome): number[] {
  return [id === MISS ? 0 : 1, isEmpty(harm) ? 0 : 1, size];
}

/** The line that says so, where a change leaves someone out or dead. */
function fall(rules: Rules, before: Character, after: Character): Line[] {
  const state = after === before ? "able" : condition(rules, after);
  return state === "able" ? [] : [{ id: state, values: { name: before.name } }];
}
