import type { Check, CheckResult } from "@/lib/run/check";
import type { Facts } from "./facts/facts";
import type { FixRecipe } from "./fix-recipe";

export type Measured = Check["measured"];

export interface Verdict {
  result: CheckResult;
  /** A sentence of fact for a shop owner. */
  evidence: string;
  url: string;
  /** When it was seen; the start of the run if left out. */
  at?: string;
  /** Only for `platform_protocol_path`. */
  credit?: number;
  measured?: Measured;
}

/** A verdict whose place and time are those of the product page. */
export type PageVerdict = Omit<Verdict, "url" | "at">;

/** A check or a finding. Its section and weight are in the rubric's tables. */
export interface CheckDefinition {
  id: string;
  title: string;
  passesWhen: string;
  /** Null leaves a finding out of the document. */
  run(facts: Facts): Verdict | null;
  recipe(check: Check): FixRecipe;
}
