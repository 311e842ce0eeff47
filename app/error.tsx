"use client";

import type { ReactElement } from "react";
import { Button, ButtonLink, Page } from "@/components/ui";
import { useOffline } from "@/components/ui/connection";

const OUR_FAULT = {
  eyebrow: "Error",
  title: "Something went wrong on our side",
  lead: "It is nothing that you did, and it says nothing about your store. Your reports and orders are kept.",
};
const OFFLINE = { title: "You are offline", lead: "Try again when you are back online. Any test goes on without you." };

export default function ErrorPage({ error }: { error: Error & { digest?: string } }): ReactElement {
  // Only an error from our server has a digest.
  const words = useOffline() && !error.digest ? OFFLINE : OUR_FAULT;
  return (
    <Page width="text" {...words}>
      <div className="flex flex-wrap gap-3">
        <Button onClick={() => window.location.reload()}>Try again</Button>
        <ButtonLink href="/" variant="secondary">
          Go to the home page
        </ButtonLink>
      </div>
      {error.digest && (
        <p className="text-muted text-sm">
          If you write to us, quote <code className="font-mono">{error.digest}</code>.
        </p>
      )}
    </Page>
  );
}
