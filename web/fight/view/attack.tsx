// Who attacks whom, with what, and in which situation.

import { type Plan, planOf, targetsFor } from "../model/attacks";
import { type Arm, actionsOf, armsFor, carriedBy, lendableTo } from "../model/fighters";
import type { Fight, Fighter } from "../model/state";
import { inOrder } from "../model/turns";
import { attempt, engine, rules } from "../page";
import { beginAttack, chooseAction, chooseOptions, chooseTargets, chooseWeapon } from "../store/draft";
import { named, say } from "../words";
import { HealthBar } from "./badges";
import { Answers, Button, type Choice, choicesOf, Flag, Menu } from "./controls";
import { Declarations, declarable, Options, optionTexts, suits } from "./options";
import { supplyTexts } from "./supplies";

const armChoice = ({ key, weapon }: Arm): Choice => [key, named(weapon.entry)];
const isRoomy = matchMedia("(min-width: 66rem)").matches;

export function WeaponMenu(props: { fighter: Fighter; value: string; onChange(key: string): void; id?: string }) {
  const { fighter, ...rest } = props;
  return (
    <Menu label={say("ui.weapon")} choices={carriedBy(fighter).map(armChoice)} {...rest}>
      <optgroup label={say("live.other-weapons")}>{choicesOf(lendableTo(fighter).map(armChoice))}</optgroup>
    </Menu>
  );
}

function Targets({ fight, plan }: { fight: Fight; plan: Plan }) {
  const [chosen] = plan.setup.targets;
  return (
    <fieldset>
      <legend>{say("live.target")}</legend>
      <div id="targets">
        {targetsFor(fight, plan.attacker, plan.setup.action).map(({ key, name, side, sheet }) => (
          <label key={key} class={`target ${side}`} title={name}>
            <input type="radio" name="target" checked={key === chosen} onChange={() => chooseTargets([key])} />
            <b>{name.replace(/ (?=\d+$)/, "\u00a0")}</b>
            <HealthBar sheet={sheet} />
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function MoreTargets({ fight, plan }: { fight: Fight; plan: Plan }) {
  const { attacker, setup, situation } = plan;
  const [first, ...more] = setup.targets;
  // A thrower may be caught in their own blast.
  const thrower = situation.weapon?.entry.area ? [attacker] : [];
  const others = [...targetsFor(fight, attacker, setup.action).filter(({ key }) => key !== first), ...thrower];
  const isOffered = others.length && planOf(fight, { ...setup, targets: [first, others[0].key] })?.attack;
  if (!more.length && !isOffered) return null;
  return (
    <details id="more-targets" open={isRoomy || more.length > 0}>
      <summary>{say("live.more-targets")}</summary>
      <div class="fields pairs">
        {others.map(({ key, name }) => (
          <Flag
            key={key}
            label={name}
            checked={more.includes(key)}
            onChange={(isOn) =>
              chooseTargets(isOn ? [...setup.targets, key] : setup.targets.filter((one) => one !== key))
            }
          />
        ))}
      </div>
    </details>
  );
}

export function AttackPanel({ fight, plan }: { fight: Fight; plan: Plan }) {
  const { attacker, targets, setup, situation, declared } = plan;
  const action = engine.actionOf(rules, setup.action ?? "attack");
  const reach = setup.action
    ? undefined
    : attempt(() => engine.reach(rules, situation.weapon ?? rules.bare_hands), "melee");
  const options = rules.options.filter(
    ({ id, reach: only }) => action && !action.unread[id] && suits(only, reach) && !(id in declared),
  );
  const offered = [...new Set([...actionsOf(attacker).map(({ id }) => id), setup.action ?? "attack"])];
  const hasTargets = action !== undefined && action.targets !== "none";
  const chosen = optionTexts(situation.request);
  return (
    <>
      <div class="duo">
        <Menu
          id="attacker"
          label={say("live.attacker")}
          value={attacker.key}
          choices={inOrder(fight).map(({ key, name }) => [key, name])}
          onChange={(key) => beginAttack(key)}
        />
        {!setup.action && (
          <WeaponMenu id="weapon" fighter={attacker} value={setup.weapon} onChange={(key) => chooseWeapon(plan, key)} />
        )}
        {setup.action && action?.kind && (
          <Menu
            id="weapon"
            label={say(`kind-names.${action.kind}`)}
            value={setup.weapon}
            choices={armsFor(attacker, action).map(armChoice)}
            onChange={(key) => chooseWeapon(plan, key)}
          />
        )}
        <Button id="swap" label={say("live.swap")} onClick={() => beginAttack(targets[0].key, attacker.key)}>
          ⇄
        </Button>
      </div>
      {offered.length > 1 && (
        <Answers
          id="actions"
          label={say("ui.action")}
          answers={offered.map((id) => say(`action-names.${id}`))}
          chosen={offered.indexOf(setup.action ?? "attack")}
          onChoose={(position) => chooseAction(plan, offered[position])}
        />
      )}
      <p id="left" class="note">
        {supplyTexts(attacker.sheet, situation.weapon).join(" · ")}
      </p>
      {hasTargets && <Targets {...{ fight, plan }} />}
      {hasTargets && <MoreTargets {...{ fight, plan }} />}
      <details id="situation" open={isRoomy} hidden={Boolean(setup.action) && !options.length}>
        <summary>
          {say("ui.situation")}
          {chosen.map((text) => (
            <span key={text} class="tag">
              {text}
            </span>
          ))}
        </summary>
        <Options
          key={`${fight.round} ${attacker.key} ${setup.action} ${setup.weapon}`}
          {...{ options, reach }}
          prefix="option"
          values={setup.options}
          onChange={chooseOptions}
        />
        {declarable.length > 0 && !setup.action && (
          <>
            <h3>{say("live.this-round")}</h3>
            <Declarations fighter={attacker} prefix="attacker" />
            <Declarations fighter={targets[0]} prefix="target" />
          </>
        )}
      </details>
    </>
  );
}
