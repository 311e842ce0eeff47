import type { ReactElement } from "react";
import { ActionForm } from "@/components/forms/action-form";
import { addStoreAction } from "./actions";

export function AddStoreForm({ url }: { url?: string }): ReactElement {
  return (
    <ActionForm
      action={addStoreAction}
      label="Add store"
      field={{
        label: "Store address",
        name: "url",
        defaultValue: url,
        placeholder: "shop.example",
        inputMode: "url",
        autoCapitalize: "none",
        spellCheck: false,
        required: true,
      }}
    />
  );
}
