import type { ReactElement } from "react";
import { Field, Select } from "@/components/ui";

/** The fields that `typedJourneySchema` reads. */
export function JourneyFields(): ReactElement {
  return (
    <div className="grid gap-4 sm:grid-cols-[1fr_2fr]">
      <Select name="device" label="Shop on a">
        <option value="desktop">Desktop</option>
        <option value="phone">Phone</option>
      </Select>
      <Field
        name="variant"
        label="Variant (optional)"
        placeholder="Colour=Ink; Size=M"
        hint="As the product's page names it. Left empty, any variant in stock will do."
        maxLength={500}
      />
    </div>
  );
}
