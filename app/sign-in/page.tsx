import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactElement } from "react";
import { type SearchParams, textOf } from "@/app/forms";
import { currentViewer } from "@/app/viewer";
import { PostForm } from "@/components/forms/post-form";
import { Card, Field, Notice, Page } from "@/components/ui";
import { localPath } from "@/lib/service/sign-in/session";

export const metadata: Metadata = { title: "Sign in", robots: { index: false } };

const PROBLEMS = new Map([
  ["invalid_request", "That is not an e-mail address we can write to. Give one like you@shop.example."],
  ["rate_limited", "Too many links were asked for within the hour. Use one that you have, or try again later."],
  ["mail_not_sent", "We could not send the mail. Check the address, and try again in a few minutes."],
  ["link_not_valid", "That link has been used or has expired. Ask for a new one."],
]);

export default async function SignInPage({ searchParams }: { searchParams: SearchParams }): Promise<ReactElement> {
  const query = await searchParams;
  const next = localPath(query.next);
  const problem = PROBLEMS.get(textOf(query.error));
  if (!problem && (await currentViewer()).role !== "visitor") redirect(next);
  return (
    <Page title="Sign in" lead="We mail you a link. There is no password, and no separate sign-up." width="narrow">
      {query.deleted && (
        <Notice tone="good" role="status">
          Your account has been deleted.
        </Notice>
      )}
      <Card>
        {problem && (
          <Notice tone="bad" role="alert">
            {problem}
          </Notice>
        )}
        <PostForm action="/api/auth/signin/email" label="Send me a link" pendingLabel="Sending…">
          <input type="hidden" name="callbackUrl" value={next} />
          <Field label="E-mail address" name="email" type="email" autoComplete="email" required maxLength={254} />
        </PostForm>
        <p className="text-muted text-sm">
          By signing in you accept the <a href="/terms">terms</a>. The <a href="/privacy">privacy page</a> says what we
          keep.
        </p>
      </Card>
    </Page>
  );
}
