// A chat card. The message stores the steps, and each user's browser words those that its user may see.
import { unmasked } from "./masks.mjs";
import resolver from "./resolver.mjs";
import { rules } from "./rules.mjs";
import { hasWord, outcomeOf, refusalOf, say, templatePath, versusOf } from "./words.mjs";

/** Of an opponent's attack, players learn only what befalls its targets. */
export function isSecret(card, step) {
  if (!card.isSecret) return false;
  return resolver.isSecret(rules(), step) || Boolean(card.isOpponents && !card.targets.some(({ name }) => name === step.values.name));
}

/** With several targets, each has its own. An older card has only the first one's. */
function headlinesOf({ outcome, targets = [] }) {
  if (targets.length < 2) return outcome && outcome !== "done" ? [outcomeOf(rules(), outcome)] : [];
  return targets.flatMap(({ name, outcome: own }, index) => {
    const id = index ? own : outcome;
    return id === undefined ? [] : say("foundry.outcome-for", { name, outcome: id === null ? say("foundry.unhurt") : outcomeOf(rules(), id) });
  });
}

/** A roll's scores are stored as the keys of their words, where they have any. An older card has its title. */
function titleOf({ versus, scores, title }) {
  if (versus) return versusOf(versus);
  return scores?.map(({ word, label }) => (word && hasWord(word) ? say(word) : label)).join(" + ") ?? title ?? say("foundry.check");
}

export function cardHtml(card, seesSecrets, { harms = [], counters = [], dice = [], isForAll = false } = /** @type {any} */ ({})) {
  const shown = (text) => text && unmasked(text, card.masks, isForAll);
  const lines = card.steps
    .map((step) => ({ text: shown(say(`steps.${step.id}`, step.values)), isSecret: isSecret(card, step) }))
    .filter((line) => seesSecrets || !line.isSecret);
  return foundry.applications.handlebars.renderTemplate(templatePath("card"), {
    title: shown(titleOf(card)),
    refusal: card.refusal && shown(refusalOf(card.refusal)),
    headlines: headlinesOf(card).map(shown),
    lines,
    dice,
    // The sum of a pool's faces means nothing.
    isPool: card.steps.some(({ values }) => "faces" in values && "successes" in values),
    harms: harms.map((harm) => ({ ...harm, label: shown(harm.label), note: shown(harm.note) })),
    counters,
  });
}

/** Foundry finds links and rolls in a message's content, so word joiners keep a name from forming one. */
export async function contentOf(card) {
  return (await cardHtml(card, false, { isForAll: true })).replaceAll("[", "\u2060[").replaceAll("://", ":\u2060//");
}

// v14 renamed the setting, its values and the method that applies it.
const isV13 = () => game.release.generation < 14;
function chatMode() {
  const mode = /** @type {any} */ (game.settings).get("core", isV13() ? "rollMode" : "messageMode");
  // In character, a card would become a speech bubble.
  return mode === "ic" ? "public" : mode;
}

/** Whether this user must not learn what their own dice show. */
export const rollsBlind = () => !game.user.isGM && chatMode() === (isV13() ? "blindroll" : "blind");

/** Every message goes through here, since Foundry makes one public unless the user's mode is applied to it. */
export async function post(data) {
  const Message = foundry.documents.ChatMessage.implementation;
  // @ts-expect-error The v13 types lack ChatMessage.applyMode.
  return Message.create(isV13() ? Message.applyRollMode(data, chatMode()) : Message.applyMode(data, chatMode()));
}

/**
 * @param {Actor} actor
 * @param {Roll[]} rolls
 */
export async function postCard(actor, card, rolls) {
  const [Message, content] = [foundry.documents.ChatMessage.implementation, await contentOf(card)];
  const isMasked = card.masks?.some(({ uuid }) => uuid === actor.uuid);
  const speaker = isMasked ? { alias: say("foundry.unknown-opponent") } : Message.getSpeaker({ actor });
  return post({ speaker, content, rolls, flags: { vttbridge: { card } } });
}
