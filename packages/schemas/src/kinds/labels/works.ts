// The labels that pages give to books, papers, films, music and software, in many languages. `|` divides them.
export const WORKS: Readonly<Record<string, string>> = {
  publisher: `publisher|publishers|published by|imprint|publishing house|publishing company|record label|verlag
    erschienen bei|éditeur|éditeurs|maison d'édition|éditions|editorial|editora|editore|casa editrice|uitgever
    uitgeverij|wydawnictwo|wydawca|nakladatelství|nakladatel|vydavatel|förlag|utgivare|udgiver|utgiver|kustantaja
    julkaisija|издательство|издатель|yayınevi|yayıncı|出版社|発行元|出版者|发行商|發行商|출판사|펴낸곳
    distribuidora|editor|edité par`,
  isbn: `isbn|isbn-13|isbn13|isbn-10|isbn10|isbn number|isbn/ean|ean/isbn|eisbn|e-isbn|print isbn|ebook isbn
    isbn-nummer|code isbn|numéro isbn|código isbn|codice isbn|numer isbn|isbn-tunnus|isbn no|isbnコード|书号|書號
    国际标准书号|國際書號|국제표준도서번호`,
  pages: `pages|page count|number of pages|no of pages|print length|pp|pgs|extent|pagination|seiten|seitenzahl
    seitenanzahl|umfang|nombre de pages|nb de pages|páginas|págs|número de páginas|nº de páginas|pagine
    numero di pagine|pagina's|aantal pagina's|bladzijden|blz|liczba stron|ilość stron|stron|počet stran|stran|sidor
    antal sidor|sider|sideantal|antall sider|sivumäärä|sivua|страниц|количество страниц|стр|sayfa sayısı|sayfa
    ページ数|ページ|頁|页数|頁數|页|쪽수|쪽|페이지
    planches`,
  format: `format|formats|binding|binding type|medium|media type|book format|cover type|file format|einband
    einbandart|bindung|produktform|reliure|support|formato|encuadernación|soporte|encadernação|acabamento
    tipo de capa|rilegatura|legatura|bindwijze|uitvoering|formaat|oprawa|okładka|nośnik|vazba|bandtyp|indbinding
    innbinding|sidosasu|formaatti|формат|переплёт|тип обложки|cilt tipi|kapak türü|判型|フォーマット|装丁|装帧|裝訂
    格式|판형|제본
    cover|kaft|capa|couverture`,
  edition: `edition|editions|edn|ed|edition number|edition statement|printing|auflage|ausgabe|edición
    número de edición|edição|edizione|editie|druk|wydanie|numer wydania|vydání|upplaga|utgåva|udgave|utgave|oplag
    painos|издание|baskı|baskı sayısı|版|エディション|版次|版本|판|판차`,
  illustrator: `illustrator|illustrators|illustrated by|illustrations by|illustration|art by|artwork by|pictures by
    illustratorin|illustriert von|zeichner|illustrateur|illustratrice|illustré par|dessinateur|dessin|ilustrador
    ilustradora|ilustrado por|dibujante|illustratore|illustrato da|disegni|tekenaar|geïllustreerd door|ilustrator
    ilustracje|ilustroval|illustreret af|illustrert av|kuvittaja|иллюстратор|художник|çizer|resimleyen|イラスト
    イラストレーター|作画|绘者|繪者|插画|그림|그린이
    tekeningen|tekenaars|zeichnungen|dessins|artwork`,
  translator: `translator|translators|translated by|translation|translation by|transl|übersetzer|übersetzerin
    übersetzt von|übersetzung|traducteur|traductrice|traduit par|traduction|traductor|traductora|traducción
    traducido por|tradutor|tradutora|tradução|traduttore|traduzione|tradotto da|vertaler|vertaald door|vertaling
    tłumacz|tłumaczenie|przekład|překladatel|překlad|översättare|oversætter|oversetter|oversatt av|kääntäjä
    suomentaja|переводчик|перевод|çevirmen|çeviren|訳者|翻訳|訳|译者|譯者|역자|옮긴이|번역`,
  series: `series|book series|series title|series name|part of series|collection|franchise|reihe|serie|buchreihe
    saga|colección|coleção|colecção|collana|reeks|seria|cykl|edice|sarja|серия|цикл|seri|dizi|シリーズ|シリーズ名
    系列|丛书|叢書|시리즈|총서`,
  volume: `volume|vol|volumes|vols|volume number|volume no|band|bd|jahrgang|tome|volumen|tomo|deel|jaargang|tom
    wolumin|svazek|ročník|díl|volym|årgång|bind|osa|vuosikerta|том|cilt|巻|巻数|卷|卷号|권`,
  issue: `issue|issue number|issue no|iss|no|number|heft|ausgabe|numéro|fascicule|fascículo|fascicolo|nummer
    aflevering|numer|zeszyt|číslo|häfte|hefte|выпуск|номер|sayı|号|号数|期|期号|期數|호`,
  journal: `journal|journal title|journal name|published in|periodical|publication|source title|proceedings
    zeitschrift|fachzeitschrift|erschienen in|revue|publié dans|revista|publicado en|periódico|rivista|tijdschrift
    czasopismo|časopis|tidskrift|tidsskrift|lehti|julkaisu|журнал|dergi|雑誌名|掲載誌|収録刊行物|期刊|刊名|학술지
    저널`,
  doi: `doi|digital object identifier|doi number|doi link|doi url|article doi|identifiant doi|identificador doi
    codice doi|numer doi|doi numarası|идентификатор doi|デジタルオブジェクト識別子|数字对象标识符|數位物件識別碼
    디지털 객체 식별자`,
  director: `director|directors|director(s)|directed by|direction|dir|a film by|filmmaker|regie|regisseur
    regisseurin|réalisateur|réalisatrice|réalisation|réalisé par|directora|dirigido por|direção|diretor|realizador
    realização|regia|regista|diretto da|reżyseria|reżyser|režie|režisér|regi|regissör|instruktør|ohjaaja|ohjaus
    режиссёр|режиссёры|yönetmen|監督|演出|导演|導演|감독|연출`,
  cast: `cast|starring|stars|actors|actor|main cast|top cast|cast members|voice cast|featuring|with|besetzung
    darsteller|schauspieler|mit|acteurs|avec|distribution|casting|reparto|actores|intérpretes|protagonistas|elenco
    atores|attori|interpreti|rolverdeling|obsada|występują|hrají|herci|obsazení|skådespelare|medverkande|i rollerna
    medvirkende|skuespillere|näyttelijät|pääosissa|в ролях|актёры|в главных ролях|oyuncular|出演|出演者|キャスト
    主演|演员|演員|출연|배우|주연`,
  creator: `creator|creators|created by|writer|writers|written by|screenwriter|screenwriters|screenplay
    screenplay by|script|showrunner|drehbuch|drehbuchautor|schöpfer|idee|créateur|créé par|créée par|scénario
    scénariste|creador|creado por|guion|guionista|criador|criado por|roteiro|roteirista|ideatore|creato da
    sceneggiatura|bedenker|twórca|twórcy|scenariusz|scénář|tvůrci|skapare|manus|manuskript|skabt af|käsikirjoitus
    käsikirjoittaja|сценарий|сценарист|создатель|senaryo|senarist|yaratıcı|脚本|原作|编剧|編劇|主创|각본|극본|원작`,
  producer: `producer|producers|producer(s)|produced by|executive producer|executive producers|co-producer
    produzent|produzenten|produziert von|producteur|producteurs|produit par|productor|productores|producido por
    produtor|produtores|produzido por|produttore|produttori|prodotto da|producent|producenci|producenten|produsent
    tuottaja|продюсер|продюсеры|yapımcı|プロデューサー|製作|制片人|製片|監製|제작|프로듀서`,
  genre: `genre|genres|genre(s)|subgenre|sub-genre|music genre|film genre|gattung|musikrichtung|género|géneros
    genere|generi|gatunek|gatunki|žánr|žánry|genrer|sjanger|lajityyppi|tyylilaji|жанр|жанры|tür|türler|ジャンル
    类型|類型|流派|题材|장르`,
  certificate: `certificate|certification|age rating|content rating|rated|mpaa rating|mpaa|maturity rating
    parental rating|age limit|age restriction|bbfc|esrb|pegi|fsk|usk|altersfreigabe|freigegeben ab|classification
    limite d'âge|clasificación|calificación por edades|classificação indicativa|classificação etária|faixa etária
    classificazione|visto censura|kijkwijzer|leeftijdsclassificatie|kategoria wiekowa|ograniczenie wiekowe
    přístupnost|åldersgräns|aldersgrænse|aldersgrense|ikäraja|возрастное ограничение|возрастной рейтинг|yaş sınırı
    年齢制限|レーティング|映倫区分|分级|分級|級別|관람등급|등급`,
  episodes: `episodes|episode|eps|number of episodes|no of episodes|episode count|total episodes|folgen|episoden
    nombre d'épisodes|episodios|capítulos|número de episódios|episodi|puntate|afleveringen|odcinki|odcinków
    liczba odcinków|epizody|epizod|počet dílů|avsnitt|afsnit|episoder|jaksot|jaksoa|серий|эпизоды|количество серий
    bölüm sayısı|bölüm|話数|エピソード|集数|集數|부작|에피소드|회차`,
  seasons: `seasons|season|number of seasons|no of seasons|season count|total seasons|staffeln|staffel|saisons
    saison|temporadas|temporada|stagioni|stagione|seizoenen|seizoen|sezony|sezonów|liczba sezonów|počet řad
    säsonger|säsong|sæsoner|sesonger|kaudet|kautta|сезонов|сезоны|сезона|sezon|sezon sayısı|シーズン|シーズン数
    季数|季數|시즌`,
  network: `network|networks|original network|channel|tv channel|broadcaster|airs on|aired on|sender|originalsender
    chaîne|chaîne d'origine|diffuseur|cadena|canal|emissora|rete|rete televisiva|canale|emittente|zender|omroep
    stacja|kanał|stanice|kanal|tv-kanal|kanava|телеканал|канал|放送局|チャンネル|电视台|電視台|播出平台|首播頻道
    방송사|채널`,
  studio: `studio|studios|production company|production companies|production co|production house|film studio
    animation studio|produktionsfirma|filmstudio|société de production|estudio|productora|produtora
    casa di produzione|productiemaatschappij|wytwórnia|produkční společnost|produktionsbolag|produktionsselskab
    produksjonsselskap|tuotantoyhtiö|студия|кинокомпания|stüdyo|yapım şirketi|制作会社|スタジオ|アニメーション制作
    制作公司|製作公司|出品公司|제작사|스튜디오`,
  developer: `developer|developers|developer(s)|developed by|dev|game developer|maintainer|maintainers|entwickler
    développeur|développeurs|développé par|desarrollador|desarrolladora|desenvolvedor|desenvolvedora|sviluppatore
    ontwikkelaar|deweloper|twórca|vývojář|utvecklare|udvikler|utvikler|kehittäjä|разработчик|geliştirici|開発元
    開発|デベロッパ|开发商|开发者|開發商|開發者|개발사|개발자
    desarrollo|desenvolvimento|entwicklung|développement`,
  platform: `platform|platforms|platform(s)|operating system|os|supported platforms|available on|console|runs on
    plattform|plattformen|betriebssystem|plateforme|plateformes|plate-forme|système d'exploitation|plataforma
    plataformas|sistema operativo|sistema operacional|piattaforma|piattaforme|besturingssysteem|platforma|platformy
    system operacyjny|operační systém|operativsystem|styresystem|alusta|käyttöjärjestelmä|платформа|платформы
    операционная система|işletim sistemi|プラットフォーム|対応機種|対応os|平台|操作系统|作業系統|플랫폼|운영체제`,
  artist: `artist|artists|artist(s)|artist name|album artist|recording artist|band|musician|singer|performed by
    künstler|künstlerin|interpret|artiste|artistes|interprète|artista|artistas|cantante|banda|cantor|artisti
    artiest|kunstenaar|wykonawca|artysta|umělec|konstnär|kunstner|artisti/yhtye|esittäjä|taiteilija|исполнитель
    артист|художник|sanatçı|アーティスト|歌手|艺术家|藝術家|艺人|演出者|아티스트|가수
    by`,
  version: `version|ver|current version|latest version|version number|latest release|stable release|stable version
    aktuelle version|versionsnummer|dernière version|version actuelle|última versión|versão|versão atual|versione
    versie|wersja|verze|versjon|versio|версия|текущая версия|sürüm|versiyon|バージョン|版本|版本号|最新版本|버전`,
  license: `license|licence|licenses|licences|license type|licensing|licensed under|released under|lizenz|licencia
    licença|licenza|licentie|licencja|licens|lisens|lisenssi|лицензия|lisans|ライセンス|许可证|许可协议|授權
    授權條款|라이선스|라이센스`,
};
