const KEYS = [
  "shop",
  "search",
  "cart",
  "empty",
  "total",
  "checkout",
  "add",
  "about",
  "delivery",
  "subscribe",
  "related",
  "details",
  "name",
  "street",
  "postcode",
  "phone",
  "order",
  "choose",
] as const;

export type Words = Record<(typeof KEYS)[number], string>;

/** A theme's stock phrases, in the order of `KEYS`. */
const PHRASES: Record<string, string> = {
  ar: "المتجر|بحث|سلة المشتريات|السلة فارغة|الإجمالي|إتمام الطلب|أضف للسلة|من نحن|الشحن والاسترجاع|اشترك|منتجات قد تعجبك|عنوان الشحن|الاسم الكامل|العنوان|الرمز البريدي|رقم الجوال|تأكيد الدفع|يرجى تحديد الخيارات",
  bg: "Продукти|Търсене|Количка|Количката е празна|Общо|Към поръчката|Купи|За нас|Доставка и плащане|Абонирай се|Подобни продукти|Данни за доставка|Име и фамилия|Адрес|Пощенски код|Телефон|Потвърди поръчката|Моля, изберете опция",
  cs: "Nabídka|Hledat|Košík|Váš košík je prázdný|Celkem|Pokračovat k pokladně|Do košíku|O nás|Doprava a platba|Odebírat|Související zboží|Dodací údaje|Jméno a příjmení|Ulice a číslo|PSČ|Telefon|Objednat s povinností platby|Zvolte variantu",
  da: "Alle varer|Søg|Kurv|Din kurv er tom|I alt|Gå til kassen|Læg i kurv|Om os|Levering og retur|Tilmeld|Andre købte også|Leveringsadresse|Fulde navn|Adresse|Postnummer|Telefon|Godkend og betal|Vælg en variant",
  de: "Sortiment|Suchen|Warenkorb|Ihr Warenkorb ist leer|Gesamtsumme|Zur Kasse|In den Warenkorb|Über uns|Versand und Zahlung|Abonnieren|Kunden kauften auch|Ihre Adresse|Vor- und Nachname|Straße und Hausnummer|PLZ|Telefon|Zahlungspflichtig bestellen|Bitte wählen Sie eine Variante",
  el: "Προϊόντα|Αναζήτηση|Καλάθι|Το καλάθι σας είναι άδειο|Σύνολο|Ταμείο|Προσθήκη στο καλάθι|Η εταιρεία|Αποστολές|Εγγραφή|Σχετικά προϊόντα|Διεύθυνση αποστολής|Ονοματεπώνυμο|Διεύθυνση|Τ.Κ.|Τηλέφωνο|Υποβολή παραγγελίας|Παρακαλούμε επιλέξτε",
  en: "Shop|Search|Cart|Your cart is empty|Subtotal|Proceed to checkout|Add to cart|Our story|Shipping & returns|Subscribe|You may also like|Shipping address|Full name|Street address|Postal code|Phone|Place order|Please choose your options",
  es: "Tienda|Buscar|Cesta|Tu cesta está vacía|Total|Tramitar pedido|Añadir a la cesta|Quiénes somos|Envíos y devoluciones|Suscribirme|También te puede gustar|Datos de envío|Nombre y apellidos|Dirección|Código postal|Teléfono|Pagar ahora|Selecciona una opción",
  fa: "فروشگاه|جستجو|سبد خرید|سبد خرید شما خالی است|جمع کل|ادامه جهت تسویه حساب|افزودن به سبد خرید|درباره ما|روش‌های ارسال|عضویت|محصولات مرتبط|اطلاعات ارسال|نام و نام خانوادگی|نشانی|کد پستی|شماره موبایل|ثبت سفارش|لطفاً یک گزینه انتخاب کنید",
  fi: "Tuotteet|Hae|Ostoskori|Ostoskorisi on tyhjä|Yhteensä|Siirry kassalle|Lisää ostoskoriin|Meistä|Toimitusehdot|Tilaa uutiskirje|Katso myös|Toimitusosoite|Nimi|Katuosoite|Postinumero|Puhelin|Vahvista tilaus|Valitse vaihtoehto",
  fr: "Boutique|Rechercher|Panier|Votre panier est vide|Total TTC|Commander|Ajouter au panier|La maison|Livraison et retours|S’abonner|Vous aimerez aussi|Informations personnelles|Nom et prénom|Adresse|Code postal|Téléphone|Commander avec obligation de paiement|Veuillez choisir une option",
  he: "חנות|חיפוש|סל קניות|סל הקניות ריק|סה״כ|מעבר לתשלום|הוספה לסל|אודות|משלוחים והחזרות|הרשמה|מוצרים קשורים|פרטי משלוח|שם מלא|כתובת|מיקוד|טלפון|שליחת הזמנה|יש לבחור אפשרות",
  hu: "Termékek|Keresés|Kosár|A kosár üres|Összesen|Tovább a pénztárhoz|Kosárba|Rólunk|Szállítás|Feliratkozás|Hasonló termékek|Szállítási adatok|Teljes név|Utca, házszám|Irányítószám|Telefonszám|Megrendelés elküldése|Kérjük, válasszon",
  it: "Negozio|Cerca|Carrello|Il carrello è vuoto|Totale|Procedi al checkout|Aggiungi al carrello|Chi siamo|Spedizioni e resi|Iscriviti|Potrebbe piacerti|Indirizzo di spedizione|Nome e cognome|Indirizzo|CAP|Telefono|Effettua ordine|Scegli un’opzione",
  ja: "商品一覧|検索|カート|カートは空です|合計|ご購入手続きへ|カートに入れる|当店について|配送・返品|登録する|おすすめ商品|お届け先|お名前|住所|郵便番号|電話番号|注文を確定する|選択してください",
  ko: "전체상품|검색|장바구니|장바구니가 비어 있습니다|총 상품금액|전체상품주문|장바구니 담기|회사소개|배송안내|구독하기|관련 상품|배송 정보|받는 사람|주소|우편번호|휴대전화|결제하기|필수 옵션을 선택해 주세요",
  nb: "Produkter|Søk|Handlekurv|Handlekurven er tom|Totalt|Til kassen|Legg i handlekurv|Om oss|Frakt og retur|Meld meg på|Relaterte produkter|Leveringsadresse|Fullt navn|Gateadresse|Postnummer|Mobil|Fullfør kjøp|Du må velge størrelse",
  nl: "Assortiment|Zoeken|Winkelwagen|Je winkelwagen is leeg|Totaal|Verder naar bestellen|In winkelwagen|Over ons|Bezorgen en retourneren|Aanmelden|Anderen bekeken ook|Bezorgadres|Naam|Straat en huisnummer|Postcode|Telefoonnummer|Bestellen en betalen|Maak eerst een keuze",
  pl: "Sklep|Szukaj|Koszyk|Twój koszyk jest pusty|Razem|Przejdź do kasy|Dodaj do koszyka|O nas|Dostawa i zwroty|Zapisz się|Polecane produkty|Dane do wysyłki|Imię i nazwisko|Ulica i numer|Kod pocztowy|Telefon|Kupuję i płacę|Wybierz wariant",
  pt: "Loja|Buscar|Carrinho|Seu carrinho está vazio|Total|Finalizar compra|Adicionar ao carrinho|Quem somos|Trocas e entregas|Cadastrar|Veja também|Endereço de entrega|Nome completo|Endereço|CEP|Celular|Pagar|Selecione uma opção",
  ro: "Produse|Caută|Coșul meu|Coșul tău este gol|Total|Finalizează comanda|Adaugă în coș|Despre noi|Livrare și retur|Abonează-te|Produse similare|Date de livrare|Nume și prenume|Adresă|Cod poștal|Telefon|Trimite comanda|Alege o variantă",
  ru: "Каталог|Поиск|Корзина|Ваша корзина пуста|Итого|Оформление заказа|В корзину|О магазине|Доставка и оплата|Подписаться|Похожие товары|Адрес доставки|Имя и фамилия|Адрес|Индекс|Телефон|Подтвердить заказ|Выберите вариант",
  sk: "Ponuka|Hľadať|Nákupný košík|Váš košík je prázdny|Spolu|Pokračovať|Pridať do košíka|O nás|Doprava a platba|Odoberať|Súvisiaci tovar|Dodacie údaje|Meno a priezvisko|Ulica a číslo|PSČ|Telefón|Objednať s povinnosťou platby|Zvoľte variant",
  sv: "Sortiment|Sök|Varukorg|Din varukorg är tom|Summa|Till kassan|Lägg i varukorgen|Om oss|Frakt och retur|Prenumerera|Andra köpte även|Leveransadress|Namn|Gatuadress|Postnummer|Mobil|Slutför köp|Välj en variant",
  tr: "Ürünler|Ara|Sepetim|Sepetiniz boş|Toplam|Ödemeye geç|Sepete Ekle|Hakkımızda|Teslimat ve iade|Abone ol|Benzer ürünler|Teslimat adresi|Ad Soyad|Adres|Posta kodu|Cep telefonu|Siparişi onayla|Lütfen seçim yapınız",
  vi: "Sản phẩm|Tìm kiếm|Giỏ hàng|Giỏ hàng trống|Tổng tiền|Thanh toán|Thêm vào giỏ|Giới thiệu|Chính sách giao hàng|Đăng ký|Sản phẩm liên quan|Thông tin giao hàng|Họ và tên|Địa chỉ|Mã bưu chính|Số điện thoại|Hoàn tất đơn hàng|Vui lòng chọn phân loại",
};

export function wordsOf(locale: string): Words {
  const phrases = PHRASES[new Intl.Locale(locale).language]?.split("|");
  if (phrases?.length !== KEYS.length) throw new Error(`kit/words.ts needs ${KEYS.length} phrases for ${locale}.`);
  return Object.fromEntries(KEYS.map((key, index) => [key, phrases[index]])) as Words;
}
