"use client";

import { useRouter } from "next/navigation";
import { useEffect } from "react";

/** Renders the page again now and then, for as long as it shows something that is about to change. */
export function AutoRefresh({ seconds }: { seconds: number }): null {
  const router = useRouter();
  useEffect(() => {
    const timer = setInterval(() => document.hidden || router.refresh(), seconds * 1000);
    return () => clearInterval(timer);
  }, [router, seconds]);
  return null;
}
