// Written by `npm run train`.
// docs/schemas.md has the method, and credits the labelled pages.

export const PAGES: string = `declares:other:false=-1.99 found:developer=-1.66 og:other=-1.53 declares:list:false=-1.15 article/prose:0=-1.06
least:0=-0.9 share:1=-0.77 times:1=-0.76 place/amounts:0=-0.71 found:address=-0.65 firstCard:1=-0.63
declares:own:true=-0.61 declares:other:true=-0.58 declares:recipe:false=-0.58 recipe/least:0=-0.57 most:0=-0.56
amounts:5=-0.56 repeated:1=-0.55 article/og:own=-0.55 records/found:developer=-0.55 amounts:4=-0.54
records/share:1=-0.54 place/repeated:0=-0.54 movie/og:other=-0.53 labelled:0=-0.52 cards:4=-0.49 title:0=-0.49
movie/carded:0=-0.48 book/found:date=-0.47 found:1=-0.45 h1:0=-0.45 movie/run:0=-0.45 share:0=-0.44 og:article=-0.44
articles:3=-0.44 times:2=-0.44 found:0=-0.43 book/amounts:0=-0.43 title:1=-0.41 product/valuesInCards:2=-0.41
beforeCards:0=-0.38 recipe/articles:0=-0.38 event/labelled:0=-0.38 repeated:2=-0.37 movie/valuesInCards:none=-0.37
article/og:other=-0.37 valuesInCards:none=-0.36 amounts:3=-0.36 book/repeated:0=-0.36 records/found:publisher=-0.36
event/articles:0=-0.36 movie/found:0=-0.35 movie/share:0=-0.35 article/headline:1=-0.35 movie/headlineInCard=-0.34
book/cards:0=-0.34 book/firstCard:none=-0.34 book/og:other=-0.34 job/least:0=-0.34 place/beforeCards:none=-0.34
prose:2=-0.33 cards:3=-0.33 h1:2=-0.33 product/valuesInCards:1=-0.33 place/least:0=-0.33 place/most:0=-0.33
records/prose:0=-0.32 product/found:rating=-0.32 records/amounts:5=-0.31 beforeCards:1=-0.3 headline:1=-0.3
articles:2=-0.3 run:4=-0.29 found:opening_hours=-0.29 movie/beforeCards:0=-0.29 records/none=-0.29 product/run:4=-0.29
most:1=-0.28 found:subtitle=-0.28 firstCard:2=-0.28 event/share:1=-0.28 beforeCards:3=-0.27 found:creator=-0.27
article/prose:1=-0.27 recipe/headlineInCard=-0.27 movie/h1:0=-0.26 article/carded:5=-0.26 article/none=-0.25
job/found:date=-0.25 event/page=-0.25 product/headlineInLink=-0.25 place/found:address=-0.25 page=-0.24
found:old_price=-0.24 job/valuesInCards:0=-0.24 event/carded:0=-0.24 run:3=-0.23 title:2=-0.23 found:rating=-0.23
movie/prose:6=-0.23 article/prose:2=-0.23 records/beforeCards:0=-0.23 event/found:1=-0.23
place/valuesInCards:none=-0.23 place/og:other=-0.23 place/declares:other:false=-0.23 articles:1=-0.22
movie/prose:5=-0.22 article/declares:list:false=-0.22 book/valuesInCards:0=-0.22 records/og:article=-0.22
product/beforeCards:0=-0.22 place/valuesInCards:0=-0.22 prose:1=-0.21 article/beforeCards:0=-0.21 book/page=-0.21
event/valuesInCards:0=-0.21 product/carded:5=-0.21 movie/articles:1=-0.2 movie/prose:7=-0.2
article/declares:own:true=-0.2 book/labelled:0=-0.2 records/times:0=-0.2 recipe/valuesInCards:none=-0.2
event/amounts:0=-0.2 product/labelled:0=-0.2 carded:5=-0.19 found:genre=-0.19 article/headline:2=-0.19
book/carded:0=-0.19 records/amounts:4=-0.19 records/declares:recipe:false=-0.19 job/labelled:0=-0.19 job/carded:0=-0.19
product/prose:6=-0.19 place/found:0=-0.19 place/share:0=-0.19 carded:4=-0.18 prose:3=-0.18 beforeCards:2=-0.18
book/title:4=-0.18 records/found:review_count=-0.18 product/beforeCards:1=-0.18 product/least:2=-0.18
product/most:2=-0.18 product/times:1=-0.18 product/prose:5=-0.18 firstCard:7=-0.17 declares:article:true=-0.17
article/times:0=-0.17 article/firstCard:1=-0.17 book/labelled:1=-0.17 book/beforeCards:none=-0.17 recipe/found:0=-0.17
recipe/share:0=-0.17 event/found:date=-0.17 product/carded:4=-0.17 product/prose:7=-0.17 found:publisher=-0.16
article/run:4=-0.16 records/beforeCards:1=-0.16 records/found:time=-0.16 records/found:phone=-0.16 job/labelled:1=-0.16
event/found:price=-0.16 product/least:1=-0.16 product/articles:1=-0.16 product/most:1=-0.16 prose:4=-0.15
book/share:1=-0.15 records/valuesInCards:1=-0.15 recipe/cards:1=-0.15 recipe/declares:other:false=-0.15 job/page=-0.15
product/beforeCards:2=-0.15 product/cards:4=-0.15 place/carded:1=-0.15 prose:5=-0.14 movie/headline:3=-0.14
article/repeated:1=-0.14 article/title:1=-0.14 records/found:year=-0.14 recipe/prose:6=-0.14 job/found:1=-0.14
job/beforeCards:7=-0.14 product/headline:1=-0.14 found:tags=-0.13 found:cuisine=-0.13 movie/cards:1=-0.13
movie/times:1=-0.13 article/amounts:1=-0.13 book/found:1=-0.13 book/least:4=-0.13 book/most:4=-0.13
recipe/beforeCards:0=-0.13 job/h1:0=-0.13 event/least:4=-0.13 event/most:4=-0.13 product/amounts:3=-0.13
headlineInLink=-0.12 cards:2=-0.12 found:company=-0.12 times:3=-0.12 article/articles:0=-0.12 article/carded:2=-0.12
article/amounts:4=-0.12 book/found:author=-0.12 book/articles:1=-0.12 records/found:sku=-0.12 recipe/prose:5=-0.12
job/amounts:0=-0.12 event/headline:3=-0.12 event/times:1=-0.12 place/cards:0=-0.12 place/firstCard:none=-0.12
movie/declares:other:false=-0.11 movie/articles:2=-0.11 article/beforeCards:1=-0.11 article/amounts:5=-0.11
article/prose:3=-0.11 recipe/amounts:0=-0.11 recipe/carded:0=-0.11 job/prose:6=-0.11 event/prose:5=-0.11
product/h1:1=-0.11 product/cards:3=-0.11 product/declares:other:false=-0.11 product/times:2=-0.11 place/run:4=-0.11
place/articles:1=-0.11 found:venue=-0.1 movie/beforeCards:7=-0.1 movie/headline:4=-0.1 article/declares:other:true=-0.1
book/run:2=-0.1 book/declares:other:false=-0.1 records/found:rating=-0.1 recipe/prose:7=-0.1 job/most:0=-0.1
event/run:3=-0.1 event/run:2=-0.1 event/carded:1=-0.1 event/prose:6=-0.1 product/beforeCards:3=-0.1
place/found:opening_hours=-0.1 movie/cards:2=-0.09 movie/times:2=-0.09 book/prose:5=-0.09 records/firstCard:1=-0.09
records/found:subtitle=-0.09 records/found:creator=-0.09 records/amounts:3=-0.09 recipe/amounts:5=-0.09
job/times:0=-0.09 job/valuesInCards:none=-0.09 job/least:1=-0.09 job/headline:3=-0.09 job/articles:1=-0.09
event/repeated:1=-0.09 event/headline:4=-0.09 event/times:3=-0.09 product/found:0=-0.09 product/share:0=-0.09
product/h1:2=-0.09 product/found:old_price=-0.09 product/times:3=-0.09 h1:1=-0.08 most:3=-0.08 movie/page=-0.08
movie/labelled:1=-0.08 movie/title:2=-0.08 movie/firstCard:5=-0.08 movie/times:3=-0.08 book/prose:4=-0.08
book/times:1=-0.08 book/articles:2=-0.08 records/valuesInCards:0=-0.08 records/prose:2=-0.08 records/firstCard:7=-0.08
records/firstCard:6=-0.08 recipe/most:0=-0.08 recipe/most:1=-0.08 recipe/times:1=-0.08 recipe/headline:4=-0.08
job/share:1=-0.08 job/found:0=-0.08 job/share:0=-0.08 job/repeated:1=-0.08 job/og:other=-0.08 job/least:2=-0.08
job/prose:7=-0.08 job/beforeCards:6=-0.08 job/prose:5=-0.08 event/amounts:1=-0.08 event/beforeCards:5=-0.08
event/title:4=-0.08 event/valuesInCards:none=-0.08 event/declares:other:false=-0.08 event/times:2=-0.08
product/amounts:4=-0.08 product/title:0=-0.08 place/carded:2=-0.08 place/h1:0=-0.08 place/articles:3=-0.08
place/articles:2=-0.08 repeated:0=-0.07 headline:3=-0.07 most:2=-0.07 movie/valuesInCards:2=-0.07 movie/run:1=-0.07
movie/title:3=-0.07 movie/cards:3=-0.07 movie/prose:4=-0.07 movie/firstCard:4=-0.07 movie/found:duration=-0.07
movie/firstCard:6=-0.07 article/carded:4=-0.07 article/found:author=-0.07 book/h1:1=-0.07 book/h1:0=-0.07
book/headline:3=-0.07 book/run:0=-0.07 book/articles:3=-0.07 book/h1:2=-0.07 book/prose:7=-0.07
records/valuesInCards:2=-0.07 recipe/carded:5=-0.07 recipe/cards:2=-0.07 job/headline:2=-0.07 job/run:1=-0.07
event/headline:2=-0.07 event/cards:1=-0.07 event/title:3=-0.07 event/share:2=-0.07 event/cards:2=-0.07
event/prose:4=-0.07 event/prose:7=-0.07 product/declares:list:false=-0.07 place/beforeCards:5=-0.07 place/prose:3=-0.07
place/none=-0.07 articles:0=-0.06 movie/articles:3=-0.06 movie/title:1=-0.06 article/declares:other:false=-0.06
article/amounts:3=-0.06 article/title:0=-0.06 book/headline:2=-0.06 book/run:3=-0.06 book/run:1=-0.06
book/share:2=-0.06 book/carded:1=-0.06 book/beforeCards:7=-0.06 records/found:1=-0.06
records/declares:article:true=-0.06 recipe/firstCard:0=-0.06 recipe/headlineInLink=-0.06 recipe/firstCard:1=-0.06
recipe/firstCard:2=-0.06 job/run:4=-0.06 job/most:2=-0.06 job/declares:other:false=-0.06 job/carded:1=-0.06
job/headline:4=-0.06 event/h1:1=-0.06 event/h1:0=-0.06 event/least:3=-0.06 event/most:3=-0.06 event/run:1=-0.06
event/valuesInCards:1=-0.06 event/beforeCards:7=-0.06 event/beforeCards:6=-0.06 product/title:4=-0.06
product/least:3=-0.06 product/most:3=-0.06 product/share:2=-0.06 product/firstCard:4=-0.06 place/labelled:1=-0.06
place/headlineInLink=-0.06 place/prose:7=-0.06 cards:0=-0.05 firstCard:none=-0.05 found:variants=-0.05
movie/repeated:1=-0.05 movie/cards:4=-0.05 article/articles:3=-0.05 article/beforeCards:3=-0.05
article/firstCard:2=-0.05 book/times:2=-0.05 book/headline:4=-0.05 book/times:3=-0.05 records/labelled:1=-0.05
records/least:0=-0.05 records/most:1=-0.05 records/found:tags=-0.05 records/declares:list:false=-0.05
recipe/beforeCards:none=-0.05 recipe/most:2=-0.05 recipe/times:2=-0.05 recipe/firstCard:3=-0.05 job/cards:0=-0.05
job/firstCard:none=-0.05 job/beforeCards:5=-0.05 job/repeated:0=-0.05 job/run:3=-0.05 job/least:3=-0.05
job/title:3=-0.05 job/articles:2=-0.05 event/carded:2=-0.05 event/found:0=-0.05 event/share:0=-0.05
event/firstCard:7=-0.05 event/beforeCards:1=-0.05 event/firstCard:0=-0.05 event/headlineInLink=-0.05
event/least:0=-0.05 event/most:0=-0.05 event/cards:3=-0.05 event/amounts:2=-0.05 event/cards:4=-0.05
event/beforeCards:4=-0.05 product/amounts:1=-0.05 product/found:price=-0.05 product/amounts:5=-0.05
product/firstCard:6=-0.05 product/firstCard:3=-0.05 place/prose:2=-0.05 place/firstCard:0=-0.05 place/prose:4=-0.05
place/beforeCards:7=-0.05 place/beforeCards:6=-0.05 prose:6=-0.04 movie/beforeCards:3=-0.04 movie/firstCard:3=-0.04
article/beforeCards:2=-0.04 book/valuesInCards:none=-0.04 records/least:1=-0.04 records/beforeCards:2=-0.04
records/found:genre=-0.04 records/found:cuisine=-0.04 recipe/share:1=-0.04 recipe/run:1=-0.04 recipe/repeated:1=-0.04
recipe/beforeCards:7=-0.04 recipe/times:3=-0.04 job/title:2=-0.04 job/share:2=-0.04 job/most:1=-0.04
event/beforeCards:none=-0.04 event/beforeCards:2=-0.04 event/beforeCards:3=-0.04 place/carded:3=-0.04
movie/firstCard:0=0.04 article/valuesInCards:0=0.04 article/labelled:1=0.04 article/h1:2=0.04 book/beforeCards:1=0.04
book/beforeCards:0=0.04 records/headline:2=0.04 records/carded:2=0.04 records/articles:1=0.04 job/prose:1=0.04
job/carded:4=0.04 event/prose:3=0.04 product/labelled:2=0.04 place/beforeCards:3=0.04 movie/repeated:0=0.05
movie/share:1=0.05 movie/amounts:0=0.05 book/carded:5=0.05 book/headlineInCard=0.05 book/valuesInCards:1=0.05
book/firstCard:6=0.05 records/repeated:2=0.05 records/repeated:1=0.05 records/firstCard:5=0.05 recipe/headline:2=0.05
recipe/run:0=0.05 recipe/beforeCards:6=0.05 job/run:0=0.05 event/times:0=0.05 event/og:other=0.05 event/headline:1=0.05
event/amounts:4=0.05 place/cards:2=0.05 place/h1:2=0.05 found:bedrooms=0.06 found:bathrooms=0.06 found:height=0.06
movie/found:2=0.06 movie/share:3=0.06 movie/carded:3=0.06 movie/headline:1=0.06 article/valuesInCards:none=0.06
article/h1:0=0.06 book/amounts:4=0.06 records/share:4=0.06 records/headline:1=0.06 recipe/prose:1=0.06
recipe/share:4=0.06 job/headline:1=0.06 product/headline:2=0.06 product/run:1=0.06 place/title:4=0.06
place/found:2=0.06 run:2=0.07 declares:article:false=0.07 movie/found:1=0.07 movie/carded:4=0.07 article/cards:0=0.07
article/firstCard:none=0.07 article/cards:1=0.07 article/cards:2=0.07 article/firstCard:3=0.07 book/articles:0=0.07
book/run:4=0.07 records/least:4=0.07 records/carded:0=0.07 records/cards:4=0.07 records/articles:2=0.07
recipe/share:3=0.07 recipe/prose:4=0.07 job/prose:2=0.07 job/valuesInCards:1=0.07 event/prose:0=0.07
product/cards:1=0.07 place/page=0.07 place/firstCard:7=0.07 firstCard:5=0.08 movie/carded:2=0.08
movie/found:director=0.08 movie/none=0.08 article/valuesInCards:1=0.08 article/firstCard:6=0.08 article/articles:2=0.08
book/found:format=0.08 records/amounts:1=0.08 records/times:1=0.08 recipe/share:2=0.08 recipe/valuesInCards:1=0.08
product/share:1=0.08 product/title:1=0.08 product/headline:4=0.08 product/beforeCards:6=0.08 place/found:1=0.08
place/run:1=0.08 prose:0=0.09 carded:0=0.09 found:country=0.09 movie/beforeCards:5=0.09 article/headline:0=0.09
records/cards:1=0.09 records/firstCard:2=0.09 recipe/beforeCards:5=0.09 recipe/repeated:0=0.09 recipe/found:3=0.09
event/articles:1=0.09 product/prose:3=0.09 place/amounts:1=0.09 found:cook_time=0.1 article/times:2=0.1
records/cards:3=0.1 records/run:2=0.1 records/amounts:2=0.1 recipe/title:4=0.1 recipe/prose:2=0.1 recipe/amounts:2=0.1
recipe/articles:2=0.1 job/most:4=0.1 event/valuesInCards:2=0.1 product/found:1=0.1 product/carded:0=0.1
place/beforeCards:1=0.1 article/run:2=0.11 article/firstCard:4=0.11 article/beforeCards:6=0.11 book/cards:1=0.11
records/run:1=0.11 records/run:0=0.11 records/og:movie=0.11 records/beforeCards:6=0.11 recipe/valuesInCards:0=0.11
recipe/found:2=0.11 recipe/prose:3=0.11 job/carded:5=0.11 product/least:4=0.11 product/most:4=0.11
product/carded:1=0.11 place/h1:1=0.11 place/headline:2=0.11 place/least:2=0.11 place/most:2=0.11 cards:1=0.12
beforeCards:none=0.12 firstCard:4=0.12 movie/prose:1=0.12 movie/title:4=0.12 movie/labelled:0=0.12
article/firstCard:5=0.12 article/times:3=0.12 records/beforeCards:5=0.12 records/cards:2=0.12
records/beforeCards:4=0.12 recipe/carded:1=0.12 job/valuesInCards:2=0.12 event/carded:5=0.12 product/beforeCards:5=0.12
place/amounts:4=0.12 title:3=0.13 valuesInCards:1=0.13 movie/found:year=0.13 article/h1:1=0.13 article/found:0=0.13
article/share:0=0.13 records/articles:0=0.13 records/h1:1=0.13 records/found:price=0.13 records/share:3=0.13
records/articles:3=0.13 job/found:company=0.13 product/repeated:0=0.13 product/headlineInCard=0.13
product/beforeCards:7=0.13 product/beforeCards:4=0.13 movie/beforeCards:none=0.14 article/labelled:0=0.14
records/firstCard:0=0.14 records/share:2=0.14 records/most:2=0.14 recipe/found:instructions=0.14
recipe/found:prep_time=0.14 product/beforeCards:none=0.14 place/run:2=0.14 place/amounts:3=0.14 movie/h1:1=0.15
book/amounts:5=0.15 records/most:0=0.15 records/og:product=0.15 recipe/found:author=0.15 job/none=0.15
product/carded:2=0.15 product/valuesInCards:none=0.15 product/found:gtin=0.15 place/firstCard:6=0.15 carded:1=0.16
movie/headline:2=0.16 records/title:4=0.16 records/firstCard:4=0.16 recipe/least:2=0.16 product/h1:0=0.16
place/least:1=0.16 place/most:1=0.16 movie/beforeCards:1=0.17 movie/carded:5=0.17 article/headlineInCard=0.17
records/firstCard:3=0.17 recipe/times:0=0.17 recipe/found:total_time=0.17 event/beforeCards:0=0.17
product/articles:0=0.17 product/og:other=0.17 place/times:0=0.17 place/cards:1=0.17 place/beforeCards:2=0.17
article/prose:4=0.18 records/headlineInLink=0.18 records/title:3=0.18 event/headlineInCard=0.18
place/valuesInCards:2=0.18 amounts:2=0.19 article/title:4=0.19 book/found:price=0.19 records/beforeCards:7=0.19
records/prose:5=0.19 job/found:location=0.19 product/cards:0=0.19 product/firstCard:none=0.19 amounts:1=0.2 share:2=0.2
article/beforeCards:none=0.2 article/times:1=0.2 recipe/least:4=0.2 job/beforeCards:0=0.2 place/amounts:5=0.2
valuesInCards:2=0.21 found:price=0.21 found:2=0.21 article/headlineInLink=0.21 book/none=0.21 records/times:2=0.21
recipe/found:servings=0.21 job/headlineInCard=0.21 place/share:1=0.21 place/repeated:1=0.21 movie/found:cast=0.22
article/title:3=0.22 records/beforeCards:none=0.22 recipe/least:3=0.22 recipe/most:4=0.22 movie/times:0=0.23
records/carded:1=0.23 records/headline:0=0.23 product/run:0=0.23 found:3=0.24 found:format=0.24 found:certificate=0.24
none=0.24 article/page=0.24 article/found:date=0.24 article/run:0=0.24 article/beforeCards:7=0.24 records/prose:6=0.24
recipe/articles:1=0.24 product/least:0=0.24 product/most:0=0.24 place/amounts:2=0.24 event/none=0.25 beforeCards:6=0.26
records/h1:0=0.26 product/found:brand=0.26 title:4=0.27 beforeCards:4=0.27 movie/cards:0=0.27 movie/firstCard:none=0.27
recipe/cards:0=0.27 recipe/firstCard:none=0.27 least:2=0.28 beforeCards:7=0.28 article/headline:4=0.28
recipe/amounts:1=0.28 event/found:organizer=0.28 product/amounts:0=0.28 place/beforeCards:0=0.28 records/page=0.29
records/prose:7=0.29 movie/articles:0=0.3 article/articles:1=0.3 event/found:time=0.3 book/found:publisher=0.31
place/headlineInCard=0.31 product/found:review_count=0.32 valuesInCards:0=0.33 og:movie=0.33 found:instructions=0.33
movie/valuesInCards:0=0.33 records/repeated:0=0.34 place/articles:0=0.34 book/found:pages=0.35 records/labelled:0=0.35
records/found:author=0.35 place/prose:0=0.35 product/times:0=0.36 found:date=0.37 movie/found:rating=0.37
article/headline:3=0.37 place/carded:0=0.37 records/times:3=0.39 product/prose:0=0.39 beforeCards:5=0.4 most:4=0.4
records/declares:product:false=0.4 movie/run:4=0.41 place/found:phone=0.41 found:review_count=0.42 records/found:0=0.44
product/og:own=0.44 og:product=0.45 records/share:0=0.45 product/found:sku=0.45 found:gtin=0.46 book/found:isbn=0.48
found:prep_time=0.5 headline:0=0.5 found:time=0.51 found:total_time=0.52 found:servings=0.52 article/prose:7=0.52
found:director=0.53 run:0=0.54 found:author=0.55 product/valuesInCards:0=0.55 product/declares:own:false=0.55
least:3=0.56 article/prose:5=0.56 labelled:3=0.58 headlineInCard=0.58 found:brand=0.58 movie/prose:0=0.58
records/valuesInCards:none=0.58 article/repeated:0=0.6 found:location=0.62 article/prose:6=0.62 labelled:2=0.63
records/found:date=0.63 article/amounts:0=0.64 event/found:doors=0.64 records/amounts:0=0.65 article/carded:0=0.66
share:3=0.68 recipe/og:other=0.69 share:4=0.7 found:cast=0.71 recipe/found:ingredients=0.8 least:4=0.81
found:phone=0.81 found:organizer=0.88 found:sku=0.93 found:pages=1.09 movie/og:own=1.17 declares:product:false=1.22
found:isbn=1.4 found:ingredients=1.48 declares:own:false=1.62 found:doors=1.73 og:own=1.97`;
