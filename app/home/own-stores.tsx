import type { ReactElement } from "react";
import { ActionForm } from "@/components/account/action-form";
import { Card, Section } from "@/components/ui";
import { storeName } from "@/lib/report";
import { listOwnStores } from "@/lib/service/runs/samples";
import { walkOwnStore } from "./actions";

const DEMOS = {
  healthy: { name: "Healthy demo store", about: "A shop that an AI shopper can buy from." },
  broken: { name: "Broken demo store", about: "The same shop, with faults that stop one." },
};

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
      <div className="grid gap-4 sm:grid-cols-[repeat(auto-fit,minmax(18rem,1fr))]">
        {stores.map(({ url, demo, sampleRunId }) => {
          const { name, about } = demo ? DEMOS[demo] : { name: storeName(url), about: "One of your own stores." };
          const label = `Walk ${demo ? `the ${name.toLowerCase()}` : name}`;
          return (
            <Card key={url} title={name}>
              <p className="text-muted">{about}</p>
              <p className="flex gap-5">
                <a href={url}>Visit the store</a>
                {sampleRunId && <a href={`/report/${sampleRunId}`}>See its walk</a>}
              </p>
              <ActionForm
                action={walkOwnStore}
                hidden={{ url }}
                label={label}
                pendingLabel="Starting…"
                variant="secondary"
              />
            </Card>
          );
        })}
      </div>
    </Section>
  );
}
