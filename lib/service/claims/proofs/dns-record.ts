import { Resolver } from "node:dns/promises";
import { absent, describeInstead, FOUND, type Reading, unknown } from "./reading";

/** A name of its own, because a store's host is often a CNAME, which can carry no other record. */
const RECORD_LABEL = "_ai-store-shopper";

const DEFINITE_ERRORS = new Set(["ENOTFOUND", "ENODATA"]);

export function recordName(host: string): string {
  return `${RECORD_LABEL}.${host}`;
}

export async function readDnsRecord(host: string, token: string, servers: string[]): Promise<Reading> {
  const resolver = new Resolver({ timeout: 2500, tries: 2 });
  if (servers.length > 0) resolver.setServers(servers);
  const name = recordName(host);
  const values = await textRecords(resolver, name);
  if (values === null) return unknown(`The name servers of ${host} gave no answer. Try again in a few minutes.`);
  if (values.includes(token)) return FOUND;
  if (values.length > 0) return absent(`The TXT record at ${name} holds ${describeInstead(values)}.`);

  // The two usual slips: no name at all, and the whole name typed into a panel that appends the domain.
  for (const misplaced of [host, `${name}.${host}`]) {
    if ((await textRecords(resolver, misplaced))?.includes(token)) {
      return absent(`Your token is in a record at ${misplaced}, but it must be at ${name}.`);
    }
  }
  return absent(`There is no TXT record at ${name}. A new record can take up to an hour to appear.`);
}

/** Null when the name servers failed, which is not the same as having no record. */
async function textRecords(resolver: Resolver, name: string): Promise<string[] | null> {
  try {
    const records = await resolver.resolveTxt(name);
    return records.map((chunks) => chunks.join("").replaceAll('"', "").trim());
  } catch (error) {
    return DEFINITE_ERRORS.has((error as NodeJS.ErrnoException).code ?? "") ? [] : null;
  }
}
