// One fighter, and all that can be changed about them on the spot.

import { SIDES, type Side } from "../model/events";
import { armOf, portraitOf, scoreOf } from "../model/fighters";
import type { Fighter } from "../model/state";
import { isSame } from "../model/wounds";
import { page } from "../page";
import { remove } from "../store/commands";
import { rework } from "../store/draft";
import { act } from "../store/session";
import { named, say } from "../words";
import { WeaponMenu } from "./attack";
import { HealthBar, Portrait } from "./badges";
import { Check, scoresOf } from "./check";
import { Conditions } from "./conditions";
import { Button, type Choice, Dialog, Field, Flag, Menu, Numbers } from "./controls";
import { Healing } from "./healing";
import { Declarations, declarable } from "./options";
import { mainScores } from "./roster";
import { Supplies } from "./supplies";
import { WeaponFigures } from "./weapon";

export const SIDE_CHOICES = SIDES.map((side): Choice => [side, say(`live.side-${side}`)]);
export const ARMOUR_CHOICES = page.armour.map(({ entry }): Choice => [entry.id, named(entry)]);
export const armourOf = (id: string) => page.armour.filter(({ entry }) => entry.id === id);
// No entry's id has a space.
const OWN = "as written";

function Edits({ fighter }: { fighter: Fighter }) {
  const { key, name, side, hidden, sheet } = fighter;
  const { armour } = fighter.known ?? fighter.added.sheet;
  const written: Choice[] = armour.length ? [[OWN, armour.map(({ entry }) => named(entry)).join(", ")]] : [];
  return (
    <details id="edits">
      <summary>{say("live.edit")}</summary>
      <div class="fields">
        <Field label={say("live.name")}>
          <input
            id="rename"
            defaultValue={name}
            maxLength={80}
            autocomplete="off"
            onChange={({ currentTarget: { value } }) => value.trim() && act({ type: "name", key, name: value.trim() })}
          />
        </Field>
        <Menu
          id="side"
          label={say("live.side")}
          value={side}
          choices={SIDE_CHOICES}
          onChange={(to) => act({ type: "side", key, side: to as Side })}
        />
        <WeaponMenu
          fighter={fighter}
          value={armOf(fighter).key}
          onChange={(weapon) => act({ type: "wield", key, weapon })}
        />
        <Menu
          id="wear"
          label={say("ui.armour")}
          value={armour.length && isSame(sheet.armour, armour) ? OWN : (sheet.armour[0]?.entry.id ?? "")}
          choices={[...written, ["", "–"], ...ARMOUR_CHOICES]}
          onChange={(id) => act({ type: "wear", key, armour: id === OWN ? null : armourOf(id) })}
        />
        {scoresOf(fighter).map(({ group, id, label, low, high }) => (
          <Numbers
            {...{ label, low, high }}
            key={`${group} ${id}`}
            id={`score-${id}`}
            values={[scoreOf(sheet, group, id)]}
            onChange={([value = Math.max(0, low)]) => act({ type: "score", key, group, id, value })}
          />
        ))}
      </div>
      <Flag
        id="hide"
        label={say("live.hide")}
        checked={hidden}
        onChange={(to) => act({ type: "hide", key, hidden: to })}
      />
    </details>
  );
}

export function FighterDialog({ fighter, round, onClose }: { fighter: Fighter; round: number; onClose(): void }) {
  const { name, side, sheet, known, added } = fighter;
  function leave() {
    rework();
    onClose();
  }
  function dismiss() {
    remove(fighter);
    onClose();
  }
  return (
    <Dialog title={name} onClose={leave}>
      <div class="brief">
        <Portrait {...{ name, side }} portrait={portraitOf(fighter)} />
        <span>{mainScores(fighter).text}</span>
        <HealthBar sheet={sheet} />
      </div>
      {!known && added.written && <p class="note">{say("live.unknown")}</p>}
      <div class="columns">
        <div>
          <Healing fighter={fighter} />
          <Supplies fighter={fighter} />
          {declarable.length > 0 && (
            <section>
              <h3>{say("live.this-round")}</h3>
              <Declarations fighter={fighter} prefix="own" />
            </section>
          )}
        </div>
        <div>
          <Conditions {...{ fighter, round }} />
          <Check fighter={fighter} />
        </div>
      </div>
      <Edits fighter={fighter} />
      <WeaponFigures fighter={fighter} />
      <Button id="remove" class="quiet" onClick={dismiss}>
        {say("live.remove", { name })}
      </Button>
    </Dialog>
  );
}
