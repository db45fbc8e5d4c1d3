// A chat card. The message stores the steps, and each user's browser words those that its user may see.
import resolver from "./resolver.mjs";
import { rules } from "./rules.mjs";
import { outcomeOf, say, templatePath } from "./words.mjs";

export function cardHtml(card, seesSecrets, buttons = []) {
  const lines = card.steps
    .map((step) => ({ text: say(`steps.${step.id}`, step.values), isSecret: card.isSecret && resolver.isSecret(step) }))
    .filter((line) => seesSecrets || !line.isSecret);
  return foundry.applications.handlebars.renderTemplate(templatePath("card"), {
    title: card.versus ? say("ui.versus", card.versus) : card.title,
    outcome: card.outcome && outcomeOf(rules(), card.outcome),
    lines,
    buttons,
  });
}

/** Foundry finds links and rolls in a message's content, so word joiners keep a name from forming one. */
export async function contentOf(card) {
  return (await cardHtml(card, false)).replaceAll("[", "\u2060[").replaceAll("://", ":\u2060//");
}

/**
 * @param {Actor} actor
 * @param {Roll[]} rolls
 */
export async function postCard(actor, card, rolls) {
  const [Message, content] = [foundry.documents.ChatMessage.implementation, await contentOf(card)];
  await Message.create({ speaker: Message.getSpeaker({ actor }), content, rolls, flags: { vttbridge: { card } } });
}
