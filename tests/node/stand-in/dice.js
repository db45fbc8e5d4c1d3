// Dice that show the faces that a test has queued, and then their highest.
import { Strict, fail, strict } from "./strict.js";

export const queue = [];
export const formulas = [];
export const Die = strict({ MODIFIERS: {} });
const FORMULA =
  /^(?:(?<fixed>\d+)|(?<floor>max\(0, )?(?<count>\d+)d(?<sides>\d+)(?:x(?<most>\d+)=(?<explodes>\d+))?(?:cs>=(?<target>\d+)(?<ones>df=1)?)?(?<own>[a-z]+)?(?<plus> [+-] \d+)?\)?)$/;

export class Roll extends Strict {
  constructor(formula) {
    super();
    this.formula = formula;
  }

  async evaluate({ allowInteractive = true } = {}) {
    this.allowInteractive = allowInteractive;
    const { groups } = FORMULA.exec(this.formula) ?? fail(`no formula ${this.formula}`);
    const { fixed = 0, floor, count = 0, sides, most = 0, explodes, target, ones, own, plus = "0" } = groups;
    formulas.push(this.formula);
    const results = [];
    const added = () => Math.min(Number(most), results.filter(({ result }) => result === Number(explodes)).length);
    while (results.length < Number(count) + added()) {
      const result = queue.shift() ?? Number(sides);
      const success = result >= Number(target);
      results.push(strict({ result, success, count: !target ? result : ones && result === 1 ? -1 : Number(success) }));
    }
    const die = strict({ faces: Number(sides), results });
    if (own) (Die.MODIFIERS[own] ?? fail(`no modifier ${own}`)).call(die, own);
    const total = results.reduce((sum, each) => sum + each.count, Number(fixed) + Number(plus.replaceAll(" ", "")));
    this.total = floor ? Math.max(0, total) : total;
    this.dice = count ? [die] : [];
    return this;
  }

  async render() {
    return `<div class="dice-roll"><div class="dice-formula">${this.formula}</div><h4 class="dice-total">${this.total}</h4></div>`;
  }
}
