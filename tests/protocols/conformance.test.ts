import { describe, expect, it } from "vitest";
import { json, redirect } from "@/tests/stores/kit";
import { loopbackNetwork } from "../support/loopback-network";
import { acpDiscovery, ucpError, ucpProfile } from "./documents";
import { ACP_TOKEN } from "./merchant";
import { openMerchant } from "./support";

const WITH_TOKEN = { wayIn: { acpToken: ACP_TOKEN } };
const on = (wanted, change) => (reply, call) => call.action === wanted && change(reply.body, reply, call);
const refusing = (wanted, status, body) => (call) => (call.action === wanted ? { status, body } : undefined);

describe("a conforming merchant", () => {
  it.for([
    ["2026-08-25", "rest"],
    ["2026-08-25", "mcp"],
    ["2026-04-08", "mcp"],
    ["2026-01-23", "rest"],
    ["2026-01-11", "rest"],
  ])("passes UCP %s over %s, with one session that is cancelled", async ([version, transport], test) => {
    const { log, probe, leftOpen } = await openMerchant(test, { version, transport });
    const { having, summaries } = await probe();
    expect([...having("fail"), ...having("warn"), ...having("na")]).toEqual([]);
    expect(summaries.UCP).toMatchObject({ state: "conforms", declared_version: version, checked_version: version });
    expect(summaries.ACP.state).toBe("not_declared");
    const calls = log.calls.filter(({ action }) => action !== "search");
    expect(calls.map(({ action }) => action)).toEqual(["create", "get", "cancel", "get"]);
    expect(calls[0].profile).toBe(`https://shopper.example/ucp/agent/${version}`);
    expect(leftOpen()).toEqual([]);
  });

  it("passes ACP with the owner's token, which goes nowhere else and is not kept", async (test) => {
    const tamper = on("get", (body) => Object.assign(body, { metadata: { seen: ACP_TOKEN } }));
    const { log, store, probe, leftOpen } = await openMerchant(test, { acp: true, tamper }, WITH_TOKEN);
    const { summaries, protocols, blobs } = await probe();
    expect(summaries.ACP.state).toBe("conforms");
    expect([log.sessions.length, leftOpen()]).toEqual([1, []]);
    const carried = store.log.requests.filter(({ headers }) => JSON.stringify(headers).includes(ACP_TOKEN));
    expect(carried.map(({ path }) => path.split("/")[1])).toEqual(["acp", "acp", "acp", "acp"]);
    expect(JSON.stringify(protocols) + Buffer.concat([...blobs.values()])).not.toContain(ACP_TOKEN);
  });

  it("is tried with a cart where its checkout needs credentials", async (test) => {
    const refuse = ({ action, resource }) =>
      action === "create" && resource === "checkout" ? { status: 401, body: {} } : undefined;
    const { log, probe } = await openMerchant(test, { refuse });
    expect((await probe()).summaries.UCP.state).toBe("conforms");
    expect(log.sessions).toMatchObject([{ resource: "cart", isCancelled: true }]);
  });

  it("is held to the older profile that it names when its version is newer than ours", async (test) => {
    const { store, probe } = await openMerchant(test);
    const newer = { ucp: { version: "2027-03-01", supported_versions: { "2026-08-25": `${store.origin}/older` } } };
    const older = json(ucpProfile("2026-08-25", "rest", `${store.origin}/ucp`), 200, {
      "cache-control": "public, max-age=60",
    });
    store.change({ routes: { "GET /.well-known/ucp": () => json(newer), "GET /older": () => older } });
    const summary = { state: "conforms", declared_version: "2027-03-01", checked_version: "2026-08-25" };
    expect((await probe()).summaries.UCP).toMatchObject(summary);
  });
});

const AP2 = { "dev.ucp.common.payment.ap2_mandate": [{ version: "2026-08-25", schema: "https://ucp.dev/ap2.json" }] };
const DEFECTS = [
  ["a total that is a cent off", "ucp_totals_add_up", { tamper: on("get", (body) => body.totals.at(-1).amount++) }],
  [
    "a line that is not price times quantity",
    "ucp_totals_add_up",
    { tamper: on("create", (body) => body.line_items[0].quantity++) },
  ],
  [
    "an unsigned total that is off",
    "ucp_totals_add_up",
    { version: "2026-01-23", tamper: on("create", (body) => body.totals[1].amount++) },
  ],
  [
    "a new session that is completed",
    "ucp_state_order",
    { tamper: on("create", (body) => Object.assign(body, { status: "completed" })) },
  ],
  [
    "a session that reopens",
    "ucp_state_order",
    { tamper: on("get", (body) => Object.assign(body, { status: "incomplete" })) },
  ],
  ["a session that cannot be read", "ucp_state_order", { refuse: refusing("get", 500, {}) }],
  ["a missing field", "ucp_replies_valid", { tamper: on("create", (body) => delete body.currency) }],
  [
    "an escalation with nowhere to go",
    "ucp_replies_valid",
    { tamper: on("create", (body) => Object.assign(body, { status: "requires_escalation", continue_url: undefined })) },
  ],
  [
    "an error inside a 200",
    "ucp_session_opens",
    { refuse: refusing("create", 200, ucpError("2026-08-25", "internal")) },
  ],
  [
    "a refusal of its own listed item over MCP",
    "ucp_session_opens",
    { transport: "mcp", refuse: refusing("create", 200, ucpError("2026-08-25", "out_of_stock")) },
  ],
  [
    "a product without a price range",
    "ucp_catalog_valid",
    { tamper: on("search", (body) => delete body.products[0].price_range) },
  ],
  ["a private key in the profile", "ucp_profile_valid", { profile: ({ keys }) => Object.assign(keys[0], { d: "ZA" }) }],
  ["a profile that may not be cached", "ucp_profile_hosting", { caching: "public, max-age=600, no-cache" }],
  [
    "AP2 without a key",
    "ap2_key_published",
    { profile: (file) => Object.assign(file.ucp.capabilities, AP2) && delete file.keys },
  ],
  [
    "an ACP total that is off",
    "acp_totals_add_up",
    { acp: true, tamper: on("create", (body) => body.totals.at(-1).amount++) },
  ],
  ["a missing ACP field", "acp_replies_valid", { acp: true, tamper: on("cancel", (body) => delete body.links) }],
  [
    "an ACP session that stays open",
    "acp_state_order",
    { acp: true, tamper: on("cancel", (body) => Object.assign(body, { status: "ready_for_payment" })) },
  ],
  [
    "an ACP error inside a 200",
    "acp_session_opens",
    { acp: true, refuse: refusing("create", 200, { type: "processing_error", code: "internal", message: "No." }) },
  ],
];

describe("a defect", () => {
  it.for(DEFECTS)("%s fails %s alone, and leaves no session open", async ([, id, settings], test) => {
    const { probe, leftOpen } = await openMerchant(test, settings, WITH_TOKEN);
    expect((await probe()).having("fail")).toEqual([id]);
    expect(leftOpen()).toEqual([]);
  });

  it("in hosting is named, and the profile behind a redirect is still used", async (test) => {
    const { store, probe } = await openMerchant(test);
    const moved = json(ucpProfile("2026-08-25", "rest", `${store.origin}/ucp`));
    store.change({ routes: { "GET /.well-known/ucp": () => redirect("/moved", 301), "GET /moved": () => moved } });
    const { having, verdicts } = await probe();
    expect(having("fail")).toEqual(["ucp_profile_hosting"]);
    expect(verdicts.ucp_profile_hosting.evidence).toMatch(/redirects to .*\/moved.*no-store/);
  });
});

describe("a door that is closed to us", () => {
  const unreachable = { error: { code: -32001, message: "No profile", data: { code: "profile_unreachable" } } };
  it.for([
    ["no ACP token", { acp: true }, /merchant's token/],
    [
      "a demand for a signature",
      { refuse: () => ({ status: 401, body: { code: "signature_missing" } }) },
      /credentials/,
    ],
    ["our profile out of reach over REST", { refuse: () => ({ status: 424, body: {} }) }, /agent profile/],
    [
      "our profile out of reach over MCP",
      { transport: "mcp", refuse: () => ({ status: 200, body: unreachable }) },
      /agent profile/,
    ],
    ["a rate limit", { refuse: () => ({ status: 429, body: {} }) }, /rate/],
    [
      "a refusal of an id that we guessed",
      { version: "2026-01-23", refuse: () => ({ status: 400, body: { code: "not_found" } }) },
      /our guess/,
    ],
    ["a robots.txt that would forbid cancelling", { robots: "User-agent: *\nDisallow: /*/cancel" }, /robots\.txt/],
  ])("%s is not probed", async ([, settings, reason], test) => {
    const { log, probe } = await openMerchant(test, settings);
    const { having, summaries } = await probe();
    expect([having("fail"), log.sessions]).toEqual([[], []]);
    expect(summaries[settings.acp ? "ACP" : "UCP"]).toMatchObject({
      state: "not_probed",
      detail: expect.stringMatching(reason),
    });
  });
});

describe("an endpoint on another host", () => {
  async function elsewhere(test, settings, runOptions, routes) {
    const ports = {};
    const opened = await openMerchant(test, settings, { ...runOptions, network: loopbackNetwork(ports) });
    ports["api.example"] = opened.store.port;
    opened.store.change({ routes });
    const found = await opened.probe();
    return { ...found, sent: opened.store.log.requests.filter(({ host }) => host === "api.example") };
  }
  const UCP = { "GET /.well-known/ucp": () => json(ucpProfile("2026-01-23", "rest", "http://api.example/ucp")) };

  it("is used, and is not sent the store's way in", async (test) => {
    const wayIn = { header: { name: "x-pass", value: "let-the-shopper-in" } };
    const { summaries, sent } = await elsewhere(test, { version: "2026-01-23" }, { wayIn }, UCP);
    expect(summaries.UCP.state).toBe("conforms");
    expect(sent.map(({ headers }) => headers["x-pass"])).toEqual(Array(4).fill(undefined));
  });

  it.for([
    ["https://shopper.example", "fail"],
    ["http://localhost:3000", "na"],
  ])("that breaks while our profile is at %s gives %s", async ([appUrl, result], test) => {
    const { verdicts } = await elsewhere(test, { refuse: refusing("create", 500, {}) }, { appUrl }, UCP);
    expect(verdicts.ucp_session_opens.result).toBe(result);
  });

  it("is not sent the ACP token in the clear", async (test) => {
    const routes = { "GET /.well-known/acp.json": () => json(acpDiscovery("http://api.example/acp")) };
    const { summaries, sent } = await elsewhere(test, { acp: true }, WITH_TOKEN, routes);
    expect([summaries.ACP.state, sent]).toEqual(["not_probed", []]);
  });
});

describe("a session is cancelled", () => {
  it.for(["create", "get"])("when the run is stopped during %s", async (action, test) => {
    const stop = new AbortController();
    const tamper = on(action, () => stop.abort(new Error("Stopped.")));
    const { log, probe } = await openMerchant(test, { tamper }, { signal: stop.signal });
    await expect(probe()).rejects.toThrow("Stopped.");
    expect(log.sessions).toMatchObject([{ isCancelled: true }]);
    expect(log.calls.at(-1).action).toBe("cancel");
  });

  it.for(["create", "cancel"])("when the first answer to %s is lost", async (action, test) => {
    const lost = [{ status: 502, body: {} }];
    const { log, probe } = await openMerchant(test, {
      tamper: on(action, (_, reply) => Object.assign(reply, lost.pop())),
    });
    expect((await probe()).summaries.UCP.state).toBe("conforms");
    expect(log.sessions).toMatchObject([{ isCancelled: true }]);
  });

  it("and never completed, whatever id the store gives it", async (test) => {
    const { log, probe } = await openMerchant(test, {
      tamper: on("create", (body) => Object.assign(body, { id: "1/complete?" })),
    });
    await probe();
    expect(log.calls.map(({ action }) => action)).toEqual(["search", "create", "get", "cancel", "get"]);
  });
});
