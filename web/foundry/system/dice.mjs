// The resolver's throws, with Foundry's dice.
import { rollsBlind } from "./card.mjs";
import resolver from "./resolver.mjs";

/** Gives the Roll, and the faces that the resolver reads. */
export async function thrown({ count, sides, form = "", isDefenders = false }) {
  // A user who types their dice is not asked for those that they must not know, or that are not theirs.
  const roll = await new foundry.dice.Roll(count ? `${count}d${form === "fudge" ? "f" : sides}` : "0").evaluate({ allowInteractive: !isDefenders && !rollsBlind() });
  return { roll, faces: roll.dice.flatMap((die) => die.results.map(({ result }) => result)) };
}

/** Throws the first roll that `more(faces)` gives, until there is none: a later one may turn out not to be needed. */
export async function thrownInTurn(more) {
  const [faces, rolls] = [Object.create(null), /** @type {any[]} */ ([])];
  for (let [needed] = await more(faces); needed; [needed] = await more(faces)) {
    const dice = await thrown(needed);
    faces[needed.id] = [...(faces[needed.id] ?? []), ...dice.faces];
    rolls.push({ roll: dice.roll, isDefenders: needed.isDefenders });
  }
  return { faces, rolls };
}

/** A formula whose total is the resolver's `total`. */
export function formulaOf(dice) {
  const { count, plus, difficulty, onesCancel, top } = dice;
  const added = ` ${plus < 0 ? "-" : "+"} ${Math.abs(plus)}`;
  const all = resolver.termsOf(dice).map(termOf).join(" + ");
  if (difficulty === null) return all + added;
  if (!count) return String(Math.max(0, plus));
  const cancels = onesCancel && difficulty > 1;
  const successes = `${all}cs>=${difficulty}${cancels ? "df=1" : ""}${top === "double" ? "top" : ""}${plus ? added : ""}`;
  return cancels || plus < 0 ? `max(0, ${successes})` : successes;
}

function termOf(dice) {
  const { count, sides, top, keep, form } = dice;
  if (form === "digits") return "1d6 * 10 + 1d6";
  const kept = keep ? `k${keep > 0 ? "h" : "l"}${Math.abs(keep)}` : "";
  return `${count}d${form === "fudge" ? "f" : sides}${kept}${top === "explode" && count ? `x${resolver.mostDice(dice) - count}=${sides}` : ""}`;
}

/**
 * The modifier `top`, since none of Foundry's counts a face twice.
 * @this {any}
 */
export function countTopTwice() {
  for (const result of this.results) if (result.success && result.result === this.faces) result.count = 2;
}
