// Puts an attack, or another action, to the engine, and makes its answer a result for the log.

import type { Attack, Fields, Roll, Situation } from "../../engine";
import { attempt, engine, rules } from "../page";
import { faultText, hasWord, refusalText, say, stepText } from "../words";
import type { Settled } from "./dice";
import { newId, type Result, type Setup } from "./events";
import { armFor, bodyOf, isAble } from "./fighters";
import { isMoment } from "./fold";
import { type Fight, type Fighter, fighterAt } from "./state";
import { placeOf, shiftedAt, suppliesByPath } from "./supplies";
import { asSeenBy, inOrder, tiedWith, whoseTurn } from "./turns";

export interface Plan {
  setup: Setup;
  attacker: Fighter;
  targets: Fighter[];
  situation: Situation & { request: Fields };
  /** The options that the round's declarations settle. */
  declared: Fields;
  attack: Attack | null;
  refusal: string;
}

/** Enemies who can still fight come first, and those of neither side come after all enemies. */
export function targetsFor(fight: Fight, attacker: Fighter, action = "attack"): Fighter[] {
  const { targets = "none" } = engine.actionOf(rules, action) ?? {};
  if (targets === "none") return [attacker];
  if (targets === "ally") {
    const rank = (one: Fighter) => (one.key === attacker.key ? 0 : one.side === attacker.side ? 1 : 2);
    return inOrder(fight).sort((one, other) => rank(one) - rank(other));
  }
  const rank = (one: Fighter) =>
    (one.side === attacker.side ? 4 : one.side === "others" ? 2 : 0) + (isAble(one) ? 0 : 1);
  return inOrder(fight)
    .filter(({ key }) => key !== attacker.key)
    .sort((one, other) => rank(one) - rank(other));
}

/** Whoever is owed an answer, or else the last target while they stand, or else the first enemy. */
export function usualTarget(fight: Fight, attacker: Fighter, action?: string): Fighter | undefined {
  const all = targetsFor(fight, attacker, action);
  if (all[0]?.key === attacker.key) return all[0];
  const last = fight.results.findLast(({ together }) => together.includes(attacker.key));
  const isOwed = fight.moment?.owed.includes(attacker.key) && last?.setup.targets[0] === attacker.key;
  const enemies = all.filter(({ side }) => side !== attacker.side);
  return (
    all.find(({ key }) => isOwed && key === last?.setup.attacker && enemies.some((one) => one.key === key)) ??
    enemies.find((one) => one.key === attacker.lastTarget && isAble(one)) ??
    all[0]
  );
}

/** What a waiting result costs is not there to spend again. */
function lessWaiting(fight: Fight, fighter: Fighter): Fighter {
  const owed = fight.results.flatMap(({ waits, effects = [] }) => (waits ? effects : []));
  const costs = owed.filter(({ key, path }) => key === fighter.key && path in suppliesByPath(fighter.sheet));
  return {
    ...fighter,
    sheet: costs.reduce((sheet, { path, from, to }) => shiftedAt(sheet, path, from, to), fighter.sheet),
  };
}

export function planOf(fight: Fight, setup: Setup): Plan | null {
  const [attacker, ...targets] = [setup.attacker, ...setup.targets].flatMap((key) => {
    const fighter = fighterAt(fight, key);
    return fighter ? [lessWaiting(fight, asSeenBy(fight, setup.attacker, fighter))] : [];
  });
  if (!targets.length) return null;
  const { action } = setup;
  const striker = bodyOf(attacker);
  const [defender, ...bystanders] = targets.map((one) => (one.key === attacker.key ? striker : bodyOf(one)));
  const weapon = armFor(attacker, action, setup.weapon)?.weapon;
  const declared = action ? {} : attempt(() => engine.roundOptions(rules, striker, defender, weapon), {});
  const situation = {
    action,
    attacker: striker,
    defender,
    bystanders,
    weapon,
    request: { ...declared, ...setup.options },
  };
  const plan = { setup, attacker, targets, situation, declared, attack: null };
  try {
    const attack = engine.attack(rules, situation);
    return "refusal" in attack ? { ...plan, refusal: refusalText(attack.refusal) } : { ...plan, attack, refusal: "" };
  } catch (error) {
    return { ...plan, refusal: faultText(error) };
  }
}

/** The chosen entries without which the blows would not be simultaneous. */
function sharedOptions(fight: Fight, { setup }: Plan): Fields {
  const shared: Fields = {};
  for (const [id, chosen] of Object.entries(setup.options)) {
    if (!Array.isArray(chosen)) continue;
    const needed = chosen.filter((entry) => {
      const options = { ...setup.options, [id]: chosen.filter((other) => other !== entry) };
      return !planOf(fight, { ...setup, options })?.attack?.simultaneous;
    });
    if (needed.length) shared[id] = needed;
  }
  return shared;
}

/** A count is kept as what it grew by, which stays right when an earlier result is discarded. */
function usedBy(target: Fighter, { weapon, request }: Situation): Fields {
  const body = bodyOf(target);
  const values = Object.entries(engine.defended(rules, body, weapon, request));
  const before = body.round as Fields;
  return Object.fromEntries(
    values.map(([id, value]) => [id, typeof value === "number" ? value - Number(before[id]) : value]),
  );
}

function titleOf({ setup: { action }, attacker, targets, situation }: Plan): string {
  const [actor, item, names] = [attacker.name, situation.weapon?.entry.names, targets.map(({ name }) => name)];
  if (!action) return say("ui.versus", { attacker: actor, defender: names, weapon: item });
  const title = say(item ? "ui.acts-with" : "ui.acts", { actor, action: say(`action-names.${action}`), item });
  return targets.every(({ key }) => key === attacker.key) ? title : say("ui.on-target", { title, targets: names });
}

export function resultOf(fight: Fight, plan: Plan, attack: Attack, { faces, otherFaces, texts }: Settled): Result {
  const { attacker, targets, situation } = plan;
  const { outcomes, steps, harms, changes, statuses } = attack.resolve(faces);
  const division = attack.division(faces);
  const up = whoseTurn(fight);
  const isAnswer = fight.moment?.owed.includes(attacker.key);
  // Of those who are tied, any may be resolved first.
  const isDue = !isMoment(plan.setup) && up && [up, ...tiedWith(fight, up)].some(({ key }) => key === attacker.key);
  const tied = isDue ? tiedWith(fight, attacker) : [];
  const answering = attack.simultaneous && !fight.done.includes(targets[0].key) ? [targets[0]] : [];
  const blows = targets.map((target, position) => ({
    key: target.key,
    outcome: outcomes[position] ?? outcomes[0],
    harm: harms[position] ?? {},
    used: plan.setup.action ? {} : usedBy(target, situation),
  }));
  const parties = [attacker, ...targets];
  const effects = changes.map(({ who, kind, position, field, before, after }) => {
    const { key, sheet } = parties[who];
    return { key, path: kind ? `${placeOf(sheet, kind, position)}/${field}` : field, from: before, to: after };
  });
  return {
    id: newId(),
    setup: { ...plan.setup, dice: texts },
    title: titleOf(plan),
    lines: steps.filter(({ id }) => !(isAnswer && id === rules.roles.simultaneous)).map(stepText),
    hint: [division && say("live.division", division), otherFaces && say("live.total-typed")].filter(Boolean).join(" "),
    blows,
    ...(effects.length && { effects }),
    ...(statuses.length && { statuses: statuses.map(({ who, ...status }) => ({ ...status, key: parties[who].key })) }),
    together: [...tied, ...answering].map(({ key }) => key),
    shared: attack.simultaneous ? sharedOptions(fight, plan) : {},
  };
}

/** A roll made for one target has that target's position in its id. */
export function diceLabel({ id, count, sides, form, isDefenders }: Roll, names: string[] = []): string {
  const [, kind, target = 0] = hasWord(`live.dice-${id}`) ? [id, id] : (/^(.*?)(?:-(\d+)(?:-\d+)?)?$/.exec(id) ?? []);
  const name = names[Number(target)] ?? "";
  if (form === "choice") return [isDefenders && name, say(`questions.${kind}`)].filter(Boolean).join(" · ");
  const label = hasWord(`live.dice-${kind}`) ? say(`live.dice-${kind}`, { name }) : id;
  const isPerTarget = names.length > 1 && (target || isDefenders) && !label.includes(name);
  return `${label}${isPerTarget ? ` · ${name}` : ""} (${count}d${form === "fudge" ? "F" : sides})`;
}
