// Written by `npm run train`.
// The package’s README has the method, and docs/accuracy.md credits the labelled pages.

export const PRESENCE: string = `odds:1=-1.59 company:1=-1.53 odds:2=-1.19 source:meta=-0.91 company:2=-0.88 website#is:classed=-0.86 varies:false=-0.81
is:plain=-0.76 source:state=-0.7 website#on:all=-0.64 on:one=-0.63 odds:3=-0.58 shipping#is:labelled=-0.56
rating#is:labelled=-0.5 title#none=-0.48 website#varies:true=-0.48 creator#source:meta=-0.46 website#source:meta=-0.43
episodes#varies:true=-0.43 price_range#none=-0.43 subtitle#on:all=-0.42 venue#found=-0.42 email#found=-0.42
email#company:any=-0.42 shipping#found=-0.42 duration#is:labelled=-0.41 seller#is:labelled=-0.41 year#varies:false=-0.4
subtitle#found=-0.39 subtitle#company:any=-0.39 director#none=-0.39 email#is:classed=-0.39 subtitle#varies:true=-0.38
category#is:plain=-0.38 website#found=-0.38 website#company:any=-0.38 seasons#found=-0.38 seasons#is:labelled=-0.38
venue#is:labelled=-0.38 size#found=-0.38 source:attribute=-0.37 seller#varies:true=-0.37 language#is:classed=-0.37
venue#varies:true=-0.36 venue#on:all=-0.35 dimensions#varies:true=-0.35 end_date#found=-0.34 subtitle#is:classed=-0.33
review_count#on:some=-0.33 country#is:classed=-0.33 isbn#none=-0.33 end_date#varies:true=-0.32 seller#found=-0.31
departure#found=-0.31 performer#found=-0.31 description#none=-0.3 review_count#none=-0.3 instructions#none=-0.3
brand#is:classed=-0.3 tags#source:state=-0.29 updated#is:labelled=-0.29 year#is:classed=-0.28 departure#on:all=-0.28
time#is:labelled=-0.28 end_date#on:all=-0.27 old_price#none=-0.27 size#is:labelled=-0.27 image#none=-0.26
website#source:linked=-0.26 status#source:state=-0.26 departure#varies:true=-0.26 author#found=-0.26
author#company:any=-0.26 total_time#found=-0.26 height#source:meta=-0.26 size#varies:true=-0.26
servings#is:labelled=-0.26 doors#none=-0.26 description#is:classed=-0.25 end_date#is:plain=-0.25 seller#on:all=-0.25
departure#is:labelled=-0.25 publisher#none=-0.24 total_time#is:labelled=-0.24 height#on:some=-0.24
total_time#varies:true=-0.23 certificate#is:labelled=-0.23 address#none=-0.23 edition#none=-0.23 team#found=-0.23
on:some=-0.22 year#on:all=-0.22 genre#none=-0.22 status#is:labelled=-0.22 height#found=-0.22 parking#none=-0.22
rating#varies:true=-0.21 creator#none=-0.21 certificate#found=-0.21 width#is:classed=-0.21 length#is:labelled=-0.21
email#on:all=-0.2 email#varies:true=-0.2 size#on:all=-0.2 version#found=-0.2 version#on:all=-0.2 condition#found=-0.2
condition#on:one=-0.2 condition#is:labelled=-0.2 gtin#none=-0.2 subtitle#varies:false=-0.19 color#is:classed=-0.19
certificate#on:all=-0.19 location#none=-0.19 volume#found=-0.19 volume#is:labelled=-0.19 postal_code#none=-0.19
date#none=-0.18 total_time#on:all=-0.18 width#found=-0.18 time#none=-0.18 price#none=-0.18 dimensions#found=-0.18
platform#none=-0.18 tags#varies:false=-0.17 producer#varies:true=-0.17 position#varies:false=-0.17
developer#found=-0.17 material#none=-0.17 servings#found=-0.17 servings#on:all=-0.17 features#on:all=-0.17
tags#none=-0.16 review_count#varies:true=-0.16 author#is:classed=-0.16 certificate#varies:true=-0.16
height#varies:true=-0.16 width#source:meta=-0.16 ingredients#none=-0.16 odds:4=-0.15 subtitle#on:some=-0.15
duration#on:some=-0.15 position#source:linked=-0.15 developer#varies:true=-0.15 sku#is:labelled=-0.15 pages#none=-0.15
format#is:classed=-0.15 height#is:classed=-0.15 brand#found=-0.15 brand#on:all=-0.15 servings#varies:true=-0.15
age#none=-0.15 color#on:all=-0.14 studio#none=-0.14 author#varies:true=-0.14 position#found=-0.14
opening_hours#found=-0.14 venue#company:1=-0.14 distance#found=-0.14 reference#is:classed=-0.14 reference#on:some=-0.14
availability#none=-0.14 shipping#company:5=-0.14 cuisine#found=-0.14 area#on:all=-0.14 area#is:labelled=-0.14
description#is:hinted=-0.13 duration#varies:true=-0.13 category#is:classed=-0.13 rating#found=-0.13
rating#company:any=-0.13 status#on:all=-0.13 publisher#varies:false=-0.13 author#odds:2=-0.13
language#varies:false=-0.13 updated#odds:7=-0.13 deadline#found=-0.13 dimensions#is:labelled=-0.13
issue#varies:true=-0.13 weight#none=-0.13 category#on:all=-0.12 category#is:hinted=-0.12 episodes#found=-0.12
episodes#is:labelled=-0.12 total_time#company:1=-0.12 position#on:all=-0.12 opening_hours#varies:true=-0.12
deadline#varies:true=-0.12 performer#is:labelled=-0.12 description#on:all=-0.11 category#none=-0.11
departure#company:1=-0.11 height#is:labelled=-0.11 width#on:all=-0.11 size#company:1=-0.11 issue#on:all=-0.11
prep_time#none=-0.11 features#none=-0.11 series#on:some=-0.11 color#found=-0.1 author#on:some=-0.1
country#varies:false=-0.1 updated#varies:true=-0.1 deadline#is:plain=-0.1 size#varies:false=-0.1 organizer#none=-0.1
calories#none=-0.1 arrival#found=-0.1 phone#found=-0.1 phone#is:labelled=-0.1 date#odds:4=-0.09
opening_hours#is:labelled=-0.09 language#found=-0.09 language#company:any=-0.09 country#on:all=-0.09
height#company:1=-0.09 length#found=-0.09 features#varies:true=-0.09 arrival#on:all=-0.09 city#none=-0.09
bedrooms#none=-0.09 duration#none=-0.08 tags#on:some=-0.08 rating#on:all=-0.08 color#source:meta=-0.08
color#odds:1=-0.08 total_time#on:some=-0.08 position#company:1=-0.08 country#found=-0.08 country#company:any=-0.08
sku#found=-0.08 sku#on:some=-0.08 updated#odds:6=-0.08 reference#source:state=-0.08 journal#found=-0.08
journal#on:all=-0.08 journal#varies:true=-0.08 issue#company:1=-0.08 length#on:all=-0.08 series#found=-0.08
description#odds:3=-0.07 end_date#on:some=-0.07 end_date#company:1=-0.07 review_count#is:classed=-0.07
color#odds:2=-0.07 language#source:meta=-0.07 format#on:one=-0.07 width#varies:true=-0.07 time#odds:3=-0.07
brand#company:5=-0.07 issue#none=-0.07 arrival#is:labelled=-0.07 warranty#found=-0.07 duration#company:2=-0.06
rating#odds:2=-0.06 opening_hours#is:classed=-0.06 opening_hours#company:1=-0.06 company#found=-0.06
format#odds:1=-0.06 reference#odds:1=-0.06 height#varies:false=-0.06 time#varies:false=-0.06 brand#is:labelled=-0.06
condition#company:5=-0.06 series#is:labelled=-0.06 year#odds:2=-0.05 website#odds:3=-0.05 seller#odds:4=-0.05
publisher#on:all=-0.05 publisher#is:classed=-0.05 total_time#odds:2=-0.05 position#source:state=-0.05
opening_hours#on:all=-0.05 certificate#company:1=-0.05 edition#varies:true=-0.05 height#company:2=-0.05
network#is:classed=-0.05 dimensions#company:5=-0.05 phone#company:2=-0.05 company:3=-0.04 date#varies:true=-0.04
color#company:1=-0.04 color#varies:false=-0.04 color#company:5=-0.04 height#odds:6=-0.04 width#company:1=-0.04
deadline#company:1=-0.04 version#company:1=-0.04 cook_time#company:5=-0.04 arrival#company:1=-0.04 is:classed=0.04
title#odds:7=0.04 publisher#on:some=0.04 creator#is:classed=0.04 creator#on:some=0.04 language#odds:6=0.04
availability#on:some=0.04 prep_time#company:5=0.04 title#odds:2=0.05 title#is:hinted=0.05 title#odds:6=0.05
category#varies:true=0.05 tags#odds:3=0.05 creator#odds:3=0.05 format#varies:true=0.05 format#odds:4=0.05
format#company:1=0.05 width#odds:5=0.05 time#company:2=0.05 price#odds:4=0.05 brand#odds:7=0.05 dimensions#on:all=0.05
title#odds:5=0.06 description#odds:4=0.06 image#odds:3=0.06 rating#odds:3=0.06 author#on:all=0.06 author#odds:5=0.06
author#odds:6=0.06 company#none=0.06 sku#varies:true=0.06 time#on:all=0.06 instructions#is:labelled=0.06
material#company:5=0.06 prep_time#varies:true=0.06 cuisine#is:labelled=0.06 weight#company:5=0.06
description#odds:5=0.07 description#odds:6=0.07 image#odds:4=0.07 review_count#odds:2=0.07 old_price#varies:true=0.07
reference#varies:true=0.07 instructions#on:all=0.07 price#is:hinted=0.07 availability#company:5=0.07 issue#found=0.07
weight#is:labelled=0.07 warranty#none=0.07 series#company:1=0.07 title#odds:3=0.08 description#odds:7=0.08
duration#found=0.08 duration#odds:2=0.08 director#varies:true=0.08 author#odds:7=0.08 author#is:labelled=0.08
producer#is:labelled=0.08 country#none=0.08 address#varies:true=0.08 sku#none=0.08 format#on:all=0.08 journal#none=0.08
price#odds:7=0.08 series#none=0.08 age#company:1=0.08 city#company:1=0.08 bedrooms#on:all=0.08 title#odds:4=0.09
date#source:meta=0.09 year#on:some=0.09 image#on:all=0.09 image#source:meta=0.09 rating#is:hinted=0.09
genre#on:all=0.09 author#source:meta=0.09 producer#company:5=0.09 language#none=0.09 length#none=0.09 city#found=0.09
bedrooms#found=0.09 bedrooms#varies:true=0.09 bedrooms#is:labelled=0.09 date#odds:6=0.1 tags#source:linked=0.1
seller#is:classed=0.1 color#is:labelled=0.1 color#none=0.1 author#varies:false=0.1 time#company:1=0.1
organizer#found=0.1 price#odds:5=0.1 price#odds:6=0.1 location#is:classed=0.1 cook_time#on:all=0.1
cook_time#varies:true=0.1 calories#found=0.1 calories#on:all=0.1 calories#varies:true=0.1 calories#is:labelled=0.1
arrival#none=0.1 gtin#on:all=0.1 phone#none=0.1 category#found=0.11 category#company:any=0.11 website#is:labelled=0.11
author#odds:4=0.11 old_price#is:labelled=0.11 isbn#on:all=0.11 format#source:state=0.11 organizer#on:all=0.11
price#company:1=0.11 issue#is:classed=0.11 ingredients#is:classed=0.11 prep_time#found=0.11 prep_time#is:labelled=0.11
features#found=0.11 features#company:any=0.11 weight#on:all=0.11 date#odds:7=0.12 rating#varies:false=0.12
episodes#none=0.12 status#varies:false=0.12 publisher#varies:true=0.12 creator#company:1=0.12 address#is:classed=0.12
isbn#is:labelled=0.12 phone#on:all=0.12 rating#none=0.13 publisher#odds:3=0.13 format#is:labelled=0.13
edition#is:labelled=0.13 deadline#none=0.13 length#varies:true=0.13 prep_time#on:all=0.13 weight#found=0.13
weight#varies:true=0.13 gtin#is:labelled=0.13 category#varies:false=0.14 tags#is:labelled=0.14 cast#on:all=0.14
studio#found=0.14 position#none=0.14 opening_hours#none=0.14 sku#on:all=0.14 distance#none=0.14 availability#found=0.14
platform#is:labelled=0.14 cuisine#none=0.14 title#is:classed=0.15 genre#varies:true=0.15 status#on:some=0.15
address#varies:false=0.15 pages#found=0.15 updated#varies:false=0.15 brand#none=0.15 warranty#is:labelled=0.15
age#found=0.15 tags#found=0.16 tags#company:any=0.16 tags#on:all=0.16 old_price#is:classed=0.16 edition#on:all=0.16
ingredients#found=0.16 ingredients#on:all=0.16 ingredients#varies:true=0.16 city#on:all=0.16 bathrooms#on:all=0.16
image#on:some=0.17 image#source:image=0.17 creator#on:all=0.17 studio#is:labelled=0.17 developer#none=0.17
address#on:all=0.17 pages#varies:true=0.17 pages#is:labelled=0.17 material#found=0.17 material#is:labelled=0.17
servings#none=0.17 phone#varies:true=0.17 date#found=0.18 date#company:any=0.18 width#none=0.18 time#found=0.18
price#found=0.18 dimensions#none=0.18 platform#found=0.18 platform#on:all=0.18 series#varies:true=0.18
duration#varies:false=0.19 genre#is:labelled=0.19 reference#on:all=0.19 location#found=0.19 warranty#varies:false=0.19
volume#none=0.19 postal_code#found=0.19 date#on:all=0.2 time#on:some=0.2 availability#is:classed=0.2 length#on:some=0.2
version#none=0.2 condition#none=0.2 gtin#found=0.2 gtin#varies:true=0.2 creator#found=0.21 creator#varies:false=0.21
certificate#none=0.21 date#varies:false=0.22 duration#on:all=0.22 cast#varies:true=0.22 genre#found=0.22
status#is:classed=0.22 sku#is:classed=0.22 height#none=0.22 parking#found=0.22 parking#is:labelled=0.22
address#found=0.23 edition#found=0.23 team#none=0.23 tags#varies:true=0.24 tags#source:meta=0.24 publisher#found=0.24
date#is:classed=0.25 title#is:plain=0.26 image#found=0.26 image#company:any=0.26 author#none=0.26 total_time#none=0.26
country#is:labelled=0.26 location#on:all=0.26 doors#found=0.26 doors#is:labelled=0.26 old_price#found=0.27
updated#on:all=0.27 time#is:classed=0.27 location#varies:true=0.27 description#on:some=0.28
description#is:labelled=0.28 year#varies:true=0.28 language#is:labelled=0.28 platform#varies:true=0.28
image#is:classed=0.29 address#is:labelled=0.29 availability#on:all=0.29 city#is:classed=0.29 description#found=0.3
description#company:any=0.3 image#varies:true=0.3 review_count#found=0.3 review_count#company:any=0.3
review_count#on:all=0.3 sku#source:state=0.3 instructions#found=0.3 seller#none=0.31 departure#none=0.31
performer#none=0.31 category#on:some=0.32 seller#varies:false=0.32 time#varies:true=0.32 isbn#found=0.33
isbn#varies:true=0.33 reference#source:attribute=0.33 end_date#none=0.34 review_count#on:one=0.34
availability#varies:false=0.34 price#on:all=0.36 description#is:plain=0.37 rating#is:classed=0.37
publisher#is:labelled=0.37 description#varies:true=0.38 website#none=0.38 seasons#none=0.38 size#none=0.38
subtitle#none=0.39 director#found=0.39 director#is:labelled=0.39 company:any=0.4 title#on:all=0.42 venue#none=0.42
email#none=0.42 shipping#none=0.42 on:all=0.43 price#varies:true=0.43 price_range#found=0.43 age#is:labelled=0.45
review_count#is:labelled=0.46 title#found=0.48 title#company:any=0.48 title#varies:true=0.48 is:hinted=0.5
duration#is:classed=0.5 source:image=0.51 odds:5=0.55 updated#source:meta=0.55 is:labelled=0.59 updated#is:classed=0.61
varies:true=0.67 category#is:labelled=0.75 company:4=0.9 company:5=1.07 odds:6=1.19 odds:7=1.35`;
