// Written by `npm run train`.
// docs/schemas.md has the method, and credits the labelled pages.

export const PAGES: string = `declares:other:false=-1.77 og:other=-1.39 least:0=-1.2 declares:list:false=-1.15 article/prose:0=-0.91 og:article=-0.82
found:0=-0.8 share:0=-0.8 cards:4=-0.75 declares:article:false=-0.7 times:1=-0.68 title:0=-0.68 found:address=-0.65
times:2=-0.64 article/og:own=-0.64 records/least:0=-0.64 place/repeated:0=-0.63 articles:3=-0.62 movie/og:other=-0.62
amounts:5=-0.61 times:3=-0.6 event/labelled:0=-0.59 h1:0=-0.57 firstCard:1=-0.57 amounts:4=-0.57 place/amounts:0=-0.57
labelled:0=-0.55 most:0=-0.53 cards:3=-0.5 recipe/least:0=-0.49 repeated:1=-0.48 firstCard:2=-0.48
declares:other:true=-0.47 share:1=-0.45 recipe/articles:0=-0.45 title:1=-0.42 book/amounts:0=-0.4 headline:1=-0.39
article/prose:1=-0.39 article/times:0=-0.39 article/prose:2=-0.39 h1:2=-0.38 articles:2=-0.37 book/og:other=-0.36
amounts:3=-0.35 job/least:0=-0.35 prose:2=-0.34 article/og:other=-0.34 records/labelled:0=-0.34 book/cards:0=-0.34
book/firstCard:none=-0.34 repeated:2=-0.33 most:1=-0.33 article/headline:1=-0.33 title:2=-0.32 job/found:date=-0.32
found:duration=-0.31 declares:own:true=-0.31 cards:2=-0.3 product/found:rating=-0.3 place/og:other=-0.3
records/og:article=-0.28 event/share:1=-0.28 product/amounts:5=-0.28 headline:3=-0.27 firstCard:3=-0.27
event/articles:0=-0.27 product/found:0=-0.27 product/share:0=-0.27 page=-0.26 article/prose:3=-0.26 article/none=-0.26
records/found:author=-0.26 prose:4=-0.25 most:2=-0.25 book/repeated:0=-0.25 event/found:1=-0.25
place/found:address=-0.25 articles:1=-0.24 movie/articles:1=-0.24 movie/prose:6=-0.24 movie/prose:5=-0.24
article/amounts:1=-0.24 job/h1:0=-0.24 place/declares:other:false=-0.24 movie/prose:7=-0.23 article/articles:0=-0.23
prose:5=-0.22 movie/h1:0=-0.22 movie/found:genre=-0.22 records/amounts:0=-0.22 records/declares:article:false=-0.22
event/page=-0.22 product/headline:1=-0.22 place/least:0=-0.22 place/most:0=-0.22 movie/found:0=-0.2 movie/share:0=-0.2
book/share:1=-0.2 prose:3=-0.19 book/page=-0.19 product/h1:1=-0.19 product/most:1=-0.19 product/least:1=-0.19
article/amounts:5=-0.18 book/title:4=-0.18 event/found:date=-0.18 product/least:2=-0.18 product/amounts:4=-0.18
product/most:2=-0.18 found:variants=-0.17 movie/declares:other:false=-0.17 article/amounts:4=-0.17
article/declares:list:false=-0.17 job/labelled:0=-0.17 product/h1:2=-0.17 place/articles:1=-0.17 movie/headline:3=-0.16
records/found:publisher=-0.16 book/found:1=-0.16 book/labelled:1=-0.16 prose:1=-0.15 most:3=-0.15
declares:recipe:false=-0.15 movie/cards:1=-0.15 article/headline:2=-0.15 article/repeated:1=-0.15
product/amounts:3=-0.15 product/declares:list:false=-0.15 found:1=-0.14 records/found:rating=-0.14 job/page=-0.14
job/prose:6=-0.14 product/labelled:1=-0.14 product/most:3=-0.14 product/found:price=-0.14 product/least:3=-0.14
firstCard:7=-0.13 firstCard:0=-0.13 headline:4=-0.13 article/share:2=-0.13 article/firstCard:7=-0.13
event/repeated:0=-0.13 event/amounts:0=-0.13 product/times:1=-0.13 product/cards:4=-0.13 place/cards:0=-0.13
place/firstCard:none=-0.13 place/articles:2=-0.13 firstCard:4=-0.12 prose:6=-0.12 movie/found:duration=-0.12
movie/headline:4=-0.12 movie/articles:2=-0.12 records/found:pages=-0.12 records/found:brand=-0.12
records/found:sku=-0.12 job/share:1=-0.12 job/least:1=-0.12 event/prose:5=-0.12 place/articles:3=-0.12
found:certificate=-0.11 records/found:0=-0.11 records/share:0=-0.11 book/found:author=-0.11 book/least:4=-0.11
book/most:4=-0.11 recipe/amounts:0=-0.11 recipe/found:0=-0.11 recipe/share:0=-0.11 recipe/declares:other:false=-0.11
event/headline:3=-0.11 event/prose:6=-0.11 product/page=-0.11 product/repeated:1=-0.11 product/prose:2=-0.11
product/cards:3=-0.11 product/declares:other:false=-0.11 place/found:0=-0.11 place/share:0=-0.11 h1:1=-0.1
movie/page=-0.1 article/declares:other:true=-0.1 records/none=-0.1 book/share:2=-0.1 book/labelled:0=-0.1
job/times:0=-0.1 job/repeated:1=-0.1 job/og:other=-0.1 job/headline:3=-0.1 job/declares:other:false=-0.1
product/prose:1=-0.1 product/articles:1=-0.1 place/none=-0.1 amounts:0=-0.09 title:3=-0.09 found:rating=-0.09
prose:7=-0.09 movie/labelled:1=-0.09 movie/times:1=-0.09 article/h1:2=-0.09 records/found:phone=-0.09
book/found:date=-0.09 book/prose:5=-0.09 recipe/cards:1=-0.09 recipe/most:0=-0.09 job/least:2=-0.09 job/prose:7=-0.09
job/prose:5=-0.09 event/title:4=-0.09 event/least:4=-0.09 event/most:4=-0.09 event/headline:4=-0.09
product/times:2=-0.09 place/prose:3=-0.09 movie/firstCard:5=-0.08 movie/firstCard:6=-0.08 records/times:1=-0.08
records/prose:6=-0.08 records/prose:5=-0.08 book/headline:3=-0.08 recipe/labelled:1=-0.08 recipe/firstCard:1=-0.08
recipe/prose:6=-0.08 recipe/prose:5=-0.08 job/headline:2=-0.08 job/most:2=-0.08 event/prose:7=-0.08
product/title:3=-0.08 product/firstCard:1=-0.08 product/times:3=-0.08 place/h1:0=-0.08 headline:2=-0.07
repeated:0=-0.07 movie/cards:2=-0.07 movie/found:certificate=-0.07 article/declares:own:false=-0.07
article/articles:3=-0.07 article/cards:4=-0.07 article/amounts:3=-0.07 records/h1:0=-0.07 records/times:3=-0.07
book/articles:1=-0.07 book/prose:4=-0.07 book/h1:2=-0.07 book/prose:7=-0.07 recipe/amounts:5=-0.07
recipe/firstCard:2=-0.07 job/most:3=-0.07 job/most:0=-0.07 job/articles:1=-0.07 job/headline:4=-0.07
event/amounts:1=-0.07 event/cards:1=-0.07 event/h1:0=-0.07 event/cards:2=-0.07 event/declares:other:false=-0.07
product/cards:2=-0.07 product/firstCard:3=-0.07 product/firstCard:2=-0.07 place/prose:4=-0.07 movie/title:3=-0.06
movie/cards:3=-0.06 movie/firstCard:4=-0.06 movie/times:2=-0.06 article/firstCard:1=-0.06 article/amounts:2=-0.06
records/articles:1=-0.06 records/prose:4=-0.06 records/articles:3=-0.06 records/times:2=-0.06 book/times:0=-0.06
book/h1:1=-0.06 book/headline:2=-0.06 book/h1:0=-0.06 book/times:1=-0.06 book/declares:other:false=-0.06
book/headline:4=-0.06 recipe/prose:0=-0.06 recipe/found:rating=-0.06 recipe/firstCard:3=-0.06 recipe/prose:7=-0.06
job/prose:0=-0.06 job/most:1=-0.06 event/title:3=-0.06 event/og:other=-0.06 event/times:1=-0.06
product/firstCard:0=-0.06 product/prose:5=-0.06 place/labelled:0=-0.06 title:4=-0.05 og:recipe=-0.05
movie/title:2=-0.05 movie/times:3=-0.05 records/most:0=-0.05 records/articles:2=-0.05 book/articles:2=-0.05
recipe/headline:4=-0.05 event/h1:1=-0.05 event/firstCard:7=-0.05 event/found:price=-0.05 event/cards:3=-0.05
event/prose:4=-0.05 product/articles:0=-0.05 product/firstCard:4=-0.05 product/prose:6=-0.05
product/found:variants=-0.05 place/title:4=-0.05 place/prose:2=-0.05 found:venue=-0.04 found:old_price=-0.04
movie/amounts:2=-0.04 movie/prose:4=-0.04 book/articles:3=-0.04 recipe/firstCard:0=-0.04 event/headline:2=-0.04
event/share:2=-0.04 event/most:3=-0.04 event/least:3=-0.04 event/amounts:2=-0.04 place/found:rating=-0.04
place/times:1=-0.04 place/prose:7=-0.04 place/declares:list:false=-0.04 records/found:isbn=0.04 event/articles:1=0.04
event/prose:3=0.04 event/headline:1=0.04 firstCard:6=0.05 article/cards:0=0.05 article/firstCard:none=0.05
article/firstCard:6=0.05 records/most:3=0.05 records/found:reference=0.05 records/found:area=0.05
records/headline:1=0.05 records/amounts:2=0.05 records/firstCard:3=0.05 book/amounts:4=0.05 book/firstCard:4=0.05
recipe/share:4=0.05 job/h1:1=0.05 job/repeated:0=0.05 event/prose:0=0.05 product/cards:1=0.05 product/least:4=0.05
product/most:4=0.05 product/labelled:0=0.05 place/found:1=0.05 place/prose:5=0.05 records/title:4=0.06
records/repeated:1=0.06 records/repeated:2=0.06 records/found:price=0.06 records/found:bedrooms=0.06
records/found:bathrooms=0.06 records/found:creator=0.06 recipe/prose:1=0.06 recipe/share:2=0.06 recipe/share:3=0.06
recipe/headline:1=0.06 recipe/articles:3=0.06 recipe/found:total_time=0.06 job/h1:2=0.06 event/labelled:1=0.06
product/title:4=0.06 product/firstCard:7=0.06 amounts:2=0.07 found:cuisine=0.07 movie/headline:1=0.07
article/firstCard:3=0.07 records/h1:2=0.07 recipe/times:0=0.07 recipe/found:3=0.07 place/amounts:1=0.07
place/firstCard:7=0.07 place/cards:2=0.07 place/h1:2=0.07 found:date=0.08 movie/amounts:0=0.08 article/cards:1=0.08
records/found:2=0.08 records/prose:3=0.08 recipe/repeated:0=0.08 recipe/prose:3=0.08 recipe/amounts:2=0.08
job/prose:1=0.08 product/prose:3=0.08 found:author=0.09 found:price=0.09 found:model=0.09 article/title:2=0.09
article/cards:3=0.09 records/headline:2=0.09 records/share:3=0.09 records/found:time=0.09 recipe/title:4=0.09
recipe/found:2=0.09 recipe/found:prep_time=0.09 product/share:1=0.09 place/title:3=0.09 times:0=0.1 found:cook_time=0.1
movie/times:0=0.1 movie/none=0.1 records/page=0.1 records/cards:0=0.1 records/firstCard:none=0.1 records/found:date=0.1
records/labelled:2=0.1 product/found:1=0.1 place/page=0.1 place/amounts:4=0.1 article/title:4=0.11
article/firstCard:0=0.11 article/firstCard:5=0.11 article/firstCard:4=0.11 records/h1:1=0.11 records/prose:2=0.11
records/found:doors=0.11 records/declares:product:false=0.11 book/cards:1=0.11 book/found:format=0.11
recipe/prose:2=0.11 job/headline:1=0.11 product/none=0.11 place/headline:2=0.11 movie/h1:1=0.12
movie/found:director=0.12 article/cards:2=0.12 article/articles:2=0.12 records/most:4=0.12 book/found:price=0.12
recipe/least:2=0.12 place/least:2=0.12 place/most:1=0.12 place/most:2=0.12 place/least:1=0.12 place/amounts:3=0.12
movie/labelled:0=0.13 book/amounts:5=0.13 recipe/labelled:0=0.13 recipe/articles:2=0.13 job/prose:2=0.13
product/og:own=0.13 place/h1:1=0.13 found:area=0.14 recipe/found:servings=0.14 job/none=0.14 movie/found:year=0.15
article/prose:4=0.15 article/times:2=0.15 records/labelled:1=0.15 records/og:movie=0.15 recipe/most:4=0.15
job/most:4=0.15 place/share:1=0.15 found:reference=0.16 movie/prose:1=0.16 movie/title:4=0.16 article/found:author=0.16
article/times:3=0.16 job/found:company=0.16 product/prose:0=0.16 product/headline:4=0.16 labelled:1=0.17
found:creator=0.17 records/least:4=0.17 records/least:2=0.17 recipe/found:author=0.17 found:bedrooms=0.18
found:bathrooms=0.18 movie/headline:2=0.18 recipe/least:3=0.18 recipe/found:instructions=0.18 place/firstCard:6=0.18
found:genre=0.19 article/found:0=0.19 article/share:0=0.19 records/share:4=0.19 records/least:3=0.19
records/least:1=0.19 book/none=0.19 recipe/least:4=0.19 product/cards:0=0.19 product/firstCard:none=0.19
place/amounts:5=0.19 amounts:1=0.2 found:country=0.2 found:undefined=0.2 recipe/cards:0=0.2 recipe/firstCard:none=0.2
job/found:location=0.2 event/found:organizer=0.2 article/share:4=0.21 article/headline:4=0.21 records/prose:1=0.21
records/amounts:1=0.21 product/times:0=0.21 place/times:0=0.21 place/cards:1=0.21 records/found:subtitle=0.22
event/none=0.22 product/found:gtin=0.22 place/amounts:2=0.22 movie/cards:0=0.23 movie/firstCard:none=0.23
article/headline:0=0.23 recipe/amounts:1=0.23 product/found:review_count=0.23 headline:0=0.25 place/repeated:1=0.25
none=0.26 article/page=0.26 article/labelled:0=0.26 book/found:publisher=0.26 product/repeated:0=0.26 product/h1:0=0.26
product/found:brand=0.26 found:total_time=0.27 article/title:3=0.27 records/found:genre=0.27 article/headline:3=0.28
records/articles:0=0.28 recipe/articles:1=0.28 movie/articles:0=0.3 article/h1:0=0.3 found:publisher=0.31 least:1=0.31
prose:0=0.32 declares:product:false=0.32 article/times:1=0.32 found:format=0.33 records/times:0=0.33
product/og:other=0.33 place/found:phone=0.33 product/least:0=0.35 product/most:0=0.35 event/found:time=0.37
book/found:isbn=0.38 book/found:pages=0.39 found:prep_time=0.4 article/articles:1=0.4 found:brand=0.42 og:movie=0.43
most:4=0.45 place/prose:0=0.45 records/found:tags=0.47 found:cast=0.48 product/amounts:0=0.48 movie/prose:0=0.49
event/found:doors=0.49 found:instructions=0.5 found:servings=0.51 product/found:sku=0.51 least:2=0.52
movie/found:rating=0.52 article/found:date=0.52 place/articles:0=0.52 found:3=0.54 found:2=0.55 found:location=0.55
found:company=0.56 found:director=0.57 labelled:3=0.6 found:organizer=0.6 recipe/og:other=0.6 found:year=0.62
article/prose:5=0.64 article/prose:7=0.66 labelled:2=0.68 found:gtin=0.68 found:subtitle=0.69 share:3=0.7
article/repeated:0=0.7 article/prose:6=0.75 recipe/found:ingredients=0.77 least:3=0.78 found:review_count=0.79
product/declares:own:false=0.79 found:phone=0.86 found:pages=0.88 article/amounts:0=0.95 least:4=1.05 found:sku=1.14
share:4=1.15 found:isbn=1.21 movie/og:own=1.22 found:time=1.34 found:tags=1.42 found:doors=1.67 found:ingredients=1.74
og:own=1.84 declares:own:false=1.89`;
