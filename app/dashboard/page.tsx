import type { Metadata } from "next";
import type { ReactElement } from "react";
import { signedInMember } from "@/app/viewer";
import { ALERTS_PATH, SUBSCRIPTION_PATH } from "@/components/account/paths";
import { Button, ButtonLink, Page, Section } from "@/components/ui";
import { settings } from "@/lib/service/settings";
import { listRuns } from "@/lib/service/stores/history";
import { listWatches } from "@/lib/service/watches/view";
import { AccountSection } from "./account-section";
import { DisputesSection } from "./disputes-section";
import { KeysSection } from "./keys-section";
import { OrdersSection } from "./orders-section";
import { RunList } from "./run-list";
import { StoresSection } from "./stores-section";
import { WatchBoard } from "./watching/board";
import { DemoOffer, PastedList } from "./watching/more-stores";

export const metadata: Metadata = { title: "Dashboard" };

export default async function DashboardPage(): Promise<ReactElement> {
  const member = await signedInMember("/dashboard");
  const { runs } = await listRuns(member, { limit: 8 });
  const watches = await listWatches(member);
  const actions = (
    <>
      <ButtonLink href={ALERTS_PATH} variant="secondary" size="small">
        Alerts
      </ButtonLink>
      {settings().STRIPE_SECRET_KEY && (
        <ButtonLink href={SUBSCRIPTION_PATH} variant="secondary" size="small">
          Subscription
        </ButtonLink>
      )}
      <form method="post" action="/api/auth/signout">
        <Button type="submit" variant="secondary" size="small">
          Sign out
        </Button>
      </form>
    </>
  );
  return (
    <Page title="Dashboard" lead={<span className="wrap-anywhere">Signed in as {member.email}</span>} actions={actions}>
      <DemoOffer watches={watches} />
      {watches.length > 0 && <WatchBoard watches={watches} />}
      <StoresSection member={member} watchedIds={watches.map(({ store_id }) => store_id)} />
      <PastedList />
      {runs.length > 0 && (
        <Section title="Latest reports">
          <RunList runs={runs} withSite />
        </Section>
      )}
      <OrdersSection member={member} />
      <DisputesSection member={member} />
      <KeysSection member={member} />
      <AccountSection member={member} />
    </Page>
  );
}
