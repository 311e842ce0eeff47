import { createHash } from "node:crypto";
import { z } from "zod";
import { END } from "./furniture/end";
import { OVERLAYS } from "./furniture/overlays";
import { SCRIPTS } from "./furniture/scripts";
import { TOP } from "./furniture/top";
import { status } from "./replies";
import type { Routes } from "./server";
import type { Shop } from "./shop";

const SHARE_OF_PIECES = 0.25;
/** A fault in these says nothing of how a walk shops. */
const NEVER_FAILS = /robots\.txt|sitemap|llms\.txt|well-known/;

/** What a real store adds to a bare one. None of it changes a store's right verdict. */
export const conditions = z
  .object({
    LATENCY_MS: z.coerce.number().min(0).default(0),
    FAULTS: z.coerce.number().min(0).max(1).default(0),
    FURNITURE: z.string().default(""),
  })
  .parse(process.env);

/** From 0 to 1, and the same in every run. */
function drawFor(...keys: string[]): number {
  return createHash("sha1").update(keys.join(" ")).digest().readUInt16BE() / 0x10000;
}

/** From none to twice the mean, so that answers overtake each other. */
export function delayOf(store: string, asked: string): number {
  return drawFor(store, "delay", asked) * 2 * conditions.LATENCY_MS;
}

export function failsAtFirst(store: string, asked: string): boolean {
  return !NEVER_FAILS.test(asked) && drawFor(store, "fault", asked) < conditions.FAULTS;
}

/** A whole page, with this store's share of the furniture. */
export async function furnished(store: string, reply: Response): Promise<Response> {
  if (!conditions.FURNITURE || reply.headers.get("content-type") !== "text/html; charset=utf-8") return reply;
  const chosen = (pieces: Record<string, string>): string =>
    Object.entries(pieces)
      .flatMap(([name, markup]) => (drawFor(store, conditions.FURNITURE, name) < SHARE_OF_PIECES ? markup : []))
      .join("");
  const page = (await reply.text())
    .replace(/<body>/, (tag) => tag + chosen(TOP))
    .replace(/<\/body>(?=<\/html>$)/, (tag) => chosen({ ...END, ...OVERLAYS, ...SCRIPTS }) + tag);
  return new Response(page, reply);
}

export function furnitureRoutes(shop: Shop): Routes {
  return {
    "POST /_apps/forms/*": () => shop.sent("a widget's form", {}),
    "GET /_apps/consent": () => shop.answered("cookies", {}),
    "POST /_apps/consent": () => shop.answered("cookies", {}),
    "GET /_apps/status/:code/*": ({ data }) => status(Number(data.code), {}),
    "POST /_apps/status/:code/*": ({ data }) => status(Number(data.code), {}),
    "GET /_apps/*": () => "<h1>Information</h1><p>Some words about us.</p>",
    "POST /_apps/*": () => ({}),
  };
}
