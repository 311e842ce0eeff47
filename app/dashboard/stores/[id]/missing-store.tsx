import type { ReactElement } from "react";
import { ButtonLink, Page } from "@/components/ui";

export function MissingStore(): ReactElement {
  return (
    <Page title="No such store" lead="It has been removed, or it belongs to another account." width="text">
      <ButtonLink href="/dashboard">See your stores</ButtonLink>
    </Page>
  );
}
