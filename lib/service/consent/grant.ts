import { type Grant, requestGrant } from "@/lib/consent/gate";
import { isRefusedTarget } from "@/lib/consent/refused-target";
import { parseStoreAddress } from "@/lib/consent/store-address";
import type { Engine } from "@/lib/run/vocabulary";
import { consentFactsFor } from "./facts";

interface GrantRequest {
  url: string;
  engine: Engine;
  userId: string | null;
}

/** Asks the gate, and throws its refusal. */
export async function grantFor({ url, engine, userId }: GrantRequest): Promise<Grant> {
  const address = parseStoreAddress(url);
  return requestGrant(address, engine, await consentFactsFor(address, userId));
}

export async function hasConsent(request: GrantRequest): Promise<boolean> {
  try {
    await grantFor(request);
    return true;
  } catch (error) {
    if (isRefusedTarget(error)) return false;
    throw error;
  }
}
