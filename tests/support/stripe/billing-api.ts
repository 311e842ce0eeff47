import type { Billing } from "./billing";
import { ApiError, type Form, find, metadataOf, newId, required } from "./ledger";

const list = (data: object[]) => ({ object: "list", has_more: false, data });

function kept<T extends { id: string }>(objects: Map<string, T>, object: T): T {
  objects.set(object.id, object);
  return object;
}

function createSession({ ledger, customers, prices }: Billing, form: Form): object {
  const refused = Object.keys(form).find((name) =>
    /^(payment_intent_data|invoice_creation|customer_creation|customer_email)/.test(name),
  );
  if (refused) throw new ApiError(400, "parameter_invalid", `${refused} cannot be used here.`);
  find(customers, form.customer);
  if (form["tax_id_collection[enabled]"] === "true" && form["customer_update[name]"] !== "auto") {
    throw new ApiError(400, "parameter_invalid", "Tax ID collection needs customer_update[name] to be auto.");
  }
  return ledger.createSession(form, find(prices, form["line_items[0][price]"]));
}

function createPrice({ prices }: Billing, form: Form): object {
  required(form, "product_data[name]");
  required(form, "recurring[interval]");
  const [currency, unit_amount] = [required(form, "currency"), Number(required(form, "unit_amount"))];
  return kept(prices, {
    id: newId("price"),
    object: "price",
    product: newId("prod"),
    lookup_key: form.lookup_key ?? null,
    currency,
    unit_amount,
  });
}

/** With no status given, those that were cancelled are left out. */
function listSubscriptions({ subscriptions }: Billing, { customer, status }: Form): object {
  const matches = (each) => (status ? status === "all" || each.status === status : each.status !== "canceled");
  return list([...subscriptions.values()].filter((each) => each.customer === customer && matches(each)).reverse());
}

function createPortalConfiguration({ prices, portalConfigurations }: Billing, form: Form): object {
  const price = find(prices, form["features[subscription_update][products][0][prices][0]"]);
  if (price.product !== form["features[subscription_update][products][0][product]"]) {
    throw new ApiError(400, "parameter_invalid", "The price is not of that product.");
  }
  return kept(portalConfigurations, { id: newId("bpc"), metadata: metadataOf(form), form });
}

/** Undefined for a call that is not about subscriptions. */
export function dispatchBilling(billing: Billing, route: string, form: Form): object | undefined {
  const id = /\/(sub_\w+)/.exec(route)?.[1] ?? "";
  switch (id ? route.replace(id, ":id") : route) {
    case "POST /v1/checkout/sessions":
      return form.mode === "subscription" ? createSession(billing, form) : undefined;
    case "POST /v1/customers":
      return kept(billing.customers, { id: newId("cus"), email: form.email, balance: 0 });
    case "GET /v1/prices":
      return list([...billing.prices.values()].filter(({ lookup_key }) => lookup_key === form["lookup_keys[0]"]));
    case "POST /v1/prices":
      return createPrice(billing, form);
    case "GET /v1/subscriptions":
      return listSubscriptions(billing, form);
    case "DELETE /v1/subscriptions/:id":
      return billing.end(find(billing.subscriptions, id), "cancellation_requested");
    case "GET /v1/invoices":
      return list(billing.invoicesOf(form.customer).filter(({ status }) => !form.status || status === form.status));
    case "GET /v1/credit_notes":
      return list(billing.creditNotes.filter(({ invoice }) => invoice === form.invoice));
    case "POST /v1/credit_notes":
      return billing.createCreditNote(form);
    case "GET /v1/billing_portal/configurations":
      return list([...billing.portalConfigurations.values()]);
    case "POST /v1/billing_portal/configurations":
      return createPortalConfiguration(billing, form);
    case "POST /v1/billing_portal/sessions":
      find(billing.customers, form.customer);
      find(billing.portalConfigurations, form.configuration);
      return { id: newId("bps"), object: "billing_portal.session", url: `${billing.ledger.url}/portal` };
    default:
      return undefined;
  }
}
