import type { Metadata } from "next";
import type { ReactElement } from "react";
import { StoreBadges } from "@/app/dashboard/badges";
import { WatchOffer, WatchSection } from "@/app/dashboard/watching/watch-section";
import type { SearchParams } from "@/app/forms";
import { signedInMember } from "@/app/viewer";
import { storePath } from "@/components/account/paths";
import { Page } from "@/components/ui";
import { storeName } from "@/lib/report";
import { findStore } from "@/lib/service/stores/find";
import { listRuns } from "@/lib/service/stores/history";
import { showStore } from "@/lib/service/stores/list";
import { historyQuerySchema } from "@/lib/service/stores/schemas";
import { findWatch } from "@/lib/service/watches/view";
import { ClaimSection } from "./claim-section";
import { HistorySection } from "./history-section";
import { MissingStore } from "./missing-store";
import { SettingsSection } from "./settings-section";
import { Standing } from "./standing";
import { TestsSection } from "./tests-section";

export const metadata: Metadata = { title: "Your store" };

const RUNS_PER_PAGE = 30;

interface StorePageProps {
  params: Promise<{ id: string }>;
  searchParams: SearchParams;
}

export default async function StorePage({ params, searchParams }: StorePageProps): Promise<ReactElement> {
  const { id } = await params;
  const member = await signedInMember(storePath(id));
  if (!(await findStore(member, id))) return <MissingStore />;
  const store = await showStore(member, id);
  const query = await searchParams;
  const after = historyQuerySchema.shape.after.safeParse(query.after).data;
  const history = await listRuns(member, { url: store.url, limit: RUNS_PER_PAGE, after });
  const watch = await findWatch(member, id);
  const isTheirs = store.state === "verified" || store.own_store;
  return (
    <Page
      eyebrow={<a href="/dashboard">Your stores</a>}
      title={<span className="wrap-anywhere">{storeName(store.url)}</span>}
      actions={<StoreBadges store={store} />}
    >
      <Standing store={store} justProved={query.proved !== undefined} />
      {watch && <WatchSection member={member} store={store} watch={watch} />}
      {isTheirs && !store.opted_out && <TestsSection store={store} />}
      {isTheirs && !store.opted_out && !watch && <WatchOffer store={store} />}
      {!isTheirs && <ClaimSection store={store} />}
      {(isTheirs || history.runs.length > 0) && <HistorySection storeId={id} history={history} />}
      {isTheirs && <ClaimSection store={store} />}
      <SettingsSection store={store} isTheirs={isTheirs} />
    </Page>
  );
}
