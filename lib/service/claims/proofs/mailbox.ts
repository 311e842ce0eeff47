import providers from "email-providers/all.json";
import { registrableDomain, withoutWww } from "@/lib/consent/hosts";
import { type Claim, claimCovers } from "@/lib/consent/scope";

const PUBLIC_PROVIDERS: ReadonlySet<string> = new Set(providers);
const DOMAIN_MAILBOXES = new Set(["admin", "hostmaster", "webmaster"]);

export type MailboxProof = Pick<Claim, "host" | "proves"> | { refusal: string };

/** What reading the mail of `address` would prove, provided that it covers the store at `hostname`. */
export function mailboxProof(address: string, hostname: string): MailboxProof {
  const [mailbox = "", host = ""] = address.split("@");
  const site = withoutWww(hostname);
  if (PUBLIC_PROVIDERS.has(host) || PUBLIC_PROVIDERS.has(registrableDomain(host) ?? "")) {
    return { refusal: `${host} is a public mail provider, so an address there proves nothing. Choose another proof.` };
  }
  const proves = DOMAIN_MAILBOXES.has(mailbox) ? "domain" : "host";
  if (claimCovers({ host, proves }, hostname)) return { host, proves };
  if (claimCovers({ host, proves: "domain" }, hostname)) {
    return { refusal: `${address} proves only ${host}. For ${site}, use admin@, hostmaster@ or webmaster@${host}.` };
  }
  return { refusal: `${address} is not at ${site}. Use an address that ends in @${site}, or another proof.` };
}
