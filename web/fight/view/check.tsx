// A plain check on any of a fighter's scores.
import { useState } from "preact/hooks";
import type { Faces, Fields, Roll } from "../../engine";
import { settle } from "../model/dice";
import { bodyOf, scoreOf } from "../model/fighters";
import type { Fighter } from "../model/state";
import { attempt, engine, page, rules, type ScoreField } from "../page";
import { wrongDice } from "../store/draft";
import { act } from "../store/session";
import { faultText, say, stepText } from "../words";
import { Button, type Choice, isMistyped, Menu, Problem } from "./controls";
import { DiceField } from "./dice";
import { Options } from "./options";

/** The game's scores, and those under names of the character's own. */
export function scoresOf({ sheet }: Fighter): ScoreField[] {
  const groups = new Map(page.scores.filter(({ group }) => group).map((score) => [score.group, score]));
  const free = [...groups].flatMap(([group, like]) =>
    Object.keys(Object(sheet[group]))
      .filter((id) => !page.scores.some((score) => score.group === group && score.id === id))
      .map((id) => ({ ...like, id, label: id })),
  );
  return [...page.scores, ...free];
}

export function Check({ fighter }: { fighter: Fighter }) {
  const all = scoresOf(fighter).map((score) => ({ ...score, value: scoreOf(fighter.sheet, score.group, score.id) }));
  const [picked, pick] = useState(["0", ""]);
  const [options, setOptions] = useState<Fields>({});
  const [text, setText] = useState("");
  const [told, tell] = useState({ lines: [] as string[], problem: "" });
  const scores = picked.flatMap((position) => (position && all[Number(position)]) || []);
  const diceOf = () =>
    engine.check(
      rules,
      bodyOf(fighter),
      scores.map(({ id, value }) => ({ id, value })),
      options,
    );
  const dice = attempt(diceOf, null);
  const main: Roll = { id: "", count: dice?.count ?? 0, sides: dice?.sides ?? 0, form: dice?.form, isDefenders: false };
  const label = `${say("live.dice")} (${dice?.count ? engine.diceText({ ...dice, plus: 0 }) : `0d${main.sides}`})`;

  function roll() {
    if (isMistyped("#check")) return;
    try {
      const dice = diceOf();
      const more = ({ "": own = [], ...later }: Faces) => {
        const next = engine.nextDice("", dice, own);
        return next.length ? next : engine.checkRolls(rules, dice, own, later);
      };
      const { faces, otherFaces, wrong } = settle(more, { "": text }, () => true);
      if (wrong) return tell({ lines: [], problem: wrongDice(wrong, label) });
      const { "": own = [], ...later } = faces;
      const steps = engine.checked(rules, dice, own, later).map(stepText);
      const lines = steps.length ? steps : [say("live.check-total", { faces: own, total: engine.total(dice, own) })];
      if (otherFaces) lines.push(say("live.total-typed"));
      const title = say("live.check-of", { name: fighter.name, scores: scores.map((one) => one.label).join(" + ") });
      act({ type: "check", key: fighter.key, title, lines });
      setText("");
      tell({ lines, problem: "" });
    } catch (error) {
      tell({ lines: [], problem: faultText(error) });
    }
  }

  const choices: Choice[] = [
    ["", "–"],
    ...all.map(({ label, value }, at): Choice => [String(at), `${label} (${value})`]),
  ];
  return (
    <section id="check">
      <h3>{say("live.check")}</h3>
      <div class="fields pairs">
        {["live.score", "live.plus"].map((word, slot) => (
          <Menu
            key={word}
            id={`check-score-${slot}`}
            label={say(word)}
            value={picked[slot]}
            choices={choices}
            onChange={(value) => pick(picked.with(slot, value))}
          />
        ))}
      </div>
      <Options options={rules.check_options} prefix="check" values={options} onChange={setOptions} />
      <div class="row">
        <DiceField
          id="check-dice"
          roll={main}
          {...{ label, text }}
          isWrong={told.problem !== ""}
          onType={setText}
          onEnter={roll}
        />
        <Button id="roll-check" class="main" onClick={roll}>
          {say(text.trim() ? "live.resolve" : "live.roll")}
        </Button>
      </div>
      <Problem text={told.problem} />
      <div id="checked" role="status">
        {told.lines.map((line) => (
          <p>{line}</p>
        ))}
      </div>
    </section>
  );
}
