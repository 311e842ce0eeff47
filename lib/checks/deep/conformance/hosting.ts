import { isObject, type JsonObject, listOf } from "@/lib/extract/json";
import type { Exchange } from "@/lib/run/exchange";
import { quote } from "../../wording";
import { LOCAL_HOST } from "../trust/secure-connection";

const SHORTEST_CACHE_SECONDS = 60;

export function hostingFaults({ url, final_url, response }: Exchange): string[] {
  const { protocol, hostname } = new URL(final_url);
  const caching = response?.headers["cache-control"] ?? "";
  const directives = caching.split(",").map((directive) => directive.trim().toLowerCase());
  const seconds = Number(/(?:^|[\s,])max-age="?(\d+)/i.exec(caching)?.[1] ?? 0);
  const isCacheable =
    directives.includes("public") &&
    seconds >= SHORTEST_CACHE_SECONDS &&
    !["private", "no-store", "no-cache"].some((directive) => directives.includes(directive));
  return [
    protocol !== "https:" && !LOCAL_HOST.test(hostname) && "it is not served over HTTPS",
    final_url !== url && `it redirects to ${final_url}`,
    !isCacheable &&
      `its Cache-Control is ${caching ? quote(caching) : "missing"}, not public with a max-age of 60 or more`,
  ].filter((fault) => fault !== false);
}

/** An entry's schema has to come from the domain that the entry is named after. */
export function strayedSchemas({ ucp }: JsonObject): string[] {
  const maps = isObject(ucp) ? [ucp.services, ucp.capabilities, ucp.payment_handlers].filter(isObject) : [];
  return maps.flatMap(Object.entries).flatMap(([name, entries]) =>
    listOf(entries).flatMap((entry) => {
      const host = isObject(entry) ? URL.parse(String(entry.schema))?.hostname : undefined;
      const isOwn = !host || `${name}.`.startsWith(`${host.split(".").toReversed().join(".")}.`);
      return isOwn ? [] : [`the schema of ${name} comes from ${host}`];
    }),
  );
}
