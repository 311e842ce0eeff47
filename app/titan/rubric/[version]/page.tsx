import type { Metadata } from "next";
import type { ReactElement } from "react";
import NotFound from "@/app/not-found";
import { rubricFor } from "@/lib/scoring/rubric";
import { Method } from "../method";

export const metadata: Metadata = { title: "How we test" };

export default async function MethodVersionPage({
  params,
}: {
  params: Promise<{ version: string }>;
}): Promise<ReactElement> {
  const rubric = rubricFor((await params).version);
  if (!rubric) return <NotFound />;
  return <Method rubric={rubric} />;
}
