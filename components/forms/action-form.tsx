"use client";

import { type ComponentProps, type ReactElement, type ReactNode, useEffect, useRef } from "react";
import { CodeBlock, Disclosure, Field, Notice, TextArea } from "@/components/ui";
import type { ButtonLook } from "@/components/ui/button";
import { SubmitButton } from "@/components/ui/submit-button";
import type { FormAction } from "./form-result";
import { useFormAction } from "./use-form-action";

interface ActionFormProps extends Omit<ButtonLook, "className"> {
  action: FormAction;
  label: ReactNode;
  pendingLabel?: string;
  hidden?: Record<string, string>;
  /** A text field that keeps what was typed when the action refuses it, even without JavaScript. */
  field?: ComponentProps<typeof Field>;
  /** The same for a longer text, which comes after the children. */
  note?: ComponentProps<typeof TextArea>;
  /** Folds the form away under these words, until it has an answer to show. */
  foldedUnder?: string;
  children?: ReactNode;
}

/** A form that shows its action's answer in place, with or without JavaScript. */
export function ActionForm(props: ActionFormProps): ReactElement {
  const { action, label, hidden = {}, field, note, foldedUnder, children, ...button } = props;
  const { result, formProps } = useFormAction(action);
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (result?.ok) form.current?.reset();
  }, [result]);

  const whole = (
    <form ref={form} {...formProps} className="space-y-4">
      {Object.entries(hidden).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      {field && <Field {...field} defaultValue={result?.typed ?? field.defaultValue} />}
      {children}
      {note && <TextArea {...note} defaultValue={result?.typed} autoFocus={result?.ok === false} />}
      <SubmitButton {...button}>{label}</SubmitButton>
      {result?.message && (
        <Notice tone={result.ok ? "good" : "bad"} role={result.ok ? "status" : "alert"}>
          <p className="wrap-anywhere whitespace-pre-line">{result.message}</p>
        </Notice>
      )}
      {result?.secret && <CodeBlock label={result.secret.label} code={result.secret.value} />}
    </form>
  );
  if (!foldedUnder) return whole;
  return (
    <Disclosure summary={foldedUnder} open={result !== null}>
      {whole}
    </Disclosure>
  );
}
