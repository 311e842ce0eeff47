import { z } from "zod";
import type { RunOptions } from "@/lib/engine/options";
import { effortSchema, seedSchema } from "@/lib/run/deep-vocabulary";
import type { DeepOptions } from "./options";

const deepOptionsSchema = z.object({ seed: seedSchema.optional(), effort: effortSchema.optional() });

/** The options that only a deep audit has, checked before anything is sent. */
export function checkedDeepOptions(options: DeepOptions): Partial<RunOptions> {
  const checked = deepOptionsSchema.safeParse(options);
  if (checked.success) return checked.data;
  const [issue] = checked.error.issues;
  throw new Error(`The ${issue?.path.join(".")} cannot be used: ${issue?.message}`);
}
