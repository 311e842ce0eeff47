import { z } from "zod";
import { parseStoreAddress } from "@/lib/consent/store-address";
import { journeyChoiceKey, journeyChoiceOf, journeyChoiceSchema } from "@/lib/run/journey-choice";
import type { Store } from "@/lib/service/database/generated/client";
import { ServiceError } from "@/lib/service/errors";
import type { JourneyRequest } from "./schemas";

const optionsSchema = journeyChoiceSchema.extend({ tryRoutes: z.boolean().optional() });

export interface JourneyPlan {
  url: string;
  options: z.infer<typeof optionsSchema>;
}

export function optionsOf(journey: { options: unknown }): JourneyPlan["options"] {
  return optionsSchema.parse(journey.options);
}

export function planJourney(store: Store, { url = "", try_routes, ...choice }: JourneyRequest): JourneyPlan {
  const typed = url.trim();
  const address = parseStoreAddress(/^(\/(?!\/)|$)/.test(typed) ? store.url + typed.slice(1) : typed);
  if (address.key !== store.site) {
    throw new ServiceError(400, "other_store", `${address.url} is not a page of ${store.site}.`);
  }
  return { url: address.url, options: { ...journeyChoiceOf(choice), ...(try_routes && { tryRoutes: true }) } };
}

/** Equal for two spellings of one journey. */
export function journeyKey(journey: { url: string; options: unknown }): string {
  const { pathname, search, hash } = new URL(journey.url);
  const options = optionsOf(journey);
  return [pathname, search, hash, journeyChoiceKey(options), Boolean(options.tryRoutes)].join(" ");
}
