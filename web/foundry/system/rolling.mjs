// From the attack's options to its dice. A `plan` gives the resolver's attack for a request.
import { rollsBlind } from "./card.mjs";
import { askChoice } from "./choices.mjs";
import { thrownInTurn } from "./dice.mjs";
import { attempt } from "./faults.mjs";
import { unmasked } from "./masks.mjs";
import { controlsOf, requestOf } from "./options.mjs";
import { ask } from "./prompt.mjs";
import resolver from "./resolver.mjs";
import { rules } from "./rules.mjs";
import { keyOf, language, outcomeOf, refusalOf, say, versusOf } from "./words.mjs";

/** Gives null if the dialog is closed. Where `plan` gives an empty object, the dialog foretells nothing. */
export async function askRequest(plan, { versus, weapon, action = "attack", preset = {}, omitted = /** @type {string[]} */ ([]), hidesOdds = false, masks = /** @type {any[]} */ ([]), hint = "" }) {
  const form = await ask({
    title: keyOf(action === "attack" ? "ui.attack" : `action-names.${action}`),
    heading: unmasked(versusOf(versus), masks),
    hint,
    button: say("foundry.roll"),
    controls: controlsOf(rules().options.filter(({ id }) => !omitted.includes(id) && !resolver.actionOf(rules(), action).unread[id]), rules(), action === "attack" ? resolver.reach(rules(), weapon) : "", preset),
    preview(answers) {
      const planned = plan(requestOf(rules().options, answers));
      if (planned.refusal) return { refusal: unmasked(refusalOf(planned.refusal), masks) };
      // The dice may still be rolled, and may never meet the fault.
      return hidesOdds || !planned.odds ? {} : attempt(() => ({ odds: oddsOf(planned), note: marginOf(planned) }), (fault) => ({ fault }));
    },
  });
  return form && requestOf(rules().options, form);
}

function marginOf(planned) {
  const value = (planned.margin() * 100).toLocaleString(language(), { maximumFractionDigits: 1 });
  return planned.margin() ? say("ui.sampled", { margin: say("ui.percent", { value }) }) : "";
}

function oddsOf(planned) {
  return Object.entries(planned.odds())
    .sort(([a], [b]) => Number(b === "miss") - Number(a === "miss"))
    .map(([outcome, chance]) => {
      const value = chance < 0.005 ? "< 1" : Math.round(chance * 100).toLocaleString(language());
      return { label: outcomeOf(rules(), outcome), chance: say("ui.percent", { value }) };
    });
}

/**
 * With several targets, `shared` has their `names`, their `count`, and the attack on the first `alone`, which tells
 * whether there are successes to divide.
 * @param {any} [shared]
 * @param {boolean} [hidesBest] The best division tells how sturdy the target is.
 * @param {(choice: any, steps: any[]) => Promise<number>} [choose]
 */
export async function rolled(plan, request, shared, hidesBest = false, choose = (choice, steps) => askChoice(choice, steps.map(({ id, values }) => say(`steps.${id}`, values)))) {
  let planned = plan(request);
  let option = !request[rules().roles.best_division] && rules().options.find(({ kind }) => kind === "parts");
  const { faces, rolls } = await thrownInTurn(async (faces) => {
    // The attacker divides as soon as the rules offer it, before any further die is rolled.
    const division = option && (shared ? shared.alone : planned).division?.(faces);
    if (division) {
      const planFor = (parts) => plan({ ...request, [option.id]: parts });
      const parts = await (shared ? dealt(option, division, shared, planFor) : divided(option, division, hidesBest));
      if (parts.length) planned = planFor(parts);
      option = null;
    }
    for (let [next] = planned.more(faces); next?.form === "choice"; [next] = planned.more(faces)) faces[next.id] = [await choose(next, planned.told(faces))];
    return planned.more(faces);
  });
  return { planned, faces, rolls };
}

/** Closing the dialog takes the best division, since the dice are already thrown. */
async function divided(option, { successes, best, most }, hidesBest) {
  // The dialog would show the successes.
  if (rollsBlind()) return best;
  const form = await ask({
    title: keyOf("foundry.divide"),
    heading: say("foundry.successes", { successes }),
    button: say("foundry.divide"),
    controls: [{ name: "split", label: say(`options.${option.id}`), value: hidesBest ? String(successes) : best.join(", ") }],
    preview: (answers) => ({ refusal: misdivided(partsOf(answers), successes, most) }),
  });
  return form ? partsOf(form) : best;
}

/** No parts leaves the sharing to the rules. */
async function dealt(option, { successes, most }, { names, count, masks }, planFor) {
  if (rollsBlind() || successes <= count) return [];
  const form = await ask({
    title: keyOf("foundry.divide"),
    heading: say("foundry.successes", { successes }),
    hint: say("foundry.share", { names }),
    button: say("foundry.divide"),
    controls: [{ name: "split", label: say(`options.${option.id}`), value: "" }],
    preview(answers) {
      const parts = partsOf(answers);
      if (!parts.length) return {};
      const wrong = misdivided(parts, successes, most);
      const refusal = !wrong && planFor(parts).refusal;
      return { refusal: refusal ? unmasked(refusalOf(refusal), masks) : wrong };
    },
  });
  return form ? partsOf(form) : [];
}

const partsOf = (form) => form.split.split(/[\s,;+]+/).filter(Boolean).map(Number);

function misdivided(parts, successes, most) {
  const addsUp = parts.every((part) => Number.isInteger(part) && part > 0) && parts.reduce((a, b) => a + b, 0) === successes;
  return addsUp && parts.length <= most ? "" : say("foundry.bad-division", { successes, most });
}
