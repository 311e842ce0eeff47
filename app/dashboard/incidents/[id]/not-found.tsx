import type { ReactElement } from "react";
import { ButtonLink, Page } from "@/components/ui";

export default function IncidentNotFound(): ReactElement {
  return (
    <Page title="No such incident" lead="Its journey has been removed, or it belongs to another account." width="text">
      <ButtonLink href="/dashboard">See your stores</ButtonLink>
    </Page>
  );
}
