import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { CONSENT_WITHDRAWN } from "@/lib/engine/options";
import { runScan } from "@/lib/engine/scan";
import { hang, redirect, type Visit } from "@/tests/stores/kit";
import { pourForever, startServer } from "../support/loopback-server";
import { openStore } from "../support/open-store";
import { localRunOptions, resultsOf } from "../support/run-options";

const scan = async (url: string, options = {}) => (await runScan(url, localRunOptions(options))).run;
const ungraded = (incomplete_reason: string, detail: string) => ({
  status: "incomplete",
  incomplete_reason,
  grade: null,
  status_detail: expect.stringContaining(detail),
});

describe.concurrent("a scan given bad input", () => {
  it("refuses a private address, by number or by name, and sends it nothing", async (test) => {
    const store = await openStore(test);
    const asTheService = { consent: () => ({}), network: { resolve: async () => ["127.0.0.1"] } };
    for (const url of [store.url, `http://shop.example:${store.port}/`]) {
      await expect(scan(url, asTheService)).rejects.toMatchObject({ code: "private_address" });
    }
    expect(store.paths()).toEqual([]);
  });

  it("names a host that does not exist, and one that is not listening", async () => {
    const gone = await startServer();
    await gone.close();
    expect(await scan("gone.example")).toMatchObject(
      ungraded("environment_unreachable", "gone.example could not be found"),
    );
    expect(await scan(gone.origin)).toMatchObject(ungraded("environment_unreachable", "refused the connection"));
  });

  it.for(["/", "/robots.txt"])("does not follow %s to a private address outside the grant", async (path, test) => {
    const outsider = await openStore(test);
    const store = await openStore(test, { routes: { [path]: () => redirect(outsider.origin + path) } });
    expect(await scan(store.url)).toMatchObject(ungraded("aborted_offsite", `127.0.0.1:${outsider.port}`));
    expect(outsider.paths()).toEqual([]);
  });

  const bomb = Buffer.concat(Array(1024).fill(gzipSync(Buffer.alloc(1024 * 1024))));
  const oversized = {
    "an endless page": ({ response }: Visit) => {
      pourForever(response);
      return hang();
    },
    "a compression bomb": () => ({ status: 200, headers: { "content-encoding": "gzip" }, body: bomb }),
  };
  it.for(Object.entries(oversized))("gives %s no grade, and says why", async ([, home], test) => {
    const store = await openStore(test, { routes: { "GET /": home, "GET /sitemap.xml": home } });
    const run = await scan(store.url);
    expect(run).toMatchObject({ status: "partial", grade: null, status_detail: expect.stringContaining("15 MB") });
  });

  it.for(["/", "/robots.txt", "/products/:slug"])(
    "blames nobody for %s in a packing that we lack",
    async (path, test) => {
      const frame = Buffer.from("28b52ffd005829000068656c6c6f", "hex");
      const packed = () => ({ status: 200, headers: { "content-encoding": "zstd" }, body: frame });
      const run = await scan((await openStore(test, { routes: { [`GET ${path}`]: packed } })).url);
      expect(JSON.stringify(run)).toContain("packed with zstd");
      expect(Object.values(resultsOf(run))).not.toContain("fail");
    },
  );

  it.for([true, false])("names a redirect loop within 20 requests (robots.txt spared: %s)", async (spared, test) => {
    let turn = 0;
    const store = await openStore(test, {
      before: ({ path }) => (spared && path === "/robots.txt" ? undefined : redirect(`/turn-${turn++}`)),
    });
    const run = await scan(store.url);
    expect(run).toMatchObject({ grade: null, status_detail: expect.stringContaining("redirects more than 10 times") });
    expect(store.paths().length).toBeLessThanOrEqual(20);
  });
});

describe.concurrent("a scan that is cut short", () => {
  it.for([
    [CONSENT_WITHDRAWN, "consent_withdrawn"],
    ["the worker is stopping", "runtime_error"],
  ])("ends at once when aborted with %j, and keeps what it had", async ([reason, expected], test) => {
    const controller = new AbortController();
    const stall = () => {
      controller.abort(reason);
      return hang();
    };
    const store = await openStore(test, { routes: { "GET /products/:slug": stall } });
    const run = await scan(store.url, { signal: controller.signal });
    expect(run).toMatchObject(ungraded(expected, ""));
    expect(resultsOf(run)).toMatchObject({ homepage_served: "pass" });
    expect(Object.values(resultsOf(run))).not.toContain("fail");
  });

  it.for(["put", "get"])("reports a failing blob store's %s as our failure", async (method, test) => {
    const store = await openStore(test);
    const blobs = { ...localRunOptions().blobs, [method]: () => Promise.reject(new Error("The disk is full.")) };
    const run = await scan(store.url, { blobs });
    expect(run).toMatchObject(ungraded("runtime_error", "The disk is full."));
    expect(Object.values(resultsOf(run))).not.toContain("fail");
  });
});
