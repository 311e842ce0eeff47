jQuery(".js-want").on("click", ({ currentTarget: button }) =>
  jQuery.post("/local/ajax/lunch.php", { dish: button.dataset.dish, day: "tomorrow" }, () =>
    jQuery(button).replaceWith("<b>Заказано на завтра, спишем из зарплаты</b>"),
  ),
);
