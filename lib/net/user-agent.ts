import { OUR_TOKEN } from "@/lib/robots";
import type { Engine } from "@/lib/run/vocabulary";

export function userAgentFor(engine: Engine, appUrl: string): string {
  const about = new URL(`${appUrl.replace(/\/+$/, "")}/rubric`).href;
  return `${OUR_TOKEN}/1.0 (+${about}${engine === "scan" ? "; static-analysis" : ""})`;
}
