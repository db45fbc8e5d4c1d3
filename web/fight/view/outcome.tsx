// The odds, the dice and the results, which a phone shows together.

import { useLayoutEffect } from "preact/hooks";
import type { Attack } from "../../engine";
import { diceLabel, type Plan } from "../model/attacks";
import { settle } from "../model/dice";
import type { Fight } from "../model/state";
import { isSame } from "../model/wounds";
import { attempt, engine, page } from "../page";
import { answer, type Desk, desk, roll, typeDice } from "../store/draft";
import { say, stepText } from "../words";
import { Answers, Button, isMistyped, Problem } from "./controls";
import { DiceField } from "./dice";
import { Odds } from "./odds";
import { applyResults, ResultCard } from "./results";

const answerText = (choice: unknown) =>
  typeof choice === "object"
    ? engine.fill("{choice}", { choice }, page.language)
    : say(`answers.${choice === true ? "yes" : choice === false ? "no" : choice}`);

function rollAndShow(step = roll): void {
  if (isMistyped("#attack")) return;
  step();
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
  const isAsking = rolls.some(({ id, choices }) => choices && id === problem?.roll);
  const isTyped = rolls.some(({ id }) => dice[id]?.trim());
  return (
    <>
      <div id="dice">
        {rolls.map((one) =>
          one.choices ? (
            <Answers
              key={one.id}
              id={`dice-${one.id}`}
              label={diceLabel(one, names)}
              answers={one.choices.map(answerText)}
              chosen={Number(dice[one.id] ?? 0) - 1}
              onChoose={(position) => rollAndShow(() => answer(one.id, position + 1))}
            />
          ) : (
            <DiceField
              key={one.id}
              id={`dice-${one.id}`}
              roll={one}
              label={diceLabel(one, names)}
              text={dice[one.id] ?? ""}
              isWrong={problem?.roll === one.id && problem.text !== ""}
              onType={(text) => typeDice(one.id, text)}
              onEnter={() => rollAndShow()}
            />
          ),
        )}
        <Button id="roll" class={result && !problem ? "" : "main"} onClick={() => rollAndShow()}>
          {say(isTyped ? "live.resolve" : "live.roll")}
        </Button>
      </div>
      {isAsking && (
        <ol id="so-far">
          {attempt(() => attack.told(settle(attack.more, dice, () => false).faces), []).map((line) => (
            <li>{stepText(line)}</li>
          ))}
        </ol>
      )}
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
