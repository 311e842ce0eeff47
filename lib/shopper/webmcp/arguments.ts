import { isObject, type JsonObject, listOf, scalarText } from "@/lib/extract/json";
import { keyOf } from "@/lib/extract/protocols/tool-output";
import type { PageTool, ToolPurpose } from "@/lib/run/route-evidence";
import { toolsFor } from "./meaning";
import { type Field, type Knowledge, NAMES, type Value, valueFor } from "./values";

/** One call of a tool, as data. */
export interface ToolPlan {
  tool: PageTool;
  purpose: ToolPurpose;
  input: JsonObject;
  isSure: boolean;
}

const DEEPEST = 6;
const UNDOES = /remove|delete|update|change/;

interface Filling {
  root: JsonObject;
  known: Knowledge;
  depth: number;
}

function resolved(schema: unknown, root: JsonObject): JsonObject {
  if (!isObject(schema)) return {};
  const path = typeof schema.$ref === "string" ? schema.$ref.split("/").slice(1) : null;
  const target = path?.reduce<unknown>((at, name) => (isObject(at) ? at[name] : null), root);
  if (isObject(target)) return target;
  const shapes = listOf(schema.anyOf ?? schema.oneOf).filter(isObject);
  const isChoiceOfShapes = !schema.type && !schema.properties && shapes.some((shape) => !("const" in shape));
  return isChoiceOfShapes ? { ...shapes.find(({ type }) => type !== "null"), description: schema.description } : schema;
}

function optionsValue({ schema }: Field, { known: { goods }, root }: Filling): Value | null {
  if (goods.options.length === 0 || goods.options.some(({ name }) => name === "")) return null;
  const { properties } = resolved(schema.items, root);
  const label = isObject(properties) && "label" in properties ? "label" : "value";
  const value =
    schema.type === "array"
      ? goods.options.map(({ name, value }) => ({ name, [label]: value }))
      : Object.fromEntries(goods.options.map(({ name, value }) => [name, value]));
  return { value, names: NAMES.variant, isSure: false };
}

function fill(field: Field, filling: Filling): Value | null {
  if (filling.depth > DEEPEST) return null;
  const schema = resolved(field.schema, filling.root);
  const deeper = { ...filling, depth: filling.depth + 1 };
  const isOptions = /^(selected)?(options|attributes)$/.test(keyOf(field.name)) && !schema.properties;
  if (isOptions) return field.purpose === "add" ? optionsValue({ ...field, schema }, filling) : null;
  if (schema.type === "array") {
    const entry = fill({ ...field, schema: resolved(schema.items, filling.root) }, deeper);
    return entry && { ...entry, value: [entry.value] };
  }
  const isRecord = schema.type === "object" || isObject(schema.properties);
  return isRecord ? fillObject({ ...field, schema }, deeper) : valueFor({ ...field, schema }, filling.known);
}

/** What is required, what is always worth saying, and of the other fields only the one that names the goods best. */
function fillObject({ schema, purpose }: Field, filling: Filling): Value | null {
  const properties = isObject(schema.properties) ? schema.properties : {};
  const required = listOf(schema.required).map(scalarText);
  const filled = Object.entries(properties).flatMap(([name, own]) => {
    // Beside an `item`, an `id` is that of a line in the cart.
    const isOfHeldLine = UNDOES.test(keyOf(name)) || (name === "id" && "item" in properties);
    const value = isOfHeldLine ? null : fill({ name, purpose, schema: isObject(own) ? own : {} }, filling);
    return value ? [{ ...value, name }] : [];
  });
  if (required.some((name) => !filled.some((value) => value.name === name))) return null;
  const sent = filled.filter(({ name, isWanted }) => isWanted || required.includes(name));
  const [best] = filled.toSorted((a, b) => b.names - a.names || Number(b.isSure) - Number(a.isSure));
  if (best && best.names > Math.max(0, ...sent.map(({ names }) => names))) sent.push(best);
  return {
    value: Object.fromEntries(sent.map(({ name, value }) => [name, value])),
    names: Math.max(0, ...sent.map(({ names }) => names)),
    isSure: sent.every(({ isSure }) => isSure),
  };
}

function planCall(tool: PageTool, purpose: ToolPurpose, known: Knowledge): ToolPlan | null {
  const root = isObject(tool.input_schema) ? tool.input_schema : {};
  const filled = fillObject({ name: "", schema: root, purpose }, { root, known, depth: 0 });
  if (!filled || !isObject(filled.value)) return null;
  const plan = { tool, purpose, input: filled.value, isSure: filled.isSure };
  if (purpose !== "add") return plan;
  // With nothing to name the goods by, only a tool that adds its own page's product will do.
  if (filled.names === NAMES.nothing && !/add|put/i.test(tool.name)) return null;
  const hasChoice = known.goods.others.length > 0 || known.goods.options.length > 0;
  return { ...plan, isSure: plan.isSure && (!hasChoice || filled.names === NAMES.variant) };
}

/** The best call for a purpose among a page's tools, filled in from the tool's own schema. */
export function proposeCall(purpose: ToolPurpose, tools: readonly PageTool[], known: Knowledge): ToolPlan | null {
  const plans = toolsFor(purpose, tools).flatMap((tool) =>
    tool.awaits_person ? [] : (planCall(tool, purpose, known) ?? []),
  );
  return plans[0] ?? null;
}
