import type { WayInKind } from "@/lib/run/vocabulary";
import type { WayIn } from "./way-in";

export function wayInKinds(wayIn: WayIn): WayInKind[] {
  const kinds: WayInKind[] = [];
  if (wayIn.basic) kinds.push("basic-auth");
  if (wayIn.storefrontPassword) kinds.push("storefront-password");
  if (wayIn.header) kinds.push("secret-header");
  return kinds;
}

export function wayInHeaders({ basic, header }: WayIn): Record<string, string> {
  return {
    ...(basic && { authorization: `Basic ${basicToken(basic)}` }),
    ...(header && { [header.name.toLowerCase()]: header.value }),
  };
}

/** Every spelling in which a store could echo a secret back. */
export function wayInSecrets({ basic, header, storefrontPassword, acpToken }: WayIn): string[] {
  const secrets = [basic && basicToken(basic), basic?.password, header?.value, storefrontPassword, acpToken];
  return secrets.filter((secret) => secret !== undefined && secret !== "") as string[];
}

function basicToken({ username, password }: { username: string; password: string }): string {
  return Buffer.from(`${username}:${password}`).toString("base64");
}
