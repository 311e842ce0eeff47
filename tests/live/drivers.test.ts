import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { expect, test } from "vitest";
import { Budget } from "@/lib/agent/models/budget";
import { liveCutShort, liveRuns } from "@/lib/checks/deep/live/live-runs";
import type { Audit } from "@/lib/engine/deep/audit";
import { browserDriver } from "@/lib/engine/live/drivers";
import { outsideDriver } from "@/lib/engine/live/outside-driver";
import { parseNetworkProfile, throughProfile } from "@/lib/net/network-profile";
import type { LiveRunEvidence } from "@/lib/run/live-evidence";
import { call, startScriptedModel } from "@/tests/support/scripted-model";
import { detailsPage, openShop } from "./shop";

const ONE_PAGE = {
  "GET /checkout": (visit: Parameters<typeof detailsPage>[0]) => detailsPage(visit, "<button>Place order</button>"),
};
const evidenceOf = (run: LiveRunEvidence, network_profile: string | null) => ({
  network_profile,
  tasks_asked: 1,
  runs: [run],
  not_run: null,
  test_order: null,
});

test("an outside agent shops over MCP, and is judged on the cart that it made", async (t) => {
  const { run, audit, store } = await openShop(t, ONE_PAGE);
  let url = "";
  const progress = (_: string, message: string) => {
    url = /http\S+/.exec(message)?.[0] ?? "";
  };
  const driver = await outsideDriver({ signal: audit.session.signal, progress }, 1);
  t.onTestFinished(() => driver.close?.());
  const running = run("exact_variant", driver);
  expect((await fetch(new URL("/mcp/guess", url), { method: "POST" })).status).toBe(404);
  const client = new Client({ name: "careless-agent", version: "1" });
  await client.connect(new StreamableHTTPClientTransport(new URL(url)));
  const use = async (name: string, input = {}) => JSON.stringify(await client.callTool({ name, arguments: input }));
  expect(await use("next_task")).toContain("Size: L");
  await use("open", { url: "/products/linen-apron" });
  await use("ask_person", { question: "Will M do?" });
  await use("add_to_cart", { options: [{ name: "Size", value: "M" }] });
  expect(await use("go_to_checkout")).toContain("No tasks are left");
  await client.close();
  expect(liveRuns(evidenceOf(await running, "DE"))).toMatchObject([
    {
      failure_class: "wrong_variant",
      driver_label: "T2 self-hosted (careless-agent)",
      asked: ["Will M do?"],
      network_profile: "DE (comparison)",
    },
  ]);
  expect(store.log.cart).toMatchObject([{ variant: "202" }]);
});

test("a model shops as an emulated driver; its rating decides nothing, and its failure is ours", async (t) => {
  const { run, audit } = await openShop(t, ONE_PAGE);
  const replies = [
    call("open", { url: "/products/linen-apron" }),
    call("add_to_cart", { options: [{ name: "Size", value: "L" }] }),
    call("go_to_checkout", {}),
    call("rate_intent", { rating: 0.1, reason: "Doubtful." }),
  ];
  const model = await startScriptedModel("anthropic", (_, place) => replies[place] ?? { status: 400 });
  t.onTestFinished(() => model.close());
  const budget = new Budget({ turns: 99, usd: 5, ms: 600_000 });
  const driver = await browserDriver(
    { ...audit, budget, options: { ...audit.options, driver: "T3", models: model.models } } as Audit,
    1,
  );
  expect(liveRuns(evidenceOf(await run("exact_variant", driver), null))).toMatchObject([
    {
      passed: true,
      driver_label: expect.stringContaining("emulated"),
      intent: { rating: 0.1 },
      network_profile: "unspecified",
    },
  ]);
  expect(liveCutShort(evidenceOf(await run("exact_variant", driver), null))).toContain("error 400");
});

test("a network profile needs a name, and puts its proxy behind the guard", () => {
  const NETWORK_PROXY = "http://proxy.example:3128";
  expect(() => parseNetworkProfile({ NETWORK_PROXY })).toThrow("NETWORK_PROFILE");
  expect(throughProfile(undefined, parseNetworkProfile({ NETWORK_PROFILE: "US", NETWORK_PROXY }))?.upstreamProxy).toBe(
    NETWORK_PROXY,
  );
  expect(parseNetworkProfile({})).toBeUndefined();
});
