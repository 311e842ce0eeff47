import type { ReactElement } from "react";
import { ListingCard } from "@/app/store-index/listing-card";
import { ActionForm } from "@/components/forms/action-form";
import { Card, Choice, Section } from "@/components/ui";
import type { StoreView } from "@/lib/service/stores/schemas";
import { optOutAction, removeStoreAction } from "../actions";
import { optOutReach } from "./standing";
import { WayInCard } from "./way-in-card";
import { WeeklyScanCard } from "./weekly-scan-card";

export function SettingsSection({ store, isTheirs }: { store: StoreView; isTheirs: boolean }): ReactElement {
  return (
    <Section title="Settings" id="settings">
      {isTheirs && !store.opted_out && <WeeklyScanCard url={store.url} />}
      {isTheirs && !store.opted_out && <ListingCard storeId={store.id} />}
      {isTheirs && <WayInCard store={store} />}
      <div className="grid gap-4 md:grid-cols-2">
        {mayOptInOrOut(store) && <OptOutCard store={store} />}
        <Card title="Remove from your account">
          <p className="text-muted">
            It leaves your dashboard, with its watch, proof and way in. You keep your reports and orders
            {store.opted_out && ", and it stays opted out"}.
          </p>
          <ActionForm
            action={removeStoreAction}
            hidden={{ store: store.id }}
            label="Remove this store"
            variant="danger"
          >
            {isTheirs && store.claim?.host === store.site && (
              <Choice label="I will have to prove it again to come back" name="understood" required />
            )}
          </ActionForm>
        </Card>
      </div>
    </Section>
  );
}

function mayOptInOrOut({ state, own_store, site, opt_out }: StoreView): boolean {
  return state === "verified" && !own_store && (opt_out?.site ?? site) === site;
}

function beforeOptingOut({ site, claim }: StoreView): string {
  const withSubdomains = claim?.proves === "domain";
  const others = withSubdomains ? "" : " Its other subdomains can still be scanned: a proof by DNS would cover them.";
  return `Nobody can then have us test ${optOutReach(site, withSubdomains)}, not even you, and its reports stop opening for other people.${others} You can undo this at any time.`;
}

function OptOutCard({ store }: { store: StoreView }): ReactElement {
  return (
    <Card title={store.opted_out ? "Testing is off" : "Opt out of all testing"} id="opt-out">
      <p className="wrap-anywhere text-muted">
        {store.opted_out
          ? "If you allow it again, anyone can have the store scanned, and its scans and share links open again."
          : beforeOptingOut(store)}
      </p>
      <ActionForm
        action={optOutAction}
        hidden={{ store: store.id, out: store.opted_out ? "no" : "yes" }}
        label={store.opted_out ? "Allow testing again" : "Opt out"}
        variant={store.opted_out ? "primary" : "danger"}
      />
    </Card>
  );
}
