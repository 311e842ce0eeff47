import { acpDiscoverySchema } from "@/lib/extract/protocols/acp";
import { type Ap2Declaration, readAp2Declaration } from "@/lib/extract/protocols/ap2";
import { breaches, dateVersion } from "@/lib/extract/protocols/fields";
import { ucpSearchSchema } from "@/lib/extract/protocols/ucp-catalog";
import { ucpProfileSchema } from "@/lib/extract/protocols/ucp-profile";
import { isSinceApril } from "@/lib/extract/protocols/ucp-versions";
import type { Exchange } from "@/lib/run/exchange";
import { ACP_VERSION } from "@/lib/run/protocol-evidence";
import type { DeepVerdict } from "../definition";
import { notProbed } from "../verdicts";
import {
  answered,
  checkedUcpVersion,
  declaration,
  documentOf,
  type ProtocolFacts,
  refusalVerdict,
  verdictOn,
} from "./facts";
import { hostingFaults, strayedSchemas } from "./hosting";
import { HOST_PROFILE, MEND_DISCOVERY, MEND_REPLIES, PUBLISH_AP2_KEY } from "./recipes";
import type { ConformanceCheck } from "./session-checks";

const DISCOVERY = { dimension: "discover", source: "conformance" } as const;

function fitting(exchange: Exchange, faults: string[], subject: string, rules: string): DeepVerdict {
  return verdictOn(exchange, faults, { sound: `${subject} fits ${rules}`, faulty: `${subject} breaks ${rules}` });
}

/** A later version has rules that we do not know; a version that is no date breaks them all. */
function unknownVersion(facts: ProtocolFacts, exchange: Exchange, version: string | null): DeepVerdict {
  if (dateVersion.safeParse(version).success)
    return notProbed(facts, `We do not know the rules of version ${version}.`);
  return verdictOn(exchange, ["The file's version is not a date such as 2026-08-25"], { sound: "" });
}

const ucpProfileValid: ConformanceCheck = {
  ...DISCOVERY,
  id: "ucp_profile_valid",
  severity: "medium",
  title: "The UCP profile fits its schema",
  passesWhen: "/.well-known/ucp fits the schema of the version that it declares, and holds no private key.",
  run(facts) {
    const [ucp, declared] = [facts.evidence.protocols?.ucp, declaration(facts, "UCP")];
    if (!ucp || !declared) return null;
    const version = checkedUcpVersion(facts);
    if (!version || !ucp.profile) return unknownVersion(facts, ucp.discovery, declared.version);
    const faults = breaches(ucpProfileSchema(version), documentOf(facts, ucp.profile));
    return fitting(ucp.profile, faults, "The profile", `UCP ${version}`);
  },
  recipe: () => MEND_DISCOVERY,
};

const ucpProfileHosting: ConformanceCheck = {
  ...DISCOVERY,
  id: "ucp_profile_hosting",
  severity: "low",
  title: "The UCP profile is hosted by the rules",
  passesWhen:
    "A profile of 2026-04-08 or later comes over HTTPS with no redirect, and may be cached publicly for a minute or more. A schema on another domain than its entry's is a warning.",
  run(facts) {
    const [profile, version] = [facts.evidence.protocols?.ucp.profile, checkedUcpVersion(facts)];
    if (!profile || !version || !isSinceApril(version)) return null;
    const words = {
      sound: "The profile is served directly and may be cached",
      faulty: "The profile breaks a hosting rule",
    };
    const verdict = verdictOn(profile, hostingFaults(profile), words);
    const strayed = version === "2026-08-25" ? strayedSchemas(documentOf(facts, profile) ?? {}) : [];
    return verdict.result === "pass" && strayed[0]
      ? { ...verdictOn(profile, strayed, words), result: "warn" }
      : verdict;
  },
  recipe: () => HOST_PROFILE,
};

const ucpCatalogValid: ConformanceCheck = {
  ...DISCOVERY,
  id: "ucp_catalog_valid",
  severity: "medium",
  title: "The UCP catalog can be searched",
  passesWhen:
    "Where the profile offers a catalog search, a search for a sampled product gets a reply that fits the schema.",
  run(facts) {
    const [ucp, version] = [facts.evidence.protocols?.ucp, checkedUcpVersion(facts)];
    if (!ucp?.can_search || !version) return null;
    if (!ucp.searches[0]) return notProbed(facts, "No search was made.");
    const search = answered(facts, ucp.searches[0]);
    const asked = { protocol: "UCP", what: "search its catalog", isListed: false } as const;
    if (search.refusal) return refusalVerdict(facts, search, search.refusal, asked);
    return fitting(search.exchange, breaches(ucpSearchSchema(version), search.document), "The reply", `UCP ${version}`);
  },
  recipe: () => MEND_REPLIES,
};

const acpDiscoveryValid: ConformanceCheck = {
  ...DISCOVERY,
  id: "acp_discovery_valid",
  severity: "medium",
  title: "The ACP discovery file fits its schema",
  passesWhen: `Where there is a /.well-known/acp.json, it fits the schema of ACP ${ACP_VERSION}.`,
  run(facts) {
    const [exchange, declared] = [facts.evidence.protocols?.acp.discovery, declaration(facts, "ACP")];
    if (!exchange || !declared) return null;
    if (declared.version !== ACP_VERSION) return unknownVersion(facts, exchange, declared.version);
    return fitting(
      exchange,
      breaches(acpDiscoverySchema, documentOf(facts, exchange)),
      "The file",
      `ACP ${ACP_VERSION}`,
    );
  },
  recipe: () => MEND_DISCOVERY,
};

export function ap2Of(facts: ProtocolFacts): Ap2Declaration | null {
  const { protocols } = facts.evidence;
  return readAp2Declaration(documentOf(facts, protocols?.ucp.discovery), documentOf(facts, protocols?.agent_card));
}

const ap2KeyPublished: ConformanceCheck = {
  id: "ap2_key_published",
  dimension: "checkout",
  source: "conformance",
  severity: "low",
  title: "A store that declares AP2 publishes its signing key",
  passesWhen: "A UCP profile that lists AP2 mandates also holds a public signing key. No mandate is ever made.",
  run(facts) {
    const [exchange, ap2] = [facts.evidence.protocols?.ucp.discovery, ap2Of(facts)];
    if (!exchange || ap2?.in !== "ucp") return null;
    const faults = ap2.hasKey ? [] : ["The UCP profile lists AP2 mandates, and no key to verify them with"];
    return verdictOn(exchange, faults, { sound: "The UCP profile lists AP2 mandates and a signing key" });
  },
  recipe: () => PUBLISH_AP2_KEY,
};

export const DISCOVERY_CHECKS = [
  ucpProfileValid,
  ucpProfileHosting,
  ucpCatalogValid,
  acpDiscoveryValid,
  ap2KeyPublished,
];
