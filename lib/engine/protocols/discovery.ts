import type { JsonObject } from "@/lib/extract/json";
import { servedObject } from "@/lib/extract/protocols/reply";
import { MEGABYTE } from "@/lib/net/limits";
import type { Exchange } from "@/lib/run/exchange";
import type { Session } from "../session";

export interface Discovered {
  exchange: Exchange;
  document: JsonObject | null;
}

/** Redirects are followed so that a misplaced file is still judged; the exchange shows that there was one. */
export async function discover({ client }: Session, url: string, foreign = false): Promise<Discovered> {
  const { exchange, body } = await client.get(url, { accept: "application/json", maxBytes: MEGABYTE, foreign });
  return { exchange, document: servedObject(exchange, body) };
}
