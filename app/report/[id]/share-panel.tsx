import type { ReactElement } from "react";
import { currentViewer } from "@/app/viewer";
import { ActionForm } from "@/components/forms/action-form";
import { Badge, Card, CodeBlock, Notice } from "@/components/ui";
import { findSharing } from "@/lib/service/reports/share";
import { shareAction } from "./share-actions";

export async function SharePanel({ runId }: { runId: string }): Promise<ReactElement | null> {
  const sharing = await findSharing(await currentViewer(), runId);
  if (!sharing) return null;
  const { url, allowed } = sharing;
  const isShared = url !== null && allowed;
  return (
    <Card
      id="share"
      title="Share this report"
      className="print:hidden"
      aside={<Badge tone={isShared ? "info" : "neutral"}>{isShared ? "Shared by link" : "Private"}</Badge>}
    >
      {allowed ? (
        <p className="text-muted">
          A share link lets anyone who has it, such as your developer, read and download this report until you revoke
          it.
        </p>
      ) : (
        <Notice tone="warn">It cannot be shown to others while the store is opted out or your claim has ended.</Notice>
      )}
      {isShared && <CodeBlock label="Share link" code={url} />}
      {(allowed || url) && (
        <ActionForm
          action={shareAction}
          hidden={{ run: runId, shared: url ? "no" : "yes" }}
          label={url ? "Revoke the link" : "Make a share link"}
          variant={url ? "danger" : "secondary"}
        />
      )}
    </Card>
  );
}
