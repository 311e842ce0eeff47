import type { ReactElement } from "react";
import { signedInMember } from "@/app/viewer";
import { storePath } from "@/components/account/paths";
import { ActionForm } from "@/components/forms/action-form";
import { Badge, Card } from "@/components/ui";
import { INDEX_DAYS } from "@/lib/service/store-index/entries";
import { isListed } from "@/lib/service/store-index/listing";
import { switchListing } from "./actions";

export async function ListingCard({ storeId }: { storeId: string }): Promise<ReactElement> {
  const listed = await isListed(await signedInMember(storePath(storeId)), storeId);
  return (
    <Card title="The store index" id="store-index" aside={listed && <Badge tone="good">Joined</Badge>}>
      <p className="max-w-3xl text-muted">
        Stores that join get a deep audit in each of our rounds, at no charge. The{" "}
        <a href="/store-index">public index</a> then shows your store's name, platform, seven scores and tasks passed
        for {INDEX_DAYS} days, good or bad. The full report stays yours alone, and leaving removes your entries at once.
      </p>
      <ActionForm
        action={switchListing}
        hidden={{ store: storeId, listed: listed ? "no" : "yes" }}
        label={listed ? "Leave the index" : "Join the index"}
        variant="secondary"
      />
    </Card>
  );
}
