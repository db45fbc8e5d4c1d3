// Shows a card to one user, with the buttons that this user may press.
import { attack } from "./attack.mjs";
import { cardHtml } from "./card.mjs";
import { carriedOf, gearOf, nameOf } from "./characters.mjs";
import { effectTexts } from "./effects.mjs";
import { attempt, reporting } from "./faults.mjs";
import { before, isApplied, isCountered, isSettled, lasts, markOf, messageIdOf, partsOf, setApplied } from "./harms.mjs";
import resolver from "./resolver.mjs";
import { rules } from "./rules.mjs";
import { wholeCard } from "./secrets.mjs";
import { named, say, warn } from "./words.mjs";

const OWN_PARTS = ":scope > :is(.vb-head, ol:not([class]), .vb-dice, .vb-refusal, .vb-outcome, .vb-actions)";

/** Null once the token or the Actor is deleted. */
const actorAt = async (uuid) => /** @type {Actor | null} */ (await foundry.utils.fromUuid(uuid));

/**
 * @param {ChatMessage} message
 * @param {HTMLElement} html
 */
export async function showCard(message, html) {
  const card = message.flags.vttbridge?.card;
  if (!card || !message.isContentVisible) return;
  const [harms, counters] = /** @type {any[][]} */ ([[], []]);
  for (const [index, target] of partsOf(card).entries()) {
    const [actor, mark] = [await actorAt(target.uuid), markOf(message.id, index)];
    if (!actor?.isOwner) continue;
    // A fault is told when the button is pressed.
    if (attempt(() => lasts(actor, target), () => true)) harms.push(harmButton(actor, mark, target));
    if (card.counter && index === 0 && !isCountered(actor, mark)) counters.push(...counterButtons(actor, mark, card));
  }
  const dice = await Promise.all(message.rolls.map((roll) => roll.render()));
  const drawn = document.createElement("template");
  drawn.innerHTML = await cardHtml(await wholeCard(card), game.user.isGM, { harms, counters, dice });
  const buttons = [...harms.filter(({ press }) => press), ...counters];
  drawn.content.querySelectorAll(".vb-actions button").forEach((button, index) => {
    // The second click of a double click may land on a card that has been drawn again.
    button.addEventListener("click", (event) => /** @type {MouseEvent} */ (event).detail > 1 || reporting(buttons[index].press)());
  });
  for (const roll of drawn.content.querySelectorAll(".vb-pool .dice-roll")) roll.classList.add("expanded");
  // Other modules may have added to the message, or to the card itself.
  const shown = html.querySelector(".vb-card");
  for (const part of shown?.querySelectorAll(OWN_PARTS) ?? []) part.remove();
  shown?.prepend(...(drawn.content.firstElementChild?.children ?? []));
}

function harmButton(actor, mark, part) {
  const { name } = part;
  if (isSettled(actor, mark)) return { note: say("foundry.settled", { name }) };
  const kind = isApplied(actor, mark) ? "undo" : "apply";
  const note = [...effectTexts(actor, part), kind === "undo" && say("foundry.applied")].filter(Boolean).join(" · ");
  return { kind, note, label: say(`foundry.${kind}`, { name }), press: () => setApplied(actor, mark, part, kind === "apply") };
}

// The marks whose counter-attack has its dialog open.
const answering = new Set();

function counterButtons(actor, mark, card) {
  const held = gearOf(actor, "weapon").map((item) => ({ id: item.id, weapon: carriedOf(item) }));
  const melee = held.filter(({ weapon }) => resolver.reach(rules(), weapon) === "melee");
  return (melee.length ? melee : [{ id: "", weapon: rules().bare_hands }]).map(({ id, weapon }) => ({
    kind: "counter",
    label: say("foundry.counter", { weapon: named(weapon.entry) }),
    async press() {
      const foe = await actorAt(card.attacker);
      if (!foe) return warn("target-gone");
      if (answering.has(mark) || isCountered(actor, mark)) return;
      answering.add(mark);
      const counter = { request: card.counter, mark, patch: () => before(actor, mark, card.targets[0].harm) };
      await attack(actor, id, [{ actor: foe, name: nameOf(foe) }], counter).finally(() => answering.delete(mark));
    },
  }));
}

/** Turns Apply into Undo, and back, for everyone. */
export function showMarks(actor, changed) {
  const { applied, settled, countered } = changed.flags?.vttbridge ?? {};
  for (const mark of Object.keys({ ...applied, ...settled, ...countered })) {
    const message = game.messages.get(messageIdOf(mark));
    // @ts-expect-error The v13 types lack ChatLog#updateMessage.
    if (message) ui.chat.updateMessage(message);
  }
}
