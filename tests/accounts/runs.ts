import { parseStoreAddress } from "@/lib/consent/store-address";
import { db } from "@/lib/service/database/client";
import { newId } from "@/lib/service/ids";
import { runWith } from "../report/runs";

/** Stores a finished run without testing any store. */
export function saveRun({ engine = "scan", url = "http://shop.example/", results = {}, fields = {}, ...row } = {}) {
  const document = runWith(engine, results, {
    url,
    started_at: (row.createdAt ?? new Date()).toISOString(),
    ...fields,
  });
  const { status, grade, overall_score: score, rubric_version: rubricVersion } = document;
  const ended = { state: "finished", finishedAt: new Date(), document, status, grade, score, rubricVersion };
  const purpose = row.orderId ? "order" : row.userId ? "owner" : "visitor";
  return db().run.create({
    data: { id: newId(), engine, url, site: parseStoreAddress(url).key, purpose, ...ended, ...row },
  });
}
