import type { ReactElement } from "react";
import { ALERTS_PATH } from "@/components/account/paths";
import { ActionForm } from "@/components/forms/action-form";
import { Notice } from "@/components/ui";
import { settings } from "@/lib/service/settings";
import { isDemoBroken } from "@/lib/service/watches/demo";
import type { WatchView } from "@/lib/service/watches/schemas";
import { switchDemoAction } from "./actions";

function nextStep(state: WatchView["state"], broken: boolean): string {
  const where = settings().SMTP_URL ? "in your mailbox" : "in the terminal where you ran npm start";
  if (state === "blocked") {
    return broken ? `The alert is ${where}. Now mend the checkout.` : `It is mended. The recovery will be ${where}.`;
  }
  if (broken)
    return "Its checkout now answers with an error. The alert comes once two walks have seen that: in about a minute.";
  return "Break its checkout, as a bad deploy would, and see what we tell you.";
}

export async function DemoSwitch({ url, watch }: { url: string; watch: WatchView }): Promise<ReactElement | null> {
  const broken = await isDemoBroken(url);
  // The first walk takes the picture from before.
  if (broken === null || watch.state === "waiting") return null;
  return (
    <Notice title="This is the demo store">
      <p>
        {nextStep(watch.state, broken)} <a href={ALERTS_PATH}>See what was sent</a>
      </p>
      <ActionForm
        action={switchDemoAction}
        hidden={{ store: watch.store_id, broken: broken ? "no" : "yes" }}
        label={broken ? "Mend the checkout" : "Break the checkout"}
        variant={broken ? "primary" : "danger"}
      />
    </Notice>
  );
}
