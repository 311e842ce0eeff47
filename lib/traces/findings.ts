import type { FactName, Place } from "@/lib/run/trace";

/** Words that were read, before they are looked for in the photograph. */
export interface Finding extends Pick<Place, "source" | "url"> {
  value: string;
  note?: string;
  /** The ways in which this text may spell it. Without it, only `value` is looked for. */
  spellingsIn?: (text: string) => string[];
  /** It is a list of options, which a closed drop-down may hold. `value` stays as it is. */
  isList?: boolean;
}

export interface Answer {
  quotes: Finding[];
  /** With no quote: what comes closest, such as a threshold for free delivery where the rate was asked. */
  nearest?: Finding[];
}

export interface FoundFact extends Finding {
  name: FactName;
}
