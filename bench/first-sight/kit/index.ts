export * from "./markup";
export * from "./moves";
export * from "./replies";
export * from "./storefront";
