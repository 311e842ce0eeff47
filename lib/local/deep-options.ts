import { z } from "zod";
import type { RunOptions } from "@/lib/engine/options";
import { parseNetworkProfile } from "@/lib/net/network-profile";
import { effortSchema, seedSchema } from "@/lib/run/deep-vocabulary";
import { driverSchema } from "@/lib/run/live-evidence";
import { testOrderRequestSchema } from "@/lib/run/test-order-request";
import type { DeepOptions } from "./options";

const deepOptionsSchema = z.object({
  seed: seedSchema.optional(),
  effort: effortSchema.optional(),
  driver: driverSchema.optional(),
  testOrder: testOrderRequestSchema.optional(),
});

/** The options that only a deep audit has, checked before anything is sent. */
export function checkedDeepOptions(options: DeepOptions): Partial<RunOptions> {
  const { testOrder: productUrl, testOrderCode: code, driver } = options;
  if (driver === "T3" && !process.env.MODELS) throw new Error("The T3 driver needs a model: set MODELS.");
  const testOrder = productUrl === undefined && code === undefined ? undefined : { productUrl, code };
  const checked = deepOptionsSchema.safeParse({ ...options, testOrder });
  if (checked.success) return { ...checked.data, networkProfile: parseNetworkProfile(process.env) };
  const [issue] = checked.error.issues;
  throw new Error(`The ${issue?.path.join(".")} cannot be used: ${issue?.message}`);
}
