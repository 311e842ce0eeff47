import { parseStoreList, type StoreListRow } from "@/lib/consent/store-list";
import { asServiceError, messageOf, ServiceError } from "@/lib/service/errors";
import { addStore } from "@/lib/service/stores/manage";
import type { Member } from "@/lib/service/viewers/viewer";
import { addJourney } from "./manage";

const MOST_ROWS = 250;

export interface ListResult {
  /** Rows that are now watched. */
  watched: number;
  /** Stores that were added, and can be watched once they are verified. */
  needProof: string[];
  problems: { line: number; typed: string; problem: string }[];
}

function readRows(text: string): StoreListRow[] {
  try {
    return parseStoreList(text);
  } catch (error) {
    throw new ServiceError(400, "invalid_list", messageOf(error));
  }
}

/** Adds each store of a pasted list, and watches those that are the member's. One bad row stops no other. */
export async function watchList(member: Member, text: string, tryRoutes = false): Promise<ListResult> {
  const rows = readRows(text);
  if (rows.length > MOST_ROWS)
    throw new ServiceError(400, "invalid_list", `Paste at most ${MOST_ROWS} rows at a time.`);
  const result: ListResult = { watched: 0, needProof: [], problems: [] };
  for (const row of rows) {
    if ("problem" in row) {
      result.problems.push(row);
      continue;
    }
    const { line, typed, address, journey } = row;
    try {
      const { store } = await addStore(member, address.url);
      await addJourney(member, store.id, { url: address.url, ...journey, try_routes: tryRoutes });
      result.watched++;
    } catch (error) {
      const refusal = asServiceError(error);
      if (!refusal) throw error;
      if (refusal.code !== "consent_required") result.problems.push({ line, typed, problem: refusal.message });
      else if (!result.needProof.includes(address.key)) result.needProof.push(address.key);
    }
  }
  return result;
}
