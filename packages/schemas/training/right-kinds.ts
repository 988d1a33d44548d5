// Model-labelled: by site, the kinds whose values were rightly found when all were sought unasked. Any other kind that is found there
// is a mistake: a word met by chance, or a value of the site, of another item or of a program. Every page has a title.
export const RIGHT_KINDS: Readonly<Record<string, string>> = {
  'anime-animenewsnetwork':
    'year translator director creator genre episodes review_count tags description image producer',
  'book-isfdb': 'pages publisher series date issue author isbn format category year reference price',
  'book-stripinfo': 'pages year creator author publisher isbn rating gtin review_count language series issue image',
  'estate-ancora':
    'parking bathrooms address bedrooms status sku reference location features description price image area',
  'estate-chavesnamao': 'sku area bedrooms bathrooms parking reference phone price description image',
  'estate-imovelweb': 'area sku parking reference bedrooms bathrooms location features description image price',
  'estate-mercadolivre': 'area bedrooms bathrooms phone location features address description price image reference',
  'estate-vivareal':
    'phone sku bedrooms seller parking bathrooms features area address location price image description',
  'event-binuu': 'subtitle time date doors description image',
  'event-columbiatheater': 'performer time organizer doors date image description',
  'event-huxleys': 'date time website doors updated organizer image tags',
  'event-mikropol': 'date website time doors image updated',
  'event-urbanspree': 'date organizer time doors address category price image',
  'event-velomax': 'organizer performer doors date venue time location postal_code city description image tags',
  'film-csfd': 'genre rating director review_count website duration creator cast tags image',
  'film-letterboxd': 'year language studio country director creator cast genre date description',
  'film-rottentomatoes': 'date genre year network creator producer cast rating description image category',
  'film-trakt':
    'year language status network date country duration certificate genre category tags rating seasons cast review_count description image',
  'game-gamersgate':
    'rating publisher developer brand language platform review_count old_price availability features price description image',
  'game-itch': 'review_count status genre updated author platform tags rating description image',
  'game-nuuvem': 'date year developer genre platform publisher age tags certificate price image',
  'game-tibia': 'city experience category price',
  'game-uplay': 'edition brand developer genre date year sku price image description category reference',
  'gov-senat': 'subtitle date',
  'music-vgmdb': 'publisher gtin sku year date format length rating platform price image',
  'news-pcworld': 'date author creator time category tags image description',
  'paper-oup': 'date issue volume pages doi publisher journal tags description',
  'paper-sciencedirect': 'issue volume updated date journal doi publisher year pages description image',
  'shop-bigboygames':
    'gtin brand old_price review_count warranty publisher age category price image description genre date',
  'shop-bol':
    'review_count pages date author weight publisher format language edition gtin width height length rating sku seller category reference age image description price',
  'shop-casasbahia':
    'brand review_count sku rating height weight color width old_price platform price_range reference seller warranty gtin availability size category image price description',
  'shop-disal':
    'year pages weight sku height reference width length edition language isbn author tags publisher category description price image status',
  'shop-ifixit': 'condition review_count mpn dimensions material price description image',
  'shop-livrariacultura':
    'review_count publisher translator year old_price pages weight availability isbn height author length width language rating edition format tags country sku gtin price image description',
  'shop-nagem': 'sku reference brand old_price warranty platform review_count size description price image',
  'shop-newegg': 'brand seller series review_count rating sku gtin length weight height image price dimensions mpn',
  'shop-otto':
    'sku old_price brand height availability width review_count color weight rating size material price image',
  'shop-ricardoeletro':
    'sku review_count width height length weight brand rating old_price reference warranty color image price description features',
  'shop-stripweb':
    'pages issue date availability illustrator isbn publisher review_count series language tags price image description',
  'sport-procyclingstats': 'distance date departure speed arrival time category description',

  'auto-aol': 'image warranty old_price fuel_economy brand price review_count year',
  'auto-msn': 'price rating image fuel_economy price_range tags',
  'book-amazon':
    'old_price review_count language price image availability isbn dimensions publisher author rating weight date edition pages',
  'book-christianbook':
    'availability sku author price review_count dimensions rating old_price format isbn publisher pages image description seller series',
  'camera-amazon': 'brand old_price price weight availability image review_count width features seller',
  'camera-buy':
    'brand condition availability sku height width image shipping gtin color price reference old_price mpn category review_count',
  'job-dice': 'date company phone location salary address category description reference',
  'job-monster': 'location company experience employment_type reference',
  'movie-yahoo': 'date genre director review_count duration image cast producer certificate',
  'nbaplayer-espn': 'birth_date age weight height position experience image salary',
  'nbaplayer-yahoo': 'height weight image birth_date position',
  'restaurant-fodors': 'phone cuisine rating price_range address website',
  'restaurant-opentable':
    'email phone website cuisine review_count opening_hours description price image location address price_range',
  'university-matchcollege': 'phone website reference category description',
  'university-usnews': 'email website description year category postal_code phone city location address',

  'anime-animeplanet': 'image year description tags episodes review_count director',
  'anime-anisearch': 'status studio year review_count date image category publisher description duration tags',
  'anime-myanimelist':
    'episodes description producer studio review_count duration status genre category image director tags',
  'anime-simkl':
    'description episodes rating studio review_count certificate tags country category year genre image date producer duration',
  'media-goodreads':
    'description creator author rating date image format language pages edition publisher review_count genre isbn category',
  'news-apnews': 'date author image updated category tags',
  'news-cnbc': 'date updated description image author tags category time',
  'news-foxnews': 'date category author description image time tags',
  'news-inews': 'description author date updated image category tags time',
  'news-thegatewaypundit': 'author image creator date updated description time',
  'news-theguardian': 'author date description image category updated creator tags',
  'product-johnlewis':
    'price brand availability sku dimensions reference image material review_count description category',
  'product-zalando': 'sku image material length width price color brand review_count',
  'product-zara': 'description price reference image color',

  'allnutritious.com':
    'description ingredients date instructions author servings updated prep_time image category cook_time calories',
  'allsavoryrecipes.com':
    'date description instructions cuisine ingredients servings image calories author cook_time prep_time total_time category',
  'alltommat.se': 'instructions review_count ingredients description category author rating image duration tags',
  'app.samsungfood.com': 'image calories ingredients cook_time prep_time description servings instructions author',
  'barefootinthepines.com':
    'date ingredients prep_time cook_time category updated total_time instructions author description cuisine servings calories image',
  'chocolatewithgrace.com':
    'servings review_count description author ingredients prep_time rating updated total_time instructions creator date calories cook_time image',
  'choosehomemade.org': 'servings ingredients image date instructions calories updated rating duration description',
  'cleaneatingkitchen.com':
    'prep_time cook_time total_time description cuisine category calories date updated instructions ingredients author review_count rating image',
  'delscookingtwist.com':
    'updated category prep_time cook_time total_time author description instructions cuisine creator servings image ingredients review_count rating date',
  'erinscozykitchen.com': 'ingredients author date description tags instructions image',
  'feelgoodfoodie.net':
    'servings updated review_count author instructions rating description prep_time image ingredients total_time date calories',
  'fitmencook.com':
    'category date updated author total_time prep_time cook_time instructions ingredients image calories review_count servings',
};
