// A game's names, fields, actions and look. Each change is saved at once, and can be undone.
import { useState } from "preact/hooks";
import { complain, save } from "../bench";
import { Button, Field, Input, Select } from "../parts/controls";
import type { GameForm, Word, WordList } from "../replies";
import { message } from "../words";

const typesFor = (home: string): Record<string, string> => ({
  number: message("A number"),
  flag: message("Yes or no"),
  ...(home === "character"
    ? { line: message("A line of text"), prose: message("A longer text"), lines: message("A list") }
    : { dice: message("Dice"), text: message("A line of text") }),
});

export function Words({ list }: { list: WordList }) {
  const { group, home, title } = list;
  const [added, setAdded] = useState({ name: "", type: "number" });
  const change = (how: string, word: Partial<Word>) =>
    save("/api/game/word", { how, group, home, type: added.type, ...word });
  async function add() {
    await change("add", { name: added.name });
    setAdded({ ...added, name: "" });
  }
  return (
    <section class="card" aria-label={title}>
      <h2>{title}</h2>
      <ul class="game-words">
        {list.words.map((word) => (
          <li key={`${word.id} ${word.name}`}>
            <input
              name={`${group}/${word.id}`}
              aria-label={message("Rename {name}", { name: word.name || word.id })}
              defaultValue={word.name}
              onChange={({ currentTarget }) =>
                change("rename", { id: word.id, name: currentTarget.value }).catch((error) => {
                  currentTarget.value = word.name;
                  complain(error);
                })
              }
            />
            {list.isOpen && (
              <Button
                kind="quiet"
                icon="bin"
                label={message("Remove {name}", { name: word.name })}
                onPress={() => change("remove", word)}
              />
            )}
          </li>
        ))}
      </ul>
      {list.isOpen && (
        <div class="adding">
          <Input
            label={message("One more")}
            name="name"
            value={added.name}
            onInput={(name) => setAdded({ ...added, name })}
          />
          {home && (
            <Select
              label={message("It holds")}
              name="type"
              value={added.type}
              choices={typesFor(home)}
              onChange={(type) => setAdded({ ...added, type })}
            />
          )}
          <Button icon="plus" disabled={!added.name.trim()} onPress={add}>
            {message("Add")}
          </Button>
        </div>
      )}
    </section>
  );
}

export function NewKind() {
  const [name, setName] = useState("");
  return (
    <section class="card">
      <h2>{message("A new kind of thing to carry")}</h2>
      <div class="adding">
        <Input label={message("Its name, in the plural")} name="new-kind" value={name} onInput={setName} />
        <Button
          icon="plus"
          disabled={!name.trim()}
          onPress={() => save("/api/game/word", { how: "add-kind", name }).then(() => setName(""))}
        >
          {message("Add")}
        </Button>
      </div>
    </section>
  );
}

const BLANK = { name: "", effect: "harm", kind: "", entry: "", dice: "1d6", paid_with: "", cost: "1", supply: "6" };

export function NewAction() {
  const [action, setAction] = useState(BLANK);
  const input = (name: keyof typeof BLANK, label: string, hint?: string) => (
    <Input
      label={label}
      hint={hint}
      name={name}
      type={name === "cost" || name === "supply" ? "number" : "text"}
      value={action[name]}
      onInput={(text) => setAction({ ...action, [name]: text })}
    />
  );
  const effects = { harm: message("Harms an enemy"), heal: message("Heals an ally"), roll: message("Only rolls") };
  async function add() {
    await save("/api/game/action", { action: { ...action, cost: Number(action.cost), supply: Number(action.supply) } });
    setAction(BLANK);
  }
  return (
    <section class="card" id="new-action">
      <h2>{message("A new action")}</h2>
      <div class="fields">
        {input("name", message("Name"), message("Such as Cast"))}
        <Select
          label={message("What it does")}
          name="effect"
          value={action.effect}
          choices={effects}
          onChange={(effect) => setAction({ ...action, effect })}
        />
        {input("dice", message("Dice"))}
        {input("kind", message("It uses one of"), message("Such as Spells. Leave it empty if it needs nothing."))}
        {action.kind && input("entry", message("The first of them"), message("Such as Fireball"))}
        {input("paid_with", message("It is paid with"), message("Such as Mana. Leave it empty if it is free."))}
        {action.paid_with && input("cost", message("Cost"))}
        {action.paid_with && input("supply", message("A character starts with"))}
      </div>
      <div class="actions">
        <Button kind="main" id="add-action" icon="plus" disabled={!action.name.trim()} onPress={add}>
          {message("Add")}
        </Button>
      </div>
    </section>
  );
}

export function Look({ form }: { form: GameForm }) {
  const labels: Record<string, string> = {
    style: message("Ornaments"),
    "fonts.display": message("Type of the titles"),
    "fonts.body": message("Type of the text"),
    "colours.primary": message("Colour of the bands"),
    "colours.accent": message("Colour of the titles"),
    "colours.tint": message("Pale ground"),
  };
  return (
    <section class="card">
      <div class="fields">
        {form.look.map(({ key, value, choices }) => {
          const set = (chosen: string) => save("/api/game/look", { key, value: chosen }).catch(complain);
          return choices.length ? (
            <Select
              key={key}
              label={labels[key]}
              name={key}
              value={value}
              choices={Object.fromEntries(choices.map((one) => [one, one]))}
              onChange={set}
            />
          ) : (
            <Field key={key} label={labels[key]}>
              {(control) => (
                <input {...control} type="color" value={value} onChange={(event) => set(event.currentTarget.value)} />
              )}
            </Field>
          );
        })}
      </div>
    </section>
  );
}
