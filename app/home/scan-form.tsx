"use client";

import type { ReactElement } from "react";
import { useFormAction } from "@/components/forms/use-form-action";
import { Notice } from "@/components/ui";
import { CONTROL_CLASS } from "@/components/ui/field";
import { SubmitButton } from "@/components/ui/submit-button";
import { scanStore } from "./actions";

export function ScanForm(): ReactElement {
  const { result: refusal, formProps } = useFormAction(scanStore);
  return (
    <form id="scan" {...formProps} className="scroll-mt-8 space-y-2">
      <label htmlFor="store-address" className="block font-medium">
        Your store's address
      </label>
      <div className="flex gap-2.5 max-sm:flex-col">
        <input
          id="store-address"
          name="url"
          required
          inputMode="url"
          autoComplete="url"
          autoCapitalize="none"
          spellCheck={false}
          placeholder="yourstore.com"
          defaultValue={refusal?.typed}
          aria-invalid={refusal !== null}
          aria-describedby="scan-note"
          className={`${CONTROL_CLASS} h-14 px-4 text-lg`}
        />
        <SubmitButton size="large" pendingLabel="Starting…" className="shrink-0">
          Scan my store
        </SubmitButton>
      </div>
      <div id="scan-note">
        {refusal ? (
          <Notice tone="bad" role="alert">
            <p className="wrap-anywhere">{refusal.message}</p>
          </Notice>
        ) : (
          <p className="text-muted text-sm">
            Free, with no account and nothing to install. A product's address works too.
          </p>
        )}
      </div>
    </form>
  );
}
