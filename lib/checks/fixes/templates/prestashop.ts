import type { Template } from "./template";

export const PRESTASHOP: Template = {
  language: "smarty",
  where:
    "Paste this at the end of your theme's templates/_partials/head.tpl, then clear the cache under Advanced Parameters > Performance",
  drawnBy: /\bprestashop\s*=/,
  "json-ld": `{if $page.page_name == 'product' && isset($product)}
<script type="application/ld+json">
{
  "@context": "https://schema.org",
  "@type": "Product",
  "name": {$product.name|json_encode nofilter},
  "description": {$product.description_short|strip_tags|json_encode nofilter},
  {if $product.reference}"sku": {$product.reference|json_encode nofilter},{/if}
  {if $product.cover}"image": {$product.cover.large.url|json_encode nofilter},{/if}
  {if $product.show_price}
  "offers": {
    "@type": "Offer",
    "price": "{$product.price_amount}",
    "priceCurrency": "{$currency.iso_code}",
    "availability": "https://schema.org/{if $product.availability == 'unavailable'}OutOfStock{else}InStock{/if}"
  },
  {/if}
  "url": {$product.url|json_encode nofilter}
}
</script>
{/if}
`,
  "open-graph": `{if $page.page_name == 'product' && isset($product)}
<meta property="og:type" content="product">
<meta property="og:title" content="{$product.name}">
{if $product.cover}<meta property="og:image" content="{$product.cover.large.url}">{/if}
{/if}
`,
};
