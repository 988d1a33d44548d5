// Written by `npm run train`.
// The package’s README has the method, and docs/accuracy.md credits the labelled pages.

export const PRESENCE: string = `odds:1=-1.92 company:1=-1.42 odds:2=-1.13 source:meta=-0.97 source:state=-0.77 on:one=-0.74 website#is:classed=-0.72
varies:false=-0.7 company:2=-0.64 artist#found=-0.62 year#varies:false=-0.55 rating#is:labelled=-0.53
artist#varies:true=-0.53 subtitle#is:classed=-0.53 email#is:classed=-0.52 shipping#is:labelled=-0.52 email#found=-0.51
email#company:any=-0.51 artist#is:labelled=-0.5 instructions#none=-0.49 director#none=-0.48 subtitle#found=-0.48
subtitle#company:any=-0.48 title#none=-0.47 source:linked=-0.46 website#source:meta=-0.46 genre#none=-0.45
seller#is:labelled=-0.45 size#found=-0.45 size#is:labelled=-0.45 price_range#none=-0.44 website#varies:true=-0.41
seasons#found=-0.41 duration#is:labelled=-0.39 website#found=-0.39 website#company:any=-0.39 shipping#found=-0.39
dimensions#on:some=-0.39 certificate#on:all=-0.38 venue#found=-0.38 website#on:all=-0.37 end_date#found=-0.36
venue#is:labelled=-0.36 end_date#varies:true=-0.35 brand#is:classed=-0.35 width#on:all=-0.35 email#on:all=-0.35
rooms#found=-0.35 size#varies:true=-0.34 shipping#on:some=-0.34 old_price#none=-0.34 tags#none=-0.33
height#source:meta=-0.33 dimensions#varies:true=-0.33 doors#none=-0.33 description#is:classed=-0.32
total_time#varies:true=-0.32 artist#on:some=-0.32 venue#on:all=-0.32 edition#none=-0.32 end_date#on:all=-0.31
end_date#is:plain=-0.31 seller#on:all=-0.31 creator#source:meta=-0.31 author#varies:true=-0.31
language#is:classed=-0.31 venue#varies:true=-0.31 subtitle#on:all=-0.31 seller#varies:true=-0.3 series#on:some=-0.3
on:some=-0.29 image#none=-0.29 review_count#none=-0.29 episodes#is:labelled=-0.29 status#source:state=-0.29
reference#varies:true=-0.29 reference#on:some=-0.29 price#on:some=-0.29 date#on:some=-0.28 email#varies:true=-0.28
ingredients#none=-0.28 description#none=-0.27 year#on:all=-0.27 year#is:classed=-0.27 format#on:all=-0.27
creator#none=-0.26 isbn#none=-0.26 seller#found=-0.25 experience#none=-0.25 departure#found=-0.24
total_time#found=-0.24 artist#on:all=-0.24 subtitle#varies:true=-0.24 version#found=-0.24 area#is:labelled=-0.24
width#varies:true=-0.23 version#is:labelled=-0.23 color#on:one=-0.22 seasons#is:classed=-0.22 author#on:some=-0.22
total_time#is:labelled=-0.22 country#is:classed=-0.22 pages#none=-0.22 format#varies:true=-0.22
updated#is:labelled=-0.22 team#found=-0.22 review_count#is:classed=-0.21 reference#is:classed=-0.21
height#is:classed=-0.21 width#is:classed=-0.21 location#none=-0.21 color#on:all=-0.2 issue#is:classed=-0.2
reference#source:state=-0.2 language#varies:false=-0.2 country#on:one=-0.2 certificate#found=-0.2 performer#found=-0.2
format#found=-0.2 format#is:labelled=-0.2 weight#on:some=-0.2 series#found=-0.2 category#varies:true=-0.19
image#varies:false=-0.19 episodes#varies:true=-0.19 time#none=-0.19 publisher#on:all=-0.19
certificate#varies:true=-0.19 gtin#none=-0.19 age#none=-0.19 organizer#none=-0.19 website#source:linked=-0.18
rating#found=-0.18 rating#company:any=-0.18 departure#is:labelled=-0.18 subtitle#varies:false=-0.18
prep_time#none=-0.18 features#none=-0.18 is:plain=-0.17 color#found=-0.17 color#is:classed=-0.17 status#on:one=-0.17
platform#varies:false=-0.17 performer#on:one=-0.17 venue#company:1=-0.17 sku#odds:1=-0.17 height#found=-0.17
width#source:meta=-0.17 date#varies:true=-0.16 date#none=-0.16 category#none=-0.16 tags#on:some=-0.16
review_count#varies:true=-0.16 status#is:labelled=-0.16 publisher#none=-0.16 departure#on:all=-0.16
departure#varies:true=-0.16 brand#found=-0.16 performer#is:labelled=-0.16 sku#on:all=-0.16 height#on:some=-0.16
material#none=-0.16 servings#is:labelled=-0.16 cook_time#none=-0.16 cast#none=-0.16 postal_code#none=-0.16
duration#on:one=-0.15 publisher#is:labelled=-0.15 author#odds:1=-0.15 country#found=-0.15 country#company:any=-0.15
country#varies:false=-0.15 address#on:some=-0.15 calories#none=-0.15 series#is:labelled=-0.15 found=-0.14
date#odds:1=-0.14 date#is:plain=-0.14 company#found=-0.14 author#odds:2=-0.14 opening_hours#found=-0.14
sku#is:classed=-0.14 sku#odds:2=-0.14 length#is:labelled=-0.14 version#varies:false=-0.14 city#none=-0.14 odds:3=-0.13
description#is:hinted=-0.13 category#on:all=-0.13 total_time#on:all=-0.13 total_time#company:1=-0.13
language#found=-0.13 language#company:any=-0.13 sku#source:attribute=-0.13 format#company:5=-0.13
height#varies:true=-0.13 shipping#varies:false=-0.13 shipping#company:5=-0.13 version#on:all=-0.13 cuisine#found=-0.13
website#odds:4=-0.12 rating#odds:4=-0.12 brand#on:all=-0.12 producer#none=-0.12 updated#odds:7=-0.12
category#is:hinted=-0.11 time#is:labelled=-0.11 company#varies:true=-0.11 company#is:labelled=-0.11
reference#found=-0.11 reference#company:any=-0.11 total_time#on:some=-0.11 arrival#found=-0.11
arrival#is:labelled=-0.11 width#found=-0.11 subtitle#on:some=-0.11 size#varies:false=-0.11 condition#found=-0.11
year#odds:3=-0.1 color#source:meta=-0.1 seller#company:5=-0.1 platform#none=-0.1 position#found=-0.1
opening_hours#varies:true=-0.1 certificate#is:classed=-0.1 certificate#is:labelled=-0.1 artist#odds:7=-0.1
artist#company:1=-0.1 arrival#varies:false=-0.1 email#odds:7=-0.1 location#on:one=-0.1 condition#on:one=-0.1
warranty#company:5=-0.1 engine#found=-0.1 bathrooms#varies:true=-0.1 duration#none=-0.09 website#odds:2=-0.09
rating#odds:3=-0.09 departure#company:1=-0.09 opening_hours#on:all=-0.09 language#source:meta=-0.09
performer#varies:false=-0.09 weight#is:labelled=-0.09 area#found=-0.09 bathrooms#none=-0.09 parking#none=-0.09
website#odds:3=-0.08 website#odds:1=-0.08 color#odds:1=-0.08 issue#company:1=-0.08 position#on:all=-0.08
position#company:1=-0.08 position#varies:false=-0.08 language#odds:6=-0.08 size#company:1=-0.08 price#is:labelled=-0.08
dimensions#found=-0.08 length#found=-0.08 area#on:all=-0.08 area#varies:true=-0.08 duration#varies:true=-0.07
rating#on:all=-0.07 rating#odds:5=-0.07 color#company:1=-0.07 color#odds:2=-0.07 color#company:2=-0.07
status#varies:true=-0.07 publisher#odds:7=-0.07 studio#none=-0.07 author#is:classed=-0.07 platform#is:classed=-0.07
position#source:linked=-0.07 opening_hours#is:classed=-0.07 opening_hours#company:1=-0.07
opening_hours#is:labelled=-0.07 arrival#on:all=-0.07 distance#found=-0.07 updated#odds:6=-0.07 height#company:1=-0.07
address#company:2=-0.07 location#on:all=-0.07 location#is:labelled=-0.07 servings#found=-0.07 warranty#found=-0.07
volume#found=-0.07 volume#is:labelled=-0.07 date#odds:4=-0.06 end_date#company:1=-0.06 year#found=-0.06
year#company:any=-0.06 year#odds:2=-0.06 tags#varies:false=-0.06 issue#odds:1=-0.06 publisher#varies:false=-0.06
company#company:1=-0.06 departure#is:classed=-0.06 departure#varies:false=-0.06 author#odds:3=-0.06
reference#odds:7=-0.06 brand#company:1=-0.06 position#source:state=-0.06 country#on:all=-0.06 artist#company:3=-0.06
performer#on:all=-0.06 pages#varies:true=-0.06 pages#is:labelled=-0.06 address#odds:1=-0.06 address#none=-0.06
price#none=-0.06 availability#found=-0.06 availability#company:4=-0.06 length#company:1=-0.06
condition#is:labelled=-0.06 phone#found=-0.06 phone#is:labelled=-0.06 bedrooms#none=-0.06 developer#none=-0.06
description#odds:2=-0.05 tags#varies:true=-0.05 review_count#odds:1=-0.05 status#found=-0.05 status#company:any=-0.05
status#on:all=-0.05 status#odds:1=-0.05 seller#odds:1=-0.05 publisher#company:3=-0.05 language#odds:2=-0.05
certificate#company:1=-0.05 arrival#company:1=-0.05 sku#company:4=-0.05 height#company:2=-0.05 width#company:1=-0.05
address#varies:true=-0.05 shipping#on:all=-0.05 condition#odds:2=-0.05 phone#odds:4=-0.05 date#odds:2=-0.04
year#odds:4=-0.04 duration#on:some=-0.04 issue#odds:2=-0.04 reference#odds:1=-0.04 reference#odds:2=-0.04
opening_hours#odds:1=-0.04 country#odds:2=-0.04 arrival#on:one=-0.04 format#company:1=-0.04 height#odds:2=-0.04
width#odds:2=-0.04 length#on:all=-0.04 servings#odds:5=-0.04 cuisine#varies:true=-0.04 issue#on:one=0.04
height#is:labelled=0.04 price#odds:3=0.04 price#company:4=0.04 gtin#company:5=0.04 title#odds:7=0.05 title#odds:6=0.05
description#odds:7=0.05 description#on:some=0.05 duration#company:1=0.05 category#odds:2=0.05 image#is:classed=0.05
image#source:image=0.05 genre#company:3=0.05 status#none=0.05 creator#on:all=0.05 reference#on:all=0.05
reference#source:meta=0.05 format#varies:false=0.05 address#odds:3=0.05 address#is:labelled=0.05 cuisine#on:all=0.05
bedrooms#on:all=0.05 title#odds:5=0.06 title#odds:4=0.06 year#is:labelled=0.06 year#none=0.06 review_count#odds:7=0.06
review_count#odds:5=0.06 author#varies:false=0.06 height#company:5=0.06 address#found=0.06 price#found=0.06
price#company:5=0.06 availability#none=0.06 material#company:5=0.06 dimensions#on:all=0.06 location#company:1=0.06
length#is:classed=0.06 length#source:state=0.06 prep_time#company:5=0.06 cook_time#company:5=0.06
cook_time#company:4=0.06 phone#none=0.06 bedrooms#found=0.06 bedrooms#varies:true=0.06 bedrooms#is:labelled=0.06
developer#found=0.06 developer#is:labelled=0.06 company:3=0.07 image#is:plain=0.07 review_count#odds:6=0.07
time#odds:3=0.07 creator#is:labelled=0.07 studio#found=0.07 distance#none=0.07 servings#none=0.07
old_price#varies:true=0.07 cuisine#is:labelled=0.07 warranty#none=0.07 volume#none=0.07 phone#odds:7=0.07
year#on:some=0.08 image#odds:3=0.08 publisher#company:1=0.08 publisher#company:5=0.08 creator#varies:true=0.08
studio#is:labelled=0.08 brand#odds:7=0.08 width#on:some=0.08 dimensions#none=0.08 length#none=0.08 servings#on:all=0.08
old_price#on:some=0.08 age#company:1=0.08 duration#found=0.09 duration#company:2=0.09 creator#is:classed=0.09
author#on:all=0.09 price#odds:4=0.09 location#odds:1=0.09 old_price#company:5=0.09 gtin#is:labelled=0.09 area#none=0.09
age#on:some=0.09 bathrooms#found=0.09 bathrooms#is:labelled=0.09 parking#found=0.09 parking#is:labelled=0.09
organizer#is:labelled=0.09 date#varies:false=0.1 tags#on:all=0.1 review_count#on:all=0.1 reference#is:labelled=0.1
platform#found=0.1 position#none=0.1 sku#odds:5=0.1 sku#odds:4=0.1 updated#varies:false=0.1 price#company:1=0.1
instructions#is:labelled=0.1 engine#none=0.1 date#is:classed=0.11 image#odds:2=0.11 time#is:classed=0.11
status#is:classed=0.11 author#odds:5=0.11 reference#varies:false=0.11 reference#none=0.11 platform#on:all=0.11
language#varies:true=0.11 country#is:labelled=0.11 arrival#none=0.11 width#is:labelled=0.11 width#none=0.11
condition#none=0.11 prep_time#varies:true=0.11 rating#source:attribute=0.12 time#on:all=0.12 publisher#odds:3=0.12
author#odds:6=0.12 author#on:one=0.12 producer#found=0.12 price#is:hinted=0.12 instructions#varies:true=0.12
features#is:labelled=0.12 phone#on:all=0.12 organizer#on:all=0.12 date#source:meta=0.13 tags#odds:2=0.13
publisher#is:classed=0.13 creator#company:1=0.13 language#none=0.13 isbn#on:all=0.13 address#varies:false=0.13
availability#odds:7=0.13 availability#on:all=0.13 cook_time#varies:true=0.13 old_price#is:classed=0.13
cuisine#none=0.13 none=0.14 tags#is:labelled=0.14 company#none=0.14 author#odds:7=0.14 opening_hours#none=0.14
isbn#is:labelled=0.14 calories#varies:true=0.14 city#found=0.14 title#is:plain=0.15 genre#on:all=0.15 country#none=0.15
length#varies:true=0.15 calories#found=0.15 calories#on:all=0.15 calories#is:labelled=0.15 gtin#on:all=0.15
phone#varies:true=0.15 source:image=0.16 date#found=0.16 date#company:any=0.16 date#odds:6=0.16 category#found=0.16
category#company:any=0.16 time#on:some=0.16 status#on:some=0.16 publisher#found=0.16 brand#none=0.16 sku#on:some=0.16
material#found=0.16 material#is:labelled=0.16 cook_time#found=0.16 cook_time#on:all=0.16 cook_time#is:labelled=0.16
cast#found=0.16 cast#is:labelled=0.16 postal_code#found=0.16 date#is:labelled=0.17 image#is:hinted=0.17 color#none=0.17
height#none=0.17 servings#varies:true=0.17 city#on:all=0.17 date#odds:7=0.18 category#varies:false=0.18
rating#is:classed=0.18 rating#none=0.18 studio#varies:true=0.18 platform#is:labelled=0.18 instructions#on:all=0.18
prep_time#found=0.18 prep_time#is:labelled=0.18 features#found=0.18 features#company:any=0.18
postal_code#is:classed=0.18 rating#varies:true=0.19 review_count#varies:false=0.19 time#found=0.19
status#varies:false=0.19 creator#varies:false=0.19 author#is:labelled=0.19 pages#on:all=0.19 weight#on:all=0.19
gtin#found=0.19 gtin#varies:true=0.19 age#found=0.19 organizer#found=0.19 tags#is:classed=0.2 seller#is:classed=0.2
seller#varies:false=0.2 producer#is:labelled=0.2 certificate#none=0.2 performer#none=0.2 format#none=0.2
edition#is:labelled=0.2 ingredients#varies:true=0.2 series#none=0.2 bathrooms#on:all=0.2 category#source:state=0.21
sku#is:labelled=0.21 location#found=0.21 ingredients#is:classed=0.21 prep_time#on:all=0.21 odds:4=0.22
seller#on:some=0.22 creator#on:some=0.22 pages#found=0.22 old_price#is:labelled=0.22 team#none=0.22 date#on:all=0.23
category#is:labelled=0.23 location#is:classed=0.23 age#varies:true=0.23 category#is:plain=0.24 image#source:meta=0.24
issue#is:labelled=0.24 departure#none=0.24 total_time#none=0.24 address#on:all=0.24 version#none=0.24
title#is:classed=0.25 seller#none=0.25 sku#source:state=0.25 updated#on:all=0.25 experience#found=0.25
image#on:all=0.26 creator#found=0.26 isbn#found=0.26 isbn#varies:true=0.26 warranty#is:labelled=0.26
experience#is:labelled=0.26 age#is:labelled=0.26 source:attribute=0.27 description#found=0.27
description#company:any=0.27 ingredients#found=0.28 ingredients#on:all=0.28 duration#on:all=0.29 category#on:some=0.29
image#found=0.29 image#company:any=0.29 review_count#found=0.29 review_count#company:any=0.29 genre#varies:true=0.29
old_price#on:one=0.29 tags#source:linked=0.3 time#varies:true=0.3 genre#is:labelled=0.3 description#varies:true=0.31
location#varies:true=0.31 cast#varies:true=0.31 edition#found=0.32 tags#found=0.33 tags#company:any=0.33
platform#varies:true=0.33 warranty#varies:false=0.33 doors#found=0.33 doors#is:labelled=0.33 description#is:plain=0.34
description#is:labelled=0.34 website#is:labelled=0.34 old_price#found=0.34 tags#source:meta=0.35 rooms#none=0.35
city#is:classed=0.35 end_date#none=0.36 year#varies:true=0.36 availability#varies:false=0.36 publisher#varies:true=0.37
on:all=0.38 venue#none=0.38 title#on:all=0.39 website#none=0.39 shipping#none=0.39 seasons#none=0.41
image#varies:true=0.43 language#is:labelled=0.43 is:labelled=0.44 price_range#found=0.44 duration#is:classed=0.45
genre#found=0.45 size#none=0.45 title#varies:true=0.46 price#on:all=0.46 price#varies:true=0.46 company:any=0.47
title#found=0.47 title#company:any=0.47 director#found=0.48 director#is:labelled=0.48 subtitle#none=0.48
instructions#found=0.49 review_count#is:labelled=0.51 email#none=0.51 updated#source:meta=0.55 artist#none=0.62
updated#is:classed=0.64 odds:5=0.65 company:4=0.68 varies:true=0.69 is:hinted=0.72 company:5=0.9 odds:6=1.04
odds:7=1.54`;
