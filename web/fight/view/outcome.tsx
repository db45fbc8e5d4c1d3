// The odds, the dice and the results, which a phone shows together.
import { useLayoutEffect } from "preact/hooks";
import type { Attack } from "../../engine";
import { diceLabel, type Plan } from "../model/attacks";
import type { Fight } from "../model/state";
import { isSame } from "../model/wounds";
import { type Desk, desk, roll, typeDice } from "../store/draft";
import { say } from "../words";
import { Button, isMistyped, Problem } from "./controls";
import { DiceField } from "./dice";
import { Odds } from "./odds";
import { applyResults, ResultCard } from "./results";

function rollAndShow(): void {
  if (isMistyped("#attack")) return;
  roll();
  const { problem, result } = desk();
  // Once it is drawn.
  queueMicrotask(() => {
    const next = result?.waits ? document.querySelector<HTMLElement>(".in-hand .apply") : null;
    (problem ? document.getElementById(`dice-${problem.roll}`) : next)?.focus({ preventScroll: !problem });
  });
}

function Dice({ plan, attack, later, problem, result }: Omit<Desk, "fight"> & { plan: Plan; attack: Attack }) {
  const { dice } = plan.setup;
  const names = plan.targets.map(({ name }) => name);
  const rolls = [...attack.rolls, ...later.filter(({ id }) => !attack.rolls.some((one) => one.id === id))];
  const isTyped = rolls.some(({ id }) => dice[id]?.trim());
  return (
    <>
      <div id="dice">
        {rolls.map((one) => (
          <DiceField
            key={one.id}
            id={`dice-${one.id}`}
            roll={one}
            label={diceLabel(one, names)}
            text={dice[one.id] ?? ""}
            isWrong={problem?.roll === one.id && problem.text !== ""}
            onType={(text) => typeDice(one.id, text)}
            onEnter={rollAndShow}
          />
        ))}
        <Button id="roll" class={result && !problem ? "" : "main"} onClick={rollAndShow}>
          {say(isTyped ? "live.resolve" : "live.roll")}
        </Button>
      </div>
      <Problem id="bad-dice" text={problem?.text ?? ""} />
    </>
  );
}

export function Outcome({ fight, desk: { plan, result, later, problem } }: { fight: Fight; desk: Desk }) {
  const waiting = fight.results.filter(({ waits }) => waits);
  const others = waiting.filter((one) => one !== result);
  useLayoutEffect(() => {
    const isBeingChanged = document.activeElement?.closest("#situation");
    if (!isBeingChanged) document.querySelector(".in-hand .row")?.scrollIntoView({ block: "nearest" });
  }, [result?.id]);
  return (
    <>
      <Problem id="refusal" text={plan?.refusal ?? ""} />
      {plan?.attack && (
        <>
          <Odds plan={plan} attack={plan.attack} />
          <Dice {...{ plan, later, problem, result }} attack={plan.attack} />
        </>
      )}
      {result && (
        <ResultCard
          key={result.id}
          {...{ fight, result }}
          isInHand
          isStale={Boolean(problem || plan?.refusal) || !isSame(plan?.setup.dice, result.setup.dice)}
        />
      )}
      {others.length > 0 && (
        <div class="heading" id="waiting">
          <h3>{say("live.waiting", { count: others.length })}</h3>
          {waiting.length > 1 && (
            <Button id="apply-all" onClick={() => applyResults(waiting)}>
              {say("live.apply-all")}
            </Button>
          )}
        </div>
      )}
      {others.map((one) => (
        <ResultCard key={one.id} fight={fight} result={one} isInHand={false} />
      ))}
    </>
  );
}
