"use client";

import type { ReactElement } from "react";
import { useFormStatus } from "react-dom";
import { Button, type ButtonProps } from "./button";

/** Submits a form whose `action` is a server action, and cannot be pressed twice meanwhile. */
export function SubmitButton({
  pendingLabel = "Working…",
  disabled,
  children,
  ...button
}: ButtonProps & { pendingLabel?: string }): ReactElement {
  const { pending } = useFormStatus();
  return (
    <Button {...button} type="submit" disabled={disabled || pending} aria-busy={pending}>
      {pending ? pendingLabel : children}
    </Button>
  );
}
