// Written by packages/schemas/training/fit-fields.ts.
// docs/schemas.md has the method, and credits the labelled pages.

export const FIELDS: string = `region:related=-1.39 length:0=-1.34 image/alsoShown:0=-1.27 form:part=-1.22 form:opening=-1.2 lead:other:between=-1.17
self:other=-1.15 next:other:tight=-1.11 fromHeadline:9=-1.1 fromHeadline:8=-1.07 fromHeadline:7=-1.06 fits:times0=-1.05
repeated:1=-1.02 before:3=-1.01 term=-0.98 tag:button=-0.97 image#alsoShown:0=-0.96 lines:true=-0.95 before:4=-0.94
key:end:state=-0.94 texts:4=-0.93 label=-0.92 region:header=-0.92 region:control=-0.92 after:3=-0.91
previous:size:-3=-0.9 key:start=-0.9 region:comments=-0.9 repeated:2=-0.89 line:false:true=-0.88 previous:size:-4=-0.88
tag:figcaption=-0.88 before:2=-0.86 next:marked=-0.86 previous:size:-2=-0.86 key:akin=-0.86 slotOn:none=-0.83
after:4=-0.83 within:small=-0.83 previous:size:-1=-0.83 covers:0=-0.82 digits:3=-0.81 file:svg=-0.81 after:2=-0.8
sign=-0.8 author#is:plain:best3=-0.8 tag:li=-0.79 previous:akin=-0.79 says:OutOfStock=-0.79 seen:3=-0.78
named:rival=-0.78 within:figcaption=-0.78 line:false:false=-0.76 farBelowNeighbour=-0.76 seen:2=-0.76 self:end=-0.74
labels:among4=-0.74 fits:0=-0.74 is:plain:best0=-0.73 tag:h4=-0.73 items:1=-0.73 icon:name=-0.73 texts:2=-0.72
phrase/bare=-0.71 previous:control=-0.7 isSite=-0.7 name/sentence=-0.7 phrase/twins:0=-0.7 labels:0=-0.69
term/twins:0=-0.69 name/asHeadline=-0.69 tag:time=-0.68 labelled+region:navigation=-0.68 items/counted:0=-0.68
twins:3=-0.67 is:classed:akin=-0.67 lead:own=-0.66 fromHeadline:6=-0.66 alsoShown:0=-0.66 under:false:1=-0.66
seen:1=-0.66 within:a=-0.65 icon:whole=-0.65 linked:nth:2=-0.65 title/likeTitle:0=-0.65 after:1=-0.64 texts:1=-0.63
before:0=-0.63 tag:em=-0.63 ofContent:0=-0.63 phrase/digits:0=-0.63 colonAtEnd=-0.62 linked:nth:1=-0.62 item:dd=-0.62
phrase/words:1=-0.62 category#next:other=-0.62 slotSame:all=-0.61 digits:1=-0.61 key:attribute=-0.61
previous:start:even=-0.61 inNamed:label=-0.61 valueOn:all=-0.6 texts:3=-0.6 labels:among3=-0.6 twins:4=-0.59
slotOn:some=-0.59 within:p=-0.59 name/tag:h1=-0.59 passages/seen:0=-0.59 tag:label=-0.58 title/divided=-0.58
term/labelled+line:true:true=-0.58 author#isSite=-0.58 is:hinted:best0=-0.57 next:unknown=-0.57 previous:start=-0.57
sentences:1=-0.57 state:nth:2=-0.57 date/fits:times0=-0.57 length:1=-0.56 tier:akin=-0.56 term/valueOn:none=-0.56
attribute:nth:2=-0.55 state:nth:1=-0.55 count/element=-0.55 ingredients#counted:0=-0.55 lead:end:first=-0.54
counted:0=-0.54 under:false:4=-0.54 state:depth:0=-0.54 term/firstTwin=-0.54 overHeading=-0.53 nextFilled:end=-0.53
nextFilled:end:filled=-0.53 inNamedBox:inside=-0.53 after:0=-0.52 named:inside=-0.52 againstLinked=-0.52 ofOther=-0.52
key:start:meta=-0.52 within:button=-0.52 passages/items:1=-0.52 under:false:3=-0.51 belowNeighbour=-0.51
previous:whole:loose=-0.51 key:state=-0.51 title#likeTitle:0=-0.51 name/is:plain=-0.51 hasSite=-0.5 under:false:2=-0.5
attribute:nth:1=-0.5 zero=-0.5 self:name=-0.5 labelled+region:aside=-0.5 form:image=-0.5 source:image=-0.5
title#tag:a=-0.5 term/within:td=-0.5 name/line:true:false=-0.5 money/element=-0.5 phrase/line:false:true=-0.5
twins:2=-0.49 echo:later=-0.49 linked:depth:1=-0.49 title/sentence=-0.49 prose/bare=-0.49 prose/colon=-0.49
name/region:navigation=-0.49 name/is:plain:undefined=-0.49 paragraphs#covers:all=-0.49 region:navigation=-0.48
named:word=-0.48 term/echo:state=-0.48 phrase/texts:1=-0.48 shown:3=-0.47 genre#bare=-0.47 name/inNamed:end=-0.47
passages/is:plain:best0=-0.47 holdsNamed:akin=-0.46 next:start:tight=-0.46 file:gif=-0.46 price#aboveNeighbour=-0.46
category#alsoShown:0=-0.46 form:butLast=-0.45 inNamedPart=-0.45 lead:start=-0.45 author#sentence=-0.45
date#fits:times0=-0.45 phrase/length:1=-0.45 phrase/capitals=-0.45 phrase/lines:true=-0.45 digits:2=-0.44
is:labelled:akin=-0.44 overLead:unknown=-0.44 prose/under:false:true=-0.44 passages/ofContent:0=-0.44 bare=-0.43
self:start=-0.43 key:whole:attribute=-0.43 trail:whole=-0.43 previous:other:loose=-0.43 within:em=-0.43
linked:depth:2=-0.43 term/key:end=-0.43 name/is:labelled:own=-0.43 before:1=-0.42 previous:other:tight=-0.42
order:3=-0.42 title/tag:a=-0.42 term/digits:3=-0.42 term/alsoShown:0=-0.42 measure/element=-0.42
measure/region:own=-0.42 name/bare=-0.42 itemLength:7=-0.41 name/line:false:false=-0.41 phrase/length:2=-0.41
afterNumber=-0.4 sentences:0=-0.4 is:plain:own=-0.4 overLeadFilled=-0.4 overLeadFilled:filled=-0.4
inNamedPart:label=-0.4 title/comma=-0.4 name/lines:true=-0.4 name/inHeadline=-0.4 name/is:plain:best3=-0.4
money/previous:other=-0.4 category#firstTwin=-0.4 category#tier:name=-0.4 category#twins:0=-0.4
passages/sentences:0=-0.4 holdsNamed:end=-0.39 previous:size:4=-0.39 tag:option=-0.39 under:true:4=-0.39
key:end:linked=-0.39 title/digits:0=-0.39 title#divided=-0.39 prose/words:2=-0.39 author#colon=-0.39
author#previous:label=-0.39 place/next:other:loose=-0.39 phrase/slotOn:all=-0.39 category#inNamedBox=-0.39
labelled+region:footer=-0.38 length:10=-0.38 title/fromHeadline:1=-0.38 title/named:inside=-0.38
term/inNamedBox:end=-0.38 count/slotOn:some=-0.38 measure/self:start=-0.38 prose/capitals=-0.38
name/is:plain:best0=-0.38 name/lead:end:first=-0.38 date/is:plain:best3=-0.38 money/within:a=-0.38 place/is:plain=-0.38
place/is:plain:undefined=-0.38 place/line:false:true=-0.38 place/next:other=-0.38 category#next:other:even=-0.38
items/items:1=-0.38 previousFilled=-0.37 previousFilled:filled=-0.37 under:false:true=-0.37 overLead:other=-0.37
inNamedPart:name=-0.37 labelled+region:dialog=-0.37 itemLength:6=-0.37 term/fromHeadline:1=-0.37 count/firstTwin=-0.37
description#bare=-0.37 name/term=-0.37 author#tag:h2=-0.37 date/tag:h2=-0.37 code/order:0=-0.37
phrase/is:hinted:best2=-0.37 number/line:false:true=-0.37 brand#next:other=-0.37 ingredients#region:own=-0.37
form:firstPart=-0.36 overLead:label=-0.36 title/line:false:false=-0.36 term/line:true:true=-0.36 term/element=-0.36
count/texts:0=-0.36 count/is:hinted:best0=-0.36 prose/tag:a=-0.36 prose/line:false:true=-0.36 description#colon=-0.36
name/inNamed:whole=-0.36 name/item:p=-0.36 money/tag:li=-0.36 money/order:3=-0.36 category#is:hinted:name=-0.36
brand#likeTitle:0=-0.36 paragraphs#digits:0=-0.36 instructions#is:plain:best0=-0.36 previous:inside=-0.35
within:h2=-0.35 inNamed:start=-0.35 title#sentence=-0.35 term/withHeadline:9=-0.35 name/tag:li=-0.35
name/previous:other:tight=-0.35 author#inHeadline=-0.35 author#self=-0.35 author#opensTitle1=-0.35 date/digits:1=-0.35
publisher#capitals=-0.35 price#againstLinked=-0.35 phrase/line:false:false=-0.35 likeTitle:0=-0.34 words:5=-0.34
next:size:4=-0.34 in:category=-0.34 holdsNamed:rival=-0.34 width:1=-0.34 title/hasSite=-0.34 title/tag:p=-0.34
term/slotSame:some=-0.34 prose/twins:4=-0.34 description#words:2=-0.34 author#is:classed:best0=-0.34
number/next:other=-0.34 number/inTitle1=-0.34 brand#region:own=-0.34 items/region:own=-0.34
passages/labelled+apart=-0.34 instructions#seen:0=-0.34 instructions#item:strong=-0.34 ingredients#seen:0=-0.34
length:2=-0.33 next:size:2=-0.33 labelled+fits:0=-0.33 term/colon=-0.33 description#under:false:true=-0.33
name/inNamed:own=-0.33 author#link:own=-0.33 date/apart=-0.33 date/likeTitle:1=-0.33 location#texts:0=-0.33
phrase/lower=-0.33 number/inTitle0=-0.33 category#labelled+line:true:true=-0.33 brand#next:other:loose=-0.33
items/seen:0=-0.33 items/sentences:1=-0.33 items/echo:linked=-0.33 passages/digits:0=-0.33 words:2=-0.32
previous:other=-0.32 withDigit:1=-0.32 next:name=-0.32 next:size:3=-0.32 is:classed:label=-0.32 within:ol=-0.32
icon:rival=-0.32 term/is:labelled:name=-0.32 prose/region:dialog=-0.32 author#tier:name=-0.32 author#texts:1=-0.32
author#previous:all=-0.32 date#digits:1=-0.32 price#order:1=-0.32 code/is:classed:best0=-0.32 code/region:own=-0.32
code/previous:all=-0.32 number/under:false:true=-0.32 number/inNamed:name=-0.32 brand#asHeadline=-0.32
ingredients#items:1=-0.32 words:4=-0.31 repeated:0=-0.31 itemLength:1=-0.31 lead:start:first=-0.31 length:9=-0.31
title/element=-0.31 term/form:whole=-0.31 term/named:name=-0.31 term/region:own=-0.31 term/tag:h3=-0.31
prose/alsoShown:0=-0.31 name/twins:4=-0.31 name/digits:2=-0.31 name/labelled+line:false:false=-0.31
author#next:other=-0.31 author#named:start=-0.31 money/order:1=-0.31 money/order:2=-0.31 category#line:false:true=-0.31
category#key:end=-0.31 brand#line:true:true=-0.31 items/inNamed:own=-0.31 passages/repeated:0=-0.31
passages/item:strong=-0.31 words:1=-0.3 withHeadline:9=-0.3 inTitle0:0=-0.3 previousFilled:akin=-0.3 source:state=-0.3
file:jpg=-0.3 term/named=-0.3 term/previous:akin=-0.3 term/region:header=-0.3 count/valueOn:some=-0.3
measure/after:0=-0.3 name/withDigit:1=-0.3 name/in:col=-0.3 date/order:0=-0.3 barcode/next=-0.3
barcode/next:marked=-0.3 barcode/next:whole=-0.3 code/previous:marked=-0.3 phrase/texts:2=-0.3
items/line:true:false=-0.3 items/named:inside=-0.3 passages/counted:1=-0.3 image/twins:1=-0.3 fromHeadline:-8=-0.29
is:plain:undefined=-0.29 previous:inside:even=-0.29 previousFilled:end=-0.29 previousFilled:end:filled=-0.29
is:labelled:name=-0.29 key:start:attribute=-0.29 title/capitals=-0.29 title/seen:0=-0.29 title/line:false:true=-0.29
title/echo:meta=-0.29 title/holdsNamed:start=-0.29 title/in:post=-0.29 title#in:post=-0.29 term/asHeadline=-0.29
term/tag:strong=-0.29 prose/words:1=-0.29 prose/length:4=-0.29 prose/fromHeadline:0=-0.29 prose/tier:own=-0.29
name/next:control=-0.29 name/self:whole=-0.29 author#twins:4=-0.29 author#lead:end:first=-0.29 date/likeTitle:3=-0.29
date/named:whole=-0.29 date#is:plain:best3=-0.29 money/next:unknown=-0.29 category#inNamed=-0.29 passages/shown:1=-0.29
passages/opensWithLabel=-0.29 passages/inSummary=-0.29 paragraphs#likeTitle:0=-0.29 image/form:image=-0.29
image/source:image=-0.29 digits:0=-0.28 is:plain=-0.28 follows:undefined=-0.28 lead:first=-0.28 precedes:-=-0.28
overLead=-0.28 previous:inside:tight=-0.28 fits:times2=-0.28 under:true:3=-0.28 in:entry=-0.28 title#named:inside=-0.28
term/inNamedBox:name=-0.28 term/inNamed:label=-0.28 count/slotSame:none=-0.28 count/lead=-0.28
measure/line:true:true=-0.28 measure/afterNumber=-0.28 prose/key:own=-0.28 description#capitals=-0.28
description#twins:4=-0.28 name/length:5=-0.28 name/digits:3=-0.28 name/has:com=-0.28 author#lines:false=-0.28
author#inTitle0=-0.28 author#inTitle0:0=-0.28 author#term=-0.28 date/likeTitle:2=-0.28 date#tag:h2=-0.28
price#order:2=-0.28 price#order:3=-0.28 place/apart=-0.28 code/firstTwin=-0.28 phrase/line:true:true=-0.28
phrase/is:plain:undefined=-0.28 phrase/before:0=-0.28 category#line:true:false=-0.28
review_count#line:false:false=-0.28 items/lower=-0.28 items/labels:0=-0.28 items/sentences:2=-0.28
passages/labels:0=-0.28 passages/counted:2=-0.28 paragraphs#bare=-0.28 instructions#firstTwin=-0.28
image/file:svg=-0.28 twins:1=-0.27 fromHeadline:-7=-0.27 aboveNeighbour=-0.27 inNamedPart:whole=-0.27 in:date=-0.27
item:em=-0.27 title/within:li=-0.27 title/slotOn:some=-0.27 title#line:false:false=-0.27 term/fromHeadline:3=-0.27
term/tier:akin=-0.27 genre#tag:td=-0.27 prose/is:hinted:own=-0.27 prose/is:hinted:best1=-0.27 description#tag:a=-0.27
description#line:false:true=-0.27 description#length:4=-0.27 name/seen:0=-0.27 name/inAddress=-0.27 name/digits:1=-0.27
author#previous:marked=-0.27 price#tag:li=-0.27 place/texts:0=-0.27 code/form:declared=-0.27 code/key=-0.27
phrase/slotSame:all=-0.27 phrase/tag:li=-0.27 phrase/under:true:0=-0.27 phrase/within:p=-0.27
number/line:true:true=-0.27 rating#line:false:true=-0.27 sku#order:0=-0.27 items/is:plain:best0=-0.27
items/is:plain:best1=-0.27 passages/lines:false=-0.27 passages/lower=-0.27 ingredients#inNamed=-0.27 shown:1=-0.26
fromHeadline:-6=-0.26 next:size:1=-0.26 nextFilled:akin=-0.26 item:option=-0.26 width:2=-0.26
title/is:classed:label=-0.26 title#fromHeadline:1=-0.26 title#tag:p=-0.26 term/before:0=-0.26 term/inNamed:end=-0.26
term/labelled+region:aside=-0.26 term/inNamed:start=-0.26 measure/next:other=-0.26 prose/inNamed:end=-0.26
prose/under:false:3=-0.26 name/shown:3=-0.26 name/againstLinked=-0.26 author#seen:0=-0.26 author#link=-0.26
date/inTitle0=-0.26 date/line:true:false=-0.26 date/is:classed:own=-0.26 date#order:0=-0.26 code/likeTitle:0=-0.26
phrase/is:hinted:own=-0.26 phrase/colon=-0.26 phrase/region:aside=-0.26 category#in:type=-0.26
category#fromHeadline:4=-0.26 brand#is:plain:best0=-0.26 items/repeated:1=-0.26 passages/fromHeadline:1=-0.26
passages/inNamed:name=-0.26 passages/ofContent:1=-0.26 paragraphs#items:1=-0.26 instructions#labelled+apart=-0.26
ingredients#words:1=-0.26 image/apart=-0.26 image/key:whole=-0.26 form:labelled=-0.25 lead:end=-0.25 next:start=-0.25
region:aside=-0.25 icon=-0.25 itemLength:5=-0.25 previous:size:3=-0.25 tag:sup=-0.25 within:address=-0.25
title/valueOn:all=-0.25 term/shown:1=-0.25 term/comma=-0.25 term/withHeadline:8=-0.25 count/trail:other=-0.25
count/order:0=-0.25 prose/texts:4=-0.25 name/words:3=-0.25 name/lead:end=-0.25 name/within:h3=-0.25 name/item:li=-0.25
name/icon:start=-0.25 name/inNamedBox:name=-0.25 name/in:title=-0.25 author#named=-0.25 author#is:classed=-0.25
author#inAddress=-0.25 author#self:whole=-0.25 author#region:undefined=-0.25 author#item:p=-0.25 date/divided=-0.25
date#apart=-0.25 date#likeTitle:1=-0.25 money/is:hinted:best0=-0.25 money/line:true:false=-0.25
money/labelled+line:false:true=-0.25 code/previous=-0.25 phrase/seen:0=-0.25 phrase/fromHeadline:-1=-0.25
phrase/next=-0.25 phrase/next:own=-0.25 phrase/self=-0.25 number/next:unknown=-0.25 rating#inTitle0=-0.25
rating#next:other=-0.25 rating#inTitle1=-0.25 brand#named:end=-0.25 review_count#firstTwin=-0.25
review_count#length:0=-0.25 items/words:1=-0.25 items/named=-0.25 items/next:unknown=-0.25 passages/within:li=-0.25
passages/covers:all=-0.25 passages/holdsNamed:inside=-0.25 paragraphs#ofContent:0=-0.25 paragraphs#ofContent:1=-0.25
instructions#slotOn:all=-0.25 ingredients#echo:linked=-0.25 image/named:name=-0.25 image/in:author=-0.25
image#in:author=-0.25 item:a=-0.24 overLeadFilled:whole=-0.24 overLeadFilled:whole:filled=-0.24
labelled+region:header=-0.24 title/length:2=-0.24 title/in:entry=-0.24 term/label=-0.24 term/region:aside=-0.24
term/inNamedPart:name=-0.24 term/in:object=-0.24 genre#within:td=-0.24 count/valueOn:none=-0.24 count/lead:first=-0.24
prose/inAddress=-0.24 prose/under:false:false=-0.24 description#region:dialog=-0.24 name/words:2=-0.24
name/region:related=-0.24 name/label=-0.24 name/next:other:even=-0.24 name/previous:label=-0.24 name/tag:h2=-0.24
author#named:end=-0.24 author#opensTitle0=-0.24 author#asHeadline=-0.24 author#self:name=-0.24 date/tag:h1=-0.24
publisher#line:true:true=-0.24 money/fromHeadline:6=-0.24 time/none=-0.24 phrase/next:end=-0.24
phrase/next:unknown=-0.24 phrase/next:all=-0.24 number/slotSame:none=-0.24 category#next:other:loose=-0.24
category#is:labelled:name=-0.24 category#in:object=-0.24 review_count#apart=-0.24 stock/says:OutOfStock=-0.24
items/twins:1=-0.24 passages/divided=-0.24 instructions#texts:4=-0.24 instructions#divided=-0.24
instructions#unseen:0=-0.24 instructions#named:inside=-0.24 ingredients#labels:0=-0.24 ingredients#sentences:1=-0.24
image/fromHeadline:6=-0.24 in:heading=-0.23 element=-0.23 within:li=-0.23 fromHeadline:0=-0.23 next:loose=-0.23
next:whole=-0.23 next:whole:loose=-0.23 under:true:true=-0.23 overLead:all=-0.23 source:attribute=-0.23
attribute:depth:0=-0.23 order:2=-0.23 withHeadline:4=-0.23 in:nav=-0.23 labelled+region:related=-0.23 in:link=-0.23
title/shown:1=-0.23 title/fromHeadline:2=-0.23 title/is:hinted:own=-0.23 title#hasSite=-0.23 title#in:entry=-0.23
term/apart=-0.23 term/inTitle0=-0.23 term/digits:2=-0.23 term/is:plain:best1=-0.23 term/in:nav=-0.23
count/line:true:false=-0.23 measure/under:false:true=-0.23 measure/fits:1=-0.23 prose/is:hinted=-0.23
prose/line:true:false=-0.23 prose/againstLinked=-0.23 description#words:1=-0.23 name/shown:1=-0.23 name/in:header=-0.23
name/fromHeadline:4=-0.23 name/in:container=-0.23 author#twins:3=-0.23 author#tag:a=-0.23 author#tag:li=-0.23
date/alsoShown:0=-0.23 publisher#twins:0=-0.23 isbn#next=-0.23 isbn#next:whole=-0.23 money/slotOn:none=-0.23
money/within:li=-0.23 money/farBelowNeighbour=-0.23 place/digits:0=-0.23 place/is:plain:best0=-0.23
location#apart=-0.23 phrase/asHeadline=-0.23 phrase/fromHeadline:0=-0.23 phrase/tag:h1=-0.23 phrase/self:own=-0.23
phrase/named:start=-0.23 phrase/in:link=-0.23 number/inSummary=-0.23 passages/is:classed:best1=-0.23
instructions#likeTitle:1=-0.23 instructions#items:1=-0.23 ingredients#line:true:false=-0.23 ingredients#items:2=-0.23
ingredients#inNamed:end=-0.23 image/twins:2=-0.23 image/twins:3=-0.23 image/region:related=-0.23
image/fromHeadline:7=-0.23 image#twins:1=-0.23 image#form:image=-0.23 image#source:image=-0.23
is:hinted:undefined=-0.22 inNamedBox:start=-0.22 overLeadFilled:name=-0.22 trail:label=-0.22 item:h2=-0.22
inNamedPart:inside=-0.22 in:object=-0.22 fromHeadline:-9=-0.22 inContent:0=-0.22 title/labelled+seen:0=-0.22
title/holdsNamed:whole=-0.22 title/in:category=-0.22 title/named:rival=-0.22 title#in:category=-0.22
title#holdsNamed:start=-0.22 term/in:type=-0.22 term/previous:marked=-0.22 term/is:plain:own=-0.22
count/previous:label=-0.22 count/againstLinked=-0.22 prose/slotOn:none=-0.22 prose/nextFilled:other=-0.22
prose/nextFilled:other:filled=-0.22 prose/in:primary=-0.22 description#fromHeadline:0=-0.22 description#tier:own=-0.22
description#key:own=-0.22 description#in:primary=-0.22 name/element=-0.22 name/shown:2=-0.22 name/form:opening=-0.22
name/alsoShown:3=-0.22 name/item:dd=-0.22 author#bare=-0.22 author#labelled+line:false:true=-0.22
author#labelled+twins:4=-0.22 author#is:labelled:label=-0.22 date/next:other=-0.22 date/fromHeadline:4=-0.22
barcode/likeTitle:0=-0.22 money/tag:td=-0.22 price#struck=-0.22 code/inHeadline=-0.22 time/tier:label=-0.22
phrase/shown:1=-0.22 phrase/is:hinted=-0.22 phrase/next:other=-0.22 items/previous:whole:tight=-0.22
passages/labels:among1=-0.22 instructions#element=-0.22 instructions#ofContent:6=-0.22 ingredients#lower=-0.22
ingredients#inNamed:own=-0.22 image/is:hinted:best2=-0.22 image/source:linked=-0.22 image/linked:depth:0=-0.22
image/key:linked=-0.22 image/key:whole:linked=-0.22 holdsNamed=-0.21 tag:strong=-0.21 fromHeadline:5=-0.21
overLead:tight=-0.21 overLead:other:tight=-0.21 withHeadline:3=-0.21 title/words:1=-0.21 title/is:hinted:name=-0.21
title/labelled+line:false:true=-0.21 title/tag:h3=-0.21 title#inTitle0:0=-0.21 title#inTitle1:0=-0.21
term/length:3=-0.21 term/length:4=-0.21 term/opensTitle0=-0.21 term/fromHeadline:2=-0.21 term/self:other=-0.21
term/labels:0=-0.21 term/inNamedBox=-0.21 term/length:0=-0.21 term/key:end:meta=-0.21 count/is:classed=-0.21
count/tag:small=-0.21 measure/next:other:loose=-0.21 prose/seen:0=-0.21 prose/lines:true=-0.21 prose/length:3=-0.21
prose/opensWithLink=-0.21 description#texts:4=-0.21 description#alsoShown:0=-0.21 description#under:false:3=-0.21
name/seen:3=-0.21 name/form:list=-0.21 name/item:a=-0.21 name/withDigit:2=-0.21 name/withHeadline:5=-0.21
author#length:5=-0.21 author#line:false:true=-0.21 author#is:classed:own=-0.21 author#digits:2=-0.21
author#tag:dd=-0.21 date/tier:own=-0.21 date/tag:strong=-0.21 date#likeTitle:3=-0.21 date#likeTitle:2=-0.21
date#named:whole=-0.21 money/valueOn:none=-0.21 money/againstLinked=-0.21 money/named:word=-0.21 code/length:1=-0.21
code/inTitle0:0=-0.21 code/is:plain:best0=-0.21 code/under:false:false=-0.21 code/inSummary=-0.21 number/twins:2=-0.21
number/tier:own=-0.21 number/labelled+line:true:false=-0.21 category#form:whole=-0.21 category#named:name=-0.21
category#is:hinted=-0.21 category#tag:h3=-0.21 category#inNamedBox:name=-0.21 category#region:header=-0.21
category#in:nav=-0.21 brand#named:own=-0.21 items/form:whole=-0.21 items/firstTwin=-0.21 items/previous:own=-0.21
items/in:recipe=-0.21 passages/overHeading=-0.21 instructions#in:main=-0.21 instructions#overHeading=-0.21
instructions#counted:1=-0.21 ingredients#twins:1=-0.21 ingredients#in:recipe=-0.21 image/in:block=-0.21
image/shown:3=-0.21 image#in:block=-0.21 image#file:svg=-0.21 seen:0=-0.2 nextFilled=-0.2 nextFilled:filled=-0.2
is:hinted:akin=-0.2 itemLength:0=-0.2 previous:label=-0.2 named:label=-0.2 in:group=-0.2 in:description=-0.2
title/slotSame:all=-0.2 title/inTitle0:0=-0.2 title/precedes:-=-0.2 title/echo:attribute=-0.2
title#is:classed:label=-0.2 term/named:end=-0.2 term/inNamedBox:own=-0.2 genre#texts:0=-0.2 genre#line:true:false=-0.2
count/labelled+line:false:false=-0.2 count/within:p=-0.2 prose/lower=-0.2 prose/under:false:4=-0.2
description#is:hinted:own=-0.2 description#is:hinted:best1=-0.2 name/next:other=-0.2 name/lead:first=-0.2
name/labelled+twins:0=-0.2 name/region:main=-0.2 name/source:state=-0.2 name/key:state=-0.2 name/key:whole:state=-0.2
name/in:product=-0.2 author#form:whole=-0.2 author#fromHeadline:0=-0.2 author#named:own=-0.2
author#labelled+twins:3=-0.2 author#inNamed:whole=-0.2 author#previous:name=-0.2 date/line:true:true=-0.2
date/twins:4=-0.2 date/fromHeadline:0=-0.2 date/in:updated=-0.2 date#is:classed:own=-0.2 date#in:updated=-0.2
barcode/form:whole=-0.2 money/twins:1=-0.2 money/tag:b=-0.2 place/likeTitle:0=-0.2 place/divided=-0.2
place/slotOn:some=-0.2 place/before:0=-0.2 code/lower=-0.2 code/labelled+line:false:true=-0.2
code/nextFilled:other=-0.2 code/nextFilled:other:filled=-0.2 code/within:a=-0.2 code/is:plain:best1=-0.2
code/under:false:0=-0.2 code/source:attribute=-0.2 code/attribute:depth:0=-0.2 code/key:attribute=-0.2
phrase/words:2=-0.2 phrase/withHeadline:1=-0.2 number/lines:false=-0.2 number/inTitle0:0=-0.2 number/inHeadline=-0.2
number/named:own=-0.2 number/inTitle1:0=-0.2 number/region:control=-0.2 rating#line:true:true=-0.2 sku#firstTwin=-0.2
sku#likeTitle:0=-0.2 category#in:content=-0.2 category#colon=-0.2 category#inNamedBox:end=-0.2 category#key:own=-0.2
category#inNamed:start=-0.2 brand#twins:0=-0.2 review_count#texts:0=-0.2 items/items:2=-0.2 items/itemLength:5=-0.2
passages/is:classed=-0.2 passages/labelled+shown:1=-0.2 passages/covers:0=-0.2 instructions#opensWithLabel=-0.2
instructions#labels:among1=-0.2 instructions#counted:2=-0.2 ingredients#repeated:1=-0.2 ingredients#sentences:2=-0.2
ingredients#named:inside=-0.2 words:3=-0.19 withHeadline:8=-0.19 icon:end=-0.19 inNamedBox:own=-0.19 header=-0.19
holdsNamed:inside=-0.19 in:base=-0.19 item:h3=-0.19 width:3=-0.19 title#seen:0=-0.19 term/is:classed:best0=-0.19
term/form:part=-0.19 term/is:hinted:undefined=-0.19 term/inNamed=-0.19 term/under:false:true=-0.19
term/inNamedPart=-0.19 genre#form:whole=-0.19 genre#lower=-0.19 count/is:classed:name=-0.19 measure/is:plain=-0.19
measure/is:plain:undefined=-0.19 prose/fromHeadline:5=-0.19 prose/withHeadline:4=-0.19 prose/in:post=-0.19
prose/in:meta=-0.19 description#length:3=-0.19 description#inNamed:end=-0.19 description#in:post=-0.19
description#in:meta=-0.19 name/line:true:true=-0.19 name/previous:other=-0.19 name/previous:control=-0.19
name/fromHeadline:5=-0.19 name/labels:0=-0.19 name/inNamed=-0.19 name/labelled+seen:3=-0.19
name/labelled+region:navigation=-0.19 author#lead:end=-0.19 author#is:hinted:best2=-0.19 author#in:col=-0.19
date/element=-0.19 date/named=-0.19 date/is:classed:best0=-0.19 date/under:false:false=-0.19 date/previous:name=-0.19
date/named:rival=-0.19 date#inTitle0=-0.19 date#line:true:false=-0.19 date#divided=-0.19 date#fromHeadline:4=-0.19
barcode/next:loose=-0.19 barcode/next:whole:loose=-0.19 money/echo:later=-0.19 code/tag:a=-0.19 code/divided=-0.19
code/tier:own=-0.19 code/alsoShown:0=-0.19 code/previous:label=-0.19 code/fits:times2=-0.19 phrase/texts:3=-0.19
number/texts:0=-0.19 number/next:other:loose=-0.19 number/tag:p=-0.19 rating#next:unknown=-0.19
category#is:classed:best0=-0.19 category#fromHeadline:1=-0.19 category#labelled+region:aside=-0.19
brand#is:classed:own=-0.19 items/opensWithLabel=-0.19 items/withDigit:0=-0.19 passages/is:classed:own=-0.19
passages/is:labelled:name=-0.19 passages/in:single=-0.19 paragraphs#named:name=-0.19 paragraphs#next:other=-0.19
paragraphs#next:other:loose=-0.19 instructions#within:li=-0.19 instructions#fromHeadline:1=-0.19
instructions#in:single=-0.19 instructions#item:p=-0.19 ingredients#named=-0.19 ingredients#is:plain:best1=-0.19
image/named:whole=-0.19 image/fromHeadline:8=-0.19 image#apart=-0.19 image#fromHeadline:6=-0.19 image#key:whole=-0.19
opensTitle0=-0.18 has:by=-0.18 withHeadline:7=-0.18 header:whole=-0.18 in:bottom=-0.18 withHeadline:5=-0.18
key:end=-0.18 tag:h6=-0.18 in:price=-0.18 in:align=-0.18 title/lines:false=-0.18 title/previous:end=-0.18
title/named:label=-0.18 title/region:dialog=-0.18 title/in:align=-0.18 title#digits:0=-0.18 title#lines:false=-0.18
title#length:2=-0.18 title#next:other=-0.18 title#slotOn:some=-0.18 title#precedes:-=-0.18 title#echo:meta=-0.18
title#in:align=-0.18 term/is:hinted:akin=-0.18 term/withHeadline:7=-0.18 term/link:name=-0.18
term/inNamedPart:whole=-0.18 term/inTitle1=-0.18 term/is:classed:label=-0.18 count/line:true:true=-0.18
count/slotOn:none=-0.18 count/inAddress=-0.18 count/inNamed:name=-0.18 prose/previous:unknown=-0.18
prose/fromHeadline:8=-0.18 prose/within:p=-0.18 description#seen:0=-0.18 description#inAddress=-0.18
description#fromHeadline:5=-0.18 description#under:false:false=-0.18 name/in:content=-0.18 name/is:hinted:name=-0.18
name/twins:0=-0.18 name/colon=-0.18 name/previous:loose=-0.18 name/covers:all=-0.18 name/under:false:true=-0.18
name/has:by=-0.18 author#covers:all=-0.18 author#echo:meta=-0.18 date/named:end=-0.18 date/shown:1=-0.18
date/is:hinted=-0.18 date/inNamed:whole=-0.18 date/key:start=-0.18 date/inTitle1=-0.18 date/in:entry=-0.18
date#tag:h1=-0.18 date#tier:own=-0.18 date#in:entry=-0.18 money/tier:name=-0.18 money/inNamed:whole=-0.18
money/inNamed:inside=-0.18 price#is:hinted:best0=-0.18 price#labelled+line:false:true=-0.18 year/line:true:true=-0.18
place/line:true:false=-0.18 code/is:classed:own=-0.18 code/previous:other=-0.18 code/echo:linked=-0.18
code/key:end=-0.18 phrase/named:end=-0.18 phrase/valueOn:some=-0.18 phrase/tag:td=-0.18 phrase/is:plain:best3=-0.18
number/is:hinted=-0.18 number/previous:loose=-0.18 number/trail:other=-0.18 number/key:name=-0.18
number/form:match=-0.18 rating#twins:2=-0.18 rating#slotSame:none=-0.18 category#inNamedPart:name=-0.18
brand#is:classed:best1=-0.18 review_count#form:whole=-0.18 items/previous:unknown=-0.18 items/covers:1=-0.18
items/itemLength:6=-0.18 phone/is:plain=-0.18 phone/is:plain:undefined=-0.18 passages/previous:whole:tight=-0.18
passages/previous:label=-0.18 passages/cutShort=-0.18 passages/inNamed:inside=-0.18 paragraphs#items:2=-0.18
instructions#twins:0=-0.18 instructions#labelled+shown:1=-0.18 instructions#withDigit:0=-0.18
ingredients#is:plain:best0=-0.18 ingredients#next:unknown=-0.18 ingredients#itemLength:5=-0.18 image/named=-0.18
image/is:classed:best1=-0.18 image/inNamed:end=-0.18 image#named:name=-0.18 image#twins:3=-0.18
image#region:related=-0.18 has:and=-0.17 fromHeadline:-5=-0.17 self=-0.17 opensWithLabel=-0.17 previous:end:tight=-0.17
in:review=-0.17 nextFilled:whole=-0.17 nextFilled:whole:filled=-0.17 header:own=-0.17 in:event=-0.17 in:white=-0.17
in:banner=-0.17 in:spacing=-0.17 inNamedBox:word=-0.17 in:stack=-0.17 item:figcaption=-0.17 file:png=-0.17
title/is:classed=-0.17 title/has:and=-0.17 title/previous:end:tight=-0.17 title/in:flex=-0.17 title#shown:1=-0.17
title#is:hinted:name=-0.17 title#bare=-0.17 term/likeTitle:0=-0.17 term/likeTitle:3=-0.17 term/likeTitle:2=-0.17
term/previous:end:tight=-0.17 term/is:labelled:akin=-0.17 genre#under:false:false=-0.17 count/region:own=-0.17
count/lead:other=-0.17 count/key=-0.17 prose/tag:strong=-0.17 prose/fromHeadline:7=-0.17 prose/withHeadline:6=-0.17
prose/source:meta=-0.17 prose/meta:depth:0=-0.17 prose/meta:nth:0=-0.17 prose/key:meta=-0.17
prose/within:figcaption=-0.17 description#is:hinted=-0.17 description#line:true:false=-0.17
description#againstLinked=-0.17 name/under:true:false=-0.17 name/lead:label=-0.17 name/withHeadline:3=-0.17
author#words:3=-0.17 author#in:info=-0.17 author#self:own=-0.17 author#named:whole=-0.17 author#fromHeadline:5=-0.17
author#item:a=-0.17 author#withDigit:1=-0.17 author#has:by=-0.17 author#key=-0.17 date/named:name=-0.17
date/tag:a=-0.17 date/labelled+twins:0=-0.17 date/form:match=-0.17 date/region:main=-0.17 date#line:true:true=-0.17
date#shown:1=-0.17 date#next:other=-0.17 date#twins:4=-0.17 money/inNamed=-0.17 money/next:whole=-0.17
money/previous:other:even=-0.17 money/belowNeighbour=-0.17 price#next:other=-0.17 price#within:a=-0.17
code/inTitle0=-0.17 code/labelled+seen:0=-0.17 code/previous:whole=-0.17 code/inTitle1:0=-0.17
phrase/region:footer=-0.17 phrase/withHeadline:3=-0.17 number/within:li=-0.17 number/before:0=-0.17
number/fromHeadline:2=-0.17 number/previous:end=-0.17 sku#length:1=-0.17 sku#self=-0.17 category#is:plain:own=-0.17
category#link:whole=-0.17 brand#is:classed=-0.17 brand#tag:h1=-0.17 brand#tier:own=-0.17 brand#withHeadline:5=-0.17
brand#in:flex=-0.17 stock/sentence=-0.17 availability#says:OutOfStock=-0.17 items/bare=-0.17
items/under:false:false=-0.17 items/repeated:2=-0.17 items/inNamedBox:name=-0.17 passages/line:true:false=-0.17
passages/hasSite=-0.17 passages/named:start=-0.17 passages/in:container=-0.17 paragraphs#inContent:0=-0.17
ingredients#length:1=-0.17 ingredients#slotOn:all=-0.17 image/fromHeadline:5=-0.17 image/region:footer=-0.17
image/withHeadline:3=-0.17 image#twins:2=-0.17 image#shown:3=-0.17 image#fromHeadline:7=-0.17 line:true:true=-0.16
in:hidden=-0.16 within:strong=-0.16 nextFilled:own=-0.16 counted:1=-0.16 trail=-0.16 holdsNamed:own=-0.16
icon:label=-0.16 in:unstyled=-0.16 title/tag:li=-0.16 title/labelled+twins:0=-0.16 title/alsoShown:1=-0.16
title/fromHeadline:-2=-0.16 title/is:classed:akin=-0.16 title/withHeadline:5=-0.16 title#element=-0.16
title#tag:h3=-0.16 term/lines:false=-0.16 term/is:classed:akin=-0.16 term/in:wrap=-0.16 term/inTitle1:3=-0.16
term/key:end:state=-0.16 genre#twins:1=-0.16 genre#is:labelled:own=-0.16 count/lead:other:first=-0.16
count/is:hinted:undefined=-0.16 count/key:name=-0.16 measure/named=-0.16 measure/digits:1=-0.16 measure/before:1=-0.16
measure/labelled+fits:3=-0.16 prose/words:3=-0.16 prose/is:hinted:name=-0.16 prose/texts:3=-0.16
prose/under:false:2=-0.16 prose/tag:figcaption=-0.16 description#slotOn:none=-0.16 description#opensWithLink=-0.16
description#nextFilled:other=-0.16 description#nextFilled:other:filled=-0.16 description#withHeadline:4=-0.16
name/slotOn:all=-0.16 name/before:2=-0.16 name/unseen:0=-0.16 name/is:hinted:akin=-0.16 name/tag:time=-0.16
name/echo:later=-0.16 name/labels:among3=-0.16 name/next:label=-0.16 name/inTitle1:3=-0.16 name/withHeadline:4=-0.16
name/in:card=-0.16 name/in:link=-0.16 name/labelled+withHeadline:2=-0.16 author#words:2=-0.16
author#opensWithLink=-0.16 author#digits:1=-0.16 author#digits:3=-0.16 author#labels:among3=-0.16
author#link:start=-0.16 author#alsoShown:3=-0.16 author#labelled+region:undefined=-0.16 author#in:card=-0.16
date/lines:true=-0.16 date/inHeadline=-0.16 date/key:whole=-0.16 date#element=-0.16 date#tag:strong=-0.16
date#alsoShown:0=-0.16 publisher#element=-0.16 publisher#inTitle0=-0.16 barcode/next:all=-0.16 barcode/tag:td=-0.16
money/twins:2=-0.16 money/named:whole=-0.16 price#line:false:true=-0.16 price#fromHeadline:6=-0.16
place/is:plain:best1=-0.16 place/inNamed=-0.16 code/lines:false=-0.16 code/is:hinted:best0=-0.16
phrase/valueOn:all=-0.16 phrase/is:plain=-0.16 phrase/next:other:even=-0.16 phrase/tag:p=-0.16 phrase/opensTitle1=-0.16
number/twins:1=-0.16 number/inAddress=-0.16 number/slotOn:some=-0.16 number/named:whole=-0.16 rating#lines:false=-0.16
rating#fromHeadline:2=-0.16 category#withHeadline:9=-0.16 category#tag:strong=-0.16 category#inNamedBox:own=-0.16
brand#lines:false=-0.16 brand#element=-0.16 brand#line:true:false=-0.16 brand#valueOn:none=-0.16
review_count#is:classed=-0.16 review_count#inNamed:end=-0.16 items/length:1=-0.16 items/named:name=-0.16
items/is:classed:best0=-0.16 items/previous:tight=-0.16 items/named:start=-0.16 phone/order:0=-0.16
passages/withHeadline:9=-0.16 passages/inNamedPart:end=-0.16 passages/inNamed:whole=-0.16
passages/inNamedBox:whole=-0.16 passages/tier:label=-0.16 instructions#fromHeadline:2=-0.16
instructions#previous:whole:tight=-0.16 instructions#inSummary=-0.16 ingredients#firstTwin=-0.16
ingredients#digits:3=-0.16 ingredients#covers:1=-0.16 ingredients#previous:whole:tight=-0.16
ingredients#itemLength:6=-0.16 image/withHeadline:2=-0.16 image/width:1=-0.16 image#is:hinted:best2=-0.16
line:true:false=-0.15 opensWithLink=-0.15 next:end:even=-0.15 in:grid=-0.15 overLead:size:0=-0.15 has:home=-0.15
key:own=-0.15 in:mobile=-0.15 in:btn=-0.15 in:form=-0.15 in:site=-0.15 in:author=-0.15 is:labelled:undefined=-0.15
inNamed:rival=-0.15 in:free=-0.15 tag:address=-0.15 title/length:1=-0.15 title/valueOn:none=-0.15
title/form:labelled=-0.15 title/previous:tight=-0.15 title/inTitle1:1=-0.15 title#holdsNamed:whole=-0.15
title#echo:attribute=-0.15 term/inTitle0:1=-0.15 term/inNamed:akin=-0.15 term/in:byline=-0.15 term/echo:later=-0.15
term/has:home=-0.15 term/echo:linked=-0.15 term/in:link=-0.15 term/in:taxonomy=-0.15 genre#named=-0.15
genre#lines:true=-0.15 count/under:true:false=-0.15 count/inSummary=-0.15 count/region:footer=-0.15 measure/comma=-0.15
measure/fits:2=-0.15 measure/inSummary=-0.15 prose/in:heading=-0.15 prose/opensWithLabel=-0.15
prose/inNamed:label=-0.15 prose/region:promotion=-0.15 description#in:heading=-0.15 description#lines:true=-0.15
description#lower=-0.15 description#under:false:4=-0.15 name/in:button=-0.15 name/colonAtEnd=-0.15
name/withHeadline:6=-0.15 name/seen:2=-0.15 name/has:times=-0.15 author#shown:1=-0.15 author#within:li=-0.15
author#lower=-0.15 author#next:other:loose=-0.15 author#tag:b=-0.15 author#fromHeadline:4=-0.15 author#key:whole=-0.15
author#labelled+fromHeadline:5=-0.15 author#key:whole:state=-0.15 author#has:times=-0.15 date/tag:p=-0.15
date/labels:among4=-0.15 date#named=-0.15 date#fromHeadline:0=-0.15 publisher#firstTwin=-0.15 publisher#is:hinted=-0.15
money/capitals=-0.15 money/valueOn:all=-0.15 money/previous:other:tight=-0.15 money/fromHeadline:5=-0.15
price#slotOn:some=-0.15 price#next:unknown=-0.15 place/lines:false=-0.15 place/tag:b=-0.15 location#slotOn:some=-0.15
code/holdsNamed=-0.15 code/next:other:loose=-0.15 code/attribute:nth:0=-0.15 code/key:whole:attribute=-0.15
phrase/twins:1=-0.15 phrase/inTitle0=-0.15 phrase/form:opening=-0.15 phrase/inNamed:start=-0.15
number/valueOn:some=-0.15 number/valueOn:none=-0.15 number/is:hinted:own=-0.15 number/tag:strong=-0.15
number/icon:end=-0.15 number/precedes:)=-0.15 rating#texts:0=-0.15 rating#inTitle0:0=-0.15 rating#inHeadline=-0.15
rating#tier:own=-0.15 rating#named:own=-0.15 rating#precedes:)=-0.15 rating#inTitle1:0=-0.15
rating#region:control=-0.15 sku#lines:false=-0.15 sku#is:classed:best0=-0.15 sku#inHeadline=-0.15 sku#within:a=-0.15
category#likeTitle:0=-0.15 category#length:3=-0.15 category#label=-0.15 category#in:wrap=-0.15
category#key:end:meta=-0.15 category#in:taxonomy=-0.15 brand#named=-0.15 brand#slotSame:none=-0.15
brand#labelled+line:true:true=-0.15 brand#in:product=-0.15 review_count#inNamed=-0.15 items/holdsNamed=-0.15
items/self=-0.15 items/labelled+twins:1=-0.15 items/labels:among1=-0.15 items/previous:whole=-0.15 items/length:0=-0.15
items/under:true:4=-0.15 items/in:container=-0.15 passages/bare=-0.15 paragraphs#lines:false=-0.15
paragraphs#is:classed=-0.15 paragraphs#is:classed:name=-0.15 paragraphs#is:classed:best1=-0.15 paragraphs#inNamed=-0.15
paragraphs#in:container=-0.15 instructions#sentences:0=-0.15 ingredients#previous:own=-0.15
ingredients#in:container=-0.15 image/region:header=-0.15 image/file:gif=-0.15 image#is:classed:best1=-0.15
previousFilled:other=-0.14 previousFilled:other:filled=-0.14 linked:1=-0.14 endsInLabel=-0.14 lead:start:between=-0.14
in:section=-0.14 key:inside=-0.14 key:inside:meta=-0.14 in:updated=-0.14 has:commercial=-0.14 in:vcard=-0.14
in:background=-0.14 title/is:classed:name=-0.14 title/texts:2=-0.14 title/twins:2=-0.14 title/lower=-0.14
title/fromHeadline:-1=-0.14 title/source:whole=-0.14 title/source:attribute=-0.14 title/attribute:depth:0=-0.14
title/key:attribute=-0.14 title/region:footer=-0.14 title/in:product=-0.14 title/has:butter=-0.14 title/in:blog=-0.14
title#words:1=-0.14 title#fromHeadline:2=-0.14 title#is:hinted:own=-0.14 title#is:classed:best1=-0.14
title#named:label=-0.14 title#region:dialog=-0.14 title#has:butter=-0.14 title#in:blog=-0.14 term/words:4=-0.14
term/is:plain=-0.14 term/line:true:false=-0.14 term/slotOn:some=-0.14 term/inTitle0:2=-0.14 term/has:adventure=-0.14
term/source:meta=-0.14 term/meta:depth:0=-0.14 term/meta:nth:0=-0.14 term/key:meta=-0.14 term/in:section=-0.14
term/has:stories=-0.14 genre#previous:marked=-0.14 genre#is:hinted:akin=-0.14 genre#under:false:0=-0.14
measure/slotOn:all=-0.14 measure/is:hinted:best0=-0.14 measure/named:whole=-0.14 measure/fits:3=-0.14
prose/form:whole=-0.14 prose/digits:0=-0.14 prose/twins:2=-0.14 prose/fromHeadline:9=-0.14 prose/labels:among1=-0.14
prose/withHeadline:5=-0.14 description#fromHeadline:8=-0.14 description#withHeadline:6=-0.14 name/twins:3=-0.14
name/after:0=-0.14 name/after:2=-0.14 name/counted:1=-0.14 name/self:name=-0.14 name/is:hinted:best2=-0.14
name/in:white=-0.14 name/in:base=-0.14 name/in:spacing=-0.14 author#region:related=-0.14 author#previous=-0.14
author#next:control=-0.14 author#item:li=-0.14 author#under:false:1=-0.14 author#next:other:even=-0.14
author#key:name=-0.14 author#region:footer=-0.14 date/seen:0=-0.14 date/in:posted=-0.14 date/linked:depth:0=-0.14
date/withHeadline:5=-0.14 date/is:hinted:best3=-0.14 date#named:end=-0.14 date#under:false:false=-0.14
date#in:posted=-0.14 date#previous:name=-0.14 date#inTitle1=-0.14 date#named:rival=-0.14 publisher#inSummary=-0.14
publisher#inTitle1=-0.14 barcode/next:some=-0.14 barcode/previous:size:0=-0.14 isbn#next:loose=-0.14
isbn#next:whole:loose=-0.14 money/labelled+shown:1=-0.14 money/labels:among2=-0.14 money/fromHeadline:7=-0.14
money/previous:start=-0.14 money/previous:start:tight=-0.14 price#tag:b=-0.14 price#inNamed:whole=-0.14
price#farBelowNeighbour=-0.14 place/form:firstPart=-0.14 place/previous:size:0=-0.14 location#is:plain=-0.14
location#is:plain:undefined=-0.14 location#before:0=-0.14 code/is:plain=-0.14 code/line:true:false=-0.14
code/bare=-0.14 code/next:other=-0.14 code/source:linked=-0.14 code/linked:depth:0=-0.14 code/key:linked=-0.14
code/key:whole:linked=-0.14 phrase/region:navigation=-0.14 phrase/inTitle0:0=-0.14 phrase/opensWithLink=-0.14
phrase/after:0=-0.14 phrase/next:loose=-0.14 phrase/next:end:loose=-0.14 phrase/fromHeadline:-2=-0.14
phrase/withHeadline:2=-0.14 number/after:0=-0.14 number/after:1=-0.14 number/previous=-0.14
number/next:other:tight=-0.14 number/inNamed=-0.14 number/under:false:3=-0.14 number/echo:later=-0.14
number/named:start=-0.14 number/tag:button=-0.14 rating#next:other:loose=-0.14 rating#tag:p=-0.14
rating#form:match=-0.14 sku#is:hinted=-0.14 sku#inTitle0:0=-0.14 sku#is:plain:best0=-0.14 sku#line:true:false=-0.14
sku#tag:a=-0.14 sku#tier:own=-0.14 sku#self:start=-0.14 sku#fits:times2=-0.14 sku#inSummary=-0.14 category#lower=-0.14
category#asHeadline=-0.14 category#is:hinted:best2=-0.14 category#has:home=-0.14 category#has:stories=-0.14
brand#texts:0=-0.14 brand#fromHeadline:1=-0.14 brand#tag:td=-0.14 review_count#is:classed:name=-0.14
review_count#next=-0.14 review_count#next:tight=-0.14 review_count#inNamed:name=-0.14 items/shown:1=-0.14
items/comma=-0.14 items/divided=-0.14 items/self:own=-0.14 items/previous=-0.14 passages/form:whole=-0.14
passages/in:main=-0.14 passages/named:inside=-0.14 passages/item:em=-0.14 passages/in:instruction=-0.14
passages/in:recipes=-0.14 paragraphs#form:whole=-0.14 paragraphs#slotOn:some=-0.14 paragraphs#fromHeadline:6=-0.14
paragraphs#sentences:0=-0.14 instructions#in:content=-0.14 instructions#comma=-0.14 instructions#is:classed:own=-0.14
instructions#in:category=-0.14 instructions#cutShort=-0.14 instructions#holdsNamed:inside=-0.14
instructions#icon:inside=-0.14 instructions#ofContent:0=-0.14 instructions#in:instruction=-0.14
instructions#in:recipes=-0.14 ingredients#element=-0.14 ingredients#opensWithLabel=-0.14
ingredients#previous:unknown=-0.14 ingredients#inNamedBox:name=-0.14 image/is:hinted:name=-0.14 image#named=-0.14
image#named:whole=-0.14 image#fromHeadline:5=-0.14 image#withHeadline:3=-0.14 in:menu=-0.13 follows:/=-0.13
icon:akin=-0.13 key=-0.13 overLead:start=-0.13 overLead:whole=-0.13 overLead:whole:tight=-0.13 in:meta=-0.13
in:inside=-0.13 in:headline=-0.13 in:color=-0.13 in:stats=-0.13 ofContent:1=-0.13 title/line:true:true=-0.13
title/texts:3=-0.13 title/is:classed:best1=-0.13 title/in:subtitle=-0.13 title/in:headline=-0.13
title#source:whole=-0.13 title#alsoShown:1=-0.13 title#fromHeadline:-2=-0.13 term/tier:name=-0.13
term/holdsNamed:end=-0.13 term/texts:3=-0.13 term/slotOn:none=-0.13 term/fromHeadline:0=-0.13 term/seen:3=-0.13
term/named:whole=-0.13 term/withHeadline:6=-0.13 term/key:akin=-0.13 term/link:whole=-0.13 term/within:h1=-0.13
genre#seen:0=-0.13 genre#is:plain=-0.13 genre#is:plain:undefined=-0.13 count/is:classed:best0=-0.13
count/inTitle0=-0.13 count/inTitle0:0=-0.13 count/link=-0.13 count/inNamed:end=-0.13 measure/is:classed=-0.13
measure/is:classed:best0=-0.13 measure/self:other=-0.13 prose/likeTitle:0=-0.13 prose/twins:3=-0.13
prose/digits:1=-0.13 prose/asHeadline=-0.13 prose/next:name=-0.13 prose/in:mobile=-0.13 description#form:whole=-0.13
description#words:3=-0.13 description#texts:3=-0.13 description#tag:strong=-0.13 description#previous:unknown=-0.13
description#fromHeadline:7=-0.13 description#within:p=-0.13 description#in:mobile=-0.13 description#source:meta=-0.13
description#meta:depth:0=-0.13 description#meta:nth:0=-0.13 description#key:meta=-0.13
description#within:figcaption=-0.13 name/form:firstPart=-0.13 name/form:part=-0.13 name/after:1=-0.13
name/link:inside=-0.13 name/previous:inside=-0.13 name/is:classed:akin=-0.13 name/inNamedBox=-0.13
name/in:wrapper=-0.13 name/previous:even=-0.13 author#line:true:true=-0.13 author#named:name=-0.13
author#is:plain=-0.13 author#label=-0.13 author#labelled+region:own=-0.13 author#fromHeadline:6=-0.13
author#shown:3=-0.13 author#within:h3=-0.13 author#previous:even=-0.13 date/texts:1=-0.13 date/fromHeadline:6=-0.13
date/is:hinted:label=-0.13 date/in:divider=-0.13 date/in:row=-0.13 date#is:classed:best0=-0.13 date#is:hinted=-0.13
date#tag:a=-0.13 date#labelled+twins:0=-0.13 date#inNamed:whole=-0.13 date#form:match=-0.13 date#in:divider=-0.13
date#in:row=-0.13 date#key:start=-0.13 date#region:main=-0.13 barcode/previous:all=-0.13 isbn#next:all=-0.13
money/is:classed:best0=-0.13 money/slotOn:all=-0.13 money/twins:4=-0.13 money/labelled+region:own=-0.13
money/is:labelled=-0.13 money/is:labelled:best0=-0.13 money/fits:times0=-0.13 money/source:linked=-0.13
price#likeTitle:0=-0.13 price#inNamed:inside=-0.13 code/likeTitle:1=-0.13 code/slotOn:some=-0.13
code/is:hinted:undefined=-0.13 code/previous:size:0=-0.13 code/tier:label=-0.13 code/fits:0=-0.13 code/inTitle1=-0.13
phrase/texts:4=-0.13 phrase/slotOn:none=-0.13 phrase/previous:unknown=-0.13 phrase/under:true:false=-0.13
phrase/inNamedBox=-0.13 phrase/inNamedBox:own=-0.13 phrase/withHeadline:4=-0.13 number/is:plain:best0=-0.13
number/previous:some=-0.13 rating#is:hinted=-0.13 rating#within:li=-0.13 rating#before:0=-0.13 rating#after:1=-0.13
rating#trail:other=-0.13 sku#region:own=-0.13 sku#divided=-0.13 sku#is:classed:own=-0.13 sku#previous:other=-0.13
category#length:4=-0.13 category#is:classed:own=-0.13 category#fromHeadline:3=-0.13 category#under:false:true=-0.13
category#in:link=-0.13 brand#in:content=-0.13 brand#shown:2=-0.13 brand#length:3=-0.13 review_count#key=-0.13
review_count#within:p=-0.13 availability#sentence=-0.13 items/is:labelled:own=-0.13 items/previous:all=-0.13
items/fromHeadline:6=-0.13 items/covers:2=-0.13 items/item:td=-0.13 phone#is:plain=-0.13 phone#is:plain:undefined=-0.13
passages/firstTwin=-0.13 passages/texts:4=-0.13 passages/item:a=-0.13 passages/withHeadline:7=-0.13
passages/next:label=-0.13 passages/previous:start:even=-0.13 passages/icon:inside=-0.13 passages/region:promotion=-0.13
paragraphs#length:5=-0.13 paragraphs#fromHeadline:5=-0.13 instructions#withHeadline:9=-0.13 instructions#next=-0.13
instructions#fromHeadline:3=-0.13 instructions#form:list=-0.13 instructions#sentences:1=-0.13
instructions#inNamedBox:own=-0.13 instructions#is:labelled:name=-0.13 instructions#inNamed:inside=-0.13
ingredients#shown:1=-0.13 ingredients#holdsNamed=-0.13 image/fromHeadline:9=-0.13 image#inNamed:end=-0.13
image#region:footer=-0.13 image#withHeadline:2=-0.13 image#width:1=-0.13 in:block=-0.12 length:6=-0.12 length:7=-0.12
length:4=-0.12 next:own=-0.12 in:tab=-0.12 in:hide=-0.12 labelled+line:false:false=-0.12 link:inside=-0.12
withHeadline:6=-0.12 previousFilled:inside=-0.12 previousFilled:inside:filled=-0.12 items:2=-0.12 item:h4=-0.12
labels:2=-0.12 trail:end=-0.12 in:byline=-0.12 labelled+seen:3=-0.12 overLeadFilled:start=-0.12
overLeadFilled:start:filled=-0.12 previousFilled:label=-0.12 overLeadFilled:label=-0.12 overLead:other:loose=-0.12
in:card=-0.12 is:classed:best2=-0.12 in:component=-0.12 in:last=-0.12 in:step=-0.12 has:limited=-0.12 in:caption=-0.12
in:shrink=-0.12 within:time=-0.12 in:editor=-0.12 in:instruction=-0.12 in:taxonomy=-0.12 in:gluten=-0.12
title/in:news=-0.12 title/before:3=-0.12 title/colonAtEnd=-0.12 title/labels:among2=-0.12 title/previous:unknown=-0.12
title/shown:3=-0.12 title/key=-0.12 title/source:meta=-0.12 title/meta:depth:0=-0.12 title/meta:nth:0=-0.12
title/key:meta=-0.12 title/in:free=-0.12 title/in:gluten=-0.12 title#is:classed=-0.12 title#in:news=-0.12
title#tag:li=-0.12 title#labelled+twins:0=-0.12 title#slotSame:some=-0.12 title#withHeadline:5=-0.12
title#inTitle1:1=-0.12 title#in:headline=-0.12 title#in:free=-0.12 title#in:gluten=-0.12 term/words:3=-0.12
term/labelled+twins:3=-0.12 term/covers:4=-0.12 term/form:opening=-0.12 term/is:hinted:best2=-0.12
term/region:dialog=-0.12 term/inNamed:inside=-0.12 term/in:dropdown=-0.12 term/in:sub=-0.12 genre#inTitle0=-0.12
genre#is:classed:akin=-0.12 count/is:hinted=-0.12 count/lead:end=-0.12 count/lead:end:first=-0.12
count/previous:some=-0.12 count/inNamed=-0.12 count/within:button=-0.12 measure/inAddress=-0.12
measure/is:hinted:undefined=-0.12 measure/order:0=-0.12 prose/valueOn:none=-0.12 prose/fromHeadline:-1=-0.12
prose/in:box=-0.12 prose/under:true:false=-0.12 prose/icon=-0.12 prose/in:wrapper=-0.12 prose/sign=-0.12
prose/key:end=-0.12 prose/within:ol=-0.12 description#is:hinted:name=-0.12 description#in:box=-0.12
description#in:wrapper=-0.12 description#under:false:2=-0.12 description#tag:figcaption=-0.12
description#inNamed:label=-0.12 name/apart=-0.12 name/words:4=-0.12 name/texts:1=-0.12 name/lead=-0.12
name/before:1=-0.12 name/labelled+fromHeadline:2=-0.12 name/covers:3=-0.12 name/next:whole:loose=-0.12
name/next:end:even=-0.12 name/under:true:1=-0.12 name/under:false:1=-0.12 name/has:s=-0.12 name/alsoShown:2=-0.12
name/labelled+withHeadline:5=-0.12 name/isSite=-0.12 name/in:date=-0.12 name/labelled+fromHeadline:1=-0.12
name/is:classed:best2=-0.12 name/in:vcard=-0.12 author#is:plain:undefined=-0.12 author#is:labelled=-0.12
author#is:labelled:best0=-0.12 author#fromHeadline:9=-0.12 author#labelled+apart=-0.12 author#under:true:false=-0.12
author#tag:time=-0.12 author#link:end=-0.12 author#inSummary=-0.12 author#withHeadline:3=-0.12 author#in:vcard=-0.12
date/withHeadline:9=-0.12 date/next:other:loose=-0.12 date/inAddress=-0.12 date/order:2=-0.12 date/in:dot=-0.12
date#seen:0=-0.12 date#named:name=-0.12 date#lines:true=-0.12 date#inHeadline=-0.12 date#key:whole=-0.12
date#withHeadline:5=-0.12 date#in:dot=-0.12 publisher#is:plain:best0=-0.12 money/previous:all=-0.12
money/previous:size:0=-0.12 money/icon=-0.12 money/form:match=-0.12 money/in:price=-0.12 price#twins:1=-0.12
price#tier:name=-0.12 price#line:false:false=-0.12 price#labelled+shown:1=-0.12 price#previous:unknown=-0.12
price#named:whole=-0.12 price#next:whole=-0.12 place/inAddress=-0.12 place/previous:akin=-0.12 place/inNamed:akin=-0.12
location#likeTitle:0=-0.12 code/holdsNamed:name=-0.12 phrase/labelled+seen:0=-0.12 phrase/is:labelled=-0.12
phrase/is:labelled:best0=-0.12 phrase/labels:among1=-0.12 phrase/previousFilled=-0.12
phrase/previousFilled:filled=-0.12 number/firstTwin=-0.12 number/tag:a=-0.12 number/fromHeadline:3=-0.12
number/trail:whole=-0.12 number/inNamed:start=-0.12 rating#twins:1=-0.12 rating#slotOn:some=-0.12
rating#is:hinted:own=-0.12 rating#named:whole=-0.12 category#apart=-0.12 category#twins:4=-0.12
category#withHeadline:8=-0.12 category#in:byline=-0.12 category#inNamed:name=-0.12 category#region:undefined=-0.12
brand#form:whole=-0.12 brand#fromHeadline:5=-0.12 review_count#key:name=-0.12 review_count#none=-0.12
items/digits:0=-0.12 items/is:plain:undefined=-0.12 items/within:li=-0.12 items/digits:3=-0.12
items/is:hinted:best1=-0.12 items/in:list=-0.12 items/source:state=-0.12 items/key:state=-0.12 items/itemLength:7=-0.12
phone#order:0=-0.12 passages/capitals=-0.12 passages/element=-0.12 passages/twins:0=-0.12
passages/is:plain:undefined=-0.12 passages/labelled+twins:2=-0.12 passages/previous:tight=-0.12
passages/previous:size:-4=-0.12 passages/inNamedBox:own=-0.12 passages/within:p=-0.12 paragraphs#colon=-0.12
paragraphs#item:li=-0.12 instructions#shown:1=-0.12 instructions#next:all=-0.12 instructions#inNamedBox:whole=-0.12
instructions#previous:label=-0.12 ingredients#texts:2=-0.12 ingredients#labelled+twins:1=-0.12
ingredients#withDigit:0=-0.12 ingredients#repeated:2=-0.12 ingredients#inNamed:name=-0.12
ingredients#under:true:4=-0.12 ingredients#named:start=-0.12 ingredients#in:list=-0.12 image/twins:4=-0.12
image/fromHeadline:-4=-0.12 image/named:inside=-0.12 image/file:jpg=-0.12 is:hinted=-0.11 within:h4=-0.11
follows::=-0.11 labelled+fromHeadline:9=-0.11 follows:-=-0.11 previous:even=-0.11 labelled+fromHeadline:-8=-0.11
overLead:name=-0.11 has:edition=-0.11 has:com=-0.11 source:linked=-0.11 labels:1=-0.11 in:min=-0.11 in:score=-0.11
in:module=-0.11 state:depth:3=-0.11 in:elementor=-0.11 width:4=-0.11 title/in:heading=-0.11 title/opensWithLink=-0.11
title/after:4=-0.11 title/fromHeadline:3=-0.11 title/within:a=-0.11 title/attribute:nth:0=-0.11 title/cutShort=-0.11
title/key:end:meta=-0.11 title/withHeadline:4=-0.11 title/in:meta=-0.11 title#in:heading=-0.11 title#valueOn:all=-0.11
title#length:3=-0.11 title#before:3=-0.11 title#tier:own=-0.11 title#form:labelled=-0.11 title#in:title=-0.11
title#region:footer=-0.11 title#inNamed:start=-0.11 title#in:meta=-0.11 term/texts:0=-0.11 term/in:menu=-0.11
term/texts:4=-0.11 term/likeTitle:1=-0.11 term/tag:h4=-0.11 term/inTitle0:3=-0.11 term/hasSite=-0.11
term/labelled+withHeadline:6=-0.11 term/labelled+region:navigation=-0.11 term/is:hinted:label=-0.11 term/in:name=-0.11
genre#region:navigation=-0.11 genre#labelled+line:true:true=-0.11 genre#previous:own=-0.11 genre#previous:some=-0.11
genre#inNamed:akin=-0.11 count/slotSame:all=-0.11 count/inTitle1=-0.11 count/in:text=-0.11
measure/precedes:undefined=-0.11 measure/named:own=-0.11 measure/is:classed:own=-0.11 prose/valueOn:all=-0.11
prose/slotSame:all=-0.11 prose/within:li=-0.11 prose/slotOn:some=-0.11 prose/after:0=-0.11 prose/form:labelled=-0.11
prose/is:labelled:own=-0.11 prose/fromHeadline:6=-0.11 prose/is:classed:best1=-0.11 prose/under:false:1=-0.11
prose/tag:p=-0.11 prose/is:plain:best2=-0.11 prose/in:center=-0.11 prose/in:form=-0.11 prose/in:description=-0.11
description#opensWithLabel=-0.11 description#fromHeadline:9=-0.11 description#withHeadline:5=-0.11
description#in:center=-0.11 description#in:form=-0.11 description#region:promotion=-0.11
description#in:description=-0.11 name/in:block=-0.11 name/in:box=-0.11 name/length:4=-0.11 name/follows:undefined=-0.11
name/previous:some=-0.11 name/link:own=-0.11 name/has:of=-0.11 name/itemLength:1=-0.11 name/named:akin=-0.11
name/in:category=-0.11 name/inNamedBox:start=-0.11 name/in:image=-0.11 name/labelled+withHeadline:1=-0.11
name/state:nth:0=-0.11 author#length:1=-0.11 author#element=-0.11 author#in:button=-0.11 author#labelled+twins:2=-0.11
author#previous:end=-0.11 author#labelled+fromHeadline:6=-0.11 author#is:plain:best1=-0.11 author#linked:1=-0.11
author#withDigit:2=-0.11 author#icon:start=-0.11 author#labelled+shown:3=-0.11 author#in:container=-0.11
author#in:date=-0.11 author#in:white=-0.11 author#region:main=-0.11 author#source:state=-0.11 author#key:state=-0.11
date/form:whole=-0.11 date/is:classed=-0.11 date/inTitle0:0=-0.11 date/opensTitle0=-0.11 date/fromHeadline:3=-0.11
date/afterNumber=-0.11 date/source:linked=-0.11 date/key:linked=-0.11 date/in:padding=-0.11 date/in:meta=-0.11
date/in:typography=-0.11 date#texts:1=-0.11 date#fromHeadline:6=-0.11 date#tag:p=-0.11 date#in:padding=-0.11
date#in:meta=-0.11 date#is:hinted:best3=-0.11 date#in:typography=-0.11 barcode/line:true:true=-0.11
isbn#previous:size:0=-0.11 money/slotSame:none=-0.11 money/fromHeadline:8=-0.11 money/form:declared=-0.11
money/icon:own=-0.11 price#within:li=-0.11 price#inNamed=-0.11 place/previous:all=-0.11 place/fromHeadline:6=-0.11
location#next:other=-0.11 code/texts:1=-0.11 code/digits:1=-0.11 code/fromHeadline:0=-0.11 code/fromHeadline:1=-0.11
code/likeTitle:2=-0.11 code/self=-0.11 code/colon=-0.11 code/nextFilled=-0.11 code/nextFilled:filled=-0.11
code/linked:nth:0=-0.11 time/is:plain=-0.11 time/is:plain:undefined=-0.11 phrase/follows:undefined=-0.11
phrase/form:part=-0.11 phrase/after:2=-0.11 phrase/self:end=-0.11 phrase/is:plain:best1=-0.11
phrase/under:false:false=-0.11 phrase/withHeadline:5=-0.11 number/under:false:4=-0.11 number/icon:whole=-0.11
rating#valueOn:some=-0.11 rating#valueOn:none=-0.11 rating#fromHeadline:3=-0.11 rating#tag:strong=-0.11
rating#inNamed=-0.11 rating#under:false:3=-0.11 rating#tag:button=-0.11 sku#inTitle0=-0.11 sku#before:0=-0.11
sku#inTitle1:0=-0.11 category#within:li=-0.11 category#withHeadline:6=-0.11 category#is:hinted:best1=-0.11
category#inNamedPart=-0.11 category#in:dropdown=-0.11 category#in:sub=-0.11 brand#in:header=-0.11
brand#inHeadline=-0.11 brand#withHeadline:6=-0.11 brand#tag:h2=-0.11 brand#in:title=-0.11 stock/is:hinted:best2=-0.11
items/labelled+line:true:true=-0.11 items/is:labelled=-0.11 items/is:labelled:best0=-0.11 items/previous:control=-0.11
items/inNamed=-0.11 items/withHeadline:7=-0.11 items/in:group=-0.11 phone/region:own=-0.11 passages/next=-0.11
passages/labelled+twins:1=-0.11 passages/itemLength:2=-0.11 passages/itemLength:1=-0.11 passages/in:site=-0.11
passages/in:list=-0.11 paragraphs#texts:0=-0.11 paragraphs#named=-0.11 paragraphs#tier:name=-0.11
paragraphs#inNamed:end=-0.11 instructions#twins:1=-0.11 instructions#is:plain:undefined=-0.11
instructions#previous:tight=-0.11 instructions#covers:1=-0.11 instructions#tier:label=-0.11 ingredients#self=-0.11
ingredients#self:own=-0.11 ingredients#previous:tight=-0.11 ingredients#fromHeadline:6=-0.11
ingredients#is:hinted:best1=-0.11 ingredients#itemLength:1=-0.11 ingredients#previous:whole=-0.11
ingredients#covers:2=-0.11 ingredients#length:0=-0.11 ingredients#in:group=-0.11 image/fromHeadline:-5=-0.11
image/tier:own=-0.11 image/linked:nth:0=-0.11 image/in:flex=-0.11 image/width:2=-0.11 image#region:header=-0.11
image#in:flex=-0.11 image#file:gif=-0.11 in:button=-0.1 next:even=-0.1 withDigit:2=-0.1 previous:size:2=-0.1 tag:p=-0.1
labelled+fromHeadline:8=-0.1 item:th=-0.1 in:label=-0.1 in:status=-0.1 struck=-0.1 in:dropdown=-0.1 in:actions=-0.1
in:badge=-0.1 in:big=-0.1 state:depth:2=-0.1 in:relative=-0.1 in:brand=-0.1 has:times=-0.1 has:stories=-0.1
has:butter=-0.1 title/texts:4=-0.1 title/shown:2=-0.1 title/twins:3=-0.1 title/tag:h4=-0.1 title/fromHeadline:9=-0.1
title/fromHeadline:8=-0.1 title/next:other:even=-0.1 title/form:declared=-0.1 title/trail:other=-0.1
title/before:4=-0.1 title/source:linked=-0.1 title/key:linked=-0.1 title/key:whole:linked=-0.1 title/in:group=-0.1
title/in:site=-0.1 title/in:list=-0.1 title/in:field=-0.1 title/in:color=-0.1 title/in:featured=-0.1 title#lower=-0.1
title#fromHeadline:-1=-0.1 title#shown:3=-0.1 title#withHeadline:2=-0.1 title#in:group=-0.1 title#in:site=-0.1
title#in:list=-0.1 title#in:field=-0.1 title#in:color=-0.1 title#in:featured=-0.1 term/in:block=-0.1 term/length:5=-0.1
term/lines:true=-0.1 term/within:a=-0.1 term/labelled+twins:4=-0.1 term/holdsNamed:akin=-0.1 term/items:3=-0.1
term/withDigit:1=-0.1 term/isSite=-0.1 term/tag:h5=-0.1 term/in:author=-0.1 term/in:style=-0.1
genre#withHeadline:9=-0.1 genre#items:3=-0.1 genre#withDigit:1=-0.1 genre#key:akin=-0.1 genre#has:adventure=-0.1
count/inHeadline=-0.1 count/withHeadline:1=-0.1 count/next:end=-0.1 count/under:true:0=-0.1 count/key:attribute=-0.1
count/order:3=-0.1 count/inTitle1:0=-0.1 count/inNamed:start=-0.1 count/key:end=-0.1 measure/is:plain:best0=-0.1
measure/tag:li=-0.1 measure/before:2=-0.1 measure/under:false:1=-0.1 prose/shown:1=-0.1 prose/is:classed:name=-0.1
prose/in:hidden=-0.1 prose/likeTitle:3=-0.1 prose/labelled+line:true:true=-0.1 prose/previous:own=-0.1
prose/overHeading=-0.1 prose/fromHeadline:-2=-0.1 prose/in:row=-0.1 prose/region:footer=-0.1 prose/in:with=-0.1
prose/key:end:meta=-0.1 prose/in:section=-0.1 prose/in:step=-0.1 prose/in:gap=-0.1 description#twins:2=-0.1
description#in:hidden=-0.1 description#asHeadline=-0.1 description#labels:among1=-0.1 description#next:name=-0.1
description#in:row=-0.1 description#in:with=-0.1 description#in:section=-0.1 description#in:step=-0.1
description#in:gap=-0.1 name/texts:0=-0.1 name/holdsNamed:end=-0.1 name/fromHeadline:9=-0.1 name/labelled+twins:4=-0.1
name/repeated:0=-0.1 name/previous:size:-3=-0.1 name/inNamed:akin=-0.1 name/sentences:1=-0.1 name/in:grid=-0.1
name/counted:2=-0.1 name/under:false:2=-0.1 name/previous:size:-4=-0.1 name/in:bottom=-0.1 name/in:article=-0.1
name/in:field=-0.1 name/key:end:state=-0.1 name/seen:1=-0.1 name/in:usa=-0.1 author#twins:2=-0.1 author#shown:2=-0.1
author#length:4=-0.1 author#colonAtEnd=-0.1 author#previous:unknown=-0.1 author#self:inside=-0.1
author#labelled+fromHeadline:4=-0.1 author#previous:loose=-0.1 author#labelled+line:true:false=-0.1
author#in:category=-0.1 author#labelled+seen:3=-0.1 author#has:com=-0.1 author#in:image=-0.1
author#is:classed:best2=-0.1 author#in:field=-0.1 author#in:usa=-0.1 date/in:block=-0.1 date/lines:false=-0.1
date/likeTitle:0=-0.1 date/asHeadline=-0.1 date/withHeadline:6=-0.1 date/fromHeadline:5=-0.1 date/under:false:0=-0.1
date/inNamedBox=-0.1 date/overLead=-0.1 date/overLead:tight=-0.1 date/overLead:all=-0.1 date/next:other:even=-0.1
date/overLead:whole=-0.1 date/in:full=-0.1 date/region:header=-0.1 date/inNamed:own=-0.1 date/inNamedPart:label=-0.1
date/overLead:label=-0.1 date/in:align=-0.1 date/region:comments=-0.1 date#withHeadline:9=-0.1 date#in:block=-0.1
date#is:classed=-0.1 date#order:2=-0.1 date#is:hinted:label=-0.1 date#in:full=-0.1 date#linked:depth:0=-0.1
date#in:align=-0.1 publisher#before:0=-0.1 publisher#form:opening=-0.1 publisher#tier:label=-0.1 isbn#previous:all=-0.1
money/labelled+twins:1=-0.1 money/before:1=-0.1 money/inNamedBox:own=-0.1 money/labelled+fits:3=-0.1
price#is:classed:best0=-0.1 price#slotOn:none=-0.1 price#labelled+region:own=-0.1 price#labels:among2=-0.1
price#is:labelled=-0.1 price#is:labelled:best0=-0.1 price#fromHeadline:5=-0.1 year/none=-0.1 place/twins:4=-0.1
place/fromHeadline:5=-0.1 code/tag:h1=-0.1 code/previous:other:tight=-0.1 code/key:own=-0.1 code/in:container=-0.1
phrase/form:firstPart=-0.1 phrase/region:related=-0.1 phrase/next:tight=-0.1 phrase/next:control=-0.1
phrase/nextFilled=-0.1 phrase/nextFilled:filled=-0.1 phrase/previous:whole=-0.1 phrase/under:false:0=-0.1
number/element=-0.1 number/is:hinted:best0=-0.1 number/labelled+seen:0=-0.1 number/inNamedBox=-0.1
number/inNamedBox:own=-0.1 rating#is:plain:best0=-0.1 rating#after:0=-0.1 rating#previous=-0.1 rating#echo:later=-0.1
sku#previous:all=-0.1 sku#source:attribute=-0.1 sku#attribute:depth:0=-0.1 sku#key:attribute=-0.1 category#shown:1=-0.1
category#in:menu=-0.1 category#withHeadline:7=-0.1 category#in:row=-0.1 category#in:style=-0.1
brand#region:navigation=-0.1 brand#tier:name=-0.1 brand#tag:li=-0.1 brand#bare=-0.1 brand#in:col=-0.1
review_count#is:classed:best0=-0.1 review_count#lead:other=-0.1 review_count#next:all=-0.1 review_count#tier:label=-0.1
items/slotOn:all=-0.1 items/texts:2=-0.1 items/texts:4=-0.1 items/is:plain=-0.1 items/next:size:0=-0.1
items/next:other:even=-0.1 items/is:hinted:label=-0.1 items/named:label=-0.1 items/icon:whole=-0.1
items/key:whole:state=-0.1 items/in:wprm=-0.1 passages/texts:0=-0.1 passages/next:all=-0.1 passages/sentences:1=-0.1
passages/icon=-0.1 passages/in:image=-0.1 passages/length:9=-0.1 passages/in:module=-0.1 passages/in:background=-0.1
paragraphs#texts:1=-0.1 paragraphs#lower=-0.1 paragraphs#inNamedPart:end=-0.1 paragraphs#tag:p=-0.1
paragraphs#named:start=-0.1 instructions#lower=-0.1 instructions#likeTitle:2=-0.1 instructions#labelled+twins:2=-0.1
instructions#icon=-0.1 instructions#inNamed:whole=-0.1 instructions#previous:size:4=-0.1
instructions#previous:size:-4=-0.1 instructions#inNamed:name=-0.1 instructions#next:label=-0.1
instructions#length:8=-0.1 instructions#previous:start:even=-0.1 instructions#in:image=-0.1
instructions#region:promotion=-0.1 instructions#in:post=-0.1 ingredients#form:whole=-0.1 ingredients#comma=-0.1
ingredients#divided=-0.1 ingredients#slotSame:none=-0.1 ingredients#previous=-0.1 ingredients#labels:among1=-0.1
ingredients#under:false:false=-0.1 ingredients#itemLength:7=-0.1 ingredients#in:wprm=-0.1 image/in:content=-0.1
image/fromHeadline:-2=-0.1 image/fromHeadline:-3=-0.1 image/inNamed:name=-0.1 image/in:full=-0.1 image/in:item=-0.1
image#in:content=-0.1 image#is:hinted:name=-0.1 image#tier:own=-0.1 image#fromHeadline:8=-0.1
image#fromHeadline:-4=-0.1 image#in:full=-0.1 image#in:item=-0.1 lines:false=-0.09 length:5=-0.09 in:area=-0.09
has:more=-0.09 asHeadline=-0.09 next:some=-0.09 previous:start:tight=-0.09 covers:1=-0.09 has:adventure=-0.09
in:divider=-0.09 has:in=-0.09 in:small=-0.09 in:container=-0.09 labelled+fromHeadline:-1=-0.09 in:border=-0.09
in:nowrap=-0.09 in:dot=-0.09 in:url=-0.09 has:finance=-0.09 in:lazy=-0.09 within:h6=-0.09 in:styles=-0.09
title/lines:true=-0.09 title/length:3=-0.09 title/region:aside=-0.09 title/named:akin=-0.09 title/has:in=-0.09
title/inNamed:own=-0.09 title/linked:depth:0=-0.09 title/linked:nth:0=-0.09 title/in:center=-0.09 title/icon:own=-0.09
title/key:end:attribute=-0.09 title/in:link=-0.09 title/in:bar=-0.09 title/has:safety=-0.09 title/has:garlic=-0.09
title#is:classed:name=-0.09 title#is:hinted:best0=-0.09 title#within:li=-0.09 title#has:and=-0.09
title#next:other:loose=-0.09 title#after:4=-0.09 title#previous:own=-0.09 title#previous:tight=-0.09
title#previous:unknown=-0.09 title#inTitle0:1=-0.09 title#source:attribute=-0.09 title#attribute:depth:0=-0.09
title#key=-0.09 title#key:attribute=-0.09 title#before:4=-0.09 title#cutShort=-0.09 title#has:in=-0.09
title#in:center=-0.09 title#in:link=-0.09 title#in:bar=-0.09 title#has:safety=-0.09 title#has:garlic=-0.09
term/words:5=-0.09 term/shown:2=-0.09 term/after:0=-0.09 term/repeated:0=-0.09 term/named:akin=-0.09
term/source:attribute=-0.09 term/attribute:depth:0=-0.09 term/key:attribute=-0.09 term/previous:name=-0.09
term/region:promotion=-0.09 term/in:vcard=-0.09 term/in:elementor=-0.09 genre#holdsNamed=-0.09 genre#region:own=-0.09
genre#twins:2=-0.09 genre#inAddress=-0.09 genre#in:main=-0.09 genre#is:hinted:undefined=-0.09 genre#inNamed:end=-0.09
genre#inTitle1=-0.09 count/twins:0=-0.09 count/opensWithLink=-0.09 count/twins:4=-0.09 count/follows:undefined=-0.09
count/tier:akin=-0.09 count/overLeadFilled=-0.09 count/overLeadFilled:filled=-0.09 measure/labelled+twins:0=-0.09
prose/lines:false=-0.09 prose/digits:2=-0.09 prose/previous:other:tight=-0.09 prose/previous:some=-0.09
prose/next:inside=-0.09 prose/next:inside:tight=-0.09 prose/next:other:even=-0.09 prose/withHeadline:7=-0.09
prose/inNamedBox:label=-0.09 prose/in:text=-0.09 prose/in:none=-0.09 prose/region:comments=-0.09
description#digits:0=-0.09 description#shown:1=-0.09 description#valueOn:all=-0.09 description#slotSame:all=-0.09
description#likeTitle:0=-0.09 description#twins:3=-0.09 description#valueOn:none=-0.09 description#digits:1=-0.09
description#fromHeadline:-1=-0.09 description#after:0=-0.09 description#form:labelled=-0.09
description#is:classed:best1=-0.09 description#under:true:false=-0.09 description#icon=-0.09 description#tag:p=-0.09
description#is:plain:best2=-0.09 description#sign=-0.09 description#in:text=-0.09 description#key:end=-0.09
description#within:ol=-0.09 description#in:none=-0.09 name/withHeadline:9=-0.09 name/lines:false=-0.09
name/named:end=-0.09 name/lead:own=-0.09 name/self:other=-0.09 name/is:hinted:undefined=-0.09 name/linked:0=-0.09
name/items:4=-0.09 name/previous:size:-2=-0.09 name/length:0=-0.09 name/inNamedPart=-0.09 name/next:size:2=-0.09
name/sentences:2=-0.09 name/in:layout=-0.09 name/labelled+shown:3=-0.09 name/before:4=-0.09 name/has:top=-0.09
name/region:header=-0.09 name/ofOther=-0.09 name/named:start=-0.09 name/inTitle1:2=-0.09 name/in:description=-0.09
name/labelled+withHeadline:3=-0.09 name/in:details=-0.09 name/has:shop=-0.09 name/in:unstyled=-0.09 name/in:core=-0.09
name/has:smart=-0.09 name/in:contents=-0.09 author#is:hinted:name=-0.09 author#words:4=-0.09 author#tag:h3=-0.09
author#previous:inside=-0.09 author#linked:2=-0.09 author#counted:1=-0.09 author#echo:later=-0.09
author#in:layout=-0.09 author#lead:label=-0.09 author#labelled+withHeadline:5=-0.09 author#has:inc=-0.09
author#in:core=-0.09 author#has:smart=-0.09 author#in:contents=-0.09 author#in:display=-0.09 date/length:5=-0.09
date/region:related=-0.09 date/inNamedBox:end=-0.09 date/fits:times2=-0.09 date/icon:inside=-0.09
date/inNamedBox:label=-0.09 date/opensTitle1=-0.09 date/labelled+fits:0=-0.09 date/within:em=-0.09
date#next:other:loose=-0.09 date#inAddress=-0.09 date#opensTitle0=-0.09 date#fromHeadline:3=-0.09
publisher#slotOn:all=-0.09 publisher#line:true:false=-0.09 barcode/labelled+line:true:true=-0.09 barcode/order:1=-0.09
isbn#likeTitle:0=-0.09 isbn#order:1=-0.09 money/texts:0=-0.09 money/is:classed:name=-0.09 money/next:marked=-0.09
money/lead:first=-0.09 money/fromHeadline:9=-0.09 money/within:p=-0.09 price#region:own=-0.09 price#twins:2=-0.09
price#valueOn:some=-0.09 price#previous:all=-0.09 price#previous:size:0=-0.09 price#tag:td=-0.09
price#labelled+fits:3=-0.09 place/precedes:-=-0.09 location#digits:0=-0.09 code/is:classed=-0.09 code/valueOn:all=-0.09
code/slotSame:all=-0.09 code/line:false:false=-0.09 code/self:label=-0.09 code/nextFilled:label=-0.09
code/in:product=-0.09 phrase/named=-0.09 phrase/twins:2=-0.09 phrase/previousFilled:other=-0.09
phrase/previousFilled:other:filled=-0.09 phrase/after:3=-0.09 phrase/trail:other=-0.09 phrase/sign=-0.09
number/is:labelled=-0.09 number/is:labelled:best0=-0.09 number/previous:unknown=-0.09 number/nextFilled=-0.09
number/nextFilled:filled=-0.09 number/under:false:1=-0.09 number/under:false:2=-0.09 number/order:0=-0.09
number/nextFilled:name=-0.09 number/in:text=-0.09 rating#firstTwin=-0.09 rating#tag:a=-0.09 rating#in:text=-0.09
sku#likeTitle:1=-0.09 sku#fromHeadline:1=-0.09 sku#previous:marked=-0.09 sku#form:declared=-0.09 sku#key=-0.09
sku#key:whole:attribute=-0.09 sku#source:linked=-0.09 sku#key:linked=-0.09 sku#key:whole:linked=-0.09
sku#in:container=-0.09 sku#key:end=-0.09 sku#in:product=-0.09 category#region:own=-0.09 category#hasSite=-0.09
category#inNamed:own=-0.09 category#inNamedBox:inside=-0.09 category#in:author=-0.09 category#in:vcard=-0.09
category#in:elementor=-0.09 brand#shown:1=-0.09 brand#lines:true=-0.09 brand#digits:1=-0.09 brand#twins:4=-0.09
brand#seen:3=-0.09 brand#labelled+twins:3=-0.09 review_count#next:size:0=-0.09 review_count#within:button=-0.09
items/withHeadline:9=-0.09 items/length:6=-0.09 items/line:false:true=-0.09 items/fromHeadline:0=-0.09
items/named:own=-0.09 items/previous:marked=-0.09 items/fromHeadline:7=-0.09 items/under:false:0=-0.09
items/holdsNamed:own=-0.09 items/in:single=-0.09 items/region:main=-0.09 items/in:entry=-0.09 passages/tag:li=-0.09
passages/previousFilled:other=-0.09 passages/previousFilled:other:filled=-0.09 passages/nextFilled:other=-0.09
passages/nextFilled:other:filled=-0.09 passages/items:2=-0.09 passages/linked:2=-0.09 passages/linked:1=-0.09
passages/previous:size:-3=-0.09 passages/is:hinted:best2=-0.09 passages/nextFilled:whole=-0.09
passages/nextFilled:whole:filled=-0.09 passages/in:text=-0.09 passages/in:fluid=-0.09 passages/length:10=-0.09
passages/in:detail=-0.09 passages/labels:1=-0.09 passages/in:display=-0.09 passages/in:recipe=-0.09
paragraphs#line:true:false=-0.09 paragraphs#withDigit:2=-0.09 instructions#slotSame:none=-0.09
instructions#labelled+twins:1=-0.09 instructions#covers:2=-0.09 instructions#withHeadline:7=-0.09
instructions#in:detail=-0.09 instructions#in:display=-0.09 instructions#in:recipe=-0.09 ingredients#lines:true=-0.09
ingredients#length:6=-0.09 ingredients#within:li=-0.09 ingredients#texts:1=-0.09 ingredients#is:labelled:own=-0.09
ingredients#previous:all=-0.09 ingredients#previous:control=-0.09 ingredients#in:single=-0.09
ingredients#in:entry=-0.09 image/region:navigation=-0.09 image/shown:1=-0.09 image/source:attribute=-0.09
image/attribute:depth:0=-0.09 image/attribute:nth:0=-0.09 image/key:attribute=-0.09 image/key:whole:attribute=-0.09
image/region:undefined=-0.09 image/withHeadline:4=-0.09 image/in:avatar=-0.09 image/in:size=-0.09 image/in:lazy=-0.09
image#fromHeadline:-5=-0.09 image#fromHeadline:-2=-0.09 image#fromHeadline:-3=-0.09 image#named:inside=-0.09
image#in:avatar=-0.09 image#in:size=-0.09 image#in:lazy=-0.09 image#file:jpg=-0.09 precedes:undefined=-0.08
has:to=-0.08 colon=-0.08 is:plain:best1=-0.08 in:reviews=-0.08 in:offer=-0.08 overLead:start:tight=-0.08
labelled+fromHeadline:-6=-0.08 inTitle1:3=-0.08 in:social=-0.08 in:only=-0.08 has:shop=-0.08 in:between=-0.08
in:black=-0.08 has:best=-0.08 labelled+fromHeadline:-7=-0.08 key:start:state=-0.08 in:contents=-0.08 in:serif=-0.08
in:print=-0.08 within:dd=-0.08 in:subscribe=-0.08 in:rich=-0.08 in:quote=-0.08 title/in:content=-0.08
title/tier:name=-0.08 title/is:classed:best0=-0.08 title/slotOn:none=-0.08 title/slotSame:some=-0.08 title/tag:em=-0.08
title/has:features=-0.08 title/has:de=-0.08 title/is:plain:best2=-0.08 title/withHeadline:2=-0.08
title/named:start=-0.08 title/key:end=-0.08 title/region:promotion=-0.08 title/in:single=-0.08 title/has:night=-0.08
title/in:regular=-0.08 title/has:subscription=-0.08 title/has:specs=-0.08 title/in:weight=-0.08
title/in:ingredients=-0.08 title#slotSame:all=-0.08 title#texts:2=-0.08 title#comma=-0.08 title#texts:3=-0.08
title#twins:2=-0.08 title#shown:2=-0.08 title#tag:h4=-0.08 title#valueOn:none=-0.08 title#colonAtEnd=-0.08
title#within:a=-0.08 title#key:whole=-0.08 title#has:de=-0.08 title#source:linked=-0.08 title#linked:depth:0=-0.08
title#key:linked=-0.08 title#key:whole:linked=-0.08 title#withHeadline:4=-0.08 title#in:single=-0.08
title#has:night=-0.08 title#in:regular=-0.08 title#has:subscription=-0.08 title#in:weight=-0.08
title#in:ingredients=-0.08 term/in:content=-0.08 term/is:plain:best0=-0.08 term/after:4=-0.08 term/labels:among2=-0.08
term/in:hover=-0.08 term/form:byline=-0.08 term/named:inside=-0.08 term/inNamed:own=-0.08 term/in:has=-0.08
term/item:p=-0.08 term/in:underline=-0.08 genre#shown:1=-0.08 genre#holdsNamed:end=-0.08 genre#texts:3=-0.08
genre#is:plain:best0=-0.08 genre#twins:3=-0.08 genre#labelled+withHeadline:9=-0.08 genre#previous:other=-0.08
genre#covers:4=-0.08 genre#labelled+fromHeadline:5=-0.08 genre#in:section=-0.08 count/form:whole=-0.08
count/apart=-0.08 count/shown:2=-0.08 count/after:4=-0.08 count/tag:strong=-0.08 count/labelled+fromHeadline:6=-0.08
count/after:3=-0.08 count/under:true:true=-0.08 count/is:labelled:name=-0.08 count/is:hinted:label=-0.08
count/withHeadline:2=-0.08 count/within:h1=-0.08 measure/tier:name=-0.08 measure/valueOn:some=-0.08
measure/texts:1=-0.08 measure/fromHeadline:3=-0.08 measure/sign=-0.08 prose/holdsNamed=-0.08
prose/is:hinted:best0=-0.08 prose/in:right=-0.08 prose/is:plain=-0.08 prose/is:plain:best0=-0.08
prose/region:related=-0.08 prose/inNamedBox:end=-0.08 prose/key:whole:meta=-0.08 prose/in:border=-0.08
prose/in:story=-0.08 prose/in:author=-0.08 description#lines:false=-0.08 description#is:classed:name=-0.08
description#in:right=-0.08 description#within:li=-0.08 description#slotOn:some=-0.08
description#labelled+line:true:true=-0.08 description#is:labelled:own=-0.08 description#fromHeadline:6=-0.08
description#key:end:meta=-0.08 description#in:border=-0.08 description#in:story=-0.08 description#in:author=-0.08
name/length:6=-0.08 name/words:5=-0.08 name/divided=-0.08 name/previous:unknown=-0.08 name/next:start=-0.08
name/alsoShown:1=-0.08 name/items:5=-0.08 name/covers:4=-0.08 name/labelled+line:true:false=-0.08 name/has:a=-0.08
name/previous:size:-1=-0.08 name/previous:size:4=-0.08 name/next:size:3=-0.08 name/has:home=-0.08
name/region:dialog=-0.08 name/holdsNamed:inside=-0.08 name/inNamedBox:inside=-0.08 name/region:undefined=-0.08
name/in:price=-0.08 name/in:status=-0.08 name/in:social=-0.08 name/in:component=-0.08 name/in:event=-0.08
name/has:von=-0.08 name/in:panel=-0.08 name/has:human=-0.08 name/has:paul=-0.08 name/has:pc=-0.08 name/has:inc=-0.08
name/in:reference=-0.08 name/in:display=-0.08 name/labelled+seen:2=-0.08 author#twins:1=-0.08
author#holdsNamed:end=-0.08 author#comma=-0.08 author#form:part=-0.08 author#before:2=-0.08
author#labelled+twins:1=-0.08 author#within:td=-0.08 author#alsoShown:0=-0.08 author#labelled+withHeadline:6=-0.08
author#has:of=-0.08 author#itemLength:1=-0.08 author#tier:akin=-0.08 author#next:whole:loose=-0.08
author#next:end:even=-0.08 author#in:grid=-0.08 author#in:wrapper=-0.08 author#under:false:2=-0.08 author#has:s=-0.08
author#form:declared=-0.08 author#inNamedBox:name=-0.08 author#in:bottom=-0.08 author#in:details=-0.08
author#in:component=-0.08 author#has:von=-0.08 author#in:unstyled=-0.08 author#has:human=-0.08 author#has:paul=-0.08
author#in:reference=-0.08 date/labelled+region:own=-0.08 date/within:h3=-0.08 date/labelled+apart=-0.08
date/is:classed:best1=-0.08 date/inNamedPart=-0.08 date/inNamedPart:end=-0.08 date/linked:nth:0=-0.08
date/icon:label=-0.08 date/in:name=-0.08 date/in:between=-0.08 date/in:display=-0.08 date#form:whole=-0.08
date#lines:false=-0.08 date#length:5=-0.08 date#inTitle0:0=-0.08 date#afterNumber=-0.08 date#withHeadline:6=-0.08
date#under:false:0=-0.08 date#overLead=-0.08 date#overLead:all=-0.08 date#inNamed:own=-0.08 date#source:linked=-0.08
date#key:linked=-0.08 date#in:name=-0.08 date#in:between=-0.08 date#region:comments=-0.08 date#in:display=-0.08
publisher#slotSame:all=-0.08 publisher#is:hinted:best0=-0.08 publisher#likeTitle:3=-0.08 publisher#previous:other=-0.08
barcode/apart=-0.08 barcode/self=-0.08 barcode/self:own=-0.08 isbn#line:true:true=-0.08 isbn#element=-0.08
money/withHeadline:9=-0.08 money/seen:0=-0.08 money/is:classed=-0.08 money/lead=-0.08
money/labelled+fromHeadline:6=-0.08 money/labelled+withHeadline:6=-0.08 money/is:plain:best1=-0.08
money/lead:whole=-0.08 money/lead:whole:first=-0.08 money/previous:other:loose=-0.08 money/inNamed:start=-0.08
price#withHeadline:9=-0.08 price#texts:0=-0.08 price#twins:4=-0.08 price#tag:strong=-0.08 price#before:1=-0.08
price#labelled+fromHeadline:6=-0.08 price#fromHeadline:7=-0.08 price#icon=-0.08 price#form:match=-0.08
price#within:p=-0.08 pages#is:plain=-0.08 pages#is:plain:undefined=-0.08 place/words:1=-0.08 place/firstTwin=-0.08
place/seen:0=-0.08 place/holdsNamed=-0.08 place/bare=-0.08 place/after:2=-0.08 place/after:1=-0.08
place/fromHeadline:4=-0.08 location#seen:0=-0.08 location#lines:true=-0.08 code/twins:3=-0.08 code/likeTitle:3=-0.08
code/term=-0.08 code/withHeadline:8=-0.08 code/tier:akin=-0.08 code/key:akin=-0.08 code/tag:p=-0.08
code/inNamed:own=-0.08 code/region:dialog=-0.08 code/source:meta=-0.08 code/meta:depth:0=-0.08 code/meta:nth:0=-0.08
code/key:meta=-0.08 phrase/shown:2=-0.08 phrase/fromHeadline:-5=-0.08 phrase/after:4=-0.08 phrase/after:1=-0.08
phrase/form:labelled=-0.08 phrase/fromHeadline:-3=-0.08 number/next=-0.08 number/next:tight=-0.08 number/key:end=-0.08
number/icon:name=-0.08 number/none=-0.08 rating#is:hinted:best0=-0.08 rating#labelled+seen:0=-0.08
rating#under:false:4=-0.08 sku#previous:other:tight=-0.08 sku#attribute:nth:0=-0.08 sku#fits:0=-0.08 sku#fits:1=-0.08
sku#key:own=-0.08 sku#inTitle1=-0.08 category#is:classed=-0.08 category#texts:1=-0.08 category#tag:h4=-0.08
category#opensWithLink=-0.08 category#term=-0.08 category#next:unknown=-0.08 category#in:hover=-0.08
category#in:name=-0.08 category#source:meta=-0.08 category#meta:depth:0=-0.08 category#meta:nth:0=-0.08
category#key:meta=-0.08 category#tag:h5=-0.08 category#in:has=-0.08 brand#twins:3=-0.08 brand#likeTitle:2=-0.08
brand#form:list=-0.08 brand#sentences:0=-0.08 brand#labels:0=-0.08 brand#is:plain:best2=-0.08 brand#in:center=-0.08
brand#in:section=-0.08 brand#has:shop=-0.08 review_count#is:hinted:best0=-0.08 review_count#lead:other:first=-0.08
stock/firstTwin=-0.08 stock/twins:2=-0.08 stock/line:false:true=-0.08 availability#is:hinted:best2=-0.08
items/lines:false=-0.08 items/shown:2=-0.08 items/opensTitle0=-0.08 items/previous:other:tight=-0.08
items/holdsNamed:whole=-0.08 items/covers:0=-0.08 items/itemLength:0=-0.08 items/under:true:true=-0.08
items/tier:label=-0.08 items/under:true:3=-0.08 items/inNamedBox:inside=-0.08 items/in:clearfix=-0.08
phone#region:own=-0.08 passages/twins:1=-0.08 passages/slotOn:all=-0.08 passages/fromHeadline:2=-0.08
passages/is:hinted:undefined=-0.08 passages/withHeadline:8=-0.08 passages/next:even=-0.08 passages/in:row=-0.08
passages/under:true:4=-0.08 passages/region:undefined=-0.08 passages/in:article=-0.08 passages/in:grow=-0.08
paragraphs#is:hinted=-0.08 paragraphs#slotOn:none=-0.08 paragraphs#named:whole=-0.08 paragraphs#item:a=-0.08
paragraphs#withDigit:1=-0.08 paragraphs#inNamed:name=-0.08 paragraphs#length:10=-0.08 paragraphs#itemLength:7=-0.08
instructions#capitals=-0.08 instructions#hasSite=-0.08 instructions#is:plain:best1=-0.08
instructions#itemLength:2=-0.08 instructions#itemLength:1=-0.08 instructions#covers:0=-0.08 instructions#in:item=-0.08
instructions#in:site=-0.08 instructions#item:em=-0.08 instructions#length:9=-0.08 ingredients#tier:name=-0.08
ingredients#bare=-0.08 ingredients#likeTitle:3=-0.08 ingredients#next:size:0=-0.08 ingredients#withHeadline:7=-0.08
ingredients#is:hinted:label=-0.08 ingredients#named:label=-0.08 ingredients#holdsNamed:own=-0.08
ingredients#icon:whole=-0.08 ingredients#in:clearfix=-0.08 ingredients#source:state=-0.08 ingredients#key:state=-0.08
ingredients#key:whole:state=-0.08 image/is:classed=-0.08 image/is:hinted=-0.08 image/withHeadline:5=-0.08
image#is:classed=-0.08 image#width:2=-0.08 has:of=-0.07 has:free=-0.07 has:a=-0.07 previous:name=-0.07 form:match=-0.07
length:8=-0.07 in:snippet=-0.07 in:full=-0.07 in:search=-0.07 has:top=-0.07 tag:th=-0.07 in:open=-0.07 in:inline=-0.07
in:disabled=-0.07 in:location=-0.07 in:message=-0.07 in:pdp=-0.07 in:labels=-0.07 in:position=-0.07 in:video=-0.07
in:swiper=-0.07 in:txt=-0.07 in:action=-0.07 in:for=-0.07 has:paul=-0.07 in:line=-0.07 in:style=-0.07
in:newsletter=-0.07 in:sans=-0.07 in:after=-0.07 in:con=-0.07 has:safety=-0.07 has:electrical=-0.07 in:narrow=-0.07
has:garlic=-0.07 width:6=-0.07 title/region:navigation=-0.07 title/previous:some=-0.07
title/labelled+withHeadline:8=-0.07 title/has:review=-0.07 title/in:column=-0.07 title/after:3=-0.07
title/tag:label=-0.07 title/key:whole=-0.07 title/key:name=-0.07 title/in:wrap=-0.07 title/in:row=-0.07
title/in:mobile=-0.07 title/isSite=-0.07 title/in:status=-0.07 title/in:tag=-0.07 title/has:tour=-0.07
title/in:min=-0.07 title/has:france=-0.07 title/has:best=-0.07 title/in:style=-0.07 title/in:shrink=-0.07
title/in:dark=-0.07 title/in:publish=-0.07 title/in:background=-0.07 title/has:chicken=-0.07 title/in:nitro=-0.07
title#line:true:true=-0.07 title#named:end=-0.07 title#slotOn:none=-0.07 title#opensWithLink=-0.07
title#inHeadline=-0.07 title#named:own=-0.07 title#seen:3=-0.07 title#region:aside=-0.07
title#previous:whole:tight=-0.07 title#has:review=-0.07 title#in:column=-0.07 title#next:other:even=-0.07
title#form:declared=-0.07 title#attribute:nth:0=-0.07 title#trail:other=-0.07 title#in:row=-0.07
title#linked:nth:0=-0.07 title#in:mobile=-0.07 title#source:meta=-0.07 title#meta:depth:0=-0.07 title#meta:nth:0=-0.07
title#key:meta=-0.07 title#key:end:attribute=-0.07 title#in:status=-0.07 title#in:tag=-0.07 title#has:tour=-0.07
title#in:min=-0.07 title#has:france=-0.07 title#has:best=-0.07 title#in:style=-0.07 title#in:shrink=-0.07
title#in:dark=-0.07 title#in:publish=-0.07 title#in:background=-0.07 title#has:chicken=-0.07 title#in:nitro=-0.07
term/digits:1=-0.07 term/follows:/=-0.07 term/fromHeadline:8=-0.07 term/item:li=-0.07 term/items:4=-0.07
term/covers:3=-0.07 term/endsInLabel=-0.07 term/after:3=-0.07 term/under:true:1=-0.07 term/tag:em=-0.07
term/has:action=-0.07 term/attribute:nth:0=-0.07 term/in:full=-0.07 term/has:for=-0.07 term/in:label=-0.07
term/in:container=-0.07 genre#line:true:true=-0.07 genre#named:end=-0.07 genre#valueOn:all=-0.07
genre#slotSame:all=-0.07 genre#texts:4=-0.07 genre#shown:2=-0.07 genre#named:whole=-0.07 genre#labels:0=-0.07
genre#previous:akin=-0.07 genre#named:akin=-0.07 genre#holdsNamed:akin=-0.07 genre#withDigit:2=-0.07
genre#has:action=-0.07 count/tier:name=-0.07 count/named:end=-0.07 count/fromHeadline:-1=-0.07 count/after:2=-0.07
count/previous:unknown=-0.07 count/precedes:-=-0.07 count/previous:loose=-0.07 count/echo:later=-0.07
count/labelled+fromHeadline:7=-0.07 count/previous:whole:loose=-0.07 count/tag:button=-0.07 measure/seen:0=-0.07
measure/likeTitle:1=-0.07 measure/line:false:true=-0.07 measure/likeTitle:3=-0.07 measure/fromHeadline:2=-0.07
measure/likeTitle:2=-0.07 measure/under:false:2=-0.07 measure/overLead:unknown=-0.07 measure/form:match=-0.07
prose/holdsNamed:name=-0.07 prose/line:false:false=-0.07 prose/likeTitle:2=-0.07 prose/labelled+seen:0=-0.07
prose/is:labelled=-0.07 prose/is:labelled:best0=-0.07 prose/labelled+twins:0=-0.07 prose/fromHeadline:-3=-0.07
prose/in:bottom=-0.07 prose/in:inner=-0.07 prose/icon:inside=-0.07 prose/icon:name=-0.07 prose/is:classed:best2=-0.07
prose/tag:ol=-0.07 description#comma=-0.07 description#likeTitle:3=-0.07 description#previous:other:tight=-0.07
description#previous:some=-0.07 description#next:inside=-0.07 description#next:inside:tight=-0.07
description#overHeading=-0.07 description#fromHeadline:-2=-0.07 description#under:false:1=-0.07
description#next:other:even=-0.07 description#withHeadline:7=-0.07 description#region:footer=-0.07
description#in:bottom=-0.07 description#in:inner=-0.07 description#region:comments=-0.07 name/in:right=-0.07
name/fromHeadline:-6=-0.07 name/before:0=-0.07 name/precedes:-=-0.07 name/has:gear=-0.07 name/has:life=-0.07
name/items:3=-0.07 name/previous:inside:tight=-0.07 name/labels:among4=-0.07 name/sign=-0.07 name/has:author=-0.07
name/previous:end:loose=-0.07 name/in:medium=-0.07 name/previous:other:loose=-0.07 name/in:open=-0.07
name/in:inner=-0.07 name/labelled+region:header=-0.07 name/in:btn=-0.07 name/icon:name=-0.07 name/in:padding=-0.07
name/in:cta=-0.07 name/labelled+region:related=-0.07 name/inNamedPart:own=-0.07 name/in:tag=-0.07 name/in:single=-0.07
name/in:color=-0.07 name/region:comments=-0.07 name/in:line=-0.07 name/in:caption=-0.07 name/state:depth:2=-0.07
name/in:serif=-0.07 name/in:after=-0.07 name/in:inset=-0.07 name/has:solutions=-0.07 name/has:tips=-0.07
name/has:financial=-0.07 name/within:figcaption=-0.07 name/has:plant=-0.07 name/in:tablet=-0.07 author#texts:2=-0.07
author#length:6=-0.07 author#in:box=-0.07 author#form:firstPart=-0.07 author#after:1=-0.07 author#labels:among2=-0.07
author#fromHeadline:8=-0.07 author#has:life=-0.07 author#under:false:false=-0.07 author#sentences:1=-0.07
author#has:a=-0.07 author#tag:td=-0.07 author#labelled+withHeadline:7=-0.07 author#next:label=-0.07
author#has:home=-0.07 author#has:author=-0.07 author#has:top=-0.07 author#previous:whole:even=-0.07
author#source:linked=-0.07 author#key:linked=-0.07 author#ofOther=-0.07 author#in:padding=-0.07
author#in:clearfix=-0.07 author#in:tag=-0.07 author#in:social=-0.07 author#in:line=-0.07 author#in:caption=-0.07
author#has:tips=-0.07 author#has:financial=-0.07 author#has:plant=-0.07 author#in:tablet=-0.07 date/twins:1=-0.07
date/words:4=-0.07 date/twins:3=-0.07 date/after:2=-0.07 date/after:1=-0.07 date/previousFilled:other=-0.07
date/previousFilled:other:filled=-0.07 date/previous:size:4=-0.07 date/tier:label=-0.07 date/fits:0=-0.07
date/sign=-0.07 date/previous:whole:even=-0.07 date/region:footer=-0.07 date/key:whole:linked=-0.07
date/region:undefined=-0.07 date/in:date=-0.07 date/in:component=-0.07 date/in:has=-0.07 date/source:state=-0.07
date/key:state=-0.07 date#likeTitle:0=-0.07 date#asHeadline=-0.07 date#region:related=-0.07
date#labelled+region:own=-0.07 date#fromHeadline:5=-0.07 date#inNamedBox=-0.07 date#overLead:tight=-0.07
date#next:other:even=-0.07 date#fits:times2=-0.07 date#region:header=-0.07 date#icon:inside=-0.07
date#inNamedBox:label=-0.07 date#inNamedPart:label=-0.07 date#opensTitle1=-0.07 date#labelled+fits:0=-0.07
date#overLead:label=-0.07 date#in:date=-0.07 date#in:component=-0.07 date#in:has=-0.07 date#within:em=-0.07
publisher#shown:1=-0.07 publisher#tag:a=-0.07 publisher#opensWithLink=-0.07 publisher#divided=-0.07
publisher#labelled+line:true:true=-0.07 publisher#previous:other:tight=-0.07 isbn#form:whole=-0.07
money/is:hinted:own=-0.07 money/labelled+twins:2=-0.07 money/previous:marked=-0.07 money/zero=-0.07
money/next:label=-0.07 money/lead:label=-0.07 money/is:labelled:label=-0.07 money/linked:nth:0=-0.07
money/inNamed:label=-0.07 money/in:items=-0.07 money/in:section=-0.07 price#is:classed=-0.07 price#comma=-0.07
price#next:marked=-0.07 price#labelled+withHeadline:6=-0.07 price#inNamedBox:own=-0.07 price#in:items=-0.07
price#in:section=-0.07 price#in:cart=-0.07 place/element=-0.07 place/inTitle0=-0.07 place/valueOn:some=-0.07
place/twins:3=-0.07 place/follows:undefined=-0.07 place/form:part=-0.07 place/opensTitle0=-0.07 place/tag:h1=-0.07
place/next=-0.07 place/inSummary=-0.07 place/opensTitle1=-0.07 location#bare=-0.07 code/twins:1=-0.07
code/is:plain:undefined=-0.07 code/valueOn:some=-0.07 code/tag:li=-0.07 code/twins:4=-0.07 code/after:1=-0.07
code/previous:tight=-0.07 code/self:whole=-0.07 code/under:false:true=-0.07 code/nextFilled:start=-0.07
code/nextFilled:start:filled=-0.07 code/form:match=-0.07 phrase/sentence=-0.07 phrase/opensTitle0=-0.07
phrase/named:own=-0.07 phrase/next:size:4=-0.07 phrase/fromHeadline:-4=-0.07 number/tag:li=-0.07 number/shown:3=-0.07
number/is:hinted:best1=-0.07 number/under:false:false=-0.07 number/attribute:nth:2=-0.07 number/within:p=-0.07
rating#element=-0.07 rating#previous:unknown=-0.07 rating#shown:3=-0.07 rating#nextFilled=-0.07
rating#nextFilled:filled=-0.07 rating#under:false:1=-0.07 rating#under:false:2=-0.07 rating#order:0=-0.07
sku#is:hinted:best0=-0.07 sku#next:other=-0.07 sku#next:other:loose=-0.07 sku#likeTitle:2=-0.07
sku#labelled+seen:0=-0.07 sku#is:hinted:undefined=-0.07 sku#nextFilled=-0.07 sku#nextFilled:filled=-0.07
sku#linked:nth:0=-0.07 category#in:block=-0.07 category#bare=-0.07 category#divided=-0.07 category#digits:3=-0.07
category#seen:3=-0.07 category#tag:b=-0.07 category#region:aside=-0.07 category#in:left=-0.07
category#previous:name=-0.07 category#has:for=-0.07 category#inTitle1:3=-0.07 category#isSite=-0.07
category#in:section=-0.07 brand#seen:0=-0.07 brand#slotOn:all=-0.07 brand#likeTitle:1=-0.07 brand#fromHeadline:2=-0.07
brand#previous:tight=-0.07 brand#labelled+twins:4=-0.07 brand#alsoShown:1=-0.07 brand#unseen:0=-0.07
brand#linked:0=-0.07 brand#in:brand=-0.07 review_count#named:end=-0.07 review_count#inTitle1=-0.07
review_count#inTitle1:0=-0.07 review_count#key:end=-0.07 stock/twins:1=-0.07 stock/length:5=-0.07
stock/is:hinted:undefined=-0.07 stock/withHeadline:6=-0.07 stock/none=-0.07 availability#twins:2=-0.07
items/words:5=-0.07 items/labelled+seen:0=-0.07 items/labelled+shown:1=-0.07 items/is:hinted:undefined=-0.07
items/labelled+apart=-0.07 items/fromHeadline:8=-0.07 items/withHeadline:8=-0.07 items/next:whole=-0.07
items/labelled+withHeadline:7=-0.07 items/inNamed:start=-0.07 items/state:nth:0=-0.07 items/link:whole=-0.07
items/has:cheese=-0.07 items/in:recipes=-0.07 passages/slotSame:all=-0.07 passages/likeTitle:1=-0.07
passages/in:box=-0.07 passages/withHeadline:1=-0.07 passages/previous:marked=-0.07 passages/previous:inside=-0.07
passages/withDigit:0=-0.07 passages/item:label=-0.07 passages/in:wrap=-0.07 passages/under:true:3=-0.07
passages/in:description=-0.07 passages/in:collapse=-0.07 passages/in:step=-0.07 passages/in:wprm=-0.07
paragraphs#holdsNamed:name=-0.07 paragraphs#covers:0=-0.07 paragraphs#in:layout=-0.07 paragraphs#holdsNamed:start=-0.07
paragraphs#ofContent:2=-0.07 instructions#words:5=-0.07 instructions#length:7=-0.07 instructions#is:plain=-0.07
instructions#in:box=-0.07 instructions#previous:unknown=-0.07 instructions#next:start=-0.07
instructions#repeated:0=-0.07 instructions#previous:size:-3=-0.07 instructions#in:column=-0.07
instructions#within:p=-0.07 instructions#nextFilled:whole=-0.07 instructions#nextFilled:whole:filled=-0.07
instructions#under:true:3=-0.07 instructions#under:true:4=-0.07 instructions#in:text=-0.07
instructions#in:description=-0.07 instructions#in:auto=-0.07 instructions#in:collapse=-0.07 instructions#in:step=-0.07
instructions#in:wprm=-0.07 ingredients#withHeadline:9=-0.07 ingredients#named:name=-0.07
ingredients#is:classed:best0=-0.07 ingredients#words:5=-0.07 ingredients#texts:4=-0.07
ingredients#line:false:true=-0.07 ingredients#named:own=-0.07 ingredients#labelled+line:true:true=-0.07
ingredients#is:labelled=-0.07 ingredients#is:labelled:best0=-0.07 ingredients#digits:2=-0.07
ingredients#fromHeadline:7=-0.07 ingredients#next:other:even=-0.07 ingredients#item:td=-0.07
ingredients#under:true:3=-0.07 ingredients#region:main=-0.07 ingredients#has:cheese=-0.07 ingredients#in:recipes=-0.07
image/fromHeadline:4=-0.07 image/withHeadline:8=-0.07 image/in:none=-0.07 image/width:3=-0.07
image#region:navigation=-0.07 image#shown:1=-0.07 image#twins:4=-0.07 image#withHeadline:8=-0.07
image#inNamed:name=-0.07 image#withHeadline:5=-0.07 image#region:undefined=-0.07 image#in:none=-0.07 shown:2=-0.06
valueOn:none=-0.06 next=-0.06 in:type=-0.06 has:about=-0.06 next:inside=-0.06 linked:2=-0.06 covers:2=-0.06
has:review=-0.06 in:posted=-0.06 trail:akin=-0.06 lead:akin=-0.06 has:features=-0.06 overLead:loose=-0.06
has:view=-0.06 key:end:attribute=-0.06 region:promotion=-0.06 in:msg=-0.06 in:navigation=-0.06 has:von=-0.06
in:com=-0.06 has:food=-0.06 in:rounded=-0.06 has:night=-0.06 in:child=-0.06 in:masthead=-0.06 has:france=-0.06
has:human=-0.06 in:comment=-0.06 has:how=-0.06 has:pc=-0.06 has:inc=-0.06 has:book=-0.06 has:smart=-0.06
has:subscription=-0.06 has:university=-0.06 in:space=-0.06 inNamedPart:start=-0.06 tag:dt=-0.06 has:specs=-0.06
in:2xl=-0.06 in:reverse=-0.06 in:inset=-0.06 in:blurb=-0.06 has:monday=-0.06 in:bio=-0.06 has:chicken=-0.06
in:dinner=-0.06 in:blog=-0.06 labelled+seen:2=-0.06 in:tablet=-0.06 in:whitespace=-0.06 in:art=-0.06
title/withHeadline:9=-0.06 title/slotOn:all=-0.06 title/precedes:/=-0.06 title/form:butLast=-0.06 title/in:type=-0.06
title/term=-0.06 title/digits:3=-0.06 title/fromHeadline:7=-0.06 title/within:h3=-0.06 title/withHeadline:6=-0.06
title/labelled+line:true:false=-0.06 title/labelled+fromHeadline:8=-0.06 title/labelled+fromHeadline:7=-0.06
title/previous:label=-0.06 title/is:labelled:label=-0.06 title/within:p=-0.06 title/in:bottom=-0.06
title/inTitle1:0=-0.06 title/tag:h5=-0.06 title/withHeadline:3=-0.06 title/holdsNamed:rival=-0.06 title/in:inside=-0.06
title/has:style=-0.06 title/has:mac=-0.06 title/in:breadcrumbs=-0.06 title/in:canvas=-0.06 title/has:agency=-0.06
title/has:fry=-0.06 title/has:stir=-0.06 title/has:pork=-0.06 title/has:mushroom=-0.06 title/has:thai=-0.06
title#length:1=-0.06 title#texts:4=-0.06 title#precedes:/=-0.06 title#fromHeadline:3=-0.06 title#in:type=-0.06
title#labels:among2=-0.06 title#fromHeadline:9=-0.06 title#inNamed=-0.06 title#tag:em=-0.06 title#key:name=-0.06
title#is:plain:best2=-0.06 title#inNamed:own=-0.06 title#in:bottom=-0.06 title#key:end:meta=-0.06
title#region:promotion=-0.06 title#withHeadline:3=-0.06 title#in:inside=-0.06 title#has:style=-0.06 title#has:mac=-0.06
title#in:breadcrumbs=-0.06 title#in:canvas=-0.06 title#has:agency=-0.06 title#has:fry=-0.06 title#has:stir=-0.06
title#has:pork=-0.06 title#has:mushroom=-0.06 title#has:thai=-0.06 term/length:6=-0.06 term/in:button=-0.06
term/fromHeadline:-5=-0.06 term/follows:undefined=-0.06 term/before:3=-0.06 term/in:rating=-0.06 term/term=-0.06
term/labelled+shown:2=-0.06 term/counted:0=-0.06 term/sentences:0=-0.06 term/self:akin=-0.06 term/itemLength:3=-0.06
term/covers:2=-0.06 term/icon:akin=-0.06 term/under:false:4=-0.06 term/under:true:2=-0.06 term/in:medium=-0.06
term/previous:other:loose=-0.06 term/inTitle1:0=-0.06 term/in:cta=-0.06 term/tag:button=-0.06 term/in:white=-0.06
term/seen:2=-0.06 term/has:t=-0.06 term/within:label=-0.06 term/state:nth:1=-0.06 genre#tag:li=-0.06
genre#likeTitle:3=-0.06 genre#previous:other:tight=-0.06 genre#next:control=-0.06 genre#items:4=-0.06
genre#inNamed=-0.06 genre#is:labelled:akin=-0.06 genre#inNamedBox:end=-0.06 genre#within:p=-0.06 genre#item:p=-0.06
count/named:name=-0.06 count/in:info=-0.06 count/before:3=-0.06 count/tag:h1=-0.06 count/form:labelled=-0.06
count/key:whole=-0.06 count/before:4=-0.06 count/echo:attribute=-0.06 measure/texts:2=-0.06 measure/inTitle0=-0.06
measure/twins:2=-0.06 measure/before:3=-0.06 measure/fromHeadline:1=-0.06 measure/labelled+line:false:true=-0.06
measure/within:a=-0.06 measure/under:true:false=-0.06 prose/region:navigation=-0.06 prose/twins:1=-0.06
prose/comma=-0.06 prose/fromHeadline:-5=-0.06 prose/digits:3=-0.06 prose/next:unknown=-0.06 prose/within:a=-0.06
prose/is:plain:best1=-0.06 prose/previous:whole=-0.06 prose/previous:whole:tight=-0.06 prose/in:category=-0.06
prose/form:declared=-0.06 prose/key=-0.06 prose/inNamedBox:start=-0.06 prose/fromHeadline:-4=-0.06 prose/in:list=-0.06
prose/in:headline=-0.06 prose/source:state=-0.06 prose/key:state=-0.06 prose/in:video=-0.06 prose/key:whole:state=-0.06
prose/in:relative=-0.06 description#holdsNamed=-0.06 description#is:hinted:best0=-0.06 description#is:plain=-0.06
description#region:related=-0.06 description#inNamedBox:end=-0.06 description#in:category=-0.06
description#icon:name=-0.06 description#in:list=-0.06 description#key:whole:meta=-0.06 description#in:headline=-0.06
description#in:video=-0.06 description#in:relative=-0.06 name/is:hinted:best0=-0.06 name/valueOn:some=-0.06
name/in:width=-0.06 name/after:4=-0.06 name/in:rating=-0.06 name/has:to=-0.06 name/fromHeadline:3=-0.06
name/lead:other=-0.06 name/lead:other:first=-0.06 name/labelled+twins:3=-0.06 name/previousFilled=-0.06
name/previousFilled:filled=-0.06 name/endsInLabel=-0.06 name/next:akin=-0.06 name/under:false:false=-0.06
name/repeated:1=-0.06 name/previous:end:even=-0.06 name/in:modal=-0.06 name/tag:figcaption=-0.06 name/in:mobile=-0.06
name/in:footer=-0.06 name/in:group=-0.06 name/previous:whole:loose=-0.06 name/in:span=-0.06
name/key:start:attribute=-0.06 name/in:links=-0.06 name/in:pdp=-0.06 name/in:labels=-0.06 name/in:head=-0.06
name/in:sub=-0.06 name/has:der=-0.06 name/in:min=-0.06 name/in:prose=-0.06 name/in:summary=-0.06 name/has:written=-0.06
name/state:depth:3=-0.06 author#line:false:false=-0.06 author#in:width=-0.06 author#after:2=-0.06 author#has:to=-0.06
author#fromHeadline:3=-0.06 author#previous:other=-0.06 author#precedes:-=-0.06 author#has:gear=-0.06
author#counted:2=-0.06 author#under:true:1=-0.06 author#sentences:2=-0.06 author#before:4=-0.06 author#tier:label=-0.06
author#key:whole:linked=-0.06 author#holdsNamed:inside=-0.06 author#in:item=-0.06 author#inNamedBox:inside=-0.06
author#in:btn=-0.06 author#labelled+region:related=-0.06 author#in:link=-0.06 author#in:labels=-0.06
author#key:end:state=-0.06 author#has:der=-0.06 author#in:prose=-0.06 author#in:summary=-0.06
author#has:solutions=-0.06 author#has:written=-0.06 date/words:1=-0.06 date/words:3=-0.06 date/texts:2=-0.06
date/is:hinted:name=-0.06 date/opensWithLink=-0.06 date/length:4=-0.06 date/previous:other:tight=-0.06 date/tag:b=-0.06
date/inTitle0:1=-0.06 date/withHeadline:8=-0.06 date/in:default=-0.06 date/inTitle1:0=-0.06 date/withHeadline:4=-0.06
date/in:white=-0.06 date/in:caption=-0.06 date/key:start:state=-0.06 date/in:module=-0.06 date/in:modified=-0.06
date#words:1=-0.06 date#words:4=-0.06 date#after:2=-0.06 date#after:1=-0.06 date#within:h3=-0.06
date#labelled+apart=-0.06 date#is:classed:best1=-0.06 date#inNamedBox:end=-0.06 date#inNamedPart=-0.06
date#inNamedPart:end=-0.06 date#previous:size:4=-0.06 date#fits:0=-0.06 date#sign=-0.06 date#in:default=-0.06
date#icon:label=-0.06 date#in:white=-0.06 date#in:caption=-0.06 date#in:module=-0.06 date#in:modified=-0.06
publisher#valueOn:all=-0.06 publisher#fromHeadline:1=-0.06 publisher#fromHeadline:2=-0.06 publisher#colon=-0.06
publisher#nextFilled:other=-0.06 publisher#nextFilled:other:filled=-0.06 publisher#inTitle0:1=-0.06
publisher#previous:control=-0.06 barcode/texts:1=-0.06 barcode/line:false:true=-0.06 barcode/tier:own=-0.06
barcode/next:size:4=-0.06 isbn#texts:1=-0.06 money/twins:3=-0.06 money/before:2=-0.06 money/next:loose=-0.06
money/labelled+seen:0=-0.06 money/labelled+line:true:true=-0.06 money/key:whole=-0.06 money/is:plain:best3=-0.06
money/inNamed:own=-0.06 money/key:linked=-0.06 money/struck=-0.06 money/in:list=-0.06 money/in:cart=-0.06
price#likeTitle:1=-0.06 price#lead=-0.06 price#lead:first=-0.06 price#labelled+twins:1=-0.06 price#is:plain:best1=-0.06
price#withHeadline:8=-0.06 price#lead:whole=-0.06 price#inNamed:start=-0.06 price#in:product=-0.06
pages#line:false:true=-0.06 year/region:own=-0.06 place/twins:1=-0.06 place/words:2=-0.06 place/inHeadline=-0.06
place/next:end=-0.06 place/is:hinted:own=-0.06 place/colon=-0.06 place/shown:3=-0.06 place/fromHeadline:7=-0.06
place/slotSame:some=-0.06 place/afterNumber=-0.06 place/withHeadline:8=-0.06 place/after:3=-0.06 location#words:1=-0.06
location#valueOn:none=-0.06 code/withHeadline:9=-0.06 code/in:content=-0.06 code/words:3=-0.06 code/words:2=-0.06
code/in:main=-0.06 code/follows:undefined=-0.06 code/fromHeadline:2=-0.06 code/is:hinted:own=-0.06 code/digits:3=-0.06
code/key:name=-0.06 code/is:labelled:label=-0.06 code/tag:h2=-0.06 phrase/fromHeadline:-6=-0.06 phrase/before:2=-0.06
phrase/labelled+line:true:true=-0.06 phrase/is:labelled:own=-0.06 phrase/before:1=-0.06 phrase/self:inside=-0.06
phrase/digits:3=-0.06 phrase/in:item=-0.06 number/is:classed:name=-0.06 number/is:labelled:own=-0.06
number/inNamedBox:end=-0.06 number/labelled+shown:3=-0.06 number/previous:label=-0.06 rating#is:labelled=-0.06
rating#is:labelled:best0=-0.06 rating#under:false:false=-0.06 rating#none=-0.06 sku#apart=-0.06 sku#slotSame:all=-0.06
sku#is:plain=-0.06 sku#line:false:false=-0.06 sku#follows:undefined=-0.06 sku#fromHeadline:0=-0.06 sku#tag:h1=-0.06
sku#after:1=-0.06 sku#alsoShown:0=-0.06 sku#inNamed=-0.06 sku#withHeadline:7=-0.06 category#in:button=-0.06
category#opensTitle0=-0.06 category#self:other=-0.06 category#within:a=-0.06 category#inNamed:end=-0.06
category#inNamedBox:whole=-0.06 category#form:byline=-0.06 category#source:attribute=-0.06
category#attribute:depth:0=-0.06 category#key:attribute=-0.06 category#echo:later=-0.06 category#in:full=-0.06
category#in:label=-0.06 category#region:promotion=-0.06 category#in:cta=-0.06 category#in:white=-0.06
brand#in:info=-0.06 brand#fromHeadline:3=-0.06 brand#previous:size:0=-0.06 brand#repeated:0=-0.06
brand#under:false:true=-0.06 brand#withHeadline:7=-0.06 brand#previous:name=-0.06 brand#region:header=-0.06
review_count#inTitle0=-0.06 review_count#inTitle0:0=-0.06 review_count#next:whole=-0.06 review_count#echo:later=-0.06
review_count#tag:p=-0.06 review_count#order:1=-0.06 review_count#next:whole:tight=-0.06 stock/likeTitle:0=-0.06
stock/texts:1=-0.06 stock/bare=-0.06 stock/self:end=-0.06 stock/self:inside=-0.06 stock/shown:3=-0.06
stock/form:declared=-0.06 stock/key=-0.06 stock/key:whole=-0.06 stock/is:plain:best2=-0.06 stock/source:linked=-0.06
stock/key:linked=-0.06 stock/key:whole:linked=-0.06 stock/key:own=-0.06 stock/withHeadline:5=-0.06
availability#twins:1=-0.06 availability#firstTwin=-0.06 items/is:classed=-0.06 items/holdsNamed:name=-0.06
items/twins:4=-0.06 items/in:main=-0.06 items/is:classed:own=-0.06 items/labelled+twins:2=-0.06 items/shown:3=-0.06
items/self:start=-0.06 items/labelled+fromHeadline:4=-0.06 items/labelled+withHeadline:8=-0.06
items/fromHeadline:5=-0.06 items/next:whole:loose=-0.06 items/previous:size:4=-0.06 items/previous:other:loose=-0.06
items/in:image=-0.06 items/icon:own=-0.06 items/in:body=-0.06 passages/in:content=-0.06 passages/holdsNamed:name=-0.06
passages/likeTitle:2=-0.06 passages/labelled+withHeadline:9=-0.06 passages/is:labelled=-0.06
passages/is:labelled:best0=-0.06 passages/next:start=-0.06 passages/previous:start=-0.06
passages/labelled+withHeadline:8=-0.06 passages/labels:2=-0.06 passages/next:whole=-0.06 passages/previous:size:4=-0.06
passages/icon:own=-0.06 passages/item:button=-0.06 passages/item:figcaption=-0.06 paragraphs#named:end=-0.06
paragraphs#is:hinted:best1=-0.06 paragraphs#labels:0=-0.06 paragraphs#linked:2=-0.06 paragraphs#inNamed:own=-0.06
paragraphs#region:undefined=-0.06 instructions#tag:li=-0.06 instructions#opensWithLink=-0.06
instructions#likeTitle:3=-0.06 instructions#next:loose=-0.06 instructions#in:type=-0.06 instructions#is:labelled=-0.06
instructions#is:labelled:best0=-0.06 instructions#is:hinted:undefined=-0.06 instructions#nextFilled:other=-0.06
instructions#nextFilled:other:filled=-0.06 instructions#withHeadline:8=-0.06 instructions#next:even=-0.06
instructions#in:wrap=-0.06 instructions#in:body=-0.06 instructions#in:list=-0.06 instructions#labels:1=-0.06
instructions#in:grow=-0.06 instructions#inContent:2=-0.06 ingredients#shown:2=-0.06 ingredients#opensTitle0=-0.06
ingredients#fromHeadline:0=-0.06 ingredients#labelled+seen:0=-0.06 ingredients#previous:other:tight=-0.06
ingredients#holdsNamed:whole=-0.06 ingredients#covers:0=-0.06 ingredients#next:whole=-0.06
ingredients#itemLength:0=-0.06 ingredients#under:true:true=-0.06 ingredients#in:image=-0.06
ingredients#inNamedBox:inside=-0.06 image/is:classed:own=-0.06 image/inNamedBox=-0.06 image/is:plain:best2=-0.06
image/in:wrap=-0.06 image/in:object=-0.06 image/in:auto=-0.06 image#is:hinted=-0.06 image#is:classed:own=-0.06
image#fromHeadline:4=-0.06 image#source:attribute=-0.06 image#attribute:depth:0=-0.06 image#attribute:nth:0=-0.06
image#key:attribute=-0.06 image#in:wrap=-0.06 image#withHeadline:4=-0.06 image#in:object=-0.06 image#in:auto=-0.06
form:whole=-0.05 in:rating=-0.05 has:android=-0.05 in:show=-0.05 slotSame:some=-0.05 has:contact=-0.05
labelled+withHeadline:8=-0.05 has:life=-0.05 withDigit:0=-0.05 unseen:1=-0.05 trail:inside=-0.05 next:inside:even=-0.05
has:action=-0.05 in:layout=-0.05 has:blue=-0.05 labelled+fromHeadline:7=-0.05 overLeadFilled:own=-0.05
overLead:size:1=-0.05 in:wrap=-0.05 has:author=-0.05 in:medium=-0.05 has:le=-0.05 in:image=-0.05 in:center=-0.05
in:footer=-0.05 in:email=-0.05 in:select=-0.05 precedes::=-0.05 overLead:size:2=-0.05 in:extra=-0.05 in:external=-0.05
in:share=-0.05 follows:–=-0.05 has:der=-0.05 has:share=-0.05 in:popup=-0.05 within:h5=-0.05 in:popular=-0.05
has:privacy=-0.05 in:avatar=-0.05 in:additional=-0.05 has:style=-0.05 has:mac=-0.05 in:inactive=-0.05 in:system=-0.05
has:article=-0.05 in:reference=-0.05 in:canvas=-0.05 in:promo=-0.05 overLead:some=-0.05 has:trends=-0.05
has:solutions=-0.05 in:extended=-0.05 has:financial=-0.05 has:daily=-0.05 in:published=-0.05 has:plant=-0.05
item:h6=-0.05 in:neutral=-0.05 in:richtext=-0.05 width:7=-0.05 title/in:top=-0.05 title/next:other=-0.05
title/in:main=-0.05 title/named:own=-0.05 title/opensWithLabel=-0.05 title/follows::=-0.05 title/self:other=-0.05
title/previous:size:0=-0.05 title/labelled+fromHeadline:9=-0.05 title/in:widget=-0.05 title/under:true:false=-0.05
title/has:free=-0.05 title/fromHeadline:-3=-0.05 title/in:title=-0.05 title/in:inline=-0.05
title/inNamedBox:inside=-0.05 title/in:footer=-0.05 title/in:div=-0.05 title/holdsNamed:label=-0.05 title/in:date=-0.05
title/in:pad=-0.05 title/in:banner=-0.05 title/in:position=-0.05 title/in:element=-0.05 title/in:parent=-0.05
title/in:nowrap=-0.05 title/in:blue=-0.05 title/in:story=-0.05 title/in:author=-0.05 title/has:book=-0.05
title/in:semibold=-0.05 title/in:con=-0.05 title/has:women=-0.05 title/in:subhead=-0.05 title/in:rich=-0.05
title/in:ingredient=-0.05 title/in:meal=-0.05 title/in:whitespace=-0.05 title#capitals=-0.05 title#in:content=-0.05
title#in:top=-0.05 title#form:butLast=-0.05 title#follows::=-0.05 title#previous:some=-0.05 title#fromHeadline:8=-0.05
title#in:widget=-0.05 title#has:free=-0.05 title#after:3=-0.05 title#tag:label=-0.05 title#in:inline=-0.05
title#icon:own=-0.05 title#in:footer=-0.05 title#in:div=-0.05 title#in:date=-0.05 title#in:subtitle=-0.05
title#in:pad=-0.05 title#seen:2=-0.05 title#in:banner=-0.05 title#in:position=-0.05 title#in:element=-0.05
title#in:parent=-0.05 title#in:nowrap=-0.05 title#in:blue=-0.05 title#in:story=-0.05 title#in:author=-0.05
title#has:book=-0.05 title#in:semibold=-0.05 title#in:con=-0.05 title#has:women=-0.05 title#in:subhead=-0.05
title#in:rich=-0.05 title#in:ingredient=-0.05 title#in:meal=-0.05 title#in:whitespace=-0.05 term/in:user=-0.05
term/form:firstPart=-0.05 term/labelled+fromHeadline:3=-0.05 term/previousFilled:other=-0.05
term/previousFilled:other:filled=-0.05 term/fromHeadline:9=-0.05 term/next:other:tight=-0.05 term/has:contact=-0.05
term/labels:among1=-0.05 term/covers:1=-0.05 term/under:false:0=-0.05 term/under:false:3=-0.05 term/items:5=-0.05
term/in:category=-0.05 term/in:wrapper=-0.05 term/has:articles=-0.05 term/key:whole:attribute=-0.05
term/next:label=-0.05 term/has:view=-0.05 term/in:small=-0.05 term/in:bottom=-0.05 term/inNamedPart:inside=-0.05
term/in:btn=-0.05 term/icon:whole=-0.05 term/key:end:attribute=-0.05 term/in:active=-0.05 term/in:items=-0.05
term/in:details=-0.05 term/in:navigation=-0.05 term/in:share=-0.05 term/in:flex=-0.05 term/in:child=-0.05
term/has:article=-0.05 term/state:nth:2=-0.05 term/has:work=-0.05 term/in:con=-0.05 term/has:careers=-0.05
genre#lines:false=-0.05 genre#inTitle0:0=-0.05 genre#inHeadline=-0.05 genre#previous:size:1=-0.05
genre#withHeadline:8=-0.05 genre#linked:0=-0.05 genre#self:akin=-0.05 count/seen:0=-0.05 count/lines:true=-0.05
count/before:0=-0.05 count/fromHeadline:0=-0.05 count/fromHeadline:3=-0.05 count/follows::=-0.05
count/labelled+withHeadline:9=-0.05 count/tag:h3=-0.05 count/next:other:tight=-0.05 count/previousFilled=-0.05
count/previousFilled:filled=-0.05 count/fromHeadline:-2=-0.05 count/inNamedBox:whole=-0.05 count/tag:td=-0.05
count/labels:among4=-0.05 count/withHeadline:5=-0.05 count/in:description=-0.05 measure/twins:1=-0.05
measure/holdsNamed=-0.05 measure/previous:other=-0.05 measure/holdsNamed:whole=-0.05 measure/fromHeadline:4=-0.05
measure/is:labelled:label=-0.05 prose/tier:name=-0.05 prose/holdsNamed:end=-0.05 prose/tag:h4=-0.05 prose/self=-0.05
prose/labelled+region:own=-0.05 prose/self:inside=-0.05 prose/next:start=-0.05 prose/tag:b=-0.05
prose/alsoShown:1=-0.05 prose/under:true:0=-0.05 prose/tag:em=-0.05 prose/previous:other:even=-0.05
prose/self:name=-0.05 prose/is:plain:name=-0.05 prose/in:medium=-0.05 prose/in:margin=-0.05 prose/in:inline=-0.05
prose/icon:own=-0.05 prose/region:undefined=-0.05 prose/in:date=-0.05 prose/in:max=-0.05 prose/in:last=-0.05
prose/in:newsletter=-0.05 description#region:navigation=-0.05 description#tier:name=-0.05
description#holdsNamed:name=-0.05 description#is:plain:best0=-0.05 description#line:false:false=-0.05
description#fromHeadline:-5=-0.05 description#likeTitle:2=-0.05 description#labelled+seen:0=-0.05
description#is:labelled=-0.05 description#is:labelled:best0=-0.05 description#digits:2=-0.05
description#labelled+twins:0=-0.05 description#alsoShown:1=-0.05 description#previous:whole=-0.05
description#previous:whole:tight=-0.05 description#fromHeadline:-3=-0.05 description#form:declared=-0.05
description#key=-0.05 description#in:medium=-0.05 description#in:margin=-0.05 description#in:inline=-0.05
description#icon:inside=-0.05 description#in:date=-0.05 description#length:10=-0.05 description#is:classed:best2=-0.05
description#tag:ol=-0.05 description#in:max=-0.05 description#source:state=-0.05 description#key:state=-0.05
description#in:last=-0.05 description#in:newsletter=-0.05 name/texts:4=-0.05 name/fromHeadline:-7=-0.05
name/in:hidden=-0.05 name/before:3=-0.05 name/has:more=-0.05 name/next=-0.05 name/next:end=-0.05 name/next:size:4=-0.05
name/previous:own=-0.05 name/fromHeadline:6=-0.05 name/nextFilled:other=-0.05 name/nextFilled:other:filled=-0.05
name/labelled+fromHeadline:9=-0.05 name/next:other:tight=-0.05 name/next:all=-0.05 name/itemLength:2=-0.05
name/in:more=-0.05 name/in:aside=-0.05 name/next:size:1=-0.05 name/after:3=-0.05 name/nextFilled:start=-0.05
name/nextFilled:start:filled=-0.05 name/has:director=-0.05 name/withHeadline:7=-0.05 name/in:wrap=-0.05
name/is:plain:name=-0.05 name/has:edition=-0.05 name/next:end:tight=-0.05 name/linked:depth:1=-0.05
name/linked:nth:1=-0.05 name/in:margin=-0.05 name/holdsNamed:own=-0.05 name/link:start=-0.05 name/in:item=-0.05
name/has:van=-0.05 name/in:font=-0.05 name/has:facebook=-0.05 name/linked:nth:2=-0.05 name/precedes::=-0.05
name/in:and=-0.05 name/in:location=-0.05 name/in:bar=-0.05 name/in:secondary=-0.05 name/has:h=-0.05
name/state:depth:0=-0.05 name/in:last=-0.05 name/in:border=-0.05 name/in:between=-0.05 name/has:food=-0.05
name/has:buy=-0.05 name/has:www=-0.05 name/has:thomas=-0.05 name/has:twitter=-0.05 name/has:p=-0.05 name/has:mark=-0.05
name/has:table=-0.05 name/in:slot=-0.05 name/state:nth:2=-0.05 name/has:editor=-0.05 name/in:role=-0.05
name/has:university=-0.05 name/in:sans=-0.05 name/in:italic=-0.05 name/has:recipe=-0.05 name/within:address=-0.05
name/has:cloud=-0.05 author#words:5=-0.05 author#in:header=-0.05 author#in:right=-0.05 author#fromHeadline:-1=-0.05
author#previous:end:tight=-0.05 author#fromHeadline:7=-0.05 author#next:start=-0.05 author#previous:size:-3=-0.05
author#previous:size:-2=-0.05 author#previous:size:-1=-0.05 author#form:opening=-0.05 author#next:size:2=-0.05
author#previous:size:4=-0.05 author#previous:inside:tight=-0.05 author#previous:size:-4=-0.05 author#next:size:3=-0.05
author#within:h2=-0.05 author#alsoShown:2=-0.05 author#linked:depth:1=-0.05 author#precedes::=-0.05 author#in:cta=-0.05
author#in:span=-0.05 author#in:and=-0.05 author#state:nth:0=-0.05 author#in:between=-0.05 author#has:food=-0.05
author#has:www=-0.05 author#in:min=-0.05 author#has:thomas=-0.05 author#has:twitter=-0.05 author#has:p=-0.05
author#in:color=-0.05 author#has:mark=-0.05 author#state:depth:2=-0.05 author#has:editor=-0.05 author#in:role=-0.05
author#in:serif=-0.05 author#in:sans=-0.05 author#in:italic=-0.05 author#within:figcaption=-0.05
author#has:recipe=-0.05 author#has:cloud=-0.05 date/valueOn:all=-0.05 date/length:6=-0.05 date/words:5=-0.05
date/in:right=-0.05 date/in:top=-0.05 date/is:plain:best0=-0.05 date/inTitle0:2=-0.05 date/labelled+seen:0=-0.05
date/in:hide=-0.05 date/next:unknown=-0.05 date/within:a=-0.05 date/under:false:4=-0.05 date/attribute:nth:2=-0.05
date/order:3=-0.05 date/in:margin=-0.05 date/in:footer=-0.05 date/inTitle1:1=-0.05 date/key:whole:meta=-0.05
date/state:nth:2=-0.05 date/in:space=-0.05 date/in:tight=-0.05 date#words:3=-0.05 date#is:hinted:name=-0.05
date#length:6=-0.05 date#in:right=-0.05 date#in:top=-0.05 date#length:4=-0.05 date#previous:other:tight=-0.05
date#in:hide=-0.05 date#previousFilled:other=-0.05 date#previousFilled:other:filled=-0.05 date#tag:b=-0.05
date#inTitle0:1=-0.05 date#attribute:nth:2=-0.05 date#tier:label=-0.05 date#region:footer=-0.05 date#linked:nth:0=-0.05
date#key:whole:linked=-0.05 date#in:margin=-0.05 date#in:footer=-0.05 date#region:undefined=-0.05 date#inTitle1:0=-0.05
date#withHeadline:4=-0.05 date#source:state=-0.05 date#key:state=-0.05 date#in:space=-0.05 date#in:tight=-0.05
publisher#digits:0=-0.05 publisher#region:navigation=-0.05 publisher#lines:true=-0.05 publisher#texts:1=-0.05
publisher#inAddress=-0.05 publisher#follows:undefined=-0.05 publisher#form:list=-0.05 publisher#counted:0=-0.05
publisher#withDigit:0=-0.05 publisher#labels:0=-0.05 publisher#repeated:0=-0.05 publisher#unseen:0=-0.05
publisher#item:a=-0.05 publisher#item:li=-0.05 publisher#under:false:true=-0.05 publisher#is:hinted:label=-0.05
barcode/next:other:loose=-0.05 barcode/labelled+line:false:true=-0.05 isbn#next:size:4=-0.05 money/line:true:true=-0.05
money/named:end=-0.05 money/withHeadline:8=-0.05 money/next:whole:loose=-0.05 money/previous:name=-0.05
money/inNamedBox:start=-0.05 money/source:meta=-0.05 money/meta:depth:0=-0.05 money/meta:nth:0=-0.05
money/source:state=-0.05 price#named:end=-0.05 price#before:2=-0.05 price#next:loose=-0.05 price#is:hinted:own=-0.05
price#labelled+seen:0=-0.05 price#labelled+line:true:true=-0.05 price#previous:marked=-0.05 price#fromHeadline:8=-0.05
price#key:whole=-0.05 price#next:label=-0.05 price#lead:label=-0.05 price#is:labelled:label=-0.05
price#inNamed:own=-0.05 price#source:linked=-0.05 price#key:linked=-0.05 price#inNamed:label=-0.05 price#in:price=-0.05
price#in:list=-0.05 pages#element=-0.05 place/length:1=-0.05 place/valueOn:all=-0.05 place/is:hinted=-0.05
place/shown:2=-0.05 place/tag:li=-0.05 place/opensWithLabel=-0.05 place/sign=-0.05 place/within:p=-0.05
location#firstTwin=-0.05 location#element=-0.05 location#words:2=-0.05 location#slotSame:none=-0.05 code/apart=-0.05
code/slotSame:none=-0.05 code/next:unknown=-0.05 code/key:whole=-0.05 code/is:hinted:label=-0.05
code/key:end:meta=-0.05 code/is:plain:label=-0.05 phrase/tag:h4=-0.05 phrase/fromHeadline:-7=-0.05
phrase/before:3=-0.05 phrase/precedes:undefined=-0.05 phrase/has:more=-0.05 phrase/previous:size:1=-0.05
phrase/shown:3=-0.05 phrase/self:start=-0.05 phrase/previous:start=-0.05 phrase/is:hinted:best1=-0.05
phrase/before:4=-0.05 phrase/region:header=-0.05 phrase/inNamed:inside=-0.05 phrase/in:footer=-0.05
phrase/region:undefined=-0.05 phrase/isSite=-0.05 number/slotOn:all=-0.05 number/slotOn:none=-0.05 number/twins:3=-0.05
number/follows:undefined=-0.05 number/precedes:undefined=-0.05 number/before:2=-0.05 number/labelled+region:own=-0.05
number/labelled+twins:1=-0.05 number/labelled+line:false:true=-0.05 number/precedes:-=-0.05
number/attribute:nth:1=-0.05 rating#is:classed:name=-0.05 rating#twins:3=-0.05 rating#tag:li=-0.05
rating#follows:undefined=-0.05 rating#precedes:undefined=-0.05 rating#precedes:-=-0.05 sku#twins:1=-0.05
sku#valueOn:all=-0.05 sku#words:3=-0.05 sku#words:2=-0.05 sku#texts:1=-0.05 sku#tag:li=-0.05 sku#likeTitle:3=-0.05
sku#previous=-0.05 sku#under:false:false=-0.05 sku#under:false:true=-0.05 category#texts:2=-0.05
category#lines:true=-0.05 category#fromHeadline:-5=-0.05 category#next=-0.05 category#is:hinted:undefined=-0.05
category#named:whole=-0.05 category#next:all=-0.05 category#has:contact=-0.05 category#labels:among1=-0.05
category#under:false:0=-0.05 category#in:category=-0.05 category#under:true:1=-0.05 category#tag:em=-0.05
category#in:inner=-0.05 category#in:col=-0.05 category#in:active=-0.05 category#in:navigation=-0.05
category#in:share=-0.05 category#in:child=-0.05 category#has:article=-0.05 category#has:work=-0.05
category#in:con=-0.05 category#has:careers=-0.05 brand#length:4=-0.05 brand#self=-0.05 brand#previous:own=-0.05
brand#previous:end=-0.05 brand#digits:2=-0.05 brand#next:unknown=-0.05 brand#counted:0=-0.05 brand#in:container=-0.05
brand#in:link=-0.05 review_count#line:true:false=-0.05 review_count#fromHeadline:4=-0.05
review_count#under:false:1=-0.05 review_count#key:whole=-0.05 stock/words:3=-0.05 stock/lines:true=-0.05
stock/is:classed:own=-0.05 stock/fromHeadline:5=-0.05 availability#length:5=-0.05 availability#likeTitle:0=-0.05
availability#texts:1=-0.05 availability#self:end=-0.05 availability#is:hinted:undefined=-0.05 availability#none=-0.05
items/element=-0.05 items/in:info=-0.05 items/asHeadline=-0.05 items/colonAtEnd=-0.05 items/colon=-0.05
items/labelled+withHeadline:9=-0.05 items/self:inside=-0.05 items/labelled+fromHeadline:6=-0.05
items/fromHeadline:9=-0.05 items/previous:some=-0.05 items/itemLength:1=-0.05 items/previous:size:2=-0.05
items/echo:later=-0.05 items/labelled+fromHeadline:5=-0.05 items/item:h2=-0.05 items/in:card=-0.05
items/holdsNamed:start=-0.05 items/echo:state=-0.05 items/in:display=-0.05 items/in:tasty=-0.05
passages/valueOn:all=-0.05 passages/words:5=-0.05 passages/texts:1=-0.05 passages/line:false:false=-0.05
passages/likeTitle:3=-0.05 passages/colonAtEnd=-0.05 passages/itemLength:3=-0.05 passages/next:whole:loose=-0.05
passages/in:category=-0.05 passages/previous:size:-1=-0.05 passages/previous:inside:even=-0.05 passages/tag:h2=-0.05
passages/next:start:even=-0.05 passages/in:item=-0.05 passages/in:auto=-0.05 passages/in:last=-0.05
passages/item:h3=-0.05 passages/in:gray=-0.05 passages/inContent:0=-0.05 paragraphs#seen:0=-0.05
paragraphs#texts:2=-0.05 paragraphs#is:hinted:name=-0.05 paragraphs#fromHeadline:7=-0.05 paragraphs#hasSite=-0.05
paragraphs#repeated:0=-0.05 paragraphs#linked:1=-0.05 paragraphs#inNamedBox:name=-0.05 paragraphs#inSummary=-0.05
paragraphs#in:list=-0.05 instructions#lines:false=-0.05 instructions#next:size:4=-0.05
instructions#labelled+withHeadline:9=-0.05 instructions#previous:marked=-0.05 instructions#previousFilled:other=-0.05
instructions#previousFilled:other:filled=-0.05 instructions#previous:start=-0.05 instructions#previous:inside=-0.05
instructions#itemLength:3=-0.05 instructions#labels:2=-0.05 instructions#next:whole=-0.05 instructions#item:label=-0.05
instructions#icon:own=-0.05 instructions#in:section=-0.05 instructions#in:article=-0.05 instructions#in:last=-0.05
ingredients#lines:false=-0.05 ingredients#holdsNamed:name=-0.05 ingredients#is:hinted=-0.05
ingredients#is:plain:undefined=-0.05 ingredients#in:info=-0.05 ingredients#in:main=-0.05
ingredients#is:classed:own=-0.05 ingredients#labelled+shown:1=-0.05 ingredients#is:hinted:undefined=-0.05
ingredients#self:start=-0.05 ingredients#labelled+fromHeadline:4=-0.05 ingredients#labelled+apart=-0.05
ingredients#fromHeadline:8=-0.05 ingredients#withHeadline:8=-0.05 ingredients#fromHeadline:5=-0.05
ingredients#next:whole:loose=-0.05 ingredients#tier:label=-0.05 ingredients#in:wrap=-0.05 ingredients#icon:own=-0.05
ingredients#inNamed:start=-0.05 ingredients#in:body=-0.05 ingredients#in:card=-0.05 ingredients#state:nth:0=-0.05
ingredients#in:tasty=-0.05 image/is:plain=-0.05 image/in:grid=-0.05 image/in:bottom=-0.05 image/in:inline=-0.05
image/in:text=-0.05 image/region:control=-0.05 image/in:banner=-0.05 image/region:main=-0.05 image/in:rounded=-0.05
image/in:relative=-0.05 image/in:brand=-0.05 image/in:images=-0.05 image/file:png=-0.05 image#inNamedBox=-0.05
image#in:grid=-0.05 image#is:plain:best2=-0.05 image#in:bottom=-0.05 image#in:inline=-0.05 image#in:text=-0.05
image#in:banner=-0.05 image#in:rounded=-0.05 image#in:relative=-0.05 image#in:brand=-0.05 image#in:images=-0.05
image#width:3=-0.05 in:content=-0.04 in:user=-0.04 in:about=-0.04 inNamedPart:akin=-0.04 form:byline=-0.04
next:inside:loose=-0.04 has:articles=-0.04 overLead:size:4=-0.04 has:with=-0.04 in:comments=-0.04
overLeadFilled:inside=-0.04 overLeadFilled:inside:filled=-0.04 overLead:start:loose=-0.04 has:for=-0.04
source:butLast=-0.04 overLead:size:3=-0.04 labelled+fromHeadline:-2=-0.04 tag:ol=-0.04 in:sale=-0.04 in:max=-0.04
has:h=-0.04 in:100=-0.04 in:slide=-0.04 in:contributor=-0.04 in:padded=-0.04 item:h1=-0.04 has:q=-0.04
labelled+region:comments=-0.04 in:currency=-0.04 has:table=-0.04 has:group=-0.04 in:tile=-0.04 has:work=-0.04
has:pdf=-0.04 in:italic=-0.04 in:fit=-0.04 in:update=-0.04 has:agency=-0.04 in:callout=-0.04 in:depth=-0.04
in:wpforms=-0.04 in:validate=-0.04 has:stir=-0.04 in:modified=-0.04 in:preparation=-0.04 has:pork=-0.04
has:mushroom=-0.04 in:tight=-0.04 in:gform=-0.04 has:insurance=-0.04 title/texts:1=-0.04 title/in:width=-0.04
title/region:related=-0.04 title/previous:size:1=-0.04 title/previous:other:tight=-0.04 title/in:overflow=-0.04
title/endsInLabel=-0.04 title/has:the=-0.04 title/icon:start=-0.04 title/in:layout=-0.04 title/alsoShown:2=-0.04
title/region:header=-0.04 title/in:popular=-0.04 title/has:tech=-0.04 title/in:blogs=-0.04
title#region:navigation=-0.04 title#tier:name=-0.04 title#twins:3=-0.04 title#in:width=-0.04 title#term=-0.04
title#in:overflow=-0.04 title#within:h3=-0.04 title#has:the=-0.04 title#labelled+line:true:false=-0.04
title#in:layout=-0.04 title#within:p=-0.04 title#isSite=-0.04 title#tag:h5=-0.04 title#in:popular=-0.04
title#has:tech=-0.04 title#in:blogs=-0.04 term/words:2=-0.04 term/has:more=-0.04 term/labelled+withHeadline:9=-0.04
term/previous:start:tight=-0.04 term/withDigit:2=-0.04 term/under:true:true=-0.04 term/in:open=-0.04
term/tag:figcaption=-0.04 term/in:mobile=-0.04 term/opensTitle1=-0.04 term/is:classed:best2=-0.04 term/in:product=-0.04
term/in:children=-0.04 genre#valueOn:some=-0.04 genre#line:false:false=-0.04 genre#opensTitle0=-0.04
genre#likeTitle:2=-0.04 genre#shown:3=-0.04 genre#item:li=-0.04 genre#endsInLabel=-0.04 genre#items:5=-0.04
genre#icon=-0.04 genre#icon:akin=-0.04 genre#opensTitle1=-0.04 count/inNamedBox:own=-0.04
count/previousFilled:name=-0.04 count/precedes:x=-0.04 count/source:meta=-0.04 count/meta:depth:0=-0.04
count/meta:nth:0=-0.04 count/withHeadline:3=-0.04 measure/length:1=-0.04 measure/lines:false=-0.04
measure/inHeadline=-0.04 measure/fromHeadline:0=-0.04 measure/under:false:3=-0.04 measure/before:4=-0.04
prose/texts:2=-0.04 prose/shown:2=-0.04 prose/is:plain:undefined=-0.04 prose/valueOn:some=-0.04
prose/fromHeadline:-6=-0.04 prose/precedes:undefined=-0.04 prose/next:size:4=-0.04 prose/follows::=-0.04
prose/previous:start=-0.04 prose/previous:start:tight=-0.04 prose/next:even=-0.04 prose/echo:later=-0.04
prose/next:start:even=-0.04 prose/in:group=-0.04 prose/length:10=-0.04 prose/in:teaser=-0.04 prose/in:size=-0.04
prose/in:accordion=-0.04 description#texts:0=-0.04 description#precedes:undefined=-0.04 description#self=-0.04
description#follows::=-0.04 description#next:unknown=-0.04 description#within:a=-0.04 description#is:plain:best1=-0.04
description#fromHeadline:-4=-0.04 description#in:group=-0.04 description#in:teaser=-0.04
description#key:whole:state=-0.04 description#in:size=-0.04 description#in:accordion=-0.04 name/form:whole=-0.04
name/has:news=-0.04 name/has:about=-0.04 name/withHeadline:8=-0.04 name/inNamedBox:whole=-0.04
name/has:performance=-0.04 name/next:start:tight=-0.04 name/repeated:2=-0.04 name/has:mc=-0.04 name/source:linked=-0.04
name/key:linked=-0.04 name/in:form=-0.04 name/precedes:;=-0.04 name/within:ol=-0.04 name/has:black=-0.04
name/in:first=-0.04 name/has:share=-0.04 name/in:cols=-0.04 name/has:privacy=-0.04 name/state:nth:1=-0.04
name/has:tech=-0.04 name/in:cursor=-0.04 name/has:learn=-0.04 name/has:hub=-0.04 name/has:git=-0.04
author#follows:undefined=-0.04 author#has:more=-0.04 author#in:rating=-0.04 author#self:start=-0.04
author#labelled+shown:2=-0.04 author#is:hinted:akin=-0.04 author#endsInLabel=-0.04 author#in:more=-0.04
author#withHeadline:7=-0.04 author#has:mc=-0.04 author#in:title=-0.04 author#linked:nth:1=-0.04
author#labelled+region:header=-0.04 author#has:van=-0.04 author#key:end=-0.04 author#withHeadline:4=-0.04
author#has:facebook=-0.04 author#in:description=-0.04 author#in:secondary=-0.04 author#in:event=-0.04
author#in:head=-0.04 author#has:share=-0.04 author#has:university=-0.04 author#has:hub=-0.04 author#has:git=-0.04
date/is:labelled:own=-0.04 date/inTitle0:3=-0.04 date/in:desktop=-0.04 date/under:false:true=-0.04 date/in:grid=-0.04
date/tag:td=-0.04 date/labelled+region:aside=-0.04 date/holdsNamed:own=-0.04 date/labelled+fromHeadline:-1=-0.04
date/in:data=-0.04 date/is:classed:best3=-0.04 date/in:nowrap=-0.04 date/state:nth:1=-0.04 date#twins:1=-0.04
date#texts:2=-0.04 date#twins:3=-0.04 date#opensWithLink=-0.04 date#labelled+seen:0=-0.04 date#withHeadline:8=-0.04
date#in:desktop=-0.04 date#in:grid=-0.04 date#under:false:4=-0.04 date#in:data=-0.04 date#in:nowrap=-0.04
date#key:start:state=-0.04 publisher#apart=-0.04 publisher#opensTitle0=-0.04 publisher#is:hinted:undefined=-0.04
publisher#sentences:0=-0.04 publisher#previous:label=-0.04 barcode/element=-0.04 barcode/next:other=-0.04
money/slotSame:all=-0.04 money/is:hinted=-0.04 money/comma=-0.04 money/before:3=-0.04 money/is:labelled:own=-0.04
money/nextFilled:other=-0.04 money/nextFilled:other:filled=-0.04 money/afterNumber=-0.04 money/alsoShown:2=-0.04
money/in:value=-0.04 price#zero=-0.04 price#in:value=-0.04 pages#texts:0=-0.04 pages#lines:false=-0.04
pages#region:own=-0.04 pages#is:plain:best0=-0.04 place/slotSame:all=-0.04 place/length:2=-0.04 place/inTitle0:0=-0.04
place/after:4=-0.04 place/nextFilled:other=-0.04 place/nextFilled:other:filled=-0.04 place/overHeading=-0.04
place/within:h2=-0.04 location#is:hinted=-0.04 code/withHeadline:1=-0.04 code/before:2=-0.04 time/is:plain:best0=-0.04
phrase/label=-0.04 phrase/opensWithLabel=-0.04 phrase/labelled+shown:1=-0.04 phrase/length:0=-0.04
phrase/is:plain:best2=-0.04 number/inNamed:end=-0.04 number/zero=-0.04 number/within:button=-0.04 rating#before:2=-0.04
rating#is:labelled:own=-0.04 sku#holdsNamed=-0.04 sku#inAddress=-0.04 sku#digits:1=-0.04 sku#is:hinted:own=-0.04
sku#key:akin=-0.04 sku#labelled+withHeadline:7=-0.04 sku#tag:h2=-0.04 category#length:5=-0.04 category#words:4=-0.04
category#has:more=-0.04 category#digits:2=-0.04 category#under:true:2=-0.04 category#attribute:nth:0=-0.04
category#inNamedBox:start=-0.04 category#tag:button=-0.04 category#in:items=-0.04 category#in:children=-0.04
brand#comma=-0.04 brand#previous=-0.04 brand#previous:unknown=-0.04 brand#previous:other:tight=-0.04
brand#shown:3=-0.04 brand#fromHeadline:4=-0.04 brand#withDigit:1=-0.04 brand#in:name=-0.04 brand#in:price=-0.04
brand#has:black=-0.04 review_count#line:true:true=-0.04 review_count#named=-0.04 review_count#named:name=-0.04
review_count#inHeadline=-0.04 review_count#fromHeadline:0=-0.04 review_count#under:false:true=-0.04
stock/length:4=-0.04 stock/colon=-0.04 stock/fromHeadline:6=-0.04 stock/sign=-0.04 stock/linked:nth:0=-0.04
availability#words:3=-0.04 availability#bare=-0.04 availability#is:classed:own=-0.04 availability#form:declared=-0.04
availability#key=-0.04 availability#is:plain:best2=-0.04 availability#key:own=-0.04 items/apart=-0.04
items/in:header=-0.04 items/line:false:false=-0.04 items/likeTitle:3=-0.04 items/slotSame:none=-0.04
items/labelled+withHeadline:6=-0.04 items/labelled+line:true:false=-0.04 items/inNamed:whole=-0.04 items/sign=-0.04
items/region:header=-0.04 items/in:item=-0.04 items/in:center=-0.04 items/in:article=-0.04 items/state:depth:1=-0.04
items/in:instructions=-0.04 passages/fromHeadline:-7=-0.04 passages/next:other=-0.04 passages/fromHeadline:0=-0.04
passages/in:type=-0.04 passages/named:label=-0.04 passages/withHeadline:2=-0.04 passages/in:columns=-0.04
passages/in:section=-0.04 passages/holdsNamed:start=-0.04 passages/in:max=-0.04 passages/source:state=-0.04
passages/key:state=-0.04 passages/labelled+region:main=-0.04 passages/in:summary=-0.04 passages/in:relative=-0.04
passages/inContent:2=-0.04 paragraphs#words:3=-0.04 paragraphs#withHeadline:1=-0.04 paragraphs#fromHeadline:1=-0.04
paragraphs#in:row=-0.04 paragraphs#item:figcaption=-0.04 paragraphs#ofContent:3=-0.04
instructions#line:true:false=-0.04 instructions#labelled+withHeadline:8=-0.04 instructions#next:whole:loose=-0.04
instructions#previous:name=-0.04 instructions#previous:size:3=-0.04 instructions#next:size:3=-0.04
instructions#in:row=-0.04 instructions#item:button=-0.04 ingredients#in:header=-0.04 ingredients#inTitle0=-0.04
ingredients#labelled+twins:2=-0.04 ingredients#previous:marked=-0.04 ingredients#previous:size:4=-0.04
ingredients#labelled+withHeadline:7=-0.04 ingredients#inSummary=-0.04 ingredients#previous:other:loose=-0.04
ingredients#in:center=-0.04 ingredients#inTitle1=-0.04 ingredients#in:article=-0.04 ingredients#in:instructions=-0.04
image/fromHeadline:-6=-0.04 image/in:thumbnail=-0.04 image/in:icon=-0.04 image#in:thumbnail=-0.04 image#in:icon=-0.04
withHeadline:1=0.04 labelled+line:true:false=0.04 has:month=0.04 in:font=0.04 in:padding=0.04 in:cart=0.04 in:rte=0.04
has:rebecca=0.04 has:at=0.04 in:accordion=0.04 in:rank=0.04 in:authors=0.04 in:gap=0.04 has:bell=0.04 in:photo=0.04
in:constrained=0.04 has:using=0.04 in:huge=0.04 file:undefined=0.04 follows:updated=0.04 title/holdsNamed=0.04
title/labelled+shown:1=0.04 title/inTitle0:1=0.04 title/has:on=0.04 title/in:cols=0.04 title/has:white=0.04
title/in:family=0.04 title/in:hentry=0.04 title/labelled+seen:2=0.04 title/in:query=0.04 title#named=0.04
title#is:classed:best0=0.04 title#before:2=0.04 title#has:on=0.04 title#inNamedPart:name=0.04 title#in:cols=0.04
title#has:white=0.04 title#in:family=0.04 title#fromHeadline:-9=0.04 title#in:hentry=0.04 title#in:query=0.04
term/opensWithLink=0.04 term/previous:all=0.04 term/icon=0.04 term/next:size:2=0.04 term/inTitle1:1=0.04
term/in:max=0.04 genre#form:list=0.04 genre#itemLength:2=0.04 count/is:plain=0.04 count/next:size:4=0.04
count/fromHeadline:6=0.04 count/withHeadline:7=0.04 count/form:match=0.04 count/labelled+region:navigation=0.04
measure/next:own=0.04 measure/next:size:4=0.04 measure/labelled+shown:1=0.04 prose/in:info=0.04 prose/in:page=0.04
prose/in:body=0.04 prose/in:head=0.04 prose/in:paragraph=0.04 description#slotOn:all=0.04 description#in:info=0.04
description#hasSite=0.04 description#under:false:0=0.04 description#inNamed:name=0.04 description#inTitle1:3=0.04
description#in:page=0.04 description#in:body=0.04 description#in:head=0.04 description#is:classed:best3=0.04
description#in:paragraph=0.04 name/inTitle0:0=0.04 name/has:the=0.04 name/source:attribute=0.04
name/attribute:depth:0=0.04 name/key:attribute=0.04 name/in:with=0.04 name/has:studio=0.04 name/in:sidebar=0.04
name/in:meta=0.04 name/has:emma=0.04 name/in:pull=0.04 name/has:johnson=0.04 name/in:expand=0.04 name/in:highlight=0.04
name/in:textwidget=0.04 name/in:sqs=0.04 name/in:repeater=0.04 name/has:strategies=0.04 author#words:1=0.04
author#self:end=0.04 author#is:hinted:undefined=0.04 author#labelled+fromHeadline:8=0.04 author#is:labelled:name=0.04
author#has:andrew=0.04 author#has:emma=0.04 author#in:pull=0.04 author#has:journal=0.04 author#has:johnson=0.04
author#in:expand=0.04 author#in:500=0.04 author#in:highlight=0.04 author#in:textwidget=0.04 author#in:repeater=0.04
author#has:strategies=0.04 date/bare=0.04 date/precedes:at=0.04 date/order:1=0.04 date/labelled+withHeadline:5=0.04
date/in:font=0.04 date/icon:own=0.04 date/icon:whole=0.04 date/in:bar=0.04 date/tag:dd=0.04 date#is:classed:name=0.04
date#previous:end=0.04 date#previous:size:2=0.04 date#precedes:at=0.04 date#in:font=0.04 date#in:bar=0.04
publisher#labelled+shown:1=0.04 publisher#slotSame:some=0.04 barcode/is:labelled:own=0.04 money/withHeadline:3=0.04
price#in:info=0.04 price#named:own=0.04 price#next:size:4=0.04 price#form:labelled=0.04 price#previous:size:1=0.04
price#shown:3=0.04 price#next:start=0.04 price#is:hinted:label=0.04 location#tag:a=0.04 location#asHeadline=0.04
code/follows::=0.04 phrase/length:6=0.04 number/previous:tight=0.04 rating#slotSame:all=0.04
rating#labelled+twins:0=0.04 rating#alsoShown:0=0.04 rating#fromHeadline:8=0.04 sku#seen:0=0.04 sku#within:li=0.04
sku#line:false:true=0.04 sku#in:wrapper=0.04 sku#againstLinked=0.04 category#precedes:undefined=0.04
category#withHeadline:1=0.04 category#previous:size:2=0.04 category#link:end=0.04 category#tag:h2=0.04
category#in:max=0.04 brand#labelled+twins:2=0.04 review_count#follows:undefined=0.04 review_count#after:2=0.04
stock/is:plain:best3=0.04 items/in:show=0.04 items/previous:start:tight=0.04 items/next:control=0.04
items/inNamedPart:end=0.04 items/inNamed:inside=0.04 items/icon:name=0.04 items/in:white=0.04 phone/is:hinted=0.04
phone#order:1=0.04 passages/words:3=0.04 passages/term=0.04 passages/inNamedPart=0.04 passages/under:false:2=0.04
passages/next:name=0.04 passages/in:inner=0.04 passages/in:sticky=0.04 passages/seen:2=0.04 passages/in:style=0.04
passages/in:scroll=0.04 paragraphs#region:own=0.04 paragraphs#digits:3=0.04 paragraphs#withHeadline:4=0.04
instructions#in:block=0.04 instructions#fromHeadline:7=0.04 instructions#in:desktop=0.04 instructions#in:scroll=0.04
ingredients#length:2=0.04 ingredients#labelled+region:own=0.04 ingredients#in:show=0.04 ingredients#in:white=0.04
ingredients#item:em=0.04 image/region:own=0.04 image/in:widget=0.04 image/in:logo=0.04 image#in:widget=0.04
image#in:logo=0.04 precedes:•=0.05 next:end:loose=0.05 holdsNamed:whole=0.05 next:all=0.05 in:recent=0.05 in:hover=0.05
link:name=0.05 is:hinted:label=0.05 next:whole:even=0.05 key:end:meta=0.05 labelled+fromHeadline:-3=0.05 in:phone=0.05
in:floating=0.05 in:carousel=0.05 in:sidebar=0.05 in:contained=0.05 in:toggle=0.05 in:justify=0.05 has:sam=0.05
has:miller=0.05 has:digital=0.05 has:anne=0.05 in:grey=0.05 in:slot=0.05 in:variant=0.05 in:pointer=0.05 has:index=0.05
next:size:-3=0.05 next:size:-4=0.05 in:root=0.05 in:display=0.05 has:lead=0.05 has:choice=0.05 in:blocks=0.05
in:instructions=0.05 in:faded=0.05 has:let=0.05 in:400=0.05 has:portfolio=0.05 has:wedding=0.05 title/in:block=0.05
title/form:firstPart=0.05 title/form:part=0.05 title/opensTitle0=0.05 title/before:2=0.05 title/is:labelled:own=0.05
title/labelled+twins:3=0.05 title/has:tools=0.05 title/has:s=0.05 title/has:planning=0.05 title/has:easy=0.05
title/is:hinted:best2=0.05 title/tier:label=0.05 title/has:for=0.05 title/in:font=0.05 title/icon:whole=0.05
title/in:description=0.05 title/in:section=0.05 title/in:event=0.05 title/in:max=0.05 title/state:depth:1=0.05
title/has:language=0.05 title/in:wide=0.05 title/has:college=0.05 title/has:services=0.05 title/in:3xl=0.05
title/has:application=0.05 title/in:intro=0.05 title/in:hed=0.05 title/in:classic=0.05 title/in:audio=0.05
title#in:block=0.05 title#holdsNamed=0.05 title#fromHeadline:-7=0.05 title#twins:4=0.05 title#before:0=0.05
title#labelled+twins:3=0.05 title#under:false:4=0.05 title#has:tools=0.05 title#previous:size:4=0.05 title#has:s=0.05
title#has:planning=0.05 title#tag:td=0.05 title#has:easy=0.05 title#previous:label=0.05 title#is:labelled:label=0.05
title#has:for=0.05 title#in:font=0.05 title#in:description=0.05 title#in:event=0.05 title#in:max=0.05
title#has:language=0.05 title#in:wide=0.05 title#has:college=0.05 title#has:services=0.05 title#in:3xl=0.05
title#has:application=0.05 title#in:intro=0.05 title#in:hed=0.05 title#in:classic=0.05 title#in:audio=0.05
term/in:heading=0.05 term/twins:2=0.05 term/twins:3=0.05 term/labelled+seen:0=0.05 term/labelled+fromHeadline:9=0.05
term/has:tv=0.05 term/link:end=0.05 term/labelled+fromHeadline:8=0.05 term/inNamedBox:start=0.05 term/in:inner=0.05
term/under:true:4=0.05 term/in:article=0.05 term/in:related=0.05 term/has:research=0.05 term/in:gap=0.05
genre#slotOn:none=0.05 genre#tag:a=0.05 genre#slotOn:some=0.05 genre#next:marked=0.05 genre#labelled+region:own=0.05
genre#sentences:0=0.05 count/tag:a=0.05 count/alsoShown:1=0.05 count/form:declared=0.05 count/inNamed:own=0.05
count/in:center=0.05 count/labelled+fromHeadline:0=0.05 measure/next:marked=0.05 measure/previous=0.05
measure/fromHeadline:6=0.05 measure/order:2=0.05 prose/slotOn:all=0.05 prose/in:view=0.05 prose/key:whole=0.05
prose/inTitle1=0.05 prose/inTitle1:3=0.05 prose/in:columns=0.05 prose/in:subtitle=0.05 description#previous:marked=0.05
description#named:whole=0.05 description#inTitle0:3=0.05 description#withHeadline:8=0.05 description#in:view=0.05
description#opensTitle1=0.05 description#in:columns=0.05 description#in:subtitle=0.05 name/likeTitle:1=0.05
name/holdsNamed:whole=0.05 name/items:2=0.05 name/counted:0=0.05 name/under:true:0=0.05 name/under:false:3=0.05
name/in:hover=0.05 name/follows:by=0.05 name/precedes:at=0.05 name/has:d=0.05 name/attribute:nth:0=0.05
name/has:laura=0.05 name/labelled+fromHeadline:5=0.05 name/in:template=0.05 name/named:label=0.05
name/linked:nth:0=0.05 name/inTitle1=0.05 name/in:text=0.05 name/key:end:attribute=0.05 name/in:site=0.05
name/has:e=0.05 name/in:icon=0.05 name/has:c=0.05 name/in:copyright=0.05 name/in:custom=0.05 name/in:nowrap=0.05
name/link:whole=0.05 name/has:scott=0.05 name/has:michelle=0.05 name/has:jack=0.05 name/has:emily=0.05
name/in:underline=0.05 name/in:absolute=0.05 name/has:manager=0.05 name/in:builder=0.05 name/in:duration=0.05
name/in:opacity=0.05 name/has:nicole=0.05 name/in:dyn=0.05 author#valueOn:some=0.05 author#labelled+withHeadline:9=0.05
author#is:classed:best1=0.05 author#labelled+withHeadline:8=0.05 author#covers:0=0.05 author#under:true:true=0.05
author#precedes:at=0.05 author#has:d=0.05 author#in:left=0.05 author#has:laura=0.05
author#labelled+fromHeadline:-4=0.05 author#linked:depth:0=0.05 author#in:with=0.05 author#has:studio=0.05
author#in:site=0.05 author#key:whole:meta=0.05 author#in:copyright=0.05 author#in:sidebar=0.05 author#in:custom=0.05
author#in:video=0.05 author#in:nowrap=0.05 author#has:scott=0.05 author#has:michelle=0.05 author#has:jack=0.05
author#has:emily=0.05 author#in:underline=0.05 author#has:manager=0.05 author#in:builder=0.05 author#in:duration=0.05
author#in:sqs=0.05 author#in:opacity=0.05 author#has:nicole=0.05 author#in:dyn=0.05 date/in:main=0.05
date/link:inside=0.05 date/labelled+line:true:false=0.05 date/in:time=0.05 date/previous:size:2=0.05
date/form:declared=0.05 date/key=0.05 date/in:wrap=0.05 date/key:end:attribute=0.05 date/in:columns=0.05
date/in:offset=0.05 date/in:post=0.05 date/in:decoration=0.05 date#twins:2=0.05 date#valueOn:some=0.05 date#lower=0.05
date#in:main=0.05 date#slotOn:some=0.05 date#labelled+shown:1=0.05 date#labels:among2=0.05 date#previous:size:1=0.05
date#labelled+twins:3=0.05 date#previous:whole:tight=0.05 date#in:time=0.05 date#fromHeadline:-3=0.05
date#previous:end:even=0.05 date#withHeadline:7=0.05 date#key:name=0.05 date#order:1=0.05 date#labelled+fits:3=0.05
date#labelled+withHeadline:7=0.05 date#in:wrap=0.05 date#in:columns=0.05 date#withHeadline:3=0.05 date#in:offset=0.05
date#in:post=0.05 date#in:decoration=0.05 publisher#words:1=0.05 publisher#texts:0=0.05 publisher#twins:2=0.05
publisher#self=0.05 publisher#labels:among1=0.05 publisher#self:label=0.05 barcode/words:1=0.05 barcode/length:2=0.05
barcode/inTitle0:1=0.05 barcode/order:2=0.05 barcode/order:3=0.05 isbn#order:0=0.05 money/region:related=0.05
money/next:size:4=0.05 money/form:labelled=0.05 money/previous:own=0.05 money/previous:size:1=0.05
money/next:start=0.05 money/fromHeadline:-2=0.05 money/key:own=0.05 money/in:text=0.05 price#lines:false=0.05
price#fromHeadline:-6=0.05 price#fromHeadline:2=0.05 price#region:related=0.05 price#is:classed:best1=0.05
price#tag:p=0.05 price#named:label=0.05 price#in:text=0.05 price#withHeadline:3=0.05 pages#line:true:true=0.05
pages#slotSame:none=0.05 pages#labelled+region:own=0.05 pages#labelled+seen:0=0.05 pages#is:labelled=0.05
pages#is:labelled:best0=0.05 pages#labels:among1=0.05 place/likeTitle:1=0.05 place/tier:akin=0.05
location#is:classed=0.05 location#slotOn:all=0.05 location#texts:2=0.05 location#likeTitle:3=0.05 code/slotOn:none=0.05
code/valueOn:none=0.05 code/next=0.05 code/lead:own=0.05 code/labelled+shown:1=0.05 code/before:1=0.05
code/next:all=0.05 code/next:label=0.05 phrase/length:3=0.05 phrase/inNamed=0.05 phrase/previous:size:4=0.05
phrase/under:true:3=0.05 number/tier:name=0.05 number/slotSame:all=0.05 number/line:false:false=0.05
number/before:3=0.05 number/labelled+twins:0=0.05 number/alsoShown:0=0.05 number/afterNumber=0.05
rating#is:classed:best0=0.05 rating#before:3=0.05 rating#trail=0.05 sku#texts:3=0.05 sku#is:labelled:own=0.05
sku#labelled+twins:0=0.05 sku#key:name=0.05 category#in:heading=0.05 category#region:related=0.05
category#previous:size:1=0.05 category#fromHeadline:6=0.05 category#shown:3=0.05 category#fromHeadline:5=0.05
category#under:false:2=0.05 category#withHeadline:5=0.05 category#under:true:4=0.05 category#opensTitle1=0.05
category#has:research=0.05 category#inNamedPart:start=0.05 category#in:gap=0.05 brand#slotSame:some=0.05
review_count#words:1=0.05 review_count#shown:1=0.05 review_count#texts:2=0.05 review_count#digits:3=0.05
review_count#fits:3=0.05 stock/is:classed=0.05 stock/self=0.05 stock/self:name=0.05 stock/has:out=0.05
stock/withHeadline:3=0.05 availability#seen:0=0.05 availability#line:true:false=0.05 availability#order:0=0.05
availability#has:out=0.05 availability#withHeadline:4=0.05 items/in:left=0.05 items/in:template=0.05 items/key:own=0.05
items/item:em=0.05 items/in:ingredient=0.05 phone/form:whole=0.05 phone/labelled+seen:0=0.05 phone/is:labelled=0.05
phone/is:labelled:best0=0.05 phone/previous=0.05 phone/previous:tight=0.05 phone/previous:all=0.05
phone/previous:size:0=0.05 phone/labelled+line:false:true=0.05 phone/labels:among1=0.05 phone/order:1=0.05
phone/tier:label=0.05 phone#line:false:true=0.05 passages/texts:3=0.05 passages/words:2=0.05
passages/next:end:loose=0.05 passages/labelled+twins:4=0.05 passages/holdsNamed:whole=0.05 passages/self:whole=0.05
passages/previous:size:2=0.05 passages/in:font=0.05 passages/in:span=0.05 passages/in:element=0.05
passages/echo:state=0.05 passages/in:space=0.05 passages/in:method=0.05 paragraphs#holdsNamed:end=0.05
paragraphs#texts:3=0.05 paragraphs#in:news=0.05 paragraphs#next=0.05 paragraphs#next:loose=0.05
paragraphs#next:all=0.05 paragraphs#itemLength:5=0.05 paragraphs#next:name=0.05 paragraphs#ofContent:4=0.05
instructions#form:whole=0.05 instructions#words:2=0.05 instructions#shown:3=0.05 instructions#previous:start:tight=0.05
instructions#labelled+twins:4=0.05 instructions#nextFilled:start=0.05 instructions#nextFilled:start:filled=0.05
instructions#previousFilled:start=0.05 instructions#previousFilled:start:filled=0.05 instructions#is:hinted:label=0.05
instructions#in:font=0.05 instructions#in:group=0.05 instructions#in:span=0.05 instructions#in:link=0.05
instructions#in:element=0.05 instructions#in:author=0.05 instructions#in:start=0.05 instructions#ofContent:4=0.05
instructions#in:method=0.05 ingredients#is:hinted:best0=0.05 ingredients#slotOn:some=0.05
ingredients#fromHeadline:4=0.05 ingredients#previousFilled:own=0.05 ingredients#form:list=0.05
ingredients#icon:start=0.05 ingredients#next:size:1=0.05 ingredients#tag:p=0.05 ingredients#in:left=0.05
ingredients#in:template=0.05 ingredients#in:ingredient=0.05 image/is:plain:best1=0.05 image/in:thumb=0.05
image/in:medium=0.05 image/in:small=0.05 image/in:center=0.05 image/key:whole:meta=0.05 image#named:own=0.05
image#in:thumb=0.05 image#in:medium=0.05 image#in:small=0.05 image#in:center=0.05 image#width:0=0.05
image#file:jpeg=0.05 inTitle0=0.06 in:options=0.06 precedes:at=0.06 has:games=0.06 in:number=0.06 in:new=0.06
in:original=0.06 has:cookie=0.06 in:frame=0.06 has:peter=0.06 in:zoom=0.06 in:truncate=0.06 in:posts=0.06
next:rival=0.06 in:paragraph=0.06 in:disc=0.06 has:contributor=0.06 item:ol=0.06 in:highlight=0.06 has:hot=0.06
in:copy=0.06 in:dek=0.06 in:bylines=0.06 in:strong=0.06 in:direction=0.06 has:zucchini=0.06 in:fix=0.06
has:started=0.06 in:words=0.06 title/is:hinted:best0=0.06 title/is:plain=0.06 title/previous:all=0.06
title/previous:start=0.06 title/inTitle0:3=0.06 title/next:size:2=0.06 title/under:false:1=0.06
title/withHeadline:7=0.06 title/inNamedPart:name=0.06 title/inTitle1=0.06 title/in:sticky=0.06 title/in:clearfix=0.06
title/has:america=0.06 title/fromHeadline:-9=0.06 title/in:hub=0.06 title/has:coffee=0.06 title/has:brownies=0.06
title#is:classed:own=0.06 title#under:false:3=0.06 title#region:undefined=0.06 title#icon:whole=0.06
title#labelled+region:undefined=0.06 title#in:section=0.06 title#in:sticky=0.06 title#in:clearfix=0.06
title#source:state=0.06 title#key:state=0.06 title#key:end:state=0.06 title#has:america=0.06 title#in:hub=0.06
title#has:coffee=0.06 title#has:brownies=0.06 term/in:header=0.06 term/next:all=0.06 term/in:overlay=0.06
term/has:music=0.06 term/in:horizontal=0.06 term/in:clearfix=0.06 term/in:current=0.06 term/key:whole:meta=0.06
term/has:digital=0.06 term/in:gray=0.06 term/state:depth:2=0.06 term/inNamedPart:start=0.06 term/in:categories=0.06
genre#likeTitle:0=0.06 genre#twins:4=0.06 genre#next:size:4=0.06 genre#slotSame:some=0.06 genre#next:size:3=0.06
genre#labels:1=0.06 count/in:rating=0.06 count/labelled+twins:2=0.06 count/fromHeadline:4=0.06 count/next:tight=0.06
count/labelled+withHeadline:6=0.06 count/icon:end=0.06 count/labelled+withHeadline:4=0.06 count/in:link=0.06
count/labelled+fromHeadline:1=0.06 measure/twins:4=0.06 measure/labelled+region:own=0.06 measure/previous:tight=0.06
prose/in:block=0.06 prose/inTitle0:3=0.06 prose/hasSite=0.06 prose/fromHeadline:4=0.06 prose/under:false:0=0.06
prose/in:more=0.06 prose/inNamed:name=0.06 prose/in:padding=0.06 prose/is:classed:best3=0.06 description#in:block=0.06
description#named:name=0.06 description#is:classed:own=0.06 description#previous:all=0.06 description#inNamedBox=0.06
description#in:more=0.06 description#inNamedBox:whole=0.06 description#previous:name=0.06 description#in:padding=0.06
description#region:main=0.06 description#echo:state=0.06 name/withHeadline:1=0.06 name/likeTitle:2=0.06
name/labelled+region:own=0.06 name/labelled+withHeadline:9=0.06 name/labelled+fromHeadline:6=0.06
name/previous:start:tight=0.06 name/in:desktop=0.06 name/in:posted=0.06 name/key=0.06 name/key:whole:attribute=0.06
name/has:de=0.06 name/inSummary=0.06 name/in:div=0.06 name/in:offset=0.06 name/in:max=0.06 name/in:contained=0.06
name/has:t=0.06 name/in:cell=0.06 name/in:focus=0.06 name/in:gray=0.06 name/has:rebecca=0.06 name/in:out=0.06
name/has:expert=0.06 name/has:shipping=0.06 name/in:800=0.06 name/has:bell=0.06 name/in:faded=0.06 name/in:ease=0.06
name/in:4xl=0.06 author#tag:small=0.06 author#previous:start=0.06 author#afterNumber=0.06 author#itemLength:2=0.06
author#under:false:true=0.06 author#in:posted=0.06 author#form:byline=0.06 author#follows:by=0.06
author#inNamedBox:start=0.06 author#in:medium=0.06 author#in:primary=0.06 author#icon:label=0.06
author#is:classed:label=0.06 author#in:div=0.06 author#has:e=0.06 author#has:c=0.06 author#in:banner=0.06
author#has:t=0.06 author#has:peter=0.06 author#in:focus=0.06 author#has:rebecca=0.06 author#in:out=0.06
author#has:expert=0.06 author#in:800=0.06 author#has:bell=0.06 author#in:faded=0.06 author#in:ease=0.06
date/is:classed:name=0.06 date/lower=0.06 date/labelled+shown:1=0.06 date/previous:end=0.06 date/previous:size:1=0.06
date/labelled+twins:3=0.06 date/previous:whole:tight=0.06 date/labelled+fits:3=0.06 date/labelled+withHeadline:7=0.06
date/in:inline=0.06 date/in:with=0.06 date/in:text=0.06 date/in:card=0.06 date/withHeadline:3=0.06 date/in:black=0.06
date/in:dark=0.06 date/follows:updated=0.06 date#slotOn:none=0.06 date#after:0=0.06 date#withHeadline:1=0.06
date#fromHeadline:1=0.06 date#shown:3=0.06 date#previous:label=0.06 date#is:labelled:label=0.06 date#named:inside=0.06
date#in:inline=0.06 date#in:with=0.06 date#in:text=0.06 date#in:card=0.06 date#in:black=0.06 date#in:dark=0.06
date#follows:updated=0.06 publisher#previous:tight=0.06 publisher#fromHeadline:5=0.06
publisher#previous:whole:tight=0.06 barcode/labelled+shown:1=0.06 barcode/order:0=0.06 money/region:navigation=0.06
money/fromHeadline:1=0.06 money/tag:strong=0.06 money/labelled+line:false:false=0.06 money/tag:p=0.06
money/is:hinted:label=0.06 money/named:label=0.06 money/named:start=0.06 money/in:col=0.06 price#named=0.06
price#texts:1=0.06 price#fromHeadline:-3=0.06 price#in:col=0.06 place/digits:1=0.06 place/withHeadline:6=0.06
place/is:classed:best1=0.06 code/is:hinted=0.06 code/within:li=0.06 code/lead=0.06 code/lead:first=0.06
code/is:labelled:own=0.06 code/next:whole=0.06 phrase/previous:other:tight=0.06 phrase/slotSame:some=0.06
phrase/tag:b=0.06 phrase/inTitle0:1=0.06 phrase/fromHeadline:4=0.06 phrase/previous:control=0.06 phrase/in:list=0.06
number/fromHeadline:8=0.06 rating#previous:other:tight=0.06 rating#order:2=0.06 sku#labelled+shown:1=0.06
sku#fromHeadline:4=0.06 category#in:right=0.06 category#labelled+twins:4=0.06 category#labelled+apart=0.06
category#in:overlay=0.06 category#previous:size:4=0.06 category#has:s=0.06 category#in:horizontal=0.06
category#region:footer=0.06 category#inTitle1:2=0.06 category#in:current=0.06 category#has:digital=0.06
category#in:categories=0.06 brand#words:1=0.06 brand#is:hinted:best0=0.06 brand#withHeadline:8=0.06
review_count#in:link=0.06 stock/line:true:false=0.06 stock/againstLinked=0.06 stock/withHeadline:4=0.06
availability#lower=0.06 items/inTitle0:0=0.06 items/previousFilled:own=0.06 items/icon:start=0.06
items/in:thumbnail=0.06 items/next:size:1=0.06 items/tag:p=0.06 items/in:border=0.06 items/in:product=0.06
items/in:standard=0.06 phone/tag:li=0.06 phone/line:false:true=0.06 passages/line:true:true=0.06 passages/texts:2=0.06
passages/previous=0.06 passages/covers:2=0.06 passages/nextFilled:start=0.06 passages/nextFilled:start:filled=0.06
passages/previousFilled:start=0.06 passages/previousFilled:start:filled=0.06 passages/inNamedPart:name=0.06
passages/in:group=0.06 passages/in:sidebar=0.06 passages/in:leading=0.06 passages/in:hentry=0.06 passages/in:the=0.06
paragraphs#comma=0.06 paragraphs#divided=0.06 paragraphs#likeTitle:2=0.06 paragraphs#previous:unknown=0.06
paragraphs#covers:1=0.06 paragraphs#inNamedBox:end=0.06 paragraphs#in:mobile=0.06 instructions#is:labelled:own=0.06
instructions#previous:size:1=0.06 instructions#covers:3=0.06 instructions#is:plain:name=0.06
instructions#in:sticky=0.06 ingredients#next:other=0.06 ingredients#is:classed:best1=0.06
ingredients#previousFilled=0.06 ingredients#previousFilled:filled=0.06 ingredients#unseen:0=0.06
ingredients#in:thumbnail=0.06 ingredients#previous:label=0.06 ingredients#item:p=0.06 ingredients#in:standard=0.06
image/named:own=0.06 image/withHeadline:6=0.06 image/key:own=0.06 image/is:classed:best3=0.06 image/file:jpeg=0.06
image#withHeadline:9=0.06 image#lower=0.06 image#colon=0.06 image#is:hinted:undefined=0.06 image#withHeadline:6=0.06
image#inNamedPart=0.06 image#inNamedPart:end=0.06 image#form:declared=0.06 image#key=0.06 image#inNamedPart:name=0.06
image#named:start=0.06 is:classed:name=0.07 has:design=0.07 covers:all=0.07 inNamedBox=0.07 precedes:(=0.07
has:music=0.07 has:is=0.07 follows:#=0.07 named:start=0.07 labelled+fromHeadline:0=0.07 in:cont=0.07
labelled+withHeadline:2=0.07 in:offset=0.07 in:field=0.07 in:element=0.07 labelled+region:main=0.07 has:europe=0.07
has:culture=0.07 in:first=0.07 in:capitalize=0.07 in:filter=0.07 has:complete=0.07 has:green=0.07 has:health=0.07
has:mix=0.07 in:split=0.07 in:cursor=0.07 in:subheading=0.07 in:transparent=0.07 has:weight=0.07 in:player=0.07
in:subhead=0.07 in:excerpt=0.07 in:publish=0.07 in:ancestor=0.07 has:vanilla=0.07 in:4xl=0.07 title/length:6=0.07
title/in:header=0.07 title/is:plain:undefined=0.07 title/fromHeadline:-7=0.07 title/next:other:loose=0.07
title/after:1=0.07 title/fromHeadline:6=0.07 title/seen:3=0.07 title/nextFilled:other=0.07
title/nextFilled:other:filled=0.07 title/has:design=0.07 title/labelled+fromHeadline:4=0.07 title/is:plain:best1=0.07
title/has:industry=0.07 title/previous:size:4=0.07 title/has:website=0.07 title/previous:start:loose=0.07
title/has:us=0.07 title/follows:|=0.07 title#length:6=0.07 title#in:header=0.07 title#likeTitle:1=0.07
title#fromHeadline:-6=0.07 title#fromHeadline:-5=0.07 title#tag:strong=0.07 title#before:1=0.07
title#previous:other=0.07 title#nextFilled:other=0.07 title#nextFilled:other:filled=0.07 title#has:design=0.07
title#inNamedBox:end=0.07 title#has:industry=0.07 title#overLead=0.07 title#overLead:tight=0.07 title#overLead:all=0.07
title#has:website=0.07 title#has:us=0.07 title#follows:|=0.07 title#icon:name=0.07 term/sentence=0.07
term/region:related=0.07 term/next:end=0.07 term/follows::=0.07 term/itemLength:1=0.07 term/previous:even=0.07
term/has:drama=0.07 term/labelled+fromHeadline:7=0.07 term/tier:label=0.07 term/previous:size:3=0.07
term/holdsNamed:own=0.07 term/withHeadline:5=0.07 term/in:parent=0.07 term/in:none=0.07 term/labels:1=0.07
genre#slotOn:all=0.07 genre#length:2=0.07 genre#linked:2=0.07 genre#unseen:0=0.07 genre#inNamed:whole=0.07
genre#echo:meta=0.07 count/in:content=0.07 count/texts:2=0.07 count/is:plain:undefined=0.07 count/is:labelled:own=0.07
count/icon=0.07 count/under:false:2=0.07 count/labelled+withHeadline:5=0.07 measure/previous:marked=0.07
measure/digits:2=0.07 measure/fromHeadline:9=0.07 measure/withHeadline:8=0.07 prose/is:classed:own=0.07
prose/previous:marked=0.07 prose/named:whole=0.07 prose/inNamedBox=0.07 prose/previous:name=0.07 prose/in:image=0.07
prose/opensTitle1=0.07 prose/in:sticky=0.07 prose/in:toggle=0.07 prose/echo:state=0.07 description#slotSame:none=0.07
description#is:hinted:undefined=0.07 description#in:image=0.07 description#in:sticky=0.07 description#in:toggle=0.07
name/next:marked=0.07 name/previous:all=0.07 name/afterNumber=0.07 name/covers:0=0.07 name/form:byline=0.07
name/within:h2=0.07 name/icon:inside=0.07 name/in:media=0.07 name/tag:h5=0.07 name/has:zach=0.07 name/in:variant=0.07
name/in:root=0.07 name/in:recipe=0.07 name/in:typography=0.07 author#holdsNamed=0.07 author#texts:4=0.07
author#length:2=0.07 author#next:end=0.07 author#next:marked=0.07 author#previous:tight=0.07 author#next:tight=0.07
author#inNamed:name=0.07 author#lead:between=0.07 author#self:label=0.07 author#holdsNamed:own=0.07
author#inTitle1:0=0.07 author#echo:attribute=0.07 author#in:icon=0.07 author#tag:h5=0.07 author#in:max=0.07
author#in:gray=0.07 author#has:green=0.07 author#in:variant=0.07 author#in:root=0.07 author#in:recipe=0.07
author#in:typography=0.07 author#in:4xl=0.07 date/valueOn:some=0.07 date/slotOn:some=0.07 date/fromHeadline:2=0.07
date/labels:among2=0.07 date/shown:3=0.07 date/precedes:-=0.07 date/fromHeadline:-3=0.07 date/previous:end:even=0.07
date/key:name=0.07 date/in:and=0.07 date/in:hero=0.07 date/in:first=0.07 date/in:auto=0.07 date/in:product=0.07
date/in:region=0.07 date/in:duration=0.07 date#length:1=0.07 date#fromHeadline:2=0.07 date#form:labelled=0.07
date#labelled+twins:2=0.07 date#precedes:-=0.07 date#alsoShown:1=0.07 date#previous:other:even=0.07
date#trail:other=0.07 date#lead:name=0.07 date#labelled+fromHeadline:5=0.07 date#in:and=0.07 date#in:hero=0.07
date#in:first=0.07 date#in:auto=0.07 date#in:product=0.07 date#in:region=0.07 date#in:duration=0.07
publisher#twins:1=0.07 publisher#comma=0.07 publisher#is:plain=0.07 publisher#is:plain:undefined=0.07 barcode/bare=0.07
money/form:whole=0.07 money/in:main=0.07 money/named:own=0.07 money/withHeadline:6=0.07 money/withHeadline:7=0.07
money/in:details=0.07 price#in:main=0.07 price#next:own=0.07 pages#firstTwin=0.07 year/form:whole=0.07
place/is:classed:own=0.07 place/previous:size:1=0.07 location#form:whole=0.07 location#twins:0=0.07
location#previous:all=0.07 code/named:end=0.07 code/opensTitle0=0.07 code/order:1=0.07 code/before:4=0.07
code/opensTitle1=0.07 code/in:text=0.07 time/is:hinted=0.07 time/line:false:true=0.07 phrase/tag:h2=0.07
number/is:classed:best0=0.07 number/trail=0.07 rating#length:0=0.07 sku#form:labelled=0.07 sku#labelled+region:own=0.07
sku#before:1=0.07 sku#within:p=0.07 sku#withHeadline:5=0.07 sku#none=0.07 category#is:classed:name=0.07
category#follows::=0.07 category#previous:whole=0.07 category#icon=0.07 category#previous:even=0.07
category#within:p=0.07 category#named:start=0.07 category#in:list=0.07 category#in:article=0.07
category#key:whole:meta=0.07 category#inNamedPart:own=0.07 category#in:parent=0.07 category#in:none=0.07
brand#is:hinted:undefined=0.07 brand#fromHeadline:8=0.07 brand#under:false:1=0.07 brand#previous:label=0.07
brand#is:labelled:label=0.07 brand#withHeadline:3=0.07 brand#within:h1=0.07 review_count#is:plain:best0=0.07
review_count#bare=0.07 review_count#next:other=0.07 review_count#after:0=0.07 review_count#fromHeadline:1=0.07
review_count#before:1=0.07 review_count#fromHeadline:5=0.07 review_count#inNamedBox=0.07
review_count#inNamedBox:name=0.07 stock/seen:0=0.07 stock/order:0=0.07 availability#is:hinted:name=0.07
items/inHeadline=0.07 items/fromHeadline:1=0.07 items/previous:size:0=0.07 items/form:declared=0.07 items/key=0.07
items/inTitle1:0=0.07 items/in:format=0.07 items/in:hentry=0.07 phone/inNamed=0.07 phone#region:footer=0.07
passages/named:end=0.07 passages/holdsNamed=0.07 passages/words:4=0.07 passages/in:hidden=0.07
passages/previous:start:tight=0.07 passages/is:hinted:label=0.07 passages/againstLinked=0.07 passages/in:mobile=0.07
passages/icon:whole=0.07 passages/in:page=0.07 passages/ofContent:2=0.07 paragraphs#line:true:true=0.07
paragraphs#digits:2=0.07 paragraphs#in:column=0.07 paragraphs#sentences:2=0.07 instructions#digits:0=0.07
instructions#words:3=0.07 instructions#words:4=0.07 instructions#in:hidden=0.07 instructions#items:2=0.07
instructions#under:true:0=0.07 instructions#in:col=0.07 instructions#in:sidebar=0.07 instructions#itemLength:7=0.07
ingredients#item:a=0.07 ingredients#overHeading=0.07 ingredients#form:declared=0.07 ingredients#key=0.07
ingredients#key:whole=0.07 ingredients#previousFilled:start=0.07 ingredients#previousFilled:start:filled=0.07
ingredients#in:border=0.07 ingredients#in:format=0.07 ingredients#in:hentry=0.07 image/withHeadline:9=0.07
image/in:col=0.07 image/in:element=0.07 image/in:photo=0.07 image/width:0=0.07 image#withHeadline:7=0.07
image#in:col=0.07 image#in:element=0.07 image#in:photo=0.07 has:all=0.08 lead=0.08 labelled+line:true:true=0.08
previous:end=0.08 labelled+twins:1=0.08 labelled+twins:0=0.08 fromHeadline:4=0.08 in:thumbnail=0.08
labelled+fromHeadline:-4=0.08 precedes:x=0.08 in:page=0.08 in:active=0.08 labelled+withHeadline:1=0.08 in:fixed=0.08
in:from=0.08 in:question=0.08 in:self=0.08 in:blue=0.08 has:ryan=0.08 in:gray=0.08 has:david=0.08 in:quick=0.08
has:modern=0.08 in:semibold=0.08 in:hentry=0.08 in:listing=0.08 in:separate=0.08 in:break=0.08 title/words:3=0.08
title/likeTitle:1=0.08 title/valueOn:some=0.08 title/fromHeadline:-5=0.08 title/withHeadline:1=0.08
title/previous:marked=0.08 title/previous:other=0.08 title/in:wrapper=0.08 title/has:i=0.08 title/inNamedBox:own=0.08
title/labelled+fromHeadline:5=0.08 title/region:undefined=0.08 title/labelled+region:undefined=0.08 title/has:r=0.08
title/in:short=0.08 title/in:floating=0.08 title/source:state=0.08 title/key:state=0.08 title/in:auto=0.08
title/has:at=0.08 title/has:updates=0.08 title/in:standard=0.08 title/in:copy=0.08 title#twins:1=0.08
title#firstTwin=0.08 title#region:own=0.08 title#after:1=0.08 title#labelled+apart=0.08 title#in:wrapper=0.08
title#previous:even=0.08 title#has:i=0.08 title#withHeadline:7=0.08 title#inNamedBox:own=0.08
title#source:labelled=0.08 title#previous:whole:even=0.08 title#has:r=0.08 title#in:short=0.08 title#in:floating=0.08
title#in:auto=0.08 title#has:at=0.08 title#has:updates=0.08 title#in:standard=0.08 title#in:copy=0.08
term/in:right=0.08 term/is:plain:undefined=0.08 term/tag:li=0.08 term/in:box=0.08 term/has:design=0.08
term/next:control=0.08 term/linked:1=0.08 term/withHeadline:2=0.08 term/in:default=0.08 term/named:start=0.08
term/inNamedBox:inside=0.08 term/in:page=0.08 term/has:get=0.08 genre#length:1=0.08 genre#twins:0=0.08
count/labelled+fromHeadline:2=0.08 count/inNamedBox=0.08 count/labelled+line:true:false=0.08 measure/apart=0.08
measure/likeTitle:0=0.08 measure/inNamed=0.08 measure/under:false:false=0.08 prose/named:name=0.08
prose/inNamedBox:whole=0.08 prose/alsoShown:2=0.08 prose/region:main=0.08 prose/in:screen=0.08 prose/in:flex=0.08
prose/in:add=0.08 prose/in:dark=0.08 prose/in:flow=0.08 description#withHeadline:1=0.08 description#previous:end=0.08
description#previous:end:tight=0.08 description#previousFilled:other=0.08 description#previousFilled:other:filled=0.08
description#inNamed=0.08 description#is:hinted:label=0.08 description#alsoShown:2=0.08
description#previous:other:loose=0.08 description#in:screen=0.08 description#in:flex=0.08 description#in:add=0.08
description#in:dark=0.08 description#in:flow=0.08 name/slotSame:all=0.08 name/labelled+fromHeadline:4=0.08
name/previous:whole=0.08 name/has:games=0.08 name/key:own=0.08 name/in:collection=0.08 name/region:promotion=0.08
name/in:bold=0.08 name/in:hero=0.08 name/in:auto=0.08 name/in:blue=0.08 name/has:sam=0.08 name/has:miller=0.08
name/in:middle=0.08 name/has:anne=0.08 name/has:index=0.08 name/in:bylines=0.08 name/in:recipes=0.08 name/in:tasty=0.08
name/in:break=0.08 name/has:lauren=0.08 name/in:transition=0.08 author#is:hinted:best0=0.08 author#valueOn:none=0.08
author#fromHeadline:-5=0.08 author#nextFilled:other=0.08 author#nextFilled:other:filled=0.08
author#labelled+line:false:false=0.08 author#has:the=0.08 author#in:column=0.08 author#in:hover=0.08
author#fromHeadline:-4=0.08 author#inTitle1:1=0.08 author#in:media=0.08 author#in:section=0.08 author#in:article=0.08
author#in:middle=0.08 author#labelled+region:control=0.08 author#has:index=0.08 author#in:brand=0.08
author#in:bylines=0.08 author#in:recipes=0.08 author#in:tasty=0.08 author#has:lauren=0.08 author#in:transition=0.08
date/length:1=0.08 date/slotOn:none=0.08 date/withHeadline:1=0.08 date/fromHeadline:1=0.08 date/labelled+twins:2=0.08
date/previous:label=0.08 date/is:labelled:label=0.08 date/named:inside=0.08 date/in:publish=0.08 date#within:li=0.08
date#labelled+fromHeadline:6=0.08 date#labels:among1=0.08 date#attribute:nth:0=0.08 date#inNamed:name=0.08
date#alsoShown:3=0.08 date#echo:state=0.08 date#in:publish=0.08 publisher#tier:own=0.08
publisher#under:false:false=0.08 money/valueOn:some=0.08 money/fromHeadline:-6=0.08 money/is:classed:best1=0.08
money/inNamedBox:end=0.08 money/named:rival=0.08 price#is:plain:undefined=0.08 price#valueOn:none=0.08
price#fromHeadline:1=0.08 price#labelled+twins:0=0.08 price#previous:some=0.08 price#previous:whole:tight=0.08
price#under:false:true=0.08 price#echo:later=0.08 price#inTitle1=0.08 price#key:end=0.08 place/within:li=0.08
place/fromHeadline:1=0.08 place/previous:tight=0.08 place/is:hinted:akin=0.08 place/tag:p=0.08 code/seen:0=0.08
code/in:info=0.08 code/precedes:undefined=0.08 code/labelled+twins:0=0.08 code/fits:3=0.08 code/fits:2=0.08
code/withHeadline:5=0.08 time/words:1=0.08 time/shown:1=0.08 time/fits:3=0.08 time/is:labelled:label=0.08
phrase/lines:false=0.08 phrase/term=0.08 phrase/withHeadline:8=0.08 number/texts:3=0.08 number/withHeadline:1=0.08
number/in:rating=0.08 number/previous:other:tight=0.08 number/labels:among1=0.08 rating#is:classed=0.08
rating#withHeadline:1=0.08 rating#in:rating=0.08 rating#key:whole=0.08 rating#icon:own=0.08 sku#tier:name=0.08
sku#valueOn:none=0.08 sku#previous:tight=0.08 sku#order:1=0.08 sku#order:2=0.08 sku#lead:whole=0.08
sku#lead:whole:first=0.08 sku#before:4=0.08 category#follows:undefined=0.08 category#after:0=0.08
category#likeTitle:3=0.08 category#after:2=0.08 category#has:design=0.08 category#under:false:false=0.08
category#icon:inside=0.08 category#has:get=0.08 category#in:size=0.08 brand#apart=0.08 brand#line:false:true=0.08
brand#inTitle0:2=0.08 brand#is:hinted:own=0.08 brand#inTitle1:2=0.08 review_count#seen:0=0.08 review_count#twins:2=0.08
review_count#next:other:loose=0.08 review_count#in:rating=0.08 review_count#labelled+region:own=0.08
review_count#is:labelled=0.08 review_count#is:labelled:best0=0.08 review_count#trail=0.08 availability#alsoShown:0=0.08
items/fromHeadline:4=0.08 items/is:classed:best1=0.08 items/item:a=0.08 items/withDigit:1=0.08
items/previous:label=0.08 items/inNamed:label=0.08 items/withHeadline:4=0.08 items/item:p=0.08 items/in:style=0.08
phone/is:hinted:name=0.08 passages/in:block=0.08 passages/is:labelled:own=0.08 passages/form:list=0.08
passages/under:true:0=0.08 passages/previous:name=0.08 passages/is:plain:best2=0.08 passages/in:col=0.08
passages/in:large=0.08 passages/in:paragraph=0.08 passages/in:create=0.08 passages/itemLength:6=0.08
paragraphs#in:content=0.08 paragraphs#in:main=0.08 paragraphs#named:own=0.08 paragraphs#slotSame:none=0.08
paragraphs#fromHeadline:2=0.08 paragraphs#in:body=0.08 instructions#shown:2=0.08 instructions#texts:1=0.08
instructions#under:false:0=0.08 instructions#under:true:2=0.08 instructions#in:layout=0.08
instructions#itemLength:5=0.08 instructions#againstLinked=0.08 instructions#holdsNamed:label=0.08
instructions#withHeadline:4=0.08 ingredients#valueOn:none=0.08 ingredients#previous:size:0=0.08
ingredients#inNamedBox:whole=0.08 ingredients#withHeadline:5=0.08 ingredients#in:style=0.08 image/inNamedPart=0.08
image/inNamedPart:end=0.08 image/withHeadline:7=0.08 image/inNamedPart:name=0.08 image#fromHeadline:3=0.08
sentence=0.09 valueOn:some=0.09 in:box=0.09 labelled+withHeadline:9=0.09 under:false:false=0.09 has:planning=0.09
previous:start:loose=0.09 next:start:even=0.09 key:whole:linked=0.09 in:body=0.09 in:address=0.09 in:list=0.09
has:e=0.09 in:and=0.09 in:breadcrumb=0.09 in:details=0.09 in:short=0.09 tag:dd=0.09 in:custom=0.09 in:option=0.09
in:middle=0.09 in:standard=0.09 in:html=0.09 within:b=0.09 in:clr=0.09 has:air=0.09 in:duration=0.09 in:recipe=0.09
has:homemade=0.09 title/firstTwin=0.09 title/named:end=0.09 title/words:4=0.09 title/fromHeadline:-6=0.09
title/slotSame:none=0.09 title/tag:strong=0.09 title/before:1=0.09 title/inNamedPart=0.09 title/inNamedBox:whole=0.09
title/under:false:2=0.09 title/overLead=0.09 title/overLead:tight=0.09 title/overLead:marked=0.09
title/overLead:all=0.09 title/overLead:size:0=0.09 title/in:col=0.09 title/in:cont=0.09 title/in:non=0.09
title/key:end:state=0.09 title/in:display=0.09 title/in:gap=0.09 title#form:whole=0.09 title#inAddress=0.09
title#under:false:0=0.09 title#in:col=0.09 title#in:cont=0.09 title#in:non=0.09 title#in:gap=0.09 term/valueOn:all=0.09
term/bare=0.09 term/next:other:loose=0.09 term/twins:4=0.09 term/next:size:4=0.09 term/next:end:even=0.09
term/previous:size:4=0.09 term/has:planning=0.09 term/next:size:3=0.09 term/has:e=0.09 term/inNamedPart:own=0.09
term/has:started=0.09 genre#digits:0=0.09 genre#is:hinted:best0=0.09 genre#next:unknown=0.09 genre#counted:0=0.09
count/named=0.09 count/next:loose=0.09 count/tag:b=0.09 count/labelled+apart=0.09 count/fromHeadline:8=0.09
count/fromHeadline:5=0.09 count/inNamed:whole=0.09 count/order:2=0.09 count/labelled+fits:3=0.09
count/inNamedBox:name=0.09 count/icon:label=0.09 measure/tier:own=0.09 measure/under:false:0=0.09 measure/order:1=0.09
measure/fits:times0=0.09 measure/none=0.09 prose/slotSame:none=0.09 prose/previous:all=0.09
prose/is:hinted:undefined=0.09 prose/in:template=0.09 prose/in:element=0.09 prose/in:first=0.09
description#named:own=0.09 description#next=0.09 description#next:all=0.09 description#is:hinted:best2=0.09
description#tier:label=0.09 description#in:template=0.09 description#in:element=0.09 description#in:first=0.09
name/tag:a=0.09 name/next:other:loose=0.09 name/inTitle0:2=0.09 name/previousFilled:other=0.09
name/previousFilled:other:filled=0.09 name/next:inside=0.09 name/has:music=0.09 name/lead:between=0.09
name/within:p=0.09 name/in:value=0.09 name/is:classed:best3=0.09 name/in:entry=0.09 name/in:frame=0.09
name/has:peter=0.09 name/labelled+region:control=0.09 name/in:strong=0.09 author#likeTitle:1=0.09
author#precedes:undefined=0.09 author#previousFilled:other=0.09 author#previousFilled:other:filled=0.09
author#previous:start:tight=0.09 author#next:inside=0.09 author#next:inside:tight=0.09 author#inNamedBox=0.09
author#fromHeadline:-3=0.09 author#link:label=0.09 author#lead:end:between=0.09 author#in:collection=0.09
author#in:font=0.09 author#labelled+fromHeadline:-1=0.09 author#in:frame=0.09 author#in:blue=0.09 author#in:html=0.09
author#in:strong=0.09 author#in:break=0.09 date/in:header=0.09 date/after:0=0.09 date/form:labelled=0.09
date/labelled+fromHeadline:6=0.09 date/alsoShown:1=0.09 date/in:column=0.09 date/previous:other:even=0.09
date/trail:other=0.09 date/lead:name=0.09 date/labelled+fromHeadline:5=0.09 date/againstLinked=0.09 date#comma=0.09
date#in:header=0.09 date#in:column=0.09 publisher#bare=0.09 publisher#fromHeadline:0=0.09 publisher#is:labelled=0.09
publisher#is:labelled:best0=0.09 barcode/fits:3=0.09 money/next:own=0.09 money/sign=0.09 price#form:whole=0.09
price#previous:other=0.09 price#previous:other:tight=0.09 price#source:attribute=0.09 price#attribute:depth:0=0.09
price#attribute:nth:0=0.09 price#key:attribute=0.09 price#fromHeadline:-4=0.09 price#echo:meta=0.09
price#key:end:attribute=0.09 place/slotOn:all=0.09 place/texts:1=0.09 code/fromHeadline:5=0.09 code/in:item=0.09
phrase/words:4=0.09 phrase/withHeadline:6=0.09 phrase/under:true:true=0.09 phrase/withHeadline:7=0.09
number/order:2=0.09 number/nextFilled:whole=0.09 number/nextFilled:whole:filled=0.09 rating#shown:1=0.09
sku#precedes:undefined=0.09 sku#in:text=0.09 category#digits:0=0.09 category#before:0=0.09 category#tier:own=0.09
category#likeTitle:2=0.09 category#labelled+region:own=0.09 category#has:planning=0.09 category#in:default=0.09
category#inNamed:inside=0.09 category#inTitle1=0.09 category#has:e=0.09 category#has:started=0.09 brand#twins:2=0.09
review_count#withHeadline:9=0.09 review_count#twins:1=0.09 review_count#is:hinted=0.09 review_count#fromHeadline:6=0.09
review_count#labels:among1=0.09 stock/is:hinted:name=0.09 stock/lower=0.09 items/length:2=0.09 items/next:other=0.09
items/previousFilled=0.09 items/previousFilled:filled=0.09 items/overHeading=0.09 items/key:whole=0.09
items/in:row=0.09 items/in:before=0.09 items/in:images=0.09 items/has:zucchini=0.09 phone/region:footer=0.09
phone#likeTitle:0=0.09 passages/length:5=0.09 passages/previous:all=0.09 passages/previous:size:1=0.09
passages/digits:2=0.09 passages/fromHeadline:6=0.09 passages/withHeadline:6=0.09 passages/is:hinted:best1=0.09
passages/labelled+region:aside=0.09 passages/in:center=0.09 passages/in:story=0.09 passages/in:start=0.09
paragraphs#items:4=0.09 paragraphs#items:3=0.09 paragraphs#length:8=0.09 paragraphs#none=0.09
instructions#is:hinted:best0=0.09 instructions#valueOn:none=0.09 instructions#tier:own=0.09
instructions#withHeadline:6=0.09 instructions#under:false:false=0.09 instructions#withDigit:1=0.09
instructions#previousFilled:whole=0.09 instructions#previousFilled:whole:filled=0.09 instructions#in:center=0.09
instructions#in:paragraph=0.09 ingredients#is:hinted:own=0.09 ingredients#previous:other=0.09
ingredients#inNamedBox=0.09 ingredients#in:before=0.09 ingredients#in:images=0.09 ingredients#has:zucchini=0.09
image/lower=0.09 image/colon=0.09 image/is:hinted:undefined=0.09 image/form:declared=0.09 image/key=0.09
image/named:start=0.09 image/in:card=0.09 image/in:featured=0.09 image#tier:name=0.09 image#region:aside=0.09
image#inNamed:start=0.09 image#in:card=0.09 image#in:featured=0.09 is:classed=0.1 in:info=0.1 is:labelled:own=0.1
order:1=0.1 previousFilled:name=0.1 in:primary=0.1 opensTitle1=0.1 in:bread=0.1 in:cta=0.1 in:secondary=0.1 in:tag=0.1
in:attribution=0.1 in:settings=0.1 has:product=0.1 in:out=0.1 in:pub=0.1 in:decoration=0.1 in:recipes=0.1
in:transition=0.1 width:0=0.1 title/inTitle0=0.1 title/is:hinted:best1=0.1 title/inNamedBox:end=0.1
title/in:thumbnail=0.1 title/previous:even=0.1 title/previous:whole:even=0.1 title/icon:name=0.1 title/in:fixed=0.1
title/in:article=0.1 title/in:panel=0.1 title/has:hot=0.1 title/in:player=0.1 title/has:tacos=0.1 title#words:4=0.1
title#digits:1=0.1 title#form:firstPart=0.1 title#labelled+seen:0=0.1 title#is:hinted:best1=0.1
title#withHeadline:8=0.1 title#in:thumbnail=0.1 title#previous:other:loose=0.1 title#in:fixed=0.1 title#in:article=0.1
title#in:panel=0.1 title#has:hot=0.1 title#in:player=0.1 title#has:tacos=0.1 term/has:news=0.1 term/named:own=0.1
term/before:1=0.1 term/previous:whole:even=0.1 term/againstLinked=0.1 term/in:row=0.1 term/in:font=0.1
term/has:what=0.1 genre#next:own=0.1 genre#previous:all=0.1 genre#link=0.1 genre#next:akin=0.1 genre#inNamedBox=0.1
genre#inNamedBox:akin=0.1 count/comma=0.1 count/labelled+twins:1=0.1 count/labelled+shown:2=0.1 count/length:0=0.1
count/under:false:4=0.1 count/next:label=0.1 measure/valueOn:none=0.1 measure/follows:undefined=0.1
measure/self:end=0.1 measure/labelled+seen:0=0.1 measure/is:labelled=0.1 measure/is:labelled:best0=0.1
measure/previous:all=0.1 measure/previous:size:0=0.1 prose/withHeadline:1=0.1 prose/previous:end=0.1 prose/in:full=0.1
description#is:classed:best0=0.1 description#length:6=0.1 description#length:7=0.1 description#tag:h3=0.1
description#in:full=0.1 description#inNamedBox:inside=0.1 name/tier:name=0.1 name/holdsNamed=0.1 name/tag:h3=0.1
name/next:inside:tight=0.1 name/labelled+withHeadline:8=0.1 name/self:akin=0.1 name/inNamedBox:end=0.1
name/under:false:4=0.1 name/inNamed:name=0.1 name/labelled+region:aside=0.1 name/is:classed:label=0.1
name/labelled+region:undefined=0.1 name/has:contributor=0.1 name/key:start:state=0.1 name/in:words=0.1
author#slotOn:none=0.1 author#slotOn:some=0.1 author#after:0=0.1 author#next:own=0.1 author#form:labelled=0.1
author#labelled+line:true:true=0.1 author#alsoShown:1=0.1 author#next:all=0.1 author#previous:whole:tight=0.1
author#icon=0.1 author#icon:end=0.1 author#next:whole:even=0.1 author#icon:inside=0.1 author#inTitle1=0.1
author#labelled+region:promotion=0.1 author#in:meta=0.1 author#in:auto=0.1 author#item:button=0.1
author#has:contributor=0.1 author#key:start:state=0.1 author#in:words=0.1 date/is:plain=0.1 date/attribute:nth:0=0.1
date/alsoShown:3=0.1 date/in:article=0.1 date/in:sidebar=0.1 date#is:plain=0.1 date#previous:own=0.1 date#digits:2=0.1
date#labelled+fits:times0=0.1 date#againstLinked=0.1 date#in:article=0.1 date#in:sidebar=0.1 publisher#form:whole=0.1
publisher#labelled+seen:0=0.1 barcode/labelled+fits:3=0.1 money/named=0.1 money/likeTitle:3=0.1 money/slotSame:some=0.1
money/under:false:true=0.1 money/inTitle1=0.1 money/key:end=0.1 price#next:end=0.1 price#previous:whole=0.1
price#under:false:0=0.1 year/texts:0=0.1 year/lines:false=0.1 year/slotOn:all=0.1 year/slotSame:none=0.1
place/named:end=0.1 place/labelled+region:own=0.1 place/labelled+seen:0=0.1 place/is:labelled=0.1
place/is:labelled:best0=0.1 place/previous:whole:tight=0.1 code/line:true:true=0.1 code/is:classed:label=0.1
code/echo:attribute=0.1 phrase/inTitle1:1=0.1 number/length:0=0.1 rating#withHeadline:8=0.1 rating#order:3=0.1
sku#words:1=0.1 sku#named:end=0.1 sku#shown:1=0.1 category#lines:false=0.1 category#in:header=0.1 category#has:news=0.1
category#in:box=0.1 category#link:start=0.1 category#in:page=0.1 category#withHeadline:4=0.1 category#has:what=0.1
category#none=0.1 brand#is:hinted:best2=0.1 review_count#source:attribute=0.1 review_count#attribute:depth:0=0.1
review_count#order:0=0.1 availability#texts:0=0.1 availability#tier:name=0.1 items/previousFilled:start=0.1
items/previousFilled:start:filled=0.1 items/in:regular=0.1 passages/under:false:0=0.1 passages/under:true:2=0.1
passages/in:format=0.1 paragraphs#length:7=0.1 paragraphs#in:post=0.1 paragraphs#in:standard=0.1
instructions#named:end=0.1 instructions#holdsNamed=0.1 instructions#region:aside=0.1 instructions#itemLength:4=0.1
instructions#previous:even=0.1 instructions#under:true:true=0.1 ingredients#fromHeadline:2=0.1
ingredients#labelled+twins:0=0.1 ingredients#region:aside=0.1 ingredients#alsoShown:0=0.1 ingredients#in:regular=0.1
image#fromHeadline:-1=0.1 image#file:webp=0.1 likeTitle:1=0.11 inTitle0:2=0.11 precedes:/=0.11 self:own=0.11
labelled+fromHeadline:3=0.11 labelled+shown:1=0.11 next:start:loose=0.11 tag:b=0.11 within:h3=0.11
labelled+twins:3=0.11 is:hinted:best1=0.11 under:true:false=0.11 follows:,=0.11 previousFilled:whole=0.11
previousFilled:whole:filled=0.11 trail:name=0.11 in:margin=0.11 in:large=0.11 has:blog=0.11 in:sub=0.11 has:choose=0.11
in:mod=0.11 in:light=0.11 in:credit=0.11 in:weight=0.11 in:steps=0.11 has:insights=0.11 has:consulting=0.11
title/is:plain:best0=0.11 title/tier:akin=0.11 title/labelled+seen:3=0.11 title/tag:h2=0.11 title/source:labelled=0.11
title/in:inner=0.11 title/inNamed:start=0.11 title/in:outline=0.11 title#holdsNamed:name=0.11 title#inNamedBox=0.11
title#in:wrap=0.11 title#within:h2=0.11 title#in:inner=0.11 title#in:outline=0.11 title#state:nth:0=0.11
term/in:news=0.11 term/labelled+twins:0=0.11 term/tag:b=0.11 term/holdsNamed:whole=0.11 term/next:akin=0.11
term/icon:own=0.11 term/icon:inside=0.11 term/in:links=0.11 term/in:breadcrumbs=0.11 term/in:ancestor=0.11
genre#next:loose=0.11 genre#next:whole:loose=0.11 genre#tag:p=0.11 genre#item:td=0.11 count/next:marked=0.11
measure/withHeadline:9=0.11 measure/labels:among1=0.11 prose/previous:end:tight=0.11 prose/previousFilled:other=0.11
prose/previousFilled:other:filled=0.11 prose/inNamed=0.11 prose/is:hinted:label=0.11 prose/previous:other:loose=0.11
prose/in:has=0.11 prose/in:summary=0.11 prose/in:recipe=0.11 prose/in:recipes=0.11 description#is:plain:best3=0.11
description#in:has=0.11 description#in:summary=0.11 description#in:recipe=0.11 description#in:recipes=0.11
name/opensTitle0=0.11 name/self=0.11 name/labelled+twins:2=0.11 name/previous:end:tight=0.11 name/icon:end=0.11
name/link:end=0.11 name/inNamed:label=0.11 name/in:inside=0.11 name/in:end=0.11 name/has:green=0.11
name/in:information=0.11 name/in:400=0.11 author#likeTitle:3=0.11 author#likeTitle:2=0.11 author#next:end:loose=0.11
author#inNamed:end=0.11 author#under:false:3=0.11 author#in:bold=0.11 author#in:gap=0.11 author#in:400=0.11
date/labels:among1=0.11 date/in:layout=0.11 date/inNamed:name=0.11 date/in:small=0.11 date/in:container=0.11
date/in:large=0.11 date/echo:state=0.11 date#slotOn:all=0.11 date#is:plain:undefined=0.11 date#in:layout=0.11
date#in:small=0.11 date#in:container=0.11 date#echo:meta=0.11 date#in:large=0.11 date#is:classed:best2=0.11
publisher#previous=0.11 publisher#previous:all=0.11 publisher#previous:size:0=0.11 publisher#previous:whole=0.11
publisher#under:false:0=0.11 money/previous:some=0.11 money/previous:whole:tight=0.11 money/next:even=0.11
money/labelled+line:true:false=0.11 money/source:attribute=0.11 money/attribute:depth:0=0.11 money/attribute:nth:0=0.11
money/key:attribute=0.11 place/twins:0=0.11 place/named:own=0.11 place/previous=0.11 code/texts:0=0.11
code/length:2=0.11 phrase/words:5=0.11 phrase/self:other=0.11 phrase/previous:loose=0.11 phrase/inNamed:own=0.11
phrase/inSummary=0.11 number/shown:1=0.11 number/is:classed=0.11 number/key:whole=0.11 number/icon:own=0.11
rating#after:4=0.11 rating#source:attribute=0.11 rating#attribute:depth:0=0.11 rating#key:attribute=0.11 sku#named=0.11
sku#fromHeadline:5=0.11 category#words:1=0.11 category#in:news=0.11 category#withHeadline:2=0.11 category#in:text=0.11
category#in:links=0.11 category#in:breadcrumbs=0.11 category#in:ancestor=0.11 brand#is:hinted=0.11
review_count#in:content=0.11 review_count#is:plain=0.11 review_count#is:plain:undefined=0.11
review_count#afterNumber=0.11 review_count#attribute:nth:0=0.11 stock/alsoShown:0=0.11 items/in:block=0.11
items/is:hinted:own=0.11 items/inNamedBox:whole=0.11 items/in:text=0.11 items/has:cookie=0.11 phone/likeTitle:0=0.11
passages/tier:own=0.11 passages/fromHeadline:3=0.11 passages/in:overflow=0.11 passages/under:false:false=0.11
passages/in:grid=0.11 passages/holdsNamed:label=0.11 passages/in:entry=0.11 passages/in:standard=0.11
passages/ofContent:6=0.11 paragraphs#lines:true=0.11 paragraphs#previous=0.11 paragraphs#previous:end=0.11
paragraphs#previous:all=0.11 paragraphs#previous:control=0.11 paragraphs#covers:2=0.11 paragraphs#previous:name=0.11
paragraphs#inNamedPart:whole=0.11 instructions#slotOn:some=0.11 instructions#previous:own=0.11 instructions#seen:3=0.11
instructions#in:overflow=0.11 instructions#is:hinted:best1=0.11 instructions#withDigit:2=0.11 instructions#in:grid=0.11
instructions#in:page=0.11 instructions#ofContent:2=0.11 ingredients#in:block=0.11 ingredients#link=0.11
ingredients#inNamedBox:end=0.11 ingredients#counted:1=0.11 ingredients#item:label=0.11 ingredients#in:row=0.11
ingredients#in:text=0.11 ingredients#has:cookie=0.11 image/fromHeadline:-1=0.11 image/fromHeadline:3=0.11
image/in:media=0.11 image#is:hinted:best1=0.11 image#region:dialog=0.11 image#in:media=0.11 image#altOfHeadline=0.11
labelled+fromHeadline:2=0.12 is:classed:best1=0.12 in:widget=0.12 under:true:0=0.12 inNamedBox:whole=0.12
has:industry=0.12 under:true:2=0.12 in:row=0.12 in:name=0.12 inTitle1:1=0.12 has:events=0.12 in:dark=0.12 has:run=0.12
title/previous:whole=0.12 title/inNamedBox=0.12 title#apart=0.12 title#slotOn:all=0.12 title#opensTitle0=0.12
title#labelled+line:true:true=0.12 title#labelled+twins:4=0.12 title#is:plain:best1=0.12 title#under:false:true=0.12
title#tag:dd=0.12 term/line:false:true=0.12 term/in:main=0.12 term/self=0.12 term/labelled+fromHeadline:4=0.12
term/alsoShown:2=0.12 term/withHeadline:4=0.12 term/in:description=0.12 term/has:health=0.12 genre#line:false:true=0.12
count/named:own=0.12 count/echo:linked=0.12 count/in:list=0.12 count/echo:state=0.12 measure/texts:0=0.12
measure/previous:own=0.12 measure/next:all=0.12 measure/previous:whole=0.12 measure/previous:whole:tight=0.12
prose/length:6=0.12 prose/length:7=0.12 prose/named:own=0.12 prose/next=0.12 prose/next:all=0.12
prose/is:hinted:best2=0.12 prose/tier:label=0.12 prose/in:dek=0.12 description#element=0.12 description#named:end=0.12
description#next:tight=0.12 description#in:dek=0.12 name/within:li=0.12 name/tier:own=0.12 name/fromHeadline:2=0.12
name/labels:among1=0.12 name/labelled+withHeadline:7=0.12 name/tier:label=0.12 name/lead:end:between=0.12
name/linked:depth:0=0.12 name/form:site=0.12 name/source:site=0.12 name/has:modern=0.12 name/in:authors=0.12
name/in:subheading=0.12 name/in:decoration=0.12 name/in:separate=0.12 author#before:0=0.12 author#next=0.12
author#labels:among1=0.12 author#sentences:0=0.12 author#inNamedBox:end=0.12 author#next:name=0.12
author#is:hinted:label=0.12 author#inNamed:start=0.12 author#in:end=0.12 author#in:information=0.12
author#has:modern=0.12 author#in:authors=0.12 author#in:subheading=0.12 author#in:decoration=0.12
author#in:separate=0.12 date/is:plain:undefined=0.12 date/within:li=0.12 date/digits:2=0.12 date/in:posts=0.12
date/in:pub=0.12 date#lead=0.12 date#lead:first=0.12 date#region:promotion=0.12 date#in:posts=0.12 date#in:pub=0.12
publisher#next:other:even=0.12 isbn#texts:0=0.12 money/labelled+twins:0=0.12 money/echo:linked=0.12
money/key:end:attribute=0.12 price#region:aside=0.12 year/seen:0=0.12 place/tag:a=0.12 place/next:unknown=0.12
place/tag:h2=0.12 location#none=0.12 code/shown:1=0.12 code/form:labelled=0.12 code/labelled+region:own=0.12
time/labelled+line:false:true=0.12 phrase/fromHeadline:5=0.12 rating#bare=0.12 rating#within:a=0.12
rating#fromHeadline:5=0.12 category#seen:0=0.12 category#length:2=0.12 category#before:1=0.12
category#previous:other:tight=0.12 category#precedes:for=0.12 category#in:description=0.12 category#has:health=0.12
brand#under:false:false=0.12 review_count#inNamedBox:end=0.12 availability#self:whole=0.12
availability#form:unsaid=0.12 items/tier:name=0.12 items/labelled+twins:0=0.12 items/previous:other=0.12
items/withDigit:2=0.12 items/inNamedBox=0.12 items/inNamed:name=0.12 items/withHeadline:5=0.12 phone/tier:own=0.12
phone#apart=0.12 passages/apart=0.12 passages/is:hinted:best0=0.12 passages/valueOn:none=0.12 passages/seen:3=0.12
passages/region:aside=0.12 passages/itemLength:4=0.12 passages/in:thumbnail=0.12 passages/under:true:true=0.12
passages/previousFilled:whole=0.12 passages/previousFilled:whole:filled=0.12 passages/in:constrained=0.12
paragraphs#withDigit:0=0.12 paragraphs#item:strong=0.12 paragraphs#is:plain:name=0.12 instructions#colon=0.12
instructions#previousFilled=0.12 instructions#previousFilled:filled=0.12 instructions#previousFilled:name=0.12
instructions#within:ol=0.12 instructions#in:constrained=0.12 ingredients#words:2=0.12 ingredients#next:other:loose=0.12
ingredients#item:strong=0.12 ingredients#under:true:1=0.12 ingredients#againstLinked=0.12 image/tier:name=0.12
image/in:box=0.12 image/inNamed:start=0.12 image/in:list=0.12 image#in:box=0.12 image#region:promotion=0.12
image#in:list=0.12 previous:loose=0.13 itemLength:2=0.13 itemLength:3=0.13 next:akin=0.13 unseen:2=0.13 key:whole=0.13
self:label=0.13 tier:label=0.13 cutShort=0.13 has:us=0.13 in:default=0.13 in:bold=0.13 in:detail=0.13 within:h1=0.13
in:global=0.13 has:travel=0.13 has:beauty=0.13 in:builder=0.13 title/named:whole=0.13 title#named:name=0.13
title#words:3=0.13 title#in:main=0.13 title#fromHeadline:6=0.13 title#inTitle0:3=0.13 title#under:false:false=0.13
term/labelled+region:footer=0.13 term/inNamedBox:label=0.13 genre#texts:1=0.13 genre#slotSame:none=0.13
count/twins:2=0.13 count/precedes:undefined=0.13 count/previous:all=0.13 count/next:size:0=0.13
count/source:attribute=0.13 count/attribute:depth:0=0.13 count/precedes:)=0.13 prose/in:default=0.13
prose/inNamedBox:inside=0.13 description#next:other=0.13 description#inNamedBox:name=0.13 description#in:default=0.13
name/tag:h4=0.13 name/next:end:loose=0.13 name/covers:1=0.13 name/self:label=0.13 name/labelled+region:promotion=0.13
name/in:tabs=0.13 name/in:section=0.13 name/has:ryan=0.13 name/item:button=0.13 name/has:david=0.13 name/in:weight=0.13
author#tag:h4=0.13 author#opensWithLabel=0.13 author#counted:0=0.13 author#item:strong=0.13 author#lead:name=0.13
author#in:center=0.13 author#has:david=0.13 author#in:absolute=0.13 date/header:other=0.13 date/in:grow=0.13
date#fromHeadline:-2=0.13 date#inNamed:end=0.13 date#lead:label=0.13 date#named:start=0.13 date#in:grow=0.13
money/slotOn:some=0.13 money/region:undefined=0.13 price#fromHeadline:-5=0.13 price#labelled+apart=0.13
price#nextFilled=0.13 price#nextFilled:filled=0.13 place/previous:marked=0.13 place/labels:among1=0.13
place/previous:whole=0.13 place/under:false:false=0.13 location#comma=0.13 location#texts:1=0.13
phrase/fromHeadline:6=0.13 phrase/previous:inside=0.13 phrase/is:classed:best1=0.13 number/after:4=0.13
number/withHeadline:8=0.13 number/fromHeadline:5=0.13 number/order:3=0.13 sku#is:classed=0.13 sku#is:classed:name=0.13
sku#fits:3=0.13 category#fromHeadline:-3=0.13 category#inTitle1:1=0.13 category#withHeadline:3=0.13
brand#line:false:false=0.13 brand#inTitle1:1=0.13 review_count#lines:false=0.13 review_count#is:hinted:name=0.13
review_count#labelled+twins:0=0.13 review_count#trail:whole=0.13 stock/texts:0=0.13 stock/tier:name=0.13
availability#capitals=0.13 items/under:true:1=0.13 items/in:normal=0.13 passages/previous:loose=0.13
passages/inNamed=0.13 passages/inNamedBox:end=0.13 passages/unseen:2=0.13 passages/in:instructions=0.13
paragraphs#fromHeadline:4=0.13 paragraphs#form:list=0.13 paragraphs#named:inside=0.13 instructions#apart=0.13
instructions#texts:2=0.13 instructions#length:6=0.13 instructions#region:own=0.13 instructions#unseen:2=0.13
instructions#in:instructions=0.13 ingredients#item:b=0.13 ingredients#opensTitle1=0.13 ingredients#in:normal=0.13
image/region:aside=0.13 image/in:sticky=0.13 image/in:hero=0.13 image/in:img=0.13 image/file:webp=0.13 image#comma=0.13
image#in:sticky=0.13 image#in:hero=0.13 image#in:img=0.13 inHeadline=0.14 is:labelled=0.14 is:labelled:best0=0.14
previous:all=0.14 lead:other=0.14 nextFilled:start=0.14 nextFilled:start:filled=0.14 labelled+withHeadline:7=0.14
inTitle1:0=0.14 in:contact=0.14 in:subtitle=0.14 in:summary=0.14 in:underline=0.14 in:start=0.14 in:ingredients=0.14
item:address=0.14 title/is:hinted=0.14 title/next=0.14 title/within:h2=0.14 title/previous:other:loose=0.14
title/state:nth:0=0.14 title#slotSame:none=0.14 title#is:hinted:label=0.14 title#tag:h2=0.14 term/capitals=0.14
term/is:labelled:own=0.14 term/nextFilled:other=0.14 term/nextFilled:other:filled=0.14 term/fromHeadline:5=0.14
term/inNamedBox:akin=0.14 term/fromHeadline:-3=0.14 term/link:start=0.14 term/withHeadline:3=0.14 term/in:single=0.14
term/state:depth:1=0.14 genre#alsoShown:0=0.14 count/is:hinted:name=0.14 count/next:all=0.14 measure/is:hinted=0.14
measure/slotOn:some=0.14 measure/previous:unknown=0.14 prose/is:classed:best0=0.14 prose/in:header=0.14
prose/tag:h3=0.14 description#length:5=0.14 description#in:header=0.14 description#source:linked=0.14
description#key:linked=0.14 description#key:whole:linked=0.14 name/next:whole:even=0.14 name/opensTitle1=0.14
name/inNamed:start=0.14 name/in:name=0.14 name/key:end=0.14 name/in:self=0.14 name/in:credit=0.14
author#in:content=0.14 author#in:entry=0.14 author#in:self=0.14 author#in:credit=0.14 date/previous:own=0.14
date/labelled+fits:times0=0.14 date/is:classed:best2=0.14 date#slotSame:none=0.14 date#lead:end=0.14
date#lead:end:first=0.14 money/apart=0.14 money/next:end=0.14 money/fromHeadline:-3=0.14 money/fromHeadline:-4=0.14
price#named:inside=0.14 place/form:whole=0.14 place/is:classed:akin=0.14 place/under:false:0=0.14 code/twins:0=0.14
code/order:2=0.14 code/source:state=0.14 code/key:state=0.14 time/length:1=0.14 time/digits:3=0.14
phrase/withHeadline:9=0.14 phrase/length:5=0.14 phrase/previous:tight=0.14 phrase/is:plain:own=0.14
phrase/region:promotion=0.14 number/source:attribute=0.14 number/attribute:depth:0=0.14 number/key:attribute=0.14
number/in:title=0.14 rating#withHeadline:9=0.14 rating#order:1=0.14 rating#in:title=0.14 sku#previous:whole:tight=0.14
category#previous:end=0.14 category#previous:unknown=0.14 category#is:plain:best1=0.14 category#inSummary=0.14
category#in:single=0.14 brand#tag:a=0.14 brand#link=0.14 brand#link:own=0.14 brand#in:text=0.14 items/region:aside=0.14
items/alsoShown:0=0.14 items/link=0.14 items/covers:all=0.14 items/item:strong=0.14 items/in:col=0.14
passages/slotOn:none=0.14 passages/previous:end=0.14 passages/previous:control=0.14 passages/previous:even=0.14
passages/previous:end:loose=0.14 passages/in:custom=0.14 instructions#is:classed:name=0.14 instructions#items:4=0.14
ingredients#line:true:true=0.14 ingredients#words:3=0.14 ingredients#fromHeadline:3=0.14
ingredients#previousFilled:other=0.14 ingredients#previousFilled:other:filled=0.14 ingredients#in:col=0.14
image/in:hidden=0.14 image/is:hinted:best1=0.14 image/region:dialog=0.14 image/altOfHeadline=0.14 image#in:hidden=0.14
image#inNamed=0.14 next:control=0.15 has:forum=0.15 fromHeadline:-2=0.15 inNamedPart:end=0.15 has:tools=0.15
fromHeadline:-3=0.15 overLead:marked=0.15 in:col=0.15 in:media=0.15 in:head=0.15 has:usa=0.15 in:datetime=0.15
has:gaming=0.15 in:simple=0.15 title/holdsNamed:name=0.15 title/digits:1=0.15 title/next:all=0.15 title/tag:td=0.15
title/opensTitle1=0.15 title#colon=0.15 title#sign=0.15 term/words:1=0.15 term/previous:unknown=0.15 term/tag:p=0.15
term/has:is=0.15 term/has:us=0.15 term/in:text=0.15 genre#self=0.15 genre#term=0.15 count/twins:1=0.15
count/inNamedBox:end=0.15 count/attribute:nth:0=0.15 count/labelled+shown:3=0.15 count/trail:label=0.15
measure/labelled+fits:times0=0.15 prose/element=0.15 prose/length:5=0.15 prose/is:plain:best3=0.15
prose/in:details=0.15 description#words:4=0.15 description#next:size:0=0.15 description#next:control=0.15
description#length:8=0.15 description#inNamed:own=0.15 description#withHeadline:2=0.15 description#inNamed:inside=0.15
description#inNamed:start=0.15 description#in:details=0.15 name/length:1=0.15 name/in:top=0.15 name/next:size:0=0.15
name/next:name=0.15 name/in:align=0.15 name/in:attribution=0.15 author#previous:size:1=0.15 author#nextFilled=0.15
author#nextFilled:filled=0.15 author#covers:1=0.15 author#inNamedBox:label=0.15 author#in:attribution=0.15
author#in:weight=0.15 date/in:content=0.15 date/slotOn:all=0.15 date#in:content=0.15 date#region:own=0.15
date#words:2=0.15 date#nextFilled:other=0.15 date#nextFilled:other:filled=0.15 date#echo:later=0.15
date#withHeadline:2=0.15 publisher#labelled+region:own=0.15 publisher#previous:marked=0.15
publisher#previous:unknown=0.15 money/previous:whole=0.15 money/under:false:0=0.15 price#besideStruck=0.15
price#echo:attribute=0.15 year/element=0.15 place/line:true:true=0.15 place/is:classed:best0=0.15
phrase/is:classed=0.15 phrase/inAddress=0.15 phrase/digits:2=0.15 phrase/inTitle1=0.15 rating#key:whole:attribute=0.15
rating#inNamed:own=0.15 rating#withHeadline:5=0.15 sku#length:2=0.15 sku#lead=0.15 sku#lead:first=0.15
category#in:main=0.15 category#form:labelled=0.15 category#is:classed:best1=0.15 category#under:true:false=0.15
category#previous:other:even=0.15 category#has:is=0.15 brand#is:plain=0.15 brand#is:plain:undefined=0.15
brand#fromHeadline:-1=0.15 brand#inTitle0:1=0.15 brand#within:p=0.15 brand#inSummary=0.15 items/item:label=0.15
phone/tag:a=0.15 phone/link=0.15 phone/link:name=0.15 phone/link:whole=0.15 passages/named=0.15
passages/previous:own=0.15 passages/itemLength:5=0.15 passages/withHeadline:4=0.15 passages/ofContent:4=0.15
passages/ofContent:3=0.15 instructions#next:other=0.15 instructions#inNamedBox=0.15 instructions#none=0.15
ingredients#length:3=0.15 ingredients#link:own=0.15 ingredients#under:false:2=0.15 ingredients#source:linked=0.15
ingredients#linked:depth:0=0.15 ingredients#linked:nth:0=0.15 ingredients#key:linked=0.15
ingredients#key:whole:linked=0.15 tier:own=0.16 previous:size:1=0.16 key:name=0.16 inNamedBox:name=0.16
labelled+fits:1=0.16 inNamed:own=0.16 labelled+withHeadline:3=0.16 title/length:4=0.16 title/is:classed:own=0.16
title/labelled+twins:4=0.16 title/next:whole=0.16 title/inTitle1:3=0.16 title/in:price=0.16 title/tag:dd=0.16
title/in:none=0.16 title/in:create=0.16 title#inTitle0:2=0.16 title#fromHeadline:0=0.16 title#in:price=0.16
title#in:none=0.16 title#in:create=0.16 term/has:genres=0.16 term/linked:2=0.16 term/self:whole=0.16
term/previous:other:even=0.16 count/next:other=0.16 count/labelled+line:true:true=0.16 count/labelled+twins:0=0.16
count/within:a=0.16 count/withHeadline:8=0.16 count/named:start=0.16 measure/labelled+line:true:true=0.16
measure/inNamed:whole=0.16 prose/next:tight=0.16 prose/in:start=0.16 prose/in:wprm=0.16 description#key:name=0.16
description#linked:depth:0=0.16 description#linked:nth:0=0.16 description#in:start=0.16 description#in:wprm=0.16
name/holdsNamed:name=0.16 name/labelled+seen:0=0.16 name/form:declared=0.16 name/in:subtitle=0.16 name/in:mod=0.16
author#region:own=0.16 author#in:top=0.16 author#nextFilled:name=0.16 author#inNamed:own=0.16 author#in:align=0.16
date/words:2=0.16 date/lead=0.16 date/lead:first=0.16 date/region:promotion=0.16 date#length:3=0.16 date#tag:li=0.16
publisher#slotOn:none=0.16 publisher#labelled+line:false:true=0.16 barcode/labels:among1=0.16 money/region:aside=0.16
money/nextFilled=0.16 money/nextFilled:filled=0.16 price#inSummary=0.16 code/lead:whole=0.16 code/lead:whole:first=0.16
phrase/form:whole=0.16 phrase/likeTitle:3=0.16 phrase/hasSite=0.16 number/bare=0.16 number/region:related=0.16
number/withHeadline:5=0.16 rating#fromHeadline:1=0.16 rating#labelled+line:true:true=0.16 sku#after:0=0.16
sku#tag:td=0.16 category#is:labelled:own=0.16 category#previous:marked=0.16 category#link=0.16
category#previous:loose=0.16 category#form:opening=0.16 category#is:plain:best2=0.16 brand#previous:other=0.16
review_count#tag:a=0.16 stock/form:unsaid=0.16 items/words:3=0.16 items/next:other:loose=0.16 items/linked:0=0.16
phone/apart=0.16 phone#tier:name=0.16 passages/fromHeadline:4=0.16 passages/previousFilled=0.16
passages/previousFilled:filled=0.16 passages/items:3=0.16 passages/previousFilled:name=0.16 passages/within:ol=0.16
paragraphs#texts:4=0.16 paragraphs#is:plain=0.16 paragraphs#digits:1=0.16 paragraphs#inContent:3=0.16
instructions#sentence=0.16 instructions#covers:all=0.16 instructions#inNamed:start=0.16 instructions#ofContent:3=0.16
ingredients#slotOn:none=0.16 ingredients#digits:1=0.16 ingredients#endsInLabel=0.16 ingredients#link:end=0.16
image/in:main=0.16 image/region:promotion=0.16 image#in:main=0.16 image#inNamed:whole=0.16 source:whole=0.17
linked:depth:0=0.17 in:text=0.17 holdsNamed:label=0.17 has:support=0.17 item:button=0.17 title/next:loose=0.17
title/under:false:3=0.17 title/inSummary=0.17 title#length:4=0.17 title#source:part=0.17 term/has:all=0.17
term/next:some=0.17 term/previous:some=0.17 term/has:blog=0.17 term/has:product=0.17 genre#colonAtEnd=0.17
genre#opensWithLabel=0.17 genre#self:whole=0.17 count/withHeadline:9=0.17 count/next=0.17 count/before:1=0.17
count/next:whole=0.17 count/next:whole:tight=0.17 measure/after:1=0.17 prose/named:end=0.17 prose/words:4=0.17
prose/inNamedBox:name=0.17 prose/length:8=0.17 prose/in:wrap=0.17 prose/withHeadline:2=0.17 prose/in:product=0.17
description#named=0.17 description#in:wrap=0.17 description#in:product=0.17 name/nextFilled=0.17
name/nextFilled:filled=0.17 name/item:strong=0.17 name/lead:name=0.17 name/inNamedBox:label=0.17
name/key:whole:meta=0.17 name/has:choose=0.17 name/in:subhead=0.17 name/has:homemade=0.17 author#is:hinted:own=0.17
author#in:subtitle=0.17 author#has:choose=0.17 author#has:homemade=0.17 date/comma=0.17 date/region:own=0.17
date/fromHeadline:-2=0.17 date/inNamed:end=0.17 date/lead:label=0.17 date/withHeadline:2=0.17 date/named:start=0.17
date/echo:meta=0.17 date#sentence=0.17 date#fits:1=0.17 publisher#next:other:loose=0.17
barcode/labelled+region:own=0.17 barcode/labelled+seen:0=0.17 barcode/is:labelled=0.17 barcode/is:labelled:best0=0.17
money/labelled+apart=0.17 price#before:0=0.17 price#slotSame:none=0.17 phrase/is:plain:best0=0.17
phrase/is:classed:own=0.17 phrase/nextFilled:other=0.17 phrase/nextFilled:other:filled=0.17 number/comma=0.17
number/fromHeadline:1=0.17 number/within:a=0.17 sku#labels:among1=0.17 category#inTitle0:0=0.17
category#fromHeadline:-1=0.17 category#has:all=0.17 category#previous:end:loose=0.17 category#has:blog=0.17
category#has:product=0.17 brand#tier:label=0.17 review_count#length:1=0.17 review_count#precedes:)=0.17
stock/capitals=0.17 stock/self:whole=0.17 items/inNamedBox:end=0.17 items/item:b=0.17 items/againstLinked=0.17
items/opensTitle1=0.17 passages/tier:name=0.17 passages/is:hinted=0.17 passages/named:own=0.17
passages/is:plain:best1=0.17 passages/fromHeadline:5=0.17 passages/inNamed:own=0.17 instructions#twins:3=0.17
instructions#line:false:true=0.17 instructions#next:other:loose=0.17 instructions#is:hinted:own=0.17
ingredients#named:end=0.17 ingredients#likeTitle:1=0.17 ingredients#length:4=0.17 ingredients#inNamedBox:own=0.17
image/in:body=0.17 image#in:body=0.17 in:width=0.18 item:strong=0.18 inNamedBox:end=0.18 in:required=0.18 in:img=0.18
title/named:name=0.18 title/next:marked=0.18 title/next:whole:loose=0.18 title/next:label=0.18
title/is:hinted:label=0.18 title/in:recipes=0.18 title#in:recipes=0.18 term/inTitle0:0=0.18 term/fromHeadline:-1=0.18
term/in:info=0.18 term/colonAtEnd=0.18 term/next:whole=0.18 term/in:breadcrumb=0.18 term/has:insights=0.18
genre#capitals=0.18 genre#is:classed=0.18 genre#labelled+twins:0=0.18 count/follows:(=0.18 prose/next:other=0.18
prose/in:width=0.18 description#region:own=0.18 description#tag:li=0.18 description#in:width=0.18
name/previous:marked=0.18 name/labelled+twins:1=0.18 name/previous:akin=0.18 name/link:label=0.18
author#lines:true=0.18 author#nextFilled:inside=0.18 author#nextFilled:inside:filled=0.18
author#overLeadFilled:other=0.18 author#overLeadFilled:other:filled=0.18 author#in:flex=0.18 date/length:3=0.18
date#is:plain:best2=0.18 date#source:meta=0.18 date#meta:depth:0=0.18 date#meta:nth:0=0.18 date#key:meta=0.18
publisher#valueOn:none=0.18 money/is:hinted:best2=0.18 place/none=0.18 phrase/tag:a=0.18 phrase/under:true:2=0.18
number/withHeadline:9=0.18 number/order:1=0.18 rating#named:name=0.18 rating#is:plain=0.18
rating#is:plain:undefined=0.18 sku#opensWithLabel=0.18 category#likeTitle:1=0.18 category#inTitle0=0.18
category#lead:other=0.18 category#lead:other:first=0.18 category#alsoShown:1=0.18 category#under:true:0=0.18
category#has:insights=0.18 brand#inTitle1:0=0.18 review_count#after:1=0.18 items/words:2=0.18 items/valueOn:none=0.18
passages/lines:true=0.18 passages/length:6=0.18 passages/tag:p=0.18 passages/inNamed:start=0.18
paragraphs#likeTitle:1=0.18 paragraphs#is:plain:best1=0.18 paragraphs#unseen:0=0.18 instructions#holdsNamed:end=0.18
instructions#is:hinted=0.18 instructions#slotOn:none=0.18 ingredients#items:3=0.18 image/comma=0.18 image/inNamed=0.18
image/in:product=0.18 image#in:product=0.18 likeTitle:2=0.19 labelled+seen:0=0.19 labelled+shown:2=0.19 inNamed=0.19
region:footer=0.19 labelled+withHeadline:5=0.19 title/colon=0.19 title/echo:later=0.19 title/sign=0.19
title/in:image=0.19 title#lead:other=0.19 title#lead:other:first=0.19 title#is:hinted:undefined=0.19
title#in:image=0.19 term/next:own=0.19 term/form:labelled=0.19 term/previous=0.19 term/is:hinted:best1=0.19
term/item:a=0.19 term/previous:whole:tight=0.19 term/has:tools=0.19 term/tag:td=0.19 term/has:events=0.19
term/has:travel=0.19 genre#tag:b=0.19 measure/self=0.19 measure/self:label=0.19 measure/tier:label=0.19
prose/next:size:0=0.19 prose/source:linked=0.19 prose/key:linked=0.19 prose/key:whole:linked=0.19
description#next:end=0.19 name/previous:whole:tight=0.19 name/is:labelled:akin=0.19 name/lead:whole=0.19
name/nextFilled:name=0.19 name/echo:linked=0.19 name/in:detail=0.19 name/has:support=0.19 author#fromHeadline:2=0.19
author#under:false:4=0.19 author#in:name=0.19 date/slotSame:none=0.19 date/lead:end=0.19 date/lead:end:first=0.19
date#previous:marked=0.19 money/named:inside=0.19 price#inTitle0=0.19 price#inTitle0:0=0.19 code/after:0=0.19
code/againstLinked=0.19 phrase/digits:1=0.19 phrase/slotSame:none=0.19 number/key:whole:attribute=0.19
number/trail:name=0.19 rating#form:whole=0.19 rating#fromHeadline:0=0.19 rating#tag:h1=0.19 sku#lines:true=0.19
sku#order:3=0.19 category#twins:2=0.19 category#is:plain:best0=0.19 category#has:tools=0.19 category#has:us=0.19
category#has:events=0.19 category#has:travel=0.19 availability#region:own=0.19 items/likeTitle:1=0.19
items/previousFilled:other=0.19 items/previousFilled:other:filled=0.19 items/under:false:2=0.19
items/source:linked=0.19 items/linked:depth:0=0.19 items/linked:nth:0=0.19 items/key:linked=0.19
items/key:whole:linked=0.19 passages/twins:3=0.19 passages/digits:1=0.19 passages/in:steps=0.19
paragraphs#firstTwin=0.19 instructions#tier:name=0.19 instructions#inNamed:own=0.19 instructions#in:steps=0.19
ingredients#under:false:1=0.19 inAddress=0.2 has:i=0.2 overLead:own=0.2 labelled+fromHeadline:5=0.2 in:normal=0.2
in:cat=0.2 file:jpeg=0.2 title/inTitle0:2=0.2 title/is:hinted:akin=0.2 title#label=0.2 title#echo:state=0.2
term/opensWithLabel=0.2 term/next:whole:even=0.2 term/source:linked=0.2 term/linked:depth:0=0.2 term/linked:nth:0=0.2
term/key:linked=0.2 term/in:light=0.2 genre#next=0.2 genre#self:own=0.2 genre#next:all=0.2 count/texts:1=0.2
count/labelled+region:own=0.2 count/under:false:3=0.2 measure/firstTwin=0.2 prose/next:control=0.2
prose/inNamed:own=0.2 prose/inNamed:inside=0.2 prose/inNamed:start=0.2 description#region:header=0.2 name/words:1=0.2
name/in:list=0.2 name/in:items=0.2 name/in:html=0.2 author#previous:some=0.2 author#next:size:0=0.2
author#is:plain:best2=0.2 author#in:detail=0.2 date/tag:li=0.2 date/nextFilled:other=0.2
date/nextFilled:other:filled=0.2 date/in:item=0.2 date#in:item=0.2 money/is:plain=0.2 money/echo:attribute=0.2
price#holdsNamed:own=0.2 place/is:classed=0.2 code/line:false:true=0.2 phrase/within:li=0.2 phrase/valueOn:none=0.2
number/trail:start=0.2 rating#twins:4=0.2 rating#attribute:nth:0=0.2 sku#line:true:true=0.2 category#named:own=0.2
category#previous=0.2 category#in:breadcrumb=0.2 review_count#texts:1=0.2 review_count#follows:(=0.2
stock/echo:meta=0.2 items/link:own=0.2 items/inNamedBox:own=0.2 passages/is:hinted:own=0.2 passages/inNamedBox=0.2
passages/inNamedPart:whole=0.2 instructions#length:5=0.2 instructions#under:true:false=0.2
instructions#withHeadline:5=0.2 ingredients#tag:a=0.2 ingredients#repeated:0=0.2 ingredients#previous:other:even=0.2
ingredients#region:undefined=0.2 image/in:active=0.2 image#in:active=0.2 tier:name=0.21 previous=0.21 inTitle0:1=0.21
item:label=0.21 labelled+shown:3=0.21 follows:(=0.21 key:label=0.21 key:whole:meta=0.21 title/in:has=0.21
title#next:unknown=0.21 title#in:has=0.21 term/self:own=0.21 term/previous:loose=0.21 term/is:classed:best1=0.21
term/items:1=0.21 term/is:plain:best2=0.21 term/key:whole:linked=0.21 term/region:undefined=0.21
genre#is:classed:best0=0.21 genre#covers:all=0.21 count/previous:marked=0.21 count/follows:,=0.21 count/in:row=0.21
measure/is:labelled:own=0.21 measure/inNamed:own=0.21 prose/next:label=0.21 prose/linked:depth:0=0.21
prose/linked:nth:0=0.21 description#next:other:loose=0.21 name/valueOn:none=0.21 name/fromHeadline:0=0.21
name/named:whole=0.21 name/inTitle0:1=0.21 author#linked:0=0.21 author#echo:state=0.21 date/echo:later=0.21
date/in:clearfix=0.21 date#valueOn:none=0.21 date#digits:3=0.21 date#in:clearfix=0.21 money/fromHeadline:-5=0.21
code/element=0.21 code/named:name=0.21 phrase/is:hinted:best0=0.21 phrase/region:own=0.21
number/labelled+line:true:true=0.21 number/is:plain:best1=0.21 number/inNamed:own=0.21 rating#lines:true=0.21
category#texts:0=0.21 category#tag:li=0.21 category#inHeadline=0.21 items/named:end=0.21 items/slotOn:none=0.21
items/length:4=0.21 items/fromHeadline:2=0.21 items/fromHeadline:3=0.21 items/link:end=0.21 phone/tier:name=0.21
passages/line:false:true=0.21 paragraphs#slotOn:all=0.21 paragraphs#items:5=0.21 paragraphs#ofContent:5=0.21
instructions#named:name=0.21 instructions#fromHeadline:6=0.21 image/inNamed:whole=0.21 image#inNamed:own=0.21
is:classed:own=0.22 labelled+region:undefined=0.22 precedes:–=0.22 title#is:plain:best0=0.22 title#inTitle1:3=0.22
title#opensTitle1=0.22 term/inHeadline=0.22 term/labelled+region:own=0.22 term/lead:other=0.22
term/lead:other:first=0.22 term/next:unknown=0.22 term/withDigit:0=0.22 term/form:declared=0.22 term/key=0.22
genre#form:declared=0.22 genre#key=0.22 genre#key:whole=0.22 count/previous:name=0.22 prose/region:own=0.22
prose/key:name=0.22 prose/in:normal=0.22 prose/in:display=0.22 description#texts:1=0.22 description#in:normal=0.22
description#in:display=0.22 name/likeTitle:3=0.22 name/labelled+line:false:true=0.22 name/previous:other:even=0.22
name/has:i=0.22 name/lead:whole:first=0.22 name/key:end:meta=0.22 author#in:list=0.22 money/before:0=0.22
money/inSummary=0.22 price#is:plain=0.22 price#inNamed:end=0.22 place/labelled+line:true:true=0.22 code/tag:td=0.22
phrase/twins:3=0.22 number/twins:4=0.22 rating#lead:other=0.22 category#nextFilled:other=0.22
category#nextFilled:other:filled=0.22 category#key:name=0.22 brand#previous:other:even=0.22 review_count#within:a=0.22
availability#says:InStock=0.22 items/form:list=0.22 items/endsInLabel=0.22 items/items:3=0.22 paragraphs#element=0.22
paragraphs#fromHeadline:3=0.22 paragraphs#linked:0=0.22 instructions#labels:among2=0.22
instructions#previous:whole:even=0.22 ingredients#twins:0=0.22 image#fromHeadline:0=0.22 labelled+fits:2=0.23
next:whole:tight=0.23 link:whole=0.23 in:product=0.23 title/precedes:–=0.23 title#precedes:–=0.23
title#region:main=0.23 term/slotSame:all=0.23 term/slotSame:none=0.23 term/previous:label=0.23
term/previous:end:loose=0.23 term/in:post=0.23 genre#next:other=0.23 count/next:other:loose=0.23
count/labelled+line:false:true=0.23 prose/named=0.23 name/valueOn:all=0.23 name/echo:attribute=0.23
name/holdsNamed:start=0.23 name/in:semibold=0.23 author#slotOn:all=0.23 author#inNamed=0.23 author#within:p=0.23
author#holdsNamed:start=0.23 date/sentence=0.23 date/in:datetime=0.23 date/in:author=0.23 date#region:aside=0.23
date#in:datetime=0.23 date#in:author=0.23 place/opensWithLink=0.23 code/region:navigation=0.23 code/lines:true=0.23
code/order:3=0.23 code/none=0.23 phrase/length:4=0.23 phrase/fromHeadline:1=0.23 number/is:plain=0.23
category#in:post=0.23 items/under:false:1=0.23 passages/region:own=0.23 passages/under:true:false=0.23
passages/inContent:3=0.23 paragraphs#covers:3=0.23 instructions#bare=0.23 instructions#tag:p=0.23
instructions#inNamedBox:start=0.23 image#fromHeadline:1=0.23 divided=0.24 previous:tight=0.24 sentences:2=0.24
inNamed:name=0.24 lead:name=0.24 in:clearfix=0.24 in:wprm=0.24 title/length:5=0.24 title/line:true:false=0.24
title/label=0.24 title/alsoShown:0=0.24 title/source:part=0.24 title/under:false:0=0.24 title/in:primary=0.24
title#is:plain=0.24 title#in:primary=0.24 term/within:li=0.24 term/next=0.24 term/previous:size:0=0.24
term/link:inside=0.24 term/previous:whole=0.24 term/key:name=0.24 genre#next:other:loose=0.24 genre#is:hinted:own=0.24
count/labelled+seen:0=0.24 count/order:1=0.24 measure/divided=0.24 prose/texts:1=0.24 prose/tag:li=0.24
description#line:true:true=0.24 name/previous:tight=0.24 name/is:classed:best1=0.24 name/is:hinted:best1=0.24
name/nextFilled:inside=0.24 name/nextFilled:inside:filled=0.24 name/overLeadFilled:other=0.24
name/overLeadFilled:other:filled=0.24 author#is:hinted=0.24 date/digits:3=0.24 barcode/texts:0=0.24
price#holdsNamed=0.24 place/tier:own=0.24 place/is:labelled:own=0.24 code/opensWithLabel=0.24 time/seen:0=0.24
time/texts:0=0.24 time/lines:false=0.24 time/colon=0.24 number/named:name=0.24 number/is:plain:undefined=0.24
category#is:hinted:own=0.24 category#previous:some=0.24 category#echo:meta=0.24 brand#digits:0=0.24
brand#inTitle0:0=0.24 brand#is:plain:best1=0.24 items/line:true:true=0.24 items/is:hinted=0.24 items/length:3=0.24
items/digits:1=0.24 items/is:plain:best2=0.24 passages/is:plain:name=0.24 instructions#named=0.24
instructions#twins:4=0.24 instructions#previous:size:0=0.24 instructions#inNamed=0.24 ingredients#likeTitle:0=0.24
ingredients#items:4=0.24 image#key:end=0.24 image#key:end:meta=0.24 comma=0.25 in:main=0.25 labelled+twins:2=0.25
link:own=0.25 nextFilled:label=0.25 linked:nth:0=0.25 link:start=0.25 in:create=0.25 title/inAddress=0.25
title/lead:other=0.25 title/lead:other:first=0.25 title/is:hinted:undefined=0.25 title#is:plain:undefined=0.25
term/slotOn:all=0.25 term/in:widget=0.25 term/item:td=0.25 term/inSummary=0.25 genre#withDigit:0=0.25
count/after:0=0.25 measure/next:some=0.25 prose/next:end=0.25 name/slotOn:some=0.25 name/fromHeadline:1=0.25
author#firstTwin=0.25 author#lead:whole=0.25 author#in:semibold=0.25 date/is:plain:best2=0.25 date/source:meta=0.25
date/meta:depth:0=0.25 date/meta:nth:0=0.25 date/key:meta=0.25 date#firstTwin=0.25 date#none=0.25
publisher#inHeadline=0.25 price#slotOn:all=0.25 price#is:plain:best0=0.25 price#former=0.25 code/tier:name=0.25
code/echo:later=0.25 code/within:p=0.25 code/key:whole:state=0.25 phrase/previous=0.25 number/form:whole=0.25
rating#apart=0.25 rating#named:end=0.25 brand#tag:h3=0.25 availability#twins:0=0.25 items/repeated:0=0.25
paragraphs#covers:4=0.25 instructions#inContent:0=0.25 labelled+twins:4=0.26 has:private=0.26 title/under:false:4=0.26
title/in:recipe=0.26 title#length:5=0.26 title#in:recipe=0.26 term/key:own=0.26 genre#items:1=0.26
genre#next:whole=0.26 count/nextFilled:other=0.26 count/nextFilled:other:filled=0.26 count/trail=0.26
measure/next:whole:loose=0.26 measure/is:hinted:label=0.26 prose/in:main=0.26 description#in:main=0.26
name/within:a=0.26 author#withDigit:0=0.26 author#labelled+region:aside=0.26 author#named:inside=0.26
date/previous:marked=0.26 date#fits:2=0.26 barcode/inTitle0=0.26 money/inTitle0=0.26 money/inTitle0:0=0.26
money/holdsNamed:own=0.26 price#belowNeighbour=0.26 place/previous:own=0.26 code/labels:among1=0.26
code/is:hinted:best1=0.26 code/inNamed:end=0.26 number/fromHeadline:0=0.26 number/tag:h1=0.26 number/icon:start=0.26
category#previous:other=0.26 category#link:own=0.26 category#in:widget=0.26 review_count#before:0=0.26
stock/region:own=0.26 items/is:hinted:name=0.26 items/unseen:0=0.26 items/counted:1=0.26 items/previous:other:even=0.26
items/region:undefined=0.26 passages/inNamedBox:start=0.26 passages/withHeadline:5=0.26 ingredients#itemLength:2=0.26
ingredients#itemLength:3=0.26 texts:0=0.27 is:hinted:name=0.27 tag:a=0.27 likeTitle:3=0.27 labelled+region:own=0.27
previous:inside:loose=0.27 form:list=0.27 lead:whole:first=0.27 labelled+fromHeadline:1=0.27 key:word=0.27
in:tasty=0.27 title/under:false:false=0.27 title/inNamed:whole=0.27 title/in:bold=0.27 title/in:tasty=0.27
title#in:bold=0.27 title#in:tasty=0.27 term/region:navigation=0.27 term/alsoShown:1=0.27 term/in:field=0.27
term/source:state=0.27 term/key:state=0.27 measure/before:0=0.27 prose/region:header=0.27 prose/in:sub=0.27
description#fromHeadline:3=0.27 description#in:sub=0.27 author#digits:0=0.27 author#tag:p=0.27
author#lead:whole:first=0.27 date/fits:1=0.27 price#echo:linked=0.27 place/line:false:false=0.27 code/inNamed=0.27
phrase/words:3=0.27 phrase/previous:end=0.27 phrase/previous:size:0=0.27 number/attribute:nth:0=0.27
sku#echo:later=0.27 category#twins:1=0.27 category#in:field=0.27 brand#length:1=0.27 brand#tag:p=0.27 items/tag:a=0.27
items/in:ingredients=0.27 passages/twins:4=0.27 passages/linked:0=0.27 passages/inNamed:end=0.27
instructions#fromHeadline:5=0.27 ingredients#in:ingredients=0.27 image#alsoShown:2=0.27 previous:whole=0.28
inNamedBox:akin=0.28 counted:2=0.28 is:plain:name=0.28 echo:linked=0.28 within:label=0.28 ofContent:2=0.28
title/in:template=0.28 title#named:whole=0.28 title#in:template=0.28 title#in:display=0.28 term/in:tag=0.28
count/is:labelled=0.28 count/is:labelled:best0=0.28 count/previous:tight=0.28 count/is:labelled:label=0.28
prose/line:true:true=0.28 prose/next:other:loose=0.28 author#slotSame:all=0.28 author#tag:strong=0.28
author#inNamed:inside=0.28 date/valueOn:none=0.28 date#fromHeadline:-1=0.28 date#previous:unknown=0.28
date#within:td=0.28 publisher#next:other=0.28 money/inNamed:end=0.28 place/named:akin=0.28 number/lines:true=0.28
category#comma=0.28 brand#lower=0.28 items/items:4=0.28 passages/holdsNamed:end=0.28 passages/ofContent:5=0.28
paragraphs#sentence=0.28 ingredients#covers:4=0.28 image/inNamed:own=0.28 image/in:post=0.28 image#in:post=0.28
named:name=0.29 is:hinted:own=0.29 fromHeadline:3=0.29 labels:among1=0.29 unseen:0=0.29 previous:whole:tight=0.29
under:true:1=0.29 inNamed:word=0.29 in:value=0.29 title/fromHeadline:0=0.29 term/next:even=0.29 genre#valueOn:none=0.29
count/previous:whole:tight=0.29 name/is:classed:best0=0.29 name/inTitle0=0.29 name/line:false:true=0.29
name/named:own=0.29 name/inTitle1:0=0.29 name/source:meta=0.29 name/meta:depth:0=0.29 name/meta:nth:0=0.29
name/key:meta=0.29 author#within:a=0.29 publisher#line:false:true=0.29 price#line:true:true=0.29 year/order:0=0.29
phrase/likeTitle:2=0.29 phrase/previous:end:tight=0.29 phrase/inNamed:end=0.29 number/lead:other=0.29
number/lead:other:first=0.29 category#length:1=0.29 category#line:false:false=0.29 category#in:tag=0.29
brand#firstTwin=0.29 review_count#form:match=0.29 stock/named:name=0.29 passages/items:4=0.29
passages/previous:whole:even=0.29 paragraphs#ofContent:6=0.29 instructions#under:true:1=0.29
instructions#inNamedBox:name=0.29 image/fromHeadline:0=0.29 image#none=0.29 in:template=0.3 in:sticky=0.3
state:depth:1=0.3 inContent:3=0.3 term/is:classed:own=0.3 term/form:list=0.3 term/inNamed:name=0.3 genre#element=0.3
author#valueOn:all=0.3 date/region:aside=0.3 date/none=0.3 date#line:false:false=0.3 date#key:end=0.3
price#firstTwin=0.3 code/inAddress=0.3 time/region:own=0.3 phrase/in:container=0.3 category#capitals=0.3
stock/named=0.3 items/itemLength:3=0.3 passages/labels:among2=0.3 passages/previous:size:0=0.3
instructions#next:unknown=0.3 image/fromHeadline:1=0.3 image#source:meta=0.3 image#meta:depth:0=0.3
image#meta:nth:0=0.3 image#key:meta=0.3 linked:0=0.31 labelled+fits:3=0.31 header:other=0.31
title/labelled+line:true:true=0.31 title/region:main=0.31 title#alsoShown:0=0.31 genre#is:classed:own=0.31
count/trail:whole=0.31 measure/next:loose=0.31 description#words:5=0.31 name/twins:2=0.31 name/is:classed:own=0.31
name/named:inside=0.31 date#is:plain:best1=0.31 date#key:end:meta=0.31 money/holdsNamed=0.31 money/echo:state=0.31
code/is:hinted:name=0.31 time/valueOn:some=0.31 category#line:true:true=0.31 stock/says:InStock=0.31
availability#is:hinted:best3=0.31 items/is:hinted:best0=0.31 instructions#inNamed:end=0.31 image/againstLinked=0.31
image/key:end=0.31 image/key:end:meta=0.31 image/in:cta=0.31 image#in:cta=0.31 region:own=0.32 lead:label=0.32
is:plain:label=0.32 tag:h5=0.32 form:site=0.32 source:site=0.32 title/next:unknown=0.32 term/link=0.32
description#twins:0=0.32 description#fromHeadline:2=0.32 name/named=0.32 name/is:classed:name=0.32
name/opensWithLink=0.32 date/firstTwin=0.32 publisher#likeTitle:0=0.32 money/firstTwin=0.32 money/former=0.32
phrase/previous:own=0.32 rating#twins:0=0.32 category#is:plain=0.32 items/covers:4=0.32 passages/item:li=0.32
instructions#is:plain:best3=0.32 image/alsoShown:2=0.32 image#echo:meta=0.32 lower=0.33 tag:h1=0.33
labelled+line:false:true=0.33 item:td=0.33 labelled+withHeadline:4=0.33 term/length:2=0.33 term/in:size=0.33
genre#within:li=0.33 count/labels:among1=0.33 measure/next:whole=0.33 measure/next:label=0.33 prose/fromHeadline:3=0.33
description#divided=0.33 name/slotOn:none=0.33 name/tag:b=0.33 name/is:labelled:name=0.33 author#labelled+twins:0=0.33
date/fromHeadline:-1=0.33 money/is:plain:best0=0.33 category#key:whole=0.33 brand#form:site=0.33 brand#source:site=0.33
stock/twins:0=0.33 passages/items:5=0.33 passages/under:true:1=0.33 region:dialog=0.34 inNamedPart:own=0.34
labelled+region:control=0.34 title/in:wprm=0.34 title#in:wprm=0.34 term/divided=0.34 term/unseen:0=0.34
term/is:labelled:label=0.34 term/in:cat=0.34 count/line:false:true=0.34 measure/bare=0.34 name/is:hinted:own=0.34
name/tag:small=0.34 name/withDigit:0=0.34 author#in:items=0.34 publisher#lower=0.34 phrase/element=0.34
number/apart=0.34 number/named:end=0.34 category#fromHeadline:-2=0.34 category#in:cat=0.34 instructions#item:li=0.34
ingredients#none=0.34 capitals=0.35 fromHeadline:-1=0.35 overLeadFilled:other=0.35 overLeadFilled:other:filled=0.35
previous:whole:even=0.35 title/in:name=0.35 title#in:name=0.35 term/labelled+apart=0.35 term/link:own=0.35
term/fromHeadline:-2=0.35 money/next:other:even=0.35 code/named:inside=0.35 passages/covers:4=0.35
paragraphs#opensWithLink=0.35 slotSame:none=0.36 previous:unknown=0.36 under:false:0=0.36 lead:end:between=0.36
count/previous:other=0.36 prose/words:5=0.36 name/tag:strong=0.36 name/inNamed:inside=0.36 author#region:aside=0.36
phrase/in:title=0.36 items/itemLength:2=0.36 nextFilled:inside=0.37 nextFilled:inside:filled=0.37
labelled+region:promotion=0.37 term/state:nth:0=0.37 count/previous:size:0=0.37 measure/line:true:false=0.37
measure/term=0.37 name/self:start=0.37 name/overHeading=0.37 date/previous:unknown=0.37 date/within:td=0.37
date/fits:2=0.37 place/comma=0.37 phrase/twins:4=0.37 phrase/within:a=0.37 brand#inAddress=0.37
brand#region:footer=0.37 items/likeTitle:0=0.37 passages/covers:3=0.37 passages/inNamedBox:name=0.37 covers:3=0.38
previous:other:even=0.38 title#holdsNamed:inside=0.38 term/inAddress=0.38 count/previous:other:tight=0.38
measure/next=0.38 measure/fits:times2=0.38 description#fromHeadline:1=0.38 name/alsoShown:0=0.38 name/echo:state=0.38
author#is:hinted:best1=0.38 place/named=0.38 phrase/slotOn:some=0.38 phrase/is:hinted:undefined=0.38
category#region:navigation=0.38 ingredients#under:false:true=0.38 image/source:meta=0.38 image/meta:depth:0=0.38
image/meta:nth:0=0.38 image/key:meta=0.38 next:other=0.39 previous:end:loose=0.39 is:classed:best3=0.39
title#likeTitle:2=0.39 term/valueOn:some=0.39 term/previous:other:tight=0.39 term/under:true:false=0.39
count/valueOn:all=0.39 count/under:false:true=0.39 name/capitals=0.39 author#is:plain:best0=0.39
money/previous:unknown=0.39 code/named=0.39 passages/opensWithLink=0.39 instructions#sentences:2=0.39
image#twins:0=0.39 image#fromHeadline:2=0.39 labelled+fits:times2=0.4 title/asHeadline=0.4 title/likeTitle:2=0.4
title#likeTitle:3=0.4 prose/twins:0=0.4 prose/fromHeadline:2=0.4 description#none=0.4 author#likeTitle:0=0.4
date/line:false:false=0.4 date/key:end=0.4 date#fits:3=0.4 phrase/tag:strong=0.4 items/none=0.4
instructions#named:whole=0.4 labelled+fromHeadline:4=0.41 next:tight=0.41 file:JPG=0.41 file:webp=0.41
title/likeTitle:3=0.41 title/inNamed=0.41 term/echo:meta=0.41 count/slotOn:all=0.41 count/slotSame:some=0.41
count/region:dialog=0.41 description#inSummary=0.41 author#previous:own=0.41 date/is:plain:best1=0.41 date#twins:0=0.41
phrase/likeTitle:1=0.41 passages/none=0.41 image/none=0.41 source:labelled=0.42 title/inHeadline=0.42
term/previous:own=0.42 genre#tier:own=0.42 measure/labelled+fits:times2=0.42 description#firstTwin=0.42
date/key:end:meta=0.42 money/bare=0.42 money/line:false:true=0.42 phrase/cutShort=0.42 phrase/none=0.42
category#tag:td=0.42 brand#inTitle1=0.42 stock/is:hinted:best3=0.42 passages/next:unknown=0.42 firstTwin=0.43
previous:marked=0.43 form:unsaid=0.43 ofContent:3=0.43 term/length:1=0.43 term/key:whole:state=0.43 count/bare=0.43
prose/divided=0.43 name/is:classed=0.43 date#colon=0.43 number/twins:0=0.43 passages/named:whole=0.43 named=0.44
region:main=0.44 key:whole:state=0.44 title#none=0.44 term/under:true:0=0.44 term/inNamed:whole=0.44
passages/likeTitle:0=0.44 passages/sentence=0.44 passages/is:plain:best3=0.44 ingredients#counted:2=0.44
image#alsoShown:1=0.44 next:other:loose=0.45 labelled+apart=0.45 title#source:firstPart=0.45 description#sentence=0.45
category#inAddress=0.45 review_count#line:false:true=0.45 items/twins:0=0.45 link=0.46 altOfHeadline=0.46
term/none=0.46 image/fromHeadline:2=0.46 named:own=0.47 lead:whole:between=0.47 echo:attribute=0.47 title#twins:0=0.47
brand#tag:b=0.47 brand#alsoShown:0=0.47 ingredients#sentences:0=0.47 next:end=0.48 ofContent:4=0.48
title/within:h1=0.48 title#asHeadline=0.48 prose/fromHeadline:1=0.48 name/opensWithLabel=0.48
author#fromHeadline:1=0.48 ingredients#item:li=0.48 ofContent:6=0.49 title/inNamed:akin=0.49 image/echo:meta=0.49
icon:own=0.5 trail:start=0.5 term/previous:other=0.5 count/within:li=0.5 measure/self:whole=0.5 phrase/inHeadline=0.5
rating#line:true:false=0.5 items/under:false:true=0.5 is:hinted:best3=0.51 title/holdsNamed:inside=0.51
term/digits:0=0.51 category#is:plain:undefined=0.51 passages/sentences:2=0.51 is:plain:best2=0.52 prose/inSummary=0.52
name/previous:size:0=0.52 author#capitals=0.52 date/colon=0.52 date/fits:3=0.52 phrase/likeTitle:0=0.52
image/twins:0=0.52 items:3=0.53 next:other:even=0.53 next:end:tight=0.53 name/digits:0=0.53 name/likeTitle:0=0.53
name/tag:p=0.53 date/twins:0=0.53 money/next:other:loose=0.53 image/alsoShown:1=0.53 lead:whole=0.54 next:label=0.54
title/source:firstPart=0.54 title/under:false:true=0.54 prose/none=0.54 name/twins:1=0.54 link:end=0.55
items/counted:2=0.55 named:whole=0.56 term/is:hinted:own=0.56 prose/firstTwin=0.56 name/region:footer=0.56
phrase/apart=0.56 sku#capitals=0.56 within:td=0.57 inSummary=0.57 alsoShown:3=0.57 prose/sentence=0.57
money/order:0=0.57 title/twins:0=0.58 description#echo:meta=0.58 name/lower=0.58 brand#inTitle0=0.58 inNamed:whole=0.59
term/covers:all=0.59 name/none=0.59 author#none=0.59 named:end=0.6 term/labelled+line:false:true=0.6 name/tag:td=0.6
phrase/firstTwin=0.6 previous:own=0.61 tag:h2=0.61 price#twins:0=0.61 phrase/divided=0.61 description#tag:h2=0.62
state:nth:0=0.63 title/none=0.63 icon:inside=0.64 brand#opensTitle0=0.64 passages/counted:0=0.64 previous:size:0=0.65
term/key:whole=0.65 items/sentences:0=0.65 instructions#likeTitle:0=0.65 named:akin=0.66 items:5=0.66 ofContent:5=0.66
code/capitals=0.66 number/line:true:false=0.66 instructions#counted:0=0.66 inNamedBox:label=0.67 term/tier:own=0.67
link:label=0.68 term/next:other=0.68 lead:between=0.69 fits:1=0.7 term/next:other:even=0.7 attribute:nth:0=0.73
nextFilled:other=0.74 nextFilled:other:filled=0.74 covers:4=0.74 price#order:0=0.74 items/item:li=0.74 echo:meta=0.75
brand#opensTitle1=0.75 previous:some=0.76 self:whole=0.76 is:plain:best3=0.77 alsoShown:2=0.77 phrase/texts:0=0.77
passages/item:p=0.77 fromHeadline:2=0.78 tag:h3=0.78 prose/echo:meta=0.78 paragraphs#item:p=0.78 source:part=0.79
inNamed:akin=0.79 phrase/line:true:false=0.79 brand#isSite=0.79 twins:0=0.8 none=0.8 category#tag:a=0.8 item:li=0.81
money/twins:0=0.81 trail:other=0.82 author#twins:0=0.82 prose/tag:h2=0.84 alsoShown:1=0.85 items:4=0.85
says:InStock=0.87 money/next:other=0.89 title/tag:h1=0.91 is:labelled:label=0.92 former=0.92 title#tag:h1=0.92
fromHeadline:1=0.97 order:0=0.97 next:size:0=0.99 holdsNamed:word=1.02 item:p=1.06 phrase/tag:h3=1.07
lead:other:first=1.09 source:firstPart=1.16 tag:td=1.17 labelled+fits:times0=1.17 region:undefined=1.21 fits:2=1.28
echo:state=1.33 is:hinted:best2=1.39 item:b=1.75 fits:3=1.75`;
