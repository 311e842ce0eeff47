import type { ComponentProps, ReactElement, ReactNode } from "react";

export const CONTROL_CLASS =
  "block min-h-11 w-full min-w-0 rounded-md border border-edge bg-surface px-3 py-2 placeholder:text-muted aria-invalid:border-bad";

interface Labelled {
  label: ReactNode;
  name: string;
  /** Defaults to `name`; give one where a page repeats a form. */
  id?: string;
  hint?: ReactNode;
  error?: ReactNode;
}

interface ControlProps {
  id: string;
  name: string;
  className: string;
  "aria-invalid"?: boolean;
  "aria-describedby"?: string;
}

function labelled(field: Labelled, control: (props: ControlProps) => ReactElement): ReactElement {
  const { label, name, id = name, hint, error } = field;
  const describedBy = [hint && `${id}-hint`, error && `${id}-error`].filter(Boolean).join(" ") || undefined;
  const invalid = error ? true : undefined;
  return (
    <div className="min-w-0 space-y-1.5">
      <label htmlFor={id} className="block font-medium">
        {label}
      </label>
      {control({ id, name, className: CONTROL_CLASS, "aria-invalid": invalid, "aria-describedby": describedBy })}
      {hint && (
        <p id={`${id}-hint`} className="text-muted text-sm">
          {hint}
        </p>
      )}
      {error && (
        <p id={`${id}-error`} role="alert" className="font-medium text-bad text-sm">
          {error}
        </p>
      )}
    </div>
  );
}

export function Field({ label, name, id, hint, error, ...input }: Labelled & ComponentProps<"input">): ReactElement {
  return labelled({ label, name, id, hint, error }, (props) => <input {...input} {...props} />);
}

export function TextArea(field: Labelled & ComponentProps<"textarea">): ReactElement {
  const { label, name, id, hint, error, ...area } = field;
  return labelled({ label, name, id, hint, error }, (props) => <textarea rows={4} {...area} {...props} />);
}

export function Select({ label, name, id, hint, error, ...select }: Labelled & ComponentProps<"select">): ReactElement {
  return labelled({ label, name, id, hint, error }, (props) => <select {...select} {...props} />);
}

export function Choice({
  label,
  type = "checkbox",
  ...input
}: { label: ReactNode; type?: "checkbox" | "radio" } & ComponentProps<"input">): ReactElement {
  return (
    <label className="flex items-start gap-3 py-1">
      <input {...input} type={type} className="mt-0.5 size-5 shrink-0" />
      <span className="min-w-0">{label}</span>
    </label>
  );
}
