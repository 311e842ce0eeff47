import { findPrices } from "@/lib/extract/price";
import { WORDS } from "@/lib/lexicon";
import type { Passage } from "./passages";

export const POLICY_TOPICS = ["shipping", "returns"] as const;
export type PolicyTopic = (typeof POLICY_TOPICS)[number];

const LONGEST_LABEL = 40;
/** In a longer passage, or a longer line of the site's menus, one word is no evidence of its subject. */
const LONGEST_MENTION = 140;
const WORKING_DAYS = /^\D{0,12}\d[\d\s–-]*(?:working|business) days\.?$/i;
/** "Flicker-free" and "Fri 18" (Swedish for free) tell no cost, and a screen that "delivers twice the brightness" ships nothing. */
const FREE_OF = /\bfri\b[.,]? ?\d|\bmon\W+(?:to )?fri\b|\p{L}-free\b|\bfree (?:of(?! charge)|from(?! \D{0,4}\d))\b/giu;
const OTHER_SENSE =
  /(?<!\bwe (?:\w+ ){0,2})\bdeliver(?:s|ing)?\b(?! (?:to|within|in|by|on|free|worldwide|next|between)\b)/gi;
/** Delivery as a moment, or as part of something else, is not the subject. */
const IN_PASSING =
  /\b(?:(?:date|day|time) of|from|after|upon) (?:the )?(?:delivery|shipment)\b|\b(?:incl(?:uding|uded|\.)?|excl(?:uding|\.)?) (?:postage|shipping|delivery)\b|\bshipping (?:weight|address|dimensions)\b/gi;
/** These have their own costs and periods, and often stand beside the terms of shipping and returns. */
const OTHER_SUBJECT = /\b(?:warrant\w+|(?<!back )guarantee|trial|subscription|battery|points)\b/i;
const AND = / (?:and|und|et|&|\+) /;

export function tellsCost(text: string): boolean {
  return WORDS.freeOfCharge.within(text.replace(FREE_OF, "")) || findPrices(text).length > 0;
}

export function tellsTime(text: string): boolean {
  return WORDS.durations.within(text);
}

function isStatement({ isCaption, text }: Passage): boolean {
  return !isCaption && !/[?？:]$/.test(text);
}

function bestFirst(passages: readonly Passage[], score: (passage: Passage) => number): string[] {
  return passages
    .filter(isStatement)
    .map((passage) => ({ text: passage.text, score: score(passage) }))
    .filter((scored) => scored.score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ text }) => text);
}

export function isAbout({ text, label, after, under, isOwn }: Passage, topic: PolicyTopic): boolean {
  const [subject, other] = topic === "shipping" ? [WORDS.shipping, WORDS.returns] : [WORDS.returns, WORDS.shipping];
  if ((!isOwn && text.length > LONGEST_MENTION) || /^warranty:/i.test(text)) return false;
  if (subject.within(topic === "shipping" ? text.replace(OTHER_SENSE, "").replace(IN_PASSING, "") : text)) {
    // "Within 30 days of delivery" and "return shipping" are about returns; "free shipping and returns" is about both.
    return topic === "returns" || text.split(AND).some((part) => subject.within(part) && !other.within(part));
  }
  // Nothing but an order's way is counted in working days.
  if (topic === "shipping" && isOwn && WORKING_DAYS.test(text) && !other.within(`${under} ${after}`)) return true;
  const labels = (line: string): boolean => line.length <= LONGEST_LABEL && subject.within(line) && !other.within(line);
  // An amount that stands alone is as likely the product's price.
  const isBareAmount = !/\p{L}{4}/u.test(text) && !labels(label);
  // "Free returns" is a statement of its own, and no heading for the next line.
  const follows = labels(after) && (after === label || !tellsCost(after));
  return (
    isOwn &&
    (follows ? !isBareAmount || subject.equals(after) : labels(under) && !isBareAmount) &&
    text.length <= LONGEST_MENTION &&
    !OTHER_SUBJECT.test(text) &&
    !WORDS.shipping.within(text) &&
    !other.within(text)
  );
}

/** What a page says of shipping or returns that holds a term: a cost, a time or a rule. The most telling comes first. */
export function policyStatements(passages: readonly Passage[], topic: PolicyTopic): string[] {
  return bestFirst(
    passages.filter((passage) => isAbout(passage, topic)),
    ({ text, isOwn }) => {
      const terms =
        Number(tellsCost(text)) * (topic === "shipping" ? 2 : 1) +
        Number(tellsTime(text)) * 1.5 +
        Number(WORDS.policyTerms.within(text));
      // A paragraph that comes to the subject only late is about something else.
      const isAside =
        text.length > LONGEST_MENTION &&
        WORDS[topic].within(text) &&
        !WORDS[topic].within(text.slice(0, LONGEST_MENTION));
      return isAside ? 0 : terms && terms + Number(WORDS[topic].within(text)) + 3 * Number(isOwn);
    },
  );
}

function afterLabel(text: string): string | null {
  const [, label = "", value = ""] = /^([^:：]{2,30})[:：]\s*(.+)$/.exec(text) ?? [];
  return WORDS.materialLabels.equals(label) || WORDS.materialLabels.equals(label.split(" ").at(-1) ?? "")
    ? value
    : null;
}

/** What the product is made of: a labelled value, before a sentence that says so, before one that names a material. */
export function materialStatements(passages: readonly Passage[], productName: string | null): string[] {
  const ranked = bestFirst(passages, ({ text, after, isOwn }) => {
    if (!isOwn || text === productName || WORDS.materialLabels.equals(text)) return 0;
    if (
      afterLabel(text) ||
      WORDS.materialLabels.equals(after) ||
      (WORDS.materialLabels.equals(after.split(AND)[0] ?? "") && WORDS.materials.within(text))
    )
      return 4 + Number(/\d ?%/.test(text)) + Number(WORDS.materials.within(text)) / 2;
    const namesOne = WORDS.materials.within(productName ? text.replaceAll(productName, "") : text);
    if (/\b(?:made|crafted) (?:of|from)\b(?! scratch)/i.test(text)) return 2 + Number(namesOne);
    if (namesOne && ((WORDS.materialLabels.within(text) && text.length <= LONGEST_MENTION) || /\d ?%/.test(text)))
      return 3;
    // Brass buttons do not make a brass jacket.
    return Number(namesOne && text.length <= LONGEST_MENTION && !WORDS.parts.within(text));
  });
  return ranked.map((text) => afterLabel(text) ?? text);
}
