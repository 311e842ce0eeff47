import { expect, it } from "vitest";
import { json, notFound, redirect, text } from "@/tests/stores/kit";
import { isPurchasePath, PURCHASE_CHECKS, walkStore } from "./walk-store";

const ROBOTS =
  "# Checkouts are for humans. Agents: see /.well-known/ucp\nUser-agent: *\nDisallow: /cart/\nDisallow: /checkout\n";
const ENDPOINT = "/api/ucp/mcp";

function manifest(transport) {
  return ({ origin }) => {
    const services = { "dev.ucp.shopping": [{ version: "2026-08-25", transport, endpoint: origin + ENDPOINT }] };
    return json({ ucp: { version: "2026-08-25", services, payment_handlers: {} } });
  };
}

it.concurrent.for([
  { name: "no manifest", credit: 0, ucp: () => notFound() },
  { name: "no MCP endpoint", credit: 0.25, ucp: manifest("rest") },
  {
    name: "an endpoint behind a password",
    credit: 0.5,
    ucp: manifest("mcp"),
    endpoint: () => redirect("/password", 302),
  },
  { name: "an endpoint that answers", credit: 1, ucp: manifest("mcp"), endpoint: () => text("POST only", 405) },
  { name: "an endpoint that answers 429", credit: null, ucp: manifest("mcp"), endpoint: () => text("Slow down", 429) },
])("$name earns $credit", async ({ credit, ucp, endpoint }, test) => {
  const routes = { "/.well-known/ucp": ucp, ...(endpoint && { [ENDPOINT]: endpoint }) };
  const { store, run } = await walkStore(test, { robots: ROBOTS, routes });
  const result = credit === null ? "environment" : "platform_protocol_path";
  expect(run.checks.filter(({ id }) => PURCHASE_CHECKS.includes(id))).toMatchObject(Array(3).fill({ result, credit }));
  expect([run.status, run.overall_score]).toEqual(
    credit === null ? ["partial", null] : ["complete", expect.closeTo(75 + credit * 25, 0)],
  );
  expect(store.paths().filter((path) => isPurchasePath(path) || path === "/password")).toEqual([]);
  const probes = store.log.requests.filter(({ path }) => path === ENDPOINT || path === "/.well-known/ucp");
  expect(probes.map(({ method }) => method)).toEqual(endpoint ? ["GET", "GET"] : ["GET"]);
});
