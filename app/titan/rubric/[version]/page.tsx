import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactElement } from "react";
import { rubricFor } from "@/lib/scoring/rubric";
import { Method } from "../method";

export const metadata: Metadata = { title: "How we test" };

export default async function MethodVersionPage({
  params,
}: {
  params: Promise<{ version: string }>;
}): Promise<ReactElement> {
  const rubric = rubricFor((await params).version);
  if (!rubric) notFound();
  return <Method rubric={rubric} />;
}
