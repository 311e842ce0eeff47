import type { ReactElement } from "react";
import { ActionForm } from "@/components/forms/action-form";
import { Card, CodeBlock } from "@/components/ui";
import type { StoreView } from "@/lib/service/stores/schemas";
import { checkProofAction, mailProofAction } from "../actions";

export function ProofCards({ store }: { store: StoreView }): ReactElement {
  const { meta, mail, dns, file } = store.proofs;
  const check = (method: string, label: string): ReactElement => (
    <ActionForm action={checkProofAction} hidden={{ store: store.id, method }} label={label} pendingLabel="Looking…" />
  );
  return (
    <div className="grid gap-4 md:grid-cols-2">
      {meta && (
        <Card title="A tag on your home page">
          <p className="text-muted">
            Paste this right after <code>&lt;head&gt;</code>. On Shopify that is in <code>theme.liquid</code>; Wix and
            Squarespace have a setting for custom header code.
          </p>
          <CodeBlock label="Tag" code={meta.tag} />
          {check("meta", "Check the tag")}
        </Card>
      )}
      {mail && <MailCard storeId={store.id} domain={mail.domain} />}
      {dns && (
        <Card title="A DNS record">
          <p className="text-muted">
            Add a TXT record where you manage your domain. It covers your subdomains too. If the panel adds your domain
            to the name by itself, leave that part out.
          </p>
          <CodeBlock label="Name" code={dns.name} />
          <CodeBlock label="Value" code={dns.value} />
          {check("dns", "Check the record")}
        </Card>
      )}
      {file && (
        <Card title="A file on your site">
          <p className="text-muted">
            Upload a plain text file, so that it opens at this address. If the file is already there, add your token on
            a new line.
          </p>
          <CodeBlock label="Address" code={file.url} />
          <div data-proof-token={file.content}>
            <CodeBlock label="Content" code={file.content} />
          </div>
          {check("file", "Check the file")}
        </Card>
      )}
    </div>
  );
}

function MailCard({ storeId, domain }: { storeId: string; domain: string }): ReactElement {
  return (
    <Card title="A mail to your domain">
      <p className="text-muted">
        We send a link to an address at <span className="wrap-anywhere">{domain}</span>. With admin@, hostmaster@ or
        webmaster@ it covers your subdomains too.
      </p>
      <ActionForm
        action={mailProofAction}
        hidden={{ store: storeId }}
        field={{
          label: "Address to write to",
          name: "address",
          type: "email",
          placeholder: `admin@${domain}`,
          required: true,
        }}
        label="Send the link"
        pendingLabel="Sending…"
      />
    </Card>
  );
}
