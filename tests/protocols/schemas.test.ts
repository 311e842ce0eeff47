import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv/dist/2020";
import addFormats from "ajv-formats";
import { describe, expect, it } from "vitest";
import { linesBody } from "@/lib/engine/protocols/requests";
import { acpDiscoverySchema, acpSessionSchema } from "@/lib/extract/protocols/acp";
import { agentProfile } from "@/lib/extract/protocols/agent-profile";
import { ucpSearchSchema } from "@/lib/extract/protocols/ucp-catalog";
import { ucpProfileSchema } from "@/lib/extract/protocols/ucp-profile";
import { ucpErrorSchema, ucpSessionSchema } from "@/lib/extract/protocols/ucp-session";
import { UCP_VERSIONS } from "@/lib/run/protocol-evidence";
import { plainStore } from "@/tests/stores/kit";
import { sharedData } from "../support/shared-data";
import { acpDiscovery, acpSession, ucpError, ucpProfile, ucpSearch, ucpSession } from "./documents";

const shared = sharedData("schemas");
const SESSION = { id: "one", lines: [{ id: "101", title: "Mug", price: 1800, quantity: 2 }] };
const REPLACEMENTS = [undefined, null, true, -1, 0, 1.5, "", "not this", [], [1], {}];

function published(folder, base) {
  const ajv = addFormats(new Ajv({ strict: false, validateSchema: false, code: { optimize: false } }));
  for (const file of readdirSync(join(shared.path, folder), { recursive: true })) {
    if (file.endsWith(".json")) ajv.addSchema(JSON.parse(readFileSync(join(shared.path, folder, file), "utf8")));
  }
  return (entry) => ajv.getSchema(base + entry);
}

/** Every copy of a value with one member removed, replaced, added or repeated. */
function* damaged(value, path = "") {
  if (typeof value !== "object" || value === null) return;
  const isList = Array.isArray(value);
  yield [`${path} with one more`, isList ? [...value, ...value.slice(0, 1)] : { ...value, "one more": 1 }];
  for (const [key, member] of Object.entries(value)) {
    const put = (next) =>
      isList ? value.toSpliced(key, 1, ...(next === undefined ? [] : [next])) : { ...value, [key]: next };
    for (const next of REPLACEMENTS) yield [`${path}/${key} = ${JSON.stringify(next)}`, put(next)];
    for (const [what, next] of damaged(member, `${path}/${key}`)) yield [what, put(next)];
  }
}

function expectAgreement(theirs, ours, document) {
  expect(theirs(document), JSON.stringify(theirs.errors)).toBe(true);
  expect(ours.safeParse(document).error).toBeUndefined();
  const copies = [...damaged(document)].map(([what, copy]) => [what, JSON.parse(JSON.stringify(copy))]);
  expect(copies.filter(([, copy]) => !theirs(copy)).length).toBeGreaterThan(copies.length / 2);
  const disputed = copies.filter(([, copy]) => theirs(copy) !== ours.safeParse(copy).success);
  expect(disputed.map(([what]) => what)).toEqual([]);
}

describe.skipIf(shared.missing)("our validators agree with the published schemas", () => {
  it.for(UCP_VERSIONS)("of UCP %s, which our agent profile fits", (version) => {
    const isLatest = version === "2026-08-25";
    const schema = isLatest
      ? published("ucp-2026-08-25-prerelease/schemas", "https://ucp.dev/schemas/")
      : published(`ucp-${version}/schemas`, `https://ucp.dev/${version}/schemas/`);
    const profileOf = (side) => {
      if (isLatest) return schema(`profile.json#/$defs/${side}_schema`);
      return schema(`discovery/profile.json${version === "2026-01-11" ? "" : `#/$defs/${side}_profile`}`);
    };
    expect(profileOf("platform")(agentProfile(version))).toBe(true);
    expectAgreement(
      profileOf("business"),
      ucpProfileSchema(version),
      ucpProfile(version, "mcp", "https://shop.example/mcp"),
    );
    for (const resource of version >= "2026-04-08" ? ["checkout", "cart"] : ["checkout"]) {
      expectAgreement(
        schema(`shopping/${resource}.json`),
        ucpSessionSchema(version, resource),
        ucpSession(version, resource, SESSION),
      );
    }
    if (version < "2026-04-08") return;
    const found = ucpSearch(version, plainStore().products.slice(1, 2), ({ id }) => id);
    expectAgreement(schema("shopping/catalog_search.json#/$defs/search_response"), ucpSearchSchema(version), found);
    const error = schema(`${isLatest ? "common" : "shopping"}/types/error_response.json`);
    expectAgreement(error, ucpErrorSchema(version), ucpError(version, "not_found"));
  });

  it("of ACP, which our request fits", () => {
    const schema = published(
      "acp-2026-04-17/json-schema",
      "https://example.com/schemas/agentic-checkout/bundle.schema.json#/$defs/",
    );
    expectAgreement(schema("DiscoveryResponse"), acpDiscoverySchema, acpDiscovery("https://shop.example/acp"));
    expectAgreement(schema("CheckoutSession"), acpSessionSchema, acpSession(SESSION));
    const request = linesBody({ protocol: "ACP" }, [{ item: { id: "101" }, quantity: 1 }], "USD");
    expect(schema("CheckoutSessionCreateRequest")(request)).toBe(true);

    const file = join(shared.path, "acp-2026-04-17/examples/examples.agentic_checkout.json");
    const examples = Object.values(JSON.parse(readFileSync(file, "utf8"))).filter((one) =>
      schema("CheckoutSession")(one),
    );
    expect(examples.length).toBeGreaterThan(0);
    expect(examples.flatMap((one) => acpSessionSchema.safeParse(one).error?.issues ?? [])).toEqual([]);
  });
});
