// The fighters in order of play, one short row each.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { armOf, bodyOf, conditionOf, portraitOf } from "../model/fighters";
import { hurts } from "../model/fold";
import type { Fight, Fighter } from "../model/state";
import { inOrder, tiedWith, whoseTurn } from "../model/turns";
import { engine, rules } from "../page";
import { act } from "../store/session";
import { faultText, named, numeral, say, signed } from "../words";
import { conditionText, HealthBar, Portrait } from "./badges";
import { Numbers } from "./controls";
import { leftOf } from "./options";

const MOST_INITIATIVE = 999;

/** The weapon in hand and the defences, as wounds leave them. */
export function mainScores(fighter: Fighter): { penalty: number; text: string } {
  try {
    const { weapon } = armOf(fighter);
    const body = { ...bodyOf(fighter), weapons: [weapon, ...fighter.sheet.weapons] };
    const [attack] = Object.values(engine.scores(rules, body).weapons[0]).filter((one) => typeof one === "number");
    const { defence, [rules.roles.wound_penalty ?? ""]: penalty = 0 } = engine.scores(rules, bodyOf(fighter));
    const defences = Object.entries(defence).map(([id, value]) => `${say(`defence.${id}`)}\u00a0${numeral(value)}`);
    const arm = named(weapon.entry) + (attack === undefined ? "" : ` ${numeral(attack)}`);
    return { penalty: Number(penalty), text: [arm, ...defences].join(" · ") };
  } catch (error) {
    return { penalty: 0, text: faultText(error) };
  }
}

function Row({ fight, fighter, onOpen }: { fight: Fight; fighter: Fighter; onOpen(key: string): void }) {
  const { key, name, side, initiative, sheet } = fighter;
  const up = whoseTurn(fight);
  const { penalty, text } = mainScores(fighter);
  const condition = conditionOf(sheet);
  const { texts, refusal } = leftOf(fighter);
  const hasBegun = texts.length > 0 && Object.keys(fighter.round).length > 0;
  const isTied = fight.moment?.owed.includes(key) || (up && tiedWith(fight, up).includes(fighter));
  const warnings = [
    condition !== "able" && say(`conditions.${condition}`),
    ...fighter.conditions.map((one) => conditionText(one, fight.round)),
    fight.results.some(({ waits, blows }) => waits && blows.some((blow) => blow.key === key && hurts(blow))) &&
      say("live.hit-waits"),
    refusal && say("live.bad-declaration"),
  ];
  const tags = [
    isTied && fighter !== up && say("live.same-time"),
    fighter.hidden && say("live.hidden"),
    hasBegun && say("live.left", { left: texts }),
  ];
  const classes = ["fighter", side, condition !== "able" && "down", fight.done.includes(key) && "done"];
  return (
    <li class={classes.filter(Boolean).join(" ")} aria-current={fighter === up}>
      <Numbers
        isBare
        label={say("live.initiative-of", { name })}
        placeholder="–"
        values={initiative === null ? [] : [initiative]}
        low={-MOST_INITIATIVE}
        high={MOST_INITIATIVE}
        onChange={([value = null]) => act({ type: "initiative", key, value, typed: value !== null })}
      />
      <button type="button" class="who" aria-haspopup="dialog" onClick={() => onOpen(key)}>
        <Portrait {...{ name, side }} portrait={portraitOf(fighter)} />
        <span class="named">
          <b>{name}</b>
          <span class="unseen">{say(`live.side-${side}`)}</span>
          {warnings.map((one) => one && <span class="tag warning">{one}</span>)}
          {tags.map((one) => one && <span class="tag">{one}</span>)}
        </span>
        <span class="standing">
          {penalty !== 0 && (
            <span class="penalty" title={say(`scores.${rules.roles.wound_penalty}`)}>
              {signed(-Math.abs(penalty))}
            </span>
          )}
          <HealthBar sheet={sheet} />
        </span>
        <span class="scores note" title={text}>
          {text}
        </span>
      </button>
    </li>
  );
}

export function Roster({ fight, onOpen }: { fight: Fight; onOpen(key: string): void }) {
  // Rows keep their places while initiatives are typed down the list.
  const [held, hold] = useState<string[] | null>(null);
  const list = useRef<HTMLOListElement>(null);
  const ordered = inOrder(fight);
  const placeOf = ({ key }: Fighter) => held?.indexOf(key) ?? 0;
  const focused = document.activeElement as HTMLElement | null;
  useLayoutEffect(() => {
    if (list.current?.contains(focused) && document.activeElement !== focused) focused?.focus();
  });
  const isTyping = (target: EventTarget | null) => target instanceof HTMLInputElement;
  return (
    <ol
      id="fighters"
      ref={list}
      onInput={() => hold(held ?? ordered.map(({ key }) => key))}
      onFocusOut={({ relatedTarget }) => list.current?.contains(relatedTarget as Node) || hold(null)}
      onKeyUp={({ key, target }) => key === "Enter" && isTyping(target) && hold(null)}
    >
      {ordered
        .toSorted((one, other) => placeOf(one) - placeOf(other))
        .map((fighter) => (
          <Row key={fighter.key} {...{ fight, fighter, onOpen }} />
        ))}
    </ol>
  );
}
