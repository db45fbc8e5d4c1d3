// Asks what becomes of each record that a newer file no longer has.
import { Field } from "../parts/controls";
import { message } from "../words";
import type { Option } from "./review";
import { restage, staging } from "./staging";
import { optionsOf } from "./words";

export interface Departure {
  id: string;
  name: string;
  isCharacter: boolean;
  carriers: string[];
  /** The newer file's new records, the likest first. */
  newcomers: Option[];
  /** What its carriers could take instead. */
  others: Option[];
}

export function Departures({ departures }: { departures: Departure[] }) {
  if (!departures.length) return null;
  return (
    <section class="card" aria-labelledby="departures">
      <div>
        <h2 id="departures">{message("No longer in the file")}</h2>
        <p class="lead">{message("One that was only renamed keeps your edits, its picture and its links.")}</p>
      </div>
      <ul class="own-words departures">
        {departures.map((one) => (
          <li key={one.id}>
            <Question departure={one} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Question({ departure: { id, name, isCharacter, carriers, newcomers, others } }: { departure: Departure }) {
  const { fates } = staging().changes;
  const fate = fates?.[id];
  function pick(value: string) {
    const [how, to] = value.split(" ");
    restage({ fates: { ...fates, [id]: { how, to } } });
  }
  const renamed = newcomers.map(
    ([to, name]): Option => [
      to,
      isCharacter ? message("The same person as {name}", { name }) : message("Now called {name}", { name }),
    ],
  );
  return (
    <Field
      label={name}
      hint={carriers.length ? message("Carried by {names}.", { names: carriers.join(", ") }) : ""}
      isChanged={Boolean(fate)}
    >
      {(control) => (
        <select
          {...control}
          value={fate ? `${fate.how} ${fate.to}` : ""}
          onChange={(event) => pick(event.currentTarget.value)}
        >
          <option value="" disabled>
            {message("Choose…")}
          </option>
          {optionsOf(renamed, "renamed ")}
          <option value="keep ">{message("Keep in the campaign")}</option>
          <option value="remove ">{message("Remove from the campaign")}</option>
          {others.length > 0 && <optgroup label={message("Replace with")}>{optionsOf(others, "replace ")}</optgroup>}
        </select>
      )}
    </Field>
  );
}
