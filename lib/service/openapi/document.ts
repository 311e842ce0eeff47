import { z } from "zod";
import { problemSchema } from "@/lib/service/http/responses";
import { acceptedRunSchema, runStateSchema } from "@/lib/service/runs/schemas";
import { sessionCookieName } from "@/lib/service/sign-in/session";
import { storeSchema } from "@/lib/service/stores/schemas";
import type { Access, Answer, Operation } from "./operation";
import { OPERATIONS_BY_TAG } from "./operations";

const NAMED_SCHEMAS = new Map<z.ZodType, string>([
  [problemSchema, "Problem"],
  [acceptedRunSchema, "AcceptedRun"],
  [runStateSchema, "RunState"],
  [storeSchema, "Store"],
]);

const SECURITY: Record<Access, object[]> = {
  open: [],
  optional: [{}, { apiKey: [] }, { session: [] }],
  member: [{ apiKey: [] }, { session: [] }],
  cron: [{ cronSecret: [] }],
};

/** Made from the zod schemas that the routes themselves parse with. */
export function openApiDocument(appUrl: string): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const [tag, operations] of Object.entries(OPERATIONS_BY_TAG)) {
    for (const operation of operations) {
      const [method = "", path = ""] = operation.route.split(" ");
      paths[path] = { ...paths[path], [method.toLowerCase()]: describeOperation(operation, tag) };
    }
  }
  return {
    openapi: "3.1.0",
    info: { title: "AI Store Shopper", version: "1", description: "Errors are RFC 9457 problem documents." },
    servers: [{ url: appUrl }],
    paths,
    components: {
      schemas: Object.fromEntries([...NAMED_SCHEMAS].map(([schema, name]) => [name, component(name, schema)])),
      securitySchemes: {
        apiKey: { type: "http", scheme: "bearer", description: "An API key from the dashboard." },
        session: { type: "apiKey", in: "cookie", name: sessionCookieName() },
        cronSecret: { type: "http", scheme: "bearer", description: "The `CRON_SECRET` setting." },
      },
    },
  };
}

function describeOperation(operation: Operation, tag: string): object {
  const { id, summary, access, body, bodyType = "application/json" } = operation;
  const answers = Object.entries(operation.answers).map(([status, answer]) => [
    status,
    typeof answer === "string" && Number(status) >= 400 ? problem(answer) : describeAnswer(answer),
  ]);
  return {
    operationId: id,
    summary,
    tags: [tag],
    security: SECURITY[access],
    parameters: parametersOf(operation),
    requestBody: body && { required: true, content: { [bodyType]: { schema: jsonSchema(body) } } },
    responses: {
      ...Object.fromEntries(answers),
      default: problem("400 bad input, 401 no valid key, 413 over 64 KiB, or 429 with `Retry-After`."),
    },
  };
}

function parametersOf({ route, query }: Operation): object[] {
  const inPath = [...route.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({
    name,
    in: "path",
    required: true,
    schema: { type: "string" },
  }));
  const { properties = {}, required = [] } = query ? jsonSchema(query) : {};
  const inQuery = Object.entries(properties).map(([name, schema]) => ({
    name,
    in: "query",
    required: required.includes(name),
    schema,
  }));
  return [...inPath, ...inQuery];
}

function problem(description: string): object {
  return describeAnswer({ description, schema: problemSchema, mediaTypes: ["application/problem+json"] });
}

function describeAnswer(answer: Answer | string): object {
  if (typeof answer === "string") return { description: answer };
  const { description, schema, mediaTypes = ["application/json"] } = answer;
  const name = schema && NAMED_SCHEMAS.get(schema);
  const media = { schema: name ? { $ref: `#/components/schemas/${name}` } : schema && jsonSchema(schema) };
  return { description, content: Object.fromEntries(mediaTypes.map((type) => [type, media])) };
}

/** A schema refers to its own recursive parts from its root, which here is the whole document. */
function component(name: string, schema: z.ZodType): object {
  return JSON.parse(JSON.stringify(jsonSchema(schema)).replaceAll('"$ref":"#', `"$ref":"#/components/schemas/${name}`));
}

/** The input side leaves objects open, so that a client made today accepts members that are added later. */
function jsonSchema(schema: z.ZodType): z.core.JSONSchema.BaseSchema {
  const { $schema: _, ...described } = z.toJSONSchema(schema, { io: "input" });
  return described;
}
