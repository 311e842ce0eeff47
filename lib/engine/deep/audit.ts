import type { z } from "zod";
import type { Budget } from "@/lib/agent/models/budget";
import type { Effort } from "@/lib/run/deep-vocabulary";
import type { WalkEvidence } from "@/lib/run/evidence";
import type { RunOptions } from "../options";
import type { Session } from "../session";

/** What each part of a deep audit works with. */
export interface Audit {
  session: Session;
  options: RunOptions;
  walk: WalkEvidence;
  seed: number;
  effort: Effort;
  /** The money that all of this audit's models may spend together. */
  budget: Budget;
}

/** Gives what an earlier attempt saved under this name, or else gathers it and saves it. */
export async function part<Value>(
  { options, session }: { options: Pick<RunOptions, "parts">; session: Pick<Session, "signal"> },
  name: string,
  schema: z.ZodType<Value>,
  gather: () => Promise<Value>,
): Promise<Value> {
  const saved = await options.parts?.load(name);
  const parsed = saved === null || saved === undefined ? null : schema.safeParse(saved);
  if (parsed?.success) return parsed.data;
  session.signal.throwIfAborted();
  const value = await gather();
  // What was gathered while the run was being stopped may be cut short, and must not pass for finished.
  session.signal.throwIfAborted();
  await options.parts?.save(name, value);
  return value;
}
