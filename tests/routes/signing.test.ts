import { randomBytes } from "node:crypto";
import { describe, expect, test } from "vitest";
import { verify } from "web-bot-auth";
import { verifierFromJWK } from "web-bot-auth/crypto";
import { wayInFrom } from "@/cli/way-in-flags";
import { parseHeaderLines } from "@/lib/consent/header-lines";
import { wayInSchema } from "@/lib/consent/way-in";
import { runScan } from "@/lib/engine/scan";
import { runWalk } from "@/lib/engine/walk";
import { botIdentity } from "@/lib/net/web-bot-auth";
import { productJsonLd, redirect, text } from "@/tests/stores/kit";
import { loopbackNetwork } from "../support/loopback-network";
import { openStore } from "../support/open-store";
import { localRunOptions } from "../support/run-options";

const signingKey = randomBytes(32).toString("hex");
const APP_URL = "https://shopper.example";
const SIGNATURE_HEADERS = ["signature", "signature-input", "signature-agent"];
const CRAWLER_ACCESS = [
  { name: "Signature", value: "sig1=:b3duZXItbWFkZS1zaWduYXR1cmU=:" },
  { name: "Signature-Input", value: 'sig1=("@authority" "signature-agent");keyid="owner"' },
  { name: "Signature-Agent", value: '"https://shopify.com"' },
];

/** A store that lets in only what the published key verifies. */
async function verifyingStore(context, overrides = {}) {
  const { keys } = await (await (await botIdentity(signingKey, APP_URL)).directory()).json();
  const verifier = await verifierFromJWK(keys[0]);
  const before = ({ method, origin, path, headers }) =>
    verify({ method, url: origin + path, headers }, (data, signature, parameters) => {
      expect([parameters.keyid, headers["signature-agent"]]).toEqual([keys[0].kid, `"${APP_URL}"`]);
      return verifier(data, signature, parameters);
    }).then(
      () => undefined,
      () => text("Unsigned", 403),
    );
  return openStore(context, { before, ...overrides });
}

const refused = (store) => store.log.requests.filter(({ status }) => status === 403).map(({ path }) => path);

describe("signed requests", () => {
  test("a verifier accepts every request of a scan, and none without the key", async (context) => {
    const store = await verifyingStore(context);
    const { run, evidence } = await runScan(store.url, localRunOptions({ signingKey }));
    expect([run.status, evidence.signed, refused(store)]).toEqual(["complete", true, []]);
    expect((await runScan(store.url, localRunOptions())).evidence.signed).toBe(false);
    expect(refused(store)).toContain("/");
  });

  test("it accepts the browser's too, and another site gets no signature or secret", async (context) => {
    const other = await openStore(context);
    const outside = `http://cdn.other.example:${other.port}`;
    const store = await verifyingStore(context, {
      productHead: (product, visit) =>
        `${productJsonLd(product, visit)}<script src="${outside}/direct.js"></script><script src="/moved.js"></script>`,
      routes: { "GET /moved.js": () => redirect(`${outside}/moved.js`) },
    });
    const wayIn = { header: { name: "X-Pass", value: "first-secret" }, headers: [{ name: "X-Key", value: "second" }] };
    const network = loopbackNetwork({ "cdn.other.example": other.port });
    const { run } = await runWalk(store.url, localRunOptions({ signingKey, wayIn, network }));
    expect([run.journey.reached, refused(store)]).toEqual(["checkout", []]);
    const add = store.log.requests.find(({ path }) => path === "/cart/add");
    expect(add.headers).toMatchObject({ "x-pass": "first-secret", "x-key": "second" });
    expect(other.paths()).toEqual(expect.arrayContaining(["/direct.js", "/moved.js"]));
    const sentOutside = other.log.requests.flatMap(({ headers }) => Object.keys(headers));
    expect(sentOutside.filter((name) => [...SIGNATURE_HEADERS, "x-pass", "x-key"].includes(name))).toEqual([]);
  }, 60_000);

  test("an owner's own signature is sent in place of ours", async (context) => {
    const store = await openStore(context);
    await runScan(store.url, localRunOptions({ signingKey, wayIn: { headers: CRAWLER_ACCESS } }));
    const home = store.log.requests.find(({ path }) => path === "/");
    expect(SIGNATURE_HEADERS.map((name) => home.headers[name])).toEqual(CRAWLER_ACCESS.map(({ value }) => value));
  });

  test("the directory holds the public key alone, and is signed", async () => {
    const response = await (await botIdentity(signingKey, APP_URL)).directory();
    expect(response.headers.get("content-type")).toBe("application/http-message-signatures-directory+json");
    expect(response.headers.get("signature-input")).toContain('tag="http-message-signatures-directory"');
    expect(Object.keys((await response.json()).keys[0]).sort()).toEqual(["crv", "kid", "kty", "x"]);
  });
});

describe("headers as they are pasted", () => {
  const lines = (separator) => CRAWLER_ACCESS.map(({ name, value }) => `${name}${separator}${value}`);

  test.each([lines(": ").join("\n"), `\r\n  ${lines(" : ").join("\r\n\r\n")} \r\n`, lines("\t").join("\n")])(
    "%j",
    (pasted) => expect(wayInFrom({ header: pasted }).headers).toEqual(CRAWLER_ACCESS),
  );

  test("a line with no name, and a name given twice, are refused", () => {
    expect(parseHeaderLines("X-Pass: a\njust a value")).toBeNull();
    const twice = wayInSchema.safeParse({ headers: parseHeaderLines("X-Pass: a\nx-pass: b") });
    expect(twice.error.issues[0].message).toBe("A header is given twice.");
  });
});
