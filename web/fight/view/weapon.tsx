// The figures of the weapon in a fighter's hand. Changing one of its entry's makes up a weapon, for this fight alone.
import { useState } from "preact/hooks";
import type { Carried, Fields } from "../../engine";
import { armOf } from "../model/fighters";
import type { Fighter } from "../model/state";
import { attempt, engine, page, type WeaponField } from "../page";
import { act } from "../store/session";
import { named, say } from "../words";
import { Field, Flag, Menu, Numbers, Problem } from "./controls";

// No entry's id has a space.
const MADE_UP = "made up";
const isRoll = (text: string) => /^\d/.test(text) && attempt(() => engine.storedDice(text) !== null, false);
const MOST = 999;

function madeUp(weapon: Carried, changes: Fields): Carried {
  const name = String(
    changes.name ??
      (weapon.entry.id === MADE_UP ? named(weapon.entry) : say("live.made-up", { name: named(weapon.entry) })),
  );
  // A copy's own figure would stand over the new one.
  const own = Object.fromEntries(Object.keys(changes).flatMap((id) => (id in weapon ? [[id, null]] : [])));
  return {
    ...weapon,
    ...own,
    id: MADE_UP,
    entry: { ...weapon.entry, ...changes, id: MADE_UP, name, names: { en: name, fr: name } },
  };
}

interface FigureProps {
  field: WeaponField;
  weapon: Carried;
  onChange(value: unknown): void;
}

function Roll({
  id,
  label,
  value,
  onChange,
}: {
  id: string;
  label: string;
  value: string;
  onChange(text: string): void;
}) {
  const [isWrong, setWrong] = useState(false);
  function read(typed: string) {
    const text = typed.replace(/\s/g, "").toLowerCase().replace(/^d/, "1d");
    setWrong(!isRoll(text));
    if (isRoll(text)) onChange(text);
  }
  return (
    <Field label={label}>
      <input
        id={id}
        defaultValue={value}
        autocomplete="off"
        aria-invalid={isWrong}
        onChange={({ currentTarget }) => read(currentTarget.value)}
      />
      <Problem text={isWrong ? say("live.bad-roll") : ""} />
    </Field>
  );
}

function Figure({ field, weapon, onChange }: FigureProps) {
  const { type, isCarried, source } = field;
  const value = (isCarried ? weapon : weapon.entry)[field.id];
  const name = say(`fields.${field.id}`);
  const isTwice = isCarried && field.id in weapon.entry;
  const [id, label] = [
    `${isCarried ? "carried" : "entry"}-${field.id}`,
    isTwice ? `${name} · ${say("live.as-carried")}` : name,
  ];
  if (type === "flag") return <Flag {...{ id, label, onChange }} checked={value === true} />;
  if (type === "dice") return <Roll {...{ id, label, onChange }} value={String(value ?? "")} />;
  if (type === "choice") {
    return (
      <Menu
        {...{ id, label, onChange }}
        value={String(value)}
        choices={field.choices.map((one) => [one, say(`${source}.${one}`)])}
      />
    );
  }
  const parts: Fields = Object(value);
  const shown = { range: parts.min, scaled: parts.plus, number: value }[type];
  const made = (typed: number) =>
    ({ range: { min: typed, max: typed }, scaled: { ...parts, plus: typed }, number: typed })[type];
  // A copy's figure is chosen within its entry's range.
  const within: Fields = Object(isTwice ? weapon.entry[field.id] : null);
  const [low, high] = [Number(within.min ?? field.low ?? -MOST), Number(within.max ?? field.high ?? MOST)];
  if (low === high) return null;
  return (
    <Numbers
      {...{ id, label, low, high }}
      values={typeof shown === "number" ? [shown] : []}
      placeholder={isTwice ? `${low}–${high}` : ""}
      onChange={([typed = isTwice ? low : Math.max(0, low)]) => onChange(made(typed))}
    />
  );
}

export function WeaponFigures({ fighter }: { fighter: Fighter }) {
  const { weapon } = armOf(fighter);
  const wield = (given: Carried) => act({ type: "wield", key: fighter.key, weapon: given.entry.id, given });
  return (
    <details id="weapon-figures">
      <summary>{say("live.own-weapon")}</summary>
      <div class="fields">
        <Field label={say("ui.weapon")}>
          <input
            id="weapon-name"
            key={named(weapon.entry)}
            defaultValue={named(weapon.entry)}
            maxLength={80}
            autocomplete="off"
            onChange={({ currentTarget: { value } }) => value.trim() && wield(madeUp(weapon, { name: value.trim() }))}
          />
        </Field>
        {page.weaponFields.map((field) => (
          <Figure
            key={`${field.isCarried} ${field.id} ${field.type === "dice" ? weapon.entry[field.id] : ""}`}
            {...{ field, weapon }}
            onChange={(value) =>
              wield(field.isCarried ? { ...weapon, [field.id]: value } : madeUp(weapon, { [field.id]: value }))
            }
          />
        ))}
      </div>
    </details>
  );
}
