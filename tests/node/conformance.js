// Runs a resolver on the cases read from standard input, and prints what it gives for each.
import { readFileSync } from "node:fs";
import vm from "node:vm";

const { script, rules, words, cases } = JSON.parse(readFileSync(0, "utf8"));
const resolver = vm.runInThisContext(`${script}; VttResolver`);

const results = cases.map(({ rulesIndex, situation, faces, language, withOdds }) => {
  const inForce = rules[rulesIndex];
  const worded = (group, { id, values }) => [id, resolver.fill(words[language][group][id], values, language)];
  const result = {
    scores: resolver.scores(inForce, situation.attacker),
    condition: resolver.condition(inForce, situation.attacker),
    strip: resolver.strip(inForce, situation.attacker, situation.weapon),
  };
  const attack = resolver.attack(inForce, situation);
  if (attack.refusal) return { ...result, refusal: worded("refusals", attack.refusal) };
  const { outcome, steps, harms } = attack.resolve(faces);
  const patch = resolver.harmed(inForce, situation.defender, harms[0]);
  return {
    ...result,
    rolls: attack.rolls,
    outcome,
    steps: steps.map((step) => worded("steps", step)),
    harms,
    patch,
    odds: withOdds ? attack.odds() : {},
  };
});
process.stdout.write(JSON.stringify(results));
