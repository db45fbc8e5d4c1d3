// The odds as bars, mildest outcome first.
import { useMemo } from "preact/hooks";
import type { Attack } from "../../engine";
import type { Plan } from "../model/attacks";
import { faultText, outcomeName, percent, say } from "../words";
import { Problem } from "./controls";

const MOST_BARS = 8;

interface Bar {
  ids: string[];
  chance: number;
  isOut: boolean;
}

/** Where there are too many outcomes, those that put the target out share a bar, and then neighbours do. */
function barsOf(attack: Attack): Bar[] {
  const outcomes = attack.outcomes().filter(({ chance }) => chance > 0);
  const bars = [...new Set(outcomes.map(({ id }) => id))].map((id) => ({
    ids: [id],
    chance: attack.odds()[id],
    isOut: outcomes.every((one) => one.id !== id || one.putsOut),
  }));
  while (bars.length > MOST_BARS) {
    const cost = (at: number) => {
      const [one, other] = [bars[at], bars[at + 1]];
      if (one.ids[0] === "miss" || one.isOut !== other.isOut) return 3;
      return one.isOut ? 0 : one.chance + other.chance;
    };
    const [at] = [...bars.keys()].slice(0, -1).sort((one, other) => cost(one) - cost(other));
    const [one, other] = bars.slice(at);
    bars.splice(at, 2, {
      ids: [...one.ids, ...other.ids],
      chance: one.chance + other.chance,
      isOut: one.isOut && other.isOut,
    });
  }
  return bars;
}

function labelOf({ ids }: Bar): string {
  const [first, last] = [ids[0], ids[ids.length - 1]];
  if (first === last) return outcomeName(first);
  return say("ui.range", { low: /^\d+$/.test(first) ? first : outcomeName(first), high: outcomeName(last) });
}

export function Odds({ plan, attack }: { plan: Plan; attack: Attack }) {
  const odds = useMemo(() => {
    try {
      return {
        bars: barsOf(attack),
        out: plan.targets.map((_, target) => attack.putsOut(target)),
        margin: attack.margin(),
      };
    } catch (error) {
      return faultText(error);
    }
  }, [JSON.stringify(plan.situation)]);
  // Where only the odds fail, the dice may still be rolled.
  if (typeof odds === "string") return <Problem text={odds} />;
  const most = Math.max(...odds.bars.map(({ chance }) => chance));
  return (
    <>
      <ul id="odds" aria-label={say("ui.chance")}>
        {odds.bars.map((bar) => (
          <li key={bar.ids[0]} data-outcome={bar.ids.join(" ")} class={bar.isOut ? "out" : ""}>
            <span class="bar" style={{ width: `${(100 * bar.chance) / most}%` }} />
            <span>{labelOf(bar)}</span>
            <span>{percent(bar.chance)}</span>
          </li>
        ))}
      </ul>
      <div id="put-out">
        {plan.targets.map(({ key, name }, target) => (
          <p key={key}>{say("ui.put-out", { name, chance: percent(odds.out[target]) })}</p>
        ))}
        {odds.margin > 0 && <p class="note">{say("ui.sampled", { margin: percent(odds.margin) })}</p>}
      </div>
    </>
  );
}
