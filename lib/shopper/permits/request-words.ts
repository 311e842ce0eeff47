import { withoutFragment, withoutQuery } from "@/lib/extract/url";
import type { OutgoingRequest } from "../browser/navigation-gate";
import { identifierWords } from "../view/element";
import { addressParts } from "../view/names";

export type Sent = Pick<OutgoingRequest, "url" | "method" | "body">;

const OPERATION_KEY =
  /^(a[ck]tion|accion|acao|op|operation|operationname|do|task|cmd|command|step|method|intent|fnc|__eventtarget|[\w-]*[_-]action)$/i;
const ROUTE_KEY = /^(route|controller|page|main_page|cl|wc-ajax|rest_route|dispatch)$/;

/** The fields of a form, of a multipart form or of JSON at any depth. A list or an object is given as its bracket. */
export function fieldsOf(body: string): [name: string, value: string][] {
  const matches = (pattern: RegExp): [string, string][] =>
    [...body.matchAll(pattern)].map(([, name = "", text, other]) => [name, text ?? other ?? ""]);
  if (/^\s*[[{]/.test(body)) return matches(/"([\w$[\]-]{1,60})"\s*:\s*(?:"([^"]{0,200})|([\w.-]+|[[{]))?/g);
  return body.startsWith("--")
    ? matches(/ name="([^"]{1,60})"[^\r\n]*(?:\r?\n[^\r\n]+){0,3}\r?\n\r?\n([^\r\n]{0,200})/g)
    : [...new URLSearchParams(body)];
}

function graphqlOf(body: string): string | undefined {
  return /"query"\s*:\s*"((?:\\.|[^"\\])*)/.exec(body)?.[1]?.replace(/\\[nrt]/g, " ");
}

/** What a request's body says that it does: a form's action, a GraphQL mutation, a remote call's method. */
export function operationOf(body: string): string[] {
  // A batch names each of its requests by a verb and a path.
  const named = fieldsOf(body).flatMap(([name, value]) => {
    if (name === "path" && value.startsWith("/")) return [value];
    return OPERATION_KEY.test(name) && !/^(POST|PUT|PATCH|DELETE|null)$/.test(value) ? [value] : [];
  });
  const mutation = /\bmutation\b\s*(\w*)[^{]*\{\s*(?:\w+\s*:\s*)?(\w+)/.exec(graphqlOf(body) ?? "")?.slice(1) ?? [];
  return [...named, ...mutation].map(identifierWords).filter(Boolean);
}

/** The parts of a request's address, and its operation. */
export function wordsOf({ url, body }: Sent): string[] {
  return [...addressParts(url), ...operationOf(body)];
}

/** The fields of its query and of its body. */
export function allFieldsOf({ url, body }: Sent): [name: string, value: string][] {
  return [...(URL.parse(url)?.searchParams ?? []), ...fieldsOf(body)];
}

/** The page that a form asks for by a field, as OXID's `cl=user` does. */
export function pageAskedIn(body: string): string | undefined {
  return fieldsOf(body).find(([name]) => ROUTE_KEY.test(name))?.[1];
}

export function keysOf(body: string): string[] {
  return fieldsOf(body).map(([name]) => identifierWords(name));
}

export function isRead({ method, body }: Sent): boolean {
  const query = graphqlOf(body);
  const isGraphqlQuery = query !== undefined && /^\s*(query\b|fragment\b|\{)/.test(query) && !/\bmutation\b/.test(body);
  return /^(GET|HEAD|OPTIONS)$/.test(method) || isGraphqlQuery;
}

/** The words of a path, and of a route in the query. A cart's id in the query does not say what is done with it. */
export function routeOf(url: string): string[] {
  const [path = "", query = ""] = withoutFragment(url).split("?");
  const routed = [...new URLSearchParams(query)].filter(
    ([name, value]) => ROUTE_KEY.test(name) || OPERATION_KEY.test(name) || (name === "view" && value === "cart"),
  );
  return [...addressParts(path), ...routed.flatMap(([, value]) => value.split(/[/.|]/).map(identifierWords))];
}

/** Tells one kind of write from another. */
export function writeKey({ url, body }: Sent): string {
  return [withoutQuery(url), ...operationOf(body)].join(" ");
}
