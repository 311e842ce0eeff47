import { describe, expect, it } from "vitest";
import { type ConsentFacts, requestGrant } from "@/lib/consent/gate";
import { parseOwnStores } from "@/lib/consent/own-stores";
import { parseStoreAddress } from "@/lib/consent/store-address";
import { wayInSchema } from "@/lib/consent/way-in";
import { processorFor } from "@/lib/net/processors";
import type { Engine } from "@/lib/run/vocabulary";

const grantFor = (url: string, engine: Engine, facts: ConsentFacts = {}) =>
  requestGrant(parseStoreAddress(url), engine, facts);
const refusal = (code: string) => expect.objectContaining({ name: "RefusedTarget", code });
const claim = (host: string, proves: "domain" | "host") => ({ host, proves, evidence: `proof for ${host}` });

describe("the gate", () => {
  it("lets anyone scan a public site, and nobody walk it", () => {
    expect(grantFor("shop.com", "scan").record.kind).toBe("public-scan");
    expect(() => grantFor("shop.com", "walk", { loopbackIsOwn: true })).toThrow(refusal("consent_required"));
    expect(() => grantFor("shop.com", "deep")).toThrow(refusal("consent_required"));
  });

  it("refuses a site that opted out, even to someone with a claim", () => {
    expect(() => grantFor("shop.com", "scan", { optedOutBy: "shop.com" })).toThrow(refusal("opted_out"));
    const facts = { optedOutBy: "shop.com", claims: [claim("shop.com", "domain")] };
    expect(() => grantFor("shop.com", "walk", facts)).toThrow(refusal("opted_out"));
  });

  it("takes loopback as the user's own only when told to, and a private address only when listed", () => {
    expect(() => grantFor("localhost:3000", "scan")).toThrow(refusal("private_address"));
    expect(grantFor("shop.localhost:3000", "walk", { loopbackIsOwn: true }).record.kind).toBe("own-store");
    expect(() => grantFor("10.0.0.5", "scan", { loopbackIsOwn: true })).toThrow(refusal("private_address"));
    expect(grantFor("10.0.0.5", "walk", { ownStores: parseOwnStores("10.0.0.5") }).record.kind).toBe("own-store");
  });

  it("never grants a link-local address", () => {
    const facts = { ownStores: parseOwnStores("169.254.1.1") };
    expect(() => grantFor("169.254.1.1", "scan", facts)).toThrow(refusal("private_address"));
  });

  it("does not stretch a listed store to its parent, its neighbours or other ports", () => {
    const facts = { ownStores: parseOwnStores("staging.shop.com, 127.0.0.1:4100") };
    expect(grantFor("www.staging.shop.com", "walk", facts).record.kind).toBe("own-store");
    expect(() => grantFor("shop.com", "walk", facts)).toThrow(refusal("consent_required"));
    expect(() => grantFor("127.0.0.1:4101", "walk", facts)).toThrow(refusal("private_address"));
  });

  it("names the entry of OWN_STORES that it cannot read", () => {
    expect(() => parseOwnStores("shop.com,my shop")).toThrow(/"my shop"/);
    expect(parseOwnStores(" https://Shop.com/ + web:8080,,")).toEqual([{ hosts: ["shop.com", "web:8080"] }]);
  });
});

describe("a grant's scope", () => {
  const held = (grant: ReturnType<typeof grantFor>, urls: string[]) => urls.filter((url) => grant.inScope(url));

  it("is the registrable domain with its subdomains", () => {
    const inside = ["https://shop.co.uk/", "http://a.b.shop.co.uk/x", "https://shop.co.uk./"];
    const outside = [
      "https://other.co.uk/",
      "https://myshop.co.uk/",
      "https://shop.co.uk.other.com/",
      "ftp://shop.co.uk/",
      "x",
    ];
    expect(held(grantFor("www.shop.co.uk", "scan"), [...inside, ...outside])).toEqual(inside);
  });

  it("keeps the tenants of one platform apart", () => {
    expect(grantFor("a.myshopify.com", "scan").inScope("https://b.myshopify.com/")).toBe(false);
    const facts = { claims: [claim("myshopify.com", "domain")] };
    expect(() => grantFor("a.myshopify.com", "walk", facts)).toThrow(refusal("consent_required"));
  });

  it("is narrowed to what a claim proved, and joined with the buyer's other claims", () => {
    const grant = grantFor("www.shop.com", "walk", { claims: [claim("shop.com", "host"), claim("pay.net", "domain")] });
    const inside = ["https://shop.com/", "https://www.shop.com/", "https://eu.pay.net/"];
    expect(held(grant, [...inside, "https://blog.shop.com/"])).toEqual(inside);
    expect(grant.record).toEqual({ kind: "verified-claim", evidence: "proof for shop.com" });
    expect(grant.mayBePrivate("shop.com", 443)).toBe(false);
  });

  it("is the exact hosts and ports of one local store", () => {
    const grant = grantFor("127.0.0.1:4100", "walk", {
      ownStores: parseOwnStores("127.0.0.1:4100+127.0.0.1:4101,127.0.0.1:4102"),
    });
    const inside = ["http://127.0.0.1:4100/", "http://127.0.0.1:4101/"];
    expect(held(grant, [...inside, "http://127.0.0.1:4102/", "http://localhost:4100/"])).toEqual(inside);
    expect([4101, 4102].map((port) => grant.mayBePrivate("127.0.0.1", port))).toEqual([true, false]);
  });

  it("cannot be widened afterwards", () => {
    const grant = grantFor("shop.com", "scan");
    expect(() => Object.assign(grant, { inScope: () => true })).toThrow(TypeError);
    expect(() => Object.assign(grant.scope[0], { host: "other.com" })).toThrow(TypeError);
  });
});

it("accepts no way in that would disguise us or break a request", () => {
  const accepts = (name: string, value: string) => wayInSchema.safeParse({ header: { name, value } }).success;
  expect([accepts("X-Let-In", "abc"), accepts("User-Agent", "abc"), accepts("X-Let-In", "a\r\nb: c")]).toEqual([
    true,
    false,
    false,
  ]);
});

it("matches payment processors on whole labels", () => {
  expect(processorFor("https://www.paypal.com/checkoutnow")).toEqual({ name: "PayPal", host: "www.paypal.com" });
  for (const url of ["https://notpaypal.com/", "https://checkout.stripe.com.shop.com/", "https://js.stripe.com/"]) {
    expect(processorFor(url)).toBeNull();
  }
});
