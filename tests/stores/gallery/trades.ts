import { languages, type Words } from "../parts";

function trade(brand: string, products: string[], wording: Partial<Words> = {}): Words {
  return { ...languages.en, brand, products, ...wording };
}

export const coffee = trade("Slow Pour Roasters", ["Huila Filter Roast", "House Espresso", "Sidama Natural"], {
  shop: "Coffee",
  add: "Add to bag",
  cart: "Bag",
  empty: "Nothing in your bag yet",
  checkout: "Check out",
  slugs: ["coffee", "coffees", "bag", "checkout"],
});

export const garden = trade("Potting Shed", ["Copper Trowel", "Kneeling Pad", "Galvanised Watering Can"], {
  locale: "en-GB",
  currency: "GBP",
  shop: "Our range",
  add: "Add to basket",
  cart: "Basket",
  added: "Added to basket",
  empty: "There are no items in your basket",
  checkout: "Checkout securely",
  slugs: ["range", "item", "basket", "secure"],
});

export const cycling = trade("Chainline", ["Merino Jersey", "Winter Bib Tights", "Packable Gilet"], {
  shop: "New arrivals",
  add: "ADD TO CART",
  checkout: "Proceed to checkout",
  slugs: ["c/riding", "p", "cart", "checkout/details"],
});

export const books = trade("Marginalia Books", ["A Field Guide to Moss", "The Salt Road", "Letters from the Delta"], {
  shop: "Books",
  checkout: "Continue to checkout",
  slugs: ["books", "book", "cart", "order/address"],
});

export const audio = trade("Low End Audio", ["Studio Headphones MK2", "Desk Amplifier 40", "Braided Cable Kit"], {
  locale: "en-AU",
  currency: "AUD",
  shop: "Gear",
  cart: "My cart",
  checkout: "Go to checkout",
  slugs: ["gear", "gear", "my-cart", "pay"],
});

export const wine = trade("Cellar Door", ["Old Vine Garnacha", "Coastal Riesling", "Reserve Syrah"], { shop: "Wines" });
