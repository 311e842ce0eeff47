import { WORDS } from "@/lib/lexicon";
import { foldWords } from "@/lib/lexicon/phrases";
import type { Attempt } from "@/lib/run/attempt";
import type { Obstacle } from "@/lib/run/walk-evidence";
import { said, undecided } from "./obstacles";
import { isRefusal } from "./requests";

/** A `request` asks for something that we failed to give. */
export type Tone = "cheer" | "sold_out" | "not_for_sale" | "sign_in" | "minimum" | "request" | "complaint" | "other";

/** What a store means by a message. The item's names are taken out first: "No Added Sugar" confirms no add. */
export function toneOf(message: string, names: readonly string[] = []): Tone {
  const text = names.reduce(
    (rest, name) => (name.length > 2 ? rest.replace(foldWords(name), " ") : rest),
    foldWords(message),
  );
  if (WORDS.minimum.within(text) && /\d/.test(text)) return "minimum";
  if (WORDS.noPayment.within(text)) return "complaint";
  if (WORDS.signIn.within(text)) return "sign_in";
  if (WORDS.asksFor.within(text) && !WORDS.added.within(text)) return "request";
  if (WORDS.notForSale.within(text)) return "not_for_sale";
  if (WORDS.soldOut.within(text))
    return WORDS.trouble.within(text) && /again|later/.test(text) ? "complaint" : "sold_out";
  if (WORDS.trouble.within(text)) return "complaint";
  return WORDS.added.within(text) && !WORDS.cartEmpty.within(text) && !WORDS.notForBuying.within(text)
    ? "cheer"
    : "other";
}

export function messageOf(attempt: Attempt, tones: readonly Tone[], names: readonly string[] = []): string | undefined {
  return attempt.messages.find((message) => tones.includes(toneOf(message, names)));
}

/** What the store asked of us in answer to a press, which leaves the step undecided. */
export function requestIn(press: Attempt, names: readonly string[] = []): Obstacle | null {
  const { url } = press.after;
  const minimum = messageOf(press, ["minimum"], names);
  if (minimum) return undecided(url, `We could not meet the store's minimum order (${said(minimum)}).`);
  const asked = press.invalid_field ?? messageOf(press, ["request"], names);
  return asked ? undecided(url, `The store asked for something that we could not give: ${said(asked)}.`) : null;
}

/** A message of the store's, caused by this press, that turns us down. */
export function refusalIn(press: Attempt, names: readonly string[] = []): Obstacle | null {
  const { url } = press.after;
  const refusal = messageOf(press, ["complaint", "sold_out", "not_for_sale"], names);
  if (refusal) return { kind: "store_message", url, detail: `The store answered ${said(refusal)}.` };
  const status = press.requests.find(
    (request) => request.is_own && request.about !== "aside" && isRefusal(request),
  )?.status;
  const unread = press.messages.find(
    (message) => toneOf(message, names) === "other" && !WORDS.cartEmpty.within(message),
  );
  if (unread && (status || !press.sign))
    return undecided(url, `The store answered ${said(unread)}, which we could not make out.`);
  return status ? undecided(url, `The store turned our request down with ${status}, and did not say why.`) : null;
}
