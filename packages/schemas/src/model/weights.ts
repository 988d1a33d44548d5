export const FIELDS: string = `term/inOther:card=-0.82 items:1=-0.74 title/likeTitle:0=-0.73 items/counted:0=-0.73 previous:akin=-0.7 term/apart=-0.69
passages/items:1=-0.66 lines:true=-0.65 inOther=-0.64 passages/ofContent:0=-0.63 twins:4=-0.62 alsoShown:0=-0.62
name/is:plain:best3=-0.62 againstLinked=-0.61 labelled+apart=-0.61 texts:1=-0.6 ingredients#counted:0=-0.6
title#likeTitle:0=-0.59 inOther:card=-0.58 phrase/labelled+form:opening=-0.58 money/againstLinked=-0.58
phrase/texts:1=-0.57 date#tier:own=-0.56 phrase/region:aside=-0.54 phrase/lines:true=-0.53 is:plain:best0=-0.52
fromHeadline:8=-0.52 is:labelled:tier:akin=-0.52 phrase/is:plain:best3=-0.52 passages/is:plain:best0=-0.52
code/inOther=-0.51 labelled+lines:true=-0.5 name/pastOthers=-0.5 region:header=-0.49 label=-0.49 seen:3=-0.49
tier:akin=-0.49 term/form:piece=-0.49 phrase/bare=-0.49 count/labelled+apart=-0.49 bare=-0.48
phrase/is:plain:undefined=-0.48 price#againstLinked=-0.48 isSite=-0.47 term/is:plain:best0=-0.47 term/likeTitle:0=-0.47
self:other=-0.46 fromHeadline:7=-0.46 labelled+before:0=-0.46 labelled+form:opening=-0.45 title/sentence=-0.45
phrase/is:plain=-0.45 genre#form:piece=-0.45 passages/sentences:0=-0.45 sentences:1=-0.44 slotOn:none=-0.44
term/labelled+typical:none=-0.44 phrase/before:0=-0.44 phrase/form:opening=-0.44 image/file:svg=-0.44
items/items:1=-0.44 instructions#is:plain:best0=-0.44 term=-0.43 texts:2=-0.43 name/labelled+apart=-0.43
prose/is:hinted:best1=-0.43 pastOthers=-0.42 ofContent:0=-0.42 term/inOther=-0.42 code/is:plain=-0.42
code/is:plain:undefined=-0.42 apart=-0.41 region:comments=-0.41 name/is:plain=-0.41 name/is:plain:undefined=-0.41
date#is:classed:tier:own=-0.41 phrase/named:end=-0.41 measure/is:plain=-0.41 measure/is:plain:undefined=-0.41
items/region:own=-0.41 opensWithLabel=-0.4 overHeading=-0.4 name/previous:other:tight=-0.4 date/rivals:0=-0.4
phrase/digits:0=-0.4 phrase/labelled+digits:0=-0.4 image/inOther=-0.4 region:aside=-0.39 labels:3=-0.39
valueOn:all=-0.39 name/term=-0.39 name/sentence=-0.39 date/tier:name=-0.39 date#named:whole=-0.39 date#rivals:0=-0.39
phrase/is:plain:best1=-0.39 count/element=-0.39 prose/tier:own=-0.39 previous:other:tight=-0.38 texts:4=-0.38
before:2=-0.38 inTeaser=-0.38 name/seen:0=-0.38 name/asHeadline=-0.38 name/bare=-0.38 term/label=-0.38
phrase/lower=-0.38 sku#previous:akin=-0.38 passages/labelled+firstTwin=-0.38 fromHeadline:0=-0.37 before:3=-0.37
labelled+after:2=-0.37 slotSame:all=-0.37 title#sentence=-0.37 name/isSite=-0.37 author#self=-0.37 image/twins:1=-0.37
money/apart=-0.37 instructions#element=-0.37 is:plain=-0.36 is:plain:undefined=-0.36 line:false:true=-0.36
twins:3=-0.36 length:0=-0.36 labels:2=-0.36 fromHeadline:9=-0.36 labelled+texts:4=-0.36 name/labelled+next:rival=-0.36
date/named:whole=-0.36 phrase/slotOn:none=-0.36 image#file:svg=-0.36 description#is:hinted:best1=-0.36
items/labelled+firstTwin=-0.36 sku#is:labelled:tier:akin=-0.36 ingredients#items:1=-0.36 hasSite=-0.35
region:related=-0.35 slotOn:some=-0.35 name/apart=-0.35 date#alsoShown:0=-0.35 image/alsoShown:0=-0.35
prose/fromHeadline:0=-0.35 prose/twins:4=-0.35 prose/line:false:true=-0.35 prose/bare=-0.35 paragraphs#covers:all=-0.35
twins:2=-0.34 name/words:2=-0.34 term/alsoShown:0=-0.34 term/labelled+lines:true=-0.34 measure/is:plain:best3=-0.34
image/fromHeadline:6=-0.34 code/tier:akin=-0.34 money/inOther=-0.34 prose/colon=-0.34 passages/seen:0=-0.34
labelled+before:1=-0.33 labels:4=-0.33 labelled+form:part=-0.33 title/words:1=-0.33 title/divided=-0.33
name/twins:4=-0.33 name/label=-0.33 term/previous:other=-0.33 term/fromHeadline:4=-0.33 term/inNamedBox=-0.33
phrase/within:p=-0.33 phrase/region:footer=-0.33 image#inOther=-0.33 category#alsoShown:0=-0.33
barcode/labelled+next=-0.33 barcode/labelled+next:whole=-0.33 barcode/labelled+next:marked=-0.33 code/alsoShown:0=-0.33
code/previous:akin=-0.33 email/none=-0.33 description#tier:own=-0.33 sku#tier:akin=-0.33 genre#tag:a=-0.33
length:1=-0.32 twins:1=-0.32 region:navigation=-0.32 form:part=-0.32 order:3=-0.32 typical:none=-0.32 colonAtEnd=-0.32
title#tag:a=-0.32 name/form:whole=-0.32 name/inOther=-0.32 name/previous:unknown=-0.32 name/tag:h1=-0.32
term/is:plain=-0.32 term/twins:4=-0.32 phrase/texts:2=-0.32 phrase/form:part=-0.32 count/line:true:true=-0.32
updated#tier:name=-0.32 image#twins:1=-0.32 code/besideCapitals=-0.32 stock/none=-0.32 instructions#items:1=-0.32
seen:0=-0.31 tag:li=-0.31 digits:1=-0.31 seen:2=-0.31 shown:3=-0.31 labelled+after:1=-0.31 title/digits:0=-0.31
date#is:classed:best1=-0.31 term/seen:0=-0.31 term/line:false:true=-0.31 term/key:end=-0.31 term/follows:,=-0.31
term/labelled+form:piece=-0.31 count/texts:0=-0.31 measure/under:false:true=-0.31 prose/words:2=-0.31
description#twins:4=-0.31 sku#inOther=-0.31 passages/ofContent:1=-0.31 instructions#labelled+firstTwin=-0.31
fromHeadline:4=-0.3 counted:0=-0.3 withHeadline:7=-0.3 form:butLast=-0.3 labelled+fromHeadline:8=-0.3
besideCapitals=-0.3 title/tier:own=-0.3 title/hasSite=-0.3 name/tag:li=-0.3 name/digits:1=-0.3
name/labelled+form:part=-0.3 author#is:classed:tier:own=-0.3 author#inHeadline=-0.3 author#labelled+tag:li=-0.3
date#digits:1=-0.3 term/colon=-0.3 term/opensTitle0=-0.3 term/inNamedPart:name=-0.3 term/form:butLast=-0.3
phrase/labelled+capitals=-0.3 phrase/labelled+texts:1=-0.3 phrase/labelled+lines:true=-0.3
phrase/labelled+before:0=-0.3 image/fromHeadline:7=-0.3 image#fromHeadline:6=-0.3
performer#labelled+next:other:loose=-0.3 items/seen:0=-0.3 items/inNamed:end=-0.3 items/sentences:1=-0.3
number/inNamed=-0.3 ingredients#labelled+firstTwin=-0.3 paragraphs#bare=-0.3 within:li=-0.29 key:end=-0.29
counted:1=-0.29 covers:0=-0.29 under:false:2=-0.29 form:piece=-0.29 title/inTitle0:0=-0.29 title/tag:a=-0.29
title/tag:p=-0.29 title/slotOn:some=-0.29 name/digits:2=-0.29 name/labelled+line:false:false=-0.29
name/labelled+digits:1=-0.29 author#named=-0.29 author#labelled+lines:false=-0.29 term/named:name=-0.29
term/fromHeadline:3=-0.29 term/typical:none=-0.29 phrase/twins:1=-0.29 phrase/opensWithLink=-0.29 phrase/inTeaser=-0.29
image/is:classed=-0.29 image#alsoShown:0=-0.29 code/is:plain:best3=-0.29 code/is:labelled:tier:akin=-0.29
description#fromHeadline:0=-0.29 description#line:false:true=-0.29 description#bare=-0.29 items/named:inside=-0.29
items/repeated:1=-0.29 price#apart=-0.29 rating#form:match=-0.29 year/inOther=-0.29 paragraphs#ofContent:0=-0.29
instructions#named:inside=-0.29 instructions#item:strong=-0.29 place/digits:0=-0.29 is:hinted:best0=-0.28
fromHeadline:6=-0.28 after:2=-0.28 precedes:-=-0.28 labelled+after:3=-0.28 inNamedBox:own=-0.28
labelled+typical:none=-0.28 title/length:2=-0.28 name/words:3=-0.28 author#named:own=-0.28 date/digits:1=-0.28
date/previous:name=-0.28 date/next:other:loose=-0.28 term/length:3=-0.28 phrase/twins:0=-0.28 phrase/tag:h2=-0.28
phrase/labelled+words:1=-0.28 phrase/labelled+twins:0=-0.28 count/region:own=-0.28 measure/region:own=-0.28
performer#labelled+twins:0=-0.28 code/region:own=-0.28 director#is:plain:best3=-0.28 prose/key:own=-0.28
description#words:2=-0.28 description#colon=-0.28 price#inOther=-0.28 passages/counted:1=-0.28 paragraphs#items:1=-0.28
instructions#ofContent:0=-0.28 developer#labelled+form:whole=-0.28 region:footer=-0.27 after:3=-0.27
follows:undefined=-0.27 after:4=-0.27 fits:times0=-0.27 covers:1=-0.27 texts:3=-0.27 labelled+form:match=-0.27
key:end:state=-0.27 labelled+line:false:false=-0.27 file:svg=-0.27 labelled+order:3=-0.27 title/line:false:false=-0.27
name/inNamed:own=-0.27 name/under:true:false=-0.27 author#tier:own=-0.27 author#labelled+bare=-0.27
date/next:other=-0.27 date#is:classed=-0.27 date#fits:times0=-0.27 term/is:plain:undefined=-0.27
term/labelled+likeTitle:0=-0.27 term/inNamedPart=-0.27 term/withHeadline:8=-0.27 phrase/words:1=-0.27
phrase/line:false:false=-0.27 count/is:plain=-0.27 count/is:plain:undefined=-0.27 measure/line:true:true=-0.27
image/fromHeadline:5=-0.27 items/itemLength:5=-0.27 availability#none=-0.27 ingredients#region:own=-0.27
year/inOther:card=-0.27 inOther:entry=-0.26 self:end=-0.26 tag:h4=-0.26 icon:name=-0.26 within:a=-0.26 repeated:1=-0.26
previous:size:-1=-0.26 next:other:tight=-0.26 is:labelled:undefined=-0.26 labelled+next:marked=-0.26
title#length:2=-0.26 title#words:1=-0.26 name/shown:1=-0.26 name/is:labelled:tier:own=-0.26
name/region:navigation=-0.26 name/item:p=-0.26 name/under:false:true=-0.26 name/labelled+within:p=-0.26
date/line:false:true=-0.26 date/is:classed:best1=-0.26 date#source:linked=-0.26 date#key:linked=-0.26
term/withHeadline:9=-0.26 phrase/seen:0=-0.26 count/is:plain:best3=-0.26 count/labelled+order:3=-0.26
measure/form:whole=-0.26 team#is:plain:best3=-0.26 image/inOther:tile=-0.26 image#fromHeadline:7=-0.26
performer#labelled+next:other=-0.26 prose/tag:a=-0.26 sku#besideCapitals=-0.26 passages/inNamed:name=-0.26
instructions#sentences:0=-0.26 shown:1=-0.25 in:date=-0.25 holdsNamed=-0.25 is:plain:best3=-0.25
holdsNamed:inside=-0.25 name/lines:false=-0.25 name/line:true:true=-0.25 name/withDigit:1=-0.25
author#opensTitle0=-0.25 author#term=-0.25 date#named=-0.25 term/form:whole=-0.25 term/twins:0=-0.25
term/lines:true=-0.25 term/inNamedPart:whole=-0.25 phrase/twins:2=-0.25 phrase/length:1=-0.25 measure/inOther=-0.25
measure/element=-0.25 money/is:plain:best1=-0.25 money/withoutTax=-0.25 money/belowTaxed=-0.25
language#likeTitle:0=-0.25 illustrator#tier:akin=-0.25 time/inOther=-0.25 prose/length:4=-0.25 prose/texts:4=-0.25
items/items:2=-0.25 items/sentences:2=-0.25 price#line:false:true=-0.25 stock/OutOfStock+seen:3=-0.25
number/inNamed:name=-0.25 rating#inNamed=-0.25 ingredients#inNamed:end=-0.25 ingredients#sentences:1=-0.25
ingredients#repeated:1=-0.25 genre#linked:0=-0.25 passages/named:inside=-0.25 instructions#texts:4=-0.25 words:2=-0.24
echo:later=-0.24 within:p=-0.24 is:labelled:tier:name=-0.24 next:unknown=-0.24 labelled+withHeadline:6=-0.24
itemLength:7=-0.24 labelled+form:piece=-0.24 title#tag:p=-0.24 name/line:false:false=-0.24 name/divided=-0.24
author#sentence=-0.24 author#previous:all=-0.24 author#is:labelled:tier:own=-0.24 date/labelled+line:true:true=-0.24
date/pastOthers=-0.24 term/named=-0.24 term/self:other=-0.24 term/labelled+twins:1=-0.24 term/length:4=-0.24
term/next:other=-0.24 term/precedes:,=-0.24 term/tag:h3=-0.24 phrase/is:labelled=-0.24 phrase/is:labelled:best0=-0.24
phrase/overHeading=-0.24 measure/inOther:card=-0.24 image/tier:own=-0.24 image#is:classed=-0.24
image#fromHeadline:5=-0.24 category#key:end=-0.24 category#inNamedBox=-0.24 money/previous:end=-0.24
money/previous:end:tight=-0.24 review_count#none=-0.24 time/inOther:card=-0.24 description#key:own=-0.24
items/named=-0.24 items/line:true:false=-0.24 items/inNamed=-0.24 number/tier:name=-0.24 ingredients#named:inside=-0.24
year#inOther=-0.24 passages/digits:0=-0.24 passages/is:classed=-0.24 passages/counted:2=-0.24
passages/item:strong=-0.24 instructions#seen:0=-0.24 fromHeadline:5=-0.23 labels:0=-0.23 source:state=-0.23
previous:size:-3=-0.23 labelled+withHeadline:8=-0.23 key:start=-0.23 ofContent:1=-0.23 title/valueOn:all=-0.23
title/slotSame:all=-0.23 title#lines:false=-0.23 title#echo:meta=-0.23 title#divided=-0.23 name/withHeadline:6=-0.23
name/inHeadline=-0.23 name/texts:1=-0.23 name/lead:end:first=-0.23 name/labelled+lines:true=-0.23
name/labelled+form:list=-0.23 name/labelled+twins:4=-0.23 author#inTitle0:0=-0.23 author#colon=-0.23
author#self:name=-0.23 author#labelled+line:false:true=-0.23 date/order:3=-0.23 date#named:own=-0.23
term/lines:false=-0.23 term/shown:1=-0.23 term/bare=-0.23 term/is:labelled:tier:name=-0.23 term/inNamedBox:name=-0.23
term/tier:akin=-0.23 phrase/inTitle1=-0.23 phrase/comma=-0.23 phrase/tag:li=-0.23 phrase/region:related=-0.23
count/lines:false=-0.23 count/under:false:false=-0.23 image/is:classed:best1=-0.23 image/width:1=-0.23
category#named:name=-0.23 category#fromHeadline:1=-0.23 category#line:true:false=-0.23 code/afterNumber=-0.23
money/is:classed:best0=-0.23 money/within:a=-0.23 money/pastBuying=-0.23 money/slotOn:some=-0.23
certificate#typical:none=-0.23 director#form:whole=-0.23 area#labelled+next:other=-0.23
area#labelled+next:other:loose=-0.23 prose/hasSite=-0.23 prose/lines:true=-0.23 description#length:4=-0.23
employment_type#firstTwin=-0.23 items/words:1=-0.23 items/element=-0.23 items/echo:linked=-0.23
items/labelled+form:whole=-0.23 items/labels:0=-0.23 number/pastOthers=-0.23 ingredients#itemLength:5=-0.23
location#line:true:true=-0.23 words:1=-0.22 digits:0=-0.22 colon=-0.22 after:0=-0.22 precedes:,=-0.22
withHeadline:8=-0.22 labelled+region:aside=-0.22 key:state=-0.22 state:depth:2=-0.22 in:entry=-0.22 covers:2=-0.22
inNamedBox:inside=-0.22 withHeadline:9=-0.22 previous:size:-2=-0.22 title/lower=-0.22 title/key:end=-0.22
title#line:false:false=-0.22 title#hasSite=-0.22 title#slotOn:some=-0.22 name/self:other=-0.22
name/fromHeadline:4=-0.22 name/seen:3=-0.22 author#line:false:false=-0.22 author#form:opening=-0.22
author#previous:unknown=-0.22 date/is:plain:best0=-0.22 date/fromHeadline:5=-0.22 date/fromHeadline:4=-0.22
date/labelled+tag:p=-0.22 date#next:other:loose=-0.22 term/source:meta=-0.22 term/meta:depth:0=-0.22
term/meta:nth:0=-0.22 term/previous:akin=-0.22 term/valueOn:none=-0.22 phrase/inOther:entry=-0.22
phrase/follows:undefined=-0.22 phrase/named:start=-0.22 phrase/labelled+bare=-0.22 phrase/slotOn:all=-0.22
measure/againstLinked=-0.22 measure/is:classed:best0=-0.22 image/file:png=-0.22 image/fromHeadline:8=-0.22
category#is:labelled:tier:name=-0.22 category#inNamedPart:name=-0.22 performer#tier:name=-0.22 performer#inNamed=-0.22
code/is:hinted:best0=-0.22 code/labelled+within:a=-0.22 money/within:li=-0.22 money/likeTitle:0=-0.22
money/line:false:true=-0.22 illustrator#is:labelled:tier:akin=-0.22 description#tag:a=-0.22 description#texts:4=-0.22
items/next:unknown=-0.22 items/opensWithLabel=-0.22 number/order:0=-0.22 number/length:0=-0.22 year#inOther:card=-0.22
passages/items:2=-0.22 place/labelled+next:other=-0.22 place/labelled+next:other:loose=-0.22 tag:time=-0.21
linked:nth:2=-0.21 sentences:0=-0.21 digits:3=-0.21 opensWithLink=-0.21 withDigit:1=-0.21 source:attribute=-0.21
attribute:depth:0=-0.21 labelled+withHeadline:7=-0.21 previous:word=-0.21 next:loose=-0.21 under:false:3=-0.21
labelled+texts:1=-0.21 is:hinted:tier:label=-0.21 previous:start=-0.21 title/capitals=-0.21 title/twins:2=-0.21
title/is:hinted:tier:name=-0.21 name/echo:later=-0.21 name/form:part=-0.21 name/labelled+next:other:loose=-0.21
author#opensTitle1=-0.21 author#before:0=-0.21 date/fromHeadline:6=-0.21 date/key:start=-0.21
date#labelled+line:true:true=-0.21 date#next:other=-0.21 date#key:own=-0.21 date#fromHeadline:4=-0.21
date#order:3=-0.21 term/element=-0.21 term/region:own=-0.21 term/line:true:false=-0.21 term/sentence=-0.21
term/key:akin=-0.21 term/is:classed:tier:akin=-0.21 term/item:dd=-0.21 term/slotOn:all=-0.21 phrase/region:header=-0.21
phrase/colon=-0.21 phrase/is:hinted:best2=-0.21 phrase/withHeadline:8=-0.21 phrase/under:true:0=-0.21
phrase/next:own=-0.21 count/previous:akin=-0.21 measure/lines:false=-0.21 measure/typical:none=-0.21
updated#againstLinked=-0.21 image/width:2=-0.21 image#inOther:tile=-0.21 category#againstLinked=-0.21
category#twins:0=-0.21 code/named:own=-0.21 code/length:1=-0.21 code/form:declared=-0.21 code/key=-0.21
code/key:akin=-0.21 money/inOther:card=-0.21 money/farBelowNeighbour=-0.21 money/within:label=-0.21
illustrator#previous:akin=-0.21 format#line:true:true=-0.21 prose/capitals=-0.21 country#twins:4=-0.21
engine#is:plain=-0.21 engine#is:plain:undefined=-0.21 engine#is:plain:best3=-0.21 items/labelled+words:1=-0.21
items/labelled+bare=-0.21 items/itemLength:6=-0.21 price#named:own=-0.21 price#withoutTax=-0.21 price#belowTaxed=-0.21
availability#OutOfStock+seen:3=-0.21 rating#before:0=-0.21 ingredients#named=-0.21 passages/form:whole=-0.21
passages/fromHeadline:1=-0.21 passages/covers:0=-0.21 paragraphs#named:name=-0.21 instructions#counted:1=-0.21
instructions#withDigit:0=-0.21 place/line:true:true=-0.21 line:true:true=-0.2 likeTitle:0=-0.2 form:opening=-0.2
in:category=-0.2 next:size:4=-0.2 within:figcaption=-0.2 tag:figcaption=-0.2 tag:em=-0.2 region:control=-0.2
key:akin=-0.2 is:classed:tier:akin=-0.2 labelled+region:footer=-0.2 title/length:1=-0.2 name/is:plain:best0=-0.2
name/fromHeadline:5=-0.2 name/in:col=-0.2 name/self:whole=-0.2 name/labelled+tag:strong=-0.2
name/labelled+inSummary=-0.2 name/labelled+within:h3=-0.2 author#within:li=-0.2 author#withDigit:1=-0.2
author#self:whole=-0.2 date#line:false:true=-0.2 date#is:labelled:tier:own=-0.2 date#key:whole=-0.2
date#linked:depth:0=-0.2 term/is:plain:best3=-0.2 term/seen:3=-0.2 term/after:1=-0.2 term/is:plain:tier:own=-0.2
term/inNamed:akin=-0.2 platform#afterNumber=-0.2 platform#form:butLast=-0.2 phrase/tag:h4=-0.2
phrase/opensWithLabel=-0.2 phrase/previous:word=-0.2 phrase/labelled+after:2=-0.2 phrase/labelled+length:1=-0.2
phrase/labelled+within:td=-0.2 count/labelled+next:label=-0.2 measure/seen:0=-0.2 measure/labelled+twins:0=-0.2
image/in:block=-0.2 image/key:whole=-0.2 image#tier:own=-0.2 image#in:block=-0.2 category#is:classed:tier:own=-0.2
performer#inTitle0=-0.2 code/inOther:tile=-0.2 code/echo:later=-0.2 code/labelled+apart=-0.2 studio#line:true:true=-0.2
money/next:all=-0.2 money/labelled+next=-0.2 format#tag:a=-0.2 format#tier:label=-0.2
format#labelled+next:other:loose=-0.2 prose/fromHeadline:5=-0.2 prose/is:plain:best2=-0.2 prose/is:hinted:tier:own=-0.2
country#firstTwin=-0.2 items/withDigit:0=-0.2 items/labelled+length:0=-0.2 price#is:classed:tier:own=-0.2
price#within:a=-0.2 sku#named:own=-0.2 rating#line:true:true=-0.2 rating#tier:name=-0.2 ingredients#inNamed=-0.2
ingredients#items:2=-0.2 ingredients#sentences:2=-0.2 year/region:own=-0.2 year/afterNumber=-0.2
genre#previous:some=-0.2 passages/sentences:1=-0.2 passages/itemLength:7=-0.2 paragraphs#items:2=-0.2
paragraphs#ofContent:1=-0.2 instructions#divided=-0.2 instructions#slotOn:all=-0.2 location#digits:0=-0.2
inTitle1=-0.19 before:4=-0.19 items:2=-0.19 state:nth:1=-0.19 state:nth:2=-0.19 labelled+bare=-0.19 next:own=-0.19
under:false:4=-0.19 tag:button=-0.19 next:other:even=-0.19 labelled+next:whole=-0.19 previous:whole:loose=-0.19
item:dd=-0.19 labelled+fromHeadline:9=-0.19 title/form:labelled=-0.19 title/in:entry=-0.19 title/echo:attribute=-0.19
name/form:firstPart=-0.19 name/unseen:0=-0.19 name/fromHeadline:3=-0.19 name/icon:name=-0.19 name/region:control=-0.19
author#tier:name=-0.19 author#is:classed=-0.19 author#tag:h2=-0.19 author#previous=-0.19 author#key=-0.19
author#lead:end:first=-0.19 date/named=-0.19 date/alsoShown:0=-0.19 date/next:unknown=-0.19 date#words:1=-0.19
date#seen:0=-0.19 date#element=-0.19 date#fromHeadline:5=-0.19 date#pastOthers=-0.19 term/line:true:true=-0.19
term/asHeadline=-0.19 term/tag:h2=-0.19 term/words:3=-0.19 term/inNamed:end=-0.19 term/linked:0=-0.19
term/key:end:state=-0.19 phrase/length:2=-0.19 phrase/fromHeadline:2=-0.19 phrase/region:navigation=-0.19
phrase/after:2=-0.19 phrase/slotSame:all=-0.19 count/firstTwin=-0.19 count/labelled+form:match=-0.19
team#labelled+form:whole=-0.19 updated#key:name=-0.19 image/named:whole=-0.19 image#is:classed:best1=-0.19
image#fromHeadline:8=-0.19 image#width:1=-0.19 category#inTitle1:0=-0.19 category#tier:name=-0.19
category#is:hinted=-0.19 category#labelled+digits:0=-0.19 category#is:hinted:undefined=-0.19 status#is:plain=-0.19
code/source:attribute=-0.19 code/attribute:depth:0=-0.19 code/key:attribute=-0.19 episodes#element=-0.19
format#is:labelled:tier:label=-0.19 prose/within:p=-0.19 prose/is:hinted=-0.19 prose/opensWithLink=-0.19
prose/next:unknown=-0.19 prose/tag:figcaption=-0.19 description#fromHeadline:5=-0.19 description#hasSite=-0.19
description#lines:true=-0.19 country#apart=-0.19 items/is:classed:tier:own=-0.19 items/twins:1=-0.19
items/covers:0=-0.19 items/previous:whole:tight=-0.19 price#is:plain:best1=-0.19 price#none=-0.19
sku#labelled+within:a=-0.19 ingredients#words:1=-0.19 ingredients#echo:linked=-0.19 ingredients#line:true:false=-0.19
ingredients#labelled+form:whole=-0.19 ingredients#labelled+words:1=-0.19 genre#follows:,=-0.19
passages/covers:all=-0.19 passages/overHeading=-0.19 place/apart=-0.19 words:4=-0.18 line:false:false=-0.18
is:hinted:undefined=-0.18 is:plain:best1=-0.18 key:attribute=-0.18 labelled+fromHeadline:7=-0.18
labelled+tag:strong=-0.18 labelled+texts:2=-0.18 labelled+fromHeadline:6=-0.18 zero=-0.18 length:10=-0.18
title/inTitle1:0=-0.18 title/tag:li=-0.18 title/line:false:true=-0.18 title/source:linked=-0.18 title/key:linked=-0.18
title/source:whole=-0.18 title#inTitle0:0=-0.18 title#is:hinted:tier:name=-0.18 title#lower=-0.18 title#key:end=-0.18
title#in:entry=-0.18 name/opensTitle1=-0.18 name/length:1=-0.18 name/is:hinted:tier:name=-0.18
name/previous:loose=-0.18 name/digits:3=-0.18 name/inNamedPart=-0.18 name/labelled+tag:li=-0.18 author#tag:li=-0.18
author#asHeadline=-0.18 author#inAddress=-0.18 author#previous:name=-0.18 author#labelled+twins:4=-0.18
date#labelled+tag:p=-0.18 term/inTitle1:0=-0.18 term/within:li=-0.18 term/fromHeadline:0=-0.18
term/withHeadline:1=-0.18 term/key:meta=-0.18 term/labelled+region:aside=-0.18 term/labelled+line:false:false=-0.18
term/link:name=-0.18 phrase/self=-0.18 phrase/lead:other=-0.18 count/shown:2=-0.18 count/labelled+line:false:true=-0.18
updated#is:classed:tier:name=-0.18 image#file:png=-0.18 image#width:2=-0.18 category#is:hinted:tier:name=-0.18
category#inNamedBox:name=-0.18 performer#asHeadline=-0.18 status#is:plain:undefined=-0.18 money/echo:later=-0.18
money/fits:times0=-0.18 director#twins:0=-0.18 director#tier:own=-0.18 director#pastOthers=-0.18 format#tag:li=-0.18
doors#inOther=-0.18 prose/shown:1=-0.18 description#capitals=-0.18 country#within:p=-0.18 items/previous=-0.18
items/digits:3=-0.18 items/under:true:4=-0.18 price#within:li=-0.18 price#previous:own=-0.18 price#slotOn:some=-0.18
sku#labelled+element=-0.18 ingredients#next:unknown=-0.18 ingredients#opensWithLabel=-0.18
ingredients#itemLength:6=-0.18 year/after:0=-0.18 genre#lines:true=-0.18 passages/is:classed:tier:own=-0.18
passages/is:classed:best1=-0.18 passages/holdsNamed:inside=-0.18 passages/previous:start:even=-0.18
paragraphs#digits:0=-0.18 instructions#counted:2=-0.18 form:whole=-0.17 in:link=-0.17 lines:false=-0.17 element=-0.17
ofOther=-0.17 before:0=-0.17 form:byline=-0.17 icon:end=-0.17 in:meta=-0.17 fits:1=-0.17
labelled+region:navigation=-0.17 named:rival=-0.17 rivals:4=-0.17 labelled+after:4=-0.17 title/echo:later=-0.17
title/echo:meta=-0.17 title/term=-0.17 title/firstTwin=-0.17 title/key:whole:linked=-0.17 title/twins:3=-0.17
title/is:classed:best1=-0.17 title/holdsNamed=-0.17 title#tier:own=-0.17 title#bare=-0.17 name/in:link=-0.17
name/texts:0=-0.17 name/self:end=-0.17 name/labelled+fromHeadline:5=-0.17 name/labels:0=-0.17 name/withHeadline:7=-0.17
name/labelled+digits:2=-0.17 name/source:state=-0.17 name/key:state=-0.17 name/holdsNamed:inside=-0.17
author#twins:1=-0.17 author#previous:marked=-0.17 author#texts:1=-0.17 author#labelled+twins:2=-0.17
author#labelled+tag:strong=-0.17 author#labelled+within:p=-0.17 author#labelled+twins:3=-0.17 date/apart=-0.17
date/withHeadline:5=-0.17 date/named:own=-0.17 date/is:hinted=-0.17 date/key:name=-0.17 date/fits:times0=-0.17
date/labelled+next:unknown=-0.17 date#fromHeadline:6=-0.17 date#linked:nth:0=-0.17 date#key:whole:linked=-0.17
date#order:2=-0.17 date#key:start=-0.17 term/in:type=-0.17 term/echo:linked=-0.17 term/words:2=-0.17
term/labelled+tag:a=-0.17 term/labelled+after:0=-0.17 term/under:false:true=-0.17 term/previous:start=-0.17
term/slotSame:none=-0.17 platform#capitals=-0.17 phrase/previous:size:1=-0.17 phrase/labelled+region:own=-0.17
phrase/isSite=-0.17 phrase/form:byline=-0.17 phrase/lead:other:first=-0.17 phrase/inSummary=-0.17
phrase/lead:word=-0.17 phrase/labelled+line:true:false=-0.17 phrase/is:labelled:undefined=-0.17
phrase/labelled+after:3=-0.17 count/againstLinked=-0.17 measure/colon=-0.17 image/region:header=-0.17
image/in:author=-0.17 image/twins:3=-0.17 image#in:author=-0.17 image#key:whole=-0.17
category#labelled+likeTitle:0=-0.17 category#next:other=-0.17 category#named:whole=-0.17 category#tag:h3=-0.17
category#inNamedBox:inside=-0.17 performer#previous:marked=-0.17 performer#inSummary=-0.17
performer#labelled+line:false:true=-0.17 status#capitals=-0.17 code/digits:3=-0.17 studio#twins:0=-0.17
money/seen:0=-0.17 money/texts:0=-0.17 money/twins:4=-0.17 format#labelled+tag:a=-0.17 bedrooms#previous:akin=-0.17
doors#inOther:card=-0.17 prose/words:1=-0.17 prose/length:3=-0.17 prose/digits:1=-0.17 prose/asHeadline=-0.17
prose/source:meta=-0.17 prose/meta:depth:0=-0.17 prose/meta:nth:0=-0.17 prose/key:meta=-0.17 prose/is:plain:best1=-0.17
description#shown:1=-0.17 description#is:hinted:tier:own=-0.17 engine#seen:0=-0.17 items/is:plain=-0.17
items/is:plain:undefined=-0.17 items/lower=-0.17 items/covers:1=-0.17 items/inNamed:own=-0.17
items/previous:whole=-0.17 items/labelled+next:unknown=-0.17 price#is:classed:best0=-0.17 price#previous:end=-0.17
price#previous:end:tight=-0.17 price#within:label=-0.17 stock/OutOfStock+buying:true=-0.17 number/firstTwin=-0.17
number/inNamedBox=-0.17 number/inNamedBox:own=-0.17 ingredients#labelled+bare=-0.17 year#region:own=-0.17
year#afterNumber=-0.17 genre#labelled+bare=-0.17 paragraphs#inContent:0=-0.17 place/inOther=-0.17 place/bare=-0.17
place/afterNumber=-0.17 length:2=-0.16 withHeadline:6=-0.16 in:group=-0.16 length:4=-0.16 named:inside=-0.16
form:match=-0.16 inNamed:start=-0.16 self:own=-0.16 previous:inside=-0.16 overLead:other=-0.16
labelled+next:whole:loose=-0.16 lead:akin=-0.16 OutOfStock+seen:3=-0.16 labelled+within:h3=-0.16 withoutTax=-0.16
title/in:post=-0.16 title/labelled+twins:0=-0.16 title/key=-0.16 title/precedes:-=-0.16 title/tag:h3=-0.16
title/named:rival=-0.16 title#twins:2=-0.16 title#in:post=-0.16 title#length:1=-0.16 title#is:hinted:best1=-0.16
title#form:labelled=-0.16 title#echo:attribute=-0.16 name/element=-0.16 name/length:5=-0.16 name/words:4=-0.16
name/inAddress=-0.16 name/length:4=-0.16 name/holdsNamed:own=-0.16 name/labelled+before:1=-0.16 name/lead:first=-0.16
name/previous:inside=-0.16 name/next:loose=-0.16 name/labelled+next:tight=-0.16 name/labelled+fromHeadline:8=-0.16
name/labelled+twins:3=-0.16 author#echo:later=-0.16 author#labelled+fromHeadline:5=-0.16 author#item:p=-0.16
author#named:start=-0.16 author#pastOthers=-0.16 date/form:whole=-0.16 date/inTitle0=-0.16 date/likeTitle:3=-0.16
date/seen:0=-0.16 date/afterNumber=-0.16 date/order:2=-0.16 date/tag:h1=-0.16 date/inNamed:whole=-0.16
date#form:declared=-0.16 date#key=-0.16 date#next:unknown=-0.16 term/inTitle1=-0.16 term/region:header=-0.16
term/texts:0=-0.16 term/digits:2=-0.16 term/digits:1=-0.16 term/item:li=-0.16 term/digits:3=-0.16 term/tag:h1=-0.16
term/withHeadline:7=-0.16 term/before:2=-0.16 term/self:own=-0.16 term/labelled+apart=-0.16
term/labelled+firstTwin=-0.16 term/inNamedBox:own=-0.16 phrase/labelled+length:2=-0.16 phrase/texts:3=-0.16
phrase/self:own=-0.16 phrase/labelled+fromHeadline:1=-0.16 phrase/labelled+texts:2=-0.16 measure/previous:end=-0.16
measure/previous:end:tight=-0.16 team#is:labelled=-0.16 team#is:labelled:best0=-0.16 image/twins:2=-0.16
image/is:classed:tier:name=-0.16 image#named:whole=-0.16 category#in:type=-0.16 category#label=-0.16
category#inOther:card=-0.16 category#key:own=-0.16 category#inNamedPart=-0.16 category#is:plain:tier:own=-0.16
performer#inAddress=-0.16 performer#under:false:false=-0.16 status#is:plain:best3=-0.16 brand#labelled+digits:0=-0.16
brand#labelled+line:true:true=-0.16 brand#labelled+next:other=-0.16 code/inTitle0=-0.16 code/inOther:entry=-0.16
money/is:hinted:best0=-0.16 money/inNamed:start=-0.16 money/next:start=-0.16 money/labelled+next:whole=-0.16
salary#region:own=-0.16 language#line:false:true=-0.16 review_count#length:0=-0.16 director#is:labelled:tier:own=-0.16
format#labelled+next:other=-0.16 time/labelled+apart=-0.16 prose/likeTitle:0=-0.16 prose/line:true:false=-0.16
prose/labelled+line:true:true=-0.16 prose/form:declared=-0.16 prose/key=-0.16 prose/after:0=-0.16
prose/alsoShown:0=-0.16 prose/lower=-0.16 prose/form:labelled=-0.16 prose/slotOn:some=-0.16 prose/slotOn:none=-0.16
description#length:3=-0.16 description#within:p=-0.16 description#is:hinted=-0.16 description#is:plain:best2=-0.16
description#opensWithLink=-0.16 description#next:unknown=-0.16 employment_type#next:other=-0.16
items/labelled+twins:1=-0.16 items/previous:all=-0.16 items/length:0=-0.16 items/previous:own=-0.16
items/labelled+digits:3=-0.16 items/repeated:2=-0.16 price#inOther:card=-0.16 price#previous:tight=-0.16
price#labelled+next=-0.16 price#pastBuying=-0.16 number/icon:end=-0.16 ingredients#is:classed:tier:own=-0.16
ingredients#previous:whole:tight=-0.16 ingredients#labelled+length:0=-0.16 ingredients#under:true:4=-0.16
genre#twins:0=-0.16 genre#labelled+lines:true=-0.16 genre#labelled+form:piece=-0.16 passages/labelled+shown:1=-0.16
passages/inSummary=-0.16 passages/inContent:0=-0.16 paragraphs#likeTitle:0=-0.16 paragraphs#is:classed=-0.16
paragraphs#is:classed:best1=-0.16 instructions#in:main=-0.16 instructions#likeTitle:1=-0.16
instructions#overHeading=-0.16 place/seen:0=-0.16 location#lines:true=-0.16 previous:other=-0.15
labelled+fromHeadline:5=-0.15 key=-0.15 order:2=-0.15 withHeadline:3=-0.15 next:whole:loose=-0.15 width:1=-0.15
width:2=-0.15 next:start=-0.15 labelled+texts:3=-0.15 labelled+tag:small=-0.15 seen:1=-0.15 belowTaxed=-0.15
title/fromHeadline:-2=-0.15 title/tag:b=-0.15 title/linked:nth:0=-0.15 title/after:0=-0.15 title/key:own=-0.15
title#shown:1=-0.15 title#tag:li=-0.15 title#is:hinted=-0.15 title#source:linked=-0.15 title#key:linked=-0.15
name/inTitle1=-0.15 name/source:linked=-0.15 name/ofOther=-0.15 name/twins:3=-0.15 name/labelled+after:0=-0.15
name/has:by=-0.15 name/under:false:1=-0.15 name/labelled+texts:4=-0.15 author#named:end=-0.15
author#previous:even=-0.15 author#is:labelled=-0.15 author#under:true:false=-0.15 author#under:false:1=-0.15
date/element=-0.15 date/tag:h2=-0.15 date/divided=-0.15 date/order:0=-0.15 date/fits:1=-0.15 date/region:main=-0.15
date/is:hinted:best3=-0.15 date#is:plain:best0=-0.15 date#withHeadline:5=-0.15 date#twins:4=-0.15
date#previous:name=-0.15 term/inTitle0=-0.15 term/words:4=-0.15 term/term=-0.15 term/firstTwin=-0.15
term/previous:other:tight=-0.15 term/tag:h4=-0.15 term/self:start=-0.15 term/withHeadline:2=-0.15
term/previous:start:tight=-0.15 term/region:main=-0.15 term/besideCapitals=-0.15 term/is:labelled:tier:akin=-0.15
phrase/line:true:true=-0.15 phrase/previous:even=-0.15 phrase/after:3=-0.15 phrase/inTitle1:1=-0.15
phrase/after:1=-0.15 phrase/labelled+fromHeadline:2=-0.15 phrase/valueOn:all=-0.15 count/previous:even=-0.15
count/previous:size:1=-0.15 count/before:0=-0.15 count/labelled+after:1=-0.15 count/previous:whole:even=-0.15
count/labelled+withHeadline:9=-0.15 measure/apart=-0.15 measure/shown:1=-0.15 measure/digits:1=-0.15
measure/labelled+line:false:true=-0.15 team#labelled+texts:0=-0.15 team#labelled+lines:false=-0.15
team#next:other=-0.15 image/named=-0.15 image/shown:3=-0.15 performer#previous:all=-0.15
performer#previous:size:0=-0.15 performer#under:false:0=-0.15 brand#none=-0.15 code/is:classed:best0=-0.15
publisher#line:true:true=-0.15 money/shown:1=-0.15 money/linked:nth:2=-0.15 journal#is:labelled:tier:own=-0.15
salary#form:whole=-0.15 salary#seen:0=-0.15 salary#lines:false=-0.15 salary#element=-0.15 salary#is:plain=-0.15
salary#is:plain:undefined=-0.15 salary#is:plain:best3=-0.15 tags#item:a=-0.15 review_count#againstLinked=-0.15
illustrator#under:false:false=-0.15 illustrator#labelled+line:false:true=-0.15 format#previous:size:0=-0.15
prose/inTitle0=-0.15 prose/withHeadline:5=-0.15 prose/region:promotion=-0.15 prose/twins:3=-0.15
description#tag:figcaption=-0.15 country#twins:3=-0.15 items/is:plain:best1=-0.15 price#tier:own=-0.15
price#echo:later=-0.15 price#twins:4=-0.15 sku#inOther:tile=-0.15 sku#afterNumber=-0.15
number/is:classed:tier:name=-0.15 ingredients#twins:1=-0.15 ingredients#previous=-0.15 ingredients#digits:3=-0.15
ingredients#covers:1=-0.15 ingredients#covers:0=-0.15 year/within:li=-0.15 year#after:0=-0.15
passages/inNamedBox:own=-0.15 paragraphs#form:whole=-0.15 paragraphs#fromHeadline:6=-0.15
instructions#fromHeadline:1=-0.15 instructions#labelled+shown:1=-0.15 instructions#inNamed:name=-0.15
instructions#previous:start:even=-0.15 place/is:plain=-0.15 place/is:plain:undefined=-0.15 place/firstTwin=-0.15
place/divided=-0.15 place/inNamed=-0.15 place/labelled+after:0=-0.15 creator#follows:undefined=-0.15
previous:end:even=-0.14 holdsNamed:end=-0.14 file:png=-0.14 in:wrapper=-0.14 has:by=-0.14 under:false:1=-0.14
overLead:unknown=-0.14 labelled+next:name=-0.14 itemLength:6=-0.14 previous:size:-4=-0.14 pastBuying=-0.14
title/element=-0.14 title/is:labelled:tier:own=-0.14 title/isSite=-0.14 title/linked:depth:0=-0.14
title/source:meta=-0.14 title/meta:depth:0=-0.14 title/meta:nth:0=-0.14 title/key:meta=-0.14 title/before:3=-0.14
title/within:a=-0.14 title/previous:tight=-0.14 title#seen:0=-0.14 title#comma=-0.14 title#firstTwin=-0.14
title#key:whole:linked=-0.14 title#twins:3=-0.14 title#precedes:-=-0.14 name/region:header=-0.14 name/comma=-0.14
name/inOther:card=-0.14 name/key:linked=-0.14 name/opensWithLink=-0.14 name/seen:2=-0.14 name/icon:start=-0.14
name/colonAtEnd=-0.14 name/under:false:2=-0.14 name/tag:button=-0.14 name/labelled+region:navigation=-0.14
name/labelled+texts:3=-0.14 author#fromHeadline:0=-0.14 author#is:labelled:best0=-0.14 author#isSite=-0.14
author#in:col=-0.14 author#labelled+withHeadline:7=-0.14 author#lead:first=-0.14 author#labelled+digits:1=-0.14
author#region:control=-0.14 date/likeTitle:1=-0.14 date/twins:1=-0.14 date/lines:true=-0.14 date/likeTitle:2=-0.14
date/tag:strong=-0.14 date/withHeadline:9=-0.14 term/digits:0=-0.14 term/againstLinked=-0.14 term/texts:2=-0.14
term/fromHeadline:2=-0.14 term/next=-0.14 term/region:footer=-0.14 term/shown:2=-0.14 term/overHeading=-0.14
term/tag:h5=-0.14 term/inNamedBox:start=-0.14 term/labelled+fromHeadline:6=-0.14 platform#slotOn:some=-0.14
platform#labelled+form:piece=-0.14 phrase/againstLinked=-0.14 phrase/shown:1=-0.14 phrase/hasSite=-0.14
phrase/inNamedBox=-0.14 phrase/previous:size:2=-0.14 phrase/overLead:other=-0.14 phrase/holdsNamed:word=-0.14
phrase/withHeadline:9=-0.14 phrase/inNamedBox:own=-0.14 count/withHeadline:5=-0.14 count/inOther:entry=-0.14
count/form:match=-0.14 count/lead=-0.14 count/is:hinted:tier:label=-0.14 seasons#inOther=-0.14
seasons#inOther:card=-0.14 measure/rivals:4=-0.14 team#tag:a=-0.14 team#labelled+likeTitle:0=-0.14
updated#is:labelled:tier:name=-0.14 image/inOther:card=-0.14 image/is:plain:best2=-0.14 image/pastOthers=-0.14
image#region:header=-0.14 image#twins:3=-0.14 image#shown:3=-0.14 category#labelled+line:true:true=-0.14
category#fromHeadline:4=-0.14 category#next:unknown=-0.14 category#labelled+region:aside=-0.14
category#labelled+firstTwin=-0.14 phone/none=-0.14 code/inOther:card=-0.14 code/after:0=-0.14
code/attribute:nth:0=-0.14 code/under:false:false=-0.14 code/labelled+within:li=-0.14 code/rivals:4=-0.14
money/order:3=-0.14 money/is:hinted:best1=-0.14 money/next:start:loose=-0.14 money/valueOn:none=-0.14
certificate#labelled+typical:none=-0.14 journal#tier:own=-0.14 language#next:other=-0.14 duration#inOther=-0.14
duration#inOther:card=-0.14 tags#labelled+texts:0=-0.14 tags#labelled+element=-0.14
review_count#labelled+form:whole=-0.14 price_range#seen:0=-0.14 price_range#texts:0=-0.14 price_range#lines:false=-0.14
illustrator#form:whole=-0.14 format#inOther=-0.14 format#twins:0=-0.14 format#previous:all=-0.14
format#labelled+line:false:true=-0.14 doors#labelled+apart=-0.14 prose/seen:0=-0.14 prose/opensTitle0=-0.14
prose/words:3=-0.14 prose/key:end=-0.14 prose/within:figcaption=-0.14 prose/withHeadline:4=-0.14
description#words:1=-0.14 description#digits:1=-0.14 description#asHeadline=-0.14 description#line:true:false=-0.14
description#alsoShown:0=-0.14 description#lower=-0.14 description#source:meta=-0.14 description#meta:depth:0=-0.14
description#meta:nth:0=-0.14 description#key:meta=-0.14 description#is:plain:best1=-0.14 country#inOther=-0.14
country#inOther:entry=-0.14 engine#digits:0=-0.14 engine#twins:0=-0.14 items/is:classed=-0.14
items/previous:other:tight=-0.14 items/self=-0.14 items/lines:true=-0.14 items/labelled+texts:4=-0.14
price#inNamed:start=-0.14 price#labelled+next:whole=-0.14 price#farBelowNeighbour=-0.14
availability#OutOfStock+buying:true=-0.14 number/afterNumber=-0.14 number/named:whole=-0.14 rating#tier:own=-0.14
ingredients#labelled+twins:1=-0.14 ingredients#lower=-0.14 ingredients#inNamed:own=-0.14 ingredients#previous:own=-0.14
ingredients#previous:whole=-0.14 ingredients#labelled+next:unknown=-0.14 year/labelled+apart=-0.14
genre#precedes:,=-0.14 genre#typical:all=-0.14 passages/element=-0.14 passages/labelled+lines:false=-0.14
passages/hasSite=-0.14 passages/lower=-0.14 passages/repeated:0=-0.14 passages/tier:label=-0.14
passages/inNamed:inside=-0.14 passages/withHeadline:7=-0.14 passages/inNamed:whole=-0.14 passages/item:em=-0.14
passages/previous:label=-0.14 passages/length:10=-0.14 paragraphs#lines:false=-0.14 paragraphs#named=-0.14
paragraphs#is:classed:tier:name=-0.14 paragraphs#length:5=-0.14 paragraphs#named:whole=-0.14 instructions#next=-0.14
instructions#sentences:1=-0.14 instructions#holdsNamed:inside=-0.14 instructions#inNamedBox:own=-0.14
place/is:plain:best0=-0.14 location#inOther=-0.14 location#bare=-0.14 creator#inOther:card=-0.14 withHeadline:5=-0.13
is:classed:tier:name=-0.13 self=-0.13 self:name=-0.13 labelled+tag:label=-0.13 linked:nth:1=-0.13 key:end:linked=-0.13
follows:-=-0.13 inNamedPart=-0.13 follows:,=-0.13 labelled+fromHeadline:-2=-0.13 state:depth:3=-0.13
farBelowNeighbour=-0.13 within:label=-0.13 title/withHeadline:5=-0.13 title/labelled+digits:0=-0.13
title/in:category=-0.13 title/holdsNamed:end=-0.13 title/key:end:state=-0.13 title/previous:own=-0.13
title#inTitle1:0=-0.13 title#region:own=-0.13 title#fromHeadline:-2=-0.13 title#in:title=-0.13 title#echo:later=-0.13
title#term=-0.13 title#labelled+twins:0=-0.13 title#linked:nth:0=-0.13 title#source:whole=-0.13 title#in:category=-0.13
title#holdsNamed=-0.13 title#tag:h3=-0.13 name/tag:h2=-0.13 name/key:whole:linked=-0.13 name/is:hinted:undefined=-0.13
name/labelled+twins:2=-0.13 name/key:whole:state=-0.13 name/region:comments=-0.13 name/inNamedPart:own=-0.13
name/lead:label=-0.13 name/labelled+fromHeadline:-2=-0.13 name/fromHeadline:9=-0.13 name/slotOn:none=-0.13
author#follows:undefined=-0.13 author#labelled+comma=-0.13 author#source:state=-0.13 author#key:state=-0.13
date/is:labelled:tier:name=-0.13 date/texts:1=-0.13 date/region:comments=-0.13 date#fits:1=-0.13
date#inNamed:whole=-0.13 date#is:hinted:best3=-0.13 term/likeTitle:3=-0.13 term/in:object=-0.13
term/previous:other:even=-0.13 term/twins:3=-0.13 term/key:whole:meta=-0.13 term/link:whole=-0.13 term/echo:state=-0.13
term/next:other:even=-0.13 term/inNamedBox:inside=-0.13 term/labelled+within:td=-0.13 platform#is:plain=-0.13
platform#is:plain:undefined=-0.13 platform#withDigit:0=-0.13 platform#typical:some=-0.13 phrase/tag:a=-0.13
phrase/is:plain:best0=-0.13 phrase/inHeadline=-0.13 phrase/labelled+tag:h2=-0.13 phrase/inNamed:whole=-0.13
phrase/labelled+withHeadline:2=-0.13 phrase/labelled+after:1=-0.13 phrase/labelled+next:other=-0.13
phrase/in:recipe=-0.13 count/words:1=-0.13 count/length:1=-0.13 count/within:p=-0.13 count/is:hinted:undefined=-0.13
count/digits:3=-0.13 count/lead:first=-0.13 count/shown:3=-0.13 measure/inAddress=-0.13
measure/labelled+line:false:false=-0.13 measure/under:false:1=-0.13 team#likeTitle:0=-0.13 team#labelled+element=-0.13
updated#form:whole=-0.13 image/form:image=-0.13 image/source:image=-0.13 image#is:classed:tier:name=-0.13
category#in:object=-0.13 category#is:classed=-0.13 category#labelled+form:whole=-0.13 category#next:other:loose=-0.13
category#is:hinted:best2=-0.13 category#link:name=-0.13 performer#is:plain=-0.13 performer#is:plain:undefined=-0.13
warranty#seen:0=-0.13 warranty#lines:false=-0.13 warranty#is:plain=-0.13 warranty#is:plain:undefined=-0.13
warranty#is:plain:best3=-0.13 brand#likeTitle:0=-0.13 code/inTitle0:0=-0.13 code/bare=-0.13 code/self=-0.13
code/labelled+likeTitle:0=-0.13 color#lines:false=-0.13 color#region:own=-0.13 money/previous:own=-0.13
money/labelled+next:all=-0.13 money/tag:dd=-0.13 money/former=-0.13 journal#labelled+line:true:true=-0.13
journal#is:plain:best3=-0.13 salary#line:true:true=-0.13 price_range#element=-0.13 price_range#is:plain=-0.13
price_range#is:plain:undefined=-0.13 episodes#slotOn:some=-0.13 illustrator#labelled+likeTitle:0=-0.13
illustrator#labelled+next:other=-0.13 format#labelled+element=-0.13 format#previous:label=-0.13
prose/withHeadline:6=-0.13 prose/tag:h1=-0.13 prose/next:other:even=-0.13 description#inTitle0=-0.13
description#seen:0=-0.13 description#likeTitle:0=-0.13 description#withHeadline:5=-0.13
description#labelled+line:true:true=-0.13 description#form:declared=-0.13 description#key=-0.13
description#after:0=-0.13 description#form:labelled=-0.13 description#slotOn:some=-0.13 description#slotOn:none=-0.13
employment_type#twins:1=-0.13 employment_type#next:other:loose=-0.13 position#lines:false=-0.13 items/comma=-0.13
items/length:6=-0.13 items/previous:size:4=-0.13 items/fromHeadline:6=-0.13 items/itemLength:1=-0.13
items/inNamed:name=-0.13 items/inNamedBox:name=-0.13 items/labelled+length:1=-0.13 items/itemLength:7=-0.13
price#is:hinted:best0=-0.13 price#order:3=-0.13 price#next:start=-0.13 sku#is:plain=-0.13 sku#is:plain:undefined=-0.13
sku#is:labelled:tier:own=-0.13 sku#alsoShown:0=-0.13 sku#source:attribute=-0.13 sku#attribute:depth:0=-0.13
sku#key:attribute=-0.13 sku#labelled+within:li=-0.13 number/tier:own=-0.13 number/is:hinted=-0.13
number/trail:other=-0.13 rating#firstTwin=-0.13 ingredients#element=-0.13 ingredients#previous:all=-0.13
ingredients#withDigit:0=-0.13 ingredients#length:0=-0.13 ingredients#repeated:2=-0.13
ingredients#labelled+texts:4=-0.13 passages/tag:li=-0.13 passages/is:labelled:tier:name=-0.13 passages/labels:0=-0.13
passages/in:single=-0.13 passages/labelled+bare=-0.13 instructions#next:all=-0.13 instructions#previous:size:4=-0.13
instructions#in:single=-0.13 instructions#inSummary=-0.13 instructions#ofContent:6=-0.13 place/inOther:card=-0.13
place/next:other=-0.13 place/next:other:loose=-0.13 place/is:plain:best2=-0.13 place/twins:3=-0.13
place/region:related=-0.13 place/inTeaser=-0.13 location#apart=-0.13 inTitle1:0=-0.12 in:menu=-0.12
is:classed:best0=-0.12 words:3=-0.12 labelled+lower=-0.12 in:background=-0.12 icon:whole=-0.12
labelled+region:header=-0.12 labelled+within:button=-0.12 repeated:2=-0.12 labelled+order:2=-0.12
title/self:other=-0.12 title/twins:1=-0.12 title/key:whole:meta=-0.12 title/is:hinted:tier:own=-0.12
title/previous:unknown=-0.12 title/labelled+line:false:true=-0.12 title/labelled+within:li=-0.12 title#texts:0=-0.12
title#after:0=-0.12 title#before:3=-0.12 title#within:a=-0.12 name/region:promotion=-0.12 name/is:plain:best2=-0.12
name/counted:0=-0.12 name/linked:0=-0.12 name/previous:size:2=-0.12 name/labelled+next:whole=-0.12
name/next:control=-0.12 name/tier:akin=-0.12 name/labelled+after:3=-0.12 name/tag:td=-0.12
author#is:classed:best0=-0.12 author#digits:2=-0.12 author#is:hinted:tier:name=-0.12 author#labelled+twins:1=-0.12
author#ofOther=-0.12 author#tag:h1=-0.12 author#has:by=-0.12 author#holdsNamed:inside=-0.12
author#labelled+next:other=-0.12 author#under:true:true=-0.12 author#labelled+within:h3=-0.12 date/within:li=-0.12
date/fromHeadline:0=-0.12 date/in:entry=-0.12 date/named:rival=-0.12 date/in:posted=-0.12 date#likeTitle:3=-0.12
date#tag:h2=-0.12 date#divided=-0.12 date#afterNumber=-0.12 date#order:0=-0.12 date#is:classed:best3=-0.12
date#tag:h1=-0.12 date#tag:strong=-0.12 date#in:posted=-0.12 term/is:classed:best0=-0.12 term/region:promotion=-0.12
term/next:all=-0.12 term/labelled+element=-0.12 term/likeTitle:2=-0.12 term/labelled+withHeadline:7=-0.12
term/tag:strong=-0.12 term/shown:3=-0.12 term/labelled+before:0=-0.12 term/slotOn:some=-0.12 platform#digits:0=-0.12
platform#follows:,=-0.12 platform#form:piece=-0.12 phrase/words:4=-0.12 phrase/inNamed=-0.12
phrase/is:hinted:tier:own=-0.12 phrase/in:hero=-0.12 phrase/labelled+withHeadline:3=-0.12 phrase/in:entry=-0.12
phrase/labelled+next:other:loose=-0.12 count/inTitle0=-0.12 count/inTitle0:0=-0.12 count/seen:0=-0.12
count/shown:1=-0.12 count/withHeadline:1=-0.12 count/withHeadline:2=-0.12 count/withHeadline:3=-0.12
count/slotOn:some=-0.12 measure/order:0=-0.12 measure/labelled+bare=-0.12 measure/labelled+next:other=-0.12
measure/fits:0=-0.12 team#labelled+region:own=-0.12 image/apart=-0.12 image/named:name=-0.12
image/is:classed:tier:own=-0.12 image/region:footer=-0.12 image/width:3=-0.12 image#twins:2=-0.12 image#named=-0.12
image#inOther:card=-0.12 image#is:plain:best2=-0.12 category#fromHeadline:3=-0.12 performer#is:hinted=-0.12
performer#previous=-0.12 performer#inTitle0:1=-0.12 performer#is:plain:best2=-0.12 performer#previous:tight=-0.12
performer#previous:whole:tight=-0.12 status#inOther=-0.12 phone/is:plain=-0.12 phone/is:plain:undefined=-0.12
phone#none=-0.12 warranty#texts:0=-0.12 warranty#region:own=-0.12 brand#tag:h1=-0.12 brand#slotOn:all=-0.12
barcode/form:whole=-0.12 code/words:1=-0.12 code/line:true:true=-0.12 code/likeTitle:0=-0.12 code/colon=-0.12
code/line:false:false=-0.12 code/is:labelled:tier:own=-0.12 code/key:whole:attribute=-0.12 studio#previous:other=-0.12
studio#opensWithLink=-0.12 color#texts:0=-0.12 color#element=-0.12 money/bare=-0.12 money/order:2=-0.12
money/next:whole=-0.12 money/under:false:2=-0.12 money/previous:start:tight=-0.12 money/zero=-0.12
material#digits:0=-0.12 material#texts:0=-0.12 material#lines:false=-0.12 material#element=-0.12
material#region:own=-0.12 material#is:plain:best3=-0.12 size#texts:0=-0.12 size#lines:false=-0.12
certificate#labelled+form:labelled=-0.12 certificate#besideCapitals=-0.12 certificate#lead:label=-0.12
salary#texts:0=-0.12 language#apart=-0.12 duration#apart=-0.12 price_range#form:whole=-0.12
price_range#region:own=-0.12 episodes#labelled+lines:false=-0.12 episodes#is:labelled=-0.12
episodes#is:labelled:best0=-0.12 illustrator#labelled+form:whole=-0.12 illustrator#is:plain:best3=-0.12
format#line:false:true=-0.12 prose/againstLinked=-0.12 prose/key:end:meta=-0.12 prose/named:whole=-0.12
prose/texts:3=-0.12 prose/within:ol=-0.12 description#opensTitle0=-0.12 description#region:promotion=-0.12
description#words:3=-0.12 description#twins:3=-0.12 description#within:figcaption=-0.12
description#withHeadline:4=-0.12 venue#labelled+form:whole=-0.12 country#tag:a=-0.12 country#likeTitle:0=-0.12
country#line:false:false=-0.12 country#typical=-0.12 country#typical:all=-0.12 country#slotOn:all=-0.12
country#slotSame:all=-0.12 shipping#seen:0=-0.12 shipping#lines:false=-0.12 shipping#is:plain=-0.12
shipping#is:plain:undefined=-0.12 shipping#region:own=-0.12 position#texts:0=-0.12 position#element=-0.12
position#region:own=-0.12 items/is:classed:best0=-0.12 items/labelled+lines:false=-0.12 items/texts:1=-0.12
items/named:label=-0.12 items/named:start=-0.12 items/self:own=-0.12 items/previous:tight=-0.12
items/under:true:true=-0.12 items/item:td=-0.12 price#linked:nth:2=-0.12 price#order:2=-0.12
price#is:hinted:best1=-0.12 price#withHeadline:7=-0.12 sku#is:hinted=-0.12 sku#is:hinted:best0=-0.12
sku#inOther:card=-0.12 number/twins:1=-0.12 number/next:other=-0.12 number/before:1=-0.12 number/valueOn:all=-0.12
rating#is:classed:tier:name=-0.12 rating#order:0=-0.12 ingredients#is:classed=-0.12 ingredients#previous:size:4=-0.12
ingredients#is:plain:best1=-0.12 ingredients#itemLength:1=-0.12 ingredients#labelled+length:1=-0.12
ingredients#labelled+digits:3=-0.12 year/line:true:true=-0.12 year/none=-0.12 year#labelled+apart=-0.12
genre#named=-0.12 genre#line:true:false=-0.12 genre#line:false:false=-0.12 genre#is:hinted=-0.12 passages/in:main=-0.12
passages/lines:false=-0.12 passages/is:plain:undefined=-0.12 passages/next=-0.12 passages/labels:1=-0.12
passages/divided=-0.12 passages/itemLength:2=-0.12 passages/item:a=-0.12 passages/itemLength:1=-0.12
passages/labelled+likeTitle:1=-0.12 passages/opensWithLabel=-0.12 paragraphs#item:li=-0.12
instructions#is:plain:undefined=-0.12 instructions#comma=-0.12 instructions#is:classed:tier:own=-0.12
instructions#tier:label=-0.12 instructions#previous:label=-0.12 instructions#slotSame:none=-0.12 place/colon=-0.12
place/twins:4=-0.12 place/previous:all=-0.12 place/slotOn:some=-0.12 creator#inOther=-0.12
developer#is:labelled:tier:akin=-0.12 in:block=-0.11 has:home=-0.11 source:whole=-0.11 icon=-0.11 holdsNamed:own=-0.11
withDigit:0=-0.11 inNamedPart:name=-0.11 self:start=-0.11 in:border=-0.11 labelled+likeTitle:1=-0.11 key:word=-0.11
previous:size:2=-0.11 previous:start:tight=-0.11 labelled+length:0=-0.11 lead:word=-0.11 labelled+before:3=-0.11
fromHeadline:-6=-0.11 labelled+length:1=-0.11 key:start:meta=-0.11 tag:dd=-0.11 inNamedBox:start=-0.11
labelled+next:size:1=-0.11 under:true:4=-0.11 in:inside=-0.11 tag:option=-0.11 inNamed:akin=-0.11
title/fromHeadline:-1=-0.11 title/in:group=-0.11 title/labelled+lines:false=-0.11 title/labelled+tag:label=-0.11
title/is:labelled=-0.11 title/is:labelled:best0=-0.11 title/before:4=-0.11 title/after:4=-0.11
title/is:classed:tier:label=-0.11 title/in:content=-0.11 title/colonAtEnd=-0.11 title/region:dialog=-0.11
title/form:butLast=-0.11 title/previous:whole:tight=-0.11 title/labelled+bare=-0.11 title#digits:0=-0.11
title#withHeadline:5=-0.11 title#is:classed=-0.11 title#in:group=-0.11 title#key=-0.11 title#isSite=-0.11
title#linked:depth:0=-0.11 title#source:meta=-0.11 title#meta:depth:0=-0.11 title#meta:nth:0=-0.11 title#key:own=-0.11
title#key:meta=-0.11 title#is:classed:best1=-0.11 title#holdsNamed:end=-0.11 title#in:content=-0.11
title#key:end:state=-0.11 title#valueOn:all=-0.11 title#slotSame:all=-0.11 name/inTitle1:3=-0.11 name/linked:1=-0.11
name/inNamed:end=-0.11 name/inNamedPart:end=-0.11 name/link:own=-0.11 name/under:true:1=-0.11 name/state:nth:0=-0.11
name/previous:size:-3=-0.11 name/next:whole:loose=-0.11 name/in:product=-0.11 name/labelled+region:header=-0.11
name/previous:whole:loose=-0.11 name/previous:size:-2=-0.11 name/labelled+next:end:tight=-0.11
name/labelled+region:footer=-0.11 name/labelled+after:4=-0.11 name/labelled+tag:dd=-0.11 author#in:link=-0.11
author#previous:other=-0.11 author#label=-0.11 author#is:hinted:best0=-0.11 author#previous:loose=-0.11
author#key:end=-0.11 author#counted:1=-0.11 author#withDigit:2=-0.11 author#twins:3=-0.11 author#link:own=-0.11
author#labelled+tag:a=-0.11 author#previous:inside=-0.11 author#previous:whole=-0.11 author#previous:label=-0.11
author#labelled+fromHeadline:4=-0.11 author#previous:whole:even=-0.11 author#lead:label=-0.11 date/inTitle1=-0.11
date/inHeadline=-0.11 date/is:hinted:tier:name=-0.11 date/key:end:linked=-0.11 date/under:false:false=-0.11
date/is:hinted:tier:label=-0.11 date#inTitle0=-0.11 date#likeTitle:1=-0.11 date#is:hinted=-0.11
date#labelled+shown:1=-0.11 date#likeTitle:2=-0.11 date#in:entry=-0.11 date#region:comments=-0.11 term/in:menu=-0.11
term/in:container=-0.11 term/texts:1=-0.11 term/form:opening=-0.11 term/inNamed:start=-0.11 term/source:attribute=-0.11
term/attribute:depth:0=-0.11 term/key:attribute=-0.11 term/self:inside=-0.11 term/under:false:3=-0.11
term/under:false:1=-0.11 term/tag:button=-0.11 term/labelled+twins:4=-0.11 phrase/likeTitle:3=-0.11
phrase/next:end=-0.11 phrase/self:end=-0.11 phrase/labelled+shown:1=-0.11 phrase/holdsNamed=-0.11
phrase/holdsNamed:own=-0.11 phrase/before:3=-0.11 phrase/fromHeadline:-3=-0.11 phrase/next:unknown=-0.11
phrase/overLead:other:tight=-0.11 phrase/region:comments=-0.11 count/form:whole=-0.11 count/apart=-0.11
count/fromHeadline:2=-0.11 count/inOther:card=-0.11 count/form:declared=-0.11 count/key=-0.11 count/key:name=-0.11
count/follows:undefined=-0.11 count/lead:whole=-0.11 count/lead:whole:first=-0.11 count/lead:name=-0.11
measure/afterNumber=-0.11 measure/inSummary=-0.11 measure/labelled+before:0=-0.11
measure/labelled+next:other:loose=-0.11 team#form:whole=-0.11 updated#twins:0=-0.11 image/is:classed:best2=-0.11
image/is:hinted:tier:own=-0.11 image#is:classed:tier:own=-0.11 image#form:image=-0.11 image#source:image=-0.11
image#pastOthers=-0.11 category#line:false:true=-0.11 category#source:meta=-0.11 category#meta:depth:0=-0.11
category#meta:nth:0=-0.11 category#key:meta=-0.11 category#tag:h5=-0.11 category#withHeadline:9=-0.11
category#none=-0.11 performer#texts:0=-0.11 performer#previous:whole=-0.11 performer#slotOn:none=-0.11
status#inOther:card=-0.11 warranty#line:true:true=-0.11 warranty#element=-0.11 brand#againstLinked=-0.11
brand#fromHeadline:1=-0.11 brand#labelled+capitals=-0.11 volume#labelled+line:false:true=-0.11 code/key:end=-0.11
code/form:match=-0.11 code/labelled+within:p=-0.11 code/labelled+tag:td=-0.11 reference#region:own=-0.11
publisher#capitals=-0.11 publisher#is:classed:best0=-0.11 publisher#labelled+before:0=-0.11
publisher#is:labelled:tier:label=-0.11 publisher#none=-0.11 color#digits:0=-0.11 color#line:true:true=-0.11
money/named:own=-0.11 money/is:classed:tier:own=-0.11 money/line:true:false=-0.11 money/next:other=-0.11
money/linked:nth:1=-0.11 money/withHeadline:7=-0.11 money/before:2=-0.11 money/labelled+next:loose=-0.11
money/labelled+next:whole:loose=-0.11 money/slotSame:none=-0.11 material#capitals=-0.11 material#line:true:true=-0.11
material#is:plain=-0.11 material#is:plain:undefined=-0.11 size#form:whole=-0.11 size#digits:0=-0.11 size#seen:0=-0.11
size#region:own=-0.11 journal#seen:0=-0.11 journal#is:plain=-0.11 journal#is:plain:undefined=-0.11
journal#labelled+form:labelled=-0.11 journal#labelled+after:0=-0.11 artist#previous:label=-0.11 salary#order:0=-0.11
old_price#form:whole=-0.11 old_price#lines:false=-0.11 old_price#element=-0.11 language#form:whole=-0.11
language#none=-0.11 review_count#twins:0=-0.11 price_range#digits:0=-0.11 episodes#labelled+texts:0=-0.11
illustrator#previous:other=-0.11 illustrator#previous=-0.11 illustrator#previous:tight=-0.11
illustrator#previous:whole=-0.11 illustrator#previous:whole:tight=-0.11 prose/inOther:tile=-0.11 prose/within:li=-0.11
prose/digits:2=-0.11 prose/inAddress=-0.11 prose/is:hinted:best0=-0.11 prose/named:inside=-0.11 prose/in:primary=-0.11
prose/in:content=-0.11 description#withHeadline:6=-0.11 description#key:end=-0.11 description#texts:3=-0.11
description#in:primary=-0.11 description#in:content=-0.11 description#tag:h1=-0.11 description#next:other:even=-0.11
country#inTitle0=-0.11 country#previous:other=-0.11 country#is:hinted:undefined=-0.11 shipping#texts:0=-0.11
shipping#element=-0.11 employment_type#tag:li=-0.11 employment_type#line:true:false=-0.11
employment_type#previous:all=-0.11 position#digits:0=-0.11 position#capitals=-0.11 position#seen:0=-0.11
items/shown:1=-0.11 items/is:plain:best0=-0.11 items/words:4=-0.11 items/tier:own=-0.11 items/named:own=-0.11
items/words:5=-0.11 items/texts:2=-0.11 items/is:plain:best3=-0.11 items/fromHeadline:7=-0.11 items/inSummary=-0.11
price#next:all=-0.11 price#named:whole=-0.11 price#order:1=-0.11 price#next:start:loose=-0.11
price#labelled+next:all=-0.11 price#former=-0.11 stock/seen:3=-0.11 sku#echo:later=-0.11 sku#labelled+likeTitle:0=-0.11
sku#attribute:nth:0=-0.11 sku#under:false:false=-0.11 sku#labelled+firstTwin=-0.11 sku#key:akin=-0.11
number/label=-0.11 number/after:0=-0.11 number/inNamed:inside=-0.11 number/none=-0.11 rating#twins:1=-0.11
rating#is:hinted=-0.11 ingredients#seen:0=-0.11 ingredients#length:6=-0.11 ingredients#self=-0.11
ingredients#inNamed:name=-0.11 ingredients#inNamedBox:name=-0.11 ingredients#itemLength:7=-0.11 year/before:1=-0.11
genre#is:plain:best2=-0.11 genre#labelled+after:0=-0.11 genre#previous:tight=-0.11 genre#key:akin=-0.11
genre#is:classed:tier:akin=-0.11 passages/previous:size:4=-0.11 passages/texts:4=-0.11 passages/labelled+tag:li=-0.11
passages/nextFilled:whole=-0.11 passages/under:true:4=-0.11 passages/previous:size:-4=-0.11
paragraphs#fromHeadline:5=-0.11 paragraphs#next:other=-0.11 paragraphs#next:other:loose=-0.11
paragraphs#sentences:0=-0.11 paragraphs#inNamed=-0.11 paragraphs#ofContent:2=-0.11 instructions#named:own=-0.11
instructions#fromHeadline:2=-0.11 instructions#labelled+lines:false=-0.11 instructions#is:labelled:tier:name=-0.11
instructions#in:category=-0.11 instructions#inNamed:inside=-0.11 instructions#withHeadline:7=-0.11
instructions#labelled+bare=-0.11 instructions#itemLength:7=-0.11 place/texts:0=-0.11 place/labelled+likeTitle:0=-0.11
place/within:a=-0.11 location#firstTwin=-0.11 location#inOther:card=-0.11 location#is:plain:best2=-0.11
location#twins:3=-0.11 developer#tier:akin=-0.11 region:own=-0.1 fromHeadline:-2=-0.1 in:author=-0.1
withHeadline:1=-0.1 in:container=-0.1 next:other=-0.1 linked:depth:1=-0.1 linked:1=-0.1 in:wrap=-0.1
labelled+before:2=-0.1 overLead:other:tight=-0.1 in:form=-0.1 next:start:loose=-0.1 labelled+next=-0.1
labelled+within:ol=-0.1 under:true:3=-0.1 next:size:3=-0.1 follows:/=-0.1 within:button=-0.1
labelled+region:dialog=-0.1 labelled+withHeadline:9=-0.1 itemLength:5=-0.1 labelled+next:size:2=-0.1
labelled+next:end:tight=-0.1 length:9=-0.1 labelled+words:5=-0.1 OutOfStock+buying:true=-0.1 valueOn:some=-0.1
title/named:own=-0.1 title/labelled+form:whole=-0.1 title/previous=-0.1 title/previous:all=-0.1 title/in:left=-0.1
title/named:start=-0.1 title/has:and=-0.1 title/previous:size:0=-0.1 title/has:butter=-0.1 title#named:own=-0.1
title#self:other=-0.1 title#labelled+digits:0=-0.1 title#previous:unknown=-0.1 title#in:left=-0.1 title#has:butter=-0.1
name/previous:size:1=-0.1 name/sentences:0=-0.1 name/repeated:0=-0.1 name/item:a=-0.1 name/lead:other=-0.1
name/lead:other:first=-0.1 name/under:true:0=-0.1 name/previous:inside:tight=-0.1 name/previous:size:-1=-0.1
name/previous:label=-0.1 name/labelled+next=-0.1 name/labelled+next:all=-0.1 name/item:dd=-0.1
author#region:header=-0.1 author#fromHeadline:-1=-0.1 author#inOther:entry=-0.1 author#echo:meta=-0.1
author#twins:4=-0.1 author#tag:b=-0.1 author#previous:size:4=-0.1 author#alsoShown:0=-0.1 author#self:own=-0.1
author#next:loose=-0.1 author#labelled+digits:2=-0.1 author#key:whole:state=-0.1 author#region:comments=-0.1
author#labelled+form:opening=-0.1 author#labelled+fromHeadline:6=-0.1 author#labelled+shown:3=-0.1
date/region:header=-0.1 date/labelled+shown:1=-0.1 date/order:1=-0.1 date/named:word=-0.1 date/in:updated=-0.1
date/in:divider=-0.1 date#apart=-0.1 date#within:li=-0.1 date#labelled+likeTitle:0=-0.1 date#texts:1=-0.1
date#lines:true=-0.1 date#in:linked:date=-0.1 date#under:false:false=-0.1 date#region:main=-0.1 date#in:updated=-0.1
date#withHeadline:9=-0.1 date#in:divider=-0.1 term/in:item=-0.1 term/is:classed:tier:name=-0.1 term/length:5=-0.1
term/labelled+fromHeadline:5=-0.1 term/named:inside=-0.1 term/holdsNamed:end=-0.1 term/inNamedBox:end=-0.1
term/seen:2=-0.1 term/colonAtEnd=-0.1 term/under:true:1=-0.1 term/within:ol=-0.1 term/under:false:4=-0.1
term/labels:2=-0.1 term/labelled+form:opening=-0.1 term/labelled+texts:3=-0.1 platform#precedes:,=-0.1
phrase/fromHeadline:-2=-0.1 phrase/withHeadline:5=-0.1 phrase/self:other=-0.1 phrase/after:4=-0.1
phrase/precedes:for=-0.1 phrase/labelled+fromHeadline:3=-0.1 phrase/previous:some=-0.1
phrase/labelled+line:false:true=-0.1 phrase/header:other=-0.1 phrase/labelled+after:4=-0.1 count/is:plain:best0=-0.1
count/inAddress=-0.1 count/after:2=-0.1 count/order:1=-0.1 count/trail:other=-0.1 count/previous:label=-0.1
count/slotSame:none=-0.1 seasons#labelled+line:true:true=-0.1 measure/likeTitle:0=-0.1 measure/ofOther=-0.1
team#labelled+digits:0=-0.1 team#next:other:loose=-0.1 team#tier:label=-0.1 team#previous:own=-0.1
team#is:labelled:tier:label=-0.1 image/in:lazy=-0.1 image/region:aside=-0.1 image/withHeadline:8=-0.1 image#apart=-0.1
image#named:name=-0.1 image#region:footer=-0.1 image#in:lazy=-0.1 image#width:3=-0.1 category#named=-0.1
category#length:3=-0.1 category#digits:1=-0.1 category#bare=-0.1 category#region:footer=-0.1
category#opensWithLink=-0.1 category#inNamed:name=-0.1 category#withHeadline:8=-0.1 category#inNamedBox:own=-0.1
performer#length:1=-0.1 performer#is:hinted:best2=-0.1 phone#is:plain=-0.1 phone#is:plain:undefined=-0.1
warranty#form:whole=-0.1 brand#labelled+after:0=-0.1 code/term=-0.1 code/firstTwin=-0.1 code/twins:1=-0.1
code/key:name=-0.1 code/is:classed:tier:akin=-0.1 studio#previous:other:tight=-0.1 edition#form:whole=-0.1
edition#texts:0=-0.1 edition#lines:false=-0.1 edition#is:plain=-0.1 edition#is:plain:undefined=-0.1
edition#region:own=-0.1 edition#is:plain:best3=-0.1 publisher#labelled+element=-0.1 publisher#labelled+after:0=-0.1
color#capitals=-0.1 color#seen:0=-0.1 money/lines:false=-0.1 money/previous:loose=-0.1 money/before:1=-0.1
money/named:word=-0.1 money/next:whole:loose=-0.1 money/labelled+line:false:true=-0.1 money/previous:whole:loose=-0.1
money/labelled+next:name=-0.1 money/inOther:cart=-0.1 money/none=-0.1 material#twins:0=-0.1 material#tag:p=-0.1
size#element=-0.1 certificate#is:plain=-0.1 certificate#is:plain:undefined=-0.1 certificate#is:labelled:tier:label=-0.1
salary#sign=-0.1 language#twins:2=-0.1 language#next:other:loose=-0.1 language#form:part=-0.1 condition#digits:0=-0.1
condition#seen:0=-0.1 condition#texts:0=-0.1 condition#lines:false=-0.1 condition#element=-0.1 condition#is:plain=-0.1
condition#is:plain:undefined=-0.1 condition#region:own=-0.1 duration#typical:none=-0.1 tags#sentences:0=-0.1
tags#labels:0=-0.1 tags#repeated:0=-0.1 tags#counted:0=-0.1 tags#linked:2=-0.1 tags#opensWithLink=-0.1
network#digits:0=-0.1 review_count#line:false:false=-0.1 price_range#is:plain:best3=-0.1 opening_hours#lines:false=-0.1
opening_hours#is:plain=-0.1 opening_hours#is:plain:undefined=-0.1 opening_hours#is:plain:best3=-0.1
director#opensWithLink=-0.1 episodes#line:true:true=-0.1 illustrator#previous:marked=-0.1
illustrator#labelled+next:other:loose=-0.1 prose/likeTitle:3=-0.1 prose/fromHeadline:-1=-0.1
prose/is:classed:tier:own=-0.1 prose/tag:p=-0.1 prose/labelled+twins:0=-0.1 prose/icon=-0.1 prose/inNamed:end=-0.1
prose/overHeading=-0.1 prose/length:10=-0.1 prose/slotSame:all=-0.1 description#againstLinked=-0.1
description#key:end:meta=-0.1 description#named:whole=-0.1 description#within:ol=-0.1 description#length:10=-0.1
country#pastOthers=-0.1 shipping#form:whole=-0.1 employment_type#previous:marked=-0.1 bathrooms#form:match=-0.1
items/form:whole=-0.1 items/in:container=-0.1 items/labelled+withHeadline:7=-0.1 items/previous:control=-0.1
items/in:recipe=-0.1 features#seen:0=-0.1 features#line:true:true=-0.1 features#sentences:0=-0.1 features#labels:0=-0.1
features#repeated:0=-0.1 price#previous:all=-0.1 price#fits:times0=-0.1 price#before:2=-0.1 price#under:false:2=-0.1
price#previous:start:tight=-0.1 price#tag:dd=-0.1 stock/likeTitle:0=-0.1 availability#seen:3=-0.1
number/line:true:true=-0.1 number/is:hinted:best0=-0.1 number/labelled+texts:0=-0.1 number/labelled+lines:false=-0.1
number/labelled+element=-0.1 number/is:labelled=-0.1 number/is:labelled:best0=-0.1 number/icon:name=-0.1
number/is:hinted:tier:own=-0.1 rating#twins:2=-0.1 ingredients#is:classed:best0=-0.1 ingredients#tier:own=-0.1
ingredients#previous:other:tight=-0.1 ingredients#labelled+lines:false=-0.1 ingredients#fromHeadline:6=-0.1
ingredients#named:label=-0.1 ingredients#named:start=-0.1 ingredients#self:own=-0.1 ingredients#previous:tight=-0.1
ingredients#item:td=-0.1 year/inAddress=-0.1 year#none=-0.1 genre#labelled+typical:none=-0.1 passages/in:container=-0.1
passages/line:true:false=-0.1 passages/next:all=-0.1 passages/labelled+texts:0=-0.1 passages/withDigit:0=-0.1
passages/labelled+within:ol=-0.1 passages/withHeadline:9=-0.1 paragraphs#tag:p=-0.1 paragraphs#withDigit:2=-0.1
instructions#tag:li=-0.1 instructions#words:5=-0.1 instructions#labels:1=-0.1 instructions#labelled+likeTitle:1=-0.1
instructions#under:true:4=-0.1 instructions#length:8=-0.1 place/opensTitle1=-0.1 place/inHeadline=-0.1
place/line:true:false=-0.1 place/previous:size:0=-0.1 location#twins:4=-0.1 location#next:other=-0.1
location#next:other:loose=-0.1 location#slotOn:some=-0.1 developer#labelled+words:1=-0.1 in:object=-0.09
in:heading=-0.09 sentence=-0.09 labelled+twins:1=-0.09 previous:loose=-0.09 previous:size:4=-0.09 withDigit:2=-0.09
previous:unknown=-0.09 key:end:attribute=-0.09 in:left=-0.09 in:last=-0.09 in:btn=-0.09 in:white=-0.09
previousFilled=-0.09 in:banner=-0.09 next:inside=-0.09 in:inner=-0.09 labelled+likeTitle:2=-0.09 in:updated=-0.09
within:em=-0.09 labelled+within:p=-0.09 in:byline=-0.09 labelled+twins:4=-0.09 withHeadline:4=-0.09 in:posted=-0.09
labelled+next:loose=-0.09 fromHeadline:-7=-0.09 previous:start:even=-0.09 in:free=-0.09 labelled+next:rival=-0.09
is:hinted:best3=-0.09 item:td=-0.09 has:chicken=-0.09 title/lines:false=-0.09 title/in:heading=-0.09
title/region:navigation=-0.09 title/tag:h4=-0.09 title/alsoShown:1=-0.09 title/fromHeadline:-3=-0.09
title/in:center=-0.09 title/seen:3=-0.09 title/state:nth:1=-0.09 title/state:nth:2=-0.09 title/in:inside=-0.09
title/state:depth:0=-0.09 title/slotOn:none=-0.09 title#inTitle0=-0.09 title#fromHeadline:-1=-0.09
title#in:heading=-0.09 title#line:false:true=-0.09 title#twins:1=-0.09 title#labelled+tag:label=-0.09
title#next:other=-0.09 title#before:4=-0.09 title#after:4=-0.09 title#key:whole:meta=-0.09
title#is:classed:tier:label=-0.09 title#is:hinted:tier:own=-0.09 title#in:center=-0.09 title#region:dialog=-0.09
title#form:butLast=-0.09 title#in:inside=-0.09 name/in:header=-0.09 name/region:own=-0.09 name/withHeadline:5=-0.09
name/named:end=-0.09 name/line:true:false=-0.09 name/words:5=-0.09 name/key:name=-0.09 name/counted:1=-0.09
name/before:2=-0.09 name/labelled+before:2=-0.09 name/under:false:false=-0.09 name/covers:2=-0.09
name/is:classed:tier:akin=-0.09 name/previous:akin=-0.09 name/labels:3=-0.09 name/previous:size:-4=-0.09
name/valueOn:some=-0.09 author#in:header=-0.09 author#source:linked=-0.09 author#key:linked=-0.09
author#key:whole:linked=-0.09 author#form:part=-0.09 author#key:own=-0.09 author#key:end:meta=-0.09
author#linked:1=-0.09 author#after:2=-0.09 author#after:1=-0.09 author#self:inside=-0.09 author#tag:button=-0.09
author#labelled+next:other:loose=-0.09 author#fromHeadline:9=-0.09 author#labelled+region:footer=-0.09
date/named:name=-0.09 date/named:end=-0.09 date/twins:4=-0.09 date/labelled+element=-0.09 date/twins:3=-0.09
date/in:meta=-0.09 date/labelled+likeTitle:1=-0.09 date/labelled+digits:1=-0.09 date/within:em=-0.09
date#likeTitle:0=-0.09 date#is:hinted:tier:name=-0.09 date#labelled+element=-0.09 date#key:end:linked=-0.09
date#is:hinted:tier:label=-0.09 date#labelled+next:unknown=-0.09 term/named:end=-0.09 term/tag:b=-0.09
term/labelled+line:true:true=-0.09 term/labelled+length:3=-0.09 term/has:home=-0.09 term/in:category=-0.09
term/itemLength:3=-0.09 term/texts:3=-0.09 term/labelled+twins:2=-0.09 term/labelled+before:1=-0.09
term/labelled+length:4=-0.09 term/covers:2=-0.09 term/previous:label=-0.09 term/next:label=-0.09
term/labelled+after:1=-0.09 term/in:taxonomy=-0.09 term/labelled+withHeadline:6=-0.09 term/under:true:2=-0.09
term/named:akin=-0.09 term/holdsNamed:akin=-0.09 platform#is:plain:best3=-0.09 phrase/tag:time=-0.09
phrase/in:font=-0.09 phrase/next:other=-0.09 phrase/inTitle0:1=-0.09 phrase/before:4=-0.09 phrase/shown:2=-0.09
phrase/fromHeadline:3=-0.09 phrase/texts:4=-0.09 phrase/labelled+before:1=-0.09 phrase/region:dialog=-0.09
phrase/previous:size:3=-0.09 phrase/under:false:1=-0.09 phrase/labelled+next=-0.09 phrase/labelled+next:own=-0.09
phrase/labelled+next:whole=-0.09 phrase/labels:2=-0.09 phrase/labelled+region:navigation=-0.09
phrase/within:button=-0.09 phrase/in:inside=-0.09 phrase/labelled+shown:3=-0.09 count/withHeadline:6=-0.09
count/twins:0=-0.09 count/is:classed:tier:name=-0.09 count/tag:p=-0.09 count/is:labelled:tier:name=-0.09
count/after:3=-0.09 count/is:plain:best2=-0.09 count/after:4=-0.09 count/region:undefined=-0.09
count/withHeadline:4=-0.09 count/labelled+order:2=-0.09 measure/words:1=-0.09 measure/firstTwin=-0.09
measure/named:whole=-0.09 measure/labelled+after:0=-0.09 measure/labelled+form:match=-0.09 measure/under:false:2=-0.09
team#firstTwin=-0.09 team#labelled+words:1=-0.09 team#labels:1=-0.09 updated#comma=-0.09 updated#order:0=-0.09
image/named:end=-0.09 image/in:thumbnail=-0.09 image/in:meta:msapplication=-0.09 image/in:meta:tile=-0.09
image#is:classed:best2=-0.09 image#is:hinted:tier:own=-0.09 image#in:thumbnail=-0.09 image#region:aside=-0.09
image#withHeadline:8=-0.09 image#in:meta:msapplication=-0.09 image#in:meta:tile=-0.09 category#tag:h2=-0.09
category#fromHeadline:2=-0.09 category#is:labelled=-0.09 category#is:labelled:best0=-0.09 category#inNamed=-0.09
category#inNamed:start=-0.09 category#link:whole=-0.09 category#in:taxonomy=-0.09 performer#digits:0=-0.09
performer#labelled+form:whole=-0.09 status#tag:p=-0.09 status#labelled+tag:td=-0.09 warranty#twins:0=-0.09
brand#tier:name=-0.09 brand#line:true:false=-0.09 brand#labelled+form:labelled=-0.09 brand#lead=-0.09
brand#lead:whole=-0.09 brand#lead:first=-0.09 brand#lead:whole:first=-0.09 volume#previous=-0.09
volume#previous:marked=-0.09 volume#previous:all=-0.09 volume#previous:whole=-0.09 volume#under:false:0=-0.09
volume#under:false:false=-0.09 barcode/likeTitle:0=-0.09 barcode/fits:times0=-0.09 code/previous:marked=-0.09
code/is:hinted:undefined=-0.09 code/fits:3=-0.09 code/within:a=-0.09 code/self:own=-0.09 code/echo:state=-0.09
code/labelled+before:0=-0.09 code/labelled+fromHeadline:-2=-0.09 code/labelled+next:label=-0.09 reference#inOther=-0.09
reference#previous:label=-0.09 edition#digits:0=-0.09 edition#capitals=-0.09 edition#element=-0.09
publisher#inAddress=-0.09 publisher#labelled+line:true:true=-0.09 color#is:plain=-0.09 color#is:plain:undefined=-0.09
color#twins:0=-0.09 color#is:plain:best3=-0.09 money/withHeadline:6=-0.09 money/next:marked=-0.09
money/labelled+texts:0=-0.09 money/previous:tight=-0.09 money/labelled+order:2=-0.09 money/labelled+next:label=-0.09
money/labelled+tag:dd=-0.09 money/aboveNeighbour=-0.09 material#inOther=-0.09 material#inOther:card=-0.09
size#capitals=-0.09 size#is:plain=-0.09 size#is:plain:undefined=-0.09 certificate#digits:0=-0.09
certificate#labelled+after:0=-0.09 certificate#lead=-0.09 certificate#lead:whole=-0.09 certificate#lead:first=-0.09
certificate#lead:whole:first=-0.09 license#form:whole=-0.09 license#seen:0=-0.09 license#texts:0=-0.09
license#lines:false=-0.09 license#is:plain=-0.09 license#is:plain:undefined=-0.09 license#is:plain:best3=-0.09
journal#lead=-0.09 journal#lead:whole=-0.09 journal#lead:first=-0.09 journal#lead:whole:first=-0.09
artist#inOther:card=-0.09 experience#seen:0=-0.09 experience#texts:0=-0.09 experience#lines:false=-0.09
experience#element=-0.09 experience#is:plain=-0.09 experience#is:plain:undefined=-0.09 experience#is:plain:best3=-0.09
salary#likeTitle:0=-0.09 salary#twins:0=-0.09 salary#aboveNeighbour=-0.09 old_price#seen:0=-0.09
old_price#texts:0=-0.09 old_price#region:own=-0.09 old_price#comma=-0.09 old_price#sign=-0.09
language#is:plain:best2=-0.09 condition#form:whole=-0.09 condition#is:plain:best3=-0.09 transmission#seen:0=-0.09
transmission#texts:0=-0.09 transmission#lines:false=-0.09 transmission#element=-0.09 transmission#typical:none=-0.09
tags#withDigit:0=-0.09 network#capitals=-0.09 network#is:plain=-0.09 network#is:plain:undefined=-0.09
review_count#key:name=-0.09 review_count#tier:label=-0.09 price_range#line:true:true=-0.09
opening_hours#form:whole=-0.09 opening_hours#seen:0=-0.09 opening_hours#texts:0=-0.09 opening_hours#element=-0.09
opening_hours#region:own=-0.09 director#tag:a=-0.09 format#inOther:entry=-0.09 area#previous=-0.09
area#previous:all=-0.09 area#previous:tight=-0.09 area#previous:size:0=-0.09 area#previous:label=-0.09
time/texts:0=-0.09 time/lines:false=-0.09 prose/twins:2=-0.09 prose/is:plain:best0=-0.09 prose/is:classed=-0.09
prose/inOther:entry=-0.09 prose/in:heading=-0.09 prose/echo:later=-0.09 prose/labelled+texts:0=-0.09
prose/icon:inside=-0.09 prose/icon:name=-0.09 prose/tag:em=-0.09 prose/sign=-0.09 prose/valueOn:all=-0.09
description#likeTitle:3=-0.09 description#inOther:tile=-0.09 description#within:li=-0.09 description#inAddress=-0.09
description#in:heading=-0.09 description#tag:p=-0.09 description#is:hinted:best0=-0.09 description#named:inside=-0.09
description#icon=-0.09 description#slotSame:all=-0.09 country#twins:2=-0.09 country#after:2=-0.09
employment_type#previous:other=-0.09 employment_type#labelled+form:whole=-0.09 bathrooms#twins:0=-0.09
bathrooms#valueOn:none=-0.09 position#line:true:true=-0.09 position#is:plain=-0.09 position#is:plain:undefined=-0.09
position#is:plain:best3=-0.09 items/tag:li=-0.09 items/colon=-0.09 items/length:5=-0.09 items/term=-0.09
items/line:false:true=-0.09 items/inNamed:start=-0.09 items/source:state=-0.09 items/key:state=-0.09
items/next:whole=-0.09 items/under:false:false=-0.09 items/covers:2=-0.09 items/inNamedBox:inside=-0.09
items/item:h2=-0.09 items/slotOn:all=-0.09 features#is:plain=-0.09 features#is:plain:undefined=-0.09
features#twins:0=-0.09 features#form:list=-0.09 features#unseen:0=-0.09 features#lines:true=-0.09
price#linked:nth:1=-0.09 price#before:1=-0.09 price#labelled+next:other=-0.09 price#labelled+next:loose=-0.09
price#zero=-0.09 price#labelled+next:whole:loose=-0.09 price#inOther:cart=-0.09 stock/againstLinked=-0.09
stock/twins:1=-0.09 sku#inTitle0=-0.09 sku#colon=-0.09 sku#line:false:false=-0.09 sku#bare=-0.09 sku#self=-0.09
sku#previous:even=-0.09 sku#labelled+form:labelled=-0.09 sku#previous:whole:even=-0.09 sku#is:labelled:akinAtBest=-0.09
sku#labelled+tag:td=-0.09 number/twins:2=-0.09 number/againstLinked=-0.09 number/named:name=-0.09 number/key:own=-0.09
number/labelled+form:match=-0.09 number/labelled+firstTwin=-0.09 number/labelled+before:0=-0.09
ingredients#is:plain:best0=-0.09 ingredients#comma=-0.09 ingredients#words:4=-0.09 ingredients#in:container=-0.09
ingredients#named:own=-0.09 ingredients#words:5=-0.09 ingredients#texts:1=-0.09 ingredients#inSummary=-0.09
ingredients#labelled+withHeadline:7=-0.09 ingredients#under:true:true=-0.09 year/firstTwin=-0.09 genre#twins:1=-0.09
genre#named:whole=-0.09 genre#is:hinted:tier:own=-0.09 genre#previous:own=-0.09 genre#tier:akin=-0.09
passages/words:1=-0.09 passages/labelled+form:whole=-0.09 passages/covers:1=-0.09 passages/in:row=-0.09
passages/fromHeadline:7=-0.09 passages/previous:whole:tight=-0.09 passages/under:false:4=-0.09
passages/next:label=-0.09 passages/previous:start=-0.09 passages/cutShort=-0.09 passages/length:9=-0.09
paragraphs#texts:0=-0.09 paragraphs#in:container=-0.09 paragraphs#item:a=-0.09 paragraphs#texts:1=-0.09
paragraphs#covers:0=-0.09 instructions#is:plain=-0.09 instructions#twins:0=-0.09 instructions#fromHeadline:3=-0.09
instructions#is:plain:best1=-0.09 instructions#item:p=-0.09 instructions#covers:0=-0.09
instructions#labelled+tag:li=-0.09 instructions#inNamed:whole=-0.09 instructions#item:em=-0.09
instructions#nextFilled:whole=-0.09 cuisine#inNamed:akin=-0.09 place/inAddress=-0.09 place/previous:other=-0.09
place/form:part=-0.09 place/lines:true=-0.09 place/is:hinted:undefined=-0.09 place/sign=-0.09
creator#previous:label=-0.09 fromHeadline:-4=-0.08 in:item=-0.08 in:size=-0.08 next:marked=-0.08
precedes:undefined=-0.08 linked:depth:2=-0.08 precedes:for=-0.08 key:whole:meta=-0.08 trail:other=-0.08 in:site=-0.08
in:button=-0.08 fromHeadline:-3=-0.08 in:mobile=-0.08 in:hide=-0.08 form:image=-0.08 source:image=-0.08
nextFilled=-0.08 labelled+tag:h2=-0.08 in:base=-0.08 in:comment=-0.08 previous:inside:tight=-0.08
under:false:true=-0.08 precedes:/=-0.08 labelled+next:all=-0.08 is:plain:tier:own=-0.08 width:3=-0.08 in:caption=-0.08
holdsNamed:name=-0.08 in:stats=-0.08 labelled+region:comments=-0.08 in:price=-0.08 in:styles=-0.08 fits:0=-0.08
inNamedPart:whole=-0.08 labelled+next:label=-0.08 in:review=-0.08 in:dot=-0.08 former=-0.08 has:butter=-0.08
inContent:0=-0.08 inContent:2=-0.08 title/is:plain:best0=-0.08 title/comma=-0.08 title/twins:4=-0.08
title/labelled+shown:1=-0.08 title/labelled+region:own=-0.08 title/after:3=-0.08 title/in:meta=-0.08
title/in:align=-0.08 title/holdsNamed:name=-0.08 title/withHeadline:4=-0.08 title#element=-0.08
title#next:other:loose=-0.08 title#alsoShown:1=-0.08 title#in:meta=-0.08 title#in:align=-0.08 title#colonAtEnd=-0.08
title#state:nth:2=-0.08 title#slotOn:none=-0.08 title#slotSame:some=-0.08 name/digits:0=-0.08 name/within:li=-0.08
name/in:post=-0.08 name/tag:time=-0.08 name/colon=-0.08 name/inTitle1:2=-0.08 name/echo:meta=-0.08 name/length:6=-0.08
name/linked:depth:1=-0.08 name/key=-0.08 name/after:3=-0.08 name/withDigit:2=-0.08 name/item:li=-0.08
name/after:2=-0.08 name/precedes:-=-0.08 name/items:3=-0.08 name/in:content=-0.08 name/in:hero=-0.08
name/next:unknown=-0.08 name/labelled+form:labelled=-0.08 name/labelled+region:aside=-0.08 name/previousFilled=-0.08
name/fromHeadline:8=-0.08 name/within:figcaption=-0.08 name/tag:em=-0.08 name/next:other:tight=-0.08
name/covers:3=-0.08 name/labelled+fromHeadline:4=-0.08 name/labelled+length:1=-0.08 name/has:times=-0.08
name/key:start=-0.08 name/labelled+next:other=-0.08 name/withHeadline:4=-0.08 name/inNamedBox:own=-0.08
name/labelled+fromHeadline:9=-0.08 name/seen:1=-0.08 name/slotSame:all=-0.08 author#againstLinked=-0.08
author#words:2=-0.08 author#in:post=-0.08 author#length:1=-0.08 author#labelled+withHeadline:5=-0.08
author#labelled+texts:0=-0.08 author#region:navigation=-0.08 author#after:0=-0.08 author#before:1=-0.08
author#is:classed:best1=-0.08 author#in:content=-0.08 author#withHeadline:3=-0.08 author#labelled+form:labelled=-0.08
author#under:true:0=-0.08 author#state:nth:0=-0.08 author#under:false:2=-0.08 author#within:h2=-0.08
author#labelled+words:3=-0.08 author#labelled+region:navigation=-0.08 author#has:times=-0.08
author#labelled+likeTitle:3=-0.08 author#labelled+next:end:tight=-0.08 date/inTitle0:0=-0.08 date/withHeadline:6=-0.08
date/in:date=-0.08 date/region:navigation=-0.08 date/labelled+form:match=-0.08 date/source:state=-0.08
date/key:state=-0.08 date/in:published=-0.08 date/labelled+tag:strong=-0.08 date/overLead:all=-0.08 date/overLead=-0.08
date/overLead:tight=-0.08 date/overLead:whole=-0.08 date/in:modified=-0.08 date/overLead:label=-0.08
date#length:2=-0.08 date#region:header=-0.08 date#shown:1=-0.08 date#named:name=-0.08 date#fromHeadline:0=-0.08
date#ofOther=-0.08 date#twins:3=-0.08 date#in:meta=-0.08 date#before:3=-0.08 date#labelled+digits:1=-0.08
date#within:em=-0.08 date#in:modified=-0.08 term/in:nav=-0.08 term/words:5=-0.08 term/isSite=-0.08 term/after:2=-0.08
term/region:aside=-0.08 term/region:dialog=-0.08 term/under:false:false=-0.08 term/in:vcard=-0.08 term/covers:4=-0.08
term/previous:end:tight=-0.08 term/previous:size:-2=-0.08 platform#element=-0.08 phrase/fromHeadline:-4=-0.08
phrase/in:flex=-0.08 phrase/in:info=-0.08 phrase/inAddress=-0.08 phrase/line:false:true=-0.08 phrase/named:inside=-0.08
phrase/in:wrap=-0.08 phrase/self:start=-0.08 phrase/tag:h1=-0.08 phrase/seen:3=-0.08 phrase/link=-0.08
phrase/link:own=-0.08 phrase/previousFilled=-0.08 phrase/length:0=-0.08 phrase/previous:start=-0.08
phrase/labelled+next:unknown=-0.08 phrase/labelled+twins:4=-0.08 phrase/valueOn:some=-0.08 count/inOther=-0.08
count/region:promotion=-0.08 count/afterNumber=-0.08 count/labelled+next:whole:loose=-0.08 count/valueOn:none=-0.08
seasons#labelled+element=-0.08 seasons#previous:tight=-0.08 seasons#previous:whole:tight=-0.08
seasons#previous:size:0=-0.08 measure/in:item=-0.08 measure/texts:0=-0.08 measure/digits:2=-0.08 measure/texts:1=-0.08
measure/shown:2=-0.08 measure/inNamed:end=-0.08 measure/labelled+form:labelled=-0.08 measure/under:false:4=-0.08
team#labelled+shown:1=-0.08 updated#is:classed:best0=-0.08 updated#named:word=-0.08 image/in:item=-0.08
image/in:avatar=-0.08 image/in:grid=-0.08 image/withHeadline:7=-0.08 image#in:item=-0.08 image#in:avatar=-0.08
image#in:grid=-0.08 category#region:header=-0.08 category#in:nav=-0.08 category#colon=-0.08 category#in:container=-0.08
category#previous:all=-0.08 category#before:0=-0.08 category#has:home=-0.08 category#in:category=-0.08
category#is:hinted:best1=-0.08 category#seen:3=-0.08 category#labelled+tag:li=-0.08 category#in:vcard=-0.08
producer#seen:0=-0.08 performer#labels:1=-0.08 performer#is:hinted:undefined=-0.08 status#lines:false=-0.08
brand#pastOthers=-0.08 volume#inOther:card=-0.08 volume#previous:label=-0.08 code/twins:2=-0.08 code/inHeadline=-0.08
code/key:whole=-0.08 code/twins:3=-0.08 code/self:start=-0.08 code/labelled+form:match=-0.08
code/labelled+firstTwin=-0.08 code/overLeadFilled:label=-0.08 code/slotOn:some=-0.08 reference#line:true:true=-0.08
studio#previous:marked=-0.08 edition#seen:0=-0.08 publisher#tier:label=-0.08 publisher#under:false:true=-0.08
publisher#previous:label=-0.08 color#words:1=-0.08 color#shown:1=-0.08 money/length:2=-0.08 money/region:header=-0.08
money/tag:a=-0.08 money/fromHeadline:-1=-0.08 money/firstTwin=-0.08 money/next=-0.08
money/labelled+line:true:true=-0.08 money/twins:3=-0.08 money/rivals:2=-0.08 money/labelled+next:size:1=-0.08
money/toBuying:-6=-0.08 material#words:1=-0.08 material#seen:0=-0.08 material#shown:1=-0.08
material#previous:size:0=-0.08 size#is:plain:best3=-0.08 license#digits:0=-0.08 license#element=-0.08
license#region:own=-0.08 journal#labelled+likeTitle:0=-0.08 artist#inOther=-0.08 experience#form:whole=-0.08
salary#words:1=-0.08 salary#shown:1=-0.08 translator#seen:0=-0.08 translator#is:plain:best3=-0.08
old_price#line:true:true=-0.08 old_price#is:plain=-0.08 old_price#is:plain:undefined=-0.08 old_price#likeTitle:0=-0.08
old_price#twins:0=-0.08 old_price#named:word=-0.08 language#bare=-0.08 condition#line:true:true=-0.08
transmission#digits:0=-0.08 transmission#is:plain=-0.08 transmission#is:plain:undefined=-0.08
transmission#region:own=-0.08 transmission#is:plain:best3=-0.08 tags#tier:label=-0.08 review_count#within:p=-0.08
price_range#shown:1=-0.08 price_range#twins:0=-0.08 opening_hours#line:true:true=-0.08
director#labelled+line:true:true=-0.08 episodes#labelled+element=-0.08 illustrator#twins:0=-0.08
illustrator#previous:other:loose=-0.08 format#previous:marked=-0.08 format#next:other=-0.08
format#labelled+typical:none=-0.08 bedrooms#inOther=-0.08 area#is:labelled:tier:label=-0.08 time/line:false:true=-0.08
prep_time#colon=-0.08 prose/previous:other=-0.08 prose/next:name=-0.08 prose/holdsNamed=-0.08
prose/opensWithLabel=-0.08 prose/tag:strong=-0.08 description#fromHeadline:-1=-0.08 description#inOther:entry=-0.08
description#echo:later=-0.08 description#is:classed:tier:own=-0.08 description#labelled+texts:0=-0.08
description#labelled+twins:0=-0.08 description#inNamed:end=-0.08 description#icon:name=-0.08
description#overHeading=-0.08 description#sign=-0.08 description#valueOn:all=-0.08 venue#labelled+likeTitle:0=-0.08
venue#opensWithLink=-0.08 country#lower=-0.08 shipping#line:true:true=-0.08 shipping#is:plain:best3=-0.08
employment_type#inTitle0=-0.08 employment_type#is:plain:best2=-0.08 bathrooms#is:plain=-0.08
bathrooms#is:plain:undefined=-0.08 bathrooms#is:plain:best3=-0.08 position#words:1=-0.08 position#inOther=-0.08
position#shown:1=-0.08 position#twins:0=-0.08 position#inOther:card=-0.08 items/length:1=-0.08 items/self:other=-0.08
items/firstTwin=-0.08 items/labelled+texts:0=-0.08 items/labelled+region:own=-0.08 items/withDigit:2=-0.08
items/holdsNamed=-0.08 items/previous:unknown=-0.08 items/next:loose=-0.08 items/withHeadline:9=-0.08
features#region:own=-0.08 features#linked:0=-0.08 price#is:classed=-0.08 price#bare=-0.08 price#labelled+texts:0=-0.08
price#previous:loose=-0.08 price#is:classed:best1=-0.08 price#previous:whole:loose=-0.08 price#labelled+next:name=-0.08
price#labelled+next:size:1=-0.08 price#labelled+order:2=-0.08 price#formerAboveNeighbour=-0.08 stock/tag:option=-0.08
availability#likeTitle:0=-0.08 sku#region:own=-0.08 sku#is:classed:best0=-0.08 sku#previous:marked=-0.08
sku#is:plain:best3=-0.08 sku#key:whole:attribute=-0.08 sku#labelled+form:match=-0.08 sku#labelled+before:0=-0.08
sku#labelled+fromHeadline:-2=-0.08 sku#lead:akin=-0.08 sku#labelled+next:label=-0.08 number/bare=-0.08
number/labelled+region:own=-0.08 number/is:classed:best1=-0.08 number/labelled+length:0=-0.08
number/labelled+order:0=-0.08 rating#lines:false=-0.08 rating#is:hinted:best0=-0.08 ingredients#tag:li=-0.08
ingredients#texts:2=-0.08 ingredients#line:false:true=-0.08 ingredients#fromHeadline:7=-0.08
ingredients#under:false:false=-0.08 ingredients#covers:2=-0.08 ingredients#previous:control=-0.08
ingredients#in:recipe=-0.08 year/line:false:true=-0.08 year/twins:1=-0.08 year/form:match=-0.08 genre#item:li=-0.08
genre#inNamed=-0.08 genre#inNamed:end=-0.08 genre#withDigit:1=-0.08 genre#previous:whole:tight=-0.08
genre#pastOthers=-0.08 genre#previous:akin=-0.08 genre#inNamed:akin=-0.08 genre#valueOn:all=-0.08
passages/length:2=-0.08 passages/capitals=-0.08 passages/within:li=-0.08 passages/twins:0=-0.08 passages/within:p=-0.08
passages/previous:other=-0.08 passages/icon=-0.08 passages/is:hinted:undefined=-0.08 passages/linked:2=-0.08
passages/previous:size:-3=-0.08 passages/region:comments=-0.08 passages/under:true:3=-0.08
passages/inNamedBox:inside=-0.08 passages/labelled+tag:ol=-0.08 paragraphs#lower=-0.08 paragraphs#itemLength:7=-0.08
paragraphs#length:10=-0.08 paragraphs#slotOn:none=-0.08 instructions#twins:1=-0.08
instructions#labelled+form:whole=-0.08 instructions#labelled+texts:0=-0.08 instructions#previous=-0.08
instructions#itemLength:2=-0.08 instructions#itemLength:1=-0.08 instructions#covers:1=-0.08 instructions#in:row=-0.08
instructions#opensWithLabel=-0.08 instructions#next:size:4=-0.08 instructions#previous:whole:tight=-0.08
instructions#covers:2=-0.08 instructions#next:label=-0.08 instructions#labelled+within:ol=-0.08
instructions#under:true:3=-0.08 instructions#withHeadline:9=-0.08 instructions#inNamedBox:whole=-0.08
instructions#length:9=-0.08 instructions#ofContent:1=-0.08 instructions#inContent:2=-0.08 cuisine#digits:0=-0.08
cuisine#labelled+line:false:true=-0.08 cuisine#previous:akin=-0.08 place/lines:false=-0.08 place/within:p=-0.08
place/previous:other:tight=-0.08 place/is:hinted:best0=-0.08 place/previous:akin=-0.08 seller#inOther:card=-0.08
seller#none=-0.08 creator#previous:marked=-0.08 creator#tier:label=-0.08 in:nav=-0.07 in:time=-0.07 words:5=-0.07
previous:size:1=-0.07 in:column=-0.07 inTitle1:3=-0.07 has:top=-0.07 itemLength:1=-0.07 fromHeadline:-5=-0.07
attribute:nth:0=-0.07 attribute:nth:1=-0.07 in:section=-0.07 in:full=-0.07 in:share=-0.07 in:hero=-0.07 in:lazy=-0.07
precedes:in=-0.07 item:em=-0.07 under:false:false=-0.07 overLeadFilled:word=-0.07 in:taxonomy=-0.07 item:h2=-0.07
inOther:cart=-0.07 overLead:whole=-0.07 labelled+form:firstPart=-0.07 within:time=-0.07 in:divider=-0.07
labelled+next:whole:even=-0.07 holdsNamed:akin=-0.07 title/inOther:tile=-0.07 title/shown:1=-0.07
title/is:classed=-0.07 title/length:3=-0.07 title/labelled+texts:0=-0.07 title/labels:1=-0.07 title/region:footer=-0.07
title/form:declared=-0.07 title/holdsNamed:own=-0.07 title/opensWithLink=-0.07 title/key:end:attribute=-0.07
title/in:single=-0.07 title/in:subtitle=-0.07 title/region:aside=-0.07 title/holdsNamed:whole=-0.07
title/withHeadline:9=-0.07 title/labelled+next:other:even=-0.07 title/labelled+inSummary=-0.07 title/in:free=-0.07
title/in:gluten=-0.07 title#fromHeadline:0=-0.07 title#tag:b=-0.07 title#region:navigation=-0.07 title#tag:h4=-0.07
title#fromHeadline:-3=-0.07 title#in:single=-0.07 title#named:start=-0.07 title#withHeadline:2=-0.07 title#seen:3=-0.07
title#state:nth:1=-0.07 title#holdsNamed:name=-0.07 title#withHeadline:4=-0.07 title#in:free=-0.07
title#state:depth:0=-0.07 title#valueOn:none=-0.07 title#in:gluten=-0.07 name/length:2=-0.07 name/texts:2=-0.07
name/next:marked=-0.07 name/previous:even=-0.07 name/after:4=-0.07 name/in:category=-0.07 name/holdsNamed=-0.07
name/in:button=-0.07 name/inSummary=-0.07 name/withHeadline:8=-0.07 name/labelled+lower=-0.07 name/inNamed:whole=-0.07
name/in:display=-0.07 name/next:some=-0.07 name/next:size:2=-0.07 name/state:depth:2=-0.07 name/lead:rival=-0.07
name/has:com=-0.07 name/is:labelled:undefined=-0.07 name/next:size:3=-0.07 name/follows:/=-0.07
name/labelled+texts:2=-0.07 name/labelled+withHeadline:9=-0.07 name/labelled+region:comments=-0.07
name/labelled+shown:3=-0.07 name/alsoShown:3=-0.07 name/slotOn:all=-0.07 author#length:5=-0.07 author#digits:1=-0.07
author#line:false:true=-0.07 author#fromHeadline:5=-0.07 author#words:3=-0.07 author#linked:depth:1=-0.07
author#key:name=-0.07 author#item:a=-0.07 author#is:plain:best2=-0.07 author#digits:3=-0.07 author#self:start=-0.07
author#in:hero=-0.07 author#seen:3=-0.07 author#before:2=-0.07 author#labelled+fromHeadline:7=-0.07
author#under:true:1=-0.07 author#previous:inside:tight=-0.07 author#previous:size:3=-0.07
author#previous:other:loose=-0.07 author#previous:whole:loose=-0.07 author#labelled+likeTitle:2=-0.07
author#next:control=-0.07 author#is:classed:tier:akin=-0.07 author#labelled+length:1=-0.07
author#labelled+before:0=-0.07 author#under:true:4=-0.07 author#labelled+within:td=-0.07 date/twins:2=-0.07
date/likeTitle:0=-0.07 date/opensTitle0=-0.07 date/labelled+region:own=-0.07 date/length:4=-0.07 date/lower=-0.07
date/inNamed:inside=-0.07 date/source:attribute=-0.07 date/attribute:depth:0=-0.07 date/labelled+next:other:even=-0.07
date/fromHeadline:9=-0.07 date/labelled+tag:td=-0.07 date#in:link=-0.07 date#named:end=-0.07 date#inHeadline=-0.07
date#twins:1=-0.07 date#labelled+region:own=-0.07 date#order:1=-0.07 date#named:rival=-0.07 date#overLead:all=-0.07
date#overLead=-0.07 date#overLead:tight=-0.07 date#labelled+order:3=-0.07 term/in:has=-0.07 term/likeTitle:1=-0.07
term/inTitle0:2=-0.07 term/length:6=-0.07 term/tag:p=-0.07 term/next:end=-0.07 term/previous:size:1=-0.07
term/next:other:loose=-0.07 term/inTitle0:3=-0.07 term/covers:1=-0.07 term/texts:4=-0.07 term/in:section=-0.07
term/within:a=-0.07 term/tag:em=-0.07 term/overLead:unknown=-0.07 term/covers:3=-0.07
term/labelled+withHeadline:8=-0.07 term/labelled+words:3=-0.07 term/labelled+after:2=-0.07 term/has:work=-0.07
term/fromHeadline:9=-0.07 term/labelled+next:marked=-0.07 platform#after:1=-0.07 phrase/words:2=-0.07
phrase/previous:end:even=-0.07 phrase/form:firstPart=-0.07 phrase/tier:label=-0.07 phrase/in:row=-0.07
phrase/in:image=-0.07 phrase/withHeadline:3=-0.07 phrase/has:the=-0.07 phrase/key:word=-0.07
phrase/within:figcaption=-0.07 phrase/shown:3=-0.07 phrase/icon:whole=-0.07 phrase/previous:start:tight=-0.07
phrase/labelled+tag:p=-0.07 phrase/previous:whole:even=-0.07 phrase/link:inside=-0.07 phrase/withHeadline:4=-0.07
phrase/inNamedBox:whole=-0.07 phrase/labelled+withHeadline:4=-0.07 phrase/labelled+texts:3=-0.07 count/is:classed=-0.07
count/fromHeadline:0=-0.07 count/inHeadline=-0.07 count/twins:4=-0.07 count/twins:3=-0.07 count/after:1=-0.07
count/labelled+before:1=-0.07 count/valueOn:all=-0.07 measure/twins:0=-0.07 measure/tag:p=-0.07
measure/is:labelled:tier:label=-0.07 team#labelled+length:3=-0.07 team#labelled+fromHeadline:3=-0.07
image/in:icon=-0.07 image/twins:4=-0.07 image#named:end=-0.07 image#in:icon=-0.07 image#withHeadline:7=-0.07
category#digits:2=-0.07 category#labelled+element=-0.07 category#length:4=-0.07 category#key:whole:meta=-0.07
category#inNamed:end=-0.07 status#digits:0=-0.07 status#texts:0=-0.07 status#element=-0.07 status#region:own=-0.07
status#is:hinted=-0.07 status#form:firstPart=-0.07 status#before:0=-0.07 status#slotOn:all=-0.07
status#valueOn:none=-0.07 status#slotSame:none=-0.07 warranty#digits:0=-0.07 warranty#shown:1=-0.07 brand#apart=-0.07
brand#fromHeadline:2=-0.07 brand#line:false:true=-0.07 brand#labelled+element=-0.07 brand#previous:even=-0.07
brand#labelled+region:own=-0.07 brand#before:0=-0.07 brand#valueOn:some=-0.07 barcode/self=-0.07 code/inTitle1=-0.07
code/words:2=-0.07 code/digits:2=-0.07 code/is:hinted=-0.07 code/previous=-0.07 code/previous:all=-0.07
code/linked:nth:0=-0.07 code/inSummary=-0.07 code/is:hinted:tier:label=-0.07 code/lead:akin=-0.07
reference#tier:label=-0.07 reference#slotOn:some=-0.07 studio#labelled+bare=-0.07 postal_code#is:plain=-0.07
postal_code#is:plain:undefined=-0.07 version#is:plain=-0.07 version#is:plain:undefined=-0.07
version#is:plain:best3=-0.07 edition#twins:0=-0.07 publisher#inTitle0=-0.07 publisher#under:true:false=-0.07
publisher#slotOn:all=-0.07 color#form:whole=-0.07 color#tag:p=-0.07 money/next:size:1=-0.07
money/labelled+shown:1=-0.07 money/fromHeadline:6=-0.07 money/pastOthers=-0.07 money/is:hinted:tier:label=-0.07
money/labelled+next:other=-0.07 money/labelled+next:other:even=-0.07 money/labelled+fromHeadline:6=-0.07
money/rivals:4=-0.07 money/labelled+next:some=-0.07 money/toBuying:1=-0.07 money/toBuying:-5=-0.07
money/formerAboveNeighbour=-0.07 material#form:firstPart=-0.07 material#before:0=-0.07 size#words:1=-0.07
cast#linked:0=-0.07 journal#lines:false=-0.07 journal#region:own=-0.07 artist#under:false:false=-0.07
experience#digits:0=-0.07 experience#line:true:true=-0.07 experience#region:own=-0.07 experience#twins:0=-0.07
salary#fits:3=-0.07 translator#capitals=-0.07 translator#texts:0=-0.07 translator#lines:false=-0.07
translator#element=-0.07 translator#is:plain=-0.07 translator#is:plain:undefined=-0.07 translator#region:own=-0.07
old_price#order:0=-0.07 language#inTitle0=-0.07 language#previous:unknown=-0.07 condition#capitals=-0.07
duration#form:whole=-0.07 transmission#capitals=-0.07 transmission#line:true:true=-0.07 series#is:plain=-0.07
series#is:plain:undefined=-0.07 series#is:plain:best3=-0.07 tags#itemLength:0=-0.07 network#texts:0=-0.07
network#lines:false=-0.07 network#element=-0.07 network#region:own=-0.07 review_count#is:classed:tier:name=-0.07
review_count#firstTwin=-0.07 review_count#form:declared=-0.07 review_count#key=-0.07 price_range#likeTitle:0=-0.07
director#inOther=-0.07 director#labelled+digits:0=-0.07 director#is:labelled=-0.07 director#is:labelled:best0=-0.07
director#next:other=-0.07 episodes#form:whole=-0.07 episodes#labelled+region:own=-0.07
illustrator#previous:size:0=-0.07 format#inTitle0=-0.07 format#apart=-0.07 format#labelled+likeTitle:0=-0.07
format#next:other:loose=-0.07 bedrooms#labelled+fromHeadline:3=-0.07 time/shown:1=-0.07 time/none=-0.07
prose/inTitle1=-0.07 prose/in:text=-0.07 prose/in:post=-0.07 prose/opensTitle1=-0.07 prose/in:title=-0.07
prose/fromHeadline:6=-0.07 prose/inTitle0:3=-0.07 prose/is:classed:best1=-0.07 prose/in:section=-0.07
prose/in:gap=-0.07 prose/previous:whole=-0.07 prose/labelled+lines:true=-0.07 prose/holdsNamed:name=-0.07
description#twins:2=-0.07 description#is:plain:best0=-0.07 description#in:text=-0.07 description#is:classed=-0.07
description#digits:2=-0.07 description#in:post=-0.07 description#in:title=-0.07 description#previous:other=-0.07
description#next:name=-0.07 description#icon:inside=-0.07 description#holdsNamed=-0.07 description#in:section=-0.07
description#in:gap=-0.07 description#opensWithLabel=-0.07 description#tag:strong=-0.07 description#tag:em=-0.07
venue#labelled+line:true:true=-0.07 venue#tier:label=-0.07 venue#previous:size:0=-0.07 venue#under:false:0=-0.07
venue#under:false:false=-0.07 venue#is:labelled:tier:label=-0.07 country#element=-0.07 country#digits:2=-0.07
country#term=-0.07 country#previous:other:tight=-0.07 country#is:hinted:best0=-0.07 country#tag:td=-0.07
organizer#previous:label=-0.07 shipping#digits:0=-0.07 shipping#shown:1=-0.07 shipping#twins:0=-0.07
employment_type#fromHeadline:3=-0.07 employment_type#typical:none=-0.07 employment_type#labelled+typical:none=-0.07
bathrooms#line:false:true=-0.07 bathrooms#labelled+within:li=-0.07 bathrooms#slotSame:none=-0.07 servings#texts:0=-0.07
servings#lines:false=-0.07 servings#element=-0.07 engine#capitals=-0.07 engine#inOther=-0.07
engine#precedes:undefined=-0.07 engine#valueOn:all=-0.07 engine#slotSame:all=-0.07 items/within:li=-0.07
items/digits:2=-0.07 items/fromHeadline:0=-0.07 items/twins:4=-0.07 items/labelled+line:true:true=-0.07
items/labels:1=-0.07 items/is:labelled=-0.07 items/is:labelled:best0=-0.07 items/divided=-0.07 items/form:list=-0.07
items/twins:3=-0.07 items/holdsNamed:end=-0.07 items/opensWithLink=-0.07 items/itemLength:4=-0.07
items/itemLength:0=-0.07 items/self:start=-0.07 items/withHeadline:7=-0.07 items/key:whole:state=-0.07
items/next:whole:loose=-0.07 items/icon:whole=-0.07 items/under:true:3=-0.07 price#region:header=-0.07
price#withHeadline:6=-0.07 price#tag:a=-0.07 price#fromHeadline:5=-0.07 price#labelled+line:true:true=-0.07
price#previous:marked=-0.07 price#twins:3=-0.07 price#labelled+line:false:true=-0.07 price#labelled+next:label=-0.07
price#labelled+tag:dd=-0.07 price#valueOn:none=-0.07 availability#againstLinked=-0.07 availability#twins:1=-0.07
availability#tag:option=-0.07 sku#inTitle0:0=-0.07 sku#length:1=-0.07 sku#term=-0.07 sku#labelled+texts:0=-0.07
sku#labelled+lines:false=-0.07 sku#previous=-0.07 sku#previous:all=-0.07 sku#is:labelled=-0.07
sku#is:labelled:best0=-0.07 sku#within:a=-0.07 sku#self:own=-0.07 sku#echo:state=-0.07 sku#labelled+apart=-0.07
sku#rivals:4=-0.07 number/tag:li=-0.07 number/labelled+line:true:true=-0.07 number/twins:3=-0.07
number/under:false:false=-0.07 number/zero=-0.07 number/valueOn:some=-0.07 rating#texts:0=-0.07
rating#againstLinked=-0.07 rating#after:1=-0.07 ingredients#colon=-0.07 ingredients#length:1=-0.07
ingredients#term=-0.07 ingredients#self:other=-0.07 ingredients#labelled+texts:0=-0.07
ingredients#labelled+region:own=-0.07 ingredients#holdsNamed=-0.07 ingredients#inNamed:start=-0.07
ingredients#source:state=-0.07 ingredients#key:state=-0.07 ingredients#next:whole=-0.07
ingredients#inNamedBox:inside=-0.07 ingredients#item:h2=-0.07 year/previous:label=-0.07 year#line:false:true=-0.07
year#before:1=-0.07 year#form:match=-0.07 genre#tag:p=-0.07 genre#is:hinted:best0=-0.07 genre#self=-0.07
genre#previous=-0.07 genre#previous:size:1=-0.07 genre#is:labelled:tier:own=-0.07 genre#before:2=-0.07
genre#after:1=-0.07 genre#overHeading=-0.07 genre#is:labelled:tier:akin=-0.07 passages/likeTitle:1=-0.07
passages/twins:1=-0.07 passages/next:even=-0.07 passages/self=-0.07 passages/previous:even=-0.07
passages/in:category=-0.07 passages/in:site=-0.07 passages/inNamedPart:end=-0.07 passages/in:article=-0.07
passages/withHeadline:8=-0.07 passages/labelled+twins:2=-0.07 passages/next:whole=-0.07 passages/labelled+texts:4=-0.07
passages/inContent:2=-0.07 passages/in:instruction=-0.07 paragraphs#tier:name=-0.07 paragraphs#line:true:false=-0.07
paragraphs#inNamed:end=-0.07 paragraphs#withDigit:1=-0.07 paragraphs#inNamed:name=-0.07
paragraphs#inNamedPart:end=-0.07 paragraphs#pastOthers=-0.07 instructions#words:1=-0.07 instructions#inOther:tile=-0.07
instructions#icon=-0.07 instructions#is:hinted:undefined=-0.07 instructions#likeTitle:2=-0.07
instructions#labelled+twins:2=-0.07 instructions#next:loose=-0.07 instructions#under:false:4=-0.07
instructions#region:comments=-0.07 instructions#previous:start=-0.07 instructions#cutShort=-0.07
instructions#labelled+texts:4=-0.07 instructions#in:instruction=-0.07 cuisine#form:whole=-0.07 cuisine#capitals=-0.07
cuisine#seen:0=-0.07 cuisine#texts:0=-0.07 cuisine#lines:false=-0.07 cuisine#element=-0.07 place/twins:2=-0.07
place/sentence=-0.07 place/labelled+words:1=-0.07 place/fromHeadline:6=-0.07 place/tier:label=-0.07
place/is:plain:best1=-0.07 place/typical:none=-0.07 place/tag:h1=-0.07 place/lead=-0.07 place/lead:first=-0.07
place/labelled+before:0=-0.07 seller#inOther=-0.07 location#colon=-0.07 location#previous:other=-0.07
location#previous:other:tight=-0.07 location#is:hinted:best0=-0.07 location#is:hinted:undefined=-0.07 time#none=-0.07
creator#labelled+length:2=-0.07 creator#is:labelled:tier:label=-0.07 developer#labelled+next:other=-0.07
opensTitle0=-0.06 line:true:false=-0.06 in:editor=-0.06 region:promotion=-0.06 next:end:even=-0.06 lower=-0.06
repeated:0=-0.06 in:avatar=-0.06 in:grid=-0.06 attribute:nth:2=-0.06 withHeadline:2=-0.06 in:color=-0.06 tag:th=-0.06
in:only=-0.06 in:comments=-0.06 in:with=-0.06 has:and=-0.06 labelled+digits:2=-0.06 within:ol=-0.06 lead:rival=-0.06
in:vcard=-0.06 in:published=-0.06 labelled+next:own=-0.06 in:component=-0.06 in:desktop=-0.06 inNamedPart:start=-0.06
in:meta:msapplication=-0.06 in:meta:tile=-0.06 sign=-0.06 in:blog=-0.06 item:h3=-0.06 in:summary=-0.06
previousFilled:end=-0.06 self:akin=-0.06 overLead=-0.06 labelled+likeTitle:3=-0.06 labelled+inSummary=-0.06
inNamedPart:label=-0.06 in:rich=-0.06 key:start:attribute=-0.06 key:start:state=-0.06 overLeadFilled:label=-0.06
in:shrink=-0.06 in:video=-0.06 in:modified=-0.06 overLead:label=-0.06 aboveNeighbour=-0.06 in:ingredient=-0.06
valueOn:none=-0.06 in:instruction=-0.06 labelled+length:9=-0.06 title/seen:0=-0.06 title/in:date=-0.06
title/is:classed:tier:own=-0.06 title/texts:2=-0.06 title/self=-0.06 title/ofOther=-0.06 title/before:0=-0.06
title/texts:1=-0.06 title/icon=-0.06 title/seen:2=-0.06 title/follows::=-0.06 title/in:bottom=-0.06
title/in:state:title=-0.06 title/previous:whole=-0.06 title/region:related=-0.06 title/has:de=-0.06
title/labelled+tag:p=-0.06 title/in:featured=-0.06 title/in:blog=-0.06 title/in:headline=-0.06 title/in:news=-0.06
title/has:chicken=-0.06 title/has:garlic=-0.06 title#in:date=-0.06 title#withHeadline:1=-0.06 title#region:footer=-0.06
title#after:3=-0.06 title#shown:2=-0.06 title#holdsNamed:own=-0.06 title#key:end:attribute=-0.06
title#region:aside=-0.06 title#follows::=-0.06 title#in:bottom=-0.06 title#in:state:title=-0.06
title#labelled+line:false:true=-0.06 title#labelled+bare=-0.06 title#in:product=-0.06 title#shown:3=-0.06
title#has:de=-0.06 title#labelled+within:li=-0.06 title#in:featured=-0.06 title#in:blog=-0.06 title#in:headline=-0.06
title#in:news=-0.06 title#has:chicken=-0.06 title#has:garlic=-0.06 title#valueOn:some=-0.06 name/inOther:tile=-0.06
name/inOther:entry=-0.06 name/in:container=-0.06 name/next:size:1=-0.06 name/is:hinted:best0=-0.06
name/labelled+line:true:true=-0.06 name/labelled+tag:label=-0.06 name/in:block=-0.06 name/linked:nth:0=-0.06
name/after:0=-0.06 name/shown:2=-0.06 name/is:hinted:best2=-0.06 name/has:s=-0.06 name/inNamed=-0.06
name/itemLength:3=-0.06 name/in:body=-0.06 name/next:size:4=-0.06 name/under:false:3=-0.06 name/labelled+texts:1=-0.06
name/holdsNamed:whole=-0.06 name/previousFilled:name=-0.06 name/is:hinted:tier:label=-0.06 name/previous:control=-0.06
name/region:main=-0.06 name/previousFilled:end=-0.06 name/labelled+tag:button=-0.06 name/labelled+fromHeadline:6=-0.06
name/labelled+next:size:1=-0.06 name/overLead=-0.06 name/items:5=-0.06 name/labelled+next:whole:loose=-0.06
name/within:td=-0.06 name/has:ma=-0.06 author#is:plain:best0=-0.06 author#self:other=-0.06 author#fromHeadline:6=-0.06
author#hasSite=-0.06 author#after:3=-0.06 author#named:whole=-0.06 author#precedes:-=-0.06 author#itemLength:1=-0.06
author#counted:2=-0.06 author#in:button=-0.06 author#icon:name=-0.06 author#previousFilled=-0.06
author#next:whole:loose=-0.06 author#previous:size:-1=-0.06 author#within:figcaption=-0.06 author#has:com=-0.06
author#labelled+after:2=-0.06 author#tier:akin=-0.06 author#inNamedBox:own=-0.06 author#labels:3=-0.06
author#labelled+region:undefined=-0.06 author#labelled+form:firstPart=-0.06 date/words:1=-0.06 date/in:link=-0.06
date/in:has=-0.06 date/shown:1=-0.06 date/opensTitle1=-0.06 date/line:true:false=-0.06 date/in:group=-0.06
date/is:labelled:tier:own=-0.06 date/linked:nth:2=-0.06 date/before:3=-0.06 date/form:labelled=-0.06
date/withHeadline:8=-0.06 date/fromHeadline:8=-0.06 date/previous:size:0=-0.06 date/labelled+apart=-0.06
date/under:true:true=-0.06 date/key:start:state=-0.06 date/labelled+order:3=-0.06 date#inTitle0:0=-0.06
date#inTitle1=-0.06 date#withHeadline:6=-0.06 date#in:has=-0.06 date#length:1=-0.06 date#in:group=-0.06
date#labelled+length:2=-0.06 date#is:labelled=-0.06 date#is:labelled:best0=-0.06 date#region:navigation=-0.06
date#lower=-0.06 date#inNamed:inside=-0.06 date#source:state=-0.06 date#key:state=-0.06 date#previous:size:0=-0.06
date#rivals:1=-0.06 date#labelled+shown:2=-0.06 date#in:published=-0.06 date#labelled+next:other:even=-0.06
date#labelled+tag:td=-0.06 term/withHeadline:6=-0.06 term/in:author=-0.06 term/next:even=-0.06
term/previous:marked=-0.06 term/attribute:nth:0=-0.06 term/key:whole:attribute=-0.06 term/in:wrapper=-0.06
term/state:nth:1=-0.06 term/state:nth:2=-0.06 term/previous:size:-3=-0.06 term/under:false:2=-0.06 term/in:entry=-0.06
term/labelled+shown:2=-0.06 term/labelled+region:navigation=-0.06 term/labelled+within:p=-0.06 term/lead:label=-0.06
term/labelled+twins:3=-0.06 term/labelled+next:loose=-0.06 term/within:h1=-0.06 term/labelled+texts:4=-0.06
platform#tag:p=-0.06 platform#before:0=-0.06 platform#is:plain:best2=-0.06 phrase/in:main=-0.06 phrase/in:name=-0.06
phrase/in:post=-0.06 phrase/in:widget=-0.06 phrase/firstTwin=-0.06 phrase/linked:nth:2=-0.06 phrase/in:items=-0.06
phrase/in:meta=-0.06 phrase/previous:unknown=-0.06 phrase/in:grid=-0.06 phrase/in:section=-0.06 phrase/seen:2=-0.06
phrase/in:border=-0.06 phrase/previousFilled:start=-0.06 phrase/fromHeadline:8=-0.06 phrase/self:inside=-0.06
phrase/overLead:unknown=-0.06 phrase/next:end:loose=-0.06 phrase/overLead:size:0=-0.06
phrase/labelled+next:whole:loose=-0.06 phrase/within:small=-0.06 phrase/labelled+tag:td=-0.06 count/length:2=-0.06
count/fromHeadline:-1=-0.06 count/tag:time=-0.06 count/fromHeadline:1=-0.06 count/is:labelled:tier:own=-0.06
count/lead:other=-0.06 count/precedes:-=-0.06 count/source:attribute=-0.06 count/attribute:depth:0=-0.06
count/key:attribute=-0.06 count/inSummary=-0.06 count/lead:own=-0.06 count/next:other:tight=-0.06
count/labelled+withHeadline:8=-0.06 count/labelled+after:2=-0.06 count/tier:akin=-0.06 count/slotOn:none=-0.06
seasons#seen:0=-0.06 measure/capitals=-0.06 measure/words:2=-0.06 measure/fromHeadline:3=-0.06 measure/rivals:3=-0.06
measure/inNamed:label=-0.06 measure/holdsNamed=-0.06 measure/under:false:3=-0.06 measure/previous:some=-0.06
measure/sign=-0.06 team#inAddress=-0.06 team#fromHeadline:1=-0.06 team#within:p=-0.06 image/in:flex=-0.06
image/in:text=-0.06 image/in:inline=-0.06 image/fromHeadline:4=-0.06 image/in:image=-0.06 image#in:flex=-0.06
image#in:text=-0.06 image#in:inline=-0.06 image#fromHeadline:4=-0.06 image#in:image=-0.06 length#seen:0=-0.06
category#in:has=-0.06 category#likeTitle:0=-0.06 category#firstTwin=-0.06 category#labelled+capitals=-0.06
category#previous:marked=-0.06 category#labels:1=-0.06 category#named:inside=-0.06 category#inNamedBox:end=-0.06
category#source:attribute=-0.06 category#attribute:depth:0=-0.06 category#key:attribute=-0.06 category#in:section=-0.06
category#in:content=-0.06 category#labelled+tag:a=-0.06 category#under:true:1=-0.06 category#tag:button=-0.06
category#labelled+within:p=-0.06 category#under:true:2=-0.06 producer#texts:0=-0.06 producer#is:plain:best3=-0.06
performer#tag:a=-0.06 performer#firstTwin=-0.06 performer#is:labelled:tier:name=-0.06 status#tag:a=-0.06
status#is:hinted:best2=-0.06 status#previous:size:0=-0.06 phone/order:0=-0.06 brand#shown:1=-0.06
brand#is:classed:best0=-0.06 brand#label=-0.06 brand#next:other=-0.06 brand#next:other:loose=-0.06 brand#icon=-0.06
brand#counted:0=-0.06 brand#slotSame:some=-0.06 volume#labelled+twins:1=-0.06 isbn#fits:times0=-0.06
code/inTitle1:0=-0.06 code/is:plain:best0=-0.06 code/withHeadline:5=-0.06 code/fromHeadline:1=-0.06
code/line:true:false=-0.06 code/self:other=-0.06 code/tag:p=-0.06 code/fromHeadline:2=-0.06 code/previous:other=-0.06
code/source:meta=-0.06 code/meta:depth:0=-0.06 code/meta:nth:0=-0.06 code/key:meta=-0.06 code/rivals:3=-0.06
code/fits:1=-0.06 code/form:address=-0.06 code/source:address=-0.06 code/inNamed:own=-0.06 code/key:end:attribute=-0.06
code/region:dialog=-0.06 code/labelled+fromHeadline:-3=-0.06 code/labelled+after:1=-0.06 reference#capitals=-0.06
reference#is:hinted:best0=-0.06 studio#inOther=-0.06 studio#previous:all=-0.06 edition#words:1=-0.06
edition#line:true:true=-0.06 edition#shown:1=-0.06 publisher#named=-0.06 publisher#inOther:card=-0.06
publisher#follows:undefined=-0.06 publisher#opensWithLink=-0.06 money/fromHeadline:-2=-0.06
money/labelled+twins:1=-0.06 money/rivals:3=-0.06 money/form:match=-0.06 money/order:1=-0.06 money/inNamed:inside=-0.06
money/fromHeadline:7=-0.06 money/source:state=-0.06 money/key:state=-0.06 money/under:false:3=-0.06
money/under:false:4=-0.06 money/labelled+within:li=-0.06 money/is:labelled:tier:label=-0.06
money/labelled+twins:3=-0.06 money/labelled+next:even=-0.06 money/labelled+tag:td=-0.06 money/in:value=-0.06
money/toBuying:-4=-0.06 money/slotSame:all=-0.06 money/slotOn:none=-0.06 material#colon=-0.06 material#self=-0.06
material#self:start=-0.06 material#under:false:true=-0.06 size#line:true:true=-0.06 size#shown:1=-0.06
size#twins:0=-0.06 certificate#twins:0=-0.06 certificate#is:plain:best2=-0.06 certificate#labelled+digits:3=-0.06
certificate#valueOn:none=-0.06 license#capitals=-0.06 journal#texts:0=-0.06 journal#element=-0.06
journal#opensWithLink=-0.06 journal#previous:tight=-0.06 journal#previous:whole:tight=-0.06
journal#previous:size:0=-0.06 artist#labelled+line:false:true=-0.06 salary#digits:3=-0.06 salary#rivals:1=-0.06
translator#digits:0=-0.06 language#inOther=-0.06 language#previous:other=-0.06 language#before:1=-0.06
condition#shown:1=-0.06 duration#labelled+next:other=-0.06 tags#labelled+form:whole=-0.06 tags#is:labelled=-0.06
tags#is:labelled:best0=-0.06 tags#items:1=-0.06 tags#labelled+next:other=-0.06 network#is:plain:best3=-0.06
review_count#apart=-0.06 review_count#inOther:card=-0.06 price_range#capitals=-0.06 opening_hours#twins:0=-0.06
director#inOther:entry=-0.06 director#term=-0.06 director#fromHeadline:1=-0.06 director#firstTwin=-0.06
director#line:false:true=-0.06 director#self=-0.06 director#next:other:loose=-0.06 director#self:whole=-0.06
director#self:own=-0.06 director#previous:size:0=-0.06 director#labelled+fromHeadline:4=-0.06
episodes#labelled+words:1=-0.06 episodes#afterNumber=-0.06 episodes#labelled+digits:3=-0.06 illustrator#tag:a=-0.06
illustrator#labelled+texts:0=-0.06 illustrator#previous:all=-0.06 illustrator#under:false:0=-0.06 format#within:p=-0.06
format#sentence=-0.06 time/line:true:true=-0.06 time/element=-0.06 time/is:plain=-0.06 time/is:plain:undefined=-0.06
time/form:match=-0.06 time/labelled+order:1=-0.06 doors#texts:0=-0.06 doors#lines:false=-0.06
prep_time#labelled+line:false:true=-0.06 prep_time#fits:0=-0.06 prose/fromHeadline:-2=-0.06
prose/is:hinted:tier:name=-0.06 prose/is:labelled:tier:name=-0.06 prose/labelled+region:own=-0.06
prose/region:navigation=-0.06 prose/holdsNamed:end=-0.06 prose/digits:3=-0.06 prose/in:center=-0.06
prose/before:2=-0.06 prose/fromHeadline:7=-0.06 prose/under:true:false=-0.06 prose/fromHeadline:8=-0.06
prose/in:none=-0.06 prose/in:with=-0.06 prose/source:state=-0.06 prose/key:state=-0.06 prose/tag:ol=-0.06
prose/region:control=-0.06 prose/in:form=-0.06 description#inTitle1=-0.06 description#opensTitle1=-0.06
description#fromHeadline:6=-0.06 description#inTitle0:3=-0.06 description#is:classed:best1=-0.06
description#in:center=-0.06 description#in:none=-0.06 description#in:with=-0.06 description#previous:whole=-0.06
description#in:form=-0.06 description#holdsNamed:name=-0.06 venue#seen:0=-0.06 venue#previous:tight=-0.06
venue#previous:whole:tight=-0.06 weight#inOther=-0.06 country#is:plain:best0=-0.06 country#digits:1=-0.06
country#opensTitle0=-0.06 country#self:other=-0.06 country#before:0=-0.06 country#inSummary=-0.06
country#valueOn:all=-0.06 organizer#digits:0=-0.06 organizer#labelled+bare=-0.06 shipping#slotSame:none=-0.06
employment_type#within:li=-0.06 employment_type#fromHeadline:2=-0.06 employment_type#previous:other:tight=-0.06
employment_type#labelled+digits:0=-0.06 employment_type#labelled+capitals=-0.06 employment_type#labelled+texts:0=-0.06
employment_type#labelled+lines:false=-0.06 employment_type#is:labelled=-0.06 employment_type#is:labelled:best0=-0.06
employment_type#labelled+region:own=-0.06 employment_type#inSummary=-0.06 bathrooms#bare=-0.06
bathrooms#labelled+region:own=-0.06 bathrooms#afterNumber=-0.06 bathrooms#under:false:false=-0.06
bathrooms#previous:label=-0.06 servings#region:own=-0.06 engine#tag:h3=-0.06 engine#valueOn:none=-0.06
engine#slotSame:none=-0.06 position#form:whole=-0.06 position#tag:p=-0.06 items/in:main=-0.06 items/tier:name=-0.06
items/in:list=-0.06 items/opensTitle0=-0.06 items/line:false:false=-0.06 items/in:group=-0.06
items/labelled+fromHeadline:5=-0.06 items/is:labelled:tier:own=-0.06 items/shown:2=-0.06
items/is:hinted:undefined=-0.06 items/named:whole=-0.06 items/tier:label=-0.06 items/texts:4=-0.06
items/inNamedPart=-0.06 items/labelled+tag:li=-0.06 items/fromHeadline:8=-0.06 items/previous:size:3=-0.06
items/pastOthers=-0.06 items/previous:other:loose=-0.06 items/labelled+fromHeadline:6=-0.06 features#element=-0.06
features#shown:1=-0.06 features#likeTitle:0=-0.06 features#is:plain:best3=-0.06 price#texts:0=-0.06
price#fromHeadline:-1=-0.06 price#previous=-0.06 price#labelled+shown:1=-0.06 price#fromHeadline:6=-0.06
price#pastOthers=-0.06 price#labelled+next:some=-0.06 price#toBuying:-5=-0.06 price#toBuying:-6=-0.06
stock/twins:2=-0.06 stock/is:classed:tier:name=-0.06 stock/fromHeadline:1=-0.06 stock/divided=-0.06
stock/region:aside=-0.06 stock/OutOfStock+buying:false=-0.06 sku#firstTwin=-0.06 sku#key:end=-0.06 sku#self:start=-0.06
sku#labelled+after:0=-0.06 sku#labelled+after:1=-0.06 sku#labelled+length:1=-0.06 sku#overLeadFilled:label=-0.06
number/previous=-0.06 number/rivals:3=-0.06 number/before:2=-0.06 rating#follows:undefined=-0.06
ingredients#form:whole=-0.06 ingredients#in:main=-0.06 ingredients#within:li=-0.06 ingredients#length:5=-0.06
ingredients#twins:4=-0.06 ingredients#labelled+fromHeadline:5=-0.06 ingredients#labelled+line:true:true=-0.06
ingredients#labels:1=-0.06 ingredients#is:labelled=-0.06 ingredients#is:labelled:best0=-0.06 ingredients#twins:3=-0.06
ingredients#holdsNamed:end=-0.06 ingredients#itemLength:0=-0.06 ingredients#self:start=-0.06
ingredients#next:loose=-0.06 ingredients#key:whole:state=-0.06 ingredients#next:whole:loose=-0.06
ingredients#icon:whole=-0.06 ingredients#under:true:3=-0.06 ingredients#withHeadline:9=-0.06
ingredients#slotOn:all=-0.06 year/before:2=-0.06 year/is:classed:tier:akin=-0.06 genre#apart=-0.06
genre#is:plain:best0=-0.06 genre#next:other=-0.06 genre#next:other:loose=-0.06 genre#is:hinted:best2=-0.06
genre#before:1=-0.06 genre#self:own=-0.06 genre#covers:4=-0.06 passages/inOther:tile=-0.06 passages/length:3=-0.06
passages/words:5=-0.06 passages/self:name=-0.06 passages/linked:1=-0.06 passages/icon:name=-0.06
passages/icon:start=-0.06 passages/in:background=-0.06 passages/next:size:4=-0.06 passages/next:whole:loose=-0.06
passages/previous:size:-1=-0.06 passages/pastOthers=-0.06 passages/item:figcaption=-0.06
passages/labelled+length:9=-0.06 paragraphs#hasSite=-0.06 paragraphs#linked:2=-0.06 paragraphs#sentences:1=-0.06
instructions#length:2=-0.06 instructions#within:li=-0.06 instructions#in:post=-0.06 instructions#self=-0.06
instructions#previous:even=-0.06 instructions#previous:all=-0.06 instructions#hasSite=-0.06 instructions#unseen:0=-0.06
instructions#opensWithLink=-0.06 instructions#itemLength:3=-0.06 instructions#previous:size:3=-0.06
instructions#next:whole=-0.06 instructions#next:start=-0.06 instructions#inNamedBox:inside=-0.06
instructions#previous:size:-4=-0.06 instructions#labelled+tag:ol=-0.06 cuisine#line:true:true=-0.06
cuisine#is:plain=-0.06 cuisine#is:plain:undefined=-0.06 cuisine#region:own=-0.06 cuisine#is:plain:best3=-0.06
cuisine#tier:akin=-0.06 cuisine#named:akin=-0.06 place/inTitle0:0=-0.06 place/shown:1=-0.06 place/fromHeadline:-1=-0.06
place/opensTitle0=-0.06 place/fromHeadline:5=-0.06 place/previous:end=-0.06 place/before:0=-0.06
place/precedes:undefined=-0.06 place/shown:2=-0.06 place/fromHeadline:4=-0.06 place/precedes:-=-0.06
place/withHeadline:7=-0.06 place/inSummary=-0.06 place/under:false:true=-0.06 place/shown:3=-0.06
place/inNamed:akin=-0.06 company#labelled+digits:0=-0.06 location#shown:1=-0.06 location#within:p=-0.06
location#form:part=-0.06 location#texts:1=-0.06 developer#labelled+line:true:true=-0.06
developer#labelled+length:3=-0.06 developer#previous:akin=-0.06 texts:0=-0.05 digits:2=-0.05 in:title=-0.05
inHeadline=-0.05 tag:label=-0.05 has:to=-0.05 form:declared=-0.05 inTitle0:3=-0.05 precedes:on=-0.05 lead:other=-0.05
in:area=-0.05 in:social=-0.05 in:right=-0.05 in:quote=-0.05 next:inside:loose=-0.05 previous:size:3=-0.05
within:address=-0.05 labelled+digits:1=-0.05 labelled+length:6=-0.05 labelled+words:4=-0.05 nextFilled:whole=-0.05
unseen:1=-0.05 overLeadFilled=-0.05 overLeadFilled:own=-0.05 overLeadFilled:start=-0.05 has:work=-0.05
labelled+form:list=-0.05 has:times=-0.05 in:visible=-0.05 previous:end:tight=-0.05 has:share=-0.05 tag:h6=-0.05
in:tablet=-0.05 in:richtext=-0.05 nextFilled:end=-0.05 labelled+next:other:tight=-0.05 link:akin=-0.05
in:headline=-0.05 in:contents=-0.05 in:step=-0.05 in:unstyled=-0.05 within:small=-0.05 has:ma=-0.05 header=-0.05
header:own=-0.05 header:whole=-0.05 labelled+tag:option=-0.05 labelled+tag:th=-0.05 toBuying:1=-0.05 toBuying:-6=-0.05
has:garlic=-0.05 labelled+tag:ol=-0.05 title/fromHeadline:-4=-0.05 title/in:link=-0.05 title/inOther:entry=-0.05
title/in:list=-0.05 title/within:p=-0.05 title/fromHeadline:2=-0.05 title/region:promotion=-0.05 title/in:field=-0.05
title/afterNumber=-0.05 title/precedes:undefined=-0.05 title/key:end:meta=-0.05 title/in:wrapper=-0.05
title/in:product=-0.05 title/inTeaser=-0.05 title/previous:other:loose=-0.05 title/cutShort=-0.05
title/inNamedBox:inside=-0.05 title/source:butLast=-0.05 title/has:features=-0.05 title/in:shrink=-0.05
title/valueOn:none=-0.05 title#inOther:tile=-0.05 title#in:link=-0.05 title#named=-0.05 title#length:3=-0.05
title#in:list=-0.05 title#twins:4=-0.05 title#within:p=-0.05 title#in:field=-0.05 title#self=-0.05
title#is:labelled:tier:own=-0.05 title#form:declared=-0.05 title#ofOther=-0.05 title#inTitle0:1=-0.05
title#precedes:undefined=-0.05 title#in:wrapper=-0.05 title#has:and=-0.05 title#region:related=-0.05
title#labelled+tag:p=-0.05 title#withHeadline:9=-0.05 title#labelled+next:other:even=-0.05 title#in:shrink=-0.05
name/inTitle0:0=-0.05 name/twins:2=-0.05 name/againstLinked=-0.05 name/named:name=-0.05 name/in:date=-0.05
name/in:field=-0.05 name/previous:end:even=-0.05 name/has:to=-0.05 name/key:whole=-0.05 name/precedes:undefined=-0.05
name/alsoShown:0=-0.05 name/has:home=-0.05 name/linked:nth:2=-0.05 name/precedes:for=-0.05 name/in:meta=-0.05
name/covers:0=-0.05 name/inNamedBox:name=-0.05 name/in:primary=-0.05 name/in:image=-0.05 name/in:white=-0.05
name/in:border=-0.05 name/self:own=-0.05 name/in:bottom=-0.05 name/in:card=-0.05 name/within:ol=-0.05
name/overLead:other=-0.05 name/state:depth:1=-0.05 name/repeated:1=-0.05 name/labelled+withHeadline:3=-0.05
name/next:inside:even=-0.05 name/next:label=-0.05 name/labelled+next:whole:tight=-0.05 name/labelled+next:control=-0.05
name/labelled+words:3=-0.05 name/has:tips=-0.05 name/inNamedPart:start=-0.05 name/labelled+length:5=-0.05
name/labelled+withHeadline:6=-0.05 name/labelled+region:dialog=-0.05 name/withHeadline:9=-0.05
name/is:hinted:tier:akin=-0.05 name/has:financial=-0.05 name/labelled+region:control=-0.05 name/within:h1=-0.05
name/previous:start:even=-0.05 name/labelled+region:main=-0.05 name/state:depth:3=-0.05 name/has:inc=-0.05
name/has:smart=-0.05 name/has:pc=-0.05 name/labelled+next:label=-0.05 author#twins:2=-0.05 author#withHeadline:5=-0.05
author#named:name=-0.05 author#in:date=-0.05 author#tag:time=-0.05 author#in:field=-0.05 author#has:home=-0.05
author#in:category=-0.05 author#inNamedPart=-0.05 author#inNamedBox:name=-0.05 author#in:image=-0.05
author#labelled+likeTitle:1=-0.05 author#colonAtEnd=-0.05 author#inNamed:whole=-0.05 author#fromHeadline:8=-0.05
author#in:display=-0.05 author#in:bottom=-0.05 author#in:card=-0.05 author#previous:size:2=-0.05
author#repeated:1=-0.05 author#tag:em=-0.05 author#state:depth:2=-0.05 author#previousFilled:name=-0.05
author#is:labelled:undefined=-0.05 author#has:tips=-0.05 author#labelled+next:unknown=-0.05
author#labelled+length:5=-0.05 author#withHeadline:4=-0.05 author#previous:size:-2=-0.05 author#has:financial=-0.05
author#overLead=-0.05 author#labelled+region:comments=-0.05 author#has:inc=-0.05 author#has:smart=-0.05
date/tag:a=-0.05 date/texts:2=-0.05 date/self=-0.05 date/labelled+lines:false=-0.05 date/is:labelled=-0.05
date/is:labelled:best0=-0.05 date/labelled+words:2=-0.05 date/before:4=-0.05 date/linked:nth:1=-0.05
date/is:classed:tier:label=-0.05 date/inNamed:label=-0.05 date/holdsNamed=-0.05 date/holdsNamed:own=-0.05
date/precedes:,=-0.05 date/key:whole:attribute=-0.05 date/in:wrapper=-0.05 date/under:false:4=-0.05 date/in:blog=-0.05
date/labelled+withHeadline:6=-0.05 date#opensTitle0=-0.05 date#term=-0.05 date#labelled+lines:false=-0.05
date#length:4=-0.05 date#before:4=-0.05 date#linked:nth:2=-0.05 date#fromHeadline:3=-0.05 date#is:plain:best3=-0.05
date#follows::=-0.05 date#labelled+apart=-0.05 date#withHeadline:4=-0.05 date#under:true:true=-0.05
date#fromHeadline:9=-0.05 term/self=-0.05 term/next:tight=-0.05 term/is:labelled=-0.05 term/is:labelled:best0=-0.05
term/in:block=-0.05 term/before:0=-0.05 term/inTitle0:1=-0.05 term/key:end:meta=-0.05 term/form:byline=-0.05
term/has:fitness=-0.05 term/named:whole=-0.05 term/in:hover=-0.05 term/has:how=-0.05 term/in:col=-0.05
term/in:content=-0.05 term/withHeadline:3=-0.05 term/tag:th=-0.05 term/previous:inside=-0.05 term/next:whole=-0.05
term/state:depth:2=-0.05 term/region:control=-0.05 term/tag:small=-0.05 term/next:other:tight=-0.05
term/previous:other:loose=-0.05 term/precedes:/=-0.05 term/under:true:3=-0.05 term/in:label=-0.05 term/follows:/=-0.05
term/labelled+region:dialog=-0.05 term/tag:dd=-0.05 term/self:akin=-0.05 term/labelled+digits:3=-0.05
term/slotSame:all=-0.05 term/follows:fsk=-0.05 platform#typical:none=-0.05 platform#linked:0=-0.05
platform#labelled+before:0=-0.05 phrase/in:link=-0.05 phrase/in:elementor=-0.05 phrase/fromHeadline:-1=-0.05
phrase/in:date=-0.05 phrase/opensTitle1=-0.05 phrase/in:page=-0.05 phrase/length:6=-0.05 phrase/words:5=-0.05
phrase/next:tight=-0.05 phrase/labels:1=-0.05 phrase/in:block=-0.05 phrase/ofOther=-0.05 phrase/alsoShown:1=-0.05
phrase/fromHeadline:4=-0.05 phrase/labelled+region:aside=-0.05 phrase/colonAtEnd=-0.05 phrase/inNamedBox:word=-0.05
phrase/in:base=-0.05 phrase/in:auto=-0.05 phrase/in:hidden=-0.05 phrase/labelled+line:false:false=-0.05
phrase/tag:figcaption=-0.05 phrase/precedes:(=-0.05 phrase/in:inner=-0.05 phrase/in:url=-0.05
phrase/labelled+next:tight=-0.05 phrase/labelled+next:size:0=-0.05 phrase/in:description=-0.05
phrase/overLeadFilled=-0.05 phrase/overLeadFilled:own=-0.05 phrase/overLeadFilled:start=-0.05
phrase/holdsNamed:inside=-0.05 phrase/labels:3=-0.05 phrase/labelled+region:footer=-0.05 phrase/in:wprm=-0.05
count/inTitle1=-0.05 count/is:classed:best0=-0.05 count/key:end=-0.05 count/lead:other:first=-0.05
count/precedes:,=-0.05 count/attribute:nth:0=-0.05 count/tag:h1=-0.05 count/region:aside=-0.05 count/under:true:0=-0.05
count/next:loose=-0.05 count/next:some=-0.05 count/overLead:other=-0.05 count/overLead:other:tight=-0.05
count/tag:small=-0.05 count/within:h2=-0.05 count/besideCapitals=-0.05 count/in:recipe=-0.05 count/slotSame:all=-0.05
measure/withHeadline:6=-0.05 measure/twins:2=-0.05 measure/fromHeadline:2=-0.05 measure/divided=-0.05
measure/before:1=-0.05 measure/order:2=-0.05 measure/lead=-0.05 measure/lead:whole=-0.05 measure/lead:first=-0.05
measure/lead:whole:first=-0.05 measure/previous:word=-0.05 measure/is:hinted:tier:label=-0.05 measure/slotOn:none=-0.05
measure/valueOn:some=-0.05 team#inTitle1=-0.05 team#inOther=-0.05 team#tag:li=-0.05 team#previous:other:tight=-0.05
team#line:false:true=-0.05 team#isSite=-0.05 team#lower=-0.05 team#labelled+withHeadline:4=-0.05 updated#apart=-0.05
updated#source:meta=-0.05 updated#meta:depth:0=-0.05 updated#meta:nth:0=-0.05 updated#key:meta=-0.05
image/in:link=-0.05 image/digits:1=-0.05 image/is:hinted:tier:name=-0.05 image/fromHeadline:-5=-0.05
image/fromHeadline:-3=-0.05 image#in:link=-0.05 image#digits:1=-0.05 image#twins:4=-0.05 image#fromHeadline:-5=-0.05
image#fromHeadline:-3=-0.05 image#withHeadline:2=-0.05 category#within:li=-0.05 category#in:author=-0.05
category#is:classed:best0=-0.05 category#opensTitle0=-0.05 category#echo:later=-0.05 category#labelled+shown:1=-0.05
category#isSite=-0.05 category#texts:1=-0.05 category#in:hover=-0.05 category#seen:2=-0.05 category#within:ol=-0.05
category#tag:strong=-0.05 category#under:false:false=-0.05 category#tag:em=-0.05 producer#form:whole=-0.05
producer#digits:0=-0.05 producer#capitals=-0.05 producer#lines:false=-0.05 producer#element=-0.05
producer#is:plain=-0.05 producer#is:plain:undefined=-0.05 producer#twins:0=-0.05 performer#words:1=-0.05
performer#inTitle1=-0.05 performer#inTitle0:2=-0.05 performer#withHeadline:7=-0.05 status#shown:1=-0.05
status#previous:marked=-0.05 status#is:hinted:tier:own=-0.05 phone#order:0=-0.05 warranty#likeTitle:0=-0.05
warranty#valueOn:none=-0.05 warranty#slotSame:none=-0.05 brand#inTitle1:0=-0.05 brand#named=-0.05 brand#self=-0.05
brand#labelled+length:2=-0.05 brand#form:firstPart=-0.05 brand#precedes:undefined=-0.05 brand#lower=-0.05
brand#unseen:0=-0.05 brand#fromHeadline:3=-0.05 brand#linked:0=-0.05 brand#previous:start=-0.05
brand#valueOn:none=-0.05 brand#slotSame:none=-0.05 volume#inOther=-0.05 volume#seen:0=-0.05 volume#texts:0=-0.05
volume#lines:false=-0.05 volume#twins:0=-0.05 volume#form:match=-0.05 volume#labelled+bare=-0.05
code/fromHeadline:-2=-0.05 code/fromHeadline:-1=-0.05 code/digits:1=-0.05 code/twins:4=-0.05 code/tag:b=-0.05
code/follows:undefined=-0.05 code/is:hinted:tier:own=-0.05 code/form:labelled=-0.05
code/labelled+line:false:false=-0.05 code/region:control=-0.05 code/labelled+withHeadline:8=-0.05
code/is:classed:akinAtBest=-0.05 code/withHeadline:4=-0.05 code/labelled+fromHeadline:-1=-0.05 code/labels:3=-0.05
reference#words:1=-0.05 reference#is:plain=-0.05 reference#is:plain:undefined=-0.05 reference#previous:tight=-0.05
reference#previous:whole:tight=-0.05 reference#previous:size:0=-0.05 reference#is:labelled:tier:label=-0.05
studio#inOther:card=-0.05 studio#under:false:0=-0.05 studio#under:false:false=-0.05 studio#slotOn:some=-0.05
studio#none=-0.05 postal_code#is:plain:best3=-0.05 version#seen:0=-0.05 version#texts:0=-0.05 version#lines:false=-0.05
edition#fromHeadline:1=-0.05 edition#slotOn:all=-0.05 edition#valueOn:none=-0.05 edition#slotSame:none=-0.05
age#seen:0=-0.05 age#texts:0=-0.05 age#lines:false=-0.05 age#is:plain=-0.05 age#is:plain:undefined=-0.05
age#is:plain:best3=-0.05 publisher#inTitle1=-0.05 publisher#is:plain:best0=-0.05 publisher#twins:0=-0.05
publisher#firstTwin=-0.05 publisher#is:hinted=-0.05 publisher#self:end=-0.05 publisher#before:0=-0.05
publisher#after:0=-0.05 publisher#precedes:undefined=-0.05 publisher#form:opening=-0.05 publisher#under:true:0=-0.05
publisher#under:false:4=-0.05 publisher#labelled+length:1=-0.05 color#length:2=-0.05 color#fromHeadline:1=-0.05
color#next:other=-0.05 color#next:other:loose=-0.05 money/capitals=-0.05 money/line:false:false=-0.05
money/previous:other:tight=-0.05 money/fromHeadline:5=-0.05 money/labelled+element=-0.05 money/previous:marked=-0.05
money/in:content=-0.05 money/form:labelled=-0.05 money/labelled+twins:2=-0.05 money/previous:size:3=-0.05
money/in:product=-0.05 money/next:other:even=-0.05 money/next:control=-0.05 money/labelled+next:size:2=-0.05
money/inNamedBox:whole=-0.05 money/in:price=-0.05 money/in:amount=-0.05 money/labelled+next:whole:even=-0.05
money/toBuying:2=-0.05 money/valueOn:all=-0.05 material#length:1=-0.05 material#previous:tight=-0.05
material#slotOn:all=-0.05 material#valueOn:none=-0.05 material#slotSame:none=-0.05 certificate#labelled+texts:0=-0.05
certificate#labelled+lines:false=-0.05 certificate#labelled+element=-0.05 certificate#is:labelled=-0.05
certificate#is:labelled:best0=-0.05 certificate#labelled+region:own=-0.05 certificate#labelled+before:1=-0.05
certificate#follows:fsk=-0.05 license#words:1=-0.05 license#line:true:true=-0.05 license#shown:1=-0.05
license#twins:0=-0.05 journal#inTitle0=-0.05 journal#labelled+element=-0.05 journal#is:labelled=-0.05
journal#is:labelled:best0=-0.05 journal#isSite=-0.05 journal#form:site=-0.05 journal#source:site=-0.05
journal#labelled+firstTwin=-0.05 artist#seen:0=-0.05 artist#lines:false=-0.05 artist#previous:all=-0.05
artist#tier:label=-0.05 artist#is:labelled:tier:label=-0.05 experience#shown:1=-0.05 salary#length:2=-0.05
salary#length:1=-0.05 salary#fromHeadline:1=-0.05 translator#words:1=-0.05 translator#shown:1=-0.05
translator#line:true:false=-0.05 translator#previous:other=-0.05 translator#before:0=-0.05 translator#slotOn:all=-0.05
translator#valueOn:none=-0.05 translator#slotSame:none=-0.05 old_price#words:1=-0.05 old_price#shown:1=-0.05
old_price#fits:3=-0.05 old_price#digits:3=-0.05 language#line:false:false=-0.05 language#inOther:card=-0.05
language#after:0=-0.05 language#twins:3=-0.05 condition#words:1=-0.05 condition#twins:0=-0.05
duration#fits:times0=-0.05 duration#under:false:1=-0.05 duration#none=-0.05 transmission#form:whole=-0.05
transmission#words:1=-0.05 transmission#shown:1=-0.05 transmission#twins:0=-0.05 tags#labelled+digits:0=-0.05
tags#linked:1=-0.05 tags#previous:some=-0.05 network#form:whole=-0.05 network#words:1=-0.05 network#likeTitle:0=-0.05
network#twins:0=-0.05 review_count#inTitle0=-0.05 review_count#inTitle0:0=-0.05 review_count#tag:p=-0.05
review_count#is:hinted:best0=-0.05 review_count#is:labelled:tier:name=-0.05 review_count#after:4=-0.05
review_count#slotOn:all=-0.05 review_count#valueOn:none=-0.05 review_count#slotSame:none=-0.05
cook_time#fits:times0=-0.05 issue#twins:0=-0.05 opening_hours#digits:0=-0.05 opening_hours#shown:1=-0.05
opening_hours#valueOn:none=-0.05 opening_hours#slotSame:none=-0.05 director#inAddress=-0.05 director#tag:p=-0.05
director#previous:other:tight=-0.05 director#labelled+element=-0.05 director#labelled+shown:1=-0.05
director#inSummary=-0.05 director#previous:own=-0.05 illustrator#labelled+fromHeadline:4=-0.05
illustrator#slotOn:none=-0.05 format#likeTitle:0=-0.05 format#inHeadline=-0.05 format#inOther:card=-0.05
format#fromHeadline:4=-0.05 format#opensWithLink=-0.05 format#none=-0.05 bedrooms#labelled+order:1=-0.05
bedrooms#labelled+next:all=-0.05 bedrooms#tier:akin=-0.05 bedrooms#is:labelled:tier:label=-0.05 area#is:hinted=-0.05
area#labelled+likeTitle:0=-0.05 area#typical:none=-0.05 area#under:false:true=-0.05 area#under:false:0=-0.05
area#under:false:false=-0.05 time/order:1=-0.05 time/is:plain:best3=-0.05 time/under:false:true=-0.05
time/labelled+tag:td=-0.05 doors#is:plain=-0.05 doors#is:plain:undefined=-0.05 doors#labelled+tag:td=-0.05
prep_time#labelled+likeTitle:0=-0.05 prose/in:flex=-0.05 prose/in:author=-0.05 prose/in:box=-0.05
prose/inTitle0:2=-0.05 prose/texts:2=-0.05 prose/previous:other:tight=-0.05 prose/labelled+form:whole=-0.05
prose/is:labelled=-0.05 prose/is:labelled:best0=-0.05 prose/previous:size:4=-0.05 prose/precedes:undefined=-0.05
prose/is:hinted:undefined=-0.05 prose/before:1=-0.05 prose/fromHeadline:4=-0.05 prose/is:classed:best2=-0.05
prose/key:whole:meta=-0.05 prose/inNamed:label=-0.05 prose/in:wrap=-0.05 prose/fromHeadline:-5=-0.05
prose/in:mobile=-0.05 prose/in:right=-0.05 prose/follows::=-0.05 prose/in:border=-0.05 prose/in:relative=-0.05
prose/next:inside=-0.05 prose/previous:whole:tight=-0.05 prose/previous:start=-0.05 prose/previous:control=-0.05
prose/under:true:true=-0.05 prose/in:video=-0.05 prose/in:meta:description=-0.05 prose/valueOn:none=-0.05
description#in:flex=-0.05 description#fromHeadline:-2=-0.05 description#in:author=-0.05 description#in:box=-0.05
description#texts:2=-0.05 description#is:hinted:tier:name=-0.05 description#labelled+region:own=-0.05
description#previous:size:4=-0.05 description#region:navigation=-0.05 description#precedes:undefined=-0.05
description#fromHeadline:4=-0.05 description#holdsNamed:end=-0.05 description#in:wrap=-0.05 description#in:mobile=-0.05
description#in:right=-0.05 description#before:2=-0.05 description#follows::=-0.05 description#in:border=-0.05
description#fromHeadline:7=-0.05 description#under:true:false=-0.05 description#fromHeadline:8=-0.05
description#in:relative=-0.05 description#source:state=-0.05 description#key:state=-0.05 description#tag:ol=-0.05
description#region:control=-0.05 description#in:video=-0.05 description#in:meta:description=-0.05 venue#digits:0=-0.05
venue#capitals=-0.05 venue#is:plain=-0.05 venue#is:plain:undefined=-0.05 venue#previous:all=-0.05
venue#labelled+bare=-0.05 venue#slotOn:all=-0.05 weight#inOther:card=-0.05 country#inTitle1=-0.05
country#likeTitle:3=-0.05 country#in:menu=-0.05 country#comma=-0.05 country#asHeadline=-0.05
country#fromHeadline:0=-0.05 country#after:3=-0.05 country#inTitle0:1=-0.05 country#texts:1=-0.05
country#is:hinted:best2=-0.05 country#digits:3=-0.05 country#previous:unknown=-0.05 country#none=-0.05
organizer#capitals=-0.05 organizer#lines:false=-0.05 organizer#element=-0.05 organizer#is:plain=-0.05
organizer#is:plain:undefined=-0.05 organizer#twins:0=-0.05 organizer#inOther:card=-0.05
organizer#labelled+line:false:true=-0.05 organizer#is:labelled:tier:label=-0.05 shipping#likeTitle:0=-0.05
shipping#valueOn:none=-0.05 employment_type#likeTitle:3=-0.05 employment_type#apart=-0.05
employment_type#is:plain:best0=-0.05 employment_type#inAddress=-0.05 employment_type#bare=-0.05
bathrooms#previous=-0.05 bathrooms#previous:whole=-0.05 bathrooms#under:false:0=-0.05
bathrooms#labelled+line:false:true=-0.05 floor#texts:0=-0.05 floor#lines:false=-0.05 floor#is:plain=-0.05
floor#is:plain:undefined=-0.05 floor#is:plain:best3=-0.05 servings#form:whole=-0.05 servings#seen:0=-0.05
servings#twins:0=-0.05 servings#length:0=-0.05 engine#tag:a=-0.05 engine#inOther:entry=-0.05 engine#term=-0.05
engine#self:other=-0.05 position#length:2=-0.05 items/digits:0=-0.05 items/inOther:tile=-0.05 items/lines:false=-0.05
items/inOther:entry=-0.05 items/asHeadline=-0.05 items/in:column=-0.05 items/key:own=-0.05 items/withDigit:1=-0.05
items/in:single=-0.05 items/withHeadline:8=-0.05 items/link:whole=-0.05 items/in:body=-0.05 items/next:size:4=-0.05
items/labelled+digits:2=-0.05 items/state:nth:0=-0.05 items/previous:size:-3=-0.05 items/under:false:4=-0.05
items/labelled+withHeadline:8=-0.05 items/labelled+fromHeadline:4=-0.05 items/in:table=-0.05
items/labelled+words:5=-0.05 items/in:wprm=-0.05 items/slotSame:none=-0.05 features#digits:1=-0.05
features#withDigit:2=-0.05 features#covers:all=-0.05 features#counted:2=-0.05 price#fromHeadline:-2=-0.05
price#line:true:false=-0.05 price#next:size:1=-0.05 price#labelled+twins:1=-0.05 price#next:other=-0.05
price#form:match=-0.05 price#inNamed:inside=-0.05 price#in:content=-0.05 price#fromHeadline:7=-0.05
price#labelled+fromHeadline:3=-0.05 price#previous:size:3=-0.05 price#source:state=-0.05 price#key:state=-0.05
price#next:whole=-0.05 price#labelled+within:li=-0.05 price#is:hinted:tier:label=-0.05 price#labelled+twins:3=-0.05
price#labelled+fromHeadline:6=-0.05 price#labelled+tag:td=-0.05 price#in:value=-0.05 price#toBuying:-4=-0.05
price#slotSame:all=-0.05 price#slotSame:none=-0.05 price#slotOn:none=-0.05 price#valueOn:some=-0.05
stock/named:name=-0.05 stock/fromHeadline:2=-0.05 stock/linked:nth:0=-0.05 availability#twins:2=-0.05
availability#is:classed:tier:name=-0.05 availability#fromHeadline:1=-0.05 availability#divided=-0.05
availability#region:aside=-0.05 availability#OutOfStock+buying:false=-0.05 sku#twins:2=-0.05 sku#likeTitle:0=-0.05
sku#twins:1=-0.05 sku#labelled+line:true:true=-0.05 sku#after:0=-0.05 sku#is:hinted:undefined=-0.05
sku#named:whole=-0.05 sku#inNamed=-0.05 sku#fits:1=-0.05 sku#key:end:attribute=-0.05 sku#labelled+before:1=-0.05
sku#previous:size:3=-0.05 sku#labelled+fromHeadline:-3=-0.05 sku#labelled+twins:3=-0.05 sku#labelled+digits:3=-0.05
gtin#none=-0.05 number/apart=-0.05 number/labelled+words:1=-0.05 number/is:labelled:tier:own=-0.05
number/form:match=-0.05 number/inNamed:own=-0.05 number/under:false:0=-0.05 number/labelled+digits:3=-0.05
number/slotOn:all=-0.05 ingredients#tier:name=-0.05 ingredients#inOther:entry=-0.05 ingredients#in:list=-0.05
ingredients#opensTitle0=-0.05 ingredients#fromHeadline:0=-0.05 ingredients#firstTwin=-0.05
ingredients#line:false:false=-0.05 ingredients#in:group=-0.05 ingredients#is:labelled:tier:own=-0.05
ingredients#divided=-0.05 ingredients#named:whole=-0.05 ingredients#tier:label=-0.05 ingredients#opensWithLink=-0.05
ingredients#itemLength:4=-0.05 ingredients#inNamedPart=-0.05 ingredients#previous:unknown=-0.05
ingredients#labelled+tag:li=-0.05 ingredients#fromHeadline:8=-0.05 ingredients#previous:size:3=-0.05
ingredients#under:false:4=-0.05 ingredients#pastOthers=-0.05 ingredients#previous:other:loose=-0.05
ingredients#labelled+fromHeadline:4=-0.05 ingredients#in:table=-0.05 ingredients#labelled+fromHeadline:6=-0.05
ingredients#labelled+words:5=-0.05 year/apart=-0.05 year/twins:2=-0.05 year/tier:label=-0.05
year/is:labelled:tier:label=-0.05 year#previous:label=-0.05 total_time#fits:times0=-0.05 genre#inTitle0=-0.05
genre#labelled+words:1=-0.05 genre#lower=-0.05 genre#withDigit:2=-0.05 genre#holdsNamed=-0.05
genre#holdsNamed:end=-0.05 genre#inNamedBox=-0.05 genre#self:start=-0.05 genre#seen:3=-0.05
genre#under:false:false=-0.05 genre#valueOn:some=-0.05 genre#none=-0.05 passages/is:classed:tier:name=-0.05
passages/fromHeadline:0=-0.05 passages/tier:own=-0.05 passages/length:1=-0.05 passages/line:false:false=-0.05
passages/form:declared=-0.05 passages/key=-0.05 passages/icon:inside=-0.05 passages/in:wrap=-0.05
passages/self:start=-0.05 passages/colonAtEnd=-0.05 passages/under:false:3=-0.05 passages/under:false:true=-0.05
passages/labelled+length:4=-0.05 passages/next:start=-0.05 passages/in:fluid=-0.05 passages/in:module=-0.05
passages/item:h3=-0.05 passages/fromHeadline:-7=-0.05 passages/slotSame:none=-0.05 passages/slotOn:some=-0.05
paragraphs#tier:own=-0.05 paragraphs#words:3=-0.05 paragraphs#in:layout=-0.05 paragraphs#linked:1=-0.05
paragraphs#holdsNamed=-0.05 paragraphs#named:start=-0.05 paragraphs#fromHeadline:7=-0.05
paragraphs#holdsNamed:name=-0.05 paragraphs#inNamedBox:start=-0.05 paragraphs#fromHeadline:-7=-0.05
paragraphs#ofContent:3=-0.05 instructions#digits:0=-0.05 instructions#capitals=-0.05 instructions#firstTwin=-0.05
instructions#previous:other=-0.05 instructions#next:even=-0.05 instructions#self:name=-0.05
instructions#previous:end=-0.05 instructions#in:column=-0.05 instructions#lower=-0.05 instructions#repeated:0=-0.05
instructions#in:site=-0.05 instructions#icon:name=-0.05 instructions#self:start=-0.05 instructions#withHeadline:8=-0.05
instructions#icon:start=-0.05 instructions#in:auto=-0.05 instructions#next:whole:loose=-0.05
instructions#labelled+length:4=-0.05 instructions#labelled+length:9=-0.05 cuisine#words:1=-0.05
cuisine#labelled+capitals=-0.05 cuisine#is:labelled:tier:akin=-0.05 place/words:1=-0.05 place/inTitle1:0=-0.05
place/length:5=-0.05 place/fromHeadline:0=-0.05 place/self:end=-0.05 place/labelled+digits:0=-0.05
place/labelled+twins:1=-0.05 place/labelled+words:2=-0.05 place/after:0=-0.05 place/opensWithLabel=-0.05
place/overHeading=-0.05 place/valueOn:all=-0.05 place/valueOn:some=-0.05 place/slotSame:some=-0.05
seller#labelled+line:true:true=-0.05 company#sentences:0=-0.05 company#labels:0=-0.05 company#repeated:0=-0.05
company#unseen:0=-0.05 company#counted:0=-0.05 company#linked:0=-0.05 company#previous:tight=-0.05
company#previous:whole:tight=-0.05 location#twins:2=-0.05 location#seen:0=-0.05 location#is:plain=-0.05
location#is:plain:undefined=-0.05 location#is:plain:best0=-0.05 location#fromHeadline:-1=-0.05 location#length:5=-0.05
location#line:true:false=-0.05 location#sentence=-0.05 location#tag:h1=-0.05 location#withHeadline:7=-0.05
creator#previous=-0.05 creator#previous:whole=-0.05 developer#inOther=-0.05 developer#labelled+likeTitle:0=-0.05
developer#inOther:card=-0.05 in:elementor=-0.04 inTitle1:2=-0.04 key:own=-0.04 has:s=-0.04 in:navigation=-0.04
has:about=-0.04 has:contact=-0.04 has:author=-0.04 in:align=-0.04 has:book=-0.04 follows:–=-0.04 in:state:title=-0.04
previous:inside:loose=-0.04 in:child=-0.04 in:big=-0.04 previous:rival=-0.04 trail:end=-0.04 labelled+digits:3=-0.04
overLead:size:0=-0.04 lead:other:between=-0.04 fits:times2=-0.04 labelled+within:small=-0.04 in:compact=-0.04
toBuying:-5=-0.04 in:dinner=-0.04 formerAboveNeighbour=-0.04 labelled+before:4=-0.04 title/in:box=-0.04
title/fromHeadline:1=-0.04 title/self:name=-0.04 title/labelled+length:2=-0.04 title/previous:size:1=-0.04
title/in:bar=-0.04 title/self:whole=-0.04 title/labelled+lower=-0.04 title/in:min=-0.04 title/in:nowrap=-0.04
title/in:tag=-0.04 title#is:plain:best0=-0.04 title#in:box=-0.04 title#texts:2=-0.04 title#region:promotion=-0.04
title#afterNumber=-0.04 title#in:bar=-0.04 title#in:min=-0.04 title#in:nowrap=-0.04 title#previous:own=-0.04
title#holdsNamed:whole=-0.04 title#cutShort=-0.04 title#inNamedBox:inside=-0.04 title#source:butLast=-0.04
title#in:tag=-0.04 name/in:main=-0.04 name/next:end:even=-0.04 name/linked:nth:1=-0.04 name/itemLength:2=-0.04
name/has:top=-0.04 name/form:byline=-0.04 name/follows:-=-0.04 name/sentences:1=-0.04 name/has:plant=-0.04
name/has:of=-0.04 name/in:grid=-0.04 name/in:width=-0.04 name/in:social=-0.04 name/named:start=-0.04
name/withHeadline:3=-0.04 name/in:btn=-0.04 name/region:undefined=-0.04 name/previous:inside:even=-0.04
name/inNamedBox:inside=-0.04 name/has:solutions=-0.04 name/in:description=-0.04 name/in:clearfix=-0.04
name/items:4=-0.04 name/header:other=-0.04 name/under:true:2=-0.04 name/has:recipe=-0.04 author#fromHeadline:-2=-0.04
author#words:4=-0.04 author#previous:end=-0.04 author#labelled+shown:1=-0.04 author#labelled+length:3=-0.04
author#labels:0=-0.04 author#after:4=-0.04 author#items:3=-0.04 author#has:plant=-0.04 author#seen:2=-0.04
author#in:white=-0.04 author#in:border=-0.04 author#next:unknown=-0.04 author#labelled+before:2=-0.04
author#in:body=-0.04 author#overHeading=-0.04 author#precedes:(=-0.04 author#next:label=-0.04 author#next:start=-0.04
author#labelled+after:1=-0.04 author#has:solutions=-0.04 author#key:start=-0.04 author#labelled+withHeadline:6=-0.04
author#previousFilled:end=-0.04 author#labelled+withHeadline:4=-0.04 author#alsoShown:3=-0.04 date/inTitle1:0=-0.04
date/in:name=-0.04 date/tag:li=-0.04 date/asHeadline=-0.04 date/tag:p=-0.04 date/previous:other:tight=-0.04
date/labelled+length:3=-0.04 date/source:linked=-0.04 date/key:linked=-0.04 date/icon:label=-0.04
date/in:linked:published=-0.04 date/key:attribute=-0.04 date/follows::=-0.04 date/under:false:true=-0.04
date/labelled+withHeadline:8=-0.04 date/labelled+after:2=-0.04 date/labelled+before:0=-0.04 date/withHeadline:4=-0.04
date#in:name=-0.04 date#in:date=-0.04 date#self:other=-0.04 date#texts:2=-0.04 date#labelled+texts:0=-0.04
date#linked:nth:1=-0.04 date#inNamed:label=-0.04 date#in:linked:published=-0.04 date#key:whole:attribute=-0.04
date#labelled+form:match=-0.04 date#under:false:4=-0.04 date#labelled+withHeadline:6=-0.04 date#key:start:state=-0.04
term/twins:1=-0.04 term/labelled+length:2=-0.04 term/labelled+words:2=-0.04 term/follows:undefined=-0.04
term/precedes:undefined=-0.04 term/counted:2=-0.04 term/in:button=-0.04 term/in:share=-0.04 term/in:white=-0.04
term/opensWithLabel=-0.04 term/key:word=-0.04 term/in:body=-0.04 term/in:underline=-0.04 term/fromHeadline:-6=-0.04
term/is:classed:akinAtBest=-0.04 term/labelled+length:5=-0.04 term/labelled+withHeadline:9=-0.04 term/items:4=-0.04
term/key:label=-0.04 term/link:akin=-0.04 term/item:td=-0.04 term/inNamedBox:akin=-0.04 platform#line:true:true=-0.04
platform#tag:a=-0.04 platform#follows:undefined=-0.04 platform#precedes:undefined=-0.04 platform#none=-0.04
phrase/in:menu=-0.04 phrase/in:has=-0.04 phrase/next:end:tight=-0.04 phrase/next:other:loose=-0.04
phrase/inNamed:inside=-0.04 phrase/inNamedBox:end=-0.04 phrase/in:right=-0.04 phrase/before:2=-0.04
phrase/nextFilled=-0.04 phrase/under:true:false=-0.04 phrase/holdsNamed:start=-0.04 phrase/in:details=-0.04
phrase/overLeadFilled:word=-0.04 phrase/tag:h6=-0.04 phrase/in:clearfix=-0.04 phrase/labelled+next:loose=-0.04
phrase/in:normal=-0.04 count/inTitle1:0=-0.04 count/region:navigation=-0.04 count/before:4=-0.04
count/fromHeadline:3=-0.04 count/in:meta=-0.04 count/before:3=-0.04 count/previous:unknown=-0.04
count/labelled+before:2=-0.04 seasons#labelled+form:whole=-0.04 seasons#previous=-0.04 seasons#previous:all=-0.04
seasons#previous:whole=-0.04 measure/named=-0.04 measure/tier:name=-0.04 measure/comma=-0.04 measure/length:1=-0.04
measure/labelled+texts:1=-0.04 measure/shown:3=-0.04 measure/previous:rival=-0.04 measure/inNamed:rival=-0.04
height#none=-0.04 team#line:false:false=-0.04 team#region:navigation=-0.04 team#inOther:card=-0.04 team#form:site=-0.04
team#source:site=-0.04 team#next:other:tight=-0.04 updated#key:end=-0.04 updated#key:end:meta=-0.04 updated#none=-0.04
image/in:size=-0.04 image/key:own=-0.04 image/is:hinted:best2=-0.04 image/is:plain:best1=-0.04
image/withHeadline:2=-0.04 image/fromHeadline:-6=-0.04 image#in:size=-0.04 category#in:menu=-0.04
category#is:classed:tier:name=-0.04 category#self=-0.04 category#previous:other:even=-0.04
category#labelled+lines:false=-0.04 category#tag:h4=-0.04 category#region:dialog=-0.04 category#under:false:true=-0.04
category#labelled+withHeadline:6=-0.04 producer#region:own=-0.04 performer#length:2=-0.04 status#seen:0=-0.04
status#withHeadline:5=-0.04 warranty#capitals=-0.04 warranty#words:2=-0.04 brand#twins:0=-0.04 brand#asHeadline=-0.04
volume#region:own=-0.04 barcode/line:true:true=-0.04 barcode/order:0=-0.04 isbn#form:whole=-0.04 isbn#texts:0=-0.04
isbn#lines:false=-0.04 isbn#element=-0.04 isbn#region:own=-0.04 isbn#labelled+order:1=-0.04 code/withHeadline:6=-0.04
code/is:classed:tier:name=-0.04 code/previous:even=-0.04 code/next:other=-0.04 code/key:end:meta=-0.04
code/is:plain:best2=-0.04 code/self:whole=-0.04 code/before:2=-0.04 code/under:false:2=-0.04
code/previous:whole:even=-0.04 code/in:attribute:product=-0.04 reference#order:0=-0.04 studio#is:plain:best0=-0.04
studio#texts:1=-0.04 version#element=-0.04 publisher#previous:size:4=-0.04 publisher#next:other:loose=-0.04
publisher#form:part=-0.04 publisher#afterNumber=-0.04 publisher#labels:0=-0.04 publisher#repeated:0=-0.04
publisher#unseen:0=-0.04 publisher#counted:0=-0.04 mpn#texts:0=-0.04 mpn#lines:false=-0.04 mpn#is:plain=-0.04
mpn#is:plain:undefined=-0.04 mpn#is:plain:best3=-0.04 color#withHeadline:5=-0.04 money/withHeadline:5=-0.04
money/echo:meta=-0.04 money/labelled+fromHeadline:5=-0.04 money/labelled+fromHeadline:3=-0.04 money/alsoShown:2=-0.04
money/overHeading=-0.04 money/besideCapitals=-0.04 money/labelled+next:start=-0.04 money/labelled+next:marked=-0.04
money/valueOn:some=-0.04 pages#inOther:card=-0.04 size#length:1=-0.04 size#fromHeadline:1=-0.04
certificate#labelled+line:true:true=-0.04 certificate#is:plain:best3=-0.04 certificate#under:false:false=-0.04
certificate#slotOn:none=-0.04 cast#items:1=-0.04 journal#line:true:true=-0.04 journal#twins:0=-0.04
journal#inOther:card=-0.04 journal#next:other=-0.04 journal#next:other:loose=-0.04 journal#precedes:undefined=-0.04
artist#previous:tight=-0.04 artist#previous:whole:tight=-0.04 artist#under:false:0=-0.04 translator#within:li=-0.04
translator#tag:b=-0.04 translator#form:opening=-0.04 translator#previous:other:loose=-0.04 old_price#valueOn:none=-0.04
old_price#slotSame:none=-0.04 language#length:3=-0.04 language#label=-0.04 language#is:hinted=-0.04
language#fromHeadline:3=-0.04 language#inSummary=-0.04 duration#tag:p=-0.04 duration#under:false:false=-0.04
duration#labelled+next:other:loose=-0.04 parking#twins:0=-0.04 transmission#tag:p=-0.04 series#next:other=-0.04
tags#digits:0=-0.04 tags#is:classed=-0.04 tags#is:classed:best0=-0.04 tags#form:declared=-0.04 tags#key=-0.04
tags#labelled+next:other:loose=-0.04 network#line:true:true=-0.04 network#shown:1=-0.04 network#none=-0.04
review_count#is:classed=-0.04 review_count#is:classed:best0=-0.04 review_count#labelled+shown:1=-0.04
review_count#key:end=-0.04 review_count#labelled+length:1=-0.04 price_range#words:2=-0.04
director#line:true:false=-0.04 director#fromHeadline:2=-0.04 director#labelled+form:whole=-0.04
director#labelled+likeTitle:0=-0.04 director#labelled+lines:false=-0.04 director#labelled+region:own=-0.04
director#under:false:false=-0.04 director#labelled+line:false:true=-0.04 director#slotOn:some=-0.04
episodes#withHeadline:6=-0.04 episodes#firstTwin=-0.04 episodes#after:1=-0.04 illustrator#divided=-0.04
format#term=-0.04 format#lower=-0.04 format#tag:td=-0.04 bedrooms#tier:label=-0.04 bedrooms#labelled+next:other=-0.04
bedrooms#labelled+next:other:loose=-0.04 area#line:true:true=-0.04 area#texts:1=-0.04 time/length:1=-0.04
time/is:hinted=-0.04 doors#tier:name=-0.04 doors#is:labelled:tier:name=-0.04 doors#is:plain:best3=-0.04
prose/twins:1=-0.04 prose/inTitle1:3=-0.04 prose/inNamedPart=-0.04 prose/in:full=-0.04 prose/in:wrapper=-0.04
prose/region:comments=-0.04 prose/previous:start:tight=-0.04 description#inTitle0:2=-0.04
description#previous:other:tight=-0.04 description#labelled+form:whole=-0.04 description#is:labelled=-0.04
description#is:labelled:best0=-0.04 description#is:hinted:undefined=-0.04 description#before:1=-0.04
description#is:classed:best2=-0.04 description#key:whole:meta=-0.04 description#inNamed:label=-0.04
description#in:full=-0.04 description#in:wrapper=-0.04 description#next:inside=-0.04
description#previous:whole:tight=-0.04 description#previous:control=-0.04 description#valueOn:none=-0.04
venue#labelled+twins:3=-0.04 venue#valueOn:none=-0.04 venue#slotSame:none=-0.04 country#tag:h1=-0.04
organizer#form:whole=-0.04 organizer#words:1=-0.04 organizer#texts:0=-0.04 organizer#region:own=-0.04
organizer#previous:marked=-0.04 shipping#slotOn:all=-0.04 employment_type#inTitle1=-0.04
employment_type#is:hinted:tier:label=-0.04 employment_type#valueOn:some=-0.04 employment_type#slotSame:some=-0.04
employment_type#none=-0.04 bathrooms#length:1=-0.04 bathrooms#previous:all=-0.04 floor#twins:0=-0.04
servings#line:true:false=-0.04 servings#is:hinted=-0.04 engine#tag:p=-0.04 engine#slotOn:all=-0.04
position#fromHeadline:1=-0.04 position#withHeadline:4=-0.04 items/previous:marked=-0.04 items/labelled+shown:1=-0.04
items/region:navigation=-0.04 items/icon:own=-0.04 items/previous:size:2=-0.04 items/next:own=-0.04
items/previous:size:-2=-0.04 items/inNamedBox:start=-0.04 items/in:contents=-0.04 items/labelled+length:7=-0.04
features#bare=-0.04 features#item:li=-0.04 features#texts:4=-0.04 features#withDigit:1=-0.04
features#valueOn:none=-0.04 price#seen:0=-0.04 price#firstTwin=-0.04 price#labelled+element=-0.04
price#labelled+twins:2=-0.04 price#under:false:3=-0.04 price#under:false:false=-0.04 price#rivals:4=-0.04
availability#named:name=-0.04 availability#fromHeadline:2=-0.04 availability#linked:nth:0=-0.04
sku#is:plain:best0=-0.04 sku#form:declared=-0.04 sku#key=-0.04 sku#before:0=-0.04 sku#follows:undefined=-0.04
sku#order:3=-0.04 sku#labels:2=-0.04 sku#labelled+fromHeadline:-1=-0.04 sku#in:attribute:product=-0.04
number/previous:other=-0.04 number/labels:1=-0.04 ingredients#digits:2=-0.04 ingredients#key:own=-0.04
ingredients#is:hinted:undefined=-0.04 ingredients#in:single=-0.04 ingredients#withHeadline:7=-0.04
ingredients#in:body=-0.04 ingredients#next:size:4=-0.04 ingredients#labelled+withHeadline:8=-0.04
ingredients#in:contents=-0.04 ingredients#in:wprm=-0.04 year/bare=-0.04 genre#term=-0.04 genre#labelled+digits:0=-0.04
genre#is:labelled=-0.04 genre#is:labelled:best0=-0.04 genre#precedes:undefined=-0.04 genre#counted:1=-0.04
genre#labelled+line:false:false=-0.04 genre#previous:whole=-0.04 genre#labels:2=-0.04 passages/in:box=-0.04
passages/in:text=-0.04 passages/is:classed:best0=-0.04 passages/in:list=-0.04 passages/withHeadline:1=-0.04
passages/fromHeadline:2=-0.04 passages/previous:end:even=-0.04 passages/is:labelled=-0.04
passages/is:labelled:best0=-0.04 passages/likeTitle:2=-0.04 passages/labelled+fromHeadline:7=-0.04
passages/labelled+within:li=-0.04 passages/in:free=-0.04 passages/in:recipes=-0.04 paragraphs#line:false:true=-0.04
paragraphs#inNamed:own=-0.04 paragraphs#in:article=-0.04 paragraphs#region:main=-0.04 paragraphs#item:figcaption=-0.04
instructions#in:item=-0.04 instructions#next:name=-0.04 instructions#icon:inside=-0.04 instructions#in:wrap=-0.04
instructions#previous:unknown=-0.04 instructions#labelled+fromHeadline:7=-0.04 instructions#under:false:true=-0.04
instructions#previous:size:-1=-0.04 instructions#endsInLabel=-0.04 instructions#item:h3=-0.04
instructions#in:free=-0.04 instructions#in:recipes=-0.04 cuisine#twins:0=-0.04 cuisine#precedes:undefined=-0.04
place/follows:undefined=-0.04 place/withHeadline:8=-0.04 place/slotSame:all=-0.04 seller#labelled+after:0=-0.04
company#previous=-0.04 company#previous:all=-0.04 location#before:0=-0.04 location#fromHeadline:4=-0.04
location#typical:none=-0.04 location#valueOn:all=-0.04 key:meta=0.04 form:list=0.04 width:4=0.04 labelled+tag:li=0.04
in:google=0.04 labelled+shown:2=0.04 labelled+next:whole:tight=0.04 link:name=0.04 in:categories=0.04 overLead:own=0.04
has:tools=0.04 in:ancestor=0.04 in:decoration=0.04 precedes:0=0.04 has:health=0.04 has:culture=0.04 in:view=0.04
in:root=0.04 has:english=0.04 in:create=0.04 in:overview=0.04 stated=0.04 labelled+within:dd=0.04 title/has:at=0.04
title/fromHeadline:5=0.04 title/form:firstPart=0.04 title/inNamedBox:name=0.04 title/in:floating=0.04
title/length:7=0.04 title/echo:state=0.04 title/under:false:2=0.04 title/previous:label=0.04 title/in:non=0.04
title/in:clearfix=0.04 title/has:r=0.04 title/in:short=0.04 title/in:player=0.04 title/has:updates=0.04
title/has:beef=0.04 title#againstLinked=0.04 title#has:at=0.04 title#labelled+element=0.04 title#previous:even=0.04
title#inTitle1:1=0.04 title#in:floating=0.04 title#within:h2=0.04 title#in:non=0.04 title#in:clearfix=0.04
title#inNamedBox:start=0.04 title#has:r=0.04 title#in:short=0.04 title#in:player=0.04 title#has:updates=0.04
title#has:beef=0.04 name/in:info=0.04 name/linked:depth:0=0.04 name/lead:whole:first=0.04 name/in:break=0.04
name/self:inside=0.04 name/has:index=0.04 name/has:expert=0.04 name/trail:label=0.04 author#next:end=0.04
author#labelled+likeTitle:0=0.04 author#itemLength:2=0.04 author#is:hinted:undefined=0.04 author#in:top=0.04
author#withHeadline:7=0.04 author#region:dialog=0.04 author#in:max=0.04 author#alsoShown:2=0.04 author#in:brand=0.04
author#has:index=0.04 author#labelled+next:end=0.04 author#has:expert=0.04 author#in:500=0.04 author#in:400=0.04
author#labelled+next:size:4=0.04 author#has:peter=0.04 author#valueOn:some=0.04 date/in:flex=0.04 date/in:repeater=0.04
date/labelled+form:whole=0.04 date/previous:unknown=0.04 date/in:content=0.04 date/in:sidebar=0.04
date/labelled+region:aside=0.04 date/within:h3=0.04 date/in:datetime=0.04 date#echo:linked=0.04
date#is:classed:best0=0.04 date#in:repeater=0.04 date#in:sidebar=0.04 date#in:pub=0.04 date#labelled+digits:3=0.04
date#rivals:4=0.04 date#in:datetime=0.04 term/repeated:0=0.04 term/unseen:0=0.04 term/tier:label=0.04 term/in:wrap=0.04
term/inNamed:word=0.04 term/labelled+fromHeadline:-3=0.04 term/labelled+next:size:0=0.04 term/in:related=0.04
term/in:linked:article=0.04 term/overLead:tight=0.04 term/overLead:whole:tight=0.04 term/in:status=0.04
term/lead:akin=0.04 platform#digits:2=0.04 platform#tag:li=0.04 platform#item:p=0.04 phrase/in:header=0.04
phrase/in:heading=0.04 phrase/in:title=0.04 phrase/label=0.04 phrase/is:hinted=0.04 phrase/previous:end:loose=0.04
phrase/in:category=0.04 phrase/has:subscription=0.04 phrase/in:content=0.04 phrase/in:cta=0.04 phrase/has:research=0.04
phrase/in:search=0.04 phrase/in:500=0.04 phrase/in:story=0.04 count/is:hinted:best0=0.04 count/order:3=0.04
count/labelled+tag:li=0.04 count/labelled+tag:p=0.04 measure/self=0.04 measure/labelled+words:1=0.04
measure/previous:marked=0.04 measure/linked:depth:1=0.04 measure/key=0.04 measure/labelled+next:tight=0.04
measure/labelled+next:whole:tight=0.04 team#twins:0=0.04 team#previous:all=0.04 team#previous:size:0=0.04
updated#is:plain=0.04 updated#is:plain:undefined=0.04 updated#inAddress=0.04 updated#rivals:3=0.04 image/is:hinted=0.04
image/inNamed:end=0.04 image/in:card=0.04 image#inNamed:whole=0.04 image#in:card=0.04 category#tier:label=0.04
category#in:breadcrumbs=0.04 category#previous:size:2=0.04 category#previous:control=0.04
category#in:linked:article=0.04 performer#length:3=0.04 performer#inOther:entry=0.04 performer#labelled+digits:0=0.04
performer#labelled+capitals=0.04 performer#self:label=0.04 status#labelled+next:other=0.04 phone/words:1=0.04
phone/previous:all=0.04 phone/digits:3=0.04 phone/previous:size:0=0.04 phone#length:3=0.04 brand#length:2=0.04
brand#words:2=0.04 brand#tier:own=0.04 brand#inHeadline=0.04 brand#is:hinted=0.04 brand#is:hinted:best0=0.04
code/seen:0=0.04 code/in:info=0.04 code/fromHeadline:5=0.04 code/linked:nth:1=0.04 code/linked:nth:2=0.04
code/lead:own=0.04 code/state:nth:0=0.04 code/key:whole:state=0.04 reference#lines:false=0.04
reference#labelled+capitals=0.04 reference#lead=0.04 reference#lead:first=0.04 reference#rivals:1=0.04
reference#labelled+digits:3=0.04 studio#region:own=0.04 publisher#twins:1=0.04 publisher#labelled+twins:1=0.04
publisher#labelled+region:own=0.04 publisher#previous:size:2=0.04 publisher#next:start=0.04 mpn#none=0.04
color#labelled+line:true:true=0.04 color#previous:tight=0.04 color#previous:whole:tight=0.04 color#previous:size:0=0.04
money/in:flex=0.04 money/in:info=0.04 money/is:labelled:tier:own=0.04 money/in:meta:og=0.04 money/shown:2=0.04
money/seen:3=0.04 money/labelled+bare=0.04 money/region:control=0.04 money/in:meta:amount=0.04
material#labelled+words:1=0.04 material#labelled+element=0.04 material#previous:marked=0.04 certificate#none=0.04
cast#seen:0=0.04 cast#sentences:0=0.04 cast#labels:0=0.04 cast#repeated:0=0.04 cast#covers:all=0.04 cast#counted:0=0.04
cast#withDigit:0=0.04 artist#previous:other:loose=0.04 duration#withHeadline:4=0.04 parking#labelled+texts:0=0.04
parking#labelled+lines:false=0.04 parking#is:labelled=0.04 parking#is:labelled:best0=0.04
parking#labelled+length:0=0.04 series#tag:p=0.04 tags#inTitle1:0=0.04 tags#labelled+twins:0=0.04 tags#inNamed=0.04
tags#labelled+twins:2=0.04 tags#labelled+inSummary=0.04 director#fromHeadline:5=0.04 director#valueOn:none=0.04
director#slotSame:none=0.04 illustrator#sentences:0=0.04 illustrator#labels:0=0.04 illustrator#repeated:0=0.04
illustrator#unseen:0=0.04 illustrator#covers:all=0.04 illustrator#counted:0=0.04 illustrator#before:2=0.04
illustrator#slotOn:all=0.04 format#withHeadline:5=0.04 format#self=0.04 format#labelled+length:2=0.04
format#after:2=0.04 format#withHeadline:4=0.04 bedrooms#previous:other=0.04 bedrooms#labelled+texts:0=0.04
bedrooms#labelled+lines:false=0.04 bedrooms#is:labelled=0.04 bedrooms#is:labelled:best0=0.04
bedrooms#labelled+twins:2=0.04 time/labelled+form:whole=0.04 time/labelled+withHeadline:5=0.04
time/labelled+line:true:true=0.04 time/labelled+next:unknown=0.04 time/slotSame:some=0.04 doors#labelled+texts:0=0.04
doors#labelled+lines:false=0.04 doors#is:labelled=0.04 doors#is:labelled:best0=0.04 prep_time#labelled+next:other=0.04
prep_time#labelled+next:other:loose=0.04 prose/inNamed:start=0.04 description#named:start=0.04 country#length:2=0.04
employment_type#before:2=0.04 employment_type#under:false:0=0.04 bathrooms#order:2=0.04 floor#seen:0=0.04
position#labelled+next:other=0.04 position#labelled+next:other:loose=0.04 items/withHeadline:6=0.04 items/in:row=0.04
items/in:content=0.04 items/in:border=0.04 items/labelled+comma=0.04 items/previous:label=0.04
items/labelled+length:5=0.04 items/under:true:2=0.04 price#in:flex=0.04 price#in:meta:og=0.04 price#fromHeadline:4=0.04
price#inNamedBox=0.04 price#seen:3=0.04 price#labelled+after:0=0.04 price#labelled+fromHeadline:4=0.04
price#in:meta:amount=0.04 price#toBuying:4=0.04 price#in:prices=0.04 stock/withHeadline:7=0.04
availability#inOther=0.04 availability#element=0.04 availability#withHeadline:5=0.04 availability#key:end=0.04
availability#source:meta=0.04 availability#meta:depth:0=0.04 availability#meta:nth:0=0.04 availability#key:meta=0.04
availability#key:end:meta=0.04 availability#fromHeadline:4=0.04 availability#order:0=0.04 sku#fromHeadline:5=0.04
sku#overLeadFilled=0.04 sku#next:akin=0.04 number/fromHeadline:5=0.04 number/after:2=0.04 rating#order:1=0.04
rating#none=0.04 ingredients#is:hinted:tier:name=0.04 ingredients#in:row=0.04 ingredients#in:border=0.04
ingredients#labelled+fromHeadline:3=0.04 ingredients#echo:state=0.04 ingredients#labelled+likeTitle:2=0.04
year/labelled+line:false:true=0.04 year#labelled+texts:0=0.04 year#labelled+lines:false=0.04 year#is:labelled=0.04
year#is:labelled:best0=0.04 year#labelled+region:own=0.04 year#labelled+withHeadline:4=0.04 total_time#named=0.04
total_time#named:end=0.04 total_time#term=0.04 total_time#labelled+next:other=0.04 genre#capitals=0.04
genre#within:li=0.04 genre#form:list=0.04 genre#labelled+fromHeadline:4=0.04 genre#labelled+firstTwin=0.04
genre#labelled+typical:some=0.04 passages/digits:2=0.04 passages/length:5=0.04 passages/is:hinted:best0=0.04
passages/labelled+fromHeadline:5=0.04 passages/previous:end=0.04 passages/in:large=0.04 passages/in:sticky=0.04
passages/labelled+twins:4=0.04 paragraphs#region:own=0.04 paragraphs#length:6=0.04 paragraphs#inNamedBox:whole=0.04
instructions#fromHeadline:4=0.04 instructions#in:sticky=0.04 instructions#in:sidebar=0.04 instructions#region:main=0.04
instructions#under:true:2=0.04 seller#length:3=0.04 seller#words:2=0.04 seller#labelled+capitals=0.04
seller#withHeadline:7=0.04 company#labelled+texts:0=0.04 company#labelled+lines:false=0.04
location#labelled+shown:1=0.04 time#labelled+words:1=0.04 time#labelled+shown:1=0.04 time#labels:1=0.04
time#labelled+length:1=0.04 time#labelled+digits:3=0.04 time#valueOn:some=0.04 creator#labelled+element=0.04
developer#labelled+digits:0=0.04 developer#labelled+texts:0=0.04 developer#labelled+lines:false=0.04 in:repeater=0.05
in:page=0.05 rivals:3=0.05 linked:2=0.05 is:hinted:best1=0.05 in:col=0.05 in:boxed=0.05 in:medium=0.05
in:breadcrumb=0.05 in:overflow=0.05 in:tags=0.05 inNamedPart:own=0.05 in:head=0.05 link:inside=0.05
source:labelled=0.05 in:blue=0.05 link:start=0.05 in:all=0.05 in:disc=0.05 in:800=0.05 has:tech=0.05 has:security=0.05
in:short=0.05 in:out=0.05 follows:only=0.05 in:book=0.05 has:air=0.05 has:zucchini=0.05 in:zoom=0.05 beforeBuying=0.05
toBuying:5=0.05 OutOfStock+seen:0=0.05 in:recipes=0.05 title/againstLinked=0.05 title/region:own=0.05 title/label=0.05
title/labelled+line:true:true=0.05 title/previous:even=0.05 title/named:whole=0.05 title/in:wrap=0.05
title/inNamed:start=0.05 title/inNamedBox:end=0.05 title/key:whole:attribute=0.05 title/in:section=0.05
title/in:gap=0.05 title/in:thumbnail=0.05 title/withHeadline:7=0.05 title/in:standard=0.05
title/previous:whole:even=0.05 title/in:head=0.05 title/is:labelled:tier:label=0.05 title/inNamedBox:start=0.05
title/overLead:all=0.05 title/overLead=0.05 title/overLead:tight=0.05 title/overLead:whole=0.05 title/within:td=0.05
title/slotSame:none=0.05 title#apart=0.05 title#inOther=0.05 title#digits:1=0.05 title#fromHeadline:5=0.05
title#key:name=0.05 title#trail:other=0.05 title#in:wrap=0.05 title#inNamed:own=0.05 title#key:whole:attribute=0.05
title#in:section=0.05 title#in:gap=0.05 title#in:thumbnail=0.05 title#withHeadline:8=0.05 title#region:undefined=0.05
title#in:standard=0.05 title#under:false:true=0.05 title#pastOthers=0.05 title#previous:label=0.05
title#labelled+firstTwin=0.05 title#previous:whole:even=0.05 title#in:head=0.05 name/words:1=0.05 name/in:list=0.05
name/previous:name=0.05 name/afterNumber=0.05 name/key:end=0.05 name/icon=0.05 name/is:classed:best2=0.05
name/key:whole:attribute=0.05 name/in:subtitle=0.05 name/in:700=0.05 name/labelled+fromHeadline:3=0.05
name/in:words=0.05 name/in:duration=0.05 name/follows:by=0.05 name/labelled+within:li=0.05 name/in:url=0.05
name/echo:attribute=0.05 name/in:variant=0.05 name/in:gray=0.05 name/labelled+withHeadline:4=0.05 name/has:lauren=0.05
name/in:middle=0.05 name/in:bylines=0.05 name/in:ease=0.05 name/in:out=0.05 name/in:opacity=0.05 name/has:shipping=0.05
name/in:root=0.05 name/lead:akin=0.05 name/has:contributor=0.05 name/has:peter=0.05 author#fromHeadline:2=0.05
author#next=0.05 author#labelled+form:whole=0.05 author#inTitle1:1=0.05 author#linked:depth:0=0.05
author#source:meta=0.05 author#meta:depth:0=0.05 author#meta:nth:0=0.05 author#key:meta=0.05 author#icon:end=0.05
author#covers:1=0.05 author#in:subtitle=0.05 author#in:700=0.05 author#region:aside=0.05 author#within:a=0.05
author#labelled+lower=0.05 author#lead:whole:first=0.05 author#in:bold=0.05 author#in:break=0.05 author#in:words=0.05
author#in:duration=0.05 author#follows:by=0.05 author#labelled+withHeadline:2=0.05 author#under:false:3=0.05
author#in:url=0.05 author#labelled+next:whole=0.05 author#covers:4=0.05 author#in:variant=0.05 author#in:gray=0.05
author#has:lauren=0.05 author#in:middle=0.05 author#in:ease=0.05 author#in:out=0.05 author#in:opacity=0.05
author#in:root=0.05 author#has:contributor=0.05 date/in:type=0.05 date/in:main=0.05 date/in:text=0.05 date/in:icon=0.05
date/in:post=0.05 date/labelled+words:1=0.05 date/labelled+fromHeadline:5=0.05 date/after:2=0.05 date/fits:2=0.05
date/is:hinted:tier:own=0.05 date/in:medium=0.05 date/in:card=0.05 date/previous:tight=0.05 date/in:with=0.05
date/previous:some=0.05 date/labelled+line:false:false=0.05 date/follows:updated=0.05 date/labelled+digits:3=0.05
date/none=0.05 date#in:type=0.05 date#in:main=0.05 date#in:icon=0.05 date#labelled+fromHeadline:5=0.05
date#previous=0.05 date#key:name=0.05 date#digits:3=0.05 date#in:wrap=0.05 date#in:medium=0.05
date#previous:size:2=0.05 date#in:with=0.05 date#labelled+order:1=0.05 date#echo:state=0.05 date#previous:some=0.05
date#lead:label=0.05 term/is:classed=0.05 term/inTitle1:2=0.05 term/fromHeadline:1=0.05 term/labels:1=0.05
term/hasSite=0.05 term/follows:|=0.05 term/form:list=0.05 term/has:get=0.05 term/has:started=0.05
term/is:classed:best2=0.05 term/itemLength:0=0.05 term/is:classed:best3=0.05 term/in:100=0.05
term/labelled+fromHeadline:3=0.05 term/labelled+fromHeadline:2=0.05 term/has:research=0.05 term/in:tags=0.05
term/in:current=0.05 term/in:parent=0.05 term/labelled+line:true:false=0.05 term/in:description=0.05
term/is:labelled:tier:label=0.05 term/has:planning=0.05 term/has:tools=0.05 term/inNamedBox:whole=0.05
term/overLead:size:0=0.05 term/in:middle=0.05 term/in:news=0.05 platform#length:1=0.05 platform#withDigit:2=0.05
platform#sentences:0=0.05 platform#labels:0=0.05 platform#repeated:0=0.05 platform#covers:all=0.05
phrase/form:whole=0.05 phrase/in:list=0.05 phrase/inTitle0:2=0.05 phrase/in:width=0.05 phrase/labelled+likeTitle:1=0.05
phrase/labelled+twins:2=0.05 phrase/icon:start=0.05 phrase/in:detail=0.05 phrase/in:tags=0.05 phrase/in:brand=0.05
phrase/has:read=0.05 phrase/in:feature=0.05 phrase/labelled+withHeadline:9=0.05 phrase/labelled+digits:3=0.05
phrase/inNamedPart:word=0.05 phrase/overLead:all=0.05 phrase/overLead:size:1=0.05 phrase/under:true:4=0.05
phrase/has:compare=0.05 phrase/labelled+next:marked=0.05 phrase/has:breakfast=0.05 phrase/labelled+tag:dd=0.05
phrase/labelled+within:h1=0.05 phrase/slotSame:some=0.05 count/twins:2=0.05 count/named:whole=0.05 count/icon:name=0.05
count/next:size:2=0.05 count/labelled+bare=0.05 count/labelled+next:all=0.05 measure/is:hinted=0.05
measure/is:labelled=0.05 measure/is:labelled:best0=0.05 measure/previous:tight=0.05 measure/labelled+next:marked=0.05
height#typical:none=0.05 team#tier:own=0.05 team#labelled+tag:a=0.05 updated#term=0.05 updated#self:other=0.05
updated#key:whole=0.05 updated#fromHeadline:3=0.05 updated#withHeadline:3=0.05 updated#rivals:0=0.05 image/in:logo=0.05
image/in:medium=0.05 image/width:4=0.05 image/inNamed:whole=0.05 image/region:control=0.05 image#key:name=0.05
image#in:logo=0.05 image#in:medium=0.05 image#width:4=0.05 category#withHeadline:6=0.05 category#words:2=0.05
category#in:list=0.05 category#in:default=0.05 category#hasSite=0.05 category#lower=0.05 category#icon:inside=0.05
category#precedes:for=0.05 category#has:get=0.05 category#has:started=0.05 category#in:wrap=0.05
category#under:true:false=0.05 category#has:research=0.05 category#in:current=0.05 category#in:parent=0.05
category#link:end=0.05 category#in:description=0.05 category#has:planning=0.05 category#withHeadline:4=0.05
category#inNamedBox:label=0.05 category#under:true:4=0.05 category#in:news=0.05 performer#seen:0=0.05
performer#lines:false=0.05 performer#tier:label=0.05 performer#under:true:3=0.05 status#tier:own=0.05
status#labels:1=0.05 status#labelled+line:false:true=0.05 status#previous:label=0.05 phone/length:3=0.05
phone/previous=0.05 phone/order:1=0.05 phone/previous:tight=0.05 phone#twins:0=0.05 phone#rivals:1=0.05
brand#likeTitle:3=0.05 brand#shown:2=0.05 volume#labelled+element=0.05 volume#none=0.05 barcode/previous:marked=0.05
barcode/labels:1=0.05 code/linked:depth:0=0.05 code/fits:times0=0.05 code/overLeadFilled=0.05 code/next:akin=0.05
code/state:depth:0=0.05 code/in:linked:sku=0.05 reference#form:whole=0.05 reference#texts:0=0.05
reference#labelled+words:1=0.05 reference#labelled+withHeadline:5=0.05 reference#labelled+shown:1=0.05
reference#before:0=0.05 reference#order:1=0.05 reference#tier:akin=0.05 reference#labelled+length:1=0.05
studio#length:2=0.05 studio#seen:0=0.05 age#none=0.05 publisher#inOther:entry=0.05 publisher#labelled+digits:0=0.05
publisher#labelled+capitals=0.05 publisher#shown:2=0.05 publisher#withHeadline:2=0.05 publisher#labelled+tag:a=0.05
color#is:labelled:tier:label=0.05 money/previous:name=0.05 money/lines:true=0.05 money/named:inside=0.05
money/fits:3=0.05 money/is:classed:best1=0.05 money/inNamedBox=0.05 money/labelled+after:0=0.05
money/previous:some=0.05 money/labelled+texts:1=0.05 money/previous:control=0.05 money/labelled+fromHeadline:4=0.05
money/labelled+tag:strong=0.05 material#inTitle0=0.05 material#inTitle0:0=0.05 material#inTitle1=0.05
material#inTitle1:0=0.05 material#inHeadline=0.05 material#labelled+digits:0=0.05 material#labelled+capitals=0.05
material#labelled+texts:0=0.05 material#labelled+lines:false=0.05 material#previous:even=0.05 material#labels:1=0.05
material#is:labelled=0.05 material#is:labelled:best0=0.05 material#labelled+region:own=0.05
material#labelled+form:labelled=0.05 material#labelled+tag:a=0.05 material#labelled+after:0=0.05 material#lead=0.05
material#lead:whole=0.05 material#lead:first=0.05 material#lead:whole:first=0.05 material#under:false:false=0.05
material#labelled+next:other=0.05 pages#labelled+texts:0=0.05 pages#labelled+lines:false=0.05 pages#is:labelled=0.05
pages#is:labelled:best0=0.05 pages#labelled+region:own=0.05 certificate#form:whole=0.05 certificate#tier:label=0.05
certificate#slotOn:all=0.05 artist#none=0.05 translator#labelled+words:1=0.05 language#shown:1=0.05
language#after:4=0.05 duration#length:2=0.05 duration#shown:1=0.05 duration#line:true:false=0.05
duration#slotOn:all=0.05 duration#slotSame:none=0.05 tags#inNamed:own=0.05 tags#labelled+lower=0.05
tags#previous:own=0.05 tags#labelled+line:false:true=0.05 review_count#twins:4=0.05 review_count#before:0=0.05
review_count#twins:3=0.05 review_count#rivals:3=0.05 cook_time#labelled+likeTitle:0=0.05
cook_time#labelled+element=0.05 director#seen:0=0.05 director#shown:1=0.05 director#slotOn:all=0.05
episodes#under:false:0=0.05 illustrator#twins:4=0.05 illustrator#lead=0.05 illustrator#lead:whole=0.05
illustrator#lead:first=0.05 illustrator#lead:whole:first=0.05 illustrator#labelled+twins:3=0.05 format#length:2=0.05
format#shown:1=0.05 format#self:label=0.05 format#slotOn:all=0.05 bedrooms#previous:other:loose=0.05
area#is:classed=0.05 area#typical=0.05 area#typical:all=0.05 time/labelled+element=0.05 time/previous:even=0.05
time/labelled+twins:0=0.05 time/labelled+within:li=0.05 time/previous:whole:even=0.05 time/tier:akin=0.05
time/labelled+withHeadline:4=0.05 time/valueOn:some=0.05 doors#previous:marked=0.05 doors#labelled+line:false:true=0.05
prep_time#term=0.05 prep_time#self:other=0.05 prep_time#labelled+texts:0=0.05 prep_time#previous:size:0=0.05
speed#term=0.05 prose/in:page=0.05 prose/in:block=0.05 prose/named:start=0.05 prose/inNamed:whole=0.05
description#named:name=0.05 description#in:page=0.05 description#in:block=0.05 description#inNamed:name=0.05
description#inNamedBox=0.05 country#shown:1=0.05 country#twins:1=0.05 country#fromHeadline:4=0.05
country#is:plain:best3=0.05 country#in:content=0.05 organizer#tier:name=0.05 organizer#labelled+digits:0=0.05
organizer#is:labelled=0.05 organizer#is:labelled:best0=0.05 employment_type#form:whole=0.05
employment_type#fromHeadline:-1=0.05 employment_type#previous:whole=0.05 employment_type#is:labelled:tier:label=0.05
bathrooms#withHeadline:7=0.05 bathrooms#previous:tight=0.05 bathrooms#previous:whole:tight=0.05
bathrooms#previous:size:0=0.05 floor#valueOn:none=0.05 engine#fromHeadline:5=0.05 items/in:text=0.05
items/next:size:1=0.05 items/is:hinted:tier:name=0.05 items/labelled+words:2=0.05 items/key:name=0.05
items/alsoShown:0=0.05 items/in:category=0.05 items/in:thumbnail=0.05 items/labelled+fromHeadline:3=0.05
items/echo:state=0.05 items/labelled+likeTitle:2=0.05 items/labelled+texts:2=0.05 items/in:before=0.05
items/in:images=0.05 items/valueOn:none=0.05 price#words:2=0.05 price#tag:b=0.05 price#labelled+likeTitle:0=0.05
price#key:whole:linked=0.05 price#lines:true=0.05 price#source:attribute=0.05 price#attribute:depth:0=0.05
price#key:attribute=0.05 price#key:end:attribute=0.05 price#withHeadline:2=0.05 price#under:true:false=0.05
price#labelled+texts:1=0.05 price#labelled+line:true:false=0.05 price#is:hinted:best3=0.05 stock/inOther=0.05
stock/texts:0=0.05 stock/element=0.05 stock/withHeadline:5=0.05 stock/key:end=0.05 stock/source:meta=0.05
stock/meta:depth:0=0.05 stock/meta:nth:0=0.05 stock/key:meta=0.05 stock/key:end:meta=0.05 stock/fromHeadline:4=0.05
stock/order:0=0.05 stock/in:product=0.05 availability#capitals=0.05 availability#inOther:card=0.05
availability#in:product=0.05 sku#shown:1=0.05 sku#tier:own=0.05 sku#within:p=0.05 sku#labelled+twins:1=0.05
sku#before:1=0.05 sku#order:1=0.05 sku#labelled+next:other:even=0.05 sku#overLeadFilled:whole=0.05
sku#in:linked:sku=0.05 number/fromHeadline:2=0.05 number/linked:depth:1=0.05 number/fromHeadline:4=0.05
number/fits:3=0.05 number/rivals:2=0.05 rating#linked:depth:1=0.05 rating#icon=0.05
ingredients#is:classed:tier:name=0.05 ingredients#inHeadline=0.05 ingredients#next:size:1=0.05
ingredients#labelled+words:2=0.05 ingredients#key:name=0.05 ingredients#alsoShown:0=0.05 ingredients#in:content=0.05
ingredients#in:thumbnail=0.05 ingredients#previousFilled:own=0.05 ingredients#labelled+texts:1=0.05
ingredients#item:label=0.05 ingredients#labelled+texts:2=0.05 ingredients#holdsNamed:inside=0.05
ingredients#in:images=0.05 year/labelled+texts:0=0.05 year/labelled+lines:false=0.05 year/is:labelled=0.05
year/is:labelled:best0=0.05 year/labelled+region:own=0.05 year/fits:3=0.05 year/withHeadline:7=0.05
year/previous:akin=0.05 year/labelled+withHeadline:4=0.05 year#tier:own=0.05 year#fits:3=0.05
total_time#labelled+likeTitle:0=0.05 total_time#is:labelled:tier:own=0.05 genre#form:whole=0.05 genre#seen:0=0.05
genre#withHeadline:5=0.05 genre#tier:own=0.05 genre#labelled+twins:0=0.05 genre#alsoShown:1=0.05 genre#typical=0.05
passages/in:page=0.05 passages/line:false:true=0.05 passages/next:other:loose=0.05 passages/is:plain:best2=0.05
passages/is:plain:best1=0.05 passages/in:center=0.05 passages/labelled+texts:1=0.05 passages/labelled+shown:2=0.05
passages/labelled+fromHeadline:4=0.05 passages/labelled+length:6=0.05 passages/in:the=0.05 passages/under:true:2=0.05
paragraphs#in:content=0.05 instructions#named:end=0.05 instructions#length:4=0.05 instructions#words:3=0.05
instructions#in:block=0.05 instructions#inNamed:start=0.05 instructions#is:hinted:tier:own=0.05
instructions#in:center=0.05 instructions#previous:whole=0.05 instructions#labelled+texts:1=0.05
instructions#labelled+apart=0.05 instructions#labelled+fromHeadline:4=0.05 instructions#labelled+length:6=0.05
instructions#valueOn:none=0.05 place/likeTitle:3=0.05 place/labelled+shown:1=0.05 company#labelled+likeTitle:0=0.05
location#likeTitle:3=0.05 time#is:labelled:tier:label=0.05 creator#labelled+lines:false=0.05 creator#opensWithLink=0.05
creator#labelled+withHeadline:4=0.05 developer#term=0.05 developer#self:other=0.05 developer#labels:1=0.05
developer#previous:tight=0.05 sure!voted=0.05 in:custom=0.06 in:list=0.06 in:element=0.06 labelled+words:2=0.06
source:linked=0.06 inTitle0:1=0.06 fromHeadline:3=0.06 order:1=0.06 named:label=0.06 itemLength:4=0.06
inNamed:inside=0.06 in:single=0.06 in:attachment=0.06 in:subtitle=0.06 in:700=0.06 in:sticky=0.06 has:e=0.06
labelled+after:0=0.06 under:true:0=0.06 in:cursor=0.06 in:pointer=0.06 in:break=0.06 in:details=0.06 in:justify=0.06
unseen:2=0.06 next:some=0.06 in:current=0.06 labelled+fromHeadline:-3=0.06 icon:rival=0.06 labelled+tag:em=0.06
holdsNamed:word=0.06 in:html=0.06 next:rival=0.06 in:first=0.06 in:variant=0.06 labelled+next:end=0.06
labelled+next:inside=0.06 has:support=0.06 in:gray=0.06 key:label=0.06 in:middle=0.06 in:carousel=0.06 in:opacity=0.06
in:rating=0.06 labelled+within:td=0.06 unit=0.06 toBuying:6=0.06 title/texts:0=0.06 title/named=0.06
title/key:name=0.06 title/key:whole=0.06 title/inTitle1:1=0.06 title/trail:other=0.06 title/inNamed:own=0.06
title/region:undefined=0.06 title/is:hinted:tier:label=0.06 title/labelled+firstTwin=0.06 title/has:easy=0.06
title/in:fixed=0.06 title/has:short=0.06 title/has:hot=0.06 title#label=0.06 title#previous:size:4=0.06
title#words:3=0.06 title#key:whole=0.06 title#is:hinted:tier:label=0.06 title#is:labelled:tier:label=0.06
title#has:easy=0.06 title#in:fixed=0.06 title#source:labelled=0.06 title#within:td=0.06 title#has:short=0.06
title#has:hot=0.06 title#slotOn:all=0.06 name/withHeadline:1=0.06 name/tag:p=0.06 name/next:all=0.06
name/is:hinted=0.06 name/labelled+lines:false=0.06 name/in:section=0.06 name/in:medium=0.06 name/withHeadline:2=0.06
name/has:the=0.06 name/next:inside:tight=0.06 name/link:name=0.06 name/in:tabs=0.06 name/labelled+next:loose=0.06
name/in:transition=0.06 name/in:attribution=0.06 author#in:list=0.06 author#inTitle0:2=0.06 author#holdsNamed=0.06
author#in:wrapper=0.06 author#previous:whole:tight=0.06 author#in:entry=0.06 author#labelled+next:whole:tight=0.06
author#labels:2=0.06 author#labelled+within:a=0.06 author#in:transition=0.06 author#in:attribution=0.06
author#in:bylines=0.06 author#in:recipe=0.06 date/in:author=0.06 date/withHeadline:1=0.06 date/tier:own=0.06
date/is:classed:tier:own=0.06 date/linked:nth:0=0.06 date/key:whole:linked=0.06 date/fromHeadline:-3=0.06
date/follows:,=0.06 date/previous:size:2=0.06 date/echo:state=0.06 date/previous:whole=0.06 date/lead:label=0.06
date#digits:2=0.06 date#withHeadline:1=0.06 date#echo:later=0.06 date#fromHeadline:1=0.06 date#region:promotion=0.06
date#named:label=0.06 date#fromHeadline:-3=0.06 date#is:hinted:tier:own=0.06 date#follows:updated=0.06
date#slotSame:none=0.06 term/in:flex=0.06 term/in:main=0.06 term/fromHeadline:-1=0.06 term/in:info=0.06
term/line:false:false=0.06 term/sentences:0=0.06 term/in:items=0.06 term/icon:own=0.06 term/icon:inside=0.06
term/is:classed:best1=0.06 term/has:what=0.06 term/has:e=0.06 term/under:true:false=0.06 term/in:auto=0.06
term/in:max=0.06 term/previous:some=0.06 term/has:out=0.06 term/inNamedPart:own=0.06 term/in:gray=0.06 term/in:out=0.06
term/is:labelled:akinAtBest=0.06 term/labelled+next:label=0.06 term/has:sold=0.06 term/labelled+typical:some=0.06
platform#texts:0=0.06 platform#item:a=0.06 platform#previous:size:0=0.06 phrase/term=0.06
phrase/labelled+likeTitle:0=0.06 phrase/labelled+lines:false=0.06 phrase/previous:all=0.06 phrase/in:button=0.06
phrase/labelled+before:2=0.06 phrase/in:body=0.06 phrase/next:loose=0.06 phrase/labelled+digits:2=0.06
phrase/labelled+digits:1=0.06 phrase/labelled+withHeadline:8=0.06 phrase/under:true:3=0.06 phrase/has:community=0.06
phrase/has:do=0.06 count/in:link=0.06 count/texts:2=0.06 count/labelled+words:1=0.06 count/named:inside=0.06
count/order:2=0.06 count/labelled+form:labelled=0.06 count/labelled+twins:2=0.06 count/under:true:false=0.06
count/pastOthers=0.06 count/trail=0.06 count/labelled+within:li=0.06 count/under:true:3=0.06
count/labelled+digits:3=0.06 count/labelled+next:some=0.06 seasons#none=0.06 measure/named:end=0.06
measure/labelled+length:2=0.06 measure/key:whole=0.06 measure/fits:3=0.06 measure/labelled+twins:2=0.06
measure/previous:start=0.06 measure/labelled+twins:3=0.06 measure/labelled+tag:dd=0.06 height#tier:own=0.06
team#previous=0.06 team#after:2=0.06 team#previous:other:loose=0.06 updated#source:linked=0.06
updated#linked:nth:0=0.06 updated#key:linked=0.06 updated#key:whole:linked=0.06 updated#after:2=0.06
updated#fits:3=0.06 image/key:name=0.06 image/in:entry=0.06 image#hasSite=0.06 image#inNamed:own=0.06
image#in:entry=0.06 image#withHeadline:4=0.06 length#none=0.06 category#linked:nth:0=0.06 category#inTitle1:1=0.06
category#precedes:undefined=0.06 category#in:items=0.06 category#icon=0.06 category#region:aside=0.06
category#form:labelled=0.06 category#has:what=0.06 category#follows::=0.06 category#fromHeadline:7=0.06
category#inNamedPart:own=0.06 category#inNamedPart:start=0.06 category#link:start=0.06 performer#element=0.06
status#none=0.06 phone/twins:0=0.06 phone/tier:own=0.06 phone/labelled+texts:0=0.06 phone/labelled+lines:false=0.06
phone/is:labelled=0.06 phone/is:labelled:best0=0.06 phone/rivals:1=0.06 phone#fits:3=0.06 brand#labelled+twins:0=0.06
brand#is:labelled:tier:own=0.06 brand#form:declared=0.06 brand#divided=0.06 brand#key=0.06 brand#items:1=0.06
brand#sentences:0=0.06 brand#labels:0=0.06 brand#repeated:0=0.06 brand#inSummary=0.06 brand#withHeadline:8=0.06
brand#previous:own=0.06 brand#labelled+bare=0.06 barcode/labelled+form:whole=0.06 barcode/previous=0.06
barcode/previous:whole=0.06 barcode/under:false:0=0.06 code/apart=0.06 code/labelled+length:2=0.06
code/labelled+texts:0=0.06 code/labelled+lines:false=0.06 code/is:labelled=0.06 code/is:labelled:best0=0.06
code/lead=0.06 code/lead:first=0.06 code/lead:name=0.06 code/labelled+fromHeadline:1=0.06
code/labelled+next:other:even=0.06 code/overLeadFilled:whole=0.06 code/labelled+order:3=0.06 reference#in:item=0.06
reference#labelled+form:labelled=0.06 reference#labelled+order:1=0.06 reference#labelled+next:other=0.06
reference#labelled+next:other:loose=0.06 studio#form:whole=0.06 studio#element=0.06 studio#labelled+element=0.06
postal_code#none=0.06 publisher#words:1=0.06 publisher#twins:2=0.06 publisher#labelled+lines:false=0.06
publisher#next:other=0.06 publisher#alsoShown:0=0.06 publisher#link=0.06 publisher#labelled+within:li=0.06
money/key:whole:linked=0.06 money/source:attribute=0.06 money/attribute:depth:0=0.06 money/key:attribute=0.06
money/key:end:attribute=0.06 money/under:true:false=0.06 money/labelled+fromHeadline:2=0.06
money/under:false:false=0.06 money/is:hinted:best3=0.06 money/slotOn:all=0.06 material#tier:label=0.06
pages#previous:marked=0.06 pages#labelled+bare=0.06 certificate#texts:0=0.06 certificate#lines:false=0.06
certificate#element=0.06 certificate#region:own=0.06 certificate#labelled+capitals=0.06
certificate#is:hinted:best2=0.06 certificate#valueOn:some=0.06 cast#linked:2=0.06 journal#digits:0=0.06
journal#capitals=0.06 journal#likeTitle:0=0.06 journal#alsoShown:1=0.06 language#seen:0=0.06
language#line:true:true=0.06 duration#digits:2=0.06 duration#fromHeadline:1=0.06 duration#fits:3=0.06
duration#is:classed:best1=0.06 duration#after:1=0.06 duration#rivals:2=0.06 series#sentence=0.06 tags#inTitle0:0=0.06
tags#named=0.06 tags#labelled+tag:a=0.06 tags#under:false:0=0.06 tags#under:false:false=0.06
review_count#region:own=0.06 review_count#fromHeadline:1=0.06 review_count#labelled+twins:0=0.06
review_count#order:0=0.06 review_count#in:content=0.06 review_count#labelled+order:1=0.06
review_count#is:labelled:tier:label=0.06 cook_time#tier:own=0.06 cook_time#is:labelled:tier:own=0.06
director#previous=0.06 director#previous:tight=0.06 director#previous:whole=0.06 director#previous:whole:tight=0.06
episodes#words:1=0.06 episodes#digits:3=0.06 illustrator#words:1=0.06 illustrator#item:a=0.06
illustrator#withDigit:0=0.06 illustrator#opensWithLink=0.06 illustrator#withHeadline:4=0.06 format#lines:false=0.06
format#is:plain=0.06 format#is:plain:undefined=0.06 format#labelled+digits:0=0.06 bedrooms#labelled+within:li=0.06
bedrooms#labelled+length:0=0.06 area#labelled+order:1=0.06 time/afterNumber=0.06 time/labelled+after:0=0.06
doors#labelled+next:other=0.06 doors#labelled+next:other:loose=0.06 prep_time#none=0.06 prose/in:type=0.06
prose/named:name=0.06 prose/in:info=0.06 prose/inNamed:name=0.06 prose/inNamedBox=0.06 prose/in:body=0.06
prose/in:template=0.06 description#in:type=0.06 description#texts:0=0.06 description#region:own=0.06
description#tier:name=0.06 description#is:classed:best0=0.06 description#in:info=0.06 description#previous=0.06
description#source:linked=0.06 description#key:linked=0.06 description#key:whole:linked=0.06 description#in:body=0.06
description#previous:size:0=0.06 description#under:false:0=0.06 description#region:main=0.06
description#in:template=0.06 venue#labelled+texts:0=0.06 venue#labelled+tag:a=0.06 country#before:1=0.06
employment_type#withHeadline:5=0.06 bathrooms#in:item=0.06 bathrooms#fromHeadline:3=0.06 servings#none=0.06
engine#line:true:true=0.06 engine#withHeadline:7=0.06 items/texts:0=0.06 items/withHeadline:5=0.06
items/is:classed:tier:name=0.06 items/inHeadline=0.06 items/inNamed:label=0.06 items/in:style=0.06 items/in:grid=0.06
items/in:col=0.06 items/previousFilled:own=0.06 items/under:true:false=0.06 items/in:regular=0.06
items/in:standard=0.06 items/labelled+texts:1=0.06 items/has:de=0.06 items/holdsNamed:inside=0.06 price#named=0.06
price#in:info=0.06 price#shown:2=0.06 price#attribute:nth:0=0.06 price#in:wrapper=0.06 price#region:aside=0.06
price#inNamed:whole=0.06 price#next:loose=0.06 price#labelled+fromHeadline:2=0.06 price#tag:strong=0.06
price#labelled+line:false:false=0.06 price#previous:whole:even=0.06 price#withHeadline:4=0.06 price#toBuying:3=0.06
stock/words:1=0.06 stock/capitals=0.06 stock/inOther:card=0.06 availability#words:1=0.06 availability#named:own=0.06
availability#OutOfStock+seen:0=0.06 availability#stated=0.06 sku#form:whole=0.06 sku#labels:1=0.06
sku#is:classed:tier:label=0.06 sku#rivals:2=0.06 sku#labelled+fromHeadline:3=0.06 sku#in:code=0.06
number/is:classed=0.06 number/follows:undefined=0.06 number/icon=0.06 rating#order:2=0.06 ingredients#texts:0=0.06
ingredients#in:text=0.06 ingredients#counted:1=0.06 ingredients#in:category=0.06 ingredients#in:grid=0.06
ingredients#previousFilled=0.06 ingredients#under:true:false=0.06 ingredients#next:control=0.06
ingredients#in:before=0.06 year/tier:own=0.06 year/is:labelled:tier:akin=0.06 year/is:labelled:akinAtBest=0.06
year#texts:0=0.06 year#lines:false=0.06 year#labelled+next:other=0.06 genre#length:3=0.06 genre#previous:marked=0.06
genre#items:1=0.06 genre#slotSame:none=0.06 passages/colon=0.06 passages/twins:3=0.06 passages/in:grid=0.06
passages/previous:size:2=0.06 passages/in:overflow=0.06 passages/previous:whole=0.06 passages/labelled+apart=0.06
passages/in:paragraph=0.06 passages/in:scroll=0.06 passages/valueOn:none=0.06 instructions#labelled+digits:0=0.06
instructions#in:layout=0.06 instructions#texts:1=0.06 instructions#withDigit:1=0.06 instructions#is:hinted:best1=0.06
instructions#under:true:0=0.06 instructions#in:overflow=0.06 instructions#labelled+shown:2=0.06
instructions#labelled+tag:p=0.06 instructions#withHeadline:4=0.06 instructions#in:scroll=0.06
instructions#slotOn:some=0.06 instructions#inContent:0=0.06 cuisine#labelled+likeTitle:0=0.06 cuisine#divided=0.06
cuisine#previous:own=0.06 place/length:3=0.06 place/digits:2=0.06 place/twins:1=0.06 place/self=0.06
place/previous=0.06 place/fromHeadline:3=0.06 place/labelled+digits:1=0.06 place/labelled+words:3=0.06
place/is:classed:tier:akin=0.06 place/slotOn:all=0.06 seller#labelled+next:other=0.06 company#labelled+element=0.06
location#inTitle0=0.06 location#length:3=0.06 location#fromHeadline:3=0.06 time#labelled+line:true:true=0.06
time#labelled+element=0.06 time#tier:label=0.06 time#lead=0.06 time#lead:whole=0.06 time#labelled+form:match=0.06
developer#labelled+words:2=0.06 developer#previous:whole:tight=0.06 developer#labelled+bare=0.06 tag:b=0.07
in:font=0.07 key:linked=0.07 in:meta:og=0.07 in:meta:article=0.07 in:meta:published=0.07 linked:0=0.07 in:image=0.07
in:cta=0.07 has:insights=0.07 in:global=0.07 in:body=0.07 in:max=0.07 endsInLabel=0.07 in:panel=0.07 width:5=0.07
has:travel=0.07 labelled+next:unknown=0.07 file:jpeg=0.07 has:planning=0.07 in:vertical=0.07 has:all=0.07
file:webp=0.07 in:fixed=0.07 item:button=0.07 in:listing=0.07 has:events=0.07 labelled+next:size:4=0.07
trail:label=0.07 within:td=0.07 in:steps=0.07 InStock+buying:undefined=0.07 title/inTitle0=0.07 title/inTitle1=0.07
title/words:5=0.07 title/labelled+capitals=0.07 title/previous:size:4=0.07 title/inTitle0:1=0.07 title/alsoShown:0=0.07
title/fromHeadline:4=0.07 title/in:copy=0.07 title/in:outline=0.07 title#is:classed:best0=0.07
title#is:hinted:undefined=0.07 title#is:plain:best1=0.07 title#tag:strong=0.07 title#labelled+next:other:loose=0.07
title#in:copy=0.07 title#in:outline=0.07 name/in:title=0.07 name/in:group=0.07 name/next:name=0.07 name/tier:label=0.07
name/in:hover=0.07 name/in:mod=0.07 name/in:auto=0.07 name/labelled+comma=0.07 name/previous:whole:even=0.07
name/labelled+within:a=0.07 name/in:weight=0.07 name/has:support=0.07 name/under:true:4=0.07 name/in:decoration=0.07
name/has:ryan=0.07 author#comma=0.07 author#firstTwin=0.07 author#in:group=0.07 author#next:name=0.07
author#labels:1=0.07 author#is:labelled:tier:name=0.07 author#in:font=0.07 author#in:medium=0.07
author#opensWithLabel=0.07 author#in:auto=0.07 author#previous:start=0.07 author#next:inside:tight=0.07
date/line:true:true=0.07 date/echo:meta=0.07 date/region:promotion=0.07 date/previous=0.07 date/named:label=0.07
date/in:article=0.07 date/before:2=0.07 date/rivals:2=0.07 date/lead:name=0.07 date#inOther:tile=0.07 date#in:text=0.07
date#echo:meta=0.07 date#previous:size:1=0.07 date#inNamed:name=0.07 date#in:article=0.07 date#tag:h5=0.07
term/in:box=0.07 term/length:1=0.07 term/previous:name=0.07 term/region:navigation=0.07 term/linked:1=0.07
term/is:hinted:undefined=0.07 term/lead:other=0.07 term/lead:other:first=0.07 term/in:meta=0.07 term/in:center=0.07
term/in:single=0.07 term/in:links=0.07 term/inTeaser=0.07 term/link:end=0.07 term/link:start=0.07 term/in:ancestor=0.07
term/has:news=0.07 term/has:english=0.07 platform#line:false:true=0.07 platform#bare=0.07 phrase/lines:false=0.07
phrase/fromHeadline:0=0.07 phrase/labelled+twins:1=0.07 phrase/has:fitness=0.07 phrase/in:full=0.07
phrase/self:whole=0.07 phrase/in:secondary=0.07 phrase/next:size:2=0.07 phrase/within:h2=0.07 phrase/in:margin=0.07
count/named:end=0.07 count/previous:all=0.07 count/icon=0.07 count/fromHeadline:4=0.07 count/is:plain:best1=0.07
count/labelled+next:own=0.07 count/labelled+length:0=0.07 count/labelled+next:unknown=0.07 count/labelled+tag:dd=0.07
measure/within:p=0.07 measure/labelled+lines:false=0.07 measure/key:own=0.07 measure/tier:label=0.07
measure/rivals:0=0.07 measure/labelled+tag:td=0.07 team#likeTitle:3=0.07 team#previous:whole=0.07
team#labelled+next:other:loose=0.07 team#withHeadline:4=0.07 updated#linked:depth:0=0.07 updated#order:2=0.07
updated#is:classed:best3=0.07 image/hasSite=0.07 image/inNamed:own=0.07 image/in:meta:image=0.07 image/in:relative=0.07
image/withHeadline:4=0.07 image#inNamed:inside=0.07 image#is:hinted:best1=0.07 image#in:meta:image=0.07
image#region:dialog=0.07 image#in:relative=0.07 category#inOther:tile=0.07 category#in:flex=0.07 category#in:main=0.07
category#in:box=0.07 category#tag:p=0.07 category#previous:size:4=0.07 category#previous:size:3=0.07
category#in:links=0.07 category#in:ancestor=0.07 category#has:news=0.07 performer#labelled+withHeadline:5=0.07
performer#slotSame:none=0.07 performer#slotOn:some=0.07 phone/is:classed:tier:name=0.07 phone/fits:3=0.07
phone#apart=0.07 phone#texts:0=0.07 phone#lines:false=0.07 phone#element=0.07 phone#tag:a=0.07
phone#line:false:true=0.07 brand#previous=0.07 brand#previous:all=0.07 brand#is:hinted:undefined=0.07
brand#under:false:1=0.07 barcode/fits:3=0.07 barcode/besideCapitals=0.07 barcode/labelled+next:other:loose=0.07
code/element=0.07 code/is:classed:tier:label=0.07 code/overLead:other=0.07 code/overLead:other:tight=0.07
code/in:code=0.07 reference#slotOn:all=0.07 studio#digits:0=0.07 version#none=0.07
publisher#labelled+next:other:loose=0.07 publisher#previous:akin=0.07 money/inTitle1=0.07 money/comma=0.07
money/labelled+likeTitle:0=0.07 money/fromHeadline:3=0.07 money/digits:3=0.07 money/attribute:nth:0=0.07
money/region:aside=0.07 money/labelled+line:true:false=0.07 money/previous:whole:even=0.07 money/toBuying:5=0.07
money/labelled+within:dd=0.07 material#is:labelled:tier:label=0.07 certificate#line:true:true=0.07
certificate#digits:2=0.07 certificate#twins:1=0.07 certificate#slotSame:some=0.07 cast#itemLength:1=0.07
artist#previous:own=0.07 language#texts:0=0.07 language#tier:own=0.07 language#lower=0.07 duration#words:1=0.07
duration#seen:0=0.07 duration#twins:0=0.07 duration#bare=0.07 duration#after:0=0.07 review_count#tier:name=0.07
review_count#after:1=0.07 review_count#withHeadline:4=0.07 issue#none=0.07 director#length:2=0.07 director#twins:4=0.07
director#labelled+words:1=0.07 director#previous:marked=0.07 director#after:2=0.07 episodes#before:2=0.07
episodes#labelled+next=0.07 episodes#valueOn:some=0.07 illustrator#length:2=0.07 illustrator#digits:0=0.07
illustrator#lines:false=0.07 illustrator#element=0.07 illustrator#is:plain=0.07 illustrator#is:plain:undefined=0.07
illustrator#region:own=0.07 illustrator#previous:label=0.07 format#twins:2=0.07 format#texts:0=0.07 format#typical=0.07
format#typical:all=0.07 format#valueOn:some=0.07 bedrooms#labelled+element=0.07 time/seen:0=0.07
time/labelled+words:1=0.07 time/labelled+shown:1=0.07 time/next:other:loose=0.07 time/labelled+length:1=0.07
time/labelled+digits:3=0.07 doors#labels:1=0.07 doors#tier:label=0.07 doors#is:labelled:tier:label=0.07
prose/in:header=0.07 prose/tier:name=0.07 prose/is:classed:best0=0.07 prose/words:4=0.07 prose/previous=0.07
prose/source:linked=0.07 prose/key:linked=0.07 prose/key:whole:linked=0.07 prose/previous:size:0=0.07
prose/region:main=0.07 description#region:header=0.07 description#in:header=0.07 description#lines:false=0.07
description#words:4=0.07 description#previous:size:1=0.07 description#pastOthers=0.07 country#fromHeadline:-1=0.07
country#is:hinted=0.07 country#slotOn:some=0.07 organizer#labelled+texts:0=0.07 organizer#labelled+lines:false=0.07
employment_type#seen:0=0.07 employment_type#labelled+line:true:true=0.07 bathrooms#twins:2=0.07
bathrooms#region:own=0.07 bathrooms#is:labelled:tier:label=0.07 bathrooms#slotSame:some=0.07 items/digits:1=0.07
items/in:block=0.07 items/counted:1=0.07 items/next:control=0.07 items/in:format=0.07 items/in:normal=0.07
items/has:zucchini=0.07 items/slotOn:none=0.07 price#echo:linked=0.07 price#divided=0.07 price#is:classed:best3=0.07
price#labelled+order:1=0.07 price#labelled+within:p=0.07 price#toBuying:5=0.07 stock/named:own=0.07
stock/in:message=0.07 stock/stated=0.07 availability#region:own=0.07 availability#is:classed:tier:own=0.07
availability#fromHeadline:5=0.07 availability#in:message=0.07 sku#source:linked=0.07 sku#key:linked=0.07
sku#key:whole:linked=0.07 sku#previous:size:0=0.07 sku#labelled+fromHeadline:4=0.07 sku#labelled+next:akin=0.07
number/line:false:true=0.07 rating#echo:linked=0.07 rating#form:declared=0.07 rating#key=0.07 rating#alsoShown:1=0.07
ingredients#withHeadline:6=0.07 ingredients#withHeadline:5=0.07 ingredients#tag:p=0.07 ingredients#fromHeadline:2=0.07
ingredients#next:end=0.07 ingredients#in:style=0.07 ingredients#in:col=0.07 ingredients#in:regular=0.07
ingredients#in:standard=0.07 ingredients#in:format=0.07 ingredients#labelled+next:other=0.07
ingredients#labelled+next:other:loose=0.07 ingredients#has:zucchini=0.07 ingredients#valueOn:none=0.07
year/texts:0=0.07 year/lines:false=0.07 genre#length:2=0.07 genre#twins:4=0.07 genre#labelled+likeTitle:0=0.07
genre#sentences:0=0.07 genre#repeated:0=0.07 genre#item:p=0.07 genre#previous:label=0.07 passages/words:4=0.07
passages/twins:4=0.07 passages/is:hinted=0.07 passages/labelled+digits:0=0.07 passages/in:block=0.07
passages/inNamedBox:end=0.07 passages/under:true:0=0.07 passages/labelled+tag:p=0.07 passages/in:recipe=0.07
paragraphs#fromHeadline:-4=0.07 paragraphs#items:3=0.07 paragraphs#covers:2=0.07 paragraphs#none=0.07
instructions#texts:0=0.07 instructions#labelled+element=0.07 instructions#is:labelled:tier:own=0.07
instructions#in:grid=0.07 instructions#in:col=0.07 instructions#echo:state=0.07 instructions#covers:3=0.07
instructions#in:paragraph=0.07 instructions#in:recipe=0.07 instructions#ofContent:5=0.07 cuisine#inNamed:own=0.07
place/is:classed:best1=0.07 place/previous:tight=0.07 place/labelled+apart=0.07 location#labelled+digits:0=0.07
location#labelled+capitals=0.07 location#inTitle0:1=0.07 location#slotOn:all=0.07 time#seen:0=0.07 time#colon=0.07
creator#labelled+length:3=0.07 creator#previous:akin=0.07 creator#is:labelled:akinAtBest=0.07
developer#previous:all=0.07 tier:name=0.08 inTitle0:2=0.08 opensTitle1=0.08 labelled+element=0.08 source:part=0.08
inNamed:label=0.08 in:meta:time=0.08 inNamed:name=0.08 inNamedBox:name=0.08 in:media=0.08 next:word=0.08
holdsNamed:start=0.08 in:state:name=0.08 has:research=0.08 key:inside=0.08 key:inside:meta=0.08 trail:word=0.08
has:industry=0.08 in:contact=0.08 in:event=0.08 labelled+next:inside:tight=0.08 under:true:2=0.08 precedes:)=0.08
labelled+next:some=0.08 has:forum=0.08 labelled+next:end:even=0.08 labelled+tag:h3=0.08 labelled+fromHeadline:0=0.08
labelled+withHeadline:1=0.08 in:simple=0.08 overLeadFilled:akin=0.08 trail:whole=0.08 slotSame:some=0.08 tag:ins=0.08
title/digits:2=0.08 title/tag:h2=0.08 title/in:font=0.08 title/fromHeadline:6=0.08 title/is:hinted:undefined=0.08
title/in:col=0.08 title/after:1=0.08 title/tag:strong=0.08 title/labelled+twins:4=0.08
title/labelled+next:other:loose=0.08 title/source:labelled=0.08 title/in:3xl=0.08 title#length:6=0.08
title#labelled+line:true:true=0.08 title#in:font=0.08 title#fromHeadline:6=0.08 title#fromHeadline:4=0.08
title#in:col=0.08 title#withHeadline:7=0.08 title#inSummary=0.08 title#in:3xl=0.08 name/inTitle1:0=0.08
name/next:end:tight=0.08 name/labels:1=0.08 name/tag:h4=0.08 name/before:0=0.08 name/key:end:meta=0.08
name/named:inside=0.08 name/icon:label=0.08 name/in:row=0.08 name/link=0.08 name/link:whole=0.08
name/under:false:0=0.08 name/previous:end:tight=0.08 name/in:subhead=0.08 author#next:all=0.08
author#labelled+region:promotion=0.08 author#labelled+element=0.08 author#tag:h4=0.08 author#unseen:0=0.08
author#in:hover=0.08 author#inNamed:inside=0.08 author#previous:start:tight=0.08 author#labelled+next:size:0=0.08
author#holdsNamed:name=0.08 author#in:weight=0.08 author#labelled+fromHeadline:-1=0.08 author#in:decoration=0.08
author#link:label=0.08 date/inOther:tile=0.08 date/lines:false=0.08 date/againstLinked=0.08 date/words:2=0.08
date/fromHeadline:1=0.08 date/previous:size:1=0.08 date/in:font=0.08 date/ofOther=0.08 date/before:1=0.08
date/inNamed:name=0.08 date/rivals:4=0.08 date/labelled+shown:3=0.08 date/slotSame:none=0.08 date#inOther=0.08
date#comma=0.08 date#in:post=0.08 date#previous:marked=0.08 date#in:content=0.08 date#withHeadline:3=0.08
date#alsoShown:2=0.08 date#labelled+order:0=0.08 date#slotOn:all=0.08 term/capitals=0.08 term/inOther:tile=0.08
term/items:1=0.08 term/is:plain:best2=0.08 term/is:classed:tier:label=0.08 term/inNamed:inside=0.08
term/in:article=0.08 term/labelled+tag:li=0.08 term/has:is=0.08 term/labelled+next:own=0.08 term/in:categories=0.08
term/in:tag=0.08 term/has:health=0.08 term/has:security=0.08 term/in:red=0.08 phrase/digits:1=0.08
phrase/previous:other=0.08 phrase/icon=0.08 phrase/icon:own=0.08 phrase/inNamed:end=0.08 phrase/lead=0.08
phrase/lead:first=0.08 phrase/has:your=0.08 phrase/has:and=0.08 phrase/labelled+within:li=0.08
phrase/labelled+words:3=0.08 phrase/in:listing=0.08 count/in:list=0.08 count/fromHeadline:6=0.08
count/precedes:undefined=0.08 count/is:hinted:best2=0.08 count/inNamed:label=0.08 count/precedes:(=0.08
count/rivals:1=0.08 count/echo:attribute=0.08 count/labelled+shown:3=0.08 seasons#labelled+line:false:true=0.08
measure/labelled+likeTitle:0=0.08 measure/labels:1=0.08 measure/source:linked=0.08 measure/key:linked=0.08
measure/key:whole:linked=0.08 measure/next:unknown=0.08 measure/labelled+next:all=0.08 height#fits:times0=0.08
team#inTitle0=0.08 team#length:1=0.08 team#labelled+line:true:true=0.08 team#inTitle0:1=0.08 team#fromHeadline:3=0.08
team#none=0.08 image/in:element=0.08 image/key:whole:meta=0.08 image/inNamed:inside=0.08 image/region:dialog=0.08
image/in:featured=0.08 image#comma=0.08 image#in:element=0.08 image#alsoShown:2=0.08 image#in:featured=0.08
category#shown:1=0.08 category#likeTitle:1=0.08 category#fromHeadline:-1=0.08 category#line:false:false=0.08
category#source:linked=0.08 category#linked:depth:0=0.08 category#before:1=0.08 category#in:center=0.08
category#in:single=0.08 category#named:start=0.08 category#has:is=0.08 category#region:related=0.08 producer#none=0.08
performer#is:labelled:tier:label=0.08 phone/texts:0=0.08 phone/lines:false=0.08 phone/line:false:true=0.08
phone/is:classed:best1=0.08 phone#is:classed=0.08 phone#link=0.08 phone#link:whole=0.08 phone#link:name=0.08
brand#in:text=0.08 brand#key:whole=0.08 brand#withDigit:2=0.08 brand#withHeadline:3=0.08 barcode/labelled+bare=0.08
code/labelled+capitals=0.08 code/labelled+twins:1=0.08 code/labelled+shown:1=0.08 code/labelled+order:0=0.08
code/labelled+next:akin=0.08 reference#twins:0=0.08 reference#tier:name=0.08 reference#is:hinted=0.08
reference#labels:1=0.08 reference#labelled+after:0=0.08 reference#lead:whole=0.08 reference#lead:whole:first=0.08
studio#withHeadline:5=0.08 edition#none=0.08 publisher#in:item=0.08 money/echo:linked=0.08 money/previous:size:1=0.08
money/divided=0.08 money/texts:1=0.08 money/is:classed:best3=0.08 money/inNamed:whole=0.08 money/labelled+order:1=0.08
money/labelled+within:p=0.08 money/follows:only=0.08 money/in:offer=0.08 material#under:false:0=0.08
certificate#labelled+typical=0.08 certificate#labelled+typical:all=0.08 cast#slotOn:all=0.08
journal#labelled+next:other=0.08 artist#labelled+within:li=0.08 translator#none=0.08 language#is:plain=0.08
language#is:plain:undefined=0.08 network#seen:0=0.08 review_count#length:2=0.08
review_count#labelled+line:true:true=0.08 opening_hours#none=0.08 director#labelled+capitals=0.08
episodes#previous=0.08 episodes#previous:marked=0.08 episodes#previous:all=0.08 episodes#order:0=0.08
episodes#order:1=0.08 episodes#rivals:2=0.08 episodes#previous:tight=0.08 episodes#previous:whole=0.08
episodes#previous:whole:tight=0.08 episodes#previous:size:0=0.08 illustrator#capitals=0.08 illustrator#texts:0=0.08
format#capitals=0.08 format#seen:0=0.08 format#slotSame:some=0.08 area#texts:0=0.08 area#likeTitle:0=0.08
time/previous:marked=0.08 time/labelled+next:other:loose=0.08 doors#lead:label=0.08 prose/texts:0=0.08
prose/region:own=0.08 prose/previous:size:1=0.08 prose/in:details=0.08 prose/under:false:0=0.08 description#tag:li=0.08
description#previous:name=0.08 description#linked:nth:0=0.08 description#linked:depth:0=0.08
description#in:details=0.08 description#slotSame:none=0.08 country#lines:false=0.08
employment_type#labelled+element=0.08 bathrooms#valueOn:some=0.08 floor#slotSame:none=0.08 items/apart=0.08
items/tag:p=0.08 items/fromHeadline:2=0.08 items/next:end=0.08 items/is:hinted=0.08 items/length:4=0.08
items/words:3=0.08 items/unseen:0=0.08 items/linked:0=0.08 items/previousFilled=0.08 items/labelled+next:other=0.08
price#region:own=0.08 price#before:4=0.08 price#key:own=0.08 price#holdsNamed:own=0.08 price#under:true:0=0.08
price#previous:whole=0.08 price#previous:label=0.08 price#follows:only=0.08 price#aboveNeighbour=0.08
price#toBuying:6=0.08 stock/region:own=0.08 stock/fromHeadline:5=0.08 stock/OutOfStock+seen:0=0.08
availability#colon=0.08 availability#tier:own=0.08 sku#lines:false=0.08 sku#line:true:true=0.08 sku#twins:0=0.08
sku#named:label=0.08 sku#previous:whole:tight=0.08 sku#pastOthers=0.08 sku#labelled+next:other=0.08
sku#labelled+order:3=0.08 number/echo:linked=0.08 number/form:declared=0.08 number/key=0.08 number/alsoShown:1=0.08
number/valueOn:none=0.08 rating#is:classed:best0=0.08 rating#key:whole=0.08 ingredients#apart=0.08
ingredients#inOther=0.08 ingredients#bare=0.08 ingredients#is:hinted=0.08 ingredients#next:tight=0.08
ingredients#in:block=0.08 ingredients#source:linked=0.08 ingredients#linked:nth:0=0.08 ingredients#key:linked=0.08
ingredients#key:whole:linked=0.08 ingredients#linked:depth:0=0.08 ingredients#previousFilled:start=0.08
ingredients#in:normal=0.08 ingredients#slotOn:none=0.08 year/labelled+next:other=0.08 year#valueOn:some=0.08
genre#line:false:true=0.08 genre#linked:1=0.08 genre#items:2=0.08 passages/fromHeadline:-4=0.08
passages/withHeadline:6=0.08 passages/in:custom=0.08 passages/line:true:true=0.08 passages/named=0.08
passages/is:labelled:tier:own=0.08 passages/fromHeadline:3=0.08 passages/in:content=0.08 passages/length:7=0.08
passages/echo:state=0.08 passages/in:entry=0.08 passages/withHeadline:4=0.08 passages/in:constrained=0.08
paragraphs#named:own=0.08 paragraphs#fromHeadline:2=0.08 paragraphs#named:inside=0.08 paragraphs#slotSame:none=0.08
instructions#withHeadline:6=0.08 instructions#tier:name=0.08 instructions#colon=0.08 instructions#sentence=0.08
instructions#line:false:true=0.08 instructions#is:hinted=0.08 instructions#twins:3=0.08 instructions#items:3=0.08
instructions#nextFilled:start=0.08 instructions#previousFilled=0.08 instructions#under:false:0=0.08
instructions#previousFilled:name=0.08 instructions#previous:start:tight=0.08 instructions#labelled+lines:true=0.08
instructions#in:constrained=0.08 cuisine#labelled+comma=0.08 place/likeTitle:0=0.08 place/twins:0=0.08
place/is:classed=0.08 place/previous:size:1=0.08 place/under:false:false=0.08 place/labelled+length:4=0.08
place/self:label=0.08 place/none=0.08 seller#seen:0=0.08 location#twins:1=0.08 location#labelled+lines:false=0.08
location#is:labelled=0.08 location#is:labelled:best0=0.08 location#is:hinted:best2=0.08 time#labelled+region:own=0.08
creator#labelled+line:false:true=0.08 developer#previous=0.08 developer#labelled+line:false:true=0.08
developer#previous:label=0.08 in:box=0.09 in:field=0.09 labelled+region:promotion=0.09 previous=0.09
labelled+length:3=0.09 fits:2=0.09 has:blog=0.09 in:builder=0.09 width:7=0.09 in:mod=0.09 lead:first=0.09
lead:whole:first=0.09 under:true:false=0.09 inNamedBox:word=0.09 in:display=0.09 in:duration=0.09
labelled+fromHeadline:4=0.09 labelled+next:end:loose=0.09 labelled+next:word=0.09 length:8=0.09 link:label=0.09
in:number=0.09 in:wprm=0.09 ofContent:6=0.09 title/is:plain=0.09 title/is:plain:undefined=0.09
title/labelled+tag:td=0.09 title/slotOn:all=0.09 title#likeTitle:1=0.09 title#words:4=0.09 title#inTitle1:3=0.09
title#form:firstPart=0.09 title#inNamed=0.09 title#after:1=0.09 name/tag:a=0.09 name/in:author=0.09
name/labelled+twins:0=0.09 name/region:footer=0.09 name/inTitle0:1=0.09 name/self:label=0.09 name/labelled+tag:em=0.09
name/labelled+before:0=0.09 name/is:labelled:tier:label=0.09 author#next:end:tight=0.09
author#labelled+line:true:true=0.09 author#is:hinted:best2=0.09 author#is:classed:tier:label=0.09
author#inNamedBox:end=0.09 author#labelled+region:aside=0.09 author#next:whole:even=0.09 author#labelled+next:all=0.09
author#is:labelled:tier:label=0.09 author#valueOn:none=0.09 date/inOther=0.09 date/in:header=0.09 date/in:inline=0.09
date/length:1=0.09 date/form:address=0.09 date/source:address=0.09 date/alsoShown:2=0.09 date/tag:h5=0.09
date#in:author=0.09 date#in:inline=0.09 date#in:font=0.09 date#alsoShown:1=0.09 date#lead:other=0.09
date#lead:other:first=0.09 date#labelled+firstTwin=0.09 date#year=0.09 term/length:2=0.09 term/in:text=0.09
term/in:inline=0.09 term/within:p=0.09 term/previous:end=0.09 term/labelled+region:own=0.09 term/form:declared=0.09
term/items:2=0.09 term/self:whole=0.09 term/follows::=0.09 term/labelled+line:false:true=0.09
term/labelled+next:all=0.09 phrase/within:li=0.09 phrase/in:box=0.09 phrase/labelled+line:true:true=0.09
phrase/before:1=0.09 phrase/previous:whole=0.09 phrase/in:panel=0.09 phrase/labelled+tag:strong=0.09
phrase/is:plain:tier:own=0.09 phrase/region:main=0.09 count/labelled+fromHeadline:2=0.09
count/labelled+fromHeadline:1=0.09 count/labelled+next:name=0.09 count/within:label=0.09 measure/self:other=0.09
measure/previous=0.09 measure/labelled+region:own=0.09 measure/region:footer=0.09 measure/is:hinted:best2=0.09
measure/inNamed:whole=0.09 measure/labelled+twins:4=0.09 team#twins:2=0.09 team#labelled+next:other=0.09
updated#twins:4=0.09 updated#labelled+likeTitle:0=0.09 image/comma=0.09 image/in:list=0.09 image/is:hinted:best1=0.09
image/in:media=0.09 image/in:hidden=0.09 image#tier:name=0.09 image#in:list=0.09 image#in:media=0.09
image#in:hidden=0.09 image#width:5=0.09 image#file:webp=0.09 category#inTitle0:2=0.09 category#within:p=0.09
category#key:linked=0.09 category#fromHeadline:-3=0.09 category#inTeaser=0.09 category#in:categories=0.09
category#has:all=0.09 performer#in:header=0.09 performer#region:own=0.09 performer#fromHeadline:2=0.09
performer#in:content=0.09 phone/apart=0.09 phone/element=0.09 phone/tag:a=0.09 phone/is:classed=0.09 phone/link=0.09
phone/link:whole=0.09 phone/link:name=0.09 phone#form:whole=0.09 brand#inTitle0:1=0.09 brand#labelled+twins:2=0.09
barcode/labelled+next:other=0.09 code/named:label=0.09 code/pastOthers=0.09 studio#labelled+capitals=0.09
studio#labelled+texts:0=0.09 publisher#in:title=0.09 publisher#self=0.09 publisher#labelled+texts:0=0.09
publisher#self:label=0.09 money/length:1=0.09 money/before:4=0.09 money/labelled+apart=0.09 money/in:new=0.09
money/toBuying:6=0.09 material#labelled+within:p=0.09 material#none=0.09 pages#labelled+form:whole=0.09
license#none=0.09 cast#item:a=0.09 artist#labelled+tag:a=0.09 language#slotOn:some=0.09 duration#order:1=0.09
transmission#none=0.09 tags#named:own=0.09 tags#labelled+bare=0.09 review_count#fromHeadline:5=0.09
review_count#labelled+region:own=0.09 director#words:1=0.09 director#lines:false=0.09
illustrator#labelled+digits:0=0.09 illustrator#twins:3=0.09 format#digits:0=0.09 format#element=0.09
format#region:own=0.09 format#self:end=0.09 format#labelled+words:1=0.09 format#is:plain:best2=0.09
format#labelled+length:1=0.09 time/colon=0.09 time/rivals:0=0.09 prose/region:header=0.09 prose/lines:false=0.09
prose/in:default=0.09 prose/pastOthers=0.09 prose/in:recipe=0.09 description#in:default=0.09
description#inNamedBox:name=0.09 description#is:hinted:tier:label=0.09 description#in:recipe=0.09
venue#labelled+digits:0=0.09 venue#none=0.09 country#line:false:true=0.09 country#slotSame:none=0.09
employment_type#capitals=0.09 employment_type#inOther=0.09 employment_type#shown:1=0.09 employment_type#after:1=0.09
bathrooms#element=0.09 engine#likeTitle:0=0.09 engine#digits:2=0.09 items/inOther=0.09 items/likeTitle:1=0.09
items/next:tight=0.09 items/next:end:tight=0.09 items/source:linked=0.09 items/linked:nth:0=0.09 items/key:linked=0.09
items/key:whole:linked=0.09 items/linked:depth:0=0.09 items/previousFilled:start=0.09
items/labelled+next:other:loose=0.09 price#words:1=0.09 price#source:meta=0.09 price#meta:depth:0=0.09
price#meta:nth:0=0.09 price#key:meta=0.09 price#fromHeadline:3=0.09 price#is:classed:best2=0.09 price#holdsNamed=0.09
price#next:some=0.09 price#under:false:0=0.09 price#holdsNamed:whole=0.09 price#in:new=0.09 price#slotOn:all=0.09
stock/is:classed:tier:own=0.09 availability#InStock+buying:undefined=0.09 sku#texts:0=0.09
sku#labelled+fromHeadline:5=0.09 sku#linked:depth:0=0.09 sku#key:own=0.09 sku#tier:label=0.09 sku#order:0=0.09
sku#labelled+order:2=0.09 number/is:classed:best0=0.09 number/line:true:false=0.09 rating#region:own=0.09
ingredients#labelled+likeTitle:1=0.09 ingredients#inNamed:whole=0.09 year/valueOn:some=0.09 year#element=0.09
year#labels:1=0.09 year#order:0=0.09 genre#words:1=0.09 genre#is:classed=0.09 genre#form:part=0.09 genre#labels:0=0.09
genre#tier:label=0.09 genre#form:labelled=0.09 genre#previous:size:0=0.09 genre#is:labelled:tier:label=0.09
genre#labelled+next:other:loose=0.09 passages/region:own=0.09 passages/labelled+element=0.09 passages/in:col=0.09
passages/under:false:0=0.09 passages/endsInLabel=0.09 passages/labelled+lines:true=0.09 passages/labelled+texts:3=0.09
paragraphs#digits:1=0.09 paragraphs#previous=0.09 paragraphs#previous:name=0.09 paragraphs#previous:end=0.09
paragraphs#previous:all=0.09 paragraphs#lines:true=0.09 paragraphs#length:7=0.09 paragraphs#item:strong=0.09
paragraphs#previous:control=0.09 paragraphs#inNamedPart:whole=0.09 instructions#echo:linked=0.09
instructions#words:4=0.09 instructions#in:page=0.09 instructions#twins:4=0.09 instructions#previous:size:1=0.09
instructions#withDigit:2=0.09 instructions#within:ol=0.09 instructions#labelled+texts:3=0.09
place/labelled+likeTitle:1=0.09 place/under:false:0=0.09 seller#digits:0=0.09 seller#texts:0=0.09
seller#lines:false=0.09 seller#line:true:true=0.09 seller#element=0.09 seller#region:own=0.09 location#likeTitle:0=0.09
location#tag:li=0.09 time#labelled+texts:0=0.09 time#labelled+lines:false=0.09 time#is:labelled=0.09
time#is:labelled:best0=0.09 creator#labelled+next:other:loose=0.09 developer#previous:whole=0.09 inTitle0=0.1
in:has=0.1 in:main=0.1 likeTitle:1=0.1 asHeadline=0.1 labelled+tag:h4=0.1 itemLength:3=0.1 item:strong=0.1
previous:some=0.1 width:6=0.1 next:end:loose=0.1 labelled+form:byline=0.1 in:margin=0.1 labelled+next:other:even=0.1
labelled+tag:h1=0.1 follows:·=0.1 ofContent:4=0.1 title/in:text=0.1 title/inAddress=0.1 title/words:3=0.1
title/inTitle0:3=0.1 title/in:none=0.1 title#in:text=0.1 title#inTitle0:2=0.1 title#tag:h2=0.1 title#source:part=0.1
title#inNamed:whole=0.1 title#in:none=0.1 name/fromHeadline:0=0.1 name/labelled+region:own=0.1 name/is:plain:best1=0.1
name/inNamedBox:end=0.1 name/lead:own=0.1 name/labelled+fromHeadline:2=0.1 name/next:whole:even=0.1
name/previous:start:tight=0.1 name/holdsNamed:name=0.1 name/under:true:true=0.1 author#element=0.1
author#labelled+region:own=0.1 author#named:inside=0.1 author#is:plain:best1=0.1 author#tag:h3=0.1 author#tag:h5=0.1
author#labelled+tag:h3=0.1 date/previous:marked=0.1 date/labelled+order:0=0.1 date/slotOn:all=0.1 date#region:own=0.1
date#rivals:3=0.1 date#trail:other=0.1 date#lead=0.1 date#lead:first=0.1 date#labelled+comma=0.1
date#labelled+line:false:true=0.1 date#goesOn=0.1 term/in:page=0.1 term/previous:even=0.1 term/is:hinted:best2=0.1
term/in:gap=0.1 term/previous:size:3=0.1 term/region:related=0.1 term/has:travel=0.1 term/labelled+next:other:loose=0.1
term/withHeadline:4=0.1 term/labelled+next:end=0.1 term/inNamedBox:label=0.1 term/has:events=0.1 term/state:depth:0=0.1
platform#form:part=0.1 platform#itemLength:0=0.1 phrase/length:3=0.1 phrase/source:linked=0.1 phrase/key=0.1
phrase/precedes:undefined=0.1 phrase/key:own=0.1 phrase/in:sub=0.1 phrase/lead:whole=0.1 phrase/lead:whole:first=0.1
phrase/tag:td=0.1 phrase/labelled+likeTitle:3=0.1 phrase/labelled+region:main=0.1 phrase/labelled+region:undefined=0.1
phrase/valueOn:none=0.1 count/twins:1=0.1 count/labelled+shown:1=0.1 count/inNamedBox=0.1 count/follows:,=0.1
count/echo:state=0.1 count/labelled+next=0.1 count/labelled+next:tight=0.1 count/labelled+next:whole:tight=0.1
count/labelled+tag:b=0.1 count/trail:label=0.1 count/trail:whole=0.1 measure/before:0=0.1 measure/inNamed:own=0.1
measure/labelled+order:1=0.1 team#words:1=0.1 team#shown:1=0.1 team#withHeadline:1=0.1 team#slotOn:all=0.1
team#valueOn:all=0.1 image/in:main=0.1 image/in:col=0.1 image/in:img=0.1 image/in:attachment=0.1 image/alsoShown:2=0.1
image/width:5=0.1 image#in:main=0.1 image#fromHeadline:0=0.1 image#inNamed:name=0.1 image#in:col=0.1 image#in:img=0.1
image#in:attachment=0.1 image#file:jpeg=0.1 image#none=0.1 category#in:header=0.1 category#is:plain:best0=0.1
category#region:own=0.1 category#in:inline=0.1 category#inTitle1:2=0.1 category#opensTitle1=0.1 category#twins:1=0.1
category#fromHeadline:6=0.1 category#shown:2=0.1 category#twins:3=0.1 category#inNamed:inside=0.1
performer#form:whole=0.1 performer#in:item=0.1 status#likeTitle:0=0.1 brand#term=0.1 barcode/form:match=0.1
code/labelled+fromHeadline:5=0.1 code/is:classed:best1=0.1 code/lead:whole=0.1 code/lead:whole:first=0.1
code/previous:label=0.1 code/labelled+fromHeadline:4=0.1 reference#labelled+texts:0=0.1
reference#labelled+lines:false=0.1 reference#is:labelled=0.1 reference#is:labelled:best0=0.1 studio#texts:0=0.1
publisher#lines:false=0.1 publisher#element=0.1 publisher#length:3=0.1 publisher#next:other:even=0.1 color#none=0.1
money/likeTitle:3=0.1 money/source:meta=0.1 money/meta:depth:0=0.1 money/meta:nth:0=0.1 money/key:own=0.1
money/key:meta=0.1 money/holdsNamed:own=0.1 money/inNamed:word=0.1 money/labelled+line:false:false=0.1
certificate#likeTitle:0=0.1 certificate#tag:li=0.1 cast#items:2=0.1 journal#is:labelled:tier:label=0.1
experience#none=0.1 translator#labelled+capitals=0.1 old_price#none=0.1 language#element=0.1 language#region:own=0.1
language#after:3=0.1 language#follows:undefined=0.1 condition#none=0.1 duration#lines:false=0.1 email/length:3=0.1
tags#previous:size:0=0.1 tags#none=0.1 review_count#next:other=0.1 review_count#next:other:loose=0.1
director#labelled+tag:a=0.1 episodes#labelled+form:whole=0.1 episodes#is:plain:best3=0.1 episodes#rivals:1=0.1
illustrator#labelled+capitals=0.1 format#form:firstPart=0.1 format#before:0=0.1 format#valueOn:none=0.1
bedrooms#previous:label=0.1 time/labelled+line:false:true=0.1 time/labelled+next:other=0.1 prose/tag:li=0.1
prose/previous:name=0.1 prose/linked:nth:0=0.1 prose/linked:depth:0=0.1 prose/in:wprm=0.1 prose/slotSame:none=0.1
description#in:wprm=0.1 country#precedes:undefined=0.1 country#withHeadline:4=0.1 organizer#labelled+line:true:true=0.1
employment_type#fromHeadline:-2=0.1 employment_type#inOther:entry=0.1 employment_type#line:false:true=0.1
items/labelled+likeTitle:1=0.1 price#fromHeadline:1=0.1 price#form:declared=0.1 price#key=0.1 price#texts:1=0.1
price#previous:unknown=0.1 price#previous:whole:tight=0.1 price#in:offer=0.1 stock/colon=0.1
stock/InStock+buying:undefined=0.1 availability#next=0.1 availability#next:name=0.1 availability#next:end=0.1
availability#next:all=0.1 sku#line:false:true=0.1 sku#fits:times0=0.1 sku#labelled+order:1=0.1 number/words:1=0.1
number/withHeadline:5=0.1 number/key:whole=0.1 number/digits:3=0.1 number/source:attribute=0.1
number/attribute:depth:0=0.1 number/key:attribute=0.1 ingredients#likeTitle:1=0.1 ingredients#length:4=0.1
ingredients#is:hinted:best1=0.1 ingredients#is:hinted:tier:own=0.1 ingredients#inNamedBox=0.1
ingredients#labelled+inSummary=0.1 ingredients#inNamedBox:whole=0.1 year/labels:1=0.1 genre#is:classed:best0=0.1
genre#fromHeadline:1=0.1 genre#firstTwin=0.1 passages/echo:linked=0.1 passages/texts:2=0.1 passages/bare=0.1
passages/previous:loose=0.1 passages/lines:true=0.1 passages/nextFilled:start=0.1 passages/previousFilled=0.1
passages/within:ol=0.1 passages/previousFilled:name=0.1 passages/previous:start:tight=0.1 passages/slotOn:none=0.1
paragraphs#comma=0.1 paragraphs#likeTitle:1=0.1 paragraphs#divided=0.1 paragraphs#is:plain:tier:name=0.1
paragraphs#items:4=0.1 paragraphs#length:8=0.1 paragraphs#ofContent:4=0.1 instructions#is:classed:tier:name=0.1
instructions#length:6=0.1 instructions#is:hinted:tier:name=0.1 instructions#inNamedBox=0.1 instructions#covers:4=0.1
cuisine#none=0.1 place/tag:li=0.1 place/inTitle1:1=0.1 place/is:hinted:best2=0.1 seller#form:whole=0.1
seller#likeTitle:0=0.1 seller#twins:0=0.1 seller#tier:name=0.1 company#tier:label=0.1
company#is:labelled:tier:label=0.1 location#digits:1=0.1 location#tag:h2=0.1 location#fromHeadline:1=0.1
location#labelled+line:true:true=0.1 location#previous=0.1 creator#labelled+likeTitle:0=0.1 creator#previous:size:0=0.1
creator#labelled+next:other=0.1 likeTitle:3=0.11 named:name=0.11 in:info=0.11 previous:name=0.11 in:items=0.11
is:hinted:tier:own=0.11 in:img=0.11 file:undefined=0.11 labelled+fromHeadline:3=0.11 lead:whole=0.11 self:word=0.11
precedes:–=0.11 in:start=0.11 labelled+within:li=0.11 in:cat=0.11 in:semibold=0.11 in:normal=0.11 precedes:·=0.11
follows:(=0.11 in:value=0.11 title/under:false:3=0.11 title/labelled+region:undefined=0.11 title#inNamedBox=0.11
title#labelled+twins:4=0.11 title#labelled+tag:td=0.11 name/labelled+after:1=0.11 name/labelled+next:end:loose=0.11
name/in:semibold=0.11 name/labelled+fromHeadline:-4=0.11 author#region:footer=0.11 author#alsoShown:1=0.11
author#afterNumber=0.11 author#previous:size:0=0.11 author#labelled+next=0.11 author#item:button=0.11
date/alsoShown:1=0.11 date/trail:other=0.11 date/in:meta:published=0.11 date/tag:small=0.11 date#fits:3=0.11
date#in:meta:published=0.11 date#withHeadline:2=0.11 date#is:labelled:tier:label=0.11 date#labelled+next:other=0.11
date#valueOn:none=0.11 term/labelled+lines:false=0.11 term/previous=0.11 term/holdsNamed=0.11 term/link=0.11
term/labelled+comma=0.11 term/labelled+length:0=0.11 term/labelled+next:other=0.11 term/link:inside=0.11
term/labelled+tag:b=0.11 platform#digits:1=0.11 phrase/tag:b=0.11 phrase/labelled+tag:h4=0.11 phrase/key:whole=0.11
phrase/key:linked=0.11 phrase/key:whole:linked=0.11 phrase/labelled+tag:a=0.11 phrase/icon:word=0.11
phrase/tag:strong=0.11 phrase/labelled+length:4=0.11 phrase/in:disc=0.11 count/named:own=0.11
count/previous:marked=0.11 count/next:other=0.11 count/labelled+next:other:loose=0.11 count/labelled+order:0=0.11
count/labelled+withHeadline:4=0.11 count/precedes:)=0.11 measure/previous:all=0.11 measure/under:false:false=0.11
team#follows:undefined=0.11 team#slotSame:all=0.11 image/tier:name=0.11 image/named:inside=0.11 image/file:webp=0.11
image#is:plain=0.11 image#width:7=0.11 category#likeTitle:3=0.11 category#in:page=0.11 category#echo:meta=0.11
category#previous:other=0.11 category#key:whole:linked=0.11 performer#texts:1=0.11 performer#labelled+twins:3=0.11
performer#none=0.11 status#tier:label=0.11 status#is:labelled:tier:label=0.11 phone/form:whole=0.11 phone#seen:0=0.11
brand#words:1=0.11 brand#length:1=0.11 brand#fromHeadline:6=0.11 brand#previous:whole=0.11
brand#previous:whole:tight=0.11 brand#under:false:0=0.11 brand#shown:3=0.11 volume#labelled+line:true:false=0.11
barcode/after:0=0.11 code/form:whole=0.11 code/region:promotion=0.11 code/labelled+line:true:true=0.11
code/key:own=0.11 code/order:1=0.11 code/inNamed=0.11 code/labelled+fromHeadline:3=0.11 code/labelled+order:2=0.11
reference#apart=0.11 publisher#texts:0=0.11 publisher#withHeadline:1=0.11 money/is:classed:best2=0.11
money/holdsNamed=0.11 money/previous:unknown=0.11 money/withHeadline:3=0.11 money/inSummary=0.11
money/under:true:0=0.11 money/next:some=0.11 money/holdsNamed:whole=0.11 money/previous:label=0.11 money/in:view=0.11
money/beforeBuying=0.11 certificate#is:hinted:best0=0.11 journal#labelled+digits:0=0.11 journal#tier:label=0.11
duration#texts:0=0.11 duration#is:hinted=0.11 tags#previous:whole=0.11 network#term=0.11 review_count#words:1=0.11
review_count#afterNumber=0.11 review_count#before:1=0.11 review_count#digits:3=0.11 episodes#shown:1=0.11
illustrator#line:true:true=0.11 illustrator#follows::=0.11 format#labelled+typical=0.11
format#labelled+typical:all=0.11 time/labelled+bare=0.11 doors#labelled+order:0=0.11 prose/inNamedBox:name=0.11
prose/withHeadline:8=0.11 prose/in:product=0.11 prose/is:hinted:tier:label=0.11 description#inOther=0.11
description#previous:all=0.11 description#key:name=0.11 description#withHeadline:2=0.11 description#withHeadline:8=0.11
description#tag:h3=0.11 description#previous:tight=0.11 description#in:product=0.11 country#is:plain:best2=0.11
country#next:unknown=0.11 organizer#labelled+element=0.11 employment_type#withHeadline:4=0.11
bathrooms#labelled+form:whole=0.11 bathrooms#length:0=0.11 position#none=0.11 items/length:2=0.11
items/is:hinted:best1=0.11 items/is:hinted:tier:own=0.11 items/inNamedBox=0.11 items/inNamed:whole=0.11
features#none=0.11 price#element=0.11 price#is:classed:tier:name=0.11 price#afterNumber=0.11 price#fits:3=0.11
price#named:label=0.11 price#in:view=0.11 stock/tier:own=0.11 sku#length:2=0.11 sku#againstLinked=0.11
sku#labelled+form:whole=0.11 sku#is:labelled:tier:name=0.11 sku#labelled+bare=0.11 sku#overLeadFilled:akin=0.11
ingredients#length:2=0.11 ingredients#digits:1=0.11 ingredients#words:3=0.11 ingredients#previous:size:0=0.11
year/element=0.11 year/order:0=0.11 genre#labelled+lines:false=0.11 genre#previous:all=0.11 genre#form:declared=0.11
genre#key=0.11 genre#before:0=0.11 genre#texts:1=0.11 genre#itemLength:1=0.11 genre#valueOn:none=0.11
passages/apart=0.11 passages/tag:p=0.11 passages/firstTwin=0.11 passages/previous:end:loose=0.11 passages/seen:3=0.11
passages/previous:control=0.11 paragraphs#line:true:true=0.11 paragraphs#form:list=0.11 paragraphs#withDigit:0=0.11
instructions#linked:0=0.11 instructions#seen:3=0.11 instructions#previousFilled:whole=0.11
instructions#itemLength:5=0.11 instructions#ofContent:2=0.11 cuisine#labelled+form:whole=0.11 place/tag:h2=0.11
place/labelled+line:true:true=0.11 place/typical=0.11 place/tier:akin=0.11 place/typical:all=0.11
location#line:false:true=0.11 creator#is:labelled:tier:akin=0.11 developer#tier:own=0.11
developer#is:labelled:tier:own=0.11 developer#under:false:0=0.11 developer#under:false:false=0.11 in:default=0.12
previous:other:even=0.12 labelled+withHeadline:5=0.12 itemLength:2=0.12 likeTitle:2=0.12 item:b=0.12 in:gap=0.12
key:whole:state=0.12 in:links=0.12 next:whole:even=0.12 labelled+words:3=0.12 region:main=0.12 items:5=0.12
InStock+seen:0=0.12 typical:some=0.12 ofContent:3=0.12 title/length:4=0.12 title/source:part=0.12 title/precedes:–=0.12
title/labelled+apart=0.12 title/in:recipes=0.12 title#inAddress=0.12 title#length:4=0.12 title#precedes:–=0.12
title#in:recipes=0.12 name/likeTitle:3=0.12 name/in:item=0.12 name/in:flex=0.12 name/previous:other=0.12
name/labelled+texts:0=0.12 name/inNamed:inside=0.12 name/is:hinted:best1=0.12 name/in:gap=0.12 name/previous:tight=0.12
name/tag:h5=0.12 name/in:html=0.12 name/labelled+tag:h3=0.12 name/in:book=0.12 author#tag:a=0.12 author#in:author=0.12
author#next:tight=0.12 author#inNamed:end=0.12 author#counted:0=0.12 author#item:strong=0.12
author#labelled+form:byline=0.12 author#inNamedBox:label=0.12 author#in:semibold=0.12 author#slotOn:none=0.12
date/in:container=0.12 date/bare=0.12 date/form:match=0.12 date/in:meta:time=0.12 date/withHeadline:2=0.12
date/withHeadline:3=0.12 date/lead=0.12 date/lead:first=0.12 date/labelled+comma=0.12 date/labelled+firstTwin=0.12
date#in:header=0.12 date#lead:name=0.12 term/tag:li=0.12 term/self:end=0.12 term/divided=0.12 term/is:hinted:best1=0.12
term/in:breadcrumb=0.12 term/has:insights=0.12 term/under:false:0=0.12 term/labelled+next:whole=0.12 term/has:all=0.12
platform#withDigit:1=0.12 phrase/withHeadline:6=0.12 phrase/echo:meta=0.12 phrase/previous:other:tight=0.12
phrase/next:marked=0.12 phrase/alsoShown:0=0.12 phrase/inNamedPart=0.12 phrase/inNamed:word=0.12 phrase/next:whole=0.12
phrase/inNamedPart:own=0.12 phrase/in:module=0.12 phrase/labelled+next:word=0.12 count/tier:name=0.12
count/next:size:1=0.12 count/inNamedBox:end=0.12 count/in:row=0.12 count/under:false:3=0.12
count/labelled+next:other=0.12 count/valueOn:some=0.12 measure/is:classed=0.12 measure/is:hinted:undefined=0.12
measure/is:classed:best3=0.12 measure/self:whole=0.12 measure/unit=0.12 updated#is:plain:best3=0.12
image/inNamed:name=0.12 image/file:jpeg=0.12 image/none=0.12 image#echo:meta=0.12 image#inNamedPart:name=0.12
category#previous=0.12 category#withHeadline:3=0.12 category#link=0.12 category#previous:own=0.12
category#labelled+within:li=0.12 performer#line:true:true=0.12 brand#lines:false=0.12 brand#self:other=0.12
brand#previous:size:0=0.12 code/tier:own=0.12 code/labelled+fromHeadline:2=0.12 code/previous:own=0.12
code/labelled+next:other:loose=0.12 studio#fromHeadline:2=0.12 publisher#region:own=0.12 publisher#previous:marked=0.12
publisher#labelled+bare=0.12 money/form:declared=0.12 money/key=0.12 money/next:rival=0.12 language#words:1=0.12
language#tag:a=0.12 language#withHeadline:5=0.12 language#slotSame:none=0.12 duration#before:0=0.12
duration#is:hinted:best2=0.12 review_count#twins:2=0.12 review_count#texts:0=0.12 review_count#order:3=0.12
director#digits:0=0.12 director#texts:0=0.12 director#element=0.12 director#is:plain=0.12
director#is:plain:undefined=0.12 director#region:own=0.12 director#withHeadline:5=0.12 director#follows:undefined=0.12
episodes#next:other=0.12 episodes#next:other:loose=0.12 episodes#fromHeadline:4=0.12 bedrooms#labelled+order:0=0.12
area#is:classed:tier:label=0.12 time/labelled+region:own=0.12 time/lead=0.12 time/lead:whole=0.12
time/labelled+form:match=0.12 prose/in:has=0.12 prose/withHeadline:2=0.12 prose/in:start=0.12 description#in:has=0.12
description#length:6=0.12 description#inNamed:own=0.12 description#in:start=0.12 description#slotOn:all=0.12
country#line:true:true=0.12 country#is:plain=0.12 country#is:plain:undefined=0.12 shipping#none=0.12
employment_type#words:1=0.12 employment_type#fromHeadline:1=0.12 employment_type#is:hinted=0.12
employment_type#next:unknown=0.12 bathrooms#form:whole=0.12 bathrooms#within:li=0.12 bathrooms#is:hinted=0.12
items/covers:all=0.12 items/fromHeadline:4=0.12 items/previous:size:0=0.12 items/endsInLabel=0.12
items/labelled+inSummary=0.12 price#form:whole=0.12 price#tier:name=0.12 price#length:1=0.12 price#inSummary=0.12
price#tag:h3=0.12 price#key:inside=0.12 price#key:inside:meta=0.12 price#rivals:0=0.12 price#tag:ins=0.12
stock/line:true:false=0.12 stock/next=0.12 stock/next:name=0.12 stock/next:all=0.12 stock/next:tight=0.12
sku#previous:own=0.12 number/fromHeadline:1=0.12 number/attribute:nth:0=0.12 ingredients#labelled+element=0.12
ingredients#labelled+length:3=0.12 ingredients#inNamedBox:end=0.12 ingredients#region:aside=0.12
ingredients#endsInLabel=0.12 ingredients#labelled+words:3=0.12 ingredients#labelled+form:list=0.12 year/is:plain=0.12
year/is:plain:undefined=0.12 year#seen:0=0.12 year#labelled+order:0=0.12 year#slotOn:all=0.12
genre#labelled+form:whole=0.12 genre#labelled+element=0.12 genre#key:whole=0.12 passages/is:hinted:tier:name=0.12
passages/previous:size:1=0.12 passages/unseen:0=0.12 passages/previous:unknown=0.12 passages/unseen:2=0.12
paragraphs#is:plain=0.12 paragraphs#sentences:2=0.12 paragraphs#endsInLabel=0.12 instructions#apart=0.12
instructions#inOther=0.12 instructions#fromHeadline:6=0.12 instructions#unseen:2=0.12 place/capitals=0.12
place/named:own=0.12 place/line:false:true=0.12 place/labelled+comma=0.12 place/previous:whole=0.12 seller#self=0.12
seller#self:name=0.12 seller#self:start=0.12 seller#tag:h1=0.12 location#previous:tight=0.12 labelled+lines:false=0.13
labelled+region:own=0.13 in:bold=0.13 precedes:(=0.13 link:end=0.13 next:akin=0.13 rivals:0=0.13
title/withHeadline:1=0.13 title/length:6=0.13 title/bare=0.13 title/inNamedBox=0.13 title/in:state:name=0.13
title#labelled+capitals=0.13 title#inOther:card=0.13 title#in:state:name=0.13 name/line:false:true=0.13
name/previous:marked=0.13 name/is:classed:tier:label=0.13 name/in:center=0.13 name/follows::=0.13 name/item:button=0.13
author#is:classed:tier:name=0.13 author#length:3=0.13 author#likeTitle:1=0.13 author#is:hinted=0.13 author#lower=0.13
author#linked:0=0.13 author#in:gap=0.13 author#inSummary=0.13 author#labelled+fromHeadline:2=0.13
author#labelled+next:loose=0.13 author#labelled+next:end:loose=0.13 author#labelled+tag:td=0.13 date/digits:2=0.13
date/colon=0.13 date/lead:other=0.13 date/lead:other:first=0.13 date/labelled+line:false:true=0.13
date/labelled+next:other=0.13 date/goesOn=0.13 date#in:container=0.13 date#fromHeadline:2=0.13 date#bare=0.13
date#is:classed:best2=0.13 date#region:aside=0.13 term/is:hinted=0.13 term/previous:size:4=0.13 term/key=0.13
term/labels:0=0.13 term/counted:0=0.13 term/item:p=0.13 term/has:blog=0.13 term/fromHeadline:-3=0.13
term/previous:unknown=0.13 term/lead=0.13 term/lead:own=0.13 term/lead:whole=0.13 term/lead:first=0.13
term/lead:whole:first=0.13 term/previous:whole:tight=0.13 term/labelled+bare=0.13 term/pastOthers=0.13
term/labelled+next:akin=0.13 platform#is:hinted=0.13 platform#labelled+form:whole=0.13
platform#is:hinted:undefined=0.13 platform#is:hinted:best2=0.13 phrase/opensTitle0=0.13 phrase/icon:inside=0.13
phrase/inNamedPart:end=0.13 phrase/named:word=0.13 phrase/region:undefined=0.13 phrase/within:ol=0.13
phrase/next:whole:loose=0.13 count/in:type=0.13 count/fromHeadline:5=0.13 count/inNamed:own=0.13 count/named:start=0.13
measure/echo:later=0.13 team#inSummary=0.13 team#previous:label=0.13 image/fromHeadline:0=0.13 image/width:7=0.13
image#width:6=0.13 category#named:own=0.13 category#is:labelled:tier:own=0.13 category#has:blog=0.13
category#under:true:0=0.13 performer#twins:0=0.13 performer#labelled+line:true:true=0.13 warranty#none=0.13
brand#element=0.13 brand#is:plain=0.13 brand#is:plain:undefined=0.13 brand#is:plain:best0=0.13 brand#twins:1=0.13
brand#labelled+form:whole=0.13 brand#previous:tight=0.13 code/overLeadFilled:akin=0.13 reference#within:p=0.13
reference#line:false:true=0.13 publisher#is:plain=0.13 publisher#is:plain:undefined=0.13
publisher#labelled+line:false:true=0.13 publisher#labelled+firstTwin=0.13 money/is:classed:tier:name=0.13
money/afterNumber=0.13 size#none=0.13 language#typical:none=0.13 language#valueOn:none=0.13 tags#covers:all=0.13
tags#previous:whole:tight=0.13 review_count#bare=0.13 review_count#fits:3=0.13 review_count#form:match=0.13
episodes#precedes:undefined=0.13 episodes#under:false:3=0.13 illustrator#likeTitle:0=0.13
illustrator#labelled+line:true:true=0.13 illustrator#labelled+after:0=0.13 format#labelled+texts:0=0.13
format#slotOn:none=0.13 area#is:classed:best1=0.13 time/labels:1=0.13 time/lead:label=0.13 prose/inOther=0.13
prose/length:6=0.13 prose/previous:all=0.13 prose/key:name=0.13 prose/in:image=0.13 prose/tag:h3=0.13
prose/previous:tight=0.13 description#apart=0.13 description#next=0.13 description#next:all=0.13
description#next:tight=0.13 description#tier:label=0.13 description#inNamed=0.13 description#in:image=0.13
description#length:8=0.13 employment_type#length:2=0.13 employment_type#is:plain:best3=0.13 bathrooms#tier:label=0.13
items/likeTitle:0=0.13 items/length:3=0.13 items/region:aside=0.13 items/labelled+words:3=0.13
items/labelled+form:list=0.13 items/inNamedBox:whole=0.13 items/in:ingredients=0.13 price#named:start=0.13
stock/next:end=0.13 sku#tier:name=0.13 sku#previous:unknown=0.13 number/lines:false=0.13 number/named:own=0.13
number/order:2=0.13 ingredients#fromHeadline:4=0.13 ingredients#link=0.13 ingredients#under:false:2=0.13
year#slotSame:none=0.13 genre#counted:0=0.13 genre#labelled+next:other=0.13 passages/previousFilled:whole=0.13
passages/in:steps=0.13 paragraphs#unseen:0=0.13 paragraphs#is:plain:best1=0.13 instructions#withHeadline:5=0.13
instructions#texts:2=0.13 instructions#next:other=0.13 instructions#previous:whole:even=0.13 instructions#in:steps=0.13
place/tier:own=0.13 place/is:labelled:tier:own=0.13 place/self:inside=0.13 location#capitals=0.13 location#tag:a=0.13
location#tag:p=0.13 location#is:hinted:tier:akin=0.13 creator#tier:akin=0.13 in:text=0.14 key:end:meta=0.14 in:sub=0.14
is:classed:best2=0.14 tier:label=0.14 in:article=0.14 labelled+tag:a=0.14 state:depth:1=0.14 within:h1=0.14
in:transition=0.14 named:akin=0.14 lead:end:between=0.14 title/likeTitle:1=0.14 title/line:true:false=0.14
title/in:primary=0.14 title/in:description=0.14 title#form:whole=0.14 title#lead:other=0.14 title#in:primary=0.14
title#labelled+apart=0.14 title#in:description=0.14 name/is:classed:tier:name=0.14 name/length:3=0.14
name/next:tight=0.14 name/labelled+region:promotion=0.14 name/is:labelled:tier:name=0.14 name/form:labelled=0.14
name/item:strong=0.14 name/within:h2=0.14 name/inNamedBox:label=0.14 name/slotOn:some=0.14 author#icon:own=0.14
author#likeTitle:2=0.14 author#icon:label=0.14 author#inNamed:name=0.14 author#labelled+next:own=0.14
date/in:meta:article=0.14 date/is:classed:best3=0.14 date/is:labelled:tier:label=0.14 date/valueOn:none=0.14
date#texts:0=0.14 date#in:meta:time=0.14 term/previous:loose=0.14 term/follows:·=0.14 platform#typical=0.14
phrase/previous:end=0.14 phrase/words:3=0.14 phrase/next:word=0.14 phrase/labelled+within:a=0.14
phrase/under:true:true=0.14 count/is:hinted=0.14 count/labelled+next:size:0=0.14 count/none=0.14
measure/previous:own=0.14 team#digits:0=0.14 image/is:plain=0.14 image/echo:meta=0.14 image/in:meta:og=0.14
image/width:6=0.14 image#is:plain:undefined=0.14 image#region:own=0.14 image#in:meta:og=0.14
category#labelled+twins:0=0.14 category#previous:loose=0.14 category#in:article=0.14 category#labelled+next:other=0.14
category#labelled+next:other:loose=0.14 performer#under:true:4=0.14 phone/seen:0=0.14 code/twins:0=0.14
code/inNamed:end=0.14 reference#seen:0=0.14 reference#labelled+line:true:true=0.14 publisher#seen:0=0.14
publisher#is:labelled:tier:akin=0.14 money/tier:name=0.14 money/tag:h3=0.14 money/key:inside=0.14
money/key:inside:meta=0.14 money/tag:ins=0.14 artist#labelled+next:other:loose=0.14 duration#likeTitle:0=0.14
duration#is:hinted:undefined=0.14 price_range#none=0.14 director#fromHeadline:4=0.14 episodes#texts:0=0.14
episodes#lines:false=0.14 episodes#slotSame:some=0.14 illustrator#fromHeadline:1=0.14
illustrator#precedes:undefined=0.14 illustrator#before:1=0.14 format#fromHeadline:1=0.14
bedrooms#is:labelled:akinAtBest=0.14 prose/in:main=0.14 prose/inNamed:own=0.14 prose/in:normal=0.14 prose/length:8=0.14
prose/slotOn:all=0.14 description#in:main=0.14 description#length:5=0.14 description#inNamed:inside=0.14
description#echo:state=0.14 description#next:control=0.14 description#in:normal=0.14 country#seen:0=0.14
country#region:own=0.14 country#fromHeadline:2=0.14 country#valueOn:none=0.14 country#slotOn:none=0.14
employment_type#lines:false=0.14 employment_type#is:hinted:best0=0.14 bathrooms#line:true:false=0.14
bathrooms#next=0.14 bathrooms#next:label=0.14 engine#twins:4=0.14 items/labelled+length:3=0.14
items/fromHeadline:3=0.14 items/inNamedBox:end=0.14 items/labelled+digits:1=0.14 price#alsoShown:0=0.14
price#rivals:1=0.14 number/texts:0=0.14 rating#line:true:false=0.14 ingredients#againstLinked=0.14
ingredients#length:3=0.14 ingredients#opensTitle1=0.14 ingredients#fromHeadline:3=0.14 ingredients#linked:0=0.14
ingredients#in:ingredients=0.14 year/seen:0=0.14 genre#digits:0=0.14 genre#labelled+line:false:true=0.14
passages/digits:1=0.14 passages/previous:name=0.14 passages/inNamedPart:whole=0.14 paragraphs#firstTwin=0.14
paragraphs#previous:unknown=0.14 instructions#inNamed=0.14 instructions#none=0.14 place/tag:a=0.14
place/labelled+texts:0=0.14 place/previous:whole:tight=0.14 developer#follows:undefined=0.14 covers:all=0.15
lead:end=0.15 state:nth:0=0.15 has:private=0.15 in:required=0.15 covers:3=0.15 cutShort=0.15 labelled+next:size:0=0.15
labelled+line:true:false=0.15 inNamedBox:whole=0.15 labelled+fromHeadline:-4=0.15 besideFormer=0.15 in:tasty=0.15
labelled+typical:all=0.15 inContent:3=0.15 title/in:has=0.15 title#in:has=0.15 title#lead:other:first=0.15
title#source:state=0.15 title#key:state=0.15 name/labelled+form:whole=0.15 name/icon:own=0.15 name/withDigit:0=0.15
name/labelled+form:byline=0.15 name/labelled+tag:td=0.15 author#texts:0=0.15 author#inTitle0:1=0.15
author#in:center=0.15 author#under:false:4=0.15 date/fromHeadline:2=0.15 date/region:aside=0.15
date#fromHeadline:-2=0.15 date#colon=0.15 date#line:false:false=0.15 date#echo:attribute=0.15 term/form:part=0.15
term/is:plain:best1=0.15 term/labelled+next:some=0.15 term/slotOn:none=0.15 platform#slotOn:all=0.15 phrase/named=0.15
phrase/echo:later=0.15 phrase/sentence=0.15 phrase/fromHeadline:5=0.15 phrase/length:4=0.15 phrase/next:some=0.15
count/inOther:tile=0.15 count/tier:own=0.15 count/withHeadline:8=0.15 count/labelled+after:0=0.15 count/goesOn=0.15
count/follows:(=0.15 measure/tier:own=0.15 measure/is:classed:tier:label=0.15 team#is:hinted=0.15
team#labelled+capitals=0.15 updated#is:labelled:tier:own=0.15 image/inNamedPart:name=0.15 image#inNamedPart=0.15
image#file:undefined=0.15 category#inOther=0.15 category#tag:li=0.15 category#is:plain:best1=0.15
category#in:breadcrumb=0.15 performer#likeTitle:0=0.15 phone/likeTitle:0=0.15 phone/inNamed=0.15 brand#seen:0=0.15
brand#fromHeadline:-1=0.15 brand#labelled+line:false:true=0.15 code/is:hinted:tier:name=0.15
code/labelled+form:whole=0.15 code/is:labelled:tier:name=0.15 code/labelled+region:own=0.15 code/previous:unknown=0.15
publisher#tier:akin=0.15 money/fromHeadline:2=0.15 money/named:label=0.15 money/previous:start:even=0.15
money/rivals:0=0.15 certificate#self=0.15 certificate#self:label=0.15 artist#labelled+next:other=0.15 salary#none=0.15
email/words:1=0.15 email/shown:1=0.15 email/fits:3=0.15 email/rivals:1=0.15 review_count#named=0.15
review_count#named:name=0.15 review_count#is:hinted=0.15 review_count#after:0=0.15 review_count#order:2=0.15
director#twins:3=0.15 episodes#before:1=0.15 format#line:false:false=0.15 time/tier:label=0.15
time/is:labelled:tier:label=0.15 prose/length:5=0.15 prose/next=0.15 prose/next:all=0.15 prose/inNamed=0.15
country#withHeadline:5=0.15 country#bare=0.15 country#fromHeadline:3=0.15 employment_type#slotOn:all=0.15
bathrooms#previous:other=0.15 bathrooms#is:hinted:best0=0.15 items/labelled+element=0.15 items/under:false:2=0.15
price#inNamed:end=0.15 availability#InStock+seen:0=0.15 sku#is:classed:best1=0.15 sku#is:classed:best3=0.15
sku#echo:attribute=0.15 ingredients#labelled+twins:0=0.15 ingredients#unseen:0=0.15 ingredients#covers:all=0.15
ingredients#item:b=0.15 ingredients#link:own=0.15 ingredients#region:undefined=0.15 ingredients#labelled+digits:1=0.15
year/labelled+order:0=0.15 year/slotOn:all=0.15 genre#is:plain=0.15 genre#is:plain:undefined=0.15 genre#twins:3=0.15
passages/named:name=0.15 passages/fromHeadline:5=0.15 passages/inNamedBox=0.15 passages/itemLength:5=0.15
passages/ofContent:3=0.15 paragraphs#inContent:3=0.15 instructions#labelled+likeTitle:0=0.15
instructions#next:other:loose=0.15 place/digits:1=0.15 place/tag:p=0.15 place/is:hinted:tier:akin=0.15
developer#previous:marked=0.15 sure!unnamed=0.15 in:name=0.16 previous:end:loose=0.16 afterNumber=0.16
inNamedBox:end=0.16 link:own=0.16 named:word=0.16 previous:tight=0.16 tag:small=0.16 labelled+within:h4=0.16
title/words:4=0.16 title/inHeadline=0.16 title/inOther:card=0.16 title/in:image=0.16 title#alsoShown:0=0.16
title#is:plain:best3=0.16 title#in:image=0.16 name/form:declared=0.16 name/key:whole:meta=0.16
name/is:classed:best1=0.16 name/overHeading=0.16 name/link:label=0.16 name/slotSame:none=0.16 author#form:whole=0.16
author#inTitle1:0=0.16 author#inNamed=0.16 author#is:hinted:best1=0.16 author#lead:name=0.16 author#lead:between=0.16
author#slotSame:all=0.16 date/is:plain=0.16 date/is:plain:undefined=0.16 date/fromHeadline:-2=0.16
date/is:plain:best2=0.16 date/lead:end=0.16 date/lead:end:first=0.16 date/previous:own=0.16 date/echo:attribute=0.16
date#in:meta:article=0.16 date#previous:label=0.16 term/in:post=0.16 term/named:own=0.16 term/key:name=0.16
term/next:unknown=0.16 term/labelled+form:labelled=0.16 term/source:state=0.16 term/key:state=0.16
term/previous:size:0=0.16 term/previous:whole:even=0.16 phrase/previous=0.16 phrase/linked:depth:0=0.16
phrase/under:false:false=0.16 phrase/labelled+fromHeadline:0=0.16 count/next=0.16 count/labelled+texts:0=0.16
count/labelled+lines:false=0.16 count/labelled+element=0.16 count/is:labelled=0.16 count/is:labelled:best0=0.16
count/previous:tight=0.16 count/previous:whole:tight=0.16 count/is:labelled:tier:label=0.16 count/slotOn:all=0.16
measure/labelled+element=0.16 measure/previous:whole:tight=0.16 measure/previous:size:0=0.16 team#texts:0=0.16
team#lines:false=0.16 updated#form:match=0.16 image/in:hero=0.16 image#key:end=0.16 image#key:end:meta=0.16
image#inNamed=0.16 image#inNamedPart:end=0.16 image#in:hero=0.16 category#length:2=0.16 category#twins:2=0.16
category#comma=0.16 category#previous:end=0.16 status#lower=0.16 brand#texts:0=0.16 brand#previous:marked=0.16
code/region:navigation=0.16 reference#labelled+region:own=0.16 studio#is:plain:best3=0.16 publisher#digits:0=0.16
publisher#labelled+likeTitle:0=0.16 publisher#self:inside=0.16 publisher#valueOn:none=0.16 publisher#slotSame:none=0.16
money/named:start=0.16 certificate#is:hinted=0.16 certificate#is:hinted:tier:label=0.16 journal#labelled+capitals=0.16
language#within:p=0.16 review_count#is:plain=0.16 review_count#is:plain:undefined=0.16 director#capitals=0.16
episodes#region:own=0.16 time/labelled+texts:0=0.16 time/labelled+lines:false=0.16 time/is:labelled=0.16
time/is:labelled:best0=0.16 prose/apart=0.16 prose/next:tight=0.16 prose/in:sub=0.16 prose/tier:label=0.16
prose/inNamed:inside=0.16 description#previous:end=0.16 description#in:sub=0.16 description#fromHeadline:3=0.16
country#texts:0=0.16 employment_type#digits:0=0.16 employment_type#within:p=0.16 employment_type#line:false:false=0.16
employment_type#is:hinted:undefined=0.16 items/words:2=0.16 items/opensTitle1=0.16 items/items:3=0.16 items/link=0.16
price#inTitle0:0=0.16 price#named:name=0.16 price#comma=0.16 price#digits:3=0.16 price#withHeadline:3=0.16
number/seen:0=0.16 number/is:plain:best0=0.16 ingredients#inOther:card=0.16 ingredients#under:true:1=0.16
ingredients#under:false:1=0.16 ingredients#none=0.16 year/slotSame:none=0.16 genre#line:true:true=0.16
passages/length:6=0.16 passages/is:plain:tier:name=0.16 passages/inNamed:own=0.16 passages/previous:whole:even=0.16
passages/ofContent:4=0.16 paragraphs#fromHeadline:3=0.16 paragraphs#fromHeadline:4=0.16 paragraphs#texts:4=0.16
instructions#covers:all=0.16 instructions#items:4=0.16 instructions#slotOn:none=0.16 place/fromHeadline:1=0.16
location#is:plain:best3=0.16 capitals=0.17 is:labelled:tier:own=0.17 key:whole=0.17 icon:own=0.17 icon:inside=0.17
counted:2=0.17 rivals:2=0.17 altOfHeadline=0.17 labelled+length:4=0.17 in:template=0.17 labelled+tag:b=0.17
lead:between=0.17 title/line:true:true=0.17 title/inTitle1:3=0.17 title/lead:other=0.17 title/in:bold=0.17
title#in:bold=0.17 name/in:name=0.17 name/is:classed:best0=0.17 name/in:items=0.17 name/inNamed:name=0.17
name/labelled+line:false:true=0.17 name/labelled+next:other:even=0.17 author#in:flex=0.17 author#previous:size:1=0.17
author#is:hinted:tier:own=0.17 author#labelled+lines:true=0.17 author#valueOn:all=0.17 date/region:own=0.17
date/firstTwin=0.17 date/source:meta=0.17 date/meta:depth:0=0.17 date/meta:nth:0=0.17 date/key:meta=0.17
date/is:classed:best2=0.17 date/besideCapitals=0.17 date#is:plain=0.17 date#labelled+next:other:loose=0.17
term/tag:a=0.17 term/labelled+form:whole=0.17 term/linked:2=0.17 term/inNamed:own=0.17 term/inSummary=0.17
platform#form:firstPart=0.17 phrase/likeTitle:0=0.17 phrase/echo:attribute=0.17 phrase/previous:end:tight=0.17
phrase/in:event=0.17 count/labelled+region:own=0.17 count/texts:1=0.17 count/inNamed=0.17 count/is:hinted:tier:own=0.17
count/previous:size:0=0.17 count/next:label=0.17 count/is:labelled:akinAtBest=0.17 team#is:hinted:tier:own=0.17
image/is:plain:undefined=0.17 image/region:own=0.17 image#is:hinted:undefined=0.17 category#previous:other:tight=0.17
category#inTitle0:1=0.17 category#lead:other=0.17 category#lead:other:first=0.17 code/labels:1=0.17
code/labelled+next:other=0.17 publisher#fromHeadline:0=0.17 money/inTitle0:0=0.17 money/alsoShown:0=0.17
money/under:false:true=0.17 certificate#term=0.17 journal#tier:name=0.17 language#digits:0=0.17
duration#form:match=0.17 tags#holdsNamed=0.17 review_count#form:whole=0.17 review_count#twins:1=0.17
review_count#follows:(=0.17 episodes#length:0=0.17 illustrator#next:other=0.17 illustrator#next:other:loose=0.17
format#tier:own=0.17 time/labelled+order:0=0.17 prose/echo:state=0.17 prose/next:control=0.17
prose/labelled+next:other=0.17 prose/labelled+next:other:loose=0.17 description#element=0.17 description#named:end=0.17
description#inNamedBox:whole=0.17 country#typical:none=0.17 employment_type#texts:0=0.17 bathrooms#next:whole=0.17
bathrooms#previous:other:loose=0.17 items/againstLinked=0.17 items/link:own=0.17 items/under:true:1=0.17
items/region:undefined=0.17 price#inTitle0=0.17 price#tag:h2=0.17 price#next:end=0.17 sku#element=0.17
number/form:whole=0.17 ingredients#previous:other:even=0.17 ingredients#item:p=0.17 ingredients#labelled+length:4=0.17
year/before:0=0.17 genre#labelled+typical=0.17 passages/withHeadline:5=0.17 passages/labelled+likeTitle:0=0.17
passages/holdsNamed:end=0.17 passages/items:3=0.17 passages/inNamedBox:start=0.17 passages/ofContent:6=0.17
instructions#length:5=0.17 instructions#itemLength:4=0.17 instructions#inNamed:own=0.17 previous:marked=0.18
key:whole:linked=0.18 source:firstPart=0.18 previous:whole=0.18 labelled+fromHeadline:1=0.18 unsaid=0.18
title/is:classed:best0=0.18 title/opensTitle0=0.18 title/lead:other:first=0.18 title/in:display=0.18
title/source:state=0.18 title/key:state=0.18 title#is:plain=0.18 title#is:plain:undefined=0.18 title#length:5=0.18
title#in:display=0.18 title#within:h1=0.18 name/after:1=0.18 author#words:1=0.18 author#inTitle1=0.18
author#in:name=0.18 author#labelled+digits:0=0.18 author#key:whole:meta=0.18 author#form:site=0.18
author#source:site=0.18 author#previous:some=0.18 author#slotOn:all=0.18 date/line:false:false=0.18 date/key:own=0.18
date/is:plain:best1=0.18 date#is:plain:undefined=0.18 date#is:classed:tier:name=0.18 date#is:plain:best2=0.18
date#is:plain:best1=0.18 term/withHeadline:5=0.18 term/in:widget=0.18 term/state:depth:1=0.18 term/precedes:·=0.18
phrase/digits:2=0.18 phrase/linked:nth:0=0.18 phrase/self:word=0.18 phrase/pastOthers=0.18 phrase/tag:h5=0.18
count/named:name=0.18 count/previous:name=0.18 count/before:1=0.18 count/tag:h5=0.18 measure/term=0.18
measure/under:false:0=0.18 measure/none=0.18 team#element=0.18 team#asHeadline=0.18 team#fromHeadline:0=0.18
team#tag:h2=0.18 team#is:hinted:best0=0.18 team#after:1=0.18 image/inNamedPart=0.18 image/file:undefined=0.18
category#key:name=0.18 category#alsoShown:1=0.18 performer#inOther:card=0.18 phone#tier:name=0.18
code/is:classed:best3=0.18 code/labelled+order:1=0.18 money/inTitle0=0.18 money/sign=0.18 certificate#self:whole=0.18
duration#typical=0.18 duration#typical:all=0.18 review_count#element=0.18 review_count#is:hinted:tier:name=0.18
episodes#is:plain=0.18 episodes#is:plain:undefined=0.18 country#tier:name=0.18 country#divided=0.18
employment_type#element=0.18 employment_type#valueOn:none=0.18 employment_type#slotSame:none=0.18 engine#none=0.18
items/line:true:true=0.18 items/labelled+twins:0=0.18 items/item:b=0.18 items/under:false:1=0.18
price#previous:even=0.18 price#labelled+twins:0=0.18 stock/InStock+seen:0=0.18 sku#previous:label=0.18
ingredients#named:end=0.18 genre#covers:all=0.18 passages/inOther=0.18 paragraphs#slotOn:all=0.18
instructions#holdsNamed:end=0.18 location#tier:akin=0.18 named:end=0.19 labelled+texts:0=0.19 form:firstPart=0.19
inNamed:own=0.19 nextFilled:word=0.19 previous:whole:tight=0.19 self:label=0.19 previous:whole:even=0.19 goesOn=0.19
labelled+tag:dd=0.19 title/inTitle0:2=0.19 title/is:plain:best3=0.19 title/in:tasty=0.19 title/in:wprm=0.19
title#in:tasty=0.19 title#in:wprm=0.19 name/named:whole=0.19 name/holdsNamed:start=0.19 name/labelled+tag:b=0.19
name/labelled+region:undefined=0.19 name/lead:between=0.19 author#next:size:0=0.19 author#previous:own=0.19
author#lead:end:between=0.19 date/previous:label=0.19 date#source:meta=0.19 date#meta:depth:0=0.19 date#meta:nth:0=0.19
date#key:meta=0.19 date#inNamed:end=0.19 term/item:a=0.19 term/itemLength:1=0.19 term/self:label=0.19
term/labelled+tag:p=0.19 term/in:cat=0.19 term/typical:some=0.19 phrase/under:true:2=0.19 phrase/within:td=0.19
count/withHeadline:9=0.19 team#capitals=0.19 updated#is:classed:tier:own=0.19 updated#key:own=0.19 image/key:end=0.19
image/key:end:meta=0.19 image/inNamedPart:end=0.19 image#alsoShown:1=0.19 category#in:text=0.19 category#in:cat=0.19
performer#opensWithLabel=0.19 performer#overHeading=0.19 brand#within:p=0.19 code/capitals=0.19 code/within:p=0.19
code/echo:attribute=0.19 money/named:name=0.19 money/tag:h2=0.19 money/inNamed:end=0.19 language#twins:0=0.19
language#line:true:false=0.19 language#firstTwin=0.19 language#is:plain:best3=0.19 language#next:unknown=0.19
tags#linked:0=0.19 episodes#form:match=0.19 illustrator#tier:label=0.19 illustrator#is:labelled:tier:label=0.19
format#twins:1=0.19 prose/previous:end=0.19 prose/fromHeadline:3=0.19 prose/next:size:0=0.19 prose/next:label=0.19
description#texts:1=0.19 country#digits:0=0.19 employment_type#tag:a=0.19 employment_type#typical=0.19
employment_type#typical:all=0.19 items/labelled+length:4=0.19 price#within:p=0.19 price#fromHeadline:2=0.19
price#is:hinted:best2=0.19 price#under:false:true=0.19 availability#twins:0=0.19 availability#tag:p=0.19
number/shown:1=0.19 number/length:1=0.19 number/before:0=0.19 ingredients#words:2=0.19 ingredients#items:3=0.19
ingredients#inNamedBox:own=0.19 genre#lines:false=0.19 genre#withDigit:0=0.19 passages/itemLength:4=0.19
instructions#tag:p=0.19 instructions#inOther:card=0.19 instructions#ofContent:3=0.19 place/is:plain:best3=0.19
place/named:akin=0.19 tag:a=0.2 labels:1=0.2 earliest=0.2 tag:h3=0.2 labelled+form:labelled=0.2 icon:word=0.2
self:inside=0.2 labelled+comma=0.2 inNamedBox:label=0.2 is:hinted:tier:akin=0.2 year=0.2 labelled+next:akin=0.2
InStock+seen:undefined=0.2 title/in:name=0.2 title/in:recipe=0.2 title#in:name=0.2 title#in:recipe=0.2
name/likeTitle:0=0.2 name/next:other=0.2 name/source:meta=0.2 name/meta:depth:0=0.2 name/meta:nth:0=0.2
name/key:meta=0.2 name/labelled+tag:a=0.2 author#in:items=0.2 date/texts:0=0.2 date/rivals:3=0.2 date/digits:3=0.2
date#sentence=0.2 date#named:start=0.2 term/previous:end:loose=0.2 term/inNamedBox:word=0.2 term/icon:word=0.2
term/holdsNamed:whole=0.2 term/labelled+tag:dd=0.2 phrase/inOther:tile=0.2 phrase/named:own=0.2
phrase/previous:whole:tight=0.2 count/next:whole=0.2 count/slotSame:some=0.2 measure/echo:meta=0.2
measure/labelled+form:whole=0.2 measure/labelled+texts:0=0.2 measure/is:labelled:tier:own=0.2
measure/previous:whole=0.2 image/is:hinted:undefined=0.2 image/inNamed=0.2 category#in:post=0.2 category#in:widget=0.2
category#fromHeadline:5=0.2 category#previous:some=0.2 brand#opensTitle1=0.2 brand#under:false:false=0.2
reference#labelled+element=0.2 studio#capitals=0.2 studio#twins:1=0.2 publisher#form:whole=0.2 publisher#inHeadline=0.2
money/named=0.2 money/next:end=0.2 prose/element=0.2 prose/named:end=0.2 prose/next:end=0.2 description#words:5=0.2
employment_type#region:own=0.2 items/twins:0=0.2 items/previous:other:even=0.2 items/inOther:card=0.2
items/repeated:0=0.2 items/item:p=0.2 price#next:end:loose=0.2 sku#labelled+tag:p=0.2 number/element=0.2
ingredients#tag:a=0.2 genre#inOther=0.2 genre#is:classed:tier:own=0.2 passages/form:list=0.2 instructions#named=0.2
instructions#under:true:false=0.2 place/previous:own=0.2 echo:linked=0.21 next:tight=0.21 is:plain:best2=0.21
items:3=0.21 named:start=0.21 lead=0.21 under:true:1=0.21 inNamed:word=0.21 labelled+order:1=0.21
InStock+buying:true=0.21 title/fromHeadline:0=0.21 title/under:false:4=0.21 title/in:template=0.21 title#colon=0.21
title#in:template=0.21 name/named=0.21 name/precedes:(=0.21 name/labelled+fromHeadline:1=0.21
author#previous:tight=0.21 author#labelled+tag:p=0.21 date/key:end=0.21 date/labelled+next:other:loose=0.21
term/alsoShown:1=0.21 term/under:true:0=0.21 term/inNamed:whole=0.21 term/region:undefined=0.21
term/previous:whole=0.21 term/labelled+within:li=0.21 phrase/line:true:false=0.21 count/labelled+line:true:true=0.21
measure/is:classed:best1=0.21 measure/labelled+next:some=0.21 category#lines:false=0.21
category#is:hinted:tier:own=0.21 phone/tier:name=0.21 money/twins:0=0.21 review_count#line:true:true=0.21
director#line:true:true=0.21 director#previous:other=0.21 illustrator#tag:li=0.21 prose/texts:1=0.21
prose/inNamedBox:whole=0.21 description#next:other=0.21 country#form:part=0.21 items/inNamedBox:own=0.21
price#beforeBuying=0.21 availability#alsoShown:0=0.21 sku#is:classed:tier:own=0.21 rating#form:whole=0.21
ingredients#likeTitle:0=0.21 genre#inOther:entry=0.21 genre#linked:2=0.21 location#previous:all=0.21
next:other:loose=0.22 linked:depth:0=0.22 tag:h5=0.22 tag:td=0.22 title/digits:1=0.22 name/fromHeadline:1=0.22
name/previous:other:even=0.22 name/labelled+firstTwin=0.22 name/lead:end:between=0.22 author#icon=0.22
author#icon:inside=0.22 author#labelled+fromHeadline:1=0.22 date#firstTwin=0.22 date#key:end=0.22 term/in:field=0.22
term/key:own=0.22 term/holdsNamed:own=0.22 term/in:value=0.22 phrase/likeTitle:1=0.22 phrase/in:container=0.22
phrase/previous:marked=0.22 phrase/fromHeadline:6=0.22 phrase/tag:h3=0.22 count/next:even=0.22 count/next:all=0.22
count/is:hinted:tier:name=0.22 count/labels:1=0.22 count/next:whole:even=0.22 measure/labelled+line:true:true=0.22
image/alsoShown:1=0.22 category#words:1=0.22 category#length:1=0.22 category#in:field=0.22
category#region:navigation=0.22 performer#inOther=0.22 performer#under:true:true=0.22 code/none=0.22
publisher#lower=0.22 money/tag:p=0.22 money/previous:even=0.22 money/is:hinted:best2=0.22 language#capitals=0.22
language#length:1=0.22 language#fromHeadline:1=0.22 review_count#is:plain:best0=0.22 review_count#echo:linked=0.22
review_count#line:false:true=0.22 director#after:1=0.22 prose/words:5=0.22 items/named:end=0.22
items/is:plain:best2=0.22 items/items:4=0.22 price#tag:p=0.22 price#echo:state=0.22 price#under:false:1=0.22
price#echo:attribute=0.22 price#sign=0.22 availability#seen:0=0.22 number/named:end=0.22 ingredients#item:strong=0.22
genre#form:firstPart=0.22 passages/fromHeadline:4=0.22 passages/opensWithLink=0.22 passages/under:true:false=0.22
passages/inContent:3=0.22 paragraphs#linked:0=0.22 instructions#next:unknown=0.22 next:end:tight=0.23 sentences:2=0.23
is:labelled:akinAtBest=0.23 title/length:5=0.23 name/is:classed:tier:own=0.23 name/labelled+digits:0=0.23
date/echo:later=0.23 date/inNamed:end=0.23 term/in:required=0.23 platform#likeTitle:0=0.23 phrase/asHeadline=0.23
phrase/twins:4=0.23 count/next:other:loose=0.23 team#region:own=0.23 updated#latest=0.23 image/in:post=0.23
image#fromHeadline:-1=0.23 image#in:post=0.23 image#fromHeadline:3=0.23 image#altOfHeadline=0.23 performer#self=0.23
brand#form:whole=0.23 brand#region:own=0.23 code/againstLinked=0.23 code/named=0.23 code/named:name=0.23
code/named:inside=0.23 studio#next:other=0.23 studio#next:other:loose=0.23 publisher#slotOn:some=0.23
money/within:p=0.23 money/labelled+twins:0=0.23 money/under:false:1=0.23 illustrator#firstTwin=0.23
illustrator#after:0=0.23 illustrator#form:labelled=0.23 venue#labelled+capitals=0.23 employment_type#twins:0=0.23
items/next:other:loose=0.23 price#linked:nth:0=0.23 stock/twins:0=0.23 stock/tag:p=0.23 sku#labelled+tag:li=0.23
ingredients#next:other:loose=0.23 ingredients#items:4=0.23 instructions#inNamedBox:name=0.23
instructions#previous:size:0=0.23 tag:h2=0.24 alsoShown:2=0.24 previous:other:loose=0.24 title/colon=0.24
title#state:depth:1=0.24 title#key:whole:state=0.24 name/labelled+twins:1=0.24 name/icon:inside=0.24
name/form:opening=0.24 name/next:size:0=0.24 author#apart=0.24 author#holdsNamed:start=0.24 author#labelled+apart=0.24
date/sentence=0.24 date/named:start=0.24 date#twins:0=0.24 date#latest=0.24 term/linked:nth:0=0.24
term/labelled+next=0.24 phrase/twins:3=0.24 phrase/in:single=0.24 phrase/under:false:0=0.24 count/after:0=0.24
measure/labelled+next:whole=0.24 measure/labelled+next:loose=0.24 image#fromHeadline:1=0.24
category#fromHeadline:-2=0.24 category#inOther:entry=0.24 brand#line:false:false=0.24 brand#previous:other=0.24
money/previous:whole=0.24 money/under:false:0=0.24 money/next:end:loose=0.24 review_count#shown:1=0.24
review_count#length:1=0.24 episodes#slotOn:all=0.24 format#line:true:false=0.24 format#firstTwin=0.24
country#capitals=0.24 employment_type#tag:p=0.24 items/tag:a=0.24 price#besideFormer=0.24 stock/alsoShown:0=0.24
paragraphs#opensWithLink=0.24 paragraphs#covers:4=0.24 instructions#labelled+next:other=0.24
instructions#labelled+next:other:loose=0.24 labelled+form:whole=0.25 inNamed=0.25 link=0.25
labelled+fromHeadline:2=0.25 under:false:0=0.25 title#region:main=0.25 name/tier:own=0.25 author#likeTitle:3=0.25
date/fits:3=0.25 platform#typical:all=0.25 phrase/is:hinted:best0=0.25 count/tag:a=0.25 count/previous:other:tight=0.25
count/labelled+form:whole=0.25 team#line:true:false=0.25 image#source:meta=0.25 image#meta:depth:0=0.25
image#meta:nth:0=0.25 image#key:meta=0.25 brand#digits:0=0.25 code/tier:name=0.25 money/besideFormer=0.25
certificate#typical=0.25 certificate#typical:all=0.25 episodes#twins:0=0.25 prose/next:other=0.25 country#tag:p=0.25
availability#unsaid=0.25 number/inOther=0.25 passages/inOther:card=0.25 paragraphs#element=0.25
instructions#fromHeadline:5=0.25 location#opensWithLink=0.25 next:end=0.26 title#opensTitle1=0.26 name/named:own=0.26
name/previous:own=0.26 name/labelled+next:unknown=0.26 term/source:linked=0.26 phrase/labelled+apart=0.26
image/fromHeadline:-1=0.26 category#form:whole=0.26 category#key:whole=0.26 performer#colon=0.26 brand#tag:b=0.26
code/is:classed=0.26 code/labelled+tag:p=0.26 publisher#labelled+form:whole=0.26 money/line:true:true=0.26
money/previous:whole:tight=0.26 money/echo:attribute=0.26 director#likeTitle:0=0.26 country#tag:li=0.26
items/item:strong=0.26 price#is:plain=0.26 price#is:plain:undefined=0.26 stock/seen:0=0.26 availability#is:plain=0.26
availability#is:plain:undefined=0.26 sku#capitals=0.26 sku#inAddress=0.26 number/order:1=0.26 ingredients#twins:0=0.26
ingredients#next:other=0.26 passages/likeTitle:0=0.26 passages/next:unknown=0.26 paragraphs#covers:3=0.26
paragraphs#items:5=0.26 paragraphs#ofContent:6=0.26 paragraphs#ofContent:5=0.26 place/labelled+form:whole=0.26
labelled+next:other:loose=0.27 title/state:depth:1=0.27 name/next:other:loose=0.27 name/opensWithLabel=0.27
name/previous:size:0=0.27 name/labelled+within:h4=0.27 author#withDigit:0=0.27 date#fromHeadline:-1=0.27
term/is:classed:tier:own=0.27 term/key:linked=0.27 count/echo:linked=0.27 count/previous:other:loose=0.27
team#within:li=0.27 team#is:plain:best0=0.27 team#before:0=0.27 image/fromHeadline:3=0.27 category#seen:0=0.27
category#is:plain:best2=0.27 performer#self:start=0.27 brand#inTitle0:0=0.27 brand#tag:a=0.27 code/line:false:true=0.27
studio#likeTitle:0=0.27 publisher#likeTitle:0=0.27 money/echo:state=0.27 language#before:0=0.27
director#previous:other:loose=0.27 episodes#inOther=0.27 country#after:0=0.27 items/next:other=0.27
availability#rivals:0=0.27 availability#InStock+seen:undefined=0.27 year/twins:0=0.27 passages/item:li=0.27
passages/inNamed:end=0.27 passages/previous:size:0=0.27 is:labelled:tier:label=0.28 labelled+next:other=0.28
labelled+typical=0.28 ofContent:5=0.28 title#none=0.28 name/opensTitle0=0.28 name/tag:strong=0.28
author#line:true:true=0.28 author#region:own=0.28 author#echo:state=0.28 date/twins:0=0.28 date/fromHeadline:-1=0.28
date#earliest=0.28 term/fromHeadline:-2=0.28 term/state:nth:0=0.28 term/labelled+typical:all=0.28 phrase/within:a=0.28
measure/labelled+next=0.28 measure/labelled+firstTwin=0.28 measure/labelled+next:label=0.28 team#tag:b=0.28
team#form:opening=0.28 image/altOfHeadline=0.28 category#inTitle0=0.28 category#link:own=0.28 category#pastOthers=0.28
brand#previous:other:even=0.28 studio#line:false:true=0.28 publisher#line:false:true=0.28 money/linked:nth:0=0.28
language#form:firstPart=0.28 description#inOther:card=0.28 country#afterNumber=0.28 availability#is:plain:best3=0.28
availability#InStock+buying:true=0.28 number/is:plain=0.28 number/is:plain:undefined=0.28 genre#typical:some=0.28
passages/labelled+next:other=0.28 passages/labelled+next:other:loose=0.28 passages/none=0.28 paragraphs#sentence=0.28
instructions#under:true:1=0.28 is:classed:tier:label=0.29 labelled+withHeadline:4=0.29 title/source:firstPart=0.29
title/key:whole:state=0.29 title#source:firstPart=0.29 date#againstLinked=0.29 measure/typical=0.29
measure/typical:all=0.29 review_count#seen:0=0.29 review_count#tag:a=0.29 description#is:hinted:best2=0.29
price#twins:0=0.29 stock/unsaid=0.29 sku#is:classed=0.29 ingredients#line:true:true=0.29 passages/inNamedBox:name=0.29
instructions#inNamed:end=0.29 title/inNamed:whole=0.3 title/region:main=0.3 title#state:nth:0=0.3
name/previous:other:loose=0.3 name/labelled+tag:p=0.3 author#twins:0=0.3 author#none=0.3 date#none=0.3 phrase/apart=0.3
phrase/region:promotion=0.3 phrase/previous:tight=0.3 count/labelled+line:true:false=0.3 image/fromHeadline:1=0.3
image/source:meta=0.3 image/meta:depth:0=0.3 image/meta:nth:0=0.3 image/key:meta=0.3 category#texts:0=0.3
category#element=0.3 code/is:classed:tier:own=0.3 cast#opensWithLink=0.3 episodes#after:0=0.3 items/itemLength:3=0.3
ingredients#itemLength:3=0.3 ingredients#under:false:true=0.3 genre#item:a=0.3 passages/items:4=0.3
place/opensWithLink=0.3 title/form:whole=0.31 title#likeTitle:3=0.31 name/self:start=0.31 date/year=0.31
date#key:end:meta=0.31 term/inHeadline=0.31 term/labelled+twins:0=0.31 term/key:whole:linked=0.31 count/named=0.31
category#capitals=0.31 code/labelled+tag:li=0.31 studio#tag:a=0.31 episodes#under:false:true=0.31 stock/is:plain=0.31
stock/is:plain:undefined=0.31 sku#is:labelled:tier:label=0.31 genre#opensWithLink=0.31 passages/under:true:1=0.31
place/named=0.31 latest=0.32 title/none=0.32 name/echo:state=0.32 date/earliest=0.32 term/linked:depth:0=0.32
phrase/labelled+after:0=0.32 count/under:false:true=0.32 image/is:plain:best3=0.32 code/is:labelled:tier:label=0.32
email/form:whole=0.32 email/apart=0.32 email/seen:0=0.32 email/texts:0=0.32 email/lines:false=0.32 email/element=0.32
email/tag:a=0.32 episodes#bare=0.32 description#line:true:true=0.32 description#fromHeadline:2=0.32
description#next:other:loose=0.32 description#divided=0.32 stock/rivals:0=0.32 stock/InStock+seen:undefined=0.32
passages/items:5=0.32 firstTwin=0.33 follows::=0.33 next:size:0=0.33 title/inSummary=0.33 title#twins:0=0.33
name/lower=0.33 name/tag:small=0.33 author#tag:strong=0.33 date/key:end:meta=0.33 term/link:own=0.33 term/tag:td=0.33
count/region:dialog=0.33 updated#tier:own=0.33 money/order:0=0.33 money/is:plain:best3=0.33 email/digits:0=0.33
email/lower=0.33 director#before:0=0.33 episodes#inOther:card=0.33 passages/named:whole=0.33 author#digits:0=0.34
author#tag:p=0.34 term/inAddress=0.34 term/is:labelled:tier:own=0.34 term/key:whole:state=0.34 brand#tag:h3=0.34
studio#firstTwin=0.34 review_count#lines:false=0.34 episodes#within:li=0.34 episodes#previous:other=0.34
episodes#previous:other:tight=0.34 prose/inOther:card=0.34 description#none=0.34 items/itemLength:2=0.34
stock/is:plain:best3=0.34 stock/InStock+buying:true=0.34 ingredients#itemLength:2=0.34 instructions#named:name=0.34
instructions#item:li=0.34 linked:nth:0=0.35 rivals:1=0.35 items:4=0.35 labelled+order:0=0.35
labelled+region:undefined=0.35 name/capitals=0.35 author#labelled+capitals=0.35 phrase/nextFilled:word=0.35
category#inHeadline=0.35 director#form:opening=0.35 prose/is:hinted:best2=0.35 description#is:plain:best3=0.35
fromHeadline:2=0.36 labelled+tag:p=0.36 title/inNamed=0.36 title/state:nth:0=0.36 items/under:false:true=0.36
items/none=0.36 price#labelled+firstTwin=0.36 number/region:own=0.36 ingredients#covers:4=0.36 passages/linked:0=0.36
instructions#likeTitle:0=0.36 instructions#bare=0.36 inSummary=0.37 previous:size:0=0.37 taxed=0.37
term/covers:all=0.37 phrase/labelled+texts:0=0.37 phrase/previous:own=0.37 brand#capitals=0.37 items/covers:4=0.37
ingredients#repeated:0=0.37 instructions#sentences:2=0.37 fits:3=0.38 is:classed:best1=0.38 slotSame:none=0.38
title/opensTitle1=0.38 title#likeTitle:2=0.38 author#fromHeadline:1=0.38 term/inOther:entry=0.38 phrase/region:own=0.38
phrase/is:labelled:tier:own=0.38 phrase/is:classed:best1=0.38 phrase/slotSame:none=0.38 category#previous:unknown=0.38
director#is:plain:best0=0.38 prose/line:true:true=0.38 prose/fromHeadline:2=0.38 prose/next:other:loose=0.38
prose/divided=0.38 passages/covers:3=0.38 passages/ofContent:5=0.38 named:own=0.39 labelled+capitals=0.39 order:0=0.39
inNamed:whole=0.39 title/under:false:true=0.39 name/is:hinted:tier:own=0.39 name/is:labelled:akinAtBest=0.39
description#inSummary=0.39 passages/covers:4=0.39 is:hinted:best2=0.4 term/previous:own=0.4
phrase/labelled+form:labelled=0.4 phrase/cutShort=0.4 count/bare=0.4 description#twins:0=0.4
description#fromHeadline:1=0.4 price#line:true:true=0.4 instructions#is:plain:best3=0.4 creator#labelled+form:whole=0.4
tier:own=0.41 day=0.41 lead:own=0.41 name/tag:b=0.41 name/tag:h3=0.41 category#inSummary=0.41 brand#inTitle0=0.41
code/inAddress=0.41 prose/none=0.41 description#firstTwin=0.41 passages/sentence=0.41 instructions#named:whole=0.41
inAddress=0.42 is:classed:best3=0.42 phrase/is:classed=0.42 phrase/form:labelled=0.42 phrase/lead:own=0.42
category#digits:0=0.42 prose/is:plain:best3=0.42 items/sentences:0=0.42 instructions#counted:0=0.42
region:undefined=0.43 name/firstTwin=0.43 author#inOther=0.43 phrase/inOther=0.43 count/previous:other=0.43
rating#twins:0=0.43 item:li=0.44 title/within:h1=0.44 author#capitals=0.44 term/none=0.44 phrase/texts:0=0.44
phrase/is:classed:tier:own=0.44 phrase/none=0.44 money/labelled+firstTwin=0.44 ingredients#sentences:0=0.44
echo:attribute=0.45 name/is:classed=0.45 phrase/previousFilled:word=0.45 ingredients#counted:2=0.45 is:classed=0.46
term/tier:own=0.46 term/key:whole=0.46 phrase/inOther:card=0.46 prose/inSummary=0.46 description#sentence=0.46
country#twins:0=0.46 is:classed:tier:own=0.47 echo:state=0.47 phrase/previous:size:0=0.47 category#line:true:true=0.47
prose/twins:0=0.47 prose/fromHeadline:1=0.47 items/counted:2=0.47 passages/is:plain:best3=0.47 alsoShown:1=0.48
title/likeTitle:2=0.48 date/latest=0.48 term/labelled+typical=0.48 phrase/slotOn:some=0.48 price#order:0=0.48
fromHeadline:1=0.49 title/likeTitle:3=0.49 phrase/follows::=0.49 price#is:plain:best3=0.49 passages/counted:0=0.49
named=0.5 prose/firstTwin=0.5 title#asHeadline=0.51 author#likeTitle:0=0.51 author#labelled+twins:0=0.51 item:p=0.52
covers:4=0.52 count/within:li=0.52 category#tag:td=0.52 location#comma=0.52 none=0.53 author#inOther:card=0.53
date#day=0.53 image#twins:0=0.53 category#is:plain=0.53 passages/sentences:2=0.53 term/form:firstPart=0.54
brand#inAddress=0.54 category#inAddress=0.55 phrase/is:plain:best2=0.56 price#taxed=0.56 echo:meta=0.57
image#fromHeadline:2=0.57 image#firstTwin=0.57 prose/sentence=0.57 country#next:other=0.57 ingredients#item:li=0.57
twins:0=0.58 named:whole=0.58 previous:own=0.58 phrase/divided=0.58 previousFilled:word=0.59 title/asHeadline=0.59
name/none=0.59 date/day=0.59 money/taxed=0.59 country#next:other:loose=0.59 number/twins:0=0.61 title/twins:0=0.62
image/twins:0=0.64 image/fromHeadline:2=0.64 items/item:li=0.64 typical:all=0.66 name/labelled+capitals=0.66
term/typical:all=0.66 brand#opensTitle0=0.66 image/firstTwin=0.68 paragraphs#item:p=0.69
category#is:plain:undefined=0.71 description#tag:h2=0.71 typical=0.72 passages/item:p=0.72 term/typical=0.73
phrase/tier:own=0.73 place/comma=0.74 phrase/named:whole=0.75 description#echo:meta=0.75 title#tag:h1=0.76
sure!odds=0.82 prose/tag:h2=0.85 sure!base=0.88 category#tag:a=0.89 prose/echo:meta=0.9 title/tag:h1=0.93
phrase/afterNumber=1.18`;
