import type { Check } from "@/lib/run/check";
import type { Agreement, Dimension, FindingSource, Severity } from "@/lib/run/deep-vocabulary";
import type { Verdict } from "../definition";
import type { FixRecipe } from "../fix-recipe";
import type { DeepFacts } from "./facts";

/** `na` is shown as "not probed". Our own limits and failures are `na`, never `fail`. */
export interface DeepVerdict extends Omit<Verdict, "result" | "credit"> {
  result: "pass" | "fail" | "warn" | "na";
  agreement?: Agreement;
}

export interface DeepCheck {
  id: string;
  dimension: Dimension;
  severity: Severity;
  source: FindingSource;
  title: string;
  passesWhen: string;
  /** Null leaves the check out of the document. */
  run(facts: DeepFacts): DeepVerdict | null;
  recipe(check: Check): FixRecipe;
}
