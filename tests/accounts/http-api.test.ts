import Ajv from "ajv/dist/2020";
import addFormats from "ajv-formats";
import { afterAll, expect, it } from "vitest";
import { createKey } from "@/lib/service/api-keys";
import { setMailStopped } from "@/lib/service/mail/stop";
import { openApiDocument } from "@/lib/service/openapi/document";
import { unknownRouteRefusal } from "@/lib/service/openapi/operations";
import { createMember, giveClaim } from "../support/accounts";
import { startDnsServer } from "../support/dns-server";
import { openStore } from "../support/open-store";
import { runQueued, useHosts, useService } from "../support/service";
import { blocked, walkThrough } from "../watching/walks";
import { routesInSource } from "./app-files";

const APP = "http://localhost:3000";
const dns = await startDnsServer();

afterAll(() => dns.close());
useService({ env: () => ({ APP_URL: APP, DNS_SERVERS: dns.address }) });

const published = () => JSON.parse(JSON.stringify(openApiDocument(APP)));
const withBraces = (route) => route.replace(/\[\.*(\w+)\]/g, "{$1}");

function operationsOf({ paths }) {
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ route: `${method.toUpperCase()} ${path}`, ...operation })),
  );
}

/** Calls route handlers with an API key, and holds each answer to what the OpenAPI document promises. */
function clientFor(key) {
  const document = published();
  const ajv = addFormats(new Ajv({ strict: false }));
  return async (route, { body, query = {}, ...params } = {}) => {
    const [method, path] = route.split(" ");
    const handlers = await import(/* @vite-ignore */ `../../app${path}/route.ts`);
    const init = { method, headers: { authorization: `Bearer ${key}` }, body: body && JSON.stringify(body) };
    const request = new Request(`${APP}${path}?${new URLSearchParams(query)}`, init);
    const response = await handlers[method](request, { params: Promise.resolve(params) });
    const answer = await response.json();
    const { responses } = document.paths[withBraces(path)][method.toLowerCase()];
    const { schema } = (responses[response.status] ?? responses.default).content[response.headers.get("content-type")];
    ajv.validate({ ...schema, components: document.components }, answer);
    expect(ajv.errors).toBeNull();
    return { status: response.status, answer };
  };
}

it("describes every route, and no other, each under a name of its own", () => {
  const operations = operationsOf(published());
  expect(operations.map(({ route }) => route).sort()).toEqual(routesInSource().map(withBraces).sort());
  expect(new Set(operations.map(({ operationId }) => operationId)).size).toBe(operations.length);
});

it("lets every route through, and refuses another path or method with a problem", () => {
  for (const route of routesInSource()) expect(unknownRouteRefusal(...route.split(" ")), route).toBeNull();
  expect(unknownRouteRefusal("POST", "/api/auth/signin/email")).toBeNull();
  expect(unknownRouteRefusal("HEAD", "/api/health")).toBeNull();
  expect(unknownRouteRefusal("POST", "/api/scan")).toMatchObject({ status: 404 });
  expect(unknownRouteRefusal("GET", "/api/scans")).toMatchObject({
    status: 405,
    details: { headers: { allow: "POST" } },
  });
});

it("refers only to schemas that it holds", () => {
  const document = published();
  const references = [...JSON.stringify(document).matchAll(/"\$ref":"([^"]*)"/g)].map(([, reference]) => reference);
  expect(references).toContain("#/components/schemas/Problem");
  for (const reference of references) expect(document).toHaveProperty(reference.split("/").slice(1));
});

it("lets an agency claim, audit and list twenty stores with one key", async (test) => {
  const call = clientFor(await createKey(await createMember(), "Agency"));
  const sites = Array.from({ length: 20 }, (_, index) => `client-${index + 10}.example`);
  useHosts({ [sites[0]]: (await openStore(test)).port });

  for (const site of sites) {
    const { status, answer: store } = await call("POST /api/stores", { body: { url: `http://${site}` } });
    expect([status, store.state]).toEqual([201, "unclaimed"]);
    const verify = () => call("POST /api/stores/[id]/verify", { id: store.id, body: { method: "dns" } });
    expect((await verify()).answer).toMatchObject({ status: 422, code: "proof_not_found" });
    dns.records.set(store.proofs.dns.name, [store.proofs.dns.value]);
    expect((await verify()).answer).toMatchObject({ state: "verified", claim: { proves: "domain" } });
  }
  expect((await call("GET /api/stores")).answer.stores.map(({ site }) => site)).toEqual(sites);

  const url = `http://${sites[0]}`;
  const scan = (await call("POST /api/scans", { body: { url } })).answer;
  await runQueued();
  const { run } = (await call("GET /api/runs/[id]", { id: scan.id })).answer;
  const walk = (await call("POST /api/audits", { body: { url, kind: "walk" } })).answer;
  expect(walk).toEqual({ id: expect.any(String), report_url: `${APP}/report/${walk.id}` });
  expect((await call("GET /api/runs", { query: { url } })).answer).toMatchObject({
    runs: [
      { id: walk.id, state: "queued", grade: null },
      { id: scan.id, grade: run.grade, rubric_version: run.rubric_version },
    ],
    next: null,
  });
  expect((await call("GET /api/runs", { query: { limit: "0" } })).answer.detail).toMatch(/^limit: /);
  expect((await clientFor("shopper_unknown")("GET /api/stores")).answer.code).toBe("invalid_api_key");
});

it("lets an agency watch a store, and read its incidents and deliveries", async () => {
  const agency = await createMember();
  await setMailStopped(agency.email, true);
  const { id } = await giveClaim(agency, "http://shop.example/");
  const call = clientFor(await createKey(agency, "Watching"));
  const watch = (body) => call("PUT /api/stores/[id]/watch", { id, body });
  expect((await watch({ journeys: [{ device: "tablet" }] })).answer.detail).toContain('"desktop" or "phone"');
  expect((await watch({ journeys: [{ device: "phone", variant: { Size: "M" } }] })).status).toBe(200);
  await walkThrough(blocked(), blocked());

  const query = new URL((await call("POST /api/stores/[id]/watch/hook", { id })).answer.url).searchParams;
  expect((await call("POST /api/deploy-hook", { query })).answer.run_ids).toHaveLength(1);
  expect((await call("GET /api/watches")).answer.watches).toMatchObject([{ state: "blocked", standing: "free" }]);
  expect((await call("GET /api/incidents", { query: { store: id } })).answer.incidents).toMatchObject([
    { closed_at: null },
  ]);
  expect((await call("POST /api/alert-channels/[id]/test", { id: "mail" })).answer.state).toBe("failed");
  expect((await call("GET /api/deliveries")).answer.deliveries).toHaveLength(2);
  expect((await call("GET /api/subscription")).answer.billing).toBe(false);
});
