import { db, transaction } from "@/lib/service/database/client";
import { createRun } from "@/lib/service/runs/create";
import { eventually } from "@/tests/support/programs";

export function queueRun(fields = {}) {
  return transaction((tx) => createRun(tx, { url: "shop.example", engine: "scan", purpose: "visitor", ...fields }));
}

export function reload(id) {
  return db().run.findUniqueOrThrow({ where: { id } });
}

export function whenFinished(id) {
  return eventually(() => db().run.findFirst({ where: { id, state: "finished" } }));
}
