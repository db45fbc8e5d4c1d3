// What each column was taken for, and the GM's own words.
import { useState } from "preact/hooks";
import { complain, save } from "../bench";
import { Button, Heads, Input } from "../parts/controls";
import { message } from "../words";

export interface Columns {
  place: string;
  table: string;
  columns: { title: string; meaning: string; is_private: boolean; can_be_private: boolean; reason: string }[];
}

export interface Synonym {
  /** Empty where it holds in every file. */
  place: string;
  word: string;
  meanings: string[];
}

export function ColumnTable({ table: { place, columns } }: { table: Columns }) {
  const show = (word: string, isPublic: boolean) =>
    save("/api/players/column", { place, word, audience: isPublic ? "public" : "private" }).catch(complain);
  return (
    <div class="scrolls">
      <table class="column-list">
        <caption>{place}</caption>
        <Heads of={[message("Column"), message("Read as"), message("Why"), message("Players see it")]} />
        <tbody>
          {columns.map((column) => (
            <tr key={column.title + column.meaning} class={column.is_private ? "private" : ""}>
              <th scope="row">{column.title}</th>
              <td>{column.meaning}</td>
              <td class="hint">{column.reason}</td>
              <td>
                <input
                  type="checkbox"
                  aria-label={message("Players see {name}", { name: column.title })}
                  checked={!column.is_private}
                  disabled={!column.can_be_private}
                  onChange={(event) => show(column.title, event.currentTarget.checked)}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function NewSynonym() {
  const blank = { word: "", meaning: "" };
  const [added, setAdded] = useState(blank);
  return (
    <div class="adding">
      <Input
        label={message("Your word")}
        name="word"
        value={added.word}
        onInput={(word) => setAdded({ ...added, word })}
      />
      <Input
        label={message("The game’s word for it")}
        name="meaning"
        value={added.meaning}
        onInput={(meaning) => setAdded({ ...added, meaning })}
      />
      <Button
        id="add-synonym"
        icon="plus"
        disabled={!(added.word && added.meaning)}
        onPress={() => save("/api/additions/synonym", added).then(() => setAdded(blank))}
      >
        {message("Add")}
      </Button>
    </div>
  );
}

export const Synonyms = ({ synonyms }: { synonyms: Synonym[] }) => (
  <section class="card">
    <h2>{message("Your own words")}</h2>
    <ul class="rows synonyms">
      {synonyms.map(({ place, word, meanings }) => (
        <li key={`${place} ${word}`}>
          <span>
            <strong>{word}</strong> → {meanings.join(", ")}
            <small class="hint">{place || message("In every file")}</small>
          </span>
          <Button
            kind="quiet"
            icon="bin"
            label={message("Remove {name}", { name: word })}
            onPress={() => save("/api/synonym/remove", { place, word })}
          />
        </li>
      ))}
    </ul>
    <NewSynonym />
  </section>
);
