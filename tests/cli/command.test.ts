import { execFile } from "node:child_process";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { runDocumentSchema } from "@/lib/run/document";
import { bundleCode } from "@/scripts/package/bundle";
import { hang, text } from "@/tests/stores/kit";
import { shopify } from "../routes/stores/shopify";
import { lacksOpenssl, serveOverHttps } from "../support/https-front";
import { openStore, temporaryFolder } from "../support/open-store";
import { bounce, pageLoads, withMarkup } from "../support/page-loads";
import { isolatedEnv } from "../support/processes";
import { eventually } from "../support/programs";
import { watchedChromium } from "../support/watched-chromium";

// The command is tested as it is shipped: bundled, in a folder from which its dependencies can be found.
let built: string;
beforeAll(async () => {
  await mkdir("node_modules/.cache", { recursive: true });
  built = await mkdtemp(resolve("node_modules/.cache/command-"));
  await bundleCode(built);
  await writeFile(join(built, "package.json"), '{"type": "module"}');
});
afterAll(() => rm(built, { recursive: true, force: true }));

function start(args: string[], env = {}) {
  let child!: ReturnType<typeof execFile>;
  const ended = new Promise<{ status: number | null; stdout: string; stderr: string }>((done) => {
    child = execFile(
      process.execPath,
      [join(built, "cli.js"), ...args],
      { env: isolatedEnv(env) },
      (_error, stdout, stderr) => done({ status: child.exitCode, stdout, stderr }),
    );
  });
  return { child, ended };
}
const command = (args: string[], env = {}) => start(args, env).ended;

describe.concurrent("store-shopper", () => {
  it("prints only the document on stdout with --json, and progress on stderr", async (test) => {
    const { status, stdout, stderr } = await command([
      "scan",
      (await openStore(test)).url,
      "--json",
      "--min-score",
      "100",
    ]);
    expect([status, runDocumentSchema.parse(JSON.parse(stdout)).overall_score]).toEqual([0, 100]);
    expect(stderr).toContain("Enamel Mug");
  });

  it("exits with 1 below --min-score, and with 3 and a document when it cannot finish", async (test) => {
    const store = await openStore(test, { productHead: () => "" });
    expect(await command(["scan", store.url, "--min-score", "90", "--format", "junit"])).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("<failure"),
    });
    await store.close();
    const { status, stdout } = await command(["scan", store.url, "--json", "--min-score", "90"]);
    expect([status, JSON.parse(stdout).incomplete_reason]).toEqual([3, "environment_unreachable"]);
  });

  it.for([
    [["scan", "my shop"], "not a web address"],
    [["walk", "shop.example"], "set OWN_STORES=shop.example"],
    [["walk", "shop.example", "--question", "?".repeat(501)], "at most 500 characters"],
    [["scan"], "missing required argument"],
    [["scan", "shop.example", "--min-score", "high"], "0 to 100"],
    [["scan", "shop.example", "--json", "--format", "junit"], "--json cannot be used"],
    [["scan", "shop.example", "--header", "no colon"], "Name: value"],
    [["scan", "shop.example", "--pdf"], "give --out too"],
    [["scan", "shop.example", "--stores", "stores.csv"], "not both"],
    [["scan", "--stores", "no-such.csv"], "does not exist"],
    [["walk", "shop.example", "--device", "tablet"], '"desktop" or "phone"'],
    [["walk", "shop.example", "--variant", "Ink"], "Colour=Ink"],
    [["walk", "shop.example", "--variant", "Size=S", "--variant", "size=M"], "twice"],
    [["regrade", "no-such-folder"], "does not exist"],
    [["diff", "package.json", "package.json"], "is not a run document"],
    [["deep", "shop.example", "--seed", "1.5"], "whole number"],
    [["deep", "shop.example", "--seed", "99999999999"], "The seed cannot be used"],
  ] as const)("exits with 2 for bad usage, case %#", async ([args, message], test) => {
    const { url } = await openStore(test);
    // Should a mistake go unnoticed, the scan that follows stays on loopback.
    const local = args.map((arg) => (args[0] === "scan" && arg === "shop.example" ? url : arg));
    expect(await command(local)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
  });

  it("checks --out before it sends anything", async (test) => {
    const store = await openStore(test);
    expect((await command(["scan", store.url, "--out", "package.json/report"])).status).toBe(2);
    expect(store.paths()).toEqual([]);
  });

  it("takes a way in from the environment, and lets no store write to the terminal", async (test) => {
    const variants = [{ id: "1", options: {}, price: "5.00", inStock: true }];
    const store = await openStore(test, {
      products: [{ slug: "mug", name: "Mug \u001b[2J\u009b2J\u0007", description: "A mug.", variants }],
      before: ({ headers }) => (headers.authorization === `Basic ${btoa("me:a:b")}` ? undefined : text("", 401)),
    });
    const { status, stdout, stderr } = await command(["scan", store.url], { STORE_BASIC_AUTH: "me:a:b" });
    expect([status, stderr]).toEqual([0, expect.stringContaining("Mug")]);
    expect((stdout + stderr).replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
  });

  it("saves a walk, regrades it with the store gone, and tells two runs apart", async (test) => {
    const [store, folder] = [await openStore(test), await temporaryFolder(test)];
    const [before, after] = [join(folder, "before"), join(folder, "after")];
    const walked = await command(["walk", store.url, "--json", "--out", before]);
    expect([walked.status, JSON.parse(walked.stdout).journey.reached]).toEqual([0, "checkout"]);
    expect([store.log.adds.length, store.log.orders]).toEqual([1, []]);
    expect(await readFile(join(before, "report.html"), "utf8")).toContain("data:image/");
    await store.close();
    await rm(join(before, "run.json"));
    const regraded = await command(["regrade", before, "--json", "--out", before]);
    expect(JSON.parse(regraded.stdout)).toEqual(JSON.parse(walked.stdout));

    const evidence = JSON.parse(await readFile(join(before, "evidence.json"), "utf8"));
    await writeFile(join(before, "blobs", evidence.robots[0].response.body), "User-agent: PerplexityBot\nDisallow: /");
    await command(["regrade", before, "--out", after]);
    const diff = JSON.parse((await command(["diff", join(before, "run.json"), after, "--json"])).stdout);
    expect(diff.checks).toContainEqual(expect.objectContaining({ id: "citation_fetchers_allowed", change: "broke" }));
  });

  it("fails a build on a broken checkout, and saves a report that can be passed on", async (test) => {
    let broken = false;
    const before = ({ path }) => (broken && path === "/checkout" ? text("Server error", 500) : undefined);
    const [store, folder] = [await openStore(test, { before }), await temporaryFolder(test)];
    const [main, preview] = [join(folder, "main"), join(folder, "preview")];
    expect((await command(["walk", store.url, "--require", "checkout", "--out", main])).status).toBe(0);
    broken = true;
    expect(await command(["walk", store.url, "--require", "checkout", "--out", preview, "--pdf"])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("The checkout is required, and it is blocked."),
    });
    expect(await readFile(join(preview, "report.pdf"), "latin1")).toMatch(/^%PDF-/);
    expect(await readFile(join(preview, "report.html"), "utf8")).not.toContain("localhost");

    const diff = (...args: string[]) => command(["diff", ...args]);
    expect((await diff(main, preview)).status).toBe(0);
    expect((await diff(main, preview, "--fail-on-regression")).status).toBe(1);
    expect((await diff(preview, main, "--fail-on-regression")).status).toBe(0);
    const elsewhere = join(folder, "elsewhere.json");
    const run = JSON.parse(await readFile(join(preview, "run.json"), "utf8"));
    await writeFile(elsewhere, JSON.stringify({ ...run, url: "https://pr-7.shop.example/" }));
    expect(await diff(main, elsewhere)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^Warning: .*stores/),
    });
    expect((await diff(main, elsewhere, "--fail-on-regression")).status).toBe(2);
    expect((await diff(main, elsewhere, "--fail-on-regression", "--same-store")).status).toBe(1);
  });

  it("buys the named variant on a phone, and says so", async (test) => {
    const store = await openStore(test);
    const journey = ["--device", "phone", "--variant", "size=l", "--require", "checkout"];
    const { status, stdout } = await command(["walk", `${store.url}products/linen-apron`, ...journey]);
    expect([status, store.log.adds.map(({ variant }) => variant)]).toEqual([0, ["203"]]);
    expect(stdout).toContain("on a phone (size=l)");
  });

  it("meets --require checkout on a closed cart with --try-routes, serving its own agent profile", async (test) => {
    const profiles = [];
    const refuse = async ({ profile }) => void profiles.push((await fetch(profile)).status);
    const { url } = await openStore(test, shopify({ ucp: { refuse } }).overrides);
    const { status, stdout } = await command(["walk", url, "--try-routes", "--require", "checkout"]);
    expect([status, new Set(profiles)]).toEqual([0, new Set([200])]);
    expect(stdout).toContain("reached your checkout through WebMCP and UCP");
    const refused = await command(["walk", url, "--try-routes", "--agent-profile", "my-profile.json"]);
    expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining("is an https address") });
  });

  it("runs a spreadsheet's stores past a dead one and a bad row, into one table", async (test) => {
    const [good, poor, dead] = [
      await openStore(test),
      await openStore(test, { productHead: () => "" }),
      await openStore(test),
    ];
    await dead.close();
    const folder = await temporaryFolder(test);
    const rows = ["Clients;", "Name;URL", `A;${good.url}`, `B;${poor.url}`, ";", `C;${dead.url}`, "D;<b>my shop</b>"];
    const list = join(folder, "stores.csv");
    await writeFile(list, `\ufeff${rows.join("\r\n")}`, "utf16le");

    const { status, stdout } = await command(["scan", "--stores", list, "--json", "--out", folder], {
      STORE_HEADER: "x-secret: not-for-every-store",
    });
    const results = JSON.parse(stdout);
    expect([status, results.map(({ line, exit_status }) => [line, exit_status])]).toEqual([
      3,
      [
        [6, 3],
        [7, 2],
        [4, 0],
        [3, 0],
      ],
    ]);
    expect(results[3].run.way_in).toEqual([]);
    const index = await readFile(join(folder, "index.html"), "utf8");
    expect(index).toContain(`href="127.0.0.1-${good.port}/report.html"`);
    expect(index).not.toContain("<b>");
    expect(await command(["scan", "--stores", list, "--min-score", "95"])).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("4 stores: 1 could not be tested, 1 not run, 2 scanned."),
    });
  });

  it("leaves no browser after Ctrl-C, and prints what it had", async (test) => {
    const chromium = await watchedChromium(await temporaryFolder(test));
    if (!chromium) return test.skip("The bundled Chromium does not run here.");
    const interrupt = () => {
      walking.child.kill("SIGINT");
      return hang();
    };
    const store = await openStore(test, { routes: { "POST /cart/add": interrupt } });
    const walking = start(["walk", store.url, "--json"], { CHROMIUM_PATH: chromium.path });
    const { status, stdout } = await walking.ended;
    expect([status, JSON.parse(stdout).grade, chromium.started().length]).toEqual([130, null, 1]);
    await eventually(() => chromium.running().length === 0, 30_000);
  });

  it("serves a real MCP client a scan, a walk and the fixes, through the gate", async (test) => {
    const store = await openStore(test, { productHead: () => "" });
    const client = new Client({ name: "test", version: "1" });
    await client.connect(
      new StdioClientTransport({
        command: process.execPath,
        args: [join(built, "cli.js"), "mcp"],
        env: isolatedEnv({}),
      }),
    );
    test.onTestFinished(() => client.close());
    const progress: unknown[] = [];
    const call = (name: string, url: string) =>
      client.callTool({ name, arguments: { url } }, undefined, {
        timeout: 140_000,
        onprogress: (event) => progress.push(event),
      });

    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual([
      "scan",
      "walk",
      "fixes",
      "deep",
      "diff",
      "regrade",
    ]);
    expect((await call("scan", store.url)).structuredContent).toMatchObject({ engine: "scan", status: "complete" });
    expect((await call("walk", store.url)).structuredContent).toMatchObject({ journey: { reached: "checkout" } });
    const closed = await openStore(test, shopify({ tools: null }).overrides);
    const tried = await client.callTool({ name: "walk", arguments: { url: closed.url, try_routes: true } }, undefined, {
      timeout: 140_000,
    });
    expect(tried.structuredContent.verdict).toEqual({ checkout: "reached", route: "ucp" });
    expect(JSON.stringify(await call("fixes", store.url))).toContain("application/ld+json");
    expect(await call("diff", store.url)).toMatchObject({ isError: true });
    await call("scan", store.url);
    expect((await call("diff", store.url)).structuredContent).toMatchObject({ changed: false, regressed: false });
    const saved = { name: "regrade", arguments: { dir: "tests/fixtures/releases/0.1.0/saved-run" } };
    expect((await client.callTool(saved)).structuredContent).toMatchObject({ engine: "walk" });
    expect(await call("deep", "shop.example")).toMatchObject({ isError: true });
    expect(await call("walk", "shop.example")).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining("OWN_STORES") }],
    });
    expect([store.log.adds.length, store.log.orders, progress.length > 5]).toEqual([1, [], true]);
  });
});

describe.concurrent.skipIf(lacksOpenssl)("store-shopper over https", () => {
  it("scans only with a certificate that it trusts", async (test) => {
    const store = await openStore(test);
    const { url, certificate } = await serveOverHttps(test, store.port);
    expect(JSON.parse((await command(["scan", url, "--json"])).stdout).status_detail).toContain("No secure connection");
    expect(store.paths()).toEqual([]);
    const trusting = await command(["scan", url, "--json"], { NODE_EXTRA_CA_CERTS: certificate });
    expect(JSON.parse(trusting.stdout)).toMatchObject({ status: "complete", product: { name: "Enamel Mug" } });
  });

  it("walks, and preloads no closed path, though the proxy cannot see into the tunnel", async (test) => {
    const store = await openStore(test, {
      robots: "User-agent: *\nDisallow: /private",
      headers: { "speculation-rules": '"/rules.json"', link: "</private?header>; rel=prefetch" },
      routes: {
        ...bounce,
        ...withMarkup(pageLoads("/private")),
        "/rules.json": () =>
          text('{"prefetch":[{"urls":["/private?file"]}]}', 200, {
            "content-type": "application/speculationrules+json",
          }),
      },
    });
    const { url, certificate, chromiumFlag } = await serveOverHttps(test, store.port);
    const chromium = await watchedChromium(await temporaryFolder(test), chromiumFlag);
    if (!chromium) return test.skip("The bundled Chromium does not run here.");
    const { stdout } = await command(["walk", url, "--json"], {
      NODE_EXTRA_CA_CERTS: certificate,
      CHROMIUM_PATH: chromium.path,
    });
    expect(store.paths().filter((path) => path.startsWith("/private"))).toEqual([]);
    expect(JSON.parse(stdout).journey.reached).toBe("checkout");
  });
});
