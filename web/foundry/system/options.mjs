// From the resolver's options to a dialog's controls, and from the form back to a request.
import { hasWord, named, say, signed } from "./words.mjs";

const NONE = { value: "", label: "–" };

/** A division is left out: it is asked for once the attack is rolled. */
export function controlsOf(options, rules, reach = "any", preset = {}, group = "options") {
  const suits = (applies) => !applies || !reach || applies === "any" || applies === reach;
  return options
    .filter((option) => suits(option.reach) && option.kind !== "parts")
    .flatMap((option) => {
      const [name, value] = [option.id, preset[option.id] ?? option.default];
      const label = say(`${group}.${name}`);
      if (option.kind === "flag") return { name, label, value, isFlag: true };
      if (option.kind === "integer") return { name, label, value, isNumber: true, min: option.low, max: option.high, step: 1 };
      if (option.kind === "choice") {
        return menu(name, label, option.choices.map((id) => ({ value: id, label: say(`${option.source}.${id}`) })), [value]);
      }
      const entries = rules[option.source].filter((entry) => suits(entry.applies));
      return option.many ? several(name, entries, value) : menu(name, label, entries.map(choiceOf), [value], say("foundry.usual"));
    });
}

export function menu(name, label, choices, chosen, none = NONE.label) {
  const options = [{ ...NONE, label: none }, ...choices];
  return { name, label, options: options.map((option) => ({ ...option, selected: chosen.includes(option.value) })) };
}

function choiceOf(entry) {
  return { value: entry.id, label: entry.value ? `${named(entry)} (${signed(entry.value)})` : named(entry) };
}

/** A menu for each group, whose entries exclude each other, and a box for each loose entry. */
function several(name, entries, chosen) {
  const groups = [...new Set(entries.map((entry) => entry.group).filter(Boolean))];
  const menus = groups.map((group, index) => {
    const label = hasWord(`groups.${group}`) ? say(`groups.${group}`) : group;
    return menu(`${name}/group-${index}`, label, entries.filter((entry) => entry.group === group).map(choiceOf), chosen);
  });
  const boxes = entries
    .filter((entry) => !entry.group)
    .map((entry) => ({ name: `${name}/${entry.id}`, label: choiceOf(entry).label, value: chosen.includes(entry.id), isFlag: true }));
  return [...menus, ...boxes];
}

/** What is empty is left out, and so takes its default. */
export function requestOf(options, form) {
  const request = {};
  for (const { id, kind, many, low, high } of options) {
    if (many) {
      const picked = Object.entries(form).filter(([name, value]) => name.startsWith(`${id}/`) && value);
      request[id] = picked.map(([name, value]) => (value === true ? name.slice(id.length + 1) : value));
    } else if ((form[id] ?? "") !== "") {
      request[id] = kind === "integer" ? Math.min(high, Math.max(low, Math.round(form[id]))) : form[id];
    }
  }
  return request;
}
