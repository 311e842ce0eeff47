import type { Metadata } from "next";
import type { ReactElement } from "react";
import { RUBRIC } from "@/lib/scoring/rubric";
import { Method } from "./method";

export const metadata: Metadata = { title: "How we test" };

export default function MethodPage(): ReactElement {
  return <Method rubric={RUBRIC} />;
}
