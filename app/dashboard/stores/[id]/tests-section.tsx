import type { ReactElement, ReactNode } from "react";
import { orderPath } from "@/components/commerce/paths";
import { ActionForm } from "@/components/forms/action-form";
import { ButtonLink, Card, Section } from "@/components/ui";
import { listOffers } from "@/lib/service/orders/offers";
import type { StoreView } from "@/lib/service/stores/schemas";
import { scanNowAction } from "../actions";

export function TestsSection({ store }: { store: StoreView }): ReactElement {
  const { walk, deep } = listOffers();
  const priceOf = (price: string): string => (store.own_store ? "Free" : price);
  return (
    <Section title="Test this store">
      <div className="grid gap-4 md:grid-cols-3">
        <Test name="Scan" price="Free" text="Reads your robots.txt, sitemap and a product page. No purchase is tried.">
          <ActionForm action={scanNowAction} hidden={{ store: store.id }} label="Scan now" variant="secondary" />
        </Test>
        <Test
          name={walk.name}
          price={priceOf(walk.price)}
          text="A real browser takes one product as far as your checkout."
        >
          <ButtonLink href={orderPath(store.url, "walk")}>Order a walk</ButtonLink>
        </Test>
        <Test name={deep.name} price={priceOf(deep.price)} text="A sample of your catalogue, with shopping tasks.">
          <ButtonLink href={orderPath(store.url, "deep")} variant="secondary">
            Order a deep audit
          </ButtonLink>
        </Test>
      </div>
    </Section>
  );
}

interface TestProps {
  name: string;
  price: string;
  text: string;
  children: ReactNode;
}

function Test({ name, price, text, children }: TestProps): ReactElement {
  return (
    <Card title={name} aside={<span className="text-muted">{price}</span>} className="flex flex-col">
      <p className="flex-1 text-muted">{text}</p>
      <div>{children}</div>
    </Card>
  );
}
