import type { ReactElement } from "react";
import { ListingCard } from "@/app/store-index/listing-card";
import { ActionForm } from "@/components/forms/action-form";
import { Card, Choice, Section } from "@/components/ui";
import type { StoreView } from "@/lib/service/stores/schemas";
import { optOutAction, removeStoreAction } from "../actions";
import { WayInCard } from "./way-in-card";
import { WeeklyScanCard } from "./weekly-scan-card";

export function SettingsSection({ store, isTheirs }: { store: StoreView; isTheirs: boolean }): ReactElement {
  return (
    <Section title="Settings" id="settings">
      {isTheirs && !store.opted_out && <WeeklyScanCard url={store.url} />}
      {isTheirs && !store.opted_out && <ListingCard storeId={store.id} />}
      {isTheirs && <WayInCard store={store} />}
      <div className="grid gap-4 md:grid-cols-2">
        {store.state === "verified" && !store.own_store && <OptOutCard store={store} />}
        <Card title="Remove from your account">
          <p className="text-muted">
            {store.claim ? "Your claim and your way in are deleted." : "It leaves your dashboard."} You keep your
            reports and orders.
          </p>
          <ActionForm
            action={removeStoreAction}
            hidden={{ store: store.id }}
            label="Remove this store"
            variant="danger"
          >
            {isTheirs && <Choice label="I will have to prove it again to come back" name="understood" required />}
          </ActionForm>
        </Card>
      </div>
    </Section>
  );
}

function OptOutCard({ store }: { store: StoreView }): ReactElement {
  const reach = store.claim?.proves === "domain" ? "this site or its subdomains" : "this site";
  return (
    <Card title="Opt out of all testing" id="opt-out">
      <p className="text-muted">
        While it is opted out, nobody can have us test {reach}, not even you. Its scans and share links stop opening for
        other people. You can undo this at any time.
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
