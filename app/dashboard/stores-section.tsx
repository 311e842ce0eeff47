import type { ReactElement } from "react";
import { claimPath, storePath } from "@/components/account/paths";
import { ButtonLink, Card, Section } from "@/components/ui";
import { ENGINE_NAMES, formatDate, storeName } from "@/lib/report";
import { latestGrades } from "@/lib/service/stores/history";
import { listStores } from "@/lib/service/stores/list";
import type { RunSummary, StoreView } from "@/lib/service/stores/schemas";
import type { Member } from "@/lib/service/viewers/viewer";
import { RunOutcome, StoreBadges } from "./badges";
import { AddStoreForm } from "./stores/add-store-form";

const FIRST_STEPS = [
  "Add your store's address.",
  "Show that it is yours, with a tag, a file, a DNS record or a mail.",
  "Send our AI shopper through it, and read what to fix.",
];

/** Watched stores have a list of their own. */
export async function StoresSection({
  member,
  watchedIds,
}: {
  member: Member;
  watchedIds: string[];
}): Promise<ReactElement> {
  const all = await listStores(member);
  if (all.length === 0) return <FirstStore />;
  const stores = all.filter(({ id }) => !watchedIds.includes(id));
  const grades = await latestGrades(member, stores);
  const add = (
    <ButtonLink href={claimPath()} variant="secondary">
      Add a store
    </ButtonLink>
  );
  return (
    <Section
      title={watchedIds.length > 0 ? "Other stores" : "Your stores"}
      id="stores"
      lead={stores.length === 0 && "None: you watch them all."}
      actions={add}
    >
      <div className="grid gap-4 empty:hidden md:grid-cols-2">
        {stores.map((store) => (
          <StoreCard key={store.id} store={store} grades={grades.filter((run) => run.site === store.site)} />
        ))}
      </div>
    </Section>
  );
}

function FirstStore(): ReactElement {
  return (
    <Section title="Add your first store" id="stores">
      <Card>
        <div className="grid gap-x-12 gap-y-6 md:grid-cols-2">
          <ol className="list-decimal space-y-3 pl-5 marker:text-muted">
            {FIRST_STEPS.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
          <AddStoreForm />
        </div>
      </Card>
    </Section>
  );
}

function StoreCard({ store, grades }: { store: StoreView; grades: RunSummary[] }): ReactElement {
  const path = storePath(store.id);
  const name = (
    <a href={path} className="link wrap-anywhere">
      {storeName(store.url)}
    </a>
  );
  const needsProof = store.state !== "verified" && !store.own_store;
  return (
    <Card title={name} aside={<StoreBadges store={store} />}>
      {grades.length > 0 && (
        <dl className="flex flex-wrap gap-x-10 gap-y-4">
          {grades.map((run) => (
            <div key={run.id} className="space-y-1">
              <dt className="text-muted text-sm">
                {ENGINE_NAMES[run.engine]}, {formatDate(run.created_at)}
              </dt>
              <dd>
                <RunOutcome run={run} />
              </dd>
            </div>
          ))}
        </dl>
      )}
      {store.opted_out && <p className="text-muted">We do not test it for anyone.</p>}
      {needsProof && !store.opted_out && (
        <p className="text-muted">
          <a href={path}>Show that it is yours</a> to order a walk or a deep audit.
        </p>
      )}
      {!needsProof && !store.opted_out && grades.length === 0 && (
        <p className="text-muted">No grade yet. Open the store to start a scan.</p>
      )}
    </Card>
  );
}
