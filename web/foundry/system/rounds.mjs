// @ts-check
// A fighter's round. What was used is counted from the cards, since an attacker cannot write to a target.
import { characterOf } from "./characters.mjs";
import { declaredBy, hasDeclared, turnOf, usedIn } from "./declarations.mjs";
import resolver from "./resolver.mjs";
import { rules } from "./rules.mjs";

/** @typedef {Record<string, unknown>} Fields */
/** @typedef {Fields & {round?: Fields}} Character */

/**
 * There is none until the encounter has begun.
 * @param {Actor} actor
 * @returns {Combatant | undefined}
 */
export function combatantOf(actor) {
  if (!game.combat?.started || !rules().round_fields.length) return undefined;
  /** @type {Combatant[]} */
  const combatants = game.combat.combatants.contents;
  return combatants.find((combatant) => combatant.actor?.uuid === actor.uuid);
}

/**
 * The attacks that a fighter has made this round, and the actions that it has. Undefined where nobody counts them.
 * @param {Combatant | undefined} combatant
 */
export function actionsOf(combatant) {
  /** @type {{id: string, default: number}[]} */
  const fields = rules().round_fields;
  const field = fields.find(({ id }) => id === rules().roles.actions);
  if (!combatant || !field) return undefined;
  const turn = turnOf(combatant);
  const made = game.messages.filter((message) => message.flags.vttbridge?.card?.turn === turn).length;
  return { turn, made, actions: Number(declaredBy(combatant)?.[field.id] ?? field.default) };
}

/**
 * The character, with the round where it is in an encounter.
 * @param {Character} character
 * @param {Combatant | undefined} combatant
 * @returns {Character}
 */
export function inRound(character, combatant, declared = combatant && declaredBy(combatant)) {
  if (!combatant) return character;
  const { round } = resolver.inFight(rules(), character, declared ?? {}, []);
  for (const message of game.messages) {
    for (const [id, value] of Object.entries(usedIn(message, combatant))) {
      round[id] = typeof value === "number" ? round[id] + value : value;
    }
  }
  return { ...character, round };
}

/**
 * @param {Actor} actor
 * @param {string} [name]
 * @param {Fields} [guess] Stands for a declaration that this user may not see.
 */
export function fighterOf(actor, name, guess) {
  return inRound(characterOf(actor, name), combatantOf(actor), hasSecretRound(actor) ? guess : undefined);
}

/**
 * What anyone might have declared: nothing, or one field at one of its choices or at its highest.
 * @returns {Fields[]}
 */
export function guesses() {
  /** @type {{id: string, kind: string, counted: boolean, choices: string[], high: number}[]} */
  const fields = rules().round_fields;
  const singles = fields
    .filter(({ counted }) => !counted)
    .flatMap(({ id, kind, choices, high }) => {
      const values = kind === "choice" ? choices : [kind === "flag" || high];
      return values.map((value) => ({ [id]: value }));
    });
  return [{}, ...singles];
}

/**
 * What an attack uses up of each target's round, as a card stores it. A count is kept as what it grew by.
 * @param {Actor[]} actors
 * @param {object} weapon
 * @param {Fields} request
 */
export function usedBy(actors, weapon, request) {
  /** @type {Record<string, Fields>} */
  const used = {};
  for (const actor of actors) {
    const combatant = combatantOf(actor);
    if (!combatant) continue;
    const fighter = fighterOf(actor);
    const values = Object.entries(resolver.defended(rules(), fighter, weapon, request));
    used[turnOf(combatant)] = Object.fromEntries(
      values.map(([id, value]) => [id, typeof value === "number" ? value - Number(fighter.round?.[id]) : value]),
    );
  }
  return used;
}

/**
 * The options that follow from the declarations. Those that only the defender's gave are `hidden` from other users.
 * @param {{attacker: Character, defender: Character, weapon: object}} situation
 * @param {Actor} target
 * @returns {{shown: Fields, hidden: Fields}}
 */
export function declaredOptions({ attacker, defender, weapon }, target) {
  if (!attacker.round) return { shown: {}, hidden: {} };
  const silent = resolver.inFight(rules(), defender, {}, []);
  const all = resolver.roundOptions(rules(), attacker, defender.round ? defender : silent, weapon);
  if (target.isOwner) return { shown: all, hidden: {} };
  const shown = resolver.roundOptions(rules(), attacker, silent, weapon);
  const hidden = Object.entries(all).filter(([id, value]) => JSON.stringify(value) !== JSON.stringify(shown[id]));
  return { shown, hidden: Object.fromEntries(hidden) };
}

/**
 * Whether odds against this target would tell this user what it declared.
 * @param {Actor} target
 */
export function hasSecretRound(target) {
  const combatant = combatantOf(target);
  return Boolean(combatant && !target.isOwner && hasDeclared(combatant));
}
