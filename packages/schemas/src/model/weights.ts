// Written by `npm run train`.
// docs/schemas.md has the method, and credits the labelled pages.

export const FIELDS: string = `labelled+form:opening=-1.8 labelled+form:part=-1.45 region:header=-1.29 form:part=-1.18 key:akin=-1.12
labelled+after:2=-1.12 fits:times2=-1.12 labelled+after:1=-1.09 key:end:state=-1.09 labelled+region:navigation=-1.04
seen:3=-1.02 previous:akin=-1.02 region:comments=-1.02 inTeaser=-1 repeated:1=-1 labelled+after:3=-1
region:related=-0.99 file:svg=-0.99 fromHeadline:9=-0.98 fromHeadline:8=-0.98 labelled+form:match=-0.98 length:0=-0.97
fits:times0=-0.96 fromHeadline:7=-0.95 seen:2=-0.95 item:dd=-0.95 labelled+region:footer=-0.93 labelled+after:4=-0.92
next:other:tight=-0.91 covers:0=-0.91 lead:other:between=-0.88 tag:em=-0.87 form:byline=-0.87 repeated:2=-0.87
previous:size:-1=-0.83 overHeading=-0.82 before:4=-0.82 is:labelled:undefined=-0.82 seen:1=-0.82
phrase/lines:true=-0.82 labelled+lines:true=-0.81 form:opening=-0.81 labelled+region:aside=-0.81 state:depth:0=-0.81
name/asHeadline=-0.81 before:3=-0.8 previous:size:-2=-0.8 tier:akin=-0.79 labelled+before:1=-0.79 source:state=-0.79
labelled+texts:4=-0.78 within:li=-0.77 previous:size:-3=-0.77 isSite=-0.77 farBelowNeighbour=-0.76 tag:figcaption=-0.76
icon:whole=-0.76 state:nth:1=-0.76 state:nth:2=-0.76 labelled+before:0=-0.75 items/counted:0=-0.75 under:false:1=-0.74
named:rival=-0.74 previous:size:-4=-0.73 labels:4=-0.73 labelled+region:header=-0.73 texts:4=-0.72 slotOn:none=-0.72
tag:li=-0.72 self:end=-0.72 next:unknown=-0.72 is:labelled:tier:name=-0.72 linked:nth:2=-0.72 says:OutOfStock=-0.72
title/likeTitle:0=-0.72 key:start=-0.71 labelled+tag:strong=-0.71 ofContent:0=-0.71 lines:true=-0.7 twins:4=-0.7
next:loose=-0.69 items:1=-0.69 labelled+within:h3=-0.69 texts:2=-0.67 labels:3=-0.67 phrase/region:aside=-0.67
is:plain:best0=-0.66 texts:1=-0.66 is:classed:tier:akin=-0.66 labelled+length:0=-0.66 linked:nth:1=-0.66
self:other=-0.65 key:word=-0.65 colonAtEnd=-0.64 is:labelled:tier:akin=-0.64 phrase/named:end=-0.64
image/alsoShown:0=-0.64 after:3=-0.63 againstLinked=-0.63 key:end:linked=-0.63 width:1=-0.63 region:aside=-0.62
sentences:1=-0.62 zero=-0.62 previous:start=-0.62 itemLength:7=-0.62 labelled+tag:li=-0.61 labelled+within:p=-0.61
lead:akin=-0.61 phrase/texts:1=-0.61 twins:3=-0.6 term=-0.6 term/alsoShown:0=-0.6 ingredients#counted:0=-0.6
fromHeadline:6=-0.59 nextFilled:end=-0.59 previous:start:even=-0.59 tag:h4=-0.58 label=-0.58
labelled+form:firstPart=-0.58 passages/items:1=-0.58 slotSame:all=-0.57 twins:2=-0.57 within:a=-0.57
under:false:2=-0.57 order:3=-0.57 icon:name=-0.57 within:button=-0.57 title#likeTitle:0=-0.57 phrase/bare=-0.57
passages/is:plain:best0=-0.57 valueOn:all=-0.56 texts:3=-0.56 region:control=-0.56 tag:time=-0.55 sign=-0.55
linked:depth:1=-0.55 term/twins:0=-0.55 after:4=-0.54 before:2=-0.54 opensWithLabel=-0.54 key:attribute=-0.54
width:2=-0.54 next:marked=-0.53 source:attribute=-0.53 attribute:depth:0=-0.53 attribute:nth:2=-0.53
overLead:other=-0.53 tag:button=-0.53 title/divided=-0.53 labelled+texts:2=-0.52 length:10=-0.52
within:figcaption=-0.52 linked:depth:2=-0.52 count/element=-0.52 name/region:navigation=-0.52 alsoShown:0=-0.51
next:whole:loose=-0.51 under:false:4=-0.51 labelled+before:2=-0.51 key:state=-0.51 file:gif=-0.51 name/sentence=-0.51
phrase/region:footer=-0.51 date#tier:own=-0.51 illustrator#twins:0=-0.51 passages/labelled+firstTwin=-0.51
passages/sentences:0=-0.51 after:0=-0.5 labels:0=-0.5 attribute:nth:1=-0.5 labelled+next:own=-0.5 previousFilled=-0.5
inNamedPart:label=-0.5 prose/line:false:true=-0.5 name/tag:h1=-0.5 passages/seen:0=-0.5 passages/ofContent:0=-0.5
fromHeadline:0=-0.49 form:butLast=-0.49 shown:3=-0.49 itemLength:6=-0.49 title#tag:a=-0.49 name/is:plain=-0.49
name/is:plain:undefined=-0.49 paragraphs#covers:all=-0.49 region:navigation=-0.48 is:hinted:best0=-0.48
slotOn:some=-0.48 counted:0=-0.48 term/firstTwin=-0.48 prose/bare=-0.48 name/tag:li=-0.48
name/labelled+lines:true=-0.48 image#alsoShown:0=-0.48 under:false:3=-0.47 labelled+fromHeadline:8=-0.47 order:2=-0.47
inNamedBox:inside=-0.47 term/valueOn:none=-0.47 name/inNamed:end=-0.47 line:false:false=-0.46 fromHeadline:-6=-0.46
before:0=-0.46 previous:inside=-0.46 labelled+texts:3=-0.46 labelled+twins:3=-0.46 self:name=-0.46
term/is:hinted:best2=-0.46 name/is:plain:best3=-0.46 phrase/labelled+lines:true=-0.46 instructions#is:plain:best0=-0.46
next:own=-0.45 labelled+texts:1=-0.45 withDigit:1=-0.45 labelled+line:false:false=-0.45 labelled+next:tight=-0.45
tag:option=-0.45 previous:whole:loose=-0.45 labelled+within:button=-0.45 measure/labelled+form:match=-0.45
format#tag:a=-0.45 date/named:whole=-0.45 money/againstLinked=-0.45 category#next:other=-0.45 place/texts:0=-0.45
image/twins:1=-0.45 twins:1=-0.44 form:firstPart=-0.44 labelled+before:3=-0.44 icon:rival=-0.44 within:time=-0.44
term/is:plain:best3=-0.44 measure/element=-0.44 prose/colon=-0.44 prose/key:own=-0.44 name/digits:1=-0.44
phrase/is:plain:undefined=-0.44 phrase/is:plain:best3=-0.44 author#named=-0.44 author#isSite=-0.44
date#fits:times0=-0.44 category#alsoShown:0=-0.44 labelled+fromHeadline:9=-0.43 labelled+fromHeadline:7=-0.43
previous:label=-0.43 named:inside=-0.43 key:start:meta=-0.43 within:em=-0.43 title/hasSite=-0.43 term/likeTitle:0=-0.43
name/is:plain:best0=-0.43 phrase/slotOn:all=-0.43 phrase/labelled+twins:0=-0.43 phrase/is:plain:best1=-0.43
phrase/within:p=-0.43 date#alsoShown:0=-0.43 line:false:true=-0.42 holdsNamed:akin=-0.42 holdsNamed:rival=-0.42
term/colon=-0.42 term/labelled+line:true:true=-0.42 measure/region:own=-0.42 measure/is:plain=-0.42
measure/is:plain:undefined=-0.42 name/line:true:false=-0.42 phrase/texts:2=-0.42 phrase/form:opening=-0.42
date#is:classed:tier:own=-0.42 money/tag:li=-0.42 items/items:1=-0.42 brand#likeTitle:0=-0.42 email/none=-0.42
inNamedPart=-0.41 labelled+tag:small=-0.41 is:hinted:best3=-0.41 term/is:labelled:tier:name=-0.41 prose/tier:own=-0.41
author#self=-0.41 image/named:whole=-0.41 after:2=-0.4 labelled+fromHeadline:6=-0.4 previous:control=-0.4
labelled+tag:time=-0.4 title/sentence=-0.4 term/apart=-0.4 term/inNamedBox:end=-0.4 measure/line:true:true=-0.4
phrase/digits:0=-0.4 phrase/is:plain=-0.4 phrase/before:0=-0.4 passages/item:strong=-0.4 length:1=-0.39
fromHeadline:-5=-0.39 within:small=-0.39 digits:3=-0.39 hasSite=-0.39 previous:other:tight=-0.39 labels:2=-0.39
previous:size:4=-0.39 item:h2=-0.39 labelled+region:dialog=-0.39 term/digits:3=-0.39 prose/tag:a=-0.39
barcode/labelled+next=-0.39 barcode/labelled+next:marked=-0.39 barcode/labelled+next:whole=-0.39 name/digits:2=-0.39
name/inNamed:own=-0.39 phrase/tag:h2=-0.39 author#colon=-0.39 category#is:hinted:tier:name=-0.39 stock/none=-0.39
instructions#labelled+firstTwin=-0.39 next:whole=-0.38 icon:end=-0.38 previous:other:loose=-0.38
term/labelled+lines:true=-0.38 prose/words:2=-0.38 prose/twins:4=-0.38 prose/under:false:true=-0.38
description#line:false:true=-0.38 phrase/lower=-0.38 phrase/region:header=-0.38 items/labelled+firstTwin=-0.38
holdsNamed:end=-0.37 digits:1=-0.37 previous:inside:tight=-0.37 next:start:tight=-0.37 labelled+before:4=-0.37
nextFilled:whole=-0.37 length:9=-0.37 form:image=-0.37 source:image=-0.37 name/previous:unknown=-0.37 name/term=-0.37
author#named:own=-0.37 date/order:0=-0.37 instructions#item:strong=-0.37 image/fromHeadline:6=-0.37
is:plain:undefined=-0.36 bare=-0.36 labelled+likeTitle:1=-0.36 precedes:-=-0.36 labelled+withHeadline:8=-0.36
fromHeadline:5=-0.36 labelled+bare=-0.36 labelled+next:marked=-0.36 withHeadline:7=-0.36 labelled+order:3=-0.36
fits:0=-0.36 title/is:classed:tier:label=-0.36 title/echo:attribute=-0.36 term/form:whole=-0.36 term/named=-0.36
term/inTitle1=-0.36 count/texts:0=-0.36 description#bare=-0.36 name/lead:end:first=-0.36 author#previous:all=-0.36
year/region:own=-0.36 image/file:svg=-0.36 image#twins:1=-0.36 is:plain=-0.35 words:2=-0.35 fromHeadline:-7=-0.35
next=-0.35 under:false:true=-0.35 itemLength:5=-0.35 previous:word=-0.35 aboveNeighbour=-0.35
labelled+region:related=-0.35 key:inside=-0.35 key:inside:meta=-0.35 item:h3=-0.35 labelled+next:end:tight=-0.35
title/line:false:false=-0.35 title/fromHeadline:1=-0.35 title#divided=-0.35 term/is:plain=-0.35
term/fromHeadline:1=-0.35 term/region:header=-0.35 prose/capitals=-0.35 name/within:li=-0.35 name/inAddress=-0.35
phrase/labelled+capitals=-0.35 phrase/named:start=-0.35 author#sentence=-0.35 date/inNamed:whole=-0.35
date/fits:times0=-0.35 date/labelled+tag:p=-0.35 time/none=-0.35 items/line:true:false=-0.35 items/sentences:1=-0.35
items/named:inside=-0.35 ingredients#inNamed=-0.35 image/fromHeadline:7=-0.35 labelled+region:comments=-0.34
labelled+tag:option=-0.34 title/named:inside=-0.34 term/seen:0=-0.34 term/tag:h3=-0.34 term/inNamed:label=-0.34
term/echo:state=-0.34 count/is:plain:best3=-0.34 measure/is:plain:best3=-0.34 measure/againstLinked=-0.34
prose/is:hinted=-0.34 prose/inAddress=-0.34 description#key:own=-0.34 phrase/words:1=-0.34 phrase/line:true:true=-0.34
phrase/opensWithLink=-0.34 phrase/self=-0.34 phrase/labelled+form:opening=-0.34 author#inTitle0:0=-0.34
category#inNamedBox=-0.34 place/apart=-0.34 place/labelled+next:other=-0.34 place/labelled+next:other:loose=-0.34
number/inTitle0=-0.34 rating#form:match=-0.34 items/echo:linked=-0.34 ingredients#items:1=-0.34 brand#region:own=-0.34
paragraphs#bare=-0.34 instructions#named:inside=-0.34 opensWithLink=-0.33 follows:undefined=-0.33
previous:unknown=-0.33 icon=-0.33 next:end:even=-0.33 previousFilled:akin=-0.33 within:p=-0.33 item:em=-0.33
term/key:end=-0.33 prose/is:hinted:best1=-0.33 description#colon=-0.33 name/inHeadline=-0.33
name/previous:other:tight=-0.33 name/is:plain:best2=-0.33 name/is:hinted:best2=-0.33 name/labelled+tag:dd=-0.33
name/item:p=-0.33 phrase/twins:1=-0.33 date/next:other:loose=-0.33 date#named:whole=-0.33 money/is:classed:best0=-0.33
money/likeTitle:0=-0.33 price#againstLinked=-0.33 code/region:own=-0.33 rating#line:true:true=-0.33
items/region:own=-0.33 passages/counted:1=-0.33 instructions#element=-0.33 image/apart=-0.33 fromHeadline:-8=-0.32
likeTitle:0=-0.32 item:a=-0.32 in:category=-0.32 nextFilled:akin=-0.32 labelled+digits:3=-0.32 overLeadFilled=-0.32
header=-0.32 tag:h6=-0.32 width:3=-0.32 title/tag:a=-0.32 title/is:hinted:tier:own=-0.32 title/echo:meta=-0.32
term/in:type=-0.32 term/digits:2=-0.32 term/previous:akin=-0.32 prose/region:dialog=-0.32 description#words:2=-0.32
description#tier:own=-0.32 format#twins:0=-0.32 name/is:labelled:tier:own=-0.32 name/covers:all=-0.32
name/labelled+line:false:false=-0.32 name/lead:label=-0.32 phrase/line:false:false=-0.32 author#previous:marked=-0.32
author#labelled+bare=-0.32 date#key:whole=-0.32 money/labelled+texts:0=-0.32 money/labelled+element=-0.32
money/order:1=-0.32 price#order:1=-0.32 code/order:0=-0.32 rating#line:false:true=-0.32 items/inNamed:own=-0.32
passages/digits:0=-0.32 image/width:1=-0.32 sentences:0=-0.31 itemLength:1=-0.31 key:whole:attribute=-0.31
labelled+twins:4=-0.31 overLead:unknown=-0.31 overLead:name=-0.31 tag:sup=-0.31 labelled+tag:label=-0.31
labelled+next:other:tight=-0.31 term/withHeadline:9=-0.31 term/shown:1=-0.31 term/region:own=-0.31 term/digits:1=-0.31
term/within:td=-0.31 count/line:true:false=-0.31 prose/fromHeadline:0=-0.31 prose/is:hinted:tier:own=-0.31
description#twins:4=-0.31 name/digits:3=-0.31 name/in:col=-0.31 phrase/lead:other=-0.31 phrase/lead:other:first=-0.31
phrase/under:true:0=-0.31 author#labelled+line:false:true=-0.31 author#term=-0.31 author#named:whole=-0.31
price#tag:li=-0.31 category#tier:name=-0.31 category#line:false:true=-0.31 items/seen:0=-0.31 items/sentences:2=-0.31
instructions#seen:0=-0.31 updated#againstLinked=-0.31 image/tier:own=-0.31 image/fromHeadline:5=-0.31
image/in:author=-0.31 image#named:whole=-0.31 image#in:author=-0.31 labelled+likeTitle:3=-0.3 trail:end=-0.3
previous:even=-0.3 is:plain:best3=-0.3 besideFormer=-0.3 in:date=-0.3 in:entry=-0.3 within:address=-0.3
title/slotOn:some=-0.3 title/form:labelled=-0.3 title/labelled+line:false:true=-0.3 title/tag:p=-0.3
title#inTitle0:0=-0.3 term/opensTitle0=-0.3 term/label=-0.3 term/inNamedPart=-0.3 term/inNamedBox:name=-0.3
measure/seen:0=-0.3 name/twins:4=-0.3 name/seen:3=-0.3 name/fromHeadline:4=-0.3 name/opensTitle1=-0.3
phrase/self:own=-0.3 author#labelled+next:other=-0.3 author#link:own=-0.3 author#self:name=-0.3 money/order:3=-0.3
price#labelled+texts:0=-0.3 category#in:type=-0.3 year/after:0=-0.3 code/is:plain=-0.3 code/is:plain:undefined=-0.3
number/inNamed:name=-0.3 ingredients#region:own=-0.3 passages/inNamed:name=-0.3 paragraphs#digits:0=-0.3
image/is:classed=-0.3 image#fromHeadline:6=-0.3 next:some=-0.29 next:start=-0.29 within:strong=-0.29
labelled+lower=-0.29 counted:1=-0.29 labelled+next:name=-0.29 header:whole=-0.29 key:end=-0.29 title/digits:0=-0.29
title/seen:0=-0.29 title/in:entry=-0.29 title#sentence=-0.29 title#hasSite=-0.29 title#in:entry=-0.29
term/lines:false=-0.29 term/named:name=-0.29 prose/words:1=-0.29 prose/length:4=-0.29 description#tag:a=-0.29
name/words:2=-0.29 name/labelled+tag:li=-0.29 phrase/tag:h1=-0.29 phrase/labelled+digits:0=-0.29 phrase/tag:td=-0.29
author#line:false:false=-0.29 date/next:other=-0.29 date#is:classed=-0.29 money/order:2=-0.29
category#line:true:false=-0.29 place/is:plain=-0.29 place/is:plain:undefined=-0.29 code/likeTitle:0=-0.29
number/line:true:true=-0.29 number/next:other=-0.29 items/withDigit:0=-0.29 ingredients#labelled+firstTwin=-0.29
brand#is:classed:best1=-0.29 availability#none=-0.29 passages/holdsNamed:inside=-0.29 passages/ofContent:1=-0.29
updated#tier:name=-0.29 image#fromHeadline:7=-0.29 next:size:4=-0.28 colon=-0.28 tag:b=-0.28 labelled+likeTitle:2=-0.28
previous:inside:even=-0.28 labelled+next:start=-0.28 inNamedBox:own=-0.28 labelled+next:whole:tight=-0.28
title/labelled+bare=-0.28 term/element=-0.28 count/region:own=-0.28 description#under:false:true=-0.28
name/words:3=-0.28 name/bare=-0.28 name/item:li=-0.28 name/self:whole=-0.28 name/labelled+form:list=-0.28
name/has:com=-0.28 phrase/slotOn:none=-0.28 phrase/next:other=-0.28 phrase/form:part=-0.28
author#is:classed:best0=-0.28 author#inHeadline=-0.28 author#link=-0.28 author#opensTitle1=-0.28
date/is:classed:best1=-0.28 date#source:linked=-0.28 date#linked:depth:0=-0.28 date#key:linked=-0.28
category#againstLinked=-0.28 year/afterNumber=-0.28 place/previous:size:0=-0.28 time/form:whole=-0.28 items/named=-0.28
items/lower=-0.28 passages/inNamed:inside=-0.28 instructions#slotOn:all=-0.28 instructions#items:1=-0.28
image/width:2=-0.28 labelled+withHeadline:9=-0.27 nextFilled:own=-0.27 next:size:3=-0.27 in:group=-0.27
title/lower=-0.27 title/is:classed:best1=-0.27 title/holdsNamed:start=-0.27 title/in:post=-0.27
title#is:classed:tier:label=-0.27 title#echo:attribute=-0.27 title#in:post=-0.27 term/is:plain:undefined=-0.27
term/fromHeadline:3=-0.27 term/labelled+element=-0.27 term/labelled+within:td=-0.27 count/labelled+order:0=-0.27
measure/is:classed:best0=-0.27 measure/afterNumber=-0.27 measure/labelled+after:0=-0.27 description#length:4=-0.27
name/colon=-0.27 name/inNamed=-0.27 name/previous:label=-0.27 phrase/fromHeadline:2=-0.27 phrase/inSummary=-0.27
phrase/holdsNamed:word=-0.27 author#labelled+twins:3=-0.27 author#named:start=-0.27 date/named=-0.27
date#labelled+tag:p=-0.27 review_count#none=-0.27 category#firstTwin=-0.27 category#inNamed=-0.27 year#region:own=-0.27
items/labels:0=-0.27 items/repeated:1=-0.27 ingredients#inNamed:end=-0.27 team#is:plain=-0.27
team#is:plain:undefined=-0.27 brand#is:classed=-0.27 brand#is:classed:tier:own=-0.27 features#is:plain=-0.27
features#is:plain:undefined=-0.27 paragraphs#ofContent:0=-0.27 image/is:classed:best1=-0.27 image#fromHeadline:5=-0.27
image#file:svg=-0.27 words:1=-0.26 withHeadline:9=-0.26 seen:0=-0.26 holdsNamed=-0.26 after:1=-0.26 digits:2=-0.26
itemLength:0=-0.26 labelled+next:unknown=-0.26 holdsNamed:inside=-0.26 fromHeadline:-9=-0.26 inContent:0=-0.26
title/is:hinted:tier:name=-0.26 term/inNamedBox:own=-0.26 term/labelled+comma=-0.26 term/in:object=-0.26
genre#is:labelled:tier:own=-0.26 count/is:hinted:best0=-0.26 count/slotSame:none=-0.26 episodes#element=-0.26
measure/form:whole=-0.26 measure/under:false:true=-0.26 prose/likeTitle:0=-0.26 prose/texts:4=-0.26
description#capitals=-0.26 description#inAddress=-0.26 name/lines:true=-0.26 name/length:4=-0.26
name/next:control=-0.26 name/inNamed:whole=-0.26 name/in:link=-0.26 phrase/region:navigation=-0.26 phrase/texts:3=-0.26
phrase/region:related=-0.26 phrase/labelled+texts:1=-0.26 phrase/inTitle1=-0.26 author#lead:end:first=-0.26
author#labelled+twins:4=-0.26 date#inNamed:whole=-0.26 category#is:labelled:tier:name=-0.26 category#inTitle1:0=-0.26
category#in:object=-0.26 place/previous:all=-0.26 number/under:false:true=-0.26 number/inTitle1=-0.26
ingredients#line:true:false=-0.26 brand#asHeadline=-0.26 brand#named:own=-0.26 passages/counted:2=-0.26
passages/named:inside=-0.26 paragraphs#items:1=-0.26 instructions#in:main=-0.26 image/named:name=-0.26 words:4=-0.25
nextFilled=-0.25 next:size:2=-0.25 overLead=-0.25 previousFilled:end=-0.25 previous:size:3=-0.25 holdsNamed:own=-0.25
width:0=-0.25 title/element=-0.25 title#line:false:false=-0.25 title#named:inside=-0.25 term/line:true:true=-0.25
term/fromHeadline:2=-0.25 term/inTitle1:0=-0.25 count/lead=-0.25 count/labelled+firstTwin=-0.25
prose/opensWithLink=-0.25 description#is:hinted=-0.25 description#is:hinted:best1=-0.25 name/texts:1=-0.25
name/inSummary=-0.25 name/labelled+inSummary=-0.25 phrase/inTeaser=-0.25 phrase/opensWithLabel=-0.25
phrase/inNamed:whole=-0.25 phrase/in:hero=-0.25 author#is:classed:tier:own=-0.25 date/apart=-0.25 date/tag:h1=-0.25
date/named:rival=-0.25 date#next:other:loose=-0.25 date#order:0=-0.25 date#linked:nth:0=-0.25
money/labelled+order:2=-0.25 money/labelled+order:1=-0.25 price#order:2=-0.25 price#order:3=-0.25
category#twins:0=-0.25 category#region:header=-0.25 location#texts:0=-0.25 code/length:1=-0.25
code/labelled+line:false:true=-0.25 number/line:false:true=-0.25 number/is:hinted:tier:own=-0.25 rating#inTitle0=-0.25
items/is:plain:undefined=-0.25 items/is:plain:best0=-0.25 ingredients#sentences:1=-0.25 ingredients#named:inside=-0.25
ingredients#echo:linked=-0.25 brand#named:end=-0.25 stock/says:OutOfStock=-0.25 passages/is:classed=-0.25
passages/labels:0=-0.25 passages/repeated:0=-0.25 passages/inSummary=-0.25 paragraphs#likeTitle:0=-0.25
image/twins:2=-0.25 image#width:1=-0.25 shown:1=-0.24 words:5=-0.24 tag:strong=-0.24 previous:other=-0.24
withHeadline:8=-0.24 form:match=-0.24 labelled+fromHeadline:-8=-0.24 fromHeadline:-4=-0.24 form:site=-0.24
source:site=-0.24 in:link=-0.24 state:depth:3=-0.24 title/length:2=-0.24 title/holdsNamed:whole=-0.24
title/echo:state=-0.24 title#words:1=-0.24 title#length:2=-0.24 title#tier:own=-0.24 term/inNamed:akin=-0.24
term/is:plain:tier:own=-0.24 count/firstTwin=-0.24 count/line:true:true=-0.24 count/inTitle0=-0.24
count/inTitle0:0=-0.24 description#region:dialog=-0.24 barcode/previous:size:0=-0.24 format#likeTitle:0=-0.24
name/twins:3=-0.24 name/withDigit:1=-0.24 name/icon:start=-0.24 name/labelled+within:h3=-0.24 phrase/shown:1=-0.24
author#labelled+comma=-0.24 author#tag:h2=-0.24 review_count#length:0=-0.24 category#is:hinted=-0.24
category#fromHeadline:1=-0.24 category#fromHeadline:4=-0.24 code/afterNumber=-0.24 number/inTitle0:0=-0.24
number/tier:own=-0.24 number/slotSame:none=-0.24 number/before:1=-0.24 number/icon:whole=-0.24 items/is:plain=-0.24
items/itemLength:5=-0.24 items/named:start=-0.24 ingredients#inNamed:own=-0.24 engine#is:plain=-0.24
engine#is:plain:undefined=-0.24 brand#none=-0.24 passages/lower=-0.24 passages/is:classed:best1=-0.24
paragraphs#ofContent:1=-0.24 instructions#withDigit:0=-0.24 instructions#sentences:0=-0.24 instructions#counted:1=-0.24
image#apart=-0.24 image#is:classed=-0.24 image#tier:own=-0.24 inHeadline=-0.23 tag:th=-0.23 struck=-0.23 file:png=-0.23
title/words:1=-0.23 title/slotSame:all=-0.23 title/comma=-0.23 title/source:whole=-0.23 title/in:category=-0.23
title#form:labelled=-0.23 title#in:category=-0.23 term/asHeadline=-0.23 term/tier:akin=-0.23
term/inNamedPart:name=-0.23 genre#previous:own=-0.23 count/slotOn:some=-0.23 count/lead:first=-0.23
count/lead:whole=-0.23 measure/labelled+next:other=-0.23 measure/labelled+before:0=-0.23 prose/in:primary=-0.23
description#fromHeadline:0=-0.23 description#is:hinted:tier:own=-0.23 description#in:primary=-0.23
name/form:whole=-0.23 name/seen:0=-0.23 name/shown:1=-0.23 name/labelled+twins:4=-0.23 name/tag:h2=-0.23
phrase/length:1=-0.23 phrase/follows:undefined=-0.23 phrase/in:entry=-0.23 author#is:classed=-0.23
author#inTitle0=-0.23 author#texts:1=-0.23 author#labelled+lines:false=-0.23 author#labelled+digits:1=-0.23
author#previous:label=-0.23 author#item:p=-0.23 date/is:hinted=-0.23 date/inTitle0=-0.23 date/is:plain:best0=-0.23
date/labelled+line:true:true=-0.23 date/fromHeadline:6=-0.23 date/next:unknown=-0.23 date/alsoShown:0=-0.23
date/region:main=-0.23 money/farBelowNeighbour=-0.23 price#aboveNeighbour=-0.23 category#next:other:loose=-0.23
category#key:end=-0.23 code/firstTwin=-0.23 code/line:true:false=-0.23 code/form:match=-0.23 performer#inTitle0=-0.23
rating#tier:own=-0.23 items/twins:1=-0.23 items/previous:other:tight=-0.23 items/labelled+words:1=-0.23
items/covers:1=-0.23 items/previous:whole:tight=-0.23 items/item:td=-0.23 brand#valueOn:none=-0.23
passages/fromHeadline:1=-0.23 passages/covers:all=-0.23 image/twins:3=-0.23 image/fromHeadline:8=-0.23
image/source:linked=-0.23 image/linked:depth:0=-0.23 image/key:linked=-0.23 image/key:whole:linked=-0.23
image#width:2=-0.23 fromHeadline:4=-0.22 order:1=-0.22 previousFilled:name=-0.22 labelled+length:5=-0.22
in:author=-0.22 state:depth:2=-0.22 title/valueOn:all=-0.22 title/fromHeadline:2=-0.22 title/within:a=-0.22
title/precedes:-=-0.22 title#fromHeadline:1=-0.22 title#tag:p=-0.22 term/slotOn:none=-0.22 term/length:3=-0.22
term/length:4=-0.22 term/withHeadline:8=-0.22 term/inNamedBox=-0.22 term/labelled+tag:td=-0.22
term/inNamedPart:whole=-0.22 measure/lines:false=-0.22 prose/slotOn:none=-0.22 prose/is:classed:best1=-0.22
prose/inNamed:end=-0.22 description#words:1=-0.22 barcode/labelled+next:other:loose=-0.22 name/previous:loose=-0.22
name/fromHeadline:5=-0.22 name/echo:later=-0.22 name/labelled+twins:3=-0.22 name/labelled+within:a=-0.22
name/region:header=-0.22 name/in:product=-0.22 phrase/seen:0=-0.22 phrase/overHeading=-0.22 phrase/in:inside=-0.22
author#previous:unknown=-0.22 author#labelled+twins:2=-0.22 author#covers:all=-0.22 author#self:whole=-0.22
date/likeTitle:1=-0.22 date/likeTitle:3=-0.22 date/previous:name=-0.22 date#named=-0.22 date#next:other=-0.22
date#key:whole:linked=-0.22 date#key:own=-0.22 publisher#line:true:true=-0.22 money/labelled+order:3=-0.22
price#is:classed:best0=-0.22 price#named:whole=-0.22 category#is:classed:tier:own=-0.22 category#fromHeadline:3=-0.22
category#inNamedBox:end=-0.22 location#apart=-0.22 code/under:false:false=-0.22 code/form:declared=-0.22 code/key=-0.22
bathrooms#valueOn:some=-0.22 number/echo:later=-0.22 number/trail:other=-0.22 number/region:control=-0.22
rating#next:other=-0.22 items/items:2=-0.22 items/is:plain:best3=-0.22 ingredients#named=-0.22
ingredients#items:2=-0.22 height#againstLinked=-0.22 paragraphs#named:name=-0.22 image/region:footer=-0.22
image/in:lazy=-0.22 image#in:lazy=-0.22 element=-0.21 length:2=-0.21 labelled+twins:1=-0.21 withHeadline:6=-0.21
withDigit:2=-0.21 overLead:start=-0.21 overLead:loose=-0.21 previousFilled:inside=-0.21 labelled+length:7=-0.21
labelled+words:5=-0.21 under:true:4=-0.21 overLead:other:even=-0.21 overLeadFilled:word=-0.21 tag:address=-0.21
title/named:rival=-0.21 title/in:flex=-0.21 term/bare=-0.21 term/line:false:true=-0.21 term/self:other=-0.21
term/named:whole=-0.21 term/named:akin=-0.21 term/inNamed:start=-0.21 term/in:nav=-0.21 genre#labelled+bare=-0.21
count/lines:false=-0.21 measure/labelled+next:other:loose=-0.21 prose/length:3=-0.21 prose/lower=-0.21
prose/within:p=-0.21 prose/within:figcaption=-0.21 description#texts:4=-0.21 name/length:5=-0.21 name/alsoShown:1=-0.21
name/under:true:false=-0.21 phrase/length:2=-0.21 phrase/twins:2=-0.21 phrase/inNamed=-0.21
phrase/labelled+before:0=-0.21 author#tier:name=-0.21 author#named:end=-0.21 author#fromHeadline:0=-0.21
author#is:labelled=-0.21 author#under:true:false=-0.21 author#inNamed:whole=-0.21 date/likeTitle:2=-0.21
date/tag:strong=-0.21 date#is:classed:best1=-0.21 isbn#previous:size:0=-0.21 money/labelled+twins:1=-0.21
money/in:product=-0.21 price#tier:own=-0.21 category#in:content=-0.21 category#inNamedBox:name=-0.21
category#next:other:even=-0.21 category#key:own=-0.21 place/slotOn:some=-0.21 code/self=-0.21 code/previous:all=-0.21
country#element=-0.21 number/inHeadline=-0.21 items/is:classed:tier:own=-0.21 items/self=-0.21 items/itemLength:6=-0.21
ingredients#lower=-0.21 ingredients#sentences:2=-0.21 brand#region:navigation=-0.21 brand#line:true:false=-0.21
passages/labelled+bare=-0.21 passages/in:container=-0.21 instructions#inNamed:inside=-0.21 image/named=-0.21
image/twins:4=-0.21 image#is:classed:best1=-0.21 digits:0=-0.2 in:heading=-0.2 words:3=-0.2 length:4=-0.2
next:inside=-0.2 has:by=-0.2 echo:later=-0.2 is:plain:tier:own=-0.2 lead:start=-0.2 inNamedPart:inside=-0.2
in:meta=-0.2 in:object=-0.2 labelled+fromHeadline:-7=-0.2 labelled+within:ol=-0.2 ofContent:1=-0.2 in:background=-0.2
title/shown:1=-0.2 title/previous:tight=-0.2 title/source:linked=-0.2 title/key:linked=-0.2 title/key:whole:linked=-0.2
title#is:hinted:tier:name=-0.2 title#lower=-0.2 title#slotOn:some=-0.2 title#is:hinted:tier:own=-0.2
title#is:classed:best1=-0.2 title#echo:later=-0.2 title#holdsNamed:start=-0.2 title#inTitle1:0=-0.2
title#echo:meta=-0.2 term/is:hinted:undefined=-0.2 term/is:classed:tier:akin=-0.2 term/inNamed:end=-0.2
term/link:name=-0.2 genre#labelled+tag:td=-0.2 count/is:plain=-0.2 count/is:plain:undefined=-0.2 count/before:0=-0.2
count/inSummary=-0.2 prose/line:true:false=-0.2 prose/slotOn:some=-0.2 description#likeTitle:0=-0.2
barcode/tier:own=-0.2 name/has:by=-0.2 name/region:undefined=-0.2 name/source:state=-0.2 name/key:state=-0.2
name/seen:2=-0.2 phrase/in:font=-0.2 author#opensTitle0=-0.2 author#asHeadline=-0.2 author#self:own=-0.2
author#is:labelled:tier:own=-0.2 author#is:labelled:best0=-0.2 author#labelled+fromHeadline:5=-0.2
author#labelled+tag:li=-0.2 author#region:footer=-0.2 author#labelled+region:undefined=-0.2 date/tier:name=-0.2
date/within:li=-0.2 date/line:false:true=-0.2 date/fromHeadline:0=-0.2 date/labelled+next:unknown=-0.2
date#form:declared=-0.2 date#key=-0.2 money/twins:4=-0.2 review_count#line:false:false=-0.2
review_count#labelled+form:whole=-0.2 category#twins:4=-0.2 category#label=-0.2 category#colon=-0.2
category#tag:h3=-0.2 category#in:nav=-0.2 place/digits:0=-0.2 place/divided=-0.2 code/self:label=-0.2
time/is:plain=-0.2 time/is:plain:undefined=-0.2 performer#is:plain=-0.2 performer#is:plain:undefined=-0.2
performer#inSummary=-0.2 number/after:0=-0.2 number/tag:strong=-0.2 items/words:1=-0.2 items/self:own=-0.2
items/previous:own=-0.2 items/previous:tight=-0.2 items/labelled+next:unknown=-0.2 ingredients#labelled+words:1=-0.2
ingredients#repeated:1=-0.2 engine#digits:0=-0.2 brand#labelled+next:other=-0.2 brand#in:flex=-0.2 stock/sentence=-0.2
passages/cutShort=-0.2 instructions#texts:4=-0.2 instructions#likeTitle:1=-0.2 instructions#ofContent:0=-0.2
image/shown:3=-0.2 image/region:aside=-0.2 image/is:plain:best1=-0.2 image/form:image=-0.2 image/source:image=-0.2
image#named:name=-0.2 image#fromHeadline:8=-0.2 apart=-0.19 valueOn:none=-0.19 previous:end:tight=-0.19
next:size:1=-0.19 previous:end:even=-0.19 overLead:other:tight=-0.19 inTitle1=-0.19 labelled+fromHeadline:-6=-0.19
within:b=-0.19 title/length:1=-0.19 title/is:classed=-0.19 title/inTitle0:0=-0.19 title/line:false:true=-0.19
title/labelled+within:li=-0.19 title#is:classed=-0.19 title#precedes:-=-0.19 term/lines:true=-0.19
term/echo:linked=-0.19 term/source:meta=-0.19 term/meta:depth:0=-0.19 term/meta:nth:0=-0.19 term/tag:h5=-0.19
measure/colon=-0.19 measure/labelled+twins:0=-0.19 prose/lines:true=-0.19 prose/form:declared=-0.19 prose/key=-0.19
prose/tag:figcaption=-0.19 description#opensWithLink=-0.19 name/lines:false=-0.19 name/element=-0.19
name/is:hinted:tier:name=-0.19 name/divided=-0.19 name/lead:first=-0.19 name/item:a=-0.19 name/form:opening=-0.19
name/previous:size:4=-0.19 name/key:whole=-0.19 phrase/twins:0=-0.19 phrase/tag:h4=-0.19 phrase/next:other:loose=-0.19
phrase/likeTitle:3=-0.19 phrase/in:recipe=-0.19 author#opensWithLink=-0.19 author#tag:h1=-0.19 author#withDigit:1=-0.19
date/divided=-0.19 date/key:name=-0.19 date/tag:h2=-0.19 date/withHeadline:5=-0.19 date#labelled+line:true:true=-0.19
date#is:classed:best3=-0.19 money/inNamed:inside=-0.19 illustrator#firstTwin=-0.19 year/line:true:true=-0.19
place/labelled+likeTitle:0=-0.19 code/line:false:false=-0.19 code/alsoShown:0=-0.19 code/fits:times2=-0.19
shipping#seen:0=-0.19 shipping#is:plain=-0.19 shipping#is:plain:undefined=-0.19 time/is:plain:best3=-0.19
doors#texts:0=-0.19 doors#lines:false=-0.19 performer#asHeadline=-0.19 number/next:unknown=-0.19 rating#inTitle1=-0.19
items/labelled+bare=-0.19 items/labelled+length:1=-0.19 items/in:container=-0.19 items/in:recipe=-0.19
ingredients#itemLength:5=-0.19 brand#tag:h1=-0.19 brand#labelled+line:true:true=-0.19
availability#says:OutOfStock=-0.19 passages/is:classed:tier:own=-0.19 passages/hasSite=-0.19 passages/covers:0=-0.19
instructions#divided=-0.19 instructions#item:p=-0.19 key=-0.18 overLeadFilled:start=-0.18 inNamedBox:start=-0.18
labelled+words:4=-0.18 has:home=-0.18 named:label=-0.18 withHeadline:5=-0.18 region:promotion=-0.18 in:elementor=-0.18
in:styles=-0.18 title/capitals=-0.18 title/twins:3=-0.18 title/tag:li=-0.18 title/fromHeadline:-1=-0.18
title/tag:b=-0.18 title/fromHeadline:-2=-0.18 title/linked:depth:0=-0.18 title/withHeadline:5=-0.18
title#next:other=-0.18 term/words:3=-0.18 term/labelled+form:whole=-0.18 term/under:false:true=-0.18
term/length:0=-0.18 term/in:state:category=-0.18 genre#named=-0.18 count/valueOn:some=-0.18 count/inHeadline=-0.18
count/afterNumber=-0.18 count/labelled+line:false:false=-0.18 measure/likeTitle:0=-0.18 prose/seen:0=-0.18
prose/words:3=-0.18 prose/twins:3=-0.18 prose/after:0=-0.18 prose/form:labelled=-0.18 prose/withHeadline:4=-0.18
description#length:3=-0.18 description#is:classed:best1=-0.18 barcode/labelled+next:other=-0.18 format#sentence=-0.18
format#is:plain:best2=-0.18 name/before:0=-0.18 name/form:part=-0.18 name/colonAtEnd=-0.18
name/is:hinted:undefined=-0.18 name/labelled+tag:a=-0.18 name/previous:inside=-0.18 name/in:container=-0.18
name/icon:name=-0.18 name/key:whole:state=-0.18 phrase/valueOn:all=-0.18 phrase/slotSame:all=-0.18 phrase/texts:4=-0.18
author#label=-0.18 author#has:by=-0.18 author#tag:td=-0.18 date/named:name=-0.18 date/fromHeadline:5=-0.18
date/order:3=-0.18 date/in:entry=-0.18 date#likeTitle:1=-0.18 date#fromHeadline:6=-0.18 date#order:3=-0.18
money/within:a=-0.18 money/previous:even=-0.18 money/fits:times0=-0.18 money/previous:whole:even=-0.18
price#labelled+element=-0.18 price#labelled+line:false:true=-0.18 review_count#inNamed:end=-0.18
category#is:classed=-0.18 category#named:whole=-0.18 category#link:whole=-0.18 place/next:other=-0.18
place/next:other:loose=-0.18 place/before:0=-0.18 code/is:classed:best0=-0.18 code/next:other=-0.18
code/self:start=-0.18 code/source:linked=-0.18 code/key:linked=-0.18 code/key:whole:linked=-0.18 shipping#texts:0=-0.18
shipping#lines:false=-0.18 shipping#element=-0.18 shipping#region:own=-0.18 warranty#lines:false=-0.18
warranty#is:plain=-0.18 warranty#is:plain:undefined=-0.18 performer#inAddress=-0.18 number/is:hinted=-0.18
number/previous:loose=-0.18 number/tag:p=-0.18 number/precedes:)=-0.18 rating#inTitle0:0=-0.18
rating#slotSame:none=-0.18 rating#after:1=-0.18 rating#is:hinted:tier:own=-0.18 rating#precedes:)=-0.18
items/labelled+form:whole=-0.18 items/is:hinted:undefined=-0.18 items/labelled+texts:4=-0.18 items/repeated:2=-0.18
items/labelled+length:0=-0.18 ingredients#words:1=-0.18 ingredients#covers:1=-0.18 ingredients#inNamed:name=-0.18
ingredients#named:start=-0.18 brand#fromHeadline:1=-0.18 passages/in:main=-0.18 passages/in:row=-0.18
passages/in:single=-0.18 paragraphs#is:classed=-0.18 paragraphs#is:classed:best1=-0.18 paragraphs#items:2=-0.18
paragraphs#sentences:0=-0.18 paragraphs#inNamed=-0.18 instructions#counted:2=-0.18 instructions#inSummary=-0.18
instructions#holdsNamed:inside=-0.18 instructions#in:single=-0.18 instructions#ofContent:6=-0.18
updated#is:classed:tier:name=-0.18 updated#key:name=-0.18 image/in:block=-0.18 image/is:classed:tier:own=-0.18
image/is:plain:best2=-0.18 image#in:block=-0.18 image#twins:2=-0.18 line:true:true=-0.17 valueOn:some=-0.17
labelled+firstTwin=-0.17 repeated:0=-0.17 covers:1=-0.17 link:akin=-0.17 in:grid=-0.17 previous:start:tight=-0.17
previous:name=-0.17 labelled+length:6=-0.17 in:site=-0.17 inNamedPart:start=-0.17 in:lazy=-0.17 title/has:and=-0.17
title/labelled+twins:0=-0.17 title/is:classed:tier:akin=-0.17 title/linked:nth:0=-0.17 title#bare=-0.17
title#named:own=-0.17 term/texts:0=-0.17 term/named:end=-0.17 term/is:hinted=-0.17 term/key:meta=-0.17
genre#previous:some=-0.17 prose/in:heading=-0.17 prose/valueOn:none=-0.17 prose/under:false:3=-0.17
prose/region:promotion=-0.17 description#in:heading=-0.17 name/self:inside=-0.17 name/previous:other=-0.17
name/under:false:true=-0.17 name/inNamedBox:name=-0.17 name/named:start=-0.17 name/source:linked=-0.17
name/key:linked=-0.17 name/withHeadline:4=-0.17 name/labelled+tag:strong=-0.17 name/labelled+region:header=-0.17
name/item:dd=-0.17 organizer#is:plain=-0.17 organizer#is:plain:undefined=-0.17 phrase/comma=-0.17 phrase/after:2=-0.17
phrase/is:labelled=-0.17 phrase/is:labelled:best0=-0.17 phrase/labelled+texts:2=-0.17 phrase/previous:word=-0.17
phrase/againstLinked=-0.17 author#within:li=-0.17 author#tag:li=-0.17 author#twins:4=-0.17
author#labelled+fromHeadline:4=-0.17 author#key=-0.17 author#labelled+withHeadline:7=-0.17 author#in:col=-0.17
date/likeTitle:0=-0.17 date/under:false:false=-0.17 date/in:updated=-0.17 date#words:1=-0.17 date#next:unknown=-0.17
date#withHeadline:5=-0.17 date#named:rival=-0.17 date#in:entry=-0.17 money/labelled+next=-0.17
category#named:name=-0.17 category#length:3=-0.17 category#under:false:0=-0.17 category#is:plain:tier:own=-0.17
year/firstTwin=-0.17 place/previous:akin=-0.17 code/previous:other=-0.17 code/under:false:0=-0.17
code/linked:depth:0=-0.17 journal#seen:0=-0.17 warranty#seen:0=-0.17 warranty#texts:0=-0.17 time/after:0=-0.17
number/next:other:tight=-0.17 number/nextFilled=-0.17 rating#twins:2=-0.17 rating#region:control=-0.17
opening_hours#seen:0=-0.17 opening_hours#lines:false=-0.17 items/fromHeadline:6=-0.17 items/next:unknown=-0.17
items/under:true:true=-0.17 ingredients#twins:1=-0.17 ingredients#is:plain:best0=-0.17
ingredients#is:classed:tier:own=-0.17 ingredients#previous:whole:tight=-0.17 ingredients#itemLength:6=-0.17
price_range#seen:0=-0.17 price_range#lines:false=-0.17 brand#named=-0.17 brand#slotOn:all=-0.17
brand#labelled+digits:0=-0.17 passages/tag:li=-0.17 passages/labelled+lines:false=-0.17 passages/labelled+shown:1=-0.17
paragraphs#next:other=-0.17 paragraphs#next:other:loose=-0.17 paragraphs#inContent:0=-0.17
instructions#fromHeadline:1=-0.17 instructions#in:category=-0.17 updated#form:whole=-0.17 image/key:whole=-0.17
image/in:grid=-0.17 image/region:header=-0.17 image/width:3=-0.17 image/file:gif=-0.17 image#twins:3=-0.17
image#shown:3=-0.17 image#in:grid=-0.17 in:menu=-0.16 comma=-0.16 lead:other=-0.16 labelled+twins:2=-0.16
linked:1=-0.16 overLeadFilled:label=-0.16 in:nav=-0.16 key:start:attribute=-0.16 item:option=-0.16 overLead:some=-0.16
title/twins:2=-0.16 title/after:4=-0.16 title/after:0=-0.16 title/named:own=-0.16 title/is:labelled=-0.16
title/is:labelled:best0=-0.16 title/named:label=-0.16 title#length:1=-0.16 title#seen:0=-0.16
title#next:other:loose=-0.16 title#within:a=-0.16 title#holdsNamed:whole=-0.16 term/words:4=-0.16
term/fromHeadline:0=-0.16 term/tag:strong=-0.16 term/is:hinted:tier:akin=-0.16 term/inNamed=-0.16 term/key:akin=-0.16
term/labelled+twins:4=-0.16 term/labelled+form:opening=-0.16 term/has:home=-0.16 term/link:whole=-0.16
term/item:dd=-0.16 term/in:taxonomy=-0.16 genre#bare=-0.16 count/shown:2=-0.16 count/valueOn:none=-0.16
measure/digits:1=-0.16 measure/previous:end=-0.16 measure/previous:end:tight=-0.16 measure/fits:3=-0.16
prose/digits:1=-0.16 prose/in:box=-0.16 prose/is:plain:best1=-0.16 prose/next:other:even=-0.16
prose/withHeadline:5=-0.16 description#seen:0=-0.16 description#slotOn:none=-0.16 description#lower=-0.16
description#in:box=-0.16 description#inNamed:end=-0.16 description#within:p=-0.16 description#withHeadline:4=-0.16
description#within:figcaption=-0.16 name/texts:0=-0.16 name/named:end=-0.16 name/line:false:false=-0.16
name/next:other=-0.16 name/labelled+element=-0.16 name/unseen:0=-0.16 name/inNamedBox=-0.16 name/inNamedPart=-0.16
name/under:true:1=-0.16 name/labelled+fromHeadline:8=-0.16 name/labelled+before:1=-0.16 name/labelled+digits:2=-0.16
name/is:labelled:tier:label=-0.16 name/key:whole:linked=-0.16 name/tag:button=-0.16 name/alsoShown:3=-0.16
organizer#capitals=-0.16 phrase/fromHeadline:-1=-0.16 phrase/fromHeadline:3=-0.16 phrase/previous:size:1=-0.16
phrase/labelled+fromHeadline:2=-0.16 phrase/self:start=-0.16 phrase/labelled+fromHeadline:1=-0.16
author#labelled+next:other:loose=-0.16 author#item:li=-0.16 author#labelled+within:a=-0.16 date/named:end=-0.16
date/is:hinted:tier:name=-0.16 date/inHeadline=-0.16 date/labelled+element=-0.16 date/previous:other:tight=-0.16
date/in:date=-0.16 date/in:meta=-0.16 date#likeTitle:3=-0.16 date#tag:h1=-0.16 date#likeTitle:2=-0.16
date#tag:strong=-0.16 date#is:labelled:tier:own=-0.16 date#in:updated=-0.16 money/labelled+shown:1=-0.16
money/next:unknown=-0.16 money/form:match=-0.16 price#is:classed=-0.16 experience#seen:0=-0.16
category#in:taxonomy=-0.16 illustrator#inTitle0=-0.16 year/tier:akin=-0.16 year/form:match=-0.16
place/likeTitle:0=-0.16 place/is:plain:best0=-0.16 place/tier:label=-0.16 code/is:plain:best0=-0.16
code/fromHeadline:1=-0.16 code/previous:whole=-0.16 warranty#element=-0.16 warranty#region:own=-0.16
time/likeTitle:0=-0.16 country#is:plain=-0.16 country#is:plain:undefined=-0.16 number/twins:2=-0.16
number/inAddress=-0.16 number/label=-0.16 rating#before:1=-0.16 rating#echo:later=-0.16 opening_hours#form:whole=-0.16
opening_hours#texts:0=-0.16 opening_hours#element=-0.16 items/named:name=-0.16 items/is:classed=-0.16
items/labelled+twins:1=-0.16 items/previous=-0.16 items/previous:all=-0.16 items/previous:unknown=-0.16
items/under:false:false=-0.16 items/labelled+digits:3=-0.16 items/itemLength:7=-0.16 ingredients#element=-0.16
ingredients#withDigit:0=-0.16 ingredients#labelled+length:1=-0.16 ingredients#in:container=-0.16 engine#twins:0=-0.16
engine#is:plain:best3=-0.16 sku#tier:own=-0.16 price_range#texts:0=-0.16 brand#twins:0=-0.16
features#is:plain:best3=-0.16 passages/labelled+form:whole=-0.16 passages/tier:label=-0.16
passages/previous:start:even=-0.16 paragraphs#is:classed:tier:name=-0.16 instructions#slotSame:none=-0.16
image/is:hinted:tier:name=-0.16 image/in:meta:msapplication=-0.16 image/in:meta:tile=-0.16 image#named=-0.16
image#region:footer=-0.16 image#in:meta:msapplication=-0.16 image#in:meta:tile=-0.16 follows:/=-0.15 item:h4=-0.15
overLead:start:loose=-0.15 header:other=-0.15 under:true:3=-0.15 inTitle1:3=-0.15 in:form=-0.15 within:ol=-0.15
in:banner=-0.15 in:base=-0.15 item:figcaption=-0.15 title/labelled+form:whole=-0.15 title/labelled+digits:0=-0.15
title/previous:size:0=-0.15 title/term=-0.15 title/tag:h3=-0.15 title/in:group=-0.15 title/source:meta=-0.15
title/meta:depth:0=-0.15 title/meta:nth:0=-0.15 title/key:meta=-0.15 title#shown:1=-0.15 title#source:whole=-0.15
title#fromHeadline:-2=-0.15 title#source:linked=-0.15 title#key:linked=-0.15 title#key:whole:linked=-0.15
title#in:group=-0.15 term/in:block=-0.15 term/is:classed:best0=-0.15 term/texts:3=-0.15 term/inTitle0=-0.15
term/shown:2=-0.15 term/words:2=-0.15 term/likeTitle:3=-0.15 term/seen:3=-0.15 term/labelled+before:0=-0.15
term/in:sub=-0.15 term/has:stories=-0.15 count/form:whole=-0.15 count/is:classed=-0.15 count/withHeadline:1=-0.15
count/lead:own=-0.15 count/form:match=-0.15 measure/shown:1=-0.15 measure/labelled+line:false:false=-0.15
measure/is:labelled:tier:label=-0.15 prose/is:hinted:tier:name=-0.15 prose/is:hinted:best0=-0.15
prose/fromHeadline:-1=-0.15 prose/withHeadline:6=-0.15 prose/sign=-0.15 prose/inTitle1=-0.15 prose/in:form=-0.15
description#words:3=-0.15 description#line:true:false=-0.15 description#slotOn:some=-0.15
description#form:declared=-0.15 description#key=-0.15 description#tag:figcaption=-0.15 description#in:form=-0.15
name/in:content=-0.15 name/linked:0=-0.15 name/under:false:1=-0.15 name/withHeadline:7=-0.15
name/labelled+region:navigation=-0.15 name/labelled+form:part=-0.15 name/region:control=-0.15 name/has:times=-0.15
phrase/inTitle0=-0.15 phrase/in:info=-0.15 phrase/seen:3=-0.15 phrase/labelled+words:1=-0.15 phrase/previous:even=-0.15
phrase/in:page=-0.15 author#seen:0=-0.15 author#inAddress=-0.15 author#tier:own=-0.15 author#lead:first=-0.15
author#labelled+twins:1=-0.15 author#digits:2=-0.15 author#self:inside=-0.15 author#under:true:true=-0.15
author#under:false:1=-0.15 author#link:end=-0.15 author#labelled+shown:3=-0.15 author#previous:name=-0.15
author#labelled+digits:2=-0.15 author#lead:label=-0.15 author#has:times=-0.15 date/twins:1=-0.15
date/is:classed:tier:name=-0.15 date/fromHeadline:4=-0.15 date/key:start=-0.15 date/inTitle1=-0.15 date#is:hinted=-0.15
date#inTitle0=-0.15 date#form:match=-0.15 date#region:main=-0.15 money/twins:1=-0.15 money/is:hinted:best0=-0.15
money/twins:2=-0.15 money/fromHeadline:6=-0.15 review_count#is:hinted:best0=-0.15 category#has:home=-0.15
place/within:a=-0.15 place/afterNumber=-0.15 location#slotOn:some=-0.15 code/inTitle0:0=-0.15 journal#is:plain=-0.15
journal#is:plain:undefined=-0.15 journal#is:plain:best3=-0.15 warranty#form:whole=-0.15 warranty#is:plain:best3=-0.15
doors#is:plain=-0.15 doors#is:plain:undefined=-0.15 number/is:hinted:best0=-0.15 number/inTitle1:0=-0.15
rating#inHeadline=-0.15 rating#tag:strong=-0.15 items/is:classed:best0=-0.15 items/opensWithLabel=-0.15
items/previous:whole=-0.15 items/covers:2=-0.15 items/inNamedBox:name=-0.15 ingredients#seen:0=-0.15
ingredients#slotOn:all=-0.15 ingredients#previous:own=-0.15 ingredients#labelled+texts:4=-0.15
ingredients#labelled+next:unknown=-0.15 ingredients#inNamedBox:name=-0.15 sku#is:classed:tier:own=-0.15
price_range#element=-0.15 price_range#is:plain=-0.15 price_range#is:plain:undefined=-0.15 brand#in:content=-0.15
brand#is:plain:best0=-0.15 brand#tier:own=-0.15 phone/none=-0.15 passages/lines:false=-0.15
passages/inNamedPart:end=-0.15 passages/length:10=-0.15 passages/item:em=-0.15 paragraphs#lines:false=-0.15
paragraphs#slotOn:some=-0.15 paragraphs#in:container=-0.15 instructions#labelled+shown:1=-0.15
instructions#unseen:0=-0.15 instructions#labelled+bare=-0.15 instructions#cutShort=-0.15 image/is:hinted:best2=-0.15
image#twins:4=-0.15 image#region:aside=-0.15 image#is:plain:best1=-0.15 image#form:image=-0.15 image#source:image=-0.15
in:block=-0.14 precedes:undefined=-0.14 follows:-=-0.14 items:2=-0.14 in:review=-0.14 labelled+next:start:loose=-0.14
has:com=-0.14 ofOther=-0.14 source:butLast=-0.14 fromHeadline:-3=-0.14 in:mobile=-0.14 in:price=-0.14 in:card=-0.14
tag:dd=-0.14 in:last=-0.14 in:updated=-0.14 title/in:content=-0.14 title/texts:2=-0.14 title/lines:true=-0.14
title/texts:3=-0.14 title/opensWithLink=-0.14 title/valueOn:none=-0.14 title/before:3=-0.14
title/labelled+lines:false=-0.14 title/key:end=-0.14 title/in:featured=-0.14 title#lines:false=-0.14
title#fromHeadline:-1=-0.14 title#in:title=-0.14 title#key:own=-0.14 title#inNamed:start=-0.14 title#in:featured=-0.14
term/in:content=-0.14 term/tier:name=-0.14 term/in:menu=-0.14 term/line:true:false=-0.14 term/previous:tight=-0.14
term/has:adventure=-0.14 term/key:end:state=-0.14 genre#form:whole=-0.14 genre#is:classed:tier:akin=-0.14
tags#labelled+texts:0=-0.14 count/seen:0=-0.14 count/fromHeadline:0=-0.14 count/fromHeadline:2=-0.14 count/tag:td=-0.14
count/within:p=-0.14 episodes#line:true:true=-0.14 measure/ofOther=-0.14 prose/opensWithLabel=-0.14
prose/labelled+texts:0=-0.14 prose/labelled+line:true:true=-0.14 prose/fromHeadline:5=-0.14 prose/in:center=-0.14
prose/opensTitle1=-0.14 prose/source:meta=-0.14 prose/meta:depth:0=-0.14 prose/meta:nth:0=-0.14 prose/key:meta=-0.14
prose/within:ol=-0.14 description#after:0=-0.14 description#form:labelled=-0.14 description#under:false:3=-0.14
description#in:center=-0.14 barcode/previous:all=-0.14 format#line:true:true=-0.14 format#term=-0.14
format#self:other=-0.14 name/slotOn:all=-0.14 name/shown:2=-0.14 name/labelled+withHeadline:9=-0.14
name/previous:own=-0.14 name/labelled+apart=-0.14 name/labelled+texts:4=-0.14 name/labelled+digits:3=-0.14
name/inNamedBox:own=-0.14 name/alsoShown:2=-0.14 name/inNamedPart:own=-0.14 phrase/is:classed:best0=-0.14
phrase/is:hinted=-0.14 phrase/fromHeadline:-2=-0.14 phrase/labelled+bare=-0.14 phrase/after:3=-0.14
phrase/labelled+next:whole=-0.14 phrase/previousFilled=-0.14 phrase/withHeadline:5=-0.14 phrase/withHeadline:4=-0.14
phrase/inNamedBox:word=-0.14 author#named:name=-0.14 author#twins:3=-0.14 author#previous:even=-0.14
author#is:labelled:tier:label=-0.14 author#labelled+form:labelled=-0.14 author#key:whole:state=-0.14
date/afterNumber=-0.14 date/withHeadline:6=-0.14 date/in:posted=-0.14 date/in:dot=-0.14 date#apart=-0.14
date#within:li=-0.14 date#line:false:true=-0.14 date#fromHeadline:4=-0.14 date#fromHeadline:5=-0.14
date#in:posted=-0.14 date#labelled+next:unknown=-0.14 date#tag:h2=-0.14 date#in:linked:date=-0.14 date#in:dot=-0.14
money/twins:3=-0.14 money/valueOn:none=-0.14 money/labelled+line:false:true=-0.14 money/labelled+twins:2=-0.14
price#twins:4=-0.14 price#previous:all=-0.14 price#labelled+order:1=-0.14 price#inNamed:inside=-0.14
price#in:product=-0.14 experience#lines:false=-0.14 experience#element=-0.14 experience#is:plain=-0.14
experience#is:plain:undefined=-0.14 category#opensWithLink=-0.14 category#fromHeadline:2=-0.14
category#labelled+element=-0.14 category#inNamedPart=-0.14 category#inNamed:whole=-0.14 category#inNamedPart:name=-0.14
category#labelled+inSummary=-0.14 illustrator#apart=-0.14 place/seen:0=-0.14 place/labelled+element=-0.14
location#lines:true=-0.14 code/inHeadline=-0.14 code/after:0=-0.14 code/previous:marked=-0.14 code/echo:linked=-0.14
code/linked:nth:0=-0.14 shipping#form:whole=-0.14 warranty#line:true:true=-0.14 doors#is:plain:best3=-0.14
performer#is:plain:best3=-0.14 number/before:2=-0.14 number/icon=-0.14 number/key:name=-0.14 number/order:0=-0.14
rating#seen:0=-0.14 rating#after:0=-0.14 opening_hours#region:own=-0.14 items/form:whole=-0.14 items/firstTwin=-0.14
items/divided=-0.14 items/fromHeadline:7=-0.14 items/previous:control=-0.14 items/under:true:4=-0.14
ingredients#texts:2=-0.14 ingredients#texts:1=-0.14 ingredients#self=-0.14 ingredients#labelled+form:whole=-0.14
ingredients#labelled+bare=-0.14 ingredients#item:td=-0.14 ingredients#in:recipe=-0.14 team#is:plain:best3=-0.14
old_price#slotOn:all=-0.14 sku#firstTwin=-0.14 sku#likeTitle:0=-0.14 sku#self=-0.14 sku#afterNumber=-0.14
price_range#form:whole=-0.14 price_range#digits:0=-0.14 price_range#region:own=-0.14 fuel_economy#afterNumber=-0.14
passages/holdsNamed:name=-0.14 passages/line:true:false=-0.14 passages/divided=-0.14 passages/opensWithLabel=-0.14
passages/item:a=-0.14 paragraphs#named=-0.14 paragraphs#length:5=-0.14 paragraphs#fromHeadline:6=-0.14
paragraphs#item:li=-0.14 instructions#in:row=-0.14 updated#twins:0=-0.14 image/in:flex=-0.14
image#is:classed:tier:own=-0.14 image#in:flex=-0.14 image#width:3=-0.14 line:true:false=-0.13 source:whole=-0.13
self:akin=-0.13 endsInLabel=-0.13 previous:size:2=-0.13 form:declared=-0.13 in:byline=-0.13
labelled+next:other:even=-0.13 labelled+within:small=-0.13 labelled+digits:2=-0.13 labelled+tag:th=-0.13
in:inside=-0.13 overLead:other:loose=-0.13 tag:dt=-0.13 in:taxonomy=-0.13 title/colonAtEnd=-0.13
title/previous:end=-0.13 title/tag:td=-0.13 title/isSite=-0.13 title/withHeadline:4=-0.13 title/has:butter=-0.13
title/in:blog=-0.13 title#twins:3=-0.13 title#tag:li=-0.13 title#fromHeadline:2=-0.13 title#labelled+twins:0=-0.13
title#key=-0.13 title#linked:depth:0=-0.13 title#linked:nth:0=-0.13 title#withHeadline:5=-0.13 title#has:butter=-0.13
title#in:blog=-0.13 term/sentence=-0.13 term/tag:h1=-0.13 term/previous:marked=-0.13 term/next:unknown=-0.13
term/slotSame:some=-0.13 term/fromHeadline:4=-0.13 term/withDigit:1=-0.13 term/labelled+twins:3=-0.13
term/labelled+tag:li=-0.13 term/in:container=-0.13 term/region:main=-0.13 genre#twins:1=-0.13
tags#labelled+form:whole=-0.13 count/apart=-0.13 count/is:classed:tier:name=-0.13 count/tier:own=-0.13
count/shown:3=-0.13 count/trail:other=-0.13 count/labelled+fromHeadline:7=-0.13 count/is:hinted:tier:label=-0.13
measure/capitals=-0.13 measure/texts:0=-0.13 measure/is:hinted=-0.13 measure/order:0=-0.13 prose/shown:1=-0.13
prose/is:classed:tier:name=-0.13 prose/texts:3=-0.13 prose/previous:own=-0.13 prose/previous:unknown=-0.13
prose/againstLinked=-0.13 prose/in:post=-0.13 description#lines:true=-0.13 description#twins:3=-0.13
description#fromHeadline:5=-0.13 description#withHeadline:5=-0.13 description#region:promotion=-0.13
description#in:post=-0.13 format#valueOn:all=-0.13 format#valueOn:none=-0.13 name/twins:0=-0.13 name/in:button=-0.13
name/length:2=-0.13 name/follows:undefined=-0.13 name/self:own=-0.13 name/lead:end=-0.13 name/withHeadline:8=-0.13
name/inNamed:akin=-0.13 name/has:s=-0.13 name/previous:name=-0.13 name/labelled+region:aside=-0.13 name/ofOther=-0.13
name/in:inner=-0.13 name/in:card=-0.13 name/labelled+form:firstPart=-0.13 name/seen:1=-0.13 phrase/form:whole=-0.13
phrase/words:2=-0.13 phrase/after:1=-0.13 phrase/next:end=-0.13 phrase/form:byline=-0.13 phrase/opensTitle1=-0.13
phrase/in:name=-0.13 author#labelled+fromHeadline:6=-0.13 author#next:control=-0.13 author#previous:loose=-0.13
author#key:whole=-0.13 author#echo:later=-0.13 author#labelled+tag:strong=-0.13 date/withHeadline:9=-0.13
date/in:block=-0.13 date/element=-0.13 date/is:classed:best0=-0.13 date/previous:other=-0.13
date/is:labelled:tier:name=-0.13 date/named:word=-0.13 date/in:divider=-0.13 date#is:plain:best0=-0.13
date#fromHeadline:0=-0.13 date#in:divider=-0.13 date#in:meta=-0.13 isbn#previous:all=-0.13
isbn#labelled+next:other=-0.13 money/seen:0=-0.13 money/bare=-0.13 money/labelled+fromHeadline:6=-0.13
money/fromHeadline:7=-0.13 money/named:word=-0.13 price#fromHeadline:6=-0.13 price#previous:size:0=-0.13
price#inNamed=-0.13 experience#texts:0=-0.13 category#named=-0.13 category#is:classed:best0=-0.13
category#in:menu=-0.13 category#labelled+line:true:true=-0.13 category#labelled+likeTitle:0=-0.13
category#under:false:false=-0.13 category#inNamed:name=-0.13 category#inNamedPart:whole=-0.13 category#tag:h5=-0.13
category#in:sub=-0.13 place/form:firstPart=-0.13 place/is:plain:best1=-0.13 place/inNamed=-0.13 location#before:0=-0.13
code/tag:a=-0.13 code/divided=-0.13 code/labelled+form:whole=-0.13 code/previous=-0.13 code/key:own=-0.13
reference#line:true:true=-0.13 shipping#twins:0=-0.13 area#term=-0.13 doors#order:0=-0.13 country#lower=-0.13
number/valueOn:some=-0.13 number/previous:unknown=-0.13 number/none=-0.13 rating#is:hinted=-0.13 rating#named:own=-0.13
rating#nextFilled=-0.13 rating#trail:other=-0.13 network#digits:0=-0.13 opening_hours#line:true:true=-0.13
opening_hours#is:plain=-0.13 opening_hours#is:plain:undefined=-0.13 certificate#seen:0=-0.13 items/holdsNamed=-0.13
items/length:6=-0.13 items/line:false:true=-0.13 items/slotSame:none=-0.13 items/inNamed=-0.13 items/length:0=-0.13
items/tier:label=-0.13 ingredients#tier:name=-0.13 ingredients#is:hinted:best0=-0.13 ingredients#self:own=-0.13
ingredients#labelled+twins:1=-0.13 ingredients#previous:tight=-0.13 ingredients#next:unknown=-0.13
ingredients#labelled+length:0=-0.13 ingredients#labelled+digits:3=-0.13 ingredients#inSummary=-0.13
salary#texts:0=-0.13 salary#lines:false=-0.13 salary#element=-0.13 salary#is:plain=-0.13
salary#is:plain:undefined=-0.13 salary#is:plain:best3=-0.13 old_price#slotSame:none=-0.13 sku#line:false:false=-0.13
sku#self:start=-0.13 brand#tag:li=-0.13 brand#slotSame:none=-0.13 brand#fromHeadline:2=-0.13
brand#labelled+capitals=-0.13 phone/is:plain=-0.13 phone/is:plain:undefined=-0.13 passages/element=-0.13
passages/labelled+texts:0=-0.13 passages/labels:1=-0.13 passages/is:hinted:undefined=-0.13 passages/in:site=-0.13
passages/in:instruction=-0.13 paragraphs#form:whole=-0.13 instructions#labelled+lines:false=-0.13
instructions#sentences:1=-0.13 instructions#inNamedBox:own=-0.13 instructions#in:instruction=-0.13
image/in:thumbnail=-0.13 image/linked:nth:0=-0.13 image/in:link=-0.13 image/in:size=-0.13 image#key:whole=-0.13
image#in:thumbnail=-0.13 image#is:plain:best2=-0.13 image#region:header=-0.13 image#in:link=-0.13 image#in:size=-0.13
image#file:gif=-0.13 form:whole=-0.12 shown:2=-0.12 self:whole=-0.12 inNamedPart:akin=-0.12 icon:akin=-0.12
inNamedPart:whole=-0.12 inNamed:start=-0.12 inTitle1:2=-0.12 in:description=-0.12 in:navigation=-0.12 in:white=-0.12
in:state:category=-0.12 in:free=-0.12 labelled+tag:ol=-0.12 in:rich=-0.12 has:chicken=-0.12 title/in:heading=-0.12
title/tier:own=-0.12 title/follows::=-0.12 title/labelled+region:own=-0.12 title/labelled+texts:0=-0.12
title/named:whole=-0.12 title/after:3=-0.12 title/in:state:title=-0.12 title/state:nth:2=-0.12 title/in:free=-0.12
title/in:gluten=-0.12 title#in:heading=-0.12 title#named:end=-0.12 title#after:4=-0.12 title#before:3=-0.12
title#after:0=-0.12 title#follows::=-0.12 title#alsoShown:1=-0.12 title#named:label=-0.12 title#state:nth:2=-0.12
title#in:free=-0.12 title#in:gluten=-0.12 term/texts:2=-0.12 term/within:li=-0.12 term/previous:end:tight=-0.12
term/echo:later=-0.12 term/tag:h2=-0.12 term/in:vcard=-0.12 genre#labelled+texts:0=-0.12
genre#is:hinted:tier:akin=-0.12 tags#previous:some=-0.12 count/tag:h1=-0.12 count/lead:other=-0.12
count/previous:some=-0.12 count/labelled+before:1=-0.12 count/againstLinked=-0.12 count/withHeadline:2=-0.12
measure/labelled+line:false:true=-0.12 measure/labelled+before:1=-0.12 measure/previous:label=-0.12
prose/digits:0=-0.12 prose/is:classed=-0.12 prose/valueOn:all=-0.12 prose/slotSame:all=-0.12 prose/twins:2=-0.12
prose/is:labelled:tier:own=-0.12 prose/fromHeadline:7=-0.12 prose/alsoShown:0=-0.12 prose/fromHeadline:-2=-0.12
prose/under:false:2=-0.12 prose/next:name=-0.12 prose/is:plain:best2=-0.12 description#shown:1=-0.12
description#valueOn:none=-0.12 description#withHeadline:6=-0.12 description#is:plain:best1=-0.12
description#next:other:even=-0.12 format#digits:3=-0.12 name/apart=-0.12 name/line:true:true=-0.12 name/words:4=-0.12
name/fromHeadline:3=-0.12 name/is:labelled=-0.12 name/is:labelled:best0=-0.12 name/shown:3=-0.12 name/link:own=-0.12
name/previous:control=-0.12 name/withHeadline:6=-0.12 name/under:false:false=-0.12 name/under:false:2=-0.12
name/labelled+length:0=-0.12 name/labelled+shown:3=-0.12 name/labelled+form:labelled=-0.12 name/holdsNamed:inside=-0.12
name/in:font=-0.12 name/labelled+within:p=-0.12 name/labelled+tag:h2=-0.12 name/form:site=-0.12 name/source:site=-0.12
name/withHeadline:3=-0.12 name/in:white=-0.12 name/state:nth:0=-0.12 organizer#is:plain:best3=-0.12
phrase/in:main=-0.12 phrase/next=-0.12 phrase/next:own=-0.12 phrase/under:true:false=-0.12 phrase/inNamedBox=-0.12
phrase/previous:size:2=-0.12 phrase/in:wrapper=-0.12 phrase/inNamedBox:own=-0.12 phrase/region:dialog=-0.12
phrase/fromHeadline:-3=-0.12 phrase/withHeadline:3=-0.12 phrase/within:h1=-0.12 producer#digits:0=-0.12
producer#is:plain=-0.12 producer#is:plain:undefined=-0.12 producer#is:plain:best3=-0.12 author#form:whole=-0.12
author#in:header=-0.12 author#is:plain:best0=-0.12 author#digits:3=-0.12 author#fromHeadline:9=-0.12
author#withDigit:2=-0.12 author#under:true:1=-0.12 author#labelled+within:h3=-0.12 author#in:card=-0.12
author#in:hero=-0.12 date/texts:1=-0.12 date/after:0=-0.12 date/labelled+likeTitle:0=-0.12 date/fits:times2=-0.12
date#in:block=-0.12 date#named:end=-0.12 date#twins:4=-0.12 date#divided=-0.12 date#labelled+element=-0.12
money/tier:name=-0.12 money/slotOn:none=-0.12 money/previous:some=-0.12 money/labelled+within:td=-0.12
money/inNamed:own=-0.12 money/aboveNeighbour=-0.12 price#labelled+shown:1=-0.12 price#next:unknown=-0.12
price#fromHeadline:7=-0.12 price#within:a=-0.12 category#in:block=-0.12 category#bare=-0.12
category#under:false:true=-0.12 category#inNamedBox:own=-0.12 category#region:undefined=-0.12
category#inNamed:start=-0.12 category#in:vcard=-0.12 illustrator#previous:other=-0.12 year#form:match=-0.12
place/under:true:false=-0.12 place/previous:label=-0.12 location#is:plain=-0.12 location#is:plain:undefined=-0.12
location#next:other=-0.12 code/tier:own=-0.12 code/previous:other:tight=-0.12 code/labelled+bare=-0.12
code/inNamed:own=-0.12 reference#region:own=-0.12 bathrooms#slotSame:none=-0.12 shipping#line:true:true=-0.12
director#digits:0=-0.12 journal#form:whole=-0.12 journal#lines:false=-0.12 journal#element=-0.12 warranty#twins:0=-0.12
series#is:plain=-0.12 series#is:plain:undefined=-0.12 number/valueOn:none=-0.12 number/slotOn:some=-0.12
number/previous=-0.12 number/previous:other=-0.12 number/under:false:3=-0.12 number/icon:end=-0.12
number/nextFilled:name=-0.12 rating#is:plain:best0=-0.12 rating#before:0=-0.12 rating#tag:p=-0.12
opening_hours#digits:0=-0.12 status#capitals=-0.12 status#is:hinted=-0.12 status#is:hinted:best2=-0.12
items/withHeadline:9=-0.12 items/element=-0.12 items/texts:2=-0.12 items/comma=-0.12 items/tag:td=-0.12
items/withHeadline:7=-0.12 ingredients#is:classed=-0.12 ingredients#slotSame:none=-0.12 ingredients#digits:3=-0.12
ingredients#itemLength:1=-0.12 ingredients#under:true:true=-0.12 ingredients#repeated:2=-0.12 team#likeTitle:0=-0.12
engine#capitals=-0.12 sku#line:true:false=-0.12 sku#source:linked=-0.12 sku#linked:depth:0=-0.12 sku#key:linked=-0.12
sku#key:whole:linked=-0.12 brand#line:true:true=-0.12 brand#inHeadline=-0.12 brand#in:brand=-0.12 width#none=-0.12
features#bare=-0.12 passages/capitals=-0.12 passages/is:plain:undefined=-0.12 passages/items:2=-0.12
passages/previous:whole:tight=-0.12 passages/labelled+next:loose=-0.12 passages/inNamedBox:own=-0.12
passages/named:start=-0.12 passages/within:p=-0.12 passages/labelled+tag:ol=-0.12 paragraphs#inNamed:end=-0.12
paragraphs#withDigit:2=-0.12 instructions#comma=-0.12 instructions#is:plain:undefined=-0.12 instructions#tag:li=-0.12
instructions#is:classed:tier:own=-0.12 instructions#fromHeadline:2=-0.12 instructions#next=-0.12
instructions#labelled+form:whole=-0.12 instructions#labels:1=-0.12 instructions#is:plain:best1=-0.12
instructions#tier:label=-0.12 instructions#previous:start:even=-0.12 updated#comma=-0.12
image/is:classed:tier:name=-0.12 image/is:hinted:tier:own=-0.12 image/withHeadline:8=-0.12
image#is:hinted:tier:name=-0.12 lines:false=-0.11 has:and=-0.11 in:hide=-0.11 is:plain:best1=-0.11 in:posted=-0.11
next:inside:loose=-0.11 tag:p=-0.11 overLead:control=-0.11 key:own=-0.11 withHeadline:4=-0.11 in:headline=-0.11
in:social=-0.11 in:step=-0.11 labelled+next:whole:even=-0.11 in:badge=-0.11 in:color=-0.11 in:line=-0.11
key:start:state=-0.11 in:editor=-0.11 has:butter=-0.11 in:gluten=-0.11 in:meta:msapplication=-0.11 in:meta:tile=-0.11
title/texts:4=-0.11 title/in:news=-0.11 title/twins:4=-0.11 title/previous:end:tight=-0.11 title/key:akin=-0.11
title/before:4=-0.11 title/region:dialog=-0.11 title/in:subtitle=-0.11 title/in:headline=-0.11 title#in:content=-0.11
title#twins:2=-0.11 title#in:news=-0.11 title#labelled+digits:0=-0.11 title#term=-0.11 title#slotSame:some=-0.11
title#tag:h3=-0.11 title#inTitle0:1=-0.11 title#in:headline=-0.11 term/is:hinted:tier:name=-0.11 term/words:5=-0.11
term/texts:4=-0.11 term/likeTitle:2=-0.11 term/is:labelled=-0.11 term/is:labelled:best0=-0.11 term/items:3=-0.11
term/labelled+lower=-0.11 term/in:category=-0.11 term/previous:start:tight=-0.11 term/in:dropdown=-0.11
term/in:author=-0.11 term/in:style=-0.11 genre#labelled+form:whole=-0.11 genre#labelled+line:true:true=-0.11
genre#named:whole=-0.11 genre#under:false:0=-0.11 genre#withDigit:1=-0.11 genre#key:akin=-0.11
genre#has:adventure=-0.11 count/is:classed:best0=-0.11 count/twins:0=-0.11 count/after:4=-0.11 count/tag:strong=-0.11
count/labelled+fromHeadline:6=-0.11 count/lead:other:first=-0.11 count/inNamed:end=-0.11 count/length:0=-0.11
count/withHeadline:3=-0.11 measure/precedes:undefined=-0.11 prose/tag:strong=-0.11 prose/digits:2=-0.11
prose/fromHeadline:8=-0.11 prose/icon=-0.11 prose/key:whole=-0.11 prose/in:row=-0.11 prose/in:section=-0.11
prose/in:author=-0.11 description#is:hinted:tier:name=-0.11 description#is:hinted:best0=-0.11
description#digits:1=-0.11 description#fromHeadline:-1=-0.11 description#labelled+texts:0=-0.11 description#sign=-0.11
description#in:row=-0.11 description#inTitle1=-0.11 description#source:meta=-0.11 description#meta:depth:0=-0.11
description#meta:nth:0=-0.11 description#key:meta=-0.11 description#in:section=-0.11 description#within:ol=-0.11
description#in:author=-0.11 barcode/form:whole=-0.11 name/withHeadline:9=-0.11 name/in:header=-0.11
name/fromHeadline:-6=-0.11 name/inNamedPart:end=-0.11 name/form:byline=-0.11 name/previous:inside:tight=-0.11
name/in:category=-0.11 name/next:label=-0.11 name/header:other=-0.11 name/region:main=-0.11 name/in:line=-0.11
name/in:display=-0.11 name/within:figcaption=-0.11 phrase/holdsNamed=-0.11 phrase/labelled+form:whole=-0.11
phrase/self:inside=-0.11 phrase/tag:small=-0.11 phrase/labelled+next=-0.11 phrase/length:0=-0.11
phrase/precedes:for=-0.11 phrase/labelled+next:own=-0.11 phrase/previousFilled:start=-0.11
phrase/labelled+length:1=-0.11 phrase/in:wrap=-0.11 phrase/is:labelled:undefined=-0.11 phrase/holdsNamed:own=-0.11
phrase/in:row=-0.11 phrase/labelled+withHeadline:2=-0.11 phrase/labelled+tag:p=-0.11 author#length:1=-0.11
author#digits:1=-0.11 author#fromHeadline:-1=-0.11 author#colonAtEnd=-0.11 author#fromHeadline:5=-0.11
author#item:a=-0.11 author#is:hinted:best2=-0.11 author#link:start=-0.11 date/seen:0=-0.11 date/named:own=-0.11
date/opensWithLabel=-0.11 date/labelled+next:other:even=-0.11 date/is:hinted:tier:label=-0.11 date/inSummary=-0.11
date/is:hinted:best3=-0.11 date#named:name=-0.11 date#is:hinted:tier:name=-0.11 date#labelled+likeTitle:0=-0.11
date#under:false:false=-0.11 date#order:2=-0.11 date#previous:name=-0.11 date#key:start=-0.11
money/line:false:false=-0.11 money/named:whole=-0.11 money/is:hinted:best1=-0.11 money/fromHeadline:5=-0.11
money/previous:start=-0.11 money/previous:start:tight=-0.11 money/tier:label=-0.11 money/labelled+tag:strong=-0.11
price#is:hinted:best0=-0.11 price#line:false:true=-0.11 price#is:classed:tier:own=-0.11 price#previous:tight=-0.11
price#labelled+fromHeadline:6=-0.11 price#fromHeadline:5=-0.11 price#form:match=-0.11 price#labelled+order:2=-0.11
experience#form:whole=-0.11 experience#line:true:true=-0.11 review_count#firstTwin=-0.11 review_count#is:classed=-0.11
review_count#labelled+next=-0.11 review_count#under:false:false=-0.11 review_count#labelled+next:tight=-0.11
category#withHeadline:9=-0.11 category#digits:1=-0.11 category#opensTitle0=-0.11 category#labelled+form:whole=-0.11
category#previous:all=-0.11 category#in:style=-0.11 category#none=-0.11 illustrator#previous:other:tight=-0.11
illustrator#inTitle1=-0.11 place/words:1=-0.11 place/colon=-0.11 place/under:true:0=-0.11 code/is:hinted:best0=-0.11
code/twins:0=-0.11 code/is:classed:tier:own=-0.11 code/source:attribute=-0.11 code/attribute:depth:0=-0.11
code/key:attribute=-0.11 code/previous:label=-0.11 code/inSummary=-0.11 code/key:end=-0.11 journal#texts:0=-0.11
warranty#digits:0=-0.11 doors#line:true:true=-0.11 doors#element=-0.11 performer#length:1=-0.11 performer#texts:0=-0.11
performer#inTitle0:1=-0.11 series#is:plain:best3=-0.11 number/tag:a=-0.11 number/next:other:loose=-0.11
number/labelled+firstTwin=-0.11 number/form:match=-0.11 number/inNamed:start=-0.11 rating#is:hinted:best0=-0.11
rating#fromHeadline:2=-0.11 rating#named:whole=-0.11 rating#icon=-0.11 rating#inTitle1:0=-0.11 cast#icon=-0.11
network#capitals=-0.11 status#is:hinted:tier:own=-0.11 items/length:1=-0.11 items/digits:0=-0.11 items/shown:1=-0.11
items/previous:marked=-0.11 items/term=-0.11 items/self:other=-0.11 items/digits:3=-0.11 items/itemLength:1=-0.11
items/is:hinted:tier:label=-0.11 items/inNamed:start=-0.11 items/in:list=-0.11 items/source:state=-0.11
items/key:state=-0.11 ingredients#length:1=-0.11 ingredients#opensWithLabel=-0.11 ingredients#previous:control=-0.11
ingredients#covers:2=-0.11 ingredients#under:true:4=-0.11 ingredients#itemLength:7=-0.11 salary#seen:0=-0.11
old_price#seen:0=-0.11 old_price#texts:0=-0.11 old_price#lines:false=-0.11 old_price#element=-0.11
old_price#likeTitle:0=-0.11 old_price#comma=-0.11 old_price#valueOn:none=-0.11 old_price#sign=-0.11 sku#length:1=-0.11
sku#is:classed:best0=-0.11 sku#is:plain:best0=-0.11 translator#digits:0=-0.11 translator#is:plain=-0.11
translator#is:plain:undefined=-0.11 translator#is:plain:best3=-0.11 price_range#is:plain:best3=-0.11
brand#in:header=-0.11 brand#bare=-0.11 brand#next:other=-0.11 brand#fromHeadline:3=-0.11 brand#has:shop=-0.11
height#ofOther=-0.11 phone#none=-0.11 passages/form:whole=-0.11 passages/withHeadline:9=-0.11 passages/slotOn:all=-0.11
passages/slotSame:none=-0.11 passages/labelled+likeTitle:1=-0.11 passages/sentences:1=-0.11
passages/inNamedBox:whole=-0.11 passages/previous:size:-4=-0.11 passages/withHeadline:7=-0.11
passages/nextFilled:whole=-0.11 passages/in:background=-0.11 paragraphs#tier:name=-0.11 paragraphs#named:whole=-0.11
paragraphs#fromHeadline:5=-0.11 paragraphs#inNamed:name=-0.11 instructions#twins:0=-0.11 instructions#next:all=-0.11
instructions#previous:whole:tight=-0.11 instructions#inNamed:name=-0.11 instructions#length:8=-0.11
updated#order:0=-0.11 image/in:lazyload=-0.11 image/in:image=-0.11 image/is:classed:best2=-0.11 image/in:avatar=-0.11
image/width:0=-0.11 image#withHeadline:8=-0.11 image#in:lazyload=-0.11 image#is:hinted:best2=-0.11 image#in:image=-0.11
image#in:avatar=-0.11 opensTitle0=-0.1 lead:end:first=-0.1 labelled+shown:1=-0.1 next:start:loose=-0.1 covers:2=-0.1
in:time=-0.1 has:adventure=-0.1 lead:start:first=-0.1 overLeadFilled:name=-0.1 labelled+length:8=-0.1 in:divider=-0.1
in:bottom=-0.1 in:btn=-0.1 lead:start:between=-0.1 labelled+next:size:2=-0.1 in:message=-0.1 in:share=-0.1
labelled+next:size:1=-0.1 in:spacing=-0.1 in:score=-0.1 in:stats=-0.1 in:dot=-0.1 item:th=-0.1 in:shrink=-0.1
has:times=-0.1 in:instruction=-0.1 title/form:butLast=-0.1 title/fromHeadline:3=-0.1 title/labels:1=-0.1
title/slotSame:some=-0.1 title/alsoShown:1=-0.1 title/cutShort=-0.1 title/region:footer=-0.1 title/key:end:meta=-0.1
title/in:list=-0.1 title/key:whole:meta=-0.1 title/in:single=-0.1 title/state:nth:1=-0.1 title#element=-0.1
title#slotSame:all=-0.1 title#form:declared=-0.1 title#withHeadline:2=-0.1 title#source:meta=-0.1
title#meta:depth:0=-0.1 title#meta:nth:0=-0.1 title#key:meta=-0.1 title#withHeadline:4=-0.1 title#in:list=-0.1
title#in:single=-0.1 title#state:nth:1=-0.1 term/is:classed:tier:name=-0.1 term/tag:h4=-0.1 term/labelled+length:4=-0.1
term/labelled+likeTitle:0=-0.1 term/labelled+capitals=-0.1 term/labelled+length:3=-0.1 term/in:hover=-0.1
term/in:byline=-0.1 term/named:inside=-0.1 term/againstLinked=-0.1 term/region:dialog=-0.1 term/key:end:meta=-0.1
term/region:promotion=-0.1 term/tag:button=-0.1 term/in:section=-0.1 term/in:link=-0.1 term/key:word=-0.1
term/in:has=-0.1 term/within:h1=-0.1 term/has:how=-0.1 genre#texts:0=-0.1 genre#twins:2=-0.1 genre#inNamed:akin=-0.1
genre#under:false:false=-0.1 count/slotOn:none=-0.1 count/inAddress=-0.1 count/after:2=-0.1 count/inTeaser=-0.1
count/precedes:-=-0.1 count/after:3=-0.1 count/region:undefined=-0.1 episodes#afterNumber=-0.1 measure/shown:2=-0.1
measure/fits:0=-0.1 measure/fits:1=-0.1 measure/fits:2=-0.1 prose/holdsNamed=-0.1 prose/fromHeadline:6=-0.1
prose/under:false:4=-0.1 prose/in:with=-0.1 prose/key:end=-0.1 prose/in:list=-0.1 description#is:classed:tier:name=-0.1
description#texts:3=-0.1 description#opensWithLabel=-0.1 description#labelled+line:true:true=-0.1
description#fromHeadline:7=-0.1 description#in:with=-0.1 description#opensTitle1=-0.1 description#in:list=-0.1
barcode/labelled+line:false:true=-0.1 name/holdsNamed:end=-0.1 name/next:end=-0.1 name/before:1=-0.1
name/link:inside=-0.1 name/withDigit:2=-0.1 name/labelled+texts:3=-0.1 name/labelled+fromHeadline:9=-0.1
name/inNamedBox:start=-0.1 name/labels:3=-0.1 name/labelled+form:opening=-0.1 name/has:home=-0.1 name/sign=-0.1
name/againstLinked=-0.1 name/region:dialog=-0.1 name/withHeadline:5=-0.1 name/in:body=-0.1 organizer#form:whole=-0.1
phrase/words:4=-0.1 phrase/valueOn:some=-0.1 phrase/after:4=-0.1 phrase/within:small=-0.1
phrase/is:hinted:tier:own=-0.1 phrase/labelled+region:own=-0.1 phrase/labelled+length:2=-0.1 phrase/nextFilled=-0.1
phrase/tag:time=-0.1 phrase/labelled+next:whole:loose=-0.1 phrase/withHeadline:7=-0.1
phrase/labelled+line:true:false=-0.1 phrase/labelled+within:td=-0.1 phrase/previous:start=-0.1
phrase/labelled+after:2=-0.1 phrase/tier:label=-0.1 phrase/fromHeadline:-4=-0.1 phrase/header:other=-0.1
phrase/in:normal=-0.1 phrase/region:comments=-0.1 producer#capitals=-0.1 author#in:content=-0.1 author#in:button=-0.1
author#labelled+form:whole=-0.1 author#labelled+withHeadline:6=-0.1 author#itemLength:1=-0.1 author#linked:1=-0.1
author#labelled+lower=-0.1 author#counted:1=-0.1 author#labelled+next:other:even=-0.1 author#labels:3=-0.1
author#source:linked=-0.1 author#key:linked=-0.1 author#key:whole:linked=-0.1 author#ofOther=-0.1
author#labelled+withHeadline:5=-0.1 author#region:undefined=-0.1 author#withHeadline:3=-0.1
author#labelled+region:header=-0.1 author#in:line=-0.1 date/inTitle0:0=-0.1 date/tag:a=-0.1
date/labelled+region:own=-0.1 date/labelled+shown:1=-0.1 date/within:a=-0.1 date/labelled+region:aside=-0.1
date/region:footer=-0.1 date/inNamedPart:label=-0.1 date/inNamed:word=-0.1 date/source:state=-0.1 date#likeTitle:0=-0.1
date#inHeadline=-0.1 date#labelled+shown:1=-0.1 date#afterNumber=-0.1 date#withHeadline:6=-0.1 publisher#none=-0.1
money/previous:control=-0.1 money/is:plain:best1=-0.1 money/tag:td=-0.1 money/besideFormer=-0.1 money/struck=-0.1
price#labelled+twins:1=-0.1 experience#twins:0=-0.1 experience#region:own=-0.1 experience#is:plain:best3=-0.1
review_count#is:classed:tier:name=-0.1 category#likeTitle:0=-0.1 category#inNamed:end=-0.1
category#previous:whole:tight=-0.1 category#in:hover=-0.1 category#in:category=-0.1 category#link:name=-0.1
category#is:hinted:best2=-0.1 category#tier:label=-0.1 category#in:row=-0.1 category#in:dropdown=-0.1
category#key:end:state=-0.1 category#in:author=-0.1 illustrator#length:3=-0.1 illustrator#inAddress=-0.1
illustrator#likeTitle:3=-0.1 place/holdsNamed=-0.1 place/twins:3=-0.1 place/inHeadline=-0.1 place/inAddress=-0.1
place/twins:4=-0.1 place/region:related=-0.1 place/inTeaser=-0.1 place/opensWithLabel=-0.1
place/labelled+region:own=-0.1 place/is:labelled=-0.1 place/is:labelled:best0=-0.1 place/overHeading=-0.1
location#likeTitle:0=-0.1 code/next:other:loose=-0.1 code/slotOn:some=-0.1 code/fromHeadline:2=-0.1
code/inTitle1:0=-0.1 director#capitals=-0.1 journal#region:own=-0.1 time/firstTwin=-0.1 time/order:1=-0.1
performer#slotOn:none=-0.1 performer#valueOn:none=-0.1 studio#digits:0=-0.1 studio#is:plain=-0.1
studio#is:plain:undefined=-0.1 studio#is:plain:best3=-0.1 country#line:true:true=-0.1 number/named:own=-0.1
number/under:false:false=-0.1 number/under:false:4=-0.1 number/key:end=-0.1 rating#valueOn:some=-0.1
rating#after:2=-0.1 network#element=-0.1 network#is:plain=-0.1 network#is:plain:undefined=-0.1 items/slotOn:all=-0.1
items/lines:true=-0.1 items/holdsNamed:name=-0.1 items/within:li=-0.1 items/bare=-0.1 items/tier:own=-0.1
items/labelled+likeTitle:0=-0.1 items/fromHeadline:8=-0.1 items/withHeadline:8=-0.1 items/previous:size:4=-0.1
items/item:h2=-0.1 items/named:label=-0.1 items/inSummary=-0.1 items/inNamedBox:inside=-0.1 items/in:single=-0.1
ingredients#named:name=-0.1 ingredients#is:classed:best0=-0.1 ingredients#holdsNamed=-0.1
ingredients#line:false:true=-0.1 ingredients#divided=-0.1 ingredients#previous=-0.1 ingredients#previous:all=-0.1
ingredients#fromHeadline:6=-0.1 ingredients#is:hinted:undefined=-0.1 ingredients#previous:other:tight=-0.1
ingredients#previous:whole=-0.1 ingredients#under:false:false=-0.1 team#region:navigation=-0.1
old_price#farBelowNeighbour=-0.1 engine#seen:0=-0.1 engine#lines:false=-0.1 engine#tag:a=-0.1 sku#is:hinted=-0.1
sku#linked:nth:0=-0.1 sku#key:own=-0.1 price_range#line:true:true=-0.1 price_range#twins:0=-0.1 brand#tier:name=-0.1
brand#is:hinted:best0=-0.1 brand#alsoShown:1=-0.1 brand#in:section=-0.1 brand#in:link=-0.1 brand#in:product=-0.1
version#seen:0=-0.1 version#texts:0=-0.1 version#lines:false=-0.1 version#element=-0.1 version#is:plain=-0.1
version#is:plain:undefined=-0.1 version#is:plain:best3=-0.1 cuisine#labelled+line:false:true=-0.1
cuisine#previous:akin=-0.1 cuisine#named:akin=-0.1 phone#is:plain=-0.1 phone#is:plain:undefined=-0.1
postal_code#is:plain=-0.1 postal_code#is:plain:undefined=-0.1 passages/itemLength:2=-0.1 passages/withDigit:0=-0.1
passages/itemLength:1=-0.1 passages/is:labelled:tier:name=-0.1 passages/next:label=-0.1 passages/previous:label=-0.1
passages/under:true:4=-0.1 passages/in:fluid=-0.1 passages/itemLength:7=-0.1 passages/length:9=-0.1
paragraphs#texts:0=-0.1 paragraphs#texts:1=-0.1 paragraphs#lower=-0.1 paragraphs#withDigit:1=-0.1 paragraphs#tag:p=-0.1
paragraphs#named:start=-0.1 instructions#firstTwin=-0.1 instructions#likeTitle:2=-0.1 instructions#fromHeadline:3=-0.1
instructions#opensWithLabel=-0.1 instructions#labelled+texts:0=-0.1 instructions#in:item=-0.1
instructions#inContent:2=-0.1 updated#is:labelled:tier:name=-0.1 artist#digits:0=-0.1 artist#is:plain=-0.1
artist#is:plain:undefined=-0.1 image/inNamed:end=-0.1 image/withHeadline:2=-0.1 image/in:text=-0.1 image/in:auto=-0.1
image#in:text=-0.1 image#in:auto=-0.1 is:classed:tier:name=-0.09 labelled+next=-0.09 labelled+next:whole=-0.09
has:top=-0.09 in:medium=-0.09 inTitle1:0=-0.09 withHeadline:3=-0.09 in:actions=-0.09 in:video=-0.09 in:border=-0.09
in:child=-0.09 in:comp=-0.09 in:print=-0.09 in:after=-0.09 in:quote=-0.09 title/tag:h4=-0.09 title/before:0=-0.09
title/is:labelled:tier:own=-0.09 title/self:other=-0.09 title/key=-0.09 title/in:bottom=-0.09 title/has:de=-0.09
title/in:center=-0.09 title/icon:own=-0.09 title/region:promotion=-0.09 title/in:align=-0.09 title/in:meta=-0.09
title/in:shrink=-0.09 title/in:feast=-0.09 title#digits:0=-0.09 title#valueOn:all=-0.09 title#texts:3=-0.09
title#has:and=-0.09 title#inHeadline=-0.09 title#colonAtEnd=-0.09 title#is:hinted:best1=-0.09 title#before:4=-0.09
title#in:bottom=-0.09 title#has:de=-0.09 title#in:center=-0.09 title#isSite=-0.09 title#in:align=-0.09
title#in:meta=-0.09 title#in:state:title=-0.09 title#in:shrink=-0.09 title#in:feast=-0.09
term/labelled+likeTitle:1=-0.09 term/endsInLabel=-0.09 term/is:labelled:tier:akin=-0.09 term/withDigit:2=-0.09
term/under:true:1=-0.09 term/self:start=-0.09 term/source:attribute=-0.09 term/attribute:depth:0=-0.09
term/key:attribute=-0.09 term/covers:4=-0.09 term/has:action=-0.09 term/withHeadline:7=-0.09 term/previous:start=-0.09
term/labelled+region:aside=-0.09 term/inNamedBox:start=-0.09 term/previous:other:loose=-0.09 term/in:label=-0.09
term/isSite=-0.09 genre#valueOn:some=-0.09 genre#items:3=-0.09 tags#counted:0=-0.09 tags#withDigit:0=-0.09
tags#tier:label=-0.09 count/words:1=-0.09 count/digits:3=-0.09 count/order:0=-0.09 count/labelled+order:3=-0.09
measure/inNamed:end=-0.09 prose/holdsNamed:name=-0.09 prose/previous:other=-0.09 prose/next:inside=-0.09
prose/next:inside:tight=-0.09 prose/overHeading=-0.09 prose/fromHeadline:-3=-0.09 prose/in:mobile=-0.09
prose/icon:inside=-0.09 prose/inNamed:label=-0.09 prose/key:end:meta=-0.09 prose/icon:name=-0.09 prose/length:10=-0.09
prose/in:border=-0.09 prose/region:comments=-0.09 description#digits:0=-0.09 description#is:classed=-0.09
description#valueOn:all=-0.09 description#slotSame:all=-0.09 description#is:labelled:tier:own=-0.09
description#previous:unknown=-0.09 description#under:false:2=-0.09 description#key:whole=-0.09
description#next:name=-0.09 description#is:plain:best2=-0.09 description#againstLinked=-0.09
description#in:mobile=-0.09 description#in:border=-0.09 format#length:1=-0.09 format#inTitle0=-0.09
format#line:true:false=-0.09 name/has:to=-0.09 name/next:some=-0.09 name/previous=-0.09 name/labelled+digits:1=-0.09
name/next:start=-0.09 name/has:of=-0.09 name/labels:0=-0.09 name/previous:size:-1=-0.09 name/previous:even=-0.09
name/under:true:2=-0.09 name/next:end:even=-0.09 name/in:grid=-0.09 name/in:left=-0.09 name/labelled+before:0=-0.09
name/lead:whole:between=-0.09 name/in:wrap=-0.09 name/next:other:even=-0.09 name/in:bottom=-0.09
name/labelled+withHeadline:5=-0.09 name/inTitle1:3=-0.09 name/in:clearfix=-0.09 name/in:date=-0.09 name/in:field=-0.09
name/in:base=-0.09 name/key:end:state=-0.09 name/has:smart=-0.09 name/has:plant=-0.09 phrase/inTitle0:0=-0.09
phrase/inHeadline=-0.09 phrase/fromHeadline:-6=-0.09 phrase/fromHeadline:-5=-0.09 phrase/withHeadline:1=-0.09
phrase/labelled+shown:1=-0.09 phrase/hasSite=-0.09 phrase/is:hinted:best1=-0.09 phrase/withHeadline:8=-0.09
phrase/previous:end:even=-0.09 phrase/in:grid=-0.09 phrase/previous:start:tight=-0.09 phrase/nextFilled:start=-0.09
phrase/labelled+next:unknown=-0.09 phrase/labelled+after:3=-0.09 phrase/isSite=-0.09
phrase/labelled+withHeadline:3=-0.09 phrase/seen:2=-0.09 author#length:5=-0.09 author#words:3=-0.09
author#slotSame:none=-0.09 author#lead:end=-0.09 author#previous=-0.09 author#labelled+likeTitle:0=-0.09
author#alsoShown:0=-0.09 author#fromHeadline:4=-0.09 author#previous:other=-0.09 author#fromHeadline:8=-0.09
author#previous:inside=-0.09 author#self:start=-0.09 author#labelled+within:td=-0.09 author#previous:whole:even=-0.09
author#has:com=-0.09 author#key:own=-0.09 author#in:inner=-0.09 author#under:true:4=-0.09 author#key:end=-0.09
author#in:link=-0.09 author#in:field=-0.09 author#in:white=-0.09 author#source:state=-0.09 author#key:state=-0.09
author#has:smart=-0.09 author#in:display=-0.09 author#within:figcaption=-0.09 author#has:plant=-0.09
date/valueOn:all=-0.09 date/opensTitle0=-0.09 date/labelled+lines:false=-0.09 date/is:labelled=-0.09
date/is:labelled:best0=-0.09 date/labelled+digits:1=-0.09 date/is:hinted:best1=-0.09 date/inNamed=-0.09
date/overLead=-0.09 date/overLead:tight=-0.09 date/overLead:all=-0.09 date/is:hinted:best2=-0.09
date/overLead:whole=-0.09 date/labelled+form:labelled=-0.09 date/inNamed:label=-0.09 date/overLead:label=-0.09
date/in:align=-0.09 date/in:has=-0.09 date/key:state=-0.09 date/within:em=-0.09 date/in:published=-0.09
date#withHeadline:9=-0.09 date#seen:0=-0.09 date#element=-0.09 date#texts:1=-0.09 date#digits:1=-0.09
date#after:0=-0.09 date#named:own=-0.09 date#previous:other:tight=-0.09 date#fits:times2=-0.09
date#labelled+form:labelled=-0.09 date#inTitle1=-0.09 date#in:align=-0.09 date#in:has=-0.09
publisher#is:classed:best0=-0.09 publisher#twins:0=-0.09 publisher#labelled+element=-0.09 isbn#previous:tight=-0.09
isbn#previous:whole:tight=-0.09 money/apart=-0.09 money/within:li=-0.09 money/slotSame:none=-0.09
money/labelled+line:false:false=-0.09 money/zero=-0.09 money/previous:name=-0.09 price#tier:name=-0.09
price#twins:2=-0.09 price#slotOn:none=-0.09 price#twins:3=-0.09 price#named:own=-0.09
price#labelled+withHeadline:6=-0.09 price#labelled+digits:3=-0.09 price#fits:times0=-0.09 prep_time#colon=-0.09
experience#digits:0=-0.09 review_count#line:true:false=-0.09 review_count#labelled+line:true:true=-0.09
review_count#within:p=-0.09 category#length:4=-0.09 category#asHeadline=-0.09 category#labelled+next:other=-0.09
category#source:meta=-0.09 category#meta:depth:0=-0.09 category#meta:nth:0=-0.09 category#key:meta=-0.09
illustrator#inSummary=-0.09 illustrator#isSite=-0.09 illustrator#form:site=-0.09 illustrator#source:site=-0.09
place/is:hinted=-0.09 place/bare=-0.09 place/is:hinted:tier:own=-0.09 place/precedes:-=-0.09 location#digits:0=-0.09
location#form:firstPart=-0.09 code/inTitle0=-0.09 code/words:2=-0.09 code/digits:3=-0.09 code/is:plain:best1=-0.09
code/key:whole:attribute=-0.09 bathrooms#previous:other=-0.09 shipping#digits:0=-0.09 shipping#shown:1=-0.09
director#form:whole=-0.09 director#lines:false=-0.09 director#is:plain=-0.09 director#is:plain:undefined=-0.09
area#seen:0=-0.09 journal#line:true:true=-0.09 warranty#likeTitle:0=-0.09 employment_type#digits:0=-0.09
employment_type#is:plain=-0.09 employment_type#is:plain:undefined=-0.09 employment_type#is:plain:best3=-0.09
time/slotSame:none=-0.09 time/order:0=-0.09 performer#is:hinted=-0.09 performer#tag:a=-0.09 series#digits:0=-0.09
country#region:own=-0.09 country#line:false:false=-0.09 country#is:plain:best3=-0.09 number/within:li=-0.09
number/after:1=-0.09 number/labelled+texts:0=-0.09 number/labelled+lines:false=-0.09 number/labelled+element=-0.09
number/is:labelled=-0.09 number/is:labelled:best0=-0.09 number/previous:some=-0.09 number/labelled+length:0=-0.09
number/named:start=-0.09 number/in:text=-0.09 number/tag:button=-0.09 rating#valueOn:none=-0.09
rating#slotOn:some=-0.09 rating#before:2=-0.09 rating#previous=-0.09 rating#in:text=-0.09 network#form:whole=-0.09
network#lines:false=-0.09 network#region:own=-0.09 opening_hours#twins:0=-0.09 status#tag:a=-0.09
items/lines:false=-0.09 items/length:5=-0.09 items/words:5=-0.09 items/words:4=-0.09 items/opensTitle0=-0.09
items/named:own=-0.09 items/labelled+region:own=-0.09 items/holdsNamed:whole=-0.09 items/covers:0=-0.09
items/itemLength:0=-0.09 items/self:start=-0.09 items/in:column=-0.09 items/labelled+digits:2=-0.09
items/key:whole:state=-0.09 items/in:wprm=-0.09 ingredients#length:6=-0.09 ingredients#term=-0.09
ingredients#fromHeadline:7=-0.09 ingredients#length:0=-0.09 ingredients#tier:label=-0.09 ingredients#in:list=-0.09
team#inTitle1=-0.09 old_price#line:true:true=-0.09 old_price#region:own=-0.09 engine#texts:0=-0.09 engine#element=-0.09
engine#region:own=-0.09 sku#inNamed=-0.09 sku#form:declared=-0.09 sku#key=-0.09 color#seen:0=-0.09
translator#capitals=-0.09 brand#next:other:loose=-0.09 brand#self=-0.09 brand#counted:0=-0.09 brand#previous:name=-0.09
brand#tag:h2=-0.09 stock/line:false:true=-0.09 stock/is:classed:tier:own=-0.09 stock/form:declared=-0.09
stock/key=-0.09 stock/key:whole=-0.09 stock/source:linked=-0.09 stock/key:linked=-0.09 stock/key:whole:linked=-0.09
stock/key:own=-0.09 version#line:true:true=-0.09 features#texts:4=-0.09 features#next:other=-0.09
features#previous:other=-0.09 features#labels:0=-0.09 features#repeated:0=-0.09 passages/fromHeadline:0=-0.09
passages/linked:2=-0.09 passages/icon=-0.09 passages/region:undefined=-0.09 passages/in:article=-0.09
passages/in:module=-0.09 paragraphs#line:true:false=-0.09 paragraphs#inNamedPart:end=-0.09 paragraphs#in:layout=-0.09
paragraphs#inNamedBox:name=-0.09 paragraphs#itemLength:7=-0.09 instructions#withHeadline:9=-0.09
instructions#is:plain=-0.09 instructions#labelled+likeTitle:1=-0.09 instructions#is:hinted:undefined=-0.09
instructions#covers:1=-0.09 instructions#covers:2=-0.09 instructions#previous:size:4=-0.09
instructions#previous:size:-4=-0.09 instructions#withHeadline:7=-0.09 instructions#under:true:4=-0.09
instructions#in:site=-0.09 instructions#labelled+tag:ol=-0.09 updated#named:word=-0.09 venue#digits:0=-0.09
artist#is:plain:best3=-0.09 image/inNamedBox=-0.09 image/inNamed:name=-0.09 image/in:item=-0.09 image/in:brand=-0.09
image/file:png=-0.09 image#is:classed:tier:name=-0.09 image#is:hinted:tier:own=-0.09 image#in:item=-0.09
image#in:brand=-0.09 in:user=-0.08 length:7=-0.08 within:h4=-0.08 itemLength:4=-0.08 under:true:true=-0.08
in:column=-0.08 in:lazyload=-0.08 has:a=-0.08 labelled+withHeadline:7=-0.08 length:8=-0.08 holdsNamed:start=-0.08
has:de=-0.08 in:container=-0.08 source:meta=-0.08 meta:depth:0=-0.08 meta:nth:0=-0.08 overLead:even=-0.08
in:visible=-0.08 in:align=-0.08 labelled+tag:button=-0.08 in:only=-0.08 in:unstyled=-0.08 has:share=-0.08
in:state:title=-0.08 item:h1=-0.08 has:edition=-0.08 in:style=-0.08 labelled+next:start:even=-0.08
labelled+length:9=-0.08 in:vcard=-0.08 has:smart=-0.08 in:sans=-0.08 in:fit=-0.08 in:2xl=-0.08 has:food=-0.08
has:stories=-0.08 in:bio=-0.08 has:recipe=-0.08 in:ingredient=-0.08 title/region:navigation=-0.08
title/line:true:true=-0.08 title/slotOn:all=-0.08 title/previous=-0.08 title/is:plain:best1=-0.08
title/previous:whole:tight=-0.08 title/source:attribute=-0.08 title/attribute:depth:0=-0.08 title/key:attribute=-0.08
title/withHeadline:2=-0.08 title/labelled+tag:label=-0.08 title/in:date=-0.08 title/in:bar=-0.08
title/labelled+tag:p=-0.08 title/in:tag=-0.08 title/in:field=-0.08 title/in:inside=-0.08 title/in:min=-0.08
title/has:features=-0.08 title/in:product=-0.08 title/in:style=-0.08 title/has:subscription=-0.08 title/in:weight=-0.08
title/has:chicken=-0.08 title/has:garlic=-0.08 title#texts:2=-0.08 title#length:3=-0.08 title#opensWithLink=-0.08
title#form:butLast=-0.08 title#after:3=-0.08 title#key:whole=-0.08 title#cutShort=-0.08 title#region:dialog=-0.08
title#key:end=-0.08 title#in:date=-0.08 title#in:bar=-0.08 title#key:whole:meta=-0.08 title#in:tag=-0.08
title#in:field=-0.08 title#in:inside=-0.08 title#in:min=-0.08 title#in:style=-0.08 title#has:subscription=-0.08
title#in:weight=-0.08 title#has:chicken=-0.08 title#has:garlic=-0.08 term/length:5=-0.08 term/holdsNamed:end=-0.08
term/next:other:loose=-0.08 term/after:0=-0.08 term/labelled+withHeadline:9=-0.08 term/within:a=-0.08
term/inTitle0:3=-0.08 term/labelled+likeTitle:3=-0.08 term/labelled+words:3=-0.08 term/is:hinted:tier:label=-0.08
term/labelled+length:5=-0.08 term/inNamedPart:word=-0.08 term/inTitle1:1=-0.08 term/in:cta=-0.08
term/in:underline=-0.08 term/state:nth:1=-0.08 term/state:nth:2=-0.08 term/has:work=-0.08 genre#lower=-0.08
genre#previous:marked=-0.08 genre#previous:size:1=-0.08 genre#is:hinted:undefined=-0.08 genre#labels:0=-0.08
genre#inNamed:end=-0.08 genre#withDigit:2=-0.08 genre#labelled+lines:true=-0.08 genre#has:action=-0.08
genre#labelled+fromHeadline:5=-0.08 tags#sentences:0=-0.08 tags#labels:0=-0.08 tags#repeated:0=-0.08
count/slotSame:all=-0.08 count/twins:4=-0.08 count/is:hinted:undefined=-0.08 count/tier:akin=-0.08
count/previous:size:4=-0.08 count/form:declared=-0.08 count/key=-0.08 count/labelled+twins:3=-0.08
count/within:td=-0.08 count/lead:name=-0.08 count/labelled+withHeadline:7=-0.08 count/previous:label=-0.08
count/in:meta=-0.08 count/in:product=-0.08 episodes#length:1=-0.08 measure/lead=-0.08 measure/lead:first=-0.08
measure/holdsNamed:whole=-0.08 measure/self:start=-0.08 measure/previous:some=-0.08 measure/under:false:1=-0.08
measure/lead:whole=-0.08 measure/lead:whole:first=-0.08 measure/is:hinted:tier:label=-0.08
measure/labelled+form:labelled=-0.08 prose/region:navigation=-0.08 prose/texts:2=-0.08 prose/in:right=-0.08
prose/within:li=-0.08 prose/asHeadline=-0.08 prose/self=-0.08 prose/digits:3=-0.08 prose/previous:other:tight=-0.08
prose/previous:some=-0.08 prose/under:false:1=-0.08 prose/tag:em=-0.08 prose/tag:p=-0.08 prose/self:name=-0.08
prose/named:inside=-0.08 prose/region:footer=-0.08 prose/in:bottom=-0.08 prose/inNamedBox:label=-0.08
prose/in:meta=-0.08 description#holdsNamed=-0.08 description#in:right=-0.08 description#twins:2=-0.08
description#tag:strong=-0.08 description#fromHeadline:6=-0.08 description#fromHeadline:8=-0.08
description#fromHeadline:-2=-0.08 description#icon=-0.08 description#in:bottom=-0.08 description#length:10=-0.08
description#in:meta=-0.08 barcode/previous:tight=-0.08 barcode/previous:whole:tight=-0.08
barcode/labelled+order:1=-0.08 format#likeTitle:1=-0.08 format#bare=-0.08 format#inAddress=-0.08 name/words:5=-0.08
name/region:own=-0.08 name/in:right=-0.08 name/after:2=-0.08 name/after:1=-0.08 name/labelled+next:other:loose=-0.08
name/self:other=-0.08 name/has:life=-0.08 name/items:4=-0.08 name/previous:size:-2=-0.08 name/counted:1=-0.08
name/sentences:1=-0.08 name/tag:time=-0.08 name/previous:size:2=-0.08 name/tag:em=-0.08 name/overLead:other=-0.08
name/in:wrapper=-0.08 name/items:5=-0.08 name/has:a=-0.08 name/holdsNamed:own=-0.08 name/has:author=-0.08
name/previous:end:loose=-0.08 name/previous:other:loose=-0.08 name/linked:nth:0=-0.08 name/in:mobile=-0.08
name/in:btn=-0.08 name/previous:whole:loose=-0.08 name/in:description=-0.08 name/labelled+region:footer=-0.08
name/in:head=-0.08 name/has:von=-0.08 name/has:human=-0.08 name/region:comments=-0.08 name/has:pc=-0.08
name/has:inc=-0.08 name/labelled+next:end:tight=-0.08 name/in:inset=-0.08 name/in:after=-0.08 name/has:tips=-0.08
name/has:financial=-0.08 name/in:usa=-0.08 phrase/shown:2=-0.08 phrase/fromHeadline:0=-0.08 phrase/self:end=-0.08
phrase/colon=-0.08 phrase/in:widget=-0.08 phrase/has:the=-0.08 phrase/labelled+texts:3=-0.08
phrase/labelled+next:loose=-0.08 phrase/labelled+shown:3=-0.08 phrase/labelled+region:navigation=-0.08
phrase/previous:label=-0.08 phrase/next:other:even=-0.08 phrase/tag:figcaption=-0.08 phrase/inNamed:start=-0.08
phrase/inTitle1:1=-0.08 phrase/labelled+inSummary=-0.08 phrase/in:has=-0.08 phrase/in:auto=-0.08
phrase/in:pagination=-0.08 phrase/in:product=-0.08 phrase/echo:state=-0.08 phrase/in:url=-0.08 phrase/in:wprm=-0.08
phrase/has:beef=-0.08 author#length:4=-0.08 author#form:part=-0.08 author#labelled+words:2=-0.08
author#self:other=-0.08 author#labelled+likeTitle:3=-0.08 author#has:life=-0.08 author#labelled+texts:1=-0.08
author#under:true:2=-0.08 author#has:s=-0.08 author#inNamedBox:name=-0.08 author#has:home=-0.08 author#has:author=-0.08
author#in:bottom=-0.08 author#holdsNamed:inside=-0.08 author#in:body=-0.08 author#region:control=-0.08
author#in:date=-0.08 author#has:von=-0.08 author#has:human=-0.08 author#has:inc=-0.08 author#has:tips=-0.08
author#has:financial=-0.08 author#in:usa=-0.08 date/region:navigation=-0.08 date/line:true:false=-0.08
date/is:labelled:tier:own=-0.08 date/fromHeadline:9=-0.08 date/labelled+apart=-0.08 date/fromHeadline:8=-0.08
date/inNamedPart=-0.08 date/tag:p=-0.08 date/labelled+within:li=-0.08 date/in:row=-0.08 date/in:center=-0.08
date/region:comments=-0.08 date/in:module=-0.08 date#length:2=-0.08 date#in:info=-0.08 date#opensWithLabel=-0.08
date#labelled+region:own=-0.08 date#within:a=-0.08 date#labelled+shown:2=-0.08 date#labelled+region:aside=-0.08
date#is:hinted:tier:label=-0.08 date#in:row=-0.08 date#is:hinted:best3=-0.08 publisher#shown:1=-0.08
publisher#tier:own=-0.08 isbn#labelled+order:1=-0.08 money/is:classed=-0.08 money/valueOn:all=-0.08
money/slotOn:some=-0.08 money/next:loose=-0.08 money/next:marked=-0.08 money/previous:unknown=-0.08
money/labelled+digits:3=-0.08 money/in:items=-0.08 price#bare=-0.08 price#is:hinted:best1=-0.08 price#inNamed:own=-0.08
price#in:items=-0.08 review_count#is:classed:best0=-0.08 review_count#precedes:undefined=-0.08
review_count#tier:label=-0.08 category#is:hinted:best0=-0.08 category#lower=-0.08 category#divided=-0.08
category#tag:strong=-0.08 category#previous:tight=-0.08 category#digits:2=-0.08 category#is:hinted:undefined=-0.08
category#labelled+lines:true=-0.08 category#inTitle1=-0.08 category#in:cta=-0.08 category#in:section=-0.08
category#in:has=-0.08 category#has:work=-0.08 year/twins:1=-0.08 year/slotSame:some=-0.08 year/none=-0.08
servings#seen:0=-0.08 place/firstTwin=-0.08 place/inTitle0=-0.08 place/valueOn:some=-0.08 place/follows:undefined=-0.08
place/form:part=-0.08 place/tag:h1=-0.08 place/after:1=-0.08 place/fromHeadline:6=-0.08 location#seen:0=-0.08
code/before:0=-0.08 code/before:2=-0.08 code/within:a=-0.08 code/nextFilled=-0.08 code/key:akin=-0.08 code/tag:p=-0.08
code/previous:name=-0.08 code/tier:label=-0.08 reference#fits:3=-0.08 shipping#likeTitle:0=-0.08 director#texts:0=-0.08
director#element=-0.08 journal#twins:0=-0.08 journal#inTitle1=-0.08 warranty#shown:1=-0.08 time/order:2=-0.08
performer#seen:0=-0.08 performer#alsoShown:1=-0.08 country#line:false:true=-0.08 number/slotOn:all=-0.08
number/tag:li=-0.08 number/is:labelled:tier:own=-0.08 number/length:0=-0.08 number/zero=-0.08 number/icon:name=-0.08
rating#tag:a=-0.08 rating#next:other:loose=-0.08 rating#is:classed:best1=-0.08 rating#under:false:false=-0.08
rating#under:false:3=-0.08 network#texts:0=-0.08 opening_hours#shown:1=-0.08 size#digits:0=-0.08 size#texts:0=-0.08
size#lines:false=-0.08 size#element=-0.08 certificate#form:whole=-0.08 certificate#texts:0=-0.08
certificate#lines:false=-0.08 certificate#element=-0.08 status#is:plain=-0.08 items/tag:li=-0.08 items/twins:4=-0.08
items/in:main=-0.08 items/fromHeadline:0=-0.08 items/labelled+lines:false=-0.08 items/labels:1=-0.08
items/next:size:0=-0.08 items/under:true:3=-0.08 items/icon:whole=-0.08 ingredients#firstTwin=-0.08
ingredients#lines:true=-0.08 ingredients#within:li=-0.08 ingredients#labelled+likeTitle:0=-0.08
ingredients#self:other=-0.08 ingredients#named:label=-0.08 ingredients#inNamedBox:inside=-0.08
ingredients#inNamed:start=-0.08 old_price#is:plain=-0.08 old_price#is:plain:undefined=-0.08 old_price#named:word=-0.08
engine#form:whole=-0.08 engine#valueOn:none=-0.08 engine#slotSame:none=-0.08 sku#inTitle0:0=-0.08 sku#inHeadline=-0.08
sku#alsoShown:0=-0.08 sku#previous:other=-0.08 sku#form:match=-0.08 sku#none=-0.08 price_range#capitals=-0.08
brand#linked:0=-0.08 brand#withHeadline:5=-0.08 stock/firstTwin=-0.08 stock/twins:2=-0.08 height#none=-0.08
features#sentences:0=-0.08 features#counted:2=-0.08 cuisine#labelled+next:other=-0.08
cuisine#labelled+next:other:loose=-0.08 cuisine#inNamed:akin=-0.08 passages/twins:1=-0.08 passages/texts:4=-0.08
passages/slotOn:some=-0.08 passages/likeTitle:2=-0.08 passages/labelled+length:4=-0.08
passages/labelled+withHeadline:8=-0.08 passages/next:even=-0.08 passages/in:item=-0.08 passages/icon:inside=-0.08
passages/inNamedBox:inside=-0.08 passages/in:text=-0.08 passages/in:list=-0.08 passages/labelled+region:main=-0.08
passages/item:button=-0.08 passages/inContent:0=-0.08 paragraphs#slotOn:none=-0.08 paragraphs#item:a=-0.08
paragraphs#covers:0=-0.08 paragraphs#length:10=-0.08 instructions#words:5=-0.08 instructions#length:7=-0.08
instructions#lower=-0.08 instructions#hasSite=-0.08 instructions#in:column=-0.08 instructions#nextFilled:whole=-0.08
instructions#in:post=-0.08 instructions#in:auto=-0.08 instructions#item:em=-0.08 instructions#length:9=-0.08
venue#is:plain=-0.08 venue#is:plain:undefined=-0.08 artist#capitals=-0.08 image/in:content=-0.08 image/in:wrap=-0.08
image/in:rounded=-0.08 image/in:images=-0.08 image#in:content=-0.08 image#in:wrap=-0.08 image#withHeadline:2=-0.08
image#is:classed:best2=-0.08 image#in:rounded=-0.08 image#in:images=-0.08 image#width:0=-0.08 self=-0.07
is:labelled=-0.07 is:labelled:best0=-0.07 in:tab=-0.07 is:hinted:undefined=-0.07 link:inside=-0.07
labelled+withHeadline:6=-0.07 has:of=-0.07 has:life=-0.07 linked:2=-0.07 next:inside:even=-0.07
overLeadFilled:inside=-0.07 self:label=-0.07 has:author=-0.07 in:tooltip=-0.07 in:small=-0.07 in:inner=-0.07
in:with=-0.07 in:back=-0.07 in:msg=-0.07 in:disabled=-0.07 labelled+fromHeadline:-5=-0.07 in:section=-0.07
in:icon=-0.07 in:holder=-0.07 in:action=-0.07 in:pad=-0.07 has:von=-0.07 in:position=-0.07 in:dropdown=-0.07
in:swiper=-0.07 has:contact=-0.07 in:tile=-0.07 in:contents=-0.07 in:serif=-0.07 has:how=-0.07 in:promo=-0.07
in:space=-0.07 in:con=-0.07 has:safety=-0.07 in:published=-0.07 in:narrow=-0.07 has:garlic=-0.07 in:wpforms=-0.07
in:validate=-0.07 in:tablet=-0.07 in:feast=-0.07 in:tight=-0.07 has:finance=-0.07 title/in:main=-0.07 title/self=-0.07
title/previous:all=-0.07 title/labelled+length:2=-0.07 title/withHeadline:6=-0.07 title/labelled+withHeadline:8=-0.07
title/attribute:nth:0=-0.07 title/inNamed:name=-0.07 title/within:p=-0.07 title/has:in=-0.07
title/fromHeadline:-3=-0.07 title/inNamedBox:inside=-0.07 title/in:site=-0.07 title/withHeadline:3=-0.07
title/in:link=-0.07 title/holdsNamed:rival=-0.07 title/in:parent=-0.07 title/key:end:state=-0.07 title/in:popular=-0.07
title/in:color=-0.07 title/has:style=-0.07 title/in:regular=-0.07 title/has:specs=-0.07 title/in:canvas=-0.07
title/in:nitro=-0.07 title#valueOn:some=-0.07 title#tag:h4=-0.07 title#valueOn:none=-0.07 title#line:false:true=-0.07
title#is:labelled:tier:own=-0.07 title#self:other=-0.07 title#tag:b=-0.07 title#has:in=-0.07 title#region:footer=-0.07
title#region:promotion=-0.07 title#in:site=-0.07 title#in:link=-0.07 title#in:parent=-0.07 title#in:popular=-0.07
title#in:color=-0.07 title#has:style=-0.07 title#in:regular=-0.07 title#in:canvas=-0.07 title#in:nitro=-0.07
term/in:button=-0.07 term/twins:2=-0.07 term/withHeadline:1=-0.07 term/follows:/=-0.07 term/previous:size:1=-0.07
term/tag:b=-0.07 term/labels:0=-0.07 term/items:4=-0.07 term/holdsNamed:akin=-0.07 term/under:true:2=-0.07
term/under:true:true=-0.07 term/in:wrapper=-0.07 term/labelled+region:navigation=-0.07 term/has:for=-0.07
term/in:div=-0.07 term/in:body=-0.07 term/in:navigation=-0.07 term/in:share=-0.07 term/in:white=-0.07 term/item:p=-0.07
term/seen:2=-0.07 genre#firstTwin=-0.07 genre#lines:false=-0.07 genre#line:true:false=-0.07 genre#region:aside=-0.07
genre#endsInLabel=-0.07 genre#inNamedBox:end=-0.07 tags#labelled+element=-0.07 tags#labelled+tag:a=-0.07
tags#labelled+next:other=-0.07 count/fromHeadline:1=-0.07 count/fromHeadline:3=-0.07 count/is:labelled:tier:own=-0.07
count/trail:end=-0.07 count/inNamedBox:whole=-0.07 count/tag:p=-0.07 count/key:name=-0.07
count/is:labelled:tier:name=-0.07 count/withHeadline:5=-0.07 count/in:item=-0.07 count/inTitle1=-0.07
count/in:post=-0.07 count/within:button=-0.07 episodes#before:0=-0.07 measure/words:1=-0.07 measure/words:2=-0.07
measure/shown:3=-0.07 measure/labelled+words:1=-0.07 measure/form:match=-0.07 measure/labelled+after:1=-0.07
measure/is:hinted:best2=-0.07 duration#form:whole=-0.07 duration#is:hinted=-0.07 prose/holdsNamed:end=-0.07
prose/fromHeadline:-5=-0.07 prose/precedes:undefined=-0.07 prose/follows::=-0.07 prose/labelled+firstTwin=-0.07
prose/self:inside=-0.07 prose/labelled+twins:0=-0.07 prose/fromHeadline:9=-0.07 prose/inNamedBox:end=-0.07
prose/echo:later=-0.07 prose/inNamedBox:start=-0.07 prose/fromHeadline:-4=-0.07 prose/in:medium=-0.07
prose/in:description=-0.07 prose/in:items=-0.07 prose/is:classed:best2=-0.07 prose/in:video=-0.07 prose/in:story=-0.07
prose/in:relative=-0.07 description#holdsNamed:name=-0.07 description#precedes:undefined=-0.07
description#follows::=-0.07 description#previous:other=-0.07 description#next:inside=-0.07
description#next:inside:tight=-0.07 description#overHeading=-0.07 description#under:false:4=-0.07
description#tag:p=-0.07 description#in:medium=-0.07 description#icon:inside=-0.07 description#inNamed:label=-0.07
description#key:end=-0.07 description#key:end:meta=-0.07 description#icon:name=-0.07 description#in:description=-0.07
description#in:items=-0.07 description#in:video=-0.07 description#in:story=-0.07 description#region:comments=-0.07
description#in:relative=-0.07 barcode/likeTitle:0=-0.07 barcode/fits:times0=-0.07 format#comma=-0.07
format#slotOn:none=-0.07 format#line:false:false=-0.07 format#digits:2=-0.07 name/in:block=-0.07 name/comma=-0.07
name/next:other:loose=-0.07 name/fromHeadline:-5=-0.07 name/in:box=-0.07 name/in:width=-0.07
name/labelled+words:2=-0.07 name/previous:all=-0.07 name/precedes:-=-0.07 name/is:hinted:tier:akin=-0.07
name/covers:3=-0.07 name/named:akin=-0.07 name/is:classed:tier:akin=-0.07 name/next:size:1=-0.07 name/next:size:2=-0.07
name/sentences:2=-0.07 name/repeated:1=-0.07 name/is:labelled:undefined=-0.07 name/overLead:other:even=-0.07
name/inNamedBox:inside=-0.07 name/in:price=-0.07 name/in:social=-0.07 name/has:www=-0.07 name/in:panel=-0.07
name/has:paul=-0.07 name/state:depth:2=-0.07 name/in:gap=-0.07 name/has:solutions=-0.07 organizer#lines:false=-0.07
organizer#inTitle0=-0.07 organizer#tag:a=-0.07 phrase/in:menu=-0.07 phrase/in:right=-0.07 phrase/in:hidden=-0.07
phrase/next:end:loose=-0.07 phrase/labelled+fromHeadline:3=-0.07 phrase/labels:1=-0.07
phrase/labelled+line:false:true=-0.07 phrase/labelled+after:1=-0.07 phrase/labelled+after:4=-0.07
phrase/inNamed:inside=-0.07 phrase/inTitle1:2=-0.07 phrase/in:nav=-0.07 phrase/in:navigation=-0.07
phrase/in:links=-0.07 phrase/key:word=-0.07 phrase/in:base=-0.07 phrase/seen:1=-0.07 phrase/in:elementor=-0.07
producer#form:whole=-0.07 producer#seen:0=-0.07 producer#texts:0=-0.07 producer#lines:false=-0.07
producer#element=-0.07 author#twins:1=-0.07 author#holdsNamed:end=-0.07 author#is:hinted:tier:name=-0.07
author#twins:2=-0.07 author#words:2=-0.07 author#tag:b=-0.07 author#labels:0=-0.07 author#under:false:false=-0.07
author#under:false:2=-0.07 author#form:byline=-0.07 author#in:grid=-0.07 author#in:category=-0.07 author#has:a=-0.07
author#labelled+fromHeadline:7=-0.07 author#lead:whole:between=-0.07 author#labelled+after:0=-0.07
author#labelled+length:5=-0.07 author#region:header=-0.07 author#labelled+tag:h2=-0.07 author#in:clearfix=-0.07
author#in:post=-0.07 author#labelled+form:firstPart=-0.07 author#has:www=-0.07 author#has:paul=-0.07
author#has:solutions=-0.07 date/is:classed=-0.07 date/lines:true=-0.07 date/in:top=-0.07 date/digits:1=-0.07
date/in:info=-0.07 date/asHeadline=-0.07 date/follows::=-0.07 date/labelled+likeTitle:1=-0.07
date/previous:size:0=-0.07 date/fromHeadline:7=-0.07 date/inNamedPart:end=-0.07 date/under:false:4=-0.07
date/tier:label=-0.07 date/region:header=-0.07 date/in:inner=-0.07 date/icon:inside=-0.07 date/opensTitle1=-0.07
date/icon:label=-0.07 date/in:name=-0.07 date/labelled+region:undefined=-0.07 date/labelled+within:p=-0.07
date/in:padding=-0.07 date/in:between=-0.07 date/key:end:linked=-0.07 date#inTitle0:0=-0.07 date#twins:3=-0.07
date#tag:a=-0.07 date#follows::=-0.07 date#labelled+lines:false=-0.07 date#is:labelled=-0.07
date#is:labelled:best0=-0.07 date#labelled+digits:1=-0.07 date#is:hinted:best1=-0.07 date#overLead=-0.07
date#overLead:all=-0.07 date#inSummary=-0.07 date#in:center=-0.07 date#inNamed:label=-0.07 date#inNamedPart:label=-0.07
date#in:name=-0.07 date#overLead:label=-0.07 date#in:padding=-0.07 date#in:link=-0.07 date#in:between=-0.07
date#source:state=-0.07 date#key:state=-0.07 date#within:em=-0.07 date#in:module=-0.07 publisher#inTitle0=-0.07
publisher#precedes:undefined=-0.07 money/capitals=-0.07 money/in:content=-0.07 money/slotOn:all=-0.07 money/comma=-0.07
money/shown:2=-0.07 money/inTeaser=-0.07 money/previous:end=-0.07 money/previous:end:tight=-0.07
money/fromHeadline:8=-0.07 money/labelled+withHeadline:6=-0.07 money/withHeadline:8=-0.07 money/withHeadline:5=-0.07
money/is:classed:tier:label=-0.07 money/in:item=-0.07 money/inNamed:start=-0.07 money/in:price=-0.07
money/is:classed:best3=-0.07 money/source:state=-0.07 money/key:state=-0.07 price#twins:1=-0.07 price#in:content=-0.07
price#likeTitle:0=-0.07 price#within:li=-0.07 price#slotOn:some=-0.07 price#labelled+form:whole=-0.07
price#labelled+lines:false=-0.07 price#is:labelled=-0.07 price#is:labelled:best0=-0.07 price#icon=-0.07
price#labelled+comma=-0.07 price#in:item=-0.07 price#besideFormer=-0.07 price#none=-0.07
prep_time#labelled+twins:0=-0.07 prep_time#fits:0=-0.07 review_count#labelled+next:whole=-0.07
review_count#labelled+next:whole:tight=-0.07 category#texts:1=-0.07 category#tag:h4=-0.07
category#is:hinted:best1=-0.07 category#in:byline=-0.07 category#has:for=-0.07 category#in:label=-0.07
category#inNamedBox:inside=-0.07 category#in:col=-0.07 category#key:end:meta=-0.07 category#tag:button=-0.07
category#in:navigation=-0.07 category#in:white=-0.07 illustrator#likeTitle:2=-0.07 illustrator#in:text=-0.07
year/inAddress=-0.07 year/slotOn:some=-0.07 servings#texts:0=-0.07 servings#lines:false=-0.07 servings#element=-0.07
servings#region:own=-0.07 place/twins:2=-0.07 place/line:true:false=-0.07 place/line:false:true=-0.07
place/precedes:undefined=-0.07 place/slotSame:none=-0.07 place/after:2=-0.07 place/tier:akin=-0.07
location#words:1=-0.07 code/valueOn:all=-0.07 code/slotSame:all=-0.07 code/before:3=-0.07 code/fromHeadline:0=-0.07
code/withHeadline:1=-0.07 code/after:1=-0.07 code/is:hinted:tier:own=-0.07 code/form:labelled=-0.07 code/digits:2=-0.07
code/is:hinted:undefined=-0.07 code/attribute:nth:0=-0.07 code/key:whole=-0.07 code/nextFilled:start=-0.07
code/order:1=-0.07 code/labelled+digits:3=-0.07 code/named:word=-0.07 code/nextFilled:label=-0.07
shipping#is:plain:best3=-0.07 director#line:true:true=-0.07 director#twins:0=-0.07 journal#isSite=-0.07
journal#form:site=-0.07 journal#source:site=-0.07 warranty#valueOn:none=-0.07 warranty#slotSame:none=-0.07
doors#words:1=-0.07 doors#shown:1=-0.07 studio#capitals=-0.07 country#words:1=-0.07 country#slotSame:all=-0.07
country#inSummary=-0.07 number/named:whole=-0.07 number/inNamed:end=-0.07 number/under:false:1=-0.07
number/under:false:2=-0.07 number/attribute:nth:2=-0.07 number/labelled+shown:3=-0.07 number/labelled+order:1=-0.07
rating#element=-0.07 rating#under:false:4=-0.07 network#line:true:true=-0.07 network#twins:0=-0.07
network#is:plain:best3=-0.07 size#form:whole=-0.07 size#line:true:true=-0.07 certificate#region:own=-0.07
status#is:plain:undefined=-0.07 items/holdsNamed:end=-0.07 items/texts:1=-0.07 items/line:false:false=-0.07
items/labelled+line:true:true=-0.07 items/is:labelled=-0.07 items/is:labelled:tier:own=-0.07
items/is:labelled:best0=-0.07 items/self:inside=-0.07 items/labelled+length:2=-0.07 items/fromHeadline:9=-0.07
items/previous:other=-0.07 items/under:false:0=-0.07 items/labelled+withHeadline:7=-0.07 items/next:other:even=-0.07
items/in:group=-0.07 items/in:body=-0.07 items/state:nth:0=-0.07 items/in:table=-0.07 ingredients#withHeadline:9=-0.07
ingredients#holdsNamed:name=-0.07 ingredients#words:4=-0.07 ingredients#named:own=-0.07
ingredients#previous:unknown=-0.07 ingredients#holdsNamed:whole=-0.07 ingredients#covers:0=-0.07
ingredients#itemLength:0=-0.07 ingredients#previous:size:4=-0.07 ingredients#is:hinted:tier:label=-0.07
ingredients#labelled+digits:2=-0.07 ingredients#item:h2=-0.07 ingredients#source:state=-0.07
ingredients#key:state=-0.07 ingredients#key:whole:state=-0.07 ingredients#in:table=-0.07 ingredients#in:wprm=-0.07
team#seen:0=-0.07 team#inAddress=-0.07 team#isSite=-0.07 engine#tag:h3=-0.07 sku#apart=-0.07 sku#twins:0=-0.07
sku#tag:a=-0.07 sku#before:0=-0.07 color#digits:0=-0.07 color#texts:0=-0.07 color#lines:false=-0.07 color#element=-0.07
translator#texts:0=-0.07 translator#lines:false=-0.07 translator#element=-0.07 price_range#shown:1=-0.07
price_range#likeTitle:0=-0.07 price_range#valueOn:none=-0.07 price_range#slotSame:none=-0.07 brand#valueOn:some=-0.07
brand#fromHeadline:-6=-0.07 brand#fromHeadline:-5=-0.07 brand#self:own=-0.07 brand#previous:other:tight=-0.07
brand#unseen:0=-0.07 brand#under:false:true=-0.07 brand#labelled+lines:true=-0.07 brand#labelled+twins:3=-0.07
brand#tag:td=-0.07 brand#in:center=-0.07 stock/twins:1=-0.07 stock/bare=-0.07 stock/tier:own=-0.07
stock/self:inside=-0.07 stock/linked:nth:0=-0.07 stock/is:classed:best3=-0.07 availability#twins:2=-0.07
fuel_economy#fits:3=-0.07 version#form:whole=-0.07 features#next:other:loose=-0.07 features#previous:other:tight=-0.07
cuisine#labelled+apart=-0.07 phone/order:0=-0.07 passages/within:li=-0.07 passages/likeTitle:3=-0.07
passages/withHeadline:1=-0.07 passages/next=-0.07 passages/labelled+withHeadline:9=-0.07
passages/labelled+twins:1=-0.07 passages/labelled+apart=-0.07 passages/linked:1=-0.07 passages/labelled+lower=-0.07
passages/labelled+next=-0.07 passages/self:start=-0.07 passages/in:left=-0.07 passages/in:category=-0.07
passages/in:wrap=-0.07 passages/under:true:3=-0.07 passages/inContent:2=-0.07 passages/in:recipes=-0.07
paragraphs#named:end=-0.07 paragraphs#is:hinted=-0.07 paragraphs#is:hinted:best1=-0.07 paragraphs#labels:0=-0.07
paragraphs#inNamed:own=-0.07 instructions#capitals=-0.07 instructions#twins:1=-0.07 instructions#holdsNamed:name=-0.07
instructions#opensWithLink=-0.07 instructions#likeTitle:3=-0.07 instructions#labelled+length:4=-0.07
instructions#itemLength:2=-0.07 instructions#overHeading=-0.07 instructions#itemLength:1=-0.07
instructions#covers:0=-0.07 instructions#icon=-0.07 instructions#in:left=-0.07 instructions#is:labelled:tier:name=-0.07
instructions#next:label=-0.07 instructions#previous:label=-0.07 instructions#icon:inside=-0.07
instructions#in:recipes=-0.07 updated#is:classed:best0=-0.07 updated#in:date=-0.07 venue#capitals=-0.07
image/fromHeadline:4=-0.07 image/in:inline=-0.07 image#inNamedBox=-0.07 image#inNamed:name=-0.07 image#in:inline=-0.07
image#file:png=-0.07 length:5=-0.06 sentence=-0.06 in:ratings=-0.06 has:about=-0.06 withDigit:0=-0.06 has:free=-0.06
overLead:end=-0.06 overLead:all=-0.06 has:s=-0.06 precedes:for=-0.06 has:action=-0.06 has:review=-0.06
previousFilled:start=-0.06 overLeadFilled:whole=-0.06 follows:of=-0.06 overLead:size:3=-0.06 in:comments=-0.06
overLead:size:1=-0.06 trail:label=-0.06 labelled+fromHeadline:5=-0.06 has:in=-0.06 overLead:size:4=-0.06 in:label=-0.06
in:inline=-0.06 overLead:label=-0.06 in:extra=-0.06 overLead:start:tight=-0.06 in:component=-0.06 in:buttons=-0.06
in:details=-0.06 tag:ol=-0.06 in:loading=-0.06 in:between=-0.06 in:nowrap=-0.06 in:min=-0.06 in:pagination=-0.06
in:popular=-0.06 in:reset=-0.06 has:human=-0.06 in:comment=-0.06 in:story=-0.06 in:avatar=-0.06 has:paul=-0.06
has:pc=-0.06 has:style=-0.06 has:work=-0.06 has:university=-0.06 in:brand=-0.06 in:even=-0.06 in:rounded=-0.06
in:square=-0.06 in:absolute=-0.06 in:blurb=-0.06 has:catering=-0.06 has:financial=-0.06 in:ajax=-0.06 in:acf=-0.06
has:plant=-0.06 overLead:end:even=-0.06 in:blog=-0.06 in:richtext=-0.06 title/valueOn:some=-0.06
title/precedes:undefined=-0.06 title/opensTitle0=-0.06 title/precedes:/=-0.06 title/in:widget=-0.06
title/self:whole=-0.06 title/tag:em=-0.06 title/has:review=-0.06 title/labelled+fromHeadline:7=-0.06
title/previous:label=-0.06 title/is:labelled:tier:label=-0.06 title/in:title=-0.06 title/ofOther=-0.06
title/source:butLast=-0.06 title/in:status=-0.06 title/in:items=-0.06 title/in:position=-0.06 title/in:nowrap=-0.06
title/state:depth:0=-0.06 title/in:breadcrumbs=-0.06 title/has:air=-0.06 title/in:publish=-0.06
title/in:background=-0.06 title/has:pork=-0.06 title/in:whitespace=-0.06 title#named=-0.06 title#texts:4=-0.06
title#twins:4=-0.06 title#precedes:undefined=-0.06 title#precedes:/=-0.06 title#previous:own=-0.06
title#labelled+line:false:true=-0.06 title#in:widget=-0.06 title#has:review=-0.06 title#within:p=-0.06
title#key:end:meta=-0.06 title#in:status=-0.06 title#labelled+tag:label=-0.06 title#in:items=-0.06
title#withHeadline:3=-0.06 title#labelled+tag:p=-0.06 title#in:position=-0.06 title#in:nowrap=-0.06
title#in:breadcrumbs=-0.06 title#has:air=-0.06 title#in:publish=-0.06 title#in:background=-0.06 title#has:pork=-0.06
title#in:whitespace=-0.06 term/in:user=-0.06 term/length:6=-0.06 term/likeTitle:1=-0.06 term/in:width=-0.06
term/form:firstPart=-0.06 term/inTitle0:2=-0.06 term/labelled+twins:1=-0.06 term/fromHeadline:9=-0.06
term/labelled+likeTitle:2=-0.06 term/withHeadline:6=-0.06 term/labelled+withHeadline:6=-0.06 term/item:li=-0.06
term/tag:em=-0.06 term/attribute:nth:0=-0.06 term/labelled+fromHeadline:5=-0.06 term/in:active=-0.06
term/key:label=-0.06 term/has:fitness=-0.06 term/in:holder=-0.06 term/key:whole:meta=-0.06 term/in:badge=-0.06
term/in:elementor=-0.06 genre#named:end=-0.06 genre#texts:3=-0.06 genre#is:plain=-0.06 genre#is:plain:undefined=-0.06
genre#tag:a=-0.06 genre#previous:other=-0.06 genre#items:4=-0.06 genre#named:akin=-0.06 tags#digits:0=-0.06
tags#is:classed:best0=-0.06 tags#labelled+next:other:loose=-0.06 tags#labelled+capitals=-0.06 count/named:end=-0.06
count/lines:true=-0.06 count/in:hidden=-0.06 count/next=-0.06 count/next:end=-0.06 count/tag:small=-0.06
count/next:all=-0.06 count/link=-0.06 count/withHeadline:6=-0.06 count/labelled+withHeadline:8=-0.06
count/tag:time=-0.06 count/inNamed:name=-0.06 count/precedes:,=-0.06 count/labelled+next:unknown=-0.06
count/labelled+before:2=-0.06 count/within:h2=-0.06 count/previous:other:loose=-0.06 count/inNamed:inside=-0.06
count/labelled+within:p=-0.06 count/in:single=-0.06 episodes#after:1=-0.06 measure/inAddress=-0.06
measure/lead:own=-0.06 measure/named:whole=-0.06 measure/under:false:2=-0.06 measure/labelled+before:2=-0.06
measure/sign=-0.06 prose/likeTitle:3=-0.06 prose/before:2=-0.06 prose/next:unknown=-0.06 prose/within:a=-0.06
prose/tag:b=-0.06 prose/alsoShown:1=-0.06 prose/nextFilled=-0.06 prose/previous:whole=-0.06
prose/labelled+lines:true=-0.06 prose/in:category=-0.06 prose/previous:start=-0.06 prose/previous:start:tight=-0.06
prose/nextFilled:name=-0.06 prose/previous:other:even=-0.06 prose/in:inner=-0.06 prose/inTitle1:3=-0.06
prose/echo:attribute=-0.06 prose/tag:h5=-0.06 prose/tag:ol=-0.06 prose/in:headline=-0.06
description#region:navigation=-0.06 description#texts:2=-0.06 description#within:li=-0.06 description#asHeadline=-0.06
description#self=-0.06 description#digits:2=-0.06 description#alsoShown:0=-0.06 description#previous:other:tight=-0.06
description#previous:some=-0.06 description#under:false:1=-0.06 description#tag:em=-0.06 description#in:category=-0.06
description#self:name=-0.06 description#named:inside=-0.06 description#region:footer=-0.06 description#in:inner=-0.06
description#fromHeadline:-3=-0.06 description#in:headline=-0.06 barcode/self=-0.06
barcode/labelled+line:true:true=-0.06 format#apart=-0.06 format#likeTitle:3=-0.06 format#likeTitle:2=-0.06
format#slotSame:some=-0.06 name/has:and=-0.06 name/fromHeadline:-7=-0.06 name/in:info=-0.06 name/after:0=-0.06
name/has:all=-0.06 name/next:loose=-0.06 name/in:type=-0.06 name/lead=-0.06 name/previous:end=-0.06
name/labelled+shown:1=-0.06 name/previous:size:-3=-0.06 name/next:whole:loose=-0.06 name/items:3=-0.06
name/previous:end:even=-0.06 name/previous:size:-4=-0.06 name/has:g=-0.06 name/previousFilled=-0.06 name/key:name=-0.06
name/next:start:tight=-0.06 name/labelled+after:2=-0.06 name/fromHeadline:-4=-0.06 name/previous:size:3=-0.06
name/labelled+length:5=-0.06 name/next:size:3=-0.06 name/has:top=-0.06 name/linked:depth:1=-0.06
name/labelled+fromHeadline:0=-0.06 name/in:padding=-0.06 name/in:tag=-0.06 name/within:ol=-0.06 name/in:post=-0.06
name/in:share=-0.06 name/labelled+tag:button=-0.06 name/in:meta=-0.06 name/has:h=-0.06 name/has:share=-0.06
name/has:p=-0.06 name/in:color=-0.06 name/in:and=-0.06 name/in:sans=-0.06 name/in:2xl=-0.06 name/in:start=-0.06
name/in:space=-0.06 name/has:mark=-0.06 name/has:recipe=-0.06 organizer#apart=-0.06 organizer#slotOn:all=-0.06
phrase/length:5=-0.06 phrase/length:6=-0.06 phrase/fromHeadline:-7=-0.06 phrase/next:loose=-0.06
phrase/previous:unknown=-0.06 phrase/labelled+next:other=-0.06 phrase/labelled+next:other:loose=-0.06
phrase/fromHeadline:4=-0.06 phrase/next:tight=-0.06 phrase/link=-0.06 phrase/link:own=-0.06 phrase/link:inside=-0.06
phrase/labels:2=-0.06 phrase/under:false:1=-0.06 phrase/previous:size:3=-0.06 phrase/previous:whole:even=-0.06
phrase/next:end:tight=-0.06 phrase/has:us=-0.06 phrase/in:center=-0.06 phrase/inTitle1:0=-0.06 phrase/in:group=-0.06
phrase/in:description=-0.06 phrase/in:clearfix=-0.06 phrase/in:date=-0.06 phrase/in:details=-0.06
phrase/in:banner=-0.06 phrase/in:underline=-0.06 phrase/in:credit=-0.06 phrase/in:comp=-0.06 phrase/within:button=-0.06
phrase/in:widgettitle=-0.06 producer#twins:0=-0.06 producer#inTitle0=-0.06 producer#isSite=-0.06
author#next:start=-0.06 author#labelled+apart=-0.06 author#labelled+shown:2=-0.06 author#has:of=-0.06
author#labelled+words:3=-0.06 author#sentences:1=-0.06 author#counted:2=-0.06 author#tag:time=-0.06
author#form:opening=-0.06 author#icon:start=-0.06 author#key:name=-0.06 author#labelled+length:1=-0.06
author#labelled+within:li=-0.06 author#next:other:even=-0.06 author#sign=-0.06 author#under:true:3=-0.06
author#in:container=-0.06 author#in:padding=-0.06 author#tag:button=-0.06 author#labelled+tag:b=-0.06
author#labelled+region:footer=-0.06 author#in:single=-0.06 author#in:social=-0.06 author#has:p=-0.06
author#has:mark=-0.06 date/form:whole=-0.06 date/words:1=-0.06 date/length:4=-0.06 date/lead:own=-0.06
date/labelled+texts:0=-0.06 date/labelled+length:2=-0.06 date/labelled+withHeadline:6=-0.06 date/labelled+shown:2=-0.06
date/order:2=-0.06 date/in:component=-0.06 date/in:meta:date=-0.06 date/within:time=-0.06 date/in:tight=-0.06
date#length:1=-0.06 date#twins:1=-0.06 date#valueOn:all=-0.06 date#length:4=-0.06 date#before:3=-0.06
date#fromHeadline:3=-0.06 date#labelled+apart=-0.06 date#previous:other=-0.06 date#inNamed=-0.06 date#inNamedPart=-0.06
date#labelled+within:li=-0.06 date#is:plain:best3=-0.06 date#in:full=-0.06 date#region:footer=-0.06
date#in:component=-0.06 date#in:meta:date=-0.06 date#region:comments=-0.06 date#in:published=-0.06 date#in:tight=-0.06
publisher#capitals=-0.06 publisher#under:false:true=-0.06 money/lines:false=-0.06 money/is:hinted:tier:own=-0.06
money/tag:strong=-0.06 money/labelled+form:whole=-0.06 money/before:1=-0.06 money/afterNumber=-0.06
money/next:whole=-0.06 money/inNamedBox:own=-0.06 money/labelled+comma=-0.06 money/in:container=-0.06
price#valueOn:some=-0.06 price#line:false:false=-0.06 price#previous:marked=-0.06 price#previous:unknown=-0.06
price#fromHeadline:8=-0.06 price#withHeadline:8=-0.06 price#zero=-0.06 price#farBelowNeighbour=-0.06
prep_time#is:classed=-0.06 prep_time#is:classed:best0=-0.06 prep_time#tier:own=-0.06
prep_time#is:classed:tier:own=-0.06 prep_time#labelled+line:false:true=-0.06 prep_time#alsoShown:0=-0.06
prep_time#form:declared=-0.06 prep_time#fits:times0=-0.06 experience#shown:1=-0.06 experience#likeTitle:0=-0.06
review_count#apart=-0.06 review_count#named:end=-0.06 review_count#inTitle0=-0.06 review_count#inTitle0:0=-0.06
review_count#inAddress=-0.06 review_count#inNamed=-0.06 review_count#labelled+next:all=-0.06
review_count#labelled+next:size:0=-0.06 category#lines:true=-0.06 category#within:li=-0.06 category#is:labelled=-0.06
category#is:labelled:best0=-0.06 category#term=-0.06 category#seen:3=-0.06 category#previous:whole=-0.06
category#under:false:3=-0.06 category#under:true:1=-0.06 category#labelled+region:aside=-0.06
category#previous:label=-0.06 category#labelled+tag:li=-0.06 category#isSite=-0.06 category#in:link=-0.06
category#in:share=-0.06 illustrator#likeTitle:1=-0.06 illustrator#tag:li=-0.06 illustrator#lower=-0.06
illustrator#length:4=-0.06 illustrator#opensTitle0=-0.06 illustrator#term=-0.06 illustrator#self:other=-0.06
illustrator#inTitle0:1=-0.06 illustrator#tag:h2=-0.06 illustrator#within:p=-0.06 illustrator#opensTitle1=-0.06
year#none=-0.06 servings#form:whole=-0.06 place/length:1=-0.06 place/twins:1=-0.06 place/lines:false=-0.06
place/length:2=-0.06 place/words:2=-0.06 place/tag:li=-0.06 place/valueOn:none=-0.06 place/slotSame:some=-0.06
place/tag:b=-0.06 place/labelled+words:1=-0.06 place/fromHeadline:5=-0.06 place/after:3=-0.06 place/sign=-0.06
location#is:hinted=-0.06 location#valueOn:none=-0.06 location#bare=-0.06 location#slotSame:none=-0.06
code/in:block=-0.06 code/likeTitle:1=-0.06 code/tag:li=-0.06 code/digits:1=-0.06 code/tag:h1=-0.06
code/slotSame:none=-0.06 code/fromHeadline:3=-0.06 code/tag:b=-0.06 code/next:other:even=-0.06 code/region:dialog=-0.06
code/source:meta=-0.06 code/meta:depth:0=-0.06 code/meta:nth:0=-0.06 code/key:meta=-0.06 code/in:recipe=-0.06
reference#likeTitle:0=-0.06 reference#is:plain=-0.06 reference#is:plain:undefined=-0.06 reference#order:0=-0.06
shipping#capitals=-0.06 shipping#words:2=-0.06 director#region:own=-0.06 director#is:plain:best3=-0.06
area#slotOn:all=-0.06 area#slotSame:none=-0.06 journal#asHeadline=-0.06 journal#opensTitle1=-0.06
warranty#capitals=-0.06 condition#texts:0=-0.06 employment_type#lower=-0.06 employment_type#form:declared=-0.06
employment_type#key:word=-0.06 performer#digits:0=-0.06 performer#slotOn:all=-0.06 material#colon=-0.06
studio#inTitle0=-0.06 series#capitals=-0.06 country#inTitle0=-0.06 country#tag:a=-0.06 country#next:other=-0.06
country#twins:4=-0.06 country#inTitle1=-0.06 number/twins:1=-0.06 number/is:classed:tier:name=-0.06
number/slotOn:none=-0.06 number/twins:3=-0.06 number/fromHeadline:2=-0.06 number/inNamed=-0.06 number/inNamedBox=-0.06
number/attribute:nth:1=-0.06 number/labelled+form:match=-0.06 number/inNamedBox:own=-0.06 number/previous:label=-0.06
number/previous:other:loose=-0.06 number/within:button=-0.06 rating#region:own=-0.06 rating#twins:3=-0.06
rating#within:li=-0.06 rating#fromHeadline:3=-0.06 rating#is:labelled:tier:own=-0.06 rating#shown:3=-0.06
cast#linked:0=-0.06 network#words:1=-0.06 network#likeTitle:0=-0.06 network#inTitle0=-0.06
opening_hours#is:plain:best3=-0.06 size#capitals=-0.06 size#seen:0=-0.06 size#is:hinted=-0.06
size#is:hinted:best2=-0.06 certificate#line:true:true=-0.06 certificate#is:plain=-0.06
certificate#is:plain:undefined=-0.06 items/texts:4=-0.06 items/shown:2=-0.06 items/twins:3=-0.06 items/asHeadline=-0.06
items/colon=-0.06 items/labelled+texts:0=-0.06 items/labelled+fromHeadline:6=-0.06 items/labelled+fromHeadline:4=-0.06
items/fromHeadline:5=-0.06 items/previous:size:2=-0.06 items/previous:other:loose=-0.06 items/in:contents=-0.06
items/has:cheese=-0.06 ingredients#length:5=-0.06 ingredients#holdsNamed:end=-0.06 ingredients#words:5=-0.06
ingredients#comma=-0.06 ingredients#twins:4=-0.06 ingredients#opensTitle0=-0.06 ingredients#tier:own=-0.06
ingredients#labelled+lines:false=-0.06 ingredients#previous:marked=-0.06 ingredients#labelled+length:2=-0.06
ingredients#fromHeadline:8=-0.06 ingredients#next:size:0=-0.06 ingredients#labels:0=-0.06 ingredients#self:start=-0.06
ingredients#labelled+withHeadline:7=-0.06 ingredients#under:true:3=-0.06 ingredients#in:group=-0.06
ingredients#icon:whole=-0.06 ingredients#in:single=-0.06 ingredients#in:contents=-0.06 ingredients#has:cheese=-0.06
salary#line:true:true=-0.06 team#firstTwin=-0.06 team#fromHeadline:1=-0.06 team#form:site=-0.06 team#source:site=-0.06
sku#fromHeadline:1=-0.06 sku#within:a=-0.06 sku#nextFilled=-0.06 sku#source:attribute=-0.06 sku#attribute:depth:0=-0.06
sku#key:attribute=-0.06 sku#key:whole:attribute=-0.06 sku#order:0=-0.06 sku#order:1=-0.06 sku#fits:1=-0.06
sku#inSummary=-0.06 dimensions#seen:0=-0.06 color#form:whole=-0.06 color#line:true:true=-0.06 color#region:own=-0.06
translator#form:whole=-0.06 translator#seen:0=-0.06 translator#region:own=-0.06 translator#inTitle0=-0.06
brand#shown:2=-0.06 brand#length:3=-0.06 brand#line:false:true=-0.06 brand#digits:1=-0.06 brand#in:info=-0.06
brand#before:0=-0.06 brand#likeTitle:2=-0.06 brand#previous=-0.06 brand#previous:end=-0.06 brand#seen:3=-0.06
brand#previous:control=-0.06 brand#in:item=-0.06 brand#inTitle1:0=-0.06 stock/length:5=-0.06 stock/withHeadline:6=-0.06
stock/fromHeadline:5=-0.06 stock/withHeadline:5=-0.06 availability#twins:1=-0.06 availability#firstTwin=-0.06
availability#bare=-0.06 availability#is:classed:tier:own=-0.06 version#twins:0=-0.06 version#region:own=-0.06
version#order:0=-0.06 features#form:whole=-0.06 features#digits:0=-0.06 features#in:content=-0.06 features#seen:0=-0.06
features#withHeadline:6=-0.06 features#withHeadline:7=-0.06 cook_time#fits:times0=-0.06 cuisine#named=-0.06
cuisine#labelled+region:own=-0.06 cuisine#labelled+element=-0.06 cuisine#tier:akin=-0.06
cuisine#is:labelled:tier:akin=-0.06 phone#order:0=-0.06 postal_code#is:plain:best3=-0.06 passages/slotSame:all=-0.06
passages/words:5=-0.06 passages/line:false:false=-0.06 passages/in:box=-0.06 passages/colonAtEnd=-0.06
passages/labelled+twins:2=-0.06 passages/next:all=-0.06 passages/previous:inside=-0.06 passages/itemLength:3=-0.06
passages/under:false:4=-0.06 passages/labelled+next:all=-0.06 passages/inNamed:whole=-0.06 passages/in:auto=-0.06
passages/in:grow=-0.06 passages/item:figcaption=-0.06 paragraphs#seen:0=-0.06 paragraphs#fromHeadline:7=-0.06
paragraphs#hasSite=-0.06 paragraphs#linked:2=-0.06 paragraphs#inNamedBox:whole=-0.06 paragraphs#region:undefined=-0.06
paragraphs#in:list=-0.06 paragraphs#ofContent:2=-0.06 instructions#next:start=-0.06 instructions#labelled+apart=-0.06
instructions#itemLength:3=-0.06 instructions#next:even=-0.06 instructions#within:p=-0.06
instructions#under:true:3=-0.06 instructions#labelled+region:main=-0.06 instructions#item:button=-0.06
updated#tag:time=-0.06 updated#echo:attribute=-0.06 updated#in:post=-0.06 venue#seen:0=-0.06 artist#inTitle0=-0.06
artist#isSite=-0.06 artist#form:site=-0.06 artist#source:site=-0.06 image/region:navigation=-0.06
image/inNamedBox:end=-0.06 image/in:layout=-0.06 image/in:column=-0.06 image/in:wrapper=-0.06
image/region:undefined=-0.06 image/in:icon=-0.06 image#fromHeadline:4=-0.06 image#inNamed:end=-0.06
image#in:layout=-0.06 image#in:column=-0.06 image#in:wrapper=-0.06 image#in:icon=-0.06 length:6=-0.05 in:area=-0.05
has:to=-0.05 before:1=-0.05 in:desktop=-0.05 in:more=-0.05 precedes:in=-0.05 next:even=-0.05 has:articles=-0.05
in:layout=-0.05 precedes:,=-0.05 tier:label=-0.05 precedes:.=-0.05 inNamedPart:word=-0.05 has:for=-0.05 in:float=-0.05
in:footer=-0.05 in:select=-0.05 overLead:size:2=-0.05 follows:–=-0.05 has:facebook=-0.05 has:article=-0.05
in:popup=-0.05 in:times=-0.05 labelled+within:h2=-0.05 in:star=-0.05 in:masthead=-0.05 in:big=-0.05 has:features=-0.05
has:mac=-0.05 has:inc=-0.05 in:caption=-0.05 has:table=-0.05 in:state:product=-0.05 in:children=-0.05
labelled+next:start:tight=-0.05 in:source=-0.05 in:from=-0.05 in:relative=-0.05 has:specs=-0.05 in:green=-0.05
in:subscribe=-0.05 has:solutions=-0.05 has:print=-0.05 has:tips=-0.05 has:monday=-0.05 has:fry=-0.05 has:kitchen=-0.05
has:soup=-0.05 in:chicken=-0.05 in:dinner=-0.05 has:stir=-0.05 in:whitespace=-0.05 in:reverse=-0.05
in:widgettitle=-0.05 in:canvas=-0.05 title/lines:false=-0.05 title/in:top=-0.05 title/texts:1=-0.05
title/follows:undefined=-0.05 title/in:type=-0.05 title/labelled+fromHeadline:6=-0.05 title/in:overflow=-0.05
title/afterNumber=-0.05 title/fromHeadline:5=-0.05 title/trail:other=-0.05 title/labelled+next:other:even=-0.05
title/labelled+length:1=-0.05 title/in:wrap=-0.05 title/self:name=-0.05 title/in:row=-0.05 title/echo:linked=-0.05
title/key:end:attribute=-0.05 title/inTitle1:2=-0.05 title/holdsNamed:label=-0.05 title/key:label=-0.05
title/tag:h5=-0.05 title/in:banner=-0.05 title/in:blue=-0.05 title/has:best=-0.05 title/in:author=-0.05
title/has:tech=-0.05 title/in:semibold=-0.05 title/in:con=-0.05 title/has:book=-0.05 title/in:subhead=-0.05
title/in:rich=-0.05 title#region:navigation=-0.05 title#in:top=-0.05 title#inTitle0=-0.05 title#shown:2=-0.05
title#in:type=-0.05 title#self=-0.05 title#digits:2=-0.05 title#in:overflow=-0.05 title#labelled+bare=-0.05
title#tag:em=-0.05 title#source:attribute=-0.05 title#attribute:depth:0=-0.05 title#key:attribute=-0.05
title#inNamed:name=-0.05 title#in:row=-0.05 title#fromHeadline:-3=-0.05 title#inNamedBox:inside=-0.05
title#in:banner=-0.05 title#in:blue=-0.05 title#state:depth:0=-0.05 title#has:best=-0.05 title#in:author=-0.05
title#has:tech=-0.05 title#in:semibold=-0.05 title#in:con=-0.05 title#has:book=-0.05 title#in:subhead=-0.05
title#in:rich=-0.05 term/holdsNamed:name=-0.05 term/texts:1=-0.05 term/fromHeadline:-5=-0.05 term/slotOn:some=-0.05
term/before:0=-0.05 term/follows:undefined=-0.05 term/has:more=-0.05 term/before:2=-0.05 term/next=-0.05
term/tag:small=-0.05 term/next:other:tight=-0.05 term/afterNumber=-0.05 term/labelled+withHeadline:8=-0.05
term/self:akin=-0.05 term/covers:1=-0.05 term/covers:3=-0.05 term/itemLength:3=-0.05 term/labels:2=-0.05
term/covers:2=-0.05 term/under:false:3=-0.05 term/previous:size:-2=-0.05 term/has:articles=-0.05
term/key:whole:attribute=-0.05 term/in:grid=-0.05 term/items:5=-0.05 term/labelled+line:true:false=-0.05
term/labelled+words:4=-0.05 term/within:h2=-0.05 term/in:medium=-0.05 term/in:small=-0.05 term/in:meta:og=-0.05
term/labelled+inSummary=-0.05 term/in:details=-0.05 term/tag:dd=-0.05 term/within:ol=-0.05 term/in:hero=-0.05
term/in:entry=-0.05 term/in:meta:type=-0.05 term/has:contact=-0.05 term/in:standard=-0.05 term/in:scroll=-0.05
term/in:eyebrow=-0.05 term/in:state:type=-0.05 term/has:careers=-0.05 term/has:food=-0.05 term/in:terms=-0.05
genre#region:navigation=-0.05 genre#valueOn:all=-0.05 genre#slotSame:all=-0.05 genre#likeTitle:0=-0.05
genre#texts:4=-0.05 genre#inTitle0=-0.05 genre#holdsNamed:akin=-0.05 genre#covers:4=-0.05 genre#labelled+twins:3=-0.05
genre#inSummary=-0.05 genre#none=-0.05 tags#is:classed=-0.05 tags#labelled+digits:0=-0.05 tags#labelled+twins:1=-0.05
tags#previous:size:1=-0.05 tags#items:1=-0.05 tags#itemLength:0=-0.05 count/length:1=-0.05 count/shown:1=-0.05
count/in:header=-0.05 count/fromHeadline:-1=-0.05 count/in:info=-0.05 count/is:hinted:tier:own=-0.05
count/previous:size:1=-0.05 count/next:other:tight=-0.05 count/under:true:0=-0.05 count/inNamedBox=-0.05
count/under:true:true=-0.05 count/previousFilled=-0.05 count/labelled+after:1=-0.05 count/previousFilled:name=-0.05
count/next:name=-0.05 count/inNamedBox:own=-0.05 count/inTitle1:0=-0.05 count/key:end=-0.05 count/in:date=-0.05
count/in:recipe=-0.05 episodes#trail:other=-0.05 measure/firstTwin=-0.05 measure/is:classed:tier:name=-0.05
measure/lines:true=-0.05 measure/tag:li=-0.05 measure/self:own=-0.05 measure/digits:2=-0.05
measure/labelled+likeTitle:0=-0.05 measure/labelled+bare=-0.05 measure/labelled+length:1=-0.05
measure/labelled+comma=-0.05 measure/previous:word=-0.05 measure/inNamed:label=-0.05 measure/holdsNamed:label=-0.05
duration#region:own=-0.05 duration#none=-0.05 prose/is:plain:best0=-0.05 prose/fromHeadline:-6=-0.05
prose/in:hidden=-0.05 prose/likeTitle:2=-0.05 prose/region:related=-0.05 prose/inTeaser=-0.05
prose/labelled+form:whole=-0.05 prose/is:labelled=-0.05 prose/is:labelled:best0=-0.05 prose/is:hinted:undefined=-0.05
prose/before:1=-0.05 prose/previous:whole:tight=-0.05 prose/inNamedPart=-0.05 prose/inNamedPart:end=-0.05
prose/inNamedPart:name=-0.05 prose/is:plain:tier:name=-0.05 prose/in:inline=-0.05 prose/in:text=-0.05
prose/inTitle1:2=-0.05 prose/in:date=-0.05 prose/in:meta:description=-0.05 prose/key:whole:meta=-0.05
prose/in:last=-0.05 prose/source:state=-0.05 prose/key:state=-0.05 prose/key:whole:state=-0.05
description#holdsNamed:end=-0.05 description#fromHeadline:-5=-0.05 description#in:hidden=-0.05
description#likeTitle:3=-0.05 description#before:2=-0.05 description#labelled+firstTwin=-0.05
description#self:inside=-0.05 description#labelled+twins:0=-0.05 description#next:unknown=-0.05
description#fromHeadline:9=-0.05 description#alsoShown:1=-0.05 description#previous:whole=-0.05
description#inNamedBox:end=-0.05 description#echo:later=-0.05 description#previous:start=-0.05
description#previous:start:tight=-0.05 description#fromHeadline:-4=-0.05 description#in:inline=-0.05
description#inTitle1:3=-0.05 description#in:text=-0.05 description#in:date=-0.05 description#in:meta:description=-0.05
description#is:classed:best2=-0.05 description#tag:ol=-0.05 description#in:last=-0.05 barcode/is:hinted=-0.05
barcode/valueOn:none=-0.05 barcode/slotSame:none=-0.05 barcode/self:end=-0.05 format#digits:1=-0.05
format#within:p=-0.05 format#none=-0.05 name/precedes:undefined=-0.05 name/has:more=-0.05 name/next=-0.05
name/has:gear=-0.05 name/linked:1=-0.05 name/fromHeadline:-2=-0.05 name/endsInLabel=-0.05
name/labelled+next:control=-0.05 name/previous:some=-0.05 name/key=-0.05 name/in:layout=-0.05 name/has:director=-0.05
name/repeated:2=-0.05 name/labelled+length:1=-0.05 name/labelled+after:1=-0.05 name/labelled+after:4=-0.05
name/labelled+after:3=-0.05 name/labelled+after:0=-0.05 name/labelled+next:name=-0.05 name/has:editor=-0.05
name/labelled+next:tight=-0.05 name/has:internet=-0.05 name/next:end:tight=-0.05 name/in:margin=-0.05
name/in:image=-0.05 name/has:de=-0.05 name/inTitle1=-0.05 name/region:promotion=-0.05 name/has:max=-0.05
name/in:cta=-0.05 name/in:bar=-0.05 name/labelled+withHeadline:3=-0.05 name/in:summary=-0.05 name/in:secondary=-0.05
name/labelled+region:main=-0.05 name/has:facebook=-0.05 name/in:between=-0.05 name/has:buy=-0.05 name/in:none=-0.05
name/has:table=-0.05 name/within:b=-0.05 name/has:tech=-0.05 name/in:reference=-0.05 name/has:food=-0.05
name/state:depth:3=-0.05 name/has:tax=-0.05 name/has:bread=-0.05 name/in:tablet=-0.05 name/in:elementor=-0.05
name/within:address=-0.05 organizer#words:1=-0.05 organizer#region:own=-0.05 organizer#lower=-0.05
organizer#colon=-0.05 phrase/words:5=-0.05 phrase/form:firstPart=-0.05 phrase/before:3=-0.05
phrase/fromHeadline:1=-0.05 phrase/labelled+element=-0.05 phrase/in:hide=-0.05 phrase/precedes:(=-0.05
phrase/before:4=-0.05 phrase/inNamedBox:start=-0.05 phrase/previous:other:even=-0.05 phrase/has:top=-0.05
phrase/named:inside=-0.05 phrase/inTitle1:3=-0.05 phrase/in:form=-0.05 phrase/tag:h6=-0.05 phrase/linked:nth:2=-0.05
phrase/in:status=-0.05 phrase/in:article=-0.05 phrase/in:holder=-0.05 phrase/in:sidebar=-0.05 phrase/in:last=-0.05
phrase/in:justify=-0.05 phrase/in:color=-0.05 phrase/has:what=-0.05 phrase/in:even=-0.05 phrase/in:duration=-0.05
phrase/in:300=-0.05 phrase/in:out=-0.05 phrase/in:background=-0.05 phrase/in:recipes=-0.05 phrase/has:stay=-0.05
phrase/linked:depth:2=-0.05 producer#words:1=-0.05 producer#line:true:true=-0.05 producer#region:own=-0.05
producer#form:site=-0.05 producer#source:site=-0.05 author#in:right=-0.05 author#has:and=-0.05 author#divided=-0.05
author#in:info=-0.05 author#in:width=-0.05 author#slotOn:some=-0.05 author#has:to=-0.05 author#fromHeadline:3=-0.05
author#lead:own=-0.05 author#shown:3=-0.05 author#labelled+likeTitle:2=-0.05 author#has:gear=-0.05
author#linked:2=-0.05 author#previous:size:-1=-0.05 author#sentences:2=-0.05 author#previous:size:4=-0.05
author#tag:em=-0.05 author#labelled+region:navigation=-0.05 author#next:label=-0.05 author#is:plain:best3=-0.05
author#has:editor=-0.05 author#has:internet=-0.05 author#within:h2=-0.05 author#has:top=-0.05
author#againstLinked=-0.05 author#linked:depth:1=-0.05 author#inNamedBox:inside=-0.05 author#in:btn=-0.05
author#in:footer=-0.05 author#key:end:meta=-0.05 author#previous:whole:loose=-0.05 author#in:secondary=-0.05
author#in:head=-0.05 author#is:classed:best3=-0.05 author#has:thomas=-0.05 author#labelled+next:end:tight=-0.05
author#state:depth:2=-0.05 author#in:and=-0.05 author#in:sans=-0.05 author#has:tax=-0.05 author#has:bread=-0.05
author#in:tablet=-0.05 date/shown:1=-0.05 date/length:5=-0.05 date/twins:3=-0.05 date/slotOn:some=-0.05
date/form:labelled=-0.05 date/labelled+words:2=-0.05 date/previous:end:tight=-0.05 date/tag:b=-0.05
date/inTitle0:1=-0.05 date/key:whole=-0.05 date/lead:whole=-0.05 date/lead:whole:first=-0.05
date/previous:whole:even=-0.05 date/holdsNamed:own=-0.05 date/in:title=-0.05 date/in:default=-0.05
date/region:undefined=-0.05 date/inTitle1:0=-0.05 date/in:group=-0.05 date/inNamed:start=-0.05 date/in:link=-0.05
date/key:whole:meta=-0.05 date/key:word=-0.05 date/in:white=-0.05 date/in:justify=-0.05 date/in:spacing=-0.05
date/key:start:state=-0.05 date/in:relative=-0.05 date/in:modified=-0.05 date#region:navigation=-0.05
date#line:true:false=-0.05 date#inAddress=-0.05 date#precedes:undefined=-0.05 date#opensTitle0=-0.05
date#asHeadline=-0.05 date#before:2=-0.05 date#labelled+length:2=-0.05 date#before:1=-0.05 date#fromHeadline:9=-0.05
date#fromHeadline:8=-0.05 date#labelled+withHeadline:6=-0.05 date#under:false:4=-0.05 date#lead:whole=-0.05
date#lead:whole:first=-0.05 date#before:4=-0.05 date#is:hinted:best2=-0.05 date#tier:label=-0.05
date#region:header=-0.05 date#in:inner=-0.05 date#in:default=-0.05 date#icon:inside=-0.05 date#in:group=-0.05
date#icon:label=-0.05 date#in:date=-0.05 date#in:white=-0.05 date#in:justify=-0.05 date#key:end:linked=-0.05
date#in:spacing=-0.05 date#in:modified=-0.05 publisher#apart=-0.05 publisher#is:hinted=-0.05
publisher#line:true:false=-0.05 publisher#digits:1=-0.05 publisher#follows:undefined=-0.05 publisher#likeTitle:3=-0.05
publisher#follows::=-0.05 publisher#inTitle1=-0.05 isbn#valueOn:none=-0.05 money/digits:0=-0.05
money/withHeadline:9=-0.05 money/named:end=-0.05 money/is:hinted=-0.05 money/valueOn:some=-0.05
money/line:true:false=-0.05 money/next:other=-0.05 money/next:start:loose=-0.05 money/inNamed=-0.05
money/next:whole:loose=-0.05 money/under:true:true=-0.05 money/inNamedBox:whole=-0.05 money/echo:later=-0.05
money/labelled+fromHeadline:7=-0.05 money/labelled+fromHeadline:5=-0.05 money/alsoShown:2=-0.05
money/previous:other:even=-0.05 money/source:linked=-0.05 money/key:linked=-0.05 money/linked:nth:2=-0.05
money/holdsNamed:rival=-0.05 money/in:flex=-0.05 money/state:nth:0=-0.05 money/key:whole:state=-0.05
price#is:hinted:tier:own=-0.05 price#labelled+region:own=-0.05 price#is:labelled:tier:own=-0.05
price#under:false:false=-0.05 price#inNamedBox:own=-0.05 price#tier:label=-0.05 price#in:container=-0.05
price#inNamed:start=-0.05 price#in:flex=-0.05 price#source:state=-0.05 price#key:state=-0.05
review_count#lines:true=-0.05 review_count#twins:0=-0.05 review_count#after:4=-0.05 review_count#under:false:1=-0.05
review_count#form:declared=-0.05 review_count#key=-0.05 review_count#key:name=-0.05 review_count#in:product=-0.05
review_count#within:button=-0.05 category#in:button=-0.05 category#has:more=-0.05 category#digits:3=-0.05
category#next:unknown=-0.05 category#withHeadline:6=-0.05 category#withHeadline:8=-0.05 category#under:true:2=-0.05
category#under:true:true=-0.05 category#source:attribute=-0.05 category#attribute:depth:0=-0.05
category#key:attribute=-0.05 category#region:dialog=-0.05 category#in:container=-0.05 category#in:active=-0.05
category#region:promotion=-0.05 category#has:contact=-0.05 category#has:careers=-0.05 category#has:food=-0.05
category#in:terms=-0.05 illustrator#asHeadline=-0.05 illustrator#tag:h3=-0.05 illustrator#none=-0.05
year/valueOn:none=-0.05 year/fromHeadline:1=-0.05 license#form:whole=-0.05 license#digits:0=-0.05 license#seen:0=-0.05
license#texts:0=-0.05 license#lines:false=-0.05 license#element=-0.05 license#is:plain=-0.05
license#is:plain:undefined=-0.05 servings#is:hinted=-0.05 servings#inNamed:inside=-0.05 place/is:hinted:best0=-0.05
place/inTitle0:0=-0.05 place/opensTitle0=-0.05 place/form:butLast=-0.05 place/labelled+words:2=-0.05
place/fromHeadline:7=-0.05 place/withHeadline:8=-0.05 place/under:false:true=-0.05 place/inSummary=-0.05
place/opensTitle1=-0.05 location#form:part=-0.05 code/words:3=-0.05 code/holdsNamed=-0.05 code/bare=-0.05
code/twins:4=-0.05 code/term=-0.05 code/trail:other=-0.05 code/before:4=-0.05 code/fits:times0=-0.05
code/is:hinted:best2=-0.05 code/fits:1=-0.05 code/previous:other:even=-0.05 code/withHeadline:2=-0.05
code/in:text=-0.05 bedrooms#texts:0=-0.05 bedrooms#lines:false=-0.05 bedrooms#element=-0.05 bedrooms#region:own=-0.05
bathrooms#texts:0=-0.05 bathrooms#lines:false=-0.05 bathrooms#region:own=-0.05 bathrooms#is:plain:best3=-0.05
parking#texts:0=-0.05 parking#lines:false=-0.05 parking#twins:0=-0.05 shipping#words:1=-0.05 shipping#tag:a=-0.05
shipping#length:3=-0.05 director#words:1=-0.05 director#term=-0.05 area#valueOn:none=-0.05 area#fits:3=-0.05
journal#shown:1=-0.05 warranty#words:2=-0.05 condition#form:whole=-0.05 condition#digits:0=-0.05
condition#capitals=-0.05 condition#lines:false=-0.05 condition#element=-0.05 volume#seen:0=-0.05 volume#texts:0=-0.05
volume#lines:false=-0.05 volume#region:own=-0.05 employment_type#words:1=-0.05 employment_type#alsoShown:0=-0.05
time/valueOn:none=-0.05 time/order:3=-0.05 doors#seen:0=-0.05 doors#colon=-0.05 doors#afterNumber=-0.05
doors#form:match=-0.05 performer#line:false:false=-0.05 performer#within:p=-0.05 studio#form:whole=-0.05
studio#seen:0=-0.05 studio#texts:0=-0.05 studio#lines:false=-0.05 studio#element=-0.05 studio#region:own=-0.05
studio#isSite=-0.05 studio#form:site=-0.05 studio#source:site=-0.05 series#lines:false=-0.05 series#element=-0.05
series#isSite=-0.05 country#twins:1=-0.05 country#twins:2=-0.05 country#slotOn:none=-0.05 country#valueOn:none=-0.05
country#next:other:loose=-0.05 number/previous:all=-0.05 number/nextFilled:own=-0.05 number/overLead=-0.05
number/labelled+before:0=-0.05 number/overLead:start=-0.05 number/within:p=-0.05 rating#twins:1=-0.05
rating#slotOn:all=-0.05 rating#labelled+texts:0=-0.05 rating#labelled+lines:false=-0.05 rating#labelled+element=-0.05
rating#is:labelled=-0.05 rating#is:labelled:best0=-0.05 rating#inNamed=-0.05 rating#inNamed:end=-0.05
rating#in:reviews=-0.05 rating#order:0=-0.05 rating#labelled+length:0=-0.05 age#seen:0=-0.05 age#texts:0=-0.05
age#lines:false=-0.05 age#is:plain=-0.05 age#is:plain:undefined=-0.05 age#is:plain:best3=-0.05 cast#items:1=-0.05
network#shown:1=-0.05 opening_hours#words:1=-0.05 opening_hours#capitals=-0.05 opening_hours#likeTitle:0=-0.05
opening_hours#words:2=-0.05 certificate#follows:undefined=-0.05 certificate#precedes:for=-0.05
status#is:plain:best2=-0.05 platform#none=-0.05 floor#slotOn:none=-0.05 items/region:navigation=-0.05
items/in:header=-0.05 items/slotOn:some=-0.05 items/is:hinted:best2=-0.05 items/previous:size:3=-0.05
items/labelled+fromHeadline:5=-0.05 items/in:item=-0.05 items/icon:own=-0.05 items/inNamedBox:label=-0.05
items/link:whole=-0.05 ingredients#tag:li=-0.05 ingredients#in:main=-0.05 ingredients#fromHeadline:0=-0.05
ingredients#labelled+region:own=-0.05 ingredients#labelled+texts:0=-0.05 ingredients#labels:1=-0.05
ingredients#self:inside=-0.05 ingredients#labelled+fromHeadline:6=-0.05 ingredients#labelled+fromHeadline:4=-0.05
ingredients#withHeadline:8=-0.05 ingredients#previous:size:2=-0.05 ingredients#in:column=-0.05
ingredients#in:body=-0.05 salary#words:1=-0.05 salary#shown:1=-0.05 salary#sign=-0.05 team#length:1=-0.05
team#inTitle0:0=-0.05 team#next:other=-0.05 team#tag:h1=-0.05 team#fromHeadline:2=-0.05 old_price#fits:3=-0.05
engine#firstTwin=-0.05 engine#inSummary=-0.05 sku#next:other=-0.05 sku#labelled+line:false:true=-0.05
sku#labelled+twins:2=-0.05 sku#previous:other:tight=-0.05 sku#key:akin=-0.05 sku#inTitle1:0=-0.05 sku#key:end=-0.05
color#capitals=-0.05 color#tier:own=-0.05 translator#words:1=-0.05 translator#twins:0=-0.05 translator#isSite=-0.05
translator#form:site=-0.05 translator#source:site=-0.05 price_range#words:1=-0.05 price_range#slotOn:all=-0.05
price_range#length:3=-0.05 price_range#words:2=-0.05 brand#lines:true=-0.05 brand#sentence=-0.05
brand#likeTitle:1=-0.05 brand#length:4=-0.05 brand#self:end=-0.05 brand#previous:tight=-0.05
brand#previous:end:tight=-0.05 brand#next:unknown=-0.05 brand#fromHeadline:4=-0.05 brand#withDigit:0=-0.05
brand#icon=-0.05 brand#region:header=-0.05 brand#region:dialog=-0.05 brand#tag:button=-0.05 brand#in:border=-0.05
stock/digits:0=-0.05 stock/lines:true=-0.05 stock/self=-0.05 stock/colon=-0.05 stock/fromHeadline:6=-0.05
stock/is:hinted:undefined=-0.05 stock/shown:3=-0.05 stock/self:name=-0.05 availability#tier:own=-0.05
features#line:true:true=-0.05 features#fromHeadline:6=-0.05 features#previous:unknown=-0.05 features#region:aside=-0.05
features#fromHeadline:5=-0.05 features#items:4=-0.05 features#itemLength:3=-0.05 features#endsInLabel=-0.05
features#covers:4=-0.05 speed#none=-0.05 cuisine#named:end=-0.05 cuisine#precedes:undefined=-0.05 rooms#seen:0=-0.05
rooms#texts:0=-0.05 rooms#lines:false=-0.05 rooms#region:own=-0.05 rooms#is:plain=-0.05 rooms#is:plain:undefined=-0.05
postal_code#seen:0=-0.05 postal_code#lines:false=-0.05 postal_code#line:true:true=-0.05
passages/is:classed:tier:name=-0.05 passages/valueOn:all=-0.05 passages/twins:0=-0.05 passages/length:2=-0.05
passages/likeTitle:1=-0.05 passages/texts:1=-0.05 passages/next:other=-0.05 passages/previous:tight=-0.05
passages/fromHeadline:7=-0.05 passages/previous:other=-0.05 passages/previous:size:-3=-0.05
passages/previous:inside:even=-0.05 passages/previous:size:4=-0.05 passages/echo:later=-0.05
passages/labelled+texts:4=-0.05 passages/labelled+within:li=-0.05 passages/is:hinted:best2=-0.05
passages/next:start:even=-0.05 passages/named:label=-0.05 passages/icon:label=-0.05 passages/in:summary=-0.05
passages/item:h3=-0.05 passages/region:comments=-0.05 passages/in:relative=-0.05 passages/labelled+within:ol=-0.05
passages/in:wprm=-0.05 passages/in:directions=-0.05 paragraphs#words:3=-0.05 paragraphs#texts:2=-0.05
paragraphs#fromHeadline:0=-0.05 paragraphs#tier:own=-0.05 paragraphs#repeated:0=-0.05 paragraphs#linked:1=-0.05
paragraphs#inNamedBox=-0.05 paragraphs#in:page=-0.05 paragraphs#in:article=-0.05 issue#seen:0=-0.05 issue#texts:0=-0.05
issue#lines:false=-0.05 instructions#within:li=-0.05 instructions#in:box=-0.05 instructions#named:own=-0.05
instructions#next:size:4=-0.05 instructions#labelled+twins:1=-0.05 instructions#labelled+twins:2=-0.05
instructions#previous:inside=-0.05 instructions#repeated:0=-0.05 instructions#labelled+next=-0.05
instructions#under:false:4=-0.05 instructions#self:start=-0.05 instructions#in:wrapper=-0.05 instructions#in:wrap=-0.05
instructions#inNamedBox:inside=-0.05 instructions#in:container=-0.05 instructions#in:text=-0.05
instructions#length:10=-0.05 instructions#in:wprm=-0.05 instructions#in:directions=-0.05 updated#firstTwin=-0.05
updated#in:content=-0.05 updated#colon=-0.05 venue#form:whole=-0.05 venue#texts:0=-0.05 venue#lines:false=-0.05
venue#element=-0.05 venue#region:own=-0.05 venue#inTitle0=-0.05 mpn#seen:0=-0.05 mpn#texts:0=-0.05
mpn#lines:false=-0.05 mpn#element=-0.05 mpn#twins:0=-0.05 mpn#is:plain=-0.05 mpn#is:plain:undefined=-0.05
mpn#is:plain:best3=-0.05 image/in:top=-0.05 image/inNamedBox:name=-0.05 image/in:alignnone=-0.05
image/in:aligncenter=-0.05 image#in:top=-0.05 image#inNamedBox:end=-0.05 image#fromHeadline:-3=-0.05
image#region:undefined=-0.05 image#in:alignnone=-0.05 image#in:aligncenter=-0.05 next:control=-0.04 has:details=-0.04
in:one=-0.04 has:g=-0.04 has:with=-0.04 labelled+order:2=-0.04 overLeadFilled:own=-0.04 in:wrap=-0.04 key:meta=-0.04
in:fluid=-0.04 in:alt=-0.04 in:shortcode=-0.04 has:corporation=-0.04 has:h=-0.04 in:teaser=-0.04 in:average=-0.04
in:clear=-0.04 in:fieldset=-0.04 has:privacy=-0.04 in:twitter=-0.04 has:best=-0.04 has:it=-0.04 has:blue=-0.04
is:classed:undefined=-0.04 has:jump=-0.04 in:toc=-0.04 in:job=-0.04 item:h5=-0.04 has:team=-0.04 has:cleaning=-0.04
in:signup=-0.04 has:agency=-0.04 inContent:2=-0.04 has:fryer=-0.04 in:kadence=-0.04 in:aligncenter=-0.04
in:modified=-0.04 has:pork=-0.04 in:flat=-0.04 has:insurance=-0.04 title/length:3=-0.04 title/slotSame:none=-0.04
title/has:new=-0.04 title/previous:other:tight=-0.04 title/in:medium=-0.04 title/inNamed:own=-0.04
title/in:inline=-0.04 title/in:footer=-0.04 title/labelled+region:dialog=-0.04 title/goesOn=-0.04
title/is:classed:best3=-0.04 title/in:element=-0.04 title/in:compact=-0.04 title#fromHeadline:3=-0.04
title#shown:3=-0.04 title#self:whole=-0.04 title#trail:other=-0.04 title#in:medium=-0.04 title#ofOther=-0.04
title#source:butLast=-0.04 title#in:inline=-0.04 title#in:footer=-0.04 title#in:element=-0.04 title#key:end:state=-0.04
title#in:compact=-0.04 term/has:and=-0.04 term/in:hidden=-0.04 term/labelled+texts:0=-0.04 term/inTitle0:1=-0.04
term/labelled+shown:2=-0.04 term/inNamedPart:akin=-0.04 term/self:label=-0.04 term/in:wrap=-0.04
term/under:true:3=-0.04 term/holdsNamed:inside=-0.04 term/in:btn=-0.04 term/in:message=-0.04 term/in:black=-0.04
term/key:end:linked=-0.04 term/has:best=-0.04 term/in:format=-0.04 term/has:daily=-0.04 term/in:recipe=-0.04
genre#holdsNamed=-0.04 genre#holdsNamed:end=-0.04 genre#twins:0=-0.04 genre#inAddress=-0.04 genre#previous:size:2=-0.04
genre#tag:p=-0.04 genre#item:p=-0.04 tags#likeTitle:0=-0.04 tags#labelled+likeTitle:0=-0.04 tags#link=-0.04
tags#link:name=-0.04 tags#is:classed:tier:label=-0.04 tags#key:label=-0.04 count/form:labelled=-0.04
count/within:h3=-0.04 count/is:classed:best1=-0.04 count/echo:later=-0.04 count/previousFilled:inside=-0.04
count/next:other:even=-0.04 count/in:text=-0.04 count/in:gap=-0.04 measure/words:3=-0.04 measure/labelled+texts:1=-0.04
measure/under:false:3=-0.04 measure/labelled+after:2=-0.04 measure/precedes:.=-0.04
measure/labelled+fromHeadline:5=-0.04 measure/named:label=-0.04 measure/inSummary=-0.04 prose/in:rating=-0.04
prose/in:link=-0.04 prose/in:size=-0.04 description#in:rating=-0.04 description#before:1=-0.04
description#within:a=-0.04 description#previous:other:even=-0.04 description#echo:attribute=-0.04
description#in:link=-0.04 description#in:size=-0.04 format#twins:1=-0.04 format#slotSame:all=-0.04
format#inTitle0:0=-0.04 format#texts:1=-0.04 format#inHeadline=-0.04 format#fromHeadline:1=-0.04 format#inTitle1=-0.04
name/length:6=-0.04 name/has:news=-0.04 name/precedes:/=-0.04 name/region:related=-0.04 name/next:size:4=-0.04
name/self=-0.04 name/self:end=-0.04 name/follows:-=-0.04 name/labelled+words:3=-0.04 name/in:more=-0.04
name/overLead=-0.04 name/overLead:all=-0.04 name/inNamedBox:whole=-0.04 name/linked:nth:1=-0.04 name/linked:nth:2=-0.04
name/labelled+next:label=-0.04 name/labelled+withHeadline:1=-0.04 name/labelled+withHeadline:2=-0.04 name/in:logo=-0.04
name/in:details=-0.04 name/in:message=-0.04 name/in:position=-0.04 name/in:hero=-0.04 name/in:element=-0.04
name/in:tags=-0.04 name/in:first=-0.04 name/in:unstyled=-0.04 name/has:daniel=-0.04 name/has:thomas=-0.04
name/in:cols=-0.04 name/in:linked:author=-0.04 name/in:pointer=-0.04 name/state:nth:2=-0.04 name/in:module=-0.04
name/in:print=-0.04 name/in:cursor=-0.04 name/has:apps=-0.04 name/has:written=-0.04 name/tag:address=-0.04
name/in:labels=-0.04 name/has:kitchen=-0.04 organizer#tag:p=-0.04 phrase/labelled+words:2=-0.04
phrase/alsoShown:1=-0.04 phrase/follows:-=-0.04 phrase/labelled+shown:2=-0.04 phrase/inNamedBox:end=-0.04
phrase/has:s=-0.04 phrase/has:a=-0.04 phrase/labelled+next:tight=-0.04 phrase/labelled+next:size:0=-0.04
phrase/tag:option=-0.04 phrase/in:medium=-0.04 phrase/linked:depth:1=-0.04 phrase/in:mobile=-0.04
phrase/in:footer=-0.04 phrase/in:alt=-0.04 phrase/in:flex=-0.04 phrase/has:information=-0.04 phrase/has:contact=-0.04
phrase/has:it=-0.04 phrase/in:light=-0.04 phrase/has:chicken=-0.04 producer#slotOn:all=-0.04 author#in:box=-0.04
author#follows:undefined=-0.04 author#in:type=-0.04 author#lead=-0.04 author#previous:size:0=-0.04 author#seen:3=-0.04
author#precedes:-=-0.04 author#link:inside=-0.04 author#next:whole:loose=-0.04 author#previous:inside:tight=-0.04
author#form:declared=-0.04 author#in:layout=-0.04 author#repeated:1=-0.04 author#labelled+line:true:false=-0.04
author#next:start:tight=-0.04 author#in:template=-0.04 author#previous:other:loose=-0.04 author#in:item=-0.04
author#has:de=-0.04 author#region:promotion=-0.04 author#in:tag=-0.04 author#has:facebook=-0.04 author#in:between=-0.04
author#has:share=-0.04 author#key:end:state=-0.04 author#in:color=-0.04 author#region:comments=-0.04
author#in:linked:author=-0.04 author#in:space=-0.04 author#has:apps=-0.04 author#has:written=-0.04
author#in:labels=-0.04 author#in:elementor=-0.04 date/inAddress=-0.04 date/label=-0.04 date/labelled+length:3=-0.04
date/nextFilled=-0.04 date/under:false:3=-0.04 date/under:false:true=-0.04 date/icon=-0.04 date/source:attribute=-0.04
date/attribute:depth:0=-0.04 date/labelled+tag:td=-0.04 date/in:col=-0.04 date/inTitle1:1=-0.04 date/in:post=-0.04
date/in:linked:created=-0.04 date#shown:1=-0.04 date#length:5=-0.04 date#in:top=-0.04 date#after:2=-0.04
date#after:1=-0.04 date#labelled+words:2=-0.04 date#labelled+likeTitle:1=-0.04 date#labelled+texts:0=-0.04
date#previous:size:0=-0.04 date#opensTitle1=-0.04 date#key:whole:meta=-0.04 date#in:linked:created=-0.04
publisher#is:hinted:undefined=-0.04 publisher#under:false:4=-0.04 isbn#slotOn:all=-0.04 isbn#slotSame:none=-0.04
money/slotSame:all=-0.04 money/before:2=-0.04 money/within:strong=-0.04 money/under:false:2=-0.04 money/key:name=-0.04
money/previous:size:3=-0.04 money/labelled+tag:td=-0.04 money/holdsNamed:inside=-0.04 price#inTeaser=-0.04
price#tag:strong=-0.04 price#previous=-0.04 price#before:1=-0.04 price#afterNumber=-0.04 price#is:plain:best1=-0.04
price#labelled+fromHeadline:5=-0.04 price#source:linked=-0.04 price#key:linked=-0.04 price#in:price=-0.04
prep_time#labelled+likeTitle:0=-0.04 experience#slotOn:all=-0.04 experience#words:2=-0.04 experience#valueOn:none=-0.04
experience#slotSame:none=-0.04 review_count#lead:other=-0.04 review_count#inNamed:name=-0.04
review_count#named:inside=-0.04 category#texts:2=-0.04 category#labelled+digits:1=-0.04 category#tag:b=-0.04
category#inNamedBox:whole=-0.04 category#in:meta:type=-0.04 category#has:best=-0.04 illustrator#fromHeadline:-1=-0.04
illustrator#withHeadline:8=-0.04 illustrator#inTitle1:1=-0.04 license#line:true:true=-0.04 license#region:own=-0.04
license#is:plain:best3=-0.04 servings#twins:0=-0.04 servings#labelled+element=-0.04 servings#length:0=-0.04
place/shown:3=-0.04 place/fromHeadline:4=-0.04 place/inNamed:akin=-0.04 place/labelled+before:0=-0.04
location#length:1=-0.04 location#length:2=-0.04 location#line:false:true=-0.04 code/valueOn:some=-0.04
code/texts:1=-0.04 code/labelled+firstTwin=-0.04 code/withHeadline:6=-0.04 code/overLead:other=-0.04
code/overLead:other:tight=-0.04 code/overLeadFilled=-0.04 code/in:items=-0.04 code/in:flex=-0.04 bedrooms#twins:0=-0.04
bedrooms#is:plain=-0.04 bedrooms#is:plain:undefined=-0.04 bedrooms#form:match=-0.04 bathrooms#twins:0=-0.04
bathrooms#is:plain=-0.04 bathrooms#is:plain:undefined=-0.04 parking#element=-0.04 parking#region:own=-0.04
parking#is:plain=-0.04 parking#is:plain:undefined=-0.04 parking#is:plain:best3=-0.04 shipping#words:3=-0.04
shipping#digits:1=-0.04 shipping#length:4=-0.04 shipping#after:0=-0.04 shipping#form:labelled=-0.04
director#shown:1=-0.04 journal#opensTitle0=-0.04 journal#alsoShown:0=-0.04 warranty#words:1=-0.04
condition#seen:0=-0.04 condition#line:true:true=-0.04 volume#is:plain=-0.04 volume#is:plain:undefined=-0.04
employment_type#echo:later=-0.04 performer#length:2=-0.04 performer#lower=-0.04 performer#inTitle0:2=-0.04
studio#words:1=-0.04 series#form:whole=-0.04 series#words:1=-0.04 series#texts:0=-0.04 series#form:site=-0.04
series#source:site=-0.04 country#valueOn:all=-0.04 country#twins:3=-0.04 number/precedes:undefined=-0.04
number/fromHeadline:3=-0.04 number/is:hinted:undefined=-0.04 number/shown:3=-0.04 number/precedes:-=-0.04
number/labelled+order:2=-0.04 rating#slotOn:none=-0.04 rating#tag:li=-0.04 rating#precedes:undefined=-0.04
rating#precedes:-=-0.04 age#twins:0=-0.04 network#tag:a=-0.04 network#length:3=-0.04 network#words:2=-0.04
network#isSite=-0.04 network#form:site=-0.04 network#source:site=-0.04 size#apart=-0.04 transmission#texts:0=-0.04
length#seen:0=-0.04 status#digits:0=-0.04 status#inAddress=-0.04 status#inSummary=-0.04 platform#is:plain:best3=-0.04
items/opensWithLink=-0.04 items/self:end=-0.04 items/digits:2=-0.04 items/shown:3=-0.04 items/tag:h3=-0.04
items/is:classed:best1=-0.04 items/is:plain:best1=-0.04 items/labelled+withHeadline:8=-0.04
items/previous:size:-2=-0.04 items/inNamed:whole=-0.04 items/region:header=-0.04 items/inNamedPart:whole=-0.04
items/in:image=-0.04 items/in:page=-0.04 items/region:main=-0.04 items/state:depth:1=-0.04 ingredients#shown:1=-0.04
ingredients#is:hinted=-0.04 ingredients#line:false:false=-0.04 ingredients#digits:2=-0.04 ingredients#form:list=-0.04
ingredients#labelled+fromHeadline:5=-0.04 ingredients#previous:other:loose=-0.04 ingredients#in:item=-0.04
ingredients#icon:own=-0.04 ingredients#in:page=-0.04 ingredients#state:nth:0=-0.04 salary#fits:3=-0.04 team#lower=-0.04
old_price#words:1=-0.04 old_price#shown:1=-0.04 old_price#digits:3=-0.04 engine#words:1=-0.04 engine#shown:1=-0.04
engine#inTitle0=-0.04 engine#line:true:false=-0.04 engine#fromHeadline:1=-0.04 engine#fromHeadline:2=-0.04
sku#next:other:loose=-0.04 sku#after:1=-0.04 sku#is:hinted:tier:own=-0.04 sku#is:hinted:undefined=-0.04
sku#attribute:nth:0=-0.04 color#is:hinted=-0.04 translator#line:true:true=-0.04 price_range#inTitle0=-0.04
brand#in:block=-0.04 brand#form:firstPart=-0.04 brand#icon:end=-0.04 brand#in:container=-0.04 brand#in:price=-0.04
brand#in:list=-0.04 availability#withHeadline:5=-0.04 version#length:1=-0.04 features#texts:0=-0.04
features#lines:false=-0.04 features#texts:3=-0.04 features#slotOn:none=-0.04 features#length:4=-0.04
features#withDigit:0=-0.04 cook_time#labelled+twins:0=-0.04 cuisine#seen:0=-0.04 rooms#twins:0=-0.04
rooms#is:plain:best3=-0.04 passages/length:1=-0.04 passages/previous:end:tight=-0.04 passages/previous:marked=-0.04
passages/icon:start=-0.04 passages/withHeadline:2=-0.04 passages/icon:own=-0.04 passages/in:step=-0.04
passages/in:gray=-0.04 passages/in:free=-0.04 passages/inContent:1=-0.04 paragraphs#line:false:true=-0.04
paragraphs#withHeadline:1=-0.04 paragraphs#in:row=-0.04 paragraphs#withHeadline:2=-0.04 paragraphs#ofContent:3=-0.04
issue#line:true:true=-0.04 instructions#in:type=-0.04 instructions#previous:tight=-0.04
instructions#previous:size:-3=-0.04 instructions#endsInLabel=-0.04 instructions#labelled+next:all=-0.04
instructions#labelled+texts:4=-0.04 instructions#labelled+within:li=-0.04 instructions#in:small=-0.04
instructions#in:mobile=-0.04 instructions#in:step=-0.04 instructions#in:grow=-0.04 instructions#in:free=-0.04
instructions#inContent:3=-0.04 updated#in:header=-0.04 updated#lead:name=-0.04 updated#none=-0.04
total_time#fits:times0=-0.04 venue#words:1=-0.04 venue#line:true:true=-0.04 venue#twins:0=-0.04 venue#isSite=-0.04
venue#form:site=-0.04 venue#source:site=-0.04 mpn#region:own=-0.04 artist#form:whole=-0.04 artist#words:1=-0.04
artist#seen:0=-0.04 artist#texts:0=-0.04 artist#lines:false=-0.04 artist#element=-0.04 image/inNamedBox:own=-0.04
image/in:default=-0.04 image/inNamed:inside=-0.04 image/in:banner=-0.04 image/in:elementor=-0.04
image#region:navigation=-0.04 image#in:default=-0.04 image#in:banner=-0.04 image#in:elementor=-0.04 sure!unnamed=0.01
texts:0=0.04 has:read=0.04 withHeadline:1=0.04 in:down=0.04 precedes:at=0.04 has:based=0.04 overLead:tight=0.04
trail:own=0.04 has:game=0.04 has:production=0.04 follows:#=0.04 overLead:whole=0.04 in:padding=0.04 in:breadcrumb=0.04
in:code=0.04 in:information=0.04 in:prev=0.04 in:custom=0.04 in:overview=0.04 in:panel=0.04 in:red=0.04
has:digital=0.04 has:english=0.04 has:at=0.04 has:tech=0.04 item:ol=0.04 labelled+within:label=0.04 has:men=0.04
in:index=0.04 has:bell=0.04 has:breakfast=0.04 has:let=0.04 has:lauren=0.04 has:portfolio=0.04
title/fromHeadline:-8=0.04 title/twins:1=0.04 title/is:hinted:best0=0.04 title/in:right=0.04 title/form:part=0.04
title/has:on=0.04 title/has:like=0.04 title/in:description=0.04 title/in:span=0.04 title/in:sticky=0.04
title/has:white=0.04 title/in:family=0.04 title/has:soft=0.04 title/state:depth:2=0.04 title/in:relative=0.04
title/in:intro=0.04 title/in:hentry=0.04 title/in:hed=0.04 title/has:wine=0.04 title#in:right=0.04
title#labelled+withHeadline:9=0.04 title#labelled+element=0.04 title#labelled+digits:1=0.04 title#has:on=0.04
title#has:like=0.04 title#in:label=0.04 title#in:text=0.04 title#in:description=0.04 title#in:span=0.04
title#in:sticky=0.04 title#has:white=0.04 title#in:family=0.04 title#has:soft=0.04 title#in:relative=0.04
title#in:intro=0.04 title#in:hentry=0.04 title#in:hed=0.04 title#has:wine=0.04 term/form:opening=0.04
term/labelled+next:marked=0.04 term/precedes:for=0.04 term/labelled+before:2=0.04 term/in:component=0.04
term/in:flex=0.04 genre#itemLength:2=0.04 genre#itemLength:0=0.04 tags#named=0.04 tags#labelled+bare=0.04
tags#inNamed:own=0.04 count/labelled+withHeadline:5=0.04 count/region:control=0.04 measure/withHeadline:9=0.04
measure/slotSame:none=0.04 measure/labelled+element=0.04 measure/previous=0.04 measure/form:declared=0.04
measure/linked:nth:1=0.04 duration#after:2=0.04 prose/inNamed:start=0.04 description#opensTitle0=0.04
description#under:false:0=0.04 description#inNamedBox=0.04 description#labelled+comma=0.04 format#is:plain=0.04
name/in:menu=0.04 name/inTitle0:2=0.04 name/next:unknown=0.04 name/is:classed:tier:label=0.04 name/under:true:4=0.04
name/in:columns=0.04 name/is:classed:best2=0.04 name/has:amanda=0.04 name/has:johnson=0.04 name/has:laura=0.04
name/in:textwidget=0.04 name/in:expand=0.04 name/in:repeater=0.04 organizer#in:content=0.04
phrase/labelled+firstTwin=0.04 phrase/labelled+likeTitle:2=0.04 phrase/labelled+withHeadline:8=0.04
phrase/labelled+within:li=0.04 phrase/in:search=0.04 phrase/has:house=0.04 phrase/has:mail=0.04 phrase/in:post=0.04
phrase/in:element=0.04 phrase/in:brand=0.04 phrase/has:book=0.04 author#next:other:loose=0.04 author#itemLength:2=0.04
author#previous:start=0.04 author#lead:whole=0.04 author#region:dialog=0.04 author#icon:own=0.04 author#in:blue=0.04
author#in:img=0.04 author#has:laura=0.04 author#in:textwidget=0.04 author#in:expand=0.04 author#in:repeater=0.04
date/lower=0.04 date/in:type=0.04 date/previous:end=0.04 date/previous:tight=0.04 date/labelled+tag:a=0.04
date/precedes:-=0.04 date/previous:whole=0.04 date/previous:even=0.04 date/in:column=0.04
date/labelled+line:true:false=0.04 date/follows:.=0.04 date/labelled+fromHeadline:5=0.04 date/next:other:even=0.04
date/inNamed:inside=0.04 date/in:columns=0.04 date#in:type=0.04 date#previous:tight=0.04 date#precedes:-=0.04
date#previous:some=0.04 date#in:column=0.04 date#withHeadline:7=0.04 date#follows:.=0.04 date#fromHeadline:-4=0.04
date#labelled+comma=0.04 date#in:columns=0.04 publisher#twins:2=0.04 publisher#labelled+region:own=0.04
publisher#is:labelled=0.04 publisher#is:labelled:best0=0.04 money/after:0=0.04 money/precedes:undefined=0.04
money/previous:size:1=0.04 money/labelled+form:match=0.04 money/previous:label=0.04 money/belowNeighbour=0.04
price#precedes:undefined=0.04 price#source:attribute=0.04 price#attribute:depth:0=0.04 price#attribute:nth:0=0.04
price#key:whole=0.04 price#key:attribute=0.04 price#tag:p=0.04 review_count#texts:2=0.04
review_count#follows:undefined=0.04 review_count#labelled+texts:0=0.04 review_count#labelled+lines:false=0.04
review_count#is:labelled=0.04 review_count#is:labelled:best0=0.04 review_count#withHeadline:8=0.04
review_count#labelled+after:1=0.04 category#words:2=0.04 category#inTitle0:2=0.04 category#named:own=0.04
category#labelled+texts:0=0.04 category#labelled+apart=0.04 category#link:end=0.04 category#in:font=0.04
category#inTitle1:1=0.04 illustrator#twins:4=0.04 place/in:content=0.04 place/slotOn:all=0.04 place/length:4=0.04
place/fromHeadline:0=0.04 place/labelled+line:true:true=0.04 place/inTitle1:1=0.04 code/element=0.04
code/is:classed=0.04 code/region:main=0.04 reference#lines:false=0.04 reference#element=0.04 reference#order:2=0.04
journal#slotSame:some=0.04 country#length:3=0.04 country#withHeadline:6=0.04 number/fromHeadline:8=0.04
number/withHeadline:6=0.04 number/form:declared=0.04 number/key=0.04 number/fits:3=0.04 transmission#none=0.04
length#none=0.04 platform#slotOn:all=0.04 items/is:classed:tier:name=0.04 items/inNamedPart:end=0.04
items/inNamed:inside=0.04 items/in:items=0.04 items/in:cols=0.04 items/in:gap=0.04 ingredients#texts:3=0.04
ingredients#is:plain=0.04 ingredients#previous:other=0.04 ingredients#next:tight=0.04 ingredients#next:size:1=0.04
ingredients#form:declared=0.04 ingredients#key=0.04 ingredients#key:whole=0.04 ingredients#labelled+words:4=0.04
ingredients#previous:whole:even=0.04 ingredients#in:cols=0.04 ingredients#in:gap=0.04 team#words:1=0.04
sku#labelled+texts:0=0.04 sku#labelled+lines:false=0.04 sku#is:labelled=0.04 sku#is:labelled:best0=0.04
sku#againstLinked=0.04 brand#twins:4=0.04 brand#is:hinted:tier:own=0.04 brand#previous:own=0.04 brand#sentences:0=0.04
brand#itemLength:1=0.04 brand#previous:whole=0.04 brand#under:false:0=0.04 brand#labelled+length:1=0.04
brand#inTitle1:2=0.04 brand#withHeadline:3=0.04 stock/form:whole=0.04 stock/shown:1=0.04 stock/length:2=0.04
availability#length:2=0.04 height#digits:3=0.04 cook_time#holdsNamed=0.04 cook_time#holdsNamed:end=0.04
cook_time#named:word=0.04 cuisine#divided=0.04 cuisine#labelled+likeTitle:0=0.04 phone/line:true:true=0.04
phone/twins:0=0.04 phone#fits:3=0.04 passages/named:name=0.04 passages/words:3=0.04 passages/next:loose=0.04
passages/holdsNamed:whole=0.04 passages/labelled+shown:2=0.04 passages/unseen:0=0.04 passages/in:new=0.04
passages/in:justify=0.04 passages/in:leading=0.04 passages/in:instructions=0.04 paragraphs#likeTitle:2=0.04
instructions#self:whole=0.04 instructions#region:main=0.04 instructions#in:author=0.04
instructions#in:instructions=0.04 updated#fits:3=0.04 updated#order:3=0.04 updated#withHeadline:3=0.04
image/length:5=0.04 image/in:overflow=0.04 image/withHeadline:6=0.04 image#in:overflow=0.04 image#withHeadline:6=0.04
in:info=0.05 labelled+element=0.05 in:widget=0.05 labelled+next:control=0.05 in:recent=0.05 has:no=0.05 has:like=0.05
has:faq=0.05 has:short=0.05 withHeadline:2=0.05 key:end:meta=0.05 inTitle1:1=0.05 in:body=0.05 has:do=0.05
in:large=0.05 has:r=0.05 in:clearfix=0.05 labelled+withHeadline:2=0.05 in:categories=0.05 in:lightbox=0.05 in:has=0.05
in:meta:image=0.05 in:700=0.05 has:peter=0.05 in:quick=0.05 has:community=0.05 in:check=0.05 in:standard=0.05
in:disc=0.05 has:index=0.05 in:book=0.05 in:root=0.05 in:duration=0.05 in:800=0.05 has:shipping=0.05 has:choice=0.05
has:ask=0.05 in:menus=0.05 in:expand=0.05 in:bylines=0.05 in:ancestor=0.05 in:schema=0.05 in:strong=0.05 in:4xl=0.05
title/holdsNamed:end=0.05 title/is:hinted=0.05 title/fromHeadline:6=0.05 title/seen:3=0.05 title/previous:loose=0.05
title/labelled+capitals=0.05 title/is:hinted:best1=0.05 title/tier:akin=0.05 title/under:false:0=0.05
title/has:tools=0.05 title/under:false:1=0.05 title/has:website=0.05 title/withHeadline:7=0.05 title/has:design=0.05
title/has:for=0.05 title/region:undefined=0.05 title/in:page=0.05 title/inNamedPart:own=0.05 title/in:meta:twitter=0.05
title/in:secondary=0.05 title/has:language=0.05 title/has:college=0.05 title/has:services=0.05 title/has:planning=0.05
title/in:3xl=0.05 title/has:application=0.05 title/in:create=0.05 title/has:coffee=0.05 title/has:beef=0.05
title/in:classic=0.05 title/has:wedding=0.05 title/in:audio=0.05 title#within:li=0.05 title#fromHeadline:-6=0.05
title#inNamed:end=0.05 title#under:false:3=0.05 title#under:false:4=0.05 title#has:tools=0.05
title#previous:size:4=0.05 title#overLead=0.05 title#overLead:tight=0.05 title#overLead:all=0.05 title#has:website=0.05
title#has:design=0.05 title#has:for=0.05 title#inNamed:label=0.05 title#in:page=0.05 title#icon:name=0.05
title#in:meta:twitter=0.05 title#in:secondary=0.05 title#has:language=0.05 title#fromHeadline:-9=0.05
title#has:college=0.05 title#has:services=0.05 title#has:planning=0.05 title#in:3xl=0.05 title#has:application=0.05
title#in:create=0.05 title#has:coffee=0.05 title#has:beef=0.05 title#in:classic=0.05 title#has:wedding=0.05
title#in:audio=0.05 term/self=0.05 term/sentences:0=0.05 term/itemLength:0=0.05 term/in:horizontal=0.05
term/previous:whole:even=0.05 term/named:start=0.05 term/link:start=0.05 term/in:current=0.05 term/in:related=0.05
term/in:parent=0.05 term/in:blue=0.05 term/in:grey=0.05 term/has:resources=0.05 term/in:linked:section=0.05
genre#labelled+lines:false=0.05 genre#alsoShown:0=0.05 genre#withHeadline:6=0.05 genre#labelled+texts:2=0.05
genre#inNamedBox=0.05 tags#named:end=0.05 tags#is:labelled:tier:own=0.05 tags#inNamed=0.05 count/fromHeadline:9=0.05
count/labels:2=0.05 count/labelled+twins:4=0.05 count/labelled+form:match=0.05 count/in:align=0.05 count/in:count=0.05
count/precedes:reviews=0.05 episodes#fromHeadline:3=0.05 episodes#fromHeadline:5=0.05 measure/named:end=0.05
measure/valueOn:none=0.05 measure/self:end=0.05 measure/labelled+twins:1=0.05 measure/labelled+twins:2=0.05
measure/under:true:false=0.05 measure/after:3=0.05 measure/key=0.05 measure/labelled+order:2=0.05
measure/labelled+order:1=0.05 measure/labelled+next:unknown=0.05 measure/named:word=0.05 measure/labelled+tag:dd=0.05
duration#digits:2=0.05 duration#fits:3=0.05 prose/inTitle0=0.05 prose/under:false:0=0.05 prose/inNamedBox=0.05
prose/in:more=0.05 prose/previous:other:loose=0.05 prose/in:image=0.05 prose/in:body=0.05 prose/in:columns=0.05
prose/in:screen=0.05 description#named:name=0.05 description#inNamed=0.05 description#labelled+texts:1=0.05
description#in:more=0.05 description#in:image=0.05 description#in:body=0.05 description#in:columns=0.05
description#in:screen=0.05 barcode/labelled+form:whole=0.05 barcode/labelled+region:own=0.05
barcode/labelled+lines:false=0.05 barcode/is:labelled=0.05 barcode/is:labelled:best0=0.05 barcode/under:false:0=0.05
format#firstTwin=0.05 format#shown:1=0.05 format#is:plain:undefined=0.05 format#fromHeadline:5=0.05 name/in:hidden=0.05
name/hasSite=0.05 name/link=0.05 name/afterNumber=0.05 name/labelled+next:size:4=0.05 name/inNamedBox:end=0.05
name/has:the=0.05 name/has:games=0.05 name/lead:whole=0.05 name/labelled+within:li=0.05 name/is:hinted:tier:label=0.05
name/key:end:attribute=0.05 name/has:e=0.05 name/has:c=0.05 name/in:sidebar=0.05 name/in:video=0.05
name/link:whole=0.05 name/has:scott=0.05 name/has:jack=0.05 name/in:pull=0.05 name/in:regular=0.05 name/in:txt=0.05
name/has:york=0.05 name/has:value=0.05 name/in:duration=0.05 name/has:model=0.05 name/in:4xl=0.05 name/in:dyn=0.05
organizer#seen:0=0.05 phrase/in:width=0.05 phrase/labelled+length:4=0.05 phrase/labelled+fromHeadline:6=0.05
phrase/labelled+words:3=0.05 phrase/has:post=0.05 phrase/has:like=0.05 phrase/labelled+tag:h2=0.05
phrase/region:main=0.05 phrase/in:toggle=0.05 phrase/has:address=0.05 phrase/has:best=0.05 phrase/has:also=0.05
phrase/in:scroll=0.05 phrase/has:up=0.05 phrase/has:stories=0.05 author#texts:4=0.05 author#is:plain=0.05
author#is:plain:undefined=0.05 author#valueOn:some=0.05 author#fromHeadline:-5=0.05 author#withHeadline:1=0.05
author#follows::=0.05 author#labelled+length:4=0.05 author#labelled+line:true:true=0.05 author#lead:other=0.05
author#lead:other:first=0.05 author#hasSite=0.05 author#next:inside=0.05 author#previous:control=0.05
author#inNamedBox=0.05 author#labelled+next:all=0.05 author#within:p=0.05 author#next:end:tight=0.05
author#echo:linked=0.05 author#withHeadline:2=0.05 author#in:inline=0.05 author#labelled+within:p=0.05
author#has:e=0.05 author#in:columns=0.05 author#in:sidebar=0.05 author#in:video=0.05 author#in:justify=0.05
author#has:scott=0.05 author#has:peter=0.05 author#has:amanda=0.05 author#in:underline=0.05 author#in:html=0.05
author#in:regular=0.05 author#has:york=0.05 author#in:500=0.05 author#has:model=0.05 author#in:dark=0.05
author#in:callout=0.05 author#in:dyn=0.05 date/valueOn:some=0.05 date/after:4=0.05 date/after:2=0.05 date/before:2=0.05
date/seen:3=0.05 date/shown:3=0.05 date/precedes:at=0.05 date/previous:some=0.05 date/in:layout=0.05
date/previous:other:even=0.05 date/linked:nth:0=0.05 date/in:text=0.05 date/in:body=0.05 date/in:list=0.05
date/alsoShown:3=0.05 date/in:hero=0.05 date/in:first=0.05 date/in:global=0.05 date#is:classed:tier:name=0.05
date#is:hinted:tier:own=0.05 date#labelled+bare=0.05 date#previous:whole=0.05 date#previous:size:2=0.05
date#precedes:at=0.05 date#attribute:nth:0=0.05 date#alsoShown:2=0.05 date#is:classed:tier:label=0.05 date#in:list=0.05
date#in:first=0.05 date#in:global=0.05 publisher#withHeadline:1=0.05 money/next:size:4=0.05 money/fromHeadline:3=0.05
money/is:plain:best3=0.05 money/fits:2=0.05 money/echo:meta=0.05 money/withHeadline:3=0.05 money/in:meta:price=0.05
price#region:own=0.05 price#line:true:false=0.05 price#next:size:4=0.05 price#withHeadline:6=0.05
price#form:declared=0.05 price#key=0.05 price#previous:label=0.05 price#key:end:attribute=0.05 price#in:meta:price=0.05
pages#tier:own=0.05 review_count#labelled+region:own=0.05 review_count#labelled+element=0.05 category#inTitle0:0=0.05
category#after:2=0.05 category#form:labelled=0.05 category#labelled+digits:0=0.05 category#link=0.05
category#previous:control=0.05 category#is:plain:best1=0.05 category#previous:even=0.05 category#in:horizontal=0.05
category#in:template=0.05 category#in:title=0.05 category#region:footer=0.05 category#link:start=0.05
category#withHeadline:4=0.05 category#in:current=0.05 category#in:element=0.05 category#in:parent=0.05
category#source:state=0.05 category#key:state=0.05 category#has:resources=0.05 category#in:linked:section=0.05
year#texts:0=0.05 year#lines:false=0.05 license#none=0.05 servings#previous:all=0.05 servings#previous:size:0=0.05
place/labelled+likeTitle:1=0.05 place/labelled+comma=0.05 location#slotOn:all=0.05 location#region:own=0.05
code/is:hinted=0.05 code/labelled+next:other:loose=0.05 code/labelled+order:2=0.05 code/labelled+digits:2=0.05
code/fits:2=0.05 bedrooms#slotOn:all=0.05 condition#none=0.05 volume#none=0.05 language#lower=0.05 time/words:1=0.05
time/slotOn:all=0.05 doors#none=0.05 performer#precedes:undefined=0.05 performer#withHeadline:1=0.05
performer#fromHeadline:1=0.05 performer#follows::=0.05 material#inTitle0=0.05 number/named=0.05 number/length:2=0.05
number/shown:2=0.05 number/afterNumber=0.05 number/in:item=0.05 number/withHeadline:3=0.05 rating#slotSame:all=0.05
age#none=0.05 certificate#sentence=0.05 certificate#none=0.05 platform#counted:0=0.05 platform#sentences:0=0.05
platform#labels:0=0.05 platform#repeated:0=0.05 platform#itemLength:0=0.05 items/in:block=0.05 items/inTitle0=0.05
items/labelled+fromHeadline:3=0.05 items/labelled+next:other=0.05 items/labelled+next:other:loose=0.05
items/next:control=0.05 items/item:a=0.05 items/labelled+words:4=0.05 items/previous:whole:even=0.05
items/next:end:tight=0.05 items/item:em=0.05 ingredients#is:classed:tier:name=0.05 ingredients#texts:4=0.05
ingredients#covers:all=0.05 ingredients#item:a=0.05 ingredients#under:true:false=0.05
ingredients#previousFilled:own=0.05 ingredients#labelled+region:aside=0.05 ingredients#holdsNamed:inside=0.05
ingredients#in:items=0.05 team#region:own=0.05 sku#named=0.05 sku#tier:name=0.05 sku#length:3=0.05
sku#slotSame:none=0.05 sku#lead=0.05 sku#lead:first=0.05 sku#labelled+next:other=0.05 sku#before:1=0.05
sku#labelled+digits:2=0.05 brand#lines:false=0.05 brand#labelled+texts:0=0.05 brand#labelled+lines:false=0.05
brand#is:hinted:best1=0.05 brand#repeated:0=0.05 brand#items:1=0.05 brand#fromHeadline:-2=0.05 width#words:1=0.05
stock/is:hinted:tier:name=0.05 stock/shown:2=0.05 stock/has:out=0.05 availability#shown:1=0.05
availability#is:plain:best2=0.05 availability#has:out=0.05 availability#withHeadline:4=0.05
features#fromHeadline:1=0.05 cook_time#labelled+line:false:true=0.05 cook_time#term=0.05 cook_time#self:other=0.05
phone/labelled+form:whole=0.05 phone/labelled+likeTitle:0=0.05 phone/fits:3=0.05 phone#labelled+texts:0=0.05
phone#labelled+lines:false=0.05 phone#previous=0.05 phone#previous:tight=0.05 phone#previous:all=0.05
phone#is:labelled=0.05 phone#is:labelled:best0=0.05 phone#previous:size:0=0.05 phone#region:footer=0.05 rooms#none=0.05
postal_code#line:false:true=0.05 postal_code#none=0.05 passages/is:hinted=0.05 passages/in:hidden=0.05
passages/in:info=0.05 passages/previous:own=0.05 passages/in:desktop=0.05 passages/nextFilled=0.05
passages/previous:whole=0.05 passages/covers:2=0.05 passages/labelled+lines:true=0.05 passages/labelled+twins:4=0.05
passages/next:name=0.05 passages/labelled+region:aside=0.05 passages/fromHeadline:-4=0.05
passages/labelled+fromHeadline:5=0.05 passages/nextFilled:name=0.05 passages/labelled+withHeadline:5=0.05
passages/icon:whole=0.05 passages/in:sticky=0.05 passages/in:link=0.05 passages/in:white=0.05 passages/in:flex=0.05
passages/itemLength:6=0.05 paragraphs#twins:0=0.05 paragraphs#texts:3=0.05 paragraphs#endsInLabel=0.05
paragraphs#itemLength:5=0.05 paragraphs#fromHeadline:-4=0.05 paragraphs#in:inner=0.05 paragraphs#ofContent:4=0.05
instructions#lines:false=0.05 instructions#texts:1=0.05 instructions#digits:1=0.05 instructions#in:hidden=0.05
instructions#in:info=0.05 instructions#labelled+fromHeadline:4=0.05 instructions#labelled+shown:2=0.05
instructions#covers:3=0.05 instructions#labelled+texts:1=0.05 instructions#previous:whole=0.05
instructions#labelled+lines:true=0.05 instructions#labelled+twins:4=0.05 instructions#labelled+comma=0.05
instructions#is:labelled:tier:label=0.05 instructions#holdsNamed:start=0.05 instructions#labelled+withHeadline:5=0.05
instructions#in:body=0.05 instructions#labelled+tag:p=0.05 instructions#in:white=0.05 instructions#in:flex=0.05
instructions#seen:2=0.05 updated#texts:0=0.05 updated#lines:false=0.05 updated#line:true:true=0.05 updated#after:1=0.05
updated#order:1=0.05 updated#earliest=0.05 total_time#named=0.05 total_time#named:end=0.05 total_time#named:own=0.05
total_time#is:labelled:tier:own=0.05 total_time#labelled+likeTitle:0=0.05 total_time#labelled+next:other=0.05
total_time#term=0.05 total_time#self:other=0.05 total_time#under:false:false=0.05 mpn#none=0.05 image/named:own=0.05
image/key:name=0.05 image/in:center=0.05 image/in:blog=0.05 image#shown:2=0.05 image#lower=0.05 image#colon=0.05
image#form:declared=0.05 image#key=0.05 image#named:start=0.05 image#in:center=0.05 image#in:blog=0.05 within:h3=0.06
inTitle0:3=0.06 labelled+next:end=0.06 has:press=0.06 has:music=0.06 labelled+fromHeadline:-4=0.06 inNamedBox:name=0.06
cutShort=0.06 has:design=0.06 precedes:0=0.06 region:dialog=0.06 in:option=0.06 has:cookie=0.06 has:culture=0.06
in:filter=0.06 in:truncate=0.06 has:complete=0.06 in:datetime=0.06 in:grey=0.06 in:settings=0.06 has:mix=0.06
next:rival=0.06 in:accordion=0.06 in:variant=0.06 in:html=0.06 in:pointer=0.06 in:authors=0.06 has:hot=0.06
in:undefined=0.06 in:subhead=0.06 has:weight=0.06 in:constrained=0.06 in:hentry=0.06 in:copy=0.06 in:recipes=0.06
has:vanilla=0.06 has:started=0.06 has:wedding=0.06 in:linked:founding=0.06 title/apart=0.06 title/fromHeadline:-7=0.06
title/fromHeadline:-6=0.06 title/has:easy=0.06 title/labelled+next:unknown=0.06 title/inNamedBox:own=0.06
title/in:font=0.06 title/follows:|=0.06 title/in:cols=0.06 title/fromHeadline:-9=0.06 title#fromHeadline:-7=0.06
title#digits:1=0.06 title#form:firstPart=0.06 title#previous:marked=0.06 title#previous:even=0.06 title#has:easy=0.06
title#previous:whole:even=0.06 title#in:font=0.06 title#icon:whole=0.06 title#follows:|=0.06 title#in:cols=0.06
term/comma=0.06 term/lower=0.06 term/follows::=0.06 term/previous=0.06 term/fromHeadline:6=0.06
term/labelled+length:2=0.06 term/before:1=0.06 term/form:list=0.06 term/previous:even=0.06 term/has:press=0.06
term/inNamedBox:whole=0.06 term/labelled+before:1=0.06 term/has:design=0.06 term/in:image=0.06 term/in:status=0.06
term/in:items=0.06 term/withHeadline:3=0.06 term/in:100=0.06 term/in:none=0.06 term/in:module=0.06
term/in:linked:article=0.06 genre#labelled+likeTitle:0=0.06 genre#fromHeadline:5=0.06 genre#tier:akin=0.06
genre#linked:1=0.06 genre#labelled+length:1=0.06 tags#tier:own=0.06 tags#labelled+line:true:true=0.06
tags#under:false:false=0.06 count/twins:2=0.06 count/fromHeadline:7=0.06 count/labelled+words:1=0.06
count/labelled+shown:2=0.06 count/inNamedBox:end=0.06 count/icon=0.06 count/labelled+next:whole=0.06
count/labelled+digits:3=0.06 count/labelled+order:2=0.06 count/labelled+next:name=0.06
count/labelled+next:whole:tight=0.06 count/inNamed:start=0.06 count/labelled+withHeadline:4=0.06
measure/holdsNamed:end=0.06 measure/is:classed:tier:own=0.06 measure/previous:even=0.06 measure/labelled+twins:4=0.06
measure/withHeadline:7=0.06 measure/previous:start=0.06 measure/previous:start:tight=0.06
measure/labelled+next:tight=0.06 measure/labelled+next:whole:tight=0.06 duration#shown:1=0.06 prose/opensTitle0=0.06
prose/in:type=0.06 prose/withHeadline:8=0.06 prose/labelled+texts:1=0.06 prose/in:left=0.06 prose/labelled+comma=0.06
prose/in:full=0.06 prose/in:sticky=0.06 prose/in:entry=0.06 prose/in:toggle=0.06 prose/in:first=0.06
description#is:classed:best0=0.06 description#is:plain:undefined=0.06 description#in:type=0.06
description#named:whole=0.06 description#withHeadline:8=0.06 description#inNamed:whole=0.06 description#in:left=0.06
description#in:full=0.06 description#in:sticky=0.06 description#in:entry=0.06 description#in:toggle=0.06
description#in:first=0.06 barcode/labelled+bare=0.06 format#lines:false=0.06 format#length:3=0.06
format#next:other:loose=0.06 name/texts:3=0.06 name/texts:4=0.06 name/valueOn:some=0.06 name/fromHeadline:2=0.06
name/labelled+length:4=0.06 name/next:inside=0.06 name/labelled+likeTitle:3=0.06 name/labelled+withHeadline:6=0.06
name/in:desktop=0.06 name/icon=0.06 name/follows:by=0.06 name/lead:name=0.06 name/labelled+next:unknown=0.06
name/in:center=0.06 name/inTitle1:0=0.06 name/precedes:|=0.06 name/in:max=0.06 name/has:t=0.06 name/has:zach=0.06
name/has:andrew=0.06 name/in:gray=0.06 name/has:emily=0.06 name/in:newsletter=0.06 name/in:credit=0.06
name/in:brand=0.06 name/in:vertical=0.06 name/has:expert=0.06 name/has:bell=0.06 name/in:separate=0.06
name/has:nicole=0.06 name/in:400=0.06 name/in:typography=0.06 organizer#in:menu=0.06 organizer#withHeadline:2=0.06
phrase/capitals=0.06 phrase/sentence=0.06 phrase/length:3=0.06 phrase/digits:1=0.06 phrase/labelled+likeTitle:1=0.06
phrase/previous:other:tight=0.06 phrase/previous:whole:tight=0.06 phrase/has:based=0.06 phrase/labelled+twins:3=0.06
phrase/labelled+digits:3=0.06 phrase/labelled+tag:h1=0.06 phrase/in:tag=0.06 phrase/labelled+tag:dd=0.06
phrase/labelled+tag:h3=0.06 phrase/in:min=0.06 phrase/in:style=0.06 phrase/in:jump=0.06 author#form:firstPart=0.06
author#self:end=0.06 author#labelled+firstTwin=0.06 author#previous:end:tight=0.06 author#afterNumber=0.06
author#labelled+next:size:4=0.06 author#next:even=0.06 author#in:full=0.06 author#alsoShown:2=0.06
author#precedes:|=0.06 author#has:c=0.06 author#has:t=0.06 author#in:bold=0.06 author#in:pull=0.06
author#has:andrew=0.06 author#has:emily=0.06 author#in:txt=0.06 author#in:vertical=0.06 author#has:expert=0.06
author#has:bell=0.06 author#in:separate=0.06 author#has:nicole=0.06 author#in:400=0.06 author#in:typography=0.06
date/in:content=0.06 date/texts:0=0.06 date/is:hinted:best0=0.06 date/comma=0.06 date/in:header=0.06
date/previous:size:2=0.06 date/fromHeadline:-4=0.06 date/alsoShown:2=0.06 date/labelled+order:0=0.06 date/in:with=0.06
date/in:font=0.06 date/in:pub=0.06 date#texts:0=0.06 date#is:hinted:best0=0.06 date#slotOn:none=0.06
date#slotSame:none=0.06 date#shown:3=0.06 date#in:layout=0.06 date#in:wrap=0.06 date#in:with=0.06 date#echo:meta=0.06
date#in:text=0.06 date#in:article=0.06 date#in:hero=0.06 date#echo:state=0.06 publisher#form:whole=0.06
publisher#labelled+texts:0=0.06 publisher#labelled+lines:false=0.06 publisher#labels:1=0.06
publisher#labelled+likeTitle:0=0.06 isbn#labelled+length:2=0.06 money/region:navigation=0.06 money/fromHeadline:-6=0.06
money/next:own=0.06 money/source:attribute=0.06 money/attribute:depth:0=0.06 money/attribute:nth:0=0.06
money/key:whole=0.06 money/key:attribute=0.06 money/tag:p=0.06 money/in:row=0.06 money/region:promotion=0.06
price#next:start=0.06 price#next:all=0.06 price#is:classed:best1=0.06 price#under:false:true=0.06 price#next:label=0.06
price#named:label=0.06 pages#labelled+form:whole=0.06 review_count#tier:name=0.06 review_count#in:rating=0.06
review_count#inNamedBox:name=0.06 review_count#in:title=0.06 category#precedes:undefined=0.06 category#likeTitle:3=0.06
category#fromHeadline:5=0.06 category#form:opening=0.06 category#labelled+within:li=0.06 category#has:design=0.06
category#in:items=0.06 category#in:linked:article=0.06 illustrator#element=0.06 illustrator#is:plain=0.06
illustrator#is:plain:undefined=0.06 year/texts:0=0.06 year/lines:false=0.06 year/withHeadline:7=0.06
place/line:true:true=0.06 place/digits:1=0.06 place/self:inside=0.06 place/is:classed:best1=0.06
place/is:hinted:tier:akin=0.06 place/in:title=0.06 location#fromHeadline:0=0.06 code/apart=0.06 code/named:end=0.06
code/is:classed:tier:name=0.06 code/twins:2=0.06 code/fromHeadline:-7=0.06 code/is:labelled:tier:own=0.06
code/named:whole=0.06 code/fromHeadline:5=0.06 code/labelled+form:match=0.06 code/labelled+order:1=0.06
code/echo:attribute=0.06 bedrooms#slotSame:some=0.06 bedrooms#tier:label=0.06 journal#capitals=0.06
journal#valueOn:some=0.06 time/labelled+shown:1=0.06 time/labels:1=0.06 time/labelled+words:1=0.06
time/labelled+length:1=0.06 time/labelled+digits:3=0.06 time/tier:label=0.06 performer#texts:2=0.06
material#inHeadline=0.06 material#inTitle1=0.06 country#capitals=0.06 number/slotSame:all=0.06
number/previous:tight=0.06 number/labelled+order:0=0.06 rating#bare=0.06 rating#alsoShown:0=0.06 rating#length:0=0.06
rating#tier:label=0.06 cast#previous=0.06 cast#item:a=0.06 status#tier:own=0.06 status#fromHeadline:1=0.06
floor#slotSame:none=0.06 items/texts:0=0.06 items/inTitle0:0=0.06 items/next:tight=0.06 items/next:size:1=0.06
items/key:whole=0.06 items/in:row=0.06 items/holdsNamed:inside=0.06 items/in:col=0.06 items/inTitle1=0.06
ingredients#in:content=0.06 ingredients#sentence=0.06 ingredients#bare=0.06 ingredients#labelled+likeTitle:2=0.06
ingredients#withHeadline:6=0.06 ingredients#labelled+texts:1=0.06 ingredients#labelled+texts:2=0.06
ingredients#tag:p=0.06 ingredients#in:left=0.06 ingredients#in:row=0.06 ingredients#withHeadline:5=0.06
engine#digits:2=0.06 sku#twins:1=0.06 sku#named:end=0.06 sku#previous:own=0.06 sku#within:p=0.06
sku#withHeadline:4=0.06 dimensions#none=0.06 brand#words:2=0.06 brand#labelled+twins:0=0.06 brand#in:label=0.06
width#length:1=0.06 stock/next=0.06 stock/next:all=0.06 stock/withHeadline:3=0.06 availability#tier:name=0.06
features#element=0.06 features#inTitle0=0.06 features#inHeadline=0.06 features#inSummary=0.06 features#inTitle1=0.06
speed#seen:0=0.06 speed#term=0.06 cook_time#labelled+element=0.06 cook_time#previous:all=0.06
cook_time#labelled+likeTitle:0=0.06 cook_time#previous:size:0=0.06 cuisine#none=0.06 phone/previous=0.06
phone/previous:tight=0.06 phone/previous:all=0.06 phone/previous:size:0=0.06 phone/region:footer=0.06
phone#texts:0=0.06 phone#lines:false=0.06 passages/words:4=0.06 passages/named:own=0.06
passages/labelled+fromHeadline:4=0.06 passages/self:whole=0.06 passages/labelled+texts:1=0.06
passages/in:thumbnail=0.06 passages/in:font=0.06 passages/labelled+tag:p=0.06 passages/in:element=0.06
passages/seen:2=0.06 passages/in:format=0.06 passages/in:the=0.06 passages/in:preparation=0.06
paragraphs#region:own=0.06 paragraphs#is:plain:undefined=0.06 paragraphs#digits:2=0.06 paragraphs#next:unknown=0.06
paragraphs#covers:1=0.06 paragraphs#inNamedBox:end=0.06 paragraphs#in:wrapper=0.06 paragraphs#in:mobile=0.06
paragraphs#in:body=0.06 issue#none=0.06 instructions#labelled+region:own=0.06 instructions#in:desktop=0.06
instructions#items:2=0.06 instructions#items:3=0.06 instructions#previous:even=0.06 instructions#previous:size:2=0.06
instructions#previous:name=0.06 instructions#is:hinted:tier:label=0.06 instructions#in:font=0.06
instructions#in:element=0.06 instructions#ofContent:4=0.06 instructions#in:preparation=0.06 updated#is:plain=0.06
updated#is:plain:undefined=0.06 updated#fromHeadline:3=0.06 updated#key:whole=0.06 updated#source:linked=0.06
updated#linked:nth:0=0.06 updated#key:linked=0.06 updated#key:whole:linked=0.06 image/region:own=0.06
image/in:type=0.06 image/named:start=0.06 image/in:fluid=0.06 image/is:classed:best3=0.06 image/in:attachment=0.06
image#in:type=0.06 image#hasSite=0.06 image#region:promotion=0.06 image#in:fluid=0.06 image#in:attachment=0.06
divided=0.07 in:width=0.07 has:all=0.07 labelled+length:4=0.07 itemLength:3=0.07 has:your=0.07
previous:start:loose=0.07 next:label=0.07 overLead:whole:tight=0.07 has:fish=0.07 precedes:x=0.07 in:meta:og=0.07
in:meta:title=0.07 in:status=0.07 in:cta=0.07 in:gallery=0.07 in:policy=0.07 in:cols=0.07 has:health=0.07
in:collection=0.07 has:modern=0.07 has:security=0.07 in:result=0.07 has:contributor=0.07 in:cursor=0.07 in:start=0.07
in:subheading=0.07 has:air=0.07 labelled+tag:figcaption=0.07 has:homemade=0.07 has:zucchini=0.07 in:boxed=0.07
in:words=0.07 file:jpeg=0.07 title/inTitle0=0.07 title/within:li=0.07 title/fromHeadline:-5=0.07 title/after:1=0.07
title/digits:2=0.07 title/labelled+digits:1=0.07 title/previous:even=0.07 title/overLead=0.07 title/overLead:tight=0.07
title/overLead:marked=0.07 title/overLead:all=0.07 title/previous:start=0.07 title/has:industry=0.07
title/overLead:whole=0.07 title/previous:whole:even=0.07 title/has:us=0.07 title/icon:name=0.07 title/in:short=0.07
title/in:floating=0.07 title/has:at=0.07 title/has:updates=0.07 title/in:display=0.07 title/has:pancakes=0.07
title#apart=0.07 title#twins:1=0.07 title#fromHeadline:-5=0.07 title#fromHeadline:6=0.07 title#named:whole=0.07
title#inNamedBox:end=0.07 title#inNamed:whole=0.07 title#key:name=0.07 title#has:industry=0.07
title#inNamedBox:own=0.07 title#previous:label=0.07 title#is:labelled:tier:label=0.07 title#named:start=0.07
title#labelled+tag:td=0.07 title#has:us=0.07 title#previous:other:loose=0.07 title#in:short=0.07 title#in:floating=0.07
title#has:at=0.07 title#has:updates=0.07 title#has:pancakes=0.07 term/digits:0=0.07 term/labels:1=0.07
term/labelled+next:end=0.07 term/labelled+next:control=0.07 term/has:out=0.07 term/in:center=0.07 term/icon:own=0.07
term/in:links=0.07 term/in:meta=0.07 term/source:state=0.07 term/has:english=0.07 term/has:research=0.07
term/in:out=0.07 term/has:let=0.07 genre#length:2=0.07 genre#repeated:0=0.07 tags#labelled+lines:false=0.07
tags#under:false:0=0.07 count/in:content=0.07 count/tier:name=0.07 count/texts:2=0.07 count/before:2=0.07
count/fromHeadline:8=0.07 count/labelled+next:size:0=0.07 count/echo:attribute=0.07 count/in:link=0.07
episodes#words:1=0.07 episodes#digits:3=0.07 episodes#is:plain:best3=0.07 measure/slotOn:all=0.07
measure/labelled+withHeadline:9=0.07 measure/previous:all=0.07 measure/fromHeadline:6=0.07 measure/order:1=0.07
measure/is:labelled:tier:name=0.07 measure/previous:name=0.07 measure/linked:depth:0=0.07 duration#words:1=0.07
duration#length:2=0.07 prose/is:plain:undefined=0.07 prose/in:info=0.07 prose/inNamed=0.07 prose/in:view=0.07
prose/previous:label=0.07 description#texts:0=0.07 description#slotOn:all=0.07 description#comma=0.07
description#in:info=0.07 description#withHeadline:1=0.07 description#previous:size:1=0.07 description#inTitle0:3=0.07
description#under:true:0=0.07 description#in:view=0.07 barcode/labelled+length:2=0.07 format#is:hinted:undefined=0.07
format#withHeadline:5=0.07 name/slotSame:all=0.07 name/twins:2=0.07 name/has:this=0.07 name/holdsNamed:whole=0.07
name/labelled+likeTitle:2=0.07 name/labelled+fromHeadline:2=0.07 name/form:list=0.07 name/labelled+next=0.07
name/labelled+next:end=0.07 name/labelled+next:some=0.07 name/echo:linked=0.07 name/inTitle1:1=0.07 name/tag:h5=0.07
name/key:whole:meta=0.07 name/in:control=0.07 name/in:information=0.07 name/in:policy=0.07 name/in:700=0.07
name/in:end=0.07 name/in:nowrap=0.07 name/in:prose=0.07 name/in:author=0.07 name/in:variant=0.07 name/has:index=0.07
name/key:start:state=0.07 name/in:opacity=0.07 name/in:800=0.07 name/in:ease=0.07 name/in:out=0.07
name/has:shipping=0.07 phrase/in:header=0.07 phrase/has:more=0.07 phrase/is:hinted:undefined=0.07
phrase/labelled+twins:2=0.07 phrase/fromHeadline:8=0.07 phrase/previous:control=0.07 phrase/form:declared=0.07
phrase/in:layout=0.07 phrase/tag:p=0.07 phrase/under:true:3=0.07 phrase/region:undefined=0.07 phrase/in:section=0.07
phrase/labelled+region:main=0.07 phrase/in:panel=0.07 phrase/labelled+tag:h4=0.07 phrase/has:subscription=0.07
author#texts:0=0.07 author#labelled+element=0.07 author#next:whole=0.07 author#under:false:true=0.07
author#has:the=0.07 author#labelled+line:false:false=0.07 author#follows:by=0.07 author#previous:start:tight=0.07
author#is:hinted:tier:label=0.07 author#labelled+next:size:0=0.07 author#inSummary=0.07 author#in:small=0.07
author#key:start=0.07 author#labelled+region:promotion=0.07 author#labelled+fromHeadline:-1=0.07 author#in:article=0.07
author#tag:h5=0.07 author#in:700=0.07 author#in:nowrap=0.07 author#has:green=0.07 author#in:variant=0.07
author#has:index=0.07 author#in:credit=0.07 author#in:opacity=0.07 author#in:duration=0.07 author#in:800=0.07
author#in:ease=0.07 author#in:out=0.07 author#in:4xl=0.07 date/tier:own=0.07 date/is:hinted:tier:own=0.07
date/labelled+line:false:true=0.07 date/labelled+bare=0.07 date/form:match=0.07 date/labelled+shown:3=0.07
date/is:classed:tier:label=0.07 date/form:address=0.07 date/source:address=0.07 date/in:publish=0.07 date#tag:li=0.07
date#in:main=0.07 date#previous=0.07 date#labelled+line:false:true=0.07 date#tag:small=0.07 date#fits:1=0.07
date#in:font=0.07 date#tag:h5=0.07 date#in:publish=0.07 publisher#words:1=0.07 publisher#next:other=0.07
money/fromHeadline:2=0.07 money/previous:own=0.07 money/inNamedBox:end=0.07 money/form:declared=0.07 money/key=0.07
money/inNamed:label=0.07 money/inTitle1=0.07 money/key:end:attribute=0.07 price#words:1=0.07 price#slotSame:none=0.07
price#form:labelled=0.07 price#previous:whole=0.07 price#under:false:0=0.07 price#previous:even=0.07
price#fromHeadline:-4=0.07 price#withHeadline:3=0.07 prep_time#labelled+texts:0=0.07 prep_time#previous:size:0=0.07
prep_time#term=0.07 prep_time#self:other=0.07 review_count#fromHeadline:1=0.07 review_count#afterNumber=0.07
category#likeTitle:2=0.07 category#follows::=0.07 category#is:classed:best1=0.07 category#labelled+bare=0.07
category#has:press=0.07 category#labelled+fromHeadline:7=0.07 category#in:flex=0.07 category#in:none=0.07
category#in:size=0.07 category#has:research=0.07 illustrator#twins:3=0.07 year#seen:0=0.07 year#element=0.07
year#slotOn:all=0.07 place/withHeadline:6=0.07 location#lines:false=0.07 location#previous:all=0.07
code/previous:tight=0.07 code/labelled+shown:1=0.07 code/labelled+next:other=0.07 code/in:item=0.07
code/in:summary=0.07 reference#none=0.07 bedrooms#trail=0.07 bathrooms#tier:label=0.07 journal#alsoShown:1=0.07
language#tier:own=0.07 performer#withHeadline:3=0.07 material#inTitle0:0=0.07 material#inTitle1:0=0.07
number/words:1=0.07 number/labelled+twins:0=0.07 number/digits:3=0.07 number/fromHeadline:4=0.07
rating#afterNumber=0.07 rating#inNamed:own=0.07 cast#items:2=0.07 cast#itemLength:1=0.07 size#none=0.07
items/words:3=0.07 items/length:4=0.07 items/labelled+likeTitle:2=0.07 items/labelled+texts:2=0.07
items/in:thumbnail=0.07 items/in:category=0.07 items/previousFilled:own=0.07 items/labelled+region:aside=0.07
items/has:de=0.07 items/inTitle1:0=0.07 items/item:p=0.07 items/in:border=0.07 ingredients#texts:0=0.07
ingredients#linked:0=0.07 ingredients#in:thumbnail=0.07 ingredients#previousFilled=0.07 ingredients#previous:label=0.07
ingredients#in:border=0.07 team#lines:false=0.07 team#element=0.07 team#length:3=0.07 team#tag:li=0.07
team#inTitle0:2=0.07 team#likeTitle:2=0.07 sku#is:plain=0.07 sku#is:plain:undefined=0.07 sku#fromHeadline:4=0.07
sku#fromHeadline:5=0.07 brand#texts:0=0.07 brand#twins:2=0.07 brand#is:labelled:tier:own=0.07 brand#term=0.07
brand#labelled+twins:2=0.07 brand#withDigit:2=0.07 brand#is:hinted:best2=0.07 brand#in:form=0.07
stock/is:plain:best2=0.07 availability#lines:false=0.07 availability#shown:2=0.07 availability#order:0=0.07
height#linked:nth:0=0.07 features#slotOn:all=0.07 cuisine#labelled+form:whole=0.07 cuisine#previous:own=0.07
cuisine#inNamed:own=0.07 phone/tag:li=0.07 phone/labelled+texts:0=0.07 phone/labelled+lines:false=0.07
phone/is:labelled=0.07 phone/is:labelled:best0=0.07 phone/tier:label=0.07 phone#form:whole=0.07 phone#element=0.07
phone#tier:own=0.07 passages/line:true:true=0.07 passages/named=0.07 passages/named:end=0.07 passages/valueOn:none=0.07
passages/labelled+region:own=0.07 passages/in:grid=0.07 passages/is:plain:best2=0.07
passages/is:labelled:tier:label=0.07 passages/in:page=0.07 passages/in:sidebar=0.07 passages/in:standard=0.07
passages/in:start=0.07 paragraphs#in:main=0.07 paragraphs#slotSame:none=0.07 paragraphs#next=0.07
paragraphs#next:loose=0.07 paragraphs#next:all=0.07 paragraphs#item:strong=0.07 paragraphs#in:column=0.07
paragraphs#next:name=0.07 instructions#tier:name=0.07 instructions#valueOn:none=0.07 instructions#region:aside=0.07
instructions#withHeadline:6=0.07 instructions#is:hinted:best1=0.07 instructions#previousFilled:whole=0.07
instructions#withHeadline:4=0.07 instructions#in:sticky=0.07 instructions#in:link=0.07 updated#linked:depth:0=0.07
image/lower=0.07 image/colon=0.07 image/hasSite=0.07 image/form:declared=0.07 image/key=0.07 image/in:medium=0.07
image#in:medium=0.07 self:start=0.08 has:post=0.08 has:out=0.08 has:us=0.08 opensTitle1=0.08 in:fixed=0.08
has:blog=0.08 labelled+withHeadline:3=0.08 in:cart=0.08 in:new=0.08 has:david=0.08 in:decoration=0.08 has:hr=0.08
file:jpg=0.08 title/under:false:false=0.08 title/inNamedPart=0.08 title/previous:size:4=0.08 title/under:false:2=0.08
title/previous:start:loose=0.08 title/has:short=0.08 title/againstLinked=0.08 title/in:inner=0.08 title/inTitle1:0=0.08
title/has:r=0.08 title/in:clearfix=0.08 title/in:article=0.08 title/in:non=0.08 title/in:standard=0.08
title#named:name=0.08 title#is:classed:best0=0.08 title#is:hinted:best0=0.08 title#labelled+line:true:true=0.08
title#under:false:0=0.08 title#withHeadline:7=0.08 title#has:short=0.08 title#againstLinked=0.08 title#in:inner=0.08
title#has:r=0.08 title#in:clearfix=0.08 title#in:article=0.08 title#in:non=0.08 title#in:standard=0.08 term/tag:li=0.08
term/in:main=0.08 term/labelled+fromHeadline:4=0.08 term/itemLength:1=0.08 term/previous:whole:tight=0.08
term/has:faq=0.08 term/in:default=0.08 term/in:col=0.08 term/in:list=0.08 term/has:e=0.08 term/in:gray=0.08
term/has:planning=0.08 term/in:listing=0.08 term/in:ancestor=0.08 genre#line:true:true=0.08 genre#is:classed=0.08
genre#slotOn:all=0.08 genre#is:hinted=0.08 genre#sentences:0=0.08 genre#overHeading=0.08 genre#inNamedBox:akin=0.08
genre#inNamed:whole=0.08 tags#holdsNamed=0.08 count/labelled+next:other=0.08 count/labelled+next:other:loose=0.08
count/labelled+next:all=0.08 count/inNamed:whole=0.08 count/trail:own=0.08 count/previous:name=0.08
count/is:hinted:best2=0.08 count/inNamedBox:name=0.08 count/echo:linked=0.08 count/icon:label=0.08
episodes#before:2=0.08 measure/inHeadline=0.08 measure/after:2=0.08 measure/previous:marked=0.08
measure/alsoShown:0=0.08 measure/key:whole=0.08 measure/in:text=0.08 duration#seen:0=0.08
duration#follows:undefined=0.08 prose/named:name=0.08 prose/in:header=0.08 prose/withHeadline:1=0.08
prose/previous:size:1=0.08 prose/named:whole=0.08 prose/inTitle0:3=0.08 prose/inNamed:whole=0.08 prose/in:template=0.08
prose/in:summary=0.08 description#in:header=0.08 description#previous=0.08 description#in:template=0.08
description#in:summary=0.08 barcode/previous=0.08 barcode/previous:whole=0.08 barcode/form:match=0.08
barcode/fits:3=0.08 format#form:whole=0.08 name/previous:end:tight=0.08 name/labels:1=0.08 name/items:2=0.08
name/labelled+texts:1=0.08 name/in:hover=0.08 name/under:false:4=0.08 name/icon:end=0.08 name/in:column=0.08
name/has:music=0.08 name/has:fish=0.08 name/has:post=0.08 name/labelled+next:size:0=0.08 name/named:label=0.08
name/in:nav=0.08 name/in:transition=0.08 name/has:peter=0.08 name/in:media=0.08 name/in:check=0.08 name/in:root=0.08
name/in:break=0.08 name/in:strong=0.08 name/has:lauren=0.08 organizer#line:true:true=0.08 organizer#twins:0=0.08
organizer#in:page=0.08 phrase/in:button=0.08 phrase/in:top=0.08 phrase/labelled+twins:1=0.08 phrase/fromHeadline:9=0.08
phrase/labelled+likeTitle:3=0.08 phrase/in:feature=0.08 phrase/in:category=0.08 phrase/inNamedPart:word=0.08
phrase/named:word=0.08 phrase/within:h2=0.08 phrase/sign=0.08 phrase/previous:other:loose=0.08 phrase/in:title=0.08
phrase/inNamed:word=0.08 phrase/in:cta=0.08 phrase/in:subtitle=0.08 phrase/labelled+next:word=0.08
phrase/has:research=0.08 phrase/has:breakfast=0.08 author#valueOn:none=0.08 author#labels:1=0.08 author#next:tight=0.08
author#next:inside:tight=0.08 author#in:primary=0.08 author#in:text=0.08 author#echo:attribute=0.08
author#labelled+withHeadline:2=0.08 author#in:transition=0.08 author#in:information=0.08 author#in:max=0.08
author#in:end=0.08 author#in:media=0.08 author#in:gray=0.08 author#in:root=0.08 author#in:break=0.08
author#has:lauren=0.08 date/slotOn:none=0.08 date/tag:li=0.08 date/slotSame:none=0.08 date/previous=0.08
date/digits:2=0.08 date/labelled+comma=0.08 date/key:whole:linked=0.08 date/in:inline=0.08 date/in:sidebar=0.08
date/in:auto=0.08 date/in:product=0.08 date/echo:state=0.08 date#previous:own=0.08 date#previous:size:1=0.08
date#previous:whole:tight=0.08 date#lead:label=0.08 date#fromHeadline:-3=0.08 date#region:promotion=0.08
date#echo:attribute=0.08 date#in:card=0.08 date#withHeadline:3=0.08 date#in:pub=0.08 date#in:sidebar=0.08
date#in:auto=0.08 date#in:product=0.08 publisher#length:3=0.08 money/line:true:true=0.08 money/likeTitle:3=0.08
money/named:own=0.08 money/fromHeadline:1=0.08 money/previous:marked=0.08 money/next:start=0.08 money/fits:3=0.08
money/next:label=0.08 money/fromHeadline:-4=0.08 money/inSummary=0.08 money/none=0.08 price#length:2=0.08
price#next:own=0.08 price#next:some=0.08 price#fromHeadline:3=0.08 price#region:aside=0.08 price#inNamed:end=0.08
price#key:own=0.08 review_count#named=0.08 review_count#named:name=0.08 review_count#fromHeadline:6=0.08
review_count#trail=0.08 review_count#is:plain:best3=0.08 review_count#withHeadline:4=0.08 category#in:header=0.08
category#region:related=0.08 category#shown:3=0.08 category#fromHeadline:7=0.08 category#linked:nth:0=0.08
category#withHeadline:2=0.08 category#in:image=0.08 category#inNamed:inside=0.08 category#in:center=0.08
category#has:e=0.08 category#in:ancestor=0.08 illustrator#words:1=0.08 year#slotSame:none=0.08 servings#none=0.08
place/texts:2=0.08 place/previous:size:1=0.08 code/previous:own=0.08 code/previous:some=0.08 code/order:2=0.08
code/labelled+after:0=0.08 code/labelled+form:labelled=0.08 employment_type#none=0.08 time/twins:0=0.08
performer#shown:1=0.08 series#seen:0=0.08 country#withHeadline:7=0.08 number/bare=0.08 number/tier:label=0.08
rating#fromHeadline:5=0.08 items/fromHeadline:1=0.08 items/labelled+digits:1=0.08 items/is:hinted:best1=0.08
items/labelled+form:list=0.08 items/labelled+texts:1=0.08 items/tag:p=0.08 items/in:grid=0.08 items/previous:label=0.08
items/withHeadline:5=0.08 items/in:before=0.08 items/in:images=0.08 items/in:hentry=0.08 ingredients#length:2=0.08
ingredients#fromHeadline:2=0.08 ingredients#item:b=0.08 ingredients#in:category=0.08
ingredients#previousFilled:start=0.08 ingredients#labelled+length:5=0.08 ingredients#item:p=0.08
ingredients#in:hentry=0.08 team#form:whole=0.08 team#texts:0=0.08 sku#length:2=0.08 sku#valueOn:none=0.08
sku#labelled+shown:1=0.08 sku#labels:1=0.08 sku#key:name=0.08 sku#withHeadline:5=0.08 brand#valueOn:all=0.08
brand#under:false:false=0.08 brand#in:text=0.08 brand#within:h1=0.08 stock/withHeadline:4=0.08 availability#lower=0.08
height#is:classed=0.08 height#tier:own=0.08 height#is:classed:tier:own=0.08 height#alsoShown:0=0.08
height#form:declared=0.08 height#key=0.08 height#linked:depth:0=0.08 height#key:own=0.08 phone/texts:0=0.08
phone/lines:false=0.08 passages/in:content=0.08 passages/length:4=0.08 passages/is:hinted:tier:own=0.08
passages/digits:3=0.08 passages/region:aside=0.08 passages/withHeadline:6=0.08 passages/previous:even=0.08
passages/under:true:true=0.08 passages/is:hinted:tier:label=0.08 passages/labelled+comma=0.08 passages/in:inner=0.08
passages/in:large=0.08 passages/in:story=0.08 passages/in:scroll=0.08 paragraphs#lines:true=0.08
paragraphs#named:own=0.08 paragraphs#form:list=0.08 paragraphs#items:3=0.08 paragraphs#none=0.08
instructions#texts:0=0.08 instructions#words:3=0.08 instructions#length:4=0.08 instructions#labelled+digits:0=0.08
instructions#previous:size:1=0.08 instructions#linked:0=0.08 instructions#labelled+texts:3=0.08
instructions#under:true:2=0.08 instructions#under:true:true=0.08 instructions#previousFilled=0.08
instructions#previousFilled:name=0.08 instructions#holdsNamed:label=0.08 instructions#in:sidebar=0.08
instructions#echo:state=0.08 instructions#ofContent:2=0.08 updated#after:2=0.08 updated#is:classed:best3=0.08
image/region:promotion=0.08 image/key:whole:meta=0.08 image/in:element=0.08 image#tier:name=0.08
image#named:inside=0.08 image#in:element=0.08 email/length:3=0.08 labelled+likeTitle:0=0.09 labelled+length:3=0.09
inNamedBox:end=0.09 previousFilled:own=0.09 labelled+length:1=0.09 nextFilled:name=0.09 in:text=0.09
labelled+inSummary=0.09 key:whole:meta=0.09 has:is=0.09 in:attribution=0.09 has:product=0.09 in:scroll=0.09 in:web=0.09
inNamed:rival=0.09 in:semibold=0.09 precedes:cm=0.09 has:insights=0.09 title/words:3=0.09 title/withHeadline:1=0.09
title/inNamedBox:end=0.09 title/has:s=0.09 title/inNamedBox:whole=0.09 title/labelled+twins:4=0.09 title/has:i=0.09
title/key:name=0.09 title/tag:h2=0.09 title/previous:other:loose=0.09 title/in:col=0.09 title/inTitle1=0.09
title/inTitle1:3=0.09 title/labelled+inSummary=0.09 title/in:cont=0.09 title/in:section=0.09 title/in:panel=0.09
title/in:gap=0.09 title/in:player=0.09 title#length:6=0.09 title#opensTitle0=0.09 title#labelled+firstTwin=0.09
title#labelled+apart=0.09 title#is:plain:best1=0.09 title#has:s=0.09 title#labelled+twins:4=0.09 title#within:td=0.09
title#has:i=0.09 title#source:labelled=0.09 title#sign=0.09 title#in:col=0.09 title#in:cont=0.09 title#in:section=0.09
title#source:state=0.09 title#key:state=0.09 title#in:panel=0.09 title#in:gap=0.09 title#in:player=0.09
term/has:news=0.09 term/fromHeadline:-1=0.09 term/labelled+region:own=0.09 term/hasSite=0.09 term/labelled+words:1=0.09
term/counted:0=0.09 term/linked:1=0.09 term/labelled+next:some=0.09 term/form:declared=0.09 term/in:description=0.09
term/in:categories=0.09 term/in:auto=0.09 term/has:get=0.09 term/in:middle=0.09 term/in:300=0.09 term/has:started=0.09
genre#words:1=0.09 genre#previous:size:0=0.09 tags#named:own=0.09 tags#unseen:0=0.09 tags#none=0.09
count/is:plain:best1=0.09 count/labelled+next=0.09 count/order:2=0.09 count/labelled+fromHeadline:1=0.09
measure/in:col=0.09 measure/labelled+next:rival=0.09 prose/is:classed:best0=0.09 prose/slotOn:all=0.09
prose/previous:marked=0.09 prose/in:grid=0.09 prose/in:flex=0.09 prose/in:dek=0.09 description#length:7=0.09
description#in:grid=0.09 description#is:classed:best3=0.09 description#in:flex=0.09 description#in:dek=0.09
barcode/after:0=0.09 name/is:hinted=0.09 name/in:top=0.09 name/labelled+firstTwin=0.09 name/next:inside:tight=0.09
name/is:hinted:best1=0.09 name/next:whole=0.09 name/form:declared=0.09 name/in:self=0.09 name/has:miller=0.09
name/in:collection=0.09 name/in:middle=0.09 name/in:bylines=0.09 name/in:words=0.09 organizer#lines:true=0.09
phrase/withHeadline:9=0.09 phrase/previous:other=0.09 phrase/self:word=0.09 phrase/has:do=0.09 phrase/in:detail=0.09
phrase/has:community=0.09 phrase/in:index=0.09 author#line:true:true=0.09 author#after:0=0.09 author#inNamed:end=0.09
author#labelled+next:end=0.09 author#labelled+next:some=0.09 author#labelled+lines:true=0.09 author#inNamedBox:end=0.09
author#inNamed:start=0.09 author#in:entry=0.09 author#key:start:state=0.09 author#in:middle=0.09 author#in:bylines=0.09
author#in:recipe=0.09 author#in:strong=0.09 author#in:words=0.09 date/in:main=0.09 date/previous:size:1=0.09
date/previous:whole:tight=0.09 date/follows:,=0.09 date/tag:h5=0.09 date/in:linked:founding=0.09
date#withHeadline:1=0.09 date#labelled+next:other=0.09 date#alsoShown:1=0.09 date#is:labelled:tier:label=0.09
date#named:start=0.09 date#in:inline=0.09 publisher#next:other:even=0.09 money/holdsNamed:end=0.09
money/labelled+next:other:loose=0.09 money/in:col=0.09 money/in:text=0.09 price#slotOn:all=0.09 price#before:0=0.09
price#digits:3=0.09 price#in:col=0.09 prep_time#none=0.09 review_count#words:1=0.09 review_count#digits:3=0.09
review_count#fromHeadline:5=0.09 category#region:own=0.09 category#length:2=0.09 category#shown:2=0.09
category#before:1=0.09 category#hasSite=0.09 category#previous:size:3=0.09 category#within:p=0.09
category#source:linked=0.09 category#linked:depth:0=0.09 category#key:linked=0.09 category#in:text=0.09
category#in:links=0.09 category#in:categories=0.09 category#in:auto=0.09 category#has:get=0.09
category#has:started=0.09 illustrator#digits:0=0.09 illustrator#texts:0=0.09 illustrator#bare=0.09
illustrator#withHeadline:6=0.09 year/seen:0=0.09 year/slotOn:all=0.09 place/likeTitle:3=0.09 location#is:classed=0.09
location#likeTitle:3=0.09 code/texts:0=0.09 code/named:own=0.09 code/region:promotion=0.09 reference#texts:0=0.09
reference#twins:0=0.09 bathrooms#slotSame:some=0.09 journal#inTitle0:0=0.09 time/twins:1=0.09
time/labelled+region:own=0.09 performer#withHeadline:2=0.09 country#slotOn:all=0.09 country#none=0.09
number/is:classed:tier:own=0.09 number/alsoShown:0=0.09 number/order:2=0.09 rating#withHeadline:1=0.09
rating#previous:other:tight=0.09 rating#order:3=0.09 items/digits:1=0.09 items/previous:size:0=0.09
items/fromHeadline:4=0.09 items/linked:0=0.09 items/previousFilled=0.09 items/inNamed:label=0.09 items/in:text=0.09
items/withHeadline:4=0.09 items/in:style=0.09 items/in:standard=0.09 items/in:regular=0.09 items/in:format=0.09
items/has:zucchini=0.09 ingredients#labelled+digits:1=0.09 ingredients#alsoShown:0=0.09 ingredients#unseen:0=0.09
ingredients#labelled+form:list=0.09 ingredients#inNamedBox=0.09 ingredients#inNamedBox:end=0.09
ingredients#in:grid=0.09 ingredients#in:col=0.09 ingredients#in:style=0.09 ingredients#in:before=0.09
ingredients#in:images=0.09 ingredients#has:zucchini=0.09 engine#twins:4=0.09 sku#is:classed=0.09 sku#twins:2=0.09
sku#labelled+region:own=0.09 color#none=0.09 brand#likeTitle:3=0.09 brand#labelled+form:whole=0.09
brand#self:other=0.09 brand#in:footer=0.09 brand#in:nav=0.09 stock/lines:false=0.09 stock/tier:name=0.09
availability#line:true:true=0.09 availability#element=0.09 height#key:whole=0.09 height#source:linked=0.09
height#key:linked=0.09 height#key:whole:linked=0.09 features#texts:1=0.09 features#fromHeadline:2=0.09
phone/form:whole=0.09 phone/element=0.09 passages/previous=0.09 passages/in:overflow=0.09 passages/inNamed=0.09
passages/labelled+texts:3=0.09 passages/previous:size:2=0.09 passages/previousFilled:whole=0.09
passages/labelled+length:6=0.09 passages/in:center=0.09 passages/in:paragraph=0.09 paragraphs#in:content=0.09
paragraphs#length:7=0.09 paragraphs#divided=0.09 paragraphs#fromHeadline:2=0.09 paragraphs#items:4=0.09
paragraphs#sentences:2=0.09 paragraphs#in:post=0.09 instructions#in:block=0.09 instructions#is:hinted=0.09
instructions#words:4=0.09 instructions#slotOn:some=0.09 instructions#is:hinted:tier:own=0.09
instructions#in:overflow=0.09 instructions#under:false:0=0.09 instructions#in:layout=0.09 instructions#in:grid=0.09
instructions#itemLength:5=0.09 instructions#previous:start:tight=0.09 instructions#labelled+length:6=0.09
instructions#within:ol=0.09 instructions#tag:ol=0.09 instructions#in:scroll=0.09 updated#is:labelled:tier:own=0.09
updated#order:2=0.09 updated#day=0.09 image/in:meta:image=0.09 image#echo:meta=0.09 image#in:meta:image=0.09
image#width:5=0.09 in:box=0.1 named:start=0.1 in:margin=0.1 has:e=0.1 in:contact=0.1 in:short=0.1 in:mod=0.1
in:underline=0.1 has:planning=0.1 in:global=0.1 in:builder=0.1 has:run=0.1 title/length:6=0.1 title/withHeadline:8=0.1
title/key:whole=0.1 title/in:fixed=0.1 title/in:auto=0.1 title/has:hot=0.1 title#holdsNamed:name=0.1 title#after:1=0.1
title#tag:strong=0.1 title#inTitle0:3=0.1 title#labelled+next:unknown=0.1 title#in:fixed=0.1 title#in:auto=0.1
title#has:hot=0.1 term/region:related=0.1 term/previous:end=0.1 term/fromHeadline:5=0.1 term/previous:whole=0.1
term/inNamedBox:akin=0.1 term/link:end=0.1 term/labelled+next:own=0.1 term/labelled+fromHeadline:7=0.1
term/previous:other:even=0.1 term/in:breadcrumbs=0.1 genre#labelled+next:other=0.1 genre#labelled+next:other:loose=0.1
genre#form:list=0.1 tags#previous:all=0.1 tags#linked:0=0.1 tags#previous:whole=0.1 count/named:name=0.1
count/labelled+fromHeadline:2=0.1 count/under:false:false=0.1 count/under:false:4=0.1 count/labelled+next:marked=0.1
count/labelled+shown:3=0.1 count/inNamed:label=0.1 measure/in:main=0.1 measure/previous:own=0.1
measure/previous:whole:tight=0.1 measure/key:own=0.1 measure/in:section=0.1 measure/in:link=0.1 duration#order:1=0.1
prose/texts:0=0.1 prose/under:true:0=0.1 description#apart=0.1 description#named:own=0.1
description#inNamedBox:name=0.1 description#inNamed:own=0.1 description#region:main=0.1 name/words:1=0.1
name/previous:whole=0.1 name/within:td=0.1 name/in:row=0.1 name/tag:figcaption=0.1 name/in:item=0.1
name/labelled+region:promotion=0.1 name/in:tabs=0.1 name/in:auto=0.1 name/has:sam=0.1 name/has:modern=0.1
name/in:url=0.1 name/labelled+tag:em=0.1 name/in:shop=0.1 phrase/self:other=0.1 phrase/under:false:0=0.1
phrase/inNamed:own=0.1 phrase/in:list=0.1 phrase/labelled+tag:strong=0.1 phrase/in:secondary=0.1 author#next=0.1
author#region:aside=0.1 author#inTitle0:1=0.1 author#counted:0=0.1 author#under:false:3=0.1 author#lead:whole:first=0.1
author#lead:between=0.1 author#inNamed:own=0.1 author#tag:figcaption=0.1 author#in:font=0.1 author#key:whole:meta=0.1
author#labelled+tag:h3=0.1 author#in:self=0.1 author#in:collection=0.1 author#has:modern=0.1 author#in:absolute=0.1
date/withHeadline:1=0.1 date/tag:small=0.1 date/alsoShown:1=0.1 date/againstLinked=0.1 date/fromHeadline:-3=0.1
date/in:card=0.1 date/in:datetime=0.1 date#tier:name=0.1 date#in:header=0.1 date#labelled+firstTwin=0.1
date#previous:label=0.1 date#within:p=0.1 date#in:datetime=0.1 publisher#under:false:false=0.1 publisher#in:title=0.1
money/form:labelled=0.1 money/labelled+firstTwin=0.1 money/labelled+texts:1=0.1 money/sign=0.1 price#shown:1=0.1
price#fromHeadline:-5=0.1 price#labelled+bare=0.1 price#previous:some=0.1 price#source:meta=0.1 price#meta:depth:0=0.1
price#meta:nth:0=0.1 price#key:meta=0.1 review_count#after:0=0.1 review_count#inNamedBox:end=0.1
review_count#order:0=0.1 review_count#order:3=0.1 category#sentence=0.1 category#has:news=0.1
category#under:true:false=0.1 category#icon=0.1 category#precedes:for=0.1 category#tag:p=0.1 category#in:default=0.1
category#icon:inside=0.1 category#echo:meta=0.1 category#inTitle1:2=0.1 illustrator#shown:1=0.1
illustrator#opensWithLink=0.1 illustrator#next:other=0.1 illustrator#fromHeadline:2=0.1 year/element=0.1
year/slotSame:none=0.1 place/region:own=0.1 place/fromHeadline:1=0.1 place/previous:marked=0.1
place/is:classed:tier:akin=0.1 code/labelled+twins:0=0.1 reference#form:whole=0.1 area#none=0.1 time/line:true:true=0.1
time/slotOn:none=0.1 performer#fromHeadline:2=0.1 studio#none=0.1 number/is:classed=0.1 number/withHeadline:1=0.1
number/fromHeadline:5=0.1 number/inNamed:own=0.1 rating#is:classed:best0=0.1 rating#trail=0.1 network#term=0.1
status#lower=0.1 items/length:2=0.1 items/inHeadline=0.1 items/labelled+digits:0=0.1 items/item:b=0.1
items/previousFilled:start=0.1 items/in:wrap=0.1 items/labelled+length:5=0.1 items/has:cookie=0.1
ingredients#in:block=0.1 ingredients#words:3=0.1 ingredients#valueOn:none=0.1 ingredients#digits:1=0.1
ingredients#length:4=0.1 ingredients#labelled+digits:0=0.1 ingredients#previous:size:0=0.1 ingredients#counted:1=0.1
ingredients#inNamedBox:whole=0.1 ingredients#in:text=0.1 ingredients#labelled+inSummary=0.1 ingredients#has:cookie=0.1
ingredients#in:standard=0.1 ingredients#in:regular=0.1 ingredients#in:format=0.1 team#twins:0=0.1
team#withHeadline:1=0.1 sku#words:1=0.1 sku#shown:1=0.1 brand#inTitle0:2=0.1 brand#fromHeadline:6=0.1 brand#link=0.1
brand#withHeadline:8=0.1 stock/order:0=0.1 version#none=0.1 height#echo:later=0.1 features#covers:all=0.1
features#none=0.1 phone/tier:own=0.1 phone#apart=0.1 phone#seen:0=0.1 phone#is:hinted=0.1 phone#tag:a=0.1
passages/texts:2=0.1 passages/line:false:true=0.1 passages/labelled+digits:0=0.1 passages/under:true:2=0.1
passages/holdsNamed:label=0.1 passages/ofContent:3=0.1 paragraphs#previous=0.1 paragraphs#previous:end=0.1
paragraphs#previous:all=0.1 paragraphs#previous:control=0.1 paragraphs#previous:name=0.1 paragraphs#length:8=0.1
paragraphs#inNamedPart:whole=0.1 paragraphs#in:standard=0.1 instructions#form:whole=0.1 instructions#withDigit:1=0.1
instructions#labelled+next:unknown=0.1 instructions#in:center=0.1 instructions#in:col=0.1 venue#none=0.1
artist#none=0.1 image/tier:name=0.1 image/in:gallery=0.1 image/in:slide=0.1 image#comma=0.1 image#fromHeadline:0=0.1
image#in:gallery=0.1 image#in:slide=0.1 fromHeadline:3=0.11 previous:all=0.11 labelled+apart=0.11 covers:all=0.11
trail=0.11 has:tools=0.11 icon:start=0.11 has:industry=0.11 in:bread=0.11 in:items=0.11 in:article=0.11
in:question=0.11 in:zoom=0.11 has:choose=0.11 has:research=0.11 in:middle=0.11 in:dark=0.11 has:beauty=0.11
in:create=0.11 in:break=0.11 in:meta:time=0.11 title/words:4=0.11 title/labelled+firstTwin=0.11 title/within:td=0.11
title/in:thumbnail=0.11 title/sign=0.11 title/labelled+region:undefined=0.11 title/in:copy=0.11 title#words:4=0.11
title#withHeadline:8=0.11 title#under:false:false=0.11 title#under:false:true=0.11 title#in:thumbnail=0.11
title#tag:h2=0.11 title#in:copy=0.11 term/in:news=0.11 term/in:box=0.11 term/previous:some=0.11
term/labelled+next:all=0.11 term/previous:size:3=0.11 term/in:single=0.11 term/in:max=0.11 term/in:red=0.11
genre#digits:0=0.11 genre#is:hinted:best0=0.11 genre#counted:0=0.11 genre#labelled+form:list=0.11 genre#echo:meta=0.11
tags#labelled+form:list=0.11 tags#previous:whole:tight=0.11 count/line:false:false=0.11 count/precedes:undefined=0.11
count/named:own=0.11 count/labelled+line:false:true=0.11 count/fromHeadline:4=0.11 count/under:false:2=0.11
count/tag:button=0.11 count/echo:state=0.11 episodes#shown:1=0.11 prose/comma=0.11 prose/previous=0.11
prose/labelled+inSummary=0.11 description#next=0.11 description#previous:tight=0.11 description#tag:h3=0.11
description#next:all=0.11 description#is:hinted:best2=0.11 description#echo:state=0.11 name/tier:name=0.11
name/valueOn:none=0.11 name/slotSame:none=0.11 name/under:true:true=0.11 name/labelled+next:other:even=0.11
name/lead:whole:first=0.11 name/is:labelled:tier:name=0.11 name/in:align=0.11 name/in:detail=0.11 name/in:inside=0.11
name/has:contributor=0.11 name/in:weight=0.11 organizer#fromHeadline:0=0.11 phrase/has:read=0.11
phrase/previous:end=0.11 phrase/labelled+within:a=0.11 phrase/next:word=0.11 phrase/tag:h5=0.11 phrase/has:fitness=0.11
phrase/is:classed:best3=0.11 phrase/in:flow=0.11 author#in:top=0.11 author#in:hidden=0.11 author#next:all=0.11
author#previous:whole:tight=0.11 author#icon:end=0.11 author#is:labelled:tier:name=0.11 author#is:plain:best2=0.11
author#self:label=0.11 author#next:whole:even=0.11 author#in:group=0.11 author#has:contributor=0.11 author#in:url=0.11
date/length:1=0.11 date/words:2=0.11 date/lead:label=0.11 date/region:promotion=0.11 date/in:grow=0.11
date#in:content=0.11 date#slotOn:all=0.11 date#holdsNamed=0.11 date#comma=0.11 date#length:3=0.11 date#lead=0.11
date#lead:first=0.11 date#fits:3=0.11 date#in:grow=0.11 money/next:some=0.11 money/region:aside=0.11 money/key:own=0.11
price#lines:false=0.11 price#fromHeadline:2=0.11 price#lead:other=0.11 price#lead:other:first=0.11
price#labelled+apart=0.11 price#nextFilled=0.11 price#fits:3=0.11 price#sign=0.11 review_count#in:content=0.11
review_count#next:other=0.11 review_count#next:other:loose=0.11 review_count#labelled+twins:0=0.11
review_count#before:1=0.11 review_count#fits:3=0.11 category#in:news=0.11 category#is:plain:best0=0.11
category#tier:own=0.11 category#region:aside=0.11 category#labelled+capitals=0.11 category#previous:size:4=0.11
category#named:start=0.11 category#in:description=0.11 category#state:nth:0=0.11 category#in:breadcrumbs=0.11
place/labelled+form:whole=0.11 place/is:labelled:tier:own=0.11 place/under:false:false=0.11 location#texts:1=0.11
code/in:info=0.11 code/labels:1=0.11 code/named:label=0.11 series#sentence=0.11 country#fromHeadline:3=0.11
number/in:rating=0.11 number/withHeadline:4=0.11 rating#firstTwin=0.11 rating#after:4=0.11 rating#key:whole=0.11
status#likeTitle:0=0.11 items/likeTitle:1=0.11 items/next:other=0.11 items/labelled+length:3=0.11 items/item:label=0.11
items/inNamed:name=0.11 items/in:normal=0.11 ingredients#fromHeadline:4=0.11 ingredients#labelled+length:3=0.11
ingredients#overHeading=0.11 ingredients#labelled+words:3=0.11 ingredients#source:linked=0.11
ingredients#linked:depth:0=0.11 ingredients#linked:nth:0=0.11 ingredients#key:linked=0.11
ingredients#key:whole:linked=0.11 salary#none=0.11 team#capitals=0.11 team#apart=0.11 engine#none=0.11 sku#order:3=0.11
brand#element=0.11 brand#length:2=0.11 brand#previous:marked=0.11 brand#fromHeadline:7=0.11 brand#fromHeadline:8=0.11
brand#inTitle1=0.11 brand#inTitle1:1=0.11 stock/lower=0.11 availability#seen:0=0.11 availability#texts:0=0.11
height#fits:times0=0.11 phone/likeTitle:0=0.11 phone/inNamed=0.11 phone#link=0.11 phone#link:name=0.11
phone#link:whole=0.11 passages/firstTwin=0.11 passages/comma=0.11 passages/bare=0.11 passages/previous:all=0.11
passages/previous:size:1=0.11 passages/is:plain:best1=0.11 passages/under:false:0=0.11 passages/previousFilled=0.11
passages/againstLinked=0.11 passages/in:body=0.11 passages/echo:state=0.11 passages/in:recipe=0.11
paragraphs#line:true:true=0.11 paragraphs#unseen:0=0.11 paragraphs#covers:2=0.11 instructions#length:6=0.11
instructions#nextFilled:start=0.11 instructions#in:paragraph=0.11 instructions#in:recipe=0.11 updated#twins:4=0.11
image/named:inside=0.11 image/in:relative=0.11 image/in:featured=0.11 image/width:5=0.11 image#is:hinted:best1=0.11
image#in:relative=0.11 image#in:featured=0.11 capitals=0.12 tier:name=0.12 slotOn:all=0.12 next:other=0.12
likeTitle:2=0.12 previous:size:1=0.12 labelled+line:true:false=0.12 key:name=0.12 labelled+shown:3=0.12
is:plain:best2=0.12 key:whole:linked=0.12 in:default=0.12 labelled+fromHeadline:-3=0.12 in:subtitle=0.12 in:tag=0.12
in:pub=0.12 in:event=0.12 has:support=0.12 has:events=0.12 in:light=0.12 in:display=0.12 in:and=0.12 in:out=0.12
labelled+within:em=0.12 in:fix=0.12 file:undefined=0.12 title/firstTwin=0.12 title/named:name=0.12 title/named:end=0.12
title/digits:1=0.12 title/inNamedBox=0.12 title/inSummary=0.12 title#firstTwin=0.12 title#inNamedBox=0.12
term/is:classed=0.12 term/labelled+next:other=0.12 term/holdsNamed:whole=0.12 term/labelled+apart=0.12
term/holdsNamed:own=0.12 term/in:inline=0.12 term/icon:inside=0.12 term/opensTitle1=0.12 term/state:depth:1=0.12
term/has:what=0.12 term/has:security=0.12 genre#element=0.12 genre#slotSame:none=0.12 genre#labels:1=0.12
genre#linked:2=0.12 tags#holdsNamed:own=0.12 count/twins:1=0.12 count/labelled+form:whole=0.12
count/labelled+line:true:true=0.12 count/labelled+apart=0.12 episodes#order:1=0.12 measure/previous:size:0=0.12
measure/inNamed=0.12 measure/labelled+next:all=0.12 measure/source:linked=0.12 measure/key:linked=0.12
measure/key:whole:linked=0.12 prose/length:7=0.12 prose/in:width=0.12 prose/in:details=0.12 prose/in:recipe=0.12
description#named:end=0.12 description#next:other=0.12 description#in:width=0.12 description#next:tight=0.12
description#previous:name=0.12 description#withHeadline:2=0.12 description#in:details=0.12 description#in:recipe=0.12
format#element=0.12 name/holdsNamed:name=0.12 name/tag:a=0.12 name/fromHeadline:8=0.12 name/labelled+next:loose=0.12
name/inNamed:name=0.12 name/next:name=0.12 name/labelled+withHeadline:7=0.12 name/within:p=0.12
name/withHeadline:2=0.12 name/in:attribution=0.12 phrase/lines:false=0.12 phrase/has:and=0.12 phrase/in:type=0.12
phrase/previous:loose=0.12 phrase/region:control=0.12 author#line:true:false=0.12 author#item:strong=0.12
author#labelled+next:loose=0.12 author#in:column=0.12 author#inNamed:name=0.12 author#labelled+tag:td=0.12
author#in:medium=0.12 author#inTitle1:1=0.12 date/length:3=0.12 date/labelled+next:other=0.12 date/digits:3=0.12
date/tag:time=0.12 date/lead:name=0.12 date/fits:1=0.12 date/is:labelled:tier:label=0.12 date/named:start=0.12
date/withHeadline:3=0.12 date/tag:dd=0.12 date#form:whole=0.12 date#bare=0.12 date#previous:unknown=0.12
date#holdsNamed:whole=0.12 date#is:classed:best2=0.12 publisher#seen:0=0.12 publisher#fromHeadline:0=0.12
money/is:plain=0.12 money/is:plain:undefined=0.12 money/before:0=0.12 money/previous:size:0=0.12
money/labelled+next:other=0.12 price#named:start=0.12 price#named:inside=0.12 review_count#twins:2=0.12
review_count#bare=0.12 review_count#after:1=0.12 category#form:whole=0.12 category#fromHeadline:6=0.12
category#previous:other:even=0.12 category#key:whole:linked=0.12 category#in:inline=0.12 category#in:max=0.12
category#has:what=0.12 location#form:whole=0.12 code/named:name=0.12 code/lead=0.12 code/lead:first=0.12
code/echo:later=0.12 time/length:1=0.12 time/digits:3=0.12 time/fits:3=0.12 rating#within:a=0.12
rating#withHeadline:8=0.12 items/valueOn:none=0.12 items/alsoShown:0=0.12 items/labelled+words:3=0.12
items/under:true:1=0.12 items/in:ingredients=0.12 ingredients#likeTitle:1=0.12 ingredients#is:hinted:tier:own=0.12
ingredients#labelled+likeTitle:1=0.12 ingredients#labelled+element=0.12 ingredients#labelled+twins:0=0.12
ingredients#link=0.12 ingredients#in:normal=0.12 team#line:true:true=0.12 team#is:hinted=0.12 old_price#none=0.12
translator#none=0.12 brand#form:whole=0.12 stock/element=0.12 passages/in:block=0.12 passages/length:5=0.12
passages/lines:true=0.12 passages/region:own=0.12 passages/twins:3=0.12 passages/previous:end=0.12
passages/previous:loose=0.12 passages/previousFilled:name=0.12 passages/in:col=0.12 passages/within:ol=0.12
passages/tag:ol=0.12 passages/ofContent:6=0.12 paragraphs#is:plain:tier:name=0.12 instructions#named:end=0.12
instructions#line:false:true=0.12 instructions#colon=0.12 instructions#labelled+element=0.12
instructions#under:true:0=0.12 instructions#againstLinked=0.12 instructions#in:page=0.12 image/in:col=0.12
image#region:dialog=0.12 image#in:col=0.12 email/shown:1=0.12 labelled+next:even=0.13 under:false:false=0.13
unseen:2=0.13 overLead:own=0.13 lead:label=0.13 named:word=0.13 within:h2=0.13 in:active=0.13 belowNeighbour=0.13
labelled+tag:h2=0.13 in:list=0.13 in:field=0.13 has:usa=0.13 in:meta:published=0.13 in:meta:article=0.13
in:listing=0.13 has:consulting=0.13 title/holdsNamed:name=0.13 title/labelled+element=0.13 title/alsoShown:0=0.13
title/source:labelled=0.13 title/in:outline=0.13 title#likeTitle:1=0.13 title#in:main=0.13 title#in:outline=0.13
title#key:whole:state=0.13 term/previous:size:0=0.13 term/has:tools=0.13 term/in:page=0.13 term/has:blog=0.13
term/has:health=0.13 genre#opensWithLink=0.13 genre#link=0.13 count/fromHeadline:6=0.13
count/labelled+line:true:false=0.13 count/labelled+after:0=0.13 count/in:list=0.13 measure/labelled+texts:0=0.13
measure/labelled+line:true:true=0.13 measure/inNamed:own=0.13 duration#after:1=0.13 prose/in:block=0.13
prose/inNamedBox:name=0.13 prose/withHeadline:2=0.13 prose/is:classed:best3=0.13 description#in:block=0.13
description#hasSite=0.13 description#inNamedBox:whole=0.13 description#is:hinted:tier:label=0.13
description#length:8=0.13 description#inNamed:inside=0.13 format#texts:0=0.13 name/likeTitle:3=0.13
name/labelled+line:false:true=0.13 name/fromHeadline:7=0.13 name/within:a=0.13 name/self:label=0.13 name/within:h2=0.13
name/labelled+form:byline=0.13 name/has:ryan=0.13 name/has:david=0.13 name/in:mod=0.13 name/in:subheading=0.13
name/in:decoration=0.13 phrase/in:content=0.13 phrase/named=0.13 phrase/within:h3=0.13 phrase/icon=0.13
phrase/has:your=0.13 phrase/in:margin=0.13 phrase/tag:button=0.13 phrase/in:listing=0.13 producer#none=0.13
author#length:2=0.13 author#in:hover=0.13 author#labelled+next:end:loose=0.13 author#labelled+form:byline=0.13
author#in:detail=0.13 author#in:auto=0.13 author#in:gap=0.13 author#in:subheading=0.13 author#in:weight=0.13
date/previous:label=0.13 date/within:p=0.13 date/in:large=0.13 date#previous:marked=0.13 date#lead:name=0.13
date#fits:2=0.13 date#in:large=0.13 date#goesOn=0.13 date#year=0.13 publisher#previous:marked=0.13
publisher#previous:whole=0.13 publisher#under:false:0=0.13 money/next:end=0.13 money/source:meta=0.13
money/meta:depth:0=0.13 money/meta:nth:0=0.13 money/key:meta=0.13 price#form:whole=0.13 price#alsoShown:0=0.13
review_count#form:whole=0.13 category#in:main=0.13 category#inTeaser=0.13 category#inTitle0:1=0.13
category#has:tools=0.13 category#in:list=0.13 category#in:single=0.13 category#has:health=0.13
illustrator#next:other:loose=0.13 place/under:false:0=0.13 place/tag:p=0.13 location#divided=0.13 location#none=0.13
code/labelled+element=0.13 code/lead:whole=0.13 code/lead:whole:first=0.13 code/source:state=0.13 code/key:state=0.13
number/firstTwin=0.13 number/element=0.13 number/follows:undefined=0.13 number/is:plain:best1=0.13 number/trail=0.13
number/tag:td=0.13 rating#withHeadline:9=0.13 rating#named:name=0.13 items/labelled+likeTitle:1=0.13
items/labelled+element=0.13 items/in:product=0.13 ingredients#fromHeadline:3=0.13 ingredients#under:true:1=0.13
ingredients#labelled+comma=0.13 ingredients#opensTitle1=0.13 team#in:info=0.13 sku#previous:size:0=0.13
brand#seen:0=0.13 stock/line:true:true=0.13 phone/apart=0.13 phone/seen:0=0.13 phone/is:hinted=0.13 phone/tag:a=0.13
passages/twins:4=0.13 passages/colon=0.13 passages/digits:2=0.13 passages/previous:control=0.13
passages/inNamedBox:end=0.13 passages/previous:start:tight=0.13 passages/withHeadline:4=0.13 passages/in:custom=0.13
passages/in:entry=0.13 passages/ofContent:4=0.13 paragraphs#previous:unknown=0.13
instructions#is:classed:tier:name=0.13 instructions#holdsNamed:end=0.13 instructions#sentence=0.13
instructions#twins:3=0.13 instructions#next:other=0.13 instructions#twins:4=0.13 instructions#seen:3=0.13
instructions#itemLength:4=0.13 instructions#items:4=0.13 instructions#ofContent:3=0.13 image/comma=0.13
image/fromHeadline:0=0.13 image/echo:meta=0.13 image/in:list=0.13 image#in:list=0.13 is:labelled:tier:own=0.14
under:true:2=0.14 labelled+next:end:loose=0.14 labelled+next:all=0.14 in:head=0.14 in:max=0.14 in:sub=0.14
link:whole=0.14 has:green=0.14 in:state:name=0.14 in:vertical=0.14 has:travel=0.14 in:steps=0.14 in:crumb=0.14
title/tag:strong=0.14 title/inNamed:start=0.14 title/in:price=0.14 title#words:3=0.14 title#inTitle0:2=0.14
title#label=0.14 title#source:part=0.14 title#labelled+capitals=0.14 title#in:wrap=0.14 title#inTitle1:3=0.14
title#in:price=0.14 title#echo:state=0.14 term/length:1=0.14 term/item:a=0.14 term/previous:size:4=0.14
term/in:row=0.14 term/inNamed:own=0.14 term/labelled+tag:p=0.14 term/in:tags=0.14 term/key:state=0.14 term/in:gap=0.14
genre#is:classed:best0=0.14 genre#labelled+tag:a=0.14 genre#form:declared=0.14 genre#key=0.14 count/previous:all=0.14
count/labels:1=0.14 count/trail:label=0.14 prose/apart=0.14 prose/named:own=0.14 prose/next=0.14 prose/next:all=0.14
prose/is:hinted:best2=0.14 prose/inNamed:own=0.14 prose/in:has=0.14 prose/region:main=0.14 prose/echo:state=0.14
description#length:5=0.14 description#length:6=0.14 description#words:4=0.14 description#previous:all=0.14
description#tier:label=0.14 description#in:has=0.14 format#slotOn:some=0.14 name/withHeadline:1=0.14
name/labelled+digits:0=0.14 name/labelled+region:own=0.14 name/labelled+twins:0=0.14 name/tag:b=0.14
name/under:true:0=0.14 name/labelled+next:end:loose=0.14 name/lead:between=0.14 name/next:whole:even=0.14
name/labelled+tag:h3=0.14 name/in:authors=0.14 name/in:book=0.14 name/in:subhead=0.14 organizer#likeTitle:0=0.14
phrase/twins:4=0.14 phrase/key=0.14 phrase/labelled+tag:li=0.14 phrase/key:own=0.14 phrase/in:sub=0.14
author#linked:0=0.14 author#labelled+next=0.14 author#next:name=0.14 author#in:align=0.14 author#in:attribution=0.14
author#has:david=0.14 author#in:authors=0.14 author#in:decoration=0.14 date/holdsNamed=0.14 date/fromHeadline:1=0.14
date/labelled+firstTwin=0.14 date/in:small=0.14 date/in:author=0.14 date#fromHeadline:2=0.14 date#tag:time=0.14
date#named:inside=0.14 publisher#slotSame:none=0.14 publisher#previous=0.14 publisher#previous:all=0.14
money/fromHeadline:-5=0.14 money/next=0.14 money/nextFilled=0.14 money/key:whole:meta=0.14 price#next=0.14
price#holdsNamed:own=0.14 review_count#withHeadline:9=0.14 review_count#is:hinted=0.14 review_count#trail:whole=0.14
category#likeTitle:1=0.14 category#in:box=0.14 category#has:blog=0.14 category#withHeadline:3=0.14
category#state:depth:1=0.14 year/order:0=0.14 location#comma=0.14 director#none=0.14 performer#form:whole=0.14
performer#texts:1=0.14 performer#next:unknown=0.14 country#digits:0=0.14 country#lines:false=0.14
country#slotSame:none=0.14 number/is:classed:best0=0.14 number/region:own=0.14 number/region:related=0.14
number/key:whole=0.14 number/inNamed:whole=0.14 rating#is:plain=0.14 rating#is:plain:undefined=0.14
rating#is:plain:best1=0.14 rating#source:attribute=0.14 rating#attribute:depth:0=0.14 rating#key:attribute=0.14
items/is:hinted:best0=0.14 items/is:hinted:tier:own=0.14 items/unseen:0=0.14 items/inNamedBox:whole=0.14
items/labelled+inSummary=0.14 ingredients#item:label=0.14 brand#firstTwin=0.14 brand#lower=0.14 brand#tag:strong=0.14
brand#is:plain:best2=0.14 stock/againstLinked=0.14 phone/link=0.14 phone/link:name=0.14 phone/is:hinted:best2=0.14
phone/link:whole=0.14 passages/fromHeadline:3=0.14 passages/form:list=0.14 passages/under:true:0=0.14
passages/labelled+next:unknown=0.14 passages/previous:end:loose=0.14 passages/in:constrained=0.14
paragraphs#texts:4=0.14 paragraphs#digits:1=0.14 paragraphs#fromHeadline:4=0.14 paragraphs#inContent:3=0.14
instructions#unseen:2=0.14 instructions#inNamed:start=0.14 instructions#in:constrained=0.14 instructions#none=0.14
image/in:media=0.14 image#inNamed=0.14 image#in:media=0.14 email/words:1=0.14 email/fits:3=0.14 in:main=0.15
afterNumber=0.15 has:forum=0.15 under:true:false=0.15 labelled+form:byline=0.15 inNamed:inside=0.15 in:col=0.15
in:number=0.15 labelled+withHeadline:1=0.15 in:element=0.15 in:bold=0.15 within:h1=0.15 has:gaming=0.15
in:carousel=0.15 in:weight=0.15 title/texts:0=0.15 title/length:4=0.15 title/is:hinted:tier:akin=0.15
title/under:false:3=0.15 title/in:none=0.15 title#in:none=0.15 term/in:info=0.15 term/named:own=0.15
term/has:genres=0.15 term/has:us=0.15 term/in:breadcrumb=0.15 term/has:insights=0.15 genre#texts:1=0.15
genre#previous:all=0.15 genre#key:whole=0.15 genre#item:td=0.15 tags#covers:all=0.15 count/precedes:)=0.15
count/labelled+within:a=0.15 measure/is:labelled:tier:own=0.15 measure/under:false:0=0.15 measure/fits:times0=0.15
prose/previous:tight=0.15 prose/tag:h3=0.15 prose/length:8=0.15 description#tag:li=0.15 description#next:control=0.15
name/inTitle0:1=0.15 name/covers:1=0.15 name/has:i=0.15 name/link:label=0.15 name/labelled+region:undefined=0.15
name/in:items=0.15 name/has:europe=0.15 phrase/lead=0.15 phrase/lead:first=0.15 phrase/previous:marked=0.15
phrase/previous:inside=0.15 phrase/inNamedPart=0.15 phrase/under:true:true=0.15 phrase/key:whole=0.15
phrase/is:plain:tier:own=0.15 phrase/source:linked=0.15 phrase/icon:own=0.15 phrase/labelled+fromHeadline:0=0.15
phrase/inNamedPart:own=0.15 phrase/in:head=0.15 author#alsoShown:1=0.15 author#labelled+fromHeadline:2=0.15
author#covers:1=0.15 author#labelled+next:own=0.15 author#labelled+region:aside=0.15 author#inNamedBox:label=0.15
author#in:author=0.15 date/slotOn:all=0.15 date/bare=0.15 date/holdsNamed:whole=0.15 date/echo:meta=0.15
date#holdsNamed:name=0.15 date#fromHeadline:1=0.15 date#earliest=0.15 date#in:small=0.15 date#source:meta=0.15
date#meta:depth:0=0.15 date#meta:nth:0=0.15 date#key:meta=0.15 publisher#is:plain=0.15
publisher#is:plain:undefined=0.15 publisher#labelled+line:false:true=0.15 money/lead:other=0.15
money/lead:other:first=0.15 money/within:td=0.15 price#comma=0.15 price#fromHeadline:1=0.15 price#inSummary=0.15
category#words:1=0.15 category#previous=0.15 category#key:whole:state=0.15 illustrator#seen:0=0.15 place/named:own=0.15
location#twins:0=0.15 code/seen:0=0.15 code/order:3=0.15 performer#lines:false=0.15 performer#element=0.15
country#in:content=0.15 number/length:1=0.15 number/after:4=0.15 number/withHeadline:8=0.15 rating#order:1=0.15
rating#withHeadline:5=0.15 opening_hours#none=0.15 items/labelled+twins:0=0.15 items/overHeading=0.15
items/items:3=0.15 items/inNamedBox=0.15 items/source:linked=0.15 items/linked:depth:0=0.15 items/linked:nth:0=0.15
items/key:linked=0.15 items/key:whole:linked=0.15 ingredients#length:3=0.15 ingredients#words:2=0.15
ingredients#link:own=0.15 ingredients#under:false:2=0.15 ingredients#region:undefined=0.15 team#none=0.15
sku#lines:false=0.15 sku#is:classed:tier:name=0.15 sku#fits:3=0.15 stock/seen:0=0.15 stock/texts:0=0.15
availability#says:InStock=0.15 features#item:li=0.15 phone/is:hinted:tier:name=0.15 passages/seen:3=0.15
passages/fromHeadline:5=0.15 passages/itemLength:4=0.15 passages/unseen:2=0.15 passages/nextFilled:start=0.15
passages/inNamed:start=0.15 paragraphs#named:inside=0.15 instructions#texts:2=0.15 instructions#next:other:loose=0.15
instructions#withHeadline:5=0.15 updated#is:plain:best3=0.15 image/in:box=0.15 image/is:hinted:best1=0.15
image/in:body=0.15 image#is:plain=0.15 image#in:box=0.15 image#fromHeadline:3=0.15 image#alsoShown:2=0.15
image#in:body=0.15 image#none=0.15 inTitle0=0.16 tag:a=0.16 previous=0.16 itemLength:2=0.16 has:i=0.16 follows:,=0.16
labelled+withHeadline:5=0.16 inNamedBox:word=0.16 in:transition=0.16 region:main=0.16 in:media=0.16 in:simple=0.16
in:wprm=0.16 title/likeTitle:1=0.16 title/label=0.16 title/labelled+next=0.16 title/labelled+next:all=0.16
title/labelled+next:whole=0.16 title/in:state:name=0.16 title#fromHeadline:0=0.16 title#in:state:name=0.16
term/inTeaser=0.16 term/self:own=0.16 term/link:inside=0.16 term/linked:2=0.16 term/is:labelled:tier:label=0.16
term/inNamedBox:word=0.16 term/has:is=0.16 term/has:tech=0.16 genre#term=0.16 genre#item:a=0.16 tags#previous:own=0.16
episodes#fromHeadline:4=0.16 measure/after:1=0.16 measure/self=0.16 measure/previous:whole=0.16
duration#lines:false=0.16 duration#twins:0=0.16 prose/length:5=0.16 prose/length:6=0.16 prose/words:4=0.16
prose/next:other=0.16 prose/labelled+next:other=0.16 prose/labelled+next:other:loose=0.16 prose/next:tight=0.16
prose/previous:name=0.16 prose/in:default=0.16 description#named=0.16 description#next:size:0=0.16
description#echo:linked=0.16 description#in:default=0.16 format#words:1=0.16 format#capitals=0.16
name/labelled+twins:1=0.16 name/is:classed:best1=0.16 name/item:strong=0.16 name/inNamedBox:label=0.16
name/in:name=0.16 name/in:list=0.16 name/in:subtitle=0.16 name/within:label=0.16 name/has:support=0.16
name/has:choose=0.16 name/has:homemade=0.16 phrase/twins:3=0.16 phrase/previous=0.16 phrase/alsoShown:0=0.16
phrase/previous:inside:loose=0.16 phrase/in:full=0.16 phrase/key:linked=0.16 phrase/key:whole:linked=0.16
author#lead:name=0.16 author#has:choose=0.16 author#has:homemade=0.16 date/previous:own=0.16 date/previous:marked=0.16
date/previous:unknown=0.16 date/source:meta=0.16 date/meta:depth:0=0.16 date/meta:nth:0=0.16 date/key:meta=0.16
date#valueOn:none=0.16 date#fromHeadline:-2=0.16 date#withHeadline:2=0.16 publisher#slotOn:some=0.16
publisher#labelled+next:other=0.16 money/labelled+line:true:false=0.16 money/named:start=0.16 review_count#element=0.16
review_count#order:2=0.16 category#has:all=0.16 category#previous:other:tight=0.16 category#under:true:0=0.16
place/form:whole=0.16 code/inNamed=0.16 performer#in:content=0.16 performer#in:header=0.16 performer#region:own=0.16
country#seen:0=0.16 country#likeTitle:0=0.16 number/withHeadline:9=0.16 number/comma=0.16 number/order:3=0.16
rating#twins:4=0.16 items/words:2=0.16 items/fromHeadline:3=0.16 items/link=0.16 ingredients#next:other=0.16
ingredients#link:end=0.16 team#likeTitle:3=0.16 sku#texts:0=0.16 sku#previous:whole:tight=0.16 passages/length:6=0.16
passages/labelled+element=0.16 passages/itemLength:5=0.16 passages/inNamedPart:whole=0.16 paragraphs#withDigit:0=0.16
instructions#fromHeadline:6=0.16 instructions#withDigit:2=0.16 image/in:hidden=0.16 image/region:dialog=0.16
image/in:entry=0.16 image/in:img=0.16 image#in:hidden=0.16 image#inNamedPart:name=0.16 image#in:entry=0.16
image#in:img=0.16 is:hinted:tier:own=0.17 lead:first=0.17 slotSame:some=0.17 labelled+shown:2=0.17 under:true:0=0.17
link:name=0.17 next:whole:even=0.17 in:name=0.17 in:gap=0.17 title/is:plain=0.17 title/is:classed:tier:own=0.17
title/labelled+next:marked=0.17 title/in:primary=0.17 title/labelled+next:label=0.17 title#length:4=0.17
title#is:hinted:undefined=0.17 title#in:primary=0.17 term/region:navigation=0.17 term/link=0.17
term/labelled+next:akin=0.17 term/labelled+next:whole=0.17 term/key:own=0.17 term/icon:word=0.17 term/in:article=0.17
term/in:img=0.17 term/has:product=0.17 count/previous:tight=0.17 count/previous:marked=0.17 count/is:labelled=0.17
count/is:labelled:best0=0.17 count/fromHeadline:5=0.17 count/previous:whole:tight=0.17 count/precedes:(=0.17
count/follows:(=0.17 measure/self:other=0.17 measure/labelled+next:some=0.17 measure/under:false:false=0.17
duration#texts:0=0.17 prose/named:end=0.17 prose/inNamedBox:whole=0.17 prose/is:hinted:tier:label=0.17
prose/inNamed:inside=0.17 description#element=0.17 name/fromHeadline:0=0.17 name/previous:tight=0.17
name/next:size:0=0.17 name/previous:whole:tight=0.17 name/holdsNamed:start=0.17 name/in:html=0.17 phrase/words:3=0.17
phrase/likeTitle:1=0.17 phrase/valueOn:none=0.17 phrase/within:td=0.17 phrase/icon:inside=0.17 phrase/echo:meta=0.17
phrase/echo:attribute=0.17 author#is:hinted=0.17 author#length:3=0.17 author#fromHeadline:2=0.17
author#lead:end:between=0.17 author#in:subtitle=0.17 date/firstTwin=0.17 date/fromHeadline:2=0.17 date/lead=0.17
date/lead:first=0.17 date/goesOn=0.17 date/in:meta:time=0.17 date#labelled+next:other:loose=0.17
publisher#valueOn:none=0.17 money/alsoShown:0=0.17 price#labelled+likeTitle:0=0.17 experience#none=0.17
category#fromHeadline:-1=0.17 category#previous:loose=0.17 category#in:page=0.17 category#has:is=0.17
category#has:product=0.17 illustrator#form:whole=0.17 illustrator#lines:false=0.17 code/labelled+line:true:true=0.17
code/lead:label=0.17 code/state:depth:1=0.17 time/texts:0=0.17 time/lines:false=0.17 time/bare=0.17
performer#in:item=0.17 country#texts:0=0.17 number/shown:1=0.17 number/trail:name=0.17 number/in:title=0.17
number/trail:start=0.17 rating#key:whole:attribute=0.17 rating#in:title=0.17 items/region:aside=0.17
items/inNamedBox:end=0.17 items/labelled+comma=0.17 items/opensTitle1=0.17 ingredients#labelled+length:4=0.17
ingredients#region:aside=0.17 ingredients#under:false:1=0.17 ingredients#againstLinked=0.17 team#inTitle0:1=0.17
sku#element=0.17 sku#echo:later=0.17 price_range#none=0.17 brand#apart=0.17 brand#fromHeadline:-1=0.17
availability#capitals=0.17 phone#tier:name=0.17 paragraphs#firstTwin=0.17 paragraphs#comma=0.17
paragraphs#likeTitle:1=0.17 instructions#apart=0.17 instructions#previous:size:0=0.17 image/inNamed=0.17
holdsNamed:name=0.18 holdsNamed:whole=0.18 form:list=0.18 sentences:2=0.18 inNamedBox:whole=0.18 key:whole=0.18
follows:(=0.18 in:row=0.18 in:value=0.18 has:europe=0.18 in:tags=0.18 file:webp=0.18 title/bare=0.18
title/labelled+line:true:true=0.18 title/labelled+tag:td=0.18 title/in:recipes=0.18 title#region:main=0.18
title#in:recipes=0.18 term/length:2=0.18 term/has:all=0.18 term/opensWithLabel=0.18 term/labelled+lines:false=0.18
term/labelled+tag:a=0.18 term/labelled+bare=0.18 term/has:events=0.18 genre#capitals=0.18 genre#self=0.18
genre#self:whole=0.18 count/labelled+texts:0=0.18 count/labelled+lines:false=0.18 count/none=0.18 episodes#texts:0=0.18
episodes#lines:false=0.18 episodes#before:1=0.18 measure/previous:unknown=0.18 measure/self:whole=0.18
measure/inNamed:whole=0.18 measure/unit=0.18 prose/hasSite=0.18 prose/in:wprm=0.18 description#texts:1=0.18
description#previous:end=0.18 description#region:header=0.18 description#in:wprm=0.18 format#twins:3=0.18
format#fromHeadline:4=0.18 format#previous:other=0.18 name/labelled+lines:false=0.18 name/tag:h3=0.18
name/alsoShown:0=0.18 name/in:semibold=0.18 phrase/asHeadline=0.18 phrase/previous:tight=0.18
phrase/fromHeadline:7=0.18 phrase/inNamed:end=0.18 phrase/under:true:2=0.18 phrase/lead:whole=0.18
phrase/lead:whole:first=0.18 author#words:1=0.18 author#is:hinted:tier:own=0.18 author#previous:size:1=0.18
author#within:a=0.18 author#next:size:0=0.18 author#inNamed=0.18 author#under:false:4=0.18 author#in:center=0.18
author#icon:inside=0.18 author#inTitle1:0=0.18 date/named:inside=0.18 date/in:item=0.18 date/is:classed:best2=0.18
date/is:classed:best3=0.18 date/none=0.18 date#tag:h3=0.18 date#in:item=0.18 publisher#digits:0=0.18
money/under:false:0=0.18 price#texts:0=0.18 price#element=0.18 price#inTitle0:0=0.18 review_count#twins:1=0.18
review_count#is:hinted:tier:name=0.18 review_count#form:match=0.18 category#alsoShown:1=0.18 category#link:own=0.18
category#has:us=0.18 category#in:breadcrumb=0.18 category#has:events=0.18 illustrator#length:1=0.18
illustrator#twins:2=0.18 code/line:true:true=0.18 code/labelled+region:own=0.18 code/inNamed:end=0.18
reference#line:false:true=0.18 reference#within:p=0.18 warranty#none=0.18 time/is:hinted=0.18
time/labelled+texts:0=0.18 time/labelled+lines:false=0.18 time/is:labelled=0.18 time/is:labelled:best0=0.18
performer#twins:0=0.18 number/named:name=0.18 number/twins:4=0.18 number/inTeaser=0.18 rating#named:end=0.18
rating#fromHeadline:1=0.18 items/next:other:loose=0.18 items/repeated:0=0.18 items/items:4=0.18
items/under:false:2=0.18 items/region:undefined=0.18 ingredients#items:3=0.18 sku#previous:tight=0.18
brand#labelled+line:false:true=0.18 brand#previous:other=0.18 brand#tag:p=0.18 passages/apart=0.18
passages/items:3=0.18 passages/inNamedBox=0.18 passages/inContent:3=0.18 paragraphs#is:plain:best1=0.18
paragraphs#linked:0=0.18 instructions#named=0.18 instructions#labelled+likeTitle:0=0.18 instructions#inNamedBox=0.18
labelled+twins:0=0.19 link:own=0.19 labelled+next:inside=0.19 is:hinted:tier:label=0.19 next:start:even=0.19
inNamed:own=0.19 title/form:whole=0.19 title/is:plain:undefined=0.19 title/inTitle0:2=0.19 title#form:whole=0.19
title#next:unknown=0.19 title#is:plain:best3=0.19 title#is:hinted:tier:label=0.19 title#state:depth:1=0.19
term/lead=0.19 term/lead:first=0.19 term/self:whole=0.19 term/key=0.19 term/lead:whole=0.19 term/lead:whole:first=0.19
genre#labelled+element=0.19 tags#previous:size:0=0.19 count/labelled+length:0=0.19 episodes#region:own=0.19
measure/tier:own=0.19 prose/previous:all=0.19 prose/tier:label=0.19 prose/in:start=0.19 description#next:end=0.19
description#key:name=0.19 description#in:start=0.19 format#length:2=0.19 name/likeTitle:0=0.19 name/fromHeadline:1=0.19
name/form:labelled=0.19 name/lead:own=0.19 name/labelled+likeTitle:0=0.19 phrase/opensTitle0=0.19
phrase/tag:strong=0.19 phrase/label=0.19 phrase/inNamedPart:end=0.19 phrase/in:tags=0.19 phrase/in:disc=0.19
author#slotOn:none=0.19 author#previous:tight=0.19 author#is:plain:best1=0.19 author#item:button=0.19
author#in:brand=0.19 date/holdsNamed:name=0.19 date/fromHeadline:-2=0.19 date/withHeadline:2=0.19
date/in:meta:published=0.19 date#in:meta:published=0.19 date#in:meta:time=0.19 money/holdsNamed:own=0.19
price#inTitle0=0.19 price#labelled+twins:0=0.19 price#echo:attribute=0.19 review_count#length:1=0.19
review_count#is:plain=0.19 review_count#is:plain:undefined=0.19 review_count#texts:1=0.19 category#twins:2=0.19
category#opensTitle1=0.19 illustrator#fromHeadline:3=0.19 place/named:end=0.19 place/texts:1=0.19
place/is:classed:tier:own=0.19 shipping#none=0.19 time/labelled+line:false:true=0.19 country#form:whole=0.19
number/source:attribute=0.19 number/attribute:depth:0=0.19 number/key:attribute=0.19 items/tier:name=0.19
items/length:3=0.19 items/covers:all=0.19 ingredients#previous:other:even=0.19 passages/slotOn:none=0.19
passages/inNamed:own=0.19 paragraphs#is:plain=0.19 updated#is:classed:tier:own=0.19 updated#key:own=0.19
image/is:plain=0.19 image/in:main=0.19 image/fromHeadline:3=0.19 image/alsoShown:2=0.19 image#in:main=0.19
image#inNamedPart=0.19 image#inNamedPart:end=0.19 previous:tight=0.2 item:strong=0.2 has:private=0.2
next:other:even=0.2 in:required=0.2 holdsNamed:label=0.2 in:sticky=0.2 in:summary=0.2 in:normal=0.2 in:img=0.2
ofContent:2=0.2 title/source:part=0.2 term/lead:own=0.2 term/previous:loose=0.2 term/labelled+form:labelled=0.2
term/fromHeadline:-3=0.2 count/is:plain:best0=0.2 count/next:other=0.2 count/goesOn=0.2 measure/self:label=0.2
measure/tier:label=0.2 duration#likeTitle:0=0.2 prose/element=0.2 prose/texts:1=0.2 prose/tag:li=0.2
prose/next:control=0.2 format#twins:4=0.2 name/twins:1=0.2 name/valueOn:all=0.2 name/is:hinted:best0=0.2
name/named:own=0.2 name/labelled+next:own=0.2 name/icon:inside=0.2 name/key:end=0.2 phrase/likeTitle:0=0.2
phrase/length:4=0.2 phrase/previous:end:tight=0.2 phrase/in:module=0.2 phrase/within:figcaption=0.2
author#firstTwin=0.2 author#slotOn:all=0.2 author#comma=0.2 author#tag:h4=0.2 author#nextFilled=0.2
author#holdsNamed:start=0.2 author#icon:label=0.2 author#labelled+inSummary=0.2 author#in:semibold=0.2
date/in:container=0.2 date#region:own=0.2 date#inNamed:end=0.2 date#in:author=0.2 money/inTitle0:0=0.2
money/previous:tight=0.2 money/previous:whole=0.2 money/named:label=0.2 money/echo:state=0.2
review_count#is:plain:best0=0.2 category#comma=0.2 category#fromHeadline:-3=0.2 illustrator#line:true:true=0.2
place/is:classed:best0=0.2 code/region:navigation=0.2 code/againstLinked=0.2 time/is:labelled:tier:label=0.2
performer#likeTitle:0=0.2 number/is:plain:best3=0.2 items/fromHeadline:2=0.2 items/labelled+length:4=0.2
items/link:own=0.2 ingredients#next:other:loose=0.2 ingredients#in:ingredients=0.2 ingredients#none=0.2
brand#words:1=0.2 brand#tag:b=0.2 stock/says:InStock=0.2 passages/previous:unknown=0.2 passages/previous:name=0.2
instructions#previous:whole:even=0.2 image#is:plain:undefined=0.2 image#is:hinted:undefined=0.2 image#inNamed:own=0.2
inTitle0:2=0.21 inTitle0:1=0.21 previous:loose=0.21 inNamedPart:end=0.21 lead:whole:first=0.21 precedes:–=0.21
form:address=0.21 source:address=0.21 in:cat=0.21 labelled+tag:em=0.21 in:tasty=0.21 title#lead:other=0.21
title#alsoShown:0=0.21 term/is:classed:best1=0.21 term/inNamedBox:inside=0.21 term/has:travel=0.21 genre#twins:4=0.21
genre#colonAtEnd=0.21 genre#opensWithLabel=0.21 count/line:false:true=0.21 count/labelled+element=0.21
count/labelled+twins:0=0.21 episodes#is:plain=0.21 episodes#is:plain:undefined=0.21 prose/named=0.21
prose/next:size:0=0.21 prose/in:wrap=0.21 prose/echo:linked=0.21 prose/in:product=0.21 description#region:own=0.21
description#in:wrap=0.21 description#in:product=0.21 format#previous:other:tight=0.21 name/tier:own=0.21
name/icon:label=0.21 name/isSite=0.21 name/labelled+fromHeadline:1=0.21 name/has:green=0.21 phrase/within:li=0.21
phrase/precedes:undefined=0.21 phrase/named:own=0.21 phrase/labelled+within:p=0.21 author#form:labelled=0.21
author#icon=0.21 author#nextFilled:name=0.21 date/valueOn:none=0.21 date/fits:2=0.21 date/in:meta:article=0.21
date#region:aside=0.21 money/inTitle0=0.21 money/is:hinted:best2=0.21 price#holdsNamed=0.21 category#inTitle0=0.21
category#previous:own=0.21 category#previous:end=0.21 category#key:name=0.21 category#inSummary=0.21
place/labelled+texts:0=0.21 code/inAddress=0.21 code/is:hinted:best1=0.21 code/key:whole:state=0.21
time/slotOn:some=0.21 items/counted:1=0.21 ingredients#named:end=0.21 ingredients#tag:a=0.21 sku#labelled+capitals=0.21
passages/likeTitle:0=0.21 passages/holdsNamed:end=0.21 passages/labelled+likeTitle:0=0.21 passages/fromHeadline:4=0.21
passages/withHeadline:5=0.21 paragraphs#slotOn:all=0.21 paragraphs#items:5=0.21 instructions#labelled+next:other=0.21
instructions#labelled+next:other:loose=0.21 instructions#under:true:false=0.21 instructions#inNamed:own=0.21
image/inNamedPart:name=0.21 image#key:end=0.21 image#key:end:meta=0.21 image#region:main=0.21 image#width:6=0.21
labelled+region:own=0.22 previous:some=0.22 icon:own=0.22 width:5=0.22 title/is:classed:best0=0.22
title/is:hinted:undefined=0.22 title#lead:other:first=0.22 term/valueOn:some=0.22 term/colonAtEnd=0.22
term/link:own=0.22 term/is:hinted:best1=0.22 term/region:undefined=0.22 term/in:post=0.22 term/in:weight=0.22
genre#is:classed:tier:own=0.22 genre#self:own=0.22 genre#unseen:0=0.22 count/texts:1=0.22 count/withHeadline:8=0.22
count/trail=0.22 episodes#form:match=0.22 measure/divided=0.22 measure/echo:meta=0.22 duration#term=0.22
prose/in:normal=0.22 description#in:normal=0.22 format#slotSame:none=0.22 name/named:whole=0.22
name/is:plain:best1=0.22 phrase/in:box=0.22 phrase/labelled+lines:false=0.22 phrase/digits:2=0.22 phrase/within:ol=0.22
author#named:inside=0.22 author#in:list=0.22 date#sentence=0.22 date#in:container=0.22 date#key:end=0.22
date#in:meta:article=0.22 publisher#lower=0.22 money/labelled+likeTitle:0=0.22 price#is:plain:best0=0.22
place/tier:own=0.22 code/tier:name=0.22 code/none=0.22 performer#line:true:true=0.22 number/lines:false=0.22
number/key:whole:attribute=0.22 number/icon:start=0.22 rating#fromHeadline:0=0.22 rating#tag:h1=0.22
items/under:false:1=0.22 items/link:end=0.22 items/previous:other:even=0.22 ingredients#slotOn:none=0.22
ingredients#items:4=0.22 ingredients#endsInLabel=0.22 team#asHeadline=0.22 team#fromHeadline:0=0.22
features#is:hinted=0.22 passages/previous:size:0=0.22 passages/is:plain:tier:name=0.22 paragraphs#fromHeadline:3=0.22
instructions#slotOn:none=0.22 instructions#inContent:0=0.22 updated#form:match=0.22 image#inNamed:start=0.22
image#altOfHeadline=0.22 fromHeadline:-1=0.23 item:label=0.23 labelled+within:h1=0.23 title/length:5=0.23
title/inAddress=0.23 title/under:false:4=0.23 term/capitals=0.23 term/labelled+twins:0=0.23 term/labelled+next=0.23
term/in:font=0.23 term/state:nth:0=0.23 genre#labelled+twins:0=0.23 count/is:hinted:tier:name=0.23 count/follows:,=0.23
measure/line:true:false=0.23 measure/labelled+next:loose=0.23 duration#form:match=0.23 description#fromHeadline:3=0.23
format#region:own=0.23 name/is:classed:tier:name=0.23 name/region:aside=0.23 name/previous:other:even=0.23
name/lead:end:between=0.23 phrase/linked:nth:0=0.23 phrase/in:event=0.23 author#valueOn:all=0.23
author#slotSame:all=0.23 author#is:hinted:best0=0.23 author#likeTitle:1=0.23 author#nextFilled:inside=0.23
date/region:own=0.23 date/lead:end=0.23 date/lead:end:first=0.23 date/labelled+next:other:loose=0.23 date/tag:h3=0.23
date/fits:3=0.23 date/ofOther=0.23 date#is:plain:best1=0.23 isbn#labelled+texts:0=0.23 money/is:classed:best1=0.23
money/inNamed:end=0.23 money/former=0.23 review_count#shown:1=0.23 review_count#precedes:)=0.23
review_count#labelled+within:a=0.23 category#is:hinted:tier:own=0.23 category#lead:other=0.23
category#lead:other:first=0.23 category#key:whole=0.23 illustrator#is:plain:best3=0.23 year/is:plain=0.23
year/is:plain:undefined=0.23 location#named=0.23 location#tag:h2=0.23 number/texts:0=0.23 number/within:a=0.23
items/endsInLabel=0.23 items/is:plain:best2=0.23 items/againstLinked=0.23 sku#form:whole=0.23 stock/capitals=0.23
availability#alsoShown:0=0.23 phone/tier:name=0.23 passages/in:steps=0.23 paragraphs#covers:3=0.23
paragraphs#ofContent:5=0.23 instructions#fromHeadline:5=0.23 instructions#covers:all=0.23
instructions#inNamedBox:start=0.23 instructions#in:steps=0.23 image#width:7=0.23 likeTitle:3=0.24
labelled+capitals=0.24 inNamed=0.24 counted:2=0.24 labelled+next:loose=0.24 labelled+withHeadline:4=0.24
title/in:image=0.24 title/precedes:–=0.24 title#in:image=0.24 title#precedes:–=0.24 term/is:labelled:tier:own=0.24
term/alsoShown:1=0.24 term/under:true:false=0.24 term/labelled+form:list=0.24 term/key:name=0.24
term/previous:end:loose=0.24 term/in:light=0.24 genre#tier:own=0.24 count/withHeadline:9=0.24 count/named=0.24
count/labelled+region:own=0.24 count/before:1=0.24 count/in:row=0.24 measure/is:classed:best3=0.24
prose/previous:end=0.24 prose/region:header=0.24 prose/in:display=0.24 description#words:5=0.24
description#in:display=0.24 name/echo:attribute=0.24 phrase/before:1=0.24 phrase/fromHeadline:5=0.24
phrase/linked:depth:0=0.24 date/is:plain=0.24 date#firstTwin=0.24 date#line:false:false=0.24 date#is:plain:best2=0.24
money/labelled+apart=0.24 price#line:true:true=0.24 price#echo:linked=0.24 review_count#labelled+form:match=0.24
category#tag:li=0.24 place/opensWithLink=0.24 place/named:akin=0.24 code/is:hinted:tier:name=0.24
code/line:false:true=0.24 number/named:end=0.24 rating#attribute:nth:0=0.24 items/slotOn:none=0.24
ingredients#twins:0=0.24 ingredients#item:strong=0.24 ingredients#inNamedBox:own=0.24 team#inTitle0=0.24
team#tag:h2=0.24 paragraphs#covers:4=0.24 instructions#inNamed=0.24 image/in:meta:og=0.24 image/none=0.24
image#in:meta:og=0.24 is:hinted:tier:name=0.25 overLead:marked=0.25 trail:name=0.25 previous:whole:even=0.25
nextFilled:label=0.25 is:plain:tier:name=0.25 labelled+region:promotion=0.25 title/next:unknown=0.25
title/is:plain:best3=0.25 title/in:has=0.25 title/region:main=0.25 title/in:bold=0.25 title#in:has=0.25
title#in:bold=0.25 term/in:widget=0.25 term/labelled+next:unknown=0.25 term/inNamedBox:label=0.25
genre#valueOn:none=0.25 episodes#precedes:undefined=0.25 measure/bare=0.25 measure/fits:times2=0.25
duration#before:0=0.25 prose/next:end=0.25 prose/key:name=0.25 name/named=0.25 name/slotOn:none=0.25 name/tag:h4=0.25
name/nextFilled=0.25 name/withDigit:0=0.25 name/tier:akin=0.25 name/item:button=0.25 phrase/echo:later=0.25
author#withDigit:0=0.25 author#labelled+fromHeadline:1=0.25 date/is:plain:undefined=0.25 date/echo:later=0.25
date/earliest=0.25 date#fromHeadline:-1=0.25 money/previous:all=0.25 review_count#line:false:true=0.25
review_count#follows:(=0.25 illustrator#capitals=0.25 place/none=0.25 country#divided=0.25 number/withHeadline:5=0.25
brand#label=0.25 brand#tag:h3=0.25 brand#previous:other:even=0.25 passages/under:true:false=0.25
instructions#named:name=0.25 instructions#length:5=0.25 image/inNamedPart=0.25 image/inNamedPart:end=0.25
image/inNamed:own=0.25 image#source:meta=0.25 image#meta:depth:0=0.25 image#meta:nth:0=0.25 image#key:meta=0.25
labelled+form:whole=0.26 labelled+tag:a=0.26 previous:whole=0.26 within:td=0.26 labelled+order:1=0.26
labelled+comma=0.26 alsoShown:3=0.26 inContent:3=0.26 title/is:hinted:tier:label=0.26 title#length:5=0.26
term/divided=0.26 term/labelled+next:other:loose=0.26 term/labelled+length:1=0.26 term/echo:meta=0.26
genre#items:1=0.26 count/is:labelled:tier:label=0.26 measure/echo:later=0.26 prose/region:own=0.26
prose/previous:end:tight=0.26 prose/next:label=0.26 description#next:other:loose=0.26 description#is:plain:best3=0.26
format#is:plain:best3=0.26 name/source:meta=0.26 name/meta:depth:0=0.26 name/meta:nth:0=0.26 name/key:meta=0.26
name/key:end:meta=0.26 phrase/in:summary=0.26 author#previous:own=0.26 author#tag:p=0.26 date/is:plain:best2=0.26
date/key:end=0.26 date#is:plain=0.26 publisher#labelled+form:whole=0.26 money/echo:attribute=0.26 price#former=0.26
category#previous:some=0.26 illustrator#region:own=0.26 place/is:classed=0.26 place/twins:0=0.26
bathrooms#valueOn:all=0.26 number/fromHeadline:1=0.26 items/line:true:true=0.26 items/likeTitle:0=0.26
brand#inTitle0:1=0.26 brand#tag:label=0.26 passages/digits:1=0.26 passages/item:li=0.26 passages/inNamedBox:start=0.26
passages/previous:whole:even=0.26 image/is:plain:undefined=0.26 image/in:hero=0.26 image/width:6=0.26
image#in:hero=0.26 previous:inside:loose=0.27 next:word=0.27 linked:depth:0=0.27 link:start=0.27 title/in:template=0.27
title/in:tasty=0.27 title#colon=0.27 title#in:template=0.27 title#in:display=0.27 title#in:tasty=0.27
term/inAddress=0.27 term/previous:unknown=0.27 term/inNamed:whole=0.27 genre#next:other=0.27 genre#withDigit:0=0.27
count/slotOn:all=0.27 count/valueOn:all=0.27 count/next:other:loose=0.27 count/in:type=0.27 count/under:false:3=0.27
measure/within:p=0.27 measure/region:footer=0.27 prose/in:sub=0.27 description#in:sub=0.27
name/labelled+form:whole=0.27 name/nextFilled:name=0.27 name/labelled+tag:b=0.27 phrase/firstTwin=0.27
phrase/labelled+after:0=0.27 author#likeTitle:2=0.27 author#inNamed:inside=0.27 author#in:name=0.27
author#echo:state=0.27 date/fromHeadline:-1=0.27 date/inNamed:end=0.27 date/key:own=0.27 date#is:plain:undefined=0.27
date#key:end:meta=0.27 category#line:false:false=0.27 category#is:labelled:tier:own=0.27 category#previous:other=0.27
category#in:article=0.27 year/before:0=0.27 number/before:0=0.27 rating#twins:0=0.27 availability#is:plain=0.27
availability#is:plain:undefined=0.27 passages/inNamed:end=0.27 passages/tag:p=0.27 instructions#under:true:1=0.27
image/is:hinted:undefined=0.27 image/in:active=0.27 image#in:active=0.27 lower=0.28 previous:whole:tight=0.28
labelled+next:whole:loose=0.28 lead:whole:between=0.28 labelled+after:0=0.28 self:word=0.28 term/lead:other=0.28
term/lead:other:first=0.28 term/withDigit:0=0.28 term/items:1=0.28 term/inNamed:name=0.28 term/key:whole:state=0.28
genre#next:other:loose=0.28 count/tag:h5=0.28 episodes#slotOn:all=0.28 measure/labelled+next:whole=0.28
prose/words:5=0.28 name/inTitle0=0.28 name/tag:label=0.28 phrase/follows::=0.28 phrase/in:container=0.28
author#inTitle1=0.28 date/sentence=0.28 date/region:aside=0.28 money/holdsNamed=0.28 money/is:plain:best0=0.28
money/labelled+bare=0.28 money/named:inside=0.28 category#lines:false=0.28 category#previous:unknown=0.28
performer#opensWithLabel=0.28 items/named:end=0.28 items/is:hinted=0.28 items/tag:a=0.28 items/itemLength:3=0.28
items/inNamedBox:own=0.28 sku#seen:0=0.28 sku#is:plain:best3=0.28 brand#form:site=0.28 brand#source:site=0.28
availability#region:own=0.28 passages/labelled+next:other=0.28 passages/labelled+next:other:loose=0.28
passages/items:4=0.28 paragraphs#element=0.28 paragraphs#ofContent:6=0.28 image/key:end=0.28 image/region:main=0.28
image#alsoShown:1=0.28 labelled+fromHeadline:3=0.29 in:template=0.29 labelled+tag:p=0.29 title/lead:other=0.29
title/lead:other:first=0.29 title/opensTitle1=0.29 term/linked:nth:0=0.29 genre#is:hinted:tier:own=0.29
count/named:start=0.29 episodes#twins:0=0.29 measure/labelled+next=0.29 measure/none=0.29 prose/fromHeadline:3=0.29
name/is:classed:best0=0.29 name/is:classed:tier:own=0.29 name/labelled+within:h4=0.29 phrase/after:0=0.29
phrase/tag:b=0.29 author#previous:some=0.29 date/is:plain:best1=0.29 publisher#likeTitle:0=0.29
publisher#line:false:true=0.29 category#region:navigation=0.29 category#in:widget=0.29 code/labelled+capitals=0.29
code/within:p=0.29 number/form:whole=0.29 number/fromHeadline:0=0.29 number/tag:h1=0.29 rating#apart=0.29
ingredients#line:true:true=0.29 ingredients#itemLength:2=0.29 passages/items:5=0.29 passages/ofContent:5=0.29
instructions#tag:p=0.29 updated#tier:own=0.29 image/againstLinked=0.29 image/inNamed:start=0.29 image/key:end:meta=0.29
image/width:7=0.29 named:name=0.3 inNamedBox:akin=0.3 inNamed:name=0.3 nextFilled:start=0.3 title/inNamed:whole=0.3
title/in:recipe=0.3 title#in:recipe=0.3 term/inSummary=0.3 term/in:required=0.3 term/in:tag=0.3 term/in:value=0.3
term/in:field=0.3 count/labelled+before:0=0.3 count/trail:whole=0.3 count/labelled+order:1=0.3
measure/labelled+next:label=0.3 name/capitals=0.3 name/nextFilled:inside=0.3 phrase/term=0.3 author#form:site=0.3
author#source:site=0.3 author#labelled+tag:p=0.3 author#in:flex=0.3 date/latest=0.3 publisher#inHeadline=0.3
money/named=0.3 category#seen:0=0.3 category#in:field=0.3 place/previous:own=0.3 place/tag:h2=0.3 code/form:whole=0.3
code/named:inside=0.3 number/is:plain=0.3 number/is:plain:undefined=0.3 ingredients#likeTitle:0=0.3
ingredients#itemLength:3=0.3 team#inSummary=0.3 brand#opensTitle1=0.3 passages/linked:0=0.3
instructions#next:unknown=0.3 instructions#item:li=0.3 image/altOfHeadline=0.3 image#fromHeadline:-1=0.3
labelled+lines:false=0.31 under:true:1=0.31 item:td=0.31 lead:whole=0.31 title/line:true:false=0.31
title#state:nth:0=0.31 term/source:linked=0.31 term/linked:depth:0=0.31 term/key:linked=0.31 term/in:size=0.31
measure/before:0=0.31 format#valueOn:some=0.31 name/opensWithLink=0.31 author#likeTitle:3=0.31
price#labelled+order:0=0.31 review_count#labelled+before:0=0.31 category#length:1=0.31 category#tag:td=0.31
category#in:post=0.31 performer#none=0.31 items/twins:0=0.31 items/item:strong=0.31 stock/alsoShown:0=0.31
availability#twins:0=0.31 passages/under:true:1=0.31 updated#latest=0.31 labelled+texts:0=0.32 previous:marked=0.32
tag:label=0.32 inNamed:word=0.32 is:classed:best2=0.32 title/state:depth:1=0.32 title/in:wprm=0.32 title#is:plain=0.32
title#in:wprm=0.32 genre#covers:all=0.32 prose/in:main=0.32 description#in:main=0.32 format#lower=0.32
name/overHeading=0.32 name/named:inside=0.32 name/inNamed:inside=0.32 phrase/is:labelled:tier:own=0.32
phrase/previousFilled:word=0.32 date/line:false:false=0.32 money/echo:linked=0.32 price#firstTwin=0.32
review_count#line:true:true=0.32 category#element=0.32 category#inHeadline=0.32 number/attribute:nth:0=0.32
number/in:product=0.32 items/covers:4=0.32 passages/covers:4=0.32 image#fromHeadline:1=0.32 firstTwin=0.33
tier:own=0.33 self:own=0.33 labelled+tag:td=0.33 linked:nth:0=0.33 title/source:state=0.33 title/key:state=0.33
title#is:plain:undefined=0.33 term/inHeadline=0.33 term/unseen:0=0.33 term/fromHeadline:-2=0.33 count/tag:a=0.33
count/previous:size:0=0.33 measure/is:classed:tier:label=0.33 description#fromHeadline:2=0.33
name/is:labelled:tier:akin=0.33 author#in:items=0.33 date/key:end:meta=0.33 money/firstTwin=0.33
review_count#seen:0=0.33 category#in:tag=0.33 time/valueOn:some=0.33 country#twins:0=0.33 rating#form:whole=0.33
ingredients#repeated:0=0.33 ingredients#covers:4=0.33 availability#unsaid=0.33 instructions#inNamed:end=0.33
image/alsoShown:1=0.33 image/source:meta=0.33 image/meta:depth:0=0.33 image/meta:nth:0=0.33 image/key:meta=0.33
unseen:0=0.34 linked:0=0.34 labelled+next:akin=0.34 labelled+next:end:even=0.34 title/fromHeadline:0=0.34
title/colon=0.34 title/in:name=0.34 title#in:name=0.34 term/under:true:0=0.34 term/item:td=0.34 measure/is:classed=0.34
prose/next:other:loose=0.34 description#line:true:true=0.34 barcode/inTitle0=0.34 barcode/labelled+texts:0=0.34
phrase/lead:word=0.34 phrase/labelled+form:labelled=0.34 author#region:own=0.34 review_count#lines:false=0.34
category#is:plain:best2=0.34 illustrator#twins:1=0.34 cast#opensWithLink=0.34 items/is:hinted:tier:name=0.34
items/itemLength:2=0.34 brand#length:1=0.34 paragraphs#sentence=0.34 instructions#inNamedBox:name=0.34 inAddress=0.35
labelled+fromHeadline:4=0.35 covers:3=0.35 ofContent:3=0.35 title/asHeadline=0.35 title#holdsNamed:inside=0.35
title#opensTitle1=0.35 term/previous:other:tight=0.35 term/key:whole:linked=0.35 measure/labelled+firstTwin=0.35
prose/is:plain:best3=0.35 description#inSummary=0.35 format#line:false:true=0.35 format#inSummary=0.35
phrase/lead:own=0.35 date#none=0.35 review_count#tag:a=0.35 time/seen:0=0.35 time/colon=0.35 performer#colon=0.35
brand#within:p=0.35 stock/named=0.35 stock/named:name=0.35 stock/is:plain=0.35 stock/is:plain:undefined=0.35
passages/covers:3=0.35 image/fromHeadline:-1=0.35 labelled+fromHeadline:2=0.36 is:hinted:tier:akin=0.36
labelled+within:li=0.36 previous:end:loose=0.36 fits:2=0.36 title/key:whole:state=0.36 term/is:hinted:tier:own=0.36
term/in:cat=0.36 episodes#after:0=0.36 measure/term=0.36 name/tag:small=0.36 phrase/previous:size:0=0.36
author#opensWithLabel=0.36 price#is:plain=0.36 price#is:plain:undefined=0.36 category#twins:1=0.36
category#texts:0=0.36 category#fromHeadline:-2=0.36 place/comma=0.36 performer#self=0.36 country#bare=0.36
number/order:1=0.36 passages/named:whole=0.36 passages/inNamedBox:name=0.36 image/in:post=0.36 image#in:post=0.36
email/form:whole=0.36 email/apart=0.36 email/seen:0=0.36 email/texts:0=0.36 email/lines:false=0.36 email/element=0.36
email/tag:a=0.36 named:end=0.37 labelled+next:other=0.37 item:button=0.37 term/labelled+line:false:true=0.37
term/item:b=0.37 count/slotSame:some=0.37 count/region:dialog=0.37 episodes#length:0=0.37 description#divided=0.37
name/tag:p=0.37 phrase/apart=0.37 phrase/slotSame:none=0.37 number/apart=0.37 ingredients#under:false:true=0.37
stock/region:own=0.37 passages/none=0.37 instructions#bare=0.37 next:other:loose=0.38 labelled+within:a=0.38
tag:h2=0.38 term/previous:other=0.38 name/slotOn:some=0.38 name/previous:akin=0.38 phrase/region:promotion=0.38
author#labelled+digits:0=0.38 money/labelled+twins:0=0.38 money/previous:whole:tight=0.38 category#in:cat=0.38
place/named=0.38 instructions#named:whole=0.38 instructions#sentences:2=0.38 fits:3=0.39 inNamedPart:own=0.39
title#source:firstPart=0.39 title#none=0.39 term/is:classed:tier:own=0.39 term/previous:own=0.39
prose/line:true:true=0.39 format#digits:0=0.39 name/is:hinted:tier:own=0.39 name/labelled+tag:td=0.39
phrase/within:a=0.39 date#twins:0=0.39 paragraphs#opensWithLink=0.39 nextFilled:inside=0.4 labelled+next:label=0.4
labelled+next:word=0.4 title#likeTitle:3=0.4 count/after:0=0.4 count/under:false:true=0.4 name/lower=0.4
phrase/cutShort=0.4 author#digits:0=0.4 date/twins:0=0.4 year/twins:0=0.4 time/region:own=0.4
country#line:true:false=0.4 brand#line:false:false=0.4 is:classed=0.41 twins:0=0.41 alsoShown:2=0.41 term/tag:td=0.41
description#twins:0=0.41 description#fromHeadline:1=0.41 name/is:classed=0.41 name/opensTitle0=0.41
name/echo:state=0.41 phrase/labelled+texts:0=0.41 phrase/fromHeadline:6=0.41 author#tag:strong=0.41 code/named=0.41
instructions#likeTitle:0=0.41 form:labelled=0.42 under:false:0=0.42 earliest=0.42 title#twins:0=0.42
term/labelled+within:li=0.42 prose/fromHeadline:2=0.42 phrase/is:plain:best2=0.42 phrase/in:single=0.42
category#digits:0=0.42 time/afterNumber=0.42 items/none=0.42 sku#tag:td=0.42 brand#digits:0=0.42 brand#inAddress=0.42
stock/twins:0=0.42 image/fromHeadline:1=0.42 email/digits:0=0.42 email/lower=0.42 tag:h1=0.43 echo:linked=0.43
holdsNamed:word=0.43 ofContent:4=0.43 title/inNamed=0.43 title#likeTitle:2=0.43 name/labelled+capitals=0.43
date#againstLinked=0.43 money/labelled+order:0=0.43 sku#line:true:true=0.43 brand#capitals=0.43 stock/unsaid=0.43
availability#is:plain:best3=0.43 passages/opensWithLink=0.43 trail:start=0.44 state:depth:1=0.44 title/likeTitle:3=0.44
title/within:h1=0.44 episodes#bare=0.44 description#none=0.44 author#none=0.44 brand#inTitle0:0=0.44
source:labelled=0.45 icon:word=0.45 title/source:firstPart=0.45 count/previous:other=0.45 prose/inSummary=0.45
name/labelled+tag:p=0.45 phrase/tag:h3=0.45 category#capitals=0.45 time/form:match=0.45 ingredients#counted:2=0.45
labelled+next:other:loose=0.46 lead:other:first=0.46 latest=0.46 title#asHeadline=0.46 measure/labelled+form:whole=0.46
code/tag:td=0.46 passages/sentence=0.46 tag:small=0.47 items:3=0.47 width:6=0.47 title/likeTitle:2=0.47
title/holdsNamed:inside=0.47 phrase/is:classed=0.47 passages/next:unknown=0.47 lead=0.48 named:akin=0.48 items:5=0.48
previous:other:even=0.48 inSummary=0.48 ofContent:6=0.48 title/under:false:true=0.48 term/none=0.48
name/self:start=0.48 phrase/texts:0=0.48 author#twins:0=0.48 date/year=0.48 date#day=0.48 named=0.49
is:classed:best1=0.49 trail:other=0.49 labelled+tag:h4=0.49 description#firstTwin=0.49 name/tag:td=0.49
phrase/is:classed:tier:own=0.49 phrase/none=0.49 items/under:false:true=0.49 items/counted:2=0.49
ingredients#sentences:0=0.49 instructions#is:plain:best3=0.49 alsoShown:1=0.5 link=0.5 is:hinted:best1=0.5
labelled+next:size:0=0.5 labelled+fromHeadline:0=0.5 trail:word=0.5 none=0.5 term/next:other=0.5 prose/divided=0.5
phrase/line:true:false=0.5 phrase/is:classed:best1=0.5 number/twins:0=0.5 sku#capitals=0.5 passages/sentences:2=0.5
named:own=0.51 next:end=0.51 next:tight=0.51 name/previous:size:0=0.51 phrase/previous:own=0.51
author#fromHeadline:1=0.51 category#line:true:true=0.51 category#inAddress=0.51 ingredients#item:li=0.51
is:classed:tier:label=0.52 prose/fromHeadline:1=0.52 description#sentence=0.52 brand#alsoShown:0=0.52
fromHeadline:2=0.53 attribute:nth:0=0.53 icon:inside=0.53 title/inHeadline=0.53 title/inNamed:akin=0.53
term/covers:all=0.53 term/key:whole=0.53 count/previous:other:tight=0.53 prose/twins:0=0.53 name/none=0.53
phrase/nextFilled:word=0.53 brand#is:plain=0.53 brand#is:plain:undefined=0.53 is:classed:tier:own=0.54
labelled+fromHeadline:1=0.54 title/state:nth:0=0.55 prose/none=0.55 phrase/region:own=0.55 author#capitals=0.55
self:inside=0.56 width:7=0.56 illustrator#tag:a=0.56 previous:size:0=0.57 phrase/divided=0.57 money/order:0=0.57
stock/is:plain:best3=0.57 image/is:plain:best3=0.57 tag:h3=0.58 inNamed:whole=0.58 labelled+tag:h3=0.58
title/twins:0=0.58 price#twins:0=0.58 image#fromHeadline:2=0.58 state:nth:0=0.59 count/bare=0.59 previous:own=0.6
title/none=0.6 category#is:plain=0.6 items/sentences:0=0.6 key:whole:state=0.61 labelled+next:rival=0.61
name/tag:strong=0.61 date/day=0.61 code/capitals=0.61 lead:end=0.62 is:classed:best3=0.63 former=0.63
term/next:other:even=0.63 instructions#counted:0=0.63 link:end=0.64 passages/counted:0=0.64 slotSame:none=0.65
tag:h5=0.65 says:InStock=0.65 ofContent:5=0.65 count/within:li=0.65 phrase/slotOn:some=0.65 rating#line:true:false=0.65
image#firstTwin=0.65 fromHeadline:1=0.66 labelled+form:labelled=0.66 description#echo:meta=0.66 phrase/tier:own=0.66
is:labelled:tier:label=0.67 labelled+tag:b=0.67 prose/firstTwin=0.67 phrase/form:labelled=0.67 price#order:0=0.67
passages/is:plain:best3=0.67 image/fromHeadline:2=0.67 prose/sentence=0.68 money/twins:0=0.68 brand#region:footer=0.68
source:part=0.69 items:4=0.69 term/tier:own=0.69 author#labelled+twins:0=0.69 unit=0.7 within:label=0.7
lead:end:between=0.72 goesOn=0.72 description#tag:h2=0.72 author#labelled+capitals=0.72 passages/item:p=0.72
link:label=0.73 author#likeTitle:0=0.73 echo:meta=0.74 number/line:true:false=0.74 name/opensWithLabel=0.75
items/item:li=0.75 image#twins:0=0.75 covers:4=0.76 name/region:footer=0.76 brand#opensTitle0=0.76
paragraphs#item:p=0.76 format#next:other=0.77 sure!base=0.77 category#is:plain:undefined=0.79 order:0=0.8 day=0.8
item:li=0.81 sure!odds=0.81 labelled+tag:dd=0.82 altOfHeadline=0.82 next:size:0=0.83 labelled+within:h4=0.83
named:whole=0.84 inNamedBox:label=0.84 title/tag:h1=0.84 phrase/named:whole=0.84 is:hinted:best2=0.85
next:end:tight=0.85 echo:attribute=0.85 region:undefined=0.87 labelled+region:undefined=0.87 title#tag:h1=0.87
category#tag:a=0.87 image/firstTwin=0.87 prose/echo:meta=0.89 lead:between=0.91 brand#inTitle0=0.95 prose/tag:h2=0.96
image/twins:0=0.98 echo:state=0.99 item:p=1.02 lead:word=1.05 lead:own=1.09 source:firstPart=1.13 unsaid=1.15
nextFilled:word=1.24 brand#isSite=1.29 tag:td=1.3 labelled+order:0=1.43 year=1.44 item:b=1.5 phrase/afterNumber=1.5
previousFilled:word=2.31`;
