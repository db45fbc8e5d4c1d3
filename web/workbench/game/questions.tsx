// The few answers from which a new game is written.
import { Input, Select } from "../parts/controls";
import { message } from "../words";

export const USUAL_SHAPE = {
  dice: "1d20",
  direction: "over",
  against: "defence",
  damage: "dice",
  armour: "absorbs",
  health: "score",
  base_health: 10,
};
export type Shape = typeof USUAL_SHAPE;
const SUMS = ["1d20", "1d100", "2d6", "3d6"];

export function Questions({ shape, onChange }: { shape: Shape; onChange(shape: Shape): void }) {
  const ask = (name: Exclude<keyof Shape, "base_health">, label: string, choices: Record<string, string>) => (
    <Select
      label={label}
      name={name}
      value={shape[name]}
      choices={choices}
      onChange={(value) => onChange({ ...shape, [name]: value })}
    />
  );
  return (
    <div class="fields" id="questions">
      {ask("dice", message("Which dice?"), {
        ...Object.fromEntries(SUMS.map((dice) => [dice, dice.replace(/^1/, "")])),
        "pool-d6": message("A pool of d6, counting successes"),
        "pool-d10": message("A pool of d10, counting successes"),
        step: message("A die for each score, from d4 to d12"),
        fudge: message("Four Fudge dice"),
      })}
      {SUMS.includes(shape.dice) &&
        ask("direction", message("Over or under?"), {
          over: message("Add the score, and roll high"),
          under: message("Roll under the score"),
        })}
      {ask("against", message("Against what?"), {
        fixed: message("Nothing but a fixed target"),
        defence: message("The defender’s score"),
        opposed: message("The defender’s own roll"),
      })}
      {ask("damage", message("Damage"), {
        dice: message("The weapon’s dice"),
        margin: message("The weapon’s number, plus the margin"),
      })}
      {ask("armour", message("Armour"), {
        absorbs: message("It takes off damage"),
        deflects: message("It makes one harder to hit"),
      })}
      {ask("health", message("Health"), { score: message("A base, plus a score"), fixed: message("The same for all") })}
      <Input
        label={message("Base health")}
        name="base_health"
        type="number"
        value={shape.base_health}
        onInput={(text) => onChange({ ...shape, base_health: Math.min(200, Math.max(1, Math.round(Number(text)))) })}
      />
    </div>
  );
}
