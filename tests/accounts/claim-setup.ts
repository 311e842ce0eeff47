import { afterAll, beforeEach, expect } from "vitest";
import { verifyClaim } from "@/lib/service/claims/verify";
import { hasConsent } from "@/lib/service/consent/grant";
import { db } from "@/lib/service/database/client";
import type { Store } from "@/lib/service/database/generated/client";
import { addStore } from "@/lib/service/stores/manage";
import type { Member } from "@/lib/service/viewers/viewer";
import { createMember } from "../support/accounts";
import { startDnsServer } from "../support/dns-server";
import { startMailServer } from "../support/mail-server";
import { useHosts, useService } from "../support/service";
import { startSite } from "./site";

// Importing this gives each test a new owner, who has added shop.example and not yet proved it.

export const FILE = "/.well-known/ai-store-shopper.txt";
export const RECORD = "_ai-store-shopper.shop.example";
const HOSTS = [
  "shop.example",
  "www.shop.example",
  "blog.shop.example",
  "other.example",
  "a.myshopify.com",
  "b.myshopify.com",
];

export const [dns, mail, site] = await Promise.all([startDnsServer(), startMailServer(), startSite()]);
export let owner: Member;
export let store: Store;
export let rivalToken: string;

afterAll(() => Promise.all([dns.close(), mail.close(), site.close()]));
useService({ env: () => ({ DNS_SERVERS: dns.address, SMTP_URL: mail.url }), keepData: true });

export const add = async (member, url) => (await addStore(member, url)).store;

beforeEach(async () => {
  useHosts(Object.fromEntries(HOSTS.map((host) => [host, site.port])));
  dns.records.clear();
  site.pages.clear();
  site.requests.length = 0;
  mail.messages.length = 0;
  await db().rateLimit.deleteMany();
  owner = await createMember();
  store = await add(owner, "http://shop.example");
  rivalToken = (await add(await createMember(), "http://shop.example")).token;
});

/** The hosts that the gate lets the owner's walk into. */
export async function walkable() {
  const allowed = await Promise.all(HOSTS.map((url) => hasConsent({ url, engine: "walk", userId: owner.userId })));
  return HOSTS.filter((_, index) => allowed[index]);
}

export async function expectRefusal(attempt, message, code = "proof_not_found") {
  await expect(attempt).rejects.toMatchObject({ status: 422, code, message: expect.stringMatching(message) });
  expect(await walkable()).toEqual([]);
}

export const check = (method, target = store) => verifyClaim(owner, target.id, method);
