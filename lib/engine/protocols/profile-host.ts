import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { classifyHost } from "@/lib/consent/hosts";
import { agentProfile, agentProfileUrl } from "@/lib/extract/protocols/agent-profile";
import { ucpSigner } from "@/lib/net/ucp-signature";
import { ucpVersionSchema } from "@/lib/run/protocol-evidence";
import type { RunOptions } from "../options";

export const NO_PROFILE =
  "A UCP store fetches its caller's profile, and ours has no public https address, so we made no call. " +
  "Give one with --agent-profile, or set APP_URL to the address of a running service.";

/** Where a store finds our UCP profile. */
export interface ProfileHost {
  /** Null when it is nowhere that this store could reach. */
  urlFor(version: string): string | null;
  close(): void;
}

function isPublic(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  return protocol === "https:" && (classifyHost(hostname) ?? "public") === "public";
}

async function serveOnLoopback(signingKey: string | undefined): Promise<ProfileHost> {
  const server = createServer(({ url = "" }, response) => {
    const version = ucpVersionSchema.safeParse(url.split("/").at(-1)).data;
    if (!version) return void response.writeHead(404).end();
    const headers = { "content-type": "application/json", "cache-control": "public, max-age=3600" };
    response.writeHead(200, headers).end(JSON.stringify(agentProfile(version, ucpSigner(signingKey).publicKey)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { urlFor: (version) => agentProfileUrl(origin, version), close: () => server.close().closeAllConnections() };
}

/** The address that we were given, else the service's own, else one that we serve ourselves for a store on loopback. */
export async function hostProfile(storeUrl: string, options: RunOptions): Promise<ProfileHost> {
  const { agentProfile: given, appUrl, signingKey } = options;
  const elsewhere = (urlFor: ProfileHost["urlFor"]): ProfileHost => ({ urlFor, close: () => undefined });
  if (given) return elsewhere((version) => new URL(given.replaceAll("{version}", version)).href);
  if (isPublic(appUrl)) return elsewhere((version) => agentProfileUrl(appUrl, version));
  return classifyHost(new URL(storeUrl).hostname) === "loopback" ? serveOnLoopback(signingKey) : elsewhere(() => null);
}
