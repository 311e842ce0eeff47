import type { Template } from "./template";

function onProductPages(code: string): string {
  return `add_action( 'wp_head', function () {
    $product = function_exists( 'is_product' ) && is_product() ? wc_get_product( get_queried_object_id() ) : null;
    if ( ! $product || post_password_required() ) {
        return;
    }
${code}
} );
`;
}

export const WOOCOMMERCE: Template = {
  language: "php",
  where: "Paste this at the end of your child theme's functions.php, or add it as a PHP snippet in a snippets plugin",
  drawnBy: /\/wp-(?:content|includes)\/(?!uploads)/,
  "json-ld": onProductPages(`    $offers = array();
    $items  = $product->has_child() ? array_map( 'wc_get_product', $product->get_children() ) : array( $product );
    foreach ( array_filter( $items ) as $item ) {
        if ( '' === $item->get_price() || 'publish' !== $item->get_status() ) {
            continue;
        }
        $stock    = $item->is_on_backorder() ? 'BackOrder' : ( $item->is_in_stock() ? 'InStock' : 'OutOfStock' );
        $offers[] = array_filter( array(
            '@type'         => 'Offer',
            'name'          => $item->get_name(),
            'sku'           => $item->get_sku(),
            'url'           => $item->get_permalink(),
            'price'         => wc_format_decimal( wc_get_price_to_display( $item ), wc_get_price_decimals() ),
            'priceCurrency' => get_woocommerce_currency(),
            'availability'  => 'https://schema.org/' . $stock,
        ) );
    }
    $data = array_filter( array(
        '@context'    => 'https://schema.org',
        '@type'       => 'Product',
        '@id'         => $product->get_permalink() . '#product',
        'name'        => $product->get_name(),
        'url'         => $product->get_permalink(),
        'image'       => wp_get_attachment_url( $product->get_image_id() ),
        'description' => wp_strip_all_tags( strip_shortcodes( $product->get_short_description() ?: $product->get_description() ) ),
        'sku'         => $product->get_sku(),
        'offers'      => $offers,
    ) );
    echo '<script type="application/ld+json">' . wp_json_encode( $data, JSON_HEX_TAG ) . '</script>';`),
  "open-graph": onProductPages(`    $tags = array_filter( array(
        'og:type'  => 'product',
        'og:title' => $product->get_name(),
        'og:image' => wp_get_attachment_url( $product->get_image_id() ) ?: wc_placeholder_img_src( 'full' ),
    ) );
    foreach ( $tags as $property => $content ) {
        printf( '<meta property="%s" content="%s">', $property, esc_attr( $content ) );
    }`),
};
