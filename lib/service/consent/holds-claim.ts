import { ownStoreAt } from "@/lib/consent/own-stores";
import { parseStoreAddress } from "@/lib/consent/store-address";
import { heldClaim } from "@/lib/service/claims/standing";
import type { Viewer } from "@/lib/service/viewers/viewer";
import { ownStoresFor } from "./facts";

/** Whether the viewer is a verified owner of the store at `url`, by a stored claim or because it is an own store. */
export async function holdsClaim(viewer: Viewer, url: string): Promise<boolean> {
  if (viewer.role === "visitor") return false;
  const address = parseStoreAddress(url);
  if (ownStoreAt(address, await ownStoresFor(viewer.userId))) return true;
  return (await heldClaim(viewer.userId, address)) !== null;
}
