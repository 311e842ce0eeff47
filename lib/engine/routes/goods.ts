import type { Goods } from "@/lib/run/route-evidence";
import type { Visit } from "@/lib/run/walk-evidence";
import { read } from "../reading/read";
import type { Session } from "../session";

/** A page as it was drawn, and then as it was served. */
export async function bodiesOf({ blobs }: Session, visit: Visit | null | undefined): Promise<Uint8Array[]> {
  const names = visit?.rendered ? [visit.rendered, visit.served?.response?.body] : [];
  return (await Promise.all(names.map((name) => (name ? blobs.get(name) : null)))).filter((body) => body !== null);
}

export async function goodsAt(
  session: Session,
  visit: Visit | null | undefined,
  wanted: Goods["options"],
): Promise<Goods | null> {
  return visit?.rendered ? read("findGoods", { url: visit.url, bodies: await bodiesOf(session, visit), wanted }) : null;
}
