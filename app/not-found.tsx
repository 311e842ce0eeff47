import type { Metadata } from "next";
import type { ReactElement } from "react";
import { ButtonLink, Page } from "@/components/ui";

export const metadata: Metadata = { title: "Not found" };

export default function NotFound(): ReactElement {
  return (
    <Page
      width="text"
      eyebrow="Not found"
      title="There is no page at this address"
      lead="Check the link for a missing character."
    >
      <ButtonLink href="/">Go to the home page</ButtonLink>
    </Page>
  );
}
