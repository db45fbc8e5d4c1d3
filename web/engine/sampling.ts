// Odds from a sample, where the exact ones would take too long. The same action always gets the same sample.
import { facesOf } from "./dice";
import { FEWEST_SAMPLES } from "./limits";
import type { Chance } from "./odds";
import type { Asked, Faces, Outcome } from "./types";
import { dictionary, range, valuesOf } from "./values";
import type { Said, Walk } from "./walk";

const MOST_SAMPLES = 4_000;
// In dice thrown. Going through the steps counts for as much as 30.
const MOST_THROWN = 400_000;
const WALK = 30;
const MODULUS = 2_147_483_647;

export function sampled(
  walk: (faces: Faces) => Walk,
  outcomeOf: (said: Said, asked: Asked[]) => Outcome | false,
): { chances: Chance[]; margin: number } | null {
  const found = dictionary<Chance>();
  let [seed, thrown, count] = [1, 0, 0];
  function anyOf(faces: number[]): number {
    seed = (seed * 48_271) % MODULUS;
    return faces[Math.floor((seed / MODULUS) * faces.length)];
  }
  for (; count < MOST_SAMPLES && thrown < MOST_THROWN * (count < FEWEST_SAMPLES ? 3 : 1); count++) {
    const faces: Faces = {};
    let walked = walk(faces);
    for (; walked.wanted.length; walked = walk(faces)) {
      for (const roll of walked.wanted) {
        const possible = roll.usual ? [roll.usual] : facesOf(roll);
        faces[roll.id] = (faces[roll.id] || []).concat(range(1, roll.count).map(() => anyOf(possible)));
        thrown += roll.count;
      }
      thrown += WALK;
    }
    const asked: Asked[] = [];
    for (const said of walked.said) {
      const outcome = said.verb === "outcome" && outcomeOf(said, asked.slice());
      if (outcome) {
        const key = JSON.stringify(outcome);
        found[key] = { outcome, chance: (found[key] ? found[key].chance : 0) + 1 };
      } else if (["say", "offer", "outcome"].indexOf(said.verb) < 0) {
        asked.push(([said.verb, said.id] as unknown[]).concat(said.values) as Asked);
      }
    }
  }
  const chances = valuesOf(found).map(({ outcome, chance }) => ({ outcome, chance: chance / count }));
  return count < FEWEST_SAMPLES ? null : { chances, margin: 0.98 / Math.sqrt(count) };
}
