import { unstable_rethrow } from "next/navigation";
import { type SubmitEvent, startTransition, useActionState } from "react";
import type { FormAction, FormResult } from "./form-result";

interface FormState {
  result: FormResult | null;
  formProps: { action(form: FormData): void; onSubmit(event: SubmitEvent<HTMLFormElement>): void };
}

function whyUnanswered(error: unknown): string {
  if (!navigator.onLine) return "You are offline. What you entered is still here: try again when you are back online.";
  const cause = error instanceof TypeError ? "We could not be reached" : "Something failed on our side";
  return `${cause}. What you entered is still here: try again in a moment.`;
}

/** Runs a server action from a form, with or without JavaScript. Whatever goes wrong, the form keeps its input. */
export function useFormAction(action: FormAction): FormState {
  // Only the server's own function can be posted to by a page whose scripts do not run.
  const [posted, post] = useActionState(action, null);
  const [result, submit] = useActionState(async (previous: FormResult | null, form: FormData) => {
    try {
      return await action(previous, form);
    } catch (error) {
      unstable_rethrow(error);
      return { ok: false, message: whyUnanswered(error) };
    }
  }, posted);

  // Left to itself, React empties the form after a refusal too.
  function onSubmit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    startTransition(() => submit(form));
  }

  return { result, formProps: { action: post, onSubmit } };
}
