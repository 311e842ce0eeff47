import { createPublicKey, verify } from "node:crypto";
import { describe, expect, it } from "vitest";
import { judgeUcp } from "@/lib/checks/routes/judge-ucp";
import { parseOwnStores } from "@/lib/consent/own-stores";
import { loadBodies } from "@/lib/engine/judge-saved";
import { tryUcp } from "@/lib/engine/routes/try-ucp";
import { openSession } from "@/lib/engine/session";
import { gatherStoreFiles } from "@/lib/engine/store-files";
import { readGoods } from "@/lib/extract/goods";
import { UCP_VERSIONS } from "@/lib/run/protocol-evidence";
import { ucpError } from "../protocols/documents";
import { loopbackNetwork } from "../support/loopback-network";
import { openStore } from "../support/open-store";
import { localRunOptions } from "../support/run-options";
import { shopify } from "./stores/shopify";
import { APRON } from "./support";

/** The trial with no browser: the product's page is read as served. */
async function trial(test, ucp, { host, sought, ...more } = {}) {
  const { log, overrides } = shopify({ ucp, robots: null });
  const store = await openStore(test, overrides);
  const url = host ? `http://${host}/` : store.url;
  const named = host && {
    network: loopbackNetwork({ [host]: store.port }),
    consent: () => ({ ownStores: parseOwnStores(host) }),
  };
  const options = localRunOptions({ ...named, ...more });
  const session = await openSession(url, "walk", options);
  test.onTestFinished(session.close);
  const goods = readGoods(await (await fetch(store.url + APRON)).text(), url + APRON, []);
  const tried = await tryUcp(
    { session, options, country: goods.country },
    await gatherStoreFiles(session, url),
    sought ?? goods,
  );
  const result = judgeUcp(tried, goods, await loadBodies(tried, options.blobs));
  expect(log.sessions.filter(({ isCancelled }) => !isCancelled)).toEqual([]);
  expect(log.calls.map(({ action }) => action)).not.toContain("complete");
  return { ...result, log, store };
}

const on = (wanted, reply) => (call) => (`${call.action} ${call.resource}`.startsWith(wanted) ? reply : undefined);
const onRead = (change) => (reply, call) => call.action === "get" && change(reply.body);
const rpcError = (code, data) => ({ status: 200, body: { error: { code, message: "No", data } } });

describe.concurrent("the trial of UCP", () => {
  it.for(UCP_VERSIONS)("reaches a store that speaks %s", async (version, test) => {
    const { outcome, calls } = await trial(test, { version });
    const opened =
      version < "2026-04"
        ? ["create_checkout", "get_checkout"]
        : ["search_catalog", "create_cart", "get_cart", "create_checkout"];
    expect([outcome, calls.map(({ name }) => name).filter((name) => !name.startsWith("cancel"))]).toEqual([
      "reached",
      opened,
    ]);
  });

  it("takes a product from the catalog where the browser saw none", async (test) => {
    expect((await trial(test, {}, { sought: "any" })).outcome).toBe("reached");
  });

  it.for([
    ["answers 500", { refuse: on("", { status: 500, body: {} }) }, "add", "answered 500"],
    ["drops the item", { tamper: onRead((cart) => cart.line_items.pop()) }, "add", "was empty"],
    [
      "returns another variant",
      { tamper: onRead((cart) => Object.assign(cart.line_items[0].item, { id: "gid://shopify/ProductVariant/203" })) },
      "add",
      "another variant",
    ],
    [
      "forgets the cart",
      { refuse: on("get", { status: 200, body: ucpError("2026-08-25", "not_found") }) },
      "cart",
      "not_found",
    ],
    ["opens no checkout", { refuse: on("create checkout", { status: 502, body: {} }) }, "checkout", "answered 502"],
  ])("fails an endpoint that %s", async ([_, ucp, step, words], test) => {
    expect(await trial(test, ucp)).toMatchObject({ outcome: "failed", step, summary: expect.stringContaining(words) });
  });

  it.for([
    ["401", { status: 401, body: {} }, 2],
    ["a profile that it cannot fetch", rpcError(-32001, { code: "profile_unreachable" }), 2],
    ["a long Retry-After", { status: 429, body: {}, headers: { "retry-after": "600" } }, 1],
    ["a date far off", { status: 503, body: {}, headers: { "retry-after": "Fri, 01 Jan 2100 00:00:00 GMT" } }, 1],
    ["a long wait inside an MCP error", rpcError(-32000, { retry_after: 600 }), 1],
  ])("blames nobody for %s", async ([_, reply, mostCalls], test) => {
    const { outcome, log } = await trial(test, { refuse: on("", reply) });
    expect([outcome, log.calls.length]).toEqual(["undecided", mostCalls]);
  });

  it("still cancels its cart after a long Retry-After, and makes no other call", async (test) => {
    const { log } = await trial(test, {
      refuse: on("get", { status: 429, body: {}, headers: { "retry-after": "600" } }),
    });
    expect(log.calls.map(({ action }) => action)).toEqual(["search", "create", "get", "cancel"]);
  });

  it.for([
    ["a short Retry-After", { status: 429, body: {}, headers: { "retry-after": "1" } }],
    ["one 500", { status: 500, body: {} }],
  ])("waits out %s", async ([_, reply], test) => {
    const times = [];
    const refuse = ({ action, resource }) =>
      action === "create" && resource === "cart" && times.push(Date.now()) === 1 ? reply : undefined;
    expect((await trial(test, { refuse })).outcome).toBe("reached");
    expect(times[1] - times[0]).toBeGreaterThan(950);
  });

  it("goes by the cart's continue_url where the checkout is for signed callers", async (test) => {
    const { outcome, summary } = await trial(test, { refuse: on("create checkout", { status: 401, body: {} }) });
    expect([outcome, summary]).toEqual(["reached", expect.stringContaining("nothing about the payment step")]);
  });

  it("serves its own profile to a store on loopback, with the key that signs January's requests", async (test) => {
    const profiles = [];
    const refuse = async ({ profile }) => void profiles.push(await (await fetch(profile)).json());
    const { store } = await trial(test, { version: "2026-01-23", refuse }, { appUrl: "http://localhost:3000" });
    const key = createPublicKey({ key: profiles[0].signing_keys[0], format: "jwk" });
    const posts = store.log.requests.filter(({ method }) => method === "POST");
    const verified = posts.map(({ headers, body }) => {
      const [header, , signature] = headers["request-signature"].split(".");
      return verify(
        "sha256",
        Buffer.from(`${header}.${body}`),
        { key, dsaEncoding: "ieee-p1363" },
        Buffer.from(signature, "base64url"),
      );
    });
    expect(verified).toEqual([true, true, true]);
  });

  it("makes no call to another store without a public profile, and names the one that it is given", async (test) => {
    const elsewhere = { host: "shop.example", appUrl: "http://localhost:3000" };
    const without = await trial(test, {}, elsewhere);
    expect([without.outcome, without.summary, without.log.calls]).toEqual([
      "undecided",
      expect.stringContaining("--agent-profile"),
      [],
    ]);
    const given = await trial(test, {}, { ...elsewhere, agentProfile: "https://me.example/{version}.json" });
    expect([given.outcome, given.log.calls[0].profile]).toEqual(["reached", "https://me.example/2026-08-25.json"]);
  });
});
