import type { Metadata } from "next";
import type { ReactElement } from "react";
import { addStoreAction } from "@/app/dashboard/stores/actions";
import { type SearchParams, textOf } from "@/app/forms";
import { currentViewer, signedInMember } from "@/app/viewer";
import { orderPath } from "@/components/commerce/paths";
import { ActionForm } from "@/components/forms/action-form";
import { Button, Field, Page } from "@/components/ui";
import { parseStoreAddress } from "@/lib/consent/store-address";
import { asServiceError, isServiceError, type ServiceError } from "@/lib/service/errors";
import { checkSale, routesOnOffer, type Sale } from "@/lib/service/orders/check-sale";
import { type AuditKind, auditKindSchema } from "@/lib/service/orders/schemas";
import { isOpenOwnStore } from "@/lib/service/runs/own-stores";
import { OrderForm } from "./order-form";
import { ClosedCart, NoSale } from "./sale-check";

export const metadata: Metadata = { title: "Order an audit", robots: { index: false } };

interface Props {
  searchParams: SearchParams;
}

async function lookAtStore(typed: string, kind: AuditKind): Promise<Sale | ServiceError> {
  try {
    const address = parseStoreAddress(typed);
    if (isOpenOwnStore(typed) && (await currentViewer()).role === "visitor") return { address, check: null };
    return await checkSale(await signedInMember(orderPath(typed, kind)), typed);
  } catch (error) {
    const refusal = asServiceError(error);
    if (refusal) return refusal;
    throw error;
  }
}

function AskForStore({ kind, typed, error }: { kind: AuditKind; typed: string; error?: string }): ReactElement {
  return (
    <Page width="narrow" eyebrow="Order an audit" title="Which store is it for?">
      <form action="/order" className="space-y-4">
        <input type="hidden" name="kind" value={kind} />
        <Field
          name="url"
          label="Store address"
          placeholder="shop.example"
          inputMode="url"
          autoCapitalize="none"
          hint="Give a product's address to have that product tested."
          defaultValue={typed}
          error={error}
          required
        />
        <Button type="submit">Continue</Button>
      </form>
    </Page>
  );
}

function AskForClaim({ typed }: { typed: string }): ReactElement {
  const { url, host } = parseStoreAddress(typed);
  return (
    <Page
      width="text"
      eyebrow="Order an audit"
      title={<span className="wrap-anywhere">First, show that {host} is yours</span>}
      lead="Our shopper puts products in a cart, so it goes only where the owner has asked it to. A DNS record, a file, a tag or a mail to the store's domain is proof enough."
    >
      <ActionForm action={addStoreAction} hidden={{ url }} label="Claim this store" />
    </Page>
  );
}

export default async function OrderPage({ searchParams }: Props): Promise<ReactElement> {
  const query = await searchParams;
  const kind = auditKindSchema.catch("walk").parse(query.kind);
  const typed = textOf(query.url);
  if (!typed) return <AskForStore kind={kind} typed="" />;

  const sale = await lookAtStore(typed, kind);
  if (isServiceError(sale)) {
    if (sale.code === "consent_required") return <AskForClaim typed={typed} />;
    return <AskForStore kind={kind} typed={typed} error={sale.message} />;
  }
  const { address, check } = sale;
  if (check?.sellable === false) return <NoSale address={address} check={check} kind={kind} />;
  const viewer = await currentViewer();
  const routes = await routesOnOffer(sale, viewer.role === "visitor" ? null : viewer.userId);
  const start = new URL(address.url).pathname !== "/" && (
    <span className="wrap-anywhere">Starting at {address.url}</span>
  );
  return (
    <Page
      width="text"
      eyebrow="Order an audit"
      title={<span className="wrap-anywhere">Audit {address.host}</span>}
      lead={start}
    >
      {check && <ClosedCart check={check} />}
      <OrderForm url={address.url} kind={kind} free={check === null} routes={routes} />
    </Page>
  );
}
