import { findPrices } from "@/lib/extract/price";
import { WORDS } from "@/lib/lexicon";
import { TERMS } from "@/lib/lexicon/questions";
import type { Passage } from "../passages";
import { type PolicyTopic, tellsCost, tellsTime } from "../statements";
import { holdsMeasure } from "./measures";
import { labelOf } from "./reading";
import { holdsAny, tokensOf } from "./tokens";

/** What one statement on shipping or returns tells. */
export interface Terms {
  /** `threshold` is "free over $50", which gives no cost for a smaller order. */
  cost: "plain" | "threshold" | null;
  /** The least order that a threshold asks for. */
  least: number | null;
  /** `dispatch` is when a parcel leaves, which is not when it comes. */
  time: "plain" | "dispatch" | null;
  /** No returns are taken, which settles every question on them. */
  refuses: boolean;
  /** It is of a special service, and not of the ordinary one. */
  isSpecial: boolean;
  /** It holds for members only, or is another seller's or no delivery at all. */
  isForSome: boolean;
}

/** In a longer passage, a term belongs to the subject only where it stands with it. */
const LONGEST_WHOLE = 160;
const CONJUNCT = / (?:and|und|et|&) |[,;|] /;
const BEFORE_THRESHOLD =
  /\b(?:over|above|from|spend|exceeding|more than|minimum(?: \w+){0,2}|orders? of|orders?)\W*$/iu;
const NO_PERIOD =
  /\border (?:with)?in (?:the next )?(?:\d+ ?[a-z]+ ?)+|\b\d days a week\b|\b\d-hour delivery window\b/gi;
const REFUSAL =
  /\bno (?:returns|refunds)\b|\b(?:not|cannot|can't|non)[ -](?:be )?(?:accept )?re(?:turn|fund)|\bfinal sale\b/i;
const UNDONE_REFUSAL = /\b(?:if|unless|except|exclud\w+|after|other than)\b/i;
const OTHERWISE = /\b(?:otherwise|else|or|but|under|below)\b/i;
const OTHER_OFFER = /\(\d+\) from\b/;

/** In "Free shipping and 30-day returns" only the shipping is free. In "Free shipping and returns" both are. */
function partAbout(text: string, topic: PolicyTopic): string {
  const other = topic === "shipping" ? WORDS.returns : WORDS.shipping;
  const parts = text.split(CONJUNCT);
  if (parts.some((part) => WORDS[topic].equals(part))) return text;
  const isOthers = (part: string): boolean =>
    WORDS[topic].within(part)
      ? topic === "returns" && /\bfree (?:shipping|delivery)\b(?! (?:on|for) returns)/i.test(part)
      : text.length > LONGEST_WHOLE || other.within(part) || holdsAny(tokensOf(part), TERMS.pickUp);
  return parts.filter((part) => !isOthers(part)).join(", ");
}

function costIn(text: string): Pick<Terms, "cost" | "least"> {
  const prices = findPrices(text);
  const limits = prices.filter(
    ({ index, text: written }) =>
      /^(?:\+| or more| and (?:over|above|up))/.test(text.slice(index + written.length)) ||
      (BEFORE_THRESHOLD.test(text.slice(0, index)) && (WORDS.freeOfCharge.within(text) || index > 10)),
  );
  const least = limits[0] ? Number(limits[0].amount) : null;
  // "Free delivery when you add $22" names an amount that is no rate.
  const isSpend =
    prices.length === 1 && WORDS.freeOfCharge.within(text.slice(0, prices[0]?.index)) && !OTHERWISE.test(text);
  if (isSpend || (limits.length > 0 && limits.length === prices.length)) return { cost: "threshold", least };
  return { cost: tellsCost(text) || holdsAny(tokensOf(text), TERMS.noFee) ? "plain" : null, least };
}

function timeIn(text: string, label: string): Terms["time"] {
  const tokens = tokensOf(text);
  const counted = text.match(/\d\+?[ -]?(?:\p{L}{3,} ){0,2}\p{L}+/gu) ?? [];
  const hasSpan = counted.some(tellsTime) || (tellsTime(text) && holdsAny(tokens, TERMS.vagueCounts));
  const isOnTopic = WORDS.shipping.within(`${label} ${text}`) || WORDS.returns.within(`${label} ${text}`);
  if (!hasSpan && !(isOnTopic && holdsMeasure(text, "date"))) return null;
  return holdsAny([...tokensOf(label), ...tokens], TERMS.dispatch) && !holdsAny(tokens, TERMS.arrival)
    ? "dispatch"
    : "plain";
}

export function termsOf(passage: Passage, topic: PolicyTopic): Terms {
  const about = partAbout(passage.text.replace(NO_PERIOD, ""), topic);
  const label = labelOf(passage);
  const tokens = tokensOf(`${label} ${about}`);
  const isShipping = topic === "shipping";
  const time = timeIn(about, label);
  // Under "Postage:" stands the one service that there is, whatever its name.
  const isPlainLabel = WORDS.shipping.within(label) && !holdsAny(tokensOf(label), TERMS.services);
  return {
    ...costIn(about),
    time: isShipping ? time : time && "plain",
    refuses: !isShipping && REFUSAL.test(about) && !UNDONE_REFUSAL.test(about),
    isSpecial: isShipping && holdsAny(tokens, TERMS.services) && !holdsAny(tokens, TERMS.ordinary) && !isPlainLabel,
    isForSome:
      holdsAny(tokensOf(`${label} ${passage.text}`), TERMS.forSome) ||
      OTHER_OFFER.test(passage.text) ||
      (isShipping && holdsAny(tokens, TERMS.pickUp)),
  };
}
