import type { ReactElement, ReactNode } from "react";
import { ActionForm } from "@/components/forms/action-form";
import { Badge, Card, Field, TextArea } from "@/components/ui";
import type { SavedKind, StoreView } from "@/lib/service/stores/schemas";
import { removeWayInAction, saveWayInAction } from "../actions";

const KINDS: Record<SavedKind, string> = {
  "storefront-password": "a storefront password",
  "basic-auth": "a user name and password",
  "secret-header": "a firewall header",
  "acp-token": "an ACP token",
};
const SECRET = { type: "password", autoComplete: "new-password" } as const;

export function WayInCard({ store }: { store: StoreView }): ReactElement {
  const saved = store.way_in.map((kind) => KINDS[kind]);
  const hidden = { store: store.id };
  return (
    <Card title="A way in" id="way-in" aside={saved.length > 0 && <Badge tone="good">Saved</Badge>}>
      <p className="max-w-3xl text-muted">
        Only for a store behind a password or a firewall, or with an ACP endpoint. What you enter is stored encrypted,
        sent to no one but your store and never shown again. We still obey your robots.txt.
      </p>
      {saved.length > 0 && (
        <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
          <p>We hold {new Intl.ListFormat("en").format(saved)}. Saving again replaces all of it.</p>
          <ActionForm
            action={removeWayInAction}
            hidden={hidden}
            label="Remove the way in"
            variant="danger"
            size="small"
          />
        </div>
      )}
      <ActionForm
        action={saveWayInAction}
        hidden={hidden}
        label="Save the way in"
        foldedUnder="Enter a password or a header"
        variant="secondary"
      >
        <div className="grid gap-6 md:grid-cols-2">
          <Group name="A “coming soon” page">
            <Field label="Storefront password" name="storefront" {...SECRET} />
          </Group>
          <Group name="A browser sign-in prompt">
            <Field label="User name" name="username" autoComplete="off" />
            <Field label="Password" name="password" {...SECRET} />
          </Group>
          <Group name="A header that your firewall admits">
            <Field label="Header name" name="header" placeholder="X-Audit-Pass" autoComplete="off" />
            <Field label="Secret value" name="value" {...SECRET} />
          </Group>
          <Group name="Several headers, such as Shopify's crawler access">
            <TextArea
              label="Headers, one to a line"
              name="headers"
              rows={3}
              placeholder={"Signature: …\nSignature-Input: …\nSignature-Agent: …"}
              hint="In Shopify, make them under Online Store, Preferences, Crawler access."
              autoComplete="off"
              spellCheck={false}
            />
          </Group>
          <Group name="An ACP endpoint, for the deep audit">
            <Field label="ACP token" name="acp" {...SECRET} />
          </Group>
        </div>
      </ActionForm>
    </Card>
  );
}

function Group({ name, children }: { name: string; children: ReactNode }): ReactElement {
  return (
    <fieldset className="min-w-0 space-y-3">
      <legend className="eyebrow">{name}</legend>
      {children}
    </fieldset>
  );
}
