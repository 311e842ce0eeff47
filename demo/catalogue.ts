export interface Variant {
  sku: string;
  /** Null for a product with nothing to choose. */
  label: string | null;
  cents: number;
  inStock: boolean;
}

export interface Product {
  slug: string;
  name: string;
  category: Category;
  description: string;
  material: string;
  optionName: string | null;
  variants: [Variant, ...Variant[]];
}

export interface Category {
  slug: string;
  name: string;
}

export const SHOP_NAME = "Fernwell Demo Store";
export const CURRENCY = "USD";
export const SHIPPING_CENTS = 600;
export const RETURN_DAYS = 30;
export const SUPPORT_EMAIL = "help@fernwell.example";

const TABLE: Category = { slug: "table", name: "Table" };
const KITCHEN: Category = { slug: "kitchen", name: "Kitchen" };
const LIVING: Category = { slug: "living", name: "Living" };
export const CATEGORIES = [TABLE, KITCHEN, LIVING];

function variant(sku: string, label: string | null, cents: number, inStock = true): Variant {
  return { sku, label, cents, inStock };
}

export const PRODUCTS: Product[] = [
  {
    slug: "stoneware-mug",
    name: "Stoneware Mug",
    category: TABLE,
    description: "A 350 ml mug with a satin glaze and a handle made for a whole hand. Dishwasher safe.",
    material: "Glazed stoneware",
    optionName: "Color",
    variants: [
      variant("MUG-MOSS", "Moss", 2400),
      variant("MUG-CLAY", "Clay", 2400),
      variant("MUG-INK", "Ink", 2400, false),
    ],
  },
  {
    slug: "gooseneck-kettle",
    name: "Gooseneck Kettle",
    category: KITCHEN,
    description: "A one-litre kettle with a slow, steady pour. Works on gas, electric and induction stoves.",
    material: "Stainless steel",
    optionName: null,
    variants: [variant("KETTLE", null, 6800)],
  },
  {
    slug: "linen-apron",
    name: "Linen Apron",
    category: KITCHEN,
    description: "A soft apron with a deep front pocket and long ties. Machine washable at 40 °C.",
    material: "Washed linen",
    optionName: "Size",
    variants: [
      variant("APRON-S", "Small", 4200),
      variant("APRON-M", "Medium", 4200),
      variant("APRON-L", "Large", 4600),
    ],
  },
  {
    slug: "dome-table-lamp",
    name: "Dome Table Lamp",
    category: LIVING,
    description: "A 38 cm lamp that casts a warm pool of light. Comes with a dimmable LED bulb.",
    material: "Powder-coated aluminium",
    optionName: null,
    variants: [variant("LAMP", null, 12900)],
  },
  {
    slug: "serving-bowl",
    name: "Serving Bowl",
    category: TABLE,
    description: "A wide, shallow bowl for salads and fruit. Safe in the oven and the dishwasher.",
    material: "Porcelain",
    optionName: "Size",
    variants: [variant("BOWL-22", "22 cm", 3400), variant("BOWL-28", "28 cm", 4800)],
  },
  {
    slug: "oak-cutting-board",
    name: "Oak Cutting Board",
    category: KITCHEN,
    description: "A 40 cm board with a hanging hole, finished with food-safe oil. Wash by hand.",
    material: "Solid oak",
    optionName: null,
    variants: [variant("BOARD", null, 5400)],
  },
  {
    slug: "bud-vase",
    name: "Bud Vase",
    category: LIVING,
    description: "An 18 cm vase for a few stems, watertight inside and matte outside.",
    material: "Terracotta",
    optionName: "Color",
    variants: [variant("VASE-RUST", "Rust", 2900), variant("VASE-SAND", "Sand", 2900)],
  },
  {
    slug: "glass-carafe",
    name: "Glass Carafe",
    category: TABLE,
    description: "A 1.2 litre carafe with a cork stopper, for hot and cold drinks.",
    material: "Borosilicate glass",
    optionName: null,
    variants: [variant("CARAFE", null, 3800, false)],
  },
];

export function isInStock(product: Product): boolean {
  return product.variants.some(({ inStock }) => inStock);
}

/** The variant that a product's page opens with. */
export function defaultVariant(product: Product): Variant {
  return product.variants.find(({ inStock }) => inStock) ?? product.variants[0];
}

export function productPath({ slug }: Product): string {
  return `/products/${slug}`;
}

export function categoryPath({ slug }: Category): string {
  return `/collections/${slug}`;
}

export function decimal(cents: number): string {
  return (cents / 100).toFixed(2);
}

export function dollars(cents: number): string {
  return `$${decimal(cents)}`;
}
