import type { ReactElement } from "react";
import { Disclosure, Notice, Section } from "@/components/ui";
import { formatDate } from "@/lib/report";
import type { StoreView } from "@/lib/service/stores/schemas";
import { ProofCards } from "./proof-cards";

type Claim = NonNullable<StoreView["claim"]>;

const PROOF_PLACES: Record<Claim["method"], string> = {
  dns: "the DNS record at",
  mail: "a link mailed to",
  file: "the file at",
  meta: "the tag on",
};

export function ClaimSection({ store }: { store: StoreView }): ReactElement {
  const { claim, state } = store;
  if (claim && state === "verified") {
    return (
      <Section title="Your claim" id="claim">
        <HeldClaim claim={claim} />
        <Disclosure summary="Add another proof">
          <ProofCards store={store} />
        </Disclosure>
      </Section>
    );
  }
  const lead = store.own_store
    ? "This store is listed in OWN_STORES, so it can be audited without a proof."
    : "Any one of these is enough. Pick whichever is easiest for you.";
  return (
    <Section title="Show that this store is yours" id="claim" lead={lead}>
      <ProofCards store={store} />
    </Section>
  );
}

function HeldClaim({ claim }: { claim: Claim }): ReactElement {
  return (
    <Notice tone="good" title={`Proved on ${formatDate(claim.verified_at)}`}>
      <p className="wrap-anywhere">
        By {PROOF_PLACES[claim.method]} {claim.location}. It covers {claim.host}{" "}
        {claim.proves === "domain" ? "and its subdomains" : "with or without www, but not its other subdomains"}.{" "}
        {claim.expires_at
          ? `It lasts until ${formatDate(claim.expires_at)}.`
          : "Leave it in place: we look for it again before we act on it."}
      </p>
    </Notice>
  );
}
