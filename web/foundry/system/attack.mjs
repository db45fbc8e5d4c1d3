// One attack, or another action: the dialog, the dice, and the card.
import { ACTOR_TYPE, carriedOf, characterOf, gearOf, kindOf, nameOf, strayOf } from "./characters.mjs";
import { chooser } from "./choosers.mjs";
import { effectsOn } from "./effects.mjs";
import { learnt } from "./declarations.mjs";
import { attempt } from "./faults.mjs";
import { isCountered, lasts, markOf, setApplied } from "./harms.mjs";
import { unmasked } from "./masks.mjs";
import resolver from "./resolver.mjs";
import { askRequest, rolled } from "./rolling.mjs";
import { actionsOf, combatantOf, declaredOptions, fighterOf, guesses, hasSecretRound, usedBy } from "./rounds.mjs";
import { rules } from "./rules.mjs";
import { isOpponent, keepsRatio, postSecretly, publicItem, publicName, withPublicGear } from "./secrets.mjs";
import { say, warn } from "./words.mjs";

/**
 * The first targeted token defends, and the others stand by. With no item, it is bare hands.
 * @param {Actor} actor
 */
export async function attackTargets(actor, itemId, action = "attack") {
  const tokens = [...game.user.targets].filter((token) => token.actor?.type === ACTOR_TYPE);
  const { targets = "none" } = resolver.actionOf(rules(), action) ?? {};
  if (targets === "none" || (targets === "ally" && !tokens.length)) return attack(actor, itemId, [{ actor, name: nameOf(actor) }], undefined, action);
  if (!tokens.length) return warn("no-target");
  return attack(actor, itemId, tokens.map((token) => ({ actor: /** @type {Actor} */ (token.actor), name: token.name })), undefined, action);
}

/**
 * A counter-attack has the `request` that it starts from, the `mark` of the blow, and a `patch` that puts the attacker back before it.
 * @param {Actor} actor
 * @param {{actor: Actor, name: string}[]} given
 * @param {{request: object, mark: string, patch: () => object}} [counter]
 */
export async function attack(actor, itemId, given, counter, action = "attack") {
  const [item, masks] = [actor.items.get(itemId), /** @type {any[]} */ ([])];
  const [name, targets] = [publicName(masks, actor), given.map((target) => ({ ...target, name: publicName(masks, target.actor, target.name) }))];
  const weapon = item ? publicItem(masks, item, carriedOf(item)) : action === "attack" ? rules().bare_hands : null;
  const [isAttack, isMoment] = [action === "attack", !resolver.actionOf(rules(), action)];
  const isSelf = (target) => !isAttack && target.actor.uuid === actor.uuid;
  const stray = [...(item ? [item] : []), ...targets.flatMap((target) => gearOf(target.actor, "armour"))].find(strayOf);
  if (stray) return stray.isOwner ? warn("unknown-choice", strayOf(stray)) : warn("target-not-ready");
  // The rules would call a character dead whose scores are yet to be typed.
  const isBlank = (each) => attempt(() => resolver.health(rules(), characterOf(each)).max <= 0, () => false);
  const blank = [{ actor, name }, ...targets].find((each) => isBlank(each.actor));
  if (blank) return warn("incomplete-fighter", { name: unmasked(blank.name, masks) });
  const isSecret = keepsRatio();
  const hidesOdds = isSecret && !game.user.isGM;
  const learn = async (actors) => (await Promise.all(actors.map((each) => learnt(combatantOf(each))))).every(Boolean);
  if (!(await learn([actor, ...targets.map((target) => target.actor).filter(({ isOwner }) => isOwner)]))) return warn("no-gm");
  // Read afresh each time: wounds may change while the dialog is open.
  const situation = (guess) => {
    const attacker = { ...withPublicGear(masks, actor, fighterOf(actor, name)), ...counter?.patch() };
    const [defender, ...bystanders] = targets.map((target) => (isSelf(target) ? attacker : withPublicGear(masks, target.actor, fighterOf(target.actor, target.name, guess))));
    const position = item ? gearOf(actor, item.type).findIndex(({ id }) => id === item.id) : -1;
    return { action, attacker, defender, bystanders, weapon: attacker[kindOf(item?.type)]?.[position] ?? weapon };
  };
  const versus = { ...(!isAttack && { action }), attacker: name, defender: targets.every(isSelf) ? "" : targets.map((target) => target.name).join(", "), weapon: weapon?.entry.names };
  const declared = (guess) => (isAttack ? declaredOptions(situation(guess), targets[0].actor) : { shown: {}, hidden: {} });
  const withHidden = (asked, guess) => ({ ...asked, ...declared(guess).hidden });
  const isOnTarget = ({ refusal }) => hidesOdds && targets.some((target) => target.name === refusal?.values.name && !target.actor.isOwner);
  /** An option that the target is unable to meet is left out, since refusing it would tell what the target lacks. */
  const met = (fighters, request) => {
    const planFor = (asked) => resolver.attack(rules(), { ...fighters, request: asked });
    const fewer = isOnTarget(planFor(request)) ? Object.keys(request).map((id) => Object.fromEntries(Object.entries(request).filter(([key]) => key !== id))) : [];
    return fewer.find((asked) => !planFor(asked).refusal) ?? request;
  };
  const tried = (asked, guess) => resolver.attack(rules(), { ...situation(guess), request: met(situation(guess), withHidden(asked, guess)) });
  const unknowns = targets.some((target) => hasSecretRound(target.actor)) ? guesses() : [];
  const previewed = (asked) => {
    if (!unknowns.length) return tried(asked);
    // The dialog refuses only what no declaration would allow, or a player could try answers until one gave it away.
    const guessed = unknowns.map((guess) => tried(asked, guess));
    return guessed.every(({ refusal }) => refusal) ? guessed[0] : {};
  };
  const { made = 0, actions = 1, turn } = (!counter && !isMoment && actionsOf(combatantOf(actor))) || {};
  const answers = isMoment ? {} : await askRequest(previewed, {
    action,
    versus,
    masks,
    weapon,
    hint: made >= actions ? say("foundry.no-action-left") : actions > 1 ? say("foundry.action", { number: made + 1, actions }) : "",
    preset: { ...declared({}).shown, ...counter?.request },
    omitted: unknowns.flatMap((guess) => Object.keys(declared(guess).hidden)),
    // The odds would give the ratio away.
    hidesOdds,
  });
  if (!answers) return;
  if (counter && isCountered(actor, counter.mark)) return warn("countered");
  if (!(await learn(targets.map((target) => target.actor)))) return warn("no-gm");
  const fighters = situation();
  const request = met(fighters, withHidden(answers));
  const plan = (asked) => resolver.attack(rules(), { ...fighters, request: asked });
  const { refusal } = plan(request);
  // A declaration has stopped the attack. The attempt goes to the chat, since it has told the attacker something.
  if (refusal) return postSecretly(actor, { versus, masks, refusal, steps: [], targets: [] }, []);
  const shared = targets.length > 1 && {
    names: unmasked(versus.defender, masks),
    masks,
    count: targets.length,
    alone: resolver.attack(rules(), { ...fighters, bystanders: [], request }),
  };
  const { planned, faces, rolls } = await rolled(plan, request, shared, hidesOdds, chooser({ isSecret, masks, targets }, actor));
  const isOpponents = game.user.isGM && isOpponent(actor);
  const result = planned.resolve(faces);
  const { outcomes, steps, harms } = result;
  const own = { harm: (targets.some(isSelf) && harms[targets.findIndex(isSelf)]) || {}, ...effectsOn(actor, 0, result) };
  if (isMoment && !steps.length && !rolls.length && !lasts(actor, own)) return;
  const card = {
    versus,
    masks,
    outcome: outcomes[0],
    steps,
    isSecret,
    isOpponents,
    turn,
    used: isAttack ? usedBy(targets.map((target) => target.actor), weapon, request) : {},
    attacker: actor.uuid,
    targets: targets.map((target, index) => ({ uuid: target.actor.uuid, name: target.name, harm: isSelf(target) ? {} : harms[index], outcome: outcomes[index], ...effectsOn(target.actor, index + 1, result) })),
    ...(lasts(actor, own) && { own: { uuid: actor.uuid, name, ...own } }),
    counter: planned.simultaneous && !counter ? simultaneousPart(plan, request) : null,
  };
  if (counter) await actor.update({ flags: { vttbridge: { countered: { [counter.mark]: true } } } });
  const message = await postSecretly(actor, card, rolls.filter(({ isDefenders }) => !isSecret || !(isDefenders || isOpponents)).map(({ roll }) => roll));
  // What it costs is paid at once.
  if (message && card.own) await setApplied(actor, markOf(message.id, targets.length), card.own, true);
}

/** The choice that made the blows simultaneous, which holds for the counter-attack too. */
function simultaneousPart(plan, request) {
  const singles = Object.entries(request).flatMap(([id, value]) =>
    Array.isArray(value) ? value.map((one) => ({ [id]: [one] })) : [{ [id]: value }],
  );
  return singles.find((single) => plan(single).simultaneous) ?? {};
}
