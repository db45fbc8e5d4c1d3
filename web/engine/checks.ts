// The rolls outside an attack: initiative, and a check of any scores.
import { diceWith, facesByTerm, resultOf, termsOf, wantedOf } from "./dice";
import { engineOf } from "./engine";
import { finished, lineOf } from "./lines";
import { withDefaults } from "./options";
import type { Character, Dice, Faces, Fields, Line, Option, Roll, Rules, Score } from "./types";
import { copied, present, sum } from "./values";
import type { Walk } from "./walk";

/** As an ordinary object, which a caller may store or compare. */
function handedOut(dice: unknown): Dice {
  return copied(present(dice) as Fields, {}) as unknown as Dice;
}

export function initiative(rules: Rules, character: Character): Dice {
  return handedOut(engineOf(rules).value("character.initiative_roll", character));
}

export function checkOptions(rules: Rules): Option[] {
  return rules.check_options;
}

export function check(rules: Rules, character: Character, scores: Score[], given?: Fields): Dice {
  const option = withDefaults(rules.check_options, given);
  return handedOut(engineOf(rules).value("character.check_roll", character, scores, option));
}

/** `faces` are those of `thrown`, and `later` those of any other roll in the game's `check` block. */
function checkWalk(rules: Rules, thrown: Dice, faces: number[], later: Faces): Walk {
  if (!rules.program.blocks.check) return { said: [], wanted: [], sure: 0 };
  const { walk } = engineOf(rules);
  // The game names the roll as it likes.
  const [roll] = walk("check", { thrown }, {}).wanted;
  const byId = copied(later, {});
  facesByTerm(diceWith(thrown), faces).forEach((own, term) => {
    if (roll && thrown.count) byId[term ? `${roll.id}-0-${term}` : roll.id] = own;
  });
  return walk("check", { thrown }, byId);
}

/** The dice that a check still needs, as an attack's `more`. */
export function checkRolls(rules: Rules, thrown: Dice, faces: number[], later: Faces): Roll[] {
  return checkWalk(rules, thrown, faces, later).wanted;
}

/** The explanation of a check. */
export function checked(rules: Rules, thrown: Dice, faces: number[], later: Faces = {}): Line[] {
  return finished(checkWalk(rules, thrown, faces, later)).map(({ id, named }) => lineOf(id, named));
}

/** The faces summed, or counted against the difficulty. */
export function total(thrown: Dice, faces: number[]): number {
  const dice = diceWith(thrown);
  const own = facesByTerm(dice, faces);
  return sum(termsOf(dice).map((term, index) => resultOf(term, own[index]).total));
}

/** The dice to throw next, under this id, for a roll whose faces are one list. None once it is whole. */
export function nextDice(id: string, thrown: Dice, faces: number[] = []): Roll[] {
  const dice = diceWith(thrown);
  const own = facesByTerm(dice, faces);
  return termsOf(dice).reduce<Roll[]>(
    (found, term, index) => (found.length ? found : wantedOf(id, term, own[index], false)),
    [],
  );
}
