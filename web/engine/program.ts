// The checked tree, which vttbridge/rules/program.py describes and the Python checker makes.

/** A literal, or an operator and its parts. */
export type Node = null | boolean | number | string | Node[];

export type Detail = "total" | "counts" | "faces";

export interface Formula {
  at: string;
  params: number[];
  body: Node;
  /** `key` has the slots whose values decide the result. */
  remember?: { slot: number; key: number[] };
}

interface Placed {
  at: string;
  /** The slots of the rolls that the step depends on. */
  after?: number[];
  value?: Node;
  test?: Node;
  values?: Node[];
  named?: Record<string, Node>;
  steps?: Step[];
  otherwise?: Step[];
}

export interface RollStep extends Placed {
  do: "roll";
  id: string;
  slot: number;
  defends: boolean;
  several: boolean;
  is_choice?: boolean;
  test_after?: number[];
  /** In the odds: what later steps read of the dice so far, and of the roll itself. */
  live?: number[];
  detail?: Detail;
  reads_dice?: boolean;
}

export type Step =
  | RollStep
  | (Placed & { do: "let"; slot: number })
  | (Placed & { do: "each" | "targets"; slot: number; position: number })
  | (Placed & { do: "emit"; verb: string; id: string })
  | (Placed & { do: "refuse"; id: string })
  | (Placed & { do: "when" | "outcome" });

export interface Block {
  inputs: Record<string, number>;
  steps: Step[];
  /** Of an action: only the steps that its outcome depends on, and the name of its entry. */
  odds?: Step[];
  item?: string;
}

export interface Program {
  version: number;
  slots: number;
  formulas: Record<string, Formula>;
  blocks: Record<string, Block>;
}
