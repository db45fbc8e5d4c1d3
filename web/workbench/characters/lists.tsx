// What a character has several of, each from a table: weapons, armour, wounds.
import { useId, useRef, useState } from "preact/hooks";
import { Button } from "../parts/controls";
import { language, message } from "../words";
import { Control, hasError, Notes } from "./fields";
import type { Choice, Form, FormField, Item } from "./types";

interface Props {
  form: Form;
  field: FormField;
}

const nameOf = (field: FormField, id: string) => field.choices?.find((choice) => choice.id === id)?.name ?? id;

/** Choosing does not add: the arrow keys choose each entry that they pass. */
function Adder({ label, choices, onAdd }: { label: string; choices: Choice[]; onAdd: (id: string) => void }) {
  const [chosen, setChosen] = useState("");
  const list = useRef<HTMLSelectElement>(null);
  function add() {
    if (chosen) onAdd(chosen);
    setChosen("");
    list.current?.focus();
  }
  return (
    <div class="adder">
      <select ref={list} aria-label={label} value={chosen} onChange={(event) => setChosen(event.currentTarget.value)}>
        <option value="">{label}</option>
        {choices.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      <Button icon="plus" kind={chosen ? "main" : "plain"} onPress={add}>
        {message("Add")}
      </Button>
    </div>
  );
}

/** The button that was pressed goes with its line. */
const keepFocus = (id: string) => document.querySelector<HTMLElement>(`[id="${id}"] .adder select`)?.focus();

export function Items({ form, field }: Props) {
  const id = useId();
  const items = (form.value(field.key) || []) as Item[];
  const set = (changed: Item[]) => form.set(field.key, changed);
  const without = (at: number) => items.filter((_, other) => other !== at);
  const { compare } = new Intl.Collator(language);
  const choices = [...(field.choices ?? [])].sort((one, other) => compare(one.name, other.name));
  function rearrange(changed: Item[]) {
    set(changed);
    keepFocus(id);
  }
  return (
    <div id={id} class={`carried ${field.key in form.changes ? "changed" : ""}`} data-key={field.key}>
      {items.map((item, at) => {
        const name = item.name ?? nameOf(field, item.id);
        const key = `${field.key}/${at}`;
        const change = (part: string, value: string) =>
          set(items.map((one) => (one === item ? { ...item, [part]: value } : one)));
        return (
          <fieldset key={key} class="item" aria-label={name}>
            <strong>{name}</strong>
            {field.parts
              ?.filter(({ only }) => only?.includes(item.id) ?? true)
              .map((part) => (
                // biome-ignore lint/a11y/noLabelWithoutControl: it is in Control
                <label key={part.key}>
                  {part.label}
                  <Control
                    field={part}
                    value={item[part.key] ?? ""}
                    onChange={(value) => change(part.key, value)}
                    more={{
                      name: `${key}/${part.key}`,
                      "aria-invalid": hasError(form, key),
                      "aria-describedby": `${id}-${at}`,
                    }}
                  />
                </label>
              ))}
            <span class="item-tools">
              {at > 0 && field.key === "weapons" && (
                <Button
                  kind="quiet"
                  label={message("Make {name} the usual weapon", { name })}
                  onPress={() => rearrange([item, ...without(at)])}
                >
                  ↑
                </Button>
              )}
              <Button
                kind="quiet"
                icon="close"
                label={message("Remove {name}", { name })}
                onPress={() => rearrange(without(at))}
              />
            </span>
            <small class="hint">{form.derived.facts[`${field.key}/${item.id}`]}</small>
            <Notes form={form} field={{ ...field, key }} id={`${id}-${at}`} />
          </fieldset>
        );
      })}
      <Adder
        label={
          field.key === "weapons"
            ? message("Choose a weapon…")
            : field.key === "armour"
              ? message("Choose an armour…")
              : `${field.label}…`
        }
        choices={choices}
        onAdd={(entry) => set([...items, { id: entry }])}
      />
      <Notes form={form} field={field} />
    </div>
  );
}

export function Entries({ form, field }: Props) {
  const id = useId();
  const ids = (form.value(field.key) || []) as string[];
  function remove(at: number) {
    const others = ids.filter((_, other) => other !== at);
    form.set(field.key, others);
    keepFocus(id);
  }
  return (
    <div id={id} class={`carried ${field.key in form.changes ? "changed" : ""}`} data-key={field.key}>
      {ids.length > 0 && (
        <ul class="chips" aria-label={field.label}>
          {ids.map((entry, at) => (
            <li key={`${at} ${entry}`}>
              {nameOf(field, entry)}
              <Button
                kind="quiet"
                icon="close"
                label={message("Remove {name}", { name: nameOf(field, entry) })}
                onPress={() => remove(at)}
              />
            </li>
          ))}
        </ul>
      )}
      <Adder
        label={`${field.label}…`}
        choices={field.choices ?? []}
        onAdd={(entry) => form.set(field.key, [...ids, entry])}
      />
      <Notes form={form} field={field} />
    </div>
  );
}
