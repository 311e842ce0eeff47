import type { Metadata } from "next";
import type { ReactElement } from "react";
import { type SearchParams, textOf } from "@/app/forms";
import { signedInMember } from "@/app/viewer";
import { ActionForm } from "@/components/forms/action-form";
import { Card, Notice, Page } from "@/components/ui";
import { storeName } from "@/lib/report";
import { findClaimLink } from "@/lib/service/claims/by-mail";
import { confirmProofAction } from "../actions";

export const metadata: Metadata = { title: "Verify your store" };

export default async function ConfirmClaimPage({
  searchParams,
}: {
  searchParams: SearchParams;
}): Promise<ReactElement> {
  const token = textOf((await searchParams).token);
  const member = await signedInMember(`/dashboard/stores/confirm?${new URLSearchParams({ token })}`);
  const link = await findClaimLink(member, token);
  return (
    <Page title="Verify your store" width="narrow">
      {link ? (
        <Card>
          <p className="wrap-anywhere">
            This link reached {link.address}. Confirm that you run <strong>{storeName(link.store.url)}</strong>, or act
            for those who do. The proof lasts a year.
          </p>
          <ActionForm action={confirmProofAction} hidden={{ token }} label="Confirm" />
        </Card>
      ) : (
        <Notice tone="warn" title="This link does not work here">
          <p className="wrap-anywhere">
            It has been used, has expired, or was asked for by an account other than {member.email}. Forward the mail to
            whoever asked for it, or send a new one from your <a href="/dashboard">dashboard</a>.
          </p>
        </Notice>
      )}
    </Page>
  );
}
