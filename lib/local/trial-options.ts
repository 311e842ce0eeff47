import { z } from "zod";
import { classifyHost } from "@/lib/consent/hosts";
import type { RunOptions } from "@/lib/engine/options";
import type { WalkOptions } from "./options";

const PROFILE_USAGE = "The agent profile is an https address, such as https://shopper.example/ucp/agent/{version}.";

function isFetchable(address: string): boolean {
  const url = URL.parse(address);
  return url?.protocol === "https:" || (url?.protocol === "http:" && classifyHost(url.hostname) === "loopback");
}

const trialSchema = z.object({
  tryRoutes: z.boolean("tryRoutes is true or false.").optional(),
  agentProfile: z.string(PROFILE_USAGE).trim().refine(isFetchable, PROFILE_USAGE).optional(),
});

export function checkedTrialOptions({
  tryRoutes,
  agentProfile,
}: WalkOptions): Pick<RunOptions, "tryRoutes" | "agentProfile"> {
  const checked = trialSchema.safeParse({
    tryRoutes,
    agentProfile: agentProfile ?? (process.env.AGENT_PROFILE || undefined),
  });
  if (checked.success) return checked.data;
  throw new Error(checked.error.issues[0]?.message);
}
