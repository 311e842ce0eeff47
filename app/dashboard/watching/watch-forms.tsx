import type { ReactElement } from "react";
import { SUBSCRIPTION_PATH } from "@/components/account/paths";
import { ActionForm } from "@/components/forms/action-form";
import { JourneyFields } from "@/components/forms/journey-fields";
import { Choice, Disclosure, Select } from "@/components/ui";
import { OUR_TOKEN } from "@/lib/robots";
import type { WatchView } from "@/lib/service/watches/schemas";
import { addJourneyAction, createHookAction, setIntervalAction, stopWatchingAction } from "./actions";

export const INTERVAL_NAMES: Record<WatchView["interval"], string> = {
  hourly: "every hour",
  six_hourly: "every six hours",
  daily: "every day",
};

const PRODUCT_FIELD = {
  label: "Product page (optional)",
  name: "url",
  placeholder: "/products/mug",
  hint: "Left empty, we start at your home page and find a product as a shopper would.",
};

function IntervalField({ interval }: { interval: WatchView["interval"] }): ReactElement {
  return (
    <div className="max-w-xs">
      {/* The key, because a form that is reset goes back to the choice that it was first drawn with. */}
      <Select key={interval} name="interval" label="Walk it" defaultValue={interval}>
        {Object.entries(INTERVAL_NAMES).map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </Select>
    </div>
  );
}

/** Ticked at first: where robots.txt closes the cart, as Shopify's does, only a route can give a verdict. */
export function RoutesChoice(): ReactElement {
  return (
    <Choice
      name="routes"
      label="Also try any routes for agents (UCP and WebMCP). Shopify stores need this."
      defaultChecked
    />
  );
}

export function WhatAWalkDoes(): ReactElement {
  return (
    <p className="max-w-3xl text-muted text-sm">
      Each walk puts one item in a cart and opens your checkout. It types nothing there, and never orders. To keep these
      visits out of your analytics, filter out user agents that contain <code className="font-mono">{OUR_TOKEN}</code>.
    </p>
  );
}

export function JourneyForm({ storeId, isFirst }: { storeId: string; isFirst: boolean }): ReactElement {
  return (
    <ActionForm
      action={addJourneyAction}
      hidden={{ store: storeId }}
      field={PRODUCT_FIELD}
      foldedUnder={isFirst ? undefined : "Add a journey: a phone, a product or a variant"}
      label={isFirst ? "Start watching" : "Add the journey"}
    >
      <JourneyFields />
      {isFirst && <IntervalField interval="hourly" />}
      <RoutesChoice />
    </ActionForm>
  );
}

export function WatchSettings({ watch }: { watch: WatchView }): ReactElement {
  const hidden = { store: watch.store_id };
  return (
    <>
      <Disclosure summary="Walk after each deploy">
        <p className="max-w-3xl text-muted">
          Have your deploy send a POST to a secret address, and we walk every journey at once.
          {watch.has_hook && " This store has one. Making a new one ends it."}
        </p>
        <ActionForm
          action={createHookAction}
          hidden={hidden}
          label={watch.has_hook ? "Make a new address" : "Make the address"}
          variant="secondary"
        />
      </Disclosure>
      <Disclosure summary="Change how often, or stop">
        <ActionForm action={setIntervalAction} hidden={hidden} label="Save" variant="secondary">
          <IntervalField interval={watch.interval} />
        </ActionForm>
        <hr className="border-line" />
        {watch.standing === "paid" && (
          <p className="text-muted">
            Stopping frees this store's place for another. To pay for fewer,{" "}
            <a href={SUBSCRIPTION_PATH}>change your subscription</a>.
          </p>
        )}
        <ActionForm action={stopWatchingAction} hidden={hidden} label="Stop watching" variant="danger">
          <Choice label="Delete its journeys and incidents" name="understood" required />
        </ActionForm>
      </Disclosure>
    </>
  );
}
