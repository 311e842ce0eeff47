import type { ReactElement } from "react";
import { ActionForm } from "@/components/forms/action-form";
import { Section } from "@/components/ui";
import { storeName } from "@/lib/report";
import { listOwnStores, type OpenStore } from "@/lib/service/runs/own-stores";
import { walkOwnStore } from "./actions";

const DEMOS = {
  healthy: { name: "Healthy demo store", about: "A shop that an AI shopper can buy from." },
  broken: { name: "Broken demo store", about: "The same shop, with faults that stop one." },
  agentic: {
    name: "Shopify-like demo store",
    about: "Its cart is closed to robots, so we shop through UCP and WebMCP.",
  },
};

function StoreRow({ url, demo, sampleRunId }: OpenStore): ReactElement {
  const { name, about } = demo ? DEMOS[demo] : { name: storeName(url), about: "One of your own stores." };
  const label = `Walk ${demo ? `the ${name.replace(/^(?!Shopify)./, (letter) => letter.toLowerCase())}` : name}`;
  return (
    <li className="flex flex-wrap items-center justify-between gap-x-8 gap-y-3 px-5 py-4 sm:px-6">
      <div className="min-w-0">
        <h3 className="font-semibold">{name}</h3>
        <p className="flex flex-wrap gap-x-4 text-muted">
          {about}
          <a href={url}>Visit the store</a>
          {sampleRunId && <a href={`/report/${sampleRunId}`}>See its walk</a>}
          {demo === "healthy" && <a href="/dashboard">Break it and get an alert</a>}
        </p>
      </div>
      <ActionForm action={walkOwnStore} hidden={{ url }} label={label} pendingLabel="Starting…" variant="secondary" />
    </li>
  );
}

/** Shown only while the service runs on this machine alone, where these stores need no account. */
export async function OwnStores(): Promise<ReactElement | null> {
  const stores = await listOwnStores();
  if (stores.length === 0) return null;
  return (
    <Section
      id="try"
      title="Watch a real walk now"
      lead="You are running this service yourself, so these stores need no account."
    >
      <ul className="divide-y divide-line rounded-lg border border-line bg-surface">
        {stores.map((store) => (
          <StoreRow key={store.url} {...store} />
        ))}
      </ul>
    </Section>
  );
}
