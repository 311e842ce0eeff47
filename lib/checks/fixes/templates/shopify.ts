import type { Template } from "./template";

export const SHOPIFY: Template = {
  language: "liquid",
  where: "Under Online Store > Themes > Edit code, paste this into layout/theme.liquid, just before </head>",
  drawnBy: /Shopify\.theme|shopify-section/,
  "json-ld": `{%- if request.page_type == 'product' -%}
<script type="application/ld+json">
{
  "@context": "https://schema.org",
  "@type": "Product",
  "name": {{ product.title | strip_html | json }},
  "url": {{ request.origin | append: product.url | json }},
  {%- if product.featured_image %}
  "image": {{ product.featured_image | image_url: width: 1200 | prepend: 'https:' | json }},
  {%- endif %}
  {%- if product.vendor != blank %}
  "brand": { "@type": "Brand", "name": {{ product.vendor | strip_html | json }} },
  {%- endif %}
  "description": {{ product.description | strip_html | json }},
  "offers": [
    {%- for variant in product.variants %}
    {
      "@type": "Offer",
      "name": {{ variant.title | strip_html | json }},
      {%- if variant.sku != blank %}
      "sku": {{ variant.sku | json }},
      {%- endif %}
      "url": {{ request.origin | append: product.url | append: '?variant=' | append: variant.id | json }},
      "price": {{ variant.price | divided_by: 100.0 | json }},
      "priceCurrency": {{ cart.currency.iso_code | json }},
      "availability": "https://schema.org/{% if variant.available %}InStock{% else %}OutOfStock{% endif %}"
    }{% unless forloop.last %},{% endunless %}
    {%- endfor %}
  ]
}
</script>
{%- endif -%}
`,
  "open-graph": `{%- if request.page_type == 'product' -%}
<meta property="og:type" content="product">
<meta property="og:title" content="{{ product.title | escape }}">
<meta property="og:price:amount" content="{{ product.selected_or_first_available_variant.price | divided_by: 100.0 }}">
<meta property="og:price:currency" content="{{ cart.currency.iso_code }}">
{%- if product.featured_image %}
<meta property="og:image" content="https:{{ product.featured_image | image_url: width: 1200 }}">
{%- endif -%}
{%- endif -%}
`,
};
