"use client";

import { useRouter } from "next/navigation";
import { useEffect } from "react";
import { canReachUs } from "@/components/ui/connection";

/** Renders the page again now and then, for as long as it shows something that is about to change. */
export function AutoRefresh({ seconds }: { seconds: number }): null {
  const router = useRouter();
  useEffect(() => {
    const timer = setInterval(async () => {
      if (!document.hidden && (await canReachUs())) router.refresh();
    }, seconds * 1000);
    return () => clearInterval(timer);
  }, [router, seconds]);
  return null;
}
