// What a fighter has left to spend, which the GM may correct.
import type { Carried, Character } from "../../engine";
import type { Fighter } from "../model/state";
import { labelAt, type Supply, suppliesOf, valueText } from "../model/supplies";
import { act } from "../store/session";
import { say } from "../words";
import { Flag, Numbers } from "./controls";

const outOf = ({ field: { needs }, item }: Supply) => (needs && item ? `/${item.entry[needs]}` : "");

/** The character's own, and those of the item in hand. */
export function supplyTexts(sheet: Character, inHand?: Carried | null): string[] {
  const shown = suppliesOf(sheet).filter(({ item }) => !item || item === inHand);
  return shown.map((one) => `${say(`fields.${one.field.id}`)}\u00a0${valueText(one.path, one.value)}${outOf(one)}`);
}

export function Supplies({ fighter: { key, sheet } }: { fighter: Fighter }) {
  const typed = suppliesOf(sheet).filter(
    ({ field }) => !field.many && (field.kind === "integer" || field.kind === "flag"),
  );
  if (!typed.length) return null;
  return (
    <section id="supplies">
      <h3>{say("live.supplies")}</h3>
      <div class="fields">
        {typed.map(({ path, value, field: { kind, low, high } }) => {
          const set = (to: unknown) => act({ type: "supply", key, path, from: value, to });
          const shared = { id: `supply-${path}`, label: labelAt(sheet, path) };
          return kind === "flag" ? (
            <Flag key={path} {...shared} checked={value === true} onChange={set} />
          ) : (
            <Numbers
              key={path}
              {...shared}
              {...{ low, high }}
              values={[Number(value)]}
              onChange={([to = Math.max(0, low)]) => set(to)}
            />
          );
        })}
      </div>
    </section>
  );
}
