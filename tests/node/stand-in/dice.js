// Dice that show the faces that a test has queued, and then their highest.
import { Strict, fail, strict } from "./strict.js";

export const queue = [];
export const formulas = [];
const FORMULA = /^(?:0|(?<floor>max\(0, )?(?<count>\d+)d(?<sides>\d+)(?:cs>=(?<target>\d+)(?<ones>df=1)?)?\)?(?<plus> [+-] \d+)?)$/;

export class Roll extends Strict {
  constructor(formula) {
    super();
    this.formula = formula;
  }

  async evaluate() {
    const { floor, count = 0, sides, target, ones, plus = "0" } = (FORMULA.exec(this.formula) ?? fail(`no formula ${this.formula}`)).groups;
    formulas.push(this.formula);
    const faces = Array.from({ length: Number(count) }, () => queue.shift() ?? Number(sides));
    const worth = (face) => (!target ? face : face >= Number(target) ? 1 : ones && face === 1 ? -1 : 0);
    const total = faces.reduce((sum, face) => sum + worth(face), Number(plus.replaceAll(" ", "")));
    this.total = floor ? Math.max(0, total) : total;
    this.dice = count ? [strict({ results: faces.map((result) => strict({ result })) })] : [];
    return this;
  }
}
