import { ownStoreAt } from "@/lib/consent/own-stores";
import { isRefusedTarget } from "@/lib/consent/refused-target";
import { parseStoreAddress } from "@/lib/consent/store-address";
import { grantFor } from "@/lib/service/consent/grant";
import { transaction } from "@/lib/service/database/client";
import type { Run } from "@/lib/service/database/generated/client";
import { settings } from "@/lib/service/settings";
import { createRun, type NewRun } from "./create";

/** Whether anyone may audit this address without signing in: an own or demo store, while the app is on loopback. */
export function isOpenOwnStore(url: string): boolean {
  try {
    return settings().local && ownStoreAt(parseStoreAddress(url), settings().OWN_STORES) !== null;
  } catch (error) {
    if (isRefusedTarget(error)) return false;
    throw error;
  }
}

/** A browser audit with no account, which the gate grants only for such a store. */
export async function startOwnStoreAudit(
  audit: Pick<NewRun, "url" | "question" | "options"> & { engine: "walk" | "deep" },
): Promise<Run> {
  await grantFor({ url: audit.url, engine: audit.engine, userId: null });
  return transaction((tx) => createRun(tx, { ...audit, purpose: "visitor" }));
}
