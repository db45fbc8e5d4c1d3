// @ts-check
// Initiative as a card. Foundry stores the initiatives of one roll together, so those just drawn are remembered here.

/** @type {Map<string, {round: number, cards: Map<string, number>}>} By combat. */
const deals = new Map();

/**
 * @param {any} combatant
 * @param {{sides: number, plus: number}} deck
 */
export function drawnBy({ id, parent: combat }, { sides, plus }) {
  const last = deals.get(combat.id);
  const deal = last && last.round === combat.round ? last : { round: combat.round, cards: new Map() };
  /** @type {{id: string, initiative: number | null}[]} */
  const others = combat.combatants.filter((/** @type {any} */ one) => one.id !== id);
  const dealt = others.map((one) => deal.cards.get(one.id) ?? one.initiative);
  const all = Array.from({ length: sides }, (_, index) => index + 1 + plus);
  const left = all.filter((card) => !dealt.includes(card));
  const pile = left.length ? left : all;
  const card = pile[Math.floor(Math.random() * pile.length)];
  deals.set(combat.id, deal);
  deal.cards.set(id, card);
  return card;
}
