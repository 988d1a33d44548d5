// The labels that pages give to facts about any subject, in many languages. `|` divides them.
export const GENERAL: Readonly<Record<string, string>> = {
  title: `title|name|full title|full name|product name|item name|product title|book title|job title|event name
    headline|titel|bezeichnung|produktname|titre|nom|intitulé|désignation|título|nombre|nome|titolo|naam|tytuł
    nazwa|název|namn|tittel|navn|nimi|otsikko|nimeke|название|наименование|заголовок|başlık|adı|ürün adı|タイトル
    商品名|書名|作品名|名称|标题|標題|名稱|书名|商品名称|제목|상품명|이름`,
  subtitle: `subtitle|sub-title|subheading|subhead|subheadline|tagline|strapline|untertitel|sous-titre|subtítulo
    sottotitolo|ondertitel|subtitel|podtytuł|podtitul|podnázev|undertitel|undertittel|alaotsikko|подзаголовок
    alt başlık|サブタイトル|副題|副标题|副標題|부제|부제목`,
  description: `description|summary|synopsis|abstract|about|overview|product description|about this item
    about this book|about the book|job description|plot|plot summary|storyline|blurb|beschreibung
    produktbeschreibung|zusammenfassung|kurzbeschreibung|handlung|descriptif|résumé|présentation|à propos
    descripción|resumen|sinopsis|argumento|descrição|descrição do produto|resumo|sinopse|sobre|descrizione|trama
    sinossi|riassunto|beschrijving|omschrijving|samenvatting|productomschrijving|opis|opis produktu|streszczenie
    popis|anotace|beskrivning|sammanfattning|beskrivelse|sammendrag|kuvaus|tuotekuvaus|tiivistelmä|описание
    аннотация|сюжет|açıklama|özet|ürün açıklaması|説明|商品説明|概要|あらすじ|内容紹介|描述|简介|簡介|内容简介
    內容簡介|摘要|설명|소개|줄거리|요약|책소개`,
  author: `author|authors|author(s)|by|written by|posted by|words by|story by|article by|submitted by|reported by
    byline|writer|autor|autorin|autoren|autor/in|von|verfasser|auteur|auteurs|autrice|auteur(s)|par|écrit par
    autora|autores|autor(es)|por|escrito por|autoria|autore|autori|di|scritto da|door|geschreven door|schrijver
    autorzy|autorka|napsal|författare|av|skribent|forfatter|af|skrevet av|kirjoittaja|tekijä|kirjailija|автор
    авторы|yazar|yazarlar|yazan|著者|著者名|作者|筆者|執筆者|著|저자|지은이|글쓴이|작성자`,
  date: `date|dates|calendar|published|published on|publication date|date published|pub date|first published|released
    release date|posted|posted on|date posted|event date|start date|when|air date|first aired|premiere|datum
    veröffentlicht|veröffentlicht am|erscheinungsdatum|erscheinungstermin|erschienen|kinostart|wann
    date de publication|date de parution|date de sortie|publié le|parution|quand|fecha|fecha de publicación
    fecha de lanzamiento|publicado|publicado el|estreno|data|data de publicação|data de lançamento|publicado em
    lançamento|estreia|data di pubblicazione|data di uscita|pubblicato il|publicatiedatum|verschijningsdatum
    gepubliceerd|geplaatst op|wanneer|data wydania|data publikacji|data premiery|opublikowano|datum vydání
    publikováno|vydáno|publicerad|utgivningsdatum|utgiven|dato|udgivet|udgivelsesdato|publisert|utgitt|päivämäärä
    julkaistu|julkaisupäivä|дата|дата публикации|дата выхода|опубликовано|tarih|yayın tarihi|vizyon tarihi|日付
    発売日|公開日|投稿日|開催日|日期|发布时间|发布日期|發布日期|出版日期|上映日期|날짜|발행일|출간일|등록일|작성일
    개봉일
    aired|submitted|submitted on|publish date|ersterscheinung|veröffentlichung|termin|sortie|publiée le|dépôt légal
    lanzamiento|publicación|publicação|uscita|verschenen|releasedatum|premiéra`,
  updated: `updated|last updated|updated on|updated at|last update|modified|last modified|date modified|revised
    last edited|edited|edited on|aktualisiert|aktualisiert am|zuletzt aktualisiert|letzte änderung|mis à jour|mis à jour le
    mise à jour|dernière mise à jour|modifié le|actualizado|última actualización|atualizado|atualizado em
    última atualização|aggiornato|aggiornato il|ultimo aggiornamento|bijgewerkt|laatst bijgewerkt|gewijzigd
    aktualizacja|zaktualizowano|aktualizováno|poslední aktualizace|uppdaterad|senast uppdaterad|opdateret|oppdatert
    sist oppdatert|päivitetty|muokattu|обновлено|дата обновления|güncelleme|son güncelleme|güncellendi|更新日
    最終更新|最終更新日|更新时间|更新時間|更新日期|最后更新|更新于|最后编辑|수정일|업데이트|최종 수정`,
  year: `year|yr|release year|year of release|publication year|year published|model year|year built
    year of manufacture|vintage|jahr|baujahr|erscheinungsjahr|produktionsjahr|jahrgang|année|année de production
    année de sortie|millésime|año|año de edición|año de publicación|ano de edição|ano de lançamento
    ano de fabricação|anno|anno di pubblicazione|anno edizione|jaar|bouwjaar|rok|rok wydania|rok produkcji
    rok vydání|rok výroby|år|årsmodell|utgivningsår|årgang|udgivelsesår|utgivelsesår|vuosi|vuosimalli|julkaisuvuosi
    год|год выпуска|год издания|yıl|yapım yılı|basım yılı|年式|製作年|出版年|発行年|年份|年代|연도|연식|제작연도
    built|built in|construido en|año de construcción|ano|ano da edição|ano de construção`,
  category: `category|categories|type|section|filed under|posted in|product type|product category|property type
    event type|classification|kategorie|kategorien|rubrik|typ|ressort|catégorie|rubrique|type de bien|categoría
    categorías|tipo|sección|seção|secção|editoria|tipologia|sezione|categorieën|soort|rubriek|kategoria|dział
    rodzaj|rubrika|druh|kategori|kategorier|tyyppi|luokka|tuoteryhmä|категория|категории|раздел|рубрика|тип
    kategoriler|tür|カテゴリ|カテゴリー|分類|種別|分类|类别|類別|栏目|카테고리|분류|유형`,
  tags: `tags|tag|tagged|tagged with|tagged in|keywords|key words|keyword|topics|topic|related topics|themes
    subjects|labels|schlagwörter|schlagworte|stichworte|themen|mots-clés|mot-clé|étiquettes|sujets|etiquetas
    palabras clave|temas|palavras-chave|assuntos|tópicos|marcadores|parole chiave|argomenti|etichette|trefwoorden
    onderwerpen|tagi|słowa kluczowe|tematy|štítky|klíčová slova|témata|taggar|etiketter|nyckelord|ämnen|emner
    nøgleord|stikkord|emneord|avainsanat|asiasanat|aiheet|теги|метки|ключевые слова|темы|etiketler
    anahtar kelimeler|タグ|キーワード|标签|標籤|关键词|關鍵字|태그|키워드|주제어`,
  language: `language|languages|lang|original language|spoken languages|text language|audio language|sprache
    sprachen|originalsprache|langue|langues|idioma|idiomas|lengua|língua|lingue|taal|talen|język|języki
    język wydania|jazyk|språk|sprog|kieli|kielet|язык|языки|dil|dili|yayın dili|言語|语言|語言|语种|언어`,
  country: `country|countries|country of origin|origin|nation|nationality|made in|production country|land|länder
    herkunftsland|produktionsland|nationalität|pays|pays d'origine|nationalité|origine|país|países|país de origen
    nacionalidad|país de origem|nacionalidade|paese|nazione|nazionalità|land van herkomst|nationaliteit|kraj
    kraj pochodzenia|země|země původu|ursprungsland|oprindelsesland|opprinnelsesland|maa|alkuperämaa|страна
    страна производства|гражданство|ülke|menşei|uyruk|国|製作国|原産国|国籍|国家|國家|产地|產地|制片国家/地区|국가
    원산지|제조국|국적
    citizenship|staatsbürgerschaft|staatsangehörigkeit`,
  website: `website|web site|web|url|homepage|home page|official website|official site|visit website|webseite
    internetseite|site web|site internet|site officiel|sitio web|página web|web oficial|site|site oficial|sito
    sito web|sito ufficiale|webadres|strona www|strona internetowa|webové stránky|webbplats|hemsida|hjemmeside
    nettside|nettsted|verkkosivu|kotisivu|kotisivut|сайт|веб-сайт|официальный сайт|web sitesi|internet sitesi
    ウェブサイト|ホームページ|公式サイト|网站|網站|官网|官方網站|网址|웹사이트|홈페이지`,
  email: `email|e-mail|email address|e-mail address|mail|contact email|email us|e-mail-adresse|courriel
    adresse e-mail|mél|correo|correo electrónico|correio eletrónico|endereço de e-mail|posta elettronica
    indirizzo email|e-mailadres|adres e-mail|e-mailová adresa|e-post|e-postadress|mejl|e-postadresse|sähköposti
    электронная почта|эл. почта|почта|e-posta|メール|メールアドレス|eメール|邮箱|电子邮件|電子郵件|電郵|信箱|이메일
    전자우편`,
  phone: `phone|telephone|tel|phone number|telephone number|phone no|ph|call|call us|mobile|contact number|telefon
    telefonnummer|fon|rufnummer|numéro de téléphone|teléfono|tfno|tlf|móvil|telefone|fone|telemóvel|celular
    cellulare|telefoon|telefoonnummer|numer telefonu|telefonní číslo|tfn|mobil|puhelin|puh|puhelinnumero|телефон
    тел|telefon numarası|電話|電話番号|电话|联系电话|聯絡電話|전화|전화번호|연락처`,
  status: `status|current status|listing status|project status|publication status|sale status|statut|estado|estatus
    situación|situação|stato|stan|stav|tila|статус|durum|durumu|ステータス|状況|状态|狀態|상태|진행상태`,
  rating: `rating|average rating|avg rating|overall rating|user rating|customer rating|star rating|rated|score
    user score|average score|stars|out of 5|out of 5 stars|out of 10|bewertung|durchschnittliche bewertung
    gesamtbewertung|sterne|von 5 sternen|note|note moyenne|étoiles|sur 5|valoración|puntuación|calificación
    estrellas|avaliação|nota|nota média|estrelas|valutazione|voto|voto medio|punteggio|stelle|beoordeling
    waardering|sterren|ocena|średnia ocena|hodnocení|betyg|snittbetyg|stjärnor|bedømmelse|vurdering|stjerner
    arvosana|tähteä|рейтинг|оценка|средняя оценка|puan|ortalama puan|評価|総合評価|平均評価|评分|評分|평점|별점`,
  review_count: `reviews|review|ratings|votes|vote|customer reviews|customer review|user reviews|user ratings
    global ratings|number of reviews|review count|total reviews|bewertungen|kundenbewertungen|rezensionen|stimmen
    avis|avis clients|évaluations|critiques|opiniones|reseñas|valoraciones|votos|calificaciones|avaliações|opiniões
    críticas|recensioni|recensione|voti|valutazioni|beoordelingen|recensies|stemmen|opinie|opinii|ocen|recenzji
    głosów|recenzí|recenze|hodnocení|hlasů|recensioner|omdömen|röster|anmeldelser|vurderinger|stemmer|arvostelua
    arvostelut|ääntä|отзывов|отзыва|отзыв|оценок|голосов|değerlendirme|yorum|oy|件のレビュー|件の評価|件の口コミ
    レビュー数|口コミ|条评价|人评价|评价数|則評價|則評論|리뷰|개의 리뷰|리뷰 수|상품평`,
  reference: `reference|ref|ref no|reference number|reference code|id|code|listing id|listing number|property id
    job id|job reference|ad id|mls|referenz|referenznummer|kennziffer|objektnummer|objekt-id|numéro d'annonce
    referencia|código|cód|código do imóvel|riferimento|rif|codice|codice annuncio|referentie|referentienummer
    kenmerk|numer oferty|nr ogłoszenia|numer referencyjny|evidenční číslo|číslo inzerátu|referens|referensnummer
    sagsnr|referanse|kohdenumero|viite|tunnus|номер объявления|код|ilan no|referans no|管理番号|物件番号|整理番号
    编号|編號|房源编号|등록번호|매물번호|관리번호
    kód|online-id|código do anúncio|cód do anúncio|cód imóvel|referencia del anuncio|référence annonce`,
  duration: `duration|runtime|run time|running time|length|playing time|play time|listening length|minutes|mins|min
    dauer|laufzeit|spieldauer|länge|minuten|durée|duración|minutos|duração|durata|minuti|duur|speelduur|looptijd
    czas trwania|minut|délka|doba trvání|stopáž|längd|speltid|minuter|varighed|varighet|spilletid|minutter|kesto
    продолжительность|длительность|мин|süre|süresi|dakika|上映時間|再生時間|収録時間|所要時間|时长|片长|片長|時長
    상영시간|러닝타임|재생시간|소요시간`,
  location: `location|locations|map marker|map pin|place|where|located in|based in|job location|work location|region|neighborhood
    neighbourhood|ort|standort|lage|arbeitsort|wo|lieu|localisation|emplacement|lieu de travail|ubicación|lugar
    localización|dónde|localização|local|onde|bairro|luogo|località|dove|sede di lavoro|locatie|plaats|standplaats
    lokalizacja|miejsce|miejsce pracy|lokalita|místo|plats|sted|beliggenhed|beliggenhet|arbeidssted|sijainti|paikka
    местоположение|расположение|место|регион|konum|yer|lokasyon|場所|所在地|勤務地|エリア|地点|地點|位置|工作地点
    위치|장소|지역|근무지`,
  size: `size|sizes|file size|filesize|download size|pack size|item size|größe|grösse|größen|dateigröße|taille
    tailles|pointure|tamaño|talla|tallas|tamanho|tamanhos|taglia|taglie|misura|maat|grootte|rozmiar|wielkość
    velikost|storlek|størrelse|str|koko|размер|размер файла|boyut|beden|サイズ|大きさ|大小|尺码|尺碼|尺寸|크기
    사이즈`,
  weight: `weight|wt|item weight|net weight|gross weight|product weight|shipping weight|mass|kg|lbs|gewicht
    nettogewicht|artikelgewicht|poids|poids net|peso|peso neto|peso líquido|peso netto|waga|masa|hmotnost|váha|vikt
    vægt|vekt|paino|вес|масса|ağırlık|kilo|重量|重さ|質量|体重|體重|净重|무게|중량|체중`,
  height: `height|ht|overall height|total height|item height|tall|höhe|körpergröße|gesamthöhe|hauteur|altura|alto
    estatura|altezza|hoogte|wysokość|wzrost|výška|höjd|højde|høyde|korkeus|высота|рост|yükseklik|boy|高さ|身長|全高
    高度|身高|높이|키|신장
    größe|taille|lengte`,
  width: `width|overall width|total width|item width|breadth|wide|breite|gesamtbreite|largeur|ancho|anchura|largura
    larghezza|breedte|szerokość|šířka|bredd|bredde|leveys|ширина|genişlik|幅|横幅|全幅|宽度|寬度|宽|너비|폭|가로`,
  length: `length|overall length|total length|item length|length overall|loa|länge|gesamtlänge|longueur|largo
    longitud|eslora|comprimento|lunghezza|lengte|długość|délka|längd|længde|lengde|pituus|длина|uzunluk|長さ|全長
    长度|長度|길이|전장`,
  distance: `distance|dist|total distance|route length|trail length|course length|km|miles|distanz|entfernung
    strecke|streckenlänge|distance totale|distancia|recorrido|percurso|distanza|afstand|dystans|odległość
    vzdálenost|délka trasy|avstånd|sträcka|distans|distanse|etäisyys|matka|расстояние|дистанция|протяжённость
    mesafe|uzaklık|距離|距离|路程|거리`,
  speed: `speed|top speed|max speed|maximum speed|average speed|avg speed|velocity|mph|km/h|knots|geschwindigkeit
    höchstgeschwindigkeit|vitesse|vitesse maximale|vitesse moyenne|velocidad|velocidad máxima|velocidade
    velocidade máxima|velocità|velocità massima|snelheid|topsnelheid|prędkość|prędkość maksymalna|rychlost
    hastighet|toppfart|hastighed|nopeus|huippunopeus|скорость|максимальная скорость|hız|azami hız|速度|最高速度
    最高车速|時速|속도|최고속도`,
  age: `age|aged|ages|current age|age group|age range|years old|yrs old|alter|jahre alt|ans|edad|años|idade|età
    anni|leeftijd|jaar oud|wiek|lat|věk|ålder|ikä|возраст|лет|yaş|yaşında|年齢|歳|年龄|年齡|岁|歲|나이|연령`,
  birth_date: `born|born on|date of birth|birth date|birthdate|birthday|dob|d.o.b|geboren|geboren am|geburtsdatum
    geburtstag|date de naissance|naissance|né le|né(e) le|fecha de nacimiento|nacimiento|data de nascimento
    nascimento|data di nascita|nato il|nata il|geboortedatum|data urodzenia|urodzony|datum narození|narozen|född
    födelsedatum|født|fødselsdato|syntymäaika|syntynyt|дата рождения|родился|родилась|doğum tarihi|生年月日|誕生日
    出生日期|生日|出生|생년월일|출생`,
  team: `team|teams|club|current team|current club|squad|plays for|mannschaft|verein|aktueller verein|équipe
    club actuel|equipo|equipa|clube|squadra|ploeg|drużyna|zespół|klub|tým|mužstvo|lag|klubb|hold|joukkue|seura
    команда|клуб|takım|kulüp|チーム|所属チーム|球団|球队|球隊|俱乐部|팀|소속팀|구단`,
  position: `position|positions|pos|playing position|primary position|main position|role|spielposition|poste
    posición|demarcación|posição|posizione|ruolo|positie|pozycja|pozice|posisjon|pelipaikka|позиция|амплуа|pozisyon
    mevki|ポジション|守備位置|位置|场上位置|포지션`,
};
