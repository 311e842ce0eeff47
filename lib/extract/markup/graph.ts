import { Parser } from "htmlparser2";
import { isObject, type JsonObject, listOf } from "@/lib/extract/json";
import { oneLine } from "@/lib/extract/page";

export interface GraphNode {
  value: JsonObject;
  types: string[];
  /** The property that holds it, and the node that has that property. */
  property: string | null;
  parent: GraphNode | null;
}

const MAX_DEPTH = 24;
const LOOKUPS_PER_NODE = 200;
const LONGEST_VALUE = 5000;

/** The things that a page's markup describes, with references by `@id` followed. */
export class Graph {
  readonly nodes: GraphNode[] = [];
  private readonly byId = new Map<string, JsonObject>();
  private readonly keys = new WeakMap<JsonObject, Map<string, string>>();
  /** References can make a small graph describe a vast tree, so look-ups are rationed by its size. */
  private budget = 10_000;

  constructor(documents: readonly unknown[]) {
    const seen = new Set<unknown>();
    const visit = (value: unknown, property: string | null, parent: GraphNode | null, depth: number): void => {
      if (depth > MAX_DEPTH || typeof value !== "object" || seen.has(value)) return;
      seen.add(value);
      if (Array.isArray(value)) for (const item of value) visit(item, property, parent, depth + 1);
      if (!isObject(value)) return;
      const node = { value, types: typesOf(value), property, parent };
      this.add(node);
      for (const [key, child] of Object.entries(value))
        if (key !== "@context") visit(child, localName(key), node, depth + 1);
    };
    visit(documents, null, null, 0);
  }

  /** A property's values. Letter case and a `schema:` prefix are forgiven. */
  values(thing: JsonObject, property: string): unknown[] {
    if (this.budget < 0) return [];
    const values = listOf(thing[this.keysOf(thing).get(property.toLowerCase()) ?? ""]).flat();
    this.budget -= 1 + values.length;
    return values;
  }

  things(thing: JsonObject, property: string): JsonObject[] {
    const named = this.values(thing, property).flatMap((value): JsonObject[] => {
      const id = isObject(value) ? value["@id"] : value;
      const described = typeof id === "string" ? this.byId.get(id) : undefined;
      if (!isObject(value)) return described ? [described] : [];
      return [described && this.keysOf(value).size <= 2 ? described : value];
    });
    return [...new Set(named)];
  }

  /** The first value of the first of these properties that has one, as plain text. */
  text(thing: JsonObject, ...properties: string[]): string | null {
    for (const value of properties.flatMap((property) => this.values(thing, property))) {
      const text = plainText(isObject(value) ? this.labelOf(value) : value);
      if (text) return text;
    }
    return null;
  }

  private keysOf(thing: JsonObject): Map<string, string> {
    const keys =
      this.keys.get(thing) ??
      new Map(Object.keys(thing).map((key) => [key.startsWith("@") ? key : localName(key).toLowerCase(), key]));
    this.keys.set(thing, keys);
    return keys;
  }

  private labelOf(value: JsonObject): unknown {
    const thing = (typeof value["@id"] === "string" && this.byId.get(value["@id"])) || value;
    const isImage = typesOf(thing).includes("ImageObject");
    return listOf(thing["@value"] ?? (isImage ? null : thing.name) ?? thing.contentUrl ?? thing.url ?? thing["@id"])[0];
  }

  private add(node: GraphNode): void {
    this.nodes.push(node);
    this.budget += LOOKUPS_PER_NODE;
    const id = node.value["@id"];
    if (typeof id !== "string") return;
    const known = this.byId.get(id);
    if (!known || this.keysOf(known).size <= 2) this.byId.set(id, node.value);
  }
}

export function typesOf(thing: JsonObject): string[] {
  return listOf(thing["@type"] ?? thing.type).flatMap((type) => {
    const name = typeof type === "string" ? localName(type) : "";
    return name ? name.charAt(0).toUpperCase() + name.slice(1) : [];
  });
}

function localName(name: string): string {
  return name.split(/[/:#]/).findLast(Boolean) ?? "";
}

/** Templates leave entities and tags in JSON strings. */
function plainText(value: unknown): string {
  if (typeof value === "number") return String(value);
  if (typeof value !== "string" || /^(?:null|undefined)$/.test(value)) return "";
  const start = value.slice(0, LONGEST_VALUE);
  if (!/&#?\w+;|<\/?[a-z][^<>]*>/i.test(start)) return oneLine(start);
  let text = "";
  const append = (piece: string): void => {
    text += piece;
  };
  new Parser({ ontext: append, onclosetag: () => append(" ") }).end(start);
  return oneLine(text);
}
