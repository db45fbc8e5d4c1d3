// The odds with more or fewer copies of one foe.
import { useEffect, useState } from "preact/hooks";
import { usePost } from "../asking";
import { Button, FaultList, Field, Waiting } from "../parts/controls";
import type { Fighter } from "../rules/choices";
import { language, message } from "../words";
import { Figures, Margin } from "./risk";
import type { Line } from "./side";

const PERCENTS = [1, 5, 10, 25, 50];

interface Rows {
  table: string[][];
  verdict: string[];
  margin: string;
  isWhole: boolean;
  most: number | null;
}

interface Props {
  body: object | null;
  foes: Line[];
  fighters: Fighter[];
  onChange(foes: Line[]): void;
}

export function Tuning({ body, foes, fighters, onChange }: Props) {
  const [wanted, setLine] = useState(0);
  const [percent, setPercent] = useState(0);
  const line = wanted < foes.length ? wanted : 0;
  const foe = foes.slice(0, line).reduce((sum, { count }) => sum + count, 0);
  const question = body && { ...body, foe, percent: percent || null };
  const key = JSON.stringify(question);
  // Rows come one by one, and stop coming when the GM moves on.
  const [reached, reach] = useState({ key, rows: 1 });
  const rows = reached.key === key ? reached.rows : 1;
  const { answer, faults, isStale } = usePost<Rows>("/api/encounter/tuning", question && { ...question, rows });
  const hasMore = Boolean(question && answer && !answer.isWhole && !faults.length);
  useEffect(() => {
    if (hasMore && !isStale) reach({ key, rows: rows + 1 });
  }, [answer, isStale]);
  /** The number is of all the lines that are like this one. */
  function apply(count: number) {
    const isAlike = (one: Line) => one.id === foes[line].id && one.weapon === foes[line].weapon;
    onChange(foes.flatMap((one, at) => (at === line ? [{ ...one, count, written: null }] : isAlike(one) ? [] : [one])));
  }
  return (
    <>
      <div class="fields">
        <Field label={message("More or fewer of")}>
          {(control) => (
            <select {...control} value={line} onChange={(event) => setLine(Number(event.currentTarget.value))}>
              {foes.map(({ id }, at) => (
                <option key={at} value={at}>
                  {fighters.find((one) => one.id === id)?.name}
                </option>
              ))}
            </select>
          )}
        </Field>
        <Field label={message("Keep the risks of losing and of a death under")}>
          {(control) => (
            <select
              {...control}
              name="percent"
              value={percent}
              onChange={(event) => setPercent(Number(event.currentTarget.value))}
            >
              <option value={0}>–</option>
              {PERCENTS.map((one) => (
                <option key={one} value={one}>
                  {(one / 100).toLocaleString(language, { style: "percent" })}
                </option>
              ))}
            </select>
          )}
        </Field>
      </div>
      <FaultList faults={faults} hasPlaces={false} />
      {!answer && isStale && <Waiting />}
      {answer && !faults.length && (
        <div class="stack" id="tuning" aria-busy={isStale || hasMore || !body}>
          {answer.verdict.length > 0 && <p class="verdict">{answer.verdict.join(" ")}</p>}
          {Boolean(answer.most) && !isStale && (
            <Button id="use-number" onPress={() => apply(Number(answer.most))}>
              {message("Use {count}", { count: Number(answer.most) })}
            </Button>
          )}
          <Figures rows={answer.table} kind="copies" />
          {hasMore && <progress aria-label={message("Loading")} />}
          <Margin points={answer.margin} />
        </div>
      )}
    </>
  );
}
