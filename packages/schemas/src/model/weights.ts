// Written by `npm run train`.
// docs/schemas.md has the method, and credits the labelled pages.

export const FIELDS: string = `region:related=-1.28 fits:times0=-1.21 labelled+form:opening=-1.21 key:end:state=-1.12 image/alsoShown:0=-1.1
fromHeadline:7=-1.04 key:akin=-1.03 form:part=-1.02 fits:times2=-1.02 labelled+region:related=-1.02 previous:akin=-1.01
region:header=-1.01 isSite=-1.01 repeated:1=-1 labelled+tag:strong=-1 lead:other:between=-0.95 fromHeadline:9=-0.94
seen:3=-0.93 labelled+after:1=-0.93 labelled+after:2=-0.93 region:comments=-0.93 fromHeadline:8=-0.92 covers:0=-0.92
next:other:tight=-0.91 labelled+within:p=-0.91 within:figcaption=-0.9 self:other=-0.89 alsoShown:0=-0.89 tag:em=-0.88
labelled+form:part=-0.88 repeated:2=-0.87 seen:2=-0.86 term=-0.85 form:byline=-0.83 labelled+next:marked=-0.83
image#alsoShown:0=-0.83 state:depth:0=-0.82 length:0=-0.81 next:unknown=-0.8 key:start=-0.8 region:control=-0.8
within:li=-0.79 named:rival=-0.79 labelled+after:3=-0.78 labelled+region:navigation=-0.78 label=-0.77
labelled+length:0=-0.77 phrase/is:plain:best3=-0.77 items:1=-0.75 labelled+region:footer=-0.75 items/counted:0=-0.75
tag:li=-0.74 labelled+form:match=-0.74 before:4=-0.74 seen:1=-0.74 labels:4=-0.73 labelled+after:4=-0.73
state:nth:2=-0.73 file:svg=-0.73 labelled+region:aside=-0.72 state:nth:1=-0.72 title/likeTitle:0=-0.72
phrase/bare=-0.72 texts:4=-0.71 before:3=-0.71 labelled+before:1=-0.71 icon:whole=-0.71 previous:size:-1=-0.7
ofContent:0=-0.69 says:OutOfStock=-0.69 fromHeadline:6=-0.68 previous:size:-3=-0.68 previous:size:-2=-0.68
under:false:1=-0.68 labelled+next:name=-0.68 self:end=-0.67 tag:figcaption=-0.67 texts:2=-0.66 icon:name=-0.66
source:state=-0.66 name/tag:h1=-0.66 sentences:1=-0.65 after:3=-0.65 previous:size:-4=-0.65 labelled+before:2=-0.65
labels:3=-0.65 name/asHeadline=-0.65 lines:true=-0.63 form:opening=-0.63 labelled+texts:4=-0.63 labelled+tag:li=-0.63
sign=-0.63 twins:3=-0.62 texts:1=-0.62 twins:4=-0.62 previous:start:even=-0.62 term/twins:0=-0.62 name/sentence=-0.62
is:plain:best0=-0.61 tier:akin=-0.61 labelled+region:header=-0.61 twins:2=-0.6 overHeading=-0.6 zero=-0.6
labelled+fromHeadline:7=-0.6 ingredients#counted:0=-0.6 line:false:false=-0.59 tag:button=-0.59 holdsNamed:rival=-0.59
slotSame:all=-0.58 next:loose=-0.58 previous:start=-0.58 labelled+fromHeadline:8=-0.58 itemLength:7=-0.58
phrase/lines:true=-0.58 labelled+lines:true=-0.57 farBelowNeighbour=-0.57 slotOn:none=-0.56 under:false:4=-0.56
under:false:2=-0.56 labelled+fromHeadline:9=-0.56 linked:nth:2=-0.56 title/divided=-0.56 title#likeTitle:0=-0.56
name/labelled+lines:true=-0.56 passages/is:plain:best0=-0.56 passages/items:1=-0.56 texts:3=-0.55 labels:0=-0.55
order:3=-0.55 labelled+before:3=-0.55 after:4=-0.54 before:2=-0.54 under:false:3=-0.54 key:attribute=-0.54
nextFilled:end=-0.54 nextFilled:end:filled=-0.54 linked:nth:1=-0.54 term/firstTwin=-0.54 valueOn:all=-0.53
slotOn:some=-0.53 labelled+twins:3=-0.53 passages/labelled+firstTwin=-0.53 form:butLast=-0.52 colonAtEnd=-0.52
is:classed:tier:akin=-0.52 labelled+tag:small=-0.52 ofOther=-0.52 title#tag:a=-0.52 name/is:plain=-0.52
phrase/texts:1=-0.52 phrase/within:p=-0.52 within:a=-0.51 named:inside=-0.51 count/element=-0.51
name/is:plain:undefined=-0.51 after:0=-0.5 within:small=-0.5 self:name=-0.5 inNamedPart:label=-0.5
prose/line:false:true=-0.5 phrase/digits:0=-0.5 passages/sentences:0=-0.5 paragraphs#covers:all=-0.5 length:1=-0.49
counted:0=-0.49 is:labelled:tier:akin=-0.49 order:2=-0.49 labelled+before:4=-0.49 tag:dd=-0.49 form:image=-0.49
source:image=-0.49 term/likeTitle:0=-0.49 name/is:plain:best0=-0.49 passages/ofContent:0=-0.49 line:false:true=-0.48
afterNumber=-0.48 withDigit:1=-0.48 attribute:nth:2=-0.48 inNamedBox:word=-0.48 item:dd=-0.48
term/labelled+line:true:true=-0.48 term/alsoShown:0=-0.48 barcode/labelled+next=-0.48
barcode/labelled+next:marked=-0.48 barcode/labelled+next:whole=-0.48 phrase/capitals=-0.48 illustrator#twins:0=-0.48
place/texts:0=-0.48 before:0=-0.47 digits:3=-0.47 shown:3=-0.47 itemLength:6=-0.47 name/is:labelled:tier:own=-0.47
phrase/is:plain:undefined=-0.47 passages/seen:0=-0.47 fromHeadline:-6=-0.46 labelled+fromHeadline:6=-0.46
previous:inside=-0.46 is:labelled:tier:name=-0.46 length:10=-0.46 is:hinted:best3=-0.46 term/is:plain:best3=-0.46
prose/bare=-0.46 format#tag:a=-0.46 name/digits:1=-0.46 phrase/words:1=-0.46 fromHeadline:0=-0.45 region:aside=-0.45
holdsNamed:akin=-0.45 labelled+before:0=-0.45 key:word=-0.45 key:state=-0.45 term/apart=-0.45 name/tag:li=-0.45
instructions#is:plain:best0=-0.45 labelled+line:false:false=-0.44 source:attribute=-0.44 attribute:depth:0=-0.44
attribute:nth:1=-0.44 labelled+within:h3=-0.44 key:start:meta=-0.44 within:button=-0.44 term/echo:state=-0.44
measure/element=-0.44 prose/colon=-0.44 name/region:navigation=-0.44 name/is:plain:best3=-0.44 region:navigation=-0.43
fromHeadline:-5=-0.43 after:2=-0.43 labelled+bare=-0.43 tag:option=-0.43 term/named=-0.43 term/valueOn:none=-0.43
measure/region:own=-0.43 name/labelled+line:false:false=-0.43 category#tier:name=-0.43 form:firstPart=-0.42
previous:other:tight=-0.42 tag:time=-0.42 echo:later=-0.42 linked:depth:1=-0.42 labelled+next:tight=-0.42
within:em=-0.42 width:1=-0.42 date/order:0=-0.42 date/fits:times0=-0.42 phrase/opensTitle1=-0.42 items/items:1=-0.42
stock/none=-0.42 tag:label=-0.41 within:p=-0.41 term/form:whole=-0.41 measure/is:plain=-0.41
measure/is:plain:undefined=-0.41 name/line:true:false=-0.41 author#colon=-0.41 place/apart=-0.41
category#alsoShown:0=-0.41 overLead:other=-0.4 labelled+next:start=-0.4 againstLinked=-0.4 previous:whole:loose=-0.4
labelled+region:dialog=-0.4 labelled+form:firstPart=-0.4 title/tag:a=-0.4 prose/tag:a=-0.4 name/inHeadline=-0.4
name/lead:end:first=-0.4 name/digits:2=-0.4 date/named:whole=-0.4 money/labelled+element=-0.4 phrase/twins:0=-0.4
phrase/line:false:false=-0.4 phrase/next:other=-0.4 code/order:0=-0.4 instructions#labelled+firstTwin=-0.4
holdsNamed:end=-0.39 is:hinted:best0=-0.39 words:2=-0.39 digits:1=-0.39 opensWithLabel=-0.39 tag:b=-0.39
next:whole:loose=-0.39 previous:other:loose=-0.39 labelled+tag:time=-0.39 title/hasSite=-0.39 term/inNamedBox:end=-0.39
term/is:hinted:best2=-0.39 measure/form:whole=-0.39 measure/line:true:true=-0.39 name/twins:4=-0.39 phrase/lower=-0.39
number/line:false:true=-0.39 items/labelled+firstTwin=-0.39 tag:h4=-0.38 fromHeadline:-7=-0.38 next:marked=-0.38
labelled+likeTitle:1=-0.38 fromHeadline:5=-0.38 labels:2=-0.38 labelled+within:button=-0.38 title/sentence=-0.38
prose/words:2=-0.38 prose/twins:4=-0.38 prose/under:false:true=-0.38 date#order:0=-0.38 phrase/line:true:true=-0.38
next:size:4=-0.37 labelled+likeTitle:3=-0.37 icon:rival=-0.37 linked:depth:2=-0.37 width:2=-0.37
title/echo:attribute=-0.37 title#divided=-0.37 term/digits:3=-0.37 term/key:end=-0.37 description#line:false:true=-0.37
name/term=-0.37 name/inNamed:end=-0.37 author#sentence=-0.37 category#is:hinted:tier:name=-0.37
category#next:other=-0.37 image/twins:1=-0.37 bare=-0.36 precedes:-=-0.36 itemLength:0=-0.36 is:plain:best3=-0.36
count/texts:0=-0.36 measure/is:plain:best3=-0.36 name/in:col=-0.36 author#named=-0.36 author#self=-0.36
money/tag:li=-0.36 money/againstLinked=-0.36 phrase/slotOn:all=-0.36 instructions#item:strong=-0.36
is:plain:undefined=-0.35 sentences:0=-0.35 inNamedPart=-0.35 withHeadline:7=-0.35 previousFilled=-0.35
previousFilled:filled=-0.35 itemLength:5=-0.35 next:start:tight=-0.35 item:h2=-0.35 header=-0.35 file:gif=-0.35
title/slotOn:some=-0.35 term/is:plain=-0.35 prose/key:own=-0.35 description#bare=-0.35 name/within:li=-0.35
date/inNamed:whole=-0.35 phrase/length:1=-0.35 phrase/texts:2=-0.35 phrase/length:2=-0.35 phrase/is:plain=-0.35
phrase/tag:li=-0.35 year/region:own=-0.35 code/region:own=-0.35 items/line:true:false=-0.35 items/sentences:1=-0.35
ingredients#inNamed=-0.35 category#inNamedBox=-0.35 fromHeadline:-8=-0.34 previous:inside:tight=-0.34 key:inside=-0.34
key:inside:meta=-0.34 item:h3=-0.34 within:time=-0.34 title/line:false:false=-0.34 title/fromHeadline:1=-0.34
title/is:hinted:tier:own=-0.34 term/previous:akin=-0.34 term/inNamed:label=-0.34 name/previous:unknown=-0.34
author#previous:all=-0.34 date/next:other:loose=-0.34 money/order:1=-0.34 price#againstLinked=-0.34 phrase/tag:h1=-0.34
place/labelled+next:other=-0.34 number/inNamed:name=-0.34 number/inTitle1=-0.34 items/named:inside=-0.34
items/echo:linked=-0.34 ingredients#items:1=-0.34 passages/item:strong=-0.34 paragraphs#bare=-0.34 twins:1=-0.33
is:plain=-0.33 follows:undefined=-0.33 next:whole=-0.33 next:end:even=-0.33 in:category=-0.33 fromHeadline:-4=-0.33
next:size:3=-0.33 inNamedBox:inside=-0.33 aboveNeighbour=-0.33 term/seen:0=-0.33 term/shown:1=-0.33
term/region:own=-0.33 term/fromHeadline:1=-0.33 term/tag:h3=-0.33 count/is:plain:best3=-0.33 prose/is:hinted=-0.33
prose/fromHeadline:0=-0.33 description#words:2=-0.33 description#colon=-0.33 author#tier:name=-0.33
author#opensTitle1=-0.33 time/none=-0.33 number/inTitle0=-0.33 items/seen:0=-0.33 items/inNamed:own=-0.33
likeTitle:0=-0.32 itemLength:1=-0.32 labelled+twins:4=-0.32 overLead:unknown=-0.32 header:whole=-0.32
labelled+form:labelled=-0.32 under:true:4=-0.32 labelled+tag:label=-0.32 item:em=-0.32 title/echo:meta=-0.32
term/element=-0.32 term/labelled+element=-0.32 term/within:td=-0.32 term/labelled+within:td=-0.32
term/region:header=-0.32 count/line:true:false=-0.32 prose/capitals=-0.32 prose/tier:own=-0.32
prose/is:hinted:best1=-0.32 name/seen:3=-0.32 name/is:plain:best2=-0.32 name/item:p=-0.32 author#previous:label=-0.32
money/likeTitle:0=-0.32 time/form:whole=-0.32 number/line:true:true=-0.32 items/lower=-0.32
brand#labelled+inSummary=-0.32 passages/counted:1=-0.32 passages/inNamed:name=-0.32 passages/inSummary=-0.32
previous:unknown=-0.31 labelled+withHeadline:8=-0.31 previous:size:4=-0.31 labelled+order:3=-0.31 in:entry=-0.31
key:end:linked=-0.31 title/seen:0=-0.31 term/withHeadline:9=-0.31 term/line:true:true=-0.31 term/named:name=-0.31
term/tier:akin=-0.31 description#twins:4=-0.31 name/digits:3=-0.31 name/previous:other:tight=-0.31 name/has:com=-0.31
author#inHeadline=-0.31 author#previous:marked=-0.31 author#link:own=-0.31 money/order:3=-0.31
number/under:false:true=-0.31 items/region:own=-0.31 items/withDigit:0=-0.31 items/sentences:2=-0.31
category#firstTwin=-0.31 availability#none=-0.31 passages/digits:0=-0.31 paragraphs#digits:0=-0.31
instructions#element=-0.31 instructions#named:inside=-0.31 next:own=-0.3 previous:inside:even=-0.3 icon:end=-0.3
inNamedPart:name=-0.3 within:ol=-0.3 length:9=-0.3 title/digits:0=-0.3 title/tag:p=-0.3 title/named:inside=-0.3
term/lines:false=-0.3 term/colon=-0.3 term/previous:marked=-0.3 description#tag:a=-0.3 format#twins:0=-0.3
name/inAddress=-0.3 name/labelled+inSummary=-0.3 author#lead:end:first=-0.3 author#link=-0.3 date/next:other=-0.3
date/labelled+tag:p=-0.3 date#named:whole=-0.3 date#fits:times0=-0.3 money/order:2=-0.3 phrase/next:other:loose=-0.3
place/previous:size:0=-0.3 passages/ofContent:1=-0.3 image#twins:1=-0.3 after:1=-0.29 digits:2=-0.29 hasSite=-0.29
labelled+likeTitle:2=-0.29 under:false:true=-0.29 counted:1=-0.29 labelled+digits:3=-0.29 key:own=-0.29
inNamed:label=-0.29 inNamed:start=-0.29 title/lower=-0.29 title/labelled+line:false:true=-0.29
title/is:classed:tier:label=-0.29 term/digits:1=-0.29 term/digits:2=-0.29 term/labelled+capitals=-0.29
term/is:plain:tier:own=-0.29 term/inNamedBox:name=-0.29 count/region:own=-0.29 measure/labelled+next:other=-0.29
measure/labelled+form:match=-0.29 prose/length:4=-0.29 prose/is:hinted:tier:own=-0.29
description#under:false:true=-0.29 name/seen:0=-0.29 name/words:3=-0.29 name/fromHeadline:4=-0.29 name/item:li=-0.29
name/labelled+twins:3=-0.29 name/labelled+twins:4=-0.29 name/inNamed:whole=-0.29 name/inNamed:own=-0.29
author#is:classed:best0=-0.29 author#named:own=-0.29 author#term=-0.29 place/is:plain=-0.29
place/is:plain:undefined=-0.29 location#texts:0=-0.29 rating#line:false:true=-0.29 ingredients#region:own=-0.29
ingredients#labelled+firstTwin=-0.29 category#line:false:true=-0.29 passages/holdsNamed:inside=-0.29 next:some=-0.28
next:size:2=-0.28 overLead=-0.28 order:1=-0.28 overLeadFilled=-0.28 overLeadFilled:filled=-0.28 nextFilled:whole=-0.28
nextFilled:whole:filled=-0.28 tag:sup=-0.28 named:word=-0.28 inContent:0=-0.28 title/labelled+bare=-0.28
title/holdsNamed:start=-0.28 title/in:entry=-0.28 title#sentence=-0.28 title#echo:attribute=-0.28 title#in:entry=-0.28
term/inNamed:end=-0.28 prose/words:1=-0.28 prose/region:dialog=-0.28 name/form:whole=-0.28 name/line:false:false=-0.28
name/colon=-0.28 name/withDigit:1=-0.28 author#inTitle0:0=-0.28 author#labelled+bare=-0.28
phrase/labelled+texts:0=-0.28 phrase/labelled+lines:false=-0.28 place/divided=-0.28 code/is:plain=-0.28
brand#likeTitle:0=-0.28 paragraphs#ofContent:0=-0.28 instructions#seen:0=-0.28 image/form:image=-0.28
image/source:image=-0.28 words:1=-0.27 labelled+twins:2=-0.27 previous:other=-0.27 previous:control=-0.27
link:akin=-0.27 previousFilled:end=-0.27 previousFilled:end:filled=-0.27 fromHeadline:-9=-0.27
labelled+next:end:tight=-0.27 title#hasSite=-0.27 term/in:type=-0.27 description#key:own=-0.27 name/lines:true=-0.27
name/twins:3=-0.27 name/words:2=-0.27 author#named:start=-0.27 date/tier:own=-0.27 date/next:unknown=-0.27
price#tag:li=-0.27 price#aboveNeighbour=-0.27 phrase/seen:0=-0.27 phrase/tag:td=-0.27 place/previous:all=-0.27
code/line:true:false=-0.27 country#element=-0.27 number/next:other=-0.27 items/labels:0=-0.27 items/repeated:1=-0.27
category#inNamed=-0.27 category#key:end=-0.27 brand#none=-0.27 features#is:plain=-0.27
features#is:plain:undefined=-0.27 passages/covers:all=-0.27 paragraphs#likeTitle:0=-0.27 withHeadline:9=-0.26
length:2=-0.26 withDigit:2=-0.26 previousFilled:akin=-0.26 struck=-0.26 is:labelled:undefined=-0.26 title/element=-0.26
title/source:whole=-0.26 title/in:post=-0.26 title#in:post=-0.26 term/is:plain:undefined=-0.26 term/region:aside=-0.26
prose/inAddress=-0.26 description#length:4=-0.26 barcode/previous:size:0=-0.26 name/shown:1=-0.26 name/texts:1=-0.26
name/labelled+tag:a=-0.26 name/fromHeadline:5=-0.26 name/lead:label=-0.26 author#isSite=-0.26
date#next:other:loose=-0.26 date#inNamed:whole=-0.26 money/is:hinted:best0=-0.26 price#labelled+texts:0=-0.26
price#order:1=-0.26 phrase/twins:1=-0.26 phrase/shown:1=-0.26 review_count#length:0=-0.26 year/after:0=-0.26
location#apart=-0.26 code/likeTitle:0=-0.26 code/is:plain:undefined=-0.26 number/form:match=-0.26 items/named=-0.26
ingredients#line:true:false=-0.26 ingredients#inNamed:end=-0.26 team#is:plain=-0.26 team#is:plain:undefined=-0.26
category#in:type=-0.26 brand#asHeadline=-0.26 passages/lower=-0.26 passages/counted:2=-0.26
passages/inNamed:inside=-0.26 instructions#slotOn:all=-0.26 image/named=-0.26 image/fromHeadline:6=-0.26
holdsNamed=-0.25 next=-0.25 colon=-0.25 labelled+twins:1=-0.25 next:start=-0.25 previous:even=-0.25 icon=-0.25
inNamedPart:whole=-0.25 in:link=-0.25 title/words:1=-0.25 title#line:false:false=-0.25 term/inNamedBox=-0.25
term/inTitle1=-0.25 term/in:object=-0.25 count/firstTwin=-0.25 count/is:hinted:best0=-0.25
count/labelled+firstTwin=-0.25 episodes#element=-0.25 measure/labelled+next:other:loose=-0.25 prose/likeTitle:0=-0.25
prose/texts:4=-0.25 prose/opensWithLink=-0.25 prose/alsoShown:0=-0.25 prose/is:plain:best1=-0.25
prose/under:false:false=-0.25 prose/under:false:3=-0.25 description#is:hinted=-0.25 description#fromHeadline:0=-0.25
description#tier:own=-0.25 name/element=-0.25 name/bare=-0.25 name/next:control=-0.25 name/covers:all=-0.25
name/self:whole=-0.25 name/labelled+within:h3=-0.25 name/againstLinked=-0.25 author#labelled+next:other=-0.25
author#self:whole=-0.25 author#labelled+twins:3=-0.25 author#labelled+twins:4=-0.25 author#self:name=-0.25
date/named=-0.25 date/labelled+line:true:true=-0.25 date/named:rival=-0.25 phrase/comma=-0.25 phrase/is:labelled=-0.25
phrase/is:labelled:best0=-0.25 code/length:1=-0.25 code/firstTwin=-0.25 rating#inTitle0=-0.25 rating#inTitle1=-0.25
items/twins:1=-0.25 items/is:plain:undefined=-0.25 items/is:plain:best0=-0.25 ingredients#sentences:1=-0.25
ingredients#echo:linked=-0.25 ingredients#inNamed:own=-0.25 engine#is:plain=-0.25 engine#is:plain:undefined=-0.25
category#twins:0=-0.25 category#line:true:false=-0.25 category#in:object=-0.25 passages/is:classed=-0.25
passages/repeated:0=-0.25 paragraphs#items:1=-0.25 instructions#items:1=-0.25 image/apart=-0.25
image/is:hinted:best2=-0.25 image/file:svg=-0.25 seen:0=-0.24 shown:1=-0.24 trail:end=-0.24 lead:start=-0.24
labelled+words:5=-0.24 source:linked=-0.24 holdsNamed:inside=-0.24 in:group=-0.24 tag:h6=-0.24 in:date=-0.24
title/comma=-0.24 title/alsoShown:1=-0.24 term/inTitle0=-0.24 term/asHeadline=-0.24 term/inNamed=-0.24
genre#labelled+bare=-0.24 count/line:true:true=-0.24 count/valueOn:some=-0.24 prose/lines:true=-0.24
prose/inNamed:end=-0.24 description#capitals=-0.24 description#is:hinted:best1=-0.24 name/lines:false=-0.24
name/region:related=-0.24 name/lead:first=-0.24 name/icon:start=-0.24 name/labelled+tag:li=-0.24
name/labelled+tag:dd=-0.24 author#opensWithLink=-0.24 date/is:hinted=-0.24 date/fromHeadline:6=-0.24
date/is:classed:best1=-0.24 phrase/region:navigation=-0.24 phrase/before:0=-0.24 number/tier:own=-0.24
number/inSummary=-0.24 rating#line:true:true=-0.24 items/is:plain=-0.24 items/labelled+words:1=-0.24
items/previous:whole:tight=-0.24 items/itemLength:5=-0.24 items/named:start=-0.24 ingredients#named:inside=-0.24
stock/says:OutOfStock=-0.24 passages/fromHeadline:1=-0.24 paragraphs#ofContent:1=-0.24 instructions#in:main=-0.24
instructions#sentences:0=-0.24 words:4=-0.23 opensWithLink=-0.23 withHeadline:6=-0.23 repeated:0=-0.23
under:true:true=-0.23 form:match=-0.23 overLead:name=-0.23 lead:akin=-0.23 labelled+within:ol=-0.23
labelled+region:comments=-0.23 width:3=-0.23 within:address=-0.23 title/is:hinted:tier:name=-0.23 title/length:2=-0.23
title/within:a=-0.23 title/precedes:-=-0.23 title/labelled+within:li=-0.23 term/length:3=-0.23 term/opensTitle0=-0.23
term/fromHeadline:3=-0.23 term/named:whole=-0.23 term/labelled+lines:true=-0.23 term/is:labelled:tier:name=-0.23
term/inNamedBox:own=-0.23 count/before:0=-0.23 measure/seen:0=-0.23 format#likeTitle:0=-0.23 name/texts:0=-0.23
name/length:4=-0.23 name/under:true:false=-0.23 name/labelled+form:list=-0.23 name/tag:h2=-0.23 name/source:state=-0.23
name/key:state=-0.23 author#named:end=-0.23 author#texts:1=-0.23 author#previous:unknown=-0.23
author#labelled+digits:1=-0.23 author#labelled+comma=-0.23 author#tag:h2=-0.23 author#item:p=-0.23
date/line:false:true=-0.23 date/is:classed:tier:own=-0.23 date/tag:strong=-0.23 date#labelled+tag:p=-0.23
price#order:3=-0.23 phrase/fromHeadline:-1=-0.23 phrase/is:hinted:best2=-0.23 review_count#none=-0.23
place/slotOn:some=-0.23 code/previous:all=-0.23 code/form:match=-0.23 items/items:2=-0.23 items/covers:1=-0.23
ingredients#lower=-0.23 category#is:hinted=-0.23 category#region:header=-0.23 brand#is:plain:best0=-0.23
passages/labels:0=-0.23 passages/cutShort=-0.23 instructions#counted:1=-0.23 image/twins:2=-0.23
image/fromHeadline:5=-0.23 image/in:author=-0.23 image#in:author=-0.23 inTitle0:0=-0.22 labelled+texts:3=-0.22
overLead:other:tight=-0.22 key:linked=-0.22 withHeadline:5=-0.22 in:nav=-0.22 in:object=-0.22 file:png=-0.22
title/slotSame:all=-0.22 title/form:labelled=-0.22 title/holdsNamed:whole=-0.22 title/in:category=-0.22
title#length:2=-0.22 title#inTitle0:0=-0.22 title#lower=-0.22 title#fromHeadline:1=-0.22 title#tag:p=-0.22
title#in:category=-0.22 title#named:inside=-0.22 title#is:classed:tier:label=-0.22 title#inTitle1:0=-0.22
term/length:4=-0.22 term/tag:strong=-0.22 term/withHeadline:8=-0.22 term/inNamedPart=-0.22 term/labelled+comma=-0.22
term/inNamedPart:name=-0.22 term/in:nav=-0.22 count/lines:false=-0.22 count/inTitle0=-0.22 count/slotSame:none=-0.22
measure/under:false:true=-0.22 prose/slotOn:none=-0.22 prose/lower=-0.22 prose/within:p=-0.22 prose/in:primary=-0.22
prose/withHeadline:4=-0.22 description#words:1=-0.22 description#is:hinted:tier:own=-0.22 description#in:primary=-0.22
format#sentence=-0.22 name/lead:end=-0.22 name/form:byline=-0.22 name/previous:label=-0.22 name/region:header=-0.22
name/in:product=-0.22 author#covers:all=-0.22 date/apart=-0.22 date/is:plain:best0=-0.22 date/alsoShown:0=-0.22
date#next:other=-0.22 date#tier:own=-0.22 money/valueOn:none=-0.22 money/labelled+texts:0=-0.22
money/inNamed:inside=-0.22 price#order:2=-0.22 phrase/texts:3=-0.22 phrase/self=-0.22 phrase/under:true:0=-0.22
phrase/inTitle1=-0.22 place/digits:0=-0.22 place/inNamed=-0.22 items/item:td=-0.22 items/itemLength:6=-0.22
ingredients#items:2=-0.22 category#named:name=-0.22 category#labelled+line:true:true=-0.22
category#fromHeadline:4=-0.22 passages/in:container=-0.22 instructions#likeTitle:1=-0.22 image/in:block=-0.22
image/shown:3=-0.22 image/fromHeadline:7=-0.22 image/is:classed:best1=-0.22 image#in:block=-0.22
image#fromHeadline:6=-0.22 image#form:image=-0.22 image#source:image=-0.22 in:heading=-0.21
labelled+withHeadline:9=-0.21 next:inside=-0.21 item:a=-0.21 key=-0.21 inNamedBox:own=-0.21 inNamedPart:inside=-0.21
key:end=-0.21 in:meta=-0.21 ofContent:1=-0.21 title/valueOn:all=-0.21 title/fromHeadline:2=-0.21
title#is:hinted:tier:own=-0.21 title#holdsNamed:start=-0.21 term/label=-0.21 term/labelled+texts:0=-0.21
term/is:hinted:undefined=-0.21 term/self:other=-0.21 count/inTitle0:0=-0.21 count/is:plain=-0.21 prose/seen:0=-0.21
prose/nextFilled:other=-0.21 prose/nextFilled:other:filled=-0.21 description#texts:4=-0.21
description#under:false:3=-0.21 description#region:dialog=-0.21 name/length:5=-0.21 name/label=-0.21
name/previous:loose=-0.21 name/withHeadline:7=-0.21 author#opensTitle0=-0.21 author#asHeadline=-0.21
author#fromHeadline:0=-0.21 author#self:own=-0.21 date/tag:h1=-0.21 date/fromHeadline:5=-0.21 date/key:whole=-0.21
date/order:3=-0.21 date#named=-0.21 isbn#previous:size:0=-0.21 money/region:own=-0.21 money/labelled+twins:1=-0.21
phrase/self:own=-0.21 illustrator#firstTwin=-0.21 year/afterNumber=-0.21 code/is:classed:best0=-0.21
code/labelled+line:false:true=-0.21 code/form:declared=-0.21 code/key=-0.21 code/fits:times2=-0.21
bathrooms#valueOn:some=-0.21 performer#is:plain=-0.21 performer#is:plain:undefined=-0.21 number/is:hinted=-0.21
number/inTitle0:0=-0.21 number/slotSame:none=-0.21 number/is:hinted:tier:own=-0.21 rating#next:other=-0.21
items/previous:other:tight=-0.21 items/labelled+next:unknown=-0.21 ingredients#labelled+words:1=-0.21
ingredients#sentences:2=-0.21 ingredients#repeated:1=-0.21 category#inNamedBox:end=-0.21 category#inNamedBox:name=-0.21
category#in:nav=-0.21 brand#named:end=-0.21 stock/sentence=-0.21 paragraphs#named:name=-0.21 instructions#texts:4=-0.21
instructions#withDigit:0=-0.21 element=-0.2 words:5=-0.2 opensTitle0=-0.2 labelled+texts:2=-0.2 trail:whole=-0.2
previous:label=-0.2 withHeadline:4=-0.2 overLead:label=-0.2 labelled+tag:button=-0.2 labelled+tag:option=-0.2
title/named:rival=-0.2 title#words:1=-0.2 title#source:whole=-0.2 title#precedes:-=-0.2 title#echo:meta=-0.2
term/echo:linked=-0.2 count/is:plain:undefined=-0.2 count/length:0=-0.2 count/labelled+line:false:false=-0.2
count/labelled+order:0=-0.2 measure/lines:false=-0.2 prose/line:true:false=-0.2 prose/length:3=-0.2
prose/tag:figcaption=-0.2 description#inAddress=-0.2 name/apart=-0.2 name/is:hinted:tier:name=-0.2
name/previous:own=-0.2 name/withDigit:2=-0.2 name/form:opening=-0.2 name/in:link=-0.2 name/seen:2=-0.2
author#line:false:false=-0.2 author#labelled+line:false:true=-0.2 author#labelled+twins:2=-0.2
author#under:true:false=-0.2 author#inNamed:whole=-0.2 author#previous:name=-0.2 author#is:plain:best3=-0.2
date/named:name=-0.2 date/likeTitle:1=-0.2 date/likeTitle:3=-0.2 date/fromHeadline:4=-0.2 date#fromHeadline:6=-0.2
date#next:unknown=-0.2 publisher#line:true:true=-0.2 money/is:classed:best0=-0.2 phrase/twins:2=-0.2 phrase/colon=-0.2
phrase/tag:p=-0.2 review_count#labelled+form:whole=-0.2 place/next:other=-0.2 place/next:other:loose=-0.2
place/before:0=-0.2 code/under:false:false=-0.2 doors#texts:0=-0.2 doors#lines:false=-0.2 performer#seen:0=-0.2
number/twins:2=-0.2 number/inTitle1:0=-0.2 rating#form:match=-0.2 items/self=-0.2 items/previous:tight=-0.2
items/is:plain:best3=-0.2 items/in:recipe=-0.2 ingredients#named=-0.2 category#in:content=-0.2 category#tag:h3=-0.2
category#is:plain:tier:own=-0.2 brand#is:classed=-0.2 passages/tag:li=-0.2 passages/covers:0=-0.2
passages/labelled+bare=-0.2 passages/named:inside=-0.2 instructions#item:p=-0.2 image/key:whole=-0.2
image/region:footer=-0.2 image/width:1=-0.2 image#named=-0.2 image#fromHeadline:5=-0.2 previousFilled:other=-0.19
previousFilled:other:filled=-0.19 fromHeadline:4=-0.19 withHeadline:8=-0.19 within:strong=-0.19 next:size:1=-0.19
labelled+next:start:loose=-0.19 previous:name=-0.19 labelled+length:7=-0.19 key:end:attribute=-0.19
labelled+next:whole:tight=-0.19 labelled+within:h2=-0.19 labelled+next:size:1=-0.19 title/shown:1=-0.19
title/is:classed=-0.19 title/inTitle0:0=-0.19 title/labelled+digits:0=-0.19 title/in:flex=-0.19 title#slotOn:some=-0.19
term/named:end=-0.19 term/lines:true=-0.19 term/slotOn:none=-0.19 term/echo:later=-0.19 term/link:name=-0.19
term/inNamedPart:whole=-0.19 genre#previous:some=-0.19 genre#labelled+tag:td=-0.19 count/lead=-0.19
count/inSummary=-0.19 measure/afterNumber=-0.19 prose/in:meta=-0.19 description#seen:0=-0.19
description#likeTitle:0=-0.19 description#opensWithLink=-0.19 description#is:plain:best1=-0.19
description#withHeadline:4=-0.19 description#in:meta=-0.19 format#is:plain:best2=-0.19 name/inNamed=-0.19
name/labelled+within:a=-0.19 name/labelled+digits:2=-0.19 name/key:whole:state=-0.19 author#is:classed=-0.19
author#inAddress=-0.19 author#twins:4=-0.19 author#is:labelled=-0.19 author#is:labelled:best0=-0.19
author#is:labelled:tier:label=-0.19 author#labelled+fromHeadline:5=-0.19 date/inTitle0=-0.19 date/likeTitle:2=-0.19
date/labelled+next:unknown=-0.19 date/previous:name=-0.19 date#labelled+line:true:true=-0.19 date#named:rival=-0.19
money/twins:4=-0.19 money/named:whole=-0.19 money/labelled+next=-0.19 money/labelled+order:2=-0.19
money/labelled+order:3=-0.19 price#is:hinted:best0=-0.19 phrase/inTitle0=-0.19 phrase/under:false:false=-0.19
phrase/inSummary=-0.19 phrase/in:inside=-0.19 illustrator#inTitle0=-0.19 code/fromHeadline:1=-0.19 code/self=-0.19
time/is:plain=-0.19 time/is:plain:undefined=-0.19 number/before:1=-0.19 number/next:unknown=-0.19 items/self:own=-0.19
items/previous:own=-0.19 items/labelled+bare=-0.19 items/repeated:2=-0.19 items/labelled+length:1=-0.19
items/in:container=-0.19 ingredients#twins:1=-0.19 ingredients#withDigit:0=-0.19 ingredients#itemLength:5=-0.19
category#next:other:even=-0.19 brand#slotOn:all=-0.19 brand#region:own=-0.19 brand#valueOn:none=-0.19
brand#is:classed:tier:own=-0.19 brand#labelled+line:true:true=-0.19 brand#is:classed:best1=-0.19 passages/hasSite=-0.19
passages/is:classed:best1=-0.19 instructions#divided=-0.19 instructions#unseen:0=-0.19
instructions#inNamed:inside=-0.19 instructions#ofContent:0=-0.19 image/named:name=-0.19 image/named:whole=-0.19
image/source:linked=-0.19 image/linked:depth:0=-0.19 image/key:linked=-0.19 image/key:whole:linked=-0.19
image#apart=-0.19 image#shown:3=-0.19 image#file:svg=-0.19 nextFilled:own=-0.18 covers:1=-0.18 endsInLabel=-0.18
has:by=-0.18 labelled+length:5=-0.18 holdsNamed:own=-0.18 in:mobile=-0.18 in:author=-0.18 key:start:state=-0.18
state:depth:3=-0.18 title/twins:3=-0.18 title/tag:li=-0.18 title/labelled+twins:0=-0.18 title/tag:h3=-0.18
title#named:end=-0.18 title#is:hinted:tier:name=-0.18 title#bare=-0.18 title#alsoShown:1=-0.18 term/tier:name=-0.18
term/fromHeadline:2=-0.18 term/source:meta=-0.18 term/meta:depth:0=-0.18 term/meta:nth:0=-0.18 term/key:end:meta=-0.18
count/inNamed:end=-0.18 measure/previous:end=-0.18 measure/previous:end:tight=-0.18 measure/self:start=-0.18
measure/order:0=-0.18 measure/labelled+after:0=-0.18 prose/twins:3=-0.18 prose/inNamed:label=-0.18
prose/within:figcaption=-0.18 description#lines:true=-0.18 description#length:3=-0.18 description#inNamed:end=-0.18
description#under:false:false=-0.18 name/before:0=-0.18 name/form:part=-0.18 name/labelled+digits:1=-0.18
name/withHeadline:8=-0.18 name/under:false:true=-0.18 name/has:by=-0.18 name/in:container=-0.18 name/alsoShown:3=-0.18
name/labelled+region:related=-0.18 author#tag:td=-0.18 author#labelled+tag:li=-0.18 date/labelled+likeTitle:0=-0.18
date/tag:h2=-0.18 date/region:main=-0.18 date/in:entry=-0.18 date#is:hinted=-0.18 date#is:classed:best1=-0.18
date#in:entry=-0.18 money/previous:even=-0.18 money/is:plain:best2=-0.18 money/previous:whole:even=-0.18
price#labelled+line:false:true=-0.18 phrase/nextFilled:other=-0.18 phrase/nextFilled:other:filled=-0.18
phrase/inNamed=-0.18 phrase/previous:whole=-0.18 phrase/under:false:0=-0.18 phrase/withHeadline:5=-0.18
review_count#inNamed:end=-0.18 year/line:true:true=-0.18 code/next:other=-0.18 code/previous:marked=-0.18
code/afterNumber=-0.18 time/is:plain:best3=-0.18 number/inHeadline=-0.18 number/named:own=-0.18 number/tag:strong=-0.18
number/previous:loose=-0.18 number/icon:end=-0.18 number/order:0=-0.18 number/region:control=-0.18 rating#twins:2=-0.18
rating#tier:own=-0.18 items/opensWithLabel=-0.18 items/previous=-0.18 ingredients#named:start=-0.18
category#fromHeadline:3=-0.18 brand#twins:0=-0.18 brand#named:own=-0.18 availability#says:OutOfStock=-0.18
passages/is:classed:tier:own=-0.18 passages/labelled+shown:1=-0.18 passages/is:hinted:undefined=-0.18
passages/overHeading=-0.18 passages/in:row=-0.18 passages/in:single=-0.18 paragraphs#items:2=-0.18
paragraphs#sentences:0=-0.18 paragraphs#inContent:0=-0.18 instructions#overHeading=-0.18 instructions#counted:2=-0.18
instructions#inSummary=-0.18 instructions#holdsNamed:inside=-0.18 instructions#in:single=-0.18 image/width:2=-0.18
image#fromHeadline:7=-0.18 image#is:hinted:best2=-0.18 has:and=-0.17 precedes:undefined=-0.17
labelled+next:unknown=-0.17 previousFilled:inside=-0.17 previousFilled:inside:filled=-0.17 fromHeadline:-3=-0.17
key:start:attribute=-0.17 tag:address=-0.17 title/valueOn:none=-0.17 title/line:false:true=-0.17
title/previous:tight=-0.17 title/is:plain:best1=-0.17 title/fromHeadline:-2=-0.17 title/named:label=-0.17
title/region:footer=-0.17 title/withHeadline:5=-0.17 title#tier:own=-0.17 title#within:a=-0.17 term/texts:0=-0.17
term/is:classed:tier:akin=-0.17 term/labelled+before:0=-0.17 term/labelled+form:opening=-0.17 term/key:meta=-0.17
term/in:link=-0.17 genre#named=-0.17 genre#bare=-0.17 count/form:whole=-0.17 count/is:classed=-0.17 count/shown:2=-0.17
count/inHeadline=-0.17 count/lead:first=-0.17 prose/in:heading=-0.17 prose/region:promotion=-0.17
description#in:heading=-0.17 description#slotOn:none=-0.17 description#lower=-0.17 description#within:p=-0.17
format#line:true:true=-0.17 name/shown:2=-0.17 name/shown:3=-0.17 name/alsoShown:1=-0.17 name/withHeadline:6=-0.17
name/labels:0=-0.17 name/inNamedBox:name=-0.17 name/self:name=-0.17 name/icon:name=-0.17 name/state:nth:0=-0.17
name/labelled+region:header=-0.17 organizer#is:plain=-0.17 organizer#is:plain:undefined=-0.17 author#within:li=-0.17
author#tag:li=-0.17 author#lead:end=-0.17 author#labelled+lines:false=-0.17 author#withDigit:1=-0.17
author#has:by=-0.17 author#labelled+region:undefined=-0.17 date/within:li=-0.17 date/twins:4=-0.17
date/labelled+element=-0.17 date/withHeadline:5=-0.17 date/in:updated=-0.17 date#apart=-0.17 date#line:false:true=-0.17
date#is:classed:tier:own=-0.17 date#tag:strong=-0.17 date#fromHeadline:4=-0.17 date#fromHeadline:5=-0.17
date#order:3=-0.17 date#in:updated=-0.17 money/seen:0=-0.17 money/within:a=-0.17 money/farBelowNeighbour=-0.17
money/in:product=-0.17 price#struck=-0.17 phrase/in:block=-0.17 phrase/next:unknown=-0.17 phrase/previous:other=-0.17
phrase/tag:h2=-0.17 phrase/region:dialog=-0.17 phrase/named:start=-0.17 phrase/in:page=-0.17 phrase/in:hero=-0.17
review_count#line:false:false=-0.17 place/likeTitle:0=-0.17 place/labelled+likeTitle:0=-0.17 location#slotOn:some=-0.17
code/previous=-0.17 code/previous:other=-0.17 shipping#form:whole=-0.17 shipping#seen:0=-0.17 shipping#texts:0=-0.17
shipping#lines:false=-0.17 shipping#element=-0.17 shipping#region:own=-0.17 shipping#is:plain=-0.17
shipping#is:plain:undefined=-0.17 time/after:0=-0.17 doors#order:0=-0.17 number/next:other:tight=-0.17
number/echo:later=-0.17 items/words:1=-0.17 items/is:classed:best0=-0.17 items/labelled+form:whole=-0.17
items/labelled+texts:4=-0.17 items/labelled+length:0=-0.17 items/itemLength:7=-0.17 ingredients#seen:0=-0.17
ingredients#is:plain:best0=-0.17 ingredients#covers:1=-0.17 ingredients#previous:whole:tight=-0.17
ingredients#inNamed:name=-0.17 ingredients#labelled+length:1=-0.17 ingredients#itemLength:6=-0.17
old_price#slotOn:all=-0.17 category#next:other:loose=-0.17 category#is:labelled:tier:name=-0.17
category#inNamedPart:name=-0.17 brand#tag:h1=-0.17 passages/opensWithLabel=-0.17 passages/labelled+apart=-0.17
passages/tier:label=-0.17 paragraphs#is:classed=-0.17 paragraphs#is:classed:best1=-0.17 paragraphs#inNamed=-0.17
instructions#fromHeadline:1=-0.17 instructions#in:category=-0.17 instructions#cutShort=-0.17
instructions#ofContent:6=-0.17 image/twins:3=-0.17 image/in:meta:msapplication=-0.17 image/in:meta:tile=-0.17
image#twins:2=-0.17 image#is:classed:best1=-0.17 image#in:meta:msapplication=-0.17 image#in:meta:tile=-0.17
digits:0=-0.16 in:block=-0.16 words:3=-0.16 before:1=-0.16 key:whole:attribute=-0.16 tag:p=-0.16 in:review=-0.16
labelled+fromHeadline:-8=-0.16 overLeadFilled:start=-0.16 overLeadFilled:start:filled=-0.16 trail:label=-0.16
labelled+length:6=-0.16 has:home=-0.16 in:bottom=-0.16 under:true:3=-0.16 in:site=-0.16 labelled+tag:h4=-0.16
item:option=-0.16 state:depth:2=-0.16 item:figcaption=-0.16 title/length:1=-0.16 title/has:and=-0.16
title/fromHeadline:-1=-0.16 title/previous:end=-0.16 title/is:classed:best1=-0.16 title/state:nth:2=-0.16
title#form:labelled=-0.16 term/words:3=-0.16 term/words:2=-0.16 term/inNamed:start=-0.16 term/in:taxonomy=-0.16
count/valueOn:none=-0.16 count/fromHeadline:0=-0.16 count/withHeadline:1=-0.16 count/lead:other=-0.16
count/labelled+order:3=-0.16 duration#form:whole=-0.16 prose/is:classed:tier:name=-0.16 prose/words:3=-0.16
prose/is:hinted:tier:name=-0.16 prose/is:hinted:best0=-0.16 prose/twins:2=-0.16 prose/fromHeadline:5=-0.16
prose/under:false:4=-0.16 prose/next:other:even=-0.16 description#nextFilled:other=-0.16
description#nextFilled:other:filled=-0.16 description#alsoShown:0=-0.16 barcode/form:whole=-0.16
name/withHeadline:9=-0.16 name/named:end=-0.16 name/twins:0=-0.16 name/is:labelled=-0.16 name/is:labelled:best0=-0.16
name/under:true:1=-0.16 name/echo:later=-0.16 name/labelled+fromHeadline:8=-0.16 name/alsoShown:2=-0.16
name/named:start=-0.16 name/region:undefined=-0.16 name/item:dd=-0.16 organizer#capitals=-0.16 author#twins:3=-0.16
author#tag:h1=-0.16 author#labelled+fromHeadline:4=-0.16 author#previous:even=-0.16 author#region:footer=-0.16
author#in:col=-0.16 date/likeTitle:0=-0.16 date/fromHeadline:0=-0.16 date#is:plain:best0=-0.16 date#key:whole=-0.16
publisher#none=-0.16 money/twins:1=-0.16 money/is:classed=-0.16 money/slotOn:none=-0.16 money/line:false:false=-0.16
money/labelled+fromHeadline:6=-0.16 money/labelled+twins:2=-0.16 money/fits:times0=-0.16
money/labelled+tag:strong=-0.16 price#labelled+element=-0.16 price#previous:all=-0.16 price#previous:size:0=-0.16
price#inNamed:inside=-0.16 phrase/opensWithLink=-0.16 phrase/fromHeadline:-2=-0.16 phrase/within:h1=-0.16
year/firstTwin=-0.16 place/form:firstPart=-0.16 code/inHeadline=-0.16 code/alsoShown:0=-0.16 code/under:false:0=-0.16
code/self:label=-0.16 number/is:hinted:best0=-0.16 number/after:1=-0.16 number/key:name=-0.16 number/precedes:)=-0.16
number/icon:whole=-0.16 rating#is:hinted=-0.16 rating#slotSame:none=-0.16 rating#is:hinted:tier:own=-0.16
rating#precedes:)=-0.16 items/firstTwin=-0.16 items/labelled+twins:1=-0.16 items/previous:all=-0.16
items/fromHeadline:6=-0.16 items/next:unknown=-0.16 items/previous:whole=-0.16 items/tier:label=-0.16
items/inNamedBox:name=-0.16 ingredients#element=-0.16 ingredients#inNamedBox:name=-0.16 ingredients#in:container=-0.16
engine#digits:0=-0.16 engine#is:plain:best3=-0.16 sku#firstTwin=-0.16 category#length:3=-0.16 category#twins:4=-0.16
category#fromHeadline:1=-0.16 category#colon=-0.16 category#key:own=-0.16 category#in:taxonomy=-0.16
price_range#seen:0=-0.16 passages/in:main=-0.16 passages/item:a=-0.16 passages/within:p=-0.16
passages/previous:start:even=-0.16 paragraphs#is:classed:tier:name=-0.16 paragraphs#next:other=-0.16
paragraphs#next:other:loose=-0.16 paragraphs#slotOn:some=-0.16 instructions#labelled+shown:1=-0.16
image/is:hinted=-0.16 image/region:aside=-0.16 image/inNamed:end=-0.16 image/region:header=-0.16 line:true:true=-0.15
length:4=-0.15 previous:end:tight=-0.15 item:h4=-0.15 icon:akin=-0.15 overLead:all=-0.15 overLead:loose=-0.15
previous:size:3=-0.15 inTitle1:3=-0.15 labelled+next:size:2=-0.15 in:headline=-0.15 in:free=-0.15 in:background=-0.15
title/lines:true=-0.15 title/twins:2=-0.15 title/tag:b=-0.15 title/in:group=-0.15 title#seen:0=-0.15
title#next:other=-0.15 title#named:own=-0.15 title#holdsNamed:whole=-0.15 title#in:group=-0.15 term/texts:3=-0.15
term/words:4=-0.15 term/line:false:true=-0.15 term/labelled+digits:0=-0.15 term/seen:3=-0.15
term/is:hinted:tier:akin=-0.15 term/under:false:true=-0.15 term/has:home=-0.15 term/in:sub=-0.15
term/key:end:state=-0.15 genre#twins:1=-0.15 genre#is:labelled:tier:own=-0.15 genre#labelled+lines:true=-0.15
count/apart=-0.15 count/seen:0=-0.15 count/is:classed:tier:name=-0.15 count/slotOn:some=-0.15
count/fromHeadline:2=-0.15 count/lead:other:first=-0.15 count/tag:td=-0.15 count/form:match=-0.15
count/againstLinked=-0.15 measure/digits:1=-0.15 measure/fits:3=-0.15 prose/valueOn:none=-0.15 prose/slotOn:some=-0.15
prose/opensWithLabel=-0.15 prose/withHeadline:6=-0.15 prose/under:false:2=-0.15 prose/form:declared=-0.15
prose/key=-0.15 prose/againstLinked=-0.15 prose/in:form=-0.15 description#line:true:false=-0.15
description#fromHeadline:5=-0.15 description#tag:figcaption=-0.15 description#in:form=-0.15 barcode/previous:all=-0.15
name/line:true:true=-0.15 name/follows:undefined=-0.15 name/colonAtEnd=-0.15 name/lead=-0.15 name/previous:other=-0.15
name/previous:inside=-0.15 name/item:a=-0.15 name/inNamedBox=-0.15 name/under:false:1=-0.15 name/labelled+texts:4=-0.15
name/labelled+digits:3=-0.15 name/labelled+form:opening=-0.15 name/in:card=-0.15 name/has:times=-0.15
author#previous=-0.15 author#digits:2=-0.15 author#next:control=-0.15 author#item:li=-0.15 author#form:byline=-0.15
author#under:false:1=-0.15 author#key=-0.15 author#labelled+digits:2=-0.15 author#lead:label=-0.15
author#has:times=-0.15 date/element=-0.15 date/key:start=-0.15 date#named:name=-0.15 date#likeTitle:1=-0.15
date#likeTitle:3=-0.15 date#tag:h1=-0.15 date#alsoShown:0=-0.15 date#withHeadline:5=-0.15 money/tier:name=-0.15
money/twins:2=-0.15 price#is:classed:best0=-0.15 price#labelled+comma=-0.15 phrase/named:end=-0.15 phrase/texts:4=-0.15
phrase/inTitle0:0=-0.15 phrase/asHeadline=-0.15 illustrator#apart=-0.15 illustrator#inTitle1=-0.15
place/is:plain:best0=-0.15 place/previous:akin=-0.15 location#before:0=-0.15 code/inTitle0:0=-0.15 code/tag:a=-0.15
code/line:false:false=-0.15 code/previous:whole=-0.15 code/self:start=-0.15 time/order:0=-0.15 country#is:plain=-0.15
country#is:plain:undefined=-0.15 number/inAddress=-0.15 number/tag:p=-0.15 number/trail:other=-0.15
rating#inTitle0:0=-0.15 rating#before:1=-0.15 rating#inTitle1:0=-0.15 opening_hours#form:whole=-0.15
opening_hours#seen:0=-0.15 opening_hours#lines:false=-0.15 opening_hours#element=-0.15 items/form:whole=-0.15
items/is:classed:tier:own=-0.15 items/under:false:false=-0.15 items/covers:2=-0.15 items/labelled+digits:3=-0.15
ingredients#words:1=-0.15 ingredients#is:hinted:best0=-0.15 ingredients#labelled+next:unknown=-0.15
ingredients#in:recipe=-0.15 sku#line:true:false=-0.15 price_range#form:whole=-0.15 price_range#texts:0=-0.15
price_range#lines:false=-0.15 price_range#element=-0.15 brand#in:flex=-0.15 features#is:plain:best3=-0.15
passages/withHeadline:9=-0.15 passages/line:true:false=-0.15 passages/labels:1=-0.15 passages/inNamedPart:end=-0.15
passages/length:10=-0.15 paragraphs#lines:false=-0.15 paragraphs#item:li=-0.15 paragraphs#in:container=-0.15
instructions#comma=-0.15 instructions#sentences:1=-0.15 image#key:whole=-0.15 image#region:footer=-0.15
image#width:1=-0.15 link:inside=-0.14 nextFilled=-0.14 nextFilled:filled=-0.14 form:declared=-0.14
lead:start:first=-0.14 labelled+within:small=-0.14 inNamedBox:start=-0.14 overLead:start=-0.14 fits:0=-0.14
labelled+words:4=-0.14 in:form=-0.14 in:price=-0.14 overLeadFilled:label=-0.14 in:description=-0.14
withHeadline:3=-0.14 in:banner=-0.14 in:inside=-0.14 in:updated=-0.14 in:color=-0.14 labelled+fromHeadline:-7=-0.14
in:relative=-0.14 labelled+within:label=-0.14 title/capitals=-0.14 title/texts:2=-0.14 title/texts:3=-0.14
title/colonAtEnd=-0.14 title/previous:end:tight=-0.14 title/is:classed:tier:akin=-0.14 title/source:linked=-0.14
title/key:linked=-0.14 title/key:whole:linked=-0.14 title/in:featured=-0.14 title#is:classed=-0.14
title#slotSame:some=-0.14 title#fromHeadline:-2=-0.14 title#in:featured=-0.14 term/is:hinted=-0.14
term/previous:end:tight=-0.14 term/is:labelled=-0.14 term/is:labelled:best0=-0.14 term/is:labelled:tier:akin=-0.14
term/key:akin=-0.14 term/labelled+tag:li=-0.14 genre#under:false:0=-0.14 count/order:0=-0.14
count/is:hinted:tier:label=-0.14 count/within:p=-0.14 episodes#line:true:true=-0.14 measure/shown:1=-0.14
measure/is:labelled:tier:label=-0.14 prose/shown:1=-0.14 prose/texts:3=-0.14 prose/digits:1=-0.14 prose/after:0=-0.14
prose/form:labelled=-0.14 prose/sign=-0.14 prose/withHeadline:5=-0.14 prose/in:description=-0.14
description#inNamed:label=-0.14 description#in:description=-0.14 description#within:figcaption=-0.14
barcode/labelled+order:1=-0.14 format#valueOn:none=-0.14 name/length:2=-0.14 name/words:4=-0.14
name/labelled+next:other:loose=-0.14 name/previous:some=-0.14 name/is:hinted:best2=-0.14 name/withHeadline:4=-0.14
name/seen:1=-0.14 author#named:whole=-0.14 author#labelled+texts:1=-0.14 author#labelled+within:a=-0.14
author#labelled+within:h3=-0.14 author#in:card=-0.14 author#key:whole:state=-0.14 date/withHeadline:9=-0.14
date/named:end=-0.14 date/inHeadline=-0.14 date/under:false:false=-0.14 date/in:posted=-0.14 date/in:divider=-0.14
date/inTitle1=-0.14 date/in:dot=-0.14 date#inTitle0=-0.14 date#likeTitle:2=-0.14 date#labelled+likeTitle:0=-0.14
date#in:posted=-0.14 date#labelled+next:unknown=-0.14 date#previous:name=-0.14 date#in:divider=-0.14
date#region:main=-0.14 date#in:dot=-0.14 money/twins:3=-0.14 money/labelled+within:td=-0.14 money/previous:start=-0.14
money/previous:start:tight=-0.14 money/labelled+comma=-0.14 price#previous:tight=-0.14
price#labelled+fromHeadline:6=-0.14 price#named:whole=-0.14 phrase/named=-0.14 phrase/valueOn:all=-0.14
phrase/slotSame:all=-0.14 phrase/words:2=-0.14 phrase/form:part=-0.14 phrase/after:0=-0.14 phrase/likeTitle:3=-0.14
phrase/form:opening=-0.14 phrase/withHeadline:7=-0.14 phrase/region:footer=-0.14 review_count#is:hinted:best0=-0.14
place/twins:4=-0.14 place/is:plain:best1=-0.14 code/is:classed:tier:own=-0.14 code/previous:label=-0.14
code/inSummary=-0.14 reference#line:true:true=-0.14 journal#seen:0=-0.14 journal#is:plain=-0.14
journal#is:plain:undefined=-0.14 journal#is:plain:best3=-0.14 warranty#form:whole=-0.14 warranty#seen:0=-0.14
warranty#texts:0=-0.14 warranty#lines:false=-0.14 warranty#element=-0.14 warranty#is:plain=-0.14
warranty#is:plain:undefined=-0.14 doors#is:plain=-0.14 doors#is:plain:undefined=-0.14 doors#is:plain:best3=-0.14
performer#is:plain:best3=-0.14 number/is:plain:best0=-0.14 number/previous:unknown=-0.14 number/named:whole=-0.14
rating#inHeadline=-0.14 rating#named:own=-0.14 rating#after:1=-0.14 rating#tag:strong=-0.14 rating#order:0=-0.14
rating#region:control=-0.14 network#digits:0=-0.14 items/named:name=-0.14 items/is:hinted:undefined=-0.14
items/fromHeadline:7=-0.14 items/previous:control=-0.14 items/length:0=-0.14 items/under:true:true=-0.14
ingredients#slotOn:all=-0.14 ingredients#texts:1=-0.14 ingredients#self=-0.14 ingredients#previous:own=-0.14
ingredients#previous:tight=-0.14 ingredients#labelled+bare=-0.14 ingredients#labelled+texts:4=-0.14
category#label=-0.14 category#has:home=-0.14 category#link:whole=-0.14 category#none=-0.14 price_range#is:plain=-0.14
price_range#is:plain:undefined=-0.14 brand#line:true:false=-0.14 brand#inHeadline=-0.14 passages/divided=-0.14
passages/previous:label=-0.14 passages/item:em=-0.14 passages/in:instruction=-0.14 paragraphs#form:whole=-0.14
paragraphs#length:5=-0.14 paragraphs#fromHeadline:6=-0.14 instructions#twins:0=-0.14 instructions#tag:li=-0.14
instructions#slotSame:none=-0.14 instructions#labelled+bare=-0.14 instructions#in:row=-0.14
instructions#in:instruction=-0.14 image/tier:own=-0.14 image#named:name=-0.14 image#named:whole=-0.14
image#width:2=-0.14 comma=-0.13 valueOn:none=-0.13 asHeadline=-0.13 source:whole=-0.13 labelled+withHeadline:7=-0.13
in:stats=-0.13 labelled+next:other:tight=-0.13 labelled+within:em=-0.13 in:elementor=-0.13 title/in:content=-0.13
title/opensWithLink=-0.13 title/after:4=-0.13 title/before:3=-0.13 title/after:0=-0.13 title/is:labelled=-0.13
title/is:labelled:best0=-0.13 title/term=-0.13 title/slotSame:some=-0.13 title/linked:depth:0=-0.13
title/linked:nth:0=-0.13 title/key:whole:meta=-0.13 title/state:nth:1=-0.13 title/has:butter=-0.13 title/in:blog=-0.13
title#length:1=-0.13 title#shown:1=-0.13 title#twins:3=-0.13 title#tag:li=-0.13 title#next:other:loose=-0.13
title#fromHeadline:-1=-0.13 title#fromHeadline:2=-0.13 title#labelled+digits:0=-0.13 title#labelled+twins:0=-0.13
title#tag:h3=-0.13 title#named:label=-0.13 title#region:footer=-0.13 title#has:butter=-0.13 title#in:blog=-0.13
term/in:menu=-0.13 term/texts:2=-0.13 term/sentence=-0.13 term/shown:2=-0.13 term/labelled+form:whole=-0.13
term/inTitle0:1=-0.13 term/has:adventure=-0.13 term/in:wrap=-0.13 term/tag:h2=-0.13 term/inTitle1:3=-0.13
term/tag:h5=-0.13 term/in:dropdown=-0.13 genre#is:classed:tier:akin=-0.13 count/is:classed:best0=-0.13
count/slotOn:none=-0.13 count/tag:h1=-0.13 count/shown:3=-0.13 count/withHeadline:2=-0.13
measure/labelled+before:0=-0.13 measure/fits:1=-0.13 measure/labelled+comma=-0.13 prose/in:box=-0.13
prose/asHeadline=-0.13 prose/icon=-0.13 prose/in:mobile=-0.13 prose/in:center=-0.13 prose/in:post=-0.13
description#shown:1=-0.13 description#is:classed:tier:name=-0.13 description#words:3=-0.13 description#in:box=-0.13
description#in:mobile=-0.13 description#in:center=-0.13 description#region:promotion=-0.13 description#in:post=-0.13
barcode/tier:own=-0.13 barcode/labelled+line:false:true=-0.13 format#valueOn:all=-0.13 format#digits:3=-0.13
name/slotOn:all=-0.13 name/next:other=-0.13 name/counted:1=-0.13 name/inNamedPart=-0.13 name/labelled+texts:3=-0.13
name/labelled+fromHeadline:9=-0.13 name/labelled+next:unknown=-0.13 name/labelled+region:navigation=-0.13
name/labelled+withHeadline:5=-0.13 name/labelled+tag:strong=-0.13 name/is:classed:best2=-0.13 name/in:white=-0.13
name/labelled+form:firstPart=-0.13 name/in:display=-0.13 author#named:name=-0.13 author#slotSame:none=-0.13
author#labelled+next:other:loose=-0.13 author#key:whole=-0.13 author#link:end=-0.13 author#labelled+shown:3=-0.13
author#labelled+region:related=-0.13 author#in:hero=-0.13 date/words:1=-0.13 date/is:classed=-0.13
date/is:hinted:tier:name=-0.13 date/texts:1=-0.13 date/digits:1=-0.13 date/linked:depth:0=-0.13 date#element=-0.13
date#twins:4=-0.13 date#labelled+element=-0.13 date#tag:h2=-0.13 isbn#previous:all=-0.13 isbn#labelled+order:1=-0.13
money/fromHeadline:6=-0.13 money/is:hinted:undefined=-0.13 money/next:unknown=-0.13 money/fromHeadline:5=-0.13
money/previous:some=-0.13 money/labelled+order:1=-0.13 money/named:word=-0.13 price#twins:4=-0.13
price#slotOn:some=-0.13 phrase/next:own=-0.13 phrase/next:end=-0.13 phrase/self:end=-0.13
phrase/previousFilled:other=-0.13 phrase/previousFilled:other:filled=-0.13 phrase/region:aside=-0.13
phrase/fromHeadline:-3=-0.13 phrase/in:link=-0.13 review_count#is:classed=-0.13 review_count#labelled+next=-0.13
review_count#labelled+next:tight=-0.13 illustrator#inSummary=-0.13 year/tier:akin=-0.13 place/twins:3=-0.13
location#next:other=-0.13 code/twins:0=-0.13 code/divided=-0.13 code/tier:own=-0.13 code/within:a=-0.13
code/echo:linked=-0.13 code/inTitle1:0=-0.13 warranty#region:own=-0.13 time/firstTwin=-0.13 time/likeTitle:0=-0.13
number/slotOn:some=-0.13 number/after:0=-0.13 number/under:false:3=-0.13 opening_hours#texts:0=-0.13
items/withHeadline:9=-0.13 items/holdsNamed=-0.13 items/length:6=-0.13 items/comma=-0.13 items/divided=-0.13
items/inNamed=-0.13 ingredients#texts:2=-0.13 ingredients#is:classed:tier:own=-0.13 ingredients#self:own=-0.13
ingredients#opensWithLabel=-0.13 ingredients#labelled+form:whole=-0.13 ingredients#labelled+twins:1=-0.13
ingredients#item:td=-0.13 ingredients#repeated:2=-0.13 ingredients#inSummary=-0.13 team#is:plain:best3=-0.13
sku#likeTitle:0=-0.13 category#in:menu=-0.13 category#named:whole=-0.13 category#inNamedBox:own=-0.13
category#key:end:meta=-0.13 category#in:link=-0.13 category#in:sub=-0.13 price_range#digits:0=-0.13
brand#tier:name=-0.13 brand#fromHeadline:1=-0.13 phone/is:plain=-0.13 phone/is:plain:undefined=-0.13 phone/none=-0.13
passages/twins:1=-0.13 passages/labelled+form:whole=-0.13 passages/previous:whole:tight=-0.13
passages/sentences:1=-0.13 passages/is:labelled:tier:name=-0.13 passages/named:start=-0.13
instructions#is:classed:tier:own=-0.13 instructions#labels:1=-0.13 instructions#is:hinted:undefined=-0.13
instructions#labelled+apart=-0.13 instructions#inNamed:name=-0.13 instructions#tier:label=-0.13
image/is:hinted:tier:name=-0.13 image/withHeadline:2=-0.13 lines:false=-0.12 in:menu=-0.12 shown:2=-0.12
follows:/=-0.12 labelled+line:false:true=-0.12 labelled+withHeadline:6=-0.12 linked:1=-0.12 overLead:start:loose=-0.12
named:label=-0.12 source:butLast=-0.12 region:promotion=-0.12 in:spacing=-0.12 in:step=-0.12
labelled+fromHeadline:-6=-0.12 item:th=-0.12 in:shrink=-0.12 overLead:some=-0.12 labelled+tag:ol=-0.12
in:taxonomy=-0.12 in:gluten=-0.12 file:jpg=-0.12 in:meta:msapplication=-0.12 in:meta:tile=-0.12 title/named:own=-0.12
title/labelled+form:whole=-0.12 title/tag:td=-0.12 title/cutShort=-0.12 title/region:dialog=-0.12
title/withHeadline:4=-0.12 title/in:headline=-0.12 title/in:free=-0.12 title/in:gluten=-0.12 title#lines:false=-0.12
title#echo:later=-0.12 title#in:title=-0.12 title#withHeadline:5=-0.12 title#in:headline=-0.12 title#state:nth:2=-0.12
title#in:free=-0.12 title#in:gluten=-0.12 term/in:block=-0.12 term/in:content=-0.12 term/line:true:false=-0.12
term/tag:h4=-0.12 term/bare=-0.12 term/next:unknown=-0.12 term/inNamed:akin=-0.12 term/length:0=-0.12
term/withDigit:1=-0.12 term/within:p=-0.12 term/named:inside=-0.12 genre#under:false:false=-0.12 count/twins:0=-0.12
count/tag:strong=-0.12 count/labelled+fromHeadline:6=-0.12 count/tier:akin=-0.12 count/trail:other=-0.12
count/labelled+fromHeadline:7=-0.12 measure/texts:0=-0.12 measure/likeTitle:0=-0.12
measure/labelled+line:false:true=-0.12 prose/digits:0=-0.12 prose/valueOn:all=-0.12 prose/slotSame:all=-0.12
prose/fromHeadline:-1=-0.12 prose/in:hidden=-0.12 prose/tag:strong=-0.12 prose/labelled+line:true:true=-0.12
prose/fromHeadline:7=-0.12 prose/overHeading=-0.12 prose/next:name=-0.12 prose/region:footer=-0.12
prose/source:meta=-0.12 prose/meta:depth:0=-0.12 prose/meta:nth:0=-0.12 prose/key:meta=-0.12 prose/within:ol=-0.12
description#is:hinted:tier:name=-0.12 description#is:hinted:best0=-0.12 description#twins:2=-0.12
description#twins:3=-0.12 description#in:hidden=-0.12 description#withHeadline:6=-0.12 description#under:false:4=-0.12
description#under:false:2=-0.12 description#form:declared=-0.12 description#key=-0.12 description#next:other:even=-0.12
name/in:header=-0.12 name/labelled+withHeadline:9=-0.12 name/labelled+apart=-0.12 name/is:classed:tier:akin=-0.12
name/inNamed:akin=-0.12 name/has:s=-0.12 name/labelled+shown:3=-0.12 name/in:title=-0.12 name/holdsNamed:inside=-0.12
name/in:post=-0.12 name/has:shop=-0.12 organizer#is:plain:best3=-0.12 author#length:1=-0.12 author#in:header=-0.12
author#inTitle0=-0.12 author#digits:1=-0.12 author#region:related=-0.12 author#label=-0.12
author#labelled+twins:1=-0.12 author#self:inside=-0.12 author#digits:3=-0.12 author#previous:loose=-0.12
author#labelled+lower=-0.12 author#withHeadline:3=-0.12 date/seen:0=-0.12 date/slotOn:some=-0.12
date/labelled+apart=-0.12 date/withHeadline:6=-0.12 date/order:2=-0.12 date/in:date=-0.12 date/in:meta=-0.12
date#withHeadline:9=-0.12 date#likeTitle:0=-0.12 date#within:li=-0.12 date#digits:1=-0.12 date#fromHeadline:0=-0.12
date#in:date=-0.12 date#in:meta=-0.12 money/is:hinted=-0.12 money/fromHeadline:7=-0.12 money/aboveNeighbour=-0.12
money/goesOn=-0.12 price#is:classed=-0.12 price#within:a=-0.12 phrase/in:info=-0.12 phrase/follows:undefined=-0.12
phrase/region:related=-0.12 phrase/next=-0.12 phrase/next:all=-0.12 phrase/previousFilled=-0.12
phrase/previousFilled:filled=-0.12 phrase/in:col=-0.12 phrase/in:article=-0.12 phrase/in:entry=-0.12
phrase/in:recipe=-0.12 experience#form:whole=-0.12 experience#seen:0=-0.12 experience#lines:false=-0.12
experience#element=-0.12 review_count#firstTwin=-0.12 illustrator#inAddress=-0.12 illustrator#previous:other=-0.12
illustrator#previous:other:tight=-0.12 place/seen:0=-0.12 place/previous:label=-0.12 location#is:plain=-0.12
location#is:plain:undefined=-0.12 code/inTitle0=-0.12 code/is:plain:best0=-0.12 code/fromHeadline:2=-0.12
code/labelled+form:whole=-0.12 code/previous:other:tight=-0.12 code/source:attribute=-0.12 code/attribute:depth:0=-0.12
code/key:attribute=-0.12 code/key:end=-0.12 doors#line:true:true=-0.12 doors#element=-0.12 number/twins:1=-0.12
number/valueOn:some=-0.12 number/tag:a=-0.12 number/nextFilled=-0.12 number/nextFilled:filled=-0.12
number/icon:name=-0.12 rating#is:hinted:best0=-0.12 rating#echo:later=-0.12 network#capitals=-0.12
certificate#seen:0=-0.12 items/element=-0.12 items/texts:2=-0.12 items/line:false:true=-0.12
items/previous:unknown=-0.12 items/withHeadline:7=-0.12 items/named:label=-0.12 items/under:true:4=-0.12
items/inNamedBox:inside=-0.12 items/in:list=-0.12 items/source:state=-0.12 items/key:state=-0.12
ingredients#previous=-0.12 ingredients#next:unknown=-0.12 ingredients#itemLength:1=-0.12
ingredients#previous:whole=-0.12 ingredients#labelled+length:0=-0.12 ingredients#labelled+digits:3=-0.12
ingredients#itemLength:7=-0.12 salary#seen:0=-0.12 salary#texts:0=-0.12 salary#lines:false=-0.12 salary#is:plain=-0.12
salary#is:plain:undefined=-0.12 salary#is:plain:best3=-0.12 team#likeTitle:0=-0.12 old_price#form:whole=-0.12
old_price#texts:0=-0.12 old_price#lines:false=-0.12 old_price#element=-0.12 old_price#twins:0=-0.12
old_price#region:own=-0.12 old_price#valueOn:none=-0.12 engine#twins:0=-0.12 engine#valueOn:none=-0.12
sku#is:classed:best0=-0.12 sku#is:hinted=-0.12 sku#self=-0.12 sku#order:0=-0.12 sku#none=-0.12
category#withHeadline:9=-0.12 category#tag:strong=-0.12 category#inNamedPart=-0.12 category#in:dropdown=-0.12
price_range#region:own=-0.12 brand#tier:own=-0.12 brand#in:title=-0.12 brand#has:shop=-0.12
fuel_economy#afterNumber=-0.12 producer#digits:0=-0.12 producer#is:plain=-0.12 producer#is:plain:undefined=-0.12
producer#is:plain:best3=-0.12 passages/element=-0.12 passages/within:li=-0.12 passages/items:2=-0.12
passages/labelled+next:loose=-0.12 passages/previous:size:-4=-0.12 passages/labelled+tag:ol=-0.12
paragraphs#named=-0.12 instructions#withHeadline:9=-0.12 instructions#firstTwin=-0.12 instructions#fromHeadline:2=-0.12
instructions#next=-0.12 instructions#is:plain:best1=-0.12 instructions#previous:start:even=-0.12 image/in:content=-0.12
image/fromHeadline:-5=-0.12 image/fromHeadline:8=-0.12 image#in:content=-0.12 image#is:hinted=-0.12 image#twins:3=-0.12
image#region:aside=-0.12 image#inNamed:end=-0.12 image#region:header=-0.12 form:whole=-0.11 valueOn:some=-0.11
self=-0.11 form:labelled=-0.11 in:hide=-0.11 follows:-=-0.11 items:2=-0.11 itemLength:4=-0.11 labelled+lower=-0.11
labelled+texts:1=-0.11 covers:2=-0.11 inNamedPart:akin=-0.11 in:posted=-0.11 next:inside:loose=-0.11 in:grid=-0.11
in:byline=-0.11 previousFilled:name=-0.11 labelled+digits:2=-0.11 key:whole:linked=-0.11 labelled+tag:h1=-0.11
in:section=-0.11 in:card=-0.11 in:white=-0.11 in:last=-0.11 in:dot=-0.11 inNamedPart:start=-0.11 has:stories=-0.11
in:rich=-0.11 in:editor=-0.11 in:instruction=-0.11 title/in:heading=-0.11 title/texts:4=-0.11 title/in:news=-0.11
title/tag:h4=-0.11 title/twins:4=-0.11 title/after:3=-0.11 title/previous:label=-0.11 title/source:meta=-0.11
title/meta:depth:0=-0.11 title/meta:nth:0=-0.11 title/key:meta=-0.11 title/inTitle1:1=-0.11 title/in:list=-0.11
title/in:subtitle=-0.11 title#in:heading=-0.11 title#twins:2=-0.11 title#in:news=-0.11 title#before:3=-0.11
title#colonAtEnd=-0.11 title#is:classed:best1=-0.11 title#in:list=-0.11 title#key:whole:meta=-0.11 term/texts:4=-0.11
term/within:li=-0.11 term/inTitle0:2=-0.11 term/slotSame:some=-0.11 term/labelled+lower=-0.11
term/labelled+twins:4=-0.11 term/region:footer=-0.11 term/in:style=-0.11 genre#form:whole=-0.11 genre#twins:2=-0.11
genre#labelled+line:true:true=-0.11 genre#previous:own=-0.11 genre#is:hinted:tier:akin=-0.11 genre#withDigit:1=-0.11
count/after:4=-0.11 count/region:undefined=-0.11 count/inTitle1=-0.11 count/withHeadline:3=-0.11 measure/fits:2=-0.11
prose/previous:own=-0.11 prose/fromHeadline:8=-0.11 prose/under:false:1=-0.11 prose/is:plain:best2=-0.11
prose/in:row=-0.11 description#texts:3=-0.11 description#valueOn:none=-0.11 description#slotOn:some=-0.11
description#opensWithLabel=-0.11 description#againstLinked=-0.11 description#in:row=-0.11
description#withHeadline:5=-0.11 format#line:true:false=-0.11 format#term=-0.11 format#self:other=-0.11
name/in:button=-0.11 name/self:other=-0.11 name/linked:0=-0.11 name/labelled+bare=-0.11 name/under:false:false=-0.11
name/previous:size:4=-0.11 name/under:false:2=-0.11 name/inNamedBox:own=-0.11 name/labelled+form:labelled=-0.11
name/holdsNamed:own=-0.11 name/inTitle1:3=-0.11 name/in:body=-0.11 name/labels:3=-0.11 name/withHeadline:3=-0.11
name/inNamedPart:own=-0.11 name/in:line=-0.11 author#is:classed:tier:name=-0.11 author#length:5=-0.11
author#is:plain:best0=-0.11 author#is:classed:tier:own=-0.11 author#lead:first=-0.11 author#fromHeadline:9=-0.11
author#item:a=-0.11 author#linked:1=-0.11 author#withDigit:2=-0.11 author#previous:whole:even=-0.11
author#has:com=-0.11 author#link:start=-0.11 author#in:white=-0.11 author#labelled+region:header=-0.11
author#in:display=-0.11 date/twins:1=-0.11 date/line:true:false=-0.11 date/previous:other:tight=-0.11
date/labelled+next:other:even=-0.11 date/in:row=-0.11 date/region:footer=-0.11 date/inNamed:label=-0.11
date/is:hinted:best3=-0.11 date#words:1=-0.11 date#named:end=-0.11 date#is:classed=-0.11 date#texts:1=-0.11
date#under:false:false=-0.11 date#in:row=-0.11 date#key:start=-0.11 money/within:li=-0.11 money/nextFilled:other=-0.11
money/nextFilled:other:filled=-0.11 money/struck=-0.11 money/holdsNamed:rival=-0.11 price#tier:name=-0.11
price#line:false:false=-0.11 price#labelled+form:whole=-0.11 price#previous:marked=-0.11
price#labelled+withHeadline:6=-0.11 price#in:product=-0.11 phrase/labelled+words:1=-0.11 phrase/inNamedBox=-0.11
phrase/inNamedBox:own=-0.11 phrase/inTitle1:3=-0.11 phrase/in:product=-0.11 experience#texts:0=-0.11
review_count#is:classed:tier:name=-0.11 review_count#tier:label=-0.11 illustrator#likeTitle:3=-0.11
year/slotOn:some=-0.11 place/words:1=-0.11 place/holdsNamed=-0.11 place/under:true:false=-0.11 location#digits:0=-0.11
location#lines:true=-0.11 code/is:hinted:best0=-0.11 code/next:other:loose=-0.11 code/slotOn:some=-0.11
code/nextFilled:other=-0.11 code/nextFilled:other:filled=-0.11 code/is:plain:best1=-0.11 code/source:linked=-0.11
code/linked:depth:0=-0.11 code/key:linked=-0.11 code/key:whole:linked=-0.11 reference#region:own=-0.11
bathrooms#slotSame:none=-0.11 shipping#twins:0=-0.11 director#digits:0=-0.11 area#term=-0.11
warranty#line:true:true=-0.11 warranty#is:plain:best3=-0.11 time/slotSame:none=-0.11 performer#is:hinted=-0.11
number/valueOn:none=-0.11 number/under:false:4=-0.11 number/icon=-0.11 number/nextFilled:name=-0.11
number/inNamed:start=-0.11 rating#tag:p=-0.11 rating#trail:other=-0.11 opening_hours#digits:0=-0.11
opening_hours#line:true:true=-0.11 opening_hours#region:own=-0.11 opening_hours#is:plain=-0.11
opening_hours#is:plain:undefined=-0.11 status#digits:0=-0.11 items/digits:0=-0.11 items/shown:1=-0.11
items/is:classed=-0.11 items/lines:true=-0.11 items/within:li=-0.11 items/labelled+likeTitle:0=-0.11
items/withHeadline:8=-0.11 items/itemLength:1=-0.11 items/tag:td=-0.11 items/is:hinted:tier:label=-0.11
ingredients#tier:name=-0.11 ingredients#is:classed:best0=-0.11 ingredients#digits:3=-0.11
ingredients#previous:control=-0.11 ingredients#covers:2=-0.11 ingredients#tier:label=-0.11 team#inTitle1=-0.11
old_price#line:true:true=-0.11 old_price#likeTitle:0=-0.11 old_price#comma=-0.11 old_price#is:plain=-0.11
old_price#is:plain:undefined=-0.11 old_price#order:0=-0.11 engine#firstTwin=-0.11 engine#slotSame:none=-0.11
sku#is:classed:tier:own=-0.11 sku#self:start=-0.11 category#is:classed:best0=-0.11 category#bare=-0.11
category#under:false:true=-0.11 category#inNamed:name=-0.11 category#in:wrap=-0.11 category#in:style=-0.11
brand#region:navigation=-0.11 brand#in:content=-0.11 brand#previous:tight=-0.11 brand#previous:size:0=-0.11
brand#labelled+twins:3=-0.11 brand#in:product=-0.11 features#bare=-0.11 phone/order:0=-0.11 passages/capitals=-0.11
passages/lines:false=-0.11 passages/holdsNamed:name=-0.11 passages/is:plain:undefined=-0.11 passages/itemLength:1=-0.11
passages/in:fluid=-0.11 passages/in:site=-0.11 passages/in:background=-0.11 paragraphs#fromHeadline:5=-0.11
paragraphs#inNamed:end=-0.11 paragraphs#named:start=-0.11 instructions#twins:1=-0.11 instructions#likeTitle:2=-0.11
instructions#opensWithLabel=-0.11 instructions#next:all=-0.11 instructions#previous:whole:tight=-0.11
instructions#previous:size:4=-0.11 instructions#length:8=-0.11 instructions#in:item=-0.11 image/region:navigation=-0.11
image/is:classed:tier:own=-0.11 image/fromHeadline:-4=-0.11 image/in:flex=-0.11 image/file:gif=-0.11
image#tier:own=-0.11 image#withHeadline:2=-0.11 image#in:flex=-0.11 in:area=-0.1 inHeadline=-0.1 has:to=-0.1
labelled+shown:1=-0.1 next:inside:tight=-0.1 next:all=-0.1 in:divider=-0.1 in:inner=-0.1 in:btn=-0.1
lead:start:between=-0.1 in:share=-0.1 in:base=-0.1 has:shop=-0.1 in:popup=-0.1 in:min=-0.1 overLead:other:loose=-0.1
in:big=-0.1 in:caption=-0.1 labelled+next:start:even=-0.1 in:vcard=-0.1 labelled+next:start:tight=-0.1 has:times=-0.1
has:butter=-0.1 in:styles=-0.1 title/region:navigation=-0.1 title/fromHeadline:3=-0.1 title/labelled+lines:false=-0.1
title/previous:size:0=-0.1 title/before:4=-0.1 title/is:labelled:tier:label=-0.1 title/key:end=-0.1 title/isSite=-0.1
title/in:color=-0.1 title#digits:0=-0.1 title#in:content=-0.1 title#element=-0.1 title#valueOn:some=-0.1
title#after:4=-0.1 title#is:hinted:best1=-0.1 title#source:linked=-0.1 title#linked:depth:0=-0.1 title#key:linked=-0.1
title#key:whole:linked=-0.1 title#key:own=-0.1 title#withHeadline:2=-0.1 title#inNamed:start=-0.1 title#inTitle1:1=-0.1
title#in:color=-0.1 title#state:nth:1=-0.1 term/words:5=-0.1 term/fromHeadline:0=-0.1 term/inTitle0:3=-0.1
term/fromHeadline:4=-0.1 term/labelled+length:3=-0.1 term/named:akin=-0.1 term/endsInLabel=-0.1 term/covers:4=-0.1
term/withHeadline:7=-0.1 term/labelled+region:navigation=-0.1 term/labelled+region:aside=-0.1 term/in:container=-0.1
term/inTitle1:0=-0.1 term/in:name=-0.1 term/region:promotion=-0.1 term/in:author=-0.1 term/in:vcard=-0.1
genre#texts:0=-0.1 genre#items:3=-0.1 genre#key:akin=-0.1 count/words:1=-0.1 count/inAddress=-0.1 count/after:2=-0.1
count/digits:3=-0.1 count/after:3=-0.1 count/form:declared=-0.1 count/key=-0.1 count/labelled+before:1=-0.1
count/previous:label=-0.1 measure/self:other=-0.1 measure/under:false:1=-0.1 measure/previous:label=-0.1
prose/tier:name=-0.1 prose/is:classed=-0.1 prose/holdsNamed=-0.1 prose/digits:2=-0.1 prose/fromHeadline:6=-0.1
prose/is:classed:best1=-0.1 prose/under:true:false=-0.1 prose/fromHeadline:-2=-0.1 prose/in:with=-0.1
prose/key:end=-0.1 prose/in:section=-0.1 description#digits:1=-0.1 description#after:0=-0.1 description#asHeadline=-0.1
description#form:labelled=-0.1 description#fromHeadline:7=-0.1 description#sign=-0.1 description#in:with=-0.1
description#in:section=-0.1 barcode/likeTitle:0=-0.1 barcode/fits:times0=-0.1 format#inTitle0=-0.1 name/in:content=-0.1
name/holdsNamed:end=-0.1 name/words:5=-0.1 name/labelled+element=-0.1 name/labelled+shown:1=-0.1
name/is:hinted:undefined=-0.1 name/labelled+next:other=-0.1 name/next:start=-0.1 name/link:inside=-0.1
name/unseen:0=-0.1 name/previous:size:-1=-0.1 name/under:true:2=-0.1 name/in:wrapper=-0.1
name/is:labelled:tier:label=-0.1 name/ofOther=-0.1 name/in:inner=-0.1 name/in:font=-0.1 name/labelled+within:p=-0.1
author#twins:1=-0.1 author#words:3=-0.1 author#colonAtEnd=-0.1 author#labelled+form:whole=-0.1
author#labelled+likeTitle:0=-0.1 author#labelled+fromHeadline:6=-0.1 author#labelled+tag:a=-0.1
author#previous:inside=-0.1 author#under:true:1=-0.1 author#echo:later=-0.1 author#labelled+withHeadline:7=-0.1
author#inSummary=-0.1 author#echo:meta=-0.1 author#labels:3=-0.1 author#labelled+tag:strong=-0.1
author#is:classed:best2=-0.1 author#labelled+form:firstPart=-0.1 author#in:line=-0.1 date/in:block=-0.1
date/tier:name=-0.1 date/twins:3=-0.1 date/tag:a=-0.1 date/divided=-0.1 date/opensWithLabel=-0.1
date/is:labelled:tier:own=-0.1 date/form:match=-0.1 date/is:hinted:tier:label=-0.1 date/source:linked=-0.1
date/key:linked=-0.1 date/inNamedPart:label=-0.1 date/key:whole:meta=-0.1 date#in:block=-0.1 date#seen:0=-0.1
date#is:hinted:tier:name=-0.1 date#inHeadline=-0.1 date#withHeadline:6=-0.1 date#order:2=-0.1 date#inTitle1=-0.1
money/icon=-0.1 money/labelled+line:false:false=-0.1 money/holdsNamed:inside=-0.1 price#fromHeadline:6=-0.1
price#next:unknown=-0.1 price#fromHeadline:7=-0.1 price#none=-0.1 phrase/after:2=-0.1 phrase/previous:unknown=-0.1
phrase/seen:3=-0.1 phrase/in:wrapper=-0.1 phrase/in:font=-0.1 phrase/in:url=-0.1 experience#is:plain=-0.1
experience#is:plain:undefined=-0.1 review_count#is:classed:best0=-0.1 illustrator#length:3=-0.1 illustrator#isSite=-0.1
illustrator#form:site=-0.1 illustrator#source:site=-0.1 year/form:match=-0.1 place/firstTwin=-0.1
place/line:false:true=-0.1 place/inAddress=-0.1 place/is:hinted:tier:own=-0.1 place/under:true:0=-0.1 code/after:0=-0.1
code/digits:3=-0.1 code/labelled+bare=-0.1 code/inNamed:own=-0.1 journal#form:whole=-0.1 journal#texts:0=-0.1
journal#lines:false=-0.1 journal#element=-0.1 studio#digits:0=-0.1 studio#is:plain=-0.1 studio#is:plain:undefined=-0.1
studio#is:plain:best3=-0.1 country#lower=-0.1 country#line:false:false=-0.1 number/within:li=-0.1
number/next:other:loose=-0.1 number/fromHeadline:2=-0.1 number/before:2=-0.1 number/previous=-0.1 number/inNamed=-0.1
rating#is:plain:best0=-0.1 rating#slotOn:some=-0.1 rating#after:0=-0.1 rating#fromHeadline:2=-0.1
rating#named:whole=-0.1 cast#icon=-0.1 network#is:plain=-0.1 network#is:plain:undefined=-0.1 status#form:whole=-0.1
status#texts:0=-0.1 status#lines:false=-0.1 status#element=-0.1 items/words:5=-0.1 items/words:4=-0.1
items/labelled+region:own=-0.1 items/previous:marked=-0.1 items/digits:3=-0.1 items/fromHeadline:8=-0.1
items/covers:0=-0.1 items/previous:size:4=-0.1 items/inSummary=-0.1 items/icon:whole=-0.1 items/key:whole:state=-0.1
ingredients#holdsNamed=-0.1 ingredients#length:6=-0.1 ingredients#previous:all=-0.1 ingredients#length:0=-0.1
ingredients#under:true:4=-0.1 ingredients#in:list=-0.1 old_price#named:word=-0.1 sku#length:1=-0.1
sku#line:false:false=-0.1 sku#afterNumber=-0.1 category#in:block=-0.1 category#labelled+element=-0.1 category#term=-0.1
category#is:hinted:best2=-0.1 category#in:row=-0.1 category#inNamed:start=-0.1 category#in:vcard=-0.1
translator#digits:0=-0.1 translator#is:plain=-0.1 translator#is:plain:undefined=-0.1 translator#is:plain:best3=-0.1
brand#in:header=-0.1 version#seen:0=-0.1 version#texts:0=-0.1 version#lines:false=-0.1 version#element=-0.1
version#is:plain=-0.1 version#is:plain:undefined=-0.1 version#is:plain:best3=-0.1 producer#capitals=-0.1
phone#is:plain=-0.1 phone#is:plain:undefined=-0.1 phone#none=-0.1 passages/form:whole=-0.1 passages/texts:4=-0.1
passages/fromHeadline:0=-0.1 passages/itemLength:2=-0.1 passages/withDigit:0=-0.1 passages/linked:2=-0.1
passages/inNamed:whole=-0.1 passages/under:true:4=-0.1 passages/region:undefined=-0.1 passages/length:9=-0.1
paragraphs#texts:0=-0.1 paragraphs#tier:name=-0.1 paragraphs#texts:1=-0.1 paragraphs#lower=-0.1
paragraphs#withDigit:2=-0.1 paragraphs#inNamed:name=-0.1 instructions#is:plain:undefined=-0.1
instructions#covers:1=-0.1 instructions#covers:2=-0.1 instructions#previous:size:-4=-0.1
instructions#is:labelled:tier:name=-0.1 instructions#previous:label=-0.1 instructions#icon:inside=-0.1
instructions#inContent:2=-0.1 artist#digits:0=-0.1 artist#is:plain=-0.1 artist#is:plain:undefined=-0.1
image/in:lazy=-0.1 image#fromHeadline:-5=-0.1 image#fromHeadline:8=-0.1 image#in:lazy=-0.1 sentence=-0.09
follows::=-0.09 next:start:loose=-0.09 withDigit:0=-0.09 self:start=-0.09 has:adventure=-0.09 in:full=-0.09
labelled+length:8=-0.09 nextFilled:name=-0.09 in:small=-0.09 in:inline=-0.09 inTitle1:2=-0.09 in:actions=-0.09
in:dropdown=-0.09 in:video=-0.09 in:score=-0.09 in:line=-0.09 in:style=-0.09 in:newsletter=-0.09
labelled+length:9=-0.09 within:b=-0.09 in:quote=-0.09 in:lazy=-0.09 title/line:true:true=-0.09 title/form:butLast=-0.09
title/labelled+apart=-0.09 title/key=-0.09 title/has:de=-0.09 title/in:center=-0.09 title/icon:own=-0.09
title/region:promotion=-0.09 title/in:align=-0.09 title/in:single=-0.09 title/in:inside=-0.09 title/key:end:state=-0.09
title/in:shrink=-0.09 title/has:chicken=-0.09 title/in:feast=-0.09 title#valueOn:all=-0.09 title#slotSame:all=-0.09
title#texts:3=-0.09 title#has:and=-0.09 title#after:0=-0.09 title#term=-0.09 title#cutShort=-0.09
title#linked:nth:0=-0.09 title#region:dialog=-0.09 title#has:de=-0.09 title#in:center=-0.09 title#withHeadline:4=-0.09
title#in:align=-0.09 title#in:single=-0.09 title#in:inside=-0.09 title#in:shrink=-0.09 title#has:chicken=-0.09
title#in:feast=-0.09 term/length:5=-0.09 term/likeTitle:2=-0.09 term/labelled+length:4=-0.09 term/within:a=-0.09
term/hasSite=-0.09 term/items:3=-0.09 term/under:true:1=-0.09 term/in:byline=-0.09 term/is:hinted:tier:label=-0.09
term/is:classed:tier:label=-0.09 term/in:section=-0.09 term/key:word=-0.09 term/in:has=-0.09 term/within:h1=-0.09
genre#firstTwin=-0.09 genre#line:true:false=-0.09 genre#named:whole=-0.09 genre#inNamed:akin=-0.09
genre#has:adventure=-0.09 genre#labelled+fromHeadline:5=-0.09 count/slotSame:all=-0.09 count/fromHeadline:1=-0.09
count/precedes:-=-0.09 count/tier:label=-0.09 count/inTitle1:0=-0.09 measure/named=-0.09 measure/shown:2=-0.09
measure/words:2=-0.09 measure/is:hinted:undefined=-0.09 duration#region:own=-0.09 prose/region:navigation=-0.09
prose/labelled+texts:0=-0.09 prose/is:labelled:tier:own=-0.09 prose/previous:unknown=-0.09 prose/next:inside=-0.09
prose/next:inside:tight=-0.09 prose/previous:some=-0.09 prose/tag:p=-0.09 prose/key:end:meta=-0.09
prose/echo:attribute=-0.09 prose/in:list=-0.09 prose/in:border=-0.09 prose/region:comments=-0.09 prose/in:author=-0.09
description#digits:0=-0.09 description#valueOn:all=-0.09 description#slotSame:all=-0.09
description#fromHeadline:-1=-0.09 description#tag:strong=-0.09 description#labelled+line:true:true=-0.09
description#fromHeadline:8=-0.09 description#overHeading=-0.09 description#icon=-0.09 description#next:name=-0.09
description#region:footer=-0.09 description#source:meta=-0.09 description#meta:depth:0=-0.09
description#meta:nth:0=-0.09 description#key:meta=-0.09 description#in:list=-0.09 description#within:ol=-0.09
description#in:border=-0.09 description#in:author=-0.09 format#bare=-0.09 name/after:2=-0.09 name/after:1=-0.09
name/self:inside=-0.09 name/link:own=-0.09 name/has:of=-0.09 name/repeated:0=-0.09 name/itemLength:1=-0.09
name/is:hinted:tier:akin=-0.09 name/inNamedPart:end=-0.09 name/counted:2=-0.09 name/tag:time=-0.09
name/under:true:true=-0.09 name/in:grid=-0.09 name/in:category=-0.09 name/labelled+fromHeadline:7=-0.09
name/labelled+before:2=-0.09 name/next:label=-0.09 name/labelled+length:5=-0.09 name/has:home=-0.09
name/withHeadline:5=-0.09 name/isSite=-0.09 name/region:control=-0.09 name/labelled+tag:h2=-0.09 name/tag:button=-0.09
name/in:date=-0.09 name/key:end:state=-0.09 name/has:pc=-0.09 name/state:depth:2=-0.09 name/has:smart=-0.09
author#form:whole=-0.09 author#in:button=-0.09 author#slotOn:some=-0.09 author#form:part=-0.09 author#seen:3=-0.09
author#fromHeadline:4=-0.09 author#labelled+apart=-0.09 author#fromHeadline:5=-0.09 author#itemLength:1=-0.09
author#counted:1=-0.09 author#labelled+next:other:even=-0.09 author#key:name=-0.09 author#againstLinked=-0.09
author#labelled+withHeadline:5=-0.09 author#has:smart=-0.09 date/valueOn:all=-0.09 date/inTitle0:0=-0.09
date/region:related=-0.09 date/labelled+digits:1=-0.09 date/previous:size:0=-0.09 date/fromHeadline:9=-0.09
date/afterNumber=-0.09 date/inNamed=-0.09 date/labelled+within:li=-0.09 date/labelled+region:aside=-0.09
date/in:link=-0.09 date/in:has=-0.09 date/region:comments=-0.09 date/within:em=-0.09 date#twins:1=-0.09
date#slotOn:some=-0.09 date#labelled+shown:1=-0.09 date#labelled+apart=-0.09 date#linked:depth:0=-0.09
date#inNamed:label=-0.09 date#in:link=-0.09 date#in:has=-0.09 publisher#is:classed:best0=-0.09 money/tier:own=-0.09
money/is:classed:tier:own=-0.09 money/labelled+form:whole=-0.09 money/labelled+withHeadline:6=-0.09
money/under:false:false=-0.09 money/zero=-0.09 money/form:match=-0.09 money/inNamedBox:own=-0.09 money/icon:own=-0.09
price#slotOn:none=-0.09 price#fromHeadline:5=-0.09 price#labelled+digits:3=-0.09 price#fits:times0=-0.09
price#goesOn=-0.09 phrase/in:main=-0.09 phrase/fromHeadline:3=-0.09 phrase/after:3=-0.09 phrase/next:other:even=-0.09
experience#line:true:true=-0.09 review_count#line:true:false=-0.09 review_count#under:false:false=-0.09
review_count#within:p=-0.09 year/none=-0.09 servings#texts:0=-0.09 servings#lines:false=-0.09 place/lines:false=-0.09
place/is:hinted=-0.09 place/twins:2=-0.09 place/line:true:false=-0.09 place/valueOn:none=-0.09 place/bare=-0.09
place/after:1=-0.09 place/colon=-0.09 place/fromHeadline:6=-0.09 location#likeTitle:0=-0.09 code/words:2=-0.09
code/key:whole:attribute=-0.09 code/inTitle1=-0.09 shipping#line:true:true=-0.09 shipping#shown:1=-0.09
shipping#likeTitle:0=-0.09 director#capitals=-0.09 journal#region:own=-0.09 warranty#twins:0=-0.09
employment_type#digits:0=-0.09 employment_type#is:plain=-0.09 employment_type#is:plain:undefined=-0.09
employment_type#is:plain:best3=-0.09 time/order:1=-0.09 performer#inTitle0=-0.09 series#digits:0=-0.09
series#is:plain=-0.09 series#is:plain:undefined=-0.09 series#is:plain:best3=-0.09 country#line:true:true=-0.09
country#line:false:true=-0.09 country#inSummary=-0.09 number/is:classed:tier:name=-0.09 number/twins:3=-0.09
number/labelled+firstTwin=-0.09 number/under:false:2=-0.09 number/in:text=-0.09 number/key:end=-0.09
rating#twins:1=-0.09 rating#valueOn:some=-0.09 rating#tag:a=-0.09 rating#nextFilled=-0.09
rating#nextFilled:filled=-0.09 rating#under:false:3=-0.09 rating#in:text=-0.09 network#form:whole=-0.09
network#lines:false=-0.09 network#element=-0.09 certificate#form:whole=-0.09 certificate#texts:0=-0.09
certificate#lines:false=-0.09 certificate#element=-0.09 items/lines:false=-0.09 items/slotOn:all=-0.09
items/length:5=-0.09 items/bare=-0.09 items/slotSame:none=-0.09 items/term=-0.09 items/itemLength:0=-0.09
items/self:start=-0.09 items/in:column=-0.09 items/item:h2=-0.09 items/inNamed:start=-0.09 items/in:wprm=-0.09
ingredients#firstTwin=-0.09 ingredients#named:name=-0.09 ingredients#line:false:true=-0.09 ingredients#divided=-0.09
ingredients#slotSame:none=-0.09 ingredients#fromHeadline:6=-0.09 ingredients#labelled+likeTitle:0=-0.09
ingredients#fromHeadline:7=-0.09 ingredients#previous:other:tight=-0.09 ingredients#under:false:false=-0.09
ingredients#under:true:true=-0.09 ingredients#named:label=-0.09 ingredients#inNamedBox:inside=-0.09
team#region:navigation=-0.09 old_price#sign=-0.09 engine#line:true:false=-0.09 engine#tag:a=-0.09
sku#is:plain:best0=-0.09 sku#inHeadline=-0.09 sku#tier:own=-0.09 sku#within:a=-0.09 sku#previous:other=-0.09
sku#form:match=-0.09 category#is:classed=-0.09 category#digits:1=-0.09 category#length:4=-0.09
category#asHeadline=-0.09 category#is:classed:tier:own=-0.09 category#inNamed:end=-0.09
category#inNamedBox:inside=-0.09 category#tag:h5=-0.09 category#in:author=-0.09 price_range#likeTitle:0=-0.09
brand#line:true:true=-0.09 brand#named=-0.09 brand#is:hinted:best0=-0.09 brand#tag:li=-0.09 brand#next:other=-0.09
brand#digits:1=-0.09 brand#slotSame:none=-0.09 brand#tag:h2=-0.09 brand#in:col=-0.09 stock/line:false:true=-0.09
version#line:true:true=-0.09 features#next:other=-0.09 features#previous:other=-0.09 features#labels:0=-0.09
features#repeated:0=-0.09 passages/labelled+likeTitle:1=-0.09 passages/labelled+lines:false=-0.09
passages/previousFilled:other=-0.09 passages/previousFilled:other:filled=-0.09 passages/labelled+twins:2=-0.09
passages/labelled+next=-0.09 passages/icon=-0.09 passages/withHeadline:7=-0.09 passages/next:label=-0.09
passages/nextFilled:whole=-0.09 passages/nextFilled:whole:filled=-0.09 passages/in:item=-0.09
passages/icon:inside=-0.09 passages/in:list=-0.09 passages/itemLength:7=-0.09 passages/in:module=-0.09
passages/inContent:0=-0.09 paragraphs#slotOn:none=-0.09 paragraphs#line:true:false=-0.09 paragraphs#named:whole=-0.09
paragraphs#withDigit:1=-0.09 paragraphs#in:layout=-0.09 paragraphs#tag:p=-0.09 instructions#within:li=-0.09
instructions#lower=-0.09 instructions#fromHeadline:3=-0.09 instructions#labelled+form:whole=-0.09
instructions#within:p=-0.09 instructions#in:auto=-0.09 instructions#labelled+tag:ol=-0.09 venue#digits:0=-0.09
artist#is:plain:best3=-0.09 image/is:classed=-0.09 image/inNamedBox=-0.09 image/named:inside=-0.09
image/linked:nth:0=-0.09 image/in:item=-0.09 image/in:avatar=-0.09 image/width:3=-0.09 image#is:hinted:tier:name=-0.09
image#is:classed:tier:own=-0.09 image#fromHeadline:-4=-0.09 image#in:item=-0.09 image#in:avatar=-0.09 region:own=-0.08
in:top=-0.08 has:more=-0.08 in:rating=-0.08 labelled+firstTwin=-0.08 is:hinted:undefined=-0.08 in:time=-0.08
in:layout=-0.08 in:left=-0.08 has:a=-0.08 previous:start:tight=-0.08 overLead:size:1=-0.08 labelled+next:size:3=-0.08
has:in=-0.08 in:tooltip=-0.08 in:with=-0.08 in:icon=-0.08 in:align=-0.08 in:component=-0.08 in:only=-0.08
in:position=-0.08 in:social=-0.08 in:unstyled=-0.08 in:child=-0.08 in:badge=-0.08 in:serif=-0.08 in:print=-0.08
in:promo=-0.08 has:chicken=-0.08 in:blog=-0.08 width:4=-0.08 title/valueOn:some=-0.08 title/follows::=-0.08
title/labelled+length:2=-0.08 title/labelled+withHeadline:8=-0.08 title/source:attribute=-0.08
title/attribute:depth:0=-0.08 title/key:attribute=-0.08 title/alsoShown:2=-0.08 title/in:bottom=-0.08
title/withHeadline:2=-0.08 title/inNamedBox:inside=-0.08 title/in:site=-0.08 title/labelled+tag:label=-0.08
title/in:date=-0.08 title/in:bar=-0.08 title/labelled+tag:p=-0.08 title/in:tag=-0.08 title/in:field=-0.08
title/in:meta=-0.08 title/echo:state=-0.08 title/has:subscription=-0.08 title/in:weight=-0.08 title/has:garlic=-0.08
title#named=-0.08 title#texts:2=-0.08 title#tag:h4=-0.08 title#opensWithLink=-0.08 title#follows::=-0.08
title#shown:3=-0.08 title#inTitle0:1=-0.08 title#after:3=-0.08 title#before:4=-0.08 title#in:bottom=-0.08
title#isSite=-0.08 title#in:site=-0.08 title#in:date=-0.08 title#in:bar=-0.08 title#in:tag=-0.08 title#in:field=-0.08
title#in:meta=-0.08 title#has:subscription=-0.08 title#in:weight=-0.08 title#has:garlic=-0.08 term/holdsNamed:end=-0.08
term/is:hinted:tier:name=-0.08 term/before:0=-0.08 term/follows:/=-0.08 term/previous:tight=-0.08
term/is:plain:best1=-0.08 term/labels:0=-0.08 term/holdsNamed:akin=-0.08 term/in:hover=-0.08
term/labelled+twins:3=-0.08 term/previous:other:loose=-0.08 term/region:dialog=-0.08 term/inNamed:inside=-0.08
term/in:cta=-0.08 term/tag:button=-0.08 term/is:classed:best3=-0.08 term/in:meta:type=-0.08 term/has:how=-0.08
genre#lower=-0.08 genre#previous:size:1=-0.08 genre#named:akin=-0.08 count/named:end=-0.08 count/tier:own=-0.08
count/lead:own=-0.08 count/is:hinted:undefined=-0.08 count/previous:size:4=-0.08 count/labelled+twins:3=-0.08
count/key:name=-0.08 count/is:labelled:tier:name=-0.08 count/labelled+withHeadline:7=-0.08 count/is:plain:best2=-0.08
episodes#before:0=-0.08 measure/holdsNamed=-0.08 prose/texts:2=-0.08 prose/holdsNamed:name=-0.08 prose/in:right=-0.08
prose/region:related=-0.08 prose/fromHeadline:9=-0.08 prose/previous:other:tight=-0.08 prose/labelled+lines:true=-0.08
prose/in:bottom=-0.08 prose/inNamedBox:label=-0.08 prose/length:10=-0.08 prose/is:classed:best2=-0.08
prose/in:story=-0.08 description#tier:name=-0.08 description#is:classed=-0.08 description#in:right=-0.08
description#fromHeadline:6=-0.08 description#is:classed:best1=-0.08 description#under:true:false=-0.08
description#under:false:1=-0.08 description#is:plain:best2=-0.08 description#in:bottom=-0.08 description#in:story=-0.08
barcode/self=-0.08 barcode/previous:tight=-0.08 barcode/previous:whole:tight=-0.08 format#length:1=-0.08
format#apart=-0.08 format#likeTitle:1=-0.08 format#inAddress=-0.08 format#none=-0.08 name/inTitle0:0=-0.08
name/has:to=-0.08 name/next:end=-0.08 name/next:some=-0.08 name/labelled+words:2=-0.08 name/previous=-0.08
name/fromHeadline:6=-0.08 name/before:1=-0.08 name/previous:control=-0.08 name/has:life=-0.08 name/items:4=-0.08
name/named:akin=-0.08 name/previous:size:-2=-0.08 name/sentences:1=-0.08 name/next:size:1=-0.08 name/next:size:2=-0.08
name/next:end:even=-0.08 name/tag:em=-0.08 name/previous:inside:tight=-0.08 name/items:5=-0.08 name/in:left=-0.08
name/has:a=-0.08 name/labelled+before:1=-0.08 name/lead:whole:between=-0.08 name/labelled+region:aside=-0.08
name/has:author=-0.08 name/previous:end:loose=-0.08 name/has:top=-0.08 name/previous:other:loose=-0.08
name/in:bottom=-0.08 name/under:true:4=-0.08 name/labelled+next:tight=-0.08 name/in:description=-0.08
name/in:single=-0.08 name/has:von=-0.08 name/has:inc=-0.08 name/has:tips=-0.08 name/has:financial=-0.08
name/has:plant=-0.08 name/in:usa=-0.08 organizer#form:whole=-0.08 author#in:content=-0.08 author#seen:0=-0.08
author#fromHeadline:-1=-0.08 author#length:4=-0.08 author#previous:other=-0.08 author#fromHeadline:8=-0.08
author#tier:akin=-0.08 author#has:s=-0.08 author#icon:start=-0.08 author#labelled+within:td=-0.08
author#labelled+within:li=-0.08 author#tier:label=-0.08 author#labelled+length:5=-0.08 author#has:home=-0.08
author#has:author=-0.08 author#region:header=-0.08 author#ofOther=-0.08 author#in:inner=-0.08
author#holdsNamed:inside=-0.08 author#region:undefined=-0.08 author#key:end=-0.08 author#in:body=-0.08
author#in:date=-0.08 author#in:link=-0.08 author#source:state=-0.08 author#key:state=-0.08 author#has:inc=-0.08
author#has:tips=-0.08 author#has:financial=-0.08 author#has:plant=-0.08 author#in:usa=-0.08 date/shown:1=-0.08
date/labelled+shown:1=-0.08 date/within:a=-0.08 date/fromHeadline:8=-0.08 date/inNamedPart=-0.08
date/is:hinted:best2=-0.08 date/labelled+tag:td=-0.08 date/region:header=-0.08 date/inSummary=-0.08 date/in:align=-0.08
date#tier:name=-0.08 date#twins:3=-0.08 date#line:true:false=-0.08 date#tag:a=-0.08 date#divided=-0.08
date#opensWithLabel=-0.08 date#is:labelled:tier:own=-0.08 date#previous:other:tight=-0.08 date#labelled+shown:2=-0.08
date#form:match=-0.08 date#is:hinted:tier:label=-0.08 date#region:footer=-0.08 date#key:whole:meta=-0.08
date#in:align=-0.08 date#is:hinted:best3=-0.08 publisher#shown:1=-0.08 isbn#previous:tight=-0.08
isbn#previous:whole:tight=-0.08 money/withHeadline:8=-0.08 money/previous:name=-0.08 money/inNamed:start=-0.08
money/in:price=-0.08 money/in:items=-0.08 price#twins:1=-0.08 price#twins:2=-0.08 price#twins:3=-0.08
price#within:li=-0.08 price#labelled+twins:1=-0.08 price#previous=-0.08 price#nextFilled:other=-0.08
price#nextFilled:other:filled=-0.08 price#farBelowNeighbour=-0.08 price#in:items=-0.08 phrase/slotOn:none=-0.08
phrase/form:firstPart=-0.08 phrase/after:4=-0.08 phrase/precedes:undefined=-0.08 phrase/named:own=-0.08
phrase/after:1=-0.08 phrase/next:end:loose=-0.08 phrase/labelled+shown:1=-0.08 phrase/labels:1=-0.08
phrase/tag:small=-0.08 phrase/previous:other:tight=-0.08 phrase/in:widget=-0.08 phrase/in:grid=-0.08
phrase/fromHeadline:-4=-0.08 phrase/in:center=-0.08 phrase/withHeadline:4=-0.08 phrase/in:name=-0.08
phrase/in:section=-0.08 experience#likeTitle:0=-0.08 review_count#named:end=-0.08 review_count#precedes:undefined=-0.08
review_count#labelled+line:true:true=-0.08 review_count#labelled+next:all=-0.08 review_count#labelled+next:whole=-0.08
review_count#labelled+next:whole:tight=-0.08 review_count#labelled+next:size:0=-0.08 illustrator#opensTitle0=-0.08
illustrator#likeTitle:2=-0.08 illustrator#inTitle0:1=-0.08 illustrator#opensTitle1=-0.08 year/twins:1=-0.08
servings#seen:0=-0.08 servings#element=-0.08 servings#region:own=-0.08 place/valueOn:some=-0.08
place/follows:undefined=-0.08 place/form:part=-0.08 place/after:2=-0.08 place/opensWithLabel=-0.08
place/labelled+element=-0.08 location#words:1=-0.08 location#seen:0=-0.08 location#valueOn:none=-0.08
code/valueOn:all=-0.08 code/slotSame:all=-0.08 code/before:0=-0.08 code/withHeadline:1=-0.08
code/is:hinted:tier:own=-0.08 code/is:hinted:undefined=-0.08 code/attribute:nth:0=-0.08 code/linked:nth:0=-0.08
code/key:own=-0.08 code/region:dialog=-0.08 shipping#tag:a=-0.08 director#form:whole=-0.08 director#lines:false=-0.08
director#is:plain=-0.08 director#is:plain:undefined=-0.08 area#seen:0=-0.08 journal#twins:0=-0.08
warranty#digits:0=-0.08 warranty#likeTitle:0=-0.08 doors#words:1=-0.08 doors#shown:1=-0.08 performer#texts:0=-0.08
performer#tag:a=-0.08 country#inTitle0=-0.08 country#inTitle1=-0.08 number/slotOn:all=-0.08 number/after:2=-0.08
number/is:labelled:tier:own=-0.08 number/previousFilled:other=-0.08 number/previousFilled:other:filled=-0.08
number/under:false:1=-0.08 number/labelled+order:1=-0.08 rating#within:li=-0.08 rating#valueOn:none=-0.08
rating#before:2=-0.08 rating#inNamed=-0.08 rating#icon=-0.08 network#texts:0=-0.08 network#region:own=-0.08
opening_hours#likeTitle:0=-0.08 size#form:whole=-0.08 size#digits:0=-0.08 size#seen:0=-0.08 size#texts:0=-0.08
size#lines:false=-0.08 size#element=-0.08 certificate#region:own=-0.08 status#region:own=-0.08
items/holdsNamed:name=-0.08 items/holdsNamed:end=-0.08 items/texts:1=-0.08 items/opensWithLink=-0.08
items/twins:4=-0.08 items/colon=-0.08 items/labels:1=-0.08 items/is:labelled=-0.08 items/is:labelled:best0=-0.08
items/labelled+length:2=-0.08 items/self:other=-0.08 items/next:size:0=-0.08 items/labelled+digits:2=-0.08
items/next:other:even=-0.08 items/icon:own=-0.08 items/in:group=-0.08 items/in:single=-0.08 items/state:nth:0=-0.08
ingredients#length:1=-0.08 ingredients#withHeadline:9=-0.08 ingredients#is:classed=-0.08 ingredients#lines:true=-0.08
ingredients#within:li=-0.08 ingredients#covers:0=-0.08 ingredients#previous:size:4=-0.08 ingredients#source:state=-0.08
ingredients#key:state=-0.08 old_price#seen:0=-0.08 old_price#slotSame:none=-0.08 engine#seen:0=-0.08
engine#element=-0.08 engine#within:li=-0.08 engine#tag:strong=-0.08 engine#tag:h3=-0.08 sku#inTitle0:0=-0.08
sku#tag:a=-0.08 sku#before:0=-0.08 sku#inNamed=-0.08 sku#inSummary=-0.08 sku#source:linked=-0.08 sku#key:linked=-0.08
sku#key:whole:linked=-0.08 category#tag:h4=-0.08 category#is:hinted:undefined=-0.08 category#self:other=-0.08
category#is:hinted:best1=-0.08 category#labelled+tag:li=-0.08 category#source:meta=-0.08 category#meta:depth:0=-0.08
category#meta:nth:0=-0.08 category#key:meta=-0.08 category#in:name=-0.08 category#in:section=-0.08
category#in:has=-0.08 translator#capitals=-0.08 price_range#line:true:true=-0.08 price_range#shown:1=-0.08
brand#lines:false=-0.08 brand#shown:2=-0.08 brand#fromHeadline:2=-0.08 brand#fromHeadline:3=-0.08
brand#under:false:true=-0.08 brand#previous:name=-0.08 brand#withHeadline:5=-0.08 brand#in:section=-0.08
stock/twins:2=-0.08 version#form:whole=-0.08 features#texts:4=-0.08 features#counted:2=-0.08 phone#order:0=-0.08
passages/slotOn:all=-0.08 passages/slotOn:some=-0.08 passages/slotSame:none=-0.08 passages/likeTitle:2=-0.08
passages/next=-0.08 passages/labelled+twins:1=-0.08 passages/linked:1=-0.08 passages/next:even=-0.08
passages/in:left=-0.08 passages/under:true:3=-0.08 passages/in:text=-0.08 passages/in:article=-0.08
passages/inContent:2=-0.08 paragraphs#item:a=-0.08 paragraphs#covers:0=-0.08 paragraphs#inNamedPart:end=-0.08
paragraphs#inNamedBox:name=-0.08 paragraphs#itemLength:7=-0.08 instructions#length:7=-0.08
instructions#opensWithLink=-0.08 instructions#likeTitle:3=-0.08 instructions#labelled+likeTitle:1=-0.08
instructions#hasSite=-0.08 instructions#labelled+twins:2=-0.08 instructions#icon=-0.08 instructions#in:left=-0.08
instructions#under:true:4=-0.08 instructions#in:site=-0.08 instructions#item:em=-0.08 instructions#length:9=-0.08
postal_code#seen:0=-0.08 postal_code#lines:false=-0.08 postal_code#element=-0.08 venue#is:plain=-0.08
venue#is:plain:undefined=-0.08 artist#capitals=-0.08 image/named:own=-0.08 image/fromHeadline:4=-0.08
image/withHeadline:8=-0.08 image/in:grid=-0.08 image/in:wrap=-0.08 image/withHeadline:5=-0.08
image/region:undefined=-0.08 image/withHeadline:3=-0.08 image/in:size=-0.08 image#region:navigation=-0.08
image#is:classed=-0.08 image#fromHeadline:4=-0.08 image#withHeadline:8=-0.08 image#in:grid=-0.08 image#in:wrap=-0.08
image#in:size=-0.08 image#file:gif=-0.08 next:end:loose=-0.07 is:labelled=-0.07 is:labelled:best0=-0.07
in:ratings=-0.07 overLead:tight=-0.07 nextFilled:akin=-0.07 previousFilled:start=-0.07
previousFilled:start:filled=-0.07 overLeadFilled:whole=-0.07 overLeadFilled:whole:filled=-0.07
overLeadFilled:name=-0.07 next:name=-0.07 overLead:size:4=-0.07 in:medium=-0.07 in:float=-0.07 has:de=-0.07
inTitle1=-0.07 in:label=-0.07 in:msg=-0.07 overLead:size:2=-0.07 in:message=-0.07 in:nowrap=-0.07 in:popular=-0.07
has:best=-0.07 item:h1=-0.07 has:edition=-0.07 in:contents=-0.07 in:sans=-0.07 tag:dt=-0.07 in:square=-0.07
has:safety=-0.07 in:after=-0.07 has:recipe=-0.07 has:garlic=-0.07 in:ingredient=-0.07 has:food=-0.07 in:feast=-0.07
in:tight=-0.07 title/tier:name=-0.07 title/length:3=-0.07 title/before:0=-0.07 title/tier:own=-0.07 title/self=-0.07
title/labelled+texts:0=-0.07 title/labelled+next:other=-0.07 title/shown:3=-0.07 title/withHeadline:6=-0.07
title/has:review=-0.07 title/labelled+length:1=-0.07 title/labelled+fromHeadline:7=-0.07 title/has:in=-0.07
title/withHeadline:3=-0.07 title/in:link=-0.07 title/is:classed:best2=-0.07 title/holdsNamed:rival=-0.07
title/in:parent=-0.07 title/in:min=-0.07 title/in:state:title=-0.07 title/in:popular=-0.07 title/has:style=-0.07
title/has:features=-0.07 title/in:style=-0.07 title/in:regular=-0.07 title/has:specs=-0.07 title/has:air=-0.07
title/has:pork=-0.07 title/in:canvas=-0.07 title/in:nitro=-0.07 title#region:navigation=-0.07 title#is:hinted=-0.07
title#line:false:true=-0.07 title#twins:4=-0.07 title#tag:b=-0.07 title#has:review=-0.07 title#has:in=-0.07
title#source:meta=-0.07 title#meta:depth:0=-0.07 title#meta:nth:0=-0.07 title#key:meta=-0.07
title#region:promotion=-0.07 title#in:link=-0.07 title#in:parent=-0.07 title#in:min=-0.07 title#in:popular=-0.07
title#has:style=-0.07 title#in:style=-0.07 title#in:regular=-0.07 title#has:air=-0.07 title#has:pork=-0.07
title#in:canvas=-0.07 title#in:nitro=-0.07 term/fromHeadline:-5=-0.07 term/follows:undefined=-0.07
term/fromHeadline:9=-0.07 term/fromHeadline:8=-0.07 term/labelled+withHeadline:6=-0.07 term/item:li=-0.07
term/items:4=-0.07 term/withDigit:2=-0.07 term/under:true:2=-0.07 term/has:articles=-0.07 term/source:attribute=-0.07
term/attribute:depth:0=-0.07 term/key:attribute=-0.07 term/labelled+length:5=-0.07 term/within:h2=-0.07
term/in:div=-0.07 term/in:meta:og=-0.07 term/in:body=-0.07 term/item:p=-0.07 term/link:whole=-0.07 term/seen:2=-0.07
term/in:elementor=-0.07 genre#region:navigation=-0.07 genre#valueOn:all=-0.07 genre#is:plain=-0.07
genre#is:plain:undefined=-0.07 genre#tag:a=-0.07 genre#previous=-0.07 genre#is:labelled=-0.07
genre#is:labelled:best0=-0.07 genre#is:hinted:undefined=-0.07 genre#endsInLabel=-0.07 genre#inNamed:end=-0.07
genre#previous:whole=-0.07 genre#withDigit:2=-0.07 genre#inNamedBox:end=-0.07 genre#none=-0.07
count/fromHeadline:3=-0.07 count/trail:end=-0.07 count/under:true:true=-0.07 count/previous:some=-0.07
count/inNamedBox:whole=-0.07 count/tag:p=-0.07 count/within:h2=-0.07 count/withHeadline:5=-0.07 count/in:item=-0.07
count/in:meta=-0.07 count/within:button=-0.07 episodes#length:1=-0.07 measure/words:1=-0.07
measure/precedes:undefined=-0.07 measure/named:whole=-0.07 measure/under:false:2=-0.07 measure/sign=-0.07
duration#line:true:true=-0.07 duration#element=-0.07 prose/form:whole=-0.07 prose/within:li=-0.07
prose/likeTitle:3=-0.07 prose/self=-0.07 prose/labelled+twins:0=-0.07 prose/digits:3=-0.07 prose/previous:other=-0.07
prose/key:whole=-0.07 prose/inNamed:whole=-0.07 prose/self:name=-0.07 prose/in:inner=-0.07 prose/fromHeadline:-3=-0.07
prose/in:items=-0.07 prose/in:video=-0.07 prose/in:relative=-0.07 description#form:whole=-0.07
description#region:navigation=-0.07 description#holdsNamed=-0.07 description#labelled+texts:0=-0.07
description#is:labelled:tier:own=-0.07 description#previous:unknown=-0.07 description#next:inside=-0.07
description#next:inside:tight=-0.07 description#fromHeadline:-2=-0.07 description#previous:some=-0.07
description#tag:p=-0.07 description#in:inner=-0.07 description#key:end=-0.07 description#key:end:meta=-0.07
description#echo:attribute=-0.07 description#in:items=-0.07 description#length:10=-0.07 description#in:video=-0.07
description#region:comments=-0.07 description#in:relative=-0.07 barcode/is:hinted=-0.07 barcode/self:end=-0.07
barcode/labelled+next:other:loose=-0.07 format#comma=-0.07 format#slotOn:none=-0.07 format#digits:2=-0.07
name/in:right=-0.07 name/in:box=-0.07 name/next:loose=-0.07 name/fromHeadline:3=-0.07 name/precedes:-=-0.07
name/previous:size:-3=-0.07 name/endsInLabel=-0.07 name/next:whole:loose=-0.07 name/items:3=-0.07
name/previous:even=-0.07 name/sentences:2=-0.07 name/repeated:1=-0.07 name/next:start:tight=-0.07
name/labelled+before:0=-0.07 name/labelled+after:2=-0.07 name/inNamedBox:start=-0.07 name/next:size:3=-0.07
name/next:other:even=-0.07 name/sign=-0.07 name/inNamedBox:inside=-0.07 name/in:btn=-0.07
name/previous:whole:loose=-0.07 name/in:clearfix=-0.07 name/labelled+region:footer=-0.07 name/in:field=-0.07
name/region:main=-0.07 name/in:social=-0.07 name/has:human=-0.07 name/region:comments=-0.07
name/labelled+next:end:tight=-0.07 name/in:inset=-0.07 name/in:after=-0.07 name/within:figcaption=-0.07
organizer#apart=-0.07 organizer#inTitle0=-0.07 organizer#tag:a=-0.07 author#holdsNamed:end=-0.07 author#twins:2=-0.07
author#follows:undefined=-0.07 author#next:start=-0.07 author#labelled+withHeadline:6=-0.07 author#has:of=-0.07
author#has:life=-0.07 author#labelled+texts:2=-0.07 author#form:opening=-0.07 author#under:false:2=-0.07
author#in:grid=-0.07 author#in:category=-0.07 author#has:a=-0.07 author#inNamedBox:name=-0.07 author#in:bottom=-0.07
author#in:container=-0.07 author#alsoShown:3=-0.07 author#in:field=-0.07 author#has:von=-0.07 author#has:human=-0.07
date/region:navigation=-0.07 date/line:true:true=-0.07 date/in:info=-0.07 date/opensTitle0=-0.07
date/labelled+lines:false=-0.07 date/is:labelled=-0.07 date/is:labelled:best0=-0.07 date/fromHeadline:7=-0.07
date/is:hinted:best1=-0.07 date/inNamedPart:end=-0.07 date/form:declared=-0.07 date/key=-0.07 date/labels:4=-0.07
date/icon:inside=-0.07 date/icon:label=-0.07 date/in:name=-0.07 date/labelled+region:undefined=-0.07
date/labelled+within:p=-0.07 date/in:padding=-0.07 date/source:state=-0.07 date/key:state=-0.07 date/in:published=-0.07
date#shown:1=-0.07 date#valueOn:all=-0.07 date#inTitle0:0=-0.07 date#in:info=-0.07 date#region:related=-0.07
date#labelled+digits:1=-0.07 date#previous:size:0=-0.07 date#fromHeadline:9=-0.07 date#labelled+region:aside=-0.07
date#source:linked=-0.07 date#key:linked=-0.07 date#inNamedPart:label=-0.07 date#in:name=-0.07 date#in:padding=-0.07
date#region:comments=-0.07 date#within:em=-0.07 date#in:published=-0.07 publisher#inTitle0=-0.07 money/length:1=-0.07
money/region:related=-0.07 money/previous:end=-0.07 money/previous:end:tight=-0.07 money/previous:unknown=-0.07
money/fromHeadline:8=-0.07 money/is:plain:best1=-0.07 money/form:declared=-0.07 money/tag:td=-0.07
money/labelled+digits:3=-0.07 money/labelled+within:li=-0.07 money/previous:size:3=-0.07 price#likeTitle:0=-0.07
price#tier:own=-0.07 price#is:classed:tier:own=-0.07 price#labelled+shown:1=-0.07 price#is:hinted:undefined=-0.07
price#icon=-0.07 price#labelled+order:1=-0.07 phrase/next:loose=-0.07 phrase/opensWithLabel=-0.07
phrase/form:labelled=-0.07 phrase/lead=-0.07 phrase/lead:first=-0.07 phrase/is:hinted:best1=-0.07
phrase/trail:other=-0.07 phrase/has:com=-0.07 phrase/in:inner=-0.07 phrase/in:mobile=-0.07 phrase/inTitle1:2=-0.07
phrase/in:gap=-0.07 phrase/inNamedPart:word=-0.07 experience#digits:0=-0.07 review_count#form:declared=-0.07
review_count#key=-0.07 illustrator#tag:li=-0.07 illustrator#lower=-0.07 illustrator#tag:h2=-0.07
illustrator#in:text=-0.07 illustrator#none=-0.07 year/valueOn:some=-0.07 servings#form:whole=-0.07 place/twins:1=-0.07
place/length:2=-0.07 place/inHeadline=-0.07 place/slotSame:none=-0.07 place/labelled+region:own=-0.07
place/is:labelled=-0.07 place/is:labelled:best0=-0.07 place/slotSame:some=-0.07 place/afterNumber=-0.07
place/fromHeadline:5=-0.07 place/overHeading=-0.07 place/inSummary=-0.07 location#slotSame:none=-0.07
code/before:3=-0.07 code/fromHeadline:0=-0.07 code/tag:h1=-0.07 code/after:1=-0.07 code/before:2=-0.07
code/digits:2=-0.07 code/nextFilled=-0.07 code/nextFilled:filled=-0.07 code/key:akin=-0.07 code/tag:p=-0.07
code/previous:name=-0.07 code/source:meta=-0.07 code/meta:depth:0=-0.07 code/meta:nth:0=-0.07 code/key:meta=-0.07
reference#is:plain=-0.07 reference#fits:3=-0.07 reference#order:0=-0.07 bathrooms#previous:other=-0.07
shipping#digits:0=-0.07 director#texts:0=-0.07 director#element=-0.07 journal#line:true:true=-0.07
warranty#shown:1=-0.07 employment_type#form:declared=-0.07 employment_type#key:word=-0.07 time/order:2=-0.07
performer#slotOn:all=-0.07 performer#valueOn:none=-0.07 studio#capitals=-0.07 series#capitals=-0.07
country#region:own=-0.07 country#is:plain:best3=-0.07 number/labelled+texts:0=-0.07 number/labelled+lines:false=-0.07
number/labelled+element=-0.07 number/is:labelled=-0.07 number/is:labelled:best0=-0.07 number/inNamed:end=-0.07
number/under:false:false=-0.07 number/attribute:nth:2=-0.07 number/labelled+form:match=-0.07 number/named:start=-0.07
number/tag:button=-0.07 rating#twins:3=-0.07 rating#next:other:loose=-0.07 rating#after:2=-0.07 rating#previous=-0.07
rating#under:false:4=-0.07 network#twins:0=-0.07 network#is:plain:best3=-0.07 opening_hours#shown:1=-0.07
size#line:true:true=-0.07 size#is:hinted=-0.07 size#is:hinted:best2=-0.07 certificate#line:true:true=-0.07
certificate#is:plain=-0.07 certificate#is:plain:undefined=-0.07 status#capitals=-0.07 status#line:true:true=-0.07
floor#slotOn:none=-0.07 items/length:1=-0.07 items/tag:li=-0.07 items/line:false:false=-0.07 items/in:main=-0.07
items/opensTitle0=-0.07 items/fromHeadline:0=-0.07 items/tier:own=-0.07 items/named:own=-0.07
items/fromHeadline:9=-0.07 items/holdsNamed:whole=-0.07 items/under:false:0=-0.07 items/inNamed:whole=-0.07
items/labelled+withHeadline:7=-0.07 items/under:true:3=-0.07 items/in:table=-0.07 ingredients#words:5=-0.07
ingredients#comma=-0.07 ingredients#words:4=-0.07 ingredients#is:hinted:undefined=-0.07
ingredients#labelled+length:2=-0.07 ingredients#term=-0.07 ingredients#is:hinted:tier:label=-0.07
ingredients#item:h2=-0.07 ingredients#in:group=-0.07 ingredients#icon:whole=-0.07 ingredients#key:whole:state=-0.07
ingredients#in:table=-0.07 ingredients#in:wprm=-0.07 team#isSite=-0.07 engine#form:whole=-0.07 engine#capitals=-0.07
engine#lines:false=-0.07 engine#region:own=-0.07 engine#fromHeadline:1=-0.07 sku#twins:0=-0.07 sku#fromHeadline:1=-0.07
sku#form:declared=-0.07 sku#key=-0.07 sku#inTitle1:0=-0.07 category#apart=-0.07 category#opensWithLink=-0.07
category#opensTitle0=-0.07 category#digits:2=-0.07 category#labelled+twins:0=-0.07 category#in:hover=-0.07
category#labelled+region:aside=-0.07 category#in:col=-0.07 category#in:meta:og=-0.07 category#in:cta=-0.07
category#in:meta:type=-0.07 price_range#is:plain:best3=-0.07 brand#slotSame:all=-0.07 brand#next:other:loose=-0.07
brand#previous=-0.07 brand#alsoShown:1=-0.07 stock/twins:1=-0.07 stock/firstTwin=-0.07 stock/shown:3=-0.07
stock/withHeadline:5=-0.07 availability#twins:2=-0.07 fuel_economy#fits:3=-0.07 features#next:other:loose=-0.07
features#previous:other:tight=-0.07 features#sentences:0=-0.07 passages/slotSame:all=-0.07 passages/likeTitle:1=-0.07
passages/texts:1=-0.07 passages/likeTitle:3=-0.07 passages/withHeadline:1=-0.07 passages/next:all=-0.07
passages/previous:inside=-0.07 passages/withHeadline:8=-0.07 passages/previous:size:4=-0.07
passages/labelled+next:all=-0.07 passages/inNamedBox:whole=-0.07 passages/labelled+texts:4=-0.07
passages/in:category=-0.07 passages/labelled+words:5=-0.07 passages/in:wrap=-0.07 passages/in:auto=-0.07
passages/item:button=-0.07 paragraphs#is:hinted=-0.07 paragraphs#inNamed:own=-0.07 paragraphs#length:10=-0.07
instructions#capitals=-0.07 instructions#holdsNamed:name=-0.07 instructions#is:plain=-0.07
instructions#itemLength:2=-0.07 instructions#itemLength:1=-0.07 instructions#covers:0=-0.07
instructions#labelled+texts:4=-0.07 instructions#in:column=-0.07 instructions#withHeadline:7=-0.07
instructions#inNamedBox:own=-0.07 instructions#nextFilled:whole=-0.07 instructions#nextFilled:whole:filled=-0.07
instructions#under:true:3=-0.07 instructions#in:post=-0.07 postal_code#texts:0=-0.07 postal_code#region:own=-0.07
postal_code#is:plain=-0.07 postal_code#is:plain:undefined=-0.07 venue#capitals=-0.07 image/fromHeadline:-6=-0.07
image/inNamed:name=-0.07 image/in:full=-0.07 image/file:png=-0.07 image#inNamedBox=-0.07 image#in:full=-0.07
image#withHeadline:5=-0.07 image#width:3=-0.07 apart=-0.06 within:h4=-0.06 in:type=-0.06 in:tab=-0.06 has:life=-0.06
next:even=-0.06 overLead:end=-0.06 has:articles=-0.06 in:column=-0.06 has:review=-0.06 precedes:,=-0.06
overLead:size:3=-0.06 next:label=-0.06 overLead:whole=-0.06 has:author=-0.06 has:top=-0.06 overLead:other:even=-0.06
in:fluid=-0.06 precedes::=-0.06 in:extra=-0.06 in:disabled=-0.06 in:navigation=-0.06 tag:ol=-0.06 has:von=-0.06
has:article=-0.06 in:meta:type=-0.06 in:border=-0.06 in:swiper=-0.06 has:share=-0.06 in:average=-0.06 in:star=-0.06
in:masthead=-0.06 has:human=-0.06 has:pc=-0.06 has:style=-0.06 has:mac=-0.06 has:inc=-0.06 tag:th=-0.06 in:comp=-0.06
has:subscription=-0.06 has:smart=-0.06 has:how=-0.06 in:2xl=-0.06 in:inset=-0.06 in:subscribe=-0.06 in:con=-0.06
in:blurb=-0.06 has:book=-0.06 has:financial=-0.06 in:ajax=-0.06 has:monday=-0.06 in:bio=-0.06 has:plant=-0.06
in:narrow=-0.06 in:wpforms=-0.06 in:validate=-0.06 in:typography=-0.06 in:richtext=-0.06 title/lines:false=-0.06
title/slotOn:all=-0.06 title/precedes:/=-0.06 title/previous=-0.06 title/labels:1=-0.06 title/self:other=-0.06
title/region:aside=-0.06 title/in:widget=-0.06 title/self:whole=-0.06 title/tag:em=-0.06 title/attribute:nth:0=-0.06
title/trail:other=-0.06 title/labelled+next:other:even=-0.06 title/inNamed:name=-0.06 title/within:p=-0.06
title/in:title=-0.06 title/source:butLast=-0.06 title/fromHeadline:-3=-0.06 title/in:status=-0.06 title/in:items=-0.06
title/in:banner=-0.06 title/in:nowrap=-0.06 title/in:product=-0.06 title/in:breadcrumbs=-0.06 title/has:book=-0.06
title/in:publish=-0.06 title/in:background=-0.06 title/in:whitespace=-0.06 title#texts:4=-0.06 title#shown:2=-0.06
title#precedes:/=-0.06 title#form:butLast=-0.06 title#previous:tight=-0.06 title#is:labelled:tier:own=-0.06
title#labelled+line:false:true=-0.06 title#in:widget=-0.06 title#key=-0.06 title#inNamedBox:inside=-0.06
title#in:status=-0.06 title#labelled+tag:label=-0.06 title#in:items=-0.06 title#withHeadline:3=-0.06
title#is:classed:best2=-0.06 title#labelled+tag:p=-0.06 title#in:banner=-0.06 title#in:nowrap=-0.06
title#key:end:state=-0.06 title#in:breadcrumbs=-0.06 title#has:book=-0.06 title#in:publish=-0.06
title#in:background=-0.06 title#in:whitespace=-0.06 term/in:user=-0.06 term/length:6=-0.06 term/in:button=-0.06
term/texts:1=-0.06 term/lower=-0.06 term/likeTitle:3=-0.06 term/tag:h1=-0.06 term/term=-0.06 term/tag:b=-0.06
term/withHeadline:6=-0.06 term/under:false:4=-0.06 term/tag:em=-0.06 term/icon:start=-0.06 term/in:wrapper=-0.06
term/has:for=-0.06 term/in:label=-0.06 term/in:navigation=-0.06 term/in:share=-0.06 term/state:nth:1=-0.06
genre#named:end=-0.06 genre#holdsNamed=-0.06 genre#texts:3=-0.06 genre#inTitle0=-0.06 genre#labelled+texts:0=-0.06
genre#previous:tight=-0.06 genre#items:4=-0.06 genre#previous:akin=-0.06 genre#holdsNamed:akin=-0.06
genre#previous:whole:tight=-0.06 genre#covers:4=-0.06 genre#inSummary=-0.06 count/twins:4=-0.06
count/follows:undefined=-0.06 count/next=-0.06 count/next:end=-0.06 count/tag:small=-0.06 count/next:all=-0.06
count/labelled+withHeadline:8=-0.06 count/under:true:0=-0.06 count/within:td=-0.06 count/labelled+after:1=-0.06
count/inNamedBox:own=-0.06 count/key:end=-0.06 count/labelled+within:p=-0.06 count/in:product=-0.06
episodes#after:1=-0.06 episodes#afterNumber=-0.06 measure/slotOn:all=-0.06 measure/fromHeadline:1=-0.06
measure/fromHeadline:2=-0.06 measure/labelled+likeTitle:0=-0.06 measure/labelled+twins:0=-0.06 measure/shown:3=-0.06
measure/labelled+words:1=-0.06 measure/fits:0=-0.06 prose/holdsNamed:end=-0.06 prose/fromHeadline:-5=-0.06
prose/labelled+firstTwin=-0.06 prose/self:inside=-0.06 prose/within:a=-0.06 prose/alsoShown:1=-0.06
prose/inNamedBox:end=-0.06 prose/in:category=-0.06 prose/inNamedBox:start=-0.06 prose/fromHeadline:-4=-0.06
prose/in:medium=-0.06 prose/named:start=-0.06 prose/icon:own=-0.06 prose/icon:inside=-0.06 prose/in:text=-0.06
prose/icon:name=-0.06 prose/tag:ol=-0.06 prose/in:headline=-0.06 description#texts:2=-0.06
description#holdsNamed:name=-0.06 description#likeTitle:3=-0.06 description#region:related=-0.06
description#fromHeadline:9=-0.06 description#previous:other=-0.06 description#previous:other:tight=-0.06
description#labelled+lines:true=-0.06 description#key:whole=-0.06 description#inNamed:whole=-0.06
description#in:category=-0.06 description#in:medium=-0.06 description#in:text=-0.06 description#is:classed:best2=-0.06
description#in:headline=-0.06 barcode/self:own=-0.06 barcode/none=-0.06 format#line:false:false=-0.06
format#likeTitle:3=-0.06 format#likeTitle:2=-0.06 name/next:other:loose=-0.06 name/fromHeadline:-6=-0.06
name/in:width=-0.06 name/in:type=-0.06 name/self:own=-0.06 name/lead:own=-0.06 name/has:gear=-0.06 name/covers:3=-0.06
name/labelled+words:3=-0.06 name/labelled+texts:2=-0.06 name/previous:end:even=-0.06 name/previous:size:-4=-0.06
name/labelled+after:1=-0.06 name/labelled+before:3=-0.06 name/labelled+after:4=-0.06 name/labelled+after:3=-0.06
name/in:wrap=-0.06 name/region:dialog=-0.06 name/under:true:3=-0.06 name/in:price=-0.06 name/labelled+next:label=-0.06
name/in:padding=-0.06 name/labelled+withHeadline:3=-0.06 name/within:ol=-0.06 name/in:share=-0.06 name/in:head=-0.06
name/in:meta=-0.06 name/in:base=-0.06 name/has:www=-0.06 name/has:p=-0.06 name/in:color=-0.06 name/has:paul=-0.06
name/labelled+tag:button=-0.06 name/in:and=-0.06 name/has:solutions=-0.06 name/state:depth:3=-0.06
name/has:recipe=-0.06 organizer#slotOn:all=-0.06 author#words:2=-0.06 author#in:info=-0.06
author#labelled+words:2=-0.06 author#labelled+fromHeadline:3=-0.06 author#has:gear=-0.06 author#linked:2=-0.06
author#labelled+words:3=-0.06 author#sentences:1=-0.06 author#previous:size:-1=-0.06 author#labelled+texts:3=-0.06
author#counted:2=-0.06 author#tag:time=-0.06 author#previous:size:4=-0.06 author#labelled+line:true:false=-0.06
author#lead:whole:between=-0.06 author#labelled+region:navigation=-0.06 author#within:h2=-0.06 author#has:top=-0.06
author#region:control=-0.06 author#in:padding=-0.06 author#in:clearfix=-0.06 author#labelled+tag:b=-0.06
author#in:social=-0.06 author#has:p=-0.06 author#has:paul=-0.06 date/length:4=-0.06 date/after:0=-0.06
date/named:own=-0.06 date/fromHeadline:3=-0.06 date/labelled+region:own=-0.06 date/labelled+length:2=-0.06
date/under:false:4=-0.06 date/overLead=-0.06 date/overLead:tight=-0.06 date/overLead:all=-0.06 date/tier:label=-0.06
date/overLead:whole=-0.06 date/linked:nth:0=-0.06 date/key:whole:linked=-0.06 date/in:center=-0.06
date/inTitle1:0=-0.06 date/opensTitle1=-0.06 date/overLead:label=-0.06 date/in:between=-0.06 date/in:module=-0.06
date#line:true:true=-0.06 date#labelled+length:2=-0.06 date#within:a=-0.06 date#fromHeadline:8=-0.06
date#afterNumber=-0.06 date#inNamed=-0.06 date#inNamedPart=-0.06 date#labelled+within:li=-0.06
date#is:hinted:best2=-0.06 date#region:header=-0.06 date#inSummary=-0.06 date#in:center=-0.06 date#in:between=-0.06
date#in:module=-0.06 publisher#capitals=-0.06 publisher#is:hinted=-0.06 publisher#twins:0=-0.06 publisher#tag:a=-0.06
publisher#tier:label=-0.06 publisher#inTitle1=-0.06 money/words:1=-0.06 money/valueOn:all=-0.06 money/slotOn:some=-0.06
money/slotSame:none=-0.06 money/tag:strong=-0.06 money/is:hinted:best1=-0.06 money/under:true:true=-0.06
money/labelled+fromHeadline:7=-0.06 money/labelled+fromHeadline:5=-0.06 price#withHeadline:8=-0.06 price#inNamed=-0.06
price#zero=-0.06 price#form:match=-0.06 price#labelled+order:2=-0.06 price#inNamedBox:own=-0.06
price#inNamed:start=-0.06 phrase/tag:h4=-0.06 phrase/line:false:true=-0.06 phrase/fromHeadline:-5=-0.06
phrase/before:2=-0.06 phrase/next:size:4=-0.06 phrase/is:hinted:tier:own=-0.06 phrase/before:1=-0.06 phrase/link=-0.06
phrase/link:own=-0.06 phrase/link:inside=-0.06 phrase/in:tooltip=-0.06 phrase/region:header=-0.06 phrase/in:image=-0.06
phrase/inTitle1:0=-0.06 phrase/in:items=-0.06 phrase/inNamedBox:word=-0.06 phrase/in:has=-0.06 phrase/in:popup=-0.06
phrase/in:blue=-0.06 experience#shown:1=-0.06 experience#twins:0=-0.06 experience#region:own=-0.06
experience#is:plain:best3=-0.06 review_count#apart=-0.06 review_count#inAddress=-0.06 review_count#inNamed=-0.06
review_count#key:name=-0.06 illustrator#likeTitle:1=-0.06 illustrator#length:4=-0.06 illustrator#asHeadline=-0.06
illustrator#inTitle1:1=-0.06 year/inAddress=-0.06 year/slotSame:some=-0.06 year#none=-0.06 place/length:1=-0.06
place/inTitle0=-0.06 place/words:2=-0.06 place/tag:li=-0.06 place/tag:h1=-0.06 place/fromHeadline:7=-0.06
place/withHeadline:8=-0.06 place/inNamed:akin=-0.06 place/after:3=-0.06 location#is:hinted=-0.06 location#bare=-0.06
code/in:block=-0.06 code/holdsNamed=-0.06 code/likeTitle:1=-0.06 code/digits:1=-0.06 code/fromHeadline:3=-0.06
code/nextFilled:start=-0.06 code/nextFilled:start:filled=-0.06 code/nextFilled:label=-0.06 code/in:items=-0.06
code/in:flex=-0.06 reference#is:plain:undefined=-0.06 shipping#line:true:false=-0.06 shipping#is:plain:best3=-0.06
director#line:true:true=-0.06 director#twins:0=-0.06 journal#inTitle1=-0.06 journal#isSite=-0.06
journal#form:site=-0.06 journal#source:site=-0.06 warranty#valueOn:none=-0.06 warranty#slotSame:none=-0.06
condition#form:whole=-0.06 condition#digits:0=-0.06 condition#capitals=-0.06 condition#seen:0=-0.06
condition#texts:0=-0.06 condition#lines:false=-0.06 condition#element=-0.06 employment_type#lower=-0.06
doors#firstTwin=-0.06 performer#alsoShown:0=-0.06 studio#inTitle0=-0.06 country#slotSame:all=-0.06 country#tag:a=-0.06
country#within:p=-0.06 number/slotOn:none=-0.06 number/tag:li=-0.06 number/fromHeadline:3=-0.06 number/shown:3=-0.06
number/inNamedBox=-0.06 number/previous:some=-0.06 number/attribute:nth:1=-0.06 number/zero=-0.06
number/labelled+length:0=-0.06 number/labelled+shown:3=-0.06 number/inNamedBox:own=-0.06 number/within:p=-0.06
number/within:button=-0.06 number/none=-0.06 rating#is:classed:tier:name=-0.06 rating#slotOn:all=-0.06
rating#fromHeadline:3=-0.06 rating#labelled+texts:0=-0.06 rating#labelled+lines:false=-0.06
rating#labelled+element=-0.06 rating#is:labelled=-0.06 rating#is:labelled:tier:own=-0.06 rating#is:labelled:best0=-0.06
rating#previousFilled:other=-0.06 rating#previousFilled:other:filled=-0.06 rating#shown:3=-0.06
rating#inNamed:end=-0.06 cast#linked:0=-0.06 network#words:1=-0.06 network#line:true:true=-0.06
network#likeTitle:0=-0.06 network#inTitle0=-0.06 opening_hours#twins:0=-0.06 size#capitals=-0.06
certificate#follows:undefined=-0.06 certificate#precedes:for=-0.06 status#is:hinted=-0.06 status#twins:0=-0.06
status#is:hinted:tier:own=-0.06 status#is:hinted:best2=-0.06 items/texts:4=-0.06 items/shown:2=-0.06
items/twins:3=-0.06 items/colonAtEnd=-0.06 items/labelled+lines:false=-0.06 items/labelled+line:true:true=-0.06
items/self:inside=-0.06 items/nextFilled:other=-0.06 items/nextFilled:other:filled=-0.06
items/labelled+fromHeadline:4=-0.06 items/is:plain:best1=-0.06 items/fromHeadline:5=-0.06 items/previous:size:2=-0.06
items/previous:some=-0.06 items/labelled+line:true:false=-0.06 items/labelled+fromHeadline:5=-0.06 items/in:body=-0.06
items/in:contents=-0.06 items/has:cheese=-0.06 ingredients#length:5=-0.06 ingredients#holdsNamed:name=-0.06
ingredients#holdsNamed:end=-0.06 ingredients#opensWithLink=-0.06 ingredients#twins:4=-0.06 ingredients#named:own=-0.06
ingredients#labelled+region:own=-0.06 ingredients#previous:marked=-0.06 ingredients#labels:1=-0.06
ingredients#self:other=-0.06 ingredients#holdsNamed:whole=-0.06 ingredients#labelled+fromHeadline:4=-0.06
ingredients#fromHeadline:8=-0.06 ingredients#next:size:0=-0.06 ingredients#labels:0=-0.06
ingredients#itemLength:0=-0.06 ingredients#self:start=-0.06 ingredients#inNamed:whole=-0.06
ingredients#labelled+digits:2=-0.06 ingredients#icon:own=-0.06 ingredients#inNamed:start=-0.06
ingredients#in:contents=-0.06 ingredients#has:cheese=-0.06 team#firstTwin=-0.06 team#inAddress=-0.06
team#fromHeadline:1=-0.06 team#form:site=-0.06 team#source:site=-0.06 old_price#words:1=-0.06 old_price#shown:1=-0.06
old_price#digits:3=-0.06 engine#twins:1=-0.06 engine#texts:0=-0.06 sku#next:other=-0.06 sku#previous:all=-0.06
sku#alsoShown:0=-0.06 sku#source:attribute=-0.06 sku#attribute:depth:0=-0.06 sku#key:attribute=-0.06
sku#linked:nth:0=-0.06 sku#key:own=-0.06 category#named=-0.06 category#within:li=-0.06 category#texts:1=-0.06
category#fromHeadline:2=-0.06 category#labelled+form:whole=-0.06 category#previous:all=-0.06 category#is:labelled=-0.06
category#is:labelled:best0=-0.06 category#previous:size:0=-0.06 category#seen:3=-0.06 category#hasSite=-0.06
category#under:true:1=-0.06 category#under:true:2=-0.06 category#has:for=-0.06 category#tag:button=-0.06
category#in:navigation=-0.06 color#form:whole=-0.06 color#digits:0=-0.06 color#seen:0=-0.06 color#texts:0=-0.06
color#lines:false=-0.06 color#element=-0.06 translator#texts:0=-0.06 translator#lines:false=-0.06
translator#inTitle0=-0.06 price_range#twins:0=-0.06 brand#texts:0=-0.06 brand#bare=-0.06 brand#before:0=-0.06
brand#likeTitle:2=-0.06 brand#labelled+element=-0.06 brand#previous:end=-0.06 brand#seen:3=-0.06
brand#fromHeadline:4=-0.06 brand#withHeadline:6=-0.06 brand#in:center=-0.06 brand#in:brand=-0.06 stock/length:5=-0.06
stock/bare=-0.06 stock/withHeadline:6=-0.06 stock/fromHeadline:5=-0.06 availability#twins:1=-0.06
availability#firstTwin=-0.06 version#twins:0=-0.06 version#region:own=-0.06 version#order:0=-0.06
features#form:whole=-0.06 features#digits:0=-0.06 features#seen:0=-0.06 producer#form:whole=-0.06 producer#seen:0=-0.06
producer#texts:0=-0.06 producer#lines:false=-0.06 producer#element=-0.06 producer#inTitle0=-0.06
passages/is:classed:tier:name=-0.06 passages/valueOn:all=-0.06 passages/twins:0=-0.06 passages/line:false:false=-0.06
passages/in:box=-0.06 passages/colonAtEnd=-0.06 passages/labelled+length:4=-0.06 passages/labelled+withHeadline:9=-0.06
passages/previous:tight=-0.06 passages/nextFilled:other=-0.06 passages/nextFilled:other:filled=-0.06
passages/labelled+withHeadline:8=-0.06 passages/previous:size:-3=-0.06 passages/itemLength:3=-0.06
passages/labelled+lower=-0.06 passages/previous:inside:even=-0.06 passages/named:label=-0.06
passages/inNamedBox:inside=-0.06 passages/in:summary=-0.06 passages/labelled+region:main=-0.06 passages/in:grow=-0.06
passages/item:figcaption=-0.06 passages/in:wprm=-0.06 passages/in:recipes=-0.06 paragraphs#named:end=-0.06
paragraphs#fromHeadline:0=-0.06 paragraphs#hasSite=-0.06 paragraphs#is:hinted:best1=-0.06 paragraphs#linked:2=-0.06
paragraphs#inSummary=-0.06 paragraphs#region:undefined=-0.06 paragraphs#in:list=-0.06 paragraphs#ofContent:2=-0.06
instructions#words:5=-0.06 instructions#labelled+twins:1=-0.06 instructions#labelled+lines:false=-0.06
instructions#previous:tight=-0.06 instructions#withHeadline:8=-0.06 instructions#itemLength:3=-0.06
instructions#labelled+next=-0.06 instructions#next:even=-0.06 instructions#labelled+next:all=-0.06
instructions#next:label=-0.06 instructions#labelled+words:5=-0.06 instructions#in:wrap=-0.06
instructions#in:container=-0.06 instructions#in:text=-0.06 instructions#in:wprm=-0.06 instructions#in:recipes=-0.06
postal_code#form:whole=-0.06 artist#inTitle0=-0.06 artist#isSite=-0.06 artist#form:site=-0.06 artist#source:site=-0.06
image/shown:2=-0.06 image/twins:4=-0.06 image/is:plain:best2=-0.06 image/in:bottom=-0.06 image/withHeadline:4=-0.06
image/region:control=-0.06 image/in:object=-0.06 image/region:main=-0.06 image/in:auto=-0.06 image/in:none=-0.06
image/in:rounded=-0.06 image/in:images=-0.06 image#fromHeadline:-6=-0.06 image#named:own=-0.06 image#named:inside=-0.06
image#in:bottom=-0.06 image#region:undefined=-0.06 image#withHeadline:3=-0.06 image#in:object=-0.06 image#in:auto=-0.06
image#in:none=-0.06 image#in:rounded=-0.06 image#in:images=-0.06 in:hidden=-0.05 has:about=-0.05 in:desktop=-0.05
fromHeadline:-2=-0.05 labelled+next:other:even=-0.05 overLeadFilled:own=-0.05 overLeadFilled:inside=-0.05
overLeadFilled:inside:filled=-0.05 overLead:control=-0.05 overLead:whole:tight=-0.05 in:snippet=-0.05
labelled+fromHeadline:5=-0.05 has:view=-0.05 is:classed:tier:label=-0.05 in:select=-0.05 overLead:even=-0.05
in:holder=-0.05 in:buttons=-0.05 in:action=-0.05 in:post=-0.05 has:facebook=-0.05 in:100=-0.05 in:between=-0.05
in:state:title=-0.05 in:fieldset=-0.05 in:for=-0.05 in:comment=-0.05 has:paul=-0.05 has:features=-0.05 in:source=-0.05
has:university=-0.05 in:featured=-0.05 has:specs=-0.05 in:fit=-0.05 in:even=-0.05 in:rounded=-0.05 in:absolute=-0.05
labelled+next:inside:even=-0.05 has:trends=-0.05 has:contact=-0.05 has:solutions=-0.05 in:extended=-0.05
in:published=-0.05 has:fry=-0.05 in:dinner=-0.05 has:pork=-0.05 in:whitespace=-0.05 in:reverse=-0.05 in:canvas=-0.05
labelled+tag:h5=-0.05 title/in:top=-0.05 title/slotOn:none=-0.05 title/texts:1=-0.05 title/in:main=-0.05
title/region:related=-0.05 title/labelled+region:own=-0.05 title/labelled+fromHeadline:6=-0.05 title/in:overflow=-0.05
title/labelled+capitals=-0.05 title/named:akin=-0.05 title/key:akin=-0.05 title/labelled+region:navigation=-0.05
title/self:name=-0.05 title/in:row=-0.05 title/key:own=-0.05 title/holdsNamed:own=-0.05 title/inNamed:label=-0.05
title/in:footer=-0.05 title/inTitle1:0=-0.05 title/key:end:meta=-0.05 title/key:end:attribute=-0.05
title/holdsNamed:label=-0.05 title/labelled+region:dialog=-0.05 title/alsoShown:3=-0.05 title/is:classed:best3=-0.05
title/in:position=-0.05 title/in:element=-0.05 title/in:blue=-0.05 title/state:depth:0=-0.05 title/has:best=-0.05
title/in:author=-0.05 title/has:tech=-0.05 title/in:semibold=-0.05 title/in:con=-0.05 title/in:subhead=-0.05
title/in:rich=-0.05 title#in:top=-0.05 title#length:3=-0.05 title#valueOn:none=-0.05 title#inHeadline=-0.05
title#fromHeadline:3=-0.05 title#self=-0.05 title#previous:own=-0.05 title#labelled+next:other=-0.05
title#self:other=-0.05 title#seen:3=-0.05 title#in:overflow=-0.05 title#inNamed=-0.05 title#self:whole=-0.05
title#labelled+bare=-0.05 title#tag:em=-0.05 title#source:attribute=-0.05 title#attribute:depth:0=-0.05
title#key:attribute=-0.05 title#trail:other=-0.05 title#alsoShown:2=-0.05 title#in:row=-0.05 title#in:footer=-0.05
title#key:end=-0.05 title#in:position=-0.05 title#in:element=-0.05 title#in:state:title=-0.05 title#in:blue=-0.05
title#has:best=-0.05 title#in:author=-0.05 title#has:tech=-0.05 title#in:semibold=-0.05 title#in:con=-0.05
title#in:subhead=-0.05 title#in:rich=-0.05 term/twins:1=-0.05 term/in:width=-0.05 term/slotOn:some=-0.05
term/form:firstPart=-0.05 term/withHeadline:1=-0.05 term/next=-0.05 term/labelled+withHeadline:9=-0.05
term/previousFilled:other=-0.05 term/previousFilled:other:filled=-0.05 term/fromHeadline:7=-0.05
term/next:other:tight=-0.05 term/labelled+shown:2=-0.05 term/self:akin=-0.05 term/covers:1=-0.05 term/covers:3=-0.05
term/itemLength:3=-0.05 term/covers:2=-0.05 term/form:byline=-0.05 term/under:true:true=-0.05
term/attribute:nth:0=-0.05 term/has:action=-0.05 term/items:5=-0.05 term/in:category=-0.05
term/previous:start:tight=-0.05 term/previous:name=-0.05 term/inNamedBox:start=-0.05 term/has:view=-0.05
term/isSite=-0.05 term/in:active=-0.05 term/has:fitness=-0.05 term/in:holder=-0.05 term/in:details=-0.05
term/in:message=-0.05 term/in:white=-0.05 term/in:entry=-0.05 term/has:t=-0.05 term/has:article=-0.05
term/in:product=-0.05 term/in:underline=-0.05 term/in:format=-0.05 term/state:nth:2=-0.05 term/has:work=-0.05
term/has:contact=-0.05 term/has:careers=-0.05 genre#lines:false=-0.05 genre#slotSame:all=-0.05 genre#likeTitle:0=-0.05
genre#holdsNamed:end=-0.05 genre#is:plain:best0=-0.05 genre#line:false:true=-0.05 genre#inAddress=-0.05
genre#previous:other=-0.05 genre#labelled+words:1=-0.05 genre#has:action=-0.05 genre#inTitle1=-0.05 count/shown:1=-0.05
count/lines:true=-0.05 count/in:hidden=-0.05 count/is:hinted:tier:own=-0.05 count/afterNumber=-0.05
count/withHeadline:6=-0.05 count/labelled+bare=-0.05 count/inNamedBox=-0.05 count/tag:time=-0.05
count/inNamed:name=-0.05 count/precedes:,=-0.05 count/labelled+before:2=-0.05 count/next:other:even=-0.05
count/region:promotion=-0.05 count/in:date=-0.05 count/in:post=-0.05 count/in:single=-0.05 count/in:recipe=-0.05
episodes#none=-0.05 measure/length:1=-0.05 measure/words:3=-0.05 measure/lines:true=-0.05 measure/valueOn:some=-0.05
measure/length:3=-0.05 measure/fromHeadline:3=-0.05 measure/labelled+length:2=-0.05 measure/digits:3=-0.05
measure/previous:other=-0.05 measure/overLead:unknown=-0.05 measure/labelled+before:1=-0.05
measure/is:plain:best2=-0.05 measure/previous:other:even=-0.05 measure/named:label=-0.05 duration#order:0=-0.05
duration#none=-0.05 prose/valueOn:some=-0.05 prose/fromHeadline:-6=-0.05 prose/precedes:undefined=-0.05
prose/follows::=-0.05 prose/tag:b=-0.05 prose/tag:em=-0.05 prose/cutShort=-0.05 prose/previous:other:even=-0.05
prose/in:inline=-0.05 prose/region:undefined=-0.05 prose/in:date=-0.05 prose/tag:h5=-0.05 prose/in:card=-0.05
prose/in:meta:description=-0.05 prose/in:last=-0.05 prose/in:size=-0.05 description#holdsNamed:end=-0.05
description#within:li=-0.05 description#fromHeadline:-5=-0.05 description#precedes:undefined=-0.05
description#self=-0.05 description#follows::=-0.05 description#digits:2=-0.05 description#labelled+twins:0=-0.05
description#alsoShown:1=-0.05 description#self:name=-0.05 description#fromHeadline:-3=-0.05 description#in:inline=-0.05
description#icon:inside=-0.05 description#icon:name=-0.05 description#in:date=-0.05 description#in:card=-0.05
description#in:meta:description=-0.05 description#tag:ol=-0.05 description#in:last=-0.05 description#in:size=-0.05
barcode/line:true:false=-0.05 barcode/labelled+next:other=-0.05 gtin#none=-0.05 format#texts:1=-0.05
format#tag:li=-0.05 format#inHeadline=-0.05 format#digits:1=-0.05 format#fromHeadline:1=-0.05 format#within:p=-0.05
format#inTitle1=-0.05 name/likeTitle:1=-0.05 name/has:news=-0.05 name/length:3=-0.05 name/has:and=-0.05
name/divided=-0.05 name/in:info=-0.05 name/in:rating=-0.05 name/next:size:4=-0.05 name/lead:other=-0.05
name/lead:other:first=-0.05 name/sentences:0=-0.05 name/labels:2=-0.05 name/labelled+next:control=-0.05
name/previous:size:2=-0.05 name/labelled+next:whole=-0.05 name/has:g=-0.05 name/repeated:2=-0.05
name/nextFilled:start=-0.05 name/nextFilled:start:filled=-0.05 name/labelled+before:4=-0.05 name/cutShort=-0.05
name/linked:depth:1=-0.05 name/linked:nth:1=-0.05 name/in:mobile=-0.05 name/has:de=-0.05 name/linked:nth:2=-0.05
name/in:cta=-0.05 name/in:tag=-0.05 name/in:summary=-0.05 name/in:secondary=-0.05 name/has:h=-0.05
name/has:facebook=-0.05 name/has:der=-0.05 name/in:unstyled=-0.05 name/has:share=-0.05 name/in:min=-0.05
name/has:thomas=-0.05 name/in:cols=-0.05 name/has:table=-0.05 name/has:tech=-0.05 name/has:editor=-0.05
name/in:reference=-0.05 name/in:sans=-0.05 name/in:2xl=-0.05 name/in:gap=-0.05 name/in:start=-0.05 name/in:space=-0.05
name/has:mark=-0.05 name/has:tax=-0.05 name/has:bread=-0.05 name/has:food=-0.05 name/in:elementor=-0.05
name/in:tablet=-0.05 name/within:address=-0.05 name/has:cloud=-0.05 organizer#lower=-0.05 organizer#inSummary=-0.05
organizer#inTitle1=-0.05 author#is:hinted:tier:name=-0.05 author#in:right=-0.05 author#words:4=-0.05 author#tag:a=-0.05
author#divided=-0.05 author#in:box=-0.05 author#in:width=-0.05 author#in:rating=-0.05 author#has:to=-0.05
author#next:loose=-0.05 author#fromHeadline:3=-0.05 author#previous:end=-0.05 author#labelled+shown:1=-0.05
author#shown:3=-0.05 author#tag:b=-0.05 author#precedes:-=-0.05 author#link:inside=-0.05
author#labelled+likeTitle:3=-0.05 author#labelled+shown:2=-0.05 author#labelled+length:3=-0.05 author#endsInLabel=-0.05
author#next:whole:loose=-0.05 author#under:true:2=-0.05 author#under:true:true=-0.05 author#tag:em=-0.05
author#previous:inside:tight=-0.05 author#repeated:1=-0.05 author#in:wrapper=-0.05 author#next:start:tight=-0.05
author#labelled+length:1=-0.05 author#labelled+before:2=-0.05 author#linked:depth:1=-0.05 author#in:image=-0.05
author#inNamedBox:inside=-0.05 author#in:btn=-0.05 author#region:promotion=-0.05 author#previous:whole:loose=-0.05
author#labelled+tag:h2=-0.05 author#tag:button=-0.05 author#labelled+region:footer=-0.05 author#in:post=-0.05
author#in:head=-0.05 author#has:facebook=-0.05 author#has:der=-0.05 author#has:www=-0.05 author#key:end:state=-0.05
author#has:thomas=-0.05 author#seen:2=-0.05 author#in:cols=-0.05 author#state:depth:2=-0.05 author#has:editor=-0.05
author#has:google=-0.05 author#in:and=-0.05 author#in:sans=-0.05 author#has:solutions=-0.05 author#has:mark=-0.05
author#has:tax=-0.05 author#within:figcaption=-0.05 author#has:bread=-0.05 author#in:elementor=-0.05
author#in:tablet=-0.05 author#has:cloud=-0.05 date/is:classed:best0=-0.05 date/lines:true=-0.05 date/twins:2=-0.05
date/inAddress=-0.05 date/before:3=-0.05 date/asHeadline=-0.05 date/before:2=-0.05 date/labelled+likeTitle:1=-0.05
date/inTitle0:1=-0.05 date/labelled+shown:2=-0.05 date/withHeadline:8=-0.05 date/labelled+length:3=-0.05
date/under:false:true=-0.05 date/inNamedBox=-0.05 date/attribute:nth:2=-0.05 date/labelled+twins:4=-0.05
date/fits:times2=-0.05 date/in:full=-0.05 date/echo:linked=-0.05 date/key:own=-0.05 date/in:inner=-0.05
date/region:undefined=-0.05 date/in:group=-0.05 date/in:component=-0.05 date/in:justify=-0.05 date/within:time=-0.05
date/in:modified=-0.05 date/in:tight=-0.05 date#region:navigation=-0.05 date#length:4=-0.05 date#opensTitle0=-0.05
date#named:own=-0.05 date#fromHeadline:3=-0.05 date#labelled+lines:false=-0.05 date#is:labelled=-0.05
date#is:labelled:best0=-0.05 date#is:hinted:best1=-0.05 date#under:false:4=-0.05 date#overLead=-0.05
date#overLead:tight=-0.05 date#overLead:all=-0.05 date#form:declared=-0.05 date#key=-0.05 date#in:full=-0.05
date#key:whole:linked=-0.05 date#in:inner=-0.05 date#icon:inside=-0.05 date#in:group=-0.05 date#icon:label=-0.05
date#labelled+within:p=-0.05 date#overLead:label=-0.05 date#in:component=-0.05 date#in:justify=-0.05
date#source:state=-0.05 date#key:state=-0.05 date#in:modified=-0.05 date#in:tight=-0.05 publisher#apart=-0.05
publisher#firstTwin=-0.05 publisher#line:true:false=-0.05 publisher#digits:1=-0.05 publisher#divided=-0.05
publisher#follows:undefined=-0.05 publisher#likeTitle:3=-0.05 publisher#under:false:true=-0.05 isbn#valueOn:none=-0.05
money/in:content=-0.05 money/texts:0=-0.05 money/lines:false=-0.05 money/shown:1=-0.05 money/slotOn:all=-0.05
money/line:true:false=-0.05 money/next:other=-0.05 money/previous=-0.05 money/labelled+shown:1=-0.05
money/before:1=-0.05 money/in:wrapper=-0.05 money/next:other:even=-0.05 money/labelled+tag:td=-0.05
money/withHeadline:5=-0.05 money/in:container=-0.05 price#in:content=-0.05 price#is:hinted=-0.05
price#region:related=-0.05 price#tag:strong=-0.05 price#previous:unknown=-0.05 price#fromHeadline:8=-0.05
price#is:plain:best1=-0.05 price#labelled+fromHeadline:5=-0.05 price#in:container=-0.05 phrase/holdsNamed=-0.05
phrase/valueOn:some=-0.05 phrase/fromHeadline:-6=-0.05 phrase/before:3=-0.05 phrase/fromHeadline:2=-0.05
phrase/follows::=-0.05 phrase/self:inside=-0.05 phrase/in:hide=-0.05 phrase/next:tight=-0.05 phrase/next:control=-0.05
phrase/withHeadline:6=-0.05 phrase/length:0=-0.05 phrase/tag:time=-0.05 phrase/in:snippet=-0.05 phrase/in:wrap=-0.05
phrase/tag:option=-0.05 phrase/previous:other:even=-0.05 phrase/next:end:tight=-0.05 phrase/holdsNamed:own=-0.05
phrase/in:default=-0.05 phrase/in:description=-0.05 phrase/in:columns=-0.05 phrase/in:date=-0.05
phrase/in:details=-0.05 phrase/in:element=-0.05 phrase/seen:2=-0.05 phrase/in:size=-0.05 phrase/in:caption=-0.05
experience#tag:a=-0.05 review_count#twins:0=-0.05 review_count#inTitle0=-0.05 review_count#inTitle0:0=-0.05
review_count#after:4=-0.05 review_count#lead:other=-0.05 review_count#under:false:1=-0.05 review_count#tag:p=-0.05
review_count#inTitle1=-0.05 review_count#key:end=-0.05 review_count#within:button=-0.05 illustrator#tag:h3=-0.05
illustrator#within:p=-0.05 year/fromHeadline:1=-0.05 license#form:whole=-0.05 license#digits:0=-0.05
license#seen:0=-0.05 license#texts:0=-0.05 license#lines:false=-0.05 license#line:true:true=-0.05 license#element=-0.05
license#is:plain=-0.05 license#is:plain:undefined=-0.05 license#is:plain:best3=-0.05 servings#twins:0=-0.05
servings#length:0=-0.05 place/inTitle0:0=-0.05 place/form:butLast=-0.05 place/previous:tight=-0.05 place/tag:b=-0.05
place/fromHeadline:4=-0.05 place/labelled+capitals=-0.05 place/under:false:true=-0.05 place/sign=-0.05
place/inTitle1:0=-0.05 location#firstTwin=-0.05 location#length:2=-0.05 location#inHeadline=-0.05
location#previous=-0.05 code/texts:1=-0.05 code/tag:li=-0.05 code/bare=-0.05 code/twins:4=-0.05
code/form:labelled=-0.05 code/term=-0.05 code/under:false:true=-0.05 code/trail:other=-0.05 code/order:1=-0.05
code/before:4=-0.05 code/fits:times0=-0.05 code/is:hinted:best2=-0.05 code/tier:label=-0.05 code/next:other:even=-0.05
code/previous:other:even=-0.05 code/withHeadline:2=-0.05 code/in:center=-0.05 code/key:end:meta=-0.05
code/in:recipe=-0.05 bedrooms#texts:0=-0.05 bedrooms#lines:false=-0.05 bathrooms#texts:0=-0.05
bathrooms#lines:false=-0.05 parking#texts:0=-0.05 parking#lines:false=-0.05 parking#element=-0.05
parking#region:own=-0.05 parking#is:plain=-0.05 parking#is:plain:undefined=-0.05 parking#form:match=-0.05
parking#is:plain:best3=-0.05 shipping#length:3=-0.05 shipping#words:2=-0.05 shipping#digits:1=-0.05
shipping#divided=-0.05 director#words:1=-0.05 director#region:own=-0.05 director#term=-0.05
director#is:plain:best3=-0.05 area#slotOn:all=-0.05 area#slotSame:none=-0.05 journal#shown:1=-0.05 journal#tag:a=-0.05
employment_type#words:1=-0.05 employment_type#alsoShown:0=-0.05 time/valueOn:none=-0.05 time/order:3=-0.05
doors#seen:0=-0.05 doors#colon=-0.05 performer#slotOn:none=-0.05 performer#inTitle1=-0.05 performer#isSite=-0.05
performer#form:site=-0.05 performer#source:site=-0.05 studio#form:whole=-0.05 studio#seen:0=-0.05 studio#texts:0=-0.05
studio#lines:false=-0.05 studio#element=-0.05 studio#region:own=-0.05 studio#isSite=-0.05 studio#form:site=-0.05
studio#source:site=-0.05 series#seen:0=-0.05 series#inTitle0=-0.05 series#isSite=-0.05 series#form:site=-0.05
series#source:site=-0.05 country#valueOn:none=-0.05 country#next:other=-0.05 country#nextFilled:other=-0.05
country#nextFilled:other:filled=-0.05 number/seen:0=-0.05 number/is:hinted:best1=-0.05 number/labelled+order:2=-0.05
number/previous:label=-0.05 number/previous:other:loose=-0.05 rating#slotOn:none=-0.05 rating#under:false:false=-0.05
rating#zero=-0.05 rating#labelled+form:match=-0.05 age#seen:0=-0.05 age#texts:0=-0.05 age#lines:false=-0.05
age#is:plain=-0.05 age#is:plain:undefined=-0.05 age#is:plain:best3=-0.05 cast#none=-0.05 network#isSite=-0.05
network#form:site=-0.05 network#source:site=-0.05 opening_hours#firstTwin=-0.05 size#apart=-0.05 size#tag:a=-0.05
status#words:1=-0.05 status#seen:0=-0.05 status#tag:a=-0.05 items/region:navigation=-0.05 items/asHeadline=-0.05
items/is:labelled:tier:own=-0.05 items/labelled+fromHeadline:6=-0.05 items/previous:other=-0.05
items/previous:size:-2=-0.05 items/icon=-0.05 items/previous:size:3=-0.05 items/is:labelled:tier:label=-0.05
items/region:header=-0.05 items/previous:other:loose=-0.05 items/in:item=-0.05 items/state:depth:1=-0.05
items/link:whole=-0.05 items/echo:state=-0.05 items/in:state:ingredients=-0.05 ingredients#shown:1=-0.05
ingredients#tag:li=-0.05 ingredients#opensTitle0=-0.05 ingredients#previous:unknown=-0.05
ingredients#is:plain:best1=-0.05 ingredients#withHeadline:8=-0.05 ingredients#previous:size:2=-0.05
ingredients#previous:some=-0.05 ingredients#in:column=-0.05 ingredients#labelled+line:true:false=-0.05
ingredients#labelled+withHeadline:7=-0.05 ingredients#labelled+fromHeadline:5=-0.05 ingredients#under:true:3=-0.05
ingredients#in:item=-0.05 ingredients#in:single=-0.05 ingredients#state:nth:0=-0.05
ingredients#in:state:ingredients=-0.05 salary#words:1=-0.05 salary#shown:1=-0.05 salary#fits:3=-0.05
team#length:1=-0.05 team#fromHeadline:2=-0.05 team#inTitle1:1=-0.05 old_price#farBelowNeighbour=-0.05
engine#fromHeadline:2=-0.05 engine#inSummary=-0.05 sku#apart=-0.05 sku#is:hinted:best0=-0.05 sku#inTitle0=-0.05
sku#next:other:loose=-0.05 sku#is:hinted:tier:own=-0.05 sku#labelled+line:false:true=-0.05
sku#previous:other:tight=-0.05 sku#nextFilled=-0.05 sku#nextFilled:filled=-0.05 sku#under:false:false=-0.05
sku#key:whole:attribute=-0.05 sku#fits:1=-0.05 sku#inTitle1=-0.05 sku#key:end=-0.05 sku#in:items=-0.05
category#lines:true=-0.05 category#in:button=-0.05 category#fromHeadline:-5=-0.05 category#divided=-0.05
category#labelled+lines:false=-0.05 category#next:unknown=-0.05 category#withHeadline:8=-0.05
category#under:false:3=-0.05 category#tag:em=-0.05 category#echo:later=-0.05 category#in:byline=-0.05
category#named:inside=-0.05 category#inTitle1:3=-0.05 category#in:label=-0.05 category#in:active=-0.05
category#region:promotion=-0.05 category#in:share=-0.05 category#has:article=-0.05 category#has:work=-0.05
category#has:contact=-0.05 category#has:careers=-0.05 color#capitals=-0.05 color#line:true:true=-0.05
color#region:own=-0.05 translator#form:whole=-0.05 translator#words:1=-0.05 translator#seen:0=-0.05
translator#element=-0.05 translator#region:own=-0.05 translator#isSite=-0.05 translator#form:site=-0.05
translator#source:site=-0.05 price_range#firstTwin=-0.05 price_range#line:true:false=-0.05
price_range#valueOn:none=-0.05 price_range#slotSame:none=-0.05 brand#element=-0.05 brand#is:hinted:tier:name=-0.05
brand#likeTitle:1=-0.05 brand#length:3=-0.05 brand#twins:4=-0.05 brand#region:related=-0.05 brand#self=-0.05
brand#labelled+digits:0=-0.05 brand#previous:end:tight=-0.05 brand#previous:all=-0.05 brand#is:labelled=-0.05
brand#is:labelled:best0=-0.05 brand#digits:2=-0.05 brand#labelled+length:2=-0.05 brand#previous:other:tight=-0.05
brand#labelled+capitals=-0.05 brand#sentences:0=-0.05 brand#labels:0=-0.05 brand#unseen:0=-0.05 brand#linked:0=-0.05
brand#previous:whole:tight=-0.05 brand#form:declared=-0.05 brand#key=-0.05 brand#tag:td=-0.05 brand#in:link=-0.05
stock/is:classed:tier:own=-0.05 stock/fromHeadline:6=-0.05 stock/self:inside=-0.05 stock/form:declared=-0.05
stock/key=-0.05 stock/key:whole=-0.05 stock/source:linked=-0.05 stock/key:linked=-0.05 stock/key:whole:linked=-0.05
stock/key:own=-0.05 stock/in:product=-0.05 availability#bare=-0.05 availability#withHeadline:5=-0.05
availability#in:product=-0.05 features#in:content=-0.05 features#line:true:true=-0.05 features#previous:unknown=-0.05
features#region:aside=-0.05 features#withHeadline:6=-0.05 features#withDigit:0=-0.05 features#itemLength:3=-0.05
features#endsInLabel=-0.05 features#withHeadline:7=-0.05 producer#words:1=-0.05 producer#twins:0=-0.05
producer#region:own=-0.05 producer#isSite=-0.05 producer#form:site=-0.05 producer#source:site=-0.05
weight#lines:false=-0.05 weight#line:true:true=-0.05 weight#element=-0.05 weight#region:own=-0.05 height#none=-0.05
rooms#seen:0=-0.05 rooms#texts:0=-0.05 rooms#lines:false=-0.05 rooms#is:plain=-0.05 rooms#is:plain:undefined=-0.05
passages/is:classed:best0=-0.05 passages/words:5=-0.05 passages/next:other=-0.05 passages/is:labelled=-0.05
passages/is:labelled:best0=-0.05 passages/fromHeadline:7=-0.05 passages/previous:other=-0.05 passages/next:whole=-0.05
passages/labelled+texts:2=-0.05 passages/under:false:4=-0.05 passages/self:start=-0.05 passages/previous:start=-0.05
passages/labelled+within:li=-0.05 passages/inNamedBox:own=-0.05 passages/is:hinted:best2=-0.05
passages/next:start:even=-0.05 passages/icon:own=-0.05 passages/icon:label=-0.05 passages/in:step=-0.05
passages/region:comments=-0.05 passages/labelled+within:ol=-0.05 passages/inContent:1=-0.05
passages/in:directions=-0.05 paragraphs#seen:0=-0.05 paragraphs#fromHeadline:7=-0.05 paragraphs#labels:0=-0.05
paragraphs#repeated:0=-0.05 paragraphs#linked:1=-0.05 paragraphs#in:page=-0.05 issue#seen:0=-0.05 issue#texts:0=-0.05
issue#lines:false=-0.05 instructions#is:classed:best0=-0.05 instructions#in:box=-0.05 instructions#next:size:4=-0.05
instructions#labelled+length:4=-0.05 instructions#previousFilled:other=-0.05
instructions#previousFilled:other:filled=-0.05 instructions#next:start=-0.05 instructions#previous:inside=-0.05
instructions#repeated:0=-0.05 instructions#previous:size:-3=-0.05 instructions#labelled+texts:2=-0.05
instructions#in:wrapper=-0.05 instructions#in:mobile=-0.05 instructions#length:10=-0.05 instructions#in:step=-0.05
instructions#item:button=-0.05 instructions#inContent:3=-0.05 instructions#in:directions=-0.05
postal_code#is:plain:best3=-0.05 venue#form:whole=-0.05 venue#seen:0=-0.05 venue#element=-0.05 venue#region:own=-0.05
venue#inTitle0=-0.05 mpn#seen:0=-0.05 mpn#texts:0=-0.05 mpn#lines:false=-0.05 mpn#element=-0.05 mpn#twins:0=-0.05
mpn#is:plain=-0.05 mpn#is:plain:undefined=-0.05 mpn#is:plain:best3=-0.05 image/inNamedBox:end=-0.05
image/source:attribute=-0.05 image/attribute:depth:0=-0.05 image/attribute:nth:0=-0.05 image/key:attribute=-0.05
image/key:whole:attribute=-0.05 image/inNamedBox:own=-0.05 image/in:inline=-0.05 image/in:icon=-0.05
image/in:banner=-0.05 image/file:jpg=-0.05 image#inNamed:name=-0.05 image#in:inline=-0.05 image#region:control=-0.05
image#in:icon=-0.05 image#in:banner=-0.05 image#region:main=-0.05 image#file:png=-0.05 in:button=-0.04
line:true:false=-0.04 is:labelled:tier:own=-0.04 under:false:false=-0.04 in:more=-0.04 has:free=-0.04 in:one=-0.04
is:plain:tier:own=-0.04 follows:of=-0.04 in:comments=-0.04 in:search=-0.04 in:open=-0.04 in:total=-0.04
holdsNamed:start=-0.04 has:der=-0.04 in:teaser=-0.04 in:state:id=-0.04 in:clear=-0.04 in:avatar=-0.04 has:blue=-0.04
has:table=-0.04 in:state:product=-0.04 has:work=-0.04 in:jump=-0.04 in:brand=-0.04 item:dt=-0.04 in:space=-0.04
has:print=-0.04 has:agency=-0.04 inContent:2=-0.04 in:basic=-0.04 has:bread=-0.04 in:chicken=-0.04 has:fryer=-0.04
in:kadence=-0.04 in:breakfast=-0.04 within:h6=-0.04 has:insurance=-0.04 title/follows:undefined=-0.04
title/precedes:undefined=-0.04 title/previous:all=-0.04 title/within:h3=-0.04 title/labelled+fromHeadline:8=-0.04
title/previous:name=-0.04 title/tier:label=-0.04 title/region:header=-0.04 title/echo:linked=-0.04
title/in:inline=-0.04 title/in:container=-0.04 title/tag:h5=-0.04 title/in:ingredients=-0.04 title#tier:name=-0.04
title#slotOn:none=-0.04 title#precedes:undefined=-0.04 title#region:aside=-0.04 title#labelled+next:other:even=-0.04
title#inNamed:name=-0.04 title#labelled+within:li=-0.04 title#within:p=-0.04 title#echo:linked=-0.04
title#source:butLast=-0.04 title#fromHeadline:-3=-0.04 title#in:inline=-0.04 title#icon:own=-0.04
title#in:subtitle=-0.04 title#state:depth:0=-0.04 title#in:ingredients=-0.04 term/has:more=-0.04 term/labels:2=-0.04
term/under:false:0=-0.04 term/under:false:3=-0.04 term/labelled+words:3=-0.04 term/icon:akin=-0.04 term/in:grid=-0.04
term/previous:start=-0.04 term/in:btn=-0.04 term/in:footer=-0.04 term/opensTitle1=-0.04 term/icon:whole=-0.04
term/labelled+inSummary=-0.04 term/in:detail=-0.04 term/in:standard=-0.04 genre#previous:marked=-0.04
genre#region:aside=-0.04 genre#labelled+length:3=-0.04 genre#item:li=-0.04 genre#inNamed=-0.04
genre#is:labelled:tier:akin=-0.04 genre#previous:size:2=-0.04 genre#labelled+twins:3=-0.04 genre#item:p=-0.04
count/in:block=-0.04 count/in:header=-0.04 count/next:other:tight=-0.04 count/overLead:other=-0.04
count/previousFilled=-0.04 count/previousFilled:filled=-0.04 count/fits:3=-0.04 count/precedes:x=-0.04
count/source:meta=-0.04 count/meta:depth:0=-0.04 count/meta:nth:0=-0.04 measure/inAddress=-0.04 measure/digits:2=-0.04
prose/in:rating=-0.04 prose/before:2=-0.04 prose/likeTitle:2=-0.04 prose/next:other:tight=-0.04
prose/labelled+capitals=-0.04 prose/echo:later=-0.04 prose/previous:start=-0.04 prose/previous:start:tight=-0.04
prose/is:plain:tier:name=-0.04 prose/holdsNamed:own=-0.04 prose/in:footer=-0.04 prose/in:group=-0.04
description#in:rating=-0.04 description#labelled+firstTwin=-0.04 description#self:inside=-0.04
description#within:a=-0.04 description#inNamedBox:end=-0.04 description#fromHeadline:-4=-0.04
description#named:start=-0.04 description#in:footer=-0.04 description#in:group=-0.04 barcode/line:true:true=-0.04
format#twins:1=-0.04 format#slotSame:all=-0.04 format#inTitle0:0=-0.04 format#within:a=-0.04 format#slotSame:some=-0.04
name/in:block=-0.04 name/length:6=-0.04 name/before:2=-0.04 name/fromHeadline:7=-0.04 name/follows:-=-0.04
name/itemLength:2=-0.04 name/labelled+lower=-0.04 name/labelled+next:akin=-0.04 name/in:more=-0.04 name/key:akin=-0.04
name/has:director=-0.04 name/previousFilled=-0.04 name/previousFilled:filled=-0.04 name/previous:name=-0.04
name/labelled+fromHeadline:5=-0.04 name/has:mc=-0.04 name/header:other=-0.04 name/in:image=-0.04 name/follows:|=-0.04
name/labelled+next:whole:tight=-0.04 name/labelled+fromHeadline:0=-0.04 name/precedes:;=-0.04 name/follows:von=-0.04
name/in:between=-0.04 name/has:buy=-0.04 name/state:depth:1=-0.04 name/in:panel=-0.04 name/in:prose=-0.04
name/has:twitter=-0.04 name/labelled+region:control=-0.04 name/has:google=-0.04 name/has:apps=-0.04
name/has:written=-0.04 name/in:labels=-0.04 name/has:wedding=-0.04 organizer#words:1=-0.04 organizer#lines:false=-0.04
organizer#colon=-0.04 organizer#isSite=-0.04 organizer#form:site=-0.04 organizer#source:site=-0.04 author#has:and=-0.04
author#labelled+withHeadline:9=-0.04 author#self:other=-0.04 author#alsoShown:0=-0.04 author#in:more=-0.04
author#sentences:2=-0.04 author#self:start=-0.04 author#next:end:even=-0.04 author#next:other:even=-0.04
author#has:mc=-0.04 author#sign=-0.04 author#linked:nth:1=-0.04 author#under:true:4=-0.04 author#follows:|=-0.04
author#withHeadline:4=-0.04 author#in:tag=-0.04 author#in:secondary=-0.04 author#in:single=-0.04
author#follows:von=-0.04 author#in:unstyled=-0.04 author#has:share=-0.04 author#in:min=-0.04 author#has:apps=-0.04
author#has:written=-0.04 author#in:labels=-0.04 author#has:wedding=-0.04 date/lines:false=-0.04 date/length:5=-0.04
date/is:hinted:undefined=-0.04 date/labelled+withHeadline:6=-0.04 date/under:false:3=-0.04 date/icon=-0.04
date/is:labelled:tier:name=-0.04 date/in:white=-0.04 date/in:nowrap=-0.04 date/in:spacing=-0.04
date#labelled+likeTitle:1=-0.04 date#labelled+region:own=-0.04 date#fromHeadline:7=-0.04 date#attribute:nth:2=-0.04
date#labelled+twins:4=-0.04 date#tier:label=-0.04 date#region:undefined=-0.04 date#inTitle1:0=-0.04
date#opensTitle1=-0.04 date#in:white=-0.04 date#in:nowrap=-0.04 date#in:spacing=-0.04 publisher#opensWithLink=-0.04
isbn#slotOn:all=-0.04 isbn#slotSame:none=-0.04 money/capitals=-0.04 money/withHeadline:9=-0.04 money/element=-0.04
money/before:2=-0.04 money/next:marked=-0.04 money/previous:other:tight=-0.04 money/next:whole=-0.04 money/key=-0.04
money/inNamedBox:start=-0.04 money/previous:other:even=-0.04 money/is:classed:tier:label=-0.04 money/in:details=-0.04
price#valueOn:none=-0.04 price#labelled+lines:false=-0.04 price#is:labelled=-0.04 price#is:labelled:best0=-0.04
price#is:hinted:best1=-0.04 price#under:true:true=-0.04 price#labelled+fromHeadline:7=-0.04 phrase/in:rating=-0.04
phrase/form:butLast=-0.04 phrase/before:4=-0.04 phrase/tier:label=-0.04 phrase/is:hinted:tier:label=-0.04
phrase/sign=-0.04 phrase/in:row=-0.04 phrase/previous:other:loose=-0.04 phrase/holdsNamed:inside=-0.04
phrase/region:undefined=-0.04 phrase/precedes:|=-0.04 phrase/in:links=-0.04 phrase/in:newsletter=-0.04
phrase/in:start=-0.04 experience#slotOn:all=-0.04 review_count#labelled+shown:1=-0.04
review_count#lead:other:first=-0.04 review_count#inNamed:name=-0.04 review_count#in:product=-0.04
illustrator#inHeadline=-0.04 illustrator#inTitle0:2=-0.04 illustrator#fromHeadline:0=-0.04
illustrator#withHeadline:1=-0.04 illustrator#withHeadline:8=-0.04 license#capitals=-0.04 license#region:own=-0.04
servings#line:true:false=-0.04 place/valueOn:all=-0.04 place/slotSame:all=-0.04 place/is:hinted:best0=-0.04
place/after:4=-0.04 place/labelled+digits:0=-0.04 place/tier:akin=-0.04 place/opensTitle1=-0.04 location#length:1=-0.04
code/words:3=-0.04 code/valueOn:some=-0.04 code/follows:undefined=-0.04 code/colon=-0.04 code/key:whole=-0.04
code/labelled+digits:3=-0.04 code/overLeadFilled=-0.04 code/overLeadFilled:filled=-0.04 code/is:hinted:tier:label=-0.04
code/fits:1=-0.04 code/in:text=-0.04 bedrooms#element=-0.04 bedrooms#twins:0=-0.04 bedrooms#region:own=-0.04
bedrooms#is:plain=-0.04 bedrooms#is:plain:undefined=-0.04 bathrooms#region:own=-0.04 bathrooms#is:plain=-0.04
bathrooms#is:plain:undefined=-0.04 bathrooms#is:plain:best3=-0.04 parking#line:true:true=-0.04 parking#twins:0=-0.04
shipping#words:1=-0.04 shipping#words:3=-0.04 shipping#length:4=-0.04 shipping#fromHeadline:2=-0.04
director#seen:0=-0.04 director#shown:1=-0.04 director#opensWithLink=-0.04 area#fits:3=-0.04 journal#asHeadline=-0.04
journal#opensTitle1=-0.04 warranty#firstTwin=-0.04 condition#line:true:true=-0.04 condition#tag:a=-0.04
volume#texts:0=-0.04 volume#lines:false=-0.04 employment_type#echo:later=-0.04 performer#line:false:false=-0.04
performer#inSummary=-0.04 series#form:whole=-0.04 series#texts:0=-0.04 series#lines:false=-0.04 series#element=-0.04
country#words:1=-0.04 country#next:other:loose=-0.04 country#region:aside=-0.04 number/overLead=-0.04
number/labelled+before:0=-0.04 number/labelled+order:3=-0.04 number/overLead:start=-0.04 rating#tag:li=-0.04
rating#labelled+length:0=-0.04 rating#none=-0.04 cast#items:1=-0.04 network#shown:1=-0.04 network#tag:a=-0.04
network#length:3=-0.04 network#words:2=-0.04 network#inTitle1=-0.04 opening_hours#words:1=-0.04
opening_hours#words:2=-0.04 opening_hours#is:plain:best3=-0.04 size#shown:1=-0.04 certificate#tag:a=-0.04
status#shown:1=-0.04 status#is:plain=-0.04 items/in:header=-0.04 items/labelled+shown:1=-0.04 items/shown:3=-0.04
items/next:whole=-0.04 items/holdsNamed:own=-0.04 items/in:image=-0.04 ingredients#form:whole=-0.04
ingredients#is:hinted=-0.04 ingredients#inTitle0=-0.04 ingredients#line:false:false=-0.04 ingredients#in:main=-0.04
ingredients#fromHeadline:0=-0.04 ingredients#colonAtEnd=-0.04 ingredients#labelled+lines:false=-0.04
ingredients#is:labelled=-0.04 ingredients#is:labelled:best0=-0.04 ingredients#self:inside=-0.04
ingredients#labelled+fromHeadline:6=-0.04 ingredients#form:list=-0.04 ingredients#icon=-0.04 team#inTitle0:0=-0.04
team#lower=-0.04 team#next:other=-0.04 team#tag:h1=-0.04 old_price#length:2=-0.04 engine#in:list=-0.04
sku#valueOn:all=-0.04 sku#slotSame:all=-0.04 sku#is:hinted:undefined=-0.04 sku#labelled+twins:2=-0.04
sku#key:akin=-0.04 category#is:hinted:best0=-0.04 category#lower=-0.04 category#digits:3=-0.04
category#inNamedBox:whole=-0.04 category#source:attribute=-0.04 category#attribute:depth:0=-0.04
category#key:attribute=-0.04 category#previous:name=-0.04 category#in:format=-0.04 translator#twins:0=-0.04
price_range#sentence=-0.04 price_range#tag:a=-0.04 price_range#words:2=-0.04 price_range#length:4=-0.04
brand#lines:true=-0.04 brand#in:info=-0.04 brand#self:own=-0.04 brand#labelled+region:own=-0.04 brand#repeated:0=-0.04
brand#in:price=-0.04 stock/lines:true=-0.04 stock/seen:3=-0.04 features#slotOn:none=-0.04 features#length:4=-0.04
features#fromHeadline:5=-0.04 features#items:4=-0.04 features#covers:4=-0.04 speed#none=-0.04
producer#line:true:true=-0.04 producer#slotOn:all=-0.04 weight#form:whole=-0.04 weight#texts:0=-0.04
weight#is:hinted=-0.04 weight#is:hinted:best2=-0.04 phone/region:own=-0.04 rooms#twins:0=-0.04 rooms#region:own=-0.04
rooms#is:plain:best3=-0.04 passages/inTitle0=-0.04 passages/labelled+texts:0=-0.04 passages/previous:end:tight=-0.04
passages/previous:size:-1=-0.04 passages/labelled+withHeadline:7=-0.04 passages/withHeadline:2=-0.04
passages/in:float=-0.04 passages/item:h3=-0.04 passages/in:gray=-0.04 passages/labelled+length:9=-0.04
passages/in:relative=-0.04 paragraphs#words:3=-0.04 paragraphs#texts:2=-0.04 paragraphs#line:false:true=-0.04
paragraphs#withHeadline:1=-0.04 paragraphs#inNamedBox:whole=-0.04 paragraphs#withHeadline:2=-0.04
paragraphs#in:article=-0.04 instructions#next:loose=-0.04 instructions#is:labelled=-0.04
instructions#is:labelled:best0=-0.04 instructions#item:a=-0.04 instructions#under:false:4=-0.04
instructions#previous:inside:even=-0.04 instructions#inNamed:whole=-0.04 instructions#labelled+within:li=-0.04
instructions#named:label=-0.04 instructions#icon:own=-0.04 instructions#inNamedBox:inside=-0.04
instructions#labelled+region:main=-0.04 instructions#region:comments=-0.04 instructions#in:grow=-0.04
venue#words:1=-0.04 venue#texts:0=-0.04 venue#lines:false=-0.04 venue#isSite=-0.04 venue#form:site=-0.04
venue#source:site=-0.04 artist#words:1=-0.04 image/inNamedBox:name=-0.04 image/fromHeadline:-3=-0.04
image/in:text=-0.04 image/in:article=-0.04 image/key:inside=-0.04 image/key:inside:meta=-0.04 image#shown:2=-0.04
image#is:plain:best2=-0.04 image#in:text=-0.04 image#in:article=-0.04 in:header=0.04 in:width=0.04 precedes:•=0.04
trail:own=0.04 form:site=0.04 source:site=0.04 in:categories=0.04 in:meta:image=0.04 has:at=0.04 previous:rival=0.04
has:updates=0.04 in:stories=0.04 has:get=0.04 in:root=0.04 has:shipping=0.04 in:player=0.04 has:bell=0.04
in:excerpt=0.04 in:dek=0.04 in:inherit=0.04 in:repeater=0.04 has:coffee=0.04 title/twins:1=0.04
title/fromHeadline:-6=0.04 title/labelled+length:3=0.04 title/has:on=0.04 title/has:like=0.04
title/inNamedPart:name=0.04 title/in:span=0.04 title/in:summary=0.04 title/in:event=0.04 title/in:head=0.04
title/in:justify=0.04 title/seen:2=0.04 title/in:cols=0.04 title/has:white=0.04 title/has:language=0.04
title/in:family=0.04 title/has:soft=0.04 title/in:intro=0.04 title/in:hed=0.04 title/in:inherit=0.04
title/has:wine=0.04 title#texts:0=0.04 title#named:name=0.04 title#holdsNamed=0.04 title#is:plain:best0=0.04
title#words:2=0.04 title#has:on=0.04 title#previous:even=0.04 title#previous:size:4=0.04 title#has:like=0.04
title#in:span=0.04 title#in:event=0.04 title#in:head=0.04 title#in:justify=0.04 title#in:cols=0.04 title#has:white=0.04
title#has:language=0.04 title#in:family=0.04 title#has:soft=0.04 title#in:intro=0.04 title#in:hed=0.04
title#in:inherit=0.04 title#has:wine=0.04 term/follows::=0.04 term/previous:end=0.04 term/counted:0=0.04
term/in:overlay=0.04 term/in:current=0.04 term/inNamedPart:own=0.04 term/in:tags=0.04 term/has:english=0.04
genre#length:1=0.04 genre#withHeadline:6=0.04 genre#itemLength:2=0.04 genre#labelled+length:1=0.04
count/line:false:false=0.04 count/order:3=0.04 count/labelled+withHeadline:4=0.04 count/precedes:reviews=0.04
measure/after:3=0.04 measure/labelled+twins:4=0.04 prose/labelled+withHeadline:9=0.04 prose/is:hinted:undefined=0.04
prose/inNamedBox=0.04 prose/in:align=0.04 prose/in:slide=0.04 description#slotOn:all=0.04
description#is:classed:tier:own=0.04 description#slotSame:none=0.04 description#labelled+texts:1=0.04
description#under:false:0=0.04 description#inNamedBox:whole=0.04 description#inNamed:name=0.04
description#previous:name=0.04 description#inTitle1:3=0.04 description#in:align=0.04 description#in:slide=0.04
barcode/texts:0=0.04 barcode/order:1=0.04 format#shown:1=0.04 name/in:menu=0.04 name/link:end=0.04 name/within:p=0.04
name/key:own=0.04 name/has:c=0.04 name/in:copyright=0.04 name/in:dropdown=0.04 name/in:video=0.04 name/has:amanda=0.04
name/in:regular=0.04 name/key:start:state=0.04 name/in:txt=0.04 name/in:duration=0.04 name/in:expand=0.04
name/in:callout=0.04 name/has:nicole=0.04 name/in:repeater=0.04 organizer#in:content=0.04 author#in:block=0.04
author#texts:3=0.04 author#labelled+length:4=0.04 author#next:end:tight=0.04 author#in:row=0.04
author#linked:nth:0=0.04 author#region:dialog=0.04 author#fromHeadline:-3=0.04 author#in:copyright=0.04
author#has:amanda=0.04 author#in:expand=0.04 author#in:blog=0.04 author#has:nicole=0.04 author#in:repeater=0.04
date/precedes:-=0.04 date/follows:.=0.04 date/labelled+fromHeadline:5=0.04 date/next:other:even=0.04 date/in:with=0.04
date/in:columns=0.04 date/in:first=0.04 date#valueOn:some=0.04 date#digits:2=0.04 date#precedes:-=0.04
date#previous:even=0.04 date#follows:.=0.04 date#fits:1=0.04 date#in:with=0.04 date#in:columns=0.04 date#in:first=0.04
publisher#texts:0=0.04 money/next:end:loose=0.04 money/lead:first=0.04 money/is:classed:best1=0.04 price#shown:3=0.04
price#fromHeadline:4=0.04 pages#slotOn:some=0.04 pages#tier:own=0.04 phrase/hasSite=0.04 phrase/region:main=0.04
review_count#texts:0=0.04 review_count#inNamedBox=0.04 place/length:4=0.04 place/fromHeadline:0=0.04
location#fromHeadline:1=0.04 code/follows::=0.04 code/labelled+order:1=0.04 code/labelled+order:3=0.04
code/withHeadline:5=0.04 time/before:2=0.04 time/labelled+length:1=0.04 time/labelled+digits:3=0.04 rating#words:1=0.04
rating#is:classed:tier:own=0.04 rating#digits:3=0.04 rating#previous:other:tight=0.04 rating#fromHeadline:8=0.04
rating#order:2=0.04 cast#unseen:0=0.04 certificate#length:1=0.04 certificate#capitals=0.04 platform#seen:0=0.04
platform#valueOn:all=0.04 platform#counted:0=0.04 platform#sentences:0=0.04 platform#labels:0=0.04
platform#repeated:0=0.04 items/in:box=0.04 items/labelled+words:4=0.04 items/in:white=0.04 items/item:em=0.04
ingredients#capitals=0.04 ingredients#is:classed:tier:name=0.04 ingredients#in:box=0.04 ingredients#next:tight=0.04
ingredients#under:true:false=0.04 ingredients#labelled+texts:2=0.04 ingredients#labelled+region:aside=0.04
ingredients#labelled+words:4=0.04 ingredients#in:white=0.04 team#inTitle0:3=0.04 old_price#valueOn:some=0.04
engine#line:true:true=0.04 engine#withHeadline:7=0.04 sku#digits:2=0.04 sku#labelled+twins:0=0.04
sku#labelled+next:other=0.04 sku#before:1=0.04 category#previous:size:1=0.04 category#inTitle0:1=0.04
category#previous:size:2=0.04 brand#previous:even=0.04 brand#is:labelled:tier:label=0.04 stock/length:2=0.04
speed#seen:0=0.04 phone/line:false:true=0.04 phone/fits:3=0.04 passages/is:hinted:best0=0.04
passages/labelled+shown:2=0.04 passages/in:desktop=0.04 passages/previous:whole=0.04 passages/covers:2=0.04
passages/previous:even=0.04 passages/next:name=0.04 passages/labelled+withHeadline:5=0.04 passages/in:link=0.04
passages/in:flex=0.04 passages/in:preparation=0.04 paragraphs#in:news=0.04 paragraphs#itemLength:5=0.04
instructions#labelled+region:own=0.04 instructions#is:labelled:tier:own=0.04 instructions#linked:0=0.04
instructions#covers:3=0.04 instructions#items:3=0.04 instructions#labelled+withHeadline:5=0.04
instructions#in:body=0.04 instructions#region:main=0.04 instructions#seen:2=0.04 instructions#in:preparation=0.04
image/inNamed:inside=0.04 image/key:whole:meta=0.04 image#inNamedPart:name=0.04 texts:0=0.05 inTitle0=0.05 in:info=0.05
in:options=0.05 labelled+form:list=0.05 labelled+next:some=0.05 in:recent=0.05 precedes:at=0.05
labelled+next:whole=0.05 previous:start:loose=0.05 follows:#=0.05 has:short=0.05 in:modal=0.05 has:r=0.05
inNamed:word=0.05 in:breadcrumb=0.05 in:floating=0.05 in:phone=0.05 in:gallery=0.05 in:pdp=0.05 in:max=0.05
in:prev=0.05 in:custom=0.05 in:has=0.05 has:cookie=0.05 in:toggle=0.05 in:rte=0.05 has:miller=0.05 in:add=0.05
has:complete=0.05 in:grey=0.05 in:posts=0.05 in:accordion=0.05 in:html=0.05 has:research=0.05 item:ol=0.05 in:book=0.05
in:semibold=0.05 in:start=0.05 in:300=0.05 in:subhead=0.05 has:choice=0.05 in:constrained=0.05 in:hentry=0.05
in:ancestor=0.05 in:strong=0.05 has:lauren=0.05 in:words=0.05 title/holdsNamed:end=0.05 title/region:own=0.05
title/in:right=0.05 title/fromHeadline:-7=0.05 title/fromHeadline:-5=0.05 title/after:1=0.05 title/inTitle0:3=0.05
title/inTitle0:1=0.05 title/previous:loose=0.05 title/has:tools=0.05 title/under:false:1=0.05 title/has:s=0.05
title/within:td=0.05 title/withHeadline:7=0.05 title/tag:h2=0.05 title/has:for=0.05 title/inTitle1=0.05
title/icon:whole=0.05 title/in:label=0.05 title/in:sticky=0.05 title/in:max=0.05 title/fromHeadline:-9=0.05
title/has:college=0.05 title/has:services=0.05 title/in:3xl=0.05 title/has:application=0.05 title/has:planning=0.05
title/in:create=0.05 title/in:hentry=0.05 title/has:beef=0.05 title/in:classic=0.05 title/has:wedding=0.05
title/in:audio=0.05 title#apart=0.05 title#is:hinted:best0=0.05 title#length:6=0.05 title#in:right=0.05
title#inAddress=0.05 title#fromHeadline:-5=0.05 title#slotSame:none=0.05 title#previous:other=0.05
title#under:false:0=0.05 title#under:false:3=0.05 title#under:false:4=0.05 title#has:tools=0.05 title#has:s=0.05
title#within:td=0.05 title#previous:label=0.05 title#is:labelled:tier:label=0.05 title#previous:whole:even=0.05
title#has:for=0.05 title#labelled+tag:td=0.05 title#region:undefined=0.05 title#in:label=0.05 title#icon:name=0.05
title#in:sticky=0.05 title#in:summary=0.05 title#in:max=0.05 title#has:college=0.05 title#has:services=0.05
title#in:3xl=0.05 title#has:application=0.05 title#has:planning=0.05 title#in:create=0.05 title#in:hentry=0.05
title#has:beef=0.05 title#in:classic=0.05 title#has:wedding=0.05 title#in:audio=0.05 term/in:main=0.05
term/labels:1=0.05 term/labelled+twins:0=0.05 term/link:end=0.05 term/in:horizontal=0.05 term/has:faq=0.05
term/withHeadline:5=0.05 term/in:default=0.05 term/under:true:4=0.05 term/in:list=0.05 term/within:ol=0.05
term/in:related=0.05 term/in:parent=0.05 term/in:blue=0.05 term/in:module=0.05 term/in:dark=0.05
genre#fromHeadline:5=0.05 genre#item:a=0.05 genre#inNamedBox:akin=0.05 genre#inNamed:whole=0.05 count/twins:2=0.05
count/labelled+line:true:true=0.05 count/previous:all=0.05 count/fromHeadline:9=0.05 count/labelled+words:1=0.05
count/labelled+shown:2=0.05 count/labelled+digits:3=0.05 episodes#fromHeadline:3=0.05 episodes#fromHeadline:5=0.05
measure/slotOn:none=0.05 measure/inHeadline=0.05 measure/previous:own=0.05 measure/labelled+bare=0.05
measure/withHeadline:7=0.05 measure/previous:start=0.05 measure/previous:start:tight=0.05 measure/labelled+order:1=0.05
measure/fits:times0=0.05 duration#withHeadline:7=0.05 prose/is:classed:tier:own=0.05 prose/labelled+lines:false=0.05
prose/labelled+element=0.05 prose/labelled+texts:1=0.05 prose/in:more=0.05 prose/in:view=0.05 prose/inNamed:name=0.05
prose/previous:name=0.05 prose/previous:other:loose=0.05 prose/in:image=0.05 prose/inTitle1:3=0.05 prose/in:page=0.05
prose/in:columns=0.05 prose/in:max=0.05 prose/in:flex=0.05 prose/in:paragraph=0.05 description#texts:0=0.05
description#is:plain:undefined=0.05 description#in:more=0.05 description#in:view=0.05 description#in:image=0.05
description#inTitle1=0.05 description#in:page=0.05 description#in:columns=0.05 description#in:max=0.05
description#is:classed:best3=0.05 description#in:flex=0.05 description#in:paragraph=0.05 barcode/words:1=0.05
barcode/labelled+region:own=0.05 barcode/labelled+lines:false=0.05 barcode/previous=0.05 barcode/is:labelled=0.05
barcode/is:labelled:best0=0.05 barcode/labelled+bare=0.05 barcode/previous:whole=0.05 format#firstTwin=0.05
format#lines:false=0.05 format#fromHeadline:5=0.05 name/in:hidden=0.05 name/labelled+length:4=0.05
name/labelled+likeTitle:2=0.05 name/afterNumber=0.05 name/labelled+likeTitle:3=0.05 name/counted:0=0.05
name/self:akin=0.05 name/link:start=0.05 name/precedes:|=0.05 name/has:e=0.05 name/in:section=0.05 name/in:article=0.05
name/has:scott=0.05 name/has:jack=0.05 name/in:pull=0.05 name/has:andrew=0.05 name/in:gray=0.05 name/has:emma=0.05
name/in:credit=0.05 name/has:johnson=0.05 name/has:value=0.05 name/has:york=0.05 name/in:out=0.05 name/in:builder=0.05
name/in:textwidget=0.05 name/in:bylines=0.05 name/in:separate=0.05 name/in:ease=0.05 name/in:dyn=0.05 author#apart=0.05
author#texts:4=0.05 author#fromHeadline:-5=0.05 author#withHeadline:1=0.05 author#labelled+element=0.05
author#previous:control=0.05 author#afterNumber=0.05 author#itemLength:2=0.05 author#withHeadline:7=0.05
author#previous:start:tight=0.05 author#in:full=0.05 author#withHeadline:2=0.05 author#in:primary=0.05
author#in:text=0.05 author#precedes:|=0.05 author#has:e=0.05 author#in:columns=0.05 author#has:c=0.05
author#labelled+withHeadline:2=0.05 author#in:video=0.05 author#in:blue=0.05 author#has:scott=0.05 author#in:focus=0.05
author#has:andrew=0.05 author#has:emma=0.05 author#in:html=0.05 author#in:regular=0.05 author#in:txt=0.05
author#in:duration=0.05 author#in:500=0.05 author#has:york=0.05 author#in:out=0.05 author#in:builder=0.05
author#in:textwidget=0.05 author#in:callout=0.05 author#in:separate=0.05 author#in:ease=0.05 author#in:dyn=0.05
date/holdsNamed:name=0.05 date/slotOn:none=0.05 date/before:0=0.05 date/slotSame:none=0.05 date/labels:1=0.05
date/digits:2=0.05 date/previous:whole:tight=0.05 date/precedes:at=0.05 date/labelled+digits:3=0.05
date/labelled+order:1=0.05 date/labelled+withHeadline:7=0.05 date/in:wrap=0.05 date/in:post=0.05 date/in:global=0.05
date#lower=0.05 date#previous=0.05 date#previous:unknown=0.05 date#alsoShown:1=0.05 date#previous:size:2=0.05
date#precedes:at=0.05 date#previous:some=0.05 date#order:1=0.05 date#labelled+digits:3=0.05 date#labelled+order:1=0.05
date#labelled+withHeadline:7=0.05 date#fromHeadline:-4=0.05 date#in:wrap=0.05 date#in:post=0.05 date#in:global=0.05
publisher#form:whole=0.05 publisher#withHeadline:1=0.05 publisher#slotSame:some=0.05 isbn#fits:3=0.05
money/fromHeadline:-6=0.05 money/fromHeadline:1=0.05 money/form:labelled=0.05 money/lead=0.05 money/next:all=0.05
money/inNamedBox:end=0.05 money/echo:later=0.05 money/belowNeighbour=0.05 price#shown:2=0.05 price#next:size:4=0.05
price#echo:later=0.05 price#tag:p=0.05 price#fits:2=0.05 price#withHeadline:3=0.05 phrase/digits:3=0.05
phrase/under:true:1=0.05 phrase/under:true:4=0.05 phrase/in:body=0.05 review_count#texts:2=0.05
review_count#fromHeadline:1=0.05 review_count#labelled+region:own=0.05 review_count#withHeadline:8=0.05
review_count#region:control=0.05 illustrator#twins:4=0.05 license#none=0.05 place/likeTitle:1=0.05
place/is:hinted:tier:akin=0.05 location#slotOn:all=0.05 code/fromHeadline:-7=0.05 code/labelled+next:other:loose=0.05
code/previous:whole:tight=0.05 code/fits:3=0.05 code/labelled+order:2=0.05 code/labelled+digits:2=0.05
reference#none=0.05 bedrooms#trail=0.05 bedrooms#tier:label=0.05 bathrooms#slotSame:all=0.05 journal#none=0.05
time/line:false:true=0.05 time/labelled+shown:1=0.05 time/labels:1=0.05 time/labelled+words:1=0.05 time/tier:label=0.05
doors#none=0.05 performer#digits:0=0.05 performer#texts:2=0.05 performer#tag:h2=0.05 country#length:3=0.05
country#none=0.05 number/words:1=0.05 number/is:classed:tier:own=0.05 number/digits:3=0.05 rating#length:1=0.05
rating#form:declared=0.05 rating#key=0.05 age#none=0.05 cast#seen:0=0.05 cast#counted:0=0.05 cast#withDigit:0=0.05
cast#sentences:0=0.05 cast#labels:0=0.05 cast#repeated:0=0.05 status#term=0.05 status#self:other=0.05
platform#slotOn:all=0.05 items/in:block=0.05 items/inTitle0:0=0.05 items/labelled+digits:0=0.05 items/named:whole=0.05
items/next:control=0.05 items/labelled+texts:2=0.05 items/next:end:tight=0.05 items/in:row=0.05 items/in:cols=0.05
ingredients#labelled+digits:0=0.05 ingredients#next:size:1=0.05 ingredients#previousFilled:own=0.05
ingredients#in:row=0.05 ingredients#key:own=0.05 ingredients#holdsNamed:inside=0.05 ingredients#in:cols=0.05
sku#twins:1=0.05 sku#tier:name=0.05 sku#length:3=0.05 sku#labelled+texts:0=0.05 sku#labelled+lines:false=0.05
sku#labelled+line:true:true=0.05 sku#is:labelled=0.05 sku#is:labelled:best0=0.05 sku#order:2=0.05
sku#labelled+digits:2=0.05 category#in:right=0.05 category#precedes:undefined=0.05 category#tier:own=0.05
category#previous:whole=0.05 category#link:end=0.05 category#in:overlay=0.05 category#in:horizontal=0.05
category#under:true:4=0.05 category#in:current=0.05 category#inNamedPart:own=0.05 category#within:ol=0.05
category#region:main=0.05 category#in:parent=0.05 brand#apart=0.05 brand#twins:1=0.05 brand#valueOn:all=0.05
brand#previous:marked=0.05 brand#fromHeadline:6=0.05 brand#is:hinted:best1=0.05 brand#under:false:false=0.05
brand#previous:label=0.05 stock/lines:false=0.05 stock/self:end=0.05 stock/order:0=0.05 stock/is:plain:best2=0.05
stock/has:out=0.05 stock/withHeadline:4=0.05 stock/withHeadline:3=0.05 availability#element=0.05
availability#shown:1=0.05 availability#length:2=0.05 availability#lower=0.05 availability#has:out=0.05
features#inTitle0=0.05 features#fromHeadline:1=0.05 features#inTitle1=0.05 height#seen:0=0.05
phone/labelled+line:false:true=0.05 phone/region:footer=0.05 phone#texts:0=0.05 phone#lines:false=0.05
phone#twins:0=0.05 rooms#none=0.05 passages/firstTwin=0.05 passages/texts:0=0.05 passages/words:4=0.05
passages/valueOn:none=0.05 passages/labelled+region:own=0.05 passages/previous:own=0.05 passages/term=0.05
passages/inNamed=0.05 passages/labelled+region:aside=0.05 passages/fromHeadline:-4=0.05 passages/labelled+tag:li=0.05
passages/icon:whole=0.05 passages/in:sticky=0.05 passages/seen:2=0.05 passages/in:leading=0.05
paragraphs#holdsNamed:end=0.05 paragraphs#is:plain:undefined=0.05 paragraphs#likeTitle:2=0.05
paragraphs#inNamedBox:end=0.05 paragraphs#fromHeadline:-4=0.05 paragraphs#in:inner=0.05 instructions#texts:1=0.05
instructions#digits:1=0.05 instructions#labelled+shown:2=0.05 instructions#in:desktop=0.05 instructions#self:whole=0.05
instructions#previous:size:2=0.05 instructions#labelled+twins:4=0.05 instructions#is:labelled:tier:label=0.05
instructions#is:plain:tier:name=0.05 instructions#in:font=0.05 instructions#ofContent:4=0.05 mpn#none=0.05
image/key:own=0.05 image/in:center=0.05 image/is:classed:best2=0.05 image/in:product=0.05 image#lower=0.05
image#colon=0.05 image#inNamedPart=0.05 image#inNamedPart:end=0.05 image#form:declared=0.05 image#key=0.05
image#in:center=0.05 image#in:product=0.05 image#file:jpeg=0.05 tag:strong=0.06 lead:other=0.06 is:plain:best1=0.06
in:widget=0.06 in:thumbnail=0.06 has:music=0.06 labelled+order:2=0.06 labelled+next:inside=0.06 tier:label=0.06
in:title=0.06 withHeadline:2=0.06 key:end:meta=0.06 in:body=0.06 in:large=0.06 in:sidebar=0.06 region:main=0.06
in:tags=0.06 has:culture=0.06 in:slide=0.06 in:none=0.06 in:panel=0.06 has:peter=0.06 in:truncate=0.06 has:what=0.06
in:datetime=0.06 has:health=0.06 has:mix=0.06 in:collection=0.06 in:result=0.06 in:paragraph=0.06 in:variant=0.06
in:pointer=0.06 has:index=0.06 in:authors=0.06 in:gap=0.06 has:hot=0.06 has:weight=0.06 has:air=0.06 in:schema=0.06
has:vanilla=0.06 has:let=0.06 in:photo=0.06 in:boxed=0.06 in:400=0.06 title/length:6=0.06 title/opensTitle0=0.06
title/fromHeadline:6=0.06 title/labelled+digits:1=0.06 title/previous:other=0.06 title/previous:even=0.06
title/has:website=0.06 title/has:easy=0.06 title/previous:start=0.06 title/previous:whole:even=0.06 title/in:font=0.06
title/in:page=0.06 title/follows:|=0.06 title/in:description=0.06 title/has:design=0.06 title/has:coffee=0.06
title#capitals=0.06 title#within:li=0.06 title#form:firstPart=0.06 title#is:classed:tier:own=0.06
title#labelled+line:true:true=0.06 title#labelled+apart=0.06 title#inNamed:end=0.06 title#overLead=0.06
title#overLead:tight=0.06 title#overLead:all=0.06 title#has:website=0.06 title#has:easy=0.06 title#in:font=0.06
title#icon:whole=0.06 title#in:page=0.06 title#follows:|=0.06 title#in:description=0.06 title#has:design=0.06
title#has:coffee=0.06 term/slotOn:all=0.06 term/after:0=0.06 term/labelled+lines:false=0.06 term/fromHeadline:6=0.06
term/has:tv=0.06 term/inNamedBox:akin=0.06 term/icon:own=0.06 term/in:max=0.06 term/has:research=0.06 term/in:gap=0.06
genre#form:list=0.06 genre#itemLength:1=0.06 genre#echo:meta=0.06 count/in:content=0.06 count/fromHeadline:7=0.06
count/is:plain:best1=0.06 count/labels:2=0.06 count/labelled+next=0.06 count/inNamedBox:end=0.06 episodes#words:1=0.06
episodes#seen:0=0.06 episodes#digits:3=0.06 measure/labelled+lines:false=0.06 measure/is:labelled=0.06
measure/is:labelled:best0=0.06 measure/under:true:false=0.06 measure/labelled+order:2=0.06 duration#seen:0=0.06
duration#shown:1=0.06 duration#digits:2=0.06 prose/slotOn:all=0.06 prose/is:plain:undefined=0.06
prose/slotSame:none=0.06 prose/inTitle0:3=0.06 prose/withHeadline:8=0.06 prose/under:false:0=0.06
prose/inNamedBox:whole=0.06 prose/in:left=0.06 prose/previous:label=0.06 prose/inTitle1=0.06 prose/in:entry=0.06
prose/in:toggle=0.06 prose/in:screen=0.06 description#comma=0.06 description#withHeadline:1=0.06
description#inTitle0:3=0.06 description#withHeadline:8=0.06 description#in:left=0.06
description#is:hinted:tier:label=0.06 description#labelled+comma=0.06 description#opensTitle1=0.06
description#in:entry=0.06 description#in:toggle=0.06 description#in:screen=0.06 format#length:3=0.06
format#next:other:loose=0.06 format#is:hinted:undefined=0.06 name/digits:0=0.06 name/texts:3=0.06 name/texts:4=0.06
name/twins:2=0.06 name/follows::=0.06 name/labelled+likeTitle:1=0.06 name/items:2=0.06 name/previous:whole=0.06
name/in:hover=0.06 name/has:games=0.06 name/inNamed:label=0.06 name/in:event=0.06 name/in:sidebar=0.06
name/in:entry=0.06 name/has:t=0.06 name/in:700=0.06 name/has:zach=0.06 name/in:media=0.06 name/has:emily=0.06
name/has:expert=0.06 name/in:vertical=0.06 name/in:end=0.06 name/in:opacity=0.06 name/has:manager=0.06
name/in:typography=0.06 name/in:4xl=0.06 organizer#element=0.06 organizer#in:menu=0.06 organizer#withHeadline:2=0.06
author#form:firstPart=0.06 author#self:end=0.06 author#labels:1=0.06 author#sentences:0=0.06 author#next:whole=0.06
author#labelled+next:size:4=0.06 author#inNamedBox:end=0.06 author#has:the=0.06 author#labelled+after:0=0.06
author#is:hinted:tier:label=0.06 author#in:small=0.06 author#in:inline=0.06 author#is:classed:tier:label=0.06
author#in:sidebar=0.06 author#has:t=0.06 author#in:700=0.06 author#has:peter=0.06 author#in:pull=0.06
author#in:gray=0.06 author#has:emily=0.06 author#in:credit=0.06 author#has:expert=0.06 author#in:vertical=0.06
author#in:opacity=0.06 author#has:manager=0.06 author#in:bylines=0.06 date/valueOn:some=0.06 date/lower=0.06
date/in:main=0.06 date/previous=0.06 date/previous:unknown=0.06 date/alsoShown:1=0.06 date/previous:even=0.06
date/previous:size:2=0.06 date/previous:some=0.06 date/in:layout=0.06 date/fromHeadline:-4=0.06 date/in:font=0.06
date/in:card=0.06 date#in:main=0.06 date#term=0.06 date#self:other=0.06 date#digits:3=0.06 date#in:layout=0.06
date#is:labelled:tier:label=0.06 date#in:font=0.06 date#in:card=0.06 date#echo:state=0.06 publisher#next:other=0.06
publisher#labels:1=0.06 money/holdsNamed:end=0.06 money/precedes:undefined=0.06 money/named:own=0.06
money/next:size:4=0.06 money/labelled+region:own=0.06 money/withHeadline:6=0.06 money/under:false:true=0.06
money/next:label=0.06 price#precedes:undefined=0.06 price#under:false:true=0.06 price#previous:even=0.06
price#lead:whole=0.06 price#labelled+after:0=0.06 price#belowNeighbour=0.06 phrase/is:hinted=0.06
phrase/fromHeadline:7=0.06 phrase/fromHeadline:8=0.06 phrase/previous:control=0.06 phrase/is:plain:best1=0.06
phrase/in:text=0.06 phrase/has:support=0.06 review_count#in:rating=0.06 review_count#order:0=0.06
review_count#inNamedBox:name=0.06 review_count#in:title=0.06 place/slotOn:all=0.06 place/digits:1=0.06
location#fromHeadline:0=0.06 code/is:hinted=0.06 code/twins:2=0.06 code/previous:own=0.06 code/labelled+next:other=0.06
code/fits:2=0.06 code/in:summary=0.06 reference#lines:false=0.06 condition#none=0.06 time/words:1=0.06
time/labelled+region:own=0.06 performer#fromHeadline:1=0.06 country#slotOn:all=0.06 number/length:1=0.06
number/labelled+twins:0=0.06 number/previous:other:tight=0.06 number/fromHeadline:8=0.06 number/nextFilled:whole=0.06
number/nextFilled:whole:filled=0.06 rating#region:own=0.06 rating#within:a=0.06 rating#tier:label=0.06
rating#icon:own=0.06 cast#linked:2=0.06 cast#covers:all=0.06 status#none=0.06 floor#slotSame:none=0.06
items/inHeadline=0.06 items/next:tight=0.06 items/labelled+form:list=0.06 items/next:size:1=0.06
items/labelled+region:aside=0.06 items/key:own=0.06 items/holdsNamed:inside=0.06 items/has:de=0.06 items/in:col=0.06
items/in:linked:ingredients=0.06 ingredients#sentence=0.06 ingredients#bare=0.06 ingredients#labelled+likeTitle:2=0.06
ingredients#previous:other=0.06 ingredients#withHeadline:6=0.06 ingredients#unseen:0=0.06 ingredients#linked:0=0.06
ingredients#labelled+texts:1=0.06 ingredients#in:left=0.06 ingredients#labelled+inSummary=0.06
ingredients#in:linked:ingredients=0.06 team#region:own=0.06 team#length:3=0.06 engine#digits:2=0.06 sku#named:end=0.06
sku#is:plain=0.06 sku#valueOn:none=0.06 sku#slotSame:none=0.06 sku#key:name=0.06 sku#withHeadline:4=0.06
category#region:related=0.06 category#follows::=0.06 category#has:s=0.06 category#withHeadline:5=0.06
category#key:whole:meta=0.06 category#in:max=0.06 category#in:size=0.06 category#has:research=0.06 color#none=0.06
brand#twins:2=0.06 brand#labelled+twins:0=0.06 brand#is:plain:best1=0.06 brand#labelled+length:1=0.06
brand#inTitle1:3=0.06 stock/next=0.06 stock/next:all=0.06 stock/tag:p=0.06 availability#is:classed=0.06
availability#shown:2=0.06 features#element=0.06 features#inHeadline=0.06 features#inSummary=0.06 speed#term=0.06
phone/twins:0=0.06 phone/labelled+form:whole=0.06 phone/labelled+texts:0=0.06 phone/labelled+lines:false=0.06
phone/is:labelled=0.06 phone/is:labelled:best0=0.06 phone#form:whole=0.06 passages/in:hidden=0.06
passages/tier:own=0.06 passages/previous=0.06 passages/is:labelled:tier:own=0.06 passages/self:whole=0.06
passages/labelled+twins:4=0.06 passages/in:grid=0.06 passages/in:thumbnail=0.06 passages/labelled+length:6=0.06
passages/inNamedPart:name=0.06 passages/in:font=0.06 passages/in:sidebar=0.06 passages/in:element=0.06
passages/itemLength:6=0.06 passages/in:format=0.06 passages/in:the=0.06 paragraphs#twins:0=0.06 paragraphs#texts:3=0.06
paragraphs#region:own=0.06 paragraphs#next=0.06 paragraphs#next:loose=0.06 paragraphs#next:all=0.06
paragraphs#covers:1=0.06 paragraphs#next:name=0.06 paragraphs#in:body=0.06 paragraphs#ofContent:4=0.06 issue#none=0.06
instructions#named:end=0.06 instructions#valueOn:none=0.06 instructions#in:hidden=0.06
instructions#is:hinted:best1=0.06 instructions#items:2=0.06 instructions#under:true:2=0.06
instructions#nextFilled:start=0.06 instructions#nextFilled:start:filled=0.06 instructions#previous:name=0.06
instructions#is:hinted:tier:label=0.06 instructions#labelled+length:6=0.06 instructions#in:link=0.06
instructions#in:element=0.06 instructions#echo:state=0.06 image/in:widget=0.06 image/inNamedPart=0.06
image/withHeadline:7=0.06 image/in:medium=0.06 image/inNamedPart:name=0.06 image#region:own=0.06
image#region:related=0.06 image#in:widget=0.06 image#withHeadline:7=0.06 image#in:medium=0.06 image#width:0=0.06
divided=0.07 has:all=0.07 previous:all=0.07 next:akin=0.07 trail=0.07 labelled+next:own=0.07 in:font=0.07
opensTitle1=0.07 in:meta:og=0.07 in:meta:title=0.07 in:padding=0.07 in:fixed=0.07 in:field=0.07 in:new=0.07
in:element=0.07 in:first=0.07 in:zoom=0.07 in:filter=0.07 has:green=0.07 has:modern=0.07 in:standard=0.07
has:contributor=0.07 in:subheading=0.07 in:undefined=0.07 in:decoration=0.07 in:out=0.07 has:zucchini=0.07
has:started=0.07 in:4xl=0.07 width:5=0.07 title/words:3=0.07 title/words:4=0.07 title/previous:size:4=0.07
title/overLead=0.07 title/overLead:tight=0.07 title/overLead:marked=0.07 title/overLead:all=0.07 title/echo:later=0.07
title/previous:start:loose=0.07 title/has:industry=0.07 title/inNamedBox:own=0.07 title/overLead:whole=0.07
title/has:us=0.07 title/region:undefined=0.07 title/icon:name=0.07 title/has:updates=0.07 title/has:pancakes=0.07
title#twins:1=0.07 title#words:4=0.07 title#after:1=0.07 title#inNamedBox:end=0.07 title#labelled+twins:4=0.07
title#has:industry=0.07 title#inNamedBox:own=0.07 title#has:us=0.07 title#previous:other:loose=0.07
title#has:updates=0.07 title#has:pancakes=0.07 term/holdsNamed=0.07 term/region:related=0.07
term/labelled+length:2=0.07 term/labelled+words:1=0.07 term/linked:0=0.07 term/previous:even=0.07
term/inNamedBox:whole=0.07 term/in:gray=0.07 genre#linked:2=0.07 count/texts:2=0.07 count/under:false:false=0.07
count/icon:end=0.07 count/labelled+next:all=0.07 count/labelled+next:whole=0.07 count/inNamed:whole=0.07
count/echo:linked=0.07 count/echo:attribute=0.07 count/labelled+next:whole:tight=0.07 count/labelled+next:size:0=0.07
count/region:control=0.07 count/labelled+fromHeadline:1=0.07 count/in:count=0.07 episodes#line:false:true=0.07
episodes#before:2=0.07 measure/slotOn:some=0.07 measure/labelled+region:own=0.07 measure/previous:marked=0.07
measure/fromHeadline:6=0.07 prose/in:type=0.07 prose/opensTitle1=0.07 prose/in:sticky=0.07 description#in:type=0.07
description#previous:end=0.07 description#previous:all=0.07 description#in:sticky=0.07 barcode/seen:0=0.07
format#form:whole=0.07 format#withHeadline:5=0.07 name/slotSame:all=0.07 name/in:top=0.07 name/labels:1=0.07
name/next:all=0.07 name/labelled+fromHeadline:2=0.07 name/in:desktop=0.07 name/labelled+next=0.07
name/labelled+next:size:4=0.07 name/next:even=0.07 name/in:column=0.07 name/labelled+within:td=0.07
name/labelled+next:other:even=0.07 name/linked:nth:0=0.07 name/tag:figcaption=0.07 name/is:classed:tier:label=0.07
name/in:center=0.07 name/in:transition=0.07 name/has:miller=0.07 name/in:information=0.07 name/has:shipping=0.07
name/in:800=0.07 name/has:bell=0.07 organizer#seen:0=0.07 author#line:true:false=0.07 author#next:even=0.07
author#lead:between=0.07 author#tag:figcaption=0.07 author#key:start=0.07 author#inTitle1:1=0.07
author#labelled+fromHeadline:-1=0.07 author#in:transition=0.07 author#in:media=0.07 author#in:bold=0.07
author#has:green=0.07 author#in:end=0.07 author#in:800=0.07 author#has:bell=0.07 author#in:typography=0.07
author#in:4xl=0.07 date/in:type=0.07 date/labelled+shown:3=0.07 date/in:text=0.07 date/in:pub=0.07 date/in:auto=0.07
date/in:publish=0.07 date#comma=0.07 date#in:type=0.07 date#colon=0.07 date#previous:size:1=0.07
date#attribute:nth:0=0.07 date#previous:label=0.07 date#named:start=0.07 date#in:text=0.07 date#tag:h5=0.07
date#in:pub=0.07 date#in:auto=0.07 date#in:publish=0.07 publisher#words:1=0.07 money/fromHeadline:2=0.07
money/fromHeadline:3=0.07 money/previous:all=0.07 money/labels:1=0.07 money/next:tight=0.07 money/labelled+texts:1=0.07
money/tag:p=0.07 price#words:1=0.07 price#seen:0=0.07 price#length:2=0.07 price#next:start=0.07 price#next:all=0.07
price#previous:whole=0.07 price#under:false:0=0.07 price#next:label=0.07 price#fromHeadline:-4=0.07
price#named:start=0.07 pages#labelled+form:whole=0.07 phrase/in:header=0.07 phrase/slotSame:some=0.07
review_count#named=0.07 review_count#named:name=0.07 review_count#is:plain:best3=0.07 review_count#withHeadline:4=0.07
illustrator#is:plain=0.07 illustrator#is:plain:undefined=0.07 illustrator#twins:3=0.07 year/withHeadline:7=0.07
year#seen:0=0.07 year#slotSame:none=0.07 location#likeTitle:3=0.07 code/apart=0.07 code/fromHeadline:5=0.07
reference#element=0.07 bedrooms#slotSame:some=0.07 bathrooms#tier:label=0.07 journal#inTitle0:0=0.07 time/twins:0=0.07
number/form:declared=0.07 number/key=0.07 rating#texts:0=0.07 rating#lines:false=0.07 rating#alsoShown:0=0.07
items/texts:0=0.07 items/words:3=0.07 items/length:4=0.07 items/labelled+likeTitle:2=0.07 items/labelled+texts:1=0.07
items/in:thumbnail=0.07 items/previousFilled:own=0.07 items/inTitle1:0=0.07 items/item:p=0.07 items/in:border=0.07
items/in:hentry=0.07 ingredients#in:content=0.07 ingredients#labelled+form:list=0.07 ingredients#tag:p=0.07
ingredients#item:b=0.07 ingredients#in:thumbnail=0.07 ingredients#previousFilled=0.07
ingredients#previousFilled:filled=0.07 ingredients#withHeadline:5=0.07 ingredients#in:border=0.07 team#tag:li=0.07
team#inTitle0:2=0.07 team#likeTitle:2=0.07 sku#fromHeadline:4=0.07 sku#fromHeadline:5=0.07 sku#lead:whole=0.07
sku#lead:whole:first=0.07 sku#labelled+form:labelled=0.07 category#form:whole=0.07 category#under:true:false=0.07
category#previous:even=0.07 category#icon=0.07 category#link:start=0.07 category#in:default=0.07
category#opensTitle1=0.07 category#withHeadline:4=0.07 category#inTitle1:2=0.07 brand#length:2=0.07 brand#tag:a=0.07
brand#likeTitle:3=0.07 brand#fromHeadline:8=0.07 brand#withHeadline:8=0.07 stock/element=0.07 stock/lower=0.07
availability#tier:name=0.07 features#slotOn:all=0.07 phone/texts:0=0.07 phone/lines:false=0.07 phone/previous=0.07
phone/previous:tight=0.07 phone/previous:all=0.07 phone/previous:size:0=0.07 phone#element=0.07
passages/is:plain:best2=0.07 passages/is:labelled:tier:label=0.07 passages/in:standard=0.07 passages/in:start=0.07
paragraphs#digits:2=0.07 paragraphs#next:unknown=0.07 paragraphs#in:column=0.07 paragraphs#in:wrapper=0.07
paragraphs#in:mobile=0.07 instructions#words:3=0.07 instructions#region:own=0.07 instructions#words:4=0.07
instructions#tier:own=0.07 instructions#labelled+digits:0=0.07 instructions#previous:size:1=0.07
instructions#under:true:0=0.07 instructions#labelled+tag:p=0.07 instructions#in:sidebar=0.07 image/lower=0.07
image/colon=0.07 image/inNamedPart:end=0.07 image/form:declared=0.07 image/key=0.07 image/in:logo=0.07
image/is:classed:best3=0.07 image/file:jpeg=0.07 image#withHeadline:9=0.07 image#fromHeadline:3=0.07
image#is:hinted:best1=0.07 image#is:plain:best1=0.07 image#in:logo=0.07 withHeadline:1=0.08 lead:end:first=0.08
inTitle0:3=0.08 itemLength:3=0.08 labelled+after:0=0.08 inNamedBox:name=0.08 inNamed:inside=0.08
labelled+withHeadline:5=0.08 precedes:x=0.08 has:e=0.08 has:europe=0.08 labelled+within:h4=0.08 has:david=0.08
in:quick=0.08 in:meta:published=0.08 has:product=0.08 in:gradient=0.08 has:design=0.08 in:duration=0.08
in:transparent=0.08 has:planning=0.08 in:copy=0.08 in:recipes=0.08 has:homemade=0.08 in:meta:time=0.08
title/named:name=0.08 title/within:li=0.08 title/withHeadline:8=0.08 title/tier:akin=0.08 title/inNamedPart=0.08
title/under:false:2=0.08 title/has:i=0.08 title/has:short=0.08 title/has:r=0.08 title/in:clearfix=0.08
title/in:non=0.08 title/in:short=0.08 title/in:floating=0.08 title/has:at=0.08 title#firstTwin=0.08
title#fromHeadline:6=0.08 title#under:false:false=0.08 title#withHeadline:7=0.08 title#has:i=0.08 title#tag:h2=0.08
title#has:short=0.08 title#has:r=0.08 title#in:clearfix=0.08 title#in:non=0.08 title#in:short=0.08
title#in:floating=0.08 title#has:at=0.08 term/digits:0=0.08 term/twins:3=0.08 term/opensWithLink=0.08
term/fromHeadline:-1=0.08 term/slotSame:none=0.08 term/is:labelled:tier:own=0.08 term/labelled+texts:2=0.08
term/link:start=0.08 term/in:description=0.08 term/has:e=0.08 term/in:links=0.08 term/in:categories=0.08
term/has:design=0.08 term/in:middle=0.08 term/in:ancestor=0.08 genre#is:hinted:best0=0.08
genre#labelled+lines:false=0.08 genre#labels:1=0.08 genre#previous:size:0=0.08 count/before:2=0.08
count/fromHeadline:8=0.08 count/labelled+fromHeadline:2=0.08 count/under:true:false=0.08 count/under:false:4=0.08
count/icon=0.08 count/is:hinted:best2=0.08 count/inNamedBox:name=0.08 count/inNamed:start=0.08 prose/texts:0=0.08
prose/withHeadline:1=0.08 prose/is:hinted:tier:label=0.08 prose/labelled+comma=0.08 prose/in:summary=0.08
prose/is:classed:best3=0.08 description#apart=0.08 description#length:7=0.08 description#named:whole=0.08
description#inNamedBox:inside=0.08 description#in:summary=0.08 name/length:1=0.08 name/words:1=0.08
name/inTitle0:2=0.08 name/next:unknown=0.08 name/holdsNamed:whole=0.08 name/under:true:0=0.08 name/next:whole=0.08
name/labelled+withHeadline:7=0.08 name/labelled+comma=0.08 name/labelled+region:undefined=0.08 name/in:max=0.08
name/in:nowrap=0.08 name/in:author=0.08 name/in:variant=0.08 name/has:index=0.08 name/in:break=0.08
organizer#in:page=0.08 author#after:0=0.08 author#precedes:undefined=0.08 author#next:inside=0.08
author#next:tight=0.08 author#next:inside:tight=0.08 author#is:plain:best1=0.08 author#tag:h5=0.08
author#in:nowrap=0.08 author#in:information=0.08 author#in:variant=0.08 author#has:index=0.08 author#in:break=0.08
author#in:recipe=0.08 date/previous:size:1=0.08 date/term=0.08 date/self:other=0.08 date/digits:3=0.08
date/is:labelled:tier:label=0.08 date/in:sidebar=0.08 date/in:hero=0.08 date#texts:0=0.08 date#withHeadline:1=0.08
date#tag:small=0.08 date#labelled+bare=0.08 date#tag:time=0.08 date#previous:other:even=0.08 date#fromHeadline:-3=0.08
date#source:meta=0.08 date#meta:depth:0=0.08 date#meta:nth:0=0.08 date#key:meta=0.08 date#in:sidebar=0.08
date#in:hero=0.08 publisher#length:3=0.08 publisher#next:other:even=0.08 money/region:navigation=0.08
money/likeTitle:3=0.08 money/under:true:false=0.08 money/lead:whole=0.08 money/lead:whole:first=0.08
money/labelled+after:0=0.08 money/inNamed:label=0.08 price#next:own=0.08 price#lead:other=0.08
price#lead:other:first=0.08 price#nextFilled=0.08 price#nextFilled:filled=0.08 price#previous:some=0.08
price#named:label=0.08 phrase/previous:loose=0.08 phrase/fromHeadline:5=0.08 phrase/inNamed:end=0.08
phrase/inNamed:own=0.08 review_count#fromHeadline:6=0.08 review_count#trail=0.08 illustrator#words:1=0.08
illustrator#element=0.08 illustrator#bare=0.08 year/texts:0=0.08 year/lines:false=0.08 place/line:true:true=0.08
place/texts:2=0.08 place/likeTitle:3=0.08 place/previous:size:1=0.08 place/withHeadline:6=0.08
code/labelled+shown:1=0.08 code/labelled+twins:0=0.08 code/in:item=0.08 code/region:main=0.08 performer#shown:1=0.08
country#withHeadline:7=0.08 number/in:rating=0.08 number/previous:tight=0.08 number/within:a=0.08
number/fromHeadline:5=0.08 number/order:2=0.08 number/icon:own=0.08 rating#shown:1=0.08 rating#is:classed=0.08
rating#in:rating=0.08 rating#fromHeadline:5=0.08 cast#previous=0.08 cast#items:2=0.08 cast#itemLength:1=0.08
certificate#sentence=0.08 items/fromHeadline:1=0.08 items/previous:size:0=0.08 items/fromHeadline:4=0.08
items/in:grid=0.08 items/in:category=0.08 items/withHeadline:5=0.08 items/in:text=0.08 items/in:before=0.08
items/in:images=0.08 items/has:zucchini=0.08 ingredients#texts:0=0.08 ingredients#fromHeadline:2=0.08
ingredients#form:declared=0.08 ingredients#key=0.08 ingredients#key:whole=0.08 ingredients#in:grid=0.08
ingredients#previousFilled:start=0.08 ingredients#previousFilled:start:filled=0.08 ingredients#labelled+length:5=0.08
ingredients#item:p=0.08 ingredients#in:images=0.08 ingredients#in:hentry=0.08 ingredients#has:zucchini=0.08
team#form:whole=0.08 team#lines:false=0.08 team#element=0.08 sku#named=0.08 sku#is:plain:undefined=0.08
sku#labelled+region:own=0.08 sku#labelled+shown:1=0.08 sku#labels:1=0.08 sku#is:labelled:tier:own=0.08
sku#within:p=0.08 sku#withHeadline:5=0.08 category#likeTitle:2=0.08 category#previous:size:3=0.08
category#within:p=0.08 category#withHeadline:2=0.08 category#in:article=0.08 category#has:design=0.08
category#in:ancestor=0.08 brand#is:hinted=0.08 stock/is:classed=0.08 availability#line:true:true=0.08
features#texts:1=0.08 phone/form:whole=0.08 phone/tag:li=0.08 phone/tier:label=0.08 phone#seen:0=0.08
passages/line:false:true=0.08 passages/length:4=0.08 passages/previous:all=0.08 passages/digits:3=0.08
passages/under:true:0=0.08 passages/labelled+texts:3=0.08 passages/previous:size:2=0.08 passages/under:true:2=0.08
passages/under:true:true=0.08 passages/nextFilled:start=0.08 passages/nextFilled:start:filled=0.08
passages/is:hinted:tier:label=0.08 passages/againstLinked=0.08 passages/in:page=0.08 passages/in:large=0.08
passages/in:story=0.08 passages/in:paragraph=0.08 passages/echo:state=0.08 passages/in:recipe=0.08
paragraphs#lines:true=0.08 paragraphs#in:main=0.08 paragraphs#named:own=0.08 paragraphs#slotSame:none=0.08
paragraphs#form:list=0.08 paragraphs#items:4=0.08 paragraphs#items:3=0.08 paragraphs#none=0.08
instructions#in:block=0.08 instructions#lines:false=0.08 instructions#length:4=0.08 instructions#withHeadline:6=0.08
instructions#labelled+texts:3=0.08 instructions#under:true:true=0.08 instructions#in:grid=0.08
instructions#previous:start:tight=0.08 instructions#withHeadline:4=0.08 instructions#holdsNamed:label=0.08
instructions#in:sticky=0.08 instructions#ofContent:2=0.08 instructions#in:recipe=0.08 postal_code#none=0.08
image/withHeadline:9=0.08 image/region:related=0.08 image/in:col=0.08 image/in:gallery=0.08 image/in:featured=0.08
image/width:0=0.08 image#in:col=0.08 image#inNamed:start=0.08 image#in:gallery=0.08 image#in:featured=0.08
sure!unnamed=0.08 slotOn:all=0.09 likeTitle:2=0.09 labelled+length:4=0.09 labelled+element=0.09 previous:loose=0.09
inNamedBox:end=0.09 is:plain:tier:akin=0.09 next:whole:even=0.09 inTitle1:1=0.09 in:option=0.09 in:secondary=0.09
has:is=0.09 in:attribution=0.09 in:cursor=0.09 precedes:cm=0.09 in:break=0.09 has:insights=0.09 title/firstTwin=0.09
title/labelled+firstTwin=0.09 title/previous:own=0.09 title/previous:marked=0.09 title/under:false:0=0.09
title/inNamedBox=0.09 title/previous:other:loose=0.09 title/in:inner=0.09 title/labelled+region:undefined=0.09
title/in:cont=0.09 title/in:meta:twitter=0.09 title/in:auto=0.09 title/in:panel=0.09 title/in:standard=0.09
title/in:display=0.09 title/in:gap=0.09 title#digits:1=0.09 title#labelled+firstTwin=0.09 title#inNamedBox=0.09
title#labelled+next:unknown=0.09 title#source:labelled=0.09 title#in:inner=0.09 title#in:cont=0.09
title#in:meta:twitter=0.09 title#in:auto=0.09 title#in:panel=0.09 title#in:standard=0.09 title#in:gap=0.09
term/twins:4=0.09 term/previous:size:3=0.09 term/previous:whole:even=0.09 term/has:planning=0.09 term/has:let=0.09
genre#line:true:true=0.09 genre#length:2=0.09 genre#labelled+next:other=0.09 genre#repeated:0=0.09 genre#unseen:0=0.09
count/named:name=0.09 count/under:false:2=0.09 count/icon:label=0.09 count/in:link=0.09 measure/after:2=0.09
measure/order:1=0.09 measure/in:text=0.09 duration#length:2=0.09 duration#fits:3=0.09 prose/comma=0.09
prose/in:header=0.09 prose/previous:marked=0.09 prose/in:grid=0.09 prose/in:full=0.09 description#in:header=0.09
description#previousFilled:other=0.09 description#previousFilled:other:filled=0.09 description#in:grid=0.09
description#tier:label=0.09 description#in:full=0.09 barcode/twins:0=0.09 name/valueOn:some=0.09 name/tag:a=0.09
name/fromHeadline:2=0.09 name/next:inside=0.09 name/form:list=0.09 name/has:music=0.09 name/lead:whole:first=0.09
name/in:tabs=0.09 name/tag:h5=0.09 name/in:self=0.09 name/has:sam=0.09 name/has:peter=0.09 name/in:collection=0.09
name/in:middle=0.09 name/in:root=0.09 name/in:strong=0.09 name/has:lauren=0.09 name/in:400=0.09 name/in:words=0.09
organizer#lines:true=0.09 author#texts:0=0.09 author#labelled+region:own=0.09 author#under:false:3=0.09
author#inNamed:name=0.09 author#in:medium=0.09 author#linked:depth:0=0.09 author#in:font=0.09 author#inNamed:start=0.09
author#labelled+region:promotion=0.09 author#in:article=0.09 author#in:self=0.09 author#in:middle=0.09
author#in:root=0.09 author#in:absolute=0.09 author#in:strong=0.09 author#has:lauren=0.09 author#in:400=0.09
author#in:words=0.09 date/colon=0.09 date/previous:label=0.09 date/fits:1=0.09 date/in:large=0.09 date/in:article=0.09
date/tag:h5=0.09 date/echo:state=0.09 date#length:3=0.09 date#bare=0.09 date#labelled+firstTwin=0.09 date#latest=0.09
date#echo:meta=0.09 date#region:promotion=0.09 date#in:large=0.09 date#in:article=0.09
publisher#labelled+region:own=0.09 publisher#is:labelled=0.09 publisher#is:labelled:best0=0.09
money/previous:size:0=0.09 money/next:start=0.09 money/labelled+form:match=0.09 money/fromHeadline:-4=0.09
money/previous:other:loose=0.09 money/named:start=0.09 money/in:col=0.09 money/region:promotion=0.09
price#next:some=0.09 price#fromHeadline:3=0.09 price#in:col=0.09 price#echo:meta=0.09 price#besideStruck=0.09
phrase/withHeadline:9=0.09 phrase/element=0.09 phrase/is:classed=0.09 phrase/fromHeadline:6=0.09 phrase/shown:3=0.09
phrase/in:tag=0.09 phrase/in:toggle=0.09 review_count#words:1=0.09 review_count#labelled+twins:0=0.09
review_count#digits:3=0.09 illustrator#withHeadline:6=0.09 servings#none=0.09 place/fromHeadline:1=0.09
location#region:own=0.09 location#previous:all=0.09 code/texts:0=0.09 bathrooms#slotSame:some=0.09 area#none=0.09
employment_type#none=0.09 time/twins:1=0.09 time/line:true:true=0.09 performer#fromHeadline:2=0.09 number/shown:1=0.09
number/region:own=0.09 number/alsoShown:0=0.09 number/tier:label=0.09 number/labelled+order:0=0.09
rating#is:classed:best0=0.09 rating#bare=0.09 rating#withHeadline:1=0.09 network#seen:0=0.09 size#none=0.09
items/is:hinted:best1=0.09 items/linked:0=0.09 items/form:declared=0.09 items/key=0.09 items/tag:p=0.09
items/item:b=0.09 items/previousFilled=0.09 items/previousFilled:filled=0.09 items/in:wrap=0.09
items/inNamed:label=0.09 items/withHeadline:4=0.09 items/labelled+inSummary=0.09 items/has:cookie=0.09
items/in:style=0.09 items/in:standard=0.09 items/in:regular=0.09 items/in:format=0.09 ingredients#in:block=0.09
ingredients#words:3=0.09 ingredients#labelled+twins:0=0.09 ingredients#previous:size:0=0.09
ingredients#overHeading=0.09 ingredients#inNamedBox=0.09 ingredients#inNamedBox:end=0.09 ingredients#counted:1=0.09
ingredients#inNamedBox:whole=0.09 ingredients#in:category=0.09 ingredients#in:col=0.09 ingredients#has:cookie=0.09
ingredients#in:style=0.09 ingredients#in:before=0.09 team#texts:0=0.09 old_price#slotOn:some=0.09 engine#none=0.09
sku#length:2=0.09 sku#lead=0.09 sku#lead:first=0.09 sku#previous:size:0=0.09 category#sentence=0.09
category#in:main=0.09 category#after:0=0.09 category#shown:3=0.09 category#precedes:for=0.09 category#tag:p=0.09
category#icon:inside=0.09 category#in:list=0.09 category#has:e=0.09 category#in:links=0.09 category#in:categories=0.09
brand#divided=0.09 brand#tier:label=0.09 brand#within:h1=0.09 availability#seen:0=0.09 availability#texts:0=0.09
features#fromHeadline:2=0.09 phone/element=0.09 phone/tier:own=0.09 phone#apart=0.09 passages/in:content=0.09
passages/line:true:true=0.09 passages/tier:name=0.09 passages/texts:2=0.09 passages/lines:true=0.09 passages/comma=0.09
passages/labelled+digits:0=0.09 passages/is:plain:best1=0.09 passages/in:inner=0.09 passages/in:center=0.09
passages/labelled+tag:p=0.09 passages/in:scroll=0.09 paragraphs#in:content=0.09 paragraphs#length:7=0.09
paragraphs#divided=0.09 paragraphs#fromHeadline:2=0.09 paragraphs#sentences:2=0.09 instructions#is:hinted=0.09
instructions#colon=0.09 instructions#under:false:false=0.09 instructions#withDigit:1=0.09 instructions#in:layout=0.09
instructions#previousFilled=0.09 instructions#previousFilled:filled=0.09 instructions#itemLength:5=0.09
instructions#previousFilled:name=0.09 instructions#againstLinked=0.09 instructions#in:center=0.09
instructions#tag:ol=0.09 instructions#in:scroll=0.09 venue#none=0.09 image/region:own=0.09 image/in:box=0.09
image/is:hinted:best1=0.09 image/is:plain:best1=0.09 image/in:meta:image=0.09 image#in:box=0.09
image#in:meta:image=0.09 image#altOfHeadline=0.09 image#width:5=0.09 is:hinted=0.1 follows:,=0.1
labelled+fromHeadline:-4=0.1 labelled+fromHeadline:0=0.1 in:bread=0.1 has:blog=0.1 in:clearfix=0.1 in:cart=0.1
in:transition=0.1 form:address=0.1 source:address=0.1 has:choose=0.1 in:underline=0.1 in:middle=0.1 title/inTitle0=0.1
title/withHeadline:1=0.1 title/inNamedBox:end=0.1 title/inNamedBox:whole=0.1 title/labelled+twins:4=0.1
title/in:thumbnail=0.1 title/in:fixed=0.1 title/in:section=0.1 title/in:article=0.1 title/has:hot=0.1
title/in:player=0.1 title#nextFilled:other=0.1 title#nextFilled:other:filled=0.1 title#withHeadline:8=0.1
title#under:false:true=0.1 title#in:thumbnail=0.1 title#key:name=0.1 title#in:fixed=0.1 title#in:article=0.1
title#echo:state=0.1 title#has:hot=0.1 title#in:player=0.1 term/has:news=0.1 term/inTitle0:0=0.1 term/in:news=0.1
term/labelled+firstTwin=0.1 term/before:1=0.1 term/labelled+next:all=0.1 term/previous:other:even=0.1
term/named:start=0.1 term/in:single=0.1 term/state:depth:1=0.1 term/in:breadcrumbs=0.1 term/has:get=0.1
term/has:started=0.1 genre#labelled+next:other:loose=0.1 genre#link=0.1 genre#sentences:0=0.1 genre#item:td=0.1
count/fromHeadline:4=0.1 count/labelled+apart=0.1 count/order:2=0.1 count/previous:name=0.1 episodes#shown:1=0.1
episodes#order:1=0.1 measure/valueOn:none=0.1 measure/follows:undefined=0.1 measure/previous:whole=0.1
measure/previous:whole:tight=0.1 measure/under:false:0=0.1 measure/under:false:false=0.1 prose/length:7=0.1
prose/previous:end=0.1 prose/previous:all=0.1 prose/named:whole=0.1 prose/in:template=0.1 prose/inNamedBox:inside=0.1
prose/labelled+inSummary=0.1 prose/in:first=0.1 prose/in:dek=0.1 description#in:template=0.1 description#in:first=0.1
description#echo:state=0.1 description#in:dek=0.1 barcode/inTitle0:1=0.1 name/is:hinted=0.1 name/likeTitle:3=0.1
name/tag:h3=0.1 name/next:inside:tight=0.1 name/labelled+next:some=0.1 name/inNamed:name=0.1 name/lead:between=0.1
name/named:label=0.1 name/inTitle1=0.1 name/inNamed:start=0.1 name/has:green=0.1 name/has:modern=0.1 name/in:url=0.1
name/labelled+tag:em=0.1 name/in:brand=0.1 organizer#line:true:true=0.1 organizer#fromHeadline:0=0.1
author#line:true:true=0.1 author#in:top=0.1 author#in:hidden=0.1 author#next=0.1 author#labelled+texts:0=0.1
author#counted:0=0.1 author#labelled+next:some=0.1 author#in:hover=0.1 author#in:column=0.1 author#lead:name=0.1
author#labelled+tag:td=0.1 author#inNamed:own=0.1 author#inTitle1:0=0.1 author#in:group=0.1 author#echo:attribute=0.1
author#in:max=0.1 author#in:collection=0.1 author#has:modern=0.1 author#in:gap=0.1 date/texts:0=0.1 date/length:3=0.1
date/withHeadline:1=0.1 date/labelled+bare=0.1 date/tag:time=0.1 date/attribute:nth:0=0.1 date/in:inline=0.1
date/named:start=0.1 date/in:datetime=0.1 date/in:posts=0.1 date/in:grow=0.1 date#labelled+line:false:true=0.1
date#lead:label=0.1 date#fits:2=0.1 date#in:inline=0.1 date#is:classed:tier:label=0.1 date#withHeadline:3=0.1
date#in:datetime=0.1 date#in:posts=0.1 date#in:grow=0.1 publisher#under:false:false=0.1 publisher#in:title=0.1
money/lead:other=0.1 money/lead:other:first=0.1 price#shown:1=0.1 price#fromHeadline:-5=0.1 price#before:0=0.1
price#digits:3=0.1 price#withHeadline:6=0.1 phrase/length:5=0.1 phrase/digits:1=0.1 phrase/previous:tight=0.1
phrase/under:true:3=0.1 phrase/in:meta=0.1 phrase/in:tags=0.1 review_count#in:content=0.1
review_count#fromHeadline:5=0.1 review_count#inNamedBox:end=0.1 review_count#fits:3=0.1 illustrator#digits:0=0.1
illustrator#opensWithLink=0.1 illustrator#next:other=0.1 illustrator#fromHeadline:2=0.1 year/seen:0=0.1
year/slotSame:none=0.1 place/previous:marked=0.1 location#is:classed=0.1 location#texts:1=0.1 code/labels:1=0.1
code/is:labelled:tier:own=0.1 code/region:promotion=0.1 code/echo:attribute=0.1 code/source:state=0.1
code/key:state=0.1 studio#none=0.1 series#none=0.1 country#fromHeadline:3=0.1 number/lines:false=0.1
number/is:classed=0.1 number/withHeadline:1=0.1 number/region:related=0.1 rating#is:plain:best1=0.1 cast#item:a=0.1
items/is:hinted:best0=0.1 items/valueOn:none=0.1 items/labelled+digits:1=0.1 items/previousFilled:start=0.1
items/previousFilled:start:filled=0.1 items/labelled+length:5=0.1 ingredients#length:2=0.1 ingredients#valueOn:none=0.1
ingredients#length:4=0.1 ingredients#is:hinted:tier:own=0.1 ingredients#labelled+element=0.1
ingredients#labelled+digits:1=0.1 ingredients#link=0.1 ingredients#labelled+length:3=0.1 ingredients#in:text=0.1
ingredients#in:standard=0.1 ingredients#in:regular=0.1 ingredients#in:format=0.1 team#twins:0=0.1
team#withHeadline:1=0.1 sku#twins:2=0.1 category#in:header=0.1 category#region:own=0.1 category#in:news=0.1
category#shown:2=0.1 category#previous:size:4=0.1 category#inTitle1=0.1 category#in:description=0.1
category#has:get=0.1 category#has:started=0.1 stock/line:true:true=0.1 stock/tier:name=0.1 stock/againstLinked=0.1
version#none=0.1 features#covers:all=0.1 features#none=0.1 passages/named=0.1 passages/length:5=0.1 passages/bare=0.1
passages/colon=0.1 passages/in:overflow=0.1 passages/withHeadline:6=0.1 passages/in:body=0.1 passages/ofContent:3=0.1
paragraphs#previous=0.1 paragraphs#previous:end=0.1 paragraphs#previous:all=0.1 paragraphs#previous:name=0.1
paragraphs#length:8=0.1 paragraphs#inNamedPart:whole=0.1 paragraphs#in:post=0.1 paragraphs#in:standard=0.1
instructions#line:false:true=0.1 instructions#slotOn:some=0.1 instructions#in:overflow=0.1
instructions#previousFilled:whole=0.1 instructions#previousFilled:whole:filled=0.1 instructions#labelled+comma=0.1
instructions#in:col=0.1 instructions#in:paragraph=0.1 artist#none=0.1 image/fromHeadline:3=0.1 image/in:element=0.1
image/width:5=0.1 image#in:element=0.1 image#file:webp=0.1 next:other=0.11 fromHeadline:3=0.11 labelled+shown:2=0.11
link:name=0.11 has:industry=0.11 in:col=0.11 icon:label=0.11 in:name=0.11 in:active=0.11 belowNeighbour=0.11
in:call=0.11 in:pub=0.11 has:events=0.11 labelled+next:whole:even=0.11 in:display=0.11 in:dark=0.11 in:create=0.11
in:builder=0.11 has:consulting=0.11 title/digits:1=0.11 title/seen:3=0.11 title/in:col=0.11 title#inTitle0:3=0.11
title#labelled+capitals=0.11 title#in:col=0.11 title#in:section=0.11 term/self=0.11 term/labelled+region:own=0.11
term/linked:1=0.11 term/previous:size:4=0.11 term/alsoShown:2=0.11 term/icon:inside=0.11 term/inNamedBox:inside=0.11
term/in:col=0.11 term/in:page=0.11 term/in:none=0.11 term/has:what=0.11 term/has:health=0.11 genre#words:1=0.11
count/twins:1=0.11 count/precedes:undefined=0.11 episodes#is:plain:best3=0.11 measure/in:main=0.11 measure/in:col=0.11
measure/in:link=0.11 duration#words:1=0.11 duration#order:1=0.11 prose/previous:end:tight=0.11
prose/previousFilled:other=0.11 prose/previousFilled:other:filled=0.11 prose/in:recipe=0.11 description#named:end=0.11
description#length:6=0.11 description#tag:h3=0.11 description#is:hinted:best2=0.11 description#inNamedBox:name=0.11
description#inNamed:own=0.11 description#inNamed:start=0.11 description#region:main=0.11 description#in:recipe=0.11
name/tier:own=0.11 name/slotSame:none=0.11 name/region:aside=0.11 name/under:false:4=0.11 name/icon:end=0.11
name/within:td=0.11 name/next:name=0.11 name/in:row=0.11 name/in:item=0.11 name/key:end=0.11 name/in:align=0.11
name/in:detail=0.11 name/in:inside=0.11 name/has:contributor=0.11 organizer#twins:0=0.11
author#previousFilled:other=0.11 author#previousFilled:other:filled=0.11 author#inTitle0:1=0.11
author#labelled+fromHeadline:2=0.11 author#inNamed:end=0.11 author#labelled+next:end=0.11 author#icon:end=0.11
author#next:whole:even=0.11 author#within:p=0.11 author#inTitle1=0.11 author#in:entry=0.11 author#has:contributor=0.11
author#key:start:state=0.11 author#in:url=0.11 date/tag:small=0.11 date/previous:other:even=0.11 date/in:small=0.11
date/fromHeadline:-3=0.11 date/source:meta=0.11 date/meta:depth:0=0.11 date/meta:nth:0=0.11 date/key:meta=0.11
date/withHeadline:3=0.11 date#labelled+next:other=0.11 date#named:inside=0.11 date#in:small=0.11 money/next:own=0.11
money/next:some=0.11 money/nextFilled=0.11 money/nextFilled:filled=0.11 money/is:plain:best3=0.11 money/echo:meta=0.11
money/besideStruck=0.11 price#named=0.11 price#fromHeadline:1=0.11 price#fromHeadline:2=0.11 price#labelled+apart=0.11
price#labelled+bare=0.11 phrase/is:classed:tier:own=0.11 phrase/colonAtEnd=0.11 phrase/previous:inside=0.11
phrase/is:classed:best1=0.11 phrase/in:head=0.11 review_count#form:whole=0.11 review_count#twins:2=0.11
review_count#bare=0.11 review_count#next:other=0.11 review_count#order:3=0.11 illustrator#texts:0=0.11
year#slotOn:all=0.11 place/region:own=0.11 code/order:2=0.11 reference#form:whole=0.11 reference#texts:0=0.11
time/length:1=0.11 time/slotOn:none=0.11 time/digits:3=0.11 time/fits:3=0.11 performer#capitals=0.11
country#capitals=0.11 country#slotSame:none=0.11 number/texts:0=0.11 number/inNamed:whole=0.11 rating#after:4=0.11
rating#withHeadline:8=0.11 rating#inNamed:own=0.11 items/digits:1=0.11 items/labelled+element=0.11
items/labelled+twins:0=0.11 items/labelled+length:3=0.11 items/unseen:0=0.11 items/item:label=0.11 items/key:whole=0.11
items/in:normal=0.11 ingredients#fromHeadline:4=0.11 ingredients#labelled+words:3=0.11 team#capitals=0.11
team#apart=0.11 team#line:true:true=0.11 team#is:hinted=0.11 old_price#none=0.11 engine#twins:4=0.11 sku#words:1=0.11
sku#shown:1=0.11 category#has:news=0.11 category#before:1=0.11 category#is:classed:best1=0.11
category#fromHeadline:5=0.11 category#inSummary=0.11 category#inNamed:inside=0.11 category#in:single=0.11
category#in:none=0.11 category#has:what=0.11 category#has:health=0.11 category#in:breadcrumbs=0.11 translator#none=0.11
brand#words:2=0.11 brand#inTitle0:2=0.11 brand#is:hinted:tier:own=0.11 phone/seen:0=0.11 passages/in:block=0.11
passages/previous:size:1=0.11 passages/previous:start:tight=0.11 passages/holdsNamed:label=0.11 passages/tag:ol=0.11
paragraphs#line:true:true=0.11 paragraphs#previous:control=0.11 paragraphs#item:strong=0.11 paragraphs#covers:2=0.11
instructions#form:whole=0.11 instructions#labelled+element=0.11 instructions#itemLength:4=0.11
instructions#labelled+next:unknown=0.11 instructions#inNamed:start=0.11 instructions#within:ol=0.11
image/echo:meta=0.11 image/inNamed:start=0.11 image/in:card=0.11 image/in:photo=0.11 image#in:card=0.11
image#in:photo=0.11 in:box=0.12 in:main=0.12 lead:own=0.12 lead:whole=0.12 named:start=0.12 in:subtitle=0.12
in:short=0.12 in:head=0.12 has:usa=0.12 in:settings=0.12 in:disc=0.12 in:and=0.12 inNamedPart:word=0.12
in:meta:article=0.12 in:listing=0.12 title/source:labelled=0.12 title/in:copy=0.12 title#holdsNamed:name=0.12
title#likeTitle:1=0.12 title#sign=0.12 title#source:state=0.12 title#key:state=0.12 title#in:copy=0.12 term/in:box=0.12
term/labelled+fromHeadline:4=0.12 term/itemLength:1=0.12 term/previous:whole:tight=0.12 genre#element=0.12
genre#slotOn:all=0.12 genre#slotSame:none=0.12 genre#previous:all=0.12 count/named:own=0.12 count/labelled+shown:3=0.12
count/trail:label=0.12 count/echo:state=0.12 measure/is:hinted=0.12 measure/is:hinted:best2=0.12
measure/in:section=0.12 prose/apart=0.12 prose/tier:label=0.12 description#length:5=0.12 description#named:own=0.12
description#next=0.12 description#next:tight=0.12 description#next:all=0.12 barcode/fits:3=0.12 format#element=0.12
name/tier:name=0.12 name/previousFilled:other=0.12 name/previousFilled:other:filled=0.12 name/previous:whole:tight=0.12
name/labelled+next:end=0.12 name/lead:name=0.12 name/within:h2=0.12 name/labelled+form:byline=0.12
name/labelled+region:promotion=0.12 name/in:auto=0.12 name/in:mod=0.12 name/in:subheading=0.12 name/in:weight=0.12
author#is:hinted:tier:own=0.12 author#follows::=0.12 author#previous:size:1=0.12 author#nextFilled:other=0.12
author#nextFilled:other:filled=0.12 author#next:all=0.12 author#item:strong=0.12 author#labelled+next=0.12
author#labelled+next:loose=0.12 author#labelled+next:own=0.12 author#lead:whole=0.12 author#self:label=0.12
author#labelled+form:byline=0.12 author#in:detail=0.12 author#labelled+tag:h3=0.12 author#is:classed:best3=0.12
date/in:header=0.12 date/bare=0.12 date/labelled+firstTwin=0.12 date/region:promotion=0.12 date/in:meta:published=0.12
date#in:header=0.12 date#previous:own=0.12 date#previous:marked=0.12 date#in:meta:published=0.12 publisher#seen:0=0.12
publisher#slotSame:none=0.12 publisher#labelled+texts:0=0.12 publisher#labelled+lines:false=0.12
publisher#previous:whole=0.12 publisher#under:false:0=0.12 money/previous:tight=0.12 money/next:even=0.12
money/inTitle1=0.12 price#region:aside=0.12 price#fits:3=0.12 price#holdsNamed:own=0.12 phrase/region:own=0.12
phrase/in:subtitle=0.12 review_count#next:other:loose=0.12 review_count#after:1=0.12 review_count#afterNumber=0.12
illustrator#shown:1=0.12 year/element=0.12 place/under:false:0=0.12 place/under:false:false=0.12 code/seen:0=0.12
code/named:name=0.12 performer#texts:1=0.12 performer#next:unknown=0.12 country#lines:false=0.12
country#likeTitle:0=0.12 number/bare=0.12 rating#withHeadline:9=0.12 rating#trail=0.12 rating#key:whole=0.12
rating#order:3=0.12 items/likeTitle:1=0.12 items/labelled+words:3=0.12 items/under:true:1=0.12 items/inNamed:name=0.12
items/in:product=0.12 items/in:ingredients=0.12 ingredients#digits:1=0.12 ingredients#alsoShown:0=0.12
ingredients#labelled+comma=0.12 ingredients#opensTitle1=0.12 ingredients#in:normal=0.12 salary#none=0.12
team#in:info=0.12 team#none=0.12 sku#is:classed:tier:name=0.12 category#is:labelled:tier:own=0.12
category#fromHeadline:6=0.12 category#under:true:0=0.12 category#previous:other:even=0.12 category#inTitle1:1=0.12
category#withHeadline:3=0.12 brand#is:hinted:best2=0.12 brand#inTitle1:2=0.12 stock/texts:0=0.12 producer#none=0.12
phone/apart=0.12 phone/likeTitle:0=0.12 phone/is:hinted=0.12 phone/tag:a=0.12 passages/itemLength:4=0.12
passages/under:false:false=0.12 passages/inNamedBox:end=0.12 passages/previousFilled=0.12
passages/previousFilled:filled=0.12 passages/previousFilled:name=0.12 passages/in:col=0.12 passages/inNamed:start=0.12
paragraphs#withDigit:0=0.12 paragraphs#unseen:0=0.12 paragraphs#is:plain:tier:name=0.12 instructions#texts:0=0.12
instructions#is:classed:tier:name=0.12 instructions#length:6=0.12 instructions#seen:3=0.12
instructions#under:false:0=0.12 instructions#ofContent:3=0.12 image/in:hero=0.12 image/in:media=0.12
image/altOfHeadline=0.12 image#region:dialog=0.12 image#in:hero=0.12 image#in:media=0.12 is:classed:tier:name=0.13
itemLength:2=0.13 has:tools=0.13 key:whole=0.13 labelled+line:true:false=0.13 has:us=0.13 linked:nth:0=0.13
in:default=0.13 in:text=0.13 holdsNamed:label=0.13 labelled+fromHeadline:-1=0.13 key:whole:meta=0.13 in:detail=0.13
in:bold=0.13 in:mod=0.13 in:state:name=0.13 in:light=0.13 in:vertical=0.13 labelled+next:rival=0.13 has:travel=0.13
has:beauty=0.13 title/form:whole=0.13 title/nextFilled:other=0.13 title/nextFilled:other:filled=0.13
title/under:false:false=0.13 title/key:name=0.13 title/in:outline=0.13 title#words:3=0.13
title#is:hinted:tier:label=0.13 title#in:outline=0.13 term/previous=0.13 term/is:classed:best1=0.13 term/has:tech=0.13
genre#term=0.13 genre#alsoShown:0=0.13 genre#counted:0=0.13 count/labelled+form:whole=0.13 count/labels:1=0.13
count/fromHeadline:6=0.13 count/labelled+after:0=0.13 count/tag:button=0.13 measure/tier:own=0.13
measure/labelled+texts:0=0.13 measure/inNamed=0.13 prose/length:5=0.13 prose/length:6=0.13 prose/echo:state=0.13
description#named=0.13 description#words:4=0.13 description#withHeadline:2=0.13 format#texts:0=0.13
format#slotOn:some=0.13 name/opensTitle0=0.13 name/labelled+firstTwin=0.13 name/link:label=0.13
name/linked:depth:0=0.13 name/withHeadline:2=0.13 name/has:ryan=0.13 name/in:attribution=0.13 name/has:david=0.13
name/in:authors=0.13 name/in:book=0.13 name/in:decoration=0.13 name/in:subhead=0.13 author#fromHeadline:2=0.13
author#next:name=0.13 author#lead:end:between=0.13 author#inNamedBox:label=0.13 author#has:david=0.13
author#in:author=0.13 author#in:authors=0.13 author#in:subheading=0.13 author#in:decoration=0.13 date/in:content=0.13
date/comma=0.13 date/labelled+line:false:true=0.13 date/latest=0.13 date/is:classed:tier:label=0.13
date/in:meta:time=0.13 date#in:content=0.13 date#valueOn:none=0.13 date#fromHeadline:1=0.13 date#fromHeadline:2=0.13
date#tag:h3=0.13 date#echo:later=0.13 date#fits:3=0.13 date#lead:name=0.13 date#within:p=0.13 date#goesOn=0.13
date#in:meta:time=0.13 publisher#fromHeadline:0=0.13 publisher#previous=0.13 publisher#previous:marked=0.13
publisher#previous:all=0.13 money/line:true:true=0.13 money/fromHeadline:-5=0.13 money/before:0=0.13
money/within:td=0.13 money/labelled+line:true:false=0.13 money/nextFilled:start=0.13 money/nextFilled:start:filled=0.13
money/nextFilled:label=0.13 money/is:plain:tier:label=0.13 money/named:rival=0.13 price#sign=0.13
phrase/previous:some=0.13 experience#none=0.13 review_count#after:0=0.13 review_count#before:1=0.13
review_count#trail:whole=0.13 illustrator#next:other:loose=0.13 place/is:classed:tier:akin=0.13 place/tag:p=0.13
place/labelled+comma=0.13 code/in:info=0.13 code/labelled+after:0=0.13 performer#form:whole=0.13
performer#in:content=0.13 number/is:classed:best0=0.13 number/after:4=0.13 number/is:plain:best1=0.13
number/withHeadline:8=0.13 network#term=0.13 items/length:2=0.13 items/next:other=0.13 items/is:hinted:tier:own=0.13
items/region:aside=0.13 items/overHeading=0.13 items/inNamedBox:whole=0.13 ingredients#likeTitle:1=0.13
ingredients#fromHeadline:3=0.13 ingredients#labelled+likeTitle:1=0.13 ingredients#previousFilled:other=0.13
ingredients#previousFilled:other:filled=0.13 ingredients#link:own=0.13 ingredients#under:true:1=0.13
sku#previous:tight=0.13 sku#order:3=0.13 category#likeTitle:3=0.13 category#link=0.13 category#named:start=0.13
category#in:text=0.13 brand#link=0.13 stock/seen:0=0.13 phone/inNamed=0.13 passages/slotOn:none=0.13
passages/named:own=0.13 passages/previous:end=0.13 passages/digits:2=0.13 passages/previous:loose=0.13
passages/form:list=0.13 passages/in:custom=0.13 passages/in:entry=0.13 passages/ofContent:6=0.13
passages/ofContent:4=0.13 paragraphs#texts:4=0.13 instructions#next:other=0.13 instructions#unseen:2=0.13
instructions#in:page=0.13 instructions#none=0.13 image/in:list=0.13 image#inNamed=0.13 image#in:list=0.13 previous=0.14
labelled+apart=0.14 has:forum=0.14 unseen:2=0.14 inNamedBox:whole=0.14 previousFilled:whole=0.14
previousFilled:whole:filled=0.14 labelled+form:byline=0.14 labelled+fromHeadline:-2=0.14 labelled+withHeadline:2=0.14
has:support=0.14 in:media=0.14 in:steps=0.14 in:crumb=0.14 title/texts:0=0.14 title/length:4=0.14
title/labelled+next=0.14 title/labelled+next:marked=0.14 title/labelled+next:all=0.14 title/labelled+next:whole=0.14
title#in:main=0.14 title#inTitle0:2=0.14 title#named:whole=0.14 term/form:labelled=0.14 term/labelled+next:other=0.14
term/has:genres=0.14 term/form:declared=0.14 term/is:labelled:tier:label=0.14 term/has:us=0.14 term/source:state=0.14
genre#texts:1=0.14 genre#self=0.14 count/labelled+line:false:true=0.14 count/in:list=0.14 prose/in:block=0.14
prose/in:has=0.14 description#in:block=0.14 description#next:other=0.14 description#key:name=0.14
description#length:8=0.14 description#inNamed:inside=0.14 description#in:has=0.14 name/inTitle0:1=0.14
name/is:plain:best1=0.14 name/tier:akin=0.14 name/icon:inside=0.14 name/inNamedBox:label=0.14 name/has:support=0.14
author#is:hinted=0.14 author#region:aside=0.14 author#alsoShown:1=0.14 author#labelled+next:end:loose=0.14
author#in:align=0.14 author#in:auto=0.14 author#in:attribution=0.14 author#in:weight=0.14 date/labelled+next:other=0.14
date/lead:label=0.14 date/named:inside=0.14 date#is:plain:best1=0.14 date#earliest=0.14 date#is:classed:best2=0.14
publisher#labelled+line:false:true=0.14 publisher#labelled+next:other=0.14 money/is:plain=0.14 price#slotOn:all=0.14
phrase/within:h3=0.14 review_count#withHeadline:9=0.14 place/is:classed:tier:own=0.14 place/is:labelled:tier:own=0.14
location#form:whole=0.14 location#comma=0.14 location#none=0.14 code/labelled+region:own=0.14
code/labelled+element=0.14 code/lead:label=0.14 director#none=0.14 performer#lines:false=0.14 performer#element=0.14
performer#in:item=0.14 country#in:content=0.14 country#seen:0=0.14 number/twins:4=0.14 rating#twins:4=0.14
rating#afterNumber=0.14 items/labelled+likeTitle:1=0.14 items/link=0.14 ingredients#item:label=0.14
ingredients#link:end=0.14 ingredients#againstLinked=0.14 sku#is:classed=0.14 category#length:2=0.14
category#form:labelled=0.14 category#in:page=0.14 brand#fromHeadline:-1=0.14 availability#says:InStock=0.14
phone/is:hinted:tier:name=0.14 phone/link=0.14 phone/link:name=0.14 phone/link:whole=0.14 passages/fromHeadline:3=0.14
passages/seen:3=0.14 passages/previous:control=0.14 passages/previousFilled:whole=0.14
passages/previousFilled:whole:filled=0.14 passages/labelled+comma=0.14 passages/previous:end:loose=0.14
passages/withHeadline:4=0.14 passages/in:constrained=0.14 paragraphs#fromHeadline:4=0.14 paragraphs#inContent:3=0.14
instructions#texts:2=0.14 instructions#next:other:loose=0.14 instructions#labelled+likeTitle:0=0.14
instructions#items:4=0.14 instructions#withDigit:2=0.14 instructions#in:constrained=0.14 image/in:hidden=0.14
image/in:slide=0.14 image/in:img=0.14 image/file:webp=0.14 image#comma=0.14 image#in:hidden=0.14
image#inNamed:whole=0.14 image#region:promotion=0.14 image#in:slide=0.14 image#in:img=0.14 covers:all=0.15
is:hinted:tier:akin=0.15 under:true:0=0.15 under:true:2=0.15 item:td=0.15 labelled+length:1=0.15
labelled+withHeadline:3=0.15 within:h1=0.15 has:gaming=0.15 in:simple=0.15 in:global=0.15 title/holdsNamed:name=0.15
title/likeTitle:1=0.15 title/is:plain=0.15 title/labelled+element=0.15 title/under:false:3=0.15 title/sign=0.15
title/inTitle1:3=0.15 title/inNamed:start=0.15 title/in:price=0.15 title/labelled+next:label=0.15
title/in:state:name=0.15 title#form:whole=0.15 title#source:part=0.15 title#in:wrap=0.15 title#in:price=0.15
title#in:state:name=0.15 term/in:info=0.15 term/fromHeadline:5=0.15 term/has:tools=0.15 term/in:row=0.15
term/fromHeadline:-3=0.15 term/in:breadcrumb=0.15 term/has:is=0.15 term/has:insights=0.15 genre#self:whole=0.15
count/previous:marked=0.15 count/labelled+twins:0=0.15 count/inNamed:label=0.15 episodes#fromHeadline:4=0.15
measure/labelled+line:true:true=0.15 duration#lines:false=0.15 duration#twins:0=0.15 prose/named:end=0.15
prose/words:4=0.15 prose/in:width=0.15 prose/labelled+next:other=0.15 prose/labelled+next:other:loose=0.15
prose/tag:h3=0.15 prose/is:hinted:best2=0.15 prose/inNamedBox:name=0.15 prose/inNamed:own=0.15
prose/withHeadline:2=0.15 prose/in:default=0.15 prose/inNamed:start=0.15 prose/in:details=0.15 prose/region:main=0.15
description#element=0.15 description#in:width=0.15 description#next:control=0.15 description#in:default=0.15
description#in:details=0.15 format#capitals=0.15 name/holdsNamed:name=0.15 name/previous:end:tight=0.15
name/labelled+line:false:true=0.15 name/covers:1=0.15 name/item:strong=0.15 name/labelled+next:own=0.15
name/next:whole:even=0.15 name/opensTitle1=0.15 name/key:whole:meta=0.15 name/labelled+tag:h3=0.15
author#firstTwin=0.15 author#length:2=0.15 author#previous:tight=0.15 author#nextFilled=0.15
author#nextFilled:filled=0.15 author#linked:0=0.15 author#covers:1=0.15 author#previous:whole:tight=0.15
author#icon:inside=0.15 date/fromHeadline:2=0.15 date/echo:meta=0.15 date#slotOn:all=0.15 publisher#is:plain=0.15
publisher#is:plain:undefined=0.15 money/region:aside=0.15 money/holdsNamed:own=0.15 price#next=0.15
review_count#is:hinted=0.15 year/slotOn:all=0.15 year/order:0=0.15 code/line:true:true=0.15 code/named:label=0.15
warranty#none=0.15 time/labelled+texts:0=0.15 time/labelled+lines:false=0.15 time/is:labelled=0.15
time/is:labelled:best0=0.15 performer#in:header=0.15 performer#region:own=0.15 number/withHeadline:9=0.15
number/inNamed:own=0.15 rating#source:attribute=0.15 rating#attribute:depth:0=0.15 rating#key:attribute=0.15
opening_hours#none=0.15 items/inNamedBox=0.15 ingredients#region:aside=0.15 ingredients#under:false:2=0.15
ingredients#region:undefined=0.15 team#likeTitle:3=0.15 sku#lines:false=0.15 sku#previous:whole:tight=0.15
category#fromHeadline:-1=0.15 category#in:box=0.15 category#previous:end=0.15 category#has:tools=0.15
category#previous:label=0.15 category#has:is=0.15 brand#in:text=0.15 features#item:li=0.15 passages/twins:3=0.15
passages/labelled+element=0.15 passages/items:3=0.15 passages/unseen:2=0.15 passages/itemLength:5=0.15
passages/labelled+next:unknown=0.15 passages/within:ol=0.15 paragraphs#firstTwin=0.15 paragraphs#digits:1=0.15
paragraphs#named:inside=0.15 instructions#tier:name=0.15 instructions#holdsNamed:end=0.15 instructions#twins:3=0.15
instructions#is:hinted:tier:own=0.15 instructions#under:true:false=0.15 labelled+likeTitle:0=0.16 holdsNamed:whole=0.16
form:list=0.16 labelled+next:whole:loose=0.16 overLead:own=0.16 labelled+shown:3=0.16 next:other:even=0.16
in:margin=0.16 region:dialog=0.16 labelled+withHeadline:1=0.16 labelled+fromHeadline:-3=0.16 in:list=0.16 in:tag=0.16
in:carousel=0.16 width:0=0.16 title/is:plain:undefined=0.16 title/bare=0.16 title/is:hinted:tier:akin=0.16
title/in:primary=0.16 title/in:none=0.16 title#label=0.16 title#in:primary=0.16 title#in:none=0.16
term/is:plain:best0=0.16 term/inHeadline=0.16 term/has:all=0.16 term/holdsNamed:whole=0.16 term/link:inside=0.16
term/self:whole=0.16 term/previous:some=0.16 term/holdsNamed:own=0.16 term/in:font=0.16 term/has:blog=0.16
term/has:product=0.16 genre#digits:0=0.16 genre#colonAtEnd=0.16 genre#opensWithLabel=0.16 count/labelled+texts:0=0.16
count/labelled+lines:false=0.16 count/is:labelled=0.16 count/is:labelled:best0=0.16 count/precedes:(=0.16
count/labelled+line:true:false=0.16 count/precedes:)=0.16 count/goesOn=0.16 episodes#lines:false=0.16
duration#texts:0=0.16 prose/named:own=0.16 prose/next=0.16 prose/next:tight=0.16 prose/next:all=0.16
prose/length:8=0.16 description#next:size:0=0.16 description#echo:linked=0.16 name/is:hinted:best0=0.16
name/valueOn:none=0.16 name/fromHeadline:0=0.16 name/withHeadline:1=0.16 name/labelled+digits:0=0.16 name/within:a=0.16
name/labelled+next:loose=0.16 name/self:label=0.16 name/echo:linked=0.16 name/in:name=0.16 name/in:list=0.16
name/in:items=0.16 name/holdsNamed:start=0.16 name/in:subtitle=0.16 name/has:choose=0.16 name/has:homemade=0.16
organizer#likeTitle:0=0.16 author#is:hinted:best0=0.16 author#icon=0.16 author#labelled+region:aside=0.16
author#has:choose=0.16 author#has:homemade=0.16 date/fromHeadline:1=0.16 date/previous:marked=0.16 date/fits:2=0.16
date/in:item=0.16 date/in:author=0.16 date#lead=0.16 date#lead:first=0.16 date#withHeadline:2=0.16 date#in:item=0.16
date#in:author=0.16 publisher#slotOn:some=0.16 money/next=0.16 money/next:end=0.16 money/previous:whole=0.16
price#labelled+order:0=0.16 price#named:inside=0.16 phrase/likeTitle:1=0.16 phrase/tag:a=0.16 place/form:whole=0.16
country#texts:0=0.16 number/trail=0.16 number/order:3=0.16 number/in:title=0.16 rating#named:name=0.16
rating#in:title=0.16 rating#withHeadline:5=0.16 items/fromHeadline:3=0.16 items/alsoShown:0=0.16 items/covers:all=0.16
items/items:3=0.16 items/labelled+comma=0.16 items/opensTitle1=0.16 ingredients#length:3=0.16
ingredients#source:linked=0.16 ingredients#linked:depth:0=0.16 ingredients#linked:nth:0=0.16
ingredients#key:linked=0.16 ingredients#key:whole:linked=0.16 team#inTitle0:1=0.16 category#has:all=0.16
category#previous:loose=0.16 category#has:blog=0.16 category#has:product=0.16 price_range#none=0.16
brand#line:false:false=0.16 stock/echo:meta=0.16 passages/length:6=0.16 passages/region:own=0.16
passages/is:hinted:tier:own=0.16 passages/under:false:0=0.16 passages/inNamed:own=0.16 instructions#sentence=0.16
instructions#fromHeadline:6=0.16 instructions#withHeadline:5=0.16 image/in:main=0.16 image/region:dialog=0.16
image#in:main=0.16 labelled+length:3=0.17 inNamedBox:akin=0.17 in:row=0.17 in:weight=0.17 ofContent:2=0.17
title/is:classed:tier:own=0.17 title/is:hinted:tier:label=0.17 title/source:state=0.17 title/key:state=0.17
term/length:1=0.17 term/colonAtEnd=0.17 term/previous:loose=0.17 term/inSummary=0.17 term/in:img=0.17
genre#labelled+tag:a=0.17 count/slotOn:all=0.17 count/fromHeadline:5=0.17 count/labelled+length:0=0.17
episodes#texts:0=0.17 episodes#before:1=0.17 prose/in:wrap=0.17 prose/in:product=0.17 prose/in:wprm=0.17
description#in:wrap=0.17 description#region:header=0.17 description#in:product=0.17 description#in:wprm=0.17
format#words:1=0.17 format#twins:3=0.17 format#fromHeadline:4=0.17 name/twins:1=0.17 name/likeTitle:0=0.17
name/labelled+region:own=0.17 name/labelled+twins:1=0.17 name/labelled+lines:false=0.17 name/previous:tight=0.17
name/in:html=0.17 author#words:1=0.17 author#tag:h4=0.17 author#inNamed=0.17 author#lead:whole:first=0.17
author#nextFilled:name=0.17 author#in:center=0.17 author#overLeadFilled:other=0.17
author#overLeadFilled:other:filled=0.17 author#labelled+within:p=0.17 author#labelled+inSummary=0.17
author#in:subtitle=0.17 author#item:button=0.17 date/valueOn:none=0.17 date/previous:own=0.17 date/echo:later=0.17
date/lead:name=0.17 date/goesOn=0.17 date/in:meta:article=0.17 date#fromHeadline:-2=0.17 date#againstLinked=0.17
date#in:meta:article=0.17 publisher#valueOn:none=0.17 money/inNamed:rival=0.17 price#holdsNamed=0.17
price#inTitle0:0=0.17 phrase/in:list=0.17 review_count#twins:1=0.17 review_count#element=0.17 review_count#order:2=0.17
code/labelled+line:true:true=0.17 code/labelled+form:labelled=0.17 code/key:whole:state=0.17 time/is:hinted=0.17
country#form:whole=0.17 number/comma=0.17 number/key:whole=0.17 rating#named:end=0.17 rating#fromHeadline:1=0.17
items/previousFilled:other=0.17 items/previousFilled:other:filled=0.17 items/inNamedBox:end=0.17
items/region:undefined=0.17 ingredients#words:2=0.17 ingredients#next:other=0.17 ingredients#labelled+length:4=0.17
ingredients#under:false:1=0.17 sku#fits:3=0.17 category#comma=0.17 category#likeTitle:1=0.17 category#alsoShown:1=0.17
category#previous:other:tight=0.17 category#fromHeadline:-3=0.17 category#in:breadcrumb=0.17 brand#inTitle1:1=0.17
availability#capitals=0.17 passages/fromHeadline:5=0.17 passages/tag:p=0.17 paragraphs#comma=0.17
paragraphs#likeTitle:1=0.17 paragraphs#is:plain=0.17 paragraphs#previous:unknown=0.17 paragraphs#is:plain:best1=0.17
instructions#labelled+next:other=0.17 instructions#labelled+next:other:loose=0.17 image/inNamed=0.17 image/in:body=0.17
image#in:body=0.17 is:classed:best0=0.18 fromHeadline:-1=0.18 tier:own=0.18 under:true:false=0.18 item:label=0.18
inNamedPart:end=0.18 counted:2=0.18 sentences:2=0.18 has:i=0.18 lead:name=0.18 in:event=0.18 in:img=0.18 in:wprm=0.18
title/labelled+next:unknown=0.18 title#length:4=0.18 term/length:2=0.18 term/opensWithLabel=0.18 term/linked:2=0.18
term/previous:whole=0.18 term/has:events=0.18 genre#self:own=0.18 count/previous:tight=0.18 count/trail=0.18
count/follows:(=0.18 count/labelled+within:a=0.18 measure/self=0.18 measure/is:labelled:tier:own=0.18
measure/tier:label=0.18 prose/element=0.18 prose/named=0.18 prose/in:start=0.18 description#texts:1=0.18
description#tag:li=0.18 description#in:start=0.18 barcode/after:0=0.18 barcode/form:match=0.18 name/named:own=0.18
name/nextFilled=0.18 name/nextFilled:filled=0.18 name/labelled+next:end:loose=0.18 name/form:declared=0.18
name/lead:end:between=0.18 name/in:semibold=0.18 author#slotOn:none=0.18 author#length:3=0.18 author#under:false:4=0.18
date/tag:h3=0.18 date/within:p=0.18 date/withHeadline:2=0.18 date/in:container=0.18 date#is:plain=0.18
date#in:container=0.18 publisher#digits:0=0.18 money/named:label=0.18 money/none=0.18 price#inTitle0=0.18
phrase/twins:3=0.18 phrase/previous=0.18 phrase/previous:size:0=0.18 phrase/in:module=0.18 review_count#texts:1=0.18
illustrator#length:1=0.18 illustrator#seen:0=0.18 illustrator#twins:2=0.18 place/tier:own=0.18 place/named:own=0.18
place/labelled+line:true:true=0.18 code/lead=0.18 code/lead:first=0.18 code/order:3=0.18 shipping#none=0.18
time/texts:0=0.18 time/lines:false=0.18 time/bare=0.18 performer#likeTitle:0=0.18 performer#twins:0=0.18
country#digits:0=0.18 number/afterNumber=0.18 number/withHeadline:5=0.18 rating#is:plain=0.18
rating#is:plain:undefined=0.18 rating#key:whole:attribute=0.18 items/slotOn:none=0.18 items/words:2=0.18
items/link:own=0.18 items/under:false:2=0.18 ingredients#named:end=0.18 ingredients#slotOn:none=0.18
ingredients#previous:other:even=0.18 sku#texts:0=0.18 sku#element=0.18 category#words:1=0.18 category#inTitle0:0=0.18
category#tag:li=0.18 category#named:own=0.18 category#key:name=0.18 category#has:us=0.18 category#has:events=0.18
brand#words:1=0.18 brand#previous:other=0.18 brand#within:p=0.18 brand#inTitle1:0=0.18 phone#tier:name=0.18
passages/labelled+likeTitle:0=0.18 passages/under:true:false=0.18 passages/inNamedPart:whole=0.18
passages/inContent:3=0.18 instructions#previous:size:0=0.18 instructions#previous:whole:even=0.18
image/inNamed:whole=0.18 image/region:promotion=0.18 image#fromHeadline:0=0.18 tier:name=0.19 previous:tight=0.19
overLead:marked=0.19 nextFilled:label=0.19 in:required=0.19 in:normal=0.19 in:sub=0.19 title/inTitle0:2=0.19
title/label=0.19 title/inNamed:whole=0.19 title/in:recipes=0.19 title#opensTitle0=0.19 title#is:hinted:undefined=0.19
title#key:whole:state=0.19 title#in:recipes=0.19 term/inAddress=0.19 term/nextFilled:other=0.19
term/nextFilled:other:filled=0.19 term/labelled+apart=0.19 term/labelled+bare=0.19 term/labelled+next:whole=0.19
genre#is:classed=0.19 genre#is:classed:best0=0.19 genre#twins:4=0.19 genre#labelled+element=0.19
genre#labelled+twins:0=0.19 count/previous:whole:tight=0.19 episodes#region:own=0.19 episodes#is:plain=0.19
episodes#is:plain:undefined=0.19 measure/previous:unknown=0.19 duration#likeTitle:0=0.19 prose/texts:1=0.19
prose/next:other=0.19 prose/key:name=0.19 prose/inNamed:inside=0.19 description#next:end=0.19 format#twins:4=0.19
format#previous:other=0.19 name/fromHeadline:1=0.19 name/labelled+twins:0=0.19 name/next:size:0=0.19 name/has:i=0.19
name/labelled+within:li=0.19 name/labelled+fromHeadline:1=0.19 name/is:classed:best3=0.19 author#likeTitle:1=0.19
author#within:a=0.19 author#next:size:0=0.19 author#nextFilled:inside=0.19 author#nextFilled:inside:filled=0.19
author#icon:label=0.19 author#holdsNamed:start=0.19 author#in:brand=0.19 date/is:plain:best1=0.19
date/is:classed:best2=0.19 date#is:plain:undefined=0.19 date#labelled+next:other:loose=0.19 date#region:aside=0.19
money/labelled+apart=0.19 price#texts:0=0.19 price#lines:false=0.19 price#comma=0.19 price#inNamed:end=0.19
review_count#is:plain=0.19 review_count#is:plain:undefined=0.19 review_count#form:match=0.19
illustrator#form:whole=0.19 illustrator#lines:false=0.19 illustrator#fromHeadline:3=0.19 code/lead:whole=0.19
code/lead:whole:first=0.19 code/againstLinked=0.19 time/slotOn:some=0.19 time/labelled+line:false:true=0.19
number/fromHeadline:1=0.19 items/fromHeadline:2=0.19 items/labelled+length:4=0.19 items/repeated:0=0.19
items/items:4=0.19 items/link:end=0.19 items/againstLinked=0.19 ingredients#items:3=0.19
ingredients#in:ingredients=0.19 ingredients#none=0.19 sku#labelled+capitals=0.19 brand#inTitle0:1=0.19
stock/says:InStock=0.19 paragraphs#linked:0=0.19 instructions#named=0.19 instructions#slotOn:none=0.19
instructions#inNamed:own=0.19 image/comma=0.19 image#inNamed:own=0.19 labelled+texts:0=0.2 previous:marked=0.2
slotSame:some=0.2 has:private=0.2 next:start:even=0.2 inNamed:own=0.2 in:question=0.2 title/length:5=0.2
title/source:part=0.2 title#fromHeadline:0=0.2 title#lead:other=0.2 title#lead:other:first=0.2 title#inTitle1:3=0.2
term/labelled+tag:a=0.2 term/againstLinked=0.2 term/has:travel=0.2 genre#covers:all=0.2 genre#form:declared=0.2
genre#key=0.2 count/none=0.2 episodes#form:match=0.2 measure/divided=0.2 measure/after:1=0.2 measure/self:label=0.2
prose/next:control=0.2 prose/in:normal=0.2 prose/in:display=0.2 description#in:normal=0.2 description#in:display=0.2
format#length:2=0.2 name/inTitle0=0.2 name/tag:h4=0.2 name/is:labelled:tier:name=0.2 name/icon:label=0.2
author#slotOn:all=0.2 author#comma=0.2 author#previous:some=0.2 author#form:site=0.2 author#source:site=0.2
author#labelled+fromHeadline:1=0.2 author#in:semibold=0.2 date/fits:3=0.2 date/earliest=0.2 date/againstLinked=0.2
date#firstTwin=0.2 date#year=0.2 money/labelled+next:other=0.2 money/is:hinted:best2=0.2 money/echo:state=0.2
price#element=0.2 phrase/inNamedPart=0.2 phrase/inNamedPart:own=0.2 review_count#length:1=0.2
review_count#is:hinted:tier:name=0.2 place/texts:1=0.2 location#twins:0=0.2 code/inNamed=0.2 code/none=0.2
time/is:labelled:tier:label=0.2 number/source:attribute=0.2 number/attribute:depth:0=0.2 number/key:attribute=0.2
number/trail:name=0.2 items/tier:name=0.2 items/next:other:loose=0.2 ingredients#tag:a=0.2 category#is:plain:best0=0.2
category#previous=0.2 brand#tag:h3=0.2 instructions#inNamed=0.2 previous:inside:loose=0.21 labelled+capitals=0.21
trail:name=0.21 follows:(=0.21 in:number=0.21 in:value=0.21 inNamed:rival=0.21 title/opensTitle1=0.21
title/labelled+inSummary=0.21 title#next:unknown=0.21 title#state:depth:1=0.21 term/self:own=0.21
term/previous:end:loose=0.21 term/inNamedBox:label=0.21 term/key:state=0.21 genre#key:whole=0.21
count/labelled+element=0.21 measure/inNamed:own=0.21 prose/next:size:0=0.21 name/is:classed:best0=0.21
name/labelled+form:whole=0.21 name/named:whole=0.21 name/key:end:meta=0.21 author#named:inside=0.21 author#in:list=0.21
author#echo:state=0.21 date/slotOn:all=0.21 date/lead=0.21 date/lead:first=0.21 price#form:whole=0.21
phrase/under:true:2=0.21 phrase/under:true:true=0.21 phrase/region:promotion=0.21 phrase/in:detail=0.21
review_count#is:plain:best0=0.21 illustrator#line:true:true=0.21 place/named:end=0.21 code/region:navigation=0.21
code/tier:name=0.21 code/inNamed:end=0.21 performer#line:true:true=0.21 country#divided=0.21 number/named:name=0.21
number/trail:start=0.21 rating#order:1=0.21 items/length:3=0.21 items/counted:1=0.21 items/is:plain:best2=0.21
items/source:linked=0.21 items/linked:depth:0=0.21 items/linked:nth:0=0.21 items/key:linked=0.21
items/key:whole:linked=0.21 ingredients#next:other:loose=0.21 ingredients#item:strong=0.21 category#inTitle0=0.21
brand#capitals=0.21 passages/twins:4=0.21 passages/fromHeadline:4=0.21 passages/inNamedBox=0.21
passages/previous:name=0.21 paragraphs#items:5=0.21 instructions#twins:4=0.21 instructions#inNamedBox=0.21
instructions#inContent:0=0.21 image#fromHeadline:-1=0.21 labelled+next:loose=0.22 is:plain:best2=0.22
is:hinted:tier:label=0.22 is:plain:tier:name=0.22 previous:end:loose=0.22 inTitle1:0=0.22 precedes:–=0.22 in:cat=0.22
title/inAddress=0.22 title/labelled+line:true:true=0.22 title/labelled+tag:td=0.22 title#region:main=0.22
term/previous:size:0=0.22 term/is:hinted:best1=0.22 term/item:a=0.22 term/items:1=0.22 term/key=0.22
term/inNamed:name=0.22 genre#valueOn:none=0.22 count/named=0.22 count/texts:1=0.22 count/withHeadline:8=0.22
measure/line:true:false=0.22 measure/inNamed:whole=0.22 prose/echo:linked=0.22 format#region:own=0.22
format#slotSame:none=0.22 format#previous:other:tight=0.22 name/is:classed:best1=0.22 name/nextFilled:name=0.22
name/overLeadFilled:other=0.22 name/overLeadFilled:other:filled=0.22 name/item:button=0.22 author#inNamed:inside=0.22
date/is:plain=0.22 date/lead:end=0.22 date/lead:end:first=0.22 date/fromHeadline:-2=0.22 date#inNamed:end=0.22
date#key:end=0.22 date#none=0.22 money/named=0.22 money/holdsNamed=0.22 money/inTitle0:0=0.22 money/inSummary=0.22
price#labelled+likeTitle:0=0.22 phrase/length:4=0.22 phrase/in:secondary=0.22 review_count#labelled+within:a=0.22
place/labelled+texts:0=0.22 rating#fromHeadline:0=0.22 rating#tag:h1=0.22 items/under:false:1=0.22
items/previous:other:even=0.22 ingredients#endsInLabel=0.22 team#asHeadline=0.22 team#fromHeadline:0=0.22
category#twins:2=0.22 category#lead:other=0.22 category#lead:other:first=0.22 features#is:hinted=0.22
passages/withHeadline:5=0.22 paragraphs#slotOn:all=0.22 paragraphs#fromHeadline:3=0.22 instructions#apart=0.22
instructions#named:name=0.22 instructions#covers:all=0.22 instructions#tag:p=0.22 image/in:active=0.22
image#key:end=0.22 image#key:end:meta=0.22 image#in:active=0.22 image#none=0.22 likeTitle:3=0.23 self:inside=0.23
inNamed=0.23 inNamed:akin=0.23 in:sticky=0.23 link:whole=0.23 in:tasty=0.23 title/under:false:4=0.23
title/in:image=0.23 title/precedes:–=0.23 title/state:depth:1=0.23 title#length:5=0.23 title#is:plain:best3=0.23
title#in:image=0.23 title#precedes:–=0.23 term/in:widget=0.23 term/withDigit:0=0.23 term/key:own=0.23
genre#is:hinted:tier:own=0.23 count/is:plain:best0=0.23 count/under:false:3=0.23 count/in:row=0.23
prose/region:header=0.23 description#words:5=0.23 description#region:own=0.23 description#fromHeadline:3=0.23
name/named=0.23 name/valueOn:all=0.23 name/labelled+likeTitle:0=0.23 name/tag:b=0.23 name/previous:other:even=0.23
name/inTitle1:0=0.23 author#tag:p=0.23 date/is:plain:undefined=0.23 date#is:plain:best2=0.23 publisher#lower=0.23
publisher#labelled+form:whole=0.23 money/inTitle0=0.23 price#is:plain:best0=0.23 price#labelled+twins:0=0.23
price#inSummary=0.23 phrase/in:margin=0.23 phrase/in:sub=0.23 review_count#shown:1=0.23
review_count#line:false:true=0.23 review_count#labelled+form:match=0.23 place/opensWithLink=0.23 place/none=0.23
code/is:hinted:best1=0.23 number/named:end=0.23 number/icon:start=0.23 items/named:end=0.23 items/endsInLabel=0.23
ingredients#items:4=0.23 ingredients#inNamedBox:own=0.23 team#inTitle0=0.23 team#tag:h2=0.23 sku#echo:later=0.23
stock/capitals=0.23 passages/likeTitle:0=0.23 passages/previous:size:0=0.23 passages/labelled+next:other=0.23
passages/labelled+next:other:loose=0.23 passages/is:plain:tier:name=0.23 paragraphs#ofContent:5=0.23
instructions#length:5=0.23 image#firstTwin=0.23 image#source:meta=0.23 image#meta:depth:0=0.23 image#meta:nth:0=0.23
image#key:meta=0.23 inTitle0:2=0.24 labelled+twins:0=0.24 inTitle0:1=0.24 labelled+within:td=0.24 header:other=0.24
in:contact=0.24 alsoShown:3=0.24 file:jpeg=0.24 title/key:whole:state=0.24 title/in:bold=0.24 title#in:bold=0.24
term/divided=0.24 term/link=0.24 term/in:post=0.24 term/in:light=0.24 genre#capitals=0.24 count/in:type=0.24
count/previous:size:0=0.24 count/labelled+before:0=0.24 count/labelled+order:1=0.24 count/follows:,=0.24
episodes#slotOn:all=0.24 episodes#precedes:undefined=0.24 measure/fits:times2=0.24 measure/is:hinted:tier:label=0.24
prose/tag:li=0.24 name/is:classed:tier:name=0.24 name/opensWithLink=0.24 author#slotSame:all=0.24
author#withDigit:0=0.24 date#sentence=0.24 date#nextFilled:other=0.24 date#nextFilled:other:filled=0.24
date#key:end:meta=0.24 money/former=0.24 phrase/words:3=0.24 review_count#precedes:)=0.24
illustrator#is:plain:best3=0.24 place/is:classed:best0=0.24 code/form:whole=0.24 country#twins:0=0.24
number/is:plain=0.24 number/key:whole:attribute=0.24 sku#form:whole=0.24 category#is:hinted:tier:own=0.24
category#nextFilled:other=0.24 category#nextFilled:other:filled=0.24 category#link:own=0.24 brand#tag:b=0.24
availability#is:plain=0.24 phone/tier:name=0.24 passages/apart=0.24 passages/previous:whole:even=0.24
passages/in:steps=0.24 paragraphs#covers:3=0.24 instructions#fromHeadline:5=0.24 instructions#inNamedBox:start=0.24
instructions#in:steps=0.24 image/fromHeadline:-1=0.24 image/fromHeadline:0=0.24 image#fromHeadline:1=0.24
labelled+lines:false=0.25 previous:size:1=0.25 previous:whole=0.25 in:template=0.25 labelled+withHeadline:4=0.25
title/is:hinted:undefined=0.25 title/in:has=0.25 title#colon=0.25 title#in:has=0.25 term/region:navigation=0.25
term/source:linked=0.25 term/linked:depth:0=0.25 term/linked:nth:0=0.25 term/key:linked=0.25 term/state:nth:0=0.25
count/withHeadline:9=0.25 count/before:1=0.25 count/nextFilled:other=0.25 count/nextFilled:other:filled=0.25
measure/bare=0.25 prose/next:end=0.25 name/nextFilled:inside=0.25 name/nextFilled:inside:filled=0.25
author#valueOn:all=0.25 author#likeTitle:2=0.25 date/labelled+next:other:loose=0.25 date/region:aside=0.25
date#region:own=0.25 isbn#labelled+texts:0=0.25 price#is:plain:undefined=0.25 price#echo:linked=0.25 price#former=0.25
phrase/fromHeadline:1=0.25 phrase/within:td=0.25 place/is:classed=0.25 place/named:akin=0.25 code/echo:later=0.25
performer#opensWithLabel=0.25 number/is:plain:undefined=0.25 number/order:1=0.25 rating#form:whole=0.25
rating#attribute:nth:0=0.25 items/line:true:true=0.25 ingredients#twins:0=0.25 category#inHeadline=0.25
brand#previous:other:even=0.25 paragraphs#covers:4=0.25 image/inNamed:own=0.25 image#alsoShown:2=0.25 tag:h1=0.26
is:hinted:tier:own=0.26 labelled+region:own=0.26 previous:whole:tight=0.26 inContent:3=0.26 title/alsoShown:0=0.26
term/valueOn:some=0.26 term/lead:other=0.26 term/lead:other:first=0.26 term/under:true:false=0.26 term/item:td=0.26
term/key:name=0.26 term/labelled+length:1=0.26 term/key:whole:linked=0.26 genre#next:other=0.26
count/labelled+region:own=0.26 count/trail:whole=0.26 count/is:labelled:tier:label=0.26 prose/next:label=0.26
author#in:name=0.26 date/year=0.26 date#fromHeadline:-1=0.26 money/labelled+order:0=0.26 phrase/digits:2=0.26
review_count#follows:(=0.26 code/line:false:true=0.26 code/inAddress=0.26 code/labelled+capitals=0.26
bathrooms#valueOn:all=0.26 rating#apart=0.26 items/is:hinted=0.26 items/tag:a=0.26 sku#seen:0=0.26
sku#is:plain:best3=0.26 category#previous:some=0.26 category#echo:meta=0.26 brand#inTitle0:0=0.26 brand#lower=0.26
availability#region:own=0.26 availability#is:plain:undefined=0.26 passages/holdsNamed:end=0.26 passages/digits:1=0.26
passages/item:li=0.26 passages/inNamedBox:start=0.26 labelled+form:whole=0.27 item:strong=0.27
labelled+next:end:loose=0.27 within:td=0.27 latest=0.27 item:address=0.27 title/lead:other=0.27
title/lead:other:first=0.27 title#opensTitle1=0.27 term/previous:own=0.27 term/labelled+next:other:loose=0.27
term/alsoShown:1=0.27 term/fromHeadline:-2=0.27 term/region:undefined=0.27 genre#next:other:loose=0.27
count/is:hinted:tier:name=0.27 count/line:false:true=0.27 count/tag:h5=0.27 episodes#twins:0=0.27 measure/none=0.27
prose/words:5=0.27 prose/in:sub=0.27 description#in:sub=0.27 format#is:plain:best3=0.27 name/lower=0.27
name/is:labelled:tier:akin=0.27 name/echo:attribute=0.27 author#form:labelled=0.27 author#in:flex=0.27
date/firstTwin=0.27 date/none=0.27 date#line:false:false=0.27 publisher#line:false:true=0.27 money/is:plain:best0=0.27
price#line:true:true=0.27 price#echo:attribute=0.27 phrase/within:li=0.27 phrase/in:box=0.27 phrase/previous:end=0.27
phrase/in:title=0.27 items/likeTitle:0=0.27 category#lines:false=0.27 category#previous:other=0.27
category#in:widget=0.27 availability#twins:0=0.27 passages/previous:unknown=0.27 passages/linked:0=0.27
paragraphs#element=0.27 instructions#under:true:1=0.27 image/in:meta:og=0.27 image#in:meta:og=0.27
labelled+next:end=0.28 in:summary=0.28 title/line:true:false=0.28 title/next:unknown=0.28 title/in:template=0.28
title/in:recipe=0.28 title/in:tasty=0.28 title#is:plain=0.28 title#in:template=0.28 title#in:display=0.28
title#in:recipe=0.28 title#in:tasty=0.28 term/labelled+next=0.28 term/in:tag=0.28 count/next:other=0.28
name/overHeading=0.28 name/inNamed:inside=0.28 author#is:plain:best2=0.28 phrase/within:h2=0.28
illustrator#capitals=0.28 illustrator#region:own=0.28 code/is:hinted:tier:name=0.28 items/item:strong=0.28
items/inNamedBox:own=0.28 ingredients#line:true:true=0.28 team#inSummary=0.28 category#key:whole=0.28
brand#firstTwin=0.28 availability#alsoShown:0=0.28 passages/items:4=0.28 paragraphs#ofContent:6=0.28 image/key:end=0.28
image/key:end:meta=0.28 image/in:post=0.28 image#in:post=0.28 is:classed=0.29 previous:whole:even=0.29
is:classed:best3=0.29 title#is:plain:undefined=0.29 term/link:own=0.29 term/inNamed:whole=0.29 term/in:field=0.29
genre#withDigit:0=0.29 genre#items:1=0.29 count/valueOn:all=0.29 count/named:start=0.29
measure/labelled+next:loose=0.29 measure/within:p=0.29 measure/region:footer=0.29 prose/region:own=0.29
prose/in:main=0.29 prose/fromHeadline:3=0.29 description#next:other:loose=0.29 description#in:main=0.29
description#is:plain:best3=0.29 name/is:classed:tier:own=0.29 name/form:labelled=0.29 name/withDigit:0=0.29
name/self:start=0.29 name/named:inside=0.29 name/source:meta=0.29 name/meta:depth:0=0.29 name/meta:nth:0=0.29
name/key:meta=0.29 author#labelled+tag:p=0.29 date/inNamed:end=0.29 publisher#likeTitle:0=0.29 money/named:inside=0.29
phrase/is:plain:tier:own=0.29 place/previous:own=0.29 items/itemLength:3=0.29 category#seen:0=0.29
category#previous:unknown=0.29 brand#tag:p=0.29 passages/inNamed:end=0.29 passages/items:5=0.29 named:name=0.3
is:hinted:tier:name=0.3 is:classed:best1=0.3 labelled+next:akin=0.3 inNamed:name=0.3 labelled+comma=0.3
title/is:plain:best3=0.3 title/region:main=0.3 title#alsoShown:0=0.3 term/previous:unknown=0.3
term/labelled+next:unknown=0.3 term/previous:label=0.3 term/in:value=0.3 measure/term=0.3 duration#term=0.3
duration#form:match=0.3 name/previous:akin=0.3 date/key:end=0.3 publisher#inHeadline=0.3 price#firstTwin=0.3
phrase/likeTitle:0=0.3 phrase/is:hinted:best0=0.3 phrase/valueOn:none=0.3 phrase/icon=0.3
review_count#labelled+before:0=0.3 place/tag:h2=0.3 performer#none=0.3 number/fromHeadline:0=0.3 number/tag:h1=0.3
ingredients#likeTitle:0=0.3 ingredients#itemLength:2=0.3 category#line:false:false=0.3 category#in:tag=0.3
category#in:post=0.3 category#in:field=0.3 passages/ofContent:5=0.3 instructions#next:unknown=0.3
instructions#inNamedBox:name=0.3 image/alsoShown:2=0.3 image/againstLinked=0.3 image/source:meta=0.3
image/meta:depth:0=0.3 image/meta:nth:0=0.3 image/key:meta=0.3 labelled+next:even=0.31 nextFilled:start=0.31
nextFilled:start:filled=0.31 is:plain:tier:label=0.31 term/is:classed:tier:own=0.31 term/in:size=0.31 count/tag:a=0.31
description#fromHeadline:2=0.31 name/slotOn:none=0.31 author#likeTitle:3=0.31 date/region:own=0.31
date/is:plain:best2=0.31 money/firstTwin=0.31 money/echo:linked=0.31 phrase/previous:end:tight=0.31
phrase/is:hinted:undefined=0.31 review_count#seen:0=0.31 review_count#line:true:true=0.31 place/comma=0.31
code/named:inside=0.31 ingredients#itemLength:3=0.31 category#element=0.31 category#fromHeadline:-2=0.31
passages/under:true:1=0.31 instructions#item:li=0.31 image/firstTwin=0.31 image/fromHeadline:1=0.31 self:whole=0.32
under:true:1=0.32 labelled+order:1=0.32 labelled+region:promotion=0.32 labelled+tag:em=0.32 title/in:wprm=0.32
title#in:wprm=0.32 genre#is:classed:tier:own=0.32 description#line:true:true=0.32 name/capitals=0.32 date/sentence=0.32
date/fromHeadline:-1=0.32 review_count#lines:false=0.32 place/twins:0=0.32 time/valueOn:some=0.32 performer#colon=0.32
items/twins:0=0.32 items/covers:4=0.32 category#twins:1=0.32 paragraphs#sentence=0.32 image/none=0.32 lead=0.33
link:own=0.33 besideStruck=0.33 goesOn=0.33 item:button=0.33 ofContent:3=0.33 title/colon=0.33 term/item:b=0.33
measure/labelled+next:whole=0.33 measure/labelled+next:label=0.33 format#valueOn:some=0.33 author#previous:own=0.33
author#in:items=0.33 date/nextFilled:other=0.33 date/nextFilled:other:filled=0.33 date/key:end:meta=0.33
money/previous:whole:tight=0.33 phrase/inAddress=0.33 review_count#tag:a=0.33 illustrator#twins:1=0.33 time/seen:0=0.33
time/colon=0.33 performer#self=0.33 number/form:whole=0.33 number/attribute:nth:0=0.33 ingredients#covers:4=0.33
brand#length:1=0.33 brand#inSummary=0.33 stock/is:plain=0.33 passages/inNamedBox:name=0.33
instructions#inNamed:end=0.33 firstTwin=0.34 linked:0=0.34 labelled+within:a=0.34 within:h2=0.34 term/under:true:0=0.34
term/labelled+form:list=0.34 count/slotSame:some=0.34 episodes#after:0=0.34 episodes#length:0=0.34
measure/self:whole=0.34 format#lower=0.34 name/tag:small=0.34 author#opensWithLabel=0.34 phrase/inHeadline=0.34
number/apart=0.34 cast#opensWithLink=0.34 items/is:hinted:tier:name=0.34 ingredients#repeated:0=0.34
category#is:plain:best2=0.34 brand#inAddress=0.34 passages/covers:3=0.34 passages/covers:4=0.34 lower=0.35
unseen:0=0.35 covers:3=0.35 lead:whole:between=0.35 title/asHeadline=0.35 title/fromHeadline:0=0.35 title/in:name=0.35
title#in:name=0.35 title#state:nth:0=0.35 term/capitals=0.35 count/under:false:true=0.35 duration#before:0=0.35
barcode/labelled+texts:0=0.35 author#labelled+digits:0=0.35 money/labelled+likeTitle:0=0.35 price#is:plain=0.35
phrase/twins:4=0.35 items/itemLength:2=0.35 brand#region:footer=0.35 stock/region:own=0.35
stock/is:plain:undefined=0.35 availability#unsaid=0.35 twins:0=0.36 tag:a=0.36 next:other:loose=0.36 inAddress=0.36
labelled+fromHeadline:3=0.36 labelled+tag:a=0.36 nextFilled:inside=0.36 nextFilled:inside:filled=0.36 key:name=0.36
icon:own=0.36 labelled+tag:p=0.36 title#holdsNamed:inside=0.36 count/next:other:loose=0.36
measure/labelled+form:whole=0.36 description#divided=0.36 format#inSummary=0.36 date/line:false:false=0.36
money/echo:attribute=0.36 code/named=0.36 ingredients#under:false:true=0.36 category#length:1=0.36
category#texts:0=0.36 instructions#bare=0.36 self:own=0.37 labelled+next:end:even=0.37 cutShort=0.37 earliest=0.37
title#source:firstPart=0.37 term/previous:other:tight=0.37 term/in:cat=0.37 term/key:whole:state=0.37
measure/labelled+next=0.37 name/echo:state=0.37 phrase/tier:own=0.37 phrase/none=0.37 code/within:p=0.37
category#region:navigation=0.37 stock/named=0.37 stock/named:name=0.37 stock/twins:0=0.37 stock/alsoShown:0=0.37
passages/none=0.37 under:false:0=0.38 fits:2=0.38 labelled+next:label=0.38 title#none=0.38 term/is:hinted:tier:own=0.38
format#line:false:true=0.38 name/labelled+tag:b=0.38 money/inNamed:end=0.38 phrase/in:summary=0.38 year/twins:0=0.38
country#bare=0.38 category#capitals=0.38 paragraphs#opensWithLink=0.38 instructions#sentences:2=0.38
is:classed:tier:own=0.39 title/inNamed=0.39 title#likeTitle:3=0.39 term/labelled+line:false:true=0.39
genre#tier:own=0.39 count/region:dialog=0.39 prose/line:true:true=0.39 prose/next:other:loose=0.39
prose/fromHeadline:2=0.39 prose/is:plain:best3=0.39 description#fromHeadline:1=0.39 name/labelled+tag:td=0.39
name/region:footer=0.39 name/labelled+tag:p=0.39 money/labelled+bare=0.39 category#tag:td=0.39 category#in:cat=0.39
image#twins:0=0.39 is:hinted:best1=0.4 altOfHeadline=0.4 term/previous:other=0.4 description#none=0.4
format#digits:0=0.4 name/slotOn:some=0.4 name/is:hinted:tier:own=0.4 author#digits:0=0.4 phrase/in:container=0.4
country#line:true:false=0.4 sku#line:true:true=0.4 passages/opensWithLink=0.4 image#fromHeadline:2=0.4 lead:label=0.41
state:depth:1=0.41 term/unseen:0=0.41 count/after:0=0.41 episodes#bare=0.41 description#twins:0=0.41
description#inSummary=0.41 name/alsoShown:0=0.41 author#region:own=0.41 phrase/texts:0=0.41 rating#twins:0=0.41
items/none=0.41 source:labelled=0.42 ofContent:4=0.42 file:webp=0.42 title/inHeadline=0.42 title#likeTitle:2=0.42
date#twins:0=0.42 place/named=0.42 time/region:own=0.42 category#digits:0=0.42 instructions#named:whole=0.42
labelled+fromHeadline:4=0.43 labelled+tag:h3=0.43 title/likeTitle:3=0.43 term/echo:meta=0.43 measure/before:0=0.43
image#alsoShown:1=0.43 link:start=0.44 title/source:firstPart=0.44 description#firstTwin=0.44 name/previous:size:0=0.44
author#fromHeadline:1=0.44 author#tag:strong=0.44 phrase/slotSame:none=0.44 phrase/in:single=0.44 sku#tag:td=0.44
passages/named:whole=0.44 instructions#likeTitle:0=0.44 labelled+tag:dd=0.45 title/state:nth:0=0.45
title/within:h1=0.45 name/is:classed=0.45 money/labelled+twins:0=0.45 phrase/previous:own=0.45
availability#is:plain:best3=0.45 within:label=0.46 none=0.46 title/likeTitle:2=0.46 title/under:false:true=0.46
title#twins:0=0.46 title#asHeadline=0.46 name/tag:p=0.46 author#none=0.46 time/afterNumber=0.46
ingredients#counted:2=0.46 category#line:true:true=0.46 category#inAddress=0.46 brand#is:plain=0.46 named:own=0.47
labelled+within:li=0.47 term/tag:td=0.47 term/labelled+within:li=0.47 term/none=0.47 count/previous:other=0.47
name/tag:strong=0.47 brand#is:plain:undefined=0.47 stock/unsaid=0.47 passages/sentence=0.47 image/fromHeadline:2=0.47
named=0.48 next:tight=0.48 items:3=0.48 labelled+next:size:0=0.48 ofContent:6=0.48 title/holdsNamed:inside=0.48
barcode/inTitle0=0.48 name/labelled+capitals=0.48 code/tag:td=0.48 items/under:false:true=0.48 labelled+next:other=0.49
echo:linked=0.49 tag:h5=0.49 inNamedPart:own=0.49 title/inNamed:akin=0.49 prose/divided=0.49 prose/fromHeadline:1=0.49
phrase/is:plain:best2=0.49 passages/next:unknown=0.49 instructions#is:plain:best3=0.49 tag:h2=0.5 alsoShown:2=0.5
previous:other:even=0.5 region:footer=0.5 overLeadFilled:other=0.5 overLeadFilled:other:filled=0.5 time/form:match=0.5
items/counted:2=0.5 ingredients#sentences:0=0.5 ingredients#item:li=0.5 sku#capitals=0.5 passages/sentences:2=0.5
link:end=0.51 items:5=0.51 brand#inTitle1=0.51 brand#form:site=0.51 brand#source:site=0.51 term/tier:own=0.52
count/previous:other:tight=0.52 prose/inSummary=0.52 phrase/is:plain:best0=0.52 image/alsoShown:1=0.52
fromHeadline:2=0.53 labelled+fromHeadline:2=0.53 attribute:nth:0=0.53 prose/twins:0=0.53 name/tag:td=0.53
brand#digits:0=0.53 fits:3=0.54 count/bare=0.54 prose/none=0.54 author#twins:0=0.54 illustrator#tag:a=0.54
category#is:plain=0.54 image/twins:0=0.54 next:end=0.55 labelled+next:other:loose=0.55 alsoShown:1=0.55
lead:end:between=0.55 labelled+tag:b=0.55 description#sentence=0.55 date/twins:0=0.55 phrase/apart=0.55
phrase/firstTwin=0.55 phrase/divided=0.55 trail:start=0.56 phrase/slotOn:some=0.56 number/twins:0=0.56
rating#line:true:false=0.56 named:end=0.57 date#day=0.57 tag:small=0.58 link=0.58 trail:other=0.58 term/next:other=0.58
name/none=0.58 previous:size:0=0.59 inSummary=0.59 labelled+inSummary=0.59 count/within:li=0.59
description#echo:meta=0.59 money/order:0=0.59 brand#opensTitle0=0.59 instructions#counted:0=0.59 slotSame:none=0.6
nextFilled:other=0.6 nextFilled:other:filled=0.6 previous:some=0.6 icon:inside=0.6 title/twins:0=0.6
prose/firstTwin=0.6 stock/is:plain:best3=0.6 term/key:whole=0.61 author#labelled+twins:0=0.61 price#twins:0=0.61
phrase/tag:strong=0.61 passages/counted:0=0.61 previous:own=0.62 named:whole=0.62 state:nth:0=0.62 says:InStock=0.62
term/covers:all=0.62 term/next:other:even=0.62 money/twins:0=0.62 phrase/cutShort=0.62 code/capitals=0.62
items/sentences:0=0.62 brand#alsoShown:0=0.62 title/none=0.63 ofContent:5=0.65 author#capitals=0.65 price#order:0=0.65
phrase/within:a=0.65 former=0.66 lead:end=0.67 source:part=0.67 link:label=0.67 inNamedBox:label=0.67
description#tag:h2=0.67 author#likeTitle:0=0.67 date/day=0.67 inNamed:whole=0.68 author#labelled+capitals=0.68
passages/is:plain:best3=0.68 name/opensWithLabel=0.7 tag:h3=0.71 phrase/line:true:false=0.71 items:4=0.72
labelled+fromHeadline:1=0.72 prose/sentence=0.72 passages/item:p=0.72 sure!base=0.72 fromHeadline:1=0.73
brand#inTitle0=0.73 brand#opensTitle1=0.73 key:whole:state=0.74 items/item:li=0.74 next:size:0=0.75
format#next:other=0.75 number/line:true:false=0.75 covers:4=0.76 category#is:plain:undefined=0.76 echo:meta=0.77
paragraphs#item:p=0.77 sure!odds=0.78 year=0.79 lead:other:first=0.8 named:akin=0.8 is:hinted:best2=0.8
is:labelled:tier:label=0.8 labelled+tag:td=0.8 prose/echo:meta=0.8 item:li=0.81 lead:between=0.81 category#tag:a=0.81
phrase/tag:h3=0.82 labelled+region:undefined=0.86 region:undefined=0.87 echo:attribute=0.89 next:end:tight=0.9
prose/tag:h2=0.91 title/tag:h1=0.92 day=0.93 brand#isSite=0.93 title#tag:h1=0.95 item:p=1.02 order:0=1.05
source:firstPart=1.06 echo:state=1.09 holdsNamed:word=1.17 unsaid=1.25 labelled+order:0=1.29 tag:td=1.36 item:b=1.37`;
