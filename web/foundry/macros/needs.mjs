// Which of a fighter's fields an attack needs. The resolver is watched as it reads them, so no list can fall behind it.
import description from "./description.mjs";
import { attempt } from "./faults.mjs";
import resolver from "./resolver.mjs";
import { rules } from "./rules.mjs";

export const FIELDS = description.types.Actor.character;
// High enough for every defence to be allowed.
const ABLE = 5;
const keysOf = ({ key, known }) => (known ? known.map((id) => `${key}/${id}`) : key === "role" ? [] : [key]);
const EVERYTHING = new Set([...FIELDS.flatMap(keysOf), "weapons", "armour"]);

export function blankFighter(score = 0) {
  const blank = ({ known, list, initial }) => (known ? Object.fromEntries(known.map((id) => [id, score])) : list ? [] : initial);
  return { ...Object.fromEntries(FIELDS.map((field) => [field.key, blank(field)])), name: "", ...Object.fromEntries(rules().carriedKinds.map((kind) => [kind, []])) };
}

function watched(target, read, prefix = "") {
  return new Proxy(target, {
    get(_, key) {
      read.add(prefix + String(key));
      return target[key];
    },
  });
}

function spy(read, own) {
  const fighter = { ...blankFighter(ABLE), ...own };
  for (const { key, known } of FIELDS) if (known) fighter[key] = watched(fighter[key], read, `${key}/`);
  return watched(fighter, read);
}

/** The options come after the scores, so each that picks among several is tried. */
function everyChoice() {
  return rules().options.flatMap(({ id, kind, many, source, choices }) => {
    const values = kind === "reference" && !many ? rules()[source].map((entry) => entry.id) : kind === "flag" ? [true] : choices;
    return values.map((value) => ({ [id]: value }));
  });
}

/** One of the campaign's weapons for each skill and reach: a defender may parry with any. */
function everyKindOfWeapon() {
  const [entry, carried] = ["entry", "carried"].map((part) => description.types.Item.weapon.find(({ key }) => key === part).fields);
  const kindOf = (weapon) => entry.filter(({ key, choices }) => choices || key === "ranged").map(({ key }) => weapon[key]).join();
  const usual = Object.fromEntries(carried.map(({ key, initial }) => [key, initial]));
  return [...new Map(description.gear.weapon.map((weapon) => [kindOf(weapon), { ...usual, entry: weapon }])).values()];
}

/** By role, a set of keys such as `wounds` and `skills/blades`. */
export function needsOf(weapon, requests = [{}, ...everyChoice()]) {
  const needs = { attacker: new Set(), defender: new Set() };
  const watch = (request, own, held = {}) => {
    const [attacker, defender] = [spy(needs.attacker, own), spy(needs.defender, { ...own, ...held })];
    resolver.attack(rules(), { attacker, defender, weapon, request }).odds?.();
    // The card says whether the blow puts the defender out.
    resolver.condition(rules(), defender);
  };
  const picks = FIELDS.filter(({ key }) => key !== "role").flatMap(({ key, kind, choices = [] }) =>
    (kind === "flag" ? [true] : choices).map((value) => ({ [key]: value })),
  );
  return attempt(
    () => {
      for (const request of requests) {
        const wasArmed = needs.defender.has("weapons");
        watch(request, {});
        if (!wasArmed && needs.defender.has("weapons")) for (const held of everyKindOfWeapon()) watch(request, {}, { weapons: [held] });
      }
      for (const own of picks) watch(requests[0], own);
      return needs;
    },
    // What would have been read after the fault is unknown.
    () => ({ attacker: EVERYTHING, defender: EVERYTHING }),
  );
}
