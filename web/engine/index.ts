// All that an output may ask of the rules. It runs the same tree as vttbridge/rules, and is tested against it.
// PDF readers and Roll20 run it too, so it keeps to the ES5 library and avoids the names that Roll20 filters.
import { actionOf, actionsWith, attack } from "./attack";
import { applied, shifted } from "./changes";
import { check, checked, checkOptions, checkRolls, initiative, nextDice, total } from "./checks";
import { diceText, facesOf, mostDice, storedDice, termsOf } from "./dice";
import { isRulesError } from "./errors";
import { faultText, fill, isSecret } from "./lines";
import { defended, inFight, leftInRound, roundOptions, statusesOf } from "./rounds";
import { flaws, ownFields, reach, scores, strip } from "./sheet";
import { condition, harmed, healed, health, toggled, track } from "./wounds";

export type { RulesError } from "./errors";
export type * from "./types";

export const engine = {
  actionOf,
  actionsWith,
  applied,
  attack,
  check,
  checked,
  checkOptions,
  checkRolls,
  condition,
  defended,
  diceText,
  facesOf,
  faultText,
  fill,
  flaws,
  harmed,
  healed,
  health,
  inFight,
  initiative,
  isRulesError,
  isSecret,
  leftInRound,
  mostDice,
  nextDice,
  ownFields,
  reach,
  roundOptions,
  scores,
  statusesOf,
  shifted,
  storedDice,
  strip,
  termsOf,
  toggled,
  total,
  track,
};

export type Resolver = typeof engine;
