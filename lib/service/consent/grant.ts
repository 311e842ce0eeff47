import { type Grant, requestGrant } from "@/lib/consent/gate";
import { ownStoreAt } from "@/lib/consent/own-stores";
import { isRefusedTarget } from "@/lib/consent/refused-target";
import { parseStoreAddress } from "@/lib/consent/store-address";
import type { Engine } from "@/lib/run/vocabulary";
import { heldClaim } from "@/lib/service/claims/standing";
import type { Viewer } from "@/lib/service/viewers/viewer";
import { consentFactsFor, ownStoresFor } from "./facts";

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

/** Whether the viewer is a verified owner of the store at `url`, by a stored claim or because it is an own store. */
export async function holdsClaim(viewer: Viewer, url: string): Promise<boolean> {
  if (viewer.role === "visitor") return false;
  const address = parseStoreAddress(url);
  if (ownStoreAt(address, await ownStoresFor(viewer.userId))) return true;
  return (await heldClaim(viewer.userId, address)) !== null;
}
