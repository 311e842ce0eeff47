import type { Metadata } from "next";
import type { ReactElement } from "react";
import { ButtonLink, EmptyState, Page } from "@/components/ui";
import { INDEX_DAYS, readIndex } from "@/lib/service/store-index/entries";
import { IndexedStoreCard } from "./indexed-store";

export const metadata: Metadata = { title: "The store index" };

export default async function StoreIndexPage(): Promise<ReactElement> {
  const stores = await readIndex();
  const join = (
    <ButtonLink href="/dashboard" variant="secondary">
      Join with your store
    </ButtonLink>
  );
  return (
    <Page
      eyebrow="Reference audits"
      title="The store index"
      lead={`Deep audits from the last ${INDEX_DAYS} days, of stores whose owners chose to publish them. It certifies nothing and ranks nobody: stores are listed by name.`}
      actions={stores.length > 0 && join}
    >
      {stores.length === 0 ? (
        <EmptyState title="The index has no entries" action={join}>
          A store appears here once its verified owner has joined and one of our rounds has audited it.
        </EmptyState>
      ) : (
        <div className="space-y-4">
          {stores.map((store) => (
            <IndexedStoreCard key={store.site} {...store} />
          ))}
        </div>
      )}
      <p className="max-w-3xl text-muted">
        Each round audits every store at the same effort, as an outside agent would meet it. A score describes one
        sample on one day. <a href="/titan/rubric#deep">How a deep audit is scored</a>.
      </p>
    </Page>
  );
}
