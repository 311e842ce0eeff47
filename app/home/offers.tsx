import type { ReactElement } from "react";
import { ButtonLink, Icon, Section } from "@/components/ui";
import { formatMoney } from "@/lib/service/orders/money";
import { listOffers } from "@/lib/service/orders/offers";
import { watchPrice } from "@/lib/service/subscription/catalog";

interface Plan {
  name: string;
  price: string;
  question: string;
  points: string[];
  action: { href: string; label: string };
  featured?: boolean;
}

function plans({ walk, deep, models }: ReturnType<typeof listOffers>): Plan[] {
  return [
    {
      name: "Scan",
      price: "Free",
      question: "What does an agent without a browser get?",
      points: [
        "Reads robots.txt, your sitemap and llms.txt",
        "Reads one product's price and stock",
        "Gives a grade, and fixes to paste",
        "Attempts no purchase",
      ],
      action: { href: "#scan", label: "Start with a scan" },
    },
    {
      name: "Walk",
      price: walk.price,
      question: "Can a shopper in a real browser reach your checkout?",
      points: [
        "Finds a product, picks its options and adds it",
        "Checks that the cart really holds it",
        "Shows each step in a screenshot, with timings",
        "Includes re-tests while you fix",
      ],
      action: { href: "/order?kind=walk", label: "Order a walk" },
      featured: true,
    },
    {
      name: "Deep audit",
      price: deep.price,
      question: "Would an agent get a whole purchase right?",
      points: [
        "Includes a walk, then samples your catalogue",
        "Checks shipping, returns and variants",
        "Tries shopping tasks, and your UCP or ACP endpoint",
        models ? "AI models review your pages too" : "Works by rules alone, with no AI model",
      ],
      action: { href: "/order?kind=deep", label: "Order a deep audit" },
    },
  ];
}

function PlanCard({ name, price, question, points, action, featured }: Plan): ReactElement {
  const border = featured ? "border-accent ring-1 ring-accent" : "border-line";
  return (
    <div className={`row-span-4 grid grid-rows-subgrid gap-y-4 rounded-lg border bg-surface p-6 ${border}`}>
      <div className="flex items-baseline justify-between gap-4 font-serif text-2xl">
        <h3>{name}</h3>
        <p>{price}</p>
      </div>
      <p className="text-muted">{question}</p>
      <ul className="space-y-2 border-line border-t pt-4 text-[0.9375rem]">
        {points.map((point) => (
          <li key={point} className="flex gap-2.5">
            <Icon name="check" className="mt-1.5 size-3.5 text-accent" />
            {point}
          </li>
        ))}
      </ul>
      <ButtonLink href={action.href} variant={featured ? "primary" : "secondary"}>
        {action.label}
      </ButtonLink>
    </div>
  );
}

export function Offers(): ReactElement {
  const offers = listOffers();
  const lead = offers.billing
    ? "You pay once for an audit, with no subscription. A walk or a deep audit needs proof that the store is yours."
    : "Billing is off on this server, so verified owners run every audit free.";
  return (
    <Section id="prices" title="Three ways to test" lead={lead}>
      <div className="grid gap-4 lg:grid-cols-3">
        {plans(offers).map((plan) => (
          <PlanCard key={plan.name} {...plan} />
        ))}
      </div>
      <div className="flex flex-wrap items-center justify-between gap-x-8 gap-y-4 rounded-lg border border-line bg-surface p-6">
        <div className="max-w-2xl space-y-2">
          <h3 className="font-serif text-2xl">
            Then watch it{offers.billing && `: ${formatMoney(watchPrice())} a month`}
          </h3>
          <p className="text-muted">
            A walk every hour and after each deploy, on a desktop or a phone, with no script to write. When two in a row
            are stopped you hear from us, with pictures from before and after.
          </p>
        </div>
        <ButtonLink href="/dashboard" variant="secondary">
          Watch your store
        </ButtonLink>
      </div>
    </Section>
  );
}
