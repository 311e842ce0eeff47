import { db } from "@/lib/service/database/client";
import type { Member } from "@/lib/service/viewers/viewer";
import { requireStore } from "./find";

/** Its claims and its way in go with it. Reports, orders and an opt-out stay. */
export async function removeStore(member: Member, storeId: string): Promise<void> {
  const { id } = await requireStore(member, storeId);
  await db().store.deleteMany({ where: { id } });
}
