import type { ReactElement } from "react";
import { Notice } from "@/components/ui";
import type { StoreView } from "@/lib/service/stores/schemas";

type OptOut = NonNullable<StoreView["opt_out"]>;

export function optOutReach(site: string, withSubdomains: boolean): string {
  return withSubdomains ? `${site} or its subdomains` : `${site}, with or without www`;
}

function wayBack({ site, state }: StoreView, optOut: OptOut): string {
  if (optOut.site !== site) return `That can be undone only on the page of ${optOut.site}.`;
  if (state !== "verified") return "To allow testing again, first show below that the store is yours.";
  return optOut.yours ? "You can undo this under Settings." : "Another owner asked for this.";
}

function howItEnded({ claim, state }: StoreView): string | null {
  if (state === "expired") return "Your proof by mail has expired: it lasts a year.";
  return state === "lost" ? `Your proof is no longer there. ${claim?.ended_reason ?? ""}` : null;
}

/** One notice for the store's state, so that no two can disagree. An opt-out outranks the claim. */
export function Standing({ store, justProved }: { store: StoreView; justProved: boolean }): ReactElement | null {
  const { opt_out: optOut } = store;
  const ended = howItEnded(store);
  if (optOut) {
    return (
      <Notice
        tone="warn"
        title={optOut.site === store.site ? "This store is opted out" : `All of ${optOut.site} is opted out`}
      >
        <p className="wrap-anywhere">
          We do not test {optOutReach(optOut.site, optOut.with_subdomains)}, for anyone, and show no report of it to
          others. {wayBack(store, optOut)}
        </p>
        {ended && <p className="wrap-anywhere">{ended}</p>}
      </Notice>
    );
  }
  if (ended && !store.own_store) {
    return (
      <Notice tone="bad" title="Your claim has ended">
        <p className="wrap-anywhere">{ended}</p>
        <p>
          You keep your reports, but their share links are closed for good. Prove the store again to order an audit.
        </p>
      </Notice>
    );
  }
  if (!justProved || store.state !== "verified") return null;
  return (
    <Notice tone="good" role="status" title="Your proof holds">
      This store is now yours to audit.
    </Notice>
  );
}
