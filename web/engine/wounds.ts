// How a character stands, and what harm, healing and the track's boxes change.
import { withoutLast } from "./changes";
import { engineOf } from "./engine";
import type { Character, Condition, Entry, Fields, Harm, Health, Level, Rules } from "./types";
import { asList, asNumber, copied, field, isEmpty, isTrue, namesOf } from "./values";

export function health(rules: Rules, character: Character): Health {
  const { value } = engineOf(rules);
  return {
    value: asNumber(value("character.health", character)),
    max: asNumber(value("character.full_health", character)),
  };
}

export function condition(rules: Rules, character: Character): Condition {
  const { value } = engineOf(rules);
  if (isTrue(value("character.dead", character))) return "dead";
  return isTrue(value("character.able", character)) ? "able" : "out";
}

export function track(rules: Rules, character: Character): Level[] {
  const rows = engineOf(rules).said("track", { self: character });
  return rows.map(({ values, named }) => {
    const level = values[0] as Entry;
    return {
      id: level.id,
      names: namesOf(level),
      penalty: asNumber(field(level, rules.roles.level_penalty) ?? 0),
      incapacitates: isTrue(field(level, rules.roles.level_out)),
      marks: asList<string>(named.marks ?? []),
    };
  });
}

/** The fields that a block gives new values. */
function changes(rules: Rules, block: string, character: Character, inputs: Fields): Fields {
  const changed: Fields = {};
  for (const { verb, id, values } of engineOf(rules).said(block, copied(inputs, { self: character }))) {
    const [value] = values;
    if (verb === "set") {
      changed[id] = value;
      continue;
    }
    const held = asList(field(changed, id) ?? field(character, id));
    if (verb === "add") changed[id] = held.concat([value]);
    else if (held.indexOf(value) >= 0) changed[id] = withoutLast(held, value);
  }
  return changed;
}

/** The fields that change, with their new values. */
export function harmed(rules: Rules, character: Character, harm: Harm): Fields {
  return isEmpty(harm) ? {} : changes(rules, "on harm", character, { harm });
}

export function healed(rules: Rules, character: Character, harm: Harm): Fields {
  return isEmpty(harm) ? {} : changes(rules, "on healing", character, { harm });
}

/** What a click changes. `box` is a position among the level's marks, from 0. */
export function toggled(rules: Rules, character: Character, level: string, box: number): Fields {
  return changes(rules, "on tick", character, { level, box: box + 1 });
}

export function isPutOut(rules: Rules, character: Character, harm: Harm): boolean {
  const hurt = copied(character, harmed(rules, character, harm));
  const isStopped = !isEmpty(harm) && isTrue(engineOf(rules).value("character.stopped_by", character, harm));
  return isStopped || condition(rules, hurt) !== "able";
}
