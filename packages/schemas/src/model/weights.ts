// Written by packages/schemas/training/fit-fields.ts.
// docs/schemas.md has the method, and credits the labelled pages.

export const FIELDS: string = `form:opening=-1.81 within:h4=-1.49 fromHeadline:8=-1.43 before:3=-1.42 texts:4=-1.33 region:related=-1.32
before:0=-1.31 seen:3=-1.28 tag:time=-1.26 previous:akin=-1.22 under:false:1=-1.22 next:marked=-1.21
previous:control=-1.2 fromHeadline:7=-1.19 after:3=-1.19 fits:0=-1.18 self:other=-1.17 length:0=-1.16
previous:other:even=-1.16 key:akin=-1.16 fits:1=-1.15 form:firstPart=-1.12 self:end=-1.12 form:image=-1.11
source:image=-1.11 form:part=-1.09 tag:li=-1.08 label=-1.06 lead:other:between=-1.04 repeated:1=-1.03
againstLinked=-1.03 region:dialog=-1.03 region:header=-1 texts:2=-0.99 after:4=-0.99 line:false:false=-0.98
before:2=-0.98 tag:h4=-0.96 next:other:tight=-0.96 term=-0.95 inNamed:start=-0.94 width:0=-0.94 under:false:4=-0.93
lines:true=-0.92 fromHeadline:9=-0.92 previous:inside=-0.9 covers:0=-0.9 key:start=-0.89 twins:3=-0.88
alsoShown:0=-0.88 fits:times0=-0.88 named:word=-0.85 says:OutOfStock=-0.85 within:a=-0.84 items:1=-0.84 within:p=-0.84
previous:whole:loose=-0.84 after:2=-0.83 overHeading=-0.83 region:navigation=-0.82 slotOn:some=-0.81 shown:3=-0.81
order:3=-0.81 region:comments=-0.81 title/likeTitle:0=-0.81 term/digits:3=-0.81 words:5=-0.79 phrase/digits:0=-0.79
previous:size:-1=-0.78 region:aside=-0.76 under:false:2=-0.76 key:start:state=-0.76 name/twins:0=-0.76 length:5=-0.75
after:1=-0.75 digits:3=-0.75 icon:name=-0.73 term/twins:1=-0.73 previous:size:-2=-0.72 title/fromHeadline:1=-0.71
texts:1=-0.7 previous:other=-0.7 fromHeadline:-6=-0.69 previous:inside:even=-0.69 words:2=-0.68 link:own=-0.68
key:end:linked=-0.68 texts:3=-0.67 afterNumber=-0.67 seen:2=-0.67 items/counted:0=-0.67 fromHeadline:6=-0.66
after:0=-0.65 farBelowNeighbour=-0.65 withHeadline:9=-0.64 title/words:1=-0.64 passages/items:1=-0.64 words:3=-0.63
sentences:1=-0.63 icon=-0.63 lead:start=-0.63 previous:start:even=-0.63 linked:nth:1=-0.62 ofContent:0=-0.61
term/valueOn:none=-0.61 name/lines:true=-0.61 money/order:3=-0.61 holdsNamed:end=-0.6 next:unknown=-0.6
author#comma=-0.6 length:1=-0.59 previous:size:-4=-0.59 title#likeTitle:0=-0.59 name/region:navigation=-0.59
name/inNamed:end=-0.59 twins:2=-0.58 money/fromHeadline:6=-0.58 phrase/tag:a=-0.58 term/previous:akin=-0.57
place/line:false:true=-0.57 phrase/words:1=-0.57 lead:akin=-0.56 ofOther=-0.56 labels:0=-0.55 lead:start:first=-0.55
link:start=-0.55 under:true:4=-0.55 measure/element=-0.55 name/tag:h1=-0.55 digits:0=-0.54 valueOn:all=-0.54
holdsNamed:akin=-0.54 covers:2=-0.54 echo:later=-0.54 sign=-0.54 genre#bare=-0.54 name/comma=-0.54
fromHeadline:-8=-0.53 slotOn:none=-0.53 previous:loose=-0.53 title/line:false:false=-0.53 name/fromHeadline:4=-0.53
words:4=-0.52 passages/shown:1=-0.52 passages/counted:2=-0.52 next:loose=-0.51 length:10=-0.51 term/twins:0=-0.51
name/previous:size:1=-0.51 slotSame:all=-0.5 bare=-0.5 tag:option=-0.5 title/slotOn:some=-0.5 term/line:true:true=-0.5
money/within:a=-0.5 within:small=-0.49 withHeadline:8=-0.49 icon:start=-0.49 region:control=-0.49
title#fromHeadline:1=-0.49 term/previous:marked=-0.49 count/firstTwin=-0.49 name/inNamed:whole=-0.49
price#againstLinked=-0.49 code/length:1=-0.49 number/fromHeadline:2=-0.49 twins:4=-0.48 title#tag:a=-0.48
name/withHeadline:8=-0.48 sentences:0=-0.47 title/digits:0=-0.47 title/length:2=-0.47 title/twins:2=-0.47
term/named=-0.47 term/inTitle0=-0.47 self:akin=-0.46 linked:1=-0.46 covers:1=-0.46 under:false:true=-0.46
alsoShown:3=-0.46 name/withHeadline:9=-0.46 price#next:other=-0.46 phrase/colon=-0.46 next:start:tight=-0.45
nextFilled:whole=-0.45 nextFilled:whole:filled=-0.45 named:inside=-0.45 inNamed:inside=-0.45 inTitle1:3=-0.45
title/line:false:true=-0.45 count/line:true:false=-0.45 phrase/line:false:true=-0.45 items/previous:own=-0.45
items/items:1=-0.45 name/apart=-0.44 price#aboveNeighbour=-0.44 brand#withHeadline:5=-0.44 digits:1=-0.43
next:whole:loose=-0.43 trail:label=-0.43 title/tag:p=-0.43 term/element=-0.43 instructions#shown:1=-0.43
instructions#twins:0=-0.43 fromHeadline:-2=-0.42 tag:label=-0.42 linked:depth:1=-0.42 length:9=-0.42 itemLength:7=-0.42
title/digits:3=-0.42 date/line:true:false=-0.42 price#order:3=-0.42 place/next:other:loose=-0.42
passages/firstTwin=-0.42 likeTitle:0=-0.41 tag:em=-0.41 withHeadline:7=-0.41 overLeadFilled=-0.41
overLeadFilled:filled=-0.41 cutShort=-0.41 tag:button=-0.41 term/tag:a=-0.41 term/key:akin=-0.41 money/twins:2=-0.41
money/inNamedBox=-0.41 money/fits:times0=-0.41 place/next:other=-0.41 phrase/bare=-0.41 paragraphs#covers:all=-0.41
length:7=-0.4 length:2=-0.4 follows:undefined=-0.4 previous:start=-0.4 inContent:0=-0.4 ofContent:1=-0.4
title#line:false:false=-0.4 term/length:3=-0.4 genre#tag:td=-0.4 count/element=-0.4 name/seen:0=-0.4
name/line:false:false=-0.4 money/capitals=-0.4 number/twins:2=-0.4 likeTitle:1=-0.39 link:inside=-0.39
previous:size:-3=-0.39 itemLength:5=-0.39 key:label=-0.39 measure/digits:1=-0.39 prose/bare=-0.39 name/element=-0.39
name/words:2=-0.39 barcode/next=-0.39 barcode/next:marked=-0.39 barcode/next:whole=-0.39 brand#next:other=-0.39
items/words:1=-0.39 instructions#counted:2=-0.39 ingredients#counted:0=-0.39 belowNeighbour=-0.38 sku#length:1=-0.38
items/itemLength:5=-0.38 words:1=-0.37 next:size:2=-0.37 nextFilled:end=-0.37 nextFilled:end:filled=-0.37
fits:times2=-0.37 linked:nth:2=-0.37 title/in:entry=-0.37 money/next:unknown=-0.37 money/under:false:false=-0.37
number/form:match=-0.37 rating#fromHeadline:2=-0.37 brand#next:other:loose=-0.37 items/twins:1=-0.37 length:4=-0.36
item:strong=-0.36 title/named:rival=-0.36 title#slotOn:some=-0.36 title#in:entry=-0.36 term/lines:false=-0.36
term/comma=-0.36 term/tag:strong=-0.36 count/againstLinked=-0.36 name/sentence=-0.36 name/asHeadline=-0.36
name/inNamed=-0.36 name/inNamed:own=-0.36 publisher#line:true:true=-0.36 items/withHeadline:7=-0.36
passages/twins:1=-0.36 image/form:image=-0.36 image/source:image=-0.36 element=-0.35 likeTitle:2=-0.35 counted:1=-0.35
trail:name=-0.35 holdsNamed:rival=-0.35 key:end:state=-0.35 title/inTitle0:0=-0.35 title/inTitle1:1=-0.35
term/within:td=-0.35 name/in:content=-0.35 name/next:control=-0.35 name/previous:control=-0.35
name/under:false:true=-0.35 name/next:other:even=-0.35 name/inNamed:name=-0.35 money/twins:1=-0.35 place/texts:0=-0.35
location#texts:0=-0.35 code/likeTitle:0=-0.35 phrase/slotOn:all=-0.35 phrase/texts:1=-0.35 brand#twins:3=-0.35
passages/withHeadline:7=-0.35 instructions#withHeadline:7=-0.35 ingredients#items:2=-0.35 repeated:0=-0.34
unseen:1=-0.34 next:size:3=-0.34 title/named=-0.34 title#digits:2=-0.34 term/slotSame:some=-0.34 term/length:0=-0.34
count/slotOn:some=-0.34 name/length:5=-0.34 name/line:true:false=-0.34 price#fromHeadline:6=-0.34 items/bare=-0.34
passages/opensWithLabel=-0.34 length:6=-0.33 inHeadline=-0.33 counted:0=-0.33 source:attribute=-0.33
attribute:depth:0=-0.33 key:attribute=-0.33 key:state=-0.33 title/slotSame:all=-0.33 title/digits:2=-0.33
title/holdsNamed:whole=-0.33 title/withHeadline:5=-0.33 title#length:3=-0.33 term/before:0=-0.33 term/inTitle0:1=-0.33
name/shown:1=-0.33 money/fromHeadline:5=-0.33 money/againstLinked=-0.33 phrase/fromHeadline:-1=-0.33
number/before:0=-0.33 review_count#form:whole=-0.33 passages/seen:0=-0.33 passages/ofContent:0=-0.33 shown:1=-0.32
inTitle0:3=-0.32 attribute:nth:1=-0.32 attribute:nth:2=-0.32 key:end=-0.32 key:word=-0.32 title/valueOn:all=-0.32
title/withHeadline:2=-0.32 title/isSite=-0.32 title#tag:p=-0.32 term/seen:0=-0.32 term/named:own=-0.32
term/form:opening=-0.32 author#link:own=-0.32 author#previous:even=-0.32 date/divided=-0.32 date#line:true:false=-0.32
money/line:true:false=-0.32 money/inNamedBox:own=-0.32 money/withHeadline:5=-0.32 code/form:declared=-0.32
code/key=-0.32 items/length:6=-0.32 passages/holdsNamed:inside=-0.32 instructions#texts:4=-0.32
instructions#likeTitle:1=-0.32 twins:1=-0.31 before:4=-0.31 previous:size:3=-0.31 holdsNamed:own=-0.31
state:nth:1=-0.31 title/named:inside=-0.31 title#inTitle0:0=-0.31 term/shown:2=-0.31 term/length:4=-0.31
count/fromHeadline:3=-0.31 measure/next:other=-0.31 name/inHeadline=-0.31 name/next:other=-0.31 name/twins:4=-0.31
author#fromHeadline:3=-0.31 date/digits:1=-0.31 money/element=-0.31 money/within:li=-0.31 price#twins:1=-0.31
place/lines:false=-0.31 phrase/fromHeadline:4=-0.31 opensTitle0=-0.3 labels:2=-0.3 under:true:true=-0.3
withHeadline:4=-0.3 title/twins:3=-0.3 term/named:end=-0.3 term/shown:1=-0.3 term/previous:name=-0.3 name/texts:0=-0.3
name/previous:other=-0.3 name/inTitle1=-0.3 name/alsoShown:3=-0.3 name/region:main=-0.3 date/length:4=-0.3
money/next:whole=-0.3 price#inNamedBox=-0.3 code/texts:1=-0.3 code/previous:all=-0.3 code/order:0=-0.3
rating#twins:2=-0.3 instructions#items:1=-0.3 ingredients#items:1=-0.3 image/width:0=-0.3 tag:strong=-0.29
icon:akin=-0.29 in:post=-0.29 title/shown:1=-0.29 title/comma=-0.29 title#words:1=-0.29 term/likeTitle:0=-0.29
term/inNamed:end=-0.29 term/items:3=-0.29 description#bare=-0.29 date/twins:3=-0.29 date/order:2=-0.29 isbn#next=-0.29
isbn#next:whole=-0.29 year/line:true:true=-0.29 code/digits:1=-0.29 number/after:0=-0.29 passages/named:own=-0.29
passages/covers:all=-0.29 line:false:true=-0.28 itemLength:1=-0.28 previousFilled:whole=-0.28
previousFilled:whole:filled=-0.28 title/seen:0=-0.28 title/hasSite=-0.28 title/withHeadline:3=-0.28
term/withHeadline:9=-0.28 term/previous:end=-0.28 count/twins:3=-0.28 count/tag:small=-0.28 name/form:whole=-0.28
name/after:0=-0.28 name/before:2=-0.28 name/previous:unknown=-0.28 author#inNamed:whole=-0.28 author#key:own=-0.28
money/fromHeadline:9=-0.28 money/inNamed=-0.28 money/under:false:2=-0.28 rating#form:match=-0.28 phone/length:2=-0.28
ingredients#words:1=-0.28 divided=-0.27 fromHeadline:0=-0.27 inNamedPart:akin=-0.27 in:title=-0.27 tag:sup=-0.27
title/capitals=-0.27 title/length:3=-0.27 title/form:part=-0.27 title/previous:end=-0.27 title/previous:end:tight=-0.27
title/tag:b=-0.27 term/likeTitle:1=-0.27 term/previous:end:tight=-0.27 term/inNamed:akin=-0.27 genre#twins:3=-0.27
genre#lower=-0.27 genre#key:akin=-0.27 count/previous:label=-0.27 measure/line:true:true=-0.27
measure/next:other:loose=-0.27 name/length:2=-0.27 name/digits:3=-0.27 name/previous:other:tight=-0.27
name/nextFilled:other=-0.27 name/nextFilled:other:filled=-0.27 name/holdsNamed:own=-0.27 name/in:article=-0.27
author#self=-0.27 author#previous:name=-0.27 barcode/order:1=-0.27 money/inNamed:label=-0.27
price#under:false:false=-0.27 code/shown:2=-0.27 brand#shown:1=-0.27 stock/says:OutOfStock=-0.27
paragraphs#items:2=-0.27 instructions#overHeading=-0.27 ingredients#twins:1=-0.27 seen:0=-0.26 hasSite=-0.26
in:card=-0.26 state:nth:2=-0.26 title/element=-0.26 title/form:firstPart=-0.26 title/before:0=-0.26
title#inTitle1:1=-0.26 term/texts:3=-0.26 term/line:false:false=-0.26 term/fromHeadline:1=-0.26
term/under:false:true=-0.26 count/withHeadline:5=-0.26 measure/line:false:true=-0.26 prose/inNamedBox:name=-0.26
name/shown:3=-0.26 name/fromHeadline:8=-0.26 name/inTitle1:0=-0.26 author#seen:0=-0.26 author#region:undefined=-0.26
author#next:other=-0.26 author#inNamed:name=-0.26 date/form:declared=-0.26 date/key=-0.26 publisher#element=-0.26
money/digits:0=-0.26 money/previous:all=-0.26 price#within:a=-0.26 code/next:other:loose=-0.26
phrase/region:undefined=-0.26 brand#length:3=-0.26 passages/bare=-0.26 passages/sentences:0=-0.26
passages/labels:0=-0.26 passages/overHeading=-0.26 image/shown:1=-0.26 inNamedPart:inside=-0.25 item:option=-0.25
title/fromHeadline:9=-0.25 title#fromHeadline:5=-0.25 term/likeTitle:3=-0.25 term/withHeadline:3=-0.25
genre#twins:1=-0.25 count/valueOn:some=-0.25 count/trail:other=-0.25 count/order:0=-0.25 name/form:labelled=-0.25
name/previous:own=-0.25 name/term=-0.25 name/digits:2=-0.25 name/link:own=-0.25 name/echo:later=-0.25
author#named:own=-0.25 author#shown:3=-0.25 author#under:false:false=-0.25 date/fromHeadline:1=-0.25
money/next:label=-0.25 price#texts:0=-0.25 price#line:false:true=-0.25 price#struck=-0.25 code/lower=-0.25
code/alsoShown:0=-0.25 code/inSummary=-0.25 number/inNamed=-0.25 rating#before:0=-0.25 items/previous=-0.25
items/previous:tight=-0.25 passages/ofContent:1=-0.25 instructions#seen:0=-0.25 instructions#opensWithLabel=-0.25
instructions#sentences:0=-0.25 ingredients#previous:own=-0.25 withDigit:0=-0.24 withDigit:1=-0.24 overLead=-0.24
overLead:all=-0.24 state:depth:3=-0.24 inContent:2=-0.24 title/previous:tight=-0.24 title/in:wrap=-0.24
title/in:flex=-0.24 title#named:inside=-0.24 title#withHeadline:5=-0.24 title#isSite=-0.24 genre#previous:marked=-0.24
genre#items:2=-0.24 count/withHeadline:7=-0.24 measure/fits:1=-0.24 name/lead:end=-0.24 name/under:false:4=-0.24
name/under:true:1=-0.24 name/next:label=-0.24 name/lead:label=-0.24 date/key:whole=-0.24 date#digits:1=-0.24
date#divided=-0.24 money/withHeadline:8=-0.24 price#twins:2=-0.24 price#slotOn:some=-0.24 price#inNamedBox:own=-0.24
place/seen:0=-0.24 place/likeTitle:0=-0.24 number/texts:0=-0.24 number/lines:false=-0.24 sku#shown:2=-0.24
brand#inHeadline=-0.24 brand#tag:td=-0.24 stock/none=-0.24 items/digits:2=-0.24 items/previous:whole:tight=-0.24
passages/twins:0=-0.24 passages/texts:4=-0.24 instructions#firstTwin=-0.24 instructions#named:own=-0.24
instructions#holdsNamed:inside=-0.24 withHeadline:1=-0.23 next:size:4=-0.23 previous:other:tight=-0.23
previousFilled:akin=-0.23 inTitle1=-0.23 key:inside=-0.23 key:inside:meta=-0.23 within:label=-0.23 file:jpg=-0.23
title/key=-0.23 title#named=-0.23 genre#form:whole=-0.23 genre#firstTwin=-0.23 genre#seen:0=-0.23
genre#fromHeadline:5=-0.23 count/previous:loose=-0.23 count/afterNumber=-0.23 count/inNamed=-0.23 count/order:3=-0.23
count/withHeadline:2=-0.23 measure/self:start=-0.23 prose/digits:1=-0.23 prose/length:4=-0.23 name/in:header=-0.23
name/bare=-0.23 name/line:false:true=-0.23 name/digits:1=-0.23 name/lead=-0.23 name/lead:end:first=-0.23
name/before:1=-0.23 name/under:true:false=-0.23 author#key=-0.23 date/withHeadline:7=-0.23 barcode/next:loose=-0.23
barcode/next:size:4=-0.23 barcode/next:whole:loose=-0.23 money/previous:start=-0.23 price#capitals=-0.23
price#previous:unknown=-0.23 price#next:whole=-0.23 price#next:other:even=-0.23 place/previous:akin=-0.23
code/previous:marked=-0.23 phrase/length:1=-0.23 sku#likeTitle:0=-0.23 items/length:1=-0.23 items/named=-0.23
items/previous:whole=-0.23 items/sentences:2=-0.23 items/named:inside=-0.23 passages/repeated:0=-0.23
paragraphs#named=-0.23 paragraphs#named:name=-0.23 paragraphs#sentences:2=-0.23 instructions#in:post=-0.23
ingredients#itemLength:5=-0.23 line:true:true=-0.22 fromHeadline:-7=-0.22 nextFilled:own=-0.22 overLead:unknown=-0.22
zero=-0.22 previousFilled:label=-0.22 under:true:3=-0.22 title/fromHeadline:2=-0.22 title/region:aside=-0.22
title/alsoShown:0=-0.22 title#holdsNamed:whole=-0.22 term/label=-0.22 term/self:other=-0.22 term/covers:4=-0.22
term/inNamed:inside=-0.22 genre#texts:0=-0.22 genre#under:false:0=-0.22 count/form:whole=-0.22
count/region:related=-0.22 count/under:false:4=-0.22 measure/region:undefined=-0.22 prose/inNamedBox=-0.22
name/previous:inside=-0.22 name/within:p=-0.22 name/region:comments=-0.22 author#tag:h2=-0.22 date/form:whole=-0.22
date/named:name=-0.22 date#twins:3=-0.22 date#length:4=-0.22 date#order:2=-0.22 publisher#capitals=-0.22
publisher#inTitle0=-0.22 publisher#tag:a=-0.22 barcode/next:all=-0.22 money/previous:start:tight=-0.22
price#next:other:loose=-0.22 price#fromHeadline:5=-0.22 price#inNamed=-0.22 place/length:3=-0.22
place/fromHeadline:4=-0.22 place/withHeadline:8=-0.22 code/region:undefined=-0.22 code/inTitle0:0=-0.22
code/inHeadline=-0.22 code/next:other=-0.22 code/colon=-0.22 code/form:match=-0.22 code/source:linked=-0.22
code/linked:depth:0=-0.22 code/key:linked=-0.22 code/key:whole:linked=-0.22 number/slotOn:some=-0.22
rating#after:0=-0.22 sku#words:2=-0.22 items/previous:all=-0.22 items/withDigit:0=-0.22 items/repeated:1=-0.22
items/region:main=-0.22 passages/twins:2=-0.22 passages/covers:0=-0.22 paragraphs#digits:0=-0.22
instructions#itemLength:3=-0.22 next:own=-0.21 next:size:1=-0.21 overLead:other=-0.21 overLeadFilled:whole=-0.21
overLeadFilled:whole:filled=-0.21 source:linked=-0.21 in:mobile=-0.21 state:depth:0=-0.21 title/sentence=-0.21
title/within:li=-0.21 title/in:mobile=-0.21 title#twins:2=-0.21 title#form:part=-0.21 title#slotSame:some=-0.21
title#in:mobile=-0.21 title#withHeadline:3=-0.21 term/words:3=-0.21 term/inAddress=-0.21 term/likeTitle:2=-0.21
term/labels:0=-0.21 genre#line:true:false=-0.21 genre#items:3=-0.21 count/slotSame:all=-0.21 measure/slotOn:all=-0.21
measure/comma=-0.21 name/twins:3=-0.21 name/lead:first=-0.21 name/icon:start=-0.21 name/key:own=-0.21
author#length:5=-0.21 author#sentence=-0.21 date/slotOn:some=-0.21 barcode/form:whole=-0.21 money/texts:0=-0.21
money/inNamed:inside=-0.21 price#fromHeadline:9=-0.21 price#under:false:2=-0.21 pages#element=-0.21
code/firstTwin=-0.21 code/under:false:0=-0.21 code/echo:linked=-0.21 code/key:own=-0.21 phrase/seen:0=-0.21
phrase/lines:true=-0.21 number/named:own=-0.21 number/order:1=-0.21 passages/fromHeadline:-7=-0.21
passages/fromHeadline:5=-0.21 passages/under:true:4=-0.21 paragraphs#fromHeadline:5=-0.21 paragraphs#ofContent:0=-0.21
instructions#withDigit:0=-0.21 form:labelled=-0.2 inNamedPart:label=-0.2 besideStruck=-0.2 in:description=-0.2
altOfHeadline=-0.2 title/tag:a=-0.2 title/after:0=-0.2 title/before:1=-0.2 title/fromHeadline:5=-0.2
title/previous:label=-0.2 title/region:footer=-0.2 title#withHeadline:2=-0.2 term/tag:li=-0.2 genre#inNamed:akin=-0.2
count/shown:2=-0.2 measure/fromHeadline:3=-0.2 measure/self:other=-0.2 measure/inSummary=-0.2 name/firstTwin=-0.2
name/likeTitle:2=-0.2 name/self:whole=-0.2 name/echo:meta=-0.2 name/in:card=-0.2 author#previous:whole:even=-0.2
author#echo:meta=-0.2 author#in:card=-0.2 date/twins:4=-0.2 date/key:name=-0.2 publisher#likeTitle:3=-0.2
money/before:1=-0.2 price#previous:all=-0.2 price#next:unknown=-0.2 price#inNamed:label=-0.2 place/words:1=-0.2
code/self=-0.2 code/withHeadline:8=-0.2 code/nextFilled=-0.2 code/nextFilled:filled=-0.2 code/key:akin=-0.2
code/key:whole=-0.2 code/linked:nth:0=-0.2 phrase/after:0=-0.2 number/line:true:true=-0.2 brand#slotSame:none=-0.2
review_count#firstTwin=-0.2 review_count#twins:2=-0.2 items/fromHeadline:6=-0.2 items/items:2=-0.2 phone/order:0=-0.2
instructions#sentences:1=-0.2 ingredients#shown:1=-0.2 ingredients#bare=-0.2 next:some=-0.19 previousFilled:other=-0.19
previousFilled:other:filled=-0.19 withDigit:2=-0.19 previous:name=-0.19 overLeadFilled:label=-0.19
item:figcaption=-0.19 title/valueOn:none=-0.19 title/next:other:even=-0.19 title#form:firstPart=-0.19
title#before:0=-0.19 title#fromHeadline:9=-0.19 term/region:navigation=-0.19 term/texts:1=-0.19
term/fromHeadline:6=-0.19 term/withDigit:1=-0.19 genre#length:3=-0.19 count/fromHeadline:7=-0.19 measure/after:2=-0.19
measure/withHeadline:6=-0.19 prose/words:3=-0.19 prose/inNamed=-0.19 prose/withHeadline:4=-0.19
name/withHeadline:6=-0.19 name/previous:even=-0.19 name/previous:name=-0.19 name/link:start=-0.19
name/source:state=-0.19 name/key:state=-0.19 author#digits:1=-0.19 author#in:info=-0.19 author#next:other:even=-0.19
author#form:declared=-0.19 date/apart=-0.19 date#fromHeadline:1=-0.19 date#form:declared=-0.19 date#key=-0.19
barcode/texts:1=-0.19 barcode/length:4=-0.19 price#next:label=-0.19 price#fits:times0=-0.19 price#within:p=-0.19
place/slotOn:some=-0.19 code/fromHeadline:1=-0.19 code/previous=-0.19 code/previous:whole=-0.19
code/under:false:false=-0.19 code/self:label=-0.19 phrase/capitals=-0.19 phrase/sentence=-0.19
phrase/form:labelled=-0.19 number/after:1=-0.19 rating#inNamed=-0.19 sku#order:0=-0.19 brand#slotOn:all=-0.19
items/shown:1=-0.19 items/holdsNamed:end=-0.19 items/words:4=-0.19 passages/previous:whole:tight=-0.19
passages/inNamed:whole=-0.19 passages/in:post=-0.19 passages/length:9=-0.19 instructions#twins:2=-0.19
instructions#fromHeadline:3=-0.19 ingredients#length:6=-0.19 holdsNamed:whole=-0.18 endsInLabel=-0.18 in:site=-0.18
title/fromHeadline:8=-0.18 title/form:declared=-0.18 title/inNamed:name=-0.18 title/echo:attribute=-0.18
title/in:post=-0.18 title#length:2=-0.18 title#inTitle1=-0.18 title#inTitle1:0=-0.18 title#in:post=-0.18
term/colon=-0.18 term/previous:size:2=-0.18 term/has:adventure=-0.18 term/inNamed:label=-0.18
genre#withHeadline:9=-0.18 genre#lines:false=-0.18 genre#texts:3=-0.18 count/length:2=-0.18
measure/region:navigation=-0.18 measure/named=-0.18 measure/after:0=-0.18 name/texts:2=-0.18 name/holdsNamed=-0.18
name/lead:own=-0.18 name/next:unknown=-0.18 name/link:inside=-0.18 author#withHeadline:9=-0.18 author#colon=-0.18
author#lead:end=-0.18 author#lead:end:first=-0.18 author#link=-0.18 date/named=-0.18 date#key:whole=-0.18
date#withHeadline:7=-0.18 publisher#shown:1=-0.18 publisher#inSummary=-0.18 isbn#next:loose=-0.18
isbn#next:whole:loose=-0.18 isbn#order:1=-0.18 money/slotOn:none=-0.18 money/previous:other=-0.18
money/alsoShown:2=-0.18 price#previous:start=-0.18 year/slotOn:all=-0.18 year/none=-0.18 place/withHeadline:3=-0.18
code/fits:1=-0.18 time/none=-0.18 phrase/twins:2=-0.18 phrase/before:0=-0.18 phrase/before:1=-0.18
phrase/next:other:even=-0.18 number/length:0=-0.18 number/region:control=-0.18 rating#texts:0=-0.18
rating#lines:false=-0.18 brand#fromHeadline:5=-0.18 availability#none=-0.18 passages/line:true:true=-0.18
passages/counted:1=-0.18 passages/previous:start:even=-0.18 passages/length:10=-0.18 instructions#twins:1=-0.18
instructions#line:true:true=-0.18 instructions#words:5=-0.18 instructions#texts:3=-0.18 instructions#length:7=-0.18
instructions#repeated:0=-0.18 instructions#unseen:0=-0.18 instructions#previous:size:3=-0.18
instructions#inSummary=-0.18 ingredients#seen:0=-0.18 ingredients#texts:2=-0.18 ingredients#digits:2=-0.18
previous:inside:tight=-0.17 tag:p=-0.17 self:name=-0.17 form:match=-0.17 icon:whole=-0.17 title/named:name=-0.17
title/lower=-0.17 title/inNamed:end=-0.17 title/has:de=-0.17 title/fromHeadline:-4=-0.17 title/key:end=-0.17
title#twins:3=-0.17 title#region:aside=-0.17 title#has:de=-0.17 term/self:akin=-0.17 term/items:4=-0.17
term/inNamedBox:end=-0.17 genre#inNamed:end=-0.17 count/fromHeadline:1=-0.17 measure/fromHeadline:5=-0.17
measure/under:false:true=-0.17 prose/source:meta=-0.17 prose/meta:depth:0=-0.17 prose/meta:nth:0=-0.17
prose/key:meta=-0.17 description#digits:1=-0.17 description#length:4=-0.17 name/fromHeadline:-5=-0.17
name/divided=-0.17 name/tag:strong=-0.17 name/fromHeadline:-2=-0.17 name/inTitle1:3=-0.17 author#twins:2=-0.17
author#lower=-0.17 author#twins:4=-0.17 author#previous:size:2=-0.17 author#echo:later=-0.17 date/shown:1=-0.17
date/tag:p=-0.17 date#form:whole=-0.17 barcode/likeTitle:0=-0.17 barcode/next:some=-0.17 isbn#next:size:4=-0.17
isbn#next:all=-0.17 money/valueOn:none=-0.17 money/afterNumber=-0.17 money/within:p=-0.17 money/farBelowNeighbour=-0.17
price#likeTitle:0=-0.17 price#previous:start:tight=-0.17 price#withHeadline:5=-0.17 place/twins:1=-0.17
place/fromHeadline:6=-0.17 code/inTitle0=-0.17 code/source:attribute=-0.17 code/attribute:depth:0=-0.17
code/key:attribute=-0.17 code/fits:0=-0.17 phrase/length:2=-0.17 phrase/inTitle0=-0.17 number/inTitle0=-0.17
number/inTitle1=-0.17 rating#slotOn:some=-0.17 sku#self=-0.17 sku#fits:1=-0.17 items/withHeadline:6=-0.17
items/itemLength:1=-0.17 items/covers:1=-0.17 items/under:false:3=-0.17 passages/texts:3=-0.17 passages/length:7=-0.17
passages/item:strong=-0.17 passages/under:true:2=-0.17 instructions#previous:whole:tight=-0.17
instructions#previous:name=-0.17 instructions#in:body=-0.17 ingredients#length:1=-0.17 ingredients#named=-0.17
ingredients#named:inside=-0.17 form:whole=-0.16 shown:2=-0.16 form:butLast=-0.16 colon=-0.16 tag:b=-0.16
counted:2=-0.16 overLead:tight=-0.16 overLead:whole=-0.16 in:entry=-0.16 inNamed:rival=-0.16 title/texts:1=-0.16
title/alsoShown:1=-0.16 title/in:site=-0.16 title/in:align=-0.16 title#hasSite=-0.16 title#in:site=-0.16
title#in:align=-0.16 term/form:whole=-0.16 term/lower=-0.16 term/digits:2=-0.16 term/itemLength:3=-0.16
term/inNamedPart=-0.16 term/after:3=-0.16 term/item:p=-0.16 genre#within:td=-0.16 genre#previous:akin=-0.16
count/lines:false=-0.16 count/inTitle0=-0.16 count/inTitle0:0=-0.16 count/after:2=-0.16 prose/likeTitle:0=-0.16
prose/words:2=-0.16 prose/form:declared=-0.16 prose/key=-0.16 prose/key:own=-0.16 name/valueOn:some=-0.16
name/seen:3=-0.16 name/fromHeadline:9=-0.16 name/previous:inside:even=-0.16 name/self:name=-0.16
name/in:container=-0.16 name/in:text=-0.16 name/inTitle1:2=-0.16 author#shown:2=-0.16 author#words:2=-0.16
author#inAddress=-0.16 author#opensTitle0=-0.16 author#asHeadline=-0.16 author#before:2=-0.16 author#self:start=-0.16
author#previous:inside=-0.16 author#withHeadline:6=-0.16 author#self:name=-0.16 author#next:label=-0.16
author#region:footer=-0.16 author#named:start=-0.16 date#slotOn:some=-0.16 publisher#twins:0=-0.16
publisher#inTitle0:1=-0.16 barcode/previous:size:0=-0.16 money/twins:4=-0.16 money/next:tight=-0.16
price#form:whole=-0.16 price#digits:0=-0.16 price#within:li=-0.16 price#words:2=-0.16 price#withHeadline:8=-0.16
price#order:2=-0.16 price#inNamed:inside=-0.16 place/line:true:false=-0.16 place/bare=-0.16 place/before:0=-0.16
place/fromHeadline:5=-0.16 code/twins:3=-0.16 phrase/after:2=-0.16 phrase/fromHeadline:2=-0.16 number/shown:1=-0.16
number/seen:3=-0.16 number/afterNumber=-0.16 rating#order:1=-0.16 sku#inHeadline=-0.16 sku#form:declared=-0.16
sku#key=-0.16 brand#valueOn:none=-0.16 stock/length:5=-0.16 items/firstTwin=-0.16 items/texts:2=-0.16
items/within:li=-0.16 items/colon=-0.16 items/in:recipe=-0.16 passages/previous:size:3=-0.16 paragraphs#items:1=-0.16
instructions#item:strong=-0.16 instructions#in:text=-0.16 ingredients#repeated:1=-0.16 ingredients#in:recipe=-0.16
holdsNamed=-0.15 in:rating=-0.15 in:hide=-0.15 overLead:marked=-0.15 overLead:size:0=-0.15 order:2=-0.15 in:wrap=-0.15
key:end:attribute=-0.15 in:list=-0.15 in:align=-0.15 item:button=-0.15 icon:rival=-0.15 title/previous:unknown=-0.15
title#sentence=-0.15 title#after:0=-0.15 title#before:1=-0.15 title#seen:3=-0.15 title#next:other:even=-0.15
title#region:footer=-0.15 term/opensTitle0=-0.15 term/inTitle1=-0.15 genre#withHeadline:5=-0.15 count/twins:4=-0.15
count/fromHeadline:-1=-0.15 measure/twins:2=-0.15 measure/named:own=-0.15 measure/under:false:1=-0.15
name/self:end=-0.15 name/fromHeadline:-4=-0.15 name/in:post=-0.15 name/in:spacing=-0.15 name/within:h1=-0.15
author#form:whole=-0.15 author#named=-0.15 author#withHeadline:8=-0.15 author#lead:label=-0.15 date/lead:label=-0.15
date/fits:0=-0.15 date#twins:4=-0.15 date#key:name=-0.15 barcode/apart=-0.15 barcode/line:true:true=-0.15
money/tag:a=-0.15 money/form:declared=-0.15 money/previous:size:3=-0.15 money/named:word=-0.15 price#comma=-0.15
price#before:1=-0.15 pages#form:match=-0.15 place/inAddress=-0.15 place/twins:4=-0.15 place/previous:size:0=-0.15
code/key:whole:attribute=-0.15 code/order:1=-0.15 code/previous:label=-0.15 code/nextFilled:label=-0.15
phrase/length:5=-0.15 phrase/likeTitle:3=-0.15 phrase/digits:3=-0.15 number/next:other=-0.15 number/slotSame:none=-0.15
rating#line:true:true=-0.15 sku#firstTwin=-0.15 sku#texts:1=-0.15 sku#digits:1=-0.15 sku#fromHeadline:1=-0.15
sku#inSummary=-0.15 sku#source:linked=-0.15 sku#key:linked=-0.15 sku#key:whole:linked=-0.15 sku#key:own=-0.15
items/named:name=-0.15 items/line:true:false=-0.15 items/labels:0=-0.15 items/linked:2=-0.15 items/itemLength:6=-0.15
passages/capitals=-0.15 passages/in:text=-0.15 paragraphs#withDigit:2=-0.15 instructions#icon:inside=-0.15
ingredients#slotOn:all=-0.15 ingredients#holdsNamed:end=-0.15 ingredients#withDigit:0=-0.15 ingredients#labels:0=-0.15
ingredients#region:main=-0.15 lines:false=-0.14 in:top=-0.14 follows:-=-0.14 previousFilled:own=-0.14
inNamedBox:akin=-0.14 key:whole:attribute=-0.14 in:full=-0.14 in:price=-0.14 named:rival=-0.14 in:article=-0.14
source:state=-0.14 item:h3=-0.14 title/texts:2=-0.14 title/slotOn:none=-0.14 title/within:a=-0.14
title/in:category=-0.14 title/key:name=-0.14 title/holdsNamed:own=-0.14 title/source:meta=-0.14
title/meta:depth:0=-0.14 title/meta:nth:0=-0.14 title/key:meta=-0.14 title#digits:0=-0.14 title#slotSame:all=-0.14
title#bare=-0.14 title#fromHeadline:2=-0.14 title#in:category=-0.14 term/texts:0=-0.14 term/tag:h2=-0.14
term/source:meta=-0.14 term/meta:depth:0=-0.14 term/meta:nth:0=-0.14 term/key:meta=-0.14 genre#covers:4=-0.14
count/length:1=-0.14 count/twins:0=-0.14 count/withHeadline:1=-0.14 count/lead:other=-0.14 count/lead:other:first=-0.14
count/under:true:0=-0.14 measure/fits:3=-0.14 prose/withHeadline:6=-0.14 prose/withHeadline:7=-0.14
description#words:3=-0.14 description#inNamed=-0.14 name/label=-0.14 name/form:opening=-0.14 name/region:header=-0.14
name/source:linked=-0.14 name/key:linked=-0.14 name/key:whole:linked=-0.14 author#length:1=-0.14
author#likeTitle:3=-0.14 author#previous:marked=-0.14 author#previous:size:1=-0.14 author#previous:unknown=-0.14
author#fromHeadline:9=-0.14 author#next:control=-0.14 author#key:end:meta=-0.14 author#region:comments=-0.14
date/words:1=-0.14 date/withHeadline:9=-0.14 date/words:3=-0.14 date#apart=-0.14 isbn#texts:1=-0.14
money/next:marked=-0.14 money/belowNeighbour=-0.14 money/tag:dd=-0.14 price#order:1=-0.14 place/inTitle0=-0.14
place/shown:2=-0.14 place/withHeadline:7=-0.14 place/withHeadline:5=-0.14 location#slotOn:some=-0.14
code/holdsNamed=-0.14 code/previous:other=-0.14 code/inTitle1:0=-0.14 phrase/twins:3=-0.14 phrase/opensTitle0=-0.14
phrase/withHeadline:1=-0.14 phrase/form:opening=-0.14 phrase/withHeadline:2=-0.14 number/withHeadline:9=-0.14
number/line:false:true=-0.14 number/withHeadline:3=-0.14 rating#after:1=-0.14 rating#region:control=-0.14
sku#self:start=-0.14 sku#alsoShown:0=-0.14 sku#nextFilled=-0.14 sku#nextFilled:filled=-0.14 sku#order:2=-0.14
sku#linked:nth:0=-0.14 review_count#order:3=-0.14 items/sign=-0.14 passages/digits:0=-0.14 passages/apart=-0.14
passages/tag:li=-0.14 passages/colon=-0.14 passages/named:inside=-0.14 paragraphs#length:10=-0.14
paragraphs#itemLength:7=-0.14 paragraphs#ofContent:1=-0.14 instructions#labels:0=-0.14 instructions#counted:1=-0.14
instructions#inNamed:whole=-0.14 instructions#previous:start:even=-0.14 ingredients#inNamed=-0.14
ingredients#withHeadline:7=-0.14 slotOn:all=-0.13 before:1=-0.13 precedes:-=-0.13 itemLength:4=-0.13 inNamedPart=-0.13
in:small=-0.13 in:detail=-0.13 in:base=-0.13 in:auto=-0.13 title/in:heading=-0.13 title/has:and=-0.13
title/tag:h3=-0.13 title/inTitle1=-0.13 title/in:subtitle=-0.13 title/in:link=-0.13 title#in:heading=-0.13
title#valueOn:all=-0.13 title#lower=-0.13 title#fromHeadline:8=-0.13 title#inNamed:name=-0.13
title#fromHeadline:-4=-0.13 title#in:link=-0.13 term/in:rating=-0.13 term/named:whole=-0.13 term/itemLength:2=-0.13
term/echo:linked=-0.13 genre#valueOn:all=-0.13 genre#self:akin=-0.13 genre#items:4=-0.13 count/under:true:false=-0.13
count/under:true:2=-0.13 count/key:end=-0.13 measure/texts:1=-0.13 measure/before:1=-0.13 measure/under:true:1=-0.13
prose/shown:2=-0.13 prose/alsoShown:0=-0.13 prose/withHeadline:5=-0.13 prose/key:whole:meta=-0.13
description#source:meta=-0.13 description#meta:depth:0=-0.13 description#meta:nth:0=-0.13 description#key:meta=-0.13
name/lines:false=-0.13 name/in:widget=-0.13 name/sign=-0.13 name/in:row=-0.13 author#tag:li=-0.13
author#line:false:false=-0.13 author#bare=-0.13 author#tag:strong=-0.13 author#overHeading=-0.13
author#under:false:0=-0.13 author#opensTitle1=-0.13 author#key:end=-0.13 date/likeTitle:2=-0.13 date/sign=-0.13
date#named=-0.13 date#tag:p=-0.13 publisher#withHeadline:6=-0.13 money/form:whole=-0.13 money/previous:size:0=-0.13
money/fromHeadline:8=-0.13 money/previous:other:even=-0.13 money/next:size:3=-0.13 money/linked:nth:2=-0.13
price#line:false:false=-0.13 price#slotSame:some=-0.13 price#afterNumber=-0.13 pages#fromHeadline:2=-0.13
place/digits:0=-0.13 place/apart=-0.13 location#seen:0=-0.13 location#next:other=-0.13 code/bare=-0.13
code/length:4=-0.13 code/before:2=-0.13 code/named:whole=-0.13 code/withHeadline:6=-0.13 code/nextFilled:start=-0.13
code/nextFilled:start:filled=-0.13 code/fits:times2=-0.13 code/region:dialog=-0.13 phrase/slotSame:all=-0.13
phrase/comma=-0.13 number/twins:3=-0.13 number/line:false:false=-0.13 number/icon=-0.13 number/withHeadline:7=-0.13
rating#inTitle0=-0.13 rating#length:0=-0.13 rating#inTitle1=-0.13 sku#inTitle0:0=-0.13 sku#withHeadline:6=-0.13
items/twins:4=-0.13 items/fromHeadline:1=-0.13 items/next:unknown=-0.13 items/fromHeadline:5=-0.13
items/under:false:0=-0.13 items/previous:size:-4=-0.13 passages/named:end=-0.13 passages/words:5=-0.13
passages/within:li=-0.13 passages/withHeadline:6=-0.13 passages/nextFilled=-0.13 passages/nextFilled:filled=-0.13
passages/previous:name=-0.13 passages/nextFilled:name=-0.13 passages/in:row=-0.13 paragraphs#likeTitle:0=-0.13
paragraphs#texts:2=-0.13 paragraphs#fromHeadline:6=-0.13 instructions#digits:1=-0.13 instructions#fromHeadline:2=-0.13
instructions#under:true:2=-0.13 instructions#under:true:4=-0.13 ingredients#itemLength:1=-0.13
ingredients#under:false:3=-0.13 in:heading=-0.12 next:akin=-0.12 under:false:3=-0.12 next:inside:even=-0.12 key=-0.12
overLeadFilled:start=-0.12 overLeadFilled:start:filled=-0.12 tag:figcaption=-0.12 overLead:other:loose=-0.12
in:display=-0.12 title/lines:true=-0.12 title/texts:3=-0.12 title/words:2=-0.12 title/in:info=-0.12 title/after:4=-0.12
title/after:2=-0.12 title/slotSame:some=-0.12 title/has:review=-0.12 title/inNamed:label=-0.12 title/key:end:meta=-0.12
title#named:name=-0.12 title#words:2=-0.12 title#in:info=-0.12 title#digits:3=-0.12 title#tag:b=-0.12
title#has:review=-0.12 title#key=-0.12 title#echo:attribute=-0.12 term/holdsNamed:end=-0.12 term/sentence=-0.12
term/follows:undefined=-0.12 term/items:2=-0.12 term/precedes:for=-0.12 genre#shown:2=-0.12 genre#previous:whole=-0.12
genre#under:false:false=-0.12 genre#inNamedBox:end=-0.12 genre#withDigit:1=-0.12 genre#has:adventure=-0.12
count/seen:0=-0.12 count/texts:0=-0.12 count/named:name=-0.12 count/inAddress=-0.12 count/region:control=-0.12
measure/twins:1=-0.12 measure/tag:li=-0.12 measure/inAddress=-0.12 measure/order:3=-0.12 prose/capitals=-0.12
prose/region:navigation=-0.12 prose/opensWithLink=-0.12 prose/lower=-0.12 prose/twins:4=-0.12 prose/colon=-0.12
prose/overHeading=-0.12 prose/key:whole=-0.12 description#likeTitle:0=-0.12 description#words:2=-0.12
description#form:declared=-0.12 description#key=-0.12 description#key:own=-0.12 name/slotOn:all=-0.12
name/inAddress=-0.12 name/next:end=-0.12 name/next:loose=-0.12 name/fromHeadline:7=-0.12 name/named:akin=-0.12
name/icon:name=-0.12 name/seen:2=-0.12 name/state:nth:0=-0.12 name/state:depth:1=-0.12 name/link:whole=-0.12
author#valueOn:some=-0.12 author#inHeadline=-0.12 author#fromHeadline:7=-0.12 author#fromHeadline:4=-0.12
author#previous:inside:even=-0.12 author#in:post=-0.12 date/previous:other=-0.12 date#shown:1=-0.12
publisher#firstTwin=-0.12 publisher#inTitle1=-0.12 barcode/words:2=-0.12 barcode/fits:times0=-0.12 isbn#element=-0.12
isbn#previous:size:0=-0.12 money/tag:li=-0.12 money/self=-0.12 money/order:1=-0.12 price#next:tight=-0.12
price#previous:size:3=-0.12 pages#texts:0=-0.12 pages#lines:false=-0.12 pages#after:1=-0.12 place/words:2=-0.12
place/fromHeadline:-1=-0.12 place/sign=-0.12 location#words:1=-0.12 location#apart=-0.12 location#likeTitle:0=-0.12
location#before:0=-0.12 code/fromHeadline:3=-0.12 code/attribute:nth:0=-0.12 phrase/line:true:true=-0.12
phrase/valueOn:some=-0.12 phrase/divided=-0.12 phrase/asHeadline=-0.12 phrase/opensWithLabel=-0.12
number/slotOn:none=-0.12 number/valueOn:some=-0.12 number/valueOn:none=-0.12 rating#shown:1=-0.12
rating#afterNumber=-0.12 sku#apart=-0.12 sku#key:akin=-0.12 brand#asHeadline=-0.12 brand#previous:size:0=-0.12
items/holdsNamed=-0.12 items/slotOn:some=-0.12 items/self=-0.12 items/self:own=-0.12 items/fromHeadline:4=-0.12
items/under:true:0=-0.12 items/covers:3=-0.12 items/items:5=-0.12 passages/words:1=-0.12 passages/likeTitle:1=-0.12
passages/fromHeadline:0=-0.12 passages/hasSite=-0.12 passages/withDigit:2=-0.12 passages/inNamedBox:end=-0.12
passages/nextFilled:whole=-0.12 passages/nextFilled:whole:filled=-0.12 passages/inNamed:inside=-0.12
paragraphs#withHeadline:5=-0.12 instructions#apart=-0.12 instructions#covers:0=-0.12 instructions#ofContent:4=-0.12
ingredients#firstTwin=-0.12 ingredients#within:li=-0.12 ingredients#slotSame:none=-0.12 ingredients#covers:1=-0.12
ingredients#sentences:2=-0.12 ingredients#inSummary=-0.12 has:and=-0.11 slotSame:some=-0.11 source:whole=-0.11
previousFilled=-0.11 previousFilled:filled=-0.11 icon:end=-0.11 nextFilled:akin=-0.11 overLeadFilled:own=-0.11
overLeadFilled:name=-0.11 in:label=-0.11 struck=-0.11 self:rival=-0.11 title/line:true:true=-0.11
title/opensWithLink=-0.11 title/previous:size:0=-0.11 title/region:dialog=-0.11 title/in:container=-0.11
title/source:state=-0.11 title/key:state=-0.11 title#named:end=-0.11 title#texts:2=-0.11 title#previous:own=-0.11
title#previous:unknown=-0.11 title#key:name=-0.11 title#in:container=-0.11 term/inTitle0:0=-0.11 term/asHeadline=-0.11
term/fromHeadline:2=-0.11 term/counted:0=-0.11 term/repeated:0=-0.11 term/withHeadline:4=-0.11 genre#shown:1=-0.11
genre#lines:true=-0.11 genre#inTitle0=-0.11 genre#tag:li=-0.11 genre#previous=-0.11 genre#previous:tight=-0.11
genre#itemLength:3=-0.11 genre#previous:whole:tight=-0.11 genre#item:p=-0.11 count/next:other=-0.11
count/fromHeadline:-2=-0.11 count/under:true:true=-0.11 count/named:inside=-0.11 measure/likeTitle:1=-0.11
measure/twins:3=-0.11 measure/likeTitle:3=-0.11 measure/order:0=-0.11 measure/sign=-0.11 measure/withHeadline:4=-0.11
prose/line:true:true=-0.11 prose/slotOn:none=-0.11 prose/inNamed:whole=-0.11 prose/length:8=-0.11
description#withHeadline:6=-0.11 description#withHeadline:7=-0.11 name/words:3=-0.11 name/self:own=-0.11
name/after:3=-0.11 name/fromHeadline:-3=-0.11 name/in:group=-0.11 name/in:panel=-0.11 name/key:whole:state=-0.11
author#lines:true=-0.11 author#length:2=-0.11 author#opensWithLink=-0.11 author#nextFilled:other=-0.11
author#nextFilled:other:filled=-0.11 author#slotSame:some=-0.11 author#fromHeadline:8=-0.11 author#in:widget=-0.11
author#withHeadline:2=-0.11 author#holdsNamed:own=-0.11 author#link:whole=-0.11 date/length:1=-0.11
date/valueOn:all=-0.11 date/named:whole=-0.11 date/fromHeadline:8=-0.11 date/withHeadline:6=-0.11 date/order:0=-0.11
date/fits:times0=-0.11 date#words:1=-0.11 date#withHeadline:9=-0.11 date#fits:0=-0.11 publisher#line:true:false=-0.11
isbn#line:true:true=-0.11 money/words:2=-0.11 money/before:3=-0.11 money/slotSame:none=-0.11 money/next:size:0=-0.11
money/inNamed:whole=-0.11 money/next:start:tight=-0.11 money/in:price=-0.11 price#length:2=-0.11 price#shown:2=-0.11
price#tag:a=-0.11 price#next:marked=-0.11 pages#seen:0=-0.11 place/element=-0.11 place/divided=-0.11
place/form:firstPart=-0.11 place/tag:h1=-0.11 code/words:1=-0.11 code/lines:false=-0.11 code/words:3=-0.11
code/fromHeadline:-6=-0.11 code/term=-0.11 code/self:whole=-0.11 phrase/twins:0=-0.11 phrase/tag:h1=-0.11
phrase/slotSame:none=-0.11 number/next:other:loose=-0.11 number/fromHeadline:4=-0.11 rating#line:false:true=-0.11
rating#next:other=-0.11 rating#slotSame:none=-0.11 sku#line:true:false=-0.11 sku#next:other:loose=-0.11
sku#previous:other=-0.11 brand#fromHeadline:1=-0.11 items/form:whole=-0.11 items/holdsNamed:name=-0.11
items/comma=-0.11 passages/previous:unknown=-0.11 passages/in:single=-0.11 paragraphs#length:3=-0.11
paragraphs#words:2=-0.11 paragraphs#inContent:0=-0.11 instructions#lines:true=-0.11 instructions#icon=-0.11
instructions#in:single=-0.11 instructions#length:9=-0.11 ingredients#line:true:false=-0.11
ingredients#fromHeadline:6=-0.11 ingredients#linked:2=-0.11 ingredients#itemLength:6=-0.11 lead:end=-0.1 in:tab=-0.1
fromHeadline:5=-0.1 has:review=-0.1 in:time=-0.1 in:search=-0.1 in:group=-0.1 tag:h6=-0.1 overLead:label=-0.1
in:stats=-0.1 inNamedBox:word=-0.1 tag:dt=-0.1 itemLength:6=-0.1 title/slotOn:all=-0.1 title/follows:undefined=-0.1
title/self=-0.1 title/inTitle0:3=-0.1 title/source:whole=-0.1 title/in:full=-0.1 title/within:p=-0.1
title/in:group=-0.1 title/key:whole:state=-0.1 title#shown:2=-0.1 title#follows:undefined=-0.1 title#previous:end=-0.1
title#within:a=-0.1 title#tag:h3=-0.1 title#alsoShown:0=-0.1 title#holdsNamed:own=-0.1 title#in:group=-0.1
title#inNamed:start=-0.1 title#key:end=-0.1 term/after:4=-0.1 term/region:aside=-0.1 term/next:other:tight=-0.1
term/named:akin=-0.1 term/echo:later=-0.1 term/againstLinked=-0.1 genre#line:true:true=-0.1 genre#slotSame:all=-0.1
genre#previous:own=-0.1 genre#previous:some=-0.1 genre#labels:0=-0.1 count/line:true:true=-0.1
count/fromHeadline:0=-0.1 count/tag:h1=-0.1 count/before:2=-0.1 count/next:other:tight=-0.1 count/source:attribute=-0.1
count/attribute:depth:0=-0.1 count/key:attribute=-0.1 count/in:text=-0.1 count/echo:attribute=-0.1
measure/length:4=-0.1 measure/named:whole=-0.1 measure/afterNumber=-0.1 prose/form:whole=-0.1 prose/words:1=-0.1
prose/firstTwin=-0.1 prose/seen:3=-0.1 prose/previous:whole=-0.1 prose/previous:whole:tight=-0.1
description#shown:2=-0.1 description#opensWithLink=-0.1 description#key:whole:meta=-0.1 name/in:top=-0.1
name/texts:4=-0.1 name/tag:h4=-0.1 name/precedes:undefined=-0.1 name/self=-0.1 name/length:0=-0.1 name/in:search=-0.1
name/next:end:tight=-0.1 name/linked:nth:0=-0.1 name/holdsNamed:start=-0.1 name/in:vcard=-0.1 name/state:depth:2=-0.1
author#region:navigation=-0.1 author#named:end=-0.1 author#key:whole=-0.1 author#in:group=-0.1 author#in:article=-0.1
author#in:vcard=-0.1 date/likeTitle:0=-0.1 date#words:3=-0.1 date#likeTitle:2=-0.1 date#sign=-0.1
publisher#lines:false=-0.1 publisher#words:2=-0.1 barcode/region:undefined=-0.1 barcode/next:other:loose=-0.1
barcode/previous:all=-0.1 barcode/digits:2=-0.1 money/valueOn:all=-0.1 money/zero=-0.1 price#element=-0.1
price#valueOn:some=-0.1 price#twins:4=-0.1 price#previous:size:0=-0.1 price#fromHeadline:8=-0.1 price#next:size:3=-0.1
price#in:price=-0.1 price#linked:nth:2=-0.1 pages#before:0=-0.1 place/after:1=-0.1 place/previous:all=-0.1
place/inNamed=-0.1 location#shown:1=-0.1 location#fromHeadline:4=-0.1 code/in:content=-0.1 code/line:true:false=-0.1
code/tag:a=-0.1 code/fromHeadline:0=-0.1 code/previous:other:tight=-0.1 code/in:container=-0.1
phrase/fromHeadline:3=-0.1 phrase/inTitle1=-0.1 number/firstTwin=-0.1 number/fromHeadline:7=-0.1 number/tag:p=-0.1
number/tag:button=-0.1 rating#withHeadline:9=-0.1 rating#twins:3=-0.1 sku#lines:false=-0.1 sku#key:whole=-0.1
sku#in:container=-0.1 brand#likeTitle:0=-0.1 items/seen:0=-0.1 items/lines:false=-0.1 items/previous:marked=-0.1
items/previous:unknown=-0.1 items/self:start=-0.1 items/under:false:false=-0.1 items/in:container=-0.1
items/in:list=-0.1 items/withHeadline:3=-0.1 phone/none=-0.1 passages/colonAtEnd=-0.1 passages/itemLength:2=-0.1
passages/itemLength:1=-0.1 passages/repeated:1=-0.1 passages/inSummary=-0.1 passages/in:list=-0.1
passages/inContent:0=-0.1 paragraphs#colon=-0.1 instructions#capitals=-0.1 instructions#within:li=-0.1
instructions#tag:li=-0.1 instructions#divided=-0.1 instructions#nextFilled=-0.1 instructions#nextFilled:filled=-0.1
instructions#form:list=-0.1 instructions#in:category=-0.1 instructions#nextFilled:name=-0.1 ingredients#named:name=-0.1
ingredients#texts:1=-0.1 ingredients#previous=-0.1 ingredients#previous:tight=-0.1 ingredients#previous:size:-4=-0.1
ingredients#in:list=-0.1 in:block=-0.09 opensWithLink=-0.09 in:grid=-0.09 in:review=-0.09 overLead:own=-0.09
overLeadFilled:other=-0.09 overLeadFilled:other:filled=-0.09 overLead:whole:tight=-0.09 in:banner=-0.09 in:custom=-0.09
in:inside=-0.09 in:action=-0.09 in:cols=-0.09 title/tag:h4=-0.09 title/fromHeadline:-1=-0.09 title/before:3=-0.09
title/named:own=-0.09 title/colonAtEnd=-0.09 title/previous:size:1=-0.09 title/precedes:-=-0.09 title/key:whole=-0.09
title/inNamedBox:own=-0.09 title/named:start=-0.09 title/in:element=-0.09 title#texts:3=-0.09 title#after:4=-0.09
title#named:own=-0.09 title#after:2=-0.09 title#previous:end:tight=-0.09 title#precedes:-=-0.09
title#form:declared=-0.09 title#in:full=-0.09 title#in:element=-0.09 term/texts:4=-0.09 term/words:4=-0.09
term/fromHeadline:-1=-0.09 term/seen:3=-0.09 term/tag:h3=-0.09 term/holdsNamed:akin=-0.09 term/inNamedPart:akin=-0.09
term/under:false:4=-0.09 term/within:p=-0.09 term/key:end=-0.09 genre#region:navigation=-0.09
genre#holdsNamed:end=-0.09 genre#in:main=-0.09 genre#inNamed=-0.09 count/slotOn:none=-0.09 count/before:3=-0.09
count/under:false:2=-0.09 count/echo:later=-0.09 count/inNamed:own=-0.09 measure/inTitle0=-0.09
measure/fromHeadline:-1=-0.09 measure/withHeadline:2=-0.09 prose/within:li=-0.09 prose/length:3=-0.09 prose/next=-0.09
prose/fromHeadline:3=-0.09 prose/next:all=-0.09 description#capitals=-0.09 description#region:navigation=-0.09
description#lower=-0.09 description#twins:4=-0.09 description#colon=-0.09 description#overHeading=-0.09
description#key:whole=-0.09 name/after:2=-0.09 name/next:size:4=-0.09 name/follows::=-0.09 name/next:whole:loose=-0.09
name/in:wrapper=-0.09 name/under:false:2=-0.09 name/againstLinked=-0.09 name/in:media=-0.09 author#words:4=-0.09
author#previous:whole=-0.09 author#previous:label=-0.09 date/before:3=-0.09 date/slotSame:none=-0.09
date/fromHeadline:3=-0.09 date/under:false:true=-0.09 date#previous:other=-0.09 publisher#length:1=-0.09
publisher#seen:0=-0.09 money/shown:2=-0.09 money/named:whole=-0.09 money/previous:even=-0.09 money/icon:end=-0.09
price#withHeadline:9=-0.09 price#slotOn:none=-0.09 price#tag:li=-0.09 price#before:3=-0.09 price#self=-0.09
pages#order:2=-0.09 place/firstTwin=-0.09 place/valueOn:some=-0.09 place/colon=-0.09 place/digits:3=-0.09
place/tag:b=-0.09 location#lines:true=-0.09 code/holdsNamed:name=-0.09 code/likeTitle:1=-0.09 code/tag:h1=-0.09
code/after:1=-0.09 code/previous:size:0=-0.09 code/within:a=-0.09 code/under:false:true=-0.09 code/withHeadline:2=-0.09
code/inTitle1=-0.09 phrase/lower=-0.09 phrase/fromHeadline:0=-0.09 phrase/self=-0.09 number/length:2=-0.09
number/bare=-0.09 number/next:unknown=-0.09 number/echo:later=-0.09 rating#slotOn:none=-0.09 rating#valueOn:some=-0.09
rating#valueOn:none=-0.09 sku#inTitle0=-0.09 sku#line:false:true=-0.09 sku#fromHeadline:3=-0.09
sku#fromHeadline:7=-0.09 sku#source:attribute=-0.09 sku#attribute:depth:0=-0.09 sku#key:attribute=-0.09
sku#key:whole:attribute=-0.09 sku#withHeadline:7=-0.09 sku#fits:times2=-0.09 brand#element=-0.09 brand#tag:h1=-0.09
brand#previous:tight=-0.09 brand#inTitle1:0=-0.09 stock/self:end=-0.09 items/covers:2=-0.09 items/under:true:2=-0.09
items/item:ol=-0.09 passages/form:whole=-0.09 passages/in:right=-0.09 passages/lower=-0.09 passages/length:4=-0.09
passages/in:type=-0.09 passages/nextFilled:other=-0.09 passages/nextFilled:other:filled=-0.09
passages/under:true:3=-0.09 passages/icon:inside=-0.09 passages/in:body=-0.09 passages/in:wprm=-0.09
paragraphs#twins:1=-0.09 paragraphs#withHeadline:6=-0.09 instructions#bare=-0.09 instructions#in:main=-0.09
instructions#in:type=-0.09 instructions#nextFilled:whole=-0.09 instructions#nextFilled:whole:filled=-0.09
instructions#inNamed:inside=-0.09 instructions#in:list=-0.09 instructions#ofContent:6=-0.09 instructions#in:wprm=-0.09
ingredients#holdsNamed=-0.09 ingredients#words:4=-0.09 ingredients#fromHeadline:1=-0.09 ingredients#self=-0.09
ingredients#self:own=-0.09 ingredients#previous:all=-0.09 ingredients#digits:3=-0.09 ingredients#under:true:0=-0.09
ingredients#previous:whole=-0.09 ingredients#previous:whole:tight=-0.09 ingredients#withDigit:2=-0.09
ingredients#items:5=-0.09 ingredients#in:container=-0.09 in:hidden=-0.08 in:box=-0.08 lead:end:first=-0.08
precedes:for=-0.08 has:features=-0.08 overLead:start=-0.08 overLead:start:tight=-0.08 overLead:loose=-0.08
next:whole:even=-0.08 lead:start:between=-0.08 in:nav=-0.08 in:hero=-0.08 in:url=-0.08 in:featured=-0.08
has:recipe=-0.08 title/fromHeadline:-8=-0.08 title/tag:li=-0.08 title/fromHeadline:-7=-0.08 title/in:main=-0.08
title/precedes:undefined=-0.08 title/self:own=-0.08 title/opensWithLabel=-0.08 title/previous=-0.08
title/previous:all=-0.08 title/previousFilled:other=-0.08 title/previousFilled:other:filled=-0.08 title/follows:-=-0.08
title/named:akin=-0.08 title/source:linked=-0.08 title/key:linked=-0.08 title/key:whole:linked=-0.08
title/holdsNamed:start=-0.08 title/in:details=-0.08 title/state:depth:1=-0.08 title#shown:1=-0.08 title#inTitle0=-0.08
title#precedes:undefined=-0.08 title#follows:-=-0.08 title#region:dialog=-0.08 title#source:meta=-0.08
title#meta:depth:0=-0.08 title#meta:nth:0=-0.08 title#key:meta=-0.08 term/item:li=-0.08 term/region:header=-0.08
term/withHeadline:2=-0.08 term/opensTitle1=-0.08 term/inTitle1:1=-0.08 term/in:list=-0.08 term/in:section=-0.08
genre#region:undefined=-0.08 genre#previous:unknown=-0.08 genre#previous:other=-0.08 genre#next:control=-0.08
genre#in:section=-0.08 count/shown:1=-0.08 count/lead=-0.08 count/previous:unknown=-0.08 count/inNamedPart=-0.08
count/attribute:nth:0=-0.08 count/tag:td=-0.08 count/overLeadFilled=-0.08 count/overLeadFilled:filled=-0.08
count/within:p=-0.08 count/inTitle1=-0.08 count/region:main=-0.08 measure/length:1=-0.08 measure/named:end=-0.08
measure/words:3=-0.08 measure/fromHeadline:0=-0.08 measure/before:2=-0.08 measure/inTitle0:1=-0.08
prose/lines:true=-0.08 prose/texts:3=-0.08 prose/length:7=-0.08 prose/texts:4=-0.08 prose/next:unknown=-0.08
description#firstTwin=-0.08 description#line:true:true=-0.08 description#slotOn:none=-0.08 description#length:8=-0.08
name/follows:undefined=-0.08 name/colonAtEnd=-0.08 name/next:other:tight=-0.08 name/under:false:3=-0.08
name/previous:size:2=-0.08 name/previous:size:4=-0.08 name/key:start=-0.08 name/in:footer=-0.08 name/in:banner=-0.08
name/key:start:state=-0.08 author#named:name=-0.08 author#slotOn:all=-0.08 author#in:header=-0.08
author#fromHeadline:0=-0.08 author#withHeadline:1=-0.08 author#self:own=-0.08 author#digits:2=-0.08
author#named:whole=-0.08 author#in:wrapper=-0.08 author#under:false:1=-0.08 author#tag:td=-0.08 author#in:search=-0.08
author#inTitle1:0=-0.08 author#seen:2=-0.08 date/slotSame:all=-0.08 date/inTitle0=-0.08 date/line:false:false=-0.08
date/after:2=-0.08 date/in:title=-0.08 date#length:1=-0.08 date#valueOn:all=-0.08 date#likeTitle:0=-0.08
date#named:whole=-0.08 date#fromHeadline:8=-0.08 date#withHeadline:6=-0.08 date#order:0=-0.08 date#in:title=-0.08
publisher#texts:1=-0.08 publisher#fromHeadline:1=-0.08 publisher#previous:other=-0.08
publisher#previous:other:tight=-0.08 barcode/element=-0.08 barcode/next:other=-0.08 money/named:end=-0.08
money/after:2=-0.08 money/likeTitle:2=-0.08 money/label=-0.08 money/nextFilled:other=-0.08
money/nextFilled:other:filled=-0.08 money/next:start:loose=-0.08 money/linked:depth:1=-0.08 price#lines:false=-0.08
price#inNamed:whole=-0.08 price#alsoShown:2=-0.08 price#farBelowNeighbour=-0.08 price#in:cart=-0.08 pages#shown:1=-0.08
pages#fromHeadline:4=-0.08 pages#order:1=-0.08 year/shown:1=-0.08 place/length:2=-0.08 place/inTitle0:0=-0.08
place/opensTitle0=-0.08 place/slotSame:some=-0.08 place/precedes:-=-0.08 location#bare=-0.08 code/valueOn:all=-0.08
code/slotSame:all=-0.08 code/valueOn:some=-0.08 code/likeTitle:2=-0.08 code/fromHeadline:6=-0.08
code/nextFilled:other=-0.08 code/nextFilled:other:filled=-0.08 code/self:start=-0.08 code/key:end=-0.08
code/region:main=-0.08 phrase/valueOn:all=-0.08 phrase/line:false:false=-0.08 phrase/inTitle0:1=-0.08
number/under:false:false=-0.08 number/order:0=-0.08 rating#next:other:loose=-0.08 rating#fromHeadline:4=-0.08
sku#previous:all=-0.08 brand#lower=-0.08 brand#likeTitle:2=-0.08 brand#self=-0.08 brand#seen:3=-0.08
items/texts:4=-0.08 items/lower=-0.08 items/slotSame:none=-0.08 items/previous:size:1=-0.08 items/previous:other=-0.08
items/length:0=-0.08 passages/line:true:false=-0.08 passages/fromHeadline:2=-0.08 passages/next=-0.08
passages/next:all=-0.08 passages/sentences:1=-0.08 passages/next:other:even=-0.08 passages/in:wrap=-0.08
passages/within:p=-0.08 passages/in:image=-0.08 passages/in:instruction=-0.08 passages/in:recipes=-0.08
paragraphs#length:5=-0.08 paragraphs#bare=-0.08 paragraphs#next:other=-0.08 paragraphs#next:other:loose=-0.08
paragraphs#fromHeadline:0=-0.08 paragraphs#itemLength:4=-0.08 instructions#in:right=-0.08 instructions#length:4=-0.08
instructions#in:wrap=-0.08 instructions#named:inside=-0.08 instructions#in:image=-0.08 instructions#icon:name=-0.08
instructions#in:instruction=-0.08 instructions#in:recipes=-0.08 ingredients#lines:false=-0.08
ingredients#length:5=-0.08 ingredients#lines:true=-0.08 ingredients#holdsNamed:name=-0.08 ingredients#colon=-0.08
ingredients#self:start=-0.08 ingredients#withHeadline:3=-0.08 image/fromHeadline:5=-0.08 image/file:jpg=-0.08
in:menu=-0.07 has:of=-0.07 within:strong=-0.07 in:category=-0.07 fromHeadline:-3=-0.07 previousFilled:end=-0.07
previousFilled:end:filled=-0.07 overLead:size:4=-0.07 overLeadFilled:inside=-0.07 overLeadFilled:inside:filled=-0.07
inTitle1:2=-0.07 in:side=-0.07 in:section=-0.07 in:actions=-0.07 in:table=-0.07 in:author=-0.07
overLead:whole:loose=-0.07 title/length:1=-0.07 title/next:own=-0.07 title/previous:own=-0.07 title/term=-0.07
title/next:tight=-0.07 title/inNamedBox:end=-0.07 title/previous:size:3=-0.07 title/linked:depth:0=-0.07
title/inTitle1:0=-0.07 title/in:tabs=-0.07 title/in:custom=-0.07 title#slotOn:none=-0.07 title#tag:h4=-0.07
title#fromHeadline:-1=-0.07 title#before:3=-0.07 title#self=-0.07 title#previous:size:1=-0.07 title#alsoShown:1=-0.07
title#within:p=-0.07 title#in:title=-0.07 title#in:tabs=-0.07 title#in:details=-0.07 title#in:custom=-0.07
term/length:5=-0.07 term/slotOn:none=-0.07 term/term=-0.07 term/nextFilled:other=-0.07
term/nextFilled:other:filled=-0.07 term/within:a=-0.07 term/sentences:0=-0.07 term/icon=-0.07 term/icon:akin=-0.07
term/region:footer=-0.07 term/icon:whole=-0.07 term/key:end:meta=-0.07 genre#named=-0.07 genre#holdsNamed=-0.07
genre#twins:2=-0.07 genre#inAddress=-0.07 genre#linked:0=-0.07 genre#holdsNamed:akin=-0.07 genre#inNamedPart=-0.07
genre#inNamedPart:akin=-0.07 count/fromHeadline:6=-0.07 count/next:whole:loose=-0.07 count/order:2=-0.07
count/next:size:3=-0.07 count/inSummary=-0.07 count/tag:button=-0.07 measure/valueOn:some=-0.07
measure/withHeadline:1=-0.07 measure/under:true:false=-0.07 measure/under:true:true=-0.07 prose/tag:a=-0.07
prose/next:label=-0.07 description#form:whole=-0.07 description#within:li=-0.07 description#length:3=-0.07
description#fromHeadline:3=-0.07 description#seen:3=-0.07 name/fromHeadline:-6=-0.07 name/form:firstPart=-0.07
name/next:marked=-0.07 name/self:inside=-0.07 name/has:of=-0.07 name/has:a=-0.07 name/previous:size:-1=-0.07
name/in:price=-0.07 name/in:entry=-0.07 name/has:j=-0.07 author#lines:false=-0.07 author#texts:2=-0.07
author#in:top=-0.07 author#next:loose=-0.07 author#previous=-0.07 author#term=-0.07 author#fromHeadline:-2=-0.07
author#icon:start=-0.07 author#in:item=-0.07 author#source:state=-0.07 author#key:state=-0.07 author#has:j=-0.07
author#state:depth:2=-0.07 date/named:end=-0.07 date/likeTitle:3=-0.07 date/tag:h1=-0.07 date/term=-0.07
date/alsoShown:0=-0.07 date#before:3=-0.07 date#slotSame:none=-0.07 date#fromHeadline:3=-0.07
date#under:false:true=-0.07 publisher#before:0=-0.07 publisher#next:unknown=-0.07 publisher#form:opening=-0.07
barcode/twins:4=-0.07 barcode/previous:tight=-0.07 barcode/previous:whole:tight=-0.07 barcode/under:false:1=-0.07
isbn#previous:all=-0.07 money/withHeadline:9=-0.07 money/inAddress=-0.07 money/fromHeadline:-1=-0.07 money/seen:3=-0.07
money/previous:name=-0.07 money/order:2=-0.07 money/previous:whole:even=-0.07 money/source:linked=-0.07
money/holdsNamed:inside=-0.07 money/in:container=-0.07 money/besideStruck=-0.07 money/in:section=-0.07
money/in:align=-0.07 money/source:state=-0.07 price#named:end=-0.07 price#withHeadline:6=-0.07 price#in:container=-0.07
price#in:section=-0.07 price#in:align=-0.07 pages#twins:0=-0.07 pages#length:0=-0.07 place/sentence=-0.07
place/words:4=-0.07 place/after:2=-0.07 place/next=-0.07 place/previous:unknown=-0.07 place/inNamed:akin=-0.07
place/inSummary=-0.07 place/withHeadline:2=-0.07 location#fromHeadline:-1=-0.07 location#fromHeadline:5=-0.07
code/apart=-0.07 code/divided=-0.07 code/withHeadline:1=-0.07 code/lead:other=-0.07 code/nextFilled:whole=-0.07
code/nextFilled:whole:filled=-0.07 code/in:product=-0.07 phrase/texts:2=-0.07 phrase/tag:li=-0.07
phrase/next:other=-0.07 phrase/inTitle0:2=-0.07 phrase/previous:unknown=-0.07 phrase/fromHeadline:5=-0.07
phrase/previousFilled=-0.07 phrase/previousFilled:filled=-0.07 phrase/fromHeadline:-2=-0.07
number/follows:undefined=-0.07 rating#firstTwin=-0.07 rating#bare=-0.07 rating#follows:undefined=-0.07
rating#fromHeadline:7=-0.07 sku#tag:a=-0.07 sku#lower=-0.07 sku#next:other=-0.07 sku#length:4=-0.07 sku#after:1=-0.07
sku#previous:other:tight=-0.07 sku#within:a=-0.07 sku#under:false:true=-0.07 sku#inTitle1:0=-0.07 sku#region:main=-0.07
sku#in:product=-0.07 brand#words:1=-0.07 brand#region:navigation=-0.07 brand#withHeadline:9=-0.07
brand#fromHeadline:3=-0.07 brand#digits:2=-0.07 brand#under:false:3=-0.07 brand#under:false:true=-0.07
brand#in:text=-0.07 items/capitals=-0.07 items/likeTitle:1=-0.07 items/line:false:true=-0.07 items/named:own=-0.07
items/sentences:1=-0.07 items/under:true:true=-0.07 items/inNamedBox:name=-0.07 items/inSummary=-0.07
passages/slotOn:all=-0.07 passages/slotSame:all=-0.07 passages/next:size:4=-0.07 passages/linked:2=-0.07
passages/item:a=-0.07 passages/in:category=-0.07 passages/holdsNamed:own=-0.07 passages/in:site=-0.07
passages/in:description=-0.07 passages/in:flex=-0.07 passages/item:em=-0.07 passages/item:figcaption=-0.07
paragraphs#form:whole=-0.07 paragraphs#firstTwin=-0.07 paragraphs#likeTitle:2=-0.07 instructions#words:3=-0.07
instructions#nextFilled:other=-0.07 instructions#nextFilled:other:filled=-0.07 instructions#fromHeadline:7=-0.07
instructions#itemLength:1=-0.07 instructions#covers:2=-0.07 instructions#in:row=-0.07 instructions#under:true:3=-0.07
instructions#in:description=-0.07 instructions#in:flex=-0.07 instructions#labels:1=-0.07 instructions#ofContent:1=-0.07
ingredients#previous:unknown=-0.07 ingredients#fromHeadline:4=-0.07 ingredients#withHeadline:6=-0.07
ingredients#covers:all=-0.07 ingredients#itemLength:4=-0.07 ingredients#covers:3=-0.07 ingredients#inNamed:end=-0.07
ingredients#under:true:2=-0.07 ingredients#item:ol=-0.07 image/altOfHeadline=-0.07 next:start=-0.06 in:desktop=-0.06
form:byline=-0.06 precedes:(=-0.06 has:view=-0.06 has:com=-0.06 has:us=-0.06 in:item=-0.06 overLead:other:even=-0.06
inNamedBox:inside=-0.06 key:start:attribute=-0.06 in:white=-0.06 in:add=-0.06 item:ol=-0.06 within:figcaption=-0.06
in:instruction=-0.06 title/in:content=-0.06 title/self:end=-0.06 title/in:tab=-0.06 title/self:other=-0.06
title/next:inside=-0.06 title/next:inside:tight=-0.06 title/next:size:0=-0.06 title/afterNumber=-0.06
title/fromHeadline:-2=-0.06 title/length:0=-0.06 title/in:left=-0.06 title/named:label=-0.06 title/in:inner=-0.06
title/key:end:attribute=-0.06 title/withHeadline:4=-0.06 title/in:visible=-0.06 title/state:nth:0=-0.06
title/in:featured=-0.06 title/has:recipe=-0.06 title#fromHeadline:-8=-0.06 title#length:6=-0.06 title#tag:li=-0.06
title#opensWithLink=-0.06 title#fromHeadline:-7=-0.06 title#next=-0.06 title#previousFilled:other=-0.06
title#previousFilled:other:filled=-0.06 title#next:all=-0.06 title#in:left=-0.06 title#source:linked=-0.06
title#key:linked=-0.06 title#key:whole:linked=-0.06 title#in:inner=-0.06 title#key:end:meta=-0.06
title#holdsNamed:start=-0.06 title#in:visible=-0.06 title#source:state=-0.06 title#key:state=-0.06
title#key:whole:state=-0.06 title#in:featured=-0.06 title#has:recipe=-0.06 term/slotOn:some=-0.06 term/after:2=-0.06
term/fromHeadline:3=-0.06 term/hasSite=-0.06 term/linked:1=-0.06 term/fromHeadline:-2=-0.06 term/counted:1=-0.06
term/fromHeadline:-3=-0.06 term/under:false:1=-0.06 term/has:action=-0.06 term/previous:other:loose=-0.06
term/key:whole:meta=-0.06 genre#named:end=-0.06 genre#texts:4=-0.06 genre#inTitle0:0=-0.06 genre#likeTitle:3=-0.06
genre#fromHeadline:6=-0.06 genre#previous:other:tight=-0.06 genre#item:li=-0.06 genre#named:akin=-0.06
genre#has:action=-0.06 genre#inTitle1=-0.06 genre#source:meta=-0.06 genre#meta:depth:0=-0.06 genre#meta:nth:0=-0.06
genre#key:meta=-0.06 count/lead:first=-0.06 count/seen:3=-0.06 count/after:3=-0.06 count/next:other:even=-0.06
count/inNamedBox:own=-0.06 count/tag:h2=-0.06 count/inTitle1:0=-0.06 measure/within:li=-0.06 measure/words:2=-0.06
measure/fromHeadline:1=-0.06 measure/self:inside=-0.06 measure/digits:3=-0.06 measure/fits:0=-0.06
prose/valueOn:none=-0.06 prose/region:aside=-0.06 prose/fromHeadline:5=-0.06 prose/next:even=-0.06
prose/inSummary=-0.06 description#lines:true=-0.06 description#texts:3=-0.06 description#length:7=-0.06
description#texts:4=-0.06 description#tag:a=-0.06 description#next=-0.06 description#next:unknown=-0.06
description#next:all=-0.06 name/in:button=-0.06 name/in:box=-0.06 name/within:td=-0.06 name/previous:start=-0.06
name/previous:loose=-0.06 name/under:false:false=-0.06 name/has:by=-0.06 name/tag:option=-0.06 name/in:label=-0.06
name/in:small=-0.06 name/in:name=-0.06 name/in:single=-0.06 name/in:comment=-0.06 name/in:color=-0.06
name/in:author=-0.06 name/has:recipe=-0.06 author#texts:0=-0.06 author#element=-0.06 author#line:false:true=-0.06
author#divided=-0.06 author#tag:h1=-0.06 author#next:size:4=-0.06 author#self:inside=-0.06 author#self:whole=-0.06
author#sign=-0.06 author#region:header=-0.06 author#in:footer=-0.06 author#region:promotion=-0.06 author#in:has=-0.06
author#in:entry=-0.06 author#in:comment=-0.06 author#has:recipe=-0.06 date/lines:true=-0.06 date/valueOn:some=-0.06
date/fromHeadline:0=-0.06 date/previous:other:tight=-0.06 date/fromHeadline:7=-0.06 date/under:false:4=-0.06
date#slotSame:all=-0.06 date#inTitle0=-0.06 date#line:false:false=-0.06 date#after:2=-0.06 date#alsoShown:0=-0.06
date#fits:times0=-0.06 publisher#slotSame:all=-0.06 publisher#inAddress=-0.06 publisher#colon=-0.06
publisher#none=-0.06 barcode/line:false:true=-0.06 isbn#next:other=-0.06 isbn#previous:tight=-0.06
isbn#previous:whole:tight=-0.06 isbn#under:false:1=-0.06 money/self:own=-0.06 money/previousFilled:other=-0.06
money/previousFilled:other:filled=-0.06 money/previous:control=-0.06 money/next:whole:loose=-0.06
money/self:label=-0.06 money/withHeadline:4=-0.06 price#fromHeadline:-1=-0.06 price#after:2=-0.06
price#likeTitle:2=-0.06 price#label=-0.06 price#previous=-0.06 price#nextFilled:other=-0.06
price#nextFilled:other:filled=-0.06 price#next:start:loose=-0.06 price#named:whole=-0.06 price#previous:even=-0.06
price#zero=-0.06 pages#line:true:true=-0.06 pages#order:0=-0.06 year/valueOn:none=-0.06 place/length:1=-0.06
place/shown:1=-0.06 place/texts:2=-0.06 place/tag:li=-0.06 place/inHeadline=-0.06 place/follows:undefined=-0.06
place/form:part=-0.06 place/next:end=-0.06 place/next:loose=-0.06 place/fromHeadline:3=-0.06 place/opensWithLabel=-0.06
place/shown:3=-0.06 place/afterNumber=-0.06 place/within:h2=-0.06 location#element=-0.06 location#length:2=-0.06
location#digits:3=-0.06 code/words:2=-0.06 code/twins:4=-0.06 code/lead:other:first=-0.06 code/alsoShown:1=-0.06
code/fits:3=-0.06 code/in:description=-0.06 phrase/self:start=-0.06 number/inTitle0:0=-0.06 rating#order:0=-0.06
sku#form:whole=-0.06 sku#holdsNamed=-0.06 sku#likeTitle:1=-0.06 sku#fromHeadline:0=-0.06 sku#tag:h1=-0.06
sku#likeTitle:2=-0.06 sku#digits:3=-0.06 sku#attribute:nth:0=-0.06 sku#fits:0=-0.06 brand#line:true:false=-0.06
brand#fromHeadline:-5=-0.06 brand#withHeadline:7=-0.06 brand#inTitle1=-0.06 review_count#before:2=-0.06
review_count#afterNumber=-0.06 items/digits:0=-0.06 items/length:5=-0.06 items/words:5=-0.06 items/fromHeadline:0=-0.06
items/holdsNamed:whole=-0.06 items/itemLength:4=-0.06 items/previous:size:-2=-0.06 passages/lines:false=-0.06
passages/valueOn:all=-0.06 passages/withHeadline:1=-0.06 passages/self=-0.06 passages/previous:tight=-0.06
passages/digits:3=-0.06 passages/previous:other=-0.06 passages/next:start=-0.06 passages/itemLength:3=-0.06
passages/unseen:1=-0.06 passages/icon=-0.06 passages/self:name=-0.06 passages/next:label=-0.06
passages/previous:other:loose=-0.06 passages/tag:ol=-0.06 passages/in:step=-0.06 paragraphs#lines:false=-0.06
paragraphs#twins:3=-0.06 paragraphs#inNamedBox=-0.06 paragraphs#withDigit:1=-0.06 paragraphs#inNamedBox:name=-0.06
instructions#slotOn:all=-0.06 instructions#line:true:false=-0.06 instructions#next=-0.06 instructions#next:size:4=-0.06
instructions#previous:tight=-0.06 instructions#hasSite=-0.06 instructions#next:all=-0.06
instructions#withHeadline:8=-0.06 instructions#covers:1=-0.06 instructions#next:other:even=-0.06
instructions#holdsNamed:own=-0.06 instructions#in:step=-0.06 ingredients#form:whole=-0.06 ingredients#comma=-0.06
ingredients#region:undefined=-0.06 ingredients#lower=-0.06 ingredients#previous:size:1=-0.06
ingredients#previous:other=-0.06 ingredients#covers:2=-0.06 ingredients#length:0=-0.06 asHeadline=-0.05 has:to=-0.05
next:end:loose=-0.05 opensWithLabel=-0.05 follows::=-0.05 items:2=-0.05 itemLength:0=-0.05 has:a=-0.05 has:by=-0.05
previous:even=-0.05 has:s=-0.05 next:inside:loose=-0.05 overLead:name=-0.05 in:bottom=-0.05 key:start:meta=-0.05
in:headline=-0.05 in:element=-0.05 has:j=-0.05 in:save=-0.05 inContent:1=-0.05 in:background=-0.05 in:recipe=-0.05
item:h6=-0.05 title/words:3=-0.05 title/in:hide=-0.05 title/tag:em=-0.05 title/has:com=-0.05 title/in:footer=-0.05
title/in:col=-0.05 title/inTitle1:3=-0.05 title/region:promotion=-0.05 title/region:control=-0.05 title/in:items=-0.05
title/in:product=-0.05 title/in:ingredients=-0.05 title#valueOn:some=-0.05 title#digits:1=-0.05 title#self:own=-0.05
title#self:end=-0.05 title#in:tab=-0.05 title#term=-0.05 title#self:other=-0.05 title#in:hide=-0.05
title#inTitle0:1=-0.05 title#next:tight=-0.05 title#next:size:0=-0.05 title#inNamedBox:end=-0.05 title#key:whole=-0.05
title#inNamedBox:own=-0.05 title#previous:size:3=-0.05 title#has:com=-0.05 title#linked:depth:0=-0.05
title#in:footer=-0.05 title#in:col=-0.05 title#key:end:attribute=-0.05 title#in:items=-0.05 title#in:ingredients=-0.05
term/apart=-0.05 term/lines:true=-0.05 term/opensWithLink=-0.05 term/inHeadline=-0.05 term/fromHeadline:0=-0.05
term/link:own=-0.05 term/withHeadline:8=-0.05 term/covers:3=-0.05 term/endsInLabel=-0.05 term/under:false:2=-0.05
term/in:label=-0.05 genre#line:false:false=-0.05 genre#previous:size:1=-0.05 genre#seen:3=-0.05 genre#shown:3=-0.05
genre#under:false:true=-0.05 genre#icon=-0.05 genre#icon:akin=-0.05 genre#under:false:4=-0.05
genre#previous:size:2=-0.05 genre#within:p=-0.05 genre#key:whole:meta=-0.05 count/in:content=-0.05
count/fromHeadline:9=-0.05 count/region:aside=-0.05 count/under:true:1=-0.05 count/under:false:1=-0.05
count/before:4=-0.05 count/withHeadline:3=-0.05 measure/seen:0=-0.05 measure/texts:2=-0.05 measure/tag:a=-0.05
measure/precedes:undefined=-0.05 measure/tag:h1=-0.05 measure/likeTitle:2=-0.05 measure/previousFilled=-0.05
measure/previousFilled:filled=-0.05 measure/previousFilled:label=-0.05 prose/valueOn:all=-0.05 prose/slotSame:all=-0.05
prose/slotOn:some=-0.05 prose/likeTitle:3=-0.05 prose/withHeadline:1=-0.05 prose/cutShort=-0.05 prose/in:text=-0.05
description#valueOn:none=-0.05 description#fromHeadline:5=-0.05 description#inSummary=-0.05 description#in:text=-0.05
name/tag:li=-0.05 name/self:other=-0.05 name/previousFilled:other=-0.05 name/previousFilled:other:filled=-0.05
name/slotSame:some=-0.05 name/next:start=-0.05 name/previous:start:tight=-0.05 name/previous:some=-0.05
name/in:grid=-0.05 name/next:size:2=-0.05 name/tag:em=-0.05 name/previous:inside:tight=-0.05 name/in:full=-0.05
name/has:mc=-0.05 name/region:dialog=-0.05 name/in:inner=-0.05 name/next:whole:tight=-0.05 name/in:description=-0.05
name/in:actions=-0.05 name/in:meta=-0.05 name/state:nth:2=-0.05 author#twins:1=-0.05 author#in:content=-0.05
author#texts:1=-0.05 author#tag:h4=-0.05 author#next:other:loose=-0.05 author#next:marked=-0.05
author#opensWithLabel=-0.05 author#previous:all=-0.05 author#digits:3=-0.05 author#alsoShown:0=-0.05
author#under:true:false=-0.05 author#next:whole:loose=-0.05 author#previous:size:-1=-0.05 author#has:by=-0.05
author#previous:size:4=-0.05 author#in:small=-0.05 date/length:5=-0.05 date/holdsNamed:end=-0.05 date/before:2=-0.05
date/inTitle0:1=-0.05 date/fromHeadline:4=-0.05 date/fits:3=-0.05 date/key:own=-0.05 date#named:end=-0.05
date#valueOn:some=-0.05 date#likeTitle:3=-0.05 date#fromHeadline:0=-0.05 date#tag:h1=-0.05 date#term=-0.05
date#previous:other:tight=-0.05 date#fromHeadline:7=-0.05 date#under:false:4=-0.05 publisher#region:navigation=-0.05
publisher#slotOn:all=-0.05 publisher#within:li=-0.05 publisher#twins:4=-0.05 publisher#fromHeadline:2=-0.05
publisher#nextFilled:other=-0.05 publisher#nextFilled:other:filled=-0.05 publisher#previous:control=-0.05
money/inHeadline=-0.05 money/fromHeadline:-6=-0.05 money/opensTitle0=-0.05 money/withHeadline:1=-0.05
money/self:end=-0.05 money/previous=-0.05 money/term=-0.05 money/tag:h3=-0.05 money/under:true:false=-0.05
money/next:size:1=-0.05 money/next:whole:even=-0.05 money/previous:other:loose=-0.05 money/in:center=-0.05
money/source:meta=-0.05 money/meta:depth:0=-0.05 money/meta:nth:0=-0.05 money/region:control=-0.05 money/struck=-0.05
money/region:main=-0.05 money/in:items=-0.05 money/key:state=-0.05 money/inNamed:rival=-0.05 price#inAddress=-0.05
price#self:own=-0.05 price#previous:name=-0.05 price#self:label=-0.05 price#previous:whole:even=-0.05
price#in:center=-0.05 price#in:items=-0.05 pages#slotOn:none=-0.05 place/region:navigation=-0.05 place/holdsNamed=-0.05
place/twins:0=-0.05 place/twins:3=-0.05 place/fromHeadline:2=-0.05 place/next:marked=-0.05 place/next:size:4=-0.05
place/after:3=-0.05 place/inTitle1:0=-0.05 location#lines:false=-0.05 location#length:3=-0.05 location#after:2=-0.05
location#previous:unknown=-0.05 code/comma=-0.05 code/before:3=-0.05 code/likeTitle:3=-0.05 code/tag:b=-0.05
code/previousFilled=-0.05 code/previousFilled:filled=-0.05 code/overHeading=-0.05 code/under:false:3=-0.05
code/previous:name=-0.05 code/tag:h2=-0.05 code/source:meta=-0.05 code/meta:depth:0=-0.05 code/meta:nth:0=-0.05
code/key:meta=-0.05 phrase/length:6=-0.05 phrase/opensWithLink=-0.05 phrase/previous:other=-0.05
phrase/next:unknown=-0.05 number/before:2=-0.05 number/after:3=-0.05 number/inTitle1:0=-0.05 number/none=-0.05
rating#inTitle0:0=-0.05 rating#none=-0.05 sku#valueOn:all=-0.05 sku#slotSame:all=-0.05 sku#words:3=-0.05
sku#twins:4=-0.05 sku#lead:other=-0.05 sku#lead:other:first=-0.05 sku#form:match=-0.05 sku#key:end=-0.05
brand#apart=-0.05 brand#twins:0=-0.05 brand#in:header=-0.05 brand#length:2=-0.05 brand#withHeadline:1=-0.05
stock/form:declared=-0.05 stock/key=-0.05 stock/key:whole=-0.05 stock/source:linked=-0.05 stock/linked:nth:0=-0.05
stock/key:linked=-0.05 stock/key:whole:linked=-0.05 stock/linked:depth:1=-0.05 stock/key:own=-0.05
items/in:content=-0.05 items/previous:other:tight=-0.05 items/seen:3=-0.05 items/withDigit:1=-0.05
items/previous:size:4=-0.05 items/inNamedBox:inside=-0.05 passages/in:content=-0.05 passages/named=-0.05
passages/likeTitle:0=-0.05 passages/length:2=-0.05 passages/in:info=-0.05 passages/fromHeadline:1=-0.05
passages/previous:inside=-0.05 passages/linked:1=-0.05 passages/labels:2=-0.05 passages/next:even=-0.05
passages/under:false:3=-0.05 passages/under:false:true=-0.05 passages/item:b=-0.05 passages/tag:label=-0.05
passages/tag:p=-0.05 passages/in:normal=-0.05 passages/in:recipe=-0.05 paragraphs#lower=-0.05
paragraphs#withHeadline:1=-0.05 paragraphs#itemLength:2=-0.05 paragraphs#linked:2=-0.05 paragraphs#item:a=-0.05
instructions#words:1=-0.05 instructions#valueOn:all=-0.05 instructions#region:undefined=-0.05
instructions#in:info=-0.05 instructions#colonAtEnd=-0.05 instructions#digits:3=-0.05 instructions#previous:other=-0.05
instructions#in:site=-0.05 instructions#tag:ol=-0.05 instructions#in:normal=-0.05 instructions#item:em=-0.05
instructions#in:recipe=-0.05 ingredients#capitals=-0.05 ingredients#line:false:true=-0.05 ingredients#named:own=-0.05
ingredients#next:unknown=-0.05 ingredients#holdsNamed:whole=-0.05 ingredients#form:list=-0.05
ingredients#under:true:true=-0.05 image/twins:2=-0.05 in:area=-0.04 fromHeadline:-5=-0.04 in:view=-0.04
trail:akin=-0.04 precedes:.=-0.04 in:open=-0.04 has:r=-0.04 in:disabled=-0.04 in:location=-0.04 in:secondary=-0.04
in:meta=-0.04 in:last=-0.04 in:count=-0.04 within:h5=-0.04 in:step=-0.04 in:comment=-0.04 state:depth:2=-0.04
title/in:box=-0.04 title/shown:3=-0.04 title/linked:nth:0=-0.04 title/in:pdp=-0.04 title/seen:2=-0.04
title/in:popular=-0.04 title#next:other=-0.04 title#next:own=-0.04 title#colonAtEnd=-0.04 title#opensWithLabel=-0.04
title#afterNumber=-0.04 title#fromHeadline:-2=-0.04 title#inNamed=-0.04 title#length:0=-0.04 title#withHeadline:4=-0.04
title#in:pdp=-0.04 title#in:flex=-0.04 title#state:depth:1=-0.04 title#in:popular=-0.04 term/in:header=-0.04
term/inTitle0:2=-0.04 term/item:a=-0.04 term/region:promotion=-0.04 genre#self:other=-0.04 genre#inTitle0:1=-0.04
genre#in:list=-0.04 count/texts:1=-0.04 count/inHeadline=-0.04 count/precedes:-=-0.04 count/in:title=-0.04
measure/previous:label=-0.04 prose/apart=-0.04 prose/inTitle0=-0.04 prose/fromHeadline:0=-0.04
prose/fromHeadline:6=-0.04 prose/fromHeadline:7=-0.04 prose/key:end=-0.04 prose/key:end:meta=-0.04
description#valueOn:all=-0.04 description#slotSame:all=-0.04 name/in:hidden=-0.04 name/has:to=-0.04
name/within:h3=-0.04 name/previousFilled=-0.04 name/previousFilled:filled=-0.04 name/precedes:in=-0.04 name/has:s=-0.04
name/inNamedBox:start=-0.04 name/has:view=-0.04 name/in:title=-0.04 name/tag:sup=-0.04 name/in:background=-0.04
author#words:1=-0.04 author#form:firstPart=-0.04 author#label=-0.04 author#under:false:4=-0.04 author#after:3=-0.04
author#precedes:in=-0.04 author#under:true:1=-0.04 author#under:false:2=-0.04 author#in:label=-0.04
author#inTitle1:3=-0.04 author#in:background=-0.04 date/region:navigation=-0.04 date/lower=-0.04
date/withHeadline:1=-0.04 date/source:state=-0.04 date/key:state=-0.04 date#lines:true=-0.04 date#fromHeadline:4=-0.04
date#fits:3=-0.04 publisher#valueOn:all=-0.04 publisher#inTitle0:0=-0.04 publisher#fromHeadline:-1=-0.04
publisher#asHeadline=-0.04 publisher#opensWithLabel=-0.04 publisher#after:3=-0.04 publisher#fromHeadline:-4=-0.04
isbn#valueOn:none=-0.04 money/lines:false=-0.04 money/in:header=-0.04 money/colonAtEnd=-0.04 money/under:false:1=-0.04
money/inNamedBox:start=-0.04 money/linked:nth:1=-0.04 money/icon:inside=-0.04 money/region:promotion=-0.04
money/tag:button=-0.04 money/state:nth:0=-0.04 money/in:add=-0.04 price#shown:1=-0.04 price#in:header=-0.04
price#region:undefined=-0.04 price#self:end=-0.04 price#seen:3=-0.04 price#previousFilled:other=-0.04
price#previousFilled:other:filled=-0.04 price#previous:control=-0.04 price#next:whole:loose=-0.04
price#linked:depth:1=-0.04 price#in:add=-0.04 pages#valueOn:some=-0.04 place/slotOn:none=-0.04 place/after:0=-0.04
place/form:butLast=-0.04 place/nextFilled:other=-0.04 place/nextFilled:other:filled=-0.04 place/inTitle0:1=-0.04
place/under:false:true=-0.04 place/under:true:1=-0.04 place/opensTitle1=-0.04 location#inTitle0:0=-0.04
location#twins:2=-0.04 location#valueOn:none=-0.04 location#after:3=-0.04 code/next:unknown=-0.04
phrase/previous:other:tight=-0.04 number/within:li=-0.04 number/inNamed:own=-0.04 number/icon:own=-0.04
rating#after:3=-0.04 sku#under:false:false=-0.04 brand#named=-0.04 brand#region:undefined=-0.04 brand#likeTitle:1=-0.04
brand#digits:1=-0.04 brand#divided=-0.04 brand#fromHeadline:0=-0.04 review_count#none=-0.04 items/texts:0=-0.04
items/next=-0.04 items/term=-0.04 items/next:all=-0.04 items/item:a=-0.04 items/unseen:1=-0.04 items/unseen:2=-0.04
items/fromHeadline:-3=-0.04 items/named:start=-0.04 items/in:group=-0.04 items/in:single=-0.04 items/labels:1=-0.04
passages/length:1=-0.04 passages/covers:2=-0.04 passages/withHeadline:2=-0.04 passages/inNamedBox:inside=-0.04
passages/holdsNamed:start=-0.04 passages/labels:1=-0.04 passages/itemLength:7=-0.04 paragraphs#texts:1=-0.04
paragraphs#covers:0=-0.04 paragraphs#region:main=-0.04 instructions#named:end=-0.04 instructions#slotSame:all=-0.04
instructions#previous:own=-0.04 instructions#next:start=-0.04 instructions#endsInLabel=-0.04
instructions#under:false:3=-0.04 instructions#under:false:true=-0.04 instructions#item:b=-0.04
instructions#next:label=-0.04 instructions#previous:other:loose=-0.04 instructions#ofContent:0=-0.04
ingredients#words:5=-0.04 ingredients#words:2=-0.04 ingredients#previous:other:tight=-0.04
ingredients#fromHeadline:5=-0.04 ingredients#counted:1=-0.04 ingredients#in:single=-0.04 has:like=0.04 in:medium=0.04
in:large=0.04 in:tabs=0.04 in:columns=0.04 in:bold=0.04 title/has:no=0.04 title/source:labelled=0.04
title/alsoShown:2=0.04 title/in:large=0.04 title/in:description=0.04 title/in:line=0.04 title#has:no=0.04
title#in:large=0.04 title#in:description=0.04 title#in:line=0.04 count/named:own=0.04 count/link:inside=0.04
count/tag:p=0.04 prose/previous:all=0.04 description#line:false:true=0.04 description#divided=0.04
name/region:undefined=0.04 name/next:other:loose=0.04 name/in:normal=0.04 name/in:wprm=0.04 author#has:com=0.04
author#in:wprm=0.04 date/valueOn:none=0.04 date/fits:2=0.04 date#line:true:true=0.04 date#texts:2=0.04 date#bare=0.04
date#next:other=0.04 money/precedes:undefined=0.04 money/key:whole:linked=0.04 price#previous:whole=0.04
price#under:false:0=0.04 pages#under:false:false=0.04 location#likeTitle:1=0.04 location#inTitle0=0.04
code/twins:0=0.04 code/under:false:2=0.04 code/next:label=0.04 number/fromHeadline:6=0.04 sku#againstLinked=0.04
brand#seen:0=0.04 brand#bare=0.04 items/valueOn:none=0.04 items/in:main=0.04 items/icon:end=0.04 passages/element=0.04
passages/next:other=0.04 passages/withDigit:1=0.04 passages/in:inner=0.04 instructions#valueOn:none=0.04
instructions#fromHeadline:5=0.04 ingredients#fromHeadline:7=0.04 ingredients#inNamedBox:whole=0.04
ingredients#under:true:4=0.04 capitals=0.05 in:width=0.05 follows:by=0.05 precedes:)=0.05 follows:,=0.05
holdsNamed:start=0.05 withHeadline:3=0.05 item:em=0.05 within:b=0.05 has:index=0.05 title/next:other=0.05
title/fromHeadline:-6=0.05 title/previous:loose=0.05 title/in:grid=0.05 title/in:cart=0.05 title/in:none=0.05
title#line:true:false=0.05 title#before:2=0.05 title#previous:size:0=0.05 title#inNamedBox=0.05 title#in:grid=0.05
title#in:cart=0.05 title#in:none=0.05 term/next:marked=0.05 term/next:all=0.05 term/next:control=0.05
term/link:akin=0.05 term/tag:p=0.05 genre#inSummary=0.05 count/next:other:loose=0.05 count/previous:own=0.05
count/under:true:4=0.05 measure/withHeadline:8=0.05 prose/line:false:true=0.05 description#words:4=0.05
description#likeTitle:1=0.05 description#texts:1=0.05 name/line:true:true=0.05 name/within:li=0.05 name/in:show=0.05
name/alsoShown:0=0.05 name/under:false:0=0.05 name/echo:linked=0.05 name/has:o=0.05 name/tag:dd=0.05 name/in:hero=0.05
author#line:true:false=0.05 author#tag:a=0.05 author#fromHeadline:6=0.05 author#next:whole=0.05 author#in:normal=0.05
date/line:true:true=0.05 date/length:3=0.05 date/texts:1=0.05 date/inNamed=0.05 date/previous:label=0.05
date#slotOn:none=0.05 date#next:other:loose=0.05 date#fromHeadline:6=0.05 publisher#digits:0=0.05
publisher#slotOn:some=0.05 publisher#self=0.05 publisher#self:label=0.05 barcode/previous=0.05
barcode/previous:whole=0.05 barcode/under:false:0=0.05 isbn#order:2=0.05 money/in:block=0.05 money/length:3=0.05
money/follows:undefined=0.05 money/after:0=0.05 money/follows::=0.05 money/inNamed:end=0.05 money/inNamedBox:end=0.05
money/previous:size:4=0.05 money/source:attribute=0.05 money/attribute:depth:0=0.05 money/attribute:nth:0=0.05
money/key:attribute=0.05 money/in:col=0.05 price#in:block=0.05 price#follows:undefined=0.05 price#after:0=0.05
price#precedes:undefined=0.05 price#follows::=0.05 price#previous:end=0.05 price#under:false:4=0.05 price#in:col=0.05
price#key:end:attribute=0.05 place/lines:true=0.05 place/within:li=0.05 place/previous:even=0.05 place/inTitle1=0.05
location#previous=0.05 code/inTitle1:1=0.05 number/named=0.05 number/slotSame:all=0.05 rating#words:1=0.05
rating#digits:3=0.05 rating#fits:3=0.05 sku#bare=0.05 sku#tag:p=0.05 brand#digits:0=0.05 brand#line:false:true=0.05
brand#tag:strong=0.05 brand#slotSame:some=0.05 review_count#words:1=0.05 review_count#texts:0=0.05
review_count#lines:false=0.05 review_count#digits:3=0.05 review_count#fits:3=0.05 stock/lower=0.05
availability#length:3=0.05 availability#fits:3=0.05 items/in:block=0.05 items/lines:true=0.05 items/inTitle0=0.05
items/likeTitle:2=0.05 items/colonAtEnd=0.05 items/opensWithLabel=0.05 items/fromHeadline:7=0.05
items/inNamedBox:end=0.05 items/inNamedBox:whole=0.05 items/under:true:4=0.05 items/inTitle1=0.05 passages/texts:0=0.05
passages/form:list=0.05 passages/items:2=0.05 passages/itemLength:4=0.05 passages/previous:size:-2=0.05
passages/in:layout=0.05 paragraphs#words:3=0.05 paragraphs#words:5=0.05 paragraphs#length:7=0.05
paragraphs#words:4=0.05 paragraphs#valueOn:none=0.05 paragraphs#slotOn:some=0.05 instructions#length:6=0.05
instructions#previous:end=0.05 instructions#seen:3=0.05 instructions#previous:size:2=0.05
instructions#in:container=0.05 ingredients#in:block=0.05 ingredients#fromHeadline:3=0.05 ingredients#overHeading=0.05
ingredients#endsInLabel=0.05 ingredients#previous:size:3=0.05 ingredients#in:has=0.05 inAddress=0.06 in:main=0.06
self:start=0.06 link:akin=0.06 trail=0.06 has:music=0.06 nextFilled:start=0.06 nextFilled:start:filled=0.06
has:easy=0.06 source:butLast=0.06 inTitle1:1=0.06 in:single=0.06 in:justify=0.06 title/holdsNamed=0.06
title/words:4=0.06 title/in:type=0.06 title/previous:start=0.06 title/has:on=0.06 title/has:like=0.06
title/in:columns=0.06 title/in:section=0.06 title#length:1=0.06 title#fromHeadline:-6=0.06 title#in:type=0.06
title#inTitle0:3=0.06 title#has:on=0.06 title#previous:whole:tight=0.06 title#key:whole:attribute=0.06
title#has:like=0.06 title#in:columns=0.06 title#in:section=0.06 genre#fromHeadline:2=0.06 genre#next:marked=0.06
genre#tag:p=0.06 genre#withHeadline:7=0.06 count/inNamedBox=0.06 prose/likeTitle:1=0.06 prose/texts:1=0.06
prose/divided=0.06 prose/holdsNamed:start=0.06 prose/length:9=0.06 name/valueOn:all=0.06 name/self:label=0.06
name/in:section=0.06 name/withHeadline:3=0.06 name/has:h=0.06 author#fromHeadline:-5=0.06 author#trail:other=0.06
date/texts:2=0.06 date/slotOn:none=0.06 date/bare=0.06 date/next:other=0.06 date/fromHeadline:6=0.06
date#withHeadline:8=0.06 date#previous:whole:tight=0.06 date#fits:1=0.06 date#withHeadline:4=0.06
publisher#previous:unknown=0.06 money/slotSame:all=0.06 money/named:own=0.06 money/slotSame:some=0.06
money/has:free=0.06 money/under:false:4=0.06 money/in:inline=0.06 money/in:primary=0.06 money/in:form=0.06
money/key:end:attribute=0.06 price#valueOn:none=0.06 price#fromHeadline:3=0.06 price#previous:marked=0.06
price#has:free=0.06 price#in:inline=0.06 price#in:primary=0.06 price#in:form=0.06 pages#valueOn:none=0.06
pages#withHeadline:7=0.06 place/region:undefined=0.06 location#length:5=0.06 location#region:undefined=0.06
location#asHeadline=0.06 location#fromHeadline:0=0.06 location#withHeadline:1=0.06 location#none=0.06
code/precedes:undefined=0.06 code/before:1=0.06 code/withHeadline:4=0.06 phrase/slotSame:some=0.06 number/words:1=0.06
number/digits:3=0.06 number/key:name=0.06 number/fits:3=0.06 rating#element=0.06 sku#slotOn:some=0.06
sku#follows::=0.06 sku#in:wrapper=0.06 sku#within:p=0.06 brand#likeTitle:3=0.06 brand#previous:whole=0.06
brand#under:false:0=0.06 stock/line:true:true=0.06 items/texts:1=0.06 items/in:box=0.06 items/fromHeadline:3=0.06
items/repeated:0=0.06 items/overHeading=0.06 passages/holdsNamed=0.06 passages/line:false:true=0.06
passages/seen:3=0.06 passages/inNamedPart:whole=0.06 passages/in:col=0.06 paragraphs#fromHeadline:2=0.06
paragraphs#items:3=0.06 paragraphs#ofContent:2=0.06 instructions#under:false:0=0.06 instructions#in:thumbnail=0.06
instructions#previous:end:even=0.06 instructions#length:8=0.06 ingredients#element=0.06 ingredients#texts:4=0.06
ingredients#in:main=0.06 ingredients#item:strong=0.06 ingredients#under:false:1=0.06 colonAtEnd=0.07 in:more=0.07
key:name=0.07 in:tooltip=0.07 named:start=0.07 holdsNamed:word=0.07 within:dd=0.07 in:ingredients=0.07
title/valueOn:some=0.07 title/before:2=0.07 title/in:height=0.07 title/previous:start:loose=0.07 title/in:medium=0.07
title/inNamedPart:own=0.07 title#line:true:true=0.07 title#in:height=0.07 title#inNamedBox:name=0.07
title#in:medium=0.07 term/next:size:4=0.07 term/alsoShown:0=0.07 term/unseen:0=0.07 genre#likeTitle:0=0.07
genre#counted:0=0.07 genre#overHeading=0.07 measure/words:1=0.07 measure/slotSame:none=0.07
measure/under:false:false=0.07 prose/words:4=0.07 name/follows:by=0.07 name/in:large=0.07 author#valueOn:all=0.07
author#in:show=0.07 author#follows:by=0.07 author#key:akin=0.07 author#in:text=0.07 date/next:other:loose=0.07
date/withHeadline:8=0.07 date#afterNumber=0.07 date#under:false:false=0.07 date#form:match=0.07 publisher#twins:2=0.07
publisher#slotSame:some=0.07 publisher#withHeadline:7=0.07 isbn#order:0=0.07 money/comma=0.07 money/previous:whole=0.07
money/under:false:0=0.07 price#slotSame:all=0.07 price#slotSame:none=0.07 price#previous:end:tight=0.07
price#named:inside=0.07 pages#slotOn:some=0.07 pages#previous=0.07 pages#previous:tight=0.07 pages#previous:all=0.07
pages#previous:size:0=0.07 pages#previous:whole=0.07 pages#previous:whole:tight=0.07 pages#under:false:0=0.07
location#previous:all=0.07 code/seen:0=0.07 code/next:whole=0.07 code/in:wrapper=0.07 phrase/tag:h2=0.07
number/element=0.07 number/previousFilled:other=0.07 number/previousFilled:other:filled=0.07 rating#form:declared=0.07
rating#key=0.07 rating#order:2=0.07 sku#texts:0=0.07 sku#fromHeadline:2=0.07 sku#previous:size:0=0.07
review_count#seen:0=0.07 stock/length:3=0.07 stock/fits:3=0.07 stock/echo:linked=0.07 items/line:true:true=0.07
items/likeTitle:0=0.07 items/likeTitle:3=0.07 items/previous:size:0=0.07 items/item:strong=0.07 items/endsInLabel=0.07
items/previous:size:3=0.07 phone/valueOn:none=0.07 phone/slotSame:none=0.07 passages/in:hidden=0.07
passages/covers:1=0.07 passages/previous:size:2=0.07 passages/in:details=0.07 paragraphs#lines:true=0.07
paragraphs#fromHeadline:7=0.07 paragraphs#repeated:0=0.07 instructions#texts:0=0.07 instructions#holdsNamed:name=0.07
instructions#in:hidden=0.07 instructions#previous:size:0=0.07 instructions#under:false:2=0.07
instructions#itemLength:5=0.07 instructions#inNamedBox:own=0.07 instructions#inNamed:own=0.07
instructions#named:start=0.07 instructions#in:group=0.07 instructions#holdsNamed:label=0.07
instructions#in:details=0.07 instructions#within:ol=0.07 instructions#itemLength:6=0.07 instructions#inContent:0=0.07
ingredients#sentence=0.07 ingredients#item:em=0.07 apart=0.08 next:even=0.08 in:hover=0.08 has:de=0.08
linked:depth:0=0.08 withHeadline:2=0.08 icon:label=0.08 key:end:meta=0.08 in:sticky=0.08 in:out=0.08
title/next:unknown=0.08 title/key:whole:attribute=0.08 title/in:item=0.08 title/in:text=0.08 title/in:page=0.08
title#lines:false=0.08 title#holdsNamed=0.08 title#inNamed:own=0.08 title#in:item=0.08 title#in:text=0.08
title#in:page=0.08 title#within:h1=0.08 term/previous=0.08 term/overHeading=0.08 term/itemLength:0=0.08
term/tag:td=0.08 term/in:col=0.08 genre#texts:2=0.08 genre#length:2=0.08 genre#slotOn:none=0.08 count/valueOn:none=0.08
count/tag:b=0.08 count/zero=0.08 measure/likeTitle:0=0.08 measure/divided=0.08 measure/follows:undefined=0.08
measure/inNamed=0.08 prose/under:true:1=0.08 description#words:5=0.08 name/slotSame:all=0.08 name/fromHeadline:0=0.08
name/next:size:0=0.08 name/next:size:1=0.08 name/under:false:1=0.08 name/trail:other=0.08 name/in:btn=0.08
name/in:value=0.08 name/in:sidebar=0.08 name/in:inside=0.08 name/has:index=0.08 author#holdsNamed:name=0.08
author#previous:start=0.08 author#previous:start:tight=0.08 author#hasSite=0.08 author#inTitle0:1=0.08
author#inNamed:end=0.08 author#under:false:3=0.08 author#next:size:1=0.08 author#withHeadline:7=0.08
author#inSummary=0.08 author#in:sidebar=0.08 author#has:index=0.08 date/previous:whole:tight=0.08
date/in:container=0.08 date/withHeadline:4=0.08 date#twins:1=0.08 date#seen:0=0.08 date#previous:tight=0.08
date#previous:size:0=0.08 date#in:container=0.08 publisher#shown:2=0.08 publisher#in:title=0.08
barcode/fromHeadline:7=0.08 money/length:1=0.08 money/valueOn:some=0.08 money/in:main=0.08 money/previous:end=0.08
money/alsoShown:1=0.08 money/in:text=0.08 money/in:product=0.08 price#apart=0.08 price#in:main=0.08 price#after:1=0.08
price#previous:other=0.08 price#inTitle1=0.08 price#in:text=0.08 price#inTitle1:1=0.08 place/capitals=0.08
location#inTitle0:1=0.08 code/after:0=0.08 code/follows::=0.08 code/fromHeadline:7=0.08 code/lead:label=0.08
phrase/twins:1=0.08 sku#region:undefined=0.08 sku#length:3=0.08 sku#digits:2=0.08 stock/digits:1=0.08
stock/fromHeadline:3=0.08 stock/order:0=0.08 items/inHeadline=0.08 items/length:4=0.08 items/under:false:1=0.08
items/in:ingredient=0.08 passages/texts:2=0.08 passages/previous=0.08 passages/previous:end:even=0.08
passages/in:card=0.08 paragraphs#line:true:true=0.08 paragraphs#slotSame:none=0.08 paragraphs#sentences:0=0.08
instructions#likeTitle:2=0.08 instructions#previous:marked=0.08 instructions#fromHeadline:4=0.08
instructions#covers:3=0.08 instructions#withDigit:2=0.08 instructions#withDigit:1=0.08 instructions#in:card=0.08
ingredients#linked:0=0.08 ingredients#holdsNamed:inside=0.08 ingredients#under:true:3=0.08 ingredients#item:p=0.08
ingredients#in:ingredient=0.08 in:content=0.09 lead:other=0.09 trail:whole=0.09 in:template=0.09
previous:other:loose=0.09 in:font=0.09 source:meta=0.09 meta:depth:0=0.09 meta:nth:0=0.09 in:cart=0.09 in:gray=0.09
in:instructions=0.09 title/fromHeadline:-5=0.09 title/next=0.09 title/seen:3=0.09 title/next:all=0.09
title/under:false:false=0.09 title/inNamedPart=0.09 title/withHeadline:7=0.09 title/inNamedBox:name=0.09
title/in:head=0.09 title#fromHeadline:-5=0.09 title#length:4=0.09 title#next:unknown=0.09 title#tag:dd=0.09
title#in:head=0.09 term/valueOn:all=0.09 term/region:undefined=0.09 term/withDigit:2=0.09 term/previous:size:3=0.09
term/in:inner=0.09 genre#digits:0=0.09 genre#next:size:4=0.09 genre#next:unknown=0.09 genre#linked:2=0.09
genre#next:size:3=0.09 genre#echo:meta=0.09 count/named=0.09 measure/previous:unknown=0.09
description#previous:unknown=0.09 name/holdsNamed:name=0.09 name/inTitle0:2=0.09 name/withHeadline:1=0.09
name/slotSame:none=0.09 name/within:a=0.09 name/hasSite=0.09 name/named:inside=0.09 name/in:center=0.09
name/in:page=0.09 name/in:link=0.09 name/in:flex=0.09 author#slotOn:some=0.09 author#inTitle0:2=0.09
author#has:the=0.09 author#in:column=0.09 author#in:col=0.09 author#inTitle1=0.09 author#in:page=0.09
date/follows::=0.09 date/afterNumber=0.09 date/under:false:false=0.09 date/form:match=0.09 date/fits:1=0.09
date#follows::=0.09 date#digits:2=0.09 publisher#next:other:loose=0.09 publisher#likeTitle:2=0.09
publisher#previous:tight=0.09 barcode/order:3=0.09 isbn#length:3=0.09 money/named=0.09 money/named:inside=0.09
money/in:details=0.09 price#alsoShown:1=0.09 price#previous:whole:tight=0.09 price#fromHeadline:-3=0.09
price#tag:td=0.09 price#fits:2=0.09 price#besideStruck=0.09 pages#slotSame:none=0.09 year/slotSame:none=0.09
code/length:3=0.09 code/fromHeadline:2=0.09 phrase/length:4=0.09 number/form:declared=0.09 number/key=0.09
rating#shown:2=0.09 sku#inAddress=0.09 sku#opensWithLabel=0.09 sku#fromHeadline:4=0.09 sku#before:4=0.09
brand#twins:1=0.09 brand#previous:even=0.09 review_count#inNamedBox=0.09 stock/shown:1=0.09 stock/shown:2=0.09
items/inTitle0:0=0.09 items/next:other:loose=0.09 items/in:category=0.09 items/in:wrap=0.09 items/inTitle1:0=0.09
items/item:em=0.09 passages/slotOn:some=0.09 passages/under:false:0=0.09 passages/in:thumbnail=0.09
passages/inNamedBox:own=0.09 passages/inNamed:own=0.09 passages/in:group=0.09 passages/in:style=0.09
paragraphs#element=0.09 paragraphs#region:undefined=0.09 paragraphs#previous=0.09 paragraphs#previous:all=0.09
paragraphs#form:list=0.09 paragraphs#previous:name=0.09 instructions#holdsNamed=0.09 instructions#line:false:true=0.09
instructions#next:other=0.09 instructions#under:false:false=0.09 instructions#in:col=0.09 instructions#in:style=0.09
instructions#ofContent:3=0.09 ingredients#length:4=0.09 ingredients#itemLength:2=0.09 ingredients#in:category=0.09
ingredients#withDigit:1=0.09 inTitle0=0.1 in:widget=0.1 aboveNeighbour=0.1 in:link=0.1 in:wprm=0.1 title/has:easy=0.1
title/inNamed:own=0.1 title#fromHeadline:7=0.1 title#within:td=0.1 title#previous:even=0.1 title#has:easy=0.1
title#previous:whole:even=0.1 term/colonAtEnd=0.1 term/previous:tight=0.1 term/next:unknown=0.1 term/next:size:3=0.1
term/echo:meta=0.1 term/region:main=0.1 genre#apart=0.1 genre#words:2=0.1 genre#line:false:true=0.1
genre#alsoShown:0=0.1 genre#inNamed:whole=0.1 genre#labels:1=0.1 count/apart=0.1 count/twins:1=0.1 count/next:some=0.1
count/shown:3=0.1 measure/apart=0.1 measure/valueOn:none=0.1 measure/self:end=0.1 measure/previous:marked=0.1
measure/under:false:0=0.1 measure/none=0.1 prose/words:5=0.1 description#length:5=0.1 name/slotOn:none=0.1
name/self:akin=0.1 name/next:even=0.1 name/in:left=0.1 name/in:wrap=0.1 name/in:medium=0.1 name/key:end=0.1
name/key:end:meta=0.1 name/withHeadline:4=0.1 name/in:items=0.1 author#digits:0=0.1 author#in:block=0.1
author#slotOn:none=0.1 author#previous:end=0.1 author#next:even=0.1 author#icon=0.1 author#inNamedBox:inside=0.1
date/seen:0=0.1 date/previous:tight=0.1 date#lines:false=0.1 date#words:2=0.1 date#tag:li=0.1 date#under:false:0=0.1
publisher#previous:size:0=0.1 publisher#previous:whole:tight=0.1 money/previous:end:tight=0.1 money/aboveNeighbour=0.1
money/inTitle1=0.1 price#region:navigation=0.1 price#form:labelled=0.1 price#previous:other:tight=0.1
price#echo:later=0.1 price#previous:rival=0.1 pages#length:1=0.1 place/slotOn:all=0.1 location#slotOn:all=0.1
code/key:name=0.1 code/echo:attribute=0.1 phrase/label=0.1 number/nextFilled:other=0.1
number/nextFilled:other:filled=0.1 number/order:2=0.1 rating#slotOn:all=0.1 rating#previous:other=0.1
rating#fromHeadline:8=0.1 sku#precedes:undefined=0.1 sku#order:1=0.1 items/texts:3=0.1 items/words:2=0.1
items/next:other=0.1 items/inNamed:name=0.1 items/item:p=0.1 phone/words:1=0.1 phone/seen:0=0.1 phone/texts:0=0.1
phone/lines:false=0.1 phone/shown:1=0.1 phone/region:undefined=0.1 phone/line:false:true=0.1 phone/digits:3=0.1
phone/fits:3=0.1 passages/length:3=0.1 passages/words:2=0.1 passages/previous:marked=0.1 passages/under:false:2=0.1
passages/in:center=0.1 passages/in:page=0.1 passages/holdsNamed:label=0.1 passages/within:ol=0.1
passages/echo:state=0.1 paragraphs#itemLength:5=0.1 paragraphs#length:8=0.1 paragraphs#inSummary=0.1
instructions#region:aside=0.1 instructions#under:true:0=0.1 instructions#in:layout=0.1 instructions#in:center=0.1
instructions#itemLength:7=0.1 ingredients#texts:3=0.1 ingredients#digits:1=0.1 texts:0=0.11 in:items=0.11 in:has=0.11
in:standard=0.11 in:format=0.11 title/within:td=0.11 title/previous:even=0.11 title/previous:whole:even=0.11
title/in:article=0.11 title#inHeadline=0.11 title#next:other:loose=0.11 title#in:article=0.11 term/next:some=0.11
term/previous:size:1=0.11 term/counted:2=0.11 count/precedes:undefined=0.11 count/next:loose=0.11
count/fromHeadline:-3=0.11 count/precedes:)=0.11 prose/previous:unknown=0.11 prose/region:main=0.11
description#fromHeadline:2=0.11 author#likeTitle:0=0.11 author#valueOn:none=0.11 author#before:0=0.11
author#next:own=0.11 author#previous:end:tight=0.11 author#link:end=0.11 author#alsoShown:2=0.11 author#in:center=0.11
author#icon:own=0.11 author#key:whole:meta=0.11 author#in:flex=0.11 date/twins:1=0.11 date/precedes:undefined=0.11
date/previous:size:0=0.11 date#precedes:undefined=0.11 date#order:3=0.11 date#inSummary=0.11
publisher#next:other:even=0.11 barcode/bare=0.11 isbn#texts:0=0.11 money/region:navigation=0.11
money/region:undefined=0.11 money/previous:marked=0.11 money/icon:start=0.11 money/linked:nth:0=0.11
money/inTitle1:1=0.11 price#previous:size:1=0.11 price#under:false:true=0.11 price#withHeadline:2=0.11 place/tag:p=0.11
location#capitals=0.11 location#words:3=0.11 location#tag:a=0.11 code/valueOn:none=0.11 code/in:item=0.11
phrase/next:other:loose=0.11 rating#seen:0=0.11 rating#previous:other:tight=0.11 sku#named=0.11 sku#slotSame:none=0.11
brand#tag:li=0.11 review_count#line:true:true=0.11 review_count#twins:0=0.11 stock/words:2=0.11 items/covers:all=0.11
items/holdsNamed:inside=0.11 items/under:true:3=0.11 phone/form:whole=0.11 passages/previous:all=0.11
passages/previous:size:0=0.11 passages/region:aside=0.11 passages/previous:loose=0.11 passages/previous:control=0.11
passages/region:main=0.11 paragraphs#divided=0.11 instructions#sentence=0.11 instructions#itemLength:4=0.11
instructions#items:3=0.11 instructions#unseen:2=0.11 ingredients#slotOn:none=0.11 ingredients#under:false:true=0.11
ingredients#under:true:1=0.11 valueOn:none=0.12 inTitle0:2=0.12 fromHeadline:3=0.12 itemLength:3=0.12
source:labelled=0.12 in:row=0.12 key:meta=0.12 in:new=0.12 in:size=0.12 title/length:5=0.12 title/twins:4=0.12
title/divided=0.12 title/tag:dd=0.12 title#words:3=0.12 title#in:main=0.12 title#previous:marked=0.12
title#previous:size:4=0.12 title#sign=0.12 title#within:h2=0.12 title#region:header=0.12 title#region:main=0.12
term/line:true:false=0.12 term/self=0.12 term/has:drama=0.12 term/next:whole:even=0.12 genre#texts:1=0.12
genre#slotOn:some=0.12 genre#item:td=0.12 count/previous=0.12 count/fromHeadline:8=0.12 count/fromHeadline:5=0.12
count/fromHeadline:-4=0.12 measure/previous=0.12 name/next:inside=0.12 name/inNamedBox=0.12 name/key=0.12
author#slotSame:all=0.12 author#within:a=0.12 author#within:h3=0.12 author#next:tight=0.12
author#previous:whole:tight=0.12 author#in:wrap=0.12 author#in:btn=0.12 date/lines:false=0.12 date/digits:2=0.12
date#fromHeadline:2=0.12 date#previous:whole=0.12 date#order:1=0.12 publisher#slotOn:none=0.12
money/line:true:true=0.12 money/after:1=0.12 money/previous:whole:tight=0.12 price#length:1=0.12
price#next:end:loose=0.12 price#digits:3=0.12 price#previous:some=0.12 price#region:aside=0.12 price#next:even=0.12
price#linked:nth:0=0.12 place/digits:1=0.12 place/form:declared=0.12 place/key=0.12 location#likeTitle:3=0.12
code/opensTitle0=0.12 code/opensWithLabel=0.12 code/before:4=0.12 code/opensTitle1=0.12 code/source:state=0.12
code/key:state=0.12 phrase/slotOn:none=0.12 number/shown:2=0.12 rating#region:undefined=0.12 rating#after:2=0.12
sku#lines:true=0.12 sku#texts:3=0.12 brand#shown:2=0.12 brand#previous:marked=0.12 brand#none=0.12
stock/form:whole=0.12 stock/seen:0=0.12 stock/likeTitle:0=0.12 items/slotOn:none=0.12 items/form:list=0.12
passages/next:other:loose=0.12 paragraphs#opensWithLink=0.12 paragraphs#unseen:0=0.12 paragraphs#covers:1=0.12
instructions#previous:start:tight=0.12 instructions#item:li=0.12 instructions#inNamed:name=0.12
instructions#ofContent:5=0.12 ingredients#length:7=0.12 ingredients#next:other:loose=0.12 ingredients#region:aside=0.12
length:3=0.13 next:inside=0.13 in:wrapper=0.13 named:label=0.13 inNamedPart:whole=0.13 in:gap=0.13
title/opensTitle0=0.13 title/previous:whole=0.13 title/under:false:0=0.13 title/inNamed:whole=0.13 title/in:panel=0.13
title#twins:4=0.13 title#withHeadline:6=0.13 title#in:panel=0.13 term/next:other:loose=0.13 term/tag:b=0.13
term/alsoShown:1=0.13 term/linked:2=0.13 term/next:whole=0.13 term/inNamedBox=0.13 term/holdsNamed:own=0.13
genre#itemLength:2=0.13 count/before:0=0.13 measure/previous:tight=0.13 measure/order:2=0.13 name/inTitle0:0=0.13
name/valueOn:none=0.13 name/inNamedBox:inside=0.13 name/opensTitle1=0.13 name/in:body=0.13 name/in:justify=0.13
author#shown:1=0.13 author#in:left=0.13 author#next:whole:even=0.13 date#previous:marked=0.13 publisher#length:2=0.13
money/none=0.13 price#inTitle0=0.13 price#digits:2=0.13 place/previous:tight=0.13 code/withHeadline:7=0.13
phrase/term=0.13 number/slotOn:all=0.13 number/fromHeadline:8=0.13 rating#fromHeadline:1=0.13 sku#form:labelled=0.13
sku#key:name=0.13 brand#inTitle0:0=0.13 brand#shown:3=0.13 review_count#fromHeadline:5=0.13 stock/element=0.13
availability#self:whole=0.13 availability#form:unsaid=0.13 items/inNamed=0.13 items/under:true:1=0.13
items/inNamed:inside=0.13 passages/digits:1=0.13 passages/fromHeadline:3=0.13 passages/under:true:0=0.13
passages/under:false:false=0.13 passages/itemLength:6=0.13 paragraphs#items:4=0.13 paragraphs#covers:3=0.13
paragraphs#withHeadline:7=0.13 instructions#digits:0=0.13 instructions#previous:whole:even=0.13
instructions#inContent:3=0.13 ingredients#next:other=0.13 ingredients#previousFilled:other=0.13
ingredients#previousFilled:other:filled=0.13 ingredients#under:true:false=0.13 in:info=0.14 previous:end:tight=0.14
previous:start:tight=0.14 icon:own=0.14 in:trigger=0.14 precedes:–=0.14 in:simple=0.14 title/region:undefined=0.14
title/fromHeadline:6=0.14 title/fromHeadline:-9=0.14 title#slotOn:all=0.14 title#named:whole=0.14
title#under:false:false=0.14 title#previous:name=0.14 title#inNamed:inside=0.14 term/under:true:false=0.14
term/inNamedBox:whole=0.14 term/withHeadline:7=0.14 term/labels:1=0.14 genre#under:false:3=0.14 count/next:marked=0.14
count/next:tight=0.14 count/previous:whole=0.14 count/source:linked=0.14 count/key:linked=0.14 prose/length:5=0.14
prose/fromHeadline:2=0.14 name/length:1=0.14 name/alsoShown:1=0.14 name/key:akin=0.14 author#inTitle0=0.14
author#twins:3=0.14 author#fromHeadline:2=0.14 author#seen:3=0.14 author#next:inside=0.14 author#lead:name=0.14
author#named:inside=0.14 date/tag:li=0.14 date/previous:own=0.14 date/under:false:0=0.14 date#previous=0.14
date#previous:all=0.14 publisher#fromHeadline:5=0.14 money/next:end:loose=0.14 money/form:labelled=0.14
money/withHeadline:2=0.14 money/previous:rival=0.14 price#shown:3=0.14 price#nextFilled=0.14
price#nextFilled:filled=0.14 price#withHeadline:7=0.14 year/form:whole=0.14 place/alsoShown:1=0.14
place/previous:whole:tight=0.14 place/inTitle1:1=0.14 place/none=0.14 code/fromHeadline:5=0.14 phrase/valueOn:none=0.14
phrase/self:other=0.14 number/previous:other=0.14 rating#order:3=0.14 sku#after:0=0.14 sku#previous:tight=0.14
sku#previous:whole:tight=0.14 brand#fromHeadline:6=0.14 brand#under:false:1=0.14 review_count#length:1=0.14
stock/lines:false=0.14 passages/length:5=0.14 passages/items:4=0.14 passages/in:wrapper=0.14
passages/in:instructions=0.14 paragraphs#sentences:1=0.14 paragraphs#ofContent:4=0.14 instructions#in:instructions=0.14
ingredients#fromHeadline:2=0.14 ingredients#previous:size:0=0.14 inNamedBox:end=0.15 withHeadline:5=0.15
region:main=0.15 title/withHeadline:8=0.15 title/in:price=0.15 title/in:clearfix=0.15 title#previous:whole=0.15
title#under:false:0=0.15 title#in:price=0.15 title#in:clearfix=0.15 term/self:whole=0.15 term/source:linked=0.15
term/linked:depth:0=0.15 term/linked:nth:0=0.15 term/key:linked=0.15 genre#twins:0=0.15 genre#twins:4=0.15
genre#next:own=0.15 measure/previous:whole=0.15 measure/previous:whole:tight=0.15 name/words:1=0.15
name/next:inside:tight=0.15 name/key:whole=0.15 name/icon:own=0.15 name/tag:button=0.15 author#region:main=0.15
date/words:2=0.15 date/order:3=0.15 date/inSummary=0.15 date#none=0.15 publisher#bare=0.15 barcode/digits:3=0.15
money/previous:size:1=0.15 money/previous:unknown=0.15 money/under:false:true=0.15 money/next:end:tight=0.15
price#echo:meta=0.15 price#none=0.15 place/fromHeadline:1=0.15 code/element=0.15 code/named:end=0.15 code/lead=0.15
code/lead:first=0.15 number/previous:other:tight=0.15 sku#valueOn:none=0.15 sku#none=0.15 brand#inTitle0=0.15
brand#fromHeadline:4=0.15 brand#isSite=0.15 review_count#fromHeadline:2=0.15 items/length:7=0.15 items/withDigit:2=0.15
items/under:false:true=0.15 passages/fromHeadline:4=0.15 passages/unseen:2=0.15 passages/ofContent:2=0.15
instructions#next:other:loose=0.15 instructions#covers:all=0.15 instructions#in:page=0.15 ingredients#length:3=0.15
ingredients#item:label=0.15 ingredients#previous:label=0.15 region:undefined=0.16 follows:(=0.16 echo:linked=0.16
in:text=0.16 in:head=0.16 has:support=0.16 in:recipes=0.16 title/next:loose=0.16 title/next:whole=0.16 title/sign=0.16
title/tag:h2=0.16 title/within:h2=0.16 title#capitals=0.16 title#firstTwin=0.16 term/slotSame:all=0.16
term/line:false:true=0.16 term/under:true:0=0.16 term/next:even=0.16 term/under:false:0=0.16 term/key:whole:linked=0.16
genre#next:loose=0.16 genre#term=0.16 genre#covers:all=0.16 genre#next:whole:loose=0.16 count/follows:(=0.16
measure/previous:all=0.16 measure/withHeadline:7=0.16 name/tag:b=0.16 name/form:declared=0.16 name/tag:p=0.16
name/named:label=0.16 name/in:primary=0.16 author#next=0.16 author#link:label=0.16 author#within:p=0.16
author#tag:button=0.16 author#tag:h5=0.16 date/fromHeadline:2=0.16 date/previous:whole=0.16 date/order:1=0.16
date#colon=0.16 date#opensWithLabel=0.16 date#before:1=0.16 date#shown:3=0.16 date#withHeadline:5=0.16
publisher#valueOn:none=0.16 barcode/words:1=0.16 money/tag:strong=0.16 money/previous:some=0.16 money/region:aside=0.16
money/next:even=0.16 price#inTitle0:0=0.16 price#sign=0.16 price#nextFilled:label=0.16 place/likeTitle:1=0.16
place/twins:2=0.16 code/lines:true=0.16 code/texts:3=0.16 code/order:2=0.16 phrase/twins:4=0.16 phrase/likeTitle:2=0.16
number/seen:0=0.16 number/region:undefined=0.16 number/source:attribute=0.16 number/attribute:depth:0=0.16
number/key:attribute=0.16 sku#words:1=0.16 brand#withHeadline:6=0.16 stock/alsoShown:0=0.16 items/region:aside=0.16
passages/opensWithLink=0.16 passages/slotSame:none=0.16 passages/previous:start:tight=0.16 passages/item:li=0.16
passages/inNamed=0.16 passages/previous:whole:even=0.16 passages/ofContent:6=0.16 paragraphs#twins:0=0.16
paragraphs#linked:0=0.16 instructions#named=0.16 instructions#words:4=0.16 instructions#previous:size:1=0.16
instructions#under:true:true=0.16 ingredients#twins:2=0.16 ingredients#inNamedBox=0.16 sentence=0.17 precedes:/=0.17
fromHeadline:4=0.17 previous:start:loose=0.17 self:label=0.17 ofContent:4=0.17 title/slotSame:none=0.17
title/next:whole:loose=0.17 title/region:header=0.17 title/inNamed:inside=0.17 title/region:main=0.17 title/in:has=0.17
title/in:recipe=0.17 title#againstLinked=0.17 title#in:has=0.17 title#in:recipe=0.17 term/words:1=0.17
term/texts:2=0.17 term/digits:1=0.17 term/next=0.17 term/next:own=0.17 term/opensWithLabel=0.17
term/previous:other=0.17 term/holdsNamed:whole=0.17 term/withDigit:0=0.17 term/previous:label=0.17
term/inNamed:own=0.17 genre#next=0.17 genre#alsoShown:1=0.17 count/fromHeadline:2=0.17 count/follows:,=0.17
count/trail:label=0.17 count/linked:nth:0=0.17 measure/texts:0=0.17 measure/length:2=0.17 measure/next:size:4=0.17
measure/previous:size:0=0.17 measure/fits:times0=0.17 description#named=0.17 description#fromHeadline:1=0.17
name/previous=0.17 name/previous:end=0.17 name/in:more=0.17 name/within:h2=0.17 name/next:whole:even=0.17
author#next:inside:tight=0.17 author#next:all=0.17 author#next:size:0=0.17 author#icon:inside=0.17
date/previous:marked=0.17 date#tag:a=0.17 date#form:labelled=0.17 publisher#words:1=0.17 money/inTitle0=0.17
money/fromHeadline:3=0.17 money/echo:linked=0.17 price#next:start:even=0.17 code/line:true:true=0.17
phrase/slotOn:some=0.17 number/fromHeadline:1=0.17 number/after:2=0.17 rating#lines:true=0.17 rating#within:a=0.17
sku#fromHeadline:5=0.17 stock/texts:0=0.17 stock/form:unsaid=0.17 items/previousFilled:other=0.17
items/previousFilled:other:filled=0.17 items/under:true:false=0.17 phone/slotOn:all=0.17 passages/withHeadline:4=0.17
paragraphs#itemLength:3=0.17 instructions#length:3=0.17 instructions#texts:1=0.17 instructions#under:true:false=0.17
instructions#previous:label=0.17 ingredients#withHeadline:5=0.17 next:control=0.18 title/firstTwin=0.18
title/next:marked=0.18 title#inAddress=0.18 title#divided=0.18 title#inTitle0:2=0.18 title#withHeadline:1=0.18
title#echo:later=0.18 title#inTitle1:2=0.18 term/under:false:false=0.18 term/in:row=0.18 genre#length:1=0.18
genre#colonAtEnd=0.18 genre#tag:b=0.18 count/line:false:false=0.18 count/next:size:0=0.18 count/form:match=0.18
measure/next:whole:loose=0.18 measure/inNamed:own=0.18 name/likeTitle:3=0.18 name/has:support=0.18
author#lead:whole=0.18 author#lead:whole:first=0.18 date/within:td=0.18 date#withHeadline:2=0.18
publisher#next:other=0.18 price#fits:3=0.18 price#named:rival=0.18 year/length:1=0.18 year/words:1=0.18
year/texts:0=0.18 year/lines:false=0.18 year/digits:3=0.18 year/withHeadline:7=0.18 year/fits:3=0.18
place/named:end=0.18 place/texts:1=0.18 place/previous=0.18 place/previous:marked=0.18 place/next:unknown=0.18
place/under:false:false=0.18 place/tag:h2=0.18 code/key:whole:state=0.18 time/length:1=0.18 time/words:1=0.18
time/seen:0=0.18 time/texts:0=0.18 time/lines:false=0.18 time/slotOn:some=0.18 time/colon=0.18 time/digits:3=0.18
time/fits:3=0.18 phrase/likeTitle:1=0.18 number/key:whole:attribute=0.18 sku#tag:td=0.18 brand#under:false:false=0.18
review_count#order:0=0.18 stock/self:whole=0.18 items/inNamedBox:start=0.18 passages/texts:1=0.18
passages/previous:end=0.18 passages/under:true:true=0.18 passages/itemLength:5=0.18 paragraphs#inContent:3=0.18
instructions#comma=0.18 instructions#words:2=0.18 instructions#inNamedBox:whole=0.18 in:thumbnail=0.19
previous:label=0.19 lead:label=0.19 in:center=0.19 in:field=0.19 title/inTitle0:2=0.19 title/next:size:2=0.19
title/previous:name=0.19 title/next:label=0.19 title/in:bold=0.19 title#holdsNamed:name=0.19 title#previous:other=0.19
title#nextFilled:other=0.19 title#nextFilled:other:filled=0.19 title#in:bold=0.19 term/shown:3=0.19
term/withHeadline:6=0.19 genre#opensWithLabel=0.19 genre#next:all=0.19 genre#link=0.19 count/next:all=0.19
count/under:false:0=0.19 count/inNamedBox:end=0.19 count/icon:label=0.19 measure/previous:own=0.19
description#next:other:loose=0.19 name/length:4=0.19 name/previous:all=0.19 name/overHeading=0.19 name/key:name=0.19
name/lead:name=0.19 name/tag:h5=0.19 author#in:more=0.19 author#in:body=0.19 date/previous=0.19 date/previous:all=0.19
date/none=0.19 date#length:2=0.19 money/next:other:loose=0.19 money/fromHeadline:2=0.19 money/shown:3=0.19
money/nextFilled=0.19 money/nextFilled:filled=0.19 money/named:rival=0.19 price#fromHeadline:-5=0.19
price#next:own=0.19 place/previous:whole=0.19 place/under:false:0=0.19 phrase/firstTwin=0.19 phrase/none=0.19
number/order:3=0.19 rating#twins:4=0.19 sku#lead=0.19 sku#lead:first=0.19 review_count#after:0=0.19 stock/length:4=0.19
items/in:ingredients=0.19 passages/valueOn:none=0.19 passages/previous:size:1=0.19 paragraphs#texts:4=0.19
instructions#previousFilled=0.19 instructions#previousFilled:filled=0.19 instructions#previousFilled:name=0.19
instructions#inNamedBox:name=0.19 ingredients#in:ingredients=0.19 valueOn:some=0.2 digits:2=0.2 covers:all=0.2
inNamedBox:name=0.2 title/in:template=0.2 title/againstLinked=0.2 title#form:whole=0.2 title#opensTitle0=0.2
title#fromHeadline:3=0.2 title#in:template=0.2 title#in:display=0.2 term/item:td=0.2 genre#capitals=0.2 genre#self=0.2
genre#self:whole=0.2 count/line:false:true=0.2 count/before:1=0.2 description#named:whole=0.2 description#none=0.2
name/lower=0.2 name/colon=0.2 author#twins:0=0.2 author#tag:h3=0.2 date#after:0=0.2 publisher#under:false:false=0.2
price#fromHeadline:2=0.2 price#fromHeadline:4=0.2 price#inSummary=0.2 year/seen:0=0.2 place/line:true:true=0.2
place/named:own=0.2 brand#inSummary=0.2 review_count#element=0.2 items/item:label=0.2 items/previous:label=0.2
passages/named:whole=0.2 passages/ofContent:5=0.2 paragraphs#ofContent:6=0.2 instructions#length:5=0.2
instructions#texts:2=0.2 fromHeadline:2=0.21 in:type=0.21 next:name=0.21 inNamedBox:label=0.21 within:h1=0.21
title/inTitle0:1=0.21 title#previous:other:loose=0.21 term/itemLength:1=0.21 term/form:declared=0.21 term/key=0.21
count/twins:2=0.21 measure/firstTwin=0.21 measure/before:0=0.21 measure/next:all=0.21 measure/inNamed:whole=0.21
description#element=0.21 name/opensWithLabel=0.21 name/previous:end:tight=0.21 name/alsoShown:2=0.21
author#nextFilled=0.21 author#nextFilled:filled=0.21 author#next:name=0.21 author#inNamed:inside=0.21
author#in:list=0.21 author#in:link=0.21 date/colon=0.21 date/before:1=0.21 date#fromHeadline:5=0.21
money/inTitle0:0=0.21 money/nextFilled:start=0.21 money/nextFilled:start:filled=0.21 money/nextFilled:label=0.21
money/fits:2=0.21 price#next:end=0.21 price#holdsNamed:own=0.21 code/fromHeadline:-7=0.21 code/form:labelled=0.21
time/region:main=0.21 phrase/form:whole=0.21 phrase/fromHeadline:6=0.21 items/twins:2=0.21 items/sentences:0=0.21
passages/named:name=0.21 passages/linked:0=0.21 paragraphs#length:6=0.21 instructions#likeTitle:0=0.21
ingredients#none=0.21 within:h3=0.22 ofContent:3=0.22 title/previous:size:4=0.22 title/in:image=0.22
title/opensTitle1=0.22 title/in:wprm=0.22 title#twins:1=0.22 title#in:image=0.22 title#in:wprm=0.22
term/slotOn:all=0.22 term/twins:2=0.22 term/twins:4=0.22 term/inNamed=0.22 count/region:navigation=0.22
count/under:false:true=0.22 count/icon=0.22 count/alsoShown:2=0.22 measure/term=0.22 measure/fits:times2=0.22
prose/named=0.22 description#tag:p=0.22 name/slotOn:some=0.22 name/withHeadline:7=0.22 name/region:footer=0.22
name/icon:inside=0.22 name/in:list=0.22 author#nextFilled:inside=0.22 author#nextFilled:inside:filled=0.22
author#inTitle1:1=0.22 date/tag:a=0.22 date/opensWithLabel=0.22 date/shown:3=0.22 date/withHeadline:5=0.22
publisher#previous=0.22 publisher#previous:all=0.22 money/apart=0.22 money/next:rival=0.22 price#next:control=0.22
code/texts:0=0.22 phrase/element=0.22 phrase/colonAtEnd=0.22 number/lines:true=0.22 brand#firstTwin=0.22
items/unseen:0=0.22 items/inNamed:end=0.22 items/withHeadline:4=0.22 items/none=0.22 passages/fromHeadline:6=0.22
passages/previous:label=0.22 passages/length:8=0.22 paragraphs#sentence=0.22 paragraphs#digits:1=0.22
paragraphs#withDigit:0=0.22 instructions#shown:2=0.22 instructions#named:whole=0.22 instructions#inNamed=0.22 next=0.23
isSite=0.23 term/in:content=0.23 term/link=0.23 term/fromHeadline:5=0.23 genre#slotSame:none=0.23
genre#withDigit:0=0.23 count/key:name=0.23 measure/next:some=0.23 measure/order:1=0.23 prose/fromHeadline:1=0.23
name/fromHeadline:2=0.23 name/fromHeadline:6=0.23 name/previous:whole=0.23 name/inNamedBox:own=0.23
name/previous:label=0.23 author#inNamedBox=0.23 author#tag:p=0.23 author#inNamedBox:own=0.23
author#nextFilled:name=0.23 author#in:primary=0.23 author#isSite=0.23 date/form:labelled=0.23 date#firstTwin=0.23
publisher#previous:whole=0.23 publisher#under:false:0=0.23 barcode/inTitle0:1=0.23 money/next:start:even=0.23
price#likeTitle:3=0.23 price#next:size:4=0.23 location#texts:1=0.23 code/echo:later=0.23 number/texts:3=0.23
number/within:a=0.23 rating#key:whole=0.23 sku#fits:3=0.23 brand#capitals=0.23 review_count#line:false:true=0.23
items/element=0.23 items/counted:1=0.23 passages/under:true:false=0.23 passages/inNamedBox:start=0.23
passages/inNamedBox:name=0.23 instructions#none=0.23 ingredients#under:false:2=0.23 inTitle0:1=0.24 linked:2=0.24
previous:end:loose=0.24 holdsNamed:inside=0.24 labels:1=0.24 title/nextFilled:other=0.24
title/nextFilled:other:filled=0.24 title/in:name=0.24 title/inTitle1:2=0.24 title#under:false:true=0.24
title#tag:h2=0.24 title#in:name=0.24 term/previous:size:0=0.24 term/previous:other:tight=0.24 term/source:state=0.24
term/key:state=0.24 term/key:whole:state=0.24 genre#tag:a=0.24 count/icon:end=0.24 measure/self=0.24
description#next:other=0.24 name/length:3=0.24 name/opensWithLink=0.24 name/next:name=0.24 name/link:label=0.24
author#inNamed:own=0.24 date/withHeadline:2=0.24 date#sentence=0.24 date#within:li=0.24 date#region:main=0.24
publisher#previous:marked=0.24 barcode/texts:0=0.24 money/digits:3=0.24 money/next:other:even=0.24
price#holdsNamed=0.24 code/inNamed=0.24 code/inNamed:end=0.24 code/tag:td=0.24 code/within:p=0.24
phrase/tag:strong=0.24 sku#withHeadline:5=0.24 brand#fromHeadline:-1=0.24 items/twins:0=0.24
passages/inNamedBox:whole=0.24 paragraphs#likeTitle:1=0.24 lower=0.25 previous:end=0.25 unseen:2=0.25
previous:size:2=0.25 previousFilled:start=0.25 previousFilled:start:filled=0.25 title/holdsNamed:name=0.25
title/next:other:loose=0.25 title/previous:other=0.25 title#opensTitle1=0.25 genre#next:whole=0.25 count/bare=0.25
count/form:declared=0.25 count/key=0.25 measure/next:loose=0.25 prose/next:other:loose=0.25 name/twins:2=0.25
author#previous:own=0.25 author#inNamed=0.25 author#has:de=0.25 barcode/length:2=0.25 barcode/fits:3=0.25
money/next:own=0.25 money/fromHeadline:-3=0.25 price#slotOn:all=0.25 price#fromHeadline:1=0.25 price#echo:linked=0.25
place/tag:a=0.25 place/opensWithLink=0.25 location#comma=0.25 code/withHeadline:5=0.25 number/twins:4=0.25
number/attribute:nth:0=0.25 sku#line:true:true=0.25 sku#shown:1=0.25 sku#echo:later=0.25 passages/previousFilled=0.25
passages/previousFilled:filled=0.25 passages/previousFilled:name=0.25 paragraphs#covers:4=0.25
ingredients#inNamedBox:own=0.25 in:col=0.26 state:depth:1=0.26 title/twins:1=0.26 title/fromHeadline:3=0.26
title/in:wrapper=0.26 title/echo:later=0.26 title#in:wrapper=0.26 term/fromHeadline:4=0.26 measure/fromHeadline:9=0.26
measure/self:label=0.26 name/nextFilled=0.26 name/nextFilled:filled=0.26 name/region:promotion=0.26
name/region:control=0.26 author#likeTitle:1=0.26 author#length:3=0.26 date/length:2=0.26 date/after:0=0.26
publisher#inHeadline=0.26 barcode/order:2=0.26 money/digits:2=0.26 price#texts:1=0.26 place/words:3=0.26
place/length:4=0.26 number/lead:other=0.26 rating#length:1=0.26 brand#length:1=0.26 items/withHeadline:5=0.26
under:true:false=0.27 inNamed:name=0.27 header:other=0.27 title/inNamed:start=0.27 title/in:recipes=0.27
title#under:false:3=0.27 title#in:recipes=0.27 term/length:1=0.27 term/in:text=0.27 genre#valueOn:none=0.27
count/nextFilled:other=0.27 count/nextFilled:other:filled=0.27 measure/withHeadline:9=0.27 measure/slotOn:some=0.27
prose/named:whole=0.27 author#region:aside=0.27 author#inNamed:start=0.27 date#before:0=0.27 date#fromHeadline:-2=0.27
money/next:end=0.27 money/inSummary=0.27 place/previous:size:1=0.27 code/againstLinked=0.27 rating#form:whole=0.27
sku#length:2=0.27 sku#order:3=0.27 brand#twins:2=0.27 stock/twins:0=0.27 items/digits:1=0.27
passages/fromHeadline:-4=0.27 tag:h1=0.28 under:false:false=0.28 item:td=0.28 title/previous:other:loose=0.28
title/in:primary=0.28 title#length:5=0.28 title#in:primary=0.28 term/in:info=0.28 genre#element=0.28
genre#form:declared=0.28 genre#key=0.28 count/previous:other:tight=0.28 count/fromHeadline:4=0.28 prose/element=0.28
prose/none=0.28 description#sentence=0.28 name/nextFilled:inside=0.28 name/nextFilled:inside:filled=0.28
name/inNamed:inside=0.28 author#previous:tight=0.28 money/next:control=0.28 money/holdsNamed:own=0.28
price#twins:3=0.28 price#echo:attribute=0.28 price#former=0.28 place/line:false:false=0.28 code/region:navigation=0.28
code/order:3=0.28 phrase/texts:0=0.28 phrase/digits:2=0.28 phrase/inSummary=0.28 number/named:name=0.28
items/linked:0=0.28 items/inNamedBox=0.28 passages/shown:2=0.28 passages/items:3=0.28 paragraphs#fromHeadline:3=0.28
instructions#items:2=0.28 instructions#inNamedBox=0.28 ingredients#item:li=0.28 ingredients#covers:4=0.28
ingredients#counted:2=0.28 likeTitle:3=0.29 previous:rival=0.29 title#slotSame:none=0.29 title#tag:strong=0.29
title#fromHeadline:4=0.29 term/self:own=0.29 count/next=0.29 name/previous:whole:tight=0.29 name/nextFilled:name=0.29
date/fromHeadline:5=0.29 price#belowNeighbour=0.29 rating#apart=0.29 rating#twins:0=0.29 passages/covers:3=0.29
ingredients#items:4=0.29 tag:small=0.3 next:inside:tight=0.3 title/likeTitle:3=0.3 genre#key:whole=0.3
count/withHeadline:8=0.3 count/next:whole=0.3 count/next:label=0.3 count/withHeadline:4=0.3 prose/tag:p=0.3
name/inTitle1:1=0.3 name/echo:state=0.3 author#region:control=0.3 publisher#likeTitle:0=0.3 money/next:size:4=0.3
price#withHeadline:3=0.3 year/element=0.3 code/shown:1=0.3 time/valueOn:some=0.3 phone/order:1=0.3
passages/inNamedBox=0.3 passages/items:5=0.3 instructions#fromHeadline:6=0.3 firstTwin=0.31 items:5=0.31
title/texts:0=0.31 title#likeTitle:3=0.31 title#echo:state=0.31 term/twins:3=0.31 term/key:whole=0.31
prose/named:own=0.31 name/inSummary=0.31 author#within:button=0.31 date/firstTwin=0.31 money/likeTitle:3=0.31
code/length:2=0.31 number/key:whole=0.31 items/under:false:2=0.31 passages/comma=0.31 ingredients#words:3=0.31
ingredients#items:3=0.31 named:name=0.32 inNamed=0.32 term/firstTwin=0.32 genre#self:own=0.32 count/valueOn:all=0.32
measure/twins:4=0.32 name/likeTitle:1=0.32 name/has:de=0.32 date/sentence=0.32 money/holdsNamed=0.32
price#before:0=0.32 place/withHeadline:6=0.32 code/fits:2=0.32 time/shown:1=0.32 items/items:4=0.32 passages/none=0.32
instructions#holdsNamed:end=0.32 holdsNamed:name=0.33 self=0.33 attribute:nth:0=0.33 inNamedBox:own=0.33
nextFilled:name=0.33 in:value=0.33 title#fromHeadline:0=0.33 term/capitals=0.33 term/previous:whole=0.33
term/state:nth:0=0.33 genre#within:li=0.33 count/within:a=0.33 count/next:whole:tight=0.33 prose/next:other=0.33
name/named:name=0.33 name/self:start=0.33 name/inTitle0:1=0.33 author#firstTwin=0.33 author#previous:size:0=0.33
date/within:li=0.33 date/region:main=0.33 date#twins:2=0.33 date#next:unknown=0.33 money/line:false:true=0.33
money/fromHeadline:1=0.33 place/named:akin=0.33 code/lead:whole=0.33 code/lead:whole:first=0.33 passages/words:4=0.33
named:akin=0.34 next:whole=0.34 state:nth:0=0.34 title/fromHeadline:4=0.34 term/within:li=0.34
term/previous:whole:tight=0.34 name/previous:akin=0.34 publisher#lower=0.34 money/texts:1=0.34
money/fromHeadline:-5=0.34 year/region:undefined=0.34 code/named:name=0.34 code/none=0.34 phrase/length:3=0.34
rating#line:true:false=0.34 items/covers:4=0.34 instructions#twins:4=0.34 ingredients#itemLength:3=0.34 inTitle0:0=0.35
within:li=0.35 length:8=0.35 next:start:even=0.35 key:own=0.35 title/inNamed=0.35 title/under:false:3=0.35
title#texts:0=0.35 title#twins:0=0.35 title#region:undefined=0.35 term/digits:0=0.35 term/slotSame:none=0.35
name/within:button=0.35 money/withHeadline:7=0.35 price#line:true:true=0.35 number/length:1=0.35 number/named:end=0.35
items/inNamedBox:own=0.35 comma=0.36 order:1=0.36 fromHeadline:-4=0.36 alsoShown:2=0.36 inNamedPart:own=0.36
title#lead:other=0.36 title#lead:other:first=0.36 count/after:0=0.36 count/previous:other=0.36 name/inNamed:start=0.36
date/before:0=0.36 date/fromHeadline:-2=0.36 barcode/inTitle0=0.36 money/fits:3=0.36 money/former=0.36
money/echo:state=0.36 number/form:whole=0.36 brand#tag:a=0.36 items/itemLength:2=0.36 items/counted:2=0.36
passages/holdsNamed:end=0.36 inNamedBox=0.37 under:true:2=0.37 title/apart=0.37 title/withHeadline:1=0.37
count/length:0=0.37 count/key:whole=0.37 measure/next:whole=0.37 prose/sentence=0.37 money/twins:3=0.37
money/echo:attribute=0.37 items/length:3=0.37 items/items:3=0.37 passages/sentence=0.37 in:clearfix=0.38
key:whole:meta=0.38 title/tag:strong=0.38 term/previous:unknown=0.38 measure/after:1=0.38 measure/digits:2=0.38
measure/fromHeadline:6=0.38 name/fromHeadline:1=0.38 name/previous:tight=0.38 date#previous:unknown=0.38
money/sign=0.38 number/twins:0=0.38 brand#inAddress=0.38 review_count#before:0=0.38 availability#says:InStock=0.38
items/itemLength:3=0.38 passages/covers:4=0.38 instructions#named:name=0.38 image/words:1=0.38 image/lower=0.38
image/colon=0.38 image/form:declared=0.38 image/key=0.38 image/key:own=0.38 image/source:meta=0.38
image/meta:depth:0=0.38 image/meta:nth:0=0.38 image/key:end=0.38 image/key:meta=0.38 image/key:end:meta=0.38
in:primary=0.39 title#holdsNamed:inside=0.39 term/covers:all=0.39 term/none=0.39 count/previous:marked=0.39
name/named:end=0.39 name/fromHeadline:-1=0.39 name/key:whole:meta=0.39 number/apart=0.39 review_count#form:match=0.39
self:inside=0.4 title/asHeadline=0.4 title#fromHeadline:6=0.4 count/under:false:3=0.4 name/previous:size:3=0.4
date/inNamed:end=0.4 date#line:false:true=0.4 publisher#line:false:true=0.4 money/bare=0.4 money/withHeadline:3=0.4
phrase/words:2=0.4 rating#fromHeadline:5=0.4 passages/length:6=0.4 passages/inNamed:end=0.4
instructions#withHeadline:5=0.4 slotSame:none=0.41 lead:own=0.41 previous:size:1=0.41 form:list=0.41 linked:0=0.41
key:whole:linked=0.41 fromHeadline:-9=0.41 title/under:false:4=0.41 term/divided=0.41 count/previous:all=0.41
place/previous:own=0.41 phrase/likeTitle:0=0.41 instructions#inNamed:end=0.41 next:all=0.42 inNamed:end=0.42
item:label=0.42 money/next:other=0.42 price#firstTwin=0.42 code/named:inside=0.42 sku#capitals=0.42
passages/withHeadline:5=0.42 title/twins:0=0.43 title#apart=0.43 title#likeTitle:2=0.43 term/inSummary=0.43
count/within:li=0.43 measure/self:whole=0.43 brand#opensTitle0=0.43 passages/twins:4=0.43 passages/inContent:3=0.43
instructions#twins:3=0.43 previous:all=0.44 lead:whole:first=0.44 linked:nth:0=0.44 region:promotion=0.44
measure/next=0.44 measure/next:label=0.44 name/source:meta=0.44 name/meta:depth:0=0.44 name/meta:nth:0=0.44
name/key:meta=0.44 date/twins:2=0.44 date/next:unknown=0.44 money/before:0=0.44 money/fromHeadline:4=0.44
code/named=0.44 phrase/named=0.44 passages/counted:0=0.44 title/inAddress=0.45 title/likeTitle:2=0.45
count/order:1=0.45 name/inTitle0=0.45 code/capitals=0.45 number/line:true:false=0.45 items/words:3=0.45
fromHeadline:-1=0.46 holdsNamed:label=0.46 term/items:1=0.46 count/slotSame:some=0.46 author#capitals=0.46
number/withHeadline:8=0.46 paragraphs#item:p=0.46 instructions#counted:0=0.46 title/lead:other=0.47
title/lead:other:first=0.47 count/previous:tight=0.47 phrase/line:true:false=0.47 passages/sentences:2=0.47
title#withHeadline:8=0.48 description#echo:meta=0.48 name/previous:size:0=0.48 name/link:end=0.48 name/isSite=0.48
phrase/digits:1=0.48 brand#opensTitle1=0.48 unseen:0=0.49 term/inNamed:name=0.49 count/previous:whole:tight=0.49
measure/bare=0.49 passages/twins:3=0.49 previous=0.5 form:unsaid=0.5 name/tag:small=0.5 author#none=0.5
date/previous:unknown=0.5 code/inAddress=0.5 stock/says:InStock=0.5 echo:attribute=0.51 title#asHeadline=0.51
name/digits:0=0.51 author#withHeadline:5=0.51 instructions#under:true:1=0.51 previousFilled:name=0.52 tag:h2=0.52
link:whole=0.52 inNamed:word=0.52 ofContent:6=0.52 title/fromHeadline:0=0.52 title/holdsNamed:inside=0.52 link=0.53
ofContent:2=0.53 title/line:true:false=0.53 measure/line:true:false=0.53 name/tag:h3=0.53 year/order:0=0.53
place/named=0.53 number/fromHeadline:5=0.53 items/fromHeadline:2=0.53 sentences:2=0.54 title#none=0.54
term/valueOn:some=0.54 name/tag:td=0.54 date/line:false:true=0.54 next:other=0.55 instructions#sentences:2=0.55
inNamedBox:whole=0.56 count/trail=0.56 count/trail:whole=0.56 name/capitals=0.56 name/named:whole=0.56
money/firstTwin=0.56 price#order:0=0.56 number/withHeadline:5=0.56 nextFilled:other=0.57 nextFilled:other:filled=0.57
next:label=0.57 name/none=0.57 next:other:loose=0.58 inNamed:label=0.58 title/inNamed:akin=0.58 name/tag:a=0.58
place/comma=0.58 echo:meta=0.59 title/inHeadline=0.59 name/likeTitle:0=0.59 previous:tight=0.6 key:whole:state=0.6
count/slotOn:all=0.6 count/previous:size:0=0.6 name/twins:1=0.6 price#twins:0=0.6 previous:whole=0.61
genre#items:1=0.62 money/order:0=0.62 phrase/apart=0.62 previous:whole:tight=0.63 prose/echo:meta=0.64
inNamed:akin=0.65 inContent:3=0.65 next:rival=0.66 author#fromHeadline:1=0.66 title/within:h1=0.67 passages/item:p=0.67
lead=0.68 inNamed:whole=0.68 term/previous:own=0.68 under:false:0=0.69 key:whole=0.69 term/length:2=0.69 twins:0=0.7
ofContent:5=0.7 term/next:other=0.7 name/named:own=0.7 passages/under:true:1=0.7 previous:some=0.71 within:button=0.71
alsoShown:1=0.72 term/inNamed:whole=0.72 name/previous:marked=0.72 none=0.73 items/item:li=0.73 tag:h3=0.74
items:3=0.74 fromHeadline:1=0.75 named=0.76 previous:whole:even=0.76 title/under:false:true=0.76 inSummary=0.78
term/next:other:even=0.78 nextFilled:inside=0.79 nextFilled:inside:filled=0.79 self:own=0.8 previous:size:0=0.8
next:other:even=0.8 trail:other=0.8 self:whole=0.81 link:end=0.82 region:footer=0.82 named:whole=0.84 lead:name=0.84
phrase/fromHeadline:1=0.84 covers:3=0.85 under:true:1=0.85 term/key:own=0.85 fits:3=0.86 previous:marked=0.87
money/twins:0=0.87 named:own=0.89 next:tight=0.89 trail:own=0.9 former=0.91 title/none=0.91 tag:h5=0.94 order:0=0.95
tag:dd=0.95 item:li=0.97 named:end=0.98 previous:unknown=1 items:4=1.01 next:whole:tight=1.02 name/named=1.02
title/tag:h1=1.06 previous:own=1.08 lead:between=1.09 covers:4=1.11 title#tag:h1=1.13 lead:other:first=1.14 tag:td=1.14
item:b=1.16 item:p=1.16 lead:whole=1.19 lead:whole:between=1.19 next:size:0=1.22 link:label=1.47 says:InStock=1.54
echo:state=1.95 fits:2=2.06`;
