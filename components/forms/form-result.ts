export interface FormResult {
  ok: boolean;
  message?: string;
  /** What to put back in the form's field. */
  typed?: string;
  /** Shown this once, with a button to copy it. */
  secret?: { label: string; value: string };
}

export type FormAction = (previous: FormResult | null, form: FormData) => Promise<FormResult>;
