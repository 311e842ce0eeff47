import { wayInKinds } from "@/lib/consent/credentials";
import { type WayIn, wayInSchema } from "@/lib/consent/way-in";
import { claimRequired } from "@/lib/service/claims/standing";
import { holdsClaim } from "@/lib/service/consent/grant";
import { db } from "@/lib/service/database/client";
import type { Store } from "@/lib/service/database/generated/client";
import { parseInput, ServiceError } from "@/lib/service/errors";
import { seal, unseal } from "@/lib/service/security/secrets";
import { findMember } from "@/lib/service/viewers/identify";
import type { Member } from "@/lib/service/viewers/viewer";
import { findStoreByUrl, requireStore } from "./find";
import type { SavedKind } from "./schemas";

const purposeOf = (store: Store): string => `way-in:${store.id}`;

export function savedKinds(wayIn: WayIn): SavedKind[] {
  return [...wayInKinds(wayIn), ...(wayIn.acpToken ? (["acp-token"] as const) : [])];
}

/** Replaces the store's way in. */
export async function saveWayIn(member: Member, storeId: string, input: unknown): Promise<void> {
  const store = await requireStore(member, storeId);
  if (!(await holdsClaim(member, store.url))) throw claimRequired(store.site);
  const wayIn = parseInput(wayInSchema, input);
  if (savedKinds(wayIn).length === 0) {
    throw new ServiceError(
      400,
      "invalid_request",
      "Give a storefront password, a user name and password, a header or an ACP token.",
    );
  }
  await db().store.update({ where: { id: store.id }, data: { wayIn: seal(JSON.stringify(wayIn), purposeOf(store)) } });
}

export async function removeWayIn(member: Member, storeId: string): Promise<void> {
  const { id } = await requireStore(member, storeId);
  await db().store.update({ where: { id }, data: { wayIn: null } });
}

export function openWayIn(store: Store): WayIn | undefined {
  const text = store.wayIn && unseal(store.wayIn, purposeOf(store));
  return text ? wayInSchema.parse(JSON.parse(text)) : undefined;
}

/** Withheld once the claim is gone: the site may be someone else's by then. */
export async function wayInFor(userId: string | null, url: string): Promise<WayIn | undefined> {
  const store = userId ? await findStoreByUrl(userId, url) : null;
  const member = store?.wayIn ? await findMember(store.userId) : null;
  return store && member && (await holdsClaim(member, url)) ? openWayIn(store) : undefined;
}
