import { PRODUCTS, type Product, type Variant } from "./catalogue";

export interface CartLine {
  product: Product;
  variant: Variant;
  quantity: number;
}

export const MAX_QUANTITY = 20;

/** Sets a variant's quantity. Zero removes its line; an unknown or sold-out variant changes nothing. */
export function withQuantity(cart: CartLine[], sku: string, quantity: number): CartLine[] {
  const product = PRODUCTS.find(({ variants }) => variants.some((variant) => variant.sku === sku));
  const variant = product?.variants.find((candidate) => candidate.sku === sku);
  if (!product || !variant?.inStock || !Number.isInteger(quantity)) return cart;
  const line = { product, variant, quantity: Math.min(quantity, MAX_QUANTITY) };
  const isHeld = quantityOf(cart, sku) > 0;
  const lines = isHeld ? cart.map((held) => (held.variant === variant ? line : held)) : [...cart, line];
  return lines.filter((held) => held.quantity > 0);
}

export function quantityOf(cart: CartLine[], sku: string): number {
  return cart.find(({ variant }) => variant.sku === sku)?.quantity ?? 0;
}

export function subtotalCents(cart: CartLine[]): number {
  return cart.reduce((sum, { variant, quantity }) => sum + variant.cents * quantity, 0);
}

/** The cart lives in a cookie, so the server remembers nothing about its visitors. */
export function encodeCart(cart: CartLine[]): string {
  return cart.map(({ variant, quantity }) => `${variant.sku}:${quantity}`).join("|");
}

export function decodeCart(cookie: string): CartLine[] {
  return cookie.split("|").reduce<CartLine[]>((cart, entry) => {
    const [sku = "", quantity] = entry.split(":");
    return withQuantity(cart, sku, Number(quantity));
  }, []);
}
