import type { ReactElement } from "react";
import { ActionForm } from "@/components/forms/action-form";
import { Card, Section } from "@/components/ui";
import { formatDate } from "@/lib/report";
import { type KeySummary, listKeys } from "@/lib/service/api-keys";
import { settings } from "@/lib/service/settings";
import type { Member } from "@/lib/service/viewers/viewer";
import { createKeyAction, revokeKeyAction } from "./actions";

export async function KeysSection({ member }: { member: Member }): Promise<ReactElement> {
  const keys = await listKeys(member);
  const lead = (
    <>
      A key lets a script claim, audit and list your stores, at up to{" "}
      {settings().API_KEY_REQUESTS_PER_HOUR.toLocaleString("en")} requests an hour. The{" "}
      <a href="/api/openapi.json">OpenAPI document</a> describes every route.
    </>
  );
  return (
    <Section title="API keys" id="keys" lead={lead}>
      <div className="grid items-start gap-4 md:grid-cols-2">
        <Card title="Your keys">
          {keys.length === 0 ? (
            <p className="text-muted">None yet. You need one only for scripts and CI.</p>
          ) : (
            <ul className="space-y-4">
              {keys.map((key) => (
                <KeyRow key={key.id} apiKey={key} />
              ))}
            </ul>
          )}
        </Card>
        <Card title="New key">
          <ActionForm
            action={createKeyAction}
            field={{ label: "Name of the key", name: "name", placeholder: "CI", required: true, maxLength: 60 }}
            label="Create a key"
            variant="secondary"
          />
        </Card>
      </div>
    </Section>
  );
}

function KeyRow({ apiKey: { id, name, ending, lastUsedAt } }: { apiKey: KeySummary }): ReactElement {
  const label = (
    <>
      Revoke<span className="sr-only"> {name}</span>
    </>
  );
  return (
    <li className="flex items-center justify-between gap-4">
      <div className="min-w-0">
        <p className="wrap-anywhere font-medium">{name}</p>
        <p className="text-muted text-sm">
          Ends in <span className="font-mono">{ending}</span> ·{" "}
          {lastUsedAt ? `last used ${formatDate(lastUsedAt)}` : "never used"}
        </p>
      </div>
      <ActionForm action={revokeKeyAction} hidden={{ key: id }} label={label} variant="danger" size="small" />
    </li>
  );
}
