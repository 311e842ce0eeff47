import type { ReactElement } from "react";
import { ActionForm } from "@/components/forms/action-form";
import { Card } from "@/components/ui";
import { storeName } from "@/lib/report";
import { demoStoreUrl } from "@/lib/service/watches/demo";
import type { WatchView } from "@/lib/service/watches/schemas";
import { watchDemoAction, watchListAction } from "./actions";
import { RoutesChoice } from "./watch-forms";

export function DemoOffer({ watches }: { watches: WatchView[] }): ReactElement | null {
  const url = demoStoreUrl();
  if (!url || watches.some(({ site }) => site === storeName(url))) return null;
  return (
    <Card title="See an alert and a recovery" level={2} id="demo">
      <p className="text-muted">Watch the demo store, break its checkout with a switch, and mend it again.</p>
      <ActionForm action={watchDemoAction} label="Watch the demo store" pendingLabel="Starting…" />
    </Card>
  );
}

export function PastedList(): ReactElement {
  const note = {
    label: "Stores to watch",
    name: "list",
    rows: 6,
    required: true,
    placeholder: "shop.example\nother-shop.example/products/mug",
    hint: "One address a line, or cells from a spreadsheet with a header row: url, and if you like, variant and device.",
  };
  return (
    <ActionForm
      action={watchListAction}
      foldedUnder="Watch many stores: paste a list"
      note={note}
      label="Add and watch them"
      pendingLabel="Adding…"
    >
      <RoutesChoice />
    </ActionForm>
  );
}
