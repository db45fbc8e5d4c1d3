// A roll of any two scores.
import { characterOf, nameOf, rollablesOf } from "./characters.mjs";
import { thrownInTurn } from "./dice.mjs";
import { controlsOf, menu, requestOf } from "./options.mjs";
import { ask } from "./prompt.mjs";
import resolver from "./resolver.mjs";
import { rules } from "./rules.mjs";
import { isOpponent, keepsRatio, postSecretly, publicName } from "./secrets.mjs";
import { say, signed } from "./words.mjs";

/** @param {Actor} actor */
export async function check(actor, path) {
  const [scores, options] = [rollablesOf(actor), resolver.checkOptions(rules())];
  const choices = scores.map((score) => ({ value: score.path, label: `${score.label} (${score.value})` }));
  const chosen = (form) => [form.first, form.second].flatMap((picked) => scores.filter((score) => score.path === picked));
  const throwOf = (form) => resolver.check(rules(), characterOf(actor), chosen(form), requestOf(options, form));
  const form = await ask({
    title: "VTTBRIDGE.foundry.check",
    heading: nameOf(actor),
    button: say("foundry.roll"),
    controls: [
      menu("first", say("foundry.score"), choices, [path]),
      menu("second", say("foundry.second-score"), choices, []),
      ...controlsOf(options, rules()),
    ],
    preview(answers) {
      if (!chosen(answers).length) return { refusal: say("foundry.pick-score") };
      const { plus, difficulty } = throwOf(answers);
      return { note: `${resolver.diceText({ ...throwOf(answers), plus: 0 })} ${difficulty === null ? signed(plus) : `≥ ${difficulty}`}` };
    },
  });
  if (!form) return;
  const dice = throwOf(form);
  const own = await thrownInTurn(({ check: faces }) => resolver.nextDice("check", dice, faces));
  const faces = own.faces.check ?? [];
  const later = await thrownInTurn((thrown) => resolver.checkRolls(rules(), dice, faces, thrown));
  const rolls = [...own.rolls, ...later.rolls].map(({ roll }) => roll);
  const [masks, named] = [[], { scores: chosen(form).map(({ label, word }) => ({ label, word })) }];
  publicName(masks, actor);
  const card = { masks, steps: resolver.checked(rules(), dice, faces, later.faces), targets: [] };
  // The dice would give an opponent's score away.
  if (keepsRatio() && game.user.isGM && isOpponent(actor)) await postSecretly(actor, { ...card, isSecret: true, isOpponents: true }, [], named);
  else await postSecretly(actor, { ...card, ...named }, rolls);
}
