// A fighter within a round: what they declared and used up, and the statuses that they are under.
import { actionOf } from "./attack";
import { engineOf } from "./engine";
import { isRefusal } from "./errors";
import { lineOf } from "./lines";
import { withDefaults } from "./options";
import type { Carried, Character, Fields, Harm, Refused, Rules, Score, Status } from "./types";
import { copied, isEmpty } from "./values";

/** The character to give to every other function, for the rules to see the round and the statuses. */
export function inFight(rules: Rules, character: Character, round: Fields, statuses: string[]): Character {
  const status: Fields = {};
  for (const id of rules.statuses) status[id] = statuses.indexOf(id) >= 0;
  return copied(character, { round: withDefaults(rules.round_fields, round), status });
}

function settings(rules: Rules, block: string, inputs: Fields): Fields {
  const set: Fields = {};
  for (const { id, values } of engineOf(rules).said(block, inputs)) set[id] = values[0];
  return set;
}

/** The options of an attack that follow from what the two have declared. */
export function roundOptions(rules: Rules, attacker: Character, defender: Character, weapon?: Carried | null): Fields {
  const set = settings(rules, "options in a round", { attacker, defender, weapon: weapon || rules.bare_hands });
  for (const id of Object.keys(actionOf(rules, "attack")?.unread ?? {})) delete set[id];
  return set;
}

/** The new values of the target's round, once attacked. */
export function defended(rules: Rules, target: Character, weapon?: Carried | null, request?: Fields): Fields {
  const option = withDefaults(rules.options, request);
  return settings(rules, "on defending", { self: target, weapon: weapon || rules.bare_hands, option });
}

/** Each is labelled by `round.<id>`. A declaration that the rules forbid is refused. */
export function leftInRound(rules: Rules, character: Character): Score[] | Refused {
  try {
    const lines = engineOf(rules).said("left in a round", { self: character });
    return lines.map(({ values }) => ({ id: values[0] as string, value: values[1] as number }));
  } catch (thrown) {
    if (isRefusal(thrown)) return { refusal: lineOf(thrown.refusal.id, thrown.refusal.values) };
    throw thrown;
  }
}

export function statusesOf(rules: Rules, harm: Harm): Status[] {
  const lines = isEmpty(harm) ? [] : engineOf(rules).said("statuses of harm", { harm });
  return lines.map(({ values, named }) => ({
    id: values[0] as string,
    rounds: (named.rounds ?? null) as number | null,
    minutes: (named.minutes ?? null) as number | null,
  }));
}
