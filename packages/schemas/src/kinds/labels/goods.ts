// The labels that pages give to products, vehicles and recipes, in many languages. `|` divides them.
export const GOODS: Readonly<Record<string, string>> = {
  price: `price|our price|your price|sale price|now|now only|current price|special price|offer price|final price
    asking price|selling price|cost|ticket price|preis|unser preis|kaufpreis|sonderpreis|jetzt|prix|notre prix
    prix ttc|prix de vente|tarif|precio|precio de oferta|precio final|ahora|preço|por|por apenas|valor|à vista
    prezzo|prezzo scontato|prezzo speciale|prijs|onze prijs|vraagprijs|nu|cena|cena brutto|nasza cena|cena s dph
    naše cena|pris|vårt pris|vores pris|vår pris|nå|hinta|tarjoushinta|цена|стоимость|цена со скидкой|fiyat|fiyatı
    satış fiyatı|indirimli fiyat|価格|販売価格|税込価格|値段|料金|价格|價格|售价|售價|现价|商城价|本店价|優惠價|가격|판매가
    할인가
    sales price|unit price|web price|online price|tickets|eintritt|vvk|vorverkauf|kaltmiete|valor de venda|ár
    bruttó ár|preț|τιμή|kaina|cijena|ціна|giá|giá bán|harga|ราคา|מחיר|السعر|قیمت`,
  old_price: `list price|regular price|was|rrp|msrp|srp|original price|old price|previous price|retail price
    recommended retail price|compare at|compare at price|normally|reg|mrp|uvp|statt|alter preis|regulärer preis
    unverbindliche preisempfehlung|ancien prix|prix conseillé|prix habituel|prix initial|au lieu de|antes
    de|van|precio anterior|precio habitual|precio regular|pvpr|preço original|preço normal|preço anterior|preço de tabela
    prezzo di listino|prezzo originale|prezzo consigliato|anziché|adviesprijs|oude prijs|normale prijs
    cena regularna|cena katalogowa|stara cena|původní cena|běžná cena|doporučená cena|ordinarie pris|ord pris
    rek pris|førpris|normalpris|vejl pris|veil pris|normaalihinta|ovh|старая цена|цена без скидки|обычная цена
    liste fiyatı|eski fiyat|piyasa fiyatı|定価|通常価格|参考価格|希望小売価格|原价|原價|定价|定價|市场价|정가
    소비자가|정상가
    m.r.p|normal price|market price|suggested price|listenpreis|bisher|prix public|precio de lista|precio normal
    normal|listino|eredeti ár|preț vechi|αρχική τιμή|стара ціна|giá thị trường|giá gốc|giá niêm yết|harga normal`,
  sku: `sku|sku no|style|style no|style code|part no|product no|stock no|web id|item id|item number|item no|item code|product code|product number|product id|article number|art no|stock code
    stock number|catalog number|catalogue number|cat no|style number|artikelnummer|art nr|artikel-nr|bestellnummer
    best nr|référence|réf|code article|code produit|ugs|referencia|código|cód|código de producto|código do produto
    codice articolo|codice prodotto|codice|artikelcode|productcode|bestelnummer|kod produktu|numer katalogowy
    indeks|kód zboží|katalogové číslo|artnr|produktnummer|varenummer|varenr|tuotenumero|tuotekoodi|артикул|арт
    код товара|ürün kodu|stok kodu|商品番号|商品コード|品番|商品编号|商品編號|货号|商品货号|貨號|상품코드|상품번호
    order no|order code|item ref|product ref|asin|store sku|cod art|clave|artikelnr|číslo produktu|kód produktu
    objednací číslo|nr katalogowy|cikkszám|termékkód|cod produs|κωδικός|κωδικός προϊόντος|prekės kodas|šifra
    šifra proizvoda|код товару|mã sản phẩm|mã sp|kode produk|รหัสสินค้า|מק"ט|رمز المنتج|کد محصول`,
  gtin: `gtin|ean|upc|jan|barcode|bar code|ean13|ean-13|gtin13|gtin-13|ean code|upc code|ean/upc|gtin/ean
    ean-nummer|strichcode|code ean|code-barres|gencod|código de barras|cód barras|código ean|codice ean|codice a barre
    streepjescode|kod ean|kod kreskowy|čárový kód|ean kód|streckkod|stregkode|strekkode|viivakoodi|ean-koodi
    штрихкод|штрих-код|barkod|janコード|バーコード|条形码|条码|條碼|國際條碼|바코드`,
  model: `model|model name|model number|model no|model code|item model number|mpn|manufacturer part number
    part number|part no|mfr part|mfg part|mfr part no|mfg part no|modell|modellnummer|herstellernummer|herstellerartikelnummer|modèle
    numéro de modèle|référence fabricant|modelo|número de modelo|referencia del fabricante|modello
    codice produttore|modelnummer|typenummer|fabrikantcode|kod producenta|kód výrobce|modellbeteckning|modellnr
    malli|mallinumero|модель|код производителя|model kodu|型番|型式|モデル|メーカー型番|型号|型號|모델|모델명`,
  brand: `brand|brands|brand name|manufacturer|make|maker|made by|manufactured by|mfr|mfg|marke|hersteller|fabrikat
    marque|fabricant|constructeur|marca|fabricante|marchio|produttore|merk|fabrikant|marka|producent|značka|výrobce
    varumärke|tillverkare|mærke|merke|produsent|merkki|tuotemerkki|valmistaja|бренд|производитель|марка
    торговая марка|üretici|ブランド|メーカー|製造元|品牌|制造商|製造商|廠牌|브랜드|제조사`,
  seller: `seller|sold by|vendor|merchant|dealer|retailer|offered by|supplier|ships from and sold by|listed by
    verkäufer|verkauf durch|händler|anbieter|vendeur|vendu par|vendedor|vendido por|vendido e entregue por
    anunciante|venditore|venduto da|verkoper|verkoop door|aanbieder|sprzedawca|sprzedający|prodejce|prodávající
    säljare|säljs av|sælger|selger|forhandler|myyjä|продавец|поставщик|satıcı|販売元|販売者|出品者|卖家|賣家|商家
    店铺|판매자|판매처`,
  availability: `availability|stock|stock status|stock level|stock availability|inventory|verfügbarkeit
    lagerbestand|lieferbarkeit|lieferstatus|disponibilité|disponibilidad|existencias|disponibilidade|estoque
    disponibilità|beschikbaarheid|voorraad|dostępność|stan magazynowy|dostupnost|lagerstatus|tillgänglighet
    tilgængelighed|tilgjengelighet|saatavuus|varastotilanne|наличие|доступность|stok durumu|stok|在庫|在庫状況|库存
    庫存|供貨狀況|재고|재고 상태
    elérhetőség|készlet|disponibilitate|διαθεσιμότητα|наявність|tình trạng|ketersediaan`,
  variants: `options|option|variants|variant|variations|choose an option|select an option|select size|select a size
    choose a size|choose size|select color|select colour|choose a color|choose a colour|available sizes
    available colors|available colours|variante|varianten|ausführung|größe wählen|farbe wählen|variantes
    déclinaisons|choisir une taille|choisir une option|opciones|elige una opción|selecciona tu talla|opções
    escolha uma opção|selecione o tamanho|variações|varianti|opzioni|scegli un'opzione|seleziona la taglia|opties
    kies een optie|kies je maat|uitvoering|wariant|warianty|wybierz rozmiar|varianta|zvolte variantu
    vyberte velikost|välj storlek|välj färg|varianter|vælg størrelse|velg størrelse|valitse koko|vaihtoehdot
    варианты|выберите размер|выберите цвет|seçenekler|beden seçin|バリエーション|オプション|サイズを選択|选择尺码
    选择颜色|款式|選擇規格|옵션|옵션 선택`,
  color: `color|colour|colors|colours|colorway|colourway|shade|exterior color|exterior colour|main colour|farbe
    farben|farbton|außenfarbe|couleur|couleurs|coloris|colores|cor|cores|colore|colori|kleur|kleuren|kolor|barva
    färg|farve|farge|väri|цвет|renk|色|カラー|颜色|顏色|색상|컬러`,
  material: `material|materials|fabric|composition|made of|made from|fabric content|main material|materialien
    werkstoff|obermaterial|materialzusammensetzung|matière|matières|matériau|matériaux|materiales|composición
    tejido|materiais|composição|tecido|materiale|materiali|composizione|tessuto|materiaal|samenstelling|materiał
    tkanina|materialer|materiaali|материал|материалы|malzeme|materyal|kumaş|素材|材質|材质|面料|소재|재질`,
  dimensions: `dimensions|dimension|measurements|product dimensions|item dimensions|overall dimensions|dims
    l x w x h|w x h x d|h x w x d|abmessungen|maße|abmessung|produktabmessungen|mesures|dimensiones|medidas
    dimensões|dimensioni|misure|afmetingen|afmeting|wymiary|rozměry|mått|dimensioner|mål|dimensjoner|mitat|размеры
    габариты|boyutlar|ölçüler|ebat|寸法|外形寸法|本体サイズ|尺寸|外形尺寸|치수|크기|규격`,
  features: `features|key features|highlights|product features|main features|product highlights|benefits
    at a glance|amenities|equipment|merkmale|eigenschaften|ausstattung|produktmerkmale|caractéristiques
    points forts|équipements|les plus|características|características principales|equipamiento|destaques
    diferenciais|caratteristiche|punti di forza|dotazioni|kenmerken|eigenschappen|pluspunten|cechy|zalety
    wyposażenie|vlastnosti|výbava|egenskaper|funktioner|egenskaber|funksjoner|ominaisuudet|особенности|преимущества
    характеристики|özellikler|öne çıkan özellikler|特徴|特長|機能|特点|特點|特色|亮点|특징|주요 특징`,
  condition: `condition|item condition|product condition|vehicle condition|book condition|new/used|zustand
    artikelzustand|fahrzeugzustand|état|estado|condición|estado de conservación|condição|condizione|condizioni
    staat|conditie|stan|stav|skick|stand|tilstand|kunto|состояние|durum|ürün durumu|状態|商品の状態|コンディション
    成色|新旧程度|商品狀況|상태|상품상태`,
  warranty: `warranty|guarantee|warranty period|manufacturer warranty|manufacturer's warranty|limited warranty
    garantie|gewährleistung|herstellergarantie|durée de garantie|garantía|garanzia|garantietermijn|gwarancja
    okres gwarancji|záruka|záruční doba|garanti|garantitid|takuu|гарантия|гарантийный срок|garanti süresi|保証
    保証期間|保修|保修期|质保|保固|보증|보증기간|품질보증`,
  shipping: `shipping|delivery|shipping cost|shipping costs|shipping fee|delivery cost|delivery charge|postage|p&p
    shipping & handling|delivery time|estimated delivery|versand|versandkosten|lieferung|lieferzeit|livraison
    frais de port|frais de livraison|expédition|envío|gastos de envío|entrega|frete|portes|spedizione
    spese di spedizione|consegna|verzending|verzendkosten|bezorging|levertijd|dostawa|wysyłka|koszt dostawy|doprava
    doručení|poštovné|frakt|leverans|fragt|levering|toimitus|toimituskulut|доставка|стоимость доставки|kargo
    teslimat|送料|配送|运费|運費|배송|배송비`,
  engine: `engine|engine size|engine type|engine capacity|displacement|motor|powertrain|hubraum|motorisierung
    moteur|motorisation|cylindrée|cilindrada|motorización|motorização|motore|cilindrata|cilinderinhoud|motorinhoud
    silnik|pojemność silnika|pojemność skokowa|objem motoru|motorstorlek|motorvolym|motorstørrelse|slagvolum
    moottori|iskutilavuus|двигатель|объём двигателя|motor hacmi|エンジン|排気量|发动机|排量|引擎|排氣量|엔진|배기량`,
  fuel_economy: `fuel economy|fuel consumption|fuel efficiency|mpg|gas mileage|combined mpg|city mpg|highway mpg
    epa mpg|l/100km|l/100 km|km/l|verbrauch|kraftstoffverbrauch|consommation|consommation mixte|consumo
    consumo combinado|consumo médio|consumi|verbruik|brandstofverbruik|spalanie|zużycie paliwa|spotřeba
    bränsleförbrukning|förbrukning|brændstofforbrug|forbruk|kulutus|yhdistetty kulutus|расход топлива|расход
    yakıt tüketimi|燃費|油耗|综合油耗|연비|복합연비`,
  mileage: `mileage|odometer|odometer reading|miles|kilometers|kilometres|km|kms|km driven|kilometerstand
    laufleistung|km-stand|kilométrage|kilometraje|kilómetros|quilometragem|quilómetros|chilometraggio|chilometri
    tellerstand|przebieg|najeto|stav tachometru|miltal|mätarställning|kilometertal|mittarilukema|ajokilometrit
    пробег|走行距離|里程|行驶里程|里程數|주행거리`,
  transmission: `transmission|gearbox|trans|transmission type|gear type|getriebe|getriebeart|schaltung
    boîte de vitesses|boîte de vitesse|boîte|transmisión|cambio|caja de cambios|transmissão|caixa de velocidades
    trasmissione|transmissie|versnellingsbak|skrzynia biegów|převodovka|växellåda|gearkasse|geartype|girkasse
    vaihteisto|коробка передач|кпп|трансмиссия|коробка|vites|vites tipi|şanzıman|ミッション|トランスミッション
    変速機|变速箱|變速箱|변속기`,
  ingredients: `ingredients|ingredient|ingredient list|ingredients list|what you need|what you'll need
    you will need|you'll need|zutaten|inhaltsstoffe|ingredientes|ingredienti|ingrediënten|benodigdheden|składniki
    skład|ingredience|suroviny|složení|ingredienser|ainekset|ainesosat|raaka-aineet|ингредиенты|состав|malzemeler
    içindekiler|材料|原材料|食材|用料|配料|재료|원재료`,
  instructions: `instructions|directions|method|steps|preparation|procedure|how to make|how to make it
    cooking instructions|step by step|zubereitung|anleitung|arbeitsschritte|étapes|réalisation|preparación
    elaboración|instrucciones|pasos|modo de preparo|modo de preparação|preparação|modo de fazer|preparazione
    procedimento|istruzioni|bereiding|bereidingswijze|przygotowanie|sposób przygotowania|wykonanie|postup
    postup přípravy|gör så här|instruktioner|tillagning|fremgangsmåde|fremgangsmåte|slik gjør du|valmistusohje|ohje
    valmistus|приготовление|способ приготовления|пошаговый рецепт|инструкция|hazırlanışı|yapılışı|作り方|手順|做法
    作法|步骤|步驟|만드는 법|조리법|조리순서`,
  servings: `servings|serving|serves|yield|yields|makes|portions|number of servings|people|portionen|personen
    ergibt|personnes|parts|nombre de personnes|raciones|porciones|comensales|personas|porções|rendimento|doses
    pessoas|porzioni|dosi|dosi per|persone|porties|aantal personen|porcje|porcji|liczba porcji|porce|porcí
    počet porcí|portioner|porsjoner|personer|annosta|annokset|порций|количество порций|porsiyon|kişilik|kaç kişilik
    人分|人前|分量|份量|人份|인분`,
  prep_time: `prep time|prep|preparation time|preparation|active time|hands-on time|vorbereitungszeit|vorbereitung
    arbeitszeit|zubereitungszeit|temps de préparation|tiempo de preparación|preparación|tempo de preparo
    tempo de preparação|preparo|tempo di preparazione|preparazione|voorbereidingstijd|voorbereiding|bereidingstijd
    czas przygotowania|doba přípravy|příprava|förberedelsetid|förberedelse|forberedelsestid|arbejdstid
    valmisteluaika|esivalmistelu|время подготовки|подготовка|hazırlama süresi|hazırlık süresi|準備時間|下準備
    准备时间|준비 시간|준비시간`,
  cook_time: `cook time|cooking time|cook|cooking|bake time|baking time|kochzeit|backzeit|garzeit|koch-/backzeit
    temps de cuisson|cuisson|tiempo de cocción|cocción|tiempo de cocinado|tempo de cozimento|tempo de cozedura
    cozimento|tempo di cottura|cottura|kooktijd|baktijd|oventijd|czas gotowania|czas pieczenia|doba vaření
    doba pečení|tillagningstid|koktid|tilberedningstid|bagetid|steketid|kypsennysaika|paistoaika
    время приготовления|время готовки|pişirme süresi|調理時間|加熱時間|烹饪时间|烹調時間|조리 시간|조리시간`,
  total_time: `total time|ready in|total|time needed|time required|takes|overall time|gesamtzeit|gesamtdauer
    fertig in|temps total|prêt en|tiempo total|listo en|tempo total|pronto em|tempo totale|pronto in|totale tijd
    klaar in|czas całkowity|łączny czas|celkový čas|celková doba|total tid|totaltid|samlet tid|tid i alt
    kokonaisaika|valmistusaika|общее время|toplam süre|合計時間|所要時間|总时间|總時間|总用时|총 시간|소요시간`,
  cuisine: `cuisine|cuisines|cuisine type|type of cuisine|recipe cuisine|food type|küche|länderküche
    type de cuisine|cocina|tipo de cocina|cozinha|culinária|tipo de cozinha|cucina|tipo di cucina|keuken|kuchnia
    kuchyně|kök|køkken|kjøkken|keittiö|кухня|mutfak|料理ジャンル|料理の種類|菜系|料理類型|요리 종류|음식 종류`,
  calories: `calories|calorie|kcal|cal|cals|energy|calories per serving|energy value|kalorien|brennwert|energie
    valeur énergétique|calorías|energía|valor energético|calorieën|kalorie|kaloryczność|wartość energetyczna
    energetická hodnota|kalorier|energi|kalorit|калорийность|калории|ккал|энергетическая ценность|kalori|enerji
    カロリー|エネルギー|热量|熱量|卡路里|칼로리|열량`,
};
