import fc from "fast-check";
import { DomUtils, parseDocument } from "htmlparser2";
import { describe, expect, it } from "vitest";
import { renderReportHtml } from "@/components/report/render-html";
import { memoryBlobs } from "@/lib/engine/blob-stores";
import { developerBrief, fixCards, formatRun, headline, VERDICT_LABELS } from "@/lib/report";
import { obstacleSchema } from "@/lib/run/walk-evidence";
import { RUBRIC } from "@/lib/scoring/rubric";
import {
  addStopped,
  answer,
  challenged,
  checkoutStopped,
  failed,
  findStopped,
  jsonLd,
  missing,
  OPEN_GRAPH,
  obstacle,
  productHtml,
  robots,
  scanned,
  walked,
} from "../checks/evidence";
import { atPayment, audited, CHECKOUT } from "../deep/evidence";
import { runWith } from "./runs";

// Runs are generated as evidence, with what really happened beside them, and go through the real judge.

const kind = fc.constantFrom(...obstacleSchema.shape.kind.options.filter((name) => name !== "robots_closed"));
const page = fc.constantFrom(
  productHtml(),
  productHtml({ head: "" }),
  productHtml({ head: jsonLd({ price: "30.00" }) }),
);
const files = fc.constantFrom({}, { llms_txt: missing("/llms.txt") }, { sitemaps: [missing("/sitemap.xml")] });

const journey = fc.oneof(
  fc.constant({ tried: ["cart", "checkout"], works: true, changes: {} }),
  kind.map((name) => ({ tried: [], changes: findStopped(obstacle(name, "/")) })),
  kind.map((name) => ({ tried: ["cart"], changes: addStopped(obstacle(name, "/products/kettle")) })),
  kind.map((name) => ({ tried: ["cart", "checkout"], changes: checkoutStopped(obstacle(name, "/checkout")) })),
  fc.constant({ tried: [], changes: { ...robots("User-agent: *\nDisallow: /cart"), add: null, checkout: null } }),
  fc.constant({
    tried: ["cart"],
    changes: { checkout: null, abort: { reason: "runtime_error", detail: "We failed." } },
  }),
);
const home = fc.constantFrom(
  {},
  { home: answer("/", "", { status: 500, attempts: 2 }) },
  { home: answer("/", "", { status: 429 }) },
  { home: challenged("/") },
  { home: failed("/", "too_large") },
);

const scans = fc
  .record({ html: page, files, home })
  .map(({ home, ...rest }) => ({ run: scanned({ ...rest, ...home }), homeUnread: "home" in home }));
const walks = fc
  .record({ html: page, files, journey })
  .map(({ journey: { changes, ...truth }, ...rest }) => ({ ...truth, run: walked({ ...rest, ...changes }) }));
const audits = fc
  .record({ html: page, files, journey })
  .map(({ journey: { changes, ...truth }, ...rest }) => ({ ...truth, ...audited({ walk: { ...rest, ...changes } }) }));

const SUCCESS = /Checkout reached|reached your checkout|completed \d+ of \d+ shopping/;
const FEW = { numRuns: 60 };

async function greenIn(run) {
  const tree = parseDocument(await renderReportHtml(run, memoryBlobs()));
  const has = (element, pattern) => pattern.test(element?.attribs?.class ?? "");
  const isMuted = (element) => Boolean(element) && (has(element, /\bno-green\b/) || isMuted(element.parent));
  const [main] = DomUtils.getElementsByTagName("main", tree);
  const green = DomUtils.findAll((element) => has(element, /-good\b/) && !isMuted(element), [main]);
  return { green, words: DomUtils.textContent(main) };
}

describe("any run", () => {
  it("is drawn green and worded as a success only when its checkout was reached, in every format", () =>
    fc.assert(
      fc.asyncProperty(fc.oneof(scans, walks, audits), async ({ run, works = false }) => {
        const { green, words } = await greenIn(run);
        expect(run.verdict.checkout === "reached").toBe(works);
        expect(green.length > 0).toBe(works);
        const texts = [words, developerBrief(run), ...["text", "markdown", "junit"].map((as) => formatRun(run, as))];
        for (const text of texts) {
          expect(SUCCESS.test(text)).toBe(works);
          const verdictAt = text.indexOf(VERDICT_LABELS[run.verdict.checkout]);
          expect(verdictAt).toBeGreaterThanOrEqual(0);
          if (text.includes("out of 100")) expect(verdictAt).toBeLessThan(text.indexOf("out of 100"));
        }
      }),
      FEW,
    ));

  it("has no score for a cart or a checkout that nothing tried", () =>
    fc.assert(
      fc.property(audits, ({ run, tried }) => {
        for (const stage of ["cart", "checkout"]) if (!tried.includes(stage)) expect(run.sections[stage]).toBeNull();
      }),
      FEW,
    ));

  it("gets no A and no reassurance from a scan that could not read the home page", () =>
    fc.assert(
      fc.property(scans, ({ run, homeUnread }) => {
        fc.pre(homeUnread);
        expect(run.grade).not.toBe("A");
        expect(headline(run)).toContain("home page");
      }),
      FEW,
    ));

  it("has the score that the method's page gives when worked in whole numbers", () => {
    const results = (engine) =>
      fc.record(
        Object.fromEntries(
          RUBRIC.sections[engine].flatMap(({ checks }) =>
            checks.map(({ id, floor }) => [
              id,
              id === "homepage_served" ? fc.constant("pass") : fc.constantFrom("pass", "fail", floor ? "pass" : "na"),
            ]),
          ),
        ),
      );
    const runs = fc.constantFrom("scan", "walk").chain((engine) => results(engine).map((all) => runWith(engine, all)));
    fc.assert(
      fc.property(runs, (run) => {
        let [sum, over, weights] = [0n, 1n, 0n];
        for (const section of RUBRIC.sections[run.engine]) {
          const weigh = (...wanted) =>
            run.checks
              .filter((check) => check.section === section.id && wanted.includes(check.result))
              .reduce((total, { weight }) => total + BigInt(weight), 0n);
          const [earned, tested, weight] = [weigh("pass"), weigh("pass", "fail"), BigInt(section.weight)];
          if (tested > 0n)
            [sum, over, weights] = [sum * tested + weight * earned * over, over * tested, weights + weight];
        }
        expect(run.overall_score).toBe(Number((2000n * sum + over * weights) / (2n * over * weights)) / 10);
      }),
    );
  });
});

describe("the opening of a report", () => {
  it.each([
    ["a wrong price", { html: productHtml({ head: jsonLd({ price: "30.00" }) + OPEN_GRAPH }) }, "price", "agree"],
    ["agents shut out", robots("User-agent: Claude-User\nDisallow: /"), "shuts out assistants", "Let assistants shop"],
  ])("does not reassure over %s, and puts its cure first", (_, changes, clause, cure) => {
    for (const run of [scanned(changes), walked(changes)]) {
      expect(headline(run)).toMatch(new RegExp(`, but .*${clause}`));
      expect(formatRun(run, "markdown")).toMatch(new RegExp(`Do this first: .*${cure}`));
    }
  });

  it("puts a closed cart first in a deep audit, and says that the score leaves it out", () => {
    const { run } = audited({
      walk: { ...robots("User-agent: *\nDisallow: /cart"), add: null, checkout: null },
      topics: { returns: null },
    });
    expect(fixCards(run)[0].id).toBe("open-cart");
    expect(formatRun(run, "text")).toContain("Nothing tried your cart or checkout");
  });

  it("tells of an order before all else, and says where a model helped", () => {
    const order_seen = { url: "https://shop.example/done", quote: "Thank you for your order" };
    const run = walked({ log: { order_seen, model_helped: ["A model chose “Onward”."] } });
    expect(headline(run)).toContain("an order was placed");
    expect(formatRun(run, "text")).toMatch(/Thank you for your\s+order.*A model chose “Onward”/s);
  });

  it.each([
    ["no_payment_method", "no way to pay", "offer-payment"],
    ["no_delivery_method", "no way to deliver", "offer-delivery"],
    ["sign_in", "asked to sign in", "allow-guest-checkout"],
  ])("is blocked when every task meets %s past the walk's last step", (name, words, cure) => {
    const { live } = atPayment(CHECKOUT);
    const [task] = live.runs;
    const ending = { ...task.ending, kind: "obstacle", obstacle: obstacle(name, "/checkout") };
    const stopped = { ...task, ending, steps: [{ tool: "go_to_checkout", summary: "Went.", refused: false }] };
    const { run } = audited({ live: { ...live, runs: [stopped] } });
    expect(run.verdict.checkout).toBe("blocked");
    expect(headline(run)).toContain(words);
    expect(fixCards(run)[0].id).toBe(cure);
    expect(audited({ live: { ...live, runs: [stopped, task] } }).run.verdict.checkout).toBe("reached");
  });
});

describe("a fault seen on one product", () => {
  const reachOf = (run) => fixCards(run)[0].reach;

  it.each(["no_effect", "error_response", "script_error"])("is site-wide only from the second: %s", (name) => {
    const stopped = (products) => walked(addStopped(obstacle(name, "/products/kettle", { products })));
    expect([1, 2].map((products) => reachOf(stopped(products)))).toEqual(["product", "site"]);
    expect(headline(stopped(1))).toContain("the one product that it tried");
  });

  it("is that product's when it lies in its markup", () => {
    expect(reachOf(scanned({ html: productHtml({ head: OPEN_GRAPH }) }))).toBe("product");
  });
});
