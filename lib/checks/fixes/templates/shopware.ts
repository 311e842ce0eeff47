import type { Template } from "./template";

function inHead(block: string, code: string): string {
  return `{% block ${block} %}
{{ parent() }}
${code}
{% endblock %}
`;
}

export const SHOPWARE: Template = {
  language: "twig",
  where:
    "Paste this into your theme's storefront/page/product-detail/meta.html.twig, then clear the cache. A new file begins with {% sw_extends '@Storefront/storefront/page/product-detail/meta.html.twig' %}",
  drawnBy: /\/checkout\/line-item\/add|frontend\.cart\.offcanvas|\/bundles\/storefront\//,
  "json-ld": inHead(
    "layout_head_meta_tags",
    `{% set item = page.product %}
{% set charged = item.calculatedPrices|length > 0 ? item.calculatedPrices|first : item.calculatedPrice %}
<script type="application/ld+json">{{ {
  '@context': 'https://schema.org',
  '@type': 'Product',
  'name': item.translated.name,
  'sku': item.productNumber,
  'offers': {
    '@type': 'Offer',
    'price': charged.unitPrice,
    'priceCurrency': context.currency.isoCode,
    'availability': 'https://schema.org/' ~ (item.available ? 'InStock' : 'OutOfStock')
  }
}|json_encode|raw }}</script>`,
  ),
  "open-graph": inHead(
    "layout_head_meta_tags_opengraph",
    `<meta property="og:title" content="{{ page.product.translated.name }}">
{% if page.product.cover %}<meta property="og:image" content="{{ page.product.cover.media.url }}">{% endif %}`,
  ),
};
