import type { ReactElement } from "react";
import { ActionForm } from "@/components/forms/action-form";
import { Badge, ButtonLink, Card, Section } from "@/components/ui";
import { isMailStopped } from "@/lib/service/mail/stop";
import type { Member } from "@/lib/service/viewers/viewer";
import { deleteAccountAction, setMailAction } from "./actions";

export async function AccountSection({ member }: { member: Member }): Promise<ReactElement> {
  const stopped = await isMailStopped(member.email);
  return (
    <Section title="Your account" id="account">
      <div className="grid gap-4 lg:grid-cols-3">
        <Card
          title="Mail"
          id="mail"
          aside={<Badge tone={stopped ? "neutral" : "good"}>{stopped ? "Stopped" : "On"}</Badge>}
        >
          <p className="text-muted">
            We write when a watched store's checkout breaks, an audit ends, a refund is made, a dispute is decided or a
            weekly scan finds a change. Links that you ask for always arrive.
          </p>
          <ActionForm
            action={setMailAction}
            hidden={{ stopped: stopped ? "no" : "yes" }}
            label={stopped ? "Send me mail again" : "Stop all mail"}
            variant="secondary"
          />
        </Card>
        <Card title="Your data">
          <p className="text-muted">
            One JSON file with your stores, claims, orders, disputes and every report. Keys and passwords are left out.
          </p>
          <ButtonLink href="/api/account/export" variant="secondary">
            Download my data
          </ButtonLink>
        </Card>
        <Card title="Delete your account">
          <p className="text-muted">
            Your stores, watches, reports and keys are deleted for good, and any subscription ends at once. Opt-outs and
            the record of payments stay, without your e-mail address.
          </p>
          <ActionForm
            action={deleteAccountAction}
            field={{ label: "Type your e-mail address to confirm", name: "email", autoComplete: "off", required: true }}
            label="Delete my account"
            pendingLabel="Deleting…"
            variant="danger"
          />
        </Card>
      </div>
    </Section>
  );
}
