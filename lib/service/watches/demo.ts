import { z } from "zod";
import { ServiceError } from "@/lib/service/errors";
import { settings } from "@/lib/service/settings";
import { requireStore } from "@/lib/service/stores/find";
import { addStore } from "@/lib/service/stores/manage";
import { SECOND } from "@/lib/service/time";
import type { Member } from "@/lib/service/viewers/viewer";
import { addJourney } from "./manage";
import { walkNow } from "./walk-now";

const switchSchema = z.object({ broken: z.boolean() });

/** The healthy demo store, which a local `npm start` serves. */
export function demoStoreUrl(): string | undefined {
  return settings().local ? settings().DEMO_STORES[0] : undefined;
}

async function askSwitch(storeUrl: string, init: RequestInit = {}): Promise<boolean> {
  const response = await fetch(new URL("/demo/checkout", storeUrl), {
    ...init,
    signal: AbortSignal.timeout(5 * SECOND),
  });
  return switchSchema.parse(await response.json()).broken;
}

/** Null for any other store, and for a demo store that does not answer. */
export async function isDemoBroken(storeUrl: string): Promise<boolean | null> {
  return storeUrl === demoStoreUrl() ? askSwitch(storeUrl).catch(() => null) : null;
}

/** Returns the store's id. */
export async function watchDemoStore(member: Member): Promise<string> {
  const url = demoStoreUrl();
  if (!url) throw new ServiceError(404, "no_demo_store", "This server has no demo store.");
  const { store } = await addStore(member, url);
  await addJourney(member, store.id, {});
  return store.id;
}

/** Breaks or mends its checkout, and then does what a deploy hook would. */
export async function switchDemoStore(member: Member, storeId: string, broken: boolean): Promise<void> {
  const { url } = await requireStore(member, storeId);
  if (url !== demoStoreUrl()) throw new ServiceError(404, "no_demo_store", "Only the demo store has this switch.");
  await askSwitch(url, { method: "PUT", body: new URLSearchParams({ broken: String(broken) }) });
  await walkNow(member, storeId);
}
