// How much a game's rules may ask for. vttbridge/rules/limits.py has the same figures, and says why.

export const LARGEST_NUMBER = 1_000_000_000;
export const LONGEST_RANGE = 1_000;
export const MOST_DICE = 200;
export const MOST_SIDES = 1_000;
export const MOST_TERMS_OF_DICE = 6;
export const SPARE_EXPLOSIONS = 20;
export const FEWEST_EXPLODING_SIDES = 4;
export const MOST_WORK = 20_000_000;
export const RESULT_WORK = 30;
export const OBJECT_WORK = 10;
export const ITEM_WORK = 3;
export const SHOWN_WORK = 20;
export const DEEPEST_FORMULA = 100;
export const MOST_THROWS = 50_000;
export const FEWEST_SAMPLES = 1_000;
