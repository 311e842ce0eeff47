import type { Metadata } from "next";
import type { ReactElement } from "react";
import { type SearchParams, textOf } from "@/app/forms";
import { ActionForm } from "@/components/forms/action-form";
import { Card, Notice, Page } from "@/components/ui";
import { isMailStopToken } from "@/lib/service/mail/stop";
import { stopMailAction } from "./actions";

export const metadata: Metadata = { title: "Stop our mail", robots: { index: false } };

export default async function StopMailPage({ searchParams }: { searchParams: SearchParams }): Promise<ReactElement> {
  const token = textOf((await searchParams).token);
  return (
    <Page title="Stop our mail" width="narrow">
      {isMailStopToken(token) ? (
        <Card>
          <p>
            This stops every mail about scans, audits, refunds and claims to the address that received this link. You
            can undo it on your dashboard.
          </p>
          <ActionForm action={stopMailAction} hidden={{ token }} label="Stop all mail" />
        </Card>
      ) : (
        <Notice tone="warn" title="This link is not complete">
          <p>
            Copy the whole of it from the mail, or stop our mail on your <a href="/dashboard#mail">dashboard</a>.
          </p>
        </Notice>
      )}
    </Page>
  );
}
