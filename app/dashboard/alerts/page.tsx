import type { Metadata } from "next";
import type { ReactElement, ReactNode } from "react";
import { setMailAction } from "@/app/dashboard/actions";
import { signedInMember } from "@/app/viewer";
import { ALERTS_PATH } from "@/components/account/paths";
import { ActionForm } from "@/components/forms/action-form";
import { Card, Choice, EmptyState, Notice, Page, Section } from "@/components/ui";
import { formatDateTime } from "@/lib/report";
import { listChannels } from "@/lib/service/alerts/channels";
import { DELIVERIES_LISTED, listDeliveries } from "@/lib/service/alerts/list-deliveries";
import { MAILBOX } from "@/lib/service/alerts/schemas";
import { isMailStopped } from "@/lib/service/mail/stop";
import { addChannelAction, removeChannelAction, sendTestAction } from "./actions";
import { DeliveryList, KIND_NAMES } from "./delivery-list";

export const metadata: Metadata = { title: "Alerts" };

const LEAD =
  "We write once when two walks in a row are stopped, and once when the checkout works again. We also say so when we cannot test a store, or a check that passed keeps failing.";

function withHidden(label: string, name: string): ReactNode {
  return (
    <>
      {label}
      <span className="sr-only">: {name}</span>
    </>
  );
}

function Place({ id, kind, to }: { id: string; kind: keyof typeof KIND_NAMES; to: string }): ReactElement {
  const form = { hidden: { channel: id }, size: "small" } as const;
  return (
    <li className="space-y-2 py-4 first:pt-0 last:pb-0">
      <p className="wrap-anywhere">
        <span className="font-medium">{KIND_NAMES[kind]}</span> <span className="text-muted">to {to}</span>
      </p>
      <div className="flex items-start justify-between gap-3 *:first:flex-1">
        <ActionForm
          {...form}
          action={sendTestAction}
          label={withHidden("Send a test", to)}
          pendingLabel="Sending…"
          variant="secondary"
        />
        {kind !== MAILBOX && (
          <ActionForm {...form} action={removeChannelAction} label={withHidden("Remove", to)} variant="danger" />
        )}
      </div>
    </li>
  );
}

function NewChannel(): ReactElement {
  const field = { label: "Its address", name: "url", placeholder: "https://", required: true, autoComplete: "off" };
  return (
    <Card title="Add a webhook" level={2}>
      <ActionForm action={addChannelAction} field={field} label="Add it" variant="secondary">
        <fieldset>
          <legend className="font-medium">What receives it</legend>
          <Choice type="radio" name="kind" value="slack" label="Slack: an incoming webhook" required />
          <Choice type="radio" name="kind" value="webhook" label="Your own server: JSON, signed as Standard Webhooks" />
        </fieldset>
      </ActionForm>
    </Card>
  );
}

export default async function AlertsPage(): Promise<ReactElement> {
  const member = await signedInMember(ALERTS_PATH);
  const [channels, deliveries, mailStopped] = await Promise.all([
    listChannels(member),
    listDeliveries(member, { take: DELIVERIES_LISTED }),
    isMailStopped(member.email),
  ]);
  return (
    <Page eyebrow={<a href="/dashboard">Dashboard</a>} title="Alerts" lead={LEAD}>
      {mailStopped && (
        <Notice tone="warn" title="You have stopped our mail, so no alert reaches your mailbox">
          <ActionForm
            action={setMailAction}
            hidden={{ stopped: "no" }}
            label="Send me mail again"
            variant="secondary"
          />
        </Notice>
      )}
      <div className="grid items-start gap-4 md:grid-cols-2">
        <Card title="Where they go" level={2}>
          <ul className="divide-y divide-line">
            <Place id={MAILBOX} kind={MAILBOX} to={member.email} />
            {channels.map(({ id, kind, host, created_at }) => (
              <Place key={id} id={id} kind={kind} to={`${host}, added ${formatDateTime(created_at)}`} />
            ))}
          </ul>
        </Card>
        <NewChannel />
      </div>
      <Section title="Deliveries" lead="One that fails is tried again for a day.">
        {deliveries.length > 0 ? (
          <DeliveryList deliveries={deliveries} />
        ) : (
          <EmptyState title="Nothing has been sent yet" />
        )}
      </Section>
    </Page>
  );
}
