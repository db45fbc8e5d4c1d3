// The combat tracker's initiative, and who is defeated.
import { ACTOR_TYPE, characterOf } from "./characters.mjs";
import { formulaOf } from "./dice.mjs";
import { faultOf } from "./faults.mjs";
import resolver from "./resolver.mjs";
import { rules } from "./rules.mjs";
import { drawnBy } from "./deck.mjs";
import { cannotFight } from "./statuses.mjs";
import { notify } from "./words.mjs";

/**
 * @template {Combatant.SubType} [SubType=Combatant.SubType]
 * @extends {foundry.documents.Combatant<SubType>}
 */
export class RuledCombatant extends foundry.documents.Combatant {
  get isDefeated() {
    return super.isDefeated || Boolean(this.actor && cannotFight(this.actor));
  }

  _getInitiativeFormula() {
    const { actor } = this;
    try {
      const dice = actor?.type === ACTOR_TYPE && resolver.initiative(rules(), characterOf(actor));
      return dice?.form === "card" ? String(drawnBy(this, dice)) : dice ? formulaOf(dice) : "0";
    } catch (error) {
      notify(faultOf(error));
      // Any formula would put a wrong initiative in the tracker.
      throw error;
    }
  }
}
