import type { Metadata } from "next";
import type { ReactElement } from "react";
import type { SearchParams } from "@/app/forms";
import { signInPath } from "@/components/account/paths";
import { Card, Notice, Page } from "@/components/ui";
import { mailAddressSchema } from "@/lib/service/mail/address";
import { settings } from "@/lib/service/settings";
import { localPath } from "@/lib/service/sign-in/session";

export const metadata: Metadata = { title: "Check your mail", robots: { index: false } };

export default async function LinkSentPage({ searchParams }: { searchParams: SearchParams }): Promise<ReactElement> {
  const { email, next } = await searchParams;
  const address = mailAddressSchema.safeParse(email).data ?? "your address";
  return (
    <Page title="Check your mail" width="narrow">
      <Card>
        <p>
          A sign-in link is on its way to <strong className="wrap-anywhere">{address}</strong>. It works once, within an
          hour, on any device.
        </p>
        {!settings().SMTP_URL && (
          <Notice title="Look in your terminal">
            No mail server is set up, so the mail is printed where the app runs.
          </Notice>
        )}
        <p className="text-muted text-sm">
          Nothing after a minute? Look in your spam folder, or <a href={signInPath(localPath(next))}>ask again</a>.
        </p>
      </Card>
    </Page>
  );
}
