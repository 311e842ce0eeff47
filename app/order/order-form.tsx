import type { ReactElement } from "react";
import { ActionForm } from "@/components/forms/action-form";
import { JourneyFields } from "@/components/forms/journey-fields";
import { Choice, Disclosure, Field, Notice } from "@/components/ui";
import { formatList } from "@/lib/report/wording";
import { ROUTE_NAMES, type Route } from "@/lib/run/verdict";
import { listOffers, type Offer } from "@/lib/service/orders/offers";
import { type AuditKind, QUESTION_LIMIT } from "@/lib/service/orders/schemas";
import { RERUN_DAYS, RERUNS_PER_ORDER } from "@/lib/service/retests/allowances";
import { orderAudit } from "./actions";

const PITCHES: Record<AuditKind, string> = {
  walk: "A real browser finds a product, adds it to the cart and goes on to your checkout, with a screenshot of each step.",
  deep: "A walk, then a sample of your catalogue, your shipping and returns terms, shopping tasks as far as payment, and any UCP or ACP endpoint.",
};

function KindChoice({ offer, free, chosen }: { offer: Offer; free: boolean; chosen: boolean }): ReactElement {
  return (
    <label className="flex cursor-pointer gap-4 rounded-lg border border-line bg-surface p-5 has-checked:border-accent has-checked:ring-1 has-checked:ring-accent">
      <input type="radio" name="kind" value={offer.kind} defaultChecked={chosen} className="mt-1 size-5 shrink-0" />
      <span className="min-w-0 flex-1 space-y-1">
        <span className="flex justify-between gap-4 font-serif text-xl">
          <span>{offer.name}</span> <span>{free ? "Free" : offer.price}</span>
        </span>
        <span className="block text-muted">{PITCHES[offer.kind]}</span>
      </span>
    </label>
  );
}

function TrialChoice({ routes }: { routes: Route[] }): ReactElement {
  const names = formatList(routes.map((route) => ROUTE_NAMES[route]));
  const label = (
    <>
      <span className="font-medium">Also try the routes for agents: UCP and WebMCP</span>
      <span className="block text-muted text-sm">
        {names ? `Your store declares ${names}.` : "We saw neither on your store."} We fill a throwaway cart through
        each that it offers, at no extra cost. A deep audit always does.
      </span>
    </>
  );
  return <Choice name="try_routes" label={label} defaultChecked={routes.length > 0} />;
}

interface OrderFormProps {
  url: string;
  kind: AuditKind;
  free: boolean;
  /** Those that the store declares besides the browser. */
  routes: Route[];
}

export function OrderForm({ url, kind, free, routes }: OrderFormProps): ReactElement {
  const { billing, models, walk, deep } = listOffers();
  return (
    <ActionForm
      action={orderAudit}
      hidden={{ url }}
      label={free ? "Start the audit" : "Continue to payment"}
      pendingLabel={free ? "Starting…" : "Opening the payment page…"}
      size="large"
    >
      {free && (
        <Notice>
          {billing ? "This is one of the operator's own stores" : "Billing is off on this server"}, so the audit is
          free.
        </Notice>
      )}
      <fieldset className="min-w-0 space-y-3">
        <legend className="font-medium">Which audit?</legend>
        {[walk, deep].map((offer) => (
          <KindChoice key={offer.kind} offer={offer} free={free} chosen={offer.kind === kind} />
        ))}
      </fieldset>
      <TrialChoice routes={routes} />
      <JourneyFields />
      <Field
        name="question"
        label="A shopper's question (optional)"
        placeholder="Can I return it within 30 days?"
        hint="The report shows whether your pages answer it, and where."
        maxLength={QUESTION_LIMIT}
      />
      <Disclosure summary="A test order, with the deep audit (optional)">
        <p className="text-muted">
          We order one hidden product with marked test details, once, and only if the total with shipping is zero. No
          re-run repeats it.
        </p>
        <Field
          name="test_order_url"
          label="The hidden product's address"
          placeholder="https://shop.example/products/test"
          maxLength={2048}
        />
        <Field name="test_order_code" label="A code that makes it free (optional)" maxLength={100} />
      </Disclosure>
      <div className="prose text-[0.9375rem]">
        <ul>
          <li>
            {models
              ? "AI models take part: they read your public pages and your question. Rules alone decide what is in the cart."
              : "No AI model takes part: the audit works by rules alone."}
          </li>
          <li>Our shopper fills a cart and opens your checkout. It never pays.</li>
          {!free && (
            <>
              <li>
                You pay once, through Stripe, and get an invoice and {RERUNS_PER_ORDER} re-runs within {RERUN_DAYS}{" "}
                days.
              </li>
              <li>
                If we cannot finish, you get a <a href="/terms#clause-7">full refund</a> without asking. A low grade is
                a finished audit.
              </li>
            </>
          )}
          <li>
            By ordering you accept our <a href="/terms">terms</a>.
          </li>
        </ul>
      </div>
    </ActionForm>
  );
}
