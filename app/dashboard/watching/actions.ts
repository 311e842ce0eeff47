"use server";

import { redirect } from "next/navigation";
import { answerMember, textOf } from "@/app/forms";
import { storePath } from "@/components/account/paths";
import type { FormResult } from "@/components/forms/form-result";
import { counted, formatList } from "@/lib/report/wording";
import { parseInput } from "@/lib/service/errors";
import { switchDemoStore, watchDemoStore } from "@/lib/service/watches/demo";
import { addJourney, removeJourney, removeWatch, setWatchInterval } from "@/lib/service/watches/manage";
import { intervalSchema, journeyRequestSchema } from "@/lib/service/watches/schemas";
import { createHook, walkNow } from "@/lib/service/watches/walk-now";
import { type ListResult, watchList } from "@/lib/service/watches/watch-list";

type Previous = FormResult | null;

const storeIn = (form: FormData): string => textOf(form.get("store"));

export async function addJourneyAction(_: Previous, form: FormData): Promise<FormResult> {
  const [url, device, variant, interval] = ["url", "device", "variant", "interval"].map((name) =>
    textOf(form.get(name)),
  );
  return answerMember(async (member) => {
    const journey = parseInput(journeyRequestSchema, { url, device, variant, try_routes: form.has("routes") });
    const isNew = await addJourney(
      member,
      storeIn(form),
      journey,
      parseInput(intervalSchema.optional(), interval || undefined),
    );
    return { message: isNew ? "The journey is added." : "You watch this journey already." };
  }, url);
}

export async function removeJourneyAction(_: Previous, form: FormData): Promise<FormResult> {
  return answerMember((member) => removeJourney(member, textOf(form.get("journey"))));
}

export async function setIntervalAction(_: Previous, form: FormData): Promise<FormResult> {
  return answerMember(async (member) => {
    await setWatchInterval(member, storeIn(form), parseInput(intervalSchema, form.get("interval")));
    return { message: "Saved." };
  });
}

export async function walkNowAction(_: Previous, form: FormData): Promise<FormResult> {
  return answerMember(async (member) => void (await walkNow(member, storeIn(form))));
}

export async function createHookAction(_: Previous, form: FormData): Promise<FormResult> {
  return answerMember(async (member) => {
    const secret = {
      label: "Run this after each deploy",
      value: `curl -fX POST "${await createHook(member, storeIn(form))}"`,
    };
    return { message: "Copy it now. We cannot show it again.", secret };
  });
}

export async function stopWatchingAction(_: Previous, form: FormData): Promise<FormResult> {
  return answerMember((member) => removeWatch(member, storeIn(form)));
}

function listMessage({ watched, needProof, problems }: ListResult): string {
  return [
    watched > 0 && `${counted(watched, "journey")} watched.`,
    needProof.length > 0 &&
      `Added, and not watched yet. Show that each is yours, and then paste the list again: ${formatList(needProof)}.`,
    ...problems.map(({ line, problem }) => `Line ${line}: ${problem}`),
  ]
    .filter(Boolean)
    .join("\n");
}

export async function watchListAction(_: Previous, form: FormData): Promise<FormResult> {
  const list = textOf(form.get("list"));
  return answerMember(async (member) => {
    const outcome = await watchList(member, list, form.has("routes"));
    // A list with a bad row stays in its field, to be mended and sent again. That adds nothing twice.
    return { message: listMessage(outcome), ...(outcome.problems.length > 0 && { ok: false, typed: list }) };
  }, list);
}

export async function watchDemoAction(): Promise<FormResult> {
  return answerMember(async (member) => redirect(storePath(await watchDemoStore(member))));
}

export async function switchDemoAction(_: Previous, form: FormData): Promise<FormResult> {
  return answerMember((member) => switchDemoStore(member, storeIn(form), form.get("broken") === "yes"));
}
