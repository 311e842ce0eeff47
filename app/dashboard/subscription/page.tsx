import type { Metadata } from "next";
import type { ReactElement } from "react";
import { signedInMember } from "@/app/viewer";
import { SUBSCRIPTION_PATH, storePath } from "@/components/account/paths";
import { Row, Rows } from "@/components/commerce/rows";
import { ActionForm } from "@/components/forms/action-form";
import { Badge, ButtonLink, Card, Notice, Page, Section, type Tone } from "@/components/ui";
import { counted, formatDate } from "@/lib/report/wording";
import { formatMoney } from "@/lib/service/orders/money";
import { watchPrice } from "@/lib/service/subscription/catalog";
import type { SubscriptionView } from "@/lib/service/subscription/schemas";
import { hasEnded } from "@/lib/service/subscription/status";
import { refreshSubscription } from "@/lib/service/subscription/view";
import type { WatchView } from "@/lib/service/watches/schemas";
import { listWatches } from "@/lib/service/watches/view";
import { openPortalAction, subscribeAction } from "./actions";

export const metadata: Metadata = { title: "Subscription" };

const STANDINGS: Record<WatchView["standing"], [Tone, string]> = {
  paid: ["info", "Paid for"],
  free: ["info", "Free"],
  unpaid: ["warn", "Paused"],
  unproven: ["neutral", "No verdict yet"],
};

const TROUBLES: Record<string, string> = {
  past_due: "Your last payment failed. We go on watching while it is retried: please check your card.",
  unpaid: "Your payment failed for good, so your watches are paused. Pay the open invoice to start them again.",
  incomplete: "Your first payment has not gone through yet. Watching starts when it does.",
  paused: "Your subscription is paused, and so are your watches.",
};

function Portal({ label, variant }: { label: string; variant?: "secondary" }): ReactElement {
  return <ActionForm action={openPortalAction} label={label} pendingLabel="Opening…" variant={variant} />;
}

function Current({ subscription }: { subscription: SubscriptionView }): ReactElement {
  const {
    status,
    paid_stores: paid,
    covered_stores: covered,
    unpaid_stores: unpaid,
    ends_at,
    period_ends_at,
  } = subscription;
  const trouble = TROUBLES[status ?? ""];
  const renewal = period_ends_at && `It renews on ${formatDate(period_ends_at)}.`;
  return (
    <Card title={paid > 0 ? `You pay for ${counted(paid, "store")}` : "Your subscription"} level={2}>
      {trouble && <Notice tone="warn">{trouble}</Notice>}
      {paid > 0 && <p>{ends_at ? `It is cancelled. We watch until ${formatDate(ends_at)}.` : renewal}</p>}
      {paid > 0 && unpaid > 0 && (
        <p>
          Paused: {counted(unpaid, "store")}. To watch them all, raise the quantity to {covered + unpaid}.
        </p>
      )}
      {paid > covered && <p>You have room for {counted(paid - covered, "more store")}.</p>}
      <Portal label="Change quantity, card or cancel" />
    </Card>
  );
}

function Offer({ subscription: { unpaid_stores: stores, status } }: { subscription: SubscriptionView }): ReactElement {
  const { amount, currency } = watchPrice();
  return (
    <Card title={status ? "Your subscription has ended" : "You have no subscription"} level={2}>
      {stores > 0 ? (
        <>
          <p>
            {counted(stores, "store")}, for {formatMoney({ amount: amount * stores, currency })} a month. Cancel
            whenever you like.
          </p>
          <ActionForm action={subscribeAction} label="Subscribe" pendingLabel="Opening the payment page…" />
        </>
      ) : (
        <>
          <p>
            We sell a watch only once a walk of its store has given a verdict. Start watching a store: that walk is
            free.
          </p>
          <ButtonLink href="/dashboard">See your stores</ButtonLink>
        </>
      )}
      {status && <Portal label="See your invoices" variant="secondary" />}
    </Card>
  );
}

export default async function SubscriptionPage(): Promise<ReactElement> {
  const member = await signedInMember(SUBSCRIPTION_PATH);
  const subscription = await refreshSubscription(member);
  const watches = await listWatches(member);
  const { billing, price, status } = subscription;
  const lead = billing
    ? `${price} a month for each watched store, with up to five journeys. A month in which no walk of a store gives a verdict is credited, without your asking.`
    : "Billing is off on this server, so watching is free.";
  const Terms = status && !hasEnded(status) ? Current : Offer;
  return (
    <Page eyebrow={<a href="/dashboard">Dashboard</a>} title="Subscription" lead={lead} width="text">
      {billing && <Terms subscription={subscription} />}
      {watches.length > 0 && (
        <Section title="Your watches">
          <Rows>
            {watches.map(({ store_id, site, journeys, standing }) => (
              <Row
                key={store_id}
                href={storePath(store_id)}
                title={site}
                detail={counted(journeys.length, "journey")}
                badge={<Badge tone={STANDINGS[standing][0]}>{STANDINGS[standing][1]}</Badge>}
              />
            ))}
          </Rows>
        </Section>
      )}
    </Page>
  );
}
