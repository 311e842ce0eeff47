import { describe, expect, it, type TestContext } from "vitest";
import { Budget } from "@/lib/agent/models/budget";
import { gatherReviews } from "@/lib/engine/deep/reviews";
import { ORIGIN, readBlob } from "../checks/evidence";
import { call, PROVIDERS, startScriptedModel } from "../support/scripted-model";
import { audited, sampled } from "./evidence";

const sample = [sampled("Kettle")];
const CHECK = "review_facts_consistent";
const TRUE_CLAIM = {
  check: CHECK,
  url: `${ORIGIN}/products/kettle`,
  quote: "a two-litre  KETTLE",
  reason: "It is also called small.",
};

const reports =
  (...claims) =>
  () => ({ calls: [...claims.map((input) => ({ name: "report_finding", input })), { name: "finish" }] });

async function reviewed(test: TestContext, scripts, { usd = 1, parts = undefined, products = sample } = {}) {
  const endpoints = await Promise.all(scripts.map((script, place) => startScriptedModel(PROVIDERS[place], script)));
  for (const endpoint of endpoints) test.onTestFinished(endpoint.close);
  const models = endpoints.flatMap((endpoint) => endpoint.models);
  const session = {
    signal: new AbortController().signal,
    progress() {},
    blobs: { get: async (name) => readBlob(name) },
  };
  const budget = new Budget({ turns: Number.POSITIVE_INFINITY, usd, ms: 120_000 });
  const reviews = await gatherReviews(
    { session, options: { models, parts }, budget },
    { sample: products, topic_pages: [] },
  );
  return { ...audited({ sample: products, reviews, models: models.map(({ label }) => label) }), endpoints };
}

describe("model review", () => {
  it.for([
    ["agreed", [true, true, true], [], 90],
    ["majority", [true, false, true], ["openai/scripted"], 90],
    ["single", [false, true], ["anthropic/scripted"], 100],
    ["single", [true], [], 100],
  ])("calls a finding %s when the models raise it as %j", async ([agreement, raised, dissent, score], test) => {
    const { run, check } = await reviewed(
      test,
      raised.map((raises) => (raises ? reports(TRUE_CLAIM) : reports())),
    );
    expect(run.deep.review.findings).toMatchObject([{ check: CHECK, agreement, dissent }]);
    expect(check(CHECK)).toMatchObject({ source: "review", agreement, evidence: expect.stringContaining("two-litre") });
    expect(run).toMatchObject({ status: "complete", sections: { understand: score } });
    expect(run.deep.coverage.models).toEqual({ done: raised.length, asked: raised.length });
  });

  it("rejects an invented quote, another site's address, an unknown check and a trifling quote, though all models give them", async (test) => {
    const faults = [
      { quote: "A three-litre kettle" },
      { url: "https://other.example/products/kettle" },
      { check: "looks_cheap" },
      { quote: "for" },
    ];
    const script = reports(...faults.map((fault) => ({ ...TRUE_CLAIM, ...fault })));
    const finishing = (_, place) => (place === 0 ? script() : call("finish"));
    const { run, check } = await reviewed(test, [finishing, finishing]);
    expect(run.deep.review).toMatchObject({ findings: [], rejected: 8 });
    expect(check(CHECK).result).toBe("pass");
  });

  it("fences the store's text, offers no tool that reaches the store, and stops a model that will not finish", async (test) => {
    const { run, endpoints } = await reviewed(test, [() => call("read_page", { url: "https://other.example/" })]);
    const [{ asks }] = endpoints;
    expect(asks).toHaveLength(6);
    expect(asks[0].tools).toEqual(["read_page", "report_finding", "finish"]);
    expect(asks[0].body).toMatch(/<untrusted-(\w+)>[^<]*two-litre kettle[^<]*<\/untrusted-\1>/);
    expect(asks[1].body).toContain("That page is not listed");
    expect(run).toMatchObject({ status: "partial", deep: { coverage: { models: { done: 0, asked: 1 } } } });
  });

  it("leaves the audit unfinished when a model fails", async (test) => {
    const { run } = await reviewed(test, [reports(), () => ({ status: 500 })]);
    expect(run).toMatchObject({
      status: "partial",
      status_detail: expect.stringContaining("openai/scripted"),
      overall_score: null,
    });
  });

  it("stops at the money cap, which a resumed audit does not get afresh", async (test) => {
    const saved = new Map();
    const parts = {
      load: async (name) => saved.get(name) ?? null,
      save: async (name, value) => void saved.set(name, value),
    };
    const costly = () => ({ ...reports()(), tokens: [600_000, 0] });
    const options = { parts, products: ["Kettle", "Mug", "Jug"].map((name) => sampled(name)) };
    const [first, resumed] = [await reviewed(test, [costly], options), await reviewed(test, [costly], options)];
    expect([first, resumed].map(({ endpoints }) => endpoints[0].asks.length)).toEqual([2, 0]);
    expect(resumed.run).toMatchObject({
      status: "partial",
      status_detail: expect.stringContaining("cost"),
      deep: { review: { cost_usd: "1.2000" } },
    });
  });

  it("is left out, and the coverage says so, with no model", () => {
    const { run, check } = audited();
    expect([check(CHECK), run.deep.coverage.models]).toEqual([undefined, { done: 0, asked: 0 }]);
  });
});
