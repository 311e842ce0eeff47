import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactElement } from "react";
import { type SearchParams, textOf } from "@/app/forms";
import { PostForm } from "@/components/forms/post-form";
import { Card, Page } from "@/components/ui";
import { mailAddressSchema } from "@/lib/service/mail/address";

export const metadata: Metadata = { title: "Finish signing in", robots: { index: false } };

/** Opening this page uses nothing up, so a mail scanner may. Only the button does. */
export default async function ConfirmPage({ searchParams }: { searchParams: SearchParams }): Promise<ReactElement> {
  const query = await searchParams;
  const email = mailAddressSchema.safeParse(query.email).data;
  if (!email || !query.token) redirect("/sign-in?error=link_not_valid");
  return (
    <Page title="One more click" width="narrow">
      <Card>
        <p>
          Continue as <strong className="wrap-anywhere">{email}</strong>. If that is not your address, close this page.
        </p>
        <PostForm action="/api/auth/callback/email" label="Sign in" pendingLabel="Signing in…">
          {["email", "token", "callbackUrl"].map((name) => (
            <input key={name} type="hidden" name={name} value={textOf(query[name])} />
          ))}
        </PostForm>
      </Card>
    </Page>
  );
}
