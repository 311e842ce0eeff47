import type { ReactElement } from "react";
import { ALERTS_PATH, SUBSCRIPTION_PATH } from "@/components/account/paths";
import { AutoRefresh } from "@/components/commerce/auto-refresh";
import { ActionForm } from "@/components/forms/action-form";
import { ButtonLink, Card, Notice, Section } from "@/components/ui";
import { formatMoney } from "@/lib/service/orders/money";
import { settings } from "@/lib/service/settings";
import type { StoreView } from "@/lib/service/stores/schemas";
import { watchPrice } from "@/lib/service/subscription/catalog";
import type { Member } from "@/lib/service/viewers/viewer";
import { listIncidents } from "@/lib/service/watches/list-incidents";
import { MOST_JOURNEYS, type WatchView } from "@/lib/service/watches/schemas";
import { isRunning } from "@/lib/service/watches/standing";
import { worstFirst } from "@/lib/service/watches/view";
import { walkNowAction } from "./actions";
import { DemoSwitch } from "./demo-switch";
import { IncidentList } from "./incident-list";
import { JourneyCard } from "./journey-card";
import { INTERVAL_NAMES, JourneyForm, WatchSettings, WhatAWalkDoes } from "./watch-forms";

const INCIDENTS_SHOWN = 10;

export function WatchOffer({ store }: { store: StoreView }): ReactElement {
  const isFree = store.own_store || !settings().STRIPE_SECRET_KEY;
  const price = isFree ? "It is free here." : `${formatMoney(watchPrice())} a month, after a first walk that is free.`;
  const lead = `A checkout breaks when a theme or an app changes. We walk yours on a schedule, and tell you when two walks in a row are stopped. ${price}`;
  return (
    <Section title="Watch this store" id="watch" lead={lead}>
      <Card>
        <JourneyForm storeId={store.id} isFirst />
        <WhatAWalkDoes />
      </Card>
    </Section>
  );
}

function StandingNotice({ watch: { standing, state } }: { watch: WatchView }): ReactElement | null {
  if (isRunning(standing)) return null;
  if (standing === "unproven") {
    return (
      <Notice title={state === "waiting" ? "First, a free walk" : "We cannot watch this store yet"}>
        <p>We sell a watch only once a walk of your store has given a verdict. Nothing is charged until then.</p>
      </Notice>
    );
  }
  return (
    <Notice tone="warn" title="This watch is not running">
      <p>It is not paid for, so we do not walk your store, and will not tell you if its checkout breaks.</p>
      <ButtonLink href={SUBSCRIPTION_PATH}>Pay for this watch</ButtonLink>
    </Notice>
  );
}

interface WatchSectionProps {
  member: Member;
  store: StoreView;
  watch: WatchView;
}

export async function WatchSection({ member, store, watch }: WatchSectionProps): Promise<ReactElement> {
  const { journeys, standing } = watch;
  const incidents = (await listIncidents(member, store.id)).slice(0, INCIDENTS_SHOWN);
  const lead = isRunning(standing) && (
    <>
      Walked {INTERVAL_NAMES[watch.interval]}. <a href={ALERTS_PATH}>Choose where alerts go</a>
    </>
  );
  const walkNow = standing !== "unpaid" && (
    <ActionForm action={walkNowAction} hidden={{ store: store.id }} label="Walk now" variant="secondary" />
  );
  return (
    <Section title="Watching" id="watch" lead={lead} actions={walkNow}>
      <AutoRefresh seconds={journeys.some(({ pending_run_id }) => pending_run_id) ? 3 : 60} />
      <StandingNotice watch={watch} />
      <DemoSwitch url={store.url} watch={watch} />
      {journeys.toSorted(worstFirst).map((journey) => (
        <JourneyCard key={journey.id} journey={journey} removable={journeys.length > 1} />
      ))}
      {incidents.length > 0 && (
        <>
          <h3 className="font-semibold text-lg">Incidents</h3>
          <IncidentList incidents={incidents} />
        </>
      )}
      <div className="space-y-2">
        {journeys.length < MOST_JOURNEYS && <JourneyForm storeId={store.id} isFirst={false} />}
        <WatchSettings watch={watch} />
      </div>
      <WhatAWalkDoes />
    </Section>
  );
}
