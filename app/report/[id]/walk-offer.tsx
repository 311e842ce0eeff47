import type { ReactElement } from "react";
import { walkOwnStore } from "@/app/home/actions";
import { currentViewer } from "@/app/viewer";
import { orderPath } from "@/components/commerce/paths";
import { ActionForm } from "@/components/forms/action-form";
import { ButtonLink } from "@/components/ui";
import { holdsClaim } from "@/lib/service/consent/grant";
import { listOffers } from "@/lib/service/orders/offers";
import { isOpenOwnStore } from "@/lib/service/runs/own-stores";
import { SAMPLE_PATH } from "../sample/sample";

async function Order({ url }: { url: string }): Promise<ReactElement> {
  const isOwner = await holdsClaim(await currentViewer(), url);
  const { billing, walk } = listOffers();
  return (
    <div className="space-y-2">
      <ButtonLink href={orderPath(url, "walk")}>
        {billing ? `Order a walk for ${walk.price}` : "Get a free walk"}
      </ButtonLink>
      <p className="text-muted text-sm">
        {!isOwner && "You first show that the store is yours. "}
        {billing && "If we cannot finish, the refund is automatic."}
      </p>
    </div>
  );
}

/** What follows a scan. */
export function WalkOffer({ url }: { url: string }): ReactElement {
  return (
    <section className="grid items-center gap-x-12 gap-y-5 rounded-lg border border-accent bg-surface p-6 sm:p-8 md:grid-cols-[1fr_fit-content(18rem)] print:hidden">
      <div className="space-y-2">
        <h2 className="font-serif text-2xl leading-tight">Can a shopper really reach your checkout?</h2>
        <p className="text-muted">
          A scan cannot tell. In a walk, a real browser picks a product, adds it, checks the cart and goes on to your
          checkout form, with a screenshot of each step. <a href={SAMPLE_PATH}>See a sample</a>
        </p>
      </div>
      {isOpenOwnStore(url) ? (
        <ActionForm action={walkOwnStore} hidden={{ url }} label="Walk this store now" pendingLabel="Starting…" />
      ) : (
        <Order url={url} />
      )}
    </section>
  );
}
