// Written by `npm run train`.
// The package’s README has the method, and docs/accuracy.md credits the labelled pages.

export const PAGES: string = `declares:other:false=-2.13 declares:list:false=-1.41 og:other=-1.34 title:0=-1.01 least:0=-0.9 asked#found:author=-0.84
most:0=-0.83 article/prose:0=-0.78 place/amounts:0=-0.76 found:1=-0.75 declares:product:false=-0.73 amounts:4=-0.72
most:1=-0.69 times:1=-0.68 amounts:3=-0.62 most:2=-0.62 h1:2=-0.62 labelled:0=-0.59 og:product=-0.59
article/sitesTitle=-0.57 repeated:1=-0.56 articles:3=-0.55 event/labelled:0=-0.55 movie/og:other=-0.54 amounts:5=-0.53
run:4=-0.51 place/repeated:0=-0.51 times:2=-0.5 article/declares:other:false=-0.5 records/prose:0=-0.5
product/headlineInLink=-0.47 most:3=-0.46 prose:2=-0.46 valuesInCards:none=-0.44 product/valuesInCards:2=-0.44
book/repeated:0=-0.44 book/found:date=-0.44 repeated:2=-0.43 records/run:4=-0.43 article/og:own=-0.42
article/prose:2=-0.42 declares:other:true=-0.41 beforeCards:3=-0.41 prose:1=-0.41 asked#og:own=-0.41
book/og:other=-0.41 place/og:other=-0.41 h1:0=-0.4 article/prose:1=-0.4 job/least:0=-0.39 book/amounts:0=-0.39
movie/carded:0=-0.39 movie/valuesInCards:none=-0.39 firstCard:1=-0.38 movie/repeated:0=-0.38 articles:2=-0.37
headline:1=-0.37 found:old_price=-0.37 asked#found:rating=-0.37 place/beforeCards:none=-0.37 movie/found:0=-0.36
movie/run:0=-0.36 beforeCards:0=-0.35 cards:4=-0.35 page=-0.34 product/valuesInCards:1=-0.33 movie/articles:1=-0.33
firstCard:2=-0.32 records/none=-0.32 place/labelled:0=-0.32 found:duration=-0.31 carded:5=-0.3 prose:3=-0.3
product/repeated:1=-0.3 movie/headlineInCard=-0.3 prose:4=-0.29 times:3=-0.29 article/repeated:1=-0.29
asked#valuesInCards:0=-0.29 event/carded:0=-0.29 found:opening_hours=-0.28 event/valuesInCards:0=-0.28
movie/prose:6=-0.28 title:2=-0.27 event/found:1=-0.27 found:0=-0.26 article/most:4=-0.26 asked#prose:2=-0.26
movie/h1:0=-0.26 recipe/found:rating=-0.26 carded:4=-0.25 sitesTitle=-0.25 article/beforeCards:0=-0.25
product/repeated:2=-0.25 event/articles:0=-0.25 movie/prose:5=-0.25 found:warranty=-0.24 asked#prose:0=-0.24
records/declares:list:false=-0.24 records/declares:product:false=-0.24 event/page=-0.24 movie/beforeCards:0=-0.24
headlineInLink=-0.23 product/found:rating=-0.23 book/cards:0=-0.23 book/firstCard:none=-0.23 place/most:0=-0.23
place/least:0=-0.23 recipe/beforeCards:0=-0.23 h1:1=-0.22 found:venue=-0.22 asked#labelled:1=-0.22
product/beforeCards:1=-0.22 book/page=-0.22 recipe/beforeCards:none=-0.22 headline:0=-0.21 asked#found:1=-0.21
product/beforeCards:2=-0.21 product/amounts:3=-0.21 movie/prose:7=-0.21 beforeCards:2=-0.2 article/most:3=-0.2
article/none=-0.2 asked#most:1=-0.2 product/found:1=-0.2 product/declares:other:false=-0.2 job/labelled:0=-0.2
book/carded:0=-0.2 book/labelled:0=-0.2 book/title:4=-0.2 movie/prose:4=-0.2 movie/beforeCards:7=-0.2 prose:5=-0.19
article/headline:1=-0.19 asked#articles:1=-0.19 product/beforeCards:3=-0.19 product/found:old_price=-0.19
job/found:date=-0.19 records/most:0=-0.19 records/beforeCards:1=-0.19 records/og:product=-0.19 movie/times:1=-0.19
movie/declares:other:false=-0.19 firstCard:7=-0.18 article/carded:2=-0.18 asked#most:2=-0.18 asked#prose:1=-0.18
job/carded:0=-0.18 records/amounts:4=-0.18 movie/articles:2=-0.18 times:0=-0.17 carded:2=-0.17 product/least:3=-0.17
event/amounts:0=-0.17 event/found:date=-0.17 book/labelled:1=-0.17 book/least:4=-0.17 movie/prose:3=-0.17
beforeCards:1=-0.16 carded:3=-0.16 article/firstCard:7=-0.16 product/labelled:1=-0.16 product/carded:4=-0.16
product/prose:6=-0.16 product/headline:0=-0.16 records/most:1=-0.16 event/beforeCards:none=-0.16
book/valuesInCards:0=-0.16 repeated:0=-0.15 article/times:0=-0.15 article/amounts:4=-0.15 asked#cards:0=-0.15
asked#firstCard:none=-0.15 asked#og:product=-0.15 product/least:1=-0.15 product/firstCard:3=-0.15 product/least:2=-0.15
job/valuesInCards:0=-0.15 records/articles:0=-0.15 records/carded:5=-0.15 event/og:other=-0.15
movie/beforeCards:6=-0.15 recipe/headlineInCard=-0.15 articles:0=-0.14 firstCard:3=-0.14 article/carded:5=-0.14
article/most:2=-0.14 asked#most:0=-0.14 product/h1:1=-0.14 product/prose:5=-0.14 job/most:0=-0.14
event/firstCard:0=-0.14 event/headlineInLink=-0.14 book/times:1=-0.14 book/found:1=-0.14 movie/title:1=-0.14
recipe/run:2=-0.14 article/prose:3=-0.13 asked#articles:2=-0.13 asked#beforeCards:3=-0.13 product/cards:4=-0.13
job/og:other=-0.13 records/amounts:1=-0.13 records/amounts:5=-0.13 event/prose:5=-0.13 event/cards:1=-0.13
place/valuesInCards:0=-0.13 recipe/valuesInCards:none=-0.13 article/amounts:5=-0.12 article/declares:list:false=-0.12
asked#title:4=-0.12 asked#og:other=-0.12 product/times:1=-0.12 product/prose:7=-0.12 product/amounts:5=-0.12
product/h1:2=-0.12 job/found:1=-0.12 job/repeated:0=-0.12 event/headline:3=-0.12 event/prose:6=-0.12
event/amounts:1=-0.12 book/h1:1=-0.12 book/least:1=-0.12 book/h1:2=-0.12 movie/cards:1=-0.12 movie/found:duration=-0.12
movie/title:2=-0.12 recipe/found:0=-0.12 articles:1=-0.11 cards:3=-0.11 asked#times:1=-0.11 asked#prose:3=-0.11
asked#h1:2=-0.11 product/articles:1=-0.11 product/amounts:4=-0.11 product/cards:3=-0.11 product/carded:3=-0.11
records/times:0=-0.11 records/h1:2=-0.11 event/times:1=-0.11 event/least:4=-0.11 book/found:author=-0.11
book/prose:5=-0.11 book/beforeCards:7=-0.11 movie/headline:3=-0.11 place/valuesInCards:none=-0.11
recipe/articles:0=-0.11 recipe/carded:0=-0.11 recipe/carded:5=-0.11 recipe/prose:6=-0.11 least:1=-0.1
article/og:other=-0.1 asked#amounts:4=-0.1 product/title:4=-0.1 product/headline:1=-0.1 job/page=-0.1
job/beforeCards:none=-0.1 records/beforeCards:3=-0.1 event/run:2=-0.1 event/title:4=-0.1 event/prose:7=-0.1
event/cards:2=-0.1 event/times:2=-0.1 book/headline:4=-0.1 book/beforeCards:none=-0.1 book/least:3=-0.1
book/least:2=-0.1 movie/articles:3=-0.1 place/found:0=-0.1 place/none=-0.1 recipe/h1:0=-0.1 recipe/prose:5=-0.1
run:3=-0.09 title:1=-0.09 article/run:4=-0.09 article/amounts:1=-0.09 asked#carded:5=-0.09 product/beforeCards:0=-0.09
product/most:1=-0.09 product/prose:2=-0.09 product/firstCard:4=-0.09 product/firstCard:2=-0.09
records/beforeCards:2=-0.09 records/most:2=-0.09 event/run:3=-0.09 book/headline:3=-0.09 book/times:2=-0.09
movie/page=-0.09 movie/amounts:0=-0.09 place/found:opening_hours=-0.09 article/labelled:1=-0.08 asked#most:3=-0.08
asked#carded:2=-0.08 asked#none=-0.08 product/declares:list:false=-0.08 product/times:2=-0.08 job/cards:0=-0.08
job/firstCard:none=-0.08 job/labelled:1=-0.08 records/prose:3=-0.08 event/prose:4=-0.08 event/h1:0=-0.08
event/headline:4=-0.08 event/most:4=-0.08 event/h1:1=-0.08 event/headline:2=-0.08 event/run:1=-0.08 event/times:3=-0.08
event/h1:2=-0.08 book/prose:4=-0.08 book/run:2=-0.08 book/prose:0=-0.08 book/most:1=-0.08 book/times:3=-0.08
movie/beforeCards:5=-0.08 movie/times:2=-0.08 place/cards:0=-0.08 place/firstCard:none=-0.08 recipe/prose:7=-0.08
recipe/amounts:3=-0.08 article/found:1=-0.07 article/declares:own:true=-0.07 article/firstCard:2=-0.07
asked#beforeCards:none=-0.07 asked#beforeCards:0=-0.07 asked#run:0=-0.07 product/run:4=-0.07 product/title:2=-0.07
product/firstCard:1=-0.07 job/amounts:0=-0.07 job/articles:1=-0.07 job/prose:0=-0.07 records/headline:2=-0.07
records/headline:1=-0.07 event/repeated:0=-0.07 event/least:3=-0.07 event/found:venue=-0.07 book/articles:1=-0.07
book/most:0=-0.07 book/least:0=-0.07 book/run:1=-0.07 book/prose:6=-0.07 movie/title:3=-0.07 movie/run:1=-0.07
place/prose:4=-0.07 place/run:4=-0.07 recipe/declares:other:false=-0.07 recipe/cards:1=-0.07
article/valuesInCards:none=-0.06 article/amounts:3=-0.06 article/beforeCards:3=-0.06 article/beforeCards:5=-0.06
article/firstCard:1=-0.06 asked#headline:1=-0.06 product/carded:0=-0.06 product/most:2=-0.06 product/cards:2=-0.06
product/times:3=-0.06 records/run:3=-0.06 event/declares:other:false=-0.06 event/valuesInCards:none=-0.06
event/title:3=-0.06 event/repeated:1=-0.06 event/cards:3=-0.06 event/firstCard:7=-0.06 event/least:2=-0.06
book/prose:7=-0.06 book/run:3=-0.06 book/found:2=-0.06 book/articles:2=-0.06 book/articles:3=-0.06
movie/labelled:1=-0.06 movie/cards:2=-0.06 movie/times:3=-0.06 place/h1:0=-0.06 place/articles:1=-0.06
place/prose:6=-0.06 recipe/headlineInLink=-0.06 headline:3=-0.05 found:rating=-0.05 least:2=-0.05 article/run:0=-0.05
asked#declares:list:false=-0.05 job/h1:1=-0.05 job/valuesInCards:none=-0.05 job/found:0=-0.05 job/headline:2=-0.05
job/prose:5=-0.05 job/run:4=-0.05 job/prose:6=-0.05 job/articles:2=-0.05 records/beforeCards:0=-0.05
records/amounts:3=-0.05 records/articles:3=-0.05 records/prose:1=-0.05 records/carded:2=-0.05 event/firstCard:5=-0.05
event/beforeCards:2=-0.05 event/amounts:2=-0.05 event/beforeCards:7=-0.05 event/firstCard:6=-0.05 event/most:2=-0.05
event/most:3=-0.05 event/cards:4=-0.05 book/beforeCards:2=-0.05 book/run:0=-0.05 book/most:2=-0.05 movie/carded:1=-0.05
movie/amounts:5=-0.05 movie/firstCard:0=-0.05 movie/headlineInLink=-0.05 movie/beforeCards:4=-0.05 place/prose:7=-0.05
place/declares:other:false=-0.05 place/articles:2=-0.05 recipe/times:0=-0.05 recipe/most:0=-0.05 recipe/least:0=-0.05
recipe/prose:0=-0.05 recipe/run:1=-0.05 recipe/amounts:2=-0.05 recipe/most:3=-0.05 recipe/firstCard:0=-0.05
firstCard:4=-0.04 found:certificate=-0.04 article/h1:0=-0.04 article/amounts:2=-0.04 article/carded:3=-0.04
job/headline:3=-0.04 job/run:3=-0.04 job/articles:3=-0.04 records/firstCard:7=-0.04 records/headline:0=-0.04
event/beforeCards:1=-0.04 event/found:price=-0.04 book/headline:2=-0.04 book/cards:3=-0.04 book/beforeCards:6=-0.04
movie/firstCard:4=-0.04 article/beforeCards:2=0.04 article/beforeCards:1=0.04 article/firstCard:6=0.04 asked#run:2=0.04
asked#most:4=0.04 asked#beforeCards:1=0.04 asked#times:2=0.04 asked#headline:0=0.04 records/amounts:2=0.04
event/run:0=0.04 book/prose:3=0.04 place/title:4=0.04 place/most:4=0.04 place/firstCard:5=0.04 recipe/most:4=0.04
recipe/beforeCards:2=0.04 recipe/carded:3=0.04 recipe/prose:3=0.04 title:4=0.05 article/firstCard:5=0.05
asked#h1:0=0.05 asked#found:2=0.05 asked#cards:3=0.05 asked#headlineInLink=0.05 asked#cards:2=0.05
asked#firstCard:3=0.05 asked#beforeCards:4=0.05 asked#firstCard:4=0.05 product/run:2=0.05 records/found:price=0.05
records/labelled:2=0.05 book/amounts:5=0.05 book/prose:1=0.05 movie/run:3=0.05 movie/valuesInCards:2=0.05
movie/found:2=0.05 movie/carded:3=0.05 movie/carded:2=0.05 place/most:3=0.05 recipe/beforeCards:1=0.05
recipe/most:2=0.05 recipe/carded:2=0.05 title:3=0.06 run:1=0.06 article/headlineInCard=0.06 article/cards:1=0.06
article/carded:1=0.06 article/cards:2=0.06 asked#repeated:0=0.06 asked#headline:3=0.06 asked#run:3=0.06
asked#found:sku=0.06 product/declares:own:true=0.06 product/firstCard:0=0.06 job/articles:0=0.06 records/cards:0=0.06
records/firstCard:none=0.06 records/valuesInCards:0=0.06 records/most:4=0.06 records/found:2=0.06 records/carded:1=0.06
event/times:0=0.06 event/amounts:4=0.06 book/headlineInCard=0.06 book/amounts:1=0.06 place/beforeCards:3=0.06
recipe/prose:4=0.06 recipe/found:author=0.06 recipe/found:2=0.06 recipe/valuesInCards:1=0.06 found:variants=0.07
asked#prose:4=0.07 asked#beforeCards:5=0.07 product/labelled:0=0.07 job/prose:2=0.07 records/labelled:1=0.07
event/prose:2=0.07 movie/headline:1=0.07 place/run:1=0.07 place/h1:2=0.07 recipe/run:3=0.07 recipe/least:2=0.07
recipe/prose:1=0.07 recipe/found:3=0.07 cards:0=0.08 firstCard:none=0.08 prose:6=0.08 article/cards:3=0.08
article/title:1=0.08 asked#page=0.08 product/articles:2=0.08 product/firstCard:7=0.08 product/beforeCards:4=0.08
job/valuesInCards:2=0.08 job/carded:5=0.08 event/carded:5=0.08 book/firstCard:0=0.08 book/headlineInLink=0.08
book/prose:2=0.08 place/found:2=0.08 place/least:2=0.08 recipe/beforeCards:4=0.08 firstCard:5=0.09 article/run:2=0.09
article/run:1=0.09 article/h1:2=0.09 asked#headlineInCard=0.09 product/headline:2=0.09 product/beforeCards:6=0.09
records/cards:3=0.09 records/firstCard:3=0.09 records/beforeCards:4=0.09 records/firstCard:2=0.09 records/title:1=0.09
event/prose:3=0.09 book/cards:1=0.09 movie/beforeCards:2=0.09 movie/amounts:1=0.09 movie/repeated:1=0.09
movie/none=0.09 place/beforeCards:1=0.09 place/most:2=0.09 recipe/valuesInCards:0=0.09 recipe/run:4=0.09 carded:0=0.1
run:2=0.1 article/run:3=0.1 article/beforeCards:7=0.1 article/firstCard:0=0.1 asked#found:isbn=0.1
product/articles:3=0.1 product/carded:2=0.1 job/none=0.1 records/firstCard:5=0.1 event/cards:0=0.1
event/firstCard:none=0.1 book/repeated:2=0.1 movie/carded:4=0.1 place/page=0.1 recipe/cards:0=0.1
recipe/firstCard:none=0.1 recipe/title:4=0.1 recipe/carded:1=0.1 recipe/beforeCards:6=0.1 recipe/h1:2=0.1
beforeCards:none=0.11 labelled:1=0.11 found:bedrooms=0.11 found:bathrooms=0.11 article/declares:own:false=0.11
article/title:4=0.11 article/firstCard:3=0.11 asked#repeated:1=0.11 asked#repeated:2=0.11 records/cards:1=0.11
records/firstCard:0=0.11 book/times:0=0.11 book/declares:other:false=0.11 place/run:2=0.11 place/h1:1=0.11
place/labelled:1=0.11 place/valuesInCards:1=0.11 place/amounts:4=0.11 place/firstCard:6=0.11 asked#h1:1=0.12
asked#beforeCards:7=0.12 product/amounts:1=0.12 job/most:4=0.12 records/prose:4=0.12 records/beforeCards:5=0.12
records/times:2=0.12 book/repeated:1=0.12 movie/found:1=0.12 place/amounts:3=0.12 recipe/articles:1=0.12
recipe/found:cook_time=0.12 article/title:2=0.13 article/times:2=0.13 asked#prose:5=0.13 records/articles:2=0.13
movie/cards:0=0.13 movie/firstCard:none=0.13 place/headline:2=0.13 recipe/least:4=0.13 recipe/found:total_time=0.13
most:4=0.14 asked#cards:1=0.14 asked#found:pages=0.14 job/beforeCards:0=0.14 job/headlineInCard=0.14
records/beforeCards:6=0.14 movie/carded:5=0.14 place/cards:1=0.14 article/times:1=0.15 article/firstCard:4=0.15
asked#og:article=0.15 asked#found:genre=0.15 product/found:brand=0.15 product/beforeCards:5=0.15 records/title:4=0.15
movie/h1:1=0.15 place/beforeCards:2=0.15 least:3=0.16 beforeCards:6=0.16 asked#title:3=0.16 product/headline:4=0.16
product/most:4=0.16 product/beforeCards:7=0.16 records/cards:2=0.16 movie/prose:1=0.16 place/least:1=0.16 cards:1=0.17
article/prose:4=0.17 article/h1:1=0.17 article/times:3=0.17 article/headline:0=0.17 product/prose:3=0.17
records/times:3=0.17 movie/found:cast=0.17 place/most:1=0.17 recipe/beforeCards:5=0.17 recipe/prose:2=0.17 least:4=0.18
article/articles:1=0.18 asked#found:0=0.18 records/run:2=0.18 place/amounts:1=0.18 prose:7=0.19 beforeCards:7=0.19
beforeCards:4=0.19 article/headline:3=0.19 asked#valuesInCards:1=0.19 asked#found:tags=0.19
product/found:review_count=0.19 records/labelled:0=0.19 records/title:3=0.19 event/beforeCards:0=0.19
movie/headline:2=0.19 article/page=0.2 article/title:3=0.2 asked#amounts:2=0.2 asked#found:publisher=0.2
asked#carded:1=0.2 asked#firstCard:0=0.2 job/found:company=0.2 records/times:1=0.2 records/run:1=0.2 place/times:0=0.2
article/valuesInCards:1=0.21 asked#declares:own:false=0.21 asked#amounts:1=0.21 product/carded:1=0.21
records/beforeCards:none=0.21 records/valuesInCards:none=0.21 records/found:0=0.21 records/og:article=0.21
event/headlineInCard=0.21 book/found:publisher=0.21 place/beforeCards:0=0.21 place/repeated:1=0.21 place/amounts:5=0.21
asked#times:3=0.22 product/beforeCards:none=0.22 records/prose:5=0.22 book/none=0.22 asked#declares:article:false=0.23
job/found:location=0.23 records/h1:0=0.23 movie/beforeCards:1=0.23 place/headlineInCard=0.23
asked#valuesInCards:none=0.24 product/cards:0=0.24 product/firstCard:none=0.24 product/found:0=0.24
product/found:gtin=0.24 event/none=0.24 place/valuesInCards:2=0.24 article/found:tags=0.25 product/times:0=0.25
records/beforeCards:7=0.25 movie/title:4=0.25 movie/times:0=0.25 place/carded:0=0.25 place/amounts:2=0.25
recipe/amounts:0=0.25 carded:1=0.26 product/amounts:0=0.26 movie/valuesInCards:0=0.26 place/articles:0=0.26
recipe/least:3=0.26 recipe/found:prep_time=0.26 valuesInCards:0=0.27 prose:0=0.27 article/found:author=0.27
product/h1:0=0.27 product/headlineInCard=0.27 product/sitesTitle=0.27 records/h1:1=0.27 event/found:organizer=0.27
book/found:format=0.27 product/valuesInCards:none=0.28 records/repeated:0=0.28 movie/run:4=0.28
article/beforeCards:none=0.29 records/headline:3=0.29 records/headlineInLink=0.29 asked#labelled:0=0.3
records/headline:4=0.3 book/found:pages=0.3 article/labelled:0=0.31 article/headlineInLink=0.31 product/prose:0=0.31
records/prose:7=0.31 records/declares:article:false=0.31 place/found:rating=0.31 firstCard:0=0.32 records/page=0.32
event/found:time=0.32 recipe/found:servings=0.32 found:format=0.33 movie/beforeCards:none=0.33
recipe/found:instructions=0.33 none=0.34 asked#prose:7=0.34 asked#prose:6=0.34 found:author=0.35 article/found:0=0.35
records/sitesTitle=0.35 headlineInCard=0.38 found:genre=0.38 found:brand=0.38 product/og:other=0.38
records/prose:6=0.38 found:2=0.39 beforeCards:5=0.39 found:developer=0.39 valuesInCards:2=0.4 asked#articles:0=0.4
product/found:price=0.4 place/found:phone=0.41 article/carded:0=0.42 found:review_count=0.43 found:3=0.43
found:reference=0.43 place/prose:0=0.43 found:cook_time=0.44 records/articles:1=0.44 found:total_time=0.45
product/valuesInCards:0=0.45 og:article=0.5 movie/found:director=0.5 run:0=0.51 records/run:0=0.51
movie/articles:0=0.52 article/prose:7=0.53 valuesInCards:1=0.54 found:cast=0.54 article/prose:5=0.54
book/found:isbn=0.54 records/carded:0=0.56 article/amounts:0=0.57 found:publisher=0.58 product/repeated:0=0.58
article/prose:6=0.59 product/og:own=0.59 product/found:sku=0.61 product/declares:own:false=0.62 found:company=0.63
event/found:doors=0.68 article/repeated:0=0.7 recipe/og:other=0.7 found:prep_time=0.71 records/amounts:0=0.71
found:gtin=0.72 found:price=0.74 found:instructions=0.74 asked#found:price=0.74 labelled:3=0.76 found:tags=0.77
found:servings=0.77 found:location=0.81 found:organizer=0.84 labelled:2=0.86 movie/prose:0=0.87
recipe/found:ingredients=0.87 found:pages=0.91 found:time=0.92 declares:article:false=0.93 asked#found:date=0.94
found:employment_type=0.96 movie/og:own=1.01 article/found:date=1.06 found:phone=1.12 found:date=1.15 found:sku=1.34
og:own=1.37 found:isbn=1.49 found:director=1.5 declares:own:false=1.59 found:ingredients=1.6 found:doors=1.82`;
