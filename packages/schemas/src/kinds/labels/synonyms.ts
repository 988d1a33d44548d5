// Labels that mean the same, for the names that are of no kind. Each line is one meaning, and `|` divides its labels.
export const SYNONYMS: string = `occupation|profession|beruf|métier|ocupación|profesión|profissão|professione|beroep|povolání|zawód|профессия
birth place|place of birth|born in|geburtsort|lieu de naissance|lugar de nacimiento|naturalidade|local de nascimento|luogo di nascita|geboorteplaats|místo narození|miejsce urodzenia|место рождения
death date|died|date of death|gestorben|sterbedatum|date de décès|décès|fallecimiento|falecimento|data di morte|overleden|datum úmrtí|дата смерти
party|political party|partei|fraktion|parti|parti politique|groupe politique|partido|partito|partij|strana|partia|партия
constituency|district|wahlkreis|circonscription|circunscripción|distrito|collegio|kieskring|volební obvod|okręg
education|ausbildung|formation|educación|formação|escolaridade|istruzione|opleiding|vzdělání|wykształcenie|образование
gender|sex|geschlecht|sexe|sexo|sesso|geslacht|pohlaví|płeć|пол
affiliation|institution|einrichtung|établissement|institución|instituição|istituzione|instelling|instituce
editor|edited by|herausgeber|sous la direction de|a cura di|redactie|redakce|redakcja|редактор
composer|music by|composed by|komponist|musik|compositeur|musique|compositor|música|compositore|componist|hudba|muzyka|композитор
narrator|narrated by|read by|sprecher|gelesen von|lu par|narrador|narratore|verteller|čte|czyta
original title|original name|originaltitel|titre original|título original|titolo originale|oorspronkelijke titel|originele titel|původní název|tytuł oryginalny|оригинальное название
distributor|distributed by|verleih|vertrieb|distributeur|distribuidora|distribuidor|distribuzione|distribuce|dystrybucja
label|record label|plattenlabel|maison de disques|sello|discográfica|gravadora|selo|etichetta|platenlabel|vydavatelství|лейбл
tracks|tracklist|track listing|songs|titelliste|pistes|liste des titres|canciones|faixas|tracce|skladby|utwory
catalog number|catalogue number|catalog no|cat no|katalognummer|numéro de catalogue|número de catálogo|catalogusnummer|katalogové číslo
players|number of players|spieler|spieleranzahl|joueurs|nombre de joueurs|jugadores|jogadores|número de jogadores|giocatori|spelers|počet hráčů|liczba graczy
modes|game modes|spielmodi|modes de jeu|modos de juego|modos de jogo|modalità
downloads|installs|téléchargements|descargas|stažení|pobrania|загрузки
views|aufrufe|vues|visitas|visualizaciones|visualizações|visualizzazioni|weergaven|zobrazení|wyświetlenia|просмотры
rank|ranking|ranked|rang|platzierung|classement|clasificación|classifica|pořadí
winner|won by|sieger|gewinner|vainqueur|ganador|vencedor|vincitore|winnaar|vítěz|zwycięzca|победитель
coach|head coach|manager|trainer|entraîneur|entrenador|treinador|técnico|allenatore|trenér|trener|тренер
league|competition|liga|wettbewerb|ligue|compétition|competición|campeonato|campionato|competitie|soutěž|лига
attendance|spectators|zuschauer|spectateurs|affluence|espectadores|público|spettatori|toeschouwers|diváci|widzów
referee|schiedsrichter|arbitre|árbitro|arbitro|scheidsrechter|rozhodčí|sędzia|судья
capacity|kapazität|fassungsvermögen|capacité|capacidad|aforo|capacidade|capacità|capaciteit|kapacita|pojemność|вместимость
founded|established|gegründet|gründung|fondation|fundación|fundação|fondazione|opgericht|založeno|основан
population|inhabitants|einwohner|habitants|población|habitantes|população|abitanti|inwoners|počet obyvatel|ludność|население
fuel|fuel type|kraftstoff|kraftstoffart|carburant|combustible|combustível|carburante|alimentazione|brandstof|palivo|paliwo|топливо
power|horsepower|leistung|puissance|potencia|potenza|vermogen|výkon|moc|мощность
voltage|spannung|tension|voltaje|voltagem|tensão|tensione|spanning|napětí|napięcie|напряжение
deposit|security deposit|kaution|dépôt de garantie|caution|fianza|caução|cauzione|borg|waarborgsom|kauce|kaucja|залог
rent|monthly rent|miete|kaltmiete|loyer|alquiler|aluguel|renda|affitto|huurprijs|nájemné|czynsz|аренда
condo fee|condominium|hoa fee|service charge|hausgeld|charges|gastos de comunidad|expensas|condomínio|valor do condomínio|spese condominiali|servicekosten
property tax|grundsteuer|taxe foncière|ibi|iptu|imi
suites|en suite|suíte
heating|heizung|heizungsart|chauffage|calefacción|aquecimento|riscaldamento|verwarming|topení|vytápění|ogrzewanie|отопление
energy class|energy rating|energy label|energieeffizienzklasse|classe énergie|dpe|certificado energético|classe energetica|energielabel
agent|agency|broker|makler|agence|inmobiliaria|imobiliária|corretor|agenzia|makelaar|makléř
difficulty|skill level|schwierigkeit|schwierigkeitsgrad|difficulté|dificultad|dificuldade|difficoltà|moeilijkheid|obtížnost|trudność|сложность
discount|savings|you save|rabatt|sie sparen|remise|réduction|descuento|desconto|sconto|korting|sleva|rabat|скидка
quantity|qty|menge|anzahl|quantité|cantidad|quantidade|quantità|aantal|množství|ilość|количество
source|quelle|fuente|fonte|bron|zdroj|źródło|источник
awards|auszeichnungen|récompenses|premios|premi|prijzen|ocenění|nagrody|награды`;
