// One attack: the dialog, the dice, and the card.
import { postCard } from "./card.mjs";
import { ACTOR_TYPE, carriedOf, characterOf, nameOf } from "./characters.mjs";
import description from "./description.mjs";
import { thrown } from "./dice.mjs";
import { controlsOf, requestOf } from "./options.mjs";
import { ask } from "./prompt.mjs";
import resolver from "./resolver.mjs";
import { rules } from "./rules.mjs";
import { language, named, outcomeOf, refusalOf, say, warn } from "./words.mjs";

/**
 * The first targeted token defends, and the others stand by. With no item, it is bare hands.
 * @param {Actor} actor
 */
export async function attackTargets(actor, itemId) {
  const tokens = [...game.user.targets].filter((token) => token.actor?.type === ACTOR_TYPE);
  if (!tokens.length) return warn("no-target");
  return attack(actor, itemId, tokens.map((token) => ({ actor: /** @type {Actor} */ (token.actor), name: token.name })));
}

/**
 * A counter-attack has the `request` that it starts from, and a `patch` that puts the attacker back before the blow.
 * @param {Actor} actor
 * @param {{actor: Actor, name: string}[]} targets
 * @param {{request: object, patch: object}} [counter]
 */
export async function attack(actor, itemId, targets, counter) {
  const item = actor.items.get(itemId);
  const weapon = item ? carriedOf(item) : rules().bare_hands;
  const isSecret = game.settings.get(description.id, "secretRatio");
  // Read afresh each time: wounds may change while the dialog is open.
  const situation = () => {
    const [defender, ...bystanders] = targets.map((target) => characterOf(target.actor, target.name));
    return { attacker: { ...characterOf(actor), ...counter?.patch }, defender, bystanders, weapon };
  };
  const versus = { attacker: nameOf(actor), defender: targets.map(({ name }) => name).join(", "), weapon: named(weapon.entry) };
  const form = await ask({
    title: "VTTBRIDGE.ui.attack",
    heading: say("ui.versus", versus),
    button: say("foundry.roll"),
    controls: controlsOf(rules().options, rules(), resolver.reach(rules(), weapon), counter?.request),
    preview(answers) {
      const planned = resolver.attack(rules(), { ...situation(), request: requestOf(rules().options, answers) });
      if (planned.refusal) return { refusal: refusalOf(planned.refusal) };
      // The odds would give the ratio away.
      return isSecret && !game.user.isGM ? {} : { odds: oddsOf(planned) };
    },
  });
  if (!form) return;
  const [fighters, request] = [situation(), requestOf(rules().options, form)];
  const plan = (asked) => resolver.attack(rules(), { ...fighters, request: asked });
  const { planned, faces, rolls } = await rolled(plan, request);
  const { outcome, steps, harms } = planned.resolve(faces);
  const card = {
    versus,
    outcome,
    steps,
    isSecret,
    attacker: actor.uuid,
    targets: targets.map((target, index) => ({ uuid: target.actor.uuid, name: target.name, harm: harms[index] })),
    counter: planned.simultaneous && !counter ? simultaneousPart(plan, request) : null,
  };
  await postCard(actor, card, [...rolls].filter(([id]) => !isSecret || id !== "defence").map(([, roll]) => roll));
}

function oddsOf(planned) {
  return Object.entries(planned.odds())
    .sort(([a], [b]) => Number(b === "miss") - Number(a === "miss"))
    .map(([outcome, chance]) => {
      const value = chance < 0.005 ? "< 1" : Math.round(chance * 100).toLocaleString(language());
      return { label: outcomeOf(rules(), outcome), chance: say("ui.percent", { value }) };
    });
}

async function rolled(plan, request) {
  let planned = plan(request);
  const [faces, rolls] = [{}, new Map()];
  for (const needed of planned.rolls) {
    const dice = await thrown(needed);
    faces[needed.id] = dice.faces;
    rolls.set(needed.id, dice.roll);
    // The attacker divides before the defence is rolled.
    const division = needed.id === "attack" && !request.divide && planned.division(faces);
    if (division) planned = plan({ ...request, split: await divided(division) });
  }
  return { planned, faces, rolls };
}

/** Closing the dialog takes the best division, since the dice are already thrown. */
async function divided({ successes, best, most }) {
  const partsOf = (form) => form.split.split(/[\s,;+]+/).filter(Boolean).map(Number);
  const form = await ask({
    title: "VTTBRIDGE.options.divide",
    heading: say("foundry.successes", { successes }),
    button: say("foundry.divide"),
    controls: [{ name: "split", label: say("options.split"), value: best.join(", ") }],
    preview(answers) {
      const parts = partsOf(answers);
      const addsUp = parts.every((part) => Number.isInteger(part) && part > 0) && parts.reduce((a, b) => a + b, 0) === successes;
      return addsUp && parts.length <= most ? {} : { refusal: say("foundry.bad-division", { successes, most }) };
    },
  });
  return form ? partsOf(form) : best;
}

/** The choice that made the blows simultaneous, which holds for the counter-attack too. */
function simultaneousPart(plan, request) {
  const singles = Object.entries(request).flatMap(([id, value]) =>
    Array.isArray(value) ? value.map((one) => ({ [id]: [one] })) : [{ [id]: value }],
  );
  return singles.find((single) => plan(single).simultaneous) ?? {};
}
