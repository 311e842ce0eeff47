import type { ComponentProps, ReactElement } from "react";

const VARIANTS = {
  primary: "border-accent bg-accent text-on-accent hover:opacity-90",
  secondary: "border-edge bg-surface text-ink hover:bg-sunken",
  danger: "border-bad bg-surface text-bad hover:bg-bad-tint",
} as const;

const SIZES = { small: "min-h-8 px-3 py-1 text-sm", normal: "min-h-11 px-5 py-2", large: "min-h-14 px-7 py-2 text-lg" };

export interface ButtonLook {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  className?: string;
}

function buttonClass({ variant = "primary", size = "normal", className = "" }: ButtonLook): string {
  return `inline-flex items-center justify-center gap-2 rounded-md border text-center font-medium leading-snug disabled:opacity-60 ${VARIANTS[variant]} ${SIZES[size]} ${className}`;
}

export type ButtonProps = ButtonLook & ComponentProps<"button">;

export function Button({ variant, size, className, type = "button", ...button }: ButtonProps): ReactElement {
  return <button type={type} className={buttonClass({ variant, size, className })} {...button} />;
}

export function ButtonLink({ variant, size, className, ...link }: ButtonLook & ComponentProps<"a">): ReactElement {
  return <a className={buttonClass({ variant, size, className })} {...link} />;
}
