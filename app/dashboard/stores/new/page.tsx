import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactElement } from "react";
import { type SearchParams, textOf } from "@/app/forms";
import { signedInMember } from "@/app/viewer";
import { claimPath, storePath } from "@/components/account/paths";
import { Card, Page } from "@/components/ui";
import { isRefusedTarget } from "@/lib/consent/refused-target";
import { findStoreByUrl } from "@/lib/service/stores/find";
import { AddStoreForm } from "../add-store-form";

export const metadata: Metadata = { title: "Add a store" };

export default async function NewStorePage({ searchParams }: { searchParams: SearchParams }): Promise<ReactElement> {
  const url = textOf((await searchParams).url);
  const { userId } = await signedInMember(claimPath(url));
  // The form says what is wrong with an address, once it is sent.
  const known = await findStoreByUrl(userId, url).catch((error) =>
    isRefusedTarget(error) ? null : Promise.reject(error),
  );
  if (known) redirect(storePath(known.id));
  return (
    <Page
      title="Add a store"
      lead="Our shopper goes only where the owner has invited it. Next you will show that the store is yours."
      width="narrow"
    >
      <Card>
        <AddStoreForm url={url} />
      </Card>
    </Page>
  );
}
