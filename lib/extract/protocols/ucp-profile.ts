import { z } from "zod";
import type { UcpVersion } from "@/lib/run/protocol-evidence";
import { anyObject, dateVersion, each, members, text, uri } from "./fields";
import { isSinceApril, reverseDomain } from "./ucp-versions";

const ENTITY = { spec: uri, schema: uri, id: text, config: anyObject };
const PRIVATE_KEY_MEMBERS = ["d", "p", "q", "dp", "dq", "qi", "oth", "k"];
const KEY_MEMBERS: Record<string, string[]> = { EC: ["crv", "x", "y"], OKP: ["crv", "x"] };
const CURVE_ALGORITHMS: Record<string, string> = { "P-256": "ES256", "P-384": "ES384", Ed25519: "EdDSA" };

const signingKey = members(
  { kid: text, kty: text },
  { ...each(text, "crv", "x", "y", "n", "e", "alg"), use: z.enum(["sig", "enc"]) },
);

const publicKey = members({ kid: text, kty: text }, each(text, "crv", "x", "y", "alg", "use"))
  .refine((key) => !PRIVATE_KEY_MEMBERS.some((name) => name in key), "a private key is published")
  .refine(
    (key) => Object.entries(KEY_MEMBERS).every(([kty, names]) => kty !== key.kty || names.every((name) => name in key)),
    "the key lacks its curve or a coordinate",
  )
  .refine(
    (key) => Object.entries(CURVE_ALGORITHMS).every(([crv, alg]) => crv !== key.crv || (key.alg ?? alg) === alg),
    "the algorithm does not fit the curve",
  );

export const firstHandler = members({
  ...each(text, "id", "name"),
  ...each(uri, "spec", "config_schema"),
  version: dateVersion,
  instrument_schemas: z.array(uri),
  config: anyObject,
});

/** The `ucp` member of 2026-01-11, which has lists where later versions have maps. */
function firstHeader(isProfile: boolean): z.ZodType {
  const name = reverseDomain("2026-01-11");
  const links = each(uri, "spec", "schema");
  const capability = members(
    { name, version: dateVersion, ...(isProfile && links) },
    { ...links, extends: name, config: anyObject },
  );
  const service = members(
    { version: dateVersion, spec: uri },
    {
      ...each(members(each(uri, "schema", "endpoint")), "rest", "mcp"),
      a2a: members({ endpoint: uri }),
      embedded: members({ schema: uri }),
    },
  );
  const services = isProfile && { services: z.record(text, service) };
  return members({ version: dateVersion, capabilities: z.array(capability), ...services });
}

/** The `ucp` member that begins every document. */
export function ucpHeader(version: UcpVersion, of: "profile" | "checkout" | "other"): z.ZodType {
  const isProfile = of === "profile";
  if (version === "2026-01-11") return firstHeader(isProfile);
  const name = reverseDomain(version);
  const byName = (entry: z.ZodType): z.ZodType => z.record(name, z.array(entry));
  const service = members(
    { version: dateVersion, transport: z.enum(["rest", "mcp", "a2a", "embedded"]) },
    { ...ENTITY, endpoint: uri },
  ).refine((entry) => !isProfile || entry.transport === "embedded" || "endpoint" in entry, "it names no endpoint");
  const capability = members(
    { version: dateVersion, ...(isProfile && version === "2026-08-25" && { schema: uri }) },
    { ...ENTITY, extends: isSinceApril(version) ? z.union([name, z.array(name).min(1)]) : name },
  );
  const services = { services: byName(service) };
  const handlers = { payment_handlers: byName(members({ version: dateVersion, id: text }, ENTITY)) };
  return members(
    { version: dateVersion, ...(isProfile && services), ...(of !== "other" && handlers) },
    {
      ...services,
      ...handlers,
      capabilities: byName(capability),
      ...(isSinceApril(version) && { status: z.enum(["success", "error"]) }),
      ...(isSinceApril(version) && isProfile && { supported_versions: z.record(dateVersion, uri) }),
    },
  );
}

/** A store's `/.well-known/ucp`. */
export function ucpProfileSchema(version: UcpVersion): z.ZodType {
  return members(
    { ucp: ucpHeader(version, "profile") },
    {
      ...(version === "2026-08-25" ? { keys: z.array(publicKey) } : { signing_keys: z.array(signingKey) }),
      ...(version === "2026-01-11" && { payment: members({}, { handlers: z.array(firstHandler) }) }),
    },
  );
}
