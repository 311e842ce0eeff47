import type { WayInKind } from "@/lib/run/vocabulary";
import type { Header } from "./header-lines";
import type { WayIn } from "./way-in";

export function wayInKinds(wayIn: WayIn): WayInKind[] {
  const kinds: WayInKind[] = [];
  if (wayIn.basic) kinds.push("basic-auth");
  if (wayIn.storefrontPassword) kinds.push("storefront-password");
  if (headersOf(wayIn).length > 0) kinds.push("secret-header");
  return kinds;
}

export function wayInHeaders(wayIn: WayIn): Record<string, string> {
  const { basic } = wayIn;
  return {
    ...(basic && { authorization: `Basic ${basicToken(basic)}` }),
    ...Object.fromEntries(headersOf(wayIn).map(({ name, value }) => [name.toLowerCase(), value])),
  };
}

/** Every spelling in which a store could echo a secret back. */
export function wayInSecrets(wayIn: WayIn): string[] {
  const { basic, storefrontPassword, acpToken } = wayIn;
  // `Signature-Agent` is a public address, which a page may well hold.
  const values = headersOf(wayIn).flatMap(({ name, value }) => (/^signature-agent$/i.test(name) ? [] : value));
  const secrets = [basic && basicToken(basic), basic?.password, ...values, storefrontPassword, acpToken];
  return secrets.filter((secret) => secret !== undefined && secret !== "") as string[];
}

/** Whether the owner's headers are a signature themselves. A request has room for one. */
export function isSignedByOwner(wayIn: WayIn): boolean {
  return headersOf(wayIn).some(({ name }) => /^signature(-input|-agent)?$/i.test(name));
}

function headersOf({ header, headers = [] }: WayIn): Header[] {
  return header ? [header, ...headers] : headers;
}

function basicToken({ username, password }: { username: string; password: string }): string {
  return Buffer.from(`${username}:${password}`).toString("base64");
}
