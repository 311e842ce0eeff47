import type { MetadataRoute } from "next";

/** Reports are not closed here: a crawler must be able to fetch one to see that it says `noindex`. */
export default function robots(): MetadataRoute.Robots {
  return { rules: { userAgent: "*", disallow: ["/api/", "/dashboard", "/operator", "/order"] } };
}
