// Bringing fighters in: the campaign's characters, or someone made up on the spot.

import { useState } from "preact/hooks";
import { shelvesOf } from "../../shared/shelves";
import { type FightEvent, newId, type Side } from "../model/events";
import { type Fight, present } from "../model/state";
import { own, page, type Sheet } from "../page";
import { arrivals, loadEncounter } from "../store/commands";
import { act } from "../store/session";
import { named, say } from "../words";
import { Portrait } from "./badges";
import { Button, type Choice, Dialog, Field, Flag, isMistyped, Menu, Numbers } from "./controls";
import { ARMOUR_CHOICES, armourOf, SIDE_CHOICES } from "./sheet";

const MANY_CHARACTERS = 12;
const plain = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

function Encounters({ onDone, hidden }: { onDone(): void; hidden: boolean }) {
  return (
    <section>
      <h3>{say("live.encounters")}</h3>
      <div id="encounters" class="row">
        {page.encounters.map((encounter) => (
          <button
            key={encounter.id}
            type="button"
            data-encounter={encounter.id}
            onClick={() => {
              loadEncounter(encounter, hidden);
              onDone();
            }}
          >
            {encounter.name}
          </button>
        ))}
      </div>
    </section>
  );
}

function Characters({ fight, hidden }: { fight: Fight; hidden: boolean }) {
  const [wanted, setWanted] = useState("");
  const [shelf, setShelf] = useState("");
  const shelves = shelvesOf(Object.values(page.filing));
  const isFound = ({ id }: Sheet) => {
    const filed = own(page.filing, id);
    const words = plain(wanted).split(/\s+/);
    return filed && (!shelf || filed.shelf === shelf) && words.every((word) => plain(filed.keywords).includes(word));
  };
  const countOf = (sheet: Sheet) => present(fight).filter(({ known }) => known === sheet).length;
  const party = page.characters.filter((sheet) => sheet.role === "pc" && !countOf(sheet));
  return (
    <section>
      <div class="heading">
        <h3>{say("live.from-campaign")}</h3>
        <Button
          id="add-party"
          isOff={!party.length}
          onClick={() => act(...party.flatMap((one) => arrivals(one, hidden)))}
        >
          {say("live.add-party")}
        </Button>
      </div>
      {page.characters.length > MANY_CHARACTERS && (
        <Field label={say("live.name")}>
          <input type="search" value={wanted} onInput={({ currentTarget }) => setWanted(currentTarget.value)} />
        </Field>
      )}
      {shelves.length > 1 && (
        <Menu
          id="shelf"
          label={say("live.show-only")}
          value={shelf}
          onChange={setShelf}
          choices={[["", say("live.everyone")], ...shelves.map((one): Choice => [one, one])]}
        />
      )}
      <div id="cast">
        {page.characters.filter(isFound).map((sheet) => (
          <button
            key={sheet.id}
            type="button"
            data-character={sheet.id}
            onClick={() => act(...arrivals(sheet, hidden))}
          >
            <Portrait
              name={sheet.name}
              portrait={own(page.portraits, sheet.id) ?? ""}
              side={sheet.role === "pc" ? "players" : "opponents"}
            />
            <b>
              {sheet.name} {sheet.count > 1 && `× ${sheet.count}`}
            </b>
            {countOf(sheet) > 0 && <span class="tag">{say("live.in-fight", { count: countOf(sheet) })}</span>}
          </button>
        ))}
      </div>
    </section>
  );
}

function Improvised({ onDone, hidden }: { onDone(): void; hidden: boolean }) {
  const blank = { name: "", like: "", weapon: "", armour: "", side: "opponents", count: [] as number[] };
  const [form, setForm] = useState(blank);
  const fill = (values: Partial<typeof blank>) => setForm((old) => ({ ...old, ...values }));
  function add() {
    if (isMistyped("#improvised")) return;
    const like = page.characters.find(({ id }) => id === form.like) ?? page.ordinary;
    const sheet = {
      ...like,
      name: form.name.trim() || say("live.stranger"),
      weapons: [...page.weapons.filter(({ entry }) => entry.id === form.weapon), ...like.weapons],
      armour: form.armour ? armourOf(form.armour) : like.armour,
    };
    const one = (): FightEvent => ({
      type: "add",
      key: newId(),
      side: form.side as Side,
      sheet,
      written: null,
      twins: [],
      hidden,
    });
    act(...Array.from({ length: form.count[0] ?? 1 }, one));
    onDone();
  }
  const menu = (id: "like" | "weapon" | "armour" | "side", word: string, choices: Choice[]) => (
    <Menu
      id={`new-${id}`}
      label={say(word)}
      value={form[id]}
      choices={choices}
      onChange={(value) => fill({ [id]: value })}
    />
  );
  return (
    <section id="improvised">
      <h3>{say("live.improvise")}</h3>
      <div class="fields pairs">
        <Field label={say("live.name")}>
          <input
            id="new-name"
            value={form.name}
            maxLength={80}
            placeholder={say("live.stranger")}
            autocomplete="off"
            onInput={({ currentTarget }) => fill({ name: currentTarget.value })}
          />
        </Field>
        {menu("like", "live.like", [
          ["", say("live.ordinary")],
          ...page.characters.map(({ id, name }): Choice => [id, name]),
        ])}
        {menu("weapon", "ui.weapon", [["", "–"], ...page.weapons.map(({ entry }): Choice => [entry.id, named(entry)])])}
        {menu("armour", "ui.armour", [["", "–"], ...ARMOUR_CHOICES])}
        {menu("side", "live.side", SIDE_CHOICES)}
        <Numbers
          id="new-count"
          label={say("live.how-many")}
          values={form.count}
          low={1}
          high={20}
          placeholder="1"
          onChange={(count) => fill({ count })}
          isLive
        />
      </div>
      <div class="row">
        <Button id="add-new" class="main" onClick={add}>
          {say("live.add")}
        </Button>
      </div>
    </section>
  );
}

export function CastDialog({ fight, onClose }: { fight: Fight; onClose(): void }) {
  const [hidden, hide] = useState(false);
  return (
    <Dialog title={say("live.add-fighters")} onClose={onClose}>
      <Flag id="add-hidden" label={say("live.add-hidden")} checked={hidden} onChange={hide} />
      {page.encounters.length > 0 && <Encounters hidden={hidden} onDone={onClose} />}
      <div class="columns">
        <Characters hidden={hidden} fight={fight} />
        <Improvised hidden={hidden} onDone={onClose} />
      </div>
    </Dialog>
  );
}
