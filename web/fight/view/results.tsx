// A result, with what it would do to each target. It stays until it is applied or discarded.

import { bodyOf, conditionOf } from "../model/fighters";
import { effectText } from "../model/fold";
import { type Fight, fighterAt, type Rolled } from "../model/state";
import { shiftedAt } from "../model/supplies";
import { harmed, healthOf } from "../model/wounds";
import { again, areHere, close, rollAgain, takeUp } from "../store/draft";
import { outcomeName, say } from "../words";
import { HealthBar } from "./badges";
import { Button, isMistyped } from "./controls";

interface CardProps {
  fight: Fight;
  result: Rolled;
  isInHand: boolean;
  /** The attack has changed since, and these dice no longer settle it. */
  isStale?: boolean;
}

export function applyResults(results: Rolled[]): void {
  close("apply", results);
  document.getElementById("next")?.focus({ preventScroll: true });
}

export function ResultCard({ fight, result, isInHand, isStale }: CardProps) {
  const { title, lines, hint, blows, waits, setup, effects = [], statuses = [] } = result;
  const others = [
    ...effects.map((effect) => [fighterAt(fight, effect.key) ?? []].flat().map((one) => effectText(one, effect))),
    ...statuses.map(({ key, id, isGiven }) =>
      say(isGiven ? "ui.status-given" : "ui.status-ended", {
        name: fighterAt(fight, key)?.name,
        status: say(`statuses.${id}`),
      }),
    ),
  ].flat();
  const canTakeUp = Object.keys(setup.dice).length > 0 && areHere(fight, setup);
  return (
    <article class={`result ${waits ? "waits" : ""} ${isInHand ? "in-hand" : ""}`} aria-label={title}>
      <h3>{title}</h3>
      {blows.map(({ key, outcome, harm }) => {
        const target = fighterAt(fight, key);
        if (!target) return null;
        const own = effects.filter((one) => waits && one.key === key);
        const sheet = harmed(
          own.reduce((body, { path, from, to }) => shiftedAt(body, path, from, to), target.sheet),
          harm,
        );
        const condition = conditionOf(bodyOf({ ...target, sheet, conditions: [] }));
        return (
          <div key={key} class="blow">
            <span>
              {blows.length > 1 && `${target.name} · `}
              <strong>{outcome && outcomeName(outcome)}</strong>
              {condition !== "able" && <span class="tag warning">{say(`conditions.${condition}`)}</span>}
            </span>
            <HealthBar sheet={sheet} before={healthOf(target.sheet).value} />
          </div>
        );
      })}
      {others.length > 0 && (
        <ul class="effects">
          {others.map((text) => (
            <li>{text}</li>
          ))}
        </ul>
      )}
      {isStale && <p class="problem">{say("live.stale")}</p>}
      <div class="row">
        {waits ? (
          <Button class="apply main" onClick={() => (isInHand && isMistyped("#attack")) || applyResults([result])}>
            {say("live.apply")}
          </Button>
        ) : (
          <Button class="another" onClick={() => again(result)}>
            {say("live.another")}
          </Button>
        )}
        {isInHand && (
          <Button class="again quiet" onClick={rollAgain}>
            {say("live.roll-again")}
          </Button>
        )}
        {!isInHand && canTakeUp && (
          <Button class="amend quiet" onClick={() => takeUp(result)}>
            {say("live.amend")}
          </Button>
        )}
        <Button class="discard quiet" onClick={() => close("discard", [result])}>
          {say("live.discard")}
        </Button>
      </div>
      <details open={isInHand}>
        <summary>{say("live.steps")}</summary>
        <ol>
          {lines.map((line) => (
            <li>{line}</li>
          ))}
        </ol>
        {hint && <p class="note">{hint}</p>}
      </details>
    </article>
  );
}
