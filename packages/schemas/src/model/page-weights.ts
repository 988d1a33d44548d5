// Written by `npm run train`.
// The package’s README has the method, and docs/accuracy.md credits the labelled pages.

export const PAGES: string = `declares:other:false=-2.23 declares:list:false=-1.49 og:other=-1.26 asked#found:author=-0.94 place/amounts:0=-0.86
title:1=-0.82 found:address=-0.8 most:0=-0.79 most:1=-0.72 least:0=-0.68 found:1=-0.67 article/prose:0=-0.65
times:1=-0.64 amounts:4=-0.64 title:0=-0.59 place/repeated:0=-0.58 movie/carded:0=-0.57 labelled:0=-0.56
article/declares:other:false=-0.56 movie/og:other=-0.56 most:2=-0.54 article/sitesTitle=-0.52 event/labelled:0=-0.52
h1:2=-0.51 book/found:date=-0.51 asked#found:rating=-0.5 book/amounts:0=-0.5 found:duration=-0.49 book/og:other=-0.49
run:4=-0.48 records/prose:0=-0.48 amounts:5=-0.47 book/repeated:0=-0.47 article/prose:1=-0.46 declares:other:true=-0.45
h1:0=-0.44 article/prose:2=-0.44 articles:3=-0.43 declares:product:false=-0.43 article/og:own=-0.43 repeated:1=-0.42
movie/run:0=-0.42 records/run:4=-0.41 recipe/found:rating=-0.41 valuesInCards:none=-0.4 prose:2=-0.4 amounts:3=-0.39
cards:4=-0.39 times:2=-0.39 event/found:date=-0.39 place/og:other=-0.39 articles:2=-0.38 firstCard:1=-0.38
beforeCards:0=-0.36 beforeCards:3=-0.36 movie/articles:1=-0.35 least:1=-0.34 article/beforeCards:0=-0.34
place/labelled:0=-0.34 page=-0.32 firstCard:2=-0.32 og:product=-0.32 article/most:4=-0.32 job/least:0=-0.32
event/articles:0=-0.32 records/none=-0.31 event/carded:0=-0.31 movie/prose:6=-0.31 place/beforeCards:none=-0.31
headline:1=-0.3 sitesTitle=-0.3 event/valuesInCards:0=-0.3 movie/h1:0=-0.3 movie/beforeCards:0=-0.3 carded:5=-0.29
movie/headlineInCard=-0.29 product/valuesInCards:2=-0.28 product/headlineInLink=-0.28 movie/prose:5=-0.28
place/found:address=-0.28 prose:3=-0.27 asked#prose:2=-0.27 event/og:other=-0.27 found:0=-0.26 carded:4=-0.26
most:3=-0.26 asked#og:own=-0.26 asked#valuesInCards:0=-0.26 prose:4=-0.25 asked#articles:1=-0.25
product/valuesInCards:1=-0.25 records/declares:list:false=-0.25 asked#prose:1=-0.24 movie/prose:7=-0.24
recipe/beforeCards:none=-0.24 repeated:2=-0.23 article/none=-0.23 asked#found:1=-0.23 job/carded:0=-0.23
job/found:date=-0.23 movie/declares:other:false=-0.23 movie/beforeCards:7=-0.23 place/most:0=-0.23 place/least:0=-0.23
title:2=-0.22 article/carded:2=-0.22 asked#prose:0=-0.22 product/carded:4=-0.22 product/beforeCards:1=-0.22
event/page=-0.22 h1:1=-0.21 firstCard:7=-0.21 article/repeated:1=-0.21 product/beforeCards:2=-0.21
job/valuesInCards:0=-0.21 prose:5=-0.2 article/amounts:4=-0.2 asked#beforeCards:none=-0.2 product/least:2=-0.2
book/page=-0.2 book/cards:0=-0.2 book/firstCard:none=-0.2 book/least:4=-0.2 movie/found:duration=-0.2 times:0=-0.19
times:3=-0.19 article/headline:1=-0.19 asked#carded:5=-0.19 asked#most:1=-0.19 product/least:3=-0.19
job/labelled:0=-0.19 records/most:0=-0.19 records/beforeCards:1=-0.19 records/amounts:1=-0.19 event/found:1=-0.19
repeated:0=-0.18 articles:1=-0.18 found:variants=-0.18 prose:1=-0.18 article/valuesInCards:none=-0.18
product/times:1=-0.18 product/beforeCards:3=-0.18 records/carded:5=-0.18 records/amounts:4=-0.18 book/labelled:0=-0.18
recipe/valuesInCards:none=-0.18 recipe/found:0=-0.18 product/repeated:1=-0.17 movie/prose:4=-0.17
movie/labelled:0=-0.17 movie/valuesInCards:2=-0.17 carded:3=-0.16 article/times:0=-0.16 product/found:1=-0.16
product/most:2=-0.16 product/headline:0=-0.16 job/prose:0=-0.16 records/amounts:5=-0.16 movie/articles:2=-0.16
asked#cards:0=-0.15 asked#firstCard:none=-0.15 product/articles:1=-0.15 product/least:1=-0.15 records/headline:1=-0.15
event/times:1=-0.15 event/prose:5=-0.15 book/times:1=-0.15 book/carded:0=-0.15 book/found:1=-0.15 book/title:4=-0.15
book/labelled:1=-0.15 movie/valuesInCards:none=-0.15 movie/beforeCards:6=-0.15 recipe/articles:0=-0.15
recipe/repeated:0=-0.15 recipe/cards:1=-0.15 article/carded:5=-0.14 asked#times:1=-0.14 asked#beforeCards:3=-0.14
product/carded:5=-0.14 product/run:4=-0.14 product/carded:3=-0.14 job/cards:0=-0.14 job/firstCard:none=-0.14
job/beforeCards:none=-0.14 job/og:other=-0.14 records/articles:0=-0.14 records/most:1=-0.14
records/declares:product:false=-0.14 event/headline:3=-0.14 event/least:4=-0.14 event/amounts:1=-0.14
event/found:price=-0.14 movie/times:1=-0.14 movie/run:1=-0.14 run:3=-0.13 firstCard:3=-0.13 found:venue=-0.13
found:warranty=-0.13 article/amounts:5=-0.13 asked#beforeCards:0=-0.13 asked#most:0=-0.13 asked#articles:2=-0.13
product/most:1=-0.13 product/most:3=-0.13 job/page=-0.13 job/amounts:0=-0.13 job/most:0=-0.13 event/repeated:0=-0.13
event/run:3=-0.13 event/prose:6=-0.13 movie/cards:1=-0.13 movie/title:1=-0.13 recipe/prose:5=-0.13 articles:0=-0.12
article/og:other=-0.12 article/run:4=-0.12 article/most:3=-0.12 asked#most:2=-0.12 product/h1:1=-0.12
product/labelled:1=-0.12 product/prose:6=-0.12 product/times:2=-0.12 event/prose:4=-0.12 movie/prose:3=-0.12
recipe/prose:6=-0.12 recipe/headlineInLink=-0.12 article/most:2=-0.11 article/declares:list:false=-0.11
asked#labelled:1=-0.11 asked#title:1=-0.11 asked#declares:product:false=-0.11 product/amounts:3=-0.11
product/cards:4=-0.11 job/labelled:1=-0.11 records/run:3=-0.11 event/title:4=-0.11 event/prose:7=-0.11
event/cards:1=-0.11 book/found:author=-0.11 book/prose:5=-0.11 movie/headline:3=-0.11 movie/title:2=-0.11
place/valuesInCards:none=-0.11 recipe/h1:0=-0.11 recipe/run:2=-0.11 recipe/labelled:1=-0.11 cards:3=-0.1 carded:2=-0.1
article/amounts:3=-0.1 article/title:1=-0.1 article/firstCard:7=-0.1 asked#amounts:4=-0.1 asked#prose:3=-0.1
asked#firstCard:7=-0.1 product/prose:5=-0.1 product/amounts:4=-0.1 product/cards:3=-0.1 product/amounts:5=-0.1
job/found:1=-0.1 records/times:0=-0.1 records/headline:2=-0.1 records/og:product=-0.1 event/beforeCards:none=-0.1
event/run:2=-0.1 event/cards:2=-0.1 book/beforeCards:none=-0.1 book/articles:1=-0.1 book/h1:1=-0.1 book/articles:3=-0.1
book/times:3=-0.1 book/times:2=-0.1 movie/valuesInCards:1=-0.1 movie/found:genre=-0.1 place/valuesInCards:0=-0.1
place/found:0=-0.1 place/beforeCards:7=-0.1 headline:4=-0.09 asked#og:other=-0.09 asked#run:0=-0.09 asked#most:3=-0.09
asked#headline:1=-0.09 asked#h1:2=-0.09 asked#carded:2=-0.09 asked#sitesTitle=-0.09 product/prose:7=-0.09
product/declares:other:false=-0.09 product/declares:list:false=-0.09 product/h1:2=-0.09 records/beforeCards:3=-0.09
records/prose:3=-0.09 records/title:0=-0.09 event/headline:4=-0.09 event/most:4=-0.09 event/times:2=-0.09
book/run:2=-0.09 book/articles:2=-0.09 book/h1:2=-0.09 movie/sitesTitle=-0.09 place/articles:1=-0.09
place/declares:other:false=-0.09 place/carded:1=-0.09 recipe/carded:0=-0.09 recipe/times:0=-0.09
recipe/beforeCards:0=-0.09 recipe/carded:5=-0.09 amounts:0=-0.08 headline:3=-0.08 beforeCards:2=-0.08
found:opening_hours=-0.08 article/amounts:2=-0.08 article/beforeCards:3=-0.08 article/prose:3=-0.08
product/cards:2=-0.08 product/times:3=-0.08 job/h1:1=-0.08 job/headline:2=-0.08 records/beforeCards:2=-0.08
records/h1:2=-0.08 event/h1:0=-0.08 event/most:0=-0.08 event/least:0=-0.08 event/least:3=-0.08 event/times:3=-0.08
event/h1:2=-0.08 book/prose:4=-0.08 book/valuesInCards:0=-0.08 book/headline:3=-0.08 movie/amounts:0=-0.08
movie/found:0=-0.08 movie/carded:1=-0.08 movie/amounts:5=-0.08 place/prose:7=-0.08 place/prose:6=-0.08
recipe/least:1=-0.08 recipe/title:2=-0.08 article/carded:4=-0.07 asked#articles:3=-0.07 asked#og:product=-0.07
product/firstCard:3=-0.07 job/articles:1=-0.07 job/valuesInCards:none=-0.07 job/repeated:1=-0.07 event/amounts:0=-0.07
event/h1:1=-0.07 event/declares:other:false=-0.07 event/amounts:2=-0.07 event/firstCard:7=-0.07 book/headline:4=-0.07
book/most:0=-0.07 book/least:0=-0.07 book/run:1=-0.07 book/beforeCards:7=-0.07 book/least:3=-0.07 book/least:2=-0.07
movie/repeated:0=-0.07 movie/declares:other:true=-0.07 place/cards:0=-0.07 place/firstCard:none=-0.07
place/articles:2=-0.07 place/run:0=-0.07 recipe/valuesInCards:2=-0.07 recipe/most:0=-0.07 article/carded:3=-0.06
asked#headline:2=-0.06 asked#none=-0.06 product/beforeCards:0=-0.06 product/title:1=-0.06 product/prose:2=-0.06
product/firstCard:1=-0.06 product/firstCard:2=-0.06 product/found:variants=-0.06 job/times:0=-0.06 job/run:3=-0.06
job/found:0=-0.06 job/run:4=-0.06 job/most:2=-0.06 records/carded:4=-0.06 event/valuesInCards:none=-0.06
event/headline:2=-0.06 event/firstCard:5=-0.06 event/cards:3=-0.06 event/firstCard:6=-0.06 event/most:3=-0.06
book/most:4=-0.06 book/valuesInCards:2=-0.06 book/least:1=-0.06 book/found:2=-0.06 movie/firstCard:2=-0.06
place/h1:0=-0.06 place/headline:3=-0.06 place/beforeCards:6=-0.06 recipe/headlineInCard=-0.06 recipe/prose:0=-0.06
recipe/title:1=-0.06 recipe/firstCard:0=-0.06 declares:own:true=-0.05 article/amounts:1=-0.05 article/articles:3=-0.05
article/firstCard:2=-0.05 asked#title:4=-0.05 asked#declares:list:false=-0.05 product/prose:4=-0.05
product/firstCard:4=-0.05 job/run:2=-0.05 job/most:1=-0.05 job/articles:2=-0.05 job/least:2=-0.05
records/amounts:3=-0.05 event/title:3=-0.05 event/beforeCards:2=-0.05 event/beforeCards:1=-0.05
event/beforeCards:7=-0.05 event/carded:1=-0.05 book/run:3=-0.05 book/prose:6=-0.05 book/cards:4=-0.05
movie/firstCard:5=-0.05 movie/amounts:4=-0.05 movie/firstCard:3=-0.05 movie/firstCard:4=-0.05 movie/firstCard:1=-0.05
place/headline:4=-0.05 place/run:4=-0.05 place/articles:3=-0.05 place/carded:2=-0.05 recipe/og:own=-0.05
recipe/most:2=-0.05 beforeCards:1=-0.04 article/declares:own:true=-0.04 job/headline:3=-0.04 job/title:3=-0.04
job/run:1=-0.04 job/least:1=-0.04 job/prose:6=-0.04 records/prose:1=-0.04 event/cards:4=-0.04 event/beforeCards:3=-0.04
event/found:venue=-0.04 book/prose:7=-0.04 book/headline:2=-0.04 book/beforeCards:6=-0.04 movie/page=-0.04
place/none=-0.04 recipe/valuesInCards:1=-0.04 asked#prose:4=0.04 asked#cards:2=0.04 asked#found:sku=0.04
product/most:0=0.04 product/least:0=0.04 records/found:reference=0.04 records/found:bedrooms=0.04
records/found:bathrooms=0.04 book/amounts:1=0.04 movie/none=0.04 place/page=0.04 place/found:1=0.04 place/found:2=0.04
place/beforeCards:4=0.04 recipe/headline:1=0.04 recipe/carded:2=0.04 cards:2=0.05 firstCard:4=0.05
article/firstCard:6=0.05 asked#run:2=0.05 asked#run:3=0.05 asked#beforeCards:6=0.05 asked#firstCard:4=0.05
asked#found:pages=0.05 product/carded:0=0.05 product/amounts:2=0.05 product/found:3=0.05 records/found:2=0.05
records/found:price=0.05 records/beforeCards:5=0.05 event/amounts:4=0.05 event/run:0=0.05 event/prose:3=0.05
event/prose:2=0.05 book/run:4=0.05 book/prose:1=0.05 movie/labelled:1=0.05 place/most:4=0.05 place/run:1=0.05
place/labelled:1=0.05 place/headline:1=0.05 place/h1:2=0.05 recipe/amounts:0=0.05 recipe/most:4=0.05
recipe/firstCard:5=0.05 recipe/repeated:1=0.05 recipe/found:cook_time=0.05 least:3=0.06 beforeCards:6=0.06
asked#page=0.06 asked#h1:1=0.06 asked#headline:0=0.06 product/found:0=0.06 product/found:2=0.06
product/beforeCards:6=0.06 job/valuesInCards:2=0.06 records/beforeCards:6=0.06 records/beforeCards:4=0.06
book/declares:other:false=0.06 movie/firstCard:7=0.06 movie/found:cast=0.06 recipe/prose:4=0.06 recipe/times:1=0.06
asked#headline:3=0.07 asked#firstCard:3=0.07 product/headline:4=0.07 product/title:3=0.07 product/headline:2=0.07
product/found:rating=0.07 job/run:0=0.07 job/prose:2=0.07 records/cards:3=0.07 records/firstCard:2=0.07
book/headlineInCard=0.07 book/prose:2=0.07 movie/h1:2=0.07 recipe/found:author=0.07 recipe/beforeCards:6=0.07
title:3=0.08 article/title:4=0.08 asked#carded:0=0.08 asked#headlineInCard=0.08 asked#declares:other:false=0.08
asked#beforeCards:4=0.08 asked#found:isbn=0.08 product/beforeCards:7=0.08 product/found:old_price=0.08
records/firstCard:3=0.08 event/articles:1=0.08 event/headline:1=0.08 book/cards:1=0.08 movie/carded:3=0.08
movie/headline:1=0.08 movie/found:certificate=0.08 place/h1:1=0.08 place/least:3=0.08 recipe/least:4=0.08
recipe/h1:2=0.08 recipe/found:3=0.08 prose:6=0.09 article/run:1=0.09 article/cards:3=0.09 article/firstCard:3=0.09
job/carded:5=0.09 records/cards:0=0.09 records/firstCard:none=0.09 event/cards:0=0.09 event/firstCard:none=0.09
place/run:2=0.09 place/firstCard:6=0.09 place/beforeCards:3=0.09 recipe/run:3=0.09 recipe/found:2=0.09
recipe/carded:1=0.09 cards:0=0.1 firstCard:none=0.1 run:1=0.1 article/run:2=0.1 article/run:3=0.1 article/cards:2=0.1
article/beforeCards:6=0.1 product/found:brand=0.1 records/most:4=0.1 book/articles:0=0.1 book/amounts:5=0.1
movie/carded:2=0.1 place/valuesInCards:1=0.1 place/most:3=0.1 carded:0=0.11 prose:0=0.11 found:genre=0.11
beforeCards:7=0.11 found:gtin=0.11 article/h1:0=0.11 article/cards:1=0.11 article/h1:2=0.11 asked#h1:0=0.11
asked#most:4=0.11 asked#prose:5=0.11 asked#beforeCards:5=0.11 product/run:2=0.11 event/times:0=0.11
event/valuesInCards:2=0.11 movie/run:3=0.11 place/title:4=0.11 place/beforeCards:1=0.11 place/amounts:4=0.11
recipe/labelled:0=0.11 recipe/articles:1=0.11 recipe/beforeCards:1=0.11 recipe/beforeCards:5=0.11 recipe/prose:2=0.11
article/h1:1=0.12 article/firstCard:0=0.12 asked#repeated:0=0.12 asked#og:article=0.12 asked#valuesInCards:1=0.12
asked#found:genre=0.12 product/carded:2=0.12 job/most:4=0.12 records/cards:1=0.12 records/times:2=0.12
movie/beforeCards:2=0.12 place/beforeCards:0=0.12 place/least:2=0.12 firstCard:5=0.13 asked#declares:own:false=0.13
product/prose:3=0.13 job/found:location=0.13 job/none=0.13 records/firstCard:5=0.13 book/repeated:2=0.13
place/headlineInCard=0.13 place/headline:2=0.13 recipe/cards:0=0.13 recipe/firstCard:none=0.13 amounts:2=0.14
asked#found:tags=0.14 product/articles:3=0.14 product/beforeCards:5=0.14 product/beforeCards:4=0.14
records/prose:4=0.14 records/title:4=0.14 event/carded:5=0.14 book/repeated:1=0.14 place/times:0=0.14
place/cards:1=0.14 place/amounts:3=0.14 place/most:2=0.14 run:2=0.15 title:4=0.15 labelled:1=0.15 found:reference=0.15
found:bedrooms=0.15 found:bathrooms=0.15 article/prose:4=0.15 article/firstCard:4=0.15 article/times:2=0.15
asked#headlineInLink=0.15 job/beforeCards:0=0.15 job/headlineInCard=0.15 records/carded:1=0.15 records/cards:2=0.15
recipe/title:4=0.15 recipe/found:total_time=0.15 article/times:1=0.16 article/found:author=0.16
asked#found:publisher=0.16 asked#title:2=0.16 job/found:company=0.16 records/articles:2=0.16 records/times:3=0.16
movie/times:0=0.16 movie/amounts:1=0.16 recipe/least:2=0.16 recipe/prose:1=0.16 recipe/found:prep_time=0.16
valuesInCards:0=0.17 cards:1=0.17 article/title:2=0.17 asked#title:3=0.17 asked#cards:1=0.17 asked#amounts:2=0.17
records/valuesInCards:none=0.17 records/og:article=0.17 movie/cards:0=0.17 movie/firstCard:none=0.17
place/valuesInCards:2=0.17 place/amounts:5=0.17 recipe/least:0=0.17 found:rating=0.18 firstCard:0=0.18
asked#found:0=0.18 product/valuesInCards:0=0.18 product/found:review_count=0.18 records/title:3=0.18 records/run:1=0.18
book/times:0=0.18 movie/carded:4=0.18 place/beforeCards:2=0.18 place/amounts:1=0.18 recipe/least:3=0.18
recipe/found:instructions=0.18 article/beforeCards:none=0.19 article/headline:0=0.19 asked#labelled:0=0.19
asked#amounts:1=0.19 asked#carded:1=0.19 asked#times:3=0.19 product/amounts:0=0.19 event/prose:0=0.19 movie/h1:1=0.19
article/valuesInCards:2=0.2 product/beforeCards:none=0.2 product/headlineInCard=0.2 records/h1:0=0.2 records/run:2=0.2
records/labelled:0=0.2 records/headlineInCard=0.2 records/found:0=0.2 records/headlineInLink=0.2 book/found:pages=0.2
book/none=0.2 found:author=0.21 article/declares:own:false=0.21 article/headline:3=0.21 asked#valuesInCards:none=0.21
product/h1:0=0.21 records/prose:5=0.21 records/beforeCards:7=0.21 article/found:tags=0.22 asked#beforeCards:7=0.22
product/cards:0=0.22 product/firstCard:none=0.22 product/found:price=0.22 records/times:1=0.22 records/title:2=0.22
event/none=0.22 book/found:publisher=0.22 movie/carded:5=0.22 place/repeated:1=0.22 article/page=0.23
article/times:3=0.23 event/beforeCards:0=0.23 movie/title:4=0.23 movie/headline:2=0.23 prose:7=0.24 found:cast=0.24
article/articles:1=0.24 article/title:3=0.24 article/found:0=0.24 article/valuesInCards:1=0.24
asked#declares:article:false=0.24 asked#firstCard:0=0.24 product/sitesTitle=0.24 book/found:format=0.24
place/carded:0=0.24 article/beforeCards:7=0.25 event/headlineInCard=0.25 article/headlineInLink=0.26
movie/beforeCards:none=0.26 place/prose:0=0.26 recipe/valuesInCards:0=0.26 records/h1:1=0.27 most:4=0.28
beforeCards:4=0.28 found:certificate=0.28 product/prose:0=0.28 product/carded:1=0.28 records/prose:7=0.28
movie/beforeCards:1=0.28 movie/prose:1=0.28 found:cook_time=0.29 product/og:other=0.29 event/found:organizer=0.29
place/articles:0=0.29 found:brand=0.3 product/valuesInCards:none=0.3 records/sitesTitle=0.3 place/amounts:2=0.3
carded:1=0.31 records/page=0.31 movie/found:director=0.31 place/found:rating=0.31 found:developer=0.32 none=0.32
product/times:0=0.32 records/declares:article:false=0.32 product/most:4=0.33 records/repeated:0=0.33
article/labelled:0=0.34 records/headline:4=0.34 records/beforeCards:none=0.34 records/headline:3=0.34
asked#prose:7=0.35 found:2=0.36 book/found:price=0.36 beforeCards:5=0.37 job/found:employment_type=0.37
records/prose:6=0.37 movie/valuesInCards:0=0.37 headlineInCard=0.38 found:pages=0.38 found:old_price=0.38
asked#prose:6=0.38 records/articles:1=0.4 event/found:time=0.4 found:format=0.41 asked#articles:0=0.41 found:3=0.42
og:article=0.43 found:review_count=0.43 movie/run:4=0.43 found:instructions=0.46 place/found:phone=0.46
book/found:isbn=0.47 found:total_time=0.48 run:0=0.5 found:company=0.5 records/carded:0=0.5 valuesInCards:2=0.51
found:location=0.51 found:prep_time=0.52 article/prose:5=0.52 movie/articles:0=0.52 product/repeated:0=0.53
records/run:0=0.53 valuesInCards:1=0.54 product/og:own=0.54 article/carded:0=0.56 article/prose:7=0.56
article/repeated:0=0.57 found:tags=0.59 product/found:sku=0.59 article/prose:6=0.6 found:publisher=0.63
product/declares:own:false=0.64 article/amounts:0=0.66 recipe/found:servings=0.68 asked#found:price=0.69
found:price=0.75 event/found:doors=0.75 labelled:3=0.76 records/amounts:0=0.77 movie/prose:0=0.77
recipe/found:ingredients=0.81 found:date=0.84 labelled:2=0.87 asked#found:date=0.92 found:director=0.93
found:organizer=0.93 declares:article:false=0.97 recipe/og:other=1.02 article/found:date=1.03 found:time=1.09
found:employment_type=1.09 found:phone=1.23 found:sku=1.3 movie/og:own=1.32 found:servings=1.38 found:isbn=1.4
found:ingredients=1.53 og:own=1.57 declares:own:false=1.67 found:doors=1.96`;
