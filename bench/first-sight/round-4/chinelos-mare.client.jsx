if (!sessionStorage.oferta) {
  const m = new tingle.modal({ closeLabel: "Fechar", onClose: () => sessionStorage.setItem("oferta", "1") });
  m.setContent(
    '<h2>Ganhe 10% na primeira compra</h2><form method="post" action="/newsletter"><input type="email" name="email" placeholder="Seu e-mail"><button>Eu quero</button></form>',
  );
  m.open();
}
