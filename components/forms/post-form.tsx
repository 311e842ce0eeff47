"use client";

import { type ReactElement, type ReactNode, useEffect, useState } from "react";
import { Button } from "@/components/ui";

interface PostFormProps {
  action: string;
  label: string;
  pendingLabel: string;
  children: ReactNode;
}

/** An ordinary form that is sent once: a double click would use a sign-in link up and throw its answer away. */
export function PostForm({ action, label, pendingLabel, children }: PostFormProps): ReactElement {
  const [sent, setSent] = useState(false);
  useEffect(() => {
    // The Back button restores the page as it was left.
    const reopen = (): void => setSent(false);
    window.addEventListener("pageshow", reopen);
    return () => window.removeEventListener("pageshow", reopen);
  }, []);
  return (
    <form method="post" action={action} onSubmit={() => setSent(true)} className="space-y-4">
      {children}
      <Button type="submit" disabled={sent} aria-busy={sent} className="w-full">
        {sent ? pendingLabel : label}
      </Button>
    </form>
  );
}
