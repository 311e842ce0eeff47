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

/** The things that a page's markup describes, with references by `@id` followed. */
export class Graph {
  readonly nodes: GraphNode[] = [];
  private readonly byId = new Map<string, JsonObject>();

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
    const wanted = property.toLowerCase();
    const key =
      property in thing ? property : Object.keys(thing).find((name) => localName(name).toLowerCase() === wanted);
    return listOf(key === undefined ? null : thing[key]).flat();
  }

  things(thing: JsonObject, property: string): JsonObject[] {
    return this.values(thing, property).flatMap((value): JsonObject[] => {
      const id = isObject(value) ? value["@id"] : value;
      const described = typeof id === "string" ? this.byId.get(id) : undefined;
      if (!isObject(value)) return described ? [described] : [];
      return [described && Object.keys(value).length <= 2 ? described : value];
    });
  }

  /** The first value of the first of these properties that has one, as plain text. */
  text(thing: JsonObject, ...properties: string[]): string | null {
    for (const value of properties.flatMap((property) => this.values(thing, property))) {
      const text = plainText(isObject(value) ? this.labelOf(value) : value);
      if (text) return text;
    }
    return null;
  }

  private labelOf(value: JsonObject): unknown {
    const thing = (typeof value["@id"] === "string" && this.byId.get(value["@id"])) || value;
    const isImage = typesOf(thing).includes("ImageObject");
    return listOf(thing["@value"] ?? (isImage ? null : thing.name) ?? thing.contentUrl ?? thing.url ?? thing["@id"])[0];
  }

  private add(node: GraphNode): void {
    this.nodes.push(node);
    const id = node.value["@id"];
    if (typeof id !== "string") return;
    const known = this.byId.get(id);
    if (!known || Object.keys(known).length <= 2) this.byId.set(id, node.value);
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
  if (!/&#?\w+;|<\/?[a-z][^<>]*>/i.test(value)) return oneLine(value);
  let text = "";
  const append = (piece: string): void => {
    text += piece;
  };
  new Parser({ ontext: append, onclosetag: () => append(" ") }).end(value.slice(0, 5000));
  return oneLine(text);
}
