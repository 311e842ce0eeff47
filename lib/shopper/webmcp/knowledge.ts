import type { Wanted } from "@/lib/checks/routes/held";
import { type Fields, handleOf, type ToolProduct } from "@/lib/extract/protocols/tool-output";
import { bareId } from "@/lib/extract/protocols/variant-id";
import { withValues } from "@/lib/extract/variant-labels";
import type { Goods } from "@/lib/run/route-evidence";
import type { Knowledge } from "./values";

type ListedVariant = ToolProduct["variants"][number];

function idsIn(fields: Fields): string[] {
  return Object.entries(fields).flatMap(([key, value]) =>
    /(id|sku|code)$/.test(key) && key !== "productid" ? String(value) : [],
  );
}

export function fromPage(goods: Goods, quantity: number, isShopify: boolean): Knowledge {
  return {
    goods,
    handle: handleOf(goods.url),
    quantity,
    isShopify,
    isRespelled: false,
    product: {},
    variant: {},
    cart: {},
  };
}

function ownVariant(
  { variant_id, sku, options }: Goods,
  variants: readonly ListedVariant[],
): ListedVariant | undefined {
  const byId = variants.find(({ fields }) => idsIn(fields).some((id) => bareId(id) === variant_id || id === sku));
  if (byId || variants.length === 1) return byId ?? variants[0];
  const values = options.map(({ value }) => value);
  return values.length > 0 ? withValues(variants, values) : variants.find(({ isSoldOut }) => !isSoldOut);
}

/** Adds what the store's own tools said of the product. */
export function withListing(known: Knowledge, { fields, variants, isFlat }: ToolProduct): Knowledge {
  const product = { ...known.product, ...fields };
  const own = ownVariant(known.goods, variants);
  if (!own) return { ...known, product };
  const others = variants
    .filter((variant) => variant !== own)
    .map(({ fields, labels }) => ({ ids: idsIn(fields), labels }));
  const options =
    known.goods.options.length > 0 || others.length === 0
      ? known.goods.options
      : own.labels.map((value) => ({ name: "", value }));
  return {
    ...known,
    product: isFlat ? { ...product, ...own.fields } : product,
    variant: own.fields,
    goods: { ...known.goods, options, others, sold_out: own.isSoldOut },
  };
}

export function wantedOf({ goods, variant, quantity }: Knowledge): Wanted {
  const ids = [goods.variant_id, goods.sku, ...idsIn(variant)].filter((id) => id !== null);
  return {
    name: goods.name,
    ids: [...new Set(ids)],
    labels: goods.options.map(({ value }) => value),
    others: goods.others,
    quantity,
  };
}
