// What a character's sheet shows for a fight: derived scores, the wound track and the gear.
import { carriedOf, characterOf, gearOf, kindOf, strayOf } from "./characters.mjs";
import { answerOf } from "./choices.mjs";
import description from "./description.mjs";
import { attempt } from "./faults.mjs";
import { characterFlaws, gearFlaws } from "./flaws.mjs";
import resolver from "./resolver.mjs";
import { rules } from "./rules.mjs";
import { hasWord, named, say, signed } from "./words.mjs";

const labelled = (group, scores) =>
  Object.entries(scores)
    .filter(([, value]) => typeof value === "number")
    .map(([key, value]) => ({ key, label: say(`${group}.${key}`), value }));

const buttonsOf = (actions) => actions.filter(({ id }) => id !== "attack").map((action) => ({ id: action.id, label: named(action) }));
const kindName = (type) => say(type === "thing" ? "fields.equipment" : `fields.${type}`);
export const newNameOf = (type) => (hasWord(`foundry.new-${type}`) ? say(`foundry.new-${type}`) : say(`kind-names.${type}`));

/** What is counted of an item, and what can be done with it. */
function playOf(item) {
  const [kind, carried] = [kindOf(item.type), carriedOf(item)];
  const counted = (rules().supplyFields[kind] ?? []).filter(({ id, needs }) => id !== "count" && (!needs || carried.entry[needs]));
  const valueOf = ({ id, needs }) => answerOf(carried[id]) + (needs ? `/${carried.entry[needs]}` : "");
  return {
    spent: [...(carried.count === 1 ? [] : [{ label: "×", value: carried.count }]), ...counted.map((field) => ({ label: say(`fields.${field.id}`), value: valueOf(field) }))],
    actions: buttonsOf(resolver.actionsWith(rules(), kind, carried)),
  };
}

/**
 * Each part that the rules cannot work out is left empty, and `faults` says why.
 * @param {Actor} actor
 */
export function panelOf(actor) {
  const character = characterOf(actor);
  const strays = Object.keys(description.types.Item).flatMap((type) => gearOf(actor, type)).map(strayOf).filter(Boolean);
  const faults = new Set(strays.map((stray) => say("foundry.unknown-choice", stray)));
  const asked = (question, subject, empty) => attempt(() => question(rules(), subject), (fault) => faults.add(fault) && empty);
  const { weapons, ...scores } = asked(resolver.scores, character, { weapons: [] });
  const hands = rules().bare_hands;
  const row = (item) => ({ id: item.id, name: item.name, img: item.img, ...attempt(() => playOf(item), () => ({})) });
  const rows = gearOf(actor, "weapon").map((item, index) => ({
    ...row(item),
    figures: strayOf(item) ? [] : labelled("scores", weapons[index] ?? {}),
  }));
  if (!character.weapons.some(({ entry }) => entry.id === hands.entry.id)) {
    const [figures = {}] = asked(resolver.scores, { ...character, weapons: [hands] }, { weapons: [] }).weapons;
    rows.push({ id: "", name: named(hands.entry), img: "", figures: labelled("scores", figures) });
  }
  const groups = Object.entries(scores).filter(([, value]) => typeof value === "object");
  asked(resolver.ownFields, character, {});
  const condition = asked(resolver.condition, character, null);
  const health = asked(resolver.health, character, null);
  // The rules would call a character dead whose scores are yet to be typed.
  const isBlank = health?.max <= 0;
  const flaws = characterFlaws(character);
  if (isBlank && !flaws.length) flaws.push(say("foundry.no-health"));
  for (const item of Object.keys(description.types.Item).flatMap((type) => gearOf(actor, type)).filter((item) => !strayOf(item))) {
    const placed = (flaw) => (flaw.includes(item.name) ? flaw : say("foundry.flaw-of", { name: item.name, flaw }));
    flaws.push(...gearFlaws(item.type, carriedOf(item)).map(placed));
  }
  return {
    condition: isBlank ? { id: "incomplete", label: say("foundry.incomplete") } : condition && { id: condition, label: say(`conditions.${condition}`) },
    health: isBlank ? null : health,
    groups: [
      { id: "scores", legend: say("ui.combat"), tiles: labelled("scores", scores) },
      ...groups.map(([id, group]) => ({ id, legend: say(`scores.${id}`), tiles: labelled(id, group) })),
    ].filter(({ tiles }) => tiles.length),
    track: asked(resolver.track, character, []).map((level) => ({
      id: level.id,
      name: named(level),
      effect: level.incapacitates ? say("conditions.out") : level.penalty ? signed(-level.penalty) : "",
      marks: level.marks,
    })),
    weapons: rows,
    armour: gearOf(actor, "armour").map(row),
    kinds: Object.keys(description.types.Item)
      .filter((type) => type !== "weapon" && type !== "armour")
      .map((type) => ({ type, isOwn: type === "thing", label: kindName(type), adds: newNameOf(type), rows: gearOf(actor, type).map(row) }))
      .filter(({ isOwn, rows }) => !isOwn || rows.length),
    actions: buttonsOf(rules().gameActions.filter(({ kind }) => !kind)),
    faults: [...new Set([...faults, ...flaws])],
  };
}
