// Written by `npm run train`.
// docs/schemas.md has the method, and credits the labelled pages.

export const PAGES: string = `declares:other:false=-1.92 og:other=-1.49 declares:list:false=-1.21 article/prose:0=-1.17 least:0=-0.91 times:1=-0.88
firstCard:1=-0.8 most:1=-0.73 place/amounts:0=-0.7 most:0=-0.66 declares:other:true=-0.66 repeated:1=-0.64
found:1=-0.59 labelled:0=-0.59 times:2=-0.59 recipe/least:0=-0.58 h1:0=-0.57 movie/og:other=-0.57
declares:own:true=-0.56 amounts:5=-0.55 movie/valuesInCards:none=-0.55 movie/found:0=-0.54 amounts:4=-0.53
title:1=-0.52 og:product=-0.51 records/found:date=-0.51 place/repeated:0=-0.51 valuesInCards:none=-0.49
og:article=-0.49 found:address=-0.49 movie/run:0=-0.49 found:0=-0.47 cards:4=-0.47 articles:3=-0.45 firstCard:2=-0.45
found:warranty=-0.44 amounts:3=-0.44 article/og:other=-0.44 book/amounts:0=-0.44 found:creator=-0.43 most:2=-0.42
title:0=-0.42 beforeCards:1=-0.41 article/headline:1=-0.41 found:developer=-0.4 product/valuesInCards:2=-0.4
recipe/articles:0=-0.39 page=-0.38 h1:2=-0.38 articles:2=-0.38 event/articles:0=-0.38 event/labelled:0=-0.38
product/found:rating=-0.38 book/og:other=-0.37 repeated:2=-0.36 most:3=-0.36 article/none=-0.36 book/repeated:0=-0.36
prose:2=-0.35 movie/carded:0=-0.35 movie/headlineInCard=-0.35 book/found:date=-0.35 place/most:0=-0.35
beforeCards:0=-0.34 articles:1=-0.32 headline:1=-0.32 article/og:own=-0.32 article/declares:list:false=-0.32
records/found:1=-0.32 place/beforeCards:none=-0.32 book/cards:0=-0.31 book/firstCard:none=-0.31 records/times:0=-0.31
place/least:0=-0.31 place/og:other=-0.31 recipe/headlineInCard=-0.29 job/least:0=-0.29 product/valuesInCards:1=-0.29
prose:1=-0.28 run:4=-0.28 carded:5=-0.28 cards:3=-0.28 asked#most:0=-0.28 product/run:4=-0.28
product/beforeCards:1=-0.28 product/headlineInLink=-0.28 run:3=-0.27 beforeCards:3=-0.27 movie/prose:6=-0.27
event/found:1=-0.27 movie/beforeCards:0=-0.26 movie/prose:5=-0.26 article/declares:own:true=-0.26 book/labelled:0=-0.26
asked#found:1=-0.26 asked#prose:0=-0.26 records/found:author=-0.26 product/beforeCards:2=-0.26 article/prose:1=-0.25
carded:4=-0.24 times:3=-0.24 movie/h1:0=-0.24 recipe/found:rating=-0.24 records/most:4=-0.24 event/page=-0.24
event/carded:0=-0.24 product/labelled:0=-0.24 product/beforeCards:0=-0.24 product/most:1=-0.24 h1:1=-0.23
headlineInLink=-0.23 movie/prose:7=-0.23 product/carded:4=-0.23 prose:4=-0.22 prose:5=-0.22 article/prose:2=-0.22
article/beforeCards:0=-0.22 asked#found:review_count=-0.22 title:2=-0.21 movie/articles:1=-0.21
asked#declares:list:false=-0.21 records/valuesInCards:0=-0.21 records/found:developer=-0.21 product/least:1=-0.21
product/least:2=-0.21 product/prose:6=-0.21 article/run:4=-0.2 article/title:1=-0.2 asked#og:own=-0.2
job/found:date=-0.2 event/valuesInCards:0=-0.2 product/carded:5=-0.2 product/most:2=-0.2 product/prose:5=-0.2
place/valuesInCards:none=-0.2 article/carded:5=-0.19 book/page=-0.19 book/carded:0=-0.19 book/beforeCards:none=-0.19
asked#most:1=-0.19 recipe/beforeCards:0=-0.19 job/carded:0=-0.19 product/times:1=-0.19 place/declares:other:false=-0.19
articles:0=-0.18 asked#none=-0.18 product/cards:4=-0.18 article/amounts:5=-0.17 article/prose:3=-0.17
job/labelled:0=-0.17 records/most:3=-0.17 product/prose:7=-0.17 beforeCards:2=-0.16 movie/headline:3=-0.16
movie/declares:other:false=-0.16 article/amounts:4=-0.16 book/found:1=-0.16 book/title:4=-0.16 asked#found:author=-0.16
job/labelled:1=-0.16 records/og:article=-0.16 records/none=-0.16 event/found:price=-0.16 product/least:3=-0.16
product/cards:3=-0.16 product/beforeCards:3=-0.16 place/found:0=-0.16 place/articles:1=-0.16 prose:3=-0.15
found:old_price=-0.15 movie/cards:1=-0.15 movie/prose:4=-0.15 movie/times:1=-0.15 article/headline:2=-0.15
recipe/carded:0=-0.15 job/valuesInCards:0=-0.15 event/found:date=-0.15 event/amounts:0=-0.15 product/repeated:1=-0.15
product/firstCard:1=-0.15 product/amounts:3=-0.15 place/found:address=-0.15 movie/found:creator=-0.14
article/carded:2=-0.14 asked#firstCard:1=-0.14 recipe/valuesInCards:none=-0.14 records/headlineInCard=-0.14
product/most:3=-0.14 product/articles:1=-0.14 found:tags=-0.13 prose:6=-0.13 article/found:tags=-0.13 job/page=-0.13
job/found:1=-0.13 job/h1:0=-0.13 records/prose:2=-0.13 records/amounts:5=-0.13 records/articles:1=-0.13
records/most:2=-0.13 records/found:genre=-0.13 event/headline:3=-0.13 product/headline:1=-0.13 product/times:2=-0.13
place/valuesInCards:0=-0.13 movie/page=-0.12 movie/headline:4=-0.12 movie/articles:2=-0.12 book/valuesInCards:0=-0.12
book/labelled:1=-0.12 book/found:author=-0.12 asked#beforeCards:1=-0.12 asked#found:date=-0.12 asked#most:3=-0.12
asked#og:article=-0.12 recipe/found:0=-0.12 recipe/declares:other:false=-0.12 job/amounts:0=-0.12
job/beforeCards:7=-0.12 event/amounts:1=-0.12 event/least:4=-0.12 event/times:1=-0.12 event/carded:1=-0.12
product/h1:1=-0.12 product/amounts:4=-0.12 product/declares:other:false=-0.12 product/times:3=-0.12
place/carded:1=-0.12 times:0=-0.11 repeated:0=-0.11 found:duration=-0.11 movie/times:2=-0.11 article/firstCard:1=-0.11
article/declares:other:true=-0.11 asked#amounts:5=-0.11 asked#most:2=-0.11 asked#found:warranty=-0.11
asked#title:1=-0.11 recipe/cards:1=-0.11 recipe/prose:6=-0.11 job/most:0=-0.11 records/headline:2=-0.11
records/valuesInCards:2=-0.11 records/carded:5=-0.11 event/most:4=-0.11 event/prose:5=-0.11 product/amounts:5=-0.11
product/firstCard:2=-0.11 place/cards:0=-0.11 place/firstCard:none=-0.11 place/articles:3=-0.11 place/articles:2=-0.11
headline:2=-0.1 firstCard:3=-0.1 found:opening_hours=-0.1 movie/times:3=-0.1 article/repeated:1=-0.1
book/articles:1=-0.1 book/prose:7=-0.1 book/prose:5=-0.1 asked#carded:4=-0.1 asked#valuesInCards:2=-0.1
recipe/prose:5=-0.1 job/prose:6=-0.1 records/repeated:0=-0.1 records/amounts:3=-0.1 event/h1:1=-0.1 event/run:3=-0.1
event/repeated:1=-0.1 event/run:2=-0.1 event/declares:other:false=-0.1 event/prose:6=-0.1 event/headline:4=-0.1
product/found:0=-0.1 product/h1:2=-0.1 place/run:4=-0.1 amounts:0=-0.09 book/h1:0=-0.09 book/most:4=-0.09
book/least:4=-0.09 book/headline:3=-0.09 asked#prose:2=-0.09 asked#carded:5=-0.09 asked#amounts:4=-0.09
asked#found:developer=-0.09 recipe/most:0=-0.09 job/repeated:1=-0.09 records/prose:0=-0.09 records/amounts:4=-0.09
product/firstCard:3=-0.09 place/title:4=-0.09 found:rating=-0.08 movie/title:3=-0.08 movie/repeated:1=-0.08
movie/title:2=-0.08 movie/firstCard:5=-0.08 movie/beforeCards:7=-0.08 article/declares:other:false=-0.08
book/times:1=-0.08 book/headline:4=-0.08 book/articles:2=-0.08 asked#beforeCards:0=-0.08 recipe/amounts:5=-0.08
job/times:0=-0.08 records/prose:1=-0.08 records/firstCard:1=-0.08 records/declares:list:false=-0.08
event/beforeCards:5=-0.08 event/title:4=-0.08 event/times:2=-0.08 event/valuesInCards:1=-0.08 event/prose:7=-0.08
event/times:3=-0.08 place/labelled:1=-0.08 movie/most:4=-0.07 movie/cards:2=-0.07 article/carded:4=-0.07
article/articles:3=-0.07 article/beforeCards:3=-0.07 book/run:0=-0.07 book/articles:3=-0.07 book/prose:6=-0.07
asked#headline:1=-0.07 recipe/carded:5=-0.07 recipe/prose:7=-0.07 recipe/headline:4=-0.07 job/headline:2=-0.07
job/run:4=-0.07 job/valuesInCards:none=-0.07 job/found:0=-0.07 job/run:3=-0.07 job/run:1=-0.07 job/og:other=-0.07
job/headline:3=-0.07 job/articles:1=-0.07 job/prose:7=-0.07 job/beforeCards:6=-0.07 job/prose:5=-0.07
records/labelled:1=-0.07 records/cards:4=-0.07 event/valuesInCards:none=-0.07 event/title:3=-0.07 event/cards:2=-0.07
event/prose:4=-0.07 event/h1:2=-0.07 product/firstCard:4=-0.07 place/beforeCards:5=-0.07 place/h1:0=-0.07
place/prose:7=-0.07 place/none=-0.07 headline:3=-0.06 movie/labelled:0=-0.06 movie/declares:other:true=-0.06
movie/firstCard:4=-0.06 movie/title:1=-0.06 article/amounts:3=-0.06 book/run:3=-0.06 book/most:0=-0.06
book/least:0=-0.06 book/run:2=-0.06 book/prose:4=-0.06 book/h1:2=-0.06 book/carded:1=-0.06 asked#beforeCards:3=-0.06
asked#amounts:3=-0.06 recipe/labelled:1=-0.06 recipe/beforeCards:none=-0.06 recipe/firstCard:3=-0.06
recipe/firstCard:2=-0.06 recipe/none=-0.06 job/cards:0=-0.06 job/firstCard:none=-0.06 job/least:1=-0.06
records/beforeCards:1=-0.06 records/found:2=-0.06 records/amounts:2=-0.06 event/headline:2=-0.06 event/carded:2=-0.06
event/cards:1=-0.06 event/h1:0=-0.06 event/most:3=-0.06 event/least:3=-0.06 event/firstCard:0=-0.06 event/run:1=-0.06
event/headlineInLink=-0.06 event/most:0=-0.06 event/amounts:2=-0.06 event/beforeCards:7=-0.06 event/beforeCards:6=-0.06
product/page=-0.06 product/title:3=-0.06 product/cards:2=-0.06 product/carded:3=-0.06 product/found:old_price=-0.06
place/carded:2=-0.06 firstCard:7=-0.05 least:1=-0.05 found:country=-0.05 prose:7=-0.05 movie/cards:3=-0.05
movie/prose:3=-0.05 movie/amounts:2=-0.05 movie/found:duration=-0.05 movie/firstCard:6=-0.05 article/firstCard:7=-0.05
book/run:1=-0.05 book/times:2=-0.05 book/beforeCards:7=-0.05 book/times:3=-0.05 asked#articles:1=-0.05
asked#valuesInCards:1=-0.05 recipe/firstCard:1=-0.05 job/beforeCards:5=-0.05 job/least:2=-0.05
job/declares:other:false=-0.05 job/headline:4=-0.05 records/headline:3=-0.05 records/valuesInCards:1=-0.05
event/firstCard:7=-0.05 event/beforeCards:1=-0.05 event/least:0=-0.05 event/cards:3=-0.05 event/beforeCards:4=-0.05
product/run:3=-0.05 product/title:1=-0.05 product/title:0=-0.05 place/times:1=-0.05 place/beforeCards:7=-0.05
place/beforeCards:6=-0.05 place/declares:list:false=-0.05 movie/most:3=-0.04 movie/articles:3=-0.04
movie/beforeCards:3=-0.04 book/declares:other:false=-0.04 asked#prose:1=-0.04 asked#headline:2=-0.04
asked#times:1=-0.04 asked#cards:4=-0.04 recipe/amounts:0=-0.04 job/carded:1=-0.04 job/articles:2=-0.04
records/beforeCards:none=-0.04 event/beforeCards:2=-0.04 event/beforeCards:3=-0.04 event/cards:4=-0.04
event/firstCard:6=-0.04 product/prose:2=-0.04 movie/carded:4=0.04 book/prose:2=0.04 book/amounts:4=0.04
recipe/run:3=0.04 recipe/h1:2=0.04 job/prose:1=0.04 job/carded:4=0.04 job/h1:2=0.04 records/headline:1=0.04
event/labelled:1=0.04 event/carded:4=0.04 event/amounts:5=0.04 product/firstCard:7=0.04 place/firstCard:7=0.04
movie/run:3=0.05 movie/amounts:0=0.05 movie/carded:5=0.05 movie/headline:1=0.05 article/amounts:2=0.05
book/amounts:1=0.05 book/run:4=0.05 book/beforeCards:1=0.05 book/labelled:2=0.05 book/firstCard:4=0.05
asked#labelled:0=0.05 asked#run:3=0.05 recipe/carded:3=0.05 recipe/valuesInCards:1=0.05 recipe/beforeCards:4=0.05
records/carded:2=0.05 records/title:3=0.05 records/found:location=0.05 records/found:reference=0.05
records/carded:3=0.05 records/title:1=0.05 event/repeated:0=0.05 event/prose:3=0.05 product/cards:1=0.05
product/firstCard:0=0.05 product/articles:2=0.05 place/cards:2=0.05 place/h1:2=0.05 labelled:1=0.06 found:date=0.06
beforeCards:none=0.06 movie/carded:3=0.06 article/beforeCards:5=0.06 article/valuesInCards:2=0.06 article/cards:4=0.06
book/articles:0=0.06 book/carded:5=0.06 asked#h1:1=0.06 asked#found:isbn=0.06 asked#most:4=0.06 asked#run:1=0.06
asked#times:2=0.06 asked#beforeCards:4=0.06 asked#declares:article:false=0.06 recipe/page=0.06 recipe/carded:2=0.06
recipe/headline:1=0.06 job/beforeCards:none=0.06 job/headline:1=0.06 records/run:1=0.06 records/found:bedrooms=0.06
records/found:bathrooms=0.06 event/times:0=0.06 event/og:other=0.06 event/amounts:4=0.06
product/declares:list:false=0.06 product/none=0.06 place/found:1=0.06 place/labelled:0=0.06 place/most:4=0.06
place/found:2=0.06 carded:2=0.07 run:2=0.07 article/labelled:1=0.07 article/valuesInCards:none=0.07 article/run:1=0.07
article/h1:2=0.07 asked#headline:3=0.07 recipe/prose:1=0.07 recipe/prose:4=0.07 recipe/articles:3=0.07
recipe/beforeCards:6=0.07 job/prose:2=0.07 records/cards:2=0.07 records/beforeCards:2=0.07 event/prose:0=0.07
place/page=0.07 place/least:1=0.07 place/beforeCards:3=0.07 cards:0=0.08 firstCard:none=0.08 found:area=0.08
movie/carded:2=0.08 article/most:0=0.08 article/valuesInCards:1=0.08 article/carded:1=0.08 article/beforeCards:4=0.08
asked#repeated:0=0.08 asked#firstCard:5=0.08 asked#prose:4=0.08 asked#articles:3=0.08 asked#firstCard:3=0.08
asked#beforeCards:6=0.08 recipe/headline:2=0.08 recipe/found:3=0.08 recipe/found:2=0.08 recipe/amounts:2=0.08
records/repeated:2=0.08 records/declares:article:false=0.08 event/headline:1=0.08 place/least:3=0.08 place/run:1=0.08
place/most:1=0.08 amounts:2=0.09 found:subtitle=0.09 movie/beforeCards:5=0.09 movie/found:2=0.09
article/articles:2=0.09 book/repeated:2=0.09 book/repeated:1=0.09 book/found:developer=0.09 asked#carded:2=0.09
asked#carded:0=0.09 asked#headline:4=0.09 recipe/prose:3=0.09 job/valuesInCards:2=0.09 job/most:4=0.09
records/found:tags=0.09 place/beforeCards:1=0.09 place/title:3=0.09 found:height=0.1 movie/repeated:0=0.1
movie/title:4=0.1 book/cards:1=0.1 asked#found:publisher=0.1 asked#labelled:2=0.1 asked#headlineInCard=0.1
asked#amounts:2=0.1 asked#declares:own:false=0.1 recipe/repeated:0=0.1 records/found:price=0.1 records/title:2=0.1
records/firstCard:4=0.1 event/articles:1=0.1 product/h1:0=0.1 product/found:variants=0.1 place/h1:1=0.1
place/most:3=0.1 article/found:1=0.11 article/cards:3=0.11 article/firstCard:6=0.11 article/beforeCards:6=0.11
asked#beforeCards:5=0.11 recipe/beforeCards:5=0.11 recipe/title:4=0.11 recipe/labelled:0=0.11 job/carded:5=0.11
job/run:0=0.11 records/h1:0=0.11 records/beforeCards:7=0.11 event/valuesInCards:2=0.11 product/beforeCards:6=0.11
place/amounts:1=0.11 place/headline:2=0.11 carded:0=0.12 firstCard:6=0.12 movie/h1:1=0.12 movie/found:year=0.12
movie/valuesInCards:2=0.12 movie/none=0.12 article/cards:2=0.12 article/run:2=0.12 article/most:1=0.12
book/amounts:5=0.12 asked#valuesInCards:0=0.12 asked#cards:2=0.12 recipe/least:2=0.12 records/firstCard:0=0.12
records/carded:0=0.12 records/times:2=0.12 product/valuesInCards:none=0.12 product/prose:3=0.12 product/headline:4=0.12
place/amounts:4=0.12 title:3=0.13 movie/found:1=0.13 article/headlineInLink=0.13 article/headline:0=0.13
asked#run:4=0.13 asked#title:3=0.13 asked#firstCard:0=0.13 asked#prose:5=0.13 recipe/prose:2=0.13
recipe/found:instructions=0.13 recipe/articles:2=0.13 recipe/found:total_time=0.13 job/found:company=0.13 job/none=0.13
records/articles:3=0.13 place/run:2=0.13 movie/prose:1=0.14 book/found:format=0.14 asked#repeated:1=0.14
asked#firstCard:4=0.14 recipe/valuesInCards:0=0.14 records/cards:0=0.14 records/firstCard:none=0.14 records/run:4=0.14
records/prose:5=0.14 product/found:review_count=0.14 place/cards:1=0.14 place/firstCard:6=0.14 place/amounts:3=0.14
found:reference=0.15 carded:1=0.15 movie/headline:2=0.15 movie/valuesInCards:1=0.15 movie/found:director=0.15
article/times:2=0.15 asked#prose:6=0.15 asked#headline:0=0.15 recipe/times:0=0.15 job/beforeCards:0=0.15
records/prose:6=0.15 event/carded:5=0.15 product/beforeCards:4=0.15 movie/valuesInCards:0=0.16 article/most:3=0.16
article/firstCard:4=0.16 asked#cards:1=0.16 asked#repeated:2=0.16 recipe/found:prep_time=0.16 job/headlineInCard=0.16
records/page=0.16 product/carded:2=0.16 place/amounts:5=0.16 firstCard:4=0.17 movie/cards:0=0.17
movie/firstCard:none=0.17 article/firstCard:3=0.17 book/found:price=0.17 recipe/carded:1=0.17 product/most:0=0.17
product/run:0=0.17 product/beforeCards:7=0.17 place/least:2=0.17 article/most:4=0.18 article/most:2=0.18
asked#page=0.18 asked#title:4=0.18 asked#valuesInCards:none=0.18 asked#beforeCards:7=0.18 product/beforeCards:5=0.18
product/carded:1=0.18 place/beforeCards:2=0.18 found:bedrooms=0.19 found:bathrooms=0.19 article/valuesInCards:0=0.19
article/firstCard:5=0.19 article/times:3=0.19 book/none=0.19 asked#articles:0=0.19 recipe/most:4=0.19
records/labelled:0=0.19 product/beforeCards:none=0.19 place/times:0=0.19 place/most:2=0.19 title:4=0.2 prose:0=0.2
movie/found:genre=0.2 article/cards:1=0.2 asked#h1:0=0.2 records/headlineInLink=0.2 records/prose:7=0.2
product/found:price=0.2 place/repeated:1=0.2 place/beforeCards:0=0.2 cards:1=0.21 firstCard:5=0.21 article/h1:1=0.21
asked#carded:1=0.21 recipe/cards:0=0.21 recipe/firstCard:none=0.21 recipe/found:servings=0.21 event/beforeCards:0=0.21
firstCard:0=0.22 found:cook_time=0.22 article/h1:0=0.22 article/beforeCards:none=0.22 article/prose:4=0.22
article/times:1=0.22 asked#amounts:1=0.22 asked#amounts:0=0.22 asked#prose:7=0.22 recipe/found:author=0.22
job/found:location=0.22 event/headlineInCard=0.22 amounts:1=0.23 article/headlineInCard=0.23 product/found:gtin=0.23
place/found:rating=0.23 most:4=0.24 found:certificate=0.24 movie/times:0=0.24 event/none=0.24 product/most:4=0.24
place/headlineInCard=0.24 beforeCards:4=0.25 declares:article:false=0.25 movie/beforeCards:none=0.25
movie/found:cast=0.25 article/labelled:0=0.25 article/found:author=0.25 recipe/amounts:1=0.25 recipe/least:4=0.25
records/articles:0=0.25 product/cards:0=0.25 product/firstCard:none=0.25 product/amounts:0=0.25
product/found:brand=0.25 place/prose:0=0.25 place/amounts:2=0.25 asked#times:3=0.26 recipe/least:3=0.26
recipe/articles:1=0.26 movie/articles:0=0.27 article/beforeCards:7=0.27 book/found:publisher=0.28 product/og:other=0.28
place/carded:0=0.28 least:2=0.29 beforeCards:6=0.29 records/headline:0=0.29 product/times:0=0.29 found:variants=0.3
event/found:time=0.3 found:author=0.31 found:instructions=0.31 movie/run:4=0.31 article/title:3=0.31 asked#found:0=0.31
article/title:4=0.32 records/times:3=0.32 movie/found:rating=0.34 beforeCards:7=0.35 found:review_count=0.35
event/found:organizer=0.35 article/page=0.36 product/headlineInCard=0.36 found:year=0.37 valuesInCards:2=0.37 none=0.37
article/headline:4=0.37 valuesInCards:0=0.38 book/found:pages=0.4 product/prose:0=0.4 product/found:sku=0.4
book/found:isbn=0.41 product/valuesInCards:0=0.41 place/found:phone=0.41 found:company=0.42 beforeCards:5=0.43
found:total_time=0.44 article/articles:1=0.44 article/run:0=0.44 product/repeated:0=0.44 found:3=0.45 found:2=0.45
valuesInCards:1=0.45 found:director=0.45 headline:0=0.45 found:format=0.46 place/articles:0=0.46
article/headline:3=0.47 records/amounts:0=0.5 found:prep_time=0.52 run:0=0.53 found:servings=0.53 headlineInCard=0.54
least:3=0.55 records/valuesInCards:none=0.55 product/og:own=0.56 found:genre=0.57 found:brand=0.58
article/repeated:0=0.59 product/least:0=0.59 found:price=0.6 article/prose:5=0.62 article/prose:7=0.63
asked#found:price=0.64 records/found:0=0.65 least:4=0.66 product/declares:own:false=0.68 movie/prose:0=0.69
found:gtin=0.7 article/amounts:0=0.71 article/carded:0=0.71 recipe/og:other=0.71 labelled:3=0.73
article/found:date=0.73 event/found:doors=0.74 article/prose:6=0.75 found:cast=0.77 found:publisher=0.79
labelled:2=0.81 movie/og:own=0.82 found:location=0.84 found:time=0.86 recipe/found:ingredients=1.02
found:organizer=1.08 found:sku=1.11 found:pages=1.19 found:isbn=1.21 found:phone=1.24 og:own=1.49
declares:own:false=1.51 found:ingredients=1.81 found:doors=1.93`;
