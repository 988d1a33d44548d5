// Written by `npm run train`.
// The package’s README has the method, and docs/accuracy.md credits the labelled pages.

export const FIELDS: string = `lines:true=-1 name/lines:true=-0.85 term/inOther:card=-0.81 code/standsIn=-0.76 items/counted:0=-0.75 items:1=-0.74
sku#standsIn=-0.73 inOther:card=-0.72 standsIn=-0.72 title/likeTitle:0=-0.71 subtitle#divided=-0.7 labelled+apart=-0.69
code/inOther=-0.69 term/apart=-0.68 count/labelled+apart=-0.68 subtitle#capitals=-0.67 name/bare=-0.66
money/higherOfPair=-0.66 term/likeTitle:0=-0.65 passages/items:1=-0.65 passages/ofContent:0=-0.65 bare=-0.64
texts:1=-0.64 name/labelled+apart=-0.64 phrase/region:aside=-0.64 inOther=-0.62 againstLinked=-0.62
subtitle#sentence=-0.62 is:plain:best0=-0.61 labelled+lines:true=-0.61 name/inOther:card=-0.61
is:labelled:tier:akin=-0.6 date#tier:own=-0.6 twins:4=-0.59 tier:akin=-0.59 phrase/texts:1=-0.59
phrase/labelled+form:opening=-0.59 title#likeTitle:0=-0.58 texts:2=-0.57 name/is:plain:best3=-0.56 fromHeadline:7=-0.55
author#tag:li=-0.55 term/form:piece=-0.55 money/higherByPercentage=-0.55 ingredients#counted:0=-0.55 alsoShown:0=-0.54
seen:3=-0.54 fromHeadline:8=-0.54 slotOn:none=-0.54 term/is:plain:best0=-0.54 price#higherOfPair=-0.54 self:other=-0.53
label=-0.53 name/sentence=-0.52 date#is:classed:tier:own=-0.52 genre#form:piece=-0.52 name/is:plain=-0.51
name/is:plain:undefined=-0.51 name/asHeadline=-0.51 author#is:classed=-0.51 author#is:classed:tier:own=-0.51
term/alsoShown:0=-0.51 term/lines:true=-0.51 before:3=-0.5 region:aside=-0.5 region:header=-0.49 apart=-0.49 term=-0.49
phrase/before:0=-0.49 phrase/lines:true=-0.49 image/alsoShown:0=-0.49 pastOthers=-0.48 labelled+form:opening=-0.48
slotOn:some=-0.48 name/labelled+form:list=-0.48 items/items:1=-0.48 passages/is:plain:best0=-0.48 texts:4=-0.46
sentences:1=-0.46 name/digits:1=-0.46 name/tag:h1=-0.46 phrase/is:plain:best3=-0.46 passages/sentences:0=-0.46
isSite=-0.45 opensWithLabel=-0.45 ofContent:0=-0.45 name/apart=-0.45 name/term=-0.45 name/unseen:0=-0.45
term/twins:4=-0.45 price#higherByPercentage=-0.45 paragraphs#covers:all=-0.45 twins:3=-0.44 labelled+form:part=-0.44
slotSame:all=-0.44 image/file:svg=-0.44 money/pastBuying=-0.44 name/seen:0=-0.43 name/pastOthers=-0.43
author#self=-0.43 date/rivals:0=-0.43 phrase/is:plain:undefined=-0.43 phrase/tag:li=-0.43 count/lead:between=-0.43
code/besideCapitals=-0.43 fromHeadline:0=-0.42 is:hinted:best0=-0.42 is:plain:best1=-0.42 is:classed:tier:akin=-0.42
title/hasSite=-0.42 name/inOther=-0.42 name/is:plain:best0=-0.42 name/under:false:true=-0.42 term/inOther=-0.42
phrase/form:part=-0.42 count/is:plain:best0=-0.42 count/lead:whole:between=-0.42 instructions#is:plain:best0=-0.42
subtitle#colon=-0.42 performer#labelled+next:other=-0.42 developer#labelled+line:false:true=-0.42
follows:undefined=-0.41 before:2=-0.41 inTeaser=-0.41 labels:2=-0.41 higherOfPair=-0.41 author#named=-0.41
term/colon=-0.41 term/labelled+lines:true=-0.41 phrase/words:1=-0.41 count/inOther=-0.41 image#alsoShown:0=-0.41
within:li=-0.4 is:plain=-0.4 is:plain:undefined=-0.4 order:3=-0.4 colonAtEnd=-0.4 region:related=-0.4
labelled+before:0=-0.4 besideCapitals=-0.4 previous:akin=-0.4 name/item:li=-0.4 author#named:own=-0.4
phrase/is:plain=-0.4 measure/is:plain=-0.4 measure/is:plain:undefined=-0.4 image/twins:1=-0.4 prose/colon=-0.4
prose/tier:own=-0.4 length:0=-0.39 overHeading=-0.39 author#previous:all=-0.39 author#labelled+bare=-0.39
date#rivals:0=-0.39 term/seen:0=-0.39 passages/labelled+firstTwin=-0.39 length:1=-0.38 labelled+before:1=-0.38
region:comments=-0.38 labelled+texts:4=-0.38 title#tag:a=-0.38 name/labels:0=-0.38 author#tier:own=-0.38
term/within:li=-0.38 count/is:plain=-0.38 count/is:plain:undefined=-0.38 count/lead:whole=-0.38
price#previous:own=-0.38 sku#inOther=-0.38 sku#tier:akin=-0.38 next:unknown=-0.37 valueOn:all=-0.37 name/texts:1=-0.37
name/withDigit:1=-0.37 term/label=-0.37 phrase/within:p=-0.37 phrase/region:footer=-0.37 phrase/form:opening=-0.37
measure/labelled+form:match=-0.37 image/inOther=-0.37 image#file:svg=-0.37 category#alsoShown:0=-0.37
prose/key:own=-0.37 place/digits:0=-0.37 performer#labelled+next:other:loose=-0.37 developer#labelled+twins:0=-0.37
previous:other:tight=-0.36 fits:times0=-0.36 key:end:state=-0.36 title/echo:meta=-0.36 name/digits:2=-0.36
name/label=-0.36 author#previous=-0.36 author#labelled+next:other=-0.36 date/tier:name=-0.36 date#named:whole=-0.36
term/previous:akin=-0.36 phrase/labelled+digits:0=-0.36 phrase/inTeaser=-0.36 money/icon=-0.36 prose/words:2=-0.36
prose/line:false:true=-0.36 prose/is:hinted:best1=-0.36 sku#besideCapitals=-0.36 ingredients#items:1=-0.36
self:end=-0.35 form:opening=-0.35 withHeadline:7=-0.35 next:loose=-0.35 labelled+form:match=-0.35 under:false:2=-0.35
fromHeadline:9=-0.35 name/labelled+tag:li=-0.35 name/labelled+form:part=-0.35 date/named:whole=-0.35
date#alsoShown:0=-0.35 term/opensTitle0=-0.35 term/inNamedBox=-0.35 phrase/inOther:entry=-0.35
phrase/line:false:false=-0.35 phrase/lower=-0.35 code/alsoShown:0=-0.35 money/farBelowNeighbour=-0.35
sku#previous:akin=-0.35 instructions#element=-0.35 form:part=-0.34 labelled+next:marked=-0.34 higherByPercentage=-0.34
title/digits:0=-0.34 title/sentence=-0.34 title/divided=-0.34 term/is:plain=-0.34 term/is:labelled:tier:name=-0.34
term/inNamedBox:name=-0.34 term/labelled+typical:none=-0.34 term/slotOn:all=-0.34 phrase/named:end=-0.34
phrase/labelled+lines:true=-0.34 count/under:false:false=-0.34 image#twins:1=-0.34 category#is:classed:tier:own=-0.34
code/tier:akin=-0.34 money/previous:own=-0.34 items/sentences:1=-0.34 prose/twins:4=-0.34 prose/bare=-0.34
digits:1=-0.33 next:other:tight=-0.33 labelled+after:1=-0.33 labelled+after:2=-0.33 form:piece=-0.33
name/labelled+digits:1=-0.33 author#is:classed:best0=-0.33 date#is:classed=-0.33 term/tag:h3=-0.33 phrase/texts:2=-0.33
phrase/self=-0.33 count/inOther:card=-0.33 updated#tier:name=-0.33 code/term=-0.33 language#likeTitle:0=-0.33
money/inOther=-0.33 money/againstLinked=-0.33 money/firstTwin=-0.33 items/labelled+firstTwin=-0.33 time/inOther=-0.33
time/inOther:card=-0.33 description#colon=-0.33 description#tier:own=-0.33 price#pastBuying=-0.33
rating#line:true:true=-0.33 instructions#labelled+firstTwin=-0.33 ingredients#inNamed=-0.33 counted:0=-0.32
covers:0=-0.32 texts:3=-0.32 seen:2=-0.32 labels:3=-0.32 title#hasSite=-0.32 name/words:2=-0.32 name/length:1=-0.32
name/previous:other:tight=-0.32 name/region:navigation=-0.32 name/form:part=-0.32 name/isSite=-0.32
name/repeated:0=-0.32 date#fits:times0=-0.32 term/is:hinted:best0=-0.32 phrase/is:plain:best1=-0.32
phrase/labelled+texts:1=-0.32 count/lead=-0.32 count/tier:akin=-0.32 image/fromHeadline:6=-0.32 code/is:plain=-0.32
code/is:plain:undefined=-0.32 code/labelled+likeTitle:0=-0.32 items/named:inside=-0.32 description#words:2=-0.32
stock/none=-0.32 sku#is:labelled:tier:akin=-0.32 passages/seen:0=-0.32 key:end=-0.31 typical:none=-0.31
labelled+fromHeadline:8=-0.31 name/is:plain:best1=-0.31 name/standsIn=-0.31 term/length:3=-0.31 term/bare=-0.31
phrase/region:related=-0.31 count/is:labelled:tier:akin=-0.31 image/fromHeadline:7=-0.31 image#inOther=-0.31
code/inTitle0:0=-0.31 code/afterNumber=-0.31 code/previous:akin=-0.31 language#none=-0.31 money/againstShown=-0.31
email/none=-0.31 description#key:own=-0.31 rating#form:match=-0.31 passages/ofContent:1=-0.31
paragraphs#ofContent:0=-0.31 instructions#items:1=-0.31 instructions#ofContent:0=-0.31 place/apart=-0.31
subtitle#tag:a=-0.31 subtitle#comma=-0.31 performer#labelled+twins:0=-0.31 seen:0=-0.3 previous:start=-0.3
labelled+withHeadline:8=-0.3 labelled+after:3=-0.3 name/self:end=-0.3 name/previous:loose=-0.3 author#named:end=-0.3
author#tier:label=-0.3 author#previous:label=-0.3 date#digits:1=-0.3 term/is:plain:undefined=-0.3
term/fromHeadline:3=-0.3 phrase/labelled+capitals=-0.3 phrase/labelled+before:0=-0.3 measure/inOther:card=-0.3
barcode/labelled+next=-0.3 barcode/labelled+next:whole=-0.3 barcode/labelled+next:marked=-0.3 code/region:own=-0.3
code/self:other=-0.3 items/repeated:1=-0.3 description#twins:4=-0.3 description#line:false:true=-0.3
description#is:hinted:best1=-0.3 price#inOther=-0.3 number/length:0=-0.3 review_count#length:0=-0.3
instructions#named:inside=-0.3 ingredients#inNamed:end=-0.3 withHeadline:6=-0.29 counted:1=-0.29 labels:0=-0.29
after:4=-0.29 under:false:3=-0.29 title#words:1=-0.29 title#sentence=-0.29 name/shown:1=-0.29 name/self:other=-0.29
name/divided=-0.29 name/inNamed:end=-0.29 author#sentence=-0.29 author#lead:end:first=-0.29 term/fromHeadline:4=-0.29
term/follows:,=-0.29 phrase/bare=-0.29 measure/is:classed:best0=-0.29 measure/is:plain:best3=-0.29
measure/under:false:true=-0.29 image/is:classed=-0.29 category#is:labelled:tier:name=-0.29 code/is:plain:best3=-0.29
money/apart=-0.29 money/previous:end=-0.29 money/within:a=-0.29 money/previous:end:tight=-0.29 prose/tag:a=-0.29
price#none=-0.29 passages/counted:1=-0.29 paragraphs#items:1=-0.29 place/inOther:card=-0.29 region:navigation=-0.28
withDigit:1=-0.28 icon:name=-0.28 form:butLast=-0.28 repeated:1=-0.28 next:whole:loose=-0.28 labels:4=-0.28
title/comma=-0.28 title/line:false:false=-0.28 name/line:true:true=-0.28 author#line:false:true=-0.28
author#labelled+lines:false=-0.28 author#after:0=-0.28 author#standsIn=-0.28 date/digits:1=-0.28 term/in:type=-0.28
term/asHeadline=-0.28 term/previous:other=-0.28 term/inNamed:label=-0.28 term/inNamedPart:name=-0.28
phrase/labelled+words:1=-0.28 phrase/opensWithLink=-0.28 count/is:hinted:best0=-0.28 measure/againstLinked=-0.28
image/fromHeadline:5=-0.28 image#fromHeadline:6=-0.28 category#is:classed=-0.28 code/colon=-0.28
money/within:label=-0.28 items/is:plain:undefined=-0.28 items/region:own=-0.28 items/twins:1=-0.28
items/itemLength:5=-0.28 prose/capitals=-0.28 prose/fromHeadline:0=-0.28 prose/length:4=-0.28 prose/texts:4=-0.28
description#bare=-0.28 passages/covers:all=-0.28 ingredients#labelled+firstTwin=-0.28
place/labelled+line:false:true=-0.28 location#digits:0=-0.28 developer#labelled+within:li=-0.28 twins:2=-0.27
hasSite=-0.27 holdsNamed=-0.27 source:attribute=-0.27 attribute:depth:0=-0.27 labelled+region:aside=-0.27
previous:size:-1=-0.27 file:svg=-0.27 region:control=-0.27 labelled+length:0=-0.27 pastBuying=-0.27
labelled+typical:none=-0.27 title/tag:a=-0.27 title/tag:p=-0.27 name/words:3=-0.27 name/inNamed:own=-0.27
name/is:labelled:tier:akin=-0.27 author#inAddress=-0.27 author#labelled+tag:li=-0.27 date/next:other=-0.27
date/labelled+tag:p=-0.27 date#source:linked=-0.27 date#key:linked=-0.27 term/shown:1=-0.27 term/inNamedPart=-0.27
term/withHeadline:9=-0.27 phrase/comma=-0.27 phrase/is:hinted:best2=-0.27 measure/inOther=-0.27
measure/region:own=-0.27 measure/afterNumber=-0.27 measure/typical:none=-0.27 image#fromHeadline:7=-0.27
category#tier:name=-0.27 category#inNamedBox:name=-0.27 code/inTitle0=-0.27 code/inOther:card=-0.27
code/is:labelled:tier:akin=-0.27 items/is:plain=-0.27 items/withDigit:0=-0.27 items/sentences:2=-0.27
items/inNamed:own=-0.27 prose/inAddress=-0.27 price#againstLinked=-0.27 availability#none=-0.27
sku#labelled+likeTitle:0=-0.27 number/inNamed=-0.27 review_count#none=-0.27 year/inOther=-0.27 passages/digits:0=-0.27
instructions#item:strong=-0.27 ingredients#named:inside=-0.27 ingredients#sentences:1=-0.27 place/tag:p=-0.27
subtitle#twins:4=-0.27 country#apart=-0.27 likeTitle:0=-0.26 line:false:true=-0.26 tag:h4=-0.26 after:3=-0.26
fromHeadline:4=-0.26 precedes:-=-0.26 named:rival=-0.26 previous:size:-2=-0.26 labelled+order:3=-0.26
title/is:hinted:tier:name=-0.26 name/form:whole=-0.26 name/withHeadline:6=-0.26 name/inHeadline=-0.26
name/is:labelled:tier:own=-0.26 name/before:0=-0.26 name/labelled+lines:true=-0.26 author#self:name=-0.26
author#is:classed:best1=-0.26 date/apart=-0.26 date/pastOthers=-0.26 term/line:true:true=-0.26
term/line:true:false=-0.26 term/next:other=-0.26 term/typical:none=-0.26 term/is:labelled:tier:akin=-0.26
term/inNamedPart:whole=-0.26 phrase/named:start=-0.26 phrase/slotOn:none=-0.26 count/labelled+order:3=-0.26
image/tier:own=-0.26 category#fromHeadline:1=-0.26 category#key:end=-0.26 category#inNamedBox=-0.26
code/inHeadline=-0.26 language#firstTwin=-0.26 money/inOther:card=-0.26 items/named=-0.26 description#length:4=-0.26
price#againstShown=-0.26 passages/named:inside=-0.26 paragraphs#digits:0=-0.26 place/divided=-0.26
location#line:true:true=-0.26 employment_type#none=-0.26 bedrooms#tier:akin=-0.26 in:date=-0.25 region:footer=-0.25
fromHeadline:6=-0.25 after:2=-0.25 labelled+withHeadline:7=-0.25 previous:size:-3=-0.25 next:whole=-0.25
under:false:4=-0.25 in:entry=-0.25 inNamedBox:inside=-0.25 labelled+withHeadline:6=-0.25 title#inTitle0:0=-0.25
title#tier:own=-0.25 name/line:false:false=-0.25 name/sentences:0=-0.25 name/lead:other=-0.25
name/lead:other:first=-0.25 author#inHeadline=-0.25 author#line:false:false=-0.25 date/fromHeadline:5=-0.25
date/fromHeadline:6=-0.25 date/next:other:loose=-0.25 date/named:rival=-0.25 term/form:whole=-0.25
term/againstLinked=-0.25 term/length:4=-0.25 term/precedes:,=-0.25 term/form:butLast=-0.25 phrase/tier:label=-0.25
phrase/self:start=-0.25 count/againstLinked=-0.25 count/is:hinted:undefined=-0.25 count/valueOn:none=-0.25
measure/line:true:true=-0.25 measure/element=-0.25 image/named:whole=-0.25 image/width:2=-0.25
image#fromHeadline:5=-0.25 category#twins:0=-0.25 money/seen:0=-0.25 items/line:true:false=-0.25
items/labelled+words:1=-0.25 items/labelled+bare=-0.25 description#tag:a=-0.25 description#texts:4=-0.25
price#tier:own=-0.25 sku#term=-0.25 number/pastOthers=-0.25 genre#typical:all=-0.25 format#none=-0.25
ingredients#repeated:1=-0.25 place/line:true:true=-0.25 country#none=-0.25 developer#previous:marked=-0.25
digits:3=-0.24 covers:1=-0.24 key:attribute=-0.24 after:1=-0.24 under:false:1=-0.24 tag:figcaption=-0.24 shown:3=-0.24
labelled+texts:2=-0.24 ofContent:1=-0.24 title/in:entry=-0.24 title#length:2=-0.24 title#divided=-0.24
name/opensTitle1=-0.24 name/seen:3=-0.24 name/colonAtEnd=-0.24 name/labelled+digits:2=-0.24 name/slotOn:all=-0.24
author#within:li=-0.24 author#colon=-0.24 author#is:plain:best2=-0.24 date/fromHeadline:4=-0.24 date/order:3=-0.24
date#named:own=-0.24 date#key:own=-0.24 term/named:name=-0.24 term/withHeadline:8=-0.24
term/labelled+form:opening=-0.24 phrase/seen:0=-0.24 phrase/fromHeadline:2=-0.24 phrase/follows:undefined=-0.24
phrase/withHeadline:2=-0.24 phrase/in:hero=-0.24 phrase/previous:word=-0.24 count/firstTwin=-0.24
image/inOther:tile=-0.24 image/twins:3=-0.24 image#is:classed=-0.24 code/form:declared=-0.24 code/key=-0.24
platform#line:false:false=-0.24 money/within:li=-0.24 items/echo:linked=-0.24 items/labels:0=-0.24 items/items:2=-0.24
price#within:a=-0.24 year/afterNumber=-0.24 format#twins:0=-0.24 passages/is:classed=-0.24 passages/counted:2=-0.24
passages/labelled+bare=-0.24 paragraphs#bare=-0.24 paragraphs#ofContent:1=-0.24 illustrator#is:labelled:tier:akin=-0.24
ingredients#items:2=-0.24 place/labelled+digits:0=-0.24 location#apart=-0.24 location#inOther:card=-0.24
performer#tier:label=-0.24 words:1=-0.23 shown:1=-0.23 words:2=-0.23 echo:later=-0.23 after:0=-0.23 sentences:0=-0.23
precedes:,=-0.23 opensWithLink=-0.23 labelled+fromHeadline:7=-0.23 source:state=-0.23 tag:em=-0.23 state:depth:2=-0.23
inNamedBox:own=-0.23 title/length:2=-0.23 title/twins:2=-0.23 title/key:end=-0.23 title/key:akin=-0.23
title/is:classed:tier:akin=-0.23 title#tag:p=-0.23 title#in:entry=-0.23 name/item:a=-0.23 name/fromHeadline:3=-0.23
author#inTitle0:0=-0.23 author#previous:name=-0.23 author#is:labelled=-0.23 author#is:labelled:best0=-0.23
author#withDigit:1=-0.23 author#labelled+twins:4=-0.23 term/tier:name=-0.23 term/under:false:true=-0.23
term/is:plain:tier:own=-0.23 term/item:dd=-0.23 phrase/tag:h4=-0.23 phrase/labelled+length:1=-0.23
phrase/labelled+within:td=-0.23 count/apart=-0.23 count/length:1=-0.23 measure/form:whole=-0.23
measure/labelled+twins:0=-0.23 updated#againstLinked=-0.23 image/width:1=-0.23 category#inTitle1:0=-0.23
platform#lines:true=-0.23 money/likeTitle:0=-0.23 money/form:match=-0.23 money/belowNeighbour=-0.23 items/words:1=-0.23
items/itemLength:6=-0.23 prose/words:1=-0.23 description#capitals=-0.23 description#fromHeadline:0=-0.23
price#apart=-0.23 price#firstTwin=-0.23 price#within:label=-0.23 stock/OutOfStock+seen:3=-0.23 sku#self:other=-0.23
sku#labelled+element=-0.23 year/inOther:card=-0.23 passages/covers:0=-0.23 passages/item:strong=-0.23
instructions#counted:1=-0.23 place/bare=-0.23 place/labelled+next:other=-0.23 location#lines:true=-0.23 in:link=-0.22
previous:other=-0.22 next:marked=-0.22 before:4=-0.22 order:2=-0.22 in:category=-0.22 next:size:4=-0.22 covers:2=-0.22
key:akin=-0.22 zero=-0.22 farBelowNeighbour=-0.22 within:label=-0.22 title/words:1=-0.22 title#line:false:false=-0.22
title#is:hinted:tier:name=-0.22 name/colon=-0.22 name/inAddress=-0.22 name/twins:4=-0.22 name/self:name=-0.22
name/linked:0=-0.22 name/self:whole=-0.22 name/icon:start=-0.22 name/previous:inside=-0.22
name/labelled+next:marked=-0.22 author#tier:name=-0.22 author#opensTitle1=-0.22 author#previous:even=-0.22
author#labelled+twins:3=-0.22 date/line:false:true=-0.22 date#words:1=-0.22 date#fromHeadline:5=-0.22
date#next:other=-0.22 date#fromHeadline:4=-0.22 date#labelled+tag:p=-0.22 term/twins:0=-0.22 term/named=-0.22
term/digits:1=-0.22 term/tag:h2=-0.22 term/lower=-0.22 term/previous:label=-0.22 term/previous:start=-0.22
term/labelled+before:0=-0.22 term/labelled+within:td=-0.22 phrase/is:labelled=-0.22 phrase/is:labelled:best0=-0.22
phrase/region:navigation=-0.22 phrase/inSummary=-0.22 phrase/under:true:0=-0.22 phrase/overHeading=-0.22
phrase/lead:word=-0.22 phrase/in:inside=-0.22 phrase/slotSame:all=-0.22 measure/colon=-0.22
image/is:classed:best1=-0.22 image#width:2=-0.22 category#againstLinked=-0.22 brand#labelled+line:true:true=-0.22
code/inOther:tile=-0.22 items/is:classed:tier:own=-0.22 prose/is:hinted=-0.22 description#inAddress=-0.22
price#previous:end=-0.22 price#previous:end:tight=-0.22 sku#inTitle0:0=-0.22 sku#colon=-0.22 number/inNamed:name=-0.22
rating#inNamed=-0.22 passages/is:classed:best1=-0.22 instructions#sentences:0=-0.22 ingredients#labelled+words:1=-0.22
ingredients#inNamed:own=-0.22 ingredients#itemLength:5=-0.22 location#tag:p=-0.22 year#inOther=-0.22
subtitle#words:1=-0.22 subtitle#tag:li=-0.22 subtitle#twins:3=-0.22 country#typical=-0.22 country#typical:all=-0.22
tag:time=-0.21 linked:nth:2=-0.21 lead:other=-0.21 overLead:unknown=-0.21 previous:whole:loose=-0.21
is:labelled:undefined=-0.21 labelled+region:navigation=-0.21 labelled+fromHeadline:6=-0.21 labelled+after:4=-0.21
title/form:labelled=-0.21 title/slotSame:all=-0.21 title#echo:later=-0.21 name/digits:3=-0.21 name/link:own=-0.21
name/next:loose=-0.21 name/labelled+comma=-0.21 name/slotSame:all=-0.21 author#term=-0.21
author#labelled+fromHeadline:5=-0.21 date/seen:0=-0.21 date/previous:name=-0.21 date/labelled+region:own=-0.21
date#fromHeadline:6=-0.21 date#linked:depth:0=-0.21 date#order:3=-0.21 date#pastOthers=-0.21 term/inTitle0=-0.21
term/inTitle1:0=-0.21 term/previous:start:tight=-0.21 term/besideCapitals=-0.21 phrase/length:2=-0.21
phrase/twins:0=-0.21 phrase/twins:1=-0.21 phrase/after:2=-0.21 phrase/is:labelled:undefined=-0.21 count/texts:0=-0.21
count/element=-0.21 count/shown:2=-0.21 image/key:whole=-0.21 image/fromHeadline:8=-0.21 image#tier:own=-0.21
image#named:whole=-0.21 category#in:type=-0.21 category#labelled+element=-0.21 category#inNamedPart:name=-0.21
brand#labelled+digits:0=-0.21 code/length:1=-0.21 code/follows:undefined=-0.21 code/source:attribute=-0.21
code/attribute:depth:0=-0.21 code/key:attribute=-0.21 publisher#line:true:true=-0.21 money/labelled+texts:0=-0.21
money/labelled+next:whole=-0.21 items/seen:0=-0.21 items/is:plain:best0=-0.21 items/labelled+form:whole=-0.21
items/previous=-0.21 items/next:unknown=-0.21 items/previous:whole:tight=-0.21 prose/likeTitle:0=-0.21
prose/fromHeadline:5=-0.21 price#inOther:card=-0.21 price#farBelowNeighbour=-0.21 number/line:true:true=-0.21
number/inNamed:end=-0.21 review_count#againstLinked=-0.21 format#previous:all=-0.21 passages/is:classed:tier:own=-0.21
passages/fromHeadline:1=-0.21 paragraphs#named:name=-0.21 paragraphs#items:2=-0.21 illustrator#tier:akin=-0.21
instructions#seen:0=-0.21 instructions#texts:4=-0.21 ingredients#element=-0.21 ingredients#region:own=-0.21
ingredients#named=-0.21 ingredients#labelled+bare=-0.21 performer#is:classed:best1=-0.21 creator#capitals=-0.21
developer#none=-0.21 line:true:true=-0.2 in:group=-0.2 linked:1=-0.2 form:byline=-0.2 withHeadline:8=-0.2
labelled+lower=-0.2 overLead:other=-0.2 key:state=-0.2 labelled+texts:1=-0.2 tag:button=-0.2 next:size:3=-0.2
icon:whole=-0.2 follows:/=-0.2 key:start=-0.2 itemLength:7=-0.2 previous:size:-4=-0.2 lead:whole:between=-0.2
title/element=-0.2 title/in:post=-0.2 title/tag:li=-0.2 title/line:false:true=-0.2 title/lower=-0.2
title/is:classed:tier:label=-0.2 title#is:classed=-0.2 title#in:post=-0.2 title#echo:meta=-0.2 title#slotOn:some=-0.2
name/named:label=-0.2 name/labelled+after:0=-0.2 name/lead:end:first=-0.2 author#texts:0=-0.2
author#is:hinted:tier:name=-0.2 author#before:0=-0.2 author#labelled+twins:2=-0.2 author#lead:first=-0.2
date/named:own=-0.2 date/labelled+next:unknown=-0.2 date/key:start=-0.2 date#seen:0=-0.2 date#named=-0.2
date#next:other:loose=-0.2 date#key:whole=-0.2 term/region:header=-0.2 term/element=-0.2 term/region:own=-0.2
term/next=-0.2 term/labelled+twins:1=-0.2 term/slotSame:all=-0.2 phrase/capitals=-0.2 phrase/region:header=-0.2
phrase/shown:1=-0.2 phrase/length:1=-0.2 phrase/tag:p=-0.2 phrase/withHeadline:3=-0.2 phrase/length:0=-0.2
phrase/labelled+after:2=-0.2 count/twins:0=-0.2 count/order:0=-0.2 measure/apart=-0.2 updated#is:classed:tier:name=-0.2
image/twins:2=-0.2 image/named=-0.2 image#inOther:tile=-0.2 image#twins:3=-0.2 category#inNamedPart:whole=-0.2
brand#labelled+inSummary=-0.2 code/inOther:entry=-0.2 code/line:false:false=-0.2 money/is:classed:best0=-0.2
money/after:3=-0.2 money/withoutTax=-0.2 money/belowTaxed=-0.2 items/comma=-0.2 items/covers:1=-0.2 prose/length:3=-0.2
prose/opensWithLink=-0.2 prose/slotOn:none=-0.2 price#within:li=-0.2 year/labelled+apart=-0.2
instructions#labelled+bare=-0.2 ingredients#echo:linked=-0.2 ingredients#line:true:false=-0.2 ingredients#twins:1=-0.2
ingredients#sentences:2=-0.2 certificate#typical:none=-0.2 country#length:1=-0.2 developer#form:whole=-0.2
digits:0=-0.19 in:item=-0.19 region:promotion=-0.19 fromHeadline:5=-0.19 twins:1=-0.19 key=-0.19 icon:label=-0.19
next:other:even=-0.19 labelled+form:list=-0.19 holdsNamed:inside=-0.19 rivals:4=-0.19 labelled+texts:3=-0.19
againstShown=-0.19 title/length:1=-0.19 title/twins:3=-0.19 title/is:classed:best1=-0.19 title/valueOn:all=-0.19
title#lines:false=-0.19 title#is:classed:tier:label=-0.19 name/firstTwin=-0.19 name/length:4=-0.19 name/twins:3=-0.19
name/region:control=-0.19 name/labelled+within:p=-0.19 name/labelled+twins:4=-0.19 author#previous:unknown=-0.19
author#named:start=-0.19 author#labelled+form:list=-0.19 author#is:labelled:tier:label=-0.19
author#labelled+next:other:loose=-0.19 date/is:plain:best0=-0.19 date/fits:times0=-0.19 date#labelled+region:own=-0.19
date#linked:nth:0=-0.19 date#is:classed:best1=-0.19 term/words:2=-0.19 term/words:3=-0.19 term/is:plain:best1=-0.19
term/self:inside=-0.19 term/labelled+form:piece=-0.19 phrase/fromHeadline:3=-0.19 phrase/seen:3=-0.19
phrase/opensWithLabel=-0.19 phrase/is:labelled:tier:label=-0.19 phrase/valueOn:all=-0.19 count/form:whole=-0.19
measure/seen:0=-0.19 measure/lines:false=-0.19 measure/digits:1=-0.19 measure/labelled+after:0=-0.19
measure/under:false:1=-0.19 measure/labelled+before:0=-0.19 updated#key:name=-0.19 image/is:classed:tier:own=-0.19
image/shown:3=-0.19 image#fromHeadline:8=-0.19 image#width:1=-0.19 category#line:true:false=-0.19
category#is:hinted:tier:name=-0.19 category#labelled+inSummary=-0.19 code/echo:linked=-0.19
code/labelled+digits:0=-0.19 code/key:akin=-0.19 code/is:classed:tier:akin=-0.19 money/lines:false=-0.19
money/tag:li=-0.19 money/is:plain:best1=-0.19 money/before:2=-0.19 items/lower=-0.19 items/under:true:true=-0.19
prose/within:p=-0.19 prose/form:declared=-0.19 prose/key=-0.19 prose/is:hinted:tier:own=-0.19
prose/tag:figcaption=-0.19 description#words:1=-0.19 description#length:3=-0.19 description#fromHeadline:5=-0.19
price#is:classed:tier:own=-0.19 price#labelled+texts:0=-0.19 availability#OutOfStock+seen:3=-0.19 sku#inTitle0=-0.19
sku#named:own=-0.19 sku#inHeadline=-0.19 sku#follows:undefined=-0.19 number/tier:name=-0.19 number/next:other=-0.19
year/after:0=-0.19 genre#after:0=-0.19 genre#labelled+bare=-0.19 passages/labelled+shown:1=-0.19
passages/labels:0=-0.19 passages/items:2=-0.19 passages/inNamed:inside=-0.19 instructions#withDigit:0=-0.19
instructions#overHeading=-0.19 reference#inOther=-0.19 place/inOther=-0.19 location#bare=-0.19 director#tier:own=-0.19
year#inOther:card=-0.19 developer#labelled+tag:a=-0.19 length:2=-0.18 tag:li=-0.18 colon=-0.18 withHeadline:1=-0.18
is:labelled:tier:name=-0.18 divided=-0.18 holdsNamed:own=-0.18 within:a=-0.18 labelled+likeTitle:1=-0.18
under:false:true=-0.18 width:2=-0.18 previous:start:even=-0.18 length:10=-0.18 labelled+fromHeadline:9=-0.18
labelled+next:whole:loose=-0.18 title/source:linked=-0.18 title/key:linked=-0.18 title/isSite=-0.18 title/after:0=-0.18
title/previous:tight=-0.18 title/named:rival=-0.18 title#key:own=-0.18 name/length:2=-0.18 name/counted:0=-0.18
name/previous:unknown=-0.18 name/source:state=-0.18 name/key:state=-0.18 name/labelled+tag:strong=-0.18
name/labelled+region:navigation=-0.18 name/labelled+fromHeadline:8=-0.18 name/labelled+texts:3=-0.18
author#fromHeadline:-1=-0.18 author#opensTitle0=-0.18 author#asHeadline=-0.18 author#labelled+twins:1=-0.18
date/next:unknown=-0.18 date/tag:strong=-0.18 date#apart=-0.18 date#line:false:true=-0.18 date#key:whole:linked=-0.18
date#is:classed:best3=-0.18 date#named:rival=-0.18 term/inTitle1=-0.18 term/texts:0=-0.18 term/lines:false=-0.18
term/fromHeadline:0=-0.18 term/after:0=-0.18 term/echo:state=-0.18 term/labelled+line:false:false=-0.18
phrase/previous:even=-0.18 phrase/previous:size:1=-0.18 count/region:own=-0.18 count/is:classed:tier:name=-0.18
count/fromHeadline:2=-0.18 count/rivals:3=-0.18 count/after:1=-0.18 count/labelled+form:match=-0.18
count/labelled+after:1=-0.18 measure/previous:end:tight=-0.18 measure/rivals:4=-0.18 height#againstLinked=-0.18
image/in:author=-0.18 image#in:author=-0.18 image#key:whole=-0.18 image#is:classed:best1=-0.18 image#shown:3=-0.18
category#named:name=-0.18 category#key:own=-0.18 category#labelled+firstTwin=-0.18 brand#labelled+capitals=-0.18
brand#labelled+next:other=-0.18 code/echo:later=-0.18 code/attribute:nth:0=-0.18 platform#after:0=-0.18
platform#form:piece=-0.18 money/order:3=-0.18 money/in:product=-0.18 items/is:classed=-0.18 items/previous:all=-0.18
items/is:plain:best1=-0.18 items/covers:0=-0.18 items/labelled+length:0=-0.18 description#likeTitle:0=-0.18
description#is:hinted=-0.18 price#named:own=-0.18 price#previous:all=-0.18 price#form:match=-0.18 sku#afterNumber=-0.18
number/tier:own=-0.18 number/next:other:tight=-0.18 number/labelled+firstTwin=-0.18 rating#tier:own=-0.18
genre#lines:true=-0.18 format#line:false:false=-0.18 format#is:plain:best2=-0.18 passages/lines:false=-0.18
passages/element=-0.18 passages/overHeading=-0.18 paragraphs#likeTitle:0=-0.18 paragraphs#inContent:0=-0.18
instructions#likeTitle:1=-0.18 instructions#counted:2=-0.18 instructions#slotOn:all=-0.18 ingredients#words:1=-0.18
ingredients#itemLength:6=-0.18 place/slotOn:some=-0.18 director#form:whole=-0.18 year#afterNumber=-0.18
subtitle#line:true:false=-0.18 subtitle#fromHeadline:4=-0.18 artist#previous:whole=-0.18 artist#under:false:0=-0.18
artist#under:false:false=-0.18 studio#opensWithLink=-0.18 within:p=-0.17 named:inside=-0.17 state:nth:1=-0.17
labelled+line:false:false=-0.17 item:dd=-0.17 labelled+region:footer=-0.17 title/withHeadline:5=-0.17
title/firstTwin=-0.17 title/tag:b=-0.17 title/key:whole:linked=-0.17 title#twins:2=-0.17 title#key=-0.17
title#form:labelled=-0.17 name/comma=-0.17 name/fromHeadline:5=-0.17 name/linked:1=-0.17 name/is:hinted:undefined=-0.17
name/inNamed=-0.17 name/in:col=-0.17 name/labelled+before:1=-0.17 name/under:false:1=-0.17 name/next:control=-0.17
name/labelled+inSummary=-0.17 name/labelled+within:h3=-0.17 author#form:whole=-0.17 author#words:2=-0.17
author#previous:other=-0.17 author#key=-0.17 author#twins:3=-0.17 author#fromHeadline:4=-0.17 date/inTitle0=-0.17
date/withHeadline:5=-0.17 date/order:0=-0.17 date/region:main=-0.17 date#form:declared=-0.17 date#key=-0.17
date#order:2=-0.17 term/in:object=-0.17 term/fromHeadline:2=-0.17 term/key:end=-0.17 term/twins:3=-0.17
term/digits:3=-0.17 term/withHeadline:7=-0.17 term/next:unknown=-0.17 term/link:whole=-0.17 term/after:1=-0.17
term/labelled+region:aside=-0.17 term/labelled+apart=-0.17 phrase/fromHeadline:-1=-0.17 phrase/is:hinted=-0.17
phrase/after:3=-0.17 phrase/texts:3=-0.17 phrase/labelled+line:true:false=-0.17 phrase/labelled+after:3=-0.17
phrase/self:akin=-0.17 phrase/standsIn=-0.17 count/withHeadline:5=-0.17 count/within:p=-0.17 count/previous:some=-0.17
count/labelled+line:false:false=-0.17 measure/tag:p=-0.17 measure/labelled+line:false:true=-0.17
image/region:header=-0.17 image/is:plain:best2=-0.17 category#in:object=-0.17 category#firstTwin=-0.17
category#line:false:true=-0.17 category#is:hinted:best2=-0.17 category#tag:h3=-0.17 category#is:plain:tier:own=-0.17
category#inNamedBox:inside=-0.17 category#none=-0.17 code/named:own=-0.17 code/bare=-0.17 code/self=-0.17
platform#form:butLast=-0.17 language#form:part=-0.17 money/twins:4=-0.17 money/alsoShown:1=-0.17 money/order:2=-0.17
money/labelled+line:false:true=-0.17 items/element=-0.17 items/tier:own=-0.17 items/previous:other:tight=-0.17
items/self=-0.17 items/fromHeadline:6=-0.17 items/opensWithLabel=-0.17 items/previous:own=-0.17
items/labelled+next:unknown=-0.17 items/labelled+digits:3=-0.17 time/is:plain:best0=-0.17 prose/words:3=-0.17
prose/slotOn:some=-0.17 description#opensWithLink=-0.17 description#slotOn:none=-0.17 price#labelled+next:whole=-0.17
price#withoutTax=-0.17 price#belowTaxed=-0.17 sku#inOther:tile=-0.17 number/labelled+length:0=-0.17
rating#before:0=-0.17 format#labelled+element=-0.17 passages/tag:li=-0.17 passages/labelled+form:whole=-0.17
passages/lower=-0.17 passages/inNamed:name=-0.17 passages/holdsNamed:inside=-0.17 paragraphs#is:classed=-0.17
paragraphs#is:classed:best1=-0.17 instructions#comma=-0.17 instructions#labelled+shown:1=-0.17
ingredients#is:plain:best0=-0.17 ingredients#is:classed:tier:own=-0.17 ingredients#labelled+form:whole=-0.17
ingredients#next:unknown=-0.17 place/seen:0=-0.17 place/colon=-0.17 place/afterNumber=-0.17 place/lines:true=-0.17
place/labelled+tag:a=-0.17 place/labelled+next:other:loose=-0.17 certificate#besideCapitals=-0.17 bathrooms#none=-0.17
subtitle#texts:1=-0.17 developer#is:labelled:tier:akin=-0.17 rooms#none=-0.17 is:classed:tier:name=-0.16
next:other=-0.16 key:own=-0.16 is:hinted:undefined=-0.16 lead:other:first=-0.16 form:match=-0.16 title/term=-0.16
title/precedes:-=-0.16 title/is:hinted:tier:own=-0.16 title/key:end:state=-0.16 title/labelled+line:false:true=-0.16
title#inTitle1:0=-0.16 title#lower=-0.16 name/twins:2=-0.16 name/length:5=-0.16 name/texts:2=-0.16
name/fromHeadline:2=-0.16 name/source:linked=-0.16 name/key:linked=-0.16 name/counted:1=-0.16 name/opensWithLink=-0.16
name/withHeadline:7=-0.16 name/self:own=-0.16 name/has:by=-0.16 name/next:whole:loose=-0.16 name/labelled+twins:3=-0.16
name/labels:4=-0.16 author#inOther:entry=-0.16 author#twins:4=-0.16 author#fromHeadline:5=-0.16
author#labelled+withHeadline:5=-0.16 author#previous:end=-0.16 author#before:1=-0.16 author#self:whole=-0.16
author#labelled+digits:1=-0.16 author#pastOthers=-0.16 author#labelled+fromHeadline:4=-0.16 date/likeTitle:3=-0.16
date/named=-0.16 date/alsoShown:0=-0.16 date/order:2=-0.16 date/fits:1=-0.16 date#withHeadline:5=-0.16
date#is:labelled:tier:own=-0.16 date#key:start=-0.16 term/withHeadline:6=-0.16 term/digits:2=-0.16
term/fromHeadline:1=-0.16 term/texts:2=-0.16 term/afterNumber=-0.16 term/is:plain:best2=-0.16 term/tag:h1=-0.16
term/seen:3=-0.16 term/labelled+likeTitle:1=-0.16 term/key:end:state=-0.16 term/labelled+firstTwin=-0.16
term/valueOn:all=-0.16 phrase/againstLinked=-0.16 phrase/fromHeadline:-2=-0.16 phrase/tag:h2=-0.16
phrase/lead:other=-0.16 phrase/lead:other:first=-0.16 phrase/after:1=-0.16 phrase/labelled+texts:2=-0.16
phrase/slotOn:all=-0.16 count/lead:own=-0.16 count/slotOn:some=-0.16 measure/ofOther=-0.16 image/twins:4=-0.16
image/form:image=-0.16 image/source:image=-0.16 image/region:control=-0.16 image/width:3=-0.16 image#twins:2=-0.16
image#named=-0.16 image#is:classed:tier:own=-0.16 category#colon=-0.16 category#label=-0.16 category#next:other=-0.16
category#fromHeadline:4=-0.16 category#inNamedPart=-0.16 brand#tier:name=-0.16 code/tag:p=-0.16 code/before:1=-0.16
code/fits:times0=-0.16 code/before:2=-0.16 money/shown:1=-0.16 money/labelled+next=-0.16 items/is:classed:best0=-0.16
items/length:0=-0.16 items/under:true:4=-0.16 items/repeated:2=-0.16 items/labelled+texts:4=-0.16 items/in:recipe=-0.16
tags#labelled+texts:0=-0.16 prose/line:true:false=-0.16 prose/region:promotion=-0.16 prose/lower=-0.16
prose/is:plain:best2=-0.16 prose/within:figcaption=-0.16 prose/withHeadline:4=-0.16 description#within:p=-0.16
description#form:declared=-0.16 description#key=-0.16 description#is:hinted:tier:own=-0.16
description#tag:figcaption=-0.16 price#order:2=-0.16 price#before:2=-0.16 price#belowNeighbour=-0.16
sku#echo:linked=-0.16 sku#labelled+within:li=-0.16 number/bare=-0.16 rating#tier:name=-0.16
review_count#labelled+apart=-0.16 genre#labelled+typical:none=-0.16 format#likeTitle:0=-0.16
format#previous:size:0=-0.16 passages/form:whole=-0.16 passages/tier:label=-0.16 passages/opensWithLabel=-0.16
passages/previous:label=-0.16 paragraphs#lines:false=-0.16 paragraphs#sentences:0=-0.16
illustrator#previous:other=-0.16 illustrator#previous:whole:tight=-0.16 illustrator#previous:other:loose=-0.16
instructions#in:main=-0.16 instructions#sentences:1=-0.16 instructions#inNamed:inside=-0.16 ingredients#covers:1=-0.16
location#inOther=-0.16 director#twins:0=-0.16 certificate#labelled+form:labelled=-0.16 year#none=-0.16
subtitle#inTitle0=-0.16 subtitle#inOther=-0.16 subtitle#self=-0.16 subtitle#lines:true=-0.16 performer#tier:name=-0.16
performer#previous:marked=-0.16 country#line:false:true=-0.16 developer#twins:0=-0.16 form:whole=-0.15
line:false:false=-0.15 in:meta=-0.15 holdsNamed:end=-0.15 labelled+before:2=-0.15 previous:inside=-0.15 width:1=-0.15
labelled+tag:strong=-0.15 labelled+within:button=-0.15 withHeadline:9=-0.15 itemLength:6=-0.15 tag:option=-0.15
labelled+order:2=-0.15 seen:1=-0.15 title/inTitle0:0=-0.15 title/seen:0=-0.15 title/labelled+lines:false=-0.15
title/is:labelled=-0.15 title/is:labelled:best0=-0.15 title/linked:depth:0=-0.15 title/source:whole=-0.15
title/holdsNamed=-0.15 title/within:a=-0.15 title/previous:size:0=-0.15 title/labelled+bare=-0.15 title#tag:li=-0.15
title#length:1=-0.15 title#source:linked=-0.15 title#key:linked=-0.15 title#alsoShown:1=-0.15 title#after:0=-0.15
title#key:end=-0.15 title#is:classed:best1=-0.15 name/in:link=-0.15 name/previous:end:loose=-0.15
name/key:whole:linked=-0.15 name/holdsNamed:own=-0.15 name/itemLength:1=-0.15 name/items:3=-0.15
name/under:true:false=-0.15 name/under:true:1=-0.15 name/key:whole:state=-0.15 name/tag:button=-0.15
name/next:label=-0.15 name/previous:start:even=-0.15 author#inTitle0=-0.15 author#digits:2=-0.15
author#form:opening=-0.15 author#before:2=-0.15 author#link:own=-0.15 author#labelled+tag:strong=-0.15
author#labelled+within:p=-0.15 date/form:whole=-0.15 date/tag:h2=-0.15 date/is:hinted=-0.15 date/is:classed:best1=-0.15
date/tag:h1=-0.15 date/inNamed:whole=-0.15 date/withHeadline:9=-0.15 date/is:hinted:best3=-0.15 date#order:0=-0.15
date#next:unknown=-0.15 date#tag:strong=-0.15 term/is:classed:best0=-0.15 term/words:4=-0.15 term/self:other=-0.15
term/firstTwin=-0.15 term/tag:b=-0.15 term/next:other:loose=-0.15 term/item:li=-0.15 term/inNamed=-0.15
term/overHeading=-0.15 term/under:false:false=-0.15 phrase/inTitle1=-0.15 phrase/labelled+length:2=-0.15
phrase/form:firstPart=-0.15 phrase/form:byline=-0.15 phrase/overLead:other=-0.15 phrase/labelled+bare=-0.15
phrase/labelled+region:navigation=-0.15 phrase/tier:akin=-0.15 phrase/holdsNamed:word=-0.15
phrase/is:hinted:tier:akin=-0.15 count/previous:size:1=-0.15 count/shown:3=-0.15 count/labelled+firstTwin=-0.15
measure/firstTwin=-0.15 measure/labelled+next:other=-0.15 measure/labelled+next:other:loose=-0.15
image/named:name=-0.15 image/in:block=-0.15 image/file:png=-0.15 image#in:block=-0.15 category#region:header=-0.15
category#labelled+digits:0=-0.15 category#labelled+likeTitle:0=-0.15 category#is:hinted:undefined=-0.15
category#fromHeadline:3=-0.15 code/is:hinted:best0=-0.15 code/digits:3=-0.15 code/key:whole:attribute=-0.15
code/labelled+lower=-0.15 code/labelled+apart=-0.15 code/labelled+within:a=-0.15 platform#afterNumber=-0.15
platform#follows:,=-0.15 money/line:true:false=-0.15 money/fits:times0=-0.15 money/alsoShown:2=-0.15
money/under:false:2=-0.15 items/digits:0=-0.15 items/labelled+twins:1=-0.15 items/self:own=-0.15
items/previous:tight=-0.15 items/labelled+length:1=-0.15 items/itemLength:7=-0.15 time/lead:other=-0.15
time/labelled+apart=-0.15 prose/is:classed=-0.15 prose/digits:1=-0.15 prose/after:0=-0.15 prose/form:labelled=-0.15
prose/sign=-0.15 description#words:3=-0.15 price#tag:li=-0.15 price#is:plain:best1=-0.15 price#order:3=-0.15
stock/OutOfStock+buying:true=-0.15 sku#line:false:false=-0.15 sku#labelled+digits:0=-0.15 sku#source:attribute=-0.15
sku#attribute:depth:0=-0.15 sku#key:attribute=-0.15 sku#key:akin=-0.15 sku#is:classed:tier:akin=-0.15
number/is:hinted=-0.15 number/afterNumber=-0.15 number/before:1=-0.15 review_count#is:hinted:best0=-0.15
year/region:own=-0.15 genre#firstTwin=-0.15 genre#precedes:,=-0.15 genre#typical=-0.15 genre#previous:some=-0.15
episodes#lead=-0.15 passages/hasSite=-0.15 passages/item:a=-0.15 passages/sentences:1=-0.15
passages/previous:start:even=-0.15 passages/itemLength:7=-0.15 paragraphs#form:whole=-0.15 paragraphs#named=-0.15
paragraphs#fromHeadline:6=-0.15 illustrator#labelled+likeTitle:0=-0.15 instructions#fromHeadline:1=-0.15
ingredients#comma=-0.15 ingredients#inNamed:name=-0.15 ingredients#labelled+length:0=-0.15
ingredients#labelled+digits:3=-0.15 ingredients#under:true:true=-0.15 place/next:other=-0.15 place/is:plain:best1=-0.15
place/inTeaser=-0.15 location#slotOn:some=-0.15 bathrooms#labelled+form:match=-0.15 parking#none=-0.15 time#none=-0.15
doors#inOther:card=-0.15 subtitle#fromHeadline:-1=-0.15 subtitle#opensTitle0=-0.15 subtitle#asHeadline=-0.15
subtitle#tier:label=-0.15 subtitle#self:start=-0.15 subtitle#tag:h1=-0.15 subtitle#standsIn=-0.15
performer#inTitle0=-0.15 performer#asHeadline=-0.15 country#twins:4=-0.15 country#previous:other=-0.15
developer#tag:p=-0.15 developer#under:false:0=-0.15 journal#tier:own=-0.15 seasons#none=-0.15 inOther:tile=-0.14
in:heading=-0.14 previous:loose=-0.14 previous:size:4=-0.14 in:background=-0.14 next:some=-0.14 has:by=-0.14
state:nth:2=-0.14 next:own=-0.14 next:start=-0.14 sign=-0.14 within:button=-0.14 under:true:4=-0.14
belowNeighbour=-0.14 OutOfStock+seen:3=-0.14 title/capitals=-0.14 title/fromHeadline:-2=-0.14
title/fromHeadline:-1=-0.14 title/named:own=-0.14 title/twins:1=-0.14 title/labelled+form:whole=-0.14
title/labelled+twins:0=-0.14 title/linked:nth:0=-0.14 title/source:meta=-0.14 title/meta:depth:0=-0.14
title/meta:nth:0=-0.14 title/key:meta=-0.14 title/after:4=-0.14 title/in:category=-0.14 title/before:3=-0.14
title/tag:h3=-0.14 title#named:end=-0.14 title#inHeadline=-0.14 title#key:whole:linked=-0.14 title#isSite=-0.14
title#twins:3=-0.14 title#precedes:-=-0.14 title#in:category=-0.14 title#is:hinted:best1=-0.14 name/region:header=-0.14
name/echo:later=-0.14 name/is:hinted:tier:name=-0.14 name/withHeadline:3=-0.14 name/seen:2=-0.14 name/next:size:4=-0.14
name/labelled+line:false:false=-0.14 name/under:false:2=-0.14 name/covers:3=-0.14 name/previous:control=-0.14
name/next:size:3=-0.14 name/previous:size:-2=-0.14 name/labels:3=-0.14 author#fromHeadline:0=-0.14 author#isSite=-0.14
author#previous:inside=-0.14 author#self:inside=-0.14 author#labelled+line:false:true=-0.14 date#twins:4=-0.14
date#fits:1=-0.14 term/digits:0=-0.14 term/likeTitle:3=-0.14 term/sentence=-0.14 term/previous:other:tight=-0.14
term/next:all=-0.14 term/is:hinted:tier:name=-0.14 term/labelled+length:3=-0.14 term/likeTitle:2=-0.14
term/key:whole:meta=-0.14 term/linked:0=-0.14 term/next:label=-0.14 term/inNamedBox:own=-0.14
phrase/line:true:true=-0.14 phrase/digits:1=-0.14 phrase/hasSite=-0.14 phrase/under:true:false=-0.14
phrase/previous:size:2=-0.14 phrase/labelled+after:1=-0.14 count/inTitle0=-0.14 count/inTitle0:0=-0.14
count/seen:0=-0.14 count/is:classed:best0=-0.14 count/is:plain:best1=-0.14 count/labelled+before:1=-0.14
count/withHeadline:4=-0.14 count/slotOn:none=-0.14 measure/previous:end=-0.14 updated#form:whole=-0.14
image/pastOthers=-0.14 image#region:header=-0.14 image#is:plain:best2=-0.14 image#width:3=-0.14 category#inNamed=-0.14
brand#none=-0.14 code/twins:2=-0.14 code/fromHeadline:0=-0.14 code/key:name=-0.14 code/key:end=-0.14
code/self:start=-0.14 code/labelled+within:li=-0.14 code/precedes:mm=-0.14 code/has:quantity=-0.14 language#apart=-0.14
money/inOther:tile=-0.14 money/texts:0=-0.14 money/echo:later=-0.14 money/bare=-0.14 money/after:4=-0.14
money/before:1=-0.14 money/before:3=-0.14 money/zero=-0.14 money/labelled+next:marked=-0.14
money/labelled+next:whole:loose=-0.14 items/form:whole=-0.14 items/itemLength:1=-0.14 items/withHeadline:7=-0.14
items/fromHeadline:7=-0.14 time/previous:other=-0.14 time/is:plain:best1=-0.14 prose/withHeadline:6=-0.14
prose/source:meta=-0.14 prose/meta:depth:0=-0.14 prose/meta:nth:0=-0.14 prose/key:meta=-0.14 prose/twins:3=-0.14
prose/is:classed:best1=-0.14 prose/texts:3=-0.14 prose/within:ol=-0.14 description#line:true:false=-0.14
description#lower=-0.14 description#withHeadline:4=-0.14 description#slotOn:some=-0.14 price#twins:4=-0.14
sku#bare=-0.14 sku#has:quantity=-0.14 number/againstLinked=-0.14 review_count#labelled+form:whole=-0.14
review_count#labelled+order:3=-0.14 genre#labelled+texts:0=-0.14 genre#linked:0=-0.14 genre#follows:,=-0.14
genre#labelled+form:piece=-0.14 format#tag:a=-0.14 format#labelled+line:true:true=-0.14
passages/is:labelled:tier:name=-0.14 paragraphs#is:classed:tier:name=-0.14 paragraphs#length:5=-0.14
instructions#is:classed:tier:own=-0.14 instructions#labelled+form:whole=-0.14 instructions#tier:label=-0.14
instructions#inSummary=-0.14 instructions#ofContent:6=-0.14 ingredients#is:hinted:best0=-0.14
ingredients#previous=-0.14 ingredients#lower=-0.14 ingredients#is:plain:best1=-0.14 ingredients#itemLength:1=-0.14
ingredients#previous:whole:tight=-0.14 ingredients#labelled+next:unknown=-0.14 ingredients#under:true:4=-0.14
place/form:whole=-0.14 place/inNamed=-0.14 place/previous:size:0=-0.14 place/region:related=-0.14
location#form:whole=-0.14 employment_type#form:firstPart=-0.14 employment_type#before:0=-0.14
director#labelled+within:p=-0.14 bathrooms#length:1=-0.14 bathrooms#lead=-0.14 bathrooms#lead:whole=-0.14
subtitle#labelled+texts:0=-0.14 subtitle#labelled+lines:false=-0.14 subtitle#is:labelled=-0.14
subtitle#is:labelled:best0=-0.14 subtitle#labelled+region:own=-0.14 subtitle#inOther:card=-0.14
subtitle#self:akin=-0.14 performer#labelled+likeTitle:0=-0.14 creator#none=-0.14 developer#labelled+digits:0=-0.14
developer#labelled+capitals=-0.14 developer#labelled+likeTitle:0=-0.14 developer#standsIn=-0.14 studio#is:hinted=-0.14
in:object=-0.13 in:container=-0.13 sentence=-0.13 self:name=-0.13 labelled+fromHeadline:5=-0.13 form:declared=-0.13
linked:nth:1=-0.13 repeated:0=-0.13 items:2=-0.13 inNamedPart=-0.13 key:whole:attribute=-0.13 self:start=-0.13
previous:word=-0.13 previous:size:2=-0.13 next:size:2=-0.13 lead:word=-0.13 itemLength:5=-0.13 state:depth:3=-0.13
labelled+next:end:tight=-0.13 repeated:2=-0.13 withoutTax=-0.13 belowTaxed=-0.13 title/is:labelled:tier:own=-0.13
title/in:state:title=-0.13 title#named=-0.13 title#is:classed:tier:own=-0.13 title#form:declared=-0.13
name/words:4=-0.13 name/form:byline=-0.13 name/item:p=-0.13 name/labelled+region:aside=-0.13 name/under:false:3=-0.13
name/previous:size:-3=-0.13 name/is:classed:tier:akin=-0.13 name/labelled+next:akin=-0.13 name/labelled+texts:4=-0.13
name/valueOn:all=-0.13 author#in:header=-0.13 author#words:3=-0.13 author#follows:undefined=-0.13
author#withDigit:2=-0.13 author#in:col=-0.13 author#tag:h1=-0.13 author#form:labelled=-0.13 author#lead:label=-0.13
author#labelled+next:other:even=-0.13 date/element=-0.13 date/within:li=-0.13 date/labelled+line:true:true=-0.13
date/key:name=-0.13 date/likeTitle:2=-0.13 date#element=-0.13 date#is:plain:best0=-0.13
date#labelled+line:true:true=-0.13 date#inNamed:whole=-0.13 term/is:classed:tier:name=-0.13 term/labelled+element=-0.13
term/tag:h4=-0.13 term/inNamed:start=-0.13 term/inNamedBox:end=-0.13 term/self:own=-0.13 term/within:ol=-0.13
term/covers:2=-0.13 term/tier:akin=-0.13 term/is:classed:tier:akin=-0.13 term/labelled+inSummary=-0.13
phrase/digits:0=-0.13 phrase/likeTitle:3=-0.13 phrase/withHeadline:1=-0.13 phrase/in:page=-0.13 phrase/link=-0.13
phrase/self:own=-0.13 phrase/overLead:other:tight=-0.13 phrase/labelled+twins:4=-0.13 phrase/in:event=-0.13
count/lines:false=-0.13 count/line:true:true=-0.13 count/line:true:false=-0.13 count/under:true:0=-0.13
count/under:true:false=-0.13 count/next:loose=-0.13 count/previous:whole=-0.13 measure/shown:1=-0.13
updated#is:labelled:tier:name=-0.13 image/apart=-0.13 image/inOther:card=-0.13 image/in:lazy=-0.13 image#twins:4=-0.13
image#form:image=-0.13 image#source:image=-0.13 image#file:png=-0.13 image#in:lazy=-0.13 image#region:control=-0.13
category#named=-0.13 category#is:classed:best0=-0.13 category#length:3=-0.13 category#labelled+form:whole=-0.13
category#link:whole=-0.13 category#labelled+region:aside=-0.13 code/labelled+tag:h4=-0.13 code/twins:3=-0.13
code/labelled+form:labelled=-0.13 publisher#opensWithLink=-0.13 money/tier:own=-0.13 money/next:other=-0.13
money/named:word=-0.13 money/labelled+next:unknown=-0.13 money/labelled+next:label=-0.13 money/valueOn:none=-0.13
money/slotOn:some=-0.13 items/lines:false=-0.13 items/length:6=-0.13 items/is:hinted:undefined=-0.13
items/is:plain:best3=-0.13 items/named:start=-0.13 items/source:state=-0.13 items/key:state=-0.13
items/previous:whole=-0.13 items/under:false:false=-0.13 items/item:td=-0.13 time/apart=-0.13 time/order:1=-0.13
prose/shown:1=-0.13 prose/is:plain:best0=-0.13 prose/inOther:entry=-0.13 prose/tag:p=-0.13 prose/in:primary=-0.13
description#withHeadline:6=-0.13 description#region:promotion=-0.13 description#after:0=-0.13
description#is:plain:best2=-0.13 description#in:primary=-0.13 description#form:labelled=-0.13
description#within:figcaption=-0.13 price#is:classed:best0=-0.13 price#alsoShown:1=-0.13 price#after:3=-0.13
price#labelled+line:false:true=-0.13 price#under:false:2=-0.13 price#labelled+next=-0.13 stock/divided=-0.13
availability#OutOfStock+buying:true=-0.13 sku#self=-0.13 sku#inOther:card=-0.13 sku#attribute:nth:0=-0.13
sku#labelled+after:0=-0.13 sku#previous:whole=-0.13 sku#labelled+within:a=-0.13 sku#labelled+next:label=-0.13
sku#precedes:mm=-0.13 number/label=-0.13 number/is:hinted:tier:own=-0.13 rating#twins:2=-0.13 rating#after:1=-0.13
genre#fromHeadline:1=-0.13 genre#twins:1=-0.13 genre#is:hinted=-0.13 genre#next:other=-0.13
genre#next:other:loose=-0.13 genre#standsIn=-0.13 passages/item:em=-0.13 passages/previous:size:-4=-0.13
passages/inContent:0=-0.13 paragraphs#inNamed=-0.13 instructions#tag:li=-0.13 instructions#divided=-0.13
instructions#previous:label=-0.13 ingredients#is:classed=-0.13 ingredients#self=-0.13
ingredients#labelled+twins:1=-0.13 ingredients#digits:3=-0.13 ingredients#covers:0=-0.13
ingredients#inNamedBox:name=-0.13 ingredients#labelled+length:1=-0.13 ingredients#labelled+texts:4=-0.13
reference#previous:marked=-0.13 duration#inOther:card=-0.13 place/is:plain=-0.13 place/is:plain:undefined=-0.13
place/twins:4=-0.13 place/texts:2=-0.13 place/firstTwin=-0.13 place/is:hinted:best0=-0.13 place/labelled+element=-0.13
place/next:other:loose=-0.13 location#labelled+digits:0=-0.13 location#is:plain:best1=-0.13
employment_type#is:plain:best2=-0.13 director#labelled+line:false:true=-0.13 certificate#lead:label=-0.13
team#likeTitle:0=-0.13 year#after:0=-0.13 bathrooms#labelled+twins:0=-0.13 time#is:plain:best0=-0.13
doors#inOther=-0.13 doors#labelled+apart=-0.13 subtitle#tag:p=-0.13 subtitle#previous:other=-0.13
subtitle#labelled+digits:0=-0.13 subtitle#labelled+capitals=-0.13 subtitle#before:0=-0.13 subtitle#tier:akin=-0.13
subtitle#is:hinted:tier:akin=-0.13 subtitle#slotOn:none=-0.13 performer#previous:own=-0.13
country#previous:other:tight=-0.13 creator#inOther=-0.13 in:menu=-0.12 element=-0.12 ofOther=-0.12 key:end:linked=-0.12
has:home=-0.12 fits:1=-0.12 in:site=-0.12 icon:start=-0.12 key:word=-0.12 under:false:false=-0.12 in:form=-0.12
previous:start:tight=-0.12 labelled+region:header=-0.12 labelled+next:whole=-0.12 tag:dd=-0.12 labelled+next:name=-0.12
labelled+fromHeadline:-1=-0.12 in:inside=-0.12 length:9=-0.12 labelled+within:h3=-0.12 labelled+form:piece=-0.12
title/in:flex=-0.12 title/echo:later=-0.12 title/labelled+within:li=-0.12 title#shown:1=-0.12
title#fromHeadline:-2=-0.12 title#withHeadline:5=-0.12 title#length:3=-0.12 title#in:title=-0.12 title#named:own=-0.12
title#term=-0.12 title#firstTwin=-0.12 title#bare=-0.12 title#labelled+twins:0=-0.12 title#linked:nth:0=-0.12
title#linked:depth:0=-0.12 title#after:4=-0.12 title#holdsNamed=-0.12 title#before:3=-0.12 title#within:a=-0.12
title#tag:h3=-0.12 title#state:nth:1=-0.12 name/region:own=-0.12 name/previous:size:4=-0.12 name/withDigit:2=-0.12
name/next:whole=-0.12 name/next:size:2=-0.12 name/previous:size:-1=-0.12 name/under:false:4=-0.12
name/region:main=-0.12 name/labelled+texts:2=-0.12 name/labelled+next:whole:loose=-0.12 author#tag:h2=-0.12
author#labelled+shown:1=-0.12 author#length:4=-0.12 author#self:start=-0.12 author#withHeadline:3=-0.12
author#labelled+form:labelled=-0.12 author#icon:start=-0.12 author#under:true:false=-0.12 author#source:state=-0.12
author#key:state=-0.12 author#key:whole:state=-0.12 author#under:false:1=-0.12 author#region:control=-0.12
author#next:control=-0.12 author#previous:whole:even=-0.12 date/inTitle1=-0.12 date/likeTitle:1=-0.12
date/fromHeadline:0=-0.12 date/inHeadline=-0.12 date/is:hinted:tier:name=-0.12 date/afterNumber=-0.12
date/texts:1=-0.12 date/form:labelled=-0.12 date/in:entry=-0.12 date/is:hinted:tier:label=-0.12 date#inTitle0=-0.12
date#likeTitle:3=-0.12 date#tag:h2=-0.12 date#region:main=-0.12 date#withHeadline:9=-0.12 date#is:hinted:best3=-0.12
term/echo:linked=-0.12 term/next:end=-0.12 term/texts:1=-0.12 term/tier:label=-0.12 term/inNamed:end=-0.12
term/holdsNamed:end=-0.12 term/before:2=-0.12 term/labels:2=-0.12 term/key:akin=-0.12 term/inNamedBox:inside=-0.12
term/tag:h5=-0.12 term/in:taxonomy=-0.12 term/labelled+fromHeadline:6=-0.12 phrase/words:2=-0.12 phrase/colon=-0.12
phrase/isSite=-0.12 phrase/digits:3=-0.12 phrase/inNamedBox=-0.12 phrase/link:own=-0.12 phrase/inNamed:whole=-0.12
phrase/previous:label=-0.12 phrase/labelled+next:unknown=-0.12 phrase/labelled+next:other=-0.12
phrase/inNamedBox:own=-0.12 count/withHeadline:6=-0.12 count/inOther:entry=-0.12 count/next:other:tight=-0.12
count/labelled+order:2=-0.12 count/slotSame:none=-0.12 measure/inAddress=-0.12 measure/labelled+before:1=-0.12
measure/under:false:2=-0.12 measure/fits:0=-0.12 image/region:footer=-0.12 image/withHeadline:8=-0.12
image/in:meta:msapplication=-0.12 image/in:meta:tile=-0.12 image#named:name=-0.12 image#in:meta:msapplication=-0.12
image#in:meta:tile=-0.12 category#labelled+line:true:true=-0.12 category#next:other:loose=-0.12
category#named:whole=-0.12 category#is:classed:best1=-0.12 category#in:taxonomy=-0.12 category#withHeadline:9=-0.12
phone/none=-0.12 brand#againstLinked=-0.12 brand#likeTitle:0=-0.12 brand#labelled+region:own=-0.12
brand#slotOn:all=-0.12 code/inTitle1:0=-0.12 code/lines:false=-0.12 code/previous:size:1=-0.12
code/previous:whole=-0.12 code/under:false:false=-0.12 code/tag:td=-0.12 code/lead:akin=-0.12
platform#typical:some=-0.12 publisher#under:true:false=-0.12 items/tag:li=-0.12 items/words:5=-0.12
items/firstTwin=-0.12 items/previous:marked=-0.12 tags#labelled+likeTitle:0=-0.12 time/line:false:true=-0.12
prose/againstLinked=-0.12 prose/withHeadline:5=-0.12 prose/inNamed:end=-0.12 prose/fromHeadline:7=-0.12
prose/next:other:even=-0.12 prose/length:10=-0.12 description#shown:1=-0.12 description#is:classed=-0.12
description#digits:1=-0.12 description#source:meta=-0.12 description#meta:depth:0=-0.12 description#meta:nth:0=-0.12
description#key:meta=-0.12 description#is:classed:best1=-0.12 description#texts:3=-0.12 description#sign=-0.12
price#echo:later=-0.12 price#before:1=-0.12 price#before:3=-0.12 price#previous:tight=-0.12
price#labelled+next:marked=-0.12 sku#previous:even=-0.12 sku#form:declared=-0.12 sku#key=-0.12 sku#alsoShown:0=-0.12
sku#self:start=-0.12 sku#labelled+digits:1=-0.12 sku#previous:whole:even=-0.12 number/trail:other=-0.12
rating#againstLinked=-0.12 rating#is:hinted=-0.12 rating#is:classed:best1=-0.12 year/before:1=-0.12 year/none=-0.12
genre#inTitle0=-0.12 genre#previous:tight=-0.12 genre#labelled+line:true:false=-0.12 genre#previous:akin=-0.12
genre#is:labelled:tier:akin=-0.12 episodes#tier:own=-0.12 episodes#lead:whole=-0.12 episodes#labelled+form:match=-0.12
episodes#none=-0.12 format#previous:end=-0.12 format#tier:label=-0.12 format#next:unknown=-0.12
passages/labelled+lines:false=-0.12 passages/repeated:0=-0.12 passages/inNamedBox:own=-0.12 passages/under:true:4=-0.12
passages/length:10=-0.12 paragraphs#fromHeadline:5=-0.12 paragraphs#next:other=-0.12 paragraphs#next:other:loose=-0.12
instructions#next=-0.12 instructions#labels:1=-0.12 instructions#in:category=-0.12 instructions#opensWithLabel=-0.12
instructions#holdsNamed:inside=-0.12 instructions#inNamedBox:own=-0.12 instructions#previous:start:even=-0.12
ingredients#texts:2=-0.12 ingredients#texts:1=-0.12 ingredients#self:own=-0.12 ingredients#opensWithLabel=-0.12
ingredients#length:0=-0.12 ingredients#repeated:2=-0.12 ingredients#in:recipe=-0.12 duration#inOther=-0.12
place/opensTitle1=-0.12 place/line:true:false=-0.12 place/previous:other=-0.12 place/previous:other:even=-0.12
place/previous:all=-0.12 place/twins:3=-0.12 place/is:hinted:undefined=-0.12 place/within:a=-0.12
place/labelled+after:0=-0.12 seller#labelled+likeTitle:0=-0.12 material#labelled+apart=-0.12 status#inOther=-0.12
company#labelled+next:other:loose=-0.12 location#next:other=-0.12 location#divided=-0.12 bedrooms#none=-0.12
time#inOther=-0.12 time#inOther:card=-0.12 subtitle#fromHeadline:0=-0.12 performer#slotOn:none=-0.12
country#fromHeadline:1=-0.12 developer#firstTwin=-0.12 developer#is:hinted:best0=-0.12 developer#previous:size:0=-0.12
developer#labelled+fromHeadline:4=-0.12 journal#is:labelled:tier:own=-0.12 studio#line:true:true=-0.12 inTitle1:0=-0.11
in:nav=-0.11 lines:false=-0.11 line:true:false=-0.11 next=-0.11 labelled+tag:label=-0.11 inTitle1:3=-0.11
linked:depth:1=-0.11 named:label=-0.11 in:button=-0.11 inNamedPart:name=-0.11 inNamedBox=-0.11 withHeadline:2=-0.11
in:lazy=-0.11 in:banner=-0.11 labelled+likeTitle:2=-0.11 width:3=-0.11 labelled+before:3=-0.11 key:start:meta=-0.11
self:akin=-0.11 labelled+region:comments=-0.11 labelled+form:firstPart=-0.11 inNamedPart:whole=-0.11
labelled+tag:small=-0.11 title/inOther:tile=-0.11 title/lines:false=-0.11 title/is:plain:best0=-0.11
title/is:classed=-0.11 title/tier:own=-0.11 title/fromHeadline:1=-0.11 title/self:other=-0.11
title/labelled+texts:0=-0.11 title/labelled+tag:label=-0.11 title/labelled+region:own=-0.11 title/key=-0.11
title/after:3=-0.11 title/before:4=-0.11 title/key:whole:meta=-0.11 title/holdsNamed:end=-0.11
title/previous:unknown=-0.11 title/form:butLast=-0.11 title/previous:whole:tight=-0.11 title/echo:attribute=-0.11
title/withHeadline:4=-0.11 title#seen:0=-0.11 title#fromHeadline:-1=-0.11 title#inTitle0:1=-0.11
title#source:meta=-0.11 title#meta:depth:0=-0.11 title#meta:nth:0=-0.11 title#key:meta=-0.11 title#inNamed:start=-0.11
title#is:hinted:tier:own=-0.11 title#state:nth:2=-0.11 name/lines:false=-0.11 name/element=-0.11
name/withHeadline:5=-0.11 name/twins:1=-0.11 name/next:size:1=-0.11 name/linked:nth:0=-0.11 name/ofOther=-0.11
name/key:whole=-0.11 name/is:classed:tier:label=-0.11 name/covers:0=-0.11 name/texts:3=-0.11 name/icon:name=-0.11
name/next:unknown=-0.11 name/inSummary=-0.11 name/previous:size:2=-0.11 name/previous:start=-0.11
name/labelled+region:header=-0.11 name/labelled+within:td=-0.11 author#digits:1=-0.11 author#source:linked=-0.11
author#key:linked=-0.11 author#key:whole:linked=-0.11 author#form:part=-0.11 author#key:own=-0.11
author#counted:1=-0.11 author#fromHeadline:3=-0.11 author#labelled+withHeadline:7=-0.11 author#has:by=-0.11
author#labelled+texts:1=-0.11 author#region:comments=-0.11 author#previous:end:tight=-0.11
author#labelled+before:0=-0.11 author#labelled+shown:3=-0.11 date/previous:other=-0.11 date/twins:1=-0.11
date/order:1=-0.11 date/in:meta=-0.11 date/region:comments=-0.11 date/in:posted=-0.11 date#within:li=-0.11
date#is:hinted=-0.11 date#tag:h1=-0.11 date#labelled+next:unknown=-0.11 date#in:posted=-0.11 term/in:menu=-0.11
term/inTitle0:2=-0.11 term/withHeadline:1=-0.11 term/previous:marked=-0.11 term/in:category=-0.11
term/itemLength:3=-0.11 term/source:attribute=-0.11 term/attribute:depth:0=-0.11 term/labelled+lower=-0.11
term/labelled+after:0=-0.11 term/colonAtEnd=-0.11 term/tag:strong=-0.11 term/in:state:category=-0.11
term/labelled+withHeadline:6=-0.11 term/labelled+next:marked=-0.11 phrase/twins:2=-0.11 phrase/is:plain:best0=-0.11
phrase/next:other=-0.11 phrase/after:4=-0.11 phrase/fromHeadline:4=-0.11 phrase/before:3=-0.11 phrase/in:entry=-0.11
phrase/previous:start=-0.11 phrase/labelled+next:whole=-0.11 phrase/labelled+next:other:loose=-0.11
phrase/labelled+shown:3=-0.11 phrase/labelled+after:4=-0.11 phrase/in:recipe=-0.11 count/words:1=-0.11
count/tag:li=-0.11 count/previous:loose=-0.11 count/key:name=-0.11 count/lead:other:first=-0.11 count/fits:3=-0.11
count/digits:3=-0.11 count/previous:unknown=-0.11 count/labelled+withHeadline:9=-0.11 measure/order:0=-0.11
measure/inSummary=-0.11 measure/labelled+line:false:false=-0.11 measure/holdsNamed:whole=-0.11
measure/is:labelled:tier:label=-0.11 updated#twins:0=-0.11 image/is:classed:best2=-0.11 image#apart=-0.11
image#inOther:card=-0.11 image#withHeadline:8=-0.11 image#pastOthers=-0.11 category#fromHeadline:2=-0.11
category#is:hinted=-0.11 category#opensWithLink=-0.11 category#inNamed:whole=-0.11 brand#labelled+element=-0.11
code/form:labelled=-0.11 code/after:1=-0.11 code/echo:state=-0.11 code/self:label=-0.11 code/slotOn:some=-0.11
platform#tag:a=-0.11 publisher#capitals=-0.11 publisher#is:labelled:tier:label=-0.11 publisher#none=-0.11
language#is:hinted=-0.11 language#before:1=-0.11 money/is:hinted:best0=-0.11 money/linked:nth:2=-0.11
money/next:whole=-0.11 money/labelled+order:2=-0.11 items/words:4=-0.11 items/in:container=-0.11 items/named:own=-0.11
items/labelled+lines:false=-0.11 items/labelled+region:own=-0.11 items/previous:size:4=-0.11 items/digits:3=-0.11
items/previous:control=-0.11 items/inNamedBox:inside=-0.11 tags#item:a=-0.11 time/none=-0.11 prose/twins:2=-0.11
prose/in:box=-0.11 prose/is:classed:tier:own=-0.11 prose/is:hinted:tier:name=-0.11 prose/labelled+texts:0=-0.11
prose/fromHeadline:6=-0.11 prose/lines:true=-0.11 prose/next:unknown=-0.11 prose/previous:own=-0.11
prose/valueOn:none=-0.11 description#is:plain:best0=-0.11 description#withHeadline:5=-0.11 description#in:box=-0.11
description#inOther:entry=-0.11 description#tag:p=-0.11 description#twins:3=-0.11 description#fromHeadline:7=-0.11
description#within:ol=-0.11 description#length:10=-0.11 price#inOther:tile=-0.11 price#is:classed=-0.11
price#in:product=-0.11 price#labelled+next:unknown=-0.11 price#zero=-0.11 price#labelled+next:whole:loose=-0.11
price#labelled+next:label=-0.11 stock/lower=-0.11 availability#divided=-0.11 sku#fromHeadline:0=-0.11
sku#echo:later=-0.11 sku#previous:all=-0.11 sku#is:classed:best1=-0.11 sku#key:whole:attribute=-0.11
sku#labelled+lower=-0.11 number/twins:2=-0.11 number/previous:other=-0.11 number/is:classed:best1=-0.11
number/inNamed:own=-0.11 number/inNamedBox=-0.11 rating#is:hinted:tier:own=-0.11
review_count#is:classed:tier:name=-0.11 year/form:match=-0.11 genre#inAddress=-0.11 genre#inOther:card=-0.11
genre#is:plain:best2=-0.11 genre#is:hinted:undefined=-0.11 genre#key:whole:meta=-0.11 genre#inNamed=-0.11
episodes#lead:first=-0.11 episodes#slotOn:some=-0.11 format#labelled+capitals=-0.11 passages/in:main=-0.11
passages/fromHeadline:0=-0.11 passages/in:container=-0.11 passages/line:true:false=-0.11 passages/labels:1=-0.11
passages/itemLength:1=-0.11 passages/in:single=-0.11 passages/withHeadline:7=-0.11 passages/inSummary=-0.11
passages/labelled+likeTitle:1=-0.11 paragraphs#texts:0=-0.11 paragraphs#withDigit:2=-0.11 paragraphs#covers:0=-0.11
paragraphs#withDigit:1=-0.11 instructions#next:all=-0.11 instructions#is:labelled:tier:name=-0.11
instructions#previous:size:4=-0.11 instructions#in:single=-0.11 instructions#length:8=-0.11
instructions#previous:size:-4=-0.11 ingredients#tier:name=-0.11 ingredients#is:classed:best0=-0.11
ingredients#previous:all=-0.11 ingredients#withDigit:0=-0.11 ingredients#previous:own=-0.11
ingredients#slotOn:all=-0.11 reference#inOther:card=-0.11 place/sign=-0.11 place/labelled+typical:none=-0.11
seller#divided=-0.11 color#inOther=-0.11 color#inOther:card=-0.11 material#inOther:card=-0.11
company#labelled+likeTitle:0=-0.11 location#colon=-0.11 location#texts:2=-0.11 location#is:hinted:best0=-0.11
location#labelled+element=-0.11 employment_type#likeTitle:0=-0.11 employment_type#line:true:false=-0.11
employment_type#twins:1=-0.11 director#self=-0.11 director#sentences:0=-0.11 director#labels:0=-0.11
director#repeated:0=-0.11 director#unseen:0=-0.11 director#counted:0=-0.11 director#self:own=-0.11
certificate#labelled+words:1=-0.11 certificate#labelled+after:0=-0.11 certificate#lead:whole=-0.11
certificate#lead:whole:first=-0.11 certificate#none=-0.11 team#is:labelled:tier:own=-0.11 team#previous:own=-0.11
bathrooms#labelled+region:own=-0.11 bathrooms#lead:label=-0.11 area#under:false:false=-0.11 time#line:false:true=-0.11
subtitle#fromHeadline:5=-0.11 subtitle#labelled+element=-0.11 subtitle#under:false:false=-0.11
subtitle#is:labelled:tier:label=-0.11 performer#length:1=-0.11 performer#labelled+form:whole=-0.11
performer#previous:all=-0.11 performer#labelled+fromHeadline:2=-0.11 performer#previous:size:0=-0.11
creator#inOther:card=-0.11 creator#labelled+apart=-0.11 artist#tier:own=-0.11 artist#opensWithLink=-0.11
studio#is:hinted:tier:label=-0.11 venue#opensWithLink=-0.11 inTitle1=-0.1 digits:2=-0.1 words:4=-0.1 words:3=-0.1
before:0=-0.1 withDigit:2=-0.1 precedes:for=-0.1 follows:-=-0.1 fromHeadline:-5=-0.1 form:image=-0.1 source:image=-0.1
file:png=-0.1 follows:,=-0.1 within:ol=-0.1 overLead:other:tight=-0.1 previous:inside:even=-0.1 labelled+digits:1=-0.1
next:label=-0.1 is:plain:tier:own=-0.1 in:taxonomy=-0.1 labelled+region:dialog=-0.1 labelled+next:size:2=-0.1
labelled+next:size:1=-0.1 labelled+likeTitle:3=-0.1 inNamedPart:label=-0.1 lead:akin=-0.1 in:review=-0.1
title/shown:1=-0.1 title/in:heading=-0.1 title/twins:4=-0.1 title/in:group=-0.1 title/previous:all=-0.1
title/region:navigation=-0.1 title/in:content=-0.1 title/colonAtEnd=-0.1 title/region:dialog=-0.1 title/has:and=-0.1
title/state:depth:0=-0.1 title/slotOn:some=-0.1 title#digits:0=-0.1 title#in:heading=-0.1 title#in:group=-0.1
title#key:end:state=-0.1 name/texts:0=-0.1 name/againstLinked=-0.1 name/fromHeadline:4=-0.1 name/texts:4=-0.1
name/labelled+twins:2=-0.1 name/previous:inside:tight=-0.1 name/state:nth:0=-0.1 name/in:product=-0.1
name/covers:2=-0.1 name/inNamedBox:start=-0.1 name/labelled+next:end:tight=-0.1 name/labelled+after:4=-0.1
name/labelled+next:end:even=-0.1 name/in:artist=-0.1 author#region:header=-0.1 author#twins:2=-0.1
author#fromHeadline:-2=-0.1 author#length:5=-0.1 author#label=-0.1 author#is:labelled:tier:own=-0.1
author#key:whole=-0.1 author#in:content=-0.1 author#labelled+digits:2=-0.1 author#labelled+comma=-0.1
author#tag:button=-0.1 author#under:true:true=-0.1 author#fromHeadline:9=-0.1 author#labelled+likeTitle:3=-0.1
author#labelled+within:h3=-0.1 date/words:1=-0.1 date/divided=-0.1 date/key:end:linked=-0.1 date/twins:3=-0.1
date/source:state=-0.1 date/under:false:false=-0.1 date/labelled+apart=-0.1 date/in:updated=-0.1 date#likeTitle:1=-0.1
date#is:hinted:tier:name=-0.1 date#texts:1=-0.1 date#twins:3=-0.1 date#likeTitle:2=-0.1 date#in:linked:date=-0.1
date#in:entry=-0.1 date#is:hinted:tier:label=-0.1 date#in:updated=-0.1 term/in:link=-0.1 term/in:nav=-0.1
term/next:tight=-0.1 term/previous:size:1=-0.1 term/follows:undefined=-0.1 term/source:meta=-0.1 term/meta:depth:0=-0.1
term/meta:nth:0=-0.1 term/shown:2=-0.1 term/named:inside=-0.1 term/key:attribute=-0.1 term/in:content=-0.1
term/form:labelled=-0.1 term/labelled+before:1=-0.1 term/labelled+length:4=-0.1 term/previous:size:-1=-0.1
term/shown:3=-0.1 term/tag:button=-0.1 term/within:h2=-0.1 term/link:name=-0.1 term/previous:size:-2=-0.1
term/inNamedBox:start=-0.1 term/labelled+texts:3=-0.1 term/standsIn=-0.1 term/labelled+texts:4=-0.1 term/has:pg=-0.1
term/slotSame:none=-0.1 phrase/element=-0.1 phrase/is:classed:best0=-0.1 phrase/inHeadline=-0.1 phrase/sentence=-0.1
phrase/before:4=-0.1 phrase/shown:2=-0.1 phrase/precedes:for=-0.1 phrase/texts:4=-0.1 phrase/fromHeadline:-3=-0.1
phrase/seen:2=-0.1 phrase/next:own=-0.1 phrase/labelled+next=-0.1 phrase/labelled+next:own=-0.1 phrase/labels:2=-0.1
phrase/link:inside=-0.1 phrase/withHeadline:4=-0.1 phrase/header:other=-0.1 count/fromHeadline:0=-0.1
count/withHeadline:1=-0.1 count/lead:other=-0.1 count/labelled+before:2=-0.1 count/previous:own=-0.1
count/next:whole:loose=-0.1 count/under:false:0=-0.1 count/tag:td=-0.1 count/trail:end=-0.1 measure/in:item=-0.1
measure/named:whole=-0.1 measure/fits:3=-0.1 measure/holdsNamed=-0.1 height#ofOther=-0.1
image/is:classed:tier:name=-0.1 image/is:hinted:best2=-0.1 image#region:footer=-0.1 category#in:nav=-0.1
category#digits:1=-0.1 category#in:category=-0.1 category#inNamed:start=-0.1 category#seen:3=-0.1
category#under:false:true=-0.1 category#tag:h5=-0.1 phone/is:plain=-0.1 phone/is:plain:undefined=-0.1 phone#none=-0.1
brand#apart=-0.1 brand#fromHeadline:1=-0.1 brand#labelled+after:0=-0.1 barcode/form:whole=-0.1 code/tag:li=-0.1
code/previous:other=-0.1 code/previous:other:tight=-0.1 code/order:0=-0.1 code/before:3=-0.1 code/previous:size:2=-0.1
code/labelled+digits:1=-0.1 code/rivals:1=-0.1 code/labelled+fromHeadline:-2=-0.1 code/withHeadline:4=-0.1
code/labelled+next:label=-0.1 platform#before:0=-0.1 platform#tier:label=-0.1 platform#precedes:,=-0.1
platform#withDigit:0=-0.1 platform#previous:label=-0.1 publisher#inTitle0=-0.1 publisher#named:end=-0.1
publisher#previous:label=-0.1 language#inOther:card=-0.1 money/length:2=-0.1 money/previous:loose=-0.1
money/source:state=-0.1 money/key:state=-0.1 money/labelled+within:li=-0.1 money/is:hinted:tier:label=-0.1
money/previous:whole:loose=-0.1 money/labelled+next:name=-0.1 money/labelled+fromHeadline:6=-0.1 money/alsoShown:3=-0.1
money/toBuying:-6=-0.1 money/toBuying:-4=-0.1 items/texts:2=-0.1 items/line:false:true=-0.1 items/holdsNamed=-0.1
time/previous:other:tight=-0.1 time/fromHeadline:3=-0.1 time/previous:whole:tight=-0.1 prose/inTitle1=-0.1
prose/within:li=-0.1 prose/fromHeadline:-1=-0.1 prose/in:post=-0.1 prose/in:heading=-0.1 prose/next:name=-0.1
prose/labelled+line:true:true=-0.1 prose/key:whole=-0.1 prose/key:end=-0.1 prose/opensWithLabel=-0.1
prose/overHeading=-0.1 prose/in:form=-0.1 prose/valueOn:all=-0.1 prose/slotSame:all=-0.1 description#againstLinked=-0.1
description#in:post=-0.1 description#in:heading=-0.1 description#inNamed:end=-0.1 description#in:form=-0.1
description#next:other:even=-0.1 price#bare=-0.1 price#previous=-0.1 price#named:whole=-0.1 price#order:1=-0.1
price#alsoShown:2=-0.1 price#labelled+order:2=-0.1 stock/is:classed:tier:name=-0.1 stock/seen:3=-0.1 sku#tag:li=-0.1
sku#previous=-0.1 sku#labels:1=-0.1 sku#labelled+form:labelled=-0.1 sku#lead:akin=-0.1 number/is:hinted:best0=-0.1
number/after:0=-0.1 number/key:own=-0.1 number/twins:3=-0.1 number/inNamedBox:own=-0.1 rating#inNamedBox=-0.1
review_count#under:false:false=-0.1 review_count#labelled+firstTwin=-0.1 genre#inTitle1=-0.1 genre#named=-0.1
genre#labelled+region:own=-0.1 genre#precedes:undefined=-0.1 genre#lower=-0.1 genre#inNamed:end=-0.1
genre#inSummary=-0.1 genre#labelled+twins:3=-0.1 episodes#labelled+texts:0=-0.1 episodes#labelled+lines:false=-0.1
episodes#is:labelled=-0.1 episodes#is:labelled:best0=-0.1 episodes#lead:own=-0.1 format#sentence=-0.1
format#labelled+typical:none=-0.1 passages/capitals=-0.1 passages/twins:1=-0.1 passages/next=-0.1
passages/itemLength:2=-0.1 passages/named:start=-0.1 passages/previous:whole:tight=-0.1 passages/pastOthers=-0.1
passages/region:comments=-0.1 passages/nextFilled:whole=-0.1 passages/length:9=-0.1 passages/in:instruction=-0.1
paragraphs#tag:p=-0.1 paragraphs#item:li=-0.1 paragraphs#named:whole=-0.1 illustrator#line:true:true=-0.1
illustrator#labelled+tag:a=-0.1 illustrator#labelled+line:false:true=-0.1 instructions#is:plain:undefined=-0.1
instructions#words:5=-0.1 instructions#fromHeadline:2=-0.1 instructions#labelled+lines:false=-0.1
instructions#covers:1=-0.1 instructions#withHeadline:7=-0.1 instructions#under:true:4=-0.1
instructions#inContent:2=-0.1 instructions#in:instruction=-0.1 ingredients#tier:own=-0.1
ingredients#previous:size:4=-0.1 ingredients#named:start=-0.1 ingredients#itemLength:7=-0.1 reference#none=-0.1
place/is:plain:best0=-0.1 place/length:5=-0.1 place/within:h2=-0.1 seller#labelled+after:0=-0.1 color#previous:own=-0.1
color#none=-0.1 material#inOther=-0.1 status#inOther:card=-0.1 status#none=-0.1 company#is:labelled:tier:own=-0.1
company#labelled+next:other=-0.1 location#seen:0=-0.1 location#length:5=-0.1 location#twins:4=-0.1
location#previous:other:even=-0.1 location#next:other:loose=-0.1 location#twins:3=-0.1 director#inOther=-0.1
director#is:hinted=-0.1 director#under:false:false=-0.1 certificate#lead=-0.1 certificate#lead:first=-0.1
certificate#labelled+length:1=-0.1 subtitle#fromHeadline:-2=-0.1 subtitle#term=-0.1 subtitle#self:other=-0.1
subtitle#previous:other:tight=-0.1 subtitle#labelled+line:true:true=-0.1 subtitle#after:0=-0.1
performer#labelled+words:1=-0.1 performer#labels:1=-0.1 performer#under:false:0=-0.1 performer#under:false:false=-0.1
organizer#tier:own=-0.1 country#within:p=-0.1 country#firstTwin=-0.1 developer#previous:all=-0.1 journal#none=-0.1
volume#none=-0.1 studio#tier:label=-0.1 venue#twins:0=-0.1 in:author=-0.09 length:4=-0.09 linked:depth:2=-0.09
source:whole=-0.09 item:a=-0.09 inNamed:label=-0.09 inNamed:start=-0.09 in:mobile=-0.09 attribute:nth:0=-0.09
in:grid=-0.09 attribute:nth:1=-0.09 in:last=-0.09 previousFilled=-0.09 in:state:title=-0.09 within:figcaption=-0.09
labelled+next:own=-0.09 under:true:3=-0.09 within:em=-0.09 in:free=-0.09 labelled+within:td=-0.09 precedes:mm=-0.09
OutOfStock+buying:true=-0.09 has:quantity=-0.09 inContent:2=-0.09 title/labelled+digits:0=-0.09 title/previous=-0.09
title/previous:end=-0.09 title/labelled+shown:1=-0.09 title/tag:h4=-0.09 title/source:attribute=-0.09
title/attribute:depth:0=-0.09 title/key:attribute=-0.09 title/has:butter=-0.09 title/slotOn:none=-0.09
title#comma=-0.09 title#self:other=-0.09 title#twins:1=-0.09 title#is:hinted=-0.09 title#labelled+tag:label=-0.09
title#after:3=-0.09 title#before:4=-0.09 title#source:whole=-0.09 title#holdsNamed:end=-0.09
title#previous:unknown=-0.09 title#in:content=-0.09 title#form:butLast=-0.09 title#echo:attribute=-0.09
title#has:butter=-0.09 title#slotSame:all=-0.09 name/tag:time=-0.09 name/labelled+fromHeadline:5=-0.09
name/labelled+line:true:true=-0.09 name/form:opening=-0.09 name/sentences:1=-0.09 name/inNamedPart=-0.09
name/labelled+form:labelled=-0.09 name/labelled+before:2=-0.09 name/labelled+withHeadline:2=-0.09
name/previous:inside:even=-0.09 name/tag:em=-0.09 name/next:other:tight=-0.09 name/previous:whole:loose=-0.09
name/follows:/=-0.09 name/labelled+length:5=-0.09 name/labelled+after:3=-0.09 name/labelled+region:footer=-0.09
name/labelled+fromHeadline:9=-0.09 name/labelled+form:firstPart=-0.09 name/previous:size:-4=-0.09
author#echo:later=-0.09 author#tag:b=-0.09 author#labelled+line:true:true=-0.09 author#region:navigation=-0.09
author#ofOther=-0.09 author#key:end=-0.09 author#after:2=-0.09 author#icon:end=-0.09 author#in:hero=-0.09
author#seen:3=-0.09 author#follows::=-0.09 author#self:own=-0.09 author#next:loose=-0.09 author#labelled+words:3=-0.09
author#labelled+form:opening=-0.09 author#labelled+form:firstPart=-0.09 date/inTitle0:0=-0.09 date/region:header=-0.09
date/withHeadline:6=-0.09 date/twins:2=-0.09 date/named:end=-0.09 date/in:date=-0.09 date/previous:other:tight=-0.09
date/labelled+shown:1=-0.09 date/is:labelled:tier:name=-0.09 date/lines:true=-0.09 date/key:state=-0.09
date/labelled+digits:1=-0.09 date/overLead:all=-0.09 date/overLead=-0.09 date/in:divider=-0.09 date/in:dot=-0.09
date#withHeadline:6=-0.09 date#labelled+likeTitle:0=-0.09 date#labelled+shown:1=-0.09 date#divided=-0.09
date#afterNumber=-0.09 date#in:meta=-0.09 date#is:plain:best3=-0.09 date#form:labelled=-0.09 date#region:comments=-0.09
date#labelled+apart=-0.09 date#in:divider=-0.09 date#in:dot=-0.09 term/likeTitle:1=-0.09 term/region:promotion=-0.09
term/labelled+fromHeadline:5=-0.09 term/region:footer=-0.09 term/inTitle0:3=-0.09 term/isSite=-0.09 term/has:home=-0.09
term/before:3=-0.09 term/texts:3=-0.09 term/fromHeadline:-5=-0.09 term/seen:2=-0.09 term/labelled+tag:li=-0.09
term/under:false:3=-0.09 term/under:false:1=-0.09 term/tag:em=-0.09 term/under:false:4=-0.09 term/in:vcard=-0.09
term/within:h3=-0.09 term/covers:4=-0.09 term/labelled+next:loose=-0.09 term/labelled+digits:3=-0.09
term/labelled+likeTitle:3=-0.09 term/named:akin=-0.09 term/valueOn:none=-0.09 phrase/withHeadline:5=-0.09
phrase/self:other=-0.09 phrase/previous:end:even=-0.09 phrase/labelled+shown:1=-0.09 phrase/in:font=-0.09
phrase/named:inside=-0.09 phrase/holdsNamed=-0.09 phrase/holdsNamed:own=-0.09 phrase/in:wrap=-0.09
phrase/self:inside=-0.09 phrase/region:comments=-0.09 count/length:2=-0.09 count/inHeadline=-0.09
count/is:labelled:tier:own=-0.09 count/is:plain:best2=-0.09 count/region:undefined=-0.09 count/within:button=-0.09
count/rivals:4=-0.09 measure/labelled+bare=-0.09 image/in:avatar=-0.09 image/in:grid=-0.09 image/in:thumbnail=-0.09
image/region:aside=-0.09 image#is:classed:tier:name=-0.09 image#is:classed:best2=-0.09 image#in:avatar=-0.09
image#in:grid=-0.09 image#in:thumbnail=-0.09 category#tag:h2=-0.09 category#is:labelled=-0.09
category#is:labelled:best0=-0.09 category#length:4=-0.09 category#within:ol=-0.09 category#in:vcard=-0.09
category#previous:label=-0.09 category#inNamedBox:own=-0.09 brand#line:true:false=-0.09 brand#tag:h1=-0.09
brand#labelled+form:labelled=-0.09 brand#lead=-0.09 brand#lead:whole=-0.09 brand#lead:first=-0.09
brand#lead:whole:first=-0.09 code/words:1=-0.09 code/seen:0=-0.09 code/texts:0=-0.09 code/previous=-0.09
code/previous:even=-0.09 code/previous:all=-0.09 code/fromHeadline:3=-0.09 code/tag:h1=-0.09 code/follows::=-0.09
code/inSummary=-0.09 code/under:true:0=-0.09 code/under:true:false=-0.09 code/is:hinted:tier:label=-0.09
platform#is:labelled:tier:label=-0.09 platform#labelled+form:piece=-0.09 platform#none=-0.09
publisher#follows:undefined=-0.09 publisher#under:true:0=-0.09 publisher#labelled+apart=-0.09
language#is:hinted:undefined=-0.09 money/twins:3=-0.09 money/after:2=-0.09 money/is:hinted:best1=-0.09
money/next:whole:loose=-0.09 money/previous:start:tight=-0.09 money/labelled+next:size:1=-0.09 money/toBuying:-5=-0.09
money/slotOn:none=-0.09 items/colon=-0.09 items/labelled+line:true:true=-0.09 items/is:labelled=-0.09
items/is:labelled:best0=-0.09 items/divided=-0.09 items/tier:label=-0.09 items/named:label=-0.09
items/inNamed:start=-0.09 items/inNamedBox:name=-0.09 items/previous:unknown=-0.09 items/labelled+withHeadline:7=-0.09
items/fromHeadline:8=-0.09 items/pastOthers=-0.09 items/covers:2=-0.09 items/under:true:3=-0.09
items/withHeadline:9=-0.09 tags#labelled+form:whole=-0.09 tags#labelled+element=-0.09 tags#previous:some=-0.09
prose/inOther:tile=-0.09 prose/seen:0=-0.09 prose/digits:2=-0.09 prose/opensTitle1=-0.09 prose/is:hinted:best0=-0.09
prose/is:labelled:tier:own=-0.09 prose/key:end:meta=-0.09 prose/holdsNamed=-0.09 prose/fromHeadline:8=-0.09
prose/inNamedBox:start=-0.09 description#twins:2=-0.09 description#is:classed:tier:own=-0.09
description#is:hinted:tier:name=-0.09 description#labelled+texts:0=-0.09 description#labelled+line:true:true=-0.09
description#fromHeadline:6=-0.09 description#key:end=-0.09 description#lines:true=-0.09 description#next:unknown=-0.09
description#slotSame:all=-0.09 description#valueOn:none=-0.09 price#is:hinted:best0=-0.09 price#linked:nth:2=-0.09
price#labelled+within:li=-0.09 stock/tag:option=-0.09 availability#is:classed:tier:name=-0.09 availability#lower=-0.09
availability#seen:3=-0.09 sku#inOther:entry=-0.09 sku#labelled+tag:h4=-0.09 sku#key:end=-0.09 sku#twins:3=-0.09
sku#fits:times0=-0.09 sku#before:2=-0.09 sku#labelled+twins:2=-0.09 sku#echo:state=-0.09 sku#self:label=-0.09
sku#labelled+fromHeadline:-2=-0.09 sku#none=-0.09 number/is:classed:tier:name=-0.09 number/inOther:card=-0.09
number/key:name=-0.09 number/form:match=-0.09 number/labelled+form:match=-0.09 number/labelled+before:0=-0.09
number/zero=-0.09 rating#line:false:true=-0.09 rating#inNamed:own=-0.09 rating#length:0=-0.09
review_count#is:classed=-0.09 review_count#key:name=-0.09 review_count#labelled+next=-0.09
review_count#labelled+next:tight=-0.09 year/within:li=-0.09 year/inAddress=-0.09 year/previous:marked=-0.09
genre#opensTitle1=-0.09 genre#previous=-0.09 genre#previous:marked=-0.09 genre#is:hinted:best2=-0.09
genre#withDigit:1=-0.09 genre#before:2=-0.09 genre#under:false:0=-0.09 genre#under:false:false=-0.09
genre#labelled+lines:true=-0.09 episodes#element=-0.09 format#labelled+tag:a=-0.09 format#previous:label=-0.09
passages/texts:0=-0.09 passages/within:p=-0.09 passages/next:all=-0.09 passages/labelled+texts:0=-0.09
passages/previous:size:4=-0.09 passages/is:hinted:undefined=-0.09 passages/linked:2=-0.09
passages/inNamedPart:end=-0.09 passages/in:row=-0.09 passages/cutShort=-0.09 passages/under:true:3=-0.09
passages/withHeadline:9=-0.09 passages/labelled+texts:4=-0.09 passages/inContent:2=-0.09 paragraphs#in:container=-0.09
paragraphs#item:a=-0.09 paragraphs#texts:1=-0.09 paragraphs#itemLength:7=-0.09 paragraphs#length:10=-0.09
illustrator#labelled+form:whole=-0.09 illustrator#labelled+twins:1=-0.09 illustrator#previous:marked=-0.09
illustrator#is:labelled:tier:own=-0.09 instructions#twins:1=-0.09 instructions#fromHeadline:3=-0.09
instructions#labelled+likeTitle:1=-0.09 instructions#previous:whole:tight=-0.09 instructions#covers:2=-0.09
instructions#slotSame:none=-0.09 prep_time#colon=-0.09 ingredients#tag:li=-0.09 ingredients#named:own=-0.09
ingredients#length:6=-0.09 ingredients#labelled+lines:false=-0.09 ingredients#fromHeadline:6=-0.09
ingredients#fromHeadline:7=-0.09 ingredients#previous:tight=-0.09 ingredients#previous:control=-0.09
ingredients#inNamedBox:inside=-0.09 place/previous:other:tight=-0.09 place/tier:label=-0.09 place/typical:none=-0.09
place/after:1=-0.09 place/labelled+before:0=-0.09 place/inNamed:akin=-0.09 color#tier:own=-0.09
color#labelled+twins:0=-0.09 color#is:labelled:tier:own=-0.09 material#none=-0.09 company#labelled+firstTwin=-0.09
location#twins:0=-0.09 location#previous:other=-0.09 location#length:4=-0.09 location#is:hinted:undefined=-0.09
director#withDigit:0=-0.09 director#under:false:0=-0.09 certificate#labelled+digits:3=-0.09
team#labelled+line:true:true=-0.09 team#labelled+element=-0.09 team#labelled+tag:td=-0.09 year#before:1=-0.09
bedrooms#form:whole=-0.09 bedrooms#length:1=-0.09 bedrooms#labelled+bare=-0.09 bathrooms#is:labelled:tier:own=-0.09
bathrooms#labelled+tag:p=-0.09 bathrooms#valueOn:none=-0.09 area#is:labelled:tier:label=-0.09 time#apart=-0.09
time#previous:other=-0.09 doors#previous:whole:tight=-0.09 subtitle#label=-0.09 subtitle#form:part=-0.09
performer#capitals=-0.09 performer#texts:0=-0.09 performer#inTitle0:1=-0.09 organizer#is:plain=-0.09
organizer#is:plain:undefined=-0.09 organizer#is:classed:tier:own=-0.09 organizer#opensWithLink=-0.09
country#is:plain:best0=-0.09 country#is:plain:best1=-0.09 developer#tier:akin=-0.09 developer#labelled+length:1=-0.09
developer#previous:akin=-0.09 journal#labelled+after:0=-0.09 artist#previous:size:0=-0.09 studio#next=-0.09
venue#line:true:true=-0.09 rooms#inOther=-0.09 rooms#inOther:card=-0.09 rooms#labelled+apart=-0.09
fromHeadline:-4=-0.08 opensTitle0=-0.08 next:size:1=-0.08 before:1=-0.08 itemLength:1=-0.08 withDigit:0=-0.08
key:end:attribute=-0.08 attribute:nth:2=-0.08 in:align=-0.08 in:btn=-0.08 in:white=-0.08 tag:th=-0.08 in:base=-0.08
in:comment=-0.08 previous:inside:tight=-0.08 has:and=-0.08 labelled+bare=-0.08 in:state:category=-0.08
in:meta:msapplication=-0.08 in:meta:tile=-0.08 unseen:1=-0.08 in:updated=-0.08 overLeadFilled:start=-0.08
holdsNamed:name=-0.08 in:posted=-0.08 icon:akin=-0.08 trail:end=-0.08 in:stats=-0.08 overLead=-0.08
labelled+fromHeadline:-6=-0.08 has:chicken=-0.08 has:ma=-0.08 in:artist=-0.08 slotOn:all=-0.08 in:instruction=-0.08
title/labelled+words:1=-0.08 title/previous:marked=-0.08 title/labels:1=-0.08 title/before:0=-0.08
title/named:label=-0.08 title/holdsNamed:whole=-0.08 title/cutShort=-0.08 title/in:featured=-0.08
title/holdsNamed:name=-0.08 title#inOther:tile=-0.08 title#element=-0.08 title#line:false:true=-0.08
title#region:navigation=-0.08 title#key:whole:meta=-0.08 title#named:label=-0.08 title#colonAtEnd=-0.08
title#region:dialog=-0.08 title#in:featured=-0.08 title#withHeadline:4=-0.08 title#state:depth:0=-0.08
title#valueOn:all=-0.08 title#slotOn:none=-0.08 title#slotSame:some=-0.08 name/words:1=-0.08 name/digits:0=-0.08
name/within:li=-0.08 name/in:field=-0.08 name/self=-0.08 name/labelled+words:2=-0.08 name/inTitle1:3=-0.08
name/after:0=-0.08 name/precedes:undefined=-0.08 name/key:own=-0.08 name/covers:all=-0.08 name/in:button=-0.08
name/named:start=-0.08 name/previousFilled=-0.08 name/fromHeadline:8=-0.08 name/key:end:state=-0.08
name/within:figcaption=-0.08 name/next:start=-0.08 name/icon:akin=-0.08 name/labelled+fromHeadline:-1=-0.08
name/labelled+shown:3=-0.08 name/seen:1=-0.08 author#in:link=-0.08 author#in:post=-0.08
author#previous:other:tight=-0.08 author#previous:marked=-0.08 author#previous:size:4=-0.08 author#fromHeadline:6=-0.08
author#form:byline=-0.08 author#digits:3=-0.08 author#labelled+tag:a=-0.08 author#previous:size:2=-0.08
author#lead:end=-0.08 author#previous:size:-1=-0.08 author#link:end=-0.08 author#labelled+fromHeadline:6=-0.08
author#labelled+region:footer=-0.08 date/tag:a=-0.08 date/length:4=-0.08 date/region:navigation=-0.08
date/tier:label=-0.08 date/labelled+likeTitle:1=-0.08 date/labelled+form:match=-0.08 date/in:published=-0.08
date/overLead:unknown=-0.08 date/labelled+tag:strong=-0.08 date/within:em=-0.08 date/tag:td=-0.08
date/overLead:tight=-0.08 date/overLead:whole=-0.08 date/overLead:label=-0.08 date#length:2=-0.08 date#inTitle1=-0.08
date#fromHeadline:0=-0.08 date#inHeadline=-0.08 date#previous:name=-0.08 date#ofOther=-0.08 date#key:end:linked=-0.08
date#before:3=-0.08 date#under:false:false=-0.08 date#labelled+digits:1=-0.08 term/length:5=-0.08
term/in:container=-0.08 term/words:5=-0.08 term/line:false:true=-0.08 term/next:end:tight=-0.08
term/precedes:undefined=-0.08 term/key:meta=-0.08 term/named:whole=-0.08 term/covers:1=-0.08 term/is:hinted:best1=-0.08
term/within:a=-0.08 term/labelled+twins:2=-0.08 term/region:dialog=-0.08 term/labelled+fromHeadline:1=-0.08
term/next:other:even=-0.08 term/covers:3=-0.08 term/labelled+words:3=-0.08 term/labelled+likeTitle:2=-0.08
term/item:h3=-0.08 term/has:stories=-0.08 term/inNamed:akin=-0.08 phrase/fromHeadline:-4=-0.08 phrase/in:info=-0.08
phrase/self:end=-0.08 phrase/labelled+element=-0.08 phrase/inTitle1:1=-0.08 phrase/in:wrapper=-0.08
phrase/labelled+lower=-0.08 phrase/previousFilled=-0.08 phrase/colonAtEnd=-0.08 phrase/previous:size:3=-0.08
phrase/labelled+line:false:false=-0.08 phrase/labelled+line:false:true=-0.08 phrase/under:false:1=-0.08
phrase/previous:start:tight=-0.08 phrase/lead:label=-0.08 phrase/labelled+tag:td=-0.08 count/in:text=-0.08
count/fromHeadline:-1=-0.08 count/inAddress=-0.08 count/twins:4=-0.08 count/afterNumber=-0.08 count/inNamed:name=-0.08
count/tag:h1=-0.08 count/is:hinted:tier:label=-0.08 count/labelled+after:2=-0.08 measure/tier:name=-0.08
measure/fromHeadline:2=-0.08 measure/texts:1=-0.08 measure/rivals:3=-0.08 measure/under:false:3=-0.08
updated#is:classed:best0=-0.08 updated#comma=-0.08 updated#order:0=-0.08 image/named:end=-0.08 image/in:size=-0.08
image/fromHeadline:-3=-0.08 image#in:size=-0.08 image#is:hinted:best2=-0.08 image#region:aside=-0.08
category#in:menu=-0.08 category#bare=-0.08 category#previous:all=-0.08 category#has:home=-0.08
category#source:meta=-0.08 category#meta:depth:0=-0.08 category#meta:nth:0=-0.08 category#key:meta=-0.08
category#key:end:meta=-0.08 category#tier:label=-0.08 category#is:hinted:best1=-0.08 category#inNamedBox:end=-0.08
phone#is:plain=-0.08 phone#is:plain:undefined=-0.08 brand#is:classed:best0=-0.08 brand#previous:end=-0.08
brand#valueOn:some=-0.08 barcode/likeTitle:0=-0.08 barcode/self=-0.08 code/twins:4=-0.08 code/label=-0.08
code/is:labelled:tier:own=-0.08 code/trail:other=-0.08 code/region:aside=-0.08 code/within:a=-0.08
code/opensWithLabel=-0.08 code/previous:whole:even=-0.08 code/labelled+within:p=-0.08
code/labelled+fromHeadline:-1=-0.08 platform#labelled+capitals=-0.08 platform#previous=-0.08
platform#precedes:undefined=-0.08 platform#linked:0=-0.08 platform#previous:tight=-0.08 platform#previous:whole=-0.08
platform#previous:whole:tight=-0.08 platform#labelled+form:list=-0.08 publisher#inTitle1=-0.08 publisher#named=-0.08
publisher#is:hinted:best0=-0.08 publisher#self:end=-0.08 publisher#is:plain:best2=-0.08 language#tag:a=-0.08
language#is:hinted:best0=-0.08 language#next:other=-0.08 money/named:own=-0.08 money/next:marked=-0.08
money/linked:nth:1=-0.08 money/withHeadline:7=-0.08 money/labelled+comma=-0.08 money/labelled+next:some=-0.08
items/within:li=-0.08 items/shown:1=-0.08 items/length:5=-0.08 items/fromHeadline:0=-0.08 items/length:1=-0.08
items/labels:1=-0.08 items/is:labelled:tier:own=-0.08 items/holdsNamed:end=-0.08 items/labelled+fromHeadline:6=-0.08
tags#labelled+digits:0=-0.08 tags#labelled+capitals=-0.08 tags#labelled+twins:1=-0.08 tags#counted:0=-0.08
tags#withDigit:0=-0.08 tags#labelled+next:other=-0.08 time/is:hinted:best0=-0.08 time/before:0=-0.08
time/lead:other:between=-0.08 prose/self=-0.08 prose/alsoShown:0=-0.08 prose/icon=-0.08 prose/inNamed:label=-0.08
prose/tag:strong=-0.08 prose/tag:em=-0.08 prose/region:related=-0.08 prose/inTeaser=-0.08 description#inTitle1=-0.08
description#inOther:tile=-0.08 description#within:li=-0.08 description#fromHeadline:-1=-0.08
description#next:name=-0.08 description#key:whole=-0.08 description#key:end:meta=-0.08 description#opensWithLabel=-0.08
description#fromHeadline:8=-0.08 description#overHeading=-0.08 description#valueOn:all=-0.08
price#line:false:true=-0.08 price#previous:loose=-0.08 price#next:other=-0.08 price#fits:times0=-0.08
price#source:state=-0.08 price#key:state=-0.08 price#is:hinted:tier:label=-0.08 price#previous:start:tight=-0.08
price#previous:whole:loose=-0.08 price#labelled+next:name=-0.08 price#labelled+next:size:1=-0.08
price#toBuying:-6=-0.08 price#toBuying:-4=-0.08 stock/fromHeadline:1=-0.08 stock/line:false:true=-0.08
availability#tag:option=-0.08 sku#twins:2=-0.08 sku#tag:p=-0.08 sku#labelled+line:true:true=-0.08 sku#is:labelled=-0.08
sku#is:labelled:best0=-0.08 sku#under:true:0=-0.08 sku#under:true:false=-0.08 sku#previous:size:2=-0.08
sku#labelled+twins:4=-0.08 sku#tag:td=-0.08 number/tag:li=-0.08 number/labelled+texts:0=-0.08
number/labelled+lines:false=-0.08 number/labelled+line:true:true=-0.08 number/labelled+element=-0.08
number/is:labelled=-0.08 number/is:labelled:best0=-0.08 number/inNamed:inside=-0.08 number/none=-0.08
rating#is:hinted:best0=-0.08 rating#after:0=-0.08 rating#key:own=-0.08 review_count#is:classed:best0=-0.08
review_count#line:false:false=-0.08 review_count#tier:label=-0.08 review_count#labelled+next:label=-0.08
year/line:true:true=-0.08 year/is:plain:best0=-0.08 year/line:false:true=-0.08 genre#line:true:false=-0.08
genre#labelled+digits:0=-0.08 genre#is:labelled=-0.08 genre#is:labelled:best0=-0.08 genre#item:li=-0.08
genre#before:1=-0.08 genre#labelled+after:0=-0.08 genre#slotOn:none=-0.08 genre#none=-0.08
episodes#is:plain:best0=-0.08 episodes#firstTwin=-0.08 episodes#is:hinted:best0=-0.08
episodes#labelled+region:own=-0.08 episodes#trail:other=-0.08 episodes#lead:whole:first=-0.08
episodes#under:false:false=-0.08 episodes#labelled+line:false:true=-0.08 format#self:inside=-0.08
format#slotOn:some=-0.08 passages/inOther:tile=-0.08 passages/within:li=-0.08 passages/previous:marked=-0.08
passages/icon=-0.08 passages/in:site=-0.08 passages/labelled+tag:li=-0.08 passages/previous:size:-3=-0.08
passages/next:label=-0.08 passages/previous:start=-0.08 passages/inNamedBox:inside=-0.08 paragraphs#named:end=-0.08
paragraphs#fromHeadline:0=-0.08 paragraphs#line:true:false=-0.08 paragraphs#lower=-0.08 paragraphs#inNamed:end=-0.08
paragraphs#inNamed:name=-0.08 paragraphs#slotOn:some=-0.08 paragraphs#slotOn:none=-0.08 illustrator#tier:own=-0.08
illustrator#labelled+twins:2=-0.08 instructions#capitals=-0.08 instructions#is:plain=-0.08
instructions#likeTitle:2=-0.08 instructions#covers:0=-0.08 instructions#in:row=-0.08 instructions#item:em=-0.08
instructions#region:comments=-0.08 instructions#under:true:3=-0.08 instructions#nextFilled:whole=-0.08
instructions#length:9=-0.08 instructions#labelled+texts:4=-0.08 cuisine#previous:akin=-0.08 cuisine#inNamed:akin=-0.08
ingredients#seen:0=-0.08 ingredients#words:5=-0.08 ingredients#is:hinted:undefined=-0.08 ingredients#named:label=-0.08
ingredients#holdsNamed=-0.08 ingredients#inNamed:start=-0.08 ingredients#inSummary=-0.08
ingredients#previous:whole=-0.08 ingredients#under:false:false=-0.08 ingredients#under:true:3=-0.08
reference#previous:size:0=-0.08 reference#labelled+bare=-0.08 duration#apart=-0.08 duration#tag:p=-0.08
duration#typical:none=-0.08 duration#under:false:true=-0.08 duration#under:false:1=-0.08 duration#none=-0.08
place/shown:1=-0.08 place/inAddress=-0.08 place/inHeadline=-0.08 place/within:p=-0.08 place/precedes:-=-0.08
seller#is:hinted:undefined=-0.08 color#under:false:false=-0.08 material#self=-0.08 material#labelled+form:whole=-0.08
company#tier:own=-0.08 location#shown:1=-0.08 location#is:classed:tier:own=-0.08 location#line:true:false=-0.08
location#firstTwin=-0.08 location#previous:other:tight=-0.08 location#words:3=-0.08 location#after:1=-0.08
employment_type#apart=-0.08 director#is:classed:tier:own=-0.08 director#fromHeadline:1=-0.08 director#form:list=-0.08
director#lines:true=-0.08 director#labelled+firstTwin=-0.08 certificate#labelled+capitals=-0.08
certificate#labelled+before:1=-0.08 team#labelled+form:whole=-0.08 year#previous:marked=-0.08
bedrooms#labelled+region:own=-0.08 bathrooms#is:plain:best0=-0.08 bathrooms#under:false:false=-0.08
area#previous:size:0=-0.08 time#order:1=-0.08 subtitle#length:2=-0.08 subtitle#is:classed=-0.08 subtitle#length:1=-0.08
subtitle#within:p=-0.08 subtitle#bare=-0.08 subtitle#previous=-0.08 subtitle#form:firstPart=-0.08
subtitle#tag:strong=-0.08 performer#previous=-0.08 performer#divided=-0.08 performer#previous:whole=-0.08
performer#labelled+line:false:true=-0.08 performer#valueOn:none=-0.08 organizer#capitals=-0.08 organizer#none=-0.08
developer#fromHeadline:1=-0.08 developer#labels:2=-0.08 developer#labelled+within:p=-0.08 journal#seen:0=-0.08
journal#under:false:true=-0.08 artist#is:labelled:tier:own=-0.08 studio#tag:b=-0.08 venue#named=-0.08
venue#named:end=-0.08 venue#labelled+next:other:loose=-0.08 in:type=-0.07 region:own=-0.07 withHeadline:5=-0.07
inHeadline=-0.07 in:editor=-0.07 next:end:even=-0.07 in:hide=-0.07 in:hero=-0.07 in:wrapper=-0.07 precedes:in=-0.07
in:card=-0.07 labelled+digits:2=-0.07 item:em=-0.07 in:vcard=-0.07 in:published=-0.07 labelled+next=-0.07
labelled+within:ol=-0.07 fromHeadline:-6=-0.07 in:caption=-0.07 in:byline=-0.07 in:blog=-0.07 next:start:tight=-0.07
tag:dt=-0.07 labelled+next:loose=-0.07 in:rich=-0.07 in:styles=-0.07 overLead:whole=-0.07 fits:0=-0.07 in:step=-0.07
state:depth:0=-0.07 in:spacing=-0.07 within:small=-0.07 in:dot=-0.07 has:pg=-0.07 has:butter=-0.07 in:gluten=-0.07
title/previous:other=-0.07 title/region:promotion=-0.07 title/self=-0.07 title/labelled+length:2=-0.07
title/region:footer=-0.07 title/alsoShown:1=-0.07 title/key:end:meta=-0.07 title/in:site=-0.07
title/opensWithLink=-0.07 title/is:classed:best3=-0.07 title/attribute:nth:0=-0.07 title/in:subtitle=-0.07
title/follows::=-0.07 title/tag:em=-0.07 title/pastOthers=-0.07 title/previous:end:tight=-0.07
title/withHeadline:9=-0.07 title/labelled+next:other:even=-0.07 title/in:free=-0.07 title/in:gluten=-0.07
title#inTitle0=-0.07 title#texts:0=-0.07 title#tag:b=-0.07 title#labelled+digits:0=-0.07 title#tag:h4=-0.07
title#in:site=-0.07 title#follows::=-0.07 title#in:state:title=-0.07 title#shown:3=-0.07 title#cutShort=-0.07
title#holdsNamed:name=-0.07 title#in:free=-0.07 title#in:gluten=-0.07 name/twins:0=-0.07 name/tag:li=-0.07
name/in:container=-0.07 name/words:5=-0.07 name/has:home=-0.07 name/has:s=-0.07 name/form:site=-0.07
name/source:site=-0.07 name/icon:label=-0.07 name/in:meta=-0.07 name/sentences:2=-0.07 name/in:grid=-0.07
name/after:1=-0.07 name/nextFilled:start=-0.07 name/labelled+tag:h2=-0.07 name/in:body=-0.07 name/in:bottom=-0.07
name/repeated:1=-0.07 name/region:comments=-0.07 name/in:inner=-0.07 name/labelled+next:control=-0.07
name/labelled+words:3=-0.07 name/has:times=-0.07 name/holdsNamed:inside=-0.07 name/labelled+withHeadline:9=-0.07
name/items:4=-0.07 name/labelled+next:end=-0.07 name/inNamedBox:own=-0.07 name/fromHeadline:9=-0.07
name/labelled+next:some=-0.07 name/labelled+withHeadline:1=-0.07 name/labelled+tag:td=-0.07 name/labelled+tag:dd=-0.07
author#named:name=-0.07 author#tag:time=-0.07 author#labelled+length:3=-0.07 author#previous:loose=-0.07
author#linked:nth:0=-0.07 author#itemLength:1=-0.07 author#covers:0=-0.07 author#sentences:1=-0.07
author#in:button=-0.07 author#withHeadline:2=-0.07 author#after:1=-0.07 author#colonAtEnd=-0.07
author#under:true:1=-0.07 author#in:bottom=-0.07 author#previous:inside:tight=-0.07 author#previous:size:3=-0.07
author#under:false:2=-0.07 author#tag:em=-0.07 author#previous:other:loose=-0.07 author#holdsNamed:whole=-0.07
author#self:label=-0.07 author#labelled+region:navigation=-0.07 author#is:classed:tier:akin=-0.07
author#labelled+texts:2=-0.07 author#has:times=-0.07 author#labelled+length:5=-0.07 author#previous:size:-2=-0.07
author#labelled+withHeadline:4=-0.07 author#labelled+texts:3=-0.07 date/shown:1=-0.07 date/likeTitle:0=-0.07
date/named:name=-0.07 date/is:classed=-0.07 date/is:classed:best0=-0.07 date/opensTitle0=-0.07 date/twins:4=-0.07
date/is:labelled=-0.07 date/is:labelled:best0=-0.07 date/in:block=-0.07 date/lower=-0.07 date/fromHeadline:7=-0.07
date/named:word=-0.07 date/fromHeadline:9=-0.07 date/inNamedPart:label=-0.07 date/slotOn:some=-0.07
date#region:header=-0.07 date#shown:1=-0.07 date#named:end=-0.07 date#labelled+lines:false=-0.07 date#is:labelled=-0.07
date#is:labelled:best0=-0.07 date#before:4=-0.07 date#lines:true=-0.07 date#order:1=-0.07 date#source:state=-0.07
date#key:state=-0.07 date#in:published=-0.07 date#overLead:unknown=-0.07 date#within:em=-0.07 date#tag:td=-0.07
date#overLead:all=-0.07 date#overLead=-0.07 date#overLead:tight=-0.07 term/in:item=-0.07 term/term=-0.07
term/previous:other:even=-0.07 term/previous:end:even=-0.07 term/in:block=-0.07 term/form:opening=-0.07
term/key:whole:attribute=-0.07 term/in:section=-0.07 term/next:size:0=-0.07 term/tag:small=-0.07
term/labelled+shown:2=-0.07 term/overLead:unknown=-0.07 term/labelled+withHeadline:8=-0.07
term/labelled+region:navigation=-0.07 term/labelled+after:1=-0.07 term/labelled+withHeadline:9=-0.07 term/tag:dd=-0.07
term/labelled+fromHeadline:-1=-0.07 term/has:tv=-0.07 term/has:ma=-0.07 term/holdsNamed:akin=-0.07
phrase/length:6=-0.07 phrase/next:end=-0.07 phrase/labelled+twins:0=-0.07 phrase/labelled+before:1=-0.07
phrase/in:base=-0.07 phrase/tag:figcaption=-0.07 phrase/labelled+next:tight=-0.07 phrase/previous:whole:even=-0.07
phrase/icon:whole=-0.07 phrase/within:button=-0.07 phrase/labelled+region:footer=-0.07
phrase/labelled+fromHeadline:9=-0.07 phrase/labelled+next:whole:loose=-0.07 phrase/labelled+texts:3=-0.07
phrase/valueOn:some=-0.07 count/inTitle1=-0.07 count/fromHeadline:1=-0.07 count/next:marked=-0.07 count/is:hinted=-0.07
count/previous:even=-0.07 count/labelled+twins:0=-0.07 count/withHeadline:2=-0.07 count/inSummary=-0.07
count/rivals:2=-0.07 count/previousFilled=-0.07 count/previous:whole:even=-0.07 count/zero=-0.07 measure/words:1=-0.07
measure/capitals=-0.07 measure/likeTitle:0=-0.07 measure/digits:2=-0.07 measure/shown:2=-0.07
measure/fromHeadline:4=-0.07 measure/previous:word=-0.07 height#none=-0.07 image/in:flex=-0.07 image/in:text=-0.07
image/width:0=-0.07 image/in:images=-0.07 image#in:flex=-0.07 image#in:text=-0.07 image#fromHeadline:-3=-0.07
image#in:images=-0.07 category#in:link=-0.07 category#named:end=-0.07 category#is:classed:tier:name=-0.07
category#digits:2=-0.07 category#inNamed:name=-0.07 category#in:content=-0.07 category#next:unknown=-0.07
category#tag:em=-0.07 category#link:name=-0.07 brand#named:own=-0.07 brand#labelled+length:2=-0.07
brand#labelled+words:1=-0.07 brand#labelled+twins:3=-0.07 brand#slotSame:none=-0.07 code/inTitle1=-0.07
code/shown:1=-0.07 code/digits:1=-0.07 code/withHeadline:1=-0.07 code/lead:other=-0.07 code/lead:other:first=-0.07
code/order:3=-0.07 code/labelled+region:aside=-0.07 code/labelled+twins:2=-0.07 code/labelled+line:false:true=-0.07
code/rivals:4=-0.07 platform#capitals=-0.07 platform#line:false:true=-0.07 platform#labelled+line:true:true=-0.07
platform#is:labelled=-0.07 platform#is:labelled:best0=-0.07 platform#labelled+region:own=-0.07
platform#labelled+bare=-0.07 platform#slotOn:some=-0.07 publisher#is:classed:best0=-0.07
publisher#labelled+words:1=-0.07 publisher#inOther:card=-0.07 language#line:true:true=-0.07 language#twins:1=-0.07
language#next:other:loose=-0.07 language#after:0=-0.07 money/withHeadline:6=-0.07 money/is:classed:tier:own=-0.07
money/fromHeadline:1=-0.07 money/labelled+shown:1=-0.07 money/fromHeadline:6=-0.07 money/key:end=-0.07
money/order:1=-0.07 money/is:plain:best3=-0.07 money/form:labelled=-0.07 money/fromHeadline:7=-0.07
money/rivals:2=-0.07 money/key:end:state=-0.07 money/under:false:3=-0.07 money/under:false:4=-0.07
money/labelled+next:all=-0.07 money/in:summary=-0.07 money/labelled+next:even=-0.07
money/labelled+next:whole:even=-0.07 items/inOther:tile=-0.07 items/in:main=-0.07 items/named:name=-0.07
items/inOther:entry=-0.07 items/in:list=-0.07 items/opensTitle0=-0.07 items/term=-0.07 items/twins:4=-0.07
items/line:false:false=-0.07 items/fromHeadline:5=-0.07 items/in:group=-0.07 items/labelled+fromHeadline:5=-0.07
items/labelled+texts:0=-0.07 items/icon=-0.07 items/icon:own=-0.07 items/texts:4=-0.07 items/itemLength:4=-0.07
items/itemLength:0=-0.07 items/self:start=-0.07 items/in:single=-0.07 items/withHeadline:8=-0.07 items/next:loose=-0.07
items/labelled+digits:2=-0.07 items/state:nth:0=-0.07 items/key:whole:state=-0.07 items/next:whole=-0.07
items/is:hinted:tier:label=-0.07 items/icon:whole=-0.07 items/item:h2=-0.07 items/in:wprm=-0.07
tags#previous:marked=-0.07 tags#sentences:0=-0.07 tags#labels:0=-0.07 tags#repeated:0=-0.07 tags#linked:2=-0.07
tags#labelled+next:other:loose=-0.07 time/line:true:true=-0.07 time/order:2=-0.07 prose/in:author=-0.07
prose/in:list=-0.07 prose/previous:other=-0.07 prose/self:name=-0.07 prose/icon:inside=-0.07 prose/icon:name=-0.07
prose/in:center=-0.07 prose/under:false:true=-0.07 prose/previous:some=-0.07 prose/region:control=-0.07
prose/region:comments=-0.07 prose/holdsNamed:name=-0.07 description#seen:0=-0.07 description#in:author=-0.07
description#in:list=-0.07 description#opensTitle1=-0.07 description#is:hinted:best0=-0.07 description#self=-0.07
description#is:labelled:tier:own=-0.07 description#alsoShown:0=-0.07 description#icon=-0.07
description#inNamed:label=-0.07 description#holdsNamed=-0.07 description#in:center=-0.07 description#tag:strong=-0.07
description#inTeaser=-0.07 price#fromHeadline:5=-0.07 price#twins:3=-0.07 price#is:hinted:best1=-0.07
price#withHeadline:7=-0.07 price#previous:size:0=-0.07 price#in:summary=-0.07 price#labelled+fromHeadline:6=-0.07
price#labelled+next:some=-0.07 price#toBuying:-5=-0.07 price#slotOn:some=-0.07 price#slotOn:none=-0.07
stock/named:name=-0.07 stock/lines:true=-0.07 availability#fromHeadline:1=-0.07 sku#inTitle1:0=-0.07
sku#previous:other=-0.07 sku#label=-0.07 sku#is:hinted=-0.07 sku#is:hinted:best0=-0.07 sku#previous:size:1=-0.07
sku#named:whole=-0.07 sku#tag:h1=-0.07 sku#within:a=-0.07 sku#follows::=-0.07 sku#after:1=-0.07
sku#labelled+twins:3=-0.07 sku#labelled+fromHeadline:-1=-0.07 sku#labelled+withHeadline:4=-0.07 number/icon=-0.07
number/inNamed:start=-0.07 number/before:2=-0.07 number/withHeadline:8=-0.07 number/region:related=-0.07
number/inTeaser=-0.07 rating#is:classed=-0.07 rating#is:classed:tier:name=-0.07 rating#is:classed:tier:own=-0.07
rating#inOther:card=-0.07 rating#key:name=-0.07 rating#afterNumber=-0.07 review_count#apart=-0.07
review_count#tag:p=-0.07 review_count#form:declared=-0.07 review_count#key=-0.07 review_count#key:end=-0.07
review_count#within:button=-0.07 year/twins:1=-0.07 year/valueOn:none=-0.07 genre#inOther=-0.07 genre#inHeadline=-0.07
genre#texts:2=-0.07 genre#labelled+words:1=-0.07 genre#previous:size:1=-0.07 genre#is:classed:best1=-0.07
genre#overHeading=-0.07 genre#valueOn:some=-0.07 episodes#labelled+element=-0.07 episodes#labelled+order:3=-0.07
passages/is:plain:undefined=-0.07 passages/withHeadline:1=-0.07 passages/words:5=-0.07 passages/labelled+twins:1=-0.07
passages/fromHeadline:7=-0.07 passages/labelled+twins:2=-0.07 passages/under:false:4=-0.07
passages/labelled+withHeadline:8=-0.07 paragraphs#tier:name=-0.07 paragraphs#colon=-0.07 paragraphs#labels:0=-0.07
paragraphs#linked:2=-0.07 paragraphs#inNamedPart:end=-0.07 paragraphs#pastOthers=-0.07
paragraphs#inNamedBox:start=-0.07 paragraphs#ofContent:2=-0.07 illustrator#opensWithLink=-0.07
illustrator#previous:akin=-0.07 instructions#inOther:tile=-0.07 instructions#twins:0=-0.07
instructions#labelled+texts:0=-0.07 instructions#previous:marked=-0.07 instructions#hasSite=-0.07
instructions#icon=-0.07 instructions#is:hinted:undefined=-0.07 instructions#itemLength:1=-0.07
instructions#opensWithLink=-0.07 instructions#labelled+tag:li=-0.07 instructions#length:7=-0.07
instructions#next:label=-0.07 instructions#previous:start=-0.07 instructions#cutShort=-0.07
instructions#inNamedBox:inside=-0.07 instructions#withHeadline:9=-0.07 cuisine#labelled+line:false:true=-0.07
ingredients#length:1=-0.07 ingredients#line:false:true=-0.07 ingredients#tier:label=-0.07
ingredients#labelled+withHeadline:7=-0.07 ingredients#pastOthers=-0.07 reference#is:labelled:tier:own=-0.07
reference#labelled+line:false:true=-0.07 reference#slotOn:some=-0.07 duration#labelled+next:other=-0.07
place/inTitle0:0=-0.07 place/before:0=-0.07 place/shown:2=-0.07 place/fromHeadline:3=-0.07 place/after:2=-0.07
place/fromHeadline:4=-0.07 place/self:start=-0.07 place/withHeadline:7=-0.07 place/inSummary=-0.07
seller#is:plain=-0.07 seller#is:plain:undefined=-0.07 seller#is:labelled=-0.07 seller#is:labelled:best0=-0.07
seller#labelled+form:labelled=-0.07 color#labelled+form:whole=-0.07 color#previous:marked=-0.07 material#colon=-0.07
material#self:start=-0.07 material#self:own=-0.07 material#previous:whole:tight=-0.07 status#labelled+apart=-0.07
company#labelled+form:whole=-0.07 location#within:p=-0.07 location#self=-0.07 location#texts:1=-0.07
employment_type#within:li=-0.07 employment_type#slotOn:all=-0.07 director#digits:1=-0.07 director#covers:all=-0.07
director#item:a=-0.07 director#lead:other=-0.07 director#lead:other:first=-0.07 director#is:classed:best1=-0.07
director#is:hinted:tier:own=-0.07 director#previous:some=-0.07 certificate#labelled+length:0=-0.07 team#is:plain=-0.07
team#is:plain:undefined=-0.07 team#fromHeadline:1=-0.07 team#tag:p=-0.07 team#labelled+apart=-0.07
year#is:plain:best0=-0.07 year#region:own=-0.07 bedrooms#inOther=-0.07 bedrooms#previous:marked=-0.07
bathrooms#previous:label=-0.07 area#named=-0.07 area#is:classed:tier:own=-0.07 area#inOther:card=-0.07
area#previous:tight=-0.07 area#previous:label=-0.07 doors#is:plain=-0.07 doors#is:plain:undefined=-0.07
subtitle#within:li=-0.07 subtitle#length:5=-0.07 subtitle#inTitle0:2=-0.07 subtitle#withHeadline:1=-0.07
subtitle#length:6=-0.07 subtitle#texts:2=-0.07 subtitle#line:false:false=-0.07 subtitle#labelled+words:1=-0.07
subtitle#previous:all=-0.07 subtitle#labelled+shown:1=-0.07 subtitle#labels:1=-0.07 subtitle#precedes:undefined=-0.07
subtitle#labelled+form:labelled=-0.07 subtitle#labelled+after:0=-0.07 subtitle#lead=-0.07 subtitle#lead:whole=-0.07
subtitle#lead:first=-0.07 subtitle#lead:whole:first=-0.07 performer#digits:0=-0.07 performer#previous:even=-0.07
performer#labelled+fromHeadline:3=-0.07 organizer#item:a=-0.07 country#digits:1=-0.07 creator#is:plain=-0.07
creator#is:plain:undefined=-0.07 creator#tier:own=-0.07 developer#labelled+withHeadline:5=-0.07
developer#under:false:false=-0.07 developer#labelled+withHeadline:4=-0.07 journal#previous:own=-0.07
artist#labelled+form:whole=-0.07 artist#previous:whole:tight=-0.07 artist#labelled+tag:td=-0.07 studio#next:all=-0.07
studio#labelled+line:true:true=-0.07 studio#next:label=-0.07 studio#labelled+tag:td=-0.07
translator#labelled+line:true:true=-0.07 venue#labelled+form:whole=-0.07 venue#sentences:0=-0.07 venue#labels:0=-0.07
venue#repeated:0=-0.07 venue#unseen:0=-0.07 venue#item:a=-0.07 venue#counted:0=-0.07 venue#previous:whole:tight=-0.07
venue#labelled+line:false:true=-0.07 in:time=-0.06 words:5=-0.06 next:even=-0.06 labelled+twins:1=-0.06
previous:size:1=-0.06 has:top=-0.06 fromHeadline:3=-0.06 key:whole:meta=-0.06 inNamed:end=-0.06 in:navigation=-0.06
previous:unknown=-0.06 in:location=-0.06 withHeadline:3=-0.06 in:right=-0.06 in:color=-0.06 in:border=-0.06
in:bio=-0.06 labelled+tag:li=-0.06 in:comments=-0.06 in:with=-0.06 next:inside=-0.06 previousFilled:inside=-0.06
in:component=-0.06 overLeadFilled:word=-0.06 nextFilled:whole=-0.06 tag:h6=-0.06 in:line=-0.06 nextFilled:end=-0.06
fromHeadline:-7=-0.06 labelled+inSummary=-0.06 in:price=-0.06 overLead:whole:tight=-0.06 in:shrink=-0.06 has:tv=-0.06
overLead:other:even=-0.06 in:divider=-0.06 header=-0.06 has:ios=-0.06 labelled+words:5=-0.06 toBuying:-6=-0.06
toBuying:-4=-0.06 inContent:0=-0.06 labelled+length:7=-0.06 title/region:header=-0.06 title/inTitle1:2=-0.06
title/within:p=-0.06 title/fromHeadline:2=-0.06 title/precedes:undefined=-0.06 title/texts:1=-0.06 title/icon:own=-0.06
title/in:meta=-0.06 title/holdsNamed:own=-0.06 title/fromHeadline:-3=-0.06 title/in:center=-0.06 title/in:single=-0.06
title/in:align=-0.06 title/in:wrapper=-0.06 title/seen:3=-0.06 title/in:bottom=-0.06 title/previous:own=-0.06
title/previous:whole=-0.06 title/labelled+withHeadline:8=-0.06 title/labelled+tag:p=-0.06 title/in:blog=-0.06
title/labelled+inSummary=-0.06 title/in:headline=-0.06 title/valueOn:none=-0.06 title#region:own=-0.06
title#region:promotion=-0.06 title#self=-0.06 title#region:footer=-0.06 title#next:other=-0.06
title#precedes:undefined=-0.06 title#in:meta=-0.06 title#is:classed:best3=-0.06 title#in:center=-0.06
title#in:single=-0.06 title#in:align=-0.06 title#in:wrapper=-0.06 title#in:bottom=-0.06 title#tag:em=-0.06
title#holdsNamed:whole=-0.06 title#in:blog=-0.06 title#labelled+next:other:even=-0.06 title#in:headline=-0.06
title#valueOn:none=-0.06 name/in:type=-0.06 name/tag:h2=-0.06 name/has:to=-0.06 name/next:other=-0.06
name/follows:undefined=-0.06 name/follows:|=-0.06 name/itemLength:2=-0.06 name/precedes:-=-0.06 name/in:category=-0.06
name/has:of=-0.06 name/in:image=-0.06 name/in:white=-0.06 name/withHeadline:8=-0.06 name/in:display=-0.06
name/in:card=-0.06 name/tag:address=-0.06 name/state:depth:2=-0.06 name/previousFilled:name=-0.06
name/labelled+within:li=-0.06 name/has:com=-0.06 name/labels:2=-0.06 name/inNamedPart:own=-0.06
name/labelled+length:1=-0.06 name/in:clearfix=-0.06 name/in:line=-0.06 name/labelled+tag:button=-0.06
name/labelled+fromHeadline:6=-0.06 name/under:true:2=-0.06 name/labelled+region:main=-0.06 name/items:5=-0.06
name/alsoShown:3=-0.06 name/labelled+next:size:3=-0.06 name/within:td=-0.06 name/state:depth:0=-0.06
name/nextFilled:akin=-0.06 author#region:promotion=-0.06 author#in:field=-0.06 author#form:firstPart=-0.06
author#after:3=-0.06 author#precedes:undefined=-0.06 author#in:meta=-0.06 author#counted:2=-0.06 author#in:grid=-0.06
author#in:image=-0.06 author#seen:2=-0.06 author#next:unknown=-0.06 author#inSummary=-0.06
author#labelled+likeTitle:1=-0.06 author#labelled+fromHeadline:3=-0.06 author#previousFilled=-0.06
author#under:true:0=-0.06 author#fromHeadline:8=-0.06 author#in:card=-0.06 author#state:nth:0=-0.06
author#key:end:state=-0.06 author#previous:inside:even=-0.06 author#within:figcaption=-0.06 author#in:inner=-0.06
author#labelled+next:tight=-0.06 author#labelled+likeTitle:2=-0.06 author#labelled+after:2=-0.06 author#tier:akin=-0.06
author#labelled+withHeadline:6=-0.06 author#in:line=-0.06 author#labels:3=-0.06 author#under:true:4=-0.06
author#labelled+next:end:tight=-0.06 author#alsoShown:3=-0.06 author#labelled+region:undefined=-0.06 date/in:has=-0.06
date/opensTitle1=-0.06 date/texts:2=-0.06 date/tag:p=-0.06 date/labelled+lines:false=-0.06 date/before:4=-0.06
date/inNamed:label=-0.06 date/before:3=-0.06 date/fromHeadline:8=-0.06 date#inTitle0:0=-0.06 date#twins:2=-0.06
date#in:link=-0.06 date#in:has=-0.06 date#line:true:true=-0.06 date#tag:a=-0.06 date#likeTitle:0=-0.06
date#length:1=-0.06 date#previous:other=-0.06 date#labelled+length:2=-0.06 date#length:4=-0.06
date#region:navigation=-0.06 date#in:block=-0.06 date#lower=-0.06 date#fromHeadline:3=-0.06 date#tier:label=-0.06
date#labelled+form:match=-0.06 date#rivals:1=-0.06 date#inNamedPart:label=-0.06 date#slotOn:some=-0.06
term/in:has=-0.06 term/in:author=-0.06 term/length:6=-0.06 term/self=-0.06 term/in:hover=-0.06
term/labelled+withHeadline:7=-0.06 term/key:word=-0.06 term/next:loose=-0.06 term/next:some=-0.06
term/state:nth:1=-0.06 term/state:nth:2=-0.06 term/under:false:2=-0.06 term/in:entry=-0.06 term/labelled+after:2=-0.06
term/in:label=-0.06 term/has:work=-0.06 term/labelled+length:5=-0.06 term/labelled+twins:3=-0.06 term/within:h1=-0.06
term/under:true:2=-0.06 term/has:daily=-0.06 term/has:ios=-0.06 term/has:romance=-0.06 term/slotOn:some=-0.06
term/follows:fsk=-0.06 phrase/inTitle0:0=-0.06 phrase/in:main=-0.06 phrase/in:header=-0.06 phrase/in:name=-0.06
phrase/in:date=-0.06 phrase/tag:time=-0.06 phrase/words:4=-0.06 phrase/follows:|=-0.06 phrase/in:grid=-0.06
phrase/has:the=-0.06 phrase/nextFilled=-0.06 phrase/previousFilled:start=-0.06 phrase/key:word=-0.06
phrase/region:dialog=-0.06 phrase/in:banner=-0.06 phrase/labelled+fromHeadline:1=-0.06 phrase/precedes:/=-0.06
phrase/in:url=-0.06 phrase/next:other:even=-0.06 phrase/overLead:unknown=-0.06 phrase/besideCapitals=-0.06
phrase/labelled+twins:3=-0.06 phrase/tag:dt=-0.06 phrase/labels:3=-0.06 phrase/in:status=-0.06 phrase/seen:1=-0.06
count/inTitle1:0=-0.06 count/tag:h2=-0.06 count/previous:size:4=-0.06 count/twins:3=-0.06 count/form:match=-0.06
count/precedes:-=-0.06 count/precedes:,=-0.06 count/within:a=-0.06 count/next:some=-0.06 count/tag:strong=-0.06
count/tag:small=-0.06 count/previous:whole:loose=-0.06 count/besideCapitals=-0.06 count/trail:akin=-0.06
measure/twins:2=-0.06 measure/words:2=-0.06 measure/previous:name=-0.06 measure/order:2=-0.06 measure/order:3=-0.06
measure/sign=-0.06 measure/follows:/=-0.06 measure/holdsNamed:label=-0.06 measure/valueOn:some=-0.06
image/fromHeadline:-2=-0.06 image/is:hinted:tier:name=-0.06 image/fromHeadline:4=-0.06 image/fromHeadline:-5=-0.06
image/is:hinted:tier:own=-0.06 image#fromHeadline:-2=-0.06 image#named:end=-0.06 image#fromHeadline:4=-0.06
category#within:li=-0.06 category#self=-0.06 category#labels:1=-0.06 category#before:0=-0.06 category#isSite=-0.06
category#in:hover=-0.06 category#in:section=-0.06 category#labelled+tag:li=-0.06 category#tag:strong=-0.06
category#under:false:false=-0.06 category#tag:button=-0.06 category#has:work=-0.06 phone/order:0=-0.06
brand#inTitle1:0=-0.06 brand#named=-0.06 brand#is:classed:tier:own=-0.06 brand#self=-0.06
brand#labelled+fromHeadline:5=-0.06 brand#previous:name=-0.06 brand#under:false:true=-0.06 brand#previous:control=-0.06
brand#valueOn:none=-0.06 brand#slotSame:some=-0.06 barcode/fits:times0=-0.06 code/withHeadline:6=-0.06
code/is:classed:tier:name=-0.06 code/twins:1=-0.06 code/is:hinted=-0.06 code/key:whole=-0.06 code/before:4=-0.06
code/source:meta=-0.06 code/meta:depth:0=-0.06 code/meta:nth:0=-0.06 code/key:meta=-0.06 code/after:2=-0.06
code/key:end:attribute=-0.06 code/self:own=-0.06 code/labelled+after:0=-0.06 code/previous:whole:tight=-0.06
code/labelled+texts:1=-0.06 code/next:label=-0.06 code/labelled+withHeadline:8=-0.06 code/overLeadFilled:start=-0.06
code/labelled+tag:td=-0.06 code/labelled+tag:dt=-0.06 platform#covers:2=-0.06 platform#slotOn:none=-0.06
publisher#twins:0=-0.06 publisher#inAddress=-0.06 publisher#tier:own=-0.06 publisher#tag:p=-0.06
publisher#is:labelled:tier:own=-0.06 publisher#after:0=-0.06 publisher#previous:whole:tight=-0.06
publisher#labelled+twins:3=-0.06 language#bare=-0.06 language#form:labelled=-0.06 language#before:2=-0.06
money/region:own=-0.06 money/fromHeadline:5=-0.06 money/next:size:1=-0.06 money/is:hinted=-0.06
money/labelled+fromHeadline:5=-0.06 money/labelled+element=-0.06 money/previous:all=-0.06 money/next:start:loose=-0.06
money/labelled+next:loose=-0.06 money/in:sale=-0.06 money/toBuying:-1=-0.06 money/slotSame:none=-0.06 money/none=-0.06
items/asHeadline=-0.06 items/echo:later=-0.06 items/self:other=-0.06 items/labelled+length:2=-0.06
items/labelled+shown:1=-0.06 items/twins:3=-0.06 items/link:whole=-0.06 items/in:body=-0.06
items/next:whole:loose=-0.06 items/previous:other:loose=-0.06 items/previous:start=-0.06 items/key:start=-0.06
items/previous:size:-2=-0.06 items/key:start:state=-0.06 tags#items:1=-0.06 tags#tier:label=-0.06
tags#itemLength:0=-0.06 time/is:plain=-0.06 time/is:plain:undefined=-0.06 time/likeTitle:0=-0.06 time/twins:0=-0.06
time/previous:other:even=-0.06 time/form:match=-0.06 time/rivals:2=-0.06 time/under:true:false=-0.06
prose/digits:0=-0.06 prose/fromHeadline:-2=-0.06 prose/is:classed:tier:name=-0.06 prose/texts:2=-0.06
prose/previous:other:tight=-0.06 prose/region:navigation=-0.06 prose/alsoShown:1=-0.06 prose/in:meta=-0.06
prose/holdsNamed:end=-0.06 prose/previous:unknown=-0.06 prose/in:mobile=-0.06 prose/in:section=-0.06
prose/before:2=-0.06 prose/in:with=-0.06 prose/self:inside=-0.06 prose/under:false:false=-0.06
prose/under:false:2=-0.06 description#digits:2=-0.06 description#texts:2=-0.06 description#previous:other=-0.06
description#self:name=-0.06 description#alsoShown:1=-0.06 description#icon:inside=-0.06 description#in:meta=-0.06
description#icon:name=-0.06 description#in:mobile=-0.06 description#in:section=-0.06 description#in:with=-0.06
description#under:false:true=-0.06 description#tag:em=-0.06 description#region:related=-0.06
description#holdsNamed:name=-0.06 price#labelled+shown:1=-0.06 price#fromHeadline:6=-0.06 price#linked:nth:1=-0.06
price#key:end=-0.06 price#after:2=-0.06 price#form:labelled=-0.06 price#labelled+comma=-0.06
price#labelled+next:all=-0.06 price#tag:td=-0.06 price#in:value=-0.06 price#in:sale=-0.06 stock/twins:2=-0.06
stock/againstLinked=-0.06 stock/is:plain:best0=-0.06 stock/likeTitle:0=-0.06 stock/region:aside=-0.06
availability#named:name=-0.06 availability#lines:true=-0.06 sku#labelled+words:1=-0.06 sku#before:1=-0.06
sku#order:3=-0.06 sku#before:3=-0.06 sku#region:aside=-0.06 sku#labelled+region:aside=-0.06 sku#opensWithLabel=-0.06
sku#previous:size:3=-0.06 sku#labelled+form:match=-0.06 sku#under:false:false=-0.06 sku#labelled+tag:td=-0.06
number/twins:4=-0.06 number/previous:other:tight=-0.06 number/alsoShown:0=-0.06 number/inNamedBox:end=-0.06
number/labelled+order:1=-0.06 number/under:false:false=-0.06 number/withHeadline:9=-0.06 number/slotSame:none=-0.06
rating#before:1=-0.06 review_count#line:true:false=-0.06 review_count#within:p=-0.06 review_count#firstTwin=-0.06
review_count#previous=-0.06 review_count#inNamed=-0.06 review_count#inNamed:name=-0.06 review_count#trail:name=-0.06
review_count#previous:label=-0.06 review_count#labelled+next:all=-0.06 review_count#labelled+next:size:0=-0.06
year/line:true:false=-0.06 year/labelled+twins:1=-0.06 year/previous:whole:tight=-0.06 genre#inTitle0:0=-0.06
genre#inTitle1:0=-0.06 genre#within:li=-0.06 genre#is:plain:best0=-0.06 genre#opensTitle0=-0.06 genre#counted:1=-0.06
genre#withDigit:2=-0.06 genre#previous:whole=-0.06 genre#pastOthers=-0.06 genre#has:romance=-0.06
genre#valueOn:all=-0.06 episodes#line:true:true=-0.06 episodes#is:classed:tier:own=-0.06
episodes#is:labelled:tier:name=-0.06 episodes#before:0=-0.06 episodes#after:1=-0.06 episodes#labelled+apart=-0.06
episodes#labelled+after:1=-0.06 pages#none=-0.06 format#bare=-0.06 format#fromHeadline:3=-0.06
format#opensWithLink=-0.06 format#is:hinted:tier:label=-0.06 passages/comma=-0.06 passages/line:false:false=-0.06
passages/next:even=-0.06 passages/is:labelled=-0.06 passages/is:labelled:best0=-0.06 passages/linked:1=-0.06
passages/likeTitle:2=-0.06 passages/withHeadline:2=-0.06 passages/labelled+lower=-0.06 passages/in:background=-0.06
passages/previous:tight=-0.06 passages/labelled+length:4=-0.06 passages/labelled+within:ol=-0.06
passages/item:button=-0.06 passages/item:figcaption=-0.06 paragraphs#tier:own=-0.06 paragraphs#hasSite=-0.06
paragraphs#named:start=-0.06 illustrator#twins:0=-0.06 illustrator#self=-0.06 illustrator#inOther:card=-0.06
illustrator#labelled+fromHeadline:3=-0.06 illustrator#slotOn:none=-0.06 instructions#in:item=-0.06
instructions#within:li=-0.06 instructions#in:post=-0.06 instructions#labelled+twins:1=-0.06 instructions#previous=-0.06
instructions#lower=-0.06 instructions#itemLength:2=-0.06 instructions#is:plain:best1=-0.06 instructions#in:site=-0.06
instructions#inNamed:name=-0.06 instructions#labelled+twins:2=-0.06 instructions#next:size:4=-0.06
instructions#previous:size:-3=-0.06 instructions#labelled+length:4=-0.06 instructions#under:false:4=-0.06
cuisine#tier:akin=-0.06 cuisine#named:akin=-0.06 prep_time#labelled+twins:0=-0.06
prep_time#labelled+line:false:true=-0.06 ingredients#within:li=-0.06 ingredients#in:list=-0.06
ingredients#words:4=-0.06 ingredients#in:container=-0.06 ingredients#firstTwin=-0.06
ingredients#previous:other:tight=-0.06 ingredients#in:group=-0.06 ingredients#labelled+texts:0=-0.06
ingredients#previous:marked=-0.06 ingredients#labelled+region:own=-0.06 ingredients#divided=-0.06
ingredients#icon:own=-0.06 ingredients#holdsNamed:end=-0.06 ingredients#self:start=-0.06
ingredients#labelled+digits:2=-0.06 ingredients#source:state=-0.06 ingredients#key:state=-0.06
ingredients#key:whole:state=-0.06 ingredients#next:whole=-0.06 ingredients#icon:whole=-0.06
ingredients#labelled+fromHeadline:6=-0.06 ingredients#item:td=-0.06 ingredients#in:wprm=-0.06 reference#is:plain=-0.06
reference#is:plain:undefined=-0.06 reference#under:false:false=-0.06 duration#is:classed:best0=-0.06
weight#inOther=-0.06 place/inTitle0=-0.06 place/inTitle1:0=-0.06 place/self:end=-0.06 place/labelled+words:1=-0.06
place/labelled+twins:1=-0.06 place/previous:end=-0.06 place/length:4=-0.06 place/tag:h1=-0.06
place/withHeadline:8=-0.06 place/labelled+tag:li=-0.06 place/under:false:true=-0.06 place/shown:3=-0.06
place/previous:end:tight=-0.06 place/valueOn:all=-0.06 place/slotSame:all=-0.06 seller#labelled+lines:false=-0.06
seller#texts:1=-0.06 seller#labelled+within:li=-0.06 color#previous:whole=-0.06 color#previous:whole:tight=-0.06
color#under:false:0=-0.06 color#labelled+line:false:true=-0.06 material#previous:whole=-0.06
company#labelled+line:true:true=-0.06 company#labelled+form:labelled=-0.06 company#labelled+after:0=-0.06
location#named:end=-0.06 location#before:0=-0.06 location#fromHeadline:3=-0.06 location#after:2=-0.06
location#fromHeadline:4=-0.06 location#typical:none=-0.06 location#self:start=-0.06 location#withHeadline:7=-0.06
employment_type#twins:2=-0.06 employment_type#inOther=-0.06 employment_type#inOther:entry=-0.06
employment_type#tag:b=-0.06 director#tag:a=-0.06 director#inOther:entry=-0.06 director#colon=-0.06
director#item:li=-0.06 director#self:start=-0.06 director#labelled+bare=-0.06 director#slotOn:some=-0.06
certificate#labelled+twins:0=-0.06 certificate#labelled+tag:a=-0.06 certificate#follows:fsk=-0.06 team#previous=-0.06
team#previous:all=-0.06 year#line:true:true=-0.06 bedrooms#is:classed=-0.06 bathrooms#inOther=-0.06
bathrooms#labelled+before:1=-0.06 bathrooms#labelled+line:false:true=-0.06 bathrooms#labelled+within:li=-0.06
bathrooms#labelled+after:1=-0.06 bathrooms#slotOn:some=-0.06 parking#afterNumber=-0.06 area#firstTwin=-0.06
area#previous=-0.06 area#previous:all=-0.06 area#under:false:1=-0.06 time#fromHeadline:3=-0.06
subtitle#likeTitle:3=-0.06 subtitle#in:item=-0.06 subtitle#line:false:true=-0.06 subtitle#labelled+form:whole=-0.06
subtitle#labelled+likeTitle:0=-0.06 subtitle#previous:tight=-0.06 subtitle#previous:whole=-0.06
subtitle#previous:whole:tight=-0.06 subtitle#previous:size:0=-0.06 subtitle#previous:label=-0.06
subtitle#labelled+next:other=-0.06 subtitle#labelled+next:other:loose=-0.06 subtitle#tag:td=-0.06
subtitle#slotSame:all=-0.06 performer#length:2=-0.06 performer#words:1=-0.06 performer#tag:a=-0.06
performer#labelled+before:1=-0.06 performer#withHeadline:4=-0.06 organizer#named:own=-0.06 organizer#inOther:card=-0.06
country#inTitle0=-0.06 country#is:classed=-0.06 country#is:hinted:best0=-0.06 country#twins:3=-0.06
country#is:hinted:undefined=-0.06 creator#twins:0=-0.06 creator#sentences:0=-0.06 creator#labels:0=-0.06
creator#repeated:0=-0.06 creator#unseen:0=-0.06 creator#counted:0=-0.06 developer#next:all=-0.06
developer#labelled+words:1=-0.06 developer#labelled+texts:0=-0.06 developer#tag:h3=-0.06 developer#self:label=-0.06
journal#labelled+line:true:true=-0.06 journal#labelled+form:labelled=-0.06 artist#previous:marked=-0.06
artist#previous:all=-0.06 artist#previous:own=-0.06 artist#labelled+fromHeadline:4=-0.06 studio#digits:1=-0.06
studio#texts:1=-0.06 studio#twins:3=-0.06 translator#labelled+after:0=-0.06 venue#likeTitle:0=-0.06
venue#withDigit:0=-0.06 rooms#under:false:false=-0.06 rooms#is:labelled:tier:label=-0.06 in:elementor=-0.05
in:size=-0.05 self=-0.05 has:to=-0.05 is:classed:best2=-0.05 follows:of=-0.05 has:contact=-0.05 in:avatar=-0.05
has:of=-0.05 in:bar=-0.05 in:section=-0.05 in:area=-0.05 in:social=-0.05 in:share=-0.05 tag:h1=-0.05 in:quote=-0.05
has:food=-0.05 in:bottom=-0.05 in:only=-0.05 previous:size:3=-0.05 labelled+tag:time=-0.05 in:inner=-0.05
precedes:/=-0.05 previous:control=-0.05 in:con=-0.05 in:child=-0.05 icon:rival=-0.05 within:strong=-0.05
overLeadFilled=-0.05 overLeadFilled:own=-0.05 has:work=-0.05 has:times=-0.05 in:visible=-0.05
labelled+withHeadline:9=-0.05 in:event=-0.05 in:richtext=-0.05 inNamedBox:start=-0.05 labelled+next:other:tight=-0.05
overLead:size:0=-0.05 lead:other:between=-0.05 key:start:state=-0.05 in:headline=-0.05 labelled+next:size:3=-0.05
overLeadFilled:label=-0.05 in:view=-0.05 in:score=-0.05 labelled+within:h2=-0.05 lead:between=-0.05 has:edition=-0.05
within:time=-0.05 labelled+tag:td=-0.05 header:own=-0.05 header:whole=-0.05 overLead:label=-0.05 holdsNamed:akin=-0.05
has:recipe=-0.05 labelled+tag:th=-0.05 toBuying:-5=-0.05 in:ingredient=-0.05 title/in:link=-0.05
title/inOther:entry=-0.05 title/in:list=-0.05 title/in:date=-0.05 title/in:title=-0.05 title/texts:2=-0.05
title/previous:other:tight=-0.05 title/in:field=-0.05 title/self:name=-0.05 title/labelled+twins:1=-0.05
title/ofOther=-0.05 title/key:end:attribute=-0.05 title/in:bar=-0.05 title/in:left=-0.05 title/region:aside=-0.05
title/seen:2=-0.05 title/in:color=-0.05 title/shown:3=-0.05 title/region:related=-0.05 title/inTeaser=-0.05
title/has:de=-0.05 title/inNamedBox:inside=-0.05 title/source:butLast=-0.05 title/in:inside=-0.05
title/has:features=-0.05 title/in:shrink=-0.05 title/in:news=-0.05 title/has:chicken=-0.05 title/in:feast=-0.05
title/has:garlic=-0.05 title#inTitle1=-0.05 title#region:header=-0.05 title#in:link=-0.05 title#is:plain:best0=-0.05
title#in:list=-0.05 title#in:date=-0.05 title#withHeadline:1=-0.05 title#twins:4=-0.05 title#within:p=-0.05
title#in:field=-0.05 title#next:other:loose=-0.05 title#texts:1=-0.05 title#holdsNamed:own=-0.05
title#opensWithLink=-0.05 title#in:bar=-0.05 title#withHeadline:2=-0.05 title#withHeadline:3=-0.05 title#seen:3=-0.05
title#in:color=-0.05 title#has:and=-0.05 title#labelled+line:false:true=-0.05 title#has:de=-0.05
title#labelled+within:li=-0.05 title#labelled+tag:p=-0.05 title#withHeadline:9=-0.05 title#in:inside=-0.05
title#in:shrink=-0.05 title#in:news=-0.05 title#has:chicken=-0.05 title#in:feast=-0.05 title#has:garlic=-0.05
title#valueOn:some=-0.05 name/in:main=-0.05 name/fromHeadline:-1=-0.05 name/in:post=-0.05 name/length:6=-0.05
name/linked:depth:1=-0.05 name/after:3=-0.05 name/inNamed:label=-0.05 name/in:wrap=-0.05 name/itemLength:3=-0.05
name/inNamedBox=-0.05 name/inNamedBox:name=-0.05 name/before:2=-0.05 name/in:border=-0.05 name/lead:first=-0.05
name/inNamed:whole=-0.05 name/unseen:2=-0.05 name/next:some=-0.05 name/within:ol=-0.05 name/under:false:false=-0.05
name/labelled+texts:1=-0.05 name/tag:figcaption=-0.05 name/labelled+next=-0.05 name/labelled+next:tight=-0.05
name/has:tips=-0.05 name/in:description=-0.05 name/next:rival=-0.05 name/next:start:tight=-0.05
name/labelled+region:dialog=-0.05 name/tag:td=-0.05 name/labelled+next:size:2=-0.05 name/previousFilled:end=-0.05
name/has:financial=-0.05 name/labelled+region:control=-0.05 name/overLead=-0.05 name/has:smart=-0.05 name/has:ma=-0.05
author#in:type=-0.05 author#in:main=-0.05 author#in:info=-0.05 author#in:date=-0.05 author#in:page=-0.05
author#self:other=-0.05 author#labelled+words:1=-0.05 author#labelled+region:own=-0.05 author#linked:depth:1=-0.05
author#has:home=-0.05 author#key:end:meta=-0.05 author#precedes:-=-0.05 author#in:category=-0.05 author#in:wrap=-0.05
author#sentences:2=-0.05 author#in:btn=-0.05 author#in:white=-0.05 author#in:border=-0.05 author#labelled+lower=-0.05
author#labelled+fromHeadline:7=-0.05 author#in:body=-0.05 author#in:display=-0.05 author#tag:address=-0.05
author#repeated:1=-0.05 author#previous:size:-3=-0.05 author#previous:whole=-0.05 author#state:depth:2=-0.05
author#previousFilled:name=-0.05 author#has:com=-0.05 author#next:start=-0.05 author#previous:whole:loose=-0.05
author#labelled+after:1=-0.05 author#has:tips=-0.05 author#region:main=-0.05 author#labelled+next:unknown=-0.05
author#in:clearfix=-0.05 author#is:hinted:tier:akin=-0.05 author#has:financial=-0.05 author#has:smart=-0.05
author#labelled+texts:4=-0.05 date/in:link=-0.05 date/line:true:true=-0.05 date/comma=-0.05 date/self=-0.05
date/labelled+length:2=-0.05 date/labelled+element=-0.05 date/linked:nth:2=-0.05 date/in:linked:published=-0.05
date/is:plain:best3=-0.05 date/inNamedPart:end=-0.05 date/in:row=-0.05 date/in:wrapper=-0.05 date/follows::=-0.05
date/in:padding=-0.05 date/under:false:4=-0.05 date/follows:/=-0.05 date/in:blog=-0.05 date/in:module=-0.05
date/labelled+next:other:even=-0.05 date/under:true:true=-0.05 date/key:start:state=-0.05 date/in:modified=-0.05
date/labelled+order:3=-0.05 date#named:name=-0.05 date#in:date=-0.05 date#opensTitle0=-0.05 date#labelled+element=-0.05
date#after:3=-0.05 date#inNamed:label=-0.05 date#in:linked:published=-0.05 date#in:row=-0.05 date#follows::=-0.05
date#lead:whole=-0.05 date#lead:whole:first=-0.05 date#in:padding=-0.05 date#follows:/=-0.05 date#withHeadline:4=-0.05
date#fromHeadline:9=-0.05 date#in:modified=-0.05 date#labelled+order:3=-0.05 term/words:1=-0.05 term/next:marked=-0.05
term/self:name=-0.05 term/labelled+line:true:true=-0.05 term/labelled+words:2=-0.05 term/before:0=-0.05
term/before:4=-0.05 term/counted:1=-0.05 term/has:fitness=-0.05 term/texts:4=-0.05 term/in:style=-0.05
term/has:how=-0.05 term/attribute:nth:0=-0.05 term/in:row=-0.05 term/withHeadline:2=-0.05 term/in:white=-0.05
term/in:underline=-0.05 term/previous:inside=-0.05 term/next:whole=-0.05 term/in:meta:type=-0.05
term/state:depth:2=-0.05 term/labelled+twins:4=-0.05 term/labelled+region:dialog=-0.05 term/under:true:true=-0.05
phrase/inTitle0=-0.05 phrase/inTitle1:0=-0.05 phrase/in:menu=-0.05 phrase/in:text=-0.05 phrase/in:widget=-0.05
phrase/next:tight=-0.05 phrase/labelled+withHeadline:5=-0.05 phrase/labelled+words:2=-0.05
phrase/labelled+region:own=-0.05 phrase/alsoShown:1=-0.05 phrase/precedes:|=-0.05 phrase/linked:nth:2=-0.05
phrase/is:classed:tier:label=-0.05 phrase/named:label=-0.05 phrase/fromHeadline:-5=-0.05 phrase/previous:unknown=-0.05
phrase/in:row=-0.05 phrase/before:2=-0.05 phrase/labelled+region:aside=-0.05 phrase/in:hidden=-0.05
phrase/labelled+next:size:0=-0.05 phrase/overLeadFilled=-0.05 phrase/overLeadFilled:own=-0.05
phrase/in:pagination=-0.05 phrase/tag:h6=-0.05 phrase/has:power=-0.05 phrase/inNamedBox:whole=-0.05
phrase/within:small=-0.05 phrase/previousFilled:akin=-0.05 phrase/in:wprm=-0.05 count/before:4=-0.05
count/before:3=-0.05 count/icon:name=-0.05 count/source:attribute=-0.05 count/attribute:depth:0=-0.05
count/key:attribute=-0.05 count/next:own=-0.05 count/within:h2=-0.05 count/previousFilled:name=-0.05
count/previousFilled:inside=-0.05 count/labelled+withHeadline:8=-0.05 count/labelled+tag:p=-0.05 count/tag:dd=-0.05
count/slotSame:all=-0.05 measure/length:1=-0.05 measure/fromHeadline:1=-0.05 measure/line:false:true=-0.05
measure/twins:1=-0.05 measure/is:labelled:tier:name=-0.05 measure/precedes:undefined=-0.05 measure/source:meta=-0.05
measure/meta:depth:0=-0.05 measure/meta:nth:0=-0.05 measure/inNamed:end=-0.05 measure/holdsNamed:own=-0.05
measure/is:hinted:best1=-0.05 measure/is:hinted:tier:own=-0.05 measure/withHeadline:7=-0.05 measure/previous:some=-0.05
measure/labelled+texts:1=-0.05 measure/under:false:4=-0.05 measure/previous:label=-0.05 measure/labelled+after:1=-0.05
measure/previous:rival=-0.05 measure/besideCapitals=-0.05 measure/labelled+withHeadline:6=-0.05
measure/inNamed:rival=-0.05 measure/labelled+order:3=-0.05 updated#source:meta=-0.05 updated#meta:depth:0=-0.05
updated#meta:nth:0=-0.05 updated#key:meta=-0.05 updated#named:word=-0.05 image/in:link=-0.05 image/in:item=-0.05
image/in:icon=-0.05 image/in:inline=-0.05 image/named:own=-0.05 image/inNamed:inside=-0.05 image/inNamedBox=-0.05
image/in:image=-0.05 image/in:aligncenter=-0.05 image/withHeadline:2=-0.05 image/inNamedBox:own=-0.05
image#in:link=-0.05 image#in:item=-0.05 image#in:icon=-0.05 image#in:inline=-0.05 image#is:hinted:tier:name=-0.05
image#fromHeadline:-5=-0.05 image#is:hinted:tier:own=-0.05 image#in:image=-0.05 image#width:0=-0.05
image#in:aligncenter=-0.05 image#withHeadline:2=-0.05 category#in:has=-0.05 category#in:author=-0.05
category#opensTitle0=-0.05 category#asHeadline=-0.05 category#in:container=-0.05 category#echo:later=-0.05
category#region:promotion=-0.05 category#labelled+twins:1=-0.05 category#previous:name=-0.05
category#region:footer=-0.05 category#in:block=-0.05 category#divided=-0.05 category#texts:1=-0.05
category#named:inside=-0.05 category#in:style=-0.05 category#source:attribute=-0.05 category#attribute:depth:0=-0.05
category#key:attribute=-0.05 category#seen:2=-0.05 category#in:white=-0.05 category#withHeadline:8=-0.05
category#region:dialog=-0.05 category#previous:tight=-0.05 category#under:false:3=-0.05 category#under:false:4=-0.05
category#previous:end:tight=-0.05 category#labelled+twins:4=-0.05 category#labelled+next:other=-0.05
phone#order:0=-0.05 brand#inTitle1=-0.05 brand#is:classed=-0.05 brand#tag:li=-0.05 brand#asHeadline=-0.05
brand#fromHeadline:2=-0.05 brand#line:false:true=-0.05 brand#precedes:undefined=-0.05 brand#lower=-0.05
brand#seen:3=-0.05 brand#pastOthers=-0.05 barcode/previous:size:0=-0.05 code/tag:a=-0.05 code/withHeadline:5=-0.05
code/words:2=-0.05 code/fromHeadline:2=-0.05 code/next:all=-0.05 code/is:plain:best2=-0.05 code/fromHeadline:4=-0.05
code/named:whole=-0.05 code/is:plain:best1=-0.05 code/seen:3=-0.05 code/key:end:state=-0.05
code/labelled+fromHeadline:-3=-0.05 code/labelled+lines:true=-0.05 code/overLead:all=-0.05 code/overLead=-0.05
code/overLead:tight=-0.05 code/overLead:whole=-0.05 code/overLead:whole:tight=-0.05 code/overLeadFilled:label=-0.05
code/in:attribute:product=-0.05 code/goesOn=-0.05 code/overLead:other:even=-0.05 code/slotSame:none=-0.05
platform#bare=-0.05 platform#labelled+digits:0=-0.05 platform#follows:undefined=-0.05 platform#labelled+after:0=-0.05
platform#has:ios=-0.05 publisher#likeTitle:3=-0.05 publisher#named:own=-0.05 publisher#previous:other=-0.05
publisher#previous:other:tight=-0.05 publisher#sentences:0=-0.05 publisher#labels:0=-0.05 publisher#repeated:0=-0.05
publisher#unseen:0=-0.05 publisher#item:a=-0.05 publisher#is:hinted:undefined=-0.05 publisher#counted:0=-0.05
publisher#withDigit:0=-0.05 publisher#under:false:true=-0.05 publisher#labelled+length:1=-0.05
publisher#slotOn:all=-0.05 language#inTitle0=-0.05 language#inOther=-0.05 language#is:plain:best0=-0.05
language#fromHeadline:-1=-0.05 language#tag:li=-0.05 language#line:true:false=-0.05 money/named:end=-0.05
money/next:other:loose=-0.05 money/key:name=-0.05 money/in:content=-0.05 money/state:nth:1=-0.05
money/state:nth:2=-0.05 money/rivals:1=-0.05 money/pastOthers=-0.05 money/next:other:even=-0.05
money/labelled+next:other:even=-0.05 money/labelled+next:size:2=-0.05 money/inNamedBox:whole=-0.05 money/in:value=-0.05
money/toBuying:-3=-0.05 money/valueOn:all=-0.05 money/slotSame:all=-0.05 items/labelled+likeTitle:0=-0.05
items/region:navigation=-0.05 items/is:hinted:best2=-0.05 items/holdsNamed:own=-0.05 items/inNamedPart=-0.05
items/labelled+tag:li=-0.05 items/next:size:4=-0.05 items/previous:size:3=-0.05 items/state:depth:1=-0.05
items/previous:size:-3=-0.05 items/under:false:0=-0.05 items/previous:size:-1=-0.05 items/next:own=-0.05
items/region:comments=-0.05 items/labelled+withHeadline:8=-0.05 items/labelled+fromHeadline:4=-0.05
items/unseen:1=-0.05 items/fromHeadline:9=-0.05 items/previous:start:even=-0.05 items/inNamedPart:whole=-0.05
items/labelled+words:5=-0.05 tags#is:labelled=-0.05 tags#is:labelled:best0=-0.05 tags#opensWithLink=-0.05
time/element=-0.05 time/digits:2=-0.05 time/after:0=-0.05 time/under:false:false=-0.05 prose/echo:later=-0.05
prose/twins:1=-0.05 prose/labelled+region:own=-0.05 prose/labelled+twins:0=-0.05 prose/precedes:undefined=-0.05
prose/in:items=-0.05 prose/before:1=-0.05 prose/key:whole:meta=-0.05 prose/digits:3=-0.05 prose/inNamedPart=-0.05
prose/region:aside=-0.05 prose/in:right=-0.05 prose/follows::=-0.05 prose/in:border=-0.05 prose/nextFilled=-0.05
prose/labelled+withHeadline:7=-0.05 prose/in:relative=-0.05 prose/in:bottom=-0.05 prose/next:inside=-0.05
prose/source:state=-0.05 prose/key:state=-0.05 prose/under:false:3=-0.05 prose/under:false:4=-0.05 prose/tag:ol=-0.05
prose/nextFilled:name=-0.05 prose/next:inside:tight=-0.05 prose/previous:control=-0.05 prose/inNamedBox:inside=-0.05
prose/in:description=-0.05 prose/in:story=-0.05 description#digits:0=-0.05 description#fromHeadline:-2=-0.05
description#is:classed:tier:name=-0.05 description#previous:other:tight=-0.05 description#region:navigation=-0.05
description#precedes:undefined=-0.05 description#in:items=-0.05 description#holdsNamed:end=-0.05
description#previous:unknown=-0.05 description#in:right=-0.05 description#before:2=-0.05 description#follows::=-0.05
description#in:border=-0.05 description#in:relative=-0.05 description#in:bottom=-0.05 description#self:inside=-0.05
description#under:false:false=-0.05 description#under:false:2=-0.05 description#region:control=-0.05
description#region:comments=-0.05 description#previous:control=-0.05 description#in:description=-0.05
description#in:story=-0.05 price#labelled+fromHeadline:5=-0.05 price#in:content=-0.05 price#fromHeadline:7=-0.05
price#previous:size:3=-0.05 price#state:nth:2=-0.05 price#under:false:3=-0.05 price#next:whole=-0.05
price#next:start:loose=-0.05 price#labelled+next:loose=-0.05 stock/fromHeadline:2=-0.05 stock/firstTwin=-0.05
stock/bare=-0.05 stock/twins:1=-0.05 stock/next:other=-0.05 stock/next:other:loose=-0.05
stock/OutOfStock+buying:false=-0.05 availability#twins:2=-0.05 availability#againstLinked=-0.05
availability#is:plain:best0=-0.05 availability#likeTitle:0=-0.05 availability#fromHeadline:2=-0.05
availability#region:aside=-0.05 sku#region:own=-0.05 sku#twins:4=-0.05 sku#previous:other:tight=-0.05
sku#key:name=-0.05 sku#key:end:attribute=-0.05 sku#form:labelled=-0.05 sku#self:own=-0.05 sku#labelled+before:1=-0.05
sku#labelled+before:2=-0.05 sku#labelled+withHeadline:3=-0.05 sku#labelled+texts:1=-0.05 sku#is:hinted:tier:label=-0.05
sku#labelled+fromHeadline:-3=-0.05 sku#overLeadFilled:start=-0.05 sku#in:attribute:product=-0.05
sku#labelled+tag:dt=-0.05 number/is:classed=-0.05 number/is:classed:tier:own=-0.05 number/twins:1=-0.05
number/labels:1=-0.05 number/named:whole=-0.05 number/is:hinted:best1=-0.05 number/labelled+order:2=-0.05
rating#seen:0=-0.05 rating#previous:other=-0.05 rating#twins:1=-0.05 rating#icon=-0.05 rating#fromHeadline:4=-0.05
rating#rivals:3=-0.05 rating#under:false:false=-0.05 rating#slotSame:none=-0.05 review_count#tier:name=-0.05
review_count#previous:even=-0.05 review_count#after:4=-0.05 review_count#previous:whole=-0.05
review_count#under:false:1=-0.05 review_count#previous:whole:even=-0.05 year/named=-0.05 year/within:p=-0.05
year/firstTwin=-0.05 year/before:2=-0.05 year/previous:tight=-0.05 year/previous:size:0=-0.05
year/labelled+tag:td=-0.05 genre#named:end=-0.05 genre#labelled+fromHeadline:5=-0.05 genre#alsoShown:0=-0.05
genre#texts:1=-0.05 genre#named:whole=-0.05 genre#holdsNamed=-0.05 genre#holdsNamed:end=-0.05 genre#itemLength:3=-0.05
genre#previous:own=-0.05 genre#previous:whole:tight=-0.05 genre#labels:2=-0.05 genre#covers:4=-0.05
genre#labelled+twins:4=-0.05 genre#labelled+before:0=-0.05 genre#labelled+tag:td=-0.05 episodes#twins:1=-0.05
episodes#labelled+words:1=-0.05 episodes#afterNumber=-0.05 episodes#is:hinted:undefined=-0.05
episodes#previous:own=-0.05 episodes#labelled+firstTwin=-0.05 episodes#labelled+digits:3=-0.05 pages#inOther:card=-0.05
format#inTitle0=-0.05 format#comma=-0.05 format#previous:other=-0.05 format#next=-0.05 format#previous=-0.05
format#inOther:card=-0.05 format#divided=-0.05 format#fromHeadline:4=-0.05 format#labelled+fromHeadline:3=-0.05
format#within:h2=-0.05 passages/length:2=-0.05 passages/likeTitle:3=-0.05 passages/in:item=-0.05 passages/in:list=-0.05
passages/tier:own=-0.05 passages/previous:other=-0.05 passages/self=-0.05 passages/in:category=-0.05
passages/in:wrap=-0.05 passages/texts:4=-0.05 passages/in:left=-0.05 passages/in:article=-0.05
passages/previous:inside=-0.05 passages/next:size:4=-0.05 passages/repeated:1=-0.05 passages/previous:inside:even=-0.05
passages/next:whole=-0.05 passages/previous:size:-1=-0.05 passages/in:fluid=-0.05 passages/in:module=-0.05
passages/labelled+withHeadline:9=-0.05 passages/item:h3=-0.05 passages/labelled+next:loose=-0.05
passages/fromHeadline:-7=-0.05 passages/in:recipes=-0.05 passages/inContent:1=-0.05 passages/labelled+length:9=-0.05
paragraphs#words:3=-0.05 paragraphs#in:layout=-0.05 paragraphs#linked:1=-0.05 paragraphs#holdsNamed=-0.05
paragraphs#fromHeadline:7=-0.05 paragraphs#holdsNamed:name=-0.05 illustrator#is:plain=-0.05
illustrator#is:plain:undefined=-0.05 illustrator#named=-0.05 illustrator#named:end=-0.05
illustrator#is:hinted:best0=-0.05 illustrator#is:labelled=-0.05 illustrator#is:labelled:best0=-0.05
illustrator#labelled+region:own=-0.05 illustrator#previous:some=-0.05 illustrator#labelled+after:2=-0.05
instructions#named:own=-0.05 instructions#firstTwin=-0.05 instructions#next:even=-0.05 instructions#is:labelled=-0.05
instructions#is:labelled:best0=-0.05 instructions#item:p=-0.05 instructions#itemLength:3=-0.05
instructions#in:auto=-0.05 instructions#previous:tight=-0.05 instructions#next:loose=-0.05
instructions#previous:size:3=-0.05 instructions#next:start=-0.05 instructions#labelled+withHeadline:8=-0.05
instructions#labelled+within:ol=-0.05 instructions#item:button=-0.05 instructions#itemLength:7=-0.05
instructions#in:recipes=-0.05 cuisine#is:labelled:tier:akin=-0.05 ingredients#inOther:entry=-0.05
ingredients#opensTitle0=-0.05 ingredients#term=-0.05 ingredients#twins:4=-0.05 ingredients#self:other=-0.05
ingredients#labelled+length:2=-0.05 ingredients#labelled+fromHeadline:5=-0.05 ingredients#is:labelled=-0.05
ingredients#is:labelled:best0=-0.05 ingredients#icon=-0.05 ingredients#itemLength:0=-0.05
ingredients#fromHeadline:8=-0.05 ingredients#next:loose=-0.05 ingredients#previous:size:3=-0.05
ingredients#next:whole:loose=-0.05 ingredients#previous:other:loose=-0.05 ingredients#covers:2=-0.05
ingredients#is:hinted:tier:label=-0.05 ingredients#labelled+fromHeadline:4=-0.05 ingredients#withHeadline:9=-0.05
ingredients#item:h2=-0.05 ingredients#slotSame:none=-0.05 total_time#fits:times0=-0.05 reference#is:hinted:best0=-0.05
reference#previous:tight=-0.05 reference#previous:whole:tight=-0.05 duration#fits:times0=-0.05
duration#labelled+form:match=-0.05 duration#labelled+next:other:loose=-0.05 place/inTitle1=-0.05 place/in:item=-0.05
place/opensTitle0=-0.05 place/fromHeadline:0=-0.05 place/term=-0.05 place/self:other=-0.05 place/words:3=-0.05
place/follows:undefined=-0.05 place/is:plain:best2=-0.05 place/opensWithLabel=-0.05 place/overHeading=-0.05
place/under:false:1=-0.05 place/is:hinted:tier:label=-0.05 place/valueOn:none=-0.05 place/slotSame:some=-0.05
seller#previous:other=-0.05 seller#labelled+texts:0=-0.05 seller#precedes:undefined=-0.05 seller#sentences:0=-0.05
seller#labels:0=-0.05 seller#repeated:0=-0.05 seller#unseen:0=-0.05 seller#item:li=-0.05 color#is:hinted:best0=-0.05
material#is:plain=-0.05 material#is:plain:undefined=-0.05 status#labelled+twins:1=-0.05 company#previous:name=-0.05
company#previous:marked=-0.05 company#previous:loose=-0.05 company#sentences:0=-0.05 company#labels:0=-0.05
company#repeated:0=-0.05 company#unseen:0=-0.05 company#under:false:0=-0.05 company#under:false:false=-0.05
company#labelled+bare=-0.05 location#in:item=-0.05 location#words:4=-0.05 location#afterNumber=-0.05
location#is:plain:best2=-0.05 location#tag:h1=-0.05 location#valueOn:all=-0.05 location#slotSame:all=-0.05
location#valueOn:none=-0.05 employment_type#inTitle0=-0.05 employment_type#next=-0.05 employment_type#next:end=-0.05
employment_type#next:all=-0.05 employment_type#follows:undefined=-0.05 employment_type#after:1=-0.05
employment_type#next:label=-0.05 director#term=-0.05 director#tag:p=-0.05 director#is:hinted:best0=-0.05
director#labelled+texts:0=-0.05 director#is:plain:best1=-0.05 director#self:whole=-0.05 director#previous:label=-0.05
certificate#is:plain=-0.05 certificate#is:plain:undefined=-0.05 certificate#tier:own=-0.05
certificate#labelled+lines:false=-0.05 certificate#is:labelled=-0.05 certificate#is:labelled:best0=-0.05
certificate#labelled+region:own=-0.05 certificate#follows:undefined=-0.05 certificate#labelled+next:other=-0.05
certificate#slotOn:none=-0.05 certificate#labelled+typical=-0.05 certificate#labelled+typical:all=-0.05
team#is:plain:best0=-0.05 team#fromHeadline:2=-0.05 team#firstTwin=-0.05 team#sentences:0=-0.05 team#labels:0=-0.05
team#repeated:0=-0.05 team#unseen:0=-0.05 team#twins:3=-0.05 team#under:false:false=-0.05 team#labelled+twins:4=-0.05
team#withHeadline:4=-0.05 team#none=-0.05 year#previous:tight=-0.05 year#previous:whole:tight=-0.05
year#previous:size:0=-0.05 year#valueOn:none=-0.05 bedrooms#tag:li=-0.05 bedrooms#is:classed:best1=-0.05
bathrooms#length:2=-0.05 bathrooms#labelled+element=-0.05 bathrooms#inOther:card=-0.05
bathrooms#labelled+before:0=-0.05 parking#length:1=-0.05 area#labelled+likeTitle:0=-0.05 area#texts:1=-0.05
area#under:false:true=-0.05 doors#is:hinted:best0=-0.05 doors#previous:tight=-0.05 doors#previous:whole=-0.05
doors#previous:size:0=-0.05 subtitle#digits:2=-0.05 subtitle#words:4=-0.05 subtitle#labelled+length:2=-0.05
subtitle#previous:marked=-0.05 subtitle#inTitle0:1=-0.05 subtitle#colonAtEnd=-0.05 subtitle#under:false:0=-0.05
subtitle#valueOn:all=-0.05 subtitle#none=-0.05 organizer#named:end=-0.05 organizer#bare=-0.05 organizer#self=-0.05
organizer#covers:all=-0.05 organizer#labelled+after:0=-0.05 creator#is:plain:best0=-0.05 creator#next:other=-0.05
creator#withDigit:0=-0.05 developer#fromHeadline:0=-0.05 developer#bare=-0.05 developer#labelled+length:2=-0.05
developer#inOther:card=-0.05 developer#item:a=-0.05 developer#is:hinted:tier:own=-0.05 developer#self:start=-0.05
developer#tag:h1=-0.05 developer#previous:whole:tight=-0.05 journal#form:whole=-0.05 journal#lead:whole=-0.05
journal#lead:whole:first=-0.05 journal#under:false:4=-0.05 volume#afterNumber=-0.05 volume#trail:other=-0.05
artist#named=-0.05 artist#named:end=-0.05 artist#named:own=-0.05 artist#bare=-0.05 artist#previous=-0.05
artist#form:list=-0.05 artist#sentences:0=-0.05 artist#labels:0=-0.05 artist#repeated:0=-0.05 artist#unseen:0=-0.05
artist#item:a=-0.05 artist#lines:true=-0.05 artist#counted:0=-0.05 studio#is:plain:best0=-0.05
studio#fromHeadline:1=-0.05 studio#is:hinted:best0=-0.05 studio#previous:all=-0.05 studio#none=-0.05
position#inOther=-0.05 position#inOther:card=-0.05 position#none=-0.05 translator#twins:0=-0.05
translator#previous=-0.05 translator#previous:loose=-0.05 translator#divided=-0.05 translator#form:list=-0.05
translator#sentences:0=-0.05 translator#labels:0=-0.05 translator#repeated:0=-0.05 translator#unseen:0=-0.05
translator#covers:all=-0.05 translator#item:li=-0.05 translator#lines:true=-0.05 translator#tier:label=-0.05
venue#inOther=-0.05 venue#comma=-0.05 venue#previous:whole=-0.05 venue#labelled+bare=-0.05
venue#labelled+lines:true=-0.05 venue#labelled+form:list=-0.05 rooms#previous:whole=-0.05
rooms#previous:whole:tight=-0.05 rooms#under:false:0=-0.05 sure!unnamed=-0.05 precedes:on=-0.04 trail:other=-0.04
nextFilled:own=-0.04 follows:–=-0.04 has:article=-0.04 tag:address=-0.04 inNamedPart:start=-0.04 in:pagination=-0.04
previous:rival=-0.04 has:share=-0.04 in:tablet=-0.04 previousFilled:end=-0.04 trail:akin=-0.04 in:holder=-0.04
has:h=-0.04 labelled+region:control=-0.04 has:stories=-0.04 has:catering=-0.04 lead:start=-0.04 lead:start:first=-0.04
tag:sup=-0.04 has:daily=-0.04 overLead:name=-0.04 labelled+fromHeadline:-5=-0.04 in:wpforms=-0.04 in:validate=-0.04
labelled+within:small=-0.04 labelled+tag:option=-0.04 in:sale=-0.04 labelled+tag:dt=-0.04 has:garlic=-0.04
valueOn:some=-0.04 follows:fsk=-0.04 title/withHeadline:6=-0.04 title/fromHeadline:5=-0.04 title/form:part=-0.04
title/afterNumber=-0.04 title/icon=-0.04 title/named:whole=-0.04 title/icon:end=-0.04 title/is:hinted:best1=-0.04
title/has:subscription=-0.04 title/self:whole=-0.04 title/named:start=-0.04 title/withHeadline:3=-0.04
title/labelled+lower=-0.04 title/in:min=-0.04 title/in:nowrap=-0.04 title/echo:state=-0.04 title/state:nth:1=-0.04
title/in:product=-0.04 title/labelled+region:navigation=-0.04 title/labelled+length:1=-0.04 title/in:tag=-0.04
title/in:state:product=-0.04 title/slotOn:all=-0.04 title#inTitle1:2=-0.04 title#texts:2=-0.04 title#self:name=-0.04
title#ofOther=-0.04 title#key:whole=-0.04 title#form:part=-0.04 title#key:end:meta=-0.04 title#shown:2=-0.04
title#icon:own=-0.04 title#has:subscription=-0.04 title#fromHeadline:-3=-0.04 title#in:left=-0.04 title#in:min=-0.04
title#in:nowrap=-0.04 title#labelled+bare=-0.04 title#region:related=-0.04 title#inNamedBox:inside=-0.04
title#source:butLast=-0.04 title#in:tag=-0.04 name/in:date=-0.04 name/next:end:even=-0.04 name/is:hinted:best0=-0.04
name/next:other:loose=-0.04 name/linked:depth:0=-0.04 name/form:list=-0.04 name/after:4=-0.04 name/holdsNamed=-0.04
name/inNamedPart:end=-0.04 name/in:width=-0.04 name/in:social=-0.04 name/labelled+lower=-0.04 name/in:comment=-0.04
name/length:0=-0.04 name/is:labelled:undefined=-0.04 name/labelled+before:3=-0.04 name/has:solutions=-0.04
name/in:head=-0.04 name/item:dd=-0.04 name/labelled+next:size:1=-0.04 name/state:depth:3=-0.04 name/tag:option=-0.04
name/is:hinted:best3=-0.04 name/has:director=-0.04 name/has:pc=-0.04 name/has:recipe=-0.04 name/has:von=-0.04
author#previous:end:even=-0.04 author#labelled+words:2=-0.04 author#has:to=-0.04 author#alsoShown:0=-0.04
author#icon=-0.04 author#after:4=-0.04 author#in:linked:author=-0.04 author#has:of=-0.04 author#in:comment=-0.04
author#next:some=-0.04 author#next:size:4=-0.04 author#overHeading=-0.04 author#next:whole:loose=-0.04
author#next:size:2=-0.04 author#shown:3=-0.04 author#next:size:3=-0.04 author#key:akin=-0.04 author#tag:td=-0.04
author#previousFilled:end=-0.04 author#labelled+region:main=-0.04 author#has:inc=-0.04 author#state:depth:0=-0.04
date/inTitle1:0=-0.04 date/length:5=-0.04 date/is:classed:tier:own=-0.04 date/labelled+twins:1=-0.04
date/labelled+length:3=-0.04 date/inTitle0:1=-0.04 date/linked:nth:1=-0.04 date/inNamedPart=-0.04 date/within:a=-0.04
date/lead:whole=-0.04 date/labelled+line:true:false=-0.04 date/labelled+twins:4=-0.04 date/withHeadline:4=-0.04
date/valueOn:all=-0.04 date#previous:other:tight=-0.04 date#labelled+twins:1=-0.04 date#previous:size:4=-0.04
date#linked:nth:2=-0.04 date#in:full=-0.04 date#fromHeadline:7=-0.04 date#under:false:4=-0.04
date#labelled+twins:4=-0.04 date#in:module=-0.04 date#under:true:true=-0.04 term/named:end=-0.04
term/region:navigation=-0.04 term/inTitle0:1=-0.04 term/key:end:linked=-0.04 term/in:meta:og=-0.04
term/itemLength:2=-0.04 term/in:sub=-0.04 term/itemLength:4=-0.04 term/in:button=-0.04 term/icon:name=-0.04
term/in:col=-0.04 term/in:cta=-0.04 term/under:true:1=-0.04 term/next:size:4=-0.04 term/precedes:/=-0.04
term/previous:inside:loose=-0.04 term/follows:/=-0.04 term/is:labelled:tier:label=-0.04 term/self:akin=-0.04
term/fromHeadline:9=-0.04 term/link:akin=-0.04 term/in:meta:keywords=-0.04 phrase/tag:a=-0.04
phrase/line:false:true=-0.04 phrase/inNamed=-0.04 phrase/precedes:in=-0.04 phrase/labelled+withHeadline:7=-0.04
phrase/fromHeadline:8=-0.04 phrase/in:auto=-0.04 phrase/labelled+fromHeadline:2=-0.04 phrase/precedes:(=-0.04
phrase/labelled+next:whole:tight=-0.04 phrase/labelled+fromHeadline:4=-0.04 phrase/labelled+tag:p=-0.04
phrase/overLeadFilled:word=-0.04 phrase/labelled+fromHeadline:8=-0.04 phrase/in:description=-0.04
phrase/overLeadFilled:start=-0.04 phrase/holdsNamed:inside=-0.04 phrase/overLead:size:0=-0.04 phrase/in:normal=-0.04
phrase/in:widgettitle=-0.04 phrase/has:beef=-0.04 count/tag:time=-0.04 count/region:promotion=-0.04
count/previous:other:even=-0.04 count/labelled+twins:1=-0.04 count/previous:end:loose=-0.04
count/region:navigation=-0.04 count/alsoShown:0=-0.04 count/next:unknown=-0.04 count/labelled+tag:a=-0.04
count/in:hidden=-0.04 count/previous:size:2=-0.04 count/overLead:other=-0.04 count/overLeadFilled=-0.04
count/within:h1=-0.04 count/in:recipe=-0.04 measure/withHeadline:6=-0.04 measure/comma=-0.04
measure/is:hinted:best0=-0.04 measure/labelled+words:1=-0.04 measure/icon=-0.04 measure/fromHeadline:3=-0.04
measure/fits:2=-0.04 measure/inNamed:label=-0.04 measure/fits:1=-0.04 measure/self:start=-0.04 measure/self:own=-0.04
measure/labelled+form:labelled=-0.04 measure/labelled+before:2=-0.04 updated#in:date=-0.04 updated#tag:time=-0.04
updated#none=-0.04 image/is:plain:best1=-0.04 image/inNamed:end=-0.04 image/in:content=-0.04 image/in:brand=-0.04
image/fromHeadline:-6=-0.04 image/file:gif=-0.04 image#inNamed:inside=-0.04 image#in:content=-0.04 image#in:brand=-0.04
category#inTitle1=-0.04 category#tag:h4=-0.04 category#in:sub=-0.04 category#icon:end=-0.04 category#in:cta=-0.04
category#under:false:0=-0.04 category#labelled+words:3=-0.04 category#in:label=-0.04
category#labelled+withHeadline:6=-0.04 category#under:true:2=-0.04 brand#before:0=-0.04 brand#counted:0=-0.04
brand#linked:0=-0.04 brand#self:own=-0.04 code/fromHeadline:-2=-0.04 code/labelled+element=-0.04
code/region:dialog=-0.04 code/labelled+firstTwin=-0.04 code/in:attribute:id=-0.04 code/in:price=-0.04
code/in:view=-0.04 code/valueOn:all=-0.04 code/slotSame:all=-0.04 platform#labels:1=-0.04 platform#itemLength:2=-0.04
platform#previous:some=-0.04 publisher#inOther=-0.04 publisher#line:true:false=-0.04 publisher#labelled+length:2=-0.04
publisher#labelled+element=-0.04 publisher#withHeadline:4=-0.04 language#in:item=-0.04 language#previous:other=-0.04
language#twins:3=-0.04 language#typical=-0.04 language#typical:all=-0.04 money/region:header=-0.04
money/fromHeadline:-4=-0.04 money/withHeadline:5=-0.04 money/labelled+twins:1=-0.04 money/in:col=-0.04
money/labelled+twins:2=-0.04 money/inNamed:whole=-0.04 money/previous:tight=-0.04 money/previous:size:3=-0.04
money/tag:td=-0.04 money/rivals:4=-0.04 money/toBuying:2=-0.04 money/in:sku=-0.04 money/toBuying:-2=-0.04
items/in:header=-0.04 items/previous:other=-0.04 items/self:end=-0.04 items/alsoShown:1=-0.04 items/shown:2=-0.04
items/unseen:2=-0.04 items/previous:size:2=-0.04 items/self:inside=-0.04 items/under:false:4=-0.04
items/labelled+twins:4=-0.04 items/in:recipes=-0.04 time/labelled+fromHeadline:5=-0.04 time/is:hinted:undefined=-0.04
time/order:3=-0.04 time/under:true:0=-0.04 time/labelled+order:1=-0.04 time/under:false:true=-0.04
time/slotSame:none=-0.04 prose/previous:loose=-0.04 prose/inTitle1:3=-0.04 prose/is:classed:best2=-0.04
prose/inNamed:start=-0.04 prose/in:row=-0.04 prose/in:medium=-0.04 prose/within:a=-0.04 prose/previous:whole=-0.04
prose/tag:button=-0.04 prose/length:9=-0.04 prose/in:video=-0.04 prose/in:meta:description=-0.04
description#labelled+region:own=-0.04 description#before:1=-0.04 description#inNamedPart=-0.04 description#in:row=-0.04
description#in:medium=-0.04 description#region:aside=-0.04 description#next:inside=-0.04
description#under:false:3=-0.04 description#under:false:4=-0.04 description#tag:ol=-0.04 description#length:9=-0.04
description#in:video=-0.04 description#in:meta:description=-0.04 price#named:end=-0.04 price#labelled+element=-0.04
price#in:col=-0.04 price#state:nth:1=-0.04 price#pastOthers=-0.04 price#labelled+next:size:2=-0.04 price#in:sku=-0.04
price#slotSame:all=-0.04 stock/twins:3=-0.04 stock/withHeadline:3=-0.04 availability#bare=-0.04
availability#next:other=-0.04 availability#next:other:loose=-0.04 availability#OutOfStock+buying:false=-0.04
sku#labelled+withHeadline:5=-0.04 sku#labelled+lines:false=-0.04 sku#fromHeadline:3=-0.04 sku#seen:3=-0.04
sku#inSummary=-0.04 sku#next:label=-0.04 sku#labelled+lines:true=-0.04 sku#overLead:all=-0.04 sku#overLead=-0.04
sku#overLead:tight=-0.04 sku#in:price=-0.04 sku#overLead:whole=-0.04 sku#overLead:whole:tight=-0.04
number/source:linked=-0.04 number/key:linked=-0.04 number/key:whole:linked=-0.04 number/labelled+after:1=-0.04
number/slotOn:some=-0.04 number/valueOn:some=-0.04 rating#follows:undefined=-0.04 rating#is:hinted:best1=-0.04
review_count#named:end=-0.04 review_count#labelled+next:whole=-0.04 review_count#labelled+next:whole:tight=-0.04
year/tag:p=-0.04 year/precedes:undefined=-0.04 year/withHeadline:3=-0.04 genre#apart=-0.04 genre#next:unknown=-0.04
pages#inOther=-0.04 format#is:plain:best0=-0.04 format#previous:other:tight=-0.04 format#next:end=-0.04
format#labelled+length:3=-0.04 format#labelled+before:1=-0.04 format#lead:label=-0.04 passages/words:1=-0.04
passages/in:text=-0.04 passages/icon:inside=-0.04 passages/in:grow=-0.04 passages/withDigit:1=-0.04
passages/withHeadline:8=-0.04 passages/colonAtEnd=-0.04 passages/under:false:true=-0.04 passages/item:label=-0.04
passages/next:start=-0.04 passages/holdsNamed:name=-0.04 passages/slotSame:all=-0.04 paragraphs#line:false:false=-0.04
paragraphs#line:false:true=-0.04 paragraphs#is:hinted=-0.04 paragraphs#inNamed:own=-0.04
paragraphs#withHeadline:2=-0.04 paragraphs#fromHeadline:-7=-0.04 paragraphs#ofContent:3=-0.04 illustrator#tag:a=-0.04
illustrator#tag:p=-0.04 illustrator#previous:tight=-0.04 illustrator#lead:label=-0.04 instructions#likeTitle:3=-0.04
instructions#within:p=-0.04 instructions#self=-0.04 instructions#previous:all=-0.04 instructions#in:column=-0.04
instructions#in:left=-0.04 instructions#previous:inside=-0.04 instructions#next:whole=-0.04 instructions#item:h3=-0.04
instructions#ofContent:1=-0.04 instructions#labelled+length:9=-0.04 cuisine#labelled+capitals=-0.04
prep_time#holdsNamed=-0.04 prep_time#holdsNamed:own=-0.04 prep_time#fits:0=-0.04 ingredients#inOther:tile=-0.04
ingredients#in:main=-0.04 ingredients#named:name=-0.04 ingredients#length:5=-0.04 ingredients#fromHeadline:0=-0.04
ingredients#line:false:false=-0.04 ingredients#is:hinted=-0.04 ingredients#labelled+likeTitle:0=-0.04
ingredients#labelled+line:true:true=-0.04 ingredients#labels:1=-0.04 ingredients#previous:unknown=-0.04
ingredients#in:single=-0.04 ingredients#labelled+tag:li=-0.04 ingredients#previous:size:-3=-0.04
ingredients#under:false:4=-0.04 ingredients#region:comments=-0.04 ingredients#previous:start=-0.04
ingredients#previous:size:-2=-0.04 ingredients#labelled+words:5=-0.04 reference#previous:label=-0.04
duration#in:item=-0.04 duration#previous:marked=-0.04 duration#under:false:false=-0.04
weight#labelled+line:false:true=-0.04 weight#none=-0.04 place/twins:0=-0.04 place/words:4=-0.04 place/texts:3=-0.04
place/tag:h3=-0.04 place/form:butLast=-0.04 place/under:false:2=-0.04 place/tag:td=-0.04 seller#inOther=-0.04
seller#twins:0=-0.04 seller#labelled+form:whole=-0.04 seller#labelled+words:2=-0.04 seller#labelled+region:own=-0.04
seller#form:list=-0.04 seller#covers:all=-0.04 seller#lines:true=-0.04 seller#lead=-0.04 seller#lead:whole=-0.04
seller#lead:first=-0.04 seller#lead:whole:first=-0.04 seller#under:false:false=-0.04
seller#labelled+line:false:true=-0.04 seller#labelled+bare=-0.04 status#previous:tight=-0.04
status#previous:whole:tight=-0.04 status#previous:size:0=-0.04 company#is:plain=-0.04 company#is:plain:undefined=-0.04
company#likeTitle:0=-0.04 company#labelled+digits:0=-0.04 company#labelled+twins:2=-0.04 company#labelled+apart=-0.04
location#inTitle0:0=-0.04 location#self:label=-0.04 location#is:hinted:tier:label=-0.04
employment_type#previous:other=-0.04 employment_type#is:hinted:best0=-0.04 director#is:plain:best0=-0.04
director#is:classed=-0.04 director#itemLength:1=-0.04 director#items:2=-0.04 director#labelled+after:0=-0.04
director#is:labelled:tier:label=-0.04 certificate#labelled+texts:0=-0.04 certificate#labelled+element=-0.04
certificate#labels:1=-0.04 certificate#labelled+next:other:loose=-0.04 team#withHeadline:5=-0.04 team#self=-0.04
team#region:navigation=-0.04 team#counted:0=-0.04 team#withDigit:0=-0.04 team#is:hinted:tier:label=-0.04
bedrooms#is:plain:best0=-0.04 bedrooms#labelled+shown:1=-0.04 bedrooms#under:false:0=-0.04
bathrooms#line:false:true=-0.04 bathrooms#is:hinted:undefined=-0.04 bathrooms#next:loose=-0.04
bathrooms#next:whole:loose=-0.04 parking#inOther=-0.04 parking#twins:0=-0.04 area#inOther=-0.04
area#under:false:0=-0.04 area#labelled+order:2=-0.04 doors#labelled+fromHeadline:5=-0.04 doors#none=-0.04
subtitle#next:other=-0.04 subtitle#follows:undefined=-0.04 subtitle#fromHeadline:3=-0.04 subtitle#before:1=-0.04
subtitle#after:1=-0.04 subtitle#next:other:even=-0.04 subtitle#lead:label=-0.04 performer#slotOn:all=-0.04
organizer#labelled+form:labelled=-0.04 organizer#lead:whole=-0.04 organizer#lead:whole:first=-0.04
organizer#self:label=-0.04 country#term=-0.04 country#slotOn:all=-0.04 country#slotSame:all=-0.04 creator#tag:a=-0.04
creator#next:other:loose=-0.04 creator#labelled+tag:a=-0.04 developer#previous:other=-0.04
developer#labelled+fromHeadline:2=-0.04 journal#is:hinted=-0.04 journal#labelled+element=-0.04 artist#is:plain=-0.04
artist#is:plain:undefined=-0.04 artist#twins:0=-0.04 artist#self=-0.04 artist#withDigit:0=-0.04
artist#previous:tight=-0.04 studio#twins:4=-0.04 studio#line:false:true=-0.04 translator#previous:own=-0.04
translator#is:labelled:tier:label=-0.04 venue#self=-0.04 rooms#order:0=-0.04 is:hinted=0.04 labelled+tag:h4=0.04
in:col=0.04 in:boxed=0.04 width:4=0.04 in:700=0.04 link:own=0.04 in:meta:image=0.04 in:auto=0.04 in:none=0.04
has:is=0.04 in:code=0.04 precedes:)=0.04 link:inside=0.04 in:first=0.04 has:complete=0.04 source:labelled=0.04
in:blue=0.04 in:variant=0.04 in:decoration=0.04 has:culture=0.04 labelled+tag:h3=0.04 in:gallery=0.04 has:english=0.04
inNamedBox:akin=0.04 in:create=0.04 has:le=0.04 has:vanilla=0.04 tag:ins=0.04 title/opensTitle0=0.04 title/in:page=0.04
title/words:5=0.04 title/has:s=0.04 title/inNamedPart:end=0.04 title/in:gap=0.04 title/labelled+tag:a=0.04
title/in:standard=0.04 title/labelled+digits:1=0.04 title/holdsNamed:inside=0.04 title/has:easy=0.04
title/overLead:all=0.04 title/overLead=0.04 title/overLead:tight=0.04 title/overLead:whole=0.04 title/has:pancakes=0.04
title#in:page=0.04 title#words:5=0.04 title#label=0.04 title#has:s=0.04 title#in:gap=0.04 title#in:standard=0.04
title#labelled+digits:1=0.04 title#has:easy=0.04 title#labelled+twins:3=0.04 title#has:pancakes=0.04
name/inTitle0:0=0.04 name/labelled+length:2=0.04 name/in:media=0.04 name/in:700=0.04 name/in:nowrap=0.04
name/precedes:;=0.04 name/labelled+shown:2=0.04 name/precedes:/=0.04 name/has:index=0.04 name/has:music=0.04
name/in:middle=0.04 name/in:ease=0.04 name/in:out=0.04 name/in:root=0.04 name/has:contributor=0.04
name/labelled+fromHeadline:-4=0.04 name/labelled+tag:address=0.04 author#items:1=0.04 author#in:hover=0.04
author#in:media=0.04 author#in:700=0.04 author#in:nowrap=0.04 author#labels:2=0.04 author#has:index=0.04
author#labelled+within:a=0.04 author#in:500=0.04 author#in:middle=0.04 author#in:ease=0.04 author#in:out=0.04
author#in:root=0.04 author#has:contributor=0.04 author#has:peter=0.04 date/length:2=0.04 date/in:icon=0.04
date/labelled+words:1=0.04 date/after:2=0.04 date/fits:2=0.04 date/in:with=0.04 date/labelled+comma=0.04
date/previous:some=0.04 date/labelled+fromHeadline:4=0.04 date/in:linked:founding=0.04 date/in:the=0.04
date/within:h3=0.04 date/labelled+digits:3=0.04 date#fromHeadline:-4=0.04 date#echo:linked=0.04 date#in:icon=0.04
date#named:inside=0.04 date#previous:size:2=0.04 date#in:with=0.04 date#previous:whole:tight=0.04 date#in:the=0.04
date#in:pub=0.04 date#labelled+order:0=0.04 date#labelled+shown:3=0.04 term/in:list=0.04 term/in:size=0.04
term/precedes:|=0.04 term/in:auto=0.04 term/in:parent=0.04 term/in:related=0.04 term/in:linked:article=0.04
term/under:true:4=0.04 term/overLead:whole:tight=0.04 term/item:td=0.04 phrase/fromHeadline:0=0.04
phrase/labelled+form:whole=0.04 phrase/in:cta=0.04 phrase/next:size:0=0.04 phrase/in:brand=0.04 phrase/in:feature=0.04
phrase/labelled+tag:button=0.04 phrase/overLead:end=0.04 count/next:name=0.04 count/order:3=0.04
count/inNamedBox:end=0.04 count/next:whole=0.04 count/labelled+fromHeadline:-2=0.04 count/labelled+next:name=0.04
count/in:count=0.04 measure/inOther:entry=0.04 measure/tag:li=0.04 measure/bare=0.04 measure/labelled+region:own=0.04
measure/key:whole=0.04 measure/after:1=0.04 measure/labelled+digits:2=0.04 measure/labelled+tag:p=0.04
measure/previous:whole:even=0.04 updated#withHeadline:3=0.04 image#shown:2=0.04 category#likeTitle:1=0.04
category#in:heading=0.04 category#form:declared=0.04 category#in:center=0.04 category#in:none=0.04
category#in:parent=0.04 category#previous:control=0.04 category#in:linked:article=0.04 phone/length:3=0.04
phone/previous=0.04 phone/order:1=0.04 phone/previous:tight=0.04 phone/slotOn:all=0.04 phone#order:1=0.04
brand#is:hinted:undefined=0.04 brand#previous:size:0=0.04 code/labelled+withHeadline:5=0.04 code/previous:unknown=0.04
code/lead:name=0.04 code/source:state=0.04 code/key:state=0.04 code/labelled+withHeadline:6=0.04 platform#words:2=0.04
platform#items:1=0.04 platform#withDigit:2=0.04 platform#unseen:0=0.04 platform#after:2=0.04 platform#has:nintendo=0.04
publisher#twins:1=0.04 money/is:classed:tier:name=0.04 money/digits:2=0.04 money/divided=0.04
money/follows:undefined=0.04 money/seen:3=0.04 money/labelled+form:labelled=0.04 items/is:classed:tier:name=0.04
items/labelled+words:2=0.04 items/in:block=0.04 items/in:col=0.04 items/in:standard=0.04
items/labelled+likeTitle:2=0.04 items/in:format=0.04 tags#inTitle1:0=0.04 time/is:classed=0.04 time/fits:3=0.04
time/order:0=0.04 prose/in:type=0.04 prose/in:body=0.04 description#in:type=0.04 description#is:plain:undefined=0.04
description#in:body=0.04 price#withHeadline:5=0.04 price#texts:2=0.04 price#follows:undefined=0.04
price#named:inside=0.04 price#rivals:3=0.04 price#fits:2=0.04 price#is:classed:best3=0.04 price#inNamedBox=0.04
price#inSummary=0.04 price#next:loose=0.04 price#previous:whole:even=0.04 price#labelled+within:p=0.04
price#toBuying:1=0.04 price#in:prices=0.04 price#in:money=0.04 stock/form:declared=0.04 stock/key=0.04
stock/key:own=0.04 availability#colon=0.04 availability#alsoShown:1=0.04 sku#likeTitle:0=0.04 sku#nextFilled=0.04
sku#labelled+digits:2=0.04 sku#overLeadFilled=0.04 number/labelled+length:1=0.04 rating#named:name=0.04
review_count#twins:4=0.04 year/fromHeadline:4=0.04 year/withHeadline:7=0.04 genre#length:2=0.04 genre#length:3=0.04
genre#inOther:entry=0.04 episodes#fromHeadline:3=0.04 pages#tier:own=0.04 pages#labels:1=0.04 pages#valueOn:none=0.04
format#fromHeadline:2=0.04 format#form:firstPart=0.04 passages/in:flex=0.04 passages/tier:name=0.04
passages/in:page=0.04 passages/in:large=0.04 passages/in:grid=0.04 passages/in:white=0.04 passages/in:sidebar=0.04
passages/length:7=0.04 passages/in:standard=0.04 passages/under:false:false=0.04 passages/in:inner=0.04
passages/covers:2=0.04 passages/holdsNamed:whole=0.04 passages/in:the=0.04 passages/labelled+lines:true=0.04
passages/in:story=0.04 passages/ofContent:2=0.04 passages/in:method=0.04 paragraphs#in:main=0.04
paragraphs#is:plain:undefined=0.04 paragraphs#inSummary=0.04 illustrator#texts:0=0.04 illustrator#inOther:entry=0.04
illustrator#is:hinted=0.04 illustrator#follows::=0.04 illustrator#labelled+next:other:loose=0.04 illustrator#none=0.04
instructions#in:flex=0.04 instructions#in:layout=0.04 instructions#fromHeadline:4=0.04 instructions#in:white=0.04
instructions#in:method=0.04 cuisine#labelled+likeTitle:0=0.04 cuisine#none=0.04 prep_time#labelled+next:rival=0.04
ingredients#inHeadline=0.04 ingredients#sentence=0.04 ingredients#key:name=0.04 ingredients#in:category=0.04
ingredients#withDigit:1=0.04 ingredients#inNamed:inside=0.04 ingredients#in:row=0.04
ingredients#labelled+likeTitle:2=0.04 ingredients#next:control=0.04 ingredients#previous:whole:even=0.04
ingredients#slotOn:some=0.04 cook_time#previous:own=0.04 total_time#self:other=0.04 reference#shown:1=0.04
reference#previous:even=0.04 reference#labelled+digits:2=0.04 reference#previous:whole:even=0.04 duration#after:0=0.04
weight#seen:0=0.04 weight#previous:even=0.04 place/words:1=0.04 place/fromHeadline:5=0.04 place/after:0=0.04
place/labelled+apart=0.04 seller#previous:marked=0.04 seller#after:1=0.04 seller#withHeadline:4=0.04
color#withHeadline:5=0.04 material#form:whole=0.04 material#words:1=0.04 material#lines:false=0.04
material#shown:1=0.04 material#is:hinted=0.04 material#labelled+within:p=0.04 material#lead:label=0.04
status#slotOn:all=0.04 isbn#labels:1=0.04 company#texts:0=0.04 company#labelled+tag:a=0.04 company#previous:size:0=0.04
company#labelled+length:1=0.04 location#is:classed=0.04 location#under:false:0=0.04 director#twins:2=0.04
director#shown:1=0.04 director#after:2=0.04 director#previous:size:0=0.04 director#labelled+next:unknown=0.04
certificate#length:1=0.04 certificate#fromHeadline:1=0.04 team#labelled+length:3=0.04 team#labelled+region:own=0.04
team#labelled+tag:a=0.04 year#tag:li=0.04 year#labelled+line:true:true=0.04 year#previous:even=0.04
year#previous:whole:even=0.04 year#labelled+twins:4=0.04 year#labelled+next:other:loose=0.04 bedrooms#order:3=0.04
bedrooms#labelled+firstTwin=0.04 bathrooms#order:3=0.04 bathrooms#before:2=0.04 bathrooms#after:1=0.04
bathrooms#slotSame:none=0.04 parking#slotSame:none=0.04 parking#valueOn:some=0.04 area#is:classed=0.04
area#typical=0.04 area#typical:all=0.04 time#words:1=0.04 time#element=0.04 time#withHeadline:5=0.04
time#labelled+element=0.04 time#tier:label=0.04 time#withHeadline:3=0.04 doors#form:whole=0.04 doors#seen:0=0.04
doors#icon=0.04 doors#icon:own=0.04 doors#icon:end=0.04 doors#labelled+after:0=0.04 performer#under:true:3=0.04
performer#labelled+withHeadline:4=0.04 performer#slotSame:none=0.04 organizer#next:all=0.04
organizer#previous:tight=0.04 organizer#previous:size:0=0.04 organizer#valueOn:none=0.04 country#follows:undefined=0.04
creator#previous:all=0.04 creator#twins:3=0.04 creator#labelled+withHeadline:4=0.04 developer#likeTitle:3=0.04
developer#self=0.04 developer#self:inside=0.04 developer#overHeading=0.04 journal#likeTitle:0=0.04 journal#words:2=0.04
volume#seen:0=0.04 volume#texts:0=0.04 volume#lines:false=0.04 volume#region:own=0.04 artist#labelled+length:2=0.04
artist#labelled+element=0.04 seasons#rivals:3=0.04 studio#labelled+lines:false=0.04 translator#lines:false=0.04
translator#likeTitle:0=0.04 translator#inOther:entry=0.04 translator#tier:own=0.04 venue#lines:false=0.04
venue#element=0.04 venue#fromHeadline:4=0.04 rooms#fromHeadline:5=0.04 rooms#twins:3=0.04 rooms#order:2=0.04
rooms#labelled+bare=0.04 rooms#rivals:1=0.04 rooms#withHeadline:4=0.04 in:has=0.05 named:name=0.05 in:list=0.05
is:hinted:tier:name=0.05 labelled+twins:0=0.05 form:list=0.05 icon=0.05 linked:0=0.05 has:us=0.05 inNamedPart:end=0.05
is:plain:tier:name=0.05 in:width=0.05 in:image=0.05 in:cta=0.05 next:word=0.05 in:body=0.05 in:cursor=0.05
in:standard=0.05 nextFilled:name=0.05 trail:name=0.05 labelled+next:all=0.05 in:head=0.05 labelled+next:unknown=0.05
has:product=0.05 in:summary=0.05 in:and=0.05 has:support=0.05 has:tools=0.05 overLeadFilled:whole=0.05 in:all=0.05
labelled+withHeadline:1=0.05 has:zucchini=0.05 stated=0.05 in:recipe=0.05 has:homemade=0.05 ofContent:2=0.05
labelled+within:dd=0.05 title/inTitle1=0.05 title/tier:name=0.05 title/previous:even=0.05 title/previous:loose=0.05
title/inTitle0:1=0.05 title/in:section=0.05 title/in:thumbnail=0.05 title/withHeadline:7=0.05 title/withHeadline:8=0.05
title/in:auto=0.05 title/under:false:2=0.05 title/in:panel=0.05 title/inNamedPart:own=0.05 title/labelled+twins:4=0.05
title/has:i=0.05 title/in:player=0.05 title/named:akin=0.05 title/has:short=0.05 title/has:hot=0.05
title/labelled+tag:td=0.05 title#line:true:true=0.05 title#tier:name=0.05 title#is:classed:best0=0.05
title#labelled+texts:0=0.05 title#labelled+region:own=0.05 title#tier:label=0.05 title#inNamedBox:end=0.05
title#in:section=0.05 title#in:thumbnail=0.05 title#in:auto=0.05 title#pastOthers=0.05 title#in:panel=0.05
title#previous:label=0.05 title#labelled+firstTwin=0.05 title#previous:whole:even=0.05 title#labelled+next:unknown=0.05
title#is:labelled:tier:label=0.05 title#has:i=0.05 title#inNamedBox:own=0.05 title#in:player=0.05 title#has:short=0.05
title#has:hot=0.05 name/likeTitle:1=0.05 name/before:1=0.05 name/in:section=0.05 name/lead:whole=0.05 name/in:auto=0.05
name/lead:end=0.05 name/in:url=0.05 name/in:tabs=0.05 name/labelled+within:a=0.05 name/next:akin=0.05
name/in:transition=0.05 name/has:lauren=0.05 name/key:start:state=0.05 name/in:txt=0.05 name/in:attribution=0.05
name/in:bylines=0.05 name/in:opacity=0.05 name/in:strong=0.05 name/has:modern=0.05 name/has:peter=0.05
author#echo:meta=0.05 author#next:marked=0.05 author#labelled+region:promotion=0.05 author#source:meta=0.05
author#meta:depth:0=0.05 author#meta:nth:0=0.05 author#key:meta=0.05 author#inNamed:end=0.05 author#texts:4=0.05
author#in:align=0.05 author#withHeadline:7=0.05 author#in:bold=0.05 author#follows:by=0.05 author#under:false:3=0.05
author#next:inside:even=0.05 author#is:hinted:tier:label=0.05 author#withHeadline:4=0.05 author#in:transition=0.05
author#has:lauren=0.05 author#in:txt=0.05 author#labelled+next:size:4=0.05 author#in:attribution=0.05
author#in:bylines=0.05 author#in:opacity=0.05 author#in:strong=0.05 author#has:modern=0.05 author#in:recipe=0.05
date/fromHeadline:-4=0.05 date/in:type=0.05 date/in:post=0.05 date/tier:own=0.05 date/labelled+twins:0=0.05
date/named:inside=0.05 date/is:classed:best2=0.05 date/in:hero=0.05 date/before:2=0.05 date/in:sidebar=0.05
date/after:1=0.05 date/in:card=0.05 date/previous:whole:tight=0.05 date/follows:updated=0.05 date/labelled+shown:3=0.05
date/in:datetime=0.05 date#in:type=0.05 date#labelled+fromHeadline:5=0.05 date#labelled+twins:0=0.05
date#inOther:card=0.05 date#in:wrap=0.05 date#inNamed:name=0.05 date#is:hinted:best1=0.05 date#in:article=0.05
date#withHeadline:7=0.05 date#in:sidebar=0.05 date#previous:tight=0.05 date#follows:updated=0.05 date#rivals:4=0.05
date#in:datetime=0.05 date#slotSame:none=0.05 term/in:header=0.05 term/inTitle1:2=0.05 term/echo:meta=0.05
term/labelled+withHeadline:5=0.05 term/previous=0.05 term/labels:1=0.05 term/icon:inside=0.05 term/has:get=0.05
term/inNamed:name=0.05 term/has:weight=0.05 term/previous:some=0.05 term/labelled+line:false:true=0.05
term/has:research=0.05 term/link:end=0.05 term/labelled+length:1=0.05 term/has:planning=0.05 term/in:gray=0.05
term/in:300=0.05 term/labelled+tag:td=0.05 term/has:game=0.05 phrase/in:post=0.05 phrase/in:layout=0.05
phrase/form:declared=0.05 phrase/in:style=0.05 phrase/in:width=0.05 phrase/withHeadline:7=0.05
phrase/fromHeadline:7=0.05 phrase/in:secondary=0.05 phrase/labelled+tag:li=0.05 phrase/under:true:1=0.05
phrase/in:body=0.05 phrase/in:detail=0.05 phrase/labelled+digits:2=0.05 phrase/labelled+digits:1=0.05
phrase/has:community=0.05 phrase/has:do=0.05 phrase/labelled+length:5=0.05 phrase/labelled+digits:3=0.05
phrase/overLead:size:1=0.05 phrase/has:production=0.05 count/labelled+words:1=0.05 count/labelled+shown:1=0.05
count/named:whole=0.05 count/inNamedBox=0.05 count/form:labelled=0.05 count/labelled+withHeadline:3=0.05
count/labelled+fromHeadline:1=0.05 count/echo:attribute=0.05 count/labelled+next:all=0.05 count/labelled+digits:3=0.05
count/within:label=0.05 count/labelled+fromHeadline:-4=0.05 count/valueOn:all=0.05 measure/self=0.05
measure/labelled+likeTitle:0=0.05 measure/labelled+lines:false=0.05 measure/labels:1=0.05 measure/key:own=0.05
measure/labelled+tag:li=0.05 measure/labelled+withHeadline:9=0.05 measure/labelled+tag:td=0.05 height#linked:nth:0=0.05
height#linked:depth:0=0.05 updated#is:plain=0.05 updated#is:plain:undefined=0.05 updated#term=0.05
updated#self:other=0.05 updated#fits:3=0.05 updated#rivals:3=0.05 image/named:start=0.05 image/width:4=0.05
image/in:relative=0.05 image/in:gallery=0.05 image#comma=0.05 image#key:name=0.05 image#inNamed:name=0.05
image#width:4=0.05 image#in:relative=0.05 image#region:related=0.05 image#in:gallery=0.05 category#likeTitle:0=0.05
category#words:2=0.05 category#named:own=0.05 category#key=0.05 category#lower=0.05 category#icon:inside=0.05
category#precedes:for=0.05 category#has:get=0.05 category#in:meta=0.05 category#in:breadcrumbs=0.05
category#labelled+fromHeadline:7=0.05 category#previous:size:3=0.05 category#labelled+line:false:true=0.05
category#has:research=0.05 category#labelled+length:1=0.05 category#has:planning=0.05 category#under:true:4=0.05
phone/tag:li=0.05 phone/rivals:1=0.05 phone#line:false:true=0.05 phone#fits:3=0.05 phone#rivals:1=0.05
brand#twins:2=0.05 brand#form:declared=0.05 brand#key=0.05 brand#itemLength:1=0.05 brand#previous:tight=0.05
brand#under:false:1=0.05 barcode/labelled+form:whole=0.05 barcode/previous=0.05 barcode/labels:1=0.05
barcode/previous:whole=0.05 barcode/under:false:0=0.05 code/in:info=0.05 code/firstTwin=0.05
code/labelled+line:true:true=0.05 code/tier:label=0.05 code/nextFilled=0.05 code/in:product=0.05
code/echo:attribute=0.05 code/labelled+next:tight=0.05 code/labelled+next:whole:tight=0.05
code/labelled+next:size:0=0.05 code/overLeadFilled=0.05 code/rivals:0=0.05 code/in:linked:sku=0.05
platform#labelled+lines:false=0.05 platform#typical=0.05 platform#previous:size:0=0.05
platform#labelled+line:false:true=0.05 platform#withHeadline:4=0.05 platform#valueOn:some=0.05 publisher#twins:2=0.05
publisher#next:end=0.05 publisher#labelled+lines:false=0.05 publisher#alsoShown:0=0.05 publisher#shown:2=0.05
publisher#labelled+form:labelled=0.05 publisher#lead=0.05 publisher#lead:whole=0.05 publisher#lead:first=0.05
publisher#lead:whole:first=0.05 publisher#labelled+fromHeadline:2=0.05 publisher#labelled+within:li=0.05
publisher#self:label=0.05 publisher#previous:whole:even=0.05 publisher#labelled+next:other:loose=0.05
language#length:2=0.05 language#shown:2=0.05 money/key:whole=0.05 money/texts:1=0.05 money/tier:label=0.05
money/is:classed:best3=0.05 money/inNamedBox=0.05 money/labelled+after:0=0.05 money/labelled+bare=0.05
money/previous:whole:even=0.05 money/labelled+within:p=0.05 money/state:depth:0=0.05 items/inOther=0.05
items/in:text=0.05 items/next:end=0.05 items/length:4=0.05 items/inNamed:label=0.05 items/inNamed:inside=0.05
items/in:grid=0.05 items/in:border=0.05 items/previousFilled:own=0.05 items/labelled+texts:1=0.05 items/has:de=0.05
items/next:control=0.05 items/previous:whole:even=0.05 items/labelled+texts:2=0.05 items/in:images=0.05
tags#inTitle0:0=0.05 tags#named:end=0.05 tags#labelled+lower=0.05 tags#labelled+line:false:true=0.05
tags#labelled+bare=0.05 time/fromHeadline:1=0.05 time/labelled+line:true:true=0.05 time/next:other=0.05
time/afterNumber=0.05 time/is:hinted:tier:label=0.05 time/slotSame:some=0.05 prose/in:item=0.05
prose/is:plain:undefined=0.05 prose/labelled+likeTitle:0=0.05 prose/in:width=0.05 prose/in:image=0.05
prose/in:sticky=0.05 prose/withHeadline:8=0.05 prose/labelled+texts:1=0.05 prose/in:first=0.05 prose/in:template=0.05
description#in:item=0.05 description#tier:name=0.05 description#hasSite=0.05 description#inNamed=0.05
description#in:width=0.05 description#in:image=0.05 description#tag:h1=0.05 description#in:sticky=0.05
description#withHeadline:8=0.05 description#under:true:0=0.05 description#under:false:0=0.05
description#region:main=0.05 description#in:first=0.05 description#in:template=0.05 price#key:whole=0.05
price#shown:2=0.05 price#holdsNamed=0.05 price#seen:3=0.05 price#labelled+line:false:false=0.05
price#inNamedBox:start=0.05 price#previousFilled:rival=0.05 price#slotOn:all=0.05 stock/capitals=0.05
stock/shown:1=0.05 stock/region:own=0.05 stock/colon=0.05 stock/alsoShown:1=0.05 availability#texts:0=0.05
availability#shown:1=0.05 availability#region:own=0.05 availability#inOther:card=0.05 sku#length:3=0.05
sku#words:2=0.05 sku#labelled+twins:1=0.05 sku#labelled+region:own=0.05 sku#rivals:3=0.05 sku#order:1=0.05
sku#previous:unknown=0.05 sku#next:unknown=0.05 sku#in:code=0.05 sku#labelled+withHeadline:6=0.05 sku#next:akin=0.05
sku#rivals:0=0.05 sku#nextFilled:akin=0.05 sku#in:linked:sku=0.05 sku#valueOn:none=0.05 number/named:name=0.05
number/after:2=0.05 rating#withHeadline:5=0.05 rating#is:classed:best0=0.05 rating#fromHeadline:2=0.05
rating#within:a=0.05 rating#none=0.05 review_count#labelled+element=0.05 review_count#labels:1=0.05
review_count#twins:3=0.05 review_count#in:count=0.05 year/tag:li=0.05 year/labelled+line:true:true=0.05
year/previous:even=0.05 year/fits:3=0.05 year/labelled+fromHeadline:3=0.05 year/previous:whole:even=0.05
year/lead:label=0.05 year/labelled+next:other:loose=0.05 year/labelled+twins:3=0.05 year/labelled+withHeadline:4=0.05
genre#fromHeadline:-2=0.05 genre#labelled+likeTitle:0=0.05 genre#source:meta=0.05 genre#meta:depth:0=0.05
genre#meta:nth:0=0.05 genre#key:meta=0.05 genre#item:p=0.05 genre#labelled+texts:1=0.05
genre#labelled+typical:some=0.05 episodes#length:1=0.05 episodes#next=0.05 episodes#next:all=0.05
episodes#under:false:2=0.05 pages#labelled+form:whole=0.05 pages#lead=0.05 pages#lead:first=0.05
pages#slotSame:none=0.05 format#words:2=0.05 format#labelled+form:whole=0.05 format#form:part=0.05 format#shown:2=0.05
format#labelled+fromHeadline:4=0.05 format#withHeadline:4=0.05 passages/labelled+withHeadline:5=0.05
passages/is:labelled:tier:own=0.05 passages/length:4=0.05 passages/holdsNamed=0.05 passages/in:center=0.05
passages/in:thumbnail=0.05 passages/holdsNamed:start=0.05 passages/in:body=0.05 passages/previous:size:2=0.05
passages/labelled+shown:2=0.05 passages/in:paragraph=0.05 paragraphs#twins:0=0.05 paragraphs#digits:2=0.05
paragraphs#covers:1=0.05 paragraphs#texts:3=0.05 paragraphs#inNamedBox:end=0.05 paragraphs#itemLength:5=0.05
illustrator#twins:2=0.05 illustrator#tag:li=0.05 illustrator#precedes:undefined=0.05 illustrator#icon=0.05
illustrator#icon:end=0.05 instructions#labelled+withHeadline:5=0.05 instructions#is:labelled:tier:own=0.05
instructions#in:block=0.05 instructions#in:grid=0.05 instructions#in:center=0.05 instructions#in:sticky=0.05
instructions#in:sidebar=0.05 instructions#holdsNamed:start=0.05 instructions#previous:whole=0.05
instructions#item:ol=0.05 instructions#labelled+shown:2=0.05 instructions#labelled+next:unknown=0.05
instructions#is:labelled:tier:label=0.05 instructions#withHeadline:4=0.05 prep_time#term=0.05 prep_time#none=0.05
ingredients#capitals=0.05 ingredients#is:classed:tier:name=0.05 ingredients#next:end=0.05
ingredients#next:end:tight=0.05 ingredients#counted:1=0.05 ingredients#covers:all=0.05 ingredients#in:content=0.05
ingredients#in:border=0.05 ingredients#labelled+fromHeadline:3=0.05 ingredients#previousFilled=0.05
ingredients#in:standard=0.05 ingredients#labelled+texts:1=0.05 ingredients#covers:3=0.05 ingredients#in:format=0.05
ingredients#labelled+texts:2=0.05 ingredients#labelled+next:other:loose=0.05 total_time#named=0.05
total_time#named:end=0.05 total_time#tier:own=0.05 total_time#named:own=0.05 total_time#term=0.05
total_time#under:false:false=0.05 total_time#labelled+next:other=0.05 reference#tag:li=0.05
reference#labelled+words:1=0.05 reference#labelled+shown:1=0.05 reference#fits:3=0.05 reference#order:1=0.05
reference#labelled+fromHeadline:3=0.05 reference#previous:size:3=0.05 reference#labelled+length:1=0.05
reference#labelled+digits:3=0.05 reference#slotSame:none=0.05 duration#element=0.05 duration#order:0=0.05
duration#slotOn:all=0.05 duration#slotSame:none=0.05 weight#tier:own=0.05 weight#typical=0.05 weight#typical:all=0.05
place/twins:2=0.05 place/likeTitle:1=0.05 place/previous:tight=0.05 place/labelled+words:3=0.05 place/none=0.05
seller#seen:0=0.05 seller#is:classed=0.05 seller#is:classed:tier:own=0.05 material#element=0.05
material#region:own=0.05 material#is:hinted:tier:label=0.05 material#labelled+next:other:even=0.05 status#words:1=0.05
status#shown:1=0.05 status#fromHeadline:1=0.05 status#labels:1=0.05 company#form:whole=0.05 company#previous:tight=0.05
location#fromHeadline:5=0.05 location#twins:1=0.05 location#labelled+capitals=0.05 location#labelled+lines:false=0.05
location#is:labelled=0.05 location#is:labelled:best0=0.05 location#labelled+region:own=0.05 location#after:0=0.05
location#typical=0.05 location#typical:all=0.05 location#slotOn:all=0.05 employment_type#words:2=0.05
employment_type#length:1=0.05 employment_type#afterNumber=0.05 employment_type#shown:2=0.05
director#fromHeadline:-1=0.05 director#labelled+digits:0=0.05 director#labelled+capitals=0.05
director#previous:all=0.05 director#labelled+next:other:loose=0.05 certificate#capitals=0.05
certificate#previous:marked=0.05 certificate#is:hinted:undefined=0.05 certificate#previous:tight=0.05
certificate#previous:whole:tight=0.05 certificate#previous:size:0=0.05 certificate#withHeadline:4=0.05
team#region:own=0.05 team#is:classed=0.05 team#labelled+likeTitle:0=0.05 team#labelled+twins:0=0.05
team#labelled+bare=0.05 team#is:labelled:tier:label=0.05 year#lead=0.05 year#lead:first=0.05 year#rivals:1=0.05
year#labelled+next:other=0.05 year#labelled+withHeadline:4=0.05 bedrooms#after:1=0.05 bedrooms#under:false:false=0.05
bedrooms#rivals:1=0.05 bathrooms#twins:2=0.05 bathrooms#fromHeadline:2=0.05 bathrooms#firstTwin=0.05
bathrooms#twins:1=0.05 bathrooms#previous:marked=0.05 bathrooms#fromHeadline:4=0.05 bathrooms#rivals:3=0.05
bathrooms#withHeadline:7=0.05 bathrooms#labelled+next=0.05 bathrooms#labelled+next:whole=0.05
bathrooms#labelled+next:tight=0.05 bathrooms#labelled+next:whole:tight=0.05 bathrooms#labelled+next:all=0.05
bathrooms#labelled+next:size:0=0.05 bathrooms#labelled+next:label=0.05 parking#twins:2=0.05 time#length:1=0.05
time#next:other:loose=0.05 time#lead=0.05 time#lead:whole=0.05 doors#previous:even=0.05 doors#is:classed:best1=0.05
doors#previous:whole:even=0.05 doors#labelled+next:other:loose=0.05 subtitle#twins:2=0.05 subtitle#next=0.05
subtitle#withHeadline:7=0.05 subtitle#next:akin=0.05 performer#shown:1=0.05 performer#likeTitle:0=0.05
performer#length:3=0.05 performer#fromHeadline:1=0.05 performer#labelled+withHeadline:5=0.05
performer#labelled+line:true:true=0.05 performer#labelled+words:2=0.05 performer#lead=0.05 performer#lead:whole=0.05
performer#lead:first=0.05 performer#lead:whole:first=0.05 performer#labelled+within:li=0.05
organizer#line:true:true=0.05 organizer#within:li=0.05 organizer#named=0.05 organizer#tag:b=0.05
organizer#under:false:0=0.05 organizer#is:hinted:tier:label=0.05 organizer#labelled+next:other=0.05
organizer#labelled+next:other:loose=0.05 country#tier:name=0.05 country#bare=0.05 country#length:4=0.05
country#withHeadline:3=0.05 country#after:1=0.05 country#slotOn:some=0.05 creator#labelled+lines:false=0.05
creator#under:false:0=0.05 creator#valueOn:none=0.05 creator#slotSame:none=0.05 developer#line:true:false=0.05
developer#words:3=0.05 developer#previous:unknown=0.05 developer#next:loose=0.05 journal#length:3=0.05
journal#labelled+digits:0=0.05 journal#is:labelled:tier:label=0.05 journal#slotSame:none=0.05 volume#words:1=0.05
volume#line:true:true=0.05 volume#element=0.05 volume#after:0=0.05 volume#fits:3=0.05 volume#digits:3=0.05
artist#twins:4=0.05 seasons#fromHeadline:1=0.05 seasons#rivals:1=0.05 seasons#slotSame:none=0.05 studio#length:3=0.05
studio#labelled+within:li=0.05 studio#labelled+next:other=0.05 position#seen:0=0.05 position#labelled+element=0.05
translator#form:whole=0.05 translator#labelled+digits:0=0.05 venue#form:whole=0.05 venue#labelled+lines:false=0.05
venue#labelled+element=0.05 rooms#withHeadline:5=0.05 rooms#tier:label=0.05 rooms#previous:label=0.05 sure!voted=0.05
in:box=0.06 in:text=0.06 in:post=0.06 in:widget=0.06 labelled+length:2=0.06 labelled+region:promotion=0.06
labelled+element=0.06 labelled+words:2=0.06 source:linked=0.06 key:linked=0.06 precedes:|=0.06 source:part=0.06
in:row=0.06 file:undefined=0.06 in:attachment=0.06 in:media=0.06 region:dialog=0.06 in:global=0.06 in:break=0.06
item:strong=0.06 precedes:(=0.06 labelled+shown:2=0.06 previous:label=0.06 in:html=0.06 file:jpeg=0.06
has:planning=0.06 has:all=0.06 in:fixed=0.06 in:clearfix=0.06 in:listing=0.06 has:beauty=0.06 has:events=0.06
has:health=0.06 in:middle=0.06 length:8=0.06 in:question=0.06 in:short=0.06 in:opacity=0.06 in:bread=0.06 struck=0.06
in:zoom=0.06 has:mix=0.06 overLeadFilled:akin=0.06 formerAboveNeighbour=0.06 title/againstLinked=0.06
title/is:hinted:undefined=0.06 title/is:plain:best1=0.06 title/digits:3=0.06 title/fromHeadline:-5=0.06
title/inNamedPart=0.06 title/inNamedBox:end=0.06 title/in:article=0.06 title/previous:start=0.06
title/labelled+firstTwin=0.06 title/previous:whole:even=0.06 title/previous:start:loose=0.06 title/in:fixed=0.06
title/in:clearfix=0.06 title/within:td=0.06 title#againstLinked=0.06 title#labelled+element=0.06
title#previous:marked=0.06 title#previous:size:4=0.06 title#fromHeadline:6=0.06 title#is:hinted:undefined=0.06
title#inNamed:label=0.06 title#fromHeadline:-5=0.06 title#in:article=0.06 title#under:false:true=0.06
title#under:false:0=0.06 title#labelled+next:other:loose=0.06 title#in:fixed=0.06 title#in:clearfix=0.06
title#source:labelled=0.06 title#inOther:cart=0.06 name/named:end=0.06 name/in:list=0.06
name/labelled+region:promotion=0.06 name/withHeadline:2=0.06 name/region:aside=0.06 name/in:pull=0.06 name/has:the=0.06
name/lead:own=0.06 name/lead:whole:first=0.06 name/under:true:0=0.06 name/in:detail=0.06
name/labelled+withHeadline:6=0.06 name/in:event=0.06 name/under:true:4=0.06 name/key:label=0.06 name/has:fish=0.06
name/has:david=0.06 name/has:le=0.06 name/has:ryan=0.06 author#next:name=0.06 author#next:tight=0.06
author#next:end:tight=0.06 author#in:font=0.06 author#next:other=0.06 author#named:label=0.06 author#inNamed:own=0.06
author#in:pull=0.06 author#opensWithLabel=0.06 author#in:detail=0.06 author#in:auto=0.06 author#next:inside=0.06
author#in:url=0.06 author#key:start:state=0.06 author#labelled+next:some=0.06 author#has:david=0.06
date/againstLinked=0.06 date/in:author=0.06 date/words:2=0.06 date/bare=0.06 date/labelled+fromHeadline:5=0.06
date/key:whole=0.06 date/linked:depth:0=0.06 date/form:address=0.06 date/source:address=0.06 date/inNamed:name=0.06
date/is:hinted:best1=0.06 date/in:article=0.06 date/follows:,=0.06 date/in:auto=0.06 date/previous:tight=0.06
date/previous:size:2=0.06 date/link:label=0.06 date/slotSame:none=0.06 date#digits:2=0.06 date#comma=0.06
date#region:promotion=0.06 date#previous:size:1=0.06 date#is:labelled:tier:name=0.06 date#before:1=0.06
date#lead:other=0.06 date#lead:other:first=0.06 date#trail:other=0.06 date#in:hero=0.06 date#labelled+tag:a=0.06
date#lead=0.06 date#lead:first=0.06 date#in:auto=0.06 date#alsoShown:2=0.06 date#previous:whole=0.06 term/in:main=0.06
term/after:3=0.06 term/sentences:0=0.06 term/has:started=0.06 term/in:meta=0.06 term/holdsNamed=0.06
term/is:hinted:tier:own=0.06 term/has:what=0.06 term/has:e=0.06 term/in:max=0.06 term/in:tags=0.06
term/labelled+fromHeadline:-3=0.06 term/previous:whole:even=0.06 term/in:description=0.06 term/in:categories=0.06
term/inNamedBox:label=0.06 term/in:ancestor=0.06 term/in:middle=0.06 term/has:news=0.06 term/has:security=0.06
term/in:news=0.06 term/in:red=0.06 term/overLead:label=0.06 term/slotSame:some=0.06 phrase/next:all=0.06
phrase/has:fitness=0.06 phrase/in:category=0.06 phrase/is:classed:best3=0.06 phrase/in:top=0.06
phrase/labelled+before:2=0.06 phrase/has:and=0.06 phrase/next:whole=0.06 phrase/within:h2=0.06 phrase/has:read=0.06
phrase/next:akin=0.06 phrase/overLead:all=0.06 phrase/in:index=0.06 count/in:link=0.06 count/is:labelled:tier:name=0.06
count/trail:other=0.06 count/labelled+twins:2=0.06 count/labelled+tag:li=0.06 count/lead:whole:first=0.06
count/trail:name=0.06 count/labelled+fromHeadline:-3=0.06 count/inNamed:rival=0.06 count/labelled+tag:dd=0.06
measure/source:linked=0.06 measure/key:linked=0.06 measure/key:whole:linked=0.06 measure/labelled+twins:2=0.06
measure/labelled+twins:3=0.06 measure/labelled+next:rival=0.06 measure/labelled+tag:dd=0.06 height#is:classed=0.06
height#is:classed:tier:own=0.06 height#form:declared=0.06 height#key=0.06 height#alsoShown:0=0.06 height#key:own=0.06
height#typical:none=0.06 updated#source:linked=0.06 updated#linked:nth:0=0.06 updated#key:whole=0.06
updated#key:linked=0.06 updated#key:whole:linked=0.06 updated#fromHeadline:3=0.06 updated#after:2=0.06 image/comma=0.06
image/in:element=0.06 image/key:name=0.06 image/key:whole:meta=0.06 image/inNamed:name=0.06 image/in:medium=0.06
image/region:related=0.06 image/in:entry=0.06 image#region:own=0.06 image#in:element=0.06 image#in:medium=0.06
image#in:entry=0.06 category#shown:1=0.06 category#in:list=0.06 category#inTitle0:2=0.06 category#in:size=0.06
category#echo:meta=0.06 category#has:started=0.06 category#withHeadline:2=0.06 category#withHeadline:3=0.06
category#labelled+comma=0.06 category#inNamedPart:own=0.06 category#in:description=0.06 category#in:ancestor=0.06
category#has:news=0.06 category#in:news=0.06 phone/line:false:true=0.06 phone/fits:3=0.06 phone#texts:0=0.06
phone#lines:false=0.06 phone#twins:0=0.06 brand#length:2=0.06 brand#inTitle0:1=0.06 brand#withHeadline:8=0.06
barcode/fits:3=0.06 barcode/labelled+bare=0.06 code/twins:0=0.06 code/labelled+shown:1=0.06
code/labelled+fromHeadline:3=0.06 code/lead=0.06 code/lead:first=0.06 code/in:code=0.06 code/next:akin=0.06
code/labelled+fromHeadline:6=0.06 code/nextFilled:akin=0.06 code/labelled+tag:dd=0.06 platform#shown:1=0.06
platform#length:3=0.06 platform#twins:4=0.06 platform#tag:p=0.06 platform#slotSame:some=0.06
publisher#previous:end=0.06 publisher#labelled+region:own=0.06 publisher#is:hinted:best2=0.06 publisher#link=0.06
language#words:2=0.06 language#inOther:entry=0.06 language#tier:own=0.06 language#lower=0.06
language#fromHeadline:3=0.06 language#slotOn:all=0.06 money/holdsNamed=0.06 money/previous:control=0.06
money/withHeadline:4=0.06 money/inNamedBox:start=0.06 money/previousFilled:rival=0.06 items/inTitle0:0=0.06
items/fromHeadline:1=0.06 items/tag:p=0.06 items/next:end:tight=0.06 items/alsoShown:0=0.06 items/in:style=0.06
items/labelled+fromHeadline:3=0.06 items/previousFilled=0.06 items/in:before=0.06 items/labelled+next:other:loose=0.06
items/valueOn:none=0.06 items/slotOn:none=0.06 tags#inTitle1=0.06 tags#unseen:0=0.06 tags#labelled+form:list=0.06
tags#labelled+inSummary=0.06 time/labelled+words:1=0.06 time/labelled+element=0.06 time/labelled+shown:1=0.06
time/is:labelled:tier:name=0.06 time/labelled+line:false:true=0.06 time/labelled+bare=0.06 time/labelled+length:1=0.06
time/is:labelled:tier:label=0.06 time/labelled+next:other:loose=0.06 time/labelled+digits:3=0.06 time/slotOn:all=0.06
prose/in:flex=0.06 prose/in:header=0.06 prose/tier:name=0.06 prose/named:end=0.06 prose/in:info=0.06 prose/hasSite=0.06
prose/inNamed=0.06 prose/in:grid=0.06 prose/under:true:0=0.06 prose/under:false:0=0.06 prose/in:entry=0.06
description#inTitle0=0.06 description#in:flex=0.06 description#in:header=0.06 description#named:end=0.06
description#in:info=0.06 description#previous=0.06 description#in:grid=0.06 description#inNamed:whole=0.06
description#previous:size:0=0.06 description#in:entry=0.06 price#length:2=0.06 price#shown:1=0.06 price#tier:name=0.06
price#is:hinted:undefined=0.06 price#holdsNamed:start=0.06 price#next:own=0.06 price#shown:3=0.06
price#labelled+next:own=0.06 price#labelled+next:end=0.06 price#labelled+next:end:loose=0.06 price#in:price=0.06
price#in:offer=0.06 price#toBuying:4=0.06 price#tag:ins=0.06 stock/words:1=0.06 stock/texts:0=0.06
stock/inOther:card=0.06 availability#words:1=0.06 availability#line:true:false=0.06 availability#is:plain:best1=0.06
availability#stated=0.06 sku#tier:own=0.06 sku#fits:2=0.06 sku#fits:1=0.06 sku#digits:3=0.06
number/is:classed:best0=0.06 number/named:own=0.06 number/follows:undefined=0.06 number/order:2=0.06
number/is:plain:best3=0.06 number/previous:tight=0.06 rating#source:attribute=0.06 rating#attribute:depth:0=0.06
rating#key:attribute=0.06 review_count#texts:0=0.06 review_count#is:hinted=0.06 review_count#rivals:3=0.06
review_count#inNamedBox:name=0.06 year/is:plain=0.06 year/is:plain:undefined=0.06 year/labels:1=0.06 year/icon=0.06
year/icon:own=0.06 year/icon:end=0.06 year/lead=0.06 year/lead:first=0.06 year/labelled+next:other=0.06
genre#after:3=0.06 genre#labelled+form:list=0.06 genre#is:labelled:tier:label=0.06 genre#withHeadline:4=0.06
genre#inNamedBox:akin=0.06 episodes#fits:3=0.06 episodes#order:0=0.06 episodes#rivals:2=0.06
episodes#under:false:4=0.06 pages#is:classed=0.06 pages#is:classed:best1=0.06 pages#labelled+within:li=0.06
format#self:end=0.06 format#labelled+twins:1=0.06 format#self:start=0.06 format#withHeadline:3=0.06
format#under:false:false=0.06 format#form:piece=0.06 passages/fromHeadline:-4=0.06 passages/words:4=0.06
passages/twins:4=0.06 passages/line:false:true=0.06 passages/next:other=0.06 passages/in:overflow=0.06
passages/previous:whole=0.06 passages/labelled+texts:1=0.06 passages/labelled+fromHeadline:4=0.06
passages/labelled+next:unknown=0.06 passages/is:labelled:tier:label=0.06 passages/in:scroll=0.06
passages/labelled+texts:3=0.06 paragraphs#fromHeadline:-4=0.06 paragraphs#named:own=0.06 paragraphs#ofContent:4=0.06
paragraphs#none=0.06 illustrator#labelled+digits:0=0.06 illustrator#covers:all=0.06 illustrator#icon:own=0.06
illustrator#lead=0.06 illustrator#lead:whole=0.06 illustrator#lead:first=0.06 illustrator#lead:whole:first=0.06
illustrator#is:hinted:tier:label=0.06 illustrator#item:td=0.06 instructions#length:4=0.06 instructions#texts:1=0.06
instructions#in:overflow=0.06 instructions#previous:own=0.06 instructions#labelled+texts:1=0.06
instructions#previous:start:tight=0.06 instructions#labelled+fromHeadline:4=0.06 instructions#in:paragraph=0.06
instructions#under:true:2=0.06 instructions#in:scroll=0.06 instructions#labelled+texts:3=0.06 cuisine#divided=0.06
cuisine#previous:own=0.06 ingredients#inOther=0.06 ingredients#withHeadline:5=0.06 ingredients#tag:p=0.06
ingredients#previous:other=0.06 ingredients#next:tight=0.06 ingredients#labelled+words:2=0.06
ingredients#alsoShown:0=0.06 ingredients#item:a=0.06 ingredients#texts:3=0.06 ingredients#in:grid=0.06
ingredients#in:col=0.06 ingredients#previousFilled:start=0.06 ingredients#labelled+next:other=0.06
ingredients#in:images=0.06 ingredients#valueOn:none=0.06 cook_time#term=0.06 cook_time#self:other=0.06
cook_time#labelled+likeTitle:0=0.06 cook_time#labelled+element=0.06 total_time#labelled+likeTitle:0=0.06
total_time#is:labelled:tier:own=0.06 reference#before:0=0.06 reference#labelled+after:0=0.06 reference#lead:whole=0.06
reference#lead:whole:first=0.06 reference#labelled+fromHeadline:4=0.06 reference#lead:label=0.06
reference#labelled+withHeadline:4=0.06 duration#shown:1=0.06 duration#bare=0.06 duration#after:1=0.06
duration#rivals:2=0.06 weight#labelled+line:true:true=0.06 place/likeTitle:3=0.06 place/texts:0=0.06
place/named:own=0.06 place/fromHeadline:1=0.06 place/previous:size:1=0.06 place/labelled+shown:1=0.06
place/in:content=0.06 seller#self:name=0.06 seller#fromHeadline:3=0.06 color#words:1=0.06 color#twins:2=0.06
color#shown:1=0.06 color#fromHeadline:4=0.06 material#digits:0=0.06 material#inTitle0=0.06 material#inTitle0:0=0.06
material#texts:0=0.06 material#line:false:true=0.06 material#slotOn:all=0.06 material#valueOn:none=0.06
material#slotSame:none=0.06 status#labelled+line:true:true=0.06 status#labelled+tag:a=0.06 company#next=0.06
company#next:all=0.06 company#under:true:0=0.06 company#under:true:false=0.06 company#is:labelled:tier:label=0.06
location#words:1=0.06 location#likeTitle:3=0.06 location#twins:2=0.06 location#labelled+form:whole=0.06
location#inTitle0:1=0.06 location#previous:tight=0.06 location#previous:whole:tight=0.06
employment_type#form:whole=0.06 employment_type#withHeadline:5=0.06 employment_type#fromHeadline:-1=0.06
employment_type#twins:3=0.06 director#twins:4=0.06 director#labelled+fromHeadline:5=0.06
director#precedes:undefined=0.06 director#after:1=0.06 certificate#length:2=0.06 certificate#previous=0.06
certificate#previous:all=0.06 certificate#next:other:loose=0.06 certificate#previous:whole=0.06 team#seen:0=0.06
team#tag:li=0.06 team#labelled+line:false:true=0.06 year#words:1=0.06 year#tier:own=0.06 year#is:classed:tier:own=0.06
year#length:1=0.06 year#labels:1=0.06 year#digits:3=0.06 year#labelled+twins:3=0.06 bedrooms#before:0=0.06
bedrooms#fits:3=0.06 bedrooms#order:1=0.06 bedrooms#rivals:2=0.06 bedrooms#under:false:1=0.06 bathrooms#in:item=0.06
bathrooms#is:hinted=0.06 bathrooms#is:hinted:best0=0.06 bathrooms#is:labelled:tier:name=0.06 bathrooms#follows:,=0.06
bathrooms#rivals:1=0.06 parking#withHeadline:3=0.06 time#line:true:true=0.06 time#is:labelled:tier:label=0.06
doors#colon=0.06 doors#lead=0.06 doors#lead:whole=0.06 doors#labelled+next:other=0.06 subtitle#digits:1=0.06
performer#labelled+twins:2=0.06 performer#labelled+twins:3=0.06 organizer#shown:1=0.06 organizer#is:classed=0.06
organizer#words:2=0.06 organizer#is:hinted:tier:name=0.06 organizer#previous:all=0.06 organizer#tier:label=0.06
country#words:1=0.06 country#next:unknown=0.06 creator#labelled+digits:0=0.06 creator#labelled+capitals=0.06
creator#previous:size:0=0.06 creator#tier:akin=0.06 creator#slotOn:all=0.06 developer#term=0.06 developer#label=0.06
developer#labelled+length:3=0.06 developer#self:whole=0.06 developer#next:unknown=0.06 developer#previous:own=0.06
developer#under:false:2=0.06 journal#inTitle0=0.06 journal#labelled+next:other=0.06 journal#valueOn:some=0.06
volume#tag:li=0.06 volume#is:classed:tier:own=0.06 volume#is:classed:best1=0.06 volume#slotOn:all=0.06
artist#previous:size:4=0.06 seasons#words:1=0.06 seasons#shown:1=0.06 seasons#follows:undefined=0.06
seasons#digits:3=0.06 seasons#valueOn:none=0.06 studio#words:1=0.06 studio#seen:0=0.06 studio#lines:false=0.06
studio#region:own=0.06 studio#labelled+tag:a=0.06 position#labelled+line:true:true=0.06 translator#texts:0=0.06
translator#next=0.06 translator#next:all=0.06 translator#previous:marked=0.06 translator#labelled+within:li=0.06
venue#twins:2=0.06 venue#texts:0=0.06 venue#next:other=0.06 venue#previous:tight=0.06 venue#previous:size:0=0.06
venue#previous:label=0.06 venue#labelled+next:other:even=0.06 comma=0.07 fromHeadline:-1=0.07 labelled+digits:0=0.07
labelled+likeTitle:0=0.07 labelled+line:true:true=0.07 itemLength:3=0.07 has:blog=0.07 in:sticky=0.07 has:e=0.07
inNamedBox:word=0.07 holdsNamed:start=0.07 has:insights=0.07 in:detail=0.07 in:justify=0.07 lead:name=0.07
labelled+withHeadline:3=0.07 in:links=0.07 has:research=0.07 in:panel=0.07 labelled+within:li=0.07
is:hinted:tier:label=0.07 has:travel=0.07 has:choose=0.07 has:consulting=0.07 has:industry=0.07 file:webp=0.07
in:contact=0.07 labelled+next:inside=0.07 under:true:2=0.07 link:start=0.07 has:forum=0.07 in:carousel=0.07
inOther:cart=0.07 labelled+next:size:4=0.07 within:td=0.07 follows:only=0.07 in:book=0.07 in:number=0.07 in:result=0.07
follows:(=0.07 has:gaming=0.07 title/inTitle1:0=0.07 title/inOther=0.07 title/inTitle1:3=0.07
title/labelled+next:other:loose=0.07 title/source:labelled=0.07 title/in:copy=0.07 title/in:outline=0.07
title#inOther=0.07 title#form:firstPart=0.07 title#source:part=0.07 title#in:copy=0.07 title#in:outline=0.07
title#within:td=0.07 title#slotSame:none=0.07 name/tag:p=0.07 name/line:false:true=0.07 name/previous:marked=0.07
name/is:classed:best3=0.07 name/in:hover=0.07 name/fromHeadline:-3=0.07 name/source:attribute=0.07
name/attribute:depth:0=0.07 name/key:attribute=0.07 name/key:whole:attribute=0.07 name/labelled+withHeadline:7=0.07
name/previous:whole=0.07 name/precedes:(=0.07 name/previous:start:tight=0.07 name/labelled+firstTwin=0.07
name/within:h3=0.07 name/in:weight=0.07 name/self:akin=0.07 name/in:decoration=0.07 name/link:akin=0.07
name/item:td=0.07 name/in:subheading=0.07 author#withHeadline:6=0.07 author#next=0.07 author#is:hinted=0.07
author#form:site=0.07 author#source:site=0.07 author#texts:3=0.07 author#link:whole=0.07 author#labelled+after:0=0.07
author#lead:whole=0.07 author#under:false:0=0.07 author#labelled+withHeadline:8=0.07 author#tag:h5=0.07
author#in:decoration=0.07 author#labelled+tag:h3=0.07 author#in:subheading=0.07 date/in:text=0.07
date/region:promotion=0.07 date/previous:size:1=0.07 date/linked:nth:0=0.07 date/in:content=0.07 date/rivals:2=0.07
date/labelled+tag:a=0.07 date/lead:name=0.07 date/previous:whole=0.07 date#inOther:tile=0.07 date#previous=0.07
date#fromHeadline:-3=0.07 date#withHeadline:3=0.07 date#link=0.07 date#echo:state=0.07 date#tag:h5=0.07
date#labelled+next:other=0.07 date#goesOn=0.07 term/length:2=0.07 term/in:default=0.07 term/key:end:meta=0.07
term/is:classed:best2=0.07 term/withDigit:1=0.07 term/in:gap=0.07 term/labelled+next:other:loose=0.07
term/has:tools=0.07 term/has:english=0.07 term/inNamedBox:akin=0.07 phrase/in:type=0.07 phrase/length:3=0.07
phrase/tag:label=0.07 phrase/label=0.07 phrase/in:flow=0.07 phrase/next:whole:loose=0.07 phrase/in:panel=0.07
phrase/is:plain:tier:own=0.07 phrase/labelled+within:p=0.07 phrase/labelled+likeTitle:3=0.07 phrase/in:listing=0.07
phrase/in:disc=0.07 count/texts:2=0.07 count/fromHeadline:6=0.07 count/fromHeadline:4=0.07
count/is:hinted:tier:own=0.07 count/labelled+form:labelled=0.07 count/under:false:4=0.07 count/tag:button=0.07
count/labelled+next:whole:tight=0.07 count/labelled+length:1=0.07 measure/line:true:false=0.07 measure/within:p=0.07
measure/self:other=0.07 measure/previous:all=0.07 measure/inNamed:whole=0.07 measure/previous:size:0=0.07
measure/previous:start=0.07 measure/previous:start:tight=0.07 measure/labelled+next:marked=0.07
measure/labelled+next:size:3=0.07 height#source:linked=0.07 height#key:whole=0.07 height#key:linked=0.07
height#key:whole:linked=0.07 updated#linked:depth:0=0.07 updated#order:2=0.07 updated#is:classed:best3=0.07
image/region:own=0.07 image/in:col=0.07 image/in:media=0.07 image/in:hidden=0.07 image#named:inside=0.07
image#in:col=0.07 image#in:media=0.07 image#in:hidden=0.07 category#withHeadline:6=0.07 category#in:main=0.07
category#fromHeadline:-1=0.07 category#in:default=0.07 category#tag:p=0.07 category#previous:size:4=0.07
category#linked:nth:0=0.07 category#inTitle1:1=0.07 category#precedes:undefined=0.07 category#form:labelled=0.07
category#has:what=0.07 category#follows::=0.07 category#in:categories=0.07 phone/twins:0=0.07
phone/is:classed:tier:name=0.07 phone#apart=0.07 phone#tag:a=0.07 brand#shown:2=0.07 barcode/besideCapitals=0.07
code/labelled+fromHeadline:5=0.07 code/after:0=0.07 code/precedes:undefined=0.07 code/icon=0.07 code/inNamed=0.07
code/labelled+fromHeadline:2=0.07 code/overLead:other:tight=0.07 code/previous:label=0.07 code/labelled+next:all=0.07
code/labelled+length:1=0.07 code/labelled+order:0=0.07 platform#twins:0=0.07 platform#digits:1=0.07
platform#tier:own=0.07 publisher#words:1=0.07 publisher#length:3=0.07 publisher#labelled+twins:0=0.07
publisher#is:classed:best1=0.07 publisher#withHeadline:2=0.07 publisher#under:false:false=0.07
publisher#labelled+line:false:true=0.07 publisher#previous:end:tight=0.07 publisher#labelled+next:other:even=0.07
language#is:classed=0.07 language#is:classed:tier:own=0.07 language#follows:undefined=0.07 money/is:plain=0.07
money/is:plain:undefined=0.07 money/tier:name=0.07 money/named:inside=0.07 money/is:hinted:undefined=0.07
money/fromHeadline:4=0.07 money/holdsNamed:start=0.07 money/region:undefined=0.07 money/labelled+next:own=0.07
money/sign=0.07 money/labelled+next:end=0.07 money/labelled+next:end:loose=0.07 money/tag:ins=0.07 items/apart=0.07
items/withHeadline:5=0.07 items/likeTitle:1=0.07 items/next:tight=0.07 items/fromHeadline:4=0.07
items/previousFilled:start=0.07 items/under:true:false=0.07 items/in:regular=0.07 items/has:cookie=0.07
items/item:label=0.07 items/labelled+next:other=0.07 items/in:normal=0.07 items/has:zucchini=0.07
tags#previous:all=0.07 tags#inNamed=0.07 tags#none=0.07 time/fromHeadline:-1=0.07 time/previous:even=0.07
time/icon=0.07 time/icon:own=0.07 time/icon:end=0.07 time/is:classed:best1=0.07 time/digits:3=0.07
time/labelled+after:0=0.07 time/previous:whole:even=0.07 prose/inTitle0=0.07 prose/tag:h1=0.07 prose/inNamed:whole=0.07
prose/previous:size:0=0.07 prose/region:main=0.07 prose/in:summary=0.07 prose/in:dek=0.07 description#inOther=0.07
description#opensTitle0=0.07 description#previous:size:1=0.07 description#inNamedBox:name=0.07
description#is:hinted:tier:label=0.07 description#in:summary=0.07 description#in:dek=0.07
description#slotSame:none=0.07 price#words:2=0.07 price#tag:p=0.07 price#labelled+twins:0=0.07 price#form:declared=0.07
price#key=0.07 price#toBuying:5=0.07 price#toBuying:6=0.07 price#formerAboveNeighbour=0.07 stock/withHeadline:5=0.07
stock/is:plain:best1=0.07 stock/stated=0.07 availability#withHeadline:5=0.07 availability#named:own=0.07
availability#next=0.07 availability#next:name=0.07 availability#next:end=0.07 availability#next:all=0.07
sku#digits:0=0.07 sku#shown:1=0.07 sku#is:plain:best0=0.07 sku#within:p=0.07 sku#precedes:undefined=0.07
sku#rivals:2=0.07 sku#under:false:true=0.07 sku#in:product=0.07 number/words:1=0.07 number/seen:0=0.07
number/digits:3=0.07 number/source:attribute=0.07 number/attribute:depth:0=0.07 number/key:attribute=0.07
number/rivals:2=0.07 number/rivals:1=0.07 review_count#inOther=0.07 review_count#fromHeadline:6=0.07
review_count#before:0=0.07 review_count#rivals:2=0.07 review_count#labelled+after:0=0.07 year/is:classed:tier:own=0.07
year/labelled+within:li=0.07 genre#tier:own=0.07 genre#unseen:0=0.07 genre#labelled+line:false:true=0.07
episodes#tier:name=0.07 episodes#previous:name=0.07 episodes#valueOn:all=0.07 pages#seen:0=0.07 format#tag:p=0.07
format#firstTwin=0.07 format#next:other=0.07 format#next:other:loose=0.07 format#is:hinted:undefined=0.07
format#previous:whole:tight=0.07 format#labelled+next:other=0.07 format#slotSame:none=0.07 passages/digits:2=0.07
passages/in:block=0.07 passages/next:other:loose=0.07 passages/twins:3=0.07 passages/in:content=0.07
passages/previous:own=0.07 passages/in:entry=0.07 passages/item:ol=0.07 passages/previous:start:tight=0.07
passages/labelled+form:list=0.07 passages/under:true:2=0.07 passages/in:constrained=0.07 passages/in:recipe=0.07
paragraphs#region:own=0.07 paragraphs#in:post=0.07 paragraphs#in:content=0.07 paragraphs#in:standard=0.07
instructions#words:4=0.07 instructions#in:page=0.07 instructions#words:3=0.07 instructions#withDigit:1=0.07
instructions#nextFilled:start=0.07 instructions#under:true:0=0.07 instructions#labelled+form:list=0.07
instructions#holdsNamed:label=0.07 instructions#itemLength:5=0.07 instructions#in:constrained=0.07
instructions#in:recipe=0.07 instructions#slotOn:some=0.07 instructions#ofContent:5=0.07 cuisine#inNamed:own=0.07
cuisine#labelled+comma=0.07 prep_time#self:other=0.07 prep_time#labelled+texts:0=0.07 prep_time#previous:size:0=0.07
ingredients#withHeadline:6=0.07 ingredients#texts:0=0.07 ingredients#in:text=0.07 ingredients#in:block=0.07
ingredients#in:style=0.07 ingredients#inNamedBox:end=0.07 ingredients#has:cookie=0.07 ingredients#in:before=0.07
ingredients#labelled+length:5=0.07 ingredients#has:zucchini=0.07 reference#apart=0.07 reference#within:p=0.07
reference#line:false:true=0.07 reference#labelled+capitals=0.07 reference#rivals:2=0.07 reference#labelled+order:1=0.07
reference#is:labelled:tier:label=0.07 reference#valueOn:none=0.07 duration#length:2=0.07 duration#digits:2=0.07
duration#rivals:1=0.07 place/inTitle1:1=0.07 place/labelled+length:4=0.07 place/slotOn:all=0.07 seller#shown:1=0.07
seller#tag:h1=0.07 seller#next:other:even=0.07 seller#previous:label=0.07 seller#labelled+tag:td=0.07
color#length:1=0.07 color#previous=0.07 color#slotOn:all=0.07 material#capitals=0.07 material#tag:a=0.07
material#labelled+next:other=0.07 status#digits:0=0.07 status#lines:false=0.07 status#region:own=0.07
status#labelled+next:other=0.07 company#next:name=0.07 company#tier:label=0.07 location#lines:false=0.07
location#is:hinted:best2=0.07 location#labelled+twins:4=0.07 director#withHeadline:4=0.07 certificate#twins:2=0.07
certificate#twins:1=0.07 certificate#labelled+digits:0=0.07 certificate#next:other=0.07 certificate#tier:label=0.07
team#inTitle0:2=0.07 team#labelled+within:p=0.07 year#tier:akin=0.07 bedrooms#words:1=0.07 bedrooms#digits:3=0.07
bathrooms#tier:own=0.07 bathrooms#fromHeadline:1=0.07 bathrooms#before:0=0.07 bathrooms#labelled+length:0=0.07
bathrooms#valueOn:some=0.07 parking#words:1=0.07 parking#shown:1=0.07 parking#follows:undefined=0.07
parking#fits:3=0.07 parking#digits:3=0.07 area#term=0.07 time#fromHeadline:-1=0.07 time#labelled+texts:0=0.07
time#labelled+lines:false=0.07 time#is:labelled=0.07 time#is:labelled:best0=0.07 time#labelled+region:own=0.07
time#slotOn:all=0.07 doors#is:classed=0.07 doors#is:classed:tier:own=0.07 subtitle#is:hinted:best0=0.07
subtitle#is:hinted:undefined=0.07 subtitle#next:loose=0.07 subtitle#next:whole=0.07 subtitle#next:whole:loose=0.07
performer#region:own=0.07 organizer#twins:0=0.07 organizer#labelled+capitals=0.07 organizer#previous=0.07
organizer#previous:label=0.07 country#slotSame:none=0.07 country#valueOn:some=0.07 creator#labels:1=0.07
creator#withHeadline:4=0.07 developer#length:2=0.07 developer#twins:2=0.07 developer#line:true:true=0.07
developer#next:end=0.07 developer#covers:all=0.07 developer#item:td=0.07 developer#slotSame:none=0.07
journal#words:1=0.07 journal#labelled+likeTitle:0=0.07 journal#tier:label=0.07 journal#slotOn:all=0.07
volume#length:1=0.07 volume#tier:label=0.07 volume#slotSame:none=0.07 artist#is:hinted=0.07
artist#labelled+texts:0=0.07 artist#labelled+after:0=0.07 artist#is:hinted:tier:label=0.07
studio#labelled+digits:0=0.07 studio#labelled+line:false:true=0.07 translator#labelled+tag:a=0.07
translator#next:own=0.07 venue#labelled+line:true:true=0.07 venue#tier:label=0.07 venue#labelled+tag:a=0.07
rooms#line:true:true=0.07 rooms#twins:1=0.07 rooms#is:hinted:best0=0.07 in:mod=0.08 in:duration=0.08 state:nth:0=0.08
labelled+fromHeadline:4=0.08 trail:word=0.08 width:5=0.08 in:pub=0.08 lead:label=0.08 in:vertical=0.08 in:margin=0.08
labelled+next:inside:tight=0.08 item:button=0.08 under:true:true=0.08 in:semibold=0.08 precedes:]=0.08 in:crumb=0.08
precedes:·=0.08 in:simple=0.08 inNamed:akin=0.08 follows:[=0.08 unit=0.08 title/line:true:true=0.08 title/words:3=0.08
title/next:other=0.08 title/inNamedBox:whole=0.08 title/inOther:cart=0.08 title#in:main=0.08 title#named:name=0.08
title#labelled+line:true:true=0.08 title#inTitle0:3=0.08 title#in:wrap=0.08 title#inSummary=0.08
title#withHeadline:8=0.08 title#source:state=0.08 title#key:state=0.08 title#under:false:false=0.08 name/next:all=0.08
name/labelled+words:1=0.08 name/labelled+lines:false=0.08 name/labelled+region:own=0.08 name/tag:h4=0.08
name/inTitle1:1=0.08 name/attribute:nth:0=0.08 name/in:row=0.08 name/in:gap=0.08 name/in:mod=0.08 name/link=0.08
name/holdsNamed:start=0.08 name/labelled+bare=0.08 name/next:other:even=0.08 name/tag:h5=0.08
name/inNamedBox:label=0.08 name/in:inside=0.08 name/labelled+tag:h3=0.08 name/in:subhead=0.08 author#shown:1=0.08
author#is:plain:best0=0.08 author#in:list=0.08 author#labelled+digits:0=0.08 author#in:column=0.08 author#divided=0.08
author#inTitle0:1=0.08 author#inTitle1:1=0.08 author#labelled+region:aside=0.08 author#lead:whole:first=0.08
author#next:own=0.08 author#within:h2=0.08 author#next:whole:even=0.08 author#labelled+within:li=0.08
author#labelled+next:own=0.08 author#in:weight=0.08 author#labelled+next:end=0.08 author#labelled+fromHeadline:-1=0.08
author#valueOn:some=0.08 date/inOther:tile=0.08 date/in:inline=0.08 date/withHeadline:1=0.08 date/in:container=0.08
date/previous=0.08 date/in:font=0.08 date/key:whole:linked=0.08 date/trail:other=0.08 date/fromHeadline:-3=0.08
date/alsoShown:2=0.08 date/echo:state=0.08 date/labelled+next:other=0.08 date/labelled+order:0=0.08 date/goesOn=0.08
date#in:text=0.08 date#in:post=0.08 date#in:inline=0.08 date#withHeadline:1=0.08 date#echo:later=0.08 date#bare=0.08
date#key:name=0.08 date#alsoShown:1=0.08 date#named:label=0.08 date#is:hinted:tier:own=0.08
date#labelled+line:false:true=0.08 term/in:box=0.08 term/in:inline=0.08 term/in:page=0.08 term/tag:p=0.08
term/self:end=0.08 term/follows:|=0.08 term/is:classed:tier:label=0.08 term/is:classed:best3=0.08 term/in:single=0.08
term/self:whole=0.08 term/in:links=0.08 term/labelled+next:end=0.08 term/has:tech=0.08 term/has:nintendo=0.08
phrase/inAddress=0.08 phrase/previous:other=0.08 phrase/before:1=0.08 phrase/inNamedPart=0.08 phrase/has:your=0.08
phrase/inNamedPart:own=0.08 phrase/in:margin=0.08 phrase/labelled+region:main=0.08 phrase/labelled+next:marked=0.08
phrase/labelled+region:undefined=0.08 count/in:list=0.08 count/next:size:1=0.08 count/labelled+withHeadline:5=0.08
count/after:3=0.08 count/after:0=0.08 count/inNamedBox:name=0.08 count/labelled+next:own=0.08
count/labelled+within:p=0.08 count/labelled+twins:4=0.08 count/labelled+withHeadline:4=0.08 measure/named:end=0.08
measure/previous=0.08 measure/previous:even=0.08 measure/self:label=0.08 height#tier:own=0.08 height#echo:later=0.08
image/named:inside=0.08 image/in:meta:image=0.08 image/in:featured=0.08 image#file:undefined=0.08
image#in:meta:image=0.08 image#in:featured=0.08 image#file:jpeg=0.08 category#likeTitle:3=0.08 category#in:box=0.08
category#twins:3=0.08 category#inNamed:inside=0.08 category#in:gap=0.08 category#region:aside=0.08
category#withHeadline:7=0.08 category#fromHeadline:7=0.08 category#source:state=0.08 category#key:state=0.08
category#in:links=0.08 category#region:related=0.08 category#inTeaser=0.08 category#inNamedPart:start=0.08
phone/texts:0=0.08 phone/lines:false=0.08 phone/is:classed:best1=0.08 phone#form:whole=0.08 phone#element=0.08
phone#is:classed=0.08 phone#link=0.08 phone#link:whole=0.08 phone#link:name=0.08 brand#divided=0.08 brand#items:1=0.08
brand#withHeadline:3=0.08 brand#inSummary=0.08 brand#labelled+twins:2=0.08 brand#labelled+bare=0.08 code/digits:0=0.08
code/is:classed:best0=0.08 code/is:hinted:tier:name=0.08 code/labelled+lines:false=0.08 code/region:navigation=0.08
code/linked:depth:0=0.08 code/is:hinted:best2=0.08 code/order:1=0.08 code/inNamed:end=0.08 code/under:false:true=0.08
platform#itemLength:1=0.08 platform#counted:0=0.08 platform#slotSame:none=0.08 publisher#in:item=0.08
publisher#next=0.08 publisher#next:all=0.08 publisher#under:false:0=0.08 publisher#labelled+bare=0.08
publisher#labelled+tag:p=0.08 language#slotSame:none=0.08 money/labelled+twins:0=0.08 money/region:navigation=0.08
money/withHeadline:3=0.08 money/labelled+line:false:false=0.08 money/in:new=0.08 items/inTitle0=0.08
items/inTitle1:0=0.08 items/labelled+length:5=0.08 tags#named=0.08 tags#labelled+apart=0.08 time/is:hinted:best2=0.08
time/tier:label=0.08 time/labelled+next:other=0.08 prose/inOther=0.08 prose/opensTitle0=0.08 prose/previous=0.08
prose/previous:size:1=0.08 prose/in:block=0.08 prose/inNamedBox:name=0.08 prose/in:details=0.08
prose/labelled+apart=0.08 description#withHeadline:1=0.08 description#named:own=0.08 description#in:block=0.08
description#tier:label=0.08 description#in:details=0.08 description#length:7=0.08 description#pastOthers=0.08
price#lines:false=0.08 price#named:name=0.08 price#echo:meta=0.08 price#fromHeadline:1=0.08 price#tier:label=0.08
price#named:label=0.08 price#previous:some=0.08 price#key:inside=0.08 price#key:inside:meta=0.08 price#in:new=0.08
stock/named:own=0.08 stock/line:true:false=0.08 stock/next=0.08 stock/next:name=0.08 stock/next:end=0.08
stock/next:all=0.08 stock/in:message=0.08 availability#in:message=0.08 sku#named:name=0.08 sku#previous:marked=0.08
sku#linked:depth:0=0.08 sku#key:own=0.08 sku#key:whole:state=0.08 sku#previous:label=0.08 sku#labelled+apart=0.08
sku#labelled+fromHeadline:6=0.08 number/key:whole:attribute=0.08 number/inNamed:whole=0.08 rating#in:rating=0.08
review_count#fromHeadline:1=0.08 review_count#labelled+twins:0=0.08 review_count#in:content=0.08
review_count#labelled+fromHeadline:2=0.08 review_count#is:labelled:tier:label=0.08 year/texts:0=0.08
year/lines:false=0.08 year/tier:own=0.08 genre#length:1=0.08 genre#labelled+firstTwin=0.08 genre#tier:akin=0.08
episodes#is:plain:best1=0.08 episodes#valueOn:some=0.08 pages#previous:marked=0.08 format#line:true:false=0.08
format#after:0=0.08 format#typical:none=0.08 format#previous:whole=0.08 format#under:false:0=0.08
passages/in:custom=0.08 passages/is:plain=0.08 passages/is:hinted:tier:name=0.08 passages/nextFilled:start=0.08
passages/under:true:0=0.08 passages/holdsNamed:label=0.08 paragraphs#previous=0.08 paragraphs#previous:name=0.08
paragraphs#previous:end=0.08 paragraphs#previous:all=0.08 paragraphs#items:3=0.08 paragraphs#item:strong=0.08
paragraphs#previous:control=0.08 paragraphs#inNamedPart:whole=0.08 paragraphs#slotSame:none=0.08
instructions#withHeadline:6=0.08 instructions#colon=0.08 instructions#sentence=0.08
instructions#is:hinted:tier:name=0.08 instructions#previous:size:1=0.08 instructions#items:3=0.08
instructions#in:col=0.08 instructions#tag:ol=0.08 instructions#covers:3=0.08 instructions#previousFilled:whole=0.08
instructions#ofContent:4=0.08 ingredients#fromHeadline:2=0.08 ingredients#source:linked=0.08
ingredients#linked:nth:0=0.08 ingredients#key:linked=0.08 ingredients#key:whole:linked=0.08
ingredients#linked:depth:0=0.08 ingredients#texts:4=0.08 ingredients#under:true:false=0.08 ingredients#in:regular=0.08
ingredients#in:normal=0.08 cook_time#tier:own=0.08 cook_time#is:labelled:tier:own=0.08 reference#form:whole=0.08
reference#lines:false=0.08 reference#element=0.08 reference#labelled+withHeadline:5=0.08
reference#is:classed:best1=0.08 reference#rivals:1=0.08 reference#labelled+order:0=0.08 duration#words:1=0.08
duration#fits:3=0.08 duration#is:classed:best1=0.08 place/length:2=0.08 place/labelled+likeTitle:1=0.08
place/is:labelled:tier:akin=0.08 seller#length:3=0.08 color#region:own=0.08 color#previous:all=0.08
color#valueOn:none=0.08 color#slotSame:none=0.08 status#form:whole=0.08 status#texts:0=0.08 status#line:true:true=0.08
status#element=0.08 status#likeTitle:0=0.08 status#twins:0=0.08 status#tier:own=0.08 company#previous:other=0.08
company#previous:other:loose=0.08 location#inOther:entry=0.08 location#is:labelled:tier:own=0.08
location#labelled+typical=0.08 location#labelled+typical:all=0.08 director#region:own=0.08 director#slotOn:all=0.08
certificate#digits:2=0.08 certificate#is:hinted:best2=0.08 team#length:3=0.08 team#tier:own=0.08 year#fits:3=0.08
year#valueOn:some=0.08 bedrooms#tier:name=0.08 bedrooms#labelled+element=0.08 bedrooms#is:labelled:tier:name=0.08
bedrooms#withHeadline:3=0.08 bedrooms#previous:label=0.08 bedrooms#slotSame:none=0.08 bathrooms#twins:0=0.08
bathrooms#afterNumber=0.08 bathrooms#trail:label=0.08 parking#slotOn:all=0.08 time#texts:0=0.08 time#lines:false=0.08
time#fits:3=0.08 time#form:match=0.08 doors#labels:1=0.08 doors#labelled+order:0=0.08 subtitle#words:3=0.08
performer#seen:0=0.08 performer#fromHeadline:2=0.08 performer#labelled+twins:1=0.08 performer#previous:name=0.08
performer#self:label=0.08 performer#slotOn:some=0.08 performer#none=0.08 organizer#likeTitle:0=0.08
organizer#fromHeadline:0=0.08 organizer#labelled+digits:0=0.08 organizer#slotOn:none=0.08 country#tag:p=0.08
country#is:hinted:tier:name=0.08 country#next:other=0.08 country#form:firstPart=0.08 creator#shown:1=0.08
developer#inTitle0:2=0.08 developer#tier:own=0.08 developer#line:false:true=0.08 developer#fromHeadline:3=0.08
developer#next:some=0.08 developer#labelled+digits:1=0.08 artist#form:whole=0.08 artist#texts:0=0.08
artist#lines:false=0.08 artist#element=0.08 artist#labelled+words:1=0.08 seasons#fits:3=0.08 seasons#valueOn:some=0.08
studio#form:whole=0.08 studio#element=0.08 studio#fromHeadline:4=0.08 venue#tag:a=0.08 venue#is:hinted=0.08
venue#labelled+texts:0=0.08 venue#next:other:loose=0.08 rooms#is:plain=0.08 rooms#is:plain:undefined=0.08
rooms#is:hinted=0.08 rooms#previous=0.08 rooms#form:match=0.08 rooms#previous:tight=0.08 rooms#previous:size:0=0.08
rooms#valueOn:some=0.08 inTitle0:2=0.09 in:field=0.09 next:all=0.09 follows:|=0.09 in:meta:published=0.09
in:meta:time=0.09 is:hinted:best1=0.09 in:builder=0.09 inNamed:own=0.09 in:active=0.09 in:max=0.09 in:state:name=0.09
in:tags=0.09 labelled+next:whole:tight=0.09 nextFilled:rival=0.09 holdsNamed:word=0.09 tag:td=0.09
labelled+next:word=0.09 in:steps=0.09 fits:times2=0.09 labelled+fromHeadline:-4=0.09 title/apart=0.09
title/next:other:loose=0.09 title/alsoShown:0=0.09 title/key:own=0.09 title/source:part=0.09 title/in:display=0.09
title/slotSame:none=0.09 title#apart=0.09 title#likeTitle:1=0.09 title#withHeadline:7=0.09 title#region:undefined=0.09
title#labelled+region:undefined=0.09 title#slotOn:all=0.09 name/in:flex=0.09 name/withHeadline:1=0.09
name/labels:1=0.09 name/afterNumber=0.09 name/likeTitle:2=0.09 name/inNamedBox:end=0.09 name/in:subtitle=0.09
name/labelled+next:size:0=0.09 name/labelled+tag:em=0.09 name/in:authors=0.09 name/labelled+withHeadline:4=0.09
name/lead:akin=0.09 author#labelled+texts:0=0.09 author#in:gap=0.09 author#in:subtitle=0.09 author#item:strong=0.09
author#previous:whole:tight=0.09 author#under:false:false=0.09 author#labelled+next=0.09
author#labelled+lines:true=0.09 author#covers:4=0.09 author#labelled+withHeadline:9=0.09 author#in:authors=0.09
author#inNamedBox:label=0.09 author#valueOn:none=0.09 date/in:header=0.09 date/inOther:card=0.09
date/is:hinted:tier:own=0.09 date/link=0.09 date/labelled+line:false:true=0.09 date/tag:h5=0.09 date#in:container=0.09
date#in:font=0.09 date#rivals:3=0.09 date#lead:name=0.09 date#year=0.09 date#valueOn:none=0.09 term/capitals=0.09
term/tag:a=0.09 term/unseen:0=0.09 term/in:article=0.09 term/in:breadcrumb=0.09 term/labelled+form:labelled=0.09
term/inNamedBox:word=0.09 term/icon:word=0.09 term/previous:size:3=0.09 term/under:false:0=0.09 term/has:is=0.09
phrase/previous:other:tight=0.09 phrase/divided=0.09 phrase/in:sub=0.09 phrase/self:whole=0.09
phrase/labelled+likeTitle:1=0.09 phrase/labelled+fromHeadline:0=0.09 count/line:false:false=0.09 count/before:2=0.09
count/lead:end=0.09 count/lead:end:first=0.09 count/rivals:1=0.09 count/labelled+next:whole=0.09 count/precedes:)=0.09
measure/is:hinted:undefined=0.09 measure/labelled+next:all=0.09 measure/labelled+twins:4=0.09
measure/labelled+next:size:4=0.09 updated#twins:4=0.09 updated#labelled+likeTitle:0=0.09 image/in:box=0.09
image/file:undefined=0.09 image/file:jpeg=0.09 image#in:box=0.09 image#tier:name=0.09 image#fromHeadline:0=0.09
image#region:dialog=0.09 image#file:webp=0.09 category#in:text=0.09 category#in:inline=0.09 category#in:page=0.09
category#tier:own=0.09 category#source:linked=0.09 category#key:linked=0.09 category#linked:depth:0=0.09
category#in:single=0.09 category#has:is=0.09 category#link:start=0.09 phone/form:whole=0.09 phone/apart=0.09
phone/tag:a=0.09 phone/is:classed=0.09 phone/link=0.09 phone/link:whole=0.09 phone/link:name=0.09 phone#seen:0=0.09
brand#in:text=0.09 brand#key:whole=0.09 code/key:own=0.09 code/icon:own=0.09 code/icon:end=0.09 code/lead:whole=0.09
code/lead:whole:first=0.09 code/key:whole:state=0.09 code/labelled+fromHeadline:1=0.09
code/labelled+fromHeadline:4=0.09 platform#digits:0=0.09 platform#is:plain=0.09 platform#is:plain:undefined=0.09
platform#tag:li=0.09 platform#labelled+form:whole=0.09 platform#sentences:0=0.09 platform#labels:0=0.09
platform#items:2=0.09 platform#itemLength:0=0.09 platform#follows:·=0.09 publisher#is:plain=0.09
publisher#is:plain:undefined=0.09 publisher#region:own=0.09 publisher#next:end:tight=0.09 publisher#next:other=0.09
publisher#next:other:even=0.09 language#withHeadline:3=0.09 money/named:name=0.09 money/comma=0.09
money/previous:size:1=0.09 money/form:declared=0.09 money/key=0.09 money/before:4=0.09 money/in:wrapper=0.09
money/under:false:true=0.09 money/previous:some=0.09 money/key:label=0.09 items/inTitle1=0.09 items/words:3=0.09
items/labelled+likeTitle:1=0.09 items/in:ingredients=0.09 email/length:3=0.09 tags#previous:size:0=0.09
time/tier:own=0.09 time/is:classed:tier:own=0.09 time/tag:p=0.09 time/labelled+twins:0=0.09 time/next:other:loose=0.09
prose/in:has=0.09 prose/tier:label=0.09 prose/length:7=0.09 prose/pastOthers=0.09 prose/is:hinted:tier:label=0.09
prose/labelled+inSummary=0.09 prose/slotSame:none=0.09 description#region:header=0.09 description#in:has=0.09
description#texts:0=0.09 description#inNamed:own=0.09 price#twins:1=0.09 price#next:end=0.09 price#before:0=0.09
price#before:4=0.09 price#is:plain:best2=0.09 price#fromHeadline:4=0.09 price#inNamed=0.09 price#inNamed:own=0.09
price#nextFilled:rival=0.09 price#next:rival=0.09 sku#is:classed:best0=0.09 sku#labelled+fromHeadline:5=0.09
sku#labelled+twins:0=0.09 sku#lead:own=0.09 sku#labelled+order:1=0.09 sku#labelled+next:unknown=0.09
sku#overLeadFilled:whole=0.09 sku#overLeadFilled:akin=0.09 number/labelled+order:0=0.09 rating#element=0.09
rating#named:end=0.09 review_count#named:name=0.09 review_count#fromHeadline:5=0.09 review_count#next:other=0.09
review_count#order:0=0.09 review_count#rivals:4=0.09 year/tier:akin=0.09 genre#alsoShown:1=0.09 genre#repeated:0=0.09
genre#items:2=0.09 genre#previous:size:0=0.09 episodes#previous:marked=0.09 episodes#before:2=0.09 format#twins:2=0.09
format#withHeadline:5=0.09 format#fromHeadline:-1=0.09 format#within:p=0.09 format#labelled+length:2=0.09
passages/againstLinked=0.09 passages/region:own=0.09 passages/length:5=0.09 passages/previous:end=0.09
passages/previous:loose=0.09 passages/is:hinted:best1=0.09 passages/inNamed:start=0.09 passages/seen:3=0.09
passages/labelled+length:6=0.09 passages/previousFilled:whole=0.09 passages/withHeadline:4=0.09
paragraphs#named:inside=0.09 paragraphs#previous:unknown=0.09 illustrator#labelled+line:true:true=0.09
illustrator#previous:start=0.09 instructions#twins:4=0.09 instructions#length:6=0.09 instructions#withDigit:2=0.09
instructions#region:aside=0.09 instructions#seen:3=0.09 instructions#previousFilled=0.09 instructions#within:ol=0.09
instructions#echo:state=0.09 instructions#previousFilled:name=0.09 instructions#labelled+length:6=0.09
instructions#covers:4=0.09 ingredients#apart=0.09 ingredients#labelled+comma=0.09 ingredients#inNamedBox:whole=0.09
reference#texts:0=0.09 reference#labels:1=0.09 reference#tier:akin=0.09 reference#slotOn:all=0.09 duration#seen:0=0.09
duration#tag:li=0.09 duration#is:hinted=0.09 place/likeTitle:0=0.09 place/words:2=0.09 place/inOther:entry=0.09
place/is:hinted:best2=0.09 place/previous:whole=0.09 place/under:false:0=0.09 seller#capitals=0.09 seller#words:2=0.09
seller#is:hinted:best0=0.09 seller#previous=0.09 seller#previous:name=0.09 seller#previous:even=0.09
seller#previous:all=0.09 color#digits:0=0.09 color#is:hinted=0.09 color#labelled+line:true:true=0.09
color#previous:tight=0.09 color#previous:size:0=0.09 color#is:labelled:tier:label=0.09 material#seen:0=0.09
material#tier:label=0.09 material#labelled+form:labelled=0.09 material#labelled+after:0=0.09 material#lead:whole=0.09
material#lead:whole:first=0.09 status#is:classed=0.09 status#is:classed:tier:own=0.09 status#is:classed:best1=0.09
location#likeTitle:0=0.09 location#words:2=0.09 location#tag:h2=0.09 location#previous:size:0=0.09
location#labelled+digits:1=0.09 location#previous:other:loose=0.09 employment_type#precedes:undefined=0.09
employment_type#withHeadline:4=0.09 director#seen:0=0.09 certificate#tag:li=0.09 certificate#firstTwin=0.09
certificate#valueOn:none=0.09 team#words:1=0.09 team#digits:0=0.09 team#apart=0.09 team#is:hinted=0.09
team#is:hinted:best0=0.09 bedrooms#after:3=0.09 bedrooms#fromHeadline:3=0.09 bedrooms#order:2=0.09
bedrooms#before:2=0.09 bathrooms#previous:other=0.09 bathrooms#fits:3=0.09 bathrooms#order:2=0.09
bathrooms#valueOn:all=0.09 parking#rivals:1=0.09 time#region:own=0.09 time#firstTwin=0.09 time#digits:3=0.09
doors#tier:own=0.09 performer#line:true:true=0.09 performer#next:other=0.09 performer#next:other:loose=0.09
organizer#seen:0=0.09 organizer#is:hinted=0.09 organizer#is:classed:best1=0.09 country#likeTitle:0=0.09
creator#length:3=0.09 developer#previous:tight=0.09 developer#withHeadline:4=0.09 developer#next:akin=0.09
volume#valueOn:none=0.09 artist#labelled+likeTitle:0=0.09 artist#previous:whole:even=0.09
artist#is:labelled:tier:label=0.09 seasons#firstTwin=0.09 seasons#twins:1=0.09 seasons#slotSame:some=0.09
studio#likeTitle:0=0.09 translator#labelled+words:1=0.09 venue#within:p=0.09 rooms#form:whole=0.09 rooms#words:1=0.09
rooms#shown:1=0.09 rooms#tag:p=0.09 rooms#previous:all=0.09 rooms#next:other=0.09 rooms#fits:3=0.09
rooms#trail:other=0.09 rooms#digits:3=0.09 rooms#rivals:2=0.09 in:main=0.1 in:info=0.1 in:element=0.1
previous:marked=0.1 previous:all=0.1 labelled+length:3=0.1 inTitle1:1=0.1 inNamed:inside=0.1 inNamedBox:end=0.1
rivals:2=0.1 in:start=0.1 nextFilled:inside=0.1 inNamedPart:own=0.1 next:akin=0.1 inNamed:rival=0.1 has:europe=0.1
InStock+buying:undefined=0.1 in:wprm=0.1 valueOn:none=0.1 ofContent:3=0.1 title/in:text=0.1 title/named:name=0.1
title/likeTitle:1=0.1 title/tag:h2=0.1 title/previous:size:4=0.1 title/in:primary=0.1 title/in:none=0.1
title/region:undefined=0.1 title/in:state:name=0.1 title/labelled+apart=0.1 title/labelled+region:undefined=0.1
title#in:text=0.1 title#length:6=0.1 title#length:4=0.1 title#in:primary=0.1 title#in:none=0.1
title#labelled+tag:td=0.1 name/tag:a=0.1 name/tier:name=0.1 name/within:p=0.1 name/previous:other=0.1
name/next:name=0.1 name/previous=0.1 name/labelled+length:3=0.1 name/region:footer=0.1 name/in:center=0.1
name/nextFilled=0.1 name/previous:whole:tight=0.1 name/under:false:0=0.1 name/shown:3=0.1 name/is:hinted:tier:label=0.1
name/has:choose=0.1 name/labelled+before:0=0.1 name/has:support=0.1 name/labelled+next:label=0.1 name/has:europe=0.1
name/has:homemade=0.1 author#inTitle1:0=0.1 author#texts:2=0.1 author#next:even=0.1 author#is:labelled:tier:name=0.1
author#next:other:loose=0.1 author#is:hinted:best1=0.1 author#inNamedBox:end=0.1 author#previous:tight=0.1
author#echo:attribute=0.1 author#has:choose=0.1 author#has:homemade=0.1 date/length:1=0.1 date/alsoShown:1=0.1
date/named:label=0.1 date/is:classed:best3=0.1 date/withHeadline:3=0.1 date/lead=0.1 date/lead:first=0.1
date/link:inside=0.1 date/rivals:4=0.1 date#inOther=0.1 date#in:author=0.1 date#in:content=0.1
date#labelled+firstTwin=0.1 term/named:own=0.1 term/labelled+lines:false=0.1 term/labelled+twins:0=0.1
term/form:list=0.1 term/has:us=0.1 term/in:img=0.1 term/follows::=0.1 term/lead:own=0.1 term/lead:whole=0.1
term/lead:whole:first=0.1 term/region:related=0.1 term/has:product=0.1 term/has:events=0.1 term/has:health=0.1
term/state:depth:0=0.1 phrase/in:title=0.1 phrase/labelled+likeTitle:0=0.1 phrase/labelled+tag:h4=0.1
phrase/icon:inside=0.1 phrase/inNamed:end=0.1 phrase/inNamedPart:end=0.1 phrase/next:word=0.1
phrase/previous:control=0.1 phrase/labelled+tag:strong=0.1 phrase/labelled+words:3=0.1 phrase/under:true:3=0.1
phrase/inNamedPart:word=0.1 count/named:name=0.1 count/next:end=0.1 count/labelled+texts:0=0.1
count/labelled+lines:false=0.1 count/is:labelled=0.1 count/is:labelled:best0=0.1 count/labelled+region:own=0.1
count/key:own=0.1 count/inNamed:label=0.1 count/is:plain:best3=0.1 count/inNamed:own=0.1 count/echo:state=0.1
count/precedes:(=0.1 count/labelled+next:some=0.1 measure/labelled+element=0.1 measure/is:hinted:best2=0.1
measure/tier:label=0.1 measure/rivals:0=0.1 height#fits:times0=0.1 image/in:list=0.1 image/in:img=0.1
image/in:attachment=0.1 image/region:dialog=0.1 image/in:body=0.1 image/file:webp=0.1 image#is:plain=0.1
image#in:list=0.1 image#in:img=0.1 image#in:attachment=0.1 image#in:body=0.1 image#width:5=0.1 image#none=0.1
category#in:header=0.1 category#inTitle1:2=0.1 category#before:1=0.1 category#has:us=0.1 category#has:all=0.1
category#has:product=0.1 category#has:health=0.1 phone/element=0.1 brand#labelled+form:whole=0.1
brand#labelled+twins:0=0.1 brand#is:labelled:tier:own=0.1 brand#withDigit:2=0.1 brand#previous:own=0.1
brand#shown:3=0.1 barcode/after:0=0.1 barcode/form:match=0.1 code/length:2=0.1 code/labelled+form:whole=0.1
code/lead:own=0.1 code/labelled+digits:2=0.1 code/labelled+bare=0.1 code/labelled+next=0.1 code/labelled+next:whole=0.1
code/region:main=0.1 code/labelled+order:3=0.1 platform#form:whole=0.1 platform#length:2=0.1 platform#words:1=0.1
platform#region:own=0.1 platform#line:true:false=0.1 platform#repeated:0=0.1 publisher#lines:false=0.1
publisher#in:title=0.1 publisher#next:label=0.1 money/named=0.1 money/echo:meta=0.1 money/inNamed:own=0.1
money/key:inside=0.1 money/key:inside:meta=0.1 money/struck=0.1 money/formerAboveNeighbour=0.1 items/source:linked=0.1
items/linked:nth:0=0.1 items/key:linked=0.1 items/key:whole:linked=0.1 items/linked:depth:0=0.1 items/in:wrap=0.1
items/labelled+comma=0.1 items/labelled+form:list=0.1 tags#named:own=0.1 tags#previous:own=0.1
time/labelled+region:own=0.1 prose/region:header=0.1 prose/withHeadline:1=0.1 prose/in:default=0.1 prose/named:own=0.1
prose/in:recipe=0.1 description#in:default=0.1 description#next=0.1 description#next:all=0.1 description#inTitle0:3=0.1
description#named:whole=0.1 description#tag:h3=0.1 description#in:recipe=0.1 price#digits:2=0.1
price#fromHeadline:2=0.1 price#previous:even=0.1 price#previous:unknown=0.1 price#labelled+fromHeadline:2=0.1
price#labelled+texts:1=0.1 price#labelled+line:true:false=0.1 price#rivals:0=0.1 availability#fromHeadline:5=0.1
sku#lines:false=0.1 sku#named=0.1 sku#is:classed:tier:own=0.1 sku#is:labelled:tier:name=0.1 sku#is:classed:best3=0.1
sku#labelled+next:other:loose=0.1 number/fromHeadline:2=0.1 number/within:a=0.1 rating#attribute:nth:0=0.1
review_count#length:2=0.1 review_count#twins:2=0.1 review_count#named=0.1 review_count#next:other:loose=0.1
review_count#afterNumber=0.1 review_count#order:3=0.1 review_count#after:1=0.1 review_count#labelled+order:0=0.1
year/order:0=0.1 year/valueOn:some=0.1 genre#tag:li=0.1 genre#is:classed:tier:own=0.1 genre#sentences:0=0.1
format#before:0=0.1 format#valueOn:none=0.1 passages/line:true:true=0.1 passages/firstTwin=0.1
passages/fromHeadline:5=0.1 passages/is:hinted=0.1 passages/previous:size:1=0.1 passages/previous:end:loose=0.1
passages/is:hinted:tier:own=0.1 passages/previous:unknown=0.1 passages/region:aside=0.1 passages/tag:ol=0.1
passages/previous:control=0.1 paragraphs#fromHeadline:2=0.1 paragraphs#divided=0.1 paragraphs#length:7=0.1
paragraphs#covers:2=0.1 instructions#againstLinked=0.1 instructions#tier:name=0.1 instructions#line:false:true=0.1
instructions#twins:3=0.1 instructions#holdsNamed=0.1 instructions#inNamed:start=0.1 instructions#inContent:0=0.1
ingredients#length:2=0.1 ingredients#linked:0=0.1 ingredients#inNamedBox=0.1 ingredients#labelled+likeTitle:1=0.1
ingredients#item:label=0.1 ingredients#labelled+inSummary=0.1 ingredients#slotOn:none=0.1
reference#is:classed:tier:own=0.1 reference#labelled+texts:0=0.1 reference#labelled+lines:false=0.1
reference#is:labelled=0.1 reference#is:labelled:best0=0.1 place/tag:h2=0.1 place/previous:other:loose=0.1
place/labelled+within:li=0.1 place/standsIn=0.1 seller#after:2=0.1 color#texts:0=0.1 color#lines:false=0.1
color#element=0.1 material#lead=0.1 material#lead:first=0.1 location#length:2=0.1 location#labelled+line:true:true=0.1
location#is:classed:best1=0.1 location#previous:akin=0.1 certificate#words:1=0.1 team#capitals=0.1 team#element=0.1
team#withHeadline:1=0.1 team#slotOn:all=0.1 year#is:plain=0.1 year#is:plain:undefined=0.1 bedrooms#shown:1=0.1
bedrooms#slotOn:all=0.1 bathrooms#words:1=0.1 bathrooms#tier:label=0.1 bathrooms#order:1=0.1 bathrooms#digits:3=0.1
bathrooms#trail=0.1 bathrooms#trail:whole=0.1 parking#fromHeadline:1=0.1 parking#twins:1=0.1 area#texts:0=0.1
area#likeTitle:0=0.1 time#fromHeadline:1=0.1 time#line:true:false=0.1 time#tag:p=0.1 time#twins:1=0.1
performer#lines:false=0.1 performer#labelled+fromHeadline:4=0.1 organizer#form:whole=0.1 organizer#digits:0=0.1
country#fromHeadline:4=0.1 creator#words:2=0.1 creator#labelled+line:false:true=0.1 developer#length:3=0.1
developer#previous=0.1 developer#inTitle0:1=0.1 developer#valueOn:none=0.1 developer#slotOn:some=0.1
journal#labelled+capitals=0.1 artist#previous:other=0.1 rooms#line:false:true=0.1 rooms#next:other:loose=0.1
rooms#before:0=0.1 in:default=0.11 labelled+region:own=0.11 in:meta:article=0.11 in:gap=0.11 width:7=0.11
named:word=0.11 precedes:–=0.11 in:display=0.11 labelled+words:3=0.11 labelled+next:other:even=0.11 in:tag=0.11
inNamedBox:label=0.11 labelled+next:rival=0.11 labelled+next:akin=0.11 ofContent:4=0.11 title/inTitle0=0.11
title/words:4=0.11 title/length:6=0.11 title/inNamedBox=0.11 title/after:1=0.11 title#words:3=0.11
title#inOther:card=0.11 title#inNamedBox=0.11 title#after:1=0.11 title#inNamed:whole=0.11 title#in:state:name=0.11
title#labelled+twins:4=0.11 name/in:item=0.11 name/echo:meta=0.11 name/fromHeadline:1=0.11 name/labelled+texts:0=0.11
name/hasSite=0.11 name/key:end=0.11 name/key:whole:meta=0.11 name/link:whole=0.11 name/item:strong=0.11
name/holdsNamed:name=0.11 name/under:true:true=0.11 name/in:semibold=0.11 author#lines:false=0.11 author#in:author=0.11
author#echo:linked=0.11 author#is:classed:tier:name=0.11 author#likeTitle:1=0.11 author#next:all=0.11
author#tag:h4=0.11 author#likeTitle:2=0.11 author#linked:0=0.11 author#items:2=0.11 author#holdsNamed:start=0.11
author#labelled+inSummary=0.11 author#in:semibold=0.11 author#link:label=0.11 author#slotSame:none=0.11
date/valueOn:none=0.11 date#in:header=0.11 date#labelled+next:other:loose=0.11 date#slotOn:all=0.11 term/key:own=0.11
term/has:blog=0.11 term/has:insights=0.11 term/inTeaser=0.11 term/labelled+next:tight=0.11 term/labelled+next:all=0.11
term/labelled+next:size:0=0.11 term/has:travel=0.11 term/link:start=0.11 term/labelled+region:footer=0.11
phrase/is:hinted:best0=0.11 phrase/labelled+line:true:true=0.11 phrase/previous:end=0.11 phrase/previous:loose=0.11
phrase/source:linked=0.11 phrase/key=0.11 phrase/precedes:undefined=0.11 phrase/key:own=0.11 phrase/in:tags=0.11
phrase/within:h3=0.11 phrase/tag:td=0.11 phrase/labelled+next:word=0.11 phrase/labelled+tag:h1=0.11
phrase/slotOn:some=0.11 count/fromHeadline:5=0.11 count/twins:1=0.11 count/follows:|=0.11 count/order:2=0.11
count/pastOthers=0.11 count/labelled+shown:3=0.11 count/follows:(=0.11 measure/region:footer=0.11
measure/is:classed:best3=0.11 measure/previous:whole:tight=0.11 updated#is:plain:best3=0.11 image/tier:name=0.11
image/fromHeadline:0=0.11 image#is:hinted:best1=0.11 image#inNamed:whole=0.11 category#previous=0.11
category#fromHeadline:6=0.11 category#key:whole:linked=0.11 category#has:blog=0.11 category#named:start=0.11
category#labelled+bare=0.11 category#inNamedBox:label=0.11 phone/seen:0=0.11 brand#sentences:0=0.11 brand#labels:0=0.11
brand#previous:whole:tight=0.11 code/line:false:true=0.11 code/previous:own=0.11 code/labelled+next:unknown=0.11
code/overLeadFilled:whole=0.11 code/precedes:]=0.11 code/overLeadFilled:akin=0.11 platform#form:firstPart=0.11
platform#texts:1=0.11 publisher#element=0.11 publisher#next:tight=0.11 publisher#self:inside=0.11
publisher#labelled+firstTwin=0.11 language#next:unknown=0.11 language#slotOn:none=0.11 money/inTitle1=0.11
money/in:info=0.11 money/next:end=0.11 money/before:0=0.11 money/is:plain:best2=0.11 money/fromHeadline:3=0.11
money/is:classed:best1=0.11 money/named:label=0.11 money/previous:unknown=0.11 money/labelled+fromHeadline:2=0.11
money/under:false:false=0.11 money/labelled+texts:1=0.11 money/nextFilled:rival=0.11 money/follows:only=0.11
items/length:2=0.11 items/labelled+length:3=0.11 items/item:p=0.11 items/is:hinted:tier:own=0.11
items/region:aside=0.11 items/withHeadline:4=0.11 items/inNamedBox:whole=0.11 time/seen:0=0.11 time/tag:li=0.11
time/lead:label=0.11 time/labelled+order:0=0.11 prose/inTitle0:3=0.11 prose/inNamed:own=0.11 prose/in:start=0.11
description#region:own=0.11 description#named:name=0.11 description#echo:linked=0.11 description#in:start=0.11
description#length:8=0.11 price#source:meta=0.11 price#meta:depth:0=0.11 price#meta:nth:0=0.11 price#key:meta=0.11
price#lines:true=0.11 price#inNamed:end=0.11 price#in:wrapper=0.11 price#labelled+apart=0.11 price#withHeadline:4=0.11
price#is:hinted:best3=0.11 price#follows:only=0.11 stock/fromHeadline:5=0.11 stock/pastOthers=0.11
availability#is:classed:tier:own=0.11 sku#texts:0=0.11 sku#tier:name=0.11 sku#digits:2=0.11 sku#pastOthers=0.11
sku#labelled+order:2=0.11 sku#labelled+tag:dd=0.11 number/named:end=0.11 rating#order:0=0.11 review_count#bare=0.11
review_count#is:hinted:tier:name=0.11 review_count#trail:whole=0.11 year/fromHeadline:3=0.11 genre#line:true:true=0.11
genre#is:classed:best0=0.11 genre#labelled+element=0.11 genre#form:part=0.11 genre#fromHeadline:3=0.11
episodes#words:1=0.11 episodes#next:other=0.11 episodes#next:other:loose=0.11 episodes#digits:3=0.11
format#length:1=0.11 format#labelled+typical=0.11 format#labelled+typical:all=0.11 passages/withHeadline:6=0.11
passages/inNamedBox:end=0.11 passages/in:col=0.11 passages/previousFilled=0.11 passages/unseen:2=0.11
passages/within:ol=0.11 passages/echo:state=0.11 passages/previousFilled:name=0.11 paragraphs#comma=0.11
paragraphs#items:4=0.11 paragraphs#length:8=0.11 instructions#is:hinted=0.11 instructions#is:hinted:tier:own=0.11
instructions#unseen:2=0.11 instructions#under:false:0=0.11 instructions#slotOn:none=0.11
cuisine#labelled+form:whole=0.11 ingredients#labelled+length:3=0.11 ingredients#fromHeadline:4=0.11
ingredients#is:hinted:best1=0.11 ingredients#is:hinted:tier:own=0.11 reference#standsIn=0.11 duration#lines:false=0.11
place/tag:a=0.11 seller#region:own=0.11 seller#follows:undefined=0.11 status#seen:0=0.11 location#tag:a=0.11
location#previous:all=0.11 employment_type#typical=0.11 employment_type#typical:all=0.11 director#element=0.11
director#fromHeadline:-2=0.11 team#valueOn:all=0.11 team#slotSame:all=0.11 year#slotOn:all=0.11 year#slotSame:none=0.11
bathrooms#line:true:false=0.11 bathrooms#next=0.11 bathrooms#next:all=0.11 bathrooms#labelled+form:whole=0.11
bathrooms#fromHeadline:3=0.11 bathrooms#trail:other=0.11 bathrooms#next:whole=0.11 area#is:classed:tier:label=0.11
subtitle#slotOn:some=0.11 performer#element=0.11 performer#twins:0=0.11 performer#labelled+digits:0=0.11
organizer#lines:false=0.11 country#twins:2=0.11 country#words:2=0.11 country#next:other:loose=0.11
country#before:0=0.11 creator#fromHeadline:4=0.11 seasons#element=0.11 venue#is:labelled:tier:label=0.11
rooms#slotOn:all=0.11 rooms#slotSame:some=0.11 capitals=0.12 inTitle0=0.12 tier:name=0.12 likeTitle:1=0.12
in:items=0.12 in:sub=0.12 tier:label=0.12 item:b=0.12 labelled+fromHeadline:3=0.12 in:bold=0.12 previous:some=0.12
named:akin=0.12 follows:·=0.12 in:value=0.12 slotSame:some=0.12 ofContent:6=0.12 title/withHeadline:1=0.12
title/length:4=0.12 title/key:whole=0.12 title/in:col=0.12 title/under:false:3=0.12 title/in:description=0.12
title/in:recipes=0.12 title#is:classed:tier:name=0.12 title#words:4=0.12 title#opensTitle0=0.12 title#in:col=0.12
title#next:unknown=0.12 title#in:description=0.12 title#in:recipes=0.12 name/in:author=0.12 name/echo:linked=0.12
name/icon:end=0.12 name/lead=0.12 name/labelled+form:opening=0.12 name/labelled+after:1=0.12 name/in:html=0.12
name/labelled+next:end:loose=0.12 name/previous:akin=0.12 author#in:flex=0.12 author#covers:1=0.12
author#in:center=0.12 author#region:aside=0.12 author#labelled+fromHeadline:2=0.12 date/ofOther=0.12 date/before:1=0.12
date/lead:other=0.12 date/lead:other:first=0.12 date#tag:small=0.12 date#previous:label=0.12 term/previous:loose=0.12
term/previous:size:4=0.12 term/form:declared=0.12 term/icon=0.12 term/counted:0=0.12 term/inNamed:inside=0.12
term/link=0.12 term/lead=0.12 term/lead:first=0.12 term/source:state=0.12 term/previous:whole=0.12
term/previous:whole:tight=0.12 term/labelled+next:control=0.12 term/has:all=0.12 term/labelled+next:some=0.12
term/follows:·=0.12 phrase/in:box=0.12 phrase/line:true:false=0.12 phrase/labelled+lines:false=0.12
phrase/key:whole=0.12 phrase/key:linked=0.12 phrase/key:whole:linked=0.12 phrase/in:full=0.12
phrase/labelled+length:4=0.12 phrase/in:summary=0.12 phrase/slotSame:none=0.12 count/inOther:tile=0.12
count/labelled+element=0.12 count/inNamed=0.12 count/follows:,=0.12 count/lead:first=0.12 count/tag:h5=0.12
measure/before:0=0.12 measure/inNamed:own=0.12 measure/labelled+order:1=0.12 image/is:plain=0.12 image/width:5=0.12
image#inNamedPart:name=0.12 image#inNamed:own=0.12 category#twins:2=0.12 category#opensTitle1=0.12
category#line:false:false=0.12 category#fromHeadline:-3=0.12 category#in:breadcrumb=0.12 category#under:true:0=0.12
category#under:true:false=0.12 brand#fromHeadline:-1=0.12 brand#fromHeadline:6=0.12 brand#repeated:0=0.12
brand#previous:whole=0.12 brand#under:false:0=0.12 code/alsoShown:1=0.12 code/is:classed:best3=0.12 code/follows:[=0.12
platform#form:part=0.12 platform#form:list=0.12 platform#linked:2=0.12 publisher#seen:0=0.12 publisher#next:size:0=0.12
publisher#labelled+next:other=0.12 language#line:false:false=0.12 money/likeTitle:3=0.12 money/twins:1=0.12
money/previous:even=0.12 money/inNamed=0.12 money/inNamed:word=0.12 money/labelled+apart=0.12
money/labelled+line:true:false=0.12 money/rivals:0=0.12 items/in:product=0.12 items/labelled+inSummary=0.12
time/firstTwin=0.12 time/twins:1=0.12 prose/texts:0=0.12 prose/next=0.12 prose/next:all=0.12 prose/named:whole=0.12
prose/tag:h3=0.12 prose/length:8=0.12 prose/in:wprm=0.12 description#apart=0.12 description#next:tight=0.12
description#previous:all=0.12 description#previous:tight=0.12 description#in:wprm=0.12 description#slotOn:all=0.12
price#labelled+likeTitle:0=0.12 price#previous:name=0.12 price#afterNumber=0.12 price#texts:1=0.12
price#next:end:loose=0.12 price#labelled+order:0=0.12 price#aboveNeighbour=0.12 availability#tier:own=0.12
sku#firstTwin=0.12 sku#alsoShown:1=0.12 sku#labelled+digits:3=0.12 number/withHeadline:5=0.12 number/in:rating=0.12
review_count#words:1=0.12 review_count#twins:1=0.12 review_count#labelled+region:own=0.12 review_count#digits:3=0.12
review_count#inNamedBox=0.12 review_count#precedes:)=0.12 year/element=0.12 genre#labels:0=0.12 episodes#seen:0=0.12
format#length:2=0.12 passages/previous:name=0.12 passages/is:plain:best1=0.12 passages/inNamedPart:whole=0.12
paragraphs#sentences:2=0.12 paragraphs#is:plain:tier:name=0.12 illustrator#line:false:true=0.12
illustrator#standsIn=0.12 instructions#withHeadline:5=0.12 instructions#named:end=0.12
instructions#is:hinted:best1=0.12 instructions#ofContent:2=0.12 ingredients#likeTitle:1=0.12 ingredients#length:4=0.12
ingredients#region:aside=0.12 ingredients#labelled+form:list=0.12 reference#named=0.12 duration#texts:0=0.12
duration#is:hinted:undefined=0.12 duration#is:hinted:best2=0.12 place/labelled+texts:0=0.12 place/is:classed:best1=0.12
place/previous:whole:tight=0.12 seller#digits:0=0.12 seller#element=0.12 seller#twins:4=0.12 seller#is:hinted=0.12
seller#labelled+digits:0=0.12 color#form:whole=0.12 color#capitals=0.12 color#seen:0=0.12 color#line:true:true=0.12
color#is:hinted:tier:label=0.12 location#texts:0=0.12 employment_type#bare=0.12 employment_type#before:2=0.12
director#line:true:true=0.12 certificate#shown:1=0.12 certificate#is:hinted:best0=0.12 team#line:true:true=0.12
bathrooms#within:li=0.12 bathrooms#shown:1=0.12 bathrooms#after:2=0.12 parking#line:true:true=0.12
parking#trail:other=0.12 time#order:0=0.12 time#rivals:0=0.12 performer#form:whole=0.12 performer#in:item=0.12
performer#texts:1=0.12 country#withHeadline:5=0.12 country#tag:li=0.12 country#valueOn:none=0.12 developer#twins:4=0.12
developer#labelled+twins:1=0.12 developer#fromHeadline:4=0.12 developer#follows::=0.12 developer#self:akin=0.12
developer#is:hinted:tier:akin=0.12 volume#is:classed=0.12 seasons#texts:0=0.12 seasons#lines:false=0.12
seasons#line:true:true=0.12 seasons#region:own=0.12 studio#labelled+texts:0=0.12 venue#line:false:true=0.12
labelled+withHeadline:5=0.13 previous=0.13 inTitle0:1=0.13 itemLength:2=0.13 is:plain:best2=0.13 icon:inside=0.13
fits:2=0.13 counted:2=0.13 in:article=0.13 in:img=0.13 lead:end:first=0.13 labelled+length:4=0.13 covers:3=0.13
cutShort=0.13 labelled+form:byline=0.13 labelled+next:end:loose=0.13 items:5=0.13 overLead:rival=0.13
InStock+seen:0=0.13 in:tasty=0.13 title/is:classed:tier:own=0.13 title/precedes:–=0.13 title#tag:h2=0.13
title#labelled+capitals=0.13 title#lead:other=0.13 title#is:plain:best3=0.13 title#precedes:–=0.13
title#labelled+apart=0.13 name/length:3=0.13 name/is:hinted:best2=0.13 name/tier:label=0.13 name/inNamed:name=0.13
name/labelled+fromHeadline:-3=0.13 name/labelled+next:unknown=0.13 name/in:book=0.13 author#labelled+element=0.13
author#is:classed:best2=0.13 author#key:whole:meta=0.13 author#inNamed:name=0.13 author#inNamed:inside=0.13
author#under:false:4=0.13 author#item:h2=0.13 date/digits:2=0.13 date/colon=0.13 date/labelled+firstTwin=0.13
date#region:own=0.13 date#colon=0.13 date#region:aside=0.13 term/icon:end=0.13 term/fromHeadline:-3=0.13
phrase/withHeadline:6=0.13 phrase/term=0.13 phrase/alsoShown:0=0.13 phrase/lead=0.13 phrase/lead:first=0.13
phrase/inNamed:word=0.13 phrase/previous:inside=0.13 phrase/within:ol=0.13 phrase/previous:whole=0.13
phrase/within:figcaption=0.13 phrase/withHeadline:9=0.13 count/tag:a=0.13 count/next=0.13 count/next:tight=0.13
count/next:end:tight=0.13 count/before:1=0.13 count/is:classed:tier:label=0.13 count/in:row=0.13 count/next:size:0=0.13
measure/under:false:0=0.13 measure/fits:times2=0.13 image/in:main=0.13 image/is:hinted:best1=0.13 image/none=0.13
image#in:main=0.13 image#is:hinted:undefined=0.13 image#inNamed:start=0.13 category#is:plain:best0=0.13
category#labelled+twins:0=0.13 category#link=0.13 phone/likeTitle:0=0.13 brand#length:1=0.13 brand#term=0.13
code/is:labelled:tier:name=0.13 code/labelled+twins:0=0.13 code/pastOthers=0.13 code/labelled+order:2=0.13
publisher#withHeadline:1=0.13 publisher#labelled+texts:0=0.13 money/length:1=0.13 money/source:meta=0.13
money/meta:depth:0=0.13 money/meta:nth:0=0.13 money/key:meta=0.13 money/lines:true=0.13 money/is:hinted:best3=0.13
items/digits:1=0.13 items/labelled+digits:1=0.13 items/endsInLabel=0.13 items/labelled+words:3=0.13 email/shown:1=0.13
email/rivals:1=0.13 tags#under:false:0=0.13 tags#under:false:false=0.13 time/line:true:false=0.13
time/labelled+texts:0=0.13 time/labelled+lines:false=0.13 time/labels:1=0.13 time/is:labelled=0.13
time/is:labelled:best0=0.13 time/lead=0.13 time/lead:whole=0.13 time/labelled+form:match=0.13 prose/region:own=0.13
prose/named:name=0.13 prose/echo:linked=0.13 prose/in:wrap=0.13 description#previous:name=0.13 description#in:wrap=0.13
description#inNamed:inside=0.13 description#next:control=0.13 price#named:start=0.13 price#withHeadline:3=0.13
price#under:false:0=0.13 availability#twins:0=0.13 availability#InStock+buying:undefined=0.13
sku#labelled+capitals=0.13 sku#fits:3=0.13 sku#order:0=0.13 sku#form:match=0.13 sku#is:labelled:tier:label=0.13
sku#labelled+next:other=0.13 sku#precedes:]=0.13 sku#follows:[=0.13 sku#labelled+order:3=0.13
number/is:plain:best1=0.13 number/attribute:nth:0=0.13 review_count#form:whole=0.13 review_count#before:1=0.13
review_count#fits:3=0.13 year/slotOn:all=0.13 year/slotSame:none=0.13 genre#labelled+twins:0=0.13
genre#form:declared=0.13 genre#key=0.13 genre#before:0=0.13 genre#opensWithLink=0.13 genre#labelled+typical=0.13
episodes#shown:1=0.13 episodes#length:0=0.13 format#form:whole=0.13 format#labelled+words:1=0.13 passages/texts:2=0.13
passages/tag:p=0.13 passages/inNamed=0.13 passages/under:false:0=0.13 passages/itemLength:5=0.13
paragraphs#firstTwin=0.13 paragraphs#form:list=0.13 paragraphs#lines:true=0.13 paragraphs#fromHeadline:4=0.13
instructions#linked:0=0.13 instructions#itemLength:4=0.13 ingredients#is:plain:undefined=0.13 ingredients#item:p=0.13
ingredients#link=0.13 ingredients#labelled+digits:1=0.13 ingredients#under:false:2=0.13
ingredients#labelled+words:3=0.13 reference#labelled+line:true:true=0.13 reference#labelled+next:other:even=0.13
duration#before:0=0.13 place/self:inside=0.13 place/labelled+bare=0.13 employment_type#element=0.13
director#words:1=0.13 director#twins:3=0.13 director#follows::=0.13 team#lines:false=0.13 year#form:whole=0.13
year#texts:0=0.13 year#lines:false=0.13 year#order:0=0.13 bedrooms#seen:0=0.13 bedrooms#tier:label=0.13
bedrooms#valueOn:none=0.13 bathrooms#line:true:true=0.13 bathrooms#previous:other:loose=0.13 area#is:classed:best1=0.13
time#is:plain=0.13 time#is:plain:undefined=0.13 subtitle#withHeadline:5=0.13 country#fromHeadline:-2=0.13
country#twins:1=0.13 country#is:plain:best2=0.13 developer#words:2=0.13 developer#previous:label=0.13
journal#digits:0=0.13 venue#labelled+capitals=0.13 labelled+lines:false=0.14 likeTitle:2=0.14
is:classed:tier:label=0.14 linked:2=0.14 labelled+tag:a=0.14 trail=0.14 link:end=0.14 width:6=0.14 in:cat=0.14
inNamedBox:whole=0.14 in:transition=0.14 trail:label=0.14 link:label=0.14 title/is:plain=0.14
title/is:plain:undefined=0.14 title/is:classed:tier:name=0.14 title/inOther:card=0.14 title/next:unknown=0.14
title/is:hinted:tier:akin=0.14 title#inTitle1:3=0.14 title#lead:other:first=0.14 name/in:name=0.14
name/previous:end:even=0.14 name/previous:all=0.14 name/inTitle0:1=0.14 name/follows::=0.14 name/labelled+tag:a=0.14
name/labelled+line:false:true=0.14 name/previous:label=0.14 author#inTitle1=0.14 author#bare=0.14
author#afterNumber=0.14 author#within:h3=0.14 author#labelled+next:end:loose=0.14 author#slotOn:none=0.14
date/inOther=0.14 date/in:meta:published=0.14 date/tag:small=0.14 date/previous:label=0.14
date/labelled+next:other:loose=0.14 date/slotOn:all=0.14 date#fromHeadline:1=0.14 date#in:meta:published=0.14
term/labels:0=0.14 term/labelled+next:whole=0.14 term/labelled+next:other=0.14 term/link:inside=0.14
phrase/in:single=0.14 phrase/lead:whole=0.14 phrase/lead:whole:first=0.14 phrase/previous:inside:loose=0.14
phrase/in:module=0.14 phrase/labelled+within:a=0.14 count/in:type=0.14 count/next:even=0.14
count/precedes:undefined=0.14 count/named:start=0.14 count/next:whole:even=0.14 count/next:label=0.14
count/labelled+next=0.14 count/labelled+line:true:false=0.14 count/labelled+next:loose=0.14 measure/echo:later=0.14
measure/divided=0.14 updated#is:labelled:tier:own=0.14 image/inNamedPart:name=0.14 image/inNamed:whole=0.14
image#is:plain:undefined=0.14 image#alsoShown:2=0.14 category#apart=0.14 category#is:hinted:best0=0.14
category#region:navigation=0.14 phone/inNamed=0.14 brand#words:1=0.14 brand#lines:false=0.14 brand#element=0.14
brand#self:other=0.14 code/fromHeadline:1=0.14 code/within:p=0.14 code/previous:size:0=0.14
code/labelled+next:other:loose=0.14 publisher#digits:0=0.14 publisher#texts:0=0.14 language#withHeadline:4=0.14
money/labelled+likeTitle:0=0.14 money/inNamed:end=0.14 items/inHeadline=0.14 items/linked:0=0.14
items/previous:size:0=0.14 items/under:false:2=0.14 email/words:1=0.14 email/fits:3=0.14 prose/apart=0.14
prose/next:tight=0.14 prose/previous:all=0.14 prose/previous:tight=0.14 prose/labelled+next:other=0.14
prose/labelled+next:other:loose=0.14 description#previous:end=0.14 description#key:name=0.14
description#echo:state=0.14 price#in:info=0.14 price#fromHeadline:3=0.14 price#digits:3=0.14
price#under:false:true=0.14 price#previous:whole=0.14 price#rivals:1=0.14 stock/is:classed:tier:own=0.14
sku#twins:0=0.14 sku#is:plain:best3=0.14 number/shown:1=0.14 review_count#texts:1=0.14 review_count#follows:(=0.14
genre#words:1=0.14 genre#region:own=0.14 episodes#fromHeadline:4=0.14 episodes#follows:,=0.14
format#labelled+length:1=0.14 passages/holdsNamed:end=0.14 passages/ofContent:3=0.14 paragraphs#line:true:true=0.14
illustrator#previous=0.14 instructions#inOther=0.14 instructions#is:classed:tier:name=0.14
instructions#labelled+element=0.14 instructions#fromHeadline:6=0.14 instructions#holdsNamed:end=0.14
instructions#items:4=0.14 instructions#none=0.14 ingredients#is:plain=0.14 ingredients#length:3=0.14
ingredients#digits:1=0.14 ingredients#opensTitle1=0.14 ingredients#labelled+twins:0=0.14 ingredients#words:3=0.14
ingredients#in:ingredients=0.14 duration#likeTitle:0=0.14 place/length:3=0.14 place/labelled+line:true:true=0.14
place/previous:some=0.14 seller#line:true:true=0.14 seller#tier:label=0.14 color#apart=0.14 color#previous:label=0.14
location#length:3=0.14 employment_type#typical:none=0.14 director#likeTitle:0=0.14 team#form:whole=0.14
team#texts:0=0.14 team#labelled+capitals=0.14 bedrooms#texts:0=0.14 bedrooms#lines:false=0.14 bathrooms#slotOn:all=0.14
parking#texts:0=0.14 parking#lines:false=0.14 parking#is:plain=0.14 parking#is:plain:undefined=0.14
parking#region:own=0.14 parking#form:match=0.14 subtitle#fromHeadline:2=0.14 performer#labelled+tag:a=0.14
performer#under:true:4=0.14 creator#digits:0=0.14 creator#region:own=0.14 creator#labelled+next:other:loose=0.14
developer#seen:0=0.14 developer#previous:end:tight=0.14 journal#capitals=0.14 seasons#is:plain=0.14
seasons#is:plain:undefined=0.14 seasons#form:match=0.14 seasons#length:0=0.14 seasons#slotOn:all=0.14
studio#labelled+capitals=0.14 key:whole=0.15 key:whole:linked=0.15 inNamed:name=0.15 has:private=0.15 in:required=0.15
previous:whole:even=0.15 tag:h5=0.15 key:label=0.15 follows:#=0.15 labelled+within:h4=0.15 inContent:3=0.15
title#inTitle0:2=0.15 name/fromHeadline:0=0.15 name/overHeading=0.15 name/within:h2=0.15
name/labelled+fromHeadline:1=0.15 name/is:labelled:tier:label=0.15 name/valueOn:none=0.15
author#labelled+form:whole=0.15 author#previous:size:1=0.15 author#next:size:0=0.15 author#lead:name=0.15
author#labelled+next:loose=0.15 author#labelled+tag:td=0.15 date/fromHeadline:1=0.15 date/source:meta=0.15
date/meta:depth:0=0.15 date/meta:nth:0=0.15 date/key:meta=0.15 date/in:meta:time=0.15 date/region:aside=0.15
date/lead:end=0.15 date/lead:end:first=0.15 date/previous:own=0.15 date#texts:0=0.15 date#fits:3=0.15
date#inNamed:end=0.15 date#withHeadline:2=0.15 term/in:post=0.15 term/lead:other=0.15 term/lead:other:first=0.15
term/items:2=0.15 term/state:depth:1=0.15 phrase/likeTitle:1=0.15 phrase/opensTitle0=0.15 phrase/twins:4=0.15
phrase/under:false:false=0.15 phrase/tag:h5=0.15 count/tier:name=0.15 count/labelled+form:whole=0.15
count/labelled+line:true:true=0.15 count/previous:end=0.15 count/icon=0.15 count/labelled+order:0=0.15
count/labelled+next:marked=0.15 measure/is:classed=0.15 measure/is:classed:tier:label=0.15 measure/self:whole=0.15
measure/unit=0.15 image/in:meta:og=0.15 image/inNamed:own=0.15 image/in:hero=0.15 image#in:meta:og=0.15
image#inNamedPart=0.15 image#inNamedPart:end=0.15 image#width:7=0.15 image#in:hero=0.15 image#region:main=0.15
category#comma=0.15 category#previous:end=0.15 category#shown:2=0.15 category#in:article=0.15 category#state:nth:0=0.15
category#labelled+within:li=0.15 category#labelled+apart=0.15 brand#twins:1=0.15 brand#previous:marked=0.15
code/labelled+texts:0=0.15 code/named:inside=0.15 platform#element=0.15 publisher#previous:marked=0.15
publisher#previous:akin=0.15 publisher#slotSame:none=0.15 language#shown:1=0.15 money/form:whole=0.15
money/previous:name=0.15 money/afterNumber=0.15 money/named:start=0.15 money/next:end:loose=0.15
money/labelled+order:0=0.15 items/likeTitle:0=0.15 items/labelled+element=0.15 items/under:true:1=0.15
tags#covers:all=0.15 prose/in:sub=0.15 prose/inNamed:inside=0.15 prose/next:control=0.15 prose/slotOn:all=0.15
description#element=0.15 description#words:4=0.15 description#length:6=0.15 description#next:end=0.15
description#in:sub=0.15 description#withHeadline:2=0.15 description#next:size:0=0.15 stock/twins:0=0.15
stock/tier:own=0.15 sku#againstLinked=0.15 number/tier:label=0.15 rating#is:plain=0.15 rating#is:plain:undefined=0.15
review_count#order:2=0.15 year/form:whole=0.15 year/before:0=0.15 genre#form:whole=0.15 genre#key:end=0.15
genre#covers:all=0.15 episodes#order:1=0.15 episodes#slotSame:some=0.15 passages/length:6=0.15
passages/itemLength:4=0.15 passages/inNamedBox:start=0.15 paragraphs#likeTitle:1=0.15 paragraphs#digits:1=0.15
paragraphs#slotOn:all=0.15 illustrator#labelled+after:0=0.15 instructions#labelled+likeTitle:0=0.15
instructions#previous:whole:even=0.15 ingredients#againstLinked=0.15 ingredients#inOther:card=0.15
ingredients#link:own=0.15 ingredients#under:true:1=0.15 ingredients#previous:size:0=0.15 ingredients#under:false:1=0.15
ingredients#endsInLabel=0.15 ingredients#none=0.15 reference#labelled+next:other=0.15 duration#form:match=0.15
place/is:classed=0.15 place/labelled+digits:1=0.15 seller#tier:name=0.15 seller#tag:p=0.15 location#is:plain:best3=0.15
location#labelled+bare=0.15 location#is:hinted:tier:akin=0.15 employment_type#tag:a=0.15 employment_type#shown:1=0.15
director#form:opening=0.15 director#before:2=0.15 certificate#form:whole=0.15 certificate#seen:0=0.15
certificate#slotSame:none=0.15 team#likeTitle:3=0.15 year#element=0.15 year#labelled+order:0=0.15 bedrooms#element=0.15
bedrooms#region:own=0.15 bedrooms#afterNumber=0.15 bedrooms#is:labelled:tier:label=0.15 bathrooms#next:label=0.15
parking#seen:0=0.15 parking#element=0.15 time#seen:0=0.15 subtitle#twins:1=0.15 subtitle#slotSame:none=0.15
performer#labelled+capitals=0.15 organizer#texts:0=0.15 creator#seen:0=0.15 creator#element=0.15
developer#precedes:undefined=0.15 seasons#tag:p=0.15 seasons#before:0=0.15 seasons#trail:other=0.15 studio#texts:0=0.15
in:name=0.16 firstTwin=0.16 is:labelled:tier:own=0.16 key:end:meta=0.16 covers:all=0.16 self:word=0.16
previous:whole=0.16 in:normal=0.16 lead:end:between=0.16 title/in:has=0.16 title/digits:2=0.16 title/lead:other=0.16
title/is:plain:best3=0.16 title#in:has=0.16 title#is:plain:best1=0.16 name/likeTitle:0=0.16 name/form:declared=0.16
name/key:end:meta=0.16 name/echo:attribute=0.16 name/item:h2=0.16 author#in:name=0.16 author#line:true:false=0.16
author#itemLength:2=0.16 author#nextFilled=0.16 author#item:button=0.16 date/region:own=0.16 date/in:meta:article=0.16
date#fromHeadline:-2=0.16 term/previous:end=0.16 term/inNamed:own=0.16 term/under:true:false=0.16 term/key:state=0.16
term/self:label=0.16 phrase/likeTitle:0=0.16 phrase/in:container=0.16 phrase/previous:marked=0.16
phrase/labelled+apart=0.16 count/previous:name=0.16 count/previous:all=0.16 count/icon:end=0.16
count/withHeadline:8=0.16 count/under:false:3=0.16 measure/previous:whole=0.16 image/is:plain:undefined=0.16
image/is:hinted:undefined=0.16 image/inNamed:start=0.16 image/alsoShown:2=0.16 image#echo:meta=0.16 code/tier:name=0.16
code/labelled+tag:li=0.16 platform#withDigit:1=0.16 publisher#likeTitle:0=0.16 language#within:p=0.16
money/after:1=0.16 money/tag:h3=0.16 items/opensTitle1=0.16 items/is:hinted:best0=0.16 items/counted:1=0.16
items/inNamedBox:end=0.16 items/link=0.16 tags#holdsNamed=0.16 prose/length:5=0.16 prose/words:4=0.16
prose/previous:name=0.16 prose/previous:end=0.16 prose/withHeadline:2=0.16 prose/echo:state=0.16 prose/in:normal=0.16
description#length:5=0.16 description#inNamedBox:whole=0.16 description#in:normal=0.16 price#fits:3=0.16
price#previous:label=0.16 stock/InStock+buying:undefined=0.16 sku#is:classed=0.16 sku#labelled+tag:li=0.16
sku#previous:own=0.16 sku#labelled+next:akin=0.16 number/texts:0=0.16 number/lines:false=0.16 number/icon:start=0.16
rating#echo:linked=0.16 review_count#after:0=0.16 review_count#labelled+line:false:true=0.16 year/seen:0=0.16
genre#key:end:meta=0.16 episodes#precedes:undefined=0.16 episodes#before:1=0.16 episodes#under:false:3=0.16
format#shown:1=0.16 format#labelled+texts:0=0.16 passages/fromHeadline:3=0.16 passages/inNamed:own=0.16
passages/in:steps=0.16 paragraphs#unseen:0=0.16 paragraphs#is:plain:best1=0.16 paragraphs#withDigit:0=0.16
paragraphs#texts:4=0.16 illustrator#labelled+capitals=0.16 instructions#named=0.16 instructions#texts:2=0.16
instructions#in:steps=0.16 ingredients#labelled+element=0.16 ingredients#fromHeadline:3=0.16 ingredients#item:b=0.16
duration#twins:0=0.16 place/tier:own=0.16 place/tier:akin=0.16 seller#lines:false=0.16 seller#likeTitle:0=0.16
seller#self:label=0.16 location#line:false:false=0.16 employment_type#next:other=0.16
employment_type#slotSame:none=0.16 director#labelled+line:true:true=0.16 certificate#line:true:true=0.16
certificate#likeTitle:0=0.16 certificate#is:hinted:tier:label=0.16 team#twins:0=0.16 team#is:hinted:tier:own=0.16
bedrooms#twins:0=0.16 bathrooms#is:hinted:tier:own=0.16 parking#tag:p=0.16 organizer#element=0.16 country#shown:1=0.16
country#length:3=0.16 creator#labelled+next:other=0.16 developer#lines:false=0.16 artist#tier:label=0.16
artist#labelled+next:other:loose=0.16 seasons#seen:0=0.16 seasons#order:0=0.16 studio#digits:0=0.16 form:address=0.17
source:address=0.17 sentences:2=0.17 lead:whole:first=0.17 icon:word=0.17 labelled+fromHeadline:-3=0.17
previous:end:tight=0.17 is:hinted:tier:akin=0.17 within:h1=0.17 title/lead:other:first=0.17 title/in:image=0.17
title/in:bold=0.17 title/in:tasty=0.17 title#in:image=0.17 title#in:bold=0.17 title#in:display=0.17
title#within:h1=0.17 title#in:tasty=0.17 name/tag:b=0.17 name/is:classed:best2=0.17 name/inNamed:inside=0.17
author#likeTitle:3=0.17 author#is:plain:best3=0.17 author#nextFilled:name=0.17 author#item:h3=0.17 date/texts:0=0.17
date/withHeadline:2=0.17 date/echo:attribute=0.17 date#is:classed:tier:name=0.17 date#line:false:false=0.17
date#source:meta=0.17 date#meta:depth:0=0.17 date#meta:nth:0=0.17 date#key:meta=0.17 date#in:meta:time=0.17
date#echo:attribute=0.17 term/fromHeadline:-1=0.17 term/divided=0.17 term/holdsNamed:own=0.17 term/inSummary=0.17
term/precedes:·=0.17 phrase/fromHeadline:5=0.17 phrase/twins:3=0.17 phrase/icon:word=0.17 count/labels:1=0.17
count/goesOn=0.17 count/slotSame:some=0.17 updated#form:match=0.17 image#inNamed=0.17 category#previous:loose=0.17
phone#tier:name=0.17 code/againstLinked=0.17 code/tier:own=0.17 platform#likeTitle:0=0.17 platform#covers:all=0.17
publisher#valueOn:none=0.17 items/labelled+twins:0=0.17 tags#linked:0=0.17 tags#previous:whole=0.17
tags#previous:whole:tight=0.17 prose/length:6=0.17 prose/key:name=0.17 description#named=0.17 price#region:own=0.17
price#echo:linked=0.17 price#linked:nth:0=0.17 price#after:1=0.17 availability#seen:0=0.17
availability#InStock+seen:0=0.17 sku#words:1=0.17 sku#named:end=0.17 sku#labelled+bare=0.17 number/is:plain:best0=0.17
number/comma=0.17 number/order:1=0.17 rating#region:own=0.17 review_count#echo:linked=0.17
review_count#labelled+form:match=0.17 genre#capitals=0.17 genre#itemLength:1=0.17 format#typical=0.17
format#typical:all=0.17 format#slotOn:all=0.17 passages/apart=0.17 passages/withHeadline:5=0.17
passages/labelled+element=0.17 passages/items:3=0.17 passages/ofContent:4=0.17 paragraphs#is:plain=0.17
instructions#apart=0.17 instructions#next:other=0.17 instructions#ofContent:3=0.17 ingredients#named:end=0.17
ingredients#words:2=0.17 ingredients#previous:other:even=0.17 reference#labelled+region:own=0.17 place/typical=0.17
place/typical:all=0.17 seller#is:hinted:tier:label=0.17 employment_type#line:true:true=0.17
employment_type#before:1=0.17 employment_type#valueOn:none=0.17 director#lines:false=0.17 certificate#self=0.17
year#twins:0=0.17 bedrooms#line:true:true=0.17 bathrooms#seen:0=0.17 bathrooms#is:plain=0.17
bathrooms#is:plain:undefined=0.17 subtitle#is:plain:best0=0.17 country#withHeadline:4=0.17 country#slotOn:none=0.17
creator#line:true:true=0.17 developer#is:labelled:tier:own=0.17 rooms#seen:0=0.17 rooms#texts:0=0.17
rooms#lines:false=0.17 rooms#element=0.17 rooms#region:own=0.17 tag:a=0.18 labelled+texts:0=0.18 labels:1=0.18
named:start=0.18 labelled+form:labelled=0.18 previous:whole:tight=0.18 self:label=0.18 goesOn=0.18
labelled+typical:all=0.18 title#key:whole:state=0.18 title#is:hinted:tier:label=0.18 name/is:labelled:tier:name=0.18
name/withDigit:0=0.18 name/is:hinted:tier:akin=0.18 author#apart=0.18 author#inNamed=0.18 author#nextFilled:inside=0.18
author#labelled+tag:p=0.18 date/fromHeadline:-2=0.18 date/firstTwin=0.18 date/key:own=0.18 date/form:match=0.18
date/digits:3=0.18 date/besideCapitals=0.18 date#in:meta:article=0.18 date#named:start=0.18 phrase/named=0.18
phrase/asHeadline=0.18 phrase/echo:meta=0.18 phrase/firstTwin=0.18 phrase/linked:nth:0=0.18 count/texts:1=0.18
count/previous:tight=0.18 measure/labelled+line:true:true=0.18 measure/previous:own=0.18 image/inNamedPart=0.18
image/inNamedPart:end=0.18 image/width:7=0.18 image/region:main=0.18 image#width:6=0.18 category#region:own=0.18
category#previous:other=0.18 category#inTitle0:1=0.18 category#state:depth:1=0.18 brand#texts:0=0.18
brand#is:plain:best0=0.18 brand#labelled+likeTitle:0=0.18 brand#labelled+line:false:true=0.18
publisher#labelled+likeTitle:0=0.18 language#form:firstPart=0.18 money/tag:h2=0.18 money/under:false:1=0.18
money/previous:label=0.18 items/againstLinked=0.18 items/named:end=0.18 items/length:3=0.18 items/words:2=0.18
items/inOther:card=0.18 items/next:other:loose=0.18 items/covers:all=0.18 items/fromHeadline:3=0.18
items/inNamedBox=0.18 items/link:own=0.18 items/under:false:1=0.18 prose/element=0.18 prose/next:end=0.18
prose/next:size:0=0.18 price#inTitle0:0=0.18 price#length:1=0.18 price#tag:h3=0.18 price#previous:whole:tight=0.18
price#under:false:1=0.18 sku#is:plain=0.18 sku#is:plain:undefined=0.18 sku#previous:size:0=0.18 rating#inOther=0.18
review_count#line:true:true=0.18 review_count#element=0.18 review_count#is:plain:best0=0.18
review_count#form:match=0.18 year/labelled+order:0=0.18 genre#counted:0=0.18 genre#slotOn:all=0.18
episodes#form:match=0.18 format#words:1=0.18 passages/inOther=0.18 passages/labelled+likeTitle:0=0.18
passages/is:plain:tier:name=0.18 passages/previous:whole:even=0.18 paragraphs#inContent:3=0.18
instructions#next:other:loose=0.18 instructions#inNamed:own=0.18 instructions#inNamedBox=0.18 ingredients#unseen:0=0.18
ingredients#region:undefined=0.18 ingredients#labelled+length:4=0.18 reference#seen:0=0.18 duration#typical=0.18
duration#typical:all=0.18 place/line:false:false=0.18 place/is:plain:best3=0.18 place/is:hinted:tier:akin=0.18
employment_type#length:2=0.18 employment_type#words:1=0.18 employment_type#next:other:loose=0.18 director#texts:0=0.18
certificate#lines:false=0.18 certificate#sentence=0.18 certificate#self:whole=0.18 certificate#self:label=0.18
certificate#slotOn:all=0.18 parking#before:0=0.18 parking#order:0=0.18 organizer#tier:name=0.18
creator#lines:false=0.18 creator#twins:4=0.18 developer#previous:end=0.18 developer#twins:3=0.18
journal#is:classed=0.18 studio#capitals=0.18 translator#labelled+capitals=0.18 previous:end=0.19 form:firstPart=0.19
lead=0.19 labelled+comma=0.19 labelled+next:size:0=0.19 region:main=0.19 is:labelled:tier:label=0.19
labelled+within:a=0.19 title#echo:state=0.19 name/named=0.19 name/in:items=0.19 name/named:inside=0.19
name/previous:other:loose=0.19 name/link:label=0.19 name/overLead:rival=0.19 author#fromHeadline:2=0.19
author#within:a=0.19 author#lead:between=0.19 date/key:end=0.19 date/inNamed:end=0.19 date#fromHeadline:2=0.19
date#previous:marked=0.19 date#key:end=0.19 date#is:plain:best1=0.19 term/labelled+form:whole=0.19
term/linked:nth:0=0.19 term/key=0.19 term/pastOthers=0.19 term/holdsNamed:whole=0.19 term/in:tag=0.19
phrase/is:labelled:tier:own=0.19 phrase/linked:depth:0=0.19 phrase/region:undefined=0.19 phrase/previous:end:tight=0.19
count/named:end=0.19 count/next:all=0.19 count/is:hinted:tier:name=0.19 count/length:0=0.19
count/previous:end:tight=0.19 count/none=0.19 measure/echo:meta=0.19 image/echo:meta=0.19 image/in:active=0.19
image#in:active=0.19 category#in:post=0.19 category#fromHeadline:5=0.19 category#previous:some=0.19 brand#tag:a=0.19
brand#within:p=0.19 brand#under:false:false=0.19 barcode/inTitle0=0.19 code/labelled+order:1=0.19
code/labelled+digits:3=0.19 platform#item:a=0.19 platform#opensWithLink=0.19 publisher#fromHeadline:0=0.19
language#fromHeadline:2=0.19 language#before:0=0.19 items/previous:other:even=0.19 items/repeated:0=0.19
items/is:plain:best2=0.19 items/item:b=0.19 items/is:hinted:best1=0.19 items/region:undefined=0.19
prose/next:label=0.19 prose/inNamedBox:whole=0.19 description#is:hinted:best2=0.19 price#words:1=0.19
price#inTitle0=0.19 price#comma=0.19 price#tag:h2=0.19 sku#is:classed:tier:label=0.19 sku#labelled+tag:p=0.19
number/echo:linked=0.19 rating#fromHeadline:1=0.19 review_count#labelled+within:a=0.19 year/twins:0=0.19
genre#linked:2=0.19 passages/digits:1=0.19 passages/fromHeadline:4=0.19 passages/inNamedBox=0.19
illustrator#previous:all=0.19 instructions#covers:all=0.19 instructions#under:true:false=0.19
instructions#inNamedBox:start=0.19 ingredients#bare=0.19 ingredients#item:strong=0.19 reference#labelled+element=0.19
place/is:labelled:tier:own=0.19 director#digits:0=0.19 director#after:0=0.19 certificate#texts:0=0.19
certificate#region:own=0.19 certificate#term=0.19 team#asHeadline=0.19 team#fromHeadline:0=0.19 team#inTitle0:1=0.19
year#seen:0=0.19 bathrooms#texts:0=0.19 bathrooms#lines:false=0.19 bathrooms#form:match=0.19 performer#named:own=0.19
creator#texts:0=0.19 creator#likeTitle:0=0.19 developer#region:own=0.19 artist#labelled+next:other=0.19
studio#inOther=0.19 studio#is:plain=0.19 studio#is:plain:undefined=0.19 likeTitle:3=0.2 source:firstPart=0.2
state:depth:1=0.2 tag:small=0.2 unsaid=0.2 title/length:5=0.2 title/digits:1=0.2 title/inAddress=0.2 title/bare=0.2
title/in:template=0.2 title#region:main=0.2 title#in:template=0.2 name/likeTitle:3=0.2 name/self:start=0.2
name/nextFilled:name=0.2 name/previous:end:tight=0.2 name/item:h3=0.2 name/item:button=0.2 name/slotOn:some=0.2
author#length:2=0.2 author#labels:0=0.2 author#named:inside=0.2 author#tag:h3=0.2 author#labelled+form:byline=0.2
date/is:plain=0.2 date/is:plain:undefined=0.2 date/line:false:false=0.2 date/rivals:3=0.2 date/is:plain:best1=0.2
date/labelled+within:td=0.2 date#sentence=0.2 term/labelled+bare=0.2 term/is:hinted:tier:label=0.2
phrase/echo:attribute=0.2 phrase/under:true:2=0.2 count/echo:linked=0.2 count/labelled+before:0=0.2
count/labelled+within:a=0.2 count/withHeadline:9=0.2 measure/labelled+texts:0=0.2 updated#is:classed:tier:own=0.2
updated#key:own=0.2 image/width:6=0.2 image#key:end=0.2 image#key:end:meta=0.2 category#length:2=0.2
category#inOther:card=0.2 phone/tier:name=0.2 brand#seen:0=0.2 code/named:name=0.2 code/labelled+next:other:even=0.2
code/labelled+next:akin=0.2 publisher#form:whole=0.2 publisher#tier:akin=0.2 language#valueOn:none=0.2
money/echo:linked=0.2 money/linked:nth:0=0.2 items/next:other=0.2 items/items:3=0.2 items/inNamed:name=0.2
items/labelled+length:4=0.2 prose/named=0.2 prose/in:display=0.2 prose/in:product=0.2 description#texts:1=0.2
description#in:display=0.2 description#in:product=0.2 price#is:plain:best0=0.2 stock/seen:0=0.2
stock/InStock+seen:0=0.2 availability#alsoShown:0=0.2 sku#after:0=0.2 sku#follows:#=0.2 number/before:0=0.2
genre#texts:0=0.2 genre#twins:0=0.2 genre#item:a=0.2 passages/bare=0.2 passages/unseen:0=0.2 passages/lines:true=0.2
ingredients#tag:a=0.2 color#tier:label=0.2 location#named=0.2 employment_type#line:false:false=0.2
director#form:labelled=0.2 certificate#element=0.2 certificate#labelled+likeTitle:0=0.2 team#tag:h2=0.2
bathrooms#element=0.2 subtitle#region:own=0.2 subtitle#withHeadline:4=0.2 country#form:whole=0.2 country#length:2=0.2
developer#apart=0.2 developer#previous:some=0.2 artist#previous:even=0.2 studio#line:true:false=0.2 earliest=0.21
inNamed=0.21 under:true:1=0.21 inNamed:word=0.21 alsoShown:2=0.21 labelled+order:1=0.21 altOfHeadline=0.21 year=0.21
within:b=0.21 title/is:hinted:tier:label=0.21 title#alsoShown:0=0.21 name/inTitle0=0.21 name/next:end=0.21
name/previous:other:even=0.21 name/nextFilled:inside=0.21 name/labelled+form:byline=0.21
name/labelled+region:undefined=0.21 author#in:items=0.21 author#lead:end:between=0.21 date#latest=0.21
term/in:widget=0.21 term/previous:end:loose=0.21 term/source:linked=0.21 term/key:linked=0.21 term/icon:own=0.21
term/previous:unknown=0.21 term/labelled+tag:b=0.21 count/labelled+next:other:loose=0.21 measure/none=0.21
image/inNamed=0.21 image#fromHeadline:-1=0.21 image#fromHeadline:3=0.21 category#alsoShown:1=0.21
category#lead:other=0.21 category#lead:other:first=0.21 category#in:tag=0.21 brand#opensTitle1=0.21 code/named:end=0.21
code/form:address=0.21 code/source:address=0.21 publisher#inHeadline=0.21 publisher#slotOn:some=0.21
money/inTitle0:0=0.21 money/twins:0=0.21 money/next:rival=0.21 items/item:strong=0.21 time/rivals:0=0.21
prose/in:main=0.21 prose/texts:1=0.21 description#in:main=0.21 description#next:other=0.21 sku#length:2=0.21
number/inOther=0.21 number/length:1=0.21 number/line:true:false=0.21 format#capitals=0.21 passages/ofContent:6=0.21
paragraphs#element=0.21 illustrator#previous:label=0.21 instructions#length:5=0.21 instructions#tag:p=0.21
instructions#fromHeadline:5=0.21 instructions#inOther:card=0.21 instructions#labelled+next:other=0.21
instructions#labelled+next:other:loose=0.21 ingredients#likeTitle:0=0.21 location#tier:akin=0.21 director#capitals=0.21
certificate#labelled+form:whole=0.21 parking#length:0=0.21 subtitle#withHeadline:6=0.21 performer#inOther:card=0.21
performer#opensWithLabel=0.21 performer#overHeading=0.21 creator#form:whole=0.21 developer#is:plain=0.21
developer#is:plain:undefined=0.21 developer#labelled+next:other:loose=0.21 studio#previous:other=0.21
rooms#length:0=0.21 linked:depth:0=0.22 items:3=0.22 link=0.22 key:whole:state=0.22 in:template=0.22 trail:whole=0.22
InStock+seen:undefined=0.22 typical:some=0.22 title/inTitle0:2=0.22 title#form:whole=0.22 title#state:depth:1=0.22
name/labelled+form:whole=0.22 name/previous:end=0.22 name/icon:inside=0.22 name/within:a=0.22
author#withHeadline:5=0.22 author#icon:inside=0.22 author#previous:some=0.22 author#labelled+fromHeadline:1=0.22
date/fromHeadline:2=0.22 date/previous:marked=0.22 date/named:start=0.22 term/in:field=0.22 term/key:name=0.22
term/form:part=0.22 term/is:classed:best1=0.22 term/under:true:0=0.22 term/labelled+tag:dd=0.22
phrase/previous:whole:tight=0.22 phrase/under:false:0=0.22 phrase/within:td=0.22 count/previous:other:tight=0.22
count/previous:marked=0.22 count/is:hinted:best2=0.22 category#inOther=0.22 category#in:widget=0.22
category#previous:other:tight=0.22 category#key:whole:state=0.22 brand#form:whole=0.22 code/labelled+region:own=0.22
code/is:classed:tier:label=0.22 code/none=0.22 platform#slotOn:all=0.22 language#words:1=0.22
language#fromHeadline:1=0.22 money/inTitle0=0.22 description#fromHeadline:3=0.22 price#previous:other:tight=0.22
price#tag:strong=0.22 sku#element=0.22 review_count#tag:a=0.22 genre#digits:0=0.22 genre#lines:false=0.22
genre#valueOn:none=0.22 genre#slotSame:none=0.22 episodes#texts:0=0.22 episodes#lines:false=0.22
passages/opensWithLink=0.22 passages/under:true:false=0.22 passages/inContent:3=0.22
illustrator#labelled+form:labelled=0.22 instructions#next:unknown=0.22 instructions#previous:size:0=0.22
seller#self=0.22 location#opensWithLink=0.22 employment_type#after:0=0.22 director#is:plain=0.22
director#is:plain:undefined=0.22 certificate#is:hinted=0.22 bedrooms#form:match=0.22 time#colon=0.22
subtitle#firstTwin=0.22 subtitle#is:plain:best3=0.22 country#capitals=0.22 country#tag:a=0.22
country#fromHeadline:-1=0.22 country#line:true:false=0.22 developer#texts:0=0.22 developer#labelled+line:true:true=0.22
studio#within:li=0.22 fromHeadline:2=0.23 previous:tight=0.23 labelled+fromHeadline:1=0.23 InStock+buying:true=0.23
lowerByPercentage=0.23 title/line:true:false=0.23 title/in:wprm=0.23 title#length:5=0.23 title#in:wprm=0.23
name/labelled+digits:0=0.23 name/source:meta=0.23 name/meta:depth:0=0.23 name/meta:nth:0=0.23 name/key:meta=0.23
name/is:hinted:best1=0.23 name/self:inside=0.23 name/self:label=0.23 name/lead:between=0.23 name/slotSame:none=0.23
date#is:plain=0.23 date#is:plain:undefined=0.23 date#fromHeadline:-1=0.23 date#is:plain:best2=0.23 term/item:a=0.23
term/has:private=0.23 term/in:required=0.23 term/in:cat=0.23 term/labelled+next:unknown=0.23 term/in:value=0.23
term/labelled+typical:all=0.23 phrase/named:own=0.23 phrase/echo:later=0.23 phrase/tag:b=0.23 phrase/words:3=0.23
count/next:other:loose=0.23 count/labelled+after:0=0.23 image/fromHeadline:-1=0.23 image#alsoShown:1=0.23
category#in:field=0.23 category#key:name=0.23 category#link:own=0.23 code/labelled+capitals=0.23
code/is:labelled:tier:label=0.23 code/follows:#=0.23 money/is:plain:best0=0.23 items/unseen:0=0.23
prose/is:hinted:best2=0.23 description#words:5=0.23 price#within:p=0.23 price#previous:other=0.23 price#sign=0.23
sku#line:true:true=0.23 sku#named:label=0.23 review_count#labelled+before:0=0.23 episodes#region:own=0.23
format#fromHeadline:1=0.23 passages/form:list=0.23 paragraphs#fromHeadline:3=0.23 ingredients#inNamedBox:own=0.23
place/named:akin=0.23 seller#texts:0=0.23 seller#before:0=0.23 employment_type#slotOn:some=0.23
bedrooms#trail:other=0.23 performer#inOther=0.23 performer#self:own=0.23 performer#under:true:true=0.23
country#divided=0.23 creator#is:hinted=0.23 creator#is:hinted:best0=0.23 developer#capitals=0.23 developer#element=0.23
journal#tier:name=0.23 studio#twins:0=0.23 studio#inOther:entry=0.23 next:other:loose=0.24 lead:own=0.24
labelled+fromHeadline:2=0.24 under:false:0=0.24 title/is:classed:best0=0.24 title/under:false:4=0.24
title/region:main=0.24 title/in:recipe=0.24 title#colon=0.24 title#in:recipe=0.24 name/is:hinted=0.24
name/named:whole=0.24 name/opensWithLabel=0.24 author#tag:a=0.24 date/fromHeadline:-1=0.24 date/sentence=0.24
date/is:plain:best2=0.24 date#firstTwin=0.24 term/linked:2=0.24 term/state:nth:0=0.24 term/labelled+next=0.24
phrase/inOther:tile=0.24 phrase/fromHeadline:1=0.24 measure/labelled+next:some=0.24 image/in:post=0.24
image/key:end=0.24 image/key:end:meta=0.24 image/fromHeadline:3=0.24 image#in:post=0.24 category#lines:false=0.24
category#twins:1=0.24 category#in:cat=0.24 brand#digits:0=0.24 brand#line:false:false=0.24 code/capitals=0.24
publisher#lower=0.24 items/tag:a=0.24 items/fromHeadline:2=0.24 items/items:4=0.24 description#is:plain:best3=0.24
price#echo:attribute=0.24 stock/alsoShown:0=0.24 availability#is:plain=0.24 availability#is:plain:undefined=0.24
sku#fromHeadline:1=0.24 rating#line:true:false=0.24 genre#withDigit:0=0.24 episodes#inOther=0.24
episodes#slotOn:all=0.24 passages/likeTitle:0=0.24 paragraphs#linked:0=0.24 instructions#named:name=0.24
instructions#inNamed=0.24 place/labelled+form:whole=0.24 place/previous:own=0.24 bedrooms#is:plain=0.24
bedrooms#is:plain:undefined=0.24 bathrooms#region:own=0.24 developer#digits:0=0.24 echo:linked=0.25 icon:end=0.25
lead:first=0.25 title/in:name=0.25 title#is:plain=0.25 title#is:plain:undefined=0.25 title#in:name=0.25
name/inOther:entry=0.25 name/next:tight=0.25 name/lead:end:between=0.25 author#labelled+capitals=0.25
author#linked:2=0.25 author#is:hinted:tier:own=0.25 date/fits:3=0.25 date#none=0.25 term/is:plain:best3=0.25
phrase/lead:own=0.25 count/previous:other:loose=0.25 count/trail=0.25 count/labelled+next:other=0.25
measure/tier:own=0.25 updated#latest=0.25 category#form:whole=0.25 category#inTitle0=0.25 language#lines:false=0.25
language#line:false:true=0.25 money/within:p=0.25 items/line:true:true=0.25 items/tier:name=0.25 prose/next:other=0.25
prose/fromHeadline:3=0.25 description#inOther:card=0.25 price#line:true:true=0.25 price#element=0.25
price#labelled+firstTwin=0.25 availability#is:plain:best3=0.25 number/form:whole=0.25 number/fromHeadline:1=0.25
passages/inNamed:end=0.25 passages/labelled+next:other=0.25 passages/labelled+next:other:loose=0.25
paragraphs#opensWithLink=0.25 paragraphs#items:5=0.25 paragraphs#ofContent:5=0.25 ingredients#next:other:loose=0.25
ingredients#items:3=0.25 seller#form:firstPart=0.25 company#labelled+capitals=0.25 employment_type#lines:false=0.25
subtitle#element=0.25 subtitle#shown:1=0.25 country#element=0.25 country#region:own=0.25 country#twins:0=0.25
country#line:false:false=0.25 inSummary=0.26 previous:other:loose=0.26 rivals:0=0.26 ofContent:5=0.26
title/fromHeadline:0=0.26 name/is:hinted:tier:own=0.26 name/labelled+tag:b=0.26 name/labelled+within:h4=0.26
author#repeated:0=0.26 author#covers:all=0.26 author#echo:state=0.26 term/inHeadline=0.26 term/key:whole:linked=0.26
term/linked:depth:0=0.26 term/is:hinted:best2=0.26 term/link:own=0.26 phrase/previous=0.26 phrase/self:word=0.26
count/is:labelled:tier:label=0.26 count/trail:label=0.26 count/slotOn:all=0.26 measure/term=0.26
measure/is:labelled:tier:own=0.26 measure/labelled+next:whole=0.26 measure/labelled+next:loose=0.26
image/alsoShown:1=0.26 image#source:meta=0.26 image#meta:depth:0=0.26 image#meta:nth:0=0.26 image#key:meta=0.26
category#is:plain:best1=0.26 category#is:hinted:tier:own=0.26 brand#is:plain=0.26 brand#is:plain:undefined=0.26
brand#region:own=0.26 brand#previous:other=0.26 code/named:label=0.26 language#seen:0=0.26
money/previous:other:tight=0.26 money/tag:strong=0.26 items/inNamedBox:own=0.26 prose/words:5=0.26
availability#unsaid=0.26 review_count#shown:1=0.26 review_count#line:false:true=0.26 format#seen:0=0.26
passages/inOther:card=0.26 passages/previous:size:0=0.26 paragraphs#covers:3=0.26 paragraphs#covers:4=0.26
ingredients#twins:0=0.26 place/opensWithLink=0.26 location#digits:1=0.26 employment_type#region:own=0.26
bathrooms#tag:p=0.26 subtitle#length:3=0.26 studio#tag:a=0.26 tag:h2=0.27 tag:h3=0.27 labelled+tag:b=0.27
slotSame:none=0.27 labelled+typical=0.27 name/is:classed:best0=0.27 name/opensTitle0=0.27 name/tag:strong=0.27
author#digits:0=0.27 author#slotSame:all=0.27 term/previous:size:0=0.27 count/named:own=0.27 count/bare=0.27
count/tier:label=0.27 category#pastOthers=0.27 brand#tag:b=0.27 platform#typical:all=0.27 language#form:whole=0.27
language#texts:0=0.27 money/previous:other=0.27 time/is:plain:best3=0.27 price#is:plain:best3=0.27
rating#form:whole=0.27 review_count#is:plain=0.27 review_count#is:plain:undefined=0.27 episodes#is:plain=0.27
episodes#is:plain:undefined=0.27 episodes#inOther:card=0.27 format#lines:false=0.27 instructions#under:true:1=0.27
seller#labelled+capitals=0.27 seller#self:start=0.27 employment_type#seen:0=0.27 employment_type#form:part=0.27
team#inTitle0=0.27 subtitle#is:plain=0.27 subtitle#is:plain:undefined=0.27 developer#inTitle0=0.27
developer#labelled+next:other=0.27 labelled+form:whole=0.28 labelled+withHeadline:4=0.28 title/colon=0.28
title/source:state=0.28 title/key:state=0.28 name/is:classed:best1=0.28 name/form:labelled=0.28
name/previous:tight=0.28 author#tag:strong=0.28 date#twins:0=0.28 date#key:end:meta=0.28 term/labelled+next:akin=0.28
phrase/under:true:true=0.28 image#altOfHeadline=0.28 category#previous:own=0.28 brand#inTitle0:0=0.28
brand#previous:other:even=0.28 language#region:own=0.28 money/echo:attribute=0.28 email/form:whole=0.28
email/apart=0.28 email/seen:0=0.28 email/texts:0=0.28 email/lines:false=0.28 email/element=0.28 email/tag:a=0.28
prose/is:plain:best3=0.28 sku#form:address=0.28 sku#source:address=0.28 genre#is:plain=0.28
genre#is:plain:undefined=0.28 format#region:own=0.28 ingredients#next:other=0.28 employment_type#digits:0=0.28
employment_type#texts:0=0.28 employment_type#is:plain=0.28 employment_type#is:plain:undefined=0.28 bedrooms#tag:p=0.28
next:tight=0.29 inNamed:whole=0.29 lead:end=0.29 name/next:end:tight=0.29 author#previous:own=0.29 date/echo:later=0.29
date/key:end:meta=0.29 date#againstLinked=0.29 term/labelled+tag:p=0.29 count/icon:own=0.29 count/previous:size:0=0.29
measure/is:classed:best1=0.29 image#fromHeadline:1=0.29 category#words:1=0.29 category#fromHeadline:-2=0.29
code/is:classed=0.29 publisher#labelled+form:whole=0.29 money/under:false:0=0.29 items/itemLength:3=0.29
time/colon=0.29 price#echo:state=0.29 stock/is:plain=0.29 stock/is:plain:undefined=0.29 format#texts:0=0.29
passages/next:unknown=0.29 passages/items:4=0.29 passages/none=0.29 illustrator#is:labelled:tier:label=0.29
instructions#inNamed:end=0.29 ingredients#items:4=0.29 employment_type#capitals=0.29 bedrooms#length:0=0.29
subtitle#tag:h2=0.29 country#lines:false=0.29 creator#is:hinted:undefined=0.29 lowerOfPair=0.3 title/form:whole=0.3
title/inSummary=0.3 name/icon:own=0.3 name/echo:state=0.3 author#line:true:true=0.3 term/is:classed=0.3 term/tag:li=0.3
term/inAddress=0.3 term/alsoShown:1=0.3 term/labelled+within:li=0.3 phrase/fromHeadline:6=0.3 measure/labelled+next=0.3
code/is:classed:tier:own=0.3 language#element=0.3 money/labelled+firstTwin=0.3 items/is:hinted=0.3
availability#tag:p=0.3 availability#rivals:0=0.3 availability#InStock+seen:undefined=0.3 review_count#lines:false=0.3
episodes#bare=0.3 passages/named:whole=0.3 passages/under:true:1=0.3 instructions#inNamedBox:name=0.3
ingredients#under:false:true=0.3 place/named=0.3 country#seen:0=0.3 named:end=0.31 latest=0.31 taxed=0.31
title/opensTitle1=0.31 title/inNamed:whole=0.31 title#state:nth:0=0.31 name/is:classed:tier:name=0.31
name/labelled+twins:1=0.31 author#sentences:0=0.31 date/twins:0=0.31 date#earliest=0.31 phrase/length:4=0.31
count/previous:other=0.31 measure/labelled+next:label=0.31 image/source:meta=0.31 image/meta:depth:0=0.31
image/meta:nth:0=0.31 image/key:meta=0.31 category#texts:0=0.31 category#element=0.31 category#key:whole=0.31
code/labelled+tag:p=0.31 platform#line:true:true=0.31 money/order:0=0.31 money/previous:whole=0.31 items/twins:0=0.31
email/digits:0=0.31 email/lower=0.31 prose/inOther:card=0.31 description#next:other:loose=0.31 price#beforeBuying=0.31
stock/is:plain:best3=0.31 stock/unsaid=0.31 availability#InStock+buying:true=0.31 sku#capitals=0.31
review_count#seen:0=0.31 format#is:plain=0.31 format#is:plain:undefined=0.31 paragraphs#ofContent:6=0.31
ingredients#line:true:true=0.31 ingredients#itemLength:2=0.31 director#tag:li=0.31 subtitle#digits:0=0.31
subtitle#length:4=0.31 performer#self=0.31 creator#tag:p=0.31 linked:nth:0=0.32 labelled+next:other:loose=0.32
title/source:firstPart=0.32 title#source:firstPart=0.32 title#none=0.32 name/tag:h3=0.32 author#words:1=0.32
author#firstTwin=0.32 date/earliest=0.32 term/itemLength:1=0.32 term/key:whole:state=0.32 phrase/within:a=0.32
category#inHeadline=0.32 brand#tag:h3=0.32 platform#firstTwin=0.32 publisher#line:false:true=0.32 language#twins:0=0.32
language#length:1=0.32 language#typical:none=0.32 sku#before:0=0.32 number/element=0.32 review_count#length:1=0.32
genre#tag:p=0.32 passages/items:5=0.32 performer#colon=0.32 performer#self:start=0.32
performer#labelled+next:unknown=0.32 country#texts:0=0.32 developer#before:1=0.32 next:end=0.33 nextFilled:word=0.33
labelled+next:other=0.33 labelled+tag:dd=0.33 title/inNamed:akin=0.33 name/within:b=0.33 author#is:plain:best1=0.33
date/year=0.33 term/fromHeadline:-2=0.33 term/is:labelled:tier:own=0.33 phrase/previous:tight=0.33 code/named=0.33
description#line:true:true=0.33 episodes#twins:0=0.33 format#element=0.33 passages/inNamedBox:name=0.33
paragraphs#sentence=0.33 place/digits:1=0.33 subtitle#tag:h3=0.33 performer#tier:own=0.33 developer#is:plain:best0=0.33
rivals:1=0.34 items:4=0.34 labelled+region:undefined=0.34 title/inHeadline=0.34 title/inNamed=0.34
title/state:nth:0=0.34 name/named:own=0.34 name/lower=0.34 author#item:a=0.34 author#valueOn:all=0.34
phrase/labelled+after:0=0.34 updated#tier:own=0.34 image/is:plain:best3=0.34 image/altOfHeadline=0.34
category#seen:0=0.34 category#length:1=0.34 category#is:labelled:tier:own=0.34 code/before:0=0.34
platform#lines:false=0.34 language#digits:0=0.34 language#is:plain=0.34 language#is:plain:undefined=0.34
description#fromHeadline:2=0.34 description#none=0.34 format#digits:0=0.34 instructions#sentences:2=0.34
certificate#typical=0.34 certificate#typical:all=0.34 time#is:plain:best3=0.34 performer#is:classed:tier:own=0.34
creator#self=0.34 creator#self:label=0.34 labelled+capitals=0.35 title#likeTitle:3=0.35 name/capitals=0.35
term/typical:some=0.35 count/region:dialog=0.35 brand#capitals=0.35 code/labelled+next:other=0.35
language#capitals=0.35 money/echo:state=0.35 money/previous:whole:tight=0.35 stock/rivals:0=0.35
stock/InStock+seen:undefined=0.35 genre#form:firstPart=0.35 episodes#after:0=0.35 episodes#under:false:true=0.35
instructions#named:whole=0.35 ingredients#itemLength:3=0.35 employment_type#twins:0=0.35 country#is:plain=0.35
country#is:plain:undefined=0.35 title/state:depth:1=0.36 author#counted:0=0.36 author#opensWithLink=0.36
author#labelled+apart=0.36 term/labelled+typical=0.36 count/named=0.36 count/trail:whole=0.36 image/fromHeadline:1=0.36
brand#inTitle0=0.36 items/itemLength:2=0.36 items/covers:4=0.36 stock/tag:p=0.36 number/is:plain=0.36
number/is:plain:undefined=0.36 passages/ofContent:5=0.36 illustrator#tier:label=0.36 ingredients#repeated:0=0.36
location#labelled+comma=0.36 country#inOther=0.36 country#is:plain:best3=0.36 name/tier:own=0.37 term/key:whole=0.37
count/tag:p=0.37 measure/labelled+firstTwin=0.37 category#is:plain:best2=0.37 category#previous:unknown=0.37
money/lowerByPercentage=0.37 items/under:false:true=0.37 prose/next:other:loose=0.37 price#lowerByPercentage=0.37
stock/InStock+buying:true=0.37 episodes#previous:other=0.37 passages/item:li=0.37 instructions#likeTitle:0=0.37
employment_type#fromHeadline:1=0.37 subtitle#form:whole=0.37 country#inOther:entry=0.37 item:li=0.38 follows::=0.38
name/previous:size:0=0.38 measure/typical=0.38 measure/typical:all=0.38 items/is:hinted:tier:name=0.38 items/none=0.38
prose/line:true:true=0.38 episodes#previous:other:tight=0.38 instructions#bare=0.38 instructions#is:plain:best3=0.38
subtitle#apart=0.38 country#digits:0=0.38 creator#self:inside=0.38 developer#after:0=0.38 next:end:tight=0.39
echo:attribute=0.39 title#opensTitle1=0.39 title#likeTitle:2=0.39 name/tag:small=0.39 author#none=0.39
phrase/apart=0.39 phrase/texts:0=0.39 phrase/is:classed=0.39 phrase/is:classed:best1=0.39 phrase/cutShort=0.39
measure/labelled+form:whole=0.39 category#capitals=0.39 format#line:false:true=0.39 employment_type#tag:li=0.39
twins:0=0.4 day=0.4 is:classed:best3=0.4 region:undefined=0.4 title/likeTitle:3=0.4 phrase/labelled+texts:0=0.4
phrase/previous:own=0.4 prose/fromHeadline:2=0.4 price#form:whole=0.4 format#twins:1=0.4 passages/covers:3=0.4
instructions#item:li=0.4 ingredients#covers:4=0.4 self:inside=0.41 title/under:false:true=0.41 term/tag:td=0.41
count/under:false:true=0.41 prose/none=0.41 description#fromHeadline:1=0.41 description#divided=0.41
description#inSummary=0.41 price#is:plain=0.41 price#is:plain:undefined=0.41 price#alsoShown:0=0.41
passages/linked:0=0.41 passages/covers:4=0.41 named=0.42 inAddress=0.42 icon:own=0.42 labelled+tag:p=0.42
title/none=0.42 author#is:plain=0.42 term/form:firstPart=0.42 items/counted:2=0.42 description#twins:0=0.42
price#twins:0=0.42 rating#twins:0=0.42 bathrooms#length:0=0.42 developer#tag:li=0.42 developer#form:labelled=0.42
title/likeTitle:2=0.43 title/key:whole:state=0.43 name/is:classed=0.43 author#is:plain:undefined=0.43
number/region:own=0.43 genre#typical:some=0.43 instructions#counted:0=0.43 is:classed=0.44 alsoShown:1=0.44
previous:size:0=0.44 title#twins:0=0.44 name/next:size:0=0.44 author#region:own=0.44 phrase/is:classed:tier:own=0.44
phrase/labelled+form:labelled=0.44 episodes#within:li=0.44 passages/is:plain:best3=0.44 subtitle#lines:false=0.44
subtitle#twins:0=0.44 subtitle#words:2=0.44 named:own=0.45 is:classed:best1=0.45 echo:state=0.45 date/latest=0.45
term/inOther:entry=0.45 category#inSummary=0.45 items/sentences:0=0.45 ingredients#counted:2=0.45
place/labelled+comma=0.45 term/is:classed:tier:own=0.46 phrase/form:labelled=0.46 language#is:plain:best3=0.46
employment_type#firstTwin=0.46 country#typical:none=0.46 term/covers:all=0.47 phrase/is:plain:best2=0.47
category#digits:0=0.47 price#taxed=0.47 sku#inAddress=0.47 passages/sentence=0.47 ingredients#sentences:0=0.47
employment_type#is:plain:best3=0.47 previous:own=0.48 author#unseen:0=0.48 term/none=0.48 money/alsoShown:0=0.48
money/lowerOfPair=0.48 prose/fromHeadline:1=0.48 description#firstTwin=0.48 price#lowerOfPair=0.48
passages/counted:0=0.48 tier:own=0.49 name/is:classed:tier:own=0.49 author#slotOn:all=0.49 phrase/previous:size:0=0.49
count/is:classed=0.49 category#line:true:true=0.49 prose/divided=0.49 prose/inSummary=0.49 description#sentence=0.49
named:whole=0.5 order:0=0.5 phrase/none=0.5 category#tag:td=0.5 money/taxed=0.5 prose/twins:0=0.5 next:size:0=0.51
title/within:h1=0.51 name/labelled+tag:p=0.51 term/tier:own=0.51 count/tier:own=0.51 passages/sentences:2=0.51
fromHeadline:1=0.52 labelled+order:0=0.52 author#twins:0=0.52 count/is:classed:best1=0.52 subtitle#line:true:true=0.52
fits:3=0.53 covers:4=0.53 date#day=0.53 category#inAddress=0.53 code/inAddress=0.53 title/asHeadline=0.54
price#order:0=0.54 format#is:plain:best3=0.54 none=0.55 term/previous:own=0.55 date/day=0.56
count/is:classed:tier:own=0.56 brand#inAddress=0.56 number/twins:0=0.56 author#withDigit:0=0.57 phrase/region:own=0.57
phrase/follows::=0.57 count/within:li=0.57 is:classed:tier:own=0.58 phrase/nextFilled:word=0.58 prose/firstTwin=0.58
ingredients#item:li=0.58 name/labelled+capitals=0.59 author#tag:p=0.59 echo:meta=0.6 author#labelled+twins:0=0.6
phrase/tag:h3=0.6 prose/sentence=0.6 subtitle#texts:0=0.6 title#asHeadline=0.61 item:p=0.62 term/typical=0.62
image#fromHeadline:2=0.62 image#firstTwin=0.63 subtitle#likeTitle:0=0.63 is:hinted:best2=0.64 author#capitals=0.64
author#form:list=0.64 phrase/inOther=0.64 phrase/tier:own=0.64 phrase/previousFilled:word=0.64 typical=0.65
name/none=0.65 term/typical:all=0.65 author#inOther=0.66 typical:all=0.67 brand#opensTitle0=0.67
previousFilled:word=0.68 title/twins:0=0.68 category#is:plain=0.68 image/fromHeadline:2=0.69 description#tag:h2=0.69
description#echo:meta=0.69 image#twins:0=0.7 paragraphs#item:p=0.72 phrase/inOther:card=0.74 sure!base=0.74
author#inOther:card=0.75 image/firstTwin=0.75 category#tag:a=0.78 location#comma=0.78 passages/item:p=0.8
phrase/named:whole=0.83 prose/tag:h2=0.83 prose/echo:meta=0.83 image/twins:0=0.84 title#tag:h1=0.85
subtitle#fromHeadline:1=0.85 category#is:plain:undefined=0.86 items/item:li=0.86 author#likeTitle:0=0.91 sure!odds=0.92
author#fromHeadline:1=0.93 title/tag:h1=0.94 place/comma=1.02 phrase/afterNumber=1.27`;
