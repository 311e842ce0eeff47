const { jQuery } = window;
jQuery(".to-cart").on("click", (event) =>
  jQuery.post("/ajax/item.php", { id: event.target.dataset.item }, () =>
    jQuery.magnificPopup.open({
      items: {
        src: `<div class="popup"><h3>Товар добавлен в корзину</h3><a href="/personal/cart/">Перейти в корзину</a></div>`,
      },
    }),
  ),
);
