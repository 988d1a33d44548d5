// The labels that pages give to places, homes, events and jobs, in many languages. `|` divides them.
export const PLACES: Readonly<Record<string, string>> = {
  address: `address|street address|full address|property address|postal address|mailing address|street|addr|find us
    adresse|anschrift|straße|adresse postale|dirección|domicilio|endereço|morada|logradouro|indirizzo|adres
    bezoekadres|ulica|adresa|adress|besöksadress|besøksadresse|osoite|käyntiosoite|адрес|住所|所在地|地址|详细地址
    주소|소재지`,
  city: `city|town|town/city|city/town|municipality|locality|suburb|stadt|ort|gemeinde|ville|commune|localité
    ciudad|localidad|municipio|población|cidade|concelho|localidade|città|comune|stad|plaats|woonplaats|gemeente
    miasto|miejscowość|město|obec|kommun|kommune|poststed|kaupunki|paikkakunta|kunta|город|населённый пункт|şehir
    市区町村|都市|城市|縣市|도시|시군구`,
  postal_code: `postal code|postcode|post code|zip|zip code|zipcode|zip/postal code|pin code|eircode|plz
    postleitzahl|code postal|cp|npa|código postal|c.p|cep|cap|codice postale|kod pocztowy|psč|postnummer|postnr
    postinumero|почтовый индекс|индекс|posta kodu|郵便番号|邮编|邮政编码|郵遞區號|우편번호`,
  opening_hours: `opening hours|hours|opening times|business hours|hours of operation|store hours|open hours
    working hours|trading hours|office hours|open|öffnungszeiten|geschäftszeiten|geöffnet|horaires
    horaires d'ouverture|heures d'ouverture|horario|horarios|horario de apertura|horario de atención
    horário de funcionamento|horário de atendimento|orari|orari di apertura|orario di apertura|openingstijden
    openingsuren|godziny otwarcia|otevírací doba|provozní doba|öppettider|åbningstider|åpningstider|aukioloajat
    avoinna|часы работы|режим работы|время работы|график работы|çalışma saatleri|営業時間|開館時間|营业时间
    營業時間|开放时间|영업시간|운영시간`,
  price_range: `price range|price level|price category|price band|price guide|average price|average cost
    cost for two|budget|preisklasse|preisspanne|preisniveau|preiskategorie|fourchette de prix|gamme de prix
    prix moyen|rango de precios|precio medio|faixa de preço|intervalo de preços|preço médio|fascia di prezzo
    prezzo medio|prijsklasse|prijsniveau|przedział cenowy|zakres cen|cenová kategorie|cenové rozpětí|prisklass
    prisnivå|prisniveau|prisklasse|hintataso|hintaluokka|средний чек|диапазон цен|ценовая категория|fiyat aralığı
    予算|価格帯|平均予算|人均|人均消费|价格区间|價位|가격대`,
  area: `area|floor area|living area|floor space|total area|surface area|square feet|square footage|square meters
    square metres|lot size|land size|plot size|land area|m²|m2|sq ft|sqft|ft²|sqm|sq m|acres|wohnfläche|fläche
    nutzfläche|grundstücksfläche|qm|surface|surface habitable|superficie|superficie construida|superficie útil
    metros cuadrados|área útil|área total|área construída|área privativa|área bruta|metri quadri|mq|oppervlakte
    woonoppervlakte|perceeloppervlakte|powierzchnia|metraż|plocha|užitná plocha|výměra|boarea|boyta|kvm|boligareal
    areal|bruksareal|pinta-ala|asuinpinta-ala|площадь|общая площадь|м²|кв м|metrekare|brüt m²|net m²|面積|専有面積
    土地面積|建物面積|面积|建筑面积|坪數|平米|면적|전용면적|공급면적`,
  bedrooms: `bedrooms|bedroom|beds|bed|bd|bds|br|bdrm|bdrms|number of bedrooms|schlafzimmer|chambres|chambre
    nombre de chambres|dormitorios|dormitorio|habitaciones|hab|recámaras|quartos|quarto|dorms|camere da letto
    camere|slaapkamers|slaapkamer|sypialnie|liczba sypialni|ložnice|sovrum|soveværelser|soverom|makuuhuoneet
    makuuhuonetta|спальни|спален|спальня|yatak odası|寝室|ベッドルーム|卧室|臥室|침실`,
  bathrooms: `bathrooms|bathroom|baths|bath|ba|full baths|number of bathrooms|badezimmer|bäder|bad|salles de bain
    salle de bain|salles de bains|salle de bains|sdb|baños|baño|aseos|banheiros|banheiro|casas de banho
    casa de banho|wc|bagni|bagno|badkamers|badkamer|łazienki|liczba łazienek|koupelny|koupelna|badrum|badeværelser
    baderom|kylpyhuoneet|kylpyhuonetta|санузел|санузлов|ванные комнаты|banyo|banyo sayısı|浴室|バスルーム|卫生间|卫
    衛浴|욕실|욕실수`,
  rooms: `rooms|room|number of rooms|no of rooms|total rooms|room count|zimmer|zi|räume|anzahl zimmer|zimmeranzahl
    pièces|pièce|nombre de pièces|ambientes|estancias|cômodos|divisões|assoalhadas|locali|vani|stanze|kamers
    aantal kamers|pokoje|pokoi|liczba pokoi|dispozice|počet místností|rum|antal rum|værelser|rom|antall rom
    huoneita|huoneet|huonetta|комнат|комнаты|количество комнат|oda sayısı|oda|間取り|部屋数|户型|房间数|格局
    방 개수|방수`,
  parking: `parking|parking spaces|parking space|garage|garages|garage spaces|car|car spaces|car space|carport
    car parks|stellplatz|stellplätze|parkplatz|parkplätze|tiefgarage|stationnement|places de parking|garaje
    plazas de garaje|aparcamiento|estacionamientos|cocheras|vagas|vaga|vagas de garagem|garagem|estacionamento
    posto auto|posti auto|box auto|parcheggio|parkeren|parkeerplaats|parkeergelegenheid|miejsce parkingowe
    parkování|garáž|parkering|garasje|pysäköinti|autopaikka|парковка|гараж|машиноместо|otopark|駐車場|车位|停车位
    車位|주차|주차대수`,
  floor: `floor|floor level|floor number|floor no|storey|level|etage|stockwerk|geschoss|niveau|planta|andar|piso
    piano|verdieping|woonlaag|piętro|podlaží|patro|våning|våningsplan|etasje|kerros|этаж|kat|bulunduğu kat|階
    所在階|楼层|樓層|所在楼层|층|해당층`,
  venue: `venue|venues|venue name|event venue|event location|where|location|place|held at|theatre|theater|stadium
    veranstaltungsort|spielstätte|spielort|ort|lieu|salle|lugar|recinto|sala|local|local do evento|luogo|sede
    locatie|zaal|miejsce|miejsce wydarzenia|místo konání|plats|spelplats|scen|spillested|sted|tapahtumapaikka
    paikka|место проведения|площадка|mekan|etkinlik yeri|会場|開催場所|场馆|場地|活動地點|演出场馆|장소|공연장`,
  organizer: `organizer|organiser|organizers|organisers|organized by|organised by|promoter|promoted by|presented by
    hosted by|host|veranstalter|veranstaltet von|präsentiert von|organisateur|organisé par|présenté par|organizador
    organiza|organizado por|promotor|organização|realização|organizzatore|organizzato da|organisator|organisatie
    georganiseerd door|organizator|pořadatel|pořádá|arrangör|järjestäjä|организатор|düzenleyen|主催|主催者|主办方
    主办单位|主辦單位|주최|주관`,
  performer: `performer|performers|line-up|lineup|artists|headliner|support|support act|supported by|special guest
    special guests|with special guest|featuring|feat|opening act|mitwirkende|künstler|vorband|gäste|artistes
    première partie|invités|programmation|artistas|artista invitado|teloneros|cartel|atrações|convidados
    participação especial|artisti|ospiti|artiesten|voorprogramma|wykonawcy|wystąpią|účinkující|předkapela
    medverkande|förband|artister|medvirkende|opvarmning|esiintyjät|esiintyjä|исполнители|участники
    специальный гость|sanatçılar|出演|出演者|ゲスト|演出者|演出阵容|嘉宾|嘉賓|출연진|라인업
    with|special guest|support acts`,
  time: `time|at|um|às|a las|alle|om|kl|start time|starts|starts at|start|begins|clock|show time|showtime|show|show starts|kick-off|event time
    uhrzeit|beginn|anfang|uhr|heure|horaire|début|heure de début|hora|hora de inicio|horario|início|ora|orario|ore
    inizio|tijd|aanvang|begintijd|uur|godzina|godz|początek|čas|začátek|tid|starttid|kl|tidspunkt|aika|klo|alkaa
    время|начало|время начала|saat|başlangıç saati|開演|開演時間|開始時間|時間|时间|开始时间|시간|시작 시간
    공연시간`,
  doors: `doors|doors open|door time|doors at|doors open at|door|gates open|admission time|entry time|entry from
    einlass|einlass ab|türöffnung|ouverture des portes|portes|apertura de puertas|puertas|abertura de portas
    abertura dos portões|abertura da casa|apertura porte|apertura cancelli|deuren open|zaal open|deur open
    otwarcie bram|otwarcie drzwi|otevření dveří|vstup od|insläpp|dörrarna öppnar|dørene åbner|dørene åpner|ovet
    ovet auki|открытие дверей|сбор гостей|kapı açılışı|kapı açılış|開場|開場時間|入场时间|入場時間|입장 시간
    입장시간`,
  end_date: `end date|ends|ends on|end|ending|until|till|through|end time|finishes|finish date|ende|enddatum|bis
    endet am|date de fin|fin|jusqu'au|fecha de fin|fecha de finalización|hasta|finaliza|data de término|data de fim
    término|até|data di fine|data fine|fino al|einddatum|einde|tot en met|t/m|data zakończenia|koniec|konec
    datum ukončení|slutdatum|slutar|slutdato|sluttdato|päättyy|päättymispäivä|дата окончания|окончание|bitiş tarihi
    bitiş|終了日|終了|结束时间|结束日期|結束日期|종료일|종료`,
  departure: `departure|departs from|departing from|from|origin|starting point|start point|start location
    departure point|departure port|departure city|leaving from|abfahrt|abfahrtsort|abflughafen|startpunkt|startort
    départ|lieu de départ|au départ de|point de départ|salida|origen|punto de partida|salida desde|partida|origem
    saída|ponto de partida|partenza|partenza da|vertrek|vertrekpunt|wyjazd z|miejsce wyjazdu|skąd|odjezd|odkud
    avresa|avreseort|från|afrejse|avreise|fra|lähtö|lähtöpaikka|отправление|откуда|пункт отправления|kalkış|nereden
    出発|出発地|出发地|出發地|起点|출발|출발지`,
  arrival: `arrival|destination|destinations|to|arrives at|arriving at|going to|end point|finish point|arrival port
    arrival city|ankunft|ziel|zielort|reiseziel|arrivée|lieu d'arrivée|llegada|destino|chegada|arrivo|destinazione
    aankomst|bestemming|eindpunt|przyjazd|cel podróży|dokąd|příjezd|cíl|kam|ankomst|resmål|rejsemål|reisemål
    määränpää|saapuminen|прибытие|куда|пункт назначения|varış|nereye|到着|到着地|目的地|到达|抵達|终点|도착|도착지
    목적지`,
  company: `company|employer|company name|hiring company|hiring organization|organization|organisation|firm
    recruiter|unternehmen|firma|arbeitgeber|entreprise|société|employeur|empresa|compañía|empleador|empregador
    azienda|società|datore di lavoro|bedrijf|werkgever|pracodawca|společnost|zaměstnavatel|företag|arbetsgivare
    virksomhed|arbejdsgiver|arbeidsgiver|bedrift|yritys|työnantaja|компания|работодатель|şirket|işveren|会社名
    企業名|社名|公司|公司名称|公司名稱|회사|회사명|기업명`,
  salary: `salary|salary range|pay|pay range|pay rate|rate of pay|compensation|wage|wages|remuneration|base salary
    annual salary|hourly rate|gehalt|vergütung|lohn|bezahlung|salaire|salario|sueldo|remuneración|remuneração
    faixa salarial|vencimento|stipendio|retribuzione|ral|salaris|loon|salarisindicatie|wynagrodzenie|pensja|mzda
    plat|lön|lønn|palkka|зарплата|заработная плата|оклад|доход|maaş|ücret|給与|給料|年収|月給|時給|薪资|薪資|工资
    月薪|待遇|급여|연봉`,
  employment_type: `employment type|job type|type of employment|contract type|contract|work type|position type
    employment status|time type|anstellungsart|beschäftigungsart|vertragsart|arbeitszeit|type de contrat|contrat
    type d'emploi|tipo de contrato|jornada|tipo de empleo|tipo de vaga|regime de contratação|tipo di contratto
    contratto|dienstverband|contractvorm|rodzaj umowy|forma zatrudnienia|wymiar pracy|typ úvazku|pracovní poměr
    úvazek|anställningsform|omfattning|ansættelsestype|ansettelsesform|stillingstype|työsuhde|työsuhteen tyyppi
    тип занятости|занятость|çalışma şekli|çalışma türü|雇用形態|工作性质|工作性質|职位类型|고용형태|근무형태`,
  deadline: `deadline|application deadline|apply by|apply before|closing date|closes|applications close|last date
    due date|expires|expiry date|valid through|bewerbungsfrist|bewerbungsschluss|frist|anmeldeschluss|date limite
    date limite de candidature|date de clôture|fecha límite|plazo|fecha de cierre|prazo|data limite|inscrições até
    candidaturas até|scadenza|data di scadenza|sluitingsdatum|reageren tot|termin składania|ważna do|uzávěrka
    sista ansökningsdag|ansök senast|ansøgningsfrist|søknadsfrist|haku päättyy|hakuaika päättyy|срок подачи
    крайний срок|дедлайн|son başvuru tarihi|締切|応募締切|応募期限|截止日期|截止时间|报名截止|마감일|접수마감`,
  experience: `experience|experience level|experience required|required experience|work experience
    years of experience|minimum experience|seniority|seniority level|career level|exp|berufserfahrung|erfahrung
    karrierestufe|niveau d'expérience|expérience requise|experiencia|experiencia mínima|nível de experiência
    esperienza|esperienza richiesta|ervaring|werkervaring|doświadczenie|praxe|zkušenosti|erfarenhet|erfaring
    kokemus|työkokemus|опыт|опыт работы|deneyim|tecrübe|経験|実務経験|必要な経験|经验|工作经验|工作經驗|工作經歷
    경력`,
};
