import type { Template } from "./template";

/** OpenCart hands its Twig template a formatted price only, so the controller is where a plain one is to be had. */
export const OPENCART: Template = {
  language: "php",
  where:
    "In catalog/controller/product/product.php, paste this just after the line that sets $data['header'] for a product that was found (the first such line)",
  "json-ld": `$ld_currency = $this->session->data['currency'];
$ld_price = (float)$product_info['special'] ?: (float)$product_info['price'];
$ld_price = $this->tax->calculate($ld_price, $product_info['tax_class_id'], $this->config->get('config_tax'));
$ld_stock = $product_info['quantity'] > 0 ? 'InStock' : ($this->config->get('config_stock_checkout') ? 'BackOrder' : 'OutOfStock');
$ld = array_filter([
    '@context' => 'https://schema.org',
    '@type'    => 'Product',
    'name'     => html_entity_decode($product_info['name'], ENT_QUOTES, 'UTF-8'),
    'image'    => $data['popup'] ?? '',
    'sku'      => $product_info['model'],
    'offers'   => empty($data['price']) ? null : [
        '@type'         => 'Offer',
        'price'         => (string)$this->currency->format($ld_price, $ld_currency, 0, false),
        'priceCurrency' => $ld_currency,
        'availability'  => 'https://schema.org/' . $ld_stock,
    ],
]);
$ld_script = '<script type="application/ld+json">' . json_encode($ld, JSON_HEX_TAG) . '</script>';
$data['header'] = str_replace('</head>', $ld_script . '</head>', $data['header']);
`,
  "open-graph": `$og_tags = '';
foreach (array_filter(['type' => 'product', 'title' => $product_info['name'], 'image' => $data['popup'] ?? '']) as $og_name => $og_value) {
    $og_tags .= '<meta property="og:' . $og_name . '" content="' . htmlspecialchars($og_value, ENT_QUOTES, 'UTF-8', false) . '">';
}
$data['header'] = str_replace('</head>', $og_tags . '</head>', $data['header']);
`,
};
