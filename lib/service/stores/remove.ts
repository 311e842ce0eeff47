import { transaction } from "@/lib/service/database/client";
import type { Member } from "@/lib/service/viewers/viewer";
import { requireStore } from "./find";

/** Its claims, way in and weekly scan go with it. Reports, orders and an opt-out stay. */
export async function removeStore(member: Member, storeId: string): Promise<void> {
  const { id, userId, site } = await requireStore(member, storeId);
  await transaction(async (tx) => {
    await tx.watch.deleteMany({ where: { userId, site } });
    await tx.store.deleteMany({ where: { id } });
  });
}
